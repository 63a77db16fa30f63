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
  between: [0.0512, 0.69]
  origin: fitted
  source: throughput curves

reader_interval:
  between: [1.86, 2.76]
  origin: fitted
  source: throughput curves

writer_interval:
  between: [1.05, 2.14]
  origin: fitted
  source: throughput curves

near_interval:
  between: [0.398, 2.18]
  origin: fitted
  source: throughput curves

jitter:
  between: [0.0534, 0.287]
  origin: fitted
  source: throughput curves

parallel_stores:
  between: [0.502, 1]
  origin: fitted
  source: throughput curves

near_first:
  between: [0, 0.983]
  origin: fitted
  source: throughput curves

fitted:
  unknowns: [keep, reader_interval, writer_interval, near_interval, jitter, parallel_stores, near_first]
  members:
    - [0.34, 2.73, 1.81, 2.05, 0.0706, 0.523, 0.962]
    - [0.259, 2.25, 1.11, 1.94, 0.125, 0.762, 0.325]
    - [0.405, 2.38, 1.28, 1.58, 0.0578, 0.813, 0.0296]
    - [0.0537, 2.24, 1.35, 1.16, 0.0732, 0.821, 0.198]
    - [0.278, 2.24, 2.03, 1.5, 0.0567, 0.593, 0.74]
    - [0.377, 2.49, 1.8, 1.95, 0.165, 0.631, 0.93]
    - [0.104, 2.27, 1.09, 1.56, 0.165, 0.979, 0.154]
    - [0.271, 2.63, 1.77, 1.1, 0.206, 0.855, 0.957]
    - [0.111, 2.43, 1.21, 0.55, 0.0901, 0.596, 0.126]
    - [0.212, 2.53, 1.74, 1.67, 0.0905, 0.538, 0.582]
    - [0.594, 2.6, 1.94, 1.79, 0.248, 0.521, 0.888]
    - [0.455, 2.53, 1.51, 0.402, 0.117, 0.75, 0.0391]
    - [0.0745, 2.53, 1.68, 0.944, 0.159, 0.952, 0.116]
    - [0.388, 2.25, 1.96, 0.991, 0.125, 0.71, 0.477]
    - [0.0627, 2.57, 1.06, 2.16, 0.266, 0.832, 0.87]
    - [0.213, 2.31, 1.14, 0.898, 0.0782, 0.751, 0.104]
    - [0.114, 2.48, 1.07, 1.34, 0.157, 0.733, 0.141]
    - [0.275, 2.29, 1.93, 1.39, 0.208, 0.966, 0.973]
    - [0.414, 2.52, 1.75, 1.57, 0.054, 0.977, 0.344]
    - [0.27, 2.43, 1.12, 1.75, 0.0829, 0.64, 0.291]
    - [0.183, 2.31, 1.39, 0.826, 0.161, 0.517, 0.219]
    - [0.21, 2.32, 2.01, 0.693, 0.136, 0.803, 0.186]
    - [0.133, 2.05, 1.37, 1.22, 0.227, 0.838, 0.169]
    - [0.0766, 2.32, 1.53, 1.04, 0.105, 0.507, 0.594]
    - [0.0517, 2.51, 1.81, 1.06, 0.117, 0.978, 0.116]
    - [0.217, 2.24, 1.47, 1.18, 0.13, 0.992, 0.245]
    - [0.683, 2.4, 1.35, 1.72, 0.279, 0.586, 0.553]
    - [0.208, 2.18, 1.36, 2.12, 0.0885, 0.879, 0.416]
    - [0.537, 1.88, 1.17, 2.11, 0.284, 0.517, 0.463]
    - [0.271, 2.63, 1.77, 1.1, 0.206, 0.855, 0.957]
    - [0.0555, 2.44, 1.9, 1.14, 0.252, 0.579, 0.0981]
    - [0.462, 2.37, 2.05, 1.07, 0.189, 0.698, 0.785]
    - [0.286, 2.07, 1.25, 2.16, 0.13, 0.927, 0.555]
    - [0.0767, 2.31, 1.88, 0.444, 0.103, 0.831, 0.268]
    - [0.0927, 2.18, 1.77, 1.08, 0.183, 0.949, 0.472]
    - [0.243, 2.36, 2.12, 0.474, 0.237, 0.834, 0.236]
    - [0.306, 2.16, 1.26, 1.37, 0.139, 0.599, 0.591]
    - [0.2, 2.01, 1.53, 1.74, 0.0652, 0.946, 0.677]
    - [0.114, 2.14, 1.6, 1.4, 0.0539, 0.938, 0.19]
    - [0.144, 2.26, 1.97, 0.67, 0.0546, 0.778, 0.413]
