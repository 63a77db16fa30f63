# Start a scenario with `extends: knfsd-7` and give your own machine, load and parameters.
# scripts/make-knfsd-servers wrote this from a trace. `hotline show knfsd-v3` prints what it builds on.
hotline: 1
name: knfsd-7
description: The NFSv3 server of Linux 7.2, over TCP
source: a trace of Debian's linux-image-7.2.12+deb14-amd64, on ext4
extends: knfsd-v3

parameters:
  call_work: {between: [7.37us * $pace, 46.1us * $pace], origin: assumed, source: '23,044 traced instructions, at 0.8 to 5 cycles each'}
  instruction: $call_work / 23044
  update_ratio: {between: [0.6, 2.08], origin: assumed, source: 'from a traced SETATTR''s own work, to that and a whole commit'}
  entry_work: $instruction * 2580

data:
  aa_label.count.count: {line: aa_label.count.count, source: 'security/apparmor/lsm.c:79'}
  ext4_group_desc.bg_block_bitmap_lo: {line: ext4_group_desc.bg_free_inodes_count_hi, source: 'lib/crc/x86/crc32c-3way.S:129'}
  ext4_group_desc.bg_free_inodes_count_hi: {line: ext4_group_desc.bg_free_inodes_count_hi, source: 'fs/ext4/super.c:421'}
  ext4_group_desc.bg_free_inodes_count_lo: {line: ext4_group_desc.bg_free_inodes_count_hi, source: 'fs/ext4/super.c:419'}
  ext4_group_desc.bg_inode_table_lo: {line: ext4_group_desc.bg_free_inodes_count_hi, source: 'fs/ext4/super.c:347'}
  init_groups: {line: init_groups, source: 'kernel/cred.c:196'}
  init_ucounts_count: {line: init_ucounts_count, source: 'kernel/ucount.c:192'}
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
  ip_map.h.ref: {per: client, line: ip_map.h.ref, source: 'net/sunrpc/svcauth_unix.c:967'}
  sock.sk_lock.owned: {per: connection, line: slock-AF_INET, source: 'net/core/sock.c:3848'}
  sock.sk_wmem_alloc: {per: connection, line: slock-AF_INET, source: 'net/ipv4/tcp_output.c:1625'}
  xpt_flags: {per: connection, line: xpt_flags, source: 'net/sunrpc/svcsock.c:1165'}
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
  journal_s.j_fs_dev: {per: export, line: j_list_lock, source: 'fs/jbd2/transaction.c:1243'}
  journal_s.j_flags: {per: export, line: j_state_lock, source: 'fs/jbd2/commit.c:1157'}
  journal_s.j_commit_interval: {per: export, line: journal_s.j_commit_timer.entry, source: 'fs/jbd2/transaction.c:392'}
  journal_s.j_commit_timer.entry: {per: export, line: journal_s.j_commit_timer.entry, source: 'kernel/time/timer.c:910'}
  journal_s.j_commit_timer.expires: {per: export, line: journal_s.j_commit_timer.entry, source: 'fs/jbd2/transaction.c:392'}
  journal_s.j_commit_timer.flags: {per: export, line: journal_s.j_commit_timer.entry, source: 'kernel/time/timer.c:1113'}
  journal_s.j_wait_commit.head: {per: export, line: journal_s.j_wait_done_commit.lock, source: 'kernel/sched/wait.c:403'}
  journal_s.j_wait_done_commit.head: {per: export, line: journal_s.j_wait_done_commit.lock, source: 'kernel/sched/wait.c:403'}
  journal_s.j_wait_transaction_locked.head: {per: export, line: journal_s.j_wait_done_commit.lock, source: 'kernel/sched/wait.c:403'}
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
  svc_export.ex_flags: {per: export, line: svc_export_ref, source: 'fs/nfsd/nfsfh.c:557'}
  svc_export.ex_fsid: {per: export, line: svc_export_ref, source: 'fs/nfsd/nfs3xdr.c:365'}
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
  group_info.ngroups: {per: uid, line: group_info.usage, source: 'fs/nfsd/filecache.c:1053'}
  group_info.usage: {per: uid, line: group_info.usage, source: 'kernel/cred.c:57'}
  unix_gid.gi: {per: uid, line: unix_gid_ref, source: 'net/sunrpc/svcauth_unix.c:992'}
  unix_gid.h.flags: {per: uid, line: unix_gid_ref, source: 'net/sunrpc/cache.c:156'}
  unix_gid.uid.val: {per: uid, line: unix_gid_ref, source: 'net/sunrpc/svcauth_unix.c:446'}
  unix_gid_ref: {per: uid, line: unix_gid_ref, source: 'net/sunrpc/cache.c:156'}

