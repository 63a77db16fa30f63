# Start a scenario with `extends: knfsd-7-v4` and give your own machine, load and parameters.
# scripts/make-knfsd-servers wrote this from a trace. `hotline show knfsd-v4` prints what it builds on.
hotline: 1
name: knfsd-7-v4
description: The NFSv4.2 server of Linux 7.2, over TCP, or RDMA with rdma=1
source: a trace of Debian's linux-image-7.2.12+deb14-amd64, on ext4
extends: knfsd-v4

parameters:
  call_work: {between: [10.2us * $pace, 63.9us * $pace], origin: assumed, source: '31,928 traced instructions, at 0.8 to 5 cycles each'}
  instruction: $call_work / 31928
  update_ratio: {between: [0.45, 1.77], origin: assumed, source: 'from a traced SETATTR''s own work, to that and a whole commit'}
  entry_work: $instruction * 2601
  sequence_work: $instruction * 502
  state_work: $instruction * 18298

data:
  aa_label.count.count: {line: aa_label.count.count, source: 'security/apparmor/lsm.c:79'}
  nfsd_net.writeverf_lock.seqcount: {line: client_lock, source: 'fs/nfsd/nfssvc.c:305'}
  client_lru: {line: client_lru, source: 'fs/nfsd/nfs4state.c:281'}
  nfsd_net.sessionid_hashtbl: {line: client_lru, source: 'fs/nfsd/nfs4state.c:2552'}
  close_wq.head: {line: close_wq, source: 'kernel/sched/wait.c:100'}
  connector_reaper_work.data: {line: connector_reaper_work.entry, source: 'kernel/workqueue.c:2450'}
  connector_reaper_work.entry: {line: connector_reaper_work.entry, source: 'kernel/workqueue.c:1171'}
  reaper_work.work.data: {line: connector_reaper_work.entry, source: 'kernel/workqueue.c:2618'}
  connector_destroy_list: {line: destroy_lock, source: 'fs/notify/mark.c:495'}
  fsnotify_inode_mark_connector_cachep: {line: destroy_lock, source: 'fs/notify/mark.c:997'}
  file.f_cred: {line: file.f_lock.state, source: 'fs/nfsd/nfs4state.c:2368'}
  file.f_flags: {line: file.f_lock.state, source: 'fs/locks.c:928'}
  file.f_lock.state: {line: file.f_lock.state, source: 'fs/ext4/dir.c:148'}
  file.f_op: {line: file.f_lock.state, source: 'fs/nfsd/nfs4state.c:2367'}
  file.private_data: {line: file.f_lock.state, source: 'fs/ext4/dir.c:148'}
  grace_net_id: {line: grace_lock, source: 'fs/nfs_common/grace.c:99'}
  init_groups: {line: init_groups, source: 'kernel/cred.c:196'}
  init_ucounts_count: {line: init_ucounts_count, source: 'kernel/ucount.c:192'}
  fsnotify_group.mark_mutex.state: {line: mark_mutex, source: 'kernel/locking/mutex.c:65'}
  fsnotify_group.marks_list: {line: mark_mutex, source: 'fs/notify/mark.c:993'}
  fsnotify_group.owner_flags: {line: mark_mutex, source: 'fs/nfsd/filecache.c:1226'}
  fsnotify_group.priority: {line: mark_mutex, source: 'fs/notify/mark.c:184'}
  netcnt: {line: netcnt, source: 'net/sunrpc/svc_xprt.c:968'}
  nettcpcnt: {line: netcnt, source: 'net/sunrpc/svcsock.c:1212'}
  rpccnt: {line: netcnt, source: 'net/sunrpc/svc.c:1553'}
  nfsd_file_slab: {line: nfsd_gc_lock, source: 'fs/nfsd/filecache.c:1163'}
  'nfsd_net.counter[CREATE].count': {line: 'nfsd_net.counter[CREATE].lock', source: 'lib/percpu_counter.c:93'}
  'nfsd_net.counter[CREATE].counters': {line: 'nfsd_net.counter[CREATE].lock', source: 'lib/percpu_counter.c:98'}
  'nfsd_net.counter[READ].count': {line: 'nfsd_net.counter[READ].lock', source: 'lib/percpu_counter.c:93'}
  'nfsd_net.counter[READ].counters': {line: 'nfsd_net.counter[READ].lock', source: 'lib/percpu_counter.c:98'}
  'nfsd_net.counter[WRITE].count': {line: 'nfsd_net.counter[WRITE].lock', source: 'lib/percpu_counter.c:93'}
  'nfsd_net.counter[WRITE].counters': {line: 'nfsd_net.counter[WRITE].lock', source: 'lib/percpu_counter.c:98'}
  rename_lock.seqcount: {line: rename_lock, source: 'fs/dcache.c:3153'}
  root_user_count: {line: root_user_count, source: 'lib/refcount.c:175'}
  'nfsd_net.nfsd4_minorversions[2]': {line: s2s_cp_lock, source: 'fs/nfsd/nfssvc.c:182'}
  'nfsd_net.nfsd_versions[4]': {line: s2s_cp_lock, source: 'fs/nfsd/nfssvc.c:857'}
  sunrpc_module_refcnt: {line: sunrpc_module_refcnt, source: 'kernel/module/main.c:935'}
  cl_rpc_users: {per: client, line: cl_rpc_users, source: 'fs/nfsd/nfs4state.c:178'}
  se_ref: {per: client, line: se_ref, source: 'fs/nfsd/nfs4state.c:2555'}
  sock.sk_lock.owned: {per: connection, line: slock-AF_INET, source: 'net/core/sock.c:3848'}
  sock.sk_wmem_alloc: {per: connection, line: slock-AF_INET, source: 'net/ipv4/tcp_output.c:1625'}
  xpt_flags: {per: connection, line: xpt_flags, source: 'net/sunrpc/svcsock.c:414'}
  xpt_ref: {per: connection, line: xpt_flags, source: 'net/sunrpc/svc_xprt.c:234'}
  xpt_nr_rqsts: {per: connection, line: xpt_lock, source: 'net/sunrpc/svc_xprt.c:968'}
  xpt_reserved: {per: connection, line: xpt_lock, source: 'net/sunrpc/svc_xprt.c:968'}
  auth_domain_ref: {per: export, line: auth_domain_ref, source: 'net/sunrpc/svcauth_unix.c:987'}
  bdi_writeback.list_lock.state: {per: export, line: bdi_writeback.list_lock, source: 'fs/fs-writeback.c:118'}
  bdi_writeback.writeback_inodes: {per: export, line: bdi_writeback.list_lock, source: 'mm/page-writeback.c:3021'}
  bdi_writeback.completions.events.counters: {per: export, line: bdi_writeback.work_lock, source: 'lib/percpu_counter.c:98'}
  bdi_writeback.completions.period: {per: export, line: bdi_writeback.work_lock, source: 'lib/flex_proportions.c:116'}
  'export_stats.counter[1].count': {per: export, line: 'export_stats.counter[1].lock', source: 'lib/percpu_counter.c:93'}
  'export_stats.counter[1].counters': {per: export, line: 'export_stats.counter[2].lock', source: 'lib/percpu_counter.c:98'}
  'export_stats.counter[2].count': {per: export, line: 'export_stats.counter[2].lock', source: 'lib/percpu_counter.c:93'}
  'export_stats.counter[2].counters': {per: export, line: 'export_stats.counter[2].lock', source: 'lib/percpu_counter.c:98'}
  fsnotify_sb_info.inode_conn_list: {per: export, line: fsnotify_sb_info.list_lock, source: 'fs/notify/mark.c:997'}
  fsnotify_sb_info.sb_marks: {per: export, line: fsnotify_sb_info.list_lock, source: 'fs/notify/fsnotify.c:540'}
  'fsnotify_sb_info.watched_objects[0]': {per: export, line: fsnotify_sb_info.list_lock, source: 'fs/notify/mark.c:203'}
  'fsnotify_sb_info.watched_objects[1]': {per: export, line: fsnotify_sb_info.list_lock, source: 'fs/notify/fsnotify.c:635'}
  journal_s.j_fs_dev: {per: export, line: j_list_lock, source: 'fs/jbd2/transaction.c:1243'}
  journal_s.j_reserved_credits: {per: export, line: j_list_lock, source: 'fs/jbd2/commit.c:550'}
  journal_s.j_flags: {per: export, line: j_state_lock, source: 'fs/jbd2/commit.c:437'}
  journal_s.j_commit_interval: {per: export, line: journal_s.j_commit_timer.entry, source: 'fs/jbd2/transaction.c:392'}
  journal_s.j_commit_timer.entry: {per: export, line: journal_s.j_commit_timer.entry, source: 'kernel/time/timer.c:910'}
  journal_s.j_commit_timer.expires: {per: export, line: journal_s.j_commit_timer.entry, source: 'fs/jbd2/transaction.c:392'}
  journal_s.j_commit_timer.flags: {per: export, line: journal_s.j_commit_timer.entry, source: 'kernel/time/timer.c:1113'}
  journal_s.j_wait_commit.head: {per: export, line: journal_s.j_wait_done_commit.lock, source: 'kernel/sched/wait.c:257'}
  journal_s.j_wait_done_commit.head: {per: export, line: journal_s.j_wait_done_commit.lock, source: 'kernel/sched/wait.c:403'}
  journal_s.j_barrier_count: {per: export, line: journal_s.j_wait_transaction_locked.lock, source: 'fs/jbd2/transaction.c:378'}
  journal_s.j_committing_transaction: {per: export, line: journal_s.j_wait_transaction_locked.lock, source: 'fs/jbd2/commit.c:559'}
  journal_s.j_running_transaction: {per: export, line: journal_s.j_wait_transaction_locked.lock, source: 'fs/jbd2/commit.c:560'}
  journal_s.j_wait_updates.head: {per: export, line: journal_s.j_wait_updates.lock, source: 'kernel/sched/wait.c:257'}
  super_block.s_inodes: {per: export, line: s_inode_list_lock, source: 'fs/inode.c:1172'}
  super_block.s_inodes_wb: {per: export, line: s_inode_list_lock, source: 'fs/fs-writeback.c:1432'}
  svc_expkey.ek_client: {per: export, line: svc_expkey_ref, source: 'fs/nfsd/export.c:208'}
  'svc_expkey.ek_fsid[0]': {per: export, line: svc_expkey_ref, source: 'lib/string.c:676'}
  svc_expkey.h.flags: {per: export, line: svc_expkey_ref, source: 'net/sunrpc/cache.c:156'}
  svc_expkey.h.last_refresh: {per: export, line: svc_expkey_ref, source: 'net/sunrpc/cache.c:299'}
  svc_expkey_ref: {per: export, line: svc_expkey_ref, source: 'net/sunrpc/cache.c:156'}
  svc_export.ex_client: {per: export, line: svc_export_ref, source: 'fs/nfsd/export.c:1847'}
  svc_export.ex_flags: {per: export, line: svc_export_ref, source: 'fs/nfsd/nfsfh.c:396'}
  svc_export.h.flags: {per: export, line: svc_export_ref, source: 'net/sunrpc/cache.c:156'}
  svc_export.h.last_refresh: {per: export, line: svc_export_ref, source: 'net/sunrpc/cache.c:299'}
  svc_export_ref: {per: export, line: svc_export_ref, source: 'fs/nfsd/nfs4xdr.c:4373'}
  d_count: {per: file, line: d_lock, source: 'lib/lockref.c:92'}
  nfs4_file.fi_ref: {per: file, line: fi_lock, source: 'fs/nfsd/nfs4state.c:610'}
  inode.i_ctime_nsec: {per: file, line: i_lock, source: 'fs/stat.c:45'}
  sp_idle_threads: {per: pool, line: '&q->lock', source: 'net/sunrpc/svc_xprt.c:928'}
  sp_xprts: {per: pool, line: '&q->lock', source: 'net/sunrpc/svc_xprt.c:507'}
  svc_pool.sp_xprts.ready: {per: pool, line: '&q->lock', source: 'lib/lwq.c:35'}
  sp_flags: {per: pool, line: sp_flags, source: 'net/sunrpc/svc_xprt.c:934'}
  svc_pool.sp_sockets_queued.counters: {per: pool, line: sp_flags, source: 'lib/percpu_counter.c:98'}
  group_info.usage: {per: uid, line: group_info.usage, source: 'kernel/cred.c:57'}
  unix_gid.gi: {per: uid, line: unix_gid_ref, source: 'net/sunrpc/svcauth_unix.c:992'}
  unix_gid.h.flags: {per: uid, line: unix_gid_ref, source: 'net/sunrpc/cache.c:156'}
  unix_gid.h.last_refresh: {per: uid, line: unix_gid_ref, source: 'net/sunrpc/cache.c:299'}
  unix_gid.uid.val: {per: uid, line: unix_gid_ref, source: 'net/sunrpc/svcauth_unix.c:446'}
  unix_gid_ref: {per: uid, line: unix_gid_ref, source: 'net/sunrpc/cache.c:156'}

locks:
  blocked_locks_lock: {kind: qspinlock, symbol: queued_spin_lock_slowpath, line: client_lock, source: 'fs/nfsd/nfs4state.c:8796'}
  client_lock: {kind: qspinlock, symbol: queued_spin_lock_slowpath, line: client_lock, source: 'fs/nfsd/nfs4state.c:4703'}
  close_wq: {kind: qspinlock, symbol: queued_spin_lock_slowpath, line: close_wq, source: 'kernel/sched/wait.c:147'}
  deleg_lock: {kind: qspinlock, symbol: queued_spin_lock_slowpath, line: deleg_lock, source: 'fs/nfsd/nfs4state.c:6647'}
  destroy_lock: {kind: qspinlock, symbol: queued_spin_lock_slowpath, line: destroy_lock, source: 'fs/notify/mark.c:493'}
  ext4_group_info.alloc_sem: {kind: linux_rwsem, line: ext4_group_info.alloc_sem, source: 'fs/ext4/ialloc.c:1201'}
  fasync_lock: {kind: qspinlock, symbol: queued_spin_lock_slowpath, line: fasync_lock, source: 'fs/fcntl.c:1010'}
  grace_lock: {kind: qspinlock, symbol: queued_spin_lock_slowpath, line: grace_lock, source: 'fs/nfs_common/grace.c:99'}
  inode_hash_lock: {kind: qspinlock, symbol: queued_spin_lock_slowpath, line: inode_hash_lock, source: 'fs/inode.c:1893'}
  mark_mutex: {kind: linux_mutex, line: mark_mutex, source: 'fs/nfsd/filecache.c:1226'}
  nfsd_gc_lock: {kind: qspinlock, symbol: queued_spin_lock_slowpath, line: nfsd_gc_lock, source: 'fs/nfsd/filecache.c:807'}
  'nfsd_net.counter[CREATE].lock': {kind: qspinlock, symbol: queued_spin_lock_slowpath, line: 'nfsd_net.counter[CREATE].lock', source: 'fs/nfsd/vfs.c:1063'}
  'nfsd_net.counter[READ].lock': {kind: qspinlock, symbol: queued_spin_lock_slowpath, line: 'nfsd_net.counter[READ].lock', source: 'fs/nfsd/vfs.c:1063'}
  'nfsd_net.counter[WRITE].lock': {kind: qspinlock, symbol: queued_spin_lock_slowpath, line: 'nfsd_net.counter[WRITE].lock', source: 'fs/nfsd/vfs.c:1063'}
  rename_lock: {kind: qspinlock, symbol: queued_spin_lock_slowpath, line: rename_lock, source: 'fs/namei.c:6118'}
  rwlock of ext4_es_lookup_extent: {kind: qrwlock, line: rwlock of ext4_es_lookup_extent, source: 'fs/ext4/extents_status.c:1109'}
  s2s_cp_lock: {kind: qspinlock, symbol: queued_spin_lock_slowpath, line: s2s_cp_lock, source: 'fs/nfsd/nfs4state.c:1294'}
  cl_lock: {kind: qspinlock, symbol: queued_spin_lock_slowpath, per: client, line: cl_lock, source: 'fs/nfsd/nfs4state.c:4748'}
  slock-AF_INET: {kind: qspinlock, symbol: queued_spin_lock_slowpath, per: connection, line: slock-AF_INET, source: 'net/ipv4/tcp_ipv4.c:2244'}
  xpt_lock: {kind: qspinlock, symbol: queued_spin_lock_slowpath, per: connection, line: xpt_lock, source: 'net/sunrpc/svcauth_unix.c:967'}
  xpt_mutex: {kind: linux_mutex, per: connection, line: xpt_lock, source: 'net/sunrpc/svcsock.c:1305'}
  i_mutex_dir: {kind: linux_rwsem, per: directory, line: i_mutex_dir, source: 'fs/ext4/file.c:311'}
  bdi_writeback.list_lock: {kind: qspinlock, symbol: queued_spin_lock_slowpath, per: export, line: bdi_writeback.list_lock, source: 'fs/fs-writeback.c:2767'}
  bdi_writeback.work_lock: {kind: qspinlock, symbol: queued_spin_lock_slowpath, per: export, line: bdi_writeback.work_lock, source: 'mm/page-writeback.c:2978'}
  'export_stats.counter[1].lock': {kind: qspinlock, symbol: queued_spin_lock_slowpath, per: export, line: 'export_stats.counter[1].lock', source: 'fs/nfsd/vfs.c:1063'}
  'export_stats.counter[2].lock': {kind: qspinlock, symbol: queued_spin_lock_slowpath, per: export, line: 'export_stats.counter[2].lock', source: 'fs/nfsd/vfs.c:1524'}
  fsnotify_sb_info.list_lock: {kind: qspinlock, symbol: queued_spin_lock_slowpath, per: export, line: fsnotify_sb_info.list_lock, source: 'fs/notify/mark.c:997'}
  j_list_lock: {kind: qspinlock, symbol: queued_spin_lock_slowpath, per: export, line: j_list_lock, source: 'fs/jbd2/journal.c:425'}
  j_state_lock: {kind: qrwlock, per: export, line: j_state_lock, source: 'fs/jbd2/journal.c:817'}
  journal_s.j_wait_commit.lock: {kind: qspinlock, symbol: queued_spin_lock_slowpath, per: export, line: journal_s.j_wait_done_commit.lock, source: 'kernel/sched/wait.c:147'}
  journal_s.j_wait_done_commit.lock: {kind: qspinlock, symbol: queued_spin_lock_slowpath, per: export, line: journal_s.j_wait_done_commit.lock, source: 'kernel/sched/wait.c:296'}
  journal_s.j_wait_updates.lock: {kind: qspinlock, symbol: queued_spin_lock_slowpath, per: export, line: journal_s.j_wait_updates.lock, source: 'fs/jbd2/transaction.c:837'}
  s_inode_list_lock: {kind: qspinlock, symbol: queued_spin_lock_slowpath, per: export, line: s_inode_list_lock, source: 'fs/inode.c:1172'}
  super_block.s_inode_wblist_lock: {kind: qspinlock, symbol: queued_spin_lock_slowpath, per: export, line: s_inode_list_lock, source: 'mm/page-writeback.c:3028'}
  s_orphan_lock: {kind: linux_mutex, per: export, line: s_orphan_lock, source: 'fs/ext4/orphan.c:146'}
  address_space.i_pages.xa_lock: {kind: qspinlock, symbol: queued_spin_lock_slowpath, per: file, line: address_space.gfp_mask, source: 'mm/filemap.c:875'}
  d_lock: {kind: qspinlock, symbol: queued_spin_lock_slowpath, per: file, line: d_lock, source: 'fs/dcache.c:2624'}
  fi_lock: {kind: qspinlock, symbol: queued_spin_lock_slowpath, per: file, line: fi_lock, source: 'fs/nfsd/nfs4state.c:7851'}
  flc_lock: {kind: qspinlock, symbol: queued_spin_lock_slowpath, per: file, line: flc_lock, source: 'fs/nfsd/nfs4state.c:9786'}
  i_lock: {kind: qspinlock, symbol: queued_spin_lock_slowpath, per: file, line: i_lock, source: 'fs/dcache.c:2242'}
  i_mutex: {kind: linux_rwsem, per: file, line: i_lock, source: 'fs/ext4/file.c:311'}
  '&q->lock': {kind: qspinlock, symbol: queued_spin_lock_slowpath, per: pool, line: '&q->lock', source: 'lib/lwq.c:25'}
  sc_lock: {kind: qspinlock, symbol: queued_spin_lock_slowpath, per: stateid, line: sc_lock, source: 'fs/nfsd/nfs4state.c:7530'}
  st_mutex: {kind: linux_mutex, per: stateid, line: st_mutex, source: 'fs/nfsd/nfs4state.c:8214'}

