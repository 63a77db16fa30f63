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
  between: [0.0205ns, 0.0922ns]
  origin: fitted
  source: throughput curves

atomic:
  between: [4.31ns, 4.91ns]
  origin: fitted
  source: throughput curves

memory:
  between: [14.7ns, 22ns]
  origin: fitted
  source: throughput curves

keep:
  between: [0.0578, 0.143]
  origin: fitted
  source: throughput curves

reader_interval:
  between: [0.159, 3.77]
  origin: fitted
  source: throughput curves

writer_interval:
  between: [1.01, 2.03]
  origin: fitted
  source: throughput curves

near_interval:
  between: [0.728, 1.28]
  origin: fitted
  source: throughput curves

jitter:
  between: [0.0609, 0.291]
  origin: fitted
  source: throughput curves

parallel_stores:
  between: [0.509, 0.997]
  origin: fitted
  source: throughput curves

retry:
  between: [1.24ns, 12.1ns]
  origin: fitted
  source: throughput curves

near_first:
  between: [0.274, 1]
  origin: fitted
  source: throughput curves

link_interval:
  between: [12.4ns, 17.5ns]
  origin: fitted
  source: throughput curves

context_switch:
  between: [452ns, 2.54us]
  origin: fitted
  source: throughput curves

smt_slowdown:
  between: [1.52, 1.81]
  origin: fitted
  source: throughput curves

