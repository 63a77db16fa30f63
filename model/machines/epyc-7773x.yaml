hotline: 1
name: epyc-7773x
description: AMD EPYC 7773X, eight Zen 3 dies of eight cores (2022)
extends: amd-zen
source: Nicolas Viennot and contributors, core-to-core-latency
clock: {value: 2.2GHz, origin: assumed, source: "the nominal clock"}
line: {value: 64B, origin: published, source: "every x86-64"}
smt: {value: 2, origin: published, source: core-to-core-latency}
smt_handoff: {value: 10.1ns, origin: published, source: "core-to-core-latency: the median over pairs"}
levels:
  - name: die
    cores: 8
    handoff: {value: 26.1ns, origin: published, source: "core-to-core-latency: the median over pairs"}
  - name: package
    cores: 64
    handoff: {value: 116.6ns, origin: published, source: "core-to-core-latency: the median over pairs"}
work_per_cycle: {value: 1.602, origin: assumed, source: "Jiajie Chen: 5.18 on SPECint 2017 for an EPYC 7K83; turbo is counted here"}
