hotline: 1
name: westmere-ex-8x10
description: Eight Intel Westmere-EX sockets of ten cores, joined by QPI alone (2011)
source: Chatzopoulos, Guerraoui, Harris and Trigonakis, MCTOP, EuroSys 2017
clock: {value: 2.1GHz, origin: published, source: MCTOP}
line: {value: 64B, origin: published, source: "every x86-64"}
smt: {value: 2, origin: published, source: MCTOP}
smt_handoff: {value: 28 cycles, origin: published, source: MCTOP}
levels:
  - name: package
    cores: 10
    handoff: {value: 116 cycles, origin: published, source: MCTOP}
  - name: system
    cores: 80
    handoff:
      origin: published
      source: MCTOP
      value:
        - [116 cycles, 458 cycles, 458 cycles, 458 cycles, 341 cycles, 341 cycles, 341 cycles, 458 cycles]
        - [458 cycles, 116 cycles, 341 cycles, 341 cycles, 458 cycles, 341 cycles, 458 cycles, 458 cycles]
        - [458 cycles, 341 cycles, 116 cycles, 458 cycles, 341 cycles, 458 cycles, 341 cycles, 458 cycles]
        - [458 cycles, 341 cycles, 458 cycles, 116 cycles, 341 cycles, 458 cycles, 458 cycles, 341 cycles]
        - [341 cycles, 458 cycles, 341 cycles, 341 cycles, 116 cycles, 458 cycles, 458 cycles, 458 cycles]
        - [341 cycles, 341 cycles, 458 cycles, 458 cycles, 458 cycles, 116 cycles, 458 cycles, 341 cycles]
        - [341 cycles, 458 cycles, 341 cycles, 458 cycles, 458 cycles, 458 cycles, 116 cycles, 341 cycles]
        - [458 cycles, 458 cycles, 458 cycles, 341 cycles, 458 cycles, 341 cycles, 341 cycles, 116 cycles]
work_per_cycle: {value: 0.7, origin: assumed, source: "an older out-of-order core"}
atomic: {value: 4.72ns, origin: fitted, source: "throughput curves of westmere-ex-8x10"}
keep: {value: 0.3, origin: fitted, source: "throughput curves of westmere-ex-8x10"}
reader_interval: {value: 0.968, origin: fitted, source: "throughput curves of westmere-ex-8x10"}
writer_interval: {value: 1.84, origin: fitted, source: "throughput curves of westmere-ex-8x10"}
