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
  model: 0e92830094835782
  machine: grace
  work_rate: 4.816GHz
  unknowns: [call_work, page_high, page_work, direct_read_work, storage_time, machine.levels.package.handoff, machine.levels.system.handoff]
  members:
    - [10.9277us, 303.096, 196.944ns, 72.0054us, 261.958us, 53.4746ns, 314.853ns]
    - [11.2256us, 150.063, 389.663ns, 60.6319us, 2.27744ms, 34.0077ns, 176.669ns]
    - [8.60027us, 124.138, 127.951ns, 155.496us, 130.82us, 54.2053ns, 285.668ns]
    - [16.3587us, 93.2555, 113.582ns, 260.013us, 175.301us, 58.302ns, 180.478ns]
    - [27.0891us, 335.4, 239.134ns, 103.272us, 170.328us, 31.0848ns, 332.944ns]
    - [26.6222us, 383.484, 227.488ns, 200.157us, 579.557us, 34.7724ns, 242.128ns]
    - [11.4896us, 77.0443, 238.886ns, 209us, 2.43391ms, 44.7101ns, 214.295ns]
    - [29.9133us, 92.3307, 197.965ns, 83.3678us, 2.38001ms, 42.216ns, 332.552ns]
    - [19.5146us, 139.017, 250.728ns, 114.386us, 1.5296ms, 36.7716ns, 304.664ns]
    - [8.94198us, 181.565, 372.616ns, 288.552us, 2.47094ms, 46.424ns, 368.826ns]
    - [13.9791us, 188.759, 237.973ns, 183.758us, 822.804us, 44.6124ns, 160.803ns]
    - [9.478us, 276.647, 251.282ns, 190.413us, 297.826us, 40.8895ns, 179.903ns]
    - [10.3802us, 426.752, 288.774ns, 66.3974us, 503.646us, 38.9265ns, 272.121ns]
    - [26.3507us, 71.6031, 189.168ns, 293.103us, 864.182us, 34.7096ns, 388.902ns]
    - [16.9816us, 487.8, 434.024ns, 123.586us, 2.689ms, 37.0356ns, 152.228ns]
    - [10.7628us, 82.9941, 255.769ns, 75.2312us, 1.45387ms, 40.9234ns, 266.348ns]
    - [26.7058us, 347.295, 378.629ns, 43.3538us, 1.24022ms, 47.3561ns, 297.176ns]
    - [25.6061us, 256.048, 264.218ns, 88.1289us, 1.66381ms, 35.7059ns, 184.967ns]
    - [8.63257us, 288.37, 238.767ns, 44.6709us, 385.79us, 31.7276ns, 156.126ns]
    - [13.5495us, 164.683, 266.4ns, 172.559us, 751.401us, 52.5812ns, 191.303ns]
    - [17.817us, 354.942, 364.807ns, 195.706us, 1.27867ms, 58.7694ns, 215.477ns]
    - [17.0631us, 491.893, 282.127ns, 55.5637us, 1.29137ms, 54.4068ns, 330.423ns]
    - [10.3317us, 108.453, 211.8ns, 83.2085us, 990.501us, 43.7828ns, 169.108ns]
    - [13.7994us, 243.458, 381.176ns, 264.707us, 1.39415ms, 47.5038ns, 144.13ns]
    - [8.80055us, 129.146, 176.601ns, 120.852us, 165.385us, 38.1958ns, 372.346ns]
    - [14.2557us, 234.8, 194.738ns, 138.345us, 831.699us, 37.511ns, 197.581ns]
    - [24.1219us, 268.005, 451.67ns, 278.204us, 1.32193ms, 52.1092ns, 194.569ns]
    - [27.1051us, 351.097, 148.125ns, 41.2345us, 232.801us, 53.6855ns, 356.091ns]
    - [10.4719us, 81.5081, 373.628ns, 59.2506us, 4.29604ms, 30.3325ns, 163.619ns]
    - [11.6662us, 282.461, 326.069ns, 34.1025us, 1.50462ms, 39.0646ns, 214.988ns]
    - [13.9107us, 79.5974, 183.644ns, 42.4659us, 2.07216ms, 47.96ns, 166.628ns]
    - [12.098us, 85.4531, 244.562ns, 31.8335us, 2.47229ms, 53.1487ns, 201.941ns]
    - [15.0285us, 85.9967, 194.242ns, 77.2403us, 489.795us, 36.6302ns, 328.199ns]
    - [14.3432us, 224.17, 177.824ns, 179.841us, 227.573us, 53.2372ns, 306.512ns]
    - [23.1303us, 289.441, 336.636ns, 139.952us, 4.26242ms, 33.2798ns, 161.243ns]
    - [14.6557us, 221.342, 398.894ns, 38.3942us, 1.05414ms, 33.2966ns, 180.263ns]
    - [8.43204us, 222.71, 263.23ns, 112.298us, 506.278us, 48.3506ns, 197.884ns]
    - [15.1566us, 238.269, 434.15ns, 62.8735us, 3.14132ms, 38.0302ns, 277.831ns]
    - [14.5211us, 89.7131, 336.323ns, 41.4606us, 2.45333ms, 41.7715ns, 148.189ns]
    - [11.9041us, 193.019, 121.063ns, 98.1793us, 150.572us, 38.3656ns, 143.11ns]
  covers: {cpus: [72, 72], threads: [64, 64], calls_in_flight: [64, 64], throughput: [36786, 36786]}
