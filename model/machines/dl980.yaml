# No latency in nanoseconds has been published for the DL980, so the hand-offs between sockets are ranges.
# The figures not given here are borrowed from its nearest measured relative.
hotline: 1
name: dl980
description: HP ProLiant DL980 G7, eight Westmere-EX sockets behind node controllers (2011)
extends: westmere-ex-8x10
source: "HP, Best Practices When Deploying Linux on the DL980: four islands of two sockets"
clock: {value: 2.4GHz, origin: assumed, source: "Xeon E7-4870"}
smt: {value: 1, origin: assumed, source: "off, as in Waiman Long's runs of August 2013"}
levels:
  - name: package
    cores: 10
    handoff: {value: 116 cycles, origin: assumed, source: "as on westmere-ex-8x10"}
  - name: island
    cores: 20
    handoff: {between: [135ns, 260ns], origin: assumed, source: "from one QPI hop to a read of the partner's memory"}
  - name: system
    cores: 80
    handoff: {between: [260ns, 700ns], origin: assumed, source: "through the node controllers, where memory takes 400-500 ns"}
memory: {value: 160ns, origin: assumed, source: "local memory takes 130-200 ns"}
