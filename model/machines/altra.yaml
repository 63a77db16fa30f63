# The one published hand-off is doubtful, so they are ranges for `fit`.
hotline: 1
name: altra
description: Two Ampere Altra sockets of 80 Neoverse N1 cores (2020)
extends: arm-mesh
clock: {value: 3.0GHz, origin: published, source: "Jiajie Chen: the clock of this model with one core busy"}
work_per_cycle: {value: 1.000, origin: published, source: "Jiajie Chen: 4.41 on SPECint 2017 for this model at 3.0 GHz"}
levels:
  - name: package
    cores: 80
    handoff: {between: [45ns, 180ns], origin: assumed, source: "from Graviton2, of the same cores and mesh, to a doubtful figure from KCORES"}
  - name: system
    cores: 160
    handoff: {between: [190ns, 500ns], origin: assumed, source: "from just above the most within a socket upward"}
