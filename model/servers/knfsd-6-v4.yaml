# Start a scenario with `extends: knfsd-6-v4` and give your own machine, load and parameters.
# scripts/make-knfsd-servers wrote this from a trace. `hotline show knfsd-v4` prints what it builds on.
hotline: 1
name: knfsd-6-v4
description: The NFSv4.2 server of Linux 6.12, over TCP, or RDMA with rdma=1
source: a trace of Debian's linux-image-6.12.122+deb12-amd64, on ext4
extends: knfsd-v4

parameters:
  call_work: {between: [11.2us * $pace, 70.2us * $pace], origin: assumed, source: '35,097 traced instructions, at 0.8 to 5 cycles each'}
  instruction: $call_work / 35097
  update_ratio: {between: [0.59, 2.96], origin: assumed, source: 'from a traced SETATTR''s own work, to that and a whole commit'}
  entry_work: $instruction * 2583
  sequence_work: $instruction * 449
  state_work: $instruction * 21679

data:
  aa_label.count.count: {line: aa_label.count.count, source: 'security/apparmor/lsm.c:77'}
  'bit_wait_table[CREATE].head': {line: 'bit_wait_table[CREATE].lock', source: 'kernel/sched/wait_bit.c:31'}
  nfsd_net.max_connections: {line: client_lock, source: 'fs/nfsd/nfssvc.c:963'}
  nfsd_net.writeverf_lock: {line: client_lock, source: 'fs/nfsd/nfssvc.c:335'}
  client_lru: {line: client_lru, source: 'fs/nfsd/nfs4state.c:215'}
  nfsd_net.sessionid_hashtbl: {line: client_lru, source: 'fs/nfsd/nfs4state.c:2349'}
  close_wq.head: {line: close_wq, source: 'kernel/sched/wait.c:80'}
  connector_reaper_work.data: {line: connector_reaper_work.entry, source: 'kernel/workqueue.c:3242'}
  connector_reaper_work.entry: {line: connector_reaper_work.entry, source: 'kernel/workqueue.c:1160'}
  reaper_work.work.data: {line: connector_reaper_work.entry, source: 'kernel/workqueue.c:3242'}
  reaper_work.work.entry: {line: connector_reaper_work.entry, source: 'kernel/workqueue.c:3217'}
  dir_private_info.cookie: {line: dir_private_info.curr_node, source: 'fs/ext4/dir.c:424'}
  dir_private_info.curr_minor_hash: {line: dir_private_info.curr_node, source: 'fs/ext4/dir.c:147'}
  nfsd4_conn.cn_flags: {line: dir_private_info.curr_node, source: 'fs/nfsd/nfs4state.c:4411'}
  nfsd4_conn.cn_xprt: {line: dir_private_info.curr_node, source: 'fs/nfsd/nfs4state.c:4411'}
  nfsd4_conn.cn_xpt_user.list: {line: dir_private_info.curr_node, source: 'fs/ext4/dir.c:147'}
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
  reaper_work+32: {line: reaper_work+64, source: 'kernel/time/timer.c:660'}
  reaper_work+64: {line: reaper_work+64, source: 'kernel/time/timer.c:1161'}
  reaper_work.cpu: {line: reaper_work+64, source: 'kernel/workqueue.c:2559'}
  reaper_work.timer.entry: {line: reaper_work+64, source: 'kernel/time/timer.c:660'}
  reaper_work.timer.expires: {line: reaper_work+64, source: 'kernel/workqueue.c:2560'}
  reaper_work.timer.function: {line: reaper_work+64, source: 'kernel/workqueue.c:2543'}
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
  task_struct.flags: {line: task_struct.__state, source: 'kernel/softirq.c:608'}
  task_struct.on_cpu: {line: task_struct.__state, source: 'kernel/sched/core.c:5231'}
  task_struct.stack: {line: task_struct.__state, source: 'mm/usercopy.c:39'}
  task_struct.thread_info.cpu: {line: task_struct.__state, source: 'kernel/sched/core.c:3320'}
  task_struct.thread_info.flags: {line: task_struct.__state, source: 'kernel/sched/core.c:6718'}
  cl_rpc_users: {per: client, line: cl_rpc_users, source: 'fs/nfsd/nfs4state.c:174'}
  se_ref: {per: client, line: se_ref, source: 'fs/nfsd/nfs4state.c:2352'}
  sock.sk_wmem_alloc: {per: connection, line: slock-AF_INET, source: 'net/ipv4/tcp_output.c:1379'}
  xpt_flags: {per: connection, line: xpt_flags, source: 'net/sunrpc/svcsock.c:489'}
  xpt_ref: {per: connection, line: xpt_flags, source: 'net/sunrpc/svc_xprt.c:234'}
  xpt_nr_rqsts: {per: connection, line: xpt_lock, source: 'net/sunrpc/svc_xprt.c:888'}
  xpt_reserved: {per: connection, line: xpt_lock, source: 'net/sunrpc/svc_xprt.c:888'}
  auth_domain_ref: {per: export, line: auth_domain_ref, source: 'net/sunrpc/svcauth_unix.c:725'}
  bdi_writeback.completions.events.counters: {per: export, line: bdi_writeback.completions.events.count, source: 'lib/percpu_counter.c:98'}
  bdi_writeback.completions.period: {per: export, line: bdi_writeback.completions.events.count, source: 'lib/flex_proportions.c:135'}
  bdi_writeback.avg_write_bandwidth: {per: export, line: bdi_writeback.completions.events.lock, source: 'mm/page-writeback.c:1548'}
  bdi_writeback.bw_time_stamp: {per: export, line: bdi_writeback.completions.events.lock, source: 'mm/page-writeback.c:1552'}
  bdi_writeback.dirtied_stamp: {per: export, line: bdi_writeback.completions.events.lock, source: 'mm/page-writeback.c:1550'}
  bdi_writeback.write_bandwidth: {per: export, line: bdi_writeback.completions.events.lock, source: 'mm/page-writeback.c:1548'}
  bdi_writeback.written_stamp: {per: export, line: bdi_writeback.completions.events.lock, source: 'mm/page-writeback.c:1551'}
  bdi_writeback.list_lock.state: {per: export, line: bdi_writeback.list_lock, source: 'fs/fs-writeback.c:122'}
  bdi_writeback.writeback_inodes: {per: export, line: bdi_writeback.list_lock, source: 'mm/page-writeback.c:3145'}
  'export_stats.counter[1].count': {per: export, line: 'export_stats.counter[1].lock', source: 'lib/percpu_counter.c:107'}
  'export_stats.counter[1].counters': {per: export, line: 'export_stats.counter[2].lock', source: 'lib/percpu_counter.c:98'}
  'export_stats.counter[2].count': {per: export, line: 'export_stats.counter[2].lock', source: 'lib/percpu_counter.c:107'}
  'export_stats.counter[2].counters': {per: export, line: 'export_stats.counter[2].lock', source: 'lib/percpu_counter.c:98'}
  fsnotify_sb_info.sb_marks: {per: export, line: 'fsnotify_sb_info.watched_objects[0]', source: 'fs/notify/fsnotify.c:567'}
  'fsnotify_sb_info.watched_objects[0]': {per: export, line: 'fsnotify_sb_info.watched_objects[0]', source: 'fs/notify/mark.c:450'}
  'fsnotify_sb_info.watched_objects[1]': {per: export, line: 'fsnotify_sb_info.watched_objects[0]', source: 'fs/notify/fsnotify.c:653'}
  journal_s.j_commit_sequence: {per: export, line: j_list_lock, source: 'fs/jbd2/journal.c:198'}
  journal_s.j_fs_dev: {per: export, line: j_list_lock, source: 'fs/jbd2/transaction.c:1226'}
  journal_s.j_inode: {per: export, line: j_list_lock, source: 'fs/ext4/super.c:5826'}
  journal_s.j_barrier_count: {per: export, line: j_state_lock, source: 'fs/jbd2/transaction.c:382'}
  journal_s.j_committing_transaction: {per: export, line: j_state_lock, source: 'fs/jbd2/commit.c:533'}
  journal_s.j_running_transaction: {per: export, line: j_state_lock, source: 'fs/jbd2/commit.c:534'}
  journal_s.j_commit_timer.flags: {per: export, line: journal_s.j_commit_timer.flags, source: 'kernel/time/timer.c:1161'}
  journal_s.j_wait_done_commit.head: {per: export, line: journal_s.j_wait_done_commit.lock, source: 'kernel/sched/wait.c:383'}
  journal_s.j_wait_commit.head: {per: export, line: journal_s.j_wait_updates.lock, source: 'kernel/sched/wait.c:237'}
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
  nfs4_file.fi_ref: {per: file, line: fi_lock, source: 'fs/nfsd/nfs4state.c:613'}
  sp_idle_threads: {per: pool, line: '&q->lock', source: 'lib/llist.c:33'}
  sp_xprts: {per: pool, line: '&q->lock', source: 'lib/llist.c:33'}
  svc_pool.sp_xprts.ready: {per: pool, line: '&q->lock', source: 'lib/lwq.c:35'}
  sp_flags: {per: pool, line: sp_flags, source: 'net/sunrpc/svc_xprt.c:866'}
  svc_pool.sp_sockets_queued.counters: {per: pool, line: sp_flags, source: 'lib/percpu_counter.c:98'}
  svc_pool.sp_threads_woken.counters: {per: pool, line: sp_flags, source: 'lib/percpu_counter.c:98'}
  group_info.usage: {per: uid, line: group_info.usage, source: 'fs/nfsd/auth.c:66'}
  unix_gid.gi: {per: uid, line: unix_gid_ref, source: 'net/sunrpc/svcauth_unix.c:730'}
  unix_gid.h.flags: {per: uid, line: unix_gid_ref, source: 'net/sunrpc/cache.c:151'}
  unix_gid.h.last_refresh: {per: uid, line: unix_gid_ref, source: 'net/sunrpc/cache.c:308'}
  unix_gid.uid.val: {per: uid, line: unix_gid_ref, source: 'net/sunrpc/svcauth_unix.c:443'}
  unix_gid_ref: {per: uid, line: unix_gid_ref, source: 'net/sunrpc/cache.c:151'}

locks:
  'bit_wait_table[CREATE].lock': {kind: qspinlock, symbol: queued_spin_lock_slowpath, line: 'bit_wait_table[CREATE].lock', source: 'kernel/sched/wait_bit.c:149'}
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
  bdi_writeback.work_lock: {kind: qspinlock, symbol: queued_spin_lock_slowpath, per: export, line: bdi_writeback.completions.events.count, source: 'mm/page-writeback.c:3097'}
  bdi_writeback.list_lock: {kind: qspinlock, symbol: queued_spin_lock_slowpath, per: export, line: bdi_writeback.list_lock, source: 'fs/fs-writeback.c:2616'}
  'export_stats.counter[1].lock': {kind: qspinlock, symbol: queued_spin_lock_slowpath, per: export, line: 'export_stats.counter[1].lock', source: 'fs/nfsd/vfs.c:1030'}
  'export_stats.counter[2].lock': {kind: qspinlock, symbol: queued_spin_lock_slowpath, per: export, line: 'export_stats.counter[2].lock', source: 'fs/nfsd/vfs.c:1212'}
  j_list_lock: {kind: qspinlock, symbol: queued_spin_lock_slowpath, per: export, line: j_list_lock, source: 'fs/jbd2/transaction.c:2571'}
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
  i_mutex: {kind: linux_rwsem, per: file, line: i_mutex, source: 'fs/ext4/file.c:296'}
  '&q->lock': {kind: qspinlock, symbol: queued_spin_lock_slowpath, per: pool, line: '&q->lock', source: 'lib/lwq.c:25'}
  sc_lock: {kind: qspinlock, symbol: queued_spin_lock_slowpath, per: stateid, line: sc_lock, source: 'fs/nfsd/nfs4state.c:7139'}
  st_mutex: {kind: linux_mutex, per: stateid, line: st_mutex, source: 'fs/nfsd/nfs4state.c:7827'}

