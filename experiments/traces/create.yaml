# Made by hotline trace. Counts are for one pass of what holds them, and work is in instructions.
hotline: 1

traced:
  command: example-calls create 2000
  kernel: linux-image-6.1.0-59-amd64
  cpus: 8
  calls: 16000
  code_bytes: 29120
  roles:
    softirq: {threads: 9, share: 0.0109, grows: true}
    example-calls: {threads: 8, share: 0.987, grows: true}
  objects:
    aa_label.count.count: {line: aa_label.count.count, sharing: global, source: "security/apparmor/lsm.c:447", unlisted: {atomic: 0.000703, writers: apparmor_cred_free}}
    inode.i_rwsem: {kind: linux_rwsem, line: inode.i_rwsem, sharing: global, source: "fs/namei.c:3835"}
    dentry.d_lockref: {line: dentry.d_lockref, sharing: global, source: "lib/lockref.c:176"}
    raw_spinlock of get_partial_node: {kind: qspinlock, line: raw_spinlock of get_partial_node, sharing: hashed, instances: 2, busiest: 0.525, false_sharing: true, source: "mm/slub.c:2222", unlisted: {lock: 0.00102, held: 0.118, writers: rcu_do_batch;__unfreeze_partials}}
    list_head of get_partial_node: {line: raw_spinlock of get_partial_node, sharing: hashed, instances: 2, busiest: 0.525, false_sharing: true, source: "mm/slub.c:2237", unlisted: {write: 0.00133, increment: 0.00336, writers: __unfreeze_partials;put_cpu_partial}}
    kmem_cache_node.nr_partial: {line: raw_spinlock of get_partial_node, sharing: hashed, instances: 2, busiest: 0.525, false_sharing: true, source: "mm/slub.c:2237", unlisted: {write: 0.000938, writers: __unfreeze_partials}}
    kmem_cache_node.nr_slabs: {line: raw_spinlock of get_partial_node, sharing: hashed, instances: 2, busiest: 0.525, false_sharing: true, source: "mm/slub.c:3193", unlisted: {atomic: 0.00109, writers: discard_slab;___slab_alloc}}
    kmem_cache_node.total_objects: {line: raw_spinlock of get_partial_node, sharing: hashed, instances: 2, busiest: 0.525, false_sharing: true, source: "mm/slub.c:3193", unlisted: {atomic: 0.00109, writers: discard_slab;___slab_alloc}}
    task_struct.thread_info.flags: {line: task_struct.thread_info.flags, sharing: per-thread, source: "kernel/entry/common.c:213", unlisted: {atomic: 2.04, writers: task_work_add;exit_to_user_mode_prepare;resched_curr;__schedule;__switch_to;switch_fpu_return}}
    task_struct.flags: {line: task_struct.thread_info.flags, sharing: per-thread, source: "kernel/softirq.c:568", unlisted: {increment: 0.0428, writers: handle_softirqs}}
    task_struct.thread_info.syscall_work: {line: task_struct.thread_info.flags, sharing: per-thread, source: "kernel/entry/common.c:121", unlisted: {read: 0.993, write: 0.000313, increment: 0.000313, writers: call_rcu;rcu_do_batch, readers: syscall_enter_from_user_mode}}
    task_struct.thread_info.status: {line: task_struct.thread_info.flags, sharing: per-thread, source: "kernel/entry/common.c:215", unlisted: {increment: 0.951, writers: exit_to_user_mode_prepare}}
    sched_entity.group_node: {line: sched_entity.group_node, sharing: global, false_sharing: true, source: "kernel/sched/fair.c:4779", unlisted: {write: 0.000391, increment: 0.000156, writers: enqueue_entity;dequeue_entity;pick_next_task_fair}}
    sched_entity.run_node.rb_right: {line: sched_entity.group_node, sharing: global, false_sharing: true, source: "kernel/sched/fair.c:4791", unlisted: {write: 0.00102, increment: 0.000938, writers: rb_insert_color;enqueue_entity;put_prev_entity}}
    sched_entity.run_node.__rb_parent_color: {line: sched_entity.group_node, sharing: global, false_sharing: true, source: "lib/rbtree.c:436", unlisted: {write: 0.00086, writers: rb_insert_color;enqueue_entity}}
    sched_entity.on_rq: {line: sched_entity.group_node, sharing: global, false_sharing: true, source: "kernel/sched/fair.c:4792", unlisted: {write: 0.000703, writers: enqueue_entity}}
    sched_entity.run_node.rb_left: {line: sched_entity.group_node, sharing: global, false_sharing: true, source: "kernel/sched/fair.c:4791", unlisted: {write: 0.000703, increment: 0.000391, writers: rb_insert_color;enqueue_entity}}
    sched_entity.avg.load_sum: {line: sched_entity.avg.load_sum, sharing: global, source: "kernel/sched/pelt.c:308", unlisted: {write: 0.00086, increment: 0.000625, writers: __update_load_avg_se}}
    sched_entity.avg.last_update_time: {line: sched_entity.avg.load_sum, sharing: global, source: "kernel/sched/pelt.c:308", unlisted: {write: 0.000234, writers: __update_load_avg_se}}
    sched_entity.avg.runnable_sum: {line: sched_entity.avg.load_sum, sharing: global, source: "kernel/sched/pelt.c:308", unlisted: {write: 0.000703, increment: 0.000703, writers: __update_load_avg_se}}
    sched_entity.avg.period_contrib: {line: sched_entity.avg.load_sum, sharing: global, source: "kernel/sched/pelt.c:308", unlisted: {write: 0.000234, writers: __update_load_avg_se}}
    sched_entity.avg.util_sum: {line: sched_entity.avg.load_sum, sharing: global, source: "kernel/sched/pelt.c:308", unlisted: {increment: 0.000703, writers: __update_load_avg_se}}
    sched_entity.avg.util_est.enqueued: {line: sched_entity.avg.load_sum, sharing: global, source: "kernel/sched/pelt.c:312", unlisted: {increment: 0.000625, writers: __update_load_avg_se}}
    thread_struct.ds: {line: thread_struct.ds, sharing: global, source: "arch/x86/kernel/process_64.c:609", unlisted: {write: 0.000313, writers: __switch_to}}
    thread_struct.es: {line: thread_struct.ds, sharing: global, source: "arch/x86/kernel/process_64.c:605", unlisted: {write: 0.000313, writers: __switch_to}}
    thread_struct.fsindex: {line: thread_struct.ds, sharing: global, source: "arch/x86/kernel/process_64.c:576", unlisted: {write: 0.00125, writers: __switch_to}}
    thread_struct.gsindex: {line: thread_struct.ds, sharing: global, source: "arch/x86/kernel/process_64.c:576", unlisted: {write: 0.00125, writers: __switch_to}}
    thread_struct.fsbase: {line: thread_struct.ds, sharing: global, source: "arch/x86/kernel/process_64.c:576", unlisted: {write: 0.00125, writers: __switch_to}}
    thread_struct.gsbase: {line: thread_struct.ds, sharing: global, source: "arch/x86/kernel/process_64.c:576", unlisted: {write: 0.00125, writers: __switch_to}}
    folio.private: {line: folio.private, sharing: per-cpu, source: "mm/slub.c:552", unlisted: {cas: 0.22, writers: cmpxchg_double_slab;___slab_alloc;__unfreeze_partials;get_partial_node}}
    folio.index: {line: folio.private, sharing: per-cpu, source: "mm/slub.c:552", unlisted: {cas: 0.22, writers: cmpxchg_double_slab;___slab_alloc;__unfreeze_partials;get_partial_node}}
    folio.flags: {line: folio.private, sharing: per-cpu, source: "mm/slab.h:530", unlisted: {read: 0.02, readers: memcg_slab_post_alloc_hook}}
    folio.lru: {line: folio.private, sharing: per-cpu, source: "mm/slub.c:2237", unlisted: {read: 0.0206, write: 0.00133, increment: 0.000234, writers: get_partial_node, readers: memcg_slab_post_alloc_hook}}
    slab.freelist: {line: slab.freelist, sharing: per-thread, source: "mm/slub.c:552", unlisted: {cas: 1.25, writers: cmpxchg_double_slab;___slab_alloc;__unfreeze_partials;get_partial_node}}
    task_struct.on_cpu: {line: task_struct.on_cpu, sharing: global, false_sharing: true, source: "kernel/sched/core.c:6582", unlisted: {write: 0.00266, writers: __schedule;finish_task_switch}}
    task_struct.wake_entry.llist: {line: task_struct.on_cpu, sharing: global, false_sharing: true, source: "lib/llist.c:82", unlisted: {increment: 0.000703, writers: llist_reverse_order}}
    task_struct.__state: {line: task_struct.on_cpu, sharing: global, false_sharing: true, source: "kernel/sched/core.c:3659", unlisted: {write: 0.000703, writers: ttwu_do_wakeup}}
    rq.__lock: {kind: qspinlock, line: rq.__lock, sharing: per-cpu, source: "kernel/sched/core.c:4239", unlisted: {lock: 0.00969, held: 12.9, writers: try_to_wake_up;__schedule;sched_ttwu_pending}}
    rq.__lock.state: {line: rq.__lock, sharing: per-cpu, source: "kernel/locking/spinlock.c:186", unlisted: {write: 0.000625, writers: _raw_spin_unlock}}
    sched_entity.exec_start: {line: sched_entity.exec_start, sharing: global, false_sharing: true, source: "kernel/sched/fair.c:4966", unlisted: {write: 0.00141, writers: set_next_entity}}
    sched_entity.vruntime: {line: sched_entity.exec_start, sharing: global, false_sharing: true, source: "kernel/sched/fair.c:4704", unlisted: {increment: 0.000703, writers: place_entity}}
    sched_entity.prev_sum_exec_runtime: {line: sched_entity.exec_start, sharing: global, false_sharing: true, source: "kernel/sched/fair.c:4984", unlisted: {write: 0.00141, writers: set_next_entity}}
    task_struct.sched_info.last_queued: {line: task_struct.sched_info.last_queued, sharing: global, source: "kernel/sched/core.c:6582", unlisted: {write: 0.00156, increment: 0.000547, writers: ttwu_do_activate;__schedule}}
    task_struct.sched_info.last_arrival: {line: task_struct.sched_info.last_queued, sharing: global, source: "kernel/sched/core.c:6582", unlisted: {write: 0.00141, writers: __schedule}}
    task_struct.sched_info.pcount: {line: task_struct.sched_info.pcount, sharing: global, source: "kernel/sched/core.c:6582", unlisted: {increment: 0.00141, writers: __schedule}}
    task_struct.sched_info.run_delay: {line: task_struct.sched_info.pcount, sharing: global, source: "kernel/sched/core.c:6582", unlisted: {increment: 0.00141, writers: __schedule}}
    vmap_area_lock: {kind: qspinlock, line: vmap_area_lock, sharing: global, false_sharing: true, source: "mm/vmalloc.c:1885", unlisted: {lock: 0.000938, held: 0.0757, writers: free_vmap_area_noflush;__vunmap;remove_vm_area}}
    purge_vmap_area_lock: {kind: qspinlock, line: vmap_area_lock, sharing: global, false_sharing: true, source: "mm/vmalloc.c:1895", unlisted: {lock: 0.000313, held: 0.0267, writers: free_vmap_area_noflush}}
    task_struct.psi_flags: {line: task_struct.psi_flags, sharing: global, source: "kernel/sched/psi.c:909", unlisted: {increment: 0.00211, writers: psi_flags_change}}
    files_struct.file_lock: {kind: qspinlock, line: files_struct.file_lock, sharing: per-cpu, source: "fs/file.c:494", unlisted: {lock: 2, held: 193, writers: alloc_fd;close_fd;do_syscall_64}}
    task_struct.pi_lock: {kind: qspinlock, line: task_struct.pi_lock, sharing: per-thread, source: "kernel/task_work.c:199", unlisted: {lock: 1.01, held: 15.4, writers: task_work_run;try_to_wake_up}}
    dentry.d_lockref.lock: {kind: qspinlock, line: dentry.d_lockref.lock, sharing: per-cpu, source: "fs/dcache.c:2511", unlisted: {lock: 1, held: 49.3, writers: __d_lookup;path_openat}}
    worker_pool.lock: {kind: qspinlock, line: worker_pool.lock, sharing: per-cpu, source: "kernel/workqueue.c:2439", unlisted: {lock: 0.00625, held: 2.04, writers: __queue_work;worker_thread;process_one_work}}
    per_cpu_pages.lock: {kind: qspinlock, line: per_cpu_pages.lock, sharing: per-cpu, source: "mm/page_alloc.c:3536", unlisted: {lock: 0.00242, held: 0.222, writers: get_page_from_freelist;free_unref_page}}
  paths:
    - call: one_call
      share: 1
      do:
        - {work: 292, in: kmem_cache_alloc}
        - {work: 137, in: memcg_slab_post_alloc_hook}
        - {atomic: aa_label.count.count, in: apparmor_file_alloc_security, after: 1289}
        - {work: 118, in: link_path_walk}
        - {cas: dentry.d_lockref, in: lockref_get_not_dead, after: 433}
        - {lock: inode.i_rwsem, in: path_openat, after: 120, do: [{work: 187}, {atomics: 2.08}]}
        - {cas: dentry.d_lockref, in: lockref_put_return, after: 118}
        - lock: raw_spinlock of get_partial_node
          in: get_partial_node
          repeat: 0.00203
          do:
            - {increment: list_head of get_partial_node, in: get_partial_node, repeat: 1.73, after: 72}
            - repeat: 4
              do:
                - {read: list_head of get_partial_node, in: get_partial_node, after: 57}
                - {write: list_head of get_partial_node, in: get_partial_node, repeat: 0.673, after: 16}
            - {increment: kmem_cache_node.nr_partial, in: get_partial_node, repeat: 3.88}
            - work: 55
            - {atomics: 15.5, misses: 1.04}
        - lock: raw_spinlock of get_partial_node
          in: __unfreeze_partials
          repeat: 0.00164
          do:
            - {read: kmem_cache_node.nr_partial, in: __unfreeze_partials, repeat: 4, after: 40}
            - repeat: 6.05
              do:
                - {read: list_head of get_partial_node, in: __unfreeze_partials, after: 11}
                - {write: kmem_cache_node.nr_partial, in: __unfreeze_partials, repeat: 0.638}
                - {write: list_head of get_partial_node, in: __unfreeze_partials, repeat: 0.346, after: 18}
            - work: 62
            - {atomics: 16, misses: 1.9}
        - {atomic: aa_label.count.count, in: apparmor_file_open, repeat: 2, after: 284}
        - {atomic: aa_label.count.count, in: apparmor_current_getsecid_subj, repeat: 2, after: 214}
        - {atomic: aa_label.count.count, in: apparmor_file_free_security, after: 1393}
        - {increment: sched_entity.run_node.rb_right, in: enqueue_entity, repeat: 0.00188}
        - {increment: sched_entity.group_node, in: enqueue_entity, repeat: 0.00102}
        - {write: sched_entity.group_node, in: enqueue_entity, repeat: 0.0018}
        - {write: sched_entity.avg.last_update_time, in: __update_load_avg_se, repeat: 0.00117}
        - {increment: sched_entity.run_node.__rb_parent_color, in: rb_insert_color, repeat: 0.00109}
        - {write: sched_entity.avg.period_contrib, in: __update_load_avg_se, repeat: 0.00117}
        - {write: sched_entity.group_node, in: pick_next_task_fair, repeat: 0.00117}
        - {write: thread_struct.es, in: __switch_to, repeat: 0.000938}
        - {write: thread_struct.ds, in: __switch_to, repeat: 0.000938}
        - work: 624
        - atomics: 9.43
    - {role: softirq, do: [{work: 64}, {atomics: 0.264}]}
    - {role: other threads, do: [{work: 11}]}
