# Start a scenario with `extends: knfsd-6-v4` and give your own machine, load and parameters.
# scripts/make-knfsd-servers wrote this from a trace. `hotline show knfsd-v4` prints what it builds on.
hotline: 1
name: knfsd-6-v4
description: The NFSv4.2 server of Linux 6.12, over TCP, or RDMA with rdma=1
source: a trace of Debian's linux-image-6.12.122+deb12-amd64, on ext4
extends: knfsd-v4

parameters:
  call_work: {between: [10.5us * $pace, 65.4us * $pace], origin: assumed, source: '32,681 traced instructions, at 0.8 to 5 cycles each'}
  instruction: $call_work / 32681
  update_ratio: {between: [0.45, 2.92], origin: assumed, source: 'from a traced SETATTR''s own work, to that and a whole commit'}
  entry_work: $instruction * 2628
  sequence_work: $instruction * 418
  state_work: $instruction * 19593

data:
  aa_label.count.count: {line: aa_label.count.count, source: 'security/apparmor/lsm.c:77'}
  'bit_wait_table[CREATE].head': {line: 'bit_wait_table[CREATE].lock', source: 'kernel/sched/wait_bit.c:31'}
  'bit_wait_table[REMOVE].head': {line: 'bit_wait_table[REMOVE].lock', source: 'kernel/sched/wait_bit.c:31'}
  'bit_wait_table[RENAME].head': {line: 'bit_wait_table[RENAME].lock', source: 'kernel/sched/wait_bit.c:31'}
  nfsd_net.max_connections: {line: client_lock, source: 'fs/nfsd/nfssvc.c:963'}
  nfsd_net.writeverf_lock: {line: client_lock, source: 'fs/nfsd/nfssvc.c:335'}
  client_lru: {line: client_lru, source: 'fs/nfsd/nfs4state.c:215'}
  nfsd_net.sessionid_hashtbl: {line: client_lru, source: 'fs/nfsd/nfs4state.c:2349'}
  close_wq.head: {line: close_wq, source: 'kernel/sched/wait.c:80'}
  connector_reaper_work.data: {line: connector_reaper_work.entry, source: 'kernel/workqueue.c:3242'}
  connector_reaper_work.entry: {line: connector_reaper_work.entry, source: 'kernel/workqueue.c:1160'}
  reaper_work.work.data: {line: connector_reaper_work.entry, source: 'kernel/workqueue.c:2597'}
  grace_net_id: {line: grace_lock, source: 'fs/nfs_common/grace.c:66'}
  init_groups: {line: init_groups, source: 'kernel/cred.c:223'}
  init_ucounts_count: {line: init_ucounts_count, source: 'lib/dec_and_lock.c:41'}
  init_user_ns_count: {line: init_user_ns_count, source: 'kernel/cred.c:88'}
  fsnotify_group.mark_mutex.state: {line: mark_mutex, source: 'kernel/locking/mutex.c:91'}
  fsnotify_group.marks_list: {line: mark_mutex, source: 'fs/notify/mark.c:851'}
  fsnotify_group.owner_flags: {line: mark_mutex, source: 'fs/nfsd/filecache.c:1131'}
  fsnotify_group.priority: {line: mark_mutex, source: 'fs/notify/mark.c:179'}
  netcnt: {line: netcnt, source: 'net/sunrpc/svc_xprt.c:888'}
  nettcpcnt: {line: netcnt, source: 'net/sunrpc/svcsock.c:1289'}
  rpccnt: {line: netcnt, source: 'net/sunrpc/svc.c:1522'}
  nfsd_file_slab: {line: nfsd_gc_lock, source: 'fs/nfsd/filecache.c:1070'}
  'nfsd_net.counter[READ].count': {line: 'nfsd_net.counter[READ].lock', source: 'lib/percpu_counter.c:107'}
  'nfsd_net.counter[READ].counters': {line: 'nfsd_net.counter[READ].lock', source: 'lib/percpu_counter.c:98'}
  'nfsd_net.counter[WRITE].count': {line: 'nfsd_net.counter[WRITE].lock', source: 'lib/percpu_counter.c:107'}
  'nfsd_net.counter[WRITE].counters': {line: 'nfsd_net.counter[WRITE].lock', source: 'lib/percpu_counter.c:98'}
  rename_lock.state: {line: rename_lock, source: 'fs/dcache.c:2284'}
  root_user_count: {line: root_user_count, source: 'lib/refcount.c:91'}
  'nfsd_net.nfsd4_minorversions[2]': {line: s2s_cp_lock, source: 'fs/nfsd/nfssvc.c:192'}
  'nfsd_net.nfsd_versions[4]': {line: s2s_cp_lock, source: 'fs/nfsd/nfssvc.c:913'}
  sunrpc_module_refcnt: {line: sunrpc_module_refcnt, source: 'kernel/module/main.c:871'}
  sv_max_mesg: {line: sv_maxconn, source: 'net/sunrpc/svc_xprt.c:861'}
  sv_maxconn: {line: sv_maxconn, source: 'fs/nfsd/nfssvc.c:963'}
  svc_serv.sv_max_payload: {line: sv_maxconn, source: 'net/sunrpc/svc.c:1785'}
  svc_serv.sv_nprogs: {line: sv_maxconn, source: 'net/sunrpc/svc.c:1466'}
  svc_serv.sv_stats: {line: sv_maxconn, source: 'net/sunrpc/svcsock.c:1288'}
  cl_rpc_users: {per: client, line: cl_rpc_users, source: 'fs/nfsd/nfs4state.c:174'}
  se_ref: {per: client, line: se_ref, source: 'fs/nfsd/nfs4state.c:2352'}
  sock.sk_wmem_alloc: {per: connection, line: slock-AF_INET, source: 'net/ipv4/tcp_output.c:1379'}
  xpt_flags: {per: connection, line: xpt_flags, source: 'net/sunrpc/svcsock.c:489'}
  xpt_ref: {per: connection, line: xpt_flags, source: 'net/sunrpc/svc_xprt.c:234'}
  xpt_nr_rqsts: {per: connection, line: xpt_lock, source: 'net/sunrpc/svc_xprt.c:888'}
  xpt_reserved: {per: connection, line: xpt_lock, source: 'net/sunrpc/svc_xprt.c:888'}
  auth_domain_ref: {per: export, line: auth_domain_ref, source: 'net/sunrpc/svcauth_unix.c:725'}
  bdi_writeback.list_lock.state: {per: export, line: bdi_writeback.list_lock, source: 'fs/fs-writeback.c:122'}
  bdi_writeback.writeback_inodes: {per: export, line: bdi_writeback.list_lock, source: 'mm/page-writeback.c:3145'}
  bdi_writeback.completions.events.counters: {per: export, line: bdi_writeback.work_lock, source: 'lib/percpu_counter.c:98'}
  bdi_writeback.completions.period: {per: export, line: bdi_writeback.work_lock, source: 'lib/flex_proportions.c:116'}
  'export_stats.counter[1].count': {per: export, line: 'export_stats.counter[1].lock', source: 'lib/percpu_counter.c:107'}
  'export_stats.counter[1].counters': {per: export, line: 'export_stats.counter[2].lock', source: 'lib/percpu_counter.c:98'}
  'export_stats.counter[2].count': {per: export, line: 'export_stats.counter[2].lock', source: 'lib/percpu_counter.c:107'}
  'export_stats.counter[2].counters': {per: export, line: 'export_stats.counter[2].lock', source: 'lib/percpu_counter.c:98'}
  fsnotify_sb_info.sb_marks: {per: export, line: 'fsnotify_sb_info.watched_objects[0]', source: 'fs/notify/fsnotify.c:567'}
  'fsnotify_sb_info.watched_objects[0]': {per: export, line: 'fsnotify_sb_info.watched_objects[0]', source: 'fs/notify/mark.c:198'}
  'fsnotify_sb_info.watched_objects[1]': {per: export, line: 'fsnotify_sb_info.watched_objects[0]', source: 'fs/notify/fsnotify.c:653'}
  journal_s.j_commit_sequence: {per: export, line: j_list_lock, source: 'fs/jbd2/journal.c:198'}
  journal_s.j_fs_dev: {per: export, line: j_list_lock, source: 'fs/jbd2/transaction.c:1226'}
  journal_s.j_inode: {per: export, line: j_list_lock, source: 'fs/ext4/super.c:5826'}
  journal_s.j_barrier_count: {per: export, line: j_state_lock, source: 'fs/jbd2/transaction.c:382'}
  journal_s.j_committing_transaction: {per: export, line: j_state_lock, source: 'fs/jbd2/commit.c:1111'}
  journal_s.j_running_transaction: {per: export, line: j_state_lock, source: 'fs/jbd2/commit.c:534'}
  journal_s.j_commit_timer.flags: {per: export, line: journal_s.j_commit_timer.flags, source: 'kernel/time/timer.c:1161'}
  journal_s.j_wait_done_commit.head: {per: export, line: journal_s.j_wait_done_commit.lock, source: 'kernel/sched/wait.c:383'}
  journal_s.j_wait_commit.head: {per: export, line: journal_s.j_wait_updates.lock, source: 'kernel/sched/wait.c:383'}
  journal_s.j_wait_updates.head: {per: export, line: journal_s.j_wait_updates.lock, source: 'kernel/sched/wait.c:237'}
  super_block.s_inodes: {per: export, line: s_inode_list_lock, source: 'fs/inode.c:545'}
  super_block.s_inodes_wb: {per: export, line: s_inode_list_lock, source: 'fs/fs-writeback.c:1390'}
  svc_expkey.ek_client: {per: export, line: svc_expkey_ref, source: 'fs/nfsd/export.c:207'}
  'svc_expkey.ek_fsid[0]': {per: export, line: svc_expkey_ref, source: 'lib/string.c:683'}
  svc_expkey.h.flags: {per: export, line: svc_expkey_ref, source: 'net/sunrpc/cache.c:151'}
  svc_expkey.h.last_refresh: {per: export, line: svc_expkey_ref, source: 'net/sunrpc/cache.c:308'}
  svc_expkey_ref: {per: export, line: svc_expkey_ref, source: 'net/sunrpc/cache.c:151'}
  svc_export.ex_client: {per: export, line: svc_export_ref, source: 'fs/nfsd/export.c:1135'}
  svc_export.ex_flags: {per: export, line: svc_export_ref, source: 'fs/nfsd/nfsfh.c:617'}
  svc_export.h.flags: {per: export, line: svc_export_ref, source: 'net/sunrpc/cache.c:151'}
  svc_export.h.last_refresh: {per: export, line: svc_export_ref, source: 'net/sunrpc/cache.c:308'}
  svc_export_ref: {per: export, line: svc_export_ref, source: 'fs/nfsd/nfs4xdr.c:3847'}
  address_space.flags: {per: file, line: address_space.i_private_lock, source: 'mm/filemap.c:745'}
  d_count: {per: file, line: d_lock, source: 'lib/lockref.c:121'}
  nfsd_file_lru: {per: node, line: s_dentry_lru, source: 'mm/list_lru.c:100'}
  sp_idle_threads: {per: pool, line: '&q->lock', source: 'lib/llist.c:33'}
  sp_xprts: {per: pool, line: '&q->lock', source: 'lib/llist.c:33'}
  svc_pool.sp_xprts.ready: {per: pool, line: '&q->lock', source: 'lib/lwq.c:35'}
  sp_flags: {per: pool, line: sp_flags, source: 'net/sunrpc/svc_xprt.c:866'}
  svc_pool.sp_sockets_queued.counters: {per: pool, line: sp_flags, source: 'lib/percpu_counter.c:98'}
  svc_pool.sp_threads_woken.counters: {per: pool, line: sp_flags, source: 'lib/percpu_counter.c:98'}
  group_info.usage: {per: uid, line: group_info.usage, source: 'kernel/cred.c:84'}
  unix_gid.gi: {per: uid, line: unix_gid_ref, source: 'net/sunrpc/svcauth_unix.c:730'}
  unix_gid.h.flags: {per: uid, line: unix_gid_ref, source: 'net/sunrpc/cache.c:151'}
  unix_gid.h.last_refresh: {per: uid, line: unix_gid_ref, source: 'net/sunrpc/cache.c:308'}
  unix_gid.uid.val: {per: uid, line: unix_gid_ref, source: 'net/sunrpc/svcauth_unix.c:443'}
  unix_gid_ref: {per: uid, line: unix_gid_ref, source: 'net/sunrpc/cache.c:151'}

