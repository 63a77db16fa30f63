# Made by hotline trace. Counts are for one pass of what holds them, and work is in instructions.
hotline: 1

traced:
  command: example-calls fallocate 2000
  kernel: linux-image-6.1.0-59-amd64
  cpus: 8
  calls: 16000
  code_bytes: 26752
  roles: {example-calls: {threads: 8, share: 1, grows: true}}
  objects:
    lruvec.lru_lock: {kind: qspinlock, line: lruvec.lru_lock, sharing: per-node, source: "mm/swap.c:237"}
    folio.lru: {line: folio.lru, sharing: hashed, instances: 784, busiest: 0.0111, false_sharing: true, source: "mm/page_alloc.c:4372", unlisted: {read: 0.149, write: 0.141, increment: 0.0883, writers: release_pages;free_unref_page_commit;free_unref_page_list;free_pcppages_bulk;rmqueue_bulk;__free_one_page;lru_add_fn;get_page_from_freelist, readers: release_pages;__free_one_page;free_unref_page_list;lru_add_fn}}
    folio.flags: {line: folio.lru, sharing: hashed, instances: 784, busiest: 0.0111, false_sharing: true, source: "mm/filemap.c:1568", unlisted: {write: 0.00817, increment: 0.000925, atomic: 0.000308, writers: release_pages;find_lock_entries;free_pcp_prepare}}
    folio.memcg_data: {line: folio.lru, sharing: hashed, instances: 784, busiest: 0.0111, false_sharing: true, source: "mm/memcontrol.c:6994", unlisted: {read: 0.0499, write: 0.000308, increment: 0.0133, writers: charge_memcg;uncharge_folio, readers: uncharge_folio;folio_lruvec_lock_irqsave}}
    folio.mapping: {line: folio.lru, sharing: hashed, instances: 784, busiest: 0.0111, false_sharing: true, source: "mm/filemap.c:223", unlisted: {write: 0.00385, writers: __filemap_remove_folio}}
    folio._refcount: {line: folio.lru, sharing: hashed, instances: 784, busiest: 0.0111, false_sharing: true, source: "mm/swap.c:1005", unlisted: {write: 0.000154, cas: 0.00925, writers: get_page_from_freelist;find_lock_entries}}
    folio._mapcount: {line: folio.lru, sharing: hashed, instances: 784, busiest: 0.0111, false_sharing: true, source: "mm/page_alloc.c:3167", unlisted: {increment: 0.0197, writers: __free_one_page;rmqueue_bulk}}
    "mem_cgroup_per_node.lru_zone_size[]": {line: "mem_cgroup_per_node.lru_zone_size[]", sharing: per-node, source: "mm/memcontrol.c:1389", unlisted: {write: 0.000154, increment: 0.00879, writers: mem_cgroup_update_lru_size}}
    zone.lock: {kind: qspinlock, line: zone.lock, sharing: per-node, source: "mm/page_alloc.c:3165"}
    "zone.free_area[0].free_list[1]": {line: "zone.free_area[0].free_list[1]", sharing: per-node, source: "mm/page_alloc.c:3167", unlisted: {increment: 0.0407, writers: __free_one_page;rmqueue_bulk}}
    "zone.free_area[0].nr_free": {line: "zone.free_area[0].nr_free", sharing: per-node, source: "mm/page_alloc.c:3167"}
    "zone.free_area[1].free_list[1]": {line: "zone.free_area[0].nr_free", sharing: per-node, source: "mm/page_alloc.c:3167", unlisted: {increment: 0.0174, writers: __free_one_page;rmqueue_bulk}}
    "lruvec.lists[0]": {line: "lruvec.lists[0]", sharing: per-node, source: "mm/swap.c:220", unlisted: {write: 0.000308, writers: release_pages}}
    "zone.free_area[1].nr_free": {line: "zone.free_area[1].nr_free", sharing: per-node, source: "mm/page_alloc.c:3167"}
    "vm_node_stat[]": {line: "vm_node_stat[]", sharing: hashed, instances: 2, busiest: 0.669, source: "mm/vmstat.c:400"}
    page_counter.usage: {line: page_counter.usage, sharing: hashed, instances: 3, busiest: 0.334, source: "mm/page_counter.c:159"}
    "zone.free_area[2].nr_free": {line: "zone.free_area[2].nr_free", sharing: per-node, false_sharing: true, source: "mm/page_alloc.c:3167"}
    "zone.free_area[3].free_list[1]": {line: "zone.free_area[2].nr_free", sharing: per-node, false_sharing: true, source: "mm/page_alloc.c:3167", unlisted: {read: 0.00925, write: 0.00755, increment: 0.00216, writers: __free_one_page;rmqueue_bulk, readers: __free_one_page}}
    "zone.free_area[2].free_list[1]": {line: "zone.free_area[2].free_list[1]", sharing: per-node, source: "mm/page_alloc.c:3167", unlisted: {increment: 0.00555, writers: __free_one_page;rmqueue_bulk}}
    "vm_zone_stat[]": {line: "vm_zone_stat[]", sharing: global, source: "mm/vmstat.c:364", unlisted: {atomic: 0.000462, writers: __mod_zone_page_state}}
    shmem_sb_info.used_blocks.lock: {kind: qspinlock, batch: 32, line: shmem_sb_info.used_blocks.lock, sharing: global, source: "lib/percpu_counter.c:90"}
    shmem_sb_info.used_blocks.count: {line: shmem_sb_info.used_blocks.count, sharing: global, false_sharing: true, source: "lib/percpu_counter.c:91"}
    shmem_sb_info.max_blocks: {line: shmem_sb_info.used_blocks.count, sharing: global, false_sharing: true, source: "mm/shmem.c:2846", unlisted: {read: 0.00801, readers: shmem_recalc_inode}}
    shmem_sb_info.used_blocks.counters: {line: shmem_sb_info.used_blocks.count, sharing: global, false_sharing: true, source: "lib/percpu_counter.c:87", unlisted: {read: 0.0395, readers: percpu_counter_add_batch}}
    list_head of rmqueue_bulk: {line: list_head of rmqueue_bulk, sharing: hashed, instances: 16, busiest: 0.0634, false_sharing: true, source: "mm/page_alloc.c:3167", unlisted: {write: 0.012, writers: free_pcppages_bulk;rmqueue_bulk}}
    page._mapcount: {line: list_head of rmqueue_bulk, sharing: hashed, instances: 16, busiest: 0.0634, false_sharing: true, source: "mm/page_alloc.c:3167", unlisted: {increment: 0.000462, writers: __free_one_page;rmqueue_bulk}}
    "zone.vm_stat[1]": {line: "zone.vm_stat[1]", sharing: per-node, source: "mm/vmstat.c:364", unlisted: {atomic: 0.000462, writers: __mod_zone_page_state}}
    "zone.vm_stat[0]": {line: "zone.vm_stat[1]", sharing: per-node, source: "mm/vmstat.c:364", unlisted: {atomic: 0.00555, writers: __mod_zone_page_state}}
    "pglist_data.vm_stat[]": {line: "pglist_data.vm_stat[]", sharing: hashed, instances: 6, busiest: 0.183, source: "mm/vmstat.c:400", unlisted: {atomic: 0.0194, writers: __mod_node_page_state}}
    "zone.free_area[3].nr_free": {line: "zone.free_area[3].nr_free", sharing: per-node, false_sharing: true, source: "mm/page_alloc.c:3167"}
    "zone.free_area[4].free_list[1]": {line: "zone.free_area[3].nr_free", sharing: per-node, false_sharing: true, source: "mm/page_alloc.c:3167", unlisted: {read: 0.00524, write: 0.00539, increment: 0.00123, writers: __free_one_page;rmqueue_bulk, readers: rmqueue_bulk}}
    inode.i_lock: {kind: qspinlock, line: inode.i_lock, sharing: per-cpu, source: "mm/shmem.c:2856", unlisted: {lock: 2.88, held: 722, writers: shmem_fallocate;filemap_remove_folio}}
    inode.i_rwsem: {kind: linux_rwsem, line: inode.i_lock, sharing: per-cpu, source: "mm/shmem.c:2797", unlisted: {lock: 1, held: 2958, writers: shmem_fallocate}}
    address_space.i_pages.xa_lock: {kind: qspinlock, line: address_space.i_pages.xa_lock, sharing: per-cpu, source: "mm/shmem.c:734", unlisted: {lock: 1.87, held: 1226, writers: shmem_add_to_page_cache;filemap_remove_folio}}
    per_cpu_pages.lock: {kind: qspinlock, line: per_cpu_pages.lock, sharing: per-cpu, source: "mm/page_alloc.c:4372", unlisted: {lock: 1.06, held: 365, writers: get_page_from_freelist;free_unref_page_list}}
    per_cpu_pages.count: {line: per_cpu_pages.lock, sharing: per-cpu, source: "mm/page_alloc.c:3486", unlisted: {write: 0.00293, writers: get_page_from_freelist;free_unref_page_commit}}
    shmem_inode_info.lock: {kind: qspinlock, line: shmem_inode_info.lock, sharing: per-cpu, source: "mm/shmem.c:2015", unlisted: {lock: 1.01, held: 35, writers: shmem_get_folio_gfp;shmem_undo_range}}
    address_space.i_mmap_rwsem: {kind: linux_rwsem, line: address_space.i_mmap_rwsem, sharing: per-cpu, source: "mm/shmem.c:1180", unlisted: {read_lock: 0.0148, readers: shmem_setattr}}
  paths:
    - call: one_call
      share: 1
      do:
        - {read: shmem_sb_info.max_blocks, in: shmem_fallocate, after: 504}
        - {read: shmem_sb_info.max_blocks, in: shmem_alloc_and_acct_folio, after: 435}
        - {read: shmem_sb_info.used_blocks.count, in: __percpu_counter_compare}
        - {read: shmem_sb_info.used_blocks.counters, in: percpu_counter_add_batch}
        - lock: shmem_sb_info.used_blocks.lock
          in: percpu_counter_add_batch
          repeat: 0.0394
          do:
            - {increment: shmem_sb_info.used_blocks.count, in: percpu_counter_add_batch, after: 9}
            - work: 5
        - work: 115
        - repeat: 0.485
          do:
            - {read: folio.lru, in: get_page_from_freelist, after: 68}
            - {write: folio.lru, in: get_page_from_freelist}
        - lock: zone.lock
          in: rmqueue_bulk
          repeat: 0.0074
          do:
            - {read: folio.lru, in: rmqueue_bulk, repeat: 24.5, after: 22}
            - {write: folio.lru, in: rmqueue_bulk, repeat: 52.6, after: 10}
            - {increment: "zone.free_area[0].nr_free", in: rmqueue_bulk, repeat: 63}
            - repeat: 90.5
              do:
                - {read: "zone.free_area[0].free_list[1]", in: rmqueue_bulk, after: 64}
                - {read: "zone.free_area[1].free_list[1]", in: rmqueue_bulk, repeat: 0.394, after: 15}
                - {read: "zone.free_area[2].free_list[1]", in: rmqueue_bulk, repeat: 0.118, after: 14}
            - {write: "zone.free_area[0].free_list[1]", in: rmqueue_bulk, repeat: 86.1, after: 24}
            - {increment: "zone.free_area[1].nr_free", in: rmqueue_bulk, repeat: 26.9}
            - {write: "zone.free_area[1].free_list[1]", in: rmqueue_bulk, repeat: 33.3, after: 18}
            - {read: "zone.free_area[3].free_list[1]", in: rmqueue_bulk, repeat: 2.85, after: 14}
            - {increment: "zone.free_area[2].nr_free", in: rmqueue_bulk, repeat: 8.04}
            - {write: "zone.free_area[2].free_list[1]", in: rmqueue_bulk, repeat: 9.52, after: 16}
            - repeat: 2.31
              do:
                - {write: "zone.free_area[3].free_list[1]", in: rmqueue_bulk, after: 14}
                - {increment: "zone.free_area[3].nr_free", in: rmqueue_bulk, repeat: 0.892}
            - {atomic: "zone.vm_stat[0]", in: __mod_zone_page_state, after: 103}
            - {atomic: "vm_zone_stat[]", in: __mod_zone_page_state}
            - work: 380
            - misses: 11.7
        - {read: "zone.vm_stat[0]", in: get_page_from_freelist, after: 361}
        - repeat: 0.542
          do:
            - {atomic: folio._refcount, in: shmem_add_to_page_cache, after: 223}
            - {atomic: folio._refcount, in: folio_add_lru, after: 957}
            - {atomic: folio.flags, in: noop_dirty_folio, after: 145}
            - {atomic: folio.flags, in: folio_unlock}
            - {atomic: folio._refcount, in: shmem_fallocate}
        - repeat: 0.0462
          do:
            - {atomic: page_counter.usage, in: page_counter_try_charge}
            - {read: page_counter.usage, in: try_charge_memcg, repeat: 0.333}
        - lock: lruvec.lru_lock
          in: folio_batch_move_lru
          repeat: 0.07
          after: 482
          do:
            - {increment: "mem_cgroup_per_node.lru_zone_size[]", in: mem_cgroup_update_lru_size, repeat: 14.3, after: 254}
            - repeat: 14.8
              do:
                - {read: "lruvec.lists[0]", in: lru_add_fn, after: 10}
                - {write: "lruvec.lists[0]", in: lru_add_fn, repeat: 0.822, after: 23}
                - {increment: "lruvec.lists[0]", in: lru_add_fn, repeat: 0.146, after: 24}
                - {atomic: folio.flags, in: folio_batch_move_lru, repeat: 0.521, after: 15}
            - repeat: 0.341
              do:
                - {atomic: "pglist_data.vm_stat[]", in: __mod_node_page_state, after: 162}
                - {atomic: "vm_node_stat[]", in: __mod_node_page_state}
                - {atomic: "zone.vm_stat[1]", in: __mod_zone_page_state, after: 80}
                - {atomic: "vm_zone_stat[]", in: __mod_zone_page_state}
            - {read: folio.flags, in: folio_batch_move_lru, repeat: 5.28, after: 14}
            - {atomic: folio.flags, in: lru_add_fn, repeat: 7.7, after: 33}
            - work: 26
            - {atomics: 13.2, misses: 0.736}
        - {atomic: folio._refcount, in: release_pages, repeat: 0.581, after: 86}
        - repeat: 0.0891
          do:
            - {atomic: "pglist_data.vm_stat[]", in: __mod_node_page_state, after: 735}
            - {atomic: "vm_node_stat[]", in: __mod_node_page_state}
        - repeat: 0.188
          do:
            - {atomic: page_counter.usage, in: page_counter_uncharge, after: 344}
            - lock: zone.lock
              in: free_unref_page_list
              repeat: 0.0295
              do:
                - {read: folio.lru, in: free_pcppages_bulk, repeat: 33.2, after: 38}
                - {write: folio.lru, in: free_pcppages_bulk, repeat: 37.8, after: 25}
                - repeat: 6.25
                  do:
                    - {read: "zone.free_area[2].free_list[1]", in: __free_one_page, after: 37}
                    - {write: "zone.free_area[2].free_list[1]", in: __free_one_page, repeat: 0.898, after: 23}
                    - {increment: "zone.free_area[2].nr_free", in: __free_one_page, repeat: 0.947, after: 7}
                - repeat: 25
                  do:
                    - {read: "zone.free_area[1].free_list[1]", in: __free_one_page, after: 38}
                    - {write: "zone.free_area[1].free_list[1]", in: __free_one_page, repeat: 0.953, after: 25}
                    - {increment: "zone.free_area[1].nr_free", in: __free_one_page, after: 8}
                - {read: folio._mapcount, in: __free_one_page, repeat: 29.6, after: 90}
                - repeat: 61.6
                  do:
                    - {read: "zone.free_area[0].free_list[1]", in: __free_one_page, after: 109}
                    - {write: "zone.free_area[0].free_list[1]", in: __free_one_page, repeat: 0.978, after: 27}
                - {increment: "zone.free_area[0].nr_free", in: __free_one_page, repeat: 63, after: 6}
                - {increment: "zone.free_area[3].nr_free", in: __free_one_page, repeat: 1.42, after: 8}
                - {atomic: "vm_zone_stat[]", in: __mod_zone_page_state}
                - work: 806
                - {atomics: 1, misses: 19.5}
        - lock: lruvec.lru_lock
          in: release_pages
          repeat: 0.0612
          after: 1463
          do:
            - repeat: 14.2
              do:
                - {increment: "mem_cgroup_per_node.lru_zone_size[]", in: mem_cgroup_update_lru_size, after: 254}
                - {atomic: folio._refcount, in: release_pages, repeat: 0.497, after: 64}
            - repeat: 0.317
              do:
                - {atomic: "vm_node_stat[]", in: __mod_node_page_state}
                - {atomic: "zone.vm_stat[1]", in: __mod_zone_page_state, after: 80}
                - {atomic: "vm_zone_stat[]", in: __mod_zone_page_state}
            - work: 230
            - {atomics: 6.45, misses: 1.76}
        - {read: folio.mapping, in: truncate_inode_folio, repeat: 0.333, after: 925}
        - {atomic: folio._refcount, in: filemap_remove_folio, repeat: 0.473, after: 1051}
        - repeat: 0.392
          do:
            - {atomic: folio.flags, in: __folio_cancel_dirty, after: 341}
            - {atomic: folio.flags, in: truncate_cleanup_folio}
        - work: 1062
        - {atomics: 15.7, misses: 0.142}
    - {role: other threads, do: [{work: 2}]}
