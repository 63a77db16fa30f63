# Made by hotline trace. Counts are for one pass of what holds them, and work is in instructions.
hotline: 1

traced:
  command: example-calls fallocate 2000
  kernel: linux-image-6.1.0-59-amd64
  cpus: 8
  calls: 16000
  code_bytes: 25920
  roles: {example-calls: {threads: 8, share: 0.998, grows: true}}
  objects:
    lruvec.lru_lock: {kind: qspinlock, line: lruvec.lru_lock, sharing: per-node, source: "mm/swap.c:1020"}
    "mem_cgroup_per_node.lru_zone_size[]":
      line: "mem_cgroup_per_node.lru_zone_size[]"
      sharing: per-node
      source: "mm/memcontrol.c:1389"
    "lruvec.lists[0]": {line: "lruvec.lists[0]", sharing: per-node, source: "mm/swap.c:220"}
    folio._folio_dtor: {line: folio._folio_dtor, sharing: global, source: "mm/swap.c:1025"}
    list_head of release_pages: {line: list_head of release_pages, sharing: global, source: "mm/swap.c:1025"}
    "vm_node_stat[]":
      line: "vm_node_stat[]"
      sharing: hashed
      instances: 2
      busiest: 0.679
      source: "mm/vmstat.c:400"
    page_counter.usage:
      line: page_counter.usage
      sharing: hashed
      instances: 3
      busiest: 0.333
      source: "mm/page_counter.c:159"
    shmem_sb_info.used_blocks.lock:
      kind: qspinlock
      batch: 32
      line: shmem_sb_info.used_blocks.lock
      sharing: global
      source: "lib/percpu_counter.c:90"
    "vm_zone_stat[]": {line: "vm_zone_stat[]", sharing: global, source: "mm/vmstat.c:364"}
    shmem_sb_info.used_blocks.count:
      line: shmem_sb_info.used_blocks.count
      sharing: global
      false_sharing: true
      source: "lib/percpu_counter.c:91"
    shmem_sb_info.max_blocks:
      line: shmem_sb_info.used_blocks.count
      sharing: global
      false_sharing: true
      source: "mm/shmem.c:2846"
    shmem_sb_info.used_blocks.counters:
      line: shmem_sb_info.used_blocks.count
      sharing: global
      false_sharing: true
      source: "lib/percpu_counter.c:87"
    "pglist_data.vm_stat[]":
      line: "pglist_data.vm_stat[]"
      sharing: hashed
      instances: 6
      busiest: 0.172
      source: "mm/vmstat.c:400"
    "zone.vm_stat[1]": {line: "zone.vm_stat[1]", sharing: per-node, source: "mm/vmstat.c:364"}
    "zone.vm_stat[0]": {line: "zone.vm_stat[1]", sharing: per-node, source: "mm/page_alloc.c:4329"}
    folio.lru: {line: folio.lru, sharing: per-thread, false_sharing: true, source: "mm/page_alloc.c:4372"}
    folio.flags:
      line: folio.lru
      sharing: per-thread
      false_sharing: true
      source: "mm/page-writeback.c:2560"
    folio._refcount: {line: folio.lru, sharing: per-thread, false_sharing: true, source: "mm/shmem.c:717"}
    folio.memcg_data:
      line: folio.lru
      sharing: per-thread
      false_sharing: true
      source: "mm/memcontrol.c:1346"
    folio.mapping: {line: folio.lru, sharing: per-thread, false_sharing: true, source: "mm/truncate.c:191"}
    sched_entity.group_node:
      line: sched_entity.group_node
      sharing: global
      false_sharing: true
      source: "kernel/sched/fair.c:4779"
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
    sched_entity.run_node.rb_right:
      line: sched_entity.group_node
      sharing: global
      false_sharing: true
      source: "kernel/sched/fair.c:4791"
    sched_entity.run_node.rb_left:
      line: sched_entity.group_node
      sharing: global
      false_sharing: true
      source: "kernel/sched/fair.c:4791"
    inode.i_lock: {kind: qspinlock, line: inode.i_lock, sharing: per-cpu, source: "mm/shmem.c:2856"}
    inode.i_rwsem: {kind: linux_rwsem, line: inode.i_lock, sharing: per-cpu, source: "mm/shmem.c:2797"}
    address_space.i_pages.xa_lock:
      kind: qspinlock
      line: address_space.i_pages.xa_lock
      sharing: per-cpu
      source: "mm/shmem.c:734"
    per_cpu_pages.lock:
      kind: qspinlock
      line: per_cpu_pages.lock
      sharing: per-thread
      source: "mm/page_alloc.c:4372"
    per_cpu_pages.count: {line: per_cpu_pages.lock, sharing: per-thread, source: "mm/page_alloc.c:3486"}
    shmem_inode_info.lock:
      kind: qspinlock
      line: shmem_inode_info.lock
      sharing: per-cpu
      source: "mm/shmem.c:2015"
    address_space.i_mmap_rwsem:
      kind: linux_rwsem
      line: address_space.i_mmap_rwsem
      sharing: per-cpu
      source: "mm/shmem.c:1172"
    worker_pool.lock:
      kind: qspinlock
      line: worker_pool.lock
      sharing: per-cpu
      source: "kernel/workqueue.c:2439"
    rq.__lock: {kind: qspinlock, line: rq.__lock, sharing: per-cpu, source: "kernel/sched/core.c:3776"}
    rq.nr_numa_running: {line: rq.__lock, sharing: per-cpu, source: "kernel/sched/fair.c:4880"}
    rq.__lock.state: {line: rq.__lock, sharing: per-cpu, source: "kernel/locking/spinlock.c:186"}
  paths:
    - call: one_call
      share: 1
      do:
        - work: 461
        - lock: inode.i_rwsem
          in: shmem_fallocate
          do:
            - work: 42
            - read: shmem_sb_info.max_blocks
              in: shmem_fallocate
            - work: 399
            - read: shmem_sb_info.max_blocks
              in: shmem_alloc_and_acct_folio
            - work: 18
            - read: shmem_sb_info.used_blocks.count
              in: __percpu_counter_compare
            - work: 25
            - read: shmem_sb_info.used_blocks.counters
              in: percpu_counter_add_batch
            - repeat: 0.0308
              do:
                - {work: 13, in: _raw_spin_lock_irqsave}
                - work: 3
                - lock: shmem_sb_info.used_blocks.lock
                  in: percpu_counter_add_batch
                  do:
                    - work: 9
                    - increment: shmem_sb_info.used_blocks.count
                      in: percpu_counter_add_batch
                    - read: shmem_sb_info.used_blocks.counters
                      in: percpu_counter_add_batch
                    - {work: 5, in: _raw_spin_unlock_irqrestore}
            - work: 362
            - read: "zone.vm_stat[0]"
              in: get_page_from_freelist
            - {work: 31, in: get_page_from_freelist}
            - work: 9
            - lock: per_cpu_pages.lock
              in: get_page_from_freelist
              do:
                - repeat: 0.163
                  do:
                    - work: 57
                    - increment: folio.lru
                      in: get_page_from_freelist
                - repeat: 0.000318
                  do:
                    - {work: 40, in: __list_del_entry_valid}
                    - work: 17
                    - increment: folio._folio_dtor
                      in: get_page_from_freelist
                - repeat: 0.479
                  do:
                    - {work: 21, in: get_page_from_freelist}
                    - work: 5
                    - read: folio.lru
                      in: get_page_from_freelist
                    - work: 31
                    - write: folio.lru
                      in: get_page_from_freelist
                - repeat: 0.000318
                  do:
                    - write: folio._folio_dtor
                      in: get_page_from_freelist
                - work: 25
            - work: 201
            - atomic: folio._refcount
              in: shmem_add_to_page_cache
            - work: 365
            - lock: address_space.i_pages.xa_lock
              in: shmem_add_to_page_cache
              do:
                - repeat: 0.0426
                  do:
                    - work: 260
                    - atomic: "pglist_data.vm_stat[]"
                      in: __mod_node_page_state
                    - atomic: "vm_node_stat[]"
                      in: __mod_node_page_state
                - work: 543
            - work: 59
            - atomic: folio._refcount
              in: folio_add_lru
            - repeat: 0.0429
              do:
                - {work: 28, in: folio_batch_move_lru}
                - work: 11
                - read: folio.memcg_data
                  in: folio_lruvec_lock_irqsave
            - work: 24
            - lock: shmem_inode_info.lock
              in: shmem_get_folio_gfp
              do: [{work: 34}]
            - work: 87
            - atomic: folio.flags
              in: noop_dirty_folio
            - work: 5
            - atomic: folio.flags
              in: folio_unlock
            - work: 3
            - atomic: folio._refcount
              in: shmem_fallocate
            - repeat: 0.000318
              do:
                - work: 449
                - lock: rq.__lock
                  in: try_to_wake_up
                  do:
                    - repeat: 0.5
                      do:
                        - work: 926
                        - increment: sched_entity.group_node
                          in: enqueue_entity
                    - repeat: 0.5
                      do:
                        - work: 107
                        - increment: sched_entity.run_node.rb_right
                          in: enqueue_entity
                    - work: 667
            - repeat: 0.000794
              do:
                - work: 288
                - lock: rq.__lock
                  in: sched_ttwu_pending
                  do:
                    - work: 47
                    - write: sched_entity.group_node
                      in: enqueue_entity
                    - work: 96
                    - write: sched_entity.run_node.__rb_parent_color
                      in: enqueue_entity
                    - write: sched_entity.run_node.rb_right
                      in: enqueue_entity
                    - write: sched_entity.run_node.rb_left
                      in: enqueue_entity
                    - {work: 7, in: rb_insert_color}
                    - work: 1
                    - increment: sched_entity.run_node.__rb_parent_color
                      in: rb_insert_color
                    - {work: 3, in: enqueue_entity}
                    - write: sched_entity.on_rq
                      in: enqueue_entity
                    - work: 1226
            - repeat: 2
              do:
                - {work: 16, in: shmem_fallocate}
                - work: 6
                - lock: inode.i_lock
                  in: shmem_fallocate
                  do: [{work: 10}]
            - repeat: 0.0486
              do:
                - work: 79
                - atomic: page_counter.usage
                  in: page_counter_try_charge
                - repeat: 0.333
                  do:
                    - work: 70
                    - read: page_counter.usage
                      in: try_charge_memcg
            - repeat: 0.0627
              do:
                - work: 41
                - lock: lruvec.lru_lock
                  in: folio_batch_move_lru
                  do:
                    - repeat: 0.137
                      do:
                        - {work: 8, in: __list_add_valid}
                        - read: folio.lru
                          in: lru_add_fn
                    - repeat: 0.137
                      do:
                        - work: 13
                        - write: folio.lru
                          in: lru_add_fn
                    - repeat: 0.00253
                      do:
                        - {work: 13, in: lru_add_fn}
                        - write: folio._folio_dtor
                          in: lru_add_fn
                    - repeat: 6.51
                      do:
                        - {work: 11, in: folio_batch_move_lru}
                        - read: folio.flags
                          in: folio_batch_move_lru
                    - repeat: 9.85
                      do:
                        - {work: 17, in: __list_add_valid}
                        - work: 7
                        - write: "lruvec.lists[0]"
                          in: lru_add_fn
                    - repeat: 15
                      do:
                        - work: 34
                        - atomic: folio.flags
                          in: lru_add_fn
                        - work: 233
                        - increment: "mem_cgroup_per_node.lru_zone_size[]"
                          in: mem_cgroup_update_lru_size
                        - {work: 10, in: lru_add_fn}
                        - read: "lruvec.lists[0]"
                          in: lru_add_fn
                        - repeat: 0.0199
                          do:
                            - work: 141
                            - atomic: "pglist_data.vm_stat[]"
                              in: __mod_node_page_state
                        - repeat: 0.0199
                          do:
                            - atomic: "vm_node_stat[]"
                              in: __mod_node_page_state
                        - repeat: 0.0199
                          do:
                            - work: 80
                            - atomic: "zone.vm_stat[1]"
                              in: __mod_zone_page_state
                        - repeat: 0.0199
                          do:
                            - atomic: "vm_zone_stat[]"
                              in: __mod_zone_page_state
                        - repeat: 0.343
                          do:
                            - {work: 17, in: __list_add_valid}
                            - work: 7
                            - increment: "lruvec.lists[0]"
                              in: lru_add_fn
                    - repeat: 15
                      do:
                        - work: 15
                        - atomic: folio.flags
                          in: folio_batch_move_lru
                    - work: 10
            - repeat: 0.941
              do:
                - {work: 21, in: release_pages}
                - work: 4
                - atomic: folio._refcount
                  in: release_pages
            - work: 184
        - repeat: 0.000318
          do:
            - lock: rq.__lock
              in: try_to_wake_up
              do: [{work: 1236}]
        - repeat: 0.00683
          do:
            - read: folio.memcg_data
              in: folio_lruvec_lock_irqsave
        - repeat: 0.00699
          do:
            - lock: lruvec.lru_lock
              in: folio_batch_move_lru
              do:
                - repeat: 0.136
                  do:
                    - work: 13
                    - write: folio.lru
                      in: lru_add_fn
                - repeat: 0.114
                  do:
                    - work: 141
                    - atomic: "pglist_data.vm_stat[]"
                      in: __mod_node_page_state
                    - atomic: "vm_node_stat[]"
                      in: __mod_node_page_state
                    - work: 80
                    - atomic: "zone.vm_stat[1]"
                      in: __mod_zone_page_state
                    - atomic: "vm_zone_stat[]"
                      in: __mod_zone_page_state
                - repeat: 5.16
                  do:
                    - {work: 17, in: __list_add_valid}
                    - work: 6
                    - write: "lruvec.lists[0]"
                      in: lru_add_fn
                - repeat: 8
                  do:
                    - work: 35
                    - atomic: folio.flags
                      in: lru_add_fn
                    - work: 234
                    - increment: "mem_cgroup_per_node.lru_zone_size[]"
                      in: mem_cgroup_update_lru_size
                    - {work: 10, in: lru_add_fn}
                    - read: "lruvec.lists[0]"
                      in: lru_add_fn
                    - repeat: 0.355
                      do:
                        - work: 24
                        - increment: "lruvec.lists[0]"
                          in: lru_add_fn
                - repeat: 2.8
                  do:
                    - {work: 11, in: folio_batch_move_lru}
                    - read: folio.flags
                      in: folio_batch_move_lru
                - repeat: 8
                  do:
                    - work: 15
                    - atomic: folio.flags
                      in: folio_batch_move_lru
                - work: 11
        - repeat: 0.000159
          do:
            - write: folio._folio_dtor
              in: free_unref_page_list
        - repeat: 0.000794
          do:
            - lock: rq.__lock
              in: __schedule
              do:
                - repeat: 0.6
                  do:
                    - work: 232
                    - increment: sched_entity.run_node.rb_right
                      in: put_prev_entity
                - repeat: 0.4
                  do:
                    - {work: 6, in: put_prev_entity}
                    - write: sched_entity.run_node.rb_right
                      in: put_prev_entity
                - work: 60
                - write: sched_entity.group_node
                  in: pick_next_task_fair
                - work: 1273
        - repeat: 0.119
          do:
            - atomic: folio._refcount
              in: release_pages
            - repeat: 0.529
              do:
                - lock: lruvec.lru_lock
                  in: release_pages
                  do:
                    - repeat: 0.311
                      do:
                        - work: 109
                        - atomic: "pglist_data.vm_stat[]"
                          in: __mod_node_page_state
                        - atomic: "vm_node_stat[]"
                          in: __mod_node_page_state
                        - work: 80
                        - atomic: "zone.vm_stat[1]"
                          in: __mod_zone_page_state
                        - atomic: "vm_zone_stat[]"
                          in: __mod_zone_page_state
                    - repeat: 13.2
                      do:
                        - work: 64
                        - atomic: folio._refcount
                          in: release_pages
                        - repeat: 0.0779
                          do:
                            - work: 71
                            - read: list_head of release_pages
                              in: release_pages
                        - repeat: 0.0779
                          do:
                            - {work: 22, in: release_pages}
                            - work: 2
                            - write: list_head of release_pages
                              in: release_pages
                        - repeat: 0.131
                          do:
                            - work: 72
                            - read: folio._folio_dtor
                              in: release_pages
                        - repeat: 0.131
                          do:
                            - {work: 22, in: release_pages}
                            - work: 2
                            - write: folio._folio_dtor
                              in: release_pages
                        - repeat: 0.119
                          do:
                            - work: 102
                            - increment: folio._folio_dtor
                              in: release_pages
                        - repeat: 0.0928
                          do:
                            - work: 101
                            - increment: list_head of release_pages
                              in: release_pages
                        - repeat: 0.0598
                          do:
                            - work: 75
                            - read: folio.lru
                              in: release_pages
                    - repeat: 14.2
                      do:
                        - work: 192
                        - increment: "mem_cgroup_per_node.lru_zone_size[]"
                          in: mem_cgroup_update_lru_size
                    - repeat: 0.0783
                      do:
                        - {work: 71, in: release_pages}
                        - work: 29
                        - increment: folio.lru
                          in: release_pages
                    - repeat: 0.00505
                      do:
                        - {work: 14, in: __list_del_entry_valid}
                        - write: "lruvec.lists[0]"
                          in: release_pages
                    - repeat: 0.79
                      do:
                        - {work: 14, in: release_pages}
                        - work: 2
                        - write: folio.lru
                          in: release_pages
                    - work: 54
        - repeat: 0.000318
          do:
            - lock: rq.__lock
              in: sched_ttwu_pending
              do: [{work: 1385}]
        - repeat: 0.000159
          do:
            - cas: folio._refcount
              in: find_lock_entries
        - repeat: 0.000159
          do:
            - atomic: folio.flags
              in: find_lock_entries
        - repeat: 0.000476
          do:
            - atomic: folio._refcount
              in: filemap_remove_folio
        - repeat: 0.000159
          do:
            - atomic: folio.flags
              in: folio_unlock
        - repeat: 0.014
          do:
            - read_lock: address_space.i_mmap_rwsem
              in: shmem_setattr
              do: [{work: 36}]
        - repeat: 0.372
          do:
            - work: 136
            - read: folio.mapping
              in: truncate_inode_folio
        - repeat: 0.894
          do:
            - work: 120
            - lock: inode.i_lock
              in: filemap_remove_folio
              do:
                - {work: 8, in: _raw_spin_lock_irq}
                - work: 3
                - lock: address_space.i_pages.xa_lock
                  in: filemap_remove_folio
                  do:
                    - repeat: 0.0447
                      do:
                        - work: 147
                        - atomic: "pglist_data.vm_stat[]"
                          in: __mod_node_page_state
                        - atomic: "vm_node_stat[]"
                          in: __mod_node_page_state
                    - {work: 155, in: xas_store}
                    - work: 607
                - repeat: 0.000178
                  do:
                    - work: 174
                    - lock: worker_pool.lock
                      in: __queue_work
                      do:
                        - work: 260
                        - lock: rq.__lock
                          in: try_to_wake_up
                          do: [{work: 1288}]
                        - {work: 28, in: _raw_spin_unlock}
                        - work: 9
                - work: 26
        - repeat: 0.425
          do:
            - work: 240
            - atomic: folio.flags
              in: __folio_cancel_dirty
            - atomic: folio.flags
              in: truncate_cleanup_folio
        - repeat: 0.189
          do:
            - work: 358
            - atomic: page_counter.usage
              in: page_counter_uncharge
            - repeat: 0.333
              do:
                - work: 1782
                - lock: per_cpu_pages.lock
                  in: free_unref_page_list
                  do:
                    - repeat: 0.00253
                      do:
                        - work: 894
                        - increment: folio._folio_dtor
                          in: free_unref_page_list
                    - repeat: 0.00505
                      do:
                        - {work: 78, in: free_unref_page_commit}
                        - write: folio._folio_dtor
                          in: free_unref_page_commit
                    - repeat: 0.00253
                      do:
                        - {work: 34, in: free_unref_page_list}
                        - write: folio._folio_dtor
                          in: free_unref_page_list
                    - repeat: 0.00505
                      do:
                        - work: 148
                        - increment: folio._folio_dtor
                          in: free_unref_page_commit
                    - work: 2072
            - repeat: 0.037
              do:
                - lock: shmem_inode_info.lock
                  in: shmem_undo_range
                  do:
                    - {work: 18, in: shmem_recalc_inode}
                    - work: 7
                    - read: shmem_sb_info.max_blocks
                      in: shmem_recalc_inode
                    - work: 19
                    - read: shmem_sb_info.used_blocks.counters
                      in: percpu_counter_add_batch
                    - {work: 13, in: _raw_spin_lock_irqsave}
                    - work: 3
                    - lock: shmem_sb_info.used_blocks.lock
                      in: percpu_counter_add_batch
                      do:
                        - work: 9
                        - increment: shmem_sb_info.used_blocks.count
                          in: percpu_counter_add_batch
                        - read: shmem_sb_info.used_blocks.counters
                          in: percpu_counter_add_batch
                        - {work: 5, in: _raw_spin_unlock_irqrestore}
                    - {work: 33, in: percpu_counter_add_batch}
                    - work: 14
        - work: 237
    - role: other threads
      do:
        - repeat: 0.00159
          do:
            - write: rq.__lock.state
              in: _raw_spin_unlock
        - {repeat: 0.00413, do: [{lock: worker_pool.lock, in: worker_thread, do: [{work: 231}]}]}
        - repeat: 0.000159
          do:
            - lock: worker_pool.lock
              in: process_one_work
              do: [{work: 280, in: strscpy}]
        - repeat: 0.00143
          do:
            - lock: per_cpu_pages.lock
              in: free_unref_page
              do:
                - repeat: 0.111
                  do:
                    - {work: 75, in: __list_add_valid}
                    - write: per_cpu_pages.count
                      in: free_unref_page_commit
                - {work: 64, in: free_unref_page_commit}
                - work: 26
        - repeat: 0.000318
          do:
            - increment: rq.nr_numa_running
              in: dequeue_entity
        - repeat: 0.000159
          do:
            - increment: sched_entity.group_node
              in: dequeue_entity
        - repeat: 0.000159
          do:
            - write: sched_entity.run_node.__rb_parent_color
              in: rb_erase
        - repeat: 0.000159
          do:
            - write: sched_entity.group_node
              in: pick_next_task_fair
        - repeat: 0.000159
          do:
            - increment: sched_entity.group_node
              in: pick_next_task_fair
        - repeat: 0.000159
          do:
            - lock: rq.__lock
              in: try_to_wake_up
              do: [{work: 1123}]
        - repeat: 0.000159
          do:
            - lock: worker_pool.lock
              in: __queue_work
              do:
                - work: 260
                - lock: rq.__lock
                  in: try_to_wake_up
                  do:
                    - work: 774
                    - increment: rq.nr_numa_running
                      in: enqueue_entity
                    - work: 280
                - {work: 28, in: try_to_wake_up}
                - work: 9
        - repeat: 0.000635
          do: [{lock: rq.__lock, in: __schedule, do: [{work: 1214}]}]
        - repeat: 0.000159
          do:
            - lock: rq.__lock
              in: update_blocked_averages
              do: [{work: 408, in: update_dl_rq_load_avg}, {work: 15}]
        - work: 9
