# No cache-to-cache latency has been published for any Altix, so the hand-offs are ranges for `fit`.
hotline: 1
name: altix-350
description: SGI Altix 350, Itanium 2 Madison, two CPUs a node (2004)
clock: {value: 1.3GHz, origin: published, source: "Texas A&M's Altix 3700, of the same parts; the line spanned 0.9-1.6 GHz"}
line: {value: 128B, origin: published, source: "Texas A&M Supercomputing Facility, hardware of cosmos"}
package: {value: 1, origin: published, source: "Madison has one core"}
levels:
  - name: node
    cores: 2
    handoff: {between: [145ns, 290ns], origin: assumed, source: "a snoop on the node's bus: one to two memory accesses"}
  - name: system
    cores: 16
    handoff: {between: [450ns, 650ns], origin: assumed, source: "three trips over NUMAlink: asker, home, owner"}
memory: {value: 145ns, origin: assumed, source: "the figure usually quoted for local memory"}
residency: {value: 30ms, origin: assumed, source: "megabytes of private third-level cache, turned over slowly"}
work_per_cycle: {value: 0.4, origin: assumed, source: "an in-order core on kernel code"}
atomic: {value: 20 cycles, origin: assumed, source: "atomics bypass the first-level cache"}
overlap: {value: 0ns, origin: assumed, source: "an in-order core hides no miss"}
increment_transfers: {one_of: [1, 2], origin: assumed, source: "the load may or may not fetch the line for writing"}
wake: {value: 3us, origin: assumed, source: "an interrupt between nodes"}
context_switch: {value: 1.5us, origin: assumed, source: "a large register stack to save"}
