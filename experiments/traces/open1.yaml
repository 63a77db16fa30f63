# Made by hotline trace. Counts are for one pass of what holds them, and work is in instructions.
hotline: 1

traced:
  command: example-calls open1 2000
  kernel: linux-image-6.12.122+deb12-amd64
  cpus: 8
  calls: 16000
  code_bytes: 24832
  roles: {example-calls: {threads: 8, share: 0.999, grows: true}}
  objects:
    files_struct.file_lock: {kind: qspinlock, line: files_struct.file_lock, sharing: global, source: "fs/file.c:499"}
    files_struct.next_fd: {line: files_struct.file_lock, sharing: global, source: "fs/file.c:529"}
    "files_struct.open_fds_init[0]": {line: files_struct.file_lock, sharing: global, source: "fs/file.c:531"}
    "files_struct.full_fds_bits_init[0]": {line: files_struct.file_lock, sharing: global, source: "fs/file.c:649"}
    "files_struct.close_on_exec_init[0]": {line: files_struct.file_lock, sharing: global, source: "fs/file.c:535"}
    cred.usage: {line: cred.usage, sharing: global, false_sharing: true, source: "fs/file_table.c:175"}
    cred.fsuid.val: {line: cred.usage, sharing: global, false_sharing: true, source: "fs/namei.c:419"}
    aa_label.count.count: {line: aa_label.count.count, sharing: global, source: "security/apparmor/lsm.c:510"}
    "files_struct.fd_array[]": {line: "files_struct.fd_array[]", sharing: hashed, instances: 2, busiest: 0.583, source: "fs/file.c:618"}
    cred.non_rcu: {line: cred.non_rcu, sharing: global, false_sharing: true, source: "fs/file_table.c:175"}
    cred.security: {line: cred.non_rcu, sharing: global, false_sharing: true, source: "security/apparmor/lsm.c:507"}
    slab.freelist: {line: slab.freelist, sharing: hashed, instances: 4, busiest: 0.343, source: "mm/slub.c:733"}
  paths:
    - call: one_call
      share: 1
      do:
        - lock: files_struct.file_lock
          in: alloc_fd
          after: 704
          do:
            - {read: files_struct.next_fd, in: alloc_fd, after: 9}
            - {read: "files_struct.full_fds_bits_init[0]", in: _find_next_zero_bit, after: 19}
            - {increment: files_struct.next_fd, in: alloc_fd, after: 79}
            - {increment: "files_struct.open_fds_init[0]", in: alloc_fd, after: 8}
            - {read: "files_struct.open_fds_init[0]", in: alloc_fd}
            - {read: "files_struct.close_on_exec_init[0]", in: alloc_fd, after: 5}
            - {read: "files_struct.fd_array[]", in: alloc_fd, after: 6}
            - work: 11
        - {work: 115, in: __memcg_slab_post_alloc_hook}
        - {write: cred.non_rcu, in: init_file, after: 425}
        - {atomic: cred.usage, in: init_file}
        - {read: cred.security, in: apparmor_file_alloc_security, repeat: 2, after: 93}
        - {atomic: aa_label.count.count, in: apparmor_file_alloc_security}
        - repeat: 2
          do:
            - {work: 53, in: link_path_walk}
            - {read: cred.fsuid.val, in: generic_permission, after: 400}
        - {read: cred.security, in: hook_file_open, after: 278}
        - {read: cred.security, in: apparmor_file_open, after: 42}
        - {read: cred.security, in: apparmor_current_getsecid_subj, after: 477}
        - {read: "files_struct.fd_array[]", in: fd_install, after: 363}
        - {write: "files_struct.fd_array[]", in: fd_install}
        - lock: files_struct.file_lock
          in: file_close_fd
          after: 462
          do:
            - {increment: "files_struct.fd_array[]", in: file_close_fd_locked, after: 30}
            - {increment: "files_struct.open_fds_init[0]", in: file_close_fd_locked}
            - {increment: "files_struct.full_fds_bits_init[0]", in: file_close_fd_locked}
            - {increment: files_struct.next_fd, in: file_close_fd_locked, repeat: 0.976, after: 3}
            - {read: files_struct.next_fd, in: file_close_fd_locked, repeat: 0.0243}
            - {write: files_struct.next_fd, in: file_close_fd_locked, repeat: 0.000312, after: 79}
            - work: 9
        - {atomic: aa_label.count.count, in: apparmor_file_free_security, after: 453}
        - {atomic: cred.usage, in: __fput, after: 162}
        - {work: 112, in: kmem_cache_free}
        - work: 381
    - role: other threads
      do:
        - {cas: slab.freelist, in: slab_update_freelist, repeat: 0.00374}
        - {atomic: cred.usage, in: exit_creds, repeat: 0.000389}
        - work: 5
