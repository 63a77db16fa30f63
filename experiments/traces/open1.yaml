# Made by hotline trace. Counts are for one pass of what holds them, and work is in instructions.
hotline: 1

traced:
  command: example-calls open1 2000
  kernel: linux-image-6.12.122+deb12-amd64
  cpus: 8
  calls: 16000
  code_bytes: 25024
  roles: {example-calls: {threads: 8, share: 0.998, grows: true}}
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
      busiest: 0.617
      source: "fs/file.c:618"
    cred.non_rcu: {line: cred.non_rcu, sharing: global, false_sharing: true, source: "fs/file_table.c:175"}
    cred.security:
      line: cred.non_rcu
      sharing: global
      false_sharing: true
      source: "security/apparmor/lsm.c:507"
    slab.freelist:
      line: slab.freelist
      sharing: hashed
      instances: 4
      busiest: 0.321
      false_sharing: true
      source: "mm/slub.c:733"
    worker_pool.lock:
      kind: qspinlock
      line: worker_pool.lock
      sharing: per-cpu
      source: "kernel/workqueue.c:3438"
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
        - {work: 117, in: __memcg_slab_post_alloc_hook}
        - work: 421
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
            - {work: 53, in: link_path_walk}
            - work: 400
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
                - work: 477
                - read: cred.security
                  in: apparmor_current_getsecid_subj
            - repeat: 0.5
              do:
                - work: 362
                - read: "files_struct.fd_array[]"
                  in: fd_install
            - repeat: 0.5
              do:
                - write: "files_struct.fd_array[]"
                  in: fd_install
            - repeat: 0.5
              do:
                - {work: 106, in: kmem_cache_free}
                - work: 357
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
                    - repeat: 0.00859
                      do:
                        - read: files_struct.next_fd
                          in: file_close_fd_locked
                    - {work: 3, in: file_close_fd_locked}
                    - increment: files_struct.next_fd
                      in: file_close_fd_locked
                    - repeat: 0.000234
                      do:
                        - work: 108
                        - write: files_struct.next_fd
                          in: file_close_fd_locked
                    - work: 9
            - repeat: 0.5
              do:
                - work: 452
                - atomic: aa_label.count.count
                  in: apparmor_file_free_security
            - repeat: 0.5
              do: [{work: 162}, {atomic: cred.usage, in: __fput}]
        - {work: 111, in: kmem_cache_free}
        - work: 382
    - role: other threads
      do:
        - {repeat: 0.0025, do: [{lock: worker_pool.lock, in: worker_thread, do: [{work: 314}]}]}
        - repeat: 0.000156
          do:
            - {lock: worker_pool.lock, in: process_one_work, do: [{work: 455}]}
        - repeat: 0.00656
          do:
            - cas: slab.freelist
              in: slab_update_freelist
            - repeat: 0.0833
              do:
                - atomic: cred.usage
                  in: exit_creds
        - repeat: 0.000234
          do:
            - lock: worker_pool.lock
              in: __queue_work
              do: [{work: 1500}]
        - repeat: 0.000156
          do:
            - atomic: aa_label.count.count
              in: apparmor_cred_free
        - work: 8
