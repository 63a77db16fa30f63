# No hand-off has been published for it, so they are ranges for `fit`.
hotline: 1
name: xeon-phi
description: An Intel Xeon Phi of 68 cores, Knights Landing or Knights Mill (2016)
extends: intel-mesh
clock: {value: 1.5GHz, origin: assumed, source: "typical of the generation"}
work_per_cycle: {value: 0.4, origin: assumed, source: "a narrow core"}
smt: {value: 4, origin: assumed, source: "hardware threads left on"}
levels:
  - name: package
    cores: 68
    handoff: {between: [80ns, 180ns], origin: assumed, source: "Skylake's mesh at half the clock, and larger"}
