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
  model: afddf25eee391018
  machine: grace
  work_rate: 5.78264GHz
  reference_rate: 5.78264GHz
  unknowns: [page_high, page_work, call_work, update_ratio, direct_read_work, storage_time, machine.atomic, machine.keep, machine.reader_interval, machine.writer_interval, machine.near_interval, machine.jitter, machine.parallel_stores, machine.retry, machine.cas_transfers, machine.levels.package.handoff, machine.levels.system.handoff, extra_misses]
  members:
    - [448.986, 187.387ns, 29.6192us, 1.30484, 105.111us, 200.996us, 4.68788ns, 0.275946, 0.693596, 1.2172, 0.89895, 0.178352, 0.713024, 3.74283ns, 1.2706, 47.2171ns, 256.213ns, 0.168403]
    - [351.504, 226.788ns, 23.1975us, 2.84222, 78.3061us, 143.04us, 5.24355ns, 0.292733, 0.303036, 1.06662, 1.02038, 0.0730033, 0.677378, 8.93511ns, 1.21205, 30.4829ns, 196.801ns, 0.0317195]
    - [81.2881, 259.598ns, 9.68415us, 1.16718, 35.5665us, 2.09992ms, 6.83055ns, 0.19057, 0.591675, 1.0642, 0.552924, 0.130853, 0.747286, 3.5385ns, 1.43138, 53.2939ns, 194.503ns, 0.696217]
    - [109.506, 216.196ns, 22.4883us, 2.1934, 135.699us, 102.787us, 6.49353ns, 0.198752, 0.453122, 1.95572, 0.834586, 0.168616, 0.700043, 3.28349ns, 1.21803, 39.784ns, 178.152ns, 1.88159]
    - [350.012, 249.657ns, 24.2014us, 1.50901, 33.9662us, 161.176us, 4.44753ns, 0.374886, 0.981386, 1.2372, 0.7122, 0.168287, 0.903028, 8.89611ns, 1.64833, 40.2198ns, 149.291ns, 0.0950033]
    - [331.739, 322.981ns, 19.0845us, 0.801064, 202.727us, 653.205us, 4.3405ns, 0.463064, 0.8876, 1.07324, 0.840279, 0.0846678, 0.688657, 4.83697ns, 1.26729, 38.3897ns, 142.332ns, 1.58257]
    - [445.825, 346.042ns, 6.52149us, 2.13532, 178.498us, 1.3288ms, 5.27527ns, 0.335199, 0.621399, 1.77136, 1.07338, 0.127829, 0.820213, 3.35991ns, 1.79863, 47.3239ns, 186.66ns, 0.531386]
    - [306.818, 208.793ns, 7.70766us, 0.795444, 137.986us, 315.52us, 6.59741ns, 0.608818, 0.989508, 1.16573, 1.04125, 0.0828293, 0.935122, 7.42771ns, 1.54362, 52.1755ns, 357.32ns, 0.304232]
    - [421.364, 226.774ns, 15.0327us, 0.517403, 53.0864us, 3.93674ms, 4.0427ns, 0.422595, 0.336455, 1.1596, 0.602989, 0.0742558, 0.732097, 6.54704ns, 1.5333, 46.0207ns, 347.122ns, 0.0417769]
    - [475.603, 309.117ns, 10.2064us, 1.79034, 126.888us, 297.811us, 4.28457ns, 0.17896, 0.422197, 1.79333, 1.13332, 0.131917, 0.646244, 3.25821ns, 1.32932, 40.9743ns, 186.544ns, 0.0284621]
    - [237.818, 161.78ns, 16.8052us, 1.24106, 139.381us, 365.864us, 6.97193ns, 0.290664, 0.604715, 1.82272, 0.618605, 0.140051, 0.803364, 5.56506ns, 1.59169, 50.3819ns, 387.359ns, 0.0422324]
    - [72.5569, 262.088ns, 13.5665us, 1.08381, 36.8531us, 2.24401ms, 5.2141ns, 0.518178, 0.727204, 1.28197, 0.691821, 0.138078, 0.773717, 3.19946ns, 1.88919, 30.1205ns, 344.365ns, 0.715834]
    - [124.671, 168.23ns, 14.583us, 1.86498, 258.907us, 237.645us, 5.33076ns, 0.243245, 0.592408, 1.87138, 0.994207, 0.154819, 0.644584, 6.24015ns, 1.46141, 48.0408ns, 246.91ns, 0.207724]
    - [294.414, 224.009ns, 10.2924us, 2.18414, 84.0798us, 2.59619ms, 6.76408ns, 0.273561, 0.431027, 1.23332, 0.8612, 0.183772, 0.920535, 4.60131ns, 1.51475, 47.2128ns, 202.137ns, 1.48827]
    - [97.5462, 234.665ns, 16.9219us, 1.41006, 39.9484us, 105.255us, 4.45099ns, 0.173669, 0.322752, 1.51751, 0.64044, 0.0798229, 0.92892, 6.45554ns, 1.27393, 32.4613ns, 263.728ns, 0.873227]
    - [388.148, 241.21ns, 21.9533us, 2.67116, 89.3762us, 113.29us, 5.69961ns, 0.177282, 0.667426, 1.96186, 0.802558, 0.142453, 0.685141, 4.17161ns, 1.21544, 58.2719ns, 159.181ns, 0.0315225]
    - [287.746, 335.966ns, 5.8204us, 0.557038, 52.9982us, 1.65694ms, 4.78688ns, 0.456628, 0.594867, 1.0535, 1.24584, 0.144974, 0.700469, 4.63621ns, 1.5559, 37.1889ns, 145.562ns, 0.404473]
    - [157.644, 301.694ns, 15.9916us, 1.21335, 166.065us, 1.52906ms, 5.42191ns, 0.171887, 0.376361, 1.45774, 0.72064, 0.133577, 0.792311, 5.00163ns, 1.87806, 46.3149ns, 393.347ns, 1.31024]
    - [434.015, 322.244ns, 13.8888us, 1.15444, 189.297us, 4.9161ms, 6.68116ns, 0.434378, 0.464291, 1.28716, 0.658941, 0.0971415, 0.683788, 7.45737ns, 1.92575, 47.9098ns, 220.124ns, 0.030362]
    - [152.967, 213.576ns, 18.9423us, 0.765508, 129.48us, 151.375us, 4.73226ns, 0.568723, 0.702258, 1.36982, 0.586027, 0.129324, 0.887041, 4.01174ns, 1.45349, 42.4165ns, 149.881ns, 0.35781]
    - [73.3943, 239.645ns, 30.601us, 0.723109, 63.8648us, 237.341us, 4.21205ns, 0.40548, 0.648703, 1.45068, 0.724149, 0.13884, 0.661311, 8.69176ns, 1.85314, 36.551ns, 232.024ns, 0.172342]
    - [313.014, 356.519ns, 29.0886us, 1.2365, 278.459us, 2.274ms, 6.69976ns, 0.542051, 0.782482, 1.10823, 0.705232, 0.0961808, 0.628511, 3.89043ns, 1.86209, 44.985ns, 174.987ns, 0.105081]
    - [67.9731, 177.488ns, 17.1239us, 2.88228, 169.023us, 579.381us, 4.3989ns, 0.218187, 0.906644, 1.66664, 0.608808, 0.13478, 0.813442, 6.56313ns, 1.22539, 37.5989ns, 240.735ns, 0.22419]
    - [224.361, 139.298ns, 5.76418us, 1.11966, 138.045us, 136.444us, 6.44266ns, 0.521034, 0.369226, 1.73607, 0.521971, 0.197199, 0.678618, 4.92861ns, 1.94453, 55.6563ns, 320.163ns, 0.945234]
    - [323.734, 257.258ns, 29.3419us, 2.16593, 238.562us, 272.535us, 4.51829ns, 0.492785, 0.502986, 1.3189, 0.606529, 0.181185, 0.762505, 6.99421ns, 1.89176, 43.9331ns, 395.115ns, 1.54404]
    - [417.632, 236.1ns, 8.11213us, 0.626579, 84.8698us, 989.476us, 4.72999ns, 0.217506, 0.665151, 1.79156, 0.590497, 0.122641, 0.817005, 7.00576ns, 1.45579, 49.732ns, 278.743ns, 1.07796]
    - [197.294, 144.789ns, 15.6244us, 2.029, 286.599us, 572.162us, 4.75608ns, 0.597106, 0.414471, 1.88558, 0.748653, 0.070595, 0.677201, 7.43491ns, 1.56779, 40.1971ns, 291.332ns, 1.12474]
    - [376.615, 219.968ns, 17.8969us, 1.48878, 246.1us, 699.332us, 4.46871ns, 0.332083, 0.580373, 1.11309, 0.60569, 0.0880916, 0.684001, 3.3557ns, 1.45938, 35.3489ns, 336.504ns, 0.378681]
    - [123.334, 390.013ns, 15.8425us, 1.66573, 53.898us, 4.57546ms, 4.69155ns, 0.4477, 0.38051, 1.47109, 0.531702, 0.0786626, 0.640211, 8.61047ns, 1.53794, 38.5726ns, 273.824ns, 0.0405487]
    - [251.818, 174.657ns, 6.74581us, 1.82799, 61.649us, 501.819us, 6.20293ns, 0.447441, 0.578802, 1.48738, 1.00812, 0.0999329, 0.910908, 4.31661ns, 1.60085, 38.7177ns, 164.484ns, 0.0485874]
    - [81.3593, 277.068ns, 10.1969us, 1.6288, 42.1364us, 3.24612ms, 5.08922ns, 0.318595, 0.440439, 1.99192, 0.571536, 0.114857, 0.866541, 6.38609ns, 1.73029, 53.1257ns, 144.813ns, 0.120295]
    - [122.636, 229.099ns, 13.271us, 0.795146, 31.5957us, 4.91612ms, 6.33634ns, 0.618345, 0.458608, 1.16841, 0.62178, 0.113067, 0.774891, 3.55769ns, 1.24031, 54.1783ns, 193.52ns, 0.0366169]
    - [119.318, 233.235ns, 21.6564us, 1.66093, 81.3412us, 233.886us, 4.90711ns, 0.453286, 0.603645, 1.41502, 0.725123, 0.0738409, 0.898121, 5.87564ns, 1.43455, 34.1086ns, 147.658ns, 0.0343941]
    - [94.3663, 431.574ns, 23.3876us, 2.43611, 52.3987us, 2.80259ms, 4.22903ns, 0.348214, 0.649194, 1.63152, 0.926319, 0.171528, 0.640522, 8.40803ns, 1.46052, 34.0139ns, 250.497ns, 1.72251]
    - [105.697, 227.72ns, 9.02669us, 0.955972, 165.602us, 124.606us, 4.54406ns, 0.312698, 0.609575, 1.34503, 1.13135, 0.0845047, 0.707562, 8.90048ns, 1.87317, 57.3691ns, 368.435ns, 1.40593]
    - [190.973, 327.063ns, 10.0219us, 1.38818, 72.7725us, 2.17933ms, 5.61863ns, 0.192706, 0.503106, 1.45302, 0.728385, 0.123463, 0.871611, 5.4521ns, 1.3302, 51.5649ns, 234.113ns, 0.044181]
    - [185.917, 297.87ns, 6.71229us, 1.64248, 50.2172us, 2.03256ms, 4.47591ns, 0.366349, 0.513679, 1.95583, 0.881958, 0.177293, 0.842645, 7.88771ns, 1.9875, 41.6591ns, 197.15ns, 0.122469]
    - [463.743, 226.963ns, 6.79496us, 2.80952, 33.9257us, 1.26079ms, 6.81181ns, 0.154703, 0.983585, 1.24533, 0.858476, 0.181838, 0.70514, 8.70184ns, 1.28099, 53.6265ns, 241.266ns, 1.83628]
    - [458.583, 499.942ns, 8.93526us, 2.86255, 265.554us, 2.65535ms, 6.31763ns, 0.608044, 0.514515, 1.29237, 0.636731, 0.117249, 0.712339, 3.69431ns, 1.47566, 31.766ns, 329.749ns, 0.331636]
    - [468.162, 265.209ns, 11.0772us, 0.832163, 266.95us, 134.62us, 4.59247ns, 0.346483, 0.413223, 1.19815, 0.622565, 0.165752, 0.837972, 3.57893ns, 1.52167, 44.5279ns, 318.29ns, 0.187124]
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
  covers: {cpus: [72, 72], threads: [64, 64], calls_in_flight: [64, 64], throughput: [34095, 34095]}
  cautions: ["The fit saw no function's share of a profile, so contention that the model does not declare is taken for private work, and is not in the interval."]
  untouched: [page_high, call_work, update_ratio, direct_read_work, storage_time, machine.atomic, machine.keep, machine.reader_interval, machine.writer_interval, machine.near_interval, machine.jitter, machine.parallel_stores, machine.retry, machine.cas_transfers, machine.levels.package.handoff, machine.levels.system.handoff, extra_misses]
