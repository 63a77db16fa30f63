hotline: 1
name: xeon-e5-2680v4-mutex-5-lines
description: glibc's mutex round five increments, with think time
source: "folly's SmallLocksBenchmark (Meta): one run"
extends: small-locks
parameters:
  loop_work: {between: [1ns, 100ns], source: "the benchmark's own time on one thread"}
data: {a: {}, b: {}, c: {}, d: {}, e: {}}
locks: {lock: {kind: pthread_mutex}}
requests:
  update:
    do:
      - call: think
      - compute: $loop_work
      - {lock: lock, do: [{increment: a}, {increment: b}, {increment: c}, {increment: d}, {increment: e}]}
study:                        # measured, as CPUs: operations a second
  benchmark: mutex_5_lines
  think_time: true
  fit: {1: 1.501M}
  predict: {2: 1.681M, 4: 1.688M, 8: 1.594M, 19: 1.55M, 56: 1.849M}
