# The real lock sleeps after 4,000 spins. Their length, and that of the sleep, are assumed.
hotline: 1
name: xeon-e5-2680v4-ttas
description: A test-and-test-and-set lock round a short hold, with think time
source: "folly's SmallLocksBenchmark (Meta): one run"
extends: small-locks
parameters:
  loop_work: {between: [1ns, 400ns], source: "the benchmark's own time on one thread"}
data: {a: {}}
locks: {lock: {kind: ttas, spin: 16us, nap: 500us}}
requests:
  update:
    do:
      - call: think
      - compute: $loop_work
      - {lock: lock, do: [{increment: a}, {compute: 60ns}]}
study:                        # measured, as CPUs: operations a second
  benchmark: ttas
  think_time: true
  fit: {1: 1.217M}
  predict: {2: 2.322M, 4: 1.695M, 8: 1.739M, 19: 1.718M, 56: 1.822M}
