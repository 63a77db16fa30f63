# Reply pages are allocated by nfsd threads and freed by workers on other CPUs, which defeats the per-CPU
# page lists, so every page passes through zone->lock. That cause is our inference, not the authors'.
# The kernel's rule that drains high-order lists early is left out, so the saving in acquisitions is a best case.
hotline: 1
name: page-allocator
description: Freeing RDMA reply pages in the nfsd thread, not a workqueue, on NVIDIA Grace
source: J Louis Kaplan, linux-nfs, on Chuck Lever's commit 58202c29de936
extends: knfsd-6-v4
metric: cpu_per_request

machine: grace
cpus: 72
load: {clients: 1, connections: 16, outstanding: 64, source: "64 fio jobs; the connections are assumed"}
network: {links: 1, bandwidth: 400Gbps, latency: 5us}
server: {threads: 64}

extra_misses: {between: [0.02, 2], source: "assumed: undeclared neighbours, a loaded interconnect"}

parameters:
  rdma: 1
  read_size: 1MiB
  page_size: {value: 32KiB, source: "Kaplan's series fills buffers with order-3 folios"}
  page_batch: {value: 7, source: "63 pages, in folios of 8"}
  page_high: {between: [64, 512], source: "assumed: a low watermark of 2-16 MiB for each CPU"}
  page_work: {between: [30ns, 500ns], source: "assumed: one folio through the buddy lists, with up to a few misses"}
  direct_read_work: {between: [30us, 300us], source: "assumed: mapping 256 pages, and the block layer"}
  storage_time: {between: [100us, 5ms], source: "assumed: the storage and the rate are not given"}
  copy_cost: 0us

data:
  worklist: {line: worker_pool}

locks:
  pool->lock: {kind: qspinlock, symbol: queued_spin_lock_slowpath, line: worker_pool}

queues:
  svcrdma_wq:
    bound: false
    on_queue: [{call: __queue_work}]
    on_work: [{call: process_one_work}]

functions:
  file_read: [{compute: $direct_read_work}, {sleep: {exponential: $storage_time}}]
  __queue_work: [{lock: pool->lock, do: [{write: worklist}, {compute: $section_work * 4}]}]
  process_one_work: [{lock: pool->lock, do: [{write: worklist}, {compute: $section_work * 4}]}]
  release_pages:
    - defer: svcrdma_wq
      do: [{free: pages, count: $read_size / $page_size}]

requests:
  GETATTR: {weight: 0}
  LOOKUP: {weight: 0}
  ACCESS: {weight: 0}
  WRITE: {weight: 0}
  COMMIT: {weight: 0}
  READDIR: {weight: 0}

# The counts are of no use without the window that they were taken in, but their mean wait is.
observed:
  locks:
    zone->lock: {wait_mean: {between: [2.08us, 2.90us], source: "free_pcppages_bulk and __rmqueue_pcplist"}}

changes:
  free-in-thread: [{inline: svcrdma_wq}]

published:
  free-in-thread: {gain: 7%, source: "CPU use was 7% lower, at about the same throughput"}

study:
  illustration: Neither the rate of reads nor the CPU time of one is published, and the gain rests on both.
  note: Kaplan counted 484,605 contended acquisitions on the allocator's two paths before, and 55 after.
  itemise: true

