# Made by hotline trace. Counts are for one pass of what holds them, and work is in instructions.
hotline: 1

traced:
  command: example-calls stat 2000
  kernel: linux-image-6.1.0-59-amd64
  cpus: 8
  calls: 16000
  code_bytes: 22208
  roles: {example-calls: {threads: 8, share: 1, grows: true}}
  objects:
    dentry.d_lockref: {line: dentry.d_lockref, sharing: global, false_sharing: true, source: "lib/lockref.c:176"}
    dentry.d_sb: {line: dentry.d_lockref, sharing: global, false_sharing: true, source: "security/apparmor/lsm.c:234"}
  paths:
    - call: one_call
      share: 1
      do:
        - {work: 55, in: strncpy_from_user}
        - {work: 76, in: path_init}
        - {work: 95, in: kmem_cache_alloc}
        - {work: 114, in: link_path_walk}
        - {work: 74, in: __check_object_size}
        - {work: 53, in: __d_lookup_rcu}
        - {work: 55, in: step_into}
        - {work: 75, in: filename_lookup}
        - {cas: dentry.d_lockref, in: lockref_get_not_dead, after: 744}
        - {read: dentry.d_sb, in: common_perm_cond, after: 193}
        - {work: 83, in: tomoyo_path_perm}
        - {work: 62, in: generic_fillattr}
        - {work: 61, in: vfs_getattr_nosec}
        - {cas: dentry.d_lockref, in: lockref_put_or_lock, after: 249}
        - {work: 73, in: kmem_cache_free}
        - {work: 108, in: cp_new_stat}
        - {work: 71, in: map_id_up}
        - work: 350
    - {role: other threads, do: [{work: 1}]}
