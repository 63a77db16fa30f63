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
  model: 9fa4bd25e1c8716f
  machine: grace
  work_rate: 4.816GHz
  unknowns: [call_work, page_high, page_work, direct_read_work, storage_time, machine.levels.package.handoff, machine.levels.system.handoff]
  members:
    - [12.1781us, 112.311, 180.955ns, 57.9501us, 241.822us, 38.8831ns, 201.104ns]
    - [14.8299us, 346.833, 289.958ns, 78.0368us, 3.52286ms, 39.7798ns, 314.346ns]
    - [12.676us, 343.205, 267.516ns, 163.201us, 1.8318ms, 51.1505ns, 140.197ns]
    - [24.9371us, 289.835, 158.473ns, 135.354us, 279.466us, 41.5162ns, 241.318ns]
    - [9.98321us, 77.7637, 194.79ns, 133.284us, 1.27173ms, 37.22ns, 259.256ns]
    - [14.6938us, 284.756, 270.49ns, 34.4835us, 241.191us, 32.4418ns, 300.095ns]
    - [10.5766us, 80.9512, 301.653ns, 43.1653us, 984.78us, 33.5536ns, 172.095ns]
    - [15.3327us, 500.882, 444.61ns, 35.0946us, 2.62557ms, 48.411ns, 296.949ns]
    - [10.3928us, 349.038, 337.121ns, 256.955us, 2.51554ms, 37.1805ns, 269.868ns]
    - [18.0808us, 381.17, 169.866ns, 67.2445us, 185.857us, 43.5892ns, 355.542ns]
    - [25.6567us, 111.089, 259.786ns, 47.2749us, 673.703us, 49.061ns, 257.661ns]
    - [24.6732us, 495.509, 170.465ns, 203.465us, 252.58us, 39.4304ns, 367.006ns]
    - [12.4612us, 83.4603, 319.668ns, 136.994us, 4.41554ms, 46.9196ns, 149.743ns]
    - [13.0845us, 111.274, 176.119ns, 120.352us, 191.374us, 40.6093ns, 185.203ns]
    - [16.9816us, 487.8, 446.317ns, 123.586us, 2.3627ms, 36.4922ns, 152.228ns]
    - [28.5699us, 501.295, 196.393ns, 82.7054us, 369.55us, 45.0103ns, 210.921ns]
    - [20.4767us, 152.367, 387.611ns, 178.413us, 1.85103ms, 43.6941ns, 218.65ns]
    - [8.86197us, 284.69, 205.91ns, 294.902us, 760.451us, 48.4972ns, 157.585ns]
    - [23.2534us, 246.756, 342.824ns, 59.844us, 903.277us, 40.5167ns, 177.855ns]
    - [22.7332us, 101.593, 253.664ns, 85.4854us, 451.005us, 45.1735ns, 236.822ns]
    - [17.817us, 354.942, 360.032ns, 195.706us, 1.24209ms, 58.7694ns, 215.477ns]
    - [15.7553us, 89.0303, 278.203ns, 214.686us, 776.36us, 33.1699ns, 397.227ns]
    - [16.9361us, 160.754, 315.842ns, 74.4482us, 1.57515ms, 33.4846ns, 336.264ns]
    - [14.2175us, 315.005, 237.169ns, 158.125us, 1.52194ms, 33.3511ns, 232.693ns]
    - [8.80055us, 129.146, 158.05ns, 120.852us, 166.104us, 38.1958ns, 372.346ns]
    - [14.2557us, 234.8, 187.425ns, 138.345us, 812.223us, 37.511ns, 197.581ns]
    - [24.1219us, 268.005, 473.101ns, 278.204us, 875.049us, 52.0429ns, 194.569ns]
    - [27.1051us, 351.097, 134.929ns, 41.2345us, 232.669us, 53.6855ns, 356.091ns]
    - [15.9335us, 111.192, 318.729ns, 192.412us, 2.93546ms, 54.0976ns, 384.005ns]
    - [10.3615us, 307.439, 357.954ns, 34.516us, 2.23269ms, 35.8344ns, 207.689ns]
    - [23.525us, 464.387, 284.794ns, 45.9292us, 434.765us, 32.8257ns, 340.397ns]
    - [12.098us, 85.4531, 245.795ns, 31.8335us, 2.39957ms, 53.1487ns, 201.941ns]
    - [15.0285us, 85.9967, 183.407ns, 77.2403us, 482.729us, 36.6302ns, 328.199ns]
    - [10.9617us, 474.799, 281.616ns, 198.243us, 4.00054ms, 46.521ns, 219.182ns]
    - [29.3386us, 150.732, 381.6ns, 90.4129us, 1.08053ms, 45.1621ns, 383.942ns]
    - [10.1168us, 91.1961, 222.297ns, 32.7101us, 493.663us, 45.7499ns, 284.69ns]
    - [16.1493us, 81.4522, 192.795ns, 37.1385us, 1.62085ms, 50.1227ns, 202.803ns]
    - [21.4326us, 237.554, 260.295ns, 162.218us, 1.20911ms, 59.2835ns, 305.175ns]
    - [26.2602us, 118.241, 297.687ns, 150.686us, 678.487us, 42.6164ns, 334.576ns]
    - [13.8361us, 377.159, 273.036ns, 163.583us, 206.037us, 34.4004ns, 226.5ns]
  covers: {cpus: [72, 72], threads: [64, 64], calls_in_flight: [64, 64], throughput: [37199, 37199]}
