# Start a scenario with `extends: knfsd-6` and give your own machine, load and parameters.
# scripts/make-knfsd-servers wrote this from a trace. `hotline show knfsd-v3` prints what it builds on.
hotline: 1
name: knfsd-6
description: The NFSv3 server of Linux 6.12, over TCP
source: a trace of Debian's linux-image-6.12.122+deb12-amd64, on ext4
extends: knfsd-v3

parameters:
  call_work: {between: [8.58us * $pace, 53.6us * $pace], origin: assumed, source: '26,818 traced instructions, at 0.8 to 5 cycles each'}
  instruction: $call_work / 26818
  update_ratio: {between: [0.58, 3.08], origin: assumed, source: 'from a traced SETATTR''s own work, to that and a whole commit'}
  entry_work: $instruction * 2350

data:
  aa_label.count.count: {line: aa_label.count.count, source: 'security/apparmor/lsm.c:77'}
  init_groups: {line: init_groups, source: 'kernel/cred.c:223'}
  init_ucounts_count: {line: init_ucounts_count, source: 'lib/dec_and_lock.c:41'}
  init_user_ns_count: {line: init_user_ns_count, source: 'kernel/cred.c:88'}
  netcnt: {line: netcnt, source: 'net/sunrpc/svc_xprt.c:888'}
  nettcpcnt: {line: netcnt, source: 'net/sunrpc/svcsock.c:1289'}
  nfsd_net.longest_chain: {line: netcnt, source: 'fs/nfsd/nfscache.c:507'}
  rpccnt: {line: netcnt, source: 'net/sunrpc/svc.c:1522'}
  nfsd_filecache_laundrette.work.data: {line: nfsd_filecache_laundrette.work.data, source: 'kernel/workqueue.c:2597'}
  'nfsd_net.counter[CREATE].count': {line: 'nfsd_net.counter[CREATE].lock', source: 'lib/percpu_counter.c:107'}
  'nfsd_net.counter[CREATE].counters': {line: 'nfsd_net.counter[CREATE].lock', source: 'lib/percpu_counter.c:98'}
  'nfsd_net.counter[READ].count': {line: 'nfsd_net.counter[READ].lock', source: 'lib/percpu_counter.c:107'}
  'nfsd_net.counter[READ].counters': {line: 'nfsd_net.counter[READ].lock', source: 'lib/percpu_counter.c:98'}
  'nfsd_net.counter[REMOVE].count': {line: 'nfsd_net.counter[REMOVE].lock', source: 'lib/percpu_counter.c:107'}
  'nfsd_net.counter[REMOVE].counters': {line: 'nfsd_net.counter[REMOVE].lock', source: 'lib/percpu_counter.c:98'}
  'nfsd_net.counter[RENAME].count': {line: 'nfsd_net.counter[RENAME].lock', source: 'lib/percpu_counter.c:107'}
  'nfsd_net.counter[RENAME].counters': {line: 'nfsd_net.counter[RENAME].lock', source: 'lib/percpu_counter.c:98'}
  'nfsd_net.counter[SETATTR].count': {line: 'nfsd_net.counter[SETATTR].lock', source: 'lib/percpu_counter.c:107'}
  'nfsd_net.counter[SETATTR].counters': {line: 'nfsd_net.counter[SETATTR].lock', source: 'lib/percpu_counter.c:98'}
  'nfsd_net.counter[WRITE].count': {line: 'nfsd_net.counter[WRITE].lock', source: 'lib/percpu_counter.c:107'}
  'nfsd_net.counter[WRITE].counters': {line: 'nfsd_net.counter[WRITE].lock', source: 'lib/percpu_counter.c:98'}
  nfsd_net.maskbits: {line: num_drc_entries, source: 'fs/nfsd/nfscache.c:505'}
  'nfsd_net.nfsd_versions[3]': {line: num_drc_entries, source: 'fs/nfsd/nfssvc.c:913'}
  num_drc_entries: {line: num_drc_entries, source: 'fs/nfsd/nfscache.c:518'}
  rename_lock.state: {line: rename_lock, source: 'fs/dcache.c:2284'}
  root_user_count: {line: root_user_count, source: 'lib/refcount.c:91'}
  sunrpc_module_refcnt: {line: sunrpc_module_refcnt, source: 'kernel/module/main.c:871'}
  sv_max_mesg: {line: sv_maxconn, source: 'net/sunrpc/svc_xprt.c:861'}
  sv_maxconn: {line: sv_maxconn, source: 'fs/nfsd/nfssvc.c:963'}
  svc_serv.sv_max_payload: {line: sv_maxconn, source: 'net/sunrpc/svc.c:1785'}
  svc_serv.sv_nprogs: {line: sv_maxconn, source: 'net/sunrpc/svc.c:1466'}
  svc_serv.sv_stats: {line: sv_maxconn, source: 'net/sunrpc/svcsock.c:1288'}
  ip_map.h.ref: {per: client, line: ip_map.h.ref, source: 'net/sunrpc/svcauth_unix.c:705'}
  sock.sk_wmem_alloc: {per: connection, line: slock-AF_INET, source: 'net/ipv4/tcp_output.c:1379'}
  xpt_flags: {per: connection, line: xpt_flags, source: 'net/sunrpc/svcsock.c:489'}
  xpt_ref: {per: connection, line: xpt_flags, source: 'net/sunrpc/svc_xprt.c:234'}
  xpt_nr_rqsts: {per: connection, line: xpt_lock, source: 'net/sunrpc/svc_xprt.c:888'}
  xpt_reserved: {per: connection, line: xpt_lock, source: 'net/sunrpc/svc_xprt.c:888'}
  auth_domain_ref: {per: export, line: auth_domain_ref, source: 'net/sunrpc/svcauth_unix.c:725'}
  bdi_writeback.writeback_inodes: {per: export, line: bdi_writeback.list_lock, source: 'mm/page-writeback.c:3145'}
  'export_stats.counter[1].count': {per: export, line: 'export_stats.counter[1].lock', source: 'lib/percpu_counter.c:107'}
  'export_stats.counter[1].counters': {per: export, line: 'export_stats.counter[2].lock', source: 'lib/percpu_counter.c:98'}
  'export_stats.counter[2].count': {per: export, line: 'export_stats.counter[2].lock', source: 'lib/percpu_counter.c:107'}
  'export_stats.counter[2].counters': {per: export, line: 'export_stats.counter[2].lock', source: 'lib/percpu_counter.c:98'}
  journal_s.j_commit_sequence: {per: export, line: j_list_lock, source: 'fs/jbd2/journal.c:610'}
  journal_s.j_fs_dev: {per: export, line: j_list_lock, source: 'fs/jbd2/transaction.c:1226'}
  journal_s.j_inode: {per: export, line: j_list_lock, source: 'fs/ext4/super.c:5826'}
  journal_s.j_barrier_count: {per: export, line: j_state_lock, source: 'fs/jbd2/transaction.c:382'}
  journal_s.j_committing_transaction: {per: export, line: j_state_lock, source: 'fs/jbd2/commit.c:533'}
  journal_s.j_running_transaction: {per: export, line: j_state_lock, source: 'fs/jbd2/commit.c:534'}
  journal_s.j_commit_interval: {per: export, line: journal_s.j_commit_timer.entry, source: 'fs/jbd2/transaction.c:396'}
  journal_s.j_commit_timer.entry: {per: export, line: journal_s.j_commit_timer.entry, source: 'kernel/time/timer.c:954'}
  journal_s.j_commit_timer.expires: {per: export, line: journal_s.j_commit_timer.entry, source: 'fs/jbd2/transaction.c:396'}
  journal_s.j_max_transaction_buffers: {per: export, line: journal_s.j_commit_timer.entry, source: 'fs/jbd2/transaction.c:332'}
  journal_s.j_revoke_records_per_block: {per: export, line: journal_s.j_commit_timer.entry, source: 'fs/jbd2/transaction.c:486'}
  journal_s.j_wait_done_commit.head: {per: export, line: journal_s.j_wait_done_commit.lock, source: 'kernel/sched/wait.c:383'}
  journal_s.j_wait_transaction_locked.head: {per: export, line: journal_s.j_wait_done_commit.lock, source: 'kernel/sched/wait.c:383'}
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
  svc_export_ref: {per: export, line: svc_export_ref, source: 'fs/nfsd/nfsfh.c:781'}
  d_count: {per: file, line: d_lock, source: 'lib/lockref.c:121'}
  list_lru_one.list: {per: node, line: nlru_lock, source: 'mm/list_lru.c:98'}
  nfsd_file_lru: {per: node, line: nlru_lock, source: 'mm/list_lru.c:100'}
  sp_idle_threads: {per: pool, line: '&q->lock', source: 'lib/llist.c:90'}
  sp_xprts: {per: pool, line: '&q->lock', source: 'lib/llist.c:33'}
  svc_pool.sp_xprts.ready: {per: pool, line: '&q->lock', source: 'lib/lwq.c:35'}
  sp_flags: {per: pool, line: sp_flags, source: 'net/sunrpc/svc_xprt.c:866'}
  svc_pool.sp_sockets_queued.counters: {per: pool, line: sp_flags, source: 'lib/percpu_counter.c:98'}
  svc_pool.sp_threads_woken.counters: {per: pool, line: sp_flags, source: 'lib/percpu_counter.c:98'}
  group_info.ngroups: {per: uid, line: group_info.usage, source: 'fs/nfsd/filecache.c:981'}
  group_info.usage: {per: uid, line: group_info.usage, source: 'kernel/cred.c:84'}
  unix_gid.gi: {per: uid, line: unix_gid_ref, source: 'net/sunrpc/svcauth_unix.c:730'}
  unix_gid.h.flags: {per: uid, line: unix_gid_ref, source: 'net/sunrpc/cache.c:151'}
  unix_gid.uid.val: {per: uid, line: unix_gid_ref, source: 'net/sunrpc/svcauth_unix.c:443'}
  unix_gid_ref: {per: uid, line: unix_gid_ref, source: 'net/sunrpc/cache.c:151'}

