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
