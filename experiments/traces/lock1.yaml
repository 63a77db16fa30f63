# Made by hotline trace. Counts are for one pass of what holds them, and work is in instructions.
hotline: 1

traced:
  command: example-calls lock1 2000
  kernel: linux-image-6.12.122+deb12-amd64
  cpus: 8
  calls: 16000
  code_bytes: 15232
  roles: {example-calls: {threads: 8, share: 0.999, grows: true}}
  objects:
    files_struct.file_lock: {kind: qspinlock, line: files_struct.file_lock, sharing: global, source: "fs/locks.c:2476"}
    slab.freelist: {line: slab.freelist, sharing: hashed, instances: 3, busiest: 0.379, source: "mm/slub.c:733"}
    file_lock_context.flc_lock: {kind: qspinlock, line: file_lock_context.flc_lock, sharing: per-cpu, source: "fs/locks.c:1180"}
    raw_spinlock of locks_unlink_lock_ctx: {kind: qspinlock, line: raw_spinlock of locks_unlink_lock_ctx, sharing: per-cpu, source: "fs/locks.c:1348"}
  paths:
    - call: one_call
      share: 1
      do:
        - {work: 50, in: "[user]"}
        - {work: 47, in: fdget_raw}
        - {work: 157, in: memset_orig}
        - {work: 48, in: "[vmlinux-6.12.122+deb12-amd64]"}
        - {work: 83, in: fcntl_setlk}
        - {work: 47, in: apparmor_file_lock}
        - {work: 257, in: kmem_cache_alloc_noprof}
        - {work: 84, in: posix_lock_inode}
        - lock: file_lock_context.flc_lock
          in: posix_lock_inode
          after: 423
          do:
            - {lock: raw_spinlock of locks_unlink_lock_ctx, in: posix_lock_inode, repeat: 0.5, after: 123, do: [{work: 19}]}
            - repeat: 0.5
              do:
                - {work: 55, in: posix_lock_inode}
                - {lock: raw_spinlock of locks_unlink_lock_ctx, in: locks_unlink_lock_ctx, after: 19, do: [{work: 18}]}
            - work: 62
        - repeat: 0.5
          do:
            - {work: 103, in: kmem_cache_free}
            - {lock: files_struct.file_lock, in: fcntl_setlk, after: 109, do: [{work: 19}]}
        - {work: 259, in: kmem_cache_free}
        - {work: 74, in: locks_release_private}
        - work: 263
    - role: other threads
      do:
        - {cas: slab.freelist, in: slab_update_freelist, repeat: 0.00344}
        - work: 2
