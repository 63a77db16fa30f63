hotline: 1
name: westmere-ex-8x10-mcs
description: One mcs lock round a fixed critical section
extends: one-hot-lock
machine: westmere-ex-8x10
cpus: 80

locks:
  lock: {kind: mcs}

study:                        # measured medians, as CPUs: operations a second
  benchmark: mcs
  fit: {20: 754.8k}
  predict: {40: 676.8k, 60: 674.9k, 80: 677.8k}
