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

extra_misses: {between: [0.02, 2], source: "assumed: undeclared neighbours, a loaded interconnect"}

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
  model: 91fd31c306a257a1
  machine: altix-350
  work_rate: 520MHz
  paced: true
  unknowns: [call_work, chain_work, strcmp_work, readdirplus_share, machine.levels.node.handoff, machine.levels.system.handoff, machine.increment_transfers, machine.keep, machine.reader_interval, machine.writer_interval, machine.near_interval, machine.near_first, machine.jitter, machine.parallel_stores, machine.retry, machine.link_interval, extra_misses]
  members:
    - [17.4566us, 2.31334ns, 19.1463ns, 0.0527839, 208.191ns, 553.557ns, 1, 0.18304, 2.08495, 1.7788, 0.827181, 0.167157, 0.0985777, 0.726493, 3.92785ns, 10.802ns, 1.18736]
    - [32.8477us, 15.4886ns, 63.5835ns, 6.75817e-06, 188.536ns, 587.488ns, 2, 0.169003, 1.76349, 1.03356, 0.925034, 0.565189, 0.0864482, 0.881485, 5.38169ns, 6.38942ns, 0.268367]
    - [22.2293us, 6.54739ns, 33.6826ns, 0.0342863, 193.464ns, 569.405ns, 1, 0.195902, 1.37246, 1.42015, 0.766497, 0.502208, 0.124773, 0.861062, 8.03099ns, 2.28845ns, 0.426752]
    - [28.1355us, 10.008ns, 33.0006ns, 0.0466571, 230.934ns, 509.105ns, 1, 0.327925, 0.866658, 1.25814, 0.690229, 0.828506, 0.155708, 0.717445, 4.91093ns, 13.922ns, 0.627607]
    - [15.2048us, 2.37646ns, 22.7066ns, 0.00955398, 272.069ns, 545.155ns, 2, 0.585314, 0.589501, 1.33111, 0.84502, 0.910819, 0.131764, 0.9399, 3.33404ns, 5.96499ns, 0.767524]
    - [10.5034us, 4.93571ns, 36.2208ns, 0.0388879, 217.87ns, 475.322ns, 2, 0.144881, 1.68433, 1.6507, 0.676413, 0.852468, 0.14615, 0.877769, 7.861ns, 9.14771ns, 0.866127]
    - [22.7517us, 13.8597ns, 48.0014ns, 0.0447408, 278.989ns, 557.322ns, 1, 0.21401, 1.30001, 1.69157, 1.37692, 0.651265, 0.0975823, 0.917384, 4.04036ns, 3.3589ns, 0.16411]
    - [11.5108us, 2.18333ns, 35.465ns, 0.01308, 227.7ns, 591.149ns, 2, 0.102088, 1.7399, 1.42481, 0.847978, 0.233518, 0.187717, 0.741891, 3.88312ns, 2.42872ns, 0.832957]
    - [24.3376us, 11.0768ns, 29.8426ns, 0.00938426, 190.027ns, 494.596ns, 2, 0.149048, 0.949086, 1.43175, 0.785436, 0.505735, 0.0955887, 0.775129, 5.30866ns, 10.9627ns, 0.919579]
    - [30.1408us, 8.23623ns, 40.6102ns, 0.0350812, 227.054ns, 505.162ns, 1, 0.213524, 0.902477, 1.056, 0.921152, 0.949826, 0.0937505, 0.843734, 6.29182ns, 3.51376ns, 0.384427]
    - [21.1828us, 3.04974ns, 42.0104ns, 0.0331858, 259.018ns, 611.143ns, 2, 0.331275, 1.78513, 1.60466, 1.45102, 0.104432, 0.0745341, 0.862356, 3.24695ns, 4.83274ns, 0.441534]
    - [15.1464us, 2.23787ns, 30.3474ns, 0.00541378, 202.646ns, 516.436ns, 2, 0.137074, 0.515546, 1.75756, 0.557963, 0.875389, 0.0986122, 0.75119, 7.0131ns, 3.95709ns, 0.814792]
    - [30.3593us, 22.6113ns, 58.9137ns, 0.0193254, 152.503ns, 573.415ns, 2, 0.194583, 0.356256, 1.43091, 0.704839, 0.142622, 0.145234, 0.683879, 5.7853ns, 2.18323ns, 0.0280418]
    - [20.9658us, 2.37274ns, 15.6543ns, 0.0222872, 216.27ns, 468.117ns, 1, 0.34365, 2.14308, 1.89346, 1.15429, 0.606159, 0.0858744, 0.804187, 3.31209ns, 14.2671ns, 1.3045]
    - [22.4055us, 9.89888ns, 36.9444ns, 0.0399043, 228.813ns, 520.672ns, 1, 0.274915, 0.384122, 1.83571, 1.49918, 0.694818, 0.137562, 0.736922, 3.85737ns, 3.57629ns, 0.399582]
    - [30.9247us, 14.0548ns, 59.6331ns, 0.0352224, 180.518ns, 613.012ns, 1, 0.115409, 0.688274, 1.21133, 0.827184, 0.238544, 0.0795845, 0.893769, 4.48122ns, 3.61599ns, 0.309087]
    - [26.5443us, 17.7342ns, 45.7699ns, 0.0439345, 244.745ns, 477.201ns, 2, 0.451772, 0.88569, 1.40794, 1.1253, 0.578761, 0.165611, 0.771461, 5.47091ns, 4.87842ns, 0.145508]
    - [13.9819us, 2.31266ns, 11.7326ns, 0.00710337, 174.319ns, 474.998ns, 2, 0.604153, 0.419116, 1.06407, 1.2405, 0.660568, 0.109835, 0.878251, 7.53356ns, 11.0531ns, 1.73273]
    - [16.9791us, 7.37901ns, 34.9438ns, 0.0458403, 288.195ns, 544.639ns, 2, 0.150282, 0.700431, 1.10554, 0.602646, 0.81472, 0.1435, 0.807791, 3.46264ns, 12.582ns, 0.379205]
    - [23.7335us, 5.11244ns, 32.3327ns, 0.0509383, 184.27ns, 512.414ns, 1, 0.117157, 1.4122, 1.44078, 1.03682, 0.12053, 0.121778, 0.653774, 6.1948ns, 13.0726ns, 1.13055]
    - [11.926us, 3.54346ns, 29.1838ns, 0.0456756, 170.361ns, 511.333ns, 2, 0.111232, 1.19488, 1.25043, 0.883502, 0.179909, 0.098797, 0.712977, 5.75091ns, 12.3524ns, 1.76377]
    - [15.1953us, 2.83122ns, 43.3732ns, 0.0148928, 145.749ns, 620.916ns, 2, 0.376616, 1.08227, 1.91976, 0.791137, 0.167065, 0.123049, 0.667047, 4.76371ns, 8.64393ns, 1.13957]
    - [16.1186us, 3.23488ns, 35.8905ns, 0.0178341, 154.938ns, 601.006ns, 2, 0.0960842, 1.03435, 1.20648, 0.974219, 0.194422, 0.189304, 0.706756, 5.652ns, 7.52592ns, 1.06989]
    - [16.3691us, 10.9962ns, 49.1722ns, 0.00878828, 271.84ns, 634.09ns, 2, 0.152334, 0.74549, 1.67014, 0.892568, 0.111323, 0.0823299, 0.849558, 4.58972ns, 14.4677ns, 0.0578264]
    - [24.3548us, 13.6112ns, 53.1534ns, 0.0162118, 193.725ns, 534.161ns, 2, 0.216266, 0.468575, 1.57595, 0.766835, 0.193945, 0.0930368, 0.854294, 4.56726ns, 3.0631ns, 0.270427]
    - [16.1426us, 6.79465ns, 32.5685ns, 0.0188157, 277.894ns, 591.531ns, 2, 0.222454, 0.999058, 1.04462, 0.632972, 0.512114, 0.195191, 0.790442, 7.12426ns, 4.14935ns, 0.451865]
    - [23.1674us, 16.7766ns, 41.7015ns, 0.0307488, 256.495ns, 460.661ns, 1, 0.138951, 0.944042, 1.85496, 1.0766, 0.322353, 0.0713375, 0.919128, 3.0206ns, 3.42803ns, 0.803072]
    - [22.6028us, 10.1305ns, 61.4817ns, 0.0315662, 159.138ns, 585.101ns, 2, 0.122609, 1.94694, 1.76537, 0.848211, 0.255337, 0.199586, 0.627268, 4.75169ns, 9.03182ns, 0.06225]
    - [35.9513us, 21.9939ns, 63.7381ns, 0.024764, 153.525ns, 467.93ns, 2, 0.324168, 1.10626, 1.14782, 0.671425, 0.79232, 0.103803, 0.629433, 4.78353ns, 2.11889ns, 0.120186]
    - [14.4518us, 5.21595ns, 27.8157ns, 0.0147613, 255.118ns, 587.166ns, 2, 0.320171, 1.57754, 1.03793, 0.862249, 0.501064, 0.186737, 0.644146, 4.20962ns, 9.45672ns, 0.661042]
    - [19.9911us, 2.87508ns, 33.5676ns, 0.023972, 203.279ns, 472.577ns, 2, 0.108018, 1.10761, 1.06665, 0.560836, 0.0905936, 0.18997, 0.69927, 5.13117ns, 2.72706ns, 1.09496]
    - [34.0788us, 13.829ns, 54.4832ns, 0.00701295, 238ns, 513.604ns, 1, 0.257735, 2.09485, 1.50877, 0.884067, 0.702957, 0.148656, 0.614794, 3.23371ns, 7.52815ns, 0.181612]
    - [15.0548us, 3.20327ns, 32.8085ns, 0.0120015, 190.773ns, 608.942ns, 2, 0.445335, 1.00166, 1.61358, 0.873903, 0.383981, 0.109677, 0.631701, 3.84759ns, 3.10256ns, 0.683035]
    - [17.7058us, 5.60599ns, 47.1825ns, 0.00448408, 204.02ns, 642.448ns, 2, 0.125745, 0.365405, 1.33915, 1.21479, 0.394062, 0.0711846, 0.790132, 7.5207ns, 7.19399ns, 0.36529]
    - [14.9371us, 2.44025ns, 40.4652ns, 0.0527375, 222.835ns, 565.959ns, 2, 0.229691, 1.13391, 1.45158, 0.584461, 0.223158, 0.0976089, 0.741393, 8.86446ns, 3.16548ns, 0.675786]
    - [31.3293us, 13.6637ns, 64.1894ns, 0.0543513, 203.315ns, 518.456ns, 1, 0.282731, 1.22353, 1.42373, 1.20643, 0.606127, 0.18921, 0.635887, 6.00578ns, 3.01741ns, 0.0830274]
    - [10.6412us, 2.9639ns, 21.4854ns, 0.0545161, 233.407ns, 504.889ns, 2, 0.217165, 0.45121, 1.23893, 0.727023, 0.569508, 0.0948994, 0.852706, 7.84698ns, 2.97467ns, 1.29884]
    - [35.7054us, 14.2308ns, 49.7618ns, 0.0236459, 228.79ns, 511.287ns, 1, 0.16157, 0.358271, 1.40871, 0.842711, 0.799939, 0.196272, 0.686172, 4.67175ns, 10.6903ns, 0.124929]
    - [23.1217us, 10.2311ns, 47.6659ns, 0.0070987, 158.544ns, 649.915ns, 2, 0.115393, 1.73303, 1.25742, 0.755661, 0.031614, 0.137636, 0.696383, 3.75163ns, 4.67496ns, 0.0312863]
    - [10.9553us, 3.25554ns, 18.0578ns, 0.0226546, 269.755ns, 565.772ns, 2, 0.156656, 0.643243, 1.41822, 1.22505, 0.499362, 0.0812032, 0.799952, 8.29061ns, 6.85614ns, 0.706715]
  parameters:
    files: [16380, 16380]
    exports: [1, 1]
    read_size: [4KiB, 4KiB]
    write_size: [4KiB, 4KiB]
    directory_entries: [16, 16]
    more_data: [0.3, 0.3]
    getattr_weight: [35, 35]
    lookup_weight: [20, 20]
    access_weight: [15, 15]
    read_weight: [20, 20]
    write_weight: [7, 7]
    commit_weight: [1, 1]
    readdir_weight: [2, 2]
    hit_rate: [1, 1]
    disk_count: [1, 1]
    disk_latency: [80us, 80us]
    disk_depth: [256, 256]
    disk_read_iops: [1000000, 1000000]
    disk_write_iops: [200000, 200000]
    disk_read_bandwidth: [7GB/s, 7GB/s]
    disk_write_bandwidth: [4GB/s, 4GB/s]
    block_size: [4KiB, 4KiB]
    last_reference: [1, 1]
    ip_map_chains: [1, 1]
  covers: {cpus: [4, 4], threads: [128, 128], calls_in_flight: [64, 64], throughput: [65995, 65995]}
  cautions: ["The fit explains functions that are 7.7% of the profile. Contention in the rest is not in the interval, unless the model declares it."]
  untouched: [readdirplus_share, machine.levels.node.handoff, machine.levels.system.handoff, machine.increment_transfers, machine.keep, machine.reader_interval, machine.writer_interval, machine.near_interval, machine.near_first, machine.jitter, machine.parallel_stores, machine.retry, machine.link_interval]
