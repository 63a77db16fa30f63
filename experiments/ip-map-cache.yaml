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
  model: 4814835e0dc8c357
  machine: altix-350
  work_rate: 520MHz
  reference_rate: 520MHz
  unknowns: [call_work, chain_work, strcmp_work, readdirplus_share, machine.levels.node.handoff, machine.levels.system.handoff, machine.increment_transfers, machine.keep, machine.reader_interval, machine.writer_interval, machine.near_interval, machine.near_first, machine.jitter, machine.parallel_stores, machine.retry, machine.link_interval, extra_misses]
  members:
    - [23.3872us, 5.1632ns, 32.8902ns, 0.00550728, 239.633ns, 626.147ns, 1, 0.320784, 1.14734, 1.65051, 0.745201, 0.0598114, 0.097447, 0.912151, 4.76196ns, 2.8769ns, 0.352259]
    - [32.6725us, 13.2402ns, 58.5708ns, 0.00974038, 269.923ns, 573.037ns, 1, 0.19672, 1.18608, 1.89964, 1.31126, 0.765633, 0.146448, 0.629622, 6.34105ns, 10.4268ns, 0.126603]
    - [41.5737us, 19.7291ns, 75.322ns, 0.0200417, 147.247ns, 552.187ns, 1, 0.207925, 2.11749, 1.49381, 0.907895, 0.334981, 0.19951, 0.859919, 3.57607ns, 5.58317ns, 0.0517786]
    - [31.6147us, 4.10009ns, 35.2518ns, 0.00274422, 209.702ns, 507.359ns, 1, 0.581078, 1.14212, 1.43253, 0.633315, 0.557897, 0.126351, 0.884664, 6.72536ns, 4.75765ns, 1.21675]
    - [22.39us, 7.45154ns, 42.5007ns, 0.00401956, 154.144ns, 551.852ns, 2, 0.202543, 0.529797, 1.57172, 0.551559, 0.170154, 0.148845, 0.834886, 4.00784ns, 2.10782ns, 0.669431]
    - [23.8901us, 13.2257ns, 42.9572ns, 0.0266775, 259.018ns, 573.817ns, 2, 0.361204, 1.60381, 1.65888, 0.743168, 0.28501, 0.0753667, 0.852705, 3.16471ns, 6.29578ns, 0.0514136]
    - [21.3093us, 9.36423ns, 46.6626ns, 0.0216306, 238.893ns, 501.585ns, 1, 0.200305, 2.14745, 1.73859, 0.917021, 0.785008, 0.178941, 0.908668, 3.32491ns, 4.90977ns, 0.536148]
    - [14.642us, 6.16559ns, 28.3157ns, 0.053083, 257.778ns, 527.967ns, 2, 0.110869, 1.63546, 1.41107, 0.581462, 0.589806, 0.199906, 0.852735, 5.06525ns, 3.17102ns, 0.646674]
    - [37.1187us, 22.384ns, 54.9163ns, 0.00464337, 252.479ns, 459.839ns, 1, 0.210983, 0.961393, 1.02183, 0.547143, 0.723327, 0.137349, 0.808162, 4.0554ns, 2.79614ns, 0.363307]
    - [17.393us, 4.89479ns, 24.9325ns, 0.0400244, 157.906ns, 464.853ns, 1, 0.0962104, 1.96295, 1.21299, 0.7052, 0.796497, 0.0992539, 0.712729, 8.70134ns, 9.27272ns, 1.37492]
    - [31.2685us, 22.5978ns, 67.9135ns, 0.0435155, 151.647ns, 497.525ns, 2, 0.091001, 0.925071, 1.09969, 0.475216, 0.571554, 0.152628, 0.776075, 3.46264ns, 11.8334ns, 0.0442191]
    - [25.4968us, 7.77515ns, 12.5467ns, 0.013825, 282.599ns, 542.91ns, 1, 0.380617, 1.47342, 1.49763, 1.08583, 0.34681, 0.0966188, 0.828076, 6.56995ns, 4.45803ns, 1.41364]
    - [30.4964us, 14.2738ns, 62.2098ns, 0.0299848, 207.701ns, 579.051ns, 2, 0.181093, 0.433274, 1.64863, 1.22138, 0.84961, 0.163112, 0.632441, 3.99428ns, 7.47739ns, 0.0280418]
    - [11.5567us, 4.47708ns, 29.5811ns, 0.0125266, 289.41ns, 486.004ns, 2, 0.102686, 0.567218, 1.7697, 0.599067, 0.622355, 0.0976089, 0.744478, 6.83166ns, 7.66507ns, 0.993035]
    - [19.8191us, 6.98008ns, 30.9171ns, 0.0296719, 200.42ns, 470.054ns, 2, 0.482282, 0.627192, 1.5352, 0.543247, 0.833607, 0.0862102, 0.805932, 6.08192ns, 10.8662ns, 1.45762]
    - [21.7603us, 21.1624ns, 40.1902ns, 0.0184889, 146.662ns, 468.611ns, 2, 0.204024, 1.52548, 1.82085, 1.41958, 0.188717, 0.153028, 0.664498, 3.22548ns, 3.24212ns, 0.61892]
    - [35.5488us, 24.9038ns, 68.7383ns, 0.0440694, 200.272ns, 550.278ns, 1, 0.301342, 1.19997, 1.68484, 1.13605, 0.0457226, 0.111403, 0.66271, 3.41317ns, 6.15488ns, 0.107505]
    - [23.6331us, 4.26294ns, 40.5988ns, 0.011541, 231.876ns, 602.042ns, 1, 0.259024, 1.35259, 1.74197, 1.32349, 0.653125, 0.11902, 0.721965, 4.57239ns, 2.07941ns, 0.228225]
    - [22.9688us, 3.3229ns, 30.0932ns, 0.0398546, 207.573ns, 498.02ns, 1, 0.186804, 2.18454, 1.89839, 0.623829, 0.376742, 0.156804, 0.769453, 5.55714ns, 4.7779ns, 1.27069]
    - [10.2564us, 2.51992ns, 16.2186ns, 0.0190918, 155.869ns, 518.387ns, 2, 0.373996, 1.48052, 1.12598, 1.24898, 0.272506, 0.070359, 0.948359, 6.81944ns, 2.18255ns, 1.36635]
    - [25.2811us, 15.7913ns, 61.5233ns, 0.0504171, 197.107ns, 580.361ns, 2, 0.356752, 1.48354, 1.46765, 0.993558, 0.412385, 0.0878876, 0.677507, 3.72321ns, 3.06519ns, 0.27722]
    - [12.9758us, 5.01236ns, 26.417ns, 0.00861374, 263.983ns, 537.247ns, 2, 0.0862697, 0.589096, 1.76486, 0.48709, 0.565495, 0.137579, 0.819955, 3.17118ns, 3.11858ns, 1.22027]
    - [30.2635us, 11.6998ns, 50.2582ns, 0.0414221, 206.694ns, 564.359ns, 1, 0.369188, 0.542067, 1.52959, 1.39445, 0.358931, 0.0887988, 0.827081, 3.39533ns, 5.30161ns, 0.172873]
    - [28.7042us, 10.5463ns, 48.9091ns, 0.0426019, 224.703ns, 545.754ns, 1, 0.48741, 1.98113, 1.34857, 1.18026, 0.724352, 0.188102, 0.681758, 5.01354ns, 3.84269ns, 0.33137]
    - [21.3093us, 9.36423ns, 46.6626ns, 0.0216306, 238.893ns, 501.585ns, 1, 0.200305, 2.14745, 1.73859, 0.917021, 0.785008, 0.178941, 0.908668, 3.32491ns, 4.90977ns, 0.536148]
    - [12.8333us, 3.08626ns, 22.9278ns, 0.0132909, 208.378ns, 496.34ns, 2, 0.10794, 0.491882, 1.95998, 1.27737, 0.684469, 0.0938318, 0.860381, 5.11174ns, 7.23684ns, 1.13485]
    - [32.1869us, 17.3395ns, 57.6721ns, 0.0446072, 198.777ns, 534.62ns, 1, 0.232302, 1.70712, 1.82995, 1.07975, 0.231695, 0.156351, 0.881924, 5.45946ns, 2.95268ns, 0.18194]
    - [24.8327us, 17.1584ns, 55.6355ns, 0.049954, 281.258ns, 464.255ns, 2, 0.144352, 0.837832, 1.54858, 1.04146, 0.865675, 0.110316, 0.665698, 6.94042ns, 7.9759ns, 0.145983]
    - [24.0782us, 11.9313ns, 62.3651ns, 0.0404096, 235.106ns, 591.243ns, 2, 0.170178, 0.61703, 1.80653, 1.01057, 0.794249, 0.185626, 0.644997, 6.91672ns, 9.69823ns, 0.182444]
    - [29.1217us, 11.713ns, 28.8981ns, 0.00056985, 255.832ns, 466.73ns, 1, 0.485113, 1.59241, 1.06588, 0.854086, 0.812882, 0.125266, 0.686203, 5.81896ns, 4.731ns, 0.868067]
    - [10.4622us, 2.10745ns, 16.2861ns, 0.0454757, 276.277ns, 482.295ns, 2, 0.338039, 1.04221, 1.67391, 0.581277, 0.138395, 0.142983, 0.802023, 4.2467ns, 12.9471ns, 1.47045]
    - [24.6608us, 3.85997ns, 39.5365ns, 0.0355154, 272.436ns, 566.779ns, 1, 0.100681, 0.621803, 1.26147, 0.778621, 0.233983, 0.0903276, 0.731459, 8.18764ns, 3.9833ns, 0.275088]
    - [29.205us, 10.4056ns, 53.0787ns, 0.0539838, 252.84ns, 517.763ns, 1, 0.183682, 0.839481, 1.32565, 0.487791, 0.88121, 0.132263, 0.905401, 4.13641ns, 13.1367ns, 0.18667]
    - [22.6119us, 15.0593ns, 58.6493ns, 0.0529371, 192.163ns, 452.99ns, 2, 0.0923905, 1.86218, 1.91981, 0.541002, 0.523283, 0.199412, 0.619626, 3.15204ns, 3.09243ns, 0.111409]
    - [19.0564us, 5.16315ns, 34.2028ns, 0.0424732, 235.185ns, 619.316ns, 1, 0.284462, 0.633248, 1.38266, 0.869634, 0.235589, 0.125921, 0.652742, 3.57173ns, 3.67296ns, 0.461105]
    - [19.8337us, 8.62206ns, 25.4844ns, 0.0400748, 274.359ns, 481.65ns, 1, 0.225979, 1.33707, 1.00496, 0.66703, 0.943363, 0.0782573, 0.686672, 6.19856ns, 2.35253ns, 1.09462]
    - [23.9158us, 4.7698ns, 33.803ns, 0.0122593, 284.453ns, 616.435ns, 1, 0.172083, 1.10862, 1.5214, 1.22684, 0.581433, 0.0964327, 0.868283, 7.75375ns, 14.8764ns, 0.0669399]
    - [18.7195us, 3.40154ns, 8.88176ns, 0.0526971, 221.031ns, 471.431ns, 1, 0.0971642, 0.67798, 1.22864, 1.15068, 0.163652, 0.145841, 0.849826, 6.03233ns, 2.68784ns, 1.79305]
    - [20.8331us, 2.19167ns, 32.9721ns, 0.0114644, 173.547ns, 647.611ns, 1, 0.123343, 0.740641, 1.70794, 1.01239, 0.11019, 0.183417, 0.733274, 6.08509ns, 2.52847ns, 0.827434]
    - [23.4424us, 10.3403ns, 37.704ns, 0.000908718, 284.636ns, 570.428ns, 2, 0.366053, 0.954335, 1.12503, 0.845105, 0.850988, 0.109116, 0.771312, 6.14592ns, 8.59769ns, 0.301532]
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
  covers: {cpus: [4, 4], threads: [128, 128], calls_in_flight: [64, 64], throughput: [65569, 65569]}
  cautions: ["The fit explains functions that are 7.7% of the profile. Contention in the rest is not in the interval, unless the model declares it."]
  untouched: [readdirplus_share, machine.levels.node.handoff, machine.levels.system.handoff, machine.increment_transfers, machine.keep, machine.reader_interval, machine.writer_interval, machine.near_interval, machine.near_first, machine.jitter, machine.parallel_stores, machine.retry, machine.link_interval, extra_misses]
