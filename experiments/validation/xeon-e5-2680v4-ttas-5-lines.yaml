# The real lock sleeps after 4,000 spins. Their length, and that of the sleep, are assumed.
hotline: 1
name: xeon-e5-2680v4-ttas-5-lines
description: A test-and-test-and-set lock round five increments, with think time
source: "folly's SmallLocksBenchmark (Meta): one run"
extends: small-locks
data: {a: {}, b: {}, c: {}, d: {}, e: {}}
locks: {lock: {kind: ttas, spin: 16us, nap: 500us}}
requests:
  update:
    do:
      - call: think
      - {lock: lock, do: [{increment: a}, {increment: b}, {increment: c}, {increment: d}, {increment: e}]}
study:                        # measured, as CPUs: operations a second
  benchmark: ttas_5_lines
  think_time: true
  fit: {1: 1.648M, 2: 2.2M, 4: 1.869M}
  predict: {8: 1.856M, 19: 1.803M, 56: 1.891M}
