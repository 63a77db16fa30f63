# No hand-off has been published for it, so they are ranges for `fit`.
hotline: 1
name: graviton1
description: The first AWS Graviton, of 16 Cortex-A72 cores (2018)
extends: arm-mesh
clock: {value: 2.3GHz, origin: assumed, source: "the nominal clock"}
work_per_cycle: {value: 0.55, origin: assumed, source: "a much narrower core than Neoverse N1"}
levels:
  - name: package
    cores: 16
    handoff: {between: [45ns, 180ns], origin: assumed, source: "as on altra"}
