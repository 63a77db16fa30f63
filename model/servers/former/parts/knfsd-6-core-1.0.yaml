# knfsd-6-core as release 1.0 had it, for the files that need it. See model/scenario/former_servers.h.
hotline: 1
description: The path of a call that knfsd-6 and knfsd-6-v4 share
extends: nfs-calls

parameters:
  pace: {slower_than: 2.5GHz, source: "the work is that of a core of Graviton2, and follows the machine's speed"}
  call_work: {between: [8us * $pace, 30us * $pace], origin: assumed, source: "TCP, XDR and the filesystem, for a call that changes nothing"}
  update_ratio: {between: [0.5, 3], origin: assumed, source: "what changing one inode adds, over the work of such a call"}
  update_work: $call_work * $update_ratio
  disk_work: {value: 4us * $pace, origin: assumed, source: "the block layer and the driver, for one operation"}
  copy_cost: {value: 0.05us * $pace, origin: assumed, source: "the work for each KiB read or written"}
  section_work: {value: 20ns * $pace, origin: assumed, source: "a few list operations under a spinlock"}
  entry_work: {value: 500ns * $pace, origin: assumed, source: "finding one name in a cached directory"}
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

keys:
  uid: {count: 1}
  directory: {count: $files / 16 + 1}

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
  # Every nfsd thread runs as root, so each set of credentials counts itself in the same three places.
  root_user_count: {}
  init_ucounts_count: {}
  init_user_ns_count: {}
  sunrpc_module_refcnt: {}
  sv_maxconn: {line: svc_serv}
  sv_max_mesg: {line: svc_serv}
  t_updates: {per: export}

