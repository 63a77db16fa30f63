# Made by hotline trace. Counts are for one pass of what holds them, and work is in instructions.
hotline: 1

traced:
  command: example-calls create 2000
  kernel: linux-image-6.1.0-59-amd64
  cpus: 8
  calls: 16000
  code_bytes: 29056
  roles:
    softirq: {threads: 9, share: 0.032, grows: true}
    example-calls: {threads: 8, share: 0.967, grows: true}
  objects:
    aa_label.count.count: {line: aa_label.count.count, sharing: global, source: "security/apparmor/lsm.c:447"}
    inode.i_rwsem: {kind: linux_rwsem, line: inode.i_rwsem, sharing: global, source: "fs/namei.c:3835"}
    dentry.d_lockref.lock:
      kind: qspinlock
      line: dentry.d_lockref.lock
      sharing: per-cpu
      source: "fs/dcache.c:2511"
    dentry.d_lockref: {line: dentry.d_lockref.lock, sharing: per-cpu, source: "lib/lockref.c:121"}
    zone.lock:
      kind: qspinlock
      line: zone.lock
      sharing: per-node
      false_sharing: true
      source: "mm/page_alloc.c:3538"
    zone.flags: {line: zone.lock, sharing: per-node, false_sharing: true, source: "mm/page_alloc.c:4372"}
    folio.private:
      line: folio.private
      sharing: hashed
      instances: 36
      busiest: 0.0472
      false_sharing: true
      source: "mm/slub.c:552"
    folio.flags:
      line: folio.private
      sharing: hashed
      instances: 36
      busiest: 0.0472
      false_sharing: true
      source: "mm/slab.h:530"
    folio.index:
      line: folio.private
      sharing: hashed
      instances: 36
      busiest: 0.0472
      false_sharing: true
      source: "mm/slub.c:552"
    folio.memcg_data:
      line: folio.private
      sharing: hashed
      instances: 36
      busiest: 0.0472
      false_sharing: true
      source: "mm/slub.c:2026"
    folio.lru:
      line: folio.private
      sharing: hashed
      instances: 36
      busiest: 0.0472
      false_sharing: true
      source: "mm/slub.c:2237"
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
    data of __free_one_page +336:
      line: data of __free_one_page +336
      sharing: global
      false_sharing: true
      source: "mm/page_alloc.c:1175"
    "zone.free_area[0].free_list[0]":
      line: data of __free_one_page +336
      sharing: global
      false_sharing: true
      source: "mm/page_alloc.c:3167"
    "zone.free_area[0].free_list[1]":
      line: data of __free_one_page +336
      sharing: global
      false_sharing: true
      source: "mm/page_alloc.c:1195"
    "zone.free_area[1].nr_free":
      line: "zone.free_area[1].nr_free"
      sharing: per-node
      false_sharing: true
      source: "mm/page_alloc.c:1175"
    "zone.free_area[2].free_list[0]":
      line: "zone.free_area[1].nr_free"
      sharing: per-node
      false_sharing: true
      source: "mm/page_alloc.c:3167"
    "zone.free_area[1].free_list[2]":
      line: "zone.free_area[1].nr_free"
      sharing: per-node
      false_sharing: true
      source: "mm/page_alloc.c:1175"
    list_head of __free_one_page:
      line: list_head of __free_one_page
      sharing: hashed
      instances: 10
      busiest: 0.571
      source: "mm/page_alloc.c:1195"
    page.private:
      line: list_head of __free_one_page
      sharing: hashed
      instances: 10
      busiest: 0.571
      source: "mm/page_alloc.c:1175"
    "zone.free_area[2].nr_free":
      line: "zone.free_area[2].nr_free"
      sharing: global
      false_sharing: true
      source: "mm/page_alloc.c:1175"
    "zone.free_area[3].free_list[0]":
      line: "zone.free_area[2].nr_free"
      sharing: global
      false_sharing: true
      source: "mm/page_alloc.c:1195"
    "zone.free_area[3].free_list[2]":
      line: "zone.free_area[2].nr_free"
      sharing: global
      false_sharing: true
      source: "mm/page_alloc.c:1195"
    "zone.free_area[3].free_list[1]":
      line: "zone.free_area[2].nr_free"
      sharing: global
      false_sharing: true
      source: "mm/page_alloc.c:1195"
    kmem_cache.offset: {line: kmem_cache.offset, sharing: per-node, source: "mm/slub.c:552"}
    kmem_cache.reciprocal_size.m: {line: kmem_cache.offset, sharing: per-node, source: "mm/slub.c:552"}
    "zone.free_area[2].free_list[2]":
      line: "zone.free_area[2].free_list[2]"
      sharing: global
      false_sharing: true
      source: "mm/page_alloc.c:1175"
    "zone.free_area[2].free_list[1]":
      line: "zone.free_area[2].free_list[2]"
      sharing: global
      false_sharing: true
      source: "mm/page_alloc.c:1175"
    "zone.free_area[3].nr_free":
      line: "zone.free_area[3].nr_free"
      sharing: global
      source: "mm/page_alloc.c:1175"
    "zone.free_area[4].free_list[0]":
      line: "zone.free_area[3].nr_free"
      sharing: global
      source: "mm/page_alloc.c:1195"
    "zone.free_area[4].free_list[1]":
      line: "zone.free_area[3].nr_free"
      sharing: global
      source: "mm/page_alloc.c:1175"
    data of memcg_slab_post_alloc_hook:
      line: data of memcg_slab_post_alloc_hook
      sharing: per-cpu
      false_sharing: true
      source: "mm/slab.h:541"
    sched_entity.group_node:
      line: sched_entity.group_node
      sharing: global
      false_sharing: true
      source: "kernel/sched/fair.c:7904"
    sched_entity.run_node.rb_right:
      line: sched_entity.group_node
      sharing: global
      false_sharing: true
      source: "kernel/sched/fair.c:4791"
    sched_entity.run_node.__rb_parent_color:
      line: sched_entity.group_node
      sharing: global
      false_sharing: true
      source: "lib/rbtree.c:436"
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
    base_crng.lock:
      kind: qspinlock
      line: base_crng.lock
      sharing: global
      source: "drivers/char/random.c:338"
    base_crng.generation: {line: base_crng.lock, sharing: global, source: "drivers/char/random.c:513"}
    "base_crng.key[]": {line: base_crng.lock, sharing: global, source: "drivers/char/random.c:261"}
    sched_entity.avg.load_sum:
      line: sched_entity.avg.load_sum
      sharing: global
      source: "kernel/sched/pelt.c:308"
    sched_entity.avg.last_update_time:
      line: sched_entity.avg.load_sum
      sharing: global
      source: "kernel/sched/pelt.c:308"
    sched_entity.avg.period_contrib:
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
    sched_entity.avg.util_est.enqueued:
      line: sched_entity.avg.load_sum
      sharing: global
      source: "kernel/sched/pelt.c:312"
    "zone.free_area[4].nr_free":
      line: "zone.free_area[4].nr_free"
      sharing: global
      false_sharing: true
      source: "mm/page_alloc.c:1175"
    "zone.free_area[4].free_list[2]":
      line: "zone.free_area[4].nr_free"
      sharing: global
      false_sharing: true
      source: "mm/page_alloc.c:1195"
    "zone.free_area[5].free_list[0]":
      line: "zone.free_area[4].nr_free"
      sharing: global
      false_sharing: true
      source: "mm/page_alloc.c:1195"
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
    "vm_zone_stat[]": {line: "vm_zone_stat[]", sharing: global, source: "mm/vmstat.c:364"}
    "kmem_cache.node[]": {line: "kmem_cache.node[]", sharing: per-cpu, source: "mm/slub.c:552"}
    task_struct.sched_info.last_queued:
      line: task_struct.sched_info.last_queued
      sharing: global
      source: "kernel/sched/core.c:6582"
    task_struct.sched_info.last_arrival:
      line: task_struct.sched_info.last_queued
      sharing: global
      source: "kernel/sched/core.c:6582"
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
    sched_entity.prev_sum_exec_runtime:
      line: sched_entity.exec_start
      sharing: global
      false_sharing: true
      source: "kernel/sched/fair.c:4984"
    task_struct.sched_info.pcount:
      line: task_struct.sched_info.pcount
      sharing: global
      source: "kernel/sched/core.c:6582"
    task_struct.sched_info.run_delay:
      line: task_struct.sched_info.pcount
      sharing: global
      source: "kernel/sched/core.c:6582"
    page_counter.usage:
      line: page_counter.usage
      sharing: hashed
      instances: 3
      busiest: 0.333
      source: "mm/page_counter.c:120"
    "zone.free_area[0].nr_free": {line: "zone.free_area[0].nr_free", sharing: global, false_sharing: true}
    "zone.free_area[1].free_list[0]":
      line: "zone.free_area[0].nr_free"
      sharing: global
      false_sharing: true
      source: "mm/page_alloc.c:1195"
    "zone.vm_stat[0]": {line: "zone.vm_stat[0]", sharing: per-node, source: "mm/vmstat.c:364"}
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
    rq.__lock:
      kind: qspinlock
      line: rq.__lock
      sharing: per-cpu
      false_sharing: true
      source: "kernel/sched/core.c:4239"
    rq.nr_numa_running:
      line: rq.__lock
      sharing: per-cpu
      false_sharing: true
      source: "kernel/sched/fair.c:4880"
    rq.__lock.state:
      line: rq.__lock
      sharing: per-cpu
      false_sharing: true
      source: "kernel/locking/spinlock.c:186"
    list_head of rmqueue_bulk:
      line: list_head of rmqueue_bulk
      sharing: hashed
      instances: 5
      busiest: 0.272
      false_sharing: true
      source: "mm/page_alloc.c:1175"
    page._mapcount:
      line: list_head of rmqueue_bulk
      sharing: hashed
      instances: 5
      busiest: 0.272
      false_sharing: true
      source: "mm/page_alloc.c:3167"
    data of rmqueue_bulk +24:
      line: list_head of rmqueue_bulk
      sharing: hashed
      instances: 5
      busiest: 0.272
      false_sharing: true
      source: "mm/page_alloc.c:3167"
    slab.freelist:
      line: slab.freelist
      sharing: hashed
      instances: 7
      busiest: 0.209
      false_sharing: true
      source: "mm/slub.c:552"
    files_struct.file_lock:
      kind: qspinlock
      line: files_struct.file_lock
      sharing: per-cpu
      source: "fs/file.c:494"
    task_struct.pi_lock:
      kind: qspinlock
      line: task_struct.pi_lock
      sharing: per-thread
      source: "kernel/task_work.c:199"
    per_cpu_pages.lock:
      kind: qspinlock
      line: per_cpu_pages.lock
      sharing: per-cpu
      source: "mm/page_alloc.c:4372"
    per_cpu_pages.count: {line: per_cpu_pages.lock, sharing: per-cpu, source: "mm/page_alloc.c:1625"}
    worker_pool.lock:
      kind: qspinlock
      line: worker_pool.lock
      sharing: per-cpu
      source: "kernel/workqueue.c:2439"
  paths:
    - call: one_call
      share: 1
      do:
        - repeat: 0.000157
          do:
            - lock: files_struct.file_lock
              in: do_syscall_64
              do:
                - repeat: 2
                  do:
                    - {work: 10, in: cmpxchg_double_slab}
                    - cas: slab.freelist
                      in: cmpxchg_double_slab
                - repeat: 1.5
                  do:
                    - work: 26
                    - atomic: kmem_cache_node.nr_slabs
                      in: discard_slab
                - repeat: 1.5
                  do:
                    - atomic: kmem_cache_node.total_objects
                      in: discard_slab
                - work: 10235
                - atomic: aa_label.count.count
                  in: apparmor_file_alloc_security
                - work: 519
                - cas: dentry.d_lockref
                  in: lockref_get_not_dead
                - work: 189
                - lock: dentry.d_lockref.lock
                  in: __d_lookup
                  do: [{work: 42, in: __d_lookup}, {work: 5}]
                - work: 168
                - cas: dentry.d_lockref
                  in: lockref_put_return
                - repeat: 2
                  do:
                    - work: 272
                    - atomic: aa_label.count.count
                      in: apparmor_file_open
                - repeat: 2
                  do:
                    - work: 208
                    - atomic: aa_label.count.count
                      in: apparmor_current_getsecid_subj
                - repeat: 1.5
                  do:
                    - work: 280
                    - lock: per_cpu_pages.lock
                      in: free_unref_page
                      do: [{work: 97}]
                - {work: 12249, in: rcu_do_batch}
                - work: 4498
        - work: 717
        - lock: files_struct.file_lock
          in: alloc_fd
          do: [{work: 134}]
        - repeat: 0.124
          do:
            - work: 439
            - read: folio.lru
              in: memcg_slab_post_alloc_hook
        - repeat: 0.0166
          do:
            - read: folio.flags
              in: ___slab_alloc
        - repeat: 0.211
          do:
            - work: 462
            - read: folio.flags
              in: memcg_slab_post_alloc_hook
        - repeat: 0.000314
          do:
            - increment: task_struct.wake_entry.llist
              in: llist_reverse_order
        - repeat: 0.00376
          do:
            - atomic: page_counter.usage
              in: page_counter_try_charge
        - {work: 174, in: kmem_cache_alloc}
        - work: 455
        - atomic: aa_label.count.count
          in: apparmor_file_alloc_security
        - work: 520
        - cas: dentry.d_lockref
          in: lockref_get_not_dead
        - work: 113
        - lock: inode.i_rwsem
          in: path_openat
          do:
            - work: 77
            - lock: dentry.d_lockref.lock
              in: __d_lookup
              do: [{work: 47}]
            - repeat: 0.0138
              do:
                - work: 197
                - cas: "kmem_cache.node[]"
                  in: cmpxchg_double_slab
            - repeat: 0.00988
              do:
                - work: 181
                - cas: folio.index
                  in: cmpxchg_double_slab
                - cas: folio.private
                  in: cmpxchg_double_slab
                - repeat: 0.19
                  do:
                    - work: 172
                    - increment: data of memcg_slab_post_alloc_hook
                      in: kmem_cache_free
            - work: 57
        - work: 112
        - cas: dentry.d_lockref
          in: lockref_put_return
        - repeat: 0.11
          do:
            - write: data of memcg_slab_post_alloc_hook
              in: memcg_slab_post_alloc_hook
        - repeat: 0.00596
          do:
            - cas: "kmem_cache.node[]"
              in: ___slab_alloc
        - repeat: 0.00973
          do:
            - read: folio.lru
              in: ___slab_alloc
        - repeat: 0.0157
          do:
            - read: kmem_cache_node.nr_partial
              in: ___slab_alloc
            - repeat: 0.245
              do:
                - lock: raw_spinlock of get_partial_node
                  in: get_partial_node
                  do:
                    - repeat: 0.694
                      do:
                        - work: 61
                        - increment: list_head of get_partial_node
                          in: get_partial_node
                    - repeat: 0.306
                      do:
                        - {work: 15, in: get_partial_node}
                        - work: 5
                        - increment: folio.lru
                          in: get_partial_node
                    - repeat: 3.98
                      do:
                        - work: 28
                        - read: list_head of get_partial_node
                          in: get_partial_node
                    - repeat: 4.33
                      do:
                        - {work: 24, in: get_partial_node}
                        - work: 6
                        - cas: folio.index
                          in: get_partial_node
                        - cas: folio.private
                          in: get_partial_node
                    - repeat: 0.163
                      do:
                        - {work: 18, in: get_partial_node}
                        - cas: kmem_cache.reciprocal_size.m
                          in: get_partial_node
                        - cas: kmem_cache.offset
                          in: get_partial_node
                    - repeat: 0.878
                      do:
                        - {work: 15, in: get_partial_node}
                        - work: 2
                        - write: folio.lru
                          in: get_partial_node
                    - repeat: 3.37
                      do:
                        - increment: kmem_cache_node.nr_partial
                          in: get_partial_node
                    - repeat: 2.76
                      do:
                        - {work: 8, in: get_partial_node}
                        - work: 3
                        - write: list_head of get_partial_node
                          in: get_partial_node
                    - repeat: 0.245
                      do:
                        - work: 13
                        - cas: "kmem_cache.node[]"
                          in: get_partial_node
                    - work: 53
            - repeat: 0.385
              do:
                - read: "zone.vm_stat[0]"
                  in: get_page_from_freelist
            - repeat: 0.385
              do:
                - read: "zone.free_area[1].nr_free"
                  in: __zone_watermark_ok
        - repeat: 0.00173
          do:
            - cas: kmem_cache.reciprocal_size.m
              in: ___slab_alloc
            - cas: kmem_cache.offset
              in: ___slab_alloc
        - repeat: 0.0673
          do:
            - cas: folio.index
              in: ___slab_alloc
            - cas: folio.private
              in: ___slab_alloc
        - repeat: 0.000235
          do:
            - write: task_struct.sched_info.last_queued
              in: ttwu_do_activate
        - repeat: 2
          do:
            - work: 276
            - atomic: aa_label.count.count
              in: apparmor_file_open
        - repeat: 0.000157
          do:
            - lock: rq.__lock
              in: sched_ttwu_pending
              do: [{work: 1385}]
        - repeat: 2
          do:
            - work: 208
            - atomic: aa_label.count.count
              in: apparmor_current_getsecid_subj
            - repeat: 0.5
              do:
                - work: 772
                - lock: files_struct.file_lock
                  in: close_fd
                  do: [{work: 41}]
            - repeat: 0.5
              do:
                - work: 241
                - lock: task_struct.pi_lock
                  in: task_work_run
                  do: [{work: 7}]
            - repeat: 0.5
              do:
                - work: 265
                - atomic: aa_label.count.count
                  in: apparmor_file_free_security
        - repeat: 0.000157
          do:
            - write: data of memcg_slab_post_alloc_hook
              in: __kmem_cache_alloc_node
        - repeat: 0.00604
          do:
            - lock: per_cpu_pages.lock
              in: get_page_from_freelist
              do:
                - repeat: 0.0779
                  do:
                    - work: 68
                    - lock: zone.lock
                      in: rmqueue_bulk
                      do:
                        - repeat: 0.5
                          do:
                            - write: folio.private
                              in: rmqueue_bulk
                        - repeat: 0.667
                          do:
                            - {work: 17, in: rmqueue_bulk}
                            - write: folio.lru
                              in: rmqueue_bulk
                        - repeat: 0.5
                          do:
                            - work: 48
                            - increment: "zone.free_area[0].free_list[0]"
                              in: rmqueue_bulk
                        - repeat: 1.17
                          do:
                            - work: 67
                            - increment: list_head of rmqueue_bulk
                              in: rmqueue_bulk
                        - repeat: 31
                          do:
                            - work: 19
                            - increment: "zone.free_area[1].nr_free"
                              in: rmqueue_bulk
                            - repeat: 0.043
                              do:
                                - {work: 10, in: rmqueue_bulk}
                                - write: data of rmqueue_bulk +24
                                  in: rmqueue_bulk
                        - repeat: 4.67
                          do:
                            - work: 48
                            - increment: "zone.free_area[2].free_list[0]"
                              in: rmqueue_bulk
                        - repeat: 25.3
                          do:
                            - work: 6
                            - write: "zone.free_area[0].free_list[0]"
                              in: rmqueue_bulk
                        - repeat: 17.3
                          do:
                            - {work: 19, in: rmqueue_bulk}
                            - work: 8
                            - read: "zone.free_area[2].free_list[0]"
                              in: rmqueue_bulk
                        - repeat: 1.33
                          do:
                            - increment: page._mapcount
                              in: rmqueue_bulk
                        - repeat: 47.5
                          do:
                            - work: 53
                            - read: "zone.free_area[0].free_list[0]"
                              in: rmqueue_bulk
                            - repeat: 0.186
                              do:
                                - work: 48
                                - increment: list_head of __free_one_page
                                  in: rmqueue_bulk
                            - repeat: 0.263
                              do:
                                - work: 10
                                - read: list_head of __free_one_page
                                  in: rmqueue_bulk
                            - repeat: 0.263
                              do:
                                - {work: 16, in: rmqueue_bulk}
                                - work: 6
                                - write: list_head of __free_one_page
                                  in: rmqueue_bulk
                        - repeat: 11.5
                          do:
                            - work: 18
                            - write: "zone.free_area[2].free_list[0]"
                              in: rmqueue_bulk
                            - repeat: 0.928
                              do:
                                - increment: "zone.free_area[2].nr_free"
                                  in: rmqueue_bulk
                        - write: page.private
                          in: rmqueue_bulk
                        - repeat: 4
                          do:
                            - work: 25
                            - write: list_head of rmqueue_bulk
                              in: rmqueue_bulk
                        - repeat: 1.33
                          do:
                            - {work: 34, in: rmqueue_bulk}
                            - work: 14
                            - increment: "zone.free_area[3].free_list[0]"
                              in: rmqueue_bulk
                        - repeat: 3.33
                          do:
                            - increment: "zone.free_area[3].nr_free"
                              in: rmqueue_bulk
                        - repeat: 2
                          do:
                            - work: 40
                            - write: "zone.free_area[3].free_list[0]"
                              in: rmqueue_bulk
                        - repeat: 0.333
                          do:
                            - write: kmem_cache.offset
                              in: rmqueue_bulk
                        - repeat: 0.333
                          do:
                            - {work: 10, in: rmqueue_bulk}
                            - write: kmem_cache.reciprocal_size.m
                              in: rmqueue_bulk
                        - work: 90
                        - atomic: "zone.vm_stat[0]"
                          in: __mod_zone_page_state
                        - atomic: "vm_zone_stat[]"
                          in: __mod_zone_page_state
                        - work: 234
                - repeat: 0.026
                  do:
                    - work: 57
                    - increment: folio.lru
                      in: get_page_from_freelist
                - repeat: 0.026
                  do:
                    - {work: 17, in: get_page_from_freelist}
                    - work: 7
                    - write: "kmem_cache.node[]"
                      in: get_page_from_freelist
                - repeat: 0.195
                  do:
                    - work: 26
                    - write: folio.lru
                      in: get_page_from_freelist
                - work: 55
            - read: zone.flags
              in: get_page_from_freelist
            - repeat: 0.0779
              do:
                - write: folio.private
                  in: get_page_from_freelist
        - repeat: 0.000471
          do:
            - lock: base_crng.lock
              in: crng_make_state
              do:
                - {work: 1442, in: chacha_permute}
                - write: "base_crng.key[]"
                  in: crng_fast_key_erasure
                - work: 97
        - repeat: 0.00604
          do:
            - read: base_crng.generation
              in: get_random_u32
            - atomic: kmem_cache_node.nr_slabs
              in: ___slab_alloc
            - atomic: kmem_cache_node.total_objects
              in: ___slab_alloc
        - repeat: 0.000235
          do:
            - increment: sched_entity.avg.util_est.enqueued
              in: __update_load_avg_se
        - repeat: 0.000235
          do:
            - write: sched_entity.run_node.rb_right
              in: put_prev_entity
        - repeat: 0.000235
          do:
            - write: sched_entity.group_node
              in: enqueue_entity
        - repeat: 0.000235
          do:
            - increment: sched_entity.vruntime
              in: place_entity
        - repeat: 0.000314
          do:
            - write: sched_entity.avg.runnable_sum
              in: __update_load_avg_se
            - increment: sched_entity.avg.util_sum
              in: __update_load_avg_se
        - repeat: 0.000235
          do:
            - write: sched_entity.run_node.__rb_parent_color
              in: enqueue_entity
        - repeat: 0.000235
          do:
            - write: sched_entity.run_node.rb_right
              in: enqueue_entity
        - repeat: 0.000235
          do:
            - write: sched_entity.run_node.rb_left
              in: enqueue_entity
        - repeat: 0.000627
          do:
            - write: sched_entity.avg.last_update_time
              in: __update_load_avg_se
        - repeat: 0.000235
          do:
            - write: sched_entity.on_rq
              in: enqueue_entity
        - repeat: 0.000392
          do:
            - write: sched_entity.avg.load_sum
              in: __update_load_avg_se
        - repeat: 0.000627
          do:
            - write: sched_entity.avg.period_contrib
              in: __update_load_avg_se
            - repeat: 0.5
              do:
                - increment: sched_entity.avg.load_sum
                  in: __update_load_avg_se
        - repeat: 0.000392
          do:
            - increment: sched_entity.run_node.__rb_parent_color
              in: rb_insert_color
        - repeat: 0.000235
          do:
            - write: task_struct.__state
              in: ttwu_do_wakeup
        - repeat: 0.0018
          do:
            - lock: rq.__lock
              in: __schedule
              do:
                - repeat: 0.087
                  do:
                    - {work: 11, in: put_prev_entity}
                    - increment: sched_entity.run_node.rb_right
                      in: put_prev_entity
                - repeat: 0.174
                  do:
                    - {work: 6, in: put_prev_entity}
                    - write: sched_entity.run_node.rb_right
                      in: put_prev_entity
                - repeat: 0.217
                  do:
                    - {work: 8, in: rb_insert_color}
                    - write: sched_entity.run_node.rb_right
                      in: rb_insert_color
                - repeat: 0.261
                  do:
                    - {work: 7, in: rb_insert_color}
                    - increment: sched_entity.run_node.__rb_parent_color
                      in: rb_insert_color
                - repeat: 0.261
                  do:
                    - write: sched_entity.avg.last_update_time
                      in: __update_load_avg_se
                - repeat: 0.261
                  do:
                    - {work: 15, in: __update_load_avg_se}
                    - write: sched_entity.avg.period_contrib
                      in: __update_load_avg_se
                    - repeat: 0.833
                      do:
                        - increment: sched_entity.avg.load_sum
                          in: __update_load_avg_se
                - repeat: 0.478
                  do:
                    - work: 27
                    - write: sched_entity.exec_start
                      in: set_next_entity
                - repeat: 0.261
                  do:
                    - {work: 6, in: __update_load_avg_se}
                    - increment: sched_entity.avg.runnable_sum
                      in: __update_load_avg_se
                - repeat: 0.478
                  do:
                    - write: sched_entity.prev_sum_exec_runtime
                      in: set_next_entity
                - repeat: 0.087
                  do:
                    - {work: 10, in: __update_load_avg_se}
                    - write: sched_entity.avg.load_sum
                      in: __update_load_avg_se
                - repeat: 0.478
                  do:
                    - work: 60
                    - write: sched_entity.group_node
                      in: pick_next_task_fair
                - repeat: 0.435
                  do:
                    - {work: 11, in: __schedule}
                    - increment: task_struct.sched_info.pcount
                      in: __schedule
                    - write: task_struct.sched_info.last_queued
                      in: __schedule
                - repeat: 0.478
                  do:
                    - write: task_struct.sched_info.last_arrival
                      in: __schedule
                    - repeat: 0.909
                      do:
                        - increment: task_struct.sched_info.run_delay
                          in: __schedule
                    - {work: 17, in: __schedule}
                    - write: task_struct.on_cpu
                      in: __schedule
                - repeat: 0.217
                  do:
                    - {work: 8, in: __switch_to}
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
                - repeat: 0.217
                  do:
                    - {work: 6, in: __switch_to}
                    - write: thread_struct.ds
                      in: __switch_to
                - repeat: 0.261
                  do:
                    - write: task_struct.on_cpu
                      in: finish_task_switch
                - work: 1473
        - repeat: 0.000392
          do:
            - increment: sched_entity.avg.runnable_sum
              in: __update_load_avg_se
        - repeat: 0.000157
          do:
            - write: sched_entity.run_node.rb_right
              in: rb_insert_color
        - repeat: 0.000235
          do:
            - write: thread_struct.fsindex
              in: __switch_to
        - repeat: 0.000235
          do:
            - write: thread_struct.gsindex
              in: __switch_to
        - repeat: 0.000235
          do:
            - write: thread_struct.fsbase
              in: __switch_to
        - repeat: 0.000392
          do:
            - write: sched_entity.exec_start
              in: set_next_entity
        - repeat: 0.000235
          do:
            - write: thread_struct.gsbase
              in: __switch_to
        - repeat: 0.000235
          do:
            - write: thread_struct.es
              in: __switch_to
        - repeat: 0.000392
          do:
            - write: sched_entity.prev_sum_exec_runtime
              in: set_next_entity
        - repeat: 0.000235
          do:
            - write: thread_struct.ds
              in: __switch_to
        - repeat: 0.000392
          do:
            - write: sched_entity.group_node
              in: pick_next_task_fair
        - repeat: 0.000392
          do:
            - increment: task_struct.sched_info.pcount
              in: __schedule
            - write: task_struct.sched_info.last_queued
              in: __schedule
            - write: task_struct.sched_info.last_arrival
              in: __schedule
            - increment: task_struct.sched_info.run_delay
              in: __schedule
            - write: task_struct.on_cpu
              in: __schedule
        - repeat: 0.000235
          do:
            - write: task_struct.on_cpu
              in: finish_task_switch
        - repeat: 0.00659
          do:
            - read: folio.flags
              in: cache_from_obj
        - repeat: 0.000627
          do:
            - lock: raw_spinlock of get_partial_node
              in: __slab_free
              do:
                - repeat: 0.5
                  do:
                    - {work: 12, in: __slab_free}
                    - cas: folio.index
                      in: cmpxchg_double_slab
                    - cas: folio.private
                      in: cmpxchg_double_slab
                - repeat: 0.5
                  do:
                    - {work: 6, in: __slab_free}
                    - cas: "kmem_cache.node[]"
                      in: cmpxchg_double_slab
                - repeat: 0.25
                  do:
                    - {work: 17, in: __slab_free}
                    - write: list_head of get_partial_node
                      in: __slab_free
                - work: 25
                - increment: kmem_cache_node.nr_partial
                  in: __slab_free
                - work: 44
        - repeat: 0.000157
          do:
            - atomic: "kmem_cache.node[]"
              in: free_pcp_prepare
        - repeat: 0.00533
          do:
            - cas: slab.freelist
              in: cmpxchg_double_slab
        - repeat: 0.00259
          do:
            - atomic: kmem_cache_node.nr_slabs
              in: discard_slab
            - atomic: kmem_cache_node.total_objects
              in: discard_slab
        - repeat: 0.0502
          do:
            - cas: "kmem_cache.node[]"
              in: cmpxchg_double_slab
        - repeat: 0.00259
          do:
            - lock: per_cpu_pages.lock
              in: free_unref_page
              do:
                - repeat: 0.485
                  do:
                    - work: 114
                    - lock: zone.lock
                      in: free_unref_page
                      do:
                        - repeat: 0.125
                          do:
                            - work: 22
                            - write: folio.lru
                              in: __free_one_page
                        - repeat: 0.125
                          do:
                            - {work: 20, in: __free_one_page}
                            - write: kmem_cache.offset
                              in: __free_one_page
                        - repeat: 0.5
                          do:
                            - work: 21
                            - write: "zone.free_area[0].free_list[0]"
                              in: __free_one_page
                        - repeat: 0.25
                          do:
                            - work: 80
                            - increment: list_head of rmqueue_bulk
                              in: __free_one_page
                        - repeat: 0.188
                          do:
                            - work: 24
                            - write: "zone.free_area[3].free_list[0]"
                              in: __free_one_page
                        - repeat: 1.81
                          do:
                            - work: 4
                            - write: list_head of rmqueue_bulk
                              in: __free_one_page
                        - repeat: 3.19
                          do:
                            - work: 64
                            - increment: "zone.free_area[2].free_list[0]"
                              in: __free_one_page
                        - repeat: 1.12
                          do:
                            - work: 11
                            - write: "zone.free_area[2].free_list[0]"
                              in: __free_one_page
                        - repeat: 0.188
                          do:
                            - {work: 47, in: free_pcppages_bulk}
                            - work: 19
                            - increment: list_head of rmqueue_bulk
                              in: free_pcppages_bulk
                        - repeat: 3.5
                          do:
                            - work: 87
                            - increment: "zone.free_area[0].free_list[0]"
                              in: __free_one_page
                        - repeat: 1.5
                          do:
                            - work: 53
                            - increment: "zone.free_area[3].free_list[0]"
                              in: __free_one_page
                        - repeat: 0.188
                          do:
                            - {work: 31, in: __list_del_entry_valid}
                            - write: list_head of rmqueue_bulk
                              in: free_pcppages_bulk
                        - repeat: 0.5
                          do:
                            - work: 38
                            - increment: "zone.free_area[4].free_list[0]"
                              in: __free_one_page
                        - repeat: 1.06
                          do:
                            - work: 190
                            - atomic: "zone.vm_stat[0]"
                              in: __mod_zone_page_state
                            - atomic: "vm_zone_stat[]"
                              in: __mod_zone_page_state
                        - repeat: 14
                          do:
                            - work: 155
                            - increment: "zone.free_area[1].nr_free"
                              in: __free_one_page
                        - repeat: 2.75
                          do:
                            - {work: 6, in: __free_one_page}
                            - increment: "zone.free_area[3].nr_free"
                              in: __free_one_page
                        - repeat: 6.06
                          do:
                            - {work: 5, in: __free_one_page}
                            - increment: "zone.free_area[2].nr_free"
                              in: __free_one_page
                        - repeat: 1.75
                          do:
                            - work: 210
                            - increment: "zone.free_area[1].free_list[2]"
                              in: __free_one_page
                        - repeat: 0.25
                          do:
                            - write: "zone.free_area[4].free_list[2]"
                              in: __free_one_page
                        - repeat: 1.06
                          do:
                            - {work: 5, in: __free_one_page}
                            - increment: "zone.free_area[4].nr_free"
                              in: __free_one_page
                        - repeat: 5.31
                          do:
                            - work: 92
                            - increment: list_head of __free_one_page
                              in: __free_one_page
                        - repeat: 0.438
                          do:
                            - {work: 3, in: __free_one_page}
                            - write: "zone.free_area[3].free_list[2]"
                              in: __free_one_page
                        - repeat: 0.25
                          do:
                            - {work: 33, in: __free_one_page}
                            - work: 12
                            - increment: "zone.free_area[3].free_list[2]"
                              in: __free_one_page
                        - repeat: 0.75
                          do:
                            - work: 50
                            - increment: "zone.free_area[0].free_list[1]"
                              in: __free_one_page
                        - repeat: 1.69
                          do:
                            - work: 73
                            - increment: "zone.free_area[2].free_list[2]"
                              in: __free_one_page
                        - repeat: 0.312
                          do:
                            - {work: 27, in: __free_one_page}
                            - work: 3
                            - increment: "zone.free_area[2].free_list[1]"
                              in: __free_one_page
                        - repeat: 0.688
                          do:
                            - {work: 13, in: __list_add_valid}
                            - work: 3
                            - write: "zone.free_area[2].free_list[1]"
                              in: __free_one_page
                        - repeat: 0.438
                          do:
                            - {work: 12, in: __free_one_page}
                            - increment: page._mapcount
                              in: __free_one_page
                        - repeat: 0.438
                          do:
                            - write: page.private
                              in: __free_one_page
                        - repeat: 0.25
                          do:
                            - {work: 41, in: __free_one_page}
                            - work: 12
                            - increment: "zone.free_area[3].free_list[1]"
                              in: __free_one_page
                        - repeat: 0.125
                          do:
                            - work: 56
                            - increment: "zone.free_area[4].free_list[1]"
                              in: __free_one_page
                        - repeat: 9.94
                          do:
                            - work: 144
                            - read: list_head of __free_one_page
                              in: __free_one_page
                            - repeat: 0.906
                              do:
                                - work: 23
                                - write: list_head of __free_one_page
                                  in: __free_one_page
                        - repeat: 8.5
                          do:
                            - {work: 3, in: __free_one_page}
                            - increment: data of __free_one_page +336
                              in: __free_one_page
                        - repeat: 0.5
                          do:
                            - work: 32
                            - write: "zone.free_area[1].free_list[2]"
                              in: __free_one_page
                        - repeat: 0.125
                          do:
                            - {work: 38, in: __free_one_page}
                            - work: 12
                            - increment: "zone.free_area[4].free_list[2]"
                              in: __free_one_page
                        - work: 1815
                - work: 63
        - repeat: 0.497
          do:
            - work: 213
            - cas: folio.index
              in: cmpxchg_double_slab
            - cas: folio.private
              in: cmpxchg_double_slab
            - repeat: 0.00537
              do:
                - lock: raw_spinlock of get_partial_node
                  in: __unfreeze_partials
                  do:
                    - repeat: 0.118
                      do:
                        - write: folio.lru
                          in: __unfreeze_partials
                    - repeat: 0.235
                      do:
                        - {work: 7, in: __unfreeze_partials}
                        - cas: "kmem_cache.node[]"
                          in: __unfreeze_partials
                    - repeat: 4.18
                      do:
                        - {work: 16, in: __unfreeze_partials}
                        - cas: folio.index
                          in: __unfreeze_partials
                        - cas: folio.private
                          in: __unfreeze_partials
                    - repeat: 0.235
                      do:
                        - {work: 15, in: __unfreeze_partials}
                        - cas: kmem_cache.reciprocal_size.m
                          in: __unfreeze_partials
                        - cas: kmem_cache.offset
                          in: __unfreeze_partials
                    - repeat: 3.76
                      do:
                        - {work: 17, in: __unfreeze_partials}
                        - read: kmem_cache_node.nr_partial
                          in: __unfreeze_partials
                    - repeat: 4.94
                      do:
                        - work: 10
                        - read: list_head of get_partial_node
                          in: __unfreeze_partials
                        - repeat: 0.613
                          do:
                            - write: kmem_cache_node.nr_partial
                              in: __unfreeze_partials
                        - repeat: 0.226
                          do:
                            - work: 27
                            - increment: list_head of get_partial_node
                              in: __unfreeze_partials
                        - repeat: 0.387
                          do:
                            - work: 19
                            - write: list_head of get_partial_node
                              in: __unfreeze_partials
                    - {work: 27, in: __unfreeze_partials}
                    - work: 6
            - repeat: 0.149
              do:
                - increment: data of memcg_slab_post_alloc_hook
                  in: kmem_cache_free
        - work: 129
        - repeat: 0.00525
          do:
            - lock: task_struct.pi_lock
              in: try_to_wake_up
              do:
                - repeat: 0.896
                  do:
                    - work: 123
                    - lock: rq.__lock
                      in: try_to_wake_up
                      do:
                        - repeat: 0.0833
                          do:
                            - work: 501
                            - increment: sched_entity.group_node
                              in: enqueue_entity
                        - repeat: 0.15
                          do:
                            - work: 18
                            - write: sched_entity.group_node
                              in: enqueue_entity
                        - repeat: 0.233
                          do:
                            - {work: 11, in: enqueue_entity}
                            - increment: sched_entity.run_node.rb_right
                              in: enqueue_entity
                        - work: 1229
                - repeat: 0.0448
                  do:
                    - {work: 15, in: enqueue_entity}
                    - work: 3
                    - write: sched_entity.group_node
                      in: enqueue_entity
                - repeat: 0.0448
                  do:
                    - {work: 11, in: enqueue_entity}
                    - increment: sched_entity.run_node.rb_right
                      in: enqueue_entity
                - work: 150
        - repeat: 0.000314
          do:
            - lock: raw_spinlock of get_partial_node
              in: rcu_do_batch
              do:
                - repeat: 1.5
                  do:
                    - work: 12
                    - cas: folio.index
                      in: cmpxchg_double_slab
                    - cas: folio.private
                      in: cmpxchg_double_slab
                - {work: 6, in: cmpxchg_double_slab}
                - cas: "kmem_cache.node[]"
                  in: cmpxchg_double_slab
                - {work: 26, in: __slab_free}
                - work: 4
        - repeat: 0.00259
          do:
            - atomic: page_counter.usage
              in: page_counter_uncharge
        - repeat: 0.021
          do:
            - cas: kmem_cache.reciprocal_size.m
              in: cmpxchg_double_slab
            - cas: kmem_cache.offset
              in: cmpxchg_double_slab
            - repeat: 0.239
              do:
                - read: kmem_cache.reciprocal_size.m
                  in: __slab_free
            - repeat: 0.239
              do:
                - read: kmem_cache.offset
                  in: __slab_free
        - work: 581
    - role: softirq
      do:
        - repeat: 0.351
          do:
            - work: 207
            - cas: folio.index
              in: cmpxchg_double_slab
            - cas: folio.private
              in: cmpxchg_double_slab
            - repeat: 0.121
              do:
                - increment: data of memcg_slab_post_alloc_hook
                  in: kmem_cache_free
        - repeat: 0.00267
          do:
            - lock: raw_spinlock of get_partial_node
              in: __unfreeze_partials
              do:
                - repeat: 0.176
                  do:
                    - write: folio.lru
                      in: __unfreeze_partials
                - repeat: 4
                  do:
                    - {work: 23, in: __unfreeze_partials}
                    - read: kmem_cache_node.nr_partial
                      in: __unfreeze_partials
                - repeat: 3.47
                  do:
                    - {work: 11, in: __unfreeze_partials}
                    - cas: folio.index
                      in: __unfreeze_partials
                    - cas: folio.private
                      in: __unfreeze_partials
                - repeat: 0.706
                  do:
                    - {work: 8, in: __unfreeze_partials}
                    - cas: "kmem_cache.node[]"
                      in: __unfreeze_partials
                - repeat: 4.15
                  do:
                    - work: 10
                    - read: list_head of get_partial_node
                      in: __unfreeze_partials
                    - repeat: 0.631
                      do:
                        - write: kmem_cache_node.nr_partial
                          in: __unfreeze_partials
                    - repeat: 0.369
                      do:
                        - work: 19
                        - write: list_head of get_partial_node
                          in: __unfreeze_partials
                    - repeat: 0.262
                      do:
                        - work: 27
                        - increment: list_head of get_partial_node
                          in: __unfreeze_partials
                - repeat: 0.0588
                  do:
                    - write: "kmem_cache.node[]"
                      in: __unfreeze_partials
                - repeat: 0.118
                  do:
                    - {work: 12, in: __unfreeze_partials}
                    - cas: kmem_cache.reciprocal_size.m
                      in: __unfreeze_partials
                    - cas: kmem_cache.offset
                      in: __unfreeze_partials
                - {work: 41, in: __unfreeze_partials}
                - work: 4
        - repeat: 0.000941
          do:
            - atomic: page_counter.usage
              in: page_counter_uncharge
        - repeat: 0.0242
          do:
            - cas: "kmem_cache.node[]"
              in: cmpxchg_double_slab
        - repeat: 0.00549
          do:
            - atomic: kmem_cache_node.nr_slabs
              in: discard_slab
            - atomic: kmem_cache_node.total_objects
              in: discard_slab
        - repeat: 0.00541
          do:
            - lock: per_cpu_pages.lock
              in: free_unref_page
              do:
                - repeat: 0.0435
                  do:
                    - {work: 67, in: free_unref_page_commit}
                    - work: 8
                    - write: per_cpu_pages.count
                      in: free_unref_page_commit
                - repeat: 0.087
                  do:
                    - work: 75
                    - increment: folio.lru
                      in: free_unref_page_commit
                - repeat: 0.174
                  do:
                    - work: 115
                    - lock: zone.lock
                      in: free_unref_page
                      do:
                        - repeat: 0.167
                          do:
                            - {work: 18, in: __list_add_valid}
                            - work: 7
                            - increment: "zone.free_area[1].free_list[0]"
                              in: __free_one_page
                        - repeat: 0.25
                          do:
                            - work: 16
                            - write: "zone.free_area[4].free_list[0]"
                              in: __free_one_page
                        - repeat: 0.25
                          do:
                            - {work: 12, in: __free_one_page}
                            - work: 4
                            - write: "zone.free_area[3].free_list[2]"
                              in: __free_one_page
                        - repeat: 0.5
                          do:
                            - work: 31
                            - write: "zone.free_area[3].free_list[0]"
                              in: __free_one_page
                        - repeat: 0.917
                          do:
                            - work: 25
                            - write: "zone.free_area[2].free_list[0]"
                              in: __free_one_page
                        - repeat: 3.58
                          do:
                            - work: 64
                            - increment: "zone.free_area[3].free_list[0]"
                              in: __free_one_page
                        - repeat: 1.08
                          do:
                            - work: 36
                            - increment: "zone.free_area[4].free_list[0]"
                              in: __free_one_page
                        - repeat: 3.33
                          do:
                            - work: 9
                            - write: "zone.free_area[0].free_list[0]"
                              in: __free_one_page
                        - repeat: 5.83
                          do:
                            - work: 90
                            - read: "zone.free_area[0].free_list[0]"
                              in: __free_one_page
                        - repeat: 5.5
                          do:
                            - work: 77
                            - increment: "zone.free_area[2].free_list[0]"
                              in: __free_one_page
                        - repeat: 2.92
                          do:
                            - work: 60
                            - increment: "zone.free_area[0].free_list[0]"
                              in: __free_one_page
                        - repeat: 0.25
                          do:
                            - {work: 24, in: __list_add_valid}
                            - increment: "zone.free_area[5].free_list[0]"
                              in: __free_one_page
                        - repeat: 7.25
                          do:
                            - {work: 5, in: __free_one_page}
                            - increment: "zone.free_area[3].nr_free"
                              in: __free_one_page
                        - repeat: 1.83
                          do:
                            - work: 146
                            - atomic: "zone.vm_stat[0]"
                              in: __mod_zone_page_state
                            - atomic: "vm_zone_stat[]"
                              in: __mod_zone_page_state
                        - repeat: 0.75
                          do:
                            - work: 43
                            - increment: "zone.free_area[4].free_list[2]"
                              in: __free_one_page
                        - repeat: 2.67
                          do:
                            - work: 60
                            - increment: "zone.free_area[2].free_list[2]"
                              in: __free_one_page
                        - repeat: 0.583
                          do:
                            - {work: 2, in: __list_add_valid}
                            - write: "kmem_cache.node[]"
                              in: __free_one_page
                        - repeat: 12.9
                          do:
                            - {work: 4, in: __free_one_page}
                            - increment: "zone.free_area[2].nr_free"
                              in: __free_one_page
                        - repeat: 2.5
                          do:
                            - {work: 7, in: __free_one_page}
                            - increment: "zone.free_area[4].nr_free"
                              in: __free_one_page
                        - repeat: 0.25
                          do:
                            - work: 13
                            - write: folio.lru
                              in: __free_one_page
                        - repeat: 4
                          do:
                            - work: 16
                            - write: "zone.free_area[2].free_list[2]"
                              in: __free_one_page
                        - repeat: 2.08
                          do:
                            - work: 46
                            - increment: "zone.free_area[3].free_list[2]"
                              in: __free_one_page
                        - repeat: 0.833
                          do:
                            - work: 45
                            - increment: "zone.free_area[0].free_list[1]"
                              in: __free_one_page
                        - repeat: 0.167
                          do:
                            - {work: 27, in: __free_one_page}
                            - work: 3
                            - increment: folio.lru
                              in: __free_one_page
                        - repeat: 0.667
                          do:
                            - {work: 10, in: __list_add_valid}
                            - work: 3
                            - write: "zone.free_area[2].free_list[1]"
                              in: __free_one_page
                        - repeat: 15.4
                          do:
                            - {work: 5, in: __free_one_page}
                            - work: 1
                            - increment: "zone.free_area[1].nr_free"
                              in: __free_one_page
                        - repeat: 2.33
                          do:
                            - work: 72
                            - write: per_cpu_pages.count
                              in: free_pcppages_bulk
                        - repeat: 22.2
                          do:
                            - work: 87
                            - increment: list_head of __free_one_page
                              in: __free_one_page
                        - repeat: 23.2
                          do:
                            - {work: 3, in: __free_one_page}
                            - increment: data of __free_one_page +336
                              in: __free_one_page
                        - repeat: 23
                          do:
                            - work: 140
                            - read: list_head of __free_one_page
                              in: __free_one_page
                            - repeat: 0.058
                              do:
                                - {work: 25, in: __free_one_page}
                                - work: 5
                                - increment: "zone.free_area[1].free_list[2]"
                                  in: __free_one_page
                            - repeat: 0.0543
                              do:
                                - work: 19
                                - write: "zone.free_area[1].free_list[2]"
                                  in: __free_one_page
                        - repeat: 0.667
                          do:
                            - {work: 35, in: __free_one_page}
                            - work: 10
                            - increment: "zone.free_area[3].free_list[1]"
                              in: __free_one_page
                        - repeat: 14.6
                          do:
                            - work: 14
                            - write: list_head of __free_one_page
                              in: __free_one_page
                        - repeat: 1.42
                          do:
                            - {work: 33, in: __free_one_page}
                            - work: 13
                            - increment: "zone.free_area[2].free_list[1]"
                              in: __free_one_page
                        - repeat: 0.167
                          do:
                            - work: 30
                            - write: "zone.free_area[3].free_list[1]"
                              in: __free_one_page
                        - repeat: 1.25
                          do:
                            - work: 25
                            - write: "zone.free_area[0].free_list[1]"
                              in: __free_one_page
                        - repeat: 0.167
                          do:
                            - {work: 20, in: __free_one_page}
                            - work: 7
                            - write: "zone.free_area[4].free_list[1]"
                              in: __free_one_page
                        - repeat: 0.167
                          do:
                            - {work: 14, in: __free_one_page}
                            - write: "zone.free_area[4].free_list[2]"
                              in: __free_one_page
                        - {work: 1276, in: __free_one_page}
                        - work: 543
                - work: 75
        - repeat: 0.00745
          do:
            - read: folio.flags
              in: cache_from_obj
        - repeat: 0.000235
          do:
            - lock: raw_spinlock of get_partial_node
              in: rcu_do_batch
              do:
                - repeat: 1.33
                  do:
                    - {work: 12, in: cmpxchg_double_slab}
                    - cas: folio.index
                      in: cmpxchg_double_slab
                    - cas: folio.private
                      in: cmpxchg_double_slab
                - work: 38
        - repeat: 0.0018
          do:
            - lock: raw_spinlock of get_partial_node
              in: __slab_free
              do:
                - repeat: 0.87
                  do:
                    - work: 12
                    - cas: folio.index
                      in: cmpxchg_double_slab
                    - cas: folio.private
                      in: cmpxchg_double_slab
                - repeat: 0.087
                  do:
                    - {work: 32, in: __list_del_entry_valid}
                    - work: 9
                    - increment: folio.lru
                      in: __slab_free
                - repeat: 0.174
                  do:
                    - {work: 6, in: __slab_free}
                    - cas: "kmem_cache.node[]"
                      in: cmpxchg_double_slab
                - repeat: 0.696
                  do:
                    - {work: 15, in: __slab_free}
                    - work: 2
                    - write: folio.lru
                      in: __slab_free
                - work: 5
                - increment: kmem_cache_node.nr_partial
                  in: __slab_free
                - repeat: 0.13
                  do:
                    - work: 11
                    - write: list_head of get_partial_node
                      in: __slab_free
                - work: 49
        - repeat: 0.00533
          do:
            - cas: slab.freelist
              in: cmpxchg_double_slab
        - repeat: 0.00251
          do:
            - cas: kmem_cache.reciprocal_size.m
              in: cmpxchg_double_slab
            - cas: kmem_cache.offset
              in: cmpxchg_double_slab
        - repeat: 0.000471
          do:
            - write: data of memcg_slab_post_alloc_hook
              in: __kmem_cache_free
        - repeat: 0.000235
          do:
            - write: data of memcg_slab_post_alloc_hook
              in: __slab_free
        - repeat: 0.000235
          do:
            - write: folio.memcg_data
              in: __free_slab
        - repeat: 0.000157
          do:
            - increment: folio.flags
              in: __free_slab
        - repeat: 0.000235
          do:
            - lock: task_struct.pi_lock
              in: try_to_wake_up
              do:
                - repeat: 0.667
                  do:
                    - work: 123
                    - lock: rq.__lock
                      in: try_to_wake_up
                      do: [{work: 1076}]
                - work: 130
        - repeat: 0.000471
          do:
            - atomic: aa_label.count.count
              in: apparmor_cred_free
        - repeat: 0.000157
          do:
            - lock: rq.__lock
              in: try_to_wake_up
              do: [{work: 1123}]
        - work: 106
    - role: other threads
      do:
        - repeat: 0.000863
          do:
            - write: rq.__lock.state
              in: _raw_spin_unlock
        - {repeat: 0.00251, do: [{lock: worker_pool.lock, in: worker_thread, do: [{work: 234}]}]}
        - repeat: 0.000157
          do: [{write: task_struct.on_cpu, in: __schedule}]
        - repeat: 0.000157
          do:
            - lock: worker_pool.lock
              in: process_one_work
              do: [{work: 299, in: strscpy}]
        - repeat: 0.000157
          do: [{lock: rq.__lock, in: __schedule, do: [{work: 2156}]}]
        - repeat: 0.000157
          do:
            - increment: rq.nr_numa_running
              in: dequeue_entity
        - repeat: 0.000314
          do:
            - lock: per_cpu_pages.lock
              in: free_unref_page
              do: [{work: 74, in: free_unref_page_commit}, {work: 23}]
        - work: 3
