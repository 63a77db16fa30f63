hotline: 1
name: grace
description: NVIDIA Grace Superchip, two chips of 72 Neoverse V2 cores (2023)
extends: arm-mesh
clock: {value: 3.44GHz, origin: published, source: "NVIDIA Grace Performance Tuning Guide: the highest clock"}
line: {value: 64B, origin: assumed, source: "every Neoverse"}
levels:
  - name: package
    cores: 72
    handoff: {between: [30ns, 60ns], origin: assumed, source: "Graviton 4's range, which Chips and Cheese found comparable"}
  - name: system
    cores: 144
    handoff: {between: [140ns, 400ns], origin: assumed, source: "from Graviton 4's 139 ns between sockets upward"}
work_per_cycle: {value: 1.681, origin: assumed, source: "Jiajie Chen: 6.92 on SPECint 2017 for a Graviton4 at 2.8 GHz"}
