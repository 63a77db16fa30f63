# Start a scenario with `extends: knfsd-6` and give your own machine, load and parameters.
# scripts/make-knfsd-servers wrote this from a trace. `hotline show knfsd-v3` prints what it builds on.
hotline: 1
name: knfsd-6
description: The NFSv3 server of Linux 6.12, over TCP
source: a trace of Debian's linux-image-6.12.122+deb12-amd64, on ext4
extends: knfsd-v3

parameters:
  call_work: {between: [10.9us * $pace, 68.3us * $pace], origin: assumed, source: '34,170 traced instructions, at 0.8 to 5 cycles each'}
  instruction: $call_work / 34170
  update_ratio: {between: [0.41, 3.34], origin: assumed, source: 'from a traced SETATTR''s own work, to that and a whole commit'}
  entry_work: $instruction * 2468

data:
  aa_label.count.count: {line: aa_label.count.count, source: 'security/apparmor/lsm.c:96'}
  init_groups: {line: init_groups, source: 'kernel/cred.c:223'}
  init_ucounts_count: {line: init_ucounts_count, source: 'kernel/ucount.c:157'}
  init_user_ns_count: {line: init_user_ns_count, source: 'kernel/cred.c:225'}
  fsnotify_group.mark_mutex.state: {line: mark_mutex, source: 'kernel/locking/mutex.c:91'}
  fsnotify_group.marks_list: {line: mark_mutex, source: 'fs/notify/mark.c:851'}
  fsnotify_group.owner_flags: {line: mark_mutex, source: 'fs/nfsd/filecache.c:1131'}
  neighbour.confirmed: {line: neighbour.confirmed, source: 'net/ipv4/ip_output.c:234'}
  netcnt: {line: netcnt, source: 'net/sunrpc/svc_xprt.c:888'}
  nettcpcnt: {line: netcnt, source: 'net/sunrpc/svcsock.c:1289'}
  nfsd_net.longest_chain: {line: netcnt, source: 'fs/nfsd/nfscache.c:507'}
  rpccnt: {line: netcnt, source: 'net/sunrpc/svc.c:1522'}
  nfsd_file_rhltable.ht.nelems: {line: nfsd_filecache_laundrette.work.data, source: 'fs/nfsd/filecache.c:1086'}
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
  nfsd_net.fcache_dispose_list: {line: nfsd_net.fcache_dispose_lock, source: 'fs/nfsd/filecache.c:489'}
  rename_lock.state: {line: rename_lock, source: 'fs/dcache.c:2284'}
  root_user_count: {line: root_user_count, source: 'kernel/cred.c:224'}
  sunrpc_module_refcnt: {line: sunrpc_module_refcnt, source: 'kernel/module/main.c:871'}
  sv_max_mesg: {line: sv_maxconn, source: 'net/sunrpc/svc_xprt.c:861'}
  sv_maxconn: {line: sv_maxconn, source: 'fs/nfsd/nfssvc.c:963'}
  svc_serv.sv_max_payload: {line: sv_maxconn, source: 'net/sunrpc/svc.c:1785'}
  svc_serv.sv_nprogs: {line: sv_maxconn, source: 'net/sunrpc/svc.c:1466'}
  svc_serv.sv_stats: {line: sv_maxconn, source: 'net/sunrpc/svcsock.c:1288'}
  sock.sk_wmem_alloc: {per: connection, line: slock-AF_INET, source: 'net/ipv4/tcp_output.c:1379'}
  xpt_flags: {per: connection, line: xpt_flags, source: 'net/sunrpc/svcsock.c:489'}
  xpt_ref: {per: connection, line: xpt_flags, source: 'net/sunrpc/svc_xprt.c:234'}
  xpt_nr_rqsts: {per: connection, line: xpt_lock, source: 'net/sunrpc/svc_xprt.c:888'}
  xpt_reserved: {per: connection, line: xpt_lock, source: 'net/sunrpc/svc_xprt.c:888'}
  auth_domain_ref: {per: export, line: auth_domain_ref, source: 'net/sunrpc/svcauth_unix.c:725'}
  bdi_writeback.b_dirty: {per: export, line: bdi_writeback.b_dirty, source: 'fs/fs-writeback.c:1510'}
  bdi_writeback.bdi: {per: export, line: bdi_writeback.b_dirty, source: 'fs/fs-writeback.c:976'}
  bdi_writeback.state: {per: export, line: bdi_writeback.b_dirty, source: 'fs/fs-writeback.c:2398'}
  bdi_writeback.list_lock.state: {per: export, line: bdi_writeback.list_lock, source: 'kernel/locking/spinlock.c:186'}
  bdi_writeback.writeback_inodes: {per: export, line: bdi_writeback.list_lock, source: 'mm/page-writeback.c:3145'}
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
  journal_s.j_committing_transaction: {per: export, line: j_state_lock, source: 'fs/jbd2/commit.c:533'}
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
  svc_export.ex_flags: {per: export, line: svc_export_ref, source: 'fs/nfsd/nfsfh.c:617'}
  svc_export.ex_fsid: {per: export, line: svc_export_ref, source: 'fs/nfsd/nfs3xdr.c:365'}
  svc_export.h.flags: {per: export, line: svc_export_ref, source: 'net/sunrpc/cache.c:151'}
  svc_export.h.last_refresh: {per: export, line: svc_export_ref, source: 'net/sunrpc/cache.c:308'}
  svc_export_ref: {per: export, line: svc_export_ref, source: 'fs/nfsd/nfsfh.c:781'}
  address_space.flags: {per: file, line: address_space.i_private_lock, source: 'mm/filemap.c:745'}
  d_count: {per: file, line: d_lock, source: 'lib/lockref.c:121'}
  list_lru_one.list: {per: node, line: nlru_lock, source: 'mm/list_lru.c:98'}
  nfsd_file_lru: {per: node, line: nlru_lock, source: 'mm/list_lru.c:100'}
  sp_idle_threads: {per: pool, line: '&q->lock', source: 'lib/llist.c:33'}
  sp_xprts: {per: pool, line: '&q->lock', source: 'lib/llist.c:33'}
  svc_pool.sp_xprts.ready: {per: pool, line: '&q->lock', source: 'lib/lwq.c:35'}
  sp_flags: {per: pool, line: sp_flags, source: 'net/sunrpc/svc_xprt.c:866'}
  svc_pool.sp_sockets_queued.counters: {per: pool, line: sp_flags, source: 'lib/percpu_counter.c:98'}
  group_info.ngroups: {per: uid, line: group_info.usage, source: 'fs/nfsd/filecache.c:981'}
  group_info.usage: {per: uid, line: group_info.usage, source: 'fs/nfsd/auth.c:66'}
  unix_gid.gi: {per: uid, line: unix_gid_ref, source: 'net/sunrpc/svcauth_unix.c:730'}
  unix_gid.h.flags: {per: uid, line: unix_gid_ref, source: 'net/sunrpc/cache.c:151'}
  unix_gid.uid.val: {per: uid, line: unix_gid_ref, source: 'net/sunrpc/svcauth_unix.c:443'}
  unix_gid_ref: {per: uid, line: unix_gid_ref, source: 'net/sunrpc/cache.c:151'}

