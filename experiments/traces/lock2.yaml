# Made by hotline trace. Counts are for one pass of what holds them, and work is in instructions.
hotline: 1

traced:
  command: example-calls lock2 2000
  kernel: linux-image-6.12.122+deb12-amd64
  cpus: 8
  calls: 16000
  code_bytes: 13888
  roles: {example-calls: {threads: 8, share: 0.997, grows: true}}
  objects:
    file_lock_context.flc_lock: {kind: qspinlock, line: file_lock_context.flc_lock, sharing: global, source: "fs/locks.c:1180"}
    file.f_count: {line: file.f_count, sharing: global, false_sharing: true, source: "fs/file.c:1142"}
    file.f_inode: {line: file.f_count, sharing: global, false_sharing: true, source: "fs/locks.c:2418"}
    file.f_mode: {line: file.f_count, sharing: global, false_sharing: true, source: "fs/fcntl.c:576"}
    file.f_op: {line: file.f_count, sharing: global, false_sharing: true, source: "fs/locks.c:2460"}
    file_lock.c.flc_list: {line: file_lock.c.flc_list, sharing: hashed, instances: 5, busiest: 0.226, source: "fs/locks.c:1348"}
    files_struct.file_lock: {kind: qspinlock, line: files_struct.file_lock, sharing: global, false_sharing: true, source: "fs/locks.c:2476"}
    "files_struct.fd_array[]": {line: files_struct.file_lock, sharing: global, false_sharing: true, source: "fs/file.c:1142"}
    file_lock.c.flc_link: {line: file_lock.c.flc_link, sharing: per-cpu, source: "fs/locks.c:868"}
    file_lock.c.flc_owner: {line: file_lock.c.flc_link, sharing: per-cpu, source: "fs/locks.c:1240"}
    file_lock.c.flc_blocked_member: {line: file_lock.c.flc_link, sharing: per-cpu, source: "mm/slub.c:4238"}
    file_lock.fl_ops: {line: file_lock.fl_ops, sharing: per-cpu, false_sharing: true}
    file_lock.fl_end: {line: file_lock.fl_ops, sharing: per-cpu, false_sharing: true, source: "fs/locks.c:1249"}
    file_lock.fl_start: {line: file_lock.fl_ops, sharing: per-cpu, false_sharing: true, source: "mm/slub.c:4238"}
    slab.freelist: {line: slab.freelist, sharing: hashed, instances: 3, busiest: 0.407, source: "mm/slub.c:733"}
    file_lock_list_struct.lock: {kind: qspinlock, line: file_lock_list_struct.lock, sharing: per-cpu, source: "fs/locks.c:1348"}
  paths:
    - call: one_call
      share: 1
      do:
        - repeat: 2
          do:
            - {work: 24, in: "[vmlinux-6.12.122+deb12-amd64]"}
            - {work: 26, in: "[user]"}
            - {read: "files_struct.fd_array[]", in: fdget_raw, after: 56}
        - {cas: file.f_count, in: fdget_raw}
        - {read: file.f_mode, in: __x64_sys_fcntl, after: 29}
        - repeat: 0.5
          do:
            - {work: 40, in: flock64_to_posix_lock}
            - {read: file.f_mode, in: fcntl_setlk, after: 11}
        - repeat: 2
          do:
            - {work: 26, in: memset_orig}
            - {work: 27, in: fcntl_setlk}
            - {work: 46, in: kmem_cache_alloc_noprof}
            - {read: file.f_inode, in: fcntl_setlk, after: 75}
            - {write: file_lock.c.flc_list, in: kmem_cache_alloc_noprof, repeat: 0.125, after: 135}
            - {write: file_lock.c.flc_link, in: kmem_cache_alloc_noprof, repeat: 0.125, after: 135}
        - {work: 45, in: apparmor_file_lock}
        - {read: file.f_op, in: fcntl_setlk, after: 131}
        - repeat: 0.25
          do:
            - {work: 206, in: kmem_cache_free}
            - {read: file_lock.c.flc_list, in: locks_dispose_list, after: 102}
            - {write: file_lock.c.flc_list, in: locks_dispose_list}
            - {read: file_lock.c.flc_list, in: locks_release_private}
        - repeat: 0.5
          do:
            - {write: file_lock.c.flc_blocked_member, in: kmem_cache_alloc_noprof}
            - {write: file_lock.fl_start, in: kmem_cache_alloc_noprof}
            - {write: file_lock.c.flc_list, in: posix_lock_inode, repeat: 0.499}
        - {work: 133, in: kmem_cache_alloc_noprof}
        - {work: 65, in: posix_lock_inode}
        - {work: 81, in: memset_orig}
        - lock: file_lock_context.flc_lock
          in: posix_lock_inode
          after: 32
          do:
            - repeat: 4.22
              do:
                - {work: 12, in: posix_lock_inode}
                - {read: file_lock.c.flc_list, in: posix_lock_inode, after: 7}
                - repeat: 0.693
                  do:
                    - {work: 6, in: posix_lock_inode}
                    - {read: file_lock.c.flc_owner, in: posix_lock_inode}
            - repeat: 2.51
              do:
                - {work: 13, in: posix_lock_inode}
                - {read: file_lock.fl_end, in: posix_lock_inode}
                - {read: file_lock.c.flc_link, in: locks_unlink_lock_ctx, repeat: 0.0998, after: 20}
            - repeat: 0.5
              do:
                - lock: file_lock_list_struct.lock
                  in: locks_unlink_lock_ctx
                  after: 22
                  do:
                    - {increment: file_lock.c.flc_link, in: locks_unlink_lock_ctx, after: 12}
                    - work: 6
                - {read: file_lock.c.flc_list, in: locks_unlink_lock_ctx, repeat: 0.952, after: 15}
                - {write: file_lock.c.flc_list, in: locks_unlink_lock_ctx, repeat: 0.952, after: 22}
            - repeat: 0.726
              do:
                - {write: file_lock.c.flc_list, in: posix_lock_inode, after: 30}
                - {lock: file_lock_list_struct.lock, in: posix_lock_inode, repeat: 0.689, after: 14, do: [{work: 19}]}
            - {work: 18, in: posix_lock_inode}
            - work: 6
            - misses: 0.0514
        - repeat: 0.5
          do:
            - {work: 101, in: kmem_cache_free}
            - lock: files_struct.file_lock
              in: fcntl_setlk
              after: 111
              do: [{read: "files_struct.fd_array[]", in: fcntl_setlk, after: 13}, {work: 6}]
        - {work: 57, in: locks_release_private}
        - {work: 203, in: kmem_cache_free}
        - {atomic: file.f_count, in: fput, after: 86}
        - work: 201
    - role: other threads
      do:
        - {cas: slab.freelist, in: slab_update_freelist, repeat: 0.00312}
        - work: 7
