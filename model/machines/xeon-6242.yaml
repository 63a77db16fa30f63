hotline: 1
name: xeon-6242
description: Two Intel Xeon Gold 6242 sockets of 16 cores, Cascade Lake (2019)
extends: intel-mesh
clock: {value: 3.5GHz, origin: assumed, source: "the clock with every core busy"}
work_per_cycle: {value: 0.903, origin: assumed, source: "Jiajie Chen: 6.24 on SPECint 2017 for a Core i9-10980XE at 4.7 GHz"}
smt: {value: 2, origin: assumed, source: "hardware threads left on"}
smt_handoff: {value: 7.4ns, origin: published, source: "KCORES: the median over pairs"}
levels:
  - name: package
    cores: 16
    handoff: {value: 48.0ns, origin: published, source: "KCORES: the median over pairs"}
  - name: system
    cores: 32
    handoff: {value: 141.4ns, origin: published, source: "KCORES: the median over pairs"}
