# What every NFS server shares: the calls, their sizes, the files that they name, and the disks behind those.
hotline: 1
description: The calls and files of an NFS server

parameters:
  pace: {slower_than: 640MHz, source: "the work is that of a core of the Altix 4700, and follows the machine's speed"}
  files: 16384                # in use
  exports: 1                  # with a wildcard export, all clients share one export and one auth domain
  read_size: 4KiB             # either may be a distribution
  write_size: 4KiB
  read_bytes: {per_request: $read_size}
  write_bytes: {per_request: $write_size}
  directory_entries: 16       # returned by one listing, each with its handle
  copy_cost: {value: 0.25us * $pace, origin: assumed, source: "the work for each KiB read or written"}
  more_data: {value: 30%, origin: assumed, source: "how often a transport has further calls waiting"}

  # The mix of calls. The files named nfs-mix-* set these.
  getattr_weight: 35
  lookup_weight: 20
  access_weight: 15
  read_weight: 20
  write_weight: 7
  commit_weight: 1
  readdir_weight: 2

  hit_rate: {value: 100%, origin: assumed, source: "every READ finds its data in the page cache"}
  metadata_hit_rate: $hit_rate                          # of LOOKUPs and listings
  on_disk: (1 - $hit_rate) / (1 - $hit_rate + 1e-30)    # 1 once there are misses: then updates go to the disks too
  disk_count: 1
  disk_latency: {value: 80us, origin: assumed, source: "this and the next five are those of a PCIe 4 NVMe drive"}
  disk_depth: 256
  disk_read_iops: 1M
  disk_write_iops: 200k
  disk_read_bandwidth: 7GB/s
  disk_write_bandwidth: 4GB/s
  block_size: 4KiB            # of a directory, and of a record in the journal
  disk_work: {value: 16us * $pace, origin: assumed, source: "the block layer and the driver, for one operation"}

disks:
  export_disk:
    devices: $disk_count
    depth: $disk_depth
    per_operation: $disk_latency
    read_iops: $disk_read_iops
    write_iops: $disk_write_iops
    read_bandwidth: $disk_read_bandwidth
    write_bandwidth: $disk_write_bandwidth

queues:
  writeback: {workers: 256, source: "assumed: the writes that are in flight at once"}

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

  submit_bio: [{compute: $disk_work}]
  read_directory:
    - chance: 1 - $metadata_hit_rate
      do: [{call: submit_bio}, {disk: export_disk, mode: read, bytes: $block_size}]
  # A WRITE is answered before its pages are written. An fsync waits its turn behind those, and then for the journal.
  write_back:
    - chance: $on_disk
      do: [{defer: writeback, do: [{call: submit_bio}, {disk: export_disk, bytes: $write_bytes}]}]
  vfs_fsync:
    - chance: $on_disk
      do: [{defer: writeback, wait: true, do: [{call: submit_bio}, {disk: export_disk, bytes: $block_size}]}]

  file_read:
    - chance: 1 - $hit_rate
      do: [{call: submit_bio}, {disk: export_disk, mode: read, bytes: $read_bytes}]
    - atomic: page_count
    - compute: $copy_cost * ($read_bytes / 1KiB)
    - atomic: page_count
  file_write:
    - lock: i_mutex
      do: [{atomic: page_count}, {compute: $copy_cost * ($write_bytes / 1KiB)}, {atomic: page_count}]
    - call: write_back

locks:
  i_mutex: {kind: mutex, per: file}

requests:
  GETATTR: {weight: $getattr_weight, call_bytes: 150B, reply_bytes: 180B}
  LOOKUP: {weight: $lookup_weight, call_bytes: 170B, reply_bytes: 300B}
  ACCESS: {weight: $access_weight, call_bytes: 150B, reply_bytes: 190B}
  READ: {weight: $read_weight, call_bytes: 160B, reply_bytes: 200B + $read_bytes}
  WRITE: {weight: $write_weight, call_bytes: 180B + $write_bytes, reply_bytes: 200B}
  COMMIT: {weight: $commit_weight, call_bytes: 160B, reply_bytes: 200B}
  READDIRPLUS: {weight: $readdir_weight, call_bytes: 180B, reply_bytes: 200B + 160B * $directory_entries}
