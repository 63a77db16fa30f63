# No hand-off has been published for it, so they are ranges for `fit`.
hotline: 1
name: graviton5
description: An AWS Graviton5 of 192 Neoverse V3 cores (2025)
extends: arm-mesh
clock: {value: 3.3GHz, origin: published, source: "Jiajie Chen: the clock of this model with one core busy"}
work_per_cycle: {value: 1.876, origin: published, source: "Jiajie Chen: 9.1 on SPECint 2017 for this model at 3.3 GHz"}
levels:
  - name: package
    cores: 192
    handoff: {between: [35ns, 120ns], origin: assumed, source: "from Graviton4's range to twice that, for twice the cores"}
