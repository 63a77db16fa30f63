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
keep:
  between: [0.0598, 0.699]
  origin: fitted
  source: throughput curves

reader_interval:
  between: [0.183, 1.08]
  origin: fitted
  source: throughput curves

writer_interval:
  between: [1, 1.25]
  origin: fitted
  source: throughput curves

near_interval:
  between: [0.4, 1.14]
  origin: fitted
  source: throughput curves

near_first:
  between: [0, 0.556]
  origin: fitted
  source: throughput curves

jitter:
  between: [0.0506, 0.298]
  origin: fitted
  source: throughput curves

parallel_stores:
  between: [0.628, 0.962]
  origin: fitted
  source: throughput curves

wake:
  between: [1.07us, 10us]
  origin: fitted
  source: throughput curves

fitted:
  family: intel-ring
  unknowns: [keep, reader_interval, writer_interval, near_interval, near_first, jitter, parallel_stores, wake]
  members:
    - [0.437, 0.252, 1.11, 0.455, 0.195, 0.174, 0.789, 1.22us]
    - [0.687, 0.562, 1.13, 1.13, 0.199, 0.0693, 0.748, 3.83us]
    - [0.061, 0.232, 1.02, 0.443, 0.103, 0.282, 0.851, 7.42us]
    - [0.692, 0.968, 1.09, 0.578, 0.36, 0.127, 0.732, 5.55us]
    - [0.661, 0.41, 1.24, 0.452, 0.16, 0.265, 0.741, 3.32us]
    - [0.462, 0.202, 1.23, 0.465, 0.55, 0.181, 0.88, 2.18us]
    - [0.427, 0.929, 1.08, 0.475, 0.132, 0.202, 0.826, 2.91us]
    - [0.207, 0.426, 1.1, 0.522, 0.318, 0.0984, 0.749, 6.98us]
    - [0.59, 0.441, 1.02, 0.454, 0.169, 0.276, 0.806, 6.44us]
    - [0.0604, 0.214, 1.08, 0.41, 0.219, 0.294, 0.855, 2.92us]
    - [0.685, 0.227, 1.02, 0.738, 0.342, 0.192, 0.815, 3.12us]
    - [0.124, 0.815, 1.02, 0.446, 0.0599, 0.236, 0.726, 3.53us]
    - [0.464, 0.399, 1.03, 0.417, 0.153, 0.227, 0.86, 4.5us]
    - [0.199, 1.07, 1, 0.403, 0.067, 0.218, 0.953, 9.79us]
    - [0.45, 0.297, 1.04, 0.529, 0.171, 0.0543, 0.745, 2.95us]
    - [0.576, 0.655, 1.24, 0.426, 0.13, 0.106, 0.766, 1.08us]
    - [0.534, 0.296, 1.06, 0.513, 0.0536, 0.178, 0.854, 4.13us]
    - [0.23, 0.214, 1.03, 0.416, 0.476, 0.167, 0.804, 2us]
    - [0.524, 0.735, 1.23, 0.436, 0.0806, 0.161, 0.659, 9.93us]
    - [0.66, 0.414, 1.12, 0.423, 0.34, 0.0931, 0.806, 7.89us]
    - [0.102, 0.603, 1.06, 0.45, 0.0966, 0.184, 0.765, 4.01us]
    - [0.655, 0.233, 1.03, 0.432, 0.14, 0.082, 0.682, 2.94us]
    - [0.41, 0.678, 1.11, 0.406, 0.249, 0.283, 0.824, 8.49us]
    - [0.45, 0.297, 1.04, 0.529, 0.171, 0.0543, 0.745, 2.95us]
    - [0.689, 0.407, 1.03, 0.694, 0.205, 0.225, 0.78, 2.6us]
    - [0.689, 0.212, 1.05, 0.466, 0.0716, 0.208, 0.809, 3.46us]
    - [0.536, 1.02, 1.06, 0.447, 0.0829, 0.226, 0.816, 6.64us]
    - [0.534, 0.296, 1.06, 0.513, 0.0536, 0.178, 0.854, 4.13us]
    - [0.574, 0.249, 1.04, 0.446, 0.106, 0.268, 0.84, 7.41us]
    - [0.31, 0.236, 1.03, 0.463, 0.114, 0.247, 0.722, 3.4us]
    - [0.341, 0.207, 1.14, 0.736, 0.513, 0.0885, 0.821, 9.12us]
    - [0.218, 0.208, 1.03, 0.422, 0.176, 0.0938, 0.873, 3.04us]
    - [0.668, 0.242, 1.2, 0.497, 0.152, 0.0694, 0.782, 2.7us]
    - [0.255, 0.385, 1.1, 0.425, 0.337, 0.191, 0.879, 7.46us]
    - [0.682, 1.03, 1.01, 0.474, 0.0744, 0.0511, 0.64, 4.19us]
    - [0.558, 0.256, 1.08, 0.709, 0.453, 0.215, 0.808, 1.66us]
    - [0.515, 0.317, 1.05, 0.411, 0.211, 0.282, 0.86, 3.1us]
    - [0.0943, 0.341, 1.02, 0.529, 0.106, 0.295, 0.769, 2.49us]
    - [0.518, 0.26, 1.21, 0.655, 0.317, 0.24, 0.636, 7.07us]
    - [0.495, 0.185, 1.05, 0.458, 0.341, 0.103, 0.634, 2.33us]
