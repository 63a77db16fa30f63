hotline: 1
name: graviton2-atomic
description: Fetch-and-add on one word
source: Travis Downs, concurrency-hierarchy-bench, July 2020
machine: graviton2
cpus: 16

data: {counter: {}}
requests:
  add: {do: [{atomic: counter}]}

study:                        # measured medians, as CPUs: operations a second
  benchmark: atomic
  fit: {1: 188.7M, 2: 117.6M, 4: 115.3M, 8: 106M, 12: 104.7M, 16: 106.5M}
