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

# Written by scripts/refit-machines.
keep:
  between: [0.0499, 0.605]
  origin: fitted
  source: throughput curves

reader_interval:
  between: [1.97, 3.03]
  origin: fitted
  source: throughput curves

writer_interval:
  between: [1.04, 2.14]
  origin: fitted
  source: throughput curves

near_interval:
  between: [0.44, 2.2]
  origin: fitted
  source: throughput curves

jitter:
  between: [0.0567, 0.293]
  origin: fitted
  source: throughput curves

parallel_stores:
  between: [0.513, 1]
  origin: fitted
  source: throughput curves

near_first:
  between: [0, 0.999]
  origin: fitted
  source: throughput curves

fitted:
  unknowns: [keep, reader_interval, writer_interval, near_interval, jitter, parallel_stores, near_first]
  members:
    - [0.184, 2.27, 1.38, 0.879, 0.0969, 0.546, 0.172]
    - [0.0554, 2.53, 1.53, 1.68, 0.113, 0.665, 0.211]
    - [0.284, 2.24, 1.97, 1.96, 0.0943, 0.824, 0.618]
    - [0.157, 2.64, 1.2, 0.499, 0.239, 0.56, 0.026]
    - [0.23, 2.25, 2.11, 2.18, 0.198, 0.587, 0.663]
    - [0.366, 2.42, 2.04, 0.472, 0.148, 0.995, 0.215]
    - [0.16, 2.4, 1.13, 1.01, 0.191, 0.786, 0.152]
    - [0.415, 2.28, 2.02, 0.771, 0.0684, 0.777, 0.346]
    - [0.108, 2.02, 2.05, 0.764, 0.077, 0.656, 0.37]
    - [0.0504, 2.5, 1.24, 1.25, 0.07, 0.607, 0.722]
    - [0.514, 2.05, 2.12, 1.07, 0.105, 0.869, 0.463]
    - [0.0746, 2.35, 1.94, 2.15, 0.273, 0.534, 0.379]
    - [0.314, 2.21, 1.33, 1.91, 0.116, 0.778, 0.501]
    - [0.33, 2.55, 1.31, 0.545, 0.103, 0.99, 0.0522]
    - [0.539, 2.4, 1.93, 1.27, 0.0573, 0.518, 0.489]
    - [0.237, 3, 1.9, 1.44, 0.225, 0.684, 0.982]
    - [0.206, 2.56, 1.88, 1.04, 0.0979, 0.669, 0.385]
    - [0.0876, 2.4, 1.17, 1.6, 0.164, 0.757, 0.0956]
    - [0.499, 2.56, 1.49, 1.15, 0.0912, 0.685, 0.611]
    - [0.0521, 2.55, 1.11, 1.47, 0.22, 0.53, 0.571]
    - [0.0518, 2.22, 2.1, 0.513, 0.0786, 0.957, 0.394]
    - [0.0514, 2.37, 1.6, 1.23, 0.154, 0.693, 0.424]
    - [0.169, 2.26, 1.06, 1.98, 0.0668, 0.834, 0.801]
    - [0.196, 2.36, 1.48, 0.696, 0.29, 0.619, 0.203]
    - [0.484, 2.15, 1.05, 2.16, 0.195, 0.918, 0.88]
    - [0.571, 2.35, 1.17, 1.68, 0.0581, 0.735, 0.0251]
    - [0.261, 2.5, 1.64, 0.485, 0.239, 0.677, 0.343]
    - [0.0703, 1.99, 1.85, 1.35, 0.0804, 0.812, 0.617]
    - [0.324, 2, 1.58, 0.646, 0.188, 0.618, 0.271]
    - [0.0692, 2.37, 1.39, 1.2, 0.156, 0.724, 0.519]
    - [0.343, 2.25, 1.17, 0.567, 0.217, 0.716, 0.1]
    - [0.108, 2.39, 1.64, 1.53, 0.13, 0.93, 0.728]
    - [0.599, 2.82, 1.54, 1.73, 0.0673, 0.673, 0.251]
    - [0.15, 2.27, 1.82, 0.444, 0.195, 0.722, 0.149]
    - [0.143, 2.45, 1.54, 2.15, 0.0676, 0.519, 0.989]
    - [0.053, 2.33, 1.73, 1.16, 0.117, 0.522, 0.284]
    - [0.25, 2.03, 2.08, 1.35, 0.0841, 0.604, 0.435]
    - [0.135, 2.32, 1.28, 1.55, 0.0811, 0.967, 0.454]
    - [0.153, 2.41, 1.34, 1.83, 0.194, 0.961, 0.275]
    - [0.248, 2.26, 1.82, 1.69, 0.121, 0.55, 0.865]
