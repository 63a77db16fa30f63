hotline: 1
description: The compounds of NFSv4, for a server that defines their operations; and the RDMA transport
extends: knfsd-6-core

parameters:
  rdma: 0                     # 1: the transport is RDMA, not TCP
  rdma_work: {value: 1us * $pace, origin: assumed, source: "posting or completing one work request"}
  delegated: {value: 50%, origin: assumed, source: "the OPENs that are given a delegation"}

keys:
  stateid: {count: $files}

# The guest has no RDMA device, so this transport was read from the source of Linux 6.12.
data:
  sc_send_ctxts: {per: connection, line: svcxprt_rdma}
  sc_rq_dto_q: {per: connection, line: svcxprt_rdma}

locks:
  sc_send_lock: {kind: qspinlock, symbol: queued_spin_lock_slowpath, per: connection, line: svcxprt_rdma}

functions:
  xpo_arrival: [{chance: $rdma, do: [{call: svc_rdma_wc_receive}], else: [{call: net_rx_action}]}]
  xpo_recvfrom: [{chance: $rdma, do: [{call: svc_rdma_recvfrom}], else: [{call: svc_tcp_recvfrom}]}]
  xpo_sendto: [{chance: $rdma, do: [{call: svc_rdma_sendto}], else: [{call: svc_tcp_sendto}]}]
  svc_rdma_wc_receive: [{compute: $rdma_work}, {write: sc_rq_dto_q}]
  svc_rdma_recvfrom: [{write: sc_rq_dto_q}, {compute: $rdma_work}]
  svc_rdma_sendto:
    - lock: sc_send_lock
      do: [{atomic: sc_send_ctxts}]
    - compute: $rdma_work * 2
    - cas: sc_send_ctxts

# Each is a compound as Linux's client sends it: SEQUENCE, PUTFH, the operation, and often a GETATTR.
requests:
  GETATTR: {do: [{call: nfsd4_getattr}]}
  LOOKUP: {do: [{call: read_directory}, {call: nfsd4_lookup}]}
  ACCESS: {do: [{call: nfsd4_access}]}
  READ: {do: [{call: svc_alloc_arg}, {call: nfsd4_read}, {call: file_read}, {call: release_pages}]}
  WRITE: {do: [{call: skb_copy_datagram_iter}, {call: nfsd4_write}]}
  COMMIT: {do: [{call: nfsd4_commit}]}
  READDIRPLUS: null
  READDIR:
    weight: $readdir_weight
    call_bytes: 220B
    reply_bytes: 200B + 160B * $directory_entries
    do: [{call: read_directory}, {call: nfsd4_readdir}]
  SETATTR: {optional: true, weight: $setattr_weight, call_bytes: 260B, reply_bytes: 280B, do: [{call: nfsd4_setattr}]}
  # An OPEN that makes its file.
  CREATE: {optional: true, weight: $create_weight, call_bytes: 330B, reply_bytes: 400B, do: [{call: nfsd4_create}]}
  REMOVE: {optional: true, weight: $remove_weight, call_bytes: 210B, reply_bytes: 150B, do: [{call: nfsd4_remove}]}
  RENAME: {optional: true, weight: $rename_weight, call_bytes: 280B, reply_bytes: 180B, do: [{call: nfsd4_rename}]}
  OPEN: {optional: true, weight: $open_weight, call_bytes: 280B, reply_bytes: 380B, do: [{call: nfsd4_open}]}
  CLOSE: {optional: true, weight: $close_weight, call_bytes: 220B, reply_bytes: 200B, do: [{call: nfsd4_close}]}
  LOCK: {optional: true, weight: $lock_weight / 2, call_bytes: 270B, reply_bytes: 150B, do: [{call: nfsd4_lock}]}
  LOCKU: {optional: true, weight: $lock_weight / 2, call_bytes: 230B, reply_bytes: 150B, do: [{call: nfsd4_locku}]}
  DELEGRETURN:
    optional: true
    weight: $open_weight * $delegated / 2      # assumed: half are kept for good, or outlive the run
    call_bytes: 210B
    reply_bytes: 190B
    do: [{call: nfsd4_delegreturn}]
