# Made by hotline trace. Counts are for one pass of what holds them, and work is in instructions.
hotline: 1

traced:
  command: example-calls lock2 2000
  kernel: linux-image-6.12.122+deb12-amd64
  cpus: 8
  calls: 16000
  code_bytes: 14272
  roles: {example-calls: {threads: 8, share: 0.999, grows: true}}
  objects:
    file_lock_context.flc_lock: {kind: qspinlock, line: file_lock_context.flc_lock, sharing: global, source: "fs/locks.c:1180"}
    file.f_count: {line: file.f_count, sharing: global, false_sharing: true, source: "fs/file.c:1142"}
    file.f_inode: {line: file.f_count, sharing: global, false_sharing: true, source: "fs/locks.c:2418"}
    file.f_mode: {line: file.f_count, sharing: global, false_sharing: true, source: "fs/fcntl.c:576"}
    file.f_op: {line: file.f_count, sharing: global, false_sharing: true, source: "fs/locks.c:2460"}
    file_lock.c.flc_list: {line: file_lock.c.flc_list, sharing: hashed, instances: 6, busiest: 0.18, false_sharing: true, source: "fs/locks.c:1348"}
    file_lock.c.flc_link: {line: file_lock.c.flc_list, sharing: hashed, instances: 6, busiest: 0.18, false_sharing: true, source: "fs/locks.c:868"}
    file_lock.c.flc_blocker: {line: file_lock.c.flc_list, sharing: hashed, instances: 6, busiest: 0.18, false_sharing: true, source: "mm/slub.c:4238"}
    files_struct.file_lock: {kind: qspinlock, line: files_struct.file_lock, sharing: global, false_sharing: true, source: "fs/locks.c:2476"}
    "files_struct.fd_array[]": {line: files_struct.file_lock, sharing: global, false_sharing: true, source: "fs/file.c:1142"}
    file_lock.fl_ops: {line: file_lock.fl_ops, sharing: per-cpu, false_sharing: true}
    file_lock.fl_end: {line: file_lock.fl_ops, sharing: per-cpu, false_sharing: true, source: "fs/locks.c:1249"}
    file_lock.fl_start: {line: file_lock.fl_ops, sharing: per-cpu, false_sharing: true, source: "mm/slub.c:4238"}
    file_lock.c.flc_blocked_member: {line: file_lock.c.flc_blocked_member, sharing: per-thread, false_sharing: true, source: "mm/slub.c:4238"}
    file_lock.c.flc_wait.lock: {line: file_lock.c.flc_blocked_member, sharing: per-thread, false_sharing: true, source: "mm/slub.c:4791"}
    file_lock.c.flc_owner: {line: file_lock.c.flc_owner, sharing: hashed, instances: 8, busiest: 0.203, source: "fs/locks.c:420"}
    slab.freelist: {line: slab.freelist, sharing: per-cpu, source: "mm/slub.c:733"}
    file_lock_list_struct.lock: {kind: qspinlock, line: file_lock_list_struct.lock, sharing: per-cpu, source: "fs/locks.c:1348"}
  paths:
    - call: one_call
      share: 1
      do:
        - repeat: 2
          do:
            - {work: 25, in: "[user]"}
            - {work: 23, in: "[vmlinux-6.12.122+deb12-amd64]"}
            - {read: "files_struct.fd_array[]", in: fdget_raw, after: 56}
        - {cas: file.f_count, in: fdget_raw}
        - {read: file.f_mode, in: __x64_sys_fcntl, after: 29}
        - repeat: 0.5
          do:
            - {work: 40, in: flock64_to_posix_lock}
            - {read: file.f_mode, in: fcntl_setlk, after: 11}
        - repeat: 2
          do:
            - {work: 43, in: kmem_cache_alloc_noprof}
            - {work: 29, in: fcntl_setlk}
            - {work: 27, in: memset_orig}
            - {read: file.f_inode, in: fcntl_setlk, after: 76}
            - {read: file_lock.c.flc_wait.lock, in: kmem_cache_alloc_noprof, repeat: 0.25, after: 92}
            - {write: file_lock.c.flc_blocker, in: kmem_cache_alloc_noprof, repeat: 0.25, after: 43}
            - {write: file_lock.c.flc_blocked_member, in: kmem_cache_alloc_noprof, repeat: 0.25}
            - {write: file_lock.c.flc_owner, in: kmem_cache_alloc_noprof, repeat: 0.25}
            - {write: file_lock.fl_start, in: kmem_cache_alloc_noprof, repeat: 0.25}
        - {work: 45, in: apparmor_file_lock}
        - {read: file.f_op, in: fcntl_setlk, after: 131}
        - repeat: 0.5
          do:
            - {work: 89, in: locks_release_private}
            - {work: 294, in: kmem_cache_free}
            - {write: file_lock.c.flc_wait.lock, in: kmem_cache_free, after: 78}
        - {write: file_lock.c.flc_link, in: posix_lock_inode, repeat: 0.000155}
        - {write: file_lock.c.flc_blocked_member, in: posix_lock_inode, repeat: 0.000155}
        - {work: 70, in: posix_lock_inode}
        - {work: 140, in: kmem_cache_alloc_noprof}
        - {work: 82, in: memset_orig}
        - lock: file_lock_context.flc_lock
          in: posix_lock_inode
          after: 33
          do:
            - {read: file_lock.c.flc_list, in: posix_lock_inode, repeat: 2.09, after: 4}
            - repeat: 4.45
              do:
                - {work: 11, in: posix_lock_inode}
                - {read: file_lock.c.flc_owner, in: posix_lock_inode, after: 2}
                - repeat: 0.651
                  do: [{work: 9, in: posix_lock_inode}, {read: file_lock.fl_end, in: posix_lock_inode}]
                - {write: file_lock.c.flc_owner, in: locks_copy_lock, repeat: 0.112, after: 54}
                - {write: file_lock.c.flc_list, in: posix_lock_inode, repeat: 0.0853, after: 62}
                - {read: file_lock.c.flc_link, in: locks_unlink_lock_ctx, repeat: 0.0427, after: 20}
                - {lock: file_lock_list_struct.lock, in: posix_lock_inode, repeat: 0.112, after: 22, do: [{work: 19}]}
            - {read: file_lock.c.flc_list, in: locks_unlink_lock_ctx, repeat: 0.201, after: 23}
            - lock: file_lock_list_struct.lock
              in: locks_unlink_lock_ctx
              repeat: 0.5
              after: 24
              do: [{increment: file_lock.c.flc_link, in: locks_unlink_lock_ctx, after: 12}, {work: 6}]
            - {write: file_lock.c.flc_list, in: locks_unlink_lock_ctx, repeat: 0.378, after: 25}
            - {write: file_lock.fl_start, in: locks_copy_lock, repeat: 0.000155}
            - work: 32
        - repeat: 0.5
          do:
            - {work: 102, in: kmem_cache_free}
            - lock: files_struct.file_lock
              in: fcntl_setlk
              after: 110
              do: [{read: "files_struct.fd_array[]", in: fcntl_setlk, after: 13}, {work: 6}]
        - {work: 107, in: kmem_cache_free}
        - {atomic: file.f_count, in: fput, after: 96}
        - work: 179
    - role: other threads
      do:
        - {cas: slab.freelist, in: slab_update_freelist, repeat: 0.00868}
        - work: 3
