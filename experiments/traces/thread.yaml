# Made by hotline trace. Counts are for one pass of what holds them, and work is in instructions.
hotline: 1

traced:
  command: example-calls thread 200
  kernel: linux-image-6.1.0-59-amd64
  cpus: 8
  calls: 1600
  code_bytes: 100224
  roles:
    softirq: {threads: 11, share: 0.0143, grows: true}
    "example-calls, other threads": {threads: 771, share: 0.53, grows: true}
    example-calls: {threads: 8, share: 0.452, grows: true}
  objects:
    tasklist_lock: {kind: qrwlock, line: tasklist_lock, sharing: global, source: "kernel/fork.c:2500"}
    input_pool.lock:
      kind: qspinlock
      line: input_pool.lock
      sharing: global
      false_sharing: true
      source: "drivers/char/random.c:902"
    "input_pool.hash.buf[]":
      line: input_pool.lock
      sharing: global
      false_sharing: true
      source: "lib/crypto/blake2s.c:43"
    input_pool.hash.buflen:
      line: input_pool.lock
      sharing: global
      false_sharing: true
      source: "lib/crypto/blake2s.c:44"
    pidmap_lock: {kind: qspinlock, line: pidmap_lock, sharing: global, source: "kernel/pid.c:209"}
    css_set_lock:
      kind: qspinlock
      line: css_set_lock
      sharing: global
      source: "kernel/cgroup/cgroup.c:6594"
    css_set.dying_tasks:
      line: css_set.dying_tasks
      sharing: global
      false_sharing: true
      source: "kernel/cgroup/cgroup.c:6756"
    css_set.dfl_cgrp:
      line: css_set.dying_tasks
      sharing: global
      false_sharing: true
      source: "kernel/sched/psi.c:983"
    css_set.tasks:
      line: css_set.dying_tasks
      sharing: global
      false_sharing: true
      source: "kernel/cgroup/cgroup.c:954"
    css_set.nr_tasks:
      line: css_set.dying_tasks
      sharing: global
      false_sharing: true
      source: "kernel/cgroup/cgroup.c:6676"
    init_pid_ns.pid_allocated:
      line: init_pid_ns.pid_allocated
      sharing: global
      false_sharing: true
      source: "kernel/pid.c:275"
    init_pid_ns.idr.idr_rt.xa_head:
      line: init_pid_ns.pid_allocated
      sharing: global
      false_sharing: true
      source: "lib/radix-tree.c:551"
    init_pid_ns.idr.idr_rt.xa_flags:
      line: init_pid_ns.pid_allocated
      sharing: global
      false_sharing: true
      source: "lib/radix-tree.c:879"
    init_pid_ns.idr.idr_base:
      line: init_pid_ns.pid_allocated
      sharing: global
      false_sharing: true
      source: "lib/idr.c:38"
    init_pid_ns.idr.idr_next:
      line: init_pid_ns.pid_allocated
      sharing: global
      false_sharing: true
      source: "lib/idr.c:135"
    init_pid_ns.pid_cachep:
      line: init_pid_ns.pid_allocated
      sharing: global
      false_sharing: true
      source: "kernel/pid.c:180"
    nr_threads: {line: nr_threads, sharing: global, source: "kernel/fork.c:2587"}
    total_forks: {line: nr_threads, sharing: global, source: "kernel/fork.c:2589"}
    css_set.refcount:
      line: css_set.refcount
      sharing: global
      false_sharing: true
      source: "kernel/cgroup/cgroup.c:6594"
    "css_set.subsys[11]":
      line: css_set.refcount
      sharing: global
      false_sharing: true
      source: "kernel/cgroup/pids.c:245"
    tomoyo_kernel_domain.users:
      line: tomoyo_kernel_domain.users
      sharing: global
      source: "security/tomoyo/tomoyo.c:509"
    zone.lock: {kind: qspinlock, line: zone.lock, sharing: per-node, source: "mm/page_alloc.c:3538"}
    zone.flags: {line: zone.lock, sharing: per-node, source: "mm/page_alloc.c:3496"}
    pids_cgroup.counter:
      line: pids_cgroup.counter
      sharing: hashed
      instances: 2
      busiest: 0.5
      source: "kernel/cgroup/pids.c:249"
    cgroup_subsys_state.parent:
      line: pids_cgroup.counter
      sharing: hashed
      instances: 2
      busiest: 0.5
      source: "kernel/cgroup/pids.c:249"
    pids_cgroup.limit:
      line: pids_cgroup.counter
      sharing: hashed
      instances: 2
      busiest: 0.5
      source: "kernel/cgroup/pids.c:249"
    pids_cgroup.watermark:
      line: pids_cgroup.counter
      sharing: hashed
      instances: 2
      busiest: 0.5
      source: "kernel/cgroup/pids.c:249"
    "init_ucounts.rlimit[0]": {line: "init_ucounts.rlimit[0]", sharing: global, source: "kernel/ucount.c:269"}
    init_nsproxy.count: {line: init_nsproxy.count, sharing: global, source: "kernel/nsproxy.c:249"}
    task_struct.wake_q.next:
      line: task_struct.wake_q.next
      sharing: global
      false_sharing: true
      source: "kernel/sched/core.c:1000"
    task_struct.pi_lock:
      kind: qspinlock
      line: task_struct.wake_q.next
      sharing: global
      false_sharing: true
      source: "kernel/sched/core.c:4123"
    task_struct.alloc_lock:
      kind: qspinlock
      line: task_struct.wake_q.next
      sharing: global
      false_sharing: true
      source: "kernel/exit.c:881"
    task_struct.pi_lock.state:
      line: task_struct.wake_q.next
      sharing: global
      false_sharing: true
      source: "kernel/locking/spinlock.c:194"
    lruvec.nonresident_age: {line: lruvec.nonresident_age, sharing: per-cpu, source: "mm/workingset.c:339"}
    lruvec.lru_lock:
      kind: qspinlock
      line: lruvec.nonresident_age
      sharing: per-cpu
      source: "mm/swap.c:1020"
    "input_pool.hash.h[0]":
      line: "input_pool.hash.h[0]"
      sharing: global
      source: "arch/x86/crypto/blake2s-core.S:170"
    "input_pool.hash.h[4]":
      line: "input_pool.hash.h[0]"
      sharing: global
      source: "arch/x86/crypto/blake2s-core.S:171"
    "input_pool.hash.t[0]":
      line: "input_pool.hash.h[0]"
      sharing: global
      source: "arch/x86/crypto/blake2s-core.S:172"
    "zone.free_area[0].free_list[2]":
      line: "zone.free_area[0].free_list[2]"
      sharing: global
      false_sharing: true
      source: "mm/page_alloc.c:1175"
    "zone.free_area[0].free_list[0]":
      line: "zone.free_area[0].free_list[2]"
      sharing: global
      false_sharing: true
      source: "mm/page_alloc.c:3167"
    list_head of __free_one_page:
      line: "zone.free_area[0].free_list[2]"
      sharing: global
      false_sharing: true
      source: "mm/page_alloc.c:1175"
    list_head of rmqueue_bulk:
      line: "zone.free_area[0].free_list[2]"
      sharing: global
      false_sharing: true
      source: "mm/page_alloc.c:3167"
    "zone.free_area[0].free_list[1]":
      line: "zone.free_area[0].free_list[2]"
      sharing: global
      false_sharing: true
      source: "mm/page_alloc.c:1195"
    page._mapcount:
      line: "zone.free_area[0].free_list[2]"
      sharing: global
      false_sharing: true
      source: "mm/page_alloc.c:1183"
    "zone.free_area[0].nr_free":
      line: "zone.free_area[0].nr_free"
      sharing: hashed
      instances: 2
      busiest: 0.607
      false_sharing: true
      source: "mm/page_alloc.c:1175"
    "zone.free_area[1].free_list[0]":
      line: "zone.free_area[0].nr_free"
      sharing: hashed
      instances: 2
      busiest: 0.607
      false_sharing: true
      source: "mm/page_alloc.c:1195"
    "zone.free_area[1].free_list[2]":
      line: "zone.free_area[0].nr_free"
      sharing: hashed
      instances: 2
      busiest: 0.607
      false_sharing: true
      source: "mm/page_alloc.c:1195"
    "zone.free_area[1].free_list[1]":
      line: "zone.free_area[0].nr_free"
      sharing: hashed
      instances: 2
      busiest: 0.607
      false_sharing: true
      source: "mm/page_alloc.c:1195"
    raw_spinlock of get_partial_node:
      kind: qspinlock
      line: raw_spinlock of get_partial_node
      sharing: per-node
      false_sharing: true
      source: "mm/slub.c:2222"
    list_head of get_partial_node:
      line: raw_spinlock of get_partial_node
      sharing: per-node
      false_sharing: true
      source: "mm/slub.c:2237"
    kmem_cache_node.nr_partial:
      line: raw_spinlock of get_partial_node
      sharing: per-node
      false_sharing: true
      source: "mm/slub.c:2237"
    kmem_cache_node.nr_slabs:
      line: raw_spinlock of get_partial_node
      sharing: per-node
      false_sharing: true
      source: "mm/slub.c:3193"
    kmem_cache_node.total_objects:
      line: raw_spinlock of get_partial_node
      sharing: per-node
      false_sharing: true
      source: "mm/slub.c:3193"
    "mem_cgroup_per_node.lru_zone_size[]":
      line: "mem_cgroup_per_node.lru_zone_size[]"
      sharing: per-cpu
      stride: 8
      false_sharing: true
      source: "mm/memcontrol.c:1378"
    "zone.free_area[1].nr_free":
      line: "zone.free_area[1].nr_free"
      sharing: per-node
      false_sharing: true
      source: "mm/page_alloc.c:1175"
    "zone.free_area[2].free_list[0]":
      line: "zone.free_area[1].nr_free"
      sharing: per-node
      false_sharing: true
      source: "mm/page_alloc.c:1195"
    "zone.free_area[2].nr_free":
      line: "zone.free_area[2].nr_free"
      sharing: per-node
      false_sharing: true
      source: "mm/page_alloc.c:1175"
    "zone.free_area[3].free_list[0]":
      line: "zone.free_area[2].nr_free"
      sharing: per-node
      false_sharing: true
      source: "mm/page_alloc.c:3167"
    "zone.free_area[3].free_list[2]":
      line: "zone.free_area[2].nr_free"
      sharing: per-node
      false_sharing: true
      source: "mm/page_alloc.c:1195"
    "zone.free_area[3].free_list[1]":
      line: "zone.free_area[2].nr_free"
      sharing: per-node
      false_sharing: true
      source: "mm/page_alloc.c:1195"
    vmap_area_lock:
      kind: qspinlock
      line: vmap_area_lock
      sharing: global
      false_sharing: true
      source: "mm/vmalloc.c:2756"
    zonelist_update_seq:
      line: vmap_area_lock
      sharing: global
      false_sharing: true
      source: "mm/page_alloc.c:5678"
    vmap_area_root.rb_node:
      line: vmap_area_lock
      sharing: global
      false_sharing: true
      source: "mm/vmalloc.c:2756"
    purge_vmap_area_root.rb_node:
      line: vmap_area_lock
      sharing: global
      false_sharing: true
      source: "mm/vmalloc.c:1896"
    purge_vmap_area_lock:
      kind: qspinlock
      line: vmap_area_lock
      sharing: global
      false_sharing: true
      source: "mm/vmalloc.c:1895"
    free_vmap_area_lock:
      kind: qspinlock
      line: vmap_area_lock
      sharing: global
      false_sharing: true
      source: "mm/vmalloc.c:1687"
    sched_entity.group_node:
      line: sched_entity.group_node
      sharing: hashed
      instances: 8
      busiest: 0.323
      false_sharing: true
      source: "kernel/sched/fair.c:7904"
    sched_entity.on_rq:
      line: sched_entity.group_node
      sharing: hashed
      instances: 8
      busiest: 0.323
      false_sharing: true
      source: "kernel/sched/fair.c:4879"
    sched_entity.run_node.__rb_parent_color:
      line: sched_entity.group_node
      sharing: hashed
      instances: 8
      busiest: 0.323
      false_sharing: true
      source: "kernel/sched/fair.c:4791"
    sched_entity.run_node.rb_right:
      line: sched_entity.group_node
      sharing: hashed
      instances: 8
      busiest: 0.323
      false_sharing: true
      source: "kernel/sched/fair.c:4791"
    sched_entity.load.weight:
      line: sched_entity.group_node
      sharing: hashed
      instances: 8
      busiest: 0.323
      false_sharing: true
      source: "arch/x86/kernel/process.c:94"
    sched_entity.run_node.rb_left:
      line: sched_entity.group_node
      sharing: hashed
      instances: 8
      busiest: 0.323
      false_sharing: true
      source: "kernel/sched/fair.c:4791"
    "zone.free_area[3].nr_free":
      line: "zone.free_area[3].nr_free"
      sharing: per-node
      source: "mm/page_alloc.c:1175"
    "zone.free_area[4].free_list[0]":
      line: "zone.free_area[3].nr_free"
      sharing: per-node
      source: "mm/page_alloc.c:1195"
    "zone.free_area[4].free_list[1]":
      line: "zone.free_area[3].nr_free"
      sharing: per-node
      source: "mm/page_alloc.c:1195"
    sched_entity.avg.load_sum:
      line: sched_entity.avg.load_sum
      sharing: hashed
      instances: 5
      busiest: 0.337
      source: "kernel/sched/pelt.c:308"
    sched_entity.avg.last_update_time:
      line: sched_entity.avg.load_sum
      sharing: hashed
      instances: 5
      busiest: 0.337
      source: "kernel/sched/pelt.c:308"
    sched_entity.avg.runnable_sum:
      line: sched_entity.avg.load_sum
      sharing: hashed
      instances: 5
      busiest: 0.337
      source: "kernel/sched/pelt.c:308"
    sched_entity.avg.util_sum:
      line: sched_entity.avg.load_sum
      sharing: hashed
      instances: 5
      busiest: 0.337
      source: "kernel/sched/pelt.c:308"
    sched_entity.avg.period_contrib:
      line: sched_entity.avg.load_sum
      sharing: hashed
      instances: 5
      busiest: 0.337
      source: "kernel/sched/pelt.c:308"
    sched_entity.avg.util_avg:
      line: sched_entity.avg.load_sum
      sharing: hashed
      instances: 5
      busiest: 0.337
      source: "kernel/sched/pelt.c:311"
    task_struct.rcu_read_lock_nesting:
      line: task_struct.rcu_read_lock_nesting
      sharing: per-node
      false_sharing: true
      source: "kernel/rcu/tree_plugin.h:423"
    task_struct.rcu_read_unlock_special.b.blocked:
      line: task_struct.rcu_read_lock_nesting
      sharing: per-node
      false_sharing: true
      source: "kernel/rcu/tree_plugin.h:425"
    task_struct.migration_disabled:
      line: task_struct.rcu_read_lock_nesting
      sharing: per-node
      false_sharing: true
      source: "kernel/sched/core.c:4748"
    task_struct.migration_pending:
      line: task_struct.rcu_read_lock_nesting
      sharing: per-node
      false_sharing: true
      source: "kernel/sched/core.c:4430"
    sched_entity.exec_start:
      line: sched_entity.exec_start
      sharing: hashed
      instances: 5
      busiest: 0.348
      false_sharing: true
      source: "kernel/sched/fair.c:4966"
    sched_entity.vruntime:
      line: sched_entity.exec_start
      sharing: hashed
      instances: 5
      busiest: 0.348
      false_sharing: true
      source: "kernel/sched/fair.c:11942"
    sched_entity.cfs_rq:
      line: sched_entity.exec_start
      sharing: hashed
      instances: 5
      busiest: 0.348
      false_sharing: true
      source: "kernel/sched/core.c:4401"
    sched_entity.parent:
      line: sched_entity.exec_start
      sharing: hashed
      instances: 5
      busiest: 0.348
      false_sharing: true
      source: "kernel/sched/core.c:4696"
    sched_entity.sum_exec_runtime:
      line: sched_entity.exec_start
      sharing: hashed
      instances: 5
      busiest: 0.348
      false_sharing: true
      source: "kernel/sched/core.c:4394"
    sched_entity.prev_sum_exec_runtime:
      line: sched_entity.exec_start
      sharing: hashed
      instances: 5
      busiest: 0.348
      false_sharing: true
      source: "kernel/sched/fair.c:4984"
    anon_vma.rwsem:
      kind: linux_rwsem
      line: anon_vma.rwsem
      sharing: hashed
      instances: 32
      busiest: 0.341
      false_sharing: true
      source: "mm/rmap.c:411"
    anon_vma.root:
      line: anon_vma.rwsem
      sharing: hashed
      instances: 32
      busiest: 0.341
      false_sharing: true
      source: "lib/rbtree.c:413"
    anon_vma.rb_root.rb_leftmost:
      line: anon_vma.rwsem
      sharing: hashed
      instances: 32
      busiest: 0.341
      false_sharing: true
      source: "mm/interval_tree.c:88"
    data of anon_vma_interval_tree_remove:
      line: anon_vma.rwsem
      sharing: hashed
      instances: 32
      busiest: 0.341
      false_sharing: true
      source: "mm/interval_tree.c:88"
    page_counter.usage:
      line: page_counter.usage
      sharing: hashed
      instances: 3
      busiest: 0.333
      source: "mm/page_counter.c:120"
    thread_struct.fsindex:
      line: thread_struct.fsindex
      sharing: hashed
      instances: 5
      busiest: 0.393
      source: "arch/x86/kernel/process_64.c:576"
    thread_struct.ds:
      line: thread_struct.fsindex
      sharing: hashed
      instances: 5
      busiest: 0.393
      source: "arch/x86/kernel/process_64.c:609"
    thread_struct.es:
      line: thread_struct.fsindex
      sharing: hashed
      instances: 5
      busiest: 0.393
      source: "arch/x86/kernel/process_64.c:605"
    thread_struct.gsindex:
      line: thread_struct.fsindex
      sharing: hashed
      instances: 5
      busiest: 0.393
      source: "arch/x86/kernel/process_64.c:576"
    thread_struct.fsbase:
      line: thread_struct.fsindex
      sharing: hashed
      instances: 5
      busiest: 0.393
      source: "arch/x86/kernel/process_64.c:576"
    thread_struct.gsbase:
      line: thread_struct.fsindex
      sharing: hashed
      instances: 5
      busiest: 0.393
      source: "arch/x86/kernel/process_64.c:576"
    "zone.free_area[2].free_list[2]":
      line: "zone.free_area[2].free_list[2]"
      sharing: hashed
      instances: 2
      busiest: 0.696
      false_sharing: true
      source: "mm/page_alloc.c:1195"
    "zone.free_area[2].free_list[1]":
      line: "zone.free_area[2].free_list[2]"
      sharing: hashed
      instances: 2
      busiest: 0.696
      false_sharing: true
      source: "mm/page_alloc.c:1195"
    signal_struct.stats_lock:
      kind: seqlock
      line: signal_struct.stats_lock
      sharing: per-cpu
      source: "kernel/exit.c:261"
    signal_struct.tty: {line: signal_struct.stats_lock, sharing: per-cpu, source: "kernel/exit.c:261"}
    "kmem_cache.node[].lock":
      kind: qspinlock
      line: "kmem_cache.node[].lock"
      sharing: per-cpu
      false_sharing: true
      source: "mm/memory.c:1643"
    "kmem_cache.node[]":
      line: "kmem_cache.node[].lock"
      sharing: per-cpu
      false_sharing: true
      source: "mm/slub.c:3071"
    kmem_cache.random_seq:
      line: "kmem_cache.node[].lock"
      sharing: per-cpu
      false_sharing: true
      source: "mm/slab.h:530"
    kmem_cache.kobj.kset:
      line: "kmem_cache.node[].lock"
      sharing: per-cpu
      false_sharing: true
      source: "mm/page_alloc.c:4375"
    task_struct.futex_exit_mutex.lock:
      kind: linux_mutex
      line: task_struct.futex_exit_mutex.lock
      sharing: per-node
      false_sharing: true
      source: "kernel/fork.c:1516"
    task_struct.futex_exit_mutex:
      line: task_struct.futex_exit_mutex.lock
      sharing: per-node
      false_sharing: true
      source: "kernel/locking/mutex.c:48"
    task_struct.pi_state_list:
      line: task_struct.futex_exit_mutex.lock
      sharing: per-node
      false_sharing: true
      source: "arch/x86/kernel/process.c:94"
    task_struct.futex_state:
      line: task_struct.futex_exit_mutex.lock
      sharing: per-node
      false_sharing: true
      source: "kernel/futex/core.c:1159"
    task_struct.pi_state_cache:
      line: task_struct.futex_exit_mutex.lock
      sharing: per-node
      false_sharing: true
      source: "kernel/fork.c:2419"
    address_space.i_mmap_rwsem:
      kind: linux_rwsem
      line: address_space.i_mmap_rwsem
      sharing: hashed
      instances: 3
      busiest: 0.333
      source: "mm/memory.c:431"
    sighand_struct.siglock:
      kind: qspinlock
      line: sighand_struct.siglock
      sharing: global
      source: "kernel/exit.c:1443"
    sighand_struct.siglock.state:
      line: sighand_struct.siglock
      sharing: global
      source: "kernel/locking/spinlock.c:194"
    task_struct.perf_event_mutex.lock:
      kind: linux_mutex
      line: task_struct.perf_event_mutex.lock
      sharing: per-node
      false_sharing: true
      source: "kernel/events/core.c:13150"
    task_struct.perf_event_mutex:
      line: task_struct.perf_event_mutex.lock
      sharing: per-node
      false_sharing: true
      source: "kernel/locking/mutex.c:48"
    task_struct.perf_event_list:
      line: task_struct.perf_event_mutex.lock
      sharing: per-node
      false_sharing: true
      source: "kernel/events/core.c:13608"
    "task_struct.perf_event_ctxp[0]":
      line: task_struct.perf_event_mutex.lock
      sharing: per-node
      false_sharing: true
      source: "arch/x86/kernel/process.c:94"
    sched_entity.load.inv_weight:
      line: task_struct.perf_event_mutex.lock
      sharing: per-node
      false_sharing: true
      source: "kernel/events/core.c:13606"
    signal_struct.wait_chldexit.lock:
      kind: qspinlock
      line: signal_struct.wait_chldexit.lock
      sharing: global
      false_sharing: true
      source: "kernel/exit.c:1659"
    signal_struct.wait_chldexit.head:
      line: signal_struct.wait_chldexit.lock
      sharing: global
      false_sharing: true
      source: "kernel/sched/wait.c:55"
    signal_struct.live:
      line: signal_struct.wait_chldexit.lock
      sharing: global
      false_sharing: true
      source: "kernel/exit.c:840"
    signal_struct.quick_threads:
      line: signal_struct.wait_chldexit.lock
      sharing: global
      false_sharing: true
      source: "kernel/exit.c:821"
    signal_struct.wait_chldexit.lock.state:
      line: signal_struct.wait_chldexit.lock
      sharing: global
      false_sharing: true
      source: "kernel/locking/spinlock.c:194"
    raw_spinlock of lru_gen_del_mm:
      kind: qspinlock
      line: raw_spinlock of lru_gen_del_mm
      sharing: global
      source: "mm/vmscan.c:3271"
    "mem_cgroup.nodeinfo[]":
      line: raw_spinlock of lru_gen_del_mm
      sharing: global
      source: "mm/memcontrol.c:841"
    rq.__lock: {kind: qspinlock, line: rq.__lock, sharing: per-cpu, source: "kernel/sched/core.c:6498"}
    rq.nr_running: {line: rq.__lock, sharing: per-cpu, source: "kernel/sched/fair.c:6196"}
    rq.nr_numa_running: {line: rq.__lock, sharing: per-cpu, source: "kernel/sched/fair.c:4880"}
    rq.__lock.state: {line: rq.__lock, sharing: per-cpu, source: "kernel/locking/spinlock.c:186"}
    mm_struct.mmap_lock:
      kind: linux_rwsem
      line: mm_struct.mmap_lock
      sharing: per-cpu
      source: "kernel/exit.c:874"
    mm_struct.mm_users: {line: mm_struct.mmap_lock, sharing: per-cpu, source: "kernel/fork.c:1230"}
    mm_struct.pgd: {line: mm_struct.mmap_lock, sharing: per-cpu, source: "mm/memory.c:1638"}
    mm_struct.mm_count: {line: mm_struct.mmap_lock, sharing: per-cpu, source: "kernel/exit.c:874"}
    mm_struct.membarrier_state:
      line: mm_struct.mmap_lock
      sharing: per-cpu
      source: "kernel/sched/core.c:5160"
    mm_struct.pgtables_bytes: {line: mm_struct.mmap_lock, sharing: per-cpu, source: "mm/memory.c:392"}
    fs_struct.lock: {kind: qspinlock, line: fs_struct.lock, sharing: per-cpu, source: "kernel/fork.c:2365"}
    fs_struct.users: {line: fs_struct.lock, sharing: per-cpu, source: "fs/fs_struct.c:105"}
    futex_hash_bucket.lock:
      kind: qspinlock
      line: futex_hash_bucket.lock
      sharing: per-cpu
      source: "kernel/futex/waitwake.c:164"
    futex_hash_bucket.waiters:
      line: futex_hash_bucket.lock
      sharing: per-cpu
      source: "kernel/futex/core.c:522"
    cfs_rq.removed.lock:
      kind: qspinlock
      line: cfs_rq.removed.lock
      sharing: per-cpu
      source: "kernel/sched/core.c:5165"
    cfs_rq.removed.nr: {line: cfs_rq.removed.lock, sharing: per-cpu, source: "kernel/sched/fair.c:4190"}
    raw_spinlock of unmap_page_range:
      kind: qspinlock
      line: raw_spinlock of unmap_page_range
      sharing: per-cpu
      source: "mm/memory.c:1643"
    per_cpu_pages.lock:
      kind: qspinlock
      line: per_cpu_pages.lock
      sharing: per-cpu
      source: "mm/page_alloc.c:3536"
    per_cpu_pages.count: {line: per_cpu_pages.lock, sharing: per-cpu, source: "mm/page_alloc.c:1625"}
    worker_pool.lock:
      kind: qspinlock
      line: worker_pool.lock
      sharing: per-cpu
      source: "kernel/workqueue.c:2439"
    mmu_gather.end: {kind: qspinlock, line: mmu_gather.end, sharing: per-cpu, source: "mm/memory.c:1643"}
  paths:
    - call: one_call
      share: 1
      do:
        - repeat: 0.0147
          do:
            - read: kmem_cache.random_seq
              in: memcg_slab_post_alloc_hook
        - repeat: 0.133
          do:
            - read: kmem_cache_node.nr_partial
              in: ___slab_alloc
            - repeat: 0.244
              do:
                - lock: raw_spinlock of get_partial_node
                  in: get_partial_node
                  do:
                    - repeat: 4.21
                      do:
                        - work: 61
                        - read: list_head of get_partial_node
                          in: get_partial_node
                        - repeat: 0.718
                          do:
                            - {work: 14, in: get_partial_node}
                            - work: 4
                            - write: list_head of get_partial_node
                              in: get_partial_node
                        - repeat: 0.847
                          do:
                            - increment: kmem_cache_node.nr_partial
                              in: get_partial_node
                    - repeat: 0.81
                      do:
                        - {work: 56, in: get_partial_node}
                        - work: 13
                        - increment: list_head of get_partial_node
                          in: get_partial_node
                    - repeat: 0.286
                      do:
                        - {work: 12, in: get_partial_node}
                        - work: 2
                        - cas: "kmem_cache.node[]"
                          in: get_partial_node
                    - work: 41
        - repeat: 0.0124
          do:
            - lock: free_vmap_area_lock
              in: alloc_vmap_area
              do: [{work: 720, in: alloc_vmap_area}, {work: 236}]
            - lock: vmap_area_lock
              in: alloc_vmap_area
              do:
                - {work: 10, in: insert_vmap_area}
                - work: 2
                - read: vmap_area_root.rb_node
                  in: insert_vmap_area
                - {work: 163, in: insert_vmap_area}
                - work: 68
            - lock: vmap_area_lock
              in: __get_vm_area_node
              do: [{work: 17}]
        - repeat: 0.093
          do:
            - cas: "kmem_cache.node[]"
              in: ___slab_alloc
        - repeat: 0.00543
          do:
            - read: sched_entity.load.weight
              in: arch_dup_task_struct
        - repeat: 0.00853
          do:
            - write: sched_entity.load.weight
              in: arch_dup_task_struct
            - write: sched_entity.exec_start
              in: arch_dup_task_struct
            - write: sched_entity.avg.last_update_time
              in: arch_dup_task_struct
            - write: task_struct.pi_state_list
              in: arch_dup_task_struct
            - write: "task_struct.perf_event_ctxp[0]"
              in: arch_dup_task_struct
        - repeat: 0.179
          do:
            - atomic: page_counter.usage
              in: page_counter_try_charge
            - repeat: 0.333
              do:
                - read: page_counter.usage
                  in: try_charge_memcg
        - repeat: 0.0512
          do:
            - read: "zone.free_area[3].nr_free"
              in: __zone_watermark_ok
            - read: "zone.free_area[3].free_list[0]"
              in: __zone_watermark_ok
            - repeat: 0.273
              do:
                - read: "zone.free_area[3].free_list[1]"
                  in: __zone_watermark_ok
        - repeat: 4
          do:
            - {work: 263, in: memcpy}
            - {work: 478, in: memset}
            - work: 634
            - read: "mem_cgroup.nodeinfo[]"
              in: __mod_lruvec_page_state
            - repeat: 0.25
              do:
                - work: 539
                - atomic: "init_ucounts.rlimit[0]"
                  in: inc_rlimit_ucounts
            - repeat: 0.25
              do:
                - read: "init_ucounts.rlimit[0]"
                  in: is_rlimit_overlimit
            - repeat: 0.25
              do:
                - {read: nr_threads, in: copy_process}
            - repeat: 0.00484
              do:
                - write: task_struct.wake_q.next
                  in: copy_process
            - repeat: 0.123
              do:
                - read: mm_struct.mm_users
                  in: init_numa_balancing
            - repeat: 0.00213
              do:
                - write: task_struct.rcu_read_lock_nesting
                  in: copy_process
            - repeat: 0.00213
              do:
                - write: sched_entity.group_node
                  in: __sched_fork
            - repeat: 0.00213
              do:
                - write: sched_entity.on_rq
                  in: __sched_fork
            - repeat: 0.00213
              do:
                - write: sched_entity.exec_start
                  in: __sched_fork
            - repeat: 0.00213
              do:
                - write: sched_entity.sum_exec_runtime
                  in: __sched_fork
            - repeat: 0.00213
              do:
                - write: sched_entity.prev_sum_exec_runtime
                  in: __sched_fork
            - repeat: 0.00213
              do:
                - write: sched_entity.vruntime
                  in: __sched_fork
            - repeat: 0.00213
              do:
                - write: sched_entity.cfs_rq
                  in: __sched_fork
        - repeat: 0.0248
          do:
            - read: zonelist_update_seq
              in: __alloc_pages_bulk
            - repeat: 0.5
              do:
                - lock: per_cpu_pages.lock
                  in: __alloc_pages_bulk
                  do:
                    - repeat: 0.25
                      do:
                        - work: 77
                        - lock: zone.lock
                          in: rmqueue_bulk
                          do:
                            - repeat: 0.5
                              do:
                                - work: 54
                                - increment: "kmem_cache.node[]"
                                  in: rmqueue_bulk
                            - repeat: 1.5
                              do:
                                - {work: 21, in: __list_add_valid}
                                - work: 4
                                - write: list_head of __free_one_page
                                  in: rmqueue_bulk
                            - repeat: 0.75
                              do:
                                - work: 68
                                - increment: list_head of __free_one_page
                                  in: rmqueue_bulk
                            - repeat: 1.25
                              do:
                                - increment: page._mapcount
                                  in: rmqueue_bulk
                            - repeat: 18
                              do:
                                - work: 48
                                - increment: "zone.free_area[0].free_list[0]"
                                  in: rmqueue_bulk
                            - repeat: 0.25
                              do:
                                - {work: 48, in: rmqueue_bulk}
                                - increment: "zone.free_area[4].free_list[0]"
                                  in: rmqueue_bulk
                            - repeat: 63
                              do:
                                - increment: "zone.free_area[0].nr_free"
                                  in: rmqueue_bulk
                            - repeat: 26.8
                              do:
                                - {work: 12, in: rmqueue_bulk}
                                - work: 2
                                - read: "zone.free_area[1].free_list[0]"
                                  in: rmqueue_bulk
                            - repeat: 14.5
                              do:
                                - work: 53
                                - increment: "zone.free_area[1].free_list[0]"
                                  in: rmqueue_bulk
                            - repeat: 29.5
                              do:
                                - increment: "zone.free_area[1].nr_free"
                                  in: rmqueue_bulk
                            - repeat: 120
                              do:
                                - work: 49
                                - read: "zone.free_area[0].free_list[0]"
                                  in: rmqueue_bulk
                                - repeat: 0.156
                                  do:
                                    - {work: 6, in: __list_add_valid}
                                    - work: 3
                                    - read: list_head of rmqueue_bulk
                                      in: rmqueue_bulk
                                - repeat: 0.156
                                  do:
                                    - {work: 16, in: rmqueue_bulk}
                                    - work: 5
                                    - write: list_head of rmqueue_bulk
                                      in: rmqueue_bulk
                                - repeat: 0.131
                                  do:
                                    - work: 49
                                    - increment: list_head of rmqueue_bulk
                                      in: rmqueue_bulk
                            - repeat: 74.8
                              do:
                                - work: 8
                                - write: "zone.free_area[0].free_list[0]"
                                  in: rmqueue_bulk
                            - repeat: 7
                              do:
                                - work: 48
                                - increment: "zone.free_area[2].free_list[0]"
                                  in: rmqueue_bulk
                            - repeat: 18.5
                              do:
                                - work: 18
                                - write: "zone.free_area[1].free_list[0]"
                                  in: rmqueue_bulk
                            - repeat: 15.5
                              do:
                                - {work: 18, in: rmqueue_bulk}
                                - read: "zone.free_area[2].free_list[0]"
                                  in: rmqueue_bulk
                                - repeat: 0.226
                                  do:
                                    - {work: 15, in: rmqueue_bulk}
                                    - read: "zone.free_area[3].free_list[0]"
                                      in: rmqueue_bulk
                            - repeat: 12
                              do:
                                - increment: "zone.free_area[2].nr_free"
                                  in: rmqueue_bulk
                            - repeat: 1.5
                              do:
                                - work: 48
                                - increment: "zone.free_area[3].free_list[0]"
                                  in: rmqueue_bulk
                            - repeat: 2.75
                              do:
                                - increment: "zone.free_area[3].nr_free"
                                  in: rmqueue_bulk
                            - repeat: 8.25
                              do:
                                - work: 17
                                - write: "zone.free_area[2].free_list[0]"
                                  in: rmqueue_bulk
                            - repeat: 2
                              do:
                                - work: 24
                                - write: "zone.free_area[3].free_list[0]"
                                  in: rmqueue_bulk
                            - repeat: 0.5
                              do:
                                - work: 48
                                - write: "zone.free_area[4].free_list[0]"
                                  in: rmqueue_bulk
                            - {work: 130, in: rmqueue_bulk}
                            - work: 52
                    - repeat: 0.125
                      do:
                        - work: 1259
                        - increment: list_head of rmqueue_bulk
                          in: __alloc_pages_bulk
                    - repeat: 0.25
                      do:
                        - {work: 264, in: clear_page_rep}
                        - work: 8
                        - write: list_head of __free_one_page
                          in: __alloc_pages_bulk
                    - repeat: 0.125
                      do:
                        - write: list_head of rmqueue_bulk
                          in: __alloc_pages_bulk
                    - {work: 1897, in: clear_page_rep}
                    - work: 291
            - repeat: 0.5
              do:
                - lock: vmap_area_lock
                  in: find_vm_area
                  do:
                    - {work: 3, in: find_vm_area}
                    - read: vmap_area_root.rb_node
                      in: find_vm_area
                    - {work: 84, in: find_vm_area}
                    - work: 5
        - repeat: 0.107
          do:
            - read: zonelist_update_seq
              in: __alloc_pages
            - repeat: 0.478
              do:
                - atomic: kmem_cache_node.nr_slabs
                  in: ___slab_alloc
            - repeat: 0.478
              do:
                - atomic: kmem_cache_node.total_objects
                  in: ___slab_alloc
        - work: 918
        - repeat: 0.0535
          do:
            - lock: per_cpu_pages.lock
              in: get_page_from_freelist
              do:
                - repeat: 0.174
                  do:
                    - work: 68
                    - lock: zone.lock
                      in: rmqueue_bulk
                      do:
                        - repeat: 9.33
                          do:
                            - work: 121
                            - read: "zone.free_area[3].free_list[0]"
                              in: rmqueue_bulk
                            - repeat: 0.312
                              do:
                                - work: 48
                                - increment: "zone.free_area[3].free_list[0]"
                                  in: rmqueue_bulk
                            - repeat: 0.286
                              do:
                                - {work: 21, in: rmqueue_bulk}
                                - work: 4
                                - read: "zone.free_area[4].free_list[0]"
                                  in: rmqueue_bulk
                            - repeat: 0.134
                              do:
                                - work: 48
                                - increment: "zone.free_area[4].free_list[0]"
                                  in: rmqueue_bulk
                        - repeat: 6.08
                          do:
                            - work: 25
                            - write: "zone.free_area[3].free_list[0]"
                              in: rmqueue_bulk
                        - repeat: 7
                          do:
                            - increment: "zone.free_area[3].nr_free"
                              in: rmqueue_bulk
                        - repeat: 1.42
                          do:
                            - work: 28
                            - write: "zone.free_area[4].free_list[0]"
                              in: rmqueue_bulk
                        - repeat: 0.417
                          do:
                            - work: 37
                            - write: list_head of rmqueue_bulk
                              in: rmqueue_bulk
                        - repeat: 0.167
                          do:
                            - increment: page._mapcount
                              in: rmqueue_bulk
                        - work: 248
                - work: 63
            - read: zone.flags
              in: get_page_from_freelist
            - repeat: 0.0725
              do:
                - write: kmem_cache.kobj.kset
                  in: get_page_from_freelist
        - work: 768
        - atomic: tomoyo_kernel_domain.users
          in: tomoyo_task_alloc
        - lock: fs_struct.lock
          in: copy_process
          do: [{work: 11}]
        - {atomic: mm_struct.mm_users, in: copy_process}
        - atomic: init_nsproxy.count
          in: copy_namespaces
        - work: 331
        - read: init_pid_ns.pid_cachep
          in: alloc_pid
        - repeat: 0.00853
          do:
            - write: thread_struct.fsindex
              in: copy_thread
        - repeat: 0.00853
          do:
            - write: thread_struct.fsbase
              in: copy_thread
        - repeat: 0.00853
          do:
            - write: thread_struct.gsindex
              in: copy_thread
        - repeat: 0.00853
          do:
            - write: thread_struct.gsbase
              in: copy_thread
        - repeat: 0.00853
          do:
            - write: thread_struct.es
              in: copy_thread
        - repeat: 0.00853
          do:
            - write: thread_struct.ds
              in: copy_thread
        - repeat: 0.00853
          do:
            - write: thread_struct.fsindex
              in: do_arch_prctl_64
        - repeat: 0.00853
          do:
            - write: thread_struct.fsbase
              in: do_arch_prctl_64
        - repeat: 1.2
          do:
            - work: 1376
            - read: "mem_cgroup.nodeinfo[]"
              in: mod_objcg_state
        - repeat: 2
          do:
            - work: 225
            - lock: pidmap_lock
              in: alloc_pid
              do:
                - repeat: 0.5
                  do:
                    - {work: 10, in: alloc_pid}
                    - work: 1
                    - read: init_pid_ns.idr.idr_next
                      in: alloc_pid
                    - {work: 24, in: idr_alloc_cyclic}
                    - read: init_pid_ns.idr.idr_next
                      in: idr_alloc_cyclic
                    - {work: 20, in: idr_alloc_u32}
                    - read: init_pid_ns.idr.idr_base
                      in: idr_alloc_u32
                    - read: init_pid_ns.idr.idr_rt.xa_flags
                      in: idr_alloc_u32
                    - work: 34
                    - read: init_pid_ns.idr.idr_rt.xa_head
                      in: idr_get_free
                    - {work: 16, in: idr_get_free}
                    - read: init_pid_ns.idr.idr_rt.xa_flags
                      in: idr_get_free
                - repeat: 0.5
                  do:
                    - {work: 3, in: alloc_pid}
                    - work: 1
                    - read: init_pid_ns.pid_allocated
                      in: alloc_pid
                    - work: 29
                    - read: init_pid_ns.idr.idr_base
                      in: idr_replace
                    - {work: 13, in: __radix_tree_lookup}
                    - read: init_pid_ns.idr.idr_rt.xa_head
                      in: __radix_tree_lookup
                    - {work: 54, in: __radix_tree_lookup}
                    - work: 13
                    - read: init_pid_ns.idr.idr_rt.xa_flags
                      in: radix_tree_tag_get
                    - {work: 5, in: radix_tree_tag_get}
                    - read: init_pid_ns.idr.idr_rt.xa_head
                      in: radix_tree_tag_get
                - work: 81
                - read: init_pid_ns.idr.idr_rt.xa_flags
                  in: __radix_tree_replace
                - work: 30
                - read: init_pid_ns.idr.idr_rt.xa_head
                  in: delete_node
                - repeat: 0.5
                  do:
                    - work: 19
                    - increment: init_pid_ns.pid_allocated
                      in: alloc_pid
                - repeat: 0.5
                  do:
                    - work: 46
                    - write: init_pid_ns.idr.idr_next
                      in: idr_alloc_cyclic
                - work: 11
            - repeat: 0.5
              do:
                - lock: css_set_lock
                  in: cgroup_can_fork
                  do:
                    - {work: 7, in: cgroup_can_fork}
                    - work: 1
                    - atomic: css_set.refcount
                      in: cgroup_can_fork
                    - {work: 8, in: cgroup_can_fork}
                    - read: css_set.dfl_cgrp
                      in: cgroup_can_fork
                    - {work: 4, in: _raw_spin_unlock_irq}
            - repeat: 0.5
              do:
                - read: "css_set.subsys[11]"
                  in: pids_can_fork
            - repeat: 0.00426
              do:
                - write: task_struct.pi_state_list
                  in: copy_process
            - repeat: 0.00426
              do:
                - write: task_struct.futex_state
                  in: copy_process
            - repeat: 0.00426
              do:
                - write: task_struct.pi_state_cache
                  in: copy_process
            - repeat: 0.00426
              do:
                - write: task_struct.futex_exit_mutex
                  in: __mutex_init
        - repeat: 0.00388
          do:
            - lock: rq.__lock
              in: sched_ttwu_pending
              do:
                - repeat: 0.8
                  do:
                    - write: sched_entity.avg.last_update_time
                      in: __update_load_avg_se
                - repeat: 0.8
                  do:
                    - {work: 13, in: __update_load_avg_se}
                    - write: sched_entity.avg.load_sum
                      in: __update_load_avg_se
                    - write: sched_entity.avg.runnable_sum
                      in: __update_load_avg_se
                    - {work: 7, in: __update_load_avg_se}
                    - increment: sched_entity.avg.util_sum
                      in: __update_load_avg_se
                    - {work: 2, in: __update_load_avg_se}
                    - write: sched_entity.avg.period_contrib
                      in: __update_load_avg_se
                - repeat: 1.6
                  do:
                    - work: 107
                    - read: sched_entity.avg.last_update_time
                      in: update_load_avg
                - repeat: 1.6
                  do:
                    - {work: 14, in: __update_load_avg_se}
                    - read: sched_entity.avg.load_sum
                      in: __update_load_avg_se
                    - {work: 3, in: __update_load_avg_se}
                    - read: sched_entity.avg.runnable_sum
                      in: __update_load_avg_se
                - repeat: 0.8
                  do:
                    - write: sched_entity.avg.util_avg
                      in: __update_load_avg_se
                - repeat: 0.8
                  do:
                    - work: 47
                    - write: sched_entity.group_node
                      in: enqueue_entity
                - repeat: 0.8
                  do:
                    - {work: 17, in: place_entity}
                    - increment: sched_entity.vruntime
                      in: place_entity
                - repeat: 0.8
                  do:
                    - work: 32
                    - write: sched_entity.run_node.__rb_parent_color
                      in: enqueue_entity
                    - write: sched_entity.run_node.rb_right
                      in: enqueue_entity
                    - write: sched_entity.run_node.rb_left
                      in: enqueue_entity
                - repeat: 0.8
                  do:
                    - {work: 5, in: rb_insert_color}
                    - work: 2
                    - write: sched_entity.on_rq
                      in: enqueue_entity
                - work: 1097
        - repeat: 0.00233
          do:
            - lock: worker_pool.lock
              in: __queue_work
              do:
                - work: 260
                - lock: rq.__lock
                  in: try_to_wake_up
                  do: [{work: 1233}]
                - work: 37
        - repeat: 2
          do:
            - atomic: pids_cgroup.counter
              in: pids_can_fork
            - read: pids_cgroup.limit
              in: pids_can_fork
            - read: pids_cgroup.watermark
              in: pids_can_fork
        - repeat: 3
          do:
            - read: cgroup_subsys_state.parent
              in: pids_can_fork
            - repeat: 0.308
              do:
                - lock: rq.__lock
                  in: sched_cgroup_fork
                  do:
                    - repeat: 0.00924
                      do:
                        - work: 138
                        - read: sched_entity.vruntime
                          in: update_min_vruntime
                    - work: 161
                    - read: css_set.dfl_cgrp
                      in: update_curr
                    - work: 207
            - repeat: 0.333
              do:
                - lock: tasklist_lock
                  in: copy_process
                  do:
                    - work: 52
                    - read: init_pid_ns.pid_allocated
                      in: copy_process
                    - work: 194
                    - increment: nr_threads
                      in: copy_process
                    - increment: total_forks
                      in: copy_process
                    - work: 19
            - repeat: 0.333
              do:
                - lock: css_set_lock
                  in: cgroup_post_fork
                  do:
                    - {work: 8, in: cgroup_post_fork}
                    - read: css_set.dfl_cgrp
                      in: cgroup_post_fork
                    - {work: 12, in: cgroup_post_fork}
                    - increment: css_set.nr_tasks
                      in: cgroup_post_fork
                    - repeat: 2
                      do:
                        - work: 24
                        - read: css_set.tasks
                          in: css_set_move_task
                        - repeat: 0.462
                          do:
                            - work: 67
                            - lock: rq.__lock
                              in: cgroup_move_task
                              do: [{work: 40}]
                        - repeat: 0.0384
                          do:
                            - work: 51
                            - lock: task_struct.pi_lock
                              in: cgroup_move_task
                              do:
                                - work: 16
                                - lock: rq.__lock
                                  in: cgroup_move_task
                                  do: [{work: 40}]
                                - work: 9
                        - repeat: 0.37
                          do:
                            - work: 31
                            - write: css_set.tasks
                              in: css_set_move_task
                        - repeat: 0.13
                          do:
                            - work: 31
                            - increment: css_set.tasks
                              in: css_set_move_task
                    - work: 13
            - repeat: 0.0256
              do:
                - lock: task_struct.pi_lock
                  in: copy_process
                  do:
                    - repeat: 0.111
                      do:
                        - {work: 18, in: sched_cgroup_fork}
                        - work: 4
                        - read: sched_entity.cfs_rq
                          in: sched_cgroup_fork
                        - {work: 7, in: set_task_rq_fair}
                        - read: sched_entity.avg.last_update_time
                          in: set_task_rq_fair
                        - {work: 10, in: sched_cgroup_fork}
                        - work: 4
                        - write: sched_entity.cfs_rq
                          in: sched_cgroup_fork
                        - write: sched_entity.parent
                          in: sched_cgroup_fork
                    - work: 71
                    - lock: rq.__lock
                      in: sched_cgroup_fork
                      do:
                        - work: 157
                        - read: css_set.dfl_cgrp
                          in: update_curr
                        - repeat: 0.111
                          do:
                            - work: 33
                            - read: sched_entity.on_rq
                              in: sched_slice
                            - {work: 9, in: sched_slice}
                            - read: sched_entity.cfs_rq
                              in: sched_slice
                            - read: sched_entity.load.weight
                              in: sched_slice
                            - {work: 55, in: __calc_delta}
                            - work: 8
                            - read: sched_entity.parent
                              in: sched_slice
                            - {work: 20, in: sched_slice}
                            - work: 3
                            - read: sched_entity.load.weight
                              in: place_entity
                            - {work: 4, in: place_entity}
                            - read: sched_entity.exec_start
                              in: place_entity
                            - {work: 10, in: place_entity}
                            - increment: sched_entity.vruntime
                              in: place_entity
                            - {work: 14, in: task_fork_fair}
                            - read: sched_entity.vruntime
                              in: task_fork_fair
                        - repeat: 0.222
                          do:
                            - work: 22
                            - write: sched_entity.vruntime
                              in: task_fork_fair
                        - work: 189
                    - work: 16
            - repeat: 0.333
              do:
                - lock: input_pool.lock
                  in: add_device_randomness
                  do:
                    - repeat: 0.119
                      do:
                        - work: 159
                        - read: "input_pool.hash.h[0]"
                          in: blake2s_compress_ssse3
                        - read: "input_pool.hash.h[4]"
                          in: blake2s_compress_ssse3
                        - read: "input_pool.hash.t[0]"
                          in: blake2s_compress_ssse3
                    - work: 17
                    - write: "input_pool.hash.buf[]"
                      in: blake2s_update
                    - work: 11
                    - increment: input_pool.hash.buflen
                      in: blake2s_update
                    - repeat: 1.24
                      do:
                        - work: 18
                        - read: input_pool.hash.buflen
                          in: blake2s_update
                    - repeat: 1.19
                      do:
                        - {work: 94, in: blake2s_compress_ssse3}
                        - read: "input_pool.hash.buf[]"
                          in: blake2s_compress_ssse3
                        - repeat: 0.1
                          do:
                            - {work: 11, in: blake2s_compress_ssse3}
                            - write: "input_pool.hash.h[0]"
                              in: blake2s_compress_ssse3
                        - repeat: 0.1
                          do:
                            - write: "input_pool.hash.h[4]"
                              in: blake2s_compress_ssse3
                        - repeat: 0.1
                          do:
                            - write: "input_pool.hash.t[0]"
                              in: blake2s_compress_ssse3
                        - repeat: 0.1
                          do:
                            - work: 24
                            - write: input_pool.hash.buflen
                              in: blake2s_update
                    - work: 28
            - repeat: 0.308
              do:
                - lock: rq.__lock
                  in: wake_up_new_task
                  do:
                    - work: 195
                    - read: css_set.dfl_cgrp
                      in: psi_task_change
                    - repeat: 0.021
                      do:
                        - work: 901
                        - read: sched_entity.vruntime
                          in: update_min_vruntime
                    - work: 901
                    - read: css_set.dfl_cgrp
                      in: update_curr
                    - repeat: 0.145
                      do:
                        - work: 83
                        - lock: cfs_rq.removed.lock
                          in: update_load_avg
                          do: [{work: 17}]
                    - repeat: 0.0134
                      do:
                        - work: 342
                        - read: sched_entity.vruntime
                          in: enqueue_entity
                    - repeat: 0.0143
                      do:
                        - work: 302
                        - read: sched_entity.group_node
                          in: enqueue_entity
                    - repeat: 0.0084
                      do:
                        - work: 46
                        - read: sched_entity.run_node.rb_right
                          in: enqueue_entity
                    - repeat: 0.0042
                      do:
                        - {work: 11, in: enqueue_entity}
                        - increment: sched_entity.run_node.rb_right
                          in: enqueue_entity
                    - repeat: 0.0143
                      do:
                        - work: 18
                        - write: sched_entity.group_node
                          in: enqueue_entity
                    - repeat: 0.00588
                      do:
                        - work: 23
                        - read: sched_entity.run_node.rb_right
                          in: rb_insert_color
                    - repeat: 0.00588
                      do:
                        - {work: 3, in: rb_insert_color}
                        - read: sched_entity.run_node.rb_left
                          in: rb_insert_color
                    - repeat: 0.00588
                      do:
                        - {work: 10, in: rb_insert_color}
                        - write: sched_entity.run_node.rb_right
                          in: rb_insert_color
                    - repeat: 0.00168
                      do:
                        - {work: 9, in: enqueue_entity}
                        - increment: sched_entity.run_node.rb_left
                          in: enqueue_entity
                    - repeat: 0.00084
                      do:
                        - {work: 6, in: enqueue_entity}
                        - write: sched_entity.run_node.rb_right
                          in: enqueue_entity
                    - repeat: 0.00756
                      do:
                        - work: 9
                        - read: sched_entity.run_node.__rb_parent_color
                          in: rb_insert_color
                    - repeat: 0.00756
                      do:
                        - work: 138
                        - increment: sched_entity.run_node.__rb_parent_color
                          in: rb_insert_color
                    - repeat: 0.00168
                      do:
                        - {work: 11, in: rb_insert_color}
                        - increment: sched_entity.run_node.rb_left
                          in: rb_insert_color
                    - repeat: 0.00252
                      do:
                        - {work: 3, in: rb_insert_color}
                        - write: sched_entity.run_node.__rb_parent_color
                          in: rb_insert_color
                    - work: 575
            - repeat: 0.313
              do:
                - work: 1731
                - atomic: futex_hash_bucket.waiters
                  in: futex_q_lock
            - repeat: 0.313
              do:
                - lock: futex_hash_bucket.lock
                  in: futex_wait
                  do: [{work: 147}]
            - repeat: 0.342
              do:
                - lock: rq.__lock
                  in: __schedule
                  do:
                    - repeat: 0.0121
                      do:
                        - work: 121
                        - read: sched_entity.vruntime
                          in: pick_next_entity
                    - repeat: 0.928
                      do:
                        - work: 260
                        - read: css_set.dfl_cgrp
                          in: update_curr
                        - repeat: 0.00976
                          do:
                            - work: 170
                            - lock: cfs_rq.removed.lock
                              in: update_load_avg
                              do: [{work: 12, in: update_load_avg}, {work: 5}]
                        - repeat: 0.0187
                          do:
                            - work: 317
                            - increment: sched_entity.group_node
                              in: dequeue_entity
                    - repeat: 0.00529
                      do:
                        - work: 189
                        - read: sched_entity.load.weight
                          in: update_curr
                    - repeat: 0.00529
                      do:
                        - work: 110
                        - read: sched_entity.vruntime
                          in: put_prev_entity
                    - repeat: 0.0227
                      do:
                        - work: 140
                        - read: sched_entity.vruntime
                          in: update_min_vruntime
                    - repeat: 1.96
                      do:
                        - work: 512
                        - read: css_set.dfl_cgrp
                          in: psi_task_switch
                        - repeat: 0.0212
                          do:
                            - work: 598
                            - atomic: mm_struct.mm_count
                              in: __schedule
                    - repeat: 0.00755
                      do:
                        - work: 91
                        - increment: sched_entity.run_node.__rb_parent_color
                          in: rb_insert_color
                    - repeat: 0.0234
                      do:
                        - work: 102
                        - read: sched_entity.cfs_rq
                          in: pick_next_task_fair
                    - repeat: 0.00227
                      do:
                        - {work: 11, in: put_prev_entity}
                        - increment: sched_entity.run_node.rb_right
                          in: put_prev_entity
                    - repeat: 0.00151
                      do:
                        - {work: 24, in: rb_erase}
                        - increment: sched_entity.run_node.rb_right
                          in: rb_erase
                    - repeat: 0.000755
                      do:
                        - {work: 10, in: rb_erase}
                        - write: sched_entity.run_node.rb_right
                          in: rb_erase
                    - repeat: 0.00151
                      do:
                        - {work: 9, in: rb_insert_color}
                        - write: sched_entity.run_node.rb_right
                          in: rb_insert_color
                    - repeat: 0.0242
                      do:
                        - work: 108
                        - read: sched_entity.on_rq
                          in: set_next_entity
                        - {work: 7, in: set_next_entity}
                        - work: 3
                        - read: sched_entity.run_node.__rb_parent_color
                          in: rb_next
                    - repeat: 0.00982
                      do:
                        - work: 21
                        - read: sched_entity.on_rq
                          in: update_min_vruntime
                    - repeat: 0.0068
                      do:
                        - work: 220
                        - read: sched_entity.run_node.rb_left
                          in: rb_next
                    - repeat: 0.00453
                      do:
                        - work: 155
                        - write: sched_entity.on_rq
                          in: dequeue_entity
                    - repeat: 0.00831
                      do:
                        - work: 303
                        - increment: sched_entity.group_node
                          in: pick_next_task_fair
                    - repeat: 0.00151
                      do:
                        - {work: 7, in: rb_erase}
                        - increment: sched_entity.run_node.__rb_parent_color
                          in: rb_erase
                    - repeat: 0.0068
                      do:
                        - work: 139
                        - read: sched_entity.group_node
                          in: dequeue_entity
                    - repeat: 0.00151
                      do:
                        - {work: 15, in: put_prev_entity}
                        - write: sched_entity.run_node.__rb_parent_color
                          in: put_prev_entity
                    - repeat: 0.0068
                      do:
                        - {work: 11, in: rb_erase}
                        - work: 4
                        - write: sched_entity.run_node.__rb_parent_color
                          in: rb_erase
                    - repeat: 0.0272
                      do:
                        - work: 37
                        - read: sched_entity.run_node.rb_right
                          in: rb_next
                        - repeat: 0.889
                          do:
                            - work: 15
                            - read: sched_entity.run_node.rb_left
                              in: rb_erase
                        - repeat: 0.889
                          do:
                            - read: sched_entity.run_node.rb_right
                              in: rb_erase
                        - repeat: 0.889
                          do:
                            - {work: 3, in: rb_erase}
                            - read: sched_entity.run_node.__rb_parent_color
                              in: rb_erase
                    - repeat: 0.0068
                      do:
                        - work: 17
                        - write: sched_entity.group_node
                          in: dequeue_entity
                    - repeat: 0.00453
                      do:
                        - work: 59
                        - increment: sched_entity.run_node.rb_left
                          in: rb_erase
                    - repeat: 0.00227
                      do:
                        - write: sched_entity.run_node.rb_right
                          in: put_prev_entity
                    - repeat: 0.00604
                      do:
                        - work: 113
                        - read: sched_entity.on_rq
                          in: pick_next_task_fair
                    - repeat: 0.00151
                      do:
                        - write: sched_entity.run_node.rb_left
                          in: put_prev_entity
                    - repeat: 0.00755
                      do:
                        - work: 75
                        - read: sched_entity.on_rq
                          in: put_prev_entity
                    - repeat: 0.00151
                      do:
                        - {work: 3, in: rb_insert_color}
                        - write: sched_entity.run_node.__rb_parent_color
                          in: rb_insert_color
                    - repeat: 0.0302
                      do:
                        - work: 28
                        - read: sched_entity.on_rq
                          in: __update_load_avg_se
                        - repeat: 0.775
                          do:
                            - {work: 4, in: __update_load_avg_se}
                            - read: sched_entity.avg.last_update_time
                              in: __update_load_avg_se
                        - repeat: 0.725
                          do:
                            - {work: 23, in: __update_load_avg_se}
                            - read: sched_entity.avg.period_contrib
                              in: __update_load_avg_se
                        - repeat: 0.725
                          do:
                            - write: sched_entity.avg.last_update_time
                              in: __update_load_avg_se
                    - repeat: 0.000755
                      do:
                        - {work: 5, in: rb_insert_color}
                        - write: sched_entity.run_node.rb_left
                          in: rb_insert_color
                    - repeat: 0.0113
                      do:
                        - increment: sched_entity.avg.load_sum
                          in: __update_load_avg_se
                    - repeat: 0.0468
                      do:
                        - work: 43
                        - read: sched_entity.avg.last_update_time
                          in: update_load_avg
                        - repeat: 0.5
                          do:
                            - work: 27
                            - write: sched_entity.exec_start
                              in: set_next_entity
                        - repeat: 0.5
                          do:
                            - read: sched_entity.sum_exec_runtime
                              in: set_next_entity
                        - repeat: 0.5
                          do:
                            - write: sched_entity.prev_sum_exec_runtime
                              in: set_next_entity
                    - repeat: 0.0219
                      do:
                        - {work: 15, in: __update_load_avg_se}
                        - write: sched_entity.avg.period_contrib
                          in: __update_load_avg_se
                    - repeat: 0.0159
                      do:
                        - {work: 35, in: __update_load_avg_se}
                        - read: sched_entity.load.weight
                          in: __update_load_avg_se
                    - repeat: 0.0106
                      do:
                        - write: sched_entity.avg.runnable_sum
                          in: __update_load_avg_se
                        - {work: 7, in: __update_load_avg_se}
                        - increment: sched_entity.avg.util_sum
                          in: __update_load_avg_se
                    - repeat: 0.0219
                      do:
                        - {work: 6, in: __update_load_avg_se}
                        - increment: sched_entity.avg.runnable_sum
                          in: __update_load_avg_se
                    - repeat: 0.0211
                      do:
                        - {work: 10, in: __update_load_avg_se}
                        - write: sched_entity.avg.load_sum
                          in: __update_load_avg_se
                    - repeat: 0.0121
                      do:
                        - work: 722
                        - write: thread_struct.fsindex
                          in: __switch_to
                        - write: thread_struct.gsindex
                          in: __switch_to
                        - write: thread_struct.fsbase
                          in: __switch_to
                        - work: 9
                        - write: thread_struct.gsbase
                          in: __switch_to
                        - work: 19
                        - write: thread_struct.es
                          in: __switch_to
                        - read: thread_struct.es
                          in: __switch_to
                        - {work: 6, in: __switch_to}
                        - write: thread_struct.ds
                          in: __switch_to
                        - read: thread_struct.ds
                          in: __switch_to
                        - {work: 5, in: __switch_to}
                        - read: thread_struct.fsindex
                          in: __switch_to
                        - {work: 4, in: __switch_to}
                        - read: thread_struct.gsindex
                          in: __switch_to
                    - repeat: 0.0211
                      do:
                        - {work: 16, in: __update_load_avg_se}
                        - read: sched_entity.avg.load_sum
                          in: __update_load_avg_se
                        - {work: 2, in: __update_load_avg_se}
                        - read: sched_entity.avg.runnable_sum
                          in: __update_load_avg_se
                        - repeat: 0.5
                          do:
                            - read: sched_entity.avg.util_sum
                              in: __update_load_avg_se
                        - repeat: 0.5
                          do:
                            - write: sched_entity.avg.util_avg
                              in: __update_load_avg_se
                    - repeat: 0.0347
                      do:
                        - work: 21
                        - read: sched_entity.group_node
                          in: pick_next_task_fair
                        - work: 46
                        - write: sched_entity.group_node
                          in: pick_next_task_fair
                    - work: 1052
            - repeat: 0.0256
              do:
                - lock: task_struct.pi_lock
                  in: wake_up_new_task
                  do:
                    - repeat: 0.111
                      do:
                        - work: 36
                        - read: task_struct.migration_disabled
                          in: wake_up_new_task
                        - {work: 10, in: wake_up_new_task}
                        - read: sched_entity.cfs_rq
                          in: wake_up_new_task
                        - {work: 7, in: set_task_rq_fair}
                        - read: sched_entity.avg.last_update_time
                          in: set_task_rq_fair
                        - {work: 11, in: wake_up_new_task}
                        - work: 3
                        - write: sched_entity.cfs_rq
                          in: wake_up_new_task
                        - write: sched_entity.parent
                          in: wake_up_new_task
                    - work: 87
                    - lock: rq.__lock
                      in: wake_up_new_task
                      do:
                        - repeat: 0.111
                          do:
                            - work: 109
                            - read: sched_entity.cfs_rq
                              in: post_init_entity_util_avg
                            - {work: 16, in: post_init_entity_util_avg}
                            - read: sched_entity.load.weight
                              in: post_init_entity_util_avg
                            - write: sched_entity.avg.util_avg
                              in: post_init_entity_util_avg
                        - work: 181
                        - read: css_set.dfl_cgrp
                          in: psi_task_change
                        - work: 820
                        - read: css_set.dfl_cgrp
                          in: update_curr
                        - repeat: 0.162
                          do:
                            - work: 79
                            - lock: cfs_rq.removed.lock
                              in: update_load_avg
                              do: [{work: 12, in: update_load_avg}, {work: 5}]
                        - repeat: 0.111
                          do:
                            - {work: 644, in: psi_group_change}
                            - work: 185
                            - read: sched_entity.on_rq
                              in: enqueue_task_fair
                        - repeat: 0.111
                          do:
                            - {work: 4, in: enqueue_task_fair}
                            - read: sched_entity.cfs_rq
                              in: enqueue_task_fair
                        - repeat: 0.111
                          do:
                            - work: 44
                            - increment: sched_entity.vruntime
                              in: enqueue_entity
                        - repeat: 0.222
                          do:
                            - {work: 55, in: __update_load_avg_cfs_rq}
                            - work: 20
                            - read: sched_entity.avg.last_update_time
                              in: update_load_avg
                            - repeat: 0.5
                              do:
                                - {work: 25, in: attach_entity_load_avg}
                                - work: 5
                                - write: sched_entity.avg.last_update_time
                                  in: attach_entity_load_avg
                        - repeat: 0.111
                          do:
                            - write: sched_entity.avg.util_sum
                              in: attach_entity_load_avg
                            - write: sched_entity.avg.runnable_sum
                              in: attach_entity_load_avg
                            - {work: 16, in: attach_entity_load_avg}
                            - write: sched_entity.avg.load_sum
                              in: attach_entity_load_avg
                        - repeat: 0.222
                          do:
                            - read: sched_entity.load.weight
                              in: attach_entity_load_avg
                        - repeat: 0.222
                          do:
                            - read: sched_entity.avg.util_avg
                              in: attach_entity_load_avg
                            - repeat: 0.5
                              do:
                                - read: sched_entity.avg.util_sum
                                  in: attach_entity_load_avg
                            - repeat: 0.5
                              do:
                                - read: sched_entity.avg.runnable_sum
                                  in: attach_entity_load_avg
                        - repeat: 0.222
                          do:
                            - {work: 11, in: attach_entity_load_avg}
                            - read: sched_entity.avg.load_sum
                              in: attach_entity_load_avg
                            - repeat: 0.5
                              do:
                                - work: 43
                                - read: sched_entity.load.weight
                                  in: enqueue_entity
                        - repeat: 0.121
                          do:
                            - work: 42
                            - write: sched_entity.group_node
                              in: enqueue_entity
                            - repeat: 0.917
                              do:
                                - {work: 26, in: enqueue_entity}
                                - read: sched_entity.vruntime
                                  in: enqueue_entity
                        - repeat: 0.111
                          do:
                            - {work: 20, in: enqueue_entity}
                            - work: 7
                            - write: sched_entity.run_node.__rb_parent_color
                              in: enqueue_entity
                        - repeat: 0.131
                          do:
                            - write: sched_entity.run_node.rb_right
                              in: enqueue_entity
                            - repeat: 0.846
                              do:
                                - write: sched_entity.run_node.rb_left
                                  in: enqueue_entity
                            - repeat: 0.846
                              do:
                                - {work: 5, in: enqueue_entity}
                                - work: 2
                                - read: sched_entity.run_node.__rb_parent_color
                                  in: rb_insert_color
                            - repeat: 0.846
                              do:
                                - work: 7
                                - write: sched_entity.on_rq
                                  in: enqueue_entity
                            - repeat: 0.846
                              do:
                                - work: 18
                                - read: sched_entity.parent
                                  in: enqueue_task_fair
                            - repeat: 0.846
                              do:
                                - work: 65
                                - read: sched_entity.cfs_rq
                                  in: check_preempt_wakeup
                            - repeat: 0.769
                              do:
                                - work: 67
                                - read: sched_entity.vruntime
                                  in: check_preempt_wakeup
                        - repeat: 0.0101
                          do:
                            - {work: 17, in: rb_insert_color}
                            - increment: sched_entity.run_node.rb_right
                              in: rb_insert_color
                        - repeat: 0.0101
                          do:
                            - {work: 8, in: rb_insert_color}
                            - increment: sched_entity.run_node.rb_left
                              in: rb_insert_color
                        - repeat: 0.0101
                          do:
                            - {work: 6, in: rb_insert_color}
                            - write: sched_entity.run_node.__rb_parent_color
                              in: rb_insert_color
                        - work: 533
                    - work: 9
            - repeat: 0.032
              do:
                - atomic: mm_struct.mm_count
                  in: finish_task_switch
            - repeat: 0.0295
              do:
                - lock: cfs_rq.removed.lock
                  in: finish_task_switch
                  do: [{work: 21}]
        - work: 1348
        - repeat: 0.00853
          do:
            - write: task_struct.migration_pending
              in: __sched_fork
            - write: sched_entity.avg.last_update_time
              in: init_entity_runnable_average
            - write: sched_entity.avg.load_sum
              in: init_entity_runnable_average
            - write: sched_entity.avg.runnable_sum
              in: init_entity_runnable_average
            - read: sched_entity.load.weight
              in: init_entity_runnable_average
            - write: "task_struct.perf_event_ctxp[0]"
              in: perf_event_init_task
            - repeat: 0.818
              do:
                - write: sched_entity.load.inv_weight
                  in: perf_event_init_task
            - write: task_struct.perf_event_mutex
              in: __mutex_init
            - write: task_struct.perf_event_list
              in: perf_event_init_task
        - repeat: 0.0062
          do:
            - read: kmem_cache.random_seq
              in: cache_from_obj
        - repeat: 0.374
          do:
            - read: init_pid_ns.pid_cachep
              in: put_pid
        - repeat: 0.371
          do:
            - cas: css_set.refcount
              in: refcount_dec_not_one
            - atomic: tomoyo_kernel_domain.users
              in: tomoyo_task_free
        - repeat: 0.0326
          do:
            - atomic: page_counter.usage
              in: page_counter_uncharge
        - repeat: 0.0434
          do:
            - cas: "kmem_cache.node[]"
              in: cmpxchg_double_slab
        - repeat: 0.0093
          do:
            - lock: raw_spinlock of get_partial_node
              in: __unfreeze_partials
              do:
                - repeat: 0.667
                  do:
                    - {work: 8, in: __unfreeze_partials}
                    - cas: "kmem_cache.node[]"
                      in: __unfreeze_partials
                - repeat: 4
                  do:
                    - {work: 40, in: __unfreeze_partials}
                    - work: 1
                    - read: kmem_cache_node.nr_partial
                      in: __unfreeze_partials
                - repeat: 4.75
                  do:
                    - {work: 7, in: __unfreeze_partials}
                    - work: 3
                    - read: list_head of get_partial_node
                      in: __unfreeze_partials
                    - repeat: 0.316
                      do:
                        - work: 19
                        - write: list_head of get_partial_node
                          in: __unfreeze_partials
                    - repeat: 0.684
                      do:
                        - write: kmem_cache_node.nr_partial
                          in: __unfreeze_partials
                    - repeat: 0.368
                      do:
                        - work: 27
                        - increment: list_head of get_partial_node
                          in: __unfreeze_partials
                - {work: 8, in: _raw_spin_unlock_irqrestore}
                - work: 3
        - repeat: 0.0395
          do:
            - lock: rq.__lock
              in: try_to_wake_up
              do:
                - work: 520
                - read: css_set.dfl_cgrp
                  in: update_curr
                - repeat: 0.118
                  do:
                    - work: 18
                    - write: sched_entity.group_node
                      in: enqueue_entity
                - repeat: 0.137
                  do:
                    - work: 162
                    - read: sched_entity.vruntime
                      in: enqueue_entity
                    - repeat: 0.714
                      do:
                        - {work: 11, in: enqueue_entity}
                        - increment: sched_entity.run_node.rb_right
                          in: enqueue_entity
                - repeat: 0.0588
                  do:
                    - {work: 15, in: rb_insert_color}
                    - work: 3
                    - increment: sched_entity.run_node.__rb_parent_color
                      in: rb_insert_color
                - repeat: 0.0784
                  do:
                    - {work: 13, in: rb_insert_color}
                    - increment: sched_entity.run_node.rb_right
                      in: rb_insert_color
                - repeat: 0.118
                  do:
                    - {work: 3, in: rb_insert_color}
                    - write: sched_entity.run_node.__rb_parent_color
                      in: rb_insert_color
                - work: 659
        - repeat: 0.00388
          do:
            - write: kmem_cache.kobj.kset
              in: free_pcp_prepare
        - repeat: 0.0093
          do:
            - atomic: kmem_cache_node.nr_slabs
              in: discard_slab
            - atomic: kmem_cache_node.total_objects
              in: discard_slab
        - repeat: 0.0093
          do:
            - lock: per_cpu_pages.lock
              in: free_unref_page
              do:
                - repeat: 0.917
                  do:
                    - work: 80
                    - read: zone.flags
                      in: free_unref_page_commit
                - repeat: 0.25
                  do:
                    - {work: 63, in: free_unref_page_commit}
                    - work: 21
                    - lock: zone.lock
                      in: free_unref_page
                      do:
                        - repeat: 0.667
                          do:
                            - write: "kmem_cache.node[]"
                              in: __free_one_page
                        - repeat: 1.33
                          do:
                            - {work: 9, in: __list_add_valid}
                            - work: 3
                            - write: "zone.free_area[4].free_list[0]"
                              in: __free_one_page
                        - repeat: 3
                          do:
                            - work: 207
                            - read: list_head of rmqueue_bulk
                              in: __free_one_page
                        - repeat: 3.67
                          do:
                            - work: 199
                            - increment: list_head of rmqueue_bulk
                              in: __free_one_page
                        - repeat: 2.67
                          do:
                            - work: 34
                            - write: list_head of rmqueue_bulk
                              in: __free_one_page
                        - repeat: 4.67
                          do:
                            - work: 21
                            - write: "zone.free_area[3].free_list[0]"
                              in: __free_one_page
                        - repeat: 0.333
                          do:
                            - write: "zone.free_area[3].free_list[1]"
                              in: __free_one_page
                        - repeat: 3
                          do:
                            - work: 43
                            - increment: "zone.free_area[1].free_list[1]"
                              in: __free_one_page
                        - repeat: 2.33
                          do:
                            - {work: 61, in: __free_one_page}
                            - read: "zone.free_area[1].free_list[1]"
                              in: __free_one_page
                        - repeat: 2.33
                          do:
                            - {work: 32, in: __free_one_page}
                            - work: 7
                            - read: "zone.free_area[2].free_list[1]"
                              in: __free_one_page
                        - repeat: 1.67
                          do:
                            - {work: 5, in: __free_one_page}
                            - write: "zone.free_area[2].free_list[1]"
                              in: __free_one_page
                        - {work: 24, in: __free_one_page}
                        - write: "zone.free_area[1].free_list[1]"
                          in: __free_one_page
                        - repeat: 0.333
                          do:
                            - work: 24
                            - increment: "zone.free_area[3].free_list[1]"
                              in: __free_one_page
                        - repeat: 7
                          do:
                            - work: 146
                            - read: "zone.free_area[3].free_list[0]"
                              in: __free_one_page
                        - repeat: 3.67
                          do:
                            - work: 11
                            - write: list_head of __free_one_page
                              in: __free_one_page
                        - repeat: 42
                          do:
                            - {work: 3, in: __free_one_page}
                            - increment: "zone.free_area[0].nr_free"
                              in: __free_one_page
                            - repeat: 0.127
                              do:
                                - {work: 55, in: __free_one_page}
                                - read: "zone.free_area[1].free_list[2]"
                                  in: __free_one_page
                        - repeat: 13.7
                          do:
                            - work: 101
                            - increment: "zone.free_area[0].free_list[0]"
                              in: __free_one_page
                        - repeat: 7.33
                          do:
                            - work: 159
                            - read: "zone.free_area[0].free_list[0]"
                              in: __free_one_page
                        - repeat: 3.67
                          do:
                            - {work: 45, in: __free_one_page}
                            - work: 4
                            - read: "zone.free_area[4].free_list[0]"
                              in: __free_one_page
                            - work: 37
                            - increment: "zone.free_area[4].free_list[0]"
                              in: __free_one_page
                        - repeat: 18
                          do:
                            - work: 167
                            - read: list_head of __free_one_page
                              in: __free_one_page
                        - repeat: 29.7
                          do:
                            - work: 114
                            - increment: list_head of __free_one_page
                              in: __free_one_page
                        - repeat: 28.7
                          do:
                            - {work: 5, in: __free_one_page}
                            - increment: "zone.free_area[1].nr_free"
                              in: __free_one_page
                        - repeat: 3.33
                          do:
                            - work: 132
                            - read: "zone.free_area[1].free_list[0]"
                              in: __free_one_page
                        - repeat: 6.67
                          do:
                            - work: 88
                            - increment: "zone.free_area[1].free_list[0]"
                              in: __free_one_page
                        - repeat: 15.3
                          do:
                            - {work: 5, in: __free_one_page}
                            - work: 1
                            - increment: "zone.free_area[3].nr_free"
                              in: __free_one_page
                        - repeat: 10.3
                          do:
                            - work: 52
                            - increment: "zone.free_area[1].free_list[2]"
                              in: __free_one_page
                        - repeat: 2.67
                          do:
                            - work: 15
                            - write: "zone.free_area[3].free_list[2]"
                              in: __free_one_page
                        - repeat: 5.67
                          do:
                            - work: 62
                            - increment: "zone.free_area[3].free_list[0]"
                              in: __free_one_page
                        - repeat: 5.33
                          do:
                            - work: 51
                            - read: page._mapcount
                              in: __free_one_page
                        - repeat: 11
                          do:
                            - work: 75
                            - increment: "zone.free_area[2].free_list[0]"
                              in: __free_one_page
                        - repeat: 5.67
                          do:
                            - {work: 88, in: __free_one_page}
                            - work: 29
                            - read: "zone.free_area[2].free_list[0]"
                              in: __free_one_page
                        - repeat: 0.333
                          do:
                            - {work: 31, in: __list_del_entry_valid}
                            - write: list_head of __free_one_page
                              in: free_pcppages_bulk
                        - repeat: 22.3
                          do:
                            - {work: 3, in: __free_one_page}
                            - increment: "zone.free_area[2].nr_free"
                              in: __free_one_page
                        - repeat: 0.333
                          do:
                            - {work: 5, in: __free_one_page}
                            - increment: page._mapcount
                              in: __free_one_page
                        - repeat: 4
                          do:
                            - {work: 43, in: __free_one_page}
                            - work: 8
                            - read: "zone.free_area[3].free_list[2]"
                              in: __free_one_page
                        - repeat: 9.67
                          do:
                            - work: 85
                            - increment: "zone.free_area[2].free_list[2]"
                              in: __free_one_page
                        - repeat: 4.67
                          do:
                            - {work: 97, in: __free_one_page}
                            - work: 39
                            - read: "zone.free_area[2].free_list[2]"
                              in: __free_one_page
                        - repeat: 3.67
                          do:
                            - work: 42
                            - increment: "zone.free_area[3].free_list[2]"
                              in: __free_one_page
                        - work: 71
                - work: 16
        - repeat: 0.0031
          do:
            - lock: raw_spinlock of get_partial_node
              in: rcu_do_batch
              do: [{work: 44, in: __slab_free}, {work: 9}]
        - repeat: 0.00233
          do:
            - lock: raw_spinlock of get_partial_node
              in: __slab_free
              do:
                - repeat: 0.333
                  do:
                    - {work: 40, in: __list_del_entry_valid}
                    - increment: list_head of get_partial_node
                      in: __slab_free
                - repeat: 0.333
                  do:
                    - {work: 17, in: __slab_free}
                    - write: list_head of get_partial_node
                      in: __slab_free
                - work: 13
                - increment: kmem_cache_node.nr_partial
                  in: __slab_free
                - work: 50
        - work: 1091
    - role: "example-calls, other threads"
      do:
        - repeat: 1.02
          do:
            - {write: rq.__lock.state, in: _raw_spin_unlock}
            - repeat: 0.402
              do: [{read: mm_struct.membarrier_state, in: finish_task_switch}]
        - repeat: 0.843
          do:
            - {atomic: mm_struct.mm_count, in: finish_task_switch}
            - repeat: 0.949
              do:
                - lock: cfs_rq.removed.lock
                  in: finish_task_switch
                  do:
                    - repeat: 0.00775
                      do:
                        - {work: 16, in: remove_entity_load_avg}
                        - read: sched_entity.avg.util_avg
                          in: remove_entity_load_avg
                    - work: 21
            - repeat: 0.00736
              do:
                - read: sched_entity.cfs_rq
                  in: remove_entity_load_avg
            - repeat: 0.00736
              do:
                - read: sched_entity.avg.last_update_time
                  in: __update_load_avg_blocked_se
        - repeat: 1.02
          do:
            - work: 2379
            - read_lock: mm_struct.mmap_lock
              in: do_madvise
              do:
                - repeat: 0.00835
                  do:
                    - work: 1134
                    - increment: task_struct.rcu_read_lock_nesting
                      in: __rcu_read_lock
                    - work: 248
                    - increment: task_struct.rcu_read_lock_nesting
                      in: __rcu_read_unlock
                    - {work: 3, in: __rcu_read_unlock}
                    - read: task_struct.rcu_read_unlock_special.b.blocked
                      in: __rcu_read_unlock
                - repeat: 0.486
                  do:
                    - work: 1738
                    - read: mm_struct.pgd
                      in: unmap_page_range
                    - repeat: 0.259
                      do:
                        - {work: 382, in: unmap_page_range}
                        - work: 86
                        - lock: "kmem_cache.node[].lock"
                          in: unmap_page_range
                          do: [{work: 3667, in: unmap_page_range}, {work: 118}]
                - repeat: 0.869
                  do:
                    - work: 1442
                    - lock: raw_spinlock of unmap_page_range
                      in: unmap_page_range
                      do: [{work: 3732, in: unmap_page_range}, {work: 52}]
                - repeat: 0.0516
                  do:
                    - work: 992
                    - read: init_pid_ns.pid_cachep
                      in: put_pid
                    - repeat: 0.853
                      do:
                        - work: 208
                        - read: "mem_cgroup.nodeinfo[]"
                          in: mod_objcg_state
                - repeat: 0.0539
                  do:
                    - work: 412
                    - cas: css_set.refcount
                      in: refcount_dec_not_one
                    - work: 110
                    - atomic: tomoyo_kernel_domain.users
                      in: tomoyo_task_free
                - repeat: 0.00228
                  do:
                    - work: 632
                    - lock: raw_spinlock of get_partial_node
                      in: __unfreeze_partials
                      do:
                        - repeat: 1.33
                          do:
                            - work: 19
                            - write: list_head of get_partial_node
                              in: __unfreeze_partials
                        - repeat: 4
                          do:
                            - {work: 41, in: __unfreeze_partials}
                            - read: kmem_cache_node.nr_partial
                              in: __unfreeze_partials
                        - repeat: 5.33
                          do:
                            - {work: 8, in: __unfreeze_partials}
                            - work: 2
                            - read: list_head of get_partial_node
                              in: __unfreeze_partials
                            - repeat: 0.75
                              do:
                                - write: kmem_cache_node.nr_partial
                                  in: __unfreeze_partials
                            - repeat: 0.5
                              do:
                                - work: 27
                                - increment: list_head of get_partial_node
                                  in: __unfreeze_partials
                        - work: 10
                - repeat: 0.00455
                  do:
                    - work: 211
                    - atomic: page_counter.usage
                      in: page_counter_uncharge
                - repeat: 0.000759
                  do:
                    - {work: 587, in: arch_release_task_struct}
                    - work: 182
                    - lock: raw_spinlock of get_partial_node
                      in: rcu_do_batch
                      do: [{work: 53, in: __slab_free}]
                - repeat: 0.00228
                  do:
                    - work: 887
                    - lock: rq.__lock
                      in: try_to_wake_up
                      do:
                        - repeat: 0.667
                          do:
                            - work: 321
                            - increment: rq.nr_numa_running
                              in: enqueue_entity
                        - repeat: 0.333
                          do:
                            - {work: 9, in: enqueue_entity}
                            - increment: sched_entity.run_node.rb_left
                              in: enqueue_entity
                        - repeat: 0.333
                          do:
                            - {work: 15, in: enqueue_entity}
                            - work: 3
                            - write: sched_entity.group_node
                              in: enqueue_entity
                        - repeat: 0.333
                          do:
                            - {work: 11, in: enqueue_entity}
                            - increment: sched_entity.run_node.rb_right
                              in: enqueue_entity
                        - work: 953
                - repeat: 0.0091
                  do:
                    - work: 192
                    - cas: "kmem_cache.node[]"
                      in: cmpxchg_double_slab
                - work: 213
            - repeat: 0.495
              do:
                - work: 1258
                - {read: mm_struct.mm_users, in: mm_release}
            - repeat: 0.00835
              do:
                - read: sched_entity.sum_exec_runtime
                  in: delayacct_add_tsk
        - repeat: 0.96
          do:
            - work: 1380
            - lock: futex_hash_bucket.lock
              in: futex_wake
              do:
                - work: 110
                - atomic: futex_hash_bucket.waiters
                  in: __futex_unqueue
                - repeat: 0.128
                  do:
                    - work: 14
                    - cas: task_struct.wake_q.next
                      in: wake_q_add_safe
                - work: 26
            - repeat: 0.128
              do:
                - lock: task_struct.pi_lock
                  in: try_to_wake_up
                  do:
                    - work: 107
                    - lock: rq.__lock
                      in: try_to_wake_up
                      do:
                        - work: 171
                        - read: css_set.dfl_cgrp
                          in: psi_task_change
                        - work: 903
                        - read: css_set.dfl_cgrp
                          in: update_curr
                        - repeat: 0.741
                          do:
                            - work: 160
                            - lock: cfs_rq.removed.lock
                              in: update_load_avg
                              do: [{work: 17}]
                        - repeat: 0.975
                          do:
                            - work: 219
                            - increment: rq.nr_numa_running
                              in: enqueue_entity
                        - repeat: 0.0127
                          do:
                            - {work: 633, in: psi_group_change}
                            - work: 235
                            - increment: sched_entity.exec_start
                              in: update_curr
                        - repeat: 0.0127
                          do:
                            - increment: sched_entity.sum_exec_runtime
                              in: update_curr
                        - repeat: 0.0127
                          do:
                            - {work: 3, in: update_curr}
                            - increment: sched_entity.vruntime
                              in: update_curr
                        - repeat: 0.0127
                          do:
                            - {work: 15, in: enqueue_entity}
                            - work: 3
                            - write: sched_entity.group_node
                              in: enqueue_entity
                        - work: 402
                    - work: 9
            - repeat: 0.906
              do:
                - lock: rq.__lock
                  in: try_to_wake_up
                  do:
                    - repeat: 0.963
                      do:
                        - work: 171
                        - read: css_set.dfl_cgrp
                          in: psi_task_change
                        - repeat: 0.00739
                          do:
                            - work: 870
                            - increment: sched_entity.exec_start
                              in: update_curr
                        - repeat: 0.00739
                          do:
                            - {work: 660, in: psi_group_change}
                            - work: 161
                            - read: sched_entity.on_rq
                              in: enqueue_task_fair
                        - repeat: 0.00739
                          do:
                            - increment: sched_entity.sum_exec_runtime
                              in: update_curr
                        - repeat: 0.00832
                          do:
                            - work: 97
                            - read: sched_entity.load.weight
                              in: update_curr
                        - repeat: 0.00739
                          do:
                            - {work: 3, in: update_curr}
                            - increment: sched_entity.vruntime
                              in: update_curr
                        - repeat: 0.00832
                          do:
                            - {work: 9, in: update_min_vruntime}
                            - read: sched_entity.on_rq
                              in: update_min_vruntime
                    - work: 883
                    - read: css_set.dfl_cgrp
                      in: update_curr
                    - repeat: 0.674
                      do:
                        - work: 168
                        - lock: cfs_rq.removed.lock
                          in: update_load_avg
                          do: [{work: 17}]
                    - repeat: 0.00712
                      do:
                        - work: 82
                        - read: sched_entity.on_rq
                          in: __update_load_avg_se
                    - repeat: 0.947
                      do:
                        - work: 237
                        - increment: rq.nr_numa_running
                          in: enqueue_entity
                        - repeat: 0.0151
                          do:
                            - work: 73
                            - read: sched_entity.group_node
                              in: enqueue_entity
                    - repeat: 0.016
                      do:
                        - work: 384
                        - read: sched_entity.vruntime
                          in: update_min_vruntime
                        - repeat: 0.444
                          do:
                            - work: 15
                            - read: sched_entity.vruntime
                              in: update_curr
                    - repeat: 0.00534
                      do:
                        - work: 397
                        - increment: rq.nr_running
                          in: enqueue_task_fair
                    - repeat: 0.00712
                      do:
                        - work: 178
                        - read: sched_entity.load.weight
                          in: enqueue_entity
                    - repeat: 0.0098
                      do:
                        - work: 135
                        - read: sched_entity.vruntime
                          in: enqueue_entity
                        - repeat: 0.636
                          do:
                            - {work: 11, in: enqueue_entity}
                            - increment: sched_entity.run_node.rb_right
                              in: enqueue_entity
                    - repeat: 0.00356
                      do:
                        - work: 121
                        - increment: sched_entity.run_node.rb_left
                          in: enqueue_entity
                    - repeat: 0.0089
                      do:
                        - {work: 8, in: rb_insert_color}
                        - work: 2
                        - read: sched_entity.run_node.__rb_parent_color
                          in: rb_insert_color
                    - repeat: 0.00089
                      do:
                        - {work: 8, in: rb_insert_color}
                        - write: sched_entity.run_node.rb_right
                          in: rb_insert_color
                    - repeat: 0.00267
                      do:
                        - {work: 13, in: rb_insert_color}
                        - increment: sched_entity.run_node.rb_right
                          in: rb_insert_color
                    - repeat: 0.0214
                      do:
                        - work: 21
                        - write: sched_entity.group_node
                          in: enqueue_entity
                        - repeat: 0.333
                          do:
                            - work: 96
                            - write: sched_entity.run_node.__rb_parent_color
                              in: enqueue_entity
                        - repeat: 0.333
                          do:
                            - write: sched_entity.run_node.rb_right
                              in: enqueue_entity
                        - repeat: 0.333
                          do:
                            - write: sched_entity.run_node.rb_left
                              in: enqueue_entity
                        - repeat: 0.417
                          do:
                            - {work: 8, in: rb_insert_color}
                            - work: 2
                            - increment: sched_entity.run_node.__rb_parent_color
                              in: rb_insert_color
                        - repeat: 0.333
                          do:
                            - {work: 3, in: enqueue_entity}
                            - write: sched_entity.on_rq
                              in: enqueue_entity
                        - repeat: 0.333
                          do:
                            - work: 176
                            - read: sched_entity.load.weight
                              in: check_preempt_wakeup
                        - repeat: 0.333
                          do:
                            - work: 191
                            - read: sched_entity.cfs_rq
                              in: check_preempt_wakeup
                        - repeat: 0.333
                          do:
                            - work: 13
                            - read: sched_entity.on_rq
                              in: set_next_buddy
                        - repeat: 0.333
                          do:
                            - {work: 49, in: check_preempt_wakeup}
                            - work: 17
                            - read: sched_entity.exec_start
                              in: update_curr
                        - repeat: 0.333
                          do:
                            - work: 9
                            - read: sched_entity.vruntime
                              in: check_preempt_wakeup
                    - repeat: 0.00267
                      do:
                        - {work: 4, in: rb_insert_color}
                        - write: sched_entity.run_node.__rb_parent_color
                          in: rb_insert_color
                    - repeat: 0.00801
                      do:
                        - work: 77
                        - read: sched_entity.on_rq
                          in: check_preempt_wakeup
                    - work: 398
        - repeat: 1.02
          do:
            - read_lock: mm_struct.mmap_lock
              in: do_exit
              do:
                - {work: 14, in: down_read}
                - work: 6
                - {atomic: mm_struct.mm_count, in: do_exit}
                - repeat: 0.0758
                  do:
                    - work: 9
                    - lock: task_struct.alloc_lock
                      in: do_exit
                      do: [{work: 44}]
                - repeat: 0.00834
                  do:
                    - work: 472
                    - read: init_pid_ns.pid_cachep
                      in: put_pid
                - repeat: 0.00834
                  do:
                    - work: 324
                    - cas: css_set.refcount
                      in: refcount_dec_not_one
                    - work: 110
                    - atomic: tomoyo_kernel_domain.users
                      in: tomoyo_task_free
                - repeat: 0.00682
                  do:
                    - work: 455
                    - read: "mem_cgroup.nodeinfo[]"
                      in: mod_objcg_state
                - repeat: 0.000758
                  do:
                    - work: 328
                    - lock: raw_spinlock of get_partial_node
                      in: __unfreeze_partials
                      do:
                        - repeat: 2
                          do:
                            - write: kmem_cache_node.nr_partial
                              in: __unfreeze_partials
                        - repeat: 2
                          do:
                            - {work: 16, in: __unfreeze_partials}
                            - work: 3
                            - write: list_head of get_partial_node
                              in: __unfreeze_partials
                        - {work: 192, in: __unfreeze_partials}
                        - work: 33
                - repeat: 0.00152
                  do:
                    - work: 26
                    - atomic: kmem_cache_node.nr_slabs
                      in: discard_slab
                - repeat: 0.000758
                  do:
                    - work: 588
                    - lock: per_cpu_pages.lock
                      in: free_unref_page
                      do: [{work: 75, in: __list_add_valid}, {work: 22}]
                - repeat: 0.00152
                  do:
                    - atomic: kmem_cache_node.total_objects
                      in: discard_slab
                - repeat: 0.000758
                  do:
                    - {work: 64, in: free_unref_page_commit}
                    - lock: zone.lock
                      in: free_unref_page
                      do:
                        - increment: "kmem_cache.node[]"
                          in: __free_one_page
                        - repeat: 2
                          do:
                            - work: 30
                            - write: "zone.free_area[4].free_list[0]"
                              in: __free_one_page
                        - repeat: 2
                          do:
                            - work: 86
                            - increment: "zone.free_area[3].free_list[0]"
                              in: __free_one_page
                        - repeat: 7
                          do:
                            - work: 145
                            - read: "zone.free_area[3].free_list[0]"
                              in: __free_one_page
                            - repeat: 0.857
                              do:
                                - work: 25
                                - write: "zone.free_area[3].free_list[0]"
                                  in: __free_one_page
                        - {work: 20, in: __free_one_page}
                        - increment: page._mapcount
                          in: __free_one_page
                        - repeat: 8
                          do:
                            - {work: 8, in: __free_one_page}
                            - increment: "zone.free_area[3].nr_free"
                              in: __free_one_page
                        - work: 504
                - repeat: 0.000758
                  do:
                    - work: 330
                    - lock: rq.__lock
                      in: try_to_wake_up
                      do:
                        - {work: 15, in: enqueue_entity}
                        - work: 3
                        - write: sched_entity.group_node
                          in: enqueue_entity
                        - {work: 11, in: enqueue_entity}
                        - increment: sched_entity.run_node.rb_right
                          in: enqueue_entity
                        - {work: 13, in: rb_insert_color}
                        - increment: sched_entity.run_node.rb_right
                          in: rb_insert_color
                        - {work: 4, in: rb_insert_color}
                        - write: sched_entity.run_node.__rb_parent_color
                          in: rb_insert_color
                        - work: 1243
                - work: 63
            - {atomic: mm_struct.mm_users, in: mmput}
            - repeat: 0.924
              do:
                - lock: fs_struct.lock
                  in: exit_fs
                  do:
                    - repeat: 0.00082
                      do:
                        - {work: 7, in: exit_fs}
                        - {write: fs_struct.users, in: exit_fs}
                    - work: 12
            - atomic: init_nsproxy.count
              in: switch_task_namespaces
            - repeat: 0.923
              do:
                - lock: rq.__lock
                  in: sched_move_task
                  do:
                    - work: 249
                    - read: css_set.dfl_cgrp
                      in: update_curr
                    - repeat: 0.0755
                      do:
                        - work: 169
                        - lock: cfs_rq.removed.lock
                          in: update_load_avg
                          do:
                            - repeat: 0.0109
                              do:
                                - {work: 12, in: _raw_spin_lock}
                                - write: cfs_rq.removed.nr
                                  in: update_load_avg
                            - work: 17
                    - repeat: 0.00575
                      do:
                        - work: 302
                        - increment: sched_entity.group_node
                          in: dequeue_entity
                    - repeat: 0.0657
                      do:
                        - work: 223
                        - increment: rq.nr_numa_running
                          in: dequeue_entity
                    - repeat: 0.0131
                      do:
                        - work: 1094
                        - increment: rq.nr_numa_running
                          in: enqueue_entity
                    - repeat: 0.00328
                      do:
                        - work: 425
                        - increment: rq.nr_running
                          in: dequeue_task_fair
                    - repeat: 0.00246
                      do:
                        - work: 1238
                        - increment: rq.nr_running
                          in: enqueue_task_fair
                    - repeat: 0.0131
                      do:
                        - work: 162
                        - read: sched_entity.vruntime
                          in: update_min_vruntime
                    - repeat: 0.000821
                      do:
                        - {work: 9, in: enqueue_entity}
                        - increment: sched_entity.run_node.rb_left
                          in: enqueue_entity
                    - repeat: 0.00739
                      do:
                        - work: 710
                        - read: sched_entity.group_node
                          in: enqueue_entity
                    - repeat: 0.000821
                      do:
                        - {work: 14, in: rb_insert_color}
                        - increment: sched_entity.run_node.rb_left
                          in: rb_insert_color
                    - repeat: 0.00246
                      do:
                        - work: 16
                        - write: sched_entity.group_node
                          in: dequeue_entity
                    - repeat: 0.000821
                      do:
                        - work: 179
                        - write: sched_entity.on_rq
                          in: dequeue_entity
                    - repeat: 0.00739
                      do:
                        - work: 285
                        - read: sched_entity.vruntime
                          in: enqueue_entity
                        - repeat: 0.889
                          do:
                            - {work: 17, in: enqueue_entity}
                            - increment: sched_entity.run_node.rb_right
                              in: enqueue_entity
                    - repeat: 0.00821
                      do:
                        - work: 21
                        - write: sched_entity.group_node
                          in: enqueue_entity
                    - repeat: 0.0107
                      do:
                        - {work: 6, in: rb_insert_color}
                        - work: 3
                        - read: sched_entity.run_node.__rb_parent_color
                          in: rb_insert_color
                        - repeat: 0.538
                          do:
                            - work: 112
                            - increment: sched_entity.group_node
                              in: set_next_task_fair
                    - repeat: 0.00657
                      do:
                        - {work: 3, in: rb_erase}
                        - write: sched_entity.run_node.rb_right
                          in: rb_erase
                    - repeat: 0.00164
                      do:
                        - {work: 3, in: enqueue_entity}
                        - write: sched_entity.run_node.rb_right
                          in: enqueue_entity
                    - repeat: 0.00985
                      do:
                        - work: 28
                        - read: sched_entity.group_node
                          in: set_next_task_fair
                        - work: 18
                        - write: sched_entity.group_node
                          in: set_next_task_fair
                    - repeat: 0.00903
                      do:
                        - work: 66
                        - read: sched_entity.run_node.rb_left
                          in: rb_erase
                    - repeat: 0.00411
                      do:
                        - {work: 4, in: rb_insert_color}
                        - write: sched_entity.run_node.__rb_parent_color
                          in: rb_insert_color
                    - repeat: 0.00164
                      do:
                        - {work: 3, in: enqueue_entity}
                        - write: sched_entity.run_node.rb_left
                          in: enqueue_entity
                    - repeat: 0.00164
                      do:
                        - {work: 15, in: rb_insert_color}
                        - increment: sched_entity.run_node.rb_right
                          in: rb_insert_color
                    - repeat: 0.000821
                      do:
                        - {work: 4, in: rb_insert_color}
                        - write: sched_entity.run_node.rb_right
                          in: rb_insert_color
                    - repeat: 0.00246
                      do:
                        - work: 21
                        - increment: sched_entity.run_node.__rb_parent_color
                          in: rb_erase
                    - repeat: 0.00164
                      do:
                        - {work: 8, in: rb_erase}
                        - write: sched_entity.run_node.rb_left
                          in: rb_erase
                    - repeat: 0.000821
                      do:
                        - {work: 59, in: enqueue_entity}
                        - work: 8
                        - write: sched_entity.run_node.__rb_parent_color
                          in: enqueue_entity
                    - repeat: 0.00164
                      do:
                        - {work: 6, in: rb_insert_color}
                        - write: sched_entity.run_node.rb_left
                          in: rb_insert_color
                    - repeat: 0.000821
                      do:
                        - work: 5
                        - write: sched_entity.on_rq
                          in: enqueue_entity
                    - work: 1519
            - repeat: 0.948
              do:
                - lock: css_set_lock
                  in: cgroup_exit
                  do:
                    - repeat: 0.0184
                      do:
                        - work: 73
                        - increment: css_set.tasks
                          in: css_set_move_task
                    - repeat: 1.04
                      do:
                        - work: 69
                        - read: css_set.tasks
                          in: css_set_move_task
                        - repeat: 0.0347
                          do:
                            - {work: 13, in: css_set_move_task}
                            - write: css_set.tasks
                              in: css_set_move_task
                        - repeat: 0.965
                          do:
                            - work: 15
                            - read: css_set.dying_tasks
                              in: cgroup_exit
                        - repeat: 0.954
                          do:
                            - work: 27
                            - write: css_set.dying_tasks
                              in: cgroup_exit
                        - repeat: 0.0108
                          do:
                            - work: 27
                            - increment: css_set.dying_tasks
                              in: cgroup_exit
                        - repeat: 0.965
                          do:
                            - increment: css_set.nr_tasks
                              in: cgroup_exit
                        - repeat: 0.965
                          do:
                            - {work: 9, in: cgroup_exit}
                            - read: css_set.dfl_cgrp
                              in: cgroup_exit
                    - work: 6
            - repeat: 0.948
              do:
                - lock: tasklist_lock
                  in: do_exit
                  do: [{work: 72}]
            - repeat: 0.955
              do:
                - atomic: "init_ucounts.rlimit[0]"
                  in: dec_rlimit_ucounts
            - repeat: 0.955
              do:
                - read: "css_set.subsys[11]"
                  in: pids_release
            - repeat: 0.0796
              do:
                - lock: task_struct.alloc_lock
                  in: do_exit
                  do:
                    - repeat: 0.0571
                      do:
                        - work: 9
                        - lock: fs_struct.lock
                          in: exit_fs
                          do: [{work: 12}]
                    - work: 20
            - repeat: 0.0751
              do:
                - lock: task_struct.alloc_lock
                  in: exit_files
                  do: [{work: 9}]
            - repeat: 0.0705
              do:
                - lock: task_struct.alloc_lock
                  in: exit_fs
                  do:
                    - {work: 7, in: _raw_spin_lock}
                    - work: 2
                    - lock: fs_struct.lock
                      in: exit_fs
                      do: [{work: 12}]
                    - work: 8
            - repeat: 0.0705
              do:
                - lock: task_struct.alloc_lock
                  in: switch_task_namespaces
                  do: [{work: 10}]
            - repeat: 0.0751
              do:
                - lock: task_struct.pi_lock
                  in: do_exit
                  do:
                    - work: 16
                    - lock: rq.__lock
                      in: sched_move_task
                      do:
                        - repeat: 0.111
                          do:
                            - work: 156
                            - read: sched_entity.cfs_rq
                              in: dequeue_task_fair
                            - work: 46
                            - increment: sched_entity.exec_start
                              in: update_curr
                            - increment: sched_entity.sum_exec_runtime
                              in: update_curr
                            - read: sched_entity.load.weight
                              in: update_curr
                            - {work: 3, in: update_curr}
                            - increment: sched_entity.vruntime
                              in: update_curr
                        - work: 220
                        - read: css_set.dfl_cgrp
                          in: update_curr
                        - repeat: 0.0808
                          do:
                            - work: 146
                            - lock: cfs_rq.removed.lock
                              in: update_load_avg
                              do: [{work: 17}]
                        - repeat: 0.0101
                          do:
                            - work: 1128
                            - increment: rq.nr_numa_running
                              in: enqueue_entity
                        - repeat: 0.0202
                          do:
                            - work: 302
                            - increment: sched_entity.group_node
                              in: dequeue_entity
                        - repeat: 0.0808
                          do:
                            - work: 192
                            - increment: rq.nr_numa_running
                              in: dequeue_entity
                        - repeat: 0.111
                          do:
                            - work: 17
                            - read: sched_entity.vruntime
                              in: update_curr
                        - repeat: 0.0101
                          do:
                            - {work: 11, in: enqueue_entity}
                            - increment: sched_entity.run_node.rb_right
                              in: enqueue_entity
                        - repeat: 0.172
                          do:
                            - work: 35
                            - read: sched_entity.vruntime
                              in: update_min_vruntime
                        - repeat: 0.0202
                          do:
                            - work: 109
                            - increment: sched_entity.group_node
                              in: set_next_task_fair
                        - repeat: 0.0101
                          do:
                            - {work: 6, in: rb_insert_color}
                            - increment: sched_entity.run_node.__rb_parent_color
                              in: rb_insert_color
                        - repeat: 0.111
                          do:
                            - {work: 23, in: __update_load_avg_se}
                            - read: sched_entity.avg.period_contrib
                              in: __update_load_avg_se
                            - write: sched_entity.avg.last_update_time
                              in: __update_load_avg_se
                        - repeat: 0.0808
                          do:
                            - increment: sched_entity.avg.load_sum
                              in: __update_load_avg_se
                        - repeat: 0.111
                          do:
                            - {work: 15, in: __update_load_avg_se}
                            - write: sched_entity.avg.period_contrib
                              in: __update_load_avg_se
                        - repeat: 0.222
                          do:
                            - {work: 11, in: update_min_vruntime}
                            - work: 4
                            - read: sched_entity.on_rq
                              in: update_min_vruntime
                            - repeat: 0.5
                              do:
                                - work: 27
                                - read: sched_entity.parent
                                  in: dequeue_task_fair
                            - repeat: 0.5
                              do:
                                - work: 47
                                - read: sched_entity.cfs_rq
                                  in: put_prev_task_fair
                        - repeat: 0.0303
                          do:
                            - write: sched_entity.avg.runnable_sum
                              in: __update_load_avg_se
                        - repeat: 0.111
                          do:
                            - {work: 6, in: __update_load_avg_se}
                            - increment: sched_entity.avg.runnable_sum
                              in: __update_load_avg_se
                        - repeat: 0.0606
                          do:
                            - {work: 10, in: __update_load_avg_se}
                            - write: sched_entity.avg.load_sum
                              in: __update_load_avg_se
                        - repeat: 0.141
                          do:
                            - {work: 5, in: __update_load_avg_se}
                            - increment: sched_entity.avg.util_sum
                              in: __update_load_avg_se
                        - repeat: 0.111
                          do:
                            - work: 44
                            - write: sched_entity.on_rq
                              in: dequeue_entity
                            - read: sched_entity.load.weight
                              in: dequeue_entity
                        - repeat: 0.121
                          do:
                            - work: 41
                            - read: sched_entity.group_node
                              in: dequeue_entity
                            - work: 24
                            - write: sched_entity.group_node
                              in: dequeue_entity
                            - repeat: 0.917
                              do:
                                - {work: 14, in: dequeue_entity}
                                - increment: sched_entity.vruntime
                                  in: dequeue_entity
                        - repeat: 0.0303
                          do:
                            - write: sched_entity.avg.util_avg
                              in: __update_load_avg_se
                        - repeat: 0.222
                          do:
                            - work: 11
                            - read: sched_entity.on_rq
                              in: put_prev_entity
                            - repeat: 0.5
                              do:
                                - work: 9
                                - read: sched_entity.vruntime
                                  in: put_prev_entity
                            - repeat: 0.5
                              do:
                                - {work: 5, in: put_prev_entity}
                                - work: 2
                                - read: sched_entity.parent
                                  in: put_prev_task_fair
                            - repeat: 0.5
                              do:
                                - work: 34
                                - read: sched_entity.cfs_rq
                                  in: detach_task_cfs_rq
                            - repeat: 0.5
                              do:
                                - {work: 2, in: detach_task_cfs_rq}
                                - read: sched_entity.avg.last_update_time
                                  in: detach_task_cfs_rq
                        - repeat: 0.111
                          do:
                            - work: 30
                            - read: sched_entity.load.weight
                              in: detach_entity_load_avg
                        - repeat: 0.111
                          do:
                            - {work: 9, in: detach_entity_load_avg}
                            - read: sched_entity.avg.util_avg
                              in: detach_entity_load_avg
                            - {work: 5, in: detach_entity_load_avg}
                            - read: sched_entity.avg.util_sum
                              in: detach_entity_load_avg
                            - {work: 12, in: detach_entity_load_avg}
                            - read: sched_entity.avg.runnable_sum
                              in: detach_entity_load_avg
                        - repeat: 0.222
                          do:
                            - {work: 11, in: detach_entity_load_avg}
                            - read: sched_entity.avg.load_sum
                              in: detach_entity_load_avg
                        - repeat: 0.111
                          do:
                            - {work: 21, in: task_change_group_fair}
                            - work: 2
                            - write: sched_entity.avg.last_update_time
                              in: task_change_group_fair
                            - write: sched_entity.cfs_rq
                              in: task_change_group_fair
                            - write: sched_entity.parent
                              in: task_change_group_fair
                            - {work: 10, in: attach_entity_cfs_rq}
                            - work: 3
                            - read: sched_entity.cfs_rq
                              in: attach_entity_cfs_rq
                        - repeat: 0.0202
                          do:
                            - {work: 8, in: rb_insert_color}
                            - write: sched_entity.run_node.rb_right
                              in: rb_insert_color
                        - repeat: 0.111
                          do:
                            - work: 73
                            - write: sched_entity.avg.last_update_time
                              in: attach_entity_load_avg
                        - repeat: 0.444
                          do:
                            - work: 16
                            - read: sched_entity.on_rq
                              in: __update_load_avg_se
                            - {work: 4, in: __update_load_avg_se}
                            - read: sched_entity.avg.last_update_time
                              in: __update_load_avg_se
                        - work: 43
                        - read: sched_entity.avg.last_update_time
                          in: update_load_avg
                        - repeat: 0.111
                          do:
                            - work: 28
                            - read: sched_entity.load.weight
                              in: enqueue_entity
                        - repeat: 0.111
                          do:
                            - work: 27
                            - write: sched_entity.exec_start
                              in: set_next_entity
                        - repeat: 0.111
                          do:
                            - read: sched_entity.sum_exec_runtime
                              in: set_next_entity
                        - repeat: 0.111
                          do:
                            - write: sched_entity.prev_sum_exec_runtime
                              in: set_next_entity
                        - repeat: 0.111
                          do:
                            - {work: 4, in: set_next_task_fair}
                            - read: sched_entity.parent
                              in: set_next_task_fair
                        - repeat: 0.222
                          do:
                            - work: 38
                            - read: sched_entity.cfs_rq
                              in: propagate_entity_cfs_rq
                            - {work: 3, in: propagate_entity_cfs_rq}
                            - read: sched_entity.parent
                              in: propagate_entity_cfs_rq
                            - repeat: 0.5
                              do:
                                - work: 56
                                - read: sched_entity.on_rq
                                  in: enqueue_task_fair
                            - repeat: 0.5
                              do:
                                - {work: 4, in: enqueue_task_fair}
                                - read: sched_entity.cfs_rq
                                  in: enqueue_task_fair
                            - repeat: 0.5
                              do:
                                - work: 45
                                - increment: sched_entity.vruntime
                                  in: enqueue_entity
                        - repeat: 0.111
                          do:
                            - write: sched_entity.avg.util_sum
                              in: attach_entity_load_avg
                            - write: sched_entity.avg.runnable_sum
                              in: attach_entity_load_avg
                            - {work: 16, in: attach_entity_load_avg}
                            - write: sched_entity.avg.load_sum
                              in: attach_entity_load_avg
                        - repeat: 0.222
                          do:
                            - read: sched_entity.load.weight
                              in: attach_entity_load_avg
                        - repeat: 0.222
                          do:
                            - read: sched_entity.avg.util_avg
                              in: attach_entity_load_avg
                            - repeat: 0.5
                              do:
                                - read: sched_entity.avg.util_sum
                                  in: attach_entity_load_avg
                            - repeat: 0.5
                              do:
                                - read: sched_entity.avg.runnable_sum
                                  in: attach_entity_load_avg
                        - repeat: 0.141
                          do:
                            - work: 35
                            - write: sched_entity.group_node
                              in: enqueue_entity
                            - repeat: 0.929
                              do:
                                - {work: 28, in: enqueue_entity}
                                - work: 1
                                - read: sched_entity.vruntime
                                  in: enqueue_entity
                        - repeat: 0.0202
                          do:
                            - work: 32
                            - increment: sched_entity.run_node.__rb_parent_color
                              in: rb_erase
                        - repeat: 0.0505
                          do:
                            - {work: 3, in: rb_erase}
                            - write: sched_entity.run_node.rb_right
                              in: rb_erase
                        - repeat: 0.222
                          do:
                            - {work: 11, in: attach_entity_load_avg}
                            - read: sched_entity.avg.load_sum
                              in: attach_entity_load_avg
                        - repeat: 0.182
                          do:
                            - work: 45
                            - read: sched_entity.group_node
                              in: set_next_task_fair
                            - work: 33
                            - write: sched_entity.group_node
                              in: set_next_task_fair
                            - repeat: 0.611
                              do:
                                - {work: 6, in: set_next_task_fair}
                                - read: sched_entity.cfs_rq
                                  in: set_next_task_fair
                            - repeat: 0.611
                              do:
                                - {work: 14, in: clear_buddies}
                                - work: 5
                                - read: sched_entity.on_rq
                                  in: set_next_entity
                        - repeat: 0.131
                          do:
                            - work: 6
                            - read: sched_entity.run_node.__rb_parent_color
                              in: rb_insert_color
                        - repeat: 0.152
                          do:
                            - write: sched_entity.run_node.rb_right
                              in: enqueue_entity
                            - repeat: 0.733
                              do:
                                - write: sched_entity.run_node.rb_left
                                  in: enqueue_entity
                        - repeat: 0.111
                          do:
                            - work: 24
                            - write: sched_entity.run_node.__rb_parent_color
                              in: enqueue_entity
                        - repeat: 0.172
                          do:
                            - work: 15
                            - read: sched_entity.run_node.rb_left
                              in: rb_erase
                            - repeat: 0.706
                              do:
                                - read: sched_entity.run_node.rb_right
                                  in: rb_erase
                            - repeat: 0.647
                              do:
                                - {work: 4, in: rb_erase}
                                - read: sched_entity.run_node.__rb_parent_color
                                  in: rb_erase
                        - repeat: 0.111
                          do:
                            - work: 7
                            - write: sched_entity.on_rq
                              in: enqueue_entity
                            - {work: 15, in: enqueue_task_fair}
                            - work: 3
                            - read: sched_entity.parent
                              in: enqueue_task_fair
                        - repeat: 0.0101
                          do:
                            - {work: 17, in: rb_insert_color}
                            - increment: sched_entity.run_node.rb_right
                              in: rb_insert_color
                        - repeat: 0.0101
                          do:
                            - write: sched_entity.run_node.rb_left
                              in: rb_insert_color
                        - repeat: 0.0202
                          do:
                            - {work: 6, in: rb_insert_color}
                            - increment: sched_entity.run_node.rb_left
                              in: rb_insert_color
                        - repeat: 0.0303
                          do:
                            - {work: 5, in: rb_insert_color}
                            - write: sched_entity.run_node.__rb_parent_color
                              in: rb_insert_color
                        - repeat: 0.0101
                          do:
                            - {work: 8, in: rb_erase}
                            - write: sched_entity.run_node.rb_left
                              in: rb_erase
                        - work: 1355
                    - repeat: 0.677
                      do:
                        - work: 120
                        - read: css_set.tasks
                          in: css_set_move_task
                    - repeat: 0.677
                      do:
                        - work: 15
                        - read: css_set.dying_tasks
                          in: cgroup_exit
                    - repeat: 0.677
                      do:
                        - work: 27
                        - write: css_set.dying_tasks
                          in: cgroup_exit
                    - repeat: 0.677
                      do:
                        - increment: css_set.nr_tasks
                          in: cgroup_exit
                    - repeat: 0.677
                      do:
                        - {work: 9, in: cgroup_exit}
                        - read: css_set.dfl_cgrp
                          in: cgroup_exit
                    - repeat: 0.677
                      do:
                        - work: 136
                        - lock: tasklist_lock
                          in: do_exit
                          do: [{work: 72}]
                    - repeat: 0.677
                      do:
                        - work: 110
                        - atomic: "init_ucounts.rlimit[0]"
                          in: dec_rlimit_ucounts
                    - repeat: 0.677
                      do:
                        - work: 46
                        - read: "css_set.subsys[11]"
                          in: pids_release
                    - repeat: 2.03
                      do:
                        - {work: 2, in: pids_release}
                        - read: cgroup_subsys_state.parent
                          in: pids_release
                        - repeat: 0.667
                          do:
                            - {work: 2, in: pids_release}
                            - atomic: pids_cgroup.counter
                              in: pids_release
                        - repeat: 0.328
                          do:
                            - work: 51
                            - read: css_set.dying_tasks
                              in: cgroup_release
                        - repeat: 0.328
                          do:
                            - work: 17
                            - write: css_set.dying_tasks
                              in: cgroup_release
                        - repeat: 0.333
                          do:
                            - work: 20
                            - lock: tasklist_lock
                              in: release_task
                              do:
                                - work: 100
                                - lock: input_pool.lock
                                  in: add_device_randomness
                                  do:
                                    - repeat: 0.328
                                      do:
                                        - work: 124
                                        - read: "input_pool.hash.h[0]"
                                          in: blake2s_compress_ssse3
                                        - read: "input_pool.hash.h[4]"
                                          in: blake2s_compress_ssse3
                                        - read: "input_pool.hash.t[0]"
                                          in: blake2s_compress_ssse3
                                    - repeat: 1.24
                                      do:
                                        - work: 16
                                        - write: "input_pool.hash.buf[]"
                                          in: blake2s_update
                                        - repeat: 0.916
                                          do:
                                            - work: 11
                                            - increment: input_pool.hash.buflen
                                              in: blake2s_update
                                    - repeat: 1.52
                                      do:
                                        - work: 16
                                        - read: input_pool.hash.buflen
                                          in: blake2s_update
                                    - repeat: 3.28
                                      do:
                                        - {work: 94, in: blake2s_compress_ssse3}
                                        - read: "input_pool.hash.buf[]"
                                          in: blake2s_compress_ssse3
                                        - repeat: 0.1
                                          do:
                                            - {work: 11, in: blake2s_compress_ssse3}
                                            - write: "input_pool.hash.h[0]"
                                              in: blake2s_compress_ssse3
                                        - repeat: 0.1
                                          do:
                                            - write: "input_pool.hash.h[4]"
                                              in: blake2s_compress_ssse3
                                        - repeat: 0.1
                                          do:
                                            - write: "input_pool.hash.t[0]"
                                              in: blake2s_compress_ssse3
                                        - repeat: 0.1
                                          do:
                                            - work: 24
                                            - write: input_pool.hash.buflen
                                              in: blake2s_update
                                    - work: 40
                                - repeat: 0.791
                                  do:
                                    - work: 42
                                    - lock: signal_struct.stats_lock
                                      in: release_task
                                      do:
                                        - work: 57
                                        - increment: nr_threads
                                          in: release_task
                                        - work: 80
                                        - lock: pidmap_lock
                                          in: free_pid
                                          do:
                                            - {work: 11, in: free_pid}
                                            - work: 3
                                            - increment: init_pid_ns.pid_allocated
                                              in: free_pid
                                            - work: 10
                                            - read: init_pid_ns.idr.idr_base
                                              in: idr_remove
                                            - work: 27
                                            - read: init_pid_ns.idr.idr_rt.xa_head
                                              in: __radix_tree_lookup
                                            - work: 77
                                            - read: init_pid_ns.idr.idr_rt.xa_flags
                                              in: __radix_tree_delete
                                            - {work: 38, in: __radix_tree_delete}
                                            - work: 13
                                            - read: init_pid_ns.idr.idr_rt.xa_head
                                              in: delete_node
                                            - work: 23
                                        - work: 183
                                - repeat: 0.209
                                  do:
                                    - work: 99
                                    - increment: nr_threads
                                      in: release_task
                                - repeat: 0.209
                                  do:
                                    - work: 80
                                    - lock: pidmap_lock
                                      in: free_pid
                                      do:
                                        - work: 14
                                        - increment: init_pid_ns.pid_allocated
                                          in: free_pid
                                        - work: 10
                                        - read: init_pid_ns.idr.idr_base
                                          in: idr_remove
                                        - work: 27
                                        - read: init_pid_ns.idr.idr_rt.xa_head
                                          in: __radix_tree_lookup
                                        - work: 77
                                        - read: init_pid_ns.idr.idr_rt.xa_flags
                                          in: __radix_tree_delete
                                        - {work: 39, in: __radix_tree_delete}
                                        - work: 10
                                        - read: init_pid_ns.idr.idr_rt.xa_head
                                          in: delete_node
                                        - work: 23
                                - work: 89
                        - repeat: 0.333
                          do:
                            - work: 162
                            - lock: task_struct.alloc_lock
                              in: mpol_put_task_policy
                              do: [{work: 10}]
                    - repeat: 0.0606
                      do:
                        - {work: 20, in: cgroup_release}
                        - work: 8
                        - increment: css_set.dying_tasks
                          in: cgroup_release
                    - repeat: 0.0505
                      do:
                        - work: 305
                        - cas: css_set.refcount
                          in: refcount_dec_not_one
                        - work: 110
                        - atomic: tomoyo_kernel_domain.users
                          in: tomoyo_task_free
                    - repeat: 2.71
                      do:
                        - work: 142
                        - read: "mem_cgroup.nodeinfo[]"
                          in: __mod_lruvec_page_state
                    - repeat: 0.0303
                      do:
                        - {work: 234, in: __cgroup_rstat_updated}
                        - work: 28
                        - atomic: page_counter.usage
                          in: page_counter_uncharge
                    - work: 777
            - repeat: 0.00303
              do:
                - read_lock: mm_struct.mmap_lock
                  in: exit_mmap
                  do:
                    - repeat: 11.8
                      do:
                        - work: 2782
                        - lock: raw_spinlock of unmap_page_range
                          in: unmap_page_range
                          do:
                            - repeat: 0.638
                              do:
                                - {work: 571, in: unmap_page_range}
                                - work: 185
                                - read: "mem_cgroup.nodeinfo[]"
                                  in: __mod_lruvec_page_state
                            - repeat: 0.0851
                              do:
                                - {work: 109, in: get_page_from_freelist}
                                - work: 36
                                - lock: per_cpu_pages.lock
                                  in: get_page_from_freelist
                                  do:
                                    - repeat: 0.25
                                      do:
                                        - {work: 68, in: get_page_from_freelist}
                                        - lock: zone.lock
                                          in: rmqueue_bulk
                                          do:
                                            - increment: page._mapcount
                                              in: rmqueue_bulk
                                            - repeat: 2
                                              do:
                                                - {work: 21, in: rmqueue_bulk}
                                                - work: 4
                                                - write: list_head of rmqueue_bulk
                                                  in: rmqueue_bulk
                                            - repeat: 9
                                              do:
                                                - work: 48
                                                - increment: "zone.free_area[2].free_list[0]"
                                                  in: rmqueue_bulk
                                            - repeat: 34
                                              do:
                                                - work: 48
                                                - increment: "zone.free_area[0].free_list[0]"
                                                  in: rmqueue_bulk
                                            - {work: 68, in: rmqueue_bulk}
                                            - increment: list_head of rmqueue_bulk
                                              in: rmqueue_bulk
                                            - repeat: 15
                                              do:
                                                - work: 48
                                                - increment: "zone.free_area[1].free_list[0]"
                                                  in: rmqueue_bulk
                                            - repeat: 63
                                              do:
                                                - increment: "zone.free_area[0].nr_free"
                                                  in: rmqueue_bulk
                                            - repeat: 92
                                              do:
                                                - work: 61
                                                - read: "zone.free_area[0].free_list[0]"
                                                  in: rmqueue_bulk
                                            - repeat: 29
                                              do:
                                                - increment: "zone.free_area[1].nr_free"
                                                  in: rmqueue_bulk
                                            - repeat: 59
                                              do:
                                                - work: 16
                                                - write: "zone.free_area[0].free_list[0]"
                                                  in: rmqueue_bulk
                                            - repeat: 43
                                              do:
                                                - {work: 16, in: rmqueue_bulk}
                                                - read: "zone.free_area[1].free_list[0]"
                                                  in: rmqueue_bulk
                                            - repeat: 28
                                              do:
                                                - work: 17
                                                - write: "zone.free_area[1].free_list[0]"
                                                  in: rmqueue_bulk
                                            - repeat: 14
                                              do:
                                                - increment: "zone.free_area[2].nr_free"
                                                  in: rmqueue_bulk
                                            - repeat: 19
                                              do:
                                                - {work: 15, in: rmqueue_bulk}
                                                - read: "zone.free_area[2].free_list[0]"
                                                  in: rmqueue_bulk
                                            - repeat: 8
                                              do:
                                                - {work: 14, in: rmqueue_bulk}
                                                - work: 1
                                                - read: "zone.free_area[3].free_list[0]"
                                                  in: rmqueue_bulk
                                            - repeat: 10
                                              do:
                                                - work: 17
                                                - write: "zone.free_area[2].free_list[0]"
                                                  in: rmqueue_bulk
                                            - repeat: 2
                                              do:
                                                - work: 48
                                                - write: "zone.free_area[4].free_list[0]"
                                                  in: rmqueue_bulk
                                            - repeat: 5
                                              do:
                                                - work: 13
                                                - write: "zone.free_area[3].free_list[0]"
                                                  in: rmqueue_bulk
                                            - repeat: 5
                                              do:
                                                - increment: "zone.free_area[3].nr_free"
                                                  in: rmqueue_bulk
                                            - repeat: 2
                                              do:
                                                - work: 48
                                                - increment: "zone.free_area[3].free_list[0]"
                                                  in: rmqueue_bulk
                                            - work: 196
                                    - repeat: 0.25
                                      do:
                                        - {work: 24, in: get_page_from_freelist}
                                        - write: per_cpu_pages.count
                                          in: get_page_from_freelist
                                    - work: 58
                            - repeat: 0.17
                              do:
                                - work: 184
                                - read: zonelist_update_seq
                                  in: __alloc_pages
                            - work: 340
                    - repeat: 0.75
                      do:
                        - work: 211
                        - atomic: page_counter.usage
                          in: page_counter_uncharge
                    - repeat: 5.25
                      do:
                        - work: 9819
                        - read: mm_struct.pgd
                          in: unmap_page_range
                    - repeat: 0.75
                      do:
                        - work: 345
                        - cas: css_set.refcount
                          in: refcount_dec_not_one
                    - repeat: 0.75
                      do:
                        - work: 110
                        - atomic: tomoyo_kernel_domain.users
                          in: tomoyo_task_free
                    - repeat: 7.5
                      do:
                        - work: 3499
                        - read: "mem_cgroup.nodeinfo[]"
                          in: __mod_lruvec_page_state
                    - repeat: 2
                      do:
                        - {work: 314, in: unmap_page_range}
                        - work: 73
                        - lock: mmu_gather.end
                          in: unmap_page_range
                          do: [{work: 512}]
                    - {work: 4597, in: lock_page_memcg}
                    - work: 1313
        - work: 1338
        - repeat: 2.93
          do:
            - read: cgroup_subsys_state.parent
              in: pids_release
            - repeat: 0.667
              do:
                - atomic: pids_cgroup.counter
                  in: pids_release
            - repeat: 0.333
              do:
                - lock: css_set_lock
                  in: release_task
                  do:
                    - repeat: 0.943
                      do:
                        - work: 28
                        - read: css_set.dying_tasks
                          in: cgroup_release
                        - repeat: 0.191
                          do:
                            - work: 27
                            - increment: css_set.dying_tasks
                              in: cgroup_release
                        - {work: 12, in: cgroup_release}
                        - work: 4
                        - write: css_set.dying_tasks
                          in: cgroup_release
                    - {work: 4, in: _raw_spin_unlock_irq}
            - repeat: 0.333
              do:
                - lock: tasklist_lock
                  in: release_task
                  do:
                    - repeat: 0.00477
                      do:
                        - work: 89
                        - increment: signal_struct.tty
                          in: release_task
                    - work: 100
                    - lock: input_pool.lock
                      in: add_device_randomness
                      do:
                        - repeat: 0.253
                          do:
                            - work: 128
                            - read: "input_pool.hash.h[0]"
                              in: blake2s_compress_ssse3
                            - read: "input_pool.hash.h[4]"
                              in: blake2s_compress_ssse3
                            - read: "input_pool.hash.t[0]"
                              in: blake2s_compress_ssse3
                        - repeat: 0.00874
                          do:
                            - work: 34
                            - read: sched_entity.sum_exec_runtime
                              in: blake2s_update
                        - repeat: 1.25
                          do:
                            - work: 17
                            - write: "input_pool.hash.buf[]"
                              in: blake2s_update
                            - repeat: 0.903
                              do:
                                - work: 11
                                - increment: input_pool.hash.buflen
                                  in: blake2s_update
                        - repeat: 1.37
                          do:
                            - work: 17
                            - read: input_pool.hash.buflen
                              in: blake2s_update
                        - repeat: 2.53
                          do:
                            - {work: 94, in: blake2s_compress_ssse3}
                            - read: "input_pool.hash.buf[]"
                              in: blake2s_compress_ssse3
                            - repeat: 0.1
                              do:
                                - {work: 11, in: blake2s_compress_ssse3}
                                - write: "input_pool.hash.h[0]"
                                  in: blake2s_compress_ssse3
                            - repeat: 0.1
                              do:
                                - write: "input_pool.hash.h[4]"
                                  in: blake2s_compress_ssse3
                            - repeat: 0.1
                              do:
                                - write: "input_pool.hash.t[0]"
                                  in: blake2s_compress_ssse3
                            - repeat: 0.1
                              do:
                                - work: 24
                                - write: input_pool.hash.buflen
                                  in: blake2s_update
                        - work: 41
                    - repeat: 0.254
                      do:
                        - work: 99
                        - increment: nr_threads
                          in: release_task
                    - repeat: 0.746
                      do:
                        - work: 42
                        - lock: signal_struct.stats_lock
                          in: release_task
                          do:
                            - repeat: 0.0117
                              do:
                                - {work: 43, in: release_task}
                                - work: 14
                                - read: sched_entity.sum_exec_runtime
                                  in: release_task
                            - {work: 42, in: release_task}
                            - work: 14
                            - increment: nr_threads
                              in: release_task
                            - work: 80
                            - lock: pidmap_lock
                              in: free_pid
                              do:
                                - {work: 11, in: free_pid}
                                - work: 3
                                - increment: init_pid_ns.pid_allocated
                                  in: free_pid
                                - work: 10
                                - read: init_pid_ns.idr.idr_base
                                  in: idr_remove
                                - work: 27
                                - read: init_pid_ns.idr.idr_rt.xa_head
                                  in: __radix_tree_lookup
                                - {work: 54, in: __radix_tree_lookup}
                                - work: 23
                                - read: init_pid_ns.idr.idr_rt.xa_flags
                                  in: __radix_tree_delete
                                - {work: 39, in: __radix_tree_delete}
                                - work: 12
                                - read: init_pid_ns.idr.idr_rt.xa_head
                                  in: delete_node
                                - work: 23
                            - work: 184
                    - repeat: 0.254
                      do:
                        - work: 80
                        - lock: pidmap_lock
                          in: free_pid
                          do:
                            - {work: 11, in: free_pid}
                            - work: 3
                            - increment: init_pid_ns.pid_allocated
                              in: free_pid
                            - work: 10
                            - read: init_pid_ns.idr.idr_base
                              in: idr_remove
                            - work: 27
                            - read: init_pid_ns.idr.idr_rt.xa_head
                              in: __radix_tree_lookup
                            - work: 77
                            - read: init_pid_ns.idr.idr_rt.xa_flags
                              in: __radix_tree_delete
                            - {work: 39, in: __radix_tree_delete}
                            - work: 12
                            - read: init_pid_ns.idr.idr_rt.xa_head
                              in: delete_node
                            - work: 23
                    - repeat: 0.00477
                      do:
                        - work: 485
                        - lock: sighand_struct.siglock
                          in: do_notify_parent
                          do:
                            - work: 182
                            - lock: signal_struct.wait_chldexit.lock
                              in: __wake_up_common_lock
                              do:
                                - repeat: 1.67
                                  do:
                                    - work: 100
                                    - read: signal_struct.wait_chldexit.head
                                      in: __wake_up_common
                                - repeat: 0.167
                                  do:
                                    - work: 94
                                    - lock: rq.__lock
                                      in: try_to_wake_up
                                      do: [{work: 176}]
                                - work: 171
                            - work: 26
                    - work: 101
        - repeat: 4.11
          do:
            - work: 199
            - read: "mem_cgroup.nodeinfo[]"
              in: __mod_lruvec_page_state
            - repeat: 0.245
              do:
                - work: 1190
                - read: rq.nr_running
                  in: dequeue_task_fair
            - repeat: 0.24
              do:
                - read: css_set.dfl_cgrp
                  in: update_curr
            - repeat: 0.247
              do:
                - work: 291
                - increment: rq.nr_numa_running
                  in: dequeue_entity
            - repeat: 0.0034
              do:
                - increment: sched_entity.group_node
                  in: dequeue_entity
            - repeat: 0.00208
              do:
                - read: sched_entity.cfs_rq
                  in: dequeue_task_fair
            - repeat: 0.00208
              do:
                - increment: sched_entity.exec_start
                  in: update_curr
            - repeat: 0.00208
              do:
                - increment: sched_entity.sum_exec_runtime
                  in: update_curr
            - repeat: 0.00227
              do:
                - read: sched_entity.load.weight
                  in: update_curr
            - repeat: 0.00208
              do:
                - increment: sched_entity.vruntime
                  in: update_curr
            - repeat: 0.0034
              do:
                - read: sched_entity.group_node
                  in: dequeue_entity
            - repeat: 0.0034
              do:
                - write: sched_entity.group_node
                  in: dequeue_entity
        - repeat: 2.01
          do:
            - work: 357
            - read: css_set.dfl_cgrp
              in: psi_task_switch
        - repeat: 0.00543
          do:
            - lock: rq.__lock
              in: sched_ttwu_pending
              do:
                - {work: 405, in: psi_group_change}
                - work: 160
                - read: css_set.dfl_cgrp
                  in: update_curr
                - repeat: 0.143
                  do:
                    - work: 389
                    - increment: rq.nr_numa_running
                      in: enqueue_entity
                - repeat: 0.143
                  do:
                    - work: 211
                    - lock: cfs_rq.removed.lock
                      in: update_load_avg
                      do: [{work: 12, in: update_load_avg}, {work: 5}]
                - repeat: 0.429
                  do:
                    - write: sched_entity.avg.last_update_time
                      in: __update_load_avg_se
                - repeat: 0.429
                  do:
                    - {work: 13, in: __update_load_avg_se}
                    - write: sched_entity.avg.load_sum
                      in: __update_load_avg_se
                - repeat: 0.429
                  do:
                    - write: sched_entity.avg.runnable_sum
                      in: __update_load_avg_se
                - repeat: 0.429
                  do:
                    - {work: 7, in: __update_load_avg_se}
                    - increment: sched_entity.avg.util_sum
                      in: __update_load_avg_se
                - repeat: 0.429
                  do:
                    - {work: 2, in: __update_load_avg_se}
                    - write: sched_entity.avg.period_contrib
                      in: __update_load_avg_se
                - repeat: 0.429
                  do:
                    - write: sched_entity.avg.util_avg
                      in: __update_load_avg_se
                - repeat: 0.429
                  do:
                    - work: 47
                    - write: sched_entity.group_node
                      in: enqueue_entity
                - repeat: 0.429
                  do:
                    - {work: 17, in: place_entity}
                    - increment: sched_entity.vruntime
                      in: place_entity
                - repeat: 0.429
                  do:
                    - work: 30
                    - write: sched_entity.run_node.__rb_parent_color
                      in: enqueue_entity
                - repeat: 0.429
                  do:
                    - write: sched_entity.run_node.rb_right
                      in: enqueue_entity
                - repeat: 0.429
                  do:
                    - write: sched_entity.run_node.rb_left
                      in: enqueue_entity
                - repeat: 0.143
                  do:
                    - {work: 6, in: enqueue_entity}
                    - work: 2
                    - increment: sched_entity.run_node.__rb_parent_color
                      in: rb_insert_color
                - repeat: 0.429
                  do:
                    - work: 6
                    - write: sched_entity.on_rq
                      in: enqueue_entity
                - work: 929
        - repeat: 0.0341
          do:
            - read: sched_entity.vruntime
              in: update_min_vruntime
            - repeat: 0.25
              do:
                - read: sched_entity.vruntime
                  in: update_curr
        - repeat: 0.0256
          do:
            - read: sched_entity.cfs_rq
              in: pick_next_task_fair
            - repeat: 0.818
              do:
                - read: sched_entity.on_rq
                  in: set_next_entity
            - repeat: 0.818
              do:
                - read: sched_entity.run_node.__rb_parent_color
                  in: rb_next
            - repeat: 0.939
              do:
                - read: sched_entity.run_node.rb_right
                  in: rb_next
            - repeat: 0.818
              do:
                - read: sched_entity.run_node.rb_left
                  in: rb_erase
            - repeat: 0.818
              do:
                - read: sched_entity.run_node.rb_right
                  in: rb_erase
            - repeat: 0.818
              do:
                - read: sched_entity.run_node.__rb_parent_color
                  in: rb_erase
        - repeat: 0.0543
          do:
            - read: sched_entity.avg.last_update_time
              in: update_load_avg
            - repeat: 0.557
              do:
                - read: sched_entity.on_rq
                  in: __update_load_avg_se
            - repeat: 0.5
              do:
                - read: sched_entity.avg.last_update_time
                  in: __update_load_avg_se
            - repeat: 0.4
              do:
                - read: sched_entity.avg.period_contrib
                  in: __update_load_avg_se
            - repeat: 0.4
              do:
                - write: sched_entity.avg.last_update_time
                  in: __update_load_avg_se
            - repeat: 0.4
              do:
                - write: sched_entity.avg.period_contrib
                  in: __update_load_avg_se
            - repeat: 0.314
              do:
                - increment: sched_entity.avg.load_sum
                  in: __update_load_avg_se
            - repeat: 0.4
              do:
                - increment: sched_entity.avg.runnable_sum
                  in: __update_load_avg_se
            - repeat: 0.343
              do:
                - write: sched_entity.exec_start
                  in: set_next_entity
            - repeat: 0.343
              do:
                - read: sched_entity.sum_exec_runtime
                  in: set_next_entity
            - repeat: 0.343
              do:
                - write: sched_entity.prev_sum_exec_runtime
                  in: set_next_entity
            - repeat: 0.171
              do:
                - write: sched_entity.on_rq
                  in: dequeue_entity
            - repeat: 0.171
              do:
                - read: sched_entity.load.weight
                  in: dequeue_entity
        - repeat: 0.0256
          do:
            - read: sched_entity.group_node
              in: pick_next_task_fair
            - write: sched_entity.group_node
              in: pick_next_task_fair
        - repeat: 0.119
          do:
            - atomic: page_counter.usage
              in: page_counter_uncharge
        - repeat: 0.328
          do:
            - read: init_pid_ns.pid_cachep
              in: put_pid
            - repeat: 0.856
              do:
                - read: "mem_cgroup.nodeinfo[]"
                  in: mod_objcg_state
        - repeat: 0.319
          do:
            - cas: css_set.refcount
              in: refcount_dec_not_one
            - atomic: tomoyo_kernel_domain.users
              in: tomoyo_task_free
            - repeat: 0.0194
              do:
                - read: kmem_cache.random_seq
                  in: cache_from_obj
        - repeat: 0.0589
          do:
            - cas: "kmem_cache.node[]"
              in: cmpxchg_double_slab
        - repeat: 0.0178
          do:
            - lock: rq.__lock
              in: __schedule
              do:
                - repeat: 0.478
                  do:
                    - work: 246
                    - read: css_set.dfl_cgrp
                      in: update_curr
                - repeat: 0.087
                  do:
                    - {work: 6, in: put_prev_entity}
                    - write: sched_entity.run_node.rb_right
                      in: put_prev_entity
                - repeat: 0.435
                  do:
                    - work: 207
                    - lock: cfs_rq.removed.lock
                      in: update_load_avg
                      do: [{work: 17}]
                - repeat: 0.13
                  do:
                    - {work: 11, in: put_prev_entity}
                    - increment: sched_entity.run_node.rb_right
                      in: put_prev_entity
                - repeat: 0.0435
                  do:
                    - {work: 14, in: rb_insert_color}
                    - increment: sched_entity.run_node.rb_left
                      in: rb_insert_color
                - repeat: 0.0435
                  do:
                    - {work: 6, in: rb_insert_color}
                    - write: sched_entity.run_node.__rb_parent_color
                      in: rb_insert_color
                - repeat: 0.0435
                  do:
                    - {work: 8, in: rb_insert_color}
                    - write: sched_entity.run_node.rb_right
                      in: rb_insert_color
                - repeat: 1.22
                  do:
                    - work: 369
                    - read: css_set.dfl_cgrp
                      in: psi_task_switch
                    - repeat: 0.286
                      do:
                        - {work: 386, in: psi_group_change}
                        - work: 157
                        - atomic: mm_struct.mm_count
                          in: __schedule
                    - repeat: 0.179
                      do:
                        - work: 49
                        - write: thread_struct.fsindex
                          in: __switch_to
                    - repeat: 0.179
                      do:
                        - write: thread_struct.gsindex
                          in: __switch_to
                    - repeat: 0.179
                      do:
                        - write: thread_struct.fsbase
                          in: __switch_to
                    - repeat: 0.179
                      do:
                        - {work: 9, in: __rdgsbase_inactive}
                        - write: thread_struct.gsbase
                          in: __switch_to
                    - repeat: 0.179
                      do:
                        - {work: 13, in: native_load_tls}
                        - work: 6
                        - write: thread_struct.es
                          in: __switch_to
                - repeat: 0.0435
                  do:
                    - {work: 6, in: rb_insert_color}
                    - increment: sched_entity.run_node.__rb_parent_color
                      in: rb_insert_color
                - repeat: 0.0435
                  do:
                    - {work: 14, in: rb_erase}
                    - work: 5
                    - increment: sched_entity.run_node.rb_left
                      in: rb_erase
                - repeat: 0.348
                  do:
                    - work: 36
                    - read: sched_entity.avg.last_update_time
                      in: update_load_avg
                    - repeat: 0.5
                      do:
                        - work: 27
                        - write: sched_entity.exec_start
                          in: set_next_entity
                - repeat: 0.304
                  do:
                    - work: 56
                    - read: sched_entity.group_node
                      in: pick_next_task_fair
                    - work: 49
                    - write: sched_entity.group_node
                      in: pick_next_task_fair
                - repeat: 0.087
                  do:
                    - write: sched_entity.avg.last_update_time
                      in: __update_load_avg_se
                - repeat: 0.087
                  do:
                    - {work: 15, in: __update_load_avg_se}
                    - write: sched_entity.avg.period_contrib
                      in: __update_load_avg_se
                - repeat: 0.087
                  do:
                    - increment: sched_entity.avg.load_sum
                      in: __update_load_avg_se
                - repeat: 0.087
                  do:
                    - {work: 6, in: __update_load_avg_se}
                    - increment: sched_entity.avg.runnable_sum
                      in: __update_load_avg_se
                - repeat: 0.174
                  do:
                    - write: sched_entity.prev_sum_exec_runtime
                      in: set_next_entity
                - repeat: 0.217
                  do:
                    - {work: 6, in: __switch_to}
                    - write: thread_struct.ds
                      in: __switch_to
                - work: 590
            - repeat: 0.174
              do:
                - lock: rq.__lock
                  in: update_blocked_averages
                  do: [{work: 438}]
        - repeat: 0.116
          do:
            - lock: task_struct.pi_lock
              in: futex_exit_release
              do: [{work: 9}]
        - repeat: 0.0155
          do:
            - {write: thread_struct.fsindex, in: __switch_to}
            - {write: thread_struct.gsindex, in: __switch_to}
            - {write: thread_struct.fsbase, in: __switch_to}
            - {write: thread_struct.gsbase, in: __switch_to}
            - {write: thread_struct.es, in: __switch_to}
        - repeat: 0.0225
          do:
            - {read: thread_struct.es, in: __switch_to}
            - {repeat: 0.69, do: [{write: thread_struct.ds, in: __switch_to}]}
        - repeat: 0.0225
          do:
            - {read: thread_struct.ds, in: __switch_to}
            - {read: thread_struct.fsindex, in: __switch_to}
            - {read: thread_struct.gsindex, in: __switch_to}
            - {repeat: 0.379, do: [{read: thread_struct.fsbase, in: __switch_to}]}
            - {repeat: 0.379, do: [{read: thread_struct.gsbase, in: __switch_to}]}
        - repeat: 0.0194
          do:
            - lock: task_struct.perf_event_mutex.lock
              in: perf_event_exit_task
              do:
                - repeat: 0.44
                  do:
                    - work: 8
                    - read: task_struct.perf_event_list
                      in: perf_event_exit_task
                - work: 13
        - repeat: 0.0194
          do:
            - lock: task_struct.futex_exit_mutex.lock
              in: exit_mm_release
              do:
                - repeat: 2
                  do:
                    - work: 39
                    - lock: task_struct.pi_lock
                      in: futex_exit_release
                      do:
                        - repeat: 0.44
                          do:
                            - {work: 4, in: futex_exit_release}
                            - work: 1
                            - write: task_struct.futex_state
                              in: futex_exit_release
                        - {work: 5, in: _raw_spin_unlock_irq}
                        - work: 1
                    - repeat: 0.22
                      do:
                        - work: 82
                        - read: task_struct.pi_state_list
                          in: futex_cleanup
                - work: 14
        - repeat: 0.0248
          do:
            - lock: task_struct.alloc_lock
              in: mpol_put_task_policy
              do: [{work: 10}]
            - repeat: 0.344
              do: [{read: task_struct.pi_state_cache, in: do_exit}]
        - repeat: 0.0248
          do:
            - lock: task_struct.pi_lock
              in: do_task_dead
              do: [{work: 12}]
        - repeat: 0.00388
          do:
            - lock: worker_pool.lock
              in: __queue_work
              do:
                - work: 260
                - lock: rq.__lock
                  in: try_to_wake_up
                  do:
                    - repeat: 0.2
                      do:
                        - work: 326
                        - increment: rq.nr_numa_running
                          in: enqueue_entity
                    - work: 1231
                - work: 37
        - repeat: 0.0109
          do:
            - lock: raw_spinlock of get_partial_node
              in: __unfreeze_partials
              do:
                - repeat: 4
                  do:
                    - {work: 42, in: __unfreeze_partials}
                    - read: kmem_cache_node.nr_partial
                      in: __unfreeze_partials
                - repeat: 5.36
                  do:
                    - work: 9
                    - read: list_head of get_partial_node
                      in: __unfreeze_partials
                    - repeat: 0.6
                      do:
                        - write: kmem_cache_node.nr_partial
                          in: __unfreeze_partials
                    - repeat: 0.2
                      do:
                        - work: 27
                        - increment: list_head of get_partial_node
                          in: __unfreeze_partials
                    - repeat: 0.4
                      do:
                        - work: 19
                        - write: list_head of get_partial_node
                          in: __unfreeze_partials
                - {work: 10, in: __unfreeze_partials}
                - work: 3
        - repeat: 0.00388
          do:
            - lock: raw_spinlock of get_partial_node
              in: __slab_free
              do:
                - work: 40
                - increment: kmem_cache_node.nr_partial
                  in: __slab_free
                - work: 42
        - repeat: 0.0124
          do:
            - atomic: kmem_cache_node.nr_slabs
              in: discard_slab
            - atomic: kmem_cache_node.total_objects
              in: discard_slab
        - repeat: 0.000775
          do:
            - write: kmem_cache.kobj.kset
              in: free_pcp_prepare
        - repeat: 0.0132
          do:
            - lock: per_cpu_pages.lock
              in: free_unref_page
              do:
                - repeat: 0.824
                  do:
                    - work: 80
                    - read: zone.flags
                      in: free_unref_page_commit
                - repeat: 0.235
                  do:
                    - work: 110
                    - lock: zone.lock
                      in: free_unref_page
                      do:
                        - repeat: 0.25
                          do:
                            - increment: "kmem_cache.node[]"
                              in: __free_one_page
                        - repeat: 1.75
                          do:
                            - work: 68
                            - read: list_head of rmqueue_bulk
                              in: __free_one_page
                        - repeat: 1.5
                          do:
                            - write: "zone.free_area[0].free_list[0]"
                              in: __free_one_page
                        - repeat: 0.25
                          do:
                            - write: "kmem_cache.node[]"
                              in: __free_one_page
                        - repeat: 0.75
                          do:
                            - {work: 66, in: __free_one_page}
                            - work: 22
                            - increment: list_head of rmqueue_bulk
                              in: __free_one_page
                        - repeat: 0.5
                          do:
                            - {work: 47, in: __list_del_entry_valid}
                            - work: 10
                            - increment: list_head of __free_one_page
                              in: free_pcppages_bulk
                        - repeat: 14.8
                          do:
                            - work: 173
                            - read: "zone.free_area[0].free_list[0]"
                              in: __free_one_page
                        - repeat: 23.8
                          do:
                            - work: 110
                            - increment: "zone.free_area[0].free_list[0]"
                              in: __free_one_page
                        - repeat: 2.25
                          do:
                            - work: 16
                            - write: list_head of rmqueue_bulk
                              in: __free_one_page
                        - repeat: 1.25
                          do:
                            - {work: 14, in: __free_one_page}
                            - write: "zone.free_area[2].free_list[1]"
                              in: __free_one_page
                        - repeat: 5.75
                          do:
                            - work: 20
                            - write: "zone.free_area[1].free_list[0]"
                              in: __free_one_page
                        - repeat: 5.75
                          do:
                            - work: 17
                            - write: "zone.free_area[2].free_list[0]"
                              in: __free_one_page
                        - repeat: 0.5
                          do:
                            - {work: 24, in: __free_one_page}
                            - work: 6
                            - write: "zone.free_area[3].free_list[1]"
                              in: __free_one_page
                        - repeat: 0.75
                          do:
                            - work: 31
                            - write: list_head of __free_one_page
                              in: free_pcppages_bulk
                        - repeat: 4
                          do:
                            - {work: 56, in: __free_one_page}
                            - read: "zone.free_area[2].free_list[1]"
                              in: __free_one_page
                        - repeat: 1.5
                          do:
                            - work: 33
                            - write: "zone.free_area[1].free_list[1]"
                              in: __free_one_page
                        - repeat: 4.25
                          do:
                            - {work: 1, in: __list_add_valid}
                            - write: "zone.free_area[1].free_list[2]"
                              in: __free_one_page
                        - repeat: 6.5
                          do:
                            - work: 27
                            - write: "zone.free_area[3].free_list[0]"
                              in: __free_one_page
                        - repeat: 75.2
                          do:
                            - {work: 3, in: __free_one_page}
                            - increment: "zone.free_area[0].nr_free"
                              in: __free_one_page
                            - repeat: 0.0897
                              do:
                                - {work: 61, in: __free_one_page}
                                - read: "zone.free_area[1].free_list[1]"
                                  in: __free_one_page
                        - repeat: 20.2
                          do:
                            - work: 97
                            - increment: list_head of __free_one_page
                              in: __free_one_page
                        - repeat: 3
                          do:
                            - work: 35
                            - write: "zone.free_area[0].free_list[1]"
                              in: __free_one_page
                        - repeat: 2
                          do:
                            - {work: 54, in: __free_one_page}
                            - read: "zone.free_area[3].free_list[1]"
                              in: __free_one_page
                        - repeat: 1.75
                          do:
                            - {work: 14, in: __free_one_page}
                            - increment: page._mapcount
                              in: __free_one_page
                        - repeat: 13.2
                          do:
                            - work: 188
                            - read: "zone.free_area[0].free_list[1]"
                              in: __free_one_page
                        - repeat: 11.5
                          do:
                            - work: 53
                            - increment: "zone.free_area[1].free_list[1]"
                              in: __free_one_page
                        - repeat: 10
                          do:
                            - work: 68
                            - read: page._mapcount
                              in: __free_one_page
                        - repeat: 22.8
                          do:
                            - work: 123
                            - increment: "zone.free_area[0].free_list[1]"
                              in: __free_one_page
                        - repeat: 5.25
                          do:
                            - {work: 35, in: __free_one_page}
                            - work: 13
                            - increment: "zone.free_area[2].free_list[1]"
                              in: __free_one_page
                        - repeat: 20.5
                          do:
                            - work: 81
                            - read: list_head of __free_one_page
                              in: __free_one_page
                        - repeat: 2.5
                          do:
                            - work: 45
                            - increment: "zone.free_area[3].free_list[1]"
                              in: __free_one_page
                        - repeat: 0.25
                          do:
                            - work: 24
                            - write: "zone.free_area[4].free_list[1]"
                              in: __free_one_page
                        - repeat: 10.8
                          do:
                            - {work: 40, in: __free_one_page}
                            - work: 3
                            - read: "zone.free_area[1].free_list[2]"
                              in: __free_one_page
                        - repeat: 0.75
                          do:
                            - {work: 20, in: __list_add_valid}
                            - work: 4
                            - increment: "zone.free_area[4].free_list[1]"
                              in: __free_one_page
                        - repeat: 13
                          do:
                            - work: 8
                            - write: list_head of __free_one_page
                              in: __free_one_page
                        - repeat: 2.75
                          do:
                            - work: 24
                            - write: "zone.free_area[4].free_list[0]"
                              in: __free_one_page
                        - repeat: 10.8
                          do:
                            - {work: 58, in: __free_one_page}
                            - work: 17
                            - read: "zone.free_area[3].free_list[0]"
                              in: __free_one_page
                        - repeat: 15.5
                          do:
                            - work: 135
                            - read: "zone.free_area[1].free_list[0]"
                              in: __free_one_page
                        - repeat: 8.5
                          do:
                            - work: 66
                            - write: per_cpu_pages.count
                              in: free_pcppages_bulk
                        - repeat: 57.8
                          do:
                            - {work: 3, in: __free_one_page}
                            - increment: "zone.free_area[1].nr_free"
                              in: __free_one_page
                        - repeat: 4.5
                          do:
                            - {work: 7, in: __free_one_page}
                            - work: 1
                            - write: "zone.free_area[2].free_list[2]"
                              in: __free_one_page
                        - repeat: 5.25
                          do:
                            - {work: 54, in: __free_one_page}
                            - read: "zone.free_area[4].free_list[0]"
                              in: __free_one_page
                            - repeat: 0.571
                              do:
                                - work: 35
                                - increment: "zone.free_area[4].free_list[0]"
                                  in: __free_one_page
                        - repeat: 22.8
                          do:
                            - work: 99
                            - increment: "zone.free_area[1].free_list[0]"
                              in: __free_one_page
                        - repeat: 23.2
                          do:
                            - {work: 5, in: __free_one_page}
                            - increment: "zone.free_area[3].nr_free"
                              in: __free_one_page
                        - repeat: 8.75
                          do:
                            - {work: 39, in: __free_one_page}
                            - work: 14
                            - increment: "zone.free_area[1].free_list[2]"
                              in: __free_one_page
                        - repeat: 16
                          do:
                            - work: 101
                            - read: "zone.free_area[2].free_list[0]"
                              in: __free_one_page
                        - repeat: 44.8
                          do:
                            - {work: 4, in: __free_one_page}
                            - increment: "zone.free_area[2].nr_free"
                              in: __free_one_page
                        - repeat: 7.75
                          do:
                            - work: 57
                            - increment: "zone.free_area[3].free_list[0]"
                              in: __free_one_page
                        - repeat: 10.2
                          do:
                            - work: 111
                            - read: "zone.free_area[2].free_list[2]"
                              in: __free_one_page
                        - repeat: 5.5
                          do:
                            - {work: 26, in: __free_one_page}
                            - work: 4
                            - increment: "zone.free_area[0].free_list[2]"
                              in: __free_one_page
                        - repeat: 11.2
                          do:
                            - work: 184
                            - read: "zone.free_area[0].free_list[2]"
                              in: __free_one_page
                        - repeat: 21.5
                          do:
                            - work: 66
                            - increment: "zone.free_area[2].free_list[0]"
                              in: __free_one_page
                        - repeat: 11.2
                          do:
                            - work: 15
                            - write: "zone.free_area[0].free_list[2]"
                              in: __free_one_page
                        - repeat: 5.75
                          do:
                            - work: 46
                            - increment: "zone.free_area[3].free_list[2]"
                              in: __free_one_page
                        - repeat: 0.5
                          do:
                            - work: 57
                            - increment: list_head of rmqueue_bulk
                              in: free_pcppages_bulk
                        - repeat: 0.5
                          do:
                            - work: 31
                            - write: list_head of rmqueue_bulk
                              in: free_pcppages_bulk
                        - repeat: 3.5
                          do:
                            - {work: 54, in: __free_one_page}
                            - read: "zone.free_area[3].free_list[2]"
                              in: __free_one_page
                        - repeat: 8.75
                          do:
                            - work: 85
                            - increment: "zone.free_area[2].free_list[2]"
                              in: __free_one_page
                        - work: 185
                - work: 16
        - repeat: 0.0093
          do:
            - read: sched_entity.avg.load_sum
              in: __update_load_avg_se
            - read: sched_entity.avg.runnable_sum
              in: __update_load_avg_se
        - repeat: 0.0093
          do:
            - write: sched_entity.avg.load_sum
              in: __update_load_avg_se
            - repeat: 0.5
              do:
                - write: sched_entity.avg.runnable_sum
                  in: __update_load_avg_se
        - repeat: 0.0132
          do:
            - increment: sched_entity.avg.util_sum
              in: __update_load_avg_se
        - repeat: 0.0062
          do:
            - read: sched_entity.load.weight
              in: __update_load_avg_se
        - repeat: 0.00465
          do:
            - write: sched_entity.avg.util_avg
              in: __update_load_avg_se
        - repeat: 0.00465
          do:
            - increment: rq.nr_running
              in: dequeue_task_fair
        - repeat: 0.136
          do:
            - increment: task_struct.rcu_read_lock_nesting
              in: __rcu_read_lock
            - repeat: 0.0625
              do:
                - read: "task_struct.perf_event_ctxp[0]"
                  in: perf_lock_task_context
            - repeat: 0.0511
              do:
                - read: sched_entity.load.inv_weight
                  in: perf_lock_task_context
        - repeat: 0.145
          do:
            - increment: task_struct.rcu_read_lock_nesting
              in: __rcu_read_unlock
            - repeat: 0.941
              do:
                - read: task_struct.rcu_read_unlock_special.b.blocked
                  in: __rcu_read_unlock
            - repeat: 0.0588
              do:
                - read: task_struct.rcu_read_lock_nesting
                  in: exit_rcu
        - repeat: 0.0186
          do:
            - read: sched_entity.on_rq
              in: update_min_vruntime
            - repeat: 0.458
              do:
                - read: sched_entity.parent
                  in: dequeue_task_fair
            - repeat: 0.458
              do:
                - read: sched_entity.avg.util_avg
                  in: dequeue_task_fair
            - repeat: 0.5
              do:
                - read: sched_entity.on_rq
                  in: pick_next_task_fair
        - repeat: 0.0178
          do:
            - read: sched_entity.on_rq
              in: put_prev_entity
            - repeat: 0.478
              do:
                - read: sched_entity.vruntime
                  in: put_prev_entity
        - repeat: 0.00853
          do:
            - read: task_struct.migration_disabled
              in: __schedule
        - repeat: 0.00388
          do:
            - increment: sched_entity.run_node.rb_left
              in: rb_erase
        - repeat: 0.00233
          do:
            - lock: raw_spinlock of get_partial_node
              in: rcu_do_batch
              do: [{work: 53}]
        - repeat: 0.0256
          do:
            - lock: raw_spinlock of unmap_page_range
              in: unmap_page_range
              do:
                - repeat: 0.879
                  do:
                    - work: 414
                    - read: "mem_cgroup.nodeinfo[]"
                      in: __mod_lruvec_page_state
                - repeat: 0.0303
                  do:
                    - {work: 302, in: unmap_page_range}
                    - work: 33
                    - atomic: page._mapcount
                      in: page_remove_rmap
                - repeat: 0.182
                  do:
                    - {work: 12, in: workingset_age_nonresident}
                    - work: 1
                    - atomic: lruvec.nonresident_age
                      in: workingset_age_nonresident
                - repeat: 0.0606
                  do:
                    - {work: 145, in: get_page_from_freelist}
                    - lock: per_cpu_pages.lock
                      in: get_page_from_freelist
                      do: [{work: 100}]
                - work: 324
        - repeat: 0.000775
          do:
            - lock: per_cpu_pages.lock
              in: get_page_from_freelist
              do: [{work: 57, in: __list_del_entry_valid}, {work: 5}]
        - repeat: 0.255
          do:
            - read: "mem_cgroup.nodeinfo[]"
              in: workingset_activation
        - work: 1009
        - repeat: 0.765
          do:
            - atomic: lruvec.nonresident_age
              in: workingset_age_nonresident
            - repeat: 0.0213
              do:
                - read: "mem_cgroup.nodeinfo[]"
                  in: folio_lruvec_lock_irqsave
            - repeat: 0.0213
              do:
                - lock: lruvec.lru_lock
                  in: folio_batch_move_lru
                  do:
                    - repeat: 30
                      do:
                        - work: 271
                        - increment: "mem_cgroup_per_node.lru_zone_size[]"
                          in: mem_cgroup_update_lru_size
                    - work: 101
        - repeat: 0.00543
          do:
            - lock: mm_struct.mmap_lock
              in: exit_mmap
              do:
                - repeat: 0.143
                  do:
                    - work: 397
                    - increment: anon_vma.rb_root.rb_leftmost
                      in: anon_vma_interval_tree_remove
                - repeat: 15
                  do:
                    - work: 558
                    - lock: address_space.i_mmap_rwsem
                      in: free_pgtables
                      do: [{work: 117}]
                    - repeat: 0.733
                      do:
                        - work: 304
                        - lock: anon_vma.rwsem
                          in: unlink_anon_vmas
                          do:
                            - repeat: 0.792
                              do:
                                - work: 71
                                - read: anon_vma.root
                                  in: unlink_anon_vmas
                            - repeat: 0.013
                              do:
                                - work: 29
                                - write: anon_vma.rb_root.rb_leftmost
                                  in: anon_vma_interval_tree_remove
                            - repeat: 0.558
                              do:
                                - work: 23
                                - read: anon_vma.rb_root.rb_leftmost
                                  in: anon_vma_interval_tree_remove
                            - repeat: 0.208
                              do:
                                - {work: 21, in: anon_vma_interval_tree_remove}
                                - write: anon_vma.root
                                  in: anon_vma_interval_tree_remove
                            - repeat: 0.221
                              do:
                                - {work: 29, in: anon_vma_interval_tree_remove}
                                - increment: anon_vma.root
                                  in: anon_vma_interval_tree_remove
                            - repeat: 0.468
                              do:
                                - {work: 23, in: anon_vma_interval_tree_remove}
                                - read: data of anon_vma_interval_tree_remove
                                  in: anon_vma_interval_tree_remove
                            - repeat: 0.351
                              do:
                                - work: 24
                                - read: anon_vma.root
                                  in: __rb_erase_color
                                - repeat: 0.815
                                  do:
                                    - {work: 11, in: __rb_erase_color}
                                    - write: anon_vma.root
                                      in: __rb_erase_color
                            - repeat: 0.104
                              do:
                                - work: 94
                                - cas: "kmem_cache.node[]"
                                  in: cmpxchg_double_slab
                            - repeat: 0.104
                              do:
                                - work: 265
                                - read: "mem_cgroup.nodeinfo[]"
                                  in: mod_objcg_state
                            - repeat: 0.0779
                              do:
                                - work: 271
                                - write: anon_vma.root
                                  in: kmem_cache_free
                                - {work: 49, in: __slab_free}
                                - work: 16
                                - write: anon_vma.root
                                  in: __slab_free
                            - repeat: 0.039
                              do:
                                - {work: 3, in: __rb_erase_color}
                                - increment: anon_vma.root
                                  in: __rb_erase_color
                            - work: 406
                - work: 498
                - read: mm_struct.pgd
                  in: free_pgd_range
                - repeat: 1.14
                  do:
                    - work: 208
                    - cas: "kmem_cache.node[]"
                      in: cmpxchg_double_slab
                - repeat: 6
                  do:
                    - work: 384
                    - read: "mem_cgroup.nodeinfo[]"
                      in: __mod_lruvec_page_state
                - repeat: 8
                  do:
                    - work: 139
                    - atomic: mm_struct.pgtables_bytes
                      in: free_pgd_range
                - repeat: 0.429
                  do:
                    - {work: 15, in: _raw_spin_lock_irqsave}
                    - lock: lruvec.lru_lock
                      in: folio_batch_move_lru
                      do:
                        - repeat: 10
                          do:
                            - work: 265
                            - increment: "mem_cgroup_per_node.lru_zone_size[]"
                              in: mem_cgroup_update_lru_size
                        - work: 101
                - repeat: 2.57
                  do:
                    - work: 1943
                    - read: "mem_cgroup.nodeinfo[]"
                      in: mod_objcg_state
                - repeat: 6.29
                  do:
                    - work: 2099
                    - read: "mem_cgroup.nodeinfo[]"
                      in: folio_lruvec_lock_irqsave
                    - repeat: 0.932
                      do:
                        - {work: 13, in: _raw_spin_lock_irqsave}
                        - work: 2
                        - lock: lruvec.lru_lock
                          in: release_pages
                          do:
                            - repeat: 2.73
                              do:
                                - work: 277
                                - increment: "mem_cgroup_per_node.lru_zone_size[]"
                                  in: mem_cgroup_update_lru_size
                            - {work: 322, in: release_pages}
                            - work: 55
                - repeat: 6
                  do:
                    - work: 377
                    - atomic: page_counter.usage
                      in: page_counter_uncharge
                - repeat: 4.71
                  do:
                    - work: 679
                    - lock: per_cpu_pages.lock
                      in: free_unref_page_list
                      do:
                        - repeat: 0.0909
                          do:
                            - work: 64
                            - lock: zone.lock
                              in: free_unref_page_list
                              do:
                                - repeat: 0.333
                                  do:
                                    - {work: 13, in: __list_add_valid}
                                    - write: list_head of rmqueue_bulk
                                      in: __free_one_page
                                - repeat: 0.333
                                  do:
                                    - write: "zone.free_area[3].free_list[0]"
                                      in: __free_one_page
                                - repeat: 2.33
                                  do:
                                    - work: 169
                                    - read: list_head of rmqueue_bulk
                                      in: __free_one_page
                                - repeat: 4
                                  do:
                                    - work: 115
                                    - increment: list_head of rmqueue_bulk
                                      in: __free_one_page
                                - repeat: 7.33
                                  do:
                                    - work: 89
                                    - increment: "zone.free_area[0].free_list[0]"
                                      in: __free_one_page
                                - repeat: 2
                                  do:
                                    - work: 14
                                    - write: "zone.free_area[2].free_list[0]"
                                      in: __free_one_page
                                - repeat: 2
                                  do:
                                    - work: 56
                                    - increment: "zone.free_area[1].free_list[0]"
                                      in: __free_one_page
                                - {work: 27, in: __free_one_page}
                                - work: 3
                                - increment: "zone.free_area[2].free_list[0]"
                                  in: __free_one_page
                                - repeat: 0.667
                                  do:
                                    - {work: 38, in: __list_del_entry_valid}
                                    - work: 12
                                    - increment: "zone.free_area[3].free_list[0]"
                                      in: __free_one_page
                                - repeat: 5.33
                                  do:
                                    - work: 131
                                    - read: "zone.free_area[0].free_list[0]"
                                      in: __free_one_page
                                - repeat: 0.333
                                  do:
                                    - write: "zone.free_area[4].free_list[0]"
                                      in: __free_one_page
                                - work: 26
                                - write: "zone.free_area[4].free_list[1]"
                                  in: __free_one_page
                                - repeat: 62.3
                                  do:
                                    - {work: 3, in: __free_one_page}
                                    - increment: "zone.free_area[0].nr_free"
                                      in: __free_one_page
                                    - repeat: 0.139
                                      do:
                                        - {work: 58, in: __free_one_page}
                                        - read: "zone.free_area[1].free_list[2]"
                                          in: __free_one_page
                                    - repeat: 0.118
                                      do:
                                        - {work: 50, in: __free_one_page}
                                        - work: 4
                                        - read: "zone.free_area[1].free_list[1]"
                                          in: __free_one_page
                                - repeat: 4.33
                                  do:
                                    - {work: 55, in: __free_one_page}
                                    - read: "zone.free_area[2].free_list[2]"
                                      in: __free_one_page
                                - work: 16
                                - write: "zone.free_area[2].free_list[2]"
                                  in: __free_one_page
                                - repeat: 3.67
                                  do:
                                    - {work: 17, in: __free_one_page}
                                    - work: 4
                                    - write: "zone.free_area[1].free_list[2]"
                                      in: __free_one_page
                                - repeat: 4.33
                                  do:
                                    - work: 65
                                    - write: per_cpu_pages.count
                                      in: free_pcppages_bulk
                                - repeat: 30.7
                                  do:
                                    - {work: 3, in: __free_one_page}
                                    - increment: "zone.free_area[1].nr_free"
                                      in: __free_one_page
                                    - repeat: 0.0435
                                      do:
                                        - {work: 62, in: __free_one_page}
                                        - work: 15
                                        - increment: "zone.free_area[2].free_list[1]"
                                          in: __free_one_page
                                - repeat: 14.7
                                  do:
                                    - {work: 4, in: __free_one_page}
                                    - increment: "zone.free_area[2].nr_free"
                                      in: __free_one_page
                                - repeat: 2.33
                                  do:
                                    - {work: 27, in: __free_one_page}
                                    - work: 3
                                    - increment: "zone.free_area[1].free_list[1]"
                                      in: __free_one_page
                                - repeat: 0.667
                                  do:
                                    - work: 30
                                    - write: "zone.free_area[3].free_list[2]"
                                      in: __free_one_page
                                - repeat: 38.7
                                  do:
                                    - work: 17
                                    - write: list_head of __free_one_page
                                      in: __free_one_page
                                - repeat: 3.67
                                  do:
                                    - {work: 11, in: __list_add_valid}
                                    - work: 2
                                    - write: "zone.free_area[2].free_list[1]"
                                      in: __free_one_page
                                - repeat: 51.7
                                  do:
                                    - work: 125
                                    - read: list_head of __free_one_page
                                      in: __free_one_page
                                - repeat: 33.7
                                  do:
                                    - work: 135
                                    - increment: list_head of __free_one_page
                                      in: __free_one_page
                                - repeat: 5
                                  do:
                                    - {work: 38, in: __free_one_page}
                                    - read: "zone.free_area[2].free_list[1]"
                                      in: __free_one_page
                                - repeat: 7
                                  do:
                                    - {work: 4, in: __free_one_page}
                                    - increment: "zone.free_area[3].nr_free"
                                      in: __free_one_page
                                - repeat: 11.7
                                  do:
                                    - work: 42
                                    - increment: "zone.free_area[1].free_list[2]"
                                      in: __free_one_page
                                - repeat: 6.33
                                  do:
                                    - work: 48
                                    - increment: "zone.free_area[2].free_list[2]"
                                      in: __free_one_page
                                - repeat: 7.33
                                  do:
                                    - work: 26
                                    - write: "zone.free_area[1].free_list[1]"
                                      in: __free_one_page
                                - repeat: 0.667
                                  do:
                                    - write: "zone.free_area[0].free_list[0]"
                                      in: __free_one_page
                                - repeat: 0.667
                                  do:
                                    - {work: 20, in: __free_one_page}
                                    - work: 7
                                    - write: "zone.free_area[3].free_list[1]"
                                      in: __free_one_page
                                - repeat: 2.67
                                  do:
                                    - work: 51
                                    - increment: "zone.free_area[3].free_list[2]"
                                      in: __free_one_page
                                - repeat: 4.33
                                  do:
                                    - work: 57
                                    - read: page._mapcount
                                      in: __free_one_page
                                - repeat: 1.67
                                  do:
                                    - increment: page._mapcount
                                      in: __free_one_page
                                - repeat: 1.67
                                  do:
                                    - {work: 41, in: __free_one_page}
                                    - work: 10
                                    - increment: "zone.free_area[3].free_list[1]"
                                      in: __free_one_page
                                - repeat: 0.333
                                  do:
                                    - {work: 27, in: __free_one_page}
                                    - work: 3
                                    - increment: "zone.free_area[4].free_list[1]"
                                      in: __free_one_page
                                - repeat: 0.333
                                  do:
                                    - {work: 13, in: __free_one_page}
                                    - write: "zone.free_area[1].free_list[0]"
                                      in: __free_one_page
                                - {work: 484, in: __free_one_page}
                                - work: 40
                        - repeat: 0.212
                          do:
                            - work: 134
                            - write: per_cpu_pages.count
                              in: free_unref_page_commit
                        - repeat: 5.09
                          do:
                            - work: 131
                            - read: zone.flags
                              in: free_unref_page_commit
                        - work: 60
                    - repeat: 0.212
                      do:
                        - work: 215
                        - lock: per_cpu_pages.lock
                          in: free_unref_page
                          do:
                            - repeat: 0.143
                              do:
                                - {work: 75, in: __list_add_valid}
                                - write: per_cpu_pages.count
                                  in: free_unref_page_commit
                            - {work: 59, in: free_unref_page_commit}
                            - work: 11
                            - read: zone.flags
                              in: free_unref_page_commit
                            - {work: 12, in: _raw_spin_unlock}
                            - work: 5
                - work: 9570
            - lock: raw_spinlock of lru_gen_del_mm
              in: lru_gen_del_mm
              do:
                - {work: 21, in: lru_gen_del_mm}
                - work: 9
                - read: "mem_cgroup.nodeinfo[]"
                  in: lru_gen_del_mm
                - work: 228
            - {atomic: mm_struct.mm_count, in: __mmput}
        - repeat: 0.000775
          do:
            - lock: input_pool.lock
              in: add_device_randomness
              do:
                - work: 18
                - write: "input_pool.hash.buf[]"
                  in: blake2s_update
                - {work: 11, in: blake2s_update}
                - increment: input_pool.hash.buflen
                  in: blake2s_update
                - {work: 53, in: add_device_randomness}
                - work: 20
        - repeat: 0.000775
          do:
            - lock: signal_struct.stats_lock
              in: release_task
              do:
                - {work: 57, in: release_task}
                - {increment: nr_threads, in: release_task}
                - {work: 80, in: __change_pid}
                - lock: pidmap_lock
                  in: free_pid
                  do:
                    - {work: 14, in: _raw_spin_lock_irqsave}
                    - increment: init_pid_ns.pid_allocated
                      in: free_pid
                    - work: 186
                - {work: 132, in: call_rcu}
                - work: 51
        - repeat: 0.0093
          do:
            - read_lock: tasklist_lock
              in: do_wait
              do: [{work: 301}]
        - repeat: 0.0062
          do:
            - lock: sighand_struct.siglock
              in: wait_consider_task
              do: [{work: 94, in: wait_consider_task}, {work: 30}]
        - repeat: 0.0116
          do:
            - lock: signal_struct.wait_chldexit.lock
              in: do_wait
              do:
                - repeat: 0.533
                  do:
                    - {work: 21, in: __list_del_entry_valid}
                    - read: signal_struct.wait_chldexit.head
                      in: remove_wait_queue
                    - {work: 18, in: remove_wait_queue}
                    - work: 3
                    - increment: signal_struct.wait_chldexit.head
                      in: remove_wait_queue
                    - write: signal_struct.wait_chldexit.head
                      in: remove_wait_queue
                - repeat: 0.467
                  do:
                    - {work: 3, in: _raw_spin_lock_irqsave}
                    - read: signal_struct.wait_chldexit.head
                      in: add_wait_queue
                    - work: 44
                    - write: signal_struct.wait_chldexit.head
                      in: add_wait_queue
                - {work: 5, in: _raw_spin_unlock_irqrestore}
        - repeat: 0.0062
          do:
            - read_lock: mm_struct.mmap_lock
              in: do_user_addr_fault
              do:
                - work: 809
                - lock: raw_spinlock of unmap_page_range
                  in: __handle_mm_fault
                  do: [{work: 202}]
                - work: 74
        - repeat: 0.000775
          do:
            - lock: sighand_struct.siglock
              in: do_group_exit
              do: [{work: 42, in: zap_other_threads}]
        - repeat: 0.00155
          do:
            - lock: sighand_struct.siglock
              in: do_exit
              do:
                - repeat: 0.5
                  do:
                    - {work: 3, in: _raw_spin_lock_irq}
                    - increment: signal_struct.quick_threads
                      in: do_exit
                - {work: 7, in: do_exit}
                - work: 2
        - repeat: 0.000775
          do:
            - atomic: signal_struct.live
              in: do_exit
        - repeat: 0.000775
          do:
            - read_lock: mm_struct.mmap_lock
              in: acct_collect
              do: [{work: 2481, in: mas_next_entry}, {work: 550}]
        - repeat: 0.000775
          do:
            - lock: sighand_struct.siglock
              in: acct_collect
              do: [{work: 59}]
        - repeat: 0.00233
          do:
            - increment: sched_entity.group_node
              in: pick_next_task_fair
        - repeat: 0.014
          do:
            - lock: "kmem_cache.node[].lock"
              in: unmap_page_range
              do:
                - repeat: 0.778
                  do:
                    - work: 559
                    - read: "mem_cgroup.nodeinfo[]"
                      in: __mod_lruvec_page_state
                - repeat: 0.0556
                  do:
                    - {work: 105, in: __alloc_pages}
                    - work: 40
                    - lock: per_cpu_pages.lock
                      in: get_page_from_freelist
                      do: [{work: 57, in: get_page_from_freelist}, {work: 5}]
                - work: 525
        - repeat: 0.00853
          do:
            - read: mm_struct.pgd
              in: unmap_page_range
        - repeat: 0.0217
          do:
            - read: rq.nr_running
              in: update_sd_lb_stats
        - repeat: 0.000775
          do:
            - atomic: futex_hash_bucket.waiters
              in: __futex_unqueue
        - repeat: 0.0031
          do:
            - lock: rq.__lock
              in: load_balance
              do:
                - repeat: 0.25
                  do:
                    - work: 206
                    - increment: sched_entity.group_node
                      in: load_balance
                - repeat: 2
                  do:
                    - work: 80
                    - read: sched_entity.group_node
                      in: load_balance
                    - work: 31
                    - write: sched_entity.group_node
                      in: load_balance
                - work: 113
        - repeat: 0.0062
          do:
            - lock: mmu_gather.end
              in: unmap_page_range
              do: [{work: 512}]
        - repeat: 0.000775
          do:
            - write: task_struct.pi_lock.state
              in: _raw_spin_unlock_irqrestore
        - repeat: 0.000775
          do:
            - write: signal_struct.wait_chldexit.lock.state
              in: _raw_spin_unlock_irqrestore
        - repeat: 0.000775
          do:
            - write: sighand_struct.siglock.state
              in: _raw_spin_unlock_irqrestore
        - work: 1073
    - role: softirq
      do:
        - repeat: 0.302
          do:
            - cas: css_set.refcount
              in: refcount_dec_not_one
            - atomic: tomoyo_kernel_domain.users
              in: tomoyo_task_free
        - repeat: 0.296
          do:
            - read: "mem_cgroup.nodeinfo[]"
              in: mod_objcg_state
        - repeat: 0.289
          do:
            - read: init_pid_ns.pid_cachep
              in: put_pid
        - repeat: 0.0225
          do:
            - lock: raw_spinlock of get_partial_node
              in: __unfreeze_partials
              do:
                - repeat: 3.86
                  do:
                    - {work: 41, in: __unfreeze_partials}
                    - read: kmem_cache_node.nr_partial
                      in: __unfreeze_partials
                - repeat: 4.31
                  do:
                    - work: 10
                    - read: list_head of get_partial_node
                      in: __unfreeze_partials
                    - repeat: 0.624
                      do:
                        - write: kmem_cache_node.nr_partial
                          in: __unfreeze_partials
                    - repeat: 0.376
                      do:
                        - work: 19
                        - write: list_head of get_partial_node
                          in: __unfreeze_partials
                    - repeat: 0.248
                      do:
                        - work: 27
                        - increment: list_head of get_partial_node
                          in: __unfreeze_partials
                - repeat: 0.276
                  do:
                    - {work: 8, in: __unfreeze_partials}
                    - cas: "kmem_cache.node[]"
                      in: __unfreeze_partials
                - work: 14
        - repeat: 0.0349
          do:
            - atomic: kmem_cache_node.nr_slabs
              in: discard_slab
            - atomic: kmem_cache_node.total_objects
              in: discard_slab
            - lock: per_cpu_pages.lock
              in: free_unref_page
              do:
                - repeat: 0.0222
                  do:
                    - work: 75
                    - write: per_cpu_pages.count
                      in: free_unref_page_commit
                - repeat: 0.778
                  do:
                    - work: 78
                    - read: zone.flags
                      in: free_unref_page_commit
                - repeat: 0.333
                  do:
                    - work: 105
                    - lock: zone.lock
                      in: free_unref_page
                      do:
                        - repeat: 0.333
                          do:
                            - work: 35
                            - write: "kmem_cache.node[]"
                              in: __free_one_page
                        - repeat: 2.33
                          do:
                            - work: 20
                            - write: "zone.free_area[3].free_list[0]"
                              in: __free_one_page
                        - repeat: 0.667
                          do:
                            - work: 23
                            - write: "zone.free_area[4].free_list[0]"
                              in: __free_one_page
                        - repeat: 1.53
                          do:
                            - work: 18
                            - write: list_head of rmqueue_bulk
                              in: __free_one_page
                        - repeat: 7.6
                          do:
                            - work: 90
                            - increment: "zone.free_area[0].free_list[0]"
                              in: __free_one_page
                        - repeat: 9.73
                          do:
                            - work: 143
                            - read: "zone.free_area[0].free_list[0]"
                              in: __free_one_page
                        - repeat: 3.07
                          do:
                            - work: 121
                            - read: list_head of rmqueue_bulk
                              in: __free_one_page
                        - repeat: 4.4
                          do:
                            - work: 98
                            - increment: list_head of rmqueue_bulk
                              in: __free_one_page
                        - repeat: 4.33
                          do:
                            - work: 13
                            - write: "zone.free_area[0].free_list[0]"
                              in: __free_one_page
                        - repeat: 0.867
                          do:
                            - work: 28
                            - write: "zone.free_area[1].free_list[0]"
                              in: __free_one_page
                        - repeat: 4.07
                          do:
                            - work: 133
                            - read: "zone.free_area[3].free_list[0]"
                              in: __free_one_page
                            - repeat: 0.705
                              do:
                                - work: 43
                                - increment: "zone.free_area[3].free_list[0]"
                                  in: __free_one_page
                        - repeat: 1.73
                          do:
                            - {work: 53, in: __free_one_page}
                            - work: 3
                            - read: "zone.free_area[4].free_list[0]"
                              in: __free_one_page
                            - repeat: 0.731
                              do:
                                - work: 28
                                - increment: "zone.free_area[4].free_list[0]"
                                  in: __free_one_page
                        - repeat: 0.0667
                          do:
                            - work: 24
                            - write: "zone.free_area[0].free_list[1]"
                              in: __free_one_page
                        - repeat: 1.4
                          do:
                            - work: 18
                            - write: "zone.free_area[2].free_list[0]"
                              in: __free_one_page
                        - repeat: 2.93
                          do:
                            - {work: 68, in: __free_one_page}
                            - work: 20
                            - read: "zone.free_area[1].free_list[0]"
                              in: __free_one_page
                        - repeat: 0.0667
                          do:
                            - write: "zone.free_area[2].free_list[1]"
                              in: __free_one_page
                        - repeat: 22.1
                          do:
                            - {work: 5, in: __free_one_page}
                            - work: 1
                            - increment: "zone.free_area[0].nr_free"
                              in: __free_one_page
                            - repeat: 0.0753
                              do:
                                - {work: 56, in: __free_one_page}
                                - read: "zone.free_area[1].free_list[1]"
                                  in: __free_one_page
                            - repeat: 0.0633
                              do:
                                - {work: 47, in: __free_one_page}
                                - work: 7
                                - read: "zone.free_area[1].free_list[2]"
                                  in: __free_one_page
                        - repeat: 4.2
                          do:
                            - work: 66
                            - increment: "zone.free_area[1].free_list[0]"
                              in: __free_one_page
                        - repeat: 0.667
                          do:
                            - {work: 120, in: __free_one_page}
                            - work: 50
                            - read: "zone.free_area[0].free_list[1]"
                              in: __free_one_page
                        - repeat: 1.13
                          do:
                            - work: 112
                            - increment: "zone.free_area[0].free_list[1]"
                              in: __free_one_page
                        - repeat: 0.0667
                          do:
                            - work: 24
                            - write: "zone.free_area[3].free_list[1]"
                              in: __free_one_page
                        - repeat: 12.1
                          do:
                            - {work: 4, in: __free_one_page}
                            - increment: "zone.free_area[1].nr_free"
                              in: __free_one_page
                        - repeat: 7.07
                          do:
                            - work: 17
                            - increment: "zone.free_area[3].nr_free"
                              in: __free_one_page
                        - repeat: 0.133
                          do:
                            - {work: 24, in: __list_add_valid}
                            - write: "zone.free_area[1].free_list[1]"
                              in: __free_one_page
                        - repeat: 2.13
                          do:
                            - work: 64
                            - write: per_cpu_pages.count
                              in: free_pcppages_bulk
                        - repeat: 0.0667
                          do:
                            - {work: 24, in: __list_add_valid}
                            - increment: "zone.free_area[4].free_list[1]"
                              in: __free_one_page
                        - repeat: 3.87
                          do:
                            - work: 96
                            - read: "zone.free_area[2].free_list[0]"
                              in: __free_one_page
                        - repeat: 0.2
                          do:
                            - {work: 10, in: __free_one_page}
                            - increment: page._mapcount
                              in: __free_one_page
                        - repeat: 0.8
                          do:
                            - {work: 38, in: __free_one_page}
                            - read: "zone.free_area[2].free_list[1]"
                              in: __free_one_page
                        - repeat: 2.73
                          do:
                            - work: 49
                            - increment: "zone.free_area[1].free_list[1]"
                              in: __free_one_page
                        - repeat: 4.53
                          do:
                            - work: 127
                            - read: list_head of __free_one_page
                              in: __free_one_page
                        - repeat: 1.13
                          do:
                            - work: 47
                            - increment: "zone.free_area[2].free_list[1]"
                              in: __free_one_page
                        - repeat: 2.47
                          do:
                            - work: 81
                            - read: page._mapcount
                              in: __free_one_page
                        - repeat: 4.2
                          do:
                            - work: 110
                            - increment: list_head of __free_one_page
                              in: __free_one_page
                        - repeat: 2.33
                          do:
                            - work: 10
                            - write: list_head of __free_one_page
                              in: __free_one_page
                        - repeat: 0.4
                          do:
                            - work: 50
                            - increment: "zone.free_area[3].free_list[1]"
                              in: __free_one_page
                        - repeat: 4.53
                          do:
                            - work: 64
                            - increment: "zone.free_area[2].free_list[0]"
                              in: __free_one_page
                        - repeat: 0.0667
                          do:
                            - {work: 31, in: free_pcppages_bulk}
                            - write: list_head of __free_one_page
                              in: free_pcppages_bulk
                        - repeat: 1.4
                          do:
                            - {work: 27, in: __free_one_page}
                            - work: 3
                            - increment: "zone.free_area[0].free_list[2]"
                              in: __free_one_page
                        - repeat: 2.73
                          do:
                            - work: 186
                            - read: "zone.free_area[0].free_list[2]"
                              in: __free_one_page
                        - repeat: 2.73
                          do:
                            - work: 14
                            - write: "zone.free_area[0].free_list[2]"
                              in: __free_one_page
                        - repeat: 0.733
                          do:
                            - {work: 22, in: __free_one_page}
                            - work: 8
                            - increment: "zone.free_area[1].free_list[2]"
                              in: __free_one_page
                        - repeat: 1.4
                          do:
                            - work: 14
                            - write: "zone.free_area[1].free_list[2]"
                              in: __free_one_page
                        - repeat: 10.1
                          do:
                            - {work: 5, in: __free_one_page}
                            - work: 2
                            - increment: "zone.free_area[2].nr_free"
                              in: __free_one_page
                            - repeat: 0.118
                              do:
                                - {work: 51, in: __free_one_page}
                                - work: 3
                                - read: "zone.free_area[3].free_list[2]"
                                  in: __free_one_page
                        - repeat: 0.133
                          do:
                            - write: "zone.free_area[4].free_list[1]"
                              in: __free_one_page
                        - repeat: 0.533
                          do:
                            - work: 18
                            - write: "zone.free_area[3].free_list[2]"
                              in: __free_one_page
                        - repeat: 0.267
                          do:
                            - work: 24
                            - write: "zone.free_area[2].free_list[2]"
                              in: __free_one_page
                        - repeat: 1.8
                          do:
                            - work: 165
                            - read: "zone.free_area[2].free_list[2]"
                              in: __free_one_page
                        - repeat: 3.07
                          do:
                            - work: 93
                            - increment: "zone.free_area[2].free_list[2]"
                              in: __free_one_page
                        - repeat: 1.13
                          do:
                            - {work: 31, in: __free_one_page}
                            - work: 13
                            - increment: "zone.free_area[3].free_list[2]"
                              in: __free_one_page
                        - work: 92
                - work: 15
        - repeat: 0.0155
          do:
            - cas: "kmem_cache.node[]"
              in: cmpxchg_double_slab
        - repeat: 0.0256
          do:
            - atomic: page_counter.usage
              in: page_counter_uncharge
        - repeat: 0.000775
          do:
            - lock: rq.__lock
              in: sched_ttwu_pending
              do:
                - write: sched_entity.avg.last_update_time
                  in: __update_load_avg_se
                - {work: 13, in: __update_load_avg_se}
                - write: sched_entity.avg.load_sum
                  in: __update_load_avg_se
                - write: sched_entity.avg.runnable_sum
                  in: __update_load_avg_se
                - {work: 7, in: __update_load_avg_se}
                - increment: sched_entity.avg.util_sum
                  in: __update_load_avg_se
                - {work: 2, in: __update_load_avg_se}
                - write: sched_entity.avg.period_contrib
                  in: __update_load_avg_se
                - write: sched_entity.avg.util_avg
                  in: __update_load_avg_se
                - work: 47
                - write: sched_entity.group_node
                  in: enqueue_entity
                - {work: 17, in: place_entity}
                - increment: sched_entity.vruntime
                  in: place_entity
                - {work: 23, in: enqueue_entity}
                - work: 9
                - write: sched_entity.run_node.__rb_parent_color
                  in: enqueue_entity
                - write: sched_entity.run_node.rb_right
                  in: enqueue_entity
                - write: sched_entity.run_node.rb_left
                  in: enqueue_entity
                - {work: 7, in: rb_insert_color}
                - write: sched_entity.on_rq
                  in: enqueue_entity
                - work: 1240
        - repeat: 0.00465
          do:
            - lock: raw_spinlock of get_partial_node
              in: rcu_do_batch
              do: [{work: 53}]
        - repeat: 0.0163
          do:
            - lock: worker_pool.lock
              in: __queue_work
              do:
                - work: 260
                - lock: rq.__lock
                  in: try_to_wake_up
                  do:
                    - repeat: 0.143
                      do:
                        - work: 847
                        - increment: rq.nr_numa_running
                          in: enqueue_entity
                    - repeat: 0.0476
                      do:
                        - work: 759
                        - lock: cfs_rq.removed.lock
                          in: update_load_avg
                          do: [{work: 12, in: update_load_avg}, {work: 5}]
                    - repeat: 0.0476
                      do:
                        - {work: 18, in: __list_add_valid}
                        - write: sched_entity.group_node
                          in: enqueue_entity
                    - repeat: 0.0476
                      do:
                        - {work: 9, in: enqueue_entity}
                        - increment: sched_entity.run_node.rb_left
                          in: enqueue_entity
                    - work: 987
                - work: 37
        - repeat: 0.00853
          do:
            - lock: raw_spinlock of get_partial_node
              in: __slab_free
              do:
                - work: 37
                - read: kmem_cache_node.nr_partial
                  in: __slab_free
                - repeat: 0.273
                  do:
                    - work: 40
                    - increment: list_head of get_partial_node
                      in: __slab_free
                - work: 29
                - increment: kmem_cache_node.nr_partial
                  in: __slab_free
                - {work: 5, in: _raw_spin_unlock_irqrestore}
        - repeat: 0.00465
          do:
            - lock: rq.__lock
              in: try_to_wake_up
              do:
                - repeat: 0.333
                  do:
                    - work: 839
                    - increment: rq.nr_numa_running
                      in: enqueue_entity
                - repeat: 0.167
                  do:
                    - {work: 18, in: rb_insert_color}
                    - write: sched_entity.run_node.rb_left
                      in: rb_insert_color
                - repeat: 0.167
                  do:
                    - {work: 5, in: rb_insert_color}
                    - increment: sched_entity.run_node.__rb_parent_color
                      in: rb_insert_color
                - work: 822
        - repeat: 0.0062
          do:
            - cas: signal_struct.wait_chldexit.head
              in: cmpxchg_double_slab
        - repeat: 0.0031
          do:
            - write: kmem_cache.kobj.kset
              in: free_pcp_prepare
        - repeat: 0.000775
          do:
            - lock: task_struct.pi_lock
              in: try_to_wake_up
              do: [{work: 367}]
        - work: 498
    - role: other threads
      do:
        - repeat: 0.0209
          do:
            - write: rq.__lock.state
              in: _raw_spin_unlock
        - repeat: 0.076
          do:
            - {lock: worker_pool.lock, in: worker_thread, do: [{work: 224}]}
            - repeat: 0.306
              do:
                - lock: vmap_area_lock
                  in: __vunmap
                  do:
                    - work: 4
                    - read: vmap_area_root.rb_node
                      in: __vunmap
                    - {work: 54, in: __vunmap}
                    - work: 4
            - repeat: 0.306
              do:
                - lock: vmap_area_lock
                  in: remove_vm_area
                  do:
                    - work: 4
                    - read: vmap_area_root.rb_node
                      in: remove_vm_area
                    - {work: 66, in: remove_vm_area}
                    - work: 5
            - repeat: 0.306
              do:
                - lock: vmap_area_lock
                  in: free_vmap_area_noflush
                  do: [{work: 102}]
            - repeat: 0.306
              do:
                - lock: purge_vmap_area_lock
                  in: free_vmap_area_noflush
                  do:
                    - work: 4
                    - read: purge_vmap_area_root.rb_node
                      in: free_vmap_area_noflush
                    - repeat: 0.0333
                      do:
                        - {work: 12, in: free_vmap_area_noflush}
                        - write: purge_vmap_area_root.rb_node
                          in: free_vmap_area_noflush
                    - work: 130
            - repeat: 0.0816
              do: [{read: rq.nr_running, in: dequeue_task_fair}]
            - repeat: 0.0816
              do:
                - increment: rq.nr_numa_running
                  in: dequeue_entity
            - repeat: 0.337
              do:
                - lock: rq.__lock
                  in: __schedule
                  do:
                    - repeat: 0.0606
                      do:
                        - work: 387
                        - lock: cfs_rq.removed.lock
                          in: update_load_avg
                          do: [{work: 12, in: update_load_avg}, {work: 5}]
                    - repeat: 0.0303
                      do:
                        - work: 503
                        - increment: rq.nr_numa_running
                          in: dequeue_entity
                    - repeat: 0.273
                      do:
                        - work: 1180
                        - read: css_set.dfl_cgrp
                          in: psi_task_switch
                    - repeat: 0.0303
                      do:
                        - {work: 13, in: rb_erase}
                        - work: 5
                        - write: sched_entity.run_node.__rb_parent_color
                          in: rb_erase
                    - repeat: 0.0303
                      do:
                        - work: 301
                        - increment: sched_entity.group_node
                          in: dequeue_entity
                    - repeat: 0.0303
                      do:
                        - work: 195
                        - increment: sched_entity.group_node
                          in: pick_next_task_fair
                    - repeat: 0.0606
                      do:
                        - work: 43
                        - write: sched_entity.group_node
                          in: pick_next_task_fair
                    - repeat: 0.0303
                      do:
                        - write: sched_entity.avg.last_update_time
                          in: __update_load_avg_se
                    - repeat: 0.0303
                      do:
                        - {work: 15, in: __update_load_avg_se}
                        - write: sched_entity.avg.period_contrib
                          in: __update_load_avg_se
                    - repeat: 0.0303
                      do:
                        - increment: sched_entity.avg.load_sum
                          in: __update_load_avg_se
                    - repeat: 0.0303
                      do:
                        - {work: 6, in: __update_load_avg_se}
                        - increment: sched_entity.avg.runnable_sum
                          in: __update_load_avg_se
                    - repeat: 0.0303
                      do:
                        - work: 27
                        - write: sched_entity.exec_start
                          in: set_next_entity
                    - repeat: 0.0303
                      do:
                        - write: sched_entity.prev_sum_exec_runtime
                          in: set_next_entity
                    - work: 1025
            - repeat: 0.112
              do:
                - lock: rq.__lock
                  in: update_blocked_averages
                  do: [{work: 410}]
        - repeat: 0.093
          do:
            - lock: per_cpu_pages.lock
              in: free_unref_page
              do:
                - repeat: 0.00833
                  do:
                    - work: 75
                    - increment: "kmem_cache.node[]"
                      in: free_unref_page_commit
                - repeat: 0.00833
                  do:
                    - {work: 75, in: free_unref_page_commit}
                    - write: list_head of __free_one_page
                      in: free_unref_page_commit
                - repeat: 0.00833
                  do:
                    - {work: 75, in: free_unref_page_commit}
                    - increment: list_head of rmqueue_bulk
                      in: free_unref_page_commit
                - work: 79
                - read: zone.flags
                  in: free_unref_page_commit
                - repeat: 0.00833
                  do:
                    - {work: 64, in: free_pcppages_bulk}
                    - lock: zone.lock
                      in: free_unref_page
                      do:
                        - repeat: 3
                          do:
                            - write: "kmem_cache.node[]"
                              in: __free_one_page
                        - repeat: 18
                          do:
                            - work: 132
                            - read: "zone.free_area[0].free_list[0]"
                              in: __free_one_page
                        - repeat: 33
                          do:
                            - work: 85
                            - increment: "zone.free_area[0].free_list[0]"
                              in: __free_one_page
                        - repeat: 6
                          do:
                            - {work: 34, in: __free_one_page}
                            - work: 8
                            - increment: "zone.free_area[2].free_list[0]"
                              in: __free_one_page
                        - repeat: 8
                          do:
                            - work: 189
                            - read: list_head of rmqueue_bulk
                              in: __free_one_page
                        - repeat: 8
                          do:
                            - work: 31
                            - write: list_head of rmqueue_bulk
                              in: __free_one_page
                        - repeat: 8
                          do:
                            - work: 205
                            - increment: list_head of rmqueue_bulk
                              in: __free_one_page
                        - repeat: 3
                          do:
                            - {work: 58, in: __free_one_page}
                            - work: 18
                            - increment: "zone.free_area[1].free_list[0]"
                              in: __free_one_page
                        - repeat: 3
                          do:
                            - {work: 34, in: __free_one_page}
                            - work: 7
                            - increment: "zone.free_area[3].free_list[0]"
                              in: __free_one_page
                        - work: 24
                        - write: "zone.free_area[4].free_list[0]"
                          in: __free_one_page
                        - repeat: 4
                          do:
                            - work: 35
                            - write: "zone.free_area[1].free_list[0]"
                              in: __free_one_page
                        - repeat: 2
                          do:
                            - {work: 24, in: __free_one_page}
                            - write: "zone.free_area[2].free_list[0]"
                              in: __free_one_page
                        - repeat: 4
                          do:
                            - work: 6
                            - write: list_head of __free_one_page
                              in: __free_one_page
                        - repeat: 4
                          do:
                            - {work: 43, in: free_pcppages_bulk}
                            - work: 17
                            - write: per_cpu_pages.count
                              in: free_pcppages_bulk
                        - repeat: 63
                          do:
                            - {work: 3, in: __free_one_page}
                            - increment: "zone.free_area[0].nr_free"
                              in: __free_one_page
                            - repeat: 0.111
                              do:
                                - {work: 60, in: __free_one_page}
                                - read: "zone.free_area[1].free_list[1]"
                                  in: __free_one_page
                        - repeat: 30
                          do:
                            - {work: 4, in: __free_one_page}
                            - increment: "zone.free_area[1].nr_free"
                              in: __free_one_page
                        - repeat: 13
                          do:
                            - {work: 4, in: __free_one_page}
                            - increment: "zone.free_area[2].nr_free"
                              in: __free_one_page
                        - repeat: 5
                          do:
                            - {work: 7, in: __free_one_page}
                            - increment: "zone.free_area[3].nr_free"
                              in: __free_one_page
                        - work: 149
                        - write: page._mapcount
                          in: __free_one_page
                        - {work: 24, in: __list_add_valid}
                        - write: "zone.free_area[2].free_list[1]"
                          in: __free_one_page
                        - repeat: 16
                          do:
                            - work: 157
                            - read: list_head of __free_one_page
                              in: __free_one_page
                        - repeat: 24
                          do:
                            - work: 117
                            - increment: list_head of __free_one_page
                              in: __free_one_page
                        - repeat: 12
                          do:
                            - {work: 36, in: __free_one_page}
                            - work: 12
                            - increment: "zone.free_area[1].free_list[1]"
                              in: __free_one_page
                        - repeat: 4
                          do:
                            - {work: 45, in: __free_one_page}
                            - work: 8
                            - increment: "zone.free_area[2].free_list[1]"
                              in: __free_one_page
                        - repeat: 2
                          do:
                            - work: 50
                            - increment: "zone.free_area[3].free_list[1]"
                              in: __free_one_page
                        - {work: 24, in: __list_add_valid}
                        - write: "zone.free_area[4].free_list[1]"
                          in: __free_one_page
                        - {work: 1039, in: __free_one_page}
                        - work: 63
                - repeat: 0.00833
                  do:
                    - write: list_head of rmqueue_bulk
                      in: free_unref_page_commit
                - work: 17
        - repeat: 0.0101
          do: [{read: css_set.dfl_cgrp, in: psi_task_switch}]
        - repeat: 0.0031
          do:
            - lock: cfs_rq.removed.lock
              in: finish_task_switch
              do: [{work: 21}]
        - repeat: 0.00233
          do:
            - {lock: worker_pool.lock, in: process_one_work, do: [{work: 293}]}
        - repeat: 0.00155
          do:
            - lock: cfs_rq.removed.lock
              in: update_load_avg
              do: [{work: 17}]
        - repeat: 0.000775
          do:
            - atomic: "kmem_cache.node[]"
              in: __free_pages
        - repeat: 0.000775
          do:
            - increment: sched_entity.run_node.rb_left
              in: rb_erase
        - repeat: 0.000775
          do:
            - write: sched_entity.run_node.rb_right
              in: rb_erase
        - repeat: 0.000775
          do:
            - increment: sched_entity.run_node.__rb_parent_color
              in: rb_erase
        - repeat: 0.000775
          do:
            - increment: sched_entity.group_node
              in: pick_next_task_fair
        - repeat: 0.000775
          do:
            - write: sched_entity.group_node
              in: dequeue_entity
        - repeat: 0.000775
          do:
            - write: sched_entity.avg.last_update_time
              in: __update_load_avg_se
        - repeat: 0.00155
          do:
            - write: sched_entity.avg.load_sum
              in: __update_load_avg_se
        - repeat: 0.000775
          do:
            - write: sched_entity.avg.runnable_sum
              in: __update_load_avg_se
        - repeat: 0.000775
          do:
            - increment: sched_entity.avg.util_sum
              in: __update_load_avg_se
        - repeat: 0.000775
          do:
            - write: sched_entity.avg.period_contrib
              in: __update_load_avg_se
        - repeat: 0.000775
          do:
            - increment: sched_entity.avg.runnable_sum
              in: __update_load_avg_se
        - repeat: 0.000775
          do:
            - write: sched_entity.avg.util_avg
              in: __update_load_avg_se
        - repeat: 0.000775
          do:
            - write: sched_entity.exec_start
              in: set_next_entity
        - repeat: 0.000775
          do:
            - write: sched_entity.prev_sum_exec_runtime
              in: set_next_entity
        - repeat: 0.000775
          do:
            - write: sched_entity.group_node
              in: pick_next_task_fair
        - repeat: 0.000775
          do: [{write: thread_struct.fsindex, in: __switch_to}]
        - repeat: 0.000775
          do: [{write: thread_struct.gsindex, in: __switch_to}]
        - repeat: 0.000775
          do: [{write: thread_struct.fsbase, in: __switch_to}]
        - repeat: 0.000775
          do: [{write: thread_struct.gsbase, in: __switch_to}]
        - repeat: 0.000775
          do: [{write: thread_struct.es, in: __switch_to}]
        - repeat: 0.000775
          do: [{write: thread_struct.ds, in: __switch_to}]
        - repeat: 0.0217
          do:
            - read: rq.nr_running
              in: update_sd_lb_stats
        - repeat: 0.00155
          do:
            - lock: rq.__lock
              in: load_balance
              do: [{work: 98}]
        - work: 91
