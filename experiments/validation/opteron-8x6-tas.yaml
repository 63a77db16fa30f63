hotline: 1
name: opteron-8x6-tas
description: One tas lock round a fixed critical section
extends: one-hot-lock
machine: opteron-8x6

locks:
  lock: {kind: tas}

study:                        # measured medians, as CPUs: operations a second
  benchmark: tas
  fit: {24: 243.9k}
  predict: {6: 739.7k, 12: 469.6k, 48: 119.9k}
