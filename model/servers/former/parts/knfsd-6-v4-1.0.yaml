# knfsd-6-v4 as release 1.0 had it, for the files that need it. See model/scenario/former_servers.h.
hotline: 1
description: The NFSv4.1 server of recent Linux, over TCP, or RDMA with rdma=1
source: Linux 6.12, net/sunrpc and fs/nfsd
extends: knfsd-6-core-1.0

machine: graviton2
load: {clients: 100, outstanding: 8}
network: {delay: 100us}

parameters:
  rdma: 0                     # 1: the transport is RDMA, not TCP
  rdma_work: {value: 1us * $pace, origin: assumed, source: "posting or completing one work request"}
  sequence_work: {value: 150ns * $pace, origin: assumed, source: "finding the session and checking the slot"}
  state_work: {value: $call_work * 0.3, origin: assumed, source: "making or ending one piece of state"}
  delegated: {value: 50%, origin: assumed, source: "the OPENs that are given a delegation"}

server:
  threads: 128
  pools: global               # sunrpc.pool_mode: global, node (pernode) or cpu (percpu)
  wake_preempts: false        # since Linux 6.6, a woken thread waits for its turn
  on_arrival:
    - {chance: $rdma, do: [{call: svc_rdma_wc_receive}], else: [{call: net_rx_action}]}
    - call: svc_xprt_enqueue
  on_idle: [{call: svc_thread_wait_for_work}]
  on_dequeue: [{call: svc_recv}, {call: svc_process}, {call: nfsd4_sequence}]
  on_reply: [{call: nfsd4_sequence_done}, {call: svc_send}]

keys:
  stateid: {count: $files}

data:
  se_ref: {per: client}
  cl_rpc_users: {per: client, line: nfs4_client}
  client_lru: {}
  sc_count: {per: stateid}
  sc_send_ctxts: {per: connection, line: svcxprt_rdma}
  sc_rq_dto_q: {per: connection, line: svcxprt_rdma}

locks:
  client_lock: {kind: qspinlock, symbol: queued_spin_lock_slowpath}       # one for a network namespace
  cl_lock: {kind: qspinlock, symbol: queued_spin_lock_slowpath, per: client, line: nfs4_client}
  sc_send_lock: {kind: qspinlock, symbol: queued_spin_lock_slowpath, per: connection, line: svcxprt_rdma}
  sc_lock: {kind: qspinlock, symbol: queued_spin_lock_slowpath, per: stateid}
  st_mutex: {kind: linux_mutex, per: stateid}
  fi_lock: {kind: qspinlock, symbol: queued_spin_lock_slowpath, per: file}
  flc_lock: {kind: qspinlock, symbol: queued_spin_lock_slowpath, per: file}
  close_wq: {kind: qspinlock, symbol: queued_spin_lock_slowpath}
  grace_lock: {kind: qspinlock, symbol: queued_spin_lock_slowpath}
  deleg_lock: {kind: qspinlock, symbol: queued_spin_lock_slowpath}       # state_lock, in kernels that have one for all namespaces
  s2s_cp_lock: {kind: qspinlock, symbol: queued_spin_lock_slowpath}
  blocked_locks_lock: {kind: qspinlock, symbol: queued_spin_lock_slowpath}
  mark_mutex: {kind: linux_mutex}     # of the fsnotify group that watches every open file
  destroy_lock: {kind: qspinlock, symbol: queued_spin_lock_slowpath}

