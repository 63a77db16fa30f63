hotline: 1
name: milan
description: Two AMD EPYC 7003 sockets of 64 Zen 3 cores, such as EPYC 7763 (2021)
extends: amd-zen
clock: {value: 3.5GHz, origin: assumed, source: "typical of the generation"}
work_per_cycle: {value: 1.007, origin: assumed, source: "Jiajie Chen: 5.18 on SPECint 2017 for an EPYC 7K83"}
smt: {value: 2, origin: assumed, source: "hardware threads left on"}
smt_handoff: {value: 10.2ns, origin: published, source: "KCORES: the median over pairs of an EPYC 7763"}
levels:
  - name: die
    cores: 8
    handoff: {between: [22ns, 27ns], origin: assumed, source: "23, 25 and 26 ns on an EPYC 7R13, 7763 and 7773X"}
  - name: package
    cores: 64
    handoff: {between: [105ns, 128ns], origin: assumed, source: "108, 117 and 124 ns on an EPYC 7R13, 7773X and 7763"}
  - name: system
    cores: 128
    handoff: {between: [195ns, 305ns], origin: assumed, source: "197 ns on an EPYC 7R13 and 304 on a 7763"}