locks:
  inode_hash_lock: {kind: qspinlock, symbol: queued_spin_lock_slowpath, line: inode_hash_lock, source: 'fs/inode.c:1773'}
  'nfsd_net.counter[CREATE].lock': {kind: qspinlock, symbol: queued_spin_lock_slowpath, line: 'nfsd_net.counter[CREATE].lock', source: 'fs/nfsd/vfs.c:1030'}
  'nfsd_net.counter[READ].lock': {kind: qspinlock, symbol: queued_spin_lock_slowpath, line: 'nfsd_net.counter[READ].lock', source: 'fs/nfsd/vfs.c:1030'}
  'nfsd_net.counter[REMOVE].lock': {kind: qspinlock, symbol: queued_spin_lock_slowpath, line: 'nfsd_net.counter[REMOVE].lock', source: 'fs/nfsd/vfs.c:1030'}
  'nfsd_net.counter[RENAME].lock': {kind: qspinlock, symbol: queued_spin_lock_slowpath, line: 'nfsd_net.counter[RENAME].lock', source: 'fs/nfsd/vfs.c:1030'}
  'nfsd_net.counter[SETATTR].lock': {kind: qspinlock, symbol: queued_spin_lock_slowpath, line: 'nfsd_net.counter[SETATTR].lock', source: 'fs/nfsd/vfs.c:1030'}
  'nfsd_net.counter[WRITE].lock': {kind: qspinlock, symbol: queued_spin_lock_slowpath, line: 'nfsd_net.counter[WRITE].lock', source: 'fs/nfsd/vfs.c:1030'}
  rename_lock: {kind: seqlock, line: rename_lock, source: 'fs/namei.c:5094'}
  rwlock_t of ext4_es_lookup_extent: {kind: qrwlock, line: rwlock_t of ext4_es_lookup_extent, source: 'fs/ext4/extents_status.c:1015'}
  slock-AF_INET: {kind: qspinlock, symbol: queued_spin_lock_slowpath, per: connection, line: slock-AF_INET, source: 'net/ipv4/tcp.c:2876'}
  xpt_lock: {kind: qspinlock, symbol: queued_spin_lock_slowpath, per: connection, line: xpt_lock, source: 'net/sunrpc/svcauth_unix.c:705'}
  xpt_mutex: {kind: linux_mutex, per: connection, line: xpt_lock, source: 'net/sunrpc/svcsock.c:1388'}
  i_mutex_dir: {kind: linux_rwsem, per: directory, line: i_mutex_dir, source: 'fs/ext4/file.c:296'}
  cache_lock: {kind: qspinlock, symbol: queued_spin_lock_slowpath, per: drc_bucket, line: cache_lock, source: 'fs/nfsd/nfscache.c:506'}
  bdi_writeback.list_lock: {kind: qspinlock, symbol: queued_spin_lock_slowpath, per: export, line: bdi_writeback.list_lock, source: 'fs/fs-writeback.c:2616'}
  'export_stats.counter[1].lock': {kind: qspinlock, symbol: queued_spin_lock_slowpath, per: export, line: 'export_stats.counter[1].lock', source: 'fs/nfsd/vfs.c:1030'}
  'export_stats.counter[2].lock': {kind: qspinlock, symbol: queued_spin_lock_slowpath, per: export, line: 'export_stats.counter[2].lock', source: 'fs/nfsd/vfs.c:1212'}
  j_list_lock: {kind: qspinlock, symbol: queued_spin_lock_slowpath, per: export, line: j_list_lock, source: 'fs/jbd2/journal.c:434'}
  j_state_lock: {kind: qrwlock, per: export, line: j_state_lock, source: 'fs/jbd2/journal.c:818'}
  journal_s.j_wait_commit.lock: {kind: qspinlock, symbol: queued_spin_lock_slowpath, per: export, line: journal_s.j_wait_done_commit.lock, source: 'kernel/sched/wait.c:127'}
  journal_s.j_wait_done_commit.lock: {kind: qspinlock, symbol: queued_spin_lock_slowpath, per: export, line: journal_s.j_wait_done_commit.lock, source: 'kernel/sched/wait.c:276'}
  journal_s.j_wait_transaction_locked.lock: {kind: qspinlock, symbol: queued_spin_lock_slowpath, per: export, line: journal_s.j_wait_done_commit.lock, source: 'kernel/sched/wait.c:127'}
  journal_s.j_wait_updates.lock: {kind: qspinlock, symbol: queued_spin_lock_slowpath, per: export, line: journal_s.j_wait_updates.lock, source: 'fs/jbd2/transaction.c:840'}
  s_inode_list_lock: {kind: qspinlock, symbol: queued_spin_lock_slowpath, per: export, line: s_inode_list_lock, source: 'fs/inode.c:1133'}
  super_block.s_inode_wblist_lock: {kind: qspinlock, symbol: queued_spin_lock_slowpath, per: export, line: s_inode_list_lock, source: 'mm/page-writeback.c:3154'}
  s_orphan_lock: {kind: linux_mutex, per: export, line: s_orphan_lock, source: 'fs/ext4/orphan.c:251'}
  d_lock: {kind: qspinlock, symbol: queued_spin_lock_slowpath, per: file, line: d_lock, source: 'fs/dcache.c:2343'}
  i_lock: {kind: qspinlock, symbol: queued_spin_lock_slowpath, per: file, line: i_lock, source: 'fs/inode.c:1039'}
  i_mutex: {kind: linux_rwsem, per: file, line: i_lock, source: 'fs/ext4/file.c:296'}
  nlru_lock: {kind: qspinlock, symbol: queued_spin_lock_slowpath, per: node, line: nlru_lock, source: 'mm/list_lru.c:135'}
  s_dentry_lru: {kind: qspinlock, symbol: queued_spin_lock_slowpath, per: node, line: s_dentry_lru, source: 'mm/list_lru.c:135'}
  '&q->lock': {kind: qspinlock, symbol: queued_spin_lock_slowpath, per: pool, line: '&q->lock', source: 'lib/lwq.c:25'}

