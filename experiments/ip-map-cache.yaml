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
  model: 3ba9b26b31d93c89
  machine: altix-350
  work_rate: 520MHz
  unknowns: [call_work, chain_work, strcmp_work, readdirplus_share, machine.levels.node.handoff, machine.levels.system.handoff, machine.increment_transfers]
  members:
    - [29.739us, 21.5887ns, 61.7488ns, 0.0395147, 281.521ns, 486.948ns, 2]
    - [28.3149us, 15.2451ns, 54.4892ns, 0.0521585, 176.764ns, 647.094ns, 2]
    - [33.0161us, 20.7688ns, 55.8585ns, 0.0173167, 238.224ns, 519.957ns, 1]
    - [33.6618us, 25.5402ns, 70.7837ns, 0.0439038, 189.943ns, 481.702ns, 2]
    - [27.8739us, 13.2402ns, 50.9309ns, 0.0443682, 217.781ns, 536.623ns, 2]
    - [33.7943us, 16.351ns, 58.8733ns, 0.0106136, 217.135ns, 647.358ns, 2]
    - [25.8551us, 9.67784ns, 50.9945ns, 0.0463276, 214.022ns, 625.8ns, 2]
    - [34.1057us, 20.7202ns, 61.6515ns, 0.0211101, 196.077ns, 506.369ns, 2]
    - [27.3308us, 19.0484ns, 56.2475ns, 0.0576389, 249.864ns, 536.239ns, 2]
    - [27.7049us, 16.1238ns, 55.6374ns, 0.0462582, 200.682ns, 623.083ns, 2]
    - [35.2966us, 17.7251ns, 66.101ns, 0.0166555, 193.325ns, 612.524ns, 2]
    - [38.9816us, 19.7749ns, 60.5962ns, 0.0534447, 235.802ns, 645.645ns, 1]
    - [33.5447us, 24.4157ns, 63.6849ns, 0.0491472, 186.188ns, 539.129ns, 2]
    - [28.1688us, 14.8172ns, 62.9618ns, 0.0566601, 275.142ns, 541.607ns, 2]
    - [33.2506us, 20.441ns, 61.7412ns, 0.0440745, 198.49ns, 545.771ns, 2]
    - [37.2067us, 21.4179ns, 67.3596ns, 0.0160062, 193.491ns, 601.65ns, 2]
    - [34.2331us, 20.8449ns, 73.6119ns, 0.0455131, 158.202ns, 587.471ns, 2]
    - [35.3491us, 19.0066ns, 65.8089ns, 0.0378067, 177.076ns, 467.873ns, 1]
    - [36.7004us, 20.1901ns, 66.3166ns, 0.0238462, 204.031ns, 562.923ns, 1]
    - [28.217us, 12.7452ns, 57.054ns, 0.0406186, 157.156ns, 619.807ns, 2]
    - [29.5169us, 11.6796ns, 59.1316ns, 0.00641691, 161.333ns, 579.889ns, 2]
    - [33.6688us, 22.1986ns, 64.7131ns, 0.0515715, 176.388ns, 508.901ns, 1]
    - [29.8424us, 13.5067ns, 58.3837ns, 0.0515676, 161.046ns, 633.594ns, 1]
    - [35.5043us, 27.2387ns, 66.162ns, 0.0566713, 268.464ns, 513.391ns, 2]
    - [23.4596us, 11.4684ns, 54.1528ns, 0.042606, 268.009ns, 597.483ns, 2]
    - [32.258us, 17.5926ns, 53.1822ns, 0.0440495, 195.884ns, 540.021ns, 1]
    - [30.2927us, 16.6382ns, 57.2163ns, 0.00020208, 186.642ns, 599.446ns, 2]
    - [32.7293us, 15.9906ns, 56.135ns, 0.0482618, 162.633ns, 546.833ns, 1]
    - [31.2889us, 15.6403ns, 60.4558ns, 0.02159, 221.931ns, 502.062ns, 1]
    - [29.2213us, 11.7142ns, 62.8526ns, 0.0597167, 201.864ns, 648.11ns, 1]
    - [32.6747us, 27.8396ns, 60.717ns, 0.0342829, 287.859ns, 607.072ns, 2]
    - [30.3201us, 7.72627ns, 46.2943ns, 0.00241403, 243.69ns, 630.265ns, 1]
    - [33.7716us, 25.2153ns, 65.0872ns, 0.0453232, 274.155ns, 452.063ns, 2]
    - [35.6264us, 25.857ns, 51.9409ns, 0.0420348, 237.239ns, 512.155ns, 1]
    - [30.7827us, 29.6164ns, 52.2761ns, 0.0571574, 190.849ns, 453.529ns, 2]
    - [27.98us, 10.5428ns, 52.605ns, 0.00386719, 182.969ns, 595.467ns, 2]
    - [31.7303us, 12.0056ns, 69.8006ns, 0.0426329, 282.739ns, 593.911ns, 1]
    - [38.227us, 23.4095ns, 77.9229ns, 0.0189452, 188.226ns, 563.114ns, 2]
    - [35.6233us, 14.7704ns, 58.766ns, 0.0113891, 253.462ns, 556.04ns, 1]
    - [31.5821us, 23.3045ns, 66.233ns, 0.0489134, 158.871ns, 510.212ns, 2]
  solved: [strcmp_work, chain_work]
  covers: {cpus: [4, 4], threads: [128, 128], calls_in_flight: [64, 64], throughput: [65701, 65701]}
