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
  model: 431903272d7f0a7b
  machine: grace
  work_rate: 4.816GHz
  unknowns: [call_work, page_high, page_work, direct_read_work, storage_time, machine.levels.package.handoff, machine.levels.system.handoff]
  members:
    - [27.203us, 68.1454, 239.524ns, 186.505us, 108.326us, 47.918ns, 363.04ns]
    - [11.2256us, 150.063, 385.096ns, 60.6319us, 2.15479ms, 34.0077ns, 176.669ns]
    - [13.171us, 488.452, 434.769ns, 212.214us, 4.49998ms, 35.3493ns, 328.481ns]
    - [16.3587us, 93.2555, 106.668ns, 260.013us, 169.957us, 58.302ns, 180.478ns]
    - [27.0891us, 335.4, 224ns, 103.272us, 165.351us, 31.0848ns, 332.944ns]
    - [26.6222us, 383.484, 218.869ns, 200.157us, 542.845us, 34.7724ns, 242.128ns]
    - [11.4896us, 77.0443, 236.474ns, 209us, 2.30823ms, 44.7101ns, 214.295ns]
    - [29.9133us, 92.3307, 196.32ns, 83.3678us, 2.25528ms, 42.216ns, 332.552ns]
    - [19.5146us, 139.017, 245.575ns, 114.386us, 1.4333ms, 36.7716ns, 304.664ns]
    - [8.94198us, 181.565, 368.454ns, 288.552us, 2.34468ms, 46.424ns, 368.826ns]
    - [13.9791us, 188.759, 239.101ns, 183.758us, 832.364us, 44.6434ns, 160.803ns]
    - [9.478us, 276.647, 244.276ns, 190.413us, 299.079us, 41.4295ns, 179.903ns]
    - [29.5851us, 151.115, 286.993ns, 152.352us, 336.335us, 40.2217ns, 174.776ns]
    - [26.3507us, 71.6031, 183.447ns, 293.103us, 806.83us, 34.7096ns, 388.902ns]
    - [16.9816us, 487.8, 434.005ns, 123.586us, 2.67223ms, 37.4695ns, 152.228ns]
    - [10.7628us, 82.9941, 250.263ns, 75.2312us, 1.36129ms, 40.9234ns, 266.348ns]
    - [26.7058us, 347.295, 371.407ns, 43.3538us, 1.15914ms, 47.3561ns, 297.176ns]
    - [25.6061us, 256.048, 259.183ns, 88.1289us, 1.56138ms, 35.7059ns, 184.967ns]
    - [21.6433us, 259.091, 189.776ns, 39.2521us, 203.21us, 50.2981ns, 197.776ns]
    - [13.5495us, 164.683, 264.331ns, 172.559us, 749.846us, 53.0524ns, 191.303ns]
    - [17.817us, 354.942, 357.59ns, 195.706us, 1.19541ms, 58.7694ns, 215.477ns]
    - [17.0631us, 491.893, 275.54ns, 55.5637us, 1.2074ms, 54.4068ns, 330.423ns]
    - [10.3317us, 108.453, 205.821ns, 83.2085us, 924.7us, 43.7828ns, 169.108ns]
    - [13.7994us, 243.458, 374.438ns, 264.707us, 1.30464ms, 47.5038ns, 144.13ns]
    - [8.80055us, 129.146, 164.634ns, 120.852us, 160.771us, 38.1958ns, 372.346ns]
    - [14.2557us, 234.8, 188.671ns, 138.345us, 776.594us, 37.511ns, 197.581ns]
    - [24.1219us, 268.005, 456.809ns, 278.204us, 1.44789ms, 52.9ns, 194.569ns]
    - [27.1051us, 351.097, 139.77ns, 41.2345us, 223.111us, 53.6855ns, 356.091ns]
    - [10.4719us, 81.5081, 374.229ns, 59.2506us, 4.21365ms, 30.3325ns, 163.619ns]
    - [11.6662us, 282.461, 319.626ns, 34.1025us, 1.40952ms, 39.0646ns, 214.988ns]
    - [13.9107us, 79.5974, 181.626ns, 42.4659us, 1.95482ms, 47.96ns, 166.628ns]
    - [12.098us, 85.4531, 242.13ns, 31.8335us, 2.34601ms, 53.1487ns, 201.941ns]
    - [15.0285us, 85.9967, 186.234ns, 77.2403us, 459.979us, 36.6302ns, 328.199ns]
    - [14.3432us, 224.17, 167.509ns, 179.841us, 218.285us, 53.2372ns, 306.512ns]
    - [23.1303us, 289.441, 337.859ns, 139.952us, 4.1776ms, 33.2798ns, 161.243ns]
    - [14.6557us, 221.342, 391.433ns, 38.3942us, 984.26us, 33.2966ns, 180.263ns]
    - [8.43204us, 222.71, 253.006ns, 112.298us, 475.185us, 48.3506ns, 197.884ns]
    - [15.1566us, 238.269, 431.48ns, 62.8735us, 3.01353ms, 38.0302ns, 277.831ns]
    - [14.5211us, 89.7131, 336.833ns, 41.4606us, 2.43743ms, 42.3268ns, 148.189ns]
    - [11.9041us, 193.019, 114.751ns, 98.1793us, 151.384us, 38.8435ns, 143.11ns]
  covers: {cpus: [72, 72], threads: [64, 64], calls_in_flight: [64, 64], throughput: [34057, 34057]}
