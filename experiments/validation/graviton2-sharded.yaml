hotline: 1
name: graviton2-sharded
description: A compare-and-swap loop on a word of the thread's own
source: Travis Downs, concurrency-hierarchy-bench, July 2020
machine: graviton2
cpus: 16

parameters:
  loop_work: {between: [0.1ns, 10ns], source: "the benchmark's own time on one thread"}
data: {counter: {per: cpu}}
requests:
  add: {do: [{compute: $loop_work}, {cas: counter}]}

study:                        # measured medians, as CPUs: operations a second
  benchmark: sharded
  easy: true                  # nothing is contended, so it is left out of the scores
  fit: {1: 117.6M}
  predict: {2: 235.3M, 4: 470.6M, 8: 941.2M, 12: 1412M, 16: 1882M}
