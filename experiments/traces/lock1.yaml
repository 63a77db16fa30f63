# Made by hotline trace. Counts are for one pass of what holds them, and work is in instructions.
hotline: 1

traced:
  command: example-calls lock1 2000
  kernel: linux-image-6.12.122+deb12-amd64
  cpus: 8
  calls: 16000
  code_bytes: 15936
  roles: {example-calls: {threads: 8, share: 0.997, grows: true}}
  objects:
    files_struct.file_lock:
      kind: qspinlock
      line: files_struct.file_lock
      sharing: global
      source: "fs/locks.c:2476"
    file_lock_list_struct.lock:
      kind: qspinlock
      line: file_lock_list_struct.lock
      sharing: per-cpu
      source: "fs/locks.c:1348"
    raw_spinlock of locks_unlink_lock_ctx:
      kind: qspinlock
      line: raw_spinlock of locks_unlink_lock_ctx
      sharing: per-cpu
      source: "fs/locks.c:868"
  paths:
    - call: one_call
      share: 1
      do:
        - repeat: 0.29
          do:
            - {work: 261, in: kmem_cache_alloc_noprof}
            - {work: 158, in: memset_orig}
            - work: 901
            - lock: file_lock_list_struct.lock
              in: posix_lock_inode
              do: [{work: 19}]
        - repeat: 0.29
          do:
            - {work: 264, in: kmem_cache_alloc_noprof}
            - {work: 154, in: memset_orig}
            - work: 851
            - lock: file_lock_list_struct.lock
              in: locks_unlink_lock_ctx
              do: [{work: 18}]
        - repeat: 0.21
          do:
            - {work: 266, in: kmem_cache_alloc_noprof}
            - work: 1002
            - lock: raw_spinlock of locks_unlink_lock_ctx
              in: locks_unlink_lock_ctx
              do: [{work: 18}]
        - repeat: 0.21
          do:
            - {work: 263, in: kmem_cache_alloc_noprof}
            - work: 1057
            - lock: raw_spinlock of locks_unlink_lock_ctx
              in: posix_lock_inode
              do: [{work: 19}]
        - repeat: 0.5
          do:
            - {work: 102, in: kmem_cache_free}
            - work: 129
            - lock: files_struct.file_lock
              in: fcntl_setlk
              do: [{work: 19}]
        - {work: 261, in: kmem_cache_free}
        - {work: 74, in: locks_release_private}
        - work: 312
    - {role: other threads, do: [{work: 5}]}
