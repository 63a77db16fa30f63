# What knfsd does alike in Linux 2.6.18 and 2.6.30: NFSv3 over TCP, with AUTH_SYS.
# Read from net/sunrpc, fs/nfsd and fs/dcache.c. What TCP and the filesystem share, and which
# variables lie on one line, is assumed. Spinlocks are those of ia64: test and test-and-set, no back-off.
hotline: 1
description: The path of a call that knfsd 2.6.18 and 2.6.30 share
extends: nfs-calls

parameters:
  call_work: {between: [20us * $pace, 60us * $pace], origin: assumed, source: "TCP, XDR and the filesystem, on a CPU of the time"}
  section_work: {value: 50ns * $pace, origin: assumed, source: "a few list operations under a spinlock"}
  recvfrom_work: {value: 500ns * $pace, origin: assumed}
  process_work: {value: 1us * $pace, origin: assumed}
  dispatch_work: {value: 500ns * $pace, origin: assumed}
  cache_lookup_work: {value: 50ns * $pace, origin: assumed}
  export_put_work: {value: 20ns * $pace, origin: assumed}
  entry_work: {value: 2us * $pace, origin: assumed, source: "finding one name in a cached directory"}
  last_reference: {value: 100%, origin: assumed, source: "how often dput drops a dentry's last reference"}
  open_work: {value: 1us * $pace, origin: assumed, source: "making a struct file"}

keys:
  procedure: {count: 4}       # the few that make up most calls, drawn apart from the call's own kind

data:
  sk_receive_queue: {per: connection, line: sock}
  authtab: {}
  ip_map_ref: {per: client, line: ip_map}
  pc_count: {per: procedure, line: svc_procedure}
  pc_func: {per: procedure, line: svc_procedure}
  rcnocache: {line: nfsdstats}
  rcmisses: {line: nfsdstats}
  io_read: {line: nfsdstats}
  io_write: {line: nfsdstats}
  ra_depth: {line: nfsdstats}
  lru_head: {}
  nfsd_nr_verified: {line: nfsfh}
  nfsd_nr_put: {line: nfsfh}
  mnt_count: {per: export}
  s_files: {per: export}

locks:
  sk_lock: {kind: ttas, symbol: ia64_spinlock_contention, per: connection, line: sock}
  hash_sem: {kind: rwsem}
  authtab_lock: {kind: ttas, symbol: ia64_spinlock_contention}
  cache_lock: {kind: ttas, symbol: ia64_spinlock_contention}
  svc_expkey_cache.hash_lock: {kind: rwlock}
  svc_export_cache.hash_lock: {kind: rwlock}
  dcache_lock: {kind: ttas, symbol: ia64_spinlock_contention}
  d_lock: {kind: ttas, symbol: ia64_spinlock_contention, per: file, line: dentry}
  files_lock: {kind: ttas, symbol: ia64_spinlock_contention}

