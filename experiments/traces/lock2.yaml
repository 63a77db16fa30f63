# Made by hotline trace. Counts are for one pass of what holds them, and work is in instructions.
hotline: 1

traced:
  command: example-calls lock2 2000
  kernel: linux-image-6.12.122+deb12-amd64
  cpus: 8
  calls: 16000
  code_bytes: 17856
  roles: {example-calls: {threads: 8, share: 0.993, grows: true}}
  objects:
    file.f_count: {line: file.f_count, sharing: global, false_sharing: true, source: "fs/file.c:1142"}
    file.f_inode: {line: file.f_count, sharing: global, false_sharing: true, source: "fs/locks.c:2418"}
    file.f_mode: {line: file.f_count, sharing: global, false_sharing: true, source: "fs/fcntl.c:576"}
    file.f_op: {line: file.f_count, sharing: global, false_sharing: true, source: "fs/locks.c:2460"}
    file_lock.c.flc_list:
      line: file_lock.c.flc_list
      sharing: hashed
      instances: 9
      busiest: 0.155
      false_sharing: true
      source: "fs/locks.c:1348"
    file_lock.c.flc_link:
      line: file_lock.c.flc_list
      sharing: hashed
      instances: 9
      busiest: 0.155
      false_sharing: true
      source: "fs/locks.c:868"
    file_lock.c.flc_blocked_member:
      line: file_lock.c.flc_list
      sharing: hashed
      instances: 9
      busiest: 0.155
      false_sharing: true
      source: "mm/slub.c:4238"
    file_lock.c.flc_blocker:
      line: file_lock.c.flc_list
      sharing: hashed
      instances: 9
      busiest: 0.155
      false_sharing: true
      source: "mm/slub.c:4238"
    file_lock_context.flc_lock:
      kind: qspinlock
      line: file_lock_context.flc_lock
      sharing: global
      source: "fs/locks.c:1180"
    "files_struct.fd_array[]":
      line: "files_struct.fd_array[]"
      sharing: global
      false_sharing: true
      source: "fs/file.c:1142"
    files_struct.file_lock:
      kind: qspinlock
      line: "files_struct.fd_array[]"
      sharing: global
      false_sharing: true
      source: "fs/locks.c:2476"
    file_lock.c.flc_owner:
      line: file_lock.c.flc_owner
      sharing: hashed
      instances: 8
      busiest: 0.23
      false_sharing: true
      source: "mm/slub.c:4238"
    file_lock.c.flc_type:
      line: file_lock.c.flc_owner
      sharing: hashed
      instances: 8
      busiest: 0.23
      false_sharing: true
      source: "fs/locks.c:420"
    file_lock.c.flc_wait.head:
      line: file_lock.c.flc_owner
      sharing: hashed
      instances: 8
      busiest: 0.23
      false_sharing: true
      source: "mm/slub.c:4238"
    file_lock.c.flc_wait.lock:
      line: file_lock.c.flc_owner
      sharing: hashed
      instances: 8
      busiest: 0.23
      false_sharing: true
      source: "mm/slub.c:4238"
    file_lock.c.flc_file:
      line: file_lock.c.flc_owner
      sharing: hashed
      instances: 8
      busiest: 0.23
      false_sharing: true
      source: "fs/locks.c:420"
    file_lock.c.flc_flags:
      line: file_lock.c.flc_owner
      sharing: hashed
      instances: 8
      busiest: 0.23
      false_sharing: true
      source: "mm/slub.c:4238"
    file_lock.fl_end:
      line: file_lock.fl_end
      sharing: hashed
      instances: 8
      busiest: 0.18
      false_sharing: true
      source: "fs/locks.c:1249"
    file_lock.fl_start:
      line: file_lock.fl_end
      sharing: hashed
      instances: 8
      busiest: 0.18
      false_sharing: true
      source: "mm/slub.c:4238"
    file_lock_list_struct.lock:
      kind: qspinlock
      line: file_lock_list_struct.lock
      sharing: per-cpu
      source: "fs/locks.c:1348"
    worker_pool.lock:
      kind: qspinlock
      line: worker_pool.lock
      sharing: per-cpu
      source: "kernel/workqueue.c:3438"
  paths:
    - call: one_call
      share: 1
      do:
        - repeat: 2
          do:
            - {work: 23, in: "[vmlinux-6.12.122+deb12-amd64]"}
            - {work: 26, in: "[user]"}
            - work: 56
            - {read: "files_struct.fd_array[]", in: fdget_raw}
            - repeat: 0.5
              do: [{cas: file.f_count, in: fdget_raw}]
            - repeat: 0.5
              do: [{work: 29}, {read: file.f_mode, in: __x64_sys_fcntl}]
        - repeat: 0.5
          do:
            - {work: 40, in: flock64_to_posix_lock}
            - work: 11
            - {read: file.f_mode, in: fcntl_setlk}
        - repeat: 2
          do:
            - {work: 28, in: fcntl_setlk}
            - {work: 26, in: memset_orig}
            - {work: 44, in: kmem_cache_alloc_noprof}
            - work: 76
            - {read: file.f_inode, in: fcntl_setlk}
            - repeat: 0.22
              do:
                - work: 92
                - read: file_lock.c.flc_wait.lock
                  in: kmem_cache_alloc_noprof
            - repeat: 0.232
              do:
                - work: 48
                - write: file_lock.c.flc_blocker
                  in: kmem_cache_alloc_noprof
            - repeat: 0.22
              do:
                - write: file_lock.c.flc_blocked_member
                  in: kmem_cache_alloc_noprof
            - repeat: 0.22
              do:
                - write: file_lock.c.flc_owner
                  in: kmem_cache_alloc_noprof
            - repeat: 0.22
              do:
                - write: file_lock.c.flc_flags
                  in: kmem_cache_alloc_noprof
            - repeat: 0.22
              do:
                - write: file_lock.c.flc_wait.lock
                  in: kmem_cache_alloc_noprof
            - repeat: 0.22
              do:
                - write: file_lock.c.flc_wait.head
                  in: kmem_cache_alloc_noprof
            - repeat: 0.22
              do:
                - write: file_lock.c.flc_file
                  in: kmem_cache_alloc_noprof
            - repeat: 0.22
              do:
                - write: file_lock.fl_start
                  in: kmem_cache_alloc_noprof
            - repeat: 0.22
              do:
                - work: 53
                - write: file_lock.c.flc_wait.lock
                  in: __init_waitqueue_head
            - repeat: 0.22
              do:
                - write: file_lock.c.flc_wait.head
                  in: __init_waitqueue_head
        - {work: 45, in: apparmor_file_lock}
        - work: 131
        - {read: file.f_op, in: fcntl_setlk}
        - repeat: 0.44
          do:
            - {work: 204, in: kmem_cache_free}
            - work: 130
            - read: file_lock.c.flc_flags
              in: locks_dispose_list
            - read: file_lock.c.flc_wait.head
              in: locks_release_private
            - {work: 91, in: kmem_cache_free}
            - work: 27
            - write: file_lock.c.flc_wait.lock
              in: kmem_cache_free
        - {work: 81, in: memset_orig}
        - {work: 61, in: posix_lock_inode}
        - {work: 134, in: kmem_cache_alloc_noprof}
        - work: 30
        - lock: file_lock_context.flc_lock
          in: posix_lock_inode
          do:
            - repeat: 2.32
              do:
                - {work: 4, in: posix_lock_inode}
                - read: file_lock.c.flc_list
                  in: posix_lock_inode
            - repeat: 3.99
              do:
                - {work: 11, in: posix_lock_inode}
                - work: 2
                - read: file_lock.c.flc_owner
                  in: posix_lock_inode
                - repeat: 0.58
                  do:
                    - {work: 8, in: posix_lock_inode}
                    - read: file_lock.fl_end
                      in: posix_lock_inode
                - repeat: 0.58
                  do:
                    - read: file_lock.c.flc_type
                      in: posix_lock_inode
                - repeat: 0.111
                  do:
                    - work: 54
                    - write: file_lock.c.flc_owner
                      in: locks_copy_lock
                - repeat: 0.125
                  do:
                    - work: 34
                    - lock: file_lock_list_struct.lock
                      in: locks_unlink_lock_ctx
                      do:
                        - repeat: 0.929
                          do:
                            - {work: 11, in: locks_unlink_lock_ctx}
                            - work: 1
                            - increment: file_lock.c.flc_link
                              in: locks_unlink_lock_ctx
                        - {work: 6, in: _raw_spin_unlock}
                - repeat: 0.00334
                  do:
                    - work: 37
                    - increment: file_lock.c.flc_list
                      in: locks_unlink_lock_ctx
            - repeat: 0.266
              do:
                - {work: 19, in: __list_del_entry_valid_or_report}
                - work: 4
                - read: file_lock.c.flc_list
                  in: locks_unlink_lock_ctx
            - repeat: 0.441
              do:
                - write: file_lock.c.flc_flags
                  in: locks_copy_lock
                - write: file_lock.c.flc_type
                  in: locks_copy_lock
            - repeat: 0.442
              do:
                - work: 22
                - write: file_lock.c.flc_list
                  in: locks_unlink_lock_ctx
            - repeat: 0.881
              do:
                - {work: 3, in: locks_copy_lock}
                - write: file_lock.c.flc_file
                  in: locks_copy_lock
                - repeat: 0.504
                  do:
                    - work: 64
                    - write: file_lock.c.flc_list
                      in: posix_lock_inode
            - repeat: 0.5
              do:
                - work: 14
                - lock: file_lock_list_struct.lock
                  in: posix_lock_inode
                  do: [{work: 19}]
            - work: 36
        - repeat: 0.5
          do:
            - {work: 102, in: kmem_cache_free}
            - work: 110
            - lock: files_struct.file_lock
              in: fcntl_setlk
              do:
                - {work: 12, in: fcntl_setlk}
                - work: 1
                - read: "files_struct.fd_array[]"
                  in: fcntl_setlk
                - {work: 6, in: _raw_spin_unlock}
        - {work: 125, in: kmem_cache_free}
        - work: 105
        - {atomic: file.f_count, in: fput}
        - work: 185
    - role: other threads
      do:
        - {repeat: 0.00194, do: [{lock: worker_pool.lock, in: worker_thread, do: [{work: 310}]}]}
        - repeat: 0.000156
          do:
            - {lock: worker_pool.lock, in: process_one_work, do: [{work: 455}]}
        - work: 14
