# What sketch.yaml leaves unsaid: the work is deleted, and not moved out of the hold.
hotline: 1
sketch:
  files: [profile.txt]
  machine: {model: Xeon Gold 6338, sockets: 2, cores: 64, threads: 128}
  tasks: 1500
  throughput: 655.13
  busy: 87.16%
  locks:
    space_info_lock: {kind: qspinlock, takers: [__reserve_bytes, btrfs_block_rsv_release], covers: [need_preemptive_reclaim]}
changes:
  patch: [{trim: space_info_lock, by: {between: [8%, 40%]}}]   # a few nested lock operations, in one of three holds
