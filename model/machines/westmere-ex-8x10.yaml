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
  between: [0.0548, 0.608]
  origin: fitted
  source: throughput curves

reader_interval:
  between: [0.426, 0.779]
  origin: fitted
  source: throughput curves

writer_interval:
  between: [1.57, 2.22]
  origin: fitted
  source: throughput curves

near_interval:
  between: [0.408, 2.19]
  origin: fitted
  source: throughput curves

near_first:
  between: [0, 0.0988]
  origin: fitted
  source: throughput curves

jitter:
  between: [0.0508, 0.301]
  origin: fitted
  source: throughput curves

parallel_stores:
  between: [0.498, 0.947]
  origin: fitted
  source: throughput curves

fitted:
  family: intel-ring
  unknowns: [keep, reader_interval, writer_interval, near_interval, near_first, jitter, parallel_stores]
  members:
    - [0.147, 0.534, 1.93, 1.56, 0.0617, 0.0969, 0.688]
    - [0.249, 0.555, 2.08, 0.602, 0.0195, 0.248, 0.617]
    - [0.361, 0.464, 2.14, 0.674, 0.014, 0.235, 0.654]
    - [0.0826, 0.561, 2, 0.584, 0.0137, 0.125, 0.53]
    - [0.0718, 0.495, 2.17, 1.66, 0.0978, 0.267, 0.607]
    - [0.0795, 0.508, 1.83, 0.422, 0.00969, 0.205, 0.817]
    - [0.0635, 0.43, 2.02, 1.29, 0.00332, 0.167, 0.937]
    - [0.214, 0.513, 1.95, 0.791, 0.0321, 0.0542, 0.537]
    - [0.0554, 0.576, 1.96, 1.71, 0.032, 0.108, 0.624]
    - [0.413, 0.603, 2.05, 0.468, 0.00101, 0.238, 0.522]
    - [0.602, 0.468, 2.19, 1.56, 0.0142, 0.0709, 0.809]
    - [0.573, 0.601, 1.75, 1.51, 0.0217, 0.0794, 0.553]
    - [0.228, 0.586, 1.86, 1.95, 0.054, 0.121, 0.544]
    - [0.0727, 0.613, 2.01, 1.91, 0.0408, 0.114, 0.503]
    - [0.443, 0.485, 2.18, 1.53, 0.0367, 0.187, 0.57]
    - [0.215, 0.497, 2, 0.606, 0.0161, 0.0593, 0.829]
    - [0.272, 0.634, 1.91, 1.36, 0.0123, 0.174, 0.619]
    - [0.305, 0.572, 1.59, 0.412, 0.00697, 0.0903, 0.613]
    - [0.104, 0.641, 2.05, 0.975, 0.0077, 0.0513, 0.636]
    - [0.244, 0.497, 2.01, 0.629, 0.0147, 0.164, 0.568]
    - [0.0764, 0.553, 2.14, 1.9, 0.0455, 0.0838, 0.636]
    - [0.0766, 0.573, 1.98, 1.35, 0.0565, 0.0938, 0.696]
    - [0.134, 0.486, 2.03, 0.805, 0.0132, 0.072, 0.608]
    - [0.468, 0.488, 2.02, 1.03, 0.0138, 0.182, 0.608]
    - [0.305, 0.571, 1.93, 1.97, 0.00598, 0.149, 0.848]
    - [0.252, 0.582, 1.92, 1.16, 0.0158, 0.298, 0.783]
    - [0.252, 0.562, 2, 1.14, 0.0103, 0.0901, 0.658]
    - [0.363, 0.771, 2.05, 0.691, 0.04, 0.232, 0.575]
    - [0.126, 0.531, 1.85, 0.716, 0.00243, 0.105, 0.554]
    - [0.565, 0.75, 2.05, 0.469, 0.0452, 0.232, 0.595]
    - [0.469, 0.743, 1.89, 1.51, 0.00982, 0.062, 0.702]
    - [0.186, 0.536, 2.17, 0.935, 0.0354, 0.0762, 0.54]
    - [0.113, 0.561, 1.88, 2.16, 0.0719, 0.116, 0.574]
    - [0.0614, 0.566, 2.06, 0.894, 0.0218, 0.236, 0.807]
    - [0.126, 0.495, 1.91, 0.455, 0.00156, 0.138, 0.71]
    - [0.123, 0.488, 2.08, 2.05, 0.0611, 0.283, 0.571]
    - [0.324, 0.678, 1.89, 0.602, 0.000283, 0.0775, 0.673]
    - [0.0705, 0.452, 2.07, 1.2, 0.0221, 0.0682, 0.614]
    - [0.371, 0.503, 2.13, 1.72, 0.0101, 0.0754, 0.535]
    - [0.0889, 0.495, 2.12, 1.15, 0.0647, 0.131, 0.805]
