hotline: 1
name: xeon-e5-2680v4-add-5-lines
description: A fetch-and-add on each of five lines, with think time
source: "folly's SmallLocksBenchmark (Meta): one run"
extends: small-locks
data: {a: {}, b: {}, c: {}, d: {}, e: {}}
requests:
  update:
    do:
      - call: think
      - atomic: a
      - atomic: b
      - atomic: c
      - atomic: d
      - atomic: e
study:                        # measured, as CPUs: operations a second
  benchmark: add_5_lines
  think_time: true
  fit: {1: 1.625M, 2: 2.005M, 4: 3.03M, 8: 5.369M, 19: 7.661M, 56: 16.82M}
