# Made by hotline trace. Counts are for one pass of what holds them, and work is in instructions.
hotline: 1

traced:
  command: example-calls open1 2000
  kernel: linux-image-6.12.122+deb12-amd64
  cpus: 8
  calls: 16000
  code_bytes: 24896
  roles: {example-calls: {threads: 8, share: 0.997, grows: true}}
  objects:
    files_struct.file_lock:
      kind: qspinlock
      line: files_struct.file_lock
      sharing: global
      source: "fs/file.c:499"
    files_struct.next_fd: {line: files_struct.file_lock, sharing: global, source: "fs/file.c:529"}
    "files_struct.open_fds_init[0]": {line: files_struct.file_lock, sharing: global, source: "fs/file.c:531"}
    "files_struct.full_fds_bits_init[0]":
      line: files_struct.file_lock
      sharing: global
      source: "fs/file.c:649"
    "files_struct.close_on_exec_init[0]":
      line: files_struct.file_lock
      sharing: global
      source: "fs/file.c:535"
    cred.usage: {line: cred.usage, sharing: global, false_sharing: true, source: "fs/file_table.c:175"}
    cred.fsuid.val: {line: cred.usage, sharing: global, false_sharing: true, source: "fs/namei.c:419"}
    aa_label.count.count: {line: aa_label.count.count, sharing: global, source: "security/apparmor/lsm.c:510"}
    "files_struct.fd_array[]":
      line: "files_struct.fd_array[]"
      sharing: hashed
      instances: 2
      busiest: 0.545
      source: "fs/file.c:618"
    cred.non_rcu: {line: cred.non_rcu, sharing: global, false_sharing: true, source: "fs/file_table.c:175"}
    cred.security:
      line: cred.non_rcu
      sharing: global
      false_sharing: true
      source: "security/apparmor/lsm.c:507"
    worker_pool.lock:
      kind: qspinlock
      line: worker_pool.lock
      sharing: per-cpu
      source: "kernel/workqueue.c:3438"
    task_struct.pi_lock:
      kind: qspinlock
      line: task_struct.pi_lock
      sharing: per-cpu
      source: "kernel/task_work.c:241"
  paths:
    - call: one_call
      share: 1
      do:
        - work: 704
        - lock: files_struct.file_lock
          in: alloc_fd
          do:
            - {work: 8, in: alloc_fd}
            - work: 1
            - read: files_struct.next_fd
              in: alloc_fd
            - work: 19
            - read: "files_struct.full_fds_bits_init[0]"
              in: _find_next_zero_bit
            - work: 79
            - increment: files_struct.next_fd
              in: alloc_fd
            - {work: 8, in: alloc_fd}
            - increment: "files_struct.open_fds_init[0]"
              in: alloc_fd
            - read: "files_struct.open_fds_init[0]"
              in: alloc_fd
            - {work: 5, in: alloc_fd}
            - read: "files_struct.close_on_exec_init[0]"
              in: alloc_fd
            - {work: 6, in: alloc_fd}
            - read: "files_struct.fd_array[]"
              in: alloc_fd
            - work: 11
        - {work: 116, in: __memcg_slab_post_alloc_hook}
        - work: 424
        - write: cred.non_rcu
          in: init_file
        - atomic: cred.usage
          in: init_file
        - repeat: 2
          do:
            - work: 93
            - read: cred.security
              in: apparmor_file_alloc_security
            - repeat: 0.5
              do:
                - atomic: aa_label.count.count
                  in: apparmor_file_alloc_security
        - repeat: 2
          do:
            - work: 454
            - read: cred.fsuid.val
              in: generic_permission
            - repeat: 0.5
              do:
                - work: 278
                - read: cred.security
                  in: hook_file_open
            - repeat: 0.5
              do:
                - work: 42
                - read: cred.security
                  in: apparmor_file_open
            - repeat: 0.5
              do:
                - work: 478
                - read: cred.security
                  in: apparmor_current_getsecid_subj
            - repeat: 0.5
              do:
                - work: 363
                - read: "files_struct.fd_array[]"
                  in: fd_install
            - repeat: 0.5
              do:
                - write: "files_struct.fd_array[]"
                  in: fd_install
            - repeat: 0.5
              do:
                - work: 462
                - lock: files_struct.file_lock
                  in: file_close_fd
                  do:
                    - {work: 26, in: file_close_fd_locked}
                    - work: 4
                    - increment: "files_struct.fd_array[]"
                      in: file_close_fd_locked
                    - increment: "files_struct.open_fds_init[0]"
                      in: file_close_fd_locked
                    - increment: "files_struct.full_fds_bits_init[0]"
                      in: file_close_fd_locked
                    - repeat: 0.0262
                      do:
                        - read: files_struct.next_fd
                          in: file_close_fd_locked
                    - repeat: 0.974
                      do:
                        - {work: 3, in: file_close_fd_locked}
                        - increment: files_struct.next_fd
                          in: file_close_fd_locked
                    - repeat: 0.000157
                      do:
                        - {work: 86, in: "[vmlinux-6.12.122+deb12-amd64]"}
                        - write: "files_struct.fd_array[]"
                          in: file_close_fd_locked
                    - work: 9
            - repeat: 0.5
              do:
                - work: 453
                - atomic: aa_label.count.count
                  in: apparmor_file_free_security
            - repeat: 0.5
              do: [{work: 162}, {atomic: cred.usage, in: __fput}]
        - repeat: 0.00125
          do:
            - lock: task_struct.pi_lock
              in: task_work_run
              do: [{work: 8}]
        - {work: 109, in: kmem_cache_free}
        - work: 386
    - role: other threads
      do:
        - {repeat: 0.00321, do: [{lock: worker_pool.lock, in: worker_thread, do: [{work: 344}]}]}
        - repeat: 0.000313
          do:
            - lock: task_struct.pi_lock
              in: __sched_setscheduler
              do: [{work: 1109}]
        - repeat: 0.000157
          do:
            - lock: task_struct.pi_lock
              in: __set_cpus_allowed_ptr
              do: [{work: 209}]
        - repeat: 0.000157
          do:
            - lock: task_struct.pi_lock
              in: try_to_wake_up
              do: [{work: 274}]
        - repeat: 0.000157
          do:
            - lock: task_struct.pi_lock
              in: __kthread_parkme
              do: [{work: 13}]
        - repeat: 0.000157
          do:
            - lock: task_struct.pi_lock
              in: wait_task_inactive
              do: [{work: 76}]
        - repeat: 0.000235
          do:
            - {lock: task_struct.pi_lock, in: create_worker, do: [{work: 209}]}
        - repeat: 0.000157
          do:
            - lock: worker_pool.lock
              in: create_worker
              do:
                - work: 228
                - lock: task_struct.pi_lock
                  in: try_to_wake_up
                  do: [{work: 2048}]
                - {work: 28, in: try_to_wake_up}
        - repeat: 0.000235
          do:
            - {lock: worker_pool.lock, in: process_one_work, do: [{work: 463}]}
        - repeat: 0.00047
          do:
            - atomic: cred.usage
              in: exit_creds
        - work: 12
