# No hand-off has been published for it, so they are ranges for `fit`.
hotline: 1
name: naples
description: Two AMD EPYC 7001 sockets of 32 Zen 1 cores, such as EPYC 7551 (2017)
extends: amd-zen
clock: {value: 2.5GHz, origin: published, source: "Jiajie Chen: the clock of an EPYC 7551 with one core busy"}
work_per_cycle: {value: 0.835, origin: published, source: "Jiajie Chen: 3.07 on SPECint 2017 for an EPYC 7551 at 2.5 GHz"}
smt: {value: 2, origin: assumed, source: "hardware threads left on"}
smt_handoff: {value: 10ns, origin: assumed, source: "as on later EPYCs"}
levels:
  - name: die
    cores: 4
    handoff: {between: [24ns, 45ns], origin: assumed, source: "the range of later EPYCs"}
  - name: package
    cores: 32
    handoff: {between: [110ns, 250ns], origin: assumed, source: "from Rome's figure to twice that, since a socket is four dies with their own memory"}
  - name: system
    cores: 64
    handoff: {between: [230ns, 400ns], origin: assumed, source: "from Rome's figure upward"}
