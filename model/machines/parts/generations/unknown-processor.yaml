hotline: 1
name: unknown-processor
description: Two sockets of 32 cores, of a processor that is not known
extends: any-machine
clock: {value: 3.0GHz, origin: assumed, source: "typical of servers"}
work_per_cycle: {value: 1.1, origin: assumed, source: "typical of servers"}
smt: {value: 2, origin: assumed, source: "hardware threads left on"}
levels:
  - name: package
    cores: 32
    handoff: {between: [30ns, 130ns], origin: assumed, source: "the range of published servers, from Xeons to EPYCs"}
  - name: system
    cores: 64
    handoff: {between: [105ns, 305ns], origin: assumed, source: "the range of published servers"}