# Written by scripts/refit.
fitted:
  version: 1.1.0
  model: 8fc4897c6a9cc650
  machine: grace
  work_rate: 5.78264GHz
  reference_rate: 5.78264GHz
  unknowns: [page_high, page_work, call_work, update_ratio, direct_read_work, storage_time, machine.atomic, machine.keep, machine.reader_interval, machine.writer_interval, machine.near_interval, machine.jitter, machine.parallel_stores, machine.retry, machine.cas_transfers, machine.levels.package.handoff, machine.levels.system.handoff, extra_misses]
  members:
    - [182.517, 265.198ns, 19.8687us, 2.06545, 113.229us, 1.13015ms, 4.02748ns, 0.503789, 0.455593, 1.10216, 0.5151, 0.106618, 0.891207, 6.00876ns, 1.95593, 31.7738ns, 317.129ns, 0.458954]
    - [343.327, 249.267ns, 28.0499us, 1.59911, 265.702us, 125.461us, 5.26908ns, 0.170036, 0.883726, 1.6892, 0.746927, 0.186755, 0.656758, 3.88587ns, 1.99186, 34.9656ns, 185.647ns, 0.0861976]
    - [507.614, 218.241ns, 6.64177us, 0.758823, 82.4057us, 1.08314ms, 5.76647ns, 0.563708, 0.433026, 1.02829, 0.573272, 0.138211, 0.630976, 4.67904ns, 1.21162, 52.1134ns, 194.852ns, 0.792422]
    - [130.582, 299.678ns, 19.5845us, 1.42896, 35.7893us, 570.801us, 6.85391ns, 0.179258, 0.703749, 1.19733, 1.09355, 0.172217, 0.940253, 7.18704ns, 1.23558, 55.5328ns, 207.517ns, 0.0589688]
    - [145.637, 410.256ns, 4.81305us, 1.393, 79.1557us, 4.61982ms, 4.80648ns, 0.250743, 0.655485, 1.37576, 0.664232, 0.116362, 0.824063, 6.8813ns, 1.73663, 37.6989ns, 181.13ns, 1.19278]
    - [93.3811, 283.589ns, 7.29209us, 1.15086, 289.489us, 1.23237ms, 6.8148ns, 0.469512, 0.521175, 1.14383, 0.566876, 0.154973, 0.759153, 4.89053ns, 1.62178, 43.7159ns, 171.923ns, 0.10351]
    - [288.959, 179.929ns, 10.604us, 1.9454, 53.3019us, 1.20058ms, 4.39031ns, 0.615525, 0.810276, 1.20732, 0.614058, 0.163382, 0.793275, 6.56246ns, 1.96991, 45.0136ns, 195.319ns, 1.77125]
    - [218.196, 319.151ns, 17.0053us, 1.66872, 109.252us, 475.455us, 4.70951ns, 0.203678, 0.648614, 1.34463, 0.811336, 0.157598, 0.723495, 3.86861ns, 1.52514, 36.3051ns, 261.116ns, 0.277358]
    - [222.151, 300.921ns, 22.4112us, 0.593446, 85.594us, 654.561us, 4.51051ns, 0.517895, 0.315874, 1.461, 0.649987, 0.0739642, 0.739761, 3.06281ns, 1.28221, 31.15ns, 290.483ns, 0.677399]
    - [306.4, 176.686ns, 5.22938us, 2.71328, 52.2482us, 141.021us, 4.9497ns, 0.323752, 0.307079, 1.02579, 0.58653, 0.0737693, 0.617243, 7.42703ns, 1.25753, 40.8247ns, 266.738ns, 0.199377]
    - [174.388, 149.235ns, 4.99847us, 1.48621, 31.4278us, 1.22875ms, 6.1074ns, 0.402514, 0.337654, 1.95894, 0.544318, 0.152145, 0.817822, 4.44746ns, 1.23467, 36.1993ns, 242.929ns, 0.562368]
    - [456.297, 177.794ns, 5.79913us, 1.49059, 200.817us, 474.757us, 5.68474ns, 0.190836, 0.376835, 1.10506, 0.73362, 0.0856874, 0.76669, 4.46338ns, 1.77103, 30.3261ns, 301.69ns, 0.161529]
    - [274.072, 240.281ns, 5.53992us, 2.26458, 56.661us, 110.378us, 5.73821ns, 0.528964, 0.352993, 1.36093, 0.531136, 0.199274, 0.837402, 4.10256ns, 1.2411, 32.1682ns, 141.758ns, 0.109944]
    - [143.319, 229.066ns, 13.7165us, 0.546555, 189.671us, 435.402us, 6.14598ns, 0.195953, 0.665918, 1.2665, 0.5405, 0.124417, 0.816366, 4.4266ns, 1.34043, 39.737ns, 161.487ns, 0.0792024]
    - [68.1581, 316.111ns, 9.49723us, 0.50352, 100.342us, 1.59279ms, 4.08454ns, 0.191214, 0.518454, 1.01127, 0.930399, 0.137555, 0.633819, 5.29094ns, 1.65912, 39.2768ns, 310.667ns, 1.80142]
    - [168.049, 339.462ns, 22.6502us, 1.22659, 180.528us, 1.18032ms, 6.97854ns, 0.479819, 0.34978, 1.58411, 1.10477, 0.129813, 0.949102, 8.05615ns, 1.24571, 43.5257ns, 283.206ns, 0.197023]
    - [360.262, 141.256ns, 20.3631us, 1.37198, 223.883us, 291.202us, 4.14736ns, 0.256638, 0.803099, 1.45933, 0.792816, 0.125248, 0.865515, 4.24459ns, 1.4758, 42.4585ns, 274.794ns, 0.0873779]
    - [430.973, 223.784ns, 22.0641us, 1.47749, 36.2082us, 464.594us, 4.62925ns, 0.446119, 0.519882, 1.71221, 0.880217, 0.0827785, 0.758439, 7.86445ns, 1.99004, 54.5601ns, 377.733ns, 0.144827]
    - [435.271, 186.85ns, 11.0951us, 1.03302, 54.7634us, 2.5939ms, 6.03151ns, 0.168001, 0.587056, 1.05201, 0.974758, 0.0734197, 0.623848, 5.1947ns, 1.87739, 46.7969ns, 226.536ns, 0.395195]
    - [64.2013, 262.78ns, 9.28246us, 2.59314, 176.154us, 2.30828ms, 5.50179ns, 0.296293, 0.761602, 1.27011, 0.540057, 0.108987, 0.73961, 8.21708ns, 1.24811, 32.8936ns, 180.89ns, 0.0611348]
    - [149.433, 154.278ns, 22.8094us, 0.920147, 62.788us, 606.497us, 5.37045ns, 0.452826, 0.673142, 1.81892, 1.04938, 0.106538, 0.736261, 3.34077ns, 1.31092, 31.8407ns, 234.205ns, 0.536263]
    - [188.198, 366.645ns, 8.17875us, 2.15462, 64.0528us, 1.04422ms, 6.11964ns, 0.513404, 0.335409, 1.50114, 0.70311, 0.159453, 0.745753, 4.19561ns, 1.20019, 43.5618ns, 174.515ns, 0.490206]
    - [265.873, 255.491ns, 7.61501us, 2.09233, 131.141us, 1.49898ms, 5.71058ns, 0.210143, 0.790625, 1.98762, 0.714011, 0.109504, 0.636465, 5.82121ns, 1.40236, 49.1815ns, 236.557ns, 1.22313]
    - [347.751, 330.743ns, 19.9725us, 0.83557, 298.631us, 2.21758ms, 5.49243ns, 0.17441, 0.420249, 1.62102, 0.718346, 0.170595, 0.912942, 6.62085ns, 1.51368, 30.3591ns, 161.358ns, 0.967968]
    - [208.893, 297.654ns, 21.4122us, 0.72649, 40.0593us, 2.28957ms, 4.18515ns, 0.585925, 0.313614, 1.82399, 0.642752, 0.0775224, 0.923416, 8.03609ns, 1.29738, 33.6137ns, 141.919ns, 0.020959]
    - [280.126, 199.112ns, 9.60716us, 2.08622, 34.0309us, 1.08202ms, 4.37868ns, 0.165719, 0.921668, 1.00585, 0.70837, 0.170376, 0.894159, 7.51816ns, 1.32309, 58.3312ns, 195.846ns, 0.022749]
    - [182.173, 180.902ns, 26.9268us, 0.835646, 59.7157us, 378.693us, 6.95381ns, 0.268452, 0.769353, 1.39098, 0.936971, 0.0724513, 0.835413, 6.1595ns, 1.43707, 57.0734ns, 331.963ns, 1.29654]
    - [92.8888, 225.885ns, 10.2621us, 1.50031, 40.8196us, 425.347us, 4.08313ns, 0.271618, 0.920818, 1.92374, 0.691775, 0.165524, 0.9453, 4.21391ns, 1.72868, 42.2131ns, 203.235ns, 0.0228007]
    - [81.9109, 281.044ns, 23.0227us, 1.838, 40.5821us, 1.61528ms, 6.14626ns, 0.220094, 0.670741, 1.65757, 1.16202, 0.0804733, 0.610169, 4.94802ns, 1.57224, 41.8331ns, 185.346ns, 0.563666]
    - [258.504, 238.643ns, 16.2579us, 1.73209, 61.0946us, 179.816us, 5.76587ns, 0.289252, 0.381481, 1.36324, 0.568673, 0.136867, 0.822403, 3.78653ns, 1.82449, 52.233ns, 160.785ns, 0.311669]
    - [79.2667, 380.248ns, 25.1229us, 0.692987, 265.372us, 3.92224ms, 4.47613ns, 0.202187, 0.619061, 1.48354, 0.775297, 0.114989, 0.606055, 5.94434ns, 1.69696, 35.2934ns, 205.44ns, 0.113061]
    - [73.281, 162.673ns, 5.59721us, 2.73621, 92.6479us, 651.118us, 5.85421ns, 0.539767, 0.903188, 1.18094, 1.09783, 0.163505, 0.803461, 6.49575ns, 1.97991, 55.2838ns, 154.291ns, 1.94202]
    - [214.923, 269.303ns, 7.84215us, 2.32842, 73.9533us, 152.72us, 6.94307ns, 0.472743, 0.449552, 1.26693, 0.538948, 0.146327, 0.855376, 3.4646ns, 1.64817, 47.6712ns, 180.446ns, 0.0838326]
    - [84.8452, 377.209ns, 4.60934us, 0.453573, 90.8299us, 4.24786ms, 6.36286ns, 0.45601, 0.406892, 1.3703, 0.774551, 0.0986146, 0.625315, 8.17255ns, 1.58751, 38.668ns, 287.635ns, 0.0814474]
    - [203.427, 232.757ns, 5.91696us, 0.604663, 273.542us, 234.18us, 5.74827ns, 0.155351, 0.452317, 1.42726, 1.15753, 0.102267, 0.917095, 3.92843ns, 1.28062, 30.2056ns, 216.81ns, 0.459809]
    - [422.131, 472.782ns, 6.53393us, 1.5961, 103.676us, 3.27141ms, 4.87111ns, 0.208619, 0.322322, 1.24737, 0.553799, 0.14112, 0.930167, 6.12502ns, 1.91916, 43.6683ns, 387.421ns, 0.0255912]
    - [438.117, 213.792ns, 5.01779us, 1.08242, 85.819us, 284.489us, 4.08425ns, 0.380562, 0.608113, 1.17193, 0.523222, 0.116673, 0.651159, 3.82317ns, 1.85624, 33.0134ns, 160.379ns, 0.0955209]
    - [240.477, 157.736ns, 18.931us, 0.504358, 42.4001us, 100.478us, 5.25084ns, 0.548441, 0.458508, 1.19588, 0.59191, 0.172487, 0.684037, 5.7062ns, 1.20627, 47.5137ns, 316.806ns, 0.0638843]
    - [72.0641, 190.342ns, 7.80671us, 0.925671, 97.738us, 261.309us, 4.75258ns, 0.310089, 0.30684, 1.96471, 0.577217, 0.192667, 0.685758, 3.00673ns, 1.67201, 49.3795ns, 292.401ns, 0.286691]
    - [82.5343, 202.123ns, 5.76692us, 1.22597, 256.052us, 1.08691ms, 4.85581ns, 0.304573, 0.484103, 1.79299, 0.697183, 0.130988, 0.766166, 5.14048ns, 1.56064, 53.8686ns, 249.972ns, 0.0393515]
  parameters:
    files: [16380, 16380]
    exports: [1, 1]
    read_size: [1MiB, 1MiB]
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
    page_size: [32KiB, 32KiB]
    page_batch: [7, 7]
    rcu_batch: [32, 32]
    sunrpc_is_module: [1, 1]
    stale_atime: [0.1, 0.1]
    rdma: [1, 1]
    delegated: [0.5, 0.5]
  covers: {cpus: [72, 72], threads: [64, 64], calls_in_flight: [64, 64], throughput: [40873, 40873]}
  cautions: ["The fit saw no function's share of a profile, so contention that the model does not declare is taken for private work, and is not in the interval."]
  untouched: [page_high, call_work, update_ratio, direct_read_work, storage_time, machine.atomic, machine.keep, machine.reader_interval, machine.writer_interval, machine.near_interval, machine.jitter, machine.parallel_stores, machine.retry, machine.cas_transfers, machine.levels.package.handoff, machine.levels.system.handoff, extra_misses]
