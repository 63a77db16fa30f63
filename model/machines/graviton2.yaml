hotline: 1
name: graviton2
description: AWS Graviton2, 64 Neoverse N1 cores (2019)
clock: {value: 2.5GHz, origin: published, source: "Travis Downs, concurrency-hierarchy-bench"}
line: {value: 64B, origin: assumed, source: "every Neoverse"}
levels:
  - name: package
    cores: 64
    handoff: {value: 47.2ns, origin: published, source: "Nicolas Viennot and contributors, core-to-core-latency: the median over pairs"}
hit: {value: 0.517ns, origin: fitted, source: "throughput curves of graviton2"}
atomic: {value: 5.16ns, origin: fitted, source: "throughput curves of graviton2"}
keep: {value: 0.459, origin: fitted, source: "throughput curves of graviton2"}
reader_interval: {value: 0.475, origin: fitted, source: "throughput curves of graviton2"}
writer_interval: {value: 1, origin: fitted, source: "throughput curves of graviton2"}
retry: {value: 9.2ns, origin: fitted, source: "throughput curves of graviton2"}
increment_transfers: {value: 1, origin: fitted, source: "throughput curves of graviton2"}
