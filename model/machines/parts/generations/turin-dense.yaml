# No hand-off has been published for it, so they are ranges for `fit`.
hotline: 1
name: turin-dense
description: Two AMD EPYC 9005 sockets of 192 Zen 5c cores, such as EPYC 9965 (2024)
extends: amd-zen
clock: {value: 3.7GHz, origin: published, source: "Jiajie Chen: the clock of an EPYC 9K65 with one core busy"}
work_per_cycle: {value: 1.373, origin: published, source: "Jiajie Chen: 7.47 on SPECint 2017 for an EPYC 9K65 at 3.7 GHz"}
smt: {value: 2, origin: assumed, source: "hardware threads left on"}
smt_handoff: {value: 12.7ns, origin: assumed, source: "as on Bergamo"}
levels:
  - name: die
    cores: 16
    handoff: {between: [32ns, 60ns], origin: assumed, source: "from Bergamo's figure upward, since twice the cores share the cache"}
  - name: package
    cores: 192
    handoff: {between: [110ns, 165ns], origin: assumed, source: "from Bergamo's figure to above the 150 ns of epyc-9575f"}
  - name: system
    cores: 384
    handoff: {between: [205ns, 285ns], origin: assumed, source: "from Bergamo's figure to above the 260 ns of epyc-9575f"}
