# No hand-off has been published for it, so they are ranges for `fit`.
hotline: 1
name: neoverse-n2
description: Two sockets of 64 Neoverse N2 or N3 cores, such as Cobalt 100 or Yitian 710
extends: arm-mesh
clock: {value: 3.0GHz, origin: assumed, source: "typical of them"}
work_per_cycle: {value: 1.35, origin: assumed, source: "between Neoverse N1 and V2"}
levels:
  - name: package
    cores: 64
    handoff: {between: [35ns, 120ns], origin: assumed, source: "about the Gravitons' meshes, or two dies of them"}
  - name: system
    cores: 128
    handoff: {between: [140ns, 400ns], origin: assumed, source: "as on grace"}
