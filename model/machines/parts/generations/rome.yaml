hotline: 1
name: rome
description: Two AMD EPYC 7002 sockets of 64 Zen 2 cores, such as EPYC 7742 (2019)
extends: amd-zen
clock: {value: 3.4GHz, origin: published, source: "Jiajie Chen: the clock of an EPYC 7742 with one core busy"}
work_per_cycle: {value: 0.946, origin: published, source: "Jiajie Chen: 4.73 on SPECint 2017 for an EPYC 7742 at 3.4 GHz"}
smt: {value: 2, origin: assumed, source: "hardware threads left on"}
smt_handoff: {value: 8.0ns, origin: published, source: "KCORES: the median over pairs of an EPYC 7742"}
levels:
  - name: die
    cores: 4
    handoff: {value: 25.3ns, origin: published, source: "KCORES: the median over pairs of an EPYC 7742"}
  - name: package
    cores: 64
    handoff: {value: 132.1ns, origin: published, source: "KCORES: the median over pairs of an EPYC 7742"}
  - name: system
    cores: 128
    handoff: {between: [225ns, 275ns], origin: assumed, source: "KCORES found 233 ns on an EPYC 7702 and 267 on a 7742"}
