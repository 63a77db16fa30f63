hotline: 1
name: ivy-bridge
description: Two Intel Ivy Bridge sockets of 12 cores, such as Xeon E5-2695 v2 (2013)
extends: intel-ring
clock: {value: 2.7GHz, origin: published, source: "Jiajie Chen: the clock of a Xeon E5-4610 v2 with one core busy"}
work_per_cycle: {value: 0.771, origin: published, source: "Jiajie Chen: 3.06 on SPECint 2017 for a Xeon E5-4610 v2 at 2.7 GHz"}
smt: {value: 2, origin: assumed, source: "hardware threads left on"}
smt_handoff: {value: 11.3ns, origin: published, source: "KCORES: the median over pairs of a Xeon E5-2620 v2"}
levels:
  - name: package
    cores: 12
    handoff: {between: [35ns, 55ns], origin: assumed, source: "KCORES found 50 ns on two slow models; a plain read takes 28 ns on a fast one"}
  - name: system
    cores: 24
    handoff: {between: [100ns, 165ns], origin: assumed, source: "KCORES found 139 and 165 ns on two slow models; a plain read takes 70 ns on a fast one"}
