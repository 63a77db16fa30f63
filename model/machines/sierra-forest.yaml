# No hand-off has been published for it, so they are ranges for `fit`.
hotline: 1
name: sierra-forest
description: Two Intel Sierra Forest sockets of 144 Crestmont cores, such as Xeon 6780E (2024)
extends: intel-mesh
clock: {value: 3.0GHz, origin: assumed, source: "the highest clock of a Xeon 6780E"}
work_per_cycle: {value: 1.016, origin: assumed, source: "Jiajie Chen: 4.48 on SPECint 2017 for a Xeon 6981E"}
levels:
  - name: package
    cores: 144
    handoff: {between: [50ns, 110ns], origin: assumed, source: "the range of Granite Rapids, whose mesh it shares"}
  - name: system
    cores: 288
    handoff: {between: [130ns, 280ns], origin: assumed, source: "from about Sapphire Rapids' 138 ns to twice that"}
