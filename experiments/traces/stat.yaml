# Made by hotline trace. Counts are for one pass of what holds them, and work is in instructions.
hotline: 1

traced:
  command: example-calls stat 2000
  kernel: linux-image-6.1.0-59-amd64
  cpus: 8
  calls: 16000
  code_bytes: 23488
  roles: {example-calls: {threads: 8, share: 0.996, grows: true}}
  objects:
    dentry.d_lockref:
      line: dentry.d_lockref
      sharing: global
      false_sharing: true
      source: "lib/lockref.c:176"
    dentry.d_sb:
      line: dentry.d_lockref
      sharing: global
      false_sharing: true
      source: "security/apparmor/lsm.c:234"
    worker_pool.lock:
      kind: qspinlock
      line: worker_pool.lock
      sharing: per-cpu
      source: "kernel/workqueue.c:2439"
  paths:
    - call: one_call
      share: 1
      do:
        - {work: 74, in: __check_object_size}
        - {work: 116, in: link_path_walk}
        - {work: 94, in: kmem_cache_alloc}
        - {work: 53, in: step_into}
        - {work: 77, in: filename_lookup}
        - {work: 54, in: strncpy_from_user}
        - {work: 78, in: path_init}
        - work: 797
        - cas: dentry.d_lockref
          in: lockref_get_not_dead
        - work: 193
        - read: dentry.d_sb
          in: common_perm_cond
        - {work: 60, in: generic_fillattr}
        - {work: 61, in: vfs_getattr_nosec}
        - {work: 83, in: tomoyo_path_perm}
        - work: 251
        - cas: dentry.d_lockref
          in: lockref_put_or_lock
        - {work: 72, in: kmem_cache_free}
        - {work: 73, in: map_id_up}
        - {work: 103, in: cp_new_stat}
        - work: 356
    - role: other threads
      do:
        - {repeat: 0.00187, do: [{lock: worker_pool.lock, in: worker_thread, do: [{work: 235}]}]}
        - repeat: 0.000233
          do:
            - {lock: worker_pool.lock, in: process_one_work, do: [{work: 280}]}
        - work: 9
