# Only the time on one thread is fitted: the machine has the ranges of its family.
hotline: 1
name: xeon-6138-cas-get-put
description: Taking a reference by compare-and-swap, and dropping it
source: "folly's CoreCachedSharedPtrTest (Meta): one run, not pinned"
machine:
  name: xeon-6138
  extends: skylake
  levels:
    - {name: package, cores: 20, handoff: {value: 48ns, origin: assumed, source: "as on the Xeon Gold 6242"}}
    - {name: system, cores: 40, handoff: {value: 141ns, origin: assumed, source: "as on the Xeon Gold 6242"}}
placement: spread
parameters:
  loop_work: {between: [0.1ns, 15ns], source: "the benchmark's own time on one thread"}
data: {count: {}}
requests:
  get_put: {do: [{compute: $loop_work}, {cas: count}, {atomic: count}]}
study:                        # measured, as CPUs: operations a second
  benchmark: cas_get_put
  fit: {1: 47.1M}
  predict: {4: 13.89M, 8: 13.84M, 16: 10.26M, 32: 9.726M, 64: 5.872M}
