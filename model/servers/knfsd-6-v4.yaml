# Start a scenario with `extends: knfsd-6-v4` and give your own machine, load and parameters.
# scripts/make-knfsd-servers wrote this from a trace. `hotline show knfsd-v4` prints what it builds on.
hotline: 1
name: knfsd-6-v4
description: The NFSv4.2 server of Linux 6.12, over TCP, or RDMA with rdma=1
source: a trace of Debian's linux-image-6.12.122+deb12-amd64, on ext4
extends: knfsd-v4

parameters:
  call_work: {between: [12.1us * $pace, 75.4us * $pace], origin: assumed, source: '37,698 traced instructions, at 0.8 to 5 cycles each'}
  instruction: $call_work / 37698
  update_ratio: {between: [0.36, 2.9], origin: assumed, source: 'from a traced SETATTR''s own work, to that and a whole commit'}
  entry_work: $instruction * 2667
  sequence_work: $instruction * 420
  state_work: $instruction * 20051

data:
  aa_label.count.count: {line: aa_label.count.count, source: 'security/apparmor/lsm.c:77'}
  nfsd_net.max_connections: {line: client_lock, source: 'fs/nfsd/nfssvc.c:963'}
  nfsd_net.writeverf_lock: {line: client_lock, source: 'fs/nfsd/nfssvc.c:335'}
  client_lru: {line: client_lru, source: 'fs/nfsd/nfs4state.c:215'}
  nfsd_net.sessionid_hashtbl: {line: client_lru, source: 'fs/nfsd/nfs4state.c:2349'}
  close_wq.head: {line: close_wq, source: 'kernel/sched/wait.c:80'}
  connector_reaper_work.data: {line: connector_reaper_work.entry, source: 'kernel/workqueue.c:2435'}
  connector_reaper_work.entry: {line: connector_reaper_work.entry, source: 'kernel/workqueue.c:1160'}
  reaper_work: {line: connector_reaper_work.entry, source: 'kernel/workqueue.c:3242'}
  reaper_work.work.entry: {line: connector_reaper_work.entry, source: 'kernel/workqueue.c:1160'}
  grace_net_id: {line: grace_lock, source: 'fs/nfs_common/grace.c:66'}
  init_groups.usage: {line: init_groups.usage, source: 'kernel/cred.c:223'}
  init_ucounts_count: {line: init_ucounts_count, source: 'lib/dec_and_lock.c:41'}
  init_user_ns_count: {line: init_user_ns_count, source: 'kernel/cred.c:88'}
  fsnotify_group.mark_mutex.state: {line: mark_mutex, source: 'kernel/locking/mutex.c:91'}
  fsnotify_group.marks_list: {line: mark_mutex, source: 'fs/notify/mark.c:851'}
  fsnotify_group.owner_flags: {line: mark_mutex, source: 'fs/nfsd/filecache.c:1131'}
  fsnotify_group.priority: {line: mark_mutex, source: 'fs/notify/mark.c:179'}
  netcnt: {line: netcnt, source: 'net/sunrpc/svc_xprt.c:888'}
  nettcpcnt: {line: netcnt, source: 'net/sunrpc/svcsock.c:1289'}
  rpccnt: {line: netcnt, source: 'net/sunrpc/svc.c:1522'}
  nfsd_file_mark_slab: {line: nfsd_gc_lock, source: 'fs/nfsd/filecache.c:135'}
  nfsd_file_slab: {line: nfsd_gc_lock, source: 'fs/nfsd/filecache.c:1070'}
  'nfsd_net.counter[CREATE].count': {line: 'nfsd_net.counter[CREATE].lock', source: 'lib/percpu_counter.c:107'}
  'nfsd_net.counter[CREATE].counters': {line: 'nfsd_net.counter[CREATE].lock', source: 'lib/percpu_counter.c:98'}
  'nfsd_net.counter[READ].count': {line: 'nfsd_net.counter[READ].lock', source: 'lib/percpu_counter.c:107'}
  'nfsd_net.counter[READ].counters': {line: 'nfsd_net.counter[READ].lock', source: 'lib/percpu_counter.c:98'}
  'nfsd_net.counter[WRITE].count': {line: 'nfsd_net.counter[WRITE].lock', source: 'lib/percpu_counter.c:107'}
  'nfsd_net.counter[WRITE].counters': {line: 'nfsd_net.counter[WRITE].lock', source: 'lib/percpu_counter.c:98'}
  reaper_work+32: {line: reaper_work+64, source: 'kernel/time/timer.c:660'}
  reaper_work+40: {line: reaper_work+64, source: 'kernel/time/timer.c:660'}
  reaper_work+48: {line: reaper_work+64, source: 'kernel/workqueue.c:2560'}
  reaper_work+56: {line: reaper_work+64, source: 'kernel/workqueue.c:2543'}
  reaper_work+64: {line: reaper_work+64, source: 'kernel/time/timer.c:1161'}
  reaper_work+72: {line: reaper_work+64, source: 'kernel/workqueue.c:2558'}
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
  sock.sk_wmem_alloc: {per: connection, line: slock-AF_INET, source: 'net/ipv4/tcp_output.c:1379'}
  xpt_flags: {per: connection, line: xpt_flags, source: 'net/sunrpc/svcsock.c:489'}
  xpt_ref: {per: connection, line: xpt_flags, source: 'net/sunrpc/svc_xprt.c:873'}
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
  journal_s.j_committing_transaction: {per: export, line: j_state_lock, source: 'fs/jbd2/commit.c:1111'}
  journal_s.j_running_transaction: {per: export, line: j_state_lock, source: 'fs/jbd2/commit.c:534'}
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
  svc_export.ex_flags: {per: export, line: svc_export_ref, source: 'fs/nfsd/nfsfh.c:617'}
  svc_export.h.flags: {per: export, line: svc_export_ref, source: 'net/sunrpc/cache.c:151'}
  svc_export.h.last_refresh: {per: export, line: svc_export_ref, source: 'net/sunrpc/cache.c:308'}
  svc_export_ref: {per: export, line: svc_export_ref, source: 'fs/nfsd/nfs4xdr.c:3847'}
  inode.i_readcount: {per: file, line: address_space.i_pages.xa_lock, source: 'fs/open.c:921'}
  address_space.flags: {per: file, line: address_space.i_private_lock, source: 'mm/filemap.c:745'}
  d_count: {per: file, line: d_lock, source: 'lib/lockref.c:121'}
  nfs4_file.fi_ref: {per: file, line: fi_lock, source: 'fs/nfsd/nfs4state.c:613'}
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
  fasync_lock: {kind: qspinlock, symbol: queued_spin_lock_slowpath, line: fasync_lock, source: 'fs/fcntl.c:1004'}
  grace_lock: {kind: qspinlock, symbol: queued_spin_lock_slowpath, line: grace_lock, source: 'fs/nfs_common/grace.c:72'}
  inode_hash_lock: {kind: qspinlock, symbol: queued_spin_lock_slowpath, line: inode_hash_lock, source: 'fs/inode.c:1773'}
  mark_mutex: {kind: linux_mutex, line: mark_mutex, source: 'fs/nfsd/filecache.c:1131'}
  nfsd_gc_lock: {kind: qspinlock, symbol: queued_spin_lock_slowpath, line: nfsd_gc_lock, source: 'fs/nfsd/filecache.c:743'}
  'nfsd_net.counter[CREATE].lock': {kind: qspinlock, symbol: queued_spin_lock_slowpath, line: 'nfsd_net.counter[CREATE].lock', source: 'fs/nfsd/vfs.c:1030'}
  'nfsd_net.counter[READ].lock': {kind: qspinlock, symbol: queued_spin_lock_slowpath, line: 'nfsd_net.counter[READ].lock', source: 'fs/nfsd/vfs.c:1030'}
  'nfsd_net.counter[WRITE].lock': {kind: qspinlock, symbol: queued_spin_lock_slowpath, line: 'nfsd_net.counter[WRITE].lock', source: 'fs/nfsd/vfs.c:1030'}
  rename_lock: {kind: seqlock, line: rename_lock, source: 'fs/namei.c:5094'}
  s2s_cp_lock: {kind: qspinlock, symbol: queued_spin_lock_slowpath, line: s2s_cp_lock, source: 'fs/nfsd/nfs4state.c:1316'}
  cl_lock: {kind: qspinlock, symbol: queued_spin_lock_slowpath, per: client, line: cl_lock, source: 'fs/nfsd/nfs4state.c:4463'}
  slock-AF_INET: {kind: qspinlock, symbol: queued_spin_lock_slowpath, per: connection, line: slock-AF_INET, source: 'net/ipv4/tcp.c:2874'}
  xpt_lock: {kind: qspinlock, symbol: queued_spin_lock_slowpath, per: connection, line: xpt_lock, source: 'net/sunrpc/svcauth_unix.c:705'}
  xpt_mutex: {kind: linux_mutex, per: connection, line: xpt_lock, source: 'net/sunrpc/svcsock.c:1388'}
  i_mutex_dir: {kind: linux_rwsem, per: directory, line: i_mutex_dir, source: 'fs/ext4/file.c:296'}
  bdi_writeback.work_lock: {kind: qspinlock, symbol: queued_spin_lock_slowpath, per: export, line: bdi_writeback.completions.events.count, source: 'mm/page-writeback.c:3097'}
  bdi_writeback.list_lock: {kind: qspinlock, symbol: queued_spin_lock_slowpath, per: export, line: bdi_writeback.list_lock, source: 'fs/fs-writeback.c:2056'}
  'export_stats.counter[1].lock': {kind: qspinlock, symbol: queued_spin_lock_slowpath, per: export, line: 'export_stats.counter[1].lock', source: 'fs/nfsd/vfs.c:1030'}
  'export_stats.counter[2].lock': {kind: qspinlock, symbol: queued_spin_lock_slowpath, per: export, line: 'export_stats.counter[2].lock', source: 'fs/nfsd/vfs.c:1212'}
  j_list_lock: {kind: qspinlock, symbol: queued_spin_lock_slowpath, per: export, line: j_list_lock, source: 'fs/jbd2/commit.c:970'}
  j_state_lock: {kind: qrwlock, per: export, line: j_state_lock, source: 'fs/jbd2/journal.c:818'}
  journal_s.j_wait_commit.lock: {kind: qspinlock, symbol: queued_spin_lock_slowpath, per: export, line: journal_s.j_wait_done_commit.lock, source: 'kernel/sched/wait.c:127'}
  journal_s.j_wait_done_commit.lock: {kind: qspinlock, symbol: queued_spin_lock_slowpath, per: export, line: journal_s.j_wait_done_commit.lock, source: 'kernel/sched/wait.c:276'}
  journal_s.j_wait_updates.lock: {kind: qspinlock, symbol: queued_spin_lock_slowpath, per: export, line: journal_s.j_wait_updates.lock, source: 'fs/jbd2/transaction.c:840'}
  s_orphan_lock: {kind: linux_mutex, per: export, line: s_orphan_lock, source: 'fs/ext4/orphan.c:146'}
  s_inode_list_lock: {kind: qspinlock, symbol: queued_spin_lock_slowpath, per: export, line: super_block.s_inode_wblist_lock, source: 'fs/inode.c:1133'}
  super_block.s_inode_wblist_lock: {kind: qspinlock, symbol: queued_spin_lock_slowpath, per: export, line: super_block.s_inode_wblist_lock, source: 'mm/page-writeback.c:3154'}
  address_space.i_pages.xa_lock: {kind: qspinlock, symbol: queued_spin_lock_slowpath, per: file, line: address_space.i_pages.xa_lock, source: 'mm/page-writeback.c:3133'}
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
        - {compute: $instruction * 2400}
        - {call: __tcp_transmit_skb}
        - {compute: $instruction * 1500}
        - {call: tcp_wfree}
        - {call: sk_free}
        - {compute: $instruction * 1000}
        - {repeat: 2, do: [{call: tcp_sendmsg}]}
        - {compute: $instruction * 1300}
  svc_tcp_recvfrom:
    - {repeat: 2, do: [{atomic: xpt_flags}]}
    - {read: svc_serv.sv_stats}
    - {increment: nettcpcnt}
    - {call: svc_tcp_read_marker}
    - {compute: $instruction * 860}
    - {repeat: 6, do: [{call: tcp_recvmsg}, {compute: $instruction * 290}]}
    - {repeat: 2, do: [{call: svc_tcp_read_msg}, {compute: $instruction * 290}]}
    - {repeat: 2, do: [{call: svc_xprt_received}, {compute: $instruction * 290}]}
    - {call: svc_xprt_enqueue, do: [{atomic: xpt_flags}]}
  svc_process:
    - {call: svc_process_common}
    - {chance: $sunrpc_is_module, do: [{call: try_module_get}, {call: module_put}]}
    - {compute: $instruction * 1100}
    - {call: svcauth_unix_set_client}
    - {call: unix_gid_match}
    - {call: sunrpc_cache_lookup_rcu, do: [{repeat: 2, do: [{read: unix_gid.h.flags}]}, {cas: unix_gid_ref}]}
    - {compute: $instruction * 980}
    - {repeat: 2, do: [{call: cache_check, do: [{read: unix_gid.h.last_refresh}]}, {compute: $instruction * 290}]}
    - {call: nfsd_init_request}
    - {call: refcount_dec_not_one, do: [{cas: auth_domain_ref}]}
    - {call: svcauth_unix_release}
  svc_recv:
    - {repeat: 2, do: [{call: __lwq_dequeue}, {compute: $instruction * 420}]}
    - {repeat: 4, do: [{atomic: sp_flags}]}
    - {repeat: 2, do: [{read: sp_idle_threads}]}
    - {repeat: 4, do: [{read: sv_max_mesg}]}
    - {repeat: 4, do: [{atomic: xpt_ref}]}
    - {repeat: 4, do: [{atomic: xpt_nr_rqsts}]}
    - {repeat: 4, do: [{atomic: xpt_reserved}]}
    - {atomic: xpt_flags}
    - {increment: netcnt}
    - {call: svc_thread_should_sleep}
    - {repeat: 2.5, do: [{call: svc_pool_wake_idle_thread}, {compute: $instruction * 420}]}
    - repeat: 1.3
      do:
        - {call: percpu_counter_add_batch, do: [{read: svc_pool.sp_threads_woken.counters}]}
        - {compute: $instruction * 420}
    - {call: llist_add_batch, do: [{read: sp_xprts}, {cas: sp_xprts}, {repeat: 0.25, do: [{cas: sp_idle_threads}]}]}
    - {repeat: 0.46, do: [{call: svc_xprt_enqueue, do: [{read: svc_pool.sp_xprts.ready}]}]}
    - {repeat: 0.25, do: [{call: llist_del_first_this}]}
    - {repeat: 2, do: [{call: nfsd}, {compute: $instruction * 420}]}
    - {compute: $instruction * 1600}
  net_rx_action: [{compute: $instruction * 1700}, {call: tcp_v4_rcv}, {compute: $instruction * 840}]
  svc_data_ready:
    - {repeat: 0.83, do: [{call: percpu_counter_add_batch, do: [{read: svc_pool.sp_sockets_queued.counters}]}]}
    - {repeat: 0.83, do: [{call: llist_add_batch, do: [{read: sp_xprts}, {cas: sp_xprts}]}]}
    - {repeat: 0.23, do: [{call: svc_xprt_enqueue, do: [{read: svc_pool.sp_xprts.ready}]}]}
    - {repeat: 0.83, do: [{call: svc_pool_wake_idle_thread}]}
  rcu_do_batch:
    - {call: apparmor_cred_free}
    - {call: put_cred_rcu}
    - {call: refcount_dec_not_one, do: [{cas: root_user_count}]}
    - {call: _atomic_dec_and_lock_irqsave}
    - {compute: $instruction * 1300}
  nfsd4_getattr:
    - {call: svc_reserve}
    - {call: nfsd_minorversion}
    - call: nfsd4_sequence
      do:
        - {atomic: xpt_ref}
        - lock: client_lock
          do:
            - {call: find_in_sessionid_hashtbl}
            - {lock: cl_lock, do: [{compute: $sequence_work * 0.057}]}
            - {call: svc_xprt_put}
            - {compute: $sequence_work * 0.94}
    - {compute: $instruction * 1600}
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
        - {compute: $instruction * 360}
    - {call: svc_export_match}
    - {compute: $instruction * 1100}
    - {call: exp_find}
    - call: prepare_creds
      do:
        - {atomic: group_info.usage}
        - {repeat: 2, do: [{atomic: init_groups.usage}]}
        - {repeat: 3, do: [{atomic: root_user_count}]}
        - {repeat: 3, do: [{atomic: init_user_ns_count}]}
    - {compute: $instruction * 890}
    - {call: find_inode_fast, do: [{lock: i_lock, do: [{compute: $instruction * 15}]}]}
    - {call: __d_obtain_alias, do: [{lock: i_lock, do: [{call: lockref_get}, {compute: $instruction * 31}]}]}
    - {call: nfsd_acceptable}
    - repeat: 2
      do:
        - {call: __fh_verify, do: [{repeat: 1.5, do: [{read: svc_export.ex_flags}]}, {atomic: xpt_flags}]}
        - {compute: $instruction * 360}
    - {repeat: 2, do: [{call: nfsexp_flags}, {compute: $instruction * 360}]}
    - {repeat: 2, do: [{call: nfsd_setuser}, {compute: $instruction * 360}]}
    - {repeat: 3, do: [{call: get_ucounts}, {compute: $instruction * 360}]}
    - {compute: $instruction * 1000}
    - {repeat: 3, do: [{call: apparmor_cred_prepare}, {compute: $instruction * 360}]}
    - {repeat: 2, do: [{call: set_groups}, {compute: $instruction * 360}]}
    - {repeat: 3, do: [{call: check_security_flavor}, {compute: $instruction * 360}]}
    - {compute: $instruction * 1100}
    - {call: nfsd4_encode_fattr4_change}
    - {call: fsid_source}
    - {call: lockref_put_return}
    - {call: fh_put}
    - {call: nfsd4_sequence_done}
    - {call: copy_cred}
    - call: nfs4svc_encode_compoundres
      do:
        - {lock: client_lock, do: [{call: put_client_renew_locked}, {compute: $instruction * 220}]}
    - {compute: $instruction * 1100}
    - {repeat: 3, do: [{call: call_rcu}]}
  nfsd4_access:
    - {call: svc_reserve}
    - {call: nfsd_minorversion}
    - call: nfsd4_sequence
      do:
        - {atomic: xpt_ref}
        - lock: client_lock
          do:
            - {call: find_in_sessionid_hashtbl}
            - {lock: cl_lock, do: [{compute: $sequence_work * 0.057}]}
            - {call: svc_xprt_put}
            - {compute: $sequence_work * 0.94}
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
        - {compute: $instruction * 320}
    - {call: svc_export_match}
    - {compute: $instruction * 1500}
    - {call: exp_find}
    - call: prepare_creds
      do:
        - {atomic: group_info.usage}
        - {repeat: 4, do: [{atomic: root_user_count}]}
        - {repeat: 4, do: [{atomic: init_user_ns_count}]}
        - {repeat: 3, do: [{atomic: init_groups.usage}]}
    - {call: find_inode_fast, do: [{lock: i_lock, do: [{compute: $instruction * 16}]}]}
    - {call: __d_obtain_alias, do: [{lock: i_lock, do: [{call: lockref_get}, {compute: $instruction * 31}]}]}
    - {call: nfsd_acceptable}
    - {compute: $instruction * 1300}
    - repeat: 3
      do:
        - {call: __fh_verify, do: [{repeat: 1.3, do: [{read: svc_export.ex_flags}]}, {atomic: xpt_flags}]}
        - {compute: $instruction * 320}
    - {repeat: 4, do: [{call: get_ucounts}, {compute: $instruction * 320}]}
    - {repeat: 4, do: [{call: apparmor_cred_prepare}, {compute: $instruction * 320}]}
    - {repeat: 3, do: [{call: nfsd_setuser}, {compute: $instruction * 320}]}
    - {compute: $instruction * 1100}
    - {repeat: 5, do: [{call: nfsexp_flags}, {compute: $instruction * 320}]}
    - {repeat: 4, do: [{call: check_security_flavor}, {compute: $instruction * 320}]}
    - {repeat: 3, do: [{call: set_groups}, {compute: $instruction * 320}]}
    - {call: nfsd4_encode_fattr4_change}
    - {call: fsid_source}
    - {compute: $instruction * 1500}
    - {call: lockref_put_return}
    - {call: fh_put}
    - {call: nfsd4_sequence_done}
    - {call: copy_cred}
    - call: nfs4svc_encode_compoundres
      do:
        - {lock: client_lock, do: [{call: put_client_renew_locked}, {compute: $instruction * 210}]}
    - {compute: $instruction * 640}
    - {repeat: 4, do: [{call: call_rcu}]}
  nfsd4_lookup:
    - {call: svc_reserve}
    - {call: nfsd_minorversion}
    - call: nfsd4_sequence
      do:
        - {atomic: xpt_ref}
        - lock: client_lock
          do:
            - {call: find_in_sessionid_hashtbl}
            - {lock: cl_lock, do: [{compute: $sequence_work * 0.057}]}
            - {call: svc_xprt_put}
            - {compute: $sequence_work * 0.94}
    - {compute: $instruction * 1600}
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
        - {compute: $instruction * 320}
    - {call: svc_export_match}
    - {call: exp_find}
    - call: prepare_creds
      do:
        - {atomic: group_info.usage}
        - {repeat: 3, do: [{atomic: init_groups.usage}]}
        - {repeat: 4, do: [{atomic: root_user_count}]}
        - {repeat: 4, do: [{atomic: init_user_ns_count}]}
    - {call: find_inode_fast, do: [{lock: i_lock, do: [{compute: $instruction * 15}]}]}
    - {call: __d_obtain_alias, do: [{lock: i_lock, do: [{call: lockref_get}, {compute: $instruction * 31}]}]}
    - {call: nfsd_acceptable}
    - {compute: $instruction * 2400}
    - repeat: 3
      do:
        - {call: __fh_verify, do: [{repeat: 1.3, do: [{read: svc_export.ex_flags}]}, {atomic: xpt_flags}]}
        - {compute: $instruction * 320}
    - {repeat: 3, do: [{call: nfsexp_flags}, {compute: $instruction * 320}]}
    - {repeat: 3, do: [{call: nfsd_setuser}, {compute: $instruction * 320}]}
    - {repeat: 4, do: [{call: get_ucounts}, {compute: $instruction * 320}]}
    - {compute: $instruction * 850}
    - {repeat: 4, do: [{call: apparmor_cred_prepare}, {compute: $instruction * 320}]}
    - {repeat: 3, do: [{call: set_groups}, {compute: $instruction * 320}]}
    - {call: nfsd_lookup_dentry}
    - {call: d_lookup}
    - {call: __d_lookup, do: [{lock: d_lock, do: [{compute: $instruction * 49}]}]}
    - {repeat: 4, do: [{call: check_security_flavor}, {compute: $instruction * 320}]}
    - {call: fh_compose, do: [{repeat: 2, do: [{read: svc_export.ex_flags}]}, {atomic: svc_export_ref}]}
    - {call: lockref_get}
    - {call: nfsd_lookup}
    - {compute: $instruction * 1300}
    - {repeat: 3, do: [{call: lockref_put_return}, {compute: $instruction * 320}]}
    - {repeat: 2, do: [{call: fh_put}, {compute: $instruction * 320}]}
    - {call: nfsd4_sequence_done}
    - {call: copy_cred}
    - call: nfs4svc_encode_compoundres
      do:
        - {lock: client_lock, do: [{call: put_client_renew_locked}, {compute: $instruction * 240}]}
    - {call: nfsd4_encode_fattr4_change}
    - {call: fsid_source}
    - {compute: $instruction * 1200}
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
            - {lock: cl_lock, do: [{compute: $sequence_work * 0.057}]}
            - {call: svc_xprt_put}
            - {compute: $sequence_work * 1}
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
    - {compute: $instruction * 1400}
    - {repeat: 2, do: [{call: svc_max_payload}, {compute: $instruction * 290}]}
    - {call: find_stateid_by_type, do: [{lock: cl_lock, do: [{compute: $instruction * 89}]}]}
    - {repeat: 0.75, do: [{call: nfs4_preprocess_stateid_op, do: [{lock: fi_lock, do: [{compute: $instruction * 47}]}]}]}
    - call: __wake_up
      do:
        - {lock: close_wq, do: [{call: __wake_up_common, do: [{read: close_wq.head}]}, {compute: $instruction * 43}]}
    - {compute: $instruction * 1200}
    - call: percpu_counter_add_batch
      do:
        - {repeat: 3, do: [{read: 'nfsd_net.counter[READ].counters'}]}
        - {read: 'export_stats.counter[1].counters'}
    - {call: nfsd_finish_read}
    - {call: lockref_put_return}
    - {call: fh_put}
    - {call: nfsd4_sequence_done}
    - {call: copy_cred}
    - call: nfs4svc_encode_compoundres
      do:
        - {lock: client_lock, do: [{call: put_client_renew_locked}, {compute: $instruction * 210}]}
    - call: prepare_creds
      do:
        - {atomic: group_info.usage}
        - {atomic: init_groups.usage}
        - {repeat: 2, do: [{atomic: root_user_count}]}
        - {repeat: 2, do: [{atomic: init_user_ns_count}]}
    - {call: __fh_verify, do: [{repeat: 2, do: [{read: svc_export.ex_flags}]}, {atomic: xpt_flags}]}
    - {call: nfsexp_flags}
    - {call: nfsd_setuser}
    - {call: find_inode_fast, do: [{lock: i_lock, do: [{compute: $instruction * 15}]}]}
    - {call: __d_obtain_alias, do: [{lock: i_lock, do: [{call: lockref_get}, {compute: $instruction * 31}]}]}
    - {call: nfsd_acceptable}
    - {compute: $instruction * 1700}
    - {repeat: 2, do: [{call: get_ucounts}, {compute: $instruction * 290}]}
    - {repeat: 2, do: [{call: apparmor_cred_prepare}, {compute: $instruction * 290}]}
    - {call: set_groups}
    - {repeat: 2, do: [{call: check_security_flavor}, {compute: $instruction * 290}]}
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
                - {compute: $instruction * 120}
        - {compute: $instruction * 3700}
        - {call: jbd2_journal_get_write_access}
        - {compute: $instruction * 1800}
        - repeat: 0.7
          do:
            - call: __wake_up
              do:
                - lock: journal_s.j_wait_updates.lock
                  do:
                    - {call: __wake_up_common, do: [{read: journal_s.j_wait_updates.head}]}
                    - {compute: $instruction * 74}
        - {compute: $instruction * 12}
    - {compute: $instruction * 3200}
    - {repeat: 2, do: [{call: call_rcu}]}
  nfsd4_write:
    - {compute: $update_work * 0.063}
    - {call: svc_reserve}
    - {compute: $update_work * 0.074}
    - {call: nfsd_minorversion}
    - call: nfsd4_sequence
      do:
        - {atomic: xpt_ref}
        - lock: client_lock
          do:
            - {call: find_in_sessionid_hashtbl}
            - {lock: cl_lock, do: [{compute: $sequence_work * 0.057}]}
            - {call: svc_xprt_put}
            - {compute: $sequence_work * 0.94}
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
        - {compute: $update_work * 0.029}
    - {call: svc_export_match}
    - {call: exp_find}
    - {compute: $update_work * 0.069}
    - call: prepare_creds
      do:
        - {atomic: group_info.usage}
        - {repeat: 3, do: [{atomic: root_user_count}]}
        - {repeat: 3, do: [{atomic: init_user_ns_count}]}
        - {repeat: 2, do: [{atomic: init_groups.usage}]}
    - {compute: $update_work * 0.086}
    - call: percpu_counter_add_batch
      do:
        - {repeat: 3.5, do: [{read: 'nfsd_net.counter[WRITE].counters'}]}
        - {read: 'export_stats.counter[2].counters'}
    - {call: nfsd_vfs_write}
    - {call: find_inode_fast, do: [{lock: i_lock, do: [{compute: $update_work * 0.0011}]}]}
    - {call: __d_obtain_alias, do: [{lock: i_lock, do: [{call: lockref_get}, {compute: $update_work * 0.0023}]}]}
    - {call: nfsd_acceptable}
    - repeat: 2
      do:
        - {call: __fh_verify, do: [{repeat: 1.5, do: [{read: svc_export.ex_flags}]}, {atomic: xpt_flags}]}
        - {compute: $update_work * 0.029}
    - {repeat: 3, do: [{call: get_ucounts}, {compute: $update_work * 0.029}]}
    - {compute: $update_work * 0.085}
    - {repeat: 3, do: [{call: apparmor_cred_prepare}, {compute: $update_work * 0.029}]}
    - {call: find_stateid_by_type, do: [{lock: cl_lock, do: [{compute: $update_work * 0.0065}]}]}
    - {repeat: 0.73, do: [{call: nfs4_preprocess_stateid_op, do: [{lock: fi_lock, do: [{compute: $update_work * 0.0035}]}]}]}
    - {repeat: 3, do: [{call: nfsexp_flags}, {compute: $update_work * 0.029}]}
    - {repeat: 2, do: [{call: nfsd_setuser}, {compute: $update_work * 0.029}]}
    - call: __wake_up
      do:
        - {lock: close_wq, do: [{call: __wake_up_common, do: [{read: close_wq.head}]}, {compute: $update_work * 0.0032}]}
    - {compute: $update_work * 0.11}
    - {repeat: 2, do: [{call: nfsd_copy_write_verifier}, {compute: $update_work * 0.029}]}
    - {call: ext4_buffered_write_iter}
    - {repeat: 3, do: [{call: check_security_flavor}, {compute: $update_work * 0.029}]}
    - {repeat: 2, do: [{call: set_groups}, {compute: $update_work * 0.029}]}
    - {compute: $update_work * 0.089}
    - {call: nfsd4_encode_fattr4_change}
    - {call: fsid_source}
    - {call: lockref_put_return}
    - {call: fh_put}
    - {call: nfsd4_sequence_done}
    - {call: copy_cred}
    - call: nfs4svc_encode_compoundres
      do:
        - {lock: client_lock, do: [{call: put_client_renew_locked}, {compute: $update_work * 0.018}]}
    - {compute: $update_work * 0.15}
    - {repeat: 3, do: [{call: call_rcu}]}
  nfsd4_commit:
    - {call: svc_reserve}
    - {call: nfsd_minorversion}
    - call: nfsd4_sequence
      do:
        - {atomic: xpt_ref}
        - lock: client_lock
          do:
            - {call: find_in_sessionid_hashtbl}
            - {lock: cl_lock, do: [{compute: $sequence_work * 0.057}]}
            - {call: svc_xprt_put}
            - {compute: $sequence_work * 0.94}
    - {compute: $update_work * 0.081}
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
        - {compute: $update_work * 0.041}
    - {call: svc_export_match}
    - {call: exp_find}
    - call: prepare_creds
      do:
        - {atomic: group_info.usage}
        - {repeat: 3, do: [{atomic: root_user_count}]}
        - {repeat: 3, do: [{atomic: init_user_ns_count}]}
        - {repeat: 2, do: [{atomic: init_groups.usage}]}
    - {call: find_inode_fast, do: [{lock: i_lock, do: [{compute: $update_work * 0.0011}]}]}
    - {call: __d_obtain_alias, do: [{lock: i_lock, do: [{call: lockref_get}, {compute: $update_work * 0.0023}]}]}
    - {call: nfsd_acceptable}
    - {compute: $update_work * 0.091}
    - repeat: 2
      do:
        - {call: __fh_verify, do: [{repeat: 1.5, do: [{read: svc_export.ex_flags}]}, {atomic: xpt_flags}]}
        - {compute: $update_work * 0.041}
    - {repeat: 3, do: [{call: get_ucounts}, {compute: $update_work * 0.041}]}
    - {repeat: 3, do: [{call: apparmor_cred_prepare}, {compute: $update_work * 0.041}]}
    - {repeat: 2, do: [{call: nfsd_setuser}, {compute: $update_work * 0.041}]}
    - {repeat: 3, do: [{call: nfsexp_flags}, {compute: $update_work * 0.041}]}
    - {repeat: 2, do: [{call: set_groups}, {compute: $update_work * 0.041}]}
    - {repeat: 3, do: [{call: check_security_flavor}, {compute: $update_work * 0.041}]}
    - call: nfsd_file_do_acquire
      do:
        - {read: nfsd_file_slab}
        - {lock: i_lock, do: [{compute: $update_work * 0.029}]}
        - lock: mark_mutex
          do:
            - {write: fsnotify_group.owner_flags}
            - {read: fsnotify_group.owner_flags}
            - {compute: $update_work * 0.011}
    - {compute: $update_work * 0.12}
    - {call: apparmor_file_alloc_security}
    - {call: lockref_get}
    - {call: vfs_fsync}
    - {call: nfsd_commit}
    - {repeat: 0.76, do: [{call: filemap_fdatawrite_wbc}]}
    - {compute: $update_work * 0.11}
    - {repeat: 0.76, do: [{call: tag_pages_for_writeback}]}
    - {repeat: 0.76, do: [{call: __folio_start_writeback}]}
    - {compute: $update_work * 0.065}
    - {repeat: 0.48, do: [{call: __folio_end_writeback}]}
    - {compute: $update_work * 0.093}
    - {repeat: 1.5, do: [{call: do_writepages}, {compute: $update_work * 0.041}]}
    - {repeat: 0.31, do: [{call: wb_update_bandwidth}]}
    - {compute: $update_work * 0.085}
    - {call: jbd2_trans_will_send_data_barrier}
    - call: jbd2_complete_transaction
      do:
        - {lock: j_state_lock, mode: read, do: [{read: journal_s.j_running_transaction}, {compute: $update_work * 0.0013}]}
    - {compute: $update_work * 0.08}
    - {repeat: 0.76, do: [{call: wbc_detach_inode}]}
    - {repeat: 0.48, do: [{call: prepare_to_wait_event}]}
    - call: jbd2_log_wait_commit
      do:
        - {repeat: 0.69, do: [{read: journal_s.j_commit_sequence}]}
        - repeat: 0.21
          do:
            - lock: journal_s.j_wait_done_commit.lock
              do:
                - {call: finish_wait, do: [{write: journal_s.j_wait_done_commit.head}]}
                - {compute: $update_work * 0.0035}
        - repeat: 0.41
          do:
            - {lock: j_state_lock, mode: read, do: [{read: journal_s.j_commit_sequence}, {compute: $update_work * 0.00088}]}
    - {repeat: 0.21, do: [{call: __wake_up, do: [{lock: journal_s.j_wait_commit.lock, do: [{compute: $update_work * 0.0032}]}]}]}
    - {repeat: 3, do: [{call: file_check_and_advance_wb_err}, {compute: $update_work * 0.041}]}
    - {repeat: 2, do: [{call: nfsd_copy_write_verifier}, {compute: $update_work * 0.041}]}
    - {compute: $update_work * 0.093}
    - {call: apparmor_file_free_security}
    - {repeat: 2, do: [{call: lockref_put_return}, {compute: $update_work * 0.041}]}
    - {call: fh_put}
    - {call: nfsd4_sequence_done}
    - {call: copy_cred}
    - call: nfs4svc_encode_compoundres
      do:
        - {lock: client_lock, do: [{call: put_client_renew_locked}, {compute: $update_work * 0.016}]}
    - {compute: $update_work * 0.36}
    - {repeat: 3, do: [{call: call_rcu}]}
  nfsd4_readdir:
    - {call: svc_reserve}
    - {call: nfsd_minorversion}
    - call: nfsd4_sequence
      do:
        - {atomic: xpt_ref}
        - lock: client_lock
          do:
            - {call: find_in_sessionid_hashtbl}
            - {lock: cl_lock, do: [{compute: $sequence_work * 0.057}]}
            - {call: svc_xprt_put}
            - {compute: $sequence_work * 0.94}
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
        - {compute: $instruction * 570}
    - {call: svc_export_match}
    - {call: exp_find}
    - {compute: $instruction * 1200}
    - {repeat: 2, do: [{call: svc_max_payload}, {compute: $instruction * 570}]}
    - call: prepare_creds
      do:
        - {atomic: group_info.usage}
        - {repeat: 2, do: [{atomic: init_groups.usage}]}
        - {repeat: 3, do: [{atomic: root_user_count}]}
        - {repeat: 3, do: [{atomic: init_user_ns_count}]}
    - {call: find_inode_fast, do: [{lock: i_lock, do: [{compute: $instruction * 15}]}]}
    - {call: __d_obtain_alias, do: [{lock: i_lock, do: [{call: lockref_get}, {compute: $instruction * 31}]}]}
    - {call: nfsd_acceptable}
    - repeat: 2
      do:
        - {call: __fh_verify, do: [{repeat: 1.5, do: [{read: svc_export.ex_flags}]}, {atomic: xpt_flags}]}
        - {compute: $instruction * 570}
    - {repeat: 2, do: [{call: nfsexp_flags}, {compute: $instruction * 570}]}
    - {repeat: 2, do: [{call: nfsd_setuser}, {compute: $instruction * 570}]}
    - {repeat: 3, do: [{call: get_ucounts}, {compute: $instruction * 570}]}
    - {repeat: 3, do: [{call: apparmor_cred_prepare}, {compute: $instruction * 570}]}
    - {repeat: 2, do: [{call: set_groups}, {compute: $instruction * 570}]}
    - {repeat: 3, do: [{call: check_security_flavor}, {compute: $instruction * 570}]}
    - {call: apparmor_file_alloc_security}
    - {call: do_dentry_open}
    - {compute: $instruction * 900}
    - repeat: $directory_entries
      do:
        - {repeat: 0.06, do: [{call: nfsd4_deleg_getattr_conflict}]}
        - {call: lockref_get}
        - {call: fh_compose, do: [{atomic: svc_export_ref}, {repeat: 2, do: [{read: svc_export.ex_flags}]}]}
        - {call: d_lookup}
        - {call: __d_lookup, do: [{lock: d_lock, do: [{compute: $entry_work * 0.018}]}]}
        - {compute: $entry_work * 0.4}
        - {call: nfsd_mountpoint}
        - {call: nfsd4_encode_fattr4_change}
        - {compute: $entry_work * 0.3}
        - {call: fsid_source}
        - {repeat: 2, do: [{call: nfsd4_encode_entry4}, {compute: $entry_work * 0.11}]}
        - {compute: $entry_work * 0.057}
    - {call: __fput}
    - {compute: $instruction * 800}
    - {repeat: 2, do: [{call: iterate_dir}, {compute: $instruction * 570}]}
    - {compute: $instruction * 7700}
    - {repeat: 34, do: [{call: lockref_put_return}, {compute: $instruction * 570}]}
    - {repeat: 17, do: [{call: fh_put}, {compute: $instruction * 570}]}
    - {call: apparmor_file_free_security}
    - {call: nfsd4_sequence_done}
    - {call: copy_cred}
    - call: nfs4svc_encode_compoundres
      do:
        - {lock: client_lock, do: [{repeat: 1.1, do: [{call: put_client_renew_locked}]}, {compute: $instruction * 210}]}
    - {compute: $instruction * 320}
    - {repeat: 3, do: [{call: call_rcu}]}
  nfsd4_setattr:
    - {call: svc_reserve}
    - {compute: $update_work * 0.12}
    - {call: nfsd_minorversion}
    - call: nfsd4_sequence
      do:
        - {atomic: xpt_ref}
        - lock: client_lock
          do:
            - {call: find_in_sessionid_hashtbl}
            - {lock: cl_lock, do: [{compute: $sequence_work * 0.057}]}
            - {call: svc_xprt_put}
            - {compute: $sequence_work * 0.94}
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
    - {compute: $update_work * 0.085}
    - call: prepare_creds
      do:
        - {atomic: group_info.usage}
        - {repeat: 4, do: [{atomic: root_user_count}]}
        - {repeat: 4, do: [{atomic: init_user_ns_count}]}
        - {repeat: 3, do: [{atomic: init_groups.usage}]}
    - {call: vfs_fsync}
    - {call: find_inode_fast, do: [{lock: i_lock, do: [{compute: $update_work * 0.0011}]}]}
    - {call: __d_obtain_alias, do: [{lock: i_lock, do: [{call: lockref_get}, {compute: $update_work * 0.0023}]}]}
    - {call: nfsd_acceptable}
    - {compute: $update_work * 0.071}
    - repeat: 3
      do:
        - {call: __fh_verify, do: [{repeat: 1.3, do: [{read: svc_export.ex_flags}]}, {atomic: xpt_flags}]}
        - {compute: $update_work * 0.03}
    - {repeat: 4, do: [{call: nfsexp_flags}, {compute: $update_work * 0.03}]}
    - call: start_this_handle
      do:
        - {repeat: 0.27, do: [{read: journal_s.j_running_transaction}]}
        - repeat: 0.38
          do:
            - lock: j_state_lock
              mode: read
              do:
                - {read: journal_s.j_barrier_count}
                - {repeat: 0.71, do: [{call: add_transaction_credits}]}
                - {compute: $update_work * 0.0062}
    - {repeat: 0.76, do: [{call: nfsd_setattr}]}
    - {call: commit_metadata}
    - call: jbd2_complete_transaction
      do:
        - {lock: j_state_lock, mode: read, do: [{read: journal_s.j_running_transaction}, {compute: $update_work * 0.0012}]}
        - repeat: 0.27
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
                - {compute: $update_work * 0.0052}
    - {repeat: 4, do: [{call: get_ucounts}, {compute: $update_work * 0.03}]}
    - {repeat: 4, do: [{call: apparmor_cred_prepare}, {compute: $update_work * 0.03}]}
    - {repeat: 3, do: [{call: nfsd_setuser}, {compute: $update_work * 0.03}]}
    - {compute: $update_work * 0.085}
    - {repeat: 4, do: [{call: check_security_flavor}, {compute: $update_work * 0.03}]}
    - {call: nfsd4_encode_fattr4_change}
    - {call: fsid_source}
    - {repeat: 3, do: [{call: set_groups}, {compute: $update_work * 0.03}]}
    - {compute: $update_work * 0.09}
    - call: __wake_up
      do:
        - lock: journal_s.j_wait_commit.lock
          do:
            - {call: __wake_up_common, do: [{read: journal_s.j_wait_commit.head}]}
            - {compute: $update_work * 0.0032}
    - {repeat: 0.24, do: [{call: jbd2_journal_get_write_access}]}
    - call: jbd2_log_wait_commit
      do:
        - repeat: 2
          do:
            - {lock: j_state_lock, mode: read, do: [{read: journal_s.j_commit_sequence}, {compute: $update_work * 0.00088}]}
        - {repeat: 4, do: [{read: journal_s.j_commit_sequence}]}
        - lock: journal_s.j_wait_done_commit.lock
          do:
            - call: finish_wait
              do:
                - {read: journal_s.j_wait_done_commit.head}
                - {repeat: 0.24, do: [{increment: journal_s.j_wait_done_commit.head}]}
                - {write: journal_s.j_wait_done_commit.head}
            - {compute: $update_work * 0.0035}
    - {repeat: 3, do: [{call: prepare_to_wait_event}, {compute: $update_work * 0.03}]}
    - {compute: $update_work * 0.083}
    - {call: lockref_put_return}
    - {call: fh_put}
    - {call: nfsd4_sequence_done}
    - {call: copy_cred}
    - call: nfs4svc_encode_compoundres
      do:
        - {lock: client_lock, do: [{repeat: 1.5, do: [{call: put_client_renew_locked}]}, {compute: $update_work * 0.015}]}
    - {compute: $update_work * 0.22}
    - {repeat: 4, do: [{call: call_rcu}]}
  nfsd4_remove:
    - {call: svc_reserve}
    - {call: nfsd_minorversion}
    - call: nfsd4_sequence
      do:
        - {atomic: xpt_ref}
        - lock: client_lock
          do:
            - {call: find_in_sessionid_hashtbl}
            - {lock: cl_lock, do: [{compute: $sequence_work * 0.65}]}
            - {call: svc_xprt_put}
            - {compute: $sequence_work * 0.96}
    - {compute: $update_work * 0.083}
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
    - {call: exp_find}
    - call: prepare_creds
      do:
        - {atomic: group_info.usage}
        - {repeat: 3, do: [{atomic: root_user_count}]}
        - {repeat: 3, do: [{atomic: init_user_ns_count}]}
        - {repeat: 2, do: [{atomic: init_groups.usage}]}
    - {compute: $update_work * 0.066}
    - {call: find_inode_fast, do: [{lock: i_lock, do: [{compute: $update_work * 0.0011}]}]}
    - {call: __d_obtain_alias, do: [{lock: i_lock, do: [{call: lockref_get}, {compute: $update_work * 0.0023}]}]}
    - {call: nfsd_acceptable}
    - repeat: 2
      do:
        - {call: __fh_verify, do: [{repeat: 1.5, do: [{read: svc_export.ex_flags}]}, {atomic: xpt_flags}]}
        - {compute: $update_work * 0.032}
    - {repeat: 3, do: [{call: get_ucounts}, {compute: $update_work * 0.032}]}
    - {repeat: 3, do: [{call: apparmor_cred_prepare}, {compute: $update_work * 0.032}]}
    - {repeat: 2, do: [{call: nfsd_setuser}, {compute: $update_work * 0.032}]}
    - {compute: $update_work * 0.07}
    - {call: __state_in_grace, do: [{read: grace_net_id}, {lock: grace_lock, do: [{compute: $update_work * 0.001}]}]}
    - {repeat: 3, do: [{call: nfsexp_flags}, {compute: $update_work * 0.032}]}
    - {call: nfsd_unlink}
    - {call: commit_metadata}
    - {call: vfs_fsync}
    - call: jbd2_complete_transaction
      do:
        - {lock: j_state_lock, mode: read, do: [{read: journal_s.j_running_transaction}, {compute: $update_work * 0.0012}]}
        - repeat: 0.36
          do:
            - lock: j_state_lock
              do:
                - {call: __jbd2_log_start_commit}
                - call: __wake_up
                  do:
                    - lock: journal_s.j_wait_commit.lock
                      do:
                        - {call: __wake_up_common, do: [{read: journal_s.j_wait_commit.head}]}
                        - {compute: $update_work * 0.0066}
                - {compute: $update_work * 0.0051}
    - {repeat: 2, do: [{call: set_groups}, {compute: $update_work * 0.032}]}
    - {repeat: 3, do: [{call: check_security_flavor}, {compute: $update_work * 0.032}]}
    - call: __wake_up
      do:
        - lock: journal_s.j_wait_commit.lock
          do:
            - {call: __wake_up_common, do: [{read: journal_s.j_wait_commit.head}]}
            - {compute: $update_work * 0.0032}
        - repeat: 0.36
          do:
            - lock: journal_s.j_wait_updates.lock
              do:
                - {call: __wake_up_common, do: [{read: journal_s.j_wait_updates.head}]}
                - {compute: $update_work * 0.0032}
    - call: jbd2_log_wait_commit
      do:
        - {repeat: 4, do: [{read: journal_s.j_commit_sequence}]}
        - lock: journal_s.j_wait_done_commit.lock
          do:
            - call: finish_wait
              do:
                - {read: journal_s.j_wait_done_commit.head}
                - {repeat: 0.42, do: [{increment: journal_s.j_wait_done_commit.head}]}
                - {write: journal_s.j_wait_done_commit.head}
            - {compute: $update_work * 0.0035}
        - repeat: 2
          do:
            - {lock: j_state_lock, mode: read, do: [{read: journal_s.j_commit_sequence}, {compute: $update_work * 0.00096}]}
    - {repeat: 3, do: [{call: prepare_to_wait_event}, {compute: $update_work * 0.032}]}
    - {repeat: 0.39, do: [{call: evict}]}
    - call: start_this_handle
      do:
        - {repeat: 0.39, do: [{read: journal_s.j_running_transaction}]}
        - repeat: 0.61
          do:
            - lock: j_state_lock
              mode: read
              do:
                - {read: journal_s.j_barrier_count}
                - {repeat: 0.7, do: [{call: add_transaction_credits}]}
                - {compute: $update_work * 0.0059}
    - {repeat: 0.27, do: [{call: dput}]}
    - {compute: $update_work * 0.061}
    - {repeat: 1.7, do: [{call: lockref_put_return}, {compute: $update_work * 0.032}]}
    - {call: fh_put}
    - {call: nfsd4_sequence_done}
    - {call: copy_cred}
    - call: nfs4svc_encode_compoundres
      do:
        - {lock: client_lock, do: [{repeat: 1.5, do: [{call: put_client_renew_locked}]}, {compute: $update_work * 0.016}]}
    - {compute: $update_work * 0.075}
    - {repeat: 0.39, do: [{call: ext4_orphan_del}]}
    - {repeat: 0.39, do: [{call: ext4_clear_inode}]}
    - {repeat: 2, do: [{call: jbd2_journal_get_write_access}, {compute: $update_work * 0.032}]}
    - {compute: $update_work * 0.068}
    - call: do_get_write_access
      do:
        - {repeat: 0.55, do: [{read: journal_s.j_committing_transaction}]}
        - {repeat: 0.42, do: [{lock: j_list_lock, do: [{call: __jbd2_journal_file_buffer}, {compute: $update_work * 0.0077}]}]}
    - {compute: $update_work * 0.07}
    - call: jbd2_journal_dirty_metadata
      do:
        - {repeat: 0.42, do: [{read: journal_s.j_committing_transaction}]}
        - repeat: 0.61
          do:
            - lock: j_list_lock
              do:
                - {repeat: 0.75, do: [{call: __jbd2_journal_file_buffer}]}
                - {call: __jbd2_journal_temp_unlink_buffer}
                - {compute: $update_work * 0.0092}
    - {compute: $update_work * 0.35}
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
            - {lock: cl_lock, do: [{compute: $sequence_work * 0.057}]}
            - {call: svc_xprt_put}
            - {compute: $sequence_work * 0.94}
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
    - {compute: $update_work * 0.067}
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
            - {repeat: 2, do: [{atomic: init_groups.usage}]}
        - {compute: $update_work * 0.018}
    - repeat: 2
      do:
        - {call: find_inode_fast, do: [{lock: i_lock, do: [{compute: $update_work * 0.0011}]}]}
        - {compute: $update_work * 0.018}
    - repeat: 2
      do:
        - {call: __d_obtain_alias, do: [{lock: i_lock, do: [{call: lockref_get}, {compute: $update_work * 0.0023}]}]}
        - {compute: $update_work * 0.018}
    - {repeat: 2, do: [{call: nfsd_acceptable}, {compute: $update_work * 0.018}]}
    - repeat: 4
      do:
        - {call: __fh_verify, do: [{repeat: 1.5, do: [{read: svc_export.ex_flags}]}, {atomic: xpt_flags}]}
        - {compute: $update_work * 0.018}
    - {repeat: 6, do: [{call: get_ucounts}, {compute: $update_work * 0.018}]}
    - {repeat: 6, do: [{call: apparmor_cred_prepare}, {compute: $update_work * 0.018}]}
    - {repeat: 4, do: [{call: nfsd_setuser}, {compute: $update_work * 0.018}]}
    - {compute: $update_work * 0.062}
    - {repeat: 4, do: [{call: set_groups}, {compute: $update_work * 0.018}]}
    - {repeat: 5, do: [{call: check_security_flavor}, {compute: $update_work * 0.018}]}
    - {call: __state_in_grace, do: [{read: grace_net_id}, {lock: grace_lock, do: [{compute: $update_work * 0.001}]}]}
    - {repeat: 6, do: [{call: nfsexp_flags}, {compute: $update_work * 0.018}]}
    - {call: nfsd_rename}
    - {repeat: 3, do: [{call: lockref_put_return}, {compute: $update_work * 0.018}]}
    - {repeat: 3, do: [{call: fh_put}, {compute: $update_work * 0.018}]}
    - {call: nfsd4_sequence_done}
    - {call: copy_cred}
    - call: nfs4svc_encode_compoundres
      do:
        - {lock: client_lock, do: [{repeat: 1.4, do: [{call: put_client_renew_locked}]}, {compute: $update_work * 0.015}]}
    - {compute: $update_work * 0.054}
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
            - {lock: cl_lock, do: [{compute: $sequence_work * 0.057}]}
            - {call: svc_xprt_put}
            - {compute: $sequence_work * 0.95}
    - {compute: $state_work * 0.046}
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
        - {repeat: 4.7, do: [{atomic: root_user_count}]}
        - {repeat: 4.7, do: [{atomic: init_user_ns_count}]}
        - {repeat: 3.7, do: [{atomic: init_groups.usage}]}
    - {compute: $state_work * 0.05}
    - {call: find_inode_fast, do: [{lock: i_lock, do: [{compute: $state_work * 0.00075}]}]}
    - {call: __d_obtain_alias, do: [{lock: i_lock, do: [{call: lockref_get}, {compute: $state_work * 0.0015}]}]}
    - {call: nfsd_acceptable}
    - {compute: $state_work * 0.11}
    - {call: nfsd4_process_open1, do: [{lock: cl_lock, do: [{compute: $state_work * 0.0073}]}, {read: svc_export.ex_flags}]}
    - repeat: 2
      do:
        - call: __state_in_grace
          do:
            - {lock: grace_lock, do: [{compute: $state_work * 0.0007}]}
            - {repeat: 1.2, do: [{read: grace_net_id}]}
        - {compute: $state_work * 0.016}
    - repeat: 3.7
      do:
        - {call: __fh_verify, do: [{repeat: 1.3, do: [{read: svc_export.ex_flags}]}, {atomic: xpt_flags}]}
        - {compute: $state_work * 0.016}
    - chance: $delegated
      do:
        - {compute: $state_work * 0.046}
        - {repeat: 0.64, do: [{call: generic_setlease}]}
        - {repeat: 2, do: [{call: nfs4_open_delegation}, {compute: $state_work * 0.072}]}
        - {compute: $state_work * 0.00042}
    - {repeat: 4.7, do: [{call: get_ucounts}, {compute: $state_work * 0.016}]}
    - {compute: $state_work * 0.044}
    - {repeat: 4.7, do: [{call: apparmor_cred_prepare}, {compute: $state_work * 0.016}]}
    - repeat: 1.3
      do:
        - call: nfs4_alloc_stid
          do:
            - {lock: cl_lock, do: [{chance: $delegated, do: [{compute: $state_work * 0.012}]}, {compute: $state_work * 0.015}]}
        - {compute: $state_work * 0.016}
    - {repeat: 3.7, do: [{call: nfsd_setuser}, {compute: $state_work * 0.016}]}
    - {repeat: 5, do: [{call: nfsexp_flags}, {compute: $state_work * 0.016}]}
    - {compute: $state_work * 0.049}
    - call: nfsd4_process_open2
      do:
        - {repeat: 0.71, do: [{lock: cl_lock, do: [{compute: $state_work * 0.007}]}]}
        - repeat: 0.29
          do:
            - lock: st_mutex
              do:
                - {lock: cl_lock, do: [{compute: $state_work * 0.0069}]}
                - {call: __fh_verify, do: [{read: svc_export.ex_flags}, {atomic: xpt_flags}]}
                - {call: nfsd_setuser}
                - {call: prepare_creds, do: [{atomic: init_groups.usage}, {atomic: root_user_count}, {atomic: init_user_ns_count}]}
                - {call: get_ucounts}
                - {compute: $state_work * 0.043}
                - {call: apparmor_cred_prepare}
                - {repeat: 1.6, do: [{call: nfsexp_flags}]}
                - {call: set_groups}
                - {call: check_security_flavor}
                - {repeat: 0.71, do: [{call: nfs4_get_vfs_file, do: [{lock: fi_lock, do: [{compute: $state_work * 0.0017}]}]}]}
                - call: nfsd_file_do_acquire
                  do:
                    - {read: nfsd_file_slab}
                    - {lock: i_lock, do: [{compute: $state_work * 0.012}]}
                    - lock: mark_mutex
                      do:
                        - {write: fsnotify_group.owner_flags}
                        - {read: fsnotify_group.owner_flags}
                        - {compute: $state_work * 0.0043}
                - {compute: $state_work * 0.054}
                - call: fsnotify_add_mark
                  do:
                    - lock: mark_mutex
                      do:
                        - {write: fsnotify_group.owner_flags}
                        - {read: fsnotify_group.owner_flags}
                        - {call: mutex_is_locked}
                        - {compute: $state_work * 0.028}
                - {call: apparmor_file_alloc_security}
                - {call: lockref_get}
                - {compute: $state_work * 0.11}
    - {call: nfsd4_file_hash_insert}
    - {repeat: 3.7, do: [{call: set_groups}, {compute: $state_work * 0.016}]}
    - {repeat: 3.7, do: [{call: check_security_flavor}, {compute: $state_work * 0.016}]}
    - repeat: 0.69
      do:
        - call: nfsd_file_do_acquire
          do:
            - {read: nfsd_file_slab}
            - {lock: i_lock, do: [{compute: $state_work * 0.013}]}
            - lock: mark_mutex
              do:
                - {write: fsnotify_group.owner_flags}
                - {read: fsnotify_group.owner_flags}
                - {compute: $state_work * 0.0043}
    - repeat: 0.69
      do:
        - call: fsnotify_add_mark
          do:
            - lock: mark_mutex
              do:
                - {write: fsnotify_group.owner_flags}
                - {read: fsnotify_group.owner_flags}
                - {call: mutex_is_locked}
                - call: fsnotify_add_mark_locked
                  do:
                    - {repeat: 0.66, do: [{read: fsnotify_group.marks_list}]}
                    - {repeat: 0.51, do: [{increment: fsnotify_group.marks_list}]}
                    - {repeat: 0.49, do: [{write: fsnotify_group.marks_list}]}
                - {repeat: 0.37, do: [{call: fsnotify_update_sb_watchers}]}
                - {compute: $state_work * 0.028}
    - {repeat: 0.69, do: [{call: apparmor_file_alloc_security}]}
    - {repeat: 0.68, do: [{call: lockref_get}]}
    - {repeat: 0.22, do: [{call: do_dentry_open}]}
    - {repeat: 0.34, do: [{call: nfs4_get_vfs_file, do: [{lock: fi_lock, do: [{compute: $state_work * 0.0017}]}]}]}
    - repeat: 1.3
      do:
        - call: __wake_up
          do:
            - {lock: close_wq, do: [{call: __wake_up_common, do: [{read: close_wq.head}]}, {compute: $state_work * 0.0021}]}
        - {compute: $state_work * 0.016}
    - {repeat: 0.27, do: [{call: put_nfs4_file}]}
    - {call: nfsd4_encode_fattr4_change}
    - {call: fsid_source}
    - {compute: $state_work * 0.093}
    - {call: lockref_put_return}
    - {call: fh_put}
    - {call: nfsd4_sequence_done}
    - {call: copy_cred}
    - call: nfs4svc_encode_compoundres
      do:
        - {lock: client_lock, do: [{call: put_client_renew_locked}, {compute: $state_work * 0.012}]}
    - {compute: $state_work * 0.02}
    - {repeat: 5, do: [{call: call_rcu}]}
  nfsd4_close:
    - {call: svc_reserve}
    - {call: nfsd_minorversion}
    - call: nfsd4_sequence
      do:
        - {atomic: xpt_ref}
        - lock: client_lock
          do:
            - {call: find_in_sessionid_hashtbl}
            - {lock: cl_lock, do: [{compute: $sequence_work * 0.057}]}
            - {call: svc_xprt_put}
            - {compute: $sequence_work * 0.94}
    - {compute: $state_work * 0.092}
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
        - {compute: $state_work * 0.019}
    - {call: svc_export_match}
    - {compute: $state_work * 0.057}
    - {call: exp_find}
    - call: prepare_creds
      do:
        - {atomic: group_info.usage}
        - {repeat: 2, do: [{atomic: init_groups.usage}]}
        - {repeat: 3, do: [{atomic: root_user_count}]}
        - {repeat: 3, do: [{atomic: init_user_ns_count}]}
    - {call: find_inode_fast, do: [{lock: i_lock, do: [{compute: $state_work * 0.00075}]}]}
    - {call: __d_obtain_alias, do: [{lock: i_lock, do: [{call: lockref_get}, {compute: $state_work * 0.0016}]}]}
    - {compute: $state_work * 0.049}
    - {call: nfsd_acceptable}
    - {repeat: 0.5, do: [{call: nfs4_file_put_access}]}
    - repeat: 2
      do:
        - {call: __fh_verify, do: [{repeat: 1.5, do: [{read: svc_export.ex_flags}]}, {atomic: xpt_flags}]}
        - {compute: $state_work * 0.019}
    - {repeat: 2, do: [{call: nfsexp_flags}, {compute: $state_work * 0.019}]}
    - {repeat: 2, do: [{call: nfsd_setuser}, {compute: $state_work * 0.019}]}
    - {compute: $state_work * 0.046}
    - {repeat: 0.34, do: [{call: release_all_access}]}
    - {repeat: 3, do: [{call: get_ucounts}, {compute: $state_work * 0.019}]}
    - {repeat: 3, do: [{call: apparmor_cred_prepare}, {compute: $state_work * 0.019}]}
    - {compute: $state_work * 0.041}
    - {call: find_stateid_by_type, do: [{lock: cl_lock, do: [{compute: $state_work * 0.0044}]}]}
    - repeat: 0.42
      do:
        - lock: st_mutex
          do:
            - repeat: 2
              do:
                - lock: cl_lock
                  do:
                    - {repeat: 0.25, do: [{call: unhash_open_stateid}]}
                    - repeat: 0.5
                      do:
                        - call: __wake_up
                          do:
                            - lock: close_wq
                              do:
                                - {call: __wake_up_common, do: [{read: close_wq.head}]}
                                - {compute: $state_work * 0.0021}
                    - {compute: $state_work * 0.0047}
            - {compute: $state_work * 0.0098}
        - repeat: 3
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
                            - {compute: $state_work * 0.0021}
                - {compute: $state_work * 0.0088}
    - {call: nfs4_put_stid}
    - {repeat: 0.29, do: [{call: put_nfs4_file}]}
    - {compute: $state_work * 0.042}
    - {repeat: 0.56, do: [{call: fsnotify_destroy_mark}]}
    - {repeat: 3, do: [{call: check_security_flavor}, {compute: $state_work * 0.019}]}
    - repeat: 0.5
      do:
        - call: __queue_work
          do:
            - {read: connector_reaper_work.data}
            - {increment: connector_reaper_work.data}
            - {write: connector_reaper_work.entry}
    - {repeat: 0.5, do: [{call: clear_pending_if_disabled}]}
    - {repeat: 0.56, do: [{call: queue_work_on}]}
    - {repeat: 2, do: [{call: set_groups}, {compute: $state_work * 0.019}]}
    - repeat: 1.1
      do:
        - {call: fsnotify_put_mark, do: [{lock: destroy_lock, do: [{compute: $state_work * 0.0027}]}]}
        - {compute: $state_work * 0.019}
    - {repeat: 0.56, do: [{call: queue_delayed_work_on}]}
    - {repeat: 0.45, do: [{call: __queue_delayed_work}]}
    - {repeat: 0.45, do: [{call: add_timer_global}]}
    - {repeat: 0.45, do: [{call: lock_timer_base}]}
    - {compute: $state_work * 0.062}
    - repeat: 0.45
      do:
        - call: __mod_timer
          do:
            - {repeat: 2, do: [{read: reaper_work+64}]}
            - {repeat: 2, do: [{write: reaper_work+64}]}
            - {write: reaper_work+48}
    - {repeat: 0.45, do: [{call: detach_if_pending}]}
    - repeat: 0.24
      do:
        - call: enqueue_timer
          do:
            - {repeat: 2, do: [{write: reaper_work+32}]}
            - {repeat: 2, do: [{write: reaper_work+40}]}
            - {repeat: 2, do: [{increment: reaper_work+64}]}
            - {read: reaper_work+64}
    - {repeat: 0.56, do: [{call: apparmor_file_free_security}]}
    - {repeat: 1.4, do: [{call: lockref_put_return}, {compute: $state_work * 0.019}]}
    - {call: fh_put}
    - {call: nfsd4_sequence_done}
    - {call: copy_cred}
    - call: nfs4svc_encode_compoundres
      do:
        - {lock: client_lock, do: [{call: put_client_renew_locked}, {compute: $state_work * 0.01}]}
    - {compute: $state_work * 0.1}
    - {call: nfsd4_encode_fattr4_change}
    - {call: fsid_source}
    - {compute: $state_work * 0.026}
    - {repeat: 3, do: [{call: call_rcu}]}
  nfsd4_lock:
    - {call: svc_reserve}
    - {compute: $state_work * 0.087}
    - {call: nfsd_minorversion}
    - call: nfsd4_sequence
      do:
        - {atomic: xpt_ref}
        - lock: client_lock
          do:
            - {call: find_in_sessionid_hashtbl}
            - {lock: cl_lock, do: [{compute: $sequence_work * 0.057}]}
            - {call: svc_xprt_put}
            - {compute: $sequence_work * 0.96}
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
    - {compute: $state_work * 0.061}
    - {call: exp_find}
    - call: prepare_creds
      do:
        - {atomic: group_info.usage}
        - {repeat: 2, do: [{atomic: init_groups.usage}]}
        - {repeat: 3, do: [{atomic: root_user_count}]}
        - {repeat: 3, do: [{atomic: init_user_ns_count}]}
    - {call: find_inode_fast, do: [{lock: i_lock, do: [{compute: $state_work * 0.00075}]}]}
    - {call: __d_obtain_alias, do: [{lock: i_lock, do: [{call: lockref_get}, {compute: $state_work * 0.0015}]}]}
    - {call: nfsd_acceptable}
    - repeat: 2
      do:
        - {call: __fh_verify, do: [{repeat: 1.5, do: [{read: svc_export.ex_flags}]}, {atomic: xpt_flags}]}
        - {compute: $state_work * 0.017}
    - {repeat: 2, do: [{call: nfsexp_flags}, {compute: $state_work * 0.017}]}
    - {repeat: 2, do: [{call: nfsd_setuser}, {compute: $state_work * 0.017}]}
    - {compute: $state_work * 0.043}
    - {repeat: 3, do: [{call: get_ucounts}, {compute: $state_work * 0.017}]}
    - {repeat: 3, do: [{call: apparmor_cred_prepare}, {compute: $state_work * 0.017}]}
    - {repeat: 2, do: [{call: set_groups}, {compute: $state_work * 0.017}]}
    - {compute: $state_work * 0.054}
    - {repeat: 3, do: [{call: check_security_flavor}, {compute: $state_work * 0.017}]}
    - {call: find_stateid_by_type, do: [{lock: cl_lock, do: [{compute: $state_work * 0.0044}]}]}
    - {call: nfs4_alloc_stid, do: [{lock: cl_lock, do: [{compute: $state_work * 0.015}]}]}
    - repeat: 0.57
      do:
        - lock: st_mutex
          do:
            - repeat: 0.38
              do:
                - lock: cl_lock
                  do:
                    - {atomic: nfs4_file.fi_ref}
                    - {lock: fi_lock, do: [{compute: $state_work * 0.0063}]}
                    - {compute: $state_work * 0.0031}
            - {repeat: 0.5, do: [{lock: fi_lock, do: [{compute: $state_work * 0.0026}]}]}
            - {repeat: 0.5, do: [{lock: blocked_locks_lock, do: [{compute: $state_work * 0.0008}]}]}
            - {repeat: 0.5, do: [{call: __state_in_grace, do: [{read: grace_net_id}]}]}
            - {compute: $state_work * 0.046}
    - repeat: 3
      do:
        - lock: cl_lock
          do:
            - {repeat: 0.23, do: [{atomic: nfs4_file.fi_ref}, {lock: fi_lock, do: [{compute: $state_work * 0.0063}]}]}
            - {compute: $state_work * 0.0039}
    - {repeat: 0.71, do: [{lock: fi_lock, do: [{compute: $state_work * 0.0026}]}]}
    - {repeat: 0.71, do: [{lock: blocked_locks_lock, do: [{compute: $state_work * 0.0008}]}]}
    - {repeat: 0.71, do: [{call: __state_in_grace, do: [{read: grace_net_id}]}]}
    - repeat: 2
      do:
        - call: __wake_up
          do:
            - {lock: close_wq, do: [{call: __wake_up_common, do: [{read: close_wq.head}]}, {compute: $state_work * 0.0021}]}
        - {compute: $state_work * 0.017}
    - {compute: $state_work * 0.05}
    - {call: lockref_put_return}
    - {call: fh_put}
    - {call: nfsd4_sequence_done}
    - {call: copy_cred}
    - call: nfs4svc_encode_compoundres
      do:
        - {lock: client_lock, do: [{call: put_client_renew_locked}, {compute: $state_work * 0.011}]}
    - {compute: $state_work * 0.052}
    - {repeat: 3, do: [{call: call_rcu}]}
  nfsd4_locku:
    - {compute: $state_work * 0.043}
    - {call: svc_reserve}
    - {call: nfsd_minorversion}
    - call: nfsd4_sequence
      do:
        - {atomic: xpt_ref}
        - lock: client_lock
          do:
            - {call: find_in_sessionid_hashtbl}
            - {lock: cl_lock, do: [{compute: $sequence_work * 0.057}]}
            - {call: svc_xprt_put}
            - {compute: $sequence_work * 0.94}
    - {call: expkey_match}
    - {call: memcmp}
    - {compute: $state_work * 0.069}
    - call: sunrpc_cache_lookup_rcu
      do:
        - {repeat: 2, do: [{read: svc_expkey.h.flags}]}
        - {cas: svc_expkey_ref}
        - {repeat: 2, do: [{read: svc_export.h.flags}]}
        - {cas: svc_export_ref}
    - repeat: 2
      do:
        - {call: cache_check, do: [{read: svc_expkey.h.last_refresh}, {read: svc_export.h.last_refresh}]}
        - {compute: $state_work * 0.019}
    - {call: svc_export_match}
    - {compute: $state_work * 0.053}
    - {call: exp_find}
    - call: prepare_creds
      do:
        - {atomic: group_info.usage}
        - {atomic: init_groups.usage}
        - {repeat: 2, do: [{atomic: root_user_count}]}
        - {repeat: 2, do: [{atomic: init_user_ns_count}]}
    - {call: __fh_verify, do: [{repeat: 2, do: [{read: svc_export.ex_flags}]}, {atomic: xpt_flags}]}
    - {call: nfsexp_flags}
    - {call: nfsd_setuser}
    - {call: find_inode_fast, do: [{lock: i_lock, do: [{compute: $state_work * 0.00075}]}]}
    - {call: __d_obtain_alias, do: [{lock: i_lock, do: [{call: lockref_get}, {compute: $state_work * 0.0015}]}]}
    - {call: nfsd_acceptable}
    - {compute: $state_work * 0.068}
    - {repeat: 2, do: [{call: get_ucounts}, {compute: $state_work * 0.019}]}
    - {repeat: 2, do: [{call: apparmor_cred_prepare}, {compute: $state_work * 0.019}]}
    - repeat: 0.36
      do:
        - lock: st_mutex
          do:
            - {call: find_any_file}
            - {compute: $state_work * 0.068}
            - {repeat: 0.7, do: [{lock: sc_lock, do: [{compute: $state_work * 0.0011}]}]}
            - {compute: $state_work * 0.012}
    - {call: set_groups}
    - {repeat: 2, do: [{call: check_security_flavor}, {compute: $state_work * 0.019}]}
    - {compute: $state_work * 0.045}
    - {call: find_stateid_by_type, do: [{lock: cl_lock, do: [{compute: $state_work * 0.0044}]}]}
    - {repeat: 0.64, do: [{call: find_any_file}]}
    - call: __wake_up
      do:
        - {lock: close_wq, do: [{call: __wake_up_common, do: [{read: close_wq.head}]}, {compute: $state_work * 0.0021}]}
    - {compute: $state_work * 0.055}
    - {call: lockref_put_return}
    - {call: fh_put}
    - {call: nfsd4_sequence_done}
    - {call: copy_cred}
    - call: nfs4svc_encode_compoundres
      do:
        - {lock: client_lock, do: [{call: put_client_renew_locked}, {compute: $state_work * 0.011}]}
    - {compute: $state_work * 0.12}
    - {repeat: 2, do: [{call: call_rcu}]}
  nfsd4_delegreturn:
    - {call: svc_reserve}
    - {call: nfsd_minorversion}
    - call: nfsd4_sequence
      do:
        - {atomic: xpt_ref}
        - lock: client_lock
          do:
            - {call: find_in_sessionid_hashtbl}
            - {lock: cl_lock, do: [{compute: $sequence_work * 0.057}]}
            - {call: svc_xprt_put}
            - {compute: $sequence_work * 0.94}
    - {compute: $state_work * 0.086}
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
        - {repeat: 3, do: [{atomic: init_groups.usage}]}
        - {repeat: 4, do: [{atomic: root_user_count}]}
        - {repeat: 4, do: [{atomic: init_user_ns_count}]}
    - {compute: $state_work * 0.06}
    - {call: find_inode_fast, do: [{lock: i_lock, do: [{compute: $state_work * 0.00075}]}]}
    - {call: __d_obtain_alias, do: [{lock: i_lock, do: [{call: lockref_get}, {compute: $state_work * 0.0015}]}]}
    - {call: nfsd_acceptable}
    - {compute: $state_work * 0.095}
    - repeat: 3
      do:
        - {call: __fh_verify, do: [{repeat: 1.3, do: [{read: svc_export.ex_flags}]}, {atomic: xpt_flags}]}
        - {compute: $state_work * 0.016}
    - {repeat: 3, do: [{call: nfsexp_flags}, {compute: $state_work * 0.016}]}
    - {repeat: 3, do: [{call: nfsd_setuser}, {compute: $state_work * 0.016}]}
    - call: __queue_work
      do:
        - {increment: connector_reaper_work.data}
        - {write: connector_reaper_work.entry}
        - {read: connector_reaper_work.data}
    - {repeat: 4, do: [{call: get_ucounts}, {compute: $state_work * 0.016}]}
    - {compute: $state_work * 0.055}
    - {repeat: 4, do: [{call: apparmor_cred_prepare}, {compute: $state_work * 0.016}]}
    - {repeat: 0.46, do: [{call: destroy_unhashed_deleg}]}
    - {call: find_stateid_by_type, do: [{lock: cl_lock, do: [{compute: $state_work * 0.0044}]}]}
    - {call: destroy_delegation}
    - {call: fasync_remove_entry}
    - {compute: $state_work * 0.056}
    - {repeat: 4, do: [{call: check_security_flavor}, {compute: $state_work * 0.016}]}
    - {call: fsnotify_destroy_mark}
    - {repeat: 3, do: [{call: set_groups}, {compute: $state_work * 0.016}]}
    - {call: queue_work_on}
    - {call: clear_pending_if_disabled}
    - repeat: 2
      do:
        - {call: fsnotify_put_mark, do: [{lock: destroy_lock, do: [{compute: $state_work * 0.0012}]}]}
        - {compute: $state_work * 0.016}
    - {call: queue_delayed_work_on}
    - {repeat: 0.86, do: [{call: __queue_delayed_work}]}
    - {repeat: 0.86, do: [{call: add_timer_global}]}
    - {repeat: 0.86, do: [{call: lock_timer_base}]}
    - {compute: $state_work * 0.09}
    - call: __mod_timer
      do:
        - {repeat: 1.6, do: [{read: reaper_work+64}]}
        - {repeat: 1.5, do: [{write: reaper_work+64}]}
        - {repeat: 0.86, do: [{write: reaper_work+48}]}
    - {repeat: 0.86, do: [{call: detach_if_pending}]}
    - call: enqueue_timer
      do:
        - {repeat: 0.86, do: [{write: reaper_work+32}]}
        - {repeat: 0.86, do: [{write: reaper_work+40}]}
        - {repeat: 0.86, do: [{increment: reaper_work+64}]}
        - {repeat: 0.68, do: [{read: reaper_work+64}]}
    - {repeat: 0.46, do: [{call: put_nfs4_file}]}
    - {call: __fput}
    - {call: apparmor_file_free_security}
    - call: __wake_up
      do:
        - {lock: close_wq, do: [{call: __wake_up_common, do: [{read: close_wq.head}]}, {compute: $state_work * 0.0021}]}
    - {call: nfs4_put_stid}
    - {compute: $state_work * 0.064}
    - {repeat: 2, do: [{call: lockref_put_return}, {compute: $state_work * 0.016}]}
    - {call: fh_put}
    - {call: nfsd4_sequence_done}
    - {call: copy_cred}
    - call: nfs4svc_encode_compoundres
      do:
        - {lock: client_lock, do: [{call: put_client_renew_locked}, {compute: $state_work * 0.01}]}
    - {compute: $state_work * 0.069}
    - {call: nfsd4_encode_fattr4_change}
    - {call: fsid_source}
    - {compute: $state_work * 0.0061}
    - {repeat: 4, do: [{call: call_rcu}]}
  nfsd4_create:
    - {call: svc_reserve}
    - {call: nfsd_minorversion}
    - call: nfsd4_sequence
      do:
        - {atomic: xpt_ref}
        - lock: client_lock
          do:
            - {call: find_in_sessionid_hashtbl}
            - {lock: cl_lock, do: [{compute: $sequence_work * 0.057}]}
            - {call: svc_xprt_put}
            - {compute: $sequence_work * 0.94}
    - {compute: $update_work * 0.068}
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
        - {compute: $update_work * 0.025}
    - {call: svc_export_match}
    - {call: exp_find}
    - call: prepare_creds
      do:
        - {atomic: group_info.usage}
        - {repeat: 5.7, do: [{atomic: root_user_count}]}
        - {repeat: 5.7, do: [{atomic: init_user_ns_count}]}
        - {repeat: 4.7, do: [{atomic: init_groups.usage}]}
    - {call: find_inode_fast, do: [{lock: i_lock, do: [{compute: $update_work * 0.0011}]}]}
    - {call: __d_obtain_alias, do: [{lock: i_lock, do: [{call: lockref_get}, {compute: $update_work * 0.0023}]}]}
    - {call: nfsd_acceptable}
    - {compute: $update_work * 0.06}
    - {call: nfsd4_process_open1, do: [{lock: cl_lock, do: [{compute: $update_work * 0.0059}]}, {read: svc_export.ex_flags}]}
    - {call: nfs4_alloc_stid, do: [{lock: cl_lock, do: [{compute: $update_work * 0.022}]}]}
    - repeat: 2
      do:
        - {call: __state_in_grace, do: [{read: grace_net_id}, {lock: grace_lock, do: [{compute: $update_work * 0.001}]}]}
        - {compute: $update_work * 0.025}
    - repeat: 4.7
      do:
        - {call: __fh_verify, do: [{repeat: 1.2, do: [{read: svc_export.ex_flags}]}, {atomic: xpt_flags}]}
        - {compute: $update_work * 0.025}
    - {compute: $update_work * 0.11}
    - repeat: 4.3
      do:
        - {call: percpu_counter_add_batch, do: [{read: 'nfsd_net.counter[CREATE].counters'}]}
        - {compute: $update_work * 0.025}
    - {repeat: 5.7, do: [{call: get_ucounts}, {compute: $update_work * 0.025}]}
    - {repeat: 5.7, do: [{call: apparmor_cred_prepare}, {compute: $update_work * 0.025}]}
    - {compute: $update_work * 0.073}
    - lock: i_mutex_dir
      do:
        - {repeat: 2, do: [{call: d_lookup}]}
        - {call: d_alloc_parallel}
        - {repeat: 0.48, do: [{call: ext4_fname_prepare_lookup}]}
        - {compute: $update_work * 0.094}
        - {repeat: 0.44, do: [{call: __d_add}]}
        - {call: __fh_verify, do: [{read: svc_export.ex_flags}, {atomic: xpt_flags}]}
        - {call: nfsd_setuser}
        - {call: prepare_creds, do: [{atomic: init_groups.usage}, {atomic: root_user_count}, {atomic: init_user_ns_count}]}
        - {call: get_ucounts}
        - {compute: $update_work * 0.067}
        - {call: apparmor_cred_prepare}
        - {repeat: 2, do: [{call: nfsexp_flags}]}
        - {call: fh_compose, do: [{read: svc_export.ex_flags}, {atomic: svc_export_ref}]}
        - {call: set_groups}
        - {call: check_security_flavor}
        - {compute: $update_work * 0.12}
        - {call: apparmor_file_alloc_security}
        - {compute: $update_work * 0.085}
        - {call: new_inode}
        - {compute: $update_work * 0.15}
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
                    - {compute: $update_work * 0.007}
        - {compute: $update_work * 0.084}
        - {repeat: 2, do: [{call: __check_block_validity}]}
        - call: do_get_write_access
          do:
            - {read: journal_s.j_committing_transaction}
            - {repeat: 2, do: [{lock: j_list_lock, do: [{call: __jbd2_journal_file_buffer}, {compute: $update_work * 0.0075}]}]}
        - {compute: $update_work * 0.23}
        - {call: insert_inode_locked}
        - {call: vfs_fsync}
        - {compute: $update_work * 0.51}
        - {repeat: 7, do: [{call: jbd2_journal_get_write_access}]}
        - {compute: $update_work * 0.094}
        - {call: lockref_get}
        - {compute: $update_work * 1.6}
        - repeat: 1.1
          do:
            - call: jbd2_journal_dirty_metadata
              do:
                - repeat: 2
                  do:
                    - lock: j_list_lock
                      do:
                        - {repeat: 0.71, do: [{call: __jbd2_journal_file_buffer}]}
                        - {call: __jbd2_journal_temp_unlink_buffer}
                        - {compute: $update_work * 0.0092}
                - {read: journal_s.j_committing_transaction}
        - {compute: $update_work * 0.34}
        - {repeat: 0.37, do: [{call: d_instantiate_new}]}
        - {compute: $update_work * 0.072}
        - call: __wake_up
          do:
            - repeat: 0.59
              do:
                - lock: journal_s.j_wait_updates.lock
                  do:
                    - {call: __wake_up_common, do: [{read: journal_s.j_wait_updates.head}]}
                    - {compute: $update_work * 0.01}
            - lock: journal_s.j_wait_commit.lock
              do:
                - {call: __wake_up_common, do: [{read: journal_s.j_wait_commit.head}]}
                - {compute: $update_work * 0.0032}
        - {compute: $update_work * 0.31}
        - call: jbd2_complete_transaction
          do:
            - repeat: 0.22
              do:
                - lock: j_state_lock
                  do:
                    - call: __wake_up
                      do:
                        - lock: journal_s.j_wait_commit.lock
                          do:
                            - {repeat: 1.3, do: [{call: __wake_up_common, do: [{read: journal_s.j_wait_commit.head}]}]}
                            - {compute: $update_work * 0.016}
                    - {compute: $update_work * 0.0086}
            - repeat: 2
              do:
                - {lock: j_state_lock, mode: read, do: [{read: journal_s.j_running_transaction}, {compute: $update_work * 0.0013}]}
        - call: jbd2_log_wait_commit
          do:
            - {repeat: 3.6, do: [{read: journal_s.j_commit_sequence}]}
            - lock: journal_s.j_wait_done_commit.lock
              do:
                - call: finish_wait
                  do:
                    - {read: journal_s.j_wait_done_commit.head}
                    - {write: journal_s.j_wait_done_commit.head}
                    - {repeat: 0.23, do: [{increment: journal_s.j_wait_done_commit.head}]}
                - {compute: $update_work * 0.0036}
            - repeat: 2
              do:
                - {lock: j_state_lock, mode: read, do: [{read: journal_s.j_commit_sequence}, {compute: $update_work * 0.00096}]}
        - {compute: $update_work * 0.14}
        - {repeat: 2, do: [{call: commit_metadata}]}
        - {call: fh_update}
        - {repeat: 2.7, do: [{call: prepare_to_wait_event}]}
        - {compute: $update_work * 0.087}
    - {atomic: svc_export_ref}
    - {repeat: 4.7, do: [{call: nfsd_setuser}, {compute: $update_work * 0.025}]}
    - repeat: 0.26
      do:
        - call: nfsd4_process_open2
          do:
            - {repeat: 3, do: [{lock: cl_lock, do: [{compute: $update_work * 0.01}]}]}
            - lock: st_mutex
              do:
                - {lock: cl_lock, do: [{compute: $update_work * 0.01}]}
                - {call: __fh_verify, do: [{read: svc_export.ex_flags}, {atomic: xpt_flags}]}
                - {call: nfsd_setuser}
                - {call: prepare_creds, do: [{atomic: init_groups.usage}, {atomic: root_user_count}, {atomic: init_user_ns_count}]}
                - {call: get_ucounts}
                - {compute: $update_work * 0.065}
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
                        - {compute: $update_work * 0.0064}
                - {compute: $update_work * 0.075}
                - call: fsnotify_add_mark
                  do:
                    - lock: mark_mutex
                      do:
                        - {write: fsnotify_group.owner_flags}
                        - {read: fsnotify_group.owner_flags}
                        - {call: mutex_is_locked}
                        - {compute: $update_work * 0.042}
                - {compute: $update_work * 0.031}
    - {repeat: 6.5, do: [{call: nfsexp_flags}, {compute: $update_work * 0.025}]}
    - repeat: 0.74
      do:
        - call: nfsd_file_do_acquire
          do:
            - {read: nfsd_file_mark_slab}
            - lock: mark_mutex
              do:
                - {write: fsnotify_group.owner_flags}
                - {read: fsnotify_group.owner_flags}
                - {compute: $update_work * 0.0064}
    - {compute: $update_work * 0.064}
    - {repeat: 0.22, do: [{call: nfsd4_proc_compound}]}
    - {repeat: 4.7, do: [{call: set_groups}, {compute: $update_work * 0.025}]}
    - {repeat: 4.7, do: [{call: check_security_flavor}, {compute: $update_work * 0.025}]}
    - {call: nfsd4_encode_fattr4_change}
    - {call: fsid_source}
    - {repeat: 0.37, do: [{call: nfs4_get_vfs_file, do: [{lock: fi_lock, do: [{compute: $update_work * 0.0026}]}]}]}
    - repeat: 0.74
      do:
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
                    - {repeat: 0.45, do: [{increment: fsnotify_group.marks_list}]}
                    - {repeat: 0.55, do: [{write: fsnotify_group.marks_list}]}
                - {repeat: 0.55, do: [{call: fsnotify_update_sb_watchers}]}
                - {compute: $update_work * 0.042}
    - call: __wake_up
      do:
        - {lock: close_wq, do: [{call: __wake_up_common, do: [{read: close_wq.head}]}, {compute: $update_work * 0.0032}]}
    - {repeat: 3, do: [{call: fh_put}, {compute: $update_work * 0.025}]}
    - {call: nfsd4_sequence_done}
    - {call: copy_cred}
    - {repeat: 0.48, do: [{call: lockref_get}]}
    - call: nfs4svc_encode_compoundres
      do:
        - {lock: client_lock, do: [{repeat: 1.5, do: [{call: put_client_renew_locked}]}, {compute: $update_work * 0.016}]}
    - {compute: $update_work * 0.12}
    - {repeat: 2.4, do: [{call: lockref_put_return}, {compute: $update_work * 0.025}]}
    - {compute: $update_work * 0.11}
    - {repeat: 7, do: [{call: call_rcu}]}
  __check_block_validity: [{read: journal_s.j_inode}]
  __d_add: [{lock: d_lock, do: [{compute: $update_work * 0.013}]}]
  __d_move: [{lock: d_lock, do: [{compute: $update_work * 0.016}]}]
  __dentry_kill: [{lock: d_lock, do: [{compute: $update_work * 0.051}]}]
  __folio_end_writeback:
    - lock: address_space.i_pages.xa_lock
      do:
        - {atomic: bdi_writeback.writeback_inodes}
        - {lock: bdi_writeback.work_lock, do: [{compute: $update_work * 0.018}]}
        - {lock: super_block.s_inode_wblist_lock, do: [{call: sb_clear_inode_writeback}, {compute: $update_work * 0.0038}]}
        - {compute: $update_work * 0.046}
  __folio_start_writeback:
    - lock: address_space.i_pages.xa_lock
      do:
        - {atomic: bdi_writeback.writeback_inodes}
        - {lock: super_block.s_inode_wblist_lock, do: [{call: sb_mark_inode_writeback}, {compute: $update_work * 0.0041}]}
        - {compute: $update_work * 0.014}
  __fput: [{atomic: inode.i_readcount}]
  __jbd2_journal_file_buffer: [{read: journal_s.j_list_lock.state}]
  __jbd2_journal_temp_unlink_buffer: [{read: journal_s.j_list_lock.state}]
  __jbd2_log_start_commit: [{read: journal_s.j_running_transaction}]
  __lwq_dequeue:
    - {read: svc_pool.sp_xprts.ready}
    - lock: '&q->lock'
      do:
        - {read: svc_pool.sp_xprts.ready}
        - {repeat: 1.4, do: [{write: svc_pool.sp_xprts.ready}]}
        - {repeat: 0.36, do: [{atomic: sp_xprts}]}
        - {compute: $instruction * 24}
  __mark_inode_dirty:
    - {lock: i_lock, do: [{compute: $update_work * 0.0043}]}
    - lock: bdi_writeback.list_lock
      do:
        - {lock: i_lock, do: [{call: inode_io_list_move_locked}, {compute: $update_work * 0.0094}]}
        - {compute: $update_work * 0.0035}
  __queue_delayed_work:
    - {read: reaper_work+56}
    - {read: reaper_work.work.entry}
    - {write: reaper_work+72}
    - {write: reaper_work+48}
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
  add_timer_global: [{read: reaper_work+40}, {increment: reaper_work+64}]
  add_transaction_credits: [{read: journal_s.j_running_transaction}]
  apparmor_cred_free: [{atomic: aa_label.count.count}]
  apparmor_cred_prepare: [{atomic: aa_label.count.count}]
  apparmor_file_alloc_security: [{atomic: aa_label.count.count}]
  apparmor_file_free_security: [{atomic: aa_label.count.count}]
  check_security_flavor: [{read: svc_export.ex_client}]
  clear_pending_if_disabled: [{read: connector_reaper_work.data}]
  commit_metadata: [{read: svc_export.ex_flags}]
  copy_cred: [{atomic: group_info.usage}]
  d_alloc_parallel: [{lock: d_lock, do: [{compute: $update_work * 0.0016}]}, {read: rename_lock.state}]
  d_delete: [{lock: d_lock, do: [{compute: $update_work * 0.003}]}]
  d_instantiate_new: [{lock: d_lock, do: [{compute: $update_work * 0.0032}]}]
  d_lookup: [{read: rename_lock.state}]
  destroy_delegation:
    - {lock: deleg_lock, do: [{repeat: 0.46, do: [{call: unhash_delegation_locked}]}, {compute: $state_work * 0.0064}]}
  destroy_unhashed_deleg: [{lock: fi_lock, do: [{compute: $state_work * 0.00065}]}]
  detach_if_pending: [{read: reaper_work+40}]
  do_dentry_open: [{atomic: inode.i_readcount}]
  do_writepages: [{read: bdi_writeback.bw_time_stamp}]
  dput: [{lock: d_lock, do: [{compute: $update_work * 0.002}]}]
  evict:
    - {lock: s_inode_list_lock, do: [{compute: $update_work * 0.004}]}
    - {lock: inode_hash_lock, do: [{compute: $update_work * 0.0027}]}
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
                    - {compute: $update_work * 0.0082}
        - {compute: $update_work * 0.11}
        - {call: jbd2_journal_get_write_access}
        - {repeat: 0.32, do: [{call: do_get_write_access, do: [{read: journal_s.j_committing_transaction}]}]}
        - {compute: $update_work * 0.19}
        - repeat: 0.69
          do:
            - call: __wake_up
              do:
                - lock: journal_s.j_wait_updates.lock
                  do:
                    - {call: __wake_up_common, do: [{read: journal_s.j_wait_updates.head}]}
                    - {compute: $update_work * 0.0037}
        - {call: file_write}
        - {compute: $update_work * 0.11}
        - {repeat: 0.32, do: [{call: mark_buffer_dirty}]}
        - {compute: $update_work * 0.12}
  ext4_clear_inode: [{lock: j_list_lock, do: [{compute: $update_work * 0.0015}]}]
  ext4_fname_prepare_lookup: [{lock: d_lock, do: [{compute: $update_work * 0.00074}]}]
  ext4_orphan_add: [{lock: s_orphan_lock, do: [{compute: $update_work * 0.28}]}]
  ext4_orphan_del:
    - lock: s_orphan_lock
      do:
        - {call: jbd2_journal_get_write_access}
        - repeat: 0.61
          do:
            - call: do_get_write_access
              do:
                - {lock: j_list_lock, do: [{call: __jbd2_journal_file_buffer}, {compute: $update_work * 0.0077}]}
        - {compute: $update_work * 0.25}
  fasync_remove_entry: [{lock: fasync_lock, do: [{compute: $state_work * 0.0007}]}]
  fh_put: [{atomic: svc_export_ref}]
  fh_update: [{read: svc_export.ex_flags}]
  file_check_and_advance_wb_err: [{atomic: address_space.flags}]
  filemap_fdatawrite_wbc: [{lock: i_lock, do: [{compute: $update_work * 0.0057}]}]
  find_any_file: [{lock: fi_lock, do: [{compute: $state_work * 0.0017}]}]
  find_in_sessionid_hashtbl: [{read: nfsd_net.sessionid_hashtbl}]
  fsid_source: [{read: svc_export.ex_flags}]
  fsnotify_destroy_mark:
    - lock: mark_mutex
      do:
        - {write: fsnotify_group.owner_flags}
        - {read: fsnotify_group.owner_flags}
        - {call: mutex_is_locked}
        - {compute: $state_work * 0.0081}
  fsnotify_update_sb_watchers: [{read: fsnotify_group.priority}]
  generic_setlease: [{lock: i_mutex, do: [{compute: $state_work * 0.01}]}]
  get_ucounts: [{atomic: init_ucounts_count}]
  inode_io_list_move_locked: [{read: bdi_writeback.list_lock.state}]
  inode_sb_list_add: [{read: super_block.s_inodes}, {repeat: 0.81, do: [{increment: super_block.s_inodes}]}]
  insert_inode_locked: [{lock: inode_hash_lock, do: [{compute: $update_work * 0.0029}]}]
  iterate_dir:
    - {lock: i_mutex_dir, mode: read, do: [{repeat: 0.5, do: [{call: __check_block_validity}]}, {compute: $instruction * 11000}]}
  jbd2_journal_get_write_access: [{read: journal_s.j_fs_dev}]
  jbd2_trans_will_send_data_barrier:
    - {lock: j_state_lock, mode: read, do: [{read: journal_s.j_commit_sequence}, {compute: $update_work * 0.00088}]}
  llist_del_first_this: [{cas: sp_idle_threads}]
  lock_timer_base: [{read: reaper_work+64}]
  lockref_get: [{cas: d_count}]
  lockref_put_return: [{cas: d_count}]
  mark_buffer_dirty: [{lock: address_space.i_pages.xa_lock, do: [{compute: $update_work * 0.031}]}]
  memcmp: [{read: 'svc_expkey.ek_fsid[0]'}]
  module_put: [{cas: sunrpc_module_refcnt}]
  mutex_is_locked: [{read: fsnotify_group.mark_mutex.state}]
  new_inode: [{lock: s_inode_list_lock, do: [{call: inode_sb_list_add}, {compute: $update_work * 0.0033}]}]
  nfs4_file_put_access: [{lock: fi_lock, do: [{compute: $state_work * 0.0012}]}]
  nfs4_open_delegation:
    - lock: deleg_lock
      do:
        - {repeat: 0.5, do: [{lock: cl_lock, do: [{compute: $state_work * 0.0076}]}]}
        - {compute: $state_work * 0.0021}
  nfs4_put_stid:
    - {lock: cl_lock, do: [{lock: s2s_cp_lock, do: [{compute: $state_work * 0.00095}]}, {compute: $state_work * 0.012}]}
  nfsd: [{atomic: sp_flags}, {read: nfsd_net.max_connections}, {write: sv_maxconn}]
  nfsd4_deleg_getattr_conflict: [{lock: flc_lock, do: [{compute: $entry_work * 0.0053}]}]
  nfsd4_encode_entry4: [{atomic: svc_export_ref}]
  nfsd4_encode_fattr4_change: [{read: svc_export.ex_flags}]
  nfsd4_file_hash_insert: [{lock: i_lock, do: [{compute: $state_work * 0.014}]}]
  nfsd4_proc_compound:
    - lock: 'nfsd_net.counter[CREATE].lock'
      do:
        - {call: percpu_counter_add_batch, do: [{increment: 'nfsd_net.counter[CREATE].count'}]}
        - {compute: $update_work * 0.0015}
  nfsd4_savefh: [{atomic: svc_export_ref}]
  nfsd4_sequence_done: [{atomic: group_info.usage}]
  nfsd_acceptable: [{read: svc_export.ex_flags}]
  nfsd_commit: [{read: svc_export.ex_flags}]
  nfsd_copy_write_verifier: [{read: nfsd_net.writeverf_lock}]
  nfsd_file_fsnotify_handle_event: [{lock: nfsd_gc_lock, do: [{compute: $update_work * 0.013}]}]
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
        - {repeat: 0.45, do: [{call: __d_lookup, do: [{lock: d_lock, do: [{compute: $update_work * 0.0036}]}]}]}
        - {compute: $update_work * 0.14}
        - {repeat: 3, do: [{call: d_lookup}]}
        - {call: d_alloc_parallel}
        - {repeat: 0.28, do: [{call: ext4_fname_prepare_lookup}]}
        - {repeat: 0.28, do: [{call: __d_add}]}
        - {compute: $update_work * 0.48}
        - {repeat: 4, do: [{call: __check_block_validity}]}
        - {call: vfs_rename}
        - {compute: $update_work * 0.068}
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
                    - {compute: $update_work * 0.0066}
        - {compute: $update_work * 1.2}
        - call: do_get_write_access
          do:
            - {repeat: 2, do: [{lock: j_list_lock, do: [{call: __jbd2_journal_file_buffer}, {compute: $update_work * 0.0077}]}]}
            - {repeat: 0.52, do: [{read: journal_s.j_committing_transaction}]}
        - {compute: $update_work * 0.36}
        - {repeat: 5, do: [{call: jbd2_journal_get_write_access}]}
        - {compute: $update_work * 1.1}
        - call: jbd2_journal_dirty_metadata
          do:
            - repeat: 2
              do:
                - lock: j_list_lock
                  do:
                    - {repeat: 0.73, do: [{call: __jbd2_journal_file_buffer}]}
                    - {call: __jbd2_journal_temp_unlink_buffer}
                    - {compute: $update_work * 0.0089}
            - {repeat: 0.42, do: [{read: journal_s.j_committing_transaction}]}
        - {call: vfs_fsync}
        - {compute: $update_work * 0.4}
        - call: __wake_up
          do:
            - repeat: 0.62
              do:
                - lock: journal_s.j_wait_updates.lock
                  do:
                    - {call: __wake_up_common, do: [{read: journal_s.j_wait_updates.head}]}
                    - {compute: $update_work * 0.0032}
            - lock: journal_s.j_wait_commit.lock
              do:
                - {call: __wake_up_common, do: [{read: journal_s.j_wait_commit.head}]}
                - {compute: $update_work * 0.0032}
        - call: jbd2_complete_transaction
          do:
            - repeat: 0.21
              do:
                - lock: j_state_lock
                  do:
                    - call: __wake_up
                      do:
                        - lock: journal_s.j_wait_commit.lock
                          do:
                            - {repeat: 1.2, do: [{call: __wake_up_common, do: [{read: journal_s.j_wait_commit.head}]}]}
                            - {compute: $update_work * 0.01}
                    - {compute: $update_work * 0.0052}
            - repeat: 2
              do:
                - {lock: j_state_lock, mode: read, do: [{read: journal_s.j_running_transaction}, {compute: $update_work * 0.0013}]}
        - {compute: $update_work * 0.41}
        - {repeat: 2, do: [{call: commit_metadata}]}
        - call: jbd2_log_wait_commit
          do:
            - {repeat: 4, do: [{read: journal_s.j_commit_sequence}]}
            - lock: journal_s.j_wait_done_commit.lock
              do:
                - call: finish_wait
                  do:
                    - {read: journal_s.j_wait_done_commit.head}
                    - {repeat: 0.38, do: [{increment: journal_s.j_wait_done_commit.head}]}
                    - {write: journal_s.j_wait_done_commit.head}
                - {compute: $update_work * 0.0035}
            - repeat: 2
              do:
                - {lock: j_state_lock, mode: read, do: [{read: journal_s.j_commit_sequence}, {compute: $update_work * 0.00088}]}
        - {repeat: 0.28, do: [{call: dput}]}
        - {compute: $update_work * 0.064}
        - {repeat: 3, do: [{call: prepare_to_wait_event}]}
        - {repeat: 0.72, do: [{call: lockref_put_return}]}
        - {call: __dentry_kill}
        - {compute: $update_work * 0.15}
  nfsd_setattr:
    - lock: i_mutex
      do:
        - {compute: $update_work * 0.071}
        - call: start_this_handle
          do:
            - {read: journal_s.j_running_transaction}
            - lock: j_state_lock
              mode: read
              do:
                - {read: journal_s.j_barrier_count}
                - {call: add_transaction_credits}
                - {compute: $update_work * 0.012}
        - {compute: $update_work * 0.073}
        - {call: jbd2_journal_get_write_access}
        - repeat: 0.68
          do:
            - call: do_get_write_access
              do:
                - {lock: j_list_lock, do: [{call: __jbd2_journal_file_buffer}, {compute: $update_work * 0.0073}]}
        - {compute: $update_work * 0.17}
        - repeat: 0.68
          do:
            - call: jbd2_journal_dirty_metadata
              do:
                - lock: j_list_lock
                  do:
                    - {repeat: 0.84, do: [{call: __jbd2_journal_file_buffer}]}
                    - {call: __jbd2_journal_temp_unlink_buffer}
                    - {compute: $update_work * 0.0092}
        - repeat: 0.5
          do:
            - call: __wake_up
              do:
                - lock: journal_s.j_wait_updates.lock
                  do:
                    - {call: __wake_up_common, do: [{read: journal_s.j_wait_updates.head}]}
                    - {compute: $update_work * 0.0058}
        - {repeat: 0.54, do: [{call: __mark_inode_dirty}]}
        - {compute: $update_work * 0.076}
  nfsd_setuser: [{read: svc_export.ex_flags}, {repeat: 2, do: [{atomic: group_info.usage}]}]
  nfsd_unlink:
    - lock: i_mutex_dir
      do:
        - {call: d_lookup}
        - {repeat: 0.67, do: [{call: __d_lookup, do: [{lock: d_lock, do: [{compute: $update_work * 0.0036}]}]}]}
        - {compute: $update_work * 0.15}
        - {call: __check_block_validity}
        - {compute: $update_work * 0.11}
        - call: start_this_handle
          do:
            - {read: journal_s.j_running_transaction}
            - repeat: 1.2
              do:
                - lock: j_state_lock
                  mode: read
                  do:
                    - {read: journal_s.j_barrier_count}
                    - {repeat: 0.85, do: [{call: add_transaction_credits}]}
                    - {compute: $update_work * 0.0065}
        - {compute: $update_work * 0.082}
        - call: do_get_write_access
          do:
            - {repeat: 2.4, do: [{lock: j_list_lock, do: [{call: __jbd2_journal_file_buffer}, {compute: $update_work * 0.0075}]}]}
            - {repeat: 0.52, do: [{read: journal_s.j_committing_transaction}]}
        - {compute: $update_work * 0.12}
        - call: jbd2_journal_dirty_metadata
          do:
            - repeat: 2.3
              do:
                - lock: j_list_lock
                  do:
                    - {repeat: 0.64, do: [{call: __jbd2_journal_file_buffer}]}
                    - {call: __jbd2_journal_temp_unlink_buffer}
                    - {compute: $update_work * 0.009}
            - {repeat: 0.7, do: [{read: journal_s.j_committing_transaction}]}
        - {compute: $update_work * 0.16}
        - {repeat: 5, do: [{call: jbd2_journal_get_write_access}]}
        - {compute: $update_work * 1.5}
        - repeat: 0.61
          do:
            - call: __wake_up
              do:
                - lock: journal_s.j_wait_updates.lock
                  do:
                    - {call: __wake_up_common, do: [{read: journal_s.j_wait_updates.head}]}
                    - {compute: $update_work * 0.005}
        - {call: ext4_orphan_add}
        - {compute: $update_work * 0.2}
        - {call: vfs_unlink}
        - {repeat: 0.61, do: [{call: nfsd_file_fsnotify_handle_event}]}
        - {repeat: 0.33, do: [{call: d_delete}]}
        - {compute: $update_work * 0.11}
  nfsd_vfs_write:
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
    - {read: svc_export.ex_flags}
  nfsexp_flags: [{read: svc_export.ex_flags}]
  prepare_to_wait_event:
    - lock: journal_s.j_wait_done_commit.lock
      do:
        - {read: journal_s.j_wait_done_commit.head}
        - {write: journal_s.j_wait_done_commit.head}
        - {compute: $update_work * 0.0049}
  put_client_renew_locked: [{read: client_lru}, {write: client_lru}]
  put_cred_rcu: [{atomic: group_info.usage}, {atomic: init_user_ns_count}]
  put_nfs4_file: [{atomic: nfs4_file.fi_ref}]
  queue_delayed_work_on: [{atomic: reaper_work}]
  queue_work_on: [{atomic: connector_reaper_work.data}]
  release_all_access: [{lock: fi_lock, do: [{compute: $state_work * 0.014}]}]
  sb_clear_inode_writeback: [{read: super_block.s_inodes_wb}, {write: super_block.s_inodes_wb}]
  sb_mark_inode_writeback: [{read: super_block.s_inodes_wb}, {write: super_block.s_inodes_wb}]
  set_groups: [{atomic: init_groups.usage}, {atomic: group_info.usage}]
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
    - {repeat: 2, do: [{lock: xpt_lock, do: [{compute: $instruction * 59}]}]}
    - {atomic: auth_domain_ref}
    - {read: unix_gid.gi}
    - {atomic: group_info.usage}
    - {atomic: unix_gid_ref}
  tag_pages_for_writeback: [{lock: address_space.i_pages.xa_lock, do: [{compute: $update_work * 0.0084}]}]
  tcp_recvmsg: [{lock: slock-AF_INET, do: [{compute: $instruction * 28}]}]
  tcp_sendmsg: [{lock: slock-AF_INET, do: [{compute: $instruction * 63}]}]
  tcp_v4_rcv:
    - lock: slock-AF_INET
      do:
        - {compute: $instruction * 990}
        - {atomic: xpt_flags}
        - {repeat: 0.78, do: [{call: svc_xprt_enqueue, do: [{atomic: xpt_flags}]}]}
        - {compute: $instruction * 1400}
        - {repeat: 0.29, do: [{call: __tcp_transmit_skb}]}
        - {repeat: 0.29, do: [{call: __sock_wfree}]}
        - {compute: $instruction * 630}
  tcp_wfree: [{atomic: sock.sk_wmem_alloc}]
  try_module_get: [{cas: sunrpc_module_refcnt}]
  unhash_delegation_locked: [{lock: fi_lock, do: [{compute: $state_work * 0.0052}]}]
  unhash_open_stateid: [{lock: fi_lock, do: [{compute: $state_work * 0.002}]}]
  unix_gid_match: [{read: unix_gid.uid.val}]
  vfs_rename:
    - {repeat: 0.45, do: [{lock: d_lock, do: [{compute: $update_work * 0.0032}]}]}
    - {lock: rename_lock, do: [{call: __d_move}, {compute: $update_work * 0.0074}]}
  vfs_unlink: [{lock: d_lock, do: [{compute: $update_work * 0.0015}]}]
  wb_update_bandwidth:
    - {lock: bdi_writeback.list_lock, do: [{call: __wb_update_bandwidth}, {compute: $update_work * 0.0052}]}
  wbc_detach_inode: [{read: bdi_writeback.avg_write_bandwidth}]
