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
  version: 1.0.0
  model: f0a05cbd337841a7
  machine: grace
  work_rate: 5.78264GHz
  paced: true
  unknowns: [call_work, update_ratio, page_high, page_work, direct_read_work, storage_time, machine.atomic, machine.keep, machine.reader_interval, machine.writer_interval, machine.near_interval, machine.jitter, machine.parallel_stores, machine.retry, machine.cas_transfers, machine.levels.package.handoff, machine.levels.system.handoff, extra_misses]
  members:
    - [6.56805us, 1.20512, 113.16, 194.172ns, 200.734us, 384.429us, 4.49837ns, 0.471879, 0.792991, 1.35452, 0.683997, 0.0902666, 0.843675, 5.43493ns, 1.43684, 49.3728ns, 376.712ns, 1.48548]
    - [3.74471us, 0.907348, 91.8614, 257.546ns, 238.814us, 3.95478ms, 4.57234ns, 0.328293, 0.771026, 1.05287, 1.01255, 0.134487, 0.802038, 5.9111ns, 1.62525, 40.7283ns, 318.734ns, 1.62497]
    - [9.76534us, 1.46022, 89.6283, 207.068ns, 136.432us, 370.712us, 6.37494ns, 0.412636, 0.507668, 1.48036, 0.543755, 0.0953184, 0.761226, 4.68152ns, 1.43245, 52.1134ns, 171.993ns, 0.0762596]
    - [8.15578us, 0.654877, 166.096, 331.619ns, 88.4258us, 1.45529ms, 4.96032ns, 0.369584, 0.51023, 1.95205, 0.828733, 0.084997, 0.769209, 4.56745ns, 1.58408, 54.8781ns, 274.607ns, 0.913777]
    - [11.517us, 0.568299, 128.993, 324.785ns, 147.427us, 4.32231ms, 5.37467ns, 0.250743, 0.512347, 1.15024, 0.842365, 0.101536, 0.604424, 4.4166ns, 1.21906, 31.7806ns, 289.27ns, 1.61242]
    - [3.53209us, 0.504574, 149.272, 235.702ns, 247.955us, 740.52us, 4.22009ns, 0.535735, 0.870358, 1.9851, 1.24509, 0.171311, 0.791053, 8.32197ns, 1.34833, 32.9107ns, 358.836ns, 0.0346395]
    - [5.33562us, 1.21557, 205.408, 184.184ns, 149.99us, 1.33241ms, 4.41651ns, 0.210121, 0.725856, 1.50798, 0.641777, 0.0990857, 0.703347, 7.91702ns, 1.67927, 55.411ns, 264.735ns, 0.136227]
    - [4.52419us, 2.19444, 213.26, 304.522ns, 203.991us, 721.597us, 5.25622ns, 0.282516, 0.610834, 1.73769, 1.18747, 0.19898, 0.903971, 6.47684ns, 1.76227, 37.3384ns, 221.631ns, 0.162719]
    - [3.74069us, 1.58316, 75.1567, 161.473ns, 150.676us, 172.063us, 4.38836ns, 0.416043, 0.762324, 1.16333, 0.903213, 0.179371, 0.83063, 3.4539ns, 1.72962, 37.3087ns, 191.21ns, 0.122319]
    - [5.03293us, 1.87499, 368.439, 163.419ns, 108.158us, 118.548us, 4.45651ns, 0.159782, 0.321012, 1.16397, 0.62572, 0.185818, 0.695524, 7.41191ns, 1.94667, 43.7235ns, 261.036ns, 0.0799906]
    - [4.26749us, 1.90685, 477.576, 189.071ns, 107.335us, 273.808us, 4.0472ns, 0.160522, 0.493863, 1.8188, 1.14784, 0.0712451, 0.807507, 5.68904ns, 1.51455, 30.4095ns, 171.256ns, 0.233364]
    - [4.71969us, 0.939493, 351.272, 448.658ns, 212.374us, 2.15547ms, 6.03722ns, 0.260909, 0.392544, 1.13936, 0.753797, 0.106632, 0.821797, 3.25471ns, 1.62704, 32.7642ns, 266.57ns, 0.0291733]
    - [6.33634us, 0.610573, 77.0779, 215.089ns, 112.975us, 229.837us, 5.60474ns, 0.528964, 0.303276, 1.71408, 0.788818, 0.0787118, 0.746615, 4.44979ns, 1.24414, 40.4431ns, 351.105ns, 0.145357]
    - [4.57973us, 0.944183, 128.859, 248.102ns, 48.4676us, 638.017us, 4.0492ns, 0.327528, 0.569941, 1.70846, 0.528963, 0.0778316, 0.660361, 4.13024ns, 1.6696, 59.6796ns, 330.257ns, 0.037494]
    - [12.006us, 1.36896, 95.3306, 142.249ns, 252.711us, 111.979us, 5.04074ns, 0.159641, 0.350699, 1.52582, 0.712932, 0.107823, 0.650543, 7.04938ns, 1.95564, 44.0475ns, 153.937ns, 1.28199]
    - [5.75097us, 2.85199, 468.624, 367.209ns, 108.29us, 1.77267ms, 6.39398ns, 0.244299, 0.490225, 1.86772, 0.88475, 0.072855, 0.936362, 7.91003ns, 1.35959, 44.6437ns, 295.539ns, 0.221575]
    - [11.6025us, 2.55305, 200.527, 307.552ns, 89.2938us, 2.15474ms, 4.0955ns, 0.15568, 0.461502, 1.2586, 0.833993, 0.149735, 0.808942, 5.84883ns, 1.44712, 33.683ns, 251.077ns, 0.374384]
    - [5.06847us, 1.58391, 219.76, 247.606ns, 66.647us, 362.185us, 4.86436ns, 0.35687, 0.452867, 1.97848, 1.19338, 0.15859, 0.624655, 8.47779ns, 1.74999, 37.3896ns, 216.393ns, 0.169143]
    - [10.2189us, 1.97997, 114.084, 415.918ns, 73.975us, 1.79962ms, 6.75866ns, 0.503928, 0.968133, 1.41115, 0.780751, 0.0951874, 0.665671, 5.34084ns, 1.29673, 30.37ns, 164.01ns, 1.64434]
    - [12.4649us, 1.00619, 69.337, 374.573ns, 78.7766us, 2.96023ms, 5.18177ns, 0.454226, 0.512071, 1.56824, 1.09867, 0.145501, 0.615666, 8.11679ns, 1.77435, 50.5078ns, 244.089ns, 0.202579]
    - [9.27335us, 1.50863, 229.012, 341.316ns, 112.625us, 2.78706ms, 5.04066ns, 0.547074, 0.429571, 1.30432, 1.01773, 0.1648, 0.90995, 7.41094ns, 1.92901, 58.7125ns, 338.064ns, 0.0966389]
    - [7.4824us, 1.90548, 105.277, 248.405ns, 33.3997us, 155.726us, 5.54946ns, 0.359483, 0.465653, 1.45506, 0.679269, 0.0771866, 0.848175, 7.12001ns, 1.40611, 41.2886ns, 144.272ns, 0.0815514]
    - [4.04614us, 1.02474, 157.547, 323.271ns, 156.133us, 694.614us, 6.88509ns, 0.545586, 0.551594, 1.92395, 1.07287, 0.146811, 0.773056, 6.471ns, 1.73821, 33.4868ns, 333.178ns, 0.359116]
    - [7.82309us, 1.43845, 226.14, 204.05ns, 77.9687us, 279.561us, 5.29612ns, 0.384325, 0.512544, 1.37979, 0.583342, 0.0894039, 0.610567, 3.76595ns, 1.37809, 48.4159ns, 399.276ns, 0.033369]
    - [6.81852us, 0.78402, 138.46, 235.535ns, 162.067us, 360.53us, 4.52471ns, 0.309063, 0.498985, 1.91659, 0.534486, 0.11393, 0.888641, 6.80504ns, 1.2384, 32.9632ns, 147.345ns, 0.0344022]
    - [7.79877us, 0.942674, 108.707, 168.578ns, 53.9605us, 575.643us, 4.67754ns, 0.256838, 0.644197, 1.45205, 0.739929, 0.116225, 0.91383, 4.12352ns, 1.26914, 56.6948ns, 208.152ns, 0.832841]
    - [6.37907us, 0.818144, 75.1314, 163.811ns, 120.815us, 107.381us, 4.36522ns, 0.355266, 0.397274, 1.6528, 0.597242, 0.181156, 0.653676, 3.44488ns, 1.60159, 46.0364ns, 162.796ns, 0.301233]
    - [4.35341us, 2.9053, 286.527, 335.437ns, 35.9844us, 3.36702ms, 4.18661ns, 0.155336, 0.495005, 1.30088, 0.672723, 0.11433, 0.847178, 4.30377ns, 1.31748, 36.8127ns, 363.888ns, 0.0299776]
    - [11.5041us, 0.553387, 493.236, 198.629ns, 83.8399us, 305.383us, 5.6266ns, 0.523654, 0.969814, 1.38147, 0.669341, 0.139282, 0.916926, 5.07848ns, 1.56145, 42.962ns, 342.773ns, 0.796387]
    - [9.50077us, 2.16648, 431.102, 340.949ns, 43.2288us, 1.6051ms, 6.56336ns, 0.196668, 0.946194, 1.58907, 0.594312, 0.0956163, 0.639271, 5.27554ns, 1.32782, 43.6695ns, 346.958ns, 0.889687]
    - [3.70904us, 0.973597, 100.261, 157.274ns, 104.649us, 304.415us, 6.11152ns, 0.493292, 0.765594, 1.51163, 1.21648, 0.19674, 0.678328, 7.49359ns, 1.93491, 56.8055ns, 154.291ns, 0.864613]
    - [5.99508us, 0.87129, 90.9525, 206.42ns, 41.6722us, 926.985us, 4.02488ns, 0.150514, 0.943735, 1.83996, 1.12872, 0.122412, 0.741495, 3.42791ns, 1.29668, 48.2511ns, 188.553ns, 0.330645]
    - [11.585us, 2.94406, 124.812, 414.155ns, 56.7525us, 3.48197ms, 5.24546ns, 0.257371, 0.938575, 1.73516, 1.11993, 0.0943679, 0.671314, 6.8043ns, 1.52971, 58.0875ns, 389.545ns, 0.107183]
    - [3.85776us, 1.16221, 89.1944, 167.938ns, 258.016us, 114.611us, 6.45285ns, 0.256845, 0.717381, 1.38281, 0.968859, 0.142671, 0.689838, 6.70206ns, 1.46146, 57.0239ns, 287.433ns, 0.115889]
    - [5.95769us, 1.01501, 77.1624, 160.419ns, 267.397us, 129.355us, 6.26211ns, 0.289681, 0.471751, 1.79215, 0.935097, 0.103167, 0.868587, 4.08743ns, 1.30473, 30.2056ns, 192.259ns, 0.0369926]
    - [11.1868us, 1.13025, 281.682, 445.968ns, 66.7604us, 3.48409ms, 6.67903ns, 0.606624, 0.477795, 1.66221, 0.947492, 0.138158, 0.794607, 4.10394ns, 1.72439, 54.2515ns, 146.104ns, 0.267903]
    - [3.55768us, 0.928607, 318.967, 236.117ns, 60.8119us, 350.773us, 4.35506ns, 0.173505, 0.306556, 1.56072, 0.555139, 0.142292, 0.653177, 3.54851ns, 1.97021, 38.6791ns, 143.812ns, 0.954207]
    - [5.70044us, 2.2127, 327.737, 338.721ns, 30.4378us, 2.22886ms, 4.71325ns, 0.517282, 0.448631, 1.70593, 0.514083, 0.185764, 0.889455, 3.57687ns, 1.20241, 45.3337ns, 238.579ns, 0.246837]
    - [3.72961us, 0.603944, 66.1487, 296.565ns, 185.84us, 2.98141ms, 4.29966ns, 0.156509, 0.305359, 1.89838, 0.786418, 0.137996, 0.773805, 5.43727ns, 1.70905, 40.2151ns, 184.847ns, 0.318935]
    - [5.15045us, 0.508392, 498.474, 210.945ns, 298.002us, 666.14us, 6.23954ns, 0.221025, 0.586184, 1.12399, 0.843403, 0.152454, 0.710699, 8.04041ns, 1.60021, 32.9656ns, 277.107ns, 0.0238651]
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
  covers: {cpus: [72, 72], threads: [64, 64], calls_in_flight: [64, 64], throughput: [36370, 36370]}
  untouched: [call_work, update_ratio, page_high, direct_read_work, storage_time, machine.atomic, machine.keep, machine.reader_interval, machine.writer_interval, machine.near_interval, machine.jitter, machine.parallel_stores, machine.retry, machine.cas_transfers, machine.levels.package.handoff, machine.levels.system.handoff, extra_misses]
