# Made by hotline trace. Counts are for one pass of what holds them, and work is in instructions.
hotline: 1

traced:
  command: example-calls create 2000
  kernel: linux-image-6.1.0-59-amd64
  cpus: 8
  calls: 16000
  code_bytes: 28800
  roles:
    softirq: {threads: 10, share: 0.0122, grows: true}
    example-calls: {threads: 8, share: 0.987, grows: true}
  objects:
    aa_label.count.count: {line: aa_label.count.count, sharing: global, source: "security/apparmor/lsm.c:447", unlisted: {atomic: 0.000469, writers: apparmor_cred_free}}
    inode.i_rwsem: {kind: linux_rwsem, line: inode.i_rwsem, sharing: global, source: "fs/namei.c:3835"}
    dentry.d_lockref: {line: dentry.d_lockref, sharing: global, source: "lib/lockref.c:176"}
    folio.index: {line: folio.index, sharing: hashed, instances: 17, busiest: 0.106, false_sharing: true, source: "mm/slub.c:552", unlisted: {cas: 0.0194, writers: cmpxchg_double_slab;__unfreeze_partials;get_partial_node}}
    folio.flags: {line: folio.index, sharing: hashed, instances: 17, busiest: 0.106, false_sharing: true, source: "mm/slab.h:530", unlisted: {read: 0.00548, readers: ___slab_alloc}}
    folio.private: {line: folio.index, sharing: hashed, instances: 17, busiest: 0.106, false_sharing: true, source: "mm/slub.c:552", unlisted: {cas: 0.0194, writers: cmpxchg_double_slab;__unfreeze_partials;get_partial_node}}
    folio.lru: {line: folio.index, sharing: hashed, instances: 17, busiest: 0.106, false_sharing: true, source: "mm/slub.c:2237", unlisted: {write: 0.00297, increment: 0.000469, writers: __unfreeze_partials;get_partial_node}}
    raw_spinlock of get_partial_node: {kind: qspinlock, line: raw_spinlock of get_partial_node, sharing: per-node, false_sharing: true, source: "mm/slub.c:2222", unlisted: {lock: 0.00125, held: 0.247, writers: __unfreeze_partials;rcu_do_batch}}
    list_head of get_partial_node: {line: raw_spinlock of get_partial_node, sharing: per-node, false_sharing: true, source: "mm/slub.c:2237", unlisted: {write: 0.00133, increment: 0.00102, writers: __unfreeze_partials}}
    kmem_cache_node.nr_partial: {line: raw_spinlock of get_partial_node, sharing: per-node, false_sharing: true, source: "mm/slub.c:2237", unlisted: {write: 0.00243, writers: __unfreeze_partials}}
    kmem_cache_node.nr_slabs: {line: raw_spinlock of get_partial_node, sharing: per-node, false_sharing: true, source: "mm/slub.c:3193", unlisted: {atomic: 0.00235, writers: discard_slab;___slab_alloc}}
    kmem_cache_node.total_objects: {line: raw_spinlock of get_partial_node, sharing: per-node, false_sharing: true, source: "mm/slub.c:3193", unlisted: {atomic: 0.00235, writers: discard_slab;___slab_alloc}}
    task_struct.thread_info.flags: {line: task_struct.thread_info.flags, sharing: per-thread, source: "kernel/entry/common.c:213", unlisted: {atomic: 2.04, writers: task_work_add;exit_to_user_mode_prepare;switch_fpu_return;resched_curr;__schedule;__switch_to}}
    task_struct.flags: {line: task_struct.thread_info.flags, sharing: per-thread, source: "kernel/softirq.c:568", unlisted: {increment: 0.0368, writers: handle_softirqs}}
    task_struct.thread_info.syscall_work: {line: task_struct.thread_info.flags, sharing: per-thread, source: "kernel/entry/common.c:121", unlisted: {read: 0.998, readers: syscall_enter_from_user_mode}}
    task_struct.thread_info.status: {line: task_struct.thread_info.flags, sharing: per-thread, source: "kernel/entry/common.c:215", unlisted: {increment: 0.961, writers: exit_to_user_mode_prepare}}
    sched_entity.group_node: {line: sched_entity.group_node, sharing: global, false_sharing: true, source: "kernel/sched/fair.c:4779", unlisted: {increment: 0.000626, writers: enqueue_entity}}
    sched_entity.run_node.rb_right: {line: sched_entity.group_node, sharing: global, false_sharing: true, source: "kernel/sched/fair.c:4791", unlisted: {write: 0.00203, increment: 0.000939, writers: rb_insert_color;put_prev_entity;enqueue_entity}}
    sched_entity.run_node.__rb_parent_color: {line: sched_entity.group_node, sharing: global, false_sharing: true, source: "lib/rbtree.c:436", unlisted: {write: 0.00133, writers: enqueue_entity}}
    sched_entity.on_rq: {line: sched_entity.group_node, sharing: global, false_sharing: true, source: "kernel/sched/fair.c:4792"}
    sched_entity.run_node.rb_left: {line: sched_entity.group_node, sharing: global, false_sharing: true, source: "kernel/sched/fair.c:4791"}
    sched_entity.avg.load_sum: {line: sched_entity.avg.load_sum, sharing: global, source: "kernel/sched/pelt.c:308", unlisted: {increment: 0.000704, writers: __update_load_avg_se}}
    sched_entity.avg.last_update_time: {line: sched_entity.avg.load_sum, sharing: global, source: "kernel/sched/pelt.c:308"}
    sched_entity.avg.runnable_sum: {line: sched_entity.avg.load_sum, sharing: global, source: "kernel/sched/pelt.c:308", unlisted: {write: 0.00164, increment: 0.00102, writers: __update_load_avg_se}}
    sched_entity.avg.util_sum: {line: sched_entity.avg.load_sum, sharing: global, source: "kernel/sched/pelt.c:308"}
    sched_entity.avg.period_contrib: {line: sched_entity.avg.load_sum, sharing: global, source: "kernel/sched/pelt.c:308"}
    sched_entity.avg.util_est.enqueued: {line: sched_entity.avg.load_sum, sharing: global, source: "kernel/sched/pelt.c:312", unlisted: {increment: 0.00133, writers: __update_load_avg_se}}
    thread_struct.ds: {line: thread_struct.ds, sharing: global, source: "arch/x86/kernel/process_64.c:609", unlisted: {write: 0.000861, writers: __switch_to}}
    thread_struct.es: {line: thread_struct.ds, sharing: global, source: "arch/x86/kernel/process_64.c:605", unlisted: {write: 0.000861, writers: __switch_to}}
    thread_struct.fsindex: {line: thread_struct.ds, sharing: global, source: "arch/x86/kernel/process_64.c:576", unlisted: {write: 0.000861, writers: __switch_to}}
    thread_struct.gsindex: {line: thread_struct.ds, sharing: global, source: "arch/x86/kernel/process_64.c:576", unlisted: {write: 0.000861, writers: __switch_to}}
    thread_struct.fsbase: {line: thread_struct.ds, sharing: global, source: "arch/x86/kernel/process_64.c:576", unlisted: {write: 0.000861, writers: __switch_to}}
    thread_struct.gsbase: {line: thread_struct.ds, sharing: global, source: "arch/x86/kernel/process_64.c:576", unlisted: {write: 0.000861, writers: __switch_to}}
    sched_entity.exec_start: {line: sched_entity.exec_start, sharing: global, false_sharing: true, source: "kernel/sched/fair.c:4966", unlisted: {write: 0.00164, writers: set_next_entity}}
    sched_entity.vruntime: {line: sched_entity.exec_start, sharing: global, false_sharing: true, source: "kernel/sched/fair.c:4704", unlisted: {increment: 0.00133, writers: place_entity}}
    sched_entity.prev_sum_exec_runtime: {line: sched_entity.exec_start, sharing: global, false_sharing: true, source: "kernel/sched/fair.c:4984", unlisted: {write: 0.00164, writers: set_next_entity}}
    task_struct.sched_info.last_queued: {line: task_struct.sched_info.last_queued, sharing: global, source: "kernel/sched/core.c:6582", unlisted: {write: 0.00235, increment: 0.000626, writers: ttwu_do_activate;__schedule}}
    task_struct.sched_info.last_arrival: {line: task_struct.sched_info.last_queued, sharing: global, source: "kernel/sched/core.c:6582", unlisted: {write: 0.00164, writers: __schedule}}
    slab.freelist: {line: slab.freelist, sharing: per-cpu, source: "mm/slub.c:552", unlisted: {cas: 0.23, writers: cmpxchg_double_slab;___slab_alloc;__unfreeze_partials}}
    task_struct.on_cpu: {line: task_struct.on_cpu, sharing: global, false_sharing: true, source: "kernel/sched/core.c:6582", unlisted: {write: 0.0025, writers: finish_task_switch;__schedule}}
    task_struct.wake_entry.llist: {line: task_struct.on_cpu, sharing: global, false_sharing: true, source: "lib/llist.c:82", unlisted: {increment: 0.00133, writers: llist_reverse_order}}
    task_struct.sched_info.pcount: {line: task_struct.sched_info.pcount, sharing: global, source: "kernel/sched/core.c:6582", unlisted: {increment: 0.00164, writers: __schedule}}
    task_struct.sched_info.run_delay: {line: task_struct.sched_info.pcount, sharing: global, source: "kernel/sched/core.c:6582", unlisted: {increment: 0.00164, writers: __schedule}}
    task_struct.psi_flags: {line: task_struct.psi_flags, sharing: global, source: "kernel/sched/psi.c:909", unlisted: {increment: 0.00297, writers: psi_flags_change}}
    file.f_count: {line: file.f_count, sharing: per-thread, source: "fs/file_table.c:371", unlisted: {write: 0.0893, atomic: 1, writers: fput;__alloc_file}}
    files_struct.file_lock: {kind: qspinlock, line: files_struct.file_lock, sharing: per-cpu, source: "fs/file.c:494", unlisted: {lock: 2, held: 189, writers: alloc_fd;close_fd;do_syscall_64}}
    task_struct.pi_lock: {kind: qspinlock, line: task_struct.pi_lock, sharing: per-thread, source: "kernel/task_work.c:199", unlisted: {lock: 1, held: 13.4, writers: task_work_run;try_to_wake_up}}
    dentry.d_lockref.lock: {kind: qspinlock, line: dentry.d_lockref.lock, sharing: per-cpu, source: "fs/dcache.c:2511", unlisted: {lock: 1, held: 54.7, writers: __d_lookup;path_openat}}
    rq.__lock: {kind: qspinlock, line: rq.__lock, sharing: per-cpu, source: "kernel/sched/core.c:4239", unlisted: {lock: 0.00908, held: 12.3, writers: try_to_wake_up;sched_ttwu_pending;__schedule}}
    rq.nr_running: {line: rq.__lock, sharing: per-cpu, source: "kernel/sched/fair.c:6249", unlisted: {write: 0.000235, writers: dequeue_task_fair}}
    rq.__lock.state: {line: rq.__lock, sharing: per-cpu, source: "kernel/locking/spinlock.c:186", unlisted: {write: 0.000861, writers: _raw_spin_unlock}}
    per_cpu_pages.lock: {kind: qspinlock, line: per_cpu_pages.lock, sharing: per-thread, source: "mm/page_alloc.c:4372", unlisted: {lock: 0.00305, held: 0.238, writers: free_unref_page;get_page_from_freelist}}
    worker_pool.lock: {kind: qspinlock, line: worker_pool.lock, sharing: per-cpu, source: "kernel/workqueue.c:2439", unlisted: {lock: 0.0029, held: 0.861, writers: __queue_work;worker_thread;process_one_work}}
  paths:
    - call: one_call
      share: 1
      do:
        - {read: folio.flags, in: memcg_slab_post_alloc_hook, repeat: 0.0595, after: 1299}
        - {read: folio.lru, in: memcg_slab_post_alloc_hook, repeat: 0.0597, after: 1319}
        - {work: 273, in: kmem_cache_alloc}
        - {work: 131, in: memcg_slab_post_alloc_hook}
        - {atomic: aa_label.count.count, in: apparmor_file_alloc_security, after: 1102}
        - {cas: dentry.d_lockref, in: lockref_get_not_dead, after: 534}
        - {lock: inode.i_rwsem, in: path_openat, after: 117, do: [{work: 190}, {atomics: 2.13}]}
        - {cas: dentry.d_lockref, in: lockref_put_return, after: 120}
        - repeat: 0.00595
          do:
            - {read: kmem_cache_node.nr_partial, in: ___slab_alloc}
            - lock: raw_spinlock of get_partial_node
              in: get_partial_node
              repeat: 0.447
              do:
                - {increment: list_head of get_partial_node, in: get_partial_node, repeat: 0.971, after: 63}
                - {read: list_head of get_partial_node, in: get_partial_node, repeat: 4.29, after: 38}
                - {increment: kmem_cache_node.nr_partial, in: get_partial_node, repeat: 3.82}
                - {write: list_head of get_partial_node, in: get_partial_node, repeat: 3.15, after: 10}
                - work: 183
                - {atomics: 15.3, misses: 9.09}
        - repeat: 0.044
          do:
            - {cas: folio.index, in: ___slab_alloc}
            - {cas: folio.private, in: ___slab_alloc}
        - {atomic: aa_label.count.count, in: apparmor_file_open, repeat: 2, after: 280}
        - {atomic: aa_label.count.count, in: apparmor_current_getsecid_subj, repeat: 2, after: 216}
        - {atomic: aa_label.count.count, in: apparmor_file_free_security, after: 1355}
        - {increment: sched_entity.run_node.rb_right, in: enqueue_entity, repeat: 0.00227}
        - {write: sched_entity.group_node, in: enqueue_entity, repeat: 0.00305}
        - {increment: sched_entity.avg.util_sum, in: __update_load_avg_se, repeat: 0.00164}
        - {write: sched_entity.avg.load_sum, in: __update_load_avg_se, repeat: 0.00196}
        - {write: sched_entity.avg.last_update_time, in: __update_load_avg_se, repeat: 0.00235}
        - {read: sched_entity.avg.last_update_time, in: update_load_avg, repeat: 0.00595}
        - {write: sched_entity.avg.period_contrib, in: __update_load_avg_se, repeat: 0.00235}
        - repeat: 0.00203
          do:
            - {increment: sched_entity.run_node.__rb_parent_color, in: rb_insert_color}
            - {write: sched_entity.on_rq, in: enqueue_entity, repeat: 0.654}
        - {write: sched_entity.run_node.rb_left, in: enqueue_entity, repeat: 0.00133}
        - {write: sched_entity.group_node, in: pick_next_task_fair, repeat: 0.00164}
        - lock: raw_spinlock of get_partial_node
          in: __unfreeze_partials
          repeat: 0.00156
          do:
            - {read: kmem_cache_node.nr_partial, in: __unfreeze_partials, repeat: 4, after: 23}
            - repeat: 6.05
              do:
                - {read: list_head of get_partial_node, in: __unfreeze_partials, after: 10}
                - {write: kmem_cache_node.nr_partial, in: __unfreeze_partials, repeat: 0.636}
                - {write: list_head of get_partial_node, in: __unfreeze_partials, repeat: 0.364, after: 19}
                - {increment: list_head of get_partial_node, in: __unfreeze_partials, repeat: 0.273, after: 27}
            - work: 86
            - {atomics: 16, misses: 8.05}
        - repeat: 0.315
          do:
            - {cas: folio.index, in: cmpxchg_double_slab, after: 277}
            - {cas: folio.private, in: cmpxchg_double_slab}
        - work: 646
        - atomics: 9.25
    - role: softirq
      do:
        - repeat: 0.106
          do:
            - {cas: folio.index, in: cmpxchg_double_slab}
            - {cas: folio.private, in: cmpxchg_double_slab}
        - work: 71
        - atomics: 0.0583
    - {role: other threads, do: [{work: 6}]}