fitted:
  family: intel-mesh
  unknowns: [hit, atomic, memory, keep, reader_interval, writer_interval, near_interval, jitter, parallel_stores, retry, near_first, link_interval, context_switch, smt_slowdown]
  members:
    - [0.0637ns, 4.83ns, 19.9ns, 0.128, 1.54, 1.49, 1.08, 0.137, 0.965, 9.82ns, 0.762, 14.3ns, 1.66us, 1.77]
    - [0.0215ns, 4.71ns, 20.1ns, 0.0925, 2.17, 1.27, 1.06, 0.0735, 0.814, 2.27ns, 0.85, 14.9ns, 2.51us, 1.77]
    - [0.0276ns, 4.77ns, 16.1ns, 0.0615, 0.735, 1.53, 0.812, 0.14, 0.783, 11.9ns, 0.798, 14.8ns, 1.43us, 1.76]
    - [0.0217ns, 4.65ns, 17.2ns, 0.137, 2.36, 1.46, 1.2, 0.118, 0.841, 7.15ns, 0.62, 15.1ns, 457ns, 1.79]
    - [0.0276ns, 4.77ns, 16.1ns, 0.0615, 0.735, 1.53, 0.812, 0.14, 0.783, 11.9ns, 0.798, 14.8ns, 1.43us, 1.76]
    - [0.0221ns, 4.68ns, 18.3ns, 0.107, 0.812, 1.25, 1.1, 0.0942, 0.708, 5.14ns, 0.458, 12.5ns, 1.07us, 1.7]
    - [0.0276ns, 4.77ns, 16.1ns, 0.0615, 0.735, 1.53, 0.812, 0.14, 0.783, 11.9ns, 0.798, 14.8ns, 1.43us, 1.76]
    - [0.0276ns, 4.77ns, 16.1ns, 0.0615, 0.735, 1.53, 0.812, 0.14, 0.783, 11.9ns, 0.798, 14.8ns, 1.43us, 1.76]
    - [0.0913ns, 4.6ns, 21ns, 0.121, 1.22, 1.39, 1.15, 0.0842, 0.658, 10.6ns, 0.501, 15.4ns, 1.67us, 1.76]
    - [0.0358ns, 4.67ns, 17.4ns, 0.141, 1.3, 1.14, 1.27, 0.0681, 0.931, 4.73ns, 0.318, 14.4ns, 1.17us, 1.62]
    - [0.0207ns, 4.48ns, 18.1ns, 0.118, 1.66, 1.67, 1.13, 0.115, 0.716, 6.49ns, 0.631, 14.9ns, 1.85us, 1.63]
    - [0.0276ns, 4.77ns, 16.1ns, 0.0615, 0.735, 1.53, 0.812, 0.14, 0.783, 11.9ns, 0.798, 14.8ns, 1.43us, 1.76]
    - [0.0322ns, 4.53ns, 21.8ns, 0.0907, 0.186, 1.55, 0.954, 0.25, 0.66, 4.79ns, 0.582, 15.9ns, 2.21us, 1.53]
    - [0.0358ns, 4.67ns, 17.4ns, 0.141, 1.3, 1.14, 1.27, 0.0681, 0.931, 4.73ns, 0.318, 14.4ns, 1.17us, 1.62]
    - [0.0276ns, 4.77ns, 16.1ns, 0.0615, 0.735, 1.53, 0.812, 0.14, 0.783, 11.9ns, 0.798, 14.8ns, 1.43us, 1.76]
    - [0.0212ns, 4.66ns, 15.5ns, 0.122, 3.73, 1.07, 1.11, 0.111, 0.604, 7.14ns, 0.403, 14.9ns, 2.11us, 1.73]
    - [0.0913ns, 4.6ns, 21ns, 0.121, 1.22, 1.39, 1.15, 0.0842, 0.658, 10.6ns, 0.501, 15.4ns, 1.67us, 1.76]
    - [0.0276ns, 4.77ns, 16.1ns, 0.0615, 0.735, 1.53, 0.812, 0.14, 0.783, 11.9ns, 0.798, 14.8ns, 1.43us, 1.76]
    - [0.0358ns, 4.67ns, 17.4ns, 0.141, 1.3, 1.14, 1.27, 0.0681, 0.931, 4.73ns, 0.318, 14.4ns, 1.17us, 1.62]
    - [0.0214ns, 4.65ns, 16ns, 0.119, 0.179, 1.98, 1.14, 0.0767, 0.925, 12ns, 0.994, 13.1ns, 806ns, 1.66]
    - [0.0438ns, 4.86ns, 19.5ns, 0.0734, 0.218, 1.06, 0.782, 0.258, 0.566, 6.83ns, 0.342, 15.2ns, 2.38us, 1.73]
    - [0.0211ns, 4.6ns, 20.2ns, 0.127, 0.729, 1.19, 1.25, 0.0713, 0.546, 4.6ns, 0.633, 13.4ns, 745ns, 1.79]
    - [0.0208ns, 4.68ns, 15.5ns, 0.122, 0.431, 1.1, 1.18, 0.064, 0.635, 5.63ns, 0.4, 17.3ns, 809ns, 1.67]
    - [0.0695ns, 4.54ns, 17.7ns, 0.118, 0.84, 1.07, 1.1, 0.101, 0.745, 7.81ns, 0.276, 16.4ns, 2.44us, 1.77]
    - [0.0276ns, 4.77ns, 16.1ns, 0.0615, 0.735, 1.53, 0.812, 0.14, 0.783, 11.9ns, 0.798, 14.8ns, 1.43us, 1.76]
    - [0.0276ns, 4.77ns, 16.1ns, 0.0615, 0.735, 1.53, 0.812, 0.14, 0.783, 11.9ns, 0.798, 14.8ns, 1.43us, 1.76]
    - [0.0332ns, 4.5ns, 20.4ns, 0.0584, 2.22, 2.01, 0.735, 0.227, 0.674, 2.73ns, 0.894, 15.5ns, 2.5us, 1.57]
    - [0.0903ns, 4.51ns, 20ns, 0.078, 0.161, 1.26, 0.87, 0.227, 0.987, 12ns, 0.794, 12.7ns, 747ns, 1.66]
    - [0.0217ns, 4.65ns, 17.2ns, 0.137, 2.36, 1.46, 1.2, 0.118, 0.841, 7.15ns, 0.62, 15.1ns, 457ns, 1.79]
    - [0.0358ns, 4.78ns, 14.9ns, 0.0779, 0.415, 1.09, 0.874, 0.288, 0.557, 11.2ns, 0.768, 14.8ns, 1.14us, 1.67]
    - [0.0303ns, 4.44ns, 20.3ns, 0.108, 0.825, 1.02, 1.13, 0.137, 0.965, 5.67ns, 0.388, 15.3ns, 1.58us, 1.79]
    - [0.0276ns, 4.77ns, 16.1ns, 0.0615, 0.735, 1.53, 0.812, 0.14, 0.783, 11.9ns, 0.798, 14.8ns, 1.43us, 1.76]
    - [0.0689ns, 4.54ns, 15.8ns, 0.0983, 3.31, 1.24, 1.05, 0.257, 0.843, 3.52ns, 0.471, 14.3ns, 849ns, 1.67]
    - [0.0323ns, 4.36ns, 20.3ns, 0.0985, 3.18, 1.25, 1.06, 0.136, 0.514, 3.28ns, 0.488, 14.3ns, 467ns, 1.77]
    - [0.0276ns, 4.77ns, 16.1ns, 0.0615, 0.735, 1.53, 0.812, 0.14, 0.783, 11.9ns, 0.798, 14.8ns, 1.43us, 1.76]
    - [0.0241ns, 4.61ns, 20.6ns, 0.105, 1.52, 1.14, 1.08, 0.0866, 0.675, 11.4ns, 0.288, 13.4ns, 849ns, 1.74]
    - [0.0689ns, 4.54ns, 15.8ns, 0.0983, 3.31, 1.24, 1.05, 0.257, 0.843, 3.52ns, 0.471, 14.3ns, 849ns, 1.67]
    - [0.0276ns, 4.77ns, 16.1ns, 0.0615, 0.735, 1.53, 0.812, 0.14, 0.783, 11.9ns, 0.798, 14.8ns, 1.43us, 1.76]
    - [0.0276ns, 4.77ns, 16.1ns, 0.0615, 0.735, 1.53, 0.812, 0.14, 0.783, 11.9ns, 0.798, 14.8ns, 1.43us, 1.76]
    - [0.0376ns, 4.69ns, 20.5ns, 0.137, 3.08, 1.05, 1.21, 0.0615, 0.78, 1.25ns, 0.367, 15.2ns, 798ns, 1.65]
