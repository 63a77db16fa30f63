hotline: 1
name: xeon-e5-2680v4
description: Two Intel Xeon E5-2680 v4 sockets of 14 cores, Broadwell (2016)
extends: intel-ring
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
