hotline: 1
name: westmere-ex-8x10-tas
description: One tas lock round a fixed critical section
extends: one-hot-lock
machine: westmere-ex-8x10
cpus: 80

locks:
  lock: {kind: tas}

study:                        # measured medians, as CPUs: operations a second
  benchmark: tas
  fit: {40: 68.92k}
  predict: {20: 146.1k, 60: 51.86k, 80: 31.66k}
