# Start a scenario with `extends: knfsd-6-v4` and give your own machine, load and parameters.
# scripts/make-knfsd-servers wrote this from a trace. `hotline show knfsd-v4` prints what it builds on.
hotline: 1
name: knfsd-6-v4
description: The NFSv4.2 server of Linux 6.12, over TCP, or RDMA with rdma=1
source: a trace of Debian's linux-image-6.12.122+deb12-amd64, on ext4
extends: knfsd-v4

parameters:
  call_work: {between: [11.9us * $pace, 74.1us * $pace], origin: assumed, source: '37,065 traced instructions, at 0.8 to 5 cycles each'}
  instruction: $call_work / 37065
  update_ratio: {between: [0.46, 2.98], origin: assumed, source: 'from a traced SETATTR''s own work, to that and a whole commit'}
  entry_work: $instruction * 2609
  sequence_work: $instruction * 455
  state_work: $instruction * 20583

data:
  aa_label.count.count: {line: aa_label.count.count, source: 'security/apparmor/lsm.c:77'}
  nfsd_net.max_connections: {line: client_lock, source: 'fs/nfsd/nfssvc.c:963'}
  nfsd_net.writeverf_lock: {line: client_lock, source: 'fs/nfsd/nfssvc.c:335'}
  client_lru: {line: client_lru, source: 'fs/nfsd/nfs4state.c:215'}
  nfsd_net.sessionid_hashtbl: {line: client_lru, source: 'fs/nfsd/nfs4state.c:2349'}
  close_wq.head: {line: close_wq, source: 'kernel/sched/wait.c:80'}
  connector_reaper_work.data: {line: connector_reaper_work.entry, source: 'kernel/workqueue.c:3242'}
  connector_reaper_work.entry: {line: connector_reaper_work.entry, source: 'kernel/workqueue.c:1160'}
  reaper_work.work.data: {line: connector_reaper_work.entry, source: 'kernel/workqueue.c:3242'}
  reaper_work.work.entry: {line: connector_reaper_work.entry, source: 'kernel/workqueue.c:1160'}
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
  'nfsd_net.counter[DELEGRETURN].count': {line: 'nfsd_net.counter[DELEGRETURN].lock', source: 'lib/percpu_counter.c:107'}
  'nfsd_net.counter[DELEGRETURN].counters': {line: 'nfsd_net.counter[DELEGRETURN].lock', source: 'lib/percpu_counter.c:98'}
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
  cl_rpc_users: {per: client, line: cl_rpc_users, source: 'fs/nfsd/nfs4state.c:174'}
  se_ref: {per: client, line: se_ref, source: 'fs/nfsd/nfs4state.c:2352'}
  sock.sk_wmem_alloc: {per: connection, line: slock-AF_INET, source: 'net/ipv4/tcp_output.c:1379'}
  xpt_flags: {per: connection, line: xpt_flags, source: 'net/sunrpc/svcsock.c:489'}
  xpt_ref: {per: connection, line: xpt_flags, source: 'net/sunrpc/svc_xprt.c:234'}
  xpt_nr_rqsts: {per: connection, line: xpt_lock, source: 'net/sunrpc/svc_xprt.c:888'}
  xpt_reserved: {per: connection, line: xpt_lock, source: 'net/sunrpc/svc_xprt.c:888'}
  auth_domain_ref: {per: export, line: auth_domain_ref, source: 'net/sunrpc/svcauth_unix.c:725'}
  bdi_writeback.avg_write_bandwidth: {per: export, line: bdi_writeback.completions.events.lock, source: 'mm/page-writeback.c:1548'}
  bdi_writeback.bw_time_stamp: {per: export, line: bdi_writeback.completions.events.lock, source: 'mm/page-writeback.c:1552'}
  bdi_writeback.dirtied_stamp: {per: export, line: bdi_writeback.completions.events.lock, source: 'mm/page-writeback.c:1550'}
  bdi_writeback.write_bandwidth: {per: export, line: bdi_writeback.completions.events.lock, source: 'mm/page-writeback.c:1548'}
  bdi_writeback.written_stamp: {per: export, line: bdi_writeback.completions.events.lock, source: 'mm/page-writeback.c:1551'}
  bdi_writeback.list_lock.state: {per: export, line: bdi_writeback.list_lock, source: 'fs/fs-writeback.c:306'}
  bdi_writeback.writeback_inodes: {per: export, line: bdi_writeback.list_lock, source: 'mm/page-writeback.c:3145'}
  'export_stats.counter[1].count': {per: export, line: 'export_stats.counter[1].lock', source: 'lib/percpu_counter.c:107'}
  'export_stats.counter[1].counters': {per: export, line: 'export_stats.counter[2].lock', source: 'lib/percpu_counter.c:98'}
  'export_stats.counter[2].count': {per: export, line: 'export_stats.counter[2].lock', source: 'lib/percpu_counter.c:107'}
  'export_stats.counter[2].counters': {per: export, line: 'export_stats.counter[2].lock', source: 'lib/percpu_counter.c:98'}
  journal_s.j_commit_sequence: {per: export, line: j_list_lock, source: 'fs/jbd2/commit.c:1110'}
  journal_s.j_fs_dev: {per: export, line: j_list_lock, source: 'fs/jbd2/transaction.c:1226'}
  journal_s.j_inode: {per: export, line: j_list_lock, source: 'fs/ext4/super.c:5826'}
  journal_s.j_list_lock.state: {per: export, line: j_list_lock, source: 'kernel/locking/spinlock.c:186'}
  journal_s.j_barrier_count: {per: export, line: j_state_lock, source: 'fs/jbd2/transaction.c:382'}
  journal_s.j_committing_transaction: {per: export, line: j_state_lock, source: 'fs/jbd2/commit.c:533'}
  journal_s.j_running_transaction: {per: export, line: j_state_lock, source: 'fs/jbd2/commit.c:534'}
  journal_s.j_commit_timer.flags: {per: export, line: journal_s.j_commit_timer.flags, source: 'kernel/time/timer.c:1161'}
  journal_s.j_wait_done_commit.head: {per: export, line: journal_s.j_wait_done_commit.lock, source: 'kernel/sched/wait.c:383'}
  journal_s.j_wait_commit.head: {per: export, line: journal_s.j_wait_updates.lock, source: 'kernel/sched/wait.c:237'}
  journal_s.j_wait_updates.head: {per: export, line: journal_s.j_wait_updates.lock, source: 'kernel/sched/wait.c:237'}
  super_block.s_inodes: {per: export, line: super_block.s_inode_wblist_lock, source: 'fs/inode.c:545'}
  super_block.s_inodes_wb: {per: export, line: super_block.s_inode_wblist_lock, source: 'fs/fs-writeback.c:1390'}
  svc_expkey.ek_client: {per: export, line: svc_expkey_ref, source: 'fs/nfsd/export.c:207'}
  'svc_expkey.ek_fsid[0]': {per: export, line: svc_expkey_ref, source: 'lib/string.c:683'}
  svc_expkey.h.flags: {per: export, line: svc_expkey_ref, source: 'net/sunrpc/cache.c:151'}
  svc_expkey.h.last_refresh: {per: export, line: svc_expkey_ref, source: 'net/sunrpc/cache.c:308'}
  svc_expkey_ref: {per: export, line: svc_expkey_ref, source: 'net/sunrpc/cache.c:151'}
  svc_export.ex_client: {per: export, line: svc_export_ref, source: 'fs/nfsd/export.c:1135'}
  svc_export.ex_flags: {per: export, line: svc_export_ref, source: 'fs/nfsd/nfsfh.c:330'}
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
  blocked_locks_lock: {kind: qspinlock, symbol: queued_spin_lock_slowpath, line: client_lock, source: 'fs/nfsd/nfs4state.c:8407'}
  client_lock: {kind: qspinlock, symbol: queued_spin_lock_slowpath, line: client_lock, source: 'fs/nfsd/nfs4state.c:4415'}
  close_wq: {kind: qspinlock, symbol: queued_spin_lock_slowpath, line: close_wq, source: 'kernel/sched/wait.c:127'}
  deleg_lock: {kind: qspinlock, symbol: queued_spin_lock_slowpath, line: deleg_lock, source: 'fs/nfsd/nfs4state.c:6275'}
  destroy_lock: {kind: qspinlock, symbol: queued_spin_lock_slowpath, line: destroy_lock, source: 'fs/notify/mark.c:453'}
  ext4_group_info.alloc_sem: {kind: linux_rwsem, line: ext4_group_info.alloc_sem, source: 'fs/ext4/ialloc.c:1197'}
  fasync_lock: {kind: qspinlock, symbol: queued_spin_lock_slowpath, line: fasync_lock, source: 'fs/fcntl.c:1004'}
  'folio_wait_table[COMMIT].lock': {kind: qspinlock, symbol: queued_spin_lock_slowpath, line: 'folio_wait_table[COMMIT].lock', source: 'mm/filemap.c:1263'}
  grace_lock: {kind: qspinlock, symbol: queued_spin_lock_slowpath, line: grace_lock, source: 'fs/nfs_common/grace.c:72'}
  inode_hash_lock: {kind: qspinlock, symbol: queued_spin_lock_slowpath, line: inode_hash_lock, source: 'fs/inode.c:1773'}
  mark_mutex: {kind: linux_mutex, line: mark_mutex, source: 'fs/nfsd/filecache.c:1131'}
  nfsd_gc_lock: {kind: qspinlock, symbol: queued_spin_lock_slowpath, line: nfsd_gc_lock, source: 'fs/nfsd/filecache.c:743'}
  'nfsd_net.counter[DELEGRETURN].lock': {kind: qspinlock, symbol: queued_spin_lock_slowpath, line: 'nfsd_net.counter[DELEGRETURN].lock', source: 'fs/nfsd/vfs.c:1030'}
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
  bdi_writeback.list_lock: {kind: qspinlock, symbol: queued_spin_lock_slowpath, per: export, line: bdi_writeback.list_lock, source: 'mm/page-writeback.c:1560'}
  'export_stats.counter[1].lock': {kind: qspinlock, symbol: queued_spin_lock_slowpath, per: export, line: 'export_stats.counter[1].lock', source: 'fs/nfsd/vfs.c:1030'}
  'export_stats.counter[2].lock': {kind: qspinlock, symbol: queued_spin_lock_slowpath, per: export, line: 'export_stats.counter[2].lock', source: 'fs/nfsd/vfs.c:1212'}
  j_list_lock: {kind: qspinlock, symbol: queued_spin_lock_slowpath, per: export, line: j_list_lock, source: 'fs/jbd2/journal.c:434'}
  j_state_lock: {kind: qrwlock, per: export, line: j_state_lock, source: 'fs/jbd2/journal.c:818'}
  journal_s.j_wait_commit.lock: {kind: qspinlock, symbol: queued_spin_lock_slowpath, per: export, line: journal_s.j_wait_done_commit.lock, source: 'kernel/sched/wait.c:127'}
  journal_s.j_wait_done_commit.lock: {kind: qspinlock, symbol: queued_spin_lock_slowpath, per: export, line: journal_s.j_wait_done_commit.lock, source: 'kernel/sched/wait.c:276'}
  journal_s.j_wait_updates.lock: {kind: qspinlock, symbol: queued_spin_lock_slowpath, per: export, line: journal_s.j_wait_updates.lock, source: 'fs/jbd2/transaction.c:840'}
  s_orphan_lock: {kind: linux_mutex, per: export, line: s_orphan_lock, source: 'fs/ext4/orphan.c:146'}
  s_inode_list_lock: {kind: qspinlock, symbol: queued_spin_lock_slowpath, per: export, line: super_block.s_inode_wblist_lock, source: 'fs/inode.c:1133'}
  super_block.s_inode_wblist_lock: {kind: qspinlock, symbol: queued_spin_lock_slowpath, per: export, line: super_block.s_inode_wblist_lock, source: 'mm/page-writeback.c:3154'}
  address_space.i_pages.xa_lock: {kind: qspinlock, symbol: queued_spin_lock_slowpath, per: file, line: address_space.i_pages.xa_lock, source: 'mm/filemap.c:868'}
  d_lock: {kind: qspinlock, symbol: queued_spin_lock_slowpath, per: file, line: d_lock, source: 'fs/dcache.c:2343'}
  fi_lock: {kind: qspinlock, symbol: queued_spin_lock_slowpath, per: file, line: fi_lock, source: 'fs/nfsd/nfs4state.c:7464'}
  flc_lock: {kind: qspinlock, symbol: queued_spin_lock_slowpath, per: file, line: flc_lock, source: 'fs/nfsd/nfs4state.c:9330'}
  i_lock: {kind: qspinlock, symbol: queued_spin_lock_slowpath, per: file, line: i_lock, source: 'fs/inode.c:1039'}
  i_mutex: {kind: linux_rwsem, per: file, line: i_mutex, source: 'fs/ext4/file.c:296'}
  '&q->lock': {kind: qspinlock, symbol: queued_spin_lock_slowpath, per: pool, line: '&q->lock', source: 'lib/lwq.c:25'}
  sc_lock: {kind: qspinlock, symbol: queued_spin_lock_slowpath, per: stateid, line: sc_lock, source: 'fs/nfsd/nfs4state.c:7139'}
  st_mutex: {kind: linux_mutex, per: stateid, line: st_mutex, source: 'fs/nfsd/nfs4state.c:6386'}

