hotline: 1
name: westmere-ex-8x10-ticket
description: One ticket lock round a fixed critical section
extends: one-hot-lock
machine: westmere-ex-8x10
cpus: 80

locks:
  lock: {kind: ticket}

study:                        # measured medians, as CPUs: operations a second
  benchmark: ticket
  fit: {20: 522.9k, 40: 349.6k, 60: 263.9k, 80: 189.9k}
