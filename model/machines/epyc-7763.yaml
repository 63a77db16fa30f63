hotline: 1
name: epyc-7763
description: Two AMD EPYC 7763 sockets, each of eight Zen 3 dies of eight cores, Milan (2021)
extends: amd-zen
clock: {value: 3.5GHz, origin: assumed, source: "the highest clock"}
work_per_cycle: {value: 1.007, origin: assumed, source: "Jiajie Chen: 5.18 on SPECint 2017 for an EPYC 7K83"}
smt: {value: 2, origin: assumed, source: "hardware threads left on"}
smt_handoff: {value: 10.2ns, origin: published, source: "KCORES: the median over pairs"}
levels:
  - name: die
    cores: 8
    handoff: {value: 24.9ns, origin: published, source: "KCORES: the median over pairs"}
  - name: package
    cores: 64
    handoff: {value: 124.2ns, origin: published, source: "KCORES: the median over pairs"}
  - name: system
    cores: 128
    handoff: {value: 303.6ns, origin: published, source: "KCORES: the median over pairs"}
