# Made by hotline trace. Counts are for one pass of what holds them, and work is in instructions.
hotline: 1

traced:
  command: example-calls lock2 2000
  kernel: linux-image-6.12.122+deb12-amd64
  cpus: 8
  calls: 16000
  code_bytes: 16512
  roles: {example-calls: {threads: 8, share: 0.998, grows: true}}
  objects:
    file_lock_context.flc_lock: {kind: qspinlock, line: file_lock_context.flc_lock, sharing: global, source: "fs/locks.c:1180"}
    file.f_count: {line: file.f_count, sharing: global, false_sharing: true, source: "fs/file.c:1142"}
    file.f_inode: {line: file.f_count, sharing: global, false_sharing: true, source: "fs/locks.c:2418"}
    file.f_mode: {line: file.f_count, sharing: global, false_sharing: true, source: "fs/fcntl.c:576"}
    file.f_op: {line: file.f_count, sharing: global, false_sharing: true, source: "fs/locks.c:2460"}
    file_lock.c.flc_list: {line: file_lock.c.flc_list, sharing: hashed, instances: 7, busiest: 0.156, false_sharing: true, source: "fs/locks.c:1348"}
    file_lock.c.flc_owner: {line: file_lock.c.flc_list, sharing: hashed, instances: 7, busiest: 0.156, false_sharing: true, source: "fs/locks.c:1240"}
    file_lock.c.flc_link: {line: file_lock.c.flc_list, sharing: hashed, instances: 7, busiest: 0.156, false_sharing: true, source: "fs/locks.c:868"}
    file_lock.c.flc_blocked_member: {line: file_lock.c.flc_list, sharing: hashed, instances: 7, busiest: 0.156, false_sharing: true, source: "mm/slub.c:4238"}
    files_struct.file_lock: {kind: qspinlock, line: files_struct.file_lock, sharing: global, false_sharing: true, source: "fs/locks.c:2476"}
    "files_struct.fd_array[]": {line: files_struct.file_lock, sharing: global, false_sharing: true, source: "fs/file.c:1142"}
    file_lock.fl_ops: {line: file_lock.fl_ops, sharing: per-cpu, false_sharing: true}
    file_lock.fl_end: {line: file_lock.fl_ops, sharing: per-cpu, false_sharing: true, source: "fs/locks.c:1249"}
    file_lock.fl_start: {line: file_lock.fl_ops, sharing: per-cpu, false_sharing: true, source: "mm/slub.c:4238"}
    sched_entity.avg.load_sum: {line: sched_entity.avg.load_sum, sharing: global, false_sharing: true, source: "kernel/sched/pelt.c:308"}
    rq.__lock: {kind: qspinlock, line: rq.__lock, sharing: per-cpu, source: "kernel/sched/core.c:6687"}
    rq.__lock.state: {line: rq.__lock, sharing: per-cpu, source: "kernel/locking/spinlock.c:186"}
    file_lock_list_struct.lock: {kind: qspinlock, line: file_lock_list_struct.lock, sharing: per-cpu, source: "fs/locks.c:1348"}
  paths:
    - call: one_call
      share: 1
      do:
        - {lock: rq.__lock, in: sched_ttwu_pending, repeat: 0.000156, do: [{work: 2191}]}
        - repeat: 2
          do:
            - {work: 25, in: "[user]"}
            - {work: 24, in: "[vmlinux-6.12.122+deb12-amd64]"}
            - {read: "files_struct.fd_array[]", in: fdget_raw, after: 56}
        - {cas: file.f_count, in: fdget_raw}
        - {read: file.f_mode, in: __x64_sys_fcntl, after: 29}
        - repeat: 0.5
          do:
            - {work: 40, in: flock64_to_posix_lock}
            - {read: file.f_mode, in: fcntl_setlk, after: 11}
        - repeat: 2
          do:
            - {work: 28, in: fcntl_setlk}
            - {work: 43, in: kmem_cache_alloc_noprof}
            - {work: 26, in: memset_orig}
            - {read: file.f_inode, in: fcntl_setlk, after: 77}
            - {write: file_lock.c.flc_link, in: kmem_cache_alloc_noprof, repeat: 0.0628, after: 135}
            - {write: file_lock.c.flc_list, in: kmem_cache_alloc_noprof, repeat: 0.187, after: 135}
            - {write: file_lock.c.flc_blocked_member, in: kmem_cache_alloc_noprof, repeat: 0.25}
            - {write: file_lock.fl_start, in: kmem_cache_alloc_noprof, repeat: 0.25}
        - {work: 45, in: apparmor_file_lock}
        - {read: file.f_op, in: fcntl_setlk, after: 132}
        - {lock: rq.__lock, in: try_to_wake_up, repeat: 0.000312, do: [{work: 1481}]}
        - {work: 72, in: posix_lock_inode}
        - {work: 138, in: kmem_cache_alloc_noprof}
        - {work: 82, in: memset_orig}
        - lock: file_lock_context.flc_lock
          in: posix_lock_inode
          after: 31
          do:
            - {read: file_lock.c.flc_list, in: posix_lock_inode, repeat: 2.32, after: 4}
            - repeat: 3.16
              do:
                - {work: 10, in: posix_lock_inode}
                - {read: file_lock.c.flc_owner, in: posix_lock_inode, after: 3}
            - {read: file_lock.c.flc_list, in: locks_unlink_lock_ctx, repeat: 0.252, after: 23}
            - repeat: 2.2
              do:
                - {work: 17, in: posix_lock_inode}
                - {read: file_lock.fl_end, in: posix_lock_inode}
                - {write: file_lock.c.flc_list, in: posix_lock_inode, repeat: 0.203, after: 129}
                - {lock: file_lock_list_struct.lock, in: posix_lock_inode, repeat: 0.227, after: 21, do: [{work: 19}]}
                - lock: file_lock_list_struct.lock
                  in: locks_unlink_lock_ctx
                  repeat: 0.227
                  after: 27
                  do:
                    - {increment: file_lock.c.flc_link, in: locks_unlink_lock_ctx, after: 12}
                    - work: 6
                - {read: file_lock.c.flc_link, in: locks_unlink_lock_ctx, repeat: 0.057, after: 20}
            - {write: file_lock.c.flc_list, in: locks_unlink_lock_ctx, repeat: 0.446, after: 24}
            - work: 31
        - repeat: 0.5
          do:
            - {work: 105, in: kmem_cache_free}
            - lock: files_struct.file_lock
              in: fcntl_setlk
              after: 107
              do: [{read: "files_struct.fd_array[]", in: fcntl_setlk, after: 13}, {work: 6}]
        - lock: rq.__lock
          in: __schedule
          repeat: 0.00109
          do:
            - {write: sched_entity.avg.load_sum, in: __update_load_avg_se, repeat: 0.143, after: 10}
            - work: 1974
        - {work: 257, in: kmem_cache_free}
        - {work: 73, in: locks_release_private}
        - {atomic: file.f_count, in: fput, after: 103}
        - work: 180
    - role: other threads
      do:
        - {write: rq.__lock.state, in: _raw_spin_unlock, repeat: 0.00039}
        - {write: sched_entity.avg.load_sum, in: __update_load_avg_se, repeat: 0.000156}
        - {lock: rq.__lock, in: try_to_wake_up, repeat: 0.000312, do: [{work: 1176}]}
        - work: 4
