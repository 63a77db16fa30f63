# Made by hotline trace. Counts are for one pass of what holds them, and work is in instructions.
hotline: 1

traced:
  command: example-calls lock2 2000
  kernel: linux-image-6.12.122+deb12-amd64
  cpus: 8
  calls: 16000
  code_bytes: 15296
  roles: {example-calls: {threads: 8, share: 0.996, grows: true}}
  objects:
    file_lock_context.flc_lock: {kind: qspinlock, line: file_lock_context.flc_lock, sharing: global, source: "fs/locks.c:1180"}
    file.f_count: {line: file.f_count, sharing: global, false_sharing: true, source: "fs/file.c:1142"}
    file.f_inode: {line: file.f_count, sharing: global, false_sharing: true, source: "fs/locks.c:2418"}
    file.f_mode: {line: file.f_count, sharing: global, false_sharing: true, source: "fs/fcntl.c:576"}
    file.f_op: {line: file.f_count, sharing: global, false_sharing: true, source: "fs/locks.c:2460"}
    file_lock.c.flc_list: {line: file_lock.c.flc_list, sharing: hashed, instances: 6, busiest: 0.174, source: "fs/locks.c:1348"}
    file_lock.c.flc_link: {line: file_lock.c.flc_list, sharing: hashed, instances: 6, busiest: 0.174, source: "fs/locks.c:868"}
    file_lock.c.flc_blocked_member: {line: file_lock.c.flc_list, sharing: hashed, instances: 6, busiest: 0.174, source: "mm/slub.c:4238"}
    files_struct.file_lock: {kind: qspinlock, line: files_struct.file_lock, sharing: global, false_sharing: true, source: "fs/locks.c:2476"}
    "files_struct.fd_array[]": {line: files_struct.file_lock, sharing: global, false_sharing: true, source: "fs/file.c:1142"}
    file_lock.fl_ops: {line: file_lock.fl_ops, sharing: per-cpu, false_sharing: true}
    file_lock.fl_end: {line: file_lock.fl_ops, sharing: per-cpu, false_sharing: true, source: "fs/locks.c:1249"}
    file_lock.fl_start: {line: file_lock.fl_ops, sharing: per-cpu, false_sharing: true, source: "mm/slub.c:4238"}
    file_lock.c.flc_owner: {line: file_lock.c.flc_owner, sharing: hashed, instances: 8, busiest: 0.207, source: "mm/slub.c:4238"}
    rq.__lock: {kind: qspinlock, line: rq.__lock, sharing: per-cpu, false_sharing: true, source: "kernel/sched/core.c:6687"}
    rq.nr_numa_running: {line: rq.__lock, sharing: per-cpu, false_sharing: true, source: "kernel/sched/fair.c:5603"}
    rq.__lock.state: {line: rq.__lock, sharing: per-cpu, false_sharing: true, source: "kernel/locking/spinlock.c:186"}
    thread_struct.ds: {line: thread_struct.ds, sharing: global, source: "arch/x86/kernel/process_64.c:660"}
    thread_struct.es: {line: thread_struct.ds, sharing: global, source: "arch/x86/kernel/process_64.c:656"}
    thread_struct.fsindex: {line: thread_struct.ds, sharing: global, source: "arch/x86/kernel/process_64.c:627"}
    thread_struct.gsindex: {line: thread_struct.ds, sharing: global, source: "arch/x86/kernel/process_64.c:627"}
    thread_struct.fsbase: {line: thread_struct.ds, sharing: global, source: "arch/x86/kernel/process_64.c:627"}
    thread_struct.gsbase: {line: thread_struct.ds, sharing: global, source: "arch/x86/kernel/process_64.c:627"}
    file_lock_list_struct.lock: {kind: qspinlock, line: file_lock_list_struct.lock, sharing: per-cpu, source: "fs/locks.c:1348"}
    task_struct.pi_lock: {kind: qspinlock, line: task_struct.pi_lock, sharing: hashed, instances: 8, busiest: 0.346, source: "kernel/task_work.c:241"}
    worker_pool.lock: {kind: qspinlock, line: worker_pool.lock, sharing: per-cpu, source: "kernel/workqueue.c:3438"}
  paths:
    - call: one_call
      share: 1
      do:
        - repeat: 2
          do:
            - {work: 23, in: "[vmlinux-6.12.122+deb12-amd64]"}
            - {work: 25, in: "[user]"}
            - {read: "files_struct.fd_array[]", in: fdget_raw, after: 56}
        - {cas: file.f_count, in: fdget_raw}
        - {read: file.f_mode, in: __x64_sys_fcntl, after: 29}
        - repeat: 0.5
          do:
            - {work: 40, in: flock64_to_posix_lock}
            - {read: file.f_mode, in: fcntl_setlk, after: 11}
        - repeat: 2
          do:
            - {work: 42, in: kmem_cache_alloc_noprof}
            - {work: 29, in: fcntl_setlk}
            - {work: 26, in: memset_orig}
            - {read: file.f_inode, in: fcntl_setlk, after: 77}
            - {write: file_lock.c.flc_list, in: kmem_cache_alloc_noprof, repeat: 0.156, after: 135}
            - {write: file_lock.c.flc_link, in: kmem_cache_alloc_noprof, repeat: 0.0939, after: 135}
        - {work: 45, in: apparmor_file_lock}
        - {read: file.f_op, in: fcntl_setlk, after: 131}
        - repeat: 0.5
          do:
            - {write: file_lock.c.flc_blocked_member, in: kmem_cache_alloc_noprof}
            - {write: file_lock.c.flc_owner, in: kmem_cache_alloc_noprof}
            - {write: file_lock.fl_start, in: kmem_cache_alloc_noprof}
        - {work: 83, in: memset_orig}
        - {work: 137, in: kmem_cache_alloc_noprof}
        - {work: 72, in: posix_lock_inode}
        - lock: file_lock_context.flc_lock
          in: posix_lock_inode
          after: 31
          do:
            - {read: file_lock.c.flc_list, in: posix_lock_inode, repeat: 2.1, after: 4}
            - repeat: 4.37
              do:
                - {work: 11, in: posix_lock_inode}
                - {read: file_lock.c.flc_owner, in: posix_lock_inode, after: 2}
                - repeat: 0.637
                  do: [{work: 9, in: posix_lock_inode}, {read: file_lock.fl_end, in: posix_lock_inode}]
                - {write: file_lock.c.flc_owner, in: locks_copy_lock, repeat: 0.115, after: 54}
                - {read: file_lock.c.flc_link, in: locks_unlink_lock_ctx, repeat: 0.043, after: 20}
                - {write: file_lock.c.flc_list, in: posix_lock_inode, repeat: 0.0933, after: 62}
                - {lock: file_lock_list_struct.lock, in: posix_lock_inode, repeat: 0.115, after: 19, do: [{work: 19}]}
            - {read: file_lock.c.flc_list, in: locks_unlink_lock_ctx, repeat: 0.223, after: 23}
            - lock: file_lock_list_struct.lock
              in: locks_unlink_lock_ctx
              repeat: 0.5
              after: 24
              do: [{increment: file_lock.c.flc_link, in: locks_unlink_lock_ctx, after: 12}, {work: 6}]
            - {write: file_lock.c.flc_list, in: locks_unlink_lock_ctx, repeat: 0.407, after: 24}
            - work: 33
        - repeat: 0.5
          do:
            - {work: 101, in: kmem_cache_free}
            - lock: files_struct.file_lock
              in: fcntl_setlk
              after: 111
              do: [{read: "files_struct.fd_array[]", in: fcntl_setlk, after: 13}, {work: 6}]
        - {lock: task_struct.pi_lock, in: task_work_run, repeat: 0.000467, do: [{work: 8}]}
        - {work: 258, in: kmem_cache_free}
        - {work: 74, in: locks_release_private}
        - {atomic: file.f_count, in: fput, after: 101}
        - {lock: rq.__lock, in: __schedule, repeat: 0.00101, do: [{work: 1886}]}
        - work: 179
    - role: other threads
      do:
        - {lock: worker_pool.lock, in: worker_thread, repeat: 0.00156, do: [{work: 272}]}
        - {write: rq.__lock.state, in: _raw_spin_unlock, repeat: 0.000856}
        - {write: thread_struct.fsindex, in: __switch_to, repeat: 0.000156}
        - {write: thread_struct.gsindex, in: __switch_to, repeat: 0.000156}
        - {write: thread_struct.fsbase, in: __switch_to, repeat: 0.000156}
        - {write: thread_struct.gsbase, in: __switch_to, repeat: 0.000156}
        - {write: thread_struct.es, in: __switch_to, repeat: 0.000156}
        - {write: thread_struct.ds, in: __switch_to, repeat: 0.000156}
        - lock: rq.__lock
          in: __schedule
          repeat: 0.000311
          do:
            - {increment: rq.nr_numa_running, in: dequeue_entity, repeat: 0.5, after: 730}
            - {write: thread_struct.fsindex, in: __switch_to, repeat: 0.5, after: 2512}
            - {write: thread_struct.gsindex, in: __switch_to, repeat: 0.5}
            - {write: thread_struct.fsbase, in: __switch_to, repeat: 0.5}
            - {write: thread_struct.gsbase, in: __switch_to, repeat: 0.5, after: 9}
            - {write: thread_struct.es, in: __switch_to, repeat: 0.5, after: 20}
            - {write: thread_struct.ds, in: __switch_to, repeat: 0.5, after: 6}
            - work: 415
        - lock: task_struct.pi_lock
          in: create_worker
          repeat: 0.000311
          do:
            - {lock: rq.__lock, in: set_user_nice, repeat: 0.5, after: 17, do: [{work: 363}, {misses: 12.5}]}
            - work: 81
            - misses: 1.5
        - lock: task_struct.pi_lock
          in: wait_task_inactive
          repeat: 0.000233
          do:
            - {lock: rq.__lock, in: wait_task_inactive, repeat: 0.667, after: 17, do: [{work: 49}, {misses: 1.5}]}
            - work: 11
            - misses: 0.333
        - lock: worker_pool.lock
          in: create_worker
          repeat: 0.000156
          do:
            - lock: task_struct.pi_lock
              in: try_to_wake_up
              after: 114
              do:
                - {lock: rq.__lock, in: try_to_wake_up, after: 517, do: [{work: 1568}, {misses: 2}]}
                - work: 13
                - {atomics: 1, misses: 6.5}
            - work: 28
        - lock: task_struct.pi_lock
          in: __sched_setscheduler
          repeat: 0.000311
          do:
            - {lock: rq.__lock, in: __sched_setscheduler, repeat: 0.5, after: 17, do: [{work: 2358}, {atomics: 1, misses: 7}]}
            - work: 14
        - lock: task_struct.pi_lock
          in: __set_cpus_allowed_ptr
          repeat: 0.000156
          do:
            - {lock: rq.__lock, in: __set_cpus_allowed_ptr, after: 17, do: [{work: 182}]}
            - work: 10
        - {lock: task_struct.pi_lock, in: try_to_wake_up, repeat: 0.000156, do: [{work: 274}, {atomics: 1, misses: 4}]}
        - {lock: rq.__lock, in: sched_balance_update_blocked_averages, repeat: 0.000156, do: [{work: 583}]}
        - {lock: task_struct.pi_lock, in: __kthread_parkme, repeat: 0.000156, do: [{work: 13}]}
        - work: 6
