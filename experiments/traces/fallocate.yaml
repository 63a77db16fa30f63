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
    lruvec.lru_lock: {kind: qspinlock, line: lruvec.lru_lock, sharing: per-node, source: "mm/swap.c:237"}
    "mem_cgroup_per_node.lru_zone_size[]": {line: "mem_cgroup_per_node.lru_zone_size[]", sharing: per-node, source: "mm/memcontrol.c:1389"}
    "lruvec.lists[0]": {line: "lruvec.lists[0]", sharing: per-node, source: "mm/swap.c:220", unlisted: {write: 0.000612, writers: release_pages}}
    folio.lru: {line: folio.lru, sharing: per-node, source: "mm/swap.c:1025", unlisted: {write: 0.00184, increment: 0.000306, writers: get_page_from_freelist;lru_add_fn}}
    "vm_node_stat[]": {line: "vm_node_stat[]", sharing: hashed, instances: 2, busiest: 0.677, source: "mm/vmstat.c:400"}
    page_counter.usage: {line: page_counter.usage, sharing: hashed, instances: 3, busiest: 0.333, source: "mm/page_counter.c:159", unlisted: {atomic: 0.000459, writers: page_counter_uncharge}}
    shmem_sb_info.used_blocks.lock: {kind: qspinlock, batch: 32, line: shmem_sb_info.used_blocks.lock, sharing: global, source: "lib/percpu_counter.c:90"}
    "vm_zone_stat[]": {line: "vm_zone_stat[]", sharing: global, source: "mm/vmstat.c:364"}
    shmem_sb_info.used_blocks.count: {line: shmem_sb_info.used_blocks.count, sharing: global, false_sharing: true, source: "lib/percpu_counter.c:91"}
    shmem_sb_info.max_blocks: {line: shmem_sb_info.used_blocks.count, sharing: global, false_sharing: true, source: "mm/shmem.c:2846", unlisted: {read: 0.0075, readers: shmem_recalc_inode}}
    shmem_sb_info.used_blocks.counters: {line: shmem_sb_info.used_blocks.count, sharing: global, false_sharing: true, source: "lib/percpu_counter.c:87", unlisted: {read: 0.0382, readers: percpu_counter_add_batch}}
    "pglist_data.vm_stat[]": {line: "pglist_data.vm_stat[]", sharing: hashed, instances: 6, busiest: 0.171, source: "mm/vmstat.c:400", unlisted: {atomic: 0.0208, writers: __mod_node_page_state}}
    "zone.vm_stat[1]": {line: "zone.vm_stat[1]", sharing: per-node, source: "mm/vmstat.c:364"}
    "zone.vm_stat[0]": {line: "zone.vm_stat[1]", sharing: per-node, source: "mm/page_alloc.c:4329"}
    sched_entity.group_node: {line: sched_entity.group_node, sharing: global, false_sharing: true, source: "kernel/sched/fair.c:7904", unlisted: {write: 0.000306, increment: 0.000459, writers: pick_next_task_fair;dequeue_entity}}
    sched_entity.run_node.__rb_parent_color: {line: sched_entity.group_node, sharing: global, false_sharing: true, source: "kernel/sched/fair.c:4791", unlisted: {write: 0.000765, increment: 0.000612, writers: rb_insert_color;enqueue_entity}}
    sched_entity.on_rq: {line: sched_entity.group_node, sharing: global, false_sharing: true, source: "kernel/sched/fair.c:4792", unlisted: {write: 0.000612, writers: enqueue_entity}}
    sched_entity.run_node.rb_right: {line: sched_entity.group_node, sharing: global, false_sharing: true, source: "kernel/sched/fair.c:5065", unlisted: {write: 0.00122, increment: 0.000153, writers: put_prev_entity;enqueue_entity}}
    sched_entity.run_node.rb_left: {line: sched_entity.group_node, sharing: global, false_sharing: true, source: "kernel/sched/fair.c:4791", unlisted: {write: 0.000612, increment: 0.000459, writers: rb_insert_color;rb_erase;enqueue_entity}}
    sched_entity.avg.load_sum: {line: sched_entity.avg.load_sum, sharing: global, source: "kernel/sched/pelt.c:308", unlisted: {write: 0.000918, increment: 0.000306, writers: __update_load_avg_se}}
    sched_entity.avg.last_update_time: {line: sched_entity.avg.load_sum, sharing: global, source: "kernel/sched/pelt.c:308", unlisted: {write: 0.00107, writers: __update_load_avg_se}}
    sched_entity.avg.runnable_sum: {line: sched_entity.avg.load_sum, sharing: global, source: "kernel/sched/pelt.c:308", unlisted: {write: 0.000765, increment: 0.000459, writers: __update_load_avg_se}}
    sched_entity.avg.util_sum: {line: sched_entity.avg.load_sum, sharing: global, source: "kernel/sched/pelt.c:308", unlisted: {increment: 0.000765, writers: __update_load_avg_se}}
    sched_entity.avg.period_contrib: {line: sched_entity.avg.load_sum, sharing: global, source: "kernel/sched/pelt.c:308", unlisted: {write: 0.000306, writers: __update_load_avg_se}}
    sched_entity.avg.util_est.enqueued: {line: sched_entity.avg.load_sum, sharing: global, source: "kernel/sched/pelt.c:312", unlisted: {increment: 0.000306, writers: __update_load_avg_se}}
    folio.flags: {line: folio.flags, sharing: per-thread, source: "mm/page-writeback.c:2560", unlisted: {read: 0.86, atomic: 4.94, writers: noop_dirty_folio;folio_unlock;lru_add_fn;folio_batch_move_lru;__folio_cancel_dirty;truncate_cleanup_folio, readers: get_page_from_freelist;folio_batch_move_lru}}
    folio._refcount: {line: folio.flags, sharing: per-thread, source: "mm/shmem.c:717", unlisted: {atomic: 4.97, writers: shmem_add_to_page_cache;folio_add_lru;shmem_fallocate;release_pages}}
    folio.memcg_data: {line: folio.flags, sharing: per-thread, source: "mm/memcontrol.c:1346", unlisted: {read: 0.0494, readers: folio_lruvec_lock_irqsave}}
    folio.mapping: {line: folio.flags, sharing: per-thread, source: "mm/truncate.c:191", unlisted: {read: 0.426, write: 0.000153, writers: __filemap_remove_folio, readers: truncate_inode_folio}}
    folio.index: {line: folio.flags, sharing: per-thread, source: "mm/slub.c:552", unlisted: {cas: 0.00153, writers: cmpxchg_double_slab}}
    folio.private: {line: folio.flags, sharing: per-thread, source: "mm/page_alloc.c:4375", unlisted: {write: 0.449, cas: 0.00153, writers: get_page_from_freelist;cmpxchg_double_slab}}
    thread_struct.ds: {line: thread_struct.ds, sharing: global, source: "arch/x86/kernel/process_64.c:609", unlisted: {write: 0.000765, writers: __switch_to}}
    thread_struct.es: {line: thread_struct.ds, sharing: global, source: "arch/x86/kernel/process_64.c:605", unlisted: {write: 0.000765, writers: __switch_to}}
    thread_struct.fsindex: {line: thread_struct.ds, sharing: global, source: "arch/x86/kernel/process_64.c:576", unlisted: {write: 0.000765, writers: __switch_to}}
    thread_struct.gsindex: {line: thread_struct.ds, sharing: global, source: "arch/x86/kernel/process_64.c:576", unlisted: {write: 0.000765, writers: __switch_to}}
    thread_struct.fsbase: {line: thread_struct.ds, sharing: global, source: "arch/x86/kernel/process_64.c:576", unlisted: {write: 0.000765, writers: __switch_to}}
    thread_struct.gsbase: {line: thread_struct.ds, sharing: global, source: "arch/x86/kernel/process_64.c:576", unlisted: {write: 0.000765, writers: __switch_to}}
    slab.freelist: {line: slab.freelist, sharing: per-thread, source: "mm/slub.c:552", unlisted: {cas: 0.0239, writers: cmpxchg_double_slab;__unfreeze_partials}}
    inode.i_lock: {kind: qspinlock, line: inode.i_lock, sharing: per-cpu, source: "mm/shmem.c:2856", unlisted: {lock: 2.96, held: 793, writers: shmem_fallocate;filemap_remove_folio}}
    address_space.i_pages.xa_lock: {kind: qspinlock, line: address_space.i_pages.xa_lock, sharing: per-cpu, source: "mm/shmem.c:734", unlisted: {lock: 1.96, held: 1291, writers: shmem_add_to_page_cache;filemap_remove_folio}}
    per_cpu_pages.lock: {kind: qspinlock, line: per_cpu_pages.lock, sharing: per-thread, source: "mm/page_alloc.c:4372", unlisted: {lock: 1.07, held: 203, writers: get_page_from_freelist;free_unref_page_list;free_unref_page}}
    per_cpu_pages.count: {line: per_cpu_pages.lock, sharing: per-thread, source: "mm/page_alloc.c:3486", unlisted: {write: 0.000153, writers: free_unref_page_commit}}
    shmem_inode_info.lock: {kind: qspinlock, line: shmem_inode_info.lock, sharing: per-cpu, source: "mm/shmem.c:2015", unlisted: {lock: 1.01, held: 34.9, writers: shmem_get_folio_gfp;shmem_undo_range}}
    inode.i_rwsem: {kind: linux_rwsem, line: inode.i_rwsem, sharing: per-cpu, source: "mm/shmem.c:2797", unlisted: {lock: 1, held: 2874, writers: shmem_fallocate}}
    address_space.i_mmap_rwsem: {kind: linux_rwsem, line: address_space.i_mmap_rwsem, sharing: per-cpu, source: "mm/shmem.c:1172", unlisted: {read_lock: 0.015, readers: shmem_setattr}}
  paths:
    - call: one_call
      share: 1
      do:
        - {read: shmem_sb_info.max_blocks, in: shmem_fallocate, after: 504}
        - {read: shmem_sb_info.max_blocks, in: shmem_alloc_and_acct_folio, after: 434}
        - {read: shmem_sb_info.used_blocks.count, in: __percpu_counter_compare}
        - {read: shmem_sb_info.used_blocks.counters, in: percpu_counter_add_batch}
        - {read: "zone.vm_stat[0]", in: get_page_from_freelist, after: 361}
        - lock: lruvec.lru_lock
          in: folio_batch_move_lru
          repeat: 0.0711
          after: 3021
          do:
            - repeat: 0.292
              do:
                - {atomic: "vm_node_stat[]", in: __mod_node_page_state}
                - {atomic: "zone.vm_stat[1]", in: __mod_zone_page_state, after: 80}
                - {atomic: "vm_zone_stat[]", in: __mod_zone_page_state}
            - {write: "lruvec.lists[0]", in: lru_add_fn, repeat: 9.07, after: 24}
            - repeat: 14.3
              do:
                - {increment: "mem_cgroup_per_node.lru_zone_size[]", in: mem_cgroup_update_lru_size, after: 285}
                - {read: "lruvec.lists[0]", in: lru_add_fn, after: 10}
                - {increment: "lruvec.lists[0]", in: lru_add_fn, repeat: 0.364, after: 24}
            - work: 83
            - {atomics: 28.8, misses: 0.544}
        - lock: shmem_sb_info.used_blocks.lock
          in: percpu_counter_add_batch
          repeat: 0.0382
          do:
            - {increment: shmem_sb_info.used_blocks.count, in: percpu_counter_add_batch, after: 9}
            - work: 5
        - repeat: 0.0491
          do:
            - {atomic: page_counter.usage, in: page_counter_try_charge}
            - {read: page_counter.usage, in: try_charge_memcg, repeat: 0.333}
        - repeat: 0.0884
          do:
            - {atomic: "pglist_data.vm_stat[]", in: __mod_node_page_state, after: 3390}
            - {atomic: "vm_node_stat[]", in: __mod_node_page_state}
        - {write: sched_entity.avg.period_contrib, in: __update_load_avg_se, repeat: 0.000765}
        - repeat: 0.0675
          do:
            - {work: 2409, in: free_unref_page_list}
            - {work: 1702, in: free_unref_page_commit}
            - {work: 1716, in: xas_find}
            - {work: 1914, in: find_lock_entries}
            - lock: lruvec.lru_lock
              in: release_pages
              after: 5942
              do:
                - repeat: 0.317
                  do:
                    - {atomic: "pglist_data.vm_stat[]", in: __mod_node_page_state, after: 169}
                    - {atomic: "vm_node_stat[]", in: __mod_node_page_state}
                    - {atomic: "zone.vm_stat[1]", in: __mod_zone_page_state, after: 80}
                    - {atomic: "vm_zone_stat[]", in: __mod_zone_page_state}
                - repeat: 14.2
                  do:
                    - {increment: "mem_cgroup_per_node.lru_zone_size[]", in: mem_cgroup_update_lru_size, after: 237}
                    - {read: folio.lru, in: release_pages, repeat: 0.163, after: 134}
                    - {write: folio.lru, in: release_pages, repeat: 0.163, after: 24}
                    - {increment: folio.lru, in: release_pages, repeat: 0.188, after: 166}
                - work: 55
                - {atomics: 13.2, misses: 0.757}
        - {write: sched_entity.group_node, in: pick_next_task_fair, repeat: 0.000765}
        - {write: sched_entity.group_node, in: enqueue_entity, repeat: 0.000765}
        - {atomic: page_counter.usage, in: page_counter_uncharge, repeat: 0.202, after: 358}
        - {work: 116, in: get_page_from_freelist}
        - {work: 115, in: shmem_add_to_page_cache}
        - work: 1608
        - atomics: 23
    - {role: other threads, do: [{work: 11}]}
