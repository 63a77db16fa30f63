# What every NFS server shares: the calls, their sizes, and the files that they name.
hotline: 1
description: The calls and files of an NFS server

parameters:
  files: 16384                # in use, all cached
  exports: 1                  # with a wildcard export, all clients share one export and one auth domain
  read_size: 4KiB
  write_size: 4KiB
  directory_entries: 16       # returned by one listing, each with its handle
  copy_cost: {value: 0.25us, origin: assumed, source: "the work for each KiB read or written"}
  more_data: {value: 30%, origin: assumed, source: "how often a transport has further calls waiting"}

keys:
  file: {count: $files}
  entry: {count: $files}      # the file that a lookup or a listing finds
  export: {count: $exports}

data:
  # The server's statistics are plain shared increments, side by side in one struct.
  netcnt: {line: svc_stat}
  nettcpcnt: {line: svc_stat}
  rpccnt: {line: svc_stat}
  auth_domain_ref: {per: export}
  svc_expkey_ref: {per: export}
  svc_export_ref: {per: export}
  i_count: {per: file}
  d_count: {per: file, line: dentry}
  page_count: {per: file}

functions:
  # The private work that no other function claims, dealt over the path of a call.
  tcp_v4_rcv: [{compute: $call_work * 0.2}]
  tcp_recvmsg: [{compute: $call_work * 0.1}]
  filesystem: [{compute: $call_work * 0.3}]
  xdr_encode: [{compute: $call_work * 0.1}]
  tcp_sendmsg: [{compute: $call_work * 0.3}]

  svcauth_unix_release: [{atomic: auth_domain_ref}]

  file_read:
    - atomic: page_count
    - compute: $copy_cost * ($read_size / 1KiB)
    - atomic: page_count
  file_write:
    - lock: i_mutex
      do: [{atomic: page_count}, {compute: $copy_cost * ($write_size / 1KiB)}, {atomic: page_count}]

locks:
  i_mutex: {kind: mutex, per: file}

requests:
  GETATTR: {weight: 35, call_bytes: 150B, reply_bytes: 180B}
  LOOKUP: {weight: 20, call_bytes: 170B, reply_bytes: 300B}
  ACCESS: {weight: 15, call_bytes: 150B, reply_bytes: 190B}
  READ: {weight: 20, call_bytes: 160B, reply_bytes: 200B + $read_size}
  WRITE: {weight: 7, call_bytes: 180B + $write_size, reply_bytes: 200B}
  COMMIT: {weight: 1, call_bytes: 160B, reply_bytes: 200B}
  READDIRPLUS: {weight: 2, call_bytes: 180B, reply_bytes: 200B + 160B * $directory_entries}
