# knfsd-6 as release 1.0 had it, for the files that need it. See model/scenario/former_servers.h.
hotline: 1
description: The NFSv3 server of recent Linux, over TCP
source: Linux 6.12, net/sunrpc and fs/nfsd
extends: knfsd-6-core-1.0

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
  nfsd_file_lru: {per: node, line: list_lru_node}
  nfsd_filecache_laundrette: {}

locks:
  cache_lock: {kind: qspinlock, symbol: queued_spin_lock_slowpath, per: drc_bucket, line: nfsd_drc_bucket}
  nlru_lock: {kind: qspinlock, symbol: queued_spin_lock_slowpath, per: node, line: list_lru_node}

functions:
  # NFSv3 has no OPEN, so open files wait on an LRU list between calls. Each put marks the list's cleaner as due.
  list_lru_del: [{lock: nlru_lock, do: [{write: nfsd_file_lru}, {compute: $section_work}]}]
  list_lru_add: [{lock: nlru_lock, do: [{write: nfsd_file_lru}, {compute: $section_work}]}]
  nfsd_file_acquire: [{atomic: nf_ref}, {call: list_lru_del}, {atomic: nf_ref}]
  nfsd_file_put: [{read: nf_ref}, {atomic: nf_flags}, {call: list_lru_add}, {atomic: nfsd_filecache_laundrette}]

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
  SETATTR:
    optional: true
    weight: $setattr_weight
    call_bytes: 200B
    reply_bytes: 200B
    do: [{call: nfsd_cache_lookup}, {call: fh_verify}, {call: nfsd_setattr}, {call: fh_put}, {call: nfsd_cache_update}]
  CREATE:
    optional: true
    weight: $create_weight
    call_bytes: 220B
    reply_bytes: 330B
    do: [{call: nfsd_cache_lookup}, {call: fh_verify}, {call: nfsd_create}, {call: fh_put}, {call: d_lru_add},
         {call: nfsd_cache_update}]
  REMOVE:
    optional: true
    weight: $remove_weight
    call_bytes: 170B
    reply_bytes: 200B
    do: [{call: nfsd_cache_lookup}, {call: fh_verify}, {call: nfsd_unlink}, {call: fh_put}, {call: nfsd_cache_update}]
  RENAME:
    optional: true
    weight: $rename_weight
    call_bytes: 230B
    reply_bytes: 320B
    do: [{call: nfsd_cache_lookup}, {call: fh_verify}, {call: fh_verify}, {call: nfsd_rename}, {call: fh_put}, {call: fh_put},
         {call: nfsd_cache_update}]
