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

# Written by scripts/refit-machines.
hit:
  between: [0.0214ns, 0.104ns]
  origin: fitted
  source: throughput curves

atomic:
  between: [4.31ns, 4.81ns]
  origin: fitted
  source: throughput curves

memory:
  between: [14.6ns, 21.8ns]
  origin: fitted
  source: throughput curves

keep:
  between: [0.0666, 0.147]
  origin: fitted
  source: throughput curves

reader_interval:
  between: [0.155, 3.64]
  origin: fitted
  source: throughput curves

writer_interval:
  between: [1.01, 2.2]
  origin: fitted
  source: throughput curves

near_interval:
  between: [0.807, 1.24]
  origin: fitted
  source: throughput curves

jitter:
  between: [0.0547, 0.303]
  origin: fitted
  source: throughput curves

parallel_stores:
  between: [0.537, 1]
  origin: fitted
  source: throughput curves

retry:
  between: [3.1ns, 11.6ns]
  origin: fitted
  source: throughput curves

near_first:
  between: [0.33, 1]
  origin: fitted
  source: throughput curves

link_interval:
  between: [10.4ns, 16.9ns]
  origin: fitted
  source: throughput curves

smt_slowdown:
  between: [1.54, 1.81]
  origin: fitted
  source: throughput curves

