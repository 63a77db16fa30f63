# Made by hotline trace. Counts are for one pass of what holds them, and work is in instructions.
hotline: 1

traced:
  command: example-calls fallocate 2000
  kernel: linux-image-6.1.0-59-amd64
  cpus: 8
  calls: 16000
  code_bytes: 26624
  roles: {example-calls: {threads: 8, share: 1, grows: true}}
  objects:
    lruvec.lru_lock: {kind: qspinlock, line: lruvec.lru_lock, sharing: per-node, source: "mm/swap.c:237"}
    folio.lru: {line: folio.lru, sharing: hashed, instances: 696, busiest: 0.0121, false_sharing: true, source: "mm/page_alloc.c:4372", unlisted: {read: 0.273, write: 0.129, increment: 0.0661, writers: free_unref_page_list;release_pages;free_unref_page_commit;rmqueue_bulk;free_pcppages_bulk;__free_one_page;lru_add_fn;get_page_from_freelist, readers: release_pages;__free_one_page;free_unref_page_list;lru_add_fn;rmqueue_bulk}}
    folio.flags: {line: folio.lru, sharing: hashed, instances: 696, busiest: 0.0121, false_sharing: true, source: "mm/swap.c:240", unlisted: {read: 0.015, write: 0.00664, increment: 0.0019, atomic: 0.00284, writers: release_pages;find_lock_entries;free_pcp_prepare, readers: __free_one_page}}
    folio.memcg_data: {line: folio.lru, sharing: hashed, instances: 696, busiest: 0.0121, false_sharing: true, source: "mm/memcontrol.c:6994", unlisted: {read: 0.0504, write: 0.00079, increment: 0.0155, writers: charge_memcg;uncharge_folio, readers: uncharge_folio;folio_lruvec_lock_irqsave}}
    folio.mapping: {line: folio.lru, sharing: hashed, instances: 696, busiest: 0.0121, false_sharing: true, source: "mm/filemap.c:223", unlisted: {write: 0.00364, writers: __filemap_remove_folio}}
    folio._refcount: {line: folio.lru, sharing: hashed, instances: 696, busiest: 0.0121, false_sharing: true, source: "mm/swap.c:1005", unlisted: {cas: 0.00284, writers: find_lock_entries}}
    zone.lock: {kind: qspinlock, line: zone.lock, sharing: per-node, source: "mm/page_alloc.c:3165"}
    "mem_cgroup_per_node.lru_zone_size[]": {line: "mem_cgroup_per_node.lru_zone_size[]", sharing: per-node, source: "mm/memcontrol.c:1389", unlisted: {increment: 0.00838, writers: mem_cgroup_update_lru_size}}
    "zone.free_area[0].free_list[1]": {line: "zone.free_area[0].free_list[1]", sharing: per-node, source: "mm/page_alloc.c:3167", unlisted: {increment: 0.0362, writers: __free_one_page;rmqueue_bulk}}
    "zone.free_area[0].nr_free": {line: "zone.free_area[0].nr_free", sharing: per-node, source: "mm/page_alloc.c:3167"}
    "zone.free_area[1].free_list[1]": {line: "zone.free_area[0].nr_free", sharing: per-node, source: "mm/page_alloc.c:3167", unlisted: {increment: 0.0141, writers: __free_one_page;rmqueue_bulk}}
    "lruvec.lists[0]": {line: "lruvec.lists[0]", sharing: per-node, source: "mm/swap.c:220", unlisted: {write: 0.000316, writers: release_pages}}
    "zone.free_area[1].nr_free": {line: "zone.free_area[1].nr_free", sharing: per-node, source: "mm/page_alloc.c:3167"}
    "vm_node_stat[]": {line: "vm_node_stat[]", sharing: hashed, instances: 2, busiest: 0.65, source: "mm/vmstat.c:400"}
    page_counter.usage: {line: page_counter.usage, sharing: hashed, instances: 3, busiest: 0.334, source: "mm/page_counter.c:159"}
    "zone.free_area[2].nr_free": {line: "zone.free_area[2].nr_free", sharing: per-node, false_sharing: true, source: "mm/page_alloc.c:3167"}
    "zone.free_area[3].free_list[1]": {line: "zone.free_area[2].nr_free", sharing: per-node, false_sharing: true, source: "mm/page_alloc.c:3167", unlisted: {increment: 0.00174, writers: __free_one_page;rmqueue_bulk}}
    "zone.free_area[2].free_list[1]": {line: "zone.free_area[2].free_list[1]", sharing: per-node, source: "mm/page_alloc.c:3167", unlisted: {increment: 0.0019, writers: __free_one_page}}
    "vm_zone_stat[]": {line: "vm_zone_stat[]", sharing: global, source: "mm/vmstat.c:364", unlisted: {atomic: 0.000632, writers: __mod_zone_page_state}}
    page.lru: {line: page.lru, sharing: hashed, instances: 24, busiest: 0.0787, false_sharing: true, source: "mm/page_alloc.c:3167", unlisted: {write: 0.0169, increment: 0.000316, writers: rmqueue_bulk;free_pcppages_bulk;__free_one_page}}
    page._mapcount: {line: page.lru, sharing: hashed, instances: 24, busiest: 0.0787, false_sharing: true, source: "mm/page_alloc.c:1175", unlisted: {increment: 0.00221, writers: rmqueue_bulk;__free_one_page}}
    shmem_sb_info.used_blocks.lock: {kind: qspinlock, batch: 32, line: shmem_sb_info.used_blocks.lock, sharing: global, source: "lib/percpu_counter.c:90"}
    shmem_sb_info.used_blocks.count: {line: shmem_sb_info.used_blocks.count, sharing: global, false_sharing: true, source: "lib/percpu_counter.c:91"}
    shmem_sb_info.max_blocks: {line: shmem_sb_info.used_blocks.count, sharing: global, false_sharing: true, source: "mm/shmem.c:2846", unlisted: {read: 0.00743, readers: shmem_recalc_inode}}
    shmem_sb_info.used_blocks.counters: {line: shmem_sb_info.used_blocks.count, sharing: global, false_sharing: true, source: "lib/percpu_counter.c:87", unlisted: {read: 0.0387, readers: percpu_counter_add_batch}}
    "zone.vm_stat[1]": {line: "zone.vm_stat[1]", sharing: per-node, source: "mm/vmstat.c:364", unlisted: {atomic: 0.000632, writers: __mod_zone_page_state}}
    "zone.vm_stat[0]": {line: "zone.vm_stat[1]", sharing: per-node, source: "mm/vmstat.c:364", unlisted: {atomic: 0.0049, writers: __mod_zone_page_state}}
    "pglist_data.vm_stat[]": {line: "pglist_data.vm_stat[]", sharing: hashed, instances: 6, busiest: 0.189, source: "mm/vmstat.c:400", unlisted: {atomic: 0.0193, writers: __mod_node_page_state}}
    "zone.free_area[3].nr_free": {line: "zone.free_area[3].nr_free", sharing: per-node, false_sharing: true, source: "mm/page_alloc.c:3167"}
    "zone.free_area[4].free_list[1]": {line: "zone.free_area[3].nr_free", sharing: per-node, false_sharing: true, source: "mm/page_alloc.c:3167", unlisted: {write: 0.00237, increment: 0.000948, writers: __free_one_page;rmqueue_bulk}}
    "zone.free_area[4].nr_free": {line: "zone.free_area[4].nr_free", sharing: per-node, source: "mm/page_alloc.c:3167", unlisted: {increment: 0.00632, writers: __free_one_page;rmqueue_bulk}}
    inode.i_lock: {kind: qspinlock, line: inode.i_lock, sharing: per-cpu, source: "mm/shmem.c:2856", unlisted: {lock: 2.83, held: 690, writers: shmem_fallocate;filemap_remove_folio}}
    address_space.i_pages.xa_lock: {kind: qspinlock, line: address_space.i_pages.xa_lock, sharing: per-cpu, source: "mm/shmem.c:734", unlisted: {lock: 1.83, held: 1196, writers: shmem_add_to_page_cache;filemap_remove_folio}}
    per_cpu_pages.lock: {kind: qspinlock, line: per_cpu_pages.lock, sharing: per-cpu, source: "mm/page_alloc.c:4372", unlisted: {lock: 1.06, held: 325, writers: get_page_from_freelist;free_unref_page_list}}
    per_cpu_pages.count: {line: per_cpu_pages.lock, sharing: per-cpu, source: "mm/page_alloc.c:3486", unlisted: {write: 0.00269, writers: get_page_from_freelist;free_unref_page_commit}}
    shmem_inode_info.lock: {kind: qspinlock, line: shmem_inode_info.lock, sharing: per-cpu, source: "mm/shmem.c:2015", unlisted: {lock: 1.01, held: 34.9, writers: shmem_get_folio_gfp;shmem_undo_range}}
    inode.i_rwsem: {kind: linux_rwsem, line: inode.i_rwsem, sharing: per-cpu, source: "mm/shmem.c:2797", unlisted: {lock: 1, held: 2949, writers: shmem_fallocate}}
    address_space.i_mmap_rwsem: {kind: linux_rwsem, line: address_space.i_mmap_rwsem, sharing: per-cpu, source: "mm/shmem.c:1180", unlisted: {read_lock: 0.0139, readers: shmem_setattr}}
  paths:
    - call: one_call
      share: 1
      do:
        - {read: shmem_sb_info.max_blocks, in: shmem_fallocate, after: 504}
        - {read: shmem_sb_info.max_blocks, in: shmem_alloc_and_acct_folio, after: 434}
        - {read: shmem_sb_info.used_blocks.count, in: __percpu_counter_compare}
        - {read: shmem_sb_info.used_blocks.counters, in: percpu_counter_add_batch}
        - {read: "zone.vm_stat[0]", in: get_page_from_freelist, after: 361}
        - lock: zone.lock
          in: rmqueue_bulk
          repeat: 0.00537
          do:
            - {write: folio.lru, in: rmqueue_bulk, repeat: 51.3, after: 11}
            - {increment: "zone.free_area[0].nr_free", in: rmqueue_bulk, repeat: 63}
            - repeat: 90.4
              do:
                - {read: "zone.free_area[0].free_list[1]", in: rmqueue_bulk, after: 64}
                - {read: "zone.free_area[1].free_list[1]", in: rmqueue_bulk, repeat: 0.373, after: 15}
                - {read: "zone.free_area[2].free_list[1]", in: rmqueue_bulk, repeat: 0.0745, after: 14}
            - {write: "zone.free_area[0].free_list[1]", in: rmqueue_bulk, repeat: 84.7, after: 24}
            - {increment: "zone.free_area[1].nr_free", in: rmqueue_bulk, repeat: 26.8}
            - {write: "zone.free_area[1].free_list[1]", in: rmqueue_bulk, repeat: 31.1, after: 15}
            - {increment: "zone.free_area[2].free_list[1]", in: rmqueue_bulk, repeat: 0.618, after: 48}
            - {increment: "zone.free_area[2].nr_free", in: rmqueue_bulk, repeat: 5.18}
            - {write: "zone.free_area[2].free_list[1]", in: rmqueue_bulk, repeat: 5.82, after: 15}
            - {read: "zone.free_area[3].free_list[1]", in: rmqueue_bulk, repeat: 2.03, after: 15}
            - {increment: "zone.free_area[3].nr_free", in: rmqueue_bulk, repeat: 1.5, after: 6}
            - {write: "zone.free_area[3].free_list[1]", in: rmqueue_bulk, repeat: 1.5, after: 21}
            - {read: "zone.free_area[4].free_list[1]", in: rmqueue_bulk, repeat: 1.03, after: 25}
            - {write: "zone.free_area[4].free_list[1]", in: rmqueue_bulk, repeat: 0.676, after: 15}
            - {atomic: "zone.vm_stat[0]", in: __mod_zone_page_state, after: 103}
            - {atomic: "vm_zone_stat[]", in: __mod_zone_page_state}
            - work: 924
            - misses: 11.4
        - {read: folio.lru, in: get_page_from_freelist, repeat: 0.497, after: 68}
        - {write: folio.lru, in: get_page_from_freelist, repeat: 0.497}
        - {atomic: folio._refcount, in: shmem_add_to_page_cache, repeat: 0.504, after: 218}
        - {atomic: folio._refcount, in: folio_add_lru, repeat: 0.504, after: 969}
        - {atomic: folio.flags, in: noop_dirty_folio, repeat: 0.504, after: 145}
        - {atomic: folio.flags, in: folio_unlock, repeat: 0.507}
        - {atomic: folio._refcount, in: shmem_fallocate, repeat: 0.504}
        - lock: shmem_sb_info.used_blocks.lock
          in: percpu_counter_add_batch
          repeat: 0.0387
          do:
            - {increment: shmem_sb_info.used_blocks.count, in: percpu_counter_add_batch, after: 9}
            - work: 5
        - work: 123
        - repeat: 0.0417
          do:
            - {atomic: page_counter.usage, in: page_counter_try_charge}
            - {read: page_counter.usage, in: try_charge_memcg, repeat: 0.333}
        - lock: lruvec.lru_lock
          in: folio_batch_move_lru
          repeat: 0.0724
          after: 642
          do:
            - {increment: "mem_cgroup_per_node.lru_zone_size[]", in: mem_cgroup_update_lru_size, repeat: 14.4, after: 256}
            - repeat: 14.8
              do:
                - {read: "lruvec.lists[0]", in: lru_add_fn, after: 10}
                - {increment: "lruvec.lists[0]", in: lru_add_fn, repeat: 0.143, after: 24}
                - {write: "lruvec.lists[0]", in: lru_add_fn, repeat: 0.828, after: 23}
                - {atomic: folio.flags, in: folio_batch_move_lru, repeat: 0.497, after: 15}
            - {read: folio.flags, in: folio_batch_move_lru, repeat: 5.52, after: 14}
            - repeat: 0.328
              do:
                - {atomic: "pglist_data.vm_stat[]", in: __mod_node_page_state, after: 167}
                - {atomic: "vm_node_stat[]", in: __mod_node_page_state}
                - {atomic: "zone.vm_stat[1]", in: __mod_zone_page_state, after: 80}
                - {atomic: "vm_zone_stat[]", in: __mod_zone_page_state}
            - {atomic: folio.flags, in: lru_add_fn, repeat: 7.36, after: 32}
            - work: 26
            - {atomics: 14, misses: 0.67}
        - {atomic: folio._refcount, in: release_pages, repeat: 0.571, after: 86}
        - repeat: 0.0816
          do:
            - {atomic: "pglist_data.vm_stat[]", in: __mod_node_page_state, after: 771}
            - {atomic: "vm_node_stat[]", in: __mod_node_page_state}
        - repeat: 0.176
          do:
            - {atomic: page_counter.usage, in: page_counter_uncharge, after: 345}
            - lock: zone.lock
              in: free_unref_page_list
              repeat: 0.0278
              do:
                - repeat: 30.9
                  do:
                    - {read: folio.lru, in: free_pcppages_bulk, after: 37}
                    - {write: folio.lru, in: free_pcppages_bulk, after: 20}
                - {increment: "zone.free_area[3].nr_free", in: __free_one_page, repeat: 1.26, after: 28}
                - {write: "zone.free_area[3].free_list[1]", in: __free_one_page, repeat: 0.839, after: 25}
                - repeat: 25.1
                  do:
                    - {read: "zone.free_area[1].free_list[1]", in: __free_one_page, after: 52}
                    - {write: "zone.free_area[1].free_list[1]", in: __free_one_page, repeat: 0.965, after: 25}
                    - {increment: "zone.free_area[1].nr_free", in: __free_one_page, after: 8}
                - repeat: 3.81
                  do:
                    - {read: "zone.free_area[2].free_list[1]", in: __free_one_page, after: 49}
                    - {write: "zone.free_area[2].free_list[1]", in: __free_one_page, repeat: 0.89, after: 24}
                    - {increment: "zone.free_area[2].nr_free", in: __free_one_page, after: 7}
                - repeat: 61.1
                  do:
                    - {read: "zone.free_area[0].free_list[1]", in: __free_one_page, after: 147}
                    - {write: "zone.free_area[0].free_list[1]", in: __free_one_page, repeat: 0.976, after: 27}
                - {increment: "zone.free_area[0].nr_free", in: __free_one_page, repeat: 63, after: 7}
                - {atomic: "vm_zone_stat[]", in: __mod_zone_page_state}
                - work: 1260
                - {atomics: 1, misses: 43.2}
        - lock: lruvec.lru_lock
          in: release_pages
          repeat: 0.058
          after: 1989
          do:
            - repeat: 14.2
              do:
                - {increment: "mem_cgroup_per_node.lru_zone_size[]", in: mem_cgroup_update_lru_size, after: 255}
                - {atomic: folio._refcount, in: release_pages, repeat: 0.49, after: 64}
            - repeat: 0.332
              do:
                - {atomic: "vm_node_stat[]", in: __mod_node_page_state}
                - {atomic: "zone.vm_stat[1]", in: __mod_zone_page_state, after: 80}
                - {atomic: "vm_zone_stat[]", in: __mod_zone_page_state}
            - work: 222
            - {atomics: 6.55, misses: 1.8}
        - {read: folio.mapping, in: truncate_inode_folio, repeat: 0.342, after: 858}
        - {atomic: folio._refcount, in: filemap_remove_folio, repeat: 0.44, after: 1046}
        - repeat: 0.375
          do:
            - {atomic: folio.flags, in: __folio_cancel_dirty, after: 272}
            - {atomic: folio.flags, in: truncate_cleanup_folio}
        - work: 1088
        - {atomics: 15.5, misses: 0.121}
    - {role: other threads, do: [{work: 2}]}
