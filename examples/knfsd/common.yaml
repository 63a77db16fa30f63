# The load of the study in docs/servers.md, and the patches that serve both versions.
hotline: 1
extends: nfs-mix-general
machine: xeon-8480
parameters: {read_size: 4KiB, write_size: 4KiB}
server: {threads: 448, pools: cpu}
load: {clients: 224, outstanding: 3}
network: {delay: 10us}

changes:
  remove-rpc-counters: [{remove: [netcnt, nettcpcnt, rpccnt]}]
  # A count of bytes is past the usual batch at once, and so takes the counter's lock.
  batch-byte-counters:
    - skip: ["nfsd_net.counter[READ].lock", "nfsd_net.counter[WRITE].lock", "export_stats.counter[1].lock", "export_stats.counter[2].lock"]
      share: 99%
  # Each socket keeps its last export and credentials, and calls take their references on that copy.
  cache-export-per-socket: [{split: [svc_export_ref, svc_expkey_ref, auth_domain_ref], per: connection}]
  cache-credentials-per-socket:
    - split: [root_user_count, init_ucounts_count, aa_label.count.count, init_groups, group_info.usage, unix_gid_ref]
      per: connection
  pin-module-per-socket: [{remove: sunrpc_module_refcnt}]
  elide-j_list_lock: [{lock: j_list_lock, kind: htm}]
