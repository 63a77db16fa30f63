# Made by hotline trace. Counts are for one pass of what holds them, and work is in instructions.
hotline: 1

traced:
  command: example-calls lock1 2000
  kernel: linux-image-6.12.122+deb12-amd64
  cpus: 8
  calls: 16000
  code_bytes: 15168
  roles: {example-calls: {threads: 8, share: 0.999, grows: true}}
  objects:
    files_struct.file_lock: {kind: qspinlock, line: files_struct.file_lock, sharing: global, source: "fs/locks.c:2476"}
    slab.freelist: {line: slab.freelist, sharing: hashed, instances: 3, busiest: 0.333, source: "mm/slub.c:733"}
    file_lock_context.flc_lock: {kind: qspinlock, line: file_lock_context.flc_lock, sharing: per-cpu, source: "fs/locks.c:1180"}
    file_lock_list_struct.lock: {kind: qspinlock, line: file_lock_list_struct.lock, sharing: per-cpu, source: "fs/locks.c:1348"}
  paths:
    - call: one_call
      share: 1
      do:
        - {work: 52, in: "[user]"}
        - {work: 47, in: fdget_raw}
        - {work: 158, in: memset_orig}
        - {work: 47, in: "[vmlinux-6.12.122+deb12-amd64]"}
        - {work: 87, in: fcntl_setlk}
        - {work: 44, in: apparmor_file_lock}
        - {work: 87, in: posix_lock_inode}
        - {work: 258, in: kmem_cache_alloc_noprof}
        - lock: file_lock_context.flc_lock
          in: posix_lock_inode
          after: 419
          do:
            - {lock: file_lock_list_struct.lock, in: posix_lock_inode, repeat: 0.5, after: 123, do: [{work: 19}]}
            - repeat: 0.5
              do:
                - {work: 53, in: posix_lock_inode}
                - {lock: file_lock_list_struct.lock, in: locks_unlink_lock_ctx, after: 20, do: [{work: 18}]}
            - work: 62
        - repeat: 0.5
          do:
            - {work: 100, in: kmem_cache_free}
            - {lock: files_struct.file_lock, in: fcntl_setlk, after: 113, do: [{work: 19}]}
        - {work: 255, in: kmem_cache_free}
        - {work: 74, in: locks_release_private}
        - work: 267
    - role: other threads
      do:
        - {cas: slab.freelist, in: slab_update_freelist, repeat: 0.00373}
        - work: 2
