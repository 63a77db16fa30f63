hotline: 1
name: graviton2-mutex
description: glibc's mutex round one increment
source: "Travis Downs, concurrency-hierarchy-bench, July 2020"
machine: graviton2
cpus: 16
parameters:
  loop_work: {between: [0.1ns, 15ns], source: "the benchmark's own time on one thread"}
data: {counter: {}}
locks: {lock: {kind: pthread_mutex}}
requests:
  add: {do: [{compute: $loop_work}, {lock: lock, do: [{increment: counter}]}]}
study:                        # measured, as CPUs: operations a second
  benchmark: mutex
  fit: {1: 50.25M, 8: 8.041M}
  predict: {2: 6.477M, 3: 9.775M, 4: 6.96M, 5: 11.42M, 6: 8.26M, 7: 8.016M, 9: 8.141M, 10: 7.988M, 11: 8.027M,
    12: 8.128M, 13: 8.155M, 14: 8.218M, 15: 8.03M, 16: 7.92M}
