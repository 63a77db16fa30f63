# Every call looks its client's address up in a hash table, and a bug in the hash made the table one chain.
hotline: 1
name: ip-map-cache
description: Remembering the client's ip_map entry on its TCP socket, on a 4-CPU Altix
source: Greg Banks, linux-nfs, 8 August 2006
extends: knfsd-2.6.18

machine: altix-350
cpus: 4
load: {clients: 64, source: "64 client threads, each with its own address"}
network: {links: 4, bandwidth: 1Gbps, latency: 50us, source: "four NICs; their speed is assumed"}

parameters:
  ip_map_chains: {value: 1, source: "the post: probably all on one chain, until commit 1f1e030bf757"}
  files: {value: 16384, source: "fewer than the tree's 161,480, and still too many for two calls to meet"}
  readdirplus_share: {between: [0%, 6%], source: "assumed: at most one listing for each 16 files"}
  call_work: {between: [10us, 67us], source: "assumed: at most all of the 67 us that a call took"}
  strcmp_work: {between: [5ns, 200ns], source: "assumed: five bytes, up to a call between modules and a miss"}
  chain_work: {between: [2ns, 200ns], source: "assumed: a few instructions, up to a miss"}

requests:                     # a recursive listing
  GETATTR: {weight: (1 - $readdirplus_share) / 3}
  LOOKUP: {weight: (1 - $readdirplus_share) / 3}
  ACCESS: {weight: (1 - $readdirplus_share) / 3}
  READDIRPLUS: {weight: $readdirplus_share}
  READ: {weight: 0}
  WRITE: {weight: 0}
  COMMIT: {weight: 0}

observed:
  throughput: {between: [60000, 70000], source: "over 60,000; the upper end is assumed"}
  functions: {strcmp: 4.8%, ip_map_lookup: 2.9%}

changes:
  cache-per-socket: [{cache: ip_map_lookup, per: connection, on_hit: [{atomic: ip_map_ref}]}]
  fix-hash: [{set: {ip_map_chains: 256}}]

published:
  cache-per-socket:
    source: "both fall into the profile's noise, which we take to be under 0.5%"
    functions: {strcmp: {at_most: 0.5%}, ip_map_lookup: {at_most: 0.5%}}

study:
  note: No call rate was published after the patch. The two shares alone would give +8.3%.
  changes: [cache-per-socket]
  curves:
    - name: clients
      title: The gain against the number of clients, with the hash mended
      baseline: fix-hash
      changes: [cache-per-socket]
      vary: load.clients
      label: clients
      values: [64, 512, 2000, 4000]

