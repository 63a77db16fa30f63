hotline: 1
name: opteron-8x6
description: Four AMD Opteron sockets, each of two six-core dies (2010)
source: Chatzopoulos, Guerraoui, Harris and Trigonakis, MCTOP, EuroSys 2017
clock: {value: 2.1GHz, origin: published, source: MCTOP}
line: {value: 64B, origin: published, source: "every x86-64"}
package: {value: 12, origin: published, source: "MCTOP: the dies pair off at 197 cycles"}
levels:
  - name: node
    cores: 6
    handoff: {value: 117 cycles, origin: published, source: MCTOP}
  - name: system
    cores: 48
    handoff:
      origin: published
      source: MCTOP
      value:
        - [117 cycles, 197 cycles, 217 cycles, 300 cycles, 217 cycles, 300 cycles, 217 cycles, 300 cycles]
        - [197 cycles, 117 cycles, 300 cycles, 217 cycles, 300 cycles, 217 cycles, 300 cycles, 217 cycles]
        - [217 cycles, 300 cycles, 117 cycles, 197 cycles, 217 cycles, 300 cycles, 217 cycles, 300 cycles]
        - [300 cycles, 217 cycles, 197 cycles, 117 cycles, 300 cycles, 217 cycles, 300 cycles, 217 cycles]
        - [217 cycles, 300 cycles, 217 cycles, 300 cycles, 117 cycles, 197 cycles, 217 cycles, 300 cycles]
        - [300 cycles, 217 cycles, 300 cycles, 217 cycles, 197 cycles, 117 cycles, 300 cycles, 217 cycles]
        - [217 cycles, 300 cycles, 217 cycles, 300 cycles, 217 cycles, 300 cycles, 117 cycles, 197 cycles]
        - [300 cycles, 217 cycles, 300 cycles, 217 cycles, 300 cycles, 217 cycles, 197 cycles, 117 cycles]
work_per_cycle: {value: 0.6, origin: assumed, source: "an older out-of-order core"}
atomic: {value: 4.16ns, origin: fitted, source: "throughput curves of opteron-8x6"}
keep: {value: 0.0986, origin: fitted, source: "throughput curves of opteron-8x6"}
reader_interval: {value: 3.43, origin: fitted, source: "throughput curves of opteron-8x6"}
writer_interval: {value: 1, origin: fitted, source: "throughput curves of opteron-8x6"}
