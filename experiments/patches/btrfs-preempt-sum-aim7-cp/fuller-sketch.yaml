# What sketch.yaml leaves unsaid: the work is deleted, and not moved out of the hold.
hotline: 1
sketch:
  files: [profile.txt]
  machine: {model: Xeon Gold 6238M, sockets: 2, cores: 44, threads: 88}
  tasks: 1500
  throughput: 271.4             # jobs a second
  busy: 82.8%
  locks:
    space_info_lock:
      kind: qspinlock
      takers: [__reserve_bytes, btrfs_block_rsv_release]
      covers: [need_preemptive_reclaim, __percpu_counter_sum]
  data:
    space_bytes: {writers: [__reserve_bytes, btrfs_block_rsv_release], update: increment, inside: space_info_lock, beside: space_info_lock}
changes:
  patch: [{trim: space_info_lock, by: {between: [55%, 88%]}}]
