# Format 1, frozen: every release must open this file. The machine is made up.
hotline: 1
name: four-sockets
description: Four sockets in a ring, with every figure typed
clock: 2GHz
line: 64B
smt: 2
work_per_cycle: 1.25
hit: 2 cycles
atomic: {value: 6ns, origin: assumed, source: a round figure}
keep: {between: [0.1, 0.4], origin: assumed}
reader_interval: 50%
retry: 6ns
increment_transfers: {one_of: [1, 2]}
cas_transfers: 1
migration: 1
overlap: 10ns
store_overlap: 20ns
writer_interval: 1.5
link_interval: 2ns
memory: 90ns
residency: 5ms
smt_handoff: 7ns
smt_slowdown: 1.4
wake: 2us
context_switch: 0.4us
timeslice: 4ms
htm_begin: 12ns
htm_abort: 60ns
node: 2
levels:
  - {name: package, cores: 4, handoff: 40ns}
  - name: system
    cores: 16
    interval: 2ns
    handoff:
      origin: assumed
      value:
        - [0, 100ns, 160ns, 100ns]
        - [100ns, 0, 100ns, 160ns]
        - [160ns, 100ns, 0, 100ns]
        - [100ns, 160ns, 100ns, 0]
