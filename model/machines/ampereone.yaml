# No hand-off has been published for it, so they are ranges for `fit`.
hotline: 1
name: ampereone
description: Two AmpereOne sockets of 192 cores (2023)
extends: arm-mesh
clock: {value: 3.2GHz, origin: assumed, source: "the clock of an A192-32X"}
work_per_cycle: {value: 1, origin: assumed, source: "as on Altra"}
levels:
  - name: package
    cores: 192
    handoff: {between: [45ns, 180ns], origin: assumed, source: "as on altra"}
  - name: system
    cores: 384
    handoff: {between: [190ns, 500ns], origin: assumed, source: "as on altra"}
