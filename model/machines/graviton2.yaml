hotline: 1
name: graviton2
description: AWS Graviton2, 64 Neoverse N1 cores (2019)
clock: {value: 2.5GHz, origin: published, source: "Travis Downs, concurrency-hierarchy-bench"}
line: {value: 64B, origin: assumed, source: "every Neoverse"}
levels:
  - name: package
    cores: 64
    handoff: {value: 47.2ns, origin: published, source: "Nicolas Viennot and contributors, core-to-core-latency: the median over pairs"}
