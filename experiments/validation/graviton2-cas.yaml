hotline: 1
name: graviton2-cas
description: A compare-and-swap loop on one word
source: Travis Downs, concurrency-hierarchy-bench, July 2020
machine: graviton2
cpus: 16

parameters:
  loop_work: {between: [0.1ns, 10ns], source: "the benchmark's own time on one thread"}
data: {counter: {}}
requests:
  add: {do: [{compute: $loop_work}, {cas: counter}]}

study:                        # measured medians, as CPUs: operations a second
  benchmark: cas
  fit: {1: 119M, 16: 25.05M}
  predict: {2: 38.31M, 4: 34.33M, 8: 24.74M, 12: 23.64M}