functions:
  svc_tcp_sendto:
    - lock: xpt_mutex
      do:
        - {compute: $instruction * 2100}
        - {call: __tcp_transmit_skb}
        - {compute: $instruction * 1500}
        - {call: tcp_wfree}
        - {call: sk_free}
        - {compute: $instruction * 1200}
        - {repeat: 2, do: [{call: tcp_sendmsg}]}
        - {compute: $instruction * 1600}
  svc_tcp_recvfrom:
    - {repeat: 2, do: [{atomic: xpt_flags}]}
    - {read: svc_serv.sv_stats}
    - {increment: nettcpcnt}
    - {call: svc_tcp_read_marker}
    - {repeat: 5.6, do: [{call: tcp_recvmsg}, {compute: $instruction * 190}]}
    - {repeat: 2, do: [{call: svc_tcp_read_msg}, {compute: $instruction * 190}]}
    - {repeat: 2, do: [{call: svc_xprt_received}, {compute: $instruction * 190}]}
    - {call: svc_xprt_enqueue, do: [{atomic: xpt_flags}]}
    - {compute: $instruction * 570}
  svc_process:
    - {call: svc_process_common}
    - {chance: $sunrpc_is_module, do: [{call: try_module_get}, {call: module_put}]}
    - {compute: $instruction * 1100}
    - {call: svcauth_unix_set_client}
    - {call: unix_gid_match}
    - {call: sunrpc_cache_lookup_rcu, do: [{repeat: 2, do: [{read: unix_gid.h.flags}]}, {cas: unix_gid_ref}]}
    - {repeat: 2, do: [{call: cache_check, do: [{read: unix_gid.h.last_refresh}]}, {compute: $instruction * 290}]}
    - {compute: $instruction * 960}
    - {call: nfsd_init_request}
    - {call: refcount_dec_not_one, do: [{cas: auth_domain_ref}]}
    - {call: svcauth_unix_release}
  svc_recv:
    - {repeat: 2, do: [{call: __lwq_dequeue}, {compute: $instruction * 520}]}
    - {repeat: 3.6, do: [{atomic: sp_flags}]}
    - {repeat: 2, do: [{read: sp_idle_threads}]}
    - {repeat: 3.6, do: [{read: sv_max_mesg}]}
    - {atomic: xpt_flags}
    - {increment: netcnt}
    - {repeat: 3.6, do: [{atomic: xpt_ref}]}
    - {repeat: 3.6, do: [{atomic: xpt_nr_rqsts}]}
    - {repeat: 3.6, do: [{atomic: xpt_reserved}]}
    - {call: svc_thread_should_sleep}
    - repeat: 0.31
      do:
        - call: llist_add_batch
          do:
            - {cas: sp_idle_threads}
            - {repeat: 3, do: [{read: sp_xprts}]}
            - {repeat: 3, do: [{cas: sp_xprts}]}
    - {repeat: 2.4, do: [{call: svc_pool_wake_idle_thread}, {compute: $instruction * 520}]}
    - repeat: 1.2
      do:
        - {call: percpu_counter_add_batch, do: [{read: svc_pool.sp_threads_woken.counters}]}
        - {compute: $instruction * 520}
    - {repeat: 0.31, do: [{call: llist_del_first_this}]}
    - {repeat: 0.47, do: [{call: svc_xprt_enqueue, do: [{read: svc_pool.sp_xprts.ready}]}]}
    - {repeat: 2, do: [{call: nfsd}, {compute: $instruction * 520}]}
    - {compute: $instruction * 1600}
  svc_data_ready:
    - {repeat: 0.87, do: [{call: percpu_counter_add_batch, do: [{read: svc_pool.sp_sockets_queued.counters}]}]}
    - {repeat: 0.87, do: [{call: llist_add_batch, do: [{read: sp_xprts}, {cas: sp_xprts}]}]}
    - {repeat: 0.27, do: [{call: svc_xprt_enqueue, do: [{read: svc_pool.sp_xprts.ready}]}]}
    - {repeat: 0.87, do: [{call: svc_pool_wake_idle_thread}]}
  net_rx_action: [{compute: $instruction * 1800}, {call: tcp_v4_rcv}, {compute: $instruction * 1900}]
  rcu_do_batch:
    - {call: apparmor_cred_free}
    - {call: put_cred_rcu}
    - {call: refcount_dec_not_one, do: [{cas: root_user_count}]}
    - {call: _atomic_dec_and_lock_irqsave}
    - {compute: $instruction * 650}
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
    - {compute: $instruction * 1400}
    - repeat: 2
      do:
        - {call: cache_check, do: [{read: svc_expkey.h.last_refresh}, {read: svc_export.h.last_refresh}]}
        - {compute: $instruction * 310}
    - {compute: $instruction * 1000}
    - {call: svc_export_match}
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
        - {compute: $instruction * 310}
    - {repeat: 2, do: [{call: nfsexp_flags}, {compute: $instruction * 310}]}
    - {repeat: 2, do: [{call: nfsd_setuser}, {compute: $instruction * 310}]}
    - {compute: $instruction * 830}
    - {repeat: 3, do: [{call: get_ucounts}, {compute: $instruction * 310}]}
    - {repeat: 3, do: [{call: apparmor_cred_prepare}, {compute: $instruction * 310}]}
    - {repeat: 2, do: [{call: set_groups}, {compute: $instruction * 310}]}
    - {repeat: 3, do: [{call: check_security_flavor}, {compute: $instruction * 310}]}
    - {compute: $instruction * 1500}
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
            - {compute: $instruction * 220}
    - {compute: $instruction * 1100}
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
        - {compute: $instruction * 340}
    - {call: svc_export_match}
    - {compute: $instruction * 860}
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
    - {compute: $instruction * 1300}
    - repeat: 3
      do:
        - {call: __fh_verify, do: [{repeat: 1.3, do: [{read: svc_export.ex_flags}]}, {atomic: xpt_flags}]}
        - {compute: $instruction * 340}
    - {repeat: 4, do: [{call: get_ucounts}, {compute: $instruction * 340}]}
    - {repeat: 4, do: [{call: apparmor_cred_prepare}, {compute: $instruction * 340}]}
    - {repeat: 3, do: [{call: nfsd_setuser}, {compute: $instruction * 340}]}
    - {compute: $instruction * 1100}
    - {repeat: 5, do: [{call: nfsexp_flags}, {compute: $instruction * 340}]}
    - {repeat: 4, do: [{call: check_security_flavor}, {compute: $instruction * 340}]}
    - {repeat: 0.21, do: [{call: nfsd4_deleg_getattr_conflict, do: [{lock: flc_lock, do: [{compute: $instruction * 14}]}]}]}
    - {repeat: 3, do: [{call: set_groups}, {compute: $instruction * 340}]}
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
            - {call: nfsd4_put_session_locked}
            - {call: put_client_renew_locked, do: [{atomic: cl_rpc_users}, {read: client_lru}, {write: client_lru}]}
            - {compute: $instruction * 230}
    - {compute: $instruction * 930}
    - {repeat: 4, do: [{call: call_rcu}]}
  nfsd4_lookup:
    - {call: svc_reserve}
    - {call: nfsd_minorversion}
    - {call: nfsd4_sequence}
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
        - {compute: $instruction * 290}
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
    - {compute: $instruction * 1800}
    - repeat: 3
      do:
        - {call: __fh_verify, do: [{repeat: 1.3, do: [{read: svc_export.ex_flags}]}, {atomic: xpt_flags}]}
        - {compute: $instruction * 290}
    - {repeat: 3, do: [{call: nfsexp_flags}, {compute: $instruction * 290}]}
    - {repeat: 3, do: [{call: nfsd_setuser}, {compute: $instruction * 290}]}
    - {repeat: 4, do: [{call: get_ucounts}, {compute: $instruction * 290}]}
    - {compute: $instruction * 870}
    - {repeat: 4, do: [{call: apparmor_cred_prepare}, {compute: $instruction * 290}]}
    - {repeat: 3, do: [{call: set_groups}, {compute: $instruction * 290}]}
    - {call: nfsd_lookup_dentry}
    - {call: d_lookup}
    - {call: __d_lookup, do: [{lock: d_lock, do: [{compute: $instruction * 68}]}]}
    - {repeat: 4, do: [{call: check_security_flavor}, {compute: $instruction * 290}]}
    - {call: fh_compose, do: [{repeat: 2, do: [{read: svc_export.ex_flags}]}, {atomic: svc_export_ref}]}
    - {call: lockref_get}
    - {call: nfsd_lookup}
    - {compute: $instruction * 1200}
    - {repeat: 3, do: [{call: lockref_put_return}, {compute: $instruction * 290}]}
    - {repeat: 2, do: [{call: fh_put}, {compute: $instruction * 290}]}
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
            - {compute: $instruction * 220}
    - {compute: $instruction * 1300}
    - {repeat: 4, do: [{call: call_rcu}]}
  nfsd4_read:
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
    - {compute: $instruction * 2000}
    - {call: find_inode_fast, do: [{lock: i_lock, do: [{compute: $instruction * 15}]}]}
    - {call: __d_obtain_alias, do: [{lock: i_lock, do: [{call: lockref_get}, {compute: $instruction * 32}]}]}
    - {call: nfsd_acceptable}
    - {repeat: 2, do: [{call: get_ucounts}, {compute: $instruction * 260}]}
    - {repeat: 2, do: [{call: apparmor_cred_prepare}, {compute: $instruction * 260}]}
    - {call: nfsexp_flags}
    - {call: nfsd_setuser}
    - {call: set_groups}
    - {repeat: 2, do: [{call: check_security_flavor}, {compute: $instruction * 260}]}
    - {call: find_stateid_by_type, do: [{lock: cl_lock, do: [{compute: $instruction * 89}]}]}
    - {call: nfsd4_stid_check_stateid_generation, do: [{lock: sc_lock, do: [{compute: $instruction * 21}]}]}
    - {repeat: 0.79, do: [{call: nfs4_preprocess_stateid_op, do: [{lock: fi_lock, do: [{compute: $instruction * 48}]}]}]}
    - call: __wake_up
      do:
        - {lock: close_wq, do: [{call: __wake_up_common, do: [{read: close_wq.head}]}, {compute: $instruction * 43}]}
    - {compute: $instruction * 820}
    - chance: $stale_atime
      do:
        - {compute: $instruction * 4400}
        - call: start_this_handle
          do:
            - {read: journal_s.j_running_transaction}
            - repeat: 1.2
              do:
                - lock: j_state_lock
                  mode: read
                  do:
                    - {read: journal_s.j_barrier_count}
                    - {repeat: 0.87, do: [{call: add_transaction_credits}]}
                    - {compute: $instruction * 100}
        - {compute: $instruction * 5100}
        - {call: jbd2_journal_get_write_access, do: [{read: journal_s.j_fs_dev}]}
        - {compute: $instruction * 1800}
        - {repeat: 0.59, do: [{call: do_get_write_access, do: [{read: journal_s.j_committing_transaction}]}]}
    - {call: nfsd_finish_read}
    - {compute: $instruction * 910}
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
            - {compute: $instruction * 220}
    - {compute: $instruction * 910}
    - {repeat: 2, do: [{call: call_rcu}]}
  nfsd4_write:
    - {compute: $update_work * 0.053}
    - {call: svc_reserve}
    - {call: nfsd_minorversion}
    - {call: nfsd4_sequence}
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
    - {compute: $update_work * 0.076}
    - call: percpu_counter_add_batch
      do:
        - {repeat: 3.6, do: [{read: 'nfsd_net.counter[WRITE].counters'}]}
        - {read: 'export_stats.counter[2].counters'}
    - {call: find_inode_fast, do: [{lock: i_lock, do: [{compute: $update_work * 0.0009}]}]}
    - {call: __d_obtain_alias, do: [{lock: i_lock, do: [{call: lockref_get}, {compute: $update_work * 0.0018}]}]}
    - {call: nfsd_acceptable}
    - repeat: 2
      do:
        - {call: __fh_verify, do: [{repeat: 1.5, do: [{read: svc_export.ex_flags}]}, {atomic: xpt_flags}]}
        - {compute: $update_work * 0.02}
    - {repeat: 3, do: [{call: get_ucounts}, {compute: $update_work * 0.02}]}
    - {compute: $update_work * 0.071}
    - {repeat: 3, do: [{call: apparmor_cred_prepare}, {compute: $update_work * 0.02}]}
    - {call: find_stateid_by_type, do: [{lock: cl_lock, do: [{compute: $update_work * 0.0052}]}]}
    - {call: nfsd4_stid_check_stateid_generation, do: [{lock: sc_lock, do: [{compute: $update_work * 0.0012}]}]}
    - {repeat: 0.79, do: [{call: nfs4_preprocess_stateid_op, do: [{lock: fi_lock, do: [{compute: $update_work * 0.0028}]}]}]}
    - {repeat: 3, do: [{call: nfsexp_flags}, {compute: $update_work * 0.02}]}
    - {repeat: 2, do: [{call: nfsd_setuser}, {compute: $update_work * 0.02}]}
    - call: __wake_up
      do:
        - {lock: close_wq, do: [{call: __wake_up_common, do: [{read: close_wq.head}]}, {compute: $update_work * 0.0025}]}
    - {call: nfsd_vfs_write}
    - {repeat: 2, do: [{call: nfsd_copy_write_verifier}, {compute: $update_work * 0.02}]}
    - {call: ext4_buffered_write_iter}
    - {compute: $update_work * 0.083}
    - {repeat: 3, do: [{call: check_security_flavor}, {compute: $update_work * 0.02}]}
    - {repeat: 0.69, do: [{call: nfsd4_deleg_getattr_conflict, do: [{lock: flc_lock, do: [{compute: $update_work * 0.00082}]}]}]}
    - {repeat: 2, do: [{call: set_groups}, {compute: $update_work * 0.02}]}
    - {call: nfsd4_encode_fattr4_change}
    - {call: fsid_source}
    - {compute: $update_work * 0.097}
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
            - {compute: $update_work * 0.013}
    - {compute: $update_work * 0.1}
    - {repeat: 3, do: [{call: call_rcu}]}
  nfsd4_commit:
    - {call: svc_reserve}
    - {call: nfsd_minorversion}
    - {call: nfsd4_sequence}
    - {compute: $update_work * 0.12}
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
        - {compute: $update_work * 0.033}
    - {call: svc_export_match}
    - {call: exp_find}
    - call: prepare_creds
      do:
        - {atomic: group_info.usage}
        - {repeat: 3, do: [{atomic: root_user_count}]}
        - {repeat: 3, do: [{atomic: init_user_ns_count}]}
        - {repeat: 2, do: [{atomic: init_groups}]}
    - {call: find_inode_fast, do: [{lock: i_lock, do: [{compute: $update_work * 0.00085}]}]}
    - {call: __d_obtain_alias, do: [{lock: i_lock, do: [{call: lockref_get}, {compute: $update_work * 0.0018}]}]}
    - {call: nfsd_acceptable}
    - repeat: 2
      do:
        - {call: __fh_verify, do: [{repeat: 1.5, do: [{read: svc_export.ex_flags}]}, {atomic: xpt_flags}]}
        - {compute: $update_work * 0.033}
    - {repeat: 3, do: [{call: get_ucounts}, {compute: $update_work * 0.033}]}
    - {compute: $update_work * 0.059}
    - {repeat: 3, do: [{call: apparmor_cred_prepare}, {compute: $update_work * 0.033}]}
    - {repeat: 2, do: [{call: nfsd_setuser}, {compute: $update_work * 0.033}]}
    - {repeat: 3, do: [{call: nfsexp_flags}, {compute: $update_work * 0.033}]}
    - {repeat: 2, do: [{call: set_groups}, {compute: $update_work * 0.033}]}
    - {repeat: 3, do: [{call: check_security_flavor}, {compute: $update_work * 0.033}]}
    - call: nfsd_file_do_acquire
      do:
        - {read: nfsd_file_slab}
        - {lock: i_lock, do: [{compute: $update_work * 0.018}]}
        - lock: mark_mutex
          do:
            - {write: fsnotify_group.owner_flags}
            - {read: fsnotify_group.owner_flags}
            - {compute: $update_work * 0.0091}
    - {call: apparmor_file_alloc_security}
    - {call: lockref_get}
    - {call: vfs_fsync}
    - {compute: $update_work * 0.083}
    - call: jbd2_log_wait_commit
      do:
        - {repeat: 0.43, do: [{read: journal_s.j_commit_sequence}]}
        - repeat: 0.29
          do:
            - {lock: j_state_lock, mode: read, do: [{read: journal_s.j_commit_sequence}, {compute: $update_work * 0.00076}]}
    - repeat: 0.29
      do:
        - call: prepare_to_wait_event
          do:
            - lock: journal_s.j_wait_done_commit.lock
              do:
                - {read: journal_s.j_wait_done_commit.head}
                - {repeat: 0.88, do: [{write: journal_s.j_wait_done_commit.head}]}
                - {compute: $update_work * 0.0039}
    - {call: nfsd_commit}
    - {repeat: 0.75, do: [{call: filemap_fdatawrite_wbc}]}
    - {repeat: 0.75, do: [{call: tag_pages_for_writeback}]}
    - {compute: $update_work * 0.069}
    - {repeat: 0.75, do: [{call: __folio_start_writeback}]}
    - {compute: $update_work * 0.081}
    - {repeat: 1.5, do: [{call: do_writepages}, {compute: $update_work * 0.033}]}
    - {repeat: 0.54, do: [{call: wb_update_bandwidth}]}
    - {repeat: 0.39, do: [{call: folio_wait_bit_common}]}
    - {call: jbd2_trans_will_send_data_barrier}
    - call: jbd2_complete_transaction
      do:
        - {lock: j_state_lock, mode: read, do: [{read: journal_s.j_running_transaction}, {compute: $update_work * 0.01}]}
    - {compute: $update_work * 0.13}
    - {repeat: 1.6, do: [{call: file_check_and_advance_wb_err}, {compute: $update_work * 0.033}]}
    - {repeat: 0.36, do: [{call: __folio_end_writeback}]}
    - {repeat: 0.29, do: [{call: posix_lock_inode, do: [{lock: flc_lock, do: [{compute: $update_work * 0.0031}]}]}]}
    - {repeat: 0.75, do: [{call: wbc_detach_inode}]}
    - {repeat: 0.64, do: [{call: __fput, do: [{lock: flc_lock, do: [{compute: $update_work * 0.0046}]}]}]}
    - {compute: $update_work * 0.052}
    - {repeat: 2, do: [{call: nfsd_copy_write_verifier}, {compute: $update_work * 0.033}]}
    - {call: apparmor_file_free_security}
    - {repeat: 2, do: [{call: lockref_put_return}, {compute: $update_work * 0.033}]}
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
    - {compute: $update_work * 0.4}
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
        - {compute: $instruction * 610}
    - {call: svc_export_match}
    - {compute: $instruction * 1200}
    - {repeat: 2, do: [{call: svc_max_payload}, {compute: $instruction * 610}]}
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
        - {compute: $instruction * 610}
    - {repeat: 2, do: [{call: nfsexp_flags}, {compute: $instruction * 610}]}
    - {repeat: 2, do: [{call: nfsd_setuser}, {compute: $instruction * 610}]}
    - {repeat: 3, do: [{call: get_ucounts}, {compute: $instruction * 610}]}
    - {repeat: 3, do: [{call: apparmor_cred_prepare}, {compute: $instruction * 610}]}
    - {repeat: 2, do: [{call: set_groups}, {compute: $instruction * 610}]}
    - {repeat: 3, do: [{call: check_security_flavor}, {compute: $instruction * 610}]}
    - {compute: $instruction * 810}
    - {call: apparmor_file_alloc_security}
    - repeat: $directory_entries
      do:
        - {call: lockref_get}
        - {call: fh_compose, do: [{atomic: svc_export_ref}, {repeat: 2, do: [{read: svc_export.ex_flags}]}]}
        - {call: d_lookup}
        - {call: __d_lookup, do: [{lock: d_lock, do: [{compute: $entry_work * 0.019}]}]}
        - {repeat: 0.09, do: [{call: nfsd4_deleg_getattr_conflict, do: [{lock: flc_lock, do: [{compute: $entry_work * 0.0053}]}]}]}
        - {call: nfsd_mountpoint}
        - {compute: $entry_work * 0.6}
        - {call: nfsd4_encode_fattr4_change}
        - {call: fsid_source}
        - {repeat: 2, do: [{call: nfsd4_encode_entry4}, {compute: $entry_work * 0.11}]}
        - {compute: $entry_work * 0.17}
    - {repeat: 2, do: [{call: iterate_dir}, {compute: $instruction * 610}]}
    - {compute: $instruction * 8100}
    - {repeat: 34, do: [{call: lockref_put_return}, {compute: $instruction * 610}]}
    - {repeat: 17, do: [{call: fh_put}, {compute: $instruction * 610}]}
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
    - {compute: $instruction * 290}
    - {repeat: 3, do: [{call: call_rcu}]}
  nfsd4_setattr:
    - {call: svc_reserve}
    - {call: nfsd_minorversion}
    - {call: nfsd4_sequence}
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
        - {compute: $update_work * 0.026}
    - {call: svc_export_match}
    - {call: exp_find}
    - {compute: $update_work * 0.061}
    - call: prepare_creds
      do:
        - {atomic: group_info.usage}
        - {repeat: 3, do: [{atomic: init_groups}]}
        - {repeat: 4, do: [{atomic: root_user_count}]}
        - {repeat: 4, do: [{atomic: init_user_ns_count}]}
    - {call: find_inode_fast, do: [{lock: i_lock, do: [{compute: $update_work * 0.00088}]}]}
    - {call: __d_obtain_alias, do: [{lock: i_lock, do: [{call: lockref_get}, {compute: $update_work * 0.0025}]}]}
    - {call: nfsd_acceptable}
    - {compute: $update_work * 0.053}
    - repeat: 3
      do:
        - {call: __fh_verify, do: [{repeat: 1.3, do: [{read: svc_export.ex_flags}]}, {atomic: xpt_flags}]}
        - {compute: $update_work * 0.026}
    - {repeat: 4, do: [{call: nfsexp_flags}, {compute: $update_work * 0.026}]}
    - {repeat: 3, do: [{call: nfsd_setuser}, {compute: $update_work * 0.026}]}
    - {repeat: 0.57, do: [{call: nfsd_setattr}]}
    - call: start_this_handle
      do:
        - {repeat: 0.43, do: [{read: journal_s.j_running_transaction}]}
        - repeat: 0.51
          do:
            - lock: j_state_lock
              mode: read
              do:
                - {read: journal_s.j_barrier_count}
                - {call: add_transaction_credits}
                - {compute: $update_work * 0.0061}
    - {compute: $update_work * 0.077}
    - {repeat: 4, do: [{call: get_ucounts}, {compute: $update_work * 0.026}]}
    - {repeat: 4, do: [{call: apparmor_cred_prepare}, {compute: $update_work * 0.026}]}
    - {call: vfs_fsync}
    - call: jbd2_complete_transaction
      do:
        - repeat: 0.38
          do:
            - lock: j_state_lock
              do:
                - {call: __jbd2_log_start_commit}
                - call: __wake_up
                  do:
                    - lock: journal_s.j_wait_commit.lock
                      do:
                        - {call: __wake_up_common, do: [{read: journal_s.j_wait_commit.head}]}
                        - {compute: $update_work * 0.0025}
                - {compute: $update_work * 0.0041}
        - {lock: j_state_lock, mode: read, do: [{read: journal_s.j_running_transaction}, {compute: $update_work * 0.00093}]}
    - {repeat: 4, do: [{call: check_security_flavor}, {compute: $update_work * 0.026}]}
    - {repeat: 3, do: [{call: set_groups}, {compute: $update_work * 0.026}]}
    - {compute: $update_work * 0.083}
    - {call: commit_metadata}
    - {repeat: 0.43, do: [{call: jbd2_journal_get_write_access, do: [{read: journal_s.j_fs_dev}]}]}
    - call: __wake_up
      do:
        - lock: journal_s.j_wait_commit.lock
          do:
            - {call: __wake_up_common, do: [{read: journal_s.j_wait_commit.head}]}
            - {compute: $update_work * 0.0025}
    - repeat: 0.32
      do:
        - call: do_get_write_access
          do:
            - {lock: j_list_lock, do: [{call: __jbd2_journal_file_buffer}, {compute: $update_work * 0.006}]}
    - call: jbd2_log_wait_commit
      do:
        - {repeat: 4, do: [{read: journal_s.j_commit_sequence}]}
        - repeat: 2
          do:
            - {lock: j_state_lock, mode: read, do: [{read: journal_s.j_commit_sequence}, {compute: $update_work * 0.00076}]}
        - lock: journal_s.j_wait_done_commit.lock
          do:
            - call: finish_wait
              do:
                - {read: journal_s.j_wait_done_commit.head}
                - {repeat: 0.24, do: [{increment: journal_s.j_wait_done_commit.head}]}
                - {write: journal_s.j_wait_done_commit.head}
            - {compute: $update_work * 0.0028}
    - {compute: $update_work * 0.079}
    - repeat: 3
      do:
        - call: prepare_to_wait_event
          do:
            - lock: journal_s.j_wait_done_commit.lock
              do:
                - {read: journal_s.j_wait_done_commit.head}
                - {write: journal_s.j_wait_done_commit.head}
                - {compute: $update_work * 0.0039}
        - {compute: $update_work * 0.026}
    - repeat: 0.32
      do:
        - call: jbd2_journal_dirty_metadata
          do:
            - lock: j_list_lock
              do:
                - {repeat: 0.75, do: [{call: __jbd2_journal_file_buffer}]}
                - {call: __jbd2_journal_temp_unlink_buffer}
                - {compute: $update_work * 0.0073}
    - {compute: $update_work * 0.055}
    - {repeat: 0.32, do: [{call: __mark_inode_dirty}]}
    - {call: nfsd4_encode_fattr4_change}
    - {call: fsid_source}
    - {compute: $update_work * 0.054}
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
                - {repeat: 1.5, do: [{read: client_lru}]}
                - {repeat: 1.5, do: [{write: client_lru}]}
            - {compute: $update_work * 0.012}
    - {compute: $update_work * 0.14}
    - {repeat: 4, do: [{call: call_rcu}]}
  nfsd4_remove:
    - {call: svc_reserve}
    - {call: nfsd_minorversion}
    - {call: nfsd4_sequence}
    - {compute: $update_work * 0.07}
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
        - {compute: $update_work * 0.03}
    - {call: svc_export_match}
    - {call: exp_find}
    - call: prepare_creds
      do:
        - {atomic: group_info.usage}
        - {repeat: 3, do: [{atomic: root_user_count}]}
        - {repeat: 3, do: [{atomic: init_user_ns_count}]}
        - {repeat: 2, do: [{atomic: init_groups}]}
    - {compute: $update_work * 0.055}
    - {repeat: 0.86, do: [{call: find_inode_fast, do: [{lock: i_lock, do: [{compute: $update_work * 0.00088}]}]}]}
    - repeat: 0.86
      do:
        - {call: __d_obtain_alias, do: [{lock: i_lock, do: [{call: lockref_get}, {compute: $update_work * 0.0018}]}]}
    - {call: nfsd_acceptable}
    - repeat: 2
      do:
        - {call: __fh_verify, do: [{repeat: 1.5, do: [{read: svc_export.ex_flags}]}, {atomic: xpt_flags}]}
        - {compute: $update_work * 0.03}
    - {repeat: 3, do: [{call: get_ucounts}, {compute: $update_work * 0.03}]}
    - {repeat: 3, do: [{call: apparmor_cred_prepare}, {compute: $update_work * 0.03}]}
    - {repeat: 2, do: [{call: nfsd_setuser}, {compute: $update_work * 0.03}]}
    - {compute: $update_work * 0.062}
    - {call: __state_in_grace, do: [{read: grace_net_id}, {lock: grace_lock, do: [{compute: $update_work * 0.00082}]}]}
    - {repeat: 3, do: [{call: nfsexp_flags}, {compute: $update_work * 0.03}]}
    - {call: nfsd_unlink}
    - {compute: $update_work * 0.047}
    - {repeat: 2, do: [{call: set_groups}, {compute: $update_work * 0.03}]}
    - {repeat: 3, do: [{call: check_security_flavor}, {compute: $update_work * 0.03}]}
    - call: jbd2_journal_get_write_access
      do:
        - {repeat: 0.43, do: [{read: journal_s.j_fs_dev}]}
        - {repeat: 2, do: [{read: journal_s.j_fs_dev}]}
    - {compute: $update_work * 0.095}
    - {call: commit_metadata}
    - {call: vfs_fsync}
    - call: jbd2_complete_transaction
      do:
        - {lock: j_state_lock, mode: read, do: [{read: journal_s.j_running_transaction}, {compute: $update_work * 0.00093}]}
        - repeat: 0.2
          do:
            - lock: j_state_lock
              do:
                - {call: __jbd2_log_start_commit}
                - call: __wake_up
                  do:
                    - lock: journal_s.j_wait_commit.lock
                      do:
                        - {call: __wake_up_common, do: [{read: journal_s.j_wait_commit.head}]}
                        - {compute: $update_work * 0.0025}
                - {compute: $update_work * 0.0041}
    - call: __wake_up
      do:
        - lock: journal_s.j_wait_commit.lock
          do:
            - {call: __wake_up_common, do: [{read: journal_s.j_wait_commit.head}]}
            - {compute: $update_work * 0.0025}
        - repeat: 0.23
          do:
            - lock: journal_s.j_wait_updates.lock
              do:
                - {call: __wake_up_common, do: [{read: journal_s.j_wait_updates.head}]}
                - {compute: $update_work * 0.0025}
    - call: jbd2_log_wait_commit
      do:
        - {repeat: 3.7, do: [{read: journal_s.j_commit_sequence}]}
        - repeat: 2
          do:
            - {lock: j_state_lock, mode: read, do: [{read: journal_s.j_commit_sequence}, {compute: $update_work * 0.00076}]}
        - lock: journal_s.j_wait_done_commit.lock
          do:
            - repeat: 0.31
              do:
                - call: finish_wait
                  do:
                    - {repeat: 3, do: [{read: journal_s.j_wait_done_commit.head}]}
                    - {increment: journal_s.j_wait_done_commit.head}
                    - {repeat: 3, do: [{write: journal_s.j_wait_done_commit.head}]}
            - {compute: $update_work * 0.0028}
    - {compute: $update_work * 0.081}
    - repeat: 2.7
      do:
        - call: prepare_to_wait_event
          do:
            - lock: journal_s.j_wait_done_commit.lock
              do:
                - {read: journal_s.j_wait_done_commit.head}
                - {write: journal_s.j_wait_done_commit.head}
                - {compute: $update_work * 0.0039}
        - {compute: $update_work * 0.03}
    - {repeat: 0.37, do: [{call: dput, do: [{lock: d_lock, do: [{compute: $update_work * 0.0016}]}]}]}
    - {repeat: 0.37, do: [{call: evict}]}
    - repeat: 0.34
      do:
        - {call: __mod_timer, do: [{read: journal_s.j_commit_timer.flags}, {write: journal_s.j_commit_timer.flags}]}
    - call: start_this_handle
      do:
        - repeat: 0.66
          do:
            - lock: j_state_lock
              mode: read
              do:
                - {read: journal_s.j_barrier_count}
                - {repeat: 0.7, do: [{call: add_transaction_credits}]}
                - {compute: $update_work * 0.01}
        - {repeat: 0.4, do: [{read: journal_s.j_running_transaction}]}
    - {compute: $update_work * 0.075}
    - {repeat: 1.7, do: [{call: lockref_put_return}, {compute: $update_work * 0.03}]}
    - call: do_get_write_access
      do:
        - {read: journal_s.j_committing_transaction}
        - {repeat: 0.43, do: [{lock: j_list_lock, do: [{call: __jbd2_journal_file_buffer}, {compute: $update_work * 0.0063}]}]}
    - {repeat: 0.37, do: [{call: ext4_orphan_del}]}
    - {compute: $update_work * 0.064}
    - {repeat: 0.37, do: [{call: ext4_clear_inode}]}
    - {compute: $update_work * 0.059}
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
            - {compute: $update_work * 0.012}
    - repeat: 0.49
      do:
        - call: jbd2_journal_dirty_metadata
          do:
            - lock: j_list_lock
              do:
                - {repeat: 0.53, do: [{call: __jbd2_journal_file_buffer}]}
                - {call: __jbd2_journal_temp_unlink_buffer}
                - {compute: $update_work * 0.0072}
            - {read: journal_s.j_committing_transaction}
    - {compute: $update_work * 0.075}
    - {repeat: 0.34, do: [{call: ext4_free_inode}]}
    - {compute: $update_work * 0.14}
    - {repeat: 3, do: [{call: call_rcu}]}
  nfsd4_rename:
    - {call: svc_reserve}
    - {call: nfsd_minorversion}
    - {call: nfsd4_sequence}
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
    - {compute: $update_work * 0.051}
    - {repeat: 2, do: [{call: exp_find}, {compute: $update_work * 0.013}]}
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
        - {compute: $update_work * 0.013}
    - repeat: 2
      do:
        - {call: find_inode_fast, do: [{lock: i_lock, do: [{compute: $update_work * 0.00088}]}]}
        - {compute: $update_work * 0.013}
    - repeat: 2
      do:
        - {call: __d_obtain_alias, do: [{lock: i_lock, do: [{call: lockref_get}, {compute: $update_work * 0.0018}]}]}
        - {compute: $update_work * 0.013}
    - {repeat: 2, do: [{call: nfsd_acceptable}, {compute: $update_work * 0.013}]}
    - repeat: 4
      do:
        - {call: __fh_verify, do: [{repeat: 1.5, do: [{read: svc_export.ex_flags}]}, {atomic: xpt_flags}]}
        - {compute: $update_work * 0.013}
    - {repeat: 6, do: [{call: get_ucounts}, {compute: $update_work * 0.013}]}
    - {repeat: 6, do: [{call: apparmor_cred_prepare}, {compute: $update_work * 0.013}]}
    - {repeat: 4, do: [{call: nfsd_setuser}, {compute: $update_work * 0.013}]}
    - {compute: $update_work * 0.05}
    - {repeat: 4, do: [{call: set_groups}, {compute: $update_work * 0.013}]}
    - {repeat: 5, do: [{call: check_security_flavor}, {compute: $update_work * 0.013}]}
    - {repeat: 6, do: [{call: nfsexp_flags}, {compute: $update_work * 0.013}]}
    - {call: __state_in_grace, do: [{read: grace_net_id}, {lock: grace_lock, do: [{compute: $update_work * 0.00082}]}]}
    - {repeat: 3, do: [{call: lockref_put_return}, {compute: $update_work * 0.013}]}
    - {repeat: 3, do: [{call: fh_put}, {compute: $update_work * 0.013}]}
    - {call: nfsd_rename}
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
            - {compute: $update_work * 0.012}
    - {compute: $update_work * 0.029}
    - {repeat: 6, do: [{call: call_rcu}]}
  nfsd4_open:
    - {call: svc_reserve}
    - {call: nfsd_minorversion}
    - {call: nfsd4_sequence}
    - {compute: $state_work * 0.078}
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
    - {call: exp_find}
    - call: prepare_creds
      do:
        - {atomic: group_info.usage}
        - {repeat: 4, do: [{atomic: root_user_count}]}
        - {repeat: 4, do: [{atomic: init_user_ns_count}]}
        - {repeat: 3, do: [{atomic: init_groups}]}
    - {call: find_inode_fast, do: [{lock: i_lock, do: [{compute: $state_work * 0.00073}]}]}
    - {call: __d_obtain_alias, do: [{lock: i_lock, do: [{call: lockref_get}, {compute: $state_work * 0.0015}]}]}
    - {call: nfsd_acceptable}
    - {compute: $state_work * 0.11}
    - {call: nfsd4_process_open1, do: [{lock: cl_lock, do: [{compute: $state_work * 0.0039}]}, {read: svc_export.ex_flags}]}
    - repeat: 3
      do:
        - {call: __fh_verify, do: [{repeat: 1.3, do: [{read: svc_export.ex_flags}]}, {atomic: xpt_flags}]}
        - {compute: $state_work * 0.018}
    - {repeat: 3.6, do: [{call: nfsexp_flags}, {compute: $state_work * 0.018}]}
    - {repeat: 4, do: [{call: get_ucounts}, {compute: $state_work * 0.018}]}
    - {repeat: 4, do: [{call: apparmor_cred_prepare}, {compute: $state_work * 0.018}]}
    - repeat: 2
      do:
        - call: __state_in_grace
          do:
            - {lock: grace_lock, do: [{compute: $state_work * 0.00068}]}
            - {repeat: 1.2, do: [{read: grace_net_id}]}
        - {compute: $state_work * 0.018}
    - chance: $delegated
      do:
        - {call: nfs4_open_delegation}
        - repeat: 0.73
          do:
            - call: generic_setlease
              do:
                - {lock: i_mutex, do: [{lock: flc_lock, do: [{compute: $state_work * 0.0071}]}, {compute: $state_work * 0.0027}]}
        - {compute: $state_work * 0.0028}
    - {compute: $state_work * 0.057}
    - repeat: 1.4
      do:
        - {call: nfs4_alloc_stid, do: [{lock: cl_lock, do: [{compute: $state_work * 0.014}]}]}
        - {compute: $state_work * 0.018}
    - {repeat: 3, do: [{call: nfsd_setuser}, {compute: $state_work * 0.018}]}
    - {repeat: 3, do: [{call: set_groups}, {compute: $state_work * 0.018}]}
    - {repeat: 3, do: [{call: check_security_flavor}, {compute: $state_work * 0.018}]}
    - {repeat: 0.41, do: [{call: nfsd4_deleg_getattr_conflict, do: [{lock: flc_lock, do: [{compute: $state_work * 0.00087}]}]}]}
    - {compute: $state_work * 0.043}
    - {call: nfsd4_file_hash_insert}
    - call: nfsd4_process_open2
      do:
        - lock: st_mutex
          do:
            - {lock: cl_lock, do: [{lock: fi_lock, do: [{compute: $state_work * 0.0058}]}, {compute: $state_work * 0.00097}]}
            - {repeat: 0.84, do: [{lock: sc_lock, do: [{compute: $state_work * 0.0011}]}]}
            - {call: __fh_verify, do: [{read: svc_export.ex_flags}, {atomic: xpt_flags}]}
            - {call: nfsd_setuser}
            - {call: prepare_creds, do: [{atomic: init_groups}, {atomic: root_user_count}, {atomic: init_user_ns_count}]}
            - {call: get_ucounts}
            - {call: apparmor_cred_prepare}
            - {compute: $state_work * 0.041}
            - {repeat: 1.6, do: [{call: nfsexp_flags}]}
            - {call: set_groups}
            - {compute: $state_work * 0.044}
            - {repeat: 2, do: [{call: nfs4_get_vfs_file, do: [{lock: fi_lock, do: [{compute: $state_work * 0.0017}]}]}]}
            - {call: check_security_flavor}
            - call: nfsd_file_do_acquire
              do:
                - {read: nfsd_file_slab}
                - {lock: i_lock, do: [{compute: $state_work * 0.013}]}
                - lock: mark_mutex
                  do:
                    - {write: fsnotify_group.owner_flags}
                    - {read: fsnotify_group.owner_flags}
                    - {compute: $state_work * 0.0056}
            - {compute: $state_work * 0.039}
            - call: fsnotify_add_mark
              do:
                - lock: mark_mutex
                  do:
                    - {write: fsnotify_group.owner_flags}
                    - {read: fsnotify_group.owner_flags}
                    - {call: mutex_is_locked}
                    - repeat: 0.49
                      do:
                        - call: fsnotify_add_mark_locked
                          do:
                            - {repeat: 2, do: [{read: fsnotify_group.marks_list}]}
                            - {increment: fsnotify_group.marks_list}
                            - {write: fsnotify_group.marks_list}
                    - {call: fsnotify_update_sb_watchers}
                    - {compute: $state_work * 0.029}
            - {call: apparmor_file_alloc_security}
            - {call: lockref_get}
            - {compute: $state_work * 0.074}
    - repeat: 1.4
      do:
        - call: __wake_up
          do:
            - {lock: close_wq, do: [{call: __wake_up_common, do: [{read: close_wq.head}]}, {compute: $state_work * 0.0021}]}
        - {compute: $state_work * 0.018}
    - {call: nfsd4_encode_fattr4_change}
    - {call: fsid_source}
    - {compute: $state_work * 0.041}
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
            - {compute: $state_work * 0.01}
    - {compute: $state_work * 0.068}
    - {repeat: 5, do: [{call: call_rcu}]}
  nfsd4_close:
    - {call: svc_reserve}
    - {call: nfsd_minorversion}
    - {call: nfsd4_sequence}
    - {compute: $state_work * 0.049}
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
    - {compute: $state_work * 0.054}
    - {call: exp_find}
    - call: prepare_creds
      do:
        - {atomic: group_info.usage}
        - {repeat: 2, do: [{atomic: init_groups}]}
        - {repeat: 3, do: [{atomic: root_user_count}]}
        - {repeat: 3, do: [{atomic: init_user_ns_count}]}
    - {repeat: 0.75, do: [{call: find_inode_fast, do: [{lock: i_lock, do: [{compute: $state_work * 0.00073}]}]}]}
    - repeat: 0.75
      do:
        - {call: __d_obtain_alias, do: [{lock: i_lock, do: [{call: lockref_get}, {compute: $state_work * 0.0015}]}]}
    - {call: nfsd_acceptable}
    - {compute: $state_work * 0.058}
    - repeat: 2
      do:
        - {call: __fh_verify, do: [{repeat: 1.5, do: [{read: svc_export.ex_flags}]}, {atomic: xpt_flags}]}
        - {compute: $state_work * 0.017}
    - {repeat: 2, do: [{call: nfsexp_flags}, {compute: $state_work * 0.017}]}
    - {repeat: 2, do: [{call: nfsd_setuser}, {compute: $state_work * 0.017}]}
    - {call: find_stateid_by_type, do: [{lock: cl_lock, do: [{compute: $state_work * 0.0043}]}]}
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
                            - {compute: $state_work * 0.0021}
                - {compute: $state_work * 0.0041}
        - {lock: sc_lock, do: [{compute: $state_work * 0.0011}]}
        - {compute: $state_work * 0.014}
    - {call: nfs4_put_stid}
    - {call: release_all_access}
    - {repeat: 3, do: [{call: get_ucounts}, {compute: $state_work * 0.017}]}
    - {compute: $state_work * 0.056}
    - {repeat: 3, do: [{call: apparmor_cred_prepare}, {compute: $state_work * 0.017}]}
    - {repeat: 1.6, do: [{call: nfs4_file_put_access}, {compute: $state_work * 0.017}]}
    - repeat: 0.54
      do:
        - call: __queue_work
          do:
            - {read: connector_reaper_work.entry}
            - {increment: connector_reaper_work.data}
            - {write: connector_reaper_work.entry}
    - {repeat: 0.38, do: [{call: nfsd4_deleg_getattr_conflict, do: [{lock: flc_lock, do: [{compute: $state_work * 0.00087}]}]}]}
    - {repeat: 3, do: [{call: check_security_flavor}, {compute: $state_work * 0.017}]}
    - {compute: $state_work * 0.039}
    - repeat: 0.62
      do:
        - call: fsnotify_destroy_mark
          do:
            - lock: mark_mutex
              do:
                - {write: fsnotify_group.owner_flags}
                - {read: fsnotify_group.owner_flags}
                - {call: mutex_is_locked}
                - {compute: $state_work * 0.0079}
    - {repeat: 0.62, do: [{call: queue_work_on}]}
    - {repeat: 0.54, do: [{call: clear_pending_if_disabled, do: [{read: reaper_work.work.data}]}]}
    - {repeat: 2, do: [{call: set_groups}, {compute: $state_work * 0.017}]}
    - {repeat: 1.2, do: [{call: fsnotify_put_mark}, {compute: $state_work * 0.017}]}
    - {repeat: 0.62, do: [{call: queue_delayed_work_on}]}
    - {repeat: 0.54, do: [{call: __queue_delayed_work}]}
    - {repeat: 0.54, do: [{call: add_timer_global}]}
    - {repeat: 0.54, do: [{call: lock_timer_base}]}
    - {repeat: 0.25, do: [{call: kick_pool}]}
    - {compute: $state_work * 0.045}
    - {repeat: 0.62, do: [{call: apparmor_file_free_security}]}
    - repeat: 0.54
      do:
        - call: __mod_timer
          do:
            - {repeat: 2, do: [{read: reaper_work+64}]}
            - {repeat: 2, do: [{write: reaper_work+64}]}
            - {write: reaper_work.timer.expires}
    - {repeat: 0.54, do: [{call: detach_if_pending}]}
    - call: enqueue_timer
      do:
        - {repeat: 0.54, do: [{write: reaper_work+32}]}
        - {repeat: 0.54, do: [{write: reaper_work.timer.entry}]}
        - {repeat: 0.54, do: [{increment: reaper_work+64}]}
        - {repeat: 0.4, do: [{read: reaper_work+64}]}
    - {compute: $state_work * 0.042}
    - {repeat: 1.5, do: [{call: lockref_put_return}, {compute: $state_work * 0.017}]}
    - {call: nfsd4_encode_fattr4_change}
    - {call: fsid_source}
    - {compute: $state_work * 0.065}
    - {call: fh_put}
    - {call: nfsd4_sequence_done}
    - {call: copy_cred}
    - call: nfs4svc_encode_compoundres
      do:
        - lock: client_lock
          do:
            - {call: nfsd4_put_session_locked}
            - {call: put_client_renew_locked, do: [{atomic: cl_rpc_users}, {write: client_lru}, {read: client_lru}]}
            - {compute: $state_work * 0.012}
    - repeat: 0.23
      do:
        - {call: dput, do: [{lock: d_lock, do: [{repeat: 1.4, do: [{call: list_lru_add}]}, {compute: $state_work * 0.0097}]}]}
    - {compute: $state_work * 0.052}
    - {repeat: 0.33, do: [{call: jbd2_journal_get_write_access, do: [{read: journal_s.j_fs_dev}]}]}
    - {compute: $state_work * 0.047}
    - {repeat: 3, do: [{call: call_rcu}]}
  nfsd4_lock:
    - {call: svc_reserve}
    - {call: nfsd_minorversion}
    - {call: nfsd4_sequence}
    - {compute: $state_work * 0.1}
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
    - {call: find_inode_fast, do: [{lock: i_lock, do: [{compute: $state_work * 0.00071}]}]}
    - {call: __d_obtain_alias, do: [{lock: i_lock, do: [{call: lockref_get}, {compute: $state_work * 0.0015}]}]}
    - {call: nfsd_acceptable}
    - repeat: 2
      do:
        - {call: __fh_verify, do: [{repeat: 1.5, do: [{read: svc_export.ex_flags}]}, {atomic: xpt_flags}]}
        - {compute: $state_work * 0.014}
    - {repeat: 2, do: [{call: nfsexp_flags}, {compute: $state_work * 0.014}]}
    - {repeat: 2, do: [{call: nfsd_setuser}, {compute: $state_work * 0.014}]}
    - {compute: $state_work * 0.074}
    - {repeat: 3, do: [{call: get_ucounts}, {compute: $state_work * 0.014}]}
    - {repeat: 3, do: [{call: apparmor_cred_prepare}, {compute: $state_work * 0.014}]}
    - {repeat: 2, do: [{call: set_groups}, {compute: $state_work * 0.014}]}
    - {repeat: 3, do: [{call: check_security_flavor}, {compute: $state_work * 0.014}]}
    - repeat: 2
      do:
        - lock: st_mutex
          do:
            - repeat: 0.37
              do:
                - {lock: cl_lock, do: [{lock: fi_lock, do: [{compute: $state_work * 0.0061}]}, {compute: $state_work * 0.0031}]}
            - {repeat: 0.43, do: [{lock: fi_lock, do: [{compute: $state_work * 0.0026}]}]}
            - {repeat: 0.43, do: [{lock: blocked_locks_lock, do: [{compute: $state_work * 0.00078}]}]}
            - {repeat: 0.39, do: [{lock: sc_lock, do: [{compute: $state_work * 0.0011}]}]}
            - {repeat: 0.43, do: [{call: __state_in_grace, do: [{read: grace_net_id}]}]}
            - {repeat: 0.43, do: [{call: posix_lock_inode, do: [{lock: flc_lock, do: [{compute: $state_work * 0.013}]}]}]}
            - {compute: $state_work * 0.039}
    - repeat: 2.3
      do:
        - lock: cl_lock
          do:
            - {repeat: 0.1, do: [{lock: fi_lock, do: [{compute: $state_work * 0.0061}]}]}
            - {compute: $state_work * 0.004}
    - {repeat: 0.23, do: [{lock: fi_lock, do: [{compute: $state_work * 0.0026}]}]}
    - {repeat: 0.23, do: [{lock: blocked_locks_lock, do: [{compute: $state_work * 0.00078}]}]}
    - {repeat: 0.23, do: [{lock: sc_lock, do: [{compute: $state_work * 0.0011}]}]}
    - {call: find_stateid_by_type, do: [{lock: cl_lock, do: [{compute: $state_work * 0.0043}]}]}
    - {call: nfs4_alloc_stid, do: [{lock: cl_lock, do: [{compute: $state_work * 0.014}]}]}
    - {repeat: 0.23, do: [{call: __state_in_grace, do: [{read: grace_net_id}]}]}
    - {repeat: 0.2, do: [{call: posix_lock_inode, do: [{lock: flc_lock, do: [{compute: $state_work * 0.0084}]}]}]}
    - {compute: $state_work * 0.063}
    - repeat: 2
      do:
        - call: __wake_up
          do:
            - {lock: close_wq, do: [{call: __wake_up_common, do: [{read: close_wq.head}]}, {compute: $state_work * 0.0021}]}
        - {compute: $state_work * 0.014}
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
            - {compute: $state_work * 0.01}
    - {compute: $state_work * 0.046}
    - {repeat: 3, do: [{call: call_rcu}]}
  nfsd4_locku:
    - {compute: $state_work * 0.047}
    - {call: svc_reserve}
    - {call: nfsd_minorversion}
    - {call: nfsd4_sequence}
    - {compute: $state_work * 0.071}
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
    - {compute: $state_work * 0.039}
    - {call: svc_export_match}
    - {call: exp_find}
    - call: prepare_creds
      do:
        - {atomic: group_info.usage}
        - {repeat: 2, do: [{atomic: root_user_count}]}
        - {repeat: 2, do: [{atomic: init_user_ns_count}]}
        - {atomic: init_groups}
    - {call: __fh_verify, do: [{repeat: 2, do: [{read: svc_export.ex_flags}]}, {atomic: xpt_flags}]}
    - {call: find_inode_fast, do: [{lock: i_lock, do: [{compute: $state_work * 0.00074}]}]}
    - {call: __d_obtain_alias, do: [{lock: i_lock, do: [{call: lockref_get}, {compute: $state_work * 0.0015}]}]}
    - {call: nfsd_acceptable}
    - {repeat: 2, do: [{call: get_ucounts}, {compute: $state_work * 0.014}]}
    - {repeat: 2, do: [{call: apparmor_cred_prepare}, {compute: $state_work * 0.014}]}
    - {compute: $state_work * 0.084}
    - {call: nfsexp_flags}
    - {call: nfsd_setuser}
    - {call: set_groups}
    - {repeat: 2, do: [{call: check_security_flavor}, {compute: $state_work * 0.014}]}
    - {call: find_stateid_by_type, do: [{lock: cl_lock, do: [{compute: $state_work * 0.0043}]}]}
    - lock: st_mutex
      do:
        - {call: find_any_file}
        - {call: posix_lock_inode, do: [{lock: flc_lock, do: [{compute: $state_work * 0.0095}]}]}
        - {compute: $state_work * 0.068}
        - {lock: sc_lock, do: [{compute: $state_work * 0.0011}]}
        - {compute: $state_work * 0.0016}
    - call: __wake_up
      do:
        - {lock: close_wq, do: [{call: __wake_up_common, do: [{read: close_wq.head}]}, {compute: $state_work * 0.0021}]}
    - {compute: $state_work * 0.039}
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
            - {compute: $state_work * 0.01}
    - {compute: $state_work * 0.065}
    - {repeat: 2, do: [{call: call_rcu}]}
  nfsd4_delegreturn:
    - {call: svc_reserve}
    - {call: nfsd_minorversion}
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
        - {call: cache_check, do: [{read: svc_expkey.h.last_refresh}, {read: svc_export.h.last_refresh}]}
        - {compute: $state_work * 0.013}
    - {call: svc_export_match}
    - {call: exp_find}
    - call: prepare_creds
      do:
        - {atomic: group_info.usage}
        - {repeat: 3, do: [{atomic: init_groups}]}
        - {repeat: 4, do: [{atomic: root_user_count}]}
        - {repeat: 4, do: [{atomic: init_user_ns_count}]}
    - {call: find_inode_fast, do: [{lock: i_lock, do: [{compute: $state_work * 0.00071}]}]}
    - {call: __d_obtain_alias, do: [{lock: i_lock, do: [{call: lockref_get}, {compute: $state_work * 0.0015}]}]}
    - {call: nfsd_acceptable}
    - {compute: $state_work * 0.079}
    - repeat: 3.6
      do:
        - {call: percpu_counter_add_batch, do: [{read: 'nfsd_net.counter[DELEGRETURN].counters'}]}
        - {compute: $state_work * 0.013}
    - repeat: 3
      do:
        - {call: __fh_verify, do: [{repeat: 1.3, do: [{read: svc_export.ex_flags}]}, {atomic: xpt_flags}]}
        - {compute: $state_work * 0.013}
    - {repeat: 3, do: [{call: nfsexp_flags}, {compute: $state_work * 0.013}]}
    - {repeat: 3, do: [{call: nfsd_setuser}, {compute: $state_work * 0.013}]}
    - {compute: $state_work * 0.079}
    - {repeat: 4, do: [{call: get_ucounts}, {compute: $state_work * 0.013}]}
    - {repeat: 4, do: [{call: apparmor_cred_prepare}, {compute: $state_work * 0.013}]}
    - {call: find_stateid_by_type, do: [{lock: cl_lock, do: [{compute: $state_work * 0.012}]}]}
    - {call: nfsd4_stid_check_stateid_generation, do: [{lock: sc_lock, do: [{compute: $state_work * 0.001}]}]}
    - {call: destroy_delegation}
    - {call: generic_setlease, do: [{lock: flc_lock, do: [{call: fasync_remove_entry}, {compute: $state_work * 0.014}]}]}
    - {compute: $state_work * 0.042}
    - {repeat: 4, do: [{call: check_security_flavor}, {compute: $state_work * 0.013}]}
    - {call: destroy_unhashed_deleg}
    - call: fsnotify_destroy_mark
      do:
        - lock: mark_mutex
          do:
            - {write: fsnotify_group.owner_flags}
            - {read: fsnotify_group.owner_flags}
            - {call: mutex_is_locked}
            - {repeat: 0.33, do: [{call: fsnotify_detach_mark}]}
            - {compute: $state_work * 0.017}
    - {repeat: 3, do: [{call: set_groups}, {compute: $state_work * 0.013}]}
    - {call: queue_work_on}
    - {call: clear_pending_if_disabled, do: [{read: connector_reaper_work.data}]}
    - call: __queue_work
      do:
        - {read: connector_reaper_work.data}
        - {increment: connector_reaper_work.data}
        - {write: connector_reaper_work.entry}
    - {compute: $state_work * 0.054}
    - {repeat: 2, do: [{call: fsnotify_put_mark}, {compute: $state_work * 0.013}]}
    - {call: queue_delayed_work_on}
    - {repeat: 0.77, do: [{call: __queue_delayed_work}]}
    - {repeat: 0.77, do: [{call: add_timer_global}]}
    - {repeat: 0.77, do: [{call: lock_timer_base}]}
    - {repeat: 0.23, do: [{call: nfsd4_proc_compound}]}
    - {call: __fput, do: [{lock: flc_lock, do: [{compute: $state_work * 0.0037}]}]}
    - call: __mod_timer
      do:
        - {repeat: 1.4, do: [{read: reaper_work+64}]}
        - {repeat: 1.3, do: [{write: reaper_work+64}]}
        - {repeat: 0.77, do: [{write: reaper_work.timer.expires}]}
    - {repeat: 0.77, do: [{call: detach_if_pending}]}
    - call: enqueue_timer
      do:
        - {repeat: 0.77, do: [{write: reaper_work+32}]}
        - {repeat: 0.77, do: [{write: reaper_work.timer.entry}]}
        - {repeat: 0.77, do: [{increment: reaper_work+64}]}
        - {repeat: 0.67, do: [{read: reaper_work+64}]}
    - {call: apparmor_file_free_security}
    - call: __wake_up
      do:
        - {lock: close_wq, do: [{call: __wake_up_common, do: [{read: close_wq.head}]}, {compute: $state_work * 0.0021}]}
    - {call: nfs4_put_stid}
    - {compute: $state_work * 0.096}
    - {repeat: 2, do: [{call: lockref_put_return}, {compute: $state_work * 0.013}]}
    - {call: nfsd4_deleg_getattr_conflict, do: [{lock: flc_lock, do: [{compute: $state_work * 0.00068}]}]}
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
            - {compute: $state_work * 0.01}
    - {compute: $state_work * 0.11}
    - {repeat: 4, do: [{call: call_rcu}]}
  nfsd4_create:
    - {compute: $update_work * 0.052}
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
        - {compute: $update_work * 0.021}
    - {call: svc_export_match}
    - {call: exp_find}
    - call: prepare_creds
      do:
        - {atomic: group_info.usage}
        - {repeat: 5, do: [{atomic: root_user_count}]}
        - {repeat: 5, do: [{atomic: init_user_ns_count}]}
        - {repeat: 4, do: [{atomic: init_groups}]}
    - {call: find_inode_fast, do: [{lock: i_lock, do: [{compute: $update_work * 0.00088}]}]}
    - {call: __d_obtain_alias, do: [{lock: i_lock, do: [{call: lockref_get}, {compute: $update_work * 0.0018}]}]}
    - {call: nfsd_acceptable}
    - {compute: $update_work * 0.061}
    - {call: nfsd4_process_open1, do: [{lock: cl_lock, do: [{compute: $update_work * 0.0048}]}, {read: svc_export.ex_flags}]}
    - {call: nfs4_alloc_stid, do: [{lock: cl_lock, do: [{compute: $update_work * 0.017}]}]}
    - repeat: 2
      do:
        - {call: __state_in_grace, do: [{read: grace_net_id}, {lock: grace_lock, do: [{compute: $update_work * 0.00082}]}]}
        - {compute: $update_work * 0.021}
    - {compute: $update_work * 0.12}
    - repeat: 4
      do:
        - {call: __fh_verify, do: [{repeat: 1.2, do: [{read: svc_export.ex_flags}]}, {atomic: xpt_flags}]}
        - {compute: $update_work * 0.021}
    - {repeat: 5, do: [{call: nfsexp_flags}, {compute: $update_work * 0.021}]}
    - {repeat: 5, do: [{call: get_ucounts}, {compute: $update_work * 0.021}]}
    - {repeat: 5, do: [{call: apparmor_cred_prepare}, {compute: $update_work * 0.021}]}
    - {repeat: 4, do: [{call: nfsd_setuser}, {compute: $update_work * 0.021}]}
    - {compute: $update_work * 0.051}
    - lock: i_mutex_dir
      do:
        - {repeat: 2, do: [{call: d_lookup}]}
        - {call: d_alloc_parallel}
        - {compute: $update_work * 0.054}
        - {call: ext4_fname_prepare_lookup}
        - {call: __d_add}
        - {call: __fh_verify, do: [{read: svc_export.ex_flags}, {atomic: xpt_flags}]}
        - {call: nfsd_setuser}
        - {call: prepare_creds, do: [{atomic: init_groups}, {atomic: root_user_count}, {atomic: init_user_ns_count}]}
        - {compute: $update_work * 0.048}
        - {call: get_ucounts}
        - {call: apparmor_cred_prepare}
        - {compute: $update_work * 0.058}
        - {repeat: 2, do: [{call: nfsexp_flags}]}
        - {call: set_groups}
        - {call: check_security_flavor}
        - {call: fh_compose, do: [{read: svc_export.ex_flags}, {atomic: svc_export_ref}]}
        - {compute: $update_work * 0.098}
        - {call: apparmor_file_alloc_security}
        - {compute: $update_work * 0.076}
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
                    - {compute: $update_work * 0.0058}
        - {compute: $update_work * 0.11}
        - {repeat: 2, do: [{call: __check_block_validity}]}
        - {call: __ext4_new_inode}
        - {compute: $update_work * 0.28}
        - {call: insert_inode_locked}
        - call: do_get_write_access
          do:
            - {read: journal_s.j_committing_transaction}
            - {repeat: 2.3, do: [{lock: j_list_lock, do: [{call: __jbd2_journal_file_buffer}, {compute: $update_work * 0.006}]}]}
        - {compute: $update_work * 0.22}
        - {call: lockref_get}
        - {compute: $update_work * 0.1}
        - {repeat: 7, do: [{call: jbd2_journal_get_write_access, do: [{read: journal_s.j_fs_dev}]}]}
        - {compute: $update_work * 1.1}
        - repeat: 1.1
          do:
            - call: jbd2_journal_dirty_metadata
              do:
                - {read: journal_s.j_committing_transaction}
                - repeat: 2
                  do:
                    - lock: j_list_lock
                      do:
                        - {repeat: 0.73, do: [{call: __jbd2_journal_file_buffer}]}
                        - {call: __jbd2_journal_temp_unlink_buffer}
                        - {compute: $update_work * 0.0074}
        - {call: vfs_fsync}
        - {compute: $update_work * 0.67}
        - call: __wake_up
          do:
            - repeat: 0.73
              do:
                - lock: journal_s.j_wait_updates.lock
                  do:
                    - {repeat: 1.3, do: [{call: __wake_up_common, do: [{read: journal_s.j_wait_updates.head}]}]}
                    - {compute: $update_work * 0.0098}
            - lock: journal_s.j_wait_commit.lock
              do:
                - {call: __wake_up_common, do: [{read: journal_s.j_wait_commit.head}]}
                - {compute: $update_work * 0.0025}
        - {call: d_instantiate_new}
        - call: jbd2_complete_transaction
          do:
            - repeat: 0.23
              do:
                - lock: j_state_lock
                  do:
                    - {call: __wake_up, do: [{lock: journal_s.j_wait_commit.lock, do: [{compute: $update_work * 0.0025}]}]}
                    - {compute: $update_work * 0.0041}
            - repeat: 2
              do:
                - {lock: j_state_lock, mode: read, do: [{read: journal_s.j_running_transaction}, {compute: $update_work * 0.00099}]}
        - {compute: $update_work * 0.12}
        - {repeat: 2, do: [{call: commit_metadata}]}
        - call: jbd2_log_wait_commit
          do:
            - {repeat: 4, do: [{read: journal_s.j_commit_sequence}]}
            - repeat: 2
              do:
                - {lock: j_state_lock, mode: read, do: [{read: journal_s.j_commit_sequence}, {compute: $update_work * 0.00076}]}
            - lock: journal_s.j_wait_done_commit.lock
              do:
                - call: finish_wait
                  do:
                    - {read: journal_s.j_wait_done_commit.head}
                    - {repeat: 0.36, do: [{increment: journal_s.j_wait_done_commit.head}]}
                    - {write: journal_s.j_wait_done_commit.head}
                - {compute: $update_work * 0.0028}
        - {compute: $update_work * 0.19}
        - repeat: 3
          do:
            - call: prepare_to_wait_event
              do:
                - lock: journal_s.j_wait_done_commit.lock
                  do:
                    - {read: journal_s.j_wait_done_commit.head}
                    - {write: journal_s.j_wait_done_commit.head}
                    - {compute: $update_work * 0.0039}
        - {call: fh_update}
        - {compute: $update_work * 0.049}
    - {atomic: svc_export_ref}
    - {repeat: 4, do: [{call: set_groups}, {compute: $update_work * 0.021}]}
    - {repeat: 4, do: [{call: check_security_flavor}, {compute: $update_work * 0.021}]}
    - {repeat: 0.7, do: [{call: lockref_get}]}
    - call: nfsd4_process_open2
      do:
        - lock: st_mutex
          do:
            - {lock: cl_lock, do: [{lock: fi_lock, do: [{compute: $update_work * 0.007}]}, {compute: $update_work * 0.0012}]}
            - {lock: sc_lock, do: [{compute: $update_work * 0.0013}]}
            - {call: __fh_verify, do: [{read: svc_export.ex_flags}, {atomic: xpt_flags}]}
            - {call: nfsd_setuser}
            - {call: prepare_creds, do: [{atomic: init_groups}, {atomic: root_user_count}, {atomic: init_user_ns_count}]}
            - {call: get_ucounts}
            - {call: apparmor_cred_prepare}
            - {compute: $update_work * 0.05}
            - {repeat: 2, do: [{call: nfsexp_flags}]}
            - {call: set_groups}
            - {repeat: 2, do: [{call: nfs4_get_vfs_file, do: [{lock: fi_lock, do: [{compute: $update_work * 0.002}]}]}]}
            - {call: check_security_flavor}
            - call: nfsd_file_do_acquire
              do:
                - {read: nfsd_file_slab}
                - lock: mark_mutex
                  do:
                    - {write: fsnotify_group.owner_flags}
                    - {read: fsnotify_group.owner_flags}
                    - {compute: $update_work * 0.0051}
            - {compute: $update_work * 0.08}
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
                        - {repeat: 0.56, do: [{write: fsnotify_group.marks_list}]}
                        - {repeat: 0.43, do: [{increment: fsnotify_group.marks_list}]}
                    - {repeat: 0.82, do: [{call: fsnotify_update_sb_watchers}]}
                    - {compute: $update_work * 0.033}
            - {compute: $update_work * 0.00088}
    - call: __wake_up
      do:
        - {lock: close_wq, do: [{call: __wake_up_common, do: [{read: close_wq.head}]}, {compute: $update_work * 0.0025}]}
    - {compute: $update_work * 0.051}
    - {repeat: 2.7, do: [{call: lockref_put_return}, {compute: $update_work * 0.021}]}
    - {repeat: 3, do: [{call: fh_put}, {compute: $update_work * 0.021}]}
    - {compute: $update_work * 0.055}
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
            - {compute: $update_work * 0.013}
    - {repeat: 0.3, do: [{call: jbd2_journal_get_write_access, do: [{read: journal_s.j_fs_dev}]}]}
    - {compute: $update_work * 0.088}
    - {repeat: 7, do: [{call: call_rcu}]}
  __check_block_validity: [{read: journal_s.j_inode}]
  __d_add: [{lock: d_lock, do: [{compute: $update_work * 0.011}]}]
  __d_move: [{lock: d_lock, do: [{compute: $update_work * 0.013}]}]
  __dentry_kill: [{lock: d_lock, do: [{compute: $update_work * 0.01}]}]
  __ext4_new_inode:
    - {lock: raw_spinlock of __ext4_new_inode, do: [{compute: $update_work * 0.0014}]}
    - lock: ext4_group_info.alloc_sem
      mode: read
      do:
        - {lock: raw_spinlock of __ext4_new_inode, do: [{compute: $update_work * 0.0031}]}
        - {compute: $update_work * 0.0016}
  __folio_end_writeback:
    - lock: address_space.i_pages.xa_lock
      do:
        - {atomic: bdi_writeback.writeback_inodes}
        - {lock: bdi_writeback.work_lock, do: [{compute: $update_work * 0.019}]}
        - {lock: super_block.s_inode_wblist_lock, do: [{call: sb_clear_inode_writeback}, {compute: $update_work * 0.003}]}
        - {compute: $update_work * 0.046}
  __folio_start_writeback:
    - lock: address_space.i_pages.xa_lock
      do:
        - {atomic: bdi_writeback.writeback_inodes}
        - {lock: super_block.s_inode_wblist_lock, do: [{call: sb_mark_inode_writeback}, {compute: $update_work * 0.0033}]}
        - {compute: $update_work * 0.011}
  __jbd2_journal_file_buffer: [{read: journal_s.j_list_lock.state}]
  __jbd2_journal_temp_unlink_buffer: [{read: journal_s.j_list_lock.state}]
  __jbd2_log_start_commit: [{read: journal_s.j_running_transaction}]
  __lwq_dequeue:
    - {read: svc_pool.sp_xprts.ready}
    - lock: '&q->lock'
      do:
        - {read: svc_pool.sp_xprts.ready}
        - {repeat: 1.4, do: [{write: svc_pool.sp_xprts.ready}]}
        - {repeat: 0.41, do: [{atomic: sp_xprts}]}
        - {compute: $instruction * 32}
  __mark_inode_dirty:
    - {lock: i_lock, do: [{compute: $update_work * 0.0034}]}
    - lock: bdi_writeback.list_lock
      do:
        - {lock: i_lock, do: [{call: inode_io_list_move_locked}, {compute: $update_work * 0.0074}]}
        - {compute: $update_work * 0.0027}
  __queue_delayed_work:
    - {read: reaper_work.timer.function}
    - {read: reaper_work.work.entry}
    - {write: reaper_work.cpu}
    - {write: reaper_work.timer.expires}
  __sock_wfree: [{atomic: sock.sk_wmem_alloc}]
  __tcp_transmit_skb: [{atomic: sock.sk_wmem_alloc}]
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
  apparmor_cred_free: [{atomic: aa_label.count.count}]
  apparmor_cred_prepare: [{atomic: aa_label.count.count}]
  apparmor_file_alloc_security: [{atomic: aa_label.count.count}]
  apparmor_file_free_security: [{atomic: aa_label.count.count}]
  check_security_flavor: [{read: svc_export.ex_client}]
  commit_metadata: [{read: svc_export.ex_flags}]
  copy_cred: [{atomic: group_info.usage}]
  d_alloc_parallel: [{lock: d_lock, do: [{compute: $update_work * 0.0013}]}, {read: rename_lock.state}]
  d_delete: [{lock: d_lock, do: [{compute: $update_work * 0.0024}]}]
  d_instantiate_new: [{lock: d_lock, do: [{compute: $update_work * 0.0025}]}]
  d_lookup: [{read: rename_lock.state}]
  destroy_delegation: [{lock: deleg_lock, do: [{call: unhash_delegation_locked}, {compute: $state_work * 0.0035}]}]
  destroy_unhashed_deleg: [{lock: fi_lock, do: [{compute: $state_work * 0.00063}]}]
  detach_if_pending: [{read: reaper_work.timer.entry}]
  do_writepages: [{read: bdi_writeback.bw_time_stamp}]
  evict:
    - {lock: s_inode_list_lock, do: [{compute: $update_work * 0.0024}]}
    - {lock: inode_hash_lock, do: [{compute: $update_work * 0.0021}]}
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
                    - {repeat: 0.87, do: [{call: add_transaction_credits}]}
                    - {compute: $update_work * 0.0065}
        - {compute: $update_work * 0.053}
        - {repeat: 0.21, do: [{call: __mod_timer, do: [{read: journal_s.j_commit_timer.flags}]}]}
        - {call: jbd2_journal_get_write_access, do: [{read: journal_s.j_fs_dev}]}
        - {compute: $update_work * 0.072}
        - {repeat: 0.54, do: [{call: do_get_write_access, do: [{read: journal_s.j_committing_transaction}]}]}
        - {compute: $update_work * 0.13}
        - {repeat: 0.27, do: [{call: jbd2_journal_dirty_metadata, do: [{read: journal_s.j_committing_transaction}]}]}
        - repeat: 0.64
          do:
            - call: __wake_up
              do:
                - lock: journal_s.j_wait_updates.lock
                  do:
                    - {call: __wake_up_common, do: [{read: journal_s.j_wait_updates.head}]}
                    - {compute: $update_work * 0.0035}
        - {call: file_write}
        - {compute: $update_work * 0.18}
        - {repeat: 0.21, do: [{call: mark_buffer_dirty}]}
        - {compute: $update_work * 0.0098}
  ext4_clear_inode: [{lock: j_list_lock, do: [{compute: $update_work * 0.0012}]}]
  ext4_es_lookup_extent: [{lock: rwlock_t of ext4_es_lookup_extent, mode: read, do: [{compute: $instruction * 59}]}]
  ext4_fname_prepare_lookup: [{lock: d_lock, do: [{compute: $update_work * 0.00058}]}]
  ext4_free_inode: [{lock: raw_spinlock of __ext4_new_inode, do: [{compute: $update_work * 0.26}]}]
  ext4_orphan_add: [{lock: s_orphan_lock, do: [{compute: $update_work * 0.22}]}]
  ext4_orphan_del:
    - lock: s_orphan_lock
      do:
        - {call: jbd2_journal_get_write_access, do: [{read: journal_s.j_fs_dev}]}
        - {compute: $update_work * 0.24}
  fasync_remove_entry: [{lock: fasync_lock, do: [{compute: $state_work * 0.00068}]}]
  fh_put: [{atomic: svc_export_ref}]
  fh_update: [{read: svc_export.ex_flags}]
  file_check_and_advance_wb_err: [{atomic: address_space.flags}]
  filemap_fdatawrite_wbc: [{lock: i_lock, do: [{compute: $update_work * 0.024}]}]
  find_any_file: [{lock: fi_lock, do: [{compute: $state_work * 0.0017}]}]
  find_in_sessionid_hashtbl: [{read: nfsd_net.sessionid_hashtbl}, {atomic: se_ref}]
  folio_wait_bit_common: [{lock: 'folio_wait_table[COMMIT].lock', do: [{compute: $update_work * 0.003}]}]
  fsid_source: [{read: svc_export.ex_flags}]
  fsnotify_detach_mark: [{read: fsnotify_group.marks_list}, {write: fsnotify_group.marks_list}]
  fsnotify_put_mark: [{lock: destroy_lock, do: [{compute: $state_work * 0.0012}]}]
  fsnotify_update_sb_watchers: [{read: fsnotify_group.priority}]
  get_client_locked: [{atomic: cl_rpc_users}]
  get_ucounts: [{atomic: init_ucounts_count}]
  inode_io_list_move_locked: [{read: bdi_writeback.list_lock.state}]
  inode_sb_list_add: [{read: super_block.s_inodes}, {increment: super_block.s_inodes}]
  insert_inode_locked: [{lock: inode_hash_lock, do: [{compute: $update_work * 0.0023}]}]
  iterate_dir:
    - lock: i_mutex_dir
      mode: read
      do:
        - {repeat: 0.5, do: [{call: ext4_es_lookup_extent}]}
        - {repeat: 0.5, do: [{call: __check_block_validity}]}
        - {compute: $instruction * 10000}
  jbd2_trans_will_send_data_barrier:
    - {lock: j_state_lock, mode: read, do: [{read: journal_s.j_commit_sequence}, {compute: $update_work * 0.0007}]}
  kick_pool: [{read: connector_reaper_work.data}]
  list_lru_add: [{increment: nfsd_file_lru}]
  llist_del_first_this: [{cas: sp_idle_threads}]
  lock_timer_base: [{read: reaper_work+64}]
  lockref_get: [{cas: d_count}]
  lockref_put_return: [{cas: d_count}]
  mark_buffer_dirty: [{lock: address_space.i_pages.xa_lock, do: [{compute: $update_work * 0.025}]}]
  memcmp: [{read: 'svc_expkey.ek_fsid[0]'}]
  module_put: [{cas: sunrpc_module_refcnt}]
  mutex_is_locked: [{read: fsnotify_group.mark_mutex.state}]
  new_inode: [{lock: s_inode_list_lock, do: [{call: inode_sb_list_add}, {compute: $update_work * 0.0027}]}]
  nfs4_file_put_access: [{lock: fi_lock, do: [{compute: $state_work * 0.0012}]}]
  nfs4_open_delegation:
    - {lock: fi_lock, do: [{compute: $state_work * 0.0017}]}
    - repeat: 2
      do:
        - lock: deleg_lock
          do:
            - repeat: 0.5
              do:
                - {lock: fi_lock, do: [{compute: $state_work * 0.0021}]}
                - {lock: cl_lock, do: [{lock: fi_lock, do: [{compute: $state_work * 0.0065}]}, {compute: $state_work * 0.00092}]}
            - {compute: $state_work * 0.00097}
  nfs4_put_stid:
    - {lock: cl_lock, do: [{lock: s2s_cp_lock, do: [{compute: $state_work * 0.00092}]}, {compute: $state_work * 0.015}]}
  nfsd: [{atomic: sp_flags}, {read: nfsd_net.max_connections}, {write: sv_maxconn}]
  nfsd4_encode_entry4: [{atomic: svc_export_ref}]
  nfsd4_encode_fattr4_change: [{read: svc_export.ex_flags}]
  nfsd4_file_hash_insert: [{lock: i_lock, do: [{compute: $state_work * 0.013}]}]
  nfsd4_proc_compound:
    - lock: 'nfsd_net.counter[DELEGRETURN].lock'
      do:
        - {call: percpu_counter_add_batch, do: [{increment: 'nfsd_net.counter[DELEGRETURN].count'}]}
        - {compute: $state_work * 0.001}
  nfsd4_put_session_locked: [{atomic: se_ref}]
  nfsd4_savefh: [{atomic: svc_export_ref}]
  nfsd4_sequence:
    - {atomic: xpt_ref}
    - lock: client_lock
      do:
        - {call: find_in_sessionid_hashtbl}
        - {call: get_client_locked}
        - {lock: cl_lock, do: [{compute: $sequence_work * 0.053}]}
        - {call: svc_xprt_put}
        - {compute: $sequence_work * 0.95}
  nfsd4_sequence_done: [{atomic: group_info.usage}]
  nfsd_acceptable: [{read: svc_export.ex_flags}]
  nfsd_commit: [{read: svc_export.ex_flags}]
  nfsd_copy_write_verifier: [{read: nfsd_net.writeverf_lock}]
  nfsd_file_fsnotify_handle_event: [{lock: nfsd_gc_lock, do: [{compute: $update_work * 0.0098}]}]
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
  nfsd_init_request: [{read: 'nfsd_net.nfsd_versions[4]'}]
  nfsd_lookup: [{atomic: svc_export_ref}]
  nfsd_lookup_dentry: [{atomic: svc_export_ref}, {read: svc_export.ex_flags}]
  nfsd_minorversion: [{read: 'nfsd_net.nfsd4_minorversions[2]'}]
  nfsd_mountpoint: [{read: svc_export.ex_flags}]
  nfsd_rename:
    - lock: i_mutex_dir
      do:
        - {call: __d_lookup, do: [{lock: d_lock, do: [{compute: $update_work * 0.0029}]}]}
        - {compute: $update_work * 0.11}
        - {repeat: 3, do: [{call: d_lookup}]}
        - {call: d_alloc_parallel}
        - {call: ext4_fname_prepare_lookup}
        - {compute: $update_work * 0.06}
        - {call: __check_block_validity}
        - {compute: $update_work * 0.11}
        - {call: __d_add}
        - {call: vfs_rename}
        - {call: vfs_fsync}
        - {compute: $update_work * 0.049}
        - call: jbd2_complete_transaction
          do:
            - repeat: 0.35
              do:
                - lock: j_state_lock
                  do:
                    - {call: __jbd2_log_start_commit}
                    - call: __wake_up
                      do:
                        - lock: journal_s.j_wait_commit.lock
                          do:
                            - {call: __wake_up_common, do: [{read: journal_s.j_wait_commit.head}]}
                            - {compute: $update_work * 0.0025}
                    - {compute: $update_work * 0.0041}
            - repeat: 2
              do:
                - {lock: j_state_lock, mode: read, do: [{read: journal_s.j_running_transaction}, {compute: $update_work * 0.00093}]}
        - call: __wake_up
          do:
            - lock: journal_s.j_wait_commit.lock
              do:
                - {call: __wake_up_common, do: [{read: journal_s.j_wait_commit.head}]}
                - {compute: $update_work * 0.0025}
        - {repeat: 2, do: [{call: commit_metadata}]}
        - {compute: $update_work * 0.059}
        - call: jbd2_log_wait_commit
          do:
            - {repeat: 4, do: [{read: journal_s.j_commit_sequence}]}
            - repeat: 2
              do:
                - {lock: j_state_lock, mode: read, do: [{read: journal_s.j_commit_sequence}, {compute: $update_work * 0.00076}]}
            - lock: journal_s.j_wait_done_commit.lock
              do:
                - repeat: 0.48
                  do:
                    - call: finish_wait
                      do:
                        - {repeat: 2, do: [{read: journal_s.j_wait_done_commit.head}]}
                        - {increment: journal_s.j_wait_done_commit.head}
                        - {repeat: 2, do: [{write: journal_s.j_wait_done_commit.head}]}
                - {compute: $update_work * 0.0028}
        - {compute: $update_work * 0.16}
        - repeat: 3
          do:
            - call: prepare_to_wait_event
              do:
                - lock: journal_s.j_wait_done_commit.lock
                  do:
                    - {read: journal_s.j_wait_done_commit.head}
                    - {write: journal_s.j_wait_done_commit.head}
                    - {compute: $update_work * 0.0039}
        - {compute: $update_work * 0.12}
        - {repeat: 0.74, do: [{call: lockref_put_return}]}
        - {call: dput, do: [{lock: d_lock, do: [{compute: $update_work * 0.0041}]}]}
        - {call: __dentry_kill}
        - {compute: $update_work * 0.084}
  nfsd_setattr:
    - lock: i_mutex
      do:
        - {compute: $update_work * 0.058}
        - call: start_this_handle
          do:
            - {read: journal_s.j_running_transaction}
            - repeat: 1.2
              do:
                - lock: j_state_lock
                  mode: read
                  do:
                    - {read: journal_s.j_barrier_count}
                    - {repeat: 0.86, do: [{call: add_transaction_credits}]}
                    - {compute: $update_work * 0.0057}
        - {compute: $update_work * 0.091}
        - {call: jbd2_journal_get_write_access, do: [{read: journal_s.j_fs_dev}]}
        - repeat: 0.57
          do:
            - call: do_get_write_access
              do:
                - {lock: j_list_lock, do: [{call: __jbd2_journal_file_buffer}, {compute: $update_work * 0.0061}]}
        - {compute: $update_work * 0.14}
        - repeat: 0.57
          do:
            - call: jbd2_journal_dirty_metadata
              do:
                - lock: j_list_lock
                  do:
                    - {repeat: 0.67, do: [{call: __jbd2_journal_file_buffer}]}
                    - {call: __jbd2_journal_temp_unlink_buffer}
                    - {compute: $update_work * 0.0074}
        - repeat: 0.57
          do:
            - call: __wake_up
              do:
                - lock: journal_s.j_wait_updates.lock
                  do:
                    - {call: __wake_up_common, do: [{read: journal_s.j_wait_updates.head}]}
                    - {compute: $update_work * 0.0025}
        - {repeat: 0.57, do: [{call: __mark_inode_dirty}]}
        - {compute: $update_work * 0.073}
  nfsd_setuser: [{read: svc_export.ex_flags}, {repeat: 2, do: [{atomic: group_info.usage}]}]
  nfsd_unlink:
    - lock: i_mutex_dir
      do:
        - {call: d_lookup}
        - {call: __d_lookup, do: [{lock: d_lock, do: [{compute: $update_work * 0.0029}]}]}
        - {compute: $update_work * 0.076}
        - {repeat: 0.31, do: [{call: vfs_unlink}]}
        - {repeat: 0.66, do: [{call: nfsd_file_fsnotify_handle_event}]}
        - {repeat: 0.62, do: [{call: d_delete}]}
        - {compute: $update_work * 0.088}
  nfsd_vfs_write:
    - {read: svc_export.ex_flags}
    - lock: 'nfsd_net.counter[WRITE].lock'
      do:
        - call: percpu_counter_add_batch
          do:
            - {read: 'nfsd_net.counter[WRITE].counters'}
            - {increment: 'nfsd_net.counter[WRITE].count'}
        - {compute: $update_work * 0.0012}
    - lock: 'export_stats.counter[2].lock'
      do:
        - call: percpu_counter_add_batch
          do:
            - {read: 'export_stats.counter[2].counters'}
            - {increment: 'export_stats.counter[2].count'}
        - {compute: $update_work * 0.0012}
  nfsexp_flags: [{read: svc_export.ex_flags}]
  put_cred_rcu: [{atomic: group_info.usage}, {atomic: init_user_ns_count}]
  queue_delayed_work_on: [{atomic: reaper_work.work.data}]
  queue_work_on: [{atomic: connector_reaper_work.data}]
  release_all_access: [{lock: fi_lock, do: [{compute: $state_work * 0.001}]}]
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
    - {atomic: sp_flags}
  svc_xprt_put: [{atomic: xpt_ref}]
  svc_xprt_received: [{atomic: xpt_flags}, {repeat: 2, do: [{atomic: xpt_ref}]}]
  svcauth_unix_release: [{atomic: group_info.usage}]
  svcauth_unix_set_client:
    - {repeat: 2, do: [{lock: xpt_lock, do: [{compute: $instruction * 63}]}]}
    - {atomic: auth_domain_ref}
    - {read: unix_gid.gi}
    - {atomic: group_info.usage}
    - {atomic: unix_gid_ref}
  tag_pages_for_writeback: [{lock: address_space.i_pages.xa_lock, do: [{compute: $update_work * 0.0067}]}]
  tcp_recvmsg: [{lock: slock-AF_INET, do: [{compute: $instruction * 32}]}]
  tcp_sendmsg: [{lock: slock-AF_INET, do: [{compute: $instruction * 85}]}]
  tcp_v4_rcv:
    - lock: slock-AF_INET
      do:
        - {atomic: xpt_flags}
        - {repeat: 0.81, do: [{call: svc_xprt_enqueue, do: [{atomic: xpt_flags}]}]}
        - {compute: $instruction * 1800}
        - {repeat: 0.37, do: [{call: __tcp_transmit_skb}]}
        - {repeat: 0.37, do: [{call: __sock_wfree}]}
        - {compute: $instruction * 1200}
  tcp_wfree: [{atomic: sock.sk_wmem_alloc}]
  try_module_get: [{cas: sunrpc_module_refcnt}]
  unhash_delegation_locked: [{lock: fi_lock, do: [{compute: $state_work * 0.0051}]}]
  unhash_open_stateid: [{lock: fi_lock, do: [{compute: $state_work * 0.0019}]}]
  unix_gid_match: [{read: unix_gid.uid.val}]
  vfs_rename:
    - {lock: d_lock, do: [{compute: $update_work * 0.0026}]}
    - lock: i_mutex
      do:
        - {compute: $update_work * 0.16}
        - {repeat: 3, do: [{call: __check_block_validity}]}
        - {repeat: 0.26, do: [{call: __mod_timer, do: [{write: journal_s.j_commit_timer.flags}]}]}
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
                    - {compute: $update_work * 0.0054}
        - {compute: $update_work * 0.99}
        - call: do_get_write_access
          do:
            - {repeat: 2, do: [{lock: j_list_lock, do: [{call: __jbd2_journal_file_buffer}, {compute: $update_work * 0.0063}]}]}
            - {repeat: 0.65, do: [{read: journal_s.j_committing_transaction}]}
        - {compute: $update_work * 0.25}
        - {repeat: 5, do: [{call: jbd2_journal_get_write_access, do: [{read: journal_s.j_fs_dev}]}]}
        - {compute: $update_work * 0.86}
        - call: jbd2_journal_dirty_metadata
          do:
            - repeat: 2
              do:
                - lock: j_list_lock
                  do:
                    - {repeat: 0.58, do: [{call: __jbd2_journal_file_buffer}]}
                    - {call: __jbd2_journal_temp_unlink_buffer}
                    - {compute: $update_work * 0.0072}
            - {repeat: 0.39, do: [{read: journal_s.j_committing_transaction}]}
        - {compute: $update_work * 0.48}
        - repeat: 0.52
          do:
            - call: __wake_up
              do:
                - lock: journal_s.j_wait_updates.lock
                  do:
                    - {repeat: 1.2, do: [{call: __wake_up_common, do: [{read: journal_s.j_wait_updates.head}]}]}
                    - {compute: $update_work * 0.0079}
        - {lock: rename_lock, do: [{call: __d_move}, {compute: $update_work * 0.0058}]}
        - {compute: $update_work * 0.011}
  vfs_unlink:
    - repeat: 3
      do:
        - lock: i_mutex
          do:
            - {call: __check_block_validity}
            - {compute: $update_work * 0.13}
            - call: start_this_handle
              do:
                - {read: journal_s.j_running_transaction}
                - repeat: 1.1
                  do:
                    - lock: j_state_lock
                      mode: read
                      do:
                        - {read: journal_s.j_barrier_count}
                        - {call: add_transaction_credits}
                        - {compute: $update_work * 0.006}
            - {compute: $update_work * 0.081}
            - call: do_get_write_access
              do:
                - {repeat: 2, do: [{lock: j_list_lock, do: [{call: __jbd2_journal_file_buffer}, {compute: $update_work * 0.0062}]}]}
                - {repeat: 0.84, do: [{read: journal_s.j_committing_transaction}]}
            - {compute: $update_work * 0.29}
            - {repeat: 5, do: [{call: jbd2_journal_get_write_access, do: [{read: journal_s.j_fs_dev}]}]}
            - {compute: $update_work * 0.89}
            - repeat: 0.75
              do:
                - call: jbd2_journal_dirty_metadata
                  do:
                    - {read: journal_s.j_committing_transaction}
                    - repeat: 3
                      do:
                        - lock: j_list_lock
                          do:
                            - {repeat: 0.78, do: [{call: __jbd2_journal_file_buffer}]}
                            - {call: __jbd2_journal_temp_unlink_buffer}
                            - {compute: $update_work * 0.0073}
            - {compute: $update_work * 0.4}
            - repeat: 0.69
              do:
                - call: __wake_up
                  do:
                    - lock: journal_s.j_wait_updates.lock
                      do:
                        - {repeat: 1.2, do: [{call: __wake_up_common, do: [{read: journal_s.j_wait_updates.head}]}]}
                        - {compute: $update_work * 0.0083}
            - {call: ext4_orphan_add}
            - {lock: d_lock, do: [{compute: $update_work * 0.00058}]}
            - {compute: $update_work * 0.043}
    - {lock: d_lock, do: [{compute: $update_work * 0.0029}]}
  wb_update_bandwidth:
    - {lock: bdi_writeback.list_lock, do: [{call: __wb_update_bandwidth}, {compute: $update_work * 0.0041}]}
  wbc_detach_inode: [{read: bdi_writeback.avg_write_bandwidth}]