locks:
  ext4_group_info.alloc_sem: {kind: linux_rwsem, line: ext4_group_info.alloc_sem, source: 'fs/ext4/ialloc.c:1197'}
  inode_hash_lock: {kind: qspinlock, symbol: queued_spin_lock_slowpath, line: inode_hash_lock, source: 'fs/inode.c:729'}
  mark_mutex: {kind: linux_mutex, line: mark_mutex, source: 'fs/nfsd/filecache.c:1131'}
  'nfsd_net.counter[CREATE].lock': {kind: qspinlock, symbol: queued_spin_lock_slowpath, line: 'nfsd_net.counter[CREATE].lock', source: 'fs/nfsd/vfs.c:1030'}
  'nfsd_net.counter[READ].lock': {kind: qspinlock, symbol: queued_spin_lock_slowpath, line: 'nfsd_net.counter[READ].lock', source: 'fs/nfsd/vfs.c:1030'}
  'nfsd_net.counter[REMOVE].lock': {kind: qspinlock, symbol: queued_spin_lock_slowpath, line: 'nfsd_net.counter[REMOVE].lock', source: 'fs/nfsd/vfs.c:1030'}
  'nfsd_net.counter[RENAME].lock': {kind: qspinlock, symbol: queued_spin_lock_slowpath, line: 'nfsd_net.counter[RENAME].lock', source: 'fs/nfsd/vfs.c:1030'}
  'nfsd_net.counter[SETATTR].lock': {kind: qspinlock, symbol: queued_spin_lock_slowpath, line: 'nfsd_net.counter[SETATTR].lock', source: 'fs/nfsd/vfs.c:1030'}
  'nfsd_net.counter[WRITE].lock': {kind: qspinlock, symbol: queued_spin_lock_slowpath, line: 'nfsd_net.counter[WRITE].lock', source: 'fs/nfsd/vfs.c:1030'}
  raw_spinlock of ext4_free_inode: {kind: qspinlock, symbol: queued_spin_lock_slowpath, line: raw_spinlock of ext4_free_inode, source: 'fs/ext4/ialloc.c:315'}
  rename_lock: {kind: seqlock, line: rename_lock, source: 'fs/namei.c:5094'}
  rwlock_t of ext4_es_lookup_extent: {kind: qrwlock, line: rwlock_t of ext4_es_lookup_extent, source: 'fs/ext4/extents_status.c:1015'}
  slock-AF_INET: {kind: qspinlock, symbol: queued_spin_lock_slowpath, per: connection, line: slock-AF_INET, source: 'net/ipv4/tcp.c:2874'}
  xpt_lock: {kind: qspinlock, symbol: queued_spin_lock_slowpath, per: connection, line: xpt_lock, source: 'net/sunrpc/svcauth_unix.c:705'}
  xpt_mutex: {kind: linux_mutex, per: connection, line: xpt_lock, source: 'net/sunrpc/svcsock.c:1388'}
  i_mutex_dir: {kind: linux_rwsem, per: directory, line: i_mutex_dir, source: 'fs/ext4/file.c:296'}
  cache_lock: {kind: qspinlock, symbol: queued_spin_lock_slowpath, per: drc_bucket, line: cache_lock, source: 'fs/nfsd/nfssvc.c:1052'}
  bdi_writeback.list_lock: {kind: qspinlock, symbol: queued_spin_lock_slowpath, per: export, line: bdi_writeback.list_lock, source: 'fs/fs-writeback.c:2056'}
  'export_stats.counter[1].lock': {kind: qspinlock, symbol: queued_spin_lock_slowpath, per: export, line: 'export_stats.counter[1].lock', source: 'fs/nfsd/vfs.c:1030'}
  'export_stats.counter[2].lock': {kind: qspinlock, symbol: queued_spin_lock_slowpath, per: export, line: 'export_stats.counter[2].lock', source: 'fs/nfsd/vfs.c:1212'}
  j_list_lock: {kind: qspinlock, symbol: queued_spin_lock_slowpath, per: export, line: j_list_lock, source: 'fs/jbd2/commit.c:970'}
  j_state_lock: {kind: qrwlock, per: export, line: j_state_lock, source: 'fs/jbd2/journal.c:818'}
  journal_s.j_wait_commit.lock: {kind: qspinlock, symbol: queued_spin_lock_slowpath, per: export, line: journal_s.j_wait_done_commit.lock, source: 'kernel/sched/wait.c:127'}
  journal_s.j_wait_done_commit.lock: {kind: qspinlock, symbol: queued_spin_lock_slowpath, per: export, line: journal_s.j_wait_done_commit.lock, source: 'kernel/sched/wait.c:276'}
  journal_s.j_wait_updates.lock: {kind: qspinlock, symbol: queued_spin_lock_slowpath, per: export, line: journal_s.j_wait_updates.lock, source: 'fs/jbd2/transaction.c:840'}
  s_orphan_lock: {kind: linux_mutex, per: export, line: s_orphan_lock, source: 'fs/ext4/orphan.c:251'}
  s_inode_list_lock: {kind: qspinlock, symbol: queued_spin_lock_slowpath, per: export, line: super_block.s_inode_wblist_lock, source: 'fs/inode.c:706'}
  super_block.s_inode_wblist_lock: {kind: qspinlock, symbol: queued_spin_lock_slowpath, per: export, line: super_block.s_inode_wblist_lock, source: 'mm/page-writeback.c:3154'}
  address_space.i_pages.xa_lock: {kind: qspinlock, symbol: queued_spin_lock_slowpath, per: file, line: address_space.i_pages.xa_lock, source: 'mm/page-writeback.c:3133'}
  d_lock: {kind: qspinlock, symbol: queued_spin_lock_slowpath, per: file, line: d_lock, source: 'fs/dcache.c:2343'}
  i_lock: {kind: qspinlock, symbol: queued_spin_lock_slowpath, per: file, line: i_lock, source: 'fs/inode.c:1039'}
  i_mutex: {kind: linux_rwsem, per: file, line: i_lock, source: 'fs/ext4/file.c:296'}
  nlru_lock: {kind: qspinlock, symbol: queued_spin_lock_slowpath, per: node, line: nlru_lock, source: 'mm/list_lru.c:95'}
  s_dentry_lru: {kind: qspinlock, symbol: queued_spin_lock_slowpath, per: node, line: s_dentry_lru, source: 'mm/list_lru.c:95'}
  '&q->lock': {kind: qspinlock, symbol: queued_spin_lock_slowpath, per: pool, line: '&q->lock', source: 'lib/lwq.c:25'}

