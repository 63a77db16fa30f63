hotline: 1
name: xeon-e5-2680v4
extends: intel-ring
description: Two Intel Xeon E5-2680 v4 sockets of 14 cores, Broadwell (2016)
clock: {value: 3.3GHz, origin: published, source: "Jiajie Chen: the clock of this model with one core busy"}
work_per_cycle: {value: 0.897, origin: published, source: "Jiajie Chen: 4.35 on SPECint 2017 for this model at 3.3 GHz"}
smt: {value: 2, origin: assumed, source: "hardware threads left on"}
smt_handoff: {value: 8.3ns, origin: published, source: "KCORES: the median over pairs"}
levels:
  - name: package
    cores: 14
    handoff: {value: 45.2ns, origin: published, source: "KCORES: the median over pairs"}
  - name: system
    cores: 28
    handoff: {value: 127.5ns, origin: published, source: "KCORES: the median over pairs"}

# Written by scripts/refit-machines.

# Written by scripts/refit-machines.
atomic:
  between: [2.04ns, 11.6ns]
  origin: fitted
  source: throughput curves

keep:
  between: [0.094, 0.701]
  origin: fitted
  source: throughput curves

reader_interval:
  between: [0.154, 1.02]
  origin: fitted
  source: throughput curves

writer_interval:
  between: [1, 1.24]
  origin: fitted
  source: throughput curves

near_interval:
  between: [0.397, 1.87]
  origin: fitted
  source: throughput curves

near_first:
  between: [0, 0.959]
  origin: fitted
  source: throughput curves

jitter:
  between: [0.0516, 0.276]
  origin: fitted
  source: throughput curves

parallel_stores:
  between: [0.648, 0.894]
  origin: fitted
  source: throughput curves

wake:
  between: [1.61us, 9.59us]
  origin: fitted
  source: throughput curves

fitted:
  family: intel-ring
  unknowns: [atomic, keep, reader_interval, writer_interval, near_interval, near_first, jitter, parallel_stores, wake]
  members:
    - [2.28ns, 0.504, 0.235, 1.01, 1.64, 0.828, 0.12, 0.701, 2.68us]
    - [6.35ns, 0.56, 0.96, 1.01, 0.488, 0.093, 0.162, 0.678, 9.5us]
    - [2.14ns, 0.69, 0.355, 1.03, 1.13, 0.668, 0.256, 0.758, 7.7us]
    - [3.14ns, 0.414, 0.216, 1.23, 1.29, 0.396, 0.0521, 0.762, 6.54us]
    - [2.35ns, 0.242, 0.328, 1.15, 0.883, 0.189, 0.114, 0.8, 6.49us]
    - [7.82ns, 0.556, 0.286, 1.21, 0.474, 0.565, 0.0851, 0.776, 6.52us]
    - [2.08ns, 0.264, 0.476, 1.05, 0.414, 0.0466, 0.189, 0.734, 5.72us]
    - [6.92ns, 0.623, 0.371, 1.01, 1.12, 0.95, 0.0937, 0.828, 4.64us]
    - [3.24ns, 0.667, 0.174, 1.01, 0.693, 0.222, 0.264, 0.691, 8.94us]
    - [2.44ns, 0.62, 0.262, 1.02, 0.412, 0.0798, 0.113, 0.666, 6.81us]
    - [2.29ns, 0.663, 0.769, 1.08, 1.58, 0.905, 0.0674, 0.742, 3.68us]
    - [4.19ns, 0.537, 0.721, 1.14, 0.934, 0.646, 0.0858, 0.714, 4.97us]
    - [2.06ns, 0.61, 0.7, 1.01, 0.537, 0.0659, 0.191, 0.832, 9.07us]
    - [3.83ns, 0.513, 0.692, 1.01, 0.591, 0.208, 0.127, 0.731, 3.51us]
    - [8.32ns, 0.668, 0.386, 1.03, 0.415, 0.407, 0.263, 0.793, 9.02us]
    - [5.1ns, 0.693, 0.179, 1.02, 1.7, 0.629, 0.0587, 0.776, 7.61us]
    - [11.5ns, 0.095, 0.369, 1.03, 1.26, 0.906, 0.0572, 0.761, 7.67us]
    - [4.4ns, 0.605, 0.186, 1, 0.495, 0.0741, 0.245, 0.7, 9.41us]
    - [3.47ns, 0.632, 0.17, 1.03, 0.401, 0.126, 0.192, 0.886, 2.27us]
    - [3.3ns, 0.651, 0.184, 1, 1.06, 0.436, 0.133, 0.775, 5.35us]
    - [4.47ns, 0.652, 0.455, 1.15, 0.555, 0.191, 0.108, 0.726, 4.21us]
    - [2.7ns, 0.483, 0.347, 1.05, 1.83, 0.91, 0.0678, 0.731, 3.67us]
    - [3.77ns, 0.604, 0.21, 1, 1.65, 0.756, 0.198, 0.748, 3.05us]
    - [3.64ns, 0.683, 0.337, 1.06, 1.85, 0.926, 0.11, 0.746, 9.12us]
    - [2.56ns, 0.555, 0.291, 1.02, 0.466, 0.0615, 0.273, 0.745, 4.44us]
    - [2.88ns, 0.689, 0.199, 1, 0.545, 0.204, 0.246, 0.684, 2us]
    - [2.44ns, 0.679, 0.158, 1.03, 1.81, 0.508, 0.109, 0.732, 7.92us]
    - [5.88ns, 0.646, 0.531, 1.14, 0.449, 0.552, 0.162, 0.753, 5.45us]
    - [2.21ns, 0.67, 0.633, 1.05, 1.32, 0.566, 0.248, 0.756, 4.7us]
    - [2.49ns, 0.375, 0.296, 1.13, 0.506, 0.127, 0.137, 0.807, 2.32us]
    - [6.7ns, 0.694, 0.675, 1, 0.914, 0.247, 0.0898, 0.741, 1.62us]
    - [4.27ns, 0.509, 0.155, 1.01, 0.456, 0.0687, 0.169, 0.673, 6.06us]
    - [4.27ns, 0.409, 0.689, 1.1, 1, 0.555, 0.0754, 0.765, 5.28us]
    - [8.09ns, 0.671, 0.423, 1.13, 1.38, 0.221, 0.101, 0.839, 3.81us]
    - [7.04ns, 0.673, 0.194, 1, 0.825, 0.55, 0.0769, 0.718, 9.22us]
    - [2.56ns, 0.199, 0.18, 1.01, 0.416, 0.129, 0.156, 0.702, 4.88us]
    - [3.09ns, 0.597, 1.01, 1.08, 1.12, 0.404, 0.0753, 0.737, 9.19us]
    - [3.09ns, 0.597, 1.01, 1.08, 1.12, 0.404, 0.0753, 0.737, 9.19us]
    - [4.74ns, 0.674, 0.352, 1.01, 1.09, 0.182, 0.228, 0.706, 6.8us]
    - [2.09ns, 0.654, 0.228, 1.02, 1.8, 0.635, 0.055, 0.655, 2.46us]
