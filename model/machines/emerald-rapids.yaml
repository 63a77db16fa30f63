# No hand-off has been published for it, so they are ranges for `fit`.
hotline: 1
name: emerald-rapids
description: Two Intel Emerald Rapids sockets of 64 cores, such as Xeon Platinum 8592+ (2023)
extends: intel-mesh
clock: {value: 3.4GHz, origin: published, source: "Jiajie Chen: the clock of a Xeon Platinum 8581C with one core busy"}
work_per_cycle: {value: 1.305, origin: published, source: "Jiajie Chen: 6.52 on SPECint 2017 for a Xeon Platinum 8581C at 3.4 GHz"}
smt: {value: 2, origin: assumed, source: "hardware threads left on"}
smt_handoff: {value: 8ns, origin: assumed, source: "as on Ice Lake"}
levels:
  - name: package
    cores: 64
    handoff: {between: [50ns, 80ns], origin: assumed, source: "from Ice Lake's 51 ns to the most within a die of Granite Rapids"}
  - name: system
    cores: 128
    handoff: {between: [110ns, 180ns], origin: assumed, source: "about Sapphire Rapids' 138 ns"}
