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
  model: 78cf0d9b4390bb4c
  machine: grace
  work_rate: 5.78264GHz
  reference_rate: 5.78264GHz
  unknowns: [page_high, page_work, call_work, update_ratio, direct_read_work, storage_time, machine.atomic, machine.keep, machine.reader_interval, machine.writer_interval, machine.near_interval, machine.jitter, machine.parallel_stores, machine.retry, machine.cas_transfers, machine.levels.package.handoff, machine.levels.system.handoff, extra_misses]
  members:
    - [160.592, 376.298ns, 26.2349us, 1.02934, 153.889us, 2.57175ms, 4.04627ns, 0.292421, 0.661713, 1.3272, 0.835215, 0.187947, 0.855822, 8.65475ns, 1.83451, 36.0231ns, 211.615ns, 0.181477]
    - [165.769, 311.822ns, 24.7465us, 0.868948, 220.465us, 3.62077ms, 5.37863ns, 0.229214, 0.781914, 1.22163, 0.682119, 0.196288, 0.72342, 5.08639ns, 1.96721, 44.8419ns, 211.881ns, 0.0262971]
    - [498.457, 235.78ns, 13.8279us, 0.653185, 59.6321us, 356.237us, 5.20784ns, 0.230187, 0.811396, 1.9004, 0.644388, 0.137834, 0.692625, 5.792ns, 1.56218, 52.1134ns, 154.515ns, 0.765787]
    - [258.68, 386.861ns, 25.0233us, 1.01337, 38.081us, 2.30914ms, 5.64622ns, 0.349632, 0.345309, 1.95376, 0.745396, 0.0762052, 0.767532, 3.54887ns, 1.90909, 56.0918ns, 324.516ns, 0.0477829]
    - [271.781, 366.539ns, 6.17271us, 0.940584, 213.753us, 4.07205ms, 4.82203ns, 0.250743, 0.635787, 1.13099, 0.629686, 0.0881773, 0.64028, 3.85607ns, 1.48768, 51.4937ns, 247.829ns, 1.90989]
    - [384.562, 251.665ns, 14.0112us, 1.13163, 92.6391us, 152.803us, 6.73549ns, 0.438876, 0.572024, 1.35935, 0.628023, 0.0905804, 0.737711, 4.6244ns, 1.6742, 45.34ns, 142.185ns, 0.104352]
    - [155.863, 149.694ns, 5.79882us, 0.619613, 81.8871us, 1.56106ms, 4.24708ns, 0.294833, 0.841472, 1.48564, 0.719177, 0.173351, 0.711396, 6.32548ns, 1.87006, 35.8672ns, 297.136ns, 1.93134]
    - [136.001, 286.535ns, 8.81262us, 1.20427, 122.011us, 147.445us, 4.48754ns, 0.191856, 0.608937, 1.4495, 0.599028, 0.191731, 0.907492, 3.39111ns, 1.61516, 54.6441ns, 204.76ns, 0.0606581]
    - [87.4529, 391.149ns, 12.6073us, 0.447466, 239.911us, 3.67384ms, 5.23101ns, 0.3359, 0.931486, 1.09772, 0.763903, 0.127517, 0.840422, 5.80744ns, 1.71107, 52.5023ns, 290.022ns, 0.0839402]
    - [160.162, 166.026ns, 28.3488us, 1.15161, 40.9311us, 119.504us, 4.45951ns, 0.202698, 0.327709, 1.32106, 0.659079, 0.103069, 0.600555, 3.55877ns, 1.88549, 33.4553ns, 256.211ns, 0.0653841]
    - [193.511, 143.935ns, 5.72678us, 1.28376, 92.447us, 3.77218ms, 4.91321ns, 0.612314, 0.314763, 1.91863, 0.642209, 0.139337, 0.873982, 3.94845ns, 1.58124, 33.9371ns, 326.574ns, 0.289847]
    - [84.3101, 272.223ns, 11.5585us, 1.06049, 237.786us, 3.07291ms, 6.57579ns, 0.438722, 0.330659, 1.07707, 1.06565, 0.133835, 0.803174, 3.10923ns, 1.66225, 30.4183ns, 295.461ns, 0.0604287]
    - [180.598, 155.213ns, 10.2546us, 1.98949, 112.516us, 165.627us, 5.38419ns, 0.528964, 0.314004, 1.53953, 1.0326, 0.0800485, 0.813604, 6.36228ns, 1.20406, 43.1063ns, 206.034ns, 0.111225]
    - [143.293, 237.31ns, 13.8436us, 0.410665, 189.671us, 435.402us, 6.23596ns, 0.3362, 0.504225, 1.41733, 0.523142, 0.130165, 0.69389, 4.4266ns, 1.3755, 36.7698ns, 263.957ns, 0.182794]
    - [209.793, 165.668ns, 10.2287us, 1.59516, 198.715us, 201.35us, 5.16734ns, 0.166488, 0.452951, 1.3697, 0.727318, 0.091345, 0.866336, 7.32768ns, 1.83303, 55.2461ns, 226.457ns, 1.22097]
    - [360.708, 143.565ns, 28.2543us, 0.658175, 82.6103us, 140.696us, 6.5123ns, 0.40453, 0.735486, 1.61369, 1.07406, 0.0723115, 0.941042, 7.91694ns, 1.56358, 43.4016ns, 300.359ns, 0.203557]
    - [106.562, 201.107ns, 18.6426us, 1.60733, 255.697us, 602.964us, 4.12921ns, 0.192751, 0.748933, 1.1966, 0.620249, 0.0888689, 0.776692, 5.98118ns, 1.45986, 59.0131ns, 356.616ns, 0.134586]
    - [103.062, 149.304ns, 12.258us, 1.82947, 51.5121us, 316.741us, 6.51835ns, 0.348457, 0.332182, 1.64004, 0.782484, 0.0739467, 0.703063, 5.0917ns, 1.59143, 57.8236ns, 356.739ns, 0.0410287]
    - [81.3148, 258.897ns, 8.01979us, 0.45744, 30.67us, 2.83856ms, 5.48206ns, 0.363616, 0.945797, 1.68851, 1.20742, 0.10967, 0.87798, 4.18489ns, 1.34668, 59.2441ns, 223.045ns, 0.56534]
    - [72.5065, 224.742ns, 5.66135us, 2.38279, 98.5092us, 277.411us, 4.04319ns, 0.187878, 0.710927, 1.18508, 0.875335, 0.094413, 0.602947, 8.05512ns, 1.5168, 31.5243ns, 346.217ns, 0.298533]
    - [96.3216, 280.063ns, 8.38805us, 0.546184, 114.888us, 741.519us, 5.45539ns, 0.414911, 0.359926, 1.42595, 0.983691, 0.0943403, 0.772061, 8.768ns, 1.51868, 33.2858ns, 375.235ns, 0.433743]
    - [335.386, 188.424ns, 6.59971us, 1.4494, 71.6875us, 340.849us, 4.69231ns, 0.370954, 0.701584, 1.44794, 1.00299, 0.0816735, 0.759193, 4.15041ns, 1.20888, 39.1733ns, 151.088ns, 0.414156]
    - [229.338, 303.055ns, 8.32657us, 1.29834, 90.7055us, 415.89us, 5.71058ns, 0.25774, 0.505331, 1.10917, 0.721421, 0.126616, 0.608471, 4.10802ns, 1.21787, 40.9841ns, 302.403ns, 0.80648]
    - [87.9813, 234.024ns, 14.3453us, 0.805836, 38.3729us, 837.715us, 4.19958ns, 0.25705, 0.350131, 1.43506, 0.52766, 0.128737, 0.621132, 7.71275ns, 1.35083, 41.8544ns, 375.436ns, 0.0707477]
    - [173.547, 186.585ns, 7.01098us, 0.632564, 123.124us, 1.39533ms, 4.66658ns, 0.425028, 0.707738, 1.80697, 0.871852, 0.0982809, 0.901321, 5.54106ns, 1.33761, 39.7723ns, 141.433ns, 0.034832]
    - [333.269, 191.806ns, 5.63269us, 2.19703, 37.3966us, 288.805us, 6.62048ns, 0.21264, 0.412385, 1.65519, 0.550808, 0.139111, 0.85847, 8.02137ns, 1.2019, 30.4635ns, 195.846ns, 1.08172]
    - [341.007, 309.519ns, 25.2129us, 1.05303, 97.5741us, 822.88us, 6.92684ns, 0.276556, 0.721446, 1.2368, 0.986613, 0.0832365, 0.731341, 7.66024ns, 1.38601, 51.3655ns, 313.361ns, 0.357924]
    - [93.1515, 297.614ns, 12.253us, 0.417589, 37.5243us, 373.714us, 4.10103ns, 0.364775, 0.640106, 1.14653, 0.703787, 0.158389, 0.909, 5.56857ns, 1.59414, 33.6807ns, 374.763ns, 0.0271263]
    - [75.4153, 287.673ns, 11.1078us, 1.86427, 34.7523us, 514.58us, 5.79882ns, 0.604348, 0.932304, 1.28714, 0.781945, 0.158245, 0.896019, 6.11031ns, 1.26938, 31.1581ns, 245.946ns, 0.174255]
    - [443.486, 322.621ns, 12.2646us, 1.28602, 97.1574us, 3.6521ms, 6.18652ns, 0.158634, 0.561446, 1.62115, 0.755844, 0.126524, 0.629412, 4.88856ns, 1.57176, 57.7022ns, 164.366ns, 0.0316625]
    - [127.281, 189.201ns, 30.8412us, 0.427264, 116.863us, 663.778us, 4.46067ns, 0.558967, 0.829578, 1.27288, 0.516621, 0.152183, 0.601743, 6.52748ns, 1.87657, 38.3065ns, 143.336ns, 0.526094]
    - [110.071, 294.869ns, 5.92306us, 0.401792, 50.5874us, 193.687us, 4.9794ns, 0.580119, 0.940978, 1.01533, 0.955369, 0.0948808, 0.93242, 3.42791ns, 1.37218, 39.6652ns, 180.666ns, 0.334322]
    - [173.44, 279.831ns, 5.76857us, 2.49032, 81.3144us, 119.399us, 4.91471ns, 0.514097, 0.926801, 1.39161, 1.10445, 0.121096, 0.621598, 5.24962ns, 1.24501, 48.8102ns, 234.053ns, 0.251626]
    - [70.9418, 267.489ns, 18.2715us, 1.43359, 32.9018us, 459.837us, 6.17532ns, 0.246384, 0.740966, 1.83212, 0.549978, 0.079609, 0.74925, 6.93603ns, 1.73605, 58.0664ns, 328.405ns, 0.741883]
    - [116.75, 259.6ns, 6.23655us, 1.31895, 273.542us, 282.609us, 5.50508ns, 0.157123, 0.628801, 1.19861, 0.917053, 0.102267, 0.865286, 3.76591ns, 1.51073, 30.2056ns, 184.214ns, 0.0431953]
    - [376.421, 203.115ns, 6.58771us, 2.64451, 158.575us, 490.149us, 6.66359ns, 0.262909, 0.826115, 1.60441, 0.996606, 0.101899, 0.934738, 6.93946ns, 1.77346, 37.9914ns, 308.11ns, 0.270289]
    - [164.949, 283.587ns, 15.6372us, 0.986373, 62.3222us, 3.26005ms, 4.077ns, 0.390896, 0.801911, 1.03776, 0.532139, 0.114634, 0.687964, 3.95006ns, 1.48429, 55.5121ns, 169.316ns, 0.0294651]
    - [81.1635, 244.738ns, 18.3698us, 1.94942, 99.96us, 117.074us, 6.79265ns, 0.342164, 0.437398, 1.49053, 0.515704, 0.18441, 0.652634, 4.23214ns, 1.20022, 37.2892ns, 173.486ns, 1.91585]
    - [72.0641, 309.65ns, 13.0697us, 1.11114, 92.174us, 2.18581ms, 4.1198ns, 0.541668, 0.575159, 1.99474, 0.659663, 0.178928, 0.851408, 3.10163ns, 1.94499, 40.877ns, 292.933ns, 0.700172]
    - [207.579, 231.26ns, 9.34223us, 2.66039, 189.05us, 939.109us, 5.10928ns, 0.3198, 0.701481, 1.29138, 0.563902, 0.162746, 0.921793, 5.27249ns, 1.90974, 43.0647ns, 217.483ns, 0.102374]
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
  covers: {cpus: [72, 72], threads: [64, 64], calls_in_flight: [64, 64], throughput: [39575, 39575]}
  cautions: ["The fit saw no function's share of a profile, so contention that the model does not declare is taken for private work, and is not in the interval."]
  untouched: [page_high, call_work, update_ratio, direct_read_work, storage_time, machine.atomic, machine.keep, machine.reader_interval, machine.writer_interval, machine.near_interval, machine.jitter, machine.parallel_stores, machine.retry, machine.cas_transfers, machine.levels.package.handoff, machine.levels.system.handoff, extra_misses]
