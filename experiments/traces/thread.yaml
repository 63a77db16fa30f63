# Made by hotline trace. Counts are for one pass of what holds them, and work is in instructions.
hotline: 1

traced:
  command: example-calls thread 200
  kernel: linux-image-6.1.0-59-amd64
  cpus: 8
  calls: 1600
  code_bytes: 97792
  roles:
    "example-calls, other threads": {threads: 688, share: 0.52, grows: true}
    example-calls: {threads: 8, share: 0.473, grows: true}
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
    init_pid_ns.idr.idr_next:
      line: init_pid_ns.pid_allocated
      sharing: global
      false_sharing: true
      source: "lib/idr.c:135"
    init_pid_ns.idr.idr_base:
      line: init_pid_ns.pid_allocated
      sharing: global
      false_sharing: true
      source: "lib/idr.c:38"
    init_pid_ns.pid_cachep:
      line: init_pid_ns.pid_allocated
      sharing: global
      false_sharing: true
      source: "kernel/pid.c:180"
    nr_threads: {line: nr_threads, sharing: global, source: "kernel/fork.c:2587"}
    total_forks: {line: nr_threads, sharing: global, source: "kernel/fork.c:2589"}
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
    pids_cgroup.watermark:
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
    "init_ucounts.rlimit[0]": {line: "init_ucounts.rlimit[0]", sharing: global, source: "kernel/ucount.c:269"}
    init_nsproxy.count: {line: init_nsproxy.count, sharing: global, source: "kernel/nsproxy.c:161"}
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
    "xa_node.slots[]":
      line: "xa_node.slots[]"
      sharing: hashed
      instances: 192
      busiest: 0.115
      false_sharing: true
      source: "lib/radix-tree.c:888"
    "xa_node.tags[0]":
      line: "xa_node.slots[]"
      sharing: hashed
      instances: 192
      busiest: 0.115
      false_sharing: true
      source: "lib/radix-tree.c:1000"
    lruvec.nonresident_age:
      line: lruvec.nonresident_age
      sharing: global
      false_sharing: true
      source: "mm/workingset.c:339"
    lruvec.lru_lock:
      kind: qspinlock
      line: lruvec.nonresident_age
      sharing: global
      false_sharing: true
      source: "mm/swap.c:1020"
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
      source: "lib/rbtree.c:436"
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
    sched_entity.avg.load_sum:
      line: sched_entity.avg.load_sum
      sharing: global
      source: "kernel/sched/pelt.c:308"
    sched_entity.avg.last_update_time:
      line: sched_entity.avg.load_sum
      sharing: global
      source: "kernel/sched/pelt.c:308"
    sched_entity.avg.runnable_sum:
      line: sched_entity.avg.load_sum
      sharing: global
      source: "kernel/sched/pelt.c:308"
    sched_entity.avg.util_sum:
      line: sched_entity.avg.load_sum
      sharing: global
      source: "kernel/sched/pelt.c:308"
    sched_entity.avg.period_contrib:
      line: sched_entity.avg.load_sum
      sharing: global
      source: "kernel/sched/pelt.c:308"
    sched_entity.avg.util_est.enqueued:
      line: sched_entity.avg.load_sum
      sharing: global
      source: "kernel/sched/pelt.c:312"
    xa_node.count:
      line: xa_node.count
      sharing: hashed
      instances: 24
      busiest: 0.134
      false_sharing: true
      source: "lib/radix-tree.c:888"
    xa_node.parent:
      line: xa_node.count
      sharing: hashed
      instances: 24
      busiest: 0.134
      false_sharing: true
      source: "lib/radix-tree.c:888"
    xa_node.private_list:
      line: xa_node.count
      sharing: hashed
      instances: 24
      busiest: 0.134
      false_sharing: true
      source: "kernel/rcu/tree.c:2296"
    sched_entity.group_node:
      line: sched_entity.group_node
      sharing: global
      false_sharing: true
      source: "kernel/sched/fair.c:7904"
    sched_entity.run_node.__rb_parent_color:
      line: sched_entity.group_node
      sharing: global
      false_sharing: true
      source: "kernel/sched/fair.c:4791"
    sched_entity.run_node.rb_right:
      line: sched_entity.group_node
      sharing: global
      false_sharing: true
      source: "kernel/sched/fair.c:4791"
    sched_entity.on_rq:
      line: sched_entity.group_node
      sharing: global
      false_sharing: true
      source: "kernel/sched/fair.c:4792"
    sched_entity.run_node.rb_left:
      line: sched_entity.group_node
      sharing: global
      false_sharing: true
      source: "kernel/sched/fair.c:4791"
    sched_entity.load.weight:
      line: sched_entity.group_node
      sharing: global
      false_sharing: true
      source: "kernel/sched/pelt.c:311"
    sighand_struct.siglock:
      kind: qspinlock
      line: sighand_struct.siglock
      sharing: per-cpu
      false_sharing: true
      source: "kernel/exit.c:821"
    sighand_struct.count:
      line: sighand_struct.siglock
      sharing: per-cpu
      false_sharing: true
      source: "kernel/fork.c:2368"
    task_struct.thread_info.flags:
      line: task_struct.thread_info.flags
      sharing: per-cpu
      false_sharing: true
      source: "kernel/sched/core.c:6546"
    task_struct.cg_list:
      line: task_struct.thread_info.flags
      sharing: per-cpu
      false_sharing: true
      source: "kernel/cgroup/cgroup.c:954"
    task_struct.cgroups:
      line: task_struct.thread_info.flags
      sharing: per-cpu
      false_sharing: true
      source: "kernel/sched/psi.c:983"
    task_struct.thread_info.syscall_work:
      line: task_struct.thread_info.flags
      sharing: per-cpu
      false_sharing: true
      source: "kernel/fork.c:2206"
    task_struct.thread_info.status:
      line: task_struct.thread_info.flags
      sharing: per-cpu
      false_sharing: true
      source: "kernel/entry/common.c:215"
    task_struct.stack:
      line: task_struct.thread_info.flags
      sharing: per-cpu
      false_sharing: true
      source: "kernel/fork.c:539"
    folio.flags.lock:
      kind: ttas
      line: folio.flags.lock
      sharing: hashed
      instances: 64
      busiest: 0.0157
      false_sharing: true
      source: "mm/filemap.c:3551"
    folio.flags:
      line: folio.flags.lock
      sharing: hashed
      instances: 64
      busiest: 0.0157
      false_sharing: true
      source: "mm/swap.c:475"
    folio.lru:
      line: folio.flags.lock
      sharing: hashed
      instances: 64
      busiest: 0.0157
      false_sharing: true
      source: "mm/swap.c:336"
    folio.__head:
      line: folio.flags.lock
      sharing: hashed
      instances: 64
      busiest: 0.0157
      false_sharing: true
      source: "include/linux/page-flags.h:253"
    folio.memcg_data:
      line: folio.flags.lock
      sharing: hashed
      instances: 64
      busiest: 0.0157
      false_sharing: true
      source: "mm/memcontrol.c:2106"
    folio._pincount:
      line: folio.flags.lock
      sharing: hashed
      instances: 64
      busiest: 0.0157
      false_sharing: true
      source: "mm/memory.c:1643"
    rq.clock_update_flags: {line: rq.clock_update_flags, sharing: per-cpu, source: "kernel/sched/core.c:6498"}
    rq.clock: {line: rq.clock_update_flags, sharing: per-cpu, source: "kernel/sched/core.c:759"}
    rq.prev_mm: {line: rq.clock_update_flags, sharing: per-cpu, source: "kernel/sched/core.c:5116"}
    "mem_cgroup_per_node.lru_zone_size[]":
      line: "mem_cgroup_per_node.lru_zone_size[]"
      sharing: per-node
      source: "mm/memcontrol.c:1378"
    thread_struct.ds: {line: thread_struct.ds, sharing: global, source: "arch/x86/kernel/process_64.c:609"}
    thread_struct.es: {line: thread_struct.ds, sharing: global, source: "arch/x86/kernel/process_64.c:605"}
    thread_struct.fsindex:
      line: thread_struct.ds
      sharing: global
      source: "arch/x86/kernel/process_64.c:576"
    thread_struct.gsindex:
      line: thread_struct.ds
      sharing: global
      source: "arch/x86/kernel/process_64.c:576"
    thread_struct.fsbase:
      line: thread_struct.ds
      sharing: global
      source: "arch/x86/kernel/process_64.c:576"
    thread_struct.gsbase:
      line: thread_struct.ds
      sharing: global
      source: "arch/x86/kernel/process_64.c:576"
    rb_node.rb_left:
      line: rb_node.rb_left
      sharing: hashed
      instances: 65
      busiest: 0.0805
      false_sharing: true
      source: "lib/rbtree.c:443"
    vmap_area.va_start:
      line: rb_node.rb_left
      sharing: hashed
      instances: 65
      busiest: 0.0805
      false_sharing: true
      source: "mm/vmalloc.c:1688"
    vmap_area.va_end:
      line: rb_node.rb_left
      sharing: hashed
      instances: 65
      busiest: 0.0805
      false_sharing: true
      source: "mm/vmalloc.c:1896"
    vmap_area.subtree_max_size:
      line: rb_node.rb_left
      sharing: hashed
      instances: 65
      busiest: 0.0805
      false_sharing: true
      source: "mm/vmalloc.c:1688"
    vmap_area.rb_node.rb_left:
      line: rb_node.rb_left
      sharing: hashed
      instances: 65
      busiest: 0.0805
      false_sharing: true
      source: "lib/rbtree.c:443"
    vmap_area.rb_node.__rb_parent_color:
      line: rb_node.rb_left
      sharing: hashed
      instances: 65
      busiest: 0.0805
      false_sharing: true
      source: "lib/rbtree.c:436"
    rq.clock_pelt:
      line: rq.clock_pelt
      sharing: per-cpu
      false_sharing: true
      source: "kernel/sched/idle.c:464"
    rq.clock_task:
      line: rq.clock_pelt
      sharing: per-cpu
      false_sharing: true
      source: "kernel/sched/core.c:760"
    rq.last_seen_need_resched_ns:
      line: rq.clock_pelt
      sharing: per-cpu
      false_sharing: true
      source: "kernel/sched/core.c:6549"
    rq.membarrier_state:
      line: rq.clock_pelt
      sharing: per-cpu
      false_sharing: true
      source: "kernel/sched/membarrier.c:242"
    sched_entity.exec_start:
      line: sched_entity.exec_start
      sharing: global
      false_sharing: true
      source: "kernel/sched/fair.c:4966"
    sched_entity.vruntime:
      line: sched_entity.exec_start
      sharing: global
      false_sharing: true
      source: "kernel/sched/fair.c:4704"
    sched_entity.cfs_rq:
      line: sched_entity.exec_start
      sharing: global
      false_sharing: true
      source: "kernel/sched/fair.c:7865"
    sched_entity.prev_sum_exec_runtime:
      line: sched_entity.exec_start
      sharing: global
      false_sharing: true
      source: "kernel/sched/fair.c:4984"
    sched_entity.sum_exec_runtime:
      line: sched_entity.exec_start
      sharing: global
      false_sharing: true
      source: "kernel/sched/fair.c:4984"
    sched_entity.parent:
      line: sched_entity.exec_start
      sharing: global
      false_sharing: true
      source: "kernel/sched/fair.c:6120"
    task_struct.on_cpu:
      line: task_struct.on_cpu
      sharing: global
      false_sharing: true
      source: "kernel/sched/core.c:6582"
    task_struct.wake_entry.llist:
      line: task_struct.on_cpu
      sharing: global
      false_sharing: true
      source: "lib/llist.c:82"
    task_struct.__state:
      line: task_struct.on_cpu
      sharing: global
      false_sharing: true
      source: "kernel/sched/core.c:3659"
    task_struct.thread_info.cpu:
      line: task_struct.on_cpu
      sharing: global
      false_sharing: true
      source: "kernel/sched/core.c:3783"
    task_struct.flags:
      line: task_struct.on_cpu
      sharing: global
      false_sharing: true
      source: "kernel/softirq.c:625"
    task_struct.sched_info.last_queued:
      line: task_struct.sched_info.last_queued
      sharing: global
      source: "kernel/sched/core.c:6582"
    task_struct.sched_info.last_arrival:
      line: task_struct.sched_info.last_queued
      sharing: global
      source: "kernel/sched/core.c:6582"
    task_struct.tasks:
      line: task_struct.sched_info.last_queued
      sharing: global
      source: "kernel/exit.c:261"
    task_struct.sched_info.pcount:
      line: task_struct.sched_info.pcount
      sharing: global
      source: "kernel/sched/core.c:6582"
    task_struct.sched_info.run_delay:
      line: task_struct.sched_info.pcount
      sharing: global
      source: "kernel/sched/core.c:6582"
    xa_node.shift:
      line: xa_node.shift
      sharing: hashed
      instances: 27
      busiest: 0.558
      source: "lib/radix-tree.c:1000"
    raw_spinlock of get_partial_node:
      kind: qspinlock
      line: raw_spinlock of get_partial_node
      sharing: per-cpu
      false_sharing: true
      source: "mm/slub.c:2222"
    list_head of get_partial_node:
      line: raw_spinlock of get_partial_node
      sharing: per-cpu
      false_sharing: true
      source: "mm/slub.c:2237"
    kmem_cache_node.nr_partial:
      line: raw_spinlock of get_partial_node
      sharing: per-cpu
      false_sharing: true
      source: "mm/slub.c:3138"
    kmem_cache_node.nr_slabs:
      line: raw_spinlock of get_partial_node
      sharing: per-cpu
      false_sharing: true
      source: "mm/slub.c:3193"
    kmem_cache_node.total_objects:
      line: raw_spinlock of get_partial_node
      sharing: per-cpu
      false_sharing: true
      source: "mm/slub.c:3193"
    task_struct.pi_lock:
      kind: qspinlock
      line: task_struct.pi_lock
      sharing: per-cpu
      false_sharing: true
      source: "kernel/futex/core.c:1159"
    task_struct.alloc_lock:
      kind: qspinlock
      line: task_struct.pi_lock
      sharing: per-cpu
      false_sharing: true
      source: "kernel/exit.c:874"
    base_crng.lock:
      kind: qspinlock
      line: base_crng.lock
      sharing: global
      source: "drivers/char/random.c:338"
    anon_vma.rwsem:
      kind: linux_rwsem
      line: anon_vma.rwsem
      sharing: hashed
      instances: 8
      busiest: 0.182
      false_sharing: true
      source: "mm/rmap.c:411"
    anon_vma.root:
      line: anon_vma.rwsem
      sharing: hashed
      instances: 8
      busiest: 0.182
      false_sharing: true
      source: "lib/rbtree.c:413"
    address_space.i_mmap_rwsem:
      kind: linux_rwsem
      line: address_space.i_mmap_rwsem
      sharing: hashed
      instances: 3
      busiest: 0.336
      source: "mm/memory.c:431"
    signal_struct.stats_lock:
      kind: seqlock
      line: signal_struct.stats_lock
      sharing: per-cpu
      source: "kernel/exit.c:261"
    "signal_struct.pids[]": {line: signal_struct.stats_lock, sharing: per-cpu, source: "kernel/pid.c:347"}
    signal_struct.tty: {line: signal_struct.stats_lock, sharing: per-cpu, source: "kernel/exit.c:261"}
    signal_struct.wait_chldexit.lock:
      kind: qspinlock
      line: signal_struct.wait_chldexit.lock
      sharing: global
      false_sharing: true
      source: "kernel/exit.c:1646"
    signal_struct.wait_chldexit.head:
      line: signal_struct.wait_chldexit.lock
      sharing: global
      false_sharing: true
      source: "kernel/sched/wait.c:55"
    zone.lock: {kind: qspinlock, line: zone.lock, sharing: per-node, source: "mm/page_alloc.c:3165"}
    mem_cgroup.mm_list.lock:
      kind: qspinlock
      line: mem_cgroup.mm_list.lock
      sharing: global
      source: "mm/vmscan.c:3271"
    folio: {kind: qspinlock, line: folio, sharing: per-cpu, false_sharing: true, source: "mm/memory.c:1643"}
    "mmu_gather.__pages[0]": {line: folio, sharing: per-cpu, false_sharing: true, source: "mm/swap.c:1025"}
    folio.state: {line: folio, sharing: per-cpu, false_sharing: true, source: "mm/page_alloc.c:1559"}
    mmu_gather.vma_huge: {line: folio, sharing: per-cpu, false_sharing: true, source: "mm/swap.c:1005"}
    mmu_gather.fullmm: {line: folio, sharing: per-cpu, false_sharing: true, source: "mm/rmap.c:1455"}
    rq.__lock: {kind: qspinlock, line: rq.__lock, sharing: per-cpu, source: "kernel/sched/core.c:6498"}
    rq.nr_running: {line: rq.__lock, sharing: per-cpu, source: "kernel/sched/fair.c:6249"}
    rq.nr_numa_running: {line: rq.__lock, sharing: per-cpu, source: "kernel/sched/fair.c:4880"}
    rq.__lock.state: {line: rq.__lock, sharing: per-cpu, source: "kernel/locking/spinlock.c:186"}
    mm_struct.mmap_lock:
      kind: linux_rwsem
      line: mm_struct.mmap_lock
      sharing: per-cpu
      source: "kernel/exit.c:874"
    mm_struct.mm_users: {line: mm_struct.mmap_lock, sharing: per-cpu, source: "kernel/fork.c:2374"}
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
      source: "kernel/futex/waitwake.c:651"
    futex_hash_bucket.waiters:
      line: futex_hash_bucket.lock
      sharing: per-cpu
      source: "kernel/futex/core.c:541"
    cfs_rq.removed.lock:
      kind: qspinlock
      line: cfs_rq.removed.lock
      sharing: per-cpu
      source: "kernel/sched/core.c:5165"
    task_struct.futex_exit_mutex:
      kind: linux_mutex
      line: task_struct.futex_exit_mutex
      sharing: per-cpu
      source: "kernel/fork.c:1516"
    task_struct.perf_event_mutex:
      kind: linux_mutex
      line: task_struct.perf_event_mutex
      sharing: per-cpu
      source: "kernel/events/core.c:13150"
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
    per_cpu_pages.count: {line: per_cpu_pages.lock, sharing: per-cpu, source: "mm/page_alloc.c:3486"}
    mm_struct.start_code:
      kind: qspinlock
      line: mm_struct.start_code
      sharing: per-cpu
      source: "mm/memory.c:1643"
    mm_struct.lru_gen.memcg:
      kind: qspinlock
      line: mm_struct.lru_gen.memcg
      sharing: per-cpu
      source: "mm/memory.c:1643"
  paths:
    - call: one_call
      share: 1
      do:
        - {work: 760, in: "[user]"}
        - work: 75
        - read: task_struct.thread_info.syscall_work
          in: syscall_enter_from_user_mode
        - work: 805
        - lock: sighand_struct.siglock
          in: copy_process
          do:
            - {work: 18, in: recalc_sigpending}
            - work: 4
            - atomic: task_struct.thread_info.flags
              in: recalc_sigpending
            - work: 8
        - repeat: 0.5
          do:
            - read: task_struct.cgroups
              in: get_obj_cgroup_from_current
        - repeat: 0.624
          do:
            - work: 1095
            - read: task_struct.thread_info.flags
              in: arch_dup_task_struct
        - repeat: 0.0444
          do:
            - read: kmem_cache_node.nr_partial
              in: ___slab_alloc
            - repeat: 0.356
              do:
                - lock: raw_spinlock of get_partial_node
                  in: get_partial_node
                  do:
                    - repeat: 0.0476
                      do:
                        - {work: 134, in: get_partial_node}
                        - work: 49
                        - increment: list_head of get_partial_node
                          in: get_partial_node
                    - repeat: 0.0952
                      do:
                        - {work: 60, in: get_partial_node}
                        - work: 25
                        - write: folio.lru
                          in: get_partial_node
                    - repeat: 0.0476
                      do:
                        - {work: 17, in: get_partial_node}
                        - write: list_head of get_partial_node
                          in: get_partial_node
                    - work: 422
        - repeat: 0.964
          do:
            - work: 573
            - write: task_struct.thread_info.flags
              in: arch_dup_task_struct
            - repeat: 0.018
              do:
                - lock: free_vmap_area_lock
                  in: alloc_vmap_area
                  do:
                    - repeat: 4.48
                      do:
                        - {work: 96, in: alloc_vmap_area}
                        - read: vmap_area.subtree_max_size
                          in: alloc_vmap_area
                        - repeat: 0.223
                          do:
                            - {work: 58, in: alloc_vmap_area}
                            - increment: vmap_area.va_start
                              in: alloc_vmap_area
                    - repeat: 3
                      do:
                        - {work: 45, in: alloc_vmap_area}
                        - increment: vmap_area.subtree_max_size
                          in: alloc_vmap_area
                        - repeat: 0.275
                          do:
                            - work: 58
                            - read: vmap_area.va_start
                              in: insert_vmap_area_augment
                    - repeat: 0.261
                      do:
                        - work: 103
                        - increment: vmap_area.rb_node.__rb_parent_color
                          in: __rb_insert_augmented
                    - repeat: 0.652
                      do:
                        - work: 84
                        - write: vmap_area.rb_node.rb_left
                          in: __rb_insert_augmented
                    - repeat: 0.13
                      do:
                        - write: rb_node.rb_left
                          in: __rb_insert_augmented
                    - work: 151
            - repeat: 0.018
              do:
                - lock: vmap_area_lock
                  in: alloc_vmap_area
                  do:
                    - work: 12
                    - read: vmap_area_root.rb_node
                      in: insert_vmap_area
                    - repeat: 2
                      do:
                        - {work: 43, in: insert_vmap_area}
                        - read: vmap_area.va_start
                          in: insert_vmap_area
                    - repeat: 0.348
                      do:
                        - {work: 50, in: insert_vmap_area}
                        - work: 20
                        - increment: vmap_area.rb_node.__rb_parent_color
                          in: rb_insert_color
                    - repeat: 0.957
                      do:
                        - work: 58
                        - write: rb_node.rb_left
                          in: rb_insert_color
                        - repeat: 0.273
                          do:
                            - write: vmap_area.rb_node.rb_left
                              in: rb_insert_color
                    - repeat: 0.217
                      do:
                        - {work: 14, in: rb_insert_color}
                        - write: vmap_area.rb_node.__rb_parent_color
                          in: rb_insert_color
                    - repeat: 0.0435
                      do:
                        - {work: 13, in: rb_insert_color}
                        - increment: rb_node.rb_left
                          in: rb_insert_color
                    - work: 57
            - repeat: 0.018
              do:
                - lock: vmap_area_lock
                  in: __get_vm_area_node
                  do: [{work: 17}]
        - repeat: 0.0301
          do:
            - read: zonelist_update_seq
              in: __alloc_pages
            - repeat: 0.5
              do:
                - lock: per_cpu_pages.lock
                  in: get_page_from_freelist
                  do:
                    - repeat: 0.1
                      do:
                        - {work: 68, in: get_page_from_freelist}
                        - lock: zone.lock
                          in: rmqueue_bulk
                          do: [{work: 1948}]
                    - work: 63
            - repeat: 0.475
              do:
                - atomic: kmem_cache_node.nr_slabs
                  in: ___slab_alloc
            - repeat: 0.475
              do:
                - atomic: kmem_cache_node.total_objects
                  in: ___slab_alloc
        - repeat: 2
          do:
            - {work: 1002, in: memset}
            - work: 1228
            - atomic: task_struct.thread_info.flags
              in: copy_process
        - work: 426
        - atomic: "init_ucounts.rlimit[0]"
          in: inc_rlimit_ucounts
        - read: "init_ucounts.rlimit[0]"
          in: is_rlimit_overlimit
        - {read: nr_threads, in: copy_process}
        - repeat: 0.501
          do:
            - read: mm_struct.mm_users
              in: init_numa_balancing
        - repeat: 0.0346
          do:
            - read: zonelist_update_seq
              in: __alloc_pages_bulk
            - repeat: 0.5
              do:
                - lock: per_cpu_pages.lock
                  in: __alloc_pages_bulk
                  do: [{work: 2243, in: clear_page_rep}, {work: 173}]
            - repeat: 0.5
              do:
                - lock: vmap_area_lock
                  in: find_vm_area
                  do:
                    - {work: 3, in: find_vm_area}
                    - read: vmap_area_root.rb_node
                      in: find_vm_area
                    - {work: 88, in: find_vm_area}
                    - work: 6
        - repeat: 0.00602
          do:
            - lock: base_crng.lock
              in: crng_make_state
              do: [{work: 1082, in: chacha_permute}, {work: 458}]
        - work: 769
        - atomic: tomoyo_kernel_domain.users
          in: tomoyo_task_alloc
        - lock: fs_struct.lock
          in: copy_process
          do: [{work: 11}]
        - atomic: sighand_struct.count
          in: copy_process
        - {atomic: mm_struct.mm_users, in: copy_process}
        - atomic: init_nsproxy.count
          in: copy_namespaces
        - atomic: task_struct.thread_info.flags
          in: copy_thread
        - repeat: 0.000752
          do:
            - write: task_struct.thread_info.syscall_work
              in: call_rcu
        - repeat: 0.0015
          do:
            - cas: signal_struct.wait_chldexit.head
              in: cmpxchg_double_slab
        - repeat: 0.00301
          do:
            - atomic: task_struct.thread_info.flags
              in: delayed_put_task_struct
        - repeat: 1.11
          do:
            - atomic: task_struct.thread_info.flags
              in: fpu_clone
            - repeat: 0.9
              do:
                - read: init_pid_ns.pid_cachep
                  in: alloc_pid
        - work: 920
        - repeat: 3
          do:
            - atomic: task_struct.thread_info.syscall_work
              in: copy_process
            - repeat: 0.333
              do:
                - lock: css_set_lock
                  in: cgroup_can_fork
                  do:
                    - {work: 7, in: cgroup_can_fork}
                    - atomic: css_set.refcount
                      in: cgroup_can_fork
                    - {work: 8, in: cgroup_can_fork}
                    - read: css_set.dfl_cgrp
                      in: cgroup_can_fork
                    - {work: 4, in: _raw_spin_unlock_irq}
            - repeat: 0.333
              do:
                - read: "css_set.subsys[11]"
                  in: pids_can_fork
        - repeat: 2
          do:
            - work: 267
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
                - repeat: 0.5
                  do:
                    - {work: 3, in: alloc_pid}
                    - read: init_pid_ns.pid_allocated
                      in: alloc_pid
                    - work: 29
                    - read: init_pid_ns.idr.idr_base
                      in: idr_replace
                    - {work: 13, in: __radix_tree_lookup}
                    - read: init_pid_ns.idr.idr_rt.xa_head
                      in: __radix_tree_lookup
                    - {work: 8, in: __radix_tree_lookup}
                    - read: xa_node.shift
                      in: __radix_tree_lookup
                    - {work: 46, in: __radix_tree_lookup}
                    - work: 13
                    - read: init_pid_ns.idr.idr_rt.xa_flags
                      in: radix_tree_tag_get
                    - {work: 5, in: radix_tree_tag_get}
                    - read: init_pid_ns.idr.idr_rt.xa_head
                      in: radix_tree_tag_get
                    - {work: 8, in: radix_tree_tag_get}
                    - read: xa_node.shift
                      in: radix_tree_tag_get
                - repeat: 0.5
                  do:
                    - read: init_pid_ns.idr.idr_rt.xa_flags
                      in: idr_get_free
                - repeat: 1.88
                  do:
                    - {work: 23, in: idr_get_free}
                    - read: xa_node.shift
                      in: idr_get_free
                    - repeat: 0.416
                      do:
                        - {work: 1, in: idr_get_free}
                        - read: "xa_node.slots[]"
                          in: idr_get_free
                    - repeat: 0.0028
                      do:
                        - work: 135
                        - write: "xa_node.slots[]"
                          in: idr_get_free
                    - repeat: 0.00681
                      do:
                        - read: xa_node.parent
                          in: idr_get_free
                    - repeat: 0.212
                      do:
                        - {work: 1, in: idr_get_free}
                        - read: "xa_node.tags[0]"
                          in: idr_get_free
                - repeat: 0.0015
                  do:
                    - work: 163
                    - write: xa_node.shift
                      in: radix_tree_node_alloc
                - repeat: 0.5
                  do:
                    - work: 19
                    - increment: init_pid_ns.pid_allocated
                      in: alloc_pid
                - repeat: 0.0015
                  do:
                    - work: 49
                    - write: "xa_node.tags[0]"
                      in: idr_get_free
                - work: 39
                - read: init_pid_ns.idr.idr_rt.xa_flags
                  in: __radix_tree_replace
                - repeat: 0.139
                  do:
                    - {work: 9, in: __radix_tree_replace}
                    - read: xa_node.shift
                      in: __radix_tree_replace
                - repeat: 0.483
                  do:
                    - {work: 23, in: __radix_tree_replace}
                    - increment: xa_node.count
                      in: __radix_tree_replace
                - repeat: 0.359
                  do:
                    - write: "xa_node.slots[]"
                      in: __radix_tree_replace
                - repeat: 0.0128
                  do:
                    - write: xa_node.parent
                      in: __radix_tree_replace
                - repeat: 0.00752
                  do:
                    - {work: 26, in: kmem_cache_alloc}
                    - work: 10
                    - increment: xa_node.count
                      in: idr_get_free
                - work: 18
                - read: init_pid_ns.idr.idr_rt.xa_head
                  in: delete_node
                - repeat: 0.398
                  do:
                    - work: 25
                    - increment: "xa_node.tags[0]"
                      in: node_tag_clear
                - repeat: 0.0692
                  do:
                    - work: 25
                    - increment: xa_node.shift
                      in: node_tag_clear
                - repeat: 0.5
                  do:
                    - work: 23
                    - write: init_pid_ns.idr.idr_next
                      in: idr_alloc_cyclic
                - repeat: 0.0692
                  do:
                    - read: xa_node.shift
                      in: node_tag_clear
                - work: 11
        - repeat: 0.0188
          do:
            - increment: task_struct.wake_entry.llist
              in: llist_reverse_order
            - read: task_struct.wake_entry.llist
              in: __flush_smp_call_function_queue
        - repeat: 0.0218
          do:
            - lock: rq.__lock
              in: sched_ttwu_pending
              do:
                - repeat: 0.586
                  do:
                    - work: 12
                    - increment: rq.clock_update_flags
                      in: sched_ttwu_pending
                    - repeat: 0.588
                      do:
                        - work: 67
                        - increment: rq.clock_task
                          in: update_rq_clock
                    - repeat: 0.412
                      do:
                        - work: 67
                        - read: rq.clock_task
                          in: update_rq_clock
                    - repeat: 0.412
                      do:
                        - write: rq.clock_task
                          in: update_rq_clock
                - repeat: 0.862
                  do:
                    - work: 54
                    - read: task_struct.wake_entry.llist
                      in: sched_ttwu_pending
                    - read: task_struct.on_cpu
                      in: sched_ttwu_pending
                    - {work: 4, in: sched_ttwu_pending}
                    - read: task_struct.thread_info.cpu
                      in: sched_ttwu_pending
                    - repeat: 0.84
                      do:
                        - {work: 25, in: ttwu_do_activate}
                        - work: 8
                        - read: task_struct.sched_info.last_queued
                          in: ttwu_do_activate
                    - repeat: 0.84
                      do:
                        - {work: 5, in: ttwu_do_activate}
                        - write: task_struct.sched_info.last_queued
                          in: ttwu_do_activate
                    - work: 21
                    - read: task_struct.thread_info.cpu
                      in: psi_task_change
                    - work: 332
                    - read: sched_entity.avg.util_est.enqueued
                      in: enqueue_task_fair
                    - {work: 7, in: enqueue_task_fair}
                    - read: sched_entity.on_rq
                      in: enqueue_task_fair
                    - {work: 4, in: enqueue_task_fair}
                    - read: sched_entity.cfs_rq
                      in: enqueue_task_fair
                - repeat: 0.138
                  do:
                    - {work: 38, in: ttwu_do_activate}
                    - increment: task_struct.sched_info.last_queued
                      in: ttwu_do_activate
                - work: 196
                - read: css_set.dfl_cgrp
                  in: update_curr
                - repeat: 0.862
                  do:
                    - work: 16
                    - read: sched_entity.on_rq
                      in: __update_load_avg_se
                    - {work: 4, in: __update_load_avg_se}
                    - read: sched_entity.avg.last_update_time
                      in: __update_load_avg_se
                    - {work: 23, in: __update_load_avg_se}
                    - read: sched_entity.avg.period_contrib
                      in: __update_load_avg_se
                    - write: sched_entity.avg.last_update_time
                      in: __update_load_avg_se
                - repeat: 0.862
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
                    - {work: 9, in: __update_load_avg_se}
                    - read: sched_entity.load.weight
                      in: __update_load_avg_se
                - repeat: 1.72
                  do:
                    - work: 103
                    - read: sched_entity.avg.last_update_time
                      in: update_load_avg
                    - repeat: 0.5
                      do:
                        - work: 45
                        - read: sched_entity.load.weight
                          in: enqueue_entity
                    - repeat: 0.5
                      do:
                        - {work: 21, in: enqueue_entity}
                        - read: task_struct.thread_info.cpu
                          in: enqueue_entity
                    - repeat: 0.5
                      do:
                        - work: 26
                        - write: sched_entity.group_node
                          in: enqueue_entity
                    - repeat: 0.5
                      do:
                        - work: 38
                        - read: sched_entity.exec_start
                          in: place_entity
                    - repeat: 0.5
                      do:
                        - {work: 4, in: place_entity}
                        - read: sched_entity.cfs_rq
                          in: place_entity
                    - repeat: 0.5
                      do:
                        - {work: 17, in: place_entity}
                        - increment: sched_entity.vruntime
                          in: place_entity
                    - repeat: 0.5
                      do:
                        - {work: 14, in: enqueue_entity}
                        - read: sched_entity.vruntime
                          in: enqueue_entity
                    - repeat: 0.5
                      do:
                        - work: 31
                        - write: sched_entity.run_node.__rb_parent_color
                          in: enqueue_entity
                    - repeat: 0.5
                      do:
                        - write: sched_entity.run_node.rb_right
                          in: enqueue_entity
                    - repeat: 0.5
                      do:
                        - write: sched_entity.run_node.rb_left
                          in: enqueue_entity
                    - repeat: 0.44
                      do:
                        - work: 8
                        - read: sched_entity.run_node.__rb_parent_color
                          in: rb_insert_color
                    - repeat: 0.5
                      do:
                        - work: 7
                        - write: sched_entity.on_rq
                          in: enqueue_entity
                    - repeat: 0.5
                      do:
                        - {work: 14, in: enqueue_task_fair}
                        - work: 4
                        - read: sched_entity.parent
                          in: enqueue_task_fair
                    - repeat: 0.5
                      do:
                        - work: 82
                        - read: sched_entity.cfs_rq
                          in: check_preempt_wakeup
                    - repeat: 0.48
                      do:
                        - {work: 49, in: check_preempt_wakeup}
                        - work: 18
                        - read: sched_entity.vruntime
                          in: check_preempt_wakeup
                    - repeat: 0.48
                      do:
                        - {work: 4, in: check_preempt_wakeup}
                        - read: sched_entity.load.weight
                          in: check_preempt_wakeup
                    - repeat: 0.46
                      do:
                        - work: 13
                        - read: sched_entity.on_rq
                          in: set_next_buddy
                    - repeat: 0.46
                      do:
                        - {work: 10, in: set_next_buddy}
                        - read: sched_entity.cfs_rq
                          in: set_next_buddy
                    - repeat: 0.46
                      do:
                        - read: sched_entity.parent
                          in: set_next_buddy
                - repeat: 1.72
                  do:
                    - {work: 14, in: __update_load_avg_se}
                    - read: sched_entity.avg.load_sum
                      in: __update_load_avg_se
                    - {work: 3, in: __update_load_avg_se}
                    - read: sched_entity.avg.runnable_sum
                      in: __update_load_avg_se
                    - repeat: 0.5
                      do:
                        - read: sched_entity.avg.util_sum
                          in: __update_load_avg_se
                    - repeat: 0.44
                      do:
                        - {work: 12, in: __update_load_avg_se}
                        - increment: sched_entity.avg.util_est.enqueued
                          in: __update_load_avg_se
                - repeat: 0.0345
                  do:
                    - work: 15
                    - lock: cfs_rq.removed.lock
                      in: update_load_avg
                      do: [{work: 12, in: _raw_spin_lock}, {work: 5}]
                - repeat: 0.103
                  do:
                    - {work: 6, in: rb_insert_color}
                    - work: 2
                    - increment: sched_entity.run_node.__rb_parent_color
                      in: rb_insert_color
                - repeat: 0.931
                  do:
                    - work: 124
                    - atomic: task_struct.thread_info.flags
                      in: resched_curr
                    - repeat: 0.926
                      do:
                        - work: 32
                        - write: task_struct.__state
                          in: ttwu_do_wakeup
                - work: 36
        - repeat: 2
          do:
            - work: 270
            - lock: sighand_struct.siglock
              in: sigprocmask
              do:
                - work: 39
                - atomic: task_struct.thread_info.flags
                  in: recalc_sigpending
                - work: 6
            - repeat: 0.472
              do:
                - work: 1238
                - atomic: futex_hash_bucket.waiters
                  in: futex_q_lock
            - repeat: 0.471
              do:
                - lock: futex_hash_bucket.lock
                  in: futex_wait
                  do: [{work: 147}]
            - repeat: 0.562
              do:
                - lock: rq.__lock
                  in: __schedule
                  do:
                    - repeat: 0.00268
                      do:
                        - {work: 9, in: __schedule}
                        - increment: rq.clock_update_flags
                          in: __schedule
                    - repeat: 0.869
                      do:
                        - work: 260
                        - read: css_set.dfl_cgrp
                          in: update_curr
                        - repeat: 0.0801
                          do:
                            - work: 170
                            - lock: cfs_rq.removed.lock
                              in: update_load_avg
                              do: [{work: 17}]
                        - repeat: 0.0077
                          do:
                            - work: 336
                            - read: sched_entity.group_node
                              in: dequeue_entity
                        - repeat: 0.0077
                          do:
                            - work: 12
                            - write: sched_entity.group_node
                              in: dequeue_entity
                    - repeat: 0.0234
                      do:
                        - work: 118
                        - read: sched_entity.vruntime
                          in: pick_next_entity
                    - repeat: 0.000669
                      do:
                        - {work: 62, in: update_rq_clock}
                        - work: 6
                        - increment: rq.clock_task
                          in: update_rq_clock
                    - repeat: 0.0207
                      do:
                        - work: 181
                        - read: sched_entity.vruntime
                          in: update_min_vruntime
                    - repeat: 0.365
                      do:
                        - work: 62
                        - read: task_struct.cgroups
                          in: psi_task_switch
                    - repeat: 0.00201
                      do:
                        - work: 345
                        - increment: sched_entity.group_node
                          in: dequeue_entity
                    - repeat: 0.000669
                      do:
                        - write: rq.clock_task
                          in: update_rq_clock
                    - repeat: 0.0341
                      do:
                        - work: 79
                        - read: sched_entity.cfs_rq
                          in: pick_next_task_fair
                        - repeat: 0.333
                          do:
                            - work: 85
                            - read: sched_entity.vruntime
                              in: put_prev_entity
                        - repeat: 0.294
                          do:
                            - {work: 5, in: put_prev_entity}
                            - read: sched_entity.run_node.rb_right
                              in: put_prev_entity
                        - repeat: 0.157
                          do:
                            - {work: 6, in: put_prev_entity}
                            - write: sched_entity.run_node.rb_right
                              in: put_prev_entity
                    - repeat: 0.00134
                      do:
                        - {work: 11, in: put_prev_entity}
                        - increment: sched_entity.run_node.rb_right
                          in: put_prev_entity
                    - repeat: 0.0141
                      do:
                        - work: 80
                        - increment: sched_entity.run_node.__rb_parent_color
                          in: rb_insert_color
                    - repeat: 1.94
                      do:
                        - work: 49
                        - read: css_set.dfl_cgrp
                          in: psi_task_switch
                        - repeat: 0.0194
                          do:
                            - work: 579
                            - read: task_struct.sched_info.last_queued
                              in: __schedule
                        - repeat: 0.0176
                          do:
                            - {work: 11, in: __schedule}
                            - increment: task_struct.sched_info.pcount
                              in: __schedule
                        - repeat: 0.0176
                          do:
                            - write: task_struct.sched_info.last_queued
                              in: __schedule
                        - repeat: 0.0176
                          do:
                            - write: task_struct.sched_info.last_arrival
                              in: __schedule
                        - repeat: 0.0176
                          do:
                            - increment: task_struct.sched_info.run_delay
                              in: __schedule
                    - repeat: 1.99
                      do:
                        - work: 811
                        - atomic: task_struct.thread_info.flags
                          in: __schedule
                        - repeat: 0.498
                          do:
                            - work: 192
                            - atomic: task_struct.thread_info.flags
                              in: __switch_to
                        - repeat: 0.0171
                          do:
                            - write: task_struct.on_cpu
                              in: __schedule
                        - repeat: 0.0101
                          do:
                            - work: 51
                            - read: task_struct.__state
                              in: finish_task_switch
                        - repeat: 0.0101
                          do:
                            - write: task_struct.on_cpu
                              in: finish_task_switch
                    - repeat: 0.00469
                      do:
                        - {work: 8, in: put_prev_entity}
                        - work: 3
                        - read: sched_entity.run_node.rb_left
                          in: rb_insert_color
                    - repeat: 0.00602
                      do:
                        - {work: 15, in: rb_insert_color}
                        - work: 4
                        - read: sched_entity.run_node.rb_right
                          in: rb_insert_color
                    - repeat: 0.00201
                      do:
                        - {work: 14, in: rb_erase}
                        - work: 5
                        - increment: sched_entity.run_node.rb_left
                          in: rb_erase
                    - repeat: 0.0341
                      do:
                        - work: 73
                        - read: sched_entity.on_rq
                          in: set_next_entity
                        - work: 10
                        - read: sched_entity.run_node.__rb_parent_color
                          in: rb_next
                    - repeat: 0.0147
                      do:
                        - work: 175
                        - read: sched_entity.cfs_rq
                          in: clear_buddies
                        - {work: 4, in: clear_buddies}
                        - read: sched_entity.parent
                          in: clear_buddies
                    - repeat: 0.00535
                      do:
                        - {work: 6, in: rb_insert_color}
                        - work: 2
                        - read: sched_entity.run_node.__rb_parent_color
                          in: rb_insert_color
                    - repeat: 0.00134
                      do:
                        - work: 231
                        - increment: sched_entity.group_node
                          in: pick_next_task_fair
                    - repeat: 0.00736
                      do:
                        - work: 75
                        - read: task_struct.thread_info.flags
                          in: __switch_to
                    - repeat: 0.00602
                      do:
                        - {work: 11, in: rb_insert_color}
                        - write: sched_entity.run_node.rb_right
                          in: rb_insert_color
                    - repeat: 0.000669
                      do:
                        - {work: 23, in: rb_erase}
                        - increment: sched_entity.run_node.rb_right
                          in: rb_erase
                    - repeat: 0.0361
                      do:
                        - work: 21
                        - read: sched_entity.run_node.rb_right
                          in: rb_next
                        - repeat: 0.944
                          do:
                            - work: 16
                            - read: sched_entity.run_node.rb_left
                              in: rb_erase
                        - repeat: 0.963
                          do:
                            - read: sched_entity.run_node.rb_right
                              in: rb_erase
                        - repeat: 0.963
                          do:
                            - {work: 3, in: rb_erase}
                            - read: sched_entity.run_node.__rb_parent_color
                              in: rb_erase
                    - repeat: 0.000669
                      do:
                        - {work: 9, in: rb_erase}
                        - increment: sched_entity.run_node.__rb_parent_color
                          in: rb_erase
                    - repeat: 0.000669
                      do:
                        - {work: 48, in: finish_task_switch}
                        - work: 3
                        - increment: rq.prev_mm
                          in: finish_task_switch
                    - repeat: 0.00402
                      do:
                        - {work: 2, in: rb_insert_color}
                        - write: sched_entity.run_node.__rb_parent_color
                          in: rb_insert_color
                    - repeat: 0.000669
                      do:
                        - {work: 16, in: rb_erase}
                        - write: sched_entity.run_node.rb_right
                          in: rb_erase
                    - repeat: 0.000669
                      do:
                        - write: sched_entity.run_node.__rb_parent_color
                          in: rb_erase
                    - repeat: 0.0341
                      do:
                        - work: 16
                        - read: sched_entity.on_rq
                          in: __update_load_avg_se
                        - {work: 4, in: __update_load_avg_se}
                        - read: sched_entity.avg.last_update_time
                          in: __update_load_avg_se
                        - repeat: 0.784
                          do:
                            - {work: 23, in: __update_load_avg_se}
                            - read: sched_entity.avg.period_contrib
                              in: __update_load_avg_se
                        - repeat: 0.784
                          do:
                            - write: sched_entity.avg.last_update_time
                              in: __update_load_avg_se
                    - repeat: 0.0683
                      do:
                        - work: 42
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
                        - repeat: 0.51
                          do:
                            - work: 12
                            - read: sched_entity.group_node
                              in: pick_next_task_fair
                        - repeat: 0.51
                          do:
                            - work: 59
                            - write: sched_entity.group_node
                              in: pick_next_task_fair
                    - repeat: 0.0134
                      do:
                        - increment: sched_entity.avg.load_sum
                          in: __update_load_avg_se
                    - repeat: 0.0134
                      do:
                        - write: sched_entity.avg.runnable_sum
                          in: __update_load_avg_se
                        - {work: 7, in: __update_load_avg_se}
                        - increment: sched_entity.avg.util_sum
                          in: __update_load_avg_se
                    - repeat: 0.0268
                      do:
                        - {work: 15, in: __update_load_avg_se}
                        - write: sched_entity.avg.period_contrib
                          in: __update_load_avg_se
                    - repeat: 0.0268
                      do:
                        - {work: 10, in: __update_load_avg_se}
                        - write: sched_entity.avg.load_sum
                          in: __update_load_avg_se
                    - repeat: 0.0268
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
                        - repeat: 0.45
                          do:
                            - read: sched_entity.avg.util_est.enqueued
                              in: __update_load_avg_se
                    - repeat: 0.0268
                      do:
                        - {work: 6, in: __update_load_avg_se}
                        - increment: sched_entity.avg.runnable_sum
                          in: __update_load_avg_se
                        - repeat: 0.5
                          do:
                            - {work: 5, in: __update_load_avg_se}
                            - read: sched_entity.load.weight
                              in: __update_load_avg_se
                    - repeat: 0.0529
                      do:
                        - work: 15
                        - atomic: mm_struct.mm_count
                          in: __schedule
                    - repeat: 0.0201
                      do:
                        - work: 39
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
                    - repeat: 0.00134
                      do:
                        - {work: 12, in: __update_load_avg_se}
                        - increment: sched_entity.avg.util_est.enqueued
                          in: __update_load_avg_se
                    - repeat: 0.00134
                      do:
                        - write: rq.last_seen_need_resched_ns
                          in: __schedule
                    - work: 60
            - repeat: 0.619
              do:
                - atomic: task_struct.thread_info.flags
                  in: exit_to_user_mode_prepare
            - repeat: 0.623
              do:
                - work: 217
                - atomic: task_struct.thread_info.flags
                  in: switch_fpu_return
            - repeat: 0.107
              do:
                - atomic: mm_struct.mm_count
                  in: finish_task_switch
            - repeat: 0.0888
              do:
                - lock: cfs_rq.removed.lock
                  in: finish_task_switch
                  do: [{work: 21}]
        - repeat: 2
          do:
            - atomic: task_struct.thread_info.flags
              in: user_disable_single_step
            - repeat: 0.5
              do:
                - atomic: task_struct.thread_info.syscall_work
                  in: user_disable_single_step
        - repeat: 0.00602
          do:
            - lock: raw_spinlock of get_partial_node
              in: __unfreeze_partials
              do:
                - repeat: 0.125
                  do:
                    - {work: 16, in: __list_add_valid}
                    - write: list_head of get_partial_node
                      in: __unfreeze_partials
                - repeat: 0.125
                  do:
                    - {work: 16, in: __unfreeze_partials}
                    - write: folio.lru
                      in: __unfreeze_partials
                - {work: 244, in: __unfreeze_partials}
                - work: 73
        - repeat: 0.495
          do:
            - work: 758
            - read: init_pid_ns.pid_cachep
              in: put_pid
            - repeat: 0.973
              do:
                - read: task_struct.cgroups
                  in: cgroup_free
            - cas: css_set.refcount
              in: refcount_dec_not_one
            - atomic: tomoyo_kernel_domain.users
              in: tomoyo_task_free
        - work: 890
        - repeat: 2
          do:
            - atomic: pids_cgroup.counter
              in: pids_can_fork
            - read: pids_cgroup.limit
              in: pids_can_fork
            - repeat: 0.0015
              do:
                - increment: pids_cgroup.watermark
                  in: pids_can_fork
            - read: pids_cgroup.watermark
              in: pids_can_fork
        - repeat: 3
          do:
            - read: cgroup_subsys_state.parent
              in: pids_can_fork
            - repeat: 0.333
              do:
                - lock: task_struct.pi_lock
                  in: copy_process
                  do:
                    - {work: 19, in: sched_cgroup_fork}
                    - work: 3
                    - atomic: task_struct.thread_info.flags
                      in: sched_cgroup_fork
                    - work: 54
                    - lock: rq.__lock
                      in: sched_cgroup_fork
                      do:
                        - repeat: 0.724
                          do:
                            - work: 7
                            - increment: rq.clock_update_flags
                              in: task_fork_fair
                            - repeat: 0.481
                              do:
                                - work: 66
                                - increment: rq.clock_task
                                  in: update_rq_clock
                            - repeat: 0.519
                              do:
                                - work: 66
                                - read: rq.clock_task
                                  in: update_rq_clock
                            - repeat: 0.519
                              do:
                                - write: rq.clock_task
                                  in: update_rq_clock
                        - repeat: 0.0105
                          do:
                            - work: 96
                            - read: sched_entity.vruntime
                              in: update_min_vruntime
                        - work: 108
                        - read: css_set.dfl_cgrp
                          in: update_curr
                        - work: 206
                    - work: 16
            - repeat: 0.333
              do:
                - lock: tasklist_lock
                  in: copy_process
                  do:
                    - work: 21
                    - atomic: task_struct.thread_info.flags
                      in: klp_copy_process
                    - work: 14
                    - lock: sighand_struct.siglock
                      in: copy_process
                      do:
                        - {work: 16, in: copy_process}
                        - read: init_pid_ns.pid_allocated
                          in: copy_process
                        - work: 194
                        - increment: nr_threads
                          in: copy_process
                        - increment: total_forks
                          in: copy_process
                        - work: 8
                    - {work: 5, in: copy_process}
                    - work: 1
                    - atomic: task_struct.thread_info.syscall_work
                      in: copy_process
                    - work: 5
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
                        - work: 20
                        - read: css_set.tasks
                          in: css_set_move_task
                        - repeat: 0.5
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
                        - repeat: 0.478
                          do:
                            - {work: 11, in: __list_add_valid}
                            - read: task_struct.cg_list
                              in: css_set_move_task
                        - repeat: 0.0218
                          do:
                            - work: 31
                            - increment: css_set.tasks
                              in: css_set_move_task
                        - repeat: 0.478
                          do:
                            - {work: 14, in: css_set_move_task}
                            - work: 6
                            - write: css_set.tasks
                              in: css_set_move_task
                        - repeat: 0.478
                          do:
                            - write: task_struct.cg_list
                              in: css_set_move_task
                    - work: 13
            - repeat: 0.333
              do:
                - lock: input_pool.lock
                  in: add_device_randomness
                  do:
                    - repeat: 0.125
                      do:
                        - work: 83
                        - atomic: task_struct.thread_info.flags
                          in: kernel_fpu_begin_mask
                        - repeat: 0.145
                          do:
                            - {work: 23, in: save_fpregs_to_fpstate}
                            - work: 9
                            - write: task_struct.thread_info.flags
                              in: save_fpregs_to_fpstate
                    - repeat: 0.13
                      do:
                        - work: 66
                        - read: "input_pool.hash.h[0]"
                          in: blake2s_compress_ssse3
                        - read: "input_pool.hash.h[4]"
                          in: blake2s_compress_ssse3
                        - read: "input_pool.hash.t[0]"
                          in: blake2s_compress_ssse3
                    - repeat: 1.06
                      do:
                        - work: 17
                        - write: "input_pool.hash.buf[]"
                          in: blake2s_update
                        - repeat: 0.942
                          do:
                            - work: 11
                            - increment: input_pool.hash.buflen
                              in: blake2s_update
                    - repeat: 1.26
                      do:
                        - work: 18
                        - read: input_pool.hash.buflen
                          in: blake2s_update
                    - repeat: 1.3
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
            - repeat: 0.333
              do:
                - lock: task_struct.pi_lock
                  in: wake_up_new_task
                  do:
                    - work: 94
                    - lock: rq.__lock
                      in: wake_up_new_task
                      do:
                        - work: 195
                        - read: css_set.dfl_cgrp
                          in: psi_task_change
                        - repeat: 0.0278
                          do:
                            - work: 900
                            - read: sched_entity.vruntime
                              in: update_min_vruntime
                        - work: 898
                        - read: css_set.dfl_cgrp
                          in: update_curr
                        - repeat: 0.19
                          do:
                            - work: 83
                            - lock: cfs_rq.removed.lock
                              in: update_load_avg
                              do: [{work: 17}]
                        - repeat: 0.0218
                          do:
                            - work: 296
                            - read: sched_entity.group_node
                              in: enqueue_entity
                        - repeat: 0.0218
                          do:
                            - work: 18
                            - write: sched_entity.group_node
                              in: enqueue_entity
                        - repeat: 0.0128
                          do:
                            - work: 270
                            - read: sched_entity.vruntime
                              in: enqueue_entity
                            - repeat: 0.471
                              do:
                                - {work: 5, in: enqueue_entity}
                                - read: sched_entity.run_node.rb_right
                                  in: enqueue_entity
                            - repeat: 0.471
                              do:
                                - {work: 19, in: enqueue_entity}
                                - work: 6
                                - read: sched_entity.run_node.rb_right
                                  in: rb_insert_color
                            - repeat: 0.529
                              do:
                                - {work: 11, in: enqueue_entity}
                                - increment: sched_entity.run_node.rb_right
                                  in: enqueue_entity
                            - repeat: 0.471
                              do:
                                - {work: 3, in: rb_insert_color}
                                - read: sched_entity.run_node.rb_left
                                  in: rb_insert_color
                            - repeat: 0.529
                              do:
                                - {work: 7, in: rb_insert_color}
                                - work: 2
                                - read: sched_entity.run_node.__rb_parent_color
                                  in: rb_insert_color
                            - repeat: 0.412
                              do:
                                - {work: 16, in: rb_insert_color}
                                - write: sched_entity.run_node.rb_right
                                  in: rb_insert_color
                        - repeat: 0.0015
                          do:
                            - {work: 14, in: rb_insert_color}
                            - increment: sched_entity.run_node.rb_left
                              in: rb_insert_color
                        - repeat: 0.000752
                          do:
                            - {work: 13, in: rb_insert_color}
                            - increment: sched_entity.run_node.rb_right
                              in: rb_insert_color
                        - repeat: 0.00828
                          do:
                            - work: 31
                            - increment: sched_entity.run_node.__rb_parent_color
                              in: rb_insert_color
                        - repeat: 0.00301
                          do:
                            - {work: 5, in: rb_insert_color}
                            - write: sched_entity.run_node.__rb_parent_color
                              in: rb_insert_color
                        - work: 570
                    - work: 9
        - repeat: 0.0248
          do:
            - lock: task_struct.pi_lock
              in: try_to_wake_up
              do:
                - work: 123
                - lock: rq.__lock
                  in: try_to_wake_up
                  do:
                    - repeat: 0.333
                      do:
                        - {work: 7, in: try_to_wake_up}
                        - increment: rq.clock_update_flags
                          in: try_to_wake_up
                        - repeat: 0.545
                          do:
                            - work: 64
                            - increment: rq.clock_task
                              in: update_rq_clock
                    - repeat: 0.212
                      do:
                        - work: 539
                        - read: sched_entity.vruntime
                          in: update_min_vruntime
                    - work: 406
                    - read: css_set.dfl_cgrp
                      in: update_curr
                    - repeat: 0.212
                      do:
                        - work: 708
                        - atomic: task_struct.thread_info.flags
                          in: resched_curr
                    - repeat: 0.212
                      do:
                        - work: 329
                        - read: sched_entity.group_node
                          in: enqueue_entity
                    - repeat: 0.212
                      do:
                        - work: 18
                        - write: sched_entity.group_node
                          in: enqueue_entity
                    - repeat: 0.212
                      do:
                        - work: 102
                        - read: sched_entity.vruntime
                          in: enqueue_entity
                    - repeat: 0.152
                      do:
                        - {work: 11, in: enqueue_entity}
                        - increment: sched_entity.run_node.rb_right
                          in: enqueue_entity
                    - repeat: 0.152
                      do:
                        - write: rq.clock_task
                          in: update_rq_clock
                    - repeat: 0.0606
                      do:
                        - {work: 9, in: enqueue_entity}
                        - increment: sched_entity.run_node.rb_left
                          in: enqueue_entity
                    - repeat: 0.0303
                      do:
                        - {work: 27, in: rb_insert_color}
                        - increment: sched_entity.run_node.__rb_parent_color
                          in: rb_insert_color
                    - repeat: 0.152
                      do:
                        - {work: 13, in: rb_insert_color}
                        - increment: sched_entity.run_node.rb_right
                          in: rb_insert_color
                        - {work: 4, in: rb_insert_color}
                        - write: sched_entity.run_node.__rb_parent_color
                          in: rb_insert_color
                    - work: 445
                - work: 9
        - repeat: 0.00828
          do:
            - read: xa_node.private_list
              in: rcu_cblist_dequeue
            - increment: xa_node.private_list
              in: rcu_do_batch
        - repeat: 0.00301
          do:
            - write: xa_node.private_list
              in: radix_tree_node_rcu_free
        - repeat: 0.0166
          do:
            - write: "xa_node.slots[]"
              in: radix_tree_node_rcu_free
        - repeat: 0.00226
          do:
            - write: "xa_node.tags[0]"
              in: radix_tree_node_rcu_free
        - repeat: 0.00226
          do:
            - lock: raw_spinlock of get_partial_node
              in: rcu_do_batch
              do: [{work: 53}]
        - repeat: 0.000752
          do:
            - lock: futex_hash_bucket.lock
              in: futex_wait_setup
              do: [{work: 42, in: futex_get_value_locked}]
        - repeat: 0.000752
          do:
            - atomic: futex_hash_bucket.waiters
              in: futex_q_unlock
        - repeat: 0.000752
          do:
            - atomic: kmem_cache_node.nr_slabs
              in: discard_slab
        - repeat: 0.000752
          do:
            - atomic: kmem_cache_node.total_objects
              in: discard_slab
        - repeat: 0.000752
          do:
            - lock: per_cpu_pages.lock
              in: free_unref_page
              do: [{work: 75, in: free_unref_page}, {work: 22}]
        - work: 943
    - role: "example-calls, other threads"
      do:
        - repeat: 0.000752
          do:
            - increment: vmap_area.subtree_max_size
              in: alloc_vmap_area
        - repeat: 0.0015
          do:
            - lock: vmap_area_lock
              in: alloc_vmap_area
              do:
                - work: 89
                - write: vmap_area.rb_node.rb_left
                  in: rb_insert_color
                - work: 147
        - repeat: 0.0015
          do:
            - lock: vmap_area_lock
              in: __get_vm_area_node
              do: [{work: 17}]
        - repeat: 0.0015
          do:
            - lock: per_cpu_pages.lock
              in: __alloc_pages_bulk
              do: [{work: 2048, in: clear_page_rep}, {work: 368}]
        - repeat: 0.0015
          do:
            - lock: vmap_area_lock
              in: find_vm_area
              do: [{work: 86, in: find_vm_area}, {work: 2}]
        - repeat: 0.00451
          do:
            - atomic: task_struct.thread_info.flags
              in: copy_process
        - repeat: 0.00677
          do:
            - atomic: task_struct.thread_info.syscall_work
              in: copy_process
        - repeat: 0.00226
          do:
            - atomic: "init_ucounts.rlimit[0]"
              in: inc_rlimit_ucounts
        - repeat: 0.00226
          do:
            - atomic: tomoyo_kernel_domain.users
              in: tomoyo_task_alloc
        - repeat: 0.00226
          do:
            - lock: fs_struct.lock
              in: copy_fs_struct
              do: [{work: 84}]
        - repeat: 0.00376
          do:
            - lock: sighand_struct.siglock
              in: copy_process
              do:
                - repeat: 0.4
                  do:
                    - {work: 31, in: copy_process}
                    - atomic: task_struct.thread_info.flags
                      in: recalc_sigpending
                - {work: 163, in: copy_process}
                - work: 2
        - repeat: 0.00226
          do:
            - lock: task_struct.alloc_lock
              in: copy_process
              do: [{work: 48, in: copy_process}]
        - repeat: 0.00226
          do:
            - lock: sighand_struct.siglock
              in: sched_autogroup_fork
              do: [{work: 40}]
        - repeat: 0.0677
          do:
            - read: zonelist_update_seq
              in: __alloc_pages
            - repeat: 0.5
              do:
                - lock: per_cpu_pages.lock
                  in: get_page_from_freelist
                  do:
                    - repeat: 0.0444
                      do:
                        - work: 68
                        - lock: zone.lock
                          in: rmqueue_bulk
                          do: [{work: 2585, in: rmqueue_bulk}, {work: 1059}]
                    - repeat: 0.0444
                      do:
                        - work: 24
                        - write: per_cpu_pages.count
                          in: get_page_from_freelist
                    - work: 61
            - repeat: 0.0667
              do:
                - atomic: mm_struct.pgtables_bytes
                  in: __pud_alloc
            - repeat: 0.0667
              do:
                - atomic: mm_struct.pgtables_bytes
                  in: __pmd_alloc
            - repeat: 0.133
              do:
                - atomic: mm_struct.pgtables_bytes
                  in: pmd_install
            - repeat: 0.0889
              do:
                - atomic: kmem_cache_node.nr_slabs
                  in: ___slab_alloc
            - repeat: 0.0889
              do:
                - atomic: kmem_cache_node.total_objects
                  in: ___slab_alloc
        - repeat: 0.0331
          do:
            - lock: address_space.i_mmap_rwsem
              in: dup_mmap
              do: [{work: 138}]
        - repeat: 0.0248
          do:
            - lock: anon_vma.rwsem
              in: anon_vma_clone
              do: [{work: 218}]
            - lock: anon_vma.rwsem
              in: anon_vma_fork
              do: [{work: 83}]
        - repeat: 0.000752
          do:
            - lock: mm_struct.start_code
              in: copy_page_range
              do: [{work: 344}]
        - repeat: 0.00226
          do:
            - lock: folio
              in: copy_page_range
              do:
                - repeat: 0.333
                  do:
                    - {work: 589, in: copy_page_range}
                    - work: 20
                    - atomic: folio.flags
                      in: copy_page_range
                - {work: 436, in: copy_page_range}
                - work: 24
        - repeat: 0.00226
          do:
            - atomic: init_nsproxy.count
              in: copy_namespaces
        - repeat: 0.00226
          do:
            - atomic: task_struct.thread_info.flags
              in: copy_thread
        - repeat: 0.00301
          do:
            - atomic: task_struct.thread_info.flags
              in: fpu_clone
        - repeat: 0.00451
          do:
            - lock: pidmap_lock
              in: alloc_pid
              do:
                - repeat: 0.5
                  do:
                    - work: 19
                    - increment: init_pid_ns.pid_allocated
                      in: alloc_pid
                - repeat: 0.5
                  do:
                    - {work: 24, in: __radix_tree_replace}
                    - increment: xa_node.count
                      in: __radix_tree_replace
                - repeat: 0.5
                  do:
                    - write: "xa_node.slots[]"
                      in: __radix_tree_replace
                - repeat: 0.5
                  do:
                    - work: 25
                    - increment: "xa_node.tags[0]"
                      in: node_tag_clear
                - repeat: 0.5
                  do:
                    - work: 21
                    - write: init_pid_ns.idr.idr_next
                      in: idr_alloc_cyclic
                - work: 220
        - repeat: 0.00451
          do:
            - atomic: task_struct.thread_info.flags
              in: user_disable_single_step
        - repeat: 0.00226
          do:
            - atomic: task_struct.thread_info.syscall_work
              in: user_disable_single_step
        - repeat: 0.00226
          do:
            - lock: css_set_lock
              in: cgroup_can_fork
              do:
                - work: 8
                - atomic: css_set.refcount
                  in: cgroup_can_fork
                - work: 12
        - repeat: 0.00677
          do:
            - read: cgroup_subsys_state.parent
              in: pids_can_fork
            - repeat: 0.667
              do:
                - atomic: pids_cgroup.counter
                  in: pids_can_fork
        - repeat: 0.00226
          do:
            - lock: task_struct.pi_lock
              in: copy_process
              do:
                - {work: 22, in: sched_cgroup_fork}
                - atomic: task_struct.thread_info.flags
                  in: sched_cgroup_fork
                - work: 54
                - lock: rq.__lock
                  in: sched_cgroup_fork
                  do:
                    - repeat: 0.667
                      do:
                        - {work: 7, in: task_fork_fair}
                        - increment: rq.clock_update_flags
                          in: task_fork_fair
                    - repeat: 0.667
                      do:
                        - work: 66
                        - increment: rq.clock_task
                          in: update_rq_clock
                    - work: 317
                - work: 16
        - repeat: 0.00226
          do:
            - lock: tasklist_lock
              in: copy_process
              do:
                - work: 19
                - atomic: task_struct.thread_info.flags
                  in: klp_copy_process
                - work: 14
                - lock: sighand_struct.siglock
                  in: copy_process
                  do:
                    - repeat: 0.333
                      do:
                        - {work: 153, in: get_seccomp_filter}
                        - work: 16
                        - increment: task_struct.tasks
                          in: __list_add_rcu
                    - work: 207
                    - increment: nr_threads
                      in: copy_process
                    - increment: total_forks
                      in: copy_process
                    - {work: 28, in: copy_process}
                    - work: 5
                - work: 6
                - atomic: task_struct.thread_info.syscall_work
                  in: copy_process
                - work: 5
        - repeat: 0.00226
          do:
            - lock: css_set_lock
              in: cgroup_post_fork
              do:
                - {work: 12, in: cgroup_post_fork}
                - increment: css_set.nr_tasks
                  in: cgroup_post_fork
                - work: 51
                - lock: task_struct.pi_lock
                  in: cgroup_move_task
                  do:
                    - work: 16
                    - lock: rq.__lock
                      in: cgroup_move_task
                      do: [{work: 29, in: task_rq_lock}, {work: 11}]
                    - work: 9
                - work: 31
                - increment: css_set.tasks
                  in: css_set_move_task
                - work: 62
        - repeat: 0.00226
          do:
            - lock: input_pool.lock
              in: add_device_randomness
              do:
                - work: 18
                - write: "input_pool.hash.buf[]"
                  in: blake2s_update
                - {work: 11, in: memcpy}
                - increment: input_pool.hash.buflen
                  in: blake2s_update
                - work: 50
        - repeat: 0.00226
          do:
            - lock: task_struct.alloc_lock
              in: kernel_clone
              do:
                - work: 82
                - lock: mem_cgroup.mm_list.lock
                  in: kernel_clone
                  do: [{work: 192, in: _find_next_bit}, {work: 65}]
                - work: 8
        - repeat: 0.00226
          do:
            - lock: task_struct.pi_lock
              in: wake_up_new_task
              do:
                - {work: 14, in: wake_up_new_task}
                - atomic: task_struct.thread_info.flags
                  in: wake_up_new_task
                - repeat: 8.33
                  do:
                    - {work: 158, in: find_idlest_group}
                    - work: 47
                    - read: rq.nr_running
                      in: find_idlest_group
                - {work: 519, in: find_idlest_group}
                - work: 154
                - lock: rq.__lock
                  in: wake_up_new_task
                  do:
                    - repeat: 0.333
                      do:
                        - {work: 15, in: __task_rq_lock}
                        - increment: rq.clock_update_flags
                          in: __task_rq_lock
                    - repeat: 0.333
                      do:
                        - work: 73
                        - increment: rq.clock_task
                          in: update_rq_clock
                    - repeat: 0.333
                      do:
                        - work: 83
                        - lock: cfs_rq.removed.lock
                          in: update_load_avg
                          do: [{work: 12, in: update_load_avg}, {work: 5}]
                    - repeat: 0.333
                      do:
                        - work: 314
                        - increment: rq.nr_numa_running
                          in: enqueue_entity
                    - repeat: 0.333
                      do:
                        - {work: 10, in: resched_curr}
                        - cas: task_struct.thread_info.flags
                          in: resched_curr
                    - work: 1529
                - work: 9
        - repeat: 0.0181
          do:
            - read_lock: mm_struct.mmap_lock
              in: do_user_addr_fault
              do:
                - repeat: 0.167
                  do:
                    - work: 880
                    - lock: folio
                      in: __handle_mm_fault
                      do:
                        - repeat: 0.5
                          do:
                            - work: 163
                            - lock: lruvec.lru_lock
                              in: folio_batch_move_lru
                              do:
                                - repeat: 0.5
                                  do:
                                    - {work: 28, in: folio_lruvec_lock_irqsave}
                                    - atomic: folio.flags
                                      in: lru_add_fn
                                - repeat: 0.5
                                  do:
                                    - {work: 252, in: lru_add_fn}
                                    - work: 16
                                    - increment: "mmu_gather.__pages[0]"
                                      in: lru_add_fn
                                - repeat: 0.5
                                  do:
                                    - {work: 15, in: lru_add_fn}
                                    - atomic: folio.flags
                                      in: folio_batch_move_lru
                                - repeat: 6.5
                                  do:
                                    - work: 318
                                    - increment: "mem_cgroup_per_node.lru_zone_size[]"
                                      in: mem_cgroup_update_lru_size
                                - {work: 142, in: lru_gen_add_folio}
                                - work: 55
                        - repeat: 0.5
                          do:
                            - work: 146
                            - lock: per_cpu_pages.lock
                              in: get_page_from_freelist
                              do: [{work: 57, in: get_page_from_freelist}, {work: 5}]
                        - work: 1231
                - repeat: 0.0833
                  do:
                    - work: 1004
                    - lock: lruvec.lru_lock
                      in: folio_batch_move_lru
                      do:
                        - repeat: 3
                          do:
                            - work: 303
                            - increment: "mem_cgroup_per_node.lru_zone_size[]"
                              in: mem_cgroup_update_lru_size
                        - work: 59
                - repeat: 0.0417
                  do:
                    - {work: 34, in: do_wp_page}
                    - atomic: folio.flags
                      in: do_wp_page
                - repeat: 1.25
                  do:
                    - work: 560
                    - read: zonelist_update_seq
                      in: __alloc_pages
                    - repeat: 0.5
                      do:
                        - {work: 111, in: get_page_from_freelist}
                        - work: 35
                        - lock: per_cpu_pages.lock
                          in: get_page_from_freelist
                          do: [{work: 62}]
                - repeat: 0.0417
                  do:
                    - work: 32
                    - atomic: folio.flags
                      in: folio_unlock
                - repeat: 0.0417
                  do:
                    - {work: 393, in: charge_memcg}
                    - work: 83
                    - lock: mm_struct.start_code
                      in: __handle_mm_fault
                      do: [{work: 287}]
                - repeat: 0.0417
                  do:
                    - {work: 393, in: blk_cgroup_congested}
                    - work: 83
                    - lock: mm_struct.lru_gen.memcg
                      in: __handle_mm_fault
                      do: [{work: 287}]
                - repeat: 0.0417
                  do:
                    - {work: 27, in: wp_page_reuse}
                    - cas: folio.flags
                      in: page_cpupid_xchg_last
                - repeat: 0.167
                  do:
                    - work: 385
                    - lock: raw_spinlock of unmap_page_range
                      in: __handle_mm_fault
                      do: [{work: 327}]
                - repeat: 0.0833
                  do:
                    - work: 1014
                    - lock: folio
                      in: wp_page_copy
                      do: [{work: 673}]
                - work: 901
        - repeat: 0.000752
          do:
            - lock: free_vmap_area_lock
              in: alloc_vmap_area
              do:
                - repeat: 2
                  do:
                    - {work: 88, in: alloc_vmap_area}
                    - increment: vmap_area.subtree_max_size
                      in: alloc_vmap_area
                - {work: 465, in: alloc_vmap_area}
                - work: 198
        - repeat: 0.000752
          do:
            - lock: mm_struct.lru_gen.memcg
              in: copy_page_range
              do: [{work: 344}]
        - repeat: 0.000752
          do:
            - lock: base_crng.lock
              in: crng_make_state
              do: [{work: 1442, in: chacha_permute}, {work: 97}]
        - repeat: 1.96
          do:
            - atomic: task_struct.thread_info.flags
              in: exit_to_user_mode_prepare
            - repeat: 0.509
              do:
                - atomic: task_struct.thread_info.flags
                  in: switch_fpu_return
            - repeat: 0.49
              do:
                - work: 279
                - {atomic: task_struct.thread_info.flags, in: __x64_sys_rseq}
        - repeat: 0.00828
          do:
            - read: kmem_cache_node.nr_partial
              in: ___slab_alloc
        - repeat: 0.965
          do:
            - {atomic: task_struct.thread_info.flags, in: __switch_to}
            - repeat: 0.732
              do: [{increment: rq.prev_mm, in: finish_task_switch}]
            - repeat: 0.0164
              do: [{read: task_struct.__state, in: finish_task_switch}]
            - repeat: 0.0164
              do: [{write: task_struct.on_cpu, in: finish_task_switch}]
        - repeat: 0.963
          do:
            - {write: rq.__lock.state, in: _raw_spin_unlock}
            - repeat: 0.305
              do: [{read: mm_struct.membarrier_state, in: finish_task_switch}]
        - repeat: 0.609
          do:
            - {atomic: mm_struct.mm_count, in: finish_task_switch}
            - repeat: 0.911
              do:
                - lock: cfs_rq.removed.lock
                  in: finish_task_switch
                  do: [{work: 21}]
        - repeat: 0.963
          do:
            - lock: sighand_struct.siglock
              in: "[vmlinux-6.1.0-59-amd64]"
              do:
                - work: 3
                - {atomic: task_struct.thread_info.flags, in: calculate_sigpending}
                - {work: 18, in: recalc_sigpending}
                - atomic: task_struct.thread_info.flags
                  in: recalc_sigpending
                - work: 7
        - repeat: 1.93
          do:
            - work: 624
            - lock: sighand_struct.siglock
              in: sigprocmask
              do:
                - work: 39
                - atomic: task_struct.thread_info.flags
                  in: recalc_sigpending
                - work: 6
            - repeat: 0.5
              do:
                - work: 367
                - read_lock: mm_struct.mmap_lock
                  in: do_madvise
                  do:
                    - repeat: 0.000781
                      do:
                        - work: 3927
                        - lock: rq.__lock
                          in: sched_ttwu_pending
                          do:
                            - {work: 12, in: sched_ttwu_pending}
                            - increment: rq.clock_update_flags
                              in: sched_ttwu_pending
                            - write: rq.clock_task
                              in: update_rq_clock
                            - work: 174
                            - lock: cfs_rq.removed.lock
                              in: update_load_avg
                              do: [{work: 12, in: update_load_avg}, {work: 5}]
                            - work: 250
                            - increment: rq.nr_numa_running
                              in: enqueue_entity
                            - work: 276
                            - atomic: task_struct.thread_info.flags
                              in: resched_curr
                            - {work: 20, in: check_preempt_wakeup}
                            - work: 7
                            - increment: rq.clock_update_flags
                              in: check_preempt_curr
                            - work: 1193
                    - repeat: 0.48
                      do:
                        - work: 1742
                        - read: mm_struct.pgd
                          in: unmap_page_range
                        - repeat: 0.265
                          do:
                            - {work: 382, in: unmap_page_range}
                            - work: 86
                            - lock: mm_struct.lru_gen.memcg
                              in: unmap_page_range
                              do: [{work: 3695, in: unmap_page_range}, {work: 98}]
                    - repeat: 0.132
                      do:
                        - work: 2166
                        - lock: mm_struct.start_code
                          in: unmap_page_range
                          do: [{work: 3724, in: unmap_page_range}, {work: 67}]
                    - repeat: 0.609
                      do:
                        - work: 1169
                        - lock: raw_spinlock of unmap_page_range
                          in: unmap_page_range
                          do:
                            - repeat: 0.00257
                              do:
                                - {work: 597, in: unmap_page_range}
                                - work: 177
                                - increment: task_struct.wake_entry.llist
                                  in: llist_reverse_order
                            - repeat: 0.00128
                              do:
                                - {work: 3393, in: "[vmlinux-6.1.0-59-amd64]"}
                                - lock: task_struct.pi_lock
                                  in: try_to_wake_up
                                  do:
                                    - {work: 123, in: ttwu_queue_wakelist}
                                    - lock: rq.__lock
                                      in: try_to_wake_up
                                      do:
                                        - {work: 7, in: try_to_wake_up}
                                        - increment: rq.clock_update_flags
                                          in: try_to_wake_up
                                        - write: rq.clock_task
                                          in: update_rq_clock
                                        - {work: 15, in: enqueue_entity}
                                        - work: 3
                                        - write: sched_entity.group_node
                                          in: enqueue_entity
                                        - {work: 11, in: enqueue_entity}
                                        - increment: sched_entity.run_node.rb_right
                                          in: enqueue_entity
                                        - work: 1148
                                    - {work: 9, in: _raw_spin_unlock}
                            - repeat: 0.00257
                              do:
                                - work: 59
                                - lock: rq.__lock
                                  in: sched_ttwu_pending
                                  do:
                                    - {work: 12, in: _raw_spin_rq_lock_irqsave}
                                    - increment: rq.clock_update_flags
                                      in: sched_ttwu_pending
                                    - write: rq.clock_task
                                      in: update_rq_clock
                                    - {work: 5, in: ttwu_do_activate}
                                    - write: task_struct.sched_info.last_queued
                                      in: ttwu_do_activate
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
                                    - {work: 12, in: __update_load_avg_se}
                                    - increment: sched_entity.avg.util_est.enqueued
                                      in: __update_load_avg_se
                                    - work: 26
                                    - write: sched_entity.group_node
                                      in: enqueue_entity
                                    - {work: 17, in: place_entity}
                                    - increment: sched_entity.vruntime
                                      in: place_entity
                                    - work: 23
                                    - write: sched_entity.run_node.__rb_parent_color
                                      in: enqueue_entity
                                    - write: sched_entity.run_node.rb_right
                                      in: enqueue_entity
                                    - write: sched_entity.run_node.rb_left
                                      in: enqueue_entity
                                    - {work: 8, in: rb_insert_color}
                                    - increment: sched_entity.run_node.__rb_parent_color
                                      in: rb_insert_color
                                    - {work: 3, in: enqueue_entity}
                                    - write: sched_entity.on_rq
                                      in: enqueue_entity
                                    - {work: 11, in: resched_curr}
                                    - work: 4
                                    - atomic: task_struct.thread_info.flags
                                      in: resched_curr
                                    - work: 33
                                    - write: task_struct.__state
                                      in: ttwu_do_wakeup
                                    - work: 1204
                            - {work: 3711, in: unmap_page_range}
                            - work: 74
                    - repeat: 0.0117
                      do:
                        - work: 512
                        - lock: lruvec.lru_lock
                          in: folio_batch_move_lru
                          do:
                            - repeat: 0.0667
                              do:
                                - {work: 28, in: folio_lruvec_lock_irqsave}
                                - atomic: folio.flags
                                  in: lru_add_fn
                            - repeat: 0.0667
                              do:
                                - {work: 16, in: __list_add_valid}
                                - write: folio.lru
                                  in: lru_add_fn
                            - repeat: 0.0667
                              do:
                                - {work: 49, in: lru_add_fn}
                                - atomic: folio.flags
                                  in: folio_batch_move_lru
                            - repeat: 6.67
                              do:
                                - work: 295
                                - increment: "mem_cgroup_per_node.lru_zone_size[]"
                                  in: mem_cgroup_update_lru_size
                            - work: 69
                    - repeat: 0.000781
                      do:
                        - {work: 70, in: release_pages}
                        - work: 25
                        - lock: lruvec.lru_lock
                          in: release_pages
                          do:
                            - repeat: 2
                              do:
                                - work: 266
                                - increment: "mem_cgroup_per_node.lru_zone_size[]"
                                  in: mem_cgroup_update_lru_size
                            - {work: 218, in: release_pages}
                            - work: 20
                    - repeat: 0.000781
                      do:
                        - work: 698
                        - lock: per_cpu_pages.lock
                          in: free_unref_page_list
                          do: [{work: 262}]
                    - repeat: 0.000781
                      do:
                        - {work: 506, in: refill_stock}
                        - atomic: task_struct.thread_info.flags
                          in: delayed_put_task_struct
                    - repeat: 0.000781
                      do:
                        - {work: 13, in: radix_tree_node_rcu_free}
                        - write: xa_node.parent
                          in: radix_tree_node_rcu_free
                    - repeat: 0.00234
                      do:
                        - work: 13
                        - increment: xa_node.private_list
                          in: rcu_do_batch
                    - repeat: 0.00469
                      do:
                        - {work: 26, in: radix_tree_node_rcu_free}
                        - write: "xa_node.slots[]"
                          in: radix_tree_node_rcu_free
                    - repeat: 0.000781
                      do:
                        - {work: 30, in: radix_tree_node_rcu_free}
                        - write: xa_node.shift
                          in: radix_tree_node_rcu_free
                    - repeat: 0.0766
                      do:
                        - work: 1351
                        - read: init_pid_ns.pid_cachep
                          in: put_pid
                        - repeat: 0.949
                          do:
                            - work: 461
                            - read: task_struct.cgroups
                              in: cgroup_free
                        - repeat: 0.959
                          do:
                            - work: 15
                            - cas: css_set.refcount
                              in: refcount_dec_not_one
                        - repeat: 0.959
                          do:
                            - work: 110
                            - atomic: tomoyo_kernel_domain.users
                              in: tomoyo_task_free
                    - repeat: 0.00156
                      do:
                        - work: 26
                        - atomic: kmem_cache_node.nr_slabs
                          in: discard_slab
                    - repeat: 0.00156
                      do:
                        - atomic: kmem_cache_node.total_objects
                          in: discard_slab
                    - repeat: 0.000781
                      do:
                        - {work: 24, in: radix_tree_node_rcu_free}
                        - write: xa_node.private_list
                          in: radix_tree_node_rcu_free
                    - repeat: 0.00156
                      do:
                        - work: 541
                        - lock: per_cpu_pages.lock
                          in: free_unref_page
                          do: [{work: 80, in: free_unref_page_commit}, {work: 17}]
                    - repeat: 0.00156
                      do:
                        - work: 890
                        - lock: raw_spinlock of get_partial_node
                          in: __unfreeze_partials
                          do: [{work: 244, in: __unfreeze_partials}, {work: 51}]
                    - repeat: 0.00391
                      do:
                        - work: 788
                        - lock: task_struct.pi_lock
                          in: try_to_wake_up
                          do:
                            - work: 123
                            - lock: rq.__lock
                              in: try_to_wake_up
                              do:
                                - repeat: 0.8
                                  do:
                                    - {work: 7, in: try_to_wake_up}
                                    - increment: rq.clock_update_flags
                                      in: try_to_wake_up
                                - repeat: 0.8
                                  do:
                                    - write: rq.clock_task
                                      in: update_rq_clock
                                - repeat: 0.8
                                  do:
                                    - work: 607
                                    - atomic: task_struct.thread_info.flags
                                      in: resched_curr
                                - repeat: 0.2
                                  do:
                                    - work: 399
                                    - increment: rq.nr_numa_running
                                      in: enqueue_entity
                                - repeat: 0.2
                                  do:
                                    - {work: 15, in: enqueue_entity}
                                    - work: 3
                                    - write: sched_entity.group_node
                                      in: enqueue_entity
                                - repeat: 0.2
                                  do:
                                    - {work: 20, in: check_preempt_wakeup}
                                    - work: 7
                                    - increment: rq.clock_update_flags
                                      in: check_preempt_curr
                                - repeat: 0.2
                                  do:
                                    - {work: 11, in: enqueue_entity}
                                    - increment: sched_entity.run_node.rb_right
                                      in: enqueue_entity
                                - work: 712
                            - work: 9
                    - work: 944
        - repeat: 2.89
          do:
            - work: 121
            - lock: sighand_struct.siglock
              in: do_exit
              do: [{work: 14}]
            - repeat: 0.333
              do:
                - lock: sighand_struct.siglock
                  in: acct_collect
                  do: [{work: 52}]
            - repeat: 0.335
              do:
                - lock: sighand_struct.siglock
                  in: taskstats_exit
                  do: [{work: 234}]
            - repeat: 0.333
              do:
                - lock: task_struct.perf_event_mutex
                  in: perf_event_exit_task
                  do: [{work: 17}]
            - repeat: 0.333
              do:
                - lock: task_struct.futex_exit_mutex
                  in: exit_mm_release
                  do:
                    - repeat: 2
                      do:
                        - work: 58
                        - lock: task_struct.pi_lock
                          in: futex_exit_release
                          do: [{work: 9}]
                    - repeat: 0.00782
                      do:
                        - work: 736
                        - read: init_pid_ns.pid_cachep
                          in: put_pid
                        - repeat: 0.8
                          do:
                            - work: 444
                            - read: task_struct.cgroups
                              in: cgroup_free
                        - work: 76
                        - cas: css_set.refcount
                          in: refcount_dec_not_one
                        - work: 110
                        - atomic: tomoyo_kernel_domain.users
                          in: tomoyo_task_free
                    - repeat: 0.000782
                      do:
                        - work: 625
                        - lock: task_struct.pi_lock
                          in: try_to_wake_up
                          do:
                            - {work: 123, in: ttwu_queue_wakelist}
                            - lock: rq.__lock
                              in: try_to_wake_up
                              do:
                                - work: 746
                                - atomic: task_struct.thread_info.flags
                                  in: resched_curr
                                - work: 615
                            - {work: 9, in: _raw_spin_unlock_irqrestore}
                    - work: 14
            - repeat: 0.165
              do:
                - {read: mm_struct.mm_users, in: mm_release}
            - repeat: 0.00234
              do:
                - read: mm_struct.pgd
                  in: internal_get_user_pages_fast
        - work: 1290
        - repeat: 0.911
          do:
            - work: 767
            - lock: futex_hash_bucket.lock
              in: futex_wake
              do:
                - work: 110
                - atomic: futex_hash_bucket.waiters
                  in: __futex_unqueue
                - repeat: 0.000826
                  do:
                    - {work: 10, in: refcount_dec_not_one}
                    - cas: css_set.refcount
                      in: refcount_dec_not_one
                - repeat: 0.000826
                  do:
                    - {work: 110, in: security_task_free}
                    - atomic: tomoyo_kernel_domain.users
                      in: tomoyo_task_free
                - repeat: 0.000826
                  do:
                    - {work: 11, in: rcu_do_batch}
                    - increment: xa_node.private_list
                      in: rcu_do_batch
                - repeat: 0.00165
                  do:
                    - {work: 30, in: radix_tree_node_rcu_free}
                    - write: "xa_node.slots[]"
                      in: radix_tree_node_rcu_free
                - repeat: 0.000826
                  do:
                    - {work: 23, in: radix_tree_node_rcu_free}
                    - write: "xa_node.tags[0]"
                      in: radix_tree_node_rcu_free
                - work: 29
            - lock: task_struct.pi_lock
              in: try_to_wake_up
              do:
                - work: 107
                - lock: rq.__lock
                  in: try_to_wake_up
                  do:
                    - repeat: 0.73
                      do:
                        - {work: 6, in: try_to_wake_up}
                        - increment: rq.clock_update_flags
                          in: try_to_wake_up
                        - repeat: 0.522
                          do:
                            - work: 64
                            - read: rq.clock_task
                              in: update_rq_clock
                        - repeat: 0.485
                          do:
                            - work: 64
                            - increment: rq.clock_task
                              in: update_rq_clock
                        - repeat: 0.522
                          do:
                            - write: rq.clock_task
                              in: update_rq_clock
                    - repeat: 0.00243
                      do:
                        - work: 117
                        - increment: task_struct.sched_info.last_queued
                          in: ttwu_do_activate
                    - repeat: 0.00243
                      do:
                        - work: 64
                        - increment: rq.clock
                          in: update_rq_clock
                    - repeat: 0.48
                      do:
                        - work: 119
                        - read: task_struct.cgroups
                          in: psi_task_change
                    - work: 61
                    - read: css_set.dfl_cgrp
                      in: psi_task_change
                    - repeat: 0.674
                      do:
                        - work: 851
                        - read: rq.clock_update_flags
                          in: update_curr
                    - repeat: 0.675
                      do:
                        - work: 5
                        - read: rq.clock_task
                          in: update_curr
                    - repeat: 0.00162
                      do:
                        - {work: 5, in: ttwu_do_activate}
                        - write: task_struct.sched_info.last_queued
                          in: ttwu_do_activate
                    - repeat: 0.00891
                      do:
                        - work: 359
                        - read: sched_entity.vruntime
                          in: update_min_vruntime
                    - repeat: 0.955
                      do:
                        - work: 326
                        - read: task_struct.cgroups
                          in: cpuacct_charge
                    - work: 29
                    - read: css_set.dfl_cgrp
                      in: update_curr
                    - repeat: 0.425
                      do:
                        - work: 188
                        - lock: cfs_rq.removed.lock
                          in: update_load_avg
                          do: [{work: 17}]
                    - repeat: 0.00729
                      do:
                        - work: 196
                        - read: sched_entity.group_node
                          in: enqueue_entity
                        - {work: 13, in: enqueue_entity}
                        - work: 5
                        - write: sched_entity.group_node
                          in: enqueue_entity
                    - repeat: 0.00972
                      do:
                        - work: 166
                        - read: rq.clock_update_flags
                          in: place_entity
                        - {work: 3, in: place_entity}
                        - read: rq.clock_task
                          in: place_entity
                    - repeat: 0.00729
                      do:
                        - work: 260
                        - increment: rq.nr_running
                          in: enqueue_task_fair
                    - repeat: 0.915
                      do:
                        - work: 275
                        - increment: rq.nr_numa_running
                          in: enqueue_entity
                        - work: 366
                        - atomic: task_struct.thread_info.flags
                          in: resched_curr
                        - repeat: 0.701
                          do:
                            - work: 29
                            - increment: rq.clock_update_flags
                              in: check_preempt_curr
                    - repeat: 0.00081
                      do:
                        - {work: 13, in: rb_insert_color}
                        - increment: sched_entity.run_node.rb_right
                          in: rb_insert_color
                    - repeat: 0.00891
                      do:
                        - work: 101
                        - read: sched_entity.vruntime
                          in: enqueue_entity
                        - repeat: 0.455
                          do:
                            - {work: 11, in: enqueue_entity}
                            - increment: sched_entity.run_node.rb_right
                              in: enqueue_entity
                    - repeat: 0.00081
                      do:
                        - {work: 4, in: rb_insert_color}
                        - write: sched_entity.run_node.__rb_parent_color
                          in: rb_insert_color
                    - repeat: 0.00324
                      do:
                        - {work: 6, in: enqueue_entity}
                        - write: sched_entity.run_node.rb_right
                          in: enqueue_entity
                    - repeat: 0.00891
                      do:
                        - work: 9
                        - read: sched_entity.run_node.__rb_parent_color
                          in: rb_insert_color
                    - repeat: 0.00162
                      do:
                        - {work: 6, in: enqueue_entity}
                        - write: sched_entity.run_node.rb_left
                          in: enqueue_entity
                    - work: 53
                - work: 9
        - repeat: 0.964
          do:
            - read_lock: mm_struct.mmap_lock
              in: do_exit
              do:
                - work: 20
                - {atomic: mm_struct.mm_count, in: do_exit}
                - work: 9
                - lock: task_struct.alloc_lock
                  in: do_exit
                  do:
                    - repeat: 0.0492
                      do:
                        - {work: 18, in: do_exit}
                        - work: 7
                        - read: rq.membarrier_state
                          in: membarrier_update_current_mm
                    - work: 43
                - repeat: 0.000781
                  do:
                    - {work: 10, in: refcount_dec_not_one}
                    - cas: css_set.refcount
                      in: refcount_dec_not_one
                - repeat: 0.000781
                  do:
                    - {work: 110, in: apparmor_task_free}
                    - atomic: tomoyo_kernel_domain.users
                      in: tomoyo_task_free
                - work: 13
            - {atomic: mm_struct.mm_users, in: mmput}
            - lock: task_struct.alloc_lock
              in: do_exit
              do: [{work: 18}]
            - lock: task_struct.alloc_lock
              in: exit_files
              do: [{work: 9}]
            - lock: task_struct.alloc_lock
              in: exit_fs
              do:
                - {work: 7, in: _raw_spin_lock}
                - work: 2
                - lock: fs_struct.lock
                  in: exit_fs
                  do:
                    - repeat: 0.000781
                      do:
                        - {work: 7, in: exit_fs}
                        - {write: fs_struct.users, in: exit_fs}
                    - work: 12
                - {work: 6, in: _raw_spin_unlock}
                - work: 2
            - lock: task_struct.alloc_lock
              in: switch_task_namespaces
              do: [{work: 10}]
            - atomic: init_nsproxy.count
              in: switch_task_namespaces
            - lock: task_struct.pi_lock
              in: do_exit
              do:
                - work: 16
                - lock: rq.__lock
                  in: sched_move_task
                  do:
                    - repeat: 0.0952
                      do:
                        - {work: 15, in: task_rq_lock}
                        - increment: rq.clock_update_flags
                          in: task_rq_lock
                        - repeat: 0.0902
                          do:
                            - work: 61
                            - read: rq.clock_task
                              in: update_rq_clock
                    - repeat: 0.34
                      do:
                        - work: 87
                        - increment: rq.clock_task
                          in: update_rq_clock
                    - repeat: 0.361
                      do:
                        - work: 85
                        - write: rq.clock_task
                          in: update_rq_clock
                    - repeat: 0.00234
                      do:
                        - work: 84
                        - increment: rq.clock
                          in: update_rq_clock
                    - work: 167
                    - read: css_set.dfl_cgrp
                      in: update_curr
                    - repeat: 0.0172
                      do:
                        - work: 417
                        - increment: rq.nr_running
                          in: dequeue_task_fair
                    - work: 1479
                    - atomic: task_struct.thread_info.flags
                      in: resched_curr
                    - repeat: 0.0703
                      do:
                        - work: 186
                        - lock: cfs_rq.removed.lock
                          in: update_load_avg
                          do: [{work: 17}]
                    - repeat: 0.00234
                      do:
                        - work: 1321
                        - increment: rq.nr_running
                          in: enqueue_task_fair
                    - repeat: 0.123
                      do:
                        - work: 170
                        - read: task_struct.cgroups
                          in: cpuacct_charge
                    - repeat: 0.00546
                      do:
                        - work: 177
                        - read: rq.nr_running
                          in: dequeue_task_fair
                    - repeat: 0.000781
                      do:
                        - work: 302
                        - increment: sched_entity.group_node
                          in: dequeue_entity
                    - repeat: 0.000781
                      do:
                        - {work: 9, in: enqueue_entity}
                        - increment: sched_entity.run_node.rb_left
                          in: enqueue_entity
                    - repeat: 0.0304
                      do:
                        - work: 621
                        - increment: rq.nr_numa_running
                          in: enqueue_entity
                    - repeat: 0.0554
                      do:
                        - work: 256
                        - increment: rq.nr_numa_running
                          in: dequeue_entity
                    - repeat: 0.071
                      do:
                        - work: 174
                        - read: task_struct.cgroups
                          in: sched_move_task
                    - repeat: 0.0749
                      do:
                        - work: 280
                        - read: rq.clock_update_flags
                          in: update_load_avg
                        - work: 10
                        - read: rq.clock_pelt
                          in: update_load_avg
                    - repeat: 0.000781
                      do:
                        - {work: 14, in: rb_insert_color}
                        - increment: sched_entity.run_node.rb_left
                          in: rb_insert_color
                    - repeat: 0.000781
                      do:
                        - {work: 15, in: enqueue_entity}
                        - work: 3
                        - write: sched_entity.group_node
                          in: enqueue_entity
                    - repeat: 0.000781
                      do:
                        - {work: 4, in: rb_insert_color}
                        - write: sched_entity.run_node.__rb_parent_color
                          in: rb_insert_color
                    - repeat: 0.000781
                      do:
                        - {work: 11, in: enqueue_entity}
                        - increment: sched_entity.run_node.rb_right
                          in: enqueue_entity
                    - repeat: 0.000781
                      do:
                        - {work: 16, in: rb_insert_color}
                        - write: sched_entity.run_node.rb_right
                          in: rb_insert_color
                    - repeat: 0.000781
                      do:
                        - {work: 6, in: rb_insert_color}
                        - increment: sched_entity.run_node.__rb_parent_color
                          in: rb_insert_color
                    - repeat: 0.000781
                      do:
                        - {work: 8, in: rb_erase}
                        - write: sched_entity.run_node.rb_left
                          in: rb_erase
                    - repeat: 0.000781
                      do:
                        - work: 105
                        - increment: sched_entity.group_node
                          in: set_next_task_fair
                    - repeat: 0.00156
                      do:
                        - work: 97
                        - increment: sched_entity.run_node.__rb_parent_color
                          in: rb_erase
                    - repeat: 0.000781
                      do:
                        - {work: 16, in: __list_add_valid}
                        - write: sched_entity.group_node
                          in: set_next_task_fair
                    - repeat: 0.000781
                      do:
                        - {work: 3, in: rb_erase}
                        - write: sched_entity.run_node.rb_right
                          in: rb_erase
                    - work: 19
                - work: 19
            - lock: css_set_lock
              in: cgroup_exit
              do:
                - work: 56
                - read: task_struct.cg_list
                  in: css_set_move_task
                - repeat: 0.00396
                  do:
                    - work: 17
                    - increment: css_set.tasks
                      in: css_set_move_task
                - {work: 12, in: css_set_move_task}
                - work: 5
                - write: task_struct.cg_list
                  in: css_set_move_task
                - repeat: 0.0117
                  do:
                    - work: 43
                    - increment: task_struct.cg_list
                      in: css_set_move_task
                - repeat: 0.0375
                  do:
                    - {work: 12, in: css_set_move_task}
                    - work: 2
                    - write: css_set.tasks
                      in: css_set_move_task
                - repeat: 1.04
                  do:
                    - read: css_set.tasks
                      in: css_set_move_task
                    - repeat: 0.964
                      do:
                        - work: 15
                        - read: css_set.dying_tasks
                          in: cgroup_exit
                    - repeat: 0.362
                      do:
                        - {work: 10, in: __list_add_valid}
                        - read: task_struct.cg_list
                          in: cgroup_exit
                    - repeat: 0.00301
                      do:
                        - {work: 22, in: __list_add_valid}
                        - work: 5
                        - increment: css_set.dying_tasks
                          in: cgroup_exit
                - work: 23
                - {write: css_set.dying_tasks, in: cgroup_exit}
                - repeat: 0.33
                  do:
                    - write: task_struct.cg_list
                      in: cgroup_exit
                - increment: css_set.nr_tasks
                  in: cgroup_exit
                - {work: 9, in: cgroup_exit}
                - {read: css_set.dfl_cgrp, in: cgroup_exit}
                - work: 6
            - {lock: tasklist_lock, in: do_exit, do: [{work: 72}]}
            - atomic: "init_ucounts.rlimit[0]"
              in: dec_rlimit_ucounts
            - repeat: 0.445
              do:
                - read: task_struct.cgroups
                  in: pids_release
            - repeat: 0.00468
              do:
                - atomic: task_struct.thread_info.flags
                  in: task_work_add
            - repeat: 0.00468
              do:
                - lock: task_struct.pi_lock
                  in: task_work_run
                  do: [{work: 7}]
        - repeat: 0.97
          do:
            - read: "css_set.subsys[11]"
              in: pids_release
        - repeat: 2.91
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
                    - repeat: 0.0706
                      do:
                        - {work: 8, in: cgroup_release}
                        - read: task_struct.cgroups
                          in: cgroup_release
                    - work: 23
                    - read: css_set.dying_tasks
                      in: cgroup_release
                    - {work: 13, in: cgroup_release}
                    - work: 4
                    - write: css_set.dying_tasks
                      in: cgroup_release
                    - repeat: 0.598
                      do:
                        - {work: 2, in: cgroup_release}
                        - write: task_struct.cg_list
                          in: cgroup_release
                    - repeat: 0.216
                      do:
                        - work: 20
                        - read: task_struct.cg_list
                          in: cgroup_release
                    - repeat: 0.0178
                      do:
                        - {work: 18, in: cgroup_release}
                        - work: 7
                        - increment: css_set.dying_tasks
                          in: cgroup_release
                    - {work: 4, in: _raw_spin_unlock_irq}
            - repeat: 0.333
              do:
                - lock: tasklist_lock
                  in: release_task
                  do:
                    - {work: 28, in: release_task}
                    - work: 7
                    - lock: sighand_struct.siglock
                      in: release_task
                      do:
                        - repeat: 0.00388
                          do:
                            - work: 54
                            - increment: signal_struct.tty
                              in: release_task
                        - work: 65
                        - lock: input_pool.lock
                          in: add_device_randomness
                          do:
                            - repeat: 0.261
                              do:
                                - work: 107
                                - read: "input_pool.hash.h[0]"
                                  in: blake2s_compress_ssse3
                                - read: "input_pool.hash.h[4]"
                                  in: blake2s_compress_ssse3
                                - read: "input_pool.hash.t[0]"
                                  in: blake2s_compress_ssse3
                            - repeat: 0.0233
                              do:
                                - work: 79
                                - atomic: task_struct.thread_info.flags
                                  in: kernel_fpu_begin_mask
                            - repeat: 1.38
                              do:
                                - work: 17
                                - read: input_pool.hash.buflen
                                  in: blake2s_update
                            - repeat: 1.49
                              do:
                                - work: 18
                                - write: "input_pool.hash.buf[]"
                                  in: blake2s_update
                                - repeat: 0.764
                                  do:
                                    - work: 12
                                    - increment: input_pool.hash.buflen
                                      in: blake2s_update
                            - repeat: 2.61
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
                            - work: 39
                        - repeat: 0.38
                          do:
                            - work: 99
                            - increment: nr_threads
                              in: release_task
                        - repeat: 0.62
                          do:
                            - work: 42
                            - lock: signal_struct.stats_lock
                              in: release_task
                              do:
                                - {work: 43, in: release_task}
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
                                    - repeat: 1.81
                                      do:
                                        - {work: 14, in: __radix_tree_lookup}
                                        - read: xa_node.shift
                                          in: __radix_tree_lookup
                                        - repeat: 0.963
                                          do:
                                            - {work: 10, in: __radix_tree_lookup}
                                            - read: "xa_node.slots[]"
                                              in: __radix_tree_lookup
                                        - repeat: 0.0138
                                          do:
                                            - read: xa_node.parent
                                              in: __radix_tree_lookup
                                        - repeat: 0.552
                                          do:
                                            - work: 35
                                            - read: init_pid_ns.idr.idr_rt.xa_flags
                                              in: __radix_tree_delete
                                        - repeat: 0.485
                                          do:
                                            - {work: 17, in: __radix_tree_delete}
                                            - increment: "xa_node.tags[0]"
                                              in: __radix_tree_delete
                                        - repeat: 0.0642
                                          do:
                                            - {work: 17, in: __radix_tree_delete}
                                            - increment: xa_node.shift
                                              in: __radix_tree_delete
                                        - repeat: 0.0387
                                          do:
                                            - read: xa_node.parent
                                              in: __radix_tree_delete
                                        - repeat: 0.549
                                          do:
                                            - {work: 22, in: __radix_tree_delete}
                                            - increment: xa_node.count
                                              in: __radix_tree_delete
                                        - repeat: 0.487
                                          do:
                                            - write: "xa_node.slots[]"
                                              in: __radix_tree_delete
                                        - repeat: 0.0076
                                          do:
                                            - write: xa_node.parent
                                              in: __radix_tree_delete
                                        - repeat: 0.552
                                          do:
                                            - {work: 10, in: delete_node}
                                            - work: 1
                                            - read: init_pid_ns.idr.idr_rt.xa_head
                                              in: delete_node
                                    - repeat: 0.015
                                      do:
                                        - {work: 16, in: delete_node}
                                        - write: "xa_node.slots[]"
                                          in: delete_node
                                        - increment: xa_node.count
                                          in: delete_node
                                    - repeat: 0.00626
                                      do:
                                        - {work: 26, in: call_rcu}
                                        - work: 7
                                        - write: xa_node.private_list
                                          in: call_rcu
                                    - work: 23
                                - repeat: 0.00125
                                  do:
                                    - work: 181
                                    - increment: "signal_struct.pids[]"
                                      in: __change_pid
                                - repeat: 0.00626
                                  do:
                                    - work: 23
                                    - write: task_struct.tasks
                                      in: release_task
                                - work: 183
                        - repeat: 0.38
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
                                - repeat: 1.82
                                  do:
                                    - {work: 13, in: __radix_tree_lookup}
                                    - read: xa_node.shift
                                      in: __radix_tree_lookup
                                    - repeat: 0.953
                                      do:
                                        - {work: 10, in: __radix_tree_lookup}
                                        - read: "xa_node.slots[]"
                                          in: __radix_tree_lookup
                                    - repeat: 0.0123
                                      do:
                                        - read: xa_node.parent
                                          in: __radix_tree_lookup
                                    - repeat: 0.549
                                      do:
                                        - work: 36
                                        - read: init_pid_ns.idr.idr_rt.xa_flags
                                          in: __radix_tree_delete
                                    - repeat: 0.481
                                      do:
                                        - {work: 17, in: __radix_tree_delete}
                                        - increment: "xa_node.tags[0]"
                                          in: __radix_tree_delete
                                    - repeat: 0.0661
                                      do:
                                        - {work: 17, in: __radix_tree_delete}
                                        - increment: xa_node.shift
                                          in: __radix_tree_delete
                                    - repeat: 0.0426
                                      do:
                                        - read: xa_node.parent
                                          in: __radix_tree_delete
                                    - repeat: 0.547
                                      do:
                                        - {work: 22, in: __radix_tree_delete}
                                        - increment: xa_node.count
                                          in: __radix_tree_delete
                                    - repeat: 0.483
                                      do:
                                        - write: "xa_node.slots[]"
                                          in: __radix_tree_delete
                                    - repeat: 0.00897
                                      do:
                                        - write: xa_node.parent
                                          in: __radix_tree_delete
                                    - repeat: 0.549
                                      do:
                                        - {work: 10, in: delete_node}
                                        - work: 1
                                        - read: init_pid_ns.idr.idr_rt.xa_head
                                          in: delete_node
                                - repeat: 0.0102
                                  do:
                                    - {work: 16, in: delete_node}
                                    - write: "xa_node.slots[]"
                                      in: delete_node
                                - repeat: 0.0122
                                  do:
                                    - {work: 3, in: delete_node}
                                    - increment: xa_node.count
                                      in: delete_node
                                - repeat: 0.0102
                                  do:
                                    - work: 33
                                    - write: xa_node.private_list
                                      in: call_rcu
                                - work: 23
                        - repeat: 0.00233
                          do:
                            - work: 21
                            - write: task_struct.tasks
                              in: release_task
                        - work: 92
                    - {work: 7, in: __cleanup_sighand}
                    - work: 3
                    - atomic: sighand_struct.count
                      in: __cleanup_sighand
                    - work: 10
                    - atomic: task_struct.thread_info.flags
                      in: release_task
                    - repeat: 0.00465
                      do:
                        - work: 415
                        - lock: sighand_struct.siglock
                          in: do_notify_parent
                          do:
                            - work: 182
                            - lock: signal_struct.wait_chldexit.lock
                              in: __wake_up_common_lock
                              do:
                                - work: 64
                                - lock: task_struct.pi_lock
                                  in: try_to_wake_up
                                  do: [{work: 326}]
                                - repeat: 1.67
                                  do:
                                    - work: 36
                                    - read: signal_struct.wait_chldexit.head
                                      in: __wake_up_common
                                - work: 24
                            - work: 26
                    - {work: 9, in: release_task}
                    - work: 3
            - repeat: 0.331
              do:
                - lock: task_struct.alloc_lock
                  in: mpol_put_task_policy
                  do: [{work: 10}]
            - repeat: 0.331
              do:
                - work: 1639
                - lock: task_struct.pi_lock
                  in: do_task_dead
                  do: [{work: 12}]
            - repeat: 0.249
              do:
                - increment: rq.clock_update_flags
                  in: __schedule
            - repeat: 0.119
              do:
                - read: rq.clock_task
                  in: update_rq_clock
            - repeat: 0.12
              do:
                - write: rq.clock_task
                  in: update_rq_clock
            - repeat: 0.00983
              do:
                - increment: rq.clock
                  in: update_rq_clock
            - repeat: 0.111
              do:
                - increment: rq.clock_task
                  in: update_rq_clock
        - work: 1185
        - repeat: 0.959
          do:
            - read: rq.nr_running
              in: dequeue_task_fair
            - repeat: 0.559
              do:
                - read: task_struct.cgroups
                  in: cpuacct_charge
            - repeat: 0.0275
              do:
                - read: rq.clock_update_flags
                  in: update_curr
        - repeat: 0.922
          do:
            - read: css_set.dfl_cgrp
              in: update_curr
        - repeat: 0.96
          do:
            - work: 297
            - increment: rq.nr_numa_running
              in: dequeue_entity
            - repeat: 0.0102
              do:
                - increment: rq.nr_running
                  in: dequeue_task_fair
            - repeat: 0.0909
              do:
                - read: rq.clock_update_flags
                  in: set_next_entity
            - repeat: 0.094
              do:
                - read: rq.clock_task
                  in: set_next_entity
            - repeat: 0.0212
              do:
                - increment: sched_entity.group_node
                  in: dequeue_entity
            - repeat: 0.029
              do:
                - read: sched_entity.vruntime
                  in: update_min_vruntime
            - repeat: 0.0259
              do:
                - read: sched_entity.cfs_rq
                  in: pick_next_task_fair
            - repeat: 0.0259
              do:
                - read: sched_entity.on_rq
                  in: set_next_entity
            - repeat: 0.0259
              do:
                - read: sched_entity.run_node.__rb_parent_color
                  in: rb_next
            - repeat: 0.0274
              do:
                - read: sched_entity.run_node.rb_right
                  in: rb_next
            - repeat: 0.0259
              do:
                - read: sched_entity.run_node.rb_left
                  in: rb_erase
            - repeat: 0.0259
              do:
                - read: sched_entity.run_node.rb_right
                  in: rb_erase
            - repeat: 0.0259
              do:
                - read: sched_entity.run_node.__rb_parent_color
                  in: rb_erase
        - repeat: 1.93
          do:
            - work: 546
            - atomic: task_struct.thread_info.flags
              in: __schedule
            - repeat: 0.148
              do:
                - write: rq.last_seen_need_resched_ns
                  in: __schedule
            - repeat: 0.27
              do:
                - write: rq.prev_mm
                  in: __schedule
            - repeat: 0.0129
              do:
                - write: task_struct.on_cpu
                  in: __schedule
            - repeat: 0.00351
              do:
                - read: mm_struct.membarrier_state
                  in: __schedule
        - repeat: 1.89
          do:
            - read: css_set.dfl_cgrp
              in: psi_task_switch
            - repeat: 0.172
              do:
                - {work: 591, in: psi_group_change}
                - work: 231
                - read: rq.clock_update_flags
                  in: __schedule
        - repeat: 1.16
          do:
            - read: task_struct.cgroups
              in: psi_task_switch
        - repeat: 0.00903
          do:
            - read: task_struct.cgroups
              in: mem_cgroup_from_task
        - repeat: 0.00903
          do:
            - read: mm_struct.pgd
              in: __handle_mm_fault
        - repeat: 0.336
          do:
            - lock: folio.flags.lock
              in: filemap_map_pages
              do:
                - repeat: 0.0157
                  do:
                    - work: 47
                    - read: folio.flags
                      in: PageHeadHuge
                - work: 263
        - repeat: 0.102
          do:
            - read: rq.clock_update_flags
              in: update_load_avg
            - read: rq.clock_pelt
              in: update_load_avg
        - repeat: 0.309
          do:
            - read: init_pid_ns.pid_cachep
              in: put_pid
            - read: task_struct.cgroups
              in: cgroup_free
            - cas: css_set.refcount
              in: refcount_dec_not_one
            - atomic: tomoyo_kernel_domain.users
              in: tomoyo_task_free
            - repeat: 0.0171
              do:
                - atomic: task_struct.thread_info.flags
                  in: delayed_put_task_struct
            - repeat: 0.0122
              do:
                - lock: raw_spinlock of get_partial_node
                  in: __unfreeze_partials
                  do:
                    - repeat: 0.2
                      do:
                        - {work: 43, in: __unfreeze_partials}
                        - work: 11
                        - write: list_head of get_partial_node
                          in: __unfreeze_partials
                    - {work: 238, in: __unfreeze_partials}
                    - work: 52
        - repeat: 0.364
          do:
            - {read: task_struct.thread_info.flags, in: __switch_to}
            - repeat: 0.0847
              do: [{write: task_struct.thread_info.flags, in: save_fpregs_to_fpstate}]
            - {repeat: 0.0434, do: [{write: thread_struct.fsindex, in: __switch_to}]}
            - {repeat: 0.0434, do: [{write: thread_struct.gsindex, in: __switch_to}]}
            - {repeat: 0.0434, do: [{write: thread_struct.fsbase, in: __switch_to}]}
            - {repeat: 0.0434, do: [{write: thread_struct.gsbase, in: __switch_to}]}
            - {repeat: 0.0434, do: [{write: thread_struct.es, in: __switch_to}]}
            - {repeat: 0.0434, do: [{read: thread_struct.es, in: __switch_to}]}
            - {repeat: 0.0434, do: [{write: thread_struct.ds, in: __switch_to}]}
            - {repeat: 0.0434, do: [{read: thread_struct.ds, in: __switch_to}]}
            - {repeat: 0.0434, do: [{read: thread_struct.fsindex, in: __switch_to}]}
            - {repeat: 0.0434, do: [{read: thread_struct.gsindex, in: __switch_to}]}
        - repeat: 0.0579
          do:
            - read: rq.clock_task
              in: update_curr
        - repeat: 0.0497
          do:
            - read: sched_entity.avg.last_update_time
              in: update_load_avg
            - repeat: 0.5
              do:
                - read: sched_entity.on_rq
                  in: __update_load_avg_se
            - repeat: 0.5
              do:
                - read: sched_entity.avg.last_update_time
                  in: __update_load_avg_se
            - repeat: 0.5
              do:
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
            - repeat: 0.545
              do:
                - read: sched_entity.group_node
                  in: pick_next_task_fair
            - repeat: 0.545
              do:
                - write: sched_entity.group_node
                  in: pick_next_task_fair
            - repeat: 0.152
              do:
                - read: sched_entity.avg.period_contrib
                  in: __update_load_avg_se
            - repeat: 0.152
              do:
                - write: sched_entity.avg.last_update_time
                  in: __update_load_avg_se
        - repeat: 0.0248
          do:
            - read: task_struct.sched_info.last_queued
              in: __schedule
            - increment: task_struct.sched_info.pcount
              in: __schedule
            - write: task_struct.sched_info.last_queued
              in: __schedule
            - write: task_struct.sched_info.last_arrival
              in: __schedule
            - increment: task_struct.sched_info.run_delay
              in: __schedule
        - work: 885
        - repeat: 0.00451
          do:
            - lock: rq.__lock
              in: sched_ttwu_pending
              do:
                - repeat: 0.167
                  do:
                    - work: 79
                    - increment: rq.clock_task
                      in: update_rq_clock
                - repeat: 0.333
                  do:
                    - work: 79
                    - write: rq.clock_task
                      in: update_rq_clock
                - repeat: 0.5
                  do:
                    - {work: 5, in: ttwu_do_activate}
                    - write: task_struct.sched_info.last_queued
                      in: ttwu_do_activate
                - repeat: 0.5
                  do:
                    - work: 266
                    - increment: rq.nr_numa_running
                      in: enqueue_entity
                - repeat: 0.5
                  do:
                    - write: sched_entity.avg.last_update_time
                      in: __update_load_avg_se
                - repeat: 0.5
                  do:
                    - {work: 13, in: __update_load_avg_se}
                    - write: sched_entity.avg.load_sum
                      in: __update_load_avg_se
                - repeat: 0.5
                  do:
                    - write: sched_entity.avg.runnable_sum
                      in: __update_load_avg_se
                - repeat: 0.5
                  do:
                    - {work: 7, in: __update_load_avg_se}
                    - increment: sched_entity.avg.util_sum
                      in: __update_load_avg_se
                - repeat: 0.5
                  do:
                    - {work: 2, in: __update_load_avg_se}
                    - write: sched_entity.avg.period_contrib
                      in: __update_load_avg_se
                - repeat: 0.5
                  do:
                    - {work: 12, in: __update_load_avg_se}
                    - increment: sched_entity.avg.util_est.enqueued
                      in: __update_load_avg_se
                - repeat: 0.333
                  do:
                    - work: 146
                    - increment: rq.clock_update_flags
                      in: check_preempt_curr
                - repeat: 0.5
                  do:
                    - work: 26
                    - write: sched_entity.group_node
                      in: enqueue_entity
                - repeat: 0.5
                  do:
                    - work: 126
                    - atomic: task_struct.thread_info.flags
                      in: resched_curr
                - repeat: 0.5
                  do:
                    - {work: 17, in: place_entity}
                    - increment: sched_entity.vruntime
                      in: place_entity
                - repeat: 0.5
                  do:
                    - work: 27
                    - write: sched_entity.run_node.__rb_parent_color
                      in: enqueue_entity
                - repeat: 0.5
                  do:
                    - write: sched_entity.run_node.rb_right
                      in: enqueue_entity
                - repeat: 0.5
                  do:
                    - write: sched_entity.run_node.rb_left
                      in: enqueue_entity
                - repeat: 0.333
                  do:
                    - work: 8
                    - increment: sched_entity.run_node.__rb_parent_color
                      in: rb_insert_color
                - repeat: 0.5
                  do:
                    - {work: 3, in: enqueue_entity}
                    - work: 1
                    - write: sched_entity.on_rq
                      in: enqueue_entity
                - repeat: 0.5
                  do:
                    - work: 21
                    - write: task_struct.__state
                      in: ttwu_do_wakeup
                - work: 1063
        - repeat: 0.0256
          do:
            - lock: rq.__lock
              in: __schedule
              do:
                - repeat: 0.0294
                  do:
                    - {work: 37, in: sched_balance_newidle}
                    - increment: rq.clock_update_flags
                      in: sched_balance_newidle
                - repeat: 0.0882
                  do:
                    - work: 74
                    - increment: rq.clock_task
                      in: update_rq_clock
                - repeat: 0.324
                  do:
                    - work: 76
                    - read: rq.clock_task
                      in: update_curr
                - repeat: 0.353
                  do:
                    - work: 82
                    - read: sched_entity.vruntime
                      in: pick_next_entity
                - repeat: 0.265
                  do:
                    - work: 68
                    - read: rq.clock_task
                      in: update_rq_clock
                    - write: rq.clock_task
                      in: update_rq_clock
                - repeat: 0.206
                  do:
                    - work: 161
                    - read: task_struct.cgroups
                      in: cpuacct_charge
                - repeat: 0.0294
                  do:
                    - write: rq.clock_pelt
                      in: set_next_task_idle
                - repeat: 0.382
                  do:
                    - work: 41
                    - read: sched_entity.cfs_rq
                      in: pick_next_task_fair
                    - repeat: 0.692
                      do:
                        - work: 71
                        - read: sched_entity.vruntime
                          in: put_prev_entity
                    - repeat: 0.385
                      do:
                        - {work: 11, in: put_prev_entity}
                        - increment: sched_entity.run_node.rb_right
                          in: put_prev_entity
                - repeat: 0.412
                  do:
                    - work: 87
                    - read: css_set.dfl_cgrp
                      in: update_curr
                - repeat: 0.147
                  do:
                    - work: 259
                    - lock: cfs_rq.removed.lock
                      in: update_load_avg
                      do: [{work: 17}]
                - repeat: 0.5
                  do:
                    - work: 23
                    - increment: rq.clock_update_flags
                      in: __schedule
                - repeat: 0.0294
                  do:
                    - work: 411
                    - increment: rq.nr_numa_running
                      in: dequeue_entity
                - repeat: 0.0294
                  do:
                    - work: 373
                    - increment: rq.nr_running
                      in: dequeue_task_fair
                - repeat: 0.0294
                  do:
                    - {work: 11, in: dequeue_entity}
                    - write: sched_entity.group_node
                      in: dequeue_entity
                - repeat: 0.324
                  do:
                    - work: 189
                    - read: sched_entity.cfs_rq
                      in: clear_buddies
                    - {work: 4, in: clear_buddies}
                    - read: sched_entity.parent
                      in: clear_buddies
                - repeat: 0.118
                  do:
                    - {work: 8, in: rb_insert_color}
                    - write: sched_entity.run_node.rb_right
                      in: rb_insert_color
                - repeat: 0.382
                  do:
                    - work: 20
                    - read: sched_entity.on_rq
                      in: set_next_entity
                    - work: 10
                    - read: sched_entity.run_node.__rb_parent_color
                      in: rb_next
                    - {work: 3, in: rb_next}
                    - read: sched_entity.run_node.rb_right
                      in: rb_next
                    - work: 15
                    - read: sched_entity.run_node.rb_left
                      in: rb_erase
                    - read: sched_entity.run_node.rb_right
                      in: rb_erase
                    - {work: 3, in: rb_erase}
                    - read: sched_entity.run_node.__rb_parent_color
                      in: rb_erase
                - repeat: 0.0882
                  do:
                    - {work: 6, in: rb_insert_color}
                    - increment: sched_entity.run_node.__rb_parent_color
                      in: rb_insert_color
                - repeat: 0.0294
                  do:
                    - write: sched_entity.run_node.__rb_parent_color
                      in: rb_insert_color
                - repeat: 0.676
                  do:
                    - work: 90
                    - read: task_struct.cgroups
                      in: psi_task_switch
                - repeat: 1.15
                  do:
                    - work: 29
                    - read: css_set.dfl_cgrp
                      in: psi_task_switch
                    - repeat: 0.333
                      do:
                        - work: 491
                        - read: task_struct.sched_info.last_queued
                          in: __schedule
                    - repeat: 0.333
                      do:
                        - {work: 11, in: __schedule}
                        - increment: task_struct.sched_info.pcount
                          in: __schedule
                    - repeat: 0.333
                      do:
                        - write: task_struct.sched_info.last_queued
                          in: __schedule
                    - repeat: 0.333
                      do:
                        - write: task_struct.sched_info.last_arrival
                          in: __schedule
                    - repeat: 0.333
                      do:
                        - increment: task_struct.sched_info.run_delay
                          in: __schedule
                - repeat: 1.29
                  do:
                    - work: 376
                    - atomic: task_struct.thread_info.flags
                      in: __schedule
                    - repeat: 0.295
                      do:
                        - write: rq.last_seen_need_resched_ns
                          in: __schedule
                - repeat: 0.382
                  do:
                    - work: 16
                    - read: sched_entity.on_rq
                      in: __update_load_avg_se
                    - {work: 4, in: __update_load_avg_se}
                    - read: sched_entity.avg.last_update_time
                      in: __update_load_avg_se
                    - repeat: 0.538
                      do:
                        - {work: 23, in: __update_load_avg_se}
                        - read: sched_entity.avg.period_contrib
                          in: __update_load_avg_se
                    - repeat: 0.538
                      do:
                        - write: sched_entity.avg.last_update_time
                          in: __update_load_avg_se
                - repeat: 0.765
                  do:
                    - work: 37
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
                    - repeat: 0.5
                      do:
                        - work: 9
                        - read: sched_entity.group_node
                          in: pick_next_task_fair
                    - repeat: 0.5
                      do:
                        - work: 60
                        - write: sched_entity.group_node
                          in: pick_next_task_fair
                - repeat: 0.235
                  do:
                    - work: 88
                    - read: task_struct.thread_info.flags
                      in: __switch_to
                - repeat: 0.147
                  do:
                    - increment: sched_entity.avg.load_sum
                      in: __update_load_avg_se
                - repeat: 0.206
                  do:
                    - {work: 15, in: __update_load_avg_se}
                    - write: sched_entity.avg.period_contrib
                      in: __update_load_avg_se
                - repeat: 0.0882
                  do:
                    - work: 84
                    - write: task_struct.thread_info.flags
                      in: save_fpregs_to_fpstate
                - repeat: 0.853
                  do:
                    - work: 105
                    - atomic: task_struct.thread_info.flags
                      in: __switch_to
                - repeat: 0.206
                  do:
                    - {work: 6, in: __update_load_avg_se}
                    - increment: sched_entity.avg.runnable_sum
                      in: __update_load_avg_se
                - repeat: 0.0588
                  do:
                    - write: sched_entity.avg.runnable_sum
                      in: __update_load_avg_se
                - repeat: 0.118
                  do:
                    - {work: 10, in: __update_load_avg_se}
                    - write: sched_entity.avg.load_sum
                      in: __update_load_avg_se
                - repeat: 0.0588
                  do:
                    - {work: 7, in: __update_load_avg_se}
                    - increment: sched_entity.avg.util_sum
                      in: __update_load_avg_se
                - repeat: 0.559
                  do:
                    - work: 43
                    - atomic: mm_struct.mm_count
                      in: __schedule
                - repeat: 0.0294
                  do:
                    - {work: 12, in: __update_load_avg_se}
                    - increment: sched_entity.avg.util_est.enqueued
                      in: __update_load_avg_se
                - repeat: 0.382
                  do:
                    - {work: 11, in: __schedule}
                    - write: task_struct.on_cpu
                      in: __schedule
                - repeat: 0.176
                  do:
                    - work: 48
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
                - repeat: 0.176
                  do:
                    - {work: 6, in: __switch_to}
                    - write: thread_struct.ds
                      in: __switch_to
                - repeat: 0.176
                  do:
                    - write: task_struct.on_cpu
                      in: finish_task_switch
                - work: 186
            - repeat: 0.147
              do:
                - lock: rq.__lock
                  in: update_blocked_averages
                  do:
                    - repeat: 0.4
                      do:
                        - {work: 11, in: raw_spin_rq_lock_nested}
                        - increment: rq.clock_update_flags
                          in: update_blocked_averages
                    - repeat: 0.4
                      do:
                        - write: rq.clock_task
                          in: update_rq_clock
                    - work: 435
        - repeat: 0.00226
          do:
            - increment: task_struct.wake_entry.llist
              in: llist_reverse_order
        - repeat: 0.0105
          do:
            - read: sched_entity.avg.load_sum
              in: __update_load_avg_se
            - read: sched_entity.avg.runnable_sum
              in: __update_load_avg_se
            - repeat: 0.5
              do:
                - read: sched_entity.avg.util_sum
                  in: __update_load_avg_se
            - repeat: 0.5
              do:
                - read: sched_entity.avg.util_est.enqueued
                  in: __update_load_avg_se
        - repeat: 0.0105
          do:
            - write: sched_entity.avg.load_sum
              in: __update_load_avg_se
            - repeat: 0.5
              do:
                - write: sched_entity.avg.runnable_sum
                  in: __update_load_avg_se
            - repeat: 0.5
              do:
                - increment: sched_entity.avg.util_sum
                  in: __update_load_avg_se
        - repeat: 0.00752
          do:
            - write: sched_entity.avg.period_contrib
              in: __update_load_avg_se
        - repeat: 0.00752
          do:
            - increment: sched_entity.avg.runnable_sum
              in: __update_load_avg_se
            - repeat: 0.7
              do:
                - read: sched_entity.load.weight
                  in: __update_load_avg_se
        - repeat: 0.000752
          do:
            - lock: cfs_rq.removed.lock
              in: update_load_avg
              do: [{work: 12, in: update_load_avg}, {work: 5}]
        - repeat: 0.00451
          do:
            - write: sched_entity.group_node
              in: dequeue_entity
        - repeat: 0.00226
          do:
            - increment: sched_entity.avg.load_sum
              in: __update_load_avg_se
        - repeat: 0.00301
          do:
            - atomic: kmem_cache_node.nr_slabs
              in: discard_slab
            - atomic: kmem_cache_node.total_objects
              in: discard_slab
        - repeat: 0.00376
          do:
            - lock: per_cpu_pages.lock
              in: free_unref_page
              do: [{work: 97}]
        - repeat: 0.00226
          do:
            - lock: raw_spinlock of get_partial_node
              in: rcu_do_batch
              do: [{work: 53}]
        - repeat: 0.0015
          do:
            - increment: xa_node.private_list
              in: rcu_do_batch
        - repeat: 0.00301
          do:
            - write: "xa_node.slots[]"
              in: radix_tree_node_rcu_free
        - repeat: 0.0015
          do:
            - write: rq.clock_update_flags
              in: update_rq_clock
        - repeat: 0.0015
          do:
            - increment: sched_entity.run_node.rb_left
              in: rb_erase
        - repeat: 0.000752
          do:
            - increment: sched_entity.group_node
              in: pick_next_task_fair
        - repeat: 0.0015
          do:
            - lock: task_struct.futex_exit_mutex
              in: futex_exit_release
              do:
                - repeat: 2
                  do:
                    - work: 116
                    - lock: task_struct.pi_lock
                      in: futex_exit_release
                      do: [{work: 9}]
                - {work: 14, in: futex_exit_release}
        - repeat: 0.000752
          do:
            - write: rq.clock_update_flags
              in: __schedule
        - repeat: 0.012
          do:
            - lock: signal_struct.wait_chldexit.lock
              in: do_wait
              do:
                - repeat: 0.5
                  do:
                    - work: 21
                    - read: signal_struct.wait_chldexit.head
                      in: remove_wait_queue
                    - work: 21
                    - increment: signal_struct.wait_chldexit.head
                      in: remove_wait_queue
                    - write: signal_struct.wait_chldexit.head
                      in: remove_wait_queue
                - repeat: 0.438
                  do:
                    - {work: 3, in: _raw_spin_lock_irqsave}
                    - read: signal_struct.wait_chldexit.head
                      in: add_wait_queue
                    - work: 44
                    - write: signal_struct.wait_chldexit.head
                      in: add_wait_queue
                - work: 8
            - repeat: 0.5
              do:
                - read: task_struct.thread_info.syscall_work
                  in: syscall_exit_to_user_mode_prepare
        - repeat: 0.0113
          do:
            - read_lock: tasklist_lock
              in: do_wait
              do: [{work: 298}]
        - repeat: 0.015
          do:
            - read: rq.nr_running
              in: update_sd_lb_stats
        - repeat: 0.0015
          do:
            - increment: rq.clock_update_flags
              in: sched_balance_newidle
        - repeat: 0.000752
          do:
            - increment: rq.clock_pelt
              in: set_next_task_idle
        - repeat: 0.000752
          do:
            - atomic: mm_struct.mm_count
              in: __schedule
        - repeat: 0.403
          do:
            - read: folio.lru
              in: _compound_head
            - repeat: 0.0187
              do:
                - atomic: folio.flags
                  in: folio_batch_move_lru
            - repeat: 0.0187
              do:
                - lock: lruvec.lru_lock
                  in: folio_batch_move_lru
                  do:
                    - repeat: 16.5
                      do:
                        - work: 80
                        - read: folio.lru
                          in: folio_activate_fn
                        - {work: 20, in: folio_activate_fn}
                        - work: 5
                        - write: folio.lru
                          in: folio_activate_fn
                    - repeat: 14.6
                      do:
                        - work: 8
                        - atomic: folio.flags
                          in: folio_activate_fn
                    - repeat: 29.2
                      do:
                        - work: 166
                        - increment: "mem_cgroup_per_node.lru_zone_size[]"
                          in: mem_cgroup_update_lru_size
                    - repeat: 28.2
                      do:
                        - work: 46
                        - atomic: folio.flags
                          in: folio_batch_move_lru
                    - work: 23
        - repeat: 0.597
          do:
            - atomic: folio.flags
              in: folio_mark_accessed
            - repeat: 0.183
              do:
                - atomic: lruvec.nonresident_age
                  in: workingset_age_nonresident
        - repeat: 0.0918
          do:
            - read: folio.lru
              in: release_pages
        - repeat: 0.00978
          do:
            - read: folio.flags
              in: unmap_page_range
        - repeat: 0.00527
          do:
            - read: folio.memcg_data
              in: folio_memcg_lock
        - repeat: 0.00527
          do:
            - read: folio._pincount
              in: unmap_page_range
        - repeat: 0.0271
          do:
            - lock: raw_spinlock of unmap_page_range
              in: unmap_page_range
              do:
                - repeat: 0.25
                  do:
                    - work: 291
                    - read: folio.lru
                      in: _compound_head
                - repeat: 0.25
                  do:
                    - work: 158
                    - read: folio.__head
                      in: _compound_head
                - repeat: 0.194
                  do:
                    - work: 45
                    - atomic: folio.flags
                      in: folio_mark_accessed
                - repeat: 0.0556
                  do:
                    - work: 145
                    - lock: per_cpu_pages.lock
                      in: get_page_from_freelist
                      do: [{work: 57, in: get_page_from_freelist}, {work: 5}]
                - repeat: 0.0556
                  do:
                    - {work: 37, in: workingset_activation}
                    - work: 7
                    - atomic: lruvec.nonresident_age
                      in: workingset_age_nonresident
                - work: 697
        - repeat: 0.000752
          do:
            - lock: folio
              in: unmap_page_range
              do: [{work: 1080}]
        - repeat: 0.0113
          do:
            - lock: address_space.i_mmap_rwsem
              in: free_pgtables
              do: [{work: 70, in: vma_interval_tree_remove}, {work: 27}]
        - repeat: 0.00828
          do:
            - lock: anon_vma.rwsem
              in: unlink_anon_vmas
              do:
                - repeat: 0.273
                  do:
                    - work: 146
                    - increment: rb_node.rb_left
                      in: anon_vma_interval_tree_remove
                - repeat: 0.273
                  do:
                    - {work: 9, in: anon_vma_interval_tree_remove}
                    - write: anon_vma.root
                      in: anon_vma_interval_tree_remove
                - work: 549
        - repeat: 0.00602
          do:
            - atomic: mm_struct.pgtables_bytes
              in: free_pgd_range
        - repeat: 0.00677
          do:
            - read: folio.lru
              in: cache_from_obj
        - repeat: 0.00752
          do:
            - read: folio.flags
              in: cache_from_obj
        - repeat: 0.0474
          do:
            - read: folio.lru
              in: free_swap_cache
        - repeat: 0.0489
          do:
            - read: folio.__head
              in: free_swap_cache
        - repeat: 0.00602
          do:
            - lock: lruvec.lru_lock
              in: release_pages
              do:
                - repeat: 0.125
                  do:
                    - work: 168
                    - increment: "mmu_gather.__pages[0]"
                      in: release_pages
                - repeat: 2
                  do:
                    - work: 235
                    - increment: "mem_cgroup_per_node.lru_zone_size[]"
                      in: mem_cgroup_update_lru_size
                - repeat: 0.125
                  do:
                    - {work: 24, in: release_pages}
                    - work: 3
                    - write: folio.lru
                      in: release_pages
                - repeat: 0.125
                  do:
                    - {work: 24, in: release_pages}
                    - write: "mmu_gather.__pages[0]"
                      in: release_pages
                - repeat: 2.5
                  do:
                    - {work: 43, in: release_pages}
                    - work: 6
                    - read: folio.lru
                      in: release_pages
                - repeat: 1.88
                  do:
                    - {work: 41, in: release_pages}
                    - read: folio.__head
                      in: release_pages
                - work: 146
        - repeat: 0.00527
          do:
            - lock: per_cpu_pages.lock
              in: free_unref_page_list
              do: [{work: 257}]
        - repeat: 0.0557
          do:
            - read: folio.__head
              in: release_pages
        - repeat: 0.00226
          do:
            - write: per_cpu_pages.count
              in: free_unref_page_commit
        - repeat: 0.00602
          do:
            - lock: sighand_struct.siglock
              in: wait_consider_task
              do: [{work: 90, in: wait_consider_task}, {work: 35}]
        - repeat: 0.00376
          do:
            - increment: task_struct.thread_info.status
              in: exit_to_user_mode_prepare
        - repeat: 0.00226
          do:
            - lock: rq.__lock
              in: load_balance
              do:
                - repeat: 0.667
                  do:
                    - work: 14
                    - increment: rq.clock_update_flags
                      in: load_balance
                - repeat: 0.333
                  do:
                    - {work: 15, in: update_rq_clock}
                    - write: rq.clock_update_flags
                      in: update_rq_clock
                - repeat: 0.667
                  do:
                    - write: rq.clock_task
                      in: update_rq_clock
                - work: 374
        - repeat: 0.000752
          do:
            - lock: sighand_struct.siglock
              in: do_group_exit
              do: [{work: 42, in: zap_other_threads}]
        - repeat: 0.000752
          do:
            - read_lock: mm_struct.mmap_lock
              in: acct_collect
              do: [{work: 2672, in: mas_next_entry}, {work: 359}]
        - repeat: 0.000752
          do:
            - increment: task_struct.thread_info.syscall_work
              in: rcu_do_batch
        - repeat: 0.0256
          do:
            - read: task_struct.thread_info.flags
              in: unmap_page_range
        - repeat: 0.373
          do:
            - read: folio.__head
              in: _compound_head
        - repeat: 0.00451
          do:
            - lock: mem_cgroup.mm_list.lock
              in: lru_gen_del_mm
              do: [{work: 258}]
            - {atomic: mm_struct.mm_count, in: __mmput}
        - repeat: 0.00226
          do:
            - read_lock: mm_struct.mmap_lock
              in: exit_mmap
              do:
                - repeat: 0.667
                  do:
                    - work: 551
                    - lock: mm_struct.lru_gen.memcg
                      in: unmap_page_range
                      do:
                        - repeat: 0.5
                          do:
                            - {work: 105, in: __alloc_pages}
                            - work: 40
                            - lock: per_cpu_pages.lock
                              in: get_page_from_freelist
                              do: [{work: 57, in: __list_del_entry_valid}, {work: 5}]
                        - {work: 2127, in: unmap_page_range}
                        - work: 723
                - repeat: 0.333
                  do:
                    - {work: 11, in: rcu_do_batch}
                    - increment: xa_node.private_list
                      in: rcu_do_batch
                - repeat: 0.667
                  do:
                    - {work: 27, in: radix_tree_node_rcu_free}
                    - write: "xa_node.slots[]"
                      in: radix_tree_node_rcu_free
                - repeat: 2.33
                  do:
                    - work: 546
                    - read: init_pid_ns.pid_cachep
                      in: put_pid
                    - work: 503
                    - read: task_struct.cgroups
                      in: cgroup_free
                    - {work: 10, in: refcount_dec_not_one}
                    - cas: css_set.refcount
                      in: refcount_dec_not_one
                    - work: 110
                    - atomic: tomoyo_kernel_domain.users
                      in: tomoyo_task_free
                - repeat: 0.333
                  do:
                    - work: 890
                    - lock: raw_spinlock of get_partial_node
                      in: __unfreeze_partials
                      do: [{work: 235, in: __unfreeze_partials}, {work: 60}]
                - repeat: 0.333
                  do:
                    - {work: 23, in: discard_slab}
                    - atomic: kmem_cache_node.nr_slabs
                      in: discard_slab
                - repeat: 0.333
                  do:
                    - atomic: kmem_cache_node.total_objects
                      in: discard_slab
                - repeat: 0.333
                  do:
                    - work: 503
                    - lock: per_cpu_pages.lock
                      in: free_unref_page
                      do: [{work: 80, in: free_unref_page_commit}, {work: 17}]
                - repeat: 9
                  do:
                    - work: 523
                    - lock: raw_spinlock of unmap_page_range
                      in: unmap_page_range
                      do:
                        - repeat: 0.037
                          do:
                            - {work: 182, in: page_remove_rmap}
                            - atomic: mmu_gather.fullmm
                              in: page_remove_rmap
                        - repeat: 0.407
                          do:
                            - work: 159
                            - read: folio.__head
                              in: _compound_head
                        - repeat: 0.296
                          do:
                            - work: 314
                            - read: folio.lru
                              in: _compound_head
                        - repeat: 0.0741
                          do:
                            - {work: 125, in: get_page_from_freelist}
                            - work: 20
                            - lock: per_cpu_pages.lock
                              in: get_page_from_freelist
                              do: [{work: 62}]
                        - work: 696
                - repeat: 170
                  do:
                    - work: 297
                    - read: folio.__head
                      in: _compound_head
                - repeat: 2.33
                  do:
                    - work: 133
                    - read: folio.flags
                      in: unmap_page_range
                - repeat: 8
                  do:
                    - work: 603
                    - read: mm_struct.pgd
                      in: unmap_page_range
                - repeat: 2.33
                  do:
                    - work: 33
                    - read: folio.flags
                      in: folio_mark_accessed
                - repeat: 2.33
                  do:
                    - work: 107
                    - read: folio.memcg_data
                      in: folio_memcg_lock
                - repeat: 0.333
                  do:
                    - work: 44
                    - atomic: lruvec.nonresident_age
                      in: workingset_age_nonresident
                - repeat: 1.33
                  do:
                    - work: 43
                    - atomic: folio.flags
                      in: folio_mark_accessed
                - repeat: 161
                  do:
                    - work: 312
                    - read: folio.lru
                      in: _compound_head
                - repeat: 3.33
                  do:
                    - {work: 514, in: unmap_page_range}
                    - work: 102
                    - lock: folio
                      in: unmap_page_range
                      do: [{work: 707}]
                - work: 2962
        - repeat: 0.00376
          do:
            - lock: mm_struct.mmap_lock
              in: exit_mmap
              do:
                - repeat: 15
                  do:
                    - work: 550
                    - lock: address_space.i_mmap_rwsem
                      in: free_pgtables
                      do:
                        - repeat: 0.0267
                          do:
                            - {work: 10, in: refcount_dec_not_one}
                            - cas: css_set.refcount
                              in: refcount_dec_not_one
                        - repeat: 0.0133
                          do:
                            - work: 687
                            - lock: task_struct.pi_lock
                              in: try_to_wake_up
                              do:
                                - work: 123
                                - lock: rq.__lock
                                  in: try_to_wake_up
                                  do:
                                    - {work: 7, in: try_to_wake_up}
                                    - increment: rq.clock_update_flags
                                      in: try_to_wake_up
                                    - write: rq.clock_task
                                      in: update_rq_clock
                                    - work: 746
                                    - atomic: task_struct.thread_info.flags
                                      in: resched_curr
                                    - work: 608
                                - {work: 9, in: _raw_spin_unlock}
                        - repeat: 0.0267
                          do:
                            - work: 110
                            - atomic: tomoyo_kernel_domain.users
                              in: tomoyo_task_free
                        - work: 172
                - repeat: 11
                  do:
                    - work: 315
                    - lock: anon_vma.rwsem
                      in: unlink_anon_vmas
                      do:
                        - repeat: 0.145
                          do:
                            - work: 117
                            - increment: rb_node.rb_left
                              in: anon_vma_interval_tree_remove
                        - repeat: 0.255
                          do:
                            - work: 76
                            - read: rb_node.rb_left
                              in: anon_vma_interval_tree_remove
                            - repeat: 0.357
                              do:
                                - {work: 40, in: anon_vma_interval_tree_remove}
                                - write: rb_node.rb_left
                                  in: anon_vma_interval_tree_remove
                        - repeat: 0.164
                          do:
                            - work: 49
                            - write: anon_vma.root
                              in: anon_vma_interval_tree_remove
                        - repeat: 0.182
                          do:
                            - work: 57
                            - increment: anon_vma.root
                              in: anon_vma_interval_tree_remove
                        - repeat: 0.327
                          do:
                            - work: 144
                            - read: folio.lru
                              in: cache_from_obj
                        - repeat: 0.327
                          do:
                            - work: 64
                            - read: anon_vma.root
                              in: __rb_erase_color
                            - {work: 10, in: __rb_erase_color}
                            - write: anon_vma.root
                              in: __rb_erase_color
                        - repeat: 0.0545
                          do:
                            - work: 288
                            - write: anon_vma.root
                              in: kmem_cache_free
                        - work: 446
                    - repeat: 0.455
                      do:
                        - work: 570
                        - read: folio.flags
                          in: cache_from_obj
                - repeat: 1.6
                  do:
                    - work: 946
                    - read: mm_struct.pgd
                      in: free_pgd_range
                - repeat: 8
                  do:
                    - work: 426
                    - atomic: mm_struct.pgtables_bytes
                      in: free_pgd_range
                - repeat: 0.6
                  do:
                    - work: 425
                    - atomic: folio.flags
                      in: folio_batch_move_lru
                - repeat: 0.6
                  do:
                    - work: 39
                    - lock: lruvec.lru_lock
                      in: folio_batch_move_lru
                      do:
                        - work: 28
                        - write: folio.lru
                          in: folio_activate_fn
                        - repeat: 2.67
                          do:
                            - work: 207
                            - increment: "mem_cgroup_per_node.lru_zone_size[]"
                              in: mem_cgroup_update_lru_size
                            - repeat: 0.5
                              do:
                                - {work: 6, in: folio_activate_fn}
                                - work: 2
                                - atomic: folio.flags
                                  in: folio_activate_fn
                        - repeat: 2.33
                          do:
                            - work: 44
                            - atomic: folio.flags
                              in: folio_batch_move_lru
                        - work: 50
                - repeat: 64.4
                  do:
                    - {work: 34, in: free_swap_cache}
                    - work: 13
                    - read: folio.__head
                      in: free_swap_cache
                - repeat: 63.2
                  do:
                    - work: 57
                    - read: folio.lru
                      in: free_swap_cache
                - repeat: 6.4
                  do:
                    - work: 141
                    - lock: lruvec.lru_lock
                      in: release_pages
                      do:
                        - repeat: 0.219
                          do:
                            - work: 93
                            - increment: "mmu_gather.__pages[0]"
                              in: release_pages
                        - repeat: 2.5
                          do:
                            - work: 250
                            - increment: "mem_cgroup_per_node.lru_zone_size[]"
                              in: mem_cgroup_update_lru_size
                            - repeat: 0.05
                              do:
                                - {work: 145, in: release_pages}
                                - work: 48
                                - atomic: mmu_gather.vma_huge
                                  in: release_pages
                        - repeat: 0.281
                          do:
                            - work: 97
                            - read: "mmu_gather.__pages[0]"
                              in: release_pages
                        - repeat: 0.281
                          do:
                            - work: 25
                            - write: "mmu_gather.__pages[0]"
                              in: release_pages
                        - repeat: 0.0938
                          do:
                            - {work: 16, in: release_pages}
                            - work: 2
                            - write: folio.lru
                              in: release_pages
                        - repeat: 2.91
                          do:
                            - {work: 43, in: release_pages}
                            - work: 2
                            - read: folio.lru
                              in: release_pages
                        - repeat: 2.31
                          do:
                            - {work: 42, in: release_pages}
                            - read: folio.__head
                              in: release_pages
                        - {work: 79, in: release_pages}
                        - work: 33
                - repeat: 73.6
                  do:
                    - {work: 38, in: release_pages}
                    - read: folio.__head
                      in: release_pages
                - repeat: 0.6
                  do:
                    - work: 2702
                    - write: folio.state
                      in: free_pcp_prepare
                - repeat: 5.6
                  do:
                    - work: 690
                    - lock: per_cpu_pages.lock
                      in: free_unref_page_list
                      do:
                        - repeat: 0.0714
                          do:
                            - work: 1450
                            - increment: "mmu_gather.__pages[0]"
                              in: free_unref_page_list
                        - repeat: 0.0714
                          do:
                            - work: 747
                            - write: per_cpu_pages.count
                              in: free_unref_page_commit
                        - repeat: 0.0714
                          do:
                            - work: 682
                            - increment: "mmu_gather.__pages[0]"
                              in: free_unref_page_commit
                        - work: 433
                    - repeat: 0.179
                      do:
                        - work: 215
                        - lock: per_cpu_pages.lock
                          in: free_unref_page
                          do: [{work: 97}]
                - repeat: 68.6
                  do:
                    - {work: 39, in: release_pages}
                    - read: folio.lru
                      in: release_pages
                - repeat: 0.8
                  do:
                    - {work: 10, in: refcount_dec_not_one}
                    - cas: css_set.refcount
                      in: refcount_dec_not_one
                    - work: 110
                    - atomic: tomoyo_kernel_domain.users
                      in: tomoyo_task_free
                - repeat: 0.2
                  do:
                    - work: 5268
                    - increment: task_struct.wake_entry.llist
                      in: llist_reverse_order
                - repeat: 0.2
                  do:
                    - {work: 46, in: _raw_spin_rq_lock_irqsave}
                    - work: 13
                    - lock: rq.__lock
                      in: sched_ttwu_pending
                      do:
                        - {work: 12, in: sched_ttwu_pending}
                        - increment: rq.clock_update_flags
                          in: sched_ttwu_pending
                        - write: rq.clock_task
                          in: update_rq_clock
                        - {work: 5, in: ttwu_do_activate}
                        - write: task_struct.sched_info.last_queued
                          in: ttwu_do_activate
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
                        - {work: 12, in: __update_load_avg_se}
                        - increment: sched_entity.avg.util_est.enqueued
                          in: __update_load_avg_se
                        - {work: 26, in: __list_add_valid}
                        - write: sched_entity.group_node
                          in: enqueue_entity
                        - {work: 17, in: place_entity}
                        - increment: sched_entity.vruntime
                          in: place_entity
                        - work: 23
                        - write: sched_entity.run_node.__rb_parent_color
                          in: enqueue_entity
                        - write: sched_entity.run_node.rb_right
                          in: enqueue_entity
                        - write: sched_entity.run_node.rb_left
                          in: enqueue_entity
                        - {work: 8, in: rb_insert_color}
                        - increment: sched_entity.run_node.__rb_parent_color
                          in: rb_insert_color
                        - {work: 3, in: enqueue_entity}
                        - write: sched_entity.on_rq
                          in: enqueue_entity
                        - {work: 15, in: resched_curr}
                        - atomic: task_struct.thread_info.flags
                          in: resched_curr
                        - {work: 20, in: check_preempt_wakeup}
                        - work: 7
                        - increment: rq.clock_update_flags
                          in: check_preempt_curr
                        - {work: 6, in: ttwu_do_wakeup}
                        - write: task_struct.__state
                          in: ttwu_do_wakeup
                        - work: 1204
                - repeat: 0.4
                  do:
                    - work: 414
                    - lock: task_struct.pi_lock
                      in: try_to_wake_up
                      do:
                        - work: 123
                        - lock: rq.__lock
                          in: try_to_wake_up
                          do:
                            - work: 7
                            - increment: rq.clock_update_flags
                              in: try_to_wake_up
                            - work: 64
                            - increment: rq.clock_task
                              in: update_rq_clock
                            - repeat: 0.5
                              do:
                                - work: 748
                                - atomic: task_struct.thread_info.flags
                                  in: resched_curr
                            - work: 829
                        - {work: 9, in: _raw_spin_unlock_irqrestore}
                - work: 11499
        - repeat: 0.000752
          do:
            - write: rq.clock_pelt
              in: set_next_task_idle
        - repeat: 0.0166
          do:
            - read: mm_struct.pgd
              in: unmap_page_range
        - repeat: 0.0015
          do:
            - write: folio.lru
              in: put_cpu_partial
        - repeat: 0.000752
          do:
            - write: task_struct.thread_info.syscall_work
              in: call_rcu
        - repeat: 0.0015
          do:
            - cas: signal_struct.wait_chldexit.head
              in: cmpxchg_double_slab
        - repeat: 0.000752
          do: [{write: task_struct.stack, in: put_task_stack}]
        - repeat: 0.000752
          do:
            - atomic: mmu_gather.fullmm
              in: page_remove_rmap
        - work: 431
    - role: other threads
      do:
        - repeat: 0.0113
          do:
            - lock: task_struct.pi_lock
              in: try_to_wake_up
              do:
                - work: 123
                - lock: rq.__lock
                  in: try_to_wake_up
                  do:
                    - repeat: 0.733
                      do:
                        - {work: 6, in: try_to_wake_up}
                        - work: 1
                        - increment: rq.clock_update_flags
                          in: try_to_wake_up
                        - repeat: 0.364
                          do:
                            - work: 64
                            - increment: rq.clock_task
                              in: update_rq_clock
                        - repeat: 0.636
                          do:
                            - work: 64
                            - read: rq.clock_task
                              in: update_rq_clock
                    - repeat: 0.6
                      do:
                        - work: 16
                        - write: rq.clock_task
                          in: update_rq_clock
                    - repeat: 0.733
                      do:
                        - work: 560
                        - atomic: task_struct.thread_info.flags
                          in: resched_curr
                    - repeat: 0.133
                      do:
                        - work: 772
                        - increment: rq.nr_numa_running
                          in: enqueue_entity
                    - repeat: 0.133
                      do:
                        - {work: 9, in: check_preempt_curr}
                        - increment: rq.clock_update_flags
                          in: check_preempt_curr
                    - work: 548
                - {work: 7, in: try_to_wake_up}
                - work: 2
        - repeat: 0.00677
          do:
            - increment: task_struct.flags
              in: handle_softirqs
        - repeat: 0.0429
          do:
            - read: init_pid_ns.pid_cachep
              in: put_pid
        - repeat: 0.0482
          do:
            - read: task_struct.cgroups
              in: cgroup_free
            - cas: css_set.refcount
              in: refcount_dec_not_one
            - atomic: tomoyo_kernel_domain.users
              in: tomoyo_task_free
        - repeat: 0.0211
          do:
            - atomic: task_struct.thread_info.flags
              in: __switch_to
            - repeat: 0.75
              do:
                - {increment: rq.prev_mm, in: finish_task_switch}
        - repeat: 0.0211
          do:
            - write: rq.__lock.state
              in: _raw_spin_unlock
        - repeat: 0.0354
          do:
            - lock: rq.__lock
              in: __schedule
              do:
                - repeat: 0.0851
                  do:
                    - {work: 31, in: sched_balance_newidle}
                    - work: 3
                    - increment: rq.clock_update_flags
                      in: sched_balance_newidle
                - repeat: 0.0213
                  do:
                    - {work: 62, in: update_rq_clock}
                    - work: 15
                    - {increment: rq.clock, in: update_rq_clock}
                - repeat: 0.128
                  do:
                    - work: 74
                    - increment: rq.clock_task
                      in: update_rq_clock
                - repeat: 0.191
                  do:
                    - work: 418
                    - lock: cfs_rq.removed.lock
                      in: update_load_avg
                      do: [{work: 12, in: update_load_avg}, {work: 5}]
                - repeat: 0.468
                  do:
                    - work: 67
                    - {read: rq.clock_task, in: update_rq_clock}
                    - {write: rq.clock_task, in: update_rq_clock}
                - repeat: 0.362
                  do:
                    - work: 92
                    - {increment: rq.clock_update_flags, in: __schedule}
                - repeat: 0.0213
                  do:
                    - {work: 7, in: update_rq_clock}
                    - write: rq.clock_update_flags
                      in: update_rq_clock
                - repeat: 0.0851
                  do:
                    - write: rq.clock_pelt
                      in: set_next_task_idle
                - repeat: 0.0213
                  do:
                    - work: 526
                    - increment: rq.nr_running
                      in: dequeue_task_fair
                - repeat: 0.745
                  do:
                    - work: 686
                    - {atomic: task_struct.thread_info.flags, in: __schedule}
                    - repeat: 0.457
                      do:
                        - work: 62
                        - read: task_struct.cgroups
                          in: psi_task_switch
                    - repeat: 0.143
                      do:
                        - write: rq.last_seen_need_resched_ns
                          in: __schedule
                - repeat: 0.128
                  do:
                    - work: 316
                    - increment: rq.nr_numa_running
                      in: dequeue_entity
                - repeat: 0.0213
                  do:
                    - work: 596
                    - increment: sched_entity.group_node
                      in: dequeue_entity
                - repeat: 0.468
                  do:
                    - work: 17
                    - read: css_set.dfl_cgrp
                      in: psi_task_switch
                - repeat: 0.0213
                  do:
                    - {work: 13, in: rb_erase}
                    - work: 5
                    - write: sched_entity.run_node.__rb_parent_color
                      in: rb_erase
                - repeat: 0.0213
                  do:
                    - {work: 48, in: finish_task_switch}
                    - work: 3
                    - increment: rq.prev_mm
                      in: finish_task_switch
                - repeat: 0.277
                  do:
                    - work: 533
                    - read: task_struct.thread_info.flags
                      in: __switch_to
                - repeat: 0.745
                  do:
                    - work: 425
                    - atomic: task_struct.thread_info.flags
                      in: __switch_to
                - repeat: 0.0213
                  do:
                    - work: 260
                    - increment: sched_entity.group_node
                      in: pick_next_task_fair
                - repeat: 0.128
                  do: [{work: 518}, {write: rq.prev_mm, in: __schedule}]
                - repeat: 0.0213
                  do:
                    - {work: 22, in: pick_next_task_fair}
                    - work: 3
                    - write: sched_entity.group_node
                      in: pick_next_task_fair
                - repeat: 0.0213
                  do:
                    - {work: 8, in: __switch_to}
                    - write: thread_struct.fsindex
                      in: __switch_to
                - repeat: 0.0213
                  do:
                    - write: thread_struct.gsindex
                      in: __switch_to
                - repeat: 0.0213
                  do:
                    - write: thread_struct.fsbase
                      in: __switch_to
                - repeat: 0.0213
                  do:
                    - {work: 9, in: __rdgsbase_inactive}
                    - write: thread_struct.gsbase
                      in: __switch_to
                - repeat: 0.0213
                  do:
                    - {work: 19, in: __switch_to}
                    - {write: thread_struct.es, in: __switch_to}
                - repeat: 0.0213
                  do:
                    - {work: 6, in: __switch_to}
                    - {write: thread_struct.ds, in: __switch_to}
                - repeat: 0.0213
                  do:
                    - write: task_struct.on_cpu
                      in: finish_task_switch
                - work: 347
            - repeat: 0.255
              do:
                - lock: rq.__lock
                  in: update_blocked_averages
                  do:
                    - repeat: 0.25
                      do:
                        - {work: 11, in: _raw_spin_rq_lock_irqsave}
                        - increment: rq.clock_update_flags
                          in: update_blocked_averages
                    - repeat: 0.167
                      do:
                        - work: 66
                        - increment: rq.clock_task
                          in: update_rq_clock
                    - repeat: 0.0833
                      do:
                        - write: rq.clock_task
                          in: update_rq_clock
                    - work: 395
        - repeat: 0.0286
          do:
            - lock: vmap_area_lock
              in: __vunmap
              do:
                - {work: 3, in: __vunmap}
                - read: vmap_area_root.rb_node
                  in: __vunmap
                - repeat: 1.21
                  do:
                    - {work: 25, in: __vunmap}
                    - work: 4
                    - read: vmap_area.va_start
                      in: __vunmap
                - {work: 26, in: __vunmap}
                - work: 5
            - lock: vmap_area_lock
              in: remove_vm_area
              do:
                - work: 4
                - read: vmap_area_root.rb_node
                  in: remove_vm_area
                - repeat: 0.737
                  do:
                    - {work: 67, in: remove_vm_area}
                    - increment: vmap_area.subtree_max_size
                      in: remove_vm_area
                - {work: 21, in: remove_vm_area}
                - work: 4
            - lock: vmap_area_lock
              in: free_vmap_area_noflush
              do:
                - repeat: 0.368
                  do:
                    - work: 13
                    - read: vmap_area.rb_node.rb_left
                      in: rb_erase
                - repeat: 0.447
                  do:
                    - {work: 13, in: rb_erase}
                    - work: 4
                    - increment: vmap_area.rb_node.rb_left
                      in: rb_erase
                - repeat: 0.0263
                  do:
                    - {work: 27, in: __list_del_entry_valid}
                    - work: 8
                    - write: vmap_area.rb_node.__rb_parent_color
                      in: free_vmap_area_noflush
                - repeat: 0.605
                  do:
                    - {work: 13, in: rb_erase}
                    - work: 2
                    - read: rb_node.rb_left
                      in: rb_erase
                - repeat: 0.289
                  do:
                    - {work: 13, in: rb_erase}
                    - write: vmap_area.rb_node.rb_left
                      in: rb_erase
                - repeat: 0.132
                  do:
                    - {work: 9, in: rb_erase}
                    - work: 2
                    - increment: rb_node.rb_left
                      in: rb_erase
                - repeat: 0.711
                  do:
                    - {work: 9, in: rb_erase}
                    - write: rb_node.rb_left
                      in: rb_erase
                - repeat: 0.237
                  do:
                    - {work: 16, in: rb_erase}
                    - read: vmap_area.rb_node.__rb_parent_color
                      in: rb_erase
                - repeat: 0.132
                  do:
                    - {work: 8, in: rb_erase}
                    - write: vmap_area.rb_node.__rb_parent_color
                      in: rb_erase
                - repeat: 0.263
                  do:
                    - {work: 8, in: rb_erase}
                    - work: 2
                    - increment: vmap_area.rb_node.__rb_parent_color
                      in: rb_erase
                - work: 54
            - lock: purge_vmap_area_lock
              in: free_vmap_area_noflush
              do:
                - {work: 3, in: free_vmap_area_noflush}
                - read: purge_vmap_area_root.rb_node
                  in: free_vmap_area_noflush
                - repeat: 0.684
                  do:
                    - {work: 10, in: free_vmap_area_noflush}
                    - read: vmap_area.va_end
                      in: free_vmap_area_noflush
                - repeat: 1.03
                  do:
                    - {work: 13, in: free_vmap_area_noflush}
                    - read: vmap_area.va_start
                      in: free_vmap_area_noflush
                - repeat: 0.553
                  do:
                    - {work: 11, in: free_vmap_area_noflush}
                    - read: rb_node.rb_left
                      in: free_vmap_area_noflush
                - repeat: 0.0263
                  do:
                    - {work: 61, in: free_vmap_area_noflush}
                    - write: vmap_area.rb_node.__rb_parent_color
                      in: free_vmap_area_noflush
                - repeat: 0.711
                  do:
                    - {work: 47, in: free_vmap_area_noflush}
                    - write: rb_node.rb_left
                      in: free_vmap_area_noflush
                - repeat: 0.316
                  do:
                    - work: 39
                    - increment: vmap_area.rb_node.__rb_parent_color
                      in: rb_insert_color
                - repeat: 0.395
                  do:
                    - {work: 21, in: rb_insert_color}
                    - work: 4
                    - write: rb_node.rb_left
                      in: rb_insert_color
                    - repeat: 0.267
                      do:
                        - {work: 10, in: rb_insert_color}
                        - increment: rb_node.rb_left
                          in: rb_insert_color
                - repeat: 0.132
                  do:
                    - {work: 16, in: rb_insert_color}
                    - write: vmap_area.rb_node.__rb_parent_color
                      in: rb_insert_color
                - repeat: 0.0263
                  do:
                    - {work: 2, in: rb_insert_color}
                    - write: purge_vmap_area_root.rb_node
                      in: rb_insert_color
                - work: 55
        - repeat: 0.115
          do:
            - lock: per_cpu_pages.lock
              in: free_unref_page
              do: [{work: 97}]
            - repeat: 0.0784
              do: [{read: task_struct.stack, in: __schedule}]
        - repeat: 0.00903
          do: [{increment: rq.clock_update_flags, in: __schedule}]
        - repeat: 0.00828
          do:
            - {read: rq.clock_task, in: update_rq_clock}
            - {write: rq.clock_task, in: update_rq_clock}
        - repeat: 0.00828
          do: [{read: rq.nr_running, in: dequeue_task_fair}]
        - repeat: 0.00903
          do:
            - increment: rq.nr_numa_running
              in: dequeue_entity
        - repeat: 0.0211
          do:
            - {atomic: task_struct.thread_info.flags, in: __schedule}
            - repeat: 0.179
              do: [{write: rq.last_seen_need_resched_ns, in: __schedule}]
        - repeat: 0.0105
          do:
            - read: task_struct.thread_info.flags
              in: __switch_to
            - repeat: 0.286
              do:
                - {write: thread_struct.fsindex, in: __switch_to}
            - repeat: 0.286
              do:
                - {write: thread_struct.gsindex, in: __switch_to}
            - repeat: 0.286
              do:
                - {write: thread_struct.fsbase, in: __switch_to}
            - repeat: 0.286
              do:
                - {write: thread_struct.gsbase, in: __switch_to}
            - repeat: 0.286
              do: [{write: thread_struct.es, in: __switch_to}]
        - repeat: 0.00752
          do:
            - lock: cfs_rq.removed.lock
              in: finish_task_switch
              do: [{work: 21}]
        - repeat: 0.012
          do: [{read: task_struct.cgroups, in: psi_task_switch}]
        - repeat: 0.0128
          do: [{read: css_set.dfl_cgrp, in: psi_task_switch}]
        - repeat: 0.00451
          do: [{increment: rq.clock_task, in: update_rq_clock}]
        - repeat: 0.0015
          do:
            - lock: cfs_rq.removed.lock
              in: update_load_avg
              do: [{work: 17}]
        - repeat: 0.000752
          do:
            - increment: sched_entity.group_node
              in: dequeue_entity
        - repeat: 0.0015
          do:
            - write: sched_entity.avg.last_update_time
              in: __update_load_avg_se
        - repeat: 0.0015
          do:
            - write: sched_entity.avg.period_contrib
              in: __update_load_avg_se
        - repeat: 0.000752
          do:
            - increment: sched_entity.avg.load_sum
              in: __update_load_avg_se
        - repeat: 0.0015
          do:
            - increment: sched_entity.avg.runnable_sum
              in: __update_load_avg_se
        - repeat: 0.0015
          do:
            - write: sched_entity.exec_start
              in: set_next_entity
        - repeat: 0.0015
          do:
            - write: sched_entity.prev_sum_exec_runtime
              in: set_next_entity
        - repeat: 0.0015
          do:
            - write: sched_entity.group_node
              in: pick_next_task_fair
        - repeat: 0.0015
          do: [{increment: task_struct.sched_info.pcount, in: __schedule}]
        - repeat: 0.0015
          do: [{write: task_struct.sched_info.last_queued, in: __schedule}]
        - repeat: 0.0015
          do:
            - {write: task_struct.sched_info.last_arrival, in: __schedule}
        - repeat: 0.0015
          do:
            - {increment: task_struct.sched_info.run_delay, in: __schedule}
        - repeat: 0.0015
          do: [{write: task_struct.on_cpu, in: __schedule}]
        - {repeat: 0.00451, do: [{write: rq.prev_mm, in: __schedule}]}
        - repeat: 0.00301
          do: [{write: thread_struct.ds, in: __switch_to}]
        - repeat: 0.00301
          do:
            - {write: task_struct.on_cpu, in: finish_task_switch}
        - repeat: 0.000752
          do:
            - write: task_struct.thread_info.flags
              in: save_fpregs_to_fpstate
        - repeat: 0.00376
          do:
            - lock: raw_spinlock of get_partial_node
              in: __unfreeze_partials
              do: [{work: 207, in: __unfreeze_partials}, {work: 56}]
        - repeat: 0.000752
          do:
            - atomic: task_struct.thread_info.flags
              in: delayed_put_task_struct
        - repeat: 0.0459
          do:
            - read: rq.nr_running
              in: update_sd_lb_stats
        - repeat: 0.000752
          do:
            - write: rq.clock_pelt
              in: set_next_task_idle
        - repeat: 0.00226
          do:
            - write: task_struct.thread_info.syscall_work
              in: call_rcu
        - repeat: 0.00451
          do:
            - cas: signal_struct.wait_chldexit.head
              in: cmpxchg_double_slab
        - repeat: 0.00226
          do:
            - increment: task_struct.thread_info.syscall_work
              in: rcu_do_batch
        - repeat: 0.00226
          do:
            - lock: rq.__lock
              in: load_balance
              do:
                - work: 11
                - increment: rq.clock_update_flags
                  in: load_balance
                - write: rq.clock_task
                  in: update_rq_clock
                - work: 419
        - repeat: 0.000752
          do:
            - write: sched_entity.group_node
              in: dequeue_entity
        - repeat: 0.0015
          do:
            - write: sched_entity.avg.load_sum
              in: __update_load_avg_se
        - repeat: 0.000752
          do:
            - write: sched_entity.avg.runnable_sum
              in: __update_load_avg_se
        - repeat: 0.000752
          do:
            - increment: sched_entity.avg.util_sum
              in: __update_load_avg_se
        - repeat: 0.0015
          do:
            - increment: xa_node.private_list
              in: rcu_do_batch
        - repeat: 0.00301
          do:
            - write: "xa_node.slots[]"
              in: radix_tree_node_rcu_free
        - repeat: 0.000752
          do:
            - write: folio.lru
              in: put_cpu_partial
        - repeat: 0.000752
          do:
            - write: xa_node.private_list
              in: radix_tree_node_rcu_free
        - work: 241