fitted:
  family: intel-mesh
  unknowns: [hit, atomic, memory, keep, reader_interval, writer_interval, near_interval, jitter, parallel_stores, retry, near_first, link_interval, smt_slowdown]
  members:
    - [0.0811ns, 4.56ns, 18.7ns, 0.112, 0.372, 1.07, 1.12, 0.195, 0.8, 5.56ns, 0.365, 10.5ns, 1.75]
    - [0.0243ns, 4.57ns, 20.8ns, 0.0862, 0.159, 1.09, 0.937, 0.2, 0.637, 9.7ns, 0.395, 14.3ns, 1.75]
    - [0.0344ns, 4.69ns, 15.3ns, 0.0828, 0.203, 1.43, 0.96, 0.268, 0.902, 3.51ns, 0.854, 12.4ns, 1.68]
    - [0.0359ns, 4.75ns, 21.3ns, 0.0949, 0.227, 1.27, 0.991, 0.214, 0.682, 8.08ns, 0.558, 14ns, 1.73]
    - [0.0388ns, 4.5ns, 15.7ns, 0.0844, 0.314, 1.86, 1.06, 0.0794, 0.65, 4.97ns, 0.955, 13.7ns, 1.69]
    - [0.0305ns, 4.63ns, 19ns, 0.092, 2.94, 1.08, 1.07, 0.123, 0.761, 3.65ns, 0.357, 14ns, 1.75]
    - [0.0302ns, 4.62ns, 19.2ns, 0.111, 1.23, 1.97, 1.09, 0.0869, 0.939, 5.94ns, 0.892, 11.7ns, 1.56]
    - [0.0388ns, 4.5ns, 15.7ns, 0.0844, 0.314, 1.86, 1.06, 0.0794, 0.65, 4.97ns, 0.955, 13.7ns, 1.69]
    - [0.0321ns, 4.49ns, 17.6ns, 0.101, 3.48, 1.3, 1.14, 0.0578, 0.834, 9.85ns, 0.382, 16.5ns, 1.7]
    - [0.0963ns, 4.53ns, 20.8ns, 0.0938, 0.598, 1.78, 1.02, 0.12, 0.588, 5.07ns, 0.991, 12.3ns, 1.65]
    - [0.0305ns, 4.63ns, 19ns, 0.092, 2.94, 1.08, 1.07, 0.123, 0.761, 3.65ns, 0.357, 14ns, 1.75]
    - [0.0388ns, 4.5ns, 15.7ns, 0.0844, 0.314, 1.86, 1.06, 0.0794, 0.65, 4.97ns, 0.955, 13.7ns, 1.69]
    - [0.0452ns, 4.6ns, 20.7ns, 0.108, 2.08, 1.47, 0.925, 0.281, 0.777, 6.79ns, 0.746, 16.2ns, 1.77]
    - [0.0226ns, 4.7ns, 20.9ns, 0.0937, 3.61, 1.34, 0.867, 0.274, 0.553, 3.14ns, 0.776, 16.4ns, 1.74]
    - [0.0388ns, 4.5ns, 15.7ns, 0.0844, 0.314, 1.86, 1.06, 0.0794, 0.65, 4.97ns, 0.955, 13.7ns, 1.69]
    - [0.0364ns, 4.62ns, 18.8ns, 0.145, 3.48, 1.81, 1.21, 0.0649, 0.87, 9.74ns, 0.863, 15.5ns, 1.72]
    - [0.103ns, 4.72ns, 14.7ns, 0.123, 0.616, 1.31, 1.23, 0.0721, 0.927, 8.83ns, 0.665, 15.9ns, 1.78]
    - [0.0325ns, 4.43ns, 17.3ns, 0.0998, 3.49, 1.95, 1.1, 0.0583, 0.96, 4.54ns, 0.986, 15ns, 1.8]
    - [0.0358ns, 4.61ns, 20.6ns, 0.0672, 1.76, 1.31, 0.878, 0.206, 0.963, 11.4ns, 0.464, 14.3ns, 1.69]
    - [0.0273ns, 4.65ns, 20.7ns, 0.0811, 0.244, 1.29, 0.815, 0.285, 0.552, 8.17ns, 0.594, 14.7ns, 1.68]
    - [0.0264ns, 4.49ns, 18.9ns, 0.102, 0.157, 1.02, 1.02, 0.235, 0.864, 5.89ns, 0.663, 12.8ns, 1.6]
    - [0.0305ns, 4.63ns, 19ns, 0.092, 2.94, 1.08, 1.07, 0.123, 0.761, 3.65ns, 0.357, 14ns, 1.75]
    - [0.0507ns, 4.53ns, 21.6ns, 0.132, 1.62, 1.27, 1.21, 0.148, 0.743, 10ns, 0.639, 16ns, 1.76]
    - [0.0628ns, 4.59ns, 16ns, 0.118, 2.27, 1.38, 1.1, 0.14, 0.577, 6.72ns, 0.502, 13.8ns, 1.72]
    - [0.0388ns, 4.5ns, 15.7ns, 0.0844, 0.314, 1.86, 1.06, 0.0794, 0.65, 4.97ns, 0.955, 13.7ns, 1.69]
    - [0.0323ns, 4.47ns, 19.7ns, 0.115, 0.26, 2.09, 1.11, 0.0704, 0.591, 10.2ns, 0.92, 13.1ns, 1.71]
    - [0.0473ns, 4.6ns, 20.1ns, 0.111, 2.63, 1.72, 1.03, 0.131, 0.949, 5.99ns, 0.472, 14.8ns, 1.56]
    - [0.0217ns, 4.62ns, 21.2ns, 0.083, 3.38, 1.93, 1.04, 0.0983, 0.994, 11.5ns, 0.976, 14.7ns, 1.79]
    - [0.0273ns, 4.65ns, 20.7ns, 0.0811, 0.244, 1.29, 0.815, 0.285, 0.552, 8.17ns, 0.594, 14.7ns, 1.68]
    - [0.0352ns, 4.7ns, 20.8ns, 0.106, 1.05, 1.09, 1.09, 0.21, 0.542, 8.84ns, 0.596, 13.3ns, 1.78]
    - [0.0272ns, 4.47ns, 16ns, 0.0957, 2.21, 1.28, 1.12, 0.0801, 0.845, 9.22ns, 0.552, 14.9ns, 1.74]
    - [0.0686ns, 4.36ns, 21.6ns, 0.099, 1.22, 2.05, 1.06, 0.0652, 0.671, 5.85ns, 1, 13.4ns, 1.73]
    - [0.025ns, 4.48ns, 21.1ns, 0.0879, 2.77, 1.78, 0.835, 0.3, 0.951, 5.89ns, 0.94, 16.8ns, 1.65]
    - [0.0352ns, 4.39ns, 21.3ns, 0.106, 2.07, 1.07, 1.12, 0.0552, 0.63, 4.59ns, 0.333, 13.3ns, 1.79]
    - [0.0218ns, 4.76ns, 17.5ns, 0.0955, 0.185, 1.5, 1.07, 0.0733, 0.714, 4.55ns, 0.701, 12.3ns, 1.65]
    - [0.0223ns, 4.61ns, 15ns, 0.0966, 0.448, 1.07, 0.894, 0.29, 0.975, 5.18ns, 0.458, 14ns, 1.68]
    - [0.0347ns, 4.44ns, 16.4ns, 0.0957, 0.581, 1.36, 1.09, 0.109, 0.869, 5.99ns, 0.555, 15.4ns, 1.64]
    - [0.0388ns, 4.5ns, 15.7ns, 0.0844, 0.314, 1.86, 1.06, 0.0794, 0.65, 4.97ns, 0.955, 13.7ns, 1.69]
    - [0.0244ns, 4.38ns, 16ns, 0.121, 0.915, 2.18, 1.23, 0.0601, 0.763, 8.33ns, 0.962, 13.2ns, 1.78]
    - [0.0236ns, 4.48ns, 20.4ns, 0.112, 0.27, 1.14, 1.2, 0.139, 0.783, 6.82ns, 0.563, 14.7ns, 1.71]
