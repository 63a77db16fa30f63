hotline: 1
name: xeon-8176-rwlock-read
description: The read side of Linux's rwlock round a delay
source: "Paul E. McKenney and contributors, Is Parallel Programming Hard, And, If So, What Can You Do About It?"
extends: refscale
parameters:
  loop_work: {between: [0.1ns, 12ns], source: "the benchmark's own time on one thread"}
locks: {lock: {kind: qrwlock}}
requests:
  read: {do: [{compute: $loop_work}, {lock: lock, mode: read, do: [{compute: $hold}]}]}
study:                        # measured, as CPUs: operations a second
  benchmark: rwlock_read
  fit: {1: 88.34M}
  predict: {10: 51.05M, 12: 45.93M, 14: 33.9M, 16: 25.55M, 20: 28.77M, 24: 24.9M, 28: 27.37M, 32: 23.64M, 40: 28.9M,
    48: 27.12M, 56: 28.62M, 64: 30.83M, 80: 28.52M, 96: 22.84M, 112: 30.52M, 128: 27.77M, 160: 27.19M,
    192: 26.35M}
  variants:
    - {set: {hold: 162ns}, think_time: true, predict: {10: 7.829M, 100: 28.22M}}
    - {set: {hold: 276ns}, think_time: true, predict: {10: 9.701M, 100: 18.27M}}
    - {set: {hold: 613ns}, think_time: true, predict: {10: 5.761M, 100: 25.16M}}
    - {set: {hold: 1057ns}, think_time: true, predict: {10: 5.196M, 100: 16.92M}}
    - {set: {hold: 2068ns}, think_time: true, predict: {10: 3.947M, 100: 14.45M}}
    - {set: {hold: 5079ns}, think_time: true, predict: {10: 1.795M, 100: 12.12M}}
    - {set: {hold: 10104ns}, think_time: true, predict: {10: 942.5k, 100: 8.651M}}
    - {set: {hold: 20092ns}, think_time: true, predict: {10: 483.2k, 100: 4.822M}}
