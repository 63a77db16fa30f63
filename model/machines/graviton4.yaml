hotline: 1
name: graviton4
description: Two AWS Graviton4 sockets of 96 Neoverse V2 cores (2024)
extends: arm-mesh
clock: {value: 2.8GHz, origin: published, source: "Chips and Cheese"}
work_per_cycle: {value: 1.681, origin: published, source: "Jiajie Chen: 6.92 on SPECint 2017 for this model at 2.8 GHz"}
levels:
  - name: package
    cores: 96
    handoff: {between: [30ns, 60ns], origin: published, source: "Chips and Cheese: the range over pairs"}
  - name: system
    cores: 192
    handoff: {value: 138.6ns, origin: published, source: "Chips and Cheese: between the sockets"}
