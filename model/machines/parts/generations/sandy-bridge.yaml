hotline: 1
name: sandy-bridge
description: Two Intel Sandy Bridge sockets of 8 cores, such as Xeon E5-2690 (2012)
extends: intel-ring
clock: {value: 3.1GHz, origin: assumed, source: "typical of the generation"}
work_per_cycle: {value: 0.73, origin: assumed, source: "a little below Ivy Bridge"}
smt: {value: 2, origin: assumed, source: "hardware threads left on"}
smt_handoff: {value: 8.9ns, origin: published, source: "KCORES: the median over pairs of a Xeon E5-2690"}
levels:
  - name: package
    cores: 8
    handoff: {between: [30ns, 50ns], origin: assumed, source: "from KCORES' 32 ns on the fastest model to Ivy Bridge's slow ones"}
  - name: system
    cores: 16
    handoff: {between: [110ns, 150ns], origin: assumed, source: "from KCORES' 114 ns on the fastest model upward"}
