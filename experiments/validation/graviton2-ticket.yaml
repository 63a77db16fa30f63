hotline: 1
name: graviton2-ticket
description: A ticket lock round one increment
source: Travis Downs, concurrency-hierarchy-bench, July 2020
machine: graviton2
cpus: 16

parameters:
  loop_work: {between: [0.1ns, 15ns], source: "the benchmark's own time on one thread"}
data:
  counter: {source: "whether it shares the lock's line is not known"}
locks:
  lock: {kind: ticket}
requests:
  add: {do: [{compute: $loop_work}, {lock: lock, do: [{increment: counter}]}]}

study:                        # measured medians, as CPUs: operations a second
  benchmark: ticket
  fit: {1: 81.97M, 2: 7.527M, 4: 5.868M, 8: 4.009M, 12: 2.966M, 16: 2.339M}
