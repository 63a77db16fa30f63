hotline: 1
name: xeon-8176-atomic
description: An atomic increment of one word, by threads that were not pinned
source: "Paul E. McKenney and contributors, Is Parallel Programming Hard, And, If So, What Can You Do About It?, 2019-2020"
machine: xeon-8176

data: {counter: {}}
requests:
  add: {do: [{atomic: counter}]}

study:                        # measured medians, as CPUs: operations a second
  benchmark: atomic
  fit: {1: 207.7M, 2: 31.45M, 4: 35.54M, 8: 39.42M, 16: 43.51M, 28: 44.94M, 32: 45.39M, 56: 42.5M, 112: 34.93M, 224: 31.91M}