locks:
  'bit_wait_table[CREATE].lock': {kind: qspinlock, symbol: queued_spin_lock_slowpath, line: 'bit_wait_table[CREATE].lock', source: 'kernel/sched/wait_bit.c:149'}
  'bit_wait_table[REMOVE].lock': {kind: qspinlock, symbol: queued_spin_lock_slowpath, line: 'bit_wait_table[REMOVE].lock', source: 'kernel/sched/wait_bit.c:149'}
  'bit_wait_table[RENAME].lock': {kind: qspinlock, symbol: queued_spin_lock_slowpath, line: 'bit_wait_table[RENAME].lock', source: 'kernel/sched/wait_bit.c:149'}
  blocked_locks_lock: {kind: qspinlock, symbol: queued_spin_lock_slowpath, line: client_lock, source: 'fs/nfsd/nfs4state.c:8407'}
  client_lock: {kind: qspinlock, symbol: queued_spin_lock_slowpath, line: client_lock, source: 'fs/nfsd/nfs4state.c:4415'}
  close_wq: {kind: qspinlock, symbol: queued_spin_lock_slowpath, line: close_wq, source: 'kernel/sched/wait.c:127'}
  deleg_lock: {kind: qspinlock, symbol: queued_spin_lock_slowpath, line: deleg_lock, source: 'fs/nfsd/nfs4state.c:6275'}
  destroy_lock: {kind: qspinlock, symbol: queued_spin_lock_slowpath, line: destroy_lock, source: 'fs/notify/mark.c:453'}
  ext4_group_info.alloc_sem: {kind: linux_rwsem, line: ext4_group_info.alloc_sem, source: 'fs/ext4/ialloc.c:1197'}
  fasync_lock: {kind: qspinlock, symbol: queued_spin_lock_slowpath, line: fasync_lock, source: 'fs/fcntl.c:1004'}
  grace_lock: {kind: qspinlock, symbol: queued_spin_lock_slowpath, line: grace_lock, source: 'fs/nfs_common/grace.c:72'}
  inode_hash_lock: {kind: qspinlock, symbol: queued_spin_lock_slowpath, line: inode_hash_lock, source: 'fs/inode.c:1773'}
  mark_mutex: {kind: linux_mutex, line: mark_mutex, source: 'fs/nfsd/filecache.c:1131'}
  nfsd_gc_lock: {kind: qspinlock, symbol: queued_spin_lock_slowpath, line: nfsd_gc_lock, source: 'fs/nfsd/filecache.c:743'}
  'nfsd_net.counter[READ].lock': {kind: qspinlock, symbol: queued_spin_lock_slowpath, line: 'nfsd_net.counter[READ].lock', source: 'fs/nfsd/vfs.c:1030'}
  'nfsd_net.counter[WRITE].lock': {kind: qspinlock, symbol: queued_spin_lock_slowpath, line: 'nfsd_net.counter[WRITE].lock', source: 'fs/nfsd/vfs.c:1030'}
  raw_spinlock of __ext4_new_inode: {kind: qspinlock, symbol: queued_spin_lock_slowpath, line: raw_spinlock of __ext4_new_inode, source: 'fs/ext4/ialloc.c:1103'}
  rename_lock: {kind: seqlock, line: rename_lock, source: 'fs/namei.c:5094'}
  rwlock_t of ext4_es_lookup_extent: {kind: qrwlock, line: rwlock_t of ext4_es_lookup_extent, source: 'fs/ext4/extents_status.c:1015'}
  s2s_cp_lock: {kind: qspinlock, symbol: queued_spin_lock_slowpath, line: s2s_cp_lock, source: 'fs/nfsd/nfs4state.c:1316'}
  cl_lock: {kind: qspinlock, symbol: queued_spin_lock_slowpath, per: client, line: cl_lock, source: 'fs/nfsd/nfs4state.c:4463'}
  slock-AF_INET: {kind: qspinlock, symbol: queued_spin_lock_slowpath, per: connection, line: slock-AF_INET, source: 'net/ipv4/tcp.c:2874'}
  xpt_lock: {kind: qspinlock, symbol: queued_spin_lock_slowpath, per: connection, line: xpt_lock, source: 'net/sunrpc/svcauth_unix.c:705'}
  xpt_mutex: {kind: linux_mutex, per: connection, line: xpt_lock, source: 'net/sunrpc/svcsock.c:1388'}
  i_mutex_dir: {kind: linux_rwsem, per: directory, line: i_mutex_dir, source: 'fs/ext4/file.c:296'}
  bdi_writeback.list_lock: {kind: qspinlock, symbol: queued_spin_lock_slowpath, per: export, line: bdi_writeback.list_lock, source: 'fs/fs-writeback.c:2616'}
  bdi_writeback.work_lock: {kind: qspinlock, symbol: queued_spin_lock_slowpath, per: export, line: bdi_writeback.work_lock, source: 'mm/page-writeback.c:3097'}
  'export_stats.counter[1].lock': {kind: qspinlock, symbol: queued_spin_lock_slowpath, per: export, line: 'export_stats.counter[1].lock', source: 'fs/nfsd/vfs.c:1030'}
  'export_stats.counter[2].lock': {kind: qspinlock, symbol: queued_spin_lock_slowpath, per: export, line: 'export_stats.counter[2].lock', source: 'fs/nfsd/vfs.c:1212'}
  j_list_lock: {kind: qspinlock, symbol: queued_spin_lock_slowpath, per: export, line: j_list_lock, source: 'fs/jbd2/journal.c:434'}
  j_state_lock: {kind: qrwlock, per: export, line: j_state_lock, source: 'fs/jbd2/journal.c:818'}
  journal_s.j_wait_commit.lock: {kind: qspinlock, symbol: queued_spin_lock_slowpath, per: export, line: journal_s.j_wait_done_commit.lock, source: 'kernel/sched/wait.c:127'}
  journal_s.j_wait_done_commit.lock: {kind: qspinlock, symbol: queued_spin_lock_slowpath, per: export, line: journal_s.j_wait_done_commit.lock, source: 'kernel/sched/wait.c:276'}
  journal_s.j_wait_updates.lock: {kind: qspinlock, symbol: queued_spin_lock_slowpath, per: export, line: journal_s.j_wait_updates.lock, source: 'fs/jbd2/transaction.c:840'}
  s_inode_list_lock: {kind: qspinlock, symbol: queued_spin_lock_slowpath, per: export, line: s_inode_list_lock, source: 'fs/inode.c:1133'}
  super_block.s_inode_wblist_lock: {kind: qspinlock, symbol: queued_spin_lock_slowpath, per: export, line: s_inode_list_lock, source: 'mm/page-writeback.c:3154'}
  s_orphan_lock: {kind: linux_mutex, per: export, line: s_orphan_lock, source: 'fs/ext4/orphan.c:146'}
  d_lock: {kind: qspinlock, symbol: queued_spin_lock_slowpath, per: file, line: d_lock, source: 'fs/dcache.c:2343'}
  fi_lock: {kind: qspinlock, symbol: queued_spin_lock_slowpath, per: file, line: fi_lock, source: 'fs/nfsd/nfs4state.c:7464'}
  flc_lock: {kind: qspinlock, symbol: queued_spin_lock_slowpath, per: file, line: flc_lock, source: 'fs/nfsd/nfs4state.c:9330'}
  i_lock: {kind: qspinlock, symbol: queued_spin_lock_slowpath, per: file, line: i_lock, source: 'fs/inode.c:1039'}
  i_mutex: {kind: linux_rwsem, per: file, line: i_lock, source: 'fs/ext4/file.c:296'}
  '&q->lock': {kind: qspinlock, symbol: queued_spin_lock_slowpath, per: pool, line: '&q->lock', source: 'lib/lwq.c:25'}
  sc_lock: {kind: qspinlock, symbol: queued_spin_lock_slowpath, per: stateid, line: sc_lock, source: 'fs/nfsd/nfs4state.c:7139'}
  st_mutex: {kind: linux_mutex, per: stateid, line: st_mutex, source: 'fs/nfsd/nfs4state.c:6386'}