locks:
  "&q->lock": {kind: qspinlock, symbol: queued_spin_lock_slowpath, per: pool, line: svc_pool}
  xpt_lock: {kind: qspinlock, symbol: queued_spin_lock_slowpath, per: connection, line: svc_xprt}
  xpt_mutex: {kind: linux_mutex, per: connection}
  slock-AF_INET: {kind: qspinlock, symbol: queued_spin_lock_slowpath, per: connection, line: sock}
  i_lock: {kind: qspinlock, symbol: queued_spin_lock_slowpath, per: file}
  zone->lock: {kind: qspinlock, symbol: queued_spin_lock_slowpath, per: node}
  i_mutex: {kind: linux_rwsem}
  i_mutex_dir: {kind: linux_rwsem, per: directory}
  rename_lock: {kind: qspinlock, symbol: queued_spin_lock_slowpath}
  inode_hash_lock: {kind: qspinlock, symbol: queued_spin_lock_slowpath}
  s_inode_list_lock: {kind: qspinlock, symbol: queued_spin_lock_slowpath, per: export}
  s_dentry_lru: {kind: qspinlock, symbol: queued_spin_lock_slowpath, per: node}
  j_state_lock: {kind: qrwlock, per: export}
  j_list_lock: {kind: qspinlock, symbol: queued_spin_lock_slowpath, per: export}
  s_orphan_lock: {kind: linux_mutex, per: export}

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
  # Each use of the socket takes its spinlock to own it, and again to let it go.
  lock_sock_nested: [{lock: slock-AF_INET, do: [{write: sk_receive_queue}]}]
  release_sock: [{lock: slock-AF_INET, do: [{read: sk_receive_queue}]}]
  svc_tcp_read_marker: [{atomic: xpt_flags}, {call: lock_sock_nested}, {call: release_sock}]
  svc_tcp_recvfrom:
    - call: svc_tcp_read_marker
    - call: lock_sock_nested
    - call: tcp_recvmsg
    - call: release_sock
    - increment: nettcpcnt
    # A whole call may have another behind it, so the transport is queued again. If none is, a thread finds that out.
    - chance: 1 - $more_data
      do: [{call: svc_xprt_enqueue}, {call: svc_xprt_dequeue}, {call: svc_tcp_read_marker}, {atomic: xpt_ref}]
  svc_tcp_sendto:
    - lock: xpt_mutex
      do: [{call: lock_sock_nested}, {call: tcp_sendmsg}, {call: release_sock}]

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
  svc_xprt_dequeue:
    - write: sv_maxconn       # by nfsd's loop, on every turn
    - read: sv_max_mesg
    - atomic: sp_flags
    - read: sp_xprts
    - call: __lwq_dequeue
    - atomic: xpt_ref
  svc_recv:
    - call: svc_xprt_dequeue
    - atomic: xpt_nr_rqsts
    - atomic: xpt_reserved
    - call: xpo_recvfrom
    - atomic: xpt_flags
    - call: svc_xprt_requeue
    - increment: netcnt
  svc_send:
    - call: xdr_encode
    - call: svcauth_unix_release
    - call: module_put
    - call: xpo_sendto
    - atomic: xpt_reserved
    - call: svc_xprt_requeue
    - atomic: xpt_nr_rqsts
    - atomic: xpt_ref
  xpo_recvfrom: [{call: svc_tcp_recvfrom}]
  xpo_sendto: [{call: svc_tcp_sendto}]

  try_module_get: [{chance: $sunrpc_is_module, do: [{cas: sunrpc_module_refcnt}]}]
  module_put: [{chance: $sunrpc_is_module, do: [{cas: sunrpc_module_refcnt}]}]
  svc_process:
    - call: try_module_get
    - call: svcauth_unix_set_client
    - increment: rpccnt
  svcauth_unix_set_client:
    - lock: xpt_lock
      do: [{read: xpt_auth_cache}]
    - atomic: auth_domain_ref
    - lock: xpt_lock
      do: [{read: xpt_auth_cache}]
    - atomic: unix_gid_ref
    - atomic: unix_gid_ref

  # New credentials are counted at once. The old ones are dropped later, through RCU, a batch at a time.
  prepare_creds: [{atomic: root_user_count}, {atomic: init_user_ns_count}, {atomic: init_ucounts_count}]
  put_cred_rcu: [{cas: root_user_count}, {cas: init_ucounts_count}, {atomic: init_user_ns_count}]
  nfsd_setuser:
    - call: prepare_creds
    - every: $rcu_batch
      do: [{repeat: $rcu_batch, do: [{call: put_cred_rcu}]}]

  # The export caches are read under RCU, so only the references are written.
  # d_count is a lockref: a compare-and-swap on the word that holds d_lock.
  fh_verify:
    - atomic: svc_expkey_ref
    - atomic: svc_export_ref
    - atomic: svc_expkey_ref
    - call: nfsd_setuser      # to find the file, with no_subtree_check
    - {lock: i_lock, do: [{atomic: i_count}]}
    - {lock: i_lock, do: [{cas: d_count}]}
    - atomic: i_count
    - call: nfsd_setuser
    - call: filesystem
  fh_compose: [{cas: d_count, at: entry}, {atomic: svc_export_ref}]
  fh_put: [{cas: d_count}, {atomic: svc_export_ref}]
  lockref_get: [{cas: d_count, at: entry}]
  lockref_put: [{cas: d_count, at: entry}]
  nfsd_file_acquire: [{atomic: nf_ref}]
  nfsd_file_put: [{atomic: nf_ref}]

  # ext4's journal. An update joins the running transaction and files each block that it changes there.
  jbd2_journal_start: [{lock: j_state_lock, mode: read, do: [{atomic: t_updates}]}]
  jbd2_journal_stop: [{atomic: t_updates}]
  jbd2_journal_dirty_metadata: [{repeat: 2, do: [{lock: j_list_lock, do: [{compute: $section_work}]}]}]
  ext4_dirty_inode: [{call: jbd2_journal_start}, {call: jbd2_journal_dirty_metadata}, {call: jbd2_journal_stop}]
  jbd2_complete_transaction:
    - {repeat: 2, do: [{lock: j_state_lock, do: [{compute: $section_work}]}]}
    - {repeat: 4.5, do: [{lock: j_state_lock, mode: read, do: [{compute: $section_work}]}]}
    - call: vfs_fsync
  inode_state: [{lock: i_lock, at: entry, do: [{compute: $section_work}]}]

  lookup_one_len: [{compute: $entry_work}, {call: lockref_get}]
  nfsd_lookup: [{call: read_directory}, {call: encode_entry}]
  encode_entry: [{call: lookup_one_len}, {call: fh_compose}, {call: lockref_put}, {call: lockref_put}, {atomic: svc_export_ref}]
  nfsd_readdir:
    - {repeat: 2, do: [{cas: d_count}]}
    - {lock: i_mutex_dir, mode: read, do: [{call: read_directory}]}
    - {lock: i_mutex_dir, mode: read, do: [{compute: $entry_work}]}
    - {chance: $stale_atime, do: [{call: ext4_dirty_inode}, {repeat: 2, do: [{call: inode_state}]}]}
    - repeat: $directory_entries
      do: [{call: encode_entry}]
  nfsd_read:
    - call: nfsd_file_acquire
    - call: svc_alloc_arg
    - call: file_read
    - {chance: $stale_atime, do: [{call: jbd2_journal_start}, {call: jbd2_journal_stop}]}
    - call: nfsd_file_put
    - call: release_pages
  skb_copy_datagram_iter: [{compute: 2 * $copy_cost * ($write_bytes / 1KiB)}]
  file_update_time: [{call: jbd2_journal_start}, {compute: $update_work / 2}, {call: jbd2_journal_stop}]
  nfsd_write:
    - call: skb_copy_datagram_iter
    - call: nfsd_file_acquire
    - call: file_update_time
    - call: file_write
    - call: nfsd_file_put
  nfsd_commit:
    - call: nfsd_file_acquire
    - compute: $update_work
    - {repeat: 2, do: [{lock: j_state_lock, mode: read, do: [{compute: $section_work}]}]}
    - call: vfs_fsync
    - call: nfsd_file_put

  # Each of these is on the disk before its reply, and the directory stays locked until then.
  nfsd_setattr:
    - {lock: i_mutex, do: [{compute: $update_work}, {call: ext4_dirty_inode}]}
    - call: inode_state
    - call: jbd2_complete_transaction
  nfsd_create:
    - lock: i_mutex_dir
      do:
        - call: lookup_one_len
        - call: jbd2_journal_start
        - compute: $update_work * 3
        - {lock: s_inode_list_lock, do: [{compute: $section_work}]}
        - {lock: inode_hash_lock, do: [{call: inode_state}]}
        - call: inode_state
        - {repeat: 5, do: [{call: jbd2_journal_dirty_metadata}]}
        - call: jbd2_journal_stop
        - call: jbd2_complete_transaction
    - {repeat: 5, do: [{call: lockref_put}]}
  d_lru_add: [{lock: s_dentry_lru, do: [{compute: $section_work}]}]
  nfsd_unlink:
    - lock: i_mutex_dir
      do:
        - call: lookup_one_len
        - call: jbd2_journal_start
        - {lock: i_mutex, at: entry, do: [{compute: $update_work}]}
        - {lock: s_orphan_lock, do: [{call: jbd2_journal_dirty_metadata}]}
        - {repeat: 2, do: [{call: jbd2_journal_dirty_metadata}]}
        - call: jbd2_journal_stop
        - call: jbd2_complete_transaction
    - {repeat: 3, do: [{call: lockref_put}]}
    - call: evict
  evict:
    - {lock: s_inode_list_lock, do: [{compute: $section_work}]}
    - call: jbd2_journal_start
    - compute: $update_work * 2
    - {lock: s_orphan_lock, do: [{call: jbd2_journal_dirty_metadata}]}
    - {repeat: 2, do: [{call: jbd2_journal_dirty_metadata}]}
    - call: jbd2_journal_stop
    - {lock: inode_hash_lock, do: [{call: inode_state}]}
    - {repeat: 4, do: [{call: inode_state}]}
  nfsd_rename:                # within one directory
    - lock: i_mutex_dir
      do:
        - {repeat: 2, do: [{call: lookup_one_len}]}
        - call: jbd2_journal_start
        - {lock: i_mutex, at: entry, do: [{compute: $update_work * 2}]}
        - {repeat: 3, do: [{call: jbd2_journal_dirty_metadata}]}
        - call: jbd2_journal_stop
        - {lock: rename_lock, do: [{repeat: 3, do: [{call: lockref_get}, {compute: $section_work}]}]}
        - call: jbd2_complete_transaction
    - {repeat: 9, do: [{call: lockref_put}]}

  svc_alloc_arg: [{allocate: pages, count: $read_bytes / $page_size}]
  release_pages: [{free: pages, count: $read_bytes / $page_size}]
  __rmqueue_pcplist:
    - lock: zone->lock
      do: [{write: free_area}, {compute: $page_work * $page_batch}]
  free_pcppages_bulk:
    - lock: zone->lock
      do: [{write: free_area}, {compute: $page_work * $page_batch}]
