hotline: 1
name: xeon-e5-2680v4-fetch-xor
description: A fetch-and-xor, which x86 makes a compare-and-swap loop, with think time
source: "folly's SmallLocksBenchmark (Meta): one run"
extends: small-locks
data: {a: {}}
requests:
  update:
    do:
      - call: think
      - cas: a
study:                        # measured, as CPUs: operations a second
  benchmark: fetch_xor
  think_time: true
  predict: {1: 1.659M, 2: 3.026M, 4: 5.473M, 8: 6.061M, 19: 7.6M, 56: 14.43M}
