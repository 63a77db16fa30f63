hotline: 1
name: graviton2
description: AWS Graviton2, 64 Neoverse N1 cores (2019)
clock: {value: 2.5GHz, origin: published, source: "Travis Downs, concurrency-hierarchy-bench"}
line: {value: 64B, origin: assumed, source: "every Neoverse"}
levels:
  - name: package
    cores: 64
    handoff: {value: 47.2ns, origin: published, source: "Nicolas Viennot and contributors, core-to-core-latency: the median over pairs"}
hit: {value: 0.155ns, origin: fitted, source: "throughput curves of graviton2"}
atomic: {value: 5.08ns, origin: fitted, source: "throughput curves of graviton2"}
keep: {value: 0.448, origin: fitted, source: "throughput curves of graviton2"}
reader_interval: {value: 0.479, origin: fitted, source: "throughput curves of graviton2"}
writer_interval: {value: 1, origin: fitted, source: "throughput curves of graviton2"}
retry: {value: 8.32ns, origin: fitted, source: "throughput curves of graviton2"}
increment_transfers: {value: 1, origin: fitted, source: "throughput curves of graviton2"}
cas_transfers: {value: 2, origin: fitted, source: "throughput curves of graviton2"}
store_overlap: {value: 0ns, origin: fitted, source: "throughput curves of graviton2"}
overlap: {value: 0ns, origin: fitted, source: "throughput curves of graviton2"}
