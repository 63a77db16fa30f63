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

# Written by scripts/refit-machines.
atomic:
  between: [4.83ns, 5.81ns]
  origin: fitted
  source: throughput curves

keep:
  between: [0.335, 0.536]
  origin: fitted
  source: throughput curves

reader_interval:
  between: [0.358, 0.613]
  origin: fitted
  source: throughput curves

writer_interval:
  between: [1, 2.18]
  origin: fitted
  source: throughput curves

near_interval:
  between: [0.399, 0.774]
  origin: fitted
  source: throughput curves

jitter:
  between: [0.0517, 0.272]
  origin: fitted
  source: throughput curves

parallel_stores:
  between: [0.5, 0.959]
  origin: fitted
  source: throughput curves

retry:
  between: [2.26ns, 11.9ns]
  origin: fitted
  source: throughput curves

cas_transfers:
  between: [1.3, 2]
  origin: fitted
  source: throughput curves

fitted:
  family: arm-mesh
  unknowns: [atomic, keep, reader_interval, writer_interval, near_interval, jitter, parallel_stores, retry, cas_transfers]
  members:
    - [5.28ns, 0.512, 0.362, 1.3, 0.602, 0.265, 0.598, 7.73ns, 1.93]
    - [5.43ns, 0.439, 0.402, 1.06, 0.472, 0.269, 0.505, 6.28ns, 1.75]
    - [5.23ns, 0.48, 0.469, 1.29, 0.693, 0.172, 0.653, 6.87ns, 1.92]
    - [5.19ns, 0.445, 0.411, 1.13, 0.542, 0.15, 0.51, 11.8ns, 1.54]
    - [5.11ns, 0.459, 0.452, 1.13, 0.518, 0.213, 0.752, 8.03ns, 1.95]
    - [5.55ns, 0.448, 0.458, 1.11, 0.607, 0.0522, 0.511, 10.1ns, 1.74]
    - [5.48ns, 0.417, 0.546, 1.09, 0.466, 0.173, 0.566, 4.32ns, 1.96]
    - [5.51ns, 0.481, 0.445, 1.75, 0.66, 0.112, 0.597, 6.92ns, 1.87]
    - [5.32ns, 0.377, 0.58, 1.01, 0.556, 0.0586, 0.616, 2.87ns, 1.99]
    - [5.07ns, 0.365, 0.547, 2.04, 0.41, 0.123, 0.569, 2.28ns, 1.76]
    - [4.87ns, 0.397, 0.577, 1, 0.767, 0.0608, 0.706, 3.61ns, 1.8]
    - [5.16ns, 0.407, 0.51, 1.49, 0.581, 0.154, 0.589, 10.5ns, 1.32]
    - [5.38ns, 0.496, 0.533, 1.06, 0.589, 0.215, 0.916, 11.7ns, 1.8]
    - [5.31ns, 0.409, 0.529, 1.45, 0.472, 0.0573, 0.663, 10.3ns, 1.64]
    - [5.18ns, 0.403, 0.44, 1.47, 0.497, 0.183, 0.733, 9.54ns, 1.44]
    - [5.39ns, 0.401, 0.607, 1.54, 0.441, 0.0837, 0.617, 5.94ns, 1.91]
    - [5.42ns, 0.473, 0.425, 1.86, 0.756, 0.187, 0.95, 4.57ns, 1.97]
    - [5.24ns, 0.396, 0.592, 1.01, 0.468, 0.112, 0.521, 6.74ns, 1.73]
    - [5.08ns, 0.395, 0.506, 1.55, 0.403, 0.227, 0.772, 7.8ns, 1.49]
    - [5.36ns, 0.474, 0.518, 1.78, 0.611, 0.176, 0.86, 8.98ns, 1.73]
    - [5.47ns, 0.464, 0.424, 1.3, 0.624, 0.233, 0.706, 9.72ns, 1.73]
    - [5.46ns, 0.465, 0.524, 1.1, 0.683, 0.181, 0.577, 3.99ns, 1.91]
    - [5.48ns, 0.437, 0.5, 1.58, 0.738, 0.129, 0.819, 5.7ns, 1.97]
    - [4.94ns, 0.399, 0.459, 2.15, 0.713, 0.0894, 0.601, 6.72ns, 1.8]
    - [5.14ns, 0.531, 0.441, 1.51, 0.68, 0.126, 0.646, 11.3ns, 1.89]
    - [5.33ns, 0.418, 0.569, 1.72, 0.47, 0.14, 0.544, 5.82ns, 1.61]
    - [5.32ns, 0.377, 0.58, 1.01, 0.556, 0.0586, 0.616, 2.87ns, 1.99]
    - [5.54ns, 0.339, 0.552, 1.32, 0.469, 0.066, 0.539, 7.41ns, 1.74]
    - [5.25ns, 0.445, 0.447, 1.16, 0.592, 0.209, 0.578, 7.43ns, 1.61]
    - [5.42ns, 0.403, 0.496, 1.81, 0.44, 0.202, 0.558, 5.63ns, 1.73]
    - [5.61ns, 0.5, 0.534, 1.78, 0.544, 0.189, 0.542, 9.13ns, 1.99]
    - [5.75ns, 0.422, 0.562, 1.36, 0.493, 0.0895, 0.52, 2.51ns, 1.83]
    - [5.16ns, 0.425, 0.465, 1.13, 0.437, 0.241, 0.646, 6.29ns, 1.91]
    - [5.43ns, 0.509, 0.512, 1.12, 0.659, 0.119, 0.908, 8.91ns, 1.99]
    - [5.3ns, 0.448, 0.461, 2.06, 0.527, 0.121, 0.552, 8.62ns, 1.72]
    - [5.42ns, 0.38, 0.453, 1.92, 0.468, 0.0978, 0.548, 2.42ns, 1.93]
    - [5.32ns, 0.435, 0.538, 2.16, 0.699, 0.11, 0.826, 7.3ns, 1.94]
    - [5.52ns, 0.405, 0.591, 1.02, 0.437, 0.0568, 0.684, 10.5ns, 1.37]
    - [5.57ns, 0.413, 0.494, 1.43, 0.447, 0.0691, 0.657, 8ns, 1.72]
    - [5.22ns, 0.459, 0.44, 1.25, 0.451, 0.245, 0.818, 7.19ns, 1.88]
