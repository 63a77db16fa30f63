# Start a scenario with `extends: knfsd-2.6.30` and give your own machine, load and parameters.
# `hotline show knfsd-2.6-core` and `hotline show nfs-calls` print the parts that this one builds on.
hotline: 1
name: knfsd-2.6.30
description: The Linux 2.6.30 NFSv3 server over TCP, with thread pools
source: Linux 2.6.30, net/sunrpc and fs/nfsd
extends: knfsd-2.6-core

machine: altix-350
load: {clients: 40, outstanding: 16}
network: {delay: 100us}

server:
  threads: 128
  pools: global               # the kernel's default; its automatic mode picks `node` on NUMA machines
  max_waking: 5
  on_arrival: [{call: net_rx_action}, {call: svc_xprt_enqueue}]
  on_idle: [{call: svc_thread_enqueue}]
  on_dequeue: [{call: svc_recv}]
  on_reply: [{call: svc_send}]

keys:
  uid: {count: 1}
  ra_bucket: {count: 16}

data:
  sp_sockets: {per: pool, line: svc_pool}
  sp_threads: {per: pool, line: svc_pool}
  xpt_flags: {per: connection, line: svc_xprt}
  xpt_ref: {per: connection, line: svc_xprt}
  xpt_reserved: {per: connection, line: svc_xprt}
  xpt_auth_cache: {per: connection, line: svc_xprt}
  unix_gid_ref: {per: uid}
  user_struct_ref: {}         # every nfsd thread runs as one user
  pb_head: {per: ra_bucket, line: raparm_hbucket}

locks:
  sp_lock: {kind: ttas, symbol: ia64_spinlock_contention, per: pool, line: svc_pool}
  xpt_lock: {kind: ttas, symbol: ia64_spinlock_contention, per: connection, line: svc_xprt}
  xpt_mutex: {kind: mutex, per: connection}
  unix_gid_cache.hash_lock: {kind: rwlock}
  pb_lock: {kind: ttas, symbol: ia64_spinlock_contention, per: ra_bucket, line: raparm_hbucket}

functions:
  svc_xprt_enqueue:
    - lock: sp_lock
      do: [{atomic: xpt_flags}, {compute: $section_work}, {write: sp_sockets}]
  svc_xprt_requeue:
    - chance: $more_data
      do: [{call: svc_xprt_enqueue}]
  svc_thread_enqueue:
    - lock: sp_lock
      do: [{compute: $section_work}, {write: sp_threads}]
  svc_recv:
    - lock: sp_lock
      do: [{write: sp_sockets}, {compute: $section_work}, {atomic: xpt_ref}, {atomic: xpt_reserved}]
    - call: svc_tcp_recvfrom
    - atomic: xpt_flags
    - call: svc_xprt_requeue
    - increment: netcnt
  svc_reserve: [{atomic: xpt_reserved}, {call: svc_xprt_requeue}]
  svc_send:
    - lock: xpt_mutex
      do: [{lock: sk_lock, do: [{compute: $section_work}]}, {call: tcp_sendmsg}]
    - call: svc_reserve
    - atomic: xpt_ref

  # The client's ip_map entry is remembered on its transport.
  svcauth_unix_set_client:
    - lock: xpt_lock
      do: [{read: xpt_auth_cache}, {atomic: ip_map_ref}]
    - atomic: auth_domain_ref
    - lock: xpt_lock
      do: [{read: xpt_auth_cache}]
    - atomic: ip_map_ref
    - call: unix_gid_find
  unix_gid_find:
    - lock: unix_gid_cache.hash_lock
      mode: read
      do: [{atomic: unix_gid_ref}]
    - atomic: unix_gid_ref

  fh_verify:
    - call: exp_find
    - call: exportfs_decode_fh
    - increment: nfsd_nr_verified
    - call: nfsd_setuser
  nfsd_setuser:               # new credentials, twice with no_subtree_check; each drops the ones before
    - repeat: 2
      do: [{atomic: user_struct_ref}, {compute: $section_work * 4}, {atomic: user_struct_ref}]

  nfsd_get_raparms:
    - lock: pb_lock
      do: [{compute: $section_work}, {write: pb_head}, {increment: ra_depth}]
  nfsd_put_raparms:
    - lock: pb_lock
      do: [{write: pb_head}]
