# Start a scenario with `extends: knfsd-6-v4` and give your own machine, load and parameters.
# `hotline show knfsd-6-core` and `hotline show nfs-calls` print the parts that this one builds on.
hotline: 1
name: knfsd-6-v4
description: The NFSv4.1 server of recent Linux, over TCP, or RDMA with rdma=1
source: Linux 5.10 to 6.8 and later patches, net/sunrpc and fs/nfsd
extends: knfsd-6-core

machine: graviton2
load: {clients: 100, outstanding: 8}
network: {delay: 100us}

parameters:
  rdma: 0                     # 1: the transport is RDMA, not TCP
  rdma_work: {value: 1us, origin: assumed, source: "posting or completing one work request"}
  sequence_work: {value: 150ns, origin: assumed, source: "finding the session and checking the slot"}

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
  nfs4_put_stid: [{atomic: sc_count}]

requests:                     # each is a compound: SEQUENCE, PUTFH and the operation
  GETATTR: {do: [{call: fh_verify}, {call: fh_put}]}
  LOOKUP: {do: [{call: fh_verify}, {call: nfsd_lookup}, {call: fh_put}]}
  ACCESS: {do: [{call: fh_verify}, {call: fh_put}]}
  READ:
    do: [{call: fh_verify}, {call: find_stateid_by_type}, {call: nfsd_read}, {call: nfs4_put_stid}, {call: fh_put}]
  WRITE:
    do: [{call: fh_verify}, {call: find_stateid_by_type}, {call: nfsd_write}, {call: nfs4_put_stid}, {call: fh_put}]
  COMMIT: {do: [{call: fh_verify}, {call: nfsd_commit}, {call: fh_put}]}
  READDIRPLUS: null
  READDIR:
    weight: 2
    call_bytes: 220B
    reply_bytes: 200B + 160B * $directory_entries
    do: [{call: fh_verify}, {call: nfsd_readdir}, {call: fh_put}]
