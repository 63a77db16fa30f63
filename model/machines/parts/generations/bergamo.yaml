hotline: 1
name: bergamo
description: Two AMD EPYC 97x4 sockets of 128 Zen 4c cores, such as EPYC 9754 (2023)
extends: amd-zen
clock: {value: 3.1GHz, origin: published, source: "Jiajie Chen: the clock of an EPYC 9754 with one core busy"}
work_per_cycle: {value: 1.170, origin: published, source: "Jiajie Chen: 5.33 on SPECint 2017 for an EPYC 9754 at 3.1 GHz"}
smt: {value: 2, origin: assumed, source: "hardware threads left on"}
smt_handoff: {value: 12.7ns, origin: published, source: "KCORES: the median over pairs of an EPYC 9754"}
levels:
  - name: die
    cores: 8
    handoff: {value: 32.5ns, origin: published, source: "KCORES: the median over pairs of an EPYC 9754"}
  - name: package
    cores: 128
    handoff: {value: 109.7ns, origin: published, source: "KCORES: the median over pairs of an EPYC 9754"}
  - name: system
    cores: 256
    handoff: {value: 203.6ns, origin: published, source: "KCORES: the median over pairs of an EPYC 9754"}
