# Made by hotline trace. Counts are for one pass of what holds them, and work is in instructions.
hotline: 1

traced:
  command: example-calls fallocate 2000
  kernel: linux-image-6.1.0-59-amd64
  cpus: 8
  calls: 16000
  code_bytes: 27008
  roles: {example-calls: {threads: 8, share: 0.998, grows: true}}
  objects:
    folio.lru: {line: folio.lru, sharing: hashed, instances: 868, busiest: 0.011, false_sharing: true, source: "mm/page_alloc.c:4372", unlisted: {read: 0.163, write: 0.154, increment: 0.0762, writers: free_unref_page_list;free_unref_page_commit;release_pages;rmqueue_bulk;free_pcppages_bulk;__free_one_page;lru_add_fn;get_page_from_freelist, readers: release_pages;free_unref_page_list;__free_one_page;lru_add_fn}}
    folio.flags: {line: folio.lru, sharing: hashed, instances: 868, busiest: 0.011, false_sharing: true, source: "mm/filemap.c:1568", unlisted: {write: 0.00877, increment: 0.00108, atomic: 0.201, writers: shmem_alloc_and_acct_folio;folio_unlock;release_pages;find_lock_entries;free_pcp_prepare;__folio_cancel_dirty;truncate_cleanup_folio}}
    folio.memcg_data: {line: folio.lru, sharing: hashed, instances: 868, busiest: 0.011, false_sharing: true, source: "mm/memcontrol.c:6994", unlisted: {read: 0.0517, write: 0.000154, increment: 0.0128, writers: charge_memcg;uncharge_folio, readers: uncharge_folio;folio_lruvec_lock_irqsave}}
    folio.mapping: {line: folio.lru, sharing: hashed, instances: 868, busiest: 0.011, false_sharing: true, source: "mm/truncate.c:191", unlisted: {read: 0.0192, write: 0.00246, writers: __filemap_remove_folio, readers: truncate_inode_folio}}
    folio._refcount: {line: folio.lru, sharing: hashed, instances: 868, busiest: 0.011, false_sharing: true, source: "mm/swap.c:1005", unlisted: {cas: 0.00277, writers: find_lock_entries}}
    folio._mapcount: {line: folio.lru, sharing: hashed, instances: 868, busiest: 0.011, false_sharing: true, source: "mm/page_alloc.c:3167", unlisted: {increment: 0.0256, writers: __free_one_page;rmqueue_bulk}}
    lruvec.lru_lock: {kind: qspinlock, line: lruvec.lru_lock, sharing: per-node, source: "mm/swap.c:237"}
    zone.lock: {kind: qspinlock, line: zone.lock, sharing: per-node, source: "mm/page_alloc.c:3165"}
    "mem_cgroup_per_node.lru_zone_size[]": {line: "mem_cgroup_per_node.lru_zone_size[]", sharing: per-node, source: "mm/memcontrol.c:1389", unlisted: {increment: 0.0228, writers: mem_cgroup_update_lru_size}}
    "zone.free_area[0].nr_free": {line: "zone.free_area[0].nr_free", sharing: per-node, source: "mm/page_alloc.c:3167"}
    "zone.free_area[1].free_list[1]": {line: "zone.free_area[0].nr_free", sharing: per-node, source: "mm/page_alloc.c:3167", unlisted: {increment: 0.0157, writers: rmqueue_bulk;__free_one_page}}
    "zone.free_area[0].free_list[1]": {line: "zone.free_area[0].free_list[1]", sharing: per-node, source: "mm/page_alloc.c:3167", unlisted: {increment: 0.0374, writers: rmqueue_bulk;__free_one_page}}
    "lruvec.lists[0]": {line: "lruvec.lists[0]", sharing: per-node, source: "mm/swap.c:220", unlisted: {write: 0.000154, writers: release_pages}}
    "zone.free_area[1].nr_free": {line: "zone.free_area[1].nr_free", sharing: per-node, source: "mm/page_alloc.c:3167"}
    folio.flags/1: {kind: ttas, line: folio.flags/1, sharing: hashed, instances: 824, busiest: 0.00325, source: "mm/shmem.c:945"}
    "vm_node_stat[]": {line: "vm_node_stat[]", sharing: hashed, instances: 2, busiest: 0.676, source: "mm/vmstat.c:400"}
    page_counter.usage: {line: page_counter.usage, sharing: hashed, instances: 3, busiest: 0.334, source: "mm/page_counter.c:159"}
    list_head of rmqueue_bulk: {line: list_head of rmqueue_bulk, sharing: hashed, instances: 23, busiest: 0.108, false_sharing: true, source: "mm/page_alloc.c:3167", unlisted: {read: 0.00646, write: 0.0232, writers: __free_one_page;free_pcppages_bulk;rmqueue_bulk, readers: free_pcppages_bulk}}
    page._mapcount: {line: list_head of rmqueue_bulk, sharing: hashed, instances: 23, busiest: 0.108, false_sharing: true, source: "mm/page_alloc.c:1175", unlisted: {increment: 0.00108, writers: rmqueue_bulk;__free_one_page}}
    page.private: {line: list_head of rmqueue_bulk, sharing: hashed, instances: 23, busiest: 0.108, false_sharing: true, source: "mm/page_alloc.c:3167", unlisted: {write: 0.000616, writers: rmqueue_bulk}}
    "zone.free_area[3].free_list[]": {line: "zone.free_area[3].free_list[]", sharing: global, source: "mm/page_alloc.c:3167", unlisted: {write: 0.000154, writers: rmqueue_bulk}}
    "zone.free_area[2].nr_free": {line: "zone.free_area[3].free_list[]", sharing: global, source: "mm/page_alloc.c:1193", unlisted: {increment: 0.00493, writers: rmqueue_bulk}}
    "zone.free_area[2].free_list[1]": {line: "zone.free_area[2].free_list[1]", sharing: per-node, source: "mm/page_alloc.c:3167", unlisted: {increment: 0.004, writers: rmqueue_bulk;__free_one_page}}
    "vm_zone_stat[]": {line: "vm_zone_stat[]", sharing: global, source: "mm/vmstat.c:364", unlisted: {atomic: 0.000308, writers: __mod_zone_page_state}}
    shmem_sb_info.used_blocks.lock: {kind: qspinlock, batch: 32, line: shmem_sb_info.used_blocks.lock, sharing: global, source: "lib/percpu_counter.c:90"}
    shmem_sb_info.used_blocks.count: {line: shmem_sb_info.used_blocks.count, sharing: global, false_sharing: true, source: "lib/percpu_counter.c:91"}
    shmem_sb_info.max_blocks: {line: shmem_sb_info.used_blocks.count, sharing: global, false_sharing: true, source: "mm/shmem.c:2846", unlisted: {read: 0.00616, readers: shmem_recalc_inode}}
    shmem_sb_info.used_blocks.counters: {line: shmem_sb_info.used_blocks.count, sharing: global, false_sharing: true, source: "lib/percpu_counter.c:87", unlisted: {read: 0.0366, readers: percpu_counter_add_batch}}
    "zone.vm_stat[1]": {line: "zone.vm_stat[1]", sharing: per-node, source: "mm/vmstat.c:364", unlisted: {atomic: 0.000308, writers: __mod_zone_page_state}}
    "zone.vm_stat[0]": {line: "zone.vm_stat[1]", sharing: per-node, source: "mm/vmstat.c:364", unlisted: {atomic: 0.00754, writers: __mod_zone_page_state}}
    "pglist_data.vm_stat[]": {line: "pglist_data.vm_stat[]", sharing: hashed, instances: 6, busiest: 0.176, source: "mm/vmstat.c:400", unlisted: {atomic: 0.0296, writers: __mod_node_page_state}}
    sched_entity.group_node: {line: sched_entity.group_node, sharing: global, false_sharing: true, source: "kernel/sched/fair.c:4779", unlisted: {write: 0.000154, writers: enqueue_entity}}
    sched_entity.run_node.__rb_parent_color: {line: sched_entity.group_node, sharing: global, false_sharing: true, source: "lib/rbtree.c:436", unlisted: {write: 0.000924, increment: 0.000154, writers: rb_insert_color;enqueue_entity}}
    sched_entity.run_node.rb_right: {line: sched_entity.group_node, sharing: global, false_sharing: true, source: "kernel/sched/fair.c:4791", unlisted: {write: 0.00123, increment: 0.00123, writers: rb_insert_color;enqueue_entity;put_prev_entity}}
    sched_entity.on_rq: {line: sched_entity.group_node, sharing: global, false_sharing: true, source: "kernel/sched/fair.c:4792"}
    sched_entity.run_node.rb_left: {line: sched_entity.group_node, sharing: global, false_sharing: true, source: "kernel/sched/fair.c:4791", unlisted: {write: 0.00108, increment: 0.000154, writers: enqueue_entity;rb_insert_color}}
    "zone.free_area[4].free_list[]": {line: "zone.free_area[4].free_list[]", sharing: global, source: "mm/page_alloc.c:3167", unlisted: {write: 0.000154, writers: rmqueue_bulk}}
    "zone.free_area[3].nr_free": {line: "zone.free_area[4].free_list[]", sharing: global, source: "mm/page_alloc.c:1193", unlisted: {increment: 0.00431, writers: rmqueue_bulk;__free_one_page}}
    thread_struct.ds: {line: thread_struct.ds, sharing: global, source: "arch/x86/kernel/process_64.c:609", unlisted: {write: 0.000154, writers: __switch_to}}
    thread_struct.es: {line: thread_struct.ds, sharing: global, source: "arch/x86/kernel/process_64.c:605", unlisted: {write: 0.000924, writers: __switch_to}}
    thread_struct.fsindex: {line: thread_struct.ds, sharing: global, source: "arch/x86/kernel/process_64.c:576", unlisted: {write: 0.000924, writers: __switch_to}}
    thread_struct.gsindex: {line: thread_struct.ds, sharing: global, source: "arch/x86/kernel/process_64.c:576", unlisted: {write: 0.000924, writers: __switch_to}}
    thread_struct.fsbase: {line: thread_struct.ds, sharing: global, source: "arch/x86/kernel/process_64.c:576", unlisted: {write: 0.000924, writers: __switch_to}}
    thread_struct.gsbase: {line: thread_struct.ds, sharing: global, source: "arch/x86/kernel/process_64.c:576", unlisted: {write: 0.000924, writers: __switch_to}}
    "zone.free_area[4].free_list[1]": {line: "zone.free_area[4].free_list[1]", sharing: global, source: "mm/page_alloc.c:3167", unlisted: {write: 0.00277, writers: rmqueue_bulk;__free_one_page}}
    task_struct.on_cpu: {line: task_struct.on_cpu, sharing: global, false_sharing: true, source: "kernel/sched/core.c:6582", unlisted: {write: 0.00185, writers: finish_task_switch;__schedule}}
    task_struct.wake_entry.llist: {line: task_struct.on_cpu, sharing: global, false_sharing: true, source: "lib/llist.c:82", unlisted: {increment: 0.000924, writers: llist_reverse_order}}
    task_struct.__state: {line: task_struct.on_cpu, sharing: global, false_sharing: true, source: "kernel/sched/core.c:3659", unlisted: {write: 0.000924, writers: ttwu_do_wakeup}}
    inode.i_lock: {kind: qspinlock, line: inode.i_lock, sharing: per-cpu, source: "mm/shmem.c:2856", unlisted: {lock: 2.95, held: 788, writers: shmem_fallocate;filemap_remove_folio}}
    inode.i_rwsem: {kind: linux_rwsem, line: inode.i_lock, sharing: per-cpu, source: "mm/shmem.c:2797", unlisted: {lock: 0.998, held: 2938, writers: shmem_fallocate}}
    address_space.i_pages.xa_lock: {kind: qspinlock, line: address_space.i_pages.xa_lock, sharing: per-cpu, source: "mm/shmem.c:734", unlisted: {lock: 1.95, held: 1288, writers: shmem_add_to_page_cache;filemap_remove_folio}}
    per_cpu_pages.lock: {kind: qspinlock, line: per_cpu_pages.lock, sharing: per-thread, source: "mm/page_alloc.c:4372", unlisted: {lock: 1.06, held: 407, writers: get_page_from_freelist;free_unref_page_list;free_unref_page}}
    shmem_inode_info.lock: {kind: qspinlock, line: shmem_inode_info.lock, sharing: per-cpu, source: "mm/shmem.c:2015", unlisted: {lock: 1, held: 34.7, writers: shmem_get_folio_gfp;shmem_undo_range}}
    address_space.i_mmap_rwsem: {kind: linux_rwsem, line: address_space.i_mmap_rwsem, sharing: per-cpu, source: "mm/shmem.c:1172", unlisted: {read_lock: 0.0137, readers: shmem_setattr}}
    worker_pool.lock: {kind: qspinlock, line: worker_pool.lock, sharing: per-cpu, source: "kernel/workqueue.c:2439", unlisted: {lock: 0.00708, held: 2.23, writers: __queue_work;worker_thread;process_one_work}}
    rq.__lock: {kind: qspinlock, line: rq.__lock, sharing: per-cpu, source: "kernel/sched/core.c:6498", unlisted: {lock: 0.00539, held: 7.73, writers: try_to_wake_up;sched_ttwu_pending;__schedule}}
    rq.nr_running: {line: rq.__lock, sharing: per-cpu, source: "kernel/sched/fair.c:6249", unlisted: {write: 0.000154, writers: dequeue_task_fair}}
    rq.nr_numa_running: {line: rq.__lock, sharing: per-cpu, source: "kernel/sched/fair.c:4880", unlisted: {increment: 0.000308, writers: dequeue_entity}}
    rq.__lock.state: {line: rq.__lock, sharing: per-cpu, source: "kernel/locking/spinlock.c:186", unlisted: {write: 0.00246, writers: _raw_spin_unlock}}
  paths:
    - call: one_call
      share: 1
      do:
        - {read: shmem_sb_info.max_blocks, in: shmem_fallocate, after: 505}
        - {read: shmem_sb_info.max_blocks, in: shmem_alloc_and_acct_folio, after: 434}
        - {read: shmem_sb_info.used_blocks.count, in: __percpu_counter_compare}
        - {read: shmem_sb_info.used_blocks.counters, in: percpu_counter_add_batch}
        - {read: "zone.vm_stat[0]", in: get_page_from_freelist, after: 361}
        - lock: zone.lock
          in: rmqueue_bulk
          repeat: 0.00771
          do:
            - {read: folio.lru, in: rmqueue_bulk, repeat: 28.3, after: 23}
            - {write: folio.lru, in: rmqueue_bulk, repeat: 54, after: 11}
            - {increment: "zone.free_area[0].nr_free", in: rmqueue_bulk, repeat: 63}
            - repeat: 88.9
              do:
                - {read: "zone.free_area[0].free_list[1]", in: rmqueue_bulk, after: 64}
                - {read: "zone.free_area[1].free_list[1]", in: rmqueue_bulk, repeat: 0.372, after: 15}
                - {read: "zone.free_area[2].free_list[1]", in: rmqueue_bulk, repeat: 0.0994, after: 17}
            - {write: "zone.free_area[0].free_list[1]", in: rmqueue_bulk, repeat: 85.4, after: 23}
            - {increment: "zone.free_area[1].nr_free", in: rmqueue_bulk, repeat: 25.3}
            - {write: "zone.free_area[1].free_list[1]", in: rmqueue_bulk, repeat: 31.3, after: 18}
            - {write: "zone.free_area[2].free_list[1]", in: rmqueue_bulk, repeat: 7.84, after: 13}
            - {atomic: "zone.vm_stat[0]", in: __mod_zone_page_state, after: 103}
            - {atomic: "vm_zone_stat[]", in: __mod_zone_page_state}
            - work: 229
            - misses: 10.3
        - {read: folio.lru, in: get_page_from_freelist, repeat: 0.576, after: 68}
        - {write: folio.lru, in: get_page_from_freelist, repeat: 0.576}
        - {atomic: folio._refcount, in: shmem_add_to_page_cache, repeat: 0.625, after: 219}
        - {atomic: folio._refcount, in: folio_add_lru, repeat: 0.625, after: 963}
        - {atomic: folio.flags, in: noop_dirty_folio, repeat: 0.625, after: 145}
        - {atomic: folio.flags, in: folio_unlock, repeat: 0.629}
        - {atomic: folio._refcount, in: shmem_fallocate, repeat: 0.625}
        - lock: shmem_sb_info.used_blocks.lock
          in: percpu_counter_add_batch
          repeat: 0.0367
          do:
            - {increment: shmem_sb_info.used_blocks.count, in: percpu_counter_add_batch, after: 9}
            - work: 5
        - work: 131
        - repeat: 0.0466
          do:
            - {atomic: page_counter.usage, in: page_counter_try_charge}
            - {read: page_counter.usage, in: try_charge_memcg, repeat: 0.333}
        - lock: lruvec.lru_lock
          in: folio_batch_move_lru
          repeat: 0.068
          do:
            - repeat: 14.8
              do:
                - {read: "lruvec.lists[0]", in: lru_add_fn, after: 10}
                - {write: "lruvec.lists[0]", in: lru_add_fn, repeat: 0.823, after: 23}
                - {increment: "lruvec.lists[0]", in: lru_add_fn, repeat: 0.139, after: 24}
                - {atomic: folio.flags, in: folio_batch_move_lru, repeat: 0.594, after: 15}
            - {increment: "mem_cgroup_per_node.lru_zone_size[]", in: mem_cgroup_update_lru_size, repeat: 14.2, after: 251}
            - {read: folio.flags, in: folio_batch_move_lru, repeat: 6.3, after: 14}
            - {atomic: folio.flags, in: lru_add_fn, repeat: 8.79, after: 32}
            - repeat: 0.31
              do:
                - {atomic: "pglist_data.vm_stat[]", in: __mod_node_page_state, after: 158}
                - {atomic: "vm_node_stat[]", in: __mod_node_page_state}
                - {atomic: "zone.vm_stat[1]", in: __mod_zone_page_state, after: 80}
                - {atomic: "vm_zone_stat[]", in: __mod_zone_page_state}
            - work: 27
            - {atomics: 10.9, misses: 0.76}
        - {atomic: folio._refcount, in: release_pages, repeat: 0.663, after: 68}
        - {write: sched_entity.group_node, in: enqueue_entity, repeat: 0.00139}
        - repeat: 0.00123
          do:
            - {increment: sched_entity.run_node.__rb_parent_color, in: rb_insert_color}
            - {write: sched_entity.on_rq, in: enqueue_entity, repeat: 0.75}
        - {write: sched_entity.group_node, in: pick_next_task_fair, repeat: 0.000924}
        - {write: thread_struct.ds, in: __switch_to, repeat: 0.00077}
        - repeat: 0.0791
          do:
            - {atomic: "pglist_data.vm_stat[]", in: __mod_node_page_state, after: 617}
            - {atomic: "vm_node_stat[]", in: __mod_node_page_state}
        - lock: folio.flags/1
          in: shmem_undo_range
          repeat: 0.065
          after: 3382
          do:
            - {atomic: folio._refcount, in: filemap_remove_folio, repeat: 1.68, after: 993}
            - {atomic: "vm_node_stat[]", in: __mod_node_page_state, repeat: 0.137}
            - work: 1893
            - {atomics: 23.3, misses: 3.34}
        - repeat: 0.197
          do:
            - {atomic: page_counter.usage, in: page_counter_uncharge, after: 351}
            - lock: zone.lock
              in: free_unref_page_list
              repeat: 0.0383
              do:
                - {increment: "zone.free_area[2].nr_free", in: __free_one_page, repeat: 0.816, after: 10}
                - {read: folio.lru, in: free_pcppages_bulk, repeat: 32.2, after: 39}
                - {write: folio.lru, in: free_pcppages_bulk, repeat: 36.6, after: 25}
                - repeat: 23
                  do:
                    - {read: "zone.free_area[1].free_list[1]", in: __free_one_page, after: 40}
                    - {write: "zone.free_area[1].free_list[1]", in: __free_one_page, repeat: 0.955, after: 25}
                - repeat: 6.9
                  do:
                    - {read: "zone.free_area[2].free_list[1]", in: __free_one_page, after: 37}
                    - {write: "zone.free_area[2].free_list[1]", in: __free_one_page, repeat: 0.905, after: 23}
                - {increment: "zone.free_area[1].nr_free", in: __free_one_page, repeat: 23.7, after: 8}
                - repeat: 61
                  do:
                    - {read: "zone.free_area[0].free_list[1]", in: __free_one_page, after: 107}
                    - {write: "zone.free_area[0].free_list[1]", in: __free_one_page, repeat: 0.978, after: 27}
                - {read: folio._mapcount, in: __free_one_page, repeat: 30.2, after: 93}
                - {increment: "zone.free_area[0].nr_free", in: __free_one_page, repeat: 63, after: 7}
                - {atomic: "vm_zone_stat[]", in: __mod_zone_page_state}
                - work: 848
                - {atomics: 1, misses: 21.2}
        - lock: lruvec.lru_lock
          in: release_pages
          repeat: 0.065
          after: 1038
          do:
            - repeat: 14.3
              do:
                - {increment: "mem_cgroup_per_node.lru_zone_size[]", in: mem_cgroup_update_lru_size, after: 248}
                - {atomic: folio._refcount, in: release_pages, repeat: 0.593, after: 64}
            - repeat: 0.318
              do:
                - {atomic: "vm_node_stat[]", in: __mod_node_page_state}
                - {atomic: "zone.vm_stat[1]", in: __mod_zone_page_state, after: 80}
                - {atomic: "vm_zone_stat[]", in: __mod_zone_page_state}
            - work: 225
            - {atomics: 5.16, misses: 1.64}
        - {read: folio.mapping, in: truncate_inode_folio, repeat: 0.395, after: 319}
        - {atomic: folio._refcount, in: filemap_remove_folio, repeat: 0.509, after: 881}
        - repeat: 0.427
          do:
            - {atomic: folio.flags, in: __folio_cancel_dirty, after: 121}
            - {atomic: folio.flags, in: truncate_cleanup_folio}
        - work: 963
        - {atomics: 15.2, misses: 0.144}
    - {role: other threads, do: [{work: 12}]}
