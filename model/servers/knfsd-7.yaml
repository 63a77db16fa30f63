# Start a scenario with `extends: knfsd-7` and give your own machine, load and parameters.
# scripts/make-knfsd-servers wrote this from a trace. `hotline show knfsd-v3` prints what it builds on.
hotline: 1
name: knfsd-7
description: The NFSv3 server of Linux 7.2, over TCP
source: a trace of Debian's linux-image-7.2.12+deb14-amd64, on ext4
extends: knfsd-v3

parameters:
  call_work: {between: [9.24us * $pace, 57.7us * $pace], origin: assumed, source: '28,862 traced instructions, at 0.8 to 5 cycles each'}
  instruction: $call_work / 28862
  update_ratio: {between: [0.53, 1.62], origin: assumed, source: 'from a traced SETATTR''s own work, to that and a whole commit'}
  entry_work: $instruction * 2520

data:
  aa_label.count.count: {line: aa_label.count.count, source: 'security/apparmor/lsm.c:79'}
  block_device.__bd_flags: {line: block_device.bd_stamp, source: 'block/blk-core.c:841'}
  block_device.bd_disk: {line: block_device.bd_stamp, source: 'block/blk-mq.c:3165'}
  block_device.bd_mapping: {line: block_device.bd_stamp, source: 'fs/jbd2/transaction.c:1243'}
  block_device.bd_queue: {line: block_device.bd_stamp, source: 'block/blk-core.c:820'}
  block_device.bd_stamp: {line: block_device.bd_stamp, source: 'block/blk-core.c:1066'}
  block_device.bd_stats: {line: block_device.bd_stamp, source: 'block/blk-merge.c:932'}
  init_groups: {line: init_groups, source: 'kernel/cred.c:196'}
  init_ucounts_count: {line: init_ucounts_count, source: 'kernel/ucount.c:192'}
  neighbour.confirmed: {line: neighbour.confirmed, source: 'net/ipv4/ip_output.c:234'}
  netcnt: {line: netcnt, source: 'net/sunrpc/svc_xprt.c:968'}
  nettcpcnt: {line: netcnt, source: 'net/sunrpc/svcsock.c:1212'}
  nfsd_net.longest_chain: {line: netcnt, source: 'fs/nfsd/nfscache.c:495'}
  nfsd_net.longest_chain_cachesize: {line: netcnt, source: 'fs/nfsd/nfscache.c:495'}
  rpccnt: {line: netcnt, source: 'net/sunrpc/svc.c:1553'}
  'nfsd_net.counter[CREATE].count': {line: 'nfsd_net.counter[CREATE].lock', source: 'lib/percpu_counter.c:93'}
  'nfsd_net.counter[CREATE].counters': {line: 'nfsd_net.counter[CREATE].lock', source: 'lib/percpu_counter.c:98'}
  'nfsd_net.counter[READ].count': {line: 'nfsd_net.counter[READ].lock', source: 'lib/percpu_counter.c:93'}
  'nfsd_net.counter[READ].counters': {line: 'nfsd_net.counter[READ].lock', source: 'lib/percpu_counter.c:98'}
  'nfsd_net.counter[REMOVE].count': {line: 'nfsd_net.counter[REMOVE].lock', source: 'lib/percpu_counter.c:93'}
  'nfsd_net.counter[REMOVE].counters': {line: 'nfsd_net.counter[REMOVE].lock', source: 'lib/percpu_counter.c:98'}
  'nfsd_net.counter[RENAME].count': {line: 'nfsd_net.counter[RENAME].lock', source: 'lib/percpu_counter.c:93'}
  'nfsd_net.counter[RENAME].counters': {line: 'nfsd_net.counter[RENAME].lock', source: 'lib/percpu_counter.c:98'}
  'nfsd_net.counter[SETATTR].count': {line: 'nfsd_net.counter[SETATTR].lock', source: 'lib/percpu_counter.c:93'}
  'nfsd_net.counter[SETATTR].counters': {line: 'nfsd_net.counter[SETATTR].lock', source: 'lib/percpu_counter.c:98'}
  'nfsd_net.counter[WRITE].count': {line: 'nfsd_net.counter[WRITE].lock', source: 'lib/percpu_counter.c:93'}
  'nfsd_net.counter[WRITE].counters': {line: 'nfsd_net.counter[WRITE].lock', source: 'lib/percpu_counter.c:98'}
  nfsd_net.maskbits: {line: num_drc_entries, source: 'fs/nfsd/nfscache.c:250'}
  'nfsd_net.nfsd_versions[3]': {line: num_drc_entries, source: 'fs/nfsd/nfssvc.c:857'}
  num_drc_entries: {line: num_drc_entries, source: 'fs/nfsd/nfscache.c:506'}
  rename_lock.seqcount: {line: rename_lock, source: 'fs/dcache.c:3153'}
  root_user_count: {line: root_user_count, source: 'lib/refcount.c:175'}
  sunrpc_module_refcnt: {line: sunrpc_module_refcnt, source: 'kernel/module/main.c:935'}
  sock.sk_lock.owned: {per: connection, line: slock-AF_INET, source: 'net/core/sock.c:3848'}
  sock.sk_wmem_alloc: {per: connection, line: slock-AF_INET, source: 'net/ipv4/tcp_output.c:1625'}
  xpt_flags: {per: connection, line: xpt_flags, source: 'net/sunrpc/svcsock.c:1165'}
  xpt_ref: {per: connection, line: xpt_flags, source: 'net/sunrpc/svc_xprt.c:234'}
  xpt_nr_rqsts: {per: connection, line: xpt_lock, source: 'net/sunrpc/svc_xprt.c:968'}
  xpt_reserved: {per: connection, line: xpt_lock, source: 'net/sunrpc/svc_xprt.c:968'}
  auth_domain_ref: {per: export, line: auth_domain_ref, source: 'net/sunrpc/svcauth_unix.c:987'}
  bdi_writeback.avg_write_bandwidth: {per: export, line: bdi_writeback.completions.events.lock, source: 'mm/page-writeback.c:1516'}
  bdi_writeback.list_lock.state: {per: export, line: bdi_writeback.list_lock, source: 'fs/fs-writeback.c:118'}
  bdi_writeback.writeback_inodes: {per: export, line: bdi_writeback.list_lock, source: 'mm/page-writeback.c:3021'}
  'export_stats.counter[1].count': {per: export, line: 'export_stats.counter[1].lock', source: 'lib/percpu_counter.c:93'}
  'export_stats.counter[1].counters': {per: export, line: 'export_stats.counter[2].lock', source: 'lib/percpu_counter.c:98'}
  'export_stats.counter[2].count': {per: export, line: 'export_stats.counter[2].lock', source: 'lib/percpu_counter.c:93'}
  'export_stats.counter[2].counters': {per: export, line: 'export_stats.counter[2].lock', source: 'lib/percpu_counter.c:98'}
  journal_s.j_fs_dev: {per: export, line: j_list_lock, source: 'fs/jbd2/transaction.c:1243'}
  journal_s.j_list_lock.state: {per: export, line: j_list_lock, source: 'kernel/locking/spinlock.c:190'}
  journal_s.j_reserved_credits: {per: export, line: j_list_lock, source: 'fs/jbd2/commit.c:550'}
  journal_s.j_flags: {per: export, line: j_state_lock, source: 'fs/jbd2/commit.c:1157'}
  journal_s.j_commit_interval: {per: export, line: journal_s.j_commit_timer.entry, source: 'fs/jbd2/transaction.c:392'}
  journal_s.j_commit_timer.entry: {per: export, line: journal_s.j_commit_timer.entry, source: 'kernel/time/timer.c:910'}
  journal_s.j_commit_timer.expires: {per: export, line: journal_s.j_commit_timer.entry, source: 'fs/jbd2/transaction.c:392'}
  journal_s.j_commit_timer.flags: {per: export, line: journal_s.j_commit_timer.entry, source: 'kernel/time/timer.c:1113'}
  journal_s.j_wait_commit.head: {per: export, line: journal_s.j_wait_done_commit.lock, source: 'kernel/sched/wait.c:257'}
  journal_s.j_wait_done_commit.head: {per: export, line: journal_s.j_wait_done_commit.lock, source: 'kernel/sched/wait.c:403'}
  journal_s.j_barrier_count: {per: export, line: journal_s.j_wait_transaction_locked.lock, source: 'fs/jbd2/transaction.c:378'}
  journal_s.j_committing_transaction: {per: export, line: journal_s.j_wait_transaction_locked.lock, source: 'fs/jbd2/commit.c:1131'}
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
  svc_export.ex_flags: {per: export, line: svc_export_ref, source: 'fs/nfsd/nfsfh.c:557'}
  svc_export.h.flags: {per: export, line: svc_export_ref, source: 'net/sunrpc/cache.c:156'}
  svc_export.h.last_refresh: {per: export, line: svc_export_ref, source: 'net/sunrpc/cache.c:299'}
  svc_export_ref: {per: export, line: svc_export_ref, source: 'fs/nfsd/nfsfh.c:876'}
  d_count: {per: file, line: d_lock, source: 'lib/lockref.c:92'}
  inode.i_ctime_nsec: {per: file, line: i_lock, source: 'fs/inode.c:2926'}
  atomic_long_t of list_lru_add: {per: node, line: s_dentry_lru, source: 'mm/list_lru.c:203'}
  list_lru_one.list: {per: node, line: s_dentry_lru, source: 'mm/list_lru.c:195'}
  nfsd_file_lru: {per: node, line: s_dentry_lru, source: 'mm/list_lru.c:201'}
  sp_idle_threads: {per: pool, line: '&q->lock', source: 'net/sunrpc/svc_xprt.c:928'}
  sp_xprts: {per: pool, line: '&q->lock', source: 'net/sunrpc/svc_xprt.c:507'}
  svc_pool.sp_xprts.ready: {per: pool, line: '&q->lock', source: 'lib/lwq.c:35'}
  sp_flags: {per: pool, line: sp_flags, source: 'net/sunrpc/svc_xprt.c:934'}
  svc_pool.sp_sockets_queued.counters: {per: pool, line: sp_flags, source: 'lib/percpu_counter.c:98'}
  svc_pool.sp_threads_woken.counters: {per: pool, line: sp_flags, source: 'lib/percpu_counter.c:98'}
  group_info.ngroups: {per: uid, line: group_info.usage, source: 'kernel/groups.c:23'}
  group_info.usage: {per: uid, line: group_info.usage, source: 'kernel/cred.c:57'}
  unix_gid.gi: {per: uid, line: unix_gid_ref, source: 'net/sunrpc/svcauth_unix.c:992'}
  unix_gid.h.flags: {per: uid, line: unix_gid_ref, source: 'net/sunrpc/cache.c:156'}
  unix_gid.h.last_refresh: {per: uid, line: unix_gid_ref, source: 'net/sunrpc/cache.c:299'}
  unix_gid.uid.val: {per: uid, line: unix_gid_ref, source: 'net/sunrpc/svcauth_unix.c:446'}
  unix_gid_ref: {per: uid, line: unix_gid_ref, source: 'net/sunrpc/cache.c:156'}