# Written by scripts/refit.
fitted:
  version: 1.0.0
  model: 071ab73b432f497c
  machine: altix-350
  work_rate: 520MHz
  unknowns: [call_work, chain_work, strcmp_work, readdirplus_share, machine.levels.node.handoff, machine.levels.system.handoff, machine.increment_transfers]
  members:
    - [29.7221us, 21.5584ns, 61.4551ns, 0.0389779, 281.521ns, 487.115ns, 2]
    - [27.7912us, 14.8714ns, 53.7687ns, 0.0518405, 176.764ns, 647.111ns, 2]
    - [32.9695us, 20.5628ns, 56.0408ns, 0.0168266, 238.224ns, 520.236ns, 1]
    - [33.0273us, 25.0839ns, 69.9107ns, 0.0434136, 189.943ns, 481.804ns, 2]
    - [27.8986us, 13.5407ns, 50.7094ns, 0.045449, 217.781ns, 531.933ns, 2]
    - [32.3997us, 15.0258ns, 56.5899ns, 0.0102265, 217.135ns, 647.363ns, 2]
    - [25.5844us, 9.99321ns, 50.8657ns, 0.0458766, 214.022ns, 625.888ns, 2]
    - [33.5129us, 19.8119ns, 61.7414ns, 0.0205661, 196.077ns, 506.527ns, 2]
    - [27.3049us, 19.1959ns, 56.4343ns, 0.057913, 249.864ns, 531.553ns, 2]
    - [27.359us, 15.6405ns, 54.7684ns, 0.0458073, 200.682ns, 623.188ns, 2]
    - [34.885us, 17.59ns, 65.5903ns, 0.0178112, 193.325ns, 609.131ns, 2]
    - [37.8511us, 18.7012ns, 59.2368ns, 0.0531665, 235.802ns, 645.676ns, 1]
    - [32.9955us, 23.6789ns, 62.1952ns, 0.048757, 186.188ns, 539.345ns, 2]
    - [28.0621us, 14.7586ns, 62.7681ns, 0.0564929, 275.142ns, 541.846ns, 2]
    - [32.5212us, 19.7875ns, 60.7912ns, 0.0435861, 198.49ns, 545.939ns, 2]
    - [36.0125us, 20.2835ns, 65.0569ns, 0.0155209, 193.491ns, 601.758ns, 2]
    - [33.3875us, 19.8097ns, 71.4471ns, 0.0450482, 158.202ns, 587.627ns, 2]
    - [35.1178us, 18.601ns, 65.5253ns, 0.0372577, 177.076ns, 467.985ns, 1]
    - [36.4503us, 19.8445ns, 66.2749ns, 0.0251686, 204.031ns, 558.161ns, 1]
    - [27.9488us, 12.3805ns, 56.1612ns, 0.0400884, 157.156ns, 619.935ns, 2]
    - [29.1965us, 11.1948ns, 57.9287ns, 0.00614926, 161.333ns, 580.066ns, 2]
    - [33.4496us, 21.9749ns, 64.023ns, 0.0512443, 176.388ns, 509.148ns, 1]
    - [29.6693us, 13.1571ns, 57.5874ns, 0.0512395, 161.046ns, 633.704ns, 1]
    - [34.8624us, 26.4004ns, 64.9552ns, 0.0565042, 268.464ns, 513.594ns, 2]
    - [30.7298us, 21.4611ns, 56.0295ns, 0.0167477, 211.49ns, 486.562ns, 2]
    - [31.5893us, 16.9685ns, 52.0336ns, 0.0437142, 195.884ns, 541.1ns, 1]
    - [30.003us, 16.7079ns, 57.1742ns, 0.000187612, 186.642ns, 599.608ns, 2]
    - [32.5097us, 16.0286ns, 55.4846ns, 0.0478572, 162.633ns, 547.118ns, 1]
    - [35.089us, 17.661ns, 56.5963ns, 0.0219939, 278.05ns, 457.909ns, 1]
    - [28.7238us, 10.8533ns, 61.8481ns, 0.0596959, 201.864ns, 648.125ns, 1]
    - [31.9708us, 27.4737ns, 59.9966ns, 0.0337019, 287.859ns, 607.207ns, 2]
    - [30.0221us, 7.42241ns, 45.8089ns, 0.00232618, 243.69ns, 630.741ns, 1]
    - [33.4663us, 24.9756ns, 64.5484ns, 0.0448599, 274.155ns, 452.078ns, 2]
    - [35.4062us, 25.4163ns, 51.8222ns, 0.0415309, 237.239ns, 512.43ns, 1]
    - [30.5249us, 29.4527ns, 51.6157ns, 0.0570093, 190.849ns, 453.55ns, 2]
    - [28.0224us, 10.8619ns, 52.7021ns, 0.00431287, 182.969ns, 591.323ns, 2]
    - [31.5266us, 11.484ns, 69.5822ns, 0.0421334, 282.739ns, 594.154ns, 1]
    - [37.2007us, 22.4346ns, 75.4577ns, 0.0184232, 188.226ns, 563.291ns, 2]
    - [36.0583us, 14.9076ns, 60.5915ns, 0.012594, 241.895ns, 563.4ns, 1]
    - [31.4731us, 23.4316ns, 65.8638ns, 0.049796, 158.871ns, 506.151ns, 2]
  covers: {cpus: [4, 4], threads: [128, 128], calls_in_flight: [64, 64], throughput: [65979, 65979]}
