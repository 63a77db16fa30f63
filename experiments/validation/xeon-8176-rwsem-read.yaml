hotline: 1
name: xeon-8176-rwsem-read
description: The read side of Linux's rwsem round a delay
source: "Paul E. McKenney and contributors, Is Parallel Programming Hard, And, If So, What Can You Do About It?"
extends: refscale
parameters:
  loop_work: {between: [0.1ns, 12ns], source: "the benchmark's own time on one thread"}
locks: {lock: {kind: linux_rwsem}}
requests:
  read: {do: [{compute: $loop_work}, {lock: lock, mode: read, do: [{compute: $hold}]}]}
study:                        # measured, as CPUs: operations a second
  benchmark: rwsem_read
  fit: {1: 55.98M}
  predict: {10: 9.891M, 12: 9.176M, 14: 15.06M, 16: 11.91M, 20: 11.16M, 24: 15M, 28: 11.04M, 32: 12.07M, 40: 13.69M,
    48: 12.81M, 56: 12.29M, 64: 13.98M, 80: 9.773M, 96: 13.05M, 112: 9.729M, 128: 12.94M, 160: 12.31M,
    192: 12.72M}
  variants:
    - {set: {hold: 162ns}, think_time: true, predict: {10: 6.73M, 100: 6.912M}}
    - {set: {hold: 276ns}, think_time: true, predict: {10: 6.706M, 100: 11.77M}}
    - {set: {hold: 613ns}, think_time: true, predict: {10: 5.488M, 100: 10.69M}}
    - {set: {hold: 1057ns}, think_time: true, predict: {10: 3.915M, 100: 8.563M}}
    - {set: {hold: 2068ns}, think_time: true, predict: {10: 3.586M, 100: 9.901M}}
    - {set: {hold: 5079ns}, think_time: true, predict: {10: 1.77M, 100: 7.855M}}
    - {set: {hold: 10104ns}, think_time: true, predict: {10: 940.6k, 100: 6.574M}}
    - {set: {hold: 20092ns}, think_time: true, predict: {10: 484.3k, 100: 3.993M}}
