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
# The walk is hand over hand: a node's reference is dropped once the next node's is held. It ends at each of
# the ten nodes equally often.
functions:
  node0:
    - {cas: re_refcnt, at: 0}
    - {read: addr, at: 0}
    - {chance: 1 / 10, do: [{atomic: re_refcnt, at: 0}], else: [{read: re_next, at: 0}, {call: node1}]}
  node1:
    - {cas: re_refcnt, at: 1}
    - {atomic: re_refcnt, at: 0}
    - {read: addr, at: 1}
    - {chance: 1 / 9, do: [{atomic: re_refcnt, at: 1}], else: [{read: re_next, at: 1}, {call: node2}]}
  node2:
    - {cas: re_refcnt, at: 2}
    - {atomic: re_refcnt, at: 1}
    - {read: addr, at: 2}
    - {chance: 1 / 8, do: [{atomic: re_refcnt, at: 2}], else: [{read: re_next, at: 2}, {call: node3}]}
  node3:
    - {cas: re_refcnt, at: 3}
    - {atomic: re_refcnt, at: 2}
    - {read: addr, at: 3}
    - {chance: 1 / 7, do: [{atomic: re_refcnt, at: 3}], else: [{read: re_next, at: 3}, {call: node4}]}
  node4:
    - {cas: re_refcnt, at: 4}
    - {atomic: re_refcnt, at: 3}
    - {read: addr, at: 4}
    - {chance: 1 / 6, do: [{atomic: re_refcnt, at: 4}], else: [{read: re_next, at: 4}, {call: node5}]}
  node5:
    - {cas: re_refcnt, at: 5}
    - {atomic: re_refcnt, at: 4}
    - {read: addr, at: 5}
    - {chance: 1 / 5, do: [{atomic: re_refcnt, at: 5}], else: [{read: re_next, at: 5}, {call: node6}]}
  node6:
    - {cas: re_refcnt, at: 6}
    - {atomic: re_refcnt, at: 5}
    - {read: addr, at: 6}
    - {chance: 1 / 4, do: [{atomic: re_refcnt, at: 6}], else: [{read: re_next, at: 6}, {call: node7}]}
  node7:
    - {cas: re_refcnt, at: 7}
    - {atomic: re_refcnt, at: 6}
    - {read: addr, at: 7}
    - {chance: 1 / 3, do: [{atomic: re_refcnt, at: 7}], else: [{read: re_next, at: 7}, {call: node8}]}
  node8:
    - {cas: re_refcnt, at: 8}
    - {atomic: re_refcnt, at: 7}
    - {read: addr, at: 8}
    - {chance: 1 / 2, do: [{atomic: re_refcnt, at: 8}], else: [{read: re_next, at: 8}, {call: node9}]}
  node9:
    - {cas: re_refcnt, at: 9}
    - {atomic: re_refcnt, at: 8}
    - {read: addr, at: 9}
    - {atomic: re_refcnt, at: 9}
requests:
  lookup: {do: [{compute: $loop_work}, {call: node0}]}

study:                        # measured medians, as CPUs: operations a second
  benchmark: route_refcnt
  fit: {1: 24.22M, 28: 2.477M}
  predict: {2: 4.622M, 4: 3.525M, 8: 2.801M, 16: 2.742M, 32: 1.113M, 56: 973.5k, 112: 1.023M, 224: 854.5k, 420: 549.8k}
