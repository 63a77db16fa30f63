hotline: 1
name: xeon-8480
description: Two Intel Xeon Platinum 8480+ sockets of 56 cores, Sapphire Rapids (2023)
extends: intel-mesh
clock: {value: 3.0GHz, origin: assumed, source: "the clock with every core busy"}
work_per_cycle: {value: 1.300, origin: assumed, source: "Jiajie Chen: 4.97 on SPECint 2017 for a Xeon Gold 6430 at 2.6 GHz"}
smt: {value: 2, origin: assumed, source: "hardware threads left on"}
smt_handoff: {value: 8ns, origin: assumed, source: "as on Ice Lake"}
levels:
  - name: package
    cores: 56
    handoff: {value: 59ns, origin: published, source: "Chips and Cheese: a Sapphire Rapids whose model is not given"}
  - name: system
    cores: 112
    handoff: {value: 138ns, origin: published, source: "Chips and Cheese: a Sapphire Rapids whose model is not given"}
