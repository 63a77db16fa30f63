# What sketch.yaml leaves unsaid: the work is deleted, and not moved out of the hold.
hotline: 1
sketch:
  files: [profile.txt]
  machine: {model: Xeon Platinum 9242, sockets: 4, cores: 96, threads: 192}   # two packages of two dies, as four nodes
  tasks: 64
  throughput: 773
  busy: {between: [14%, 34%]}   # 14% over the whole run; in the profile nearly all 64 threads seem to spin
  locks:
    space_info_lock:
      kind: qspinlock
      takers: [__reserve_bytes, btrfs_block_rsv_release]
      covers: [need_preemptive_reclaim, __percpu_counter_sum]
  data:
    space_bytes: {writers: [__reserve_bytes, btrfs_block_rsv_release], update: increment, inside: space_info_lock, beside: space_info_lock}
changes:
  patch: [{trim: space_info_lock, by: {between: [55%, 88%]}}]
