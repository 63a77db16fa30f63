# Made by hotline trace. Counts are for one pass of what holds them, and work is in instructions.
hotline: 1

traced:
  command: example-calls create 2000
  kernel: linux-image-6.1.0-59-amd64
  cpus: 8
  calls: 16000
  code_bytes: 29056
  roles:
    softirq: {threads: 5, share: 0.0117, grows: true}
    example-calls: {threads: 8, share: 0.988, grows: true}
  objects:
    aa_label.count.count: {line: aa_label.count.count, sharing: global, source: "security/apparmor/lsm.c:447", unlisted: {atomic: 0.000622, writers: apparmor_cred_free}}
    inode.i_rwsem: {kind: linux_rwsem, line: inode.i_rwsem, sharing: global, source: "fs/namei.c:3835"}
    dentry.d_lockref: {line: dentry.d_lockref, sharing: global, source: "lib/lockref.c:176"}
    rq.__lock: {kind: qspinlock, line: rq.__lock, sharing: per-cpu, source: "kernel/sched/core.c:4239", unlisted: {lock: 0.0123, held: 16.1, writers: try_to_wake_up;__schedule;sched_ttwu_pending;update_blocked_averages}}
    rq.__lock.state: {line: rq.__lock, sharing: per-cpu, source: "kernel/locking/spinlock.c:186", unlisted: {write: 0.000699, writers: _raw_spin_unlock}}
    folio.private: {line: folio.private, sharing: per-cpu, source: "mm/slub.c:552", unlisted: {cas: 0.195, writers: cmpxchg_double_slab;___slab_alloc;__unfreeze_partials;get_partial_node}}
    folio.index: {line: folio.private, sharing: per-cpu, source: "mm/slub.c:552", unlisted: {cas: 0.195, writers: cmpxchg_double_slab;___slab_alloc;__unfreeze_partials;get_partial_node}}
    folio.flags: {line: folio.private, sharing: per-cpu, source: "mm/page_alloc.c:1559", unlisted: {read: 0.0164, atomic: 0.000311, writers: free_pcp_prepare, readers: memcg_slab_post_alloc_hook}}
    folio.lru: {line: folio.private, sharing: per-cpu, source: "mm/slub.c:2237", unlisted: {read: 0.0162, increment: 0.000544, writers: get_partial_node, readers: memcg_slab_post_alloc_hook}}
    slab.freelist: {line: slab.freelist, sharing: per-thread, source: "mm/slub.c:552", unlisted: {cas: 3.04, writers: cmpxchg_double_slab;___slab_alloc;__unfreeze_partials;get_partial_node}}
    kmem_cache_node.list_lock: {kind: qspinlock, line: kmem_cache_node.list_lock, sharing: global, false_sharing: true, source: "mm/slub.c:2222", unlisted: {lock: 0.00187, held: 0.639, writers: rcu_do_batch;__unfreeze_partials;get_partial_node}}
    kmem_cache_node.nr_slabs: {line: kmem_cache_node.list_lock, sharing: global, false_sharing: true, source: "mm/slub.c:3193", unlisted: {atomic: 0.00101, writers: discard_slab;___slab_alloc}}
    kmem_cache_node.total_objects: {line: kmem_cache_node.list_lock, sharing: global, false_sharing: true, source: "mm/slub.c:3193", unlisted: {atomic: 0.00101, writers: discard_slab;___slab_alloc}}
    cfs_rq.avg.load_sum: {line: cfs_rq.avg.load_sum, sharing: per-cpu}
    cfs_rq.avg.last_update_time: {line: cfs_rq.avg.load_sum, sharing: per-cpu, source: "kernel/sched/pelt.c:322", unlisted: {write: 0.000155, writers: __update_load_avg_cfs_rq}}
    cfs_rq.avg.util_est.enqueued: {line: cfs_rq.avg.load_sum, sharing: per-cpu, source: "kernel/sched/fair.c:6110", unlisted: {increment: 0.0042, writers: enqueue_task_fair;dequeue_task_fair}}
    files_struct.file_lock: {kind: qspinlock, line: files_struct.file_lock, sharing: per-cpu, source: "fs/file.c:494", unlisted: {lock: 2, held: 191, writers: alloc_fd;close_fd;do_syscall_64}}
    task_struct.pi_lock: {kind: qspinlock, line: task_struct.pi_lock, sharing: per-thread, source: "kernel/task_work.c:199", unlisted: {lock: 1.01, held: 14.9, writers: task_work_run;try_to_wake_up}}
    dentry.d_lockref.lock: {kind: qspinlock, line: dentry.d_lockref.lock, sharing: per-cpu, source: "fs/dcache.c:2511", unlisted: {lock: 1, held: 47.1, writers: __d_lookup}}
    worker_pool.lock: {kind: qspinlock, line: worker_pool.lock, sharing: per-cpu, source: "kernel/workqueue.c:2439", unlisted: {lock: 0.00202, held: 0.647, writers: __queue_work;worker_thread}}
    per_cpu_pages.lock: {kind: qspinlock, line: per_cpu_pages.lock, sharing: per-cpu, source: "mm/page_alloc.c:3536", unlisted: {lock: 0.00194, held: 0.678, writers: get_page_from_freelist;free_unref_page}}
  paths:
    - call: one_call
      share: 1
      do:
        - {work: 298, in: kmem_cache_alloc}
        - {work: 139, in: memcg_slab_post_alloc_hook}
        - {atomic: aa_label.count.count, in: apparmor_file_alloc_security, after: 1292}
        - {cas: dentry.d_lockref, in: lockref_get_not_dead, after: 547}
        - {lock: inode.i_rwsem, in: path_openat, after: 120, do: [{work: 183}, {atomics: 2.03}]}
        - {cas: dentry.d_lockref, in: lockref_put_return, after: 114}
        - {atomic: aa_label.count.count, in: apparmor_file_open, repeat: 2, after: 285}
        - {atomic: aa_label.count.count, in: apparmor_current_getsecid_subj, repeat: 2, after: 219}
        - {atomic: aa_label.count.count, in: apparmor_file_free_security, after: 1403}
        - work: 605
        - atomics: 8.88
    - {role: softirq, do: [{work: 68}, {atomics: 0.57}]}
    - {role: other threads, do: [{work: 4}]}
