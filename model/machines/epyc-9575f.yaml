hotline: 1
name: epyc-9575f
description: Two AMD EPYC 9575F sockets, each of eight Zen 5 dies of eight cores, Turin (2024)
extends: amd-zen
clock: {value: 5GHz, origin: published, source: "Chips and Cheese: the highest clock"}
work_per_cycle: {value: 1.371, origin: assumed, source: "Jiajie Chen: 9.07 on SPECint 2017 for an EPYC 9R45 at 4.5 GHz"}
smt: {value: 2, origin: assumed, source: "hardware threads left on"}
smt_handoff: {value: 10.3ns, origin: assumed, source: "as on Genoa"}
levels:
  - name: die
    cores: 8
    handoff: {value: 45ns, origin: published, source: "Chips and Cheese: a round figure"}
  - name: package
    cores: 64
    handoff: {value: 150ns, origin: published, source: "Chips and Cheese: a round figure"}
  - name: system
    cores: 128
    handoff: {value: 260ns, origin: published, source: "Chips and Cheese: a round figure"}
