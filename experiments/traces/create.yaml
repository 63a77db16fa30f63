# Made by hotline trace. Counts are for one pass of what holds them, and work is in instructions.
hotline: 1

traced:
  command: example-calls create 2000
  kernel: linux-image-6.1.0-59-amd64
  cpus: 8
  calls: 16000
  code_bytes: 29440
  roles: {example-calls: {threads: 8, share: 0.985, grows: true}}
  objects:
    aa_label.count.count: {line: aa_label.count.count, sharing: global, source: "security/apparmor/lsm.c:447"}
    dentry.d_lockref:
      line: dentry.d_lockref
      sharing: hashed
      instances: 9
      busiest: 0.8
      source: "lib/lockref.c:176"
    dentry.d_lockref.lock:
      kind: qspinlock
      line: dentry.d_lockref
      sharing: hashed
      instances: 9
      busiest: 0.8
      source: "fs/dcache.c:2511"
    inode.i_rwsem: {kind: linux_rwsem, line: inode.i_rwsem, sharing: global, source: "fs/namei.c:3835"}
    task_struct.se.group_node:
      line: task_struct.se.group_node
      sharing: global
      false_sharing: true
      source: "kernel/sched/fair.c:7904"
    sched_entity.run_node.rb_right:
      line: task_struct.se.group_node
      sharing: global
      false_sharing: true
      source: "kernel/sched/fair.c:4791"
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
    sched_entity.run_node.rb_left:
      line: task_struct.se.group_node
      sharing: global
      false_sharing: true
      source: "kernel/sched/fair.c:4791"
    "memcg_vmstats_percpu.state[]":
      line: "memcg_vmstats_percpu.state[]"
      sharing: per-thread
      stride: 8
      false_sharing: true
      source: "mm/memcontrol.c:739"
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
    sched_entity.avg.period_contrib:
      line: sched_entity.avg.last_update_time
      sharing: global
      false_sharing: true
      source: "kernel/sched/pelt.c:308"
    sched_entity.avg.util_sum:
      line: sched_entity.avg.last_update_time
      sharing: global
      false_sharing: true
      source: "kernel/sched/pelt.c:308"
    task_struct.se.avg.util_est.enqueued:
      line: sched_entity.avg.last_update_time
      sharing: global
      false_sharing: true
      source: "kernel/sched/pelt.c:312"
    psi_group_cpu.state_mask:
      line: "psi_group_cpu.tasks[2]"
      sharing: per-cpu
      false_sharing: true
      source: "kernel/sched/psi.c:943"
    psi_group_cpu.seq:
      line: "psi_group_cpu.tasks[2]"
      sharing: per-cpu
      false_sharing: true
      source: "kernel/sched/psi.c:801"
    psi_group_cpu.state_start:
      line: "psi_group_cpu.tasks[2]"
      sharing: per-cpu
      false_sharing: true
      source: "kernel/sched/psi.c:755"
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
    task_struct.flags:
      line: task_struct.on_cpu
      sharing: global
      false_sharing: true
      source: "kernel/softirq.c:568"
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
    folio.flags: {line: folio.flags, sharing: global, false_sharing: true, source: "mm/slab.h:530"}
    folio.private: {line: folio.flags, sharing: global, false_sharing: true, source: "mm/slub.c:552"}
    folio.index: {line: folio.flags, sharing: global, false_sharing: true, source: "mm/slub.c:552"}
    folio.lru: {line: folio.flags, sharing: global, false_sharing: true, source: "mm/slub.c:2237"}
    sched_entity.vruntime:
      line: sched_entity.vruntime
      sharing: global
      false_sharing: true
      source: "kernel/sched/fair.c:4704"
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
    task_struct.sched_info.last_queued:
      line: task_struct.sched_info.last_queued
      sharing: global
      source: "kernel/sched/core.c:6582"
    task_struct.sched_info.last_arrival:
      line: task_struct.sched_info.last_queued
      sharing: global
      source: "kernel/sched/core.c:6582"
    "lruvec_stats_percpu.state[]":
      line: "lruvec_stats_percpu.state[]"
      sharing: per-cpu
      stride: 8
      false_sharing: true
      source: "mm/memcontrol.c:797"
    kmem_cache_node.nr_partial:
      line: list_head of get_partial_node
      sharing: per-cpu
      false_sharing: true
      source: "mm/slub.c:3138"
    raw_spinlock of get_partial_node:
      kind: qspinlock
      line: list_head of get_partial_node
      sharing: per-cpu
      false_sharing: true
      source: "mm/slub.c:2222"
    kmem_cache_node.nr_slabs:
      line: list_head of get_partial_node
      sharing: per-cpu
      false_sharing: true
      source: "mm/slub.c:3193"
    kmem_cache_node.total_objects:
      line: list_head of get_partial_node
      sharing: per-cpu
      false_sharing: true
      source: "mm/slub.c:3193"
    task_struct.pi_lock:
      kind: qspinlock
      line: task_struct.pi_lock
      sharing: per-cpu
      source: "kernel/task_work.c:199"
    worker_pool.lock:
      kind: qspinlock
      line: worker_pool.lock
      sharing: per-cpu
      source: "kernel/workqueue.c:2439"
  paths:
    - call: one_call
      share: 1
      do:
        - repeat: 0.0122
          do:
            - read: folio.flags
              in: memcg_slab_post_alloc_hook
        - repeat: 0.012
          do:
            - read: folio.lru
              in: memcg_slab_post_alloc_hook
        - {work: 282, in: kmem_cache_alloc}
        - {work: 130, in: memcg_slab_post_alloc_hook}
        - work: 1099
        - atomic: aa_label.count.count
          in: apparmor_file_alloc_security
        - work: 525
        - cas: dentry.d_lockref
          in: lockref_get_not_dead
        - work: 113
        - lock: inode.i_rwsem
          in: path_openat
          do:
            - repeat: 0.00016
              do:
                - work: 122
                - increment: task_struct.wake_entry.llist
                  in: llist_reverse_order
            - repeat: 0.00032
              do:
                - {work: 65, in: __d_lookup}
                - work: 12
                - lock: dentry.d_lockref.lock
                  in: path_openat
                  do:
                    - work: 3225
                    - increment: "memcg_vmstats_percpu.state[]"
                      in: __mod_memcg_state
                    - work: 3895
            - work: 79
            - lock: dentry.d_lockref.lock
              in: __d_lookup
              do: [{work: 47}]
            - repeat: 0.0024
              do:
                - work: 3231
                - increment: "memcg_vmstats_percpu.state[]"
                  in: __mod_memcg_state
                - repeat: 0.533
                  do:
                    - work: 4276
                    - increment: "memcg_vmstats_percpu.state[]"
                      in: __mod_memcg_lruvec_state
                - repeat: 0.4
                  do:
                    - increment: "lruvec_stats_percpu.state[]"
                      in: __mod_memcg_lruvec_state
            - repeat: 0.00016
              do:
                - {work: 29, in: sched_ttwu_pending}
                - work: 9
                - increment: task_struct.sched_info.last_queued
                  in: ttwu_do_activate
            - repeat: 0.00032
              do:
                - work: 1508
                - increment: psi_group_cpu.seq
                  in: psi_group_change
            - repeat: 0.00016
              do:
                - write: sched_entity.avg.last_update_time
                  in: __update_load_avg_se
            - repeat: 0.00016
              do:
                - {work: 13, in: __update_load_avg_se}
                - write: sched_entity.avg.load_sum
                  in: __update_load_avg_se
            - repeat: 0.00016
              do:
                - write: sched_entity.avg.runnable_sum
                  in: __update_load_avg_se
            - repeat: 0.00016
              do:
                - {work: 7, in: __update_load_avg_se}
                - increment: sched_entity.avg.util_sum
                  in: __update_load_avg_se
            - repeat: 0.00016
              do:
                - {work: 2, in: __update_load_avg_se}
                - write: sched_entity.avg.period_contrib
                  in: __update_load_avg_se
            - repeat: 0.00016
              do:
                - work: 26
                - write: task_struct.se.group_node
                  in: enqueue_entity
            - repeat: 0.00016
              do:
                - {work: 17, in: place_entity}
                - increment: sched_entity.vruntime
                  in: place_entity
            - repeat: 0.00016
              do:
                - {work: 17, in: check_spread}
                - work: 6
                - write: sched_entity.run_node.__rb_parent_color
                  in: enqueue_entity
            - repeat: 0.00016
              do:
                - write: sched_entity.run_node.rb_right
                  in: enqueue_entity
            - repeat: 0.00016
              do:
                - write: sched_entity.run_node.rb_left
                  in: enqueue_entity
            - repeat: 0.00016
              do:
                - {work: 8, in: rb_insert_color}
                - increment: sched_entity.run_node.__rb_parent_color
                  in: rb_insert_color
            - repeat: 0.00016
              do:
                - {work: 3, in: enqueue_entity}
                - write: sched_entity.on_rq
                  in: enqueue_entity
            - repeat: 0.00016
              do:
                - work: 48
                - write: task_struct.__state
                  in: ttwu_do_wakeup
            - work: 62
        - work: 114
        - cas: dentry.d_lockref
          in: lockref_put_return
        - repeat: 0.00624
          do:
            - read: kmem_cache_node.nr_partial
              in: ___slab_alloc
            - repeat: 0.385
              do:
                - lock: raw_spinlock of get_partial_node
                  in: get_partial_node
                  do:
                    - repeat: 0.133
                      do:
                        - {work: 17, in: get_partial_node}
                        - write: folio.lru
                          in: get_partial_node
                    - repeat: 0.133
                      do:
                        - {work: 26, in: get_partial_node}
                        - cas: folio.index
                          in: get_partial_node
                    - repeat: 0.133
                      do:
                        - cas: folio.private
                          in: get_partial_node
                    - work: 440
            - repeat: 0.308
              do:
                - atomic: kmem_cache_node.nr_slabs
                  in: ___slab_alloc
            - repeat: 0.308
              do:
                - atomic: kmem_cache_node.total_objects
                  in: ___slab_alloc
        - repeat: 0.00448
          do:
            - cas: folio.index
              in: ___slab_alloc
            - cas: folio.private
              in: ___slab_alloc
        - repeat: 0.083
          do:
            - work: 1849
            - increment: "memcg_vmstats_percpu.state[]"
              in: __mod_memcg_state
            - repeat: 0.0154
              do:
                - lock: raw_spinlock of get_partial_node
                  in: __unfreeze_partials
                  do: [{work: 244, in: __unfreeze_partials}, {work: 84}]
        - repeat: 0.0456
          do:
            - work: 2248
            - increment: "memcg_vmstats_percpu.state[]"
              in: __mod_memcg_lruvec_state
            - repeat: 0.404
              do:
                - increment: "lruvec_stats_percpu.state[]"
                  in: __mod_memcg_lruvec_state
        - repeat: 2
          do:
            - work: 276
            - atomic: aa_label.count.count
              in: apparmor_file_open
        - repeat: 0.000799
          do:
            - increment: task_struct.wake_entry.llist
              in: llist_reverse_order
        - repeat: 2
          do:
            - work: 212
            - atomic: aa_label.count.count
              in: apparmor_current_getsecid_subj
            - repeat: 0.5
              do:
                - work: 1066
                - lock: task_struct.pi_lock
                  in: task_work_run
                  do: [{work: 7}]
            - repeat: 0.5
              do:
                - work: 270
                - atomic: aa_label.count.count
                  in: apparmor_file_free_security
        - repeat: 0.00032
          do:
            - increment: sched_entity.run_node.rb_left
              in: rb_insert_color
        - repeat: 0.00032
          do:
            - write: task_struct.sched_info.last_queued
              in: ttwu_do_activate
        - repeat: 0.00032
          do:
            - write: sched_entity.run_node.__rb_parent_color
              in: rb_insert_color
        - repeat: 0.00032
          do:
            - increment: task_struct.sched_info.last_queued
              in: ttwu_do_activate
        - repeat: 0.00192
          do:
            - increment: sched_entity.run_node.rb_right
              in: enqueue_entity
        - repeat: 0.00224
          do:
            - write: task_struct.se.group_node
              in: enqueue_entity
        - repeat: 0.00032
          do:
            - lock: raw_spinlock of get_partial_node
              in: __slab_free
              do: [{work: 82}]
        - repeat: 0.00032
          do:
            - atomic: kmem_cache_node.nr_slabs
              in: discard_slab
        - repeat: 0.00032
          do:
            - atomic: kmem_cache_node.total_objects
              in: discard_slab
        - repeat: 0.00048
          do:
            - write: sched_entity.run_node.rb_right
              in: rb_insert_color
        - repeat: 0.000959
          do:
            - write: sched_entity.run_node.rb_right
              in: put_prev_entity
        - repeat: 0.00911
          do:
            - increment: psi_group_cpu.seq
              in: psi_group_change
        - repeat: 0.00032
          do:
            - increment: task_struct.se.group_node
              in: enqueue_entity
        - repeat: 0.000959
          do:
            - increment: sched_entity.run_node.rb_right
              in: put_prev_entity
        - repeat: 0.00048
          do:
            - increment: task_struct.se.avg.util_est.enqueued
              in: __update_load_avg_se
        - repeat: 0.00608
          do:
            - read: sched_entity.avg.last_update_time
              in: update_load_avg
            - repeat: 0.395
              do:
                - write: sched_entity.exec_start
                  in: set_next_entity
        - repeat: 0.00112
          do:
            - increment: sched_entity.run_node.__rb_parent_color
              in: rb_insert_color
            - repeat: 0.571
              do:
                - write: sched_entity.on_rq
                  in: enqueue_entity
        - repeat: 0.000959
          do:
            - write: sched_entity.avg.runnable_sum
              in: __update_load_avg_se
            - increment: sched_entity.avg.util_sum
              in: __update_load_avg_se
        - repeat: 0.00144
          do:
            - write: sched_entity.avg.last_update_time
              in: __update_load_avg_se
        - repeat: 0.000639
          do:
            - increment: sched_entity.vruntime
              in: place_entity
        - repeat: 0.000639
          do:
            - write: sched_entity.run_node.__rb_parent_color
              in: enqueue_entity
            - write: sched_entity.run_node.rb_right
              in: enqueue_entity
            - write: sched_entity.run_node.rb_left
              in: enqueue_entity
        - repeat: 0.00144
          do:
            - write: sched_entity.avg.period_contrib
              in: __update_load_avg_se
        - repeat: 0.00128
          do:
            - write: sched_entity.avg.load_sum
              in: __update_load_avg_se
        - repeat: 0.0024
          do:
            - write: sched_entity.prev_sum_exec_runtime
              in: set_next_entity
        - repeat: 0.0024
          do:
            - write: task_struct.se.group_node
              in: pick_next_task_fair
        - repeat: 0.0496
          do:
            - cas: folio.index
              in: cmpxchg_double_slab
            - cas: folio.private
              in: cmpxchg_double_slab
        - repeat: 0.000799
          do:
            - write: task_struct.__state
              in: ttwu_do_wakeup
        - repeat: 0.00048
          do:
            - increment: sched_entity.avg.load_sum
              in: __update_load_avg_se
        - repeat: 0.0024
          do:
            - write: task_struct.sched_info.last_queued
              in: __schedule
            - write: task_struct.sched_info.last_arrival
              in: __schedule
            - write: task_struct.on_cpu
              in: __schedule
        - repeat: 0.00192
          do:
            - write: task_struct.thread.fsbase
              in: __switch_to
            - write: task_struct.thread.gsbase
              in: __switch_to
            - write: thread_struct.es
              in: __switch_to
        - repeat: 0.000799
          do:
            - increment: sched_entity.avg.runnable_sum
              in: __update_load_avg_se
        - repeat: 0.00192
          do:
            - write: task_struct.on_cpu
              in: finish_task_switch
        - work: 641
    - role: other threads
      do:
        - {repeat: 0.00831, do: [{lock: worker_pool.lock, in: worker_thread, do: [{work: 235}]}]}
        - repeat: 0.00592
          do:
            - read: psi_group_cpu.state_mask
              in: psi_task_switch
        - repeat: 0.00703
          do:
            - increment: psi_group_cpu.seq
              in: psi_group_change
        - repeat: 0.00639
          do:
            - increment: "memcg_vmstats_percpu.state[]"
              in: __mod_memcg_state
            - repeat: 0.675
              do:
                - increment: "memcg_vmstats_percpu.state[]"
                  in: __mod_memcg_lruvec_state
            - repeat: 0.3
              do:
                - increment: "lruvec_stats_percpu.state[]"
                  in: __mod_memcg_lruvec_state
        - repeat: 0.000799
          do:
            - {lock: worker_pool.lock, in: process_one_work, do: [{work: 288}]}
        - repeat: 0.00032
          do:
            - {write: task_struct.thread.fsbase, in: __switch_to}
        - repeat: 0.00032
          do:
            - {write: task_struct.thread.gsbase, in: __switch_to}
        - repeat: 0.00032
          do: [{write: thread_struct.es, in: __switch_to}]
        - repeat: 0.00032
          do:
            - {write: task_struct.on_cpu, in: finish_task_switch}
        - repeat: 0.00671
          do:
            - cas: folio.index
              in: cmpxchg_double_slab
            - cas: folio.private
              in: cmpxchg_double_slab
        - repeat: 0.00671
          do:
            - read: psi_group_cpu.seq
              in: collect_percpu_times
        - repeat: 0.00032
          do:
            - increment: task_struct.se.group_node
              in: dequeue_entity
        - repeat: 0.00048
          do:
            - write: sched_entity.avg.last_update_time
              in: __update_load_avg_se
        - repeat: 0.00048
          do:
            - write: sched_entity.avg.period_contrib
              in: __update_load_avg_se
        - repeat: 0.00032
          do:
            - increment: sched_entity.avg.load_sum
              in: __update_load_avg_se
        - repeat: 0.00032
          do:
            - increment: sched_entity.avg.runnable_sum
              in: __update_load_avg_se
        - repeat: 0.00032
          do:
            - write: sched_entity.exec_start
              in: set_next_entity
        - repeat: 0.00032
          do:
            - write: sched_entity.prev_sum_exec_runtime
              in: set_next_entity
        - repeat: 0.00032
          do:
            - write: task_struct.se.group_node
              in: pick_next_task_fair
        - repeat: 0.00032
          do: [{write: task_struct.sched_info.last_queued, in: __schedule}]
        - repeat: 0.00032
          do:
            - {write: task_struct.sched_info.last_arrival, in: __schedule}
        - repeat: 0.00032
          do: [{write: task_struct.on_cpu, in: __schedule}]
        - repeat: 0.00032
          do:
            - lock: raw_spinlock of get_partial_node
              in: __unfreeze_partials
              do: [{work: 238, in: __unfreeze_partials}, {work: 90}]
        - repeat: 0.00016
          do:
            - lock: raw_spinlock of get_partial_node
              in: rcu_do_batch
              do: [{work: 53}]
        - repeat: 0.0129
          do:
            - read: "memcg_vmstats_percpu.state[]"
              in: mem_cgroup_css_rstat_flush
        - repeat: 0.00032
          do:
            - increment: task_struct.flags
              in: handle_softirqs
        - repeat: 0.000639
          do:
            - write: task_struct.se.group_node
              in: enqueue_entity
        - repeat: 0.00048
          do:
            - increment: sched_entity.run_node.rb_left
              in: enqueue_entity
        - repeat: 0.00048
          do:
            - atomic: aa_label.count.count
              in: apparmor_cred_free
        - repeat: 0.00016
          do:
            - increment: task_struct.wake_entry.llist
              in: llist_reverse_order
        - repeat: 0.00016
          do:
            - increment: task_struct.sched_info.last_queued
              in: ttwu_do_activate
        - repeat: 0.00016
          do:
            - write: sched_entity.avg.load_sum
              in: __update_load_avg_se
        - repeat: 0.00016
          do:
            - write: sched_entity.avg.runnable_sum
              in: __update_load_avg_se
        - repeat: 0.00016
          do:
            - increment: sched_entity.avg.util_sum
              in: __update_load_avg_se
        - repeat: 0.00016
          do:
            - increment: task_struct.se.avg.util_est.enqueued
              in: __update_load_avg_se
        - repeat: 0.00016
          do:
            - increment: sched_entity.vruntime
              in: place_entity
        - repeat: 0.00016
          do:
            - write: sched_entity.run_node.__rb_parent_color
              in: enqueue_entity
        - repeat: 0.00016
          do:
            - write: sched_entity.run_node.rb_right
              in: enqueue_entity
        - repeat: 0.00016
          do:
            - write: sched_entity.run_node.rb_left
              in: enqueue_entity
        - repeat: 0.00016
          do:
            - increment: sched_entity.run_node.__rb_parent_color
              in: rb_insert_color
        - repeat: 0.00016
          do:
            - write: sched_entity.on_rq
              in: enqueue_entity
        - repeat: 0.00016
          do:
            - write: task_struct.__state
              in: ttwu_do_wakeup
        - repeat: 0.00016
          do:
            - increment: psi_group_cpu.state_start
              in: record_times
        - repeat: 0.00016
          do:
            - lock: task_struct.pi_lock
              in: try_to_wake_up
              do:
                - {work: 8, in: try_to_wake_up}
                - write: task_struct.__state
                  in: try_to_wake_up
                - work: 107
                - write: task_struct.wake_entry.llist
                  in: llist_add_batch
                - work: 359
        - work: 86
