# Made by hotline trace. Counts are for one pass of what holds them, and work is in instructions.
hotline: 1

traced:
  command: example-calls lock2 2000
  kernel: linux-image-6.12.122+deb12-amd64
  cpus: 8
  calls: 16000
  code_bytes: 14080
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
    file_lock.c.flc_list:
      line: file_lock.c.flc_list
      sharing: hashed
      instances: 9
      busiest: 0.139
      false_sharing: true
      source: "fs/locks.c:1348"
    file_lock.c.flc_owner:
      line: file_lock.c.flc_list
      sharing: hashed
      instances: 9
      busiest: 0.139
      false_sharing: true
      source: "fs/locks.c:1240"
    file_lock.c.flc_link:
      line: file_lock.c.flc_list
      sharing: hashed
      instances: 9
      busiest: 0.139
      false_sharing: true
      source: "fs/locks.c:868"
    file_lock.c.flc_blocked_member:
      line: file_lock.c.flc_list
      sharing: hashed
      instances: 9
      busiest: 0.139
      false_sharing: true
      source: "mm/slub.c:4238"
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
            - {work: 25, in: "[user]"}
            - {work: 24, in: "[vmlinux-6.12.122+deb12-amd64]"}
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
            - {work: 29, in: fcntl_setlk}
            - {work: 43, in: kmem_cache_alloc_noprof}
            - {work: 25, in: memset_orig}
            - work: 77
            - {read: file.f_inode, in: fcntl_setlk}
            - repeat: 0.247
              do:
                - work: 135
                - write: file_lock.c.flc_list
                  in: kmem_cache_alloc_noprof
            - repeat: 0.227
              do:
                - write: file_lock.c.flc_blocked_member
                  in: kmem_cache_alloc_noprof
            - repeat: 0.227
              do:
                - write: file_lock.fl_start
                  in: kmem_cache_alloc_noprof
        - {work: 45, in: apparmor_file_lock}
        - work: 131
        - {read: file.f_op, in: fcntl_setlk}
        - {work: 70, in: posix_lock_inode}
        - {work: 85, in: memset_orig}
        - {work: 139, in: kmem_cache_alloc_noprof}
        - work: 31
        - lock: file_lock_context.flc_lock
          in: posix_lock_inode
          do:
            - repeat: 4.49
              do:
                - {work: 5, in: posix_lock_inode}
                - read: file_lock.c.flc_list
                  in: posix_lock_inode
                - repeat: 0.856
                  do:
                    - {work: 6, in: posix_lock_inode}
                    - work: 2
                    - read: file_lock.c.flc_owner
                      in: posix_lock_inode
            - repeat: 2.54
              do:
                - {work: 16, in: posix_lock_inode}
                - read: file_lock.fl_end
                  in: posix_lock_inode
                - repeat: 0.197
                  do:
                    - work: 33
                    - lock: file_lock_list_struct.lock
                      in: locks_unlink_lock_ctx
                      do:
                        - {work: 11, in: locks_unlink_lock_ctx}
                        - increment: file_lock.c.flc_link
                          in: locks_unlink_lock_ctx
                        - {work: 6, in: _raw_spin_unlock}
                - repeat: 0.154
                  do:
                    - {work: 19, in: __list_del_entry_valid_or_report}
                    - work: 4
                    - read: file_lock.c.flc_list
                      in: locks_unlink_lock_ctx
                - repeat: 0.197
                  do:
                    - work: 130
                    - write: file_lock.c.flc_list
                      in: posix_lock_inode
                - repeat: 0.197
                  do:
                    - {work: 7, in: _raw_spin_lock}
                    - lock: file_lock_list_struct.lock
                      in: posix_lock_inode
                      do: [{work: 19}]
                - repeat: 0.197
                  do:
                    - work: 19
                    - write: file_lock.c.flc_list
                      in: locks_unlink_lock_ctx
                - repeat: 0.00249
                  do:
                    - work: 37
                    - increment: file_lock.c.flc_list
                      in: locks_unlink_lock_ctx
            - work: 29
        - repeat: 0.5
          do:
            - {work: 103, in: kmem_cache_free}
            - work: 109
            - lock: files_struct.file_lock
              in: fcntl_setlk
              do:
                - {work: 12, in: fcntl_setlk}
                - read: "files_struct.fd_array[]"
                  in: fcntl_setlk
                - {work: 6, in: _raw_spin_unlock}
        - {work: 256, in: kmem_cache_free}
        - {work: 75, in: locks_release_private}
        - work: 101
        - {atomic: file.f_count, in: fput}
        - work: 178
    - {role: other threads, do: [{work: 5}]}
