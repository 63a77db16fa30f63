hotline: 1
name: turin
description: Two AMD EPYC 9005 sockets of 128 Zen 5 cores, such as EPYC 9755 (2024)
extends: amd-zen
clock: {value: 4.1GHz, origin: published, source: "Jiajie Chen: the clock of an EPYC 9755 with one core busy"}
work_per_cycle: {value: 1.422, origin: published, source: "Jiajie Chen: 8.57 on SPECint 2017 for an EPYC 9755 at 4.1 GHz"}
smt: {value: 2, origin: assumed, source: "hardware threads left on"}
smt_handoff: {value: 10.3ns, origin: assumed, source: "as on Genoa"}
levels:
  - name: die
    cores: 8
    handoff: {between: [27ns, 50ns], origin: assumed, source: "from Genoa's figure to above the 45 ns of epyc-9575f"}
  - name: package
    cores: 128
    handoff: {between: [110ns, 165ns], origin: assumed, source: "from Bergamo's figure to above the 150 ns of epyc-9575f"}
  - name: system
    cores: 256
    handoff: {between: [205ns, 285ns], origin: assumed, source: "from Bergamo's figure to above the 260 ns of epyc-9575f"}
