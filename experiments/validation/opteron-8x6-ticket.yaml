hotline: 1
name: opteron-8x6-ticket
description: One ticket lock round a fixed critical section
extends: one-hot-lock
machine: opteron-8x6

locks:
  lock: {kind: ticket}

study:                        # measured medians, as CPUs: operations a second
  benchmark: ticket
  fit: {6: 506.3k, 12: 366.7k, 24: 228.7k, 48: 120.3k}