locks:
  'bit_wait_table[REMOVE].lock': {kind: qspinlock, symbol: queued_spin_lock_slowpath, line: 'bit_wait_table[REMOVE].lock', source: 'kernel/sched/wait_bit.c:50'}
  ext4_group_info.alloc_sem: {kind: linux_rwsem, line: ext4_group_info.alloc_sem, source: 'fs/ext4/ialloc.c:1201'}
  inode_hash_lock: {kind: qspinlock, symbol: queued_spin_lock_slowpath, line: inode_hash_lock, source: 'fs/ext4/super.c:1557'}
  'nfsd_net.counter[CREATE].lock': {kind: qspinlock, symbol: queued_spin_lock_slowpath, line: 'nfsd_net.counter[CREATE].lock', source: 'fs/nfsd/vfs.c:1063'}
  'nfsd_net.counter[READ].lock': {kind: qspinlock, symbol: queued_spin_lock_slowpath, line: 'nfsd_net.counter[READ].lock', source: 'fs/nfsd/vfs.c:1063'}
  'nfsd_net.counter[REMOVE].lock': {kind: qspinlock, symbol: queued_spin_lock_slowpath, line: 'nfsd_net.counter[REMOVE].lock', source: 'fs/nfsd/vfs.c:1063'}
  'nfsd_net.counter[RENAME].lock': {kind: qspinlock, symbol: queued_spin_lock_slowpath, line: 'nfsd_net.counter[RENAME].lock', source: 'fs/nfsd/vfs.c:1063'}
  'nfsd_net.counter[SETATTR].lock': {kind: qspinlock, symbol: queued_spin_lock_slowpath, line: 'nfsd_net.counter[SETATTR].lock', source: 'fs/nfsd/vfs.c:1063'}
  'nfsd_net.counter[WRITE].lock': {kind: qspinlock, symbol: queued_spin_lock_slowpath, line: 'nfsd_net.counter[WRITE].lock', source: 'fs/nfsd/vfs.c:1063'}
  raw_spinlock of ext4_free_inode: {kind: qspinlock, symbol: queued_spin_lock_slowpath, line: raw_spinlock of ext4_free_inode, source: 'fs/ext4/ialloc.c:317'}
  rename_lock: {kind: qspinlock, symbol: queued_spin_lock_slowpath, line: rename_lock, source: 'fs/namei.c:6118'}
  rwlock of ext4_es_lookup_extent: {kind: qrwlock, line: rwlock of ext4_es_lookup_extent, source: 'fs/ext4/extents_status.c:1109'}
  slock-AF_INET: {kind: qspinlock, symbol: queued_spin_lock_slowpath, per: connection, line: slock-AF_INET, source: 'net/ipv4/tcp_ipv4.c:2244'}
  xpt_lock: {kind: qspinlock, symbol: queued_spin_lock_slowpath, per: connection, line: xpt_lock, source: 'net/sunrpc/svcauth_unix.c:967'}
  xpt_mutex: {kind: linux_mutex, per: connection, line: xpt_lock, source: 'net/sunrpc/svcsock.c:1305'}
  i_mutex_dir: {kind: linux_rwsem, per: directory, line: i_mutex_dir, source: 'fs/ext4/file.c:311'}
  bdi_writeback.list_lock: {kind: qspinlock, symbol: queued_spin_lock_slowpath, per: export, line: bdi_writeback.list_lock, source: 'fs/fs-writeback.c:2767'}
  bdi_writeback.work_lock: {kind: qspinlock, symbol: queued_spin_lock_slowpath, per: export, line: bdi_writeback.work_lock, source: 'mm/page-writeback.c:2978'}
  'export_stats.counter[1].lock': {kind: qspinlock, symbol: queued_spin_lock_slowpath, per: export, line: 'export_stats.counter[1].lock', source: 'fs/nfsd/vfs.c:1063'}
  'export_stats.counter[2].lock': {kind: qspinlock, symbol: queued_spin_lock_slowpath, per: export, line: 'export_stats.counter[2].lock', source: 'fs/nfsd/vfs.c:1524'}
  j_list_lock: {kind: qspinlock, symbol: queued_spin_lock_slowpath, per: export, line: j_list_lock, source: 'fs/jbd2/commit.c:990'}
  j_state_lock: {kind: qrwlock, per: export, line: j_state_lock, source: 'fs/jbd2/journal.c:817'}
  journal_s.j_wait_commit.lock: {kind: qspinlock, symbol: queued_spin_lock_slowpath, per: export, line: journal_s.j_wait_done_commit.lock, source: 'kernel/sched/wait.c:147'}
  journal_s.j_wait_done_commit.lock: {kind: qspinlock, symbol: queued_spin_lock_slowpath, per: export, line: journal_s.j_wait_done_commit.lock, source: 'kernel/sched/wait.c:296'}
  journal_s.j_wait_transaction_locked.lock: {kind: qspinlock, symbol: queued_spin_lock_slowpath, per: export, line: journal_s.j_wait_transaction_locked.lock, source: 'kernel/sched/wait.c:147'}
  journal_s.j_wait_updates.lock: {kind: qspinlock, symbol: queued_spin_lock_slowpath, per: export, line: journal_s.j_wait_updates.lock, source: 'fs/jbd2/transaction.c:837'}
  s_inode_list_lock: {kind: qspinlock, symbol: queued_spin_lock_slowpath, per: export, line: s_inode_list_lock, source: 'fs/inode.c:807'}
  super_block.s_inode_wblist_lock: {kind: qspinlock, symbol: queued_spin_lock_slowpath, per: export, line: s_inode_list_lock, source: 'mm/page-writeback.c:3028'}
  s_orphan_lock: {kind: linux_mutex, per: export, line: s_orphan_lock, source: 'fs/ext4/orphan.c:251'}
  address_space.i_pages.xa_lock: {kind: qspinlock, symbol: queued_spin_lock_slowpath, per: file, line: address_space.gfp_mask, source: 'mm/filemap.c:875'}
  d_lock: {kind: qspinlock, symbol: queued_spin_lock_slowpath, per: file, line: d_lock, source: 'fs/dcache.c:2624'}
  i_lock: {kind: qspinlock, symbol: queued_spin_lock_slowpath, per: file, line: i_lock, source: 'fs/dcache.c:2242'}
  i_mutex: {kind: linux_rwsem, per: file, line: i_mutex, source: 'fs/ext4/file.c:311'}
  s_dentry_lru: {kind: qspinlock, symbol: queued_spin_lock_slowpath, per: node, line: s_dentry_lru, source: 'mm/list_lru.c:229'}
  '&q->lock': {kind: qspinlock, symbol: queued_spin_lock_slowpath, per: pool, line: '&q->lock', source: 'lib/lwq.c:25'}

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
        - {compute: $instruction * 230}
  svc_tcp_recvfrom:
    - {repeat: 3, do: [{call: lock_sock_nested}, {compute: $instruction * 280}]}
    - {repeat: 4, do: [{atomic: xpt_flags}]}
    - {increment: nettcpcnt}
    - {repeat: 3, do: [{call: tcp_recvmsg}, {compute: $instruction * 280}]}
    - {repeat: 2, do: [{call: svc_xprt_received}, {compute: $instruction * 280}]}
    - {call: svc_xprt_enqueue, do: [{atomic: xpt_flags}]}
    - {compute: $instruction * 550}
  svc_process:
    - {chance: $sunrpc_is_module, do: [{call: try_module_get}, {call: module_put}]}
    - {compute: $instruction * 1400}
    - {call: svcauth_unix_set_client}
    - {call: unix_gid_match}
    - {call: sunrpc_cache_lookup_rcu, do: [{repeat: 2, do: [{read: unix_gid.h.flags}]}, {cas: unix_gid_ref}]}
    - {call: cache_check_rcu, do: [{read: unix_gid.h.flags}]}
    - {call: nfsd_init_request}
    - {compute: $instruction * 1100}
    - {call: svc_process_common}
    - {call: svc_reserve}
    - {call: refcount_dec_and_lock}
    - {call: svcauth_unix_release}
  svc_recv:
    - {repeat: 2, do: [{call: __lwq_dequeue}, {compute: $instruction * 280}]}
    - {repeat: 3.6, do: [{atomic: sp_flags}]}
    - {repeat: 0.23, do: [{cas: sp_idle_threads}]}
    - {repeat: 2, do: [{read: sp_idle_threads}]}
    - {atomic: xpt_flags}
    - {increment: netcnt}
    - {repeat: 3.6, do: [{atomic: xpt_ref}]}
    - {repeat: 3.6, do: [{atomic: xpt_nr_rqsts}]}
    - {repeat: 3.6, do: [{atomic: xpt_reserved}]}
    - {call: svc_thread_should_sleep}
    - {repeat: 2.5, do: [{call: svc_pool_wake_idle_thread}, {compute: $instruction * 280}]}
    - {call: percpu_counter_add_batch, do: [{read: svc_pool.sp_threads_woken.counters}]}
    - {call: svc_xprt_enqueue, do: [{read: sp_xprts}, {cas: sp_xprts}]}
    - {repeat: 2, do: [{call: nfsd}, {compute: $instruction * 280}]}
    - {repeat: 0.23, do: [{call: llist_del_first_this}]}
    - {compute: $instruction * 1200}
  svc_data_ready:
    - {repeat: 0.79, do: [{call: percpu_counter_add_batch, do: [{read: svc_pool.sp_sockets_queued.counters}]}]}
    - {repeat: 0.79, do: [{call: svc_xprt_enqueue, do: [{read: sp_xprts}, {cas: sp_xprts}]}]}
    - {repeat: 0.79, do: [{call: svc_pool_wake_idle_thread}]}
  net_rx_action: [{compute: $instruction * 1600}, {call: tcp_v4_rcv}, {compute: $instruction * 50}]
  rcu_do_batch:
    - {call: apparmor_cred_free}
    - {call: put_cred_rcu}
    - {call: refcount_dec_and_lock_irqsave}
    - {call: put_ucounts}
    - {compute: $instruction * 950}
  nfsd3_proc_getattr:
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
        - {compute: $instruction * 280}
    - {compute: $instruction * 910}
    - {call: exp_find}
    - call: prepare_creds
      do:
        - {atomic: group_info.usage}
        - {repeat: 2, do: [{atomic: root_user_count}]}
        - {repeat: 2, do: [{atomic: init_ucounts_count}]}
        - {atomic: init_groups}
    - {call: __fh_verify, do: [{repeat: 3, do: [{read: svc_export.ex_flags}]}, {atomic: xpt_flags}]}
    - {compute: $instruction * 920}
    - {call: __d_obtain_alias, do: [{lock: i_lock, do: [{call: lockref_get}, {compute: $instruction * 46}]}]}
    - {call: nfsd_acceptable}
    - {repeat: 2, do: [{call: apparmor_cred_prepare}, {compute: $instruction * 280}]}
    - {call: nfsexp_flags}
    - {call: nfsd_setuser}
    - {call: set_groups}
    - {compute: $instruction * 1500}
    - {call: fsid_source}
    - {call: svcxdr_encode_fattr3}
    - {call: lockref_put_return}
    - {call: fh_put, do: [{atomic: svc_export_ref}]}
    - {compute: $instruction * 820}
    - {repeat: 2, do: [{call: call_rcu}]}
  nfsd3_proc_access:
    - {call: expkey_match}
    - {call: memcmp}
    - {compute: $instruction * 1200}
    - call: sunrpc_cache_lookup_rcu
      do:
        - {repeat: 2, do: [{read: svc_expkey.h.flags}]}
        - {cas: svc_expkey_ref}
        - {repeat: 2, do: [{read: svc_export.h.flags}]}
        - {cas: svc_export_ref}
    - repeat: 2
      do:
        - {call: cache_check_rcu, do: [{read: svc_expkey.h.last_refresh}, {read: svc_export.h.last_refresh}]}
        - {compute: $instruction * 340}
    - {call: exp_find}
    - call: prepare_creds
      do:
        - {atomic: group_info.usage}
        - {repeat: 2, do: [{atomic: root_user_count}]}
        - {repeat: 2, do: [{atomic: init_ucounts_count}]}
        - {atomic: init_groups}
    - {call: __fh_verify, do: [{repeat: 3, do: [{read: svc_export.ex_flags}]}, {atomic: xpt_flags}]}
    - {call: __d_obtain_alias, do: [{lock: i_lock, do: [{call: lockref_get}, {compute: $instruction * 46}]}]}
    - {compute: $instruction * 980}
    - {call: nfsd_acceptable}
    - {repeat: 2, do: [{call: apparmor_cred_prepare}, {compute: $instruction * 340}]}
    - {call: nfsd_setuser}
    - {call: set_groups}
    - {compute: $instruction * 1100}
    - {repeat: 3, do: [{call: nfsexp_flags}, {compute: $instruction * 340}]}
    - {compute: $instruction * 880}
    - {call: fsid_source}
    - {call: svcxdr_encode_fattr3}
    - {call: lockref_put_return}
    - {call: fh_put, do: [{atomic: svc_export_ref}]}
    - {compute: $instruction * 570}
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
        - {compute: $instruction * 260}
    - {call: exp_find}
    - call: prepare_creds
      do:
        - {atomic: group_info.usage}
        - {repeat: 2, do: [{atomic: root_user_count}]}
        - {repeat: 2, do: [{atomic: init_ucounts_count}]}
        - {atomic: init_groups}
    - {call: __fh_verify, do: [{repeat: 3, do: [{read: svc_export.ex_flags}]}, {atomic: xpt_flags}]}
    - {compute: $instruction * 1500}
    - {call: __d_obtain_alias, do: [{lock: i_lock, do: [{call: lockref_get}, {compute: $instruction * 46}]}]}
    - {call: nfsd_acceptable}
    - {repeat: 2, do: [{call: apparmor_cred_prepare}, {compute: $instruction * 260}]}
    - {call: nfsexp_flags}
    - {call: nfsd_setuser}
    - {call: set_groups}
    - {call: nfsd_lookup_dentry}
    - {call: d_lookup}
    - {call: __d_lookup, do: [{lock: d_lock, do: [{compute: $instruction * 46}]}]}
    - {call: fh_compose, do: [{read: svc_export.ex_flags}, {atomic: svc_export_ref}]}
    - {call: lockref_get}
    - {compute: $instruction * 1100}
    - {repeat: 2, do: [{call: _fh_update}, {compute: $instruction * 260}]}
    - {call: nfsd_lookup}
    - {compute: $instruction * 1000}
    - {repeat: 2, do: [{call: fsid_source}, {compute: $instruction * 260}]}
    - {repeat: 2, do: [{call: svcxdr_encode_fattr3}, {compute: $instruction * 260}]}
    - {repeat: 3, do: [{call: lockref_put_return}, {compute: $instruction * 260}]}
    - {repeat: 2, do: [{call: fh_put, do: [{atomic: svc_export_ref}]}, {compute: $instruction * 260}]}
    - {compute: $instruction * 740}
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
        - {compute: $instruction * 400}
    - {call: exp_find}
    - call: prepare_creds
      do:
        - {atomic: group_info.usage}
        - {repeat: 2, do: [{atomic: root_user_count}]}
        - {repeat: 2, do: [{atomic: init_ucounts_count}]}
        - {atomic: init_groups}
    - {compute: $instruction * 1400}
    - {call: __fh_verify, do: [{repeat: 3, do: [{read: svc_export.ex_flags}]}, {atomic: xpt_flags}]}
    - {call: __d_obtain_alias, do: [{lock: i_lock, do: [{call: lockref_get}, {compute: $instruction * 46}]}]}
    - {call: nfsd_acceptable}
    - {compute: $instruction * 890}
    - call: percpu_counter_add_batch
      do:
        - {repeat: 2, do: [{read: 'nfsd_net.counter[READ].counters'}]}
        - {read: 'export_stats.counter[1].counters'}
    - {repeat: 2, do: [{call: apparmor_cred_prepare}, {compute: $instruction * 400}]}
    - {call: nfsexp_flags}
    - {call: nfsd_setuser}
    - {call: set_groups}
    - {call: nfsd_file_lookup_locked}
    - {compute: $instruction * 2100}
    - chance: $stale_atime
      do:
        - {call: ext4_journal_check_start}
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
                    - {compute: $instruction * 86}
        - {call: ext4_inode_table, do: [{read: ext4_group_desc.bg_inode_table_lo}]}
        - {call: jbd2_journal_get_write_access, do: [{read: journal_s.j_flags}, {read: journal_s.j_fs_dev}]}
        - {compute: $instruction * 3000}
        - {repeat: 0.57, do: [{call: do_get_write_access, do: [{read: journal_s.j_flags}]}]}
        - {compute: $instruction * 860}
        - {call: jbd2_journal_dirty_metadata, do: [{read: journal_s.j_flags}]}
        - {call: jbd2_journal_stop}
        - {call: __ext4_handle_dirty_metadata, do: [{read: journal_s.j_flags}]}
        - {call: ext4_mark_iloc_dirty, do: [{read: journal_s.j_flags}]}
        - repeat: 0.65
          do:
            - call: __wake_up
              do:
                - lock: journal_s.j_wait_updates.lock
                  do:
                    - {call: __wake_up_common, do: [{read: journal_s.j_wait_updates.head}]}
                    - {compute: $instruction * 41}
        - {compute: $instruction * 43}
    - {call: nfsd_finish_read}
    - {compute: $instruction * 1400}
    - {call: fsid_source}
    - {call: svcxdr_encode_fattr3}
    - {call: lockref_put_return}
    - {call: fh_put, do: [{atomic: svc_export_ref}]}
    - {compute: $instruction * 1800}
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
            - {compute: $update_work * 0.0015}
    - {call: expkey_match}
    - {call: memcmp}
    - call: sunrpc_cache_lookup_rcu
      do:
        - {repeat: 2, do: [{read: svc_expkey.h.flags}]}
        - {cas: svc_expkey_ref}
        - {repeat: 2, do: [{read: svc_export.h.flags}]}
        - {cas: svc_export_ref}
    - {compute: $update_work * 0.076}
    - repeat: 2
      do:
        - {call: cache_check_rcu, do: [{read: svc_expkey.h.last_refresh}, {read: svc_export.h.last_refresh}]}
        - {compute: $update_work * 0.025}
    - {call: exp_find}
    - call: prepare_creds
      do:
        - {atomic: group_info.usage}
        - {repeat: 2, do: [{atomic: root_user_count}]}
        - {repeat: 2, do: [{atomic: init_ucounts_count}]}
        - {atomic: init_groups}
    - {compute: $update_work * 0.076}
    - {repeat: 2, do: [{call: nfsd_cache_bucket_find}, {compute: $update_work * 0.025}]}
    - call: percpu_counter_add_batch
      do:
        - {repeat: 4, do: [{read: 'nfsd_net.counter[WRITE].counters'}]}
        - {read: 'export_stats.counter[2].counters'}
    - {call: __fh_verify, do: [{repeat: 3, do: [{read: svc_export.ex_flags}]}, {atomic: xpt_flags}]}
    - {compute: $update_work * 0.086}
    - {call: __d_obtain_alias, do: [{lock: i_lock, do: [{call: lockref_get}, {compute: $update_work * 0.0033}]}]}
    - {call: nfsd_acceptable}
    - {repeat: 2, do: [{call: apparmor_cred_prepare}, {compute: $update_work * 0.025}]}
    - {call: nfsd_setuser}
    - {repeat: 2, do: [{call: nfsexp_flags}, {compute: $update_work * 0.025}]}
    - {call: set_groups}
    - {call: nfsd_file_lookup_locked}
    - {call: nfsd_vfs_write}
    - {compute: $update_work * 0.07}
    - {call: ext4_buffered_write_iter}
    - {compute: $update_work * 0.096}
    - {call: fill_mg_cmtime}
    - {call: fsid_source}
    - {call: svcxdr_encode_fattr3}
    - call: nfsd_cache_update
      do:
        - lock: 'nfsd_net.counter[WRITE].lock'
          do:
            - call: percpu_counter_add_batch
              do:
                - {read: 'nfsd_net.counter[WRITE].counters'}
                - {increment: 'nfsd_net.counter[WRITE].count'}
            - {compute: $update_work * 0.0015}
    - {call: lockref_put_return}
    - {call: fh_put, do: [{atomic: svc_export_ref}]}
    - {compute: $update_work * 0.12}
    - {repeat: 2, do: [{call: call_rcu}]}
  nfsd3_proc_commit:
    - {compute: $update_work * 0.06}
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
        - {compute: $update_work * 0.058}
    - {compute: $update_work * 0.058}
    - {call: exp_find}
    - call: prepare_creds
      do:
        - {atomic: group_info.usage}
        - {repeat: 2, do: [{atomic: root_user_count}]}
        - {repeat: 2, do: [{atomic: init_ucounts_count}]}
        - {atomic: init_groups}
    - {call: __fh_verify, do: [{repeat: 3, do: [{read: svc_export.ex_flags}]}, {atomic: xpt_flags}]}
    - {compute: $update_work * 0.063}
    - {call: __d_obtain_alias, do: [{lock: i_lock, do: [{call: lockref_get}, {compute: $update_work * 0.0033}]}]}
    - {call: nfsd_acceptable}
    - {repeat: 2, do: [{call: apparmor_cred_prepare}, {compute: $update_work * 0.058}]}
    - {compute: $update_work * 0.082}
    - {call: nfsd_setuser}
    - {repeat: 2, do: [{call: nfsexp_flags}, {compute: $update_work * 0.058}]}
    - {call: nfsd_file_lookup_locked}
    - {call: set_groups}
    - {call: nfsd_commit}
    - {call: vfs_fsync}
    - {repeat: 0.81, do: [{call: filemap_writeback}]}
    - {repeat: 0.81, do: [{call: tag_pages_for_writeback}]}
    - {compute: $update_work * 0.091}
    - {repeat: 0.81, do: [{call: __folio_start_writeback}]}
    - {compute: $update_work * 0.21}
    - {repeat: 0.25, do: [{call: __folio_end_writeback}]}
    - {compute: $update_work * 0.13}
    - {call: ext4_sync_file}
    - {call: jbd2_trans_will_send_data_barrier}
    - call: jbd2_complete_transaction
      do:
        - {lock: j_state_lock, mode: read, do: [{read: journal_s.j_running_transaction}, {compute: $update_work * 0.0013}]}
    - {compute: $update_work * 0.18}
    - {call: fsid_source}
    - {call: svcxdr_encode_fattr3}
    - {call: lockref_put_return}
    - {call: fh_put, do: [{atomic: svc_export_ref}]}
    - repeat: 0.25
      do:
        - call: __wake_up
          do:
            - lock: journal_s.j_wait_commit.lock
              do:
                - {call: __wake_up_common, do: [{read: journal_s.j_wait_commit.head}]}
                - {compute: $update_work * 0.0023}
    - repeat: 0.38
      do:
        - call: prepare_to_wait_event
          do:
            - lock: journal_s.j_wait_done_commit.lock
              do:
                - {read: journal_s.j_wait_done_commit.head}
                - {write: journal_s.j_wait_done_commit.head}
                - {compute: $update_work * 0.005}
    - {compute: $update_work * 0.06}
    - repeat: 0.25
      do:
        - call: jbd2_log_wait_commit
          do:
            - {repeat: 2, do: [{lock: j_state_lock, mode: read, do: [{compute: $update_work * 0.00094}]}]}
            - {read: journal_s.j_flags}
    - {compute: $update_work * 0.37}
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
        - {compute: $instruction * 210}
    - {call: exp_find}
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
        - {compute: $instruction * 210}
    - {repeat: 2, do: [{call: nfsexp_flags}, {compute: $instruction * 210}]}
    - {repeat: 2, do: [{call: nfsd_setuser}, {compute: $instruction * 210}]}
    - {repeat: 3, do: [{call: apparmor_cred_prepare}, {compute: $instruction * 210}]}
    - {read: svc_export.ex_flags}
    - {repeat: 2, do: [{call: set_groups}, {compute: $instruction * 210}]}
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
        - {repeat: 1.2, do: [{call: fsid_source}, {compute: $entry_work * 0.11}]}
        - {repeat: 1.2, do: [{call: svcxdr_encode_fattr3}, {compute: $entry_work * 0.11}]}
        - {repeat: 0.062, do: [{call: lockref_get_not_zero}]}
        - {compute: $entry_work * 0.23}
    - {compute: $instruction * 910}
    - {repeat: 2, do: [{call: iterate_dir}, {compute: $instruction * 210}]}
    - {compute: $instruction * 890}
    - {repeat: 37.0, do: [{call: lockref_put_return}, {compute: $instruction * 210}]}
    - {repeat: 19, do: [{call: fh_put, do: [{atomic: svc_export_ref}]}, {compute: $instruction * 210}]}
    - {call: apparmor_file_free_security}
    - {compute: $instruction * 300}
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
            - {compute: $update_work * 0.0015}
    - {compute: $update_work * 0.085}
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
    - {call: exp_find}
    - call: prepare_creds
      do:
        - {atomic: group_info.usage}
        - {repeat: 2, do: [{atomic: root_user_count}]}
        - {repeat: 2, do: [{atomic: init_ucounts_count}]}
        - {atomic: init_groups}
    - {compute: $update_work * 0.065}
    - repeat: 3
      do:
        - {call: percpu_counter_add_batch, do: [{read: 'nfsd_net.counter[SETATTR].counters'}]}
        - {compute: $update_work * 0.025}
    - {call: __fh_verify, do: [{repeat: 3, do: [{read: svc_export.ex_flags}]}, {atomic: xpt_flags}]}
    - {call: __d_obtain_alias, do: [{lock: i_lock, do: [{call: lockref_get}, {compute: $update_work * 0.0033}]}]}
    - {call: nfsd_acceptable}
    - {compute: $update_work * 0.085}
    - {repeat: 2, do: [{call: apparmor_cred_prepare}, {compute: $update_work * 0.025}]}
    - {call: nfsd_setuser}
    - {call: vfs_fsync}
    - {compute: $update_work * 0.07}
    - {repeat: 2, do: [{call: nfsd_cache_bucket_find}, {compute: $update_work * 0.025}]}
    - {repeat: 2, do: [{call: nfsexp_flags}, {compute: $update_work * 0.025}]}
    - {repeat: 0.3, do: [{call: inode_set_ctime_current}]}
    - {repeat: 0.62, do: [{call: nfsd_setattr}]}
    - {call: set_groups}
    - {compute: $update_work * 0.065}
    - {repeat: 0.38, do: [{call: ext4_journal_check_start}]}
    - call: start_this_handle
      do:
        - {repeat: 0.38, do: [{read: journal_s.j_running_transaction}]}
        - repeat: 0.48
          do:
            - lock: j_state_lock
              mode: read
              do:
                - {read: journal_s.j_flags}
                - {read: journal_s.j_barrier_count}
                - {call: add_transaction_credits}
                - {compute: $update_work * 0.0065}
    - {repeat: 0.38, do: [{call: ext4_inode_table, do: [{read: ext4_group_desc.bg_inode_table_lo}]}]}
    - repeat: 0.5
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
                        - {compute: $update_work * 0.0023}
                - {compute: $update_work * 0.005}
            - repeat: 2
              do:
                - {lock: j_state_lock, mode: read, do: [{read: journal_s.j_running_transaction}, {compute: $update_work * 0.0012}]}
    - call: jbd2_journal_get_write_access
      do:
        - {repeat: 0.37, do: [{read: journal_s.j_flags}]}
        - {repeat: 0.32, do: [{read: journal_s.j_fs_dev}]}
    - call: do_get_write_access
      do:
        - {repeat: 0.37, do: [{read: journal_s.j_flags}]}
        - {repeat: 0.29, do: [{lock: j_list_lock, do: [{compute: $update_work * 0.0076}]}]}
    - {call: commit_metadata}
    - call: __wake_up
      do:
        - lock: journal_s.j_wait_commit.lock
          do:
            - {call: __wake_up_common, do: [{read: journal_s.j_wait_commit.head}]}
            - {compute: $update_work * 0.0023}
        - repeat: 0.27
          do:
            - lock: journal_s.j_wait_updates.lock
              do:
                - {call: __wake_up_common, do: [{read: journal_s.j_wait_updates.head}]}
                - {compute: $update_work * 0.0023}
    - {compute: $update_work * 0.081}
    - call: jbd2_journal_dirty_metadata
      do:
        - {repeat: 0.38, do: [{read: journal_s.j_flags}]}
        - repeat: 0.29
          do:
            - {lock: j_list_lock, do: [{call: __jbd2_journal_temp_unlink_buffer}, {compute: $update_work * 0.0092}]}
    - {repeat: 0.38, do: [{call: __ext4_handle_dirty_metadata, do: [{read: journal_s.j_flags}]}]}
    - {repeat: 0.38, do: [{call: ext4_mark_iloc_dirty, do: [{read: journal_s.j_flags}]}]}
    - {compute: $update_work * 0.059}
    - repeat: 2
      do:
        - call: prepare_to_wait_event
          do:
            - lock: journal_s.j_wait_done_commit.lock
              do:
                - {read: journal_s.j_wait_done_commit.head}
                - {write: journal_s.j_wait_done_commit.head}
                - {compute: $update_work * 0.0049}
        - {compute: $update_work * 0.025}
    - {repeat: 0.38, do: [{call: jbd2_journal_stop}]}
    - {compute: $update_work * 0.076}
    - call: jbd2_log_wait_commit
      do:
        - {repeat: 2, do: [{lock: j_state_lock, mode: read, do: [{compute: $update_work * 0.00094}]}]}
        - {read: journal_s.j_flags}
    - call: __mark_inode_dirty
      do:
        - repeat: 0.34
          do:
            - lock: bdi_writeback.list_lock
              do:
                - {repeat: 0.79, do: [{lock: i_lock, do: [{call: inode_io_list_move_locked}, {compute: $update_work * 0.0089}]}]}
                - {compute: $update_work * 0.005}
        - {repeat: 0.27, do: [{lock: i_lock, do: [{compute: $update_work * 0.0039}]}]}
    - {repeat: 0.3, do: [{call: fill_mg_cmtime}]}
    - {call: fsid_source}
    - {call: svcxdr_encode_fattr3}
    - call: nfsd_cache_update
      do:
        - lock: 'nfsd_net.counter[SETATTR].lock'
          do:
            - call: percpu_counter_add_batch
              do:
                - {read: 'nfsd_net.counter[SETATTR].counters'}
                - {increment: 'nfsd_net.counter[SETATTR].count'}
            - {compute: $update_work * 0.0015}
    - {call: lockref_put_return}
    - {call: fh_put, do: [{atomic: svc_export_ref}]}
    - {compute: $update_work * 0.12}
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
            - {compute: $update_work * 0.0015}
    - {compute: $update_work * 0.088}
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
        - {compute: $update_work * 0.041}
    - {call: exp_find}
    - {compute: $update_work * 0.069}
    - call: prepare_creds
      do:
        - {atomic: group_info.usage}
        - {repeat: 2, do: [{atomic: root_user_count}]}
        - {repeat: 2, do: [{atomic: init_ucounts_count}]}
        - {atomic: init_groups}
    - repeat: 0.88
      do:
        - call: __d_obtain_alias
          do:
            - {lock: i_lock, do: [{repeat: 0.76, do: [{call: lockref_get}]}, {compute: $update_work * 0.0033}]}
    - {call: __fh_verify, do: [{repeat: 3, do: [{read: svc_export.ex_flags}]}, {atomic: xpt_flags}]}
    - {call: nfsd_acceptable}
    - {compute: $update_work * 0.087}
    - {repeat: 2, do: [{call: apparmor_cred_prepare}, {compute: $update_work * 0.041}]}
    - {call: nfsd_setuser}
    - {repeat: 2, do: [{call: nfsexp_flags}, {compute: $update_work * 0.041}]}
    - {repeat: 0.88, do: [{call: nfsd_unlink}]}
    - {call: set_groups}
    - {call: vfs_fsync}
    - {compute: $update_work * 0.097}
    - repeat: 3
      do:
        - {call: percpu_counter_add_batch, do: [{read: 'nfsd_net.counter[REMOVE].counters'}]}
        - {compute: $update_work * 0.041}
    - {call: commit_metadata}
    - call: jbd2_complete_transaction
      do:
        - {lock: j_state_lock, mode: read, do: [{read: journal_s.j_running_transaction}, {compute: $update_work * 0.0012}]}
        - repeat: 0.3
          do:
            - lock: j_state_lock
              do:
                - {call: __jbd2_log_start_commit}
                - call: __wake_up
                  do:
                    - lock: journal_s.j_wait_commit.lock
                      do:
                        - {repeat: 1.4, do: [{call: __wake_up_common, do: [{read: journal_s.j_wait_commit.head}]}]}
                        - {compute: $update_work * 0.019}
                - {compute: $update_work * 0.005}
    - repeat: 0.48
      do:
        - call: __wake_up
          do:
            - repeat: 2
              do:
                - lock: journal_s.j_wait_commit.lock
                  do:
                    - {call: __wake_up_common, do: [{read: journal_s.j_wait_commit.head}]}
                    - {compute: $update_work * 0.0023}
            - lock: journal_s.j_wait_updates.lock
              do:
                - {call: __wake_up_common, do: [{read: journal_s.j_wait_updates.head}]}
                - {compute: $update_work * 0.0023}
    - repeat: 2
      do:
        - call: prepare_to_wait_event
          do:
            - lock: journal_s.j_wait_done_commit.lock
              do:
                - {read: journal_s.j_wait_done_commit.head}
                - {write: journal_s.j_wait_done_commit.head}
                - {compute: $update_work * 0.005}
        - {compute: $update_work * 0.041}
    - {compute: $update_work * 0.11}
    - call: jbd2_log_wait_commit
      do:
        - {repeat: 2, do: [{lock: j_state_lock, mode: read, do: [{compute: $update_work * 0.0035}]}]}
        - {read: journal_s.j_flags}
    - {repeat: 0.3, do: [{call: iput}]}
    - {call: evict}
    - call: do_get_write_access
      do:
        - {repeat: 0.45, do: [{read: journal_s.j_flags}]}
        - {repeat: 0.36, do: [{lock: j_list_lock, do: [{compute: $update_work * 0.0076}]}]}
        - {repeat: 2.3, do: [{read: journal_s.j_flags}]}
        - {repeat: 1.2, do: [{lock: j_list_lock, do: [{compute: $update_work * 0.0076}]}]}
        - {read: journal_s.j_committing_transaction}
        - {repeat: 0.55, do: [{read: ext4_group_desc.bg_block_bitmap_lo}]}
    - call: jbd2_journal_get_write_access
      do:
        - {repeat: 0.6, do: [{read: journal_s.j_flags}]}
        - {repeat: 5, do: [{read: journal_s.j_flags}]}
    - call: jbd2_journal_dirty_metadata
      do:
        - {repeat: 0.6, do: [{read: journal_s.j_flags}]}
        - repeat: 0.36
          do:
            - {lock: j_list_lock, do: [{call: __jbd2_journal_temp_unlink_buffer}, {compute: $update_work * 0.0092}]}
        - {repeat: 5.4, do: [{read: journal_s.j_flags}]}
        - {repeat: 1.6, do: [{lock: j_list_lock, do: [{call: __jbd2_journal_temp_unlink_buffer}, {compute: $update_work * 0.009}]}]}
        - {read: journal_s.j_committing_transaction}
    - {compute: $update_work * 0.06}
    - call: __ext4_handle_dirty_metadata
      do:
        - {repeat: 0.6, do: [{read: journal_s.j_flags}]}
        - {repeat: 5.4, do: [{read: journal_s.j_flags}]}
    - call: ext4_mark_iloc_dirty
      do:
        - {repeat: 0.36, do: [{read: journal_s.j_flags}]}
        - {repeat: 3, do: [{read: journal_s.j_flags}]}
    - call: ext4_inode_table
      do:
        - {repeat: 0.24, do: [{read: ext4_group_desc.bg_inode_table_lo}]}
        - {repeat: 3, do: [{read: ext4_group_desc.bg_inode_table_lo}]}
    - {compute: $update_work * 0.12}
    - {repeat: 2, do: [{call: nfsd_cache_bucket_find}, {compute: $update_work * 0.041}]}
    - {call: ext4_journal_check_start}
    - call: start_this_handle
      do:
        - {read: journal_s.j_running_transaction}
        - repeat: 1.6
          do:
            - lock: j_state_lock
              mode: read
              do:
                - {read: journal_s.j_flags}
                - {read: journal_s.j_barrier_count}
                - {repeat: 0.79, do: [{call: add_transaction_credits}]}
                - {repeat: 0.17, do: [{call: wait_transaction_locked}]}
                - {repeat: 0.17, do: [{call: prepare_to_wait_exclusive}]}
                - {compute: $update_work * 0.0057}
        - repeat: 0.24
          do:
            - lock: j_state_lock
              do:
                - {read: journal_s.j_running_transaction}
                - {read: journal_s.j_commit_interval}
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
                - {compute: $update_work * 0.025}
    - {compute: $update_work * 0.096}
    - {call: __ext4_journal_ensure_credits}
    - {repeat: 0.24, do: [{call: __wait_on_bit}]}
    - {call: ext4_orphan_del}
    - {compute: $update_work * 0.079}
    - {repeat: 0.21, do: [{call: clear_inode}]}
    - {compute: $update_work * 0.13}
    - {call: lockref_put_return}
    - {compute: $update_work * 0.15}
    - {call: ext4_clear_inode}
    - {compute: $update_work * 0.059}
    - {call: ext4_free_inode}
    - {call: jbd2_journal_stop}
    - {call: fsid_source}
    - {call: svcxdr_encode_fattr3}
    - call: nfsd_cache_update
      do:
        - lock: 'nfsd_net.counter[REMOVE].lock'
          do:
            - call: percpu_counter_add_batch
              do:
                - {read: 'nfsd_net.counter[REMOVE].counters'}
                - {increment: 'nfsd_net.counter[REMOVE].count'}
            - {compute: $update_work * 0.0015}
    - {call: fh_put, do: [{atomic: svc_export_ref}]}
    - {compute: $update_work * 0.29}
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
            - {compute: $update_work * 0.0015}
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
    - repeat: 2.8
      do:
        - {call: percpu_counter_add_batch, do: [{read: 'nfsd_net.counter[RENAME].counters'}]}
        - {compute: $update_work * 0.019}
    - {repeat: 2, do: [{call: exp_find}, {compute: $update_work * 0.019}]}
    - repeat: 2
      do:
        - call: prepare_creds
          do:
            - {atomic: group_info.usage}
            - {repeat: 2, do: [{atomic: root_user_count}]}
            - {repeat: 2, do: [{atomic: init_ucounts_count}]}
            - {atomic: init_groups}
        - {compute: $update_work * 0.019}
    - {compute: $update_work * 0.06}
    - {repeat: 2, do: [{call: nfsd_cache_bucket_find}, {compute: $update_work * 0.019}]}
    - repeat: 2
      do:
        - {call: __fh_verify, do: [{repeat: 3, do: [{read: svc_export.ex_flags}]}, {atomic: xpt_flags}]}
        - {compute: $update_work * 0.019}
    - repeat: 2
      do:
        - call: __d_obtain_alias
          do:
            - {lock: i_lock, do: [{repeat: 0.72, do: [{call: lockref_get}]}, {compute: $update_work * 0.0033}]}
        - {compute: $update_work * 0.019}
    - {repeat: 2, do: [{call: nfsd_acceptable}, {compute: $update_work * 0.019}]}
    - {repeat: 4, do: [{call: apparmor_cred_prepare}, {compute: $update_work * 0.019}]}
    - {repeat: 2, do: [{call: nfsd_setuser}, {compute: $update_work * 0.019}]}
    - {repeat: 4, do: [{call: nfsexp_flags}, {compute: $update_work * 0.019}]}
    - {call: nfsd_rename}
    - {repeat: 2, do: [{call: set_groups}, {compute: $update_work * 0.019}]}
    - {call: end_renaming}
    - {call: dput}
    - {call: dentry_kill}
    - {repeat: 2, do: [{call: lockref_put_return}, {compute: $update_work * 0.019}]}
    - {repeat: 2, do: [{call: fsid_source}, {compute: $update_work * 0.019}]}
    - {repeat: 2, do: [{call: svcxdr_encode_fattr3}, {compute: $update_work * 0.019}]}
    - {repeat: 0.28, do: [{call: d_lookup}]}
    - {compute: $update_work * 0.067}
    - call: nfsd_cache_update
      do:
        - lock: 'nfsd_net.counter[RENAME].lock'
          do:
            - call: percpu_counter_add_batch
              do:
                - {repeat: 0.88, do: [{read: 'nfsd_net.counter[RENAME].counters'}]}
                - {increment: 'nfsd_net.counter[RENAME].count'}
            - {compute: $update_work * 0.0015}
    - {repeat: 2, do: [{call: fh_put, do: [{atomic: svc_export_ref}]}, {compute: $update_work * 0.019}]}
    - repeat: 0.22
      do:
        - {call: do_get_write_access, do: [{read: journal_s.j_flags}, {lock: j_list_lock, do: [{compute: $update_work * 0.0076}]}]}
    - repeat: 0.22
      do:
        - call: jbd2_journal_dirty_metadata
          do:
            - {repeat: 2, do: [{read: journal_s.j_flags}]}
            - {lock: j_list_lock, do: [{call: __jbd2_journal_temp_unlink_buffer}, {compute: $update_work * 0.0089}]}
    - {repeat: 0.47, do: [{call: jbd2_journal_get_write_access, do: [{read: journal_s.j_flags}]}]}
    - {repeat: 0.47, do: [{call: __ext4_handle_dirty_metadata, do: [{read: journal_s.j_flags}]}]}
    - {repeat: 0.28, do: [{call: ext4_mark_iloc_dirty, do: [{read: journal_s.j_flags}]}]}
    - {compute: $update_work * 0.028}
    - {repeat: 4, do: [{call: call_rcu}]}
  nfsd3_proc_create:
    - call: nfsd_cache_lookup
      do:
        - {read: nfsd_net.longest_chain}
        - {read: num_drc_entries}
        - {write: nfsd_net.longest_chain_cachesize}
        - lock: 'nfsd_net.counter[CREATE].lock'
          do:
            - call: percpu_counter_add_batch
              do:
                - {read: 'nfsd_net.counter[CREATE].counters'}
                - {increment: 'nfsd_net.counter[CREATE].count'}
            - {compute: $update_work * 0.0014}
        - {atomic: num_drc_entries}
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
        - {compute: $update_work * 0.029}
    - {repeat: 0.34, do: [{call: d_lookup}]}
    - {call: exp_find}
    - call: prepare_creds
      do:
        - {atomic: group_info.usage}
        - {repeat: 2, do: [{atomic: root_user_count}]}
        - {repeat: 2, do: [{atomic: init_ucounts_count}]}
        - {repeat: 1.2, do: [{atomic: init_groups}]}
    - {compute: $update_work * 0.068}
    - repeat: 3
      do:
        - {call: percpu_counter_add_batch, do: [{read: 'nfsd_net.counter[CREATE].counters'}]}
        - {compute: $update_work * 0.029}
    - repeat: 1.2
      do:
        - {call: __fh_verify, do: [{repeat: 2.7, do: [{read: svc_export.ex_flags}]}, {atomic: xpt_flags}]}
        - {compute: $update_work * 0.029}
    - {repeat: 1.3, do: [{call: nfsexp_flags}, {compute: $update_work * 0.029}]}
    - {call: nfsd_acceptable}
    - {repeat: 2, do: [{call: apparmor_cred_prepare}, {compute: $update_work * 0.029}]}
    - {repeat: 1.2, do: [{call: nfsd_setuser}, {compute: $update_work * 0.029}]}
    - {compute: $update_work * 0.087}
    - {repeat: 2, do: [{call: nfsd_cache_bucket_find}, {compute: $update_work * 0.029}]}
    - repeat: 0.83
      do:
        - call: __d_obtain_alias
          do:
            - {lock: i_lock, do: [{repeat: 0.87, do: [{call: lockref_get}]}, {compute: $update_work * 0.0033}]}
    - repeat: 0.83
      do:
        - lock: i_mutex_dir
          do:
            - {repeat: 2, do: [{call: d_lookup}]}
            - {call: d_alloc}
            - {call: ext4_fname_prepare_lookup}
            - {compute: $update_work * 0.058}
            - {call: d_splice_alias_ops}
            - {call: __fh_verify, do: [{read: svc_export.ex_flags}, {atomic: xpt_flags}]}
            - {call: nfsd_setuser}
            - {call: prepare_creds, do: [{atomic: init_groups}, {atomic: root_user_count}, {atomic: init_ucounts_count}]}
            - {call: apparmor_cred_prepare}
            - {compute: $update_work * 0.061}
            - {repeat: 2, do: [{call: nfsexp_flags}]}
            - {call: set_groups}
            - {call: fh_compose, do: [{read: svc_export.ex_flags}, {atomic: svc_export_ref}]}
            - {compute: $update_work * 0.17}
            - {call: new_inode}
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
                        - {call: add_transaction_credits}
                        - {compute: $update_work * 0.007}
            - {compute: $update_work * 0.089}
            - {repeat: 3, do: [{call: ext4_free_inodes_count}]}
            - {call: jbd2_journal_get_write_access, do: [{read: journal_s.j_fs_dev}, {repeat: 7, do: [{read: journal_s.j_flags}]}]}
            - {compute: $update_work * 0.07}
            - {call: __ext4_new_inode}
            - {compute: $update_work * 0.099}
            - {call: ext4_free_inodes_set}
            - repeat: 1.4
              do:
                - call: do_get_write_access
                  do:
                    - {repeat: 1.4, do: [{read: journal_s.j_flags}]}
                    - {read: journal_s.j_committing_transaction}
                    - {repeat: 1.2, do: [{lock: j_list_lock, do: [{compute: $update_work * 0.0076}]}]}
            - {compute: $update_work * 0.063}
            - {repeat: 2, do: [{call: crc32c}]}
            - {call: insert_inode_locked}
            - {compute: $update_work * 0.5}
            - repeat: 1.4
              do:
                - call: jbd2_journal_dirty_metadata
                  do:
                    - {repeat: 5, do: [{read: journal_s.j_flags}]}
                    - {read: journal_s.j_committing_transaction}
                    - repeat: 1.2
                      do:
                        - {lock: j_list_lock, do: [{call: __jbd2_journal_temp_unlink_buffer}, {compute: $update_work * 0.009}]}
            - {compute: $update_work * 0.12}
            - {repeat: 3, do: [{call: ext4_inode_table, do: [{read: ext4_group_desc.bg_inode_table_lo}]}]}
            - {repeat: 7, do: [{call: __ext4_handle_dirty_metadata, do: [{read: journal_s.j_flags}]}]}
            - {repeat: 4, do: [{call: ext4_mark_iloc_dirty, do: [{read: journal_s.j_flags}]}]}
            - {compute: $update_work * 0.09}
            - {repeat: 1.3, do: [{call: inode_set_ctime_current}]}
            - {compute: $update_work * 0.23}
            - {repeat: 0.67, do: [{call: d_instantiate_new}]}
            - {repeat: 0.33, do: [{call: ext4_add_nondir}]}
            - {call: vfs_fsync}
            - {compute: $update_work * 0.26}
            - repeat: 0.54
              do:
                - call: __wake_up
                  do:
                    - lock: journal_s.j_wait_updates.lock
                      do:
                        - {repeat: 1.1, do: [{call: __wake_up_common, do: [{read: journal_s.j_wait_updates.head}]}]}
                        - {compute: $update_work * 0.0083}
                    - repeat: 2
                      do:
                        - lock: journal_s.j_wait_commit.lock
                          do:
                            - {call: __wake_up_common, do: [{read: journal_s.j_wait_commit.head}]}
                            - {compute: $update_work * 0.0023}
            - {call: jbd2_journal_stop}
            - {compute: $update_work * 0.065}
            - {call: fill_mg_cmtime}
            - call: jbd2_complete_transaction
              do:
                - repeat: 0.25
                  do:
                    - lock: j_state_lock
                      do:
                        - {call: __wake_up, do: [{lock: journal_s.j_wait_commit.lock, do: [{compute: $update_work * 0.0023}]}]}
                        - {compute: $update_work * 0.005}
                - repeat: 2
                  do:
                    - lock: j_state_lock
                      mode: read
                      do:
                        - {read: journal_s.j_running_transaction}
                        - {compute: $update_work * 0.0013}
            - {compute: $update_work * 0.078}
            - repeat: 2
              do:
                - call: prepare_to_wait_event
                  do:
                    - lock: journal_s.j_wait_done_commit.lock
                      do:
                        - {read: journal_s.j_wait_done_commit.head}
                        - {write: journal_s.j_wait_done_commit.head}
                        - {compute: $update_work * 0.0048}
            - {repeat: 2, do: [{call: commit_metadata}]}
            - {compute: $update_work * 0.15}
            - call: jbd2_log_wait_commit
              do:
                - {repeat: 2, do: [{lock: j_state_lock, mode: read, do: [{compute: $update_work * 0.00094}]}]}
                - {read: journal_s.j_flags}
            - {repeat: 2, do: [{call: _fh_update}]}
            - {compute: $update_work * 0.18}
    - {repeat: 1.2, do: [{call: set_groups}, {compute: $update_work * 0.029}]}
    - {repeat: 0.52, do: [{call: ext4_free_inodes_count}]}
    - {compute: $update_work * 0.068}
    - {repeat: 0.83, do: [{call: lockref_put_return}]}
    - {repeat: 2, do: [{call: fsid_source}, {compute: $update_work * 0.029}]}
    - {repeat: 2, do: [{call: svcxdr_encode_fattr3}, {compute: $update_work * 0.029}]}
    - {repeat: 0.28, do: [{call: fill_mg_cmtime}]}
    - repeat: 0.41
      do:
        - {call: do_get_write_access, do: [{read: journal_s.j_flags}, {lock: j_list_lock, do: [{compute: $update_work * 0.0078}]}]}
    - call: nfsd_cache_update
      do:
        - lock: 'nfsd_net.counter[CREATE].lock'
          do:
            - call: percpu_counter_add_batch
              do:
                - {read: 'nfsd_net.counter[CREATE].counters'}
                - {increment: 'nfsd_net.counter[CREATE].count'}
            - {compute: $update_work * 0.0015}
    - {repeat: 0.34, do: [{call: crc32c}]}
    - call: fh_put
      do:
        - {repeat: 2, do: [{atomic: svc_export_ref}]}
        - {lock: d_lock, do: [{call: list_lru_add}, {compute: $update_work * 0.015}]}
    - {compute: $update_work * 0.093}
    - {repeat: 1.2, do: [{call: jbd2_journal_get_write_access, do: [{read: journal_s.j_flags}]}, {compute: $update_work * 0.029}]}
    - repeat: 0.41
      do:
        - call: jbd2_journal_dirty_metadata
          do:
            - {repeat: 3, do: [{read: journal_s.j_flags}]}
            - {lock: j_list_lock, do: [{call: __jbd2_journal_temp_unlink_buffer}, {compute: $update_work * 0.0089}]}
    - {repeat: 0.52, do: [{call: ext4_inode_table, do: [{read: ext4_group_desc.bg_inode_table_lo}]}]}
    - {repeat: 1.2, do: [{call: __ext4_handle_dirty_metadata, do: [{read: journal_s.j_flags}]}, {compute: $update_work * 0.029}]}
    - {repeat: 0.69, do: [{call: ext4_mark_iloc_dirty, do: [{read: journal_s.j_flags}]}]}
    - repeat: 0.28
      do:
        - call: prepare_to_wait_event
          do:
            - lock: journal_s.j_wait_done_commit.lock
              do:
                - {read: journal_s.j_wait_done_commit.head}
                - {repeat: 0.88, do: [{write: journal_s.j_wait_done_commit.head}]}
                - {compute: $update_work * 0.0049}
    - {repeat: 0.34, do: [{call: commit_metadata}]}
    - repeat: 0.34
      do:
        - call: jbd2_complete_transaction
          do:
            - {lock: j_state_lock, mode: read, do: [{read: journal_s.j_running_transaction}, {compute: $update_work * 0.0012}]}
    - {compute: $update_work * 0.064}
    - repeat: 0.34
      do:
        - {call: jbd2_log_wait_commit, do: [{lock: j_state_lock, mode: read, do: [{compute: $update_work * 0.00094}]}]}
    - {repeat: 0.34, do: [{call: _fh_update}]}
    - {compute: $update_work * 0.1}
    - {repeat: 3, do: [{call: call_rcu}]}
  __d_move: [{lock: d_lock, do: [{compute: $update_work * 0.014}]}]
  __ext4_journal_ensure_credits: [{read: journal_s.j_flags}]
  __ext4_new_inode:
    - {lock: raw_spinlock of ext4_free_inode, do: [{compute: $update_work * 0.0027}]}
    - lock: ext4_group_info.alloc_sem
      mode: read
      do:
        - {lock: raw_spinlock of ext4_free_inode, do: [{call: ext4_itable_unused_count}, {compute: $update_work * 0.0045}]}
        - {compute: $update_work * 0.002}
    - {read: journal_s.j_flags}
  __folio_end_writeback:
    - lock: address_space.i_pages.xa_lock
      do:
        - {call: fprop_reflect_period_percpu}
        - {call: percpu_counter_add_batch, do: [{read: bdi_writeback.completions.events.counters}]}
        - {atomic: bdi_writeback.writeback_inodes}
        - {lock: bdi_writeback.work_lock, do: [{compute: $update_work * 0.0031}]}
        - {lock: super_block.s_inode_wblist_lock, do: [{call: sb_clear_inode_writeback}, {compute: $update_work * 0.0039}]}
        - {compute: $update_work * 0.027}
  __folio_start_writeback:
    - lock: address_space.i_pages.xa_lock
      do:
        - {atomic: bdi_writeback.writeback_inodes}
        - {lock: super_block.s_inode_wblist_lock, do: [{call: sb_mark_inode_writeback}, {compute: $update_work * 0.0044}]}
        - {compute: $update_work * 0.014}
  __jbd2_journal_temp_unlink_buffer: [{read: journal_s.j_flags}]
  __jbd2_log_start_commit: [{read: journal_s.j_running_transaction}]
  __list_lru_add:
    - {read: list_lru_one.list}
    - {repeat: 0.55, do: [{write: list_lru_one.list}]}
    - {repeat: 0.45, do: [{increment: list_lru_one.list}]}
    - {increment: nfsd_file_lru}
    - {atomic: atomic_long_t of list_lru_add}
  __lwq_dequeue:
    - {read: svc_pool.sp_xprts.ready}
    - lock: '&q->lock'
      do:
        - {read: svc_pool.sp_xprts.ready}
        - {repeat: 1.3, do: [{write: svc_pool.sp_xprts.ready}]}
        - {repeat: 0.34, do: [{atomic: sp_xprts}]}
        - {compute: $instruction * 25}
  __remove_inode_hash: [{lock: i_lock, do: [{compute: $update_work * 0.0012}]}]
  __tcp_transmit_skb: [{atomic: sock.sk_wmem_alloc}]
  __wait_on_bit: [{lock: 'bit_wait_table[REMOVE].lock', do: [{compute: $update_work * 0.0047}]}]
  _fh_update: [{read: svc_export.ex_flags}]
  add_timer: [{read: journal_s.j_commit_timer.entry}]
  add_transaction_credits: [{read: journal_s.j_running_transaction}]
  apparmor_cred_free: [{atomic: aa_label.count.count}]
  apparmor_cred_prepare: [{atomic: aa_label.count.count}]
  apparmor_file_alloc_security: [{atomic: aa_label.count.count}]
  apparmor_file_free_security: [{atomic: aa_label.count.count}]
  clear_inode: [{lock: address_space.i_pages.xa_lock, do: [{compute: $update_work * 0.0083}]}]
  commit_metadata: [{read: svc_export.ex_flags}]
  crc32c: [{read: ext4_group_desc.bg_block_bitmap_lo}]
  d_alloc: [{lock: d_lock, do: [{compute: $update_work * 0.0014}]}]
  d_instantiate_new: [{lock: d_lock, do: [{compute: $update_work * 0.0057}]}]
  d_lookup: [{read: rename_lock.seqcount}]
  d_move: [{increment: rename_lock.seqcount}]
  d_splice_alias_ops: [{lock: d_lock, do: [{compute: $update_work * 0.0033}]}]
  dentry_kill: [{lock: d_lock, do: [{compute: $update_work * 0.013}]}]
  detach_if_pending: [{read: journal_s.j_commit_timer.entry}]
  dput: [{lock: d_lock, do: [{compute: $update_work * 0.0041}]}]
  end_renaming: [{lock: d_lock, do: [{compute: $update_work * 0.0029}]}]
  enqueue_timer: [{write: journal_s.j_commit_timer.entry}, {increment: journal_s.j_commit_timer.flags}]
  evict:
    - {repeat: 0.3, do: [{lock: i_lock, do: [{compute: $update_work * 0.0035}]}]}
    - {lock: s_inode_list_lock, do: [{compute: $update_work * 0.003}]}
  exp_find: [{read: svc_expkey_ref}, {atomic: svc_expkey_ref}]
  expkey_match: [{read: svc_expkey.ek_client}]
  ext4_add_nondir: [{lock: i_lock, do: [{call: d_instantiate_new}, {compute: $update_work * 0.0037}]}]
  ext4_buffered_write_iter:
    - lock: i_mutex
      do:
        - {call: inode_set_ctime_current}
        - {call: ext4_journal_check_start}
        - {compute: $update_work * 0.062}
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
                    - {repeat: 0.88, do: [{call: add_transaction_credits}]}
                    - {compute: $update_work * 0.0063}
        - repeat: 0.25
          do:
            - {call: __mod_timer, do: [{read: journal_s.j_commit_timer.flags}, {write: journal_s.j_commit_timer.flags}]}
        - {call: ext4_inode_table, do: [{read: ext4_group_desc.bg_inode_table_lo}]}
        - {compute: $update_work * 0.062}
        - {call: jbd2_journal_get_write_access, do: [{read: journal_s.j_flags}, {repeat: 0.86, do: [{read: journal_s.j_fs_dev}]}]}
        - repeat: 0.54
          do:
            - {call: do_get_write_access, do: [{read: journal_s.j_committing_transaction}, {read: journal_s.j_flags}]}
        - {compute: $update_work * 0.11}
        - repeat: 0.34
          do:
            - call: jbd2_journal_dirty_metadata
              do:
                - {repeat: 3, do: [{read: journal_s.j_flags}]}
                - {read: journal_s.j_committing_transaction}
        - {call: __ext4_handle_dirty_metadata, do: [{read: journal_s.j_flags}]}
        - {call: ext4_mark_iloc_dirty, do: [{read: journal_s.j_flags}]}
        - {call: file_write}
        - {call: jbd2_journal_stop}
        - repeat: 0.54
          do:
            - call: __wake_up
              do:
                - lock: journal_s.j_wait_updates.lock
                  do:
                    - {call: __wake_up_common, do: [{read: journal_s.j_wait_updates.head}]}
                    - {compute: $update_work * 0.004}
        - {compute: $update_work * 0.23}
        - {repeat: 0.21, do: [{call: mark_buffer_dirty}]}
        - {compute: $update_work * 0.029}
  ext4_clear_inode:
    - {lock: inode_hash_lock, do: [{repeat: 0.3, do: [{call: __remove_inode_hash}]}, {compute: $update_work * 0.0024}]}
  ext4_es_lookup_extent: [{lock: rwlock of ext4_es_lookup_extent, mode: read, do: [{compute: $instruction * 60}]}]
  ext4_fname_prepare_lookup: [{lock: d_lock, do: [{compute: $update_work * 0.00079}]}]
  ext4_free_inode:
    - lock: raw_spinlock of ext4_free_inode
      do:
        - {call: ext4_free_inodes_count}
        - {call: ext4_free_inodes_set}
        - {repeat: 2, do: [{call: crc32c}]}
        - {compute: $update_work * 0.042}
  ext4_free_inodes_count: [{read: ext4_group_desc.bg_free_inodes_count_lo}]
  ext4_free_inodes_set:
    - {write: ext4_group_desc.bg_free_inodes_count_lo}
    - {write: ext4_group_desc.bg_free_inodes_count_hi}
  ext4_itable_unused_count: [{read: ext4_group_desc.bg_block_bitmap_lo}]
  ext4_journal_check_start: [{read: journal_s.j_flags}]
  ext4_orphan_add: [{lock: s_orphan_lock, do: [{compute: $update_work * 0.031}]}]
  ext4_orphan_del:
    - lock: s_orphan_lock
      do:
        - {repeat: 0.64, do: [{call: ext4_inode_table, do: [{read: ext4_group_desc.bg_inode_table_lo}]}]}
        - repeat: 0.36
          do:
            - call: do_get_write_access
              do:
                - {read: journal_s.j_flags}
                - {lock: j_list_lock, do: [{compute: $update_work * 0.0076}]}
                - {read: journal_s.j_committing_transaction}
        - {call: jbd2_journal_get_write_access, do: [{read: journal_s.j_flags}]}
        - {compute: $update_work * 0.12}
        - repeat: 0.21
          do:
            - call: jbd2_journal_dirty_metadata
              do:
                - {repeat: 3, do: [{read: journal_s.j_flags}]}
                - {read: journal_s.j_committing_transaction}
        - {repeat: 0.64, do: [{call: __ext4_handle_dirty_metadata, do: [{read: journal_s.j_flags}]}]}
        - {repeat: 0.64, do: [{call: ext4_mark_iloc_dirty, do: [{read: journal_s.j_flags}]}]}
        - {compute: $update_work * 0.024}
  ext4_sync_file: [{read: journal_s.j_flags}]
  filemap_writeback: [{lock: i_lock, do: [{compute: $update_work * 0.0056}]}]
  fill_mg_cmtime: [{cas: inode.i_ctime_nsec}]
  fprop_reflect_period_percpu: [{read: bdi_writeback.completions.period}]
  fsid_source: [{read: svc_export.ex_flags}]
  inode_io_list_move_locked: [{read: bdi_writeback.list_lock.state}]
  inode_set_ctime_current: [{cas: inode.i_ctime_nsec}]
  insert_inode_locked:
    - lock: inode_hash_lock
      do:
        - {repeat: 0.33, do: [{lock: i_lock, do: [{compute: $update_work * 0.0012}]}]}
        - {compute: $update_work * 0.0024}
  iput: [{lock: i_lock, do: [{compute: $update_work * 0.003}]}]
  iterate_dir:
    - {lock: i_mutex_dir, mode: read, do: [{repeat: 0.5, do: [{call: ext4_es_lookup_extent}]}, {compute: $instruction * 10000}]}
  jbd2_journal_stop: [{read: journal_s.j_flags}]
  jbd2_trans_will_send_data_barrier:
    - {read: journal_s.j_flags}
    - lock: j_state_lock
      mode: read
      do:
        - {repeat: 0.25, do: [{read: journal_s.j_committing_transaction}]}
        - {compute: $update_work * 0.0013}
  list_lru_add:
    - {lock: s_dentry_lru, do: [{read: nfsd_file_lru}, {call: __list_lru_add}, {compute: $update_work * 0.0063}]}
  llist_del_first_this: [{cas: sp_idle_threads}]
  lock_sock_nested: [{cas: sock.sk_lock.owned}]
  lock_timer_base: [{read: journal_s.j_commit_timer.flags}]
  lockref_get: [{cas: d_count}]
  lockref_get_not_zero: [{cas: d_count}]
  lockref_put_return: [{cas: d_count}]
  mark_buffer_dirty: [{lock: address_space.i_pages.xa_lock, do: [{compute: $update_work * 0.033}]}]
  memcmp: [{read: 'svc_expkey.ek_fsid[0]'}]
  module_put: [{cas: sunrpc_module_refcnt}]
  new_inode:
    - lock: s_inode_list_lock
      do:
        - {read: super_block.s_inodes}
        - {repeat: 0.58, do: [{write: super_block.s_inodes}]}
        - {repeat: 0.42, do: [{increment: super_block.s_inodes}]}
        - {compute: $update_work * 0.0033}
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
        - {call: __d_lookup, do: [{lock: d_lock, do: [{compute: $update_work * 0.0033}]}]}
        - {repeat: 3, do: [{call: d_lookup}]}
        - {call: d_alloc}
        - {call: ext4_fname_prepare_lookup}
        - {compute: $update_work * 0.21}
        - {call: d_splice_alias_ops}
        - {compute: $update_work * 0.14}
        - {call: vfs_rename}
        - {call: vfs_fsync}
        - call: jbd2_complete_transaction
          do:
            - repeat: 0.28
              do:
                - lock: j_state_lock
                  do:
                    - {call: __jbd2_log_start_commit}
                    - call: __wake_up
                      do:
                        - lock: journal_s.j_wait_commit.lock
                          do:
                            - {call: __wake_up_common, do: [{read: journal_s.j_wait_commit.head}]}
                            - {compute: $update_work * 0.0023}
                    - {compute: $update_work * 0.005}
            - repeat: 2
              do:
                - {lock: j_state_lock, mode: read, do: [{read: journal_s.j_running_transaction}, {compute: $update_work * 0.0012}]}
        - call: __wake_up
          do:
            - lock: journal_s.j_wait_commit.lock
              do:
                - {call: __wake_up_common, do: [{read: journal_s.j_wait_commit.head}]}
                - {compute: $update_work * 0.0023}
        - {compute: $update_work * 0.094}
        - repeat: 2
          do:
            - call: prepare_to_wait_event
              do:
                - lock: journal_s.j_wait_done_commit.lock
                  do:
                    - {read: journal_s.j_wait_done_commit.head}
                    - {write: journal_s.j_wait_done_commit.head}
                    - {compute: $update_work * 0.005}
        - {compute: $update_work * 0.077}
        - {repeat: 2, do: [{call: commit_metadata}]}
        - {compute: $update_work * 0.093}
        - call: jbd2_log_wait_commit
          do:
            - {repeat: 2, do: [{lock: j_state_lock, mode: read, do: [{compute: $update_work * 0.00094}]}]}
            - {read: journal_s.j_flags}
        - {compute: $update_work * 0.23}
        - {call: fill_mg_cmtime}
        - {compute: $update_work * 0.12}
  nfsd_setattr:
    - lock: i_mutex
      do:
        - {compute: $update_work * 0.085}
        - {call: inode_set_ctime_current}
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
                - {compute: $update_work * 0.011}
        - {call: ext4_inode_table, do: [{read: ext4_group_desc.bg_inode_table_lo}]}
        - {compute: $update_work * 0.096}
        - {call: jbd2_journal_get_write_access, do: [{read: journal_s.j_flags}, {read: journal_s.j_fs_dev}]}
        - call: do_get_write_access
          do:
            - {repeat: 0.8, do: [{read: journal_s.j_flags}]}
            - {repeat: 0.51, do: [{lock: j_list_lock, do: [{compute: $update_work * 0.0076}]}]}
        - {compute: $update_work * 0.078}
        - repeat: 0.51
          do:
            - call: jbd2_journal_dirty_metadata
              do:
                - {repeat: 2, do: [{read: journal_s.j_flags}]}
                - {lock: j_list_lock, do: [{call: __jbd2_journal_temp_unlink_buffer}, {compute: $update_work * 0.0092}]}
        - {call: __ext4_handle_dirty_metadata, do: [{read: journal_s.j_flags}]}
        - {call: ext4_mark_iloc_dirty, do: [{read: journal_s.j_flags}]}
        - {call: jbd2_journal_stop}
        - repeat: 0.46
          do:
            - call: __wake_up
              do:
                - lock: journal_s.j_wait_updates.lock
                  do:
                    - {call: __wake_up_common, do: [{read: journal_s.j_wait_updates.head}]}
                    - {compute: $update_work * 0.0023}
        - {compute: $update_work * 0.13}
        - {call: fill_mg_cmtime}
        - repeat: 0.43
          do:
            - call: __mark_inode_dirty
              do:
                - {lock: i_lock, do: [{compute: $update_work * 0.0039}]}
                - lock: bdi_writeback.list_lock
                  do:
                    - {lock: i_lock, do: [{call: inode_io_list_move_locked}, {compute: $update_work * 0.0089}]}
                    - {compute: $update_work * 0.0032}
        - {compute: $update_work * 0.084}
  nfsd_setuser: [{read: svc_export.ex_flags}, {repeat: 2, do: [{atomic: group_info.usage}]}]
  nfsd_unlink:
    - lock: i_mutex_dir
      do:
        - {call: d_lookup}
        - {call: __d_lookup, do: [{lock: d_lock, do: [{compute: $update_work * 0.0033}]}]}
        - {compute: $update_work * 0.08}
        - {repeat: 0.31, do: [{call: vfs_unlink}]}
        - {compute: $update_work * 0.071}
        - {call: fill_mg_cmtime}
        - {compute: $update_work * 0.0064}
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
  nfsexp_flags: [{read: svc_export.ex_flags}]
  prepare_to_wait_exclusive:
    - lock: journal_s.j_wait_transaction_locked.lock
      do:
        - {read: journal_s.j_wait_transaction_locked.head}
        - {write: journal_s.j_wait_transaction_locked.head}
        - {compute: $update_work * 0.0042}
  put_cred_rcu: [{atomic: group_info.usage}]
  put_ucounts: [{atomic: init_ucounts_count}]
  refcount_dec_and_lock: [{cas: auth_domain_ref}]
  refcount_dec_and_lock_irqsave: [{cas: root_user_count}]
  sb_clear_inode_writeback: [{read: super_block.s_inodes_wb}, {write: super_block.s_inodes_wb}]
  sb_mark_inode_writeback: [{read: super_block.s_inodes_wb}, {write: super_block.s_inodes_wb}]
  set_groups: [{atomic: init_groups}, {atomic: group_info.usage}]
  sk_free: [{atomic: sock.sk_wmem_alloc}]
  svc_pool_wake_idle_thread: [{read: sp_idle_threads}]
  svc_process_common: [{increment: rpccnt}]
  svc_reserve: [{atomic: xpt_reserved}]
  svc_thread_should_sleep:
    - {repeat: 4, do: [{read: sp_flags}]}
    - {repeat: 4, do: [{read: svc_pool.sp_xprts.ready}]}
    - {repeat: 0.8, do: [{atomic: sp_flags}]}
  svc_xprt_received: [{atomic: xpt_flags}, {repeat: 2, do: [{atomic: xpt_ref}]}]
  svcauth_unix_release: [{atomic: group_info.usage}]
  svcauth_unix_set_client:
    - {repeat: 2, do: [{lock: xpt_lock, do: [{repeat: 0.5, do: [{atomic: ip_map.h.ref}]}, {compute: $instruction * 54}]}]}
    - {atomic: auth_domain_ref}
    - {atomic: ip_map.h.ref}
    - {read: unix_gid.gi}
    - {atomic: group_info.usage}
    - {atomic: unix_gid_ref}
  svcxdr_encode_fattr3: [{read: svc_export.ex_fsid}]
  tag_pages_for_writeback: [{lock: address_space.i_pages.xa_lock, do: [{compute: $update_work * 0.0083}]}]
  tcp_recvmsg: [{lock: slock-AF_INET, do: [{compute: $instruction * 28}]}]
  tcp_sendmsg: [{lock: slock-AF_INET, do: [{compute: $instruction * 110}]}]
  tcp_v4_rcv:
    - lock: slock-AF_INET
      do:
        - {compute: $instruction * 1600}
        - {atomic: xpt_flags}
        - {repeat: 0.83, do: [{call: svc_xprt_enqueue, do: [{atomic: xpt_flags}]}]}
        - {compute: $instruction * 760}
  tcp_wfree: [{atomic: sock.sk_wmem_alloc}]
  try_module_get: [{cas: sunrpc_module_refcnt}]
  unix_gid_match: [{read: unix_gid.uid.val}]
  vfs_rename:
    - lock: i_mutex
      do:
        - {compute: $update_work * 0.22}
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
                    - {compute: $update_work * 0.0066}
        - {call: jbd2_journal_get_write_access, do: [{read: journal_s.j_fs_dev}, {repeat: 5, do: [{read: journal_s.j_flags}]}]}
        - call: do_get_write_access
          do:
            - {repeat: 2, do: [{read: journal_s.j_flags}]}
            - {repeat: 1.7, do: [{lock: j_list_lock, do: [{compute: $update_work * 0.0076}]}]}
            - {repeat: 0.59, do: [{read: journal_s.j_committing_transaction}]}
        - {compute: $update_work * 0.13}
        - {repeat: 1.3, do: [{call: inode_set_ctime_current}]}
        - {compute: $update_work * 0.077}
        - call: jbd2_journal_dirty_metadata
          do:
            - {repeat: 5, do: [{read: journal_s.j_flags}]}
            - {repeat: 0.69, do: [{read: journal_s.j_committing_transaction}]}
            - repeat: 1.7
              do:
                - {lock: j_list_lock, do: [{call: __jbd2_journal_temp_unlink_buffer}, {compute: $update_work * 0.009}]}
        - {compute: $update_work * 0.15}
        - {repeat: 1.3, do: [{call: ext4_inode_table, do: [{read: ext4_group_desc.bg_inode_table_lo}]}]}
        - {compute: $update_work * 0.49}
        - {repeat: 5, do: [{call: __ext4_handle_dirty_metadata, do: [{read: journal_s.j_flags}]}]}
        - {repeat: 3, do: [{call: ext4_mark_iloc_dirty, do: [{read: journal_s.j_flags}]}]}
        - repeat: 0.52
          do:
            - call: __wake_up
              do:
                - lock: journal_s.j_wait_updates.lock
                  do:
                    - {call: __wake_up_common, do: [{read: journal_s.j_wait_updates.head}]}
                    - {compute: $update_work * 0.0023}
        - {call: jbd2_journal_stop}
        - {lock: rename_lock, do: [{repeat: 2, do: [{call: d_move}]}, {call: __d_move}, {compute: $update_work * 0.0072}]}
        - {compute: $update_work * 0.075}
  vfs_unlink:
    - repeat: 3
      do:
        - lock: i_mutex
          do:
            - {compute: $update_work * 0.11}
            - {call: ext4_journal_check_start}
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
                        - {compute: $update_work * 0.0067}
            - {compute: $update_work * 0.083}
            - {call: jbd2_journal_get_write_access, do: [{read: journal_s.j_fs_dev}, {repeat: 5, do: [{read: journal_s.j_flags}]}]}
            - call: do_get_write_access
              do:
                - {repeat: 3, do: [{read: journal_s.j_flags}]}
                - {repeat: 2, do: [{lock: j_list_lock, do: [{compute: $update_work * 0.0076}]}]}
                - {repeat: 0.83, do: [{read: journal_s.j_committing_transaction}]}
            - {compute: $update_work * 0.11}
            - {repeat: 1.3, do: [{call: inode_set_ctime_current}]}
            - call: jbd2_journal_dirty_metadata
              do:
                - {repeat: 5, do: [{read: journal_s.j_flags}]}
                - {repeat: 0.76, do: [{read: journal_s.j_committing_transaction}]}
                - repeat: 2
                  do:
                    - {lock: j_list_lock, do: [{call: __jbd2_journal_temp_unlink_buffer}, {compute: $update_work * 0.0092}]}
            - {compute: $update_work * 0.46}
            - {repeat: 5, do: [{call: __ext4_handle_dirty_metadata, do: [{read: journal_s.j_flags}]}]}
            - {repeat: 3, do: [{call: ext4_mark_iloc_dirty, do: [{read: journal_s.j_flags}]}]}
            - {compute: $update_work * 0.067}
            - {repeat: 2, do: [{call: ext4_inode_table, do: [{read: ext4_group_desc.bg_inode_table_lo}]}]}
            - {call: ext4_orphan_add}
            - repeat: 0.62
              do:
                - call: __wake_up
                  do:
                    - lock: journal_s.j_wait_updates.lock
                      do:
                        - {call: __wake_up_common, do: [{read: journal_s.j_wait_updates.head}]}
                        - {compute: $update_work * 0.0071}
            - {call: jbd2_journal_stop}
            - {lock: d_lock, do: [{compute: $update_work * 0.00072}]}
            - {compute: $update_work * 0.098}
    - {repeat: 2, do: [{lock: d_lock, do: [{compute: $update_work * 0.003}]}]}
    - {lock: i_lock, do: [{lock: d_lock, do: [{compute: $update_work * 0.003}]}, {compute: $update_work * 0.0014}]}
  wait_transaction_locked: [{read: journal_s.j_running_transaction}]