functions:
  xpo_recvfrom: [{chance: $rdma, do: [{call: svc_rdma_recvfrom}], else: [{call: svc_tcp_recvfrom}]}]
  xpo_sendto: [{chance: $rdma, do: [{call: svc_rdma_sendto}], else: [{call: svc_tcp_sendto}]}]
  svc_rdma_wc_receive: [{compute: $rdma_work}, {write: sc_rq_dto_q}]
  svc_rdma_recvfrom: [{write: sc_rq_dto_q}, {compute: $rdma_work}]
  svc_rdma_sendto:
    - lock: sc_send_lock
      do: [{atomic: sc_send_ctxts}]
    - compute: $rdma_work * 2
    - cas: sc_send_ctxts

  # Every compound starts with SEQUENCE, whose slot takes the place of the reply cache.
  nfsd4_sequence:
    - lock: client_lock
      do:
        - compute: $sequence_work
        - atomic: se_ref
        - atomic: cl_rpc_users
        - {lock: cl_lock, do: [{compute: $section_work}]}
        - atomic: xpt_reserved
        - call: svc_xprt_requeue
  nfsd4_sequence_done:
    - lock: client_lock
      do: [{atomic: se_ref}, {atomic: cl_rpc_users}, {compute: $section_work}, {write: client_lru}]
  find_stateid_by_type:
    - lock: cl_lock
      do: [{compute: $section_work}, {atomic: sc_count}]
  # Every put of a stateid wakes one global wait queue, in case a CLOSE is waiting for it.
  nfs4_put_stid: [{atomic: sc_count}, {lock: close_wq, do: [{compute: $section_work / 4}]}]
  client_state: [{lock: cl_lock, do: [{compute: $section_work}]}]
  file_state: [{lock: fi_lock, do: [{compute: $section_work}]}]
  file_leases: [{lock: flc_lock, do: [{compute: $section_work}]}]
  nfs4_inc_and_copy_stateid: [{lock: sc_lock, do: [{compute: $section_work / 4}]}]
  nfs4_preprocess_stateid_op: [{call: find_stateid_by_type}, {call: nfs4_inc_and_copy_stateid}, {call: file_state}]
  nfs4_free_stid:
    - call: client_state
    - {lock: s2s_cp_lock, do: [{compute: $section_work}]}
    - call: file_state

  # The first open of a file, and the last close.
  nfsd4_process_open:
    - compute: $state_work * 2
    - {repeat: 2, do: [{call: client_state}, {call: opens_in_grace}, {call: inode_state}]}
    - lock: st_mutex
      do:
        - {lock: cl_lock, do: [{call: file_state}]}
        - {repeat: 2, do: [{call: file_state}, {lock: mark_mutex, do: [{compute: $section_work * 4}]}]}
        - cas: d_count
        - call: nfs4_inc_and_copy_stateid
    - call: nfs4_put_stid
  nfsd4_open: [{call: nfsd4_process_open}, {call: nfs4_set_delegation}, {call: file_leases}]
  nfsd4_create_file:
    - call: nfsd_create
    - {repeat: 2, do: [{call: inode_state}, {call: lockref_get}]}
    - call: nfsd4_process_open
  opens_in_grace: [{lock: grace_lock, do: [{compute: $section_work}]}]
  nfs4_set_delegation:
    - call: file_state
    - {lock: deleg_lock, do: [{call: file_state}]}
    - call: client_state
    - {lock: i_mutex, do: [{call: file_leases}]}
    - chance: $delegated
      do: [{compute: $state_work}, {lock: deleg_lock, do: [{lock: cl_lock, do: [{call: file_state}]}]}, {call: nfs4_put_stid}]
      else: [{call: nfs4_free_stid}]
  nfsd4_close:
    - compute: $state_work
    - call: file_leases
    - call: find_stateid_by_type
    - {lock: st_mutex, do: [{call: client_state}, {call: nfs4_inc_and_copy_stateid}, {lock: cl_lock, do: [{call: file_state}]}]}
    - call: nfs4_put_stid
    - call: nfs4_free_stid
    - {repeat: 2, do: [{call: file_state}]}
    - call: nfsd_file_free
  nfsd_file_free:
    - {lock: mark_mutex, do: [{compute: $section_work * 4}]}
    - {repeat: 2, do: [{lock: destroy_lock, do: [{compute: $section_work}]}]}
    - call: file_leases
    - cas: d_count
  mark_inode_dirty: [{chance: 50%, do: [{call: inode_state}], source: "counted: taken in some runs and not in others"}]
  nfsd4_commit:               # it has no stateid, so it opens the file for itself
    - call: inode_state
    - {lock: mark_mutex, do: [{compute: $section_work * 4}]}
    - cas: d_count
    - call: nfsd_commit
    - call: file_leases
    - cas: d_count
  nfsd4_lock:                 # by a new owner, and granted at once
    - compute: $state_work * 2
    - call: find_stateid_by_type
    - {lock: st_mutex, do: [{repeat: 4, do: [{call: client_state}]}]}
    - lock: st_mutex
      do:
        - {lock: cl_lock, do: [{call: file_state}]}
        - call: file_state
        - {lock: blocked_locks_lock, do: [{compute: $section_work}]}
        - call: file_leases
        - call: nfs4_inc_and_copy_stateid
    - {repeat: 2, do: [{call: nfs4_put_stid}]}
  nfsd4_locku:
    - compute: $state_work
    - call: find_stateid_by_type
    - {lock: st_mutex, do: [{call: file_state}, {call: file_leases}, {call: nfs4_inc_and_copy_stateid}]}
    - call: nfs4_put_stid
  nfsd4_delegreturn:
    - compute: $state_work
    - call: find_stateid_by_type
    - call: nfs4_inc_and_copy_stateid
    - {lock: deleg_lock, do: [{call: file_state}]}
    - {repeat: 2, do: [{call: file_leases}]}
    - call: nfs4_put_stid
    - call: nfs4_free_stid
    - call: nfsd_file_free

