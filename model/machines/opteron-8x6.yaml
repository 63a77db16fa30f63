hotline: 1
name: opteron-8x6
description: Four AMD Opteron sockets, each of two six-core dies (2010)
source: Chatzopoulos, Guerraoui, Harris and Trigonakis, MCTOP, EuroSys 2017
clock: {value: 2.1GHz, origin: published, source: MCTOP}
line: {value: 64B, origin: published, source: "every x86-64"}
package: {value: 12, origin: published, source: "MCTOP: the dies pair off at 197 cycles"}
levels:
  - name: node
    cores: 6
    handoff: {value: 117 cycles, origin: published, source: MCTOP}
  - name: system
    cores: 48
    handoff:
      origin: published
      source: MCTOP
      value:
        - [117 cycles, 197 cycles, 217 cycles, 300 cycles, 217 cycles, 300 cycles, 217 cycles, 300 cycles]
        - [197 cycles, 117 cycles, 300 cycles, 217 cycles, 300 cycles, 217 cycles, 300 cycles, 217 cycles]
        - [217 cycles, 300 cycles, 117 cycles, 197 cycles, 217 cycles, 300 cycles, 217 cycles, 300 cycles]
        - [300 cycles, 217 cycles, 197 cycles, 117 cycles, 300 cycles, 217 cycles, 300 cycles, 217 cycles]
        - [217 cycles, 300 cycles, 217 cycles, 300 cycles, 117 cycles, 197 cycles, 217 cycles, 300 cycles]
        - [300 cycles, 217 cycles, 300 cycles, 217 cycles, 197 cycles, 117 cycles, 300 cycles, 217 cycles]
        - [217 cycles, 300 cycles, 217 cycles, 300 cycles, 217 cycles, 300 cycles, 117 cycles, 197 cycles]
        - [300 cycles, 217 cycles, 300 cycles, 217 cycles, 300 cycles, 217 cycles, 197 cycles, 117 cycles]
work_per_cycle: {value: 0.6, origin: assumed, source: "an older out-of-order core"}

# Written by scripts/refit-machines.
keep:
  between: [0.0542, 0.658]
  origin: fitted
  source: throughput curves

reader_interval:
  between: [1.73, 2.82]
  origin: fitted
  source: throughput curves

writer_interval:
  between: [1.07, 2.22]
  origin: fitted
  source: throughput curves

near_interval:
  between: [0.443, 2.22]
  origin: fitted
  source: throughput curves

jitter:
  between: [0.0508, 0.303]
  origin: fitted
  source: throughput curves

parallel_stores:
  between: [0.501, 0.995]
  origin: fitted
  source: throughput curves

near_first:
  between: [0, 0.941]
  origin: fitted
  source: throughput curves

fitted:
  unknowns: [keep, reader_interval, writer_interval, near_interval, jitter, parallel_stores, near_first]
  members:
    - [0.209, 2.72, 2.09, 1.65, 0.0878, 0.596, 0.932]
    - [0.434, 2.27, 1.83, 1.51, 0.136, 0.664, 0.304]
    - [0.0782, 2.25, 2, 1.84, 0.0625, 0.967, 0.927]
    - [0.108, 2.68, 1.34, 1.18, 0.0658, 0.985, 0.229]
    - [0.0835, 2.53, 1.08, 0.624, 0.3, 0.507, 0.0303]
    - [0.183, 2.22, 1.79, 1.99, 0.295, 0.671, 0.899]
    - [0.114, 2.23, 1.66, 1.13, 0.3, 0.777, 0.454]
    - [0.0584, 2.04, 1.33, 1.66, 0.0924, 0.976, 0.359]
    - [0.325, 2.21, 1.75, 1.52, 0.0673, 0.825, 0.686]
    - [0.429, 2.28, 1.28, 0.503, 0.295, 0.72, 0.11]
    - [0.587, 2.53, 1.52, 0.663, 0.155, 0.913, 0.182]
    - [0.116, 2.53, 1.9, 1.56, 0.0776, 0.58, 0.326]
    - [0.0707, 2.79, 1.4, 2.19, 0.157, 0.816, 0.746]
    - [0.454, 2.13, 1.98, 1.26, 0.103, 0.519, 0.583]
    - [0.0547, 2.43, 1.16, 0.681, 0.0794, 0.553, 0.0609]
    - [0.126, 2.38, 1.12, 1.49, 0.0932, 0.77, 0.475]
    - [0.535, 2.01, 1.29, 1.61, 0.299, 0.951, 0.257]
    - [0.14, 2.42, 1.88, 1.5, 0.0513, 0.851, 0.558]
    - [0.484, 2.72, 1.73, 1.59, 0.0579, 0.55, 0.842]
    - [0.652, 2.11, 1.93, 1.81, 0.0622, 0.922, 0.55]
    - [0.245, 2.67, 1.43, 2.2, 0.185, 0.506, 0.821]
    - [0.148, 2.36, 1.41, 0.447, 0.127, 0.931, 0.133]
    - [0.46, 2.16, 2, 0.756, 0.124, 0.907, 0.411]
    - [0.0682, 1.75, 1.41, 1.32, 0.106, 0.692, 0.596]
    - [0.103, 2.34, 1.18, 1.15, 0.0594, 0.649, 0.374]
    - [0.108, 2.35, 1.24, 1.63, 0.0739, 0.566, 0.248]
    - [0.344, 2.61, 1.94, 2.2, 0.116, 0.602, 0.803]
    - [0.308, 2.44, 1.48, 2.17, 0.0592, 0.95, 0.521]
    - [0.111, 2.29, 2.2, 1.38, 0.167, 0.57, 0.373]
    - [0.167, 2.23, 1.92, 1.03, 0.0979, 0.536, 0.747]
    - [0.295, 2.46, 1.81, 1.83, 0.154, 0.831, 0.712]
    - [0.121, 2.16, 1.77, 0.654, 0.0761, 0.624, 0.157]
    - [0.0844, 2.44, 2.05, 1.79, 0.115, 0.511, 0.661]
    - [0.327, 2.1, 1.32, 1.69, 0.202, 0.958, 0.621]
    - [0.129, 2.36, 1.51, 1.18, 0.0725, 0.705, 0.366]
    - [0.0853, 1.92, 2.17, 1.53, 0.227, 0.909, 0.607]
    - [0.53, 2.33, 1.94, 1.28, 0.173, 0.81, 0.398]
    - [0.123, 2.09, 2.16, 0.888, 0.063, 0.739, 0.525]
    - [0.0734, 2.05, 1.21, 1.49, 0.106, 0.684, 0.54]
    - [0.0605, 2.27, 1.22, 0.769, 0.121, 0.947, 0.183]
