# No hand-off has been published for it, so they are ranges for `fit`.
hotline: 1
name: intel-atom
description: An Intel Atom server of 16 cores, Denverton or Snow Ridge (2017)
extends: any-machine
clock: {value: 2.1GHz, origin: assumed, source: "typical of the generation"}
work_per_cycle: {value: 0.6, origin: assumed, source: "a narrow core"}
levels:
  - name: package
    cores: 16
    handoff: {between: [40ns, 150ns], origin: assumed, source: "small cores on a slow fabric"}
