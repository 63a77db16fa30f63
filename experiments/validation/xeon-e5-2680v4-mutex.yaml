hotline: 1
name: xeon-e5-2680v4-mutex
description: glibc's mutex round a short hold, with think time
source: "folly's SmallLocksBenchmark (Meta): one run"
extends: small-locks
parameters:
  loop_work: {between: [1ns, 400ns], source: "the benchmark's own time on one thread"}
data: {a: {}}
locks: {lock: {kind: pthread_mutex}}
requests:
  update:
    do:
      - call: think
      - compute: $loop_work
      - {lock: lock, do: [{increment: a}, {compute: 60ns}]}
study:                        # measured, as CPUs: operations a second
  benchmark: mutex
  think_time: true
  fit: {1: 1.111M, 2: 1.575M, 4: 1.667M, 8: 1.649M, 19: 1.673M, 56: 1.743M}