functions:
  svc_tcp_sendto:
    - lock: xpt_mutex
      do:
        - {compute: $instruction * 2300}
        - {call: __tcp_transmit_skb}
        - {compute: $instruction * 1500}
        - {call: tcp_wfree}
        - {call: sk_free}
        - {compute: $instruction * 1500}
        - {repeat: 2, do: [{call: tcp_sendmsg}]}
        - {compute: $instruction * 240}
  svc_tcp_recvfrom:
    - {repeat: 2, do: [{atomic: xpt_flags}]}
    - {read: svc_serv.sv_stats}
    - {increment: nettcpcnt}
    - {call: svc_tcp_read_marker}
    - {repeat: 5.7, do: [{call: tcp_recvmsg}, {compute: $instruction * 200}]}
    - {repeat: 2, do: [{call: svc_tcp_read_msg}, {compute: $instruction * 200}]}
    - {repeat: 2, do: [{call: svc_xprt_received}, {compute: $instruction * 200}]}
    - {call: svc_xprt_enqueue, do: [{atomic: xpt_flags}]}
    - {compute: $instruction * 590}
  svc_process:
    - {call: svc_process_common}
    - {chance: $sunrpc_is_module, do: [{call: try_module_get}, {call: module_put}]}
    - {compute: $instruction * 1400}
    - {call: svcauth_unix_set_client}
    - {call: unix_gid_match}
    - {compute: $instruction * 1100}
    - {call: sunrpc_cache_lookup_rcu, do: [{repeat: 2, do: [{read: unix_gid.h.flags}]}, {cas: unix_gid_ref}]}
    - {call: cache_check, do: [{read: unix_gid.h.flags}]}
    - {call: nfsd_init_request}
    - {call: svc_reserve}
    - {call: refcount_dec_not_one, do: [{cas: auth_domain_ref}]}
    - {call: svcauth_unix_release}
    - {compute: $instruction * 300}
  svc_recv:
    - {repeat: 2, do: [{call: __lwq_dequeue}, {compute: $instruction * 480}]}
    - {repeat: 3.7, do: [{atomic: sp_flags}]}
    - {repeat: 2, do: [{read: sp_idle_threads}]}
    - {repeat: 3.7, do: [{read: sv_max_mesg}]}
    - {atomic: xpt_flags}
    - {increment: netcnt}
    - {repeat: 3.7, do: [{atomic: xpt_ref}]}
    - {repeat: 3.7, do: [{atomic: xpt_nr_rqsts}]}
    - {repeat: 3.7, do: [{atomic: xpt_reserved}]}
    - {repeat: 1.1, do: [{call: svc_thread_should_sleep}, {compute: $instruction * 480}]}
    - {repeat: 0.32, do: [{call: llist_del_first_this}]}
    - {repeat: 2.4, do: [{call: svc_pool_wake_idle_thread}, {compute: $instruction * 480}]}
    - repeat: 1.5
      do:
        - {call: percpu_counter_add_batch, do: [{read: svc_pool.sp_threads_woken.counters}]}
        - {compute: $instruction * 480}
    - repeat: 0.32
      do:
        - call: llist_add_batch
          do:
            - {cas: sp_idle_threads}
            - {repeat: 3, do: [{read: sp_xprts}]}
            - {repeat: 3, do: [{cas: sp_xprts}]}
    - {repeat: 0.52, do: [{call: svc_xprt_enqueue, do: [{read: svc_pool.sp_xprts.ready}]}]}
    - {repeat: 2, do: [{call: nfsd}, {compute: $instruction * 480}]}
    - {compute: $instruction * 1000}
  svc_data_ready:
    - {repeat: 0.83, do: [{call: percpu_counter_add_batch, do: [{read: svc_pool.sp_sockets_queued.counters}]}]}
    - {repeat: 0.83, do: [{call: llist_add_batch, do: [{read: sp_xprts}, {cas: sp_xprts}]}]}
    - {repeat: 0.27, do: [{call: svc_xprt_enqueue, do: [{read: svc_pool.sp_xprts.ready}]}]}
    - {repeat: 0.82, do: [{call: svc_pool_wake_idle_thread}]}
  net_rx_action: [{compute: $instruction * 1600}, {call: tcp_v4_rcv}, {compute: $instruction * 760}]
  rcu_do_batch:
    - {call: apparmor_cred_free}
    - {call: put_cred_rcu}
    - {call: refcount_dec_not_one, do: [{cas: root_user_count}]}
    - {call: _atomic_dec_and_lock_irqsave}
    - {chance: $stale_atime, do: [{compute: $instruction * 21}]}
    - {compute: $instruction * 340}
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
        - {call: cache_check, do: [{read: svc_expkey.h.last_refresh}, {read: svc_export.h.last_refresh}]}
        - {compute: $instruction * 230}
    - {call: svc_export_match}
    - {compute: $instruction * 1300}
    - {call: exp_find}
    - call: prepare_creds
      do:
        - {atomic: group_info.usage}
        - {repeat: 2, do: [{atomic: root_user_count}]}
        - {repeat: 2, do: [{atomic: init_user_ns_count}]}
        - {atomic: init_groups}
    - {call: __fh_verify, do: [{repeat: 2, do: [{read: svc_export.ex_flags}]}, {atomic: xpt_flags}]}
    - {call: find_inode_fast, do: [{lock: i_lock, do: [{compute: $instruction * 15}]}]}
    - {call: __d_obtain_alias, do: [{lock: i_lock, do: [{call: lockref_get}, {compute: $instruction * 31}]}]}
    - {repeat: 2, do: [{call: get_ucounts}, {compute: $instruction * 230}]}
    - {repeat: 2, do: [{call: apparmor_cred_prepare}, {compute: $instruction * 230}]}
    - {call: nfsd_acceptable}
    - {call: nfsexp_flags}
    - {call: nfsd_setuser}
    - {compute: $instruction * 940}
    - {call: set_groups}
    - {call: check_security_flavor}
    - {compute: $instruction * 1300}
    - {call: fsid_source}
    - {call: lockref_put_return}
    - {call: fh_put}
    - {compute: $instruction * 450}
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
        - {call: cache_check, do: [{read: svc_expkey.h.last_refresh}, {read: svc_export.h.last_refresh}]}
        - {compute: $instruction * 260}
    - {call: svc_export_match}
    - {compute: $instruction * 1200}
    - {call: exp_find}
    - call: prepare_creds
      do:
        - {atomic: group_info.usage}
        - {repeat: 2, do: [{atomic: root_user_count}]}
        - {repeat: 2, do: [{atomic: init_user_ns_count}]}
        - {atomic: init_groups}
    - {call: __fh_verify, do: [{repeat: 2, do: [{read: svc_export.ex_flags}]}, {atomic: xpt_flags}]}
    - {call: find_inode_fast, do: [{lock: i_lock, do: [{compute: $instruction * 15}]}]}
    - {call: __d_obtain_alias, do: [{lock: i_lock, do: [{call: lockref_get}, {compute: $instruction * 31}]}]}
    - {repeat: 2, do: [{call: get_ucounts}, {compute: $instruction * 260}]}
    - {repeat: 2, do: [{call: apparmor_cred_prepare}, {compute: $instruction * 260}]}
    - {call: nfsd_acceptable}
    - {call: nfsd_setuser}
    - {compute: $instruction * 820}
    - {call: set_groups}
    - {compute: $instruction * 1100}
    - {repeat: 3, do: [{call: nfsexp_flags}, {compute: $instruction * 260}]}
    - {call: check_security_flavor}
    - {call: fsid_source}
    - {call: lockref_put_return}
    - {call: fh_put}
    - {compute: $instruction * 1000}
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
        - {call: cache_check, do: [{read: svc_expkey.h.last_refresh}, {read: svc_export.h.last_refresh}]}
        - {compute: $instruction * 240}
    - {call: svc_export_match}
    - {call: exp_find}
    - {compute: $instruction * 1200}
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
    - {repeat: 2, do: [{call: get_ucounts}, {compute: $instruction * 240}]}
    - {repeat: 2, do: [{call: apparmor_cred_prepare}, {compute: $instruction * 240}]}
    - {call: nfsexp_flags}
    - {call: nfsd_setuser}
    - {call: set_groups}
    - {call: nfsd_lookup_dentry}
    - {call: d_lookup}
    - {call: __d_lookup, do: [{lock: d_lock, do: [{compute: $instruction * 49}]}]}
    - {compute: $instruction * 1500}
    - {repeat: 2, do: [{call: check_security_flavor}, {compute: $instruction * 240}]}
    - {call: lockref_get}
    - {call: fh_compose, do: [{atomic: svc_export_ref}, {repeat: 2, do: [{read: svc_export.ex_flags}]}]}
    - {call: nfsd_lookup}
    - {compute: $instruction * 830}
    - {repeat: 2, do: [{call: fsid_source}, {compute: $instruction * 240}]}
    - {repeat: 3, do: [{call: lockref_put_return}, {compute: $instruction * 240}]}
    - {repeat: 2, do: [{call: fh_put}, {compute: $instruction * 240}]}
    - {compute: $instruction * 1000}
    - {repeat: 2, do: [{call: call_rcu}]}
  nfsd3_proc_read:
    - {call: svc_max_payload}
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
        - {call: cache_check, do: [{read: svc_expkey.h.last_refresh}, {read: svc_export.h.last_refresh}]}
        - {compute: $instruction * 260}
    - {compute: $instruction * 1100}
    - {call: svc_export_match}
    - {call: exp_find}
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
    - {compute: $instruction * 1600}
    - call: percpu_counter_add_batch
      do:
        - {repeat: 2, do: [{read: 'nfsd_net.counter[READ].counters'}]}
        - {read: 'export_stats.counter[1].counters'}
    - {repeat: 2, do: [{call: get_ucounts}, {compute: $instruction * 260}]}
    - {repeat: 2, do: [{call: apparmor_cred_prepare}, {compute: $instruction * 260}]}
    - {call: nfsexp_flags}
    - {call: nfsd_setuser}
    - {call: set_groups}
    - {call: check_security_flavor}
    - {call: nfsd_file_lookup_locked}
    - call: list_lru_del
      do:
        - {lock: nlru_lock, do: [{repeat: 2, do: [{increment: nfsd_file_lru}]}, {compute: $instruction * 49}]}
    - {compute: $instruction * 1300}
    - chance: $stale_atime
      do:
        - {compute: $instruction * 2700}
        - {call: jbd2__journal_start}
        - call: start_this_handle
          do:
            - {read: journal_s.j_max_transaction_buffers}
            - {read: journal_s.j_running_transaction}
            - repeat: 1.1
              do:
                - lock: j_state_lock
                  mode: read
                  do:
                    - {read: journal_s.j_barrier_count}
                    - call: add_transaction_credits
                      do:
                        - {read: journal_s.j_running_transaction}
                        - {read: journal_s.j_max_transaction_buffers}
                    - {compute: $instruction * 94}
        - {call: jbd2_journal_get_write_access}
        - {compute: $instruction * 4700}
        - repeat: 0.57
          do:
            - call: __wake_up
              do:
                - lock: journal_s.j_wait_updates.lock
                  do:
                    - {call: __wake_up_common, do: [{read: journal_s.j_wait_updates.head}]}
                    - {compute: $instruction * 43}
    - {call: nfsd_finish_read}
    - call: list_lru_add
      do:
        - lock: nlru_lock
          do:
            - {read: list_lru_one.list}
            - {write: list_lru_one.list}
            - {repeat: 2, do: [{increment: nfsd_file_lru}]}
            - {compute: $instruction * 55}
    - {call: queue_delayed_work_on}
    - {compute: $instruction * 1000}
    - {call: fsid_source}
    - {call: lockref_put_return}
    - {call: fh_put}
    - {compute: $instruction * 1500}
    - {repeat: 2, do: [{call: call_rcu}]}
  nfsd3_proc_write:
    - {call: svc_max_payload}
    - call: nfsd_cache_lookup
      do:
        - {read: nfsd_net.maskbits}
        - lock: cache_lock
          do:
            - {read: nfsd_net.longest_chain}
            - {repeat: 0.31, do: [{call: nfsd_prune_bucket_locked}]}
            - {compute: $update_work * 0.011}
        - {atomic: num_drc_entries}
        - lock: 'nfsd_net.counter[WRITE].lock'
          do:
            - call: percpu_counter_add_batch
              do:
                - {read: 'nfsd_net.counter[WRITE].counters'}
                - {increment: 'nfsd_net.counter[WRITE].count'}
            - {compute: $update_work * 0.0014}
    - {compute: $update_work * 0.076}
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
    - call: percpu_counter_add_batch
      do:
        - {repeat: 3, do: [{read: 'nfsd_net.counter[WRITE].counters'}]}
        - {read: 'export_stats.counter[2].counters'}
    - {call: exp_find}
    - {compute: $update_work * 0.097}
    - call: prepare_creds
      do:
        - {atomic: group_info.usage}
        - {repeat: 2, do: [{atomic: root_user_count}]}
        - {repeat: 2, do: [{atomic: init_user_ns_count}]}
        - {atomic: init_groups}
    - {call: __fh_verify, do: [{repeat: 2, do: [{read: svc_export.ex_flags}]}, {atomic: xpt_flags}]}
    - {call: find_inode_fast, do: [{lock: i_lock, do: [{compute: $update_work * 0.00097}]}]}
    - {call: __d_obtain_alias, do: [{lock: i_lock, do: [{call: lockref_get}, {compute: $update_work * 0.002}]}]}
    - {call: nfsd_acceptable}
    - {repeat: 2, do: [{call: get_ucounts}, {compute: $update_work * 0.018}]}
    - {repeat: 2, do: [{call: apparmor_cred_prepare}, {compute: $update_work * 0.018}]}
    - {call: nfsd_setuser}
    - {repeat: 2, do: [{call: nfsexp_flags}, {compute: $update_work * 0.018}]}
    - {compute: $update_work * 0.093}
    - {call: set_groups}
    - {call: check_security_flavor}
    - {call: nfsd_file_lookup_locked}
    - call: list_lru_del
      do:
        - {lock: nlru_lock, do: [{repeat: 2, do: [{increment: nfsd_file_lru}]}, {compute: $update_work * 0.0031}]}
    - {call: nfsd_vfs_write}
    - {call: ext4_buffered_write_iter}
    - call: list_lru_add
      do:
        - lock: nlru_lock
          do:
            - {read: list_lru_one.list}
            - {write: list_lru_one.list}
            - {repeat: 2, do: [{increment: nfsd_file_lru}]}
            - {compute: $update_work * 0.0035}
    - {call: queue_delayed_work_on}
    - {compute: $update_work * 0.065}
    - {call: fsid_source}
    - {call: nfsd_cache_update, do: [{read: nfsd_net.maskbits}]}
    - call: nfsd_dispatch
      do:
        - lock: cache_lock
          do:
            - {call: percpu_counter_add_batch, do: [{read: 'nfsd_net.counter[WRITE].counters'}]}
            - call: nfsd_cache_update
              do:
                - lock: 'nfsd_net.counter[WRITE].lock'
                  do:
                    - call: percpu_counter_add_batch
                      do:
                        - {read: 'nfsd_net.counter[WRITE].counters'}
                        - {increment: 'nfsd_net.counter[WRITE].count'}
                    - {compute: $update_work * 0.0014}
            - {compute: $update_work * 0.0082}
    - {call: lockref_put_return}
    - {call: fh_put}
    - {compute: $update_work * 0.15}
    - {repeat: 2, do: [{call: call_rcu}]}
  nfsd3_proc_commit:
    - {call: expkey_match}
    - {call: memcmp}
    - call: sunrpc_cache_lookup_rcu
      do:
        - {repeat: 2, do: [{read: svc_expkey.h.flags}]}
        - {cas: svc_expkey_ref}
        - {repeat: 2, do: [{read: svc_export.h.flags}]}
        - {cas: svc_export_ref}
    - {compute: $update_work * 0.096}
    - repeat: 2
      do:
        - {call: cache_check, do: [{read: svc_expkey.h.last_refresh}, {read: svc_export.h.last_refresh}]}
        - {compute: $update_work * 0.04}
    - {call: svc_export_match}
    - {call: exp_find}
    - call: prepare_creds
      do:
        - {atomic: group_info.usage}
        - {repeat: 2, do: [{atomic: root_user_count}]}
        - {repeat: 2, do: [{atomic: init_user_ns_count}]}
        - {atomic: init_groups}
    - {call: __fh_verify, do: [{repeat: 2, do: [{read: svc_export.ex_flags}]}, {atomic: xpt_flags}]}
    - {call: find_inode_fast, do: [{lock: i_lock, do: [{compute: $update_work * 0.00096}]}]}
    - {call: __d_obtain_alias, do: [{lock: i_lock, do: [{call: lockref_get}, {compute: $update_work * 0.002}]}]}
    - {call: nfsd_acceptable}
    - {repeat: 2, do: [{call: get_ucounts}, {compute: $update_work * 0.04}]}
    - {compute: $update_work * 0.077}
    - {repeat: 2, do: [{call: apparmor_cred_prepare}, {compute: $update_work * 0.04}]}
    - {call: nfsd_setuser}
    - {repeat: 2, do: [{call: nfsexp_flags}, {compute: $update_work * 0.04}]}
    - {call: set_groups}
    - {call: check_security_flavor}
    - {call: vfs_fsync}
    - {compute: $update_work * 0.065}
    - {call: nfsd_file_lookup_locked}
    - call: list_lru_del
      do:
        - {lock: nlru_lock, do: [{repeat: 2, do: [{increment: nfsd_file_lru}]}, {compute: $update_work * 0.0031}]}
    - {call: nfsd_commit}
    - {repeat: 0.81, do: [{call: filemap_fdatawrite_wbc}]}
    - {compute: $update_work * 0.078}
    - {repeat: 0.81, do: [{call: __folio_start_writeback}]}
    - {compute: $update_work * 0.36}
    - {call: jbd2_trans_will_send_data_barrier}
    - call: jbd2_complete_transaction
      do:
        - {lock: j_state_lock, mode: read, do: [{read: journal_s.j_running_transaction}, {compute: $update_work * 0.0011}]}
    - {compute: $update_work * 0.11}
    - repeat: 0.44
      do:
        - call: __wake_up
          do:
            - lock: journal_s.j_wait_commit.lock
              do:
                - {call: __wake_up_common, do: [{read: journal_s.j_wait_commit.head}]}
                - {compute: $update_work * 0.0027}
    - repeat: 0.44
      do:
        - call: jbd2_log_wait_commit
          do:
            - {repeat: 2, do: [{lock: j_state_lock, mode: read, do: [{compute: $update_work * 0.00083}]}]}
            - lock: journal_s.j_wait_done_commit.lock
              do:
                - {call: finish_wait, do: [{read: journal_s.j_wait_done_commit.head}, {write: journal_s.j_wait_done_commit.head}]}
                - {compute: $update_work * 0.0031}
    - {compute: $update_work * 0.094}
    - call: prepare_to_wait_event
      do:
        - lock: journal_s.j_wait_done_commit.lock
          do:
            - {repeat: 2, do: [{read: journal_s.j_wait_done_commit.head}]}
            - {write: journal_s.j_wait_done_commit.head}
            - {compute: $update_work * 0.0042}
    - call: list_lru_add
      do:
        - lock: nlru_lock
          do:
            - {read: list_lru_one.list}
            - {write: list_lru_one.list}
            - {repeat: 2, do: [{increment: nfsd_file_lru}]}
            - {compute: $update_work * 0.0035}
    - {call: queue_delayed_work_on}
    - {compute: $update_work * 0.096}
    - {call: fsid_source}
    - {call: lockref_put_return}
    - {call: fh_put}
    - {compute: $update_work * 0.078}
    - {repeat: 2, do: [{call: call_rcu}]}
  nfsd3_proc_readdirplus:
    - {call: svc_max_payload}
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
        - {compute: $instruction * 210}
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
        - {compute: $instruction * 210}
    - {repeat: 2, do: [{call: nfsexp_flags}, {compute: $instruction * 210}]}
    - {repeat: 2, do: [{call: nfsd_setuser}, {compute: $instruction * 210}]}
    - {repeat: 3, do: [{call: get_ucounts}, {compute: $instruction * 210}]}
    - {repeat: 3, do: [{call: apparmor_cred_prepare}, {compute: $instruction * 210}]}
    - {read: svc_export.ex_flags}
    - {repeat: 2, do: [{call: set_groups}, {compute: $instruction * 210}]}
    - {repeat: 2, do: [{call: check_security_flavor}, {compute: $instruction * 210}]}
    - {call: apparmor_file_alloc_security}
    - repeat: $directory_entries
      do:
        - {repeat: 1.2, do: [{call: lockref_get}, {compute: $entry_work * 0.18}]}
        - repeat: 1.1
          do:
            - {call: fh_compose, do: [{atomic: svc_export_ref}, {repeat: 2, do: [{read: svc_export.ex_flags}]}]}
            - {compute: $entry_work * 0.18}
        - {call: d_lookup}
        - {call: __d_lookup, do: [{lock: d_lock, do: [{compute: $entry_work * 0.021}]}]}
        - {compute: $entry_work * 0.36}
        - {repeat: 1.2, do: [{call: fsid_source}, {compute: $entry_work * 0.18}]}
        - {repeat: 0.062, do: [{call: lockref_get_not_zero}]}
        - {compute: $entry_work * 0.0067}
    - {compute: $instruction * 1100}
    - {repeat: 2, do: [{call: iterate_dir}, {compute: $instruction * 210}]}
    - {compute: $instruction * 1400}
    - {repeat: 38.0, do: [{call: lockref_put_return}, {compute: $instruction * 210}]}
    - {repeat: 19, do: [{call: fh_put}, {compute: $instruction * 210}]}
    - {call: apparmor_file_free_security}
    - {compute: $instruction * 210}
    - {repeat: 3, do: [{call: call_rcu}]}
  nfsd3_proc_setattr:
    - call: nfsd_cache_lookup
      do:
        - {read: nfsd_net.maskbits}
        - lock: cache_lock
          do:
            - {read: nfsd_net.longest_chain}
            - {repeat: 0.32, do: [{call: nfsd_prune_bucket_locked}]}
            - {compute: $update_work * 0.011}
        - {atomic: num_drc_entries}
        - lock: 'nfsd_net.counter[SETATTR].lock'
          do:
            - call: percpu_counter_add_batch
              do:
                - {read: 'nfsd_net.counter[SETATTR].counters'}
                - {increment: 'nfsd_net.counter[SETATTR].count'}
            - {compute: $update_work * 0.0014}
    - repeat: 2
      do:
        - {call: percpu_counter_add_batch, do: [{read: 'nfsd_net.counter[SETATTR].counters'}]}
        - {compute: $update_work * 0.026}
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
    - {call: exp_find}
    - call: prepare_creds
      do:
        - {atomic: group_info.usage}
        - {repeat: 2, do: [{atomic: root_user_count}]}
        - {repeat: 2, do: [{atomic: init_user_ns_count}]}
        - {atomic: init_groups}
    - {call: __fh_verify, do: [{repeat: 2, do: [{read: svc_export.ex_flags}]}, {atomic: xpt_flags}]}
    - {compute: $update_work * 0.055}
    - {call: find_inode_fast, do: [{lock: i_lock, do: [{compute: $update_work * 0.00096}]}]}
    - {call: __d_obtain_alias, do: [{lock: i_lock, do: [{call: lockref_get}, {compute: $update_work * 0.002}]}]}
    - {repeat: 2, do: [{call: get_ucounts}, {compute: $update_work * 0.026}]}
    - {repeat: 2, do: [{call: apparmor_cred_prepare}, {compute: $update_work * 0.026}]}
    - {call: nfsd_acceptable}
    - {call: nfsd_setuser}
    - {repeat: 2, do: [{call: nfsexp_flags}, {compute: $update_work * 0.026}]}
    - {compute: $update_work * 0.058}
    - {repeat: 0.29, do: [{call: jbd2__journal_start}]}
    - {repeat: 0.71, do: [{call: nfsd_setattr}]}
    - repeat: 0.29
      do:
        - call: start_this_handle
          do:
            - {read: journal_s.j_max_transaction_buffers}
            - {read: journal_s.j_running_transaction}
            - lock: j_state_lock
              mode: read
              do:
                - {read: journal_s.j_barrier_count}
                - call: add_transaction_credits
                  do:
                    - {read: journal_s.j_running_transaction}
                    - {read: journal_s.j_max_transaction_buffers}
                - {compute: $update_work * 0.0058}
    - {call: set_groups}
    - {call: check_security_flavor}
    - {call: commit_metadata}
    - {call: vfs_fsync}
    - call: jbd2_complete_transaction
      do:
        - {lock: j_state_lock, mode: read, do: [{read: journal_s.j_running_transaction}, {compute: $update_work * 0.001}]}
        - repeat: 0.29
          do:
            - lock: j_state_lock
              do:
                - {call: __jbd2_log_start_commit}
                - call: __wake_up
                  do:
                    - lock: journal_s.j_wait_commit.lock
                      do:
                        - {call: __wake_up_common, do: [{read: journal_s.j_wait_commit.head}]}
                        - {compute: $update_work * 0.0027}
                - {compute: $update_work * 0.0045}
    - call: __wake_up
      do:
        - lock: journal_s.j_wait_commit.lock
          do:
            - {call: __wake_up_common, do: [{read: journal_s.j_wait_commit.head}]}
            - {compute: $update_work * 0.0027}
        - repeat: 0.21
          do:
            - lock: journal_s.j_wait_updates.lock
              do:
                - {call: __wake_up_common, do: [{read: journal_s.j_wait_updates.head}]}
                - {compute: $update_work * 0.0027}
    - {repeat: 0.29, do: [{call: jbd2_journal_get_write_access}]}
    - {compute: $update_work * 0.33}
    - repeat: 3
      do:
        - call: prepare_to_wait_event
          do:
            - lock: journal_s.j_wait_done_commit.lock
              do:
                - {repeat: 2, do: [{read: journal_s.j_wait_done_commit.head}]}
                - {write: journal_s.j_wait_done_commit.head}
                - {compute: $update_work * 0.0042}
        - {compute: $update_work * 0.026}
    - call: jbd2_log_wait_commit
      do:
        - {repeat: 2, do: [{lock: j_state_lock, mode: read, do: [{compute: $update_work * 0.00083}]}]}
        - lock: journal_s.j_wait_done_commit.lock
          do:
            - repeat: 0.35
              do:
                - call: finish_wait
                  do:
                    - {repeat: 3, do: [{read: journal_s.j_wait_done_commit.head}]}
                    - {increment: journal_s.j_wait_done_commit.head}
                    - {repeat: 3, do: [{write: journal_s.j_wait_done_commit.head}]}
            - {compute: $update_work * 0.0031}
    - {compute: $update_work * 0.063}
    - {call: fsid_source}
    - {call: nfsd_cache_update, do: [{read: nfsd_net.maskbits}]}
    - call: nfsd_dispatch
      do:
        - lock: cache_lock
          do:
            - {call: percpu_counter_add_batch, do: [{read: 'nfsd_net.counter[SETATTR].counters'}]}
            - call: nfsd_cache_update
              do:
                - lock: 'nfsd_net.counter[SETATTR].lock'
                  do:
                    - call: percpu_counter_add_batch
                      do:
                        - {read: 'nfsd_net.counter[SETATTR].counters'}
                        - {increment: 'nfsd_net.counter[SETATTR].count'}
                    - {compute: $update_work * 0.0013}
            - {compute: $update_work * 0.0082}
    - {call: lockref_put_return}
    - {call: fh_put}
    - {repeat: 0.24, do: [{call: jbd2_journal_dirty_metadata, do: [{read: journal_s.j_revoke_records_per_block}]}]}
    - {repeat: 0.21, do: [{call: __mark_inode_dirty}]}
    - {compute: $update_work * 0.072}
    - {repeat: 2, do: [{call: call_rcu}]}
  nfsd3_proc_remove:
    - call: nfsd_cache_lookup
      do:
        - {read: nfsd_net.maskbits}
        - {lock: cache_lock, do: [{read: nfsd_net.longest_chain}, {compute: $update_work * 0.011}]}
        - {atomic: num_drc_entries}
        - lock: 'nfsd_net.counter[REMOVE].lock'
          do:
            - call: percpu_counter_add_batch
              do:
                - {repeat: 0.8, do: [{read: 'nfsd_net.counter[REMOVE].counters'}]}
                - {increment: 'nfsd_net.counter[REMOVE].count'}
            - {compute: $update_work * 0.0013}
    - repeat: 2
      do:
        - {call: percpu_counter_add_batch, do: [{read: 'nfsd_net.counter[REMOVE].counters'}]}
        - {compute: $update_work * 0.055}
    - {compute: $update_work * 0.058}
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
        - {compute: $update_work * 0.055}
    - {call: svc_export_match}
    - {call: exp_find}
    - call: prepare_creds
      do:
        - {atomic: group_info.usage}
        - {repeat: 2, do: [{atomic: root_user_count}]}
        - {repeat: 2, do: [{atomic: init_user_ns_count}]}
        - {atomic: init_groups}
    - {call: __fh_verify, do: [{repeat: 2, do: [{read: svc_export.ex_flags}]}, {atomic: xpt_flags}]}
    - {call: find_inode_fast, do: [{lock: i_lock, do: [{compute: $update_work * 0.00096}]}]}
    - {call: __d_obtain_alias, do: [{lock: i_lock, do: [{call: lockref_get}, {compute: $update_work * 0.002}]}]}
    - {repeat: 2, do: [{call: get_ucounts}, {compute: $update_work * 0.055}]}
    - {compute: $update_work * 0.07}
    - {repeat: 2, do: [{call: apparmor_cred_prepare}, {compute: $update_work * 0.055}]}
    - {call: nfsd_acceptable}
    - {compute: $update_work * 0.058}
    - {call: nfsd_setuser}
    - {call: vfs_fsync}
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
                        - {compute: $update_work * 0.0085}
                - {compute: $update_work * 0.0045}
        - {lock: j_state_lock, mode: read, do: [{read: journal_s.j_running_transaction}, {compute: $update_work * 0.001}]}
    - {repeat: 2, do: [{call: nfsexp_flags}, {compute: $update_work * 0.055}]}
    - {call: nfsd_unlink}
    - {compute: $update_work * 0.066}
    - {call: set_groups}
    - {call: check_security_flavor}
    - {call: commit_metadata}
    - repeat: 0.32
      do:
        - call: __wake_up
          do:
            - repeat: 3
              do:
                - lock: journal_s.j_wait_commit.lock
                  do:
                    - {call: __wake_up_common, do: [{read: journal_s.j_wait_commit.head}]}
                    - {compute: $update_work * 0.0027}
            - lock: journal_s.j_wait_updates.lock
              do:
                - {call: __wake_up_common, do: [{read: journal_s.j_wait_updates.head}]}
                - {compute: $update_work * 0.0027}
    - {compute: $update_work * 0.28}
    - repeat: 3
      do:
        - call: prepare_to_wait_event
          do:
            - lock: journal_s.j_wait_done_commit.lock
              do:
                - {repeat: 2, do: [{read: journal_s.j_wait_done_commit.head}]}
                - {write: journal_s.j_wait_done_commit.head}
                - {compute: $update_work * 0.0044}
        - {compute: $update_work * 0.055}
    - call: jbd2_log_wait_commit
      do:
        - {repeat: 2, do: [{lock: j_state_lock, mode: read, do: [{compute: $update_work * 0.00083}]}]}
        - lock: journal_s.j_wait_done_commit.lock
          do:
            - {call: finish_wait, do: [{read: journal_s.j_wait_done_commit.head}, {write: journal_s.j_wait_done_commit.head}]}
            - {compute: $update_work * 0.0031}
    - {call: evict}
    - {compute: $update_work * 0.065}
    - {call: jbd2__journal_start}
    - call: start_this_handle
      do:
        - {read: journal_s.j_max_transaction_buffers}
        - {read: journal_s.j_running_transaction}
        - repeat: 1.6
          do:
            - lock: j_state_lock
              mode: read
              do:
                - {read: journal_s.j_barrier_count}
                - call: add_transaction_credits
                  do:
                    - {repeat: 0.8, do: [{read: journal_s.j_running_transaction}]}
                    - {repeat: 0.61, do: [{read: journal_s.j_max_transaction_buffers}]}
                - {repeat: 0.2, do: [{call: wait_transaction_locked}]}
                - {repeat: 0.2, do: [{call: prepare_to_wait_exclusive}]}
                - {compute: $update_work * 0.0056}
        - repeat: 0.25
          do:
            - lock: j_state_lock
              do:
                - {read: journal_s.j_running_transaction}
                - {read: journal_s.j_commit_interval}
                - {write: journal_s.j_commit_timer.expires}
                - {increment: journal_s.j_running_transaction}
                - {call: add_timer}
                - {call: detach_if_pending}
                - {call: __mod_timer}
                - {call: enqueue_timer}
                - {compute: $update_work * 0.023}
    - {compute: $update_work * 0.096}
    - {call: __ext4_journal_ensure_credits}
    - {call: ext4_orphan_del}
    - {compute: $update_work * 0.36}
    - call: do_get_write_access
      do:
        - {repeat: 2.4, do: [{read: journal_s.j_committing_transaction}]}
        - {repeat: 0.46, do: [{lock: j_list_lock, do: [{compute: $update_work * 0.0068}]}]}
    - {compute: $update_work * 0.11}
    - repeat: 0.71
      do:
        - call: jbd2_journal_dirty_metadata
          do:
            - {repeat: 3, do: [{read: journal_s.j_revoke_records_per_block}]}
            - {repeat: 2, do: [{read: journal_s.j_committing_transaction}]}
            - {lock: j_list_lock, do: [{compute: $update_work * 0.0081}]}
    - {compute: $update_work * 0.27}
    - {call: lockref_put_return}
    - {call: fh_put}
    - {call: fsid_source}
    - {call: nfsd_cache_update, do: [{read: nfsd_net.maskbits}]}
    - {compute: $update_work * 0.055}
    - call: nfsd_dispatch
      do:
        - lock: cache_lock
          do:
            - {repeat: 0.79, do: [{call: percpu_counter_add_batch, do: [{read: 'nfsd_net.counter[REMOVE].counters'}]}]}
            - call: nfsd_cache_update
              do:
                - lock: 'nfsd_net.counter[REMOVE].lock'
                  do:
                    - call: percpu_counter_add_batch
                      do:
                        - {repeat: 0.79, do: [{read: 'nfsd_net.counter[REMOVE].counters'}]}
                        - {increment: 'nfsd_net.counter[REMOVE].count'}
                    - {compute: $update_work * 0.0013}
            - {compute: $update_work * 0.0082}
    - {compute: $update_work * 0.16}
    - {repeat: 2, do: [{call: call_rcu}]}
  nfsd3_proc_rename:
    - call: nfsd_cache_lookup
      do:
        - {read: nfsd_net.maskbits}
        - lock: cache_lock
          do:
            - {read: nfsd_net.longest_chain}
            - {repeat: 0.27, do: [{call: nfsd_prune_bucket_locked}]}
            - {compute: $update_work * 0.011}
        - {atomic: num_drc_entries}
        - lock: 'nfsd_net.counter[RENAME].lock'
          do:
            - call: percpu_counter_add_batch
              do:
                - {repeat: 0.85, do: [{read: 'nfsd_net.counter[RENAME].counters'}]}
                - {increment: 'nfsd_net.counter[RENAME].count'}
            - {compute: $update_work * 0.0013}
    - repeat: 2
      do:
        - {call: percpu_counter_add_batch, do: [{read: 'nfsd_net.counter[RENAME].counters'}]}
        - {compute: $update_work * 0.019}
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
        - {call: cache_check, do: [{read: svc_expkey.h.last_refresh}, {read: svc_export.h.last_refresh}]}
        - {compute: $update_work * 0.019}
    - {repeat: 2, do: [{call: svc_export_match}, {compute: $update_work * 0.019}]}
    - {repeat: 2, do: [{call: exp_find}, {compute: $update_work * 0.019}]}
    - repeat: 2
      do:
        - call: prepare_creds
          do:
            - {atomic: group_info.usage}
            - {repeat: 2, do: [{atomic: root_user_count}]}
            - {repeat: 2, do: [{atomic: init_user_ns_count}]}
            - {atomic: init_groups}
        - {compute: $update_work * 0.019}
    - repeat: 2
      do:
        - {call: __fh_verify, do: [{repeat: 2, do: [{read: svc_export.ex_flags}]}, {atomic: xpt_flags}]}
        - {compute: $update_work * 0.019}
    - repeat: 2
      do:
        - {call: find_inode_fast, do: [{lock: i_lock, do: [{compute: $update_work * 0.00096}]}]}
        - {compute: $update_work * 0.019}
    - repeat: 2
      do:
        - {call: __d_obtain_alias, do: [{lock: i_lock, do: [{call: lockref_get}, {compute: $update_work * 0.002}]}]}
        - {compute: $update_work * 0.019}
    - {repeat: 4, do: [{call: get_ucounts}, {compute: $update_work * 0.019}]}
    - {repeat: 4, do: [{call: apparmor_cred_prepare}, {compute: $update_work * 0.019}]}
    - {repeat: 2, do: [{call: nfsd_acceptable}, {compute: $update_work * 0.019}]}
    - {repeat: 2, do: [{call: nfsd_setuser}, {compute: $update_work * 0.019}]}
    - {repeat: 4, do: [{call: nfsexp_flags}, {compute: $update_work * 0.019}]}
    - {call: nfsd_rename}
    - {repeat: 2, do: [{call: set_groups}, {compute: $update_work * 0.019}]}
    - {repeat: 2, do: [{call: check_security_flavor}, {compute: $update_work * 0.019}]}
    - {compute: $update_work * 0.057}
    - {repeat: 0.27, do: [{call: d_lookup}]}
    - {repeat: 2, do: [{call: fsid_source}, {compute: $update_work * 0.019}]}
    - {call: nfsd_cache_update, do: [{read: nfsd_net.maskbits}]}
    - call: nfsd_dispatch
      do:
        - lock: cache_lock
          do:
            - {call: percpu_counter_add_batch, do: [{read: 'nfsd_net.counter[RENAME].counters'}]}
            - call: nfsd_cache_update
              do:
                - lock: 'nfsd_net.counter[RENAME].lock'
                  do:
                    - call: percpu_counter_add_batch
                      do:
                        - {read: 'nfsd_net.counter[RENAME].counters'}
                        - {increment: 'nfsd_net.counter[RENAME].count'}
                    - {compute: $update_work * 0.0013}
            - {compute: $update_work * 0.0082}
    - {repeat: 2, do: [{call: lockref_put_return}, {compute: $update_work * 0.019}]}
    - {repeat: 2, do: [{call: fh_put}, {compute: $update_work * 0.019}]}
    - repeat: 0.24
      do:
        - call: prepare_to_wait_event
          do:
            - lock: journal_s.j_wait_done_commit.lock
              do:
                - {repeat: 2.5, do: [{read: journal_s.j_wait_done_commit.head}]}
                - {write: journal_s.j_wait_done_commit.head}
                - {compute: $update_work * 0.0044}
    - {compute: $update_work * 0.026}
    - {repeat: 4, do: [{call: call_rcu}]}
  nfsd3_proc_create:
    - call: nfsd_cache_lookup
      do:
        - {read: nfsd_net.maskbits}
        - {lock: cache_lock, do: [{read: nfsd_net.longest_chain}, {compute: $update_work * 0.01}]}
        - lock: 'nfsd_net.counter[CREATE].lock'
          do:
            - call: percpu_counter_add_batch
              do:
                - {repeat: 0.7, do: [{read: 'nfsd_net.counter[CREATE].counters'}]}
                - {increment: 'nfsd_net.counter[CREATE].count'}
            - {compute: $update_work * 0.0014}
        - {atomic: num_drc_entries}
    - repeat: 1.7
      do:
        - {call: percpu_counter_add_batch, do: [{read: 'nfsd_net.counter[CREATE].counters'}]}
        - {compute: $update_work * 0.017}
    - {compute: $update_work * 0.071}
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
        - {compute: $update_work * 0.017}
    - {call: svc_export_match}
    - {call: exp_find}
    - call: prepare_creds
      do:
        - {atomic: group_info.usage}
        - {repeat: 2, do: [{atomic: root_user_count}]}
        - {repeat: 2, do: [{atomic: init_user_ns_count}]}
        - {atomic: init_groups}
    - {call: __fh_verify, do: [{repeat: 2, do: [{read: svc_export.ex_flags}]}, {atomic: xpt_flags}]}
    - {call: find_inode_fast, do: [{lock: i_lock, do: [{compute: $update_work * 0.00096}]}]}
    - {call: __d_obtain_alias, do: [{lock: i_lock, do: [{call: lockref_get}, {compute: $update_work * 0.002}]}]}
    - {call: nfsd_acceptable}
    - {compute: $update_work * 0.052}
    - {repeat: 2, do: [{call: get_ucounts}, {compute: $update_work * 0.017}]}
    - {repeat: 2, do: [{call: apparmor_cred_prepare}, {compute: $update_work * 0.017}]}
    - {call: nfsexp_flags}
    - {call: nfsd_setuser}
    - {call: set_groups}
    - {call: check_security_flavor}
    - lock: i_mutex_dir
      do:
        - {repeat: 2, do: [{call: d_lookup}]}
        - {call: d_alloc_parallel}
        - {compute: $update_work * 0.059}
        - {call: ext4_fname_prepare_lookup}
        - {call: __check_block_validity}
        - {call: __d_add}
        - {call: __fh_verify, do: [{read: svc_export.ex_flags}, {atomic: xpt_flags}]}
        - {call: nfsd_setuser}
        - {compute: $update_work * 0.066}
        - {call: prepare_creds, do: [{atomic: init_groups}, {atomic: root_user_count}, {atomic: init_user_ns_count}]}
        - {call: get_ucounts}
        - {call: apparmor_cred_prepare}
        - {repeat: 2, do: [{call: nfsexp_flags}]}
        - {call: set_groups}
        - {call: check_security_flavor}
        - {compute: $update_work * 0.056}
        - {call: fh_compose, do: [{read: svc_export.ex_flags}, {atomic: svc_export_ref}]}
        - {compute: $update_work * 0.11}
        - {call: new_inode}
        - {compute: $update_work * 0.061}
        - {call: jbd2__journal_start}
        - call: start_this_handle
          do:
            - {read: journal_s.j_max_transaction_buffers}
            - {read: journal_s.j_running_transaction}
            - lock: j_state_lock
              mode: read
              do:
                - {read: journal_s.j_barrier_count}
                - call: add_transaction_credits
                  do:
                    - {read: journal_s.j_running_transaction}
                    - {read: journal_s.j_max_transaction_buffers}
                - {compute: $update_work * 0.0061}
        - {compute: $update_work * 0.49}
        - call: do_get_write_access
          do:
            - {read: journal_s.j_committing_transaction}
            - {repeat: 1.6, do: [{lock: j_list_lock, do: [{compute: $update_work * 0.0068}]}]}
        - {call: insert_inode_locked}
        - {compute: $update_work * 1.8}
        - call: jbd2_journal_dirty_metadata
          do:
            - {repeat: 2.6, do: [{read: journal_s.j_revoke_records_per_block}]}
            - {read: journal_s.j_committing_transaction}
            - {repeat: 1.6, do: [{lock: j_list_lock, do: [{compute: $update_work * 0.01}]}]}
        - {call: vfs_fsync}
        - {compute: $update_work * 0.13}
        - call: __wake_up
          do:
            - repeat: 0.71
              do:
                - lock: journal_s.j_wait_updates.lock
                  do:
                    - {repeat: 1.1, do: [{call: __wake_up_common, do: [{read: journal_s.j_wait_updates.head}]}]}
                    - {compute: $update_work * 0.0073}
            - lock: journal_s.j_wait_commit.lock
              do:
                - {call: __wake_up_common, do: [{read: journal_s.j_wait_commit.head}]}
                - {compute: $update_work * 0.0027}
        - {call: d_instantiate_new}
        - {compute: $update_work * 0.07}
        - {repeat: 2, do: [{call: commit_metadata}]}
        - repeat: 2
          do:
            - call: jbd2_complete_transaction
              do:
                - {lock: j_state_lock, mode: read, do: [{read: journal_s.j_running_transaction}, {compute: $update_work * 0.0011}]}
        - call: jbd2_log_wait_commit
          do:
            - {repeat: 2, do: [{lock: j_state_lock, mode: read, do: [{compute: $update_work * 0.00083}]}]}
            - lock: journal_s.j_wait_done_commit.lock
              do:
                - {call: finish_wait, do: [{read: journal_s.j_wait_done_commit.head}, {write: journal_s.j_wait_done_commit.head}]}
                - {compute: $update_work * 0.0031}
        - {compute: $update_work * 0.37}
        - repeat: 3
          do:
            - call: prepare_to_wait_event
              do:
                - lock: journal_s.j_wait_done_commit.lock
                  do:
                    - {repeat: 2, do: [{read: journal_s.j_wait_done_commit.head}]}
                    - {write: journal_s.j_wait_done_commit.head}
                    - {compute: $update_work * 0.0042}
        - {call: fh_update}
        - {compute: $update_work * 0.031}
    - {compute: $update_work * 0.14}
    - {repeat: 2, do: [{call: fsid_source}, {compute: $update_work * 0.017}]}
    - {call: nfsd_cache_update, do: [{read: nfsd_net.maskbits}]}
    - call: nfsd_dispatch
      do:
        - lock: cache_lock
          do:
            - {repeat: 0.77, do: [{call: percpu_counter_add_batch, do: [{read: 'nfsd_net.counter[CREATE].counters'}]}]}
            - call: nfsd_cache_update
              do:
                - lock: 'nfsd_net.counter[CREATE].lock'
                  do:
                    - call: percpu_counter_add_batch
                      do:
                        - {repeat: 0.77, do: [{read: 'nfsd_net.counter[CREATE].counters'}]}
                        - {increment: 'nfsd_net.counter[CREATE].count'}
                    - {compute: $update_work * 0.0013}
            - {compute: $update_work * 0.0082}
    - {call: lockref_put_return}
    - {repeat: 2, do: [{call: fh_put}, {compute: $update_work * 0.017}]}
    - call: dput
      do:
        - lock: d_lock
          do:
            - call: list_lru_add
              do:
                - lock: s_dentry_lru
                  do:
                    - {read: list_lru_one.list}
                    - {repeat: 0.45, do: [{write: list_lru_one.list}]}
                    - {repeat: 0.55, do: [{increment: list_lru_one.list}]}
                    - {repeat: 2, do: [{increment: nfsd_file_lru}]}
                    - {compute: $update_work * 0.0035}
            - {compute: $update_work * 0.011}
    - {compute: $update_work * 0.072}
    - {repeat: 3, do: [{call: call_rcu}]}
  __check_block_validity: [{read: journal_s.j_inode}]
  __d_add: [{lock: d_lock, do: [{compute: $update_work * 0.012}]}]
  __d_move: [{lock: d_lock, do: [{compute: $update_work * 0.014}]}]
  __dentry_kill: [{lock: d_lock, do: [{compute: $update_work * 0.011}]}]
  __ext4_journal_ensure_credits: [{read: journal_s.j_revoke_records_per_block}]
  __folio_start_writeback:
    - {atomic: bdi_writeback.writeback_inodes}
    - {lock: super_block.s_inode_wblist_lock, do: [{call: sb_mark_inode_writeback}, {compute: $update_work * 0.0036}]}
  __jbd2_log_start_commit: [{read: journal_s.j_running_transaction}]
  __lwq_dequeue:
    - {read: svc_pool.sp_xprts.ready}
    - lock: '&q->lock'
      do:
        - {read: svc_pool.sp_xprts.ready}
        - {repeat: 1.4, do: [{write: svc_pool.sp_xprts.ready}]}
        - {repeat: 0.41, do: [{atomic: sp_xprts}]}
        - {compute: $instruction * 27}
  __mark_inode_dirty: [{lock: bdi_writeback.list_lock, do: [{compute: $update_work * 0.011}]}]
  __mod_timer: [{write: journal_s.j_commit_timer.expires}]
  __tcp_transmit_skb: [{atomic: sock.sk_wmem_alloc}]
  _atomic_dec_and_lock_irqsave: [{cas: init_ucounts_count}]
  add_timer: [{read: journal_s.j_commit_timer.entry}]
  apparmor_cred_free: [{atomic: aa_label.count.count}]
  apparmor_cred_prepare: [{atomic: aa_label.count.count}]
  apparmor_file_alloc_security: [{atomic: aa_label.count.count}]
  apparmor_file_free_security: [{atomic: aa_label.count.count}]
  check_security_flavor: [{read: svc_export.ex_client}]
  commit_metadata: [{read: svc_export.ex_flags}]
  d_alloc_parallel: [{lock: d_lock, do: [{compute: $update_work * 0.0014}]}, {read: rename_lock.state}]
  d_instantiate_new: [{lock: d_lock, do: [{compute: $update_work * 0.0027}]}]
  d_lookup: [{read: rename_lock.state}]
  detach_if_pending: [{read: journal_s.j_commit_timer.entry}]
  enqueue_timer: [{write: journal_s.j_commit_timer.entry}]
  evict:
    - {lock: s_inode_list_lock, do: [{compute: $update_work * 0.0026}]}
    - {lock: inode_hash_lock, do: [{compute: $update_work * 0.0023}]}
  exp_find: [{read: svc_expkey_ref}, {atomic: svc_expkey_ref}]
  expkey_match: [{read: svc_expkey.ek_client}]
  ext4_buffered_write_iter:
    - lock: i_mutex
      do:
        - {call: jbd2__journal_start}
        - call: start_this_handle
          do:
            - {read: journal_s.j_max_transaction_buffers}
            - {read: journal_s.j_running_transaction}
            - lock: j_state_lock
              mode: read
              do:
                - {read: journal_s.j_barrier_count}
                - call: add_transaction_credits
                  do:
                    - {read: journal_s.j_running_transaction}
                    - {read: journal_s.j_max_transaction_buffers}
                - {compute: $update_work * 0.0063}
        - {compute: $update_work * 0.091}
        - {call: jbd2_journal_get_write_access}
        - {repeat: 0.38, do: [{call: do_get_write_access, do: [{read: journal_s.j_committing_transaction}]}]}
        - {compute: $update_work * 0.14}
        - {repeat: 0.25, do: [{call: jbd2_journal_dirty_metadata, do: [{read: journal_s.j_revoke_records_per_block}]}]}
        - repeat: 0.54
          do:
            - call: __wake_up
              do:
                - lock: journal_s.j_wait_updates.lock
                  do:
                    - {call: __wake_up_common, do: [{read: journal_s.j_wait_updates.head}]}
                    - {compute: $update_work * 0.0032}
        - {call: file_write}
        - {compute: $update_work * 0.21}
  ext4_es_lookup_extent: [{lock: rwlock_t of ext4_es_lookup_extent, mode: read, do: [{compute: $instruction * 59}]}]
  ext4_fname_prepare_lookup: [{lock: d_lock, do: [{compute: $update_work * 0.00064}]}]
  ext4_orphan_add: [{lock: s_orphan_lock, do: [{compute: $update_work * 0.24}]}]
  ext4_orphan_del:
    - lock: s_orphan_lock
      do:
        - call: do_get_write_access
          do:
            - {repeat: 0.29, do: [{lock: j_list_lock, do: [{compute: $update_work * 0.0068}]}]}
            - {repeat: 0.64, do: [{read: journal_s.j_committing_transaction}]}
        - {compute: $update_work * 0.21}
        - repeat: 0.36
          do:
            - call: jbd2_journal_dirty_metadata
              do:
                - {read: journal_s.j_revoke_records_per_block}
                - {read: journal_s.j_committing_transaction}
        - {compute: $update_work * 0.036}
  ext4_setattr: [{lock: i_lock, do: [{compute: $update_work * 0.0028}]}]
  fh_put: [{atomic: svc_export_ref}]
  fh_update: [{read: svc_export.ex_flags}]
  filemap_fdatawrite_wbc: [{lock: i_lock, do: [{compute: $update_work * 0.0049}]}]
  fsid_source: [{read: svc_export.ex_flags}]
  get_ucounts: [{atomic: init_ucounts_count}]
  inode_sb_list_add: [{read: super_block.s_inodes}, {repeat: 0.81, do: [{increment: super_block.s_inodes}]}]
  insert_inode_locked: [{lock: inode_hash_lock, do: [{compute: $update_work * 0.0026}]}]
  iterate_dir:
    - lock: i_mutex_dir
      mode: read
      do:
        - {repeat: 0.5, do: [{call: ext4_es_lookup_extent}]}
        - {repeat: 0.5, do: [{call: __check_block_validity}]}
        - {compute: $instruction * 10000}
  jbd2__journal_start: [{read: journal_s.j_revoke_records_per_block}]
  jbd2_journal_get_write_access: [{read: journal_s.j_fs_dev}]
  jbd2_trans_will_send_data_barrier:
    - lock: j_state_lock
      mode: read
      do:
        - {read: journal_s.j_commit_sequence}
        - {repeat: 0.44, do: [{read: journal_s.j_committing_transaction}]}
        - {compute: $update_work * 0.00095}
  llist_del_first_this: [{cas: sp_idle_threads}]
  lockref_get: [{cas: d_count}]
  lockref_get_not_zero: [{cas: d_count}]
  lockref_put_return: [{cas: d_count}]
  memcmp: [{read: 'svc_expkey.ek_fsid[0]'}]
  module_put: [{cas: sunrpc_module_refcnt}]
  new_inode: [{lock: s_inode_list_lock, do: [{call: inode_sb_list_add}, {compute: $update_work * 0.0029}]}]
  nfsd: [{atomic: sp_flags}, {write: sv_maxconn}]
  nfsd_acceptable: [{read: svc_export.ex_flags}]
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
  nfsd_prune_bucket_locked: [{read: num_drc_entries}]
  nfsd_rename:
    - lock: i_mutex_dir
      do:
        - {call: __d_lookup, do: [{lock: d_lock, do: [{compute: $update_work * 0.0031}]}]}
        - {compute: $update_work * 0.11}
        - {repeat: 3, do: [{call: d_lookup}]}
        - {call: d_alloc_parallel}
        - {call: ext4_fname_prepare_lookup}
        - {call: __check_block_validity}
        - {compute: $update_work * 0.076}
        - {call: __d_add}
        - {call: vfs_rename}
        - {compute: $update_work * 0.38}
        - call: jbd2_journal_dirty_metadata
          do:
            - {repeat: 0.37, do: [{read: journal_s.j_revoke_records_per_block}]}
            - {repeat: 2, do: [{read: journal_s.j_revoke_records_per_block}]}
            - {repeat: 1.6, do: [{lock: j_list_lock, do: [{compute: $update_work * 0.0079}]}]}
        - {compute: $update_work * 0.28}
        - {repeat: 0.87, do: [{call: jbd2__journal_start}]}
        - repeat: 0.87
          do:
            - call: start_this_handle
              do:
                - {read: journal_s.j_max_transaction_buffers}
                - {read: journal_s.j_running_transaction}
                - lock: j_state_lock
                  mode: read
                  do:
                    - {read: journal_s.j_barrier_count}
                    - call: add_transaction_credits
                      do:
                        - {read: journal_s.j_running_transaction}
                        - {read: journal_s.j_max_transaction_buffers}
                    - {compute: $update_work * 0.0062}
        - {compute: $update_work * 0.81}
        - call: do_get_write_access
          do:
            - {repeat: 1.6, do: [{lock: j_list_lock, do: [{compute: $update_work * 0.0068}]}]}
            - {repeat: 0.27, do: [{read: journal_s.j_committing_transaction}]}
        - {call: vfs_fsync}
        - {compute: $update_work * 0.15}
        - call: jbd2_complete_transaction
          do:
            - repeat: 0.23
              do:
                - lock: j_state_lock
                  do:
                    - {call: __jbd2_log_start_commit}
                    - call: __wake_up
                      do:
                        - lock: journal_s.j_wait_commit.lock
                          do:
                            - {call: __wake_up_common, do: [{read: journal_s.j_wait_commit.head}]}
                            - {compute: $update_work * 0.0027}
                    - {compute: $update_work * 0.0056}
            - repeat: 2
              do:
                - {lock: j_state_lock, mode: read, do: [{read: journal_s.j_running_transaction}, {compute: $update_work * 0.0011}]}
        - {compute: $update_work * 1.5}
        - call: __wake_up
          do:
            - repeat: 0.3
              do:
                - lock: journal_s.j_wait_updates.lock
                  do:
                    - {call: __wake_up_common, do: [{read: journal_s.j_wait_updates.head}]}
                    - {compute: $update_work * 0.0066}
            - lock: journal_s.j_wait_commit.lock
              do:
                - {call: __wake_up_common, do: [{read: journal_s.j_wait_commit.head}]}
                - {compute: $update_work * 0.0027}
        - {compute: $update_work * 0.38}
        - repeat: 3
          do:
            - call: prepare_to_wait_event
              do:
                - lock: journal_s.j_wait_done_commit.lock
                  do:
                    - {repeat: 2, do: [{read: journal_s.j_wait_done_commit.head}]}
                    - {write: journal_s.j_wait_done_commit.head}
                    - {compute: $update_work * 0.0042}
        - {repeat: 2, do: [{call: commit_metadata}]}
        - {compute: $update_work * 0.06}
        - call: jbd2_log_wait_commit
          do:
            - {repeat: 2, do: [{lock: j_state_lock, mode: read, do: [{compute: $update_work * 0.00083}]}]}
            - lock: journal_s.j_wait_done_commit.lock
              do:
                - {call: finish_wait, do: [{read: journal_s.j_wait_done_commit.head}, {write: journal_s.j_wait_done_commit.head}]}
                - {compute: $update_work * 0.0031}
        - {repeat: 2, do: [{call: dput, do: [{lock: d_lock, do: [{compute: $update_work * 0.0031}]}]}]}
        - {call: __dentry_kill}
        - {compute: $update_work * 0.1}
  nfsd_setattr:
    - lock: i_mutex
      do:
        - {compute: $update_work * 0.084}
        - {call: jbd2__journal_start}
        - call: start_this_handle
          do:
            - {read: journal_s.j_max_transaction_buffers}
            - {read: journal_s.j_running_transaction}
            - repeat: 1.1
              do:
                - lock: j_state_lock
                  mode: read
                  do:
                    - {read: journal_s.j_barrier_count}
                    - call: add_transaction_credits
                      do:
                        - {read: journal_s.j_running_transaction}
                        - {read: journal_s.j_max_transaction_buffers}
                    - {compute: $update_work * 0.0057}
        - {compute: $update_work * 0.069}
        - {call: jbd2_journal_get_write_access}
        - {repeat: 0.42, do: [{call: do_get_write_access, do: [{lock: j_list_lock, do: [{compute: $update_work * 0.0068}]}]}]}
        - {compute: $update_work * 0.16}
        - call: jbd2_journal_dirty_metadata
          do:
            - {repeat: 0.5, do: [{read: journal_s.j_revoke_records_per_block}]}
            - {repeat: 0.42, do: [{lock: j_list_lock, do: [{compute: $update_work * 0.0081}]}]}
        - repeat: 0.67
          do:
            - call: __wake_up
              do:
                - lock: journal_s.j_wait_updates.lock
                  do:
                    - {call: __wake_up_common, do: [{read: journal_s.j_wait_updates.head}]}
                    - {compute: $update_work * 0.0027}
        - {repeat: 0.29, do: [{call: ext4_setattr}]}
        - {compute: $update_work * 0.11}
  nfsd_setuser: [{read: svc_export.ex_flags}, {repeat: 2, do: [{atomic: group_info.usage}]}]
  nfsd_unlink:
    - lock: i_mutex_dir
      do:
        - {call: d_lookup}
        - {call: __d_lookup, do: [{lock: d_lock, do: [{compute: $update_work * 0.0031}]}]}
        - {compute: $update_work * 0.11}
        - {call: vfs_unlink}
        - {repeat: 0.74, do: [{call: __check_block_validity}]}
        - {compute: $update_work * 0.06}
        - {repeat: 0.74, do: [{call: jbd2__journal_start}]}
        - repeat: 0.74
          do:
            - call: start_this_handle
              do:
                - {read: journal_s.j_max_transaction_buffers}
                - {read: journal_s.j_running_transaction}
                - lock: j_state_lock
                  mode: read
                  do:
                    - {read: journal_s.j_barrier_count}
                    - call: add_transaction_credits
                      do:
                        - {read: journal_s.j_running_transaction}
                        - {read: journal_s.j_max_transaction_buffers}
                    - {compute: $update_work * 0.0063}
        - {compute: $update_work * 0.07}
        - call: do_get_write_access
          do:
            - {repeat: 1.3, do: [{lock: j_list_lock, do: [{compute: $update_work * 0.0068}]}]}
            - {repeat: 0.52, do: [{read: journal_s.j_committing_transaction}]}
        - {compute: $update_work * 0.83}
        - call: jbd2_journal_dirty_metadata
          do:
            - {repeat: 2, do: [{read: journal_s.j_revoke_records_per_block}]}
            - {repeat: 1.3, do: [{lock: j_list_lock, do: [{compute: $update_work * 0.0081}]}]}
            - {repeat: 0.45, do: [{read: journal_s.j_committing_transaction}]}
        - {compute: $update_work * 0.38}
        - repeat: 0.48
          do:
            - call: __wake_up
              do:
                - lock: journal_s.j_wait_updates.lock
                  do:
                    - {call: __wake_up_common, do: [{read: journal_s.j_wait_updates.head}]}
                    - {compute: $update_work * 0.0054}
        - {repeat: 0.74, do: [{call: ext4_orphan_add}]}
        - {compute: $update_work * 0.1}
  nfsd_vfs_write:
    - {read: svc_export.ex_flags}
    - lock: 'nfsd_net.counter[WRITE].lock'
      do:
        - call: percpu_counter_add_batch
          do:
            - {read: 'nfsd_net.counter[WRITE].counters'}
            - {increment: 'nfsd_net.counter[WRITE].count'}
        - {compute: $update_work * 0.0013}
    - lock: 'export_stats.counter[2].lock'
      do:
        - call: percpu_counter_add_batch
          do:
            - {read: 'export_stats.counter[2].counters'}
            - {increment: 'export_stats.counter[2].count'}
        - {compute: $update_work * 0.0013}
  nfsexp_flags: [{read: svc_export.ex_flags}]
  prepare_to_wait_exclusive:
    - lock: journal_s.j_wait_transaction_locked.lock
      do:
        - {read: journal_s.j_wait_transaction_locked.head}
        - {repeat: 0.78, do: [{write: journal_s.j_wait_transaction_locked.head}]}
        - {compute: $update_work * 0.0037}
  put_cred_rcu: [{atomic: group_info.usage}, {atomic: init_user_ns_count}]
  queue_delayed_work_on: [{atomic: nfsd_filecache_laundrette.work.data}]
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
    - {repeat: 3.6, do: [{read: sp_flags}]}
    - {repeat: 3.6, do: [{read: svc_pool.sp_xprts.ready}]}
    - {atomic: sp_flags}
  svc_xprt_received: [{atomic: xpt_flags}, {repeat: 2, do: [{atomic: xpt_ref}]}]
  svcauth_unix_release: [{atomic: group_info.usage}]
  svcauth_unix_set_client:
    - {repeat: 2, do: [{lock: xpt_lock, do: [{repeat: 0.5, do: [{atomic: ip_map.h.ref}]}, {compute: $instruction * 66}]}]}
    - {atomic: auth_domain_ref}
    - {atomic: ip_map.h.ref}
    - {read: unix_gid.gi}
    - {atomic: group_info.usage}
    - {atomic: unix_gid_ref}
  tcp_recvmsg: [{lock: slock-AF_INET, do: [{compute: $instruction * 28}]}]
  tcp_sendmsg: [{lock: slock-AF_INET, do: [{compute: $instruction * 52}]}]
  tcp_v4_rcv:
    - lock: slock-AF_INET
      do:
        - {compute: $instruction * 1500}
        - {atomic: xpt_flags}
        - {repeat: 0.83, do: [{call: svc_xprt_enqueue, do: [{atomic: xpt_flags}]}]}
        - {compute: $instruction * 930}
  tcp_wfree: [{atomic: sock.sk_wmem_alloc}]
  try_module_get: [{cas: sunrpc_module_refcnt}]
  unix_gid_match: [{read: unix_gid.uid.val}]
  vfs_rename:
    - {lock: d_lock, do: [{compute: $update_work * 0.0028}]}
    - {repeat: 0.87, do: [{lock: rename_lock, do: [{call: __d_move}, {compute: $update_work * 0.0064}]}]}
  vfs_unlink:
    - repeat: 0.26
      do:
        - lock: i_mutex
          do:
            - {call: __check_block_validity}
            - {compute: $update_work * 0.12}
            - {call: jbd2__journal_start}
            - call: start_this_handle
              do:
                - {read: journal_s.j_max_transaction_buffers}
                - {read: journal_s.j_running_transaction}
                - repeat: 1.1
                  do:
                    - lock: j_state_lock
                      mode: read
                      do:
                        - {read: journal_s.j_barrier_count}
                        - call: add_transaction_credits
                          do:
                            - {read: journal_s.j_running_transaction}
                            - {repeat: 0.87, do: [{read: journal_s.j_max_transaction_buffers}]}
                        - {compute: $update_work * 0.0069}
            - {compute: $update_work * 0.14}
            - repeat: 1.4
              do:
                - call: do_get_write_access
                  do:
                    - {repeat: 1.2, do: [{lock: j_list_lock, do: [{compute: $update_work * 0.0068}]}]}
                    - {read: journal_s.j_committing_transaction}
            - {compute: $update_work * 1.1}
            - repeat: 1.1
              do:
                - call: jbd2_journal_dirty_metadata
                  do:
                    - {repeat: 2.5, do: [{read: journal_s.j_revoke_records_per_block}]}
                    - {repeat: 1.5, do: [{lock: j_list_lock, do: [{compute: $update_work * 0.0081}]}]}
                    - {read: journal_s.j_committing_transaction}
            - {compute: $update_work * 0.5}
            - {call: ext4_orphan_add}
            - {lock: d_lock, do: [{compute: $update_work * 0.00064}]}
            - {compute: $update_work * 0.054}
    - {repeat: 1.7, do: [{lock: d_lock, do: [{compute: $update_work * 0.0021}]}]}
  wait_transaction_locked: [{read: journal_s.j_running_transaction}]
