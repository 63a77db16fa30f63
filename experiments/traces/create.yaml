# Made by hotline trace. Counts are for one pass of what holds them, and work is in instructions.
hotline: 1

traced:
  command: example-calls create 2000
  kernel: linux-image-6.1.0-59-amd64
  cpus: 8
  calls: 16000
  code_bytes: 28672
  roles:
    softirq: {threads: 8, share: 0.0111, grows: true}
    example-calls: {threads: 8, share: 0.988, grows: true}
  objects:
    aa_label.count.count: {line: aa_label.count.count, sharing: global, source: "security/apparmor/lsm.c:447"}
    inode.i_rwsem: {kind: linux_rwsem, line: inode.i_rwsem, sharing: global, source: "fs/namei.c:3835"}
    dentry.d_lockref: {line: dentry.d_lockref, sharing: global, source: "lib/lockref.c:176"}
    task_struct.thread_info.flags:
      line: task_struct.thread_info.flags
      sharing: per-thread
      source: "kernel/entry/common.c:213"
    task_struct.flags:
      line: task_struct.thread_info.flags
      sharing: per-thread
      source: "kernel/softirq.c:568"
    task_struct.thread_info.syscall_work:
      line: task_struct.thread_info.flags
      sharing: per-thread
      source: "kernel/entry/common.c:121"
    task_struct.thread_info.status:
      line: task_struct.thread_info.flags
      sharing: per-thread
      source: "kernel/entry/common.c:215"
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
    sched_entity.avg.period_contrib:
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
    task_struct.sched_info.last_queued:
      line: task_struct.sched_info.last_queued
      sharing: global
      source: "kernel/sched/core.c:6582"
    task_struct.sched_info.last_arrival:
      line: task_struct.sched_info.last_queued
      sharing: global
      source: "kernel/sched/core.c:6582"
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
    task_struct.sched_info.pcount:
      line: task_struct.sched_info.pcount
      sharing: global
      source: "kernel/sched/core.c:6582"
    task_struct.sched_info.run_delay:
      line: task_struct.sched_info.pcount
      sharing: global
      source: "kernel/sched/core.c:6582"
    task_struct.psi_flags: {line: task_struct.psi_flags, sharing: global, source: "kernel/sched/psi.c:909"}
    sched_entity.prev_sum_exec_runtime:
      line: sched_entity.prev_sum_exec_runtime
      sharing: global
      false_sharing: true
      source: "kernel/sched/fair.c:4984"
    sched_entity.vruntime:
      line: sched_entity.prev_sum_exec_runtime
      sharing: global
      false_sharing: true
      source: "kernel/sched/fair.c:4704"
    task_struct.active_mm:
      line: task_struct.active_mm
      sharing: global
      false_sharing: true
      source: "kernel/sched/core.c:6582"
    raw_spinlock of get_partial_node:
      kind: qspinlock
      line: raw_spinlock of get_partial_node
      sharing: per-cpu
      false_sharing: true
      source: "mm/slub.c:2222"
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
    dentry.d_lockref.lock:
      kind: qspinlock
      line: dentry.d_lockref.lock
      sharing: per-cpu
      source: "fs/dcache.c:2511"
    rq.__lock: {kind: qspinlock, line: rq.__lock, sharing: per-cpu, source: "kernel/sched/core.c:4239"}
    rq.nr_numa_running: {line: rq.__lock, sharing: per-cpu, source: "kernel/sched/fair.c:4880"}
    rq.__lock.state: {line: rq.__lock, sharing: per-cpu, source: "kernel/locking/spinlock.c:186"}
  paths:
    - call: one_call
      share: 1
      do:
        - work: 112
        - read: task_struct.thread_info.syscall_work
          in: syscall_enter_from_user_mode
        - work: 632
        - lock: files_struct.file_lock
          in: alloc_fd
          do:
            - repeat: 0.000313
              do:
                - {work: 95, in: "[vmlinux-6.1.0-59-amd64]"}
                - work: 20
                - increment: task_struct.flags
                  in: handle_softirqs
            - work: 134
        - {work: 204, in: kmem_cache_alloc}
        - work: 626
        - atomic: aa_label.count.count
          in: apparmor_file_alloc_security
        - work: 550
        - cas: dentry.d_lockref
          in: lockref_get_not_dead
        - work: 117
        - lock: inode.i_rwsem
          in: path_openat
          do:
            - work: 84
            - lock: dentry.d_lockref.lock
              in: __d_lookup
              do: [{work: 47}]
            - repeat: 0.000782
              do:
                - work: 109
                - increment: task_struct.flags
                  in: handle_softirqs
            - work: 57
        - work: 117
        - cas: dentry.d_lockref
          in: lockref_put_return
        - repeat: 0.00102
          do:
            - lock: raw_spinlock of get_partial_node
              in: get_partial_node
              do: [{work: 461}]
        - repeat: 0.000156
          do:
            - atomic: kmem_cache_node.nr_slabs
              in: ___slab_alloc
        - repeat: 0.0446
          do:
            - increment: task_struct.flags
              in: handle_softirqs
        - repeat: 0.000156
          do:
            - atomic: kmem_cache_node.total_objects
              in: ___slab_alloc
        - repeat: 0.000469
          do:
            - lock: files_struct.file_lock
              in: do_syscall_64
              do:
                - repeat: 0.5
                  do:
                    - work: 168
                    - increment: task_struct.flags
                      in: handle_softirqs
                - repeat: 0.5
                  do:
                    - work: 6060
                    - atomic: task_struct.thread_info.flags
                      in: task_work_add
                - repeat: 0.5
                  do:
                    - work: 10542
                    - atomic: aa_label.count.count
                      in: apparmor_file_alloc_security
                - repeat: 0.5
                  do:
                    - work: 72
                    - atomic: task_struct.thread_info.flags
                      in: exit_to_user_mode_prepare
                - repeat: 0.5
                  do:
                    - work: 519
                    - cas: dentry.d_lockref
                      in: lockref_get_not_dead
                - repeat: 0.5
                  do:
                    - {work: 26, in: task_work_run}
                    - lock: task_struct.pi_lock
                      in: task_work_run
                      do: [{work: 7}]
                - repeat: 0.5
                  do:
                    - work: 246
                    - lock: dentry.d_lockref.lock
                      in: __d_lookup
                      do: [{work: 42, in: d_same_name}, {work: 5}]
                - repeat: 0.5
                  do:
                    - work: 263
                    - atomic: aa_label.count.count
                      in: apparmor_file_free_security
                - repeat: 0.5
                  do:
                    - work: 168
                    - cas: dentry.d_lockref
                      in: lockref_put_return
                - work: 272
                - atomic: aa_label.count.count
                  in: apparmor_file_open
                - work: 208
                - atomic: aa_label.count.count
                  in: apparmor_current_getsecid_subj
                - work: 2303
        - repeat: 0.00086
          do:
            - increment: task_struct.wake_entry.llist
              in: llist_reverse_order
        - repeat: 2
          do:
            - work: 283
            - atomic: aa_label.count.count
              in: apparmor_file_open
        - repeat: 0.00563
          do:
            - lock: task_struct.pi_lock
              in: try_to_wake_up
              do:
                - work: 123
                - lock: rq.__lock
                  in: try_to_wake_up
                  do:
                    - repeat: 0.296
                      do:
                        - work: 1253
                        - atomic: task_struct.thread_info.flags
                          in: resched_curr
                    - repeat: 0.239
                      do:
                        - work: 390
                        - increment: sched_entity.group_node
                          in: enqueue_entity
                    - repeat: 0.282
                      do:
                        - work: 18
                        - write: sched_entity.group_node
                          in: enqueue_entity
                    - repeat: 0.408
                      do:
                        - {work: 11, in: enqueue_entity}
                        - increment: sched_entity.run_node.rb_right
                          in: enqueue_entity
                    - repeat: 0.0282
                      do:
                        - {work: 9, in: enqueue_entity}
                        - increment: sched_entity.run_node.rb_left
                          in: enqueue_entity
                    - repeat: 0.0845
                      do:
                        - {work: 6, in: enqueue_entity}
                        - write: sched_entity.run_node.rb_right
                          in: enqueue_entity
                    - repeat: 0.0282
                      do:
                        - {work: 8, in: rb_insert_color}
                        - write: sched_entity.run_node.rb_right
                          in: rb_insert_color
                    - repeat: 0.0282
                      do:
                        - {work: 6, in: rb_insert_color}
                        - increment: sched_entity.run_node.__rb_parent_color
                          in: rb_insert_color
                    - work: 752
                - work: 9
        - repeat: 2
          do:
            - work: 223
            - atomic: aa_label.count.count
              in: apparmor_current_getsecid_subj
            - repeat: 0.476
              do:
                - work: 557
                - increment: task_struct.thread_info.status
                  in: exit_to_user_mode_prepare
            - repeat: 0.5
              do:
                - work: 271
                - lock: files_struct.file_lock
                  in: close_fd
                  do: [{work: 40}]
            - repeat: 0.5
              do:
                - work: 142
                - atomic: task_struct.thread_info.flags
                  in: task_work_add
            - repeat: 0.507
              do:
                - work: 91
                - atomic: task_struct.thread_info.flags
                  in: exit_to_user_mode_prepare
            - repeat: 0.00767
              do:
                - atomic: task_struct.thread_info.flags
                  in: switch_fpu_return
            - repeat: 0.5
              do:
                - lock: task_struct.pi_lock
                  in: task_work_run
                  do: [{work: 7}]
            - repeat: 0.5
              do:
                - work: 275
                - atomic: aa_label.count.count
                  in: apparmor_file_free_security
        - repeat: 0.0011
          do:
            - lock: rq.__lock
              in: sched_ttwu_pending
              do:
                - repeat: 0.5
                  do:
                    - {work: 30, in: ttwu_do_activate}
                    - work: 12
                    - increment: task_struct.sched_info.last_queued
                      in: ttwu_do_activate
                - repeat: 0.286
                  do:
                    - {work: 5, in: ttwu_do_activate}
                    - write: task_struct.sched_info.last_queued
                      in: ttwu_do_activate
                - repeat: 0.786
                  do:
                    - work: 47
                    - increment: task_struct.psi_flags
                      in: psi_flags_change
                - repeat: 0.786
                  do:
                    - write: sched_entity.avg.last_update_time
                      in: __update_load_avg_se
                - repeat: 0.786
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
                - repeat: 0.643
                  do:
                    - {work: 12, in: __update_load_avg_se}
                    - increment: sched_entity.avg.util_est.enqueued
                      in: __update_load_avg_se
                - repeat: 0.786
                  do:
                    - work: 47
                    - write: sched_entity.group_node
                      in: enqueue_entity
                - repeat: 0.786
                  do:
                    - {work: 17, in: place_entity}
                    - increment: sched_entity.vruntime
                      in: place_entity
                - repeat: 0.786
                  do:
                    - work: 23
                    - write: sched_entity.run_node.__rb_parent_color
                      in: enqueue_entity
                    - write: sched_entity.run_node.rb_right
                      in: enqueue_entity
                    - write: sched_entity.run_node.rb_left
                      in: enqueue_entity
                    - {work: 6, in: rb_insert_color}
                    - work: 2
                    - increment: sched_entity.run_node.__rb_parent_color
                      in: rb_insert_color
                    - {work: 3, in: enqueue_entity}
                    - write: sched_entity.on_rq
                      in: enqueue_entity
                - work: 215
                - atomic: task_struct.thread_info.flags
                  in: resched_curr
                - work: 996
        - repeat: 0.000548
          do:
            - lock: raw_spinlock of get_partial_node
              in: __unfreeze_partials
              do: [{work: 252, in: __unfreeze_partials}, {work: 75}]
        - repeat: 0.000313
          do:
            - lock: raw_spinlock of get_partial_node
              in: rcu_do_batch
              do: [{work: 53}]
        - repeat: 0.00329
          do:
            - lock: rq.__lock
              in: __schedule
              do:
                - repeat: 0.143
                  do:
                    - {work: 11, in: put_prev_entity}
                    - increment: sched_entity.run_node.rb_right
                      in: put_prev_entity
                - repeat: 0.262
                  do:
                    - {work: 6, in: put_prev_entity}
                    - write: sched_entity.run_node.rb_right
                      in: put_prev_entity
                - repeat: 0.19
                  do:
                    - {work: 8, in: rb_insert_color}
                    - write: sched_entity.run_node.rb_right
                      in: rb_insert_color
                    - repeat: 0.625
                      do:
                        - {work: 6, in: rb_insert_color}
                        - increment: sched_entity.run_node.__rb_parent_color
                          in: rb_insert_color
                - repeat: 0.0952
                  do:
                    - {work: 2, in: rb_insert_color}
                    - write: sched_entity.run_node.__rb_parent_color
                      in: rb_insert_color
                - repeat: 1.98
                  do:
                    - work: 249
                    - atomic: task_struct.thread_info.flags
                      in: __schedule
                    - repeat: 0.289
                      do:
                        - work: 55
                        - increment: task_struct.psi_flags
                          in: psi_flags_change
                    - repeat: 0.289
                      do:
                        - write: task_struct.on_cpu
                          in: __schedule
                - repeat: 0.262
                  do:
                    - write: sched_entity.avg.last_update_time
                      in: __update_load_avg_se
                - repeat: 0.19
                  do:
                    - increment: sched_entity.avg.load_sum
                      in: __update_load_avg_se
                - repeat: 0.262
                  do:
                    - {work: 15, in: __update_load_avg_se}
                    - write: sched_entity.avg.period_contrib
                      in: __update_load_avg_se
                - repeat: 0.0714
                  do:
                    - write: sched_entity.avg.runnable_sum
                      in: __update_load_avg_se
                - repeat: 0.571
                  do:
                    - write: sched_entity.prev_sum_exec_runtime
                      in: set_next_entity
                - repeat: 0.143
                  do:
                    - {work: 10, in: __update_load_avg_se}
                    - write: sched_entity.avg.load_sum
                      in: __update_load_avg_se
                - repeat: 0.0714
                  do:
                    - {work: 7, in: __update_load_avg_se}
                    - increment: sched_entity.avg.util_sum
                      in: __update_load_avg_se
                - repeat: 0.262
                  do:
                    - {work: 6, in: __update_load_avg_se}
                    - increment: sched_entity.avg.runnable_sum
                      in: __update_load_avg_se
                - repeat: 0.595
                  do:
                    - work: 59
                    - write: sched_entity.group_node
                      in: pick_next_task_fair
                - repeat: 0.976
                  do:
                    - work: 100
                    - atomic: task_struct.thread_info.flags
                      in: __switch_to
                    - repeat: 0.39
                      do:
                        - work: 51
                        - write: task_struct.on_cpu
                          in: finish_task_switch
                - repeat: 0.571
                  do:
                    - {work: 11, in: __schedule}
                    - increment: task_struct.sched_info.pcount
                      in: __schedule
                    - write: task_struct.sched_info.last_queued
                      in: __schedule
                    - write: task_struct.sched_info.last_arrival
                      in: __schedule
                    - increment: task_struct.sched_info.run_delay
                      in: __schedule
                - repeat: 0.381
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
                - repeat: 0.571
                  do:
                    - work: 13
                    - write: task_struct.active_mm
                      in: __schedule
                - repeat: 0.381
                  do:
                    - {work: 6, in: __switch_to}
                    - write: thread_struct.ds
                      in: __switch_to
                - work: 736
        - work: 655
    - role: softirq
      do:
        - repeat: 0.000391
          do:
            - lock: raw_spinlock of get_partial_node
              in: __unfreeze_partials
              do: [{work: 253, in: __unfreeze_partials}, {work: 74}]
        - repeat: 0.000235
          do:
            - lock: rq.__lock
              in: try_to_wake_up
              do: [{work: 1182}]
        - repeat: 0.000548
          do:
            - increment: task_struct.flags
              in: handle_softirqs
        - repeat: 0.000469
          do:
            - atomic: aa_label.count.count
              in: apparmor_cred_free
        - work: 65
    - role: other threads
      do:
        - repeat: 0.000469
          do:
            - atomic: task_struct.thread_info.flags
              in: __switch_to
        - repeat: 0.000469
          do:
            - write: rq.__lock.state
              in: _raw_spin_unlock
        - repeat: 0.000156
          do:
            - lock: rq.__lock
              in: __schedule
              do:
                - work: 1225
                - {atomic: task_struct.thread_info.flags, in: __schedule}
                - {work: 73, in: __switch_to}
                - atomic: task_struct.thread_info.flags
                  in: __switch_to
                - work: 867
        - repeat: 0.000156
          do:
            - increment: rq.nr_numa_running
              in: dequeue_entity
        - repeat: 0.000469
          do: [{atomic: task_struct.thread_info.flags, in: __schedule}]
        - repeat: 0.000156
          do: [{write: thread_struct.fsindex, in: __switch_to}]
        - repeat: 0.000156
          do: [{write: thread_struct.gsindex, in: __switch_to}]
        - repeat: 0.000156
          do: [{write: thread_struct.fsbase, in: __switch_to}]
        - repeat: 0.000156
          do: [{write: thread_struct.gsbase, in: __switch_to}]
        - repeat: 0.000156
          do: [{write: thread_struct.es, in: __switch_to}]
        - repeat: 0.000156
          do: [{write: thread_struct.ds, in: __switch_to}]
        - repeat: 0.000156
          do:
            - {write: task_struct.on_cpu, in: finish_task_switch}
        - work: 3
