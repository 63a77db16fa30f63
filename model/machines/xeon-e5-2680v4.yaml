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
  between: [0.32, 0.706]
  origin: fitted
  source: throughput curves

reader_interval:
  between: [0.152, 1.05]
  origin: fitted
  source: throughput curves

writer_interval:
  between: [1, 1.41]
  origin: fitted
  source: throughput curves

near_interval:
  between: [0.399, 1.83]
  origin: fitted
  source: throughput curves

near_first:
  between: [0, 1]
  origin: fitted
  source: throughput curves

jitter:
  between: [0.0514, 0.302]
  origin: fitted
  source: throughput curves

parallel_stores:
  between: [0.636, 0.896]
  origin: fitted
  source: throughput curves

wake:
  between: [1.89us, 10.1us]
  origin: fitted
  source: throughput curves

fitted:
  family: intel-ring
  unknowns: [keep, reader_interval, writer_interval, near_interval, near_first, jitter, parallel_stores, wake]
  members:
    - [0.633, 0.566, 1.03, 0.929, 0.0109, 0.072, 0.72, 6.1us]
    - [0.692, 0.857, 1.31, 0.795, 0.149, 0.0647, 0.888, 3.01us]
    - [0.656, 0.161, 1.07, 0.637, 0.302, 0.131, 0.775, 8.11us]
    - [0.593, 0.168, 1.18, 0.425, 0.174, 0.175, 0.83, 5.14us]
    - [0.589, 0.526, 1, 0.466, 0.175, 0.15, 0.749, 1.99us]
    - [0.699, 0.27, 1.03, 1.44, 0.614, 0.0888, 0.7, 2.45us]
    - [0.56, 0.616, 1.15, 0.437, 0.055, 0.231, 0.675, 1.91us]
    - [0.637, 0.397, 1.05, 0.42, 0.0863, 0.224, 0.662, 5.39us]
    - [0.677, 0.571, 1.25, 1.36, 0.897, 0.0545, 0.743, 7.78us]
    - [0.63, 0.779, 1.01, 0.591, 0.356, 0.278, 0.802, 4.03us]
    - [0.627, 0.313, 1.02, 0.43, 0.205, 0.126, 0.681, 5.92us]
    - [0.665, 0.479, 1.06, 0.436, 0.109, 0.0839, 0.647, 3.55us]
    - [0.656, 0.665, 1.03, 0.917, 0.328, 0.0792, 0.711, 7.46us]
    - [0.515, 0.552, 1.03, 0.484, 0.15, 0.231, 0.72, 7.22us]
    - [0.662, 0.875, 1.12, 0.475, 0.356, 0.0619, 0.642, 5.35us]
    - [0.661, 0.59, 1.06, 0.607, 0.0232, 0.0547, 0.658, 2.84us]
    - [0.626, 0.749, 1.11, 1.26, 0.683, 0.115, 0.775, 4.04us]
    - [0.629, 0.552, 1.02, 1.28, 0.436, 0.0965, 0.815, 7.01us]
    - [0.621, 0.216, 1.39, 0.711, 0.352, 0.13, 0.731, 9.95us]
    - [0.324, 0.395, 1.01, 0.524, 0.132, 0.282, 0.743, 7.89us]
    - [0.699, 0.504, 1.13, 1.4, 0.862, 0.0899, 0.719, 3.21us]
    - [0.558, 0.223, 1.04, 0.462, 0.116, 0.237, 0.742, 3.32us]
    - [0.41, 0.284, 1.07, 0.979, 0.332, 0.0519, 0.679, 6.15us]
    - [0.689, 0.174, 1.14, 0.418, 0.108, 0.177, 0.672, 4.97us]
    - [0.466, 0.213, 1.34, 0.958, 0.122, 0.0611, 0.851, 2.95us]
    - [0.569, 0.321, 1.05, 1.09, 0.616, 0.0857, 0.786, 2.92us]
    - [0.677, 0.571, 1.25, 1.36, 0.897, 0.0545, 0.743, 7.78us]
    - [0.59, 0.565, 1.01, 0.426, 0.133, 0.159, 0.747, 6.06us]
    - [0.557, 0.524, 1.02, 1.59, 0.999, 0.0865, 0.719, 9.18us]
    - [0.613, 0.153, 1.17, 1.51, 0.441, 0.0738, 0.71, 5.27us]
    - [0.391, 0.62, 1.02, 0.403, 0.189, 0.118, 0.701, 4.33us]
    - [0.553, 0.809, 1.01, 0.751, 0.129, 0.0937, 0.765, 3.24us]
    - [0.652, 0.214, 1.04, 0.623, 0.395, 0.239, 0.711, 6.15us]
    - [0.366, 0.632, 1.05, 1.63, 0.871, 0.0562, 0.688, 8.52us]
    - [0.641, 0.661, 1.02, 0.823, 0.159, 0.299, 0.763, 3.44us]
    - [0.59, 0.531, 1.05, 0.967, 0.836, 0.108, 0.712, 7.71us]
    - [0.641, 0.792, 1.09, 1.81, 0.876, 0.0527, 0.762, 7.4us]
    - [0.612, 1.04, 1.03, 0.831, 0.219, 0.299, 0.773, 5.09us]
    - [0.525, 0.449, 1.13, 0.542, 0.16, 0.292, 0.686, 4.53us]
    - [0.601, 0.324, 1.14, 0.516, 0.159, 0.265, 0.655, 6.6us]
