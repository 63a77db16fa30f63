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

# Written by scripts/refit-machines.
keep:
  between: [0.0586, 0.625]
  origin: fitted
  source: throughput curves

reader_interval:
  between: [0.428, 0.822]
  origin: fitted
  source: throughput curves

writer_interval:
  between: [1.46, 2.21]
  origin: fitted
  source: throughput curves

near_interval:
  between: [0.4, 2.21]
  origin: fitted
  source: throughput curves

near_first:
  between: [0, 0.0555]
  origin: fitted
  source: throughput curves

jitter:
  between: [0.0609, 0.3]
  origin: fitted
  source: throughput curves

parallel_stores:
  between: [0.5, 0.983]
  origin: fitted
  source: throughput curves

fitted:
  family: intel-ring
  unknowns: [keep, reader_interval, writer_interval, near_interval, near_first, jitter, parallel_stores]
  members:
    - [0.127, 0.597, 2.12, 0.881, 0.0309, 0.263, 0.693]
    - [0.321, 0.732, 2.01, 0.836, 0.0115, 0.143, 0.557]
    - [0.384, 0.433, 2.18, 0.459, 0.0313, 0.232, 0.726]
    - [0.142, 0.514, 1.65, 1.29, 0.0135, 0.15, 0.578]
    - [0.311, 0.769, 2.09, 1.77, 0.015, 0.0662, 0.96]
    - [0.319, 0.527, 2.08, 0.96, 0.0421, 0.135, 0.505]
    - [0.618, 0.605, 2.14, 0.832, 0.0277, 0.0615, 0.725]
    - [0.243, 0.542, 1.76, 1, 0.0511, 0.167, 0.617]
    - [0.59, 0.62, 1.79, 1.23, 0.00193, 0.28, 0.514]
    - [0.451, 0.594, 1.63, 2.19, 0.0052, 0.142, 0.845]
    - [0.219, 0.532, 2.07, 2.08, 0.0462, 0.218, 0.784]
    - [0.231, 0.755, 2, 0.46, 0.00768, 0.185, 0.522]
    - [0.105, 0.515, 1.91, 1.55, 0.00511, 0.297, 0.765]
    - [0.23, 0.657, 1.67, 1.19, 0.0205, 0.0854, 0.732]
    - [0.0905, 0.569, 1.73, 1.76, 0.00515, 0.114, 0.713]
    - [0.545, 0.553, 1.48, 0.567, 0.00444, 0.104, 0.876]
    - [0.13, 0.533, 1.94, 1.07, 0.00795, 0.196, 0.702]
    - [0.23, 0.582, 2.09, 0.805, 0.0361, 0.0928, 0.614]
    - [0.2, 0.65, 1.78, 1.03, 0.00278, 0.179, 0.559]
    - [0.614, 0.528, 2.19, 1.15, 0.0426, 0.203, 0.511]
    - [0.162, 0.493, 2.03, 1.38, 0.0153, 0.164, 0.921]
    - [0.53, 0.684, 1.85, 1.48, 0.0411, 0.107, 0.973]
    - [0.2, 0.68, 2.16, 0.461, 0.011, 0.252, 0.912]
    - [0.0615, 0.612, 1.99, 1.82, 0.0175, 0.0674, 0.534]
    - [0.223, 0.482, 2.02, 1.9, 0.0549, 0.13, 0.706]
    - [0.437, 0.706, 1.74, 1.13, 0.00497, 0.137, 0.516]
    - [0.266, 0.54, 2.07, 1.28, 0.0113, 0.173, 0.722]
    - [0.524, 0.469, 1.88, 0.624, 0.0357, 0.25, 0.695]
    - [0.128, 0.491, 2.13, 0.715, 0.0329, 0.134, 0.765]
    - [0.0592, 0.492, 2.06, 0.582, 0.0314, 0.177, 0.587]
    - [0.0986, 0.595, 1.77, 0.59, 0.00995, 0.103, 0.946]
    - [0.3, 0.539, 1.77, 1.89, 0.00357, 0.28, 0.776]
    - [0.179, 0.526, 1.83, 1.92, 0.0166, 0.0975, 0.747]
    - [0.146, 0.485, 1.97, 2.1, 0.0401, 0.157, 0.53]
    - [0.257, 0.568, 2, 0.871, 0.04, 0.0683, 0.751]
    - [0.319, 0.475, 1.95, 0.937, 0.0218, 0.145, 0.672]
    - [0.0609, 0.489, 2.07, 0.404, 0.0047, 0.276, 0.615]
    - [0.311, 0.814, 1.99, 1.36, 0.0179, 0.147, 0.59]
    - [0.0973, 0.535, 1.92, 1.88, 0.0156, 0.252, 0.662]
    - [0.175, 0.494, 2.06, 1.63, 0.0202, 0.0887, 0.614]
