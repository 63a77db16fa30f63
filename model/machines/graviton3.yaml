# The figures not given here are borrowed from its nearest measured relative.
hotline: 1
name: graviton3
description: AWS Graviton3, 64 Neoverse V1 cores (2021)
extends: graviton2
clock: {value: 2.6GHz, origin: assumed, source: "the nominal clock"}
levels:
  - name: package
    cores: 64
    handoff: {value: 46.4ns, origin: published, source: "Nicolas Viennot and contributors, core-to-core-latency: the median over pairs"}
work_per_cycle: {value: 1.25, origin: assumed, source: "a wider core than N1"}
