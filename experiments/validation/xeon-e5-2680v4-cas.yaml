hotline: 1
name: xeon-e5-2680v4-cas
description: A compare-and-swap loop, with think time
source: "folly's SmallLocksBenchmark (Meta): one run"
extends: small-locks
data: {a: {}}
requests:
  update:
    do:
      - call: think
      - cas: a
study:                        # measured, as CPUs: operations a second
  benchmark: cas
  think_time: true
  predict: {1: 1.649M, 2: 3.019M, 4: 5.081M, 8: 3.791M, 19: 3.605M, 56: 11.5M}
