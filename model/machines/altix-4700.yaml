# No cache-to-cache latency has been published for any Altix, so the hand-offs are ranges for `fit`.
# One hand-off stands for every pair of nodes. Each further router adds 50 ns, so past 32 CPUs it is hopeful.
hotline: 1
name: altix-4700
description: SGI Altix 4700, Itanium 2 Montecito on NUMAlink 4 (2006)
clock: {value: 1.6GHz, origin: published, source: "EuroBen, Overview of Recent Supercomputers, 2007"}
line: {value: 128B, origin: published, source: "SGI Altix 450 User's Guide: the directory's block"}
smt: {value: 1, origin: assumed, source: "hardware threads left off"}
package: {value: 2, origin: published, source: "SGI Altix 450 User's Guide: dual-core sockets"}
levels:
  - name: node
    cores: {one_of: [2, 4], origin: published, source: "SGI Altix 450 User's Guide: one or two sockets a blade"}
    handoff: {between: [130ns, 260ns], origin: assumed, source: "a snoop on the blade's bus: one to two memory accesses"}
  - name: system
    cores: 128
    handoff: {between: [400ns, 1000ns], origin: assumed, source: "three trips over NUMAlink: asker, home, owner"}
memory: {value: 131ns, origin: published, source: "LRZ, HLRB II: 210 cycles, on Madison blades"}
residency: {value: 30ms, origin: assumed, source: "megabytes of private third-level cache, turned over slowly"}
work_per_cycle: {value: 0.4, origin: assumed, source: "an in-order core on kernel code"}
atomic: {value: 20 cycles, origin: assumed, source: "atomics bypass the first-level cache"}
parallel_stores: {value: 0, origin: assumed, source: "an in-order core"}
overlap: {value: 0ns, origin: assumed, source: "an in-order core hides no miss"}
increment_transfers: {one_of: [1, 2], origin: assumed, source: "the load may or may not fetch the line for writing"}
wake: {value: 3us, origin: assumed, source: "an interrupt between nodes"}
context_switch: {value: 1.5us, origin: assumed, source: "a large register stack to save"}
