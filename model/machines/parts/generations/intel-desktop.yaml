# No hand-off has been published for it, so they are ranges for `fit`.
hotline: 1
name: intel-desktop
description: An Intel Core, Xeon E or Xeon E3 of 8 cores on one ring
extends: intel-ring
clock: {value: 4.0GHz, origin: assumed, source: "typical of them"}
work_per_cycle: {value: 0.929, origin: assumed, source: "Jiajie Chen: 3.96 on SPECint 2017 for a Skylake Xeon D-2146NT at 2.9 GHz"}
smt: {value: 2, origin: assumed, source: "hardware threads left on"}
smt_handoff: {value: 7ns, origin: assumed, source: "a little below the servers"}
levels:
  - name: package
    cores: 8
    handoff: {between: [18ns, 45ns], origin: assumed, source: "up to the servers' rings, which are longer and slower"}
