# Made by hotline trace. Counts are for one pass of what holds them, and work is in instructions.
hotline: 1

traced:
  command: example-calls thread 200
  kernel: linux-image-6.1.0-59-amd64
  cpus: 8
  calls: 1600
  code_bytes: 100352
  roles:
    "example-calls, other threads": {threads: 777, share: 0.515, grows: true}
    example-calls: {threads: 8, share: 0.473, grows: true}
  objects:
    tasklist_lock: {kind: qrwlock, line: tasklist_lock, sharing: global, source: "kernel/fork.c:2500", unlisted: {lock: 0.0015, read_lock: 0.012, held: 0.509, writers: copy_process, readers: do_wait}}
    input_pool.lock: {kind: qspinlock, line: input_pool.lock, sharing: global, false_sharing: true, source: "drivers/char/random.c:902", unlisted: {lock: 0.0015, held: 0.966, writers: add_device_randomness}}
    "input_pool.hash.buf[]": {line: input_pool.lock, sharing: global, false_sharing: true, source: "lib/crypto/blake2s.c:43", unlisted: {read: 0.00749, write: 0.00225, writers: blake2s_update, readers: blake2s_compress_ssse3}}
    input_pool.hash.buflen: {line: input_pool.lock, sharing: global, false_sharing: true, source: "lib/crypto/blake2s.c:44", unlisted: {write: 0.127, increment: 0.0015, writers: blake2s_update}}
    pidmap_lock: {kind: qspinlock, line: pidmap_lock, sharing: global, source: "kernel/pid.c:209", unlisted: {lock: 0.003, held: 0.793, writers: alloc_pid}}
    css_set_lock: {kind: qspinlock, line: css_set_lock, sharing: global, source: "kernel/cgroup/cgroup.c:6594", unlisted: {lock: 0.003, held: 0.361, writers: cgroup_can_fork;cgroup_post_fork}}
    css_set.dying_tasks: {line: css_set.dying_tasks, sharing: global, false_sharing: true, source: "kernel/cgroup/cgroup.c:6756", unlisted: {increment: 0.0322, writers: cgroup_exit;cgroup_release}}
    css_set.dfl_cgrp: {line: css_set.dying_tasks, sharing: global, false_sharing: true, source: "kernel/sched/fair.c:915", unlisted: {read: 0.03, readers: psi_task_switch}}
    css_set.tasks: {line: css_set.dying_tasks, sharing: global, false_sharing: true, source: "kernel/cgroup/cgroup.c:954", unlisted: {write: 0.0412, increment: 0.0674, writers: css_set_move_task}}
    css_set.nr_tasks: {line: css_set.dying_tasks, sharing: global, false_sharing: true, source: "kernel/cgroup/cgroup.c:6676", unlisted: {increment: 0.0015, writers: cgroup_post_fork}}
    task_struct.thread_info.flags: {line: task_struct.thread_info.flags, sharing: per-cpu, false_sharing: true, source: "kernel/fork.c:2206", unlisted: {read: 1.1, write: 1.3, atomic: 31.2, cas: 0.000749, writers: recalc_sigpending;arch_dup_task_struct;copy_process;copy_thread;fpu_clone;user_disable_single_step;sched_cgroup_fork;klp_copy_process;kernel_fpu_begin_mask;save_fpregs_to_fpstate;resched_curr;__schedule;__switch_to;exit_to_user_mode_prepare;switch_fpu_return;calculate_sigpending;__x64_sys_rseq;release_task;wake_up_new_task;task_work_add, readers: __switch_to;arch_dup_task_struct;tlb_gather_mmu;check_preempt_wakeup;kernel_fpu_begin_mask;syscall_exit_to_user_mode_prepare;rcu_do_batch;unmap_page_range}}
    task_struct.cgroups: {line: task_struct.thread_info.flags, sharing: per-cpu, false_sharing: true, source: "kernel/sched/psi.c:983", unlisted: {read: 5.58, readers: get_obj_cgroup_from_current;psi_task_switch;cgroup_free;psi_task_change;cpuacct_charge;sched_move_task;cgroup_release;pids_release;mem_cgroup_from_task}}
    task_struct.cg_list: {line: task_struct.thread_info.flags, sharing: per-cpu, false_sharing: true, source: "kernel/cgroup/cgroup.c:938", unlisted: {read: 2.45, write: 2.74, increment: 0.0255, writers: css_set_move_task;cgroup_exit;cgroup_release, readers: css_set_move_task;cgroup_exit;cgroup_release}}
    task_struct.thread_info.syscall_work: {line: task_struct.thread_info.flags, sharing: per-cpu, false_sharing: true, source: "kernel/fork.c:2206", unlisted: {read: 0.885, write: 0.00449, increment: 0.00375, atomic: 4.36, writers: copy_process;user_disable_single_step;call_rcu;rcu_do_batch, readers: syscall_enter_from_user_mode}}
    task_struct.robust_list: {line: task_struct.thread_info.flags, sharing: per-cpu, false_sharing: true, source: "kernel/futex/core.c:1062", unlisted: {read: 0.882, write: 1.75, writers: __x64_sys_set_robust_list;futex_cleanup, readers: futex_cleanup}}
    init_pid_ns.pid_allocated: {line: init_pid_ns.pid_allocated, sharing: global, false_sharing: true, source: "kernel/pid.c:275", unlisted: {increment: 0.0015, writers: alloc_pid}}
    init_pid_ns.idr.idr_rt.xa_head: {line: init_pid_ns.pid_allocated, sharing: global, false_sharing: true, source: "lib/radix-tree.c:551"}
    init_pid_ns.idr.idr_rt.xa_flags: {line: init_pid_ns.pid_allocated, sharing: global, false_sharing: true, source: "lib/radix-tree.c:879"}
    init_pid_ns.idr.idr_next: {line: init_pid_ns.pid_allocated, sharing: global, false_sharing: true, source: "lib/idr.c:135", unlisted: {write: 0.0015, writers: idr_alloc_cyclic}}
    init_pid_ns.idr.idr_base: {line: init_pid_ns.pid_allocated, sharing: global, false_sharing: true, source: "lib/idr.c:38"}
    init_pid_ns.pid_cachep: {line: init_pid_ns.pid_allocated, sharing: global, false_sharing: true, source: "kernel/pid.c:180", unlisted: {read: 0.0861, readers: put_pid}}
    nr_threads: {line: nr_threads, sharing: global, source: "kernel/fork.c:2587", unlisted: {increment: 0.0015, writers: copy_process}}
    total_forks: {line: nr_threads, sharing: global, source: "kernel/fork.c:2589", unlisted: {increment: 0.0015, writers: copy_process}}
    zone.lock: {kind: qspinlock, line: zone.lock, sharing: hashed, instances: 2, busiest: 0.714, source: "mm/page_alloc.c:3165"}
    zone.flags: {line: zone.lock, sharing: hashed, instances: 2, busiest: 0.714, source: "mm/page_alloc.c:3496", unlisted: {read: 0.0509, readers: free_unref_page_commit;get_page_from_freelist}}
    pids_cgroup.counter: {line: pids_cgroup.counter, sharing: hashed, instances: 2, busiest: 0.5, false_sharing: true, source: "kernel/cgroup/pids.c:249", unlisted: {atomic: 0.003, writers: pids_can_fork}}
    cgroup_subsys_state.parent: {line: pids_cgroup.counter, sharing: hashed, instances: 2, busiest: 0.5, false_sharing: true, source: "kernel/cgroup/pids.c:249"}
    pids_cgroup.watermark: {line: pids_cgroup.counter, sharing: hashed, instances: 2, busiest: 0.5, false_sharing: true, source: "kernel/cgroup/pids.c:249", unlisted: {increment: 0.00599, writers: pids_can_fork}}
    pids_cgroup.limit: {line: pids_cgroup.counter, sharing: hashed, instances: 2, busiest: 0.5, false_sharing: true, source: "kernel/cgroup/pids.c:249"}
    "init_ucounts.rlimit[0]": {line: "init_ucounts.rlimit[0]", sharing: global, source: "kernel/ucount.c:269", unlisted: {atomic: 0.000749, writers: inc_rlimit_ucounts}}
    init_nsproxy.count: {line: init_nsproxy.count, sharing: global, source: "kernel/nsproxy.c:161", unlisted: {atomic: 0.0015, writers: copy_namespaces}}
    css_set.refcount: {line: css_set.refcount, sharing: global, false_sharing: true, source: "kernel/cgroup/cgroup.c:6594", unlisted: {atomic: 0.0015, writers: cgroup_can_fork}}
    "css_set.subsys[11]": {line: css_set.refcount, sharing: global, false_sharing: true, source: "kernel/cgroup/pids.c:245"}
    tomoyo_kernel_domain.users: {line: tomoyo_kernel_domain.users, sharing: global, source: "security/tomoyo/tomoyo.c:509", unlisted: {atomic: 0.000749, writers: tomoyo_task_alloc}}
    "zone.free_area[0].nr_free": {line: "zone.free_area[0].nr_free", sharing: global, false_sharing: true, source: "mm/page_alloc.c:1175"}
    "zone.free_area[1].free_list[0]": {line: "zone.free_area[0].nr_free", sharing: global, false_sharing: true, source: "mm/page_alloc.c:3167", unlisted: {increment: 0.00749, writers: rmqueue_bulk}}
    "zone.free_area[1].free_list[1]": {line: "zone.free_area[0].nr_free", sharing: global, false_sharing: true, source: "mm/page_alloc.c:3167", unlisted: {read: 0.0322, write: 0.0015, increment: 0.0247, writers: __free_one_page;rmqueue_bulk, readers: __free_one_page}}
    "zone.free_area[1].free_list[2]": {line: "zone.free_area[0].nr_free", sharing: global, false_sharing: true, source: "mm/page_alloc.c:1175", unlisted: {increment: 0.0202, writers: __free_one_page}}
    "input_pool.hash.h[0]": {line: "input_pool.hash.h[0]", sharing: global, source: "arch/x86/crypto/blake2s-core.S:170", unlisted: {write: 0.000749, writers: blake2s_compress_ssse3}}
    "input_pool.hash.h[4]": {line: "input_pool.hash.h[0]", sharing: global, source: "arch/x86/crypto/blake2s-core.S:171", unlisted: {write: 0.000749, writers: blake2s_compress_ssse3}}
    "input_pool.hash.t[0]": {line: "input_pool.hash.h[0]", sharing: global, source: "arch/x86/crypto/blake2s-core.S:172", unlisted: {write: 0.000749, writers: blake2s_compress_ssse3}}
    "zone.free_area[0].free_list[0]": {line: "zone.free_area[0].free_list[0]", sharing: global, false_sharing: true, source: "mm/page_alloc.c:3167", unlisted: {increment: 0.003, writers: rmqueue_bulk;__free_one_page}}
    list_head of rmqueue_bulk: {line: "zone.free_area[0].free_list[0]", sharing: global, false_sharing: true, source: "mm/page_alloc.c:3167", unlisted: {read: 0.00899, write: 0.00749, writers: __alloc_pages_bulk;free_pcppages_bulk, readers: free_pcppages_bulk}}
    list_head of __free_one_page: {line: "zone.free_area[0].free_list[0]", sharing: global, false_sharing: true, source: "mm/page_alloc.c:1175", unlisted: {read: 0.00524, write: 0.00674, increment: 0.003, writers: rmqueue_bulk;free_pcppages_bulk, readers: rmqueue_bulk}}
    page.lru: {line: "zone.free_area[0].free_list[0]", sharing: global, false_sharing: true, source: "mm/page_alloc.c:1175", unlisted: {read: 0.0322, write: 0.036, increment: 0.00225, writers: __free_one_page;free_pcppages_bulk;rmqueue_bulk;__alloc_pages_bulk, readers: free_pcppages_bulk;rmqueue_bulk;__free_one_page}}
    "xa_node.slots[]": {line: "xa_node.slots[]", sharing: hashed, instances: 201, busiest: 0.12, false_sharing: true, source: "lib/radix-tree.c:1376", unlisted: {write: 0.0599, writers: __radix_tree_replace;radix_tree_node_rcu_free;idr_get_free;delete_node}}
    "xa_node.tags[0]": {line: "xa_node.slots[]", sharing: hashed, instances: 201, busiest: 0.12, false_sharing: true, source: "lib/radix-tree.c:1371", unlisted: {write: 0.00225, increment: 0.0015, writers: radix_tree_node_rcu_free;idr_get_free;node_tag_clear}}
    xa_node.private_list: {line: "xa_node.slots[]", sharing: hashed, instances: 201, busiest: 0.12, false_sharing: true, source: "kernel/rcu/tree.c:2296", unlisted: {read: 0.0142, write: 0.00974, increment: 0.015, writers: radix_tree_node_rcu_free;rcu_do_batch;call_rcu, readers: rcu_cblist_dequeue}}
    vmap_area_lock: {kind: qspinlock, line: vmap_area_lock, sharing: global, false_sharing: true, source: "mm/vmalloc.c:2756", unlisted: {lock: 0.021, held: 0.624, writers: __get_vm_area_node;find_vm_area;alloc_vmap_area}}
    zonelist_update_seq: {line: vmap_area_lock, sharing: global, false_sharing: true, source: "mm/page_alloc.c:5678"}
    vmap_area_root.rb_node: {line: vmap_area_lock, sharing: global, false_sharing: true, source: "mm/vmalloc.c:2756", unlisted: {read: 0.0375, readers: insert_vmap_area;find_vm_area}}
    purge_vmap_area_lock: {kind: qspinlock, line: vmap_area_lock, sharing: global, false_sharing: true, source: "mm/vmalloc.c:1895"}
    purge_vmap_area_root.rb_node: {line: vmap_area_lock, sharing: global, false_sharing: true, source: "mm/vmalloc.c:1896"}
    free_vmap_area_lock: {kind: qspinlock, line: vmap_area_lock, sharing: global, false_sharing: true, source: "mm/vmalloc.c:1687", unlisted: {lock: 0.000749, held: 0.611, writers: alloc_vmap_area}}
    "zone.free_area[1].nr_free": {line: "zone.free_area[1].nr_free", sharing: global, false_sharing: true, source: "mm/page_alloc.c:1175"}
    "zone.free_area[2].free_list[0]": {line: "zone.free_area[1].nr_free", sharing: global, false_sharing: true, source: "mm/page_alloc.c:1175", unlisted: {read: 0.024, write: 0.0217, increment: 0.0135, writers: __free_one_page;rmqueue_bulk, readers: __free_one_page;rmqueue_bulk}}
    sched_entity.group_node: {line: sched_entity.group_node, sharing: hashed, instances: 5, busiest: 0.338, false_sharing: true, source: "kernel/sched/fair.c:7904", unlisted: {write: 0.0112, increment: 0.015, writers: pick_next_task_fair;dequeue_entity;load_balance;enqueue_entity}}
    sched_entity.on_rq: {line: sched_entity.group_node, sharing: hashed, instances: 5, busiest: 0.338, false_sharing: true, source: "kernel/sched/fair.c:4879", unlisted: {read: 0.00974, readers: set_next_buddy}}
    sched_entity.run_node.__rb_parent_color: {line: sched_entity.group_node, sharing: hashed, instances: 5, busiest: 0.338, false_sharing: true, source: "kernel/sched/fair.c:4791", unlisted: {write: 0.00225, increment: 0.018, writers: put_prev_entity;rb_erase;rb_insert_color}}
    sched_entity.run_node.rb_right: {line: sched_entity.group_node, sharing: hashed, instances: 5, busiest: 0.338, false_sharing: true, source: "kernel/sched/fair.c:4791", unlisted: {read: 0.0187, write: 0.015, increment: 0.018, writers: put_prev_entity;enqueue_entity;rb_insert_color;rb_erase, readers: rb_insert_color;enqueue_entity}}
    sched_entity.load.weight: {line: sched_entity.group_node, sharing: hashed, instances: 5, busiest: 0.338, false_sharing: true, source: "arch/x86/kernel/process.c:94", unlisted: {read: 0.00974, readers: check_preempt_wakeup}}
    sched_entity.run_node.rb_left: {line: sched_entity.group_node, sharing: hashed, instances: 5, busiest: 0.338, false_sharing: true, source: "kernel/sched/fair.c:4791", unlisted: {read: 0.027, write: 0.0165, increment: 0.027, writers: put_prev_entity;enqueue_entity;rb_insert_color;rb_erase, readers: enqueue_entity;rb_insert_color;rb_next}}
    xa_node.count: {line: xa_node.count, sharing: hashed, instances: 25, busiest: 0.0895, source: "lib/radix-tree.c:1376", unlisted: {increment: 0.033, writers: __radix_tree_replace;idr_get_free;delete_node}}
    xa_node.parent: {line: xa_node.count, sharing: hashed, instances: 25, busiest: 0.0895, source: "lib/radix-tree.c:1376", unlisted: {read: 0.0427, write: 0.0457, writers: radix_tree_node_alloc;radix_tree_node_rcu_free;__radix_tree_replace;__radix_tree_delete, readers: idr_get_free;__radix_tree_lookup}}
    xa_node.offset: {line: xa_node.count, sharing: hashed, instances: 25, busiest: 0.0895, source: "lib/radix-tree.c:1371", unlisted: {write: 0.00225, writers: radix_tree_node_alloc}}
    raw_spinlock of get_partial_node: {kind: qspinlock, line: raw_spinlock of get_partial_node, sharing: per-node, false_sharing: true, source: "mm/slub.c:2222", unlisted: {lock: 0.00749, held: 0.506, writers: rcu_do_batch;__slab_free}}
    list_head of get_partial_node: {line: raw_spinlock of get_partial_node, sharing: per-node, false_sharing: true, source: "mm/slub.c:2237", unlisted: {read: 0.0285, write: 0.012, increment: 0.00749, writers: __slab_free;__unfreeze_partials, readers: __unfreeze_partials}}
    kmem_cache_node.nr_partial: {line: raw_spinlock of get_partial_node, sharing: per-node, false_sharing: true, source: "mm/slub.c:2237", unlisted: {read: 0.021, increment: 0.00375, writers: __slab_free, readers: __unfreeze_partials}}
    kmem_cache_node.nr_slabs: {line: raw_spinlock of get_partial_node, sharing: per-node, false_sharing: true, source: "mm/slub.c:3193", unlisted: {atomic: 0.0187, writers: discard_slab}}
    kmem_cache_node.total_objects: {line: raw_spinlock of get_partial_node, sharing: per-node, false_sharing: true, source: "mm/slub.c:3193", unlisted: {atomic: 0.0187, writers: discard_slab}}
    lruvec.nonresident_age: {line: lruvec.nonresident_age, sharing: global, false_sharing: true, source: "mm/workingset.c:339"}
    lruvec.lru_lock: {kind: qspinlock, line: lruvec.nonresident_age, sharing: global, false_sharing: true, source: "mm/swap.c:1020"}
    sched_entity.avg.load_sum: {line: sched_entity.avg.load_sum, sharing: hashed, instances: 5, busiest: 0.286, source: "kernel/sched/pelt.c:308", unlisted: {write: 0.003, increment: 0.00225, writers: __update_load_avg_se}}
    sched_entity.avg.last_update_time: {line: sched_entity.avg.load_sum, sharing: hashed, instances: 5, busiest: 0.286, source: "kernel/sched/pelt.c:308", unlisted: {read: 0.0397, write: 0.0547, increment: 0.0135, writers: __update_load_avg_se;attach_entity_load_avg;task_change_group_fair, readers: update_load_avg;__update_load_avg_blocked_se;detach_task_cfs_rq}}
    sched_entity.avg.runnable_sum: {line: sched_entity.avg.load_sum, sharing: hashed, instances: 5, busiest: 0.286, source: "kernel/sched/pelt.c:308", unlisted: {read: 0.0195, write: 0.021, increment: 0.00375, writers: __update_load_avg_se, readers: detach_entity_load_avg}}
    sched_entity.avg.util_sum: {line: sched_entity.avg.load_sum, sharing: hashed, instances: 5, busiest: 0.286, source: "kernel/sched/pelt.c:308", unlisted: {read: 0.039, write: 0.0195, increment: 0.0015, writers: __update_load_avg_se;attach_entity_load_avg, readers: __update_load_avg_se;detach_entity_load_avg}}
    sched_entity.avg.period_contrib: {line: sched_entity.avg.load_sum, sharing: hashed, instances: 5, busiest: 0.286, source: "kernel/sched/pelt.c:308", unlisted: {write: 0.00375, writers: __update_load_avg_se}}
    sched_entity.avg.util_avg: {line: sched_entity.avg.load_sum, sharing: hashed, instances: 5, busiest: 0.286, source: "kernel/sched/pelt.c:311", unlisted: {read: 0.0322, write: 0.021, writers: __update_load_avg_se, readers: remove_entity_load_avg;detach_entity_load_avg}}
    sighand_struct.siglock: {kind: qspinlock, line: sighand_struct.siglock, sharing: per-cpu, source: "kernel/exit.c:821", unlisted: {lock: 12.7, held: 1772, writers: "sigprocmask;copy_process;[vmlinux-6.1.0-59-amd64];do_exit;acct_collect;taskstats_exit;release_task;do_notify_parent;sched_autogroup_fork;wait_consider_task;do_group_exit"}}
    sighand_struct.count: {line: sighand_struct.siglock, sharing: per-cpu, source: "kernel/fork.c:2368", unlisted: {atomic: 1.97, writers: copy_process;__cleanup_sighand}}
    "zone.free_area[2].nr_free": {line: "zone.free_area[2].nr_free", sharing: global, false_sharing: true, source: "mm/page_alloc.c:1175"}
    "zone.free_area[3].free_list[0]": {line: "zone.free_area[2].nr_free", sharing: global, false_sharing: true, source: "mm/page_alloc.c:3167", unlisted: {read: 0.0135, write: 0.003, increment: 0.000749, writers: rmqueue_bulk;__free_one_page, readers: __free_one_page}}
    "zone.free_area[3].free_list[2]": {line: "zone.free_area[2].nr_free", sharing: global, false_sharing: true, source: "mm/page_alloc.c:1175", unlisted: {read: 0.0172, write: 0.00375, increment: 0.0142, writers: __free_one_page, readers: __free_one_page}}
    "zone.free_area[3].free_list[1]": {line: "zone.free_area[2].nr_free", sharing: global, false_sharing: true, source: "mm/page_alloc.c:3167", unlisted: {write: 0.00824, increment: 0.00899, writers: __free_one_page;rmqueue_bulk}}
    thread_struct.fsindex: {line: thread_struct.fsindex, sharing: hashed, instances: 5, busiest: 0.345, source: "arch/x86/kernel/process_64.c:576", unlisted: {read: 0.00524, write: 0.0307, writers: __switch_to;copy_thread, readers: __switch_to}}
    thread_struct.ds: {line: thread_struct.fsindex, sharing: hashed, instances: 5, busiest: 0.345, source: "arch/x86/kernel/process_64.c:609", unlisted: {read: 0.00524, write: 0.00524, writers: __switch_to, readers: __switch_to}}
    thread_struct.es: {line: thread_struct.fsindex, sharing: hashed, instances: 5, busiest: 0.345, source: "arch/x86/kernel/process_64.c:605", unlisted: {read: 0.0449, write: 0.00524, writers: __switch_to, readers: __switch_to}}
    thread_struct.gsindex: {line: thread_struct.fsindex, sharing: hashed, instances: 5, busiest: 0.345, source: "arch/x86/kernel/process_64.c:576", unlisted: {read: 0.00524, write: 0.0307, writers: __switch_to;copy_thread, readers: __switch_to}}
    thread_struct.fsbase: {line: thread_struct.fsindex, sharing: hashed, instances: 5, busiest: 0.345, source: "arch/x86/kernel/process_64.c:576", unlisted: {read: 0.0202, write: 0.0307, writers: __switch_to;copy_thread, readers: __switch_to}}
    thread_struct.gsbase: {line: thread_struct.fsindex, sharing: hashed, instances: 5, busiest: 0.345, source: "arch/x86/kernel/process_64.c:576", unlisted: {read: 0.0202, write: 0.00524, writers: __switch_to, readers: __switch_to}}
    sched_entity.vruntime: {line: sched_entity.vruntime, sharing: hashed, instances: 5, busiest: 0.266, false_sharing: true, source: "kernel/sched/fair.c:908", unlisted: {read: 0.0509, increment: 0.0554, writers: place_entity;task_fork_fair;dequeue_entity;enqueue_entity, readers: enqueue_entity;pick_next_entity;update_min_vruntime;task_fork_fair;put_prev_entity}}
    sched_entity.cfs_rq: {line: sched_entity.vruntime, sharing: hashed, instances: 5, busiest: 0.266, false_sharing: true, source: "kernel/sched/core.c:4401", unlisted: {read: 0.0479, write: 0.0195, writers: task_change_group_fair, readers: clear_buddies;place_entity;set_next_buddy;remove_entity_load_avg}}
    sched_entity.exec_start: {line: sched_entity.vruntime, sharing: hashed, instances: 5, busiest: 0.266, false_sharing: true, source: "kernel/sched/fair.c:4966", unlisted: {write: 0.0547, writers: set_next_entity;arch_dup_task_struct;__sched_fork}}
    sched_entity.parent: {line: sched_entity.vruntime, sharing: hashed, instances: 5, busiest: 0.266, false_sharing: true, source: "kernel/sched/core.c:4696", unlisted: {read: 0.0255, write: 0.0195, writers: task_change_group_fair, readers: clear_buddies;set_next_buddy}}
    sched_entity.sum_exec_runtime: {line: sched_entity.vruntime, sharing: hashed, instances: 5, busiest: 0.266, false_sharing: true, source: "kernel/sched/fair.c:905"}
    sched_entity.prev_sum_exec_runtime: {line: sched_entity.vruntime, sharing: hashed, instances: 5, busiest: 0.266, false_sharing: true, source: "kernel/sched/fair.c:4984", unlisted: {write: 0.00375, writers: set_next_entity}}
    folio._mapcount: {line: folio._mapcount, sharing: hashed, instances: 352, busiest: 0.00384, false_sharing: true, source: "mm/rmap.c:1445", unlisted: {read: 0.00599, increment: 0.00225, atomic: 0.0172, writers: __free_one_page;rmqueue_bulk;copy_page_range, readers: __free_one_page}}
    folio.lru: {line: folio._mapcount, sharing: hashed, instances: 352, busiest: 0.00384, false_sharing: true, source: "mm/swap.c:336", unlisted: {read: 0.24, write: 0.173, increment: 0.0157, writers: rmqueue_bulk;get_page_from_freelist;free_unref_page_commit;__slab_free;release_pages;__free_one_page;free_pcppages_bulk;free_unref_page_list;__unfreeze_partials;put_cpu_partial;get_partial_node;folio_activate_fn, readers: __free_one_page;__tlb_remove_page_size;cache_from_obj;_compound_head;put_cpu_partial;memcg_slab_post_alloc_hook;mark_page_accessed;unmap_page_range;lock_page_memcg;page_remove_rmap;get_partial_node;___slab_alloc;folio_activate_fn}}
    folio.mapping: {line: folio._mapcount, sharing: hashed, instances: 352, busiest: 0.00384, false_sharing: true, source: "mm/slub.c:2023", unlisted: {read: 0.0637, write: 0.00375, increment: 0.0015, writers: __free_slab;page_move_anon_rmap;free_pcp_prepare, readers: cache_from_obj;unmap_page_range}}
    folio._refcount: {line: folio._mapcount, sharing: hashed, instances: 352, busiest: 0.00384, false_sharing: true, source: "mm/swap.c:1005", unlisted: {atomic: 0.0809, writers: do_wp_page;put_page;copy_page_range;folio_activate}}
    "mem_cgroup_per_node.lru_zone_size[]": {line: "mem_cgroup_per_node.lru_zone_size[]", sharing: hashed, instances: 2, busiest: 0.863, source: "mm/memcontrol.c:1378"}
    task_struct.sched_info.pcount: {line: task_struct.sched_info.pcount, sharing: hashed, instances: 5, busiest: 0.419, false_sharing: true, source: "kernel/sched/core.c:6582", unlisted: {read: 0.0195, increment: 0.00375, writers: __schedule, readers: delayacct_add_tsk}}
    task_struct.sched_info.run_delay: {line: task_struct.sched_info.pcount, sharing: hashed, instances: 5, busiest: 0.419, false_sharing: true, source: "kernel/sched/core.c:6582", unlisted: {read: 0.0195, increment: 0.00375, writers: __schedule, readers: delayacct_add_tsk}}
    task_struct.trc_reader_special.b.blocked: {line: task_struct.sched_info.pcount, sharing: hashed, instances: 5, busiest: 0.419, false_sharing: true, source: "kernel/rcu/tasks.h:1297", unlisted: {read: 0.0195, write: 0.0255, writers: arch_dup_task_struct, readers: exit_tasks_rcu_finish}}
    task_struct.trc_blkd_node: {line: task_struct.sched_info.pcount, sharing: hashed, instances: 5, busiest: 0.419, false_sharing: true, source: "kernel/fork.c:2263", unlisted: {write: 0.0255, writers: copy_process}}
    task_struct.trc_holdout_list: {line: task_struct.sched_info.pcount, sharing: hashed, instances: 5, busiest: 0.419, false_sharing: true, source: "kernel/fork.c:2263", unlisted: {write: 0.0255, writers: copy_process}}
    task_struct.trc_reader_special.b.need_qs: {line: task_struct.sched_info.pcount, sharing: hashed, instances: 5, busiest: 0.419, false_sharing: true, source: "kernel/rcu/tasks.h:1071", unlisted: {read: 0.0195, readers: exit_tasks_rcu_finish}}
    task_struct.pi_lock: {kind: qspinlock, line: task_struct.pi_lock, sharing: per-cpu, source: "kernel/futex/core.c:1159", unlisted: {lock: 7.83, held: 6024, writers: copy_process;cgroup_move_task;wake_up_new_task;try_to_wake_up;futex_exit_release;do_exit;do_task_dead;task_work_run}}
    task_struct.alloc_lock: {kind: qspinlock, line: task_struct.pi_lock, sharing: per-cpu, source: "kernel/exit.c:881", unlisted: {lock: 5.76, held: 118, writers: do_exit;exit_files;exit_fs;switch_task_namespaces;mpol_put_task_policy;kernel_clone;copy_process}}
    base_crng.lock: {kind: qspinlock, line: base_crng.lock, sharing: global, source: "drivers/char/random.c:338", unlisted: {lock: 0.00599, held: 9.22, writers: crng_make_state}}
    task_struct.perf_event_mutex.lock: {kind: linux_mutex, line: task_struct.perf_event_mutex.lock, sharing: hashed, instances: 4, busiest: 0.317, false_sharing: true, source: "kernel/events/core.c:13150", unlisted: {lock: 0.0307, held: 0.522, writers: perf_event_exit_task}}
    task_struct.perf_event_mutex: {line: task_struct.perf_event_mutex.lock, sharing: hashed, instances: 4, busiest: 0.317, false_sharing: true, source: "kernel/locking/mutex.c:48", unlisted: {write: 0.0255, writers: __mutex_init}}
    "task_struct.perf_event_ctxp[0]": {line: task_struct.perf_event_mutex.lock, sharing: hashed, instances: 4, busiest: 0.317, false_sharing: true, source: "arch/x86/kernel/process.c:94", unlisted: {read: 0.039, write: 0.0509, writers: arch_dup_task_struct;perf_event_init_task, readers: perf_event_delayed_put;perf_lock_task_context}}
    task_struct.perf_event_list: {line: task_struct.perf_event_mutex.lock, sharing: hashed, instances: 4, busiest: 0.317, false_sharing: true, source: "kernel/events/core.c:13608", unlisted: {read: 0.0195, write: 0.0255, writers: perf_event_init_task, readers: perf_event_exit_task}}
    sched_entity.load.inv_weight: {line: task_struct.perf_event_mutex.lock, sharing: hashed, instances: 4, busiest: 0.317, false_sharing: true, source: "kernel/events/core.c:13606", unlisted: {read: 0.0285, write: 0.0172, writers: perf_event_init_task, readers: perf_event_delayed_put;perf_lock_task_context}}
    signal_struct.stats_lock: {kind: seqlock, line: signal_struct.stats_lock, sharing: per-cpu, source: "kernel/exit.c:261", unlisted: {lock: 0.843, held: 441, writers: release_task}}
    signal_struct.stats_lock.state: {line: signal_struct.stats_lock, sharing: per-cpu, source: "kernel/sched/cputime.c:332", unlisted: {read: 0.00599, readers: thread_group_cputime}}
    signal_struct.tty: {line: signal_struct.stats_lock, sharing: per-cpu, source: "kernel/exit.c:261", unlisted: {increment: 0.00524, writers: release_task}}
    anon_vma.rwsem: {kind: linux_rwsem, line: anon_vma.rwsem, sharing: hashed, instances: 8, busiest: 0.186, false_sharing: true, source: "mm/rmap.c:411", unlisted: {lock: 0.0727, held: 28.8, writers: anon_vma_fork;anon_vma_clone;unlink_anon_vmas}}
    anon_vma.root: {line: anon_vma.rwsem, sharing: hashed, instances: 8, busiest: 0.186, false_sharing: true, source: "lib/rbtree.c:413", unlisted: {read: 0.0307, write: 0.033, increment: 0.00449, writers: anon_vma_interval_tree_remove;__rb_erase_color;kmem_cache_free, readers: unlink_anon_vmas;anon_vma_interval_tree_remove;__rb_erase_color}}
    anon_vma.rb_root.rb_root.rb_node: {line: anon_vma.rwsem, sharing: hashed, instances: 8, busiest: 0.186, false_sharing: true, source: "mm/interval_tree.c:88", unlisted: {write: 0.00449, increment: 0.00225, writers: anon_vma_interval_tree_remove}}
    anon_vma.rb_root.rb_leftmost: {line: anon_vma.rwsem, sharing: hashed, instances: 8, busiest: 0.186, false_sharing: true, source: "mm/interval_tree.c:88", unlisted: {read: 0.0247, increment: 0.000749, writers: anon_vma_interval_tree_remove, readers: anon_vma_interval_tree_remove}}
    anon_vma.parent: {line: anon_vma.rwsem, sharing: hashed, instances: 8, busiest: 0.186, false_sharing: true, source: "mm/interval_tree.c:88", unlisted: {write: 0.00225, writers: anon_vma_interval_tree_remove}}
    address_space.i_mmap_rwsem: {kind: linux_rwsem, line: address_space.i_mmap_rwsem, sharing: hashed, instances: 3, busiest: 0.347, false_sharing: true, source: "mm/memory.c:431", unlisted: {lock: 0.0757, held: 10.8, writers: dup_mmap;free_pgtables}}
    address_space.gfp_mask: {line: address_space.i_mmap_rwsem, sharing: hashed, instances: 3, busiest: 0.347, false_sharing: true, source: "mm/memory.c:5098", unlisted: {read: 0.0165, readers: __handle_mm_fault}}
    mem_cgroup.mm_list.lock: {kind: qspinlock, line: mem_cgroup.mm_list.lock, sharing: global, source: "mm/vmscan.c:3271", unlisted: {lock: 0.00524, held: 1.35, writers: kernel_clone;lru_gen_del_mm}}
    folio.flags: {kind: ttas, line: folio.flags, sharing: hashed, instances: 64, busiest: 0.0156, source: "mm/filemap.c:3551"}
    task_struct.futex_exit_mutex: {kind: linux_mutex, line: task_struct.futex_exit_mutex, sharing: per-cpu, source: "kernel/fork.c:1516", unlisted: {lock: 0.96, held: 141, writers: exit_mm_release}}
    task_struct.futex_exit_mutex.state: {line: task_struct.futex_exit_mutex, sharing: per-cpu, source: "kernel/locking/mutex.c:48", unlisted: {write: 0.0457, writers: __mutex_init}}
    signal_struct.wait_chldexit.lock: {kind: qspinlock, line: signal_struct.wait_chldexit.lock, sharing: global, source: "kernel/exit.c:1646", unlisted: {lock: 0.0157, held: 2.63, writers: __wake_up_common_lock;do_wait}}
    rq.__lock: {kind: qspinlock, line: rq.__lock, sharing: per-cpu, source: "kernel/sched/core.c:6498", unlisted: {lock: 6.12, held: 8236, writers: sched_cgroup_fork;cgroup_move_task;wake_up_new_task;__schedule;try_to_wake_up;sched_ttwu_pending;sched_move_task;update_blocked_averages;load_balance}}
    rq.nr_running: {line: rq.__lock, sharing: per-cpu, source: "kernel/sched/fair.c:6249", unlisted: {read: 0.903, write: 0.227, increment: 0.0195, writers: enqueue_task_fair;dequeue_task_fair, readers: dequeue_task_fair;find_idlest_group;update_sd_lb_stats}}
    rq.nr_numa_running: {line: rq.__lock, sharing: per-cpu, source: "kernel/sched/fair.c:4880", unlisted: {increment: 1.7, writers: enqueue_entity;dequeue_entity}}
    rq.__lock.state: {line: rq.__lock, sharing: per-cpu, source: "kernel/locking/spinlock.c:186", unlisted: {write: 0.872, writers: _raw_spin_unlock}}
    fs_struct.lock: {kind: qspinlock, line: fs_struct.lock, sharing: per-cpu, source: "kernel/fork.c:2365", unlisted: {lock: 1.96, held: 22.7, writers: copy_process;exit_fs;copy_fs_struct}}
    fs_struct.users: {line: fs_struct.lock, sharing: per-cpu, source: "fs/fs_struct.c:105", unlisted: {write: 0.000749, writers: exit_fs}}
    mm_struct.mmap_lock: {kind: linux_rwsem, line: mm_struct.mmap_lock, sharing: per-cpu, source: "mm/madvise.c:1441", unlisted: {lock: 0.0112, read_lock: 1.94, held: 297, writers: copy_page_range;exit_mmap, readers: do_madvise;do_exit;do_user_addr_fault;acct_collect;exit_mmap}}
    mm_struct.mm_users: {line: mm_struct.mmap_lock, sharing: per-cpu, source: "kernel/fork.c:2374", unlisted: {read: 1.7, atomic: 1.96, writers: copy_process;mmput, readers: init_numa_balancing;mm_release}}
    mm_struct.pgd: {line: mm_struct.mmap_lock, sharing: per-cpu, source: "mm/memory.c:1638", unlisted: {read: 0.875, readers: unmap_page_range;__handle_mm_fault;internal_get_user_pages_fast;free_pgd_range}}
    mm_struct.mm_count: {line: mm_struct.mmap_lock, sharing: per-cpu, source: "kernel/exit.c:874", unlisted: {atomic: 1.86, writers: __schedule;finish_task_switch;do_exit;__mmput}}
    mm_struct.membarrier_state: {line: mm_struct.mmap_lock, sharing: per-cpu, source: "kernel/sched/core.c:5160", unlisted: {read: 0.54, readers: finish_task_switch;__schedule}}
    mm_struct.pgtables_bytes: {line: mm_struct.mmap_lock, sharing: per-cpu, source: "mm/memory.c:392", unlisted: {atomic: 0.0397, writers: __pud_alloc;__pmd_alloc;pmd_install;free_pgd_range}}
    futex_hash_bucket.lock: {kind: qspinlock, line: futex_hash_bucket.lock, sharing: per-cpu, source: "kernel/futex/waitwake.c:651", unlisted: {lock: 1.82, held: 260, writers: futex_wait;futex_wait_setup;futex_wake}}
    futex_hash_bucket.waiters: {line: futex_hash_bucket.lock, sharing: per-cpu, source: "kernel/futex/core.c:541", unlisted: {atomic: 1.82, writers: futex_q_lock;futex_q_unlock;__futex_unqueue}}
    cfs_rq.removed.lock: {kind: qspinlock, line: cfs_rq.removed.lock, sharing: per-cpu, source: "kernel/sched/core.c:5165", unlisted: {lock: 1.52, held: 28.8, writers: update_load_avg;finish_task_switch}}
    cfs_rq.removed.nr: {line: cfs_rq.removed.lock, sharing: per-cpu, source: "kernel/sched/fair.c:4251", unlisted: {write: 0.000749, writers: remove_entity_load_avg}}
    raw_spinlock of unmap_page_range: {kind: qspinlock, line: raw_spinlock of unmap_page_range, sharing: per-cpu, source: "mm/memory.c:1643", unlisted: {lock: 1.02, held: 3717, writers: unmap_page_range;__handle_mm_fault;copy_page_range}}
    per_cpu_pages.lock: {kind: qspinlock, line: per_cpu_pages.lock, sharing: per-cpu, source: "mm/page_alloc.c:3536", unlisted: {lock: 0.207, held: 279, writers: __alloc_pages_bulk;get_page_from_freelist;free_unref_page;free_unref_page_list;tlb_finish_mmu}}
    per_cpu_pages.count: {line: per_cpu_pages.lock, sharing: per-cpu, source: "mm/page_alloc.c:1625", unlisted: {write: 0.0569, writers: free_unref_page_commit;free_pcppages_bulk;get_page_from_freelist;__alloc_pages_bulk}}
    worker_pool.lock: {kind: qspinlock, line: worker_pool.lock, sharing: per-cpu, source: "kernel/workqueue.c:2439", unlisted: {lock: 0.116, held: 56.1, writers: __queue_work;worker_thread;process_one_work}}
    raw_spinlock of copy_page_range: {kind: qspinlock, line: raw_spinlock of copy_page_range, sharing: per-cpu, source: "mm/memory.c:5181", unlisted: {lock: 0.0382, held: 19.8, writers: __handle_mm_fault;wp_page_copy;copy_page_range;unmap_page_range}}
  paths:
    - call: one_call
      share: 1
      do:
        - repeat: 0.0577
          do:
            - {read: kmem_cache_node.nr_partial, in: ___slab_alloc}
            - lock: raw_spinlock of get_partial_node
              in: get_partial_node
              repeat: 0.403
              do:
                - {increment: list_head of get_partial_node, in: get_partial_node, repeat: 1.13, after: 70}
                - {read: list_head of get_partial_node, in: get_partial_node, repeat: 4.03, after: 61}
                - {increment: kmem_cache_node.nr_partial, in: get_partial_node, repeat: 3.55}
                - {write: list_head of get_partial_node, in: get_partial_node, repeat: 2.77, after: 11}
                - work: 56
                - {atomics: 14.2, misses: 1.77}
        - repeat: 0.0187
          do:
            - {lock: free_vmap_area_lock, in: alloc_vmap_area, do: [{work: 906}, {misses: 8.76}]}
            - {lock: vmap_area_lock, in: alloc_vmap_area, do: [{work: 243}, {misses: 3.56}]}
        - {work: 992, in: memcpy}
        - {work: 1918, in: memset}
        - {atomic: "init_ucounts.rlimit[0]", in: inc_rlimit_ucounts, after: 4618}
        - {read: "init_ucounts.rlimit[0]", in: is_rlimit_overlimit}
        - {read: nr_threads, in: copy_process}
        - {atomic: tomoyo_kernel_domain.users, in: tomoyo_task_alloc, after: 952}
        - {atomic: init_nsproxy.count, in: copy_namespaces}
        - {read: init_pid_ns.pid_cachep, in: alloc_pid, after: 332}
        - {write: sched_entity.load.weight, in: arch_dup_task_struct, repeat: 0.0255}
        - {read: page.lru, in: __mod_lruvec_page_state, repeat: 0.0315}
        - {read: "zone.free_area[3].free_list[0]", in: __zone_watermark_ok, repeat: 0.0135}
        - {write: sched_entity.avg.last_update_time, in: arch_dup_task_struct, repeat: 0.0255}
        - repeat: 0.0345
          do:
            - {read: zonelist_update_seq, in: __alloc_pages}
            - {atomic: kmem_cache_node.nr_slabs, in: ___slab_alloc, repeat: 0.5}
            - {atomic: kmem_cache_node.total_objects, in: ___slab_alloc, repeat: 0.5}
        - repeat: 0.0375
          do:
            - {read: zonelist_update_seq, in: __alloc_pages_bulk}
            - {lock: vmap_area_lock, in: find_vm_area, repeat: 0.5, do: [{work: 89}]}
        - lock: zone.lock
          in: rmqueue_bulk
          repeat: 0.00824
          do:
            - {write: "zone.free_area[3].free_list[0]", in: rmqueue_bulk, repeat: 2.36, after: 36}
            - repeat: 3.73
              do:
                - {read: "zone.free_area[3].free_list[0]", in: rmqueue_bulk, after: 142}
                - {increment: "zone.free_area[3].free_list[0]", in: rmqueue_bulk, repeat: 0.317, after: 48}
            - {read: list_head of rmqueue_bulk, in: rmqueue_bulk, repeat: 11.7, after: 10}
            - {write: list_head of rmqueue_bulk, in: rmqueue_bulk, repeat: 11.7, after: 19}
            - repeat: 33.9
              do:
                - {read: "zone.free_area[0].free_list[0]", in: rmqueue_bulk, after: 44}
                - {increment: list_head of rmqueue_bulk, in: rmqueue_bulk, repeat: 0.212, after: 48}
                - {read: "zone.free_area[1].free_list[0]", in: rmqueue_bulk, repeat: 0.327, after: 15}
                - {read: "zone.free_area[2].free_list[0]", in: rmqueue_bulk, repeat: 0.0885, after: 12}
                - {write: "zone.free_area[2].free_list[0]", in: rmqueue_bulk, repeat: 0.0509, after: 37}
            - {increment: "zone.free_area[0].nr_free", in: rmqueue_bulk, repeat: 17.2}
            - {write: "zone.free_area[0].free_list[0]", in: rmqueue_bulk, repeat: 17}
            - {increment: "zone.free_area[1].nr_free", in: rmqueue_bulk, repeat: 8}
            - {increment: "zone.free_area[1].free_list[0]", in: rmqueue_bulk, repeat: 2.36, after: 48}
            - {write: "zone.free_area[1].free_list[0]", in: rmqueue_bulk, repeat: 7.64, after: 26}
            - {increment: "zone.free_area[2].nr_free", in: rmqueue_bulk, repeat: 2.82}
            - work: 3587
            - {atomics: 2, misses: 11.7}
        - lock: pidmap_lock
          in: alloc_pid
          repeat: 2
          after: 273
          do:
            - repeat: 0.5
              do:
                - {read: init_pid_ns.idr.idr_next, in: alloc_pid, after: 11}
                - {read: init_pid_ns.idr.idr_next, in: idr_alloc_cyclic, after: 24}
                - {read: init_pid_ns.idr.idr_base, in: idr_alloc_u32, after: 20}
                - {read: init_pid_ns.idr.idr_rt.xa_flags, in: idr_alloc_u32}
                - {read: init_pid_ns.idr.idr_rt.xa_head, in: idr_get_free, after: 34}
                - {read: init_pid_ns.idr.idr_rt.xa_flags, in: idr_get_free, after: 16}
                - {read: "xa_node.slots[]", in: idr_get_free, repeat: 0.943, after: 28}
                - {read: "xa_node.tags[0]", in: idr_get_free, repeat: 0.775, after: 20}
            - repeat: 0.5
              do:
                - {read: init_pid_ns.pid_allocated, in: alloc_pid, after: 4}
                - {read: init_pid_ns.idr.idr_base, in: idr_replace, after: 29}
                - {read: init_pid_ns.idr.idr_rt.xa_head, in: __radix_tree_lookup, after: 13}
                - {read: init_pid_ns.idr.idr_rt.xa_flags, in: radix_tree_tag_get, after: 67}
                - {read: init_pid_ns.idr.idr_rt.xa_head, in: radix_tree_tag_get, after: 5}
            - {read: init_pid_ns.idr.idr_rt.xa_flags, in: __radix_tree_replace, after: 59}
            - {increment: xa_node.count, in: __radix_tree_replace, repeat: 0.479, after: 24}
            - {write: "xa_node.slots[]", in: __radix_tree_replace, repeat: 0.322}
            - {increment: init_pid_ns.pid_allocated, in: alloc_pid, repeat: 0.5, after: 19}
            - {read: init_pid_ns.idr.idr_rt.xa_head, in: delete_node, after: 18}
            - {increment: "xa_node.tags[0]", in: node_tag_clear, repeat: 0.387, after: 25}
            - {write: init_pid_ns.idr.idr_next, in: idr_alloc_cyclic, repeat: 0.5, after: 27}
            - work: 12
            - misses: 0.248
        - lock: css_set_lock
          in: cgroup_can_fork
          do:
            - {atomic: css_set.refcount, in: cgroup_can_fork, after: 8}
            - {read: css_set.dfl_cgrp, in: cgroup_can_fork, after: 8}
            - work: 4
        - {read: "css_set.subsys[11]", in: pids_can_fork}
        - work: 1104
        - repeat: 0.0255
          do:
            - {write: task_struct.trc_reader_special.b.blocked, in: copy_process}
            - {write: sched_entity.group_node, in: __sched_fork}
            - {write: sched_entity.on_rq, in: __sched_fork}
        - repeat: 2
          do:
            - {atomic: pids_cgroup.counter, in: pids_can_fork}
            - {read: pids_cgroup.limit, in: pids_can_fork}
            - {read: pids_cgroup.watermark, in: pids_can_fork}
        - repeat: 0.0255
          do:
            - {write: sched_entity.sum_exec_runtime, in: __sched_fork}
            - {write: sched_entity.prev_sum_exec_runtime, in: __sched_fork}
            - {write: sched_entity.vruntime, in: __sched_fork}
            - {write: sched_entity.cfs_rq, in: __sched_fork}
            - {write: sched_entity.avg.last_update_time, in: init_entity_runnable_average}
            - {write: sched_entity.avg.load_sum, in: init_entity_runnable_average}
            - {write: sched_entity.avg.runnable_sum, in: init_entity_runnable_average}
            - {read: sched_entity.load.weight, in: init_entity_runnable_average}
            - {write: task_struct.sched_info.pcount, in: sched_fork}
            - {write: task_struct.sched_info.run_delay, in: sched_fork}
        - repeat: 3
          do:
            - {read: cgroup_subsys_state.parent, in: pids_can_fork}
            - {read: sched_entity.cfs_rq, in: sched_cgroup_fork, repeat: 0.00849}
        - repeat: 0.464
          do:
            - {read: init_pid_ns.pid_cachep, in: put_pid, after: 1006}
            - {cas: css_set.refcount, in: refcount_dec_not_one, repeat: 0.977}
            - {atomic: tomoyo_kernel_domain.users, in: tomoyo_task_free, repeat: 0.977}
            - lock: raw_spinlock of get_partial_node
              in: __unfreeze_partials
              repeat: 0.0242
              do:
                - {read: kmem_cache_node.nr_partial, in: __unfreeze_partials, repeat: 4, after: 41}
                - repeat: 5.67
                  do:
                    - {read: list_head of get_partial_node, in: __unfreeze_partials, after: 10}
                    - {write: kmem_cache_node.nr_partial, in: __unfreeze_partials, repeat: 0.624}
                    - {write: list_head of get_partial_node, in: __unfreeze_partials, repeat: 0.376, after: 19}
                    - {increment: list_head of get_partial_node, in: __unfreeze_partials, repeat: 0.247, after: 27}
                - work: 16
                - {atomics: 16, misses: 0.467}
        - lock: tasklist_lock
          in: copy_process
          after: 334
          do:
            - {read: init_pid_ns.pid_allocated, in: copy_process, after: 52}
            - {increment: nr_threads, in: copy_process, after: 194}
            - {increment: total_forks, in: copy_process}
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
                - {write: css_set.tasks, in: css_set_move_task, repeat: 0.469, after: 31}
            - work: 15
            - {atomics: 4, misses: 0.614}
        - lock: input_pool.lock
          in: add_device_randomness
          do:
            - repeat: 0.126
              do:
                - {read: "input_pool.hash.h[0]", in: blake2s_compress_ssse3, after: 149}
                - {read: "input_pool.hash.h[4]", in: blake2s_compress_ssse3}
                - {read: "input_pool.hash.t[0]", in: blake2s_compress_ssse3}
            - {write: "input_pool.hash.buf[]", in: blake2s_update, repeat: 1.07, after: 17}
            - {read: input_pool.hash.buflen, in: blake2s_update, repeat: 1.25, after: 18}
            - {increment: input_pool.hash.buflen, in: blake2s_update, after: 11}
            - repeat: 1.26
              do:
                - {read: "input_pool.hash.buf[]", in: blake2s_compress_ssse3, after: 94}
                - {write: "input_pool.hash.h[0]", in: blake2s_compress_ssse3, repeat: 0.1, after: 11}
                - {write: "input_pool.hash.h[4]", in: blake2s_compress_ssse3, repeat: 0.1}
                - {write: "input_pool.hash.t[0]", in: blake2s_compress_ssse3, repeat: 0.1}
            - work: 31
            - {atomics: 0.123, misses: 0.126}
        - {read: css_set.dfl_cgrp, in: psi_task_change, after: 431}
        - {read: sched_entity.on_rq, in: enqueue_task_fair, repeat: 0.0352}
        - {read: sched_entity.cfs_rq, in: enqueue_task_fair, repeat: 0.0352}
        - {read: sched_entity.cfs_rq, in: wake_up_new_task, repeat: 0.0255}
        - repeat: 3.02
          do:
            - {read: css_set.dfl_cgrp, in: update_curr, after: 1253}
            - {read: sched_entity.group_node, in: enqueue_entity, repeat: 0.00645}
            - {increment: sched_entity.vruntime, in: enqueue_entity, repeat: 0.00844}
            - {read: sched_entity.group_node, in: dequeue_entity, repeat: 0.0134}
            - {write: sched_entity.group_node, in: dequeue_entity, repeat: 0.0134}
        - {increment: sched_entity.run_node.rb_right, in: enqueue_entity, repeat: 0.0217}
        - repeat: 2.11
          do:
            - {read: css_set.dfl_cgrp, in: psi_task_switch, after: 522}
            - {increment: task_struct.sched_info.pcount, in: __schedule, repeat: 0.0302}
            - {increment: task_struct.sched_info.run_delay, in: __schedule, repeat: 0.0302}
        - repeat: 0.0255
          do:
            - {write: thread_struct.gsbase, in: copy_thread}
            - {write: thread_struct.es, in: copy_thread}
            - {write: thread_struct.ds, in: copy_thread}
            - {write: thread_struct.fsindex, in: do_arch_prctl_64}
            - {write: thread_struct.fsbase, in: do_arch_prctl_64}
        - {read: sched_entity.vruntime, in: pick_next_entity, repeat: 0.0285}
        - {read: sched_entity.vruntime, in: update_min_vruntime, repeat: 0.151}
        - work: 925
        - repeat: 0.0255
          do:
            - {write: sched_entity.cfs_rq, in: sched_cgroup_fork}
            - {write: sched_entity.parent, in: sched_cgroup_fork}
        - {read: sched_entity.exec_start, in: place_entity, repeat: 0.0352}
        - {increment: sched_entity.vruntime, in: place_entity, repeat: 0.0352}
        - repeat: 0.0719
          do:
            - {read: sched_entity.vruntime, in: enqueue_entity}
            - {read: sched_entity.run_node.rb_right, in: enqueue_entity, repeat: 0.229}
            - {write: sched_entity.run_node.__rb_parent_color, in: enqueue_entity, repeat: 0.49}
            - {write: sched_entity.run_node.rb_right, in: enqueue_entity, repeat: 0.615}
            - {write: sched_entity.run_node.rb_left, in: enqueue_entity, repeat: 0.49}
        - {increment: sched_entity.run_node.__rb_parent_color, in: rb_insert_color, repeat: 0.0345}
        - repeat: 0.0255
          do:
            - {read: sched_entity.on_rq, in: sched_slice}
            - {read: sched_entity.cfs_rq, in: sched_slice}
            - {read: sched_entity.load.weight, in: sched_slice}
            - {read: sched_entity.parent, in: sched_slice}
            - {read: sched_entity.load.weight, in: place_entity}
        - {write: sched_entity.vruntime, in: task_fork_fair, repeat: 0.0382}
        - {read: sched_entity.run_node.__rb_parent_color, in: rb_insert_color, repeat: 0.0659}
        - {read: sched_entity.cfs_rq, in: pick_next_task_fair, repeat: 0.0637}
        - repeat: 0.0509
          do:
            - {read: sched_entity.avg.last_update_time, in: set_task_rq_fair}
            - {write: sched_entity.cfs_rq, in: wake_up_new_task, repeat: 0.5}
            - {write: sched_entity.parent, in: wake_up_new_task, repeat: 0.5}
            - {read: sched_entity.cfs_rq, in: post_init_entity_util_avg, repeat: 0.5}
            - {read: sched_entity.load.weight, in: post_init_entity_util_avg, repeat: 0.5}
            - {write: sched_entity.avg.util_avg, in: post_init_entity_util_avg, repeat: 0.5}
        - {read: sched_entity.run_node.rb_right, in: rb_insert_color, repeat: 0.0157}
        - repeat: 0.0734
          do:
            - {read: sched_entity.on_rq, in: __update_load_avg_se}
            - {read: sched_entity.avg.last_update_time, in: __update_load_avg_se}
            - {read: sched_entity.avg.period_contrib, in: __update_load_avg_se, repeat: 0.888}
            - {write: sched_entity.avg.last_update_time, in: __update_load_avg_se, repeat: 0.888}
        - {write: sched_entity.group_node, in: enqueue_entity, repeat: 0.0547}
        - repeat: 0.0637
          do:
            - {read: sched_entity.on_rq, in: set_next_entity}
            - {read: sched_entity.run_node.__rb_parent_color, in: rb_next}
        - repeat: 0.0704
          do:
            - {read: sched_entity.run_node.rb_right, in: rb_next}
            - {read: sched_entity.run_node.rb_left, in: rb_erase, repeat: 0.904}
            - {read: sched_entity.run_node.rb_right, in: rb_erase, repeat: 0.926}
            - {read: sched_entity.run_node.__rb_parent_color, in: rb_erase, repeat: 0.936}
        - {write: sched_entity.run_node.__rb_parent_color, in: rb_insert_color, repeat: 0.0232}
        - {read: sched_entity.run_node.rb_right, in: put_prev_entity, repeat: 0.0135}
        - {write: sched_entity.run_node.rb_right, in: rb_insert_color, repeat: 0.015}
        - repeat: 0.0404
          do:
            - {write: sched_entity.avg.runnable_sum, in: __update_load_avg_se}
            - {increment: sched_entity.avg.util_sum, in: __update_load_avg_se}
        - {increment: sched_entity.run_node.rb_left, in: rb_erase, repeat: 0.00899}
        - repeat: 0.0809
          do:
            - {read: sched_entity.avg.load_sum, in: __update_load_avg_se}
            - {read: sched_entity.avg.runnable_sum, in: __update_load_avg_se}
            - {read: sched_entity.avg.util_sum, in: __update_load_avg_se, repeat: 0.5}
            - {write: sched_entity.avg.util_avg, in: __update_load_avg_se, repeat: 0.5}
        - {read: sched_entity.run_node.rb_left, in: rb_insert_color, repeat: 0.0202}
        - {read: sched_entity.load.weight, in: __update_load_avg_se, repeat: 0.0404}
        - repeat: 0.184
          do:
            - {read: sched_entity.avg.last_update_time, in: update_load_avg}
            - {write: sched_entity.exec_start, in: set_next_entity, repeat: 0.346}
            - {read: sched_entity.sum_exec_runtime, in: set_next_entity, repeat: 0.346}
            - {write: sched_entity.prev_sum_exec_runtime, in: set_next_entity, repeat: 0.346}
            - {read: sched_entity.group_node, in: pick_next_task_fair, repeat: 0.407}
            - {write: sched_entity.group_node, in: pick_next_task_fair, repeat: 0.419}
        - repeat: 0.0652
          do:
            - {write: sched_entity.avg.period_contrib, in: __update_load_avg_se}
            - {increment: sched_entity.avg.load_sum, in: __update_load_avg_se, repeat: 0.379}
        - {write: sched_entity.avg.load_sum, in: __update_load_avg_se, repeat: 0.0712}
        - {read: sched_entity.load.weight, in: enqueue_entity, repeat: 0.0352}
        - {increment: sched_entity.avg.runnable_sum, in: __update_load_avg_se, repeat: 0.0554}
        - repeat: 0.0352
          do:
            - {write: sched_entity.on_rq, in: enqueue_entity}
            - {read: sched_entity.parent, in: enqueue_task_fair}
            - {read: sched_entity.cfs_rq, in: check_preempt_wakeup}
            - {read: sched_entity.vruntime, in: check_preempt_wakeup, repeat: 0.957}
        - repeat: 0.0255
          do:
            - {write: sched_entity.avg.util_sum, in: attach_entity_load_avg}
            - {write: sched_entity.avg.runnable_sum, in: attach_entity_load_avg}
            - {write: sched_entity.avg.load_sum, in: attach_entity_load_avg}
        - {read: sched_entity.load.weight, in: attach_entity_load_avg, repeat: 0.0509}
        - repeat: 0.0509
          do:
            - {read: sched_entity.avg.util_avg, in: attach_entity_load_avg}
            - {read: sched_entity.avg.util_sum, in: attach_entity_load_avg, repeat: 0.5}
            - {read: sched_entity.avg.runnable_sum, in: attach_entity_load_avg, repeat: 0.5}
        - {increment: sched_entity.group_node, in: pick_next_task_fair, repeat: 0.0172}
        - {read: sched_entity.avg.load_sum, in: attach_entity_load_avg, repeat: 0.0509}
        - {write: sched_entity.run_node.__rb_parent_color, in: rb_erase, repeat: 0.015}
        - repeat: 0.0397
          do:
            - {write: thread_struct.fsindex, in: __switch_to}
            - {write: thread_struct.gsindex, in: __switch_to}
            - {write: thread_struct.fsbase, in: __switch_to}
            - {write: thread_struct.gsbase, in: __switch_to}
            - {write: thread_struct.es, in: __switch_to}
        - repeat: 0.0397
          do:
            - {write: thread_struct.ds, in: __switch_to}
            - {read: thread_struct.ds, in: __switch_to}
            - {read: thread_struct.fsindex, in: __switch_to}
            - {read: thread_struct.gsindex, in: __switch_to}
        - work: 1748
        - {atomics: 44.2, misses: 0.509}
    - role: "example-calls, other threads"
      do:
        - repeat: 0.891
          do:
            - {work: 3989, in: unmap_page_range}
            - {read: css_set.dfl_cgrp, in: psi_task_change, after: 6672}
        - repeat: 2.83
          do:
            - {read: css_set.dfl_cgrp, in: update_curr, after: 1083}
            - {atomic: init_nsproxy.count, in: switch_task_namespaces, repeat: 0.339, after: 1946}
            - lock: css_set_lock
              in: cgroup_exit
              repeat: 0.339
              after: 1566
              do:
                - {read: css_set.tasks, in: css_set_move_task, repeat: 1.04, after: 69}
                - {read: css_set.dying_tasks, in: cgroup_exit, after: 15}
                - {write: css_set.dying_tasks, in: cgroup_exit, after: 27}
                - {increment: css_set.nr_tasks, in: cgroup_exit}
                - {read: css_set.dfl_cgrp, in: cgroup_exit, after: 9}
                - work: 7
                - misses: 1.41
            - {lock: tasklist_lock, in: do_exit, repeat: 0.339, do: [{work: 72}, {misses: 0.237}]}
            - {atomic: "init_ucounts.rlimit[0]", in: dec_rlimit_ucounts, repeat: 0.342}
            - {read: "css_set.subsys[11]", in: pids_release, repeat: 0.342}
        - work: 1049
        - repeat: 1.92
          do:
            - {read: css_set.dfl_cgrp, in: psi_task_switch, after: 533}
            - {increment: task_struct.sched_info.pcount, in: __schedule, repeat: 0.0188}
            - {increment: task_struct.sched_info.run_delay, in: __schedule, repeat: 0.0188}
        - repeat: 2.9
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
                - misses: 0.0931
            - lock: tasklist_lock
              in: release_task
              repeat: 0.333
              do:
                - lock: input_pool.lock
                  in: add_device_randomness
                  after: 100
                  do:
                    - repeat: 0.257
                      do:
                        - {read: "input_pool.hash.h[0]", in: blake2s_compress_ssse3, after: 116}
                        - {read: "input_pool.hash.h[4]", in: blake2s_compress_ssse3}
                        - {read: "input_pool.hash.t[0]", in: blake2s_compress_ssse3}
                    - {read: input_pool.hash.buflen, in: blake2s_update, repeat: 1.39, after: 17}
                    - repeat: 1.48
                      do:
                        - {write: "input_pool.hash.buf[]", in: blake2s_update, after: 18}
                        - {increment: input_pool.hash.buflen, in: blake2s_update, repeat: 0.763, after: 12}
                    - {read: sched_entity.sum_exec_runtime, in: blake2s_update, repeat: 0.0248, after: 27}
                    - repeat: 2.57
                      do:
                        - {read: "input_pool.hash.buf[]", in: blake2s_compress_ssse3, after: 94}
                        - {write: "input_pool.hash.h[0]", in: blake2s_compress_ssse3, repeat: 0.1, after: 11}
                        - {write: "input_pool.hash.h[4]", in: blake2s_compress_ssse3, repeat: 0.1}
                        - {write: "input_pool.hash.t[0]", in: blake2s_compress_ssse3, repeat: 0.1}
                        - {write: input_pool.hash.buflen, in: blake2s_update, repeat: 0.1, after: 24}
                    - work: 39
                - {read: sched_entity.sum_exec_runtime, in: release_task, repeat: 0.0202, after: 99}
                - {increment: nr_threads, in: release_task, after: 97}
                - lock: pidmap_lock
                  in: free_pid
                  after: 80
                  do:
                    - {increment: init_pid_ns.pid_allocated, in: free_pid, after: 14}
                    - {read: init_pid_ns.idr.idr_base, in: idr_remove, after: 10}
                    - {read: init_pid_ns.idr.idr_rt.xa_head, in: __radix_tree_lookup, after: 27}
                    - {read: "xa_node.slots[]", in: __radix_tree_lookup, after: 28}
                    - {read: init_pid_ns.idr.idr_rt.xa_flags, in: __radix_tree_delete, after: 49}
                    - {increment: "xa_node.tags[0]", in: __radix_tree_delete, repeat: 0.874, after: 17}
                    - {read: xa_node.offset, in: __radix_tree_delete, repeat: 0.979, after: 2}
                    - {read: xa_node.parent, in: __radix_tree_delete, repeat: 0.185}
                    - {increment: xa_node.count, in: __radix_tree_delete, after: 22}
                    - {write: "xa_node.slots[]", in: __radix_tree_delete, repeat: 0.84}
                    - {read: init_pid_ns.idr.idr_rt.xa_head, in: delete_node, after: 12}
                    - work: 24
                    - misses: 0.625
                - work: 243
                - {atomics: 7.91, misses: 0.0636}
        - {read: zonelist_update_seq, in: __alloc_pages, repeat: 0.0539}
        - lock: folio.flags
          in: filemap_map_pages
          repeat: 0.192
          do:
            - {atomic: folio._mapcount, in: page_add_file_rmap, after: 196}
            - work: 64
        - lock: lruvec.lru_lock
          in: folio_batch_move_lru
          repeat: 0.00974
          do:
            - {increment: "mem_cgroup_per_node.lru_zone_size[]", in: mem_cgroup_update_lru_size, repeat: 14.7, after: 200}
            - work: 1244
            - {atomics: 24.5, misses: 8.38}
        - {read: zone.flags, in: free_unref_page_commit, repeat: 0.1}
        - {cas: task_struct.trc_reader_special.b.blocked, in: rcu_trc_cmpxchg_need_qs, repeat: 0.0307}
        - repeat: 0.395
          do:
            - {read: init_pid_ns.pid_cachep, in: put_pid, after: 1272}
            - {cas: css_set.refcount, in: refcount_dec_not_one}
            - {atomic: tomoyo_kernel_domain.users, in: tomoyo_task_free}
        - lock: zone.lock
          in: rmqueue_bulk
          repeat: 0.0015
          do:
            - {read: list_head of rmqueue_bulk, in: rmqueue_bulk, repeat: 20, after: 12}
            - {write: list_head of rmqueue_bulk, in: rmqueue_bulk, repeat: 20, after: 22}
            - {read: "zone.free_area[1].free_list[1]", in: rmqueue_bulk, repeat: 23.5, after: 16}
            - {write: "zone.free_area[1].free_list[1]", in: rmqueue_bulk, repeat: 15.5, after: 17}
            - {increment: list_head of __free_one_page, in: rmqueue_bulk, repeat: 16, after: 48}
            - {increment: "zone.free_area[2].nr_free", in: rmqueue_bulk, repeat: 15.5, after: 30}
            - {read: list_head of __free_one_page, in: rmqueue_bulk, repeat: 15.5, after: 8}
            - repeat: 125
              do:
                - {read: "zone.free_area[0].free_list[0]", in: rmqueue_bulk, after: 47}
                - {write: list_head of __free_one_page, in: rmqueue_bulk, repeat: 0.124, after: 22}
                - {increment: list_head of rmqueue_bulk, in: rmqueue_bulk, repeat: 0.092, after: 48}
            - {increment: "zone.free_area[1].nr_free", in: rmqueue_bulk, repeat: 31}
            - {read: "zone.free_area[1].free_list[0]", in: rmqueue_bulk, repeat: 23, after: 16}
            - repeat: 63
              do:
                - {write: "zone.free_area[0].free_list[0]", in: rmqueue_bulk}
                - {increment: "zone.free_area[0].nr_free", in: rmqueue_bulk}
            - {write: "zone.free_area[1].free_list[0]", in: rmqueue_bulk, repeat: 15.5, after: 25}
            - {read: "zone.free_area[3].free_list[1]", in: rmqueue_bulk, repeat: 6, after: 61}
            - work: 1430
            - {atomics: 2, misses: 46}
        - {read: sched_entity.cfs_rq, in: pick_next_task_fair, repeat: 0.0524}
        - {read: sched_entity.vruntime, in: put_prev_entity, repeat: 0.0457}
        - repeat: 0.0494
          do:
            - {read: sched_entity.run_node.__rb_parent_color, in: rb_insert_color}
            - {write: sched_entity.on_rq, in: enqueue_entity, repeat: 0.47}
            - {read: sched_entity.parent, in: enqueue_task_fair, repeat: 0.47}
        - repeat: 0.0554
          do:
            - {read: sched_entity.on_rq, in: set_next_entity}
            - {read: sched_entity.run_node.__rb_parent_color, in: rb_next, repeat: 0.649}
            - {read: sched_entity.run_node.rb_right, in: rb_next, repeat: 0.73}
        - repeat: 0.0712
          do:
            - {read: sched_entity.run_node.rb_left, in: rb_erase}
            - {read: sched_entity.run_node.rb_right, in: rb_erase, repeat: 0.853}
            - {read: sched_entity.run_node.__rb_parent_color, in: rb_erase, repeat: 0.8}
            - {write: sched_entity.run_node.rb_right, in: rb_erase, repeat: 0.158}
        - repeat: 0.295
          do:
            - {read: sched_entity.avg.last_update_time, in: update_load_avg}
            - {read: sched_entity.on_rq, in: __update_load_avg_se, repeat: 0.467}
            - {read: sched_entity.avg.last_update_time, in: __update_load_avg_se, repeat: 0.467}
            - {write: sched_entity.exec_start, in: set_next_entity, repeat: 0.188}
            - {read: sched_entity.sum_exec_runtime, in: set_next_entity, repeat: 0.188}
            - {write: sched_entity.prev_sum_exec_runtime, in: set_next_entity, repeat: 0.188}
            - {read: sched_entity.group_node, in: pick_next_task_fair, repeat: 0.145}
            - {write: sched_entity.group_node, in: pick_next_task_fair, repeat: 0.15}
            - {read: sched_entity.avg.period_contrib, in: __update_load_avg_se, repeat: 0.221}
            - {write: sched_entity.avg.last_update_time, in: __update_load_avg_se, repeat: 0.221}
            - {read: sched_entity.load.weight, in: enqueue_entity, repeat: 0.0787}
            - {write: sched_entity.on_rq, in: dequeue_entity, repeat: 0.132}
            - {read: sched_entity.load.weight, in: dequeue_entity, repeat: 0.132}
            - {read: sched_entity.load.weight, in: detach_entity_load_avg, repeat: 0.066}
            - {read: sched_entity.parent, in: set_next_task_fair, repeat: 0.066}
        - repeat: 0.0367
          do:
            - {write: thread_struct.fsindex, in: __switch_to}
            - {write: thread_struct.gsindex, in: __switch_to}
            - {write: thread_struct.fsbase, in: __switch_to}
            - {write: thread_struct.gsbase, in: __switch_to}
            - {write: thread_struct.es, in: __switch_to}
        - repeat: 0.0524
          do:
            - {read: thread_struct.es, in: __switch_to}
            - {write: thread_struct.ds, in: __switch_to, repeat: 0.7}
        - repeat: 0.0524
          do:
            - {read: thread_struct.ds, in: __switch_to}
            - {read: thread_struct.fsindex, in: __switch_to}
            - {read: thread_struct.gsindex, in: __switch_to}
        - repeat: 0.0232
          do:
            - {read: sched_entity.on_rq, in: enqueue_task_fair}
            - {read: sched_entity.cfs_rq, in: enqueue_task_fair}
        - repeat: 0.039
          do:
            - {read: sched_entity.avg.load_sum, in: __update_load_avg_se}
            - {read: sched_entity.avg.runnable_sum, in: __update_load_avg_se}
        - {write: sched_entity.avg.load_sum, in: __update_load_avg_se, repeat: 0.0352}
        - {increment: sched_entity.avg.util_sum, in: __update_load_avg_se, repeat: 0.0584}
        - repeat: 0.0652
          do:
            - {write: sched_entity.avg.period_contrib, in: __update_load_avg_se}
            - {increment: sched_entity.avg.load_sum, in: __update_load_avg_se, repeat: 0.701}
            - {increment: sched_entity.avg.runnable_sum, in: __update_load_avg_se, repeat: 0.943}
        - {read: sched_entity.load.weight, in: __update_load_avg_se, repeat: 0.0195}
        - {write: sched_entity.group_node, in: enqueue_entity, repeat: 0.0479}
        - repeat: 0.0502
          do:
            - {read: sched_entity.vruntime, in: enqueue_entity}
            - {write: sched_entity.run_node.__rb_parent_color, in: enqueue_entity, repeat: 0.463}
            - {write: sched_entity.run_node.rb_right, in: enqueue_entity, repeat: 0.567}
            - {write: sched_entity.run_node.rb_left, in: enqueue_entity, repeat: 0.522}
            - {increment: sched_entity.run_node.rb_right, in: enqueue_entity, repeat: 0.269}
        - repeat: 0.027
          do:
            - {read: sched_entity.cfs_rq, in: check_preempt_wakeup}
            - {read: sched_entity.exec_start, in: update_curr, repeat: 0.889}
        - repeat: 0.0457
          do:
            - {read: sched_entity.group_node, in: dequeue_entity}
            - {write: sched_entity.group_node, in: dequeue_entity}
        - repeat: 0.139
          do:
            - {read: sched_entity.vruntime, in: update_min_vruntime}
            - {read: sched_entity.vruntime, in: update_curr, repeat: 0.425}
        - lock: raw_spinlock of get_partial_node
          in: __unfreeze_partials
          repeat: 0.0135
          do:
            - {read: kmem_cache_node.nr_partial, in: __unfreeze_partials, repeat: 3.11, after: 38}
            - repeat: 4.17
              do:
                - {read: list_head of get_partial_node, in: __unfreeze_partials, after: 10}
                - {write: kmem_cache_node.nr_partial, in: __unfreeze_partials, repeat: 0.627}
                - {write: list_head of get_partial_node, in: __unfreeze_partials, repeat: 0.373, after: 19}
                - {increment: list_head of get_partial_node, in: __unfreeze_partials, repeat: 0.253, after: 27}
            - work: 26
            - {atomics: 12.4, misses: 0.944}
        - {read: sched_entity.group_node, in: enqueue_entity, repeat: 0.027}
        - {increment: sched_entity.group_node, in: dequeue_entity, repeat: 0.036}
        - repeat: 0.021
          do:
            - {read: sched_entity.vruntime, in: check_preempt_wakeup}
            - {read: sched_entity.on_rq, in: check_preempt_wakeup, repeat: 0.929}
        - {write: sched_entity.run_node.__rb_parent_color, in: rb_insert_color, repeat: 0.0112}
        - {read: sched_entity.sum_exec_runtime, in: delayacct_add_tsk, repeat: 0.0195}
        - repeat: 0.0592
          do:
            - {increment: sched_entity.exec_start, in: update_curr}
            - {increment: sched_entity.sum_exec_runtime, in: update_curr}
            - {read: sched_entity.load.weight, in: update_curr}
            - {increment: sched_entity.vruntime, in: update_curr}
        - repeat: 0.0981
          do:
            - {read: sched_entity.on_rq, in: update_min_vruntime}
            - {read: sched_entity.parent, in: dequeue_task_fair, repeat: 0.397}
            - {read: sched_entity.cfs_rq, in: put_prev_task_fair, repeat: 0.198}
            - {read: sched_entity.avg.util_avg, in: dequeue_task_fair, repeat: 0.198}
            - {read: sched_entity.on_rq, in: pick_next_task_fair, repeat: 0.206}
        - {read: sched_entity.cfs_rq, in: dequeue_task_fair, repeat: 0.039}
        - repeat: 0.0794
          do:
            - {read: sched_entity.on_rq, in: put_prev_entity}
            - {read: sched_entity.parent, in: put_prev_task_fair, repeat: 0.245}
            - {read: sched_entity.cfs_rq, in: detach_task_cfs_rq, repeat: 0.245}
        - {read: sched_entity.avg.load_sum, in: detach_entity_load_avg, repeat: 0.039}
        - repeat: 0.039
          do:
            - {read: sched_entity.cfs_rq, in: propagate_entity_cfs_rq}
            - {read: sched_entity.parent, in: propagate_entity_cfs_rq}
        - {read: sched_entity.cfs_rq, in: attach_entity_cfs_rq, repeat: 0.0195}
        - repeat: 0.039
          do:
            - {read: sched_entity.avg.util_avg, in: attach_entity_load_avg}
            - {read: sched_entity.avg.util_sum, in: attach_entity_load_avg, repeat: 0.5}
            - {read: sched_entity.avg.runnable_sum, in: attach_entity_load_avg, repeat: 0.5}
        - {read: sched_entity.load.weight, in: attach_entity_load_avg, repeat: 0.039}
        - repeat: 0.0195
          do:
            - {write: sched_entity.avg.runnable_sum, in: attach_entity_load_avg}
            - {write: sched_entity.avg.load_sum, in: attach_entity_load_avg}
        - {read: sched_entity.avg.load_sum, in: attach_entity_load_avg, repeat: 0.039}
        - {read: sched_entity.group_node, in: set_next_task_fair, repeat: 0.0307}
        - repeat: 0.033
          do:
            - {write: sched_entity.group_node, in: set_next_task_fair}
            - {read: sched_entity.cfs_rq, in: set_next_task_fair, repeat: 0.591}
        - {increment: sched_entity.group_node, in: enqueue_entity, repeat: 0.0217}
        - {increment: sched_entity.group_node, in: set_next_task_fair, repeat: 0.0157}
        - lock: zone.lock
          in: free_unref_page
          repeat: 0.00449
          do:
            - {write: "zone.free_area[3].free_list[0]", in: __free_one_page, repeat: 2, after: 26}
            - {increment: "zone.free_area[0].free_list[0]", in: __free_one_page, repeat: 6.83, after: 113}
            - repeat: 5.17
              do:
                - {read: "zone.free_area[3].free_list[0]", in: __free_one_page, after: 127}
                - {increment: "zone.free_area[3].free_list[0]", in: __free_one_page, repeat: 0.742, after: 43}
            - {increment: list_head of rmqueue_bulk, in: __free_one_page, repeat: 6.17, after: 35}
            - {read: list_head of rmqueue_bulk, in: __free_one_page, repeat: 10, after: 95}
            - {write: list_head of rmqueue_bulk, in: __free_one_page, repeat: 10, after: 20}
            - {read: "zone.free_area[0].free_list[0]", in: __free_one_page, repeat: 17.7, after: 132}
            - {write: "zone.free_area[0].free_list[0]", in: __free_one_page, repeat: 11.2}
            - {write: "zone.free_area[2].free_list[0]", in: __free_one_page, repeat: 2.67, after: 12}
            - repeat: 33.5
              do:
                - {increment: "zone.free_area[0].nr_free", in: __free_one_page, after: 3}
                - {read: "zone.free_area[1].free_list[0]", in: __free_one_page, repeat: 0.249, after: 90}
                - {read: "zone.free_area[1].free_list[2]", in: __free_one_page, repeat: 0.134, after: 48}
            - {increment: "zone.free_area[1].free_list[0]", in: __free_one_page, repeat: 8.67, after: 57}
            - {write: "zone.free_area[1].free_list[0]", in: __free_one_page, repeat: 4.17, after: 24}
            - repeat: 20
              do:
                - {increment: "zone.free_area[1].nr_free", in: __free_one_page, after: 5}
                - {read: "zone.free_area[2].free_list[0]", in: __free_one_page, repeat: 0.308, after: 84}
            - {increment: list_head of __free_one_page, in: __free_one_page, repeat: 6.5, after: 53}
            - {read: list_head of __free_one_page, in: __free_one_page, repeat: 16, after: 149}
            - {write: list_head of __free_one_page, in: __free_one_page, repeat: 15.3, after: 10}
            - {write: "zone.free_area[1].free_list[2]", in: __free_one_page, repeat: 3.83, after: 21}
            - {increment: "zone.free_area[2].nr_free", in: __free_one_page, repeat: 14.2, after: 70}
            - {increment: "zone.free_area[3].free_list[2]", in: __free_one_page, repeat: 2.67, after: 52}
            - {increment: "zone.free_area[2].free_list[0]", in: __free_one_page, repeat: 5, after: 71}
            - work: 6406
            - {atomics: 7, misses: 17.8}
        - {read: page.lru, in: __mod_lruvec_page_state, repeat: 0.0255}
        - {read: page.lru, in: __memcg_kmem_uncharge_page, repeat: 0.0255}
        - repeat: 1.45
          do:
            - {read: folio.lru, in: _compound_head, after: 237}
            - {atomic: folio._mapcount, in: page_remove_rmap}
        - work: 967
        - {atomic: lruvec.nonresident_age, in: workingset_age_nonresident, repeat: 0.0592}
        - {read: folio.lru, in: release_pages, repeat: 1.06}
        - {atomic: folio._refcount, in: release_pages, repeat: 1.11}
        - {read: folio.lru, in: free_swap_cache, repeat: 0.432}
        - lock: lruvec.lru_lock
          in: release_pages
          repeat: 0.024
          do:
            - {increment: "mem_cgroup_per_node.lru_zone_size[]", in: mem_cgroup_update_lru_size, repeat: 2.5, after: 263}
            - {atomic: folio._refcount, in: release_pages, repeat: 9.25, after: 17}
            - {read: folio.lru, in: release_pages, repeat: 9.5, after: 10}
            - work: 135
            - {atomics: 3.09, misses: 0.531}
        - lock: zone.lock
          in: free_unref_page_list
          repeat: 0.00225
          do:
            - repeat: 7.67
              do:
                - {read: "zone.free_area[0].free_list[0]", in: __free_one_page, after: 186}
                - {write: "zone.free_area[0].free_list[0]", in: __free_one_page, repeat: 0.957, after: 26}
            - {write: "zone.free_area[1].free_list[1]", in: __free_one_page, repeat: 5, after: 21}
            - repeat: 34.7
              do:
                - {increment: "zone.free_area[0].nr_free", in: __free_one_page, after: 7}
                - {read: "zone.free_area[1].free_list[2]", in: __free_one_page, repeat: 0.25, after: 50}
            - {increment: "zone.free_area[1].nr_free", in: __free_one_page, repeat: 26.3, after: 4}
            - {increment: "zone.free_area[3].free_list[0]", in: __free_one_page, repeat: 4, after: 53}
            - {write: list_head of __free_one_page, in: __free_one_page, repeat: 12.7, after: 23}
            - {increment: "zone.free_area[2].free_list[0]", in: __free_one_page, repeat: 8.67, after: 83}
            - {increment: "zone.free_area[1].free_list[0]", in: __free_one_page, repeat: 5, after: 30}
            - {increment: list_head of __free_one_page, in: __free_one_page, repeat: 17.3, after: 153}
            - {increment: "zone.free_area[2].nr_free", in: __free_one_page, repeat: 20, after: 74}
            - {read: list_head of __free_one_page, in: __free_one_page, repeat: 17.7, after: 156}
            - {read: "zone.free_area[1].free_list[0]", in: __free_one_page, repeat: 10, after: 202}
            - {write: "zone.free_area[1].free_list[0]", in: __free_one_page, repeat: 10, after: 15}
            - {write: "zone.free_area[1].free_list[2]", in: __free_one_page, repeat: 7.67, after: 20}
            - work: 2183
            - {atomics: 4, misses: 25}
        - work: 936
        - {atomics: 71, misses: 1.04}
    - role: other threads
      do:
        - repeat: 0.0996
          do:
            - {cas: css_set.refcount, in: refcount_dec_not_one}
            - {atomic: tomoyo_kernel_domain.users, in: tomoyo_task_free}
            - lock: raw_spinlock of get_partial_node
              in: __unfreeze_partials
              repeat: 0.0526
              do:
                - {write: kmem_cache_node.nr_partial, in: __unfreeze_partials, repeat: 3.43}
                - work: 309
                - {atomics: 16, misses: 4.29}
        - repeat: 0.0255
          do:
            - lock: vmap_area_lock
              in: __vunmap
              do: [{read: vmap_area_root.rb_node, in: __vunmap, after: 4}, {work: 57}, {misses: 1.91}]
            - lock: vmap_area_lock
              in: remove_vm_area
              do: [{read: vmap_area_root.rb_node, in: remove_vm_area, after: 4}, {work: 69}]
            - {lock: vmap_area_lock, in: free_vmap_area_noflush, do: [{work: 108}, {misses: 1.94}]}
            - lock: purge_vmap_area_lock
              in: free_vmap_area_noflush
              do:
                - {read: purge_vmap_area_root.rb_node, in: free_vmap_area_noflush, after: 4}
                - work: 142
                - misses: 3.12
        - {read: zone.flags, in: free_unref_page_commit, repeat: 0.106}
        - lock: zone.lock
          in: free_unref_page
          repeat: 0.00449
          do:
            - {increment: "zone.free_area[0].free_list[0]", in: __free_one_page, repeat: 5.5, after: 106}
            - {write: "zone.free_area[1].free_list[1]", in: __free_one_page, repeat: 2.67, after: 26}
            - {increment: list_head of rmqueue_bulk, in: __free_one_page, repeat: 10.3, after: 42}
            - {read: list_head of rmqueue_bulk, in: __free_one_page, repeat: 12.2, after: 81}
            - repeat: 30.3
              do:
                - {read: "zone.free_area[0].free_list[0]", in: __free_one_page, after: 118}
                - {write: list_head of rmqueue_bulk, in: __free_one_page, repeat: 0.412, after: 17}
            - {write: "zone.free_area[0].free_list[0]", in: __free_one_page, repeat: 20.8}
            - {write: "zone.free_area[1].free_list[0]", in: __free_one_page, repeat: 11, after: 18}
            - {read: "zone.free_area[1].free_list[0]", in: __free_one_page, repeat: 13, after: 82}
            - {read: "zone.free_area[2].free_list[0]", in: __free_one_page, repeat: 6.5, after: 81}
            - repeat: 41.5
              do:
                - {increment: "zone.free_area[0].nr_free", in: __free_one_page, after: 3}
                - {increment: list_head of __free_one_page, in: __free_one_page, repeat: 0.1, after: 205}
                - {read: "zone.free_area[1].free_list[2]", in: __free_one_page, repeat: 0.0964, after: 56}
                - {write: "zone.free_area[1].free_list[2]", in: __free_one_page, repeat: 0.0683, after: 27}
            - {increment: "zone.free_area[1].free_list[0]", in: __free_one_page, repeat: 8, after: 58}
            - {increment: "zone.free_area[1].nr_free", in: __free_one_page, repeat: 24.3, after: 4}
            - {increment: "zone.free_area[2].free_list[0]", in: __free_one_page, repeat: 6.5, after: 59}
            - {increment: "zone.free_area[2].nr_free", in: __free_one_page, repeat: 15, after: 61}
            - {increment: "zone.free_area[3].free_list[0]", in: __free_one_page, repeat: 2.5, after: 39}
            - {write: list_head of __free_one_page, in: __free_one_page, repeat: 12.8, after: 23}
            - {read: list_head of __free_one_page, in: __free_one_page, repeat: 12.5, after: 170}
            - work: 11041
            - {atomics: 5, misses: 23.7}
        - work: 397
        - {atomics: 0.688, misses: 0.112}
