hotline: 1
name: westmere-ex-8x10-ttas
description: One ttas lock round a fixed critical section
extends: one-hot-lock
machine: westmere-ex-8x10
cpus: 80

locks:
  lock: {kind: ttas}

study:                        # measured medians, as CPUs: operations a second
  benchmark: ttas
  predict: {20: 409.8k, 40: 200.8k, 60: 119.1k, 80: 92.45k}
