hotline: 1
name: westmere-ex-8x10
extends: intel-ring
description: Eight Intel Westmere-EX sockets of ten cores, joined by QPI alone (2011)
source: Chatzopoulos, Guerraoui, Harris and Trigonakis, MCTOP, EuroSys 2017
clock: {value: 2.1GHz, origin: published, source: MCTOP}
line: {value: 64B, origin: published, source: "every x86-64"}
smt: {value: 2, origin: published, source: MCTOP}
smt_handoff: {value: 28 cycles, origin: published, source: MCTOP}
levels:
  - name: package
    cores: 10
    handoff: {value: 116 cycles, origin: published, source: MCTOP}
  - name: system
    cores: 80
    handoff:
      origin: published
      source: MCTOP
      value:
        - [116 cycles, 458 cycles, 458 cycles, 458 cycles, 341 cycles, 341 cycles, 341 cycles, 458 cycles]
        - [458 cycles, 116 cycles, 341 cycles, 341 cycles, 458 cycles, 341 cycles, 458 cycles, 458 cycles]
        - [458 cycles, 341 cycles, 116 cycles, 458 cycles, 341 cycles, 458 cycles, 341 cycles, 458 cycles]
        - [458 cycles, 341 cycles, 458 cycles, 116 cycles, 341 cycles, 458 cycles, 458 cycles, 341 cycles]
        - [341 cycles, 458 cycles, 341 cycles, 341 cycles, 116 cycles, 458 cycles, 458 cycles, 458 cycles]
        - [341 cycles, 341 cycles, 458 cycles, 458 cycles, 458 cycles, 116 cycles, 458 cycles, 341 cycles]
        - [341 cycles, 458 cycles, 341 cycles, 458 cycles, 458 cycles, 458 cycles, 116 cycles, 341 cycles]
        - [458 cycles, 458 cycles, 458 cycles, 341 cycles, 458 cycles, 341 cycles, 341 cycles, 116 cycles]
work_per_cycle: {value: 0.7, origin: assumed, source: "an older out-of-order core"}

# Written by scripts/refit-machines.
keep:
  between: [0.0518, 0.626]
  origin: fitted
  source: throughput curves

reader_interval:
  between: [0.431, 0.785]
  origin: fitted
  source: throughput curves

writer_interval:
  between: [1.64, 2.2]
  origin: fitted
  source: throughput curves

near_interval:
  between: [0.4, 2.2]
  origin: fitted
  source: throughput curves

near_first:
  between: [0, 0.0729]
  origin: fitted
  source: throughput curves

jitter:
  between: [0.0503, 0.296]
  origin: fitted
  source: throughput curves

parallel_stores:
  between: [0.5, 0.997]
  origin: fitted
  source: throughput curves

fitted:
  family: intel-ring
  unknowns: [keep, reader_interval, writer_interval, near_interval, near_first, jitter, parallel_stores]
  members:
    - [0.0559, 0.436, 2.04, 0.552, 0.0105, 0.28, 0.988]
    - [0.275, 0.657, 1.98, 2.18, 0.00532, 0.0508, 0.896]
    - [0.43, 0.643, 2.12, 1.23, 0.0185, 0.0555, 0.87]
    - [0.0825, 0.506, 1.76, 0.627, 0.00619, 0.193, 0.663]
    - [0.0901, 0.561, 2.16, 0.518, 0.0455, 0.0726, 0.763]
    - [0.08, 0.554, 2.04, 0.45, 0.000755, 0.0604, 0.505]
    - [0.162, 0.622, 2.03, 0.672, 0.0514, 0.0985, 0.915]
    - [0.103, 0.593, 1.84, 0.865, 0.015, 0.218, 0.835]
    - [0.169, 0.448, 2.08, 1.02, 0.013, 0.195, 0.787]
    - [0.0858, 0.575, 2.13, 0.637, 0.00656, 0.149, 0.65]
    - [0.434, 0.604, 2.08, 0.435, 0.0159, 0.0579, 0.974]
    - [0.092, 0.595, 2.08, 0.454, 0.0448, 0.0524, 0.516]
    - [0.0761, 0.556, 1.97, 0.476, 0.00623, 0.0706, 0.929]
    - [0.115, 0.547, 2.18, 1.07, 0.0143, 0.219, 0.781]
    - [0.0536, 0.602, 2.14, 0.421, 0.0208, 0.106, 0.546]
    - [0.26, 0.582, 2.16, 0.625, 0.0674, 0.0547, 0.915]
    - [0.193, 0.549, 2.05, 0.404, 0.0112, 0.0827, 0.594]
    - [0.242, 0.601, 2.15, 1.2, 0.0667, 0.117, 0.678]
    - [0.156, 0.531, 1.83, 0.783, 0.0252, 0.134, 0.688]
    - [0.104, 0.559, 1.88, 0.805, 0.00823, 0.278, 0.842]
    - [0.343, 0.597, 2.14, 0.992, 0.0721, 0.203, 0.517]
    - [0.287, 0.683, 1.98, 0.425, 0.0121, 0.0513, 0.87]
    - [0.0908, 0.486, 1.68, 1.1, 0.00313, 0.145, 0.837]
    - [0.147, 0.595, 1.94, 0.438, 0.0209, 0.0669, 0.81]
    - [0.164, 0.472, 2.15, 1.08, 0.059, 0.238, 0.626]
    - [0.0523, 0.513, 2.14, 0.761, 0.00202, 0.109, 0.918]
    - [0.0906, 0.54, 1.79, 1.16, 0.0117, 0.293, 0.802]
    - [0.193, 0.549, 2.05, 0.404, 0.0112, 0.0827, 0.594]
    - [0.244, 0.484, 1.93, 1.54, 0.0175, 0.16, 0.706]
    - [0.239, 0.711, 1.88, 0.803, 0.0002, 0.0575, 0.916]
    - [0.614, 0.523, 1.65, 1.81, 0.0144, 0.0717, 0.609]
    - [0.114, 0.586, 1.98, 0.572, 0.0253, 0.106, 0.801]
    - [0.62, 0.459, 2.15, 1.23, 0.00475, 0.187, 0.522]
    - [0.419, 0.777, 2.05, 0.433, 0.00923, 0.0929, 0.523]
    - [0.177, 0.61, 2.04, 1.11, 0.0176, 0.247, 0.824]
    - [0.0631, 0.564, 2.09, 0.806, 0.00881, 0.277, 0.718]
    - [0.582, 0.625, 1.79, 0.509, 0.024, 0.122, 0.673]
    - [0.1, 0.599, 1.76, 0.873, 0.00114, 0.112, 0.752]
    - [0.387, 0.555, 1.83, 1.25, 0.0257, 0.285, 0.888]
    - [0.289, 0.664, 2.1, 1.15, 0.0151, 0.0714, 0.783]
