# No hand-off has been published for it, so they are ranges for `fit`.
hotline: 1
name: westmere-ep
description: Two Intel Nehalem or Westmere sockets of 6 cores, such as Xeon X5650 (2010)
extends: intel-ring
clock: {value: 2.9GHz, origin: assumed, source: "typical of the generation"}
work_per_cycle: {value: 0.7, origin: assumed, source: "as on westmere-ex-8x10"}
smt: {value: 2, origin: assumed, source: "hardware threads left on"}
smt_handoff: {value: 10ns, origin: assumed, source: "28 cycles, as on westmere-ex-8x10"}
levels:
  - name: package
    cores: 6
    handoff: {between: [30ns, 55ns], origin: assumed, source: "from Sandy Bridge to Westmere-EX"}
  - name: system
    cores: 12
    handoff: {between: [100ns, 165ns], origin: assumed, source: "from below Sandy Bridge to one hop of Westmere-EX"}
