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
  model: f0a05cbd337841a7
  machine: grace
  work_rate: 5.78264GHz
  reference_rate: 5.78264GHz
  unknowns: [call_work, update_ratio, page_high, page_work, direct_read_work, storage_time, machine.atomic, machine.keep, machine.reader_interval, machine.writer_interval, machine.near_interval, machine.jitter, machine.parallel_stores, machine.retry, machine.cas_transfers, machine.levels.package.handoff, machine.levels.system.handoff, extra_misses]
  members:
    - [9.26536us, 1.21477, 85.1362, 275.561ns, 89.6333us, 422.85us, 4.30748ns, 0.271464, 0.588234, 1.44051, 1.19908, 0.075714, 0.796382, 3.30429ns, 1.64772, 49.3728ns, 269.583ns, 0.345485]
    - [4.25709us, 0.658055, 303.571, 371.835ns, 148.058us, 3.79287ms, 6.02891ns, 0.366033, 0.41762, 1.05124, 1.13965, 0.0782504, 0.784593, 5.9266ns, 1.98011, 31.3827ns, 246.371ns, 0.204578]
    - [8.55394us, 1.88287, 84.5156, 263.649ns, 91.9317us, 1.3595ms, 4.81605ns, 0.150695, 0.440541, 1.27788, 0.538473, 0.075205, 0.779624, 4.49998ns, 1.33103, 52.1134ns, 152.77ns, 0.246333]
    - [7.43695us, 1.76654, 138.294, 230.157ns, 50.7539us, 275.532us, 6.199ns, 0.152996, 0.739031, 1.32025, 1.23013, 0.151635, 0.918515, 7.66914ns, 1.81716, 41.2668ns, 279.803ns, 0.441002]
    - [7.58389us, 1.50119, 280.741, 157.407ns, 31.6578us, 272.451us, 4.6497ns, 0.250743, 0.372207, 1.21743, 0.586266, 0.110003, 0.634866, 3.33023ns, 1.64666, 38.8048ns, 226.413ns, 0.101249]
    - [3.87205us, 0.800524, 202.274, 234.175ns, 215.903us, 200.317us, 4.15663ns, 0.542631, 0.666488, 1.17009, 0.80176, 0.184796, 0.87673, 7.52286ns, 1.58078, 44.739ns, 204.098ns, 0.636125]
    - [5.94359us, 1.08302, 164.794, 184.503ns, 185.498us, 2.00894ms, 4.78252ns, 0.259054, 0.700303, 1.42166, 0.629266, 0.151594, 0.863529, 5.08504ns, 1.87444, 52.4651ns, 280.76ns, 1.38182]
    - [6.30841us, 1.16538, 82.2752, 201.524ns, 57.682us, 4.60627ms, 6.68472ns, 0.192091, 0.322322, 1.90911, 0.550535, 0.195405, 0.630179, 5.73577ns, 1.82571, 40.6663ns, 156.964ns, 0.105247]
    - [7.18941us, 1.75454, 400.851, 219.831ns, 88.5056us, 115.339us, 6.22349ns, 0.4521, 0.315874, 1.71195, 0.538112, 0.0999327, 0.798184, 3.05835ns, 1.25396, 41.5562ns, 282.89ns, 0.677399]
    - [12.8263us, 1.46503, 234.163, 190.621ns, 172.353us, 204.782us, 4.07548ns, 0.476223, 0.491258, 1.74311, 0.842255, 0.11142, 0.637658, 3.62266ns, 1.75915, 51.378ns, 183.38ns, 0.22244]
    - [4.41286us, 1.23131, 72.2037, 183.975ns, 54.5455us, 4.06403ms, 6.95606ns, 0.585888, 0.582185, 1.89549, 0.507077, 0.19121, 0.914874, 3.11449ns, 1.30311, 32.5493ns, 307.024ns, 0.0897568]
    - [5.47881us, 1.23626, 263.98, 313.931ns, 34.4276us, 1.1197ms, 6.31116ns, 0.629363, 0.423427, 1.491, 0.570424, 0.168184, 0.894656, 3.2359ns, 1.24503, 38.2371ns, 218.806ns, 0.560899]
    - [11.0565us, 1.3854, 201.01, 281.675ns, 52.2401us, 156.558us, 6.17663ns, 0.528964, 0.307214, 1.91098, 0.577035, 0.183858, 0.742393, 4.04374ns, 1.30544, 32.9894ns, 297.765ns, 0.231562]
    - [6.09322us, 0.619702, 202.804, 183.852ns, 189.671us, 435.402us, 6.09207ns, 0.294437, 0.452964, 1.7018, 0.511989, 0.0990985, 0.812237, 4.4266ns, 1.79938, 34.509ns, 208.666ns, 0.0888836]
    - [8.65949us, 1.42112, 240.292, 307.658ns, 250.089us, 1.5652ms, 4.17044ns, 0.171781, 0.362422, 1.08317, 0.936922, 0.179687, 0.63835, 3.17201ns, 1.97063, 43.7216ns, 342.021ns, 0.0420035]
    - [3.732us, 1.96355, 185.945, 145.648ns, 210.098us, 448.938us, 6.82947ns, 0.35303, 0.441432, 1.57128, 1.23376, 0.0939341, 0.941275, 5.54094ns, 1.52348, 40.4115ns, 235.105ns, 0.27105]
    - [6.72585us, 2.01614, 109.357, 421.6ns, 39.522us, 3.41641ms, 4.16179ns, 0.272987, 0.777305, 1.19963, 0.778594, 0.0813637, 0.738907, 7.67242ns, 1.38582, 38.1052ns, 160.363ns, 0.0662802]
    - [5.73013us, 0.535692, 95.5692, 193.607ns, 209.166us, 333.841us, 6.76212ns, 0.550886, 0.454234, 1.03754, 0.596646, 0.141303, 0.778336, 3.49179ns, 1.71568, 32.7506ns, 342.437ns, 0.0339024]
    - [6.61885us, 0.690186, 109.417, 414.685ns, 143.778us, 1.99071ms, 5.84238ns, 0.554475, 0.5829, 1.35455, 0.669044, 0.117487, 0.760982, 7.90253ns, 1.24289, 41.4847ns, 240.448ns, 0.0491896]
    - [7.22683us, 1.96422, 424.559, 433.19ns, 159.504us, 1.38448ms, 5.22904ns, 0.214975, 0.918612, 1.48013, 0.680048, 0.0789484, 0.85626, 8.03477ns, 1.2749, 49.5769ns, 228.519ns, 0.129693]
    - [5.84618us, 2.34861, 234.513, 324.784ns, 47.2835us, 866.942us, 5.55437ns, 0.455268, 0.326799, 1.53425, 0.580302, 0.128693, 0.669994, 4.17944ns, 1.56646, 59.0568ns, 306.594ns, 0.032322]
    - [6.52263us, 0.96906, 105.277, 237.06ns, 176.883us, 116.134us, 4.43897ns, 0.297757, 0.534613, 1.01627, 1.05361, 0.114915, 0.791434, 6.34784ns, 1.22935, 41.0311ns, 157.507ns, 0.0907137]
    - [5.44241us, 0.590959, 78.4982, 397.432ns, 296.644us, 2.43668ms, 6.90698ns, 0.567594, 0.623466, 1.51167, 1.05454, 0.150971, 0.803316, 6.19377ns, 1.83012, 33.2354ns, 333.178ns, 1.06977]
    - [6.50348us, 0.8167, 228.354, 326.839ns, 236.249us, 1.06512ms, 5.08963ns, 0.395271, 0.717674, 1.19304, 0.558904, 0.0952764, 0.815823, 5.89079ns, 1.73762, 30.2359ns, 215.994ns, 0.862456]
    - [7.97029us, 1.01452, 339.694, 408.913ns, 67.3129us, 1.25781ms, 5.03281ns, 0.245475, 0.351132, 1.77842, 0.720473, 0.123354, 0.834785, 7.99775ns, 1.34214, 47.5291ns, 161.17ns, 0.023935]
    - [12.6021us, 0.908493, 86.7483, 217.533ns, 36.6612us, 101.576us, 4.0716ns, 0.185143, 0.359462, 1.17249, 0.567887, 0.159863, 0.827756, 5.50647ns, 1.78895, 30.9204ns, 376.562ns, 0.773032]
    - [11.3323us, 0.702781, 80.1475, 236.573ns, 47.1727us, 553.71us, 5.42585ns, 0.31595, 0.448678, 1.1539, 0.953748, 0.0856264, 0.622654, 7.77405ns, 1.94559, 32.7946ns, 207.208ns, 0.335048]
    - [9.67008us, 2.20447, 510.11, 339.63ns, 39.7325us, 4.89672ms, 4.03357ns, 0.235055, 0.423406, 1.0011, 0.581685, 0.132653, 0.7432, 8.28732ns, 1.78842, 34.4678ns, 271.31ns, 0.397915]
    - [12.4962us, 1.52568, 409.196, 143.065ns, 93.1272us, 164.255us, 4.71686ns, 0.431493, 0.387577, 1.19469, 0.89955, 0.163424, 0.747703, 6.23622ns, 1.35081, 46.6457ns, 156.867ns, 0.0862818]
    - [6.31179us, 1.09794, 270.785, 310.072ns, 151.446us, 2.89935ms, 6.84589ns, 0.344475, 0.913531, 1.20011, 0.591295, 0.0943003, 0.826855, 3.45154ns, 1.49255, 47.7856ns, 146.911ns, 1.814]
    - [9.65504us, 0.886671, 84.7628, 283.693ns, 37.613us, 461.357us, 4.00027ns, 0.200254, 0.811594, 1.36854, 0.924348, 0.0705728, 0.900559, 3.42791ns, 1.68682, 38.0521ns, 218.337ns, 0.110704]
    - [10.9814us, 0.669098, 457.069, 164.949ns, 107.312us, 126.628us, 6.24481ns, 0.155415, 0.417397, 1.86961, 0.60366, 0.143489, 0.939079, 6.11089ns, 1.61697, 31.8693ns, 203.668ns, 0.621055]
    - [7.85639us, 1.02692, 295.187, 315.6ns, 179.196us, 858.785us, 4.65ns, 0.425848, 0.588772, 1.16942, 0.504879, 0.08904, 0.738867, 4.89133ns, 1.91157, 47.6712ns, 174.059ns, 0.0371721]
    - [4.42557us, 1.21697, 405.344, 267.504ns, 86.6347us, 1.32464ms, 4.86265ns, 0.262376, 0.504126, 1.95771, 1.0983, 0.120016, 0.703342, 6.97117ns, 1.66137, 47.8921ns, 252.563ns, 1.04609]
    - [7.49581us, 0.706656, 276.658, 251.933ns, 212.468us, 4.33226ms, 5.20819ns, 0.532001, 0.450085, 1.07248, 1.07718, 0.108227, 0.828618, 7.38872ns, 1.59849, 35.1927ns, 257.156ns, 0.0562039]
    - [5.52918us, 2.40253, 156.149, 233.661ns, 45.5722us, 183.48us, 5.41564ns, 0.557462, 0.844564, 1.21024, 1.08254, 0.0904117, 0.67708, 7.01317ns, 1.74598, 33.7328ns, 390.945ns, 0.423677]
    - [5.58602us, 0.527623, 121.169, 231.659ns, 177.182us, 531.964us, 4.17016ns, 0.238906, 0.498245, 1.32251, 0.543433, 0.155159, 0.668337, 3.78909ns, 1.84334, 46.2248ns, 177.238ns, 0.253106]
    - [6.4845us, 0.554072, 197.35, 266.672ns, 194.531us, 127.741us, 4.76554ns, 0.228205, 0.387368, 1.456, 0.570864, 0.169137, 0.708287, 5.15455ns, 1.20265, 32.6759ns, 196.179ns, 0.824333]
    - [4.25152us, 1.04081, 261.969, 296.225ns, 205.154us, 1.17857ms, 4.21926ns, 0.156994, 0.323896, 1.20119, 0.574361, 0.141022, 0.641872, 4.45571ns, 1.34859, 44.0789ns, 309.887ns, 0.561752]
    - [9.51391us, 1.45487, 238.766, 365.274ns, 160.183us, 1.3723ms, 4.44307ns, 0.59721, 0.861608, 1.18107, 0.687591, 0.145356, 0.602128, 8.61222ns, 1.74524, 37.7489ns, 182.711ns, 0.121756]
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
  covers: {cpus: [72, 72], threads: [64, 64], calls_in_flight: [64, 64], throughput: [34346, 34346]}
  cautions: ["The fit saw no function's share of a profile, so contention that the model does not declare is taken for private work, and is not in the interval."]
  untouched: [call_work, update_ratio, page_high, direct_read_work, storage_time, machine.atomic, machine.keep, machine.reader_interval, machine.writer_interval, machine.near_interval, machine.jitter, machine.parallel_stores, machine.retry, machine.cas_transfers, machine.levels.package.handoff, machine.levels.system.handoff, extra_misses]
