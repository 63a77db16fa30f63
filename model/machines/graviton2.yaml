hotline: 1
name: graviton2
extends: arm-mesh
description: AWS Graviton2, 64 Neoverse N1 cores (2019)
clock: {value: 2.5GHz, origin: published, source: "Travis Downs, concurrency-hierarchy-bench"}
line: {value: 64B, origin: assumed, source: "every Neoverse"}
levels:
  - name: package
    cores: 64
    handoff: {value: 47.2ns, origin: published, source: "Nicolas Viennot and contributors, core-to-core-latency: the median over pairs"}

# Written by scripts/refit-machines.
hit:
  between: [0.0222ns, 0.595ns]
  origin: fitted
  source: throughput curves

atomic:
  between: [4.94ns, 5.87ns]
  origin: fitted
  source: throughput curves

keep:
  between: [0.382, 0.6]
  origin: fitted
  source: throughput curves

reader_interval:
  between: [0.34, 0.772]
  origin: fitted
  source: throughput curves

writer_interval:
  between: [1, 2.22]
  origin: fitted
  source: throughput curves

near_interval:
  between: [0.555, 1.05]
  origin: fitted
  source: throughput curves

jitter:
  between: [0.0501, 0.28]
  origin: fitted
  source: throughput curves

parallel_stores:
  between: [0.498, 0.966]
  origin: fitted
  source: throughput curves

retry:
  between: [5ns, 12ns]
  origin: fitted
  source: throughput curves

cas_transfers:
  between: [1.37, 2]
  origin: fitted
  source: throughput curves

system_call:
  between: [105ns, 929ns]
  origin: fitted
  source: throughput curves

