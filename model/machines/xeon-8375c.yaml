hotline: 1
name: xeon-8375c
description: Two Intel Xeon Platinum 8375C sockets of 32 cores, Ice Lake (2021)
extends: intel-mesh
source: Nicolas Viennot and contributors, core-to-core-latency
clock: {value: 2.9GHz, origin: assumed, source: "the nominal clock"}
line: {value: 64B, origin: published, source: "every x86-64"}
smt: {value: 2, origin: published, source: core-to-core-latency}
smt_handoff: {value: 8.0ns, origin: published, source: "core-to-core-latency: the median over pairs"}
levels:
  - name: package
    cores: 32
    handoff: {value: 51.3ns, origin: published, source: "core-to-core-latency: the median over pairs"}
  - name: system
    cores: 64
    handoff: {value: 107.8ns, origin: published, source: "core-to-core-latency: the median over pairs"}
work_per_cycle: {value: 1.328, origin: assumed, source: "Jiajie Chen: 5.66 on SPECint 2017 for a Xeon Platinum 8358P; turbo is counted here"}
