# Start a scenario with `extends: knfsd-2.6.18` and give your own machine, load and parameters.
# `hotline show knfsd-2.6-core` and `hotline show nfs-calls` print the parts that this one builds on.
hotline: 1
name: knfsd-2.6.18
description: The Linux 2.6.18 NFSv3 server over TCP, with one queue under sv_lock
source: Linux 2.6.18, net/sunrpc and fs/nfsd
extends: knfsd-2.6-core

machine: altix-350
load: {clients: 40, outstanding: 16}
network: {delay: 100us}

server:
  threads: 128
  pools: global
  on_arrival: [{call: net_rx_action}, {call: svc_sock_enqueue}]
  on_idle: [{call: svc_serv_enqueue}]
  on_dequeue: [{call: svc_recv}, {call: update_thread_usage}]
  on_reply: [{call: svc_send}, {call: update_thread_usage}]

parameters:
  ip_map_chains: 256
  chain_work: {value: 10ns * $pace, origin: assumed, source: "stepping to the next ip_map entry"}
  strcmp_work: {value: 20ns * $pace, origin: assumed, source: "comparing an entry's class with nfsd"}

tables:
  ip_table: {key: client, buckets: $ip_map_chains}

data:
  sv_sockets: {line: svc_serv}
  sv_threads: {line: svc_serv}
  sv_tempsocks: {line: svc_serv}
  sk_flags: {per: connection}
  m_class: {per: client, line: ip_map}
  nfsd_last_call: {}
  nfsd_busy: {}
  th_usage: {line: nfsdstats}
  raparm_cache: {}

locks:
  sv_lock: {kind: ttas, symbol: ia64_spinlock_contention, line: svc_serv}
  nfsd_call_lock: {kind: ttas, symbol: ia64_spinlock_contention}
  sk_mutex: {kind: mutex, per: connection}
  ip_map_cache.hash_lock: {kind: rwlock}
  ra_lock: {kind: ttas, symbol: ia64_spinlock_contention}

functions:
  svc_sock_enqueue:
    - lock: sv_lock
      do: [{atomic: sk_flags}, {compute: $section_work}, {write: sv_sockets}]
  svc_sock_requeue:
    - chance: $more_data
      do: [{call: svc_sock_enqueue}]
  svc_serv_enqueue:
    - lock: sv_lock
      do: [{compute: $section_work}, {write: sv_threads}]
  svc_recv:
    - lock: sv_lock
      do: [{write: sv_sockets}, {compute: $section_work}]
    - call: svc_tcp_recvfrom
    - atomic: sk_flags
    - call: svc_sock_requeue
    - lock: sv_lock           # the connection goes to the tail of the list that ages them
      do: [{compute: $section_work}, {write: sv_tempsocks}]
    - increment: netcnt
  svc_reserve:
    - {lock: sv_lock, do: [{write: sk_flags}]}
    - call: svc_sock_requeue
  svc_send:
    - lock: sk_mutex
      do: [{lock: sk_lock, do: [{compute: $section_work}]}, {call: tcp_sendmsg}]
    - call: svc_reserve
    - {lock: sv_lock, do: [{write: sk_flags}]}
  update_thread_usage:
    - lock: nfsd_call_lock
      do: [{write: nfsd_last_call}, {increment: th_usage}]
    - atomic: nfsd_busy

  # An entry's reference count shares a line with its class and its link, so a walk misses on busy clients.
  ip_map_lookup:
    - lock: ip_map_cache.hash_lock
      mode: read
      do:
        - lookup: ip_table
          as: candidate
          do: [{call: strcmp}, {compute: $chain_work}]
        - atomic: ip_map_ref
  strcmp: [{read: m_class, at: candidate}, {compute: $strcmp_work}]
  svcauth_unix_set_client: [{call: ip_map_lookup}, {atomic: auth_domain_ref}, {atomic: ip_map_ref}]

  fh_verify:
    - call: exp_find
    - call: exportfs_decode_fh
    - increment: nfsd_nr_verified
    - call: exp_get
    - call: svc_export_put

  nfsd_get_raparms:           # a linear walk of one list
    - lock: ra_lock
      do: [{read: raparm_cache}, {compute: $section_work * 8}, {write: raparm_cache}, {increment: ra_depth}]
  nfsd_put_raparms:
    - lock: ra_lock
      do: [{write: raparm_cache}]