functions:
  svc_tcp_sendto:
    - lock: xpt_mutex
      do:
        - {call: lock_sock_nested}
        - {compute: $instruction * 2500}
        - {call: __tcp_transmit_skb}
        - {compute: $instruction * 1400}
        - {call: tcp_wfree}
        - {call: sk_free}
        - {compute: $instruction * 1100}
        - {call: tcp_sendmsg}
        - {compute: $instruction * 200}
  svc_tcp_recvfrom:
    - {repeat: 3, do: [{call: lock_sock_nested}, {compute: $instruction * 230}]}
    - {repeat: 4, do: [{atomic: xpt_flags}]}
    - {increment: nettcpcnt}
    - {repeat: 3, do: [{call: tcp_recvmsg}, {compute: $instruction * 230}]}
    - {repeat: 2, do: [{call: svc_xprt_received}, {compute: $instruction * 230}]}
    - {call: svc_xprt_enqueue, do: [{atomic: xpt_flags}]}
    - {compute: $instruction * 460}
  svc_process:
    - {chance: $sunrpc_is_module, do: [{call: try_module_get}, {call: module_put}]}
    - {compute: $instruction * 1100}
    - {call: svcauth_unix_set_client}
    - {call: unix_gid_match}
    - {call: sunrpc_cache_lookup_rcu, do: [{repeat: 2, do: [{read: unix_gid.h.flags}]}, {cas: unix_gid_ref}]}
    - {repeat: 2, do: [{call: cache_check_rcu, do: [{read: unix_gid.h.last_refresh}]}, {compute: $instruction * 190}]}
    - {call: nfsd_init_request}
    - {call: svc_process_common}
    - {call: refcount_dec_and_lock}
    - {call: svcauth_unix_release}
    - {compute: $instruction * 240}
  svc_recv:
    - {repeat: 2, do: [{call: __lwq_dequeue}, {compute: $instruction * 390}]}
    - {repeat: 3.6, do: [{atomic: sp_flags}]}
    - {repeat: 0.24, do: [{cas: sp_idle_threads}]}
    - {repeat: 2, do: [{read: sp_idle_threads}]}
    - {atomic: xpt_flags}
    - {increment: netcnt}
    - {repeat: 3.6, do: [{atomic: xpt_ref}]}
    - {repeat: 3.6, do: [{atomic: xpt_nr_rqsts}]}
    - {repeat: 3.6, do: [{atomic: xpt_reserved}]}
    - {call: svc_thread_should_sleep}
    - {repeat: 2.4, do: [{call: svc_pool_wake_idle_thread}, {compute: $instruction * 390}]}
    - {call: percpu_counter_add_batch, do: [{read: svc_pool.sp_sockets_queued.counters}]}
    - {call: svc_xprt_enqueue, do: [{read: sp_xprts}, {cas: sp_xprts}]}
    - {repeat: 0.24, do: [{call: llist_del_first_this}]}
    - {repeat: 2, do: [{call: nfsd}, {compute: $instruction * 390}]}
    - {compute: $instruction * 1700}
  svc_data_ready:
    - {repeat: 0.84, do: [{call: percpu_counter_add_batch, do: [{read: svc_pool.sp_sockets_queued.counters}]}]}
    - {repeat: 0.84, do: [{call: svc_xprt_enqueue, do: [{read: sp_xprts}, {cas: sp_xprts}]}]}
    - {repeat: 0.83, do: [{call: svc_pool_wake_idle_thread}]}
  net_rx_action: [{compute: $instruction * 2200}, {call: tcp_v4_rcv}, {compute: $instruction * 450}]
  rcu_do_batch:
    - {call: apparmor_cred_free}
    - {call: put_cred_rcu}
    - {call: refcount_dec_and_lock_irqsave}
    - {call: put_ucounts}
    - {compute: $instruction * 430}
  nfsd4_getattr:
    - {call: svc_reserve}
    - {call: nfsd_minorversion}
    - {call: alloc_conn}
    - {call: nfsd4_sequence}
    - {compute: $instruction * 1000}
    - {call: expkey_match}
    - {call: memcmp}
    - call: sunrpc_cache_lookup_rcu
      do:
        - {repeat: 2, do: [{read: svc_expkey.h.flags}]}
        - {cas: svc_expkey_ref}
        - {repeat: 2, do: [{read: svc_export.h.flags}]}
        - {cas: svc_export_ref}
    - repeat: 2
      do:
        - {call: cache_check_rcu, do: [{read: svc_expkey.h.last_refresh}, {read: svc_export.h.last_refresh}]}
        - {compute: $instruction * 350}
    - {call: svc_export_match}
    - {compute: $instruction * 1800}
    - {call: exp_find, do: [{read: svc_expkey_ref}, {atomic: svc_expkey_ref}]}
    - call: prepare_creds
      do:
        - {atomic: group_info.usage}
        - {repeat: 3, do: [{atomic: root_user_count}]}
        - {repeat: 3, do: [{atomic: init_ucounts_count}]}
        - {repeat: 2, do: [{atomic: init_groups}]}
    - {call: __d_obtain_alias, do: [{lock: i_lock, do: [{call: lockref_get}, {compute: $instruction * 46}]}]}
    - {call: nfsd_acceptable}
    - {compute: $instruction * 910}
    - repeat: 2
      do:
        - {call: __fh_verify, do: [{repeat: 2, do: [{read: svc_export.ex_flags}]}, {atomic: xpt_flags}]}
        - {compute: $instruction * 350}
    - {repeat: 2, do: [{call: nfsexp_flags}, {compute: $instruction * 350}]}
    - {repeat: 2, do: [{call: nfsd_setuser}, {compute: $instruction * 350}]}
    - {repeat: 3, do: [{call: apparmor_cred_prepare}, {compute: $instruction * 350}]}
    - {compute: $instruction * 810}
    - {repeat: 2, do: [{call: set_groups}, {compute: $instruction * 350}]}
    - {repeat: 3, do: [{call: check_security_flavor}, {compute: $instruction * 350}]}
    - {compute: $instruction * 1100}
    - {call: nfsd4_encode_fattr4_change}
    - {call: fsid_source}
    - {call: lockref_put_return}
    - {call: fh_put}
    - {call: nfsd4_sequence_done}
    - {call: copy_cred}
    - call: nfs4svc_encode_compoundres
      do:
        - lock: client_lock
          do:
            - call: nfsd4_put_session_locked
              do:
                - {atomic: se_ref}
                - {atomic: cl_rpc_users}
                - {write: client_lru}
                - {read: client_lru}
            - {compute: $instruction * 200}
    - {compute: $instruction * 1000}
    - {repeat: 3, do: [{call: call_rcu}]}
  nfsd4_access:
    - {call: svc_reserve}
    - {call: nfsd_minorversion}
    - {call: alloc_conn}
    - {call: nfsd4_sequence}
    - {compute: $instruction * 910}
    - {call: expkey_match}
    - {call: memcmp}
    - call: sunrpc_cache_lookup_rcu
      do:
        - {repeat: 2, do: [{read: svc_expkey.h.flags}]}
        - {cas: svc_expkey_ref}
        - {repeat: 2, do: [{read: svc_export.h.flags}]}
        - {cas: svc_export_ref}
    - repeat: 2
      do:
        - {call: cache_check_rcu, do: [{read: svc_expkey.h.last_refresh}, {read: svc_export.h.last_refresh}]}
        - {compute: $instruction * 350}
    - {call: svc_export_match}
    - {compute: $instruction * 1500}
    - {call: exp_find, do: [{read: svc_expkey_ref}, {atomic: svc_expkey_ref}]}
    - call: prepare_creds
      do:
        - {atomic: group_info.usage}
        - {repeat: 4, do: [{atomic: root_user_count}]}
        - {repeat: 4, do: [{atomic: init_ucounts_count}]}
        - {repeat: 3, do: [{atomic: init_groups}]}
    - {call: __d_obtain_alias, do: [{lock: i_lock, do: [{call: lockref_get}, {compute: $instruction * 46}]}]}
    - {call: nfsd_acceptable}
    - {compute: $instruction * 1100}
    - repeat: 3
      do:
        - {call: __fh_verify, do: [{repeat: 1.7, do: [{read: svc_export.ex_flags}]}, {atomic: xpt_flags}]}
        - {compute: $instruction * 350}
    - {repeat: 4, do: [{call: apparmor_cred_prepare}, {compute: $instruction * 350}]}
    - {repeat: 3, do: [{call: nfsd_setuser}, {compute: $instruction * 350}]}
    - {compute: $instruction * 1100}
    - {repeat: 4, do: [{call: check_security_flavor}, {compute: $instruction * 350}]}
    - {repeat: 5, do: [{call: nfsexp_flags}, {compute: $instruction * 350}]}
    - {repeat: 3, do: [{call: set_groups}, {compute: $instruction * 350}]}
    - {compute: $instruction * 1300}
    - {call: nfsd4_encode_fattr4_change}
    - {call: fsid_source}
    - {call: lockref_put_return}
    - {call: fh_put}
    - {call: nfsd4_sequence_done}
    - {call: copy_cred}
    - call: nfs4svc_encode_compoundres
      do:
        - lock: client_lock
          do:
            - call: nfsd4_put_session_locked
              do:
                - {atomic: se_ref}
                - {atomic: cl_rpc_users}
                - {write: client_lru}
                - {read: client_lru}
            - {compute: $instruction * 200}
    - {compute: $instruction * 770}
    - {repeat: 4, do: [{call: call_rcu}]}
  nfsd4_lookup:
    - {call: svc_reserve}
    - {compute: $instruction * 820}
    - {call: nfsd_minorversion}
    - {call: alloc_conn}
    - {call: nfsd4_sequence}
    - {call: expkey_match}
    - {call: memcmp}
    - call: sunrpc_cache_lookup_rcu
      do:
        - {repeat: 2, do: [{read: svc_expkey.h.flags}]}
        - {cas: svc_expkey_ref}
        - {repeat: 2, do: [{read: svc_export.h.flags}]}
        - {cas: svc_export_ref}
    - repeat: 2
      do:
        - {call: cache_check_rcu, do: [{read: svc_expkey.h.last_refresh}, {read: svc_export.h.last_refresh}]}
        - {compute: $instruction * 300}
    - {call: svc_export_match}
    - {call: exp_find, do: [{read: svc_expkey_ref}, {atomic: svc_expkey_ref}]}
    - call: prepare_creds
      do:
        - {atomic: group_info.usage}
        - {repeat: 4, do: [{atomic: root_user_count}]}
        - {repeat: 4, do: [{atomic: init_ucounts_count}]}
        - {repeat: 3, do: [{atomic: init_groups}]}
    - {call: __d_obtain_alias, do: [{lock: i_lock, do: [{call: lockref_get}, {compute: $instruction * 46}]}]}
    - {call: nfsd_acceptable}
    - {compute: $instruction * 2900}
    - repeat: 3
      do:
        - {call: __fh_verify, do: [{repeat: 1.7, do: [{read: svc_export.ex_flags}]}, {atomic: xpt_flags}]}
        - {compute: $instruction * 300}
    - {repeat: 3, do: [{call: nfsexp_flags}, {compute: $instruction * 300}]}
    - {repeat: 3, do: [{call: nfsd_setuser}, {compute: $instruction * 300}]}
    - {repeat: 4, do: [{call: apparmor_cred_prepare}, {compute: $instruction * 300}]}
    - {compute: $instruction * 1000}
    - {repeat: 4, do: [{call: check_security_flavor}, {compute: $instruction * 300}]}
    - {repeat: 3, do: [{call: set_groups}, {compute: $instruction * 300}]}
    - {call: nfsd_lookup_dentry}
    - {call: d_lookup}
    - {call: __d_lookup, do: [{lock: d_lock, do: [{compute: $instruction * 46}]}]}
    - {call: fh_compose, do: [{read: svc_export.ex_flags}, {atomic: svc_export_ref}]}
    - {call: lockref_get}
    - {repeat: 2, do: [{call: _fh_update}, {compute: $instruction * 300}]}
    - {call: nfsd_lookup}
    - {compute: $instruction * 920}
    - {repeat: 3, do: [{call: lockref_put_return}, {compute: $instruction * 300}]}
    - {repeat: 2, do: [{call: fh_put}, {compute: $instruction * 300}]}
    - {call: nfsd4_encode_fattr4_change}
    - {call: fsid_source}
    - {compute: $instruction * 890}
    - {call: nfsd4_sequence_done}
    - {call: copy_cred}
    - call: nfs4svc_encode_compoundres
      do:
        - lock: client_lock
          do:
            - call: nfsd4_put_session_locked
              do:
                - {atomic: se_ref}
                - {atomic: cl_rpc_users}
                - {write: client_lru}
                - {read: client_lru}
            - {compute: $instruction * 200}
    - {compute: $instruction * 320}
    - {repeat: 4, do: [{call: call_rcu}]}
  nfsd4_read:
    - {compute: $instruction * 890}
    - {call: svc_reserve}
    - {compute: $instruction * 1300}
    - {call: nfsd_minorversion}
    - {call: alloc_conn}
    - {call: nfsd4_sequence}
    - {call: expkey_match}
    - {call: memcmp}
    - call: sunrpc_cache_lookup_rcu
      do:
        - {repeat: 2, do: [{read: svc_expkey.h.flags}]}
        - {cas: svc_expkey_ref}
        - {repeat: 2, do: [{read: svc_export.h.flags}]}
        - {cas: svc_export_ref}
    - repeat: 2
      do:
        - {call: cache_check_rcu, do: [{read: svc_expkey.h.last_refresh}, {read: svc_export.h.last_refresh}]}
        - {compute: $instruction * 330}
    - {call: svc_export_match}
    - {compute: $instruction * 1100}
    - {call: exp_find, do: [{read: svc_expkey_ref}, {atomic: svc_expkey_ref}]}
    - {compute: $instruction * 830}
    - call: percpu_counter_add_batch
      do:
        - {repeat: 3, do: [{read: 'nfsd_net.counter[READ].counters'}]}
        - {read: 'export_stats.counter[1].counters'}
    - call: prepare_creds
      do:
        - {atomic: group_info.usage}
        - {repeat: 2, do: [{atomic: root_user_count}]}
        - {repeat: 2, do: [{atomic: init_ucounts_count}]}
        - {atomic: init_groups}
    - {call: __fh_verify, do: [{repeat: 3, do: [{read: svc_export.ex_flags}]}, {atomic: xpt_flags}]}
    - {call: __d_obtain_alias, do: [{lock: i_lock, do: [{call: lockref_get}, {compute: $instruction * 46}]}]}
    - {call: nfsd_acceptable}
    - {compute: $instruction * 1400}
    - {repeat: 2, do: [{call: apparmor_cred_prepare}, {compute: $instruction * 330}]}
    - {call: nfsexp_flags}
    - {call: nfsd_setuser}
    - {call: set_groups}
    - {repeat: 2, do: [{call: check_security_flavor}, {compute: $instruction * 330}]}
    - {call: find_stateid_by_type, do: [{lock: cl_lock, do: [{compute: $instruction * 91}]}]}
    - {call: nfsd4_stid_check_stateid_generation, do: [{lock: sc_lock, do: [{compute: $instruction * 22}]}]}
    - {call: nfs4_preprocess_stateid_op, do: [{lock: fi_lock, do: [{compute: $instruction * 41}]}]}
    - call: __wake_up
      do:
        - {lock: close_wq, do: [{call: __wake_up_common, do: [{read: close_wq.head}]}, {compute: $instruction * 32}]}
    - {compute: $instruction * 2200}
    - chance: $stale_atime
      do:
        - {call: ext4_journal_check_start}
        - call: start_this_handle
          do:
            - {read: journal_s.j_running_transaction}
            - repeat: 1.2
              do:
                - lock: j_state_lock
                  mode: read
                  do:
                    - {read: journal_s.j_flags}
                    - {read: journal_s.j_barrier_count}
                    - {call: add_transaction_credits}
                    - {compute: $instruction * 83}
        - {call: jbd2_journal_get_write_access, do: [{repeat: 0.86, do: [{read: journal_s.j_fs_dev}]}, {read: journal_s.j_flags}]}
        - {compute: $instruction * 4300}
        - {call: jbd2_journal_dirty_metadata, do: [{read: journal_s.j_flags}]}
        - {call: jbd2_journal_stop}
        - {call: __ext4_handle_dirty_metadata, do: [{read: journal_s.j_flags}]}
        - {call: ext4_mark_iloc_dirty}
        - repeat: 0.77
          do:
            - call: __wake_up
              do:
                - lock: journal_s.j_wait_updates.lock
                  do:
                    - {call: __wake_up_common, do: [{read: journal_s.j_wait_updates.head}]}
                    - {compute: $instruction * 40}
        - {compute: $instruction * 71}
    - {call: nfsd_finish_read}
    - {compute: $instruction * 800}
    - {call: lockref_put_return}
    - {call: fh_put}
    - {call: nfsd4_sequence_done}
    - {call: copy_cred}
    - call: nfs4svc_encode_compoundres
      do:
        - lock: client_lock
          do:
            - call: nfsd4_put_session_locked
              do:
                - {atomic: se_ref}
                - {atomic: cl_rpc_users}
                - {write: client_lru}
                - {read: client_lru}
            - {compute: $instruction * 210}
    - {compute: $instruction * 550}
    - {repeat: 2, do: [{call: call_rcu}]}
  nfsd4_write:
    - {compute: $update_work * 0.067}
    - {call: svc_reserve}
    - {call: nfsd_minorversion}
    - {call: alloc_conn}
    - {call: nfsd4_sequence}
    - {call: expkey_match}
    - {call: memcmp}
    - call: sunrpc_cache_lookup_rcu
      do:
        - {repeat: 2, do: [{read: svc_expkey.h.flags}]}
        - {cas: svc_expkey_ref}
        - {repeat: 2, do: [{read: svc_export.h.flags}]}
        - {cas: svc_export_ref}
    - repeat: 2
      do:
        - {call: cache_check_rcu, do: [{read: svc_expkey.h.last_refresh}, {read: svc_export.h.last_refresh}]}
        - {compute: $update_work * 0.023}
    - {call: svc_export_match}
    - {compute: $update_work * 0.078}
    - {call: exp_find, do: [{read: svc_expkey_ref}, {atomic: svc_expkey_ref}]}
    - call: prepare_creds
      do:
        - {atomic: group_info.usage}
        - {repeat: 3, do: [{atomic: root_user_count}]}
        - {repeat: 3, do: [{atomic: init_ucounts_count}]}
        - {repeat: 2, do: [{atomic: init_groups}]}
    - {compute: $update_work * 0.1}
    - call: percpu_counter_add_batch
      do:
        - {repeat: 3.7, do: [{read: 'nfsd_net.counter[WRITE].counters'}]}
        - {read: 'export_stats.counter[2].counters'}
    - {call: __d_obtain_alias, do: [{lock: i_lock, do: [{call: lockref_get}, {compute: $update_work * 0.0032}]}]}
    - {call: nfsd_acceptable}
    - {compute: $update_work * 0.081}
    - repeat: 2
      do:
        - {call: __fh_verify, do: [{repeat: 2, do: [{read: svc_export.ex_flags}]}, {atomic: xpt_flags}]}
        - {compute: $update_work * 0.023}
    - {repeat: 3, do: [{call: apparmor_cred_prepare}, {compute: $update_work * 0.023}]}
    - {compute: $update_work * 0.063}
    - {call: find_stateid_by_type, do: [{lock: cl_lock, do: [{compute: $update_work * 0.0063}]}]}
    - {call: nfsd4_stid_check_stateid_generation, do: [{lock: sc_lock, do: [{compute: $update_work * 0.0015}]}]}
    - {call: nfs4_preprocess_stateid_op, do: [{lock: fi_lock, do: [{compute: $update_work * 0.0029}]}]}
    - {repeat: 3, do: [{call: nfsexp_flags}, {compute: $update_work * 0.023}]}
    - {repeat: 2, do: [{call: nfsd_setuser}, {compute: $update_work * 0.023}]}
    - {lock: fi_lock, do: [{compute: $update_work * 0.0009}]}
    - call: __wake_up
      do:
        - {lock: close_wq, do: [{call: __wake_up_common, do: [{read: close_wq.head}]}, {compute: $update_work * 0.0022}]}
    - {call: nfsd_vfs_write}
    - {repeat: 2, do: [{call: nfsd_copy_write_verifier}, {compute: $update_work * 0.023}]}
    - {compute: $update_work * 0.067}
    - {repeat: 3, do: [{call: check_security_flavor}, {compute: $update_work * 0.023}]}
    - {repeat: 0.49, do: [{call: nfsd4_deleg_getattr_conflict, do: [{lock: flc_lock, do: [{compute: $update_work * 0.00097}]}]}]}
    - {call: ext4_buffered_write_iter}
    - {call: vfs_iocb_iter_write}
    - {repeat: 2, do: [{call: set_groups}, {compute: $update_work * 0.023}]}
    - {compute: $update_work * 0.082}
    - {call: fill_mg_cmtime}
    - {call: nfsd4_encode_fattr4_change}
    - {call: fsid_source}
    - {call: lockref_put_return}
    - {call: fh_put}
    - {call: nfsd4_sequence_done}
    - {call: copy_cred}
    - call: nfs4svc_encode_compoundres
      do:
        - lock: client_lock
          do:
            - call: nfsd4_put_session_locked
              do:
                - {atomic: se_ref}
                - {atomic: cl_rpc_users}
                - {write: client_lru}
                - {read: client_lru}
            - {compute: $update_work * 0.014}
    - {compute: $update_work * 0.14}
    - {repeat: 3, do: [{call: call_rcu}]}
  nfsd4_commit:
    - {call: svc_reserve}
    - {compute: $update_work * 0.056}
    - {call: nfsd_minorversion}
    - {call: alloc_conn}
    - {call: nfsd4_sequence}
    - {call: expkey_match}
    - {call: memcmp}
    - call: sunrpc_cache_lookup_rcu
      do:
        - {repeat: 2, do: [{read: svc_expkey.h.flags}]}
        - {cas: svc_expkey_ref}
        - {repeat: 2, do: [{read: svc_export.h.flags}]}
        - {cas: svc_export_ref}
    - repeat: 2
      do:
        - {call: cache_check_rcu, do: [{read: svc_expkey.h.last_refresh}, {read: svc_export.h.last_refresh}]}
        - {compute: $update_work * 0.039}
    - {compute: $update_work * 0.086}
    - {call: svc_export_match}
    - {call: exp_find, do: [{read: svc_expkey_ref}, {atomic: svc_expkey_ref}]}
    - call: prepare_creds
      do:
        - {atomic: group_info.usage}
        - {repeat: 3, do: [{atomic: root_user_count}]}
        - {repeat: 3, do: [{atomic: init_ucounts_count}]}
        - {repeat: 2, do: [{atomic: init_groups}]}
    - {call: __d_obtain_alias, do: [{lock: i_lock, do: [{call: lockref_get}, {compute: $update_work * 0.0032}]}]}
    - {call: nfsd_acceptable}
    - {compute: $update_work * 0.073}
    - repeat: 2
      do:
        - {call: __fh_verify, do: [{repeat: 2, do: [{read: svc_export.ex_flags}]}, {atomic: xpt_flags}]}
        - {compute: $update_work * 0.039}
    - {repeat: 3, do: [{call: apparmor_cred_prepare}, {compute: $update_work * 0.039}]}
    - {repeat: 2, do: [{call: nfsd_setuser}, {compute: $update_work * 0.039}]}
    - {compute: $update_work * 0.062}
    - {repeat: 3, do: [{call: nfsexp_flags}, {compute: $update_work * 0.039}]}
    - {repeat: 2, do: [{call: set_groups}, {compute: $update_work * 0.039}]}
    - {repeat: 3, do: [{call: check_security_flavor}, {compute: $update_work * 0.039}]}
    - call: nfsd_file_do_acquire
      do:
        - {read: nfsd_file_slab}
        - {lock: i_lock, do: [{compute: $update_work * 0.019}]}
        - lock: mark_mutex
          do:
            - {write: fsnotify_group.owner_flags}
            - {read: fsnotify_group.owner_flags}
            - {compute: $update_work * 0.01}
    - {call: apparmor_file_alloc_security}
    - {call: lockref_get}
    - {call: vfs_fsync}
    - {compute: $update_work * 0.14}
    - {call: fsnotify_open_perm_and_set_mode}
    - {call: vfs_open}
    - {compute: $update_work * 0.07}
    - {call: nfsd_commit}
    - {repeat: 0.86, do: [{call: filemap_writeback}]}
    - {repeat: 0.76, do: [{call: tag_pages_for_writeback}]}
    - {compute: $update_work * 0.069}
    - {repeat: 0.76, do: [{call: __folio_start_writeback}]}
    - {repeat: 0.24, do: [{call: __wake_up, do: [{lock: journal_s.j_wait_commit.lock, do: [{compute: $update_work * 0.0022}]}]}]}
    - repeat: 0.48
      do:
        - {call: jbd2_log_wait_commit, do: [{lock: j_state_lock, mode: read, do: [{compute: $update_work * 0.0009}]}]}
    - {compute: $update_work * 0.093}
    - {call: ext4_sync_file}
    - {call: jbd2_trans_will_send_data_barrier}
    - call: jbd2_complete_transaction
      do:
        - {lock: j_state_lock, mode: read, do: [{read: journal_s.j_running_transaction}, {compute: $update_work * 0.0013}]}
    - repeat: 0.29
      do:
        - call: prepare_to_wait_event
          do:
            - lock: journal_s.j_wait_done_commit.lock
              do:
                - {write: journal_s.j_wait_done_commit.head}
                - {compute: $update_work * 0.0048}
    - {compute: $update_work * 0.15}
    - {repeat: 0.48, do: [{call: __folio_end_writeback}]}
    - {compute: $update_work * 0.21}
    - {repeat: 2, do: [{call: nfsd_copy_write_verifier}, {compute: $update_work * 0.039}]}
    - {call: __fput}
    - {call: apparmor_file_free_security}
    - {repeat: 2, do: [{call: lockref_put_return}, {compute: $update_work * 0.039}]}
    - {call: fh_put}
    - {call: nfsd4_sequence_done}
    - {call: copy_cred}
    - call: nfs4svc_encode_compoundres
      do:
        - lock: client_lock
          do:
            - call: nfsd4_put_session_locked
              do:
                - {atomic: se_ref}
                - {atomic: cl_rpc_users}
                - {write: client_lru}
                - {read: client_lru}
            - {compute: $update_work * 0.014}
    - {compute: $update_work * 0.091}
    - {repeat: 0.38, do: [{call: locks_remove_flock}]}
    - {repeat: 0.57, do: [{call: locks_remove_posix}]}
    - {compute: $update_work * 0.15}
    - {repeat: 3, do: [{call: call_rcu}]}
  nfsd4_readdir:
    - {call: svc_reserve}
    - {call: nfsd_minorversion}
    - {call: alloc_conn}
    - {call: nfsd4_sequence}
    - {compute: $instruction * 860}
    - {call: expkey_match}
    - {call: memcmp}
    - call: sunrpc_cache_lookup_rcu
      do:
        - {repeat: 2, do: [{read: svc_expkey.h.flags}]}
        - {cas: svc_expkey_ref}
        - {repeat: 2, do: [{read: svc_export.h.flags}]}
        - {cas: svc_export_ref}
    - repeat: 2
      do:
        - {call: cache_check_rcu, do: [{read: svc_expkey.h.last_refresh}, {read: svc_export.h.last_refresh}]}
        - {compute: $instruction * 610}
    - {call: svc_export_match}
    - {call: exp_find, do: [{read: svc_expkey_ref}, {atomic: svc_expkey_ref}]}
    - call: prepare_creds
      do:
        - {atomic: group_info.usage}
        - {repeat: 3, do: [{atomic: root_user_count}]}
        - {repeat: 3, do: [{atomic: init_ucounts_count}]}
        - {repeat: 2, do: [{atomic: init_groups}]}
    - {call: __d_obtain_alias, do: [{lock: i_lock, do: [{call: lockref_get}, {compute: $instruction * 46}]}]}
    - {call: nfsd_acceptable}
    - repeat: 2
      do:
        - {call: __fh_verify, do: [{repeat: 2, do: [{read: svc_export.ex_flags}]}, {atomic: xpt_flags}]}
        - {compute: $instruction * 610}
    - {repeat: 2, do: [{call: nfsexp_flags}, {compute: $instruction * 610}]}
    - {repeat: 2, do: [{call: nfsd_setuser}, {compute: $instruction * 610}]}
    - {repeat: 3, do: [{call: apparmor_cred_prepare}, {compute: $instruction * 610}]}
    - {compute: $instruction * 870}
    - {repeat: 2, do: [{call: set_groups}, {compute: $instruction * 610}]}
    - {repeat: 3, do: [{call: check_security_flavor}, {compute: $instruction * 610}]}
    - {call: apparmor_file_alloc_security}
    - {call: fsnotify_open_perm_and_set_mode}
    - {call: vfs_open}
    - repeat: $directory_entries
      do:
        - {repeat: 0.013, do: [{call: fill_mg_cmtime}]}
        - {call: lockref_get}
        - {call: fh_compose, do: [{atomic: svc_export_ref}, {read: svc_export.ex_flags}]}
        - {call: d_lookup}
        - {call: __d_lookup, do: [{lock: d_lock, do: [{compute: $entry_work * 0.018}]}]}
        - {call: nfsd_mountpoint}
        - {compute: $entry_work * 0.36}
        - {repeat: 2, do: [{call: _fh_update}, {compute: $entry_work * 0.088}]}
        - {call: nfsd4_encode_fattr4_change}
        - {call: fsid_source}
        - {repeat: 2, do: [{call: nfsd4_encode_entry4}, {compute: $entry_work * 0.088}]}
        - {repeat: 0.087, do: [{call: nfsd4_deleg_getattr_conflict, do: [{lock: flc_lock, do: [{compute: $entry_work * 0.0054}]}]}]}
        - {compute: $entry_work * 0.27}
    - {repeat: 2, do: [{call: iterate_dir}, {compute: $instruction * 610}]}
    - {repeat: 2, do: [{call: fsnotify}, {compute: $instruction * 610}]}
    - {repeat: 17, do: [{call: fh_put}, {compute: $instruction * 610}]}
    - {compute: $instruction * 10000}
    - {repeat: 34, do: [{call: lockref_put_return}, {compute: $instruction * 610}]}
    - {repeat: 0.32, do: [{call: ext4_dir_llseek}]}
    - {call: __fput}
    - {call: apparmor_file_free_security}
    - {call: nfsd4_sequence_done}
    - {call: copy_cred}
    - call: nfs4svc_encode_compoundres
      do:
        - lock: client_lock
          do:
            - call: nfsd4_put_session_locked
              do:
                - {atomic: se_ref}
                - {atomic: cl_rpc_users}
                - {write: client_lru}
                - {read: client_lru}
            - {compute: $instruction * 200}
    - {compute: $instruction * 350}
    - {repeat: 3, do: [{call: call_rcu}]}
  nfsd4_setattr:
    - {compute: $update_work * 0.061}
    - {call: svc_reserve}
    - {call: nfsd_minorversion}
    - {call: alloc_conn}
    - {call: nfsd4_sequence}
    - {compute: $update_work * 0.064}
    - {call: expkey_match}
    - {call: memcmp}
    - call: sunrpc_cache_lookup_rcu
      do:
        - {repeat: 2, do: [{read: svc_expkey.h.flags}]}
        - {cas: svc_expkey_ref}
        - {repeat: 2, do: [{read: svc_export.h.flags}]}
        - {cas: svc_export_ref}
    - repeat: 2
      do:
        - {call: cache_check_rcu, do: [{read: svc_expkey.h.last_refresh}, {read: svc_export.h.last_refresh}]}
        - {compute: $update_work * 0.031}
    - {call: svc_export_match}
    - {compute: $update_work * 0.08}
    - {call: exp_find, do: [{read: svc_expkey_ref}, {atomic: svc_expkey_ref}]}
    - call: prepare_creds
      do:
        - {atomic: group_info.usage}
        - {repeat: 4, do: [{atomic: root_user_count}]}
        - {repeat: 4, do: [{atomic: init_ucounts_count}]}
        - {repeat: 3, do: [{atomic: init_groups}]}
    - {call: __d_obtain_alias, do: [{lock: i_lock, do: [{call: lockref_get}, {compute: $update_work * 0.0032}]}]}
    - {call: nfsd_acceptable}
    - {compute: $update_work * 0.1}
    - repeat: 3
      do:
        - {call: __fh_verify, do: [{repeat: 1.7, do: [{read: svc_export.ex_flags}]}, {atomic: xpt_flags}]}
        - {compute: $update_work * 0.031}
    - {repeat: 4, do: [{call: nfsexp_flags}, {compute: $update_work * 0.031}]}
    - {repeat: 0.76, do: [{call: nfsd_setattr}]}
    - {repeat: 4, do: [{call: apparmor_cred_prepare}, {compute: $update_work * 0.031}]}
    - {compute: $update_work * 0.08}
    - {repeat: 0.24, do: [{call: ext4_journal_check_start}]}
    - {repeat: 0.22, do: [{call: inode_set_ctime_current}]}
    - call: start_this_handle
      do:
        - {repeat: 0.3, do: [{read: journal_s.j_running_transaction}]}
        - repeat: 0.41
          do:
            - lock: j_state_lock
              mode: read
              do:
                - {read: journal_s.j_flags}
                - {read: journal_s.j_barrier_count}
                - {repeat: 0.73, do: [{call: add_transaction_credits}]}
                - {compute: $update_work * 0.0057}
    - {repeat: 3, do: [{call: nfsd_setuser}, {compute: $update_work * 0.031}]}
    - {repeat: 4, do: [{call: check_security_flavor}, {compute: $update_work * 0.031}]}
    - {compute: $update_work * 0.072}
    - {repeat: 0.81, do: [{call: fill_mg_cmtime}]}
    - {repeat: 0.24, do: [{call: jbd2_journal_get_write_access, do: [{read: journal_s.j_flags}]}]}
    - {repeat: 3, do: [{call: set_groups}, {compute: $update_work * 0.031}]}
    - {call: vfs_fsync}
    - {compute: $update_work * 0.1}
    - {repeat: 0.24, do: [{call: do_get_write_access, do: [{read: journal_s.j_flags}]}]}
    - {call: commit_metadata}
    - repeat: 0.54
      do:
        - call: jbd2_complete_transaction
          do:
            - repeat: 2
              do:
                - {lock: j_state_lock, mode: read, do: [{read: journal_s.j_running_transaction}, {compute: $update_work * 0.0011}]}
            - lock: j_state_lock
              do:
                - {call: __jbd2_log_start_commit}
                - call: __wake_up
                  do:
                    - lock: journal_s.j_wait_commit.lock
                      do:
                        - {repeat: 1.1, do: [{call: __wake_up_common, do: [{read: journal_s.j_wait_commit.head}]}]}
                        - {compute: $update_work * 0.017}
                - {compute: $update_work * 0.0049}
    - call: __wake_up
      do:
        - lock: journal_s.j_wait_commit.lock
          do:
            - {call: __wake_up_common, do: [{read: journal_s.j_wait_commit.head}]}
            - {compute: $update_work * 0.0022}
    - {repeat: 0.24, do: [{call: jbd2_journal_dirty_metadata, do: [{read: journal_s.j_flags}]}]}
    - {repeat: 0.24, do: [{call: __ext4_handle_dirty_metadata, do: [{read: journal_s.j_flags}]}]}
    - {repeat: 0.24, do: [{call: ext4_mark_iloc_dirty}]}
    - {compute: $update_work * 0.085}
    - call: jbd2_log_wait_commit
      do:
        - {repeat: 2, do: [{lock: j_state_lock, mode: read, do: [{compute: $update_work * 0.0009}]}]}
        - {read: journal_s.j_flags}
    - {repeat: 0.24, do: [{call: jbd2_journal_stop}]}
    - {compute: $update_work * 0.084}
    - repeat: 2
      do:
        - call: prepare_to_wait_event
          do:
            - lock: journal_s.j_wait_done_commit.lock
              do:
                - {read: journal_s.j_wait_done_commit.head}
                - {write: journal_s.j_wait_done_commit.head}
                - {compute: $update_work * 0.0048}
        - {compute: $update_work * 0.031}
    - {repeat: 0.22, do: [{call: __mark_inode_dirty, do: [{lock: bdi_writeback.list_lock, do: [{compute: $update_work * 0.012}]}]}]}
    - {repeat: 0.24, do: [{call: notify_change}]}
    - {call: nfsd4_encode_fattr4_change}
    - {call: fsid_source}
    - {compute: $update_work * 0.095}
    - {call: lockref_put_return}
    - {call: fh_put}
    - {call: nfsd4_sequence_done}
    - {call: copy_cred}
    - call: nfs4svc_encode_compoundres
      do:
        - lock: client_lock
          do:
            - call: nfsd4_put_session_locked
              do:
                - {atomic: se_ref}
                - {atomic: cl_rpc_users}
                - {repeat: 1.4, do: [{read: client_lru}]}
                - {repeat: 1.4, do: [{write: client_lru}]}
            - {compute: $update_work * 0.014}
    - {compute: $update_work * 0.028}
    - {repeat: 4, do: [{call: call_rcu}]}
  nfsd4_remove:
    - {call: svc_reserve}
    - {compute: $update_work * 0.06}
    - {call: nfsd_minorversion}
    - {call: alloc_conn}
    - {call: nfsd4_sequence}
    - {call: expkey_match}
    - {call: memcmp}
    - call: sunrpc_cache_lookup_rcu
      do:
        - {repeat: 2, do: [{read: svc_expkey.h.flags}]}
        - {cas: svc_expkey_ref}
        - {repeat: 2, do: [{read: svc_export.h.flags}]}
        - {cas: svc_export_ref}
    - repeat: 2
      do:
        - {call: cache_check_rcu, do: [{read: svc_expkey.h.last_refresh}, {read: svc_export.h.last_refresh}]}
        - {compute: $update_work * 0.032}
    - {call: svc_export_match}
    - {compute: $update_work * 0.085}
    - {call: exp_find, do: [{read: svc_expkey_ref}, {atomic: svc_expkey_ref}]}
    - call: prepare_creds
      do:
        - {atomic: group_info.usage}
        - {repeat: 3, do: [{atomic: root_user_count}]}
        - {repeat: 3, do: [{atomic: init_ucounts_count}]}
        - {repeat: 2, do: [{atomic: init_groups}]}
    - {call: __d_obtain_alias, do: [{lock: i_lock, do: [{call: lockref_get}, {compute: $update_work * 0.0032}]}]}
    - {call: nfsd_acceptable}
    - repeat: 2
      do:
        - {call: __fh_verify, do: [{repeat: 2, do: [{read: svc_export.ex_flags}]}, {atomic: xpt_flags}]}
        - {compute: $update_work * 0.032}
    - {compute: $update_work * 0.089}
    - {repeat: 3, do: [{call: apparmor_cred_prepare}, {compute: $update_work * 0.032}]}
    - {repeat: 2, do: [{call: nfsd_setuser}, {compute: $update_work * 0.032}]}
    - {call: opens_in_grace, do: [{read: grace_net_id}, {lock: grace_lock, do: [{compute: $update_work * 0.00097}]}]}
    - {repeat: 3, do: [{call: nfsexp_flags}, {compute: $update_work * 0.032}]}
    - {repeat: 2, do: [{call: set_groups}, {compute: $update_work * 0.032}]}
    - {repeat: 3, do: [{call: check_security_flavor}, {compute: $update_work * 0.032}]}
    - {call: vfs_fsync}
    - repeat: 0.48
      do:
        - call: jbd2_complete_transaction
          do:
            - lock: j_state_lock
              do:
                - {call: __jbd2_log_start_commit}
                - call: __wake_up
                  do:
                    - lock: journal_s.j_wait_commit.lock
                      do:
                        - {call: __wake_up_common, do: [{read: journal_s.j_wait_commit.head}]}
                        - {compute: $update_work * 0.0057}
                - {compute: $update_work * 0.0049}
            - repeat: 2
              do:
                - {lock: j_state_lock, mode: read, do: [{read: journal_s.j_running_transaction}, {compute: $update_work * 0.0011}]}
    - {compute: $update_work * 0.057}
    - {call: nfsd_unlink}
    - {call: commit_metadata}
    - call: __wake_up
      do:
        - lock: journal_s.j_wait_commit.lock
          do:
            - {call: __wake_up_common, do: [{read: journal_s.j_wait_commit.head}]}
            - {compute: $update_work * 0.0022}
        - repeat: 0.3
          do:
            - lock: journal_s.j_wait_updates.lock
              do:
                - {call: __wake_up_common, do: [{read: journal_s.j_wait_updates.head}]}
                - {compute: $update_work * 0.0022}
    - {compute: $update_work * 0.12}
    - call: jbd2_log_wait_commit
      do:
        - {repeat: 2, do: [{lock: j_state_lock, mode: read, do: [{compute: $update_work * 0.0009}]}]}
        - {read: journal_s.j_flags}
    - {compute: $update_work * 0.091}
    - repeat: 2
      do:
        - call: prepare_to_wait_event
          do:
            - lock: journal_s.j_wait_done_commit.lock
              do:
                - {read: journal_s.j_wait_done_commit.head}
                - {write: journal_s.j_wait_done_commit.head}
                - {compute: $update_work * 0.0047}
        - {compute: $update_work * 0.032}
    - {repeat: 0.43, do: [{call: evict}]}
    - {repeat: 0.43, do: [{call: ext4_journal_check_start}]}
    - call: start_this_handle
      do:
        - {repeat: 0.43, do: [{read: journal_s.j_running_transaction}]}
        - repeat: 0.78
          do:
            - lock: j_state_lock
              mode: read
              do:
                - {read: journal_s.j_flags}
                - {read: journal_s.j_barrier_count}
                - {repeat: 0.56, do: [{call: add_transaction_credits}]}
                - {compute: $update_work * 0.0042}
        - repeat: 0.35
          do:
            - lock: j_state_lock
              do:
                - {read: journal_s.j_running_transaction}
                - {repeat: 0.87, do: [{read: journal_s.j_commit_interval}]}
                - {repeat: 0.87, do: [{write: journal_s.j_commit_timer.expires}]}
                - {repeat: 0.87, do: [{increment: journal_s.j_running_transaction}]}
                - {repeat: 0.87, do: [{call: add_timer}]}
                - {repeat: 0.87, do: [{call: lock_timer_base}]}
                - call: __mod_timer
                  do:
                    - {repeat: 1.5, do: [{read: journal_s.j_commit_timer.flags}]}
                    - {repeat: 1.2, do: [{write: journal_s.j_commit_timer.flags}]}
                    - {repeat: 0.87, do: [{write: journal_s.j_commit_timer.expires}]}
                - {repeat: 0.87, do: [{call: detach_if_pending}]}
                - {repeat: 0.87, do: [{call: enqueue_timer}]}
                - {compute: $update_work * 0.069}
    - {repeat: 2, do: [{call: lockref_put_return}, {compute: $update_work * 0.032}]}
    - {repeat: 0.43, do: [{call: __ext4_journal_ensure_credits}]}
    - {call: fh_put}
    - {call: nfsd4_sequence_done}
    - {call: copy_cred}
    - call: nfs4svc_encode_compoundres
      do:
        - lock: client_lock
          do:
            - call: nfsd4_put_session_locked
              do:
                - {atomic: se_ref}
                - {atomic: cl_rpc_users}
                - {repeat: 1.4, do: [{read: client_lru}]}
                - {repeat: 1.4, do: [{write: client_lru}]}
            - {compute: $update_work * 0.014}
    - {compute: $update_work * 0.1}
    - {repeat: 0.43, do: [{call: ext4_orphan_del}]}
    - call: do_get_write_access
      do:
        - {repeat: 0.3, do: [{read: journal_s.j_flags}]}
        - {repeat: 0.26, do: [{lock: j_list_lock, do: [{compute: $update_work * 0.0074}]}]}
        - {repeat: 1.2, do: [{read: journal_s.j_flags}]}
        - {repeat: 0.74, do: [{lock: j_list_lock, do: [{compute: $update_work * 0.0073}]}]}
        - {repeat: 0.48, do: [{read: journal_s.j_committing_transaction}]}
    - call: jbd2_journal_get_write_access
      do:
        - {repeat: 0.43, do: [{read: journal_s.j_flags}]}
        - {repeat: 2, do: [{read: journal_s.j_flags}]}
    - call: jbd2_journal_dirty_metadata
      do:
        - {repeat: 0.43, do: [{read: journal_s.j_flags}]}
        - {repeat: 0.26, do: [{lock: j_list_lock, do: [{compute: $update_work * 0.0088}]}]}
        - {repeat: 2.4, do: [{read: journal_s.j_flags}]}
        - {repeat: 0.48, do: [{read: journal_s.j_committing_transaction}]}
        - {lock: j_list_lock, do: [{call: __jbd2_journal_temp_unlink_buffer}, {compute: $update_work * 0.0088}]}
    - {compute: $update_work * 0.063}
    - call: __ext4_handle_dirty_metadata
      do:
        - {repeat: 0.43, do: [{read: journal_s.j_flags}]}
        - {repeat: 2.4, do: [{read: journal_s.j_flags}]}
    - {repeat: 0.44, do: [{call: ext4_clear_inode}]}
    - {repeat: 1.3, do: [{call: ext4_mark_iloc_dirty}, {compute: $update_work * 0.032}]}
    - {repeat: 0.43, do: [{call: jbd2_journal_stop}]}
    - {compute: $update_work * 0.27}
    - {repeat: 3, do: [{call: call_rcu}]}
  nfsd4_rename:
    - {call: svc_reserve}
    - {call: nfsd_minorversion}
    - {call: alloc_conn}
    - {call: nfsd4_sequence}
    - {compute: $update_work * 0.078}
    - {repeat: 2, do: [{call: expkey_match}, {compute: $update_work * 0.019}]}
    - {repeat: 2, do: [{call: memcmp}, {compute: $update_work * 0.019}]}
    - repeat: 2
      do:
        - call: sunrpc_cache_lookup_rcu
          do:
            - {repeat: 2, do: [{read: svc_expkey.h.flags}]}
            - {cas: svc_expkey_ref}
            - {repeat: 2, do: [{read: svc_export.h.flags}]}
            - {cas: svc_export_ref}
        - {compute: $update_work * 0.019}
    - repeat: 4
      do:
        - {call: cache_check_rcu, do: [{read: svc_expkey.h.last_refresh}, {read: svc_export.h.last_refresh}]}
        - {compute: $update_work * 0.019}
    - {repeat: 2, do: [{call: svc_export_match}, {compute: $update_work * 0.019}]}
    - repeat: 2
      do:
        - {call: exp_find, do: [{read: svc_expkey_ref}, {repeat: 1.1, do: [{atomic: svc_expkey_ref}]}]}
        - {compute: $update_work * 0.019}
    - {call: nfsd4_savefh}
    - repeat: 2
      do:
        - call: prepare_creds
          do:
            - {atomic: group_info.usage}
            - {repeat: 3, do: [{atomic: root_user_count}]}
            - {repeat: 3, do: [{atomic: init_ucounts_count}]}
            - {repeat: 2, do: [{atomic: init_groups}]}
        - {compute: $update_work * 0.019}
    - repeat: 1.7
      do:
        - {call: __d_obtain_alias, do: [{lock: i_lock, do: [{call: lockref_get}, {compute: $update_work * 0.0032}]}]}
        - {compute: $update_work * 0.019}
    - {repeat: 1.2, do: [{call: lockref_get}, {compute: $update_work * 0.019}]}
    - {repeat: 2, do: [{call: nfsd_acceptable}, {compute: $update_work * 0.019}]}
    - {compute: $update_work * 0.063}
    - repeat: 4
      do:
        - {call: __fh_verify, do: [{repeat: 2, do: [{read: svc_export.ex_flags}]}, {atomic: xpt_flags}]}
        - {compute: $update_work * 0.019}
    - {repeat: 6, do: [{call: apparmor_cred_prepare}, {compute: $update_work * 0.019}]}
    - {repeat: 4, do: [{call: nfsd_setuser}, {compute: $update_work * 0.019}]}
    - {compute: $update_work * 0.058}
    - {repeat: 5, do: [{call: check_security_flavor}, {compute: $update_work * 0.019}]}
    - {repeat: 4, do: [{call: set_groups}, {compute: $update_work * 0.019}]}
    - {repeat: 6, do: [{call: nfsexp_flags}, {compute: $update_work * 0.019}]}
    - {repeat: 0.86, do: [{call: nfsd_rename}]}
    - {call: opens_in_grace, do: [{read: grace_net_id}, {lock: grace_lock, do: [{compute: $update_work * 0.00097}]}]}
    - {repeat: 3, do: [{call: fh_put}, {compute: $update_work * 0.019}]}
    - {compute: $update_work * 0.07}
    - {repeat: 4.5, do: [{call: lockref_put_return}, {compute: $update_work * 0.019}]}
    - {call: dput}
    - {call: dentry_kill}
    - {call: nfsd4_sequence_done}
    - {call: copy_cred}
    - call: nfs4svc_encode_compoundres
      do:
        - lock: client_lock
          do:
            - call: nfsd4_put_session_locked
              do:
                - {atomic: se_ref}
                - {atomic: cl_rpc_users}
                - {repeat: 1.5, do: [{read: client_lru}]}
                - {repeat: 1.5, do: [{write: client_lru}]}
            - {compute: $update_work * 0.014}
    - {repeat: 0.43, do: [{call: d_lookup}]}
    - call: do_get_write_access
      do:
        - {repeat: 0.29, do: [{read: journal_s.j_flags}]}
        - {repeat: 0.21, do: [{lock: j_list_lock, do: [{compute: $update_work * 0.0074}]}]}
    - {repeat: 0.71, do: [{call: jbd2_journal_get_write_access, do: [{read: journal_s.j_flags}]}]}
    - call: jbd2_journal_dirty_metadata
      do:
        - {repeat: 0.71, do: [{read: journal_s.j_flags}]}
        - {repeat: 0.21, do: [{lock: j_list_lock, do: [{compute: $update_work * 0.0087}]}]}
    - {compute: $update_work * 0.057}
    - {repeat: 0.71, do: [{call: __ext4_handle_dirty_metadata, do: [{read: journal_s.j_flags}]}]}
    - {repeat: 0.43, do: [{call: ext4_mark_iloc_dirty}]}
    - {repeat: 0.29, do: [{call: d_move}]}
    - {repeat: 0.57, do: [{call: fsnotify_move}]}
    - {repeat: 0.57, do: [{call: fsnotify}]}
    - repeat: 0.29
      do:
        - call: prepare_to_wait_event
          do:
            - lock: journal_s.j_wait_done_commit.lock
              do:
                - {read: journal_s.j_wait_done_commit.head}
                - {write: journal_s.j_wait_done_commit.head}
                - {compute: $update_work * 0.0047}
    - {repeat: 0.29, do: [{call: commit_metadata}]}
    - repeat: 0.29
      do:
        - call: jbd2_complete_transaction
          do:
            - {lock: j_state_lock, mode: read, do: [{read: journal_s.j_running_transaction}, {compute: $update_work * 0.0012}]}
    - repeat: 0.29
      do:
        - {call: jbd2_log_wait_commit, do: [{lock: j_state_lock, mode: read, do: [{compute: $update_work * 0.0009}]}]}
    - {compute: $update_work * 0.037}
    - {repeat: 6, do: [{call: call_rcu}]}
  nfsd4_open:
    - {compute: $state_work * 0.046}
    - {call: svc_reserve}
    - {call: nfsd_minorversion}
    - {call: alloc_conn}
    - {call: nfsd4_sequence}
    - {compute: $state_work * 0.045}
    - {call: expkey_match}
    - {call: memcmp}
    - call: sunrpc_cache_lookup_rcu
      do:
        - {repeat: 2, do: [{read: svc_expkey.h.flags}]}
        - {cas: svc_expkey_ref}
        - {repeat: 2, do: [{read: svc_export.h.flags}]}
        - {cas: svc_export_ref}
    - repeat: 2
      do:
        - {call: cache_check_rcu, do: [{read: svc_expkey.h.last_refresh}, {read: svc_export.h.last_refresh}]}
        - {compute: $state_work * 0.02}
    - {call: svc_export_match}
    - {call: exp_find, do: [{read: svc_expkey_ref}, {atomic: svc_expkey_ref}]}
    - call: prepare_creds
      do:
        - {atomic: group_info.usage}
        - {repeat: 4, do: [{atomic: root_user_count}]}
        - {repeat: 4, do: [{atomic: init_ucounts_count}]}
        - {repeat: 3, do: [{atomic: init_groups}]}
    - {call: __d_obtain_alias, do: [{lock: i_lock, do: [{call: lockref_get}, {compute: $state_work * 0.0025}]}]}
    - {call: nfsd_acceptable}
    - {compute: $state_work * 0.12}
    - repeat: 3
      do:
        - {call: __fh_verify, do: [{repeat: 1.7, do: [{read: svc_export.ex_flags}]}, {atomic: xpt_flags}]}
        - {compute: $state_work * 0.02}
    - {repeat: 3.5, do: [{call: nfsexp_flags}, {compute: $state_work * 0.02}]}
    - {repeat: 3, do: [{call: nfsd_setuser}, {compute: $state_work * 0.02}]}
    - {call: nfsd4_process_open1, do: [{lock: cl_lock, do: [{compute: $state_work * 0.0044}]}, {read: svc_export.ex_flags}]}
    - {compute: $state_work * 0.049}
    - {repeat: 4, do: [{call: apparmor_cred_prepare}, {compute: $state_work * 0.02}]}
    - repeat: 2
      do:
        - {call: opens_in_grace, do: [{read: grace_net_id}, {lock: grace_lock, do: [{compute: $state_work * 0.00077}]}]}
        - {compute: $state_work * 0.02}
    - {compute: $state_work * 0.047}
    - {repeat: 3, do: [{call: check_security_flavor}, {compute: $state_work * 0.02}]}
    - {repeat: 0.27, do: [{call: nfsd4_deleg_getattr_conflict, do: [{read: file.f_flags}]}]}
    - repeat: 1.5
      do:
        - {call: nfs4_alloc_stid, do: [{lock: cl_lock, do: [{compute: $state_work * 0.018}]}]}
        - {compute: $state_work * 0.02}
    - chance: $delegated
      do:
        - {repeat: 1.3, do: [{call: alloc_init_deleg}, {compute: $state_work * 0.028}]}
        - {repeat: 1.3, do: [{call: nfs4_open_delegation}, {compute: $state_work * 0.028}]}
        - {repeat: 1.3, do: [{call: locks_in_grace}, {compute: $state_work * 0.028}]}
        - repeat: 1.2
          do:
            - call: generic_setlease
              do:
                - lock: i_mutex
                  do:
                    - {repeat: 0.62, do: [{call: time_out_leases}]}
                    - {repeat: 0.63, do: [{repeat: 2, do: [{read: file.f_flags}]}, {write: file.f_cred}, {write: file.f_flags}]}
                    - {compute: $state_work * 0.011}
            - {compute: $state_work * 0.028}
    - {repeat: 3, do: [{call: set_groups}, {compute: $state_work * 0.02}]}
    - {call: nfsd4_file_hash_insert}
    - call: nfsd4_process_open2
      do:
        - lock: st_mutex
          do:
            - lock: cl_lock
              do:
                - {lock: fi_lock, do: [{atomic: nfs4_file.fi_ref}, {compute: $state_work * 0.0067}]}
                - {compute: $state_work * 0.0011}
            - {atomic: svc_export_ref}
            - {lock: sc_lock, do: [{compute: $state_work * 0.0012}]}
            - {call: __fh_verify, do: [{read: svc_export.ex_flags}, {atomic: xpt_flags}]}
            - {call: nfsd_setuser}
            - {call: prepare_creds, do: [{atomic: init_groups}, {atomic: root_user_count}, {atomic: init_ucounts_count}]}
            - {compute: $state_work * 0.046}
            - {call: apparmor_cred_prepare}
            - {repeat: 1.5, do: [{call: nfsexp_flags}]}
            - {call: set_groups}
            - {call: check_security_flavor}
            - {compute: $state_work * 0.078}
            - {repeat: 2, do: [{call: nfs4_get_vfs_file, do: [{lock: fi_lock, do: [{compute: $state_work * 0.0022}]}]}]}
            - {repeat: 0.27, do: [{call: nfsd_open_break_lease}]}
            - call: nfsd_file_do_acquire
              do:
                - {read: nfsd_file_slab}
                - {lock: i_lock, do: [{compute: $state_work * 0.011}]}
                - lock: mark_mutex
                  do:
                    - {write: fsnotify_group.owner_flags}
                    - {read: fsnotify_group.owner_flags}
                    - {compute: $state_work * 0.005}
            - call: fsnotify_add_mark
              do:
                - lock: mark_mutex
                  do:
                    - {write: fsnotify_group.owner_flags}
                    - {read: fsnotify_group.owner_flags}
                    - {call: mutex_is_locked}
                    - call: fsnotify_update_sb_watchers
                      do:
                        - {read: fsnotify_group.priority}
                        - {atomic: 'fsnotify_sb_info.watched_objects[0]'}
                    - call: fsnotify_add_mark_locked
                      do:
                        - {repeat: 1.5, do: [{read: fsnotify_group.marks_list}]}
                        - {repeat: 0.3, do: [{increment: fsnotify_group.marks_list}]}
                        - {repeat: 0.7, do: [{write: fsnotify_group.marks_list}]}
                        - {read: fsnotify_inode_mark_connector_cachep}
                        - lock: fsnotify_sb_info.list_lock
                          do:
                            - {repeat: 1.4, do: [{read: fsnotify_sb_info.inode_conn_list}]}
                            - {repeat: 0.84, do: [{write: fsnotify_sb_info.inode_conn_list}]}
                            - {compute: $state_work * 0.0025}
                    - {call: fsnotify_update_iref}
                    - {compute: $state_work * 0.033}
            - {repeat: 0.27, do: [{call: __nfsd_open}]}
            - {compute: $state_work * 0.053}
            - {call: apparmor_file_alloc_security}
            - {call: lockref_get}
            - {call: fsnotify_open_perm_and_set_mode}
            - {repeat: 0.34, do: [{call: do_dentry_open}]}
            - {compute: $state_work * 0.047}
            - {call: vfs_open}
            - {compute: $state_work * 0.016}
    - {call: put_nfs4_file}
    - repeat: 1.5
      do:
        - call: __wake_up
          do:
            - {lock: close_wq, do: [{call: __wake_up_common, do: [{read: close_wq.head}]}, {compute: $state_work * 0.0017}]}
        - {compute: $state_work * 0.02}
    - {compute: $state_work * 0.066}
    - {call: nfsd4_encode_fattr4_change}
    - {call: fsid_source}
    - {compute: $state_work * 0.05}
    - {call: lockref_put_return}
    - {call: fh_put}
    - {call: nfsd4_sequence_done}
    - {call: copy_cred}
    - call: nfs4svc_encode_compoundres
      do:
        - lock: client_lock
          do:
            - call: nfsd4_put_session_locked
              do:
                - {atomic: se_ref}
                - {atomic: cl_rpc_users}
                - {write: client_lru}
                - {read: client_lru}
            - {compute: $state_work * 0.011}
    - {compute: $state_work * 0.033}
    - {repeat: 5, do: [{call: call_rcu}]}
  nfsd4_close:
    - {compute: $state_work * 0.044}
    - {call: svc_reserve}
    - {call: nfsd_minorversion}
    - {call: alloc_conn}
    - {call: nfsd4_sequence}
    - {call: expkey_match}
    - {call: memcmp}
    - {compute: $state_work * 0.061}
    - call: sunrpc_cache_lookup_rcu
      do:
        - {repeat: 2, do: [{read: svc_expkey.h.flags}]}
        - {cas: svc_expkey_ref}
        - {repeat: 2, do: [{read: svc_export.h.flags}]}
        - {cas: svc_export_ref}
    - repeat: 2
      do:
        - {call: cache_check_rcu, do: [{read: svc_expkey.h.last_refresh}, {read: svc_export.h.last_refresh}]}
        - {compute: $state_work * 0.018}
    - {call: svc_export_match}
    - {compute: $state_work * 0.075}
    - {call: exp_find, do: [{read: svc_expkey_ref}, {atomic: svc_expkey_ref}]}
    - call: prepare_creds
      do:
        - {atomic: group_info.usage}
        - {repeat: 3, do: [{atomic: root_user_count}]}
        - {repeat: 3, do: [{atomic: init_ucounts_count}]}
        - {repeat: 2, do: [{atomic: init_groups}]}
    - {call: nfsd_acceptable}
    - repeat: 0.84
      do:
        - {call: __d_obtain_alias, do: [{lock: i_lock, do: [{call: lockref_get}, {compute: $state_work * 0.0026}]}]}
    - {compute: $state_work * 0.067}
    - repeat: 2
      do:
        - {call: __fh_verify, do: [{repeat: 2, do: [{read: svc_export.ex_flags}]}, {atomic: xpt_flags}]}
        - {compute: $state_work * 0.018}
    - {repeat: 2, do: [{call: nfsexp_flags}, {compute: $state_work * 0.018}]}
    - {repeat: 2, do: [{call: nfsd_setuser}, {compute: $state_work * 0.018}]}
    - {repeat: 3, do: [{call: apparmor_cred_prepare}, {compute: $state_work * 0.018}]}
    - {compute: $state_work * 0.048}
    - {call: find_stateid_by_type, do: [{lock: cl_lock, do: [{compute: $state_work * 0.005}]}]}
    - lock: st_mutex
      do:
        - repeat: 2
          do:
            - lock: cl_lock
              do:
                - {repeat: 0.5, do: [{call: unhash_open_stateid}]}
                - repeat: 0.5
                  do:
                    - call: __wake_up
                      do:
                        - lock: close_wq
                          do:
                            - {call: __wake_up_common, do: [{read: close_wq.head}]}
                            - {compute: $state_work * 0.0017}
                - {compute: $state_work * 0.0046}
        - {lock: sc_lock, do: [{compute: $state_work * 0.0012}]}
        - {compute: $state_work * 0.012}
    - {call: nfs4_put_stid}
    - {call: release_all_access}
    - {repeat: 1.6, do: [{call: nfs4_file_put_access}, {compute: $state_work * 0.018}]}
    - repeat: 0.63
      do:
        - call: fsnotify_destroy_mark
          do:
            - lock: mark_mutex
              do:
                - {write: fsnotify_group.owner_flags}
                - {read: fsnotify_group.owner_flags}
                - {call: mutex_is_locked}
                - {compute: $state_work * 0.0083}
    - repeat: 0.63
      do:
        - call: fsnotify_detach_connector_from_object
          do:
            - {lock: fsnotify_sb_info.list_lock, do: [{compute: $state_work * 0.0028}]}
    - {repeat: 0.63, do: [{call: fsnotify_update_sb_watchers, do: [{atomic: 'fsnotify_sb_info.watched_objects[0]'}]}]}
    - {repeat: 0.63, do: [{call: fsnotify_put_mark}]}
    - {compute: $state_work * 0.057}
    - {repeat: 0.63, do: [{call: queue_work_on}]}
    - {repeat: 0.45, do: [{call: clear_pending_if_disabled}]}
    - {repeat: 0.45, do: [{call: __queue_work}]}
    - {repeat: 3, do: [{call: check_security_flavor}, {compute: $state_work * 0.018}]}
    - {repeat: 0.2, do: [{call: nfsd4_deleg_getattr_conflict, do: [{read: file.f_flags}]}]}
    - {repeat: 0.62, do: [{call: queue_delayed_work_on}]}
    - {repeat: 0.62, do: [{call: __fput}]}
    - {repeat: 2, do: [{call: set_groups}, {compute: $state_work * 0.018}]}
    - {call: put_nfs4_file}
    - {compute: $state_work * 0.044}
    - {repeat: 0.45, do: [{call: insert_work}]}
    - {repeat: 0.63, do: [{call: apparmor_file_free_security}]}
    - {compute: $state_work * 0.062}
    - {repeat: 1.5, do: [{call: lockref_put_return}, {compute: $state_work * 0.018}]}
    - {call: nfsd4_encode_fattr4_change}
    - {call: fsid_source}
    - {call: fh_put}
    - {call: nfsd4_sequence_done}
    - {call: copy_cred}
    - call: nfs4svc_encode_compoundres
      do:
        - lock: client_lock
          do:
            - call: nfsd4_put_session_locked
              do:
                - {atomic: se_ref}
                - {atomic: cl_rpc_users}
                - {write: client_lru}
                - {read: client_lru}
            - {compute: $state_work * 0.011}
    - {compute: $state_work * 0.074}
    - {repeat: 0.2, do: [{call: jbd2_journal_get_write_access, do: [{read: journal_s.j_flags}]}]}
    - {repeat: 0.2, do: [{call: jbd2_journal_dirty_metadata, do: [{read: journal_s.j_flags}]}]}
    - {repeat: 0.2, do: [{call: __ext4_handle_dirty_metadata, do: [{read: journal_s.j_flags}]}]}
    - {compute: $state_work * 0.02}
    - {repeat: 3, do: [{call: call_rcu}]}
  nfsd4_lock:
    - {call: svc_reserve}
    - {compute: $state_work * 0.048}
    - {call: nfsd_minorversion}
    - {call: alloc_conn}
    - {call: nfsd4_sequence}
    - {call: expkey_match}
    - {call: memcmp}
    - call: sunrpc_cache_lookup_rcu
      do:
        - {repeat: 2, do: [{read: svc_expkey.h.flags}]}
        - {cas: svc_expkey_ref}
        - {repeat: 2, do: [{read: svc_export.h.flags}]}
        - {cas: svc_export_ref}
    - {compute: $state_work * 0.056}
    - repeat: 2
      do:
        - {call: cache_check_rcu, do: [{read: svc_expkey.h.last_refresh}, {read: svc_export.h.last_refresh}]}
        - {compute: $state_work * 0.015}
    - {call: svc_export_match}
    - {call: exp_find, do: [{read: svc_expkey_ref}, {atomic: svc_expkey_ref}]}
    - call: prepare_creds
      do:
        - {atomic: group_info.usage}
        - {repeat: 3, do: [{atomic: root_user_count}]}
        - {repeat: 3, do: [{atomic: init_ucounts_count}]}
        - {repeat: 2, do: [{atomic: init_groups}]}
    - {call: __d_obtain_alias, do: [{lock: i_lock, do: [{call: lockref_get}, {compute: $state_work * 0.0025}]}]}
    - {call: nfsd_acceptable}
    - {compute: $state_work * 0.053}
    - repeat: 2
      do:
        - {call: __fh_verify, do: [{repeat: 2, do: [{read: svc_export.ex_flags}]}, {atomic: xpt_flags}]}
        - {compute: $state_work * 0.015}
    - {repeat: 2, do: [{call: nfsexp_flags}, {compute: $state_work * 0.015}]}
    - {repeat: 2, do: [{call: nfsd_setuser}, {compute: $state_work * 0.015}]}
    - {repeat: 3, do: [{call: apparmor_cred_prepare}, {compute: $state_work * 0.015}]}
    - {repeat: 2, do: [{call: set_groups}, {compute: $state_work * 0.015}]}
    - {repeat: 3, do: [{call: check_security_flavor}, {compute: $state_work * 0.015}]}
    - {call: find_stateid_by_type, do: [{lock: cl_lock, do: [{compute: $state_work * 0.005}]}]}
    - {compute: $state_work * 0.067}
    - repeat: 2
      do:
        - {lock: cl_lock, do: [{compute: $state_work * 0.0046}]}
        - lock: st_mutex
          do:
            - repeat: 0.46
              do:
                - lock: cl_lock
                  do:
                    - {atomic: nfs4_file.fi_ref}
                    - {atomic: svc_export_ref}
                    - {lock: fi_lock, do: [{compute: $state_work * 0.0066}]}
                    - {compute: $state_work * 0.0043}
                - {lock: fi_lock, do: [{compute: $state_work * 0.0028}]}
                - {lock: blocked_locks_lock, do: [{compute: $state_work * 0.00082}]}
                - {lock: sc_lock, do: [{compute: $state_work * 0.0012}]}
            - {repeat: 0.5, do: [{call: locks_in_grace}]}
            - {repeat: 0.16, do: [{call: locks_get_lock_context}]}
            - {repeat: 0.33, do: [{call: posix_lock_inode}]}
            - {compute: $state_work * 0.048}
        - {compute: $state_work * 0.015}
    - {call: nfs4_alloc_stid, do: [{lock: cl_lock, do: [{compute: $state_work * 0.018}]}]}
    - repeat: 2
      do:
        - call: __wake_up
          do:
            - {lock: close_wq, do: [{call: __wake_up_common, do: [{read: close_wq.head}]}, {compute: $state_work * 0.0017}]}
        - {compute: $state_work * 0.015}
    - {call: lockref_put_return}
    - {call: fh_put}
    - {call: nfsd4_sequence_done}
    - {call: copy_cred}
    - call: nfs4svc_encode_compoundres
      do:
        - lock: client_lock
          do:
            - call: nfsd4_put_session_locked
              do:
                - {atomic: se_ref}
                - {atomic: cl_rpc_users}
                - {repeat: 1.2, do: [{read: client_lru}]}
                - {repeat: 1.2, do: [{write: client_lru}]}
            - {compute: $state_work * 0.011}
    - {compute: $state_work * 0.054}
    - {repeat: 3, do: [{call: call_rcu}]}
  nfsd4_locku:
    - {compute: $state_work * 0.049}
    - {call: svc_reserve}
    - {call: nfsd_minorversion}
    - {call: alloc_conn}
    - {call: nfsd4_sequence}
    - {call: expkey_match}
    - {call: memcmp}
    - call: sunrpc_cache_lookup_rcu
      do:
        - {repeat: 2, do: [{read: svc_expkey.h.flags}]}
        - {cas: svc_expkey_ref}
        - {repeat: 2, do: [{read: svc_export.h.flags}]}
        - {cas: svc_export_ref}
    - repeat: 2
      do:
        - {call: cache_check_rcu, do: [{read: svc_expkey.h.last_refresh}, {read: svc_export.h.last_refresh}]}
        - {compute: $state_work * 0.015}
    - {compute: $state_work * 0.076}
    - {call: svc_export_match}
    - {call: exp_find, do: [{read: svc_expkey_ref}, {atomic: svc_expkey_ref}]}
    - call: prepare_creds
      do:
        - {atomic: group_info.usage}
        - {repeat: 2, do: [{atomic: root_user_count}]}
        - {repeat: 2, do: [{atomic: init_ucounts_count}]}
        - {atomic: init_groups}
    - {call: __fh_verify, do: [{repeat: 3, do: [{read: svc_export.ex_flags}]}, {atomic: xpt_flags}]}
    - {compute: $state_work * 0.058}
    - {call: __d_obtain_alias, do: [{lock: i_lock, do: [{call: lockref_get}, {compute: $state_work * 0.0025}]}]}
    - {call: nfsd_acceptable}
    - {repeat: 2, do: [{call: apparmor_cred_prepare}, {compute: $state_work * 0.015}]}
    - {compute: $state_work * 0.068}
    - {call: nfsexp_flags}
    - {call: nfsd_setuser}
    - {call: set_groups}
    - {repeat: 2, do: [{call: check_security_flavor}, {compute: $state_work * 0.015}]}
    - {call: find_stateid_by_type, do: [{lock: cl_lock, do: [{compute: $state_work * 0.005}]}]}
    - lock: st_mutex
      do:
        - {call: find_any_file}
        - {repeat: 0.7, do: [{call: posix_lock_inode}]}
        - {compute: $state_work * 0.071}
        - {lock: sc_lock, do: [{compute: $state_work * 0.0012}]}
        - {compute: $state_work * 0.004}
    - call: __wake_up
      do:
        - {lock: close_wq, do: [{call: __wake_up_common, do: [{read: close_wq.head}]}, {compute: $state_work * 0.0017}]}
    - {compute: $state_work * 0.056}
    - {call: lockref_put_return}
    - {call: fh_put}
    - {call: nfsd4_sequence_done}
    - {call: copy_cred}
    - call: nfs4svc_encode_compoundres
      do:
        - lock: client_lock
          do:
            - call: nfsd4_put_session_locked
              do:
                - {atomic: se_ref}
                - {atomic: cl_rpc_users}
                - {write: client_lru}
                - {read: client_lru}
            - {compute: $state_work * 0.011}
    - {compute: $state_work * 0.054}
    - {repeat: 2, do: [{call: call_rcu}]}
  nfsd4_delegreturn:
    - {call: svc_reserve}
    - {compute: $state_work * 0.054}
    - {call: nfsd_minorversion}
    - {call: alloc_conn}
    - {call: nfsd4_sequence}
    - {call: expkey_match}
    - {call: memcmp}
    - call: sunrpc_cache_lookup_rcu
      do:
        - {repeat: 2, do: [{read: svc_expkey.h.flags}]}
        - {cas: svc_expkey_ref}
        - {repeat: 2, do: [{read: svc_export.h.flags}]}
        - {cas: svc_export_ref}
    - repeat: 2
      do:
        - {call: cache_check_rcu, do: [{read: svc_expkey.h.last_refresh}, {read: svc_export.h.last_refresh}]}
        - {compute: $state_work * 0.015}
    - {compute: $state_work * 0.048}
    - {call: svc_export_match}
    - {call: exp_find, do: [{read: svc_expkey_ref}, {atomic: svc_expkey_ref}]}
    - call: prepare_creds
      do:
        - {atomic: group_info.usage}
        - {repeat: 4, do: [{atomic: root_user_count}]}
        - {repeat: 4, do: [{atomic: init_ucounts_count}]}
        - {repeat: 3, do: [{atomic: init_groups}]}
    - {call: __d_obtain_alias, do: [{lock: i_lock, do: [{call: lockref_get}, {compute: $state_work * 0.0025}]}]}
    - {call: nfsd_acceptable}
    - {compute: $state_work * 0.16}
    - repeat: 3
      do:
        - {call: __fh_verify, do: [{repeat: 1.7, do: [{read: svc_export.ex_flags}]}, {atomic: xpt_flags}]}
        - {compute: $state_work * 0.015}
    - {repeat: 3, do: [{call: nfsexp_flags}, {compute: $state_work * 0.015}]}
    - {repeat: 3, do: [{call: nfsd_setuser}, {compute: $state_work * 0.015}]}
    - {repeat: 4, do: [{call: apparmor_cred_prepare}, {compute: $state_work * 0.015}]}
    - {call: find_stateid_by_type, do: [{lock: cl_lock, do: [{compute: $state_work * 0.005}]}]}
    - {call: nfsd4_stid_check_stateid_generation, do: [{lock: sc_lock, do: [{compute: $state_work * 0.0012}]}]}
    - {call: destroy_delegation}
    - {compute: $state_work * 0.12}
    - {repeat: 4, do: [{call: check_security_flavor}, {compute: $state_work * 0.015}]}
    - {repeat: 0.81, do: [{call: generic_setlease, do: [{read: file.f_flags}]}]}
    - {call: fasync_remove_entry}
    - {call: locks_unlink_lock_ctx}
    - {repeat: 3, do: [{call: set_groups}, {compute: $state_work * 0.015}]}
    - {call: put_deleg_file}
    - call: fsnotify_destroy_mark
      do:
        - lock: mark_mutex
          do:
            - {write: fsnotify_group.owner_flags}
            - {read: fsnotify_group.owner_flags}
            - {call: mutex_is_locked}
            - {repeat: 0.26, do: [{call: fsnotify_detach_mark}]}
            - {compute: $state_work * 0.0083}
    - call: fsnotify_detach_connector_from_object
      do:
        - lock: fsnotify_sb_info.list_lock
          do:
            - {repeat: 0.37, do: [{read: fsnotify_sb_info.inode_conn_list}, {write: fsnotify_sb_info.inode_conn_list}]}
            - {compute: $state_work * 0.0028}
    - {call: fsnotify_update_sb_watchers, do: [{atomic: 'fsnotify_sb_info.watched_objects[0]'}]}
    - {call: fsnotify_put_mark}
    - {compute: $state_work * 0.049}
    - {repeat: 0.78, do: [{call: __queue_work}]}
    - {repeat: 0.78, do: [{call: clear_pending_if_disabled}]}
    - {call: queue_work_on}
    - {repeat: 2, do: [{call: locks_remove_posix}, {compute: $state_work * 0.015}]}
    - {call: locks_remove_flock}
    - {repeat: 0.78, do: [{call: insert_work}]}
    - {repeat: 0.81, do: [{call: locks_remove_file}]}
    - {call: queue_delayed_work_on}
    - {call: __fput}
    - {compute: $state_work * 0.05}
    - {call: locks_check_ctx_file_list}
    - {call: apparmor_file_free_security}
    - call: __wake_up
      do:
        - {lock: close_wq, do: [{call: __wake_up_common, do: [{read: close_wq.head}]}, {compute: $state_work * 0.0017}]}
    - {call: nfs4_put_stid}
    - {call: put_nfs4_file}
    - {compute: $state_work * 0.049}
    - {repeat: 2, do: [{call: lockref_put_return}, {compute: $state_work * 0.015}]}
    - {repeat: 0.81, do: [{call: nfsd4_deleg_getattr_conflict, do: [{read: file.f_flags}]}]}
    - {compute: $state_work * 0.045}
    - {call: nfsd4_encode_fattr4_change}
    - {call: fsid_source}
    - {call: fh_put}
    - {call: nfsd4_sequence_done}
    - {call: copy_cred}
    - call: nfs4svc_encode_compoundres
      do:
        - lock: client_lock
          do:
            - call: nfsd4_put_session_locked
              do:
                - {atomic: se_ref}
                - {atomic: cl_rpc_users}
                - {write: client_lru}
                - {read: client_lru}
            - {compute: $state_work * 0.011}
    - {compute: $state_work * 0.05}
    - {repeat: 4, do: [{call: call_rcu}]}
  nfsd4_create:
    - {compute: $update_work * 0.068}
    - {call: svc_reserve}
    - {call: nfsd_minorversion}
    - {call: alloc_conn}
    - {call: nfsd4_sequence}
    - {call: expkey_match}
    - {call: memcmp}
    - call: sunrpc_cache_lookup_rcu
      do:
        - {repeat: 2, do: [{read: svc_expkey.h.flags}]}
        - {cas: svc_expkey_ref}
        - {repeat: 2, do: [{read: svc_export.h.flags}]}
        - {cas: svc_export_ref}
    - repeat: 2
      do:
        - {call: cache_check_rcu, do: [{read: svc_expkey.h.last_refresh}, {read: svc_export.h.last_refresh}]}
        - {compute: $update_work * 0.024}
    - {call: svc_export_match}
    - {call: exp_find, do: [{read: svc_expkey_ref}, {atomic: svc_expkey_ref}]}
    - call: prepare_creds
      do:
        - {atomic: group_info.usage}
        - {repeat: 5, do: [{atomic: root_user_count}]}
        - {repeat: 5, do: [{atomic: init_ucounts_count}]}
        - {repeat: 4, do: [{atomic: init_groups}]}
    - {call: __d_obtain_alias, do: [{lock: i_lock, do: [{call: lockref_get}, {compute: $update_work * 0.0032}]}]}
    - {call: nfsd_acceptable}
    - {compute: $update_work * 0.07}
    - {call: nfsd4_process_open1, do: [{lock: cl_lock, do: [{compute: $update_work * 0.0054}]}, {read: svc_export.ex_flags}]}
    - {call: nfs4_alloc_stid, do: [{lock: cl_lock, do: [{compute: $update_work * 0.022}]}]}
    - repeat: 2
      do:
        - {call: opens_in_grace, do: [{read: grace_net_id}, {lock: grace_lock, do: [{compute: $update_work * 0.00097}]}]}
        - {compute: $update_work * 0.024}
    - {compute: $update_work * 0.12}
    - repeat: 4
      do:
        - {call: percpu_counter_add_batch, do: [{read: 'nfsd_net.counter[CREATE].counters'}]}
        - {compute: $update_work * 0.024}
    - {repeat: 0.22, do: [{call: nfsd4_proc_compound}]}
    - repeat: 4
      do:
        - {call: __fh_verify, do: [{repeat: 1.5, do: [{read: svc_export.ex_flags}]}, {atomic: xpt_flags}]}
        - {compute: $update_work * 0.024}
    - {repeat: 5, do: [{call: nfsexp_flags}, {compute: $update_work * 0.024}]}
    - {compute: $update_work * 0.073}
    - {repeat: 5, do: [{call: apparmor_cred_prepare}, {compute: $update_work * 0.024}]}
    - lock: i_mutex_dir
      do:
        - {repeat: 2, do: [{call: d_lookup}]}
        - {call: d_alloc}
        - {call: ext4_fname_prepare_lookup}
        - {compute: $update_work * 0.067}
        - {call: d_splice_alias_ops}
        - {call: __fh_verify, do: [{read: svc_export.ex_flags}, {atomic: xpt_flags}]}
        - {call: nfsd_setuser}
        - {call: prepare_creds, do: [{atomic: init_groups}, {atomic: root_user_count}, {atomic: init_ucounts_count}]}
        - {compute: $update_work * 0.056}
        - {call: apparmor_cred_prepare}
        - {repeat: 2, do: [{call: nfsexp_flags}]}
        - {call: set_groups}
        - {call: check_security_flavor}
        - {compute: $update_work * 0.11}
        - {call: apparmor_file_alloc_security}
        - {compute: $update_work * 0.11}
        - {call: new_inode}
        - {compute: $update_work * 0.065}
        - {call: ext4_journal_check_start}
        - call: start_this_handle
          do:
            - {read: journal_s.j_running_transaction}
            - repeat: 1.2
              do:
                - lock: j_state_lock
                  mode: read
                  do:
                    - {read: journal_s.j_flags}
                    - {read: journal_s.j_barrier_count}
                    - {call: add_transaction_credits}
                    - {compute: $update_work * 0.0058}
        - repeat: 0.28
          do:
            - {call: __mod_timer, do: [{read: journal_s.j_commit_timer.flags}, {write: journal_s.j_commit_timer.flags}]}
        - call: jbd2_journal_get_write_access
          do:
            - {repeat: 0.86, do: [{read: journal_s.j_fs_dev}]}
            - {repeat: 7, do: [{read: journal_s.j_flags}]}
        - {compute: $update_work * 0.22}
        - {call: __ext4_new_inode}
        - {compute: $update_work * 0.073}
        - {call: insert_inode_locked}
        - {compute: $update_work * 0.11}
        - repeat: 1.3
          do:
            - call: do_get_write_access
              do:
                - {repeat: 2.7, do: [{read: journal_s.j_flags}]}
                - {repeat: 1.7, do: [{lock: j_list_lock, do: [{compute: $update_work * 0.0074}]}]}
                - {read: journal_s.j_committing_transaction}
        - {call: inode_set_ctime_current}
        - {compute: $update_work * 0.15}
        - repeat: 1.3
          do:
            - call: jbd2_journal_dirty_metadata
              do:
                - repeat: 1.8
                  do:
                    - {lock: j_list_lock, do: [{call: __jbd2_journal_temp_unlink_buffer}, {compute: $update_work * 0.0088}]}
                - {repeat: 5.4, do: [{read: journal_s.j_flags}]}
                - {read: journal_s.j_committing_transaction}
        - {compute: $update_work * 0.14}
        - {repeat: 7, do: [{call: __ext4_handle_dirty_metadata, do: [{read: journal_s.j_flags}]}]}
        - {repeat: 4, do: [{call: ext4_mark_iloc_dirty}]}
        - {compute: $update_work * 0.47}
        - {call: d_instantiate_new}
        - {call: jbd2_journal_stop}
        - {call: vfs_fsync}
        - call: __wake_up
          do:
            - lock: journal_s.j_wait_updates.lock
              do:
                - {call: __wake_up_common, do: [{read: journal_s.j_wait_updates.head}]}
                - {compute: $update_work * 0.0038}
            - lock: journal_s.j_wait_commit.lock
              do:
                - {call: __wake_up_common, do: [{read: journal_s.j_wait_commit.head}]}
                - {compute: $update_work * 0.0022}
        - {call: vfs_create}
        - {call: fsnotify}
        - {compute: $update_work * 0.084}
        - {call: fill_mg_cmtime}
        - {call: fsnotify_open_perm_and_set_mode}
        - {repeat: 1.2, do: [{call: lockref_get}]}
        - {compute: $update_work * 0.064}
        - {call: vfs_open}
        - {call: fh_compose, do: [{read: svc_export.ex_flags}, {atomic: svc_export_ref}]}
        - {repeat: 2, do: [{call: _fh_update}]}
        - {compute: $update_work * 0.16}
        - call: jbd2_complete_transaction
          do:
            - repeat: 0.31
              do:
                - lock: j_state_lock
                  do:
                    - {call: __jbd2_log_start_commit}
                    - call: __wake_up
                      do:
                        - lock: journal_s.j_wait_commit.lock
                          do:
                            - {repeat: 1.2, do: [{call: __wake_up_common, do: [{read: journal_s.j_wait_commit.head}]}]}
                            - {compute: $update_work * 0.011}
                    - {compute: $update_work * 0.0049}
            - repeat: 2
              do:
                - {lock: j_state_lock, mode: read, do: [{read: journal_s.j_running_transaction}, {compute: $update_work * 0.0012}]}
        - {repeat: 2, do: [{call: commit_metadata}]}
        - {compute: $update_work * 0.19}
        - call: jbd2_log_wait_commit
          do:
            - {repeat: 2, do: [{lock: j_state_lock, mode: read, do: [{compute: $update_work * 0.0009}]}]}
            - {read: journal_s.j_flags}
        - {compute: $update_work * 0.14}
        - repeat: 2
          do:
            - call: prepare_to_wait_event
              do:
                - lock: journal_s.j_wait_done_commit.lock
                  do:
                    - {read: journal_s.j_wait_done_commit.head}
                    - {write: journal_s.j_wait_done_commit.head}
                    - {compute: $update_work * 0.0048}
        - {repeat: 0.31, do: [{call: do_dentry_open}]}
        - {compute: $update_work * 0.074}
    - {atomic: svc_export_ref}
    - {repeat: 4, do: [{call: nfsd_setuser}, {compute: $update_work * 0.024}]}
    - {repeat: 4, do: [{call: check_security_flavor}, {compute: $update_work * 0.024}]}
    - {compute: $update_work * 0.079}
    - {repeat: 4, do: [{call: set_groups}, {compute: $update_work * 0.024}]}
    - call: nfsd4_process_open2
      do:
        - lock: st_mutex
          do:
            - lock: cl_lock
              do:
                - {lock: fi_lock, do: [{atomic: nfs4_file.fi_ref}, {compute: $update_work * 0.0085}]}
                - {compute: $update_work * 0.0014}
            - {atomic: svc_export_ref}
            - {repeat: 0.88, do: [{lock: sc_lock, do: [{compute: $update_work * 0.0015}]}]}
            - {call: __fh_verify, do: [{read: svc_export.ex_flags}, {atomic: xpt_flags}]}
            - {call: nfsd_setuser}
            - {call: prepare_creds, do: [{atomic: init_groups}, {atomic: root_user_count}, {atomic: init_ucounts_count}]}
            - {compute: $update_work * 0.057}
            - {call: apparmor_cred_prepare}
            - {repeat: 2, do: [{call: nfsexp_flags}]}
            - {call: set_groups}
            - {repeat: 2, do: [{call: nfs4_get_vfs_file, do: [{lock: fi_lock, do: [{compute: $update_work * 0.0028}]}]}]}
            - {call: check_security_flavor}
            - call: nfsd_file_do_acquire
              do:
                - {read: nfsd_file_slab}
                - lock: mark_mutex
                  do:
                    - {write: fsnotify_group.owner_flags}
                    - {read: fsnotify_group.owner_flags}
                    - {compute: $update_work * 0.0063}
            - {compute: $update_work * 0.092}
            - call: fsnotify_add_mark
              do:
                - lock: mark_mutex
                  do:
                    - {write: fsnotify_group.owner_flags}
                    - {read: fsnotify_group.owner_flags}
                    - {call: mutex_is_locked}
                    - call: fsnotify_update_sb_watchers
                      do:
                        - {read: fsnotify_group.priority}
                        - {atomic: 'fsnotify_sb_info.watched_objects[0]'}
                    - call: fsnotify_add_mark_locked
                      do:
                        - {repeat: 1.3, do: [{read: fsnotify_group.marks_list}]}
                        - {repeat: 0.34, do: [{increment: fsnotify_group.marks_list}]}
                        - {repeat: 0.66, do: [{write: fsnotify_group.marks_list}]}
                        - {read: fsnotify_inode_mark_connector_cachep}
                        - lock: fsnotify_sb_info.list_lock
                          do:
                            - {repeat: 1.3, do: [{read: fsnotify_sb_info.inode_conn_list}]}
                            - {write: fsnotify_sb_info.inode_conn_list}
                            - {compute: $update_work * 0.0032}
                    - {call: fsnotify_update_iref}
                    - {compute: $update_work * 0.042}
            - {compute: $update_work * 0.0042}
    - {call: put_nfs4_file}
    - call: __wake_up
      do:
        - {lock: close_wq, do: [{call: __wake_up_common, do: [{read: close_wq.head}]}, {compute: $update_work * 0.0022}]}
    - {repeat: 3, do: [{call: fh_put}, {compute: $update_work * 0.024}]}
    - {repeat: 0.81, do: [{call: lockref_get}]}
    - {repeat: 3, do: [{call: lockref_put_return}, {compute: $update_work * 0.024}]}
    - {compute: $update_work * 0.082}
    - {call: nfsd4_encode_fattr4_change}
    - {call: fsid_source}
    - {call: nfsd4_sequence_done}
    - {call: copy_cred}
    - call: nfs4svc_encode_compoundres
      do:
        - lock: client_lock
          do:
            - call: nfsd4_put_session_locked
              do:
                - {atomic: se_ref}
                - {atomic: cl_rpc_users}
                - {repeat: 1.5, do: [{read: client_lru}]}
                - {repeat: 1.5, do: [{write: client_lru}]}
            - {compute: $update_work * 0.013}
    - repeat: 0.41
      do:
        - {call: do_get_write_access, do: [{read: journal_s.j_flags}, {lock: j_list_lock, do: [{compute: $update_work * 0.0073}]}]}
    - {compute: $update_work * 0.069}
    - call: jbd2_journal_dirty_metadata
      do:
        - {repeat: 0.66, do: [{read: journal_s.j_flags}]}
        - repeat: 0.41
          do:
            - {lock: j_list_lock, do: [{call: __jbd2_journal_temp_unlink_buffer}, {compute: $update_work * 0.0088}]}
    - {repeat: 0.66, do: [{call: jbd2_journal_get_write_access, do: [{read: journal_s.j_flags}]}]}
    - {repeat: 0.66, do: [{call: __ext4_handle_dirty_metadata, do: [{read: journal_s.j_flags}]}]}
    - {repeat: 0.37, do: [{call: ext4_mark_iloc_dirty}]}
    - {compute: $update_work * 0.078}
    - {repeat: 7, do: [{call: call_rcu}]}
  __d_move: [{lock: d_lock, do: [{compute: $update_work * 0.014}]}]
  __ext4_journal_ensure_credits: [{read: journal_s.j_flags}]
  __ext4_new_inode:
    - {lock: ext4_group_info.alloc_sem, mode: read, do: [{compute: $update_work * 0.016}]}
    - {read: journal_s.j_flags}
  __folio_end_writeback:
    - lock: address_space.i_pages.xa_lock
      do:
        - {call: fprop_reflect_period_percpu}
        - {call: percpu_counter_add_batch, do: [{read: bdi_writeback.completions.events.counters}]}
        - {atomic: bdi_writeback.writeback_inodes}
        - {lock: bdi_writeback.work_lock, do: [{compute: $update_work * 0.003}]}
        - {lock: super_block.s_inode_wblist_lock, do: [{call: sb_clear_inode_writeback}, {compute: $update_work * 0.0038}]}
        - {compute: $update_work * 0.026}
  __folio_start_writeback:
    - lock: address_space.i_pages.xa_lock
      do:
        - {atomic: bdi_writeback.writeback_inodes}
        - {lock: super_block.s_inode_wblist_lock, do: [{call: sb_mark_inode_writeback}, {compute: $update_work * 0.0042}]}
        - {compute: $update_work * 0.014}
  __fput: [{read: 'fsnotify_sb_info.watched_objects[0]'}]
  __jbd2_journal_temp_unlink_buffer: [{read: journal_s.j_flags}]
  __jbd2_log_start_commit: [{read: journal_s.j_running_transaction}]
  __lwq_dequeue:
    - {read: svc_pool.sp_xprts.ready}
    - lock: '&q->lock'
      do:
        - {read: svc_pool.sp_xprts.ready}
        - {repeat: 1.3, do: [{write: svc_pool.sp_xprts.ready}]}
        - {repeat: 0.35, do: [{atomic: sp_xprts}]}
        - {compute: $instruction * 26}
  __nfsd_open: [{read: file.f_flags}]
  __queue_work: [{read: connector_reaper_work.data}]
  __tcp_transmit_skb: [{atomic: sock.sk_wmem_alloc}]
  _fh_update: [{read: svc_export.ex_flags}]
  add_timer: [{read: journal_s.j_commit_timer.entry}]
  add_transaction_credits: [{read: journal_s.j_running_transaction}]
  alloc_conn: [{atomic: xpt_ref}]
  alloc_init_deleg: [{atomic: nfs4_file.fi_ref}]
  apparmor_cred_free: [{atomic: aa_label.count.count}]
  apparmor_cred_prepare: [{atomic: aa_label.count.count}]
  apparmor_file_alloc_security: [{atomic: aa_label.count.count}]
  apparmor_file_free_security: [{atomic: aa_label.count.count}]
  check_security_flavor: [{read: svc_export.ex_client}]
  clear_pending_if_disabled: [{read: connector_reaper_work.data}]
  commit_metadata: [{read: svc_export.ex_flags}]
  copy_cred: [{atomic: group_info.usage}]
  d_alloc: [{lock: d_lock, do: [{compute: $update_work * 0.0014}]}]
  d_delete: [{lock: d_lock, do: [{compute: $update_work * 0.0027}]}]
  d_instantiate_new: [{lock: d_lock, do: [{compute: $update_work * 0.0055}]}]
  d_lookup: [{read: rename_lock.seqcount}]
  d_move: [{increment: rename_lock.seqcount}]
  d_splice_alias_ops: [{lock: d_lock, do: [{compute: $update_work * 0.0032}]}]
  dentry_kill: [{lock: d_lock, do: [{compute: $update_work * 0.012}]}]
  dentry_unlink_inode: [{read: 'fsnotify_sb_info.watched_objects[0]'}]
  destroy_delegation: [{lock: deleg_lock, do: [{call: unhash_delegation_locked}, {compute: $state_work * 0.0038}]}]
  detach_if_pending: [{read: journal_s.j_commit_timer.entry}]
  do_dentry_open: [{read: file.f_flags}]
  dput: [{lock: d_lock, do: [{compute: $update_work * 0.004}]}]
  enqueue_timer: [{write: journal_s.j_commit_timer.entry}, {increment: journal_s.j_commit_timer.flags}]
  evict: [{lock: s_inode_list_lock, do: [{compute: $update_work * 0.0028}]}]
  expkey_match: [{read: svc_expkey.ek_client}]
  ext4_buffered_write_iter:
    - lock: i_mutex
      do:
        - {call: inode_set_ctime_current}
        - {call: ext4_journal_check_start}
        - {compute: $update_work * 0.059}
        - call: start_this_handle
          do:
            - {read: journal_s.j_running_transaction}
            - repeat: 1.1
              do:
                - lock: j_state_lock
                  mode: read
                  do:
                    - {read: journal_s.j_flags}
                    - {read: journal_s.j_barrier_count}
                    - {call: add_transaction_credits}
                    - {compute: $update_work * 0.0059}
        - {call: jbd2_journal_get_write_access, do: [{read: journal_s.j_flags}, {read: journal_s.j_fs_dev}]}
        - repeat: 0.47
          do:
            - {call: do_get_write_access, do: [{read: journal_s.j_flags}, {read: journal_s.j_committing_transaction}]}
        - {compute: $update_work * 0.14}
        - repeat: 0.32
          do:
            - call: jbd2_journal_dirty_metadata
              do:
                - {repeat: 3, do: [{read: journal_s.j_flags}]}
                - {read: journal_s.j_committing_transaction}
        - {call: __ext4_handle_dirty_metadata, do: [{read: journal_s.j_flags}]}
        - {call: ext4_mark_iloc_dirty}
        - {call: jbd2_journal_stop}
        - repeat: 0.76
          do:
            - call: __wake_up
              do:
                - lock: journal_s.j_wait_updates.lock
                  do:
                    - {call: __wake_up_common, do: [{read: journal_s.j_wait_updates.head}]}
                    - {compute: $update_work * 0.0022}
        - {call: file_write}
        - {compute: $update_work * 0.22}
        - {repeat: 0.21, do: [{call: mark_buffer_dirty}]}
        - {compute: $update_work * 0.019}
  ext4_clear_inode:
    - {lock: inode_hash_lock, do: [{compute: $update_work * 0.0026}]}
    - {lock: j_list_lock, do: [{compute: $update_work * 0.0015}]}
  ext4_dir_llseek: [{write: file.f_flags}]
  ext4_es_lookup_extent: [{lock: rwlock of ext4_es_lookup_extent, mode: read, do: [{compute: $instruction * 60}]}]
  ext4_fname_prepare_lookup: [{lock: d_lock, do: [{compute: $update_work * 0.00076}]}]
  ext4_journal_check_start: [{read: journal_s.j_flags}]
  ext4_mark_iloc_dirty: [{read: journal_s.j_flags}]
  ext4_orphan_add: [{lock: s_orphan_lock, do: [{compute: $update_work * 0.03}]}]
  ext4_orphan_del:
    - lock: s_orphan_lock
      do:
        - {call: jbd2_journal_get_write_access, do: [{read: journal_s.j_flags}]}
        - {repeat: 0.5, do: [{call: do_get_write_access, do: [{lock: j_list_lock, do: [{compute: $update_work * 0.0073}]}]}]}
        - {compute: $update_work * 0.11}
  ext4_readdir:
    - {repeat: 1.5, do: [{read: file.f_lock.state}]}
    - {repeat: 0.2, do: [{write: file.f_lock.state}]}
    - {repeat: 3, do: [{write: file.private_data}]}
    - {repeat: 1.4, do: [{increment: file.f_lock.state}]}
  ext4_setattr: [{lock: i_lock, do: [{compute: $update_work * 0.0019}]}]
  ext4_sync_file: [{read: journal_s.j_flags}]
  fasync_remove_entry: [{lock: fasync_lock, do: [{compute: $state_work * 0.00077}]}]
  fh_put: [{atomic: svc_export_ref}]
  filemap_writeback: [{lock: i_lock, do: [{compute: $update_work * 0.0054}]}]
  fill_mg_cmtime: [{cas: inode.i_ctime_nsec}]
  find_any_file: [{lock: fi_lock, do: [{compute: $state_work * 0.0017}]}]
  find_in_sessionid_hashtbl: [{read: nfsd_net.sessionid_hashtbl}, {atomic: se_ref}]
  fprop_reflect_period_percpu: [{read: bdi_writeback.completions.period}]
  fsid_source: [{read: svc_export.ex_flags}]
  fsnotify: [{read: fsnotify_sb_info.sb_marks}]
  fsnotify_detach_mark: [{read: fsnotify_group.marks_list}, {write: fsnotify_group.marks_list}]
  fsnotify_move: [{read: 'fsnotify_sb_info.watched_objects[0]'}]
  fsnotify_open_perm_and_set_mode: [{read: 'fsnotify_sb_info.watched_objects[1]'}]
  fsnotify_put_mark:
    - {atomic: 'fsnotify_sb_info.watched_objects[0]'}
    - repeat: 2
      do:
        - {lock: destroy_lock, do: [{repeat: 0.5, do: [{increment: connector_destroy_list}]}, {compute: $state_work * 0.0014}]}
  fsnotify_update_iref: [{atomic: 'fsnotify_sb_info.watched_objects[0]'}]
  get_client_locked: [{atomic: cl_rpc_users}]
  inode_io_list_move_locked: [{read: bdi_writeback.list_lock.state}]
  inode_set_ctime_current: [{cas: inode.i_ctime_nsec}]
  insert_inode_locked: [{lock: inode_hash_lock, do: [{compute: $update_work * 0.0027}]}]
  insert_work: [{increment: connector_reaper_work.data}, {write: connector_reaper_work.entry}]
  iterate_dir:
    - lock: i_mutex_dir
      mode: read
      do:
        - {call: ext4_readdir}
        - {repeat: 0.36, do: [{call: ext4_es_lookup_extent}]}
        - {compute: $instruction * 3400}
        - {read: 'fsnotify_sb_info.watched_objects[0]'}
        - {call: fsnotify}
        - {compute: $instruction * 6100}
        - chance: $stale_atime
          do:
            - {call: start_this_handle, do: [{lock: j_state_lock, mode: read, do: [{compute: $instruction * 79}]}]}
            - {compute: $instruction * 1000}
        - {compute: $instruction * 870}
  jbd2_journal_stop: [{read: journal_s.j_flags}]
  jbd2_trans_will_send_data_barrier:
    - {read: journal_s.j_flags}
    - {lock: j_state_lock, mode: read, do: [{compute: $update_work * 0.0013}]}
  llist_del_first_this: [{cas: sp_idle_threads}]
  lock_sock_nested: [{cas: sock.sk_lock.owned}]
  lock_timer_base: [{read: journal_s.j_commit_timer.flags}]
  lockref_get: [{cas: d_count}]
  lockref_put_return: [{cas: d_count}]
  locks_check_ctx_file_list: [{read: file.private_data}]
  locks_get_lock_context: [{lock: i_lock, do: [{compute: $state_work * 0.00071}]}]
  locks_in_grace: [{read: grace_net_id}]
  locks_remove_file: [{read: file.f_flags}]
  locks_remove_flock: [{read: file.f_op}]
  locks_remove_posix: [{read: file.private_data}]
  locks_unlink_lock_ctx:
    - {repeat: 0.78, do: [{read: file.f_flags}]}
    - {repeat: 0.44, do: [{increment: file.f_cred}]}
    - {repeat: 0.33, do: [{write: file.f_cred}]}
    - {repeat: 0.78, do: [{write: file.f_flags}]}
  mark_buffer_dirty: [{lock: address_space.i_pages.xa_lock, do: [{compute: $update_work * 0.032}]}]
  memcmp: [{read: 'svc_expkey.ek_fsid[0]'}]
  module_put: [{cas: sunrpc_module_refcnt}]
  mutex_is_locked: [{read: fsnotify_group.mark_mutex.state}]
  new_inode:
    - lock: s_inode_list_lock
      do:
        - {read: super_block.s_inodes}
        - {repeat: 0.62, do: [{increment: super_block.s_inodes}]}
        - {repeat: 0.38, do: [{write: super_block.s_inodes}]}
        - {compute: $update_work * 0.0032}
  nfs4_file_put_access: [{lock: fi_lock, do: [{compute: $state_work * 0.0014}]}]
  nfs4_open_delegation:
    - {atomic: svc_export_ref}
    - {lock: fi_lock, do: [{compute: $state_work * 0.0018}]}
    - repeat: 2
      do:
        - lock: deleg_lock
          do:
            - repeat: 0.5
              do:
                - {lock: fi_lock, do: [{compute: $state_work * 0.0023}]}
                - {lock: cl_lock, do: [{lock: fi_lock, do: [{compute: $state_work * 0.0079}]}, {compute: $state_work * 0.001}]}
            - {compute: $state_work * 0.001}
  nfs4_put_stid:
    - {lock: cl_lock, do: [{lock: s2s_cp_lock, do: [{compute: $state_work * 0.00098}]}, {compute: $state_work * 0.014}]}
    - {atomic: svc_export_ref}
  nfsd: [{atomic: sp_flags}]
  nfsd4_encode_entry4: [{atomic: svc_export_ref}]
  nfsd4_encode_fattr4_change: [{read: svc_export.ex_flags}]
  nfsd4_file_hash_insert: [{lock: i_lock, do: [{compute: $state_work * 0.016}]}]
  nfsd4_proc_compound:
    - lock: 'nfsd_net.counter[CREATE].lock'
      do:
        - {call: percpu_counter_add_batch, do: [{increment: 'nfsd_net.counter[CREATE].count'}]}
        - {compute: $update_work * 0.0015}
  nfsd4_savefh: [{atomic: svc_export_ref}]
  nfsd4_sequence:
    - lock: client_lock
      do:
        - {call: find_in_sessionid_hashtbl}
        - {call: get_client_locked}
        - {lock: cl_lock, do: [{compute: $sequence_work * 0.05}]}
        - {call: svc_xprt_put}
        - {compute: $sequence_work * 0.95}
  nfsd4_sequence_done: [{atomic: group_info.usage}]
  nfsd_acceptable: [{read: svc_export.ex_flags}]
  nfsd_commit: [{read: svc_export.ex_flags}]
  nfsd_copy_write_verifier: [{read: nfsd_net.writeverf_lock.seqcount}]
  nfsd_file_fsnotify_handle_event: [{lock: nfsd_gc_lock, do: [{compute: $update_work * 0.01}]}]
  nfsd_finish_read:
    - lock: 'nfsd_net.counter[READ].lock'
      do:
        - call: percpu_counter_add_batch
          do:
            - {read: 'nfsd_net.counter[READ].counters'}
            - {increment: 'nfsd_net.counter[READ].count'}
        - {compute: $instruction * 21}
    - lock: 'export_stats.counter[1].lock'
      do:
        - call: percpu_counter_add_batch
          do:
            - {read: 'export_stats.counter[1].counters'}
            - {increment: 'export_stats.counter[1].count'}
        - {compute: $instruction * 21}
    - {read: 'fsnotify_sb_info.watched_objects[0]'}
  nfsd_init_request: [{read: 'nfsd_net.nfsd_versions[4]'}]
  nfsd_lookup: [{atomic: svc_export_ref}]
  nfsd_lookup_dentry: [{atomic: svc_export_ref}, {read: svc_export.ex_flags}]
  nfsd_minorversion: [{read: 'nfsd_net.nfsd4_minorversions[2]'}]
  nfsd_mountpoint: [{read: svc_export.ex_flags}]
  nfsd_open_break_lease: [{read: file.f_flags}]
  nfsd_rename:
    - lock: i_mutex_dir
      do:
        - {call: __d_lookup, do: [{lock: d_lock, do: [{compute: $update_work * 0.0032}]}]}
        - {repeat: 3, do: [{call: d_lookup}]}
        - {call: d_alloc}
        - {call: ext4_fname_prepare_lookup}
        - {compute: $update_work * 0.17}
        - {call: d_splice_alias_ops}
        - {repeat: 0.38, do: [{call: lockref_get}]}
        - {compute: $update_work * 0.15}
        - {call: vfs_rename}
        - {repeat: 0.29, do: [{call: lockref_put_return}]}
        - {repeat: 4, do: [{call: fsnotify_move}]}
        - {repeat: 4, do: [{call: fsnotify}]}
        - {call: vfs_fsync}
        - call: jbd2_complete_transaction
          do:
            - repeat: 0.33
              do:
                - lock: j_state_lock
                  do:
                    - {call: __jbd2_log_start_commit}
                    - call: __wake_up
                      do:
                        - lock: journal_s.j_wait_commit.lock
                          do:
                            - {repeat: 1.1, do: [{call: __wake_up_common, do: [{read: journal_s.j_wait_commit.head}]}]}
                            - {compute: $update_work * 0.0069}
                    - {compute: $update_work * 0.0049}
            - repeat: 2
              do:
                - {lock: j_state_lock, mode: read, do: [{read: journal_s.j_running_transaction}, {compute: $update_work * 0.0012}]}
        - call: __wake_up
          do:
            - lock: journal_s.j_wait_commit.lock
              do:
                - {call: __wake_up_common, do: [{read: journal_s.j_wait_commit.head}]}
                - {compute: $update_work * 0.0022}
        - {compute: $update_work * 0.17}
        - repeat: 2
          do:
            - call: prepare_to_wait_event
              do:
                - lock: journal_s.j_wait_done_commit.lock
                  do:
                    - {read: journal_s.j_wait_done_commit.head}
                    - {write: journal_s.j_wait_done_commit.head}
                    - {compute: $update_work * 0.0047}
        - {repeat: 2, do: [{call: commit_metadata}]}
        - {compute: $update_work * 0.19}
        - call: jbd2_log_wait_commit
          do:
            - {repeat: 2, do: [{lock: j_state_lock, mode: read, do: [{compute: $update_work * 0.0009}]}]}
            - {read: journal_s.j_flags}
        - {compute: $update_work * 0.17}
        - {call: fill_mg_cmtime}
        - {compute: $update_work * 0.076}
  nfsd_setattr:
    - lock: i_mutex
      do:
        - {call: inode_set_ctime_current}
        - {compute: $update_work * 0.057}
        - {call: ext4_journal_check_start}
        - call: start_this_handle
          do:
            - {read: journal_s.j_running_transaction}
            - repeat: 1.3
              do:
                - lock: j_state_lock
                  mode: read
                  do:
                    - {read: journal_s.j_flags}
                    - {read: journal_s.j_barrier_count}
                    - {repeat: 0.79, do: [{call: add_transaction_credits}]}
                    - {compute: $update_work * 0.0055}
        - repeat: 0.36
          do:
            - {call: __mod_timer, do: [{read: journal_s.j_commit_timer.flags}, {write: journal_s.j_commit_timer.flags}]}
        - {compute: $update_work * 0.1}
        - {call: jbd2_journal_get_write_access, do: [{read: journal_s.j_flags}, {repeat: 0.79, do: [{read: journal_s.j_fs_dev}]}]}
        - call: do_get_write_access
          do:
            - {repeat: 0.79, do: [{read: journal_s.j_flags}]}
            - {repeat: 0.64, do: [{lock: j_list_lock, do: [{compute: $update_work * 0.0073}]}]}
        - {compute: $update_work * 0.076}
        - call: jbd2_journal_dirty_metadata
          do:
            - {read: journal_s.j_flags}
            - repeat: 0.64
              do:
                - {lock: j_list_lock, do: [{call: __jbd2_journal_temp_unlink_buffer}, {compute: $update_work * 0.0088}]}
        - {call: __ext4_handle_dirty_metadata, do: [{read: journal_s.j_flags}]}
        - {call: ext4_mark_iloc_dirty}
        - {repeat: 0.32, do: [{call: ext4_setattr}]}
        - repeat: 0.79
          do:
            - call: __wake_up
              do:
                - lock: journal_s.j_wait_updates.lock
                  do:
                    - {call: __wake_up_common, do: [{read: journal_s.j_wait_updates.head}]}
                    - {compute: $update_work * 0.004}
        - repeat: 0.5
          do:
            - call: __mark_inode_dirty
              do:
                - {lock: i_lock, do: [{compute: $update_work * 0.0038}]}
                - lock: bdi_writeback.list_lock
                  do:
                    - {lock: i_lock, do: [{call: inode_io_list_move_locked}, {compute: $update_work * 0.0085}]}
                    - {compute: $update_work * 0.0031}
        - {call: jbd2_journal_stop}
        - {repeat: 0.54, do: [{call: fsnotify}]}
        - {compute: $update_work * 0.057}
        - {call: notify_change}
        - {compute: $update_work * 0.068}
  nfsd_setuser: [{read: svc_export.ex_flags}, {repeat: 2, do: [{atomic: group_info.usage}]}]
  nfsd_unlink:
    - lock: i_mutex_dir
      do:
        - {call: d_lookup}
        - {call: __d_lookup, do: [{lock: d_lock, do: [{compute: $update_work * 0.0032}]}]}
        - {compute: $update_work * 0.065}
        - {call: vfs_unlink}
        - {repeat: 0.38, do: [{call: dentry_unlink_inode}]}
        - {repeat: 0.62, do: [{call: nfsd_file_fsnotify_handle_event}]}
        - {repeat: 2.4, do: [{call: fsnotify}]}
        - {repeat: 0.57, do: [{call: d_delete}]}
        - {compute: $update_work * 0.083}
        - {call: fill_mg_cmtime}
        - {compute: $update_work * 0.025}
    - {repeat: 0.35, do: [{lock: d_lock, do: [{compute: $update_work * 0.0028}]}]}
  nfsd_vfs_write:
    - {read: svc_export.ex_flags}
    - lock: 'nfsd_net.counter[WRITE].lock'
      do:
        - call: percpu_counter_add_batch
          do:
            - {read: 'nfsd_net.counter[WRITE].counters'}
            - {increment: 'nfsd_net.counter[WRITE].count'}
        - {compute: $update_work * 0.0015}
    - lock: 'export_stats.counter[2].lock'
      do:
        - call: percpu_counter_add_batch
          do:
            - {read: 'export_stats.counter[2].counters'}
            - {increment: 'export_stats.counter[2].count'}
        - {compute: $update_work * 0.0015}
    - {read: 'fsnotify_sb_info.watched_objects[0]'}
  nfsexp_flags: [{read: svc_export.ex_flags}]
  notify_change: [{read: 'fsnotify_sb_info.watched_objects[0]'}]
  posix_lock_inode: [{lock: flc_lock, do: [{compute: $state_work * 0.0098}]}]
  put_cred_rcu: [{atomic: group_info.usage}]
  put_deleg_file: [{lock: fi_lock, do: [{compute: $state_work * 0.00093}]}]
  put_nfs4_file: [{atomic: nfs4_file.fi_ref}]
  put_ucounts: [{atomic: init_ucounts_count}]
  queue_delayed_work_on: [{atomic: reaper_work.work.data}]
  queue_work_on: [{atomic: connector_reaper_work.data}]
  refcount_dec_and_lock: [{cas: auth_domain_ref}]
  refcount_dec_and_lock_irqsave: [{cas: root_user_count}]
  release_all_access: [{lock: fi_lock, do: [{compute: $state_work * 0.0011}]}]
  sb_clear_inode_writeback:
    - {read: super_block.s_inodes_wb}
    - {repeat: 0.7, do: [{increment: super_block.s_inodes_wb}]}
    - {write: super_block.s_inodes_wb}
  sb_mark_inode_writeback: [{read: super_block.s_inodes_wb}, {write: super_block.s_inodes_wb}]
  set_groups: [{atomic: init_groups}, {atomic: group_info.usage}]
  sk_free: [{atomic: sock.sk_wmem_alloc}]
  svc_export_match: [{read: svc_export.ex_client}]
  svc_pool_wake_idle_thread: [{read: sp_idle_threads}]
  svc_process_common: [{increment: rpccnt}]
  svc_reserve: [{atomic: xpt_reserved}]
  svc_thread_should_sleep:
    - {repeat: 4, do: [{read: sp_flags}]}
    - {repeat: 4, do: [{read: svc_pool.sp_xprts.ready}]}
    - {repeat: 0.88, do: [{atomic: sp_flags}]}
  svc_xprt_put: [{atomic: xpt_ref}]
  svc_xprt_received: [{atomic: xpt_flags}, {repeat: 2, do: [{atomic: xpt_ref}]}]
  svcauth_unix_release: [{atomic: group_info.usage}]
  svcauth_unix_set_client:
    - {repeat: 2, do: [{lock: xpt_lock, do: [{compute: $instruction * 54}]}]}
    - {atomic: auth_domain_ref}
    - {read: unix_gid.gi}
    - {atomic: group_info.usage}
    - {atomic: unix_gid_ref}
  tag_pages_for_writeback: [{lock: address_space.i_pages.xa_lock, do: [{compute: $update_work * 0.008}]}]
  tcp_recvmsg: [{lock: slock-AF_INET, do: [{compute: $instruction * 28}]}]
  tcp_sendmsg: [{lock: slock-AF_INET, do: [{compute: $instruction * 160}]}]
  tcp_v4_rcv:
    - lock: slock-AF_INET
      do:
        - {compute: $instruction * 1700}
        - {atomic: xpt_flags}
        - {repeat: 0.84, do: [{call: svc_xprt_enqueue, do: [{atomic: xpt_flags}]}]}
        - {compute: $instruction * 640}
  tcp_wfree: [{atomic: sock.sk_wmem_alloc}]
  time_out_leases: [{read: file.f_flags}]
  try_module_get: [{cas: sunrpc_module_refcnt}]
  unhash_delegation_locked: [{lock: fi_lock, do: [{compute: $state_work * 0.0058}]}]
  unhash_open_stateid: [{lock: fi_lock, do: [{compute: $state_work * 0.0022}]}]
  unix_gid_match: [{read: unix_gid.uid.val}]
  vfs_create: [{read: 'fsnotify_sb_info.watched_objects[0]'}]
  vfs_iocb_iter_write: [{read: 'fsnotify_sb_info.watched_objects[0]'}]
  vfs_open: [{read: 'fsnotify_sb_info.watched_objects[0]'}]
  vfs_rename:
    - lock: i_mutex
      do:
        - {compute: $update_work * 0.22}
        - {call: ext4_journal_check_start}
        - call: start_this_handle
          do:
            - {read: journal_s.j_running_transaction}
            - repeat: 1.4
              do:
                - lock: j_state_lock
                  mode: read
                  do:
                    - {read: journal_s.j_flags}
                    - {read: journal_s.j_barrier_count}
                    - {repeat: 0.85, do: [{call: add_transaction_credits}]}
                    - {compute: $update_work * 0.0063}
        - call: __mod_timer
          do:
            - {repeat: 0.29, do: [{read: journal_s.j_commit_timer.flags}]}
            - {repeat: 0.25, do: [{write: journal_s.j_commit_timer.flags}]}
        - call: jbd2_journal_get_write_access
          do:
            - {repeat: 0.83, do: [{read: journal_s.j_fs_dev}]}
            - {repeat: 5, do: [{read: journal_s.j_flags}]}
        - {compute: $update_work * 0.11}
        - {repeat: 1.2, do: [{call: inode_set_ctime_current}]}
        - call: do_get_write_access
          do:
            - {repeat: 2, do: [{read: journal_s.j_flags}]}
            - {repeat: 2, do: [{lock: j_list_lock, do: [{compute: $update_work * 0.0073}]}]}
            - {repeat: 0.5, do: [{read: journal_s.j_committing_transaction}]}
        - {compute: $update_work * 0.29}
        - call: jbd2_journal_dirty_metadata
          do:
            - {repeat: 5, do: [{read: journal_s.j_flags}]}
            - repeat: 2
              do:
                - {lock: j_list_lock, do: [{call: __jbd2_journal_temp_unlink_buffer}, {compute: $update_work * 0.014}]}
            - {repeat: 0.62, do: [{read: journal_s.j_committing_transaction}]}
        - {compute: $update_work * 0.46}
        - {repeat: 5, do: [{call: __ext4_handle_dirty_metadata, do: [{read: journal_s.j_flags}]}]}
        - {repeat: 3, do: [{call: ext4_mark_iloc_dirty}]}
        - {call: jbd2_journal_stop}
        - repeat: 0.5
          do:
            - call: __wake_up
              do:
                - lock: journal_s.j_wait_updates.lock
                  do:
                    - {call: __wake_up_common, do: [{read: journal_s.j_wait_updates.head}]}
                    - {compute: $update_work * 0.0054}
        - {lock: rename_lock, do: [{repeat: 2, do: [{call: d_move}]}, {call: __d_move}, {compute: $update_work * 0.007}]}
        - {compute: $update_work * 0.056}
  vfs_unlink:
    - lock: i_mutex
      do:
        - {compute: $update_work * 0.13}
        - {call: ext4_journal_check_start}
        - call: start_this_handle
          do:
            - {read: journal_s.j_running_transaction}
            - repeat: 0.33
              do:
                - lock: j_state_lock
                  do:
                    - {read: journal_s.j_running_transaction}
                    - {read: journal_s.j_commit_interval}
                    - {read: journal_s.j_reserved_credits}
                    - {write: journal_s.j_commit_timer.expires}
                    - {increment: journal_s.j_running_transaction}
                    - {call: add_timer}
                    - {call: lock_timer_base}
                    - call: __mod_timer
                      do:
                        - {repeat: 2, do: [{read: journal_s.j_commit_timer.flags}]}
                        - {repeat: 1.7, do: [{write: journal_s.j_commit_timer.flags}]}
                        - {write: journal_s.j_commit_timer.expires}
                    - {call: detach_if_pending}
                    - {call: enqueue_timer}
                    - {compute: $update_work * 0.023}
            - repeat: 1.4
              do:
                - lock: j_state_lock
                  mode: read
                  do:
                    - {read: journal_s.j_flags}
                    - {read: journal_s.j_barrier_count}
                    - {repeat: 0.77, do: [{call: add_transaction_credits}]}
                    - {compute: $update_work * 0.0054}
        - call: jbd2_journal_get_write_access
          do:
            - {repeat: 0.67, do: [{read: journal_s.j_fs_dev}]}
            - {repeat: 5, do: [{read: journal_s.j_flags}]}
        - {compute: $update_work * 0.079}
        - {call: inode_set_ctime_current}
        - call: do_get_write_access
          do:
            - {repeat: 3.2, do: [{read: journal_s.j_flags}]}
            - {repeat: 2.4, do: [{lock: j_list_lock, do: [{compute: $update_work * 0.0073}]}]}
            - {repeat: 0.82, do: [{read: journal_s.j_committing_transaction}]}
        - {compute: $update_work * 0.2}
        - call: jbd2_journal_dirty_metadata
          do:
            - {repeat: 5, do: [{read: journal_s.j_flags}]}
            - repeat: 2.3
              do:
                - {lock: j_list_lock, do: [{call: __jbd2_journal_temp_unlink_buffer}, {compute: $update_work * 0.0088}]}
            - {repeat: 0.76, do: [{read: journal_s.j_committing_transaction}]}
        - {compute: $update_work * 0.27}
        - {repeat: 5, do: [{call: __ext4_handle_dirty_metadata, do: [{read: journal_s.j_flags}]}]}
        - {repeat: 3, do: [{call: ext4_mark_iloc_dirty}]}
        - {compute: $update_work * 0.21}
        - {call: ext4_orphan_add}
        - repeat: 0.62
          do:
            - call: __wake_up
              do:
                - lock: journal_s.j_wait_updates.lock
                  do:
                    - {call: __wake_up_common, do: [{read: journal_s.j_wait_updates.head}]}
                    - {compute: $update_work * 0.0054}
        - {call: jbd2_journal_stop}
        - {lock: d_lock, do: [{compute: $update_work * 0.0007}]}
        - {compute: $update_work * 0.052}
    - {repeat: 0.33, do: [{lock: d_lock, do: [{compute: $update_work * 0.0029}]}]}
    - {repeat: 2, do: [{read: 'fsnotify_sb_info.watched_objects[0]'}]}