functions:
  svc_tcp_sendto:
    - lock: xpt_mutex
      do:
        - {call: tomoyo_socket_sendmsg_permission}
        - {compute: $instruction * 2600}
        - {call: __tcp_transmit_skb}
        - {compute: $instruction * 1500}
        - {call: tcp_wfree}
        - {call: sk_free}
        - {repeat: 2, do: [{call: tcp_sendmsg}]}
        - {repeat: 0.23, do: [{call: update_rq_clock}]}
        - {repeat: 0.23, do: [{call: cpuacct_charge}]}
        - {compute: $instruction * 1300}
        - {repeat: 2.6, do: [{call: handle_softirqs}]}
        - {repeat: 0.2, do: [{call: resched_curr, do: [{read: task_struct.thread_info.flags}]}]}
        - {compute: $instruction * 900}
        - {repeat: 0.23, do: [{call: check_preempt_wakeup_fair}]}
        - {repeat: 0.23, do: [{call: wakeup_preempt}]}
        - {compute: $instruction * 210}
  svc_tcp_recvfrom:
    - {repeat: 2, do: [{atomic: xpt_flags}]}
    - {read: svc_serv.sv_stats}
    - {increment: nettcpcnt}
    - {repeat: 5.6, do: [{call: tcp_recvmsg}, {compute: $instruction * 230}]}
    - {repeat: 2, do: [{call: check_stack_object}, {compute: $instruction * 230}]}
    - {call: svc_tcp_read_marker}
    - {repeat: 2, do: [{call: svc_tcp_read_msg}, {compute: $instruction * 230}]}
    - {repeat: 2, do: [{call: svc_xprt_received}, {compute: $instruction * 230}]}
    - {call: svc_xprt_enqueue, do: [{atomic: xpt_flags}]}
    - {repeat: 1.5, do: [{call: handle_softirqs}, {compute: $instruction * 230}]}
    - {compute: $instruction * 690}
  svc_process:
    - {call: svc_process_common}
    - {chance: $sunrpc_is_module, do: [{call: try_module_get}, {call: module_put}]}
    - {compute: $instruction * 1100}
    - {call: svcauth_unix_set_client}
    - {call: unix_gid_match}
    - {call: sunrpc_cache_lookup_rcu, do: [{repeat: 2, do: [{read: unix_gid.h.flags}]}, {cas: unix_gid_ref}]}
    - {repeat: 2, do: [{call: cache_check, do: [{read: unix_gid.h.last_refresh}]}, {compute: $instruction * 150}]}
    - {call: nfsd_init_request}
    - {call: refcount_dec_not_one, do: [{cas: auth_domain_ref}]}
    - {call: svcauth_unix_release}
    - {compute: $instruction * 11}
  svc_recv:
    - {repeat: 2, do: [{call: __lwq_dequeue}, {compute: $instruction * 200}]}
    - {repeat: 1.2, do: [{call: svc_thread_should_sleep}, {compute: $instruction * 200}]}
    - {repeat: 3.6, do: [{atomic: sp_flags}]}
    - {repeat: 2, do: [{read: sp_idle_threads}]}
    - {repeat: 3.6, do: [{read: sv_max_mesg}]}
    - {atomic: xpt_flags}
    - {increment: netcnt}
    - {repeat: 3.6, do: [{atomic: xpt_ref}]}
    - {repeat: 3.6, do: [{atomic: xpt_nr_rqsts}]}
    - {repeat: 3.6, do: [{atomic: xpt_reserved}]}
    - repeat: 0.35
      do:
        - call: llist_add_batch
          do:
            - {cas: sp_idle_threads}
            - {repeat: 3, do: [{read: sp_xprts}]}
            - {repeat: 3, do: [{cas: sp_xprts}]}
    - {repeat: 2.3, do: [{call: svc_pool_wake_idle_thread}, {compute: $instruction * 200}]}
    - repeat: 1.2
      do:
        - {call: percpu_counter_add_batch, do: [{read: svc_pool.sp_threads_woken.counters}]}
        - {compute: $instruction * 200}
    - {repeat: 0.5, do: [{call: svc_xprt_enqueue, do: [{read: svc_pool.sp_xprts.ready}]}]}
    - {call: llist_del_first_this}
    - {repeat: 2, do: [{call: nfsd}, {compute: $instruction * 200}]}
    - {repeat: 2, do: [{call: alloc_pages_bulk_noprof}, {compute: $instruction * 200}]}
    - {compute: $instruction * 890}
    - {repeat: 0.29, do: [{call: try_to_wake_up, do: [{read: task_struct.thread_info.cpu}]}]}
    - {repeat: 0.24, do: [{call: select_task_rq_fair}]}
    - {repeat: 0.29, do: [{call: kthread_is_per_cpu}]}
    - {call: update_rq_clock}
    - {call: cpuacct_charge}
    - {repeat: 0.34, do: [{call: check_preempt_wakeup_fair}]}
    - call: resched_curr
      do:
        - {repeat: 0.35, do: [{read: task_struct.thread_info.flags}]}
        - {repeat: 0.2, do: [{atomic: task_struct.thread_info.flags}]}
    - {repeat: 0.34, do: [{call: wakeup_preempt}]}
    - {repeat: 0.53, do: [{call: dequeue_entity}]}
    - call: __schedule
      do:
        - {repeat: 0.67, do: [{read: task_struct.stack}]}
        - {repeat: 0.39, do: [{write: task_struct.on_cpu}]}
        - {repeat: 0.67, do: [{atomic: task_struct.thread_info.flags}]}
    - {repeat: 0.6, do: [{call: psi_task_switch}]}
    - {repeat: 1.2, do: [{call: schedule}, {compute: $instruction * 200}]}
    - repeat: 0.32
      do:
        - {call: finish_task_switch, do: [{write: task_struct.on_cpu}, {repeat: 2, do: [{read: task_struct.flags}]}]}
    - {compute: $instruction * 820}
    - {call: __switch_to, do: [{read: task_struct.thread_info.flags}, {repeat: 0.6, do: [{atomic: task_struct.thread_info.flags}]}]}
    - {repeat: 0.24, do: [{call: irqentry_enter}]}
    - {repeat: 0.21, do: [{call: irq_enter_rcu}]}
    - {compute: $instruction * 550}
  svc_data_ready:
    - {call: percpu_counter_add_batch, do: [{read: svc_pool.sp_sockets_queued.counters}]}
    - {call: llist_add_batch, do: [{read: sp_xprts}, {cas: sp_xprts}]}
    - {repeat: 0.3, do: [{call: svc_xprt_enqueue, do: [{read: svc_pool.sp_xprts.ready}]}]}
    - {call: svc_pool_wake_idle_thread}
  net_rx_action:
    - {call: handle_softirqs}
    - {repeat: 0.22, do: [{call: update_rq_clock}]}
    - {repeat: 0.23, do: [{call: resched_curr, do: [{read: task_struct.thread_info.flags}]}]}
    - {repeat: 0.23, do: [{call: wakeup_preempt}]}
    - {compute: $instruction * 1900}
    - {call: tcp_v4_rcv}
    - {compute: $instruction * 1000}
  rcu_do_batch:
    - {call: apparmor_cred_free}
    - {call: put_cred_rcu}
    - {call: refcount_dec_not_one, do: [{cas: root_user_count}]}
    - {call: _atomic_dec_and_lock_irqsave}
    - {compute: $instruction * 1900}
  nfsd4_getattr:
    - {call: svc_reserve}
    - {call: nfsd_minorversion}
    - call: nfsd4_sequence
      do:
        - {atomic: xpt_ref}
        - lock: client_lock
          do:
            - {call: find_in_sessionid_hashtbl}
            - {call: get_client_locked}
            - {lock: cl_lock, do: [{repeat: 0.25, do: [{read: nfsd4_conn.cn_xprt}]}, {compute: $sequence_work * 0.052}]}
            - {repeat: 0.25, do: [{read: nfsd4_conn.cn_xprt}]}
            - {call: svc_xprt_put}
            - {repeat: 0.25, do: [{call: kfree}]}
            - {compute: $sequence_work * 0.95}
        - {repeat: 0.25, do: [{write: nfsd4_conn.cn_flags}]}
        - {repeat: 0.51, do: [{write: nfsd4_conn.cn_xpt_user.list}]}
        - {repeat: 0.25, do: [{write: nfsd4_conn.cn_xprt}]}
    - {repeat: 0.25, do: [{call: __kmalloc_cache_noprof, do: [{read: nfsd4_conn.cn_xpt_user.list}]}]}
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
        - {compute: $instruction * 300}
    - {call: svc_export_match}
    - {compute: $instruction * 1800}
    - {call: exp_find}
    - call: prepare_creds
      do:
        - {atomic: group_info.usage}
        - {repeat: 2, do: [{atomic: init_groups}]}
        - {repeat: 3, do: [{atomic: root_user_count}]}
        - {repeat: 3, do: [{atomic: init_user_ns_count}]}
    - {call: find_inode_fast, do: [{lock: i_lock, do: [{compute: $instruction * 15}]}]}
    - {call: __d_obtain_alias, do: [{lock: i_lock, do: [{call: lockref_get}, {compute: $instruction * 32}]}]}
    - {call: nfsd_acceptable}
    - {compute: $instruction * 950}
    - repeat: 2
      do:
        - {call: __fh_verify, do: [{repeat: 1.5, do: [{read: svc_export.ex_flags}]}, {atomic: xpt_flags}]}
        - {compute: $instruction * 300}
    - {repeat: 2, do: [{call: nfsexp_flags}, {compute: $instruction * 300}]}
    - {repeat: 2, do: [{call: nfsd_setuser}, {compute: $instruction * 300}]}
    - {repeat: 3, do: [{call: get_ucounts}, {compute: $instruction * 300}]}
    - {repeat: 3, do: [{call: apparmor_cred_prepare}, {compute: $instruction * 300}]}
    - {repeat: 2, do: [{call: set_groups}, {compute: $instruction * 300}]}
    - {repeat: 3, do: [{call: check_security_flavor}, {compute: $instruction * 300}]}
    - {compute: $instruction * 2000}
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
    - {repeat: 0.25, do: [{call: __kmalloc_cache_noprof, do: [{read: nfsd4_conn.cn_xpt_user.list}]}]}
    - call: nfsd4_sequence
      do:
        - {repeat: 0.25, do: [{write: nfsd4_conn.cn_flags}]}
        - {repeat: 0.49, do: [{write: nfsd4_conn.cn_xpt_user.list}]}
        - {repeat: 0.25, do: [{write: nfsd4_conn.cn_xprt}]}
        - {atomic: xpt_ref}
        - lock: client_lock
          do:
            - {call: find_in_sessionid_hashtbl}
            - {call: get_client_locked}
            - {lock: cl_lock, do: [{repeat: 0.25, do: [{read: nfsd4_conn.cn_xprt}]}, {compute: $sequence_work * 0.1}]}
            - {repeat: 0.25, do: [{read: nfsd4_conn.cn_xprt}]}
            - {call: svc_xprt_put}
            - {repeat: 0.25, do: [{call: kfree}]}
            - {compute: $sequence_work * 0.96}
    - {call: nfsd_minorversion}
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
        - {compute: $instruction * 380}
    - {call: svc_export_match}
    - {compute: $instruction * 1500}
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
    - repeat: 3
      do:
        - {call: __fh_verify, do: [{repeat: 1.3, do: [{read: svc_export.ex_flags}]}, {atomic: xpt_flags}]}
        - {compute: $instruction * 380}
    - {repeat: 4, do: [{call: get_ucounts}, {compute: $instruction * 380}]}
    - {compute: $instruction * 1200}
    - {repeat: 4, do: [{call: apparmor_cred_prepare}, {compute: $instruction * 380}]}
    - {repeat: 3, do: [{call: nfsd_setuser}, {compute: $instruction * 380}]}
    - {repeat: 5, do: [{call: nfsexp_flags}, {compute: $instruction * 380}]}
    - {compute: $instruction * 860}
    - {repeat: 4, do: [{call: check_security_flavor}, {compute: $instruction * 380}]}
    - {repeat: 3, do: [{call: set_groups}, {compute: $instruction * 380}]}
    - {compute: $instruction * 850}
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
    - {compute: $instruction * 2900}
    - {repeat: 4, do: [{call: call_rcu}]}
  nfsd4_lookup:
    - {call: svc_reserve}
    - {repeat: 0.21, do: [{call: __kmalloc_cache_noprof, do: [{read: nfsd4_conn.cn_xpt_user.list}]}]}
    - call: nfsd4_sequence
      do:
        - {repeat: 0.21, do: [{write: nfsd4_conn.cn_flags}]}
        - {repeat: 0.43, do: [{write: nfsd4_conn.cn_xpt_user.list}]}
        - {repeat: 0.21, do: [{write: nfsd4_conn.cn_xprt}]}
        - {atomic: xpt_ref}
        - lock: client_lock
          do:
            - {call: find_in_sessionid_hashtbl}
            - {call: get_client_locked}
            - {lock: cl_lock, do: [{repeat: 0.21, do: [{read: nfsd4_conn.cn_xprt}]}, {compute: $sequence_work * 0.054}]}
            - {repeat: 0.21, do: [{read: nfsd4_conn.cn_xprt}]}
            - {call: svc_xprt_put}
            - {repeat: 0.21, do: [{call: kfree}]}
            - {compute: $sequence_work * 0.92}
    - {call: nfsd_minorversion}
    - {compute: $instruction * 1400}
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
        - {compute: $instruction * 340}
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
        - {compute: $instruction * 340}
    - {repeat: 3, do: [{call: nfsexp_flags}, {compute: $instruction * 340}]}
    - {repeat: 3, do: [{call: nfsd_setuser}, {compute: $instruction * 340}]}
    - {repeat: 4, do: [{call: get_ucounts}, {compute: $instruction * 340}]}
    - {compute: $instruction * 880}
    - {repeat: 4, do: [{call: apparmor_cred_prepare}, {compute: $instruction * 340}]}
    - {repeat: 3, do: [{call: set_groups}, {compute: $instruction * 340}]}
    - {call: nfsd_lookup_dentry}
    - {call: d_lookup}
    - {call: __d_lookup, do: [{lock: d_lock, do: [{compute: $instruction * 66}]}]}
    - {repeat: 4, do: [{call: check_security_flavor}, {compute: $instruction * 340}]}
    - {call: fh_compose, do: [{repeat: 2, do: [{read: svc_export.ex_flags}]}, {atomic: svc_export_ref}]}
    - {call: lockref_get}
    - {call: nfsd_lookup}
    - {compute: $instruction * 1200}
    - {repeat: 3, do: [{call: lockref_put_return}, {compute: $instruction * 340}]}
    - {repeat: 2, do: [{call: fh_put}, {compute: $instruction * 340}]}
    - {call: nfsd4_encode_fattr4_change}
    - {call: fsid_source}
    - {call: nfsd4_sequence_done}
    - {call: copy_cred}
    - call: nfs4svc_encode_compoundres
      do:
        - lock: client_lock
          do:
            - {call: nfsd4_put_session_locked}
            - {call: put_client_renew_locked, do: [{atomic: cl_rpc_users}, {write: client_lru}, {read: client_lru}]}
            - {compute: $instruction * 230}
    - {compute: $instruction * 1900}
    - {repeat: 4, do: [{call: call_rcu}]}
  nfsd4_read:
    - {call: svc_reserve}
    - {call: nfsd_minorversion}
    - call: nfsd4_sequence
      do:
        - {atomic: xpt_ref}
        - lock: client_lock
          do:
            - {call: find_in_sessionid_hashtbl}
            - {call: get_client_locked}
            - {lock: cl_lock, do: [{repeat: 0.25, do: [{read: nfsd4_conn.cn_xprt}]}, {compute: $sequence_work * 0.057}]}
            - {repeat: 0.25, do: [{read: nfsd4_conn.cn_xprt}]}
            - {call: svc_xprt_put}
            - {repeat: 0.25, do: [{call: kfree}]}
            - {compute: $sequence_work * 0.89}
        - {repeat: 0.25, do: [{write: nfsd4_conn.cn_flags}]}
        - {repeat: 0.51, do: [{write: nfsd4_conn.cn_xpt_user.list}]}
        - {repeat: 0.25, do: [{write: nfsd4_conn.cn_xprt}]}
    - {repeat: 0.25, do: [{call: __kmalloc_cache_noprof, do: [{read: nfsd4_conn.cn_xpt_user.list}]}]}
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
        - {call: cache_check, do: [{read: svc_expkey.h.last_refresh}, {read: svc_export.h.last_refresh}]}
        - {compute: $instruction * 260}
    - {call: svc_export_match}
    - {compute: $instruction * 1100}
    - {repeat: 2, do: [{call: svc_max_payload}, {compute: $instruction * 260}]}
    - {call: exp_find}
    - call: percpu_counter_add_batch
      do:
        - {repeat: 3, do: [{read: 'nfsd_net.counter[READ].counters'}]}
        - {read: 'export_stats.counter[1].counters'}
    - call: prepare_creds
      do:
        - {atomic: group_info.usage}
        - {repeat: 2, do: [{atomic: root_user_count}]}
        - {repeat: 2, do: [{atomic: init_user_ns_count}]}
        - {atomic: init_groups}
    - {call: __fh_verify, do: [{repeat: 2, do: [{read: svc_export.ex_flags}]}, {atomic: xpt_flags}]}
    - {call: find_inode_fast, do: [{lock: i_lock, do: [{compute: $instruction * 15}]}]}
    - {call: __d_obtain_alias, do: [{lock: i_lock, do: [{call: lockref_get}, {compute: $instruction * 40}]}]}
    - {call: nfsd_acceptable}
    - {repeat: 2, do: [{call: get_ucounts}, {compute: $instruction * 260}]}
    - {compute: $instruction * 1200}
    - {repeat: 2, do: [{call: apparmor_cred_prepare}, {compute: $instruction * 260}]}
    - {call: nfsexp_flags}
    - {call: nfsd_setuser}
    - {call: set_groups}
    - {repeat: 2, do: [{call: check_security_flavor}, {compute: $instruction * 260}]}
    - {repeat: 0.81, do: [{call: nfs4_preprocess_stateid_op, do: [{lock: fi_lock, do: [{compute: $instruction * 47}]}]}]}
    - {call: find_stateid_by_type, do: [{lock: cl_lock, do: [{compute: $instruction * 89}]}]}
    - {call: nfsd4_stid_check_stateid_generation, do: [{lock: sc_lock, do: [{compute: $instruction * 21}]}]}
    - call: __wake_up
      do:
        - {lock: close_wq, do: [{call: __wake_up_common, do: [{read: close_wq.head}]}, {compute: $instruction * 43}]}
    - {call: filemap_get_pages}
    - chance: $stale_atime
      do:
        - call: start_this_handle
          do:
            - {read: journal_s.j_running_transaction}
            - lock: j_state_lock
              mode: read
              do:
                - {read: journal_s.j_barrier_count}
                - {call: add_transaction_credits}
                - {compute: $instruction * 130}
            - {increment: task_struct.flags}
        - {compute: $instruction * 4200}
        - {call: jbd2_journal_get_write_access}
        - {repeat: 0.53, do: [{call: __wake_up_common, do: [{read: journal_s.j_wait_updates.head}]}]}
        - {compute: $instruction * 1900}
        - {call: stop_this_handle}
        - {repeat: 0.55, do: [{call: do_get_write_access, do: [{read: journal_s.j_committing_transaction}]}]}
        - {compute: $instruction * 34}
    - {call: splice_from_pipe_next}
    - {call: nfsd_finish_read}
    - {compute: $instruction * 1000}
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
            - {compute: $instruction * 230}
    - {compute: $instruction * 3100}
    - {repeat: 2, do: [{call: call_rcu}]}
  nfsd4_write:
    - {compute: $update_work * 0.044}
    - {call: svc_reserve}
    - {call: nfsd_minorversion}
    - call: nfsd4_sequence
      do:
        - {atomic: xpt_ref}
        - lock: client_lock
          do:
            - {call: find_in_sessionid_hashtbl}
            - {call: get_client_locked}
            - {lock: cl_lock, do: [{repeat: 0.23, do: [{read: nfsd4_conn.cn_xprt}]}, {compute: $sequence_work * 0.054}]}
            - {repeat: 0.23, do: [{read: nfsd4_conn.cn_xprt}]}
            - {call: svc_xprt_put}
            - {repeat: 0.23, do: [{call: kfree}]}
            - {compute: $sequence_work * 0.89}
        - {repeat: 0.23, do: [{write: nfsd4_conn.cn_flags}]}
        - {repeat: 0.47, do: [{write: nfsd4_conn.cn_xpt_user.list}]}
        - {repeat: 0.23, do: [{write: nfsd4_conn.cn_xprt}]}
    - {repeat: 0.23, do: [{call: __kmalloc_cache_noprof, do: [{read: nfsd4_conn.cn_xpt_user.list}]}]}
    - {compute: $update_work * 0.046}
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
        - {compute: $update_work * 0.018}
    - {call: svc_export_match}
    - {compute: $update_work * 0.044}
    - {call: exp_find}
    - call: prepare_creds
      do:
        - {atomic: group_info.usage}
        - {repeat: 3, do: [{atomic: root_user_count}]}
        - {repeat: 3, do: [{atomic: init_user_ns_count}]}
        - {repeat: 2, do: [{atomic: init_groups}]}
    - {compute: $update_work * 0.059}
    - call: percpu_counter_add_batch
      do:
        - {repeat: 3.6, do: [{read: 'nfsd_net.counter[WRITE].counters'}]}
        - {read: 'export_stats.counter[2].counters'}
    - {call: find_inode_fast, do: [{lock: i_lock, do: [{compute: $update_work * 0.00073}]}]}
    - {call: __d_obtain_alias, do: [{lock: i_lock, do: [{call: lockref_get}, {compute: $update_work * 0.0015}]}]}
    - {call: nfsd_acceptable}
    - repeat: 2
      do:
        - {call: __fh_verify, do: [{repeat: 1.5, do: [{read: svc_export.ex_flags}]}, {atomic: xpt_flags}]}
        - {compute: $update_work * 0.018}
    - {compute: $update_work * 0.06}
    - {repeat: 3, do: [{call: get_ucounts}, {compute: $update_work * 0.018}]}
    - {repeat: 3, do: [{call: apparmor_cred_prepare}, {compute: $update_work * 0.018}]}
    - {compute: $update_work * 0.04}
    - {call: find_stateid_by_type, do: [{lock: cl_lock, do: [{compute: $update_work * 0.0043}]}]}
    - {call: nfsd4_stid_check_stateid_generation, do: [{lock: sc_lock, do: [{compute: $update_work * 0.001}]}]}
    - {repeat: 0.82, do: [{call: nfs4_preprocess_stateid_op, do: [{lock: fi_lock, do: [{compute: $update_work * 0.0047}]}]}]}
    - {repeat: 3, do: [{call: nfsexp_flags}, {compute: $update_work * 0.018}]}
    - {repeat: 2, do: [{call: nfsd_setuser}, {compute: $update_work * 0.018}]}
    - call: __wake_up
      do:
        - {lock: close_wq, do: [{call: __wake_up_common, do: [{read: close_wq.head}]}, {compute: $update_work * 0.0021}]}
    - {call: nfsd_vfs_write}
    - {repeat: 2, do: [{call: nfsd_copy_write_verifier}, {compute: $update_work * 0.018}]}
    - {call: ext4_buffered_write_iter}
    - {repeat: 3, do: [{call: check_security_flavor}, {compute: $update_work * 0.018}]}
    - {repeat: 0.69, do: [{call: nfsd4_deleg_getattr_conflict, do: [{lock: flc_lock, do: [{compute: $update_work * 0.00068}]}]}]}
    - {compute: $update_work * 0.067}
    - {repeat: 2, do: [{call: set_groups}, {compute: $update_work * 0.018}]}
    - {call: vfs_iter_write}
    - {call: nfsd4_encode_fattr4_change}
    - {call: fsid_source}
    - {compute: $update_work * 0.051}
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
            - {compute: $update_work * 0.012}
    - {compute: $update_work * 0.082}
    - {repeat: 3, do: [{call: call_rcu}]}
  nfsd4_commit:
    - {repeat: 0.36, do: [{call: __kmalloc_cache_noprof, do: [{read: nfsd4_conn.cn_xpt_user.list}]}]}
    - call: nfsd4_sequence
      do:
        - {repeat: 0.36, do: [{write: nfsd4_conn.cn_flags}]}
        - {repeat: 0.73, do: [{write: nfsd4_conn.cn_xpt_user.list}]}
        - {repeat: 0.36, do: [{write: nfsd4_conn.cn_xprt}]}
        - {atomic: xpt_ref}
        - lock: client_lock
          do:
            - {call: find_in_sessionid_hashtbl}
            - {call: get_client_locked}
            - {lock: cl_lock, do: [{repeat: 0.36, do: [{read: nfsd4_conn.cn_xprt}]}, {compute: $sequence_work * 0.053}]}
            - {repeat: 0.36, do: [{read: nfsd4_conn.cn_xprt}]}
            - {call: svc_xprt_put}
            - {repeat: 0.36, do: [{call: kfree}]}
            - {compute: $sequence_work * 0.89}
    - {call: svc_reserve}
    - {call: nfsd_minorversion}
    - {compute: $update_work * 0.086}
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
        - {compute: $update_work * 0.02}
    - {call: svc_export_match}
    - {call: exp_find}
    - call: prepare_creds
      do:
        - {atomic: group_info.usage}
        - {repeat: 3, do: [{atomic: root_user_count}]}
        - {repeat: 3, do: [{atomic: init_user_ns_count}]}
        - {repeat: 2, do: [{atomic: init_groups}]}
    - {call: find_inode_fast, do: [{lock: i_lock, do: [{compute: $update_work * 0.00074}]}]}
    - {call: __d_obtain_alias, do: [{lock: i_lock, do: [{call: lockref_get}, {compute: $update_work * 0.0015}]}]}
    - {call: nfsd_acceptable}
    - {compute: $update_work * 0.047}
    - repeat: 2
      do:
        - {call: __fh_verify, do: [{repeat: 1.5, do: [{read: svc_export.ex_flags}]}, {atomic: xpt_flags}]}
        - {compute: $update_work * 0.02}
    - {repeat: 3, do: [{call: get_ucounts}, {compute: $update_work * 0.02}]}
    - {repeat: 3, do: [{call: apparmor_cred_prepare}, {compute: $update_work * 0.02}]}
    - {repeat: 2, do: [{call: nfsd_setuser}, {compute: $update_work * 0.02}]}
    - {repeat: 3, do: [{call: nfsexp_flags}, {compute: $update_work * 0.02}]}
    - {repeat: 2, do: [{call: set_groups}, {compute: $update_work * 0.02}]}
    - {compute: $update_work * 0.067}
    - {repeat: 3, do: [{call: check_security_flavor}, {compute: $update_work * 0.02}]}
    - call: nfsd_file_do_acquire
      do:
        - {read: nfsd_file_slab}
        - {lock: i_lock, do: [{compute: $update_work * 0.016}]}
        - lock: mark_mutex
          do:
            - {write: fsnotify_group.owner_flags}
            - {repeat: 2, do: [{increment: task_struct.flags}]}
            - {repeat: 2, do: [{read: fsnotify_group.owner_flags}]}
            - {read: task_struct.flags}
            - {compute: $update_work * 0.0078}
    - {call: apparmor_file_alloc_security}
    - {call: lockref_get}
    - {call: file_set_fsnotify_mode}
    - {call: vfs_open}
    - {compute: $update_work * 0.055}
    - {call: nfsd_commit}
    - {call: vfs_fsync}
    - {repeat: 0.73, do: [{call: filemap_fdatawrite_wbc}]}
    - {repeat: 0.23, do: [{call: virtqueue_add_split}]}
    - {compute: $update_work * 0.053}
    - {repeat: 0.73, do: [{call: __folio_start_writeback}]}
    - {repeat: 0.36, do: [{call: wb_update_bandwidth}]}
    - {call: irqentry_enter}
    - {compute: $update_work * 0.049}
    - {repeat: 1.4, do: [{call: do_writepages}, {compute: $update_work * 0.02}]}
    - {repeat: 1.4, do: [{call: ext4_writepages}, {compute: $update_work * 0.02}]}
    - {repeat: 0.73, do: [{call: submit_bio_noacct_nocheck}]}
    - {call: irq_enter_rcu}
    - {repeat: 1.4, do: [{call: kthread_blkcg}, {compute: $update_work * 0.02}]}
    - call: resched_curr
      do:
        - {atomic: task_struct.thread_info.flags}
        - {repeat: 1.4, do: [{read: task_struct.thread_info.flags}]}
    - {compute: $update_work * 0.051}
    - {repeat: 0.27, do: [{call: __folio_end_writeback}]}
    - {repeat: 0.64, do: [{call: __blk_mq_alloc_requests}]}
    - {repeat: 0.54, do: [{call: __percpu_counter_sum}]}
    - {compute: $update_work * 0.039}
    - {repeat: 0.73, do: [{call: wbc_detach_inode}]}
    - {call: jbd2_trans_will_send_data_barrier}
    - call: jbd2_complete_transaction
      do:
        - {lock: j_state_lock, mode: read, do: [{read: journal_s.j_running_transaction}, {compute: $update_work * 0.00085}]}
    - {repeat: 0.82, do: [{call: fprop_reflect_period_percpu}]}
    - {repeat: 0.73, do: [{call: percpu_counter_add_batch, do: [{read: bdi_writeback.completions.events.counters}]}]}
    - {compute: $update_work * 0.063}
    - {repeat: 1.4, do: [{call: __blk_flush_plug}, {compute: $update_work * 0.02}]}
    - {compute: $update_work * 0.039}
    - {repeat: 1.7, do: [{call: check_preempt_wakeup_fair}, {compute: $update_work * 0.02}]}
    - {repeat: 1.7, do: [{call: wakeup_preempt}, {compute: $update_work * 0.02}]}
    - {repeat: 2.4, do: [{call: file_check_and_advance_wb_err}, {compute: $update_work * 0.02}]}
    - repeat: 0.36
      do:
        - call: __wake_up
          do:
            - lock: journal_s.j_wait_commit.lock
              do:
                - {call: __wake_up_common, do: [{read: journal_s.j_wait_commit.head}]}
                - {compute: $update_work * 0.0021}
    - call: prepare_to_wait_event
      do:
        - lock: journal_s.j_wait_done_commit.lock
          do:
            - {read: journal_s.j_wait_done_commit.head}
            - {write: journal_s.j_wait_done_commit.head}
            - {compute: $update_work * 0.0032}
    - repeat: 0.36
      do:
        - call: jbd2_log_wait_commit
          do:
            - lock: journal_s.j_wait_done_commit.lock
              do:
                - {call: finish_wait, do: [{read: journal_s.j_wait_done_commit.head}, {write: journal_s.j_wait_done_commit.head}]}
                - {compute: $update_work * 0.0024}
            - {repeat: 2, do: [{lock: j_state_lock, mode: read, do: [{compute: $update_work * 0.00063}]}]}
    - {repeat: 2, do: [{call: nfsd_copy_write_verifier}, {compute: $update_work * 0.02}]}
    - call: __fput
      do:
        - {read: 'fsnotify_sb_info.watched_objects[0]'}
        - {repeat: 0.73, do: [{lock: flc_lock, do: [{compute: $update_work * 0.0038}]}]}
    - {call: apparmor_file_free_security}
    - {repeat: 2, do: [{call: lockref_put_return}, {compute: $update_work * 0.02}]}
    - call: nfs4svc_encode_compoundres
      do:
        - lock: client_lock
          do:
            - {call: nfsd4_put_session_locked}
            - {call: put_client_renew_locked, do: [{atomic: cl_rpc_users}, {write: client_lru}, {read: client_lru}]}
            - {compute: $update_work * 0.01}
    - {call: fh_put}
    - {call: nfsd4_sequence_done}
    - {call: copy_cred}
    - {compute: $update_work * 0.22}
    - {repeat: 3, do: [{call: call_rcu}]}
  nfsd4_readdir:
    - {call: svc_reserve}
    - {call: nfsd_minorversion}
    - call: nfsd4_sequence
      do:
        - {repeat: 0.29, do: [{write: nfsd4_conn.cn_flags}]}
        - {atomic: xpt_ref}
        - {repeat: 0.57, do: [{write: nfsd4_conn.cn_xpt_user.list}]}
        - {repeat: 0.29, do: [{write: nfsd4_conn.cn_xprt}]}
        - lock: client_lock
          do:
            - {call: find_in_sessionid_hashtbl}
            - {call: get_client_locked}
            - {lock: cl_lock, do: [{repeat: 0.29, do: [{read: nfsd4_conn.cn_xprt}]}, {compute: $sequence_work * 0.053}]}
            - {repeat: 0.29, do: [{read: nfsd4_conn.cn_xprt}]}
            - {call: svc_xprt_put}
            - {repeat: 0.29, do: [{call: kfree}]}
            - {compute: $sequence_work * 0.88}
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
    - {compute: $instruction * 1100}
    - {repeat: 2, do: [{call: svc_max_payload}, {compute: $instruction * 590}]}
    - call: prepare_creds
      do:
        - {atomic: group_info.usage}
        - {repeat: 2, do: [{atomic: init_groups}]}
        - {repeat: 3, do: [{atomic: root_user_count}]}
        - {repeat: 3, do: [{atomic: init_user_ns_count}]}
    - repeat: 0.29
      do:
        - call: __kmalloc_cache_noprof
          do:
            - {repeat: 2, do: [{read: nfsd4_conn.cn_xpt_user.list}]}
            - {write: nfsd4_conn.cn_xprt}
            - {write: nfsd4_conn.cn_xpt_user.list}
            - {write: dir_private_info.cookie}
            - {write: nfsd4_conn.cn_flags}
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
    - {call: apparmor_file_alloc_security}
    - {call: file_set_fsnotify_mode}
    - {call: vfs_open}
    - {call: __alloc_pages_noprof}
    - repeat: $directory_entries
      do:
        - {call: lockref_get}
        - {call: fh_compose, do: [{atomic: svc_export_ref}, {repeat: 2, do: [{read: svc_export.ex_flags}]}]}
        - {call: d_lookup}
        - {call: __d_lookup, do: [{lock: d_lock, do: [{compute: $entry_work * 0.021}]}]}
        - {call: nfsd_mountpoint}
        - {repeat: 0.13, do: [{call: nfsd4_deleg_getattr_conflict, do: [{lock: flc_lock, do: [{compute: $entry_work * 0.0054}]}]}]}
        - {compute: $entry_work * 0.61}
        - {call: nfsd4_encode_fattr4_change}
        - {call: fsid_source}
        - {repeat: 2, do: [{call: nfsd4_encode_entry4}, {compute: $entry_work * 0.11}]}
        - {compute: $entry_work * 0.15}
    - {repeat: 0.57, do: [{call: ext4_dir_llseek}]}
    - {repeat: 2, do: [{call: fsnotify}, {compute: $instruction * 590}]}
    - {compute: $instruction * 930}
    - {repeat: 2, do: [{call: iterate_dir}, {compute: $instruction * 590}]}
    - {compute: $instruction * 8700}
    - {repeat: 34, do: [{call: lockref_put_return}, {compute: $instruction * 590}]}
    - {repeat: 17, do: [{call: fh_put}, {compute: $instruction * 590}]}
    - {repeat: 0.39, do: [{call: kfree}]}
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
            - {compute: $instruction * 220}
    - {compute: $instruction * 2400}
    - {repeat: 3, do: [{call: call_rcu}]}
  nfsd4_setattr:
    - {call: svc_reserve}
    - {call: nfsd_minorversion}
    - {repeat: 0.3, do: [{call: __kmalloc_cache_noprof, do: [{read: nfsd4_conn.cn_xpt_user.list}]}]}
    - {compute: $update_work * 0.069}
    - call: nfsd4_sequence
      do:
        - {atomic: xpt_ref}
        - {repeat: 0.3, do: [{write: nfsd4_conn.cn_flags}]}
        - lock: client_lock
          do:
            - {call: find_in_sessionid_hashtbl}
            - {call: get_client_locked}
            - {lock: cl_lock, do: [{repeat: 0.3, do: [{read: nfsd4_conn.cn_xprt}]}, {compute: $sequence_work * 0.058}]}
            - {repeat: 0.3, do: [{read: nfsd4_conn.cn_xprt}]}
            - {call: svc_xprt_put}
            - {repeat: 0.3, do: [{call: kfree}]}
            - {compute: $sequence_work * 0.89}
        - {repeat: 0.6, do: [{write: nfsd4_conn.cn_xpt_user.list}]}
        - {repeat: 0.3, do: [{write: nfsd4_conn.cn_xprt}]}
    - {call: expkey_match}
    - {call: memcmp}
    - {repeat: 0.23, do: [{call: enqueue_entity}]}
    - {repeat: 0.23, do: [{call: enqueue_task}]}
    - call: sunrpc_cache_lookup_rcu
      do:
        - {repeat: 2, do: [{read: svc_expkey.h.flags}]}
        - {cas: svc_expkey_ref}
        - {repeat: 2, do: [{read: svc_export.h.flags}]}
        - {cas: svc_export_ref}
    - {repeat: 0.28, do: [{call: psi_task_change}]}
    - repeat: 2
      do:
        - {call: cache_check, do: [{read: svc_expkey.h.last_refresh}, {read: svc_export.h.last_refresh}]}
        - {compute: $update_work * 0.023}
    - {call: svc_export_match}
    - {compute: $update_work * 0.039}
    - {call: exp_find}
    - call: prepare_creds
      do:
        - {atomic: group_info.usage}
        - {repeat: 3, do: [{atomic: init_groups}]}
        - {repeat: 4, do: [{atomic: root_user_count}]}
        - {repeat: 4, do: [{atomic: init_user_ns_count}]}
    - {call: nfsd_acceptable}
    - {compute: $update_work * 0.053}
    - {call: find_inode_fast, do: [{lock: i_lock, do: [{compute: $update_work * 0.00073}]}]}
    - {call: __d_obtain_alias, do: [{lock: i_lock, do: [{call: lockref_get}, {compute: $update_work * 0.0045}]}]}
    - {call: vfs_fsync}
    - repeat: 0.35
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
                        - {repeat: 1.1, do: [{call: __wake_up_common, do: [{read: journal_s.j_wait_commit.head}]}]}
                        - {compute: $update_work * 0.0059}
                - {compute: $update_work * 0.004}
            - repeat: 3
              do:
                - {lock: j_state_lock, mode: read, do: [{read: journal_s.j_running_transaction}, {compute: $update_work * 0.00077}]}
    - repeat: 3
      do:
        - {call: __fh_verify, do: [{repeat: 1.3, do: [{read: svc_export.ex_flags}]}, {atomic: xpt_flags}]}
        - {compute: $update_work * 0.023}
    - {repeat: 4, do: [{call: nfsexp_flags}, {compute: $update_work * 0.023}]}
    - {repeat: 3, do: [{call: nfsd_setuser}, {compute: $update_work * 0.023}]}
    - {compute: $update_work * 0.066}
    - repeat: 0.35
      do:
        - call: start_this_handle
          do:
            - {read: journal_s.j_running_transaction}
            - lock: j_state_lock
              mode: read
              do:
                - {read: journal_s.j_barrier_count}
                - {call: add_transaction_credits}
                - {compute: $update_work * 0.005}
            - {increment: task_struct.flags}
    - {repeat: 0.25, do: [{call: do_get_write_access, do: [{lock: j_list_lock, do: [{compute: $update_work * 0.005}]}]}]}
    - {repeat: 4, do: [{call: get_ucounts}, {compute: $update_work * 0.023}]}
    - {repeat: 4, do: [{call: apparmor_cred_prepare}, {compute: $update_work * 0.023}]}
    - {repeat: 0.65, do: [{call: nfsd_setattr}]}
    - {repeat: 0.25, do: [{call: jbd2_journal_dirty_metadata, do: [{lock: j_list_lock, do: [{compute: $update_work * 0.0061}]}]}]}
    - {repeat: 4, do: [{call: check_security_flavor}, {compute: $update_work * 0.023}]}
    - {call: commit_metadata}
    - {call: ext4_write_inode}
    - {repeat: 3, do: [{call: set_groups}, {compute: $update_work * 0.023}]}
    - {compute: $update_work * 0.067}
    - call: __mark_inode_dirty
      do:
        - repeat: 0.28
          do:
            - lock: bdi_writeback.list_lock
              do:
                - {repeat: 0.82, do: [{lock: i_lock, do: [{call: inode_io_list_move_locked}, {compute: $update_work * 0.0061}]}]}
                - {compute: $update_work * 0.0034}
        - {repeat: 0.23, do: [{lock: i_lock, do: [{compute: $update_work * 0.0028}]}]}
    - call: __wake_up
      do:
        - lock: journal_s.j_wait_commit.lock
          do:
            - {call: __wake_up_common, do: [{read: journal_s.j_wait_commit.head}]}
            - {compute: $update_work * 0.0021}
    - {repeat: 0.35, do: [{call: jbd2_journal_get_write_access}]}
    - {repeat: 0.35, do: [{call: stop_this_handle}]}
    - {repeat: 0.35, do: [{call: notify_change}]}
    - repeat: 3
      do:
        - call: prepare_to_wait_event
          do:
            - lock: journal_s.j_wait_done_commit.lock
              do:
                - {read: journal_s.j_wait_done_commit.head}
                - {write: journal_s.j_wait_done_commit.head}
                - {compute: $update_work * 0.0032}
        - {compute: $update_work * 0.023}
    - call: jbd2_log_wait_commit
      do:
        - {repeat: 2, do: [{lock: j_state_lock, mode: read, do: [{compute: $update_work * 0.00063}]}]}
        - lock: journal_s.j_wait_done_commit.lock
          do:
            - repeat: 0.35
              do:
                - call: finish_wait
                  do:
                    - {repeat: 3, do: [{read: journal_s.j_wait_done_commit.head}]}
                    - {increment: journal_s.j_wait_done_commit.head}
                    - {repeat: 3, do: [{write: journal_s.j_wait_done_commit.head}]}
            - {compute: $update_work * 0.0023}
    - {call: nfsd4_encode_fattr4_change}
    - {call: fsid_source}
    - {compute: $update_work * 0.052}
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
                - {repeat: 1.4, do: [{read: client_lru}]}
                - {repeat: 1.4, do: [{write: client_lru}]}
            - {compute: $update_work * 0.01}
    - {compute: $update_work * 0.29}
    - {repeat: 4, do: [{call: call_rcu}]}
  nfsd4_remove:
    - {repeat: 0.41, do: [{call: __kmalloc_cache_noprof, do: [{read: nfsd4_conn.cn_xpt_user.list}]}]}
    - call: nfsd4_sequence
      do:
        - {repeat: 0.41, do: [{write: nfsd4_conn.cn_flags}]}
        - {repeat: 0.82, do: [{write: nfsd4_conn.cn_xpt_user.list}]}
        - {repeat: 0.41, do: [{write: nfsd4_conn.cn_xprt}]}
        - {atomic: xpt_ref}
        - lock: client_lock
          do:
            - {call: find_in_sessionid_hashtbl}
            - {call: get_client_locked}
            - {lock: cl_lock, do: [{repeat: 0.41, do: [{read: nfsd4_conn.cn_xprt}]}, {compute: $sequence_work * 0.054}]}
            - {repeat: 0.41, do: [{read: nfsd4_conn.cn_xprt}]}
            - {call: svc_xprt_put}
            - {repeat: 0.41, do: [{call: kfree}]}
            - {compute: $sequence_work * 1.1}
    - {call: svc_reserve}
    - {call: nfsd_minorversion}
    - {compute: $update_work * 0.057}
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
        - {compute: $update_work * 0.023}
    - {call: svc_export_match}
    - {call: exp_find}
    - call: prepare_creds
      do:
        - {atomic: group_info.usage}
        - {repeat: 3, do: [{atomic: root_user_count}]}
        - {repeat: 3, do: [{atomic: init_user_ns_count}]}
        - {repeat: 2, do: [{atomic: init_groups}]}
    - {call: nfsd_acceptable}
    - {repeat: 0.86, do: [{call: find_inode_fast, do: [{lock: i_lock, do: [{compute: $update_work * 0.00073}]}]}]}
    - repeat: 0.86
      do:
        - {call: __d_obtain_alias, do: [{lock: i_lock, do: [{call: lockref_get}, {compute: $update_work * 0.0015}]}]}
    - {compute: $update_work * 0.067}
    - repeat: 2
      do:
        - {call: __fh_verify, do: [{repeat: 1.5, do: [{read: svc_export.ex_flags}]}, {atomic: xpt_flags}]}
        - {compute: $update_work * 0.023}
    - {repeat: 3, do: [{call: get_ucounts}, {compute: $update_work * 0.023}]}
    - {repeat: 3, do: [{call: apparmor_cred_prepare}, {compute: $update_work * 0.023}]}
    - {repeat: 2, do: [{call: nfsd_setuser}, {compute: $update_work * 0.023}]}
    - {compute: $update_work * 0.048}
    - {call: __state_in_grace, do: [{read: grace_net_id}, {lock: grace_lock, do: [{compute: $update_work * 0.00068}]}]}
    - {repeat: 3, do: [{call: nfsexp_flags}, {compute: $update_work * 0.023}]}
    - {call: nfsd_unlink}
    - {call: vfs_fsync}
    - call: jbd2_complete_transaction
      do:
        - repeat: 0.36
          do:
            - lock: j_state_lock
              do:
                - {call: __jbd2_log_start_commit}
                - call: __wake_up
                  do:
                    - lock: journal_s.j_wait_commit.lock
                      do:
                        - {repeat: 1.2, do: [{call: __wake_up_common, do: [{read: journal_s.j_wait_commit.head}]}]}
                        - {compute: $update_work * 0.0088}
                - {compute: $update_work * 0.0034}
        - {lock: j_state_lock, mode: read, do: [{read: journal_s.j_running_transaction}, {compute: $update_work * 0.00077}]}
    - {repeat: 2, do: [{call: set_groups}, {compute: $update_work * 0.023}]}
    - {repeat: 3, do: [{call: check_security_flavor}, {compute: $update_work * 0.023}]}
    - {compute: $update_work * 0.041}
    - {call: commit_metadata}
    - {call: ext4_write_inode}
    - repeat: 0.32
      do:
        - call: __wake_up
          do:
            - repeat: 3
              do:
                - lock: journal_s.j_wait_commit.lock
                  do:
                    - {call: __wake_up_common, do: [{read: journal_s.j_wait_commit.head}]}
                    - {compute: $update_work * 0.0021}
            - lock: journal_s.j_wait_updates.lock
              do:
                - {call: __wake_up_common, do: [{read: journal_s.j_wait_updates.head}]}
                - {compute: $update_work * 0.0021}
    - repeat: 0.5
      do:
        - call: resched_curr
          do:
            - {repeat: 2, do: [{read: task_struct.thread_info.flags}]}
            - {atomic: task_struct.thread_info.flags}
    - repeat: 3
      do:
        - call: prepare_to_wait_event
          do:
            - lock: journal_s.j_wait_done_commit.lock
              do:
                - {read: journal_s.j_wait_done_commit.head}
                - {write: journal_s.j_wait_done_commit.head}
                - {compute: $update_work * 0.0032}
        - {compute: $update_work * 0.023}
    - call: jbd2_log_wait_commit
      do:
        - {repeat: 2, do: [{lock: j_state_lock, mode: read, do: [{compute: $update_work * 0.00063}]}]}
        - lock: journal_s.j_wait_done_commit.lock
          do:
            - repeat: 0.45
              do:
                - call: finish_wait
                  do:
                    - {repeat: 2, do: [{read: journal_s.j_wait_done_commit.head}]}
                    - {increment: journal_s.j_wait_done_commit.head}
                    - {repeat: 2, do: [{write: journal_s.j_wait_done_commit.head}]}
            - {compute: $update_work * 0.0023}
    - {repeat: 0.27, do: [{call: __mod_timer, do: [{write: journal_s.j_commit_timer.flags}]}]}
    - call: start_this_handle
      do:
        - {repeat: 0.36, do: [{read: journal_s.j_running_transaction}]}
        - repeat: 0.68
          do:
            - lock: j_state_lock
              mode: read
              do:
                - {read: journal_s.j_barrier_count}
                - {repeat: 0.73, do: [{call: add_transaction_credits}]}
                - {compute: $update_work * 0.005}
        - {repeat: 0.32, do: [{increment: task_struct.flags}]}
    - {repeat: 0.32, do: [{call: evict}]}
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
            - {compute: $update_work * 0.01}
    - {compute: $update_work * 0.055}
    - {repeat: 1.6, do: [{call: lockref_put_return}, {compute: $update_work * 0.023}]}
    - {repeat: 0.23, do: [{call: dput, do: [{lock: d_lock, do: [{compute: $update_work * 0.0013}]}]}]}
    - {compute: $update_work * 0.042}
    - repeat: 0.46
      do:
        - call: do_get_write_access
          do:
            - {read: journal_s.j_committing_transaction}
            - {lock: j_list_lock, do: [{compute: $update_work * 0.005}]}
    - {call: fh_put}
    - {call: nfsd4_sequence_done}
    - {call: copy_cred}
    - {repeat: 0.32, do: [{call: ext4_orphan_del}]}
    - {repeat: 0.32, do: [{call: ext4_clear_inode}]}
    - {compute: $update_work * 0.076}
    - {repeat: 0.32, do: [{call: stop_this_handle}]}
    - {repeat: 0.5, do: [{call: jbd2_journal_dirty_metadata, do: [{lock: j_list_lock, do: [{compute: $update_work * 0.0061}]}]}]}
    - {repeat: 0.23, do: [{call: ext4_free_inode}]}
    - {compute: $update_work * 0.23}
    - {repeat: 3, do: [{call: call_rcu}]}
  nfsd4_rename:
    - {call: svc_reserve}
    - {call: nfsd_minorversion}
    - call: nfsd4_sequence
      do:
        - {atomic: xpt_ref}
        - lock: client_lock
          do:
            - {call: find_in_sessionid_hashtbl}
            - {call: get_client_locked}
            - {lock: cl_lock, do: [{compute: $sequence_work * 0.053}]}
            - {call: svc_xprt_put}
            - {compute: $sequence_work * 1.2}
    - {repeat: 2, do: [{call: expkey_match}, {compute: $update_work * 0.013}]}
    - {repeat: 2, do: [{call: memcmp}, {compute: $update_work * 0.013}]}
    - repeat: 2
      do:
        - call: sunrpc_cache_lookup_rcu
          do:
            - {repeat: 2, do: [{read: svc_expkey.h.flags}]}
            - {cas: svc_expkey_ref}
            - {repeat: 2, do: [{read: svc_export.h.flags}]}
            - {cas: svc_export_ref}
        - {compute: $update_work * 0.013}
    - repeat: 4
      do:
        - {call: cache_check, do: [{read: svc_expkey.h.last_refresh}, {read: svc_export.h.last_refresh}]}
        - {compute: $update_work * 0.013}
    - {repeat: 2, do: [{call: svc_export_match}, {compute: $update_work * 0.013}]}
    - {repeat: 2, do: [{call: exp_find}, {compute: $update_work * 0.013}]}
    - {call: nfsd4_savefh}
    - repeat: 2
      do:
        - call: prepare_creds
          do:
            - {atomic: group_info.usage}
            - {repeat: 3, do: [{atomic: root_user_count}]}
            - {repeat: 3, do: [{atomic: init_user_ns_count}]}
            - {repeat: 2, do: [{atomic: init_groups}]}
        - {compute: $update_work * 0.013}
    - {call: lockref_get}
    - {compute: $update_work * 0.041}
    - repeat: 2
      do:
        - {call: find_inode_fast, do: [{lock: i_lock, do: [{compute: $update_work * 0.00073}]}]}
        - {compute: $update_work * 0.013}
    - repeat: 2
      do:
        - {call: __d_obtain_alias, do: [{lock: i_lock, do: [{call: lockref_get}, {compute: $update_work * 0.0015}]}]}
        - {compute: $update_work * 0.013}
    - {repeat: 2, do: [{call: nfsd_acceptable}, {compute: $update_work * 0.013}]}
    - repeat: 4
      do:
        - {call: __fh_verify, do: [{repeat: 1.5, do: [{read: svc_export.ex_flags}]}, {atomic: xpt_flags}]}
        - {compute: $update_work * 0.013}
    - {repeat: 6, do: [{call: get_ucounts}, {compute: $update_work * 0.013}]}
    - {repeat: 6, do: [{call: apparmor_cred_prepare}, {compute: $update_work * 0.013}]}
    - {repeat: 4, do: [{call: nfsd_setuser}, {compute: $update_work * 0.013}]}
    - {repeat: 4, do: [{call: set_groups}, {compute: $update_work * 0.013}]}
    - {repeat: 5, do: [{call: check_security_flavor}, {compute: $update_work * 0.013}]}
    - {repeat: 6, do: [{call: nfsexp_flags}, {compute: $update_work * 0.013}]}
    - {call: nfsd_rename}
    - {compute: $update_work * 0.047}
    - {call: __state_in_grace, do: [{read: grace_net_id}, {lock: grace_lock, do: [{compute: $update_work * 0.00068}]}]}
    - {repeat: 3, do: [{call: lockref_put_return}, {compute: $update_work * 0.013}]}
    - {repeat: 3, do: [{call: fh_put}, {compute: $update_work * 0.013}]}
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
                - {repeat: 1.4, do: [{read: client_lru}]}
                - {repeat: 1.4, do: [{write: client_lru}]}
            - {compute: $update_work * 0.01}
    - {compute: $update_work * 0.039}
    - {repeat: 6, do: [{call: call_rcu}]}
  nfsd4_open:
    - {call: svc_reserve}
    - {call: nfsd_minorversion}
    - call: nfsd4_sequence
      do:
        - {atomic: xpt_ref}
        - lock: client_lock
          do:
            - {call: find_in_sessionid_hashtbl}
            - {call: get_client_locked}
            - {lock: cl_lock, do: [{repeat: 0.22, do: [{read: nfsd4_conn.cn_xprt}]}, {compute: $sequence_work * 0.054}]}
            - {repeat: 0.22, do: [{read: nfsd4_conn.cn_xprt}]}
            - {call: svc_xprt_put}
            - {repeat: 0.22, do: [{call: kfree}]}
            - {compute: $sequence_work * 0.89}
        - {repeat: 0.22, do: [{write: nfsd4_conn.cn_flags}]}
        - {repeat: 0.44, do: [{write: nfsd4_conn.cn_xpt_user.list}]}
        - {repeat: 0.22, do: [{write: nfsd4_conn.cn_xprt}]}
    - {repeat: 0.27, do: [{call: __kmalloc_cache_noprof, do: [{read: nfsd4_conn.cn_xpt_user.list}]}]}
    - {compute: $state_work * 0.043}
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
        - {compute: $state_work * 0.013}
    - {call: svc_export_match}
    - {compute: $state_work * 0.052}
    - {call: exp_find}
    - call: prepare_creds
      do:
        - {atomic: group_info.usage}
        - {repeat: 4.6, do: [{atomic: root_user_count}]}
        - {repeat: 4.6, do: [{atomic: init_user_ns_count}]}
        - {repeat: 3.6, do: [{atomic: init_groups}]}
    - {call: find_inode_fast, do: [{lock: i_lock, do: [{compute: $state_work * 0.00069}]}]}
    - {call: __d_obtain_alias, do: [{lock: i_lock, do: [{call: lockref_get}, {compute: $state_work * 0.0014}]}]}
    - {call: nfsd_acceptable}
    - {compute: $state_work * 0.083}
    - {call: nfsd4_process_open1, do: [{lock: cl_lock, do: [{compute: $state_work * 0.0037}]}, {read: svc_export.ex_flags}]}
    - repeat: 2
      do:
        - call: __state_in_grace
          do:
            - {lock: grace_lock, do: [{compute: $state_work * 0.00065}]}
            - {repeat: 1.2, do: [{read: grace_net_id}]}
        - {compute: $state_work * 0.013}
    - repeat: 3.7
      do:
        - {call: __fh_verify, do: [{repeat: 1.3, do: [{read: svc_export.ex_flags}]}, {atomic: xpt_flags}]}
        - {compute: $state_work * 0.013}
    - {repeat: 4.6, do: [{call: nfsexp_flags}, {compute: $state_work * 0.013}]}
    - chance: $delegated
      do:
        - {repeat: 0.64, do: [{call: nfs4_open_delegation}]}
        - repeat: 0.77
          do:
            - call: generic_setlease
              do:
                - {lock: i_mutex, do: [{lock: flc_lock, do: [{compute: $state_work * 0.0068}]}, {compute: $state_work * 0.0028}]}
        - {compute: $state_work * 0.19}
    - {repeat: 4.6, do: [{call: get_ucounts}, {compute: $state_work * 0.013}]}
    - {compute: $state_work * 0.062}
    - {repeat: 4.6, do: [{call: apparmor_cred_prepare}, {compute: $state_work * 0.013}]}
    - repeat: 1.4
      do:
        - {call: nfs4_alloc_stid, do: [{lock: cl_lock, do: [{compute: $state_work * 0.014}]}]}
        - {compute: $state_work * 0.013}
    - {repeat: 3.6, do: [{call: nfsd_setuser}, {compute: $state_work * 0.013}]}
    - {call: nfsd4_file_hash_insert}
    - repeat: 0.34
      do:
        - call: nfsd4_process_open2
          do:
            - repeat: 2
              do:
                - lock: cl_lock
                  do:
                    - repeat: 0.42
                      do:
                        - {lock: fi_lock, do: [{repeat: 0.88, do: [{atomic: nfs4_file.fi_ref}]}, {compute: $state_work * 0.0055}]}
                    - {compute: $state_work * 0.0041}
            - lock: st_mutex
              do:
                - {lock: cl_lock, do: [{compute: $state_work * 0.0064}]}
                - {lock: sc_lock, do: [{compute: $state_work * 0.001}]}
                - {call: __fh_verify, do: [{read: svc_export.ex_flags}, {atomic: xpt_flags}]}
                - {call: nfsd_setuser}
                - {call: prepare_creds, do: [{atomic: init_groups}, {atomic: root_user_count}, {atomic: init_user_ns_count}]}
                - {call: get_ucounts}
                - {compute: $state_work * 0.038}
                - {call: apparmor_cred_prepare}
                - {repeat: 1.6, do: [{call: nfsexp_flags}]}
                - {call: set_groups}
                - {call: check_security_flavor}
                - {call: nfs4_get_vfs_file}
                - call: nfsd_file_do_acquire
                  do:
                    - {read: nfsd_file_slab}
                    - {lock: i_lock, do: [{compute: $state_work * 0.019}]}
                    - lock: mark_mutex
                      do:
                        - {write: fsnotify_group.owner_flags}
                        - {read: fsnotify_group.owner_flags}
                        - {repeat: 2, do: [{increment: task_struct.flags}]}
                        - {compute: $state_work * 0.004}
                - {compute: $state_work * 0.048}
                - call: fsnotify_add_mark
                  do:
                    - lock: mark_mutex
                      do:
                        - {write: fsnotify_group.owner_flags}
                        - {repeat: 2, do: [{increment: task_struct.flags}]}
                        - {read: fsnotify_group.owner_flags}
                        - {call: mutex_is_locked}
                        - {call: fsnotify_add_mark_locked, do: [{read: task_struct.flags}, {read: fsnotify_group.marks_list}]}
                        - repeat: 0.65
                          do:
                            - call: fsnotify_update_sb_watchers
                              do:
                                - {read: fsnotify_group.priority}
                                - {atomic: 'fsnotify_sb_info.watched_objects[0]'}
                        - {repeat: 0.65, do: [{call: fsnotify_update_iref}]}
                        - {compute: $state_work * 0.026}
                - {call: apparmor_file_alloc_security}
                - {call: lockref_get}
                - {compute: $state_work * 0.05}
                - {call: file_set_fsnotify_mode}
                - {call: vfs_open}
                - {compute: $state_work * 0.05}
            - {repeat: 2, do: [{lock: sc_lock, do: [{compute: $state_work * 0.001}]}]}
    - {repeat: 3.7, do: [{call: set_groups}, {compute: $state_work * 0.013}]}
    - {repeat: 3.7, do: [{call: check_security_flavor}, {compute: $state_work * 0.013}]}
    - {repeat: 0.36, do: [{call: nfsd4_deleg_getattr_conflict, do: [{lock: flc_lock, do: [{compute: $state_work * 0.00083}]}]}]}
    - {compute: $state_work * 0.061}
    - {repeat: 0.56, do: [{call: nfs4_get_vfs_file}]}
    - repeat: 0.59
      do:
        - call: nfsd_file_do_acquire
          do:
            - {lock: i_lock, do: [{compute: $state_work * 0.016}]}
            - {read: nfsd_file_slab}
            - lock: mark_mutex
              do:
                - {write: fsnotify_group.owner_flags}
                - {read: fsnotify_group.owner_flags}
                - {repeat: 2, do: [{increment: task_struct.flags}]}
                - {compute: $state_work * 0.0041}
    - {repeat: 0.46, do: [{call: put_nfs4_file}]}
    - repeat: 0.66
      do:
        - call: fsnotify_add_mark
          do:
            - lock: mark_mutex
              do:
                - {write: fsnotify_group.owner_flags}
                - {repeat: 2, do: [{increment: task_struct.flags}]}
                - {read: fsnotify_group.owner_flags}
                - {call: mutex_is_locked}
                - call: fsnotify_add_mark_locked
                  do:
                    - {read: task_struct.flags}
                    - {read: fsnotify_group.marks_list}
                    - {repeat: 0.69, do: [{increment: fsnotify_group.marks_list}]}
                    - {repeat: 0.31, do: [{write: fsnotify_group.marks_list}]}
                - call: fsnotify_update_sb_watchers
                  do:
                    - {repeat: 0.69, do: [{read: fsnotify_group.priority}]}
                    - {atomic: 'fsnotify_sb_info.watched_objects[0]'}
                - {call: fsnotify_update_iref}
                - {compute: $state_work * 0.027}
    - {repeat: 0.66, do: [{call: apparmor_file_alloc_security}]}
    - {repeat: 0.73, do: [{call: lockref_get}]}
    - {repeat: 0.66, do: [{call: file_set_fsnotify_mode}]}
    - {repeat: 0.66, do: [{call: vfs_open}]}
    - repeat: 1.4
      do:
        - call: __wake_up
          do:
            - {lock: close_wq, do: [{call: __wake_up_common, do: [{read: close_wq.head}]}, {compute: $state_work * 0.002}]}
        - {compute: $state_work * 0.013}
    - {call: nfsd4_encode_fattr4_change}
    - {call: fsid_source}
    - {compute: $state_work * 0.042}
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
            - {compute: $state_work * 0.0096}
    - {compute: $state_work * 0.019}
    - {repeat: 5, do: [{call: call_rcu}]}
  nfsd4_close:
    - {compute: $state_work * 0.038}
    - {call: svc_reserve}
    - {call: nfsd_minorversion}
    - call: nfsd4_sequence
      do:
        - {atomic: xpt_ref}
        - lock: client_lock
          do:
            - {call: find_in_sessionid_hashtbl}
            - {call: get_client_locked}
            - {lock: cl_lock, do: [{repeat: 0.2, do: [{read: nfsd4_conn.cn_xprt}]}, {compute: $sequence_work * 0.054}]}
            - {repeat: 0.2, do: [{read: nfsd4_conn.cn_xprt}]}
            - {call: svc_xprt_put}
            - {repeat: 0.2, do: [{call: kfree}]}
            - {compute: $sequence_work * 0.96}
        - {repeat: 0.2, do: [{write: nfsd4_conn.cn_flags}]}
        - {repeat: 0.41, do: [{write: nfsd4_conn.cn_xpt_user.list}]}
        - {repeat: 0.2, do: [{write: nfsd4_conn.cn_xprt}]}
    - {repeat: 0.2, do: [{call: __kmalloc_cache_noprof, do: [{read: nfsd4_conn.cn_xpt_user.list}]}]}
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
    - {call: svc_export_match}
    - {compute: $state_work * 0.068}
    - {call: exp_find}
    - call: prepare_creds
      do:
        - {atomic: group_info.usage}
        - {repeat: 2, do: [{atomic: init_groups}]}
        - {repeat: 3, do: [{atomic: root_user_count}]}
        - {repeat: 3, do: [{atomic: init_user_ns_count}]}
    - {call: nfsd_acceptable}
    - {repeat: 0.7, do: [{call: find_inode_fast, do: [{lock: i_lock, do: [{compute: $state_work * 0.00069}]}]}]}
    - repeat: 0.7
      do:
        - {call: __d_obtain_alias, do: [{lock: i_lock, do: [{call: lockref_get}, {compute: $state_work * 0.0014}]}]}
    - {compute: $state_work * 0.04}
    - {repeat: 0.2, do: [{call: lockref_get}]}
    - repeat: 0.45
      do:
        - lock: st_mutex
          do:
            - repeat: 2
              do:
                - lock: cl_lock
                  do:
                    - repeat: 0.5
                      do:
                        - call: __wake_up
                          do:
                            - lock: close_wq
                              do:
                                - {call: __wake_up_common, do: [{read: close_wq.head}]}
                                - {compute: $state_work * 0.002}
                    - {compute: $state_work * 0.0061}
            - {lock: sc_lock, do: [{compute: $state_work * 0.001}]}
            - {compute: $state_work * 0.0081}
    - lock: cl_lock
      do:
        - {repeat: 0.28, do: [{call: unhash_open_stateid}]}
        - repeat: 0.5
          do:
            - call: __wake_up
              do:
                - {lock: close_wq, do: [{call: __wake_up_common, do: [{read: close_wq.head}]}, {compute: $state_work * 0.002}]}
        - {compute: $state_work * 0.0055}
    - {repeat: 0.55, do: [{lock: sc_lock, do: [{compute: $state_work * 0.001}]}]}
    - {repeat: 0.35, do: [{call: irqentry_enter}]}
    - {repeat: 0.29, do: [{call: irq_enter_rcu}]}
    - repeat: 2
      do:
        - {call: __fh_verify, do: [{repeat: 1.5, do: [{read: svc_export.ex_flags}]}, {atomic: xpt_flags}]}
        - {compute: $state_work * 0.017}
    - {repeat: 2, do: [{call: nfsexp_flags}, {compute: $state_work * 0.017}]}
    - {repeat: 2, do: [{call: nfsd_setuser}, {compute: $state_work * 0.017}]}
    - {compute: $state_work * 0.06}
    - {call: find_stateid_by_type, do: [{lock: cl_lock, do: [{compute: $state_work * 0.0041}]}]}
    - {repeat: 0.67, do: [{call: nfs4_file_put_access}]}
    - {repeat: 3, do: [{call: get_ucounts}, {compute: $state_work * 0.017}]}
    - {repeat: 3, do: [{call: apparmor_cred_prepare}, {compute: $state_work * 0.017}]}
    - repeat: 0.54
      do:
        - call: fsnotify_destroy_mark
          do:
            - lock: mark_mutex
              do:
                - {write: fsnotify_group.owner_flags}
                - {read: fsnotify_group.owner_flags}
                - {repeat: 2, do: [{increment: task_struct.flags}]}
                - {call: mutex_is_locked}
                - {call: fsnotify_detach_mark, do: [{read: task_struct.flags}]}
                - {compute: $state_work * 0.0075}
    - {repeat: 0.35, do: [{call: fsnotify_update_sb_watchers, do: [{atomic: 'fsnotify_sb_info.watched_objects[0]'}]}]}
    - {call: nfs4_put_stid}
    - {repeat: 0.48, do: [{call: release_all_access}]}
    - {repeat: 0.7, do: [{call: check_preempt_wakeup_fair}]}
    - {repeat: 0.54, do: [{call: fsnotify_put_mark}]}
    - {repeat: 0.23, do: [{call: try_to_wake_up, do: [{read: task_struct.on_cpu}]}]}
    - {repeat: 0.23, do: [{call: select_task_rq_fair}]}
    - {repeat: 0.54, do: [{call: queue_work_on}]}
    - {repeat: 0.48, do: [{call: clear_pending_if_disabled}]}
    - {repeat: 0.48, do: [{call: __queue_work}]}
    - {repeat: 0.2, do: [{call: kick_pool}]}
    - {repeat: 0.68, do: [{call: wakeup_preempt}]}
    - {compute: $state_work * 0.073}
    - {repeat: 0.42, do: [{call: put_nfs4_file}]}
    - {repeat: 3, do: [{call: check_security_flavor}, {compute: $state_work * 0.017}]}
    - {repeat: 0.43, do: [{call: nfsd4_deleg_getattr_conflict, do: [{lock: flc_lock, do: [{compute: $state_work * 0.00083}]}]}]}
    - {repeat: 0.42, do: [{call: psi_task_change}]}
    - {repeat: 0.54, do: [{call: queue_delayed_work_on}]}
    - {repeat: 0.45, do: [{call: __queue_delayed_work}]}
    - {repeat: 0.45, do: [{call: add_timer_global}]}
    - {repeat: 0.45, do: [{call: lock_timer_base}]}
    - {repeat: 0.41, do: [{call: enqueue_entity}]}
    - {repeat: 0.41, do: [{call: enqueue_task}]}
    - {compute: $state_work * 0.038}
    - {repeat: 2, do: [{call: set_groups}, {compute: $state_work * 0.017}]}
    - {repeat: 0.54, do: [{call: __fput, do: [{read: 'fsnotify_sb_info.watched_objects[0]'}]}]}
    - repeat: 0.45
      do:
        - call: __mod_timer
          do:
            - {repeat: 2, do: [{read: reaper_work+64}]}
            - {repeat: 2, do: [{write: reaper_work+64}]}
            - {write: reaper_work.timer.expires}
    - {repeat: 0.45, do: [{call: detach_if_pending}]}
    - call: enqueue_timer
      do:
        - {repeat: 0.45, do: [{write: reaper_work+32}]}
        - {repeat: 0.45, do: [{write: reaper_work.timer.entry}]}
        - {repeat: 0.45, do: [{increment: reaper_work+64}]}
        - {repeat: 0.36, do: [{read: reaper_work+64}]}
    - {repeat: 0.54, do: [{call: apparmor_file_free_security}]}
    - {call: nfsd4_encode_fattr4_change}
    - {call: fsid_source}
    - {compute: $state_work * 0.064}
    - {repeat: 1.4, do: [{call: lockref_put_return}, {compute: $state_work * 0.017}]}
    - {call: fh_put}
    - {call: nfsd4_sequence_done}
    - {call: copy_cred}
    - call: nfs4svc_encode_compoundres
      do:
        - lock: client_lock
          do:
            - {call: nfsd4_put_session_locked}
            - {call: put_client_renew_locked, do: [{atomic: cl_rpc_users}, {read: client_lru}, {write: client_lru}]}
            - {compute: $state_work * 0.0097}
    - {compute: $state_work * 0.2}
    - {repeat: 3, do: [{call: call_rcu}]}
  nfsd4_lock:
    - {call: svc_reserve}
    - {repeat: 0.21, do: [{call: irqentry_enter}]}
    - {call: nfsd_minorversion}
    - {repeat: 0.27, do: [{call: __kmalloc_cache_noprof, do: [{read: nfsd4_conn.cn_xpt_user.list}]}]}
    - call: nfsd4_sequence
      do:
        - {atomic: xpt_ref}
        - {repeat: 0.27, do: [{write: nfsd4_conn.cn_flags}]}
        - lock: client_lock
          do:
            - {call: find_in_sessionid_hashtbl}
            - {call: get_client_locked}
            - {lock: cl_lock, do: [{repeat: 0.27, do: [{read: nfsd4_conn.cn_xprt}]}, {compute: $sequence_work * 0.053}]}
            - {repeat: 0.27, do: [{read: nfsd4_conn.cn_xprt}]}
            - {call: svc_xprt_put}
            - {repeat: 0.27, do: [{call: kfree}]}
            - {compute: $sequence_work * 0.88}
        - {repeat: 0.55, do: [{write: nfsd4_conn.cn_xpt_user.list}]}
        - {repeat: 0.27, do: [{write: nfsd4_conn.cn_xprt}]}
    - {compute: $state_work * 0.064}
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
        - {compute: $state_work * 0.013}
    - {repeat: 0.39, do: [{call: check_preempt_wakeup_fair}]}
    - {repeat: 0.39, do: [{call: wakeup_preempt}]}
    - {call: svc_export_match}
    - {call: exp_find}
    - call: prepare_creds
      do:
        - {atomic: group_info.usage}
        - {repeat: 2, do: [{atomic: init_groups}]}
        - {repeat: 3, do: [{atomic: root_user_count}]}
        - {repeat: 3, do: [{atomic: init_user_ns_count}]}
    - {call: find_inode_fast, do: [{lock: i_lock, do: [{compute: $state_work * 0.00069}]}]}
    - {call: __d_obtain_alias, do: [{lock: i_lock, do: [{call: lockref_get}, {compute: $state_work * 0.0014}]}]}
    - {call: nfsd_acceptable}
    - {compute: $state_work * 0.083}
    - repeat: 2
      do:
        - {call: __fh_verify, do: [{repeat: 1.5, do: [{read: svc_export.ex_flags}]}, {atomic: xpt_flags}]}
        - {compute: $state_work * 0.013}
    - {repeat: 2, do: [{call: nfsexp_flags}, {compute: $state_work * 0.013}]}
    - {repeat: 2, do: [{call: nfsd_setuser}, {compute: $state_work * 0.013}]}
    - {repeat: 3, do: [{call: get_ucounts}, {compute: $state_work * 0.013}]}
    - {repeat: 3, do: [{call: apparmor_cred_prepare}, {compute: $state_work * 0.013}]}
    - {repeat: 2, do: [{call: set_groups}, {compute: $state_work * 0.013}]}
    - {repeat: 3, do: [{call: check_security_flavor}, {compute: $state_work * 0.013}]}
    - {call: find_stateid_by_type, do: [{lock: cl_lock, do: [{compute: $state_work * 0.0041}]}]}
    - repeat: 3
      do:
        - lock: cl_lock
          do:
            - {repeat: 0.2, do: [{atomic: nfs4_file.fi_ref}]}
            - {repeat: 0.27, do: [{lock: fi_lock, do: [{compute: $state_work * 0.0058}]}]}
            - {compute: $state_work * 0.0036}
    - {repeat: 0.76, do: [{lock: fi_lock, do: [{compute: $state_work * 0.0025}]}]}
    - {repeat: 0.76, do: [{lock: blocked_locks_lock, do: [{compute: $state_work * 0.00074}]}]}
    - {repeat: 0.73, do: [{lock: sc_lock, do: [{compute: $state_work * 0.001}]}]}
    - repeat: 0.33
      do:
        - lock: st_mutex
          do:
            - repeat: 0.64
              do:
                - {lock: cl_lock, do: [{lock: fi_lock, do: [{compute: $state_work * 0.0058}]}, {compute: $state_work * 0.0029}]}
            - {repeat: 0.73, do: [{lock: fi_lock, do: [{compute: $state_work * 0.0024}]}]}
            - {repeat: 0.73, do: [{lock: blocked_locks_lock, do: [{compute: $state_work * 0.00074}]}]}
            - {repeat: 0.64, do: [{lock: sc_lock, do: [{compute: $state_work * 0.001}]}]}
            - {repeat: 0.73, do: [{call: __state_in_grace, do: [{read: grace_net_id}]}]}
            - {compute: $state_work * 0.037}
            - {repeat: 0.73, do: [{call: posix_lock_inode}]}
            - {compute: $state_work * 0.026}
    - {repeat: 0.76, do: [{call: __state_in_grace, do: [{read: grace_net_id}]}]}
    - {compute: $state_work * 0.089}
    - {call: nfs4_alloc_stid, do: [{lock: cl_lock, do: [{compute: $state_work * 0.014}]}]}
    - {repeat: 0.73, do: [{call: posix_lock_inode}]}
    - repeat: 2
      do:
        - call: __wake_up
          do:
            - {lock: close_wq, do: [{call: __wake_up_common, do: [{read: close_wq.head}]}, {compute: $state_work * 0.002}]}
        - {compute: $state_work * 0.013}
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
            - {compute: $state_work * 0.0096}
    - {compute: $state_work * 0.057}
    - {repeat: 3, do: [{call: call_rcu}]}
  nfsd4_locku:
    - {compute: $state_work * 0.041}
    - {call: svc_reserve}
    - {compute: $state_work * 0.044}
    - {call: nfsd_minorversion}
    - {repeat: 0.42, do: [{call: __kmalloc_cache_noprof, do: [{read: nfsd4_conn.cn_xpt_user.list}]}]}
    - call: nfsd4_sequence
      do:
        - {atomic: xpt_ref}
        - {repeat: 0.42, do: [{write: nfsd4_conn.cn_flags}]}
        - lock: client_lock
          do:
            - {call: find_in_sessionid_hashtbl}
            - {call: get_client_locked}
            - {lock: cl_lock, do: [{repeat: 0.42, do: [{read: nfsd4_conn.cn_xprt}]}, {compute: $sequence_work * 0.054}]}
            - {repeat: 0.42, do: [{read: nfsd4_conn.cn_xprt}]}
            - {call: svc_xprt_put}
            - {repeat: 0.42, do: [{call: kfree}]}
            - {compute: $sequence_work * 1.2}
        - {repeat: 0.85, do: [{write: nfsd4_conn.cn_xpt_user.list}]}
        - {repeat: 0.42, do: [{write: nfsd4_conn.cn_xprt}]}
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
        - {compute: $state_work * 0.015}
    - call: resched_curr
      do:
        - {repeat: 0.52, do: [{read: task_struct.thread_info.flags}]}
        - {repeat: 0.39, do: [{atomic: task_struct.thread_info.flags}]}
    - {compute: $state_work * 0.057}
    - {call: svc_export_match}
    - {call: exp_find}
    - call: prepare_creds
      do:
        - {atomic: group_info.usage}
        - {repeat: 2, do: [{atomic: root_user_count}]}
        - {repeat: 2, do: [{atomic: init_user_ns_count}]}
        - {atomic: init_groups}
    - {call: __fh_verify, do: [{repeat: 2, do: [{read: svc_export.ex_flags}]}, {atomic: xpt_flags}]}
    - {call: find_inode_fast, do: [{lock: i_lock, do: [{compute: $state_work * 0.0007}]}]}
    - {call: __d_obtain_alias, do: [{lock: i_lock, do: [{call: lockref_get}, {compute: $state_work * 0.0014}]}]}
    - {call: nfsd_acceptable}
    - {compute: $state_work * 0.047}
    - {repeat: 2, do: [{call: get_ucounts}, {compute: $state_work * 0.015}]}
    - {repeat: 2, do: [{call: apparmor_cred_prepare}, {compute: $state_work * 0.015}]}
    - {call: nfsexp_flags}
    - {call: nfsd_setuser}
    - {call: set_groups}
    - {repeat: 0.58, do: [{call: find_any_file}]}
    - {repeat: 0.58, do: [{call: posix_lock_inode}]}
    - {repeat: 0.55, do: [{lock: sc_lock, do: [{compute: $state_work * 0.001}]}]}
    - repeat: 0.42
      do:
        - lock: st_mutex
          do:
            - {call: find_any_file}
            - {call: posix_lock_inode}
            - {compute: $state_work * 0.064}
            - {lock: sc_lock, do: [{compute: $state_work * 0.001}]}
            - {compute: $state_work * 0.0015}
    - {compute: $state_work * 0.067}
    - {repeat: 2, do: [{call: check_security_flavor}, {compute: $state_work * 0.015}]}
    - {call: find_stateid_by_type, do: [{lock: cl_lock, do: [{compute: $state_work * 0.0041}]}]}
    - call: __wake_up
      do:
        - {lock: close_wq, do: [{call: __wake_up_common, do: [{read: close_wq.head}]}, {compute: $state_work * 0.002}]}
    - {compute: $state_work * 0.037}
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
            - {compute: $state_work * 0.0097}
    - {compute: $state_work * 0.11}
    - {repeat: 2, do: [{call: call_rcu}]}
  nfsd4_delegreturn:
    - {call: svc_reserve}
    - {call: nfsd_minorversion}
    - {repeat: 0.27, do: [{call: __kmalloc_cache_noprof, do: [{read: nfsd4_conn.cn_xpt_user.list}]}]}
    - call: nfsd4_sequence
      do:
        - {atomic: xpt_ref}
        - {repeat: 0.27, do: [{write: nfsd4_conn.cn_flags}]}
        - lock: client_lock
          do:
            - {call: find_in_sessionid_hashtbl}
            - {call: get_client_locked}
            - {lock: cl_lock, do: [{repeat: 0.27, do: [{read: nfsd4_conn.cn_xprt}]}, {compute: $sequence_work * 0.053}]}
            - {repeat: 0.27, do: [{read: nfsd4_conn.cn_xprt}]}
            - {call: svc_xprt_put}
            - {repeat: 0.27, do: [{call: kfree}]}
            - {compute: $sequence_work * 0.89}
        - {repeat: 0.54, do: [{write: nfsd4_conn.cn_xpt_user.list}]}
        - {repeat: 0.27, do: [{write: nfsd4_conn.cn_xprt}]}
    - {compute: $state_work * 0.085}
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
    - {repeat: 0.23, do: [{call: lockref_get}]}
    - {call: exp_find}
    - call: prepare_creds
      do:
        - {atomic: group_info.usage}
        - {repeat: 3, do: [{atomic: init_groups}]}
        - {repeat: 4, do: [{atomic: root_user_count}]}
        - {repeat: 4, do: [{atomic: init_user_ns_count}]}
    - {repeat: 0.58, do: [{call: irq_enter_rcu}]}
    - {repeat: 0.61, do: [{call: irqentry_enter}]}
    - {call: nfsd_acceptable}
    - {repeat: 0.77, do: [{call: find_inode_fast, do: [{lock: i_lock, do: [{compute: $state_work * 0.00071}]}]}]}
    - repeat: 0.77
      do:
        - {call: __d_obtain_alias, do: [{lock: i_lock, do: [{call: lockref_get}, {compute: $state_work * 0.0014}]}]}
    - {compute: $state_work * 0.076}
    - call: resched_curr
      do:
        - {read: task_struct.thread_info.flags}
        - {repeat: 0.69, do: [{atomic: task_struct.thread_info.flags}]}
    - {repeat: 0.27, do: [{call: try_to_wake_up, do: [{read: task_struct.on_cpu}]}]}
    - {repeat: 0.61, do: [{call: destroy_unhashed_deleg}]}
    - {repeat: 1.1, do: [{call: check_preempt_wakeup_fair}, {compute: $state_work * 0.014}]}
    - {call: __queue_work}
    - {compute: $state_work * 0.093}
    - {repeat: 1.1, do: [{call: wakeup_preempt}, {compute: $state_work * 0.014}]}
    - {repeat: 0.27, do: [{call: select_task_rq_fair}]}
    - {compute: $state_work * 0.058}
    - repeat: 3
      do:
        - {call: __fh_verify, do: [{repeat: 1.3, do: [{read: svc_export.ex_flags}]}, {atomic: xpt_flags}]}
        - {compute: $state_work * 0.014}
    - {repeat: 3, do: [{call: nfsexp_flags}, {compute: $state_work * 0.014}]}
    - {repeat: 3, do: [{call: nfsd_setuser}, {compute: $state_work * 0.014}]}
    - {call: fsnotify_update_sb_watchers, do: [{atomic: 'fsnotify_sb_info.watched_objects[0]'}]}
    - {repeat: 4, do: [{call: get_ucounts}, {compute: $state_work * 0.014}]}
    - {compute: $state_work * 0.057}
    - {repeat: 4, do: [{call: apparmor_cred_prepare}, {compute: $state_work * 0.014}]}
    - {call: find_stateid_by_type, do: [{lock: cl_lock, do: [{compute: $state_work * 0.0041}]}]}
    - {call: nfsd4_stid_check_stateid_generation, do: [{lock: sc_lock, do: [{compute: $state_work * 0.00097}]}]}
    - {call: destroy_delegation}
    - {call: generic_setlease, do: [{lock: flc_lock, do: [{call: fasync_remove_entry}, {compute: $state_work * 0.013}]}]}
    - {repeat: 4, do: [{call: check_security_flavor}, {compute: $state_work * 0.014}]}
    - call: fsnotify_destroy_mark
      do:
        - lock: mark_mutex
          do:
            - {write: fsnotify_group.owner_flags}
            - {repeat: 2, do: [{increment: task_struct.flags}]}
            - {read: fsnotify_group.owner_flags}
            - {call: mutex_is_locked}
            - repeat: 0.46
              do:
                - call: fsnotify_detach_mark
                  do:
                    - {repeat: 2, do: [{read: task_struct.flags}]}
                    - {read: fsnotify_group.marks_list}
                    - {write: fsnotify_group.marks_list}
            - {compute: $state_work * 0.0075}
    - {call: fsnotify_put_mark}
    - {repeat: 3, do: [{call: set_groups}, {compute: $state_work * 0.014}]}
    - {compute: $state_work * 0.048}
    - {call: queue_work_on}
    - {call: clear_pending_if_disabled}
    - {repeat: 0.46, do: [{call: enqueue_entity}]}
    - {repeat: 0.46, do: [{call: enqueue_task}]}
    - {repeat: 0.46, do: [{call: psi_task_change}]}
    - {repeat: 0.27, do: [{call: kick_pool}]}
    - {call: queue_delayed_work_on}
    - {repeat: 0.81, do: [{call: __queue_delayed_work}]}
    - {repeat: 0.81, do: [{call: add_timer_global}]}
    - {repeat: 0.81, do: [{call: lock_timer_base}]}
    - {repeat: 0.65, do: [{call: put_nfs4_file}]}
    - {call: __fput, do: [{read: 'fsnotify_sb_info.watched_objects[0]'}, {lock: flc_lock, do: [{compute: $state_work * 0.0036}]}]}
    - {compute: $state_work * 0.037}
    - repeat: 0.81
      do:
        - call: __mod_timer
          do:
            - {repeat: 2, do: [{read: reaper_work+64}]}
            - {repeat: 2, do: [{write: reaper_work+64}]}
            - {write: reaper_work.timer.expires}
    - {repeat: 0.81, do: [{call: detach_if_pending}]}
    - call: enqueue_timer
      do:
        - {repeat: 0.81, do: [{write: reaper_work+32}]}
        - {repeat: 0.81, do: [{write: reaper_work.timer.entry}]}
        - {repeat: 0.81, do: [{increment: reaper_work+64}]}
        - {repeat: 0.66, do: [{read: reaper_work+64}]}
    - {call: apparmor_file_free_security}
    - call: __wake_up
      do:
        - {lock: close_wq, do: [{call: __wake_up_common, do: [{read: close_wq.head}]}, {compute: $state_work * 0.002}]}
    - {call: nfs4_put_stid}
    - {compute: $state_work * 0.062}
    - {repeat: 2, do: [{call: lockref_put_return}, {compute: $state_work * 0.014}]}
    - {call: nfsd4_deleg_getattr_conflict, do: [{lock: flc_lock, do: [{compute: $state_work * 0.00065}]}]}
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
            - {call: put_client_renew_locked, do: [{atomic: cl_rpc_users}, {write: client_lru}, {read: client_lru}]}
            - {compute: $state_work * 0.0099}
    - {compute: $state_work * 0.13}
    - {repeat: 4, do: [{call: call_rcu}]}
  nfsd4_create:
    - {compute: $update_work * 0.043}
    - {call: svc_reserve}
    - {repeat: 0.35, do: [{call: __kmalloc_cache_noprof, do: [{read: nfsd4_conn.cn_xpt_user.list}]}]}
    - repeat: 0.35
      do:
        - call: nfsd4_sequence
          do:
            - {write: nfsd4_conn.cn_flags}
            - {repeat: 2, do: [{write: nfsd4_conn.cn_xpt_user.list}]}
            - {write: nfsd4_conn.cn_xprt}
            - {repeat: 3, do: [{atomic: xpt_ref}]}
            - repeat: 3
              do:
                - lock: client_lock
                  do:
                    - {call: find_in_sessionid_hashtbl}
                    - {call: get_client_locked}
                    - repeat: 0.35
                      do:
                        - repeat: 3
                          do:
                            - lock: cl_lock
                              do:
                                - {repeat: 0.35, do: [{read: nfsd4_conn.cn_xprt}]}
                                - {compute: $sequence_work * 0.054}
                        - {read: nfsd4_conn.cn_xprt}
                    - {call: svc_xprt_put}
                    - {repeat: 0.35, do: [{call: kfree}]}
                    - {compute: $sequence_work * 0.88}
    - {call: nfsd_minorversion}
    - {call: expkey_match}
    - {call: memcmp}
    - call: sunrpc_cache_lookup_rcu
      do:
        - {repeat: 2, do: [{read: svc_expkey.h.flags}]}
        - {cas: svc_expkey_ref}
        - {repeat: 2, do: [{read: svc_export.h.flags}]}
        - {cas: svc_export_ref}
    - {compute: $update_work * 0.052}
    - repeat: 2
      do:
        - {call: cache_check, do: [{read: svc_expkey.h.last_refresh}, {read: svc_export.h.last_refresh}]}
        - {compute: $update_work * 0.02}
    - {call: svc_export_match}
    - {call: exp_find}
    - call: prepare_creds
      do:
        - {atomic: group_info.usage}
        - {repeat: 5.7, do: [{atomic: root_user_count}]}
        - {repeat: 5.7, do: [{atomic: init_user_ns_count}]}
        - {repeat: 4.7, do: [{atomic: init_groups}]}
    - {call: nfsd_acceptable}
    - {repeat: 0.81, do: [{call: find_inode_fast, do: [{lock: i_lock, do: [{compute: $update_work * 0.00073}]}]}]}
    - repeat: 0.81
      do:
        - {call: __d_obtain_alias, do: [{lock: i_lock, do: [{call: lockref_get}, {compute: $update_work * 0.0015}]}]}
    - {repeat: 0.31, do: [{call: irq_enter_rcu}]}
    - {compute: $update_work * 0.057}
    - {call: nfsd4_process_open1, do: [{lock: cl_lock, do: [{compute: $update_work * 0.004}]}, {read: svc_export.ex_flags}]}
    - {call: nfs4_alloc_stid, do: [{lock: cl_lock, do: [{compute: $update_work * 0.014}]}]}
    - repeat: 2
      do:
        - {call: __state_in_grace, do: [{read: grace_net_id}, {lock: grace_lock, do: [{compute: $update_work * 0.00068}]}]}
        - {compute: $update_work * 0.02}
    - {repeat: 0.5, do: [{call: check_preempt_wakeup_fair}]}
    - {repeat: 0.5, do: [{call: wakeup_preempt}]}
    - {repeat: 0.39, do: [{call: irqentry_enter}]}
    - {compute: $update_work * 0.073}
    - call: resched_curr
      do:
        - {repeat: 0.27, do: [{atomic: task_struct.thread_info.flags}]}
        - {repeat: 0.42, do: [{read: task_struct.thread_info.flags}]}
    - repeat: 4.7
      do:
        - {call: __fh_verify, do: [{repeat: 1.2, do: [{read: svc_export.ex_flags}]}, {atomic: xpt_flags}]}
        - {compute: $update_work * 0.02}
    - lock: i_mutex_dir
      do:
        - {repeat: 2, do: [{call: d_lookup}]}
        - {call: d_alloc_parallel}
        - {compute: $update_work * 0.043}
        - {repeat: 0.54, do: [{call: ext4_fname_prepare_lookup}]}
        - {call: __check_block_validity}
        - {repeat: 0.54, do: [{call: __d_add}]}
        - {call: __fh_verify, do: [{read: svc_export.ex_flags}, {atomic: xpt_flags}]}
        - {call: nfsd_setuser}
        - {compute: $update_work * 0.048}
        - {call: prepare_creds, do: [{atomic: init_groups}, {atomic: root_user_count}, {atomic: init_user_ns_count}]}
        - {call: get_ucounts}
        - {call: apparmor_cred_prepare}
        - {repeat: 2, do: [{call: nfsexp_flags}]}
        - {compute: $update_work * 0.039}
        - {call: set_groups}
        - {call: check_security_flavor}
        - {call: fh_compose, do: [{read: svc_export.ex_flags}, {atomic: svc_export_ref}]}
        - {compute: $update_work * 0.077}
        - {call: apparmor_file_alloc_security}
        - {compute: $update_work * 0.063}
        - {call: new_inode}
        - call: start_this_handle
          do:
            - {read: journal_s.j_running_transaction}
            - {increment: task_struct.flags}
            - repeat: 1.2
              do:
                - lock: j_state_lock
                  mode: read
                  do:
                    - {read: journal_s.j_barrier_count}
                    - {call: add_transaction_credits}
                    - {compute: $update_work * 0.0048}
        - {compute: $update_work * 0.15}
        - {call: __ext4_new_inode}
        - {call: __kmalloc_noprof}
        - {repeat: 1.1, do: [{call: wake_up_bit}]}
        - {repeat: 0.33, do: [{call: kfree}]}
        - {compute: $update_work * 0.052}
        - {repeat: 0.29, do: [{call: __wait_on_bit}]}
        - {compute: $update_work * 0.12}
        - {call: insert_inode_locked}
        - {compute: $update_work * 0.058}
        - {call: __alloc_pages_noprof}
        - repeat: 2
          do:
            - call: do_get_write_access
              do:
                - {read: journal_s.j_committing_transaction}
                - {lock: j_list_lock, do: [{compute: $update_work * 0.005}]}
        - {compute: $update_work * 0.26}
        - {call: lockref_get}
        - {compute: $update_work * 1}
        - repeat: 1.3
          do:
            - call: jbd2_journal_dirty_metadata
              do:
                - {read: journal_s.j_committing_transaction}
                - {repeat: 1.6, do: [{lock: j_list_lock, do: [{compute: $update_work * 0.0062}]}]}
        - {compute: $update_work * 0.081}
        - {repeat: 2.3, do: [{call: handle_softirqs}]}
        - {compute: $update_work * 0.16}
        - {repeat: 0.5, do: [{call: d_instantiate_new}]}
        - {call: vfs_fsync}
        - {repeat: 0.29, do: [{call: irqentry_enter}]}
        - call: __wake_up
          do:
            - repeat: 0.58
              do:
                - lock: journal_s.j_wait_updates.lock
                  do:
                    - {repeat: 1.3, do: [{call: __wake_up_common, do: [{read: journal_s.j_wait_updates.head}]}]}
                    - {compute: $update_work * 0.014}
            - lock: journal_s.j_wait_commit.lock
              do:
                - {call: __wake_up_common, do: [{read: journal_s.j_wait_commit.head}]}
                - {compute: $update_work * 0.0021}
        - {repeat: 0.38, do: [{call: wake_up_var}]}
        - repeat: 0.25
          do:
            - call: resched_curr
              do:
                - {repeat: 2, do: [{read: task_struct.thread_info.flags}]}
                - {atomic: task_struct.thread_info.flags}
        - {call: stop_this_handle}
        - {call: vfs_create}
        - {compute: $update_work * 0.039}
        - {call: fsnotify}
        - {repeat: 2.6, do: [{call: update_rq_clock}]}
        - {compute: $update_work * 0.051}
        - {repeat: 2.4, do: [{call: cpuacct_charge}]}
        - {call: file_set_fsnotify_mode}
        - {compute: $update_work * 0.045}
        - {call: vfs_open}
        - {repeat: 2, do: [{call: dequeue_entity}]}
        - repeat: 1.5
          do:
            - call: __schedule
              do:
                - {repeat: 1.4, do: [{read: task_struct.stack}]}
                - {repeat: 1.4, do: [{atomic: task_struct.thread_info.flags}]}
                - {write: task_struct.on_cpu}
        - {compute: $update_work * 0.15}
        - {repeat: 2, do: [{call: psi_task_switch}]}
        - {repeat: 4.2, do: [{call: schedule}]}
        - {compute: $update_work * 0.051}
        - repeat: 2
          do:
            - call: __switch_to
              do:
                - {repeat: 1.6, do: [{read: task_struct.thread_info.flags}]}
                - {atomic: task_struct.thread_info.flags}
        - repeat: 1.3
          do:
            - {call: finish_task_switch, do: [{write: task_struct.on_cpu}, {repeat: 1.6, do: [{read: task_struct.flags}]}]}
        - {repeat: 0.42, do: [{call: check_preempt_wakeup_fair}]}
        - {repeat: 0.42, do: [{call: wakeup_preempt}]}
        - {compute: $update_work * 0.069}
        - {repeat: 2, do: [{call: commit_metadata}]}
        - {repeat: 2, do: [{call: ext4_write_inode}]}
        - repeat: 2
          do:
            - call: jbd2_complete_transaction
              do:
                - {lock: j_state_lock, mode: read, do: [{read: journal_s.j_running_transaction}, {compute: $update_work * 0.00083}]}
        - call: jbd2_log_wait_commit
          do:
            - {repeat: 2, do: [{lock: j_state_lock, mode: read, do: [{compute: $update_work * 0.00063}]}]}
            - lock: journal_s.j_wait_done_commit.lock
              do:
                - {call: finish_wait, do: [{read: journal_s.j_wait_done_commit.head}, {write: journal_s.j_wait_done_commit.head}]}
                - {compute: $update_work * 0.0023}
        - repeat: 2.7
          do:
            - call: prepare_to_wait_event
              do:
                - lock: journal_s.j_wait_done_commit.lock
                  do:
                    - {read: journal_s.j_wait_done_commit.head}
                    - {write: journal_s.j_wait_done_commit.head}
                    - {compute: $update_work * 0.0032}
        - {call: fh_update}
        - {compute: $update_work * 0.067}
    - {atomic: svc_export_ref}
    - {repeat: 5.7, do: [{call: get_ucounts}, {compute: $update_work * 0.02}]}
    - {compute: $update_work * 0.044}
    - {repeat: 5.7, do: [{call: apparmor_cred_prepare}, {compute: $update_work * 0.02}]}
    - {repeat: 0.61, do: [{call: lockref_get}]}
    - {repeat: 4.7, do: [{call: nfsd_setuser}, {compute: $update_work * 0.02}]}
    - {compute: $update_work * 0.047}
    - {repeat: 6.5, do: [{call: nfsexp_flags}, {compute: $update_work * 0.02}]}
    - {repeat: 4.7, do: [{call: set_groups}, {compute: $update_work * 0.02}]}
    - {repeat: 4.7, do: [{call: check_security_flavor}, {compute: $update_work * 0.02}]}
    - {repeat: 2.4, do: [{call: lockref_put_return}, {compute: $update_work * 0.02}]}
    - repeat: 0.35
      do:
        - call: nfsd4_process_open2
          do:
            - lock: st_mutex
              do:
                - {lock: cl_lock, do: [{compute: $update_work * 0.0067}]}
                - {lock: sc_lock, do: [{compute: $update_work * 0.0011}]}
                - {call: __fh_verify, do: [{read: svc_export.ex_flags}, {atomic: xpt_flags}]}
                - {call: nfsd_setuser}
                - {call: prepare_creds, do: [{atomic: init_groups}, {atomic: root_user_count}, {atomic: init_user_ns_count}]}
                - {call: get_ucounts}
                - {compute: $update_work * 0.043}
                - {call: apparmor_cred_prepare}
                - {repeat: 2, do: [{call: nfsexp_flags}]}
                - {call: set_groups}
                - {call: check_security_flavor}
                - call: nfsd_file_do_acquire
                  do:
                    - {read: nfsd_file_slab}
                    - lock: mark_mutex
                      do:
                        - {write: fsnotify_group.owner_flags}
                        - {read: fsnotify_group.owner_flags}
                        - {repeat: 2, do: [{increment: task_struct.flags}]}
                        - {compute: $update_work * 0.0043}
                - {compute: $update_work * 0.057}
                - call: fsnotify_add_mark
                  do:
                    - lock: mark_mutex
                      do:
                        - {write: fsnotify_group.owner_flags}
                        - {repeat: 2, do: [{increment: task_struct.flags}]}
                        - {read: fsnotify_group.owner_flags}
                        - {call: mutex_is_locked}
                        - call: fsnotify_add_mark_locked
                          do:
                            - {read: task_struct.flags}
                            - {read: fsnotify_group.marks_list}
                            - {repeat: 0.67, do: [{increment: fsnotify_group.marks_list}]}
                        - call: fsnotify_update_sb_watchers
                          do:
                            - {read: fsnotify_group.priority}
                            - {atomic: 'fsnotify_sb_info.watched_objects[0]'}
                        - {call: fsnotify_update_iref}
                        - {compute: $update_work * 0.028}
                - {repeat: 0.78, do: [{call: wake_up_bit}]}
                - {compute: $update_work * 0.022}
            - {repeat: 2, do: [{lock: cl_lock, do: [{compute: $update_work * 0.0067}]}]}
            - {repeat: 2, do: [{lock: sc_lock, do: [{compute: $update_work * 0.0011}]}]}
    - call: __wake_up
      do:
        - {lock: close_wq, do: [{call: __wake_up_common, do: [{read: close_wq.head}]}, {compute: $update_work * 0.0021}]}
    - {compute: $update_work * 0.053}
    - repeat: 0.65
      do:
        - call: nfsd_file_do_acquire
          do:
            - {read: nfsd_file_slab}
            - lock: mark_mutex
              do:
                - {write: fsnotify_group.owner_flags}
                - {read: fsnotify_group.owner_flags}
                - {repeat: 2, do: [{increment: task_struct.flags}]}
                - {compute: $update_work * 0.01}
    - repeat: 0.65
      do:
        - call: fsnotify_add_mark
          do:
            - lock: mark_mutex
              do:
                - {write: fsnotify_group.owner_flags}
                - {repeat: 2, do: [{increment: task_struct.flags}]}
                - {read: fsnotify_group.owner_flags}
                - {call: mutex_is_locked}
                - call: fsnotify_add_mark_locked
                  do:
                    - {read: task_struct.flags}
                    - {read: fsnotify_group.marks_list}
                    - {repeat: 0.59, do: [{write: fsnotify_group.marks_list}]}
                    - {repeat: 0.41, do: [{increment: fsnotify_group.marks_list}]}
                - repeat: 0.77
                  do:
                    - call: fsnotify_update_sb_watchers
                      do:
                        - {read: fsnotify_group.priority}
                        - {atomic: 'fsnotify_sb_info.watched_objects[0]'}
                - {repeat: 0.77, do: [{call: fsnotify_update_iref}]}
                - {compute: $update_work * 0.028}
    - {repeat: 0.46, do: [{call: wake_up_bit}]}
    - {repeat: 3, do: [{call: fh_put}, {compute: $update_work * 0.02}]}
    - {compute: $update_work * 0.045}
    - {call: nfsd4_encode_fattr4_change}
    - {call: fsid_source}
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
                - {repeat: 1.4, do: [{read: client_lru}]}
                - {repeat: 1.4, do: [{write: client_lru}]}
            - {compute: $update_work * 0.01}
    - repeat: 0.23
      do:
        - call: prepare_to_wait_event
          do:
            - lock: journal_s.j_wait_done_commit.lock
              do:
                - {write: journal_s.j_wait_done_commit.head}
                - {compute: $update_work * 0.0032}
    - {compute: $update_work * 0.097}
    - {repeat: 7, do: [{call: call_rcu}]}
  __alloc_pages_noprof: [{read: task_struct.flags}]
  __blk_flush_plug: [{increment: task_struct.flags}]
  __blk_mq_alloc_requests: [{increment: task_struct.flags}]
  __check_block_validity: [{read: journal_s.j_inode}]
  __d_add: [{lock: d_lock, do: [{compute: $update_work * 0.0088}]}]
  __d_move: [{lock: d_lock, do: [{compute: $update_work * 0.011}]}]
  __dentry_kill: [{lock: d_lock, do: [{compute: $update_work * 0.0085}]}]
  __ext4_new_inode:
    - {lock: raw_spinlock of __ext4_new_inode, do: [{compute: $update_work * 0.0012}]}
    - lock: ext4_group_info.alloc_sem
      mode: read
      do:
        - {lock: raw_spinlock of __ext4_new_inode, do: [{compute: $update_work * 0.0026}]}
        - {compute: $update_work * 0.0013}
  __folio_end_writeback:
    - {atomic: bdi_writeback.writeback_inodes}
    - {lock: bdi_writeback.work_lock, do: [{compute: $update_work * 0.015}]}
    - {lock: super_block.s_inode_wblist_lock, do: [{call: sb_clear_inode_writeback}, {compute: $update_work * 0.0026}]}
  __folio_start_writeback:
    - {atomic: bdi_writeback.writeback_inodes}
    - {lock: super_block.s_inode_wblist_lock, do: [{call: sb_mark_inode_writeback}, {compute: $update_work * 0.0027}]}
  __jbd2_log_start_commit: [{read: journal_s.j_running_transaction}]
  __kmalloc_noprof:
    - {repeat: 0.33, do: [{read: nfsd4_conn.cn_xpt_user.list}]}
    - {repeat: 0.33, do: [{write: nfsd4_conn.cn_xprt}]}
    - {repeat: 0.33, do: [{write: nfsd4_conn.cn_xpt_user.list}]}
    - {repeat: 0.25, do: [{write: dir_private_info.cookie}]}
    - {repeat: 0.33, do: [{write: nfsd4_conn.cn_flags}]}
  __lwq_dequeue:
    - {read: svc_pool.sp_xprts.ready}
    - lock: '&q->lock'
      do:
        - repeat: 0.45
          do:
            - {repeat: 2, do: [{read: svc_pool.sp_xprts.ready}]}
            - {repeat: 3, do: [{write: svc_pool.sp_xprts.ready}]}
            - {atomic: sp_xprts}
        - {compute: $instruction * 28}
  __percpu_counter_sum: [{read: bdi_writeback.completions.events.counters}]
  __queue_delayed_work:
    - {read: reaper_work.timer.function}
    - {read: reaper_work.work.entry}
    - {write: reaper_work.cpu}
    - {write: reaper_work.timer.expires}
  __queue_work:
    - {read: connector_reaper_work.data}
    - {increment: connector_reaper_work.data}
    - {write: connector_reaper_work.entry}
  __sock_wfree: [{atomic: sock.sk_wmem_alloc}]
  __tcp_transmit_skb: [{atomic: sock.sk_wmem_alloc}]
  __wait_on_bit: [{lock: 'bit_wait_table[CREATE].lock', do: [{compute: $update_work * 0.0028}]}]
  __wb_update_bandwidth:
    - {read: bdi_writeback.bw_time_stamp}
    - {write: bdi_writeback.avg_write_bandwidth}
    - {write: bdi_writeback.write_bandwidth}
    - {write: bdi_writeback.dirtied_stamp}
    - {write: bdi_writeback.written_stamp}
    - {write: bdi_writeback.bw_time_stamp}
  _atomic_dec_and_lock_irqsave: [{cas: init_ucounts_count}]
  add_timer_global: [{read: reaper_work.timer.entry}, {increment: reaper_work+64}]
  add_transaction_credits: [{read: journal_s.j_running_transaction}]
  alloc_pages_bulk_noprof: [{read: task_struct.flags}]
  apparmor_cred_free: [{atomic: aa_label.count.count}]
  apparmor_cred_prepare: [{atomic: aa_label.count.count}]
  apparmor_file_alloc_security: [{atomic: aa_label.count.count}]
  apparmor_file_free_security: [{atomic: aa_label.count.count}]
  check_preempt_wakeup_fair: [{read: task_struct.thread_info.flags}]
  check_security_flavor: [{read: svc_export.ex_client}]
  check_stack_object: [{read: task_struct.stack}]
  clear_pending_if_disabled: [{read: connector_reaper_work.data}]
  commit_metadata: [{read: svc_export.ex_flags}]
  copy_cred: [{atomic: group_info.usage}]
  cpuacct_charge: [{read: task_struct.thread_info.cpu}]
  d_alloc_parallel: [{lock: d_lock, do: [{compute: $update_work * 0.0011}]}, {read: rename_lock.state}]
  d_delete: [{lock: d_lock, do: [{compute: $update_work * 0.002}]}]
  d_instantiate_new: [{lock: d_lock, do: [{compute: $update_work * 0.0021}]}]
  d_lookup: [{read: rename_lock.state}]
  dentry_unlink_inode: [{read: 'fsnotify_sb_info.watched_objects[0]'}]
  dequeue_entity: [{read: task_struct.thread_info.cpu}]
  destroy_delegation:
    - {lock: deleg_lock, do: [{repeat: 0.61, do: [{call: unhash_delegation_locked}]}, {compute: $state_work * 0.0052}]}
  destroy_unhashed_deleg: [{lock: fi_lock, do: [{compute: $state_work * 0.00059}]}]
  detach_if_pending: [{read: reaper_work.timer.entry}]
  do_writepages: [{read: bdi_writeback.bw_time_stamp}]
  enqueue_entity: [{read: task_struct.thread_info.cpu}]
  enqueue_task: [{read: task_struct.on_cpu}]
  evict:
    - {lock: s_inode_list_lock, do: [{compute: $update_work * 0.002}]}
    - {lock: inode_hash_lock, do: [{compute: $update_work * 0.0017}]}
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
                    - {compute: $update_work * 0.006}
            - {increment: task_struct.flags}
        - {compute: $update_work * 0.069}
        - {call: jbd2_journal_get_write_access}
        - {repeat: 0.34, do: [{call: update_rq_clock}]}
        - {repeat: 0.32, do: [{call: cpuacct_charge}]}
        - {repeat: 0.49, do: [{call: do_get_write_access, do: [{read: journal_s.j_committing_transaction}]}]}
        - {compute: $update_work * 0.12}
        - {repeat: 0.26, do: [{call: jbd2_journal_dirty_metadata, do: [{read: journal_s.j_committing_transaction}]}]}
        - {repeat: 0.35, do: [{call: schedule}]}
        - repeat: 0.55
          do:
            - call: __wake_up
              do:
                - lock: journal_s.j_wait_updates.lock
                  do:
                    - {call: __wake_up_common, do: [{read: journal_s.j_wait_updates.head}]}
                    - {compute: $update_work * 0.0056}
        - {repeat: 0.3, do: [{call: __switch_to, do: [{read: task_struct.thread_info.flags}]}]}
        - {call: stop_this_handle}
        - {call: file_write}
        - {compute: $update_work * 0.061}
        - {call: generic_perform_write}
        - {compute: $update_work * 0.1}
        - {repeat: 0.44, do: [{call: handle_softirqs}]}
        - {compute: $update_work * 0.046}
  ext4_clear_inode: [{lock: j_list_lock, do: [{compute: $update_work * 0.001}]}]
  ext4_dir_llseek: [{write: dir_private_info.cookie}]
  ext4_es_lookup_extent: [{lock: rwlock_t of ext4_es_lookup_extent, mode: read, do: [{compute: $instruction * 63}]}]
  ext4_fname_prepare_lookup: [{lock: d_lock, do: [{compute: $update_work * 0.00048}]}]
  ext4_free_inode: [{lock: raw_spinlock of __ext4_new_inode, do: [{compute: $update_work * 0.21}]}]
  ext4_orphan_add: [{lock: s_orphan_lock, do: [{compute: $update_work * 0.19}]}]
  ext4_orphan_del:
    - lock: s_orphan_lock
      do:
        - {repeat: 1.1, do: [{call: do_get_write_access, do: [{read: journal_s.j_committing_transaction}]}]}
        - {compute: $update_work * 0.21}
  ext4_readdir:
    - {repeat: 2.5, do: [{read: dir_private_info.cookie}]}
    - {repeat: 0.15, do: [{write: nfsd4_conn.cn_flags}]}
    - {repeat: 0.15, do: [{write: dir_private_info.cookie}]}
    - {repeat: 5.3, do: [{write: dir_private_info.curr_minor_hash}]}
    - {repeat: 5.5, do: [{write: nfsd4_conn.cn_xpt_user.list}]}
  ext4_write_inode: [{read: task_struct.flags}]
  ext4_writepages: [{increment: task_struct.flags}]
  fasync_remove_entry: [{lock: fasync_lock, do: [{compute: $state_work * 0.00065}]}]
  fh_put: [{atomic: svc_export_ref}]
  fh_update: [{read: svc_export.ex_flags}]
  file_check_and_advance_wb_err: [{atomic: address_space.flags}]
  file_set_fsnotify_mode: [{read: 'fsnotify_sb_info.watched_objects[1]'}]
  filemap_fdatawrite_wbc: [{lock: i_lock, do: [{compute: $update_work * 0.0037}]}]
  filemap_get_pages: [{read: task_struct.thread_info.flags}]
  find_any_file: [{lock: fi_lock, do: [{compute: $state_work * 0.0016}]}]
  find_in_sessionid_hashtbl: [{read: nfsd_net.sessionid_hashtbl}, {atomic: se_ref}]
  fprop_reflect_period_percpu: [{read: bdi_writeback.completions.period}]
  fsid_source: [{read: svc_export.ex_flags}]
  fsnotify: [{read: fsnotify_sb_info.sb_marks}]
  fsnotify_move: [{read: 'fsnotify_sb_info.watched_objects[0]'}]
  fsnotify_put_mark:
    - {atomic: 'fsnotify_sb_info.watched_objects[0]'}
    - {repeat: 2, do: [{lock: destroy_lock, do: [{compute: $state_work * 0.0012}]}]}
  fsnotify_update_iref: [{atomic: 'fsnotify_sb_info.watched_objects[0]'}]
  generic_perform_write: [{read: task_struct.thread_info.flags}]
  get_client_locked: [{atomic: cl_rpc_users}]
  get_ucounts: [{atomic: init_ucounts_count}]
  handle_softirqs: [{increment: task_struct.flags}]
  inode_io_list_move_locked: [{read: bdi_writeback.list_lock.state}]
  inode_sb_list_add: [{read: super_block.s_inodes}, {increment: super_block.s_inodes}]
  insert_inode_locked: [{lock: inode_hash_lock, do: [{compute: $update_work * 0.0019}]}]
  irq_enter_rcu: [{read: task_struct.flags}]
  irqentry_enter: [{read: task_struct.flags}]
  iterate_dir:
    - lock: i_mutex_dir
      mode: read
      do:
        - {call: ext4_readdir}
        - {repeat: 0.35, do: [{call: ext4_es_lookup_extent}]}
        - {repeat: 0.5, do: [{call: __check_block_validity}]}
        - chance: $stale_atime
          do:
            - {call: update_rq_clock}
            - {call: cpuacct_charge}
            - {compute: $instruction * 860}
            - {call: resched_curr, do: [{read: task_struct.thread_info.flags}]}
            - {compute: $instruction * 270}
        - {compute: $instruction * 1600}
        - {read: 'fsnotify_sb_info.watched_objects[0]'}
        - {call: fsnotify}
        - {compute: $instruction * 7000}
        - {repeat: 0.15, do: [{call: irqentry_enter}]}
        - {repeat: 0.13, do: [{call: irq_enter_rcu}]}
        - {repeat: 0.44, do: [{call: handle_softirqs}]}
        - {repeat: 0.22, do: [{call: check_preempt_wakeup_fair}]}
        - {compute: $instruction * 800}
        - {repeat: 0.22, do: [{call: wakeup_preempt}]}
        - {repeat: 0.11, do: [{call: resched_curr, do: [{atomic: task_struct.thread_info.flags}]}]}
        - {compute: $instruction * 1500}
  jbd2_journal_get_write_access: [{read: journal_s.j_fs_dev}]
  jbd2_trans_will_send_data_barrier:
    - lock: j_state_lock
      mode: read
      do:
        - {read: journal_s.j_commit_sequence}
        - {repeat: 0.36, do: [{read: journal_s.j_committing_transaction}]}
        - {compute: $update_work * 0.00065}
  kfree: [{write: nfsd4_conn.cn_xpt_user.list}]
  kick_pool: [{read: connector_reaper_work.data}]
  kthread_blkcg: [{read: task_struct.flags}]
  kthread_is_per_cpu: [{read: task_struct.flags}]
  llist_del_first_this: [{repeat: 0.35, do: [{cas: sp_idle_threads}]}, {repeat: 0.2, do: [{read: sp_idle_threads}]}]
  lock_timer_base: [{read: reaper_work+64}]
  lockref_get: [{cas: d_count}]
  lockref_put_return: [{cas: d_count}]
  memcmp: [{read: 'svc_expkey.ek_fsid[0]'}]
  module_put: [{cas: sunrpc_module_refcnt}]
  mutex_is_locked: [{read: fsnotify_group.mark_mutex.state}]
  new_inode: [{lock: s_inode_list_lock, do: [{call: inode_sb_list_add}, {compute: $update_work * 0.0022}]}]
  nfs4_file_put_access: [{lock: fi_lock, do: [{compute: $state_work * 0.0011}]}]
  nfs4_get_vfs_file: [{lock: fi_lock, do: [{compute: $state_work * 0.0016}]}]
  nfs4_open_delegation:
    - {lock: fi_lock, do: [{compute: $state_work * 0.0016}]}
    - {atomic: nfs4_file.fi_ref}
    - repeat: 3
      do:
        - lock: deleg_lock
          do:
            - {repeat: 0.36, do: [{lock: fi_lock, do: [{compute: $state_work * 0.002}]}]}
            - repeat: 0.5
              do:
                - lock: cl_lock
                  do:
                    - {repeat: 0.71, do: [{lock: fi_lock, do: [{compute: $state_work * 0.0062}]}]}
                    - {compute: $state_work * 0.0026}
            - {compute: $state_work * 0.0012}
  nfs4_put_stid:
    - {lock: cl_lock, do: [{lock: s2s_cp_lock, do: [{compute: $state_work * 0.00088}]}, {compute: $state_work * 0.011}]}
  nfsd: [{atomic: sp_flags}, {read: nfsd_net.max_connections}, {write: sv_maxconn}]
  nfsd4_encode_entry4: [{atomic: svc_export_ref}]
  nfsd4_encode_fattr4_change: [{read: svc_export.ex_flags}]
  nfsd4_file_hash_insert: [{lock: i_lock, do: [{compute: $state_work * 0.015}]}]
  nfsd4_put_session_locked: [{atomic: se_ref}]
  nfsd4_savefh: [{atomic: svc_export_ref}]
  nfsd4_sequence_done: [{atomic: group_info.usage}]
  nfsd_acceptable: [{read: svc_export.ex_flags}]
  nfsd_commit: [{read: svc_export.ex_flags}]
  nfsd_copy_write_verifier: [{read: nfsd_net.writeverf_lock}]
  nfsd_file_fsnotify_handle_event: [{lock: nfsd_gc_lock, do: [{compute: $update_work * 0.0082}]}]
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
        - {compute: $update_work * 0.089}
        - {repeat: 3, do: [{call: d_lookup}]}
        - {repeat: 0.48, do: [{call: __d_lookup, do: [{lock: d_lock, do: [{compute: $update_work * 0.0024}]}]}]}
        - {call: d_alloc_parallel}
        - {repeat: 0.22, do: [{call: ext4_fname_prepare_lookup}]}
        - {call: __check_block_validity}
        - {compute: $update_work * 0.14}
        - {repeat: 0.48, do: [{call: vfs_rename}]}
        - {call: vfs_fsync}
        - {compute: $update_work * 0.042}
        - {repeat: 4, do: [{call: fsnotify_move}]}
        - {repeat: 4, do: [{call: fsnotify}]}
        - {compute: $update_work * 0.046}
        - {repeat: 0.22, do: [{call: __d_add}]}
        - call: __wake_up
          do:
            - lock: journal_s.j_wait_commit.lock
              do:
                - {call: __wake_up_common, do: [{read: journal_s.j_wait_commit.head}]}
                - {compute: $update_work * 0.0021}
        - {compute: $update_work * 0.039}
        - {repeat: 0.7, do: [{call: handle_softirqs}]}
        - repeat: 1.5
          do:
            - call: __schedule
              do:
                - {repeat: 1.3, do: [{read: task_struct.stack}]}
                - {repeat: 1.3, do: [{atomic: task_struct.thread_info.flags}]}
                - {write: task_struct.on_cpu}
        - {repeat: 2, do: [{call: cpuacct_charge}]}
        - {repeat: 0.35, do: [{call: resched_curr, do: [{read: task_struct.thread_info.flags}]}]}
        - {compute: $update_work * 0.055}
        - {repeat: 2.3, do: [{call: update_rq_clock}]}
        - {repeat: 2, do: [{call: dequeue_entity}]}
        - {compute: $update_work * 0.076}
        - {repeat: 2, do: [{call: psi_task_switch}]}
        - {compute: $update_work * 0.075}
        - {repeat: 2, do: [{call: commit_metadata}]}
        - {repeat: 2, do: [{call: ext4_write_inode}]}
        - repeat: 2
          do:
            - call: jbd2_complete_transaction
              do:
                - {lock: j_state_lock, mode: read, do: [{read: journal_s.j_running_transaction}, {compute: $update_work * 0.00082}]}
        - {repeat: 3.7, do: [{call: schedule}]}
        - repeat: 3
          do:
            - call: prepare_to_wait_event
              do:
                - lock: journal_s.j_wait_done_commit.lock
                  do:
                    - {read: journal_s.j_wait_done_commit.head}
                    - {write: journal_s.j_wait_done_commit.head}
                    - {compute: $update_work * 0.0032}
        - call: jbd2_log_wait_commit
          do:
            - {repeat: 2, do: [{lock: j_state_lock, mode: read, do: [{compute: $update_work * 0.0027}]}]}
            - lock: journal_s.j_wait_done_commit.lock
              do:
                - call: finish_wait
                  do:
                    - {read: journal_s.j_wait_done_commit.head}
                    - {repeat: 0.3, do: [{increment: journal_s.j_wait_done_commit.head}]}
                    - {write: journal_s.j_wait_done_commit.head}
                - {compute: $update_work * 0.0023}
        - repeat: 1.4
          do:
            - {call: finish_task_switch, do: [{write: task_struct.on_cpu}, {repeat: 1.3, do: [{read: task_struct.flags}]}]}
        - {compute: $update_work * 0.041}
        - repeat: 2
          do:
            - call: __switch_to
              do:
                - {repeat: 2, do: [{read: task_struct.thread_info.flags}]}
                - {atomic: task_struct.thread_info.flags}
        - {repeat: 0.7, do: [{call: lockref_put_return}]}
        - {repeat: 0.35, do: [{call: check_preempt_wakeup_fair}]}
        - {repeat: 0.35, do: [{call: wakeup_preempt}]}
        - {call: __dentry_kill}
        - {repeat: 0.26, do: [{call: dput, do: [{lock: d_lock, do: [{compute: $update_work * 0.0031}]}]}]}
        - {compute: $update_work * 0.14}
  nfsd_setattr:
    - lock: i_mutex
      do:
        - {compute: $update_work * 0.045}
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
                    - {compute: $update_work * 0.0046}
            - {increment: task_struct.flags}
        - repeat: 0.31
          do:
            - {call: __mod_timer, do: [{read: journal_s.j_commit_timer.flags}, {write: journal_s.j_commit_timer.flags}]}
        - {compute: $update_work * 0.047}
        - {call: jbd2_journal_get_write_access}
        - call: do_get_write_access
          do:
            - {repeat: 0.61, do: [{lock: j_list_lock, do: [{compute: $update_work * 0.005}]}]}
            - {repeat: 0.39, do: [{read: journal_s.j_committing_transaction}]}
        - {repeat: 0.46, do: [{call: schedule}]}
        - {compute: $update_work * 0.089}
        - {repeat: 0.39, do: [{call: handle_softirqs}]}
        - repeat: 0.5
          do:
            - call: __wake_up
              do:
                - lock: journal_s.j_wait_updates.lock
                  do:
                    - {call: __wake_up_common, do: [{read: journal_s.j_wait_updates.head}]}
                    - {compute: $update_work * 0.0021}
        - {repeat: 0.35, do: [{call: update_rq_clock}]}
        - {repeat: 0.42, do: [{call: __switch_to, do: [{read: task_struct.thread_info.flags}]}]}
        - {repeat: 0.46, do: [{call: fsnotify}]}
        - repeat: 0.42
          do:
            - call: __mark_inode_dirty
              do:
                - {lock: i_lock, do: [{compute: $update_work * 0.0029}]}
                - lock: bdi_writeback.list_lock
                  do:
                    - {lock: i_lock, do: [{call: inode_io_list_move_locked}, {compute: $update_work * 0.0061}]}
                    - {compute: $update_work * 0.0023}
        - {compute: $update_work * 0.058}
        - repeat: 0.62
          do:
            - {call: jbd2_journal_dirty_metadata, do: [{lock: j_list_lock, do: [{compute: $update_work * 0.0061}]}]}
        - {call: stop_this_handle}
        - {call: notify_change}
        - {compute: $update_work * 0.057}
  nfsd_setuser: [{read: svc_export.ex_flags}, {repeat: 2, do: [{atomic: group_info.usage}]}]
  nfsd_unlink:
    - lock: i_mutex_dir
      do:
        - {call: d_lookup}
        - {repeat: 0.62, do: [{call: __d_lookup, do: [{lock: d_lock, do: [{compute: $update_work * 0.0024}]}]}]}
        - {compute: $update_work * 0.062}
        - {call: vfs_unlink}
        - {repeat: 0.29, do: [{call: handle_softirqs}]}
        - {repeat: 0.67, do: [{call: nfsd_file_fsnotify_handle_event}]}
        - {repeat: 0.38, do: [{call: d_delete}]}
        - {repeat: 0.33, do: [{call: dentry_unlink_inode}]}
        - {repeat: 2.3, do: [{call: fsnotify}]}
        - {compute: $update_work * 0.065}
  nfsd_vfs_write:
    - {read: task_struct.flags}
    - {read: svc_export.ex_flags}
    - {repeat: 2, do: [{increment: task_struct.flags}]}
    - lock: 'nfsd_net.counter[WRITE].lock'
      do:
        - call: percpu_counter_add_batch
          do:
            - {read: 'nfsd_net.counter[WRITE].counters'}
            - {increment: 'nfsd_net.counter[WRITE].count'}
        - {compute: $update_work * 0.001}
    - lock: 'export_stats.counter[2].lock'
      do:
        - call: percpu_counter_add_batch
          do:
            - {read: 'export_stats.counter[2].counters'}
            - {increment: 'export_stats.counter[2].count'}
        - {compute: $update_work * 0.001}
    - {read: 'fsnotify_sb_info.watched_objects[0]'}
  nfsexp_flags: [{read: svc_export.ex_flags}]
  notify_change: [{read: 'fsnotify_sb_info.watched_objects[0]'}]
  posix_lock_inode: [{lock: flc_lock, do: [{compute: $state_work * 0.0081}]}]
  psi_task_change: [{read: task_struct.thread_info.cpu}]
  psi_task_switch: [{read: task_struct.thread_info.cpu}]
  put_cred_rcu: [{atomic: group_info.usage}, {atomic: init_user_ns_count}]
  put_nfs4_file: [{atomic: nfs4_file.fi_ref}]
  queue_delayed_work_on: [{atomic: reaper_work.work.data}]
  queue_work_on: [{atomic: connector_reaper_work.data}]
  release_all_access: [{lock: fi_lock, do: [{compute: $state_work * 0.00096}]}]
  sb_clear_inode_writeback: [{write: super_block.s_inodes_wb}]
  sb_mark_inode_writeback: [{read: super_block.s_inodes_wb}, {write: super_block.s_inodes_wb}]
  sched_ttwu_pending: [{read: task_struct.on_cpu}]
  schedule: [{read: task_struct.flags}]
  select_task_rq_fair: [{read: task_struct.flags}]
  set_groups: [{atomic: init_groups}, {atomic: group_info.usage}]
  sk_free: [{atomic: sock.sk_wmem_alloc}]
  splice_from_pipe_next: [{read: task_struct.thread_info.flags}]
  stop_this_handle: [{increment: task_struct.flags}]
  submit_bio_noacct_nocheck: [{increment: task_struct.flags}]
  svc_export_match: [{read: svc_export.ex_client}]
  svc_max_payload: [{read: svc_serv.sv_max_payload}]
  svc_pool_wake_idle_thread: [{read: sp_idle_threads}]
  svc_process_common: [{read: svc_serv.sv_nprogs}, {increment: rpccnt}]
  svc_reserve: [{atomic: xpt_reserved}]
  svc_tcp_read_marker: [{read: sv_max_mesg}]
  svc_tcp_read_msg: [{atomic: xpt_flags}]
  svc_thread_should_sleep:
    - {repeat: 3.4, do: [{read: sp_flags}]}
    - {repeat: 3.4, do: [{read: svc_pool.sp_xprts.ready}]}
    - {atomic: sp_flags}
  svc_xprt_put: [{atomic: xpt_ref}]
  svc_xprt_received: [{atomic: xpt_flags}, {repeat: 2, do: [{atomic: xpt_ref}]}]
  svcauth_unix_release: [{atomic: group_info.usage}]
  svcauth_unix_set_client:
    - {repeat: 2, do: [{lock: xpt_lock, do: [{compute: $instruction * 68}]}]}
    - {atomic: auth_domain_ref}
    - {read: unix_gid.gi}
    - {atomic: group_info.usage}
    - {atomic: unix_gid_ref}
  tcp_recvmsg: [{lock: slock-AF_INET, do: [{compute: $instruction * 33}]}]
  tcp_sendmsg: [{lock: slock-AF_INET, do: [{compute: $instruction * 72}]}]
  tcp_v4_rcv:
    - lock: slock-AF_INET
      do:
        - {atomic: xpt_flags}
        - {repeat: 0.81, do: [{call: svc_xprt_enqueue, do: [{atomic: xpt_flags}]}]}
        - {compute: $instruction * 1900}
        - {repeat: 0.34, do: [{call: __tcp_transmit_skb}]}
        - {repeat: 0.34, do: [{call: __sock_wfree}]}
        - {repeat: 0.2, do: [{call: try_to_wake_up, do: [{read: task_struct.on_cpu}]}]}
        - {compute: $instruction * 1200}
  tcp_wfree: [{atomic: sock.sk_wmem_alloc}]
  tomoyo_socket_sendmsg_permission: [{read: task_struct.flags}]
  try_module_get: [{cas: sunrpc_module_refcnt}]
  unhash_delegation_locked: [{lock: fi_lock, do: [{compute: $state_work * 0.0049}]}]
  unhash_open_stateid: [{lock: fi_lock, do: [{compute: $state_work * 0.0018}]}]
  unix_gid_match: [{read: unix_gid.uid.val}]
  update_rq_clock: [{read: task_struct.flags}]
  vfs_create: [{read: 'fsnotify_sb_info.watched_objects[0]'}]
  vfs_iter_write: [{read: 'fsnotify_sb_info.watched_objects[0]'}]
  vfs_open: [{read: 'fsnotify_sb_info.watched_objects[0]'}]
  vfs_rename:
    - repeat: 2
      do:
        - lock: i_mutex
          do:
            - {compute: $update_work * 0.16}
            - call: start_this_handle
              do:
                - {read: journal_s.j_running_transaction}
                - repeat: 1.4
                  do:
                    - lock: j_state_lock
                      mode: read
                      do:
                        - {read: journal_s.j_barrier_count}
                        - {repeat: 0.87, do: [{call: add_transaction_credits}]}
                        - {compute: $update_work * 0.0049}
                - {increment: task_struct.flags}
            - {repeat: 0.27, do: [{call: __mod_timer, do: [{write: journal_s.j_commit_timer.flags}]}]}
            - {repeat: 0.36, do: [{call: schedule}]}
            - {compute: $update_work * 0.087}
            - repeat: 0.55
              do:
                - call: do_get_write_access
                  do:
                    - {repeat: 3, do: [{lock: j_list_lock, do: [{compute: $update_work * 0.0051}]}]}
                    - {read: journal_s.j_committing_transaction}
            - {compute: $update_work * 1.4}
            - call: jbd2_journal_dirty_metadata
              do:
                - {repeat: 1.6, do: [{lock: j_list_lock, do: [{compute: $update_work * 0.0061}]}]}
                - {repeat: 0.41, do: [{read: journal_s.j_committing_transaction}]}
            - {repeat: 0.68, do: [{call: update_rq_clock}]}
            - {repeat: 0.68, do: [{call: cpuacct_charge}]}
            - {repeat: 0.32, do: [{call: __alloc_pages_noprof}]}
            - {compute: $update_work * 0.19}
            - {repeat: 0.41, do: [{call: irqentry_enter}]}
            - {repeat: 0.41, do: [{call: irq_enter_rcu}]}
            - {repeat: 1.6, do: [{call: handle_softirqs}]}
            - {compute: $update_work * 0.22}
            - repeat: 0.59
              do:
                - call: __wake_up
                  do:
                    - lock: journal_s.j_wait_updates.lock
                      do:
                        - {repeat: 1.1, do: [{call: __wake_up_common, do: [{read: journal_s.j_wait_updates.head}]}]}
                        - {compute: $update_work * 0.0062}
            - call: resched_curr
              do:
                - {repeat: 0.32, do: [{atomic: task_struct.thread_info.flags}]}
                - {repeat: 0.5, do: [{read: task_struct.thread_info.flags}]}
            - {repeat: 0.54, do: [{call: check_preempt_wakeup_fair}]}
            - {compute: $update_work * 0.092}
            - {repeat: 0.54, do: [{call: wakeup_preempt}]}
            - {compute: $update_work * 0.12}
            - {call: stop_this_handle}
            - {lock: rename_lock, do: [{call: __d_move}, {compute: $update_work * 0.0048}]}
            - {compute: $update_work * 0.024}
    - {lock: d_lock, do: [{compute: $update_work * 0.0021}]}
  vfs_unlink:
    - lock: i_mutex
      do:
        - {call: __check_block_validity}
        - {compute: $update_work * 0.1}
        - call: start_this_handle
          do:
            - {read: journal_s.j_running_transaction}
            - repeat: 1.2
              do:
                - lock: j_state_lock
                  mode: read
                  do:
                    - {read: journal_s.j_barrier_count}
                    - {repeat: 0.81, do: [{call: add_transaction_credits}]}
                    - {compute: $update_work * 0.004}
            - repeat: 0.24
              do:
                - lock: j_state_lock
                  do:
                    - repeat: 2
                      do:
                        - {call: __mod_timer, do: [{read: journal_s.j_commit_timer.flags}, {write: journal_s.j_commit_timer.flags}]}
                    - {call: enqueue_timer, do: [{increment: journal_s.j_commit_timer.flags}]}
                    - {increment: journal_s.j_running_transaction}
                    - {compute: $update_work * 0.018}
            - {increment: task_struct.flags}
        - {compute: $update_work * 0.06}
        - {repeat: 0.38, do: [{call: schedule}]}
        - repeat: 0.82
          do:
            - call: do_get_write_access
              do:
                - {repeat: 3, do: [{lock: j_list_lock, do: [{compute: $update_work * 0.0049}]}]}
                - {read: journal_s.j_committing_transaction}
        - {compute: $update_work * 0.051}
        - {repeat: 0.38, do: [{call: __switch_to, do: [{read: task_struct.thread_info.flags}]}]}
        - {compute: $update_work * 0.044}
        - {repeat: 0.52, do: [{call: irqentry_enter}]}
        - {repeat: 0.48, do: [{call: irq_enter_rcu}]}
        - {compute: $update_work * 0.93}
        - call: jbd2_journal_dirty_metadata
          do:
            - {repeat: 0.62, do: [{read: journal_s.j_committing_transaction}]}
            - {repeat: 2.5, do: [{lock: j_list_lock, do: [{compute: $update_work * 0.0061}]}]}
        - {repeat: 0.48, do: [{call: psi_task_change}]}
        - {repeat: 0.81, do: [{call: update_rq_clock}]}
        - repeat: 0.29
          do:
            - call: resched_curr
              do:
                - {atomic: task_struct.thread_info.flags}
                - {repeat: 2, do: [{read: task_struct.thread_info.flags}]}
        - {repeat: 0.38, do: [{call: sched_ttwu_pending}]}
        - {compute: $update_work * 0.041}
        - {repeat: 0.81, do: [{call: cpuacct_charge}]}
        - {repeat: 0.38, do: [{call: enqueue_entity}]}
        - {repeat: 0.38, do: [{call: enqueue_task}]}
        - {compute: $update_work * 0.046}
        - repeat: 0.52
          do:
            - call: __wake_up
              do:
                - lock: journal_s.j_wait_updates.lock
                  do:
                    - {repeat: 1.3, do: [{call: __wake_up_common, do: [{read: journal_s.j_wait_updates.head}]}]}
                    - {compute: $update_work * 0.016}
        - {repeat: 1.2, do: [{call: handle_softirqs}]}
        - {call: ext4_orphan_add}
        - {compute: $update_work * 0.059}
        - {repeat: 0.71, do: [{call: check_preempt_wakeup_fair}]}
        - {repeat: 0.71, do: [{call: wakeup_preempt}]}
        - {compute: $update_work * 0.13}
        - {repeat: 0.62, do: [{lock: d_lock, do: [{compute: $update_work * 0.00048}]}]}
        - {call: stop_this_handle}
        - {compute: $update_work * 0.049}
    - {repeat: 0.24, do: [{lock: d_lock, do: [{compute: $update_work * 0.0024}]}]}
    - {repeat: 2, do: [{read: 'fsnotify_sb_info.watched_objects[0]'}]}
  virtqueue_add_split: [{write: nfsd4_conn.cn_xprt}, {repeat: 2, do: [{write: nfsd4_conn.cn_xpt_user.list}]}]
  wake_up_bit: [{read: 'bit_wait_table[CREATE].head'}]
  wake_up_var: [{read: 'bit_wait_table[CREATE].head'}]
  wakeup_preempt: [{read: task_struct.thread_info.flags}]
  wb_update_bandwidth:
    - {lock: bdi_writeback.list_lock, do: [{call: __wb_update_bandwidth}, {compute: $update_work * 0.0034}]}
  wbc_detach_inode: [{read: bdi_writeback.avg_write_bandwidth}]