functions:
  svc_tcp_sendto:
    - lock: xpt_mutex
      do:
        - {compute: $instruction * 2200}
        - {call: __tcp_transmit_skb}
        - {compute: $instruction * 1400}
        - {call: tcp_wfree}
        - {call: sk_free}
        - {compute: $instruction * 1500}
        - {repeat: 2, do: [{call: tcp_sendmsg}]}
        - {compute: $instruction * 1700}
        - {repeat: 0.46, do: [{call: release_sock}]}
        - {compute: $instruction * 340}
  svc_tcp_recvfrom:
    - {repeat: 2, do: [{atomic: xpt_flags}]}
    - {read: svc_serv.sv_stats}
    - {increment: nettcpcnt}
    - {repeat: 5.7, do: [{call: tcp_recvmsg}, {compute: $instruction * 310}]}
    - {call: svc_tcp_read_marker}
    - {repeat: 2, do: [{call: svc_tcp_read_msg}, {compute: $instruction * 310}]}
    - {compute: $instruction * 930}
    - {repeat: 2, do: [{call: svc_xprt_received}, {compute: $instruction * 310}]}
    - {call: svc_xprt_enqueue, do: [{atomic: xpt_flags}]}
    - {compute: $instruction * 2.4}
  svc_process:
    - {call: svc_process_common}
    - {chance: $sunrpc_is_module, do: [{call: try_module_get}, {call: module_put}]}
    - {compute: $instruction * 2700}
    - {call: svcauth_unix_set_client}
    - {call: unix_gid_match}
    - {call: sunrpc_cache_lookup_rcu, do: [{repeat: 2, do: [{read: unix_gid.h.flags}]}, {cas: unix_gid_ref}]}
    - {call: cache_check, do: [{read: unix_gid.h.flags}]}
    - {call: svc_reserve}
    - {call: refcount_dec_not_one, do: [{cas: auth_domain_ref}]}
    - {call: svcauth_unix_release}
    - {compute: $instruction * 520}
  svc_recv:
    - {repeat: 2, do: [{call: __lwq_dequeue}, {compute: $instruction * 370}]}
    - {repeat: 3.7, do: [{atomic: sp_flags}]}
    - {repeat: 2, do: [{read: sp_idle_threads}]}
    - {repeat: 3.7, do: [{read: sv_max_mesg}]}
    - {atomic: xpt_flags}
    - {increment: netcnt}
    - {repeat: 3.7, do: [{atomic: xpt_ref}]}
    - {repeat: 3.7, do: [{atomic: xpt_nr_rqsts}]}
    - {repeat: 3.7, do: [{atomic: xpt_reserved}]}
    - {repeat: 1.2, do: [{call: svc_thread_should_sleep}, {compute: $instruction * 370}]}
    - repeat: 0.36
      do:
        - call: llist_add_batch
          do:
            - {cas: sp_idle_threads}
            - {repeat: 3, do: [{read: sp_xprts}]}
            - {repeat: 3, do: [{cas: sp_xprts}]}
    - {repeat: 0.36, do: [{call: llist_del_first_this}]}
    - {repeat: 2.4, do: [{call: svc_pool_wake_idle_thread}, {compute: $instruction * 370}]}
    - {call: percpu_counter_add_batch, do: [{read: svc_pool.sp_sockets_queued.counters}]}
    - {repeat: 0.48, do: [{call: svc_xprt_enqueue, do: [{read: svc_pool.sp_xprts.ready}]}]}
    - {repeat: 2, do: [{call: nfsd}, {compute: $instruction * 370}]}
    - {compute: $instruction * 990}
    - {repeat: 2, do: [{call: nfsd_file_net_dispose}, {compute: $instruction * 370}]}
    - {compute: $instruction * 190}
  svc_data_ready:
    - {call: percpu_counter_add_batch, do: [{read: svc_pool.sp_sockets_queued.counters}]}
    - {call: llist_add_batch, do: [{read: sp_xprts}, {cas: sp_xprts}]}
    - {repeat: 0.34, do: [{call: svc_xprt_enqueue, do: [{read: svc_pool.sp_xprts.ready}]}]}
    - {call: svc_pool_wake_idle_thread}
  net_rx_action: [{repeat: 1.2, do: [{call: tcp_v4_rcv}, {compute: $instruction * 3900}]}]
  rcu_do_batch:
    - {call: apparmor_cred_free}
    - {call: put_cred_rcu}
    - {call: refcount_dec_not_one, do: [{cas: root_user_count}]}
    - {call: _atomic_dec_and_lock_irqsave}
    - {compute: $instruction * 650}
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
        - {compute: $instruction * 260}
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
    - {call: nfsd_acceptable}
    - {compute: $instruction * 1100}
    - {repeat: 2, do: [{call: get_ucounts}, {compute: $instruction * 260}]}
    - {repeat: 2, do: [{call: apparmor_cred_prepare}, {compute: $instruction * 260}]}
    - {call: nfsexp_flags}
    - {call: nfsd_setuser}
    - {call: set_groups}
    - {call: fsid_source}
    - {call: svcxdr_encode_fattr3}
    - {call: lockref_put_return}
    - {compute: $instruction * 1700}
    - {call: fh_put}
    - {compute: $instruction * 170}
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
        - {compute: $instruction * 250}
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
    - {call: __d_obtain_alias, do: [{lock: i_lock, do: [{call: lockref_get}, {compute: $instruction * 130}]}]}
    - {call: nfsd_acceptable}
    - {repeat: 2, do: [{call: get_ucounts}, {compute: $instruction * 250}]}
    - {repeat: 2, do: [{call: apparmor_cred_prepare}, {compute: $instruction * 250}]}
    - {compute: $instruction * 1100}
    - {call: nfsd_setuser}
    - {call: set_groups}
    - {repeat: 3, do: [{call: nfsexp_flags}, {compute: $instruction * 250}]}
    - {compute: $instruction * 840}
    - {call: fsid_source}
    - {call: svcxdr_encode_fattr3}
    - {call: fh_put}
    - {repeat: 1.2, do: [{call: lockref_put_return}, {compute: $instruction * 250}]}
    - {compute: $instruction * 420}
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
        - {compute: $instruction * 220}
    - {call: exp_find}
    - call: prepare_creds
      do:
        - {atomic: group_info.usage}
        - {repeat: 2, do: [{atomic: root_user_count}]}
        - {repeat: 2, do: [{atomic: init_user_ns_count}]}
        - {atomic: init_groups}
    - {call: __fh_verify, do: [{repeat: 2, do: [{read: svc_export.ex_flags}]}, {atomic: xpt_flags}]}
    - {call: find_inode_fast, do: [{lock: i_lock, do: [{compute: $instruction * 15}]}]}
    - {call: __d_obtain_alias, do: [{lock: i_lock, do: [{call: lockref_get}, {compute: $instruction * 32}]}]}
    - {call: nfsd_acceptable}
    - {repeat: 2, do: [{call: get_ucounts}, {compute: $instruction * 220}]}
    - {compute: $instruction * 860}
    - {repeat: 2, do: [{call: apparmor_cred_prepare}, {compute: $instruction * 220}]}
    - {call: nfsexp_flags}
    - {call: nfsd_setuser}
    - {compute: $instruction * 850}
    - {call: set_groups}
    - {call: nfsd_lookup_dentry}
    - {call: d_lookup}
    - {call: __d_lookup, do: [{lock: d_lock, do: [{compute: $instruction * 49}]}]}
    - {call: lockref_get}
    - {call: fh_compose, do: [{atomic: svc_export_ref}, {repeat: 2, do: [{read: svc_export.ex_flags}]}]}
    - {call: nfsd_lookup}
    - {compute: $instruction * 1600}
    - {repeat: 2, do: [{call: fsid_source}, {compute: $instruction * 220}]}
    - {repeat: 2, do: [{call: svcxdr_encode_fattr3}, {compute: $instruction * 220}]}
    - {repeat: 3, do: [{call: lockref_put_return}, {compute: $instruction * 220}]}
    - {repeat: 2, do: [{call: fh_put}, {compute: $instruction * 220}]}
    - {compute: $instruction * 700}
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
    - {repeat: 2, do: [{call: get_ucounts}, {compute: $instruction * 260}]}
    - {compute: $instruction * 810}
    - {repeat: 2, do: [{call: apparmor_cred_prepare}, {compute: $instruction * 260}]}
    - {compute: $instruction * 980}
    - {call: nfsexp_flags}
    - {call: nfsd_setuser}
    - call: percpu_counter_add_batch
      do:
        - {repeat: 2, do: [{read: 'nfsd_net.counter[READ].counters'}]}
        - {read: 'export_stats.counter[1].counters'}
    - {call: set_groups}
    - {repeat: 0.6, do: [{call: nfsd_file_lookup_locked}]}
    - repeat: 0.6
      do:
        - call: list_lru_del
          do:
            - {lock: nlru_lock, do: [{repeat: 2, do: [{increment: nfsd_file_lru}]}, {compute: $instruction * 69}]}
    - repeat: 0.4
      do:
        - call: nfsd_file_do_acquire
          do:
            - lock: i_lock
              do:
                - {repeat: 0.64, do: [{read: nfsd_file_rhltable.ht.nelems}, {atomic: nfsd_file_rhltable.ht.nelems}]}
                - {compute: $instruction * 280}
            - lock: mark_mutex
              do:
                - {write: fsnotify_group.owner_flags}
                - {read: fsnotify_group.owner_flags}
                - {compute: $instruction * 200}
    - repeat: 0.25
      do:
        - call: fsnotify_add_mark
          do:
            - lock: mark_mutex
              do:
                - {write: fsnotify_group.owner_flags}
                - {read: fsnotify_group.owner_flags}
                - {call: mutex_is_locked}
                - {call: fsnotify_add_mark_locked}
                - {call: fsnotify_update_sb_watchers}
                - {call: fsnotify_update_iref}
                - {compute: $instruction * 700}
    - {compute: $instruction * 830}
    - {repeat: 0.4, do: [{call: apparmor_file_alloc_security}]}
    - {repeat: 0.4, do: [{call: lockref_get}]}
    - {repeat: 0.4, do: [{call: file_set_fsnotify_mode}]}
    - {repeat: 0.4, do: [{call: vfs_open}]}
    - chance: $stale_atime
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
                    - {compute: $instruction * 130}
        - {compute: $instruction * 3400}
        - {call: jbd2_journal_get_write_access}
        - {compute: $instruction * 4800}
        - {repeat: 0.58, do: [{call: do_get_write_access, do: [{read: journal_s.j_committing_transaction}]}]}
        - {compute: $instruction * 2000}
    - {call: nfsd_finish_read}
    - call: list_lru_add
      do:
        - lock: nlru_lock
          do:
            - {read: list_lru_one.list}
            - {repeat: 0.22, do: [{increment: list_lru_one.list}]}
            - {repeat: 0.78, do: [{write: list_lru_one.list}]}
            - {repeat: 2, do: [{increment: nfsd_file_lru}]}
            - {compute: $instruction * 56}
    - {call: queue_delayed_work_on}
    - {call: fsid_source}
    - {call: svcxdr_encode_fattr3}
    - {call: fh_put}
    - {repeat: 1.2, do: [{call: lockref_put_return}, {compute: $instruction * 260}]}
    - {compute: $instruction * 3800}
    - {repeat: 2, do: [{call: call_rcu}]}
  nfsd3_proc_write:
    - {call: svc_max_payload}
    - call: nfsd_cache_lookup
      do:
        - {lock: cache_lock, do: [{read: nfsd_net.longest_chain}, {compute: $update_work * 0.016}]}
        - lock: 'nfsd_net.counter[WRITE].lock'
          do:
            - call: percpu_counter_add_batch
              do:
                - {repeat: 0.87, do: [{read: 'nfsd_net.counter[WRITE].counters'}]}
                - {increment: 'nfsd_net.counter[WRITE].count'}
            - {compute: $update_work * 0.0015}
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
        - {compute: $update_work * 0.021}
    - {compute: $update_work * 0.066}
    - {call: exp_find}
    - call: prepare_creds
      do:
        - {atomic: group_info.usage}
        - {repeat: 2, do: [{atomic: root_user_count}]}
        - {repeat: 2, do: [{atomic: init_user_ns_count}]}
        - {atomic: init_groups}
    - {call: __fh_verify, do: [{repeat: 2, do: [{read: svc_export.ex_flags}]}, {atomic: xpt_flags}]}
    - {call: find_inode_fast, do: [{lock: i_lock, do: [{compute: $update_work * 0.001}]}]}
    - {call: __d_obtain_alias, do: [{lock: i_lock, do: [{call: lockref_get}, {compute: $update_work * 0.0023}]}]}
    - {call: nfsd_acceptable}
    - call: percpu_counter_add_batch
      do:
        - {repeat: 2, do: [{read: 'nfsd_net.counter[WRITE].counters'}]}
        - {read: 'export_stats.counter[2].counters'}
    - {compute: $update_work * 0.07}
    - {repeat: 2, do: [{call: get_ucounts}, {compute: $update_work * 0.021}]}
    - {repeat: 2, do: [{call: apparmor_cred_prepare}, {compute: $update_work * 0.021}]}
    - {call: nfsd_setuser}
    - {repeat: 2, do: [{call: nfsexp_flags}, {compute: $update_work * 0.021}]}
    - {call: set_groups}
    - {repeat: 0.43, do: [{call: nfsd_file_lookup_locked}]}
    - repeat: 0.43
      do:
        - call: list_lru_del
          do:
            - {lock: nlru_lock, do: [{repeat: 2, do: [{increment: nfsd_file_lru}]}, {compute: $update_work * 0.0032}]}
    - repeat: 0.22
      do:
        - call: fsnotify_add_mark
          do:
            - lock: mark_mutex
              do:
                - {write: fsnotify_group.owner_flags}
                - {read: fsnotify_group.owner_flags}
                - {call: mutex_is_locked}
                - {call: fsnotify_add_mark_locked}
                - {compute: $update_work * 0.056}
    - {compute: $update_work * 0.099}
    - repeat: 0.56
      do:
        - call: nfsd_file_do_acquire
          do:
            - lock: i_lock
              do:
                - {repeat: 0.41, do: [{read: nfsd_file_rhltable.ht.nelems}, {atomic: nfsd_file_rhltable.ht.nelems}]}
                - {compute: $update_work * 0.019}
            - lock: mark_mutex
              do:
                - {write: fsnotify_group.owner_flags}
                - {read: fsnotify_group.owner_flags}
                - {compute: $update_work * 0.0093}
    - {repeat: 0.56, do: [{call: apparmor_file_alloc_security}]}
    - {repeat: 0.56, do: [{call: lockref_get}]}
    - {call: nfsd_vfs_write}
    - {call: ext4_buffered_write_iter}
    - {call: vfs_iter_write}
    - {repeat: 0.56, do: [{call: file_set_fsnotify_mode}]}
    - {repeat: 0.56, do: [{call: vfs_open}]}
    - {compute: $update_work * 0.099}
    - call: list_lru_add
      do:
        - lock: nlru_lock
          do:
            - {read: list_lru_one.list}
            - {repeat: 0.23, do: [{increment: list_lru_one.list}]}
            - {repeat: 0.77, do: [{write: list_lru_one.list}]}
            - {repeat: 2, do: [{increment: nfsd_file_lru}]}
            - {compute: $update_work * 0.0053}
    - {call: queue_delayed_work_on}
    - {call: fsid_source}
    - {call: svcxdr_encode_fattr3}
    - call: nfsd_dispatch
      do:
        - lock: cache_lock
          do:
            - call: nfsd_cache_update
              do:
                - lock: 'nfsd_net.counter[WRITE].lock'
                  do:
                    - call: percpu_counter_add_batch
                      do:
                        - {repeat: 0.87, do: [{read: 'nfsd_net.counter[WRITE].counters'}]}
                        - {increment: 'nfsd_net.counter[WRITE].count'}
                    - {compute: $update_work * 0.0015}
            - {call: percpu_counter_add_batch, do: [{read: 'nfsd_net.counter[WRITE].counters'}]}
            - {compute: $update_work * 0.024}
    - {call: fh_put}
    - {repeat: 1.2, do: [{call: lockref_put_return}, {compute: $update_work * 0.021}]}
    - {compute: $update_work * 0.17}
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
    - repeat: 2
      do:
        - {call: cache_check, do: [{read: svc_expkey.h.last_refresh}, {read: svc_export.h.last_refresh}]}
        - {compute: $update_work * 0.044}
    - repeat: 0.39
      do:
        - call: nfsd_file_do_acquire
          do:
            - {lock: i_lock, do: [{compute: $update_work * 0.02}]}
            - lock: mark_mutex
              do:
                - {write: fsnotify_group.owner_flags}
                - {read: fsnotify_group.owner_flags}
                - {compute: $update_work * 0.01}
    - {call: exp_find}
    - {repeat: 0.39, do: [{call: apparmor_file_alloc_security}]}
    - {repeat: 0.39, do: [{call: lockref_get}]}
    - {compute: $update_work * 0.11}
    - {repeat: 0.39, do: [{call: file_set_fsnotify_mode}]}
    - {repeat: 0.39, do: [{call: vfs_open}]}
    - call: prepare_creds
      do:
        - {atomic: group_info.usage}
        - {repeat: 2, do: [{atomic: root_user_count}]}
        - {repeat: 2, do: [{atomic: init_user_ns_count}]}
        - {atomic: init_groups}
    - {call: __fh_verify, do: [{repeat: 2, do: [{read: svc_export.ex_flags}]}, {atomic: xpt_flags}]}
    - {call: find_inode_fast, do: [{lock: i_lock, do: [{compute: $update_work * 0.0011}]}]}
    - {call: __d_obtain_alias, do: [{lock: i_lock, do: [{call: lockref_get}, {compute: $update_work * 0.0022}]}]}
    - {call: nfsd_acceptable}
    - {compute: $update_work * 0.063}
    - {repeat: 2, do: [{call: get_ucounts}, {compute: $update_work * 0.044}]}
    - {repeat: 2, do: [{call: apparmor_cred_prepare}, {compute: $update_work * 0.044}]}
    - {call: nfsd_setuser}
    - {repeat: 2, do: [{call: nfsexp_flags}, {compute: $update_work * 0.044}]}
    - {call: set_groups}
    - {repeat: 0.61, do: [{call: nfsd_file_lookup_locked}]}
    - {call: nfsd_commit}
    - {call: vfs_fsync}
    - {compute: $update_work * 0.087}
    - {repeat: 0.46, do: [{call: filemap_fdatawrite_wbc}]}
    - {repeat: 0.46, do: [{call: tag_pages_for_writeback}]}
    - {repeat: 0.23, do: [{call: __folio_end_writeback}]}
    - {compute: $update_work * 0.072}
    - {repeat: 0.46, do: [{call: __folio_start_writeback}]}
    - repeat: 0.61
      do:
        - call: list_lru_del
          do:
            - {lock: nlru_lock, do: [{repeat: 1.7, do: [{increment: nfsd_file_lru}]}, {compute: $update_work * 0.0032}]}
    - {compute: $update_work * 0.15}
    - {call: jbd2_trans_will_send_data_barrier}
    - call: jbd2_complete_transaction
      do:
        - {lock: j_state_lock, mode: read, do: [{read: journal_s.j_running_transaction}, {compute: $update_work * 0.0013}]}
    - {repeat: 0.46, do: [{call: wbc_detach_inode}]}
    - {repeat: 3.4, do: [{call: file_check_and_advance_wb_err}, {compute: $update_work * 0.044}]}
    - repeat: 0.35
      do:
        - call: __wake_up
          do:
            - lock: journal_s.j_wait_commit.lock
              do:
                - {call: __wake_up_common, do: [{read: journal_s.j_wait_commit.head}]}
                - {compute: $update_work * 0.0031}
    - {compute: $update_work * 0.12}
    - repeat: 0.35
      do:
        - call: jbd2_log_wait_commit
          do:
            - {repeat: 2, do: [{lock: j_state_lock, mode: read, do: [{compute: $update_work * 0.00093}]}]}
            - lock: journal_s.j_wait_done_commit.lock
              do:
                - {call: finish_wait, do: [{read: journal_s.j_wait_done_commit.head}, {write: journal_s.j_wait_done_commit.head}]}
                - {compute: $update_work * 0.0034}
    - call: list_lru_add
      do:
        - lock: nlru_lock
          do:
            - {read: list_lru_one.list}
            - {repeat: 0.23, do: [{increment: list_lru_one.list}]}
            - {repeat: 0.77, do: [{write: list_lru_one.list}]}
            - {repeat: 2, do: [{increment: nfsd_file_lru}]}
            - {compute: $update_work * 0.004}
    - {call: queue_delayed_work_on}
    - {compute: $update_work * 0.086}
    - {repeat: 2, do: [{call: lockref_put_return}, {compute: $update_work * 0.044}]}
    - {call: fsid_source}
    - {call: svcxdr_encode_fattr3}
    - {repeat: 0.85, do: [{call: prepare_to_wait_event}]}
    - {call: fh_put}
    - {compute: $update_work * 0.46}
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
        - {compute: $instruction * 230}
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
        - {compute: $instruction * 230}
    - {repeat: 2, do: [{call: nfsexp_flags}, {compute: $instruction * 230}]}
    - {repeat: 2, do: [{call: nfsd_setuser}, {compute: $instruction * 230}]}
    - {repeat: 3, do: [{call: get_ucounts}, {compute: $instruction * 230}]}
    - {repeat: 3, do: [{call: apparmor_cred_prepare}, {compute: $instruction * 230}]}
    - {read: svc_export.ex_flags}
    - {repeat: 2, do: [{call: set_groups}, {compute: $instruction * 230}]}
    - {compute: $instruction * 880}
    - {call: apparmor_file_alloc_security}
    - {call: file_set_fsnotify_mode}
    - {call: vfs_open}
    - repeat: $directory_entries
      do:
        - {repeat: 0.062, do: [{call: lockref_get_not_zero}]}
        - {call: d_lookup}
        - {call: __d_lookup, do: [{lock: d_lock, do: [{compute: $entry_work * 0.02}]}]}
        - {repeat: 1.2, do: [{call: lockref_get}, {compute: $entry_work * 0.14}]}
        - repeat: 1.1
          do:
            - {call: fh_compose, do: [{atomic: svc_export_ref}, {repeat: 2, do: [{read: svc_export.ex_flags}]}]}
            - {compute: $entry_work * 0.14}
        - {repeat: 1.2, do: [{call: fsid_source}, {compute: $entry_work * 0.14}]}
        - {repeat: 1.2, do: [{call: svcxdr_encode_fattr3}, {compute: $entry_work * 0.14}]}
        - {compute: $entry_work * 0.3}
    - {repeat: 2, do: [{call: fsnotify}, {compute: $instruction * 230}]}
    - {repeat: 2, do: [{call: iterate_dir}, {compute: $instruction * 230}]}
    - {compute: $instruction * 1700}
    - {repeat: 37, do: [{call: lockref_put_return}, {compute: $instruction * 230}]}
    - {repeat: 19, do: [{call: fh_put}, {compute: $instruction * 230}]}
    - {compute: $instruction * 460}
    - {repeat: 3, do: [{call: call_rcu}]}
  nfsd3_proc_setattr:
    - call: nfsd_cache_lookup
      do:
        - {lock: cache_lock, do: [{read: nfsd_net.longest_chain}, {compute: $update_work * 0.012}]}
        - lock: 'nfsd_net.counter[SETATTR].lock'
          do:
            - call: percpu_counter_add_batch
              do:
                - {repeat: 0.86, do: [{read: 'nfsd_net.counter[SETATTR].counters'}]}
                - {increment: 'nfsd_net.counter[SETATTR].count'}
            - {compute: $update_work * 0.0015}
    - {call: percpu_counter_add_batch, do: [{read: 'nfsd_net.counter[SETATTR].counters'}]}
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
    - {compute: $update_work * 0.12}
    - {call: exp_find}
    - call: prepare_creds
      do:
        - {atomic: group_info.usage}
        - {repeat: 2, do: [{atomic: root_user_count}]}
        - {repeat: 2, do: [{atomic: init_user_ns_count}]}
        - {atomic: init_groups}
    - {call: find_inode_fast, do: [{lock: i_lock, do: [{compute: $update_work * 0.001}]}]}
    - {call: __d_obtain_alias, do: [{lock: i_lock, do: [{call: lockref_get}, {compute: $update_work * 0.0022}]}]}
    - {call: nfsd_acceptable}
    - {call: __fh_verify, do: [{repeat: 2, do: [{read: svc_export.ex_flags}]}, {atomic: xpt_flags}]}
    - {compute: $update_work * 0.062}
    - {repeat: 2, do: [{call: get_ucounts}, {compute: $update_work * 0.027}]}
    - {repeat: 2, do: [{call: apparmor_cred_prepare}, {compute: $update_work * 0.027}]}
    - {call: nfsd_setuser}
    - call: start_this_handle
      do:
        - {repeat: 0.22, do: [{read: journal_s.j_running_transaction}]}
        - repeat: 0.26
          do:
            - lock: j_state_lock
              mode: read
              do:
                - {read: journal_s.j_barrier_count}
                - {repeat: 0.86, do: [{call: add_transaction_credits}]}
                - {compute: $update_work * 0.0067}
    - {repeat: 2, do: [{call: nfsexp_flags}, {compute: $update_work * 0.027}]}
    - {call: set_groups}
    - {repeat: 0.8, do: [{call: nfsd_setattr}]}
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
                        - {repeat: 1.1, do: [{call: __wake_up_common, do: [{read: journal_s.j_wait_commit.head}]}]}
                        - {compute: $update_work * 0.0074}
                - {compute: $update_work * 0.005}
    - {repeat: 0.2, do: [{call: jbd2_journal_get_write_access}]}
    - call: __wake_up
      do:
        - lock: journal_s.j_wait_commit.lock
          do:
            - {call: __wake_up_common, do: [{read: journal_s.j_wait_commit.head}]}
            - {compute: $update_work * 0.0031}
    - call: jbd2_log_wait_commit
      do:
        - {repeat: 2, do: [{lock: j_state_lock, mode: read, do: [{compute: $update_work * 0.0041}]}]}
        - lock: journal_s.j_wait_done_commit.lock
          do:
            - call: finish_wait
              do:
                - {read: journal_s.j_wait_done_commit.head}
                - {repeat: 0.3, do: [{increment: journal_s.j_wait_done_commit.head}]}
                - {write: journal_s.j_wait_done_commit.head}
            - {compute: $update_work * 0.0034}
    - {compute: $update_work * 0.11}
    - {repeat: 0.2, do: [{call: notify_change}]}
    - {compute: $update_work * 0.16}
    - {repeat: 3, do: [{call: prepare_to_wait_event}, {compute: $update_work * 0.027}]}
    - {call: fsid_source}
    - {call: svcxdr_encode_fattr3}
    - call: nfsd_dispatch
      do:
        - lock: cache_lock
          do:
            - {repeat: 0.87, do: [{call: percpu_counter_add_batch, do: [{read: 'nfsd_net.counter[SETATTR].counters'}]}]}
            - call: nfsd_cache_update
              do:
                - lock: 'nfsd_net.counter[SETATTR].lock'
                  do:
                    - call: percpu_counter_add_batch
                      do:
                        - {repeat: 0.87, do: [{read: 'nfsd_net.counter[SETATTR].counters'}]}
                        - {increment: 'nfsd_net.counter[SETATTR].count'}
                    - {compute: $update_work * 0.0015}
            - {compute: $update_work * 0.0092}
    - {call: lockref_put_return}
    - {call: fh_put}
    - {compute: $update_work * 0.18}
    - {repeat: 2, do: [{call: call_rcu}]}
  nfsd3_proc_remove:
    - call: nfsd_cache_lookup
      do:
        - {lock: cache_lock, do: [{read: nfsd_net.longest_chain}, {compute: $update_work * 0.012}]}
        - lock: 'nfsd_net.counter[REMOVE].lock'
          do:
            - call: percpu_counter_add_batch
              do:
                - {read: 'nfsd_net.counter[REMOVE].counters'}
                - {increment: 'nfsd_net.counter[REMOVE].count'}
            - {compute: $update_work * 0.0015}
    - {call: percpu_counter_add_batch, do: [{read: 'nfsd_net.counter[REMOVE].counters'}]}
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
        - {compute: $update_work * 0.056}
    - {compute: $update_work * 0.11}
    - {call: exp_find}
    - call: prepare_creds
      do:
        - {atomic: group_info.usage}
        - {repeat: 2, do: [{atomic: root_user_count}]}
        - {repeat: 2, do: [{atomic: init_user_ns_count}]}
        - {atomic: init_groups}
    - {call: __fh_verify, do: [{repeat: 2, do: [{read: svc_export.ex_flags}]}, {atomic: xpt_flags}]}
    - {call: find_inode_fast, do: [{lock: i_lock, do: [{compute: $update_work * 0.0011}]}]}
    - {call: __d_obtain_alias, do: [{lock: i_lock, do: [{call: lockref_get}, {compute: $update_work * 0.0022}]}]}
    - {call: nfsd_acceptable}
    - {repeat: 2, do: [{call: get_ucounts}, {compute: $update_work * 0.056}]}
    - {repeat: 2, do: [{call: apparmor_cred_prepare}, {compute: $update_work * 0.056}]}
    - {compute: $update_work * 0.14}
    - {call: nfsd_setuser}
    - {repeat: 0.21, do: [{call: fsnotify}]}
    - {repeat: 2, do: [{call: nfsexp_flags}, {compute: $update_work * 0.056}]}
    - {call: vfs_fsync}
    - {call: set_groups}
    - {call: nfsd_unlink}
    - {call: commit_metadata}
    - call: jbd2_complete_transaction
      do:
        - {lock: j_state_lock, mode: read, do: [{read: journal_s.j_running_transaction}, {compute: $update_work * 0.0011}]}
    - repeat: 0.55
      do:
        - call: __wake_up
          do:
            - repeat: 2
              do:
                - lock: journal_s.j_wait_commit.lock
                  do:
                    - {call: __wake_up_common, do: [{read: journal_s.j_wait_commit.head}]}
                    - {compute: $update_work * 0.0031}
            - lock: journal_s.j_wait_updates.lock
              do:
                - {call: __wake_up_common, do: [{read: journal_s.j_wait_updates.head}]}
                - {compute: $update_work * 0.01}
    - call: jbd2_log_wait_commit
      do:
        - {repeat: 2, do: [{lock: j_state_lock, mode: read, do: [{compute: $update_work * 0.00093}]}]}
        - lock: journal_s.j_wait_done_commit.lock
          do:
            - repeat: 0.31
              do:
                - call: finish_wait
                  do:
                    - {repeat: 3, do: [{read: journal_s.j_wait_done_commit.head}]}
                    - {increment: journal_s.j_wait_done_commit.head}
                    - {repeat: 3, do: [{write: journal_s.j_wait_done_commit.head}]}
            - {compute: $update_work * 0.0034}
    - {compute: $update_work * 0.16}
    - {repeat: 3, do: [{call: prepare_to_wait_event}, {compute: $update_work * 0.056}]}
    - {call: evict}
    - call: start_this_handle
      do:
        - {read: journal_s.j_running_transaction}
        - repeat: 2
          do:
            - lock: j_state_lock
              mode: read
              do:
                - {read: journal_s.j_barrier_count}
                - {repeat: 0.65, do: [{call: add_transaction_credits}]}
                - {compute: $update_work * 0.0058}
        - repeat: 0.52
          do:
            - lock: j_state_lock
              do:
                - {read: journal_s.j_running_transaction}
                - {increment: journal_s.j_running_transaction}
                - {compute: $update_work * 0.026}
    - {compute: $update_work * 0.087}
    - {call: ext4_orphan_del}
    - {compute: $update_work * 0.36}
    - call: do_get_write_access
      do:
        - {repeat: 0.52, do: [{lock: j_list_lock, do: [{compute: $update_work * 0.0075}]}]}
        - {repeat: 3, do: [{read: journal_s.j_committing_transaction}]}
    - {compute: $update_work * 0.26}
    - repeat: 0.79
      do:
        - call: jbd2_journal_dirty_metadata
          do:
            - {repeat: 2, do: [{read: journal_s.j_committing_transaction}]}
            - {lock: j_list_lock, do: [{compute: $update_work * 0.0096}]}
    - {call: ext4_free_inode}
    - {compute: $update_work * 0.12}
    - {call: fsid_source}
    - {call: svcxdr_encode_fattr3}
    - call: nfsd_dispatch
      do:
        - lock: cache_lock
          do:
            - {call: percpu_counter_add_batch, do: [{read: 'nfsd_net.counter[REMOVE].counters'}]}
            - call: nfsd_cache_update
              do:
                - lock: 'nfsd_net.counter[REMOVE].lock'
                  do:
                    - call: percpu_counter_add_batch
                      do:
                        - {read: 'nfsd_net.counter[REMOVE].counters'}
                        - {increment: 'nfsd_net.counter[REMOVE].count'}
                    - {compute: $update_work * 0.0015}
            - {compute: $update_work * 0.0098}
    - {repeat: 1.3, do: [{call: lockref_put_return}, {compute: $update_work * 0.056}]}
    - {call: fh_put}
    - {compute: $update_work * 0.29}
    - {repeat: 2, do: [{call: call_rcu}]}
  nfsd3_proc_rename:
    - call: nfsd_cache_lookup
      do:
        - {lock: cache_lock, do: [{read: nfsd_net.longest_chain}, {compute: $update_work * 0.012}]}
        - lock: 'nfsd_net.counter[RENAME].lock'
          do:
            - call: percpu_counter_add_batch
              do:
                - {repeat: 0.79, do: [{read: 'nfsd_net.counter[RENAME].counters'}]}
                - {increment: 'nfsd_net.counter[RENAME].count'}
            - {compute: $update_work * 0.0015}
    - {call: percpu_counter_add_batch, do: [{read: 'nfsd_net.counter[RENAME].counters'}]}
    - {repeat: 2, do: [{call: expkey_match}, {compute: $update_work * 0.025}]}
    - {repeat: 2, do: [{call: memcmp}, {compute: $update_work * 0.025}]}
    - repeat: 2
      do:
        - call: sunrpc_cache_lookup_rcu
          do:
            - {repeat: 2, do: [{read: svc_expkey.h.flags}]}
            - {cas: svc_expkey_ref}
            - {repeat: 2, do: [{read: svc_export.h.flags}]}
            - {cas: svc_export_ref}
        - {compute: $update_work * 0.025}
    - repeat: 4
      do:
        - {call: cache_check, do: [{read: svc_expkey.h.last_refresh}, {read: svc_export.h.last_refresh}]}
        - {compute: $update_work * 0.025}
    - {repeat: 2, do: [{call: exp_find}, {compute: $update_work * 0.025}]}
    - repeat: 2
      do:
        - call: prepare_creds
          do:
            - {atomic: group_info.usage}
            - {repeat: 2, do: [{atomic: root_user_count}]}
            - {repeat: 2, do: [{atomic: init_user_ns_count}]}
            - {atomic: init_groups}
        - {compute: $update_work * 0.025}
    - repeat: 2
      do:
        - {call: __fh_verify, do: [{repeat: 2, do: [{read: svc_export.ex_flags}]}, {atomic: xpt_flags}]}
        - {compute: $update_work * 0.025}
    - repeat: 2
      do:
        - {call: find_inode_fast, do: [{lock: i_lock, do: [{compute: $update_work * 0.001}]}]}
        - {compute: $update_work * 0.025}
    - repeat: 2
      do:
        - call: __d_obtain_alias
          do:
            - {lock: i_lock, do: [{repeat: 0.82, do: [{call: lockref_get}]}, {compute: $update_work * 0.0022}]}
        - {compute: $update_work * 0.025}
    - {repeat: 2, do: [{call: nfsd_acceptable}, {compute: $update_work * 0.025}]}
    - {repeat: 4, do: [{call: get_ucounts}, {compute: $update_work * 0.025}]}
    - {compute: $update_work * 0.063}
    - {repeat: 4, do: [{call: apparmor_cred_prepare}, {compute: $update_work * 0.025}]}
    - {repeat: 2, do: [{call: nfsd_setuser}, {compute: $update_work * 0.025}]}
    - {repeat: 4, do: [{call: nfsexp_flags}, {compute: $update_work * 0.025}]}
    - {repeat: 2, do: [{call: set_groups}, {compute: $update_work * 0.025}]}
    - {repeat: 0.88, do: [{call: nfsd_rename}]}
    - {repeat: 2, do: [{call: fsid_source}, {compute: $update_work * 0.025}]}
    - {repeat: 2, do: [{call: svcxdr_encode_fattr3}, {compute: $update_work * 0.025}]}
    - call: nfsd_dispatch
      do:
        - lock: cache_lock
          do:
            - {repeat: 0.88, do: [{call: percpu_counter_add_batch, do: [{read: 'nfsd_net.counter[RENAME].counters'}]}]}
            - call: nfsd_cache_update
              do:
                - lock: 'nfsd_net.counter[RENAME].lock'
                  do:
                    - call: percpu_counter_add_batch
                      do:
                        - {repeat: 0.88, do: [{read: 'nfsd_net.counter[RENAME].counters'}]}
                        - {increment: 'nfsd_net.counter[RENAME].count'}
                    - {compute: $update_work * 0.0015}
            - {compute: $update_work * 0.0094}
    - {repeat: 2, do: [{call: fh_put}, {compute: $update_work * 0.025}]}
    - {repeat: 1.6, do: [{call: lockref_put_return}, {compute: $update_work * 0.025}]}
    - {repeat: 0.36, do: [{call: d_lookup}]}
    - {compute: $update_work * 0.09}
    - {repeat: 0.48, do: [{call: fsnotify_move}]}
    - {repeat: 0.48, do: [{call: fsnotify}]}
    - {repeat: 0.33, do: [{call: prepare_to_wait_event}]}
    - {repeat: 0.24, do: [{call: commit_metadata}]}
    - repeat: 0.24
      do:
        - call: jbd2_complete_transaction
          do:
            - {lock: j_state_lock, mode: read, do: [{read: journal_s.j_running_transaction}, {compute: $update_work * 0.0012}]}
    - repeat: 0.24
      do:
        - {call: jbd2_log_wait_commit, do: [{lock: j_state_lock, mode: read, do: [{compute: $update_work * 0.00093}]}]}
    - {repeat: 0.24, do: [{call: dput, do: [{lock: d_lock, do: [{compute: $update_work * 0.0035}]}]}]}
    - {compute: $update_work * 0.0084}
    - {repeat: 4, do: [{call: call_rcu}]}
  nfsd3_proc_create:
    - call: nfsd_cache_lookup
      do:
        - {lock: cache_lock, do: [{read: nfsd_net.longest_chain}, {compute: $update_work * 0.012}]}
        - lock: 'nfsd_net.counter[CREATE].lock'
          do:
            - call: percpu_counter_add_batch
              do:
                - {read: 'nfsd_net.counter[CREATE].counters'}
                - {increment: 'nfsd_net.counter[CREATE].count'}
            - {compute: $update_work * 0.0015}
    - {call: percpu_counter_add_batch, do: [{read: 'nfsd_net.counter[CREATE].counters'}]}
    - {compute: $update_work * 0.059}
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
    - {call: exp_find}
    - call: prepare_creds
      do:
        - {atomic: group_info.usage}
        - {repeat: 2, do: [{atomic: root_user_count}]}
        - {repeat: 2, do: [{atomic: init_user_ns_count}]}
        - {repeat: 1.1, do: [{atomic: init_groups}]}
    - {call: find_inode_fast, do: [{lock: i_lock, do: [{compute: $update_work * 0.0011}]}]}
    - call: __d_obtain_alias
      do:
        - {lock: i_lock, do: [{repeat: 0.85, do: [{call: lockref_get}]}, {compute: $update_work * 0.0022}]}
    - {call: nfsd_acceptable}
    - {compute: $update_work * 0.086}
    - repeat: 1.2
      do:
        - {call: __fh_verify, do: [{repeat: 2, do: [{read: svc_export.ex_flags}]}, {atomic: xpt_flags}]}
        - {compute: $update_work * 0.032}
    - {repeat: 1.3, do: [{call: nfsexp_flags}, {compute: $update_work * 0.032}]}
    - {repeat: 2, do: [{call: get_ucounts}, {compute: $update_work * 0.032}]}
    - {repeat: 2, do: [{call: apparmor_cred_prepare}, {compute: $update_work * 0.032}]}
    - {repeat: 0.31, do: [{call: d_lookup}]}
    - {repeat: 1.1, do: [{call: nfsd_setuser}, {compute: $update_work * 0.032}]}
    - {repeat: 1.1, do: [{call: set_groups}, {compute: $update_work * 0.032}]}
    - repeat: 0.85
      do:
        - lock: i_mutex_dir
          do:
            - {repeat: 2, do: [{call: d_lookup}]}
            - {call: d_alloc_parallel}
            - {compute: $update_work * 0.068}
            - {call: ext4_fname_prepare_lookup}
            - {call: __check_block_validity}
            - {call: __d_add}
            - {call: __fh_verify, do: [{read: svc_export.ex_flags}, {atomic: xpt_flags}]}
            - {call: nfsd_setuser}
            - {compute: $update_work * 0.06}
            - {call: prepare_creds, do: [{atomic: init_groups}, {atomic: root_user_count}, {atomic: init_user_ns_count}]}
            - {call: get_ucounts}
            - {call: apparmor_cred_prepare}
            - {repeat: 2, do: [{call: nfsexp_flags}]}
            - {call: set_groups}
            - {compute: $update_work * 0.088}
            - {call: fh_compose, do: [{read: svc_export.ex_flags}, {atomic: svc_export_ref}]}
            - {compute: $update_work * 0.1}
            - {call: new_inode}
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
                        - {call: add_transaction_credits}
                        - {compute: $update_work * 0.0082}
            - {compute: $update_work * 0.093}
            - {call: __ext4_new_inode}
            - {compute: $update_work * 0.3}
            - {call: insert_inode_locked}
            - {compute: $update_work * 0.45}
            - repeat: 1.3
              do:
                - call: do_get_write_access
                  do:
                    - {read: journal_s.j_committing_transaction}
                    - {lock: j_list_lock, do: [{compute: $update_work * 0.0073}]}
            - {compute: $update_work * 1.9}
            - call: jbd2_journal_dirty_metadata
              do:
                - {read: journal_s.j_committing_transaction}
                - {repeat: 1.2, do: [{lock: j_list_lock, do: [{compute: $update_work * 0.0089}]}]}
            - {call: vfs_fsync}
            - repeat: 0.45
              do:
                - call: __wake_up
                  do:
                    - lock: journal_s.j_wait_updates.lock
                      do:
                        - {call: __wake_up_common, do: [{read: journal_s.j_wait_updates.head}]}
                        - {compute: $update_work * 0.0068}
                    - repeat: 2
                      do:
                        - lock: journal_s.j_wait_commit.lock
                          do:
                            - {call: __wake_up_common, do: [{read: journal_s.j_wait_commit.head}]}
                            - {compute: $update_work * 0.0031}
            - {compute: $update_work * 0.36}
            - {call: d_instantiate_new}
            - {call: vfs_create}
            - {call: fsnotify}
            - {repeat: 2, do: [{call: commit_metadata}]}
            - {compute: $update_work * 0.072}
            - repeat: 2
              do:
                - call: jbd2_complete_transaction
                  do:
                    - lock: j_state_lock
                      mode: read
                      do:
                        - {read: journal_s.j_running_transaction}
                        - {compute: $update_work * 0.0012}
            - {compute: $update_work * 0.19}
            - {repeat: 3, do: [{call: prepare_to_wait_event}]}
            - call: jbd2_log_wait_commit
              do:
                - {repeat: 2, do: [{lock: j_state_lock, mode: read, do: [{compute: $update_work * 0.00093}]}]}
                - lock: journal_s.j_wait_done_commit.lock
                  do:
                    - call: finish_wait
                      do:
                        - {read: journal_s.j_wait_done_commit.head}
                        - {write: journal_s.j_wait_done_commit.head}
                    - {compute: $update_work * 0.0034}
            - {call: fh_update}
            - {compute: $update_work * 0.066}
    - {repeat: 1.1, do: [{call: lockref_put_return}, {compute: $update_work * 0.032}]}
    - {repeat: 2, do: [{call: fsid_source}, {compute: $update_work * 0.032}]}
    - {repeat: 2, do: [{call: svcxdr_encode_fattr3}, {compute: $update_work * 0.032}]}
    - {compute: $update_work * 0.063}
    - call: nfsd_dispatch
      do:
        - lock: cache_lock
          do:
            - {call: percpu_counter_add_batch, do: [{read: 'nfsd_net.counter[CREATE].counters'}]}
            - call: nfsd_cache_update
              do:
                - lock: 'nfsd_net.counter[CREATE].lock'
                  do:
                    - call: percpu_counter_add_batch
                      do:
                        - {read: 'nfsd_net.counter[CREATE].counters'}
                        - {increment: 'nfsd_net.counter[CREATE].count'}
                    - {compute: $update_work * 0.0015}
            - {compute: $update_work * 0.0092}
    - {repeat: 2, do: [{call: fh_put}, {compute: $update_work * 0.032}]}
    - call: dput
      do:
        - lock: d_lock
          do:
            - call: list_lru_add
              do:
                - lock: s_dentry_lru
                  do:
                    - {read: list_lru_one.list}
                    - {repeat: 0.5, do: [{write: list_lru_one.list}]}
                    - {repeat: 0.5, do: [{increment: list_lru_one.list}]}
                    - {repeat: 2, do: [{increment: nfsd_file_lru}]}
                    - {compute: $update_work * 0.0039}
            - {compute: $update_work * 0.013}
    - {compute: $update_work * 0.067}
    - {repeat: 0.27, do: [{call: do_get_write_access, do: [{lock: j_list_lock, do: [{compute: $update_work * 0.0077}]}]}]}
    - {compute: $update_work * 0.12}
    - {repeat: 0.27, do: [{call: jbd2_journal_dirty_metadata, do: [{lock: j_list_lock, do: [{compute: $update_work * 0.0089}]}]}]}
    - {repeat: 0.39, do: [{call: prepare_to_wait_event}]}
    - {repeat: 0.31, do: [{call: commit_metadata}]}
    - repeat: 0.31
      do:
        - call: jbd2_complete_transaction
          do:
            - {lock: j_state_lock, mode: read, do: [{read: journal_s.j_running_transaction}, {compute: $update_work * 0.0013}]}
    - repeat: 0.31
      do:
        - {call: jbd2_log_wait_commit, do: [{lock: j_state_lock, mode: read, do: [{compute: $update_work * 0.00093}]}]}
    - {compute: $update_work * 0.081}
    - {repeat: 3, do: [{call: call_rcu}]}
  __block_commit_write: [{lock: i_lock, do: [{compute: $update_work * 0.0031}]}]
  __check_block_validity: [{read: journal_s.j_inode}]
  __d_add: [{lock: d_lock, do: [{compute: $update_work * 0.018}]}]
  __d_move: [{lock: d_lock, do: [{compute: $update_work * 0.016}]}]
  __dentry_kill: [{lock: d_lock, do: [{compute: $update_work * 0.018}]}]
  __ext4_new_inode:
    - {lock: raw_spinlock of ext4_free_inode, do: [{compute: $update_work * 0.0021}]}
    - lock: ext4_group_info.alloc_sem
      mode: read
      do:
        - {lock: raw_spinlock of ext4_free_inode, do: [{compute: $update_work * 0.0033}]}
        - {compute: $update_work * 0.0019}
  __folio_end_writeback: [{read: bdi_writeback.bdi}]
  __folio_start_writeback:
    - lock: address_space.i_pages.xa_lock
      do:
        - {atomic: bdi_writeback.writeback_inodes}
        - {lock: super_block.s_inode_wblist_lock, do: [{call: sb_mark_inode_writeback}, {compute: $update_work * 0.004}]}
        - {compute: $update_work * 0.014}
  __jbd2_log_start_commit: [{read: journal_s.j_running_transaction}]
  __lwq_dequeue:
    - {read: svc_pool.sp_xprts.ready}
    - lock: '&q->lock'
      do:
        - {read: svc_pool.sp_xprts.ready}
        - {repeat: 1.4, do: [{write: svc_pool.sp_xprts.ready}]}
        - {repeat: 0.44, do: [{atomic: sp_xprts}]}
        - {compute: $instruction * 28}
  __sock_wfree: [{atomic: sock.sk_wmem_alloc}]
  __tcp_transmit_skb: [{atomic: sock.sk_wmem_alloc}]
  _atomic_dec_and_lock_irqsave: [{cas: init_ucounts_count}]
  add_transaction_credits: [{read: journal_s.j_running_transaction}]
  apparmor_cred_free: [{atomic: aa_label.count.count}]
  apparmor_cred_prepare: [{atomic: aa_label.count.count}]
  apparmor_file_alloc_security: [{atomic: aa_label.count.count}]
  balance_dirty_pages_ratelimited_flags: [{read: bdi_writeback.bdi}]
  commit_metadata: [{read: svc_export.ex_flags}]
  d_alloc_parallel: [{lock: d_lock, do: [{compute: $update_work * 0.0016}]}, {read: rename_lock.state}]
  d_instantiate_new: [{lock: d_lock, do: [{compute: $update_work * 0.0031}]}]
  d_lookup: [{read: rename_lock.state}]
  dentry_unlink_inode: [{read: 'fsnotify_sb_info.watched_objects[0]'}]
  evict:
    - {lock: s_inode_list_lock, do: [{compute: $update_work * 0.0029}]}
    - {repeat: 0.28, do: [{lock: i_lock, do: [{compute: $update_work * 0.0036}]}]}
    - {lock: inode_hash_lock, do: [{compute: $update_work * 0.0033}]}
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
                    - {compute: $update_work * 0.014}
        - {compute: $update_work * 0.11}
        - {call: jbd2_journal_get_write_access}
        - {repeat: 0.4, do: [{call: do_get_write_access, do: [{read: journal_s.j_committing_transaction}]}]}
        - {compute: $update_work * 0.19}
        - {repeat: 0.22, do: [{call: jbd2_journal_dirty_metadata, do: [{read: journal_s.j_committing_transaction}]}]}
        - repeat: 0.5
          do:
            - call: __wake_up
              do:
                - lock: journal_s.j_wait_updates.lock
                  do:
                    - {call: __wake_up_common, do: [{read: journal_s.j_wait_updates.head}]}
                    - {compute: $update_work * 0.0046}
        - repeat: 0.3
          do:
            - call: __mark_inode_dirty
              do:
                - {lock: i_lock, do: [{call: locked_inode_to_wb_and_lock_list}, {compute: $update_work * 0.0046}]}
                - lock: bdi_writeback.list_lock
                  do:
                    - {call: locked_inode_to_wb_and_lock_list}
                    - lock: i_lock
                      do:
                        - {call: inode_io_list_move_locked}
                        - {call: wb_io_lists_populated}
                        - {compute: $update_work * 0.0094}
                    - {compute: $update_work * 0.0039}
        - {call: file_write}
        - {compute: $update_work * 0.058}
        - {call: balance_dirty_pages_ratelimited_flags}
        - {compute: $update_work * 0.17}
        - {repeat: 0.51, do: [{call: mark_buffer_dirty}]}
        - {repeat: 0.39, do: [{call: __block_commit_write}]}
        - {compute: $update_work * 0.04}
  ext4_es_lookup_extent: [{lock: rwlock_t of ext4_es_lookup_extent, mode: read, do: [{compute: $instruction * 59}]}]
  ext4_fname_prepare_lookup: [{lock: d_lock, do: [{compute: $update_work * 0.00072}]}]
  ext4_free_inode: [{lock: raw_spinlock of ext4_free_inode, do: [{compute: $update_work * 0.32}]}]
  ext4_orphan_add: [{lock: s_orphan_lock, do: [{compute: $update_work * 0.28}]}]
  ext4_orphan_del:
    - lock: s_orphan_lock
      do:
        - call: do_get_write_access
          do:
            - {repeat: 0.34, do: [{lock: j_list_lock, do: [{compute: $update_work * 0.0073}]}]}
            - {repeat: 0.21, do: [{read: journal_s.j_committing_transaction}]}
        - {compute: $update_work * 0.26}
  fh_put: [{atomic: svc_export_ref}]
  fh_update: [{read: svc_export.ex_flags}]
  file_check_and_advance_wb_err: [{atomic: address_space.flags}]
  file_set_fsnotify_mode: [{read: 'fsnotify_sb_info.watched_objects[1]'}]
  filemap_fdatawrite_wbc: [{lock: i_lock, do: [{call: wbc_attach_and_unlock_inode}, {compute: $update_work * 0.0055}]}]
  fsid_source: [{read: svc_export.ex_flags}]
  fsnotify: [{read: fsnotify_sb_info.sb_marks}]
  fsnotify_add_mark_locked: [{read: fsnotify_group.marks_list}]
  fsnotify_move: [{read: 'fsnotify_sb_info.watched_objects[0]'}]
  fsnotify_update_iref: [{atomic: 'fsnotify_sb_info.watched_objects[0]'}]
  fsnotify_update_sb_watchers: [{atomic: 'fsnotify_sb_info.watched_objects[0]'}]
  get_ucounts: [{atomic: init_ucounts_count}]
  inode_io_list_move_locked:
    - {read: bdi_writeback.list_lock.state}
    - {read: bdi_writeback.b_dirty}
    - {write: bdi_writeback.b_dirty}
  inode_sb_list_add:
    - {read: super_block.s_inodes}
    - {repeat: 0.73, do: [{increment: super_block.s_inodes}]}
    - {repeat: 0.27, do: [{write: super_block.s_inodes}]}
  insert_inode_locked: [{lock: inode_hash_lock, do: [{compute: $update_work * 0.0029}]}]
  ip_finish_output2: [{repeat: 2, do: [{read: neighbour.confirmed}]}, {increment: neighbour.confirmed}]
  iterate_dir:
    - lock: i_mutex_dir
      mode: read
      do:
        - {repeat: 0.4, do: [{call: ext4_es_lookup_extent}]}
        - {repeat: 0.5, do: [{call: __check_block_validity}]}
        - {compute: $instruction * 3300}
        - {read: 'fsnotify_sb_info.watched_objects[0]'}
        - {call: fsnotify}
        - {chance: $stale_atime, do: [{compute: $instruction * 120}]}
        - {compute: $instruction * 7100}
  jbd2_journal_get_write_access: [{read: journal_s.j_fs_dev}]
  jbd2_trans_will_send_data_barrier:
    - lock: j_state_lock
      mode: read
      do:
        - {repeat: 0.35, do: [{repeat: 3, do: [{read: journal_s.j_commit_sequence}]}, {read: journal_s.j_committing_transaction}]}
        - {compute: $update_work * 0.001}
  llist_del_first_this: [{cas: sp_idle_threads}]
  locked_inode_to_wb_and_lock_list: [{read: bdi_writeback.bdi}]
  lockref_get: [{cas: d_count}]
  lockref_get_not_zero: [{cas: d_count}]
  lockref_put_return: [{cas: d_count}]
  mark_buffer_dirty: [{lock: address_space.i_pages.xa_lock, do: [{compute: $update_work * 0.031}]}]
  memcmp: [{read: 'svc_expkey.ek_fsid[0]'}]
  module_put: [{cas: sunrpc_module_refcnt}]
  mutex_is_locked: [{read: fsnotify_group.mark_mutex.state}]
  new_inode: [{lock: s_inode_list_lock, do: [{call: inode_sb_list_add}, {compute: $update_work * 0.0033}]}]
  nfsd: [{atomic: sp_flags}, {write: sv_maxconn}]
  nfsd_acceptable: [{read: svc_export.ex_flags}]
  nfsd_commit: [{read: svc_export.ex_flags}]
  nfsd_file_lookup_locked: [{read: group_info.ngroups}]
  nfsd_file_net_dispose: [{read: nfsd_net.fcache_dispose_list}]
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
  nfsd_lookup: [{atomic: svc_export_ref}]
  nfsd_lookup_dentry: [{atomic: svc_export_ref}, {read: svc_export.ex_flags}]
  nfsd_rename:
    - lock: i_mutex_dir
      do:
        - {call: __d_lookup, do: [{lock: d_lock, do: [{compute: $update_work * 0.0035}]}]}
        - {compute: $update_work * 0.072}
        - {repeat: 3, do: [{call: d_lookup}]}
        - {call: d_alloc_parallel}
        - {call: ext4_fname_prepare_lookup}
        - {call: __check_block_validity}
        - {compute: $update_work * 0.14}
        - {call: __d_add}
        - {compute: $update_work * 0.059}
        - {call: vfs_rename}
        - {compute: $update_work * 0.3}
        - {repeat: 4, do: [{call: fsnotify_move}]}
        - {repeat: 4, do: [{call: fsnotify}]}
        - {call: vfs_fsync}
        - call: __wake_up
          do:
            - lock: journal_s.j_wait_commit.lock
              do:
                - {call: __wake_up_common, do: [{read: journal_s.j_wait_commit.head}]}
                - {compute: $update_work * 0.0031}
        - {repeat: 2, do: [{call: commit_metadata}]}
        - call: jbd2_complete_transaction
          do:
            - repeat: 2
              do:
                - {lock: j_state_lock, mode: read, do: [{read: journal_s.j_running_transaction}, {compute: $update_work * 0.0012}]}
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
                            - {compute: $update_work * 0.0031}
                    - {compute: $update_work * 0.005}
        - call: jbd2_log_wait_commit
          do:
            - {repeat: 2, do: [{lock: j_state_lock, mode: read, do: [{compute: $update_work * 0.00093}]}]}
            - lock: journal_s.j_wait_done_commit.lock
              do:
                - call: finish_wait
                  do:
                    - {read: journal_s.j_wait_done_commit.head}
                    - {repeat: 0.24, do: [{increment: journal_s.j_wait_done_commit.head}]}
                    - {write: journal_s.j_wait_done_commit.head}
                - {compute: $update_work * 0.0034}
        - {compute: $update_work * 0.27}
        - {repeat: 3, do: [{call: prepare_to_wait_event}]}
        - {compute: $update_work * 0.2}
        - {call: __dentry_kill}
        - {repeat: 2, do: [{call: dput, do: [{lock: d_lock, do: [{compute: $update_work * 0.0037}]}]}]}
        - {compute: $update_work * 0.14}
  nfsd_setattr:
    - lock: i_mutex
      do:
        - {compute: $update_work * 0.078}
        - call: start_this_handle
          do:
            - {read: journal_s.j_running_transaction}
            - lock: j_state_lock
              mode: read
              do:
                - {read: journal_s.j_barrier_count}
                - {call: add_transaction_credits}
                - {compute: $update_work * 0.007}
        - {compute: $update_work * 0.069}
        - {call: jbd2_journal_get_write_access}
        - {compute: $update_work * 0.087}
        - {repeat: 0.55, do: [{call: do_get_write_access, do: [{lock: j_list_lock, do: [{compute: $update_work * 0.0071}]}]}]}
        - {compute: $update_work * 0.15}
        - repeat: 0.55
          do:
            - {call: jbd2_journal_dirty_metadata, do: [{lock: j_list_lock, do: [{compute: $update_work * 0.009}]}]}
        - repeat: 0.64
          do:
            - call: __wake_up
              do:
                - lock: journal_s.j_wait_updates.lock
                  do:
                    - {call: __wake_up_common, do: [{read: journal_s.j_wait_updates.head}]}
                    - {compute: $update_work * 0.0075}
        - {repeat: 0.27, do: [{call: fsnotify}]}
        - repeat: 0.75
          do:
            - call: __mark_inode_dirty
              do:
                - {lock: i_lock, do: [{call: locked_inode_to_wb_and_lock_list}, {compute: $update_work * 0.0088}]}
                - lock: bdi_writeback.list_lock
                  do:
                    - {call: locked_inode_to_wb_and_lock_list}
                    - lock: i_lock
                      do:
                        - {call: inode_io_list_move_locked}
                        - {call: wb_io_lists_populated}
                        - {compute: $update_work * 0.015}
                    - {compute: $update_work * 0.0036}
        - {call: notify_change}
        - {compute: $update_work * 0.11}
  nfsd_setuser: [{read: svc_export.ex_flags}, {repeat: 2, do: [{atomic: group_info.usage}]}]
  nfsd_unlink:
    - lock: i_mutex_dir
      do:
        - {call: d_lookup}
        - {call: __d_lookup, do: [{lock: d_lock, do: [{compute: $update_work * 0.0035}]}]}
        - {compute: $update_work * 0.061}
        - {call: vfs_unlink}
        - {compute: $update_work * 0.079}
        - {call: dentry_unlink_inode}
        - {repeat: 3, do: [{call: fsnotify}]}
        - {compute: $update_work * 0.039}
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
  prepare_to_wait_event:
    - lock: journal_s.j_wait_done_commit.lock
      do:
        - {read: journal_s.j_wait_done_commit.head}
        - {write: journal_s.j_wait_done_commit.head}
        - {compute: $update_work * 0.0047}
  put_cred_rcu: [{atomic: group_info.usage}, {atomic: init_user_ns_count}]
  queue_delayed_work_on: [{atomic: nfsd_filecache_laundrette.work.data}]
  release_sock: [{lock: slock-AF_INET, do: [{compute: $instruction * 29}]}]
  sb_mark_inode_writeback: [{read: super_block.s_inodes_wb}, {repeat: 0.83, do: [{write: super_block.s_inodes_wb}]}]
  set_groups: [{atomic: init_groups}, {atomic: group_info.usage}]
  sk_free: [{atomic: sock.sk_wmem_alloc}]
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
  svc_xprt_received: [{atomic: xpt_flags}, {repeat: 2, do: [{atomic: xpt_ref}]}]
  svcauth_unix_release: [{atomic: group_info.usage}]
  svcauth_unix_set_client:
    - {repeat: 2, do: [{lock: xpt_lock, do: [{compute: $instruction * 72}]}]}
    - {atomic: auth_domain_ref}
    - {read: unix_gid.gi}
    - {atomic: group_info.usage}
    - {atomic: unix_gid_ref}
  svcxdr_encode_fattr3: [{read: svc_export.ex_fsid}]
  tag_pages_for_writeback: [{lock: address_space.i_pages.xa_lock, do: [{compute: $update_work * 0.0082}]}]
  tcp_recvmsg: [{lock: slock-AF_INET, do: [{compute: $instruction * 38}]}]
  tcp_sendmsg: [{lock: slock-AF_INET, do: [{compute: $instruction * 120}]}]
  tcp_v4_rcv:
    - lock: slock-AF_INET
      do:
        - {atomic: xpt_flags}
        - {repeat: 0.78, do: [{call: svc_xprt_enqueue, do: [{atomic: xpt_flags}]}]}
        - {compute: $instruction * 1500}
        - {repeat: 0.63, do: [{call: __tcp_transmit_skb}]}
        - {repeat: 0.22, do: [{call: ip_finish_output2}]}
        - {compute: $instruction * 1100}
        - {repeat: 0.63, do: [{call: __sock_wfree}]}
        - {compute: $instruction * 670}
  tcp_wfree: [{atomic: sock.sk_wmem_alloc}]
  try_module_get: [{cas: sunrpc_module_refcnt}]
  unix_gid_match: [{read: unix_gid.uid.val}]
  vfs_create: [{read: 'fsnotify_sb_info.watched_objects[0]'}]
  vfs_iter_write: [{read: 'fsnotify_sb_info.watched_objects[0]'}]
  vfs_open: [{read: 'fsnotify_sb_info.watched_objects[0]'}]
  vfs_rename:
    - {lock: d_lock, do: [{compute: $update_work * 0.0031}]}
    - lock: i_mutex
      do:
        - {compute: $update_work * 0.21}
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
                    - {compute: $update_work * 0.0079}
        - {compute: $update_work * 0.06}
        - repeat: 0.74
          do:
            - call: do_get_write_access
              do:
                - {repeat: 2, do: [{lock: j_list_lock, do: [{compute: $update_work * 0.0075}]}]}
                - {read: journal_s.j_committing_transaction}
        - {compute: $update_work * 2.6}
        - call: jbd2_journal_dirty_metadata
          do:
            - {repeat: 0.59, do: [{read: journal_s.j_committing_transaction}]}
            - {repeat: 1.6, do: [{lock: j_list_lock, do: [{compute: $update_work * 0.011}]}]}
        - {compute: $update_work * 0.59}
        - repeat: 0.37
          do:
            - call: __wake_up
              do:
                - lock: journal_s.j_wait_updates.lock
                  do:
                    - {call: __wake_up_common, do: [{read: journal_s.j_wait_updates.head}]}
                    - {compute: $update_work * 0.0067}
        - {lock: rename_lock, do: [{call: __d_move}, {compute: $update_work * 0.0072}]}
        - {compute: $update_work * 0.055}
  vfs_unlink:
    - lock: i_mutex
      do:
        - {call: __check_block_validity}
        - {compute: $update_work * 0.22}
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
                    - {compute: $update_work * 0.007}
        - {compute: $update_work * 0.073}
        - call: do_get_write_access
          do:
            - {repeat: 2, do: [{lock: j_list_lock, do: [{compute: $update_work * 0.0071}]}]}
            - {repeat: 0.59, do: [{read: journal_s.j_committing_transaction}]}
        - {compute: $update_work * 1.3}
        - call: jbd2_journal_dirty_metadata
          do:
            - {repeat: 0.63, do: [{read: journal_s.j_committing_transaction}]}
            - {repeat: 2, do: [{lock: j_list_lock, do: [{compute: $update_work * 0.009}]}]}
        - {compute: $update_work * 0.47}
        - repeat: 0.3
          do:
            - call: __wake_up
              do:
                - lock: journal_s.j_wait_updates.lock
                  do:
                    - {call: __wake_up_common, do: [{read: journal_s.j_wait_updates.head}]}
                    - {compute: $update_work * 0.0031}
        - {call: ext4_orphan_add}
        - {compute: $update_work * 0.073}
        - {lock: d_lock, do: [{compute: $update_work * 0.00072}]}
        - {compute: $update_work * 0.0051}
    - {repeat: 0.85, do: [{lock: d_lock, do: [{compute: $update_work * 0.0036}]}]}
    - {repeat: 2, do: [{read: 'fsnotify_sb_info.watched_objects[0]'}]}
  wb_io_lists_populated: [{read: bdi_writeback.state}]
  wbc_attach_and_unlock_inode: [{read: bdi_writeback.bdi}]
  wbc_detach_inode: [{read: bdi_writeback.bdi}]
