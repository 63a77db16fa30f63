# Made by hotline trace. Counts are for one pass of what holds them, and work is in instructions.
hotline: 1

traced:
  command: example-calls stat 2000
  kernel: linux-image-6.1.0-59-amd64
  cpus: 8
  calls: 16000
  code_bytes: 22720
  roles: {example-calls: {threads: 8, share: 0.998, grows: true}}
  objects:
    dentry.d_lockref: {line: dentry.d_lockref, sharing: global, false_sharing: true, source: "lib/lockref.c:176"}
    dentry.d_sb: {line: dentry.d_lockref, sharing: global, false_sharing: true, source: "security/apparmor/lsm.c:234"}
    slab.freelist: {line: slab.freelist, sharing: hashed, instances: 3, busiest: 0.389, source: "mm/slub.c:552"}
  paths:
    - call: one_call
      share: 1
      do:
        - {work: 77, in: filename_lookup}
        - {work: 114, in: link_path_walk}
        - {work: 74, in: __check_object_size}
        - {work: 74, in: path_init}
        - {work: 92, in: kmem_cache_alloc}
        - {work: 56, in: step_into}
        - {work: 55, in: strncpy_from_user}
        - {cas: dentry.d_lockref, in: lockref_get_not_dead, after: 799}
        - {read: dentry.d_sb, in: common_perm_cond, after: 193}
        - {work: 60, in: generic_fillattr}
        - {work: 81, in: tomoyo_path_perm}
        - {work: 61, in: vfs_getattr_nosec}
        - {cas: dentry.d_lockref, in: lockref_put_or_lock, after: 254}
        - {cas: slab.freelist, in: cmpxchg_double_slab, repeat: 0.00156}
        - {work: 74, in: kmem_cache_free}
        - {work: 71, in: map_id_up}
        - {work: 106, in: cp_new_stat}
        - work: 351
    - role: other threads
      do:
        - {cas: slab.freelist, in: cmpxchg_double_slab, repeat: 0.00249}
        - work: 5
