# Made by hotline trace. Counts are for one pass of what holds them, and work is in instructions.
hotline: 1

traced:
  command: example-calls create 2000
  kernel: linux-image-6.1.0-59-amd64
  cpus: 8
  calls: 16000
  code_bytes: 28928
  roles:
    softirq: {threads: 9, share: 0.0108, grows: true}
    example-calls: {threads: 8, share: 0.989, grows: true}
  objects:
    aa_label.count.count: {line: aa_label.count.count, sharing: global, source: "security/apparmor/lsm.c:447", unlisted: {atomic: 0.000311, writers: apparmor_cred_free}}
    inode.i_rwsem: {kind: linux_rwsem, line: inode.i_rwsem, sharing: global, source: "fs/namei.c:3835"}
    dentry.d_lockref: {line: dentry.d_lockref, sharing: global, source: "lib/lockref.c:176"}
    task_struct.thread_info.flags: {line: task_struct.thread_info.flags, sharing: per-thread, source: "kernel/entry/common.c:213", unlisted: {atomic: 2.04, writers: task_work_add;exit_to_user_mode_prepare;__schedule;switch_fpu_return;resched_curr;__switch_to}}
    task_struct.flags: {line: task_struct.thread_info.flags, sharing: per-thread, source: "kernel/softirq.c:568", unlisted: {increment: 0.041, writers: handle_softirqs}}
    task_struct.thread_info.syscall_work: {line: task_struct.thread_info.flags, sharing: per-thread, source: "kernel/entry/common.c:121", unlisted: {read: 0.998, readers: syscall_enter_from_user_mode}}
    task_struct.thread_info.status: {line: task_struct.thread_info.flags, sharing: per-thread, source: "kernel/entry/common.c:215", unlisted: {increment: 0.958, writers: exit_to_user_mode_prepare}}
    sched_entity.group_node: {line: sched_entity.group_node, sharing: global, false_sharing: true, source: "kernel/sched/fair.c:4779", unlisted: {increment: 0.000311, writers: enqueue_entity}}
    sched_entity.run_node.rb_right: {line: sched_entity.group_node, sharing: global, false_sharing: true, source: "kernel/sched/fair.c:4791", unlisted: {write: 0.00125, writers: put_prev_entity;rb_insert_color;enqueue_entity}}
    sched_entity.run_node.__rb_parent_color: {line: sched_entity.group_node, sharing: global, false_sharing: true, source: "lib/rbtree.c:436", unlisted: {write: 0.000545, increment: 0.000934, writers: enqueue_entity;rb_insert_color}}
    sched_entity.on_rq: {line: sched_entity.group_node, sharing: global, false_sharing: true, source: "kernel/sched/fair.c:4792", unlisted: {write: 0.000545, writers: enqueue_entity}}
    sched_entity.run_node.rb_left: {line: sched_entity.group_node, sharing: global, false_sharing: true, source: "kernel/sched/fair.c:4791", unlisted: {write: 0.000545, increment: 0.000311, writers: enqueue_entity}}
    thread_struct.ds: {line: thread_struct.ds, sharing: global, source: "arch/x86/kernel/process_64.c:609"}
    thread_struct.es: {line: thread_struct.ds, sharing: global, source: "arch/x86/kernel/process_64.c:605"}
    thread_struct.fsindex: {line: thread_struct.ds, sharing: global, source: "arch/x86/kernel/process_64.c:576", unlisted: {write: 0.00156, writers: __switch_to}}
    thread_struct.gsindex: {line: thread_struct.ds, sharing: global, source: "arch/x86/kernel/process_64.c:576", unlisted: {write: 0.00156, writers: __switch_to}}
    thread_struct.fsbase: {line: thread_struct.ds, sharing: global, source: "arch/x86/kernel/process_64.c:576", unlisted: {write: 0.00156, writers: __switch_to}}
    thread_struct.gsbase: {line: thread_struct.ds, sharing: global, source: "arch/x86/kernel/process_64.c:576"}
    sched_entity.avg.load_sum: {line: sched_entity.avg.load_sum, sharing: global, source: "kernel/sched/pelt.c:308", unlisted: {write: 0.000856, increment: 0.000545, writers: __update_load_avg_se}}
    sched_entity.avg.last_update_time: {line: sched_entity.avg.load_sum, sharing: global, source: "kernel/sched/pelt.c:308", unlisted: {write: 0.00125, writers: __update_load_avg_se}}
    sched_entity.avg.runnable_sum: {line: sched_entity.avg.load_sum, sharing: global, source: "kernel/sched/pelt.c:308", unlisted: {write: 0.000701, increment: 0.000701, writers: __update_load_avg_se}}
    sched_entity.avg.period_contrib: {line: sched_entity.avg.load_sum, sharing: global, source: "kernel/sched/pelt.c:308"}
    sched_entity.avg.util_sum: {line: sched_entity.avg.load_sum, sharing: global, source: "kernel/sched/pelt.c:308", unlisted: {increment: 0.000701, writers: __update_load_avg_se}}
    sched_entity.avg.util_est.enqueued: {line: sched_entity.avg.load_sum, sharing: global, source: "kernel/sched/pelt.c:312", unlisted: {increment: 0.000545, writers: __update_load_avg_se}}
    folio.private: {line: folio.private, sharing: per-cpu, source: "mm/slub.c:552", unlisted: {cas: 0.23, writers: cmpxchg_double_slab;__unfreeze_partials;___slab_alloc;get_partial_node}}
    folio.flags: {line: folio.private, sharing: per-cpu, source: "mm/slab.h:530", unlisted: {read: 0.0455, readers: memcg_slab_post_alloc_hook}}
    folio.index: {line: folio.private, sharing: per-cpu, source: "mm/slub.c:552", unlisted: {cas: 0.23, writers: cmpxchg_double_slab;__unfreeze_partials;___slab_alloc;get_partial_node}}
    folio.lru: {line: folio.private, sharing: per-cpu, source: "mm/slub.c:2237", unlisted: {read: 0.0481, write: 0.000545, increment: 0.0014, writers: get_partial_node, readers: memcg_slab_post_alloc_hook}}
    sched_entity.exec_start: {line: sched_entity.exec_start, sharing: global, false_sharing: true, source: "kernel/sched/fair.c:4966", unlisted: {write: 0.00202, writers: set_next_entity}}
    sched_entity.vruntime: {line: sched_entity.exec_start, sharing: global, false_sharing: true, source: "kernel/sched/fair.c:4704", unlisted: {increment: 0.000545, writers: place_entity}}
    sched_entity.prev_sum_exec_runtime: {line: sched_entity.exec_start, sharing: global, false_sharing: true, source: "kernel/sched/fair.c:4984", unlisted: {write: 0.00202, writers: set_next_entity}}
    task_struct.sched_info.last_queued: {line: task_struct.sched_info.last_queued, sharing: global, source: "kernel/sched/core.c:6582", unlisted: {write: 0.00218, increment: 0.000389, writers: ttwu_do_activate;__schedule}}
    task_struct.sched_info.last_arrival: {line: task_struct.sched_info.last_queued, sharing: global, source: "kernel/sched/core.c:6582", unlisted: {write: 0.00202, writers: __schedule}}
    task_struct.on_cpu: {line: task_struct.on_cpu, sharing: global, false_sharing: true, source: "kernel/sched/core.c:6582", unlisted: {write: 0.00358, writers: finish_task_switch;__schedule}}
    task_struct.wake_entry.llist: {line: task_struct.on_cpu, sharing: global, false_sharing: true, source: "lib/llist.c:82", unlisted: {increment: 0.000545, writers: llist_reverse_order}}
    task_struct.sched_info.pcount: {line: task_struct.sched_info.pcount, sharing: global, source: "kernel/sched/core.c:6582", unlisted: {increment: 0.00202, writers: __schedule}}
    task_struct.sched_info.run_delay: {line: task_struct.sched_info.pcount, sharing: global, source: "kernel/sched/core.c:6582", unlisted: {increment: 0.00202, writers: __schedule}}
    raw_spinlock of get_partial_node: {kind: qspinlock, line: raw_spinlock of get_partial_node, sharing: per-cpu, source: "mm/slub.c:2222", unlisted: {lock: 0.00553, held: 1.89, writers: __unfreeze_partials;rcu_do_batch;get_partial_node}}
    task_struct.psi_flags: {line: task_struct.psi_flags, sharing: global, source: "kernel/sched/psi.c:909", unlisted: {increment: 0.00257, writers: psi_flags_change}}
    rq.__lock: {kind: qspinlock, line: rq.__lock, sharing: per-cpu, source: "kernel/sched/core.c:4239", unlisted: {lock: 0.00755, held: 10, writers: try_to_wake_up;__schedule;sched_ttwu_pending}}
    rq.nr_numa_running: {line: rq.__lock, sharing: per-cpu, source: "kernel/sched/fair.c:4880", unlisted: {increment: 0.000156, writers: dequeue_entity}}
    rq.__lock.state: {line: rq.__lock, sharing: per-cpu, source: "kernel/locking/spinlock.c:186", unlisted: {write: 0.000623, writers: _raw_spin_unlock}}
    task_struct.active_mm: {line: task_struct.active_mm, sharing: global, false_sharing: true, source: "kernel/sched/core.c:6582", unlisted: {write: 0.00202, writers: __schedule}}
    files_struct.file_lock: {kind: qspinlock, line: files_struct.file_lock, sharing: per-cpu, source: "fs/file.c:494", unlisted: {lock: 2, held: 181, writers: alloc_fd;close_fd;do_syscall_64}}
    task_struct.pi_lock: {kind: qspinlock, line: task_struct.pi_lock, sharing: per-thread, source: "kernel/task_work.c:199", unlisted: {lock: 1, held: 13.4, writers: task_work_run;try_to_wake_up}}
    dentry.d_lockref.lock: {kind: qspinlock, line: dentry.d_lockref.lock, sharing: per-cpu, source: "fs/dcache.c:2511", unlisted: {lock: 1, held: 47, writers: __d_lookup}}
    worker_pool.lock: {kind: qspinlock, line: worker_pool.lock, sharing: per-cpu, source: "kernel/workqueue.c:2439", unlisted: {lock: 0.00202, held: 0.646, writers: __queue_work;worker_thread}}
  paths:
    - call: one_call
      share: 1
      do:
        - {work: 297, in: kmem_cache_alloc}
        - {work: 138, in: memcg_slab_post_alloc_hook}
        - {atomic: aa_label.count.count, in: apparmor_file_alloc_security, after: 1293}
        - {cas: dentry.d_lockref, in: lockref_get_not_dead, after: 548}
        - {lock: inode.i_rwsem, in: path_openat, after: 114, do: [{work: 195}, {atomics: 2.18}]}
        - {cas: dentry.d_lockref, in: lockref_put_return, after: 117}
        - {atomic: aa_label.count.count, in: apparmor_file_open, repeat: 2, after: 288}
        - {atomic: aa_label.count.count, in: apparmor_current_getsecid_subj, repeat: 2, after: 215}
        - {atomic: aa_label.count.count, in: apparmor_file_free_security, after: 1390}
        - {increment: sched_entity.run_node.rb_right, in: enqueue_entity, repeat: 0.00187}
        - {write: sched_entity.group_node, in: enqueue_entity, repeat: 0.00241}
        - {increment: sched_entity.run_node.rb_right, in: put_prev_entity, repeat: 0.00156}
        - {read: sched_entity.avg.last_update_time, in: update_load_avg, repeat: 0.00514}
        - {write: sched_entity.avg.period_contrib, in: __update_load_avg_se, repeat: 0.00125}
        - {write: sched_entity.group_node, in: pick_next_task_fair, repeat: 0.00226}
        - repeat: 0.00156
          do:
            - {write: thread_struct.gsbase, in: __switch_to}
            - {write: thread_struct.es, in: __switch_to}
        - {write: thread_struct.ds, in: __switch_to, repeat: 0.00156}
        - work: 598
        - atomics: 8.41
    - {role: softirq, do: [{work: 63}, {atomics: 0.0739}]}
    - {role: other threads, do: [{work: 4}]}
