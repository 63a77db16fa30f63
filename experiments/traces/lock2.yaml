# Made by hotline trace. Counts are for one pass of what holds them, and work is in instructions.
hotline: 1

traced:
  command: example-calls lock2 2000
  kernel: linux-image-6.12.122+deb12-amd64
  cpus: 8
  calls: 16000
  code_bytes: 14272
  roles: {example-calls: {threads: 8, share: 0.998, grows: true}}
  objects:
    file_lock_context.flc_lock:
      kind: qspinlock
      line: file_lock_context.flc_lock
      sharing: global
      source: "fs/locks.c:1180"
    file.f_count: {line: file.f_count, sharing: global, false_sharing: true, source: "fs/file.c:1142"}
    file.f_inode: {line: file.f_count, sharing: global, false_sharing: true, source: "fs/locks.c:2418"}
    file.f_mode: {line: file.f_count, sharing: global, false_sharing: true, source: "fs/fcntl.c:576"}
    file.f_op: {line: file.f_count, sharing: global, false_sharing: true, source: "fs/locks.c:2460"}
    file_lock.c.flc_list:
      line: file_lock.c.flc_list
      sharing: hashed
      instances: 6
      busiest: 0.2
      false_sharing: true
      source: "fs/locks.c:1348"
    file_lock.c.flc_link:
      line: file_lock.c.flc_list
      sharing: hashed
      instances: 6
      busiest: 0.2
      false_sharing: true
      source: "fs/locks.c:1174"
    file_lock.c.flc_blocked_requests:
      line: file_lock.c.flc_list
      sharing: hashed
      instances: 6
      busiest: 0.2
      false_sharing: true
      source: "fs/locks.c:1174"
    file_lock.c.flc_blocker:
      line: file_lock.c.flc_list
      sharing: hashed
      instances: 6
      busiest: 0.2
      false_sharing: true
      source: "mm/slub.c:4238"
    files_struct.file_lock:
      kind: qspinlock
      line: files_struct.file_lock
      sharing: global
      false_sharing: true
      source: "fs/locks.c:2476"
    "files_struct.fd_array[]":
      line: files_struct.file_lock
      sharing: global
      false_sharing: true
      source: "fs/file.c:1142"
    file_lock.fl_ops: {line: file_lock.fl_ops, sharing: per-cpu, false_sharing: true}
    file_lock.fl_end:
      line: file_lock.fl_ops
      sharing: per-cpu
      false_sharing: true
      source: "fs/locks.c:1249"
    file_lock.fl_start:
      line: file_lock.fl_ops
      sharing: per-cpu
      false_sharing: true
      source: "mm/slub.c:4238"
    file_lock.c.flc_blocked_member:
      line: file_lock.c.flc_blocked_member
      sharing: per-thread
      false_sharing: true
      source: "mm/slub.c:4238"
    file_lock.c.flc_wait.lock:
      line: file_lock.c.flc_blocked_member
      sharing: per-thread
      false_sharing: true
      source: "mm/slub.c:4791"
    file_lock.c.flc_owner:
      line: file_lock.c.flc_owner
      sharing: hashed
      instances: 8
      busiest: 0.231
      source: "fs/locks.c:420"
    file_lock_list_struct.lock:
      kind: qspinlock
      line: file_lock_list_struct.lock
      sharing: per-cpu
      source: "fs/locks.c:1348"
  paths:
    - call: one_call
      share: 1
      do:
        - repeat: 2
          do:
            - {work: 24, in: "[vmlinux-6.12.122+deb12-amd64]"}
            - {work: 26, in: "[user]"}
            - work: 55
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
            - {work: 29, in: fcntl_setlk}
            - {work: 42, in: kmem_cache_alloc_noprof}
            - {work: 26, in: memset_orig}
            - work: 77
            - {read: file.f_inode, in: fcntl_setlk}
            - repeat: 0.25
              do:
                - work: 92
                - read: file_lock.c.flc_wait.lock
                  in: kmem_cache_alloc_noprof
            - repeat: 0.25
              do:
                - work: 43
                - write: file_lock.c.flc_blocker
                  in: kmem_cache_alloc_noprof
            - repeat: 0.156
              do:
                - write: file_lock.c.flc_list
                  in: kmem_cache_alloc_noprof
        - {work: 45, in: apparmor_file_lock}
        - work: 131
        - {read: file.f_op, in: fcntl_setlk}
        - repeat: 0.313
          do:
            - {work: 205, in: kmem_cache_free}
            - work: 103
            - read: file_lock.c.flc_list
              in: locks_dispose_list
            - write: file_lock.c.flc_list
              in: locks_dispose_list
            - read: file_lock.c.flc_list
              in: locks_release_private
        - repeat: 0.5
          do:
            - work: 135
            - read: file_lock.c.flc_blocked_requests
              in: locks_release_private
            - read: file_lock.c.flc_link
              in: locks_release_private
            - {work: 91, in: kmem_cache_free}
            - work: 11
            - write: file_lock.c.flc_wait.lock
              in: kmem_cache_free
        - repeat: 0.5
          do:
            - write: file_lock.c.flc_link
              in: kmem_cache_alloc_noprof
            - write: file_lock.c.flc_blocked_requests
              in: kmem_cache_alloc_noprof
            - write: file_lock.c.flc_blocked_member
              in: kmem_cache_alloc_noprof
            - write: file_lock.c.flc_owner
              in: kmem_cache_alloc_noprof
            - write: file_lock.fl_start
              in: kmem_cache_alloc_noprof
            - work: 46
            - write: file_lock.c.flc_link
              in: posix_lock_inode
            - repeat: 0.625
              do:
                - write: file_lock.c.flc_list
                  in: posix_lock_inode
        - {work: 61, in: posix_lock_inode}
        - {work: 130, in: kmem_cache_alloc_noprof}
        - {work: 80, in: memset_orig}
        - work: 31
        - lock: file_lock_context.flc_lock
          in: posix_lock_inode
          do:
            - repeat: 4.59
              do:
                - work: 11
                - read: file_lock.c.flc_list
                  in: posix_lock_inode
                - repeat: 0.98
                  do:
                    - {work: 8, in: posix_lock_inode}
                    - read: file_lock.c.flc_owner
                      in: posix_lock_inode
                - repeat: 0.58
                  do:
                    - {work: 6, in: posix_lock_inode}
                    - read: file_lock.fl_end
                      in: posix_lock_inode
                - repeat: 0.109
                  do:
                    - work: 52
                    - write: file_lock.c.flc_owner
                      in: locks_copy_lock
            - repeat: 0.5
              do:
                - work: 20
                - read: file_lock.c.flc_link
                  in: locks_unlink_lock_ctx
                - work: 12
                - lock: file_lock_list_struct.lock
                  in: locks_unlink_lock_ctx
                  do:
                    - {work: 3, in: locks_unlink_lock_ctx}
                    - work: 1
                    - read: file_lock.c.flc_link
                      in: locks_unlink_lock_ctx
                    - {work: 8, in: locks_unlink_lock_ctx}
                    - increment: file_lock.c.flc_link
                      in: locks_unlink_lock_ctx
                    - write: file_lock.c.flc_link
                      in: locks_unlink_lock_ctx
                    - {work: 6, in: _raw_spin_unlock}
                - work: 13
                - read: file_lock.c.flc_list
                  in: locks_unlink_lock_ctx
                - work: 24
                - write: file_lock.c.flc_list
                  in: locks_unlink_lock_ctx
                - read: file_lock.c.flc_blocked_requests
                  in: locks_unlink_lock_ctx
            - repeat: 0.812
              do:
                - work: 31
                - write: file_lock.c.flc_list
                  in: posix_lock_inode
                - repeat: 0.616
                  do:
                    - {work: 7, in: _raw_spin_lock}
                    - lock: file_lock_list_struct.lock
                      in: posix_lock_inode
                      do:
                        - {work: 7, in: posix_lock_inode}
                        - work: 1
                        - write: file_lock.c.flc_link
                          in: posix_lock_inode
                        - work: 11
            - {work: 18, in: posix_lock_inode}
            - work: 7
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
        - {work: 107, in: kmem_cache_free}
        - work: 96
        - {atomic: file.f_count, in: fput}
        - repeat: 0.5
          do:
            - write: file_lock.c.flc_blocked_requests
              in: posix_lock_inode
        - work: 196
    - {role: other threads, do: [{work: 4}]}