functions:
  svc_tcp_sendto:
    - lock: xpt_mutex
      do:
        - {compute: $instruction * 2300}
        - {call: __tcp_transmit_skb}
        - {compute: $instruction * 1500}
        - {call: tcp_wfree}
        - {call: sk_free}
        - {compute: $instruction * 1400}
        - {repeat: 2, do: [{call: tcp_sendmsg}]}
        - {compute: $instruction * 350}
  svc_tcp_recvfrom:
    - {repeat: 2, do: [{atomic: xpt_flags}]}
    - {read: svc_serv.sv_stats}
    - {increment: nettcpcnt}
    - {call: svc_tcp_read_marker}
    - {repeat: 5.5, do: [{call: tcp_recvmsg}, {compute: $instruction * 310}]}
    - {repeat: 2, do: [{call: svc_tcp_read_msg}, {compute: $instruction * 310}]}
    - {repeat: 2, do: [{call: svc_xprt_received}, {compute: $instruction * 310}]}
    - {compute: $instruction * 920}
    - {call: svc_xprt_enqueue, do: [{atomic: xpt_flags}]}
  svc_process:
    - {call: svc_process_common}
    - {chance: $sunrpc_is_module, do: [{call: try_module_get}, {call: module_put}]}
    - {compute: $instruction * 1100}
    - {call: svcauth_unix_set_client}
    - {call: unix_gid_match}
    - {call: sunrpc_cache_lookup_rcu, do: [{repeat: 2, do: [{read: unix_gid.h.flags}]}, {cas: unix_gid_ref}]}
    - {repeat: 2, do: [{call: cache_check, do: [{read: unix_gid.h.last_refresh}]}, {compute: $instruction * 310}]}
    - {compute: $instruction * 860}
    - {call: nfsd_init_request}
    - {call: refcount_dec_not_one, do: [{cas: auth_domain_ref}]}
    - {call: svcauth_unix_release}
    - {compute: $instruction * 260}
  svc_recv:
    - {repeat: 3.5, do: [{atomic: sp_flags}]}
    - {repeat: 2, do: [{read: sp_idle_threads}]}
    - {repeat: 3.5, do: [{read: sv_max_mesg}]}
    - {atomic: xpt_flags}
    - {increment: netcnt}
    - {repeat: 3.5, do: [{atomic: xpt_ref}]}
    - {repeat: 3.5, do: [{atomic: xpt_nr_rqsts}]}
    - {repeat: 3.5, do: [{atomic: xpt_reserved}]}
    - {repeat: 2, do: [{call: __lwq_dequeue}, {compute: $instruction * 310}]}
    - {call: svc_thread_should_sleep}
    - {call: llist_add_batch, do: [{repeat: 0.24, do: [{cas: sp_idle_threads}]}, {read: sp_xprts}, {cas: sp_xprts}]}
    - {repeat: 2.4, do: [{call: svc_pool_wake_idle_thread}, {compute: $instruction * 310}]}
    - repeat: 1.2
      do:
        - {call: percpu_counter_add_batch, do: [{read: svc_pool.sp_threads_woken.counters}]}
        - {compute: $instruction * 310}
    - {repeat: 0.47, do: [{call: svc_xprt_enqueue, do: [{read: svc_pool.sp_xprts.ready}]}]}
    - {repeat: 0.24, do: [{call: llist_del_first_this}]}
    - {repeat: 2, do: [{call: nfsd}, {compute: $instruction * 310}]}
    - {compute: $instruction * 1100}
  svc_data_ready:
    - {repeat: 0.81, do: [{call: percpu_counter_add_batch, do: [{read: svc_pool.sp_sockets_queued.counters}]}]}
    - {repeat: 0.81, do: [{call: llist_add_batch, do: [{read: sp_xprts}, {cas: sp_xprts}]}]}
    - {repeat: 0.25, do: [{call: svc_xprt_enqueue, do: [{read: svc_pool.sp_xprts.ready}]}]}
    - {repeat: 0.8, do: [{call: svc_pool_wake_idle_thread}]}
  net_rx_action: [{compute: $instruction * 1400}, {call: tcp_v4_rcv}, {compute: $instruction * 930}]
  rcu_do_batch:
    - {call: apparmor_cred_free}
    - {call: put_cred_rcu}
    - {call: refcount_dec_not_one, do: [{cas: root_user_count}]}
    - {call: _atomic_dec_and_lock_irqsave}
    - {compute: $instruction * 670}
  nfsd4_getattr:
    - {call: svc_reserve}
    - {call: nfsd_minorversion}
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
        - {call: cache_check, do: [{read: svc_expkey.h.last_refresh}, {read: svc_export.h.last_refresh}]}
        - {compute: $instruction * 290}
    - {compute: $instruction * 1300}
    - {call: svc_export_match}
    - {compute: $instruction * 1200}
    - {call: exp_find}
    - call: prepare_creds
      do:
        - {atomic: group_info.usage}
        - {repeat: 2, do: [{atomic: init_groups}]}
        - {repeat: 3, do: [{atomic: root_user_count}]}
        - {repeat: 3, do: [{atomic: init_user_ns_count}]}
    - {call: find_inode_fast, do: [{lock: i_lock, do: [{compute: $instruction * 15}]}]}
    - {call: __d_obtain_alias, do: [{lock: i_lock, do: [{call: lockref_get}, {compute: $instruction * 31}]}]}
    - {call: nfsd_acceptable}
    - repeat: 2
      do:
        - {call: __fh_verify, do: [{repeat: 1.5, do: [{read: svc_export.ex_flags}]}, {atomic: xpt_flags}]}
        - {compute: $instruction * 290}
    - {repeat: 2, do: [{call: nfsexp_flags}, {compute: $instruction * 290}]}
    - {repeat: 2, do: [{call: nfsd_setuser}, {compute: $instruction * 290}]}
    - {compute: $instruction * 820}
    - {repeat: 3, do: [{call: get_ucounts}, {compute: $instruction * 290}]}
    - {repeat: 3, do: [{call: apparmor_cred_prepare}, {compute: $instruction * 290}]}
    - {repeat: 2, do: [{call: set_groups}, {compute: $instruction * 290}]}
    - {compute: $instruction * 1200}
    - {repeat: 3, do: [{call: check_security_flavor}, {compute: $instruction * 290}]}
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
            - {call: nfsd4_put_session_locked}
            - {call: put_client_renew_locked, do: [{atomic: cl_rpc_users}, {write: client_lru}, {read: client_lru}]}
            - {compute: $instruction * 210}
    - {compute: $instruction * 1000}
    - {repeat: 3, do: [{call: call_rcu}]}
  nfsd4_access:
    - {call: svc_reserve}
    - {call: nfsd_minorversion}
    - {call: nfsd4_sequence}
    - {compute: $instruction * 1200}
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
        - {call: cache_check, do: [{read: svc_expkey.h.last_refresh}, {read: svc_export.h.last_refresh}]}
        - {compute: $instruction * 330}
    - {call: svc_export_match}
    - {compute: $instruction * 980}
    - {call: exp_find}
    - call: prepare_creds
      do:
        - {atomic: group_info.usage}
        - {repeat: 4, do: [{atomic: root_user_count}]}
        - {repeat: 4, do: [{atomic: init_user_ns_count}]}
        - {repeat: 3, do: [{atomic: init_groups}]}
    - {call: find_inode_fast, do: [{lock: i_lock, do: [{compute: $instruction * 15}]}]}
    - {call: __d_obtain_alias, do: [{lock: i_lock, do: [{call: lockref_get}, {compute: $instruction * 31}]}]}
    - {call: nfsd_acceptable}
    - {compute: $instruction * 1200}
    - repeat: 3
      do:
        - {call: __fh_verify, do: [{repeat: 1.3, do: [{read: svc_export.ex_flags}]}, {atomic: xpt_flags}]}
        - {compute: $instruction * 330}
    - {repeat: 4, do: [{call: get_ucounts}, {compute: $instruction * 330}]}
    - {repeat: 4, do: [{call: apparmor_cred_prepare}, {compute: $instruction * 330}]}
    - {repeat: 3, do: [{call: nfsd_setuser}, {compute: $instruction * 330}]}
    - {compute: $instruction * 1100}
    - {repeat: 5, do: [{call: nfsexp_flags}, {compute: $instruction * 330}]}
    - {repeat: 4, do: [{call: check_security_flavor}, {compute: $instruction * 330}]}
    - {repeat: 3, do: [{call: set_groups}, {compute: $instruction * 330}]}
    - {call: nfsd4_encode_fattr4_change}
    - {call: fsid_source}
    - {compute: $instruction * 1300}
    - {call: lockref_put_return}
    - {call: fh_put}
    - {call: nfsd4_sequence_done}
    - {call: copy_cred}
    - call: nfs4svc_encode_compoundres
      do:
        - lock: client_lock
          do:
            - {call: nfsd4_put_session_locked}
            - {call: put_client_renew_locked, do: [{atomic: cl_rpc_users}, {write: client_lru}, {read: client_lru}]}
            - {compute: $instruction * 210}
    - {compute: $instruction * 410}
    - {repeat: 4, do: [{call: call_rcu}]}
  nfsd4_lookup:
    - {call: svc_reserve}
    - {call: nfsd_minorversion}
    - {call: nfsd4_sequence}
    - {compute: $instruction * 840}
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
        - {call: cache_check, do: [{read: svc_expkey.h.last_refresh}, {read: svc_export.h.last_refresh}]}
        - {compute: $instruction * 270}
    - {call: svc_export_match}
    - {call: exp_find}
    - call: prepare_creds
      do:
        - {atomic: group_info.usage}
        - {repeat: 3, do: [{atomic: init_groups}]}
        - {repeat: 4, do: [{atomic: root_user_count}]}
        - {repeat: 4, do: [{atomic: init_user_ns_count}]}
    - {call: find_inode_fast, do: [{lock: i_lock, do: [{compute: $instruction * 15}]}]}
    - {call: __d_obtain_alias, do: [{lock: i_lock, do: [{call: lockref_get}, {compute: $instruction * 31}]}]}
    - {call: nfsd_acceptable}
    - {compute: $instruction * 2400}
    - repeat: 3
      do:
        - {call: __fh_verify, do: [{repeat: 1.3, do: [{read: svc_export.ex_flags}]}, {atomic: xpt_flags}]}
        - {compute: $instruction * 270}
    - {repeat: 3, do: [{call: nfsexp_flags}, {compute: $instruction * 270}]}
    - {repeat: 3, do: [{call: nfsd_setuser}, {compute: $instruction * 270}]}
    - {repeat: 4, do: [{call: get_ucounts}, {compute: $instruction * 270}]}
    - {compute: $instruction * 890}
    - {repeat: 4, do: [{call: apparmor_cred_prepare}, {compute: $instruction * 270}]}
    - {repeat: 3, do: [{call: set_groups}, {compute: $instruction * 270}]}
    - {call: nfsd_lookup_dentry}
    - {call: d_lookup}
    - {call: __d_lookup, do: [{lock: d_lock, do: [{compute: $instruction * 49}]}]}
    - {compute: $instruction * 860}
    - {repeat: 4, do: [{call: check_security_flavor}, {compute: $instruction * 270}]}
    - {call: fh_compose, do: [{repeat: 2, do: [{read: svc_export.ex_flags}]}, {atomic: svc_export_ref}]}
    - {call: lockref_get}
    - {call: nfsd_lookup}
    - {repeat: 3, do: [{call: lockref_put_return}, {compute: $instruction * 270}]}
    - {repeat: 2, do: [{call: fh_put}, {compute: $instruction * 270}]}
    - {call: nfsd4_encode_fattr4_change}
    - {call: fsid_source}
    - {compute: $instruction * 1100}
    - {call: nfsd4_sequence_done}
    - {call: copy_cred}
    - call: nfs4svc_encode_compoundres
      do:
        - lock: client_lock
          do:
            - {call: nfsd4_put_session_locked}
            - {call: put_client_renew_locked, do: [{atomic: cl_rpc_users}, {write: client_lru}, {read: client_lru}]}
            - {compute: $instruction * 210}
    - {compute: $instruction * 200}
    - {repeat: 4, do: [{call: call_rcu}]}
  nfsd4_read:
    - {call: svc_reserve}
    - {call: nfsd_minorversion}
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
        - {call: cache_check, do: [{read: svc_expkey.h.last_refresh}, {read: svc_export.h.last_refresh}]}
        - {compute: $instruction * 290}
    - {call: svc_export_match}
    - {compute: $instruction * 2800}
    - call: percpu_counter_add_batch
      do:
        - {repeat: 3, do: [{read: 'nfsd_net.counter[READ].counters'}]}
        - {read: 'export_stats.counter[1].counters'}
    - {call: exp_find}
    - {compute: $instruction * 1100}
    - {repeat: 2, do: [{call: svc_max_payload}, {compute: $instruction * 290}]}
    - call: prepare_creds
      do:
        - {atomic: group_info.usage}
        - {repeat: 2, do: [{atomic: root_user_count}]}
        - {repeat: 2, do: [{atomic: init_user_ns_count}]}
        - {atomic: init_groups}
    - {call: __fh_verify, do: [{repeat: 2, do: [{read: svc_export.ex_flags}]}, {atomic: xpt_flags}]}
    - {call: find_inode_fast, do: [{lock: i_lock, do: [{compute: $instruction * 15}]}]}
    - {call: __d_obtain_alias, do: [{lock: i_lock, do: [{call: lockref_get}, {compute: $instruction * 31}]}]}
    - {call: nfsd_acceptable}
    - {compute: $instruction * 810}
    - {repeat: 2, do: [{call: get_ucounts}, {compute: $instruction * 290}]}
    - {repeat: 2, do: [{call: apparmor_cred_prepare}, {compute: $instruction * 290}]}
    - {call: nfsexp_flags}
    - {call: nfsd_setuser}
    - {call: set_groups}
    - chance: $stale_atime
      do:
        - {compute: $instruction * 1700}
        - call: start_this_handle
          do:
            - {read: journal_s.j_running_transaction}
            - repeat: 1.3
              do:
                - lock: j_state_lock
                  mode: read
                  do:
                    - {read: journal_s.j_barrier_count}
                    - {repeat: 0.85, do: [{call: add_transaction_credits}]}
                    - {compute: $instruction * 93}
        - {compute: $instruction * 3300}
        - {call: jbd2_journal_get_write_access}
        - repeat: 0.61
          do:
            - call: __wake_up
              do:
                - lock: journal_s.j_wait_updates.lock
                  do:
                    - {call: __wake_up_common, do: [{read: journal_s.j_wait_updates.head}]}
                    - {compute: $instruction * 43}
        - {repeat: 0.64, do: [{call: do_get_write_access, do: [{read: journal_s.j_committing_transaction}]}]}
        - {compute: $instruction * 1800}
    - {repeat: 2, do: [{call: check_security_flavor}, {compute: $instruction * 290}]}
    - {call: find_stateid_by_type, do: [{lock: cl_lock, do: [{compute: $instruction * 89}]}]}
    - {call: nfsd4_stid_check_stateid_generation, do: [{lock: sc_lock, do: [{compute: $instruction * 21}]}]}
    - {repeat: 0.85, do: [{call: nfs4_preprocess_stateid_op, do: [{lock: fi_lock, do: [{compute: $instruction * 47}]}]}]}
    - call: __wake_up
      do:
        - {lock: close_wq, do: [{call: __wake_up_common, do: [{read: close_wq.head}]}, {compute: $instruction * 43}]}
    - {compute: $instruction * 1400}
    - {call: nfsd_finish_read}
    - {call: lockref_put_return}
    - {call: fh_put}
    - {call: nfsd4_sequence_done}
    - {call: copy_cred}
    - call: nfs4svc_encode_compoundres
      do:
        - lock: client_lock
          do:
            - {call: nfsd4_put_session_locked}
            - {call: put_client_renew_locked, do: [{atomic: cl_rpc_users}, {write: client_lru}, {read: client_lru}]}
            - {compute: $instruction * 210}
    - {compute: $instruction * 1800}
    - {repeat: 2, do: [{call: call_rcu}]}
  nfsd4_write:
    - {compute: $update_work * 0.063}
    - {call: svc_reserve}
    - {call: nfsd_minorversion}
    - {call: nfsd4_sequence}
    - {compute: $update_work * 0.069}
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
        - {call: cache_check, do: [{read: svc_expkey.h.last_refresh}, {read: svc_export.h.last_refresh}]}
        - {compute: $update_work * 0.022}
    - {call: svc_export_match}
    - {call: exp_find}
    - call: prepare_creds
      do:
        - {atomic: group_info.usage}
        - {repeat: 3, do: [{atomic: root_user_count}]}
        - {repeat: 3, do: [{atomic: init_user_ns_count}]}
        - {repeat: 2, do: [{atomic: init_groups}]}
    - {compute: $update_work * 0.097}
    - call: percpu_counter_add_batch
      do:
        - {repeat: 3.7, do: [{read: 'nfsd_net.counter[WRITE].counters'}]}
        - {read: 'export_stats.counter[2].counters'}
    - {call: find_inode_fast, do: [{lock: i_lock, do: [{compute: $update_work * 0.001}]}]}
    - {call: __d_obtain_alias, do: [{lock: i_lock, do: [{call: lockref_get}, {compute: $update_work * 0.0021}]}]}
    - {call: nfsd_acceptable}
    - {compute: $update_work * 0.093}
    - repeat: 2
      do:
        - {call: __fh_verify, do: [{repeat: 1.5, do: [{read: svc_export.ex_flags}]}, {atomic: xpt_flags}]}
        - {compute: $update_work * 0.022}
    - {repeat: 3, do: [{call: get_ucounts}, {compute: $update_work * 0.022}]}
    - {repeat: 3, do: [{call: apparmor_cred_prepare}, {compute: $update_work * 0.022}]}
    - {compute: $update_work * 0.056}
    - {call: find_stateid_by_type, do: [{lock: cl_lock, do: [{compute: $update_work * 0.0061}]}]}
    - {call: nfsd4_stid_check_stateid_generation, do: [{lock: sc_lock, do: [{compute: $update_work * 0.0014}]}]}
    - {repeat: 0.86, do: [{call: nfs4_preprocess_stateid_op, do: [{lock: fi_lock, do: [{compute: $update_work * 0.0046}]}]}]}
    - {repeat: 3, do: [{call: nfsexp_flags}, {compute: $update_work * 0.022}]}
    - {repeat: 2, do: [{call: nfsd_setuser}, {compute: $update_work * 0.022}]}
    - call: __wake_up
      do:
        - {lock: close_wq, do: [{call: __wake_up_common, do: [{read: close_wq.head}]}, {compute: $update_work * 0.0029}]}
    - {call: nfsd_vfs_write}
    - {repeat: 2, do: [{call: nfsd_copy_write_verifier}, {compute: $update_work * 0.022}]}
    - {call: ext4_buffered_write_iter}
    - {repeat: 3, do: [{call: check_security_flavor}, {compute: $update_work * 0.022}]}
    - {repeat: 0.69, do: [{call: nfsd4_deleg_getattr_conflict, do: [{lock: flc_lock, do: [{compute: $update_work * 0.00095}]}]}]}
    - {repeat: 2, do: [{call: set_groups}, {compute: $update_work * 0.022}]}
    - {compute: $update_work * 0.094}
    - {call: vfs_iter_write}
    - {call: nfsd4_encode_fattr4_change}
    - {call: fsid_source}
    - {compute: $update_work * 0.062}
    - {call: lockref_put_return}
    - {call: fh_put}
    - {call: nfsd4_sequence_done}
    - {call: copy_cred}
    - call: nfs4svc_encode_compoundres
      do:
        - lock: client_lock
          do:
            - {call: nfsd4_put_session_locked}
            - {call: put_client_renew_locked, do: [{atomic: cl_rpc_users}, {write: client_lru}, {read: client_lru}]}
            - {compute: $update_work * 0.014}
    - {compute: $update_work * 0.074}
    - {repeat: 3, do: [{call: call_rcu}]}
  nfsd4_commit:
    - {call: svc_reserve}
    - {call: nfsd_minorversion}
    - {call: nfsd4_sequence}
    - {compute: $update_work * 0.14}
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
        - {call: cache_check, do: [{read: svc_expkey.h.last_refresh}, {read: svc_export.h.last_refresh}]}
        - {compute: $update_work * 0.036}
    - {call: svc_export_match}
    - {call: exp_find}
    - call: prepare_creds
      do:
        - {atomic: group_info.usage}
        - {repeat: 3, do: [{atomic: root_user_count}]}
        - {repeat: 3, do: [{atomic: init_user_ns_count}]}
        - {repeat: 2, do: [{atomic: init_groups}]}
    - {call: find_inode_fast, do: [{lock: i_lock, do: [{compute: $update_work * 0.001}]}]}
    - {call: __d_obtain_alias, do: [{lock: i_lock, do: [{call: lockref_get}, {compute: $update_work * 0.0021}]}]}
    - {call: nfsd_acceptable}
    - {compute: $update_work * 0.066}
    - repeat: 2
      do:
        - {call: __fh_verify, do: [{repeat: 1.5, do: [{read: svc_export.ex_flags}]}, {atomic: xpt_flags}]}
        - {compute: $update_work * 0.036}
    - {repeat: 3, do: [{call: get_ucounts}, {compute: $update_work * 0.036}]}
    - {repeat: 3, do: [{call: apparmor_cred_prepare}, {compute: $update_work * 0.036}]}
    - {repeat: 2, do: [{call: nfsd_setuser}, {compute: $update_work * 0.036}]}
    - {repeat: 3, do: [{call: nfsexp_flags}, {compute: $update_work * 0.036}]}
    - call: nfsd_file_do_acquire
      do:
        - {read: nfsd_file_slab}
        - {lock: i_lock, do: [{compute: $update_work * 0.02}]}
        - lock: mark_mutex
          do:
            - {write: fsnotify_group.owner_flags}
            - {read: fsnotify_group.owner_flags}
            - {compute: $update_work * 0.01}
    - {compute: $update_work * 0.071}
    - {call: apparmor_file_alloc_security}
    - {call: lockref_get}
    - {call: file_set_fsnotify_mode}
    - {call: vfs_open}
    - {compute: $update_work * 0.075}
    - {repeat: 2, do: [{call: set_groups}, {compute: $update_work * 0.036}]}
    - {repeat: 3, do: [{call: check_security_flavor}, {compute: $update_work * 0.036}]}
    - {call: nfsd_commit}
    - {call: vfs_fsync}
    - {repeat: 0.86, do: [{call: filemap_fdatawrite_wbc}]}
    - {repeat: 0.86, do: [{call: __folio_start_writeback}]}
    - {compute: $update_work * 0.24}
    - {repeat: 0.45, do: [{call: fprop_reflect_period_percpu}]}
    - {repeat: 0.45, do: [{call: percpu_counter_add_batch, do: [{read: bdi_writeback.completions.events.counters}]}]}
    - {repeat: 0.45, do: [{call: __folio_end_writeback}]}
    - {compute: $update_work * 0.15}
    - {call: jbd2_trans_will_send_data_barrier}
    - call: jbd2_complete_transaction
      do:
        - {lock: j_state_lock, mode: read, do: [{read: journal_s.j_running_transaction}, {compute: $update_work * 0.0012}]}
    - {compute: $update_work * 0.076}
    - {repeat: 1.6, do: [{call: file_check_and_advance_wb_err}, {compute: $update_work * 0.036}]}
    - {repeat: 2, do: [{call: nfsd_copy_write_verifier}, {compute: $update_work * 0.036}]}
    - call: __fput
      do:
        - {read: 'fsnotify_sb_info.watched_objects[0]'}
        - {repeat: 0.55, do: [{lock: flc_lock, do: [{compute: $update_work * 0.0054}]}]}
    - {compute: $update_work * 0.1}
    - {call: apparmor_file_free_security}
    - {repeat: 2, do: [{call: lockref_put_return}, {compute: $update_work * 0.036}]}
    - {call: fh_put}
    - {call: nfsd4_sequence_done}
    - {call: copy_cred}
    - call: nfs4svc_encode_compoundres
      do:
        - lock: client_lock
          do:
            - {call: nfsd4_put_session_locked}
            - {call: put_client_renew_locked, do: [{atomic: cl_rpc_users}, {write: client_lru}, {read: client_lru}]}
            - {compute: $update_work * 0.014}
    - {compute: $update_work * 0.11}
    - {repeat: 1.1, do: [{call: prepare_to_wait_event}, {compute: $update_work * 0.036}]}
    - repeat: 0.46
      do:
        - call: jbd2_log_wait_commit
          do:
            - lock: journal_s.j_wait_done_commit.lock
              do:
                - {call: finish_wait, do: [{read: journal_s.j_wait_done_commit.head}, {write: journal_s.j_wait_done_commit.head}]}
                - {compute: $update_work * 0.0033}
            - {repeat: 2, do: [{lock: j_state_lock, mode: read, do: [{compute: $update_work * 0.00089}]}]}
    - repeat: 0.46
      do:
        - call: __wake_up
          do:
            - lock: journal_s.j_wait_commit.lock
              do:
                - {call: __wake_up_common, do: [{read: journal_s.j_wait_commit.head}]}
                - {compute: $update_work * 0.0029}
    - {compute: $update_work * 0.052}
    - {repeat: 3, do: [{call: call_rcu}]}
  nfsd4_readdir:
    - {call: svc_reserve}
    - {call: nfsd_minorversion}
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
        - {call: cache_check, do: [{read: svc_expkey.h.last_refresh}, {read: svc_export.h.last_refresh}]}
        - {compute: $instruction * 590}
    - {call: svc_export_match}
    - {call: exp_find}
    - {compute: $instruction * 1200}
    - {repeat: 2, do: [{call: svc_max_payload}, {compute: $instruction * 590}]}
    - call: prepare_creds
      do:
        - {atomic: group_info.usage}
        - {repeat: 2, do: [{atomic: init_groups}]}
        - {repeat: 3, do: [{atomic: root_user_count}]}
        - {repeat: 3, do: [{atomic: init_user_ns_count}]}
    - {call: find_inode_fast, do: [{lock: i_lock, do: [{compute: $instruction * 15}]}]}
    - {call: __d_obtain_alias, do: [{lock: i_lock, do: [{call: lockref_get}, {compute: $instruction * 31}]}]}
    - {call: nfsd_acceptable}
    - repeat: 2
      do:
        - {call: __fh_verify, do: [{repeat: 1.5, do: [{read: svc_export.ex_flags}]}, {atomic: xpt_flags}]}
        - {compute: $instruction * 590}
    - {repeat: 2, do: [{call: nfsexp_flags}, {compute: $instruction * 590}]}
    - {repeat: 2, do: [{call: nfsd_setuser}, {compute: $instruction * 590}]}
    - {repeat: 3, do: [{call: get_ucounts}, {compute: $instruction * 590}]}
    - {repeat: 3, do: [{call: apparmor_cred_prepare}, {compute: $instruction * 590}]}
    - {repeat: 2, do: [{call: set_groups}, {compute: $instruction * 590}]}
    - {repeat: 3, do: [{call: check_security_flavor}, {compute: $instruction * 590}]}
    - {compute: $instruction * 830}
    - {call: apparmor_file_alloc_security}
    - {call: file_set_fsnotify_mode}
    - {call: vfs_open}
    - {chance: $stale_atime, do: [{compute: $instruction * 100}]}
    - {repeat: 2, do: [{call: iterate_dir}, {compute: $instruction * 590}]}
    - repeat: $directory_entries
      do:
        - {repeat: 0.14, do: [{call: nfsd4_deleg_getattr_conflict, do: [{lock: flc_lock, do: [{compute: $entry_work * 0.0053}]}]}]}
        - {call: lockref_get}
        - {call: fh_compose, do: [{atomic: svc_export_ref}, {repeat: 2, do: [{read: svc_export.ex_flags}]}]}
        - {call: d_lookup}
        - {compute: $entry_work * 0.32}
        - {call: __d_lookup, do: [{lock: d_lock, do: [{compute: $entry_work * 0.019}]}]}
        - {call: nfsd_mountpoint}
        - {call: nfsd4_encode_fattr4_change}
        - {compute: $entry_work * 0.36}
        - {call: fsid_source}
        - {repeat: 2, do: [{call: nfsd4_encode_entry4}, {compute: $entry_work * 0.11}]}
        - {compute: $entry_work * 0.087}
    - {repeat: 2, do: [{call: fsnotify}, {compute: $instruction * 590}]}
    - {compute: $instruction * 8600}
    - {repeat: 34, do: [{call: lockref_put_return}, {compute: $instruction * 590}]}
    - {repeat: 17, do: [{call: fh_put}, {compute: $instruction * 590}]}
    - {call: __fput, do: [{read: 'fsnotify_sb_info.watched_objects[0]'}]}
    - {call: apparmor_file_free_security}
    - {call: nfsd4_sequence_done}
    - {call: copy_cred}
    - call: nfs4svc_encode_compoundres
      do:
        - lock: client_lock
          do:
            - {call: nfsd4_put_session_locked}
            - {call: put_client_renew_locked, do: [{atomic: cl_rpc_users}, {write: client_lru}, {read: client_lru}]}
            - {compute: $instruction * 210}
    - {compute: $instruction * 1200}
    - {repeat: 3, do: [{call: call_rcu}]}
  nfsd4_setattr:
    - {call: svc_reserve}
    - {call: nfsd_minorversion}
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
        - {call: cache_check, do: [{read: svc_expkey.h.last_refresh}, {read: svc_export.h.last_refresh}]}
        - {compute: $update_work * 0.026}
    - {call: svc_export_match}
    - {compute: $update_work * 0.099}
    - {call: exp_find}
    - call: prepare_creds
      do:
        - {atomic: group_info.usage}
        - {repeat: 4, do: [{atomic: root_user_count}]}
        - {repeat: 4, do: [{atomic: init_user_ns_count}]}
        - {repeat: 3, do: [{atomic: init_groups}]}
    - {call: find_inode_fast, do: [{lock: i_lock, do: [{compute: $update_work * 0.001}]}]}
    - {call: __d_obtain_alias, do: [{lock: i_lock, do: [{call: lockref_get}, {compute: $update_work * 0.0021}]}]}
    - {call: nfsd_acceptable}
    - {compute: $update_work * 0.058}
    - repeat: 3
      do:
        - {call: __fh_verify, do: [{repeat: 1.3, do: [{read: svc_export.ex_flags}]}, {atomic: xpt_flags}]}
        - {compute: $update_work * 0.026}
    - {repeat: 4, do: [{call: nfsexp_flags}, {compute: $update_work * 0.026}]}
    - {repeat: 0.8, do: [{call: nfsd_setattr}]}
    - repeat: 0.2
      do:
        - call: start_this_handle
          do:
            - {read: journal_s.j_running_transaction}
            - lock: j_state_lock
              mode: read
              do:
                - {read: journal_s.j_barrier_count}
                - {call: add_transaction_credits}
                - {compute: $update_work * 0.0066}
    - {repeat: 4, do: [{call: get_ucounts}, {compute: $update_work * 0.026}]}
    - {repeat: 4, do: [{call: apparmor_cred_prepare}, {compute: $update_work * 0.026}]}
    - {compute: $update_work * 0.07}
    - {repeat: 3, do: [{call: nfsd_setuser}, {compute: $update_work * 0.026}]}
    - {repeat: 0.2, do: [{call: jbd2_journal_get_write_access}]}
    - {repeat: 4, do: [{call: check_security_flavor}, {compute: $update_work * 0.026}]}
    - {repeat: 3, do: [{call: set_groups}, {compute: $update_work * 0.026}]}
    - {compute: $update_work * 0.056}
    - {call: commit_metadata}
    - {call: vfs_fsync}
    - repeat: 0.31
      do:
        - call: jbd2_complete_transaction
          do:
            - repeat: 3
              do:
                - {lock: j_state_lock, mode: read, do: [{read: journal_s.j_running_transaction}, {compute: $update_work * 0.0011}]}
            - lock: j_state_lock
              do:
                - {call: __jbd2_log_start_commit}
                - call: __wake_up
                  do:
                    - lock: journal_s.j_wait_commit.lock
                      do:
                        - {call: __wake_up_common, do: [{read: journal_s.j_wait_commit.head}]}
                        - {compute: $update_work * 0.0063}
                - {compute: $update_work * 0.0048}
    - {repeat: 0.2, do: [{call: notify_change}]}
    - call: __wake_up
      do:
        - lock: journal_s.j_wait_commit.lock
          do:
            - {call: __wake_up_common, do: [{read: journal_s.j_wait_commit.head}]}
            - {compute: $update_work * 0.0029}
    - call: jbd2_log_wait_commit
      do:
        - {repeat: 2, do: [{lock: j_state_lock, mode: read, do: [{compute: $update_work * 0.00089}]}]}
        - lock: journal_s.j_wait_done_commit.lock
          do:
            - call: finish_wait
              do:
                - {read: journal_s.j_wait_done_commit.head}
                - {repeat: 0.29, do: [{increment: journal_s.j_wait_done_commit.head}]}
                - {write: journal_s.j_wait_done_commit.head}
            - {compute: $update_work * 0.0033}
    - {compute: $update_work * 0.16}
    - {repeat: 3, do: [{call: prepare_to_wait_event}, {compute: $update_work * 0.026}]}
    - {compute: $update_work * 0.068}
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
            - {call: nfsd4_put_session_locked}
            - call: put_client_renew_locked
              do:
                - {atomic: cl_rpc_users}
                - {repeat: 1.6, do: [{read: client_lru}]}
                - {repeat: 1.6, do: [{write: client_lru}]}
            - {compute: $update_work * 0.014}
    - {compute: $update_work * 0.044}
    - {repeat: 4, do: [{call: call_rcu}]}
  nfsd4_remove:
    - {call: svc_reserve}
    - {compute: $update_work * 0.08}
    - {call: nfsd_minorversion}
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
        - {call: cache_check, do: [{read: svc_expkey.h.last_refresh}, {read: svc_export.h.last_refresh}]}
        - {compute: $update_work * 0.032}
    - {call: svc_export_match}
    - {compute: $update_work * 0.082}
    - {call: exp_find}
    - call: prepare_creds
      do:
        - {atomic: group_info.usage}
        - {repeat: 3, do: [{atomic: root_user_count}]}
        - {repeat: 3, do: [{atomic: init_user_ns_count}]}
        - {repeat: 2, do: [{atomic: init_groups}]}
    - {call: find_inode_fast, do: [{lock: i_lock, do: [{compute: $update_work * 0.001}]}]}
    - {call: __d_obtain_alias, do: [{lock: i_lock, do: [{call: lockref_get}, {compute: $update_work * 0.0021}]}]}
    - {call: nfsd_acceptable}
    - repeat: 2
      do:
        - {call: __fh_verify, do: [{repeat: 1.5, do: [{read: svc_export.ex_flags}]}, {atomic: xpt_flags}]}
        - {compute: $update_work * 0.032}
    - {repeat: 3, do: [{call: get_ucounts}, {compute: $update_work * 0.032}]}
    - {compute: $update_work * 0.085}
    - {repeat: 3, do: [{call: apparmor_cred_prepare}, {compute: $update_work * 0.032}]}
    - {repeat: 2, do: [{call: nfsd_setuser}, {compute: $update_work * 0.032}]}
    - {call: __state_in_grace, do: [{read: grace_net_id}, {lock: grace_lock, do: [{compute: $update_work * 0.00095}]}]}
    - {compute: $update_work * 0.083}
    - {repeat: 3, do: [{call: nfsexp_flags}, {compute: $update_work * 0.032}]}
    - {call: nfsd_unlink}
    - {repeat: 2, do: [{call: set_groups}, {compute: $update_work * 0.032}]}
    - {repeat: 3, do: [{call: check_security_flavor}, {compute: $update_work * 0.032}]}
    - {call: commit_metadata}
    - {call: vfs_fsync}
    - call: jbd2_complete_transaction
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
                        - {compute: $update_work * 0.0029}
                - {compute: $update_work * 0.0048}
    - call: __wake_up
      do:
        - lock: journal_s.j_wait_commit.lock
          do:
            - {call: __wake_up_common, do: [{read: journal_s.j_wait_commit.head}]}
            - {compute: $update_work * 0.0029}
    - {compute: $update_work * 0.24}
    - {repeat: 3, do: [{call: prepare_to_wait_event}, {compute: $update_work * 0.032}]}
    - call: jbd2_log_wait_commit
      do:
        - {repeat: 2, do: [{lock: j_state_lock, mode: read, do: [{compute: $update_work * 0.00089}]}]}
        - lock: journal_s.j_wait_done_commit.lock
          do:
            - {call: finish_wait, do: [{read: journal_s.j_wait_done_commit.head}, {write: journal_s.j_wait_done_commit.head}]}
            - {compute: $update_work * 0.0033}
    - {repeat: 0.3, do: [{call: dput, do: [{lock: d_lock, do: [{compute: $update_work * 0.0018}]}]}]}
    - {repeat: 0.33, do: [{call: evict}]}
    - call: __mod_timer
      do:
        - {repeat: 0.26, do: [{read: journal_s.j_commit_timer.flags}]}
        - {repeat: 0.22, do: [{write: journal_s.j_commit_timer.flags}]}
    - {repeat: 1.7, do: [{call: lockref_put_return}, {compute: $update_work * 0.032}]}
    - {call: fh_put}
    - {call: nfsd4_sequence_done}
    - {call: copy_cred}
    - call: nfs4svc_encode_compoundres
      do:
        - lock: client_lock
          do:
            - {call: nfsd4_put_session_locked}
            - call: put_client_renew_locked
              do:
                - {atomic: cl_rpc_users}
                - {repeat: 1.5, do: [{read: client_lru}]}
                - {repeat: 1.5, do: [{write: client_lru}]}
            - {compute: $update_work * 0.014}
    - call: start_this_handle
      do:
        - repeat: 0.7
          do:
            - lock: j_state_lock
              mode: read
              do:
                - {read: journal_s.j_barrier_count}
                - {repeat: 0.74, do: [{call: add_transaction_credits}]}
                - {compute: $update_work * 0.0065}
        - {repeat: 0.41, do: [{read: journal_s.j_running_transaction}]}
    - {compute: $update_work * 0.089}
    - repeat: 0.33
      do:
        - call: do_get_write_access
          do:
            - {lock: j_list_lock, do: [{compute: $update_work * 0.0072}]}
            - {read: journal_s.j_committing_transaction}
    - {repeat: 0.48, do: [{call: jbd2_journal_dirty_metadata, do: [{lock: j_list_lock, do: [{compute: $update_work * 0.0085}]}]}]}
    - {repeat: 0.33, do: [{call: ext4_orphan_del}]}
    - {compute: $update_work * 0.098}
    - {repeat: 0.33, do: [{call: ext4_clear_inode}]}
    - {repeat: 0.3, do: [{call: ext4_free_inode}]}
    - {compute: $update_work * 0.077}
    - {repeat: 3, do: [{call: call_rcu}]}
  nfsd4_rename:
    - {call: svc_reserve}
    - {call: nfsd_minorversion}
    - {call: nfsd4_sequence}
    - {repeat: 2, do: [{call: expkey_match}, {compute: $update_work * 0.018}]}
    - {repeat: 2, do: [{call: memcmp}, {compute: $update_work * 0.018}]}
    - repeat: 2
      do:
        - call: sunrpc_cache_lookup_rcu
          do:
            - {repeat: 2, do: [{read: svc_expkey.h.flags}]}
            - {cas: svc_expkey_ref}
            - {repeat: 2, do: [{read: svc_export.h.flags}]}
            - {cas: svc_export_ref}
        - {compute: $update_work * 0.018}
    - repeat: 4
      do:
        - {call: cache_check, do: [{read: svc_expkey.h.last_refresh}, {read: svc_export.h.last_refresh}]}
        - {compute: $update_work * 0.018}
    - {repeat: 2, do: [{call: svc_export_match}, {compute: $update_work * 0.018}]}
    - {repeat: 2, do: [{call: exp_find}, {compute: $update_work * 0.018}]}
    - {call: lockref_get}
    - {call: nfsd4_savefh}
    - repeat: 2
      do:
        - call: prepare_creds
          do:
            - {atomic: group_info.usage}
            - {repeat: 3, do: [{atomic: root_user_count}]}
            - {repeat: 3, do: [{atomic: init_user_ns_count}]}
            - {repeat: 2, do: [{atomic: init_groups}]}
        - {compute: $update_work * 0.018}
    - {compute: $update_work * 0.057}
    - repeat: 2
      do:
        - {call: find_inode_fast, do: [{lock: i_lock, do: [{compute: $update_work * 0.001}]}]}
        - {compute: $update_work * 0.018}
    - repeat: 2
      do:
        - {call: __d_obtain_alias, do: [{lock: i_lock, do: [{call: lockref_get}, {compute: $update_work * 0.0021}]}]}
        - {compute: $update_work * 0.018}
    - {repeat: 2, do: [{call: nfsd_acceptable}, {compute: $update_work * 0.018}]}
    - repeat: 4
      do:
        - {call: __fh_verify, do: [{repeat: 1.5, do: [{read: svc_export.ex_flags}]}, {atomic: xpt_flags}]}
        - {compute: $update_work * 0.018}
    - {repeat: 6, do: [{call: get_ucounts}, {compute: $update_work * 0.018}]}
    - {repeat: 6, do: [{call: apparmor_cred_prepare}, {compute: $update_work * 0.018}]}
    - {repeat: 4, do: [{call: nfsd_setuser}, {compute: $update_work * 0.018}]}
    - {repeat: 4, do: [{call: set_groups}, {compute: $update_work * 0.018}]}
    - {repeat: 5, do: [{call: check_security_flavor}, {compute: $update_work * 0.018}]}
    - {repeat: 6, do: [{call: nfsexp_flags}, {compute: $update_work * 0.018}]}
    - {call: nfsd_rename}
    - {compute: $update_work * 0.057}
    - {call: __state_in_grace, do: [{read: grace_net_id}, {lock: grace_lock, do: [{compute: $update_work * 0.00095}]}]}
    - {repeat: 3, do: [{call: lockref_put_return}, {compute: $update_work * 0.018}]}
    - {repeat: 3, do: [{call: fh_put}, {compute: $update_work * 0.018}]}
    - {call: nfsd4_sequence_done}
    - {call: copy_cred}
    - call: nfs4svc_encode_compoundres
      do:
        - lock: client_lock
          do:
            - {call: nfsd4_put_session_locked}
            - call: put_client_renew_locked
              do:
                - {atomic: cl_rpc_users}
                - {repeat: 1.6, do: [{read: client_lru}]}
                - {repeat: 1.6, do: [{write: client_lru}]}
            - {compute: $update_work * 0.014}
    - {compute: $update_work * 0.068}
    - {repeat: 6, do: [{call: call_rcu}]}
  nfsd4_open:
    - {call: svc_reserve}
    - {call: nfsd_minorversion}
    - {call: nfsd4_sequence}
    - {compute: $state_work * 0.076}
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
        - {call: cache_check, do: [{read: svc_expkey.h.last_refresh}, {read: svc_export.h.last_refresh}]}
        - {compute: $state_work * 0.016}
    - {call: svc_export_match}
    - {call: exp_find}
    - call: prepare_creds
      do:
        - {atomic: group_info.usage}
        - {repeat: 4, do: [{atomic: root_user_count}]}
        - {repeat: 4, do: [{atomic: init_user_ns_count}]}
        - {repeat: 3, do: [{atomic: init_groups}]}
    - {call: find_inode_fast, do: [{lock: i_lock, do: [{compute: $state_work * 0.00077}]}]}
    - {call: __d_obtain_alias, do: [{lock: i_lock, do: [{call: lockref_get}, {compute: $state_work * 0.0016}]}]}
    - {compute: $state_work * 0.073}
    - {call: nfsd_acceptable}
    - {call: nfsd4_process_open1, do: [{lock: cl_lock, do: [{compute: $state_work * 0.0041}]}, {read: svc_export.ex_flags}]}
    - repeat: 3
      do:
        - {call: __fh_verify, do: [{repeat: 1.3, do: [{read: svc_export.ex_flags}]}, {atomic: xpt_flags}]}
        - {compute: $state_work * 0.016}
    - {repeat: 3.5, do: [{call: nfsexp_flags}, {compute: $state_work * 0.016}]}
    - {compute: $state_work * 0.059}
    - {repeat: 4, do: [{call: get_ucounts}, {compute: $state_work * 0.016}]}
    - {repeat: 4, do: [{call: apparmor_cred_prepare}, {compute: $state_work * 0.016}]}
    - repeat: 2
      do:
        - call: __state_in_grace
          do:
            - {lock: grace_lock, do: [{compute: $state_work * 0.00071}]}
            - {repeat: 1.2, do: [{read: grace_net_id}]}
        - {compute: $state_work * 0.016}
    - chance: $delegated
      do:
        - {repeat: 1.2, do: [{call: nfs4_open_delegation}, {compute: $state_work * 0.0015}]}
        - repeat: 0.82
          do:
            - call: generic_setlease
              do:
                - {lock: i_mutex, do: [{lock: flc_lock, do: [{compute: $state_work * 0.0075}]}, {compute: $state_work * 0.0028}]}
        - {compute: $state_work * 0.0012}
    - {repeat: 3, do: [{call: nfsd_setuser}, {compute: $state_work * 0.016}]}
    - {compute: $state_work * 0.051}
    - repeat: 1.5
      do:
        - {call: nfs4_alloc_stid, do: [{lock: cl_lock, do: [{compute: $state_work * 0.015}]}]}
        - {compute: $state_work * 0.016}
    - {repeat: 3, do: [{call: set_groups}, {compute: $state_work * 0.016}]}
    - {repeat: 3, do: [{call: check_security_flavor}, {compute: $state_work * 0.016}]}
    - {repeat: 0.46, do: [{call: nfsd4_deleg_getattr_conflict, do: [{lock: flc_lock, do: [{compute: $state_work * 0.00092}]}]}]}
    - {call: nfsd4_file_hash_insert}
    - call: nfsd4_process_open2
      do:
        - lock: st_mutex
          do:
            - {lock: cl_lock, do: [{lock: fi_lock, do: [{compute: $state_work * 0.0061}]}, {compute: $state_work * 0.001}]}
            - {lock: sc_lock, do: [{compute: $state_work * 0.0011}]}
            - {call: __fh_verify, do: [{read: svc_export.ex_flags}, {atomic: xpt_flags}]}
            - {call: nfsd_setuser}
            - {call: prepare_creds, do: [{atomic: init_groups}, {atomic: root_user_count}, {atomic: init_user_ns_count}]}
            - {call: get_ucounts}
            - {compute: $state_work * 0.043}
            - {call: apparmor_cred_prepare}
            - {repeat: 1.5, do: [{call: nfsexp_flags}]}
            - {call: set_groups}
            - {repeat: 2, do: [{call: nfs4_get_vfs_file, do: [{lock: fi_lock, do: [{compute: $state_work * 0.0018}]}]}]}
            - {call: check_security_flavor}
            - {compute: $state_work * 0.051}
            - call: nfsd_file_do_acquire
              do:
                - {read: nfsd_file_slab}
                - {lock: i_lock, do: [{compute: $state_work * 0.015}]}
                - lock: mark_mutex
                  do:
                    - {write: fsnotify_group.owner_flags}
                    - {read: fsnotify_group.owner_flags}
                    - {compute: $state_work * 0.0055}
            - call: fsnotify_add_mark
              do:
                - lock: mark_mutex
                  do:
                    - {write: fsnotify_group.owner_flags}
                    - {read: fsnotify_group.owner_flags}
                    - {call: mutex_is_locked}
                    - call: fsnotify_add_mark_locked
                      do:
                        - {read: fsnotify_group.marks_list}
                        - {repeat: 0.42, do: [{increment: fsnotify_group.marks_list}]}
                        - {repeat: 0.58, do: [{write: fsnotify_group.marks_list}]}
                    - call: fsnotify_update_sb_watchers
                      do:
                        - {read: fsnotify_group.priority}
                        - {atomic: 'fsnotify_sb_info.watched_objects[0]'}
                    - {call: fsnotify_update_iref}
                    - {compute: $state_work * 0.033}
            - {compute: $state_work * 0.044}
            - {call: apparmor_file_alloc_security}
            - {call: lockref_get}
            - {call: file_set_fsnotify_mode}
            - {compute: $state_work * 0.045}
            - {call: vfs_open}
            - {compute: $state_work * 0.0071}
    - repeat: 1.5
      do:
        - call: __wake_up
          do:
            - {lock: close_wq, do: [{call: __wake_up_common, do: [{read: close_wq.head}]}, {compute: $state_work * 0.0022}]}
        - {compute: $state_work * 0.016}
    - {compute: $state_work * 0.056}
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
            - {call: nfsd4_put_session_locked}
            - {call: put_client_renew_locked, do: [{atomic: cl_rpc_users}, {read: client_lru}, {write: client_lru}]}
            - {compute: $state_work * 0.011}
    - {compute: $state_work * 0.053}
    - {repeat: 5, do: [{call: call_rcu}]}
  nfsd4_close:
    - {call: svc_reserve}
    - {call: nfsd_minorversion}
    - {call: nfsd4_sequence}
    - {compute: $state_work * 0.053}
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
        - {call: cache_check, do: [{read: svc_expkey.h.last_refresh}, {read: svc_export.h.last_refresh}]}
        - {compute: $state_work * 0.018}
    - {call: svc_export_match}
    - {compute: $state_work * 0.096}
    - {call: exp_find}
    - call: prepare_creds
      do:
        - {atomic: group_info.usage}
        - {repeat: 2, do: [{atomic: init_groups}]}
        - {repeat: 3, do: [{atomic: root_user_count}]}
        - {repeat: 3, do: [{atomic: init_user_ns_count}]}
    - {call: nfsd_acceptable}
    - {repeat: 0.75, do: [{call: find_inode_fast, do: [{lock: i_lock, do: [{compute: $state_work * 0.00077}]}]}]}
    - repeat: 0.75
      do:
        - {call: __d_obtain_alias, do: [{lock: i_lock, do: [{call: lockref_get}, {compute: $state_work * 0.0016}]}]}
    - repeat: 2
      do:
        - {call: __fh_verify, do: [{repeat: 1.5, do: [{read: svc_export.ex_flags}]}, {atomic: xpt_flags}]}
        - {compute: $state_work * 0.018}
    - {repeat: 2, do: [{call: nfsexp_flags}, {compute: $state_work * 0.018}]}
    - {repeat: 2, do: [{call: nfsd_setuser}, {compute: $state_work * 0.018}]}
    - {compute: $state_work * 0.078}
    - {repeat: 3, do: [{call: get_ucounts}, {compute: $state_work * 0.018}]}
    - {repeat: 3, do: [{call: apparmor_cred_prepare}, {compute: $state_work * 0.018}]}
    - {compute: $state_work * 0.043}
    - {call: find_stateid_by_type, do: [{lock: cl_lock, do: [{compute: $state_work * 0.0046}]}]}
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
                            - {compute: $state_work * 0.0022}
                - {compute: $state_work * 0.0042}
        - {lock: sc_lock, do: [{compute: $state_work * 0.0011}]}
        - {compute: $state_work * 0.009}
    - {call: nfs4_put_stid}
    - {call: release_all_access}
    - {repeat: 1.6, do: [{call: nfs4_file_put_access}, {compute: $state_work * 0.018}]}
    - repeat: 0.64
      do:
        - call: fsnotify_destroy_mark
          do:
            - lock: mark_mutex
              do:
                - {write: fsnotify_group.owner_flags}
                - {read: fsnotify_group.owner_flags}
                - {call: mutex_is_locked}
                - {compute: $state_work * 0.0083}
    - {repeat: 0.64, do: [{call: fsnotify_update_sb_watchers, do: [{atomic: 'fsnotify_sb_info.watched_objects[0]'}]}]}
    - {repeat: 0.64, do: [{call: fsnotify_put_mark}]}
    - {repeat: 0.64, do: [{call: queue_work_on}]}
    - {repeat: 0.56, do: [{call: clear_pending_if_disabled}]}
    - {repeat: 0.56, do: [{call: __queue_work}]}
    - {repeat: 0.64, do: [{call: queue_delayed_work_on}]}
    - {repeat: 0.64, do: [{call: __fput, do: [{read: 'fsnotify_sb_info.watched_objects[0]'}]}]}
    - {repeat: 3, do: [{call: check_security_flavor}, {compute: $state_work * 0.018}]}
    - {repeat: 0.35, do: [{call: nfsd4_deleg_getattr_conflict, do: [{lock: flc_lock, do: [{compute: $state_work * 0.00092}]}]}]}
    - {compute: $state_work * 0.056}
    - {repeat: 2, do: [{call: set_groups}, {compute: $state_work * 0.018}]}
    - {repeat: 0.64, do: [{call: apparmor_file_free_security}]}
    - {repeat: 1.5, do: [{call: lockref_put_return}, {compute: $state_work * 0.018}]}
    - {compute: $state_work * 0.049}
    - {call: nfsd4_encode_fattr4_change}
    - {call: fsid_source}
    - {call: fh_put}
    - {call: nfsd4_sequence_done}
    - {call: copy_cred}
    - call: nfs4svc_encode_compoundres
      do:
        - lock: client_lock
          do:
            - {call: nfsd4_put_session_locked}
            - {call: put_client_renew_locked, do: [{atomic: cl_rpc_users}, {read: client_lru}, {write: client_lru}]}
            - {compute: $state_work * 0.011}
    - repeat: 0.2
      do:
        - {call: dput, do: [{lock: d_lock, do: [{repeat: 1.5, do: [{call: list_lru_add}]}, {compute: $state_work * 0.011}]}]}
    - {compute: $state_work * 0.13}
    - {repeat: 3, do: [{call: call_rcu}]}
  nfsd4_lock:
    - {call: svc_reserve}
    - {call: nfsd_minorversion}
    - {call: nfsd4_sequence}
    - {compute: $state_work * 0.097}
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
        - {call: cache_check, do: [{read: svc_expkey.h.last_refresh}, {read: svc_export.h.last_refresh}]}
        - {compute: $state_work * 0.014}
    - {call: svc_export_match}
    - {call: exp_find}
    - call: prepare_creds
      do:
        - {atomic: group_info.usage}
        - {repeat: 2, do: [{atomic: init_groups}]}
        - {repeat: 3, do: [{atomic: root_user_count}]}
        - {repeat: 3, do: [{atomic: init_user_ns_count}]}
    - {call: find_inode_fast, do: [{lock: i_lock, do: [{compute: $state_work * 0.00079}]}]}
    - {call: __d_obtain_alias, do: [{lock: i_lock, do: [{call: lockref_get}, {compute: $state_work * 0.0016}]}]}
    - {call: nfsd_acceptable}
    - {compute: $state_work * 0.049}
    - repeat: 2
      do:
        - {call: __fh_verify, do: [{repeat: 1.5, do: [{read: svc_export.ex_flags}]}, {atomic: xpt_flags}]}
        - {compute: $state_work * 0.014}
    - {repeat: 2, do: [{call: nfsexp_flags}, {compute: $state_work * 0.014}]}
    - {repeat: 2, do: [{call: nfsd_setuser}, {compute: $state_work * 0.014}]}
    - {repeat: 3, do: [{call: get_ucounts}, {compute: $state_work * 0.014}]}
    - {repeat: 3, do: [{call: apparmor_cred_prepare}, {compute: $state_work * 0.014}]}
    - {repeat: 2, do: [{call: set_groups}, {compute: $state_work * 0.014}]}
    - {compute: $state_work * 0.048}
    - {repeat: 3, do: [{call: check_security_flavor}, {compute: $state_work * 0.014}]}
    - {call: find_stateid_by_type, do: [{lock: cl_lock, do: [{compute: $state_work * 0.0045}]}]}
    - repeat: 2.4
      do:
        - lock: cl_lock
          do:
            - {repeat: 0.13, do: [{lock: fi_lock, do: [{compute: $state_work * 0.0064}]}]}
            - {compute: $state_work * 0.0041}
    - {repeat: 0.32, do: [{lock: fi_lock, do: [{compute: $state_work * 0.0027}]}]}
    - {repeat: 0.32, do: [{lock: blocked_locks_lock, do: [{compute: $state_work * 0.00082}]}]}
    - repeat: 1.7
      do:
        - lock: st_mutex
          do:
            - repeat: 0.36
              do:
                - {lock: cl_lock, do: [{lock: fi_lock, do: [{compute: $state_work * 0.0064}]}, {compute: $state_work * 0.0032}]}
            - {repeat: 0.41, do: [{lock: fi_lock, do: [{compute: $state_work * 0.0027}]}]}
            - {repeat: 0.41, do: [{lock: blocked_locks_lock, do: [{compute: $state_work * 0.00082}]}]}
            - {repeat: 0.41, do: [{lock: sc_lock, do: [{compute: $state_work * 0.0011}]}]}
            - {repeat: 0.41, do: [{call: __state_in_grace, do: [{read: grace_net_id}]}]}
            - {repeat: 0.41, do: [{call: posix_lock_inode}]}
            - {compute: $state_work * 0.035}
    - {repeat: 0.32, do: [{lock: sc_lock, do: [{compute: $state_work * 0.0011}]}]}
    - {repeat: 0.32, do: [{call: __state_in_grace, do: [{read: grace_net_id}]}]}
    - {call: nfs4_alloc_stid, do: [{lock: cl_lock, do: [{compute: $state_work * 0.015}]}]}
    - {repeat: 0.32, do: [{call: posix_lock_inode}]}
    - repeat: 2
      do:
        - call: __wake_up
          do:
            - {lock: close_wq, do: [{call: __wake_up_common, do: [{read: close_wq.head}]}, {compute: $state_work * 0.0022}]}
        - {compute: $state_work * 0.014}
    - {compute: $state_work * 0.056}
    - {call: lockref_put_return}
    - {call: fh_put}
    - {call: nfsd4_sequence_done}
    - {call: copy_cred}
    - call: nfs4svc_encode_compoundres
      do:
        - lock: client_lock
          do:
            - {call: nfsd4_put_session_locked}
            - {call: put_client_renew_locked, do: [{atomic: cl_rpc_users}, {read: client_lru}, {write: client_lru}]}
            - {compute: $state_work * 0.011}
    - {compute: $state_work * 0.047}
    - {repeat: 3, do: [{call: call_rcu}]}
  nfsd4_locku:
    - {compute: $state_work * 0.044}
    - {call: svc_reserve}
    - {call: nfsd_minorversion}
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
        - {call: cache_check, do: [{read: svc_expkey.h.last_refresh}, {read: svc_export.h.last_refresh}]}
        - {compute: $state_work * 0.017}
    - {compute: $state_work * 0.061}
    - {call: svc_export_match}
    - {compute: $state_work * 0.048}
    - {call: exp_find}
    - call: prepare_creds
      do:
        - {atomic: group_info.usage}
        - {repeat: 2, do: [{atomic: root_user_count}]}
        - {repeat: 2, do: [{atomic: init_user_ns_count}]}
        - {atomic: init_groups}
    - {call: __fh_verify, do: [{repeat: 2, do: [{read: svc_export.ex_flags}]}, {atomic: xpt_flags}]}
    - {call: find_inode_fast, do: [{lock: i_lock, do: [{compute: $state_work * 0.00078}]}]}
    - {call: __d_obtain_alias, do: [{lock: i_lock, do: [{call: lockref_get}, {compute: $state_work * 0.0016}]}]}
    - {call: nfsd_acceptable}
    - {repeat: 2, do: [{call: get_ucounts}, {compute: $state_work * 0.017}]}
    - {repeat: 2, do: [{call: apparmor_cred_prepare}, {compute: $state_work * 0.017}]}
    - {call: nfsexp_flags}
    - {call: nfsd_setuser}
    - {call: set_groups}
    - {repeat: 2, do: [{call: check_security_flavor}, {compute: $state_work * 0.017}]}
    - {compute: $state_work * 0.057}
    - {call: find_stateid_by_type, do: [{lock: cl_lock, do: [{compute: $state_work * 0.0045}]}]}
    - lock: st_mutex
      do:
        - {call: find_any_file}
        - {call: posix_lock_inode}
        - {compute: $state_work * 0.069}
        - {lock: sc_lock, do: [{compute: $state_work * 0.0011}]}
        - {compute: $state_work * 0.0026}
    - call: __wake_up
      do:
        - {lock: close_wq, do: [{call: __wake_up_common, do: [{read: close_wq.head}]}, {compute: $state_work * 0.0022}]}
    - {call: lockref_put_return}
    - {call: fh_put}
    - {call: nfsd4_sequence_done}
    - {call: copy_cred}
    - call: nfs4svc_encode_compoundres
      do:
        - lock: client_lock
          do:
            - {call: nfsd4_put_session_locked}
            - {call: put_client_renew_locked, do: [{atomic: cl_rpc_users}, {read: client_lru}, {write: client_lru}]}
            - {compute: $state_work * 0.011}
    - {compute: $state_work * 0.19}
    - {repeat: 2, do: [{call: call_rcu}]}
  nfsd4_delegreturn:
    - {call: svc_reserve}
    - {compute: $state_work * 0.082}
    - {call: nfsd_minorversion}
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
        - {call: cache_check, do: [{read: svc_expkey.h.last_refresh}, {read: svc_export.h.last_refresh}]}
        - {compute: $state_work * 0.016}
    - {call: svc_export_match}
    - {call: exp_find}
    - call: prepare_creds
      do:
        - {atomic: group_info.usage}
        - {repeat: 3, do: [{atomic: init_groups}]}
        - {repeat: 4, do: [{atomic: root_user_count}]}
        - {repeat: 4, do: [{atomic: init_user_ns_count}]}
    - {compute: $state_work * 0.058}
    - {repeat: 0.84, do: [{call: find_inode_fast, do: [{lock: i_lock, do: [{compute: $state_work * 0.00077}]}]}]}
    - repeat: 0.84
      do:
        - {call: __d_obtain_alias, do: [{lock: i_lock, do: [{call: lockref_get}, {compute: $state_work * 0.0016}]}]}
    - {call: nfsd_acceptable}
    - {compute: $state_work * 0.1}
    - repeat: 3
      do:
        - {call: __fh_verify, do: [{repeat: 1.3, do: [{read: svc_export.ex_flags}]}, {atomic: xpt_flags}]}
        - {compute: $state_work * 0.016}
    - {repeat: 3, do: [{call: nfsexp_flags}, {compute: $state_work * 0.016}]}
    - {repeat: 3, do: [{call: nfsd_setuser}, {compute: $state_work * 0.016}]}
    - {repeat: 4, do: [{call: get_ucounts}, {compute: $state_work * 0.016}]}
    - {compute: $state_work * 0.06}
    - {repeat: 4, do: [{call: apparmor_cred_prepare}, {compute: $state_work * 0.016}]}
    - {call: find_stateid_by_type, do: [{lock: cl_lock, do: [{compute: $state_work * 0.0045}]}]}
    - {call: nfsd4_stid_check_stateid_generation, do: [{lock: sc_lock, do: [{compute: $state_work * 0.0011}]}]}
    - {call: destroy_delegation}
    - {call: generic_setlease, do: [{lock: flc_lock, do: [{call: fasync_remove_entry}, {compute: $state_work * 0.015}]}]}
    - {call: destroy_unhashed_deleg}
    - call: fsnotify_destroy_mark
      do:
        - lock: mark_mutex
          do:
            - {write: fsnotify_group.owner_flags}
            - {read: fsnotify_group.owner_flags}
            - {call: mutex_is_locked}
            - {repeat: 0.39, do: [{call: fsnotify_detach_mark}]}
            - {compute: $state_work * 0.0083}
    - {call: fsnotify_update_sb_watchers, do: [{atomic: 'fsnotify_sb_info.watched_objects[0]'}]}
    - {call: fsnotify_put_mark}
    - {compute: $state_work * 0.067}
    - {repeat: 4, do: [{call: check_security_flavor}, {compute: $state_work * 0.016}]}
    - {repeat: 0.87, do: [{call: __queue_work}]}
    - {repeat: 3, do: [{call: set_groups}, {compute: $state_work * 0.016}]}
    - {call: queue_work_on}
    - {repeat: 0.87, do: [{call: clear_pending_if_disabled}]}
    - {call: queue_delayed_work_on}
    - {call: __fput, do: [{read: 'fsnotify_sb_info.watched_objects[0]'}, {lock: flc_lock, do: [{compute: $state_work * 0.0039}]}]}
    - {compute: $state_work * 0.05}
    - {call: apparmor_file_free_security}
    - call: __wake_up
      do:
        - {lock: close_wq, do: [{call: __wake_up_common, do: [{read: close_wq.head}]}, {compute: $state_work * 0.0022}]}
    - {call: nfs4_put_stid}
    - {compute: $state_work * 0.045}
    - {repeat: 2, do: [{call: lockref_put_return}, {compute: $state_work * 0.016}]}
    - {call: nfsd4_deleg_getattr_conflict, do: [{lock: flc_lock, do: [{compute: $state_work * 0.00071}]}]}
    - {call: nfsd4_encode_fattr4_change}
    - {call: fsid_source}
    - {call: fh_put}
    - {call: nfsd4_sequence_done}
    - {call: copy_cred}
    - call: nfs4svc_encode_compoundres
      do:
        - lock: client_lock
          do:
            - {call: nfsd4_put_session_locked}
            - call: put_client_renew_locked
              do:
                - {atomic: cl_rpc_users}
                - {repeat: 1.2, do: [{read: client_lru}]}
                - {repeat: 1.2, do: [{write: client_lru}]}
            - {compute: $state_work * 0.011}
    - {compute: $state_work * 0.09}
    - {repeat: 4, do: [{call: call_rcu}]}
  nfsd4_create:
    - {compute: $update_work * 0.065}
    - {call: svc_reserve}
    - {call: nfsd_minorversion}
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
        - {call: cache_check, do: [{read: svc_expkey.h.last_refresh}, {read: svc_export.h.last_refresh}]}
        - {compute: $update_work * 0.027}
    - {call: svc_export_match}
    - {call: exp_find}
    - call: prepare_creds
      do:
        - {atomic: group_info.usage}
        - {repeat: 5, do: [{atomic: root_user_count}]}
        - {repeat: 5, do: [{atomic: init_user_ns_count}]}
        - {repeat: 4, do: [{atomic: init_groups}]}
    - {call: nfsd_acceptable}
    - {call: find_inode_fast, do: [{lock: i_lock, do: [{compute: $update_work * 0.001}]}]}
    - {call: __d_obtain_alias, do: [{lock: i_lock, do: [{call: lockref_get}, {compute: $update_work * 0.0021}]}]}
    - {compute: $update_work * 0.065}
    - {call: nfsd4_process_open1, do: [{lock: cl_lock, do: [{compute: $update_work * 0.0055}]}, {read: svc_export.ex_flags}]}
    - {call: nfs4_alloc_stid, do: [{lock: cl_lock, do: [{compute: $update_work * 0.02}]}]}
    - repeat: 2
      do:
        - {call: __state_in_grace, do: [{read: grace_net_id}, {lock: grace_lock, do: [{compute: $update_work * 0.00095}]}]}
        - {compute: $update_work * 0.027}
    - {compute: $update_work * 0.12}
    - repeat: 4
      do:
        - {call: __fh_verify, do: [{repeat: 1.2, do: [{read: svc_export.ex_flags}]}, {atomic: xpt_flags}]}
        - {compute: $update_work * 0.027}
    - {repeat: 5, do: [{call: get_ucounts}, {compute: $update_work * 0.027}]}
    - {repeat: 5, do: [{call: apparmor_cred_prepare}, {compute: $update_work * 0.027}]}
    - lock: i_mutex_dir
      do:
        - {repeat: 2, do: [{call: d_lookup}]}
        - {call: d_alloc_parallel}
        - {compute: $update_work * 0.058}
        - {call: ext4_fname_prepare_lookup}
        - {call: __check_block_validity}
        - {call: __d_add}
        - {call: __fh_verify, do: [{read: svc_export.ex_flags}, {atomic: xpt_flags}]}
        - {call: nfsd_setuser}
        - {compute: $update_work * 0.071}
        - {call: prepare_creds, do: [{atomic: init_groups}, {atomic: root_user_count}, {atomic: init_user_ns_count}]}
        - {call: get_ucounts}
        - {call: apparmor_cred_prepare}
        - {repeat: 2, do: [{call: nfsexp_flags}]}
        - {call: set_groups}
        - {compute: $update_work * 0.055}
        - {call: check_security_flavor}
        - {compute: $update_work * 0.078}
        - {call: fh_compose, do: [{read: svc_export.ex_flags}, {atomic: svc_export_ref}]}
        - {compute: $update_work * 0.073}
        - {call: apparmor_file_alloc_security}
        - {compute: $update_work * 0.082}
        - {call: new_inode}
        - call: start_this_handle
          do:
            - {read: journal_s.j_running_transaction}
            - repeat: 1.2
              do:
                - lock: j_state_lock
                  mode: read
                  do:
                    - {read: journal_s.j_barrier_count}
                    - {call: add_transaction_credits}
                    - {compute: $update_work * 0.0067}
        - {compute: $update_work * 0.12}
        - {call: __ext4_new_inode}
        - repeat: 0.32
          do:
            - call: __wait_on_bit
              do:
                - lock: 'bit_wait_table[CREATE].lock'
                  do:
                    - {read: 'bit_wait_table[CREATE].head'}
                    - {write: 'bit_wait_table[CREATE].head'}
                    - {compute: $update_work * 0.004}
        - {compute: $update_work * 0.087}
        - repeat: 1.6
          do:
            - call: do_get_write_access
              do:
                - {read: journal_s.j_committing_transaction}
                - {repeat: 1.2, do: [{lock: j_list_lock, do: [{compute: $update_work * 0.0071}]}]}
        - {compute: $update_work * 0.16}
        - {call: insert_inode_locked}
        - {compute: $update_work * 0.32}
        - {repeat: 0.57, do: [{call: wake_up_bit, do: [{read: 'bit_wait_table[CREATE].head'}]}]}
        - {compute: $update_work * 0.33}
        - repeat: 1.6
          do:
            - call: jbd2_journal_dirty_metadata
              do:
                - {read: journal_s.j_committing_transaction}
                - {repeat: 1.3, do: [{lock: j_list_lock, do: [{compute: $update_work * 0.0085}]}]}
        - {compute: $update_work * 0.57}
        - {call: d_instantiate_new}
        - {call: vfs_fsync}
        - repeat: 0.32
          do:
            - call: __wake_up
              do:
                - lock: journal_s.j_wait_updates.lock
                  do:
                    - {call: __wake_up_common, do: [{read: journal_s.j_wait_updates.head}]}
                    - {compute: $update_work * 0.0029}
                - repeat: 3
                  do:
                    - lock: journal_s.j_wait_commit.lock
                      do:
                        - {call: __wake_up_common, do: [{read: journal_s.j_wait_commit.head}]}
                        - {compute: $update_work * 0.0029}
        - {call: lockref_get}
        - {compute: $update_work * 1}
        - {call: vfs_create}
        - {call: fsnotify}
        - {call: file_set_fsnotify_mode}
        - {compute: $update_work * 0.068}
        - {call: vfs_open}
        - call: jbd2_complete_transaction
          do:
            - repeat: 0.24
              do:
                - lock: j_state_lock
                  do:
                    - call: __wake_up
                      do:
                        - lock: journal_s.j_wait_commit.lock
                          do:
                            - {repeat: 1.2, do: [{call: __wake_up_common, do: [{read: journal_s.j_wait_commit.head}]}]}
                            - {compute: $update_work * 0.0091}
                    - {compute: $update_work * 0.0048}
            - repeat: 2
              do:
                - {lock: j_state_lock, mode: read, do: [{read: journal_s.j_running_transaction}, {compute: $update_work * 0.0012}]}
        - {repeat: 2, do: [{call: commit_metadata}]}
        - {compute: $update_work * 0.078}
        - call: jbd2_log_wait_commit
          do:
            - {repeat: 2, do: [{lock: j_state_lock, mode: read, do: [{compute: $update_work * 0.00089}]}]}
            - lock: journal_s.j_wait_done_commit.lock
              do:
                - {call: finish_wait, do: [{read: journal_s.j_wait_done_commit.head}, {write: journal_s.j_wait_done_commit.head}]}
                - {compute: $update_work * 0.0033}
        - {compute: $update_work * 0.35}
        - {repeat: 3, do: [{call: prepare_to_wait_event}]}
        - {call: fh_update}
        - {compute: $update_work * 0.062}
    - {atomic: svc_export_ref}
    - {compute: $update_work * 0.068}
    - {repeat: 4, do: [{call: nfsd_setuser}, {compute: $update_work * 0.027}]}
    - {repeat: 5, do: [{call: nfsexp_flags}, {compute: $update_work * 0.027}]}
    - {repeat: 4, do: [{call: set_groups}, {compute: $update_work * 0.027}]}
    - {repeat: 4, do: [{call: check_security_flavor}, {compute: $update_work * 0.027}]}
    - call: nfsd4_process_open2
      do:
        - lock: st_mutex
          do:
            - {lock: cl_lock, do: [{lock: fi_lock, do: [{compute: $update_work * 0.0081}]}, {compute: $update_work * 0.0014}]}
            - {lock: sc_lock, do: [{compute: $update_work * 0.0015}]}
            - {call: __fh_verify, do: [{read: svc_export.ex_flags}, {atomic: xpt_flags}]}
            - {call: nfsd_setuser}
            - {call: prepare_creds, do: [{atomic: init_groups}, {atomic: root_user_count}, {atomic: init_user_ns_count}]}
            - {call: get_ucounts}
            - {call: apparmor_cred_prepare}
            - {compute: $update_work * 0.058}
            - {repeat: 2, do: [{call: nfsexp_flags}]}
            - {call: set_groups}
            - {repeat: 2, do: [{call: nfs4_get_vfs_file, do: [{lock: fi_lock, do: [{compute: $update_work * 0.0024}]}]}]}
            - {call: check_security_flavor}
            - call: nfsd_file_do_acquire
              do:
                - {read: nfsd_file_slab}
                - lock: mark_mutex
                  do:
                    - {write: fsnotify_group.owner_flags}
                    - {read: fsnotify_group.owner_flags}
                    - {compute: $update_work * 0.0059}
            - {compute: $update_work * 0.091}
            - call: fsnotify_add_mark
              do:
                - lock: mark_mutex
                  do:
                    - {write: fsnotify_group.owner_flags}
                    - {read: fsnotify_group.owner_flags}
                    - {call: mutex_is_locked}
                    - call: fsnotify_add_mark_locked
                      do:
                        - {read: fsnotify_group.marks_list}
                        - {repeat: 0.39, do: [{increment: fsnotify_group.marks_list}]}
                        - {repeat: 0.61, do: [{write: fsnotify_group.marks_list}]}
                    - call: fsnotify_update_sb_watchers
                      do:
                        - {read: fsnotify_group.priority}
                        - {atomic: 'fsnotify_sb_info.watched_objects[0]'}
                    - {call: fsnotify_update_iref}
                    - {compute: $update_work * 0.039}
            - {compute: $update_work * 0.0044}
    - call: __wake_up
      do:
        - {lock: close_wq, do: [{call: __wake_up_common, do: [{read: close_wq.head}]}, {compute: $update_work * 0.0029}]}
    - {compute: $update_work * 0.09}
    - {repeat: 2.5, do: [{call: lockref_put_return}, {compute: $update_work * 0.027}]}
    - {repeat: 0.64, do: [{call: lockref_get}]}
    - {repeat: 3, do: [{call: fh_put}, {compute: $update_work * 0.027}]}
    - {repeat: 0.25, do: [{call: do_get_write_access, do: [{lock: j_list_lock, do: [{compute: $update_work * 0.0073}]}]}]}
    - {call: nfsd4_encode_fattr4_change}
    - {call: fsid_source}
    - {call: nfsd4_sequence_done}
    - {call: copy_cred}
    - {compute: $update_work * 0.059}
    - call: nfs4svc_encode_compoundres
      do:
        - lock: client_lock
          do:
            - {call: nfsd4_put_session_locked}
            - call: put_client_renew_locked
              do:
                - {atomic: cl_rpc_users}
                - {repeat: 1.6, do: [{read: client_lru}]}
                - {repeat: 1.6, do: [{write: client_lru}]}
            - {compute: $update_work * 0.014}
    - {repeat: 0.25, do: [{call: jbd2_journal_dirty_metadata, do: [{lock: j_list_lock, do: [{compute: $update_work * 0.0085}]}]}]}
    - {compute: $update_work * 0.084}
    - repeat: 0.21
      do:
        - {call: jbd2_log_wait_commit, do: [{lock: j_state_lock, mode: read, do: [{compute: $update_work * 0.00089}]}]}
    - {repeat: 0.32, do: [{call: prepare_to_wait_event}]}
    - repeat: 0.21
      do:
        - {call: jbd2_complete_transaction, do: [{lock: j_state_lock, mode: read, do: [{compute: $update_work * 0.0012}]}]}
    - {compute: $update_work * 0.093}
    - {repeat: 7, do: [{call: call_rcu}]}
  __check_block_validity: [{read: journal_s.j_inode}]
  __d_add: [{lock: d_lock, do: [{compute: $update_work * 0.012}]}]
  __d_move: [{lock: d_lock, do: [{compute: $update_work * 0.015}]}]
  __dentry_kill: [{lock: d_lock, do: [{compute: $update_work * 0.012}]}]
  __ext4_new_inode:
    - {lock: raw_spinlock of __ext4_new_inode, do: [{compute: $update_work * 0.0016}]}
    - lock: ext4_group_info.alloc_sem
      mode: read
      do:
        - {lock: raw_spinlock of __ext4_new_inode, do: [{compute: $update_work * 0.0038}]}
        - {compute: $update_work * 0.0018}
  __folio_end_writeback:
    - {atomic: bdi_writeback.writeback_inodes}
    - {lock: bdi_writeback.work_lock, do: [{compute: $update_work * 0.0035}]}
    - {lock: super_block.s_inode_wblist_lock, do: [{call: sb_clear_inode_writeback}, {compute: $update_work * 0.0035}]}
  __folio_start_writeback:
    - {atomic: bdi_writeback.writeback_inodes}
    - {lock: super_block.s_inode_wblist_lock, do: [{call: sb_mark_inode_writeback}, {compute: $update_work * 0.0038}]}
  __jbd2_log_start_commit: [{read: journal_s.j_running_transaction}]
  __lwq_dequeue:
    - {read: svc_pool.sp_xprts.ready}
    - lock: '&q->lock'
      do:
        - {read: svc_pool.sp_xprts.ready}
        - {repeat: 1.4, do: [{write: svc_pool.sp_xprts.ready}]}
        - {repeat: 0.39, do: [{atomic: sp_xprts}]}
        - {compute: $instruction * 27}
  __mark_inode_dirty:
    - {lock: i_lock, do: [{compute: $update_work * 0.004}]}
    - lock: bdi_writeback.list_lock
      do:
        - {lock: i_lock, do: [{call: inode_io_list_move_locked}, {compute: $update_work * 0.0087}]}
        - {compute: $update_work * 0.0032}
  __queue_work:
    - {read: connector_reaper_work.data}
    - {increment: connector_reaper_work.data}
    - {write: connector_reaper_work.entry}
  __tcp_transmit_skb: [{atomic: sock.sk_wmem_alloc}]
  _atomic_dec_and_lock_irqsave: [{cas: init_ucounts_count}]
  add_transaction_credits: [{read: journal_s.j_running_transaction}]
  apparmor_cred_free: [{atomic: aa_label.count.count}]
  apparmor_cred_prepare: [{atomic: aa_label.count.count}]
  apparmor_file_alloc_security: [{atomic: aa_label.count.count}]
  apparmor_file_free_security: [{atomic: aa_label.count.count}]
  autoremove_wake_function: [{write: journal_s.j_wait_updates.head}]
  check_security_flavor: [{read: svc_export.ex_client}]
  clear_pending_if_disabled: [{read: connector_reaper_work.data}]
  commit_metadata: [{read: svc_export.ex_flags}]
  copy_cred: [{atomic: group_info.usage}]
  d_alloc_parallel: [{lock: d_lock, do: [{compute: $update_work * 0.0015}]}, {read: rename_lock.state}]
  d_delete: [{lock: d_lock, do: [{compute: $update_work * 0.0028}]}]
  d_instantiate_new: [{lock: d_lock, do: [{compute: $update_work * 0.0029}]}]
  d_lookup: [{read: rename_lock.state}]
  dentry_unlink_inode: [{read: 'fsnotify_sb_info.watched_objects[0]'}]
  destroy_delegation: [{lock: deleg_lock, do: [{call: unhash_delegation_locked}, {compute: $state_work * 0.0037}]}]
  destroy_unhashed_deleg: [{lock: fi_lock, do: [{compute: $state_work * 0.00066}]}]
  evict:
    - {lock: s_inode_list_lock, do: [{compute: $update_work * 0.0028}]}
    - {lock: inode_hash_lock, do: [{compute: $update_work * 0.0025}]}
  exp_find: [{read: svc_expkey_ref}, {atomic: svc_expkey_ref}]
  expkey_match: [{read: svc_expkey.ek_client}]
  ext4_buffered_write_iter:
    - lock: i_mutex
      do:
        - call: start_this_handle
          do:
            - {read: journal_s.j_running_transaction}
            - repeat: 1.2
              do:
                - lock: j_state_lock
                  mode: read
                  do:
                    - {read: journal_s.j_barrier_count}
                    - {call: add_transaction_credits}
                    - {compute: $update_work * 0.0065}
        - {compute: $update_work * 0.11}
        - {call: jbd2_journal_get_write_access}
        - {repeat: 0.48, do: [{call: do_get_write_access, do: [{read: journal_s.j_committing_transaction}]}]}
        - {compute: $update_work * 0.16}
        - {repeat: 0.26, do: [{call: jbd2_journal_dirty_metadata, do: [{read: journal_s.j_committing_transaction}]}]}
        - repeat: 0.5
          do:
            - call: __wake_up
              do:
                - lock: journal_s.j_wait_updates.lock
                  do:
                    - {call: __wake_up_common, do: [{read: journal_s.j_wait_updates.head}]}
                    - {compute: $update_work * 0.0029}
        - {call: file_write}
        - {compute: $update_work * 0.24}
  ext4_clear_inode: [{lock: j_list_lock, do: [{compute: $update_work * 0.0014}]}]
  ext4_es_lookup_extent: [{lock: rwlock_t of ext4_es_lookup_extent, mode: read, do: [{compute: $instruction * 59}]}]
  ext4_fname_prepare_lookup: [{lock: d_lock, do: [{compute: $update_work * 0.00068}]}]
  ext4_free_inode: [{lock: raw_spinlock of __ext4_new_inode, do: [{compute: $update_work * 0.29}]}]
  ext4_orphan_add:
    - lock: s_orphan_lock
      do:
        - {compute: $update_work * 0.25}
        - {call: wake_up_bit, do: [{read: 'bit_wait_table[REMOVE].head'}]}
        - {compute: $update_work * 0.0031}
  ext4_orphan_del: [{lock: s_orphan_lock, do: [{compute: $update_work * 0.3}]}]
  fasync_remove_entry: [{lock: fasync_lock, do: [{compute: $state_work * 0.00071}]}]
  fh_put: [{atomic: svc_export_ref}]
  fh_update: [{read: svc_export.ex_flags}]
  file_check_and_advance_wb_err: [{atomic: address_space.flags}]
  file_set_fsnotify_mode: [{read: 'fsnotify_sb_info.watched_objects[1]'}]
  filemap_fdatawrite_wbc: [{lock: i_lock, do: [{compute: $update_work * 0.0053}]}]
  find_any_file: [{lock: fi_lock, do: [{compute: $state_work * 0.0018}]}]
  find_in_sessionid_hashtbl: [{read: nfsd_net.sessionid_hashtbl}, {atomic: se_ref}]
  fprop_reflect_period_percpu: [{read: bdi_writeback.completions.period}]
  fsid_source: [{read: svc_export.ex_flags}]
  fsnotify: [{read: fsnotify_sb_info.sb_marks}]
  fsnotify_detach_mark: [{read: fsnotify_group.marks_list}, {write: fsnotify_group.marks_list}]
  fsnotify_move: [{read: 'fsnotify_sb_info.watched_objects[0]'}]
  fsnotify_put_mark:
    - {atomic: 'fsnotify_sb_info.watched_objects[0]'}
    - {repeat: 2, do: [{lock: destroy_lock, do: [{compute: $state_work * 0.0013}]}]}
  fsnotify_update_iref: [{atomic: 'fsnotify_sb_info.watched_objects[0]'}]
  get_client_locked: [{atomic: cl_rpc_users}]
  get_ucounts: [{atomic: init_ucounts_count}]
  inode_io_list_move_locked: [{read: bdi_writeback.list_lock.state}]
  inode_sb_list_add: [{read: super_block.s_inodes}, {increment: super_block.s_inodes}]
  insert_inode_locked: [{lock: inode_hash_lock, do: [{compute: $update_work * 0.0027}]}]
  iterate_dir:
    - lock: i_mutex_dir
      mode: read
      do:
        - {repeat: 0.5, do: [{call: ext4_es_lookup_extent}]}
        - {repeat: 0.5, do: [{call: __check_block_validity}]}
        - {compute: $instruction * 2900}
        - {read: 'fsnotify_sb_info.watched_objects[0]'}
        - {call: fsnotify}
        - {compute: $instruction * 7800}
  jbd2_journal_get_write_access: [{read: journal_s.j_fs_dev}]
  jbd2_trans_will_send_data_barrier:
    - lock: j_state_lock
      mode: read
      do:
        - {repeat: 0.46, do: [{repeat: 2, do: [{read: journal_s.j_commit_sequence}]}, {read: journal_s.j_committing_transaction}]}
        - {compute: $update_work * 0.0011}
  list_lru_add: [{increment: nfsd_file_lru}]
  llist_del_first_this: [{cas: sp_idle_threads}]
  lockref_get: [{cas: d_count}]
  lockref_put_return: [{cas: d_count}]
  memcmp: [{read: 'svc_expkey.ek_fsid[0]'}]
  module_put: [{cas: sunrpc_module_refcnt}]
  mutex_is_locked: [{read: fsnotify_group.mark_mutex.state}]
  new_inode: [{lock: s_inode_list_lock, do: [{call: inode_sb_list_add}, {compute: $update_work * 0.0032}]}]
  nfs4_file_put_access: [{lock: fi_lock, do: [{compute: $state_work * 0.0012}]}]
  nfs4_open_delegation:
    - {lock: fi_lock, do: [{compute: $state_work * 0.0018}]}
    - repeat: 2
      do:
        - lock: deleg_lock
          do:
            - repeat: 0.5
              do:
                - {lock: fi_lock, do: [{compute: $state_work * 0.0022}]}
                - {lock: cl_lock, do: [{lock: fi_lock, do: [{compute: $state_work * 0.0068}]}, {compute: $state_work * 0.00097}]}
            - {compute: $state_work * 0.001}
  nfs4_put_stid:
    - {lock: cl_lock, do: [{lock: s2s_cp_lock, do: [{compute: $state_work * 0.00097}]}, {compute: $state_work * 0.012}]}
  nfsd: [{atomic: sp_flags}, {read: nfsd_net.max_connections}, {write: sv_maxconn}]
  nfsd4_encode_entry4: [{atomic: svc_export_ref}]
  nfsd4_encode_fattr4_change: [{read: svc_export.ex_flags}]
  nfsd4_file_hash_insert: [{lock: i_lock, do: [{compute: $state_work * 0.014}]}]
  nfsd4_put_session_locked: [{atomic: se_ref}]
  nfsd4_savefh: [{atomic: svc_export_ref}]
  nfsd4_sequence:
    - {atomic: xpt_ref}
    - lock: client_lock
      do:
        - {call: find_in_sessionid_hashtbl}
        - {call: get_client_locked}
        - {lock: cl_lock, do: [{compute: $sequence_work * 0.057}]}
        - {call: svc_xprt_put}
        - {compute: $sequence_work * 0.94}
  nfsd4_sequence_done: [{atomic: group_info.usage}]
  nfsd_acceptable: [{read: svc_export.ex_flags}]
  nfsd_commit: [{read: svc_export.ex_flags}]
  nfsd_copy_write_verifier: [{read: nfsd_net.writeverf_lock}]
  nfsd_file_fsnotify_handle_event: [{lock: nfsd_gc_lock, do: [{compute: $update_work * 0.012}]}]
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
  nfsd_rename:
    - lock: i_mutex_dir
      do:
        - {call: __d_lookup, do: [{lock: d_lock, do: [{compute: $update_work * 0.0033}]}]}
        - {compute: $update_work * 0.13}
        - {repeat: 3, do: [{call: d_lookup}]}
        - {call: d_alloc_parallel}
        - {call: ext4_fname_prepare_lookup}
        - {call: __check_block_validity}
        - {compute: $update_work * 0.12}
        - {call: __d_add}
        - {call: vfs_rename}
        - {compute: $update_work * 0.28}
        - call: start_this_handle
          do:
            - {read: journal_s.j_running_transaction}
            - lock: j_state_lock
              mode: read
              do:
                - {read: journal_s.j_barrier_count}
                - {call: add_transaction_credits}
                - {compute: $update_work * 0.0061}
        - {repeat: 0.24, do: [{call: __mod_timer, do: [{write: journal_s.j_commit_timer.flags}]}]}
        - call: do_get_write_access
          do:
            - {repeat: 2, do: [{lock: j_list_lock, do: [{compute: $update_work * 0.0072}]}]}
            - {repeat: 0.71, do: [{read: journal_s.j_committing_transaction}]}
        - {repeat: 0.76, do: [{call: wake_up_bit, do: [{read: 'bit_wait_table[RENAME].head'}]}]}
        - {compute: $update_work * 1.5}
        - repeat: 0.23
          do:
            - call: __wait_on_bit
              do:
                - lock: 'bit_wait_table[RENAME].lock'
                  do:
                    - {write: 'bit_wait_table[RENAME].head'}
                    - {compute: $update_work * 0.004}
        - {compute: $update_work * 1.1}
        - repeat: 0.65
          do:
            - call: jbd2_journal_dirty_metadata
              do:
                - {read: journal_s.j_committing_transaction}
                - {repeat: 3, do: [{lock: j_list_lock, do: [{compute: $update_work * 0.0085}]}]}
        - {call: vfs_fsync}
        - {compute: $update_work * 0.44}
        - call: __wake_up
          do:
            - repeat: 0.76
              do:
                - lock: journal_s.j_wait_updates.lock
                  do:
                    - {repeat: 1.3, do: [{call: __wake_up_common, do: [{read: journal_s.j_wait_updates.head}]}]}
                    - {repeat: 0.31, do: [{call: autoremove_wake_function}]}
                    - {compute: $update_work * 0.014}
            - lock: journal_s.j_wait_commit.lock
              do:
                - {call: __wake_up_common, do: [{read: journal_s.j_wait_commit.head}]}
                - {compute: $update_work * 0.0029}
        - {repeat: 4, do: [{call: fsnotify_move}]}
        - {compute: $update_work * 0.058}
        - {repeat: 4, do: [{call: fsnotify}]}
        - {repeat: 2, do: [{call: commit_metadata}]}
        - call: jbd2_complete_transaction
          do:
            - repeat: 2
              do:
                - {lock: j_state_lock, mode: read, do: [{read: journal_s.j_running_transaction}, {compute: $update_work * 0.0012}]}
            - repeat: 0.47
              do:
                - lock: j_state_lock
                  do:
                    - {call: __jbd2_log_start_commit}
                    - call: __wake_up
                      do:
                        - lock: journal_s.j_wait_commit.lock
                          do:
                            - {repeat: 1.1, do: [{call: __wake_up_common, do: [{read: journal_s.j_wait_commit.head}]}]}
                            - {compute: $update_work * 0.0076}
                    - {compute: $update_work * 0.0048}
        - {call: dput, do: [{lock: d_lock, do: [{compute: $update_work * 0.0047}]}]}
        - {repeat: 0.77, do: [{call: lockref_put_return}]}
        - {compute: $update_work * 0.33}
        - {repeat: 2.7, do: [{call: prepare_to_wait_event}]}
        - call: jbd2_log_wait_commit
          do:
            - {repeat: 2, do: [{lock: j_state_lock, mode: read, do: [{compute: $update_work * 0.00089}]}]}
            - lock: journal_s.j_wait_done_commit.lock
              do:
                - call: finish_wait
                  do:
                    - {read: journal_s.j_wait_done_commit.head}
                    - {repeat: 0.29, do: [{increment: journal_s.j_wait_done_commit.head}]}
                    - {write: journal_s.j_wait_done_commit.head}
                - {compute: $update_work * 0.0033}
        - {call: __dentry_kill}
        - {compute: $update_work * 0.091}
  nfsd_setattr:
    - lock: i_mutex
      do:
        - {compute: $update_work * 0.066}
        - call: start_this_handle
          do:
            - {read: journal_s.j_running_transaction}
            - lock: j_state_lock
              mode: read
              do:
                - {read: journal_s.j_barrier_count}
                - {call: add_transaction_credits}
                - {compute: $update_work * 0.0066}
        - {compute: $update_work * 0.071}
        - {call: jbd2_journal_get_write_access}
        - repeat: 0.32
          do:
            - call: do_get_write_access
              do:
                - {repeat: 2, do: [{lock: j_list_lock, do: [{compute: $update_work * 0.0072}]}]}
                - {read: journal_s.j_committing_transaction}
        - {compute: $update_work * 0.19}
        - repeat: 0.64
          do:
            - {call: jbd2_journal_dirty_metadata, do: [{lock: j_list_lock, do: [{compute: $update_work * 0.0086}]}]}
        - repeat: 0.36
          do:
            - call: __wake_up
              do:
                - lock: journal_s.j_wait_updates.lock
                  do:
                    - {call: __wake_up_common, do: [{read: journal_s.j_wait_updates.head}]}
                    - {compute: $update_work * 0.0066}
        - {repeat: 0.32, do: [{call: fsnotify}]}
        - {call: notify_change}
        - {repeat: 0.54, do: [{call: __mark_inode_dirty}]}
        - {compute: $update_work * 0.066}
  nfsd_setuser: [{read: svc_export.ex_flags}, {repeat: 2, do: [{atomic: group_info.usage}]}]
  nfsd_unlink:
    - lock: i_mutex_dir
      do:
        - {call: d_lookup}
        - {call: __d_lookup, do: [{lock: d_lock, do: [{compute: $update_work * 0.0033}]}]}
        - {compute: $update_work * 0.13}
        - {call: __check_block_validity}
        - {compute: $update_work * 0.27}
        - call: start_this_handle
          do:
            - {read: journal_s.j_running_transaction}
            - lock: j_state_lock
              mode: read
              do:
                - {read: journal_s.j_barrier_count}
                - {call: add_transaction_credits}
                - {compute: $update_work * 0.0066}
        - {compute: $update_work * 1.1}
        - repeat: 0.64
          do:
            - call: do_get_write_access
              do:
                - {repeat: 3, do: [{lock: j_list_lock, do: [{compute: $update_work * 0.0072}]}]}
                - {read: journal_s.j_committing_transaction}
        - {repeat: 0.77, do: [{call: wake_up_bit, do: [{read: 'bit_wait_table[REMOVE].head'}]}]}
        - {compute: $update_work * 0.13}
        - repeat: 0.24
          do:
            - call: __wait_on_bit
              do:
                - lock: 'bit_wait_table[REMOVE].lock'
                  do:
                    - {write: 'bit_wait_table[REMOVE].head'}
                    - {compute: $update_work * 0.004}
        - repeat: 0.68
          do:
            - call: jbd2_journal_dirty_metadata
              do:
                - {repeat: 3, do: [{lock: j_list_lock, do: [{compute: $update_work * 0.0086}]}]}
                - {read: journal_s.j_committing_transaction}
        - {compute: $update_work * 0.45}
        - repeat: 0.44
          do:
            - call: __wake_up
              do:
                - lock: journal_s.j_wait_updates.lock
                  do:
                    - {call: __wake_up_common, do: [{read: journal_s.j_wait_updates.head}]}
                    - {compute: $update_work * 0.0061}
        - {call: ext4_orphan_add}
        - {repeat: 1.2, do: [{call: vfs_unlink}]}
        - {repeat: 0.28, do: [{call: dentry_unlink_inode}]}
        - {repeat: 2.3, do: [{call: fsnotify}]}
        - {compute: $update_work * 0.066}
        - {repeat: 0.72, do: [{call: nfsd_file_fsnotify_handle_event}]}
        - {repeat: 0.68, do: [{call: d_delete}]}
        - {compute: $update_work * 0.065}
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
    - {read: 'fsnotify_sb_info.watched_objects[0]'}
  nfsexp_flags: [{read: svc_export.ex_flags}]
  notify_change: [{read: 'fsnotify_sb_info.watched_objects[0]'}]
  posix_lock_inode: [{lock: flc_lock, do: [{compute: $state_work * 0.0089}]}]
  prepare_to_wait_event:
    - lock: journal_s.j_wait_done_commit.lock
      do:
        - {read: journal_s.j_wait_done_commit.head}
        - {write: journal_s.j_wait_done_commit.head}
        - {compute: $update_work * 0.0045}
  put_cred_rcu: [{atomic: group_info.usage}, {atomic: init_user_ns_count}]
  queue_delayed_work_on: [{atomic: reaper_work.work.data}]
  queue_work_on: [{atomic: connector_reaper_work.data}]
  release_all_access: [{lock: fi_lock, do: [{compute: $state_work * 0.0011}]}]
  sb_clear_inode_writeback: [{read: super_block.s_inodes_wb}, {write: super_block.s_inodes_wb}]
  sb_mark_inode_writeback: [{read: super_block.s_inodes_wb}, {write: super_block.s_inodes_wb}]
  set_groups: [{atomic: init_groups}, {atomic: group_info.usage}]
  sk_free: [{atomic: sock.sk_wmem_alloc}]
  svc_export_match: [{read: svc_export.ex_client}]
  svc_max_payload: [{read: svc_serv.sv_max_payload}]
  svc_pool_wake_idle_thread: [{read: sp_idle_threads}]
  svc_process_common: [{read: svc_serv.sv_nprogs}, {increment: rpccnt}]
  svc_reserve: [{atomic: xpt_reserved}]
  svc_tcp_read_marker: [{read: sv_max_mesg}]
  svc_tcp_read_msg: [{atomic: xpt_flags}]
  svc_thread_should_sleep:
    - {repeat: 4, do: [{read: sp_flags}]}
    - {repeat: 4, do: [{read: svc_pool.sp_xprts.ready}]}
    - {repeat: 0.86, do: [{atomic: sp_flags}]}
  svc_xprt_put: [{atomic: xpt_ref}]
  svc_xprt_received: [{atomic: xpt_flags}, {repeat: 2, do: [{atomic: xpt_ref}]}]
  svcauth_unix_release: [{atomic: group_info.usage}]
  svcauth_unix_set_client:
    - {repeat: 2, do: [{lock: xpt_lock, do: [{compute: $instruction * 59}]}]}
    - {atomic: auth_domain_ref}
    - {read: unix_gid.gi}
    - {atomic: group_info.usage}
    - {atomic: unix_gid_ref}
  tcp_recvmsg: [{lock: slock-AF_INET, do: [{compute: $instruction * 28}]}]
  tcp_sendmsg: [{lock: slock-AF_INET, do: [{compute: $instruction * 56}]}]
  tcp_v4_rcv:
    - lock: slock-AF_INET
      do:
        - {compute: $instruction * 1600}
        - {atomic: xpt_flags}
        - {repeat: 0.81, do: [{call: svc_xprt_enqueue, do: [{atomic: xpt_flags}]}]}
        - {compute: $instruction * 850}
  tcp_wfree: [{atomic: sock.sk_wmem_alloc}]
  try_module_get: [{cas: sunrpc_module_refcnt}]
  unhash_delegation_locked: [{lock: fi_lock, do: [{compute: $state_work * 0.0054}]}]
  unhash_open_stateid: [{lock: fi_lock, do: [{compute: $state_work * 0.002}]}]
  unix_gid_match: [{read: unix_gid.uid.val}]
  vfs_create: [{read: 'fsnotify_sb_info.watched_objects[0]'}]
  vfs_iter_write: [{read: 'fsnotify_sb_info.watched_objects[0]'}]
  vfs_open: [{read: 'fsnotify_sb_info.watched_objects[0]'}]
  vfs_rename:
    - {lock: d_lock, do: [{compute: $update_work * 0.003}]}
    - {lock: rename_lock, do: [{call: __d_move}, {compute: $update_work * 0.0068}]}
  vfs_unlink:
    - {lock: d_lock, do: [{compute: $update_work * 0.0012}]}
    - {repeat: 1.7, do: [{read: 'fsnotify_sb_info.watched_objects[0]'}]}
