# Made by hotline trace. Counts are for one pass of what holds them, and work is in instructions.
hotline: 1

traced:
  command: example-calls lock1 2000
  kernel: linux-image-6.12.122+deb12-amd64
  cpus: 8
  calls: 16000
  code_bytes: 14912
  roles: {example-calls: {threads: 8, share: 0.998, grows: true}}
  objects:
    files_struct.file_lock:
      kind: qspinlock
      line: files_struct.file_lock
      sharing: global
      source: "fs/locks.c:2476"
    slab.freelist: {line: slab.freelist, sharing: per-thread, source: "mm/slub.c:733"}
    file_lock_context.flc_lock:
      kind: qspinlock
      line: file_lock_context.flc_lock
      sharing: per-cpu
      source: "fs/locks.c:1180"
    file_lock_list_struct.lock:
      kind: qspinlock
      line: file_lock_list_struct.lock
      sharing: per-cpu
      source: "fs/locks.c:1348"
  paths:
    - call: one_call
      share: 1
      do:
        - {work: 51, in: "[user]"}
        - {work: 47, in: fdget_raw}
        - {work: 161, in: memset_orig}
        - {work: 259, in: kmem_cache_alloc_noprof}
        - {work: 47, in: "[vmlinux-6.12.122+deb12-amd64]"}
        - {work: 44, in: apparmor_file_lock}
        - {work: 83, in: posix_lock_inode}
        - {work: 85, in: fcntl_setlk}
        - work: 420
        - lock: file_lock_context.flc_lock
          in: posix_lock_inode
          do:
            - repeat: 0.5
              do:
                - {work: 53, in: posix_lock_inode}
                - work: 20
                - lock: file_lock_list_struct.lock
                  in: locks_unlink_lock_ctx
                  do: [{work: 18}]
            - repeat: 0.5
              do:
                - work: 123
                - lock: file_lock_list_struct.lock
                  in: posix_lock_inode
                  do: [{work: 19}]
            - work: 62
        - repeat: 0.5
          do:
            - {work: 102, in: kmem_cache_free}
            - work: 110
            - lock: files_struct.file_lock
              in: fcntl_setlk
              do: [{work: 19}]
        - {work: 74, in: locks_release_private}
        - {work: 257, in: kmem_cache_free}
        - work: 265
    - role: other threads
      do:
        - repeat: 0.00405
          do:
            - cas: slab.freelist
              in: slab_update_freelist
        - work: 4
