hotline: 1
name: xeon-8176-route-seq
description: Walk a ten-node list with loads alone
source: "Paul E. McKenney and contributors, Is Parallel Programming Hard, And, If So, What Can You Do About It?, 2019-2020"
machine: xeon-8176

parameters:
  loop_work: {between: [0.1ns, 12ns], source: "the benchmark's own time on one thread"}
keys:
  position: {count: 10}
structs:
  route_entry: {per: position, size: 48B}     # so neighbours share lines
data:
  re_next: {struct: route_entry, offset: 8B}
  addr: {struct: route_entry, offset: 16B}
requests:
  lookup:
    do:
      - compute: $loop_work
      - repeat: {empirical: [1, 2, 3, 4, 5, 6, 7, 8, 9, 10]}
        as: i
        do:
          - {read: addr, at: i}
          - {read: re_next, at: i}

study:                        # measured medians, as CPUs: operations a second
  benchmark: route_seq
  easy: true                  # nothing is contended, so it is left out of the scores
  fit: {1: 96.72M, 420: 20290M}
  predict: {2: 185.8M, 4: 365.2M, 8: 731.1M, 16: 1299M, 28: 2041M, 32: 2404M, 56: 4071M, 112: 8112M, 224: 16130M}
