# What NFSv3 and NFSv4.1 share in recent knfsd. Read from several kernels between 5.10 and 6.8 and from
# later patches. Authentication, handle verification, TCP, the filesystem and the layout of lines are assumed.
hotline: 1
description: The path of a call that knfsd-6 and knfsd-6-v4 share
extends: nfs-calls

parameters:
  call_work: {between: [8us, 30us], origin: assumed, source: "TCP, XDR and the filesystem, on a recent CPU"}
  copy_cost: {value: 0.05us, origin: assumed, source: "the work for each KiB read or written"}
  section_work: {value: 20ns, origin: assumed, source: "a few list operations under a spinlock"}
  entry_work: {value: 500ns, origin: assumed, source: "finding one name in a cached directory"}
  page_size: 4KiB             # the unit in which buffers are allocated
  page_batch: 63              # moved at a time between a CPU's list and the zone
  page_high: {value: 378, origin: assumed, source: "six batches; recent kernels derive it from the zone's watermark"}
  page_work: {value: 30ns, origin: assumed, source: "one page into or out of the buddy lists"}

keys:
  uid: {count: 1}

data:
  sp_xprts: {per: pool, line: svc_pool}
  sp_idle_threads: {per: pool, line: svc_pool}
  sp_flags: {per: pool, line: svc_pool}
  xpt_flags: {per: connection, line: svc_xprt}
  xpt_ref: {per: connection, line: svc_xprt}
  xpt_reserved: {per: connection, line: svc_xprt}
  xpt_nr_rqsts: {per: connection, line: svc_xprt}
  xpt_auth_cache: {per: connection, line: svc_xprt}
  sk_receive_queue: {per: connection, line: sock}
  unix_gid_ref: {per: uid}
  nf_ref: {per: file, line: nfsd_file}
  nf_flags: {per: file, line: nfsd_file}
  free_area: {per: node}

locks:
  "&q->lock": {kind: qspinlock, symbol: queued_spin_lock_slowpath, per: pool, line: svc_pool}
  xpt_lock: {kind: qspinlock, symbol: queued_spin_lock_slowpath, per: connection, line: svc_xprt}
  xpt_mutex: {kind: mutex, per: connection}
  slock-AF_INET: {kind: qspinlock, symbol: queued_spin_lock_slowpath, per: connection, line: sock}
  i_lock: {kind: qspinlock, symbol: queued_spin_lock_slowpath, per: file}
  zone->lock: {kind: qspinlock, symbol: queued_spin_lock_slowpath, per: node}

allocators:
  pages:                      # the per-CPU page lists
    batch: $page_batch
    high: $page_high
    on_refill: [{call: __rmqueue_pcplist}]
    on_drain: [{call: free_pcppages_bulk}]

functions:
  net_rx_action:
    - call: tcp_v4_rcv
    - lock: slock-AF_INET
      do: [{write: sk_receive_queue}]
  svc_tcp_recvfrom:
    - lock: slock-AF_INET
      do: [{write: sk_receive_queue}]
    - call: tcp_recvmsg
    - increment: nettcpcnt
  svc_tcp_sendto:
    - lock: xpt_mutex
      do: [{lock: slock-AF_INET, do: [{compute: $section_work}]}, {call: tcp_sendmsg}]

  # The pool's queue is pushed without a lock and popped under one.
  svc_xprt_enqueue:
    - read: xpt_flags
    - atomic: xpt_flags
    - cas: sp_xprts
    - read: sp_idle_threads
  svc_xprt_requeue:
    - read: xpt_flags
    - chance: $more_data
      do: [{call: svc_xprt_enqueue}]
  svc_thread_wait_for_work: [{cas: sp_idle_threads}]
  __lwq_dequeue:
    - lock: "&q->lock"
      do: [{atomic: sp_xprts}, {compute: $section_work}]
  svc_recv:
    - atomic: sp_flags
    - read: sp_xprts
    - call: __lwq_dequeue
    - atomic: xpt_ref
    - atomic: xpt_nr_rqsts
    - atomic: xpt_reserved
    - call: xpo_recvfrom
    - atomic: xpt_flags
    - call: svc_xprt_requeue
    - increment: netcnt
  svc_send:
    - call: xdr_encode
    - call: svcauth_unix_release
    - call: xpo_sendto
    - atomic: xpt_reserved
    - call: svc_xprt_requeue
    - atomic: xpt_nr_rqsts
    - atomic: xpt_ref
  xpo_recvfrom: [{call: svc_tcp_recvfrom}]
  xpo_sendto: [{call: svc_tcp_sendto}]

  svc_process:
    - call: svcauth_unix_set_client
    - increment: rpccnt
  svcauth_unix_set_client:
    - lock: xpt_lock
      do: [{read: xpt_auth_cache}]
    - atomic: auth_domain_ref
    - atomic: unix_gid_ref
    - atomic: unix_gid_ref

  # The export caches are read under RCU, so only the references are written.
  fh_verify:
    - atomic: svc_expkey_ref
    - atomic: svc_export_ref
    - atomic: svc_expkey_ref
    - lock: i_lock
      do: [{atomic: i_count}, {cas: d_count}]
    - call: filesystem
  fh_compose: [{cas: d_count, at: entry}, {atomic: svc_export_ref}]
  fh_put: [{cas: d_count}, {atomic: svc_export_ref}]
  nfsd_file_acquire: [{atomic: nf_ref}]
  nfsd_file_put: [{atomic: nf_flags}, {atomic: nf_flags}, {atomic: nf_ref}]

  nfsd_lookup: [{compute: $entry_work}, {call: fh_compose}, {call: fh_put}]
  nfsd_readdir:
    - repeat: $directory_entries
      do: [{call: nfsd_lookup}]
  nfsd_read:
    - call: nfsd_file_acquire
    - call: svc_alloc_arg
    - call: file_read
    - call: nfsd_file_put
    - call: release_pages
  nfsd_write: [{call: nfsd_file_acquire}, {call: file_write}, {call: nfsd_file_put}]
  nfsd_commit: [{call: nfsd_file_acquire}, {call: nfsd_file_put}]

  svc_alloc_arg: [{allocate: pages, count: $read_size / $page_size}]
  release_pages: [{free: pages, count: $read_size / $page_size}]
  __rmqueue_pcplist:
    - lock: zone->lock
      do: [{write: free_area}, {compute: $page_work * $page_batch}]
  free_pcppages_bulk:
    - lock: zone->lock
      do: [{write: free_area}, {compute: $page_work * $page_batch}]
