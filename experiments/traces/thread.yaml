# Made by hotline trace. Counts are for one pass of what holds them, and work is in instructions.
hotline: 1

traced:
  command: example-calls thread 200
  kernel: linux-image-6.1.0-59-amd64
  cpus: 8
  calls: 1600
  code_bytes: 98752
  roles:
    "example-calls, other threads": {threads: 689, share: 0.521, grows: true}
    example-calls: {threads: 8, share: 0.473, grows: true}
  objects:
    tasklist_lock: {kind: qrwlock, line: tasklist_lock, sharing: global, source: "kernel/fork.c:2500", unlisted: {lock: 0.00225, read_lock: 0.0113, held: 0.766, writers: copy_process, readers: do_wait}}
    input_pool.lock: {kind: qspinlock, line: input_pool.lock, sharing: global, false_sharing: true, source: "drivers/char/random.c:902", unlisted: {lock: 0.00225, held: 1.85, writers: add_device_randomness}}
    "input_pool.hash.buf[]": {line: input_pool.lock, sharing: global, false_sharing: true, source: "lib/crypto/blake2s.c:43", unlisted: {read: 0.015, write: 0.00301, writers: blake2s_update, readers: blake2s_compress_ssse3}}
    input_pool.hash.buflen: {line: input_pool.lock, sharing: global, false_sharing: true, source: "lib/crypto/blake2s.c:44", unlisted: {write: 0.129, increment: 0.00225, writers: blake2s_update}}
    pidmap_lock: {kind: qspinlock, line: pidmap_lock, sharing: global, source: "kernel/pid.c:209", unlisted: {lock: 0.00451, held: 1.2, writers: alloc_pid}}
    css_set_lock: {kind: qspinlock, line: css_set_lock, sharing: global, source: "kernel/cgroup/cgroup.c:6594", unlisted: {lock: 0.00451, held: 0.543, writers: cgroup_can_fork;cgroup_post_fork}}
    css_set.dying_tasks: {line: css_set.dying_tasks, sharing: global, false_sharing: true, source: "kernel/cgroup/cgroup.c:6756", unlisted: {increment: 0.0398, writers: cgroup_exit;cgroup_release}}
    css_set.dfl_cgrp: {line: css_set.dying_tasks, sharing: global, false_sharing: true, source: "kernel/sched/fair.c:915", unlisted: {read: 0.0105, readers: psi_task_switch}}
    css_set.tasks: {line: css_set.dying_tasks, sharing: global, false_sharing: true, source: "kernel/cgroup/cgroup.c:954", unlisted: {write: 0.0165, increment: 0.0766, writers: css_set_move_task}}
    css_set.nr_tasks: {line: css_set.dying_tasks, sharing: global, false_sharing: true, source: "kernel/cgroup/cgroup.c:6676", unlisted: {increment: 0.00225, writers: cgroup_post_fork}}
    task_struct.thread_info.flags: {line: task_struct.thread_info.flags, sharing: per-cpu, false_sharing: true, source: "kernel/fork.c:2206", unlisted: {read: 0.72, write: 1.08, atomic: 30.6, cas: 0.0015, writers: recalc_sigpending;arch_dup_task_struct;copy_process;copy_thread;fpu_clone;user_disable_single_step;sched_cgroup_fork;klp_copy_process;kernel_fpu_begin_mask;save_fpregs_to_fpstate;resched_curr;__schedule;__switch_to;exit_to_user_mode_prepare;switch_fpu_return;wake_up_new_task;calculate_sigpending;__x64_sys_rseq;release_task;task_work_add, readers: arch_dup_task_struct;__switch_to;tlb_gather_mmu;check_preempt_wakeup;syscall_exit_to_user_mode_prepare;unmap_page_range}}
    task_struct.cgroups: {line: task_struct.thread_info.flags, sharing: per-cpu, false_sharing: true, source: "kernel/sched/psi.c:983", unlisted: {read: 6.21, readers: get_obj_cgroup_from_current;psi_task_switch;cgroup_free;mem_cgroup_from_task;psi_task_change;cpuacct_charge;sched_move_task;cgroup_release;pids_release}}
    task_struct.cg_list: {line: task_struct.thread_info.flags, sharing: per-cpu, false_sharing: true, source: "kernel/cgroup/cgroup.c:938", unlisted: {read: 2.35, write: 2.82, increment: 0.0323, writers: css_set_move_task;cgroup_exit;cgroup_release, readers: css_set_move_task;cgroup_exit;cgroup_release}}
    task_struct.flags: {line: task_struct.thread_info.flags, sharing: per-cpu, false_sharing: true, source: "kernel/softirq.c:568", unlisted: {read: 0.971, increment: 0.0338, writers: handle_softirqs;do_task_dead, readers: free_task;try_to_wake_up;kernel_fpu_begin_mask;update_rq_clock;psi_task_switch}}
    task_struct.thread_info.syscall_work: {line: task_struct.thread_info.flags, sharing: per-cpu, false_sharing: true, source: "kernel/fork.c:2206", unlisted: {read: 0.996, write: 0.00376, increment: 0.00301, atomic: 4.69, writers: copy_process;user_disable_single_step;rcu_do_batch;call_rcu, readers: syscall_enter_from_user_mode;syscall_exit_to_user_mode_prepare}}
    task_struct.thread_info.status: {line: task_struct.thread_info.flags, sharing: per-cpu, false_sharing: true, source: "kernel/entry/common.c:215", unlisted: {increment: 0.0255, writers: exit_to_user_mode_prepare}}
    init_pid_ns.pid_allocated: {line: init_pid_ns.pid_allocated, sharing: global, false_sharing: true, source: "kernel/pid.c:275", unlisted: {increment: 0.00225, writers: alloc_pid}}
    init_pid_ns.idr.idr_rt.xa_head: {line: init_pid_ns.pid_allocated, sharing: global, false_sharing: true, source: "lib/radix-tree.c:551"}
    init_pid_ns.idr.idr_rt.xa_flags: {line: init_pid_ns.pid_allocated, sharing: global, false_sharing: true, source: "lib/radix-tree.c:879"}
    init_pid_ns.idr.idr_next: {line: init_pid_ns.pid_allocated, sharing: global, false_sharing: true, source: "lib/idr.c:135", unlisted: {write: 0.00225, writers: idr_alloc_cyclic}}
    init_pid_ns.idr.idr_base: {line: init_pid_ns.pid_allocated, sharing: global, false_sharing: true, source: "lib/idr.c:38"}
    init_pid_ns.pid_cachep: {line: init_pid_ns.pid_allocated, sharing: global, false_sharing: true, source: "kernel/pid.c:180", unlisted: {read: 0.0676, readers: put_pid}}
    nr_threads: {line: nr_threads, sharing: global, source: "kernel/fork.c:2587", unlisted: {increment: 0.00225, writers: copy_process}}
    total_forks: {line: nr_threads, sharing: global, source: "kernel/fork.c:2589", unlisted: {increment: 0.00225, writers: copy_process}}
    pids_cgroup.counter: {line: pids_cgroup.counter, sharing: hashed, instances: 2, busiest: 0.5, source: "kernel/cgroup/pids.c:249", unlisted: {atomic: 0.00451, writers: pids_can_fork}}
    cgroup_subsys_state.parent: {line: pids_cgroup.counter, sharing: hashed, instances: 2, busiest: 0.5, source: "kernel/cgroup/pids.c:249", unlisted: {read: 0.00676, readers: pids_can_fork}}
    pids_cgroup.watermark: {line: pids_cgroup.counter, sharing: hashed, instances: 2, busiest: 0.5, source: "kernel/cgroup/pids.c:249", unlisted: {increment: 0.00301, writers: pids_can_fork}}
    pids_cgroup.limit: {line: pids_cgroup.counter, sharing: hashed, instances: 2, busiest: 0.5, source: "kernel/cgroup/pids.c:249"}
    "init_ucounts.rlimit[0]": {line: "init_ucounts.rlimit[0]", sharing: global, source: "kernel/ucount.c:269", unlisted: {atomic: 0.00225, writers: inc_rlimit_ucounts}}
    init_nsproxy.count: {line: init_nsproxy.count, sharing: global, source: "kernel/nsproxy.c:161", unlisted: {atomic: 0.00225, writers: copy_namespaces}}
    css_set.refcount: {line: css_set.refcount, sharing: global, false_sharing: true, source: "kernel/cgroup/cgroup.c:6594", unlisted: {atomic: 0.00225, cas: 0.0781, writers: cgroup_can_fork;refcount_dec_not_one}}
    "css_set.subsys[11]": {line: css_set.refcount, sharing: global, false_sharing: true, source: "kernel/cgroup/pids.c:245"}
    tomoyo_kernel_domain.users: {line: tomoyo_kernel_domain.users, sharing: global, source: "security/tomoyo/tomoyo.c:509", unlisted: {atomic: 0.0804, writers: tomoyo_task_alloc;tomoyo_task_free}}
    rq.__lock: {kind: qspinlock, line: rq.__lock, sharing: per-cpu, source: "kernel/sched/core.c:6498", unlisted: {lock: 1.57, held: 2122, writers: sched_cgroup_fork;cgroup_move_task;wake_up_new_task;try_to_wake_up;__schedule;sched_ttwu_pending;sched_move_task;update_blocked_averages;load_balance}}
    rq.nr_running: {line: rq.__lock, sharing: per-cpu, source: "kernel/sched/fair.c:6249", unlisted: {read: 0.869, write: 0.427, increment: 0.021, writers: enqueue_task_fair;dequeue_task_fair, readers: find_idlest_group;dequeue_task_fair;update_sd_lb_stats;load_balance}}
    rq.nr_numa_running: {line: rq.__lock, sharing: per-cpu, source: "kernel/sched/fair.c:4880", unlisted: {increment: 2.32, writers: enqueue_entity;dequeue_entity}}
    rq.__lock.state: {line: rq.__lock, sharing: per-cpu, source: "kernel/locking/spinlock.c:186", unlisted: {write: 0.759, writers: _raw_spin_unlock}}
    "input_pool.hash.h[0]": {line: "input_pool.hash.h[0]", sharing: global, source: "arch/x86/crypto/blake2s-core.S:170", unlisted: {write: 0.000751, writers: blake2s_compress_ssse3}}
    "input_pool.hash.h[4]": {line: "input_pool.hash.h[0]", sharing: global, source: "arch/x86/crypto/blake2s-core.S:171", unlisted: {write: 0.000751, writers: blake2s_compress_ssse3}}
    "input_pool.hash.t[0]": {line: "input_pool.hash.h[0]", sharing: global, source: "arch/x86/crypto/blake2s-core.S:172", unlisted: {write: 0.000751, writers: blake2s_compress_ssse3}}
    "xa_node.slots[]": {line: "xa_node.slots[]", sharing: hashed, instances: 212, busiest: 0.121, false_sharing: true, source: "lib/radix-tree.c:1376", unlisted: {write: 0.0548, writers: __radix_tree_replace;idr_get_free;radix_tree_node_rcu_free;delete_node}}
    "xa_node.tags[0]": {line: "xa_node.slots[]", sharing: hashed, instances: 212, busiest: 0.121, false_sharing: true, source: "lib/radix-tree.c:1371", unlisted: {write: 0.00376, increment: 0.00225, writers: idr_get_free;radix_tree_node_rcu_free;node_tag_clear}}
    lruvec.lru_lock: {kind: qspinlock, line: lruvec.lru_lock, sharing: hashed, instances: 3, busiest: 0.672, source: "mm/swap.c:1020"}
    sched_entity.avg.util_est.enqueued: {line: sched_entity.avg.util_est.enqueued, sharing: per-cpu, false_sharing: true, source: "kernel/sched/fair.c:6256", unlisted: {read: 0.267, write: 0.0609, writers: dequeue_task_fair;init_entity_runnable_average, readers: dequeue_task_fair;enqueue_task_fair}}
    sched_entity.avg.last_update_time: {line: sched_entity.avg.util_est.enqueued, sharing: per-cpu, false_sharing: true, source: "kernel/sched/pelt.c:308", unlisted: {read: 0.0706, write: 0.0962, writers: __update_load_avg_se;arch_dup_task_struct;__update_load_avg_blocked_se, readers: update_load_avg;__update_load_avg_blocked_se}}
    sched_entity.avg.load_sum: {line: sched_entity.avg.util_est.enqueued, sharing: per-cpu, false_sharing: true, source: "kernel/sched/pelt.c:308", unlisted: {write: 0.000751, writers: __update_load_avg_se}}
    sched_entity.avg.runnable_avg: {line: sched_entity.avg.util_est.enqueued, sharing: per-cpu, false_sharing: true, source: "kernel/sched/pelt.c:311", unlisted: {write: 0.124, writers: __update_load_avg_se}}
    xa_node.count: {line: xa_node.count, sharing: hashed, instances: 26, busiest: 0.0893, false_sharing: true, source: "lib/radix-tree.c:1376", unlisted: {increment: 0.0308, writers: __radix_tree_replace;delete_node;idr_get_free}}
    xa_node.parent: {line: xa_node.count, sharing: hashed, instances: 26, busiest: 0.0893, false_sharing: true, source: "lib/radix-tree.c:888", unlisted: {read: 0.137, write: 0.0278, writers: radix_tree_node_rcu_free;__radix_tree_delete;__radix_tree_replace, readers: __radix_tree_lookup;idr_get_free;__radix_tree_delete}}
    xa_node.offset: {line: xa_node.count, sharing: hashed, instances: 26, busiest: 0.0893, false_sharing: true, source: "lib/radix-tree.c:1371", unlisted: {write: 0.0015, writers: radix_tree_node_alloc}}
    xa_node.private_list: {line: xa_node.count, sharing: hashed, instances: 26, busiest: 0.0893, false_sharing: true, source: "kernel/rcu/tree.c:2296", unlisted: {read: 0.0143, write: 0.00751, increment: 0.0143, writers: radix_tree_node_rcu_free;rcu_segcblist_enqueue;call_rcu;rcu_do_batch, readers: rcu_cblist_dequeue}}
    raw_spinlock of get_partial_node: {kind: qspinlock, line: raw_spinlock of get_partial_node, sharing: per-node, false_sharing: true, source: "mm/slub.c:2222", unlisted: {lock: 0.012, held: 0.79, writers: __slab_free;rcu_do_batch}}
    list_head of get_partial_node: {line: raw_spinlock of get_partial_node, sharing: per-node, false_sharing: true, source: "mm/slub.c:2237", unlisted: {read: 0.0233, write: 0.00902, increment: 0.00826, writers: put_cpu_partial;__slab_free;__unfreeze_partials, readers: __unfreeze_partials}}
    kmem_cache_node.nr_partial: {line: raw_spinlock of get_partial_node, sharing: per-node, false_sharing: true, source: "mm/slub.c:2237", unlisted: {read: 0.024, increment: 0.00526, writers: __slab_free, readers: ___slab_alloc;__unfreeze_partials}}
    kmem_cache_node.nr_slabs: {line: raw_spinlock of get_partial_node, sharing: per-node, false_sharing: true, source: "mm/slub.c:3193", unlisted: {atomic: 0.0218, writers: discard_slab;___slab_alloc}}
    kmem_cache_node.total_objects: {line: raw_spinlock of get_partial_node, sharing: per-node, false_sharing: true, source: "mm/slub.c:3193", unlisted: {atomic: 0.0218, writers: discard_slab;___slab_alloc}}
    folio.flags.lock: {kind: ttas, line: folio.flags.lock, sharing: hashed, instances: 64, busiest: 0.0156, false_sharing: true, source: "mm/filemap.c:3551"}
    folio.lru: {line: folio.flags.lock, sharing: hashed, instances: 64, busiest: 0.0156, false_sharing: true, source: "mm/swap.c:336", unlisted: {read: 0.273, write: 0.0278, increment: 0.0105, writers: get_page_from_freelist;__unfreeze_partials;__slab_free;release_pages;folio_activate_fn;get_partial_node, readers: put_cpu_partial;kfree;mark_page_accessed;lock_page_memcg;cache_from_obj;__tlb_remove_page_size;unlock_page_memcg;_compound_head;get_partial_node;___slab_alloc;memcg_slab_post_alloc_hook;release_pages}}
    folio.flags: {line: folio.flags.lock, sharing: hashed, instances: 64, busiest: 0.0156, false_sharing: true, source: "mm/swap.c:475", unlisted: {read: 0.136, atomic: 0.166, cas: 0.000751, writers: do_wp_page;page_move_anon_rmap;folio_unlock;page_cpupid_xchg_last;copy_page_range;lru_add_fn;folio_activate_fn;folio_batch_move_lru, readers: unmap_page_range;cache_from_obj;memcg_slab_post_alloc_hook;___slab_alloc}}
    folio.mapping: {line: folio.flags.lock, sharing: hashed, instances: 64, busiest: 0.0156, false_sharing: true, source: "mm/memory.c:1643", unlisted: {read: 0.00601, readers: unmap_page_range}}
    folio.memcg_data: {line: folio.flags.lock, sharing: hashed, instances: 64, busiest: 0.0156, false_sharing: true, source: "mm/memcontrol.c:2106", unlisted: {read: 0.00751, readers: folio_memcg_lock}}
    folio._mapcount: {line: folio.flags.lock, sharing: hashed, instances: 64, busiest: 0.0156, false_sharing: true, source: "mm/rmap.c:1445", unlisted: {atomic: 0.024, writers: copy_page_range}}
    sighand_struct.siglock: {kind: qspinlock, line: sighand_struct.siglock, sharing: per-cpu, source: "kernel/exit.c:821", unlisted: {lock: 12.7, held: 1768, writers: "sigprocmask;copy_process;sched_autogroup_fork;[vmlinux-6.1.0-59-amd64];do_exit;acct_collect;taskstats_exit;release_task;do_notify_parent;wait_consider_task;do_group_exit"}}
    sighand_struct.count: {line: sighand_struct.siglock, sharing: per-cpu, source: "kernel/fork.c:2368", unlisted: {atomic: 1.97, writers: copy_process;__cleanup_sighand}}
    "mem_cgroup_per_node.lru_zone_size[]": {line: "mem_cgroup_per_node.lru_zone_size[]", sharing: hashed, instances: 3, busiest: 0.868, source: "mm/memcontrol.c:1378", unlisted: {increment: 0.00902, writers: mem_cgroup_update_lru_size}}
    task_struct.rcu_read_lock_nesting: {line: task_struct.rcu_read_lock_nesting, sharing: per-node, false_sharing: true, source: "kernel/rcu/tree_plugin.h:423", unlisted: {read: 0.0135, write: 0.0143, writers: copy_process, readers: exit_rcu}}
    task_struct.rcu_read_unlock_special.b.blocked: {line: task_struct.rcu_read_lock_nesting, sharing: per-node, false_sharing: true, source: "kernel/rcu/tree_plugin.h:425"}
    task_struct.migration_disabled: {line: task_struct.rcu_read_lock_nesting, sharing: per-node, false_sharing: true, source: "kernel/sched/core.c:4748", unlisted: {read: 0.0278, readers: __schedule;wake_up_new_task}}
    task_struct.migration_pending: {line: task_struct.rcu_read_lock_nesting, sharing: per-node, false_sharing: true, source: "kernel/sched/core.c:4430", unlisted: {write: 0.0143, writers: __sched_fork}}
    sched_entity.group_node: {line: sched_entity.group_node, sharing: hashed, instances: 4, busiest: 0.413, false_sharing: true, source: "kernel/sched/fair.c:7904", unlisted: {read: 0.0263, write: 0.0135, increment: 0.018, writers: pick_next_task_fair;dequeue_entity;enqueue_entity;load_balance;set_next_task_fair, readers: dequeue_entity;enqueue_entity}}
    sched_entity.run_node.__rb_parent_color: {line: sched_entity.group_node, sharing: hashed, instances: 4, busiest: 0.413, false_sharing: true, source: "kernel/sched/fair.c:4791", unlisted: {write: 0.012, increment: 0.00676, writers: rb_erase;rb_insert_color}}
    sched_entity.run_node.rb_right: {line: sched_entity.group_node, sharing: hashed, instances: 4, busiest: 0.413, false_sharing: true, source: "kernel/sched/fair.c:4791", unlisted: {read: 0.021, write: 0.0203, increment: 0.0188, writers: rb_erase;enqueue_entity;rb_insert_color;put_prev_entity, readers: enqueue_entity;put_prev_entity;rb_insert_color}}
    sched_entity.run_node.rb_left: {line: sched_entity.group_node, sharing: hashed, instances: 4, busiest: 0.413, false_sharing: true, source: "kernel/sched/fair.c:4791", unlisted: {read: 0.0195, write: 0.000751, increment: 0.012, writers: rb_insert_color;rb_erase;put_prev_entity;enqueue_entity, readers: rb_insert_color;rb_next}}
    vmap_area_lock: {kind: qspinlock, line: vmap_area_lock, sharing: global, false_sharing: true, source: "mm/vmalloc.c:2756", unlisted: {lock: 0.0263, held: 1.93, writers: __get_vm_area_node;find_vm_area;alloc_vmap_area}}
    zonelist_update_seq: {line: vmap_area_lock, sharing: global, false_sharing: true, source: "mm/page_alloc.c:5678"}
    vmap_area_root.rb_node: {line: vmap_area_lock, sharing: global, false_sharing: true, source: "mm/vmalloc.c:2756", unlisted: {read: 0.0195, readers: insert_vmap_area;find_vm_area}}
    purge_vmap_area_root.rb_node: {line: vmap_area_lock, sharing: global, false_sharing: true, source: "lib/rbtree.c:436", unlisted: {write: 0.000751, writers: rb_insert_color}}
    purge_vmap_area_lock: {kind: qspinlock, line: vmap_area_lock, sharing: global, false_sharing: true, source: "mm/vmalloc.c:1895"}
    free_vmap_area_lock: {kind: qspinlock, line: vmap_area_lock, sharing: global, false_sharing: true, source: "mm/vmalloc.c:1687", unlisted: {lock: 0.00225, held: 1.87, writers: alloc_vmap_area}}
    folio.index: {line: folio.index, sharing: hashed, instances: 34, busiest: 0.11, source: "mm/slub.c:3071", unlisted: {read: 0.0834, write: 0.000751, cas: 0.165, writers: free_unref_page_list;cmpxchg_double_slab;___slab_alloc;__unfreeze_partials, readers: __slab_free;get_partial_node}}
    folio.private: {line: folio.index, sharing: hashed, instances: 34, busiest: 0.11, source: "mm/slub.c:3071", unlisted: {read: 0.0751, write: 0.00751, cas: 0.162, writers: cmpxchg_double_slab;___slab_alloc;free_pcp_prepare;__unfreeze_partials, readers: __unfreeze_partials;___slab_alloc}}
    "thread_struct.tls_array[].limit0": {line: "thread_struct.tls_array[].limit0", sharing: global, false_sharing: true, source: "arch/x86/kernel/process.c:94", unlisted: {write: 0.0015, writers: arch_dup_task_struct}}
    thread_struct.fsbase: {line: "thread_struct.tls_array[].limit0", sharing: global, false_sharing: true, source: "arch/x86/kernel/process_64.c:277"}
    thread_struct.sp: {line: "thread_struct.tls_array[].limit0", sharing: global, false_sharing: true, source: "arch/x86/entry/entry_64.S:239", unlisted: {write: 0.0293, writers: copy_thread;__switch_to_asm}}
    thread_struct.fsindex: {line: "thread_struct.tls_array[].limit0", sharing: global, false_sharing: true, source: "arch/x86/kernel/process_64.c:576", unlisted: {write: 0.00225, writers: __switch_to}}
    thread_struct.ds: {line: "thread_struct.tls_array[].limit0", sharing: global, false_sharing: true, source: "arch/x86/kernel/process_64.c:610", unlisted: {read: 0.00977, readers: __switch_to}}
    sched_entity.vruntime: {line: sched_entity.vruntime, sharing: per-cpu, source: "kernel/sched/fair.c:4704", unlisted: {read: 0.0639, increment: 0.129, writers: place_entity, readers: update_min_vruntime}}
    sched_entity.cfs_rq: {line: sched_entity.vruntime, sharing: per-cpu, source: "kernel/sched/fair.c:6123", unlisted: {read: 0.144, readers: enqueue_task_fair;remove_entity_load_avg;dequeue_task_fair}}
    sched_entity.exec_start: {line: sched_entity.vruntime, sharing: per-cpu, source: "kernel/sched/fair.c:895", unlisted: {read: 0.126, write: 0.0917, increment: 0.156, writers: update_curr;set_next_entity;arch_dup_task_struct, readers: arch_dup_task_struct}}
    sched_entity.sum_exec_runtime: {line: sched_entity.vruntime, sharing: per-cpu, source: "kernel/delayacct.c:153", unlisted: {read: 0.0278, readers: delayacct_add_tsk;blake2s_update}}
    "lruvec.lists[3]": {line: "lruvec.lists[3]", sharing: global, false_sharing: true, source: "mm/swap.c:336", unlisted: {write: 0.00451, writers: folio_activate_fn}}
    "lruvec.lists[0]": {line: "lruvec.lists[3]", sharing: global, false_sharing: true, source: "mm/swap.c:220", unlisted: {write: 0.00451, increment: 0.00526, writers: lru_add_fn;release_pages}}
    task_struct.ptrace_entry: {line: task_struct.ptrace_entry, sharing: per-node, false_sharing: true, source: "kernel/fork.c:2548", unlisted: {read: 0.0135, write: 0.027, writers: do_exit, readers: release_task}}
    "task_struct.pid_links[0]": {line: task_struct.ptrace_entry, sharing: per-node, false_sharing: true, source: "kernel/fork.c:2546", unlisted: {increment: 0.0135, writers: __change_pid}}
    task_struct.thread_pid: {line: task_struct.ptrace_entry, sharing: per-node, false_sharing: true, source: "kernel/fork.c:2550", unlisted: {read: 0.0406, write: 0.0135, writers: __change_pid, readers: task_active_pid_ns;release_task;__change_pid}}
    "task_struct.pid_links[1]": {line: task_struct.ptrace_entry, sharing: per-node, false_sharing: true, source: "kernel/fork.c:2546"}
    lruvec.nonresident_age: {line: lruvec.nonresident_age, sharing: hashed, instances: 3, busiest: 0.333, source: "mm/workingset.c:339"}
    task_struct.pi_lock: {kind: qspinlock, line: task_struct.pi_lock, sharing: per-cpu, source: "kernel/futex/core.c:1159", unlisted: {lock: 7.86, held: 6080, writers: copy_process;cgroup_move_task;wake_up_new_task;try_to_wake_up;futex_exit_release;do_exit;do_task_dead;task_work_run}}
    task_struct.alloc_lock: {kind: qspinlock, line: task_struct.pi_lock, sharing: per-cpu, source: "kernel/exit.c:881", unlisted: {lock: 5.78, held: 120, writers: copy_process;kernel_clone;do_exit;exit_files;exit_fs;switch_task_namespaces;mpol_put_task_policy}}
    zone.lock: {kind: qspinlock, line: zone.lock, sharing: per-node, source: "mm/page_alloc.c:3165", unlisted: {lock: 0.00451, held: 18.4, writers: rmqueue_bulk}}
    zone.flags: {line: zone.lock, sharing: per-node, source: "mm/page_alloc.c:3496", unlisted: {read: 0.0691, readers: free_unref_page_commit;get_page_from_freelist}}
    anon_vma.rwsem: {kind: qspinlock, line: anon_vma.rwsem, sharing: hashed, instances: 8, busiest: 0.182, false_sharing: true, source: "mm/rmap.c:411", unlisted: {lock: 0.0496, held: 7.23, writers: anon_vma_fork;anon_vma_clone}}
    anon_vma.root: {line: anon_vma.rwsem, sharing: hashed, instances: 8, busiest: 0.182, false_sharing: true, source: "mm/interval_tree.c:88", unlisted: {write: 0.0105, increment: 0.0165, writers: __rb_erase_color;anon_vma_interval_tree_remove}}
    data of anon_vma_interval_tree_remove: {line: anon_vma.rwsem, sharing: hashed, instances: 8, busiest: 0.182, false_sharing: true, source: "mm/interval_tree.c:88", unlisted: {read: 0.0143, readers: anon_vma_interval_tree_remove}}
    anon_vma.num_active_vmas: {line: anon_vma.rwsem, sharing: hashed, instances: 8, busiest: 0.182, false_sharing: true, source: "mm/rmap.c:427", unlisted: {write: 0.0015, increment: 0.00376, writers: anon_vma_interval_tree_remove;kmem_cache_free;unlink_anon_vmas}}
    address_space.i_mmap_rwsem: {kind: linux_rwsem, line: address_space.i_mmap_rwsem, sharing: hashed, instances: 3, busiest: 0.333, source: "mm/memory.c:431", unlisted: {lock: 0.0338, held: 4.79, writers: dup_mmap}}
    address_space.i_mmap.rb_leftmost: {line: address_space.i_mmap_rwsem, sharing: hashed, instances: 3, busiest: 0.333, source: "mm/interval_tree.c:23", unlisted: {read: 0.0601, readers: vma_interval_tree_remove}}
    signal_struct.stats_lock: {kind: seqlock, line: signal_struct.stats_lock, sharing: per-cpu, source: "kernel/exit.c:261", unlisted: {lock: 0.722, held: 377, writers: release_task}}
    "signal_struct.pids[]": {line: signal_struct.stats_lock, sharing: per-cpu, source: "kernel/pid.c:347", unlisted: {increment: 0.000751, writers: __change_pid}}
    signal_struct.tty: {line: signal_struct.stats_lock, sharing: per-cpu, source: "kernel/exit.c:261", unlisted: {increment: 0.00451, writers: release_task}}
    task_struct.futex_exit_mutex: {kind: linux_mutex, line: task_struct.futex_exit_mutex, sharing: per-cpu, source: "kernel/fork.c:1516", unlisted: {lock: 0.962, held: 144, writers: exit_mm_release;futex_exit_release}}
    task_struct.futex_exit_mutex.state: {line: task_struct.futex_exit_mutex, sharing: per-cpu, source: "kernel/locking/mutex.c:48", unlisted: {write: 0.0143, writers: __mutex_init}}
    task_struct.perf_event_mutex: {kind: linux_mutex, line: task_struct.perf_event_mutex, sharing: per-cpu, source: "kernel/events/core.c:13150", unlisted: {lock: 0.962, held: 16.4, writers: perf_event_exit_task}}
    task_struct.perf_event_mutex.state: {line: task_struct.perf_event_mutex, sharing: per-cpu, source: "kernel/locking/mutex.c:48", unlisted: {write: 0.0143, writers: __mutex_init}}
    signal_struct.wait_chldexit.lock: {kind: qspinlock, line: signal_struct.wait_chldexit.lock, sharing: global, false_sharing: true, source: "kernel/exit.c:1646", unlisted: {lock: 0.0165, held: 2.74, writers: __wake_up_common_lock;do_wait}}
    signal_struct.wait_chldexit.head: {line: signal_struct.wait_chldexit.lock, sharing: global, false_sharing: true, source: "kernel/sched/wait.c:55", unlisted: {read: 0.0188, write: 0.0113, increment: 0.00601, cas: 0.00751, writers: cmpxchg_double_slab;add_wait_queue;remove_wait_queue, readers: add_wait_queue;remove_wait_queue;__wake_up_common}}
    mem_cgroup.mm_list.lock: {kind: qspinlock, line: mem_cgroup.mm_list.lock, sharing: global, source: "mm/vmscan.c:3271", unlisted: {lock: 0.00676, held: 1.74, writers: kernel_clone;lru_gen_del_mm}}
    mm_struct.mmap_lock: {kind: linux_rwsem, line: mm_struct.mmap_lock, sharing: per-cpu, source: "kernel/exit.c:874", unlisted: {lock: 0.012, read_lock: 1.94, held: 329, writers: copy_page_range;exit_mmap, readers: do_user_addr_fault;do_madvise;do_exit;exit_mmap;acct_collect}}
    mm_struct.mm_users: {line: mm_struct.mmap_lock, sharing: per-cpu, source: "kernel/fork.c:2374", unlisted: {read: 0.981, atomic: 1.96, writers: copy_process;mmput, readers: init_numa_balancing;mm_release}}
    mm_struct.pgd: {line: mm_struct.mmap_lock, sharing: per-cpu, source: "mm/memory.c:1638", unlisted: {read: 0.528, readers: unmap_page_range;__handle_mm_fault;internal_get_user_pages_fast;free_pgd_range}}
    mm_struct.mm_count: {line: mm_struct.mmap_lock, sharing: per-cpu, source: "kernel/exit.c:874", unlisted: {atomic: 1.92, writers: finish_task_switch;__schedule;do_exit;__mmput}}
    mm_struct.membarrier_state: {line: mm_struct.mmap_lock, sharing: per-cpu, source: "kernel/sched/core.c:5160", unlisted: {read: 0.391, readers: finish_task_switch}}
    mm_struct.pgtables_bytes: {line: mm_struct.mmap_lock, sharing: per-cpu, source: "mm/memory.c:392", unlisted: {atomic: 0.0541, writers: __pud_alloc;__pmd_alloc;pmd_install;free_pgd_range}}
    futex_hash_bucket.lock: {kind: qspinlock, line: futex_hash_bucket.lock, sharing: per-cpu, source: "kernel/futex/waitwake.c:651", unlisted: {lock: 1.93, held: 278, writers: futex_wait;futex_wake}}
    futex_hash_bucket.waiters: {line: futex_hash_bucket.lock, sharing: per-cpu, source: "kernel/futex/core.c:541", unlisted: {atomic: 1.93, writers: futex_q_lock;__futex_unqueue}}
    fs_struct.lock: {kind: qspinlock, line: fs_struct.lock, sharing: per-cpu, source: "kernel/fork.c:2365", unlisted: {lock: 1.72, held: 19.9, writers: copy_process;copy_fs_struct;exit_fs}}
    cfs_rq.removed.lock: {kind: qspinlock, line: cfs_rq.removed.lock, sharing: per-cpu, source: "kernel/sched/core.c:5165", unlisted: {lock: 1.61, held: 30.7, writers: update_load_avg;finish_task_switch}}
    raw_spinlock of unmap_page_range: {kind: qspinlock, line: raw_spinlock of unmap_page_range, sharing: per-cpu, source: "mm/memory.c:1643", unlisted: {lock: 1.04, held: 3687, writers: copy_page_range;__handle_mm_fault;unmap_page_range}}
    per_cpu_pages.lock: {kind: qspinlock, line: per_cpu_pages.lock, sharing: per-cpu, source: "mm/page_alloc.c:3536", unlisted: {lock: 0.186, held: 76.1, writers: get_page_from_freelist;__alloc_pages_bulk;free_unref_page;free_unref_page_list}}
    per_cpu_pages.count: {line: per_cpu_pages.lock, sharing: per-cpu, source: "mm/page_alloc.c:3486", unlisted: {write: 0.00751, writers: get_page_from_freelist;free_unref_page_commit}}
    worker_pool.lock: {kind: qspinlock, line: worker_pool.lock, sharing: per-cpu, source: "kernel/workqueue.c:2439", unlisted: {lock: 0.0571, held: 27.2, writers: __queue_work;worker_thread;process_one_work}}
    raw_spinlock of copy_page_range: {kind: qspinlock, line: raw_spinlock of copy_page_range, sharing: per-thread, source: "mm/memory.c:5181", unlisted: {lock: 0.0481, held: 29.1, writers: copy_page_range;__handle_mm_fault;wp_page_copy;unmap_page_range}}
  paths:
    - call: one_call
      share: 1
      do:
        - repeat: 0.00977
          do:
            - {lock: free_vmap_area_lock, in: alloc_vmap_area, do: [{work: 876}, {misses: 8.23}]}
            - {lock: vmap_area_lock, in: alloc_vmap_area, do: [{work: 242}, {misses: 4.85}]}
        - repeat: 0.0616
          do:
            - {read: kmem_cache_node.nr_partial, in: ___slab_alloc}
            - lock: raw_spinlock of get_partial_node
              in: get_partial_node
              repeat: 0.463
              do:
                - {increment: list_head of get_partial_node, in: get_partial_node, repeat: 1.18, after: 63}
                - {read: list_head of get_partial_node, in: get_partial_node, repeat: 3.92, after: 36}
                - repeat: 3.58
                  do:
                    - {cas: folio.index, in: get_partial_node, after: 21}
                    - {cas: folio.private, in: get_partial_node}
                - {increment: kmem_cache_node.nr_partial, in: get_partial_node, repeat: 3.63}
                - {write: list_head of get_partial_node, in: get_partial_node, repeat: 2.71, after: 14}
                - work: 90
                - {atomics: 7.37, misses: 1.32}
        - {work: 975, in: memcpy}
        - {work: 1952, in: memset}
        - {atomic: "init_ucounts.rlimit[0]", in: inc_rlimit_ucounts, after: 4113}
        - {read: "init_ucounts.rlimit[0]", in: is_rlimit_overlimit}
        - {read: nr_threads, in: copy_process}
        - {atomic: tomoyo_kernel_domain.users, in: tomoyo_task_alloc, after: 959}
        - {atomic: init_nsproxy.count, in: copy_namespaces}
        - {read: init_pid_ns.pid_cachep, in: alloc_pid, after: 326}
        - {write: thread_struct.fsbase, in: current_save_fsgs, repeat: 0.122}
        - {read: "thread_struct.tls_array[].limit0", in: arch_dup_task_struct, repeat: 0.122, after: 2514}
        - repeat: 0.427
          do:
            - {cas: folio.index, in: ___slab_alloc}
            - {cas: folio.private, in: ___slab_alloc}
        - work: 977
        - {read: zonelist_update_seq, in: __alloc_pages_bulk, repeat: 0.0195}
        - repeat: 0.0331
          do:
            - {read: zonelist_update_seq, in: __alloc_pages}
            - {atomic: kmem_cache_node.nr_slabs, in: ___slab_alloc, repeat: 0.5}
            - {atomic: kmem_cache_node.total_objects, in: ___slab_alloc, repeat: 0.5}
        - {write: sched_entity.group_node, in: __sched_fork, repeat: 0.015}
        - lock: pidmap_lock
          in: alloc_pid
          repeat: 2
          after: 262
          do:
            - repeat: 0.5
              do:
                - {read: init_pid_ns.idr.idr_next, in: alloc_pid, after: 11}
                - {read: init_pid_ns.idr.idr_next, in: idr_alloc_cyclic, after: 24}
                - {read: init_pid_ns.idr.idr_base, in: idr_alloc_u32, after: 20}
                - {read: init_pid_ns.idr.idr_rt.xa_flags, in: idr_alloc_u32}
                - {read: init_pid_ns.idr.idr_rt.xa_head, in: idr_get_free, after: 34}
                - {read: init_pid_ns.idr.idr_rt.xa_flags, in: idr_get_free, after: 16}
                - {read: "xa_node.slots[]", in: idr_get_free, repeat: 0.953, after: 28}
                - {read: "xa_node.tags[0]", in: idr_get_free, repeat: 0.822, after: 20}
            - repeat: 0.5
              do:
                - {read: init_pid_ns.pid_allocated, in: alloc_pid, after: 4}
                - {read: init_pid_ns.idr.idr_base, in: idr_replace, after: 29}
                - {read: init_pid_ns.idr.idr_rt.xa_head, in: __radix_tree_lookup, after: 13}
                - {read: init_pid_ns.idr.idr_rt.xa_flags, in: radix_tree_tag_get, after: 67}
                - {read: init_pid_ns.idr.idr_rt.xa_head, in: radix_tree_tag_get, after: 5}
            - {read: init_pid_ns.idr.idr_rt.xa_flags, in: __radix_tree_replace, after: 58}
            - {increment: xa_node.count, in: __radix_tree_replace, repeat: 0.479, after: 24}
            - {write: "xa_node.slots[]", in: __radix_tree_replace, repeat: 0.321}
            - {increment: init_pid_ns.pid_allocated, in: alloc_pid, repeat: 0.5, after: 19}
            - {read: init_pid_ns.idr.idr_rt.xa_head, in: delete_node, after: 19}
            - {increment: "xa_node.tags[0]", in: node_tag_clear, repeat: 0.411, after: 25}
            - {write: init_pid_ns.idr.idr_next, in: idr_alloc_cyclic, repeat: 0.5, after: 25}
            - work: 12
            - misses: 0.28
        - lock: css_set_lock
          in: cgroup_can_fork
          do:
            - {atomic: css_set.refcount, in: cgroup_can_fork, after: 8}
            - {read: css_set.dfl_cgrp, in: cgroup_can_fork, after: 8}
            - work: 4
        - {read: "css_set.subsys[11]", in: pids_can_fork}
        - repeat: 2
          do:
            - {atomic: pids_cgroup.counter, in: pids_can_fork}
            - {read: pids_cgroup.limit, in: pids_can_fork}
            - {read: pids_cgroup.watermark, in: pids_can_fork}
        - {read: cgroup_subsys_state.parent, in: pids_can_fork, repeat: 3}
        - repeat: 0.512
          do:
            - {read: init_pid_ns.pid_cachep, in: put_pid, after: 906}
            - {cas: css_set.refcount, in: refcount_dec_not_one}
            - {atomic: tomoyo_kernel_domain.users, in: tomoyo_task_free}
        - lock: tasklist_lock
          in: copy_process
          after: 338
          do:
            - {read: init_pid_ns.pid_allocated, in: copy_process, after: 52}
            - {write: "task_struct.pid_links[0]", in: copy_process, repeat: 0.0143, after: 40}
            - {increment: nr_threads, in: copy_process, after: 191}
            - {write: "task_struct.pid_links[1]", in: copy_process, repeat: 0.0143}
            - {increment: total_forks, in: copy_process}
            - {write: task_struct.ptrace_entry, in: copy_process, repeat: 0.0143, after: 14}
            - {write: task_struct.thread_pid, in: copy_process, repeat: 0.0143, after: 7}
            - {read: task_struct.thread_pid, in: attach_pid, repeat: 0.0143, after: 127}
            - {write: "task_struct.pid_links[0]", in: attach_pid, repeat: 0.0143}
            - work: 19
            - atomics: 6
        - lock: css_set_lock
          in: cgroup_post_fork
          do:
            - {read: css_set.dfl_cgrp, in: cgroup_post_fork, after: 9}
            - {increment: css_set.nr_tasks, in: cgroup_post_fork, after: 12}
            - repeat: 2
              do:
                - {read: css_set.tasks, in: css_set_move_task, after: 78}
                - {write: css_set.tasks, in: css_set_move_task, repeat: 0.464, after: 31}
            - work: 15
            - {atomics: 3.25, misses: 0.612}
        - lock: input_pool.lock
          in: add_device_randomness
          do:
            - repeat: 0.128
              do:
                - {read: "input_pool.hash.h[0]", in: blake2s_compress_ssse3, after: 143}
                - {read: "input_pool.hash.h[4]", in: blake2s_compress_ssse3}
                - {read: "input_pool.hash.t[0]", in: blake2s_compress_ssse3}
            - {write: "input_pool.hash.buf[]", in: blake2s_update, repeat: 1.13, after: 17}
            - {read: input_pool.hash.buflen, in: blake2s_update, repeat: 1.26, after: 18}
            - {increment: input_pool.hash.buflen, in: blake2s_update, after: 12}
            - repeat: 1.28
              do:
                - {read: "input_pool.hash.buf[]", in: blake2s_compress_ssse3, after: 94}
                - {write: "input_pool.hash.h[0]", in: blake2s_compress_ssse3, repeat: 0.1, after: 11}
                - {write: "input_pool.hash.h[4]", in: blake2s_compress_ssse3, repeat: 0.1}
                - {write: "input_pool.hash.t[0]", in: blake2s_compress_ssse3, repeat: 0.1}
            - work: 31
            - {atomics: 0.127, misses: 0.128}
        - {read: css_set.dfl_cgrp, in: psi_task_change, after: 432}
        - {read: task_struct.thread_pid, in: get_task_pid, repeat: 0.0143}
        - work: 953
        - repeat: 3.04
          do:
            - {read: css_set.dfl_cgrp, in: update_curr, after: 1330}
            - {increment: sched_entity.group_node, in: dequeue_entity, repeat: 0.00865}
        - {write: sched_entity.run_node.__rb_parent_color, in: enqueue_entity, repeat: 0.0263}
        - repeat: 0.23
          do:
            - {cas: folio.index, in: cmpxchg_double_slab}
            - {cas: folio.private, in: cmpxchg_double_slab}
        - repeat: 0.0278
          do:
            - {write: sched_entity.run_node.rb_right, in: enqueue_entity}
            - {write: sched_entity.run_node.rb_left, in: enqueue_entity, repeat: 0.946}
        - {write: sched_entity.group_node, in: enqueue_entity, repeat: 0.0436}
        - lock: raw_spinlock of get_partial_node
          in: __unfreeze_partials
          repeat: 0.0165
          do:
            - {read: kmem_cache_node.nr_partial, in: __unfreeze_partials, repeat: 4, after: 25}
            - repeat: 5.18
              do:
                - {read: list_head of get_partial_node, in: __unfreeze_partials, after: 10}
                - {write: kmem_cache_node.nr_partial, in: __unfreeze_partials, repeat: 0.658}
                - {increment: list_head of get_partial_node, in: __unfreeze_partials, repeat: 0.316, after: 27}
                - {write: list_head of get_partial_node, in: __unfreeze_partials, repeat: 0.342, after: 19}
            - work: 79
            - {atomics: 16, misses: 7}
        - {increment: sched_entity.run_node.rb_right, in: enqueue_entity, repeat: 0.0165}
        - repeat: 2.09
          do:
            - {read: css_set.dfl_cgrp, in: psi_task_switch, after: 520}
            - {write: thread_struct.fsindex, in: __switch_to, repeat: 0.0104}
        - {read: sched_entity.run_node.__rb_parent_color, in: rb_insert_color, repeat: 0.0496}
        - {increment: sched_entity.run_node.__rb_parent_color, in: rb_insert_color, repeat: 0.0263}
        - {read: sched_entity.run_node.__rb_parent_color, in: rb_next, repeat: 0.0451}
        - repeat: 0.0466
          do:
            - {read: sched_entity.run_node.rb_right, in: rb_next}
            - {read: sched_entity.run_node.rb_left, in: rb_erase}
            - {read: sched_entity.run_node.rb_right, in: rb_erase}
            - {read: sched_entity.run_node.__rb_parent_color, in: rb_erase}
        - {write: sched_entity.run_node.__rb_parent_color, in: rb_erase, repeat: 0.0135}
        - repeat: 0.0661
          do:
            - {read: sched_entity.group_node, in: pick_next_task_fair}
            - {write: sched_entity.group_node, in: pick_next_task_fair}
        - {increment: sched_entity.group_node, in: pick_next_task_fair, repeat: 0.0105}
        - work: 1852
        - {atomics: 38.6, misses: 0.188}
    - role: "example-calls, other threads"
      do:
        - {read: zonelist_update_seq, in: __alloc_pages, repeat: 0.0917}
        - repeat: 2.87
          do:
            - {read: css_set.dfl_cgrp, in: update_curr, after: 1127}
            - {atomic: init_nsproxy.count, in: switch_task_namespaces, repeat: 0.335, after: 1433}
            - lock: css_set_lock
              in: cgroup_exit
              repeat: 0.335
              after: 1575
              do:
                - {read: css_set.tasks, in: css_set_move_task, after: 71}
                - {read: css_set.dying_tasks, in: cgroup_exit, after: 15}
                - {write: css_set.dying_tasks, in: cgroup_exit, repeat: 0.979, after: 27}
                - {increment: css_set.nr_tasks, in: cgroup_exit}
                - {read: css_set.dfl_cgrp, in: cgroup_exit, after: 9}
                - work: 7
                - misses: 1.32
            - {lock: tasklist_lock, in: do_exit, repeat: 0.335, do: [{work: 72}, {misses: 0.155}]}
            - {atomic: "init_ucounts.rlimit[0]", in: dec_rlimit_ucounts, repeat: 0.337}
            - {read: "css_set.subsys[11]", in: pids_release, repeat: 0.337}
            - {read: sched_entity.group_node, in: dequeue_entity, repeat: 0.0112}
            - {write: sched_entity.group_node, in: dequeue_entity, repeat: 0.0112}
            - {read: task_struct.ptrace_entry, in: do_exit, repeat: 0.00471}
        - repeat: 0.945
          do:
            - {work: 4095, in: unmap_page_range}
            - {read: css_set.dfl_cgrp, in: psi_task_change, after: 6846}
        - lock: lruvec.lru_lock
          in: folio_batch_move_lru
          repeat: 0.0203
          do:
            - repeat: 2.85
              do:
                - {read: "lruvec.lists[0]", in: lru_add_fn, after: 10}
                - {increment: "lruvec.lists[0]", in: lru_add_fn, after: 24}
            - repeat: 17.3
              do:
                - {increment: "mem_cgroup_per_node.lru_zone_size[]", in: mem_cgroup_update_lru_size, after: 193}
                - {read: "lruvec.lists[3]", in: folio_activate_fn, repeat: 0.456, after: 9}
                - {write: "lruvec.lists[3]", in: folio_activate_fn, repeat: 0.388, after: 30}
            - repeat: 7.44
              do:
                - {read: folio.lru, in: folio_activate_fn, after: 77}
                - {write: folio.lru, in: folio_activate_fn, after: 25}
            - {atomic: folio.flags, in: folio_batch_move_lru, repeat: 13.3, after: 25}
            - work: 108
            - {atomics: 15.7, misses: 7.56}
        - repeat: 1.51
          do:
            - {atomic: folio._mapcount, in: page_remove_rmap}
            - {read: folio.lru, in: _compound_head, after: 241}
            - {atomic: folio.flags, in: folio_mark_accessed, repeat: 0.358}
        - work: 1061
        - {write: thread_struct.fsbase, in: __switch_to, repeat: 0.0203}
        - lock: folio.flags.lock
          in: filemap_map_pages
          repeat: 0.337
          do:
            - {atomic: folio._mapcount, in: page_add_file_rmap, after: 196}
            - work: 80
        - repeat: 0.335
          do:
            - {cas: folio.index, in: cmpxchg_double_slab}
            - {cas: folio.private, in: cmpxchg_double_slab}
        - repeat: 2.91
          do:
            - {read: cgroup_subsys_state.parent, in: pids_release}
            - {atomic: pids_cgroup.counter, in: pids_release, repeat: 0.667}
            - lock: css_set_lock
              in: release_task
              repeat: 0.333
              do:
                - {read: css_set.dying_tasks, in: cgroup_release, after: 28}
                - {write: css_set.dying_tasks, in: cgroup_release, after: 18}
                - work: 5
                - misses: 0.0776
            - lock: tasklist_lock
              in: release_task
              repeat: 0.333
              do:
                - lock: input_pool.lock
                  in: add_device_randomness
                  after: 100
                  do:
                    - repeat: 0.248
                      do:
                        - {read: "input_pool.hash.h[0]", in: blake2s_compress_ssse3, after: 102}
                        - {read: "input_pool.hash.h[4]", in: blake2s_compress_ssse3}
                        - {read: "input_pool.hash.t[0]", in: blake2s_compress_ssse3}
                    - {read: input_pool.hash.buflen, in: blake2s_update, repeat: 1.37, after: 17}
                    - repeat: 1.62
                      do:
                        - {write: "input_pool.hash.buf[]", in: blake2s_update, after: 19}
                        - {increment: input_pool.hash.buflen, in: blake2s_update, repeat: 0.695, after: 12}
                    - repeat: 2.48
                      do:
                        - {read: "input_pool.hash.buf[]", in: blake2s_compress_ssse3, after: 94}
                        - {write: "input_pool.hash.h[0]", in: blake2s_compress_ssse3, repeat: 0.1, after: 11}
                        - {write: "input_pool.hash.h[4]", in: blake2s_compress_ssse3, repeat: 0.1}
                        - {write: "input_pool.hash.t[0]", in: blake2s_compress_ssse3, repeat: 0.1}
                        - {write: input_pool.hash.buflen, in: blake2s_update, repeat: 0.1, after: 24}
                    - work: 39
                - {increment: nr_threads, in: release_task, after: 99}
                - lock: pidmap_lock
                  in: free_pid
                  after: 80
                  do:
                    - {increment: init_pid_ns.pid_allocated, in: free_pid, after: 14}
                    - {read: init_pid_ns.idr.idr_base, in: idr_remove, after: 10}
                    - {read: init_pid_ns.idr.idr_rt.xa_head, in: __radix_tree_lookup, after: 27}
                    - {read: "xa_node.slots[]", in: __radix_tree_lookup, after: 28}
                    - {read: init_pid_ns.idr.idr_rt.xa_flags, in: __radix_tree_delete, after: 49}
                    - {increment: "xa_node.tags[0]", in: __radix_tree_delete, repeat: 0.911, after: 17}
                    - {read: xa_node.offset, in: __radix_tree_delete, after: 1}
                    - {increment: xa_node.count, in: __radix_tree_delete, after: 22}
                    - {write: "xa_node.slots[]", in: __radix_tree_delete, repeat: 0.851}
                    - {read: init_pid_ns.idr.idr_rt.xa_head, in: delete_node, after: 11}
                    - work: 24
                    - misses: 0.486
                - {read: "task_struct.pid_links[0]", in: __change_pid, repeat: 0.014}
                - work: 244
                - {atomics: 7.81, misses: 0.102}
        - {read: css_set.dfl_cgrp, in: psi_task_switch, repeat: 1.91, after: 525}
        - repeat: 0.348
          do:
            - {read: init_pid_ns.pid_cachep, in: put_pid, after: 1172}
            - {cas: css_set.refcount, in: refcount_dec_not_one}
            - {atomic: tomoyo_kernel_domain.users, in: tomoyo_task_free}
        - {write: thread_struct.fsindex, in: __switch_to, repeat: 0.0255}
        - repeat: 0.0451
          do:
            - {write: sched_entity.group_node, in: enqueue_entity}
            - {write: sched_entity.run_node.__rb_parent_color, in: enqueue_entity, repeat: 0.4}
            - {write: sched_entity.run_node.rb_right, in: enqueue_entity, repeat: 0.433}
            - {write: sched_entity.run_node.rb_left, in: enqueue_entity, repeat: 0.4}
            - {increment: sched_entity.run_node.rb_right, in: enqueue_entity, repeat: 0.283}
        - {read: sched_entity.run_node.__rb_parent_color, in: rb_insert_color, repeat: 0.0353}
        - {increment: sched_entity.group_node, in: dequeue_entity, repeat: 0.0255}
        - {read: sched_entity.run_node.__rb_parent_color, in: rb_next, repeat: 0.0248}
        - {read: sched_entity.run_node.rb_right, in: rb_next, repeat: 0.0255}
        - repeat: 0.0473
          do:
            - {read: sched_entity.run_node.rb_left, in: rb_erase}
            - {read: sched_entity.run_node.rb_right, in: rb_erase, repeat: 0.841}
            - {read: sched_entity.run_node.__rb_parent_color, in: rb_erase, repeat: 0.825}
            - {read: sched_entity.group_node, in: pick_next_task_fair, repeat: 0.54}
            - {write: sched_entity.group_node, in: pick_next_task_fair, repeat: 0.54}
        - {read: sched_entity.group_node, in: enqueue_entity, repeat: 0.0278}
        - lock: raw_spinlock of get_partial_node
          in: __unfreeze_partials
          repeat: 0.00977
          do:
            - {read: kmem_cache_node.nr_partial, in: __unfreeze_partials, repeat: 4, after: 23}
            - repeat: 5.69
              do:
                - {read: list_head of get_partial_node, in: __unfreeze_partials, after: 10}
                - {write: kmem_cache_node.nr_partial, in: __unfreeze_partials, repeat: 0.689}
                - {write: list_head of get_partial_node, in: __unfreeze_partials, repeat: 0.311, after: 19}
                - {increment: list_head of get_partial_node, in: __unfreeze_partials, repeat: 0.378, after: 27}
            - work: 84
            - {atomics: 16, misses: 7.62}
        - {increment: task_struct.rcu_read_lock_nesting, in: __rcu_read_lock, repeat: 0.247}
        - repeat: 0.259
          do:
            - {increment: task_struct.rcu_read_lock_nesting, in: __rcu_read_unlock}
            - {read: task_struct.rcu_read_unlock_special.b.blocked, in: __rcu_read_unlock, repeat: 0.948}
        - repeat: 0.0233
          do:
            - {read: sched_entity.group_node, in: set_next_task_fair}
            - {write: sched_entity.group_node, in: set_next_task_fair}
        - {atomic: lruvec.nonresident_age, in: workingset_age_nonresident, repeat: 0.419}
        - {read: folio.lru, in: release_pages, repeat: 0.668}
        - repeat: 0.0676
          do:
            - {lock: address_space.i_mmap_rwsem, in: free_pgtables, do: [{work: 129}, {misses: 2.19}]}
            - lock: anon_vma.rwsem
              in: unlink_anon_vmas
              repeat: 0.733
              do:
                - repeat: 1.67
                  do:
                    - {cas: folio.index, in: cmpxchg_double_slab, after: 198}
                    - {cas: folio.private, in: cmpxchg_double_slab}
                - work: 263
                - {atomics: 0.667, misses: 4.39}
        - {read: folio.lru, in: free_swap_cache, repeat: 0.52}
        - lock: lruvec.lru_lock
          in: release_pages
          repeat: 0.0301
          do:
            - {increment: "mem_cgroup_per_node.lru_zone_size[]", in: mem_cgroup_update_lru_size, repeat: 2.4, after: 236}
            - work: 436
            - {atomics: 11.9, misses: 1.07}
        - {read: zone.flags, in: free_unref_page_commit, repeat: 0.118}
        - work: 1722
        - {atomics: 70.9, misses: 0.518}
    - role: other threads
      do:
        - repeat: 0.0158
          do:
            - lock: vmap_area_lock
              in: __vunmap
              do: [{read: vmap_area_root.rb_node, in: __vunmap, after: 4}, {work: 52}, {misses: 1.76}]
            - lock: vmap_area_lock
              in: remove_vm_area
              do: [{read: vmap_area_root.rb_node, in: remove_vm_area, after: 4}, {work: 63}]
            - {lock: vmap_area_lock, in: free_vmap_area_noflush, do: [{work: 106}, {misses: 1.24}]}
            - lock: purge_vmap_area_lock
              in: free_vmap_area_noflush
              do:
                - {read: purge_vmap_area_root.rb_node, in: free_vmap_area_noflush, after: 4}
                - work: 137
                - misses: 3.05
        - {read: zone.flags, in: free_unref_page_commit, repeat: 0.0646}
        - lock: raw_spinlock of get_partial_node
          in: __unfreeze_partials
          repeat: 0.00526
          do:
            - {write: kmem_cache_node.nr_partial, in: __unfreeze_partials, repeat: 2.86}
            - work: 238
            - {atomics: 11.4, misses: 9}
        - work: 260
        - {atomics: 0.573, misses: 0.268}
