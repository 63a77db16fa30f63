hotline: 1
name: graviton2-ttas
description: A test-and-test-and-set lock round one increment
source: Travis Downs, concurrency-hierarchy-bench, July 2020
machine: graviton2
cpus: 16

parameters:
  loop_work: {between: [0.1ns, 15ns], source: "the benchmark's own time on one thread"}
data:
  counter: {source: "whether it shares the lock's line is not known"}
locks:
  lock: {kind: ttas}
requests:
  add: {do: [{compute: $loop_work}, {lock: lock, do: [{increment: counter}]}]}

study:                        # measured medians, as CPUs: operations a second
  benchmark: ttas
  fit: {1: 71.94M}
  predict: {2: 19.65M, 4: 12.13M, 8: 7.786M, 12: 5.887M, 16: 5.048M}