functions:
  net_rx_action:
    - call: tcp_v4_rcv
    - lock: sk_lock
      do: [{write: sk_receive_queue}]
  svc_tcp_recvfrom:
    - compute: $recvfrom_work
    - lock: sk_lock
      do: [{write: sk_receive_queue}]
    - call: tcp_recvmsg
    - increment: nettcpcnt

  svc_process:
    - compute: $process_work
    - call: svc_authenticate
    - call: svcauth_unix_set_client
    - increment: rpccnt
    - increment: pc_count
    - call: svc_reserve
  svc_authenticate:
    - lock: authtab_lock
      mode: read
      do: [{read: authtab}]
  nfsd_dispatch:
    - compute: $dispatch_work
    - read: pc_func

  # The reply cache only counts calls that are safe to repeat. It remembers the others.
  nfsd_cache_lookup:
    - compute: $cache_lookup_work
    - increment: rcnocache
  nfsd_cache_insert:
    - lock: cache_lock
      do: [{compute: $section_work * 8}, {increment: rcmisses}, {write: lru_head}]
  nfsd_cache_update:
    - lock: cache_lock
      do: [{compute: $section_work}, {write: lru_head}]

  exp_find:
    - lock: svc_expkey_cache.hash_lock
      mode: read
      do: [{atomic: svc_expkey_ref}]
    - lock: svc_export_cache.hash_lock
      mode: read
      do: [{atomic: svc_export_ref}]
    - atomic: svc_expkey_ref
  exp_get: [{atomic: svc_export_ref}]
  svc_export_put: [{compute: $export_put_work}, {atomic: svc_export_ref}]
  exportfs_decode_fh:
    - atomic: i_count
    - lock: dcache_lock
      do: [{atomic: d_count}]
    - atomic: i_count
  dput:
    - read: d_count
    - chance: $last_reference
      do:
        - lock: dcache_lock
          do: [{atomic: d_count}, {lock: d_lock, do: [{compute: $section_work}]}]
      else: [{atomic: d_count}]
  fh_compose:
    - {atomic: d_count, at: entry}
    - call: exp_get
    - increment: nfsd_nr_verified
  fh_put:
    - call: dput
    - increment: nfsd_nr_put
    - call: svc_export_put

  nfsd_open:
    - compute: $open_work
    - atomic: mnt_count
    - atomic: d_count
    - lock: files_lock
      do: [{write: s_files}]
  nfsd_close:
    - lock: files_lock
      do: [{write: s_files}]
    - atomic: d_count
    - atomic: mnt_count
  nfsd_lookup:
    - call: exp_get
    - lock: i_mutex
      do: [{call: read_directory}, {compute: $entry_work}, {call: fh_compose}]
    - call: svc_export_put
  nfsd_read:
    - call: nfsd_open
    - call: nfsd_get_raparms
    - call: file_read
    - increment: io_read
    - call: nfsd_put_raparms
    - call: nfsd_close
  nfsd_write:
    - call: nfsd_open
    - call: file_write
    - increment: io_write
    - call: nfsd_close
  nfsd_readdir:
    - call: nfsd_open
    - call: read_directory
    - repeat: $directory_entries
      do: [{call: encode_entry}]
    - call: nfsd_close
  encode_entry:
    - compute: $entry_work
    - call: fh_compose
    - call: fh_put

  # What comes before and after a procedure. `idempotent` calls are those that are safe to repeat.
  begin_idempotent:
    - call: svc_process
    - call: nfsd_dispatch
    - call: nfsd_cache_lookup
    - call: fh_verify
    - call: filesystem
  begin_update:
    - call: svc_process
    - call: nfsd_dispatch
    - call: nfsd_cache_insert
    - call: fh_verify
    - call: filesystem
  end_call:
    - call: fh_put
    - call: xdr_encode
    - call: svcauth_unix_release

requests:                     # each pins the export table for as long as it runs
  GETATTR:
    do:
      - lock: hash_sem
        mode: read
        do: [{call: begin_idempotent}, {call: end_call}]
  LOOKUP:
    do:
      - lock: hash_sem
        mode: read
        do: [{call: begin_idempotent}, {call: nfsd_lookup}, {call: fh_put}, {call: end_call}]
  ACCESS:
    do:
      - lock: hash_sem
        mode: read
        do: [{call: begin_idempotent}, {call: end_call}]
  READ:
    do:
      - lock: hash_sem
        mode: read
        do: [{call: begin_idempotent}, {call: svc_reserve}, {call: nfsd_read}, {call: end_call}]
  WRITE:
    do:
      - lock: hash_sem
        mode: read
        do: [{call: begin_update}, {call: nfsd_write}, {call: nfsd_cache_update}, {call: end_call}]
  COMMIT:
    do:
      - lock: hash_sem
        mode: read
        do: [{call: begin_idempotent}, {call: nfsd_open}, {call: vfs_fsync}, {call: nfsd_close}, {call: end_call}]
  READDIRPLUS:
    do:
      - lock: hash_sem
        mode: read
        do: [{call: begin_idempotent}, {call: nfsd_readdir}, {call: end_call}]
