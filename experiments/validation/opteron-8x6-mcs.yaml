hotline: 1
name: opteron-8x6-mcs
description: One mcs lock round a fixed critical section
extends: one-hot-lock
machine: opteron-8x6

locks:
  lock: {kind: mcs}

study:                        # measured medians, as CPUs: operations a second
  benchmark: mcs
  fit: {6: 763.4k}
  predict: {12: 738.1k, 24: 706.4k, 48: 701.2k}
