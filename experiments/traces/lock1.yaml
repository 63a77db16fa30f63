# Made by hotline trace. Counts are for one pass of what holds them, and work is in instructions.
hotline: 1

traced:
  command: example-calls lock1 2000
  kernel: linux-image-6.12.122+deb12-amd64
  cpus: 8
  calls: 16000
  code_bytes: 14400
  roles: {example-calls: {threads: 8, share: 0.998, grows: true}}
  objects:
    files_struct.file_lock: {kind: qspinlock, line: files_struct.file_lock, sharing: global, source: "fs/locks.c:2476"}
    slab.freelist: {line: slab.freelist, sharing: hashed, instances: 5, busiest: 0.32, source: "mm/slub.c:733"}
    file_lock_context.flc_lock: {kind: qspinlock, line: file_lock_context.flc_lock, sharing: per-cpu, source: "fs/locks.c:1180"}
    file_lock_list_struct.lock: {kind: qspinlock, line: file_lock_list_struct.lock, sharing: per-cpu, source: "fs/locks.c:1348"}
  paths:
    - call: one_call
      share: 1
      do:
        - {work: 47, in: "[vmlinux-6.12.122+deb12-amd64]"}
        - {work: 46, in: fdget_raw}
        - {work: 45, in: apparmor_file_lock}
        - {work: 154, in: memset_orig}
        - {work: 87, in: fcntl_setlk}
        - {work: 258, in: kmem_cache_alloc_noprof}
        - {work: 42, in: flock64_to_posix_lock}
        - {work: 51, in: "[user]"}
        - {work: 84, in: posix_lock_inode}
        - lock: file_lock_context.flc_lock
          in: posix_lock_inode
          after: 384
          do:
            - repeat: 0.5
              do:
                - {work: 54, in: posix_lock_inode}
                - {lock: file_lock_list_struct.lock, in: locks_unlink_lock_ctx, after: 19, do: [{work: 18}]}
            - {lock: file_lock_list_struct.lock, in: posix_lock_inode, repeat: 0.5, after: 123, do: [{work: 19}]}
            - work: 62
        - repeat: 0.5
          do:
            - {work: 101, in: kmem_cache_free}
            - {lock: files_struct.file_lock, in: fcntl_setlk, after: 112, do: [{work: 19}]}
        - {work: 256, in: kmem_cache_free}
        - {work: 75, in: locks_release_private}
        - work: 265
    - role: other threads
      do:
        - {cas: slab.freelist, in: slab_update_freelist, repeat: 0.0056}
        - work: 5
