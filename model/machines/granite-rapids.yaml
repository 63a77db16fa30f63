hotline: 1
name: granite-rapids
description: Two Intel Granite Rapids sockets of three dies of 32 cores, such as Xeon 6972P (2024)
extends: intel-mesh
clock: {value: 3.6GHz, origin: published, source: "Jiajie Chen: the clock of a Xeon 6982P-C with one core busy"}
work_per_cycle: {value: 1.262, origin: published, source: "Jiajie Chen: 6.68 on SPECint 2017 for a Xeon 6982P-C at 3.6 GHz"}
smt: {value: 2, origin: assumed, source: "hardware threads left on"}
smt_handoff: {value: 8ns, origin: assumed, source: "as on Ice Lake"}
levels:
  - name: die
    cores: 32
    handoff: {between: [50ns, 80ns], origin: published, source: "Chips and Cheese: the range within a die of a Xeon 6985P-C"}
  - name: package
    cores: 96
    handoff: {between: [80ns, 120ns], origin: assumed, source: "Chips and Cheese found 100-120 ns for the furthest dies of a Xeon 6985P-C"}
  - name: system
    cores: 192
    handoff: {between: [140ns, 280ns], origin: assumed, source: "from Sapphire Rapids' 138 ns to twice that, for the dies on the way"}
