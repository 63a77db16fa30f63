# Made by hotline trace. Counts are for one pass of what holds them, and work is in instructions.
hotline: 1

traced:
  command: example-calls fallocate 2000
  kernel: linux-image-6.1.0-59-amd64
  cpus: 8
  calls: 16000
  code_bytes: 26688
  roles: {example-calls: {threads: 8, share: 0.999, grows: true}}
  objects:
    lruvec.lru_lock: {kind: qspinlock, line: lruvec.lru_lock, sharing: per-node, source: "mm/swap.c:1020"}
    "mem_cgroup_per_node.lru_zone_size[]":
      line: "mem_cgroup_per_node.lru_zone_size[]"
      sharing: per-node
      source: "mm/memcontrol.c:1378"
    zone.lock: {kind: qspinlock, line: zone.lock, sharing: per-node, source: "mm/page_alloc.c:3616"}
    "zone.free_area[0].nr_free":
      line: "zone.free_area[0].nr_free"
      sharing: per-node
      source: "mm/page_alloc.c:1193"
    "zone.free_area[1].free_list[1]":
      line: "zone.free_area[0].nr_free"
      sharing: per-node
      source: "mm/page_alloc.c:3167"
    "zone.free_area[0].free_list[1]":
      line: "zone.free_area[0].free_list[1]"
      sharing: per-node
      source: "mm/page_alloc.c:3167"
    "lruvec.lists[0]": {line: "lruvec.lists[0]", sharing: per-node, source: "mm/swap.c:220"}
    list_head of release_pages: {line: list_head of release_pages, sharing: global, source: "mm/swap.c:1025"}
    folio._folio_dtor: {line: folio._folio_dtor, sharing: per-node, source: "mm/swap.c:1025"}
    "zone.free_area[1].nr_free":
      line: "zone.free_area[1].nr_free"
      sharing: per-node
      source: "mm/page_alloc.c:1193"
    folio.lru:
      line: folio.lru
      sharing: hashed
      instances: 892
      busiest: 0.00265
      false_sharing: true
      source: "mm/page_alloc.c:4372"
    folio.flags:
      line: folio.lru
      sharing: hashed
      instances: 892
      busiest: 0.00265
      false_sharing: true
      source: "mm/page-writeback.c:2560"
    folio.memcg_data:
      line: folio.lru
      sharing: hashed
      instances: 892
      busiest: 0.00265
      false_sharing: true
      source: "mm/memcontrol.c:6994"
    folio.mapping:
      line: folio.lru
      sharing: hashed
      instances: 892
      busiest: 0.00265
      false_sharing: true
      source: "mm/filemap.c:223"
    folio._refcount:
      line: folio.lru
      sharing: hashed
      instances: 892
      busiest: 0.00265
      false_sharing: true
      source: "mm/swap.c:1005"
    folio.index:
      line: folio.lru
      sharing: hashed
      instances: 892
      busiest: 0.00265
      false_sharing: true
      source: "mm/page_alloc.c:3561"
    folio.flags.lock:
      kind: ttas
      line: folio.lru
      sharing: hashed
      instances: 892
      busiest: 0.00265
      false_sharing: true
      source: "mm/shmem.c:945"
    folio._refcount.lock:
      kind: rwlock
      line: folio.lru
      sharing: hashed
      instances: 892
      busiest: 0.00265
      false_sharing: true
      source: "mm/shmem.c:945"
    page_counter.usage:
      line: page_counter.usage
      sharing: hashed
      instances: 3
      busiest: 0.333
      source: "mm/page_counter.c:159"
    "vm_node_stat[]":
      line: "vm_node_stat[]"
      sharing: hashed
      instances: 2
      busiest: 0.664
      source: "mm/vmstat.c:400"
    shmem_sb_info.used_blocks.lock:
      kind: qspinlock
      batch: 32
      line: shmem_sb_info.used_blocks.lock
      sharing: global
      source: "lib/percpu_counter.c:90"
    shmem_sb_info.max_blocks:
      line: shmem_sb_info.used_blocks.lock
      sharing: global
      source: "mm/shmem.c:2846"
    shmem_sb_info.used_blocks.counters:
      line: shmem_sb_info.used_blocks.lock
      sharing: global
      source: "lib/percpu_counter.c:87"
    shmem_sb_info.used_blocks.count:
      line: shmem_sb_info.used_blocks.lock
      sharing: global
      source: "lib/percpu_counter.c:91"
    "zone.free_area[2].nr_free":
      line: "zone.free_area[2].nr_free"
      sharing: per-node
      source: "mm/page_alloc.c:1193"
    "zone.free_area[3].free_list[1]":
      line: "zone.free_area[2].nr_free"
      sharing: per-node
      source: "mm/page_alloc.c:1195"
    "zone.free_area[2].free_list[1]":
      line: "zone.free_area[2].free_list[1]"
      sharing: per-node
      source: "mm/page_alloc.c:3167"
    "vm_zone_stat[]": {line: "vm_zone_stat[]", sharing: global, source: "mm/vmstat.c:364"}
    "zone.vm_stat[1]": {line: "zone.vm_stat[1]", sharing: per-node, source: "mm/vmstat.c:364"}
    "zone.vm_stat[0]": {line: "zone.vm_stat[1]", sharing: per-node, source: "mm/vmstat.c:364"}
    "pglist_data.vm_stat[]":
      line: "pglist_data.vm_stat[]"
      sharing: hashed
      instances: 6
      busiest: 0.191
      source: "mm/vmstat.c:400"
    "zone.free_area[3].nr_free":
      line: "zone.free_area[3].nr_free"
      sharing: per-node
      false_sharing: true
      source: "mm/page_alloc.c:1193"
    "zone.free_area[4].free_list[1]":
      line: "zone.free_area[3].nr_free"
      sharing: per-node
      false_sharing: true
      source: "mm/page_alloc.c:1195"
    list_head of __free_one_page:
      line: list_head of __free_one_page
      sharing: hashed
      instances: 2
      busiest: 0.889
      source: "mm/page_alloc.c:1195"
    "zone.free_area[4].nr_free":
      line: "zone.free_area[4].nr_free"
      sharing: per-node
      source: "mm/page_alloc.c:1193"
    inode.i_lock: {kind: qspinlock, line: inode.i_lock, sharing: per-cpu, source: "mm/shmem.c:2856"}
    address_space.i_pages.xa_lock:
      kind: qspinlock
      line: address_space.i_pages.xa_lock
      sharing: per-cpu
      source: "mm/filemap.c:242"
    per_cpu_pages.lock:
      kind: qspinlock
      line: per_cpu_pages.lock
      sharing: per-cpu
      source: "mm/page_alloc.c:4372"
    per_cpu_pages.count: {line: per_cpu_pages.lock, sharing: per-cpu, source: "mm/page_alloc.c:3486"}
    shmem_inode_info.lock:
      kind: qspinlock
      line: shmem_inode_info.lock
      sharing: per-cpu
      source: "mm/shmem.c:2015"
    inode.i_rwsem: {kind: linux_rwsem, line: inode.i_rwsem, sharing: per-cpu, source: "mm/shmem.c:2797"}
    address_space.i_mmap_rwsem:
      kind: linux_rwsem
      line: address_space.i_mmap_rwsem
      sharing: per-cpu
      source: "mm/shmem.c:1172"
  paths:
    - call: one_call
      share: 1
      do:
        - repeat: 0.00492
          do:
            - atomic: folio._refcount
              in: filemap_remove_folio
        - repeat: 0.000159
          do:
            - write: per_cpu_pages.count
              in: free_pcppages_bulk
        - repeat: 0.000159
          do:
            - increment: folio.lru
              in: free_pcppages_bulk
        - repeat: 0.0125
          do:
            - read: folio.lru
              in: free_unref_page_list
            - repeat: 0.266
              do:
                - write: folio.lru
                  in: free_unref_page_list
            - repeat: 0.81
              do:
                - write: folio.flags
                  in: free_pcp_prepare
        - repeat: 0.000476
          do:
            - increment: folio.lru
              in: free_unref_page_commit
        - repeat: 0.0201
          do:
            - read: folio.memcg_data
              in: uncharge_folio
            - increment: folio.memcg_data
              in: uncharge_folio
        - repeat: 0.000159
          do:
            - write: folio.lru
              in: free_unref_page_commit
        - repeat: 0.000476
          do:
            - write: per_cpu_pages.count
              in: free_unref_page_commit
        - repeat: 0.000634
          do:
            - write: folio.mapping
              in: __filemap_remove_folio
        - repeat: 0.000634
          do:
            - write: folio.index
              in: free_unref_page_list
        - repeat: 0.00127
          do:
            - increment: folio.lru
              in: release_pages
        - repeat: 0.000159
          do:
            - write: folio._refcount
              in: get_page_from_freelist
        - repeat: 0.000159
          do:
            - increment: folio._folio_dtor
              in: release_pages
        - repeat: 0.000317
          do:
            - increment: folio.flags
              in: release_pages
        - repeat: 0.000159
          do:
            - write: folio.memcg_data
              in: charge_memcg
        - work: 459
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
            - repeat: 0.0351
              do:
                - {work: 13, in: _raw_spin_lock_irqsave}
                - work: 3
                - lock: shmem_sb_info.used_blocks.lock
                  in: percpu_counter_add_batch
                  do:
                    - {work: 6, in: percpu_counter_add_batch}
                    - work: 3
                    - increment: shmem_sb_info.used_blocks.count
                      in: percpu_counter_add_batch
                    - read: shmem_sb_info.used_blocks.counters
                      in: percpu_counter_add_batch
                    - {work: 5, in: _raw_spin_unlock_irqrestore}
            - work: 360
            - read: "zone.vm_stat[0]"
              in: get_page_from_freelist
            - {work: 31, in: get_page_from_freelist}
            - work: 9
            - lock: per_cpu_pages.lock
              in: get_page_from_freelist
              do:
                - repeat: 0.0544
                  do:
                    - work: 57
                    - increment: folio.lru
                      in: get_page_from_freelist
                - repeat: 0.00765
                  do:
                    - work: 68
                    - lock: zone.lock
                      in: rmqueue_bulk
                      do:
                        - repeat: 0.562
                          do:
                            - work: 48
                            - increment: folio.lru
                              in: rmqueue_bulk
                        - repeat: 28
                          do:
                            - {work: 16, in: __list_del_entry_valid}
                            - work: 6
                            - read: folio.lru
                              in: rmqueue_bulk
                        - repeat: 0.0417
                          do:
                            - work: 48
                            - increment: "zone.free_area[4].free_list[1]"
                              in: rmqueue_bulk
                        - repeat: 0.0833
                          do:
                            - work: 48
                            - increment: "zone.free_area[3].free_list[1]"
                              in: rmqueue_bulk
                        - repeat: 55.7
                          do:
                            - {work: 10, in: rmqueue_bulk}
                            - write: folio.lru
                              in: rmqueue_bulk
                        - repeat: 63
                          do:
                            - increment: "zone.free_area[0].nr_free"
                              in: rmqueue_bulk
                            - repeat: 0.0159
                              do:
                                - work: 100
                                - atomic: "zone.vm_stat[0]"
                                  in: __mod_zone_page_state
                            - repeat: 0.0159
                              do:
                                - atomic: "vm_zone_stat[]"
                                  in: __mod_zone_page_state
                        - repeat: 88.6
                          do:
                            - work: 64
                            - read: "zone.free_area[0].free_list[1]"
                              in: rmqueue_bulk
                            - repeat: 0.0237
                              do:
                                - work: 48
                                - increment: "zone.free_area[0].free_list[1]"
                                  in: rmqueue_bulk
                            - repeat: 0.369
                              do:
                                - {work: 14, in: rmqueue_bulk}
                                - read: "zone.free_area[1].free_list[1]"
                                  in: rmqueue_bulk
                            - repeat: 0.00917
                              do:
                                - work: 48
                                - increment: "zone.free_area[1].free_list[1]"
                                  in: rmqueue_bulk
                            - repeat: 0.107
                              do:
                                - {work: 13, in: rmqueue_bulk}
                                - read: "zone.free_area[2].free_list[1]"
                                  in: rmqueue_bulk
                            - repeat: 0.00282
                              do:
                                - work: 48
                                - increment: "zone.free_area[2].free_list[1]"
                                  in: rmqueue_bulk
                        - repeat: 84.1
                          do:
                            - work: 23
                            - write: "zone.free_area[0].free_list[1]"
                              in: rmqueue_bulk
                        - repeat: 24.4
                          do:
                            - increment: "zone.free_area[1].nr_free"
                              in: rmqueue_bulk
                        - repeat: 30.3
                          do:
                            - work: 18
                            - write: "zone.free_area[1].free_list[1]"
                              in: rmqueue_bulk
                        - repeat: 7.25
                          do:
                            - increment: "zone.free_area[2].nr_free"
                              in: rmqueue_bulk
                        - repeat: 8.19
                          do:
                            - work: 14
                            - write: "zone.free_area[2].free_list[1]"
                              in: rmqueue_bulk
                        - repeat: 2.27
                          do:
                            - {work: 14, in: rmqueue_bulk}
                            - work: 5
                            - read: folio._folio_dtor
                              in: rmqueue_bulk
                        - repeat: 2.06
                          do:
                            - {work: 12, in: rmqueue_bulk}
                            - work: 2
                            - read: "zone.free_area[3].free_list[1]"
                              in: rmqueue_bulk
                        - repeat: 3.12
                          do:
                            - work: 25
                            - write: folio._folio_dtor
                              in: rmqueue_bulk
                        - repeat: 1.35
                          do:
                            - increment: "zone.free_area[3].nr_free"
                              in: rmqueue_bulk
                        - repeat: 1.54
                          do:
                            - work: 20
                            - write: "zone.free_area[3].free_list[1]"
                              in: rmqueue_bulk
                        - repeat: 0.375
                          do:
                            - work: 21
                            - write: "zone.free_area[4].free_list[1]"
                              in: rmqueue_bulk
                        - repeat: 0.375
                          do:
                            - increment: "zone.free_area[4].nr_free"
                              in: rmqueue_bulk
                        - work: 24
                - repeat: 0.678
                  do:
                    - {work: 21, in: get_page_from_freelist}
                    - work: 6
                    - read: folio.lru
                      in: get_page_from_freelist
                    - work: 30
                    - write: folio.lru
                      in: get_page_from_freelist
                - repeat: 0.00335
                  do:
                    - {work: 7, in: get_page_from_freelist}
                    - work: 2
                    - write: folio._folio_dtor
                      in: get_page_from_freelist
                - work: 22
            - repeat: 0.751
              do:
                - work: 201
                - atomic: folio._refcount
                  in: shmem_add_to_page_cache
            - work: 414
            - lock: address_space.i_pages.xa_lock
              in: shmem_add_to_page_cache
              do:
                - repeat: 0.038
                  do:
                    - work: 242
                    - atomic: "pglist_data.vm_stat[]"
                      in: __mod_node_page_state
                    - atomic: "vm_node_stat[]"
                      in: __mod_node_page_state
                - repeat: 0.00016
                  do:
                    - {work: 34, in: get_page_from_freelist}
                    - work: 8
                    - lock: per_cpu_pages.lock
                      in: get_page_from_freelist
                      do: [{work: 57, in: get_page_from_freelist}, {work: 5}]
                - work: 546
            - repeat: 0.751
              do:
                - work: 59
                - atomic: folio._refcount
                  in: folio_add_lru
            - repeat: 0.0402
              do:
                - work: 47
                - read: folio.memcg_data
                  in: folio_lruvec_lock_irqsave
            - work: 39
            - lock: shmem_inode_info.lock
              in: shmem_get_folio_gfp
              do: [{work: 34}]
            - repeat: 0.751
              do:
                - work: 87
                - atomic: folio.flags
                  in: noop_dirty_folio
            - repeat: 0.751
              do:
                - work: 5
                - atomic: folio.flags
                  in: folio_unlock
            - repeat: 0.751
              do:
                - work: 3
                - atomic: folio._refcount
                  in: shmem_fallocate
            - repeat: 0.000159
              do:
                - work: 127
                - increment: folio.flags
                  in: shmem_alloc_and_acct_folio
            - repeat: 2
              do:
                - work: 34
                - lock: inode.i_lock
                  in: shmem_fallocate
                  do: [{work: 10}]
            - repeat: 0.0502
              do:
                - work: 96
                - atomic: page_counter.usage
                  in: page_counter_try_charge
                - repeat: 0.333
                  do:
                    - work: 69
                    - read: page_counter.usage
                      in: try_charge_memcg
            - repeat: 0.000159
              do:
                - {work: 103, in: charge_memcg}
                - write: folio.memcg_data
                  in: charge_memcg
            - repeat: 0.00574
              do:
                - work: 435
                - atomic: "pglist_data.vm_stat[]"
                  in: __mod_node_page_state
                - atomic: "vm_node_stat[]"
                  in: __mod_node_page_state
            - repeat: 0.0644
              do:
                - work: 49
                - lock: lruvec.lru_lock
                  in: folio_batch_move_lru
                  do:
                    - repeat: 0.683
                      do:
                        - {work: 8, in: __list_add_valid}
                        - read: folio.lru
                          in: lru_add_fn
                    - repeat: 0.00495
                      do:
                        - work: 13
                        - write: folio._folio_dtor
                          in: lru_add_fn
                    - repeat: 0.683
                      do:
                        - work: 13
                        - write: folio.lru
                          in: lru_add_fn
                    - repeat: 1.99
                      do:
                        - {work: 17, in: __list_add_valid}
                        - work: 7
                        - increment: "lruvec.lists[0]"
                          in: lru_add_fn
                    - repeat: 15.7
                      do:
                        - {work: 10, in: lru_add_fn}
                        - read: "lruvec.lists[0]"
                          in: lru_add_fn
                        - repeat: 0.83
                          do:
                            - {work: 16, in: __list_add_valid}
                            - work: 7
                            - write: "lruvec.lists[0]"
                              in: lru_add_fn
                        - repeat: 0.707
                          do:
                            - work: 15
                            - atomic: folio.flags
                              in: folio_batch_move_lru
                    - repeat: 15
                      do:
                        - work: 245
                        - increment: "mem_cgroup_per_node.lru_zone_size[]"
                          in: mem_cgroup_update_lru_size
                    - repeat: 8.24
                      do:
                        - {work: 12, in: folio_batch_move_lru}
                        - work: 1
                        - read: folio.flags
                          in: folio_batch_move_lru
                    - repeat: 11.1
                      do:
                        - work: 31
                        - atomic: folio.flags
                          in: lru_add_fn
                        - repeat: 0.0274
                          do:
                            - work: 153
                            - atomic: "pglist_data.vm_stat[]"
                              in: __mod_node_page_state
                        - repeat: 0.0274
                          do:
                            - atomic: "vm_node_stat[]"
                              in: __mod_node_page_state
                        - repeat: 0.0274
                          do:
                            - work: 80
                            - atomic: "zone.vm_stat[1]"
                              in: __mod_zone_page_state
                        - repeat: 0.0274
                          do:
                            - atomic: "vm_zone_stat[]"
                              in: __mod_zone_page_state
                    - work: 14
            - repeat: 0.715
              do:
                - {work: 27, in: release_pages}
                - work: 3
                - atomic: folio._refcount
                  in: release_pages
            - work: 179
        - repeat: 0.0136
          do:
            - read: folio.lru
              in: release_pages
            - repeat: 0.86
              do:
                - write: folio.lru
                  in: release_pages
        - repeat: 0.00951
          do:
            - lock: lruvec.lru_lock
              in: folio_batch_move_lru
              do:
                - repeat: 0.733
                  do:
                    - {work: 8, in: __list_add_valid}
                    - read: folio.lru
                      in: lru_add_fn
                - repeat: 0.733
                  do:
                    - work: 13
                    - write: folio.lru
                      in: lru_add_fn
                - repeat: 0.0167
                  do:
                    - {work: 13, in: lru_add_fn}
                    - write: folio._folio_dtor
                      in: lru_add_fn
                - repeat: 0.917
                  do:
                    - work: 24
                    - increment: "lruvec.lists[0]"
                      in: lru_add_fn
                - repeat: 0.317
                  do:
                    - work: 149
                    - atomic: "pglist_data.vm_stat[]"
                      in: __mod_node_page_state
                    - atomic: "vm_node_stat[]"
                      in: __mod_node_page_state
                    - work: 80
                    - atomic: "zone.vm_stat[1]"
                      in: __mod_zone_page_state
                    - atomic: "vm_zone_stat[]"
                      in: __mod_zone_page_state
                - repeat: 8.75
                  do:
                    - {work: 9, in: lru_add_fn}
                    - read: "lruvec.lists[0]"
                      in: lru_add_fn
                    - repeat: 0.81
                      do:
                        - work: 21
                        - write: "lruvec.lists[0]"
                          in: lru_add_fn
                    - repeat: 0.829
                      do:
                        - work: 15
                        - atomic: folio.flags
                          in: folio_batch_move_lru
                - repeat: 7.25
                  do:
                    - work: 30
                    - atomic: folio.flags
                      in: lru_add_fn
                - repeat: 8
                  do:
                    - work: 233
                    - increment: "mem_cgroup_per_node.lru_zone_size[]"
                      in: mem_cgroup_update_lru_size
                - repeat: 5.65
                  do:
                    - {work: 11, in: folio_batch_move_lru}
                    - read: folio.flags
                      in: folio_batch_move_lru
                - work: 11
        - repeat: 0.00745
          do:
            - read: folio.memcg_data
              in: folio_lruvec_lock_irqsave
        - repeat: 0.0136
          do:
            - read_lock: address_space.i_mmap_rwsem
              in: shmem_setattr
              do: [{work: 36}]
        - repeat: 0.00872
          do:
            - atomic: folio.flags
              in: folio_unlock
            - repeat: 0.436
              do:
                - atomic: folio._refcount
                  in: shmem_fallocate
            - repeat: 0.436
              do:
                - lock: inode.i_lock
                  in: shmem_fallocate
                  do: [{work: 9}]
        - repeat: 0.000634
          do:
            - atomic: "zone.vm_stat[1]"
              in: __mod_zone_page_state
        - repeat: 0.147
          do:
            - atomic: folio._refcount
              in: release_pages
            - repeat: 0.545
              do:
                - lock: lruvec.lru_lock
                  in: release_pages
                  do:
                    - repeat: 0.0317
                      do:
                        - work: 72
                        - increment: folio.lru
                          in: release_pages
                    - repeat: 0.00594
                      do:
                        - work: 7
                        - increment: folio.flags
                          in: release_pages
                    - repeat: 0.0277
                      do:
                        - {work: 22, in: release_pages}
                        - work: 5
                        - write: "lruvec.lists[0]"
                          in: release_pages
                    - repeat: 0.319
                      do:
                        - work: 128
                        - atomic: "pglist_data.vm_stat[]"
                          in: __mod_node_page_state
                        - atomic: "vm_node_stat[]"
                          in: __mod_node_page_state
                        - work: 80
                        - atomic: "zone.vm_stat[1]"
                          in: __mod_zone_page_state
                        - atomic: "vm_zone_stat[]"
                          in: __mod_zone_page_state
                    - repeat: 14.6
                      do:
                        - work: 202
                        - increment: "mem_cgroup_per_node.lru_zone_size[]"
                          in: mem_cgroup_update_lru_size
                        - repeat: 0.71
                          do:
                            - work: 64
                            - atomic: folio._refcount
                              in: release_pages
                        - repeat: 0.107
                          do:
                            - work: 84
                            - read: list_head of release_pages
                              in: release_pages
                        - repeat: 0.107
                          do:
                            - {work: 21, in: release_pages}
                            - work: 2
                            - write: list_head of release_pages
                              in: release_pages
                        - repeat: 0.166
                          do:
                            - work: 79
                            - read: folio._folio_dtor
                              in: release_pages
                        - repeat: 0.167
                          do:
                            - {work: 22, in: release_pages}
                            - work: 2
                            - write: folio._folio_dtor
                              in: release_pages
                    - repeat: 1.12
                      do:
                        - work: 126
                        - increment: list_head of release_pages
                          in: release_pages
                    - repeat: 0.422
                      do:
                        - work: 126
                        - increment: folio._folio_dtor
                          in: release_pages
                    - repeat: 0.883
                      do:
                        - work: 79
                        - read: folio.lru
                          in: release_pages
                    - repeat: 0.877
                      do:
                        - {work: 15, in: release_pages}
                        - work: 3
                        - write: folio.lru
                          in: release_pages
                    - work: 56
        - repeat: 0.0848
          do:
            - read_lock: folio._refcount.lock
              in: shmem_undo_range
              do:
                - {work: 21, in: find_lock_entries}
                - lock: folio.flags.lock
                  in: shmem_undo_range
                  do:
                    - repeat: 0.849
                      do:
                        - work: 1312
                        - atomic: folio.flags
                          in: __folio_cancel_dirty
                        - {work: 4, in: truncate_cleanup_folio}
                        - atomic: folio.flags
                          in: truncate_cleanup_folio
                    - repeat: 1.75
                      do:
                        - work: 361
                        - lock: inode.i_lock
                          in: filemap_remove_folio
                          do:
                            - {work: 8, in: _raw_spin_lock_irq}
                            - work: 3
                            - lock: address_space.i_pages.xa_lock
                              in: filemap_remove_folio
                              do:
                                - repeat: 0.00426
                                  do:
                                    - work: 730
                                    - write: folio.mapping
                                      in: __filemap_remove_folio
                                - repeat: 0.0384
                                  do:
                                    - work: 147
                                    - atomic: "pglist_data.vm_stat[]"
                                      in: __mod_node_page_state
                                    - atomic: "vm_node_stat[]"
                                      in: __mod_node_page_state
                                - work: 758
                            - work: 23
                    - repeat: 0.00374
                      do:
                        - work: 233
                        - atomic: "pglist_data.vm_stat[]"
                          in: __mod_node_page_state
                    - repeat: 0.0131
                      do:
                        - work: 152
                        - lock: address_space.i_pages.xa_lock
                          in: filemap_remove_folio
                          do: [{work: 887}]
                    - repeat: 0.00374
                      do:
                        - atomic: "vm_node_stat[]"
                          in: __mod_node_page_state
                    - repeat: 0.0673
                      do:
                        - work: 132
                        - cas: folio._refcount
                          in: find_lock_entries
                        - {work: 27, in: find_lock_entries}
                        - atomic: folio.flags
                          in: find_lock_entries
                    - {work: 50, in: xas_find}
                    - work: 19
        - repeat: 0.00381
          do:
            - lock: per_cpu_pages.lock
              in: get_page_from_freelist
              do:
                - repeat: 0.375
                  do:
                    - work: 29
                    - write: folio.lru
                      in: get_page_from_freelist
                - repeat: 0.0417
                  do:
                    - write: per_cpu_pages.count
                      in: get_page_from_freelist
                - work: 51
            - atomic: folio._refcount
              in: shmem_add_to_page_cache
            - lock: address_space.i_pages.xa_lock
              in: shmem_add_to_page_cache
              do: [{work: 449}]
            - atomic: folio._refcount
              in: folio_add_lru
            - lock: shmem_inode_info.lock
              in: shmem_get_folio_gfp
              do: [{work: 34}]
            - atomic: folio.flags
              in: noop_dirty_folio
        - repeat: 1.05
          do:
            - work: 72
            - lock: inode.i_lock
              in: filemap_remove_folio
              do:
                - {work: 8, in: _raw_spin_lock_irq}
                - work: 3
                - lock: address_space.i_pages.xa_lock
                  in: filemap_remove_folio
                  do:
                    - repeat: 0.00409
                      do:
                        - work: 698
                        - write: folio.mapping
                          in: __filemap_remove_folio
                    - repeat: 0.0236
                      do:
                        - work: 147
                        - atomic: "pglist_data.vm_stat[]"
                          in: __mod_node_page_state
                        - atomic: "vm_node_stat[]"
                          in: __mod_node_page_state
                    - {work: 154, in: xas_store}
                    - work: 608
                - repeat: 0.000151
                  do:
                    - {work: 33, in: filemap_remove_folio}
                    - atomic: folio._refcount
                      in: filemap_remove_folio
                - repeat: 0.00363
                  do:
                    - work: 102
                    - atomic: folio._refcount
                      in: release_pages
                    - work: 47
                    - lock: lruvec.lru_lock
                      in: release_pages
                      do:
                        - repeat: 0.0417
                          do:
                            - {work: 104, in: release_pages}
                            - increment: "lruvec.lists[0]"
                              in: release_pages
                        - repeat: 0.5
                          do:
                            - work: 108
                            - increment: list_head of release_pages
                              in: release_pages
                        - repeat: 6.58
                          do:
                            - work: 62
                            - atomic: folio._refcount
                              in: release_pages
                            - repeat: 0.532
                              do:
                                - work: 73
                                - read: folio.lru
                                  in: release_pages
                            - repeat: 0.519
                              do:
                                - {work: 22, in: release_pages}
                                - work: 4
                                - write: folio.lru
                                  in: release_pages
                        - repeat: 8
                          do:
                            - work: 180
                            - increment: "mem_cgroup_per_node.lru_zone_size[]"
                              in: mem_cgroup_update_lru_size
                        - repeat: 0.0833
                          do:
                            - work: 7
                            - increment: folio.flags
                              in: release_pages
                        - repeat: 0.5
                          do:
                            - {work: 22, in: release_pages}
                            - work: 2
                            - write: list_head of release_pages
                              in: release_pages
                        - repeat: 0.292
                          do:
                            - work: 42
                            - increment: folio.lru
                              in: release_pages
                        - repeat: 0.417
                          do:
                            - {work: 22, in: release_pages}
                            - work: 5
                            - write: "lruvec.lists[0]"
                              in: release_pages
                        - work: 126
                - repeat: 0.000151
                  do:
                    - {work: 13, in: truncate_inode_folio}
                    - atomic: folio.flags
                      in: folio_unlock
                - repeat: 0.0109
                  do:
                    - work: 162
                    - atomic: page_counter.usage
                      in: page_counter_uncharge
                    - repeat: 0.333
                      do:
                        - work: 918
                        - lock: per_cpu_pages.lock
                          in: free_unref_page_list
                          do:
                            - repeat: 0.5
                              do:
                                - work: 99
                                - increment: folio.lru
                                  in: free_unref_page_commit
                            - repeat: 0.0417
                              do:
                                - write: folio.lru
                                  in: free_unref_page_commit
                            - repeat: 0.0833
                              do:
                                - write: per_cpu_pages.count
                                  in: free_unref_page_commit
                            - repeat: 0.625
                              do:
                                - {work: 19, in: free_unref_page_list}
                                - work: 3
                                - write: folio.lru
                                  in: free_unref_page_list
                            - work: 1111
                    - repeat: 0.333
                      do:
                        - work: 523
                        - lock: shmem_inode_info.lock
                          in: shmem_undo_range
                          do:
                            - {work: 14, in: _raw_spin_lock_irqsave}
                            - work: 2
                            - lock: shmem_sb_info.used_blocks.lock
                              in: percpu_counter_add_batch
                              do:
                                - {work: 7, in: percpu_counter_add_batch}
                                - work: 2
                                - increment: shmem_sb_info.used_blocks.count
                                  in: percpu_counter_add_batch
                                - {work: 5, in: _raw_spin_unlock_irqrestore}
                            - work: 91
                - repeat: 0.000303
                  do:
                    - work: 625
                    - write: folio.index
                      in: free_unref_page_list
                - repeat: 0.00394
                  do:
                    - {work: 18, in: uncharge_folio}
                    - increment: folio.memcg_data
                      in: uncharge_folio
                - repeat: 0.00303
                  do:
                    - {work: 52, in: free_pcp_prepare}
                    - work: 6
                    - write: folio.flags
                      in: free_pcp_prepare
                - repeat: 0.000454
                  do:
                    - work: 52
                    - write: folio.lru
                      in: free_unref_page_list
                - work: 29
            - repeat: 0.628
              do:
                - read: folio.mapping
                  in: truncate_inode_folio
            - repeat: 0.665
              do:
                - work: 100
                - atomic: folio.flags
                  in: __folio_cancel_dirty
            - repeat: 0.665
              do:
                - atomic: folio.flags
                  in: truncate_cleanup_folio
        - repeat: 0.0219
          do:
            - increment: "mem_cgroup_per_node.lru_zone_size[]"
              in: mem_cgroup_update_lru_size
        - repeat: 0.0794
          do:
            - work: 1787
            - lock: per_cpu_pages.lock
              in: free_unref_page_list
              do:
                - repeat: 0.0998
                  do:
                    - work: 1130
                    - lock: zone.lock
                      in: free_unref_page_list
                      do:
                        - repeat: 0.72
                          do:
                            - {work: 42, in: free_pcppages_bulk}
                            - work: 5
                            - read: folio.index
                              in: free_pcppages_bulk
                        - repeat: 0.14
                          do:
                            - write: list_head of __free_one_page
                              in: __free_one_page
                        - repeat: 3.42
                          do:
                            - work: 11
                            - write: folio.lru
                              in: __free_one_page
                        - repeat: 3.22
                          do:
                            - work: 14
                            - read: folio.lru
                              in: __free_one_page
                        - repeat: 0.56
                          do:
                            - work: 58
                            - increment: folio.lru
                              in: free_pcppages_bulk
                        - repeat: 21.6
                          do:
                            - work: 36
                            - read: folio.lru
                              in: free_pcppages_bulk
                        - repeat: 22.2
                          do:
                            - {work: 15, in: free_pcppages_bulk}
                            - work: 5
                            - write: folio.lru
                              in: free_pcppages_bulk
                        - repeat: 0.14
                          do:
                            - {work: 30, in: __free_one_page}
                            - work: 7
                            - increment: "zone.free_area[3].free_list[1]"
                              in: __free_one_page
                        - repeat: 1.4
                          do:
                            - work: 25
                            - read: folio._folio_dtor
                              in: free_pcppages_bulk
                        - repeat: 0.46
                          do:
                            - work: 18
                            - write: "zone.free_area[4].free_list[1]"
                              in: __free_one_page
                            - {work: 9, in: __free_one_page}
                            - increment: "zone.free_area[4].nr_free"
                              in: __free_one_page
                        - repeat: 0.48
                          do:
                            - work: 42
                            - increment: "zone.free_area[2].free_list[1]"
                              in: __free_one_page
                        - repeat: 1.78
                          do:
                            - {work: 42, in: __free_one_page}
                            - work: 5
                            - read: "zone.free_area[3].free_list[1]"
                              in: __free_one_page
                            - repeat: 0.888
                              do:
                                - work: 20
                                - write: "zone.free_area[3].free_list[1]"
                                  in: __free_one_page
                            - repeat: 0.91
                              do:
                                - {work: 7, in: __free_one_page}
                                - increment: "zone.free_area[3].nr_free"
                                  in: __free_one_page
                        - repeat: 0.94
                          do:
                            - work: 14
                            - write: folio._folio_dtor
                              in: free_pcppages_bulk
                        - repeat: 8.4
                          do:
                            - {work: 47, in: __free_one_page}
                            - work: 3
                            - read: "zone.free_area[2].free_list[1]"
                              in: __free_one_page
                            - repeat: 0.91
                              do:
                                - work: 23
                                - write: "zone.free_area[2].free_list[1]"
                                  in: __free_one_page
                            - repeat: 0.974
                              do:
                                - {work: 9, in: __free_one_page}
                                - increment: "zone.free_area[2].nr_free"
                                  in: __free_one_page
                        - repeat: 1.76
                          do:
                            - work: 46
                            - read: folio._folio_dtor
                              in: __free_one_page
                        - repeat: 2.16
                          do:
                            - work: 45
                            - increment: "zone.free_area[1].free_list[1]"
                              in: __free_one_page
                        - repeat: 1.88
                          do:
                            - {work: 5, in: __list_add_valid}
                            - work: 2
                            - write: folio._folio_dtor
                              in: __free_one_page
                        - repeat: 25.4
                          do:
                            - {work: 47, in: __free_one_page}
                            - work: 4
                            - read: "zone.free_area[1].free_list[1]"
                              in: __free_one_page
                            - repeat: 0.947
                              do:
                                - work: 25
                                - write: "zone.free_area[1].free_list[1]"
                                  in: __free_one_page
                        - repeat: 2.66
                          do:
                            - work: 100
                            - read: folio.flags
                              in: __free_one_page
                        - repeat: 6.88
                          do:
                            - work: 105
                            - increment: "zone.free_area[0].free_list[1]"
                              in: __free_one_page
                        - repeat: 26.2
                          do:
                            - {work: 7, in: __free_one_page}
                            - increment: "zone.free_area[1].nr_free"
                              in: __free_one_page
                        - repeat: 59.3
                          do:
                            - work: 155
                            - read: "zone.free_area[0].free_list[1]"
                              in: __free_one_page
                            - repeat: 0.947
                              do:
                                - work: 27
                                - write: "zone.free_area[0].free_list[1]"
                                  in: __free_one_page
                        - repeat: 63
                          do:
                            - {work: 6, in: __free_one_page}
                            - work: 1
                            - increment: "zone.free_area[0].nr_free"
                              in: __free_one_page
                        - work: 100
                        - atomic: "zone.vm_stat[0]"
                          in: __mod_zone_page_state
                        - atomic: "vm_zone_stat[]"
                          in: __mod_zone_page_state
                        - repeat: 0.04
                          do:
                            - {work: 27, in: __free_one_page}
                            - work: 3
                            - increment: "zone.free_area[4].free_list[1]"
                              in: __free_one_page
                        - repeat: 0.02
                          do:
                            - {work: 27, in: __free_one_page}
                            - work: 3
                            - increment: folio._folio_dtor
                              in: __free_one_page
                        - work: 70
                - repeat: 0.154
                  do:
                    - work: 97
                    - increment: folio.lru
                      in: free_unref_page_commit
                - repeat: 0.00798
                  do:
                    - work: 1133
                    - increment: folio._folio_dtor
                      in: free_unref_page_list
                - repeat: 0.00599
                  do:
                    - write: folio.lru
                      in: free_unref_page_commit
                - repeat: 0.0299
                  do:
                    - work: 29
                    - write: folio._folio_dtor
                      in: free_unref_page_list
                - repeat: 0.0259
                  do:
                    - {work: 41, in: free_unref_page_commit}
                    - work: 17
                    - write: folio._folio_dtor
                      in: free_unref_page_commit
                - repeat: 0.02
                  do:
                    - work: 166
                    - write: per_cpu_pages.count
                      in: free_unref_page_commit
                - repeat: 0.0279
                  do:
                    - work: 129
                    - increment: folio._folio_dtor
                      in: free_unref_page_commit
                - repeat: 0.196
                  do:
                    - work: 171
                    - read: folio.lru
                      in: free_unref_page_list
                    - {work: 19, in: free_unref_page_list}
                    - work: 2
                    - write: folio.lru
                      in: free_unref_page_list
                - work: 1971
            - repeat: 0.0519
              do:
                - lock: shmem_inode_info.lock
                  in: shmem_undo_range
                  do:
                    - {work: 15, in: _raw_spin_lock_irqsave}
                    - lock: shmem_sb_info.used_blocks.lock
                      in: percpu_counter_add_batch
                      do:
                        - work: 9
                        - increment: shmem_sb_info.used_blocks.count
                          in: percpu_counter_add_batch
                        - {work: 5, in: _raw_spin_unlock_irqrestore}
                    - work: 91
        - repeat: 0.245
          do:
            - work: 348
            - atomic: page_counter.usage
              in: page_counter_uncharge
        - repeat: 0.000159
          do:
            - lock: folio.flags.lock
              in: shmem_undo_range
              do:
                - work: 979
                - atomic: folio.flags
                  in: __folio_cancel_dirty
                - {work: 4, in: truncate_cleanup_folio}
                - atomic: folio.flags
                  in: truncate_cleanup_folio
                - work: 21
                - lock: inode.i_lock
                  in: filemap_remove_folio
                  do:
                    - {work: 11, in: _raw_spin_lock_irq}
                    - lock: address_space.i_pages.xa_lock
                      in: filemap_remove_folio
                      do:
                        - repeat: 2
                          do:
                            - work: 147
                            - atomic: "pglist_data.vm_stat[]"
                              in: __mod_node_page_state
                        - repeat: 2
                          do:
                            - atomic: "vm_node_stat[]"
                              in: __mod_node_page_state
                        - {work: 358, in: xas_store}
                        - work: 126
                    - {work: 23, in: filemap_remove_folio}
                - {work: 9, in: filemap_remove_folio}
                - atomic: folio._refcount
                  in: filemap_remove_folio
                - work: 2605
        - repeat: 0.00793
          do:
            - lock: address_space.i_pages.xa_lock
              in: filemap_remove_folio
              do: [{work: 892}]
        - repeat: 0.00365
          do:
            - write: folio._folio_dtor
              in: release_pages
        - repeat: 0.0222
          do:
            - atomic: "pglist_data.vm_stat[]"
              in: __mod_node_page_state
            - atomic: "vm_node_stat[]"
              in: __mod_node_page_state
        - work: 121
        - repeat: 0.000317
          do:
            - write: "lruvec.lists[0]"
              in: release_pages
        - repeat: 0.000951
          do:
            - write: folio._folio_dtor
              in: free_unref_page_list
        - repeat: 0.00159
          do:
            - atomic: "vm_zone_stat[]"
              in: __mod_zone_page_state
        - repeat: 0.00729
          do:
            - write: folio.lru
              in: __free_one_page
        - repeat: 0.000159
          do:
            - increment: folio._folio_dtor
              in: free_unref_page_list
        - repeat: 0.00713
          do:
            - read: folio.lru
              in: __free_one_page
        - repeat: 0.000159
          do:
            - write: folio._folio_dtor
              in: free_unref_page_commit
        - repeat: 0.0125
          do:
            - read: folio.lru
              in: free_pcppages_bulk
        - repeat: 0.000159
          do:
            - increment: folio._folio_dtor
              in: free_unref_page_commit
        - repeat: 0.0128
          do:
            - write: folio.lru
              in: free_pcppages_bulk
        - repeat: 0.00174
          do:
            - write: list_head of release_pages
              in: release_pages
        - repeat: 0.00539
          do:
            - read: folio.flags
              in: __free_one_page
        - repeat: 0.000951
          do:
            - write: folio._folio_dtor
              in: free_pcppages_bulk
        - repeat: 0.00222
          do:
            - write: folio._folio_dtor
              in: __free_one_page
        - repeat: 0.0495
          do:
            - read: "zone.free_area[0].free_list[1]"
              in: __free_one_page
            - repeat: 0.946
              do:
                - write: "zone.free_area[0].free_list[1]"
                  in: __free_one_page
            - repeat: 0.974
              do:
                - increment: "zone.free_area[0].nr_free"
                  in: __free_one_page
        - repeat: 0.0178
          do:
            - read: "zone.free_area[1].free_list[1]"
              in: __free_one_page
            - repeat: 0.902
              do:
                - write: "zone.free_area[1].free_list[1]"
                  in: __free_one_page
            - repeat: 0.946
              do:
                - increment: "zone.free_area[1].nr_free"
                  in: __free_one_page
        - repeat: 0.00381
          do:
            - increment: "zone.free_area[2].nr_free"
              in: __free_one_page
        - repeat: 0.00333
          do:
            - write: "zone.free_area[2].free_list[1]"
              in: __free_one_page
        - repeat: 0.000951
          do:
            - write: "zone.free_area[3].free_list[1]"
              in: __free_one_page
            - increment: "zone.free_area[3].nr_free"
              in: __free_one_page
        - repeat: 0.00381
          do:
            - write: list_head of __free_one_page
              in: __free_one_page
        - repeat: 0.000951
          do:
            - atomic: "zone.vm_stat[0]"
              in: __mod_zone_page_state
        - work: 218
    - {role: other threads, do: [{work: 7}]}
