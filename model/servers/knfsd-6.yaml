# Start a scenario with `extends: knfsd-6` and give your own machine, load and parameters.
# `hotline show knfsd-6-core` and `hotline show nfs-calls` print the parts that this one builds on.
hotline: 1
name: knfsd-6
description: The NFSv3 server of recent Linux, over TCP
source: Linux 5.10 to 6.8 and later patches, net/sunrpc and fs/nfsd
extends: knfsd-6-core

machine: graviton2
load: {clients: 100, outstanding: 8}
network: {delay: 100us}

server:
  threads: 128
  pools: global               # sunrpc.pool_mode: global, node (pernode) or cpu (percpu)
  wake_preempts: false        # since Linux 6.6, a woken thread waits for its turn
  on_arrival: [{call: net_rx_action}, {call: svc_xprt_enqueue}]
  on_idle: [{call: svc_thread_wait_for_work}]
  on_dequeue: [{call: svc_recv}, {call: svc_process}]
  on_reply: [{call: svc_send}]

keys:
  drc_bucket: {count: 4096, source: "assumed: it grows with the server's memory"}

data:
  rb_head: {per: drc_bucket, line: nfsd_drc_bucket}
  num_drc_entries: {}

locks:
  cache_lock: {kind: qspinlock, symbol: queued_spin_lock_slowpath, per: drc_bucket, line: nfsd_drc_bucket}

functions:
  # The reply cache remembers the calls that are not safe to repeat, and prunes as it inserts.
  nfsd_cache_lookup:
    - lock: cache_lock
      do: [{compute: $section_work * 8}, {write: rb_head}, {atomic: num_drc_entries}]
    - atomic: num_drc_entries
  nfsd_cache_update:
    - lock: cache_lock
      do: [{compute: $section_work}, {write: rb_head}]

requests:
  GETATTR: {do: [{call: fh_verify}, {call: fh_put}]}
  LOOKUP: {do: [{call: fh_verify}, {call: nfsd_lookup}, {call: fh_put}]}
  ACCESS: {do: [{call: fh_verify}, {call: fh_put}]}
  READ: {do: [{call: fh_verify}, {call: nfsd_read}, {call: fh_put}]}
  WRITE:
    do: [{call: nfsd_cache_lookup}, {call: fh_verify}, {call: nfsd_write}, {call: fh_put}, {call: nfsd_cache_update}]
  COMMIT: {do: [{call: fh_verify}, {call: nfsd_commit}, {call: fh_put}]}
  READDIRPLUS: {do: [{call: fh_verify}, {call: nfsd_readdir}, {call: fh_put}]}
