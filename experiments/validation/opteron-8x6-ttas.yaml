hotline: 1
name: opteron-8x6-ttas
description: One ttas lock round a fixed critical section
extends: one-hot-lock
machine: opteron-8x6

locks:
  lock: {kind: ttas}

study:                        # measured medians, as CPUs: operations a second
  benchmark: ttas
  predict: {6: 653.6k, 12: 420.5k, 24: 349.8k, 48: 175.1k}
