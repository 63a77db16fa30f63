hotline: 1
name: genoa
description: Two AMD EPYC 9004 sockets of 96 Zen 4 cores, such as EPYC 9654 (2022)
extends: amd-zen
clock: {value: 3.7GHz, origin: published, source: "Jiajie Chen: the clock of an EPYC 9R14 with one core busy"}
work_per_cycle: {value: 1.193, origin: published, source: "Jiajie Chen: 6.49 on SPECint 2017 for an EPYC 9R14 at 3.7 GHz"}
smt: {value: 2, origin: assumed, source: "hardware threads left on"}
smt_handoff: {value: 10.3ns, origin: published, source: "KCORES: the median over pairs of an EPYC 9454"}
levels:
  - name: die
    cores: 8
    handoff: {value: 27.1ns, origin: published, source: "KCORES: the median over pairs of epyc-9654"}
  - name: package
    cores: 96
    handoff: {value: 99.3ns, origin: published, source: "KCORES: the median over pairs of epyc-9654"}
  - name: system
    cores: 192
    handoff: {value: 191.6ns, origin: published, source: "KCORES: the median over pairs of epyc-9654"}