locks:
  inode_hash_lock: {kind: qspinlock, symbol: queued_spin_lock_slowpath, line: inode_hash_lock, source: 'fs/ext4/super.c:1557'}
  'nfsd_net.counter[CREATE].lock': {kind: qspinlock, symbol: queued_spin_lock_slowpath, line: 'nfsd_net.counter[CREATE].lock', source: 'fs/nfsd/vfs.c:1063'}
  'nfsd_net.counter[READ].lock': {kind: qspinlock, symbol: queued_spin_lock_slowpath, line: 'nfsd_net.counter[READ].lock', source: 'fs/nfsd/vfs.c:1063'}
  'nfsd_net.counter[REMOVE].lock': {kind: qspinlock, symbol: queued_spin_lock_slowpath, line: 'nfsd_net.counter[REMOVE].lock', source: 'fs/nfsd/vfs.c:1063'}
  'nfsd_net.counter[RENAME].lock': {kind: qspinlock, symbol: queued_spin_lock_slowpath, line: 'nfsd_net.counter[RENAME].lock', source: 'fs/nfsd/vfs.c:1063'}
  'nfsd_net.counter[SETATTR].lock': {kind: qspinlock, symbol: queued_spin_lock_slowpath, line: 'nfsd_net.counter[SETATTR].lock', source: 'fs/nfsd/vfs.c:1063'}
  'nfsd_net.counter[WRITE].lock': {kind: qspinlock, symbol: queued_spin_lock_slowpath, line: 'nfsd_net.counter[WRITE].lock', source: 'fs/nfsd/vfs.c:1063'}
  rename_lock: {kind: qspinlock, symbol: queued_spin_lock_slowpath, line: rename_lock, source: 'fs/namei.c:6118'}
  rwlock of ext4_es_lookup_extent: {kind: qrwlock, line: rwlock of ext4_es_lookup_extent, source: 'fs/ext4/extents_status.c:1109'}
  slock-AF_INET: {kind: qspinlock, symbol: queued_spin_lock_slowpath, per: connection, line: slock-AF_INET, source: 'net/ipv4/tcp_ipv4.c:2244'}
  xpt_lock: {kind: qspinlock, symbol: queued_spin_lock_slowpath, per: connection, line: xpt_lock, source: 'net/sunrpc/svcauth_unix.c:967'}
  xpt_mutex: {kind: linux_mutex, per: connection, line: xpt_lock, source: 'net/sunrpc/svcsock.c:1305'}
  i_mutex_dir: {kind: linux_rwsem, per: directory, line: i_mutex_dir, source: 'fs/ext4/file.c:311'}
  bdi_writeback.list_lock: {kind: qspinlock, symbol: queued_spin_lock_slowpath, per: export, line: bdi_writeback.list_lock, source: 'fs/fs-writeback.c:2767'}
  'export_stats.counter[1].lock': {kind: qspinlock, symbol: queued_spin_lock_slowpath, per: export, line: 'export_stats.counter[1].lock', source: 'fs/nfsd/vfs.c:1063'}
  'export_stats.counter[2].lock': {kind: qspinlock, symbol: queued_spin_lock_slowpath, per: export, line: 'export_stats.counter[2].lock', source: 'fs/nfsd/vfs.c:1524'}
  j_list_lock: {kind: qspinlock, symbol: queued_spin_lock_slowpath, per: export, line: j_list_lock, source: 'fs/jbd2/commit.c:990'}
  j_state_lock: {kind: qrwlock, per: export, line: j_state_lock, source: 'fs/jbd2/journal.c:817'}
  journal_s.j_wait_commit.lock: {kind: qspinlock, symbol: queued_spin_lock_slowpath, per: export, line: journal_s.j_wait_done_commit.lock, source: 'kernel/sched/wait.c:147'}
  journal_s.j_wait_done_commit.lock: {kind: qspinlock, symbol: queued_spin_lock_slowpath, per: export, line: journal_s.j_wait_done_commit.lock, source: 'kernel/sched/wait.c:296'}
  journal_s.j_wait_updates.lock: {kind: qspinlock, symbol: queued_spin_lock_slowpath, per: export, line: journal_s.j_wait_updates.lock, source: 'fs/jbd2/transaction.c:837'}
  s_inode_list_lock: {kind: qspinlock, symbol: queued_spin_lock_slowpath, per: export, line: s_inode_list_lock, source: 'fs/inode.c:807'}
  super_block.s_inode_wblist_lock: {kind: qspinlock, symbol: queued_spin_lock_slowpath, per: export, line: s_inode_list_lock, source: 'mm/page-writeback.c:3028'}
  s_orphan_lock: {kind: linux_mutex, per: export, line: s_orphan_lock, source: 'fs/ext4/orphan.c:251'}
  address_space.i_pages.xa_lock: {kind: qspinlock, symbol: queued_spin_lock_slowpath, per: file, line: address_space.gfp_mask, source: 'mm/filemap.c:875'}
  d_lock: {kind: qspinlock, symbol: queued_spin_lock_slowpath, per: file, line: d_lock, source: 'fs/dcache.c:2624'}
  i_lock: {kind: qspinlock, symbol: queued_spin_lock_slowpath, per: file, line: i_lock, source: 'fs/dcache.c:2242'}
  i_mutex: {kind: linux_rwsem, per: file, line: i_lock, source: 'fs/ext4/file.c:311'}
  s_dentry_lru: {kind: qspinlock, symbol: queued_spin_lock_slowpath, per: node, line: s_dentry_lru, source: 'mm/list_lru.c:229'}
  '&q->lock': {kind: qspinlock, symbol: queued_spin_lock_slowpath, per: pool, line: '&q->lock', source: 'lib/lwq.c:25'}

