hotline: 1
name: westmere-ex
description: Two Intel Nehalem-EX or Westmere-EX sockets of 10 cores, such as Xeon E7-4870 (2011)
extends: westmere-ex-8x10
clock: {value: 2.4GHz, origin: assumed, source: "typical of the generation"}
work_per_cycle: {value: 0.7, origin: assumed, source: "as on westmere-ex-8x10"}
smt: {value: 2, origin: assumed, source: "hardware threads left on"}
levels:
  - name: package
    cores: 10
    handoff: {between: [45ns, 60ns], origin: assumed, source: "about the 116 cycles of westmere-ex-8x10"}
  - name: system
    cores: 20
    handoff: {between: [135ns, 185ns], origin: assumed, source: "about the 341 cycles of one hop on westmere-ex-8x10"}
