hotline: 1
name: xeon-8176-refcnt
description: A reference count round a delay
source: "Paul E. McKenney and contributors, Is Parallel Programming Hard, And, If So, What Can You Do About It?"
extends: refscale
parameters:
  loop_work: {between: [0.1ns, 12ns], source: "the benchmark's own time on one thread"}
data: {count: {}}
requests:
  read: {do: [{compute: $loop_work}, {atomic: count}, {compute: $hold}, {atomic: count}]}
study:                        # measured, as CPUs: operations a second
  benchmark: refcnt
  fit: {1: 105.5M, 16: 27.62M, 56: 32.76M}
  predict: {10: 30.83M, 12: 32.46M, 14: 31.68M, 20: 26.58M, 24: 31.85M, 28: 29.9M, 32: 27.92M, 40: 26.1M, 48: 31.55M,
    64: 30.05M, 80: 28.8M, 96: 24.4M, 112: 32.03M, 128: 31.22M, 160: 29.9M, 192: 27.41M}
  variants:
    - {set: {hold: 162ns}, think_time: true, fit: {10: 7.729M, 100: 26.04M}}
    - {set: {hold: 276ns}, think_time: true, predict: {10: 6.861M, 100: 14.97M}}
    - {set: {hold: 613ns}, think_time: true, fit: {10: 7.119M, 100: 14.19M}}
    - {set: {hold: 1057ns}, think_time: true, predict: {10: 5.962M, 100: 21.55M}}
    - {set: {hold: 2068ns}, think_time: true, fit: {10: 3.899M, 100: 19.92M}}
    - {set: {hold: 5079ns}, think_time: true, predict: {10: 1.784M, 100: 11.41M}}
    - {set: {hold: 10104ns}, think_time: true, predict: {10: 943.4k, 100: 8.646M}}
    - {set: {hold: 20092ns}, think_time: true, predict: {10: 483.7k, 100: 4.823M}}