# Each is a compound: SEQUENCE, PUTFH and the operation. One that checks the handle again makes credentials again.
requests:
  GETATTR: {do: [{call: fh_verify}, {call: nfsd_setuser}, {call: fh_put}]}
  LOOKUP: {do: [{call: fh_verify}, {call: nfsd_setuser}, {call: nfsd_lookup}, {call: nfsd_setuser}, {call: fh_put}]}
  ACCESS: {do: [{call: fh_verify}, {call: nfsd_setuser}, {call: fh_put}]}
  READ:
    do: [{call: fh_verify}, {call: nfs4_preprocess_stateid_op}, {call: nfsd_read}, {call: nfs4_put_stid}, {call: fh_put}]
  WRITE:
    do: [{call: fh_verify}, {call: nfs4_preprocess_stateid_op}, {call: nfsd_write}, {call: nfs4_put_stid},
         {call: file_leases}, {call: fh_put}]
  COMMIT: {do: [{call: fh_verify}, {call: nfsd_setuser}, {call: nfsd4_commit}, {call: fh_put}]}
  READDIRPLUS: null
  READDIR:
    weight: $readdir_weight
    call_bytes: 220B
    reply_bytes: 200B + 160B * $directory_entries
    do: [{call: fh_verify}, {call: nfsd_setuser}, {call: nfsd_readdir}, {call: fh_put}]
  SETATTR:
    optional: true
    weight: $setattr_weight
    call_bytes: 260B
    reply_bytes: 280B
    do: [{call: fh_verify}, {call: nfsd_setuser}, {call: nfsd_setattr}, {call: mark_inode_dirty}, {call: file_leases},
         {call: fh_put}]
  CREATE:                     # an OPEN that makes its file
    optional: true
    weight: $create_weight
    call_bytes: 330B
    reply_bytes: 400B
    do: [{call: fh_verify}, {call: nfsd_setuser}, {call: nfsd4_create_file}, {call: fh_put}]
  REMOVE:
    optional: true
    weight: $remove_weight
    call_bytes: 210B
    reply_bytes: 150B
    do: [{call: fh_verify}, {call: nfsd_setuser}, {call: opens_in_grace}, {call: nfsd_unlink}, {call: fh_put}]
  RENAME:
    optional: true
    weight: $rename_weight
    call_bytes: 280B
    reply_bytes: 180B
    do: [{call: fh_verify}, {call: fh_verify}, {call: nfsd_setuser}, {call: opens_in_grace}, {call: nfsd_rename},
         {call: fh_put}, {call: fh_put}]
  OPEN:
    optional: true
    weight: $open_weight
    call_bytes: 280B
    reply_bytes: 380B
    do: [{call: fh_verify}, {call: nfsd_setuser}, {call: nfsd4_open}, {call: fh_put}]
  CLOSE:
    optional: true
    weight: $close_weight
    call_bytes: 220B
    reply_bytes: 200B
    do: [{call: fh_verify}, {call: nfsd4_close}, {call: fh_put}]
  LOCK:
    optional: true
    weight: $lock_weight / 2
    call_bytes: 270B
    reply_bytes: 150B
    do: [{call: fh_verify}, {call: nfsd_setuser}, {call: nfsd4_lock}, {call: fh_put}]
  LOCKU:
    optional: true
    weight: $lock_weight / 2
    call_bytes: 230B
    reply_bytes: 150B
    do: [{call: fh_verify}, {call: nfsd4_locku}, {call: fh_put}]
  DELEGRETURN:
    optional: true
    weight: $open_weight * $delegated / 2      # assumed: half are kept for good, or outlive the run
    call_bytes: 210B
    reply_bytes: 190B
    do: [{call: fh_verify}, {call: nfsd_setuser}, {call: nfsd4_delegreturn}, {call: fh_put}]
