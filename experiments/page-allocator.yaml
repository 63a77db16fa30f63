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
  model: cc5fde12b1ce1ebe
  machine: grace
  work_rate: 5.78264GHz
  reference_rate: 5.78264GHz
  unknowns: [page_high, page_work, call_work, update_ratio, direct_read_work, storage_time, machine.atomic, machine.keep, machine.reader_interval, machine.writer_interval, machine.near_interval, machine.jitter, machine.parallel_stores, machine.retry, machine.cas_transfers, machine.levels.package.handoff, machine.levels.system.handoff, extra_misses]
  members:
    - [229.638, 301.891ns, 11.9293us, 2.92159, 224.711us, 130.329us, 5.3802ns, 0.305045, 0.38218, 1.11913, 0.508461, 0.13828, 0.762153, 3.41719ns, 1.82349, 47.6712ns, 257.877ns, 0.0455931]
    - [229.638, 301.891ns, 11.9293us, 2.92159, 224.711us, 130.329us, 5.3802ns, 0.305045, 0.38218, 1.11913, 0.508461, 0.13828, 0.762153, 3.41719ns, 1.82349, 47.6712ns, 257.877ns, 0.0455931]
    - [253.614, 133.345ns, 13.9613us, 0.765891, 45.5705us, 739.645us, 6.35884ns, 0.198287, 0.570652, 1.3785, 0.878917, 0.159554, 0.753977, 3.54508ns, 1.43422, 53.2812ns, 357.534ns, 0.720522]
    - [87.8081, 398.691ns, 6.45348us, 1.14913, 41.2913us, 4.63015ms, 4.0083ns, 0.280334, 0.931618, 1.95452, 1.07871, 0.0818743, 0.750659, 3.42791ns, 1.28687, 45.1707ns, 254.533ns, 0.0283606]
    - [423.033, 276.394ns, 8.46592us, 1.6231, 32.4261us, 2.82476ms, 5.27998ns, 0.250743, 0.881726, 1.37563, 1.19254, 0.0981671, 0.703955, 7.86724ns, 1.90322, 36.3887ns, 306.431ns, 1.08298]
    - [129.111, 380.262ns, 15.635us, 1.33521, 77.7792us, 2.53285ms, 6.41463ns, 0.332734, 0.714831, 1.01722, 0.918018, 0.139163, 0.754514, 5.70836ns, 1.87623, 37.2302ns, 218.222ns, 0.135738]
    - [152.965, 174.15ns, 6.49806us, 2.3089, 179.224us, 1.99481ms, 4.62053ns, 0.246043, 0.697731, 1.58288, 0.684961, 0.144421, 0.756544, 8.79871ns, 1.95188, 48.7311ns, 306.084ns, 1.23169]
    - [93.614, 278.666ns, 10.2821us, 1.99721, 132.233us, 234.388us, 4.47149ns, 0.15919, 0.895168, 1.1103, 0.525581, 0.149665, 0.739281, 7.19312ns, 1.96671, 48.9852ns, 198.253ns, 1.84361]
    - [405.113, 420.757ns, 16.8142us, 2.41613, 80.5735us, 2.30485ms, 6.74158ns, 0.486876, 0.492041, 1.04379, 0.604072, 0.157689, 0.785914, 6.48ns, 1.45975, 49.3608ns, 247.967ns, 0.923639]
    - [113.446, 230.197ns, 24.8782us, 0.742312, 36.2586us, 104.367us, 4.15306ns, 0.169791, 0.333103, 1.11182, 0.574669, 0.130551, 0.682323, 4.00615ns, 1.62105, 36.8486ns, 187.545ns, 0.0668004]
    - [226.975, 279.948ns, 5.29394us, 1.43558, 46.9738us, 3.06077ms, 5.92674ns, 0.597205, 0.577431, 1.85482, 0.566643, 0.180576, 0.740128, 3.87615ns, 1.27216, 34.2498ns, 150.637ns, 0.908708]
    - [94.2017, 182.845ns, 17.6267us, 2.14424, 207.107us, 257.434us, 5.95133ns, 0.357081, 0.360388, 1.10871, 0.969632, 0.172701, 0.700336, 3.17273ns, 1.72512, 30.3346ns, 301.383ns, 0.0716798]
    - [192.067, 166.698ns, 9.45576us, 0.637305, 30.8498us, 104.943us, 5.66955ns, 0.528964, 0.329521, 1.23722, 0.578032, 0.16813, 0.707056, 6.48536ns, 1.27031, 40.9124ns, 384.853ns, 0.142702]
    - [133.786, 263.464ns, 9.18997us, 1.18485, 131.301us, 675.618us, 6.16316ns, 0.270767, 0.608627, 1.68319, 0.562104, 0.125937, 0.815208, 5.3563ns, 1.2332, 46.9745ns, 161.919ns, 1.6023]
    - [260.031, 232.69ns, 7.05868us, 2.03694, 111.552us, 393.099us, 4.10682ns, 0.229443, 0.447348, 1.18926, 0.53973, 0.140328, 0.799675, 7.9116ns, 1.95686, 31.1772ns, 157.168ns, 0.934783]
    - [109.439, 238.926ns, 29.1648us, 0.803219, 45.6812us, 1.55157ms, 6.76894ns, 0.382957, 0.822003, 1.6119, 1.09981, 0.0848494, 0.834542, 6.77248ns, 1.35634, 50.8875ns, 164.976ns, 0.362557]
    - [180.792, 329.577ns, 14.8955us, 1.4763, 40.9719us, 2.2786ms, 4.11991ns, 0.403428, 0.713423, 1.24233, 0.913549, 0.114626, 0.788813, 6.04955ns, 1.40994, 38.3203ns, 315.447ns, 1.77764]
    - [504.999, 199.713ns, 6.20308us, 1.07408, 40.6293us, 273.96us, 4.62548ns, 0.482092, 0.551769, 1.29299, 0.613346, 0.147239, 0.652106, 4.03409ns, 1.53288, 54.1016ns, 219.271ns, 0.138064]
    - [264.63, 239.335ns, 8.61844us, 2.48209, 32.9064us, 1.40281ms, 5.792ns, 0.552529, 0.956048, 1.02764, 1.04833, 0.0923269, 0.844655, 3.80989ns, 1.25121, 36.7203ns, 342.919ns, 0.104412]
    - [65.1444, 410.826ns, 23.4683us, 1.98894, 56.6714us, 2.37024ms, 6.44756ns, 0.596275, 0.556306, 1.20619, 1.02028, 0.0777524, 0.886227, 4.38151ns, 1.61206, 49.3997ns, 189.722ns, 0.236095]
    - [283.055, 164.532ns, 25.1091us, 2.2309, 51.9734us, 129.208us, 6.71018ns, 0.618921, 0.432059, 1.25026, 1.24748, 0.118742, 0.749629, 3.07871ns, 1.99417, 39.2284ns, 169.162ns, 0.162469]
    - [420.391, 370.12ns, 6.65605us, 1.40381, 106.47us, 2.06141ms, 5.34705ns, 0.277393, 0.743758, 1.80748, 0.871054, 0.0779981, 0.666878, 4.78391ns, 1.55578, 48.9182ns, 291.606ns, 0.124542]
    - [101.962, 352.772ns, 13.0308us, 2.08871, 93.1314us, 1.24205ms, 5.26616ns, 0.229361, 0.677277, 1.05287, 0.540265, 0.19272, 0.685407, 4.03606ns, 1.41525, 49.4245ns, 154.139ns, 0.327894]
    - [83.0811, 351.723ns, 15.999us, 0.660177, 95.5404us, 4.56978ms, 5.04297ns, 0.607553, 0.466727, 1.61402, 0.52513, 0.0718454, 0.829287, 8.29398ns, 1.21524, 58.003ns, 238.114ns, 0.186786]
    - [137.478, 213.417ns, 8.02879us, 1.03716, 35.514us, 343.151us, 4.22121ns, 0.274425, 0.431666, 1.65122, 0.708407, 0.0735045, 0.694461, 5.20204ns, 1.2316, 38.5164ns, 140.617ns, 0.161333]
    - [449.078, 259.097ns, 7.56515us, 2.47119, 96.3275us, 315.712us, 4.52115ns, 0.202076, 0.614168, 1.15925, 0.776725, 0.192157, 0.771989, 4.11671ns, 1.36701, 59.8845ns, 195.846ns, 0.0203989]
    - [344.2, 474.226ns, 23.2925us, 1.02741, 70.4903us, 1.45793ms, 6.53061ns, 0.452954, 0.630619, 1.19782, 0.811969, 0.0736363, 0.810013, 5.83101ns, 1.81868, 33.0365ns, 279.017ns, 0.161484]
    - [136.891, 246.783ns, 6.01799us, 2.26506, 71.2856us, 239.684us, 4.11186ns, 0.293049, 0.61765, 1.19888, 0.604351, 0.125411, 0.930369, 5.56752ns, 1.90906, 32.791ns, 391.272ns, 0.0270585]
    - [460.948, 325.54ns, 21.7657us, 0.628038, 30.506us, 2.0578ms, 5.4941ns, 0.424312, 0.466244, 1.87629, 0.66833, 0.185657, 0.653888, 4.51722ns, 1.25513, 40.8444ns, 195.349ns, 0.0939218]
    - [134.844, 347.356ns, 7.42768us, 2.02299, 81.3123us, 1.45792ms, 5.46847ns, 0.217845, 0.86156, 1.27823, 0.774313, 0.127171, 0.650234, 5.71973ns, 1.23194, 56.6249ns, 216.557ns, 0.497219]
    - [122.258, 239.03ns, 7.86719us, 1.05273, 71.7038us, 1.16711ms, 4.45316ns, 0.254096, 0.454737, 1.47668, 0.733515, 0.164552, 0.856865, 4.81886ns, 1.46231, 49.3728ns, 205.904ns, 1.89817]
    - [478.438, 272.339ns, 13.3065us, 2.80792, 72.2421us, 4.24479ms, 5.09394ns, 0.193127, 0.771704, 1.83241, 0.719739, 0.0936418, 0.611671, 8.05941ns, 1.91401, 32.4261ns, 190.346ns, 0.28212]
    - [124.515, 314.871ns, 11.4668us, 2.63432, 69.3959us, 3.58774ms, 4.899ns, 0.334129, 0.978163, 1.67645, 1.06411, 0.096566, 0.728566, 7.7165ns, 1.35324, 50.5964ns, 291.379ns, 0.750059]
    - [76.6122, 253.992ns, 10.8111us, 1.9334, 140.418us, 421.641us, 6.24475ns, 0.238751, 0.756866, 1.49134, 0.819147, 0.0924349, 0.737318, 4.3574ns, 1.52861, 56.6464ns, 335.099ns, 0.68321]
    - [242.487, 225.676ns, 5.59642us, 1.40949, 268.951us, 348.342us, 6.11346ns, 0.179841, 0.576641, 1.54356, 0.858906, 0.130059, 0.892791, 3.2567ns, 1.47947, 30.2524ns, 201.656ns, 0.0411095]
    - [86.1119, 261.839ns, 6.74539us, 1.70031, 210.38us, 2.81686ms, 6.99565ns, 0.167794, 0.307628, 1.61837, 0.620293, 0.102529, 0.925028, 3.63737ns, 1.89006, 41.3749ns, 159.074ns, 0.183208]
    - [255.716, 235.262ns, 5.09022us, 2.17393, 264.849us, 133.118us, 4.54178ns, 0.188451, 0.52766, 1.25914, 0.763465, 0.11458, 0.7464, 6.4387ns, 1.97875, 54.5371ns, 259.035ns, 1.91795]
    - [88.5125, 277.384ns, 5.17088us, 1.95347, 145.601us, 2.56553ms, 4.97138ns, 0.541092, 0.861608, 1.43442, 0.61229, 0.110615, 0.793491, 6.60409ns, 1.76327, 49.9664ns, 205.517ns, 0.228567]
    - [72.0641, 344.252ns, 5.50922us, 0.610385, 184.517us, 2.88136ms, 5.5351ns, 0.225935, 0.375089, 1.94828, 0.82786, 0.185548, 0.660714, 3.15866ns, 1.69767, 53.4978ns, 167.272ns, 0.393075]
    - [90.7568, 298.534ns, 12.808us, 1.32592, 47.4459us, 501.705us, 5.35852ns, 0.374621, 0.400428, 1.42014, 0.782771, 0.137975, 0.643923, 6.9586ns, 1.9667, 52.9261ns, 376.324ns, 0.0637441]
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
  covers: {cpus: [72, 72], threads: [64, 64], calls_in_flight: [64, 64], throughput: [34456, 34456]}
  cautions: ["The fit saw no function's share of a profile, so contention that the model does not declare is taken for private work, and is not in the interval."]
  untouched: [page_high, call_work, update_ratio, direct_read_work, storage_time, machine.atomic, machine.keep, machine.reader_interval, machine.writer_interval, machine.near_interval, machine.jitter, machine.parallel_stores, machine.retry, machine.cas_transfers, machine.levels.package.handoff, machine.levels.system.handoff, extra_misses]
