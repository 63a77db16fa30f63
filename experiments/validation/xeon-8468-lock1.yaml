# Nothing is fitted to this machine: it has the ranges of its family. Neighbouring points differ by up to a fifth.
hotline: 1
name: xeon-8468-lock1
description: "will-it-scale's lock1: one queued spinlock round a table look-up"
source: "K. K. Dwivedi, rqspinlock v2, 2025"
machine: xeon-8468
locks: {lock: {kind: qspinlock}}
requests:
  lock_and_unlock:
    do:
      - compute: {uniform: [430ns, 480ns], source: "the same loop on one thread"}
      - {lock: lock, do: [{compute: {value: 5ns, source: assumed}}]}
study:                        # measured, as CPUs: operations a second
  benchmark: lock1
  think_time: true
  predict: {1: 2.154M, 2: 3.851M, 4: 7.391M, 8: 6.475M, 16: 6.474M, 24: 5.571M, 32: 4.826M, 40: 4.593M, 48: 4.542M,
    56: 3.298M, 64: 2.973M, 72: 3.372M, 80: 3.117M, 88: 2.527M, 96: 2.592M, 104: 2.306M, 112: 2.405M,
    120: 2.565M, 128: 2.688M, 136: 2.727M, 144: 2.903M, 152: 2.921M, 160: 2.919M, 168: 2.83M, 176: 2.59M,
    184: 2.353M, 192: 2.563M}
