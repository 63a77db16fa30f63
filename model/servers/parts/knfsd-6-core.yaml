# What a trace of knfsd cannot tell: the load, the disks, and all that follows the size of a call. The servers that extend
# this define the functions that have the kernel's names, and `call_work`.
hotline: 1
description: What the NFS servers of Linux 6 and later share
extends: nfs-calls

machine: graviton2
load: {clients: 100, outstanding: 8}
network: {delay: 100us}

parameters:
  pace: {slower_than: 2.5GHz, source: "the work is that of a core of Graviton2, and follows the machine's speed"}
  update_work: $call_work * $update_ratio
  disk_work: {value: 4us * $pace, origin: assumed, source: "the block layer and the driver, for one operation"}
  copy_cost: {value: 0.05us * $pace, origin: assumed, source: "the work for each KiB read or written"}
  section_work: {value: 20ns * $pace, origin: assumed, source: "a few list operations under a spinlock"}
  page_size: 4KiB             # the unit in which buffers are allocated
  page_batch: 63              # moved at a time between a CPU's list and the zone
  page_high: {value: 378, origin: assumed, source: "six batches; recent kernels derive it from the zone's watermark"}
  page_work: {value: 30ns * $pace, origin: assumed, source: "one page into or out of the buddy lists"}
  rcu_batch: {value: 32, origin: assumed, source: "the credentials that one CPU frees together, after a grace period"}
  sunrpc_is_module: 1         # as distributions build it
  stale_atime: {value: 10%, origin: assumed, source: "reads and listings that are the first since a change"}

  setattr_weight: 0
  create_weight: 0
  remove_weight: 0
  rename_weight: 0
  open_weight: 0              # this and the next two are for NFSv4
  close_weight: 0
  lock_weight: 0

server:
  threads: 128
  pools: global               # sunrpc.pool_mode: global, node (pernode) or cpu (percpu)
  wake_preempts: false        # since Linux 6.6, a woken thread waits for its turn
  on_arrival: [{call: xpo_arrival}, {call: svc_data_ready}]
  on_dequeue:
    # A transport is queued again after each call. If no other is behind that, a second turn finds it out.
    - {repeat: 1 - $more_data / 2, do: [{call: svc_recv}]}
    - call: xpo_recvfrom
    - call: svc_process
  on_reply: [{call: xpo_sendto}]

keys:
  uid: {count: 1}             # the users whose calls these are
  directory: {count: $files / 16 + 1}

data:
  free_area: {per: node}

locks:
  zone->lock: {kind: qspinlock, symbol: queued_spin_lock_slowpath, per: node}

allocators:
  pages:                      # the per-CPU page lists
    batch: $page_batch
    high: $page_high
    on_refill: [{call: __rmqueue_pcplist}]
    on_drain: [{call: free_pcppages_bulk}]

functions:
  # A trace has these, as the kernel's own.
  tcp_v4_rcv: null
  tcp_recvmsg: null
  filesystem: null
  xdr_encode: null
  tcp_sendmsg: null
  svcauth_unix_release: null

  xpo_arrival: [{call: net_rx_action}]
  xpo_recvfrom: [{call: svc_tcp_recvfrom}]
  xpo_sendto: [{call: svc_tcp_sendto}]

  # Old credentials are dropped later, a batch at a time.
  call_rcu: [{every: $rcu_batch, ticker: grace_period, do: [{repeat: $rcu_batch, do: [{call: rcu_do_batch}]}]}]

  skb_copy_datagram_iter: [{compute: 2 * $copy_cost * ($write_bytes / 1KiB)}]
  file_write: [{compute: $copy_cost * ($write_bytes / 1KiB)}, {call: write_back}]       # under i_mutex

  svc_alloc_arg: [{allocate: pages, count: $read_bytes / $page_size}]
  release_pages: [{free: pages, count: $read_bytes / $page_size}]
  __rmqueue_pcplist:
    - lock: zone->lock
      do: [{write: free_area}, {compute: $page_work * $page_batch}]
  free_pcppages_bulk:
    - lock: zone->lock
      do: [{write: free_area}, {compute: $page_work * $page_batch}]
