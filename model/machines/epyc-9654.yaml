hotline: 1
name: epyc-9654
description: Two AMD EPYC 9654 sockets, each of twelve Zen 4 dies of eight cores (2022)
extends: amd-zen
source: KCORES, with Nicolas Viennot's core-to-core-latency
clock: {value: 2.4GHz, origin: assumed, source: "the nominal clock"}
line: {value: 64B, origin: published, source: "every x86-64"}
smt: {value: 1, origin: published, source: "KCORES: measured with one thread a core"}
levels:
  - name: die
    cores: 8
    handoff: {value: 27.1ns, origin: published, source: "KCORES: the median over pairs"}
  - name: package
    cores: 96
    handoff: {value: 99.3ns, origin: published, source: "KCORES: the median over pairs"}
  - name: system
    cores: 192
    handoff: {value: 191.6ns, origin: published, source: "KCORES: the median over pairs"}
work_per_cycle: {value: 1.840, origin: assumed, source: "Jiajie Chen: 6.49 on SPECint 2017 for an EPYC 9R14; turbo is counted here"}
