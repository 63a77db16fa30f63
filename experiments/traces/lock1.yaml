# Made by hotline trace. Counts are for one pass of what holds them, and work is in instructions.
hotline: 1

traced:
  command: example-calls lock1 2000
  kernel: linux-image-6.12.122+deb12-amd64
  cpus: 8
  calls: 16000
  code_bytes: 15744
  roles: {example-calls: {threads: 8, share: 0.997, grows: true}}
  objects:
    files_struct.file_lock:
      kind: qspinlock
      line: files_struct.file_lock
      sharing: global
      source: "fs/locks.c:2476"
    rq.__lock:
      kind: qspinlock
      line: rq.__lock
      sharing: per-cpu
      false_sharing: true
      source: "kernel/sched/core.c:6687"
    rq.nr_numa_running:
      line: rq.__lock
      sharing: per-cpu
      false_sharing: true
      source: "kernel/sched/fair.c:5603"
    rq.__lock.state:
      line: rq.__lock
      sharing: per-cpu
      false_sharing: true
      source: "kernel/locking/spinlock.c:186"
    file_lock_context.flc_lock:
      kind: qspinlock
      line: file_lock_context.flc_lock
      sharing: per-cpu
      source: "fs/locks.c:1180"
    file_lock_list_struct.lock:
      kind: qspinlock
      line: file_lock_list_struct.lock
      sharing: per-cpu
      source: "fs/locks.c:1348"
  paths:
    - call: one_call
      share: 1
      do:
        - repeat: 7.86e-05
          do:
            - lock: rq.__lock
              in: sched_ttwu_pending
              do: [{work: 2737}]
        - {work: 46, in: "[vmlinux-6.12.122+deb12-amd64]"}
        - {work: 47, in: fdget_raw}
        - {work: 157, in: memset_orig}
        - {work: 260, in: kmem_cache_alloc_noprof}
        - {work: 51, in: "[user]"}
        - {work: 84, in: posix_lock_inode}
        - {work: 44, in: apparmor_file_lock}
        - {work: 86, in: fcntl_setlk}
        - work: 422
        - lock: file_lock_context.flc_lock
          in: posix_lock_inode
          do:
            - repeat: 0.5
              do:
                - work: 123
                - lock: file_lock_list_struct.lock
                  in: posix_lock_inode
                  do: [{work: 19}]
            - repeat: 0.5
              do:
                - {work: 54, in: posix_lock_inode}
                - work: 19
                - lock: file_lock_list_struct.lock
                  in: locks_unlink_lock_ctx
                  do: [{work: 18}]
            - work: 62
        - repeat: 0.5
          do:
            - {work: 103, in: kmem_cache_free}
            - work: 109
            - lock: files_struct.file_lock
              in: fcntl_setlk
              do: [{work: 19}]
        - repeat: 0.000157
          do:
            - lock: rq.__lock
              in: try_to_wake_up
              do: [{work: 1468}]
        - repeat: 0.000551
          do:
            - lock: rq.__lock
              in: __schedule
              do: [{work: 1755}]
        - {work: 257, in: kmem_cache_free}
        - {work: 74, in: locks_release_private}
        - work: 263
    - role: other threads
      do:
        - repeat: 0.000472
          do:
            - lock: rq.__lock
              in: try_to_wake_up
              do: [{work: 1282}]
        - repeat: 0.000393
          do:
            - write: rq.__lock.state
              in: _raw_spin_unlock
        - repeat: 0.000157
          do:
            - increment: rq.nr_numa_running
              in: dequeue_entity
        - repeat: 0.000236
          do:
            - lock: rq.__lock
              in: __schedule
              do:
                - repeat: 0.667
                  do:
                    - work: 832
                    - increment: rq.nr_numa_running
                      in: dequeue_entity
                - work: 1095
        - repeat: 0.000157
          do:
            - lock: rq.__lock
              in: sched_balance_update_blocked_averages
              do: [{work: 566}]
        - work: 6
