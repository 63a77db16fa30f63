hotline: 1
name: ice-lake
description: Two Intel Ice Lake sockets of 32 cores, such as Xeon Platinum 8358 (2021)
extends: intel-mesh
clock: {value: 3.4GHz, origin: published, source: "Jiajie Chen: the clock of a Xeon Platinum 8358P with one core busy"}
work_per_cycle: {value: 1.132, origin: published, source: "Jiajie Chen: 5.66 on SPECint 2017 for a Xeon Platinum 8358P at 3.4 GHz"}
smt: {value: 2, origin: assumed, source: "hardware threads left on"}
smt_handoff: {value: 8ns, origin: published, source: "core-to-core-latency: the median over pairs of a Xeon Platinum 8375C"}
levels:
  - name: package
    cores: 32
    handoff: {between: [46ns, 65ns], origin: assumed, source: "51 ns on two models of 32 cores, and 64 ns for a plain read on one of 36"}
  - name: system
    cores: 64
    handoff: {between: [100ns, 130ns], origin: assumed, source: "108 and 111 ns on two models of 32 cores, and 127 ns for a plain read on one of 36"}
