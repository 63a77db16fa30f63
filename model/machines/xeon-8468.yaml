hotline: 1
name: xeon-8468
description: Two Intel Xeon Platinum 8468 sockets of 48 cores, Sapphire Rapids (2023)
extends: xeon-8480
levels:
  - name: package
    cores: 48
    handoff: {value: 59ns, origin: published, source: "Chips and Cheese: a Sapphire Rapids whose model is not given"}
  - name: system
    cores: 96
    handoff: {value: 138ns, origin: published, source: "Chips and Cheese: a Sapphire Rapids whose model is not given"}
