# Only the time on one thread is fitted: the machine has the ranges of its family.
hotline: 1
name: xeon-6138-get-put
description: Taking and dropping a reference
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
  get_put: {do: [{compute: $loop_work}, {atomic: count}, {atomic: count}]}
study:                        # measured, as CPUs: operations a second
  benchmark: get_put
  fit: {1: 50.35M}
  predict: {4: 15.68M, 8: 16.36M, 16: 14.81M, 32: 14.22M, 64: 13.01M}
