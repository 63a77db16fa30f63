hotline: 1
name: skylake
description: Two Intel Skylake-SP sockets of 24 cores, such as Xeon Platinum 8160 (2017)
extends: intel-mesh
clock: {value: 2.9GHz, origin: published, source: "Jiajie Chen: the clock of a Xeon D-2146NT with one core busy"}
work_per_cycle: {value: 0.929, origin: published, source: "Jiajie Chen: 3.96 on SPECint 2017 for a Xeon D-2146NT at 2.9 GHz"}
smt: {value: 2, origin: assumed, source: "hardware threads left on"}
smt_handoff: {value: 7.2ns, origin: published, source: "perfbook, on a Xeon Platinum 8176"}
levels:
  - name: package
    cores: 24
    handoff: {between: [44ns, 54ns], origin: assumed, source: "about the 47 ns of Chips and Cheese and perfbook, and the 50 ns of the Flemish Supercomputer Centre"}
  - name: system
    cores: 48
    handoff: {between: [125ns, 155ns], origin: assumed, source: "about perfbook's 145 ns and Cascade Lake's 134-141"}
