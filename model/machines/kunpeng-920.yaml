hotline: 1
name: kunpeng-920
description: HiSilicon Kunpeng 920, two dies of 32 cores (2019)
extends: arm-mesh
clock: {value: 2.6GHz, origin: assumed, source: "the nominal clock"}
line: {value: 64B, origin: assumed, source: "that of the private caches"}
levels:
  - name: node
    cores: 32
    handoff: {value: 35.6ns, origin: published, source: "Nicolas Viennot and contributors, core-to-core-latency: the median over pairs"}
  - name: package
    cores: 64
    handoff: {value: 80.5ns, origin: published, source: "Nicolas Viennot and contributors, core-to-core-latency: the median over pairs"}
work_per_cycle: {value: 0.811, origin: published, source: "Jiajie Chen: 3.1 on SPECint 2017 for this model at 2.6 GHz"}
