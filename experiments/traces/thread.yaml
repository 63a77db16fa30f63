# Made by hotline trace. Counts are for one pass of what holds them, and work is in instructions.
hotline: 1

traced:
  command: example-calls thread 200
  kernel: linux-image-6.1.0-59-amd64
  cpus: 8
  calls: 1600
  code_bytes: 99840
  roles:
    "example-calls, other threads": {threads: 699, share: 0.519, grows: true}
    example-calls: {threads: 8, share: 0.474, grows: true}
  objects:
    tasklist_lock: {kind: qrwlock, line: tasklist_lock, sharing: global, source: "kernel/fork.c:2500", unlisted: {lock: 0.0015, read_lock: 0.012, held: 0.51, writers: copy_process, readers: do_wait}}
    input_pool.lock: {kind: qspinlock, line: input_pool.lock, sharing: global, false_sharing: true, source: "drivers/char/random.c:902", unlisted: {lock: 0.0015, held: 0.962, writers: add_device_randomness}}
    "input_pool.hash.buf[]": {line: input_pool.lock, sharing: global, false_sharing: true, source: "lib/crypto/blake2s.c:43", unlisted: {read: 0.0075, write: 0.0015, writers: blake2s_update, readers: blake2s_compress_ssse3}}
    input_pool.hash.buflen: {line: input_pool.lock, sharing: global, false_sharing: true, source: "lib/crypto/blake2s.c:44", unlisted: {write: 0.127, increment: 0.0015, writers: blake2s_update}}
    pidmap_lock: {kind: qspinlock, line: pidmap_lock, sharing: global, source: "kernel/pid.c:209", unlisted: {lock: 0.003, held: 0.794, writers: alloc_pid}}
    css_set_lock: {kind: qspinlock, line: css_set_lock, sharing: global, source: "kernel/cgroup/cgroup.c:6594", unlisted: {lock: 0.003, held: 0.362, writers: cgroup_can_fork;cgroup_post_fork}}
    css_set.dying_tasks: {line: css_set.dying_tasks, sharing: global, false_sharing: true, source: "kernel/cgroup/cgroup.c:6786", unlisted: {increment: 0.0293, writers: cgroup_exit;cgroup_release}}
    css_set.dfl_cgrp: {line: css_set.dying_tasks, sharing: global, false_sharing: true, source: "kernel/sched/fair.c:915", unlisted: {read: 0.0113, readers: psi_task_switch}}
    css_set.tasks: {line: css_set.dying_tasks, sharing: global, false_sharing: true, source: "kernel/cgroup/cgroup.c:954", unlisted: {write: 0.0195, increment: 0.0503, writers: css_set_move_task}}
    css_set.nr_tasks: {line: css_set.dying_tasks, sharing: global, false_sharing: true, source: "kernel/cgroup/cgroup.c:6676", unlisted: {increment: 0.0015, writers: cgroup_post_fork}}
    init_pid_ns.pid_allocated: {line: init_pid_ns.pid_allocated, sharing: global, false_sharing: true, source: "kernel/pid.c:275", unlisted: {increment: 0.0015, writers: alloc_pid}}
    init_pid_ns.idr.idr_rt.xa_head: {line: init_pid_ns.pid_allocated, sharing: global, false_sharing: true, source: "lib/radix-tree.c:551"}
    init_pid_ns.idr.idr_rt.xa_flags: {line: init_pid_ns.pid_allocated, sharing: global, false_sharing: true, source: "lib/radix-tree.c:879"}
    init_pid_ns.idr.idr_next: {line: init_pid_ns.pid_allocated, sharing: global, false_sharing: true, source: "lib/idr.c:135", unlisted: {write: 0.0015, writers: idr_alloc_cyclic}}
    init_pid_ns.idr.idr_base: {line: init_pid_ns.pid_allocated, sharing: global, false_sharing: true, source: "lib/idr.c:38"}
    init_pid_ns.pid_cachep: {line: init_pid_ns.pid_allocated, sharing: global, false_sharing: true, source: "kernel/pid.c:180", unlisted: {read: 0.078, readers: put_pid}}
    nr_threads: {line: nr_threads, sharing: global, source: "kernel/fork.c:2587", unlisted: {increment: 0.0015, writers: copy_process}}
    total_forks: {line: nr_threads, sharing: global, source: "kernel/fork.c:2589", unlisted: {increment: 0.0015, writers: copy_process}}
    pids_cgroup.counter: {line: pids_cgroup.counter, sharing: hashed, instances: 2, busiest: 0.5, source: "kernel/cgroup/pids.c:249", unlisted: {atomic: 0.003, writers: pids_can_fork}}
    cgroup_subsys_state.parent: {line: pids_cgroup.counter, sharing: hashed, instances: 2, busiest: 0.5, source: "kernel/cgroup/pids.c:249"}
    pids_cgroup.watermark: {line: pids_cgroup.counter, sharing: hashed, instances: 2, busiest: 0.5, source: "kernel/cgroup/pids.c:249", unlisted: {increment: 0.003, writers: pids_can_fork}}
    pids_cgroup.limit: {line: pids_cgroup.counter, sharing: hashed, instances: 2, busiest: 0.5, source: "kernel/cgroup/pids.c:249"}
    "init_ucounts.rlimit[0]": {line: "init_ucounts.rlimit[0]", sharing: global, source: "kernel/ucount.c:269", unlisted: {atomic: 0.00075, writers: inc_rlimit_ucounts}}
    init_nsproxy.count: {line: init_nsproxy.count, sharing: global, source: "kernel/nsproxy.c:161", unlisted: {atomic: 0.0015, writers: copy_namespaces}}
    css_set.refcount: {line: css_set.refcount, sharing: global, false_sharing: true, source: "kernel/cgroup/cgroup.c:6594", unlisted: {atomic: 0.0015, cas: 0.084, writers: cgroup_can_fork;refcount_dec_not_one}}
    "css_set.subsys[11]": {line: css_set.refcount, sharing: global, false_sharing: true, source: "kernel/cgroup/pids.c:245"}
    tomoyo_kernel_domain.users: {line: tomoyo_kernel_domain.users, sharing: global, source: "security/tomoyo/tomoyo.c:509", unlisted: {atomic: 0.0848, writers: tomoyo_task_alloc;tomoyo_task_free}}
    lruvec.nonresident_age: {line: lruvec.nonresident_age, sharing: global, false_sharing: true, source: "mm/workingset.c:339"}
    lruvec.lru_lock: {kind: qspinlock, line: lruvec.nonresident_age, sharing: global, false_sharing: true, source: "mm/swap.c:237", unlisted: {lock: 0.00075, held: 0.177, writers: __page_cache_release}}
    zone.lock: {kind: qspinlock, line: zone.lock, sharing: per-node, source: "mm/page_alloc.c:3165"}
    zone.flags: {line: zone.lock, sharing: per-node, source: "mm/page_alloc.c:3496", unlisted: {read: 0.0435, readers: get_page_from_freelist}}
    "xa_node.slots[]": {line: "xa_node.slots[]", sharing: hashed, instances: 197, busiest: 0.115, false_sharing: true, source: "lib/radix-tree.c:1376", unlisted: {write: 0.0548, writers: __radix_tree_replace;radix_tree_node_rcu_free;idr_get_free;delete_node}}
    "xa_node.tags[0]": {line: "xa_node.slots[]", sharing: hashed, instances: 197, busiest: 0.115, false_sharing: true, source: "lib/radix-tree.c:1371", unlisted: {write: 0.003, increment: 0.0015, writers: radix_tree_node_rcu_free;node_tag_clear;idr_get_free}}
    xa_node.private_list: {line: "xa_node.slots[]", sharing: hashed, instances: 197, busiest: 0.115, false_sharing: true, source: "kernel/rcu/tree.c:2296", unlisted: {read: 0.012, write: 0.0075, increment: 0.0143, writers: radix_tree_node_rcu_free;rcu_do_batch;call_rcu, readers: rcu_cblist_dequeue}}
    "input_pool.hash.h[0]": {line: "input_pool.hash.h[0]", sharing: global, source: "arch/x86/crypto/blake2s-core.S:170", unlisted: {write: 0.00075, writers: blake2s_compress_ssse3}}
    "input_pool.hash.h[4]": {line: "input_pool.hash.h[0]", sharing: global, source: "arch/x86/crypto/blake2s-core.S:171", unlisted: {write: 0.00075, writers: blake2s_compress_ssse3}}
    "input_pool.hash.t[0]": {line: "input_pool.hash.h[0]", sharing: global, source: "arch/x86/crypto/blake2s-core.S:172", unlisted: {write: 0.00075, writers: blake2s_compress_ssse3}}
    folio.flags.lock: {kind: ttas, line: folio.flags.lock, sharing: hashed, instances: 64, busiest: 0.0156, false_sharing: true, source: "mm/filemap.c:3551"}
    folio.lru: {line: folio.flags.lock, sharing: hashed, instances: 64, busiest: 0.0156, false_sharing: true, source: "mm/swap.c:336", unlisted: {read: 0.203, write: 0.0075, increment: 0.00075, writers: __slab_free;__unfreeze_partials;release_pages;put_cpu_partial, readers: lock_page_memcg;kfree;__tlb_remove_page_size;mark_page_accessed;unlock_page_memcg;_compound_head;cache_from_obj;release_pages}}
    folio.flags: {line: folio.flags.lock, sharing: hashed, instances: 64, busiest: 0.0156, false_sharing: true, source: "mm/swap.c:475", unlisted: {read: 0.063, atomic: 0.0218, cas: 0.00075, writers: __page_set_anon_rmap;copy_page_range;do_wp_page;page_move_anon_rmap;folio_unlock;page_cpupid_xchg_last;lru_add_fn;folio_batch_move_lru, readers: release_pages;PageHuge;folio_activate_fn;unmap_page_range;cache_from_obj}}
    folio.memcg_data: {line: folio.flags.lock, sharing: hashed, instances: 64, busiest: 0.0156, false_sharing: true, source: "mm/memcontrol.c:2106", unlisted: {read: 0.009, readers: folio_memcg_lock}}
    folio._mapcount: {line: folio.flags.lock, sharing: hashed, instances: 64, busiest: 0.0156, false_sharing: true, source: "mm/rmap.c:1445", unlisted: {increment: 0.00075, atomic: 0.0113, writers: rmqueue_bulk;copy_page_range}}
    "mem_cgroup_per_node.lru_zone_size[]": {line: "mem_cgroup_per_node.lru_zone_size[]", sharing: per-cpu, stride: 8, false_sharing: true, source: "mm/memcontrol.c:1378", unlisted: {increment: 0.0623, writers: mem_cgroup_update_lru_size}}
    xa_node.count: {line: xa_node.count, sharing: hashed, instances: 24, busiest: 0.0887, source: "lib/radix-tree.c:888", unlisted: {increment: 0.0308, writers: __radix_tree_replace;delete_node;idr_get_free}}
    xa_node.parent: {line: xa_node.count, sharing: hashed, instances: 24, busiest: 0.0887, source: "lib/radix-tree.c:1376", unlisted: {read: 0.0143, write: 0.015, writers: radix_tree_node_alloc;__radix_tree_replace;__radix_tree_delete, readers: idr_get_free;__radix_tree_lookup}}
    xa_node.offset: {line: xa_node.count, sharing: hashed, instances: 24, busiest: 0.0887, source: "lib/radix-tree.c:1371", unlisted: {write: 0.00225, writers: radix_tree_node_alloc}}
    raw_spinlock of get_partial_node: {kind: qspinlock, line: raw_spinlock of get_partial_node, sharing: per-node, false_sharing: true, source: "mm/slub.c:2222", unlisted: {lock: 0.0075, held: 0.506, writers: rcu_do_batch;__slab_free}}
    list_head of get_partial_node: {line: raw_spinlock of get_partial_node, sharing: per-node, false_sharing: true, source: "mm/slub.c:2237", unlisted: {write: 0.0195, increment: 0.00075, writers: __slab_free;put_cpu_partial;__unfreeze_partials}}
    kmem_cache_node.nr_partial: {line: raw_spinlock of get_partial_node, sharing: per-node, false_sharing: true, source: "mm/slub.c:2237", unlisted: {read: 0.03, increment: 0.00375, writers: __slab_free, readers: ___slab_alloc;__unfreeze_partials}}
    kmem_cache_node.nr_slabs: {line: raw_spinlock of get_partial_node, sharing: per-node, false_sharing: true, source: "mm/slub.c:3193", unlisted: {atomic: 0.0143, writers: discard_slab;___slab_alloc}}
    kmem_cache_node.total_objects: {line: raw_spinlock of get_partial_node, sharing: per-node, false_sharing: true, source: "mm/slub.c:3193", unlisted: {atomic: 0.0143, writers: discard_slab;___slab_alloc}}
    "zone.free_area[0].nr_free": {line: "zone.free_area[0].nr_free", sharing: per-node, source: "mm/page_alloc.c:1175"}
    "zone.free_area[1].free_list[0]": {line: "zone.free_area[0].nr_free", sharing: per-node, source: "mm/page_alloc.c:1195", unlisted: {read: 0.00675, write: 0.0045, increment: 0.0113, writers: __free_one_page, readers: __free_one_page}}
    "zone.free_area[1].free_list[1]": {line: "zone.free_area[0].nr_free", sharing: per-node, source: "mm/page_alloc.c:1195", unlisted: {read: 0.0218, write: 0.0188, increment: 0.018, writers: __free_one_page;rmqueue_bulk, readers: __free_one_page}}
    "zone.free_area[1].free_list[2]": {line: "zone.free_area[0].nr_free", sharing: per-node, source: "mm/page_alloc.c:1175", unlisted: {read: 0.0345, write: 0.00525, writers: __free_one_page, readers: __free_one_page}}
    "zone.free_area[0].free_list[1]": {line: "zone.free_area[0].free_list[1]", sharing: per-node, false_sharing: true, source: "mm/page_alloc.c:1195", unlisted: {read: 0.021, increment: 0.012, writers: __free_one_page, readers: __free_one_page}}
    "zone.free_area[0].free_list[0]": {line: "zone.free_area[0].free_list[1]", sharing: per-node, false_sharing: true, source: "mm/page_alloc.c:3167", unlisted: {read: 0.0128, write: 0.003, increment: 0.00075, writers: __free_one_page;rmqueue_bulk, readers: __free_one_page}}
    "zone.free_area[0].free_list[]": {line: "zone.free_area[0].free_list[1]", sharing: per-node, false_sharing: true, source: "mm/page_alloc.c:1195", unlisted: {increment: 0.00525, writers: __free_one_page}}
    task_struct.thread_info.flags: {line: task_struct.thread_info.flags, sharing: per-cpu, source: "kernel/fork.c:2206", unlisted: {read: 1.06, write: 1.11, atomic: 30.7, writers: recalc_sigpending;arch_dup_task_struct;copy_process;copy_thread;fpu_clone;user_disable_single_step;sched_cgroup_fork;klp_copy_process;kernel_fpu_begin_mask;save_fpregs_to_fpstate;__schedule;__switch_to;exit_to_user_mode_prepare;switch_fpu_return;resched_curr;calculate_sigpending;__x64_sys_rseq;release_task;wake_up_new_task;task_work_add, readers: __switch_to;arch_dup_task_struct;tlb_gather_mmu;check_preempt_wakeup;syscall_exit_to_user_mode_prepare;unmap_page_range}}
    task_struct.cg_list: {line: task_struct.thread_info.flags, sharing: per-cpu, source: "kernel/cgroup/cgroup.c:938", unlisted: {read: 2.41, write: 2.9, increment: 0.0233, writers: css_set_move_task;cgroup_exit;cgroup_release, readers: css_set_move_task;cgroup_exit;cgroup_release}}
    task_struct.cgroups: {line: task_struct.thread_info.flags, sharing: per-cpu, source: "kernel/sched/psi.c:983", unlisted: {read: 5.79, readers: get_obj_cgroup_from_current;psi_task_switch;cgroup_free;psi_task_change;cpuacct_charge;sched_move_task;pids_release;cgroup_release;mem_cgroup_from_task}}
    task_struct.flags: {line: task_struct.thread_info.flags, sharing: per-cpu, source: "kernel/softirq.c:568", unlisted: {read: 0.948, increment: 0.0255, writers: handle_softirqs;do_task_dead, readers: free_task;try_to_wake_up;psi_task_switch}}
    task_struct.thread_info.syscall_work: {line: task_struct.thread_info.flags, sharing: per-cpu, source: "kernel/fork.c:2206", unlisted: {read: 0.99, write: 0.003, increment: 0.0015, atomic: 4.64, writers: copy_process;user_disable_single_step;call_rcu;rcu_do_batch, readers: syscall_enter_from_user_mode}}
    task_struct.thread_info.status: {line: task_struct.thread_info.flags, sharing: per-cpu, source: "kernel/entry/common.c:215", unlisted: {increment: 0.0165, writers: exit_to_user_mode_prepare}}
    sighand_struct.siglock: {kind: qspinlock, line: sighand_struct.siglock, sharing: per-cpu, source: "kernel/exit.c:821", unlisted: {lock: 12.7, held: 1752, writers: "sigprocmask;copy_process;[vmlinux-6.1.0-59-amd64];do_exit;acct_collect;taskstats_exit;release_task;do_notify_parent;sched_autogroup_fork;wait_consider_task;do_group_exit"}}
    sighand_struct.count: {line: sighand_struct.siglock, sharing: per-cpu, source: "kernel/fork.c:2368", unlisted: {atomic: 1.97, writers: copy_process;__cleanup_sighand}}
    "zone.free_area[1].nr_free": {line: "zone.free_area[1].nr_free", sharing: per-node, false_sharing: true, source: "mm/page_alloc.c:1175"}
    "zone.free_area[2].free_list[0]": {line: "zone.free_area[1].nr_free", sharing: per-node, false_sharing: true, source: "mm/page_alloc.c:1195", unlisted: {read: 0.0458, write: 0.0315, increment: 0.03, writers: __free_one_page;rmqueue_bulk, readers: __free_one_page;rmqueue_bulk}}
    sched_entity.avg.load_sum: {line: sched_entity.avg.load_sum, sharing: global, source: "kernel/sched/pelt.c:308", unlisted: {write: 0.0015, increment: 0.0045, writers: __update_load_avg_se}}
    sched_entity.avg.last_update_time: {line: sched_entity.avg.load_sum, sharing: global, source: "kernel/sched/pelt.c:308", unlisted: {write: 0.00075, writers: __update_load_avg_se}}
    sched_entity.avg.runnable_sum: {line: sched_entity.avg.load_sum, sharing: global, source: "kernel/sched/pelt.c:308", unlisted: {write: 0.00825, increment: 0.00675, writers: __update_load_avg_se}}
    sched_entity.avg.period_contrib: {line: sched_entity.avg.load_sum, sharing: global, source: "kernel/sched/pelt.c:308", unlisted: {write: 0.00075, writers: __update_load_avg_se}}
    sched_entity.avg.util_sum: {line: sched_entity.avg.load_sum, sharing: global, source: "kernel/sched/pelt.c:308", unlisted: {read: 0.0075, increment: 0.00825, writers: __update_load_avg_se, readers: __update_load_avg_se}}
    sched_entity.avg.util_est.enqueued: {line: sched_entity.avg.load_sum, sharing: global, source: "kernel/sched/pelt.c:312", unlisted: {read: 0.015, increment: 0.00525, writers: __update_load_avg_se, readers: enqueue_task_fair;__update_load_avg_se}}
    vmap_area_lock: {kind: qspinlock, line: vmap_area_lock, sharing: global, false_sharing: true, source: "mm/vmalloc.c:2756", unlisted: {lock: 0.0233, held: 1.38, writers: __get_vm_area_node;find_vm_area;alloc_vmap_area}}
    zonelist_update_seq: {line: vmap_area_lock, sharing: global, false_sharing: true, source: "mm/page_alloc.c:5678"}
    vmap_area_root.rb_node: {line: vmap_area_lock, sharing: global, false_sharing: true, source: "mm/vmalloc.c:2756", unlisted: {read: 0.0353, readers: insert_vmap_area;find_vm_area;__vunmap}}
    purge_vmap_area_root.rb_node: {line: vmap_area_lock, sharing: global, false_sharing: true, source: "lib/rbtree.c:436", unlisted: {write: 0.0015, writers: rb_insert_color}}
    purge_vmap_area_lock: {kind: qspinlock, line: vmap_area_lock, sharing: global, false_sharing: true, source: "mm/vmalloc.c:1895"}
    free_vmap_area_lock: {kind: qspinlock, line: vmap_area_lock, sharing: global, false_sharing: true, source: "mm/vmalloc.c:1687", unlisted: {lock: 0.00075, held: 0.612, writers: alloc_vmap_area}}
    thread_struct.ds: {line: thread_struct.ds, sharing: global, source: "arch/x86/kernel/process_64.c:609", unlisted: {read: 0.0143, write: 0.0015, writers: __switch_to, readers: __switch_to}}
    thread_struct.es: {line: thread_struct.ds, sharing: global, source: "arch/x86/kernel/process_64.c:605", unlisted: {read: 0.0143, write: 0.0015, writers: __switch_to, readers: __switch_to}}
    thread_struct.fsindex: {line: thread_struct.ds, sharing: global, source: "arch/x86/kernel/process_64.c:576", unlisted: {write: 0.0158, writers: __switch_to}}
    thread_struct.gsindex: {line: thread_struct.ds, sharing: global, source: "arch/x86/kernel/process_64.c:576", unlisted: {write: 0.0158, writers: __switch_to}}
    thread_struct.fsbase: {line: thread_struct.ds, sharing: global, source: "arch/x86/kernel/process_64.c:576", unlisted: {write: 0.0015, writers: __switch_to}}
    thread_struct.gsbase: {line: thread_struct.ds, sharing: global, source: "arch/x86/kernel/process_64.c:576", unlisted: {write: 0.0015, writers: __switch_to}}
    "zone.free_area[3].free_list[2]": {line: "zone.free_area[3].free_list[2]", sharing: global, source: "mm/page_alloc.c:1175", unlisted: {read: 0.0128, write: 0.00525, increment: 0.0105, writers: __free_one_page, readers: __free_one_page}}
    "zone.free_area[2].nr_free": {line: "zone.free_area[3].free_list[2]", sharing: global, source: "mm/page_alloc.c:1175", unlisted: {read: 0.00525, readers: __zone_watermark_ok}}
    "zone.free_area[3].free_list[1]": {line: "zone.free_area[3].free_list[2]", sharing: global, source: "mm/page_alloc.c:1195", unlisted: {write: 0.00975, increment: 0.0143, writers: __free_one_page;rmqueue_bulk}}
    "zone.free_area[0].free_list[2]": {line: "zone.free_area[0].free_list[2]", sharing: global, false_sharing: true, source: "mm/page_alloc.c:1195"}
    list_head of __free_one_page: {line: "zone.free_area[0].free_list[2]", sharing: global, false_sharing: true, source: "mm/page_alloc.c:1175", unlisted: {write: 0.024, increment: 0.00225, writers: free_pcppages_bulk;rmqueue_bulk;__free_one_page}}
    list_head of rmqueue_bulk: {line: "zone.free_area[0].free_list[2]", sharing: global, false_sharing: true, source: "mm/page_alloc.c:1175"}
    page._mapcount: {line: "zone.free_area[0].free_list[2]", sharing: global, false_sharing: true, source: "mm/page_alloc.c:1183", unlisted: {read: 0.00675, increment: 0.00675, writers: rmqueue_bulk;__free_one_page, readers: __free_one_page}}
    page.flags: {line: "zone.free_area[0].free_list[2]", sharing: global, false_sharing: true, source: "mm/page_alloc.c:1149", unlisted: {read: 0.00675, readers: __free_one_page}}
    page.private: {line: "zone.free_area[0].free_list[2]", sharing: global, false_sharing: true, source: "mm/page_alloc.c:1183", unlisted: {write: 0.00675, writers: rmqueue_bulk;__free_one_page}}
    sched_entity.exec_start: {line: sched_entity.exec_start, sharing: global, false_sharing: true, source: "kernel/sched/fair.c:895", unlisted: {write: 0.018, increment: 0.00375, writers: update_curr;set_next_entity;arch_dup_task_struct}}
    sched_entity.vruntime: {line: sched_entity.exec_start, sharing: global, false_sharing: true, source: "kernel/sched/fair.c:4704", unlisted: {read: 0.0195, increment: 0.0188, writers: place_entity, readers: pick_next_entity;update_min_vruntime}}
    sched_entity.cfs_rq: {line: sched_entity.exec_start, sharing: global, false_sharing: true, source: "kernel/sched/fair.c:6123", unlisted: {read: 0.006, readers: enqueue_task_fair}}
    task_struct.pi_lock: {kind: qspinlock, line: task_struct.pi_lock, sharing: per-cpu, source: "kernel/futex/core.c:1159", unlisted: {lock: 7.86, held: 6087, writers: copy_process;cgroup_move_task;wake_up_new_task;try_to_wake_up;futex_exit_release;do_exit;do_task_dead;task_work_run}}
    task_struct.alloc_lock: {kind: qspinlock, line: task_struct.pi_lock, sharing: per-cpu, source: "kernel/exit.c:874", unlisted: {lock: 5.77, held: 121, writers: do_exit;exit_files;exit_fs;switch_task_namespaces;mpol_put_task_policy;kernel_clone;copy_process}}
    anon_vma.rwsem: {kind: qspinlock, line: anon_vma.rwsem, sharing: hashed, instances: 18, busiest: 0.189, false_sharing: true, source: "mm/rmap.c:411", unlisted: {lock: 0.0795, held: 28.9, writers: anon_vma_fork;anon_vma_clone;unlink_anon_vmas}}
    anon_vma.root: {line: anon_vma.rwsem, sharing: hashed, instances: 18, busiest: 0.189, false_sharing: true, source: "mm/interval_tree.c:88", unlisted: {read: 0.0128, write: 0.0255, increment: 0.006, writers: kmem_cache_free;__rb_erase_color;anon_vma_interval_tree_remove, readers: rb_next;unlink_anon_vmas}}
    anon_vma.refcount: {line: anon_vma.rwsem, sharing: hashed, instances: 18, busiest: 0.189, false_sharing: true, source: "mm/rmap.c:2399", unlisted: {atomic: 0.0585, writers: unlink_anon_vmas;anon_vma_fork;__put_anon_vma}}
    anon_vma.rb_root.rb_root.rb_node: {line: anon_vma.rwsem, sharing: hashed, instances: 18, busiest: 0.189, false_sharing: true, source: "mm/interval_tree.c:88", unlisted: {write: 0.0075, increment: 0.0045, writers: anon_vma_interval_tree_remove}}
    anon_vma.rb_root.rb_leftmost: {line: anon_vma.rwsem, sharing: hashed, instances: 18, busiest: 0.189, false_sharing: true, source: "mm/interval_tree.c:88", unlisted: {read: 0.0158, write: 0.003, increment: 0.00075, writers: anon_vma_interval_tree_remove, readers: anon_vma_interval_tree_remove}}
    anon_vma.parent: {line: anon_vma.rwsem, sharing: hashed, instances: 18, busiest: 0.189, false_sharing: true, source: "mm/interval_tree.c:88", unlisted: {write: 0.0015, writers: anon_vma_interval_tree_remove}}
    signal_struct.stats_lock: {kind: seqlock, line: signal_struct.stats_lock, sharing: per-cpu, source: "kernel/exit.c:261", unlisted: {lock: 0.729, held: 381, writers: release_task}}
    "signal_struct.pids[]": {line: signal_struct.stats_lock, sharing: per-cpu, source: "kernel/pid.c:347", unlisted: {increment: 0.00075, writers: __change_pid}}
    signal_struct.tty: {line: signal_struct.stats_lock, sharing: per-cpu, source: "kernel/exit.c:261", unlisted: {increment: 0.0045, writers: release_task}}
    address_space.i_mmap_rwsem: {kind: linux_rwsem, line: address_space.i_mmap_rwsem, sharing: hashed, instances: 3, busiest: 0.364, source: "mm/memory.c:431", unlisted: {lock: 0.0825, held: 10.2, writers: dup_mmap;free_pgtables}}
    address_space.i_mmap.rb_leftmost: {line: address_space.i_mmap_rwsem, sharing: hashed, instances: 3, busiest: 0.364, source: "mm/interval_tree.c:23", unlisted: {read: 0.0675, write: 0.0113, writers: vma_interval_tree_remove, readers: vma_interval_tree_remove}}
    mem_cgroup.mm_list.lock: {kind: qspinlock, line: mem_cgroup.mm_list.lock, sharing: global, source: "mm/vmscan.c:3271", unlisted: {lock: 0.00525, held: 1.35, writers: kernel_clone;lru_gen_del_mm}}
    signal_struct.wait_chldexit.lock: {kind: qspinlock, line: signal_struct.wait_chldexit.lock, sharing: global, source: "kernel/exit.c:1646", unlisted: {lock: 0.0158, held: 2.61, writers: __wake_up_common_lock;do_wait}}
    signal_struct.wait_chldexit.head: {line: signal_struct.wait_chldexit.lock, sharing: global, source: "mm/slub.c:552", unlisted: {cas: 0.0075, writers: cmpxchg_double_slab}}
    task_struct.futex_exit_mutex: {kind: linux_mutex, line: task_struct.futex_exit_mutex, sharing: per-cpu, source: "kernel/fork.c:1516", unlisted: {lock: 0.962, held: 142, writers: exit_mm_release}}
    task_struct.futex_exit_mutex.state: {line: task_struct.futex_exit_mutex, sharing: per-cpu, source: "kernel/locking/mutex.c:48", unlisted: {write: 0.0195, writers: __mutex_init}}
    task_struct.perf_event_mutex: {kind: linux_mutex, line: task_struct.perf_event_mutex, sharing: per-cpu, source: "kernel/events/core.c:13150", unlisted: {lock: 0.962, held: 16.3, writers: perf_event_exit_task}}
    task_struct.perf_event_mutex.state: {line: task_struct.perf_event_mutex, sharing: per-cpu, source: "kernel/locking/mutex.c:48", unlisted: {write: 0.0195, writers: __mutex_init}}
    rq.__lock: {kind: qspinlock, line: rq.__lock, sharing: per-cpu, source: "kernel/sched/core.c:6498", unlisted: {lock: 6.15, held: 8339, writers: sched_cgroup_fork;cgroup_move_task;wake_up_new_task;__schedule;sched_ttwu_pending;try_to_wake_up;update_blocked_averages;load_balance;sched_move_task}}
    rq.nr_running: {line: rq.__lock, sharing: per-cpu, source: "kernel/sched/fair.c:6249", unlisted: {read: 1.02, increment: 0.0195, writers: enqueue_task_fair;dequeue_task_fair, readers: update_sd_lb_stats;dequeue_task_fair;find_idlest_group}}
    rq.nr_numa_running: {line: rq.__lock, sharing: per-cpu, source: "kernel/sched/fair.c:4880", unlisted: {increment: 1.91, writers: dequeue_entity;enqueue_entity}}
    rq.__lock.state: {line: rq.__lock, sharing: per-cpu, source: "kernel/locking/spinlock.c:186", unlisted: {write: 0.975, writers: _raw_spin_unlock}}
    mm_struct.mmap_lock: {kind: linux_rwsem, line: mm_struct.mmap_lock, sharing: per-cpu, source: "kernel/exit.c:874", unlisted: {lock: 0.009, read_lock: 1.94, held: 156, writers: copy_page_range;exit_mmap, readers: do_madvise;do_exit;do_user_addr_fault;exit_mmap;acct_collect}}
    mm_struct.mm_users: {line: mm_struct.mmap_lock, sharing: per-cpu, source: "kernel/fork.c:2374", unlisted: {read: 1.46, atomic: 1.96, writers: copy_process;mmput, readers: init_numa_balancing;mm_release}}
    mm_struct.pgd: {line: mm_struct.mmap_lock, sharing: per-cpu, source: "mm/memory.c:1638", unlisted: {read: 0.758, readers: unmap_page_range;__handle_mm_fault;internal_get_user_pages_fast}}
    mm_struct.mm_count: {line: mm_struct.mmap_lock, sharing: per-cpu, source: "kernel/exit.c:874", unlisted: {atomic: 1.95, writers: __schedule;finish_task_switch;do_exit;__mmput}}
    mm_struct.membarrier_state: {line: mm_struct.mmap_lock, sharing: per-cpu, source: "kernel/sched/core.c:5160", unlisted: {read: 0.588, readers: finish_task_switch}}
    mm_struct.pgtables_bytes: {line: mm_struct.mmap_lock, sharing: per-cpu, source: "mm/memory.c:392", unlisted: {atomic: 0.0428, writers: pmd_install;__pud_alloc;__pmd_alloc;free_pgd_range}}
    futex_hash_bucket.lock: {kind: qspinlock, line: futex_hash_bucket.lock, sharing: per-cpu, source: "kernel/futex/waitwake.c:651", unlisted: {lock: 1.93, held: 276, writers: futex_wait;futex_wake}}
    futex_hash_bucket.waiters: {line: futex_hash_bucket.lock, sharing: per-cpu, source: "kernel/futex/core.c:541", unlisted: {atomic: 1.93, writers: futex_q_lock;__futex_unqueue}}
    fs_struct.lock: {kind: qspinlock, line: fs_struct.lock, sharing: per-cpu, source: "kernel/fork.c:2365", unlisted: {lock: 1.71, held: 19.8, writers: copy_process;exit_fs;copy_fs_struct}}
    fs_struct.users: {line: fs_struct.lock, sharing: per-cpu, source: "kernel/fork.c:2365", unlisted: {write: 0.00075, writers: copy_process}}
    cfs_rq.removed.lock: {kind: qspinlock, line: cfs_rq.removed.lock, sharing: per-cpu, source: "kernel/sched/core.c:5165", unlisted: {lock: 1.66, held: 31.8, writers: update_load_avg;finish_task_switch}}
    raw_spinlock of unmap_page_range: {kind: qspinlock, line: raw_spinlock of unmap_page_range, sharing: per-cpu, source: "mm/memory.c:1643", unlisted: {lock: 1.06, held: 3675, writers: unmap_page_range;__handle_mm_fault;wp_page_copy;copy_page_range}}
    per_cpu_pages.lock: {kind: qspinlock, line: per_cpu_pages.lock, sharing: per-cpu, source: "mm/page_alloc.c:3536", unlisted: {lock: 0.147, held: 196, writers: __alloc_pages_bulk;get_page_from_freelist;free_unref_page;free_unref_page_list}}
    per_cpu_pages.count: {line: per_cpu_pages.lock, sharing: per-cpu, source: "mm/page_alloc.c:1625", unlisted: {write: 0.0338, writers: free_unref_page_commit;free_pcppages_bulk;get_page_from_freelist}}
    worker_pool.lock: {kind: qspinlock, line: worker_pool.lock, sharing: per-cpu, source: "kernel/workqueue.c:2439", unlisted: {lock: 0.0653, held: 33.7, writers: __queue_work;worker_thread;process_one_work}}
  paths:
    - call: one_call
      share: 1
      do:
        - repeat: 0.0105
          do:
            - {lock: free_vmap_area_lock, in: alloc_vmap_area, do: [{work: 862}, {misses: 8.79}]}
            - {lock: vmap_area_lock, in: alloc_vmap_area, do: [{work: 237}, {misses: 3.36}]}
        - repeat: 0.0465
          do:
            - {read: kmem_cache_node.nr_partial, in: ___slab_alloc}
            - lock: raw_spinlock of get_partial_node
              in: get_partial_node
              repeat: 0.484
              do:
                - repeat: 4.2
                  do:
                    - {read: list_head of get_partial_node, in: get_partial_node, after: 60}
                    - {write: list_head of get_partial_node, in: get_partial_node, repeat: 0.706, after: 17}
                    - {increment: kmem_cache_node.nr_partial, in: get_partial_node, repeat: 0.873}
                - {increment: list_head of get_partial_node, in: get_partial_node, repeat: 1.2, after: 65}
                - work: 45
                - {atomics: 14.7, misses: 0.9}
        - {read: sched_entity.exec_start, in: arch_dup_task_struct, repeat: 0.121, after: 2362}
        - {work: 1020, in: memcpy}
        - {work: 1994, in: memset}
        - {atomic: "init_ucounts.rlimit[0]", in: inc_rlimit_ucounts, after: 4517}
        - {read: "init_ucounts.rlimit[0]", in: is_rlimit_overlimit}
        - {read: nr_threads, in: copy_process}
        - {atomic: tomoyo_kernel_domain.users, in: tomoyo_task_alloc, after: 968}
        - {atomic: init_nsproxy.count, in: copy_namespaces}
        - {read: init_pid_ns.pid_cachep, in: alloc_pid, after: 336}
        - {read: zonelist_update_seq, in: __alloc_pages_bulk, repeat: 0.021}
        - lock: zone.lock
          in: rmqueue_bulk
          repeat: 0.00525
          do:
            - {increment: "zone.free_area[0].free_list[0]", in: rmqueue_bulk, repeat: 4.57, after: 48}
            - {increment: "zone.free_area[1].free_list[0]", in: rmqueue_bulk, repeat: 4.43, after: 48}
            - repeat: 18
              do:
                - {write: "zone.free_area[0].free_list[0]", in: rmqueue_bulk, after: 9}
                - {increment: "zone.free_area[0].nr_free", in: rmqueue_bulk}
            - repeat: 31
              do:
                - {read: "zone.free_area[0].free_list[0]", in: rmqueue_bulk, after: 54}
                - {read: list_head of rmqueue_bulk, in: rmqueue_bulk, repeat: 0.143, after: 9}
                - {read: "zone.free_area[1].free_list[0]", in: rmqueue_bulk, repeat: 0.387, after: 15}
                - {write: list_head of rmqueue_bulk, in: rmqueue_bulk, repeat: 0.143, after: 22}
                - {increment: list_head of rmqueue_bulk, in: rmqueue_bulk, repeat: 0.134, after: 48}
            - {increment: "zone.free_area[1].nr_free", in: rmqueue_bulk, repeat: 8.71}
            - {write: "zone.free_area[1].free_list[0]", in: rmqueue_bulk, repeat: 7.71, after: 20}
            - {increment: "zone.free_area[2].nr_free", in: rmqueue_bulk, repeat: 3.29}
            - work: 1754
            - {atomics: 2, misses: 10.7}
        - repeat: 0.03
          do:
            - {read: zonelist_update_seq, in: __alloc_pages}
            - {atomic: kmem_cache_node.nr_slabs, in: ___slab_alloc, repeat: 0.425}
            - {atomic: kmem_cache_node.total_objects, in: ___slab_alloc, repeat: 0.425}
        - lock: pidmap_lock
          in: alloc_pid
          repeat: 2
          after: 270
          do:
            - repeat: 0.5
              do:
                - {read: init_pid_ns.idr.idr_next, in: alloc_pid, after: 11}
                - {read: init_pid_ns.idr.idr_next, in: idr_alloc_cyclic, after: 24}
                - {read: init_pid_ns.idr.idr_base, in: idr_alloc_u32, after: 20}
                - {read: init_pid_ns.idr.idr_rt.xa_flags, in: idr_alloc_u32}
                - {read: init_pid_ns.idr.idr_rt.xa_head, in: idr_get_free, after: 34}
                - {read: init_pid_ns.idr.idr_rt.xa_flags, in: idr_get_free, after: 16}
                - {read: "xa_node.slots[]", in: idr_get_free, repeat: 0.954, after: 28}
                - {read: "xa_node.tags[0]", in: idr_get_free, repeat: 0.905, after: 20}
            - repeat: 0.5
              do:
                - {read: init_pid_ns.pid_allocated, in: alloc_pid, after: 4}
                - {read: init_pid_ns.idr.idr_base, in: idr_replace, after: 29}
                - {read: init_pid_ns.idr.idr_rt.xa_head, in: __radix_tree_lookup, after: 13}
                - {read: init_pid_ns.idr.idr_rt.xa_flags, in: radix_tree_tag_get, after: 67}
                - {read: init_pid_ns.idr.idr_rt.xa_head, in: radix_tree_tag_get, after: 5}
            - {read: init_pid_ns.idr.idr_rt.xa_flags, in: __radix_tree_replace, after: 57}
            - {increment: xa_node.count, in: __radix_tree_replace, repeat: 0.482, after: 24}
            - {write: "xa_node.slots[]", in: __radix_tree_replace, repeat: 0.354}
            - {increment: init_pid_ns.pid_allocated, in: alloc_pid, repeat: 0.5, after: 19}
            - {read: init_pid_ns.idr.idr_rt.xa_head, in: delete_node, after: 18}
            - {increment: "xa_node.tags[0]", in: node_tag_clear, repeat: 0.452, after: 25}
            - {write: init_pid_ns.idr.idr_next, in: idr_alloc_cyclic, repeat: 0.5, after: 23}
            - work: 12
            - misses: 0.263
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
        - repeat: 3
          do:
            - {read: cgroup_subsys_state.parent, in: pids_can_fork}
            - {increment: sched_entity.exec_start, in: update_curr, repeat: 0.0408}
        - repeat: 0.0128
          do:
            - {read: sched_entity.avg.util_est.enqueued, in: enqueue_task_fair}
            - {read: sched_entity.cfs_rq, in: enqueue_task_fair}
        - repeat: 0.502
          do:
            - {read: init_pid_ns.pid_cachep, in: put_pid, after: 963}
            - {cas: css_set.refcount, in: refcount_dec_not_one}
            - {atomic: tomoyo_kernel_domain.users, in: tomoyo_task_free}
            - lock: raw_spinlock of get_partial_node
              in: __unfreeze_partials
              repeat: 0.0239
              do:
                - {read: kmem_cache_node.nr_partial, in: __unfreeze_partials, repeat: 3.5, after: 40}
                - repeat: 5.31
                  do:
                    - {read: list_head of get_partial_node, in: __unfreeze_partials, after: 10}
                    - {write: list_head of get_partial_node, in: __unfreeze_partials, repeat: 0.341, after: 18}
                    - {write: kmem_cache_node.nr_partial, in: __unfreeze_partials, repeat: 0.659}
                    - {increment: list_head of get_partial_node, in: __unfreeze_partials, repeat: 0.329, after: 27}
                - work: 14
                - {atomics: 14, misses: 0.0625}
        - work: 1154
        - lock: tasklist_lock
          in: copy_process
          after: 339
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
                - {write: css_set.tasks, in: css_set_move_task, repeat: 0.477, after: 31}
            - work: 14
            - {atomics: 4, misses: 0.607}
        - lock: input_pool.lock
          in: add_device_randomness
          do:
            - repeat: 0.126
              do:
                - {read: "input_pool.hash.h[0]", in: blake2s_compress_ssse3, after: 160}
                - {read: "input_pool.hash.h[4]", in: blake2s_compress_ssse3}
                - {read: "input_pool.hash.t[0]", in: blake2s_compress_ssse3}
            - {write: "input_pool.hash.buf[]", in: blake2s_update, after: 16}
            - {increment: input_pool.hash.buflen, in: blake2s_update, after: 11}
            - {read: input_pool.hash.buflen, in: blake2s_update, repeat: 1.25, after: 18}
            - repeat: 1.26
              do:
                - {read: "input_pool.hash.buf[]", in: blake2s_compress_ssse3, after: 94}
                - {write: "input_pool.hash.h[0]", in: blake2s_compress_ssse3, repeat: 0.1, after: 11}
                - {write: "input_pool.hash.h[4]", in: blake2s_compress_ssse3, repeat: 0.1}
                - {write: "input_pool.hash.t[0]", in: blake2s_compress_ssse3, repeat: 0.1}
            - work: 31
            - {atomics: 0.125, misses: 0.126}
        - {read: css_set.dfl_cgrp, in: psi_task_change, after: 444}
        - {read: css_set.dfl_cgrp, in: update_curr, repeat: 3.04, after: 1320}
        - lock: zone.lock
          in: free_unref_page
          repeat: 0.00225
          do:
            - {increment: "zone.free_area[0].free_list[0]", in: __free_one_page, repeat: 10.7, after: 115}
            - {increment: "zone.free_area[1].free_list[1]", in: __free_one_page, repeat: 5.67, after: 58}
            - {increment: list_head of __free_one_page, in: __free_one_page, repeat: 13.3, after: 81}
            - {increment: "zone.free_area[0].nr_free", in: __free_one_page, repeat: 39.3, after: 3}
            - {read: "zone.free_area[0].free_list[2]", in: __free_one_page, repeat: 21, after: 136}
            - {increment: "zone.free_area[0].free_list[2]", in: __free_one_page, repeat: 10, after: 115}
            - {write: "zone.free_area[0].free_list[2]", in: __free_one_page, repeat: 10.7}
            - {increment: "zone.free_area[1].free_list[2]", in: __free_one_page, repeat: 10.3, after: 52}
            - {increment: "zone.free_area[1].nr_free", in: __free_one_page, repeat: 23.7, after: 6}
            - {read: list_head of __free_one_page, in: __free_one_page, repeat: 14.3, after: 85}
            - {write: list_head of __free_one_page, in: __free_one_page, repeat: 11, after: 10}
            - {increment: "zone.free_area[2].nr_free", in: __free_one_page, repeat: 19.3, after: 93}
            - {increment: "zone.free_area[3].free_list[2]", in: __free_one_page, repeat: 3.67, after: 46}
            - work: 4951
            - {atomics: 5.33, misses: 29.3}
        - {read: css_set.dfl_cgrp, in: psi_task_switch, repeat: 2.13, after: 542}
        - {increment: sched_entity.avg.util_est.enqueued, in: __update_load_avg_se, repeat: 0.00825}
        - repeat: 0.0173
          do:
            - {write: sched_entity.avg.runnable_sum, in: __update_load_avg_se}
            - {increment: sched_entity.avg.util_sum, in: __update_load_avg_se}
        - repeat: 0.0345
          do:
            - {read: sched_entity.avg.load_sum, in: __update_load_avg_se}
            - {read: sched_entity.avg.runnable_sum, in: __update_load_avg_se}
            - {write: sched_entity.avg.load_sum, in: __update_load_avg_se, repeat: 0.63}
            - {read: sched_entity.avg.util_sum, in: __update_load_avg_se, repeat: 0.5}
        - repeat: 0.0375
          do:
            - {read: sched_entity.avg.last_update_time, in: __update_load_avg_se}
            - {read: sched_entity.avg.period_contrib, in: __update_load_avg_se, repeat: 0.86}
            - {write: sched_entity.avg.last_update_time, in: __update_load_avg_se, repeat: 0.86}
        - {read: sched_entity.avg.last_update_time, in: update_load_avg, repeat: 0.075}
        - repeat: 0.0323
          do:
            - {write: sched_entity.avg.period_contrib, in: __update_load_avg_se}
            - {increment: sched_entity.avg.load_sum, in: __update_load_avg_se, repeat: 0.465}
            - {increment: sched_entity.avg.runnable_sum, in: __update_load_avg_se, repeat: 0.605}
        - repeat: 0.0143
          do:
            - {write: thread_struct.fsbase, in: __switch_to}
            - {write: thread_struct.gsbase, in: __switch_to}
            - {write: thread_struct.es, in: __switch_to}
        - {write: thread_struct.ds, in: __switch_to, repeat: 0.0143}
        - repeat: 0.0143
          do:
            - {read: thread_struct.fsindex, in: __switch_to}
            - {read: thread_struct.gsindex, in: __switch_to}
        - work: 2096
        - {atomics: 43.4, misses: 0.119}
    - role: other threads
      do:
        - lock: raw_spinlock of get_partial_node
          in: __unfreeze_partials
          repeat: 0.009
          do:
            - repeat: 3
              do:
                - {read: list_head of get_partial_node, in: __unfreeze_partials, after: 11}
                - {write: kmem_cache_node.nr_partial, in: __unfreeze_partials, repeat: 0.778}
                - {increment: list_head of get_partial_node, in: __unfreeze_partials, repeat: 0.583, after: 27}
            - work: 132
            - {atomics: 10.7, misses: 0.833}
        - {read: zone.flags, in: free_unref_page_commit, repeat: 0.06}
        - repeat: 0.0143
          do:
            - {lock: vmap_area_lock, in: __vunmap, do: [{work: 59}, {misses: 2.68}]}
            - lock: vmap_area_lock
              in: remove_vm_area
              do: [{read: vmap_area_root.rb_node, in: remove_vm_area, after: 4}, {work: 67}]
            - {lock: vmap_area_lock, in: free_vmap_area_noflush, do: [{work: 90}, {misses: 1.26}]}
            - lock: purge_vmap_area_lock
              in: free_vmap_area_noflush
              do:
                - {read: purge_vmap_area_root.rb_node, in: free_vmap_area_noflush, after: 4}
                - work: 135
                - misses: 2.63
        - lock: zone.lock
          in: free_unref_page
          repeat: 0.00225
          do:
            - {increment: "zone.free_area[2].free_list[0]", in: __free_one_page, repeat: 5.33, after: 41}
            - {increment: "zone.free_area[0].free_list[0]", in: __free_one_page, repeat: 20.3, after: 50}
            - {increment: "zone.free_area[1].free_list[0]", in: __free_one_page, repeat: 9.67, after: 34}
            - {read: "zone.free_area[0].free_list[0]", in: __free_one_page, repeat: 34, after: 209}
            - {write: "zone.free_area[1].free_list[0]", in: __free_one_page, repeat: 15, after: 15}
            - {read: "zone.free_area[1].free_list[0]", in: __free_one_page, repeat: 16.7, after: 54}
            - {write: "zone.free_area[0].free_list[0]", in: __free_one_page, repeat: 31.3, after: 15}
            - {increment: "zone.free_area[0].nr_free", in: __free_one_page, repeat: 47, after: 3}
            - {increment: "zone.free_area[1].nr_free", in: __free_one_page, repeat: 23, after: 4}
            - {increment: "zone.free_area[2].nr_free", in: __free_one_page, repeat: 10.7, after: 25}
            - {read: "zone.free_area[0].free_list[1]", in: __free_one_page, repeat: 10.7, after: 190}
            - {write: "zone.free_area[0].free_list[1]", in: __free_one_page, repeat: 10.7, after: 15}
            - work: 1287
            - {atomics: 2, misses: 23.3}
        - work: 277
        - {atomics: 0.613, misses: 0.203}
    - role: "example-calls, other threads"
      do:
        - repeat: 0.952
          do:
            - {work: 3787, in: unmap_page_range}
            - {read: css_set.dfl_cgrp, in: psi_task_change, after: 7198}
        - repeat: 2.89
          do:
            - {read: css_set.dfl_cgrp, in: update_curr, after: 1132}
            - {atomic: init_nsproxy.count, in: switch_task_namespaces, repeat: 0.333, after: 1315}
            - lock: css_set_lock
              in: cgroup_exit
              repeat: 0.333
              after: 1613
              do:
                - {read: css_set.tasks, in: css_set_move_task, repeat: 1.02, after: 71}
                - {read: css_set.dying_tasks, in: cgroup_exit, after: 15}
                - {write: css_set.dying_tasks, in: cgroup_exit, after: 27}
                - {increment: css_set.nr_tasks, in: cgroup_exit}
                - {read: css_set.dfl_cgrp, in: cgroup_exit, after: 9}
                - work: 7
                - misses: 1.37
            - {lock: tasklist_lock, in: do_exit, repeat: 0.333, do: [{work: 72}, {misses: 0.156}]}
            - {atomic: "init_ucounts.rlimit[0]", in: dec_rlimit_ucounts, repeat: 0.335}
            - {read: "css_set.subsys[11]", in: pids_release, repeat: 0.335}
            - {read: sched_entity.exec_start, in: place_entity, repeat: 0.0423}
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
                - misses: 0.069
            - lock: tasklist_lock
              in: release_task
              repeat: 0.333
              do:
                - lock: input_pool.lock
                  in: add_device_randomness
                  after: 100
                  do:
                    - repeat: 0.237
                      do:
                        - {read: "input_pool.hash.h[0]", in: blake2s_compress_ssse3, after: 128}
                        - {read: "input_pool.hash.h[4]", in: blake2s_compress_ssse3}
                        - {read: "input_pool.hash.t[0]", in: blake2s_compress_ssse3}
                    - repeat: 1.27
                      do:
                        - {write: "input_pool.hash.buf[]", in: blake2s_update, after: 18}
                        - {increment: input_pool.hash.buflen, in: blake2s_update, repeat: 0.892, after: 11}
                    - {read: input_pool.hash.buflen, in: blake2s_update, repeat: 1.34, after: 17}
                    - repeat: 2.37
                      do:
                        - {read: "input_pool.hash.buf[]", in: blake2s_compress_ssse3, after: 94}
                        - {write: "input_pool.hash.h[0]", in: blake2s_compress_ssse3, repeat: 0.0997, after: 11}
                        - {write: "input_pool.hash.h[4]", in: blake2s_compress_ssse3, repeat: 0.0997}
                        - {write: "input_pool.hash.t[0]", in: blake2s_compress_ssse3, repeat: 0.0997}
                        - {write: input_pool.hash.buflen, in: blake2s_update, repeat: 0.1, after: 24}
                    - work: 41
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
                    - {increment: "xa_node.tags[0]", in: __radix_tree_delete, after: 17}
                    - {read: xa_node.offset, in: __radix_tree_delete}
                    - {read: xa_node.parent, in: __radix_tree_delete, repeat: 0.182}
                    - {increment: xa_node.count, in: __radix_tree_delete, after: 22}
                    - {write: "xa_node.slots[]", in: __radix_tree_delete, repeat: 0.847}
                    - {read: init_pid_ns.idr.idr_rt.xa_head, in: delete_node, after: 11}
                    - work: 24
                    - misses: 0.464
                - work: 242
                - {atomics: 7.81, misses: 0.076}
        - {read: css_set.dfl_cgrp, in: psi_task_switch, repeat: 1.93, after: 521}
        - {read: zonelist_update_seq, in: __alloc_pages, repeat: 0.057}
        - work: 892
        - lock: folio.flags.lock
          in: filemap_map_pages
          repeat: 0.336
          do:
            - {atomic: folio._mapcount, in: page_add_file_rmap, after: 195}
            - work: 81
        - lock: zone.lock
          in: rmqueue_bulk
          repeat: 0.00225
          do:
            - {read: "zone.free_area[2].free_list[0]", in: rmqueue_bulk, repeat: 15, after: 124}
            - {write: "zone.free_area[2].free_list[0]", in: rmqueue_bulk, repeat: 10, after: 17}
            - {increment: "zone.free_area[2].nr_free", in: rmqueue_bulk, repeat: 14.7, after: 19}
            - repeat: 41
              do:
                - {read: "zone.free_area[0].free_list[0]", in: rmqueue_bulk, after: 48}
                - {increment: list_head of __free_one_page, in: rmqueue_bulk, repeat: 0.252, after: 48}
                - {read: list_head of __free_one_page, in: rmqueue_bulk, repeat: 0.244, after: 8}
                - {write: list_head of __free_one_page, in: rmqueue_bulk, repeat: 0.244, after: 22}
            - {increment: "zone.free_area[0].nr_free", in: rmqueue_bulk, repeat: 21}
            - {write: "zone.free_area[0].free_list[0]", in: rmqueue_bulk, repeat: 20.7}
            - {increment: "zone.free_area[1].nr_free", in: rmqueue_bulk, repeat: 10}
            - {read: "zone.free_area[1].free_list[1]", in: rmqueue_bulk, repeat: 14.7, after: 16}
            - {write: "zone.free_area[1].free_list[1]", in: rmqueue_bulk, repeat: 9.33, after: 17}
            - {read: "zone.free_area[3].free_list[1]", in: rmqueue_bulk, repeat: 3, after: 38}
            - work: 752
            - {atomics: 1.33, misses: 16.3}
        - lock: lruvec.lru_lock
          in: folio_batch_move_lru
          repeat: 0.0248
          do:
            - repeat: 11.5
              do:
                - {read: folio.lru, in: folio_activate_fn, after: 77}
                - {write: folio.lru, in: folio_activate_fn, after: 26}
            - repeat: 21.8
              do:
                - {increment: "mem_cgroup_per_node.lru_zone_size[]", in: mem_cgroup_update_lru_size, after: 179}
                - {atomic: folio.flags, in: folio_activate_fn, repeat: 0.455, after: 8}
            - {atomic: folio.flags, in: folio_batch_move_lru, repeat: 19.2, after: 45}
            - work: 65
            - {atomics: 6.3, misses: 0.818}
        - {read: zone.flags, in: free_unref_page_commit, repeat: 0.0975}
        - lock: zone.lock
          in: free_unref_page
          repeat: 0.003
          do:
            - {increment: "zone.free_area[0].free_list[0]", in: __free_one_page, repeat: 12.2, after: 113}
            - {read: "zone.free_area[1].free_list[1]", in: __free_one_page, repeat: 4.25, after: 58}
            - {increment: "zone.free_area[1].free_list[1]", in: __free_one_page, repeat: 8, after: 51}
            - {increment: list_head of __free_one_page, in: __free_one_page, repeat: 8, after: 116}
            - {increment: "zone.free_area[0].nr_free", in: __free_one_page, repeat: 53.8, after: 3}
            - {read: list_head of __free_one_page, in: __free_one_page, repeat: 4.75, after: 172}
            - {read: "zone.free_area[0].free_list[2]", in: __free_one_page, repeat: 8, after: 165}
            - {increment: "zone.free_area[0].free_list[2]", in: __free_one_page, repeat: 15.5, after: 109}
            - {read: list_head of rmqueue_bulk, in: __free_one_page, repeat: 8.75, after: 89}
            - {increment: list_head of rmqueue_bulk, in: __free_one_page, repeat: 9, after: 59}
            - {write: list_head of rmqueue_bulk, in: __free_one_page, repeat: 8.75, after: 20}
            - {read: "zone.free_area[0].free_list[0]", in: __free_one_page, repeat: 26.8, after: 143}
            - {increment: "zone.free_area[1].free_list[2]", in: __free_one_page, repeat: 7.5, after: 51}
            - {read: page._mapcount, in: __free_one_page, repeat: 5.25, after: 72}
            - repeat: 36
              do:
                - {increment: "zone.free_area[1].nr_free", in: __free_one_page, after: 4}
                - {read: "zone.free_area[2].free_list[0]", in: __free_one_page, repeat: 0.215, after: 83}
            - {write: "zone.free_area[0].free_list[0]", in: __free_one_page, repeat: 15.2}
            - {read: page.flags, in: __free_one_page, repeat: 4.25, after: 42}
            - {increment: "zone.free_area[1].free_list[0]", in: __free_one_page, repeat: 19, after: 79}
            - {read: "zone.free_area[1].free_list[0]", in: __free_one_page, repeat: 12.2, after: 138}
            - {increment: "zone.free_area[2].nr_free", in: __free_one_page, repeat: 22.5, after: 68}
            - {increment: "zone.free_area[2].free_list[0]", in: __free_one_page, repeat: 10.2, after: 49}
            - work: 990
            - {atomics: 5.5, misses: 19}
        - repeat: 0.357
          do:
            - {read: init_pid_ns.pid_cachep, in: put_pid, after: 1447}
            - {cas: css_set.refcount, in: refcount_dec_not_one, repeat: 0.979}
            - {atomic: tomoyo_kernel_domain.users, in: tomoyo_task_free, repeat: 0.979}
            - lock: raw_spinlock of get_partial_node
              in: __unfreeze_partials
              repeat: 0.0189
              do:
                - {read: kmem_cache_node.nr_partial, in: __unfreeze_partials, repeat: 4, after: 41}
                - repeat: 5.44
                  do:
                    - {read: list_head of get_partial_node, in: __unfreeze_partials, after: 10}
                    - {write: kmem_cache_node.nr_partial, in: __unfreeze_partials, repeat: 0.673}
                    - {increment: list_head of get_partial_node, in: __unfreeze_partials, repeat: 0.347, after: 27}
                - work: 45
                - {atomics: 16, misses: 1.89}
        - repeat: 0.0435
          do:
            - {read: sched_entity.avg.last_update_time, in: update_load_avg}
            - {read: sched_entity.avg.last_update_time, in: __update_load_avg_se, repeat: 0.5}
            - {read: sched_entity.avg.period_contrib, in: __update_load_avg_se, repeat: 0.276}
            - {write: sched_entity.avg.last_update_time, in: __update_load_avg_se, repeat: 0.276}
        - {write: sched_entity.exec_start, in: set_next_entity, repeat: 0.0315}
        - repeat: 0.015
          do:
            - {read: sched_entity.avg.load_sum, in: __update_load_avg_se}
            - {read: sched_entity.avg.runnable_sum, in: __update_load_avg_se}
            - {write: sched_entity.avg.load_sum, in: __update_load_avg_se, repeat: 0.6}
        - {write: sched_entity.avg.period_contrib, in: __update_load_avg_se, repeat: 0.012}
        - repeat: 0.0158
          do:
            - {write: thread_struct.fsindex, in: __switch_to}
            - {write: thread_struct.gsindex, in: __switch_to}
            - {write: thread_struct.fsbase, in: __switch_to}
            - {write: thread_struct.gsbase, in: __switch_to}
            - {write: thread_struct.es, in: __switch_to}
            - {read: thread_struct.es, in: __switch_to}
            - {write: thread_struct.ds, in: __switch_to}
            - {read: thread_struct.ds, in: __switch_to}
            - {read: thread_struct.fsindex, in: __switch_to}
            - {read: thread_struct.gsindex, in: __switch_to}
        - {read: sched_entity.vruntime, in: update_min_vruntime, repeat: 0.012}
        - repeat: 1.48
          do:
            - {atomic: folio._mapcount, in: page_remove_rmap}
            - {read: folio.lru, in: _compound_head, after: 244}
            - {atomic: folio.flags, in: folio_mark_accessed, repeat: 0.332}
            - {atomic: lruvec.nonresident_age, in: workingset_age_nonresident, repeat: 0.165}
        - {read: folio.lru, in: release_pages, repeat: 0.611}
        - {read: folio.lru, in: free_swap_cache, repeat: 0.437}
        - {lock: lruvec.lru_lock, in: release_pages, repeat: 0.0248, do: [{work: 1011}, {atomics: 12, misses: 3.06}]}
        - lock: zone.lock
          in: free_unref_page_list
          repeat: 0.0015
          do:
            - {read: "zone.free_area[1].free_list[1]", in: __free_one_page, repeat: 8, after: 60}
            - {increment: "zone.free_area[1].free_list[1]", in: __free_one_page, repeat: 13.5, after: 51}
            - {increment: "zone.free_area[0].free_list[1]", in: __free_one_page, repeat: 28, after: 117}
            - {increment: "zone.free_area[0].nr_free", in: __free_one_page, repeat: 63, after: 3}
            - repeat: 30.5
              do:
                - {increment: "zone.free_area[1].nr_free", in: __free_one_page, after: 8}
                - {increment: "zone.free_area[2].nr_free", in: __free_one_page, repeat: 0.459, after: 87}
            - repeat: 16
              do:
                - {read: "zone.free_area[0].free_list[2]", in: __free_one_page, after: 193}
                - {write: "zone.free_area[0].free_list[2]", in: __free_one_page, repeat: 0.5, after: 33}
            - {increment: "zone.free_area[1].free_list[2]", in: __free_one_page, repeat: 11, after: 45}
            - {increment: "zone.free_area[0].free_list[2]", in: __free_one_page, repeat: 22, after: 143}
            - {read: list_head of __free_one_page, in: __free_one_page, repeat: 7.5, after: 25}
            - work: 4954
            - {atomics: 2, misses: 29}
        - work: 1592
        - {atomics: 74, misses: 0.809}