functions:
  svc_tcp_sendto:
    - lock: xpt_mutex
      do:
        - {call: lock_sock_nested}
        - {compute: $instruction * 2600}
        - {call: __tcp_transmit_skb}
        - {repeat: 0.54, do: [{call: ip_finish_output2}]}
        - {compute: $instruction * 1500}
        - {call: tcp_wfree}
        - {call: sk_free}
        - {compute: $instruction * 1800}
        - {call: tcp_sendmsg}
        - {compute: $instruction * 340}
  svc_tcp_recvfrom:
    - {repeat: 2.8, do: [{call: lock_sock_nested}, {compute: $instruction * 350}]}
    - {repeat: 3.8, do: [{atomic: xpt_flags}]}
    - {increment: nettcpcnt}
    - {repeat: 3, do: [{call: tcp_recvmsg}, {compute: $instruction * 350}]}
    - {repeat: 2, do: [{call: svc_xprt_received}, {compute: $instruction * 350}]}
    - {call: svc_xprt_enqueue, do: [{atomic: xpt_flags}]}
    - {compute: $instruction * 710}
  svc_process:
    - {chance: $sunrpc_is_module, do: [{call: try_module_get}, {call: module_put}]}
    - {compute: $instruction * 1100}
    - {call: svcauth_unix_set_client}
    - {call: unix_gid_match}
    - {call: sunrpc_cache_lookup_rcu, do: [{repeat: 2, do: [{read: unix_gid.h.flags}]}, {cas: unix_gid_ref}]}
    - {repeat: 2, do: [{call: cache_check_rcu, do: [{read: unix_gid.h.last_refresh}]}, {compute: $instruction * 270}]}
    - {call: nfsd_init_request}
    - {compute: $instruction * 1100}
    - {call: svc_process_common}
    - {call: svc_reserve}
    - {call: refcount_dec_and_lock}
    - {call: svcauth_unix_release}
  svc_recv:
    - {repeat: 3.6, do: [{atomic: sp_flags}]}
    - {repeat: 2, do: [{read: sp_idle_threads}]}
    - {repeat: 0.32, do: [{cas: sp_idle_threads}]}
    - {atomic: xpt_flags}
    - {increment: netcnt}
    - {repeat: 3.5, do: [{atomic: xpt_ref}]}
    - {repeat: 3.5, do: [{atomic: xpt_nr_rqsts}]}
    - {repeat: 3.5, do: [{atomic: xpt_reserved}]}
    - {repeat: 2, do: [{call: __lwq_dequeue}, {compute: $instruction * 280}]}
    - {call: svc_thread_should_sleep}
    - {repeat: 2.3, do: [{call: svc_pool_wake_idle_thread}, {compute: $instruction * 280}]}
    - repeat: 1.1
      do:
        - {call: percpu_counter_add_batch, do: [{read: svc_pool.sp_threads_woken.counters}]}
        - {compute: $instruction * 280}
    - {repeat: 0.32, do: [{call: llist_del_first_this}]}
    - {call: svc_xprt_enqueue, do: [{read: sp_xprts}, {cas: sp_xprts}]}
    - {repeat: 2, do: [{call: nfsd}, {compute: $instruction * 280}]}
    - {compute: $instruction * 930}
  svc_data_ready:
    - {repeat: 0.79, do: [{call: percpu_counter_add_batch, do: [{read: svc_pool.sp_sockets_queued.counters}]}]}
    - {repeat: 0.79, do: [{call: svc_xprt_enqueue, do: [{read: sp_xprts}, {cas: sp_xprts}]}]}
    - {repeat: 0.79, do: [{call: svc_pool_wake_idle_thread}]}
  net_rx_action: [{compute: $instruction * 3000}, {call: tcp_v4_rcv}, {compute: $instruction * 750}]
  rcu_do_batch:
    - {call: apparmor_cred_free}
    - {call: put_cred_rcu}
    - {call: refcount_dec_and_lock_irqsave}
    - {call: put_ucounts}
    - {compute: $instruction * 390}
  nfsd3_proc_getattr:
    - {call: expkey_match}
    - {call: memcmp}
    - {compute: $instruction * 1400}
    - call: sunrpc_cache_lookup_rcu
      do:
        - {repeat: 2, do: [{read: svc_expkey.h.flags}]}
        - {cas: svc_expkey_ref}
        - {repeat: 2, do: [{read: svc_export.h.flags}]}
        - {cas: svc_export_ref}
    - repeat: 2
      do:
        - {call: cache_check_rcu, do: [{read: svc_expkey.h.last_refresh}, {read: svc_export.h.last_refresh}]}
        - {compute: $instruction * 310}
    - {call: svc_export_match}
    - {call: exp_find, do: [{read: svc_expkey_ref}, {atomic: svc_expkey_ref}]}
    - call: prepare_creds
      do:
        - {atomic: group_info.usage}
        - {repeat: 2, do: [{atomic: root_user_count}]}
        - {repeat: 2, do: [{atomic: init_ucounts_count}]}
        - {atomic: init_groups}
    - {compute: $instruction * 970}
    - {call: __fh_verify, do: [{repeat: 3, do: [{read: svc_export.ex_flags}]}, {atomic: xpt_flags}]}
    - {call: __d_obtain_alias, do: [{lock: i_lock, do: [{call: lockref_get}, {compute: $instruction * 46}]}]}
    - {call: nfsd_acceptable}
    - {repeat: 2, do: [{call: apparmor_cred_prepare}, {compute: $instruction * 310}]}
    - {call: nfsexp_flags}
    - {call: nfsd_setuser}
    - {compute: $instruction * 1100}
    - {call: set_groups}
    - {call: check_security_flavor}
    - {call: ext4_getattr}
    - {compute: $instruction * 820}
    - {call: fsid_source}
    - {compute: $instruction * 820}
    - {call: lockref_put_return}
    - {call: fh_put, do: [{atomic: svc_export_ref}]}
    - {compute: $instruction * 110}
    - {repeat: 2, do: [{call: call_rcu}]}
  nfsd3_proc_access:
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
        - {compute: $instruction * 290}
    - {call: svc_export_match}
    - {call: exp_find, do: [{read: svc_expkey_ref}, {atomic: svc_expkey_ref}]}
    - {compute: $instruction * 1300}
    - call: prepare_creds
      do:
        - {atomic: group_info.usage}
        - {repeat: 2, do: [{atomic: root_user_count}]}
        - {repeat: 2, do: [{atomic: init_ucounts_count}]}
        - {atomic: init_groups}
    - {call: __fh_verify, do: [{repeat: 3, do: [{read: svc_export.ex_flags}]}, {atomic: xpt_flags}]}
    - {call: __d_obtain_alias, do: [{lock: i_lock, do: [{call: lockref_get}, {compute: $instruction * 47}]}]}
    - {call: nfsd_acceptable}
    - {compute: $instruction * 880}
    - {repeat: 2, do: [{call: apparmor_cred_prepare}, {compute: $instruction * 290}]}
    - {call: nfsd_setuser}
    - {call: set_groups}
    - {repeat: 3, do: [{call: nfsexp_flags}, {compute: $instruction * 290}]}
    - {call: check_security_flavor}
    - {compute: $instruction * 1300}
    - {call: ext4_getattr}
    - {call: fsid_source}
    - {call: lockref_put_return}
    - {call: fh_put, do: [{atomic: svc_export_ref}]}
    - {compute: $instruction * 1100}
    - {repeat: 2, do: [{call: call_rcu}]}
  nfsd3_proc_lookup:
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
        - {compute: $instruction * 250}
    - {call: svc_export_match}
    - {compute: $instruction * 1200}
    - {call: exp_find, do: [{read: svc_expkey_ref}, {atomic: svc_expkey_ref}]}
    - call: prepare_creds
      do:
        - {atomic: group_info.usage}
        - {repeat: 2, do: [{atomic: root_user_count}]}
        - {repeat: 2, do: [{atomic: init_ucounts_count}]}
        - {atomic: init_groups}
    - {call: __fh_verify, do: [{repeat: 3, do: [{read: svc_export.ex_flags}]}, {atomic: xpt_flags}]}
    - {call: __d_obtain_alias, do: [{lock: i_lock, do: [{call: lockref_get}, {compute: $instruction * 46}]}]}
    - {call: nfsd_acceptable}
    - {repeat: 2, do: [{call: apparmor_cred_prepare}, {compute: $instruction * 250}]}
    - {call: nfsexp_flags}
    - {call: nfsd_setuser}
    - {compute: $instruction * 910}
    - {call: set_groups}
    - {call: nfsd_lookup_dentry}
    - {call: d_lookup}
    - {call: __d_lookup, do: [{lock: d_lock, do: [{compute: $instruction * 46}]}]}
    - {repeat: 2, do: [{call: check_security_flavor}, {compute: $instruction * 250}]}
    - {call: fh_compose, do: [{read: svc_export.ex_flags}, {atomic: svc_export_ref}]}
    - {call: lockref_get}
    - {repeat: 2, do: [{call: _fh_update}, {compute: $instruction * 250}]}
    - {call: nfsd_lookup}
    - {compute: $instruction * 1100}
    - {call: ext4_getattr}
    - {repeat: 2, do: [{call: fsid_source}, {compute: $instruction * 250}]}
    - {repeat: 3, do: [{call: lockref_put_return}, {compute: $instruction * 250}]}
    - {repeat: 2, do: [{call: fh_put, do: [{atomic: svc_export_ref}]}, {compute: $instruction * 250}]}
    - {compute: $instruction * 1600}
    - {repeat: 2, do: [{call: call_rcu}]}
  nfsd3_proc_read:
    - {call: svc_reserve}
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
        - {compute: $instruction * 370}
    - {call: svc_export_match}
    - {compute: $instruction * 1400}
    - {call: exp_find, do: [{read: svc_expkey_ref}, {atomic: svc_expkey_ref}]}
    - call: prepare_creds
      do:
        - {atomic: group_info.usage}
        - {repeat: 2, do: [{atomic: root_user_count}]}
        - {repeat: 2, do: [{atomic: init_ucounts_count}]}
        - {atomic: init_groups}
    - {call: __fh_verify, do: [{repeat: 3, do: [{read: svc_export.ex_flags}]}, {atomic: xpt_flags}]}
    - {call: __d_obtain_alias, do: [{lock: i_lock, do: [{call: lockref_get}, {compute: $instruction * 48}]}]}
    - {call: nfsd_acceptable}
    - {compute: $instruction * 1100}
    - {repeat: 2, do: [{call: apparmor_cred_prepare}, {compute: $instruction * 370}]}
    - call: percpu_counter_add_batch
      do:
        - {repeat: 2, do: [{read: 'nfsd_net.counter[READ].counters'}]}
        - {read: 'export_stats.counter[1].counters'}
    - {call: nfsexp_flags}
    - {call: nfsd_setuser}
    - {compute: $instruction * 950}
    - {call: set_groups}
    - {call: check_security_flavor}
    - {call: nfsd_file_lookup_locked}
    - chance: $stale_atime
      do:
        - {compute: $instruction * 3200}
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
                    - {compute: $instruction * 89}
        - {call: __ext4_get_inode_loc}
        - {compute: $instruction * 3200}
        - {call: jbd2_journal_get_write_access}
        - {compute: $instruction * 860}
        - {call: jbd2_journal_dirty_metadata, do: [{read: journal_s.j_flags}]}
        - {call: jbd2_journal_stop}
        - {call: __ext4_handle_dirty_metadata}
        - {call: ext4_mark_iloc_dirty}
        - repeat: 0.59
          do:
            - call: __wake_up
              do:
                - lock: journal_s.j_wait_updates.lock
                  do:
                    - {call: __wake_up_common, do: [{read: journal_s.j_wait_updates.head}]}
                    - {compute: $instruction * 41}
        - {compute: $instruction * 70}
    - {compute: $instruction * 990}
    - {call: nfsd_finish_read}
    - {call: ext4_getattr}
    - {compute: $instruction * 1100}
    - {call: fsid_source}
    - {call: lockref_put_return}
    - {call: fh_put, do: [{atomic: svc_export_ref}]}
    - {compute: $instruction * 2300}
    - {repeat: 2, do: [{call: call_rcu}]}
  nfsd3_proc_write:
    - call: nfsd_cache_lookup
      do:
        - {read: nfsd_net.longest_chain}
        - {read: num_drc_entries}
        - {write: nfsd_net.longest_chain_cachesize}
        - {atomic: num_drc_entries}
        - lock: 'nfsd_net.counter[WRITE].lock'
          do:
            - call: percpu_counter_add_batch
              do:
                - {read: 'nfsd_net.counter[WRITE].counters'}
                - {increment: 'nfsd_net.counter[WRITE].count'}
            - {compute: $update_work * 0.0014}
    - {compute: $update_work * 0.074}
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
        - {compute: $update_work * 0.025}
    - {call: svc_export_match}
    - {call: exp_find, do: [{repeat: 0.84, do: [{read: svc_expkey_ref}]}, {atomic: svc_expkey_ref}]}
    - {compute: $update_work * 0.06}
    - {repeat: 2, do: [{call: nfsd_cache_bucket_find}, {compute: $update_work * 0.025}]}
    - call: prepare_creds
      do:
        - {atomic: group_info.usage}
        - {repeat: 2, do: [{atomic: root_user_count}]}
        - {repeat: 2, do: [{atomic: init_ucounts_count}]}
        - {atomic: init_groups}
    - {compute: $update_work * 0.071}
    - call: percpu_counter_add_batch
      do:
        - {repeat: 4, do: [{read: 'nfsd_net.counter[WRITE].counters'}]}
        - {read: 'export_stats.counter[2].counters'}
    - {call: __fh_verify, do: [{repeat: 3, do: [{read: svc_export.ex_flags}]}, {atomic: xpt_flags}]}
    - {call: __d_obtain_alias, do: [{lock: i_lock, do: [{call: lockref_get}, {compute: $update_work * 0.003}]}]}
    - {call: nfsd_acceptable}
    - {compute: $update_work * 0.061}
    - {repeat: 2, do: [{call: apparmor_cred_prepare}, {compute: $update_work * 0.025}]}
    - {call: nfsd_setuser}
    - {repeat: 2, do: [{call: nfsexp_flags}, {compute: $update_work * 0.025}]}
    - {call: set_groups}
    - {call: check_security_flavor}
    - {call: nfsd_file_lookup_locked}
    - {call: nfsd_vfs_write}
    - {call: ext4_buffered_write_iter}
    - {compute: $update_work * 0.13}
    - {call: ext4_getattr}
    - {call: fill_mg_cmtime}
    - {call: fsid_source}
    - call: nfsd_cache_update
      do:
        - lock: 'nfsd_net.counter[WRITE].lock'
          do:
            - call: percpu_counter_add_batch
              do:
                - {read: 'nfsd_net.counter[WRITE].counters'}
                - {increment: 'nfsd_net.counter[WRITE].count'}
            - {compute: $update_work * 0.0014}
    - {call: lockref_put_return}
    - {call: fh_put, do: [{atomic: svc_export_ref}]}
    - {compute: $update_work * 0.18}
    - {repeat: 2, do: [{call: call_rcu}]}
  nfsd3_proc_commit:
    - {call: expkey_match}
    - {call: memcmp}
    - {compute: $update_work * 0.07}
    - call: sunrpc_cache_lookup_rcu
      do:
        - {repeat: 2, do: [{read: svc_expkey.h.flags}]}
        - {cas: svc_expkey_ref}
        - {repeat: 2, do: [{read: svc_export.h.flags}]}
        - {cas: svc_export_ref}
    - repeat: 2
      do:
        - {call: cache_check_rcu, do: [{read: svc_expkey.h.last_refresh}, {read: svc_export.h.last_refresh}]}
        - {compute: $update_work * 0.029}
    - {call: svc_export_match}
    - {call: exp_find, do: [{read: svc_expkey_ref}, {atomic: svc_expkey_ref}]}
    - call: prepare_creds
      do:
        - {atomic: group_info.usage}
        - {repeat: 2, do: [{atomic: root_user_count}]}
        - {repeat: 2, do: [{atomic: init_ucounts_count}]}
        - {atomic: init_groups}
    - {call: __fh_verify, do: [{repeat: 3, do: [{read: svc_export.ex_flags}]}, {atomic: xpt_flags}]}
    - {compute: $update_work * 0.055}
    - {call: __d_obtain_alias, do: [{lock: i_lock, do: [{call: lockref_get}, {compute: $update_work * 0.003}]}]}
    - {call: nfsd_acceptable}
    - {repeat: 2, do: [{call: apparmor_cred_prepare}, {compute: $update_work * 0.029}]}
    - {call: vfs_fsync}
    - {call: nfsd_setuser}
    - {repeat: 2, do: [{call: nfsexp_flags}, {compute: $update_work * 0.029}]}
    - {call: nfsd_file_lookup_locked}
    - {compute: $update_work * 0.076}
    - {call: set_groups}
    - {call: check_security_flavor}
    - {call: nfsd_commit}
    - {repeat: 0.7, do: [{call: filemap_writeback}]}
    - {repeat: 0.59, do: [{call: tag_pages_for_writeback}]}
    - {compute: $update_work * 0.058}
    - {repeat: 0.6, do: [{call: __folio_start_writeback}]}
    - {repeat: 2, do: [{call: bio_associate_blkg_from_css}, {compute: $update_work * 0.029}]}
    - {repeat: 3.8, do: [{call: submit_bio_noacct}, {compute: $update_work * 0.029}]}
    - {compute: $update_work * 0.053}
    - {repeat: 1.5, do: [{call: submit_bio_noacct_nocheck}, {compute: $update_work * 0.029}]}
    - {repeat: 1.5, do: [{call: __submit_bio}, {compute: $update_work * 0.029}]}
    - {repeat: 2, do: [{call: blk_mq_submit_bio}, {compute: $update_work * 0.029}]}
    - {repeat: 1.2, do: [{call: update_io_ticks}, {compute: $update_work * 0.029}]}
    - {call: ext4_sync_file}
    - {call: jbd2_trans_will_send_data_barrier}
    - call: jbd2_complete_transaction
      do:
        - {lock: j_state_lock, mode: read, do: [{read: journal_s.j_running_transaction}, {compute: $update_work * 0.0012}]}
    - {compute: $update_work * 0.064}
    - {repeat: 0.49, do: [{call: wbc_detach_inode}]}
    - {repeat: 0.41, do: [{call: blk_account_io_done}]}
    - {repeat: 4, do: [{call: bdev_count_inflight_rw}, {compute: $update_work * 0.029}]}
    - {repeat: 1.5, do: [{call: blk_account_io_start}, {compute: $update_work * 0.029}]}
    - {compute: $update_work * 0.072}
    - {repeat: 0.22, do: [{call: wb_update_bandwidth}]}
    - {call: ext4_getattr}
    - repeat: 0.3
      do:
        - call: __wake_up
          do:
            - lock: journal_s.j_wait_commit.lock
              do:
                - {call: __wake_up_common, do: [{read: journal_s.j_wait_commit.head}]}
                - {compute: $update_work * 0.0021}
    - {compute: $update_work * 0.063}
    - {repeat: 0.3, do: [{call: jbd2_log_wait_commit}]}
    - repeat: 0.38
      do:
        - call: prepare_to_wait_event
          do:
            - lock: journal_s.j_wait_done_commit.lock
              do:
                - {repeat: 1.7, do: [{read: journal_s.j_wait_done_commit.head}]}
                - {write: journal_s.j_wait_done_commit.head}
                - {compute: $update_work * 0.0044}
    - {call: fsid_source}
    - {call: lockref_put_return}
    - {call: fh_put, do: [{atomic: svc_export_ref}]}
    - {compute: $update_work * 0.21}
    - {repeat: 2, do: [{call: call_rcu}]}
  nfsd3_proc_readdirplus:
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
        - {compute: $instruction * 220}
    - {call: svc_export_match}
    - {call: exp_find, do: [{repeat: 0.86, do: [{read: svc_expkey_ref}]}, {atomic: svc_expkey_ref}]}
    - call: prepare_creds
      do:
        - {atomic: group_info.usage}
        - {repeat: 2, do: [{atomic: init_groups}]}
        - {repeat: 3, do: [{atomic: root_user_count}]}
        - {repeat: 3, do: [{atomic: init_ucounts_count}]}
    - {call: __d_obtain_alias, do: [{lock: i_lock, do: [{call: lockref_get}, {compute: $instruction * 46}]}]}
    - {call: nfsd_acceptable}
    - repeat: 2
      do:
        - {call: __fh_verify, do: [{repeat: 2, do: [{read: svc_export.ex_flags}]}, {atomic: xpt_flags}]}
        - {compute: $instruction * 220}
    - {repeat: 2, do: [{call: nfsexp_flags}, {compute: $instruction * 220}]}
    - {repeat: 2, do: [{call: nfsd_setuser}, {compute: $instruction * 220}]}
    - {repeat: 3, do: [{call: apparmor_cred_prepare}, {compute: $instruction * 220}]}
    - {read: svc_export.ex_flags}
    - {repeat: 2, do: [{call: set_groups}, {compute: $instruction * 220}]}
    - {repeat: 2, do: [{call: check_security_flavor}, {compute: $instruction * 220}]}
    - {call: apparmor_file_alloc_security}
    - repeat: $directory_entries
      do:
        - {repeat: 1.2, do: [{call: lockref_get}, {compute: $entry_work * 0.11}]}
        - repeat: 1.1
          do:
            - {call: fh_compose, do: [{atomic: svc_export_ref}, {read: svc_export.ex_flags}]}
            - {compute: $entry_work * 0.11}
        - {call: d_lookup}
        - {call: __d_lookup, do: [{lock: d_lock, do: [{compute: $entry_work * 0.018}]}]}
        - {repeat: 2, do: [{call: _fh_update}, {compute: $entry_work * 0.11}]}
        - {call: ext4_getattr}
        - {compute: $entry_work * 0.34}
        - {repeat: 1.2, do: [{call: fsid_source}, {compute: $entry_work * 0.11}]}
        - {repeat: 0.062, do: [{call: lockref_get_not_zero}]}
        - {compute: $entry_work * 0.0085}
    - {compute: $instruction * 990}
    - {repeat: 2, do: [{call: iterate_dir}, {compute: $instruction * 220}]}
    - {compute: $instruction * 990}
    - {repeat: 37.0, do: [{call: lockref_put_return}, {compute: $instruction * 220}]}
    - {repeat: 19, do: [{call: fh_put, do: [{atomic: svc_export_ref}]}, {compute: $instruction * 220}]}
    - {call: apparmor_file_free_security}
    - {compute: $instruction * 440}
    - {repeat: 3, do: [{call: call_rcu}]}
  nfsd3_proc_setattr:
    - call: nfsd_cache_lookup
      do:
        - {read: nfsd_net.longest_chain}
        - {read: num_drc_entries}
        - {write: nfsd_net.longest_chain_cachesize}
        - {atomic: num_drc_entries}
        - lock: 'nfsd_net.counter[SETATTR].lock'
          do:
            - call: percpu_counter_add_batch
              do:
                - {read: 'nfsd_net.counter[SETATTR].counters'}
                - {increment: 'nfsd_net.counter[SETATTR].count'}
            - {compute: $update_work * 0.0014}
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
        - {compute: $update_work * 0.027}
    - {call: svc_export_match}
    - {compute: $update_work * 0.066}
    - {call: exp_find, do: [{read: svc_expkey_ref}, {atomic: svc_expkey_ref}]}
    - repeat: 3
      do:
        - {call: percpu_counter_add_batch, do: [{read: 'nfsd_net.counter[SETATTR].counters'}]}
        - {compute: $update_work * 0.027}
    - call: prepare_creds
      do:
        - {atomic: group_info.usage}
        - {repeat: 2, do: [{atomic: root_user_count}]}
        - {repeat: 2, do: [{atomic: init_ucounts_count}]}
        - {atomic: init_groups}
    - {call: __fh_verify, do: [{repeat: 3, do: [{read: svc_export.ex_flags}]}, {atomic: xpt_flags}]}
    - {call: __d_obtain_alias, do: [{lock: i_lock, do: [{call: lockref_get}, {compute: $update_work * 0.0031}]}]}
    - {call: nfsd_acceptable}
    - {compute: $update_work * 0.067}
    - {repeat: 2, do: [{call: apparmor_cred_prepare}, {compute: $update_work * 0.027}]}
    - {repeat: 2, do: [{call: nfsd_cache_bucket_find}, {compute: $update_work * 0.027}]}
    - {call: nfsd_setuser}
    - {compute: $update_work * 0.062}
    - {repeat: 2, do: [{call: nfsexp_flags}, {compute: $update_work * 0.027}]}
    - {call: set_groups}
    - {repeat: 0.28, do: [{call: inode_set_ctime_current}]}
    - {repeat: 0.28, do: [{call: ext4_journal_check_start}]}
    - call: start_this_handle
      do:
        - {repeat: 0.28, do: [{read: journal_s.j_running_transaction}]}
        - repeat: 0.33
          do:
            - lock: j_state_lock
              mode: read
              do:
                - {read: journal_s.j_flags}
                - {read: journal_s.j_barrier_count}
                - {call: add_transaction_credits}
                - {compute: $update_work * 0.0061}
    - {call: check_security_flavor}
    - {repeat: 0.28, do: [{call: __ext4_get_inode_loc}]}
    - {repeat: 0.72, do: [{call: nfsd_setattr}]}
    - {call: vfs_fsync}
    - {compute: $update_work * 0.078}
    - repeat: 0.33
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
                        - {compute: $update_work * 0.0021}
                - {compute: $update_work * 0.0046}
            - repeat: 3
              do:
                - {lock: j_state_lock, mode: read, do: [{read: journal_s.j_running_transaction}, {compute: $update_work * 0.001}]}
    - {repeat: 0.23, do: [{call: find_get_block_common}]}
    - {call: commit_metadata}
    - {repeat: 0.28, do: [{call: jbd2_journal_get_write_access}]}
    - {repeat: 0.57, do: [{call: ext4_getattr}]}
    - {repeat: 0.28, do: [{call: fill_mg_cmtime}]}
    - call: __wake_up
      do:
        - lock: journal_s.j_wait_commit.lock
          do:
            - {call: __wake_up_common, do: [{read: journal_s.j_wait_commit.head}]}
            - {compute: $update_work * 0.0021}
        - repeat: 0.22
          do:
            - lock: journal_s.j_wait_updates.lock
              do:
                - {call: __wake_up_common, do: [{read: journal_s.j_wait_updates.head}]}
                - {compute: $update_work * 0.0053}
    - {compute: $update_work * 0.11}
    - repeat: 2
      do:
        - call: prepare_to_wait_event
          do:
            - lock: journal_s.j_wait_done_commit.lock
              do:
                - {repeat: 2, do: [{read: journal_s.j_wait_done_commit.head}]}
                - {write: journal_s.j_wait_done_commit.head}
                - {compute: $update_work * 0.0045}
        - {compute: $update_work * 0.027}
    - {compute: $update_work * 0.1}
    - {call: jbd2_log_wait_commit}
    - repeat: 0.28
      do:
        - call: do_get_write_access
          do:
            - {read: journal_s.j_flags}
            - {lock: j_list_lock, do: [{call: __jbd2_journal_file_buffer}, {compute: $update_work * 0.007}]}
    - repeat: 0.28
      do:
        - call: jbd2_journal_dirty_metadata
          do:
            - {read: journal_s.j_flags}
            - lock: j_list_lock
              do:
                - {call: __jbd2_journal_file_buffer}
                - {call: __jbd2_journal_temp_unlink_buffer}
                - {compute: $update_work * 0.0081}
    - {repeat: 0.28, do: [{call: __ext4_handle_dirty_metadata}]}
    - {repeat: 0.28, do: [{call: ext4_mark_iloc_dirty}]}
    - {call: fsid_source}
    - {repeat: 0.28, do: [{call: jbd2_journal_stop}]}
    - {repeat: 0.2, do: [{call: __mark_inode_dirty}]}
    - call: nfsd_cache_update
      do:
        - lock: 'nfsd_net.counter[SETATTR].lock'
          do:
            - call: percpu_counter_add_batch
              do:
                - {read: 'nfsd_net.counter[SETATTR].counters'}
                - {increment: 'nfsd_net.counter[SETATTR].count'}
            - {compute: $update_work * 0.0014}
    - {call: lockref_put_return}
    - {call: fh_put, do: [{atomic: svc_export_ref}]}
    - {repeat: 0.37, do: [{call: bio_endio}]}
    - {compute: $update_work * 0.22}
    - {repeat: 2, do: [{call: call_rcu}]}
  nfsd3_proc_remove:
    - call: nfsd_cache_lookup
      do:
        - {read: nfsd_net.longest_chain}
        - {read: num_drc_entries}
        - {write: nfsd_net.longest_chain_cachesize}
        - {atomic: num_drc_entries}
        - lock: 'nfsd_net.counter[REMOVE].lock'
          do:
            - call: percpu_counter_add_batch
              do:
                - {read: 'nfsd_net.counter[REMOVE].counters'}
                - {increment: 'nfsd_net.counter[REMOVE].count'}
            - {compute: $update_work * 0.0013}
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
        - {compute: $update_work * 0.027}
    - {call: svc_export_match}
    - {call: exp_find, do: [{read: svc_expkey_ref}, {atomic: svc_expkey_ref}]}
    - call: prepare_creds
      do:
        - {atomic: group_info.usage}
        - {repeat: 2, do: [{atomic: root_user_count}]}
        - {repeat: 2, do: [{atomic: init_ucounts_count}]}
        - {atomic: init_groups}
    - {compute: $update_work * 0.058}
    - {call: __fh_verify, do: [{repeat: 3, do: [{read: svc_export.ex_flags}]}, {atomic: xpt_flags}]}
    - {call: __d_obtain_alias, do: [{lock: i_lock, do: [{call: lockref_get}, {compute: $update_work * 0.003}]}]}
    - {call: nfsd_acceptable}
    - {repeat: 2, do: [{call: apparmor_cred_prepare}, {compute: $update_work * 0.027}]}
    - {call: nfsd_setuser}
    - {repeat: 2, do: [{call: nfsexp_flags}, {compute: $update_work * 0.027}]}
    - {call: set_groups}
    - {compute: $update_work * 0.073}
    - {call: check_security_flavor}
    - {call: nfsd_unlink}
    - repeat: 3
      do:
        - {call: percpu_counter_add_batch, do: [{read: 'nfsd_net.counter[REMOVE].counters'}]}
        - {compute: $update_work * 0.027}
    - {call: commit_metadata}
    - {call: vfs_fsync}
    - call: jbd2_complete_transaction
      do:
        - {lock: j_state_lock, mode: read, do: [{read: journal_s.j_running_transaction}, {compute: $update_work * 0.001}]}
        - repeat: 0.23
          do:
            - lock: j_state_lock
              do:
                - {call: __jbd2_log_start_commit}
                - call: __wake_up
                  do:
                    - lock: journal_s.j_wait_commit.lock
                      do:
                        - {repeat: 1.3, do: [{call: __wake_up_common, do: [{read: journal_s.j_wait_commit.head}]}]}
                        - {compute: $update_work * 0.015}
                - {compute: $update_work * 0.0046}
    - call: __wake_up
      do:
        - lock: journal_s.j_wait_commit.lock
          do:
            - {call: __wake_up_common, do: [{read: journal_s.j_wait_commit.head}]}
            - {compute: $update_work * 0.0021}
        - repeat: 0.59
          do:
            - lock: journal_s.j_wait_updates.lock
              do:
                - {call: __wake_up_common, do: [{read: journal_s.j_wait_updates.head}]}
                - {compute: $update_work * 0.0053}
    - {compute: $update_work * 0.096}
    - repeat: 2
      do:
        - call: prepare_to_wait_event
          do:
            - lock: journal_s.j_wait_done_commit.lock
              do:
                - {repeat: 1.7, do: [{read: journal_s.j_wait_done_commit.head}]}
                - {write: journal_s.j_wait_done_commit.head}
                - {compute: $update_work * 0.0045}
        - {compute: $update_work * 0.027}
    - {compute: $update_work * 0.068}
    - {call: jbd2_log_wait_commit}
    - {call: evict}
    - {call: ext4_journal_check_start}
    - {repeat: 0.23, do: [{call: iput}]}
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
                - {repeat: 0.76, do: [{call: add_transaction_credits}]}
                - {compute: $update_work * 0.0051}
        - repeat: 0.31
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
                    - {repeat: 2, do: [{write: journal_s.j_commit_timer.flags}]}
                    - {write: journal_s.j_commit_timer.expires}
                - {call: detach_if_pending}
                - {call: enqueue_timer}
                - {compute: $update_work * 0.023}
    - {compute: $update_work * 0.074}
    - {repeat: 2, do: [{call: nfsd_cache_bucket_find}, {compute: $update_work * 0.027}]}
    - {repeat: 3, do: [{call: __ext4_get_inode_loc}, {compute: $update_work * 0.027}]}
    - {call: __ext4_journal_ensure_credits}
    - {call: ext4_orphan_del}
    - {compute: $update_work * 0.083}
    - {repeat: 3, do: [{call: ext4_mark_iloc_dirty}, {compute: $update_work * 0.027}]}
    - {compute: $update_work * 0.053}
    - {repeat: 5, do: [{call: jbd2_journal_get_write_access}, {compute: $update_work * 0.027}]}
    - {compute: $update_work * 0.076}
    - call: jbd2_journal_dirty_metadata
      do:
        - {repeat: 5, do: [{read: journal_s.j_flags}]}
        - lock: j_list_lock
          do:
            - {repeat: 0.61, do: [{call: __jbd2_journal_file_buffer}]}
            - {call: __jbd2_journal_temp_unlink_buffer}
            - {compute: $update_work * 0.0081}
        - {read: journal_s.j_committing_transaction}
    - {repeat: 0.23, do: [{call: find_get_block_common}]}
    - {repeat: 5.3, do: [{call: __ext4_handle_dirty_metadata}, {compute: $update_work * 0.027}]}
    - call: do_get_write_access
      do:
        - {repeat: 1.4, do: [{read: journal_s.j_flags}]}
        - {repeat: 0.82, do: [{lock: j_list_lock, do: [{call: __jbd2_journal_file_buffer}, {compute: $update_work * 0.007}]}]}
        - {repeat: 1.2, do: [{read: journal_s.j_committing_transaction}]}
    - {call: ext4_clear_inode}
    - {call: ext4_read_inode_bitmap}
    - {compute: $update_work * 0.077}
    - {repeat: 1.3, do: [{call: lockref_put_return}, {compute: $update_work * 0.027}]}
    - {call: jbd2_journal_stop}
    - {compute: $update_work * 0.083}
    - {call: fsid_source}
    - call: nfsd_cache_update
      do:
        - lock: 'nfsd_net.counter[REMOVE].lock'
          do:
            - call: percpu_counter_add_batch
              do:
                - {read: 'nfsd_net.counter[REMOVE].counters'}
                - {increment: 'nfsd_net.counter[REMOVE].count'}
            - {compute: $update_work * 0.0013}
    - {call: fh_put, do: [{atomic: svc_export_ref}]}
    - {compute: $update_work * 0.11}
    - {repeat: 2, do: [{call: call_rcu}]}
  nfsd3_proc_rename:
    - call: nfsd_cache_lookup
      do:
        - {read: nfsd_net.longest_chain}
        - {read: num_drc_entries}
        - {write: nfsd_net.longest_chain_cachesize}
        - {atomic: num_drc_entries}
        - lock: 'nfsd_net.counter[RENAME].lock'
          do:
            - call: percpu_counter_add_batch
              do:
                - {read: 'nfsd_net.counter[RENAME].counters'}
                - {increment: 'nfsd_net.counter[RENAME].count'}
            - {compute: $update_work * 0.0013}
    - {repeat: 2, do: [{call: expkey_match}, {compute: $update_work * 0.015}]}
    - {repeat: 2, do: [{call: memcmp}, {compute: $update_work * 0.015}]}
    - repeat: 2
      do:
        - call: sunrpc_cache_lookup_rcu
          do:
            - {repeat: 2, do: [{read: svc_expkey.h.flags}]}
            - {cas: svc_expkey_ref}
            - {repeat: 2, do: [{read: svc_export.h.flags}]}
            - {cas: svc_export_ref}
        - {compute: $update_work * 0.015}
    - repeat: 4
      do:
        - {call: cache_check_rcu, do: [{read: svc_expkey.h.last_refresh}, {read: svc_export.h.last_refresh}]}
        - {compute: $update_work * 0.015}
    - repeat: 3
      do:
        - {call: percpu_counter_add_batch, do: [{read: 'nfsd_net.counter[RENAME].counters'}]}
        - {compute: $update_work * 0.015}
    - {repeat: 2, do: [{call: svc_export_match}, {compute: $update_work * 0.015}]}
    - {repeat: 2, do: [{call: exp_find, do: [{read: svc_expkey_ref}, {atomic: svc_expkey_ref}]}, {compute: $update_work * 0.015}]}
    - {repeat: 2, do: [{call: nfsd_cache_bucket_find}, {compute: $update_work * 0.015}]}
    - repeat: 2
      do:
        - call: prepare_creds
          do:
            - {atomic: group_info.usage}
            - {repeat: 2, do: [{atomic: root_user_count}]}
            - {repeat: 2, do: [{atomic: init_ucounts_count}]}
            - {atomic: init_groups}
        - {compute: $update_work * 0.015}
    - repeat: 2
      do:
        - {call: __fh_verify, do: [{repeat: 3, do: [{read: svc_export.ex_flags}]}, {atomic: xpt_flags}]}
        - {compute: $update_work * 0.015}
    - repeat: 2
      do:
        - {call: __d_obtain_alias, do: [{lock: i_lock, do: [{call: lockref_get}, {compute: $update_work * 0.003}]}]}
        - {compute: $update_work * 0.015}
    - {repeat: 2, do: [{call: nfsd_acceptable}, {compute: $update_work * 0.015}]}
    - {repeat: 4, do: [{call: apparmor_cred_prepare}, {compute: $update_work * 0.015}]}
    - {repeat: 2, do: [{call: nfsd_setuser}, {compute: $update_work * 0.015}]}
    - {compute: $update_work * 0.053}
    - {repeat: 4, do: [{call: nfsexp_flags}, {compute: $update_work * 0.015}]}
    - {repeat: 2, do: [{call: set_groups}, {compute: $update_work * 0.015}]}
    - {repeat: 2, do: [{call: check_security_flavor}, {compute: $update_work * 0.015}]}
    - {repeat: 0.58, do: [{call: end_renaming}]}
    - {repeat: 0.35, do: [{call: dput}]}
    - {call: nfsd_rename}
    - {call: dentry_kill}
    - {repeat: 2, do: [{call: fsid_source}, {compute: $update_work * 0.015}]}
    - call: nfsd_cache_update
      do:
        - lock: 'nfsd_net.counter[RENAME].lock'
          do:
            - call: percpu_counter_add_batch
              do:
                - {read: 'nfsd_net.counter[RENAME].counters'}
                - {increment: 'nfsd_net.counter[RENAME].count'}
            - {compute: $update_work * 0.0013}
    - {repeat: 3, do: [{call: lockref_put_return}, {compute: $update_work * 0.015}]}
    - {repeat: 2, do: [{call: fh_put, do: [{atomic: svc_export_ref}]}, {compute: $update_work * 0.015}]}
    - {compute: $update_work * 0.02}
    - {repeat: 4, do: [{call: call_rcu}]}
  nfsd3_proc_create:
    - call: nfsd_cache_lookup
      do:
        - {read: nfsd_net.longest_chain}
        - {read: num_drc_entries}
        - {write: nfsd_net.longest_chain_cachesize}
        - {atomic: num_drc_entries}
        - lock: 'nfsd_net.counter[CREATE].lock'
          do:
            - call: percpu_counter_add_batch
              do:
                - {read: 'nfsd_net.counter[CREATE].counters'}
                - {increment: 'nfsd_net.counter[CREATE].count'}
            - {compute: $update_work * 0.0013}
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
    - repeat: 3
      do:
        - {call: percpu_counter_add_batch, do: [{read: 'nfsd_net.counter[CREATE].counters'}]}
        - {compute: $update_work * 0.023}
    - {call: exp_find, do: [{repeat: 0.84, do: [{read: svc_expkey_ref}]}, {atomic: svc_expkey_ref}]}
    - {compute: $update_work * 0.091}
    - {repeat: 2, do: [{call: nfsd_cache_bucket_find}, {compute: $update_work * 0.023}]}
    - call: prepare_creds
      do:
        - {atomic: group_info.usage}
        - {repeat: 2, do: [{atomic: root_user_count}]}
        - {repeat: 2, do: [{atomic: init_ucounts_count}]}
        - {atomic: init_groups}
    - {call: __fh_verify, do: [{repeat: 3, do: [{read: svc_export.ex_flags}]}, {atomic: xpt_flags}]}
    - {call: nfsexp_flags}
    - {compute: $update_work * 0.066}
    - {call: __d_obtain_alias, do: [{lock: i_lock, do: [{call: lockref_get}, {compute: $update_work * 0.003}]}]}
    - {call: nfsd_acceptable}
    - {repeat: 2, do: [{call: apparmor_cred_prepare}, {compute: $update_work * 0.023}]}
    - {call: nfsd_setuser}
    - {call: set_groups}
    - {call: check_security_flavor}
    - {compute: $update_work * 0.055}
    - lock: i_mutex_dir
      do:
        - {repeat: 2, do: [{call: d_lookup}]}
        - {call: d_alloc}
        - {repeat: 0.53, do: [{call: ext4_fname_prepare_lookup}]}
        - {repeat: 0.53, do: [{call: d_splice_alias_ops}]}
        - {compute: $update_work * 0.06}
        - {call: __fh_verify, do: [{read: svc_export.ex_flags}, {atomic: xpt_flags}]}
        - {call: nfsd_setuser}
        - {call: prepare_creds, do: [{atomic: init_groups}, {atomic: root_user_count}, {atomic: init_ucounts_count}]}
        - {call: apparmor_cred_prepare}
        - {repeat: 2, do: [{call: nfsexp_flags}]}
        - {call: set_groups}
        - {compute: $update_work * 0.064}
        - {call: check_security_flavor}
        - {call: fh_compose, do: [{read: svc_export.ex_flags}, {atomic: svc_export_ref}]}
        - {compute: $update_work * 0.14}
        - {call: new_inode}
        - {call: ext4_read_inode_bitmap}
        - {compute: $update_work * 0.064}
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
                    - {compute: $update_work * 0.0093}
        - {compute: $update_work * 0.06}
        - {repeat: 2, do: [{call: find_get_block_common}]}
        - {compute: $update_work * 0.12}
        - {repeat: 2, do: [{call: ext4_getblk}]}
        - repeat: 1.1
          do:
            - call: do_get_write_access
              do:
                - {repeat: 3, do: [{read: journal_s.j_flags}]}
                - {read: journal_s.j_committing_transaction}
                - {repeat: 2, do: [{lock: j_list_lock, do: [{call: __jbd2_journal_file_buffer}, {compute: $update_work * 0.007}]}]}
        - {compute: $update_work * 0.12}
        - {call: insert_inode_locked}
        - {compute: $update_work * 0.14}
        - {call: __ext4_new_inode}
        - {repeat: 1.2, do: [{call: inode_set_ctime_current}]}
        - {compute: $update_work * 0.12}
        - {repeat: 7, do: [{call: jbd2_journal_get_write_access}]}
        - {compute: $update_work * 0.22}
        - call: jbd2_journal_dirty_metadata
          do:
            - {repeat: 6.4, do: [{read: journal_s.j_flags}]}
            - repeat: 2
              do:
                - lock: j_list_lock
                  do:
                    - {repeat: 0.81, do: [{call: __jbd2_journal_file_buffer}]}
                    - {call: __jbd2_journal_temp_unlink_buffer}
                    - {compute: $update_work * 0.0082}
            - {read: journal_s.j_committing_transaction}
        - {repeat: 7, do: [{call: __ext4_handle_dirty_metadata}]}
        - {repeat: 4, do: [{call: ext4_mark_iloc_dirty}]}
        - {compute: $update_work * 0.19}
        - {repeat: 4, do: [{call: __ext4_get_inode_loc}]}
        - {call: vfs_fsync}
        - {compute: $update_work * 0.19}
        - {repeat: 0.5, do: [{call: d_instantiate_new}]}
        - {compute: $update_work * 0.086}
        - {call: jbd2_journal_stop}
        - call: __wake_up
          do:
            - repeat: 0.6
              do:
                - lock: journal_s.j_wait_updates.lock
                  do:
                    - {call: __wake_up_common, do: [{read: journal_s.j_wait_updates.head}]}
                    - {compute: $update_work * 0.0043}
            - lock: journal_s.j_wait_commit.lock
              do:
                - {call: __wake_up_common, do: [{read: journal_s.j_wait_commit.head}]}
                - {compute: $update_work * 0.0021}
        - {compute: $update_work * 0.064}
        - {call: fill_mg_cmtime}
        - {compute: $update_work * 0.14}
        - repeat: 2
          do:
            - call: prepare_to_wait_event
              do:
                - lock: journal_s.j_wait_done_commit.lock
                  do:
                    - {repeat: 2, do: [{read: journal_s.j_wait_done_commit.head}]}
                    - {write: journal_s.j_wait_done_commit.head}
                    - {compute: $update_work * 0.0045}
        - {repeat: 2, do: [{call: commit_metadata}]}
        - repeat: 2
          do:
            - call: jbd2_complete_transaction
              do:
                - {lock: j_state_lock, mode: read, do: [{read: journal_s.j_running_transaction}, {compute: $update_work * 0.0011}]}
        - {repeat: 0.23, do: [{call: __wake_up_common, do: [{read: journal_s.j_wait_commit.head}]}]}
        - {compute: $update_work * 0.17}
        - {call: jbd2_log_wait_commit}
        - {repeat: 2, do: [{call: _fh_update}]}
        - {compute: $update_work * 0.087}
    - {call: ext4_getattr}
    - {repeat: 0.23, do: [{call: fill_mg_cmtime}]}
    - {compute: $update_work * 0.066}
    - {repeat: 2, do: [{call: fsid_source}, {compute: $update_work * 0.023}]}
    - call: nfsd_cache_update
      do:
        - lock: 'nfsd_net.counter[CREATE].lock'
          do:
            - call: percpu_counter_add_batch
              do:
                - {read: 'nfsd_net.counter[CREATE].counters'}
                - {increment: 'nfsd_net.counter[CREATE].count'}
            - {compute: $update_work * 0.0013}
    - {repeat: 1.2, do: [{call: lockref_put_return}, {compute: $update_work * 0.023}]}
    - repeat: 0.45
      do:
        - call: list_lru_add
          do:
            - lock: s_dentry_lru
              do:
                - {read: nfsd_file_lru}
                - call: __list_lru_add
                  do:
                    - {read: list_lru_one.list}
                    - {repeat: 0.57, do: [{write: list_lru_one.list}]}
                    - {increment: nfsd_file_lru}
                    - {atomic: atomic_long_t of list_lru_add}
                - {compute: $update_work * 0.0057}
    - call: fh_put
      do:
        - {repeat: 2, do: [{atomic: svc_export_ref}]}
        - repeat: 0.48
          do:
            - lock: d_lock
              do:
                - call: list_lru_add
                  do:
                    - lock: s_dentry_lru
                      do:
                        - {read: nfsd_file_lru}
                        - call: __list_lru_add
                          do:
                            - {read: list_lru_one.list}
                            - {repeat: 0.53, do: [{increment: list_lru_one.list}]}
                            - {repeat: 0.47, do: [{write: list_lru_one.list}]}
                            - {increment: nfsd_file_lru}
                            - {atomic: atomic_long_t of list_lru_add}
                        - {compute: $update_work * 0.0057}
                - {compute: $update_work * 0.015}
    - {repeat: 0.23, do: [{call: jbd2_journal_get_write_access}]}
    - {repeat: 0.23, do: [{call: jbd2_journal_dirty_metadata, do: [{read: journal_s.j_flags}]}]}
    - {repeat: 0.23, do: [{call: __ext4_handle_dirty_metadata}]}
    - {compute: $update_work * 0.17}
    - {repeat: 3, do: [{call: call_rcu}]}
  __d_move: [{lock: d_lock, do: [{compute: $update_work * 0.013}]}]
  __ext4_get_inode_loc: [{read: block_device.bd_mapping}]
  __ext4_handle_dirty_metadata: [{read: journal_s.j_flags}]
  __ext4_journal_ensure_credits: [{read: journal_s.j_flags}]
  __ext4_new_inode: [{read: journal_s.j_flags}]
  __folio_start_writeback:
    - lock: address_space.i_pages.xa_lock
      do:
        - {atomic: bdi_writeback.writeback_inodes}
        - {lock: super_block.s_inode_wblist_lock, do: [{call: sb_mark_inode_writeback}, {compute: $update_work * 0.004}]}
        - {compute: $update_work * 0.013}
  __jbd2_journal_file_buffer: [{read: journal_s.j_list_lock.state}]
  __jbd2_journal_temp_unlink_buffer: [{read: journal_s.j_list_lock.state}, {read: journal_s.j_flags}]
  __jbd2_log_start_commit: [{read: journal_s.j_running_transaction}]
  __lwq_dequeue:
    - {read: svc_pool.sp_xprts.ready}
    - lock: '&q->lock'
      do:
        - {read: svc_pool.sp_xprts.ready}
        - {repeat: 1.4, do: [{write: svc_pool.sp_xprts.ready}]}
        - {repeat: 0.4, do: [{atomic: sp_xprts}]}
        - {compute: $instruction * 26}
  __mark_inode_dirty:
    - {lock: i_lock, do: [{compute: $update_work * 0.0035}]}
    - lock: bdi_writeback.list_lock
      do:
        - {lock: i_lock, do: [{call: inode_io_list_move_locked}, {compute: $update_work * 0.008}]}
        - {compute: $update_work * 0.0029}
  __remove_inode_hash: [{lock: i_lock, do: [{compute: $update_work * 0.0011}]}]
  __submit_bio: [{read: block_device.__bd_flags}]
  __tcp_transmit_skb: [{atomic: sock.sk_wmem_alloc}]
  __wb_update_bandwidth: [{read: bdi_writeback.avg_write_bandwidth}, {write: bdi_writeback.avg_write_bandwidth}]
  _fh_update: [{read: svc_export.ex_flags}]
  add_timer: [{read: journal_s.j_commit_timer.entry}]
  add_transaction_credits: [{read: journal_s.j_running_transaction}]
  apparmor_cred_free: [{atomic: aa_label.count.count}]
  apparmor_cred_prepare: [{atomic: aa_label.count.count}]
  apparmor_file_alloc_security: [{atomic: aa_label.count.count}]
  apparmor_file_free_security: [{atomic: aa_label.count.count}]
  bdev_count_inflight_rw: [{read: block_device.bd_stats}]
  bio_associate_blkg_from_css: [{read: block_device.bd_queue}]
  bio_endio: [{read: block_device.bd_queue}]
  blk_account_io_done: [{read: block_device.bd_stats}]
  blk_account_io_start: [{read: block_device.bd_stats}]
  blk_mq_submit_bio: [{read: block_device.bd_disk}]
  check_security_flavor: [{read: svc_export.ex_client}]
  commit_metadata: [{read: svc_export.ex_flags}]
  d_alloc: [{lock: d_lock, do: [{compute: $update_work * 0.0013}]}]
  d_instantiate_new: [{lock: d_lock, do: [{compute: $update_work * 0.0052}]}]
  d_lookup: [{read: rename_lock.seqcount}]
  d_move: [{increment: rename_lock.seqcount}]
  d_splice_alias_ops: [{lock: d_lock, do: [{compute: $update_work * 0.003}]}]
  dentry_kill: [{lock: d_lock, do: [{compute: $update_work * 0.025}]}]
  detach_if_pending: [{read: journal_s.j_commit_timer.entry}]
  dput: [{lock: d_lock, do: [{compute: $update_work * 0.0037}]}]
  end_renaming: [{lock: d_lock, do: [{compute: $update_work * 0.0036}]}]
  enqueue_timer: [{write: journal_s.j_commit_timer.entry}, {increment: journal_s.j_commit_timer.flags}]
  evict:
    - {lock: s_inode_list_lock, do: [{compute: $update_work * 0.0027}]}
    - {repeat: 0.23, do: [{lock: i_lock, do: [{compute: $update_work * 0.0031}]}]}
  expkey_match: [{read: svc_expkey.ek_client}]
  ext4_buffered_write_iter:
    - lock: i_mutex
      do:
        - {call: inode_set_ctime_current}
        - {call: ext4_journal_check_start}
        - {compute: $update_work * 0.054}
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
                    - {compute: $update_work * 0.0057}
        - {repeat: 0.21, do: [{call: __mod_timer, do: [{read: journal_s.j_commit_timer.flags}]}]}
        - {call: __ext4_get_inode_loc}
        - {compute: $update_work * 0.053}
        - {call: jbd2_journal_get_write_access}
        - repeat: 0.46
          do:
            - {call: do_get_write_access, do: [{read: journal_s.j_flags}, {read: journal_s.j_committing_transaction}]}
        - {compute: $update_work * 0.085}
        - call: jbd2_journal_dirty_metadata
          do:
            - {read: journal_s.j_flags}
            - {repeat: 0.31, do: [{read: journal_s.j_committing_transaction}]}
        - {call: __ext4_handle_dirty_metadata}
        - {call: ext4_mark_iloc_dirty}
        - {call: file_write}
        - {call: jbd2_journal_stop}
        - repeat: 0.58
          do:
            - call: __wake_up
              do:
                - lock: journal_s.j_wait_updates.lock
                  do:
                    - {call: __wake_up_common, do: [{read: journal_s.j_wait_updates.head}]}
                    - {compute: $update_work * 0.0021}
        - {compute: $update_work * 0.25}
  ext4_clear_inode:
    - {lock: inode_hash_lock, do: [{repeat: 0.23, do: [{call: __remove_inode_hash}]}, {compute: $update_work * 0.0022}]}
  ext4_es_lookup_extent: [{lock: rwlock of ext4_es_lookup_extent, mode: read, do: [{compute: $instruction * 150}]}]
  ext4_fname_prepare_lookup: [{lock: d_lock, do: [{compute: $update_work * 0.00072}]}]
  ext4_getattr: [{read: block_device.bd_queue}]
  ext4_getblk: [{read: block_device.bd_mapping}]
  ext4_journal_check_start: [{read: journal_s.j_flags}]
  ext4_mark_iloc_dirty: [{read: journal_s.j_flags}]
  ext4_orphan_del:
    - lock: s_orphan_lock
      do:
        - {repeat: 0.67, do: [{call: __ext4_get_inode_loc}]}
        - {call: jbd2_journal_get_write_access}
        - call: do_get_write_access
          do:
            - {repeat: 0.31, do: [{read: journal_s.j_flags}]}
            - {repeat: 0.31, do: [{lock: j_list_lock, do: [{call: __jbd2_journal_file_buffer}, {compute: $update_work * 0.0069}]}]}
            - {repeat: 0.23, do: [{read: journal_s.j_committing_transaction}]}
        - {compute: $update_work * 0.063}
        - {repeat: 0.67, do: [{call: jbd2_journal_dirty_metadata, do: [{read: journal_s.j_flags}]}]}
        - {repeat: 0.67, do: [{call: __ext4_handle_dirty_metadata}]}
        - {repeat: 0.67, do: [{call: ext4_mark_iloc_dirty}]}
        - {compute: $update_work * 0.05}
  ext4_read_inode_bitmap: [{read: block_device.bd_mapping}]
  ext4_sync_file: [{read: journal_s.j_flags}]
  filemap_writeback: [{lock: i_lock, do: [{compute: $update_work * 0.0051}]}]
  fill_mg_cmtime: [{cas: inode.i_ctime_nsec}]
  find_get_block_common: [{read: block_device.bd_mapping}]
  fsid_source: [{read: svc_export.ex_flags}]
  inode_io_list_move_locked: [{read: bdi_writeback.list_lock.state}]
  inode_set_ctime_current: [{cas: inode.i_ctime_nsec}]
  insert_inode_locked: [{lock: inode_hash_lock, do: [{compute: $update_work * 0.0029}]}]
  ip_finish_output2: [{read: neighbour.confirmed}]
  iput: [{lock: i_lock, do: [{compute: $update_work * 0.0027}]}]
  iterate_dir:
    - lock: i_mutex_dir
      mode: read
      do:
        - {repeat: 0.5, do: [{call: ext4_es_lookup_extent}]}
        - {repeat: 0.5, do: [{call: ext4_getblk}]}
        - {repeat: 0.45, do: [{call: find_get_block_common}]}
        - {compute: $instruction * 11000}
  jbd2_journal_get_write_access: [{read: journal_s.j_flags}, {read: journal_s.j_fs_dev}, {read: block_device.bd_mapping}]
  jbd2_journal_stop: [{read: journal_s.j_flags}]
  jbd2_log_wait_commit:
    - {repeat: 2, do: [{lock: j_state_lock, mode: read, do: [{compute: $update_work * 0.00085}]}]}
    - {read: journal_s.j_flags}
  jbd2_trans_will_send_data_barrier:
    - {read: journal_s.j_flags}
    - lock: j_state_lock
      mode: read
      do:
        - {repeat: 0.3, do: [{read: journal_s.j_committing_transaction}]}
        - {compute: $update_work * 0.0015}
  llist_del_first_this: [{cas: sp_idle_threads}]
  lock_sock_nested: [{cas: sock.sk_lock.owned}]
  lock_timer_base: [{read: journal_s.j_commit_timer.flags}]
  lockref_get: [{cas: d_count}]
  lockref_get_not_zero: [{cas: d_count}]
  lockref_put_return: [{cas: d_count}]
  memcmp: [{read: 'svc_expkey.ek_fsid[0]'}]
  module_put: [{cas: sunrpc_module_refcnt}]
  new_inode:
    - lock: s_inode_list_lock
      do:
        - {read: super_block.s_inodes}
        - {repeat: 0.6, do: [{write: super_block.s_inodes}]}
        - {repeat: 0.4, do: [{increment: super_block.s_inodes}]}
        - {compute: $update_work * 0.003}
  nfsd: [{atomic: sp_flags}]
  nfsd_acceptable: [{read: svc_export.ex_flags}]
  nfsd_cache_bucket_find: [{read: nfsd_net.maskbits}]
  nfsd_commit: [{read: svc_export.ex_flags}]
  nfsd_file_lookup_locked: [{read: group_info.ngroups}]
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
  nfsd_init_request: [{read: 'nfsd_net.nfsd_versions[3]'}]
  nfsd_lookup: [{atomic: svc_export_ref}]
  nfsd_lookup_dentry: [{atomic: svc_export_ref}, {read: svc_export.ex_flags}]
  nfsd_rename:
    - lock: i_mutex_dir
      do:
        - {repeat: 0.58, do: [{call: __d_lookup, do: [{lock: d_lock, do: [{compute: $update_work * 0.003}]}]}]}
        - {repeat: 3, do: [{call: d_lookup}]}
        - {call: d_alloc}
        - {repeat: 0.35, do: [{call: ext4_fname_prepare_lookup}]}
        - {compute: $update_work * 0.31}
        - {repeat: 3, do: [{call: ext4_getblk}]}
        - {repeat: 0.35, do: [{call: d_splice_alias_ops}]}
        - {call: vfs_rename}
        - {compute: $update_work * 0.065}
        - {call: find_get_block_common}
        - {repeat: 0.71, do: [{call: ext4_journal_check_start}]}
        - call: start_this_handle
          do:
            - {repeat: 0.74, do: [{read: journal_s.j_running_transaction}]}
            - lock: j_state_lock
              mode: read
              do:
                - {read: journal_s.j_flags}
                - {read: journal_s.j_barrier_count}
                - {repeat: 0.86, do: [{call: add_transaction_credits}]}
                - {compute: $update_work * 0.0056}
        - {call: vfs_fsync}
        - {repeat: 0.32, do: [{call: bio_endio}]}
        - {compute: $update_work * 0.12}
        - call: do_get_write_access
          do:
            - {repeat: 1.2, do: [{read: journal_s.j_flags}]}
            - {repeat: 1.1, do: [{lock: j_list_lock, do: [{call: __jbd2_journal_file_buffer}, {compute: $update_work * 0.007}]}]}
            - {repeat: 0.32, do: [{read: journal_s.j_committing_transaction}]}
        - {call: inode_set_ctime_current}
        - {compute: $update_work * 0.19}
        - {repeat: 3.5, do: [{call: jbd2_journal_get_write_access}]}
        - {repeat: 2, do: [{call: __ext4_get_inode_loc}]}
        - call: jbd2_journal_dirty_metadata
          do:
            - {repeat: 3.5, do: [{read: journal_s.j_flags}]}
            - repeat: 1.1
              do:
                - lock: j_list_lock
                  do:
                    - {call: __jbd2_journal_file_buffer}
                    - {call: __jbd2_journal_temp_unlink_buffer}
                    - {compute: $update_work * 0.008}
            - {repeat: 0.32, do: [{read: journal_s.j_committing_transaction}]}
        - {compute: $update_work * 0.31}
        - {repeat: 3.5, do: [{call: __ext4_handle_dirty_metadata}]}
        - {repeat: 2, do: [{call: ext4_mark_iloc_dirty}]}
        - {repeat: 0.71, do: [{call: jbd2_journal_stop}]}
        - repeat: 0.35
          do:
            - call: __wake_up
              do:
                - lock: journal_s.j_wait_updates.lock
                  do:
                    - {repeat: 1.2, do: [{call: __wake_up_common, do: [{read: journal_s.j_wait_updates.head}]}]}
                    - {compute: $update_work * 0.0095}
                - repeat: 3
                  do:
                    - lock: journal_s.j_wait_commit.lock
                      do:
                        - {call: __wake_up_common, do: [{read: journal_s.j_wait_commit.head}]}
                        - {compute: $update_work * 0.0021}
        - {compute: $update_work * 0.18}
        - repeat: 2
          do:
            - call: prepare_to_wait_event
              do:
                - lock: journal_s.j_wait_done_commit.lock
                  do:
                    - {repeat: 2, do: [{read: journal_s.j_wait_done_commit.head}]}
                    - {write: journal_s.j_wait_done_commit.head}
                    - {compute: $update_work * 0.0045}
        - {compute: $update_work * 0.11}
        - {repeat: 2, do: [{call: commit_metadata}]}
        - call: jbd2_complete_transaction
          do:
            - repeat: 2
              do:
                - {lock: j_state_lock, mode: read, do: [{read: journal_s.j_running_transaction}, {compute: $update_work * 0.0011}]}
            - repeat: 0.26
              do:
                - lock: j_state_lock
                  do:
                    - {call: __jbd2_log_start_commit}
                    - call: __wake_up
                      do:
                        - lock: journal_s.j_wait_commit.lock
                          do:
                            - {call: __wake_up_common, do: [{read: journal_s.j_wait_commit.head}]}
                            - {compute: $update_work * 0.0021}
                    - {compute: $update_work * 0.028}
        - {compute: $update_work * 0.15}
        - {call: jbd2_log_wait_commit}
        - {compute: $update_work * 0.056}
        - {call: fill_mg_cmtime}
        - {compute: $update_work * 0.1}
  nfsd_setattr:
    - lock: i_mutex
      do:
        - {compute: $update_work * 0.061}
        - {call: inode_set_ctime_current}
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
                    - {repeat: 0.87, do: [{call: add_transaction_credits}]}
                    - {compute: $update_work * 0.0056}
        - repeat: 0.28
          do:
            - {call: __mod_timer, do: [{read: journal_s.j_commit_timer.flags}, {write: journal_s.j_commit_timer.flags}]}
        - {compute: $update_work * 0.058}
        - {call: __ext4_get_inode_loc}
        - {repeat: 0.54, do: [{call: find_get_block_common}]}
        - {call: jbd2_journal_get_write_access}
        - {compute: $update_work * 0.16}
        - {repeat: 2, do: [{call: ext4_getattr}]}
        - {call: fill_mg_cmtime}
        - repeat: 0.28
          do:
            - call: do_get_write_access
              do:
                - {repeat: 3, do: [{read: journal_s.j_flags}]}
                - {repeat: 2, do: [{lock: j_list_lock, do: [{call: __jbd2_journal_file_buffer}, {compute: $update_work * 0.0069}]}]}
                - {read: journal_s.j_committing_transaction}
        - {compute: $update_work * 0.094}
        - call: jbd2_journal_dirty_metadata
          do:
            - {read: journal_s.j_flags}
            - {repeat: 0.28, do: [{read: journal_s.j_committing_transaction}]}
            - repeat: 0.53
              do:
                - lock: j_list_lock
                  do:
                    - {repeat: 0.83, do: [{call: __jbd2_journal_file_buffer}]}
                    - {call: __jbd2_journal_temp_unlink_buffer}
                    - {compute: $update_work * 0.0082}
        - {call: __ext4_handle_dirty_metadata}
        - {call: ext4_mark_iloc_dirty}
        - {call: jbd2_journal_stop}
        - repeat: 0.6
          do:
            - call: __wake_up
              do:
                - lock: journal_s.j_wait_updates.lock
                  do:
                    - {call: __wake_up_common, do: [{read: journal_s.j_wait_updates.head}]}
                    - {compute: $update_work * 0.0021}
        - {repeat: 0.35, do: [{call: __mark_inode_dirty}]}
        - {compute: $update_work * 0.075}
  nfsd_setuser: [{read: svc_export.ex_flags}, {repeat: 2, do: [{atomic: group_info.usage}]}]
  nfsd_unlink:
    - lock: i_mutex_dir
      do:
        - {call: d_lookup}
        - {repeat: 0.64, do: [{call: __d_lookup, do: [{lock: d_lock, do: [{compute: $update_work * 0.003}]}]}]}
        - {compute: $update_work * 0.1}
        - {repeat: 0.77, do: [{call: ext4_getblk}]}
        - {call: vfs_unlink}
        - {compute: $update_work * 0.067}
        - {repeat: 0.77, do: [{call: ext4_journal_check_start}]}
        - repeat: 0.77
          do:
            - call: start_this_handle
              do:
                - {read: journal_s.j_running_transaction}
                - lock: j_state_lock
                  mode: read
                  do:
                    - {read: journal_s.j_flags}
                    - {read: journal_s.j_barrier_count}
                    - {call: add_transaction_credits}
                    - {compute: $update_work * 0.0058}
        - {repeat: 1.4, do: [{call: find_get_block_common}]}
        - {compute: $update_work * 0.067}
        - {repeat: 0.77, do: [{call: inode_set_ctime_current}]}
        - call: do_get_write_access
          do:
            - {repeat: 2, do: [{read: journal_s.j_flags}]}
            - {repeat: 1.7, do: [{lock: j_list_lock, do: [{call: __jbd2_journal_file_buffer}, {compute: $update_work * 0.007}]}]}
            - {repeat: 0.43, do: [{read: journal_s.j_committing_transaction}]}
        - {compute: $update_work * 0.11}
        - call: jbd2_journal_dirty_metadata
          do:
            - {repeat: 4, do: [{read: journal_s.j_flags}]}
            - {repeat: 0.43, do: [{read: journal_s.j_committing_transaction}]}
            - repeat: 1.7
              do:
                - lock: j_list_lock
                  do:
                    - {repeat: 0.69, do: [{call: __jbd2_journal_file_buffer}]}
                    - {call: __jbd2_journal_temp_unlink_buffer}
                    - {compute: $update_work * 0.0082}
        - {repeat: 4, do: [{call: jbd2_journal_get_write_access}]}
        - {compute: $update_work * 0.14}
        - {repeat: 2.3, do: [{call: __ext4_get_inode_loc}]}
        - {compute: $update_work * 0.21}
        - {repeat: 4, do: [{call: __ext4_handle_dirty_metadata}]}
        - {repeat: 2.3, do: [{call: ext4_mark_iloc_dirty}]}
        - {repeat: 0.77, do: [{call: ext4_orphan_add, do: [{lock: s_orphan_lock, do: [{compute: $update_work * 0.035}]}]}]}
        - {repeat: 0.77, do: [{call: jbd2_journal_stop}]}
        - repeat: 0.41
          do:
            - call: __wake_up
              do:
                - lock: journal_s.j_wait_updates.lock
                  do:
                    - {call: __wake_up_common, do: [{read: journal_s.j_wait_updates.head}]}
                    - {compute: $update_work * 0.0046}
        - {compute: $update_work * 0.11}
        - {call: fill_mg_cmtime}
        - {compute: $update_work * 0.039}
  nfsd_vfs_write:
    - {read: svc_export.ex_flags}
    - lock: 'nfsd_net.counter[WRITE].lock'
      do:
        - call: percpu_counter_add_batch
          do:
            - {read: 'nfsd_net.counter[WRITE].counters'}
            - {increment: 'nfsd_net.counter[WRITE].count'}
        - {compute: $update_work * 0.0014}
    - lock: 'export_stats.counter[2].lock'
      do:
        - call: percpu_counter_add_batch
          do:
            - {read: 'export_stats.counter[2].counters'}
            - {increment: 'export_stats.counter[2].count'}
        - {compute: $update_work * 0.0014}
  nfsexp_flags: [{read: svc_export.ex_flags}]
  put_cred_rcu: [{atomic: group_info.usage}]
  put_ucounts: [{atomic: init_ucounts_count}]
  refcount_dec_and_lock: [{cas: auth_domain_ref}]
  refcount_dec_and_lock_irqsave: [{cas: root_user_count}]
  sb_mark_inode_writeback: [{read: super_block.s_inodes_wb}, {write: super_block.s_inodes_wb}]
  set_groups: [{atomic: init_groups}, {atomic: group_info.usage}]
  sk_free: [{atomic: sock.sk_wmem_alloc}]
  submit_bio_noacct: [{read: block_device.bd_queue}]
  submit_bio_noacct_nocheck: [{read: block_device.__bd_flags}]
  svc_export_match: [{read: svc_export.ex_client}]
  svc_pool_wake_idle_thread: [{read: sp_idle_threads}]
  svc_process_common: [{increment: rpccnt}]
  svc_reserve: [{atomic: xpt_reserved}]
  svc_thread_should_sleep:
    - {repeat: 3.6, do: [{read: sp_flags}]}
    - {repeat: 3.6, do: [{read: svc_pool.sp_xprts.ready}]}
    - {atomic: sp_flags}
  svc_xprt_received: [{atomic: xpt_flags}, {repeat: 2, do: [{atomic: xpt_ref}]}]
  svcauth_unix_release: [{atomic: group_info.usage}]
  svcauth_unix_set_client:
    - {repeat: 2, do: [{lock: xpt_lock, do: [{compute: $instruction * 61}]}]}
    - {atomic: auth_domain_ref}
    - {read: unix_gid.gi}
    - {atomic: group_info.usage}
    - {atomic: unix_gid_ref}
  tag_pages_for_writeback: [{lock: address_space.i_pages.xa_lock, do: [{compute: $update_work * 0.0075}]}]
  tcp_recvmsg: [{lock: slock-AF_INET, do: [{compute: $instruction * 37}]}]
  tcp_sendmsg: [{lock: slock-AF_INET, do: [{compute: $instruction * 210}]}]
  tcp_v4_rcv:
    - lock: slock-AF_INET
      do:
        - {repeat: 0.87, do: [{atomic: xpt_flags}]}
        - {repeat: 0.74, do: [{call: svc_xprt_enqueue, do: [{atomic: xpt_flags}]}]}
        - {compute: $instruction * 2600}
  tcp_wfree: [{atomic: sock.sk_wmem_alloc}]
  try_module_get: [{cas: sunrpc_module_refcnt}]
  unix_gid_match: [{read: unix_gid.uid.val}]
  update_io_ticks: [{cas: block_device.bd_stamp}, {repeat: 1.4, do: [{read: block_device.__bd_flags}]}]
  vfs_rename:
    - repeat: 0.29
      do:
        - lock: i_mutex
          do:
            - {compute: $update_work * 0.2}
            - {repeat: 3, do: [{call: ext4_getblk}]}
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
                        - {repeat: 0.79, do: [{call: add_transaction_credits}]}
                        - {compute: $update_work * 0.0057}
            - {compute: $update_work * 0.14}
            - repeat: 2
              do:
                - call: do_get_write_access
                  do:
                    - {repeat: 1.1, do: [{read: journal_s.j_flags}]}
                    - {lock: j_list_lock, do: [{call: __jbd2_journal_file_buffer}, {compute: $update_work * 0.007}]}
            - {compute: $update_work * 0.056}
            - {repeat: 2.6, do: [{call: inode_set_ctime_current}]}
            - repeat: 2
              do:
                - call: jbd2_journal_dirty_metadata
                  do:
                    - {repeat: 3, do: [{read: journal_s.j_flags}]}
                    - lock: j_list_lock
                      do:
                        - {repeat: 0.56, do: [{call: __jbd2_journal_file_buffer}]}
                        - {call: __jbd2_journal_temp_unlink_buffer}
                        - {compute: $update_work * 0.0082}
            - {compute: $update_work * 0.12}
            - {repeat: 5, do: [{call: jbd2_journal_get_write_access}]}
            - {compute: $update_work * 0.059}
            - {repeat: 3, do: [{call: __ext4_get_inode_loc}]}
            - {compute: $update_work * 0.41}
            - {repeat: 5, do: [{call: __ext4_handle_dirty_metadata}]}
            - {repeat: 3, do: [{call: ext4_mark_iloc_dirty}]}
            - {repeat: 1.2, do: [{call: bio_endio}]}
            - {compute: $update_work * 0.064}
            - {call: jbd2_journal_stop}
            - {lock: rename_lock, do: [{repeat: 2, do: [{call: d_move}]}, {call: __d_move}, {compute: $update_work * 0.0065}]}
            - {compute: $update_work * 0.11}
    - repeat: 0.71
      do:
        - {lock: rename_lock, do: [{repeat: 2, do: [{call: d_move}]}, {call: __d_move}, {compute: $update_work * 0.0065}]}
  vfs_unlink:
    - repeat: 0.23
      do:
        - lock: i_mutex
          do:
            - {call: ext4_getblk}
            - {compute: $update_work * 0.11}
            - {call: ext4_journal_check_start}
            - call: start_this_handle
              do:
                - {read: journal_s.j_running_transaction}
                - lock: j_state_lock
                  mode: read
                  do:
                    - {read: journal_s.j_flags}
                    - {read: journal_s.j_barrier_count}
                    - {call: add_transaction_credits}
                    - {compute: $update_work * 0.0057}
            - {repeat: 2, do: [{call: find_get_block_common}]}
            - {compute: $update_work * 0.12}
            - repeat: 2
              do:
                - call: do_get_write_access
                  do:
                    - {repeat: 1.2, do: [{read: journal_s.j_flags}]}
                    - {lock: j_list_lock, do: [{call: __jbd2_journal_file_buffer}, {compute: $update_work * 0.007}]}
            - {compute: $update_work * 0.14}
            - {repeat: 5, do: [{call: jbd2_journal_get_write_access}]}
            - repeat: 2
              do:
                - call: jbd2_journal_dirty_metadata
                  do:
                    - {repeat: 2.2, do: [{read: journal_s.j_flags}]}
                    - lock: j_list_lock
                      do:
                        - {call: __jbd2_journal_file_buffer}
                        - {call: __jbd2_journal_temp_unlink_buffer}
                        - {compute: $update_work * 0.0081}
            - {repeat: 2, do: [{call: inode_set_ctime_current}]}
            - {compute: $update_work * 0.071}
            - {repeat: 3, do: [{call: __ext4_get_inode_loc}]}
            - {compute: $update_work * 0.19}
            - {repeat: 5, do: [{call: __ext4_handle_dirty_metadata}]}
            - {repeat: 3, do: [{call: ext4_mark_iloc_dirty}]}
            - {compute: $update_work * 0.23}
            - {call: ext4_orphan_add, do: [{lock: s_orphan_lock, do: [{compute: $update_work * 0.028}]}]}
            - {call: jbd2_journal_stop}
            - {compute: $update_work * 0.11}
    - {repeat: 0.23, do: [{lock: i_lock, do: [{compute: $update_work * 0.004}]}]}
    - {lock: d_lock, do: [{compute: $update_work * 0.0018}]}
  wb_update_bandwidth:
    - {lock: bdi_writeback.list_lock, do: [{call: __wb_update_bandwidth}, {compute: $update_work * 0.0044}]}
  wbc_detach_inode: [{read: bdi_writeback.avg_write_bandwidth}]