fitted:
  family: arm-mesh
  unknowns: [hit, atomic, keep, reader_interval, writer_interval, near_interval, jitter, parallel_stores, retry, cas_transfers, system_call]
  members:
    - [0.152ns, 5.16ns, 0.464, 0.399, 1.41, 1, 0.0553, 0.625, 9.39ns, 1.81, 288ns]
    - [0.299ns, 5.32ns, 0.556, 0.55, 2.19, 0.698, 0.157, 0.956, 9.59ns, 1.98, 195ns]
    - [0.0831ns, 5.37ns, 0.499, 0.591, 1.4, 0.725, 0.0734, 0.72, 9.1ns, 1.95, 146ns]
    - [0.544ns, 5.33ns, 0.464, 0.507, 1.63, 0.931, 0.0737, 0.622, 8.91ns, 1.94, 106ns]
    - [0.0831ns, 5.37ns, 0.499, 0.591, 1.4, 0.725, 0.0734, 0.72, 9.1ns, 1.95, 146ns]
    - [0.362ns, 5.41ns, 0.488, 0.547, 1.05, 0.834, 0.102, 0.587, 9.54ns, 1.78, 158ns]
    - [0.382ns, 5.16ns, 0.469, 0.46, 1.64, 0.871, 0.0744, 0.55, 9.42ns, 1.86, 174ns]
    - [0.115ns, 5.32ns, 0.516, 0.437, 1.8, 0.846, 0.239, 0.829, 10.8ns, 1.93, 528ns]
    - [0.349ns, 5.51ns, 0.494, 0.53, 1.44, 0.754, 0.128, 0.648, 7.94ns, 1.97, 764ns]
    - [0.107ns, 5.44ns, 0.556, 0.596, 1.4, 0.7, 0.276, 0.574, 9.36ns, 1.89, 133ns]
    - [0.241ns, 5.05ns, 0.488, 0.491, 1.44, 1, 0.0618, 0.504, 10.4ns, 1.96, 197ns]
    - [0.472ns, 5.38ns, 0.469, 0.578, 1.75, 0.566, 0.273, 0.602, 11.8ns, 1.39, 398ns]
    - [0.471ns, 5.37ns, 0.565, 0.482, 1.5, 0.885, 0.225, 0.709, 8.71ns, 1.86, 174ns]
    - [0.326ns, 4.99ns, 0.454, 0.619, 1.43, 0.72, 0.0561, 0.513, 9.78ns, 1.92, 126ns]
    - [0.589ns, 5.5ns, 0.566, 0.43, 1.08, 0.915, 0.243, 0.718, 11.8ns, 1.82, 479ns]
    - [0.0502ns, 5.2ns, 0.594, 0.376, 1.07, 1.03, 0.179, 0.837, 11.8ns, 1.88, 207ns]
    - [0.452ns, 5.81ns, 0.542, 0.565, 2.05, 0.664, 0.195, 0.658, 11.9ns, 1.71, 920ns]
    - [0.0968ns, 5.45ns, 0.495, 0.525, 1.21, 0.689, 0.0766, 0.909, 6.41ns, 1.92, 449ns]
    - [0.074ns, 5.31ns, 0.542, 0.434, 1.41, 0.728, 0.17, 0.52, 10.6ns, 1.96, 115ns]
    - [0.18ns, 5.17ns, 0.5, 0.508, 1.78, 1.03, 0.0546, 0.684, 6.47ns, 1.98, 268ns]
    - [0.05ns, 5.54ns, 0.481, 0.674, 1.01, 0.849, 0.111, 0.644, 11.6ns, 1.83, 166ns]
    - [0.139ns, 5.32ns, 0.463, 0.476, 2.18, 0.852, 0.0506, 0.668, 11.3ns, 1.71, 241ns]
    - [0.36ns, 5.3ns, 0.485, 0.516, 1.23, 0.779, 0.0566, 0.554, 9.77ns, 1.94, 143ns]
    - [0.0505ns, 5.29ns, 0.544, 0.521, 1.3, 0.822, 0.214, 0.624, 9.98ns, 1.96, 201ns]
    - [0.32ns, 5.11ns, 0.444, 0.551, 2.14, 0.696, 0.102, 0.705, 5.05ns, 1.83, 118ns]
    - [0.242ns, 5.32ns, 0.503, 0.575, 1.59, 0.651, 0.216, 0.533, 10.1ns, 1.62, 491ns]
    - [0.112ns, 5.22ns, 0.558, 0.57, 1.12, 0.882, 0.172, 0.539, 9.59ns, 1.93, 175ns]
    - [0.0455ns, 5.47ns, 0.486, 0.534, 1.17, 0.651, 0.202, 0.503, 7.61ns, 1.93, 120ns]
    - [0.119ns, 5.39ns, 0.452, 0.554, 1.63, 0.654, 0.0619, 0.519, 11.2ns, 1.66, 137ns]
    - [0.0224ns, 5.35ns, 0.533, 0.505, 2.2, 0.758, 0.093, 0.763, 10.7ns, 1.9, 175ns]
    - [0.445ns, 5.32ns, 0.386, 0.554, 1.85, 0.657, 0.0768, 0.536, 11.5ns, 1.5, 617ns]
    - [0.345ns, 5.32ns, 0.531, 0.471, 1.86, 0.972, 0.113, 0.761, 9.33ns, 2, 407ns]
    - [0.505ns, 5.52ns, 0.51, 0.518, 1.99, 0.837, 0.127, 0.637, 7.35ns, 1.91, 181ns]
    - [0.175ns, 5.27ns, 0.57, 0.454, 1.09, 1.04, 0.0803, 0.84, 7.54ns, 1.95, 282ns]
    - [0.039ns, 5.25ns, 0.58, 0.343, 2.15, 0.941, 0.277, 0.538, 10.4ns, 1.89, 133ns]
    - [0.35ns, 5.17ns, 0.411, 0.53, 1.25, 0.677, 0.0532, 0.607, 11ns, 1.57, 139ns]
    - [0.0309ns, 5.27ns, 0.507, 0.503, 2.18, 0.937, 0.0854, 0.608, 11.1ns, 1.95, 224ns]
    - [0.486ns, 5.52ns, 0.546, 0.542, 1.49, 0.98, 0.0825, 0.617, 11ns, 1.99, 297ns]
    - [0.573ns, 5.27ns, 0.501, 0.764, 1.71, 0.561, 0.175, 0.619, 8.79ns, 1.87, 121ns]
    - [0.572ns, 5.37ns, 0.537, 0.54, 1.37, 0.599, 0.266, 0.653, 11.8ns, 1.61, 585ns]
