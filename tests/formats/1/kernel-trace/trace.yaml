# Made by hotline trace. Counts are for one pass of what holds them, and work is in instructions.
hotline: 1

traced:
  command: example-calls fallocate 2000
  kernel: linux-image-6.1.0-59-amd64
  cpus: 8
  calls: 16000
  code_bytes: 26752
  roles: {example-calls: {threads: 8, share: 0.998, grows: true}}
  objects:
    lruvec.lru_lock: {kind: qspinlock, line: lruvec.lru_lock, sharing: per-node, source: "mm/swap.c:1020"}
    folio.lru: {line: folio.lru, sharing: hashed, instances: 508, busiest: 0.0178, false_sharing: true, source: "mm/page_alloc.c:4372", unlisted: {read: 0.246, write: 0.106, increment: 0.0416, writers: release_pages;free_unref_page_commit;free_pcppages_bulk;rmqueue_bulk;__free_one_page;free_unref_page_list;get_page_from_freelist;lru_add_fn, readers: __free_one_page;free_unref_page_list;lru_add_fn;free_pcppages_bulk;release_pages}}
    folio.flags: {line: folio.lru, sharing: hashed, instances: 508, busiest: 0.0178, false_sharing: true, source: "mm/swap.c:240", unlisted: {read: 0.019, write: 0.00459, increment: 0.000949, atomic: 0.103, writers: find_lock_entries;shmem_alloc_and_acct_folio;folio_unlock;__folio_cancel_dirty;truncate_cleanup_folio;release_pages;free_pcp_prepare, readers: __free_one_page}}
    folio.memcg_data: {line: folio.lru, sharing: hashed, instances: 508, busiest: 0.0178, false_sharing: true, source: "mm/memcontrol.c:6994", unlisted: {read: 0.0373, write: 0.000158, increment: 0.00664, writers: charge_memcg;uncharge_folio, readers: uncharge_folio;folio_lruvec_lock_irqsave}}
    folio.mapping: {line: folio.lru, sharing: hashed, instances: 508, busiest: 0.0178, false_sharing: true, source: "mm/filemap.c:223", unlisted: {write: 0.00348, writers: __filemap_remove_folio}}
    folio._refcount: {line: folio.lru, sharing: hashed, instances: 508, busiest: 0.0178, false_sharing: true, source: "mm/swap.c:1005", unlisted: {write: 0.000158, atomic: 0.0225, cas: 0.00237, writers: find_lock_entries;get_page_from_freelist;filemap_remove_folio}}
    folio.index: {line: folio.lru, sharing: hashed, instances: 508, busiest: 0.0178, false_sharing: true, source: "mm/page_alloc.c:3561", unlisted: {write: 0.000316, writers: free_unref_page_list}}
    folio.flags.lock: {kind: ttas, line: folio.lru, sharing: hashed, instances: 508, busiest: 0.0178, false_sharing: true, source: "mm/shmem.c:945"}
    "mem_cgroup_per_node.lru_zone_size[]": {line: "mem_cgroup_per_node.lru_zone_size[]", sharing: per-node, source: "mm/memcontrol.c:1378", unlisted: {increment: 0.00348, writers: mem_cgroup_update_lru_size}}
    zone.lock: {kind: qspinlock, line: zone.lock, sharing: per-node, source: "mm/page_alloc.c:3616"}
    "zone.free_area[0].nr_free": {line: "zone.free_area[0].nr_free", sharing: per-node, source: "mm/page_alloc.c:1193"}
    "zone.free_area[1].free_list[1]": {line: "zone.free_area[0].nr_free", sharing: per-node, source: "mm/page_alloc.c:3167", unlisted: {increment: 0.025, writers: __free_one_page;rmqueue_bulk}}
    "zone.free_area[0].free_list[1]": {line: "zone.free_area[0].free_list[1]", sharing: per-node, source: "mm/page_alloc.c:3167", unlisted: {increment: 0.0193, writers: __free_one_page;rmqueue_bulk}}
    "lruvec.lists[0]": {line: "lruvec.lists[0]", sharing: per-node, source: "mm/swap.c:220", unlisted: {write: 0.000474, writers: release_pages}}
    "zone.free_area[1].nr_free": {line: "zone.free_area[1].nr_free", sharing: per-node, source: "mm/page_alloc.c:1193"}
    folio.flags/1: {kind: ttas, line: folio.flags/1, sharing: hashed, instances: 499, busiest: 0.00407, source: "mm/shmem.c:945", unlisted: {lock: 0.0221, held: 134, writers: shmem_undo_range}}
    page_counter.usage: {line: page_counter.usage, sharing: hashed, instances: 3, busiest: 0.333, source: "mm/page_counter.c:159"}
    "vm_node_stat[]": {line: "vm_node_stat[]", sharing: hashed, instances: 2, busiest: 0.653, source: "mm/vmstat.c:400", unlisted: {atomic: 0.00474, writers: __mod_node_page_state}}
    "vm_zone_stat[]": {line: "vm_zone_stat[]", sharing: global, source: "mm/vmstat.c:364", unlisted: {atomic: 0.00174, writers: __mod_zone_page_state}}
    "zone.free_area[2].nr_free": {line: "zone.free_area[2].nr_free", sharing: per-node, source: "mm/page_alloc.c:1193"}
    "zone.free_area[3].free_list[1]": {line: "zone.free_area[2].nr_free", sharing: per-node, source: "mm/page_alloc.c:1195", unlisted: {write: 0.00427, increment: 0.00364, writers: rmqueue_bulk;__free_one_page}}
    "zone.free_area[2].free_list[1]": {line: "zone.free_area[2].free_list[1]", sharing: per-node, source: "mm/page_alloc.c:1195", unlisted: {increment: 0.00981, writers: rmqueue_bulk;__free_one_page}}
    shmem_sb_info.used_blocks.lock: {kind: qspinlock, batch: 32, line: shmem_sb_info.used_blocks.lock, sharing: global, source: "lib/percpu_counter.c:90"}
    shmem_sb_info.used_blocks.count: {line: shmem_sb_info.used_blocks.count, sharing: global, false_sharing: true, source: "lib/percpu_counter.c:91"}
    shmem_sb_info.max_blocks: {line: shmem_sb_info.used_blocks.count, sharing: global, false_sharing: true, source: "mm/shmem.c:2846", unlisted: {read: 0.00743, readers: shmem_recalc_inode}}
    shmem_sb_info.used_blocks.counters: {line: shmem_sb_info.used_blocks.count, sharing: global, false_sharing: true, source: "lib/percpu_counter.c:87", unlisted: {read: 0.0387, readers: percpu_counter_add_batch}}
    "zone.vm_stat[1]": {line: "zone.vm_stat[1]", sharing: per-node, source: "mm/vmstat.c:364", unlisted: {atomic: 0.000158, writers: __mod_zone_page_state}}
    "zone.vm_stat[0]": {line: "zone.vm_stat[1]", sharing: per-node, source: "mm/vmstat.c:364", unlisted: {atomic: 0.00664, writers: __mod_zone_page_state}}
    "pglist_data.vm_stat[]": {line: "pglist_data.vm_stat[]", sharing: hashed, instances: 6, busiest: 0.176, source: "mm/vmstat.c:400", unlisted: {atomic: 0.0267, writers: __mod_node_page_state}}
    "zone.free_area[4].free_list[1]": {line: "zone.free_area[4].free_list[1]", sharing: per-node, false_sharing: true, source: "mm/page_alloc.c:1195", unlisted: {write: 0.00142, increment: 0.00127, writers: __free_one_page;rmqueue_bulk}}
    "zone.free_area[3].nr_free": {line: "zone.free_area[4].free_list[1]", sharing: per-node, false_sharing: true, source: "mm/page_alloc.c:1193", unlisted: {increment: 0.00127, writers: __free_one_page}}
    sched_entity.group_node: {line: sched_entity.group_node, sharing: global, false_sharing: true, source: "kernel/sched/fair.c:7904", unlisted: {write: 0.00142, increment: 0.000316, writers: enqueue_entity;dequeue_entity;pick_next_task_fair}}
    sched_entity.run_node.rb_right: {line: sched_entity.group_node, sharing: global, false_sharing: true, source: "kernel/sched/fair.c:5065", unlisted: {write: 0.000633, increment: 0.000633, writers: enqueue_entity;put_prev_entity}}
    sched_entity.run_node.__rb_parent_color: {line: sched_entity.group_node, sharing: global, false_sharing: true, source: "kernel/sched/fair.c:4791", unlisted: {write: 0.000316, increment: 0.000316, writers: enqueue_entity;rb_insert_color}}
    sched_entity.on_rq: {line: sched_entity.group_node, sharing: global, false_sharing: true, source: "kernel/sched/fair.c:4792", unlisted: {write: 0.000316, writers: enqueue_entity}}
    sched_entity.run_node.rb_left: {line: sched_entity.group_node, sharing: global, false_sharing: true, source: "kernel/sched/fair.c:4791", unlisted: {write: 0.000316, increment: 0.000158, writers: enqueue_entity}}
    thread_struct.ds: {line: thread_struct.ds, sharing: global, source: "arch/x86/kernel/process_64.c:609", unlisted: {write: 0.000949, writers: __switch_to}}
    thread_struct.es: {line: thread_struct.ds, sharing: global, source: "arch/x86/kernel/process_64.c:605", unlisted: {write: 0.000949, writers: __switch_to}}
    thread_struct.fsindex: {line: thread_struct.ds, sharing: global, source: "arch/x86/kernel/process_64.c:576", unlisted: {write: 0.000949, writers: __switch_to}}
    thread_struct.gsindex: {line: thread_struct.ds, sharing: global, source: "arch/x86/kernel/process_64.c:576", unlisted: {write: 0.000949, writers: __switch_to}}
    thread_struct.fsbase: {line: thread_struct.ds, sharing: global, source: "arch/x86/kernel/process_64.c:576", unlisted: {write: 0.000949, writers: __switch_to}}
    thread_struct.gsbase: {line: thread_struct.ds, sharing: global, source: "arch/x86/kernel/process_64.c:576", unlisted: {write: 0.000949, writers: __switch_to}}
    "zone.free_area[4].nr_free": {line: "zone.free_area[4].nr_free", sharing: per-node, source: "mm/page_alloc.c:1193", unlisted: {increment: 0.00522, writers: __free_one_page;rmqueue_bulk}}
    inode.i_lock: {kind: qspinlock, line: inode.i_lock, sharing: per-cpu, source: "mm/shmem.c:2856", unlisted: {lock: 3.13, held: 931, writers: shmem_fallocate;filemap_remove_folio}}
    address_space.i_pages.xa_lock: {kind: qspinlock, line: address_space.i_pages.xa_lock, sharing: per-cpu, source: "mm/shmem.c:734", unlisted: {lock: 2.13, held: 1423, writers: shmem_add_to_page_cache;filemap_remove_folio}}
    per_cpu_pages.lock: {kind: qspinlock, line: per_cpu_pages.lock, sharing: per-cpu, source: "mm/page_alloc.c:4372", unlisted: {lock: 1.08, held: 363, writers: get_page_from_freelist;free_unref_page_list}}
    per_cpu_pages.count: {line: per_cpu_pages.lock, sharing: per-cpu, source: "mm/page_alloc.c:1625", unlisted: {write: 0.00506, writers: free_unref_page_commit;free_pcppages_bulk}}
    shmem_inode_info.lock: {kind: qspinlock, line: shmem_inode_info.lock, sharing: per-cpu, source: "mm/shmem.c:2015", unlisted: {lock: 1.01, held: 34.9, writers: shmem_get_folio_gfp;shmem_undo_range}}
    inode.i_rwsem: {kind: linux_rwsem, line: inode.i_rwsem, sharing: per-cpu, source: "mm/shmem.c:2797", unlisted: {lock: 0.999, held: 2919, writers: shmem_fallocate}}
    address_space.i_mmap_rwsem: {kind: linux_rwsem, line: address_space.i_mmap_rwsem, sharing: per-cpu, source: "mm/shmem.c:1172", unlisted: {read_lock: 0.0164, readers: shmem_setattr}}
    worker_pool.lock: {kind: qspinlock, line: worker_pool.lock, sharing: per-cpu, source: "kernel/workqueue.c:2439", unlisted: {lock: 0.00474, held: 1.15, writers: worker_thread;process_one_work}}
    rq.__lock: {kind: qspinlock, line: rq.__lock, sharing: per-cpu, source: "kernel/sched/core.c:6498", unlisted: {lock: 0.00411, held: 5.57, writers: sched_ttwu_pending;try_to_wake_up;__schedule}}
    rq.nr_running: {line: rq.__lock, sharing: per-cpu, source: "kernel/sched/fair.c:6249", unlisted: {write: 0.000158, increment: 0.000158, writers: dequeue_task_fair;enqueue_task_fair}}
    rq.nr_numa_running: {line: rq.__lock, sharing: per-cpu, source: "kernel/sched/fair.c:4779", unlisted: {increment: 0.000158, writers: enqueue_entity}}
    rq.__lock.state: {line: rq.__lock, sharing: per-cpu, source: "kernel/locking/spinlock.c:186", unlisted: {write: 0.00206, writers: _raw_spin_unlock}}
  paths:
    - call: one_call
      share: 1
      do:
        - {read: shmem_sb_info.max_blocks, in: shmem_fallocate, after: 506, under: vfs_fallocate;__x64_sys_fallocate}
        - {read: shmem_sb_info.max_blocks, in: shmem_alloc_and_acct_folio, after: 435, under: shmem_get_folio_gfp;shmem_fallocate;vfs_fallocate;__x64_sys_fallocate}
        - {read: shmem_sb_info.used_blocks.count, in: __percpu_counter_compare, under: shmem_alloc_and_acct_folio;shmem_get_folio_gfp;shmem_fallocate;vfs_fallocate;__x64_sys_fallocate}
        - {read: shmem_sb_info.used_blocks.counters, in: percpu_counter_add_batch, under: shmem_alloc_and_acct_folio;shmem_get_folio_gfp;shmem_fallocate;vfs_fallocate;__x64_sys_fallocate}
        - {read: "zone.vm_stat[0]", in: get_page_from_freelist, after: 361, under: __alloc_pages;__folio_alloc;vma_alloc_folio;shmem_alloc_folio;shmem_alloc_and_acct_folio;shmem_get_folio_gfp;shmem_fallocate;vfs_fallocate;__x64_sys_fallocate}
        - lock: zone.lock
          in: rmqueue_bulk
          repeat: 0.00507
          under: get_page_from_freelist;__alloc_pages;__folio_alloc;vma_alloc_folio;shmem_alloc_folio;shmem_alloc_and_acct_folio;shmem_get_folio_gfp;shmem_fallocate;vfs_fallocate;__x64_sys_fallocate
          do:
            - {read: folio.lru, in: rmqueue_bulk, repeat: 18.9, after: 23}
            - {increment: "zone.free_area[0].nr_free", in: rmqueue_bulk, repeat: 63}
            - repeat: 89.5
              do:
                - {read: "zone.free_area[0].free_list[1]", in: rmqueue_bulk, after: 64}
                - {read: "zone.free_area[1].free_list[1]", in: rmqueue_bulk, repeat: 0.361, after: 14}
                - {read: "zone.free_area[2].free_list[1]", in: rmqueue_bulk, repeat: 0.073, after: 13}
            - {write: folio.lru, in: rmqueue_bulk, repeat: 37.5, after: 11}
            - {write: "zone.free_area[0].free_list[1]", in: rmqueue_bulk, repeat: 78.2, after: 28}
            - {increment: "zone.free_area[1].nr_free", in: rmqueue_bulk, repeat: 26.1}
            - {write: "zone.free_area[1].free_list[1]", in: rmqueue_bulk, repeat: 29.1, after: 23}
            - {increment: "zone.free_area[2].nr_free", in: rmqueue_bulk, repeat: 5.69}
            - {write: "zone.free_area[2].free_list[1]", in: rmqueue_bulk, repeat: 5.88, after: 16}
            - {increment: "zone.free_area[3].nr_free", in: rmqueue_bulk, repeat: 0.562}
            - {atomic: "vm_zone_stat[]", in: __mod_zone_page_state}
            - work: 413
            - {atomics: 1, misses: 23.2}
        - {read: folio.lru, in: get_page_from_freelist, repeat: 0.402, under: __alloc_pages;__folio_alloc;vma_alloc_folio;shmem_alloc_folio;shmem_alloc_and_acct_folio;shmem_get_folio_gfp;shmem_fallocate;vfs_fallocate;__x64_sys_fallocate}
        - {write: folio.lru, in: get_page_from_freelist, repeat: 0.402, under: __alloc_pages;__folio_alloc;vma_alloc_folio;shmem_alloc_folio;shmem_alloc_and_acct_folio;shmem_get_folio_gfp;shmem_fallocate;vfs_fallocate;__x64_sys_fallocate}
        - {atomic: folio._refcount, in: shmem_add_to_page_cache, repeat: 0.393, after: 216, under: shmem_get_folio_gfp;shmem_fallocate;vfs_fallocate;__x64_sys_fallocate}
        - {atomic: folio._refcount, in: folio_add_lru, repeat: 0.393, after: 960, under: shmem_get_folio_gfp;shmem_fallocate;vfs_fallocate;__x64_sys_fallocate}
        - {atomic: folio.flags, in: noop_dirty_folio, repeat: 0.393, after: 145, under: shmem_fallocate;vfs_fallocate;__x64_sys_fallocate}
        - {atomic: folio.flags, in: folio_unlock, repeat: 0.397, under: shmem_undo_range;shmem_setattr;notify_change;do_truncate;do_sys_ftruncate}
        - {atomic: folio._refcount, in: shmem_fallocate, repeat: 0.393, under: vfs_fallocate;__x64_sys_fallocate}
        - lock: shmem_sb_info.used_blocks.lock
          in: percpu_counter_add_batch
          repeat: 0.0388
          under: shmem_alloc_and_acct_folio;shmem_get_folio_gfp;shmem_fallocate;vfs_fallocate;__x64_sys_fallocate
          do:
            - {increment: shmem_sb_info.used_blocks.count, in: percpu_counter_add_batch, after: 9}
            - work: 5
        - work: 372
        - repeat: 0.0517
          do:
            - {atomic: page_counter.usage, in: page_counter_try_charge, under: try_charge_memcg;charge_memcg;__mem_cgroup_charge;shmem_add_to_page_cache;shmem_get_folio_gfp;shmem_fallocate;vfs_fallocate;__x64_sys_fallocate}
            - {read: page_counter.usage, in: try_charge_memcg, repeat: 0.333, under: charge_memcg;__mem_cgroup_charge;shmem_add_to_page_cache;shmem_get_folio_gfp;shmem_fallocate;vfs_fallocate;__x64_sys_fallocate}
        - lock: lruvec.lru_lock
          in: folio_batch_move_lru
          repeat: 0.071
          after: 899
          under: folio_add_lru;shmem_get_folio_gfp;shmem_fallocate;vfs_fallocate;__x64_sys_fallocate
          do:
            - repeat: 0.31
              do:
                - {atomic: "vm_node_stat[]", in: __mod_node_page_state, under: __mod_lruvec_state;lru_add_fn}
                - {atomic: "zone.vm_stat[1]", in: __mod_zone_page_state, after: 80, under: lru_add_fn}
                - {atomic: "vm_zone_stat[]", in: __mod_zone_page_state, under: lru_add_fn}
            - {increment: "mem_cgroup_per_node.lru_zone_size[]", in: mem_cgroup_update_lru_size, repeat: 14.1, after: 263, under: lru_add_fn}
            - repeat: 14.5
              do:
                - {read: "lruvec.lists[0]", in: lru_add_fn, after: 10}
                - {increment: "lruvec.lists[0]", in: lru_add_fn, repeat: 0.121, after: 24}
                - {write: "lruvec.lists[0]", in: lru_add_fn, repeat: 0.853, after: 23}
                - {atomic: folio.flags, in: folio_batch_move_lru, repeat: 0.388, after: 15}
            - {atomic: folio.flags, in: lru_add_fn, repeat: 5.63, after: 32}
            - {read: folio.flags, in: folio_batch_move_lru, repeat: 4.22, after: 14}
            - work: 80
            - {atomics: 17.3, misses: 1.02}
        - {atomic: folio._refcount, in: release_pages, repeat: 0.437, after: 101, under: __pagevec_release;shmem_undo_range;shmem_setattr;notify_change;do_truncate;do_sys_ftruncate}
        - repeat: 0.0837
          do:
            - {atomic: "pglist_data.vm_stat[]", in: __mod_node_page_state, after: 1612, under: __mod_lruvec_state;release_pages;__pagevec_release;shmem_undo_range;shmem_setattr;notify_change;do_truncate;do_sys_ftruncate}
            - {atomic: "vm_node_stat[]", in: __mod_node_page_state, under: __mod_lruvec_state;release_pages;__pagevec_release;shmem_undo_range;shmem_setattr;notify_change;do_truncate;do_sys_ftruncate}
        - lock: lruvec.lru_lock
          in: release_pages
          repeat: 0.0789
          after: 4497
          under: __pagevec_release;shmem_undo_range;shmem_setattr;notify_change;do_truncate;do_sys_ftruncate
          do:
            - repeat: 0.313
              do:
                - {atomic: "pglist_data.vm_stat[]", in: __mod_node_page_state, after: 184, under: __mod_lruvec_state}
                - {atomic: "vm_node_stat[]", in: __mod_node_page_state, under: __mod_lruvec_state}
                - {atomic: "zone.vm_stat[1]", in: __mod_zone_page_state, after: 80}
                - {atomic: "vm_zone_stat[]", in: __mod_zone_page_state}
            - repeat: 14.2
              do:
                - {work: 106, in: release_pages}
                - {increment: "mem_cgroup_per_node.lru_zone_size[]", in: mem_cgroup_update_lru_size, after: 158}
                - {atomic: folio._refcount, in: release_pages, repeat: 0.38, after: 64}
            - {write: folio.lru, in: release_pages, repeat: 0.76, after: 26}
            - work: 121
            - {atomics: 7.83, misses: 0.523}
        - repeat: 0.238
          do:
            - {atomic: page_counter.usage, in: page_counter_uncharge, after: 354, under: uncharge_batch;__mem_cgroup_uncharge_list;release_pages;__pagevec_release;shmem_undo_range;shmem_setattr;notify_change;do_truncate;do_sys_ftruncate}
            - lock: zone.lock
              in: free_unref_page_list
              repeat: 0.0226
              under: release_pages;__pagevec_release;shmem_undo_range;shmem_setattr;notify_change;do_truncate;do_sys_ftruncate
              do:
                - {write: folio.lru, in: free_pcppages_bulk, repeat: 15.1, after: 21}
                - {increment: "zone.free_area[0].free_list[1]", in: __free_one_page, repeat: 9.71, after: 115, under: free_pcppages_bulk}
                - {write: "zone.free_area[4].free_list[1]", in: __free_one_page, repeat: 0.588, after: 22, under: free_pcppages_bulk}
                - repeat: 23.8
                  do:
                    - {read: "zone.free_area[1].free_list[1]", in: __free_one_page, after: 53, under: free_pcppages_bulk}
                    - {write: "zone.free_area[1].free_list[1]", in: __free_one_page, repeat: 0.92, after: 26, under: free_pcppages_bulk}
                - repeat: 7.62
                  do:
                    - {read: "zone.free_area[2].free_list[1]", in: __free_one_page, after: 53, under: free_pcppages_bulk}
                    - {write: "zone.free_area[2].free_list[1]", in: __free_one_page, repeat: 0.876, after: 25, under: free_pcppages_bulk}
                - {increment: "zone.free_area[1].nr_free", in: __free_one_page, repeat: 26, after: 8, under: free_pcppages_bulk}
                - {increment: "zone.free_area[3].nr_free", in: __free_one_page, repeat: 1.68, after: 5, under: free_pcppages_bulk}
                - repeat: 8.26
                  do:
                    - {increment: "zone.free_area[2].nr_free", in: __free_one_page, after: 8, under: free_pcppages_bulk}
                    - {read: "zone.free_area[3].free_list[1]", in: __free_one_page, repeat: 0.181, after: 47, under: free_pcppages_bulk}
                    - {write: "zone.free_area[3].free_list[1]", in: __free_one_page, repeat: 0.157, after: 21, under: free_pcppages_bulk}
                - repeat: 57.4
                  do:
                    - {read: "zone.free_area[0].free_list[1]", in: __free_one_page, after: 164, under: free_pcppages_bulk}
                    - {write: "zone.free_area[0].free_list[1]", in: __free_one_page, repeat: 0.93, after: 27, under: free_pcppages_bulk}
                - {increment: "zone.free_area[0].nr_free", in: __free_one_page, repeat: 63, after: 7, under: free_pcppages_bulk}
                - {atomic: "zone.vm_stat[0]", in: __mod_zone_page_state, after: 107, under: __free_one_page;free_pcppages_bulk}
                - {atomic: "vm_zone_stat[]", in: __mod_zone_page_state, under: __free_one_page;free_pcppages_bulk}
                - work: 1253
                - misses: 36.7
        - lock: folio.flags.lock
          in: shmem_undo_range
          repeat: 0.0353
          after: 3411
          under: shmem_setattr;notify_change;do_truncate;do_sys_ftruncate
          do:
            - lock: folio.flags/1
              in: shmem_undo_range
              after: 26
              do:
                - {atomic: folio._refcount, in: filemap_remove_folio, after: 838, under: truncate_inode_folio}
                - work: 601
                - {atomics: 9.14, misses: 2.11}
            - work: 31
            - {atomics: 0.973, misses: 0.0987}
        - {read: folio.mapping, in: truncate_inode_folio, repeat: 0.315, after: 313, under: shmem_undo_range;shmem_setattr;notify_change;do_truncate;do_sys_ftruncate}
        - {atomic: folio._refcount, in: filemap_remove_folio, repeat: 0.409, after: 888, under: truncate_inode_folio;shmem_undo_range;shmem_setattr;notify_change;do_truncate;do_sys_ftruncate}
        - repeat: 0.361
          do:
            - {atomic: folio.flags, in: __folio_cancel_dirty, after: 166, under: truncate_cleanup_folio;truncate_inode_folio;shmem_undo_range;shmem_setattr;notify_change;do_truncate;do_sys_ftruncate}
            - {atomic: folio.flags, in: truncate_cleanup_folio, under: truncate_inode_folio;shmem_undo_range;shmem_setattr;notify_change;do_truncate;do_sys_ftruncate}
        - repeat: 0.0421
          do:
            - {read: "zone.free_area[1].free_list[1]", in: __free_one_page, under: free_pcppages_bulk;free_unref_page_list;release_pages;__pagevec_release;shmem_undo_range;shmem_setattr;notify_change;do_truncate;do_sys_ftruncate}
            - {write: "zone.free_area[1].free_list[1]", in: __free_one_page, repeat: 0.936, under: free_pcppages_bulk;free_unref_page_list;release_pages;__pagevec_release;shmem_undo_range;shmem_setattr;notify_change;do_truncate;do_sys_ftruncate}
        - repeat: 0.0419
          do:
            - {increment: "zone.free_area[1].nr_free", in: __free_one_page, under: free_pcppages_bulk;free_unref_page_list;release_pages;__pagevec_release;shmem_undo_range;shmem_setattr;notify_change;do_truncate;do_sys_ftruncate}
            - {read: "zone.free_area[2].free_list[1]", in: __free_one_page, repeat: 0.283, under: free_pcppages_bulk;free_unref_page_list;release_pages;__pagevec_release;shmem_undo_range;shmem_setattr;notify_change;do_truncate;do_sys_ftruncate}
            - {write: "zone.free_area[2].free_list[1]", in: __free_one_page, repeat: 0.238, under: free_pcppages_bulk;free_unref_page_list;release_pages;__pagevec_release;shmem_undo_range;shmem_setattr;notify_change;do_truncate;do_sys_ftruncate}
        - {increment: "zone.free_area[0].nr_free", in: __free_one_page, repeat: 0.113, under: free_pcppages_bulk;free_unref_page_list;release_pages;__pagevec_release;shmem_undo_range;shmem_setattr;notify_change;do_truncate;do_sys_ftruncate}
        - repeat: 0.111
          do:
            - {read: "zone.free_area[0].free_list[1]", in: __free_one_page, under: free_pcppages_bulk;free_unref_page_list;release_pages;__pagevec_release;shmem_undo_range;shmem_setattr;notify_change;do_truncate;do_sys_ftruncate}
            - {write: "zone.free_area[0].free_list[1]", in: __free_one_page, repeat: 0.964, under: free_pcppages_bulk;free_unref_page_list;release_pages;__pagevec_release;shmem_undo_range;shmem_setattr;notify_change;do_truncate;do_sys_ftruncate}
        - {increment: "zone.free_area[2].nr_free", in: __free_one_page, repeat: 0.0104, under: free_pcppages_bulk;free_unref_page_list;release_pages;__pagevec_release;shmem_undo_range;shmem_setattr;notify_change;do_truncate;do_sys_ftruncate}
        - work: 1279
        - {atomics: 17.1, misses: 0.221}
    - {role: other threads, do: [{work: 13}]}
