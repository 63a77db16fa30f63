hotline: 1
name: xeon-8176
description: Eight Intel Xeon Platinum 8176 sockets of 28 cores, Skylake (2017)
source: "Paul E. McKenney and contributors, Is Parallel Programming Hard, And, If So, What Can You Do About It? (perfbook)"
clock: {value: 2.1GHz, origin: published, source: "perfbook: nominal, with turbo on"}
work_per_cycle: {value: 1.283, origin: assumed, source: "Jiajie Chen: 3.96 on SPECint 2017 for a Xeon D-2146NT; turbo is counted here"}
line: {value: 64B, origin: published, source: "every x86-64"}
smt: {value: 2, origin: published, source: perfbook}
smt_handoff: {value: 7.2ns, origin: published, source: perfbook}
levels:
  - name: package
    cores: 28
    handoff: {value: 47.5ns, origin: published, source: perfbook}
  - name: chassis
    cores: 112
    handoff: {value: 145ns, origin: published, source: perfbook}
  - name: system
    cores: 224
    handoff: {value: 330ns, origin: published, source: perfbook}
smt_slowdown: {value: 1.5, origin: assumed, source: "the curves cannot tell it from the loss of turbo"}
hit: {value: 0ns, origin: fitted, source: "throughput curves of xeon-8176"}
atomic: {value: 4.27ns, origin: fitted, source: "throughput curves of xeon-8176"}
keep: {value: 0.408, origin: fitted, source: "throughput curves of xeon-8176"}
reader_interval: {value: 0.746, origin: fitted, source: "throughput curves of xeon-8176"}
writer_interval: {value: 3.03, origin: fitted, source: "throughput curves of xeon-8176"}
retry: {value: 9.99ns, origin: fitted, source: "throughput curves of xeon-8176"}
cas_transfers: {value: 2, origin: fitted, source: "throughput curves of xeon-8176"}
overlap: {value: 1.73ns, origin: fitted, source: "throughput curves of xeon-8176"}
link_interval: {value: 14.3ns, origin: fitted, source: "throughput curves of xeon-8176"}
memory: {value: 21.1ns, origin: fitted, source: "throughput curves of xeon-8176"}
residency: {value: 1.02ms, origin: fitted, source: "throughput curves of xeon-8176"}
