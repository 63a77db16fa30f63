hotline: 1
name: graviton3
description: AWS Graviton3, 64 Neoverse V1 cores (2021)
extends: arm-mesh
clock: {value: 2.6GHz, origin: assumed, source: "the nominal clock"}
line: {value: 64B, origin: assumed, source: "every Neoverse"}
levels:
  - name: package
    cores: 64
    handoff: {value: 46.4ns, origin: published, source: "Nicolas Viennot and contributors, core-to-core-latency: the median over pairs"}
work_per_cycle: {value: 1.421, origin: published, source: "Jiajie Chen: 5.43 on SPECint 2017 for this model at 2.6 GHz"}
