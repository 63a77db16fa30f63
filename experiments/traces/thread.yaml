# Made by hotline trace. Counts are for one pass of what holds them, and work is in instructions.
hotline: 1

traced:
  command: example-calls thread 200
  kernel: linux-image-6.1.0-59-amd64
  cpus: 8
  calls: 1600
  code_bytes: 101120
  roles:
    kworker: {threads: 4, share: 0.0179, grows: true}
    example-calls: {threads: 8, share: 0.467, grows: true}
    "example-calls, other threads": {threads: 640, share: 0.513, grows: true}
  objects:
    "input_pool.hash.buf[]":
      line: "input_pool.hash.buf[]"
      sharing: hashed
      instances: 2
      busiest: 0.743
      false_sharing: true
      source: "lib/crypto/blake2s.c:43"
    input_pool.hash.buflen:
      line: "input_pool.hash.buf[]"
      sharing: hashed
      instances: 2
      busiest: 0.743
      false_sharing: true
      source: "lib/crypto/blake2s.c:44"
    input_pool.lock:
      kind: qspinlock
      line: "input_pool.hash.buf[]"
      sharing: hashed
      instances: 2
      busiest: 0.743
      false_sharing: true
      source: "drivers/char/random.c:902"
    "input_pool.hash.h[0]":
      line: "input_pool.hash.buf[]"
      sharing: hashed
      instances: 2
      busiest: 0.743
      false_sharing: true
      source: "arch/x86/crypto/blake2s-core.S:170"
    "input_pool.hash.h[4]":
      line: "input_pool.hash.buf[]"
      sharing: hashed
      instances: 2
      busiest: 0.743
      false_sharing: true
      source: "arch/x86/crypto/blake2s-core.S:171"
    "input_pool.hash.t[0]":
      line: "input_pool.hash.buf[]"
      sharing: hashed
      instances: 2
      busiest: 0.743
      false_sharing: true
      source: "arch/x86/crypto/blake2s-core.S:172"
    css_set.dfl_cgrp: {line: css_set.dfl_cgrp, sharing: global, source: "kernel/sched/fair.c:915"}
    css_set.dying_tasks: {line: css_set.dfl_cgrp, sharing: global, source: "kernel/cgroup/cgroup.c:6756"}
    css_set.tasks: {line: css_set.dfl_cgrp, sharing: global, source: "kernel/cgroup/cgroup.c:954"}
    css_set.nr_tasks: {line: css_set.dfl_cgrp, sharing: global, source: "kernel/cgroup/cgroup.c:6757"}
    css_set_lock:
      kind: qspinlock
      line: css_set_lock
      sharing: global
      source: "kernel/cgroup/cgroup.c:6751"
    tasklist_lock: {kind: qrwlock, line: tasklist_lock, sharing: global, source: "kernel/exit.c:899"}
    init_pid_ns.idr.idr_rt.xa_head:
      line: init_pid_ns.idr.idr_rt.xa_head
      sharing: global
      false_sharing: true
      source: "lib/radix-tree.c:551"
    init_pid_ns.idr.idr_rt.xa_flags:
      line: init_pid_ns.idr.idr_rt.xa_head
      sharing: global
      false_sharing: true
      source: "lib/radix-tree.c:879"
    init_pid_ns.pid_allocated:
      line: init_pid_ns.idr.idr_rt.xa_head
      sharing: global
      false_sharing: true
      source: "kernel/pid.c:136"
    init_pid_ns.idr.idr_base:
      line: init_pid_ns.idr.idr_rt.xa_head
      sharing: global
      false_sharing: true
      source: "lib/idr.c:156"
    init_pid_ns.idr.idr_next:
      line: init_pid_ns.idr.idr_rt.xa_head
      sharing: global
      false_sharing: true
      source: "lib/idr.c:135"
    init_pid_ns.pid_cachep:
      line: init_pid_ns.idr.idr_rt.xa_head
      sharing: global
      false_sharing: true
      source: "kernel/pid.c:180"
    nr_threads: {line: nr_threads, sharing: global, source: "kernel/exit.c:261"}
    total_forks: {line: nr_threads, sharing: global, source: "kernel/fork.c:2589"}
    pidmap_lock: {kind: qspinlock, line: pidmap_lock, sharing: global, source: "kernel/pid.c:209"}
    pids_cgroup.css.parent:
      line: pids_cgroup.css.parent
      sharing: hashed
      instances: 2
      busiest: 0.5
      source: "kernel/cgroup/pids.c:279"
    pids_cgroup.counter:
      line: pids_cgroup.css.parent
      sharing: hashed
      instances: 2
      busiest: 0.5
      source: "kernel/cgroup/pids.c:279"
    pids_cgroup.limit:
      line: pids_cgroup.css.parent
      sharing: hashed
      instances: 2
      busiest: 0.5
      source: "kernel/cgroup/pids.c:249"
    pids_cgroup.watermark:
      line: pids_cgroup.css.parent
      sharing: hashed
      instances: 2
      busiest: 0.5
      source: "kernel/cgroup/pids.c:249"
    "init_ucounts.rlimit[0]": {line: "init_ucounts.rlimit[0]", sharing: global, source: "kernel/ucount.c:284"}
    init_nsproxy.count: {line: init_nsproxy.count, sharing: global, source: "kernel/nsproxy.c:249"}
    css_set.refcount:
      line: css_set.refcount
      sharing: global
      false_sharing: true
      source: "kernel/cgroup/cgroup.c:6594"
    "css_set.subsys[11]":
      line: css_set.refcount
      sharing: global
      false_sharing: true
      source: "kernel/cgroup/pids.c:277"
    tomoyo_kernel_domain.users:
      line: tomoyo_kernel_domain.users
      sharing: global
      source: "security/tomoyo/tomoyo.c:509"
    sched_entity.avg.last_update_time:
      line: sched_entity.avg.last_update_time
      sharing: global
      false_sharing: true
      source: "kernel/sched/pelt.c:308"
    sched_entity.avg.load_sum:
      line: sched_entity.avg.last_update_time
      sharing: global
      false_sharing: true
      source: "kernel/sched/pelt.c:308"
    sched_entity.avg.runnable_sum:
      line: sched_entity.avg.last_update_time
      sharing: global
      false_sharing: true
      source: "kernel/sched/pelt.c:308"
    sched_entity.avg.util_sum:
      line: sched_entity.avg.last_update_time
      sharing: global
      false_sharing: true
      source: "kernel/sched/pelt.c:308"
    sched_entity.avg.period_contrib:
      line: sched_entity.avg.last_update_time
      sharing: global
      false_sharing: true
      source: "kernel/sched/pelt.c:308"
    sched_entity.avg.util_est.enqueued:
      line: sched_entity.avg.last_update_time
      sharing: global
      false_sharing: true
      source: "kernel/sched/pelt.c:312"
    task_struct.se.group_node:
      line: task_struct.se.group_node
      sharing: global
      false_sharing: true
      source: "kernel/sched/fair.c:7904"
    sched_entity.run_node.__rb_parent_color:
      line: task_struct.se.group_node
      sharing: global
      false_sharing: true
      source: "lib/rbtree.c:436"
    sched_entity.on_rq:
      line: task_struct.se.group_node
      sharing: global
      false_sharing: true
      source: "kernel/sched/fair.c:4792"
    sched_entity.run_node.rb_right:
      line: task_struct.se.group_node
      sharing: global
      false_sharing: true
      source: "kernel/sched/fair.c:4791"
    sched_entity.run_node.rb_left:
      line: task_struct.se.group_node
      sharing: global
      false_sharing: true
      source: "kernel/sched/fair.c:4791"
    sched_entity.load.weight:
      line: task_struct.se.group_node
      sharing: global
      false_sharing: true
      source: "kernel/sched/pelt.c:311"
    "xa_node.slots[]":
      line: "xa_node.slots[]"
      sharing: hashed
      instances: 180
      busiest: 0.125
      false_sharing: true
      source: "lib/radix-tree.c:1376"
    "xa_node.tags[0]":
      line: "xa_node.slots[]"
      sharing: hashed
      instances: 180
      busiest: 0.125
      false_sharing: true
      source: "lib/radix-tree.c:1371"
    vmap_area_lock:
      kind: qspinlock
      line: vmap_area_lock
      sharing: global
      false_sharing: true
      source: "mm/vmalloc.c:2756"
    vmap_area_root.rb_node:
      line: vmap_area_lock
      sharing: global
      false_sharing: true
      source: "mm/vmalloc.c:2756"
    zonelist_update_seq:
      line: vmap_area_lock
      sharing: global
      false_sharing: true
      source: "mm/page_alloc.c:5540"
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
    "memcg_vmstats_percpu.state[]":
      line: "memcg_vmstats_percpu.state[]"
      sharing: per-cpu
      stride: 8
      false_sharing: true
      source: "mm/memcontrol.c:794"
    "lruvec_stats_percpu.state[]":
      line: "lruvec_stats_percpu.state[]"
      sharing: per-cpu
      stride: 8
      false_sharing: true
      source: "mm/memcontrol.c:797"
    sched_entity.vruntime:
      line: sched_entity.vruntime
      sharing: global
      false_sharing: true
      source: "kernel/sched/fair.c:4704"
    sched_entity.cfs_rq:
      line: sched_entity.vruntime
      sharing: global
      false_sharing: true
      source: "kernel/sched/fair.c:7865"
    sched_entity.exec_start:
      line: sched_entity.vruntime
      sharing: global
      false_sharing: true
      source: "kernel/sched/fair.c:4966"
    sched_entity.prev_sum_exec_runtime:
      line: sched_entity.vruntime
      sharing: global
      false_sharing: true
      source: "kernel/sched/fair.c:4984"
    sched_entity.sum_exec_runtime:
      line: sched_entity.vruntime
      sharing: global
      false_sharing: true
      source: "kernel/sched/fair.c:4984"
    sched_entity.parent:
      line: sched_entity.vruntime
      sharing: global
      false_sharing: true
      source: "kernel/sched/fair.c:4840"
    task_struct.sched_info.last_queued:
      line: task_struct.sched_info.last_queued
      sharing: global
      source: "kernel/sched/core.c:6582"
    task_struct.sched_info.last_arrival:
      line: task_struct.sched_info.last_queued
      sharing: global
      source: "kernel/sched/core.c:6582"
    thread_struct.es:
      line: thread_struct.es
      sharing: global
      false_sharing: true
      source: "arch/x86/kernel/process_64.c:605"
    task_struct.thread.fsbase:
      line: thread_struct.es
      sharing: global
      false_sharing: true
      source: "arch/x86/kernel/process_64.c:576"
    task_struct.thread.gsbase:
      line: thread_struct.es
      sharing: global
      false_sharing: true
      source: "arch/x86/kernel/process_64.c:576"
    kmem_cache_node.nr_partial:
      line: kmem_cache_node.nr_partial
      sharing: per-node
      false_sharing: true
      source: "mm/slub.c:2237"
    list_head of get_partial_node:
      line: kmem_cache_node.nr_partial
      sharing: per-node
      false_sharing: true
      source: "mm/slub.c:2237"
    kmem_cache_node.partial:
      line: kmem_cache_node.nr_partial
      sharing: per-node
      false_sharing: true
      source: "mm/slub.c:2585"
    raw_spinlock of get_partial_node:
      kind: qspinlock
      line: kmem_cache_node.nr_partial
      sharing: per-node
      false_sharing: true
      source: "mm/slub.c:2222"
    kmem_cache_node.nr_slabs:
      line: kmem_cache_node.nr_partial
      sharing: per-node
      false_sharing: true
      source: "mm/slub.c:3193"
    kmem_cache_node.total_objects:
      line: kmem_cache_node.nr_partial
      sharing: per-node
      false_sharing: true
      source: "mm/slub.c:3193"
    folio.private:
      line: folio.private
      sharing: hashed
      instances: 4
      busiest: 0.519
      false_sharing: true
      source: "mm/slub.c:3071"
    folio.index:
      line: folio.private
      sharing: hashed
      instances: 4
      busiest: 0.519
      false_sharing: true
      source: "mm/slub.c:3071"
    folio.flags:
      line: folio.private
      sharing: hashed
      instances: 4
      busiest: 0.519
      false_sharing: true
      source: "mm/page_alloc.c:4375"
    folio.lru:
      line: folio.private
      sharing: hashed
      instances: 4
      busiest: 0.519
      false_sharing: true
      source: "mm/slub.c:2237"
    folio.memcg_data:
      line: folio.private
      sharing: hashed
      instances: 4
      busiest: 0.519
      false_sharing: true
      source: "mm/memcontrol.c:2918"
    folio.mapping:
      line: folio.private
      sharing: hashed
      instances: 4
      busiest: 0.519
      false_sharing: true
      source: "mm/slub.c:1970"
    task_struct.on_cpu: {line: task_struct.on_cpu, sharing: global, source: "kernel/sched/core.c:6582"}
    xa_node.shift:
      line: xa_node.shift
      sharing: hashed
      instances: 23
      busiest: 0.626
      source: "lib/radix-tree.c:1516"
    xa_node.count:
      line: xa_node.shift
      sharing: hashed
      instances: 23
      busiest: 0.626
      source: "lib/radix-tree.c:1376"
    xa_node.offset:
      line: xa_node.shift
      sharing: hashed
      instances: 23
      busiest: 0.626
      source: "lib/radix-tree.c:1371"
    xa_node.parent:
      line: xa_node.shift
      sharing: hashed
      instances: 23
      busiest: 0.626
      source: "lib/radix-tree.c:1371"
    xa_node.private_list:
      line: xa_node.shift
      sharing: hashed
      instances: 23
      busiest: 0.626
      source: "kernel/rcu/tree.c:2847"
    rb_node.rb_left:
      line: rb_node.rb_left
      sharing: hashed
      instances: 58
      busiest: 0.0893
      false_sharing: true
      source: "lib/rbtree.c:443"
    vmap_area.va_start:
      line: rb_node.rb_left
      sharing: hashed
      instances: 58
      busiest: 0.0893
      false_sharing: true
      source: "mm/vmalloc.c:1688"
    vmap_area.subtree_max_size:
      line: rb_node.rb_left
      sharing: hashed
      instances: 58
      busiest: 0.0893
      false_sharing: true
      source: "mm/vmalloc.c:1688"
    vmap_area.va_end:
      line: rb_node.rb_left
      sharing: hashed
      instances: 58
      busiest: 0.0893
      false_sharing: true
      source: "mm/vmalloc.c:1896"
    vmap_area.rb_node.rb_left:
      line: rb_node.rb_left
      sharing: hashed
      instances: 58
      busiest: 0.0893
      false_sharing: true
      source: "lib/rbtree.c:443"
    rb_node.__rb_parent_color:
      line: rb_node.rb_left
      sharing: hashed
      instances: 58
      busiest: 0.0893
      false_sharing: true
      source: "lib/rbtree.c:436"
    nr_vmalloc_pages:
      line: nr_vmalloc_pages
      sharing: global
      false_sharing: true
      source: "mm/vmalloc.c:2787"
    vmap_area_cachep:
      line: nr_vmalloc_pages
      sharing: global
      false_sharing: true
      source: "mm/vmalloc.c:1676"
    vmap_lazy_nr: {line: nr_vmalloc_pages, sharing: global, false_sharing: true, source: "mm/vmalloc.c:1889"}
    free_vmap_area_root.rb_node:
      line: nr_vmalloc_pages
      sharing: global
      false_sharing: true
      source: "mm/vmalloc.c:1688"
    task_struct.psi_flags: {line: task_struct.psi_flags, sharing: global, source: "kernel/sched/psi.c:909"}
    "zone.free_area[0].nr_free":
      line: "zone.free_area[0].nr_free"
      sharing: global
      false_sharing: true
      source: "mm/page_alloc.c:1175"
    "zone.free_area[1].free_list[2]":
      line: "zone.free_area[0].nr_free"
      sharing: global
      false_sharing: true
      source: "mm/page_alloc.c:1193"
    "zone.free_area[1].free_list[1]":
      line: "zone.free_area[0].nr_free"
      sharing: global
      false_sharing: true
      source: "mm/page_alloc.c:1195"
    "zone.free_area[0].free_list[0]":
      line: "zone.free_area[0].free_list[0]"
      sharing: global
      false_sharing: true
      source: "mm/page_alloc.c:1175"
    "zone.free_area[0].free_list[2]":
      line: "zone.free_area[0].free_list[0]"
      sharing: global
      false_sharing: true
      source: "mm/page_alloc.c:1193"
    "zone.free_area[0].free_list[1]":
      line: "zone.free_area[0].free_list[0]"
      sharing: global
      false_sharing: true
      source: "mm/page_alloc.c:1195"
    task_struct.active_mm: {line: task_struct.active_mm, sharing: global, source: "kernel/sched/core.c:6582"}
    task_struct.sched_info.pcount:
      line: task_struct.sched_info.pcount
      sharing: global
      source: "kernel/sched/core.c:6582"
    base_crng.generation: {line: base_crng.generation, sharing: global, source: "drivers/char/random.c:514"}
    base_crng.birth: {line: base_crng.generation, sharing: global, source: "drivers/char/random.c:227"}
    "base_crng.key[]": {line: base_crng.generation, sharing: global, source: "drivers/char/random.c:261"}
    base_crng.lock:
      kind: qspinlock
      line: base_crng.generation
      sharing: global
      source: "drivers/char/random.c:338"
    data of exit_signals: {line: data of exit_signals, sharing: global, source: "kernel/cgroup/cgroup.c:6594"}
    cgroup_rstat_cpu.updated_children:
      line: data of exit_signals
      sharing: global
      source: "kernel/cgroup/rstat.c:209"
    cgroup_rstat_cpu.updated_next:
      line: data of exit_signals
      sharing: global
      source: "kernel/cgroup/rstat.c:209"
    raw_spinlock of cgroup_rstat_flush_locked:
      kind: qspinlock
      line: data of exit_signals
      sharing: global
      source: "kernel/cgroup/rstat.c:208"
    task_struct.alloc_lock:
      kind: qspinlock
      line: task_struct.alloc_lock
      sharing: per-cpu
      source: "kernel/exit.c:881"
    task_struct.pi_lock:
      kind: qspinlock
      line: task_struct.alloc_lock
      sharing: per-cpu
      source: "kernel/futex/core.c:1159"
    sighand_struct.siglock:
      kind: qspinlock
      line: sighand_struct.siglock
      sharing: per-cpu
      source: "kernel/exit.c:828"
    sighand_struct.count: {line: sighand_struct.siglock, sharing: per-cpu, source: "kernel/fork.c:1692"}
    fs_struct.lock: {kind: qspinlock, line: fs_struct.lock, sharing: per-cpu, source: "fs/fs_struct.c:103"}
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
    "kmem_cache.node[]":
      kind: qspinlock
      line: "kmem_cache.node[]"
      sharing: per-cpu
      source: "mm/memory.c:1643"
    "kmem_cache.node[].state": {line: "kmem_cache.node[]", sharing: per-cpu, source: "mm/slub.c:3071"}
    worker_pool.lock:
      kind: qspinlock
      line: worker_pool.lock
      sharing: per-cpu
      source: "kernel/workqueue.c:2439"
    raw_spinlock of lock_timer_base:
      kind: qspinlock
      line: raw_spinlock of lock_timer_base
      sharing: per-cpu
      source: "kernel/time/timer.c:1081"
  paths:
    - call: one_call
      share: 1
      do:
        - repeat: 0.00946
          do:
            - read: folio.lru
              in: ___slab_alloc
        - repeat: 0.0284
          do:
            - read: kmem_cache_node.nr_partial
              in: ___slab_alloc
            - repeat: 0.333
              do:
                - lock: raw_spinlock of get_partial_node
                  in: get_partial_node
                  do:
                    - repeat: 0.667
                      do:
                        - {work: 12, in: get_partial_node}
                        - cas: "kmem_cache.node[].state"
                          in: get_partial_node
                    - repeat: 0.333
                      do:
                        - {work: 17, in: get_partial_node}
                        - work: 3
                        - increment: folio.lru
                          in: get_partial_node
                    - repeat: 1.83
                      do:
                        - {work: 62, in: get_partial_node}
                        - work: 17
                        - increment: list_head of get_partial_node
                          in: get_partial_node
                    - repeat: 3
                      do:
                        - work: 38
                        - read: list_head of get_partial_node
                          in: get_partial_node
                    - repeat: 0.667
                      do:
                        - {work: 8, in: get_partial_node}
                        - read: folio.flags
                          in: get_partial_node
                        - {work: 20, in: get_partial_node}
                        - read: folio.index
                          in: get_partial_node
                        - read: folio.private
                          in: get_partial_node
                    - repeat: 3.5
                      do:
                        - increment: kmem_cache_node.nr_partial
                          in: get_partial_node
                    - repeat: 0.333
                      do:
                        - {work: 17, in: get_partial_node}
                        - work: 3
                        - increment: kmem_cache_node.partial
                          in: get_partial_node
                    - repeat: 1.67
                      do:
                        - {work: 8, in: get_partial_node}
                        - cas: folio.index
                          in: get_partial_node
                        - cas: folio.private
                          in: get_partial_node
                    - repeat: 1.83
                      do:
                        - write: list_head of get_partial_node
                          in: get_partial_node
                    - repeat: 2.33
                      do:
                        - {work: 12, in: get_partial_node}
                        - work: 3
                        - read: folio.lru
                          in: get_partial_node
                    - {work: 6, in: get_partial_node}
                    - write: folio.lru
                      in: get_partial_node
                    - repeat: 0.333
                      do:
                        - write: kmem_cache_node.partial
                          in: get_partial_node
                    - repeat: 0.5
                      do:
                        - {work: 28, in: put_cpu_partial}
                        - write: folio.lru
                          in: put_cpu_partial
                    - work: 42
        - repeat: 0.0505
          do:
            - read: vmap_area_cachep
              in: alloc_vmap_area
            - repeat: 0.5
              do:
                - lock: free_vmap_area_lock
                  in: alloc_vmap_area
                  do:
                    - {work: 10, in: alloc_vmap_area}
                    - read: free_vmap_area_root.rb_node
                      in: alloc_vmap_area
                    - repeat: 5.25
                      do:
                        - {work: 84, in: alloc_vmap_area}
                        - read: vmap_area.subtree_max_size
                          in: alloc_vmap_area
                        - repeat: 0.19
                          do:
                            - {work: 65, in: alloc_vmap_area}
                            - increment: vmap_area.va_start
                              in: alloc_vmap_area
                    - repeat: 3.75
                      do:
                        - {work: 45, in: alloc_vmap_area}
                        - increment: vmap_area.subtree_max_size
                          in: alloc_vmap_area
                    - repeat: 0.0625
                      do:
                        - work: 165
                        - increment: vmap_area.rb_node.rb_left
                          in: __rb_insert_augmented
                    - repeat: 0.438
                      do:
                        - work: 98
                        - write: vmap_area.rb_node.rb_left
                          in: __rb_insert_augmented
                    - repeat: 0.438
                      do:
                        - work: 109
                        - increment: rb_node.__rb_parent_color
                          in: __rb_insert_augmented
                    - work: 164
            - repeat: 0.5
              do:
                - lock: vmap_area_lock
                  in: alloc_vmap_area
                  do:
                    - {work: 10, in: insert_vmap_area}
                    - work: 2
                    - read: vmap_area_root.rb_node
                      in: insert_vmap_area
                    - repeat: 2.25
                      do:
                        - {work: 38, in: insert_vmap_area}
                        - read: vmap_area.va_start
                          in: insert_vmap_area
                        - repeat: 0.222
                          do:
                            - {work: 39, in: insert_vmap_area}
                            - write: rb_node.rb_left
                              in: insert_vmap_area
                    - repeat: 0.812
                      do:
                        - work: 56
                        - write: rb_node.rb_left
                          in: rb_insert_color
                    - repeat: 0.5
                      do:
                        - {work: 15, in: rb_insert_color}
                        - increment: rb_node.__rb_parent_color
                          in: rb_insert_color
                    - repeat: 0.375
                      do:
                        - {work: 18, in: rb_insert_color}
                        - write: rb_node.__rb_parent_color
                          in: rb_insert_color
                    - repeat: 0.125
                      do:
                        - write: vmap_area.rb_node.rb_left
                          in: rb_insert_color
                    - repeat: 0.0625
                      do:
                        - {work: 5, in: rb_insert_color}
                        - increment: rb_node.rb_left
                          in: rb_insert_color
                    - work: 54
            - repeat: 0.5
              do:
                - lock: vmap_area_lock
                  in: __get_vm_area_node
                  do: [{work: 17}]
        - repeat: 0.00158
          do:
            - lock: input_pool.lock
              in: extract_entropy
              do:
                - repeat: 10
                  do:
                    - {work: 94, in: blake2s_compress_ssse3}
                    - read: "input_pool.hash.buf[]"
                      in: blake2s_compress_ssse3
                - repeat: 2
                  do:
                    - work: 8
                    - write: "input_pool.hash.buf[]"
                      in: blake2s_final
                - {work: 11, in: blake2s_compress_ssse3}
                - write: "input_pool.hash.h[0]"
                  in: blake2s_compress_ssse3
                - write: "input_pool.hash.h[4]"
                  in: blake2s_compress_ssse3
                - write: "input_pool.hash.t[0]"
                  in: blake2s_compress_ssse3
                - {work: 16, in: blake2s_final}
                - work: 1
                - write: "input_pool.hash.h[0]"
                  in: blake2s_final
                - write: input_pool.hash.buflen
                  in: blake2s_final
                - {work: 1, in: blake2s_final}
                - write: "input_pool.hash.h[4]"
                  in: blake2s_final
                - {work: 2181, in: blake2s_compress_ssse3}
                - work: 155
                - write: "input_pool.hash.h[0]"
                  in: extract_entropy
                - {work: 22, in: extract_entropy}
                - write: "input_pool.hash.h[4]"
                  in: extract_entropy
                - write: "input_pool.hash.t[0]"
                  in: extract_entropy
                - repeat: 2
                  do:
                    - write: "input_pool.hash.buf[]"
                      in: extract_entropy
                - write: input_pool.hash.buflen
                  in: extract_entropy
                - work: 208
        - repeat: 0.082
          do:
            - cas: "kmem_cache.node[].state"
              in: ___slab_alloc
        - {work: 972, in: memcpy}
        - {work: 2012, in: memset}
        - work: 3590
        - read: base_crng.generation
          in: get_random_u64
        - repeat: 0.0978
          do:
            - read: base_crng.birth
              in: crng_make_state
        - work: 433
        - atomic: "init_ucounts.rlimit[0]"
          in: inc_rlimit_ucounts
        - read: "init_ucounts.rlimit[0]"
          in: is_rlimit_overlimit
        - repeat: 0.0978
          do:
            - read: base_crng.generation
              in: crng_make_state
        - {read: nr_threads, in: copy_process}
        - work: 971
        - atomic: tomoyo_kernel_domain.users
          in: tomoyo_task_alloc
        - lock: fs_struct.lock
          in: copy_process
          do: [{work: 11}]
        - atomic: sighand_struct.count
          in: copy_process
        - atomic: init_nsproxy.count
          in: copy_namespaces
        - work: 339
        - read: init_pid_ns.pid_cachep
          in: alloc_pid
        - repeat: 0.0189
          do:
            - read: zonelist_update_seq
              in: __alloc_pages
        - repeat: 0.00158
          do:
            - lock: base_crng.lock
              in: crng_reseed
              do:
                - write: "base_crng.key[]"
                  in: crng_reseed
                - write: base_crng.generation
                  in: crng_reseed
                - write: base_crng.birth
                  in: crng_reseed
                - {work: 29, in: _raw_spin_lock_irqsave}
                - work: 5
        - repeat: 0.00946
          do:
            - lock: base_crng.lock
              in: crng_make_state
              do:
                - {work: 53, in: crng_fast_key_erasure}
                - read: "base_crng.key[]"
                  in: crng_fast_key_erasure
                - work: 1442
                - write: "base_crng.key[]"
                  in: crng_fast_key_erasure
                - {work: 39, in: memcpy}
                - read: base_crng.generation
                  in: crng_make_state
                - {work: 5, in: _raw_spin_unlock}
        - repeat: 0.0536
          do:
            - cas: folio.index
              in: ___slab_alloc
            - cas: folio.private
              in: ___slab_alloc
        - repeat: 0.0331
          do:
            - read: folio.private
              in: ___slab_alloc
            - repeat: 0.524
              do:
                - read: folio.index
                  in: ___slab_alloc
        - repeat: 0.0189
          do:
            - read: folio.flags
              in: ___slab_alloc
        - repeat: 0.0505
          do:
            - read: zonelist_update_seq
              in: __alloc_pages_bulk
            - repeat: 0.5
              do:
                - atomic: nr_vmalloc_pages
                  in: __vmalloc_node_range
            - repeat: 0.5
              do:
                - lock: vmap_area_lock
                  in: find_vm_area
                  do:
                    - {work: 3, in: find_vm_area}
                    - work: 1
                    - read: vmap_area_root.rb_node
                      in: find_vm_area
                    - {work: 74, in: find_vm_area}
                    - work: 6
        - repeat: 0.00315
          do:
            - write: folio.lru
              in: get_page_from_freelist
        - repeat: 0.00158
          do:
            - write: folio.private
              in: get_page_from_freelist
        - repeat: 0.00946
          do:
            - read: base_crng.generation
              in: get_random_u32
        - repeat: 0.00158
          do:
            - increment: folio.flags
              in: get_page_from_freelist
        - repeat: 0.0662
          do:
            - read: folio.flags
              in: memcg_slab_post_alloc_hook
        - repeat: 0.0662
          do:
            - read: folio.memcg_data
              in: memcg_slab_post_alloc_hook
        - repeat: 0.00946
          do:
            - atomic: kmem_cache_node.nr_slabs
              in: ___slab_alloc
            - atomic: kmem_cache_node.total_objects
              in: ___slab_alloc
        - repeat: 0.00631
          do:
            - read: xa_node.private_list
              in: rcu_cblist_dequeue
            - increment: xa_node.private_list
              in: rcu_do_batch
        - repeat: 0.00158
          do:
            - increment: folio.flags
              in: allocate_slab
        - repeat: 0.011
          do:
            - read: folio.lru
              in: memcg_slab_post_alloc_hook
        - repeat: 0.76
          do:
            - work: 1179
            - increment: "memcg_vmstats_percpu.state[]"
              in: __mod_memcg_lruvec_state
            - repeat: 0.465
              do:
                - increment: "lruvec_stats_percpu.state[]"
                  in: __mod_memcg_lruvec_state
        - repeat: 0.00473
          do:
            - write: task_struct.sched_info.last_queued
              in: ttwu_do_activate
        - repeat: 0.00158
          do:
            - write: folio.private
              in: allocate_slab
        - repeat: 0.0126
          do:
            - write: "xa_node.slots[]"
              in: radix_tree_node_rcu_free
            - repeat: 0.5
              do:
                - write: xa_node.private_list
                  in: radix_tree_node_rcu_free
        - repeat: 2
          do:
            - work: 237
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
                    - {work: 47, in: __radix_tree_lookup}
                    - work: 12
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
                - repeat: 1.91
                  do:
                    - {work: 24, in: idr_get_free}
                    - read: xa_node.shift
                      in: idr_get_free
                    - repeat: 0.414
                      do:
                        - read: "xa_node.slots[]"
                          in: idr_get_free
                - repeat: 0.00158
                  do:
                    - {work: 132, in: kmem_cache_alloc}
                    - work: 40
                    - write: "xa_node.tags[0]"
                      in: idr_get_free
                - repeat: 0.00631
                  do:
                    - work: 128
                    - write: "xa_node.slots[]"
                      in: idr_get_free
                - work: 37
                - read: init_pid_ns.idr.idr_rt.xa_flags
                  in: __radix_tree_replace
                - repeat: 0.476
                  do:
                    - {work: 24, in: __radix_tree_replace}
                    - increment: xa_node.count
                      in: __radix_tree_replace
                - repeat: 0.335
                  do:
                    - write: "xa_node.slots[]"
                      in: __radix_tree_replace
                - repeat: 0.00789
                  do:
                    - work: 36
                    - increment: xa_node.count
                      in: idr_get_free
                - repeat: 0.5
                  do:
                    - work: 19
                    - increment: init_pid_ns.pid_allocated
                      in: alloc_pid
                - repeat: 0.446
                  do:
                    - read: "xa_node.tags[0]"
                      in: idr_get_free
                - repeat: 0.951
                  do:
                    - work: 14
                    - read: xa_node.count
                      in: delete_node
                - {work: 5, in: delete_node}
                - read: init_pid_ns.idr.idr_rt.xa_head
                  in: delete_node
                - repeat: 0.446
                  do:
                    - work: 25
                    - increment: "xa_node.tags[0]"
                      in: node_tag_clear
                - repeat: 0.5
                  do:
                    - work: 24
                    - write: init_pid_ns.idr.idr_next
                      in: idr_alloc_cyclic
                - work: 11
            - repeat: 0.5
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
            - repeat: 0.0662
              do:
                - increment: data of exit_signals
                  in: cgroup_can_fork
            - repeat: 0.5
              do:
                - read: "css_set.subsys[11]"
                  in: pids_can_fork
        - repeat: 0.00158
          do:
            - write: folio.memcg_data
              in: memcg_alloc_slab_cgroups
        - repeat: 0.00158
          do:
            - write: folio.mapping
              in: allocate_slab
        - repeat: 2
          do:
            - atomic: pids_cgroup.counter
              in: pids_can_fork
            - read: pids_cgroup.limit
              in: pids_can_fork
            - read: pids_cgroup.watermark
              in: pids_can_fork
        - repeat: 0.489
          do:
            - work: 878
            - read: init_pid_ns.pid_cachep
              in: put_pid
            - work: 457
            - cas: css_set.refcount
              in: refcount_dec_not_one
            - atomic: tomoyo_kernel_domain.users
              in: tomoyo_task_free
        - repeat: 3
          do:
            - read: pids_cgroup.css.parent
              in: pids_can_fork
        - repeat: 0.0174
          do:
            - read: task_struct.on_cpu
              in: sched_ttwu_pending
            - repeat: 0.727
              do:
                - increment: task_struct.sched_info.last_queued
                  in: ttwu_do_activate
        - repeat: 0.00631
          do:
            - read: folio.private
              in: allocate_slab
        - repeat: 0.00158
          do:
            - write: folio.index
              in: allocate_slab
        - repeat: 0.00789
          do:
            - read: folio.flags
              in: cache_from_obj
            - read: folio.mapping
              in: cache_from_obj
        - repeat: 0.0174
          do:
            - read: sched_entity.avg.util_est.enqueued
              in: enqueue_task_fair
            - read: sched_entity.on_rq
              in: enqueue_task_fair
            - read: sched_entity.cfs_rq
              in: enqueue_task_fair
        - work: 343
        - lock: tasklist_lock
          in: copy_process
          do:
            - work: 52
            - read: init_pid_ns.pid_allocated
              in: copy_process
            - work: 194
            - {increment: nr_threads, in: copy_process}
            - {increment: total_forks, in: copy_process}
            - work: 19
        - lock: css_set_lock
          in: cgroup_post_fork
          do:
            - {work: 8, in: cgroup_post_fork}
            - work: 1
            - read: css_set.dfl_cgrp
              in: cgroup_post_fork
            - {work: 12, in: cgroup_post_fork}
            - increment: css_set.nr_tasks
              in: cgroup_post_fork
            - repeat: 2
              do:
                - work: 78
                - read: css_set.tasks
                  in: css_set_move_task
                - repeat: 0.481
                  do:
                    - work: 31
                    - write: css_set.tasks
                      in: css_set_move_task
                - repeat: 0.0189
                  do:
                    - work: 31
                    - increment: css_set.tasks
                      in: css_set_move_task
            - {work: 9, in: cgroup_post_fork}
            - work: 4
        - work: 244
        - lock: input_pool.lock
          in: add_device_randomness
          do:
            - repeat: 0.128
              do:
                - work: 148
                - read: "input_pool.hash.h[0]"
                  in: blake2s_compress_ssse3
                - read: "input_pool.hash.h[4]"
                  in: blake2s_compress_ssse3
                - read: "input_pool.hash.t[0]"
                  in: blake2s_compress_ssse3
            - repeat: 1.08
              do:
                - work: 17
                - write: "input_pool.hash.buf[]"
                  in: blake2s_update
                - repeat: 0.927
                  do:
                    - work: 11
                    - increment: input_pool.hash.buflen
                      in: blake2s_update
            - repeat: 1.26
              do:
                - work: 18
                - read: input_pool.hash.buflen
                  in: blake2s_update
            - repeat: 1.28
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
        - work: 435
        - read: css_set.dfl_cgrp
          in: psi_task_change
        - repeat: 0.0158
          do:
            - read: folio.flags
              in: kmem_cache_free
            - repeat: 0.5
              do:
                - read: folio.memcg_data
                  in: kmem_cache_free
        - repeat: 0.00473
          do:
            - write: folio.lru
              in: put_cpu_partial
        - repeat: 0.00789
          do:
            - read: folio.index
              in: __slab_free
            - read: folio.private
              in: __slab_free
        - repeat: 0.00158
          do:
            - increment: folio.private
              in: ___slab_alloc
        - repeat: 2.98
          do:
            - work: 1279
            - read: css_set.dfl_cgrp
              in: update_curr
            - repeat: 0.11
              do:
                - lock: cfs_rq.removed.lock
                  in: update_load_avg
                  do: [{work: 17}]
            - repeat: 0.00634
              do:
                - read: task_struct.se.group_node
                  in: enqueue_entity
        - repeat: 0.00158
          do:
            - write: folio.index
              in: ___slab_alloc
        - repeat: 0.00158
          do:
            - write: folio.private
              in: ___slab_alloc
        - repeat: 0.0315
          do:
            - cas: folio.index
              in: cmpxchg_double_slab
            - cas: folio.private
              in: cmpxchg_double_slab
        - repeat: 0.00158
          do:
            - increment: sched_entity.run_node.rb_left
              in: rb_insert_color
        - repeat: 0.00158
          do:
            - lock: raw_spinlock of get_partial_node
              in: rcu_do_batch
              do: [{work: 39, in: __slab_free}, {work: 14}]
        - repeat: 2.1
          do:
            - work: 557
            - read: css_set.dfl_cgrp
              in: psi_task_switch
            - repeat: 0.0877
              do:
                - lock: cfs_rq.removed.lock
                  in: finish_task_switch
                  do: [{work: 21}]
            - repeat: 0.0187
              do:
                - read: task_struct.psi_flags
                  in: psi_task_switch
            - repeat: 0.0187
              do:
                - read: task_struct.sched_info.last_queued
                  in: __schedule
            - repeat: 0.0187
              do:
                - increment: task_struct.sched_info.pcount
                  in: __schedule
            - repeat: 0.0187
              do:
                - write: task_struct.sched_info.last_queued
                  in: __schedule
            - repeat: 0.0187
              do:
                - write: task_struct.sched_info.last_arrival
                  in: __schedule
            - repeat: 0.0187
              do:
                - write: task_struct.on_cpu
                  in: __schedule
            - repeat: 0.0187
              do:
                - write: task_struct.active_mm
                  in: __schedule
        - repeat: 0.00789
          do:
            - lock: raw_spinlock of get_partial_node
              in: __unfreeze_partials
              do:
                - repeat: 0.8
                  do:
                    - {work: 8, in: __unfreeze_partials}
                    - work: 2
                    - write: list_head of get_partial_node
                      in: __unfreeze_partials
                - repeat: 2.2
                  do:
                    - {work: 7, in: __unfreeze_partials}
                    - work: 2
                    - read: list_head of get_partial_node
                      in: __unfreeze_partials
                - repeat: 3.2
                  do:
                    - {work: 31, in: __unfreeze_partials}
                    - read: kmem_cache_node.nr_partial
                      in: __unfreeze_partials
                - repeat: 0.8
                  do:
                    - {work: 12, in: __unfreeze_partials}
                    - work: 4
                    - write: kmem_cache_node.partial
                      in: __unfreeze_partials
                - repeat: 3.2
                  do:
                    - write: kmem_cache_node.nr_partial
                      in: __unfreeze_partials
                    - repeat: 0.312
                      do:
                        - {work: 19, in: __unfreeze_partials}
                        - work: 8
                        - increment: list_head of get_partial_node
                          in: __unfreeze_partials
                    - repeat: 0.312
                      do:
                        - work: 27
                        - increment: kmem_cache_node.partial
                          in: __unfreeze_partials
                - repeat: 2.6
                  do:
                    - {work: 7, in: __unfreeze_partials}
                    - work: 2
                    - read: kmem_cache_node.partial
                      in: __unfreeze_partials
                - repeat: 0.6
                  do:
                    - write: folio.lru
                      in: __unfreeze_partials
                - repeat: 1.2
                  do:
                    - {work: 16, in: __unfreeze_partials}
                    - cas: folio.index
                      in: __unfreeze_partials
                    - cas: folio.private
                      in: __unfreeze_partials
                - {work: 18, in: __unfreeze_partials}
                - work: 7
        - repeat: 0.00789
          do:
            - write: sched_entity.run_node.__rb_parent_color
              in: rb_insert_color
        - repeat: 0.00315
          do:
            - increment: sched_entity.run_node.rb_right
              in: rb_insert_color
        - repeat: 0.0126
          do:
            - increment: sched_entity.avg.util_est.enqueued
              in: __update_load_avg_se
        - repeat: 0.00158
          do:
            - write: sched_entity.run_node.rb_right
              in: put_prev_entity
        - repeat: 0.00158
          do:
            - increment: task_struct.se.group_node
              in: dequeue_entity
        - repeat: 0.00158
          do:
            - increment: sched_entity.run_node.rb_right
              in: rb_erase
        - repeat: 0.00158
          do:
            - write: sched_entity.run_node.rb_right
              in: rb_erase
        - repeat: 0.0174
          do:
            - read: sched_entity.load.weight
              in: enqueue_entity
        - repeat: 0.00158
          do:
            - increment: sched_entity.run_node.__rb_parent_color
              in: rb_erase
        - repeat: 0.0426
          do:
            - read: sched_entity.vruntime
              in: update_min_vruntime
        - repeat: 0.0189
          do:
            - read: sched_entity.on_rq
              in: update_min_vruntime
        - repeat: 0.0174
          do:
            - read: sched_entity.exec_start
              in: place_entity
            - read: sched_entity.cfs_rq
              in: place_entity
            - increment: sched_entity.vruntime
              in: place_entity
        - repeat: 0.0363
          do:
            - write: task_struct.se.group_node
              in: enqueue_entity
        - repeat: 0.0174
          do:
            - write: sched_entity.run_node.__rb_parent_color
              in: enqueue_entity
            - write: sched_entity.run_node.rb_right
              in: enqueue_entity
            - write: sched_entity.run_node.rb_left
              in: enqueue_entity
        - repeat: 0.00473
          do:
            - write: sched_entity.on_rq
              in: dequeue_entity
        - repeat: 0.0331
          do:
            - read: sched_entity.vruntime
              in: enqueue_entity
            - repeat: 0.381
              do:
                - increment: sched_entity.run_node.rb_right
                  in: enqueue_entity
        - repeat: 0.0174
          do:
            - write: sched_entity.on_rq
              in: enqueue_entity
            - read: sched_entity.parent
              in: enqueue_task_fair
            - read: sched_entity.cfs_rq
              in: check_preempt_wakeup
            - repeat: 0.909
              do:
                - read: sched_entity.vruntime
                  in: check_preempt_wakeup
            - repeat: 0.909
              do:
                - read: sched_entity.load.weight
                  in: check_preempt_wakeup
            - repeat: 0.909
              do:
                - read: sched_entity.on_rq
                  in: set_next_buddy
            - repeat: 0.909
              do:
                - read: sched_entity.cfs_rq
                  in: set_next_buddy
            - repeat: 0.909
              do:
                - read: sched_entity.parent
                  in: set_next_buddy
        - repeat: 0.00315
          do:
            - increment: sched_entity.run_node.rb_left
              in: rb_erase
        - repeat: 0.0615
          do:
            - read: sched_entity.on_rq
              in: __update_load_avg_se
            - repeat: 0.923
              do:
                - read: sched_entity.avg.last_update_time
                  in: __update_load_avg_se
            - repeat: 0.769
              do:
                - read: sched_entity.avg.period_contrib
                  in: __update_load_avg_se
            - repeat: 0.769
              do:
                - write: sched_entity.avg.last_update_time
                  in: __update_load_avg_se
        - repeat: 0.0394
          do:
            - read: sched_entity.cfs_rq
              in: pick_next_task_fair
            - repeat: 0.52
              do:
                - read: sched_entity.vruntime
                  in: put_prev_entity
            - repeat: 0.16
              do:
                - increment: sched_entity.run_node.rb_right
                  in: put_prev_entity
        - repeat: 0.0363
          do:
            - read: sched_entity.vruntime
              in: pick_next_entity
        - repeat: 0.0363
          do:
            - increment: sched_entity.run_node.__rb_parent_color
              in: rb_insert_color
        - repeat: 0.0315
          do:
            - write: sched_entity.avg.runnable_sum
              in: __update_load_avg_se
            - increment: sched_entity.avg.util_sum
              in: __update_load_avg_se
        - repeat: 0.00315
          do:
            - increment: task_struct.se.group_node
              in: pick_next_task_fair
        - repeat: 0.0631
          do:
            - read: sched_entity.avg.load_sum
              in: __update_load_avg_se
            - read: sched_entity.avg.runnable_sum
              in: __update_load_avg_se
            - repeat: 0.5
              do:
                - read: sched_entity.avg.util_sum
                  in: __update_load_avg_se
            - repeat: 0.3
              do:
                - read: sched_entity.avg.util_est.enqueued
                  in: __update_load_avg_se
        - repeat: 0.0315
          do:
            - read: sched_entity.run_node.__rb_parent_color
              in: rb_insert_color
        - repeat: 0.0394
          do:
            - read: sched_entity.on_rq
              in: set_next_entity
            - read: sched_entity.run_node.__rb_parent_color
              in: rb_next
        - repeat: 0.114
          do:
            - read: sched_entity.avg.last_update_time
              in: update_load_avg
            - repeat: 0.347
              do:
                - write: sched_entity.exec_start
                  in: set_next_entity
            - repeat: 0.347
              do:
                - read: sched_entity.sum_exec_runtime
                  in: set_next_entity
            - repeat: 0.347
              do:
                - write: sched_entity.prev_sum_exec_runtime
                  in: set_next_entity
            - repeat: 0.361
              do:
                - read: task_struct.se.group_node
                  in: pick_next_task_fair
            - repeat: 0.361
              do:
                - write: task_struct.se.group_node
                  in: pick_next_task_fair
        - repeat: 0.0315
          do:
            - read: sched_entity.load.weight
              in: __update_load_avg_se
        - repeat: 0.0426
          do:
            - read: sched_entity.run_node.rb_right
              in: rb_next
            - repeat: 0.926
              do:
                - read: sched_entity.run_node.rb_left
                  in: rb_erase
            - repeat: 0.926
              do:
                - read: sched_entity.run_node.rb_right
                  in: rb_erase
            - repeat: 0.926
              do:
                - read: sched_entity.run_node.__rb_parent_color
                  in: rb_erase
        - repeat: 0.0473
          do:
            - write: sched_entity.avg.period_contrib
              in: __update_load_avg_se
            - repeat: 0.333
              do:
                - increment: sched_entity.avg.load_sum
                  in: __update_load_avg_se
        - repeat: 0.0158
          do:
            - read: sched_entity.run_node.rb_right
              in: rb_insert_color
            - read: sched_entity.run_node.rb_left
              in: rb_insert_color
            - repeat: 0.9
              do:
                - write: sched_entity.run_node.rb_right
                  in: rb_insert_color
        - repeat: 0.0568
          do:
            - increment: task_struct.psi_flags
              in: psi_flags_change
        - repeat: 0.0457
          do:
            - write: sched_entity.avg.load_sum
              in: __update_load_avg_se
        - repeat: 0.0189
          do:
            - cas: "kmem_cache.node[].state"
              in: cmpxchg_double_slab
        - repeat: 0.0142
          do:
            - read: sched_entity.run_node.rb_right
              in: put_prev_entity
        - repeat: 0.0205
          do:
            - read: sched_entity.cfs_rq
              in: clear_buddies
            - read: sched_entity.parent
              in: clear_buddies
        - repeat: 0.03
          do:
            - increment: sched_entity.avg.runnable_sum
              in: __update_load_avg_se
        - repeat: 0.03
          do:
            - write: task_struct.thread.fsbase
              in: __switch_to
            - write: task_struct.thread.gsbase
              in: __switch_to
            - write: thread_struct.es
              in: __switch_to
            - read: thread_struct.es
              in: __switch_to
            - write: task_struct.on_cpu
              in: finish_task_switch
        - repeat: 0.00158
          do:
            - increment: task_struct.se.group_node
              in: enqueue_entity
        - work: 3044
    - role: "example-calls, other threads"
      do:
        - repeat: 0.53
          do:
            - lock: cfs_rq.removed.lock
              in: finish_task_switch
              do: [{work: 21}]
        - repeat: 1.03
          do:
            - work: 213
            - lock: sighand_struct.siglock
              in: "[vmlinux-6.1.0-59-amd64]"
              do:
                - repeat: 0.00767
                  do:
                    - work: 308
                    - read: sched_entity.vruntime
                      in: pick_next_entity
                    - work: 29
                    - read: sched_entity.cfs_rq
                      in: pick_next_task_fair
                    - repeat: 0.8
                      do:
                        - work: 71
                        - read: sched_entity.vruntime
                          in: put_prev_entity
                    - repeat: 0.8
                      do:
                        - {work: 11, in: put_prev_entity}
                        - increment: sched_entity.run_node.rb_right
                          in: put_prev_entity
                - repeat: 0.232
                  do:
                    - work: 4374
                    - lock: "kmem_cache.node[]"
                      in: unmap_page_range
                      do: [{work: 3709, in: unmap_page_range}, {work: 75}]
                - repeat: 0.762
                  do:
                    - work: 4382
                    - lock: raw_spinlock of unmap_page_range
                      in: unmap_page_range
                      do: [{work: 3709, in: unmap_page_range}, {work: 76}]
                - repeat: 0.00153
                  do:
                    - {work: 33, in: sched_ttwu_pending}
                    - work: 9
                    - increment: task_struct.sched_info.last_queued
                      in: ttwu_do_activate
                - repeat: 0.0107
                  do:
                    - work: 320
                    - lock: cfs_rq.removed.lock
                      in: update_load_avg
                      do: [{work: 12, in: update_load_avg}, {work: 5}]
                - repeat: 0.00153
                  do:
                    - work: 350
                    - increment: task_struct.se.group_node
                      in: enqueue_entity
                - repeat: 0.069
                  do:
                    - work: 1612
                    - read: init_pid_ns.pid_cachep
                      in: put_pid
                    - repeat: 0.489
                      do:
                        - work: 315
                        - increment: "memcg_vmstats_percpu.state[]"
                          in: __mod_memcg_lruvec_state
                - repeat: 0.0675
                  do:
                    - work: 541
                    - cas: css_set.refcount
                      in: refcount_dec_not_one
                    - work: 110
                    - atomic: tomoyo_kernel_domain.users
                      in: tomoyo_task_free
                - repeat: 0.0199
                  do:
                    - work: 787
                    - read: css_set.dfl_cgrp
                      in: update_curr
                - repeat: 0.00613
                  do:
                    - work: 163
                    - read: sched_entity.cfs_rq
                      in: clear_buddies
                    - {work: 4, in: clear_buddies}
                    - read: sched_entity.parent
                      in: clear_buddies
                - repeat: 0.0092
                  do:
                    - work: 9
                    - read: sched_entity.run_node.__rb_parent_color
                      in: rb_insert_color
                - repeat: 0.00767
                  do:
                    - work: 31
                    - read: sched_entity.on_rq
                      in: set_next_entity
                    - work: 10
                    - read: sched_entity.run_node.__rb_parent_color
                      in: rb_next
                    - {work: 3, in: rb_next}
                    - read: sched_entity.run_node.rb_right
                      in: rb_next
                    - work: 14
                    - read: sched_entity.run_node.rb_left
                      in: rb_erase
                    - read: sched_entity.run_node.rb_right
                      in: rb_erase
                    - {work: 3, in: rb_erase}
                    - read: sched_entity.run_node.__rb_parent_color
                      in: rb_erase
                - repeat: 0.0138
                  do:
                    - increment: "lruvec_stats_percpu.state[]"
                      in: __mod_memcg_lruvec_state
                - repeat: 0.0046
                  do:
                    - work: 350
                    - lock: cfs_rq.removed.lock
                      in: finish_task_switch
                      do: [{work: 16, in: remove_entity_load_avg}, {work: 5}]
                - repeat: 0.0353
                  do:
                    - work: 471
                    - read: css_set.dfl_cgrp
                      in: psi_task_switch
                    - repeat: 0.217
                      do:
                        - work: 464
                        - read: task_struct.psi_flags
                          in: psi_task_switch
                    - repeat: 0.217
                      do:
                        - work: 37
                        - read: task_struct.sched_info.last_queued
                          in: __schedule
                    - repeat: 0.217
                      do:
                        - {work: 11, in: __schedule}
                        - increment: task_struct.sched_info.pcount
                          in: __schedule
                    - repeat: 0.217
                      do:
                        - write: task_struct.sched_info.last_queued
                          in: __schedule
                    - repeat: 0.217
                      do:
                        - write: task_struct.sched_info.last_arrival
                          in: __schedule
                    - repeat: 0.217
                      do:
                        - {work: 16, in: __schedule}
                        - write: task_struct.on_cpu
                          in: __schedule
                    - repeat: 0.217
                      do:
                        - work: 13
                        - write: task_struct.active_mm
                          in: __schedule
                    - repeat: 0.174
                      do:
                        - work: 51
                        - write: task_struct.thread.fsbase
                          in: __switch_to
                    - repeat: 0.174
                      do:
                        - {work: 9, in: __rdgsbase_inactive}
                        - write: task_struct.thread.gsbase
                          in: __switch_to
                    - repeat: 0.174
                      do:
                        - work: 19
                        - write: thread_struct.es
                          in: __switch_to
                    - repeat: 0.174
                      do:
                        - read: thread_struct.es
                          in: __switch_to
                    - repeat: 0.174
                      do:
                        - work: 90
                        - write: task_struct.on_cpu
                          in: finish_task_switch
                - repeat: 0.00307
                  do:
                    - {work: 11, in: enqueue_entity}
                    - increment: sched_entity.run_node.rb_right
                      in: enqueue_entity
                - repeat: 0.00153
                  do:
                    - write: sched_entity.avg.last_update_time
                      in: __update_load_avg_se
                - repeat: 0.0092
                  do:
                    - work: 16
                    - read: sched_entity.on_rq
                      in: __update_load_avg_se
                    - {work: 4, in: __update_load_avg_se}
                    - read: sched_entity.avg.last_update_time
                      in: __update_load_avg_se
                - repeat: 0.00153
                  do:
                    - {work: 13, in: __update_load_avg_se}
                    - write: sched_entity.avg.load_sum
                      in: __update_load_avg_se
                - repeat: 0.0184
                  do:
                    - work: 45
                    - read: sched_entity.avg.last_update_time
                      in: update_load_avg
                    - repeat: 0.417
                      do:
                        - {work: 24, in: set_next_entity}
                        - work: 3
                        - write: sched_entity.exec_start
                          in: set_next_entity
                    - repeat: 0.417
                      do:
                        - read: sched_entity.sum_exec_runtime
                          in: set_next_entity
                    - repeat: 0.417
                      do:
                        - write: sched_entity.prev_sum_exec_runtime
                          in: set_next_entity
                    - repeat: 0.417
                      do:
                        - {work: 7, in: __list_del_entry_valid}
                        - work: 2
                        - read: task_struct.se.group_node
                          in: pick_next_task_fair
                    - repeat: 0.417
                      do:
                        - work: 60
                        - write: task_struct.se.group_node
                          in: pick_next_task_fair
                - repeat: 0.00153
                  do:
                    - write: sched_entity.avg.runnable_sum
                      in: __update_load_avg_se
                - repeat: 0.00153
                  do:
                    - {work: 7, in: __update_load_avg_se}
                    - increment: sched_entity.avg.util_sum
                      in: __update_load_avg_se
                - repeat: 0.00153
                  do:
                    - {work: 2, in: __update_load_avg_se}
                    - write: sched_entity.avg.period_contrib
                      in: __update_load_avg_se
                - repeat: 0.00307
                  do:
                    - work: 33
                    - write: task_struct.se.group_node
                      in: enqueue_entity
                - repeat: 0.0092
                  do:
                    - work: 62
                    - increment: task_struct.psi_flags
                      in: psi_flags_change
                - repeat: 0.00153
                  do:
                    - {work: 12, in: __update_load_avg_se}
                    - increment: sched_entity.avg.util_est.enqueued
                      in: __update_load_avg_se
                - repeat: 0.00153
                  do:
                    - {work: 17, in: place_entity}
                    - increment: sched_entity.vruntime
                      in: place_entity
                - repeat: 0.00153
                  do:
                    - work: 23
                    - write: sched_entity.run_node.__rb_parent_color
                      in: enqueue_entity
                - repeat: 0.00153
                  do:
                    - write: sched_entity.run_node.rb_right
                      in: enqueue_entity
                - repeat: 0.00153
                  do:
                    - write: sched_entity.run_node.rb_left
                      in: enqueue_entity
                - repeat: 0.00153
                  do:
                    - {work: 6, in: enqueue_entity}
                    - work: 2
                    - increment: sched_entity.run_node.__rb_parent_color
                      in: rb_insert_color
                - repeat: 0.00153
                  do:
                    - {work: 3, in: enqueue_entity}
                    - write: sched_entity.on_rq
                      in: enqueue_entity
                - work: 561
        - repeat: 2.06
          do:
            - lock: sighand_struct.siglock
              in: do_exit
              do: [{work: 17}]
            - repeat: 0.5
              do:
                - lock: sighand_struct.siglock
                  in: acct_collect
                  do: [{work: 52}]
            - repeat: 0.5
              do:
                - lock: sighand_struct.siglock
                  in: taskstats_exit
                  do: [{work: 235}]
            - repeat: 0.5
              do:
                - lock: task_struct.perf_event_mutex
                  in: perf_event_exit_task
                  do:
                    - repeat: 0.0046
                      do:
                        - work: 352
                        - cas: css_set.refcount
                          in: refcount_dec_not_one
                    - repeat: 0.0046
                      do:
                        - work: 110
                        - atomic: tomoyo_kernel_domain.users
                          in: tomoyo_task_free
                    - repeat: 0.00307
                      do:
                        - work: 234
                        - increment: "memcg_vmstats_percpu.state[]"
                          in: __mod_memcg_lruvec_state
                    - work: 21
            - repeat: 0.5
              do:
                - work: 187
                - lock: task_struct.futex_exit_mutex
                  in: exit_mm_release
                  do:
                    - repeat: 2
                      do:
                        - work: 58
                        - lock: task_struct.pi_lock
                          in: futex_exit_release
                          do: [{work: 9}]
                    - repeat: 0.00153
                      do:
                        - {work: 186, in: __update_load_avg_se}
                        - work: 25
                        - lock: cfs_rq.removed.lock
                          in: update_load_avg
                          do: [{work: 12, in: update_load_avg}, {work: 5}]
                    - repeat: 0.0046
                      do:
                        - work: 456
                        - cas: css_set.refcount
                          in: refcount_dec_not_one
                    - repeat: 0.0046
                      do:
                        - work: 110
                        - atomic: tomoyo_kernel_domain.users
                          in: tomoyo_task_free
                    - work: 20
            - repeat: 0.443
              do:
                - work: 1263
                - read: css_set.dfl_cgrp
                  in: psi_task_change
            - repeat: 0.0514
              do:
                - increment: data of exit_signals
                  in: exit_signals
        - repeat: 1.9
          do:
            - work: 633
            - read: css_set.dfl_cgrp
              in: update_curr
            - repeat: 0.183
              do:
                - lock: cfs_rq.removed.lock
                  in: update_load_avg
                  do: [{work: 17}]
        - repeat: 3.09
          do:
            - work: 334
            - lock: task_struct.alloc_lock
              in: do_exit
              do:
                - repeat: 0.334
                  do:
                    - {work: 7, in: _raw_spin_lock}
                    - work: 2
                    - lock: fs_struct.lock
                      in: exit_fs
                      do: [{work: 12}]
                - repeat: 0.00204
                  do:
                    - work: 76
                    - cas: "kmem_cache.node[].state"
                      in: cmpxchg_double_slab
                - work: 38
            - repeat: 0.334
              do:
                - lock: task_struct.alloc_lock
                  in: exit_files
                  do: [{work: 9}]
            - repeat: 0.334
              do:
                - atomic: init_nsproxy.count
                  in: switch_task_namespaces
            - repeat: 0.334
              do:
                - lock: task_struct.pi_lock
                  in: do_exit
                  do:
                    - work: 271
                    - read: css_set.dfl_cgrp
                      in: update_curr
                    - repeat: 0.118
                      do:
                        - work: 190
                        - lock: cfs_rq.removed.lock
                          in: update_load_avg
                          do: [{work: 17}]
                    - work: 1608
                    - lock: css_set_lock
                      in: cgroup_exit
                      do:
                        - repeat: 0.00919
                          do:
                            - work: 73
                            - increment: css_set.tasks
                              in: css_set_move_task
                        - repeat: 1.07
                          do:
                            - work: 66
                            - read: css_set.tasks
                              in: css_set_move_task
                            - repeat: 0.0685
                              do:
                                - {work: 13, in: css_set_move_task}
                                - work: 1
                                - write: css_set.tasks
                                  in: css_set_move_task
                            - repeat: 0.932
                              do:
                                - work: 15
                                - read: css_set.dying_tasks
                                  in: cgroup_exit
                            - repeat: 0.93
                              do:
                                - work: 27
                                - write: css_set.dying_tasks
                                  in: cgroup_exit
                            - repeat: 0.932
                              do:
                                - increment: css_set.nr_tasks
                                  in: cgroup_exit
                            - repeat: 0.932
                              do:
                                - {work: 9, in: cgroup_exit}
                                - read: css_set.dfl_cgrp
                                  in: cgroup_exit
                        - repeat: 0.00153
                          do:
                            - {work: 27, in: __list_add_valid}
                            - increment: css_set.dying_tasks
                              in: cgroup_exit
                        - work: 6
                    - work: 141
                    - lock: tasklist_lock
                      in: do_exit
                      do: [{work: 72}]
                    - work: 145
                    - atomic: "init_ucounts.rlimit[0]"
                      in: dec_rlimit_ucounts
                    - work: 46
                    - read: "css_set.subsys[11]"
                      in: pids_release
                    - repeat: 0.00153
                      do:
                        - {work: 5, in: ttwu_do_activate}
                        - write: task_struct.sched_info.last_queued
                          in: ttwu_do_activate
                    - repeat: 0.00153
                      do:
                        - work: 179
                        - write: sched_entity.on_rq
                          in: dequeue_entity
                    - repeat: 0.00153
                      do:
                        - {work: 3, in: rb_erase}
                        - write: sched_entity.run_node.rb_right
                          in: rb_erase
                    - repeat: 3
                      do:
                        - {work: 2, in: pids_release}
                        - read: pids_cgroup.css.parent
                          in: pids_release
                        - repeat: 0.667
                          do:
                            - {work: 2, in: pids_release}
                            - atomic: pids_cgroup.counter
                              in: pids_release
                        - repeat: 0.333
                          do:
                            - work: 23
                            - lock: css_set_lock
                              in: release_task
                              do:
                                - work: 28
                                - read: css_set.dying_tasks
                                  in: cgroup_release
                                - {work: 14, in: cgroup_release}
                                - work: 4
                                - write: css_set.dying_tasks
                                  in: cgroup_release
                                - repeat: 0.0153
                                  do:
                                    - work: 33
                                    - increment: css_set.dying_tasks
                                      in: cgroup_release
                                - {work: 4, in: _raw_spin_unlock_irq}
                        - repeat: 0.333
                          do:
                            - work: 18
                            - lock: tasklist_lock
                              in: release_task
                              do:
                                - work: 100
                                - lock: input_pool.lock
                                  in: add_device_randomness
                                  do:
                                    - repeat: 0.265
                                      do:
                                        - work: 116
                                        - read: "input_pool.hash.h[0]"
                                          in: blake2s_compress_ssse3
                                        - read: "input_pool.hash.h[4]"
                                          in: blake2s_compress_ssse3
                                        - read: "input_pool.hash.t[0]"
                                          in: blake2s_compress_ssse3
                                    - repeat: 1.39
                                      do:
                                        - work: 17
                                        - read: input_pool.hash.buflen
                                          in: blake2s_update
                                    - repeat: 1.51
                                      do:
                                        - work: 18
                                        - write: "input_pool.hash.buf[]"
                                          in: blake2s_update
                                        - repeat: 0.754
                                          do:
                                            - work: 12
                                            - increment: input_pool.hash.buflen
                                              in: blake2s_update
                                    - repeat: 2.65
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
                                - work: 99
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
                                    - repeat: 1.91
                                      do:
                                        - {work: 12, in: __radix_tree_lookup}
                                        - read: xa_node.shift
                                          in: __radix_tree_lookup
                                        - repeat: 0.961
                                          do:
                                            - {work: 10, in: __radix_tree_lookup}
                                            - read: "xa_node.slots[]"
                                              in: __radix_tree_lookup
                                        - repeat: 0.524
                                          do:
                                            - work: 35
                                            - read: init_pid_ns.idr.idr_rt.xa_flags
                                              in: __radix_tree_delete
                                        - repeat: 0.521
                                          do:
                                            - {work: 17, in: __radix_tree_delete}
                                            - increment: "xa_node.tags[0]"
                                              in: __radix_tree_delete
                                        - repeat: 0.518
                                          do:
                                            - read: xa_node.offset
                                              in: __radix_tree_delete
                                        - repeat: 0.518
                                          do:
                                            - read: xa_node.parent
                                              in: __radix_tree_delete
                                        - repeat: 0.518
                                          do:
                                            - {work: 22, in: __radix_tree_delete}
                                            - increment: xa_node.count
                                              in: __radix_tree_delete
                                        - repeat: 0.454
                                          do:
                                            - write: "xa_node.slots[]"
                                              in: __radix_tree_delete
                                        - repeat: 0.536
                                          do:
                                            - {work: 6, in: delete_node}
                                            - read: xa_node.count
                                              in: delete_node
                                        - repeat: 0.00883
                                          do:
                                            - {work: 4, in: delete_node}
                                            - read: xa_node.parent
                                              in: delete_node
                                        - repeat: 0.524
                                          do:
                                            - {work: 4, in: delete_node}
                                            - read: init_pid_ns.idr.idr_rt.xa_head
                                              in: delete_node
                                        - repeat: 0.00883
                                          do:
                                            - {work: 6, in: delete_node}
                                            - read: xa_node.offset
                                              in: delete_node
                                        - repeat: 0.00883
                                          do:
                                            - write: "xa_node.slots[]"
                                              in: delete_node
                                        - repeat: 0.00883
                                          do:
                                            - increment: xa_node.count
                                              in: delete_node
                                        - repeat: 0.00883
                                          do:
                                            - read: xa_node.private_list
                                              in: delete_node
                                        - repeat: 0.00883
                                          do:
                                            - {work: 30, in: call_rcu}
                                            - work: 3
                                            - write: xa_node.private_list
                                              in: call_rcu
                                        - repeat: 0.00883
                                          do:
                                            - work: 45
                                            - write: xa_node.private_list
                                              in: rcu_segcblist_enqueue
                                    - work: 23
                                - repeat: 0.0168
                                  do:
                                    - work: 87
                                    - write: xa_node.private_list
                                      in: rcu_segcblist_enqueue
                                - work: 214
                                - atomic: sighand_struct.count
                                  in: __cleanup_sighand
                                - repeat: 0.00153
                                  do:
                                    - work: 422
                                    - lock: sighand_struct.siglock
                                      in: do_notify_parent
                                      do: [{work: 366}]
                                - work: 20
                        - repeat: 0.333
                          do:
                            - work: 169
                            - lock: task_struct.alloc_lock
                              in: mpol_put_task_policy
                              do: [{work: 10}]
                    - repeat: 0.221
                      do:
                        - work: 581
                        - read: init_pid_ns.pid_cachep
                          in: put_pid
                        - repeat: 0.972
                          do:
                            - work: 431
                            - cas: css_set.refcount
                              in: refcount_dec_not_one
                        - repeat: 0.972
                          do:
                            - work: 111
                            - atomic: tomoyo_kernel_domain.users
                              in: tomoyo_task_free
                    - repeat: 0.00919
                      do:
                        - {work: 29, in: radix_tree_node_rcu_free}
                        - work: 2
                        - write: "xa_node.slots[]"
                          in: radix_tree_node_rcu_free
                    - repeat: 0.00459
                      do:
                        - {work: 26, in: radix_tree_node_rcu_free}
                        - write: xa_node.private_list
                          in: radix_tree_node_rcu_free
                    - repeat: 0.00306
                      do:
                        - work: 13
                        - increment: xa_node.private_list
                          in: rcu_do_batch
                    - repeat: 0.00306
                      do:
                        - work: 47
                        - increment: task_struct.psi_flags
                          in: psi_flags_change
                    - repeat: 0.0245
                      do:
                        - work: 192
                        - cas: "kmem_cache.node[].state"
                          in: cmpxchg_double_slab
                    - repeat: 0.00919
                      do:
                        - work: 60
                        - read: sched_entity.on_rq
                          in: __update_load_avg_se
                    - repeat: 0.112
                      do:
                        - work: 489
                        - increment: "memcg_vmstats_percpu.state[]"
                          in: __mod_memcg_lruvec_state
                        - repeat: 0.507
                          do:
                            - increment: "lruvec_stats_percpu.state[]"
                              in: __mod_memcg_lruvec_state
                    - repeat: 0.00153
                      do:
                        - {work: 38, in: ttwu_do_activate}
                        - work: 4
                        - increment: task_struct.sched_info.last_queued
                          in: ttwu_do_activate
                    - repeat: 0.00306
                      do:
                        - work: 601
                        - lock: raw_spinlock of get_partial_node
                          in: __unfreeze_partials
                          do:
                            - repeat: 2
                              do:
                                - {work: 5, in: __unfreeze_partials}
                                - cas: "kmem_cache.node[].state"
                                  in: __unfreeze_partials
                            - repeat: 3
                              do:
                                - {work: 8, in: __unfreeze_partials}
                                - work: 2
                                - read: list_head of get_partial_node
                                  in: __unfreeze_partials
                            - {work: 10, in: __list_add_valid}
                            - write: list_head of get_partial_node
                              in: __unfreeze_partials
                            - repeat: 0.5
                              do:
                                - {work: 16, in: __unfreeze_partials}
                                - write: kmem_cache_node.partial
                                  in: __unfreeze_partials
                            - repeat: 4
                              do:
                                - {work: 33, in: __unfreeze_partials}
                                - read: kmem_cache_node.nr_partial
                                  in: __unfreeze_partials
                            - {work: 23, in: __unfreeze_partials}
                            - cas: folio.index
                              in: __unfreeze_partials
                            - repeat: 1.5
                              do:
                                - {work: 19, in: __unfreeze_partials}
                                - work: 8
                                - increment: list_head of get_partial_node
                                  in: __unfreeze_partials
                            - repeat: 4
                              do:
                                - write: kmem_cache_node.nr_partial
                                  in: __unfreeze_partials
                            - cas: folio.private
                              in: __unfreeze_partials
                            - repeat: 2.5
                              do:
                                - {work: 8, in: __unfreeze_partials}
                                - work: 2
                                - read: kmem_cache_node.partial
                                  in: __unfreeze_partials
                            - repeat: 1.5
                              do:
                                - {work: 21, in: __list_add_valid}
                                - work: 6
                                - increment: kmem_cache_node.partial
                                  in: __unfreeze_partials
                            - {work: 10, in: __unfreeze_partials}
                    - repeat: 0.00306
                      do:
                        - write: sched_entity.avg.last_update_time
                          in: __update_load_avg_se
                    - repeat: 0.00613
                      do:
                        - {work: 15, in: cmpxchg_double_slab}
                        - work: 5
                        - cas: folio.index
                          in: cmpxchg_double_slab
                        - cas: folio.private
                          in: cmpxchg_double_slab
                    - repeat: 0.00306
                      do:
                        - {work: 13, in: __update_load_avg_se}
                        - write: sched_entity.avg.load_sum
                          in: __update_load_avg_se
                    - repeat: 0.00613
                      do:
                        - work: 106
                        - read: sched_entity.avg.last_update_time
                          in: update_load_avg
                    - repeat: 0.00306
                      do:
                        - write: sched_entity.avg.runnable_sum
                          in: __update_load_avg_se
                    - repeat: 0.00613
                      do:
                        - {work: 14, in: __update_load_avg_se}
                        - read: sched_entity.avg.load_sum
                          in: __update_load_avg_se
                        - {work: 3, in: __update_load_avg_se}
                        - read: sched_entity.avg.runnable_sum
                          in: __update_load_avg_se
                    - repeat: 0.00613
                      do:
                        - {work: 2, in: enqueue_entity}
                        - write: sched_entity.run_node.rb_right
                          in: enqueue_entity
                    - repeat: 0.00306
                      do:
                        - {work: 7, in: __update_load_avg_se}
                        - increment: sched_entity.avg.util_sum
                          in: __update_load_avg_se
                    - repeat: 0.00306
                      do:
                        - {work: 2, in: __update_load_avg_se}
                        - write: sched_entity.avg.period_contrib
                          in: __update_load_avg_se
                    - repeat: 0.00766
                      do:
                        - {work: 6, in: rb_insert_color}
                        - work: 2
                        - read: sched_entity.run_node.__rb_parent_color
                          in: rb_insert_color
                    - repeat: 0.00153
                      do:
                        - work: 1010
                        - lock: css_set_lock
                          in: cgroup_release
                          do:
                            - {work: 16, in: cgroup_release}
                            - work: 3
                            - write: css_set.dying_tasks
                              in: cgroup_release
                            - work: 31
                    - repeat: 0.00153
                      do:
                        - work: 181
                        - lock: raw_spinlock of get_partial_node
                          in: rcu_do_batch
                          do: [{work: 53}]
                    - repeat: 0.00459
                      do:
                        - {work: 42, in: enqueue_entity}
                        - work: 15
                        - write: sched_entity.run_node.__rb_parent_color
                          in: enqueue_entity
                    - repeat: 0.00459
                      do:
                        - write: sched_entity.run_node.rb_left
                          in: enqueue_entity
                    - repeat: 0.00459
                      do:
                        - work: 37
                        - write: task_struct.se.group_node
                          in: enqueue_entity
                    - repeat: 0.00153
                      do:
                        - {work: 11, in: enqueue_entity}
                        - increment: sched_entity.run_node.rb_right
                          in: enqueue_entity
                    - repeat: 0.00459
                      do:
                        - work: 7
                        - write: sched_entity.on_rq
                          in: enqueue_entity
                    - repeat: 0.00153
                      do:
                        - {work: 13, in: rb_insert_color}
                        - increment: sched_entity.run_node.rb_right
                          in: rb_insert_color
                    - repeat: 0.00306
                      do:
                        - {work: 17, in: place_entity}
                        - increment: sched_entity.vruntime
                          in: place_entity
                    - repeat: 0.00153
                      do:
                        - {work: 4, in: rb_insert_color}
                        - write: sched_entity.run_node.__rb_parent_color
                          in: rb_insert_color
                    - work: 1662
            - repeat: 0.00255
              do:
                - read: task_struct.se.group_node
                  in: dequeue_entity
            - repeat: 0.00255
              do:
                - write: task_struct.se.group_node
                  in: dequeue_entity
            - repeat: 0.00664
              do:
                - increment: task_struct.se.group_node
                  in: dequeue_entity
        - repeat: 2.01
          do:
            - work: 530
            - read: css_set.dfl_cgrp
              in: psi_task_switch
            - repeat: 0.0142
              do:
                - read: task_struct.psi_flags
                  in: psi_task_switch
            - repeat: 0.0142
              do:
                - read: task_struct.sched_info.last_queued
                  in: __schedule
            - repeat: 0.0142
              do:
                - increment: task_struct.sched_info.pcount
                  in: __schedule
            - repeat: 0.0142
              do:
                - write: task_struct.sched_info.last_queued
                  in: __schedule
            - repeat: 0.0142
              do:
                - write: task_struct.sched_info.last_arrival
                  in: __schedule
            - repeat: 0.0142
              do:
                - write: task_struct.on_cpu
                  in: __schedule
            - repeat: 0.0142
              do:
                - write: task_struct.active_mm
                  in: __schedule
        - repeat: 0.0347
          do:
            - read: sched_entity.vruntime
              in: update_min_vruntime
            - repeat: 0.818
              do:
                - read: sched_entity.cfs_rq
                  in: pick_next_task_fair
            - repeat: 0.864
              do:
                - read: sched_entity.on_rq
                  in: set_next_entity
            - repeat: 0.864
              do:
                - read: sched_entity.run_node.__rb_parent_color
                  in: rb_next
            - repeat: 0.864
              do:
                - read: sched_entity.run_node.rb_right
                  in: rb_next
            - repeat: 0.864
              do:
                - read: sched_entity.run_node.rb_left
                  in: rb_erase
            - repeat: 0.864
              do:
                - read: sched_entity.run_node.rb_right
                  in: rb_erase
            - repeat: 0.864
              do:
                - read: sched_entity.run_node.__rb_parent_color
                  in: rb_erase
        - repeat: 0.0599
          do:
            - read: sched_entity.avg.last_update_time
              in: update_load_avg
            - repeat: 0.605
              do:
                - read: sched_entity.on_rq
                  in: __update_load_avg_se
            - repeat: 0.5
              do:
                - read: sched_entity.avg.last_update_time
                  in: __update_load_avg_se
            - repeat: 0.474
              do:
                - write: sched_entity.exec_start
                  in: set_next_entity
            - repeat: 0.474
              do:
                - read: sched_entity.sum_exec_runtime
                  in: set_next_entity
            - repeat: 0.474
              do:
                - write: sched_entity.prev_sum_exec_runtime
                  in: set_next_entity
            - repeat: 0.474
              do:
                - read: task_struct.se.group_node
                  in: pick_next_task_fair
            - repeat: 0.474
              do:
                - write: task_struct.se.group_node
                  in: pick_next_task_fair
            - repeat: 0.5
              do:
                - increment: task_struct.psi_flags
                  in: psi_flags_change
            - repeat: 0.237
              do:
                - read: sched_entity.avg.period_contrib
                  in: __update_load_avg_se
            - repeat: 0.237
              do:
                - write: sched_entity.avg.last_update_time
                  in: __update_load_avg_se
        - repeat: 0.155
          do:
            - cas: css_set.refcount
              in: refcount_dec_not_one
            - atomic: tomoyo_kernel_domain.users
              in: tomoyo_task_free
        - repeat: 0.151
          do:
            - read: init_pid_ns.pid_cachep
              in: put_pid
            - repeat: 0.552
              do:
                - increment: "memcg_vmstats_percpu.state[]"
                  in: __mod_memcg_lruvec_state
            - repeat: 0.156
              do:
                - increment: "lruvec_stats_percpu.state[]"
                  in: __mod_memcg_lruvec_state
        - repeat: 0.0252
          do:
            - cas: folio.index
              in: cmpxchg_double_slab
            - cas: folio.private
              in: cmpxchg_double_slab
        - repeat: 0.00631
          do:
            - write: task_struct.se.group_node
              in: enqueue_entity
        - repeat: 0.00631
          do:
            - read: sched_entity.vruntime
              in: enqueue_entity
        - repeat: 0.00158
          do:
            - increment: sched_entity.run_node.rb_right
              in: enqueue_entity
        - repeat: 0.0158
          do:
            - {write: task_struct.thread.fsbase, in: __switch_to}
            - {write: task_struct.thread.gsbase, in: __switch_to}
            - {write: thread_struct.es, in: __switch_to}
            - {read: thread_struct.es, in: __switch_to}
            - {write: task_struct.on_cpu, in: finish_task_switch}
        - repeat: 0.0221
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
        - repeat: 0.0205
          do:
            - write: sched_entity.avg.load_sum
              in: __update_load_avg_se
            - repeat: 0.538
              do:
                - write: sched_entity.avg.runnable_sum
                  in: __update_load_avg_se
            - repeat: 0.538
              do:
                - increment: sched_entity.avg.util_sum
                  in: __update_load_avg_se
        - repeat: 0.0142
          do:
            - write: sched_entity.avg.period_contrib
              in: __update_load_avg_se
        - repeat: 0.0126
          do:
            - increment: sched_entity.avg.runnable_sum
              in: __update_load_avg_se
            - repeat: 0.875
              do:
                - read: sched_entity.load.weight
                  in: __update_load_avg_se
        - repeat: 0.00789
          do:
            - write: sched_entity.run_node.rb_right
              in: enqueue_entity
        - repeat: 0.00158
          do:
            - write: task_struct.sched_info.last_queued
              in: ttwu_do_activate
        - repeat: 0.00158
          do:
            - increment: sched_entity.vruntime
              in: place_entity
        - repeat: 0.00473
          do:
            - write: sched_entity.run_node.__rb_parent_color
              in: enqueue_entity
        - repeat: 0.00473
          do:
            - write: sched_entity.run_node.rb_left
              in: enqueue_entity
        - repeat: 0.00473
          do:
            - increment: sched_entity.run_node.__rb_parent_color
              in: rb_insert_color
        - repeat: 0.00473
          do:
            - write: sched_entity.on_rq
              in: enqueue_entity
        - repeat: 0.011
          do:
            - read: folio.flags
              in: cache_from_obj
            - read: folio.mapping
              in: cache_from_obj
        - repeat: 0.0221
          do:
            - read: folio.flags
              in: kmem_cache_free
            - repeat: 0.5
              do:
                - read: folio.memcg_data
                  in: kmem_cache_free
            - repeat: 0.429
              do:
                - read: folio.index
                  in: __slab_free
            - repeat: 0.429
              do:
                - read: folio.private
                  in: __slab_free
        - repeat: 0.00473
          do:
            - write: folio.lru
              in: put_cpu_partial
        - repeat: 0.00315
          do:
            - increment: sched_entity.avg.load_sum
              in: __update_load_avg_se
        - repeat: 0.00158
          do:
            - lock: raw_spinlock of get_partial_node
              in: rcu_do_batch
              do: [{work: 53}]
        - repeat: 0.0126
          do:
            - cas: "kmem_cache.node[].state"
              in: cmpxchg_double_slab
        - repeat: 0.00789
          do:
            - read: "zone.free_area[0].free_list[1]"
              in: __free_one_page
            - repeat: 0.8
              do:
                - write: "zone.free_area[0].free_list[1]"
                  in: __free_one_page
        - repeat: 0.00631
          do:
            - increment: "zone.free_area[0].nr_free"
              in: __free_one_page
        - repeat: 0.00158
          do:
            - write: "zone.free_area[1].free_list[1]"
              in: __free_one_page
        - repeat: 0.00158
          do:
            - increment: "zone.free_area[1].free_list[1]"
              in: __free_one_page
        - repeat: 0.00158
          do:
            - increment: "zone.free_area[0].free_list[1]"
              in: __free_one_page
        - repeat: 0.00158
          do:
            - write: "zone.free_area[1].free_list[2]"
              in: __free_one_page
        - repeat: 0.00158
          do:
            - write: "zone.free_area[0].free_list[2]"
              in: __free_one_page
        - repeat: 0.00158
          do:
            - increment: "zone.free_area[1].free_list[2]"
              in: __free_one_page
        - repeat: 0.00158
          do:
            - lock: task_struct.pi_lock
              in: task_work_run
              do: [{work: 7, in: _raw_spin_lock_irq}]
        - repeat: 0.00158
          do:
            - write: sched_entity.on_rq
              in: dequeue_entity
        - work: 2023
    - role: other threads
      do:
        - repeat: 0.0347
          do:
            - read: init_pid_ns.pid_cachep
              in: put_pid
            - repeat: 0.636
              do:
                - increment: "memcg_vmstats_percpu.state[]"
                  in: __mod_memcg_lruvec_state
        - repeat: 0.041
          do:
            - cas: css_set.refcount
              in: refcount_dec_not_one
            - atomic: tomoyo_kernel_domain.users
              in: tomoyo_task_free
        - repeat: 0.00631
          do:
            - lock: raw_spinlock of get_partial_node
              in: __unfreeze_partials
              do:
                - repeat: 0.5
                  do:
                    - write: list_head of get_partial_node
                      in: __unfreeze_partials
                - {work: 11, in: __unfreeze_partials}
                - cas: "kmem_cache.node[].state"
                  in: __unfreeze_partials
                - repeat: 4
                  do:
                    - {work: 29, in: __unfreeze_partials}
                    - work: 1
                    - read: kmem_cache_node.nr_partial
                      in: __unfreeze_partials
                - repeat: 4.5
                  do:
                    - {work: 8, in: __unfreeze_partials}
                    - work: 2
                    - read: kmem_cache_node.partial
                      in: __unfreeze_partials
                    - repeat: 0.778
                      do:
                        - write: kmem_cache_node.nr_partial
                          in: __unfreeze_partials
                    - repeat: 0.556
                      do:
                        - {work: 21, in: __list_add_valid}
                        - work: 6
                        - increment: kmem_cache_node.partial
                          in: __unfreeze_partials
                - read: folio.lru
                  in: __unfreeze_partials
                - {work: 16, in: __unfreeze_partials}
                - write: kmem_cache_node.partial
                  in: __unfreeze_partials
                - repeat: 1.5
                  do:
                    - {work: 2, in: __unfreeze_partials}
                    - cas: folio.index
                      in: __unfreeze_partials
                    - cas: folio.private
                      in: __unfreeze_partials
                - write: folio.lru
                  in: __unfreeze_partials
                - {work: 38, in: __unfreeze_partials}
                - work: 7
        - repeat: 0.00631
          do:
            - read: folio.flags
              in: kmem_cache_free
        - repeat: 0.00631
          do:
            - cas: folio.index
              in: cmpxchg_double_slab
            - cas: folio.private
              in: cmpxchg_double_slab
        - repeat: 0.00315
          do:
            - write: folio.lru
              in: put_cpu_partial
        - repeat: 0.0189
          do:
            - cas: "kmem_cache.node[].state"
              in: cmpxchg_double_slab
        - repeat: 0.00315
          do:
            - atomic: kmem_cache_node.nr_slabs
              in: discard_slab
        - repeat: 0.00315
          do:
            - atomic: kmem_cache_node.total_objects
              in: discard_slab
        - work: 69
    - role: kworker
      do:
        - repeat: 0.0126
          do:
            - lock: cfs_rq.removed.lock
              in: finish_task_switch
              do: [{work: 16, in: remove_entity_load_avg}, {work: 5}]
        - repeat: 0.18
          do:
            - {lock: worker_pool.lock, in: worker_thread, do: [{work: 231}]}
            - repeat: 0.0789
              do:
                - lock: cfs_rq.removed.lock
                  in: update_load_avg
                  do: [{work: 17}]
            - repeat: 0.219
              do:
                - lock: vmap_area_lock
                  in: __vunmap
                  do:
                    - {work: 3, in: __vunmap}
                    - read: vmap_area_root.rb_node
                      in: __vunmap
                    - repeat: 1.04
                      do:
                        - {work: 19, in: __vunmap}
                        - read: vmap_area.va_start
                          in: __vunmap
                    - {work: 34, in: __vunmap}
                    - work: 5
            - repeat: 0.219
              do:
                - lock: vmap_area_lock
                  in: remove_vm_area
                  do:
                    - work: 4
                    - read: vmap_area_root.rb_node
                      in: remove_vm_area
                    - repeat: 0.64
                      do:
                        - {work: 65, in: remove_vm_area}
                        - increment: vmap_area.subtree_max_size
                          in: remove_vm_area
                    - {work: 25, in: remove_vm_area}
                    - work: 4
            - repeat: 0.219
              do:
                - lock: vmap_area_lock
                  in: free_vmap_area_noflush
                  do:
                    - repeat: 0.4
                      do:
                        - {work: 11, in: rb_erase}
                        - work: 2
                        - read: rb_node.rb_left
                          in: rb_erase
                    - repeat: 0.36
                      do:
                        - {work: 11, in: rb_erase}
                        - work: 1
                        - increment: vmap_area.rb_node.rb_left
                          in: rb_erase
                    - repeat: 0.32
                      do:
                        - {work: 11, in: rb_erase}
                        - work: 2
                        - read: vmap_area.rb_node.rb_left
                          in: rb_erase
                    - repeat: 0.8
                      do:
                        - {work: 12, in: rb_erase}
                        - write: rb_node.rb_left
                          in: rb_erase
                    - repeat: 0.28
                      do:
                        - {work: 3, in: rb_erase}
                        - increment: rb_node.__rb_parent_color
                          in: rb_erase
                    - repeat: 0.52
                      do:
                        - {work: 12, in: rb_erase}
                        - work: 1
                        - read: rb_node.__rb_parent_color
                          in: rb_erase
                    - repeat: 0.44
                      do:
                        - {work: 6, in: rb_erase}
                        - write: rb_node.__rb_parent_color
                          in: rb_erase
                    - repeat: 0.16
                      do:
                        - {work: 9, in: rb_erase}
                        - write: vmap_area.rb_node.rb_left
                          in: rb_erase
                    - repeat: 0.04
                      do:
                        - work: 59
                        - write: rb_node.__rb_parent_color
                          in: free_vmap_area_noflush
                    - work: 57
            - repeat: 0.219
              do:
                - atomic: vmap_lazy_nr
                  in: free_vmap_area_noflush
            - repeat: 0.219
              do:
                - lock: purge_vmap_area_lock
                  in: free_vmap_area_noflush
                  do:
                    - {work: 3, in: free_vmap_area_noflush}
                    - read: purge_vmap_area_root.rb_node
                      in: free_vmap_area_noflush
                    - repeat: 0.8
                      do:
                        - {work: 17, in: free_vmap_area_noflush}
                        - read: rb_node.rb_left
                          in: free_vmap_area_noflush
                    - repeat: 1.2
                      do:
                        - {work: 17, in: free_vmap_area_noflush}
                        - read: vmap_area.va_end
                          in: free_vmap_area_noflush
                    - repeat: 0.72
                      do:
                        - {work: 9, in: free_vmap_area_noflush}
                        - read: vmap_area.va_start
                          in: free_vmap_area_noflush
                    - repeat: 0.04
                      do:
                        - {work: 85, in: free_vmap_area_noflush}
                        - write: vmap_area.rb_node.rb_left
                          in: free_vmap_area_noflush
                    - repeat: 0.6
                      do:
                        - {work: 37, in: free_vmap_area_noflush}
                        - write: rb_node.rb_left
                          in: free_vmap_area_noflush
                    - repeat: 0.48
                      do:
                        - work: 28
                        - increment: rb_node.__rb_parent_color
                          in: rb_insert_color
                    - repeat: 0.52
                      do:
                        - work: 36
                        - write: rb_node.rb_left
                          in: rb_insert_color
                    - repeat: 0.4
                      do:
                        - {work: 10, in: rb_insert_color}
                        - write: rb_node.__rb_parent_color
                          in: rb_insert_color
                    - repeat: 0.16
                      do:
                        - {work: 11, in: rb_insert_color}
                        - read: rb_node.__rb_parent_color
                          in: rb_insert_color
                    - repeat: 0.16
                      do:
                        - {work: 8, in: rb_insert_color}
                        - increment: rb_node.rb_left
                          in: rb_insert_color
                    - repeat: 0.04
                      do:
                        - {work: 2, in: rb_insert_color}
                        - write: purge_vmap_area_root.rb_node
                          in: rb_insert_color
                    - work: 45
            - repeat: 0.219
              do:
                - {atomic: nr_vmalloc_pages, in: __vunmap}
        - repeat: 0.0678
          do: [{read: css_set.dfl_cgrp, in: psi_task_switch}]
        - repeat: 0.0221
          do:
            - read: "zone.free_area[0].free_list[0]"
              in: __free_one_page
            - repeat: 0.5
              do:
                - write: "zone.free_area[0].free_list[0]"
                  in: __free_one_page
        - repeat: 0.03
          do:
            - increment: "zone.free_area[0].nr_free"
              in: __free_one_page
        - repeat: 0.0142
          do:
            - increment: "zone.free_area[0].free_list[0]"
              in: __free_one_page
        - repeat: 0.00631
          do:
            - read: sched_entity.vruntime
              in: update_min_vruntime
        - repeat: 0.00631
          do:
            - read: sched_entity.avg.last_update_time
              in: update_load_avg
        - repeat: 0.00315
          do:
            - write: sched_entity.avg.last_update_time
              in: __update_load_avg_se
        - repeat: 0.00315
          do:
            - write: sched_entity.avg.period_contrib
              in: __update_load_avg_se
        - repeat: 0.00158
          do:
            - increment: sched_entity.avg.load_sum
              in: __update_load_avg_se
        - repeat: 0.00315
          do:
            - increment: sched_entity.avg.runnable_sum
              in: __update_load_avg_se
        - repeat: 0.00315
          do:
            - write: sched_entity.exec_start
              in: set_next_entity
        - repeat: 0.00315
          do:
            - write: sched_entity.prev_sum_exec_runtime
              in: set_next_entity
        - repeat: 0.00315
          do:
            - write: task_struct.se.group_node
              in: pick_next_task_fair
        - repeat: 0.00315
          do:
            - increment: task_struct.psi_flags
              in: psi_flags_change
        - repeat: 0.00315
          do: [{increment: task_struct.sched_info.pcount, in: __schedule}]
        - repeat: 0.00315
          do: [{write: task_struct.sched_info.last_queued, in: __schedule}]
        - repeat: 0.00315
          do:
            - {write: task_struct.sched_info.last_arrival, in: __schedule}
        - repeat: 0.00315
          do: [{write: task_struct.on_cpu, in: __schedule}]
        - repeat: 0.00315
          do: [{write: task_struct.active_mm, in: __schedule}]
        - repeat: 0.00631
          do:
            - lock: worker_pool.lock
              in: process_one_work
              do: [{work: 274, in: process_one_work}, {work: 38}]
        - repeat: 0.00315
          do:
            - write: "zone.free_area[1].free_list[2]"
              in: __free_one_page
        - repeat: 0.00631
          do:
            - read: "zone.free_area[0].free_list[2]"
              in: __free_one_page
        - repeat: 0.00473
          do:
            - write: "zone.free_area[0].free_list[2]"
              in: __free_one_page
        - repeat: 0.00158
          do:
            - increment: "zone.free_area[0].free_list[2]"
              in: __free_one_page
        - repeat: 0.00315
          do:
            - increment: "zone.free_area[1].free_list[2]"
              in: __free_one_page
        - repeat: 0.00315
          do:
            - write: sched_entity.avg.load_sum
              in: __update_load_avg_se
        - repeat: 0.00158
          do:
            - write: sched_entity.avg.runnable_sum
              in: __update_load_avg_se
        - repeat: 0.00158
          do:
            - increment: sched_entity.avg.util_sum
              in: __update_load_avg_se
        - repeat: 0.00158
          do:
            - increment: sched_entity.avg.util_est.enqueued
              in: __update_load_avg_se
        - repeat: 0.0868
          do:
            - read: "memcg_vmstats_percpu.state[]"
              in: mem_cgroup_css_rstat_flush
        - repeat: 0.0694
          do:
            - read: "lruvec_stats_percpu.state[]"
              in: mem_cgroup_css_rstat_flush
        - repeat: 0.00473
          do:
            - lock: raw_spinlock of cgroup_rstat_flush_locked
              in: cgroup_rstat_flush_locked
              do:
                - repeat: 2
                  do:
                    - work: 83
                    - read: "memcg_vmstats_percpu.state[]"
                      in: mem_cgroup_css_rstat_flush
                - repeat: 0.333
                  do:
                    - {work: 6, in: cgroup_rstat_flush_locked}
                    - write: cgroup_rstat_cpu.updated_next
                      in: cgroup_rstat_flush_locked
                - repeat: 2.67
                  do:
                    - {work: 352, in: mem_cgroup_css_rstat_flush}
                    - work: 9
                    - read: "lruvec_stats_percpu.state[]"
                      in: mem_cgroup_css_rstat_flush
                - {work: 998, in: mem_cgroup_css_rstat_flush}
                - work: 167
                - increment: cgroup_rstat_cpu.updated_children
                  in: cgroup_rstat_flush_locked
                - {work: 3659, in: mem_cgroup_css_rstat_flush}
                - work: 751
        - repeat: 0.011
          do:
            - lock: raw_spinlock of lock_timer_base
              in: __mod_timer
              do: [{work: 157}]
        - repeat: 0.00315
          do:
            - {write: task_struct.thread.fsbase, in: __switch_to}
        - repeat: 0.00315
          do:
            - {write: task_struct.thread.gsbase, in: __switch_to}
        - repeat: 0.00315
          do: [{write: thread_struct.es, in: __switch_to}]
        - repeat: 0.00315
          do:
            - {write: task_struct.on_cpu, in: finish_task_switch}
        - repeat: 0.00158
          do:
            - lock: task_struct.pi_lock
              in: try_to_wake_up
              do: [{work: 745}]
        - work: 698
