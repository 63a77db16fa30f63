hotline: 1
name: xeon-8176
extends: intel-mesh
description: Eight Intel Xeon Platinum 8176 sockets of 28 cores, Skylake (2017)
source: "Paul E. McKenney and contributors, Is Parallel Programming Hard, And, If So, What Can You Do About It? (perfbook)"
clock: {value: 2.1GHz, origin: published, source: "perfbook: nominal, with turbo on"}
work_per_cycle: {value: 1.283, origin: assumed, source: "Jiajie Chen: 3.96 on SPECint 2017 for a Xeon D-2146NT; turbo is counted here"}
line: {value: 64B, origin: published, source: "every x86-64"}
smt: {value: 2, origin: published, source: perfbook}
smt_handoff: {value: 7.2ns, origin: published, source: perfbook}
levels:
  - name: package
    cores: 28
    handoff: {value: 47.5ns, origin: published, source: perfbook}
  - name: chassis
    cores: 112
    handoff: {value: 145ns, origin: published, source: perfbook}
  - name: system
    cores: 224
    handoff: {value: 330ns, origin: published, source: perfbook}

# Written by scripts/refit-machines.
hit:
  between: [0.0206ns, 0.0835ns]
  origin: fitted
  source: throughput curves

atomic:
  between: [4.18ns, 4.78ns]
  origin: fitted
  source: throughput curves

memory:
  between: [14.9ns, 21.9ns]
  origin: fitted
  source: throughput curves

keep:
  between: [0.0499, 0.145]
  origin: fitted
  source: throughput curves

reader_interval:
  between: [0.196, 3.86]
  origin: fitted
  source: throughput curves

writer_interval:
  between: [1.01, 2.21]
  origin: fitted
  source: throughput curves

near_interval:
  between: [0.77, 1.32]
  origin: fitted
  source: throughput curves

jitter:
  between: [0.0541, 0.29]
  origin: fitted
  source: throughput curves

parallel_stores:
  between: [0.495, 1]
  origin: fitted
  source: throughput curves

retry:
  between: [1.41ns, 11.8ns]
  origin: fitted
  source: throughput curves

near_first:
  between: [0.383, 0.999]
  origin: fitted
  source: throughput curves

link_interval:
  between: [11.5ns, 17.6ns]
  origin: fitted
  source: throughput curves

smt_slowdown:
  between: [1.52, 1.82]
  origin: fitted
  source: throughput curves

