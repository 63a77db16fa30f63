hotline: 1
name: haswell
description: Two Intel Haswell sockets of 16 cores, such as Xeon E5-2698 v3 (2014)
extends: intel-ring
clock: {value: 3.3GHz, origin: published, source: "Jiajie Chen: the clock of a Xeon E5-2680 v3 with one core busy"}
work_per_cycle: {value: 0.827, origin: published, source: "Jiajie Chen: 4.01 on SPECint 2017 for a Xeon E5-2680 v3 at 3.3 GHz"}
smt: {value: 2, origin: assumed, source: "hardware threads left on"}
smt_handoff: {value: 10.3ns, origin: published, source: "KCORES: the median over pairs of a Xeon E5-2698 v3"}
levels:
  - name: package
    cores: 16
    handoff: {value: 57.3ns, origin: published, source: "KCORES: the median over pairs of a Xeon E5-2698 v3"}
  - name: system
    cores: 32
    handoff: {value: 130.3ns, origin: published, source: "KCORES: the median over pairs of a Xeon E5-2698 v3"}
