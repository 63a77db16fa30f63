hotline: 1
name: xeon-8176-route-refcnt
description: Walk a ten-node list, taking a reference on each node
source: "Paul E. McKenney and contributors, Is Parallel Programming Hard, And, If So, What Can You Do About It?, 2019-2020"
machine: xeon-8176

parameters:
  loop_work: {between: [0.1ns, 40ns], source: "the benchmark's own time on one thread"}
keys:
  position: {count: 10}
structs:
  route_entry: {per: position, size: 48B}     # so neighbours share lines
data:
  re_refcnt: {struct: route_entry, offset: 0B, size: 4B}
  re_next: {struct: route_entry, offset: 8B}
  addr: {struct: route_entry, offset: 16B}
requests:
  lookup:
    do:
      - compute: $loop_work
      - repeat: {empirical: [1, 2, 3, 4, 5, 6, 7, 8, 9, 10]}
        as: i
        do:
          - {cas: re_refcnt, at: i}
          - {read: addr, at: i}
          - {atomic: re_refcnt, at: i}
          - {read: re_next, at: i}

study:                        # measured medians, as CPUs: operations a second
  benchmark: route_refcnt
  fit: {1: 24.22M, 28: 2.477M}
  predict: {2: 4.622M, 4: 3.525M, 8: 2.801M, 16: 2.742M, 32: 1.113M, 56: 973.5k, 112: 1.023M, 224: 854.5k, 420: 549.8k}
