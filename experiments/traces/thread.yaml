# Made by hotline trace. Counts are for one pass of what holds them, and work is in instructions.
hotline: 1

traced:
  command: example-calls thread 200
  kernel: linux-image-6.1.0-59-amd64
  cpus: 8
  calls: 1600
  code_bytes: 99392
  roles:
    "example-calls, other threads": {threads: 850, share: 0.517, grows: true}
    example-calls: {threads: 8, share: 0.476, grows: true}
  objects:
    tasklist_lock: {kind: qrwlock, line: tasklist_lock, sharing: global, source: "kernel/fork.c:2500", unlisted: {lock: 0.000751, read_lock: 0.0113, held: 0.255, writers: copy_process, readers: do_wait}}
    input_pool.lock: {kind: qspinlock, line: input_pool.lock, sharing: global, false_sharing: true, source: "drivers/char/random.c:902", unlisted: {lock: 0.000751, held: 0.0594, writers: add_device_randomness}}
    "input_pool.hash.buf[]": {line: input_pool.lock, sharing: global, false_sharing: true, source: "lib/crypto/blake2s.c:43", unlisted: {write: 0.000751, writers: blake2s_update}}
    input_pool.hash.buflen: {line: input_pool.lock, sharing: global, false_sharing: true, source: "lib/crypto/blake2s.c:44", unlisted: {write: 0.122, increment: 0.000751, writers: blake2s_update}}
    pidmap_lock: {kind: qspinlock, line: pidmap_lock, sharing: global, source: "kernel/pid.c:209", unlisted: {lock: 0.0015, held: 0.397, writers: alloc_pid}}
    css_set_lock: {kind: qspinlock, line: css_set_lock, sharing: global, source: "kernel/cgroup/cgroup.c:6594", unlisted: {lock: 0.0015, held: 0.181, writers: cgroup_can_fork;cgroup_post_fork}}
    css_set.dying_tasks: {line: css_set.dying_tasks, sharing: global, false_sharing: true, source: "kernel/cgroup/cgroup.c:6756", unlisted: {increment: 0.0293, writers: cgroup_exit;cgroup_release}}
    css_set.dfl_cgrp: {line: css_set.dying_tasks, sharing: global, false_sharing: true, source: "kernel/sched/fair.c:915", unlisted: {read: 0.0173, readers: psi_task_switch}}
    css_set.tasks: {line: css_set.dying_tasks, sharing: global, false_sharing: true, source: "kernel/cgroup/cgroup.c:954", unlisted: {write: 0.0203, increment: 0.0556, writers: css_set_move_task}}
    css_set.nr_tasks: {line: css_set.dying_tasks, sharing: global, false_sharing: true, source: "kernel/cgroup/cgroup.c:6676", unlisted: {increment: 0.000751, writers: cgroup_post_fork}}
    task_struct.thread_info.flags: {line: task_struct.thread_info.flags, sharing: per-cpu, false_sharing: true, source: "kernel/fork.c:2206", unlisted: {read: 1.18, write: 1.33, atomic: 31.3, writers: recalc_sigpending;arch_dup_task_struct;copy_process;copy_thread;fpu_clone;user_disable_single_step;sched_cgroup_fork;klp_copy_process;kernel_fpu_begin_mask;save_fpregs_to_fpstate;__schedule;__switch_to;exit_to_user_mode_prepare;switch_fpu_return;resched_curr;delayed_put_task_struct;calculate_sigpending;__x64_sys_rseq;release_task;wake_up_new_task;task_work_add, readers: __switch_to;arch_dup_task_struct;tlb_gather_mmu;syscall_exit_to_user_mode_prepare;rcu_do_batch;dup_mmap;unmap_page_range}}
    task_struct.cg_list: {line: task_struct.thread_info.flags, sharing: per-cpu, false_sharing: true, source: "kernel/cgroup/cgroup.c:954", unlisted: {read: 2.4, write: 2.87, increment: 0.0248, writers: css_set_move_task;cgroup_exit;cgroup_release, readers: css_set_move_task;cgroup_exit;cgroup_release}}
    task_struct.cgroups: {line: task_struct.thread_info.flags, sharing: per-cpu, false_sharing: true, source: "kernel/sched/psi.c:983", unlisted: {read: 5.46, readers: get_obj_cgroup_from_current;psi_task_switch;cgroup_free;cpuacct_charge;psi_task_change;sched_move_task;pids_release;cgroup_release;mem_cgroup_from_task}}
    task_struct.flags: {line: task_struct.thread_info.flags, sharing: per-cpu, false_sharing: true, source: "kernel/exit.c:828", unlisted: {read: 0.813, increment: 0.119, writers: handle_softirqs;do_exit;do_task_dead;copy_process, readers: free_task;try_to_wake_up;kernel_fpu_begin_mask;psi_task_switch;update_rq_clock}}
    task_struct.thread_info.syscall_work: {line: task_struct.thread_info.flags, sharing: per-cpu, false_sharing: true, source: "kernel/fork.c:2206", unlisted: {read: 0.756, write: 0.00225, increment: 0.0015, atomic: 4.04, writers: copy_process;user_disable_single_step;rcu_do_batch;call_rcu, readers: syscall_enter_from_user_mode;syscall_exit_to_user_mode_prepare}}
    task_struct.thread_info.cpu: {line: task_struct.thread_info.flags, sharing: per-cpu, false_sharing: true, source: "kernel/sched/fair.c:4779", unlisted: {read: 0.765, readers: sched_ttwu_pending;enqueue_entity;cpuacct_charge;try_to_wake_up}}
    init_pid_ns.pid_allocated: {line: init_pid_ns.pid_allocated, sharing: global, false_sharing: true, source: "kernel/pid.c:275", unlisted: {increment: 0.000751, writers: alloc_pid}}
    init_pid_ns.idr.idr_rt.xa_head: {line: init_pid_ns.pid_allocated, sharing: global, false_sharing: true, source: "lib/radix-tree.c:551"}
    init_pid_ns.idr.idr_rt.xa_flags: {line: init_pid_ns.pid_allocated, sharing: global, false_sharing: true, source: "lib/radix-tree.c:879"}
    init_pid_ns.idr.idr_next: {line: init_pid_ns.pid_allocated, sharing: global, false_sharing: true, source: "lib/idr.c:135", unlisted: {write: 0.000751, writers: idr_alloc_cyclic}}
    init_pid_ns.idr.idr_base: {line: init_pid_ns.pid_allocated, sharing: global, false_sharing: true, source: "lib/idr.c:38"}
    init_pid_ns.pid_cachep: {line: init_pid_ns.pid_allocated, sharing: global, false_sharing: true, source: "kernel/pid.c:180", unlisted: {read: 0.0541, readers: put_pid}}
    nr_threads: {line: nr_threads, sharing: global, source: "kernel/fork.c:2587", unlisted: {increment: 0.000751, writers: copy_process}}
    total_forks: {line: nr_threads, sharing: global, source: "kernel/fork.c:2589", unlisted: {increment: 0.000751, writers: copy_process}}
    pids_cgroup.counter: {line: pids_cgroup.counter, sharing: hashed, instances: 2, busiest: 0.5, source: "kernel/cgroup/pids.c:249", unlisted: {atomic: 0.0015, writers: pids_can_fork}}
    cgroup_subsys_state.parent: {line: pids_cgroup.counter, sharing: hashed, instances: 2, busiest: 0.5, source: "kernel/cgroup/pids.c:249"}
    pids_cgroup.watermark: {line: pids_cgroup.counter, sharing: hashed, instances: 2, busiest: 0.5, source: "kernel/cgroup/pids.c:249", unlisted: {increment: 0.00301, writers: pids_can_fork}}
    pids_cgroup.limit: {line: pids_cgroup.counter, sharing: hashed, instances: 2, busiest: 0.5, source: "kernel/cgroup/pids.c:249"}
    "init_ucounts.rlimit[0]": {line: "init_ucounts.rlimit[0]", sharing: global, source: "kernel/ucount.c:269", unlisted: {atomic: 0.000751, writers: inc_rlimit_ucounts}}
    init_nsproxy.count: {line: init_nsproxy.count, sharing: global, source: "kernel/nsproxy.c:161", unlisted: {atomic: 0.000751, writers: copy_namespaces}}
    css_set.refcount: {line: css_set.refcount, sharing: global, false_sharing: true, source: "kernel/cgroup/cgroup.c:6594", unlisted: {atomic: 0.000751, cas: 0.0661, writers: cgroup_can_fork;refcount_dec_not_one}}
    "css_set.subsys[11]": {line: css_set.refcount, sharing: global, false_sharing: true, source: "kernel/cgroup/pids.c:245"}
    tomoyo_kernel_domain.users: {line: tomoyo_kernel_domain.users, sharing: global, source: "security/tomoyo/tomoyo.c:509", unlisted: {atomic: 0.0669, writers: tomoyo_task_alloc;tomoyo_task_free}}
    zone.lock: {kind: qspinlock, line: zone.lock, sharing: per-node, source: "mm/page_alloc.c:3538", unlisted: {lock: 0.00376, held: 1.06, writers: free_unref_page}}
    zone.flags: {line: zone.lock, sharing: per-node, source: "mm/page_alloc.c:3496", unlisted: {read: 0.0173, readers: get_page_from_freelist}}
    zone.lock.state: {line: zone.lock, sharing: per-node, source: "kernel/locking/spinlock.c:194", unlisted: {write: 0.000751, writers: _raw_spin_unlock_irqrestore}}
    "input_pool.hash.h[0]": {line: "input_pool.hash.h[0]", sharing: global, source: "arch/x86/crypto/blake2s-core.S:170"}
    "input_pool.hash.h[4]": {line: "input_pool.hash.h[0]", sharing: global, source: "arch/x86/crypto/blake2s-core.S:171"}
    "input_pool.hash.t[0]": {line: "input_pool.hash.h[0]", sharing: global, source: "arch/x86/crypto/blake2s-core.S:172"}
    "xa_node.slots[]": {line: "xa_node.slots[]", sharing: hashed, instances: 188, busiest: 0.112, false_sharing: true, source: "lib/radix-tree.c:1376", unlisted: {write: 0.0586, writers: __radix_tree_replace;idr_get_free;radix_tree_node_rcu_free;delete_node}}
    "xa_node.tags[0]": {line: "xa_node.slots[]", sharing: hashed, instances: 188, busiest: 0.112, false_sharing: true, source: "lib/radix-tree.c:1371", unlisted: {write: 0.00526, increment: 0.000751, writers: radix_tree_node_rcu_free;node_tag_clear;idr_get_free}}
    xa_node.private_list: {line: "xa_node.slots[]", sharing: hashed, instances: 188, busiest: 0.112, false_sharing: true, source: "kernel/rcu/tree.c:2296", unlisted: {read: 0.015, write: 0.00977, increment: 0.015, writers: radix_tree_node_rcu_free;rcu_segcblist_enqueue;call_rcu;rcu_do_batch, readers: rcu_cblist_dequeue}}
    "zone.free_area[0].nr_free": {line: "zone.free_area[0].nr_free", sharing: global, false_sharing: true, source: "mm/page_alloc.c:1175"}
    "zone.free_area[1].free_list[0]": {line: "zone.free_area[0].nr_free", sharing: global, false_sharing: true, source: "mm/page_alloc.c:3167", unlisted: {write: 0.000751, increment: 0.0105, writers: __free_one_page;rmqueue_bulk}}
    "zone.free_area[1].free_list[2]": {line: "zone.free_area[0].nr_free", sharing: global, false_sharing: true, source: "mm/page_alloc.c:1175", unlisted: {read: 0.0233, write: 0.0113, writers: __free_one_page, readers: __free_one_page}}
    "zone.free_area[1].free_list[1]": {line: "zone.free_area[0].nr_free", sharing: global, false_sharing: true, source: "mm/page_alloc.c:1195", unlisted: {read: 0.00826, write: 0.000751, increment: 0.0158, writers: __free_one_page, readers: __free_one_page}}
    "zone.free_area[0].free_list[0]": {line: "zone.free_area[0].free_list[0]", sharing: per-node, false_sharing: true, source: "mm/page_alloc.c:3167", unlisted: {read: 0.018, write: 0.00676, increment: 0.00676, writers: __free_one_page, readers: __free_one_page}}
    list_head of __free_one_page: {line: "zone.free_area[0].free_list[0]", sharing: per-node, false_sharing: true, source: "mm/page_alloc.c:1195", unlisted: {write: 0.00526, increment: 0.00451, writers: __free_one_page}}
    "zone.free_area[0].free_list[2]": {line: "zone.free_area[0].free_list[0]", sharing: per-node, false_sharing: true, source: "mm/page_alloc.c:1175", unlisted: {read: 0.0233, write: 0.000751, increment: 0.0105, writers: __free_one_page, readers: __free_one_page}}
    kmem_cache_node.list_lock: {kind: qspinlock, line: kmem_cache_node.list_lock, sharing: per-node, false_sharing: true, source: "mm/slub.c:2222", unlisted: {lock: 0.0113, held: 0.728, writers: __slab_free;rcu_do_batch}}
    kmem_cache_node.nr_partial: {line: kmem_cache_node.list_lock, sharing: per-node, false_sharing: true, source: "mm/slub.c:2237", unlisted: {read: 0.00751, increment: 0.00451, writers: __slab_free, readers: ___slab_alloc}}
    kmem_cache_node.partial: {line: kmem_cache_node.list_lock, sharing: per-node, false_sharing: true, source: "mm/slub.c:2585", unlisted: {increment: 0.0135, writers: __slab_free;__unfreeze_partials;get_partial_node}}
    slab.slab_list: {line: kmem_cache_node.list_lock, sharing: per-node, false_sharing: true, source: "mm/slub.c:2237", unlisted: {read: 0.0293, write: 0.0203, increment: 0.000751, writers: get_partial_node;put_cpu_partial;__slab_free;__unfreeze_partials, readers: __unfreeze_partials}}
    slab.freelist: {line: kmem_cache_node.list_lock, sharing: per-node, false_sharing: true, source: "mm/slub.c:3071", unlisted: {read: 0.00526, cas: 0.021, writers: __unfreeze_partials;get_partial_node, readers: __slab_free}}
    kmem_cache_node.nr_slabs: {line: kmem_cache_node.list_lock, sharing: per-node, false_sharing: true, source: "mm/slub.c:3193", unlisted: {atomic: 0.0173, writers: discard_slab;___slab_alloc}}
    xa_node.count: {line: xa_node.count, sharing: hashed, instances: 23, busiest: 0.0895, source: "lib/radix-tree.c:888", unlisted: {increment: 0.0323, writers: __radix_tree_replace;idr_get_free;delete_node}}
    xa_node.offset: {line: xa_node.count, sharing: hashed, instances: 23, busiest: 0.0895, source: "lib/radix-tree.c:1371", unlisted: {write: 0.00451, writers: radix_tree_node_alloc}}
    xa_node.parent: {line: xa_node.count, sharing: hashed, instances: 23, busiest: 0.0895, source: "lib/radix-tree.c:282", unlisted: {write: 0.0015, writers: radix_tree_node_alloc}}
    sighand_struct.siglock: {kind: qspinlock, line: sighand_struct.siglock, sharing: per-cpu, source: "kernel/exit.c:821", unlisted: {lock: 12.7, held: 1785, writers: "sigprocmask;copy_process;[vmlinux-6.1.0-59-amd64];do_exit;acct_collect;taskstats_exit;release_task;do_notify_parent;sched_autogroup_fork;wait_consider_task;do_group_exit"}}
    sighand_struct.count: {line: sighand_struct.siglock, sharing: per-cpu, source: "kernel/fork.c:2368", unlisted: {atomic: 1.97, writers: copy_process;__cleanup_sighand}}
    "zone.free_area[1].nr_free": {line: "zone.free_area[1].nr_free", sharing: global, false_sharing: true, source: "mm/page_alloc.c:1175"}
    "zone.free_area[2].free_list[0]": {line: "zone.free_area[1].nr_free", sharing: global, false_sharing: true, source: "mm/page_alloc.c:1175", unlisted: {read: 0.0255, write: 0.0248, increment: 0.0128, writers: __free_one_page;rmqueue_bulk, readers: __free_one_page;rmqueue_bulk}}
    sched_entity.group_node: {line: sched_entity.group_node, sharing: hashed, instances: 6, busiest: 0.256, false_sharing: true, source: "kernel/sched/fair.c:7904", unlisted: {read: 0.0233, write: 0.012, increment: 0.027, writers: dequeue_entity;pick_next_task_fair;enqueue_entity;load_balance;set_next_task_fair, readers: dequeue_entity;enqueue_entity}}
    sched_entity.on_rq: {line: sched_entity.group_node, sharing: hashed, instances: 6, busiest: 0.256, false_sharing: true, source: "kernel/sched/fair.c:4879", unlisted: {read: 0.0248, readers: set_next_buddy;check_preempt_wakeup}}
    sched_entity.run_node.__rb_parent_color: {line: sched_entity.group_node, sharing: hashed, instances: 6, busiest: 0.256, false_sharing: true, source: "kernel/sched/fair.c:4791", unlisted: {write: 0.00902, increment: 0.00902, writers: rb_erase;put_prev_entity;rb_insert_color}}
    sched_entity.run_node.rb_right: {line: sched_entity.group_node, sharing: hashed, instances: 6, busiest: 0.256, false_sharing: true, source: "kernel/sched/fair.c:4791", unlisted: {read: 0.0255, write: 0.0278, increment: 0.0571, writers: rb_erase;rb_insert_color;put_prev_entity;enqueue_entity, readers: put_prev_entity;rb_insert_color;enqueue_entity}}
    sched_entity.load.weight: {line: sched_entity.group_node, sharing: hashed, instances: 6, busiest: 0.256, false_sharing: true, source: "arch/x86/kernel/process.c:94", unlisted: {read: 0.0278, readers: check_preempt_wakeup;detach_entity_load_avg}}
    sched_entity.run_node.rb_left: {line: sched_entity.group_node, sharing: hashed, instances: 6, busiest: 0.256, false_sharing: true, source: "kernel/sched/fair.c:4791", unlisted: {read: 0.027, write: 0.0105, increment: 0.0158, writers: enqueue_entity;put_prev_entity;rb_insert_color;rb_erase, readers: rb_insert_color;rb_next}}
    vmap_area_lock: {kind: qspinlock, line: vmap_area_lock, sharing: global, false_sharing: true, source: "mm/vmalloc.c:2756", unlisted: {lock: 0.0248, held: 1.38, writers: find_vm_area;__get_vm_area_node}}
    zonelist_update_seq: {line: vmap_area_lock, sharing: global, false_sharing: true, source: "mm/page_alloc.c:5678"}
    vmap_area_root.rb_node: {line: vmap_area_lock, sharing: global, false_sharing: true, source: "mm/vmalloc.c:2756", unlisted: {read: 0.0406, readers: insert_vmap_area;find_vm_area;__vunmap}}
    purge_vmap_area_root.rb_node: {line: vmap_area_lock, sharing: global, false_sharing: true, source: "lib/rbtree.c:436", unlisted: {write: 0.000751, writers: rb_insert_color}}
    purge_vmap_area_lock: {kind: qspinlock, line: vmap_area_lock, sharing: global, false_sharing: true, source: "mm/vmalloc.c:1895"}
    free_vmap_area_lock: {kind: qspinlock, line: vmap_area_lock, sharing: global, false_sharing: true, source: "mm/vmalloc.c:1687"}
    sched_entity.avg.last_update_time: {line: sched_entity.avg.last_update_time, sharing: hashed, instances: 6, busiest: 0.229, source: "kernel/sched/pelt.c:308", unlisted: {read: 0.0376, write: 0.0609, writers: __update_load_avg_se;task_change_group_fair;attach_entity_load_avg;arch_dup_task_struct, readers: __update_load_avg_blocked_se;detach_task_cfs_rq}}
    sched_entity.avg.load_sum: {line: sched_entity.avg.last_update_time, sharing: hashed, instances: 6, busiest: 0.229, source: "kernel/sched/pelt.c:308", unlisted: {write: 0.0188, increment: 0.0173, writers: __update_load_avg_se;attach_entity_load_avg}}
    sched_entity.avg.runnable_sum: {line: sched_entity.avg.last_update_time, sharing: hashed, instances: 6, busiest: 0.229, source: "kernel/sched/pelt.c:308", unlisted: {read: 0.0376, write: 0.0383, increment: 0.000751, writers: __update_load_avg_se;attach_entity_load_avg, readers: detach_entity_load_avg;attach_entity_load_avg}}
    sched_entity.avg.util_sum: {line: sched_entity.avg.last_update_time, sharing: hashed, instances: 6, busiest: 0.229, source: "kernel/sched/pelt.c:308", unlisted: {read: 0.0376, write: 0.0188, writers: attach_entity_load_avg, readers: detach_entity_load_avg;attach_entity_load_avg}}
    sched_entity.avg.util_avg: {line: sched_entity.avg.last_update_time, sharing: hashed, instances: 6, busiest: 0.229, source: "kernel/sched/pelt.c:311", unlisted: {read: 0.0563, write: 0.0195, writers: __update_load_avg_se, readers: remove_entity_load_avg;detach_entity_load_avg;dequeue_task_fair}}
    sched_entity.avg.period_contrib: {line: sched_entity.avg.last_update_time, sharing: hashed, instances: 6, busiest: 0.229, source: "kernel/sched/pelt.c:308", unlisted: {write: 0.000751, writers: __update_load_avg_se}}
    lruvec.nonresident_age: {line: lruvec.nonresident_age, sharing: global, source: "mm/workingset.c:339", unlisted: {atomic: 0.00225, writers: workingset_age_nonresident}}
    lruvec.lru_lock: {kind: qspinlock, line: lruvec.nonresident_age, sharing: global, source: "mm/swap.c:1020"}
    "zone.free_area[2].nr_free": {line: "zone.free_area[2].nr_free", sharing: global, false_sharing: true, source: "mm/page_alloc.c:1175", unlisted: {read: 0.00526, readers: __zone_watermark_ok}}
    "zone.free_area[3].free_list[0]": {line: "zone.free_area[2].nr_free", sharing: global, false_sharing: true, source: "mm/page_alloc.c:1175", unlisted: {write: 0.00977, increment: 0.00751, writers: __free_one_page;rmqueue_bulk}}
    "zone.free_area[3].free_list[2]": {line: "zone.free_area[2].nr_free", sharing: global, false_sharing: true, source: "mm/page_alloc.c:1195", unlisted: {read: 0.0188, write: 0.0143, increment: 0.00676, writers: __free_one_page, readers: __free_one_page}}
    "zone.free_area[3].free_list[1]": {line: "zone.free_area[2].nr_free", sharing: global, false_sharing: true, source: "mm/page_alloc.c:1195", unlisted: {write: 0.0015, increment: 0.00225, writers: __free_one_page}}
    thread_struct.fsindex: {line: thread_struct.fsindex, sharing: hashed, instances: 5, busiest: 0.392, source: "arch/x86/kernel/process_64.c:576", unlisted: {write: 0.0203, writers: __switch_to;copy_thread}}
    thread_struct.ds: {line: thread_struct.fsindex, sharing: hashed, instances: 5, busiest: 0.392, source: "arch/x86/kernel/process_64.c:609", unlisted: {read: 0.0353, write: 0.00225, writers: __switch_to, readers: __switch_to}}
    thread_struct.es: {line: thread_struct.fsindex, sharing: hashed, instances: 5, busiest: 0.392, source: "arch/x86/kernel/process_64.c:605", unlisted: {read: 0.0353, write: 0.0203, writers: __switch_to;copy_thread, readers: __switch_to}}
    thread_struct.gsindex: {line: thread_struct.fsindex, sharing: hashed, instances: 5, busiest: 0.392, source: "arch/x86/kernel/process_64.c:576", unlisted: {write: 0.0203, writers: __switch_to;copy_thread}}
    thread_struct.fsbase: {line: thread_struct.fsindex, sharing: hashed, instances: 5, busiest: 0.392, source: "arch/x86/kernel/process_64.c:576", unlisted: {read: 0.015, write: 0.0203, writers: __switch_to;copy_thread, readers: __switch_to}}
    thread_struct.gsbase: {line: thread_struct.fsindex, sharing: hashed, instances: 5, busiest: 0.392, source: "arch/x86/kernel/process_64.c:576", unlisted: {read: 0.015, write: 0.0203, writers: __switch_to;copy_thread, readers: __switch_to}}
    task_struct.rcu_read_lock_nesting: {line: task_struct.rcu_read_lock_nesting, sharing: hashed, instances: 2, busiest: 0.52, source: "kernel/rcu/tree_plugin.h:423", unlisted: {read: 0.00977, write: 0.0128, writers: copy_process, readers: exit_rcu}}
    folio.private: {line: folio.private, sharing: hashed, instances: 37, busiest: 0.067, source: "mm/slub.c:3071", unlisted: {read: 0.116, write: 0.00601, cas: 0.275, writers: rmqueue_bulk;cmpxchg_double_slab;free_pcp_prepare;__unfreeze_partials, readers: __unfreeze_partials;___slab_alloc}}
    folio.index: {line: folio.private, sharing: hashed, instances: 37, busiest: 0.067, source: "mm/slub.c:3071", unlisted: {read: 0.104, cas: 0.279, writers: cmpxchg_double_slab;__unfreeze_partials, readers: __slab_free;get_partial_node}}
    folio.private.lock: {kind: qspinlock, line: folio.private, sharing: hashed, instances: 37, busiest: 0.067, source: "mm/memory.c:1643", unlisted: {lock: 0.00301, held: 3.25, writers: unmap_page_range}}
    sched_entity.vruntime: {line: sched_entity.vruntime, sharing: hashed, instances: 6, busiest: 0.249, false_sharing: true, source: "kernel/sched/fair.c:908", unlisted: {read: 0.0105, increment: 0.0421, writers: place_entity;dequeue_entity;enqueue_entity, readers: pick_next_entity}}
    sched_entity.cfs_rq: {line: sched_entity.vruntime, sharing: hashed, instances: 6, busiest: 0.249, false_sharing: true, source: "kernel/sched/core.c:4401", unlisted: {read: 0.0654, write: 0.0188, writers: task_change_group_fair, readers: remove_entity_load_avg;set_next_buddy;place_entity;clear_buddies}}
    sched_entity.exec_start: {line: sched_entity.vruntime, sharing: hashed, instances: 6, busiest: 0.249, false_sharing: true, source: "kernel/sched/fair.c:895", unlisted: {write: 0.0458, writers: set_next_entity;arch_dup_task_struct;__sched_fork}}
    sched_entity.parent: {line: sched_entity.vruntime, sharing: hashed, instances: 6, busiest: 0.249, false_sharing: true, source: "kernel/sched/core.c:4696", unlisted: {read: 0.0376, write: 0.0188, writers: task_change_group_fair, readers: set_next_buddy;clear_buddies}}
    sched_entity.sum_exec_runtime: {line: sched_entity.vruntime, sharing: hashed, instances: 6, busiest: 0.249, false_sharing: true, source: "kernel/sched/fair.c:905", unlisted: {read: 0.0376, write: 0.0225, writers: __sched_fork, readers: blake2s_update;release_task}}
    sched_entity.prev_sum_exec_runtime: {line: sched_entity.vruntime, sharing: hashed, instances: 6, busiest: 0.249, false_sharing: true, source: "kernel/sched/fair.c:4984", unlisted: {write: 0.0233, writers: set_next_entity;__sched_fork}}
    folio.flags.lock: {kind: ttas, line: folio.flags.lock, sharing: hashed, instances: 64, busiest: 0.0156, false_sharing: true, source: "mm/filemap.c:3551"}
    folio.lru: {line: folio.flags.lock, sharing: hashed, instances: 64, busiest: 0.0156, false_sharing: true, source: "mm/slub.c:2237", unlisted: {read: 0.302, write: 0.0451, increment: 0.0143, writers: rmqueue_bulk;__slab_free;lru_add_fn;folio_activate_fn;__unfreeze_partials;__free_one_page;free_unref_page_list;release_pages;get_partial_node, readers: lock_page_memcg;__tlb_remove_page_size;mark_page_accessed;_compound_head;cache_from_obj;put_cpu_partial;memcg_slab_post_alloc_hook;get_partial_node;___slab_alloc;release_pages}}
    folio.flags: {line: folio.flags.lock, sharing: hashed, instances: 64, busiest: 0.0156, false_sharing: true, source: "mm/swap.c:475", unlisted: {read: 0.158, increment: 0.000751, atomic: 0.0113, cas: 0.000751, writers: lru_add_fn;__page_set_anon_rmap;do_wp_page;page_move_anon_rmap;folio_unlock;page_cpupid_xchg_last;__free_slab;folio_batch_move_lru;folio_activate_fn, readers: cache_from_obj;folio_mark_accessed;__unfreeze_partials;unmap_page_range;memcg_slab_post_alloc_hook;___slab_alloc}}
    folio.mapping: {line: folio.flags.lock, sharing: hashed, instances: 64, busiest: 0.0156, false_sharing: true, source: "mm/memory.c:1643", unlisted: {read: 0.00526, readers: unmap_page_range}}
    folio.memcg_data: {line: folio.flags.lock, sharing: hashed, instances: 64, busiest: 0.0156, false_sharing: true, source: "mm/memcontrol.c:6994", unlisted: {read: 0.0105, increment: 0.000751, writers: uncharge_folio, readers: folio_memcg_lock}}
    folio._mapcount: {line: folio.flags.lock, sharing: hashed, instances: 64, busiest: 0.0156, false_sharing: true, source: "mm/rmap.c:1445", unlisted: {atomic: 0.00826, writers: copy_page_range}}
    task_struct.pi_lock: {kind: qspinlock, line: task_struct.pi_lock, sharing: per-cpu, source: "kernel/futex/core.c:1159", unlisted: {lock: 7.86, held: 6081, writers: copy_process;cgroup_move_task;wake_up_new_task;try_to_wake_up;futex_exit_release;do_exit;do_task_dead;task_work_run}}
    task_struct.alloc_lock: {kind: qspinlock, line: task_struct.pi_lock, sharing: per-cpu, source: "kernel/exit.c:874", unlisted: {lock: 5.77, held: 124, writers: do_exit;exit_files;exit_fs;switch_task_namespaces;mpol_put_task_policy;copy_process;kernel_clone}}
    base_crng.lock: {kind: qspinlock, line: base_crng.lock, sharing: global, source: "drivers/char/random.c:338", unlisted: {lock: 0.00601, held: 9.25, writers: crng_make_state}}
    anon_vma.rwsem: {kind: linux_rwsem, line: anon_vma.rwsem, sharing: hashed, instances: 18, busiest: 0.161, false_sharing: true, source: "mm/rmap.c:411", unlisted: {lock: 0.0654, held: 28.2, writers: anon_vma_fork;anon_vma_clone;unlink_anon_vmas}}
    anon_vma.rwsem.state: {line: anon_vma.rwsem, sharing: hashed, instances: 18, busiest: 0.161, false_sharing: true, source: "mm/slub.c:552", unlisted: {read: 0.0263, write: 0.00601, increment: 0.00225, cas: 0.0721, writers: anon_vma_interval_tree_remove;cmpxchg_double_slab, readers: cache_from_obj;anon_vma_interval_tree_remove}}
    anon_vma.root: {line: anon_vma.rwsem, sharing: hashed, instances: 18, busiest: 0.161, false_sharing: true, source: "mm/interval_tree.c:88", unlisted: {write: 0.0173, increment: 0.00902, writers: kmem_cache_free;anon_vma_interval_tree_remove;__rb_erase_color}}
    anon_vma.rb_root.rb_root.rb_node: {line: anon_vma.rwsem, sharing: hashed, instances: 18, busiest: 0.161, false_sharing: true, source: "mm/interval_tree.c:88", unlisted: {read: 0.015, write: 0.00977, increment: 0.0015, writers: anon_vma_interval_tree_remove, readers: unlink_anon_vmas;anon_vma_interval_tree_remove}}
    anon_vma.rb_root.rb_leftmost: {line: anon_vma.rwsem, sharing: hashed, instances: 18, busiest: 0.161, false_sharing: true, source: "mm/interval_tree.c:88", unlisted: {read: 0.0188, write: 0.00225, increment: 0.000751, writers: anon_vma_interval_tree_remove, readers: anon_vma_interval_tree_remove}}
    anon_vma.parent: {line: anon_vma.rwsem, sharing: hashed, instances: 18, busiest: 0.161, false_sharing: true, source: "mm/interval_tree.c:88", unlisted: {write: 0.00451, writers: anon_vma_interval_tree_remove}}
    signal_struct.stats_lock: {kind: seqlock, line: signal_struct.stats_lock, sharing: per-cpu, source: "kernel/exit.c:261", unlisted: {lock: 0.846, held: 443, writers: release_task}}
    "signal_struct.pids[]": {line: signal_struct.stats_lock, sharing: per-cpu, source: "kernel/pid.c:347", unlisted: {increment: 0.000751, writers: __change_pid}}
    signal_struct.stats_lock.state: {line: signal_struct.stats_lock, sharing: per-cpu, source: "kernel/sched/cputime.c:332", unlisted: {read: 0.00526, readers: thread_group_cputime}}
    signal_struct.tty: {line: signal_struct.stats_lock, sharing: per-cpu, source: "kernel/exit.c:261", unlisted: {increment: 0.00526, writers: release_task}}
    task_struct.perf_event_mutex.lock: {kind: linux_mutex, line: task_struct.perf_event_mutex.lock, sharing: hashed, instances: 5, busiest: 0.231, false_sharing: true, source: "kernel/events/core.c:13150", unlisted: {lock: 0.0391, held: 0.664, writers: perf_event_exit_task}}
    task_struct.perf_event_mutex: {line: task_struct.perf_event_mutex.lock, sharing: hashed, instances: 5, busiest: 0.231, false_sharing: true, source: "kernel/locking/mutex.c:48", unlisted: {write: 0.0225, writers: __mutex_init}}
    task_struct.perf_event_list: {line: task_struct.perf_event_mutex.lock, sharing: hashed, instances: 5, busiest: 0.231, false_sharing: true, source: "kernel/events/core.c:13608", unlisted: {read: 0.0188, write: 0.0225, writers: perf_event_init_task, readers: perf_event_exit_task}}
    "task_struct.perf_event_ctxp[0]": {line: task_struct.perf_event_mutex.lock, sharing: hashed, instances: 5, busiest: 0.231, false_sharing: true, source: "arch/x86/kernel/process.c:94", unlisted: {read: 0.0338, write: 0.0451, writers: arch_dup_task_struct;perf_event_init_task, readers: perf_event_delayed_put;perf_lock_task_context}}
    address_space.i_mmap_rwsem: {kind: linux_rwsem, line: address_space.i_mmap_rwsem, sharing: hashed, instances: 3, busiest: 0.333, source: "mm/memory.c:431", unlisted: {lock: 0.0676, held: 8.97, writers: dup_mmap;free_pgtables}}
    task_struct.futex_exit_mutex: {kind: linux_mutex, line: task_struct.futex_exit_mutex, sharing: per-cpu, source: "kernel/fork.c:1516", unlisted: {lock: 0.962, held: 144, writers: exit_mm_release}}
    task_struct.futex_exit_mutex.state: {line: task_struct.futex_exit_mutex, sharing: per-cpu, source: "kernel/locking/mutex.c:48", unlisted: {write: 0.0278, writers: __mutex_init}}
    mem_cgroup.mm_list.lock: {kind: qspinlock, line: mem_cgroup.mm_list.lock, sharing: global, source: "mm/vmscan.c:3271", unlisted: {lock: 0.00451, held: 1.16, writers: kernel_clone;lru_gen_del_mm}}
    signal_struct.wait_chldexit.lock: {kind: qspinlock, line: signal_struct.wait_chldexit.lock, sharing: global, source: "kernel/exit.c:1646", unlisted: {lock: 0.0158, held: 2.63, writers: __wake_up_common_lock;do_wait}}
    signal_struct.wait_chldexit.head: {line: signal_struct.wait_chldexit.lock, sharing: global, source: "mm/slub.c:552", unlisted: {write: 0.0015, cas: 0.00451, writers: add_wait_queue;cmpxchg_double_slab}}
    rq.__lock: {kind: qspinlock, line: rq.__lock, sharing: per-cpu, source: "kernel/sched/core.c:6498", unlisted: {lock: 6.12, held: 8325, writers: sched_cgroup_fork;cgroup_move_task;wake_up_new_task;__schedule;try_to_wake_up;sched_ttwu_pending;sched_move_task;update_blocked_averages;load_balance}}
    rq.nr_running: {line: rq.__lock, sharing: per-cpu, source: "kernel/sched/fair.c:6249", unlisted: {read: 1, increment: 0.0173, writers: enqueue_task_fair;dequeue_task_fair, readers: dequeue_task_fair;__schedule;find_idlest_group;update_sd_lb_stats}}
    rq.nr_numa_running: {line: rq.__lock, sharing: per-cpu, source: "kernel/sched/fair.c:4880", unlisted: {increment: 1.92, writers: enqueue_entity;dequeue_entity}}
    rq.__lock.state: {line: rq.__lock, sharing: per-cpu, source: "kernel/locking/spinlock.c:186", unlisted: {write: 0.976, writers: _raw_spin_unlock}}
    fs_struct.lock: {kind: qspinlock, line: fs_struct.lock, sharing: per-cpu, source: "kernel/fork.c:2365", unlisted: {lock: 1.96, held: 22.6, writers: copy_process;exit_fs;copy_fs_struct}}
    mm_struct.mmap_lock: {kind: linux_rwsem, line: mm_struct.mmap_lock, sharing: per-cpu, source: "kernel/exit.c:874", unlisted: {lock: 0.00676, read_lock: 1.94, held: 230, writers: copy_page_range;exit_mmap, readers: do_madvise;do_exit;do_user_addr_fault;exit_mmap;acct_collect}}
    mm_struct.mm_users: {line: mm_struct.mmap_lock, sharing: per-cpu, source: "kernel/fork.c:2374", unlisted: {read: 1.47, atomic: 1.96, writers: copy_process;mmput, readers: init_numa_balancing;mm_release}}
    mm_struct.pgd: {line: mm_struct.mmap_lock, sharing: per-cpu, source: "mm/memory.c:1638", unlisted: {read: 0.754, readers: unmap_page_range;__handle_mm_fault;internal_get_user_pages_fast;free_pgd_range}}
    mm_struct.mm_count: {line: mm_struct.mmap_lock, sharing: per-cpu, source: "kernel/exit.c:874", unlisted: {atomic: 1.96, writers: __schedule;finish_task_switch;do_exit;__mmput}}
    mm_struct.membarrier_state: {line: mm_struct.mmap_lock, sharing: per-cpu, source: "kernel/sched/core.c:5160", unlisted: {read: 0.6, readers: finish_task_switch}}
    mm_struct.mmap_lock.state: {line: mm_struct.mmap_lock, sharing: per-cpu, source: "kernel/locking/rwsem.c:1616", unlisted: {write: 0.000751, atomic: 0.0248, writers: up_read;up_write}}
    futex_hash_bucket.lock: {kind: qspinlock, line: futex_hash_bucket.lock, sharing: per-cpu, source: "kernel/futex/waitwake.c:651", unlisted: {lock: 1.93, held: 278, writers: futex_wait;futex_wait_setup;futex_wake}}
    futex_hash_bucket.waiters: {line: futex_hash_bucket.lock, sharing: per-cpu, source: "kernel/futex/core.c:541", unlisted: {atomic: 1.93, writers: futex_q_lock;futex_q_unlock;__futex_unqueue}}
    cfs_rq.removed.lock: {kind: qspinlock, line: cfs_rq.removed.lock, sharing: per-cpu, source: "kernel/sched/core.c:5165", unlisted: {lock: 1.69, held: 32.2, writers: update_load_avg;finish_task_switch}}
    raw_spinlock of unmap_page_range: {kind: qspinlock, line: raw_spinlock of unmap_page_range, sharing: per-cpu, source: "mm/memory.c:1643", unlisted: {lock: 1.04, held: 3701, writers: unmap_page_range;__handle_mm_fault;wp_page_copy;copy_page_range}}
    per_cpu_pages.lock: {kind: qspinlock, line: per_cpu_pages.lock, sharing: per-cpu, source: "mm/page_alloc.c:3536", unlisted: {lock: 0.157, held: 145, writers: get_page_from_freelist;__alloc_pages_bulk;free_unref_page;free_unref_page_list}}
    per_cpu_pages.count: {line: per_cpu_pages.lock, sharing: per-cpu, source: "mm/page_alloc.c:1625", unlisted: {write: 0.0248, writers: __alloc_pages_bulk;get_page_from_freelist;free_unref_page_commit;free_pcppages_bulk}}
    worker_pool.lock: {kind: qspinlock, line: worker_pool.lock, sharing: per-cpu, source: "kernel/workqueue.c:2439", unlisted: {lock: 0.0661, held: 31.8, writers: __queue_work;worker_thread;process_one_work}}
  paths:
    - call: one_call
      share: 1
      do:
        - repeat: 0.012
          do:
            - {lock: free_vmap_area_lock, in: alloc_vmap_area, do: [{work: 874}, {misses: 9}]}
            - {lock: vmap_area_lock, in: alloc_vmap_area, do: [{work: 247}, {misses: 3.56}]}
        - repeat: 0.0661
          do:
            - {read: kmem_cache_node.nr_partial, in: ___slab_alloc}
            - lock: kmem_cache_node.list_lock
              in: get_partial_node
              repeat: 0.568
              do:
                - {increment: slab.slab_list, in: get_partial_node, repeat: 0.52, after: 70}
                - repeat: 4.36
                  do:
                    - {read: slab.slab_list, in: get_partial_node, after: 29}
                    - {read: kmem_cache_node.partial, in: get_partial_node, repeat: 0.11, after: 3}
                    - {write: kmem_cache_node.partial, in: get_partial_node, repeat: 0.11, after: 17}
                - repeat: 4.8
                  do:
                    - {cas: folio.index, in: get_partial_node, after: 22}
                    - {cas: folio.private, in: get_partial_node}
                - {write: slab.slab_list, in: get_partial_node, repeat: 3.1, after: 10}
                - {cas: slab.freelist, in: get_partial_node, repeat: 0.32, after: 5}
                - {increment: kmem_cache_node.nr_partial, in: get_partial_node, repeat: 3.62}
                - work: 111
                - {atomics: 4.56, misses: 1.84}
        - repeat: 0.747
          do:
            - {cas: folio.index, in: ___slab_alloc, after: 443}
            - {cas: folio.private, in: ___slab_alloc}
        - {work: 1001, in: memcpy}
        - {work: 1987, in: memset}
        - {atomic: "init_ucounts.rlimit[0]", in: inc_rlimit_ucounts, after: 4046}
        - {read: "init_ucounts.rlimit[0]", in: is_rlimit_overlimit}
        - {read: nr_threads, in: copy_process}
        - {atomic: tomoyo_kernel_domain.users, in: tomoyo_task_alloc, after: 955}
        - {atomic: init_nsproxy.count, in: copy_namespaces}
        - {read: init_pid_ns.pid_cachep, in: alloc_pid, after: 329}
        - work: 995
        - {cas: slab.freelist, in: ___slab_alloc, repeat: 0.0631}
        - lock: zone.lock
          in: rmqueue_bulk
          repeat: 0.00301
          do:
            - {write: "zone.free_area[3].free_list[0]", in: rmqueue_bulk, repeat: 5, after: 35}
            - repeat: 6.5
              do:
                - {read: "zone.free_area[3].free_list[0]", in: rmqueue_bulk, after: 88}
                - {increment: "zone.free_area[3].free_list[0]", in: rmqueue_bulk, repeat: 0.269, after: 48}
            - {increment: "zone.free_area[1].free_list[0]", in: rmqueue_bulk, repeat: 7.5, after: 48}
            - {increment: list_head of __free_one_page, in: rmqueue_bulk, repeat: 14.5, after: 48}
            - repeat: 31.5
              do:
                - {write: "zone.free_area[0].free_list[0]", in: rmqueue_bulk, after: 2}
                - {increment: "zone.free_area[0].nr_free", in: rmqueue_bulk}
            - repeat: 61.5
              do:
                - {read: "zone.free_area[0].free_list[0]", in: rmqueue_bulk, after: 48}
                - {read: list_head of __free_one_page, in: rmqueue_bulk, repeat: 0.26, after: 9}
                - {write: list_head of __free_one_page, in: rmqueue_bulk, repeat: 0.26, after: 22}
            - {increment: "zone.free_area[1].nr_free", in: rmqueue_bulk, repeat: 15}
            - {read: "zone.free_area[1].free_list[0]", in: rmqueue_bulk, repeat: 21.5, after: 16}
            - {write: "zone.free_area[1].free_list[0]", in: rmqueue_bulk, repeat: 13.5, after: 19}
            - {increment: "zone.free_area[2].nr_free", in: rmqueue_bulk, repeat: 6.5}
            - {read: "zone.free_area[2].free_list[0]", in: rmqueue_bulk, repeat: 9, after: 16}
            - {write: "zone.free_area[2].free_list[0]", in: rmqueue_bulk, repeat: 6, after: 24}
            - work: 375
            - {atomics: 2, misses: 16}
        - {read: "zone.free_area[3].free_list[0]", in: __zone_watermark_ok, repeat: 0.0128}
        - {read: zonelist_update_seq, in: __alloc_pages_bulk, repeat: 0.024}
        - {write: sched_entity.load.weight, in: arch_dup_task_struct, repeat: 0.0225}
        - repeat: 0.0346
          do:
            - {read: zonelist_update_seq, in: __alloc_pages}
            - {atomic: kmem_cache_node.nr_slabs, in: ___slab_alloc, repeat: 0.413}
        - lock: pidmap_lock
          in: alloc_pid
          repeat: 2
          after: 263
          do:
            - repeat: 0.5
              do:
                - {read: init_pid_ns.idr.idr_next, in: alloc_pid, after: 11}
                - {read: init_pid_ns.idr.idr_next, in: idr_alloc_cyclic, after: 24}
                - {read: init_pid_ns.idr.idr_base, in: idr_alloc_u32, after: 20}
                - {read: init_pid_ns.idr.idr_rt.xa_flags, in: idr_alloc_u32}
                - {read: init_pid_ns.idr.idr_rt.xa_head, in: idr_get_free, after: 34}
                - {read: init_pid_ns.idr.idr_rt.xa_flags, in: idr_get_free, after: 16}
                - {read: "xa_node.slots[]", in: idr_get_free, after: 28}
                - {read: "xa_node.tags[0]", in: idr_get_free, repeat: 0.902, after: 19}
            - repeat: 0.5
              do:
                - {read: init_pid_ns.pid_allocated, in: alloc_pid, after: 4}
                - {read: init_pid_ns.idr.idr_base, in: idr_replace, after: 29}
                - {read: init_pid_ns.idr.idr_rt.xa_head, in: __radix_tree_lookup, after: 13}
                - {read: init_pid_ns.idr.idr_rt.xa_flags, in: radix_tree_tag_get, after: 67}
                - {read: init_pid_ns.idr.idr_rt.xa_head, in: radix_tree_tag_get, after: 5}
            - {read: init_pid_ns.idr.idr_rt.xa_flags, in: __radix_tree_replace, after: 57}
            - {increment: xa_node.count, in: __radix_tree_replace, repeat: 0.481, after: 24}
            - {write: "xa_node.slots[]", in: __radix_tree_replace, repeat: 0.359}
            - {increment: init_pid_ns.pid_allocated, in: alloc_pid, repeat: 0.5, after: 19}
            - {read: init_pid_ns.idr.idr_rt.xa_head, in: delete_node, after: 18}
            - {increment: "xa_node.tags[0]", in: node_tag_clear, repeat: 0.451, after: 25}
            - {write: init_pid_ns.idr.idr_next, in: idr_alloc_cyclic, repeat: 0.5, after: 23}
            - work: 12
            - misses: 0.266
        - lock: css_set_lock
          in: cgroup_can_fork
          do:
            - {atomic: css_set.refcount, in: cgroup_can_fork, after: 8}
            - {read: css_set.dfl_cgrp, in: cgroup_can_fork, after: 8}
            - work: 4
        - {read: "css_set.subsys[11]", in: pids_can_fork}
        - repeat: 0.0225
          do:
            - {write: sched_entity.group_node, in: __sched_fork}
            - {write: sched_entity.on_rq, in: __sched_fork}
        - repeat: 2
          do:
            - {atomic: pids_cgroup.counter, in: pids_can_fork}
            - {read: pids_cgroup.limit, in: pids_can_fork}
            - {read: pids_cgroup.watermark, in: pids_can_fork}
        - repeat: 3
          do:
            - {read: cgroup_subsys_state.parent, in: pids_can_fork}
            - {read: sched_entity.cfs_rq, in: sched_cgroup_fork, repeat: 0.00751}
        - repeat: 0.0225
          do:
            - {write: sched_entity.vruntime, in: __sched_fork}
            - {write: sched_entity.cfs_rq, in: __sched_fork}
            - {write: sched_entity.avg.last_update_time, in: init_entity_runnable_average}
            - {write: sched_entity.avg.load_sum, in: init_entity_runnable_average}
            - {write: sched_entity.avg.runnable_sum, in: init_entity_runnable_average}
            - {read: sched_entity.load.weight, in: init_entity_runnable_average}
        - lock: tasklist_lock
          in: copy_process
          after: 336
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
                - {write: css_set.tasks, in: css_set_move_task, repeat: 0.473, after: 31}
            - work: 15
            - {atomics: 4, misses: 0.612}
        - lock: input_pool.lock
          in: add_device_randomness
          do:
            - repeat: 0.122
              do:
                - {read: "input_pool.hash.h[0]", in: blake2s_compress_ssse3, after: 158}
                - {read: "input_pool.hash.h[4]", in: blake2s_compress_ssse3}
                - {read: "input_pool.hash.t[0]", in: blake2s_compress_ssse3}
            - {write: "input_pool.hash.buf[]", in: blake2s_update, after: 17}
            - {increment: input_pool.hash.buflen, in: blake2s_update, after: 11}
            - {read: input_pool.hash.buflen, in: blake2s_update, repeat: 1.24, after: 18}
            - repeat: 1.22
              do:
                - {read: "input_pool.hash.buf[]", in: blake2s_compress_ssse3, after: 94}
                - {write: "input_pool.hash.h[0]", in: blake2s_compress_ssse3, repeat: 0.1, after: 11}
                - {write: "input_pool.hash.h[4]", in: blake2s_compress_ssse3, repeat: 0.1}
                - {write: "input_pool.hash.t[0]", in: blake2s_compress_ssse3, repeat: 0.1}
            - work: 31
            - {atomics: 0.121, misses: 0.122}
        - {read: css_set.dfl_cgrp, in: psi_task_change, after: 424}
        - {read: sched_entity.cfs_rq, in: wake_up_new_task, repeat: 0.0225}
        - repeat: 0.478
          do:
            - {read: init_pid_ns.pid_cachep, in: put_pid, after: 742}
            - {cas: css_set.refcount, in: refcount_dec_not_one}
            - {atomic: tomoyo_kernel_domain.users, in: tomoyo_task_free}
        - work: 984
        - repeat: 3.03
          do:
            - {read: css_set.dfl_cgrp, in: update_curr, after: 1284}
            - {increment: sched_entity.vruntime, in: enqueue_entity, repeat: 0.00743}
            - {increment: sched_entity.group_node, in: dequeue_entity, repeat: 0.0111}
        - {cas: slab.freelist, in: cmpxchg_double_slab, repeat: 0.0331}
        - lock: kmem_cache_node.list_lock
          in: __unfreeze_partials
          repeat: 0.018
          do:
            - {write: slab.slab_list, in: __unfreeze_partials, repeat: 0.75}
            - {read: kmem_cache_node.nr_partial, in: __unfreeze_partials, repeat: 4, after: 15}
            - repeat: 6.08
              do:
                - {read: kmem_cache_node.partial, in: __unfreeze_partials, after: 10}
                - {write: kmem_cache_node.nr_partial, in: __unfreeze_partials, repeat: 0.63}
                - {increment: kmem_cache_node.partial, in: __unfreeze_partials, repeat: 0.26, after: 27}
            - {write: kmem_cache_node.partial, in: __unfreeze_partials, repeat: 2.25, after: 18}
            - work: 120
            - {atomics: 16, misses: 11}
        - repeat: 0.353
          do:
            - {cas: folio.index, in: cmpxchg_double_slab}
            - {cas: folio.private, in: cmpxchg_double_slab}
        - repeat: 0.018
          do:
            - {write: thread_struct.ds, in: copy_thread}
            - {write: thread_struct.fsindex, in: do_arch_prctl_64}
            - {write: thread_struct.fsbase, in: do_arch_prctl_64}
        - repeat: 2.12
          do:
            - {read: css_set.dfl_cgrp, in: psi_task_switch, after: 525}
            - {write: thread_struct.fsindex, in: __switch_to, repeat: 0.0167}
            - {write: thread_struct.gsindex, in: __switch_to, repeat: 0.0167}
            - {write: thread_struct.fsbase, in: __switch_to, repeat: 0.0167}
            - {write: thread_struct.gsbase, in: __switch_to, repeat: 0.0167}
            - {write: thread_struct.es, in: __switch_to, repeat: 0.0167}
        - lock: zone.lock
          in: free_unref_page
          repeat: 0.00225
          do:
            - repeat: 25.7
              do:
                - {read: "zone.free_area[0].free_list[0]", in: __free_one_page, after: 124}
                - {write: list_head of __free_one_page, in: __free_one_page, repeat: 0.39, after: 19}
            - {write: "zone.free_area[0].free_list[0]", in: __free_one_page, repeat: 19}
            - {increment: "zone.free_area[0].nr_free", in: __free_one_page, repeat: 38.3, after: 3}
            - {read: "zone.free_area[3].free_list[0]", in: __free_one_page, repeat: 7.33, after: 139}
            - {read: list_head of __free_one_page, in: __free_one_page, repeat: 18, after: 145}
            - {increment: "zone.free_area[1].free_list[0]", in: __free_one_page, repeat: 10.3, after: 34}
            - {increment: list_head of __free_one_page, in: __free_one_page, repeat: 25.3, after: 85}
            - {read: "zone.free_area[1].free_list[0]", in: __free_one_page, repeat: 18, after: 113}
            - {write: "zone.free_area[1].free_list[0]", in: __free_one_page, repeat: 17, after: 15}
            - {increment: "zone.free_area[3].free_list[0]", in: __free_one_page, repeat: 8.33, after: 53}
            - repeat: 26
              do:
                - {increment: "zone.free_area[1].nr_free", in: __free_one_page, after: 3}
                - {read: "zone.free_area[2].free_list[0]", in: __free_one_page, repeat: 0.359, after: 97}
            - {increment: "zone.free_area[2].nr_free", in: __free_one_page, repeat: 21.3, after: 70}
            - {increment: "zone.free_area[2].free_list[0]", in: __free_one_page, repeat: 10.3, after: 72}
            - work: 1411
            - {atomics: 6, misses: 29}
        - repeat: 0.0225
          do:
            - {write: sched_entity.cfs_rq, in: sched_cgroup_fork}
            - {write: sched_entity.parent, in: sched_cgroup_fork}
        - {read: sched_entity.exec_start, in: place_entity, repeat: 0.0316}
        - repeat: 0.0225
          do:
            - {read: sched_entity.on_rq, in: sched_slice}
            - {read: sched_entity.cfs_rq, in: sched_slice}
            - {read: sched_entity.load.weight, in: sched_slice}
            - {read: sched_entity.parent, in: sched_slice}
            - {read: sched_entity.load.weight, in: place_entity}
        - repeat: 0.0316
          do:
            - {increment: sched_entity.vruntime, in: place_entity}
            - {read: sched_entity.vruntime, in: task_fork_fair, repeat: 0.714}
        - {read: sched_entity.vruntime, in: update_min_vruntime, repeat: 0.111}
        - {read: sched_entity.vruntime, in: pick_next_entity, repeat: 0.0233}
        - {write: sched_entity.vruntime, in: task_fork_fair, repeat: 0.0451}
        - repeat: 0.0451
          do:
            - {read: sched_entity.avg.last_update_time, in: set_task_rq_fair}
            - {write: sched_entity.cfs_rq, in: wake_up_new_task, repeat: 0.5}
            - {write: sched_entity.parent, in: wake_up_new_task, repeat: 0.5}
            - {read: sched_entity.cfs_rq, in: post_init_entity_util_avg, repeat: 0.5}
            - {read: sched_entity.load.weight, in: post_init_entity_util_avg, repeat: 0.5}
            - {write: sched_entity.avg.util_avg, in: post_init_entity_util_avg, repeat: 0.5}
        - repeat: 0.0316
          do:
            - {read: sched_entity.on_rq, in: enqueue_task_fair}
            - {read: sched_entity.cfs_rq, in: enqueue_task_fair}
        - repeat: 0.0511
          do:
            - {read: sched_entity.vruntime, in: enqueue_entity}
            - {write: sched_entity.run_node.__rb_parent_color, in: enqueue_entity, repeat: 0.618}
            - {write: sched_entity.run_node.rb_right, in: enqueue_entity, repeat: 0.779}
        - {increment: sched_entity.run_node.__rb_parent_color, in: rb_insert_color, repeat: 0.021}
        - repeat: 0.0488
          do:
            - {read: sched_entity.cfs_rq, in: pick_next_task_fair}
            - {read: sched_entity.vruntime, in: put_prev_entity, repeat: 0.431}
        - {write: sched_entity.group_node, in: enqueue_entity, repeat: 0.0466}
        - repeat: 0.0579
          do:
            - {read: sched_entity.on_rq, in: __update_load_avg_se}
            - {read: sched_entity.avg.last_update_time, in: __update_load_avg_se}
            - {read: sched_entity.avg.period_contrib, in: __update_load_avg_se, repeat: 0.857}
            - {write: sched_entity.avg.last_update_time, in: __update_load_avg_se, repeat: 0.857}
        - {write: sched_entity.run_node.__rb_parent_color, in: rb_insert_color, repeat: 0.015}
        - repeat: 0.0556
          do:
            - {read: sched_entity.run_node.__rb_parent_color, in: rb_insert_color}
            - {write: sched_entity.on_rq, in: enqueue_entity, repeat: 0.568}
            - {read: sched_entity.parent, in: enqueue_task_fair, repeat: 0.568}
            - {read: sched_entity.cfs_rq, in: check_preempt_wakeup, repeat: 0.568}
        - repeat: 0.0488
          do:
            - {read: sched_entity.on_rq, in: set_next_entity}
            - {read: sched_entity.run_node.__rb_parent_color, in: rb_next}
            - {read: sched_entity.run_node.rb_right, in: rb_next}
            - {read: sched_entity.run_node.rb_left, in: rb_erase}
            - {read: sched_entity.run_node.rb_right, in: rb_erase}
            - {read: sched_entity.run_node.__rb_parent_color, in: rb_erase}
        - repeat: 0.0331
          do:
            - {write: sched_entity.avg.runnable_sum, in: __update_load_avg_se}
            - {increment: sched_entity.avg.util_sum, in: __update_load_avg_se}
        - repeat: 0.0661
          do:
            - {read: sched_entity.avg.load_sum, in: __update_load_avg_se}
            - {read: sched_entity.avg.runnable_sum, in: __update_load_avg_se}
            - {read: sched_entity.avg.util_sum, in: __update_load_avg_se, repeat: 0.5}
            - {write: sched_entity.avg.util_avg, in: __update_load_avg_se, repeat: 0.5}
        - repeat: 0.161
          do:
            - {read: sched_entity.avg.last_update_time, in: update_load_avg}
            - {write: sched_entity.avg.last_update_time, in: attach_entity_load_avg, repeat: 0.14}
            - {write: sched_entity.exec_start, in: set_next_entity, repeat: 0.304}
            - {read: sched_entity.sum_exec_runtime, in: set_next_entity, repeat: 0.304}
            - {write: sched_entity.prev_sum_exec_runtime, in: set_next_entity, repeat: 0.304}
        - {read: sched_entity.load.weight, in: enqueue_entity, repeat: 0.0316}
        - {read: sched_entity.load.weight, in: __update_load_avg_se, repeat: 0.0331}
        - {write: sched_entity.avg.period_contrib, in: __update_load_avg_se, repeat: 0.0496}
        - {write: sched_entity.avg.load_sum, in: __update_load_avg_se, repeat: 0.0571}
        - {write: sched_entity.run_node.rb_left, in: enqueue_entity, repeat: 0.0323}
        - repeat: 0.0225
          do:
            - {write: sched_entity.avg.util_sum, in: attach_entity_load_avg}
            - {write: sched_entity.avg.runnable_sum, in: attach_entity_load_avg}
            - {write: sched_entity.avg.load_sum, in: attach_entity_load_avg}
        - {read: sched_entity.load.weight, in: attach_entity_load_avg, repeat: 0.0451}
        - repeat: 0.0451
          do:
            - {read: sched_entity.avg.util_avg, in: attach_entity_load_avg}
            - {read: sched_entity.avg.util_sum, in: attach_entity_load_avg, repeat: 0.5}
            - {read: sched_entity.avg.runnable_sum, in: attach_entity_load_avg, repeat: 0.5}
        - {read: sched_entity.vruntime, in: check_preempt_wakeup, repeat: 0.0278}
        - {read: sched_entity.avg.load_sum, in: attach_entity_load_avg, repeat: 0.0451}
        - {increment: sched_entity.avg.runnable_sum, in: __update_load_avg_se, repeat: 0.0406}
        - repeat: 0.0691
          do:
            - {read: sched_entity.group_node, in: pick_next_task_fair}
            - {write: sched_entity.group_node, in: pick_next_task_fair}
        - {write: sched_entity.run_node.__rb_parent_color, in: rb_erase, repeat: 0.018}
        - {write: thread_struct.ds, in: __switch_to, repeat: 0.0353}
        - repeat: 0.0353
          do:
            - {read: thread_struct.fsindex, in: __switch_to}
            - {read: thread_struct.gsindex, in: __switch_to}
        - work: 2047
        - {atomics: 43.6, misses: 0.476}
    - role: "example-calls, other threads"
      do:
        - repeat: 0.949
          do:
            - {work: 3819, in: unmap_page_range}
            - {read: css_set.dfl_cgrp, in: psi_task_change, after: 6821}
        - repeat: 2.88
          do:
            - {read: css_set.dfl_cgrp, in: update_curr, after: 1101}
            - {atomic: init_nsproxy.count, in: switch_task_namespaces, repeat: 0.333, after: 1375}
            - lock: css_set_lock
              in: cgroup_exit
              repeat: 0.333
              after: 1557
              do:
                - {read: css_set.tasks, in: css_set_move_task, repeat: 1.02, after: 71}
                - {read: css_set.dying_tasks, in: cgroup_exit, after: 15}
                - {write: css_set.dying_tasks, in: cgroup_exit, after: 27}
                - {increment: css_set.nr_tasks, in: cgroup_exit}
                - {read: css_set.dfl_cgrp, in: cgroup_exit, after: 9}
                - work: 6
                - misses: 1.35
            - {lock: tasklist_lock, in: do_exit, repeat: 0.333, do: [{work: 72}, {misses: 0.151}]}
            - {atomic: "init_ucounts.rlimit[0]", in: dec_rlimit_ucounts, repeat: 0.336}
            - {read: "css_set.subsys[11]", in: pids_release, repeat: 0.336}
            - {increment: sched_entity.group_node, in: dequeue_entity, repeat: 0.0099}
        - work: 898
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
                - misses: 0.0745
            - lock: tasklist_lock
              in: release_task
              repeat: 0.333
              do:
                - lock: input_pool.lock
                  in: add_device_randomness
                  after: 100
                  do:
                    - repeat: 0.267
                      do:
                        - {read: "input_pool.hash.h[0]", in: blake2s_compress_ssse3, after: 122}
                        - {read: "input_pool.hash.h[4]", in: blake2s_compress_ssse3}
                        - {read: "input_pool.hash.t[0]", in: blake2s_compress_ssse3}
                    - repeat: 1.36
                      do:
                        - {write: "input_pool.hash.buf[]", in: blake2s_update, after: 18}
                        - {increment: input_pool.hash.buflen, in: blake2s_update, repeat: 0.845, after: 11}
                    - {read: input_pool.hash.buflen, in: blake2s_update, repeat: 1.38, after: 17}
                    - repeat: 2.67
                      do:
                        - {read: "input_pool.hash.buf[]", in: blake2s_compress_ssse3, after: 94}
                        - {write: "input_pool.hash.h[0]", in: blake2s_compress_ssse3, repeat: 0.1, after: 11}
                        - {write: "input_pool.hash.h[4]", in: blake2s_compress_ssse3, repeat: 0.1}
                        - {write: "input_pool.hash.t[0]", in: blake2s_compress_ssse3, repeat: 0.1}
                        - {write: input_pool.hash.buflen, in: blake2s_update, repeat: 0.1, after: 24}
                    - work: 40
                - {increment: nr_threads, in: release_task, after: 97}
                - lock: pidmap_lock
                  in: free_pid
                  after: 80
                  do:
                    - {increment: init_pid_ns.pid_allocated, in: free_pid, after: 14}
                    - {read: init_pid_ns.idr.idr_base, in: idr_remove, after: 10}
                    - {read: init_pid_ns.idr.idr_rt.xa_head, in: __radix_tree_lookup, after: 27}
                    - {read: "xa_node.slots[]", in: __radix_tree_lookup, after: 28}
                    - {read: init_pid_ns.idr.idr_rt.xa_flags, in: __radix_tree_delete, after: 50}
                    - {increment: "xa_node.tags[0]", in: __radix_tree_delete, after: 17}
                    - {read: xa_node.offset, in: __radix_tree_delete, repeat: 0.98}
                    - {read: xa_node.parent, in: __radix_tree_delete, repeat: 0.226}
                    - {increment: xa_node.count, in: __radix_tree_delete, after: 22}
                    - {write: "xa_node.slots[]", in: __radix_tree_delete, repeat: 0.869}
                    - {read: init_pid_ns.idr.idr_rt.xa_head, in: delete_node, after: 12}
                    - work: 24
                    - misses: 0.47
                - work: 244
                - {atomics: 7.91, misses: 0.0776}
        - {read: css_set.dfl_cgrp, in: psi_task_switch, repeat: 1.92, after: 517}
        - {read: zonelist_update_seq, in: __alloc_pages, repeat: 0.0526}
        - {read: zone.flags, in: get_page_from_freelist, repeat: 0.0263}
        - lock: folio.flags.lock
          in: filemap_map_pages
          repeat: 0.337
          do:
            - {atomic: folio._mapcount, in: page_add_file_rmap, after: 197}
            - work: 78
        - {lock: lruvec.lru_lock, in: folio_batch_move_lru, repeat: 0.00902, do: [{work: 1783}, {atomics: 10.7, misses: 3}]}
        - repeat: 0.394
          do:
            - {read: init_pid_ns.pid_cachep, in: put_pid, after: 1059}
            - {cas: css_set.refcount, in: refcount_dec_not_one}
            - {atomic: tomoyo_kernel_domain.users, in: tomoyo_task_free}
        - repeat: 0.352
          do:
            - {cas: folio.index, in: cmpxchg_double_slab}
            - {cas: folio.private, in: cmpxchg_double_slab}
        - lock: kmem_cache_node.list_lock
          in: __unfreeze_partials
          repeat: 0.0128
          do:
            - {read: kmem_cache_node.nr_partial, in: __unfreeze_partials, repeat: 3.53, after: 20}
            - repeat: 5.29
              do:
                - {read: kmem_cache_node.partial, in: __unfreeze_partials, after: 10}
                - {write: kmem_cache_node.nr_partial, in: __unfreeze_partials, repeat: 0.622}
                - {increment: kmem_cache_node.partial, in: __unfreeze_partials, repeat: 0.244, after: 27}
            - {write: kmem_cache_node.partial, in: __unfreeze_partials, repeat: 2, after: 18}
            - work: 89
            - {atomics: 14.1, misses: 8.47}
        - repeat: 0.024
          do:
            - {read: sched_entity.on_rq, in: enqueue_task_fair}
            - {read: sched_entity.cfs_rq, in: enqueue_task_fair, repeat: 0.969}
        - repeat: 0.133
          do:
            - {read: sched_entity.on_rq, in: __update_load_avg_se}
            - {read: sched_entity.avg.last_update_time, in: __update_load_avg_se, repeat: 0.972}
            - {read: sched_entity.avg.period_contrib, in: __update_load_avg_se, repeat: 0.469}
            - {write: sched_entity.avg.last_update_time, in: __update_load_avg_se, repeat: 0.469}
        - {read: sched_entity.load.weight, in: __update_load_avg_se, repeat: 0.0203}
        - {read: sched_entity.load.weight, in: enqueue_entity, repeat: 0.024}
        - repeat: 0.0563
          do:
            - {write: sched_entity.group_node, in: enqueue_entity}
            - {read: sched_entity.vruntime, in: enqueue_entity, repeat: 0.68}
        - {write: sched_entity.run_node.__rb_parent_color, in: enqueue_entity, repeat: 0.024}
        - repeat: 0.0278
          do:
            - {write: sched_entity.run_node.rb_right, in: enqueue_entity}
            - {write: sched_entity.run_node.rb_left, in: enqueue_entity, repeat: 0.892}
        - repeat: 0.024
          do:
            - {write: sched_entity.on_rq, in: enqueue_entity}
            - {read: sched_entity.parent, in: enqueue_task_fair, repeat: 0.969}
        - repeat: 0.119
          do:
            - {read: sched_entity.vruntime, in: update_min_vruntime}
            - {read: sched_entity.vruntime, in: update_curr, repeat: 0.468}
        - {read: sched_entity.cfs_rq, in: pick_next_task_fair, repeat: 0.0473}
        - repeat: 0.0518
          do:
            - {read: sched_entity.on_rq, in: set_next_entity}
            - {read: sched_entity.run_node.__rb_parent_color, in: rb_next, repeat: 0.652}
            - {read: sched_entity.run_node.rb_right, in: rb_next, repeat: 0.725}
        - repeat: 0.0691
          do:
            - {read: sched_entity.run_node.rb_left, in: rb_erase}
            - {read: sched_entity.run_node.rb_right, in: rb_erase, repeat: 0.793}
            - {read: sched_entity.run_node.__rb_parent_color, in: rb_erase, repeat: 0.75}
        - repeat: 0.0518
          do:
            - {write: sched_entity.exec_start, in: set_next_entity}
            - {read: sched_entity.sum_exec_runtime, in: set_next_entity}
            - {write: sched_entity.prev_sum_exec_runtime, in: set_next_entity}
            - {read: sched_entity.group_node, in: pick_next_task_fair, repeat: 0.739}
            - {write: sched_entity.group_node, in: pick_next_task_fair, repeat: 0.739}
            - {read: sched_entity.parent, in: set_next_task_fair, repeat: 0.362}
        - {read: sched_entity.vruntime, in: put_prev_entity, repeat: 0.0488}
        - {read: sched_entity.run_node.__rb_parent_color, in: rb_insert_color, repeat: 0.0451}
        - repeat: 0.0308
          do:
            - {write: thread_struct.fsindex, in: __switch_to}
            - {write: thread_struct.gsindex, in: __switch_to}
            - {write: thread_struct.fsbase, in: __switch_to}
            - {write: thread_struct.gsbase, in: __switch_to}
            - {write: thread_struct.es, in: __switch_to}
        - repeat: 0.0413
          do:
            - {read: thread_struct.es, in: __switch_to}
            - {write: thread_struct.ds, in: __switch_to, repeat: 0.745}
            - {read: thread_struct.ds, in: __switch_to}
            - {read: thread_struct.fsindex, in: __switch_to}
            - {read: thread_struct.gsindex, in: __switch_to}
        - repeat: 0.277
          do:
            - {read: sched_entity.avg.last_update_time, in: update_load_avg}
            - {write: sched_entity.on_rq, in: dequeue_entity, repeat: 0.136}
            - {read: sched_entity.load.weight, in: dequeue_entity, repeat: 0.136}
            - {read: sched_entity.group_node, in: dequeue_entity, repeat: 0.141}
            - {write: sched_entity.group_node, in: dequeue_entity, repeat: 0.141}
        - repeat: 0.0391
          do:
            - {read: sched_entity.avg.load_sum, in: __update_load_avg_se}
            - {read: sched_entity.avg.runnable_sum, in: __update_load_avg_se}
            - {read: sched_entity.avg.util_sum, in: __update_load_avg_se, repeat: 0.5}
        - {write: sched_entity.avg.load_sum, in: __update_load_avg_se, repeat: 0.0346}
        - {increment: sched_entity.avg.util_sum, in: __update_load_avg_se, repeat: 0.0579}
        - repeat: 0.0624
          do:
            - {write: sched_entity.avg.period_contrib, in: __update_load_avg_se}
            - {increment: sched_entity.avg.load_sum, in: __update_load_avg_se, repeat: 0.687}
            - {increment: sched_entity.avg.runnable_sum, in: __update_load_avg_se, repeat: 0.928}
        - repeat: 0.0233
          do:
            - {read: sched_entity.cfs_rq, in: check_preempt_wakeup}
            - {read: sched_entity.exec_start, in: update_curr, repeat: 0.871}
            - {read: sched_entity.vruntime, in: check_preempt_wakeup, repeat: 0.903}
        - {read: zone.flags, in: free_unref_page_commit, repeat: 0.0954}
        - repeat: 0.22
          do:
            - {increment: task_struct.rcu_read_lock_nesting, in: __rcu_read_lock}
            - {increment: task_struct.rcu_read_lock_nesting, in: __rcu_read_unlock}
        - {read: sched_entity.sum_exec_runtime, in: delayacct_add_tsk, repeat: 0.0188}
        - work: 875
        - repeat: 0.0556
          do:
            - {increment: sched_entity.exec_start, in: update_curr}
            - {increment: sched_entity.sum_exec_runtime, in: update_curr}
            - {read: sched_entity.load.weight, in: update_curr}
            - {increment: sched_entity.vruntime, in: update_curr}
        - repeat: 0.0932
          do:
            - {read: sched_entity.on_rq, in: update_min_vruntime}
            - {read: sched_entity.parent, in: dequeue_task_fair, repeat: 0.403}
            - {read: sched_entity.cfs_rq, in: put_prev_task_fair, repeat: 0.21}
        - {read: sched_entity.group_node, in: enqueue_entity, repeat: 0.0383}
        - {read: sched_entity.cfs_rq, in: dequeue_task_fair, repeat: 0.0376}
        - repeat: 0.0766
          do:
            - {read: sched_entity.on_rq, in: put_prev_entity}
            - {read: sched_entity.parent, in: put_prev_task_fair, repeat: 0.255}
            - {read: sched_entity.cfs_rq, in: detach_task_cfs_rq, repeat: 0.245}
        - {read: sched_entity.avg.load_sum, in: detach_entity_load_avg, repeat: 0.0376}
        - repeat: 0.0376
          do:
            - {read: sched_entity.cfs_rq, in: propagate_entity_cfs_rq}
            - {read: sched_entity.parent, in: propagate_entity_cfs_rq}
        - {read: sched_entity.cfs_rq, in: attach_entity_cfs_rq, repeat: 0.0188}
        - {read: sched_entity.avg.util_avg, in: attach_entity_load_avg, repeat: 0.0376}
        - {read: sched_entity.load.weight, in: attach_entity_load_avg, repeat: 0.0376}
        - {read: sched_entity.avg.load_sum, in: attach_entity_load_avg, repeat: 0.0376}
        - repeat: 0.0368
          do:
            - {read: sched_entity.group_node, in: set_next_task_fair}
            - {write: sched_entity.group_node, in: set_next_task_fair}
            - {read: sched_entity.cfs_rq, in: set_next_task_fair, repeat: 0.51}
        - {read: sched_entity.on_rq, in: pick_next_task_fair, repeat: 0.0188}
        - {cas: slab.freelist, in: cmpxchg_double_slab, repeat: 0.0451}
        - repeat: 1.45
          do:
            - {read: folio.lru, in: _compound_head, after: 238}
            - {atomic: folio.flags, in: folio_mark_accessed, repeat: 0.341}
        - {atomic: folio._mapcount, in: page_remove_rmap, repeat: 1.45}
        - {read: folio.lru, in: free_swap_cache, repeat: 0.433}
        - {lock: lruvec.lru_lock, in: release_pages, repeat: 0.024, do: [{work: 1042}, {atomics: 12.3, misses: 1.03}]}
        - {read: list_head of __free_one_page, in: __free_one_page, repeat: 0.0338}
        - {write: list_head of __free_one_page, in: __free_one_page, repeat: 0.0225}
        - {increment: "zone.free_area[0].nr_free", in: __free_one_page, repeat: 0.0473}
        - {increment: list_head of __free_one_page, in: __free_one_page, repeat: 0.0255}
        - {increment: "zone.free_area[1].free_list[2]", in: __free_one_page, repeat: 0.0173}
        - {increment: "zone.free_area[1].nr_free", in: __free_one_page, repeat: 0.0225}
        - {increment: "zone.free_area[0].free_list[2]", in: __free_one_page, repeat: 0.0233}
        - {increment: "zone.free_area[2].nr_free", in: __free_one_page, repeat: 0.0113}
        - lock: zone.lock
          in: free_unref_page_list
          repeat: 0.000751
          do:
            - {increment: "zone.free_area[0].nr_free", in: __free_one_page, repeat: 62, after: 3}
            - {read: list_head of __free_one_page, in: __free_one_page, repeat: 62, after: 121}
            - {write: list_head of __free_one_page, in: __free_one_page, repeat: 62, after: 19}
            - {increment: "zone.free_area[1].free_list[2]", in: __free_one_page, repeat: 22, after: 42}
            - {increment: "zone.free_area[1].nr_free", in: __free_one_page, repeat: 31, after: 4}
            - {increment: "zone.free_area[2].nr_free", in: __free_one_page, repeat: 14, after: 3}
            - {write: "zone.free_area[0].free_list[2]", in: __free_one_page, repeat: 15, after: 35}
            - work: 8002
            - {atomics: 2, misses: 49}
        - {read: folio.lru, in: release_pages, repeat: 0.518}
        - lock: zone.lock
          in: rmqueue_bulk
          repeat: 0.0015
          do:
            - {increment: "zone.free_area[2].nr_free", in: rmqueue_bulk, repeat: 14, after: 267}
            - {write: "zone.free_area[3].free_list[0]", in: rmqueue_bulk, repeat: 6, after: 30}
            - {read: "zone.free_area[3].free_list[0]", in: rmqueue_bulk, repeat: 7.5, after: 248}
            - {read: "zone.free_area[1].free_list[0]", in: rmqueue_bulk, repeat: 23.5, after: 15}
            - repeat: 63.5
              do:
                - {read: "zone.free_area[0].free_list[0]", in: rmqueue_bulk, after: 47}
                - {increment: list_head of __free_one_page, in: rmqueue_bulk, repeat: 0.244, after: 48}
                - {read: list_head of __free_one_page, in: rmqueue_bulk, repeat: 0.252, after: 8}
                - {write: list_head of __free_one_page, in: rmqueue_bulk, repeat: 0.252, after: 22}
            - repeat: 16
              do:
                - {write: "zone.free_area[1].free_list[0]", in: rmqueue_bulk, after: 20}
                - {increment: "zone.free_area[1].nr_free", in: rmqueue_bulk}
            - repeat: 31.5
              do:
                - {write: "zone.free_area[0].free_list[0]", in: rmqueue_bulk}
                - {increment: "zone.free_area[0].nr_free", in: rmqueue_bulk}
            - work: 1115
            - {atomics: 2, misses: 23.5}
        - work: 1252
        - {atomics: 72.4, misses: 1.12}
    - role: other threads
      do:
        - repeat: 0.0165
          do:
            - {lock: vmap_area_lock, in: __vunmap, do: [{work: 63}, {misses: 1.45}]}
            - lock: vmap_area_lock
              in: remove_vm_area
              do: [{read: vmap_area_root.rb_node, in: remove_vm_area, after: 4}, {work: 71}]
            - {lock: vmap_area_lock, in: free_vmap_area_noflush, do: [{work: 103}, {misses: 1.82}]}
            - lock: purge_vmap_area_lock
              in: free_vmap_area_noflush
              do:
                - {read: purge_vmap_area_root.rb_node, in: free_vmap_area_noflush, after: 4}
                - work: 140
                - misses: 3.18
        - {read: zone.flags, in: free_unref_page_commit, repeat: 0.0699}
        - lock: zone.lock
          in: free_unref_page
          repeat: 0.00225
          do:
            - {write: "zone.free_area[1].free_list[0]", in: __free_one_page, repeat: 7.67, after: 15}
            - {increment: "zone.free_area[0].free_list[0]", in: __free_one_page, repeat: 7.67, after: 112}
            - {read: "zone.free_area[1].free_list[1]", in: __free_one_page, repeat: 6, after: 61}
            - {increment: "zone.free_area[1].free_list[1]", in: __free_one_page, repeat: 11, after: 52}
            - {increment: "zone.free_area[3].free_list[1]", in: __free_one_page, repeat: 2.33, after: 49}
            - {read: list_head of __free_one_page, in: __free_one_page, repeat: 26.7, after: 193}
            - {increment: list_head of __free_one_page, in: __free_one_page, repeat: 48.3, after: 111}
            - repeat: 73.7
              do:
                - {increment: "zone.free_area[0].nr_free", in: __free_one_page, after: 3}
                - {read: "zone.free_area[1].free_list[0]", in: __free_one_page, repeat: 0.149, after: 95}
                - {read: "zone.free_area[1].free_list[2]", in: __free_one_page, repeat: 0.222, after: 54}
                - {increment: "zone.free_area[1].free_list[2]", in: __free_one_page, repeat: 0.109, after: 30}
                - {increment: "zone.free_area[1].free_list[0]", in: __free_one_page, repeat: 0.127, after: 73}
            - repeat: 41
              do:
                - {increment: "zone.free_area[1].nr_free", in: __free_one_page, after: 3}
                - {read: "zone.free_area[0].free_list[2]", in: __free_one_page, repeat: 0.203, after: 189}
            - {increment: "zone.free_area[2].nr_free", in: __free_one_page, repeat: 19.7, after: 61}
            - {increment: "zone.free_area[2].free_list[0]", in: __free_one_page, repeat: 5.67, after: 47}
            - {increment: "zone.free_area[0].free_list[2]", in: __free_one_page, repeat: 16, after: 120}
            - {write: "zone.free_area[1].free_list[2]", in: __free_one_page, repeat: 16.3, after: 15}
            - {increment: "zone.free_area[3].free_list[2]", in: __free_one_page, repeat: 2.67, after: 51}
            - work: 2112
            - {atomics: 4, misses: 22}
        - lock: kmem_cache_node.list_lock
          in: __unfreeze_partials
          repeat: 0.00526
          do:
            - {read: kmem_cache_node.nr_partial, in: __unfreeze_partials, repeat: 4, after: 15}
            - repeat: 6.29
              do:
                - {read: kmem_cache_node.partial, in: __unfreeze_partials, after: 10}
                - {write: kmem_cache_node.nr_partial, in: __unfreeze_partials, repeat: 0.591}
            - {write: kmem_cache_node.partial, in: __unfreeze_partials, repeat: 2.57, after: 18}
            - work: 152
            - {atomics: 16, misses: 14.6}
        - {cas: slab.freelist, in: cmpxchg_double_slab, repeat: 0.024}
        - work: 231
        - {atomics: 0.68, misses: 0.317}