fitted:
  family: intel-mesh
  unknowns: [hit, atomic, memory, keep, reader_interval, writer_interval, near_interval, jitter, parallel_stores, retry, near_first, link_interval, smt_slowdown]
  members:
    - [0.0374ns, 4.62ns, 15ns, 0.0787, 1.89, 1.43, 0.849, 0.258, 0.5, 9.17ns, 0.658, 15ns, 1.78]
    - [0.0327ns, 4.52ns, 18.9ns, 0.0891, 3.19, 1.86, 1.02, 0.12, 0.591, 2.05ns, 0.863, 14.1ns, 1.77]
    - [0.0475ns, 4.62ns, 18.4ns, 0.104, 1.96, 1.57, 1.13, 0.0742, 0.99, 4.47ns, 0.924, 13.8ns, 1.71]
    - [0.0704ns, 4.28ns, 18.3ns, 0.0813, 3.24, 1.28, 0.822, 0.287, 0.981, 4.63ns, 0.738, 15.2ns, 1.72]
    - [0.0327ns, 4.52ns, 18.9ns, 0.0891, 3.19, 1.86, 1.02, 0.12, 0.591, 2.05ns, 0.863, 14.1ns, 1.77]
    - [0.0383ns, 4.31ns, 20.4ns, 0.0908, 0.236, 1.58, 1.06, 0.0547, 0.578, 5.9ns, 0.887, 13.3ns, 1.77]
    - [0.0208ns, 4.51ns, 17.6ns, 0.107, 0.729, 1.73, 1.09, 0.0748, 0.937, 6.34ns, 0.612, 15.7ns, 1.7]
    - [0.0418ns, 4.5ns, 18.5ns, 0.0883, 0.356, 2.16, 0.859, 0.199, 0.654, 8.55ns, 0.929, 13.7ns, 1.68]
    - [0.0212ns, 4.73ns, 20.5ns, 0.122, 0.739, 1.18, 1.16, 0.182, 0.586, 4.4ns, 0.864, 13.3ns, 1.64]
    - [0.0222ns, 4.62ns, 20.5ns, 0.0802, 3.06, 1.21, 0.778, 0.252, 0.524, 3.65ns, 0.648, 14.3ns, 1.75]
    - [0.0272ns, 4.48ns, 18.7ns, 0.0625, 0.973, 1.03, 0.788, 0.252, 0.644, 8.29ns, 0.584, 12.9ns, 1.62]
    - [0.0402ns, 4.38ns, 20.8ns, 0.0702, 1.87, 1.06, 0.905, 0.162, 0.998, 3.78ns, 0.912, 15.5ns, 1.57]
    - [0.0213ns, 4.5ns, 21.5ns, 0.106, 0.68, 1.87, 1.08, 0.0562, 0.812, 3.09ns, 0.924, 14ns, 1.78]
    - [0.0569ns, 4.37ns, 21.2ns, 0.13, 0.401, 1.81, 1.25, 0.0555, 0.516, 10.7ns, 0.904, 15ns, 1.72]
    - [0.0224ns, 4.68ns, 19.7ns, 0.12, 0.232, 2.08, 1.09, 0.0681, 0.68, 7.43ns, 0.954, 11.6ns, 1.77]
    - [0.0461ns, 4.47ns, 16.6ns, 0.083, 0.373, 1.07, 0.931, 0.225, 0.734, 6.31ns, 0.543, 12.2ns, 1.77]
    - [0.0358ns, 4.59ns, 20.1ns, 0.062, 1.76, 1.16, 0.798, 0.279, 0.91, 7.48ns, 0.859, 13.7ns, 1.64]
    - [0.0456ns, 4.58ns, 20ns, 0.101, 2.59, 1.03, 1.07, 0.0714, 0.636, 6.51ns, 0.387, 12.1ns, 1.74]
    - [0.0358ns, 4.4ns, 19.7ns, 0.0637, 2.53, 1.05, 0.842, 0.172, 0.942, 5.76ns, 0.823, 14.8ns, 1.69]
    - [0.0322ns, 4.42ns, 20.2ns, 0.113, 2.89, 1.26, 1.2, 0.0747, 0.689, 8.23ns, 0.594, 12.7ns, 1.74]
    - [0.0215ns, 4.43ns, 21.2ns, 0.107, 3.19, 1.77, 1.09, 0.0905, 0.827, 10ns, 0.807, 14.2ns, 1.79]
    - [0.0345ns, 4.57ns, 20.6ns, 0.104, 3.53, 1.08, 1.1, 0.176, 0.981, 10.7ns, 0.644, 14.4ns, 1.74]
    - [0.0358ns, 4.59ns, 20.1ns, 0.062, 1.76, 1.16, 0.798, 0.279, 0.91, 7.48ns, 0.859, 13.7ns, 1.64]
    - [0.0244ns, 4.47ns, 20.4ns, 0.0939, 0.562, 1.23, 1.07, 0.128, 0.764, 4.11ns, 0.989, 13.3ns, 1.61]
    - [0.0424ns, 4.57ns, 18.7ns, 0.12, 3.82, 1.4, 1.16, 0.204, 0.715, 1.42ns, 0.781, 12.1ns, 1.67]
    - [0.0221ns, 4.43ns, 20.9ns, 0.099, 3.51, 1.18, 1.13, 0.0636, 0.835, 3.49ns, 0.98, 12.3ns, 1.61]
    - [0.0245ns, 4.6ns, 19.5ns, 0.0919, 0.216, 2.1, 1.1, 0.065, 0.921, 11.2ns, 0.892, 13.5ns, 1.56]
    - [0.0824ns, 4.66ns, 20.8ns, 0.063, 1.95, 1.49, 0.841, 0.182, 0.624, 6.4ns, 0.816, 13.5ns, 1.54]
    - [0.0407ns, 4.46ns, 21.3ns, 0.0654, 2.62, 1.09, 0.929, 0.244, 0.704, 5.67ns, 0.663, 15.6ns, 1.74]
    - [0.056ns, 4.5ns, 20.4ns, 0.112, 2.42, 1.06, 1.14, 0.238, 0.962, 8.41ns, 0.688, 16.5ns, 1.77]
    - [0.0279ns, 4.35ns, 18.5ns, 0.0504, 0.379, 1.13, 0.827, 0.208, 0.867, 11.3ns, 0.69, 12.8ns, 1.66]
    - [0.0333ns, 4.44ns, 19.6ns, 0.0742, 0.341, 2.18, 0.888, 0.0779, 0.772, 11.6ns, 0.974, 16.7ns, 1.68]
    - [0.0271ns, 4.69ns, 21.6ns, 0.123, 1.6, 1.26, 1.26, 0.0614, 0.744, 8.19ns, 0.72, 15.5ns, 1.64]
    - [0.0274ns, 4.56ns, 16.4ns, 0.0978, 0.775, 1.05, 0.981, 0.21, 0.52, 5.46ns, 0.514, 16.2ns, 1.79]
    - [0.0272ns, 4.48ns, 18.7ns, 0.0625, 0.973, 1.03, 0.788, 0.252, 0.644, 8.29ns, 0.584, 12.9ns, 1.62]
    - [0.0222ns, 4.25ns, 19.3ns, 0.135, 0.198, 1.02, 1.27, 0.063, 0.632, 10.6ns, 0.517, 16.2ns, 1.73]
    - [0.0441ns, 4.52ns, 20.9ns, 0.0975, 0.695, 2.19, 1, 0.0629, 0.839, 8.97ns, 0.912, 14.6ns, 1.78]
    - [0.0527ns, 4.39ns, 21.4ns, 0.0765, 1.84, 1.22, 0.9, 0.185, 0.958, 10.3ns, 0.65, 14.8ns, 1.75]
    - [0.0498ns, 4.56ns, 21.7ns, 0.143, 3.63, 1.13, 1.31, 0.0546, 0.792, 1.59ns, 0.622, 12.8ns, 1.77]
    - [0.0827ns, 4.23ns, 20ns, 0.0613, 0.465, 1.31, 0.858, 0.246, 0.658, 10.9ns, 0.855, 17.4ns, 1.8]
