# Made by hotline trace. Counts are for one pass of what holds them, and work is in instructions.
hotline: 1

traced:
  command: example-calls fallocate 2000
  kernel: linux-image-6.1.0-59-amd64
  cpus: 8
  calls: 16000
  code_bytes: 26432
  roles: {example-calls: {threads: 8, share: 0.995, grows: true}}
  objects:
    "mem_cgroup_per_node.lru_zone_size[]":
      line: "mem_cgroup_per_node.lru_zone_size[]"
      sharing: per-node
      source: "mm/memcontrol.c:1378"
    "zone.free_area[1].free_list[1]":
      line: "zone.free_area[1].free_list[1]"
      sharing: per-node
      source: "mm/page_alloc.c:3167"
    "zone.free_area[0].nr_free":
      line: "zone.free_area[1].free_list[1]"
      sharing: per-node
      source: "mm/page_alloc.c:3167"
    "zone.free_area[0].free_list[1]":
      line: "zone.free_area[0].free_list[1]"
      sharing: per-node
      source: "mm/page_alloc.c:3167"
    "lruvec.lists[0]": {line: "lruvec.lists[0]", sharing: per-node, source: "mm/swap.c:220"}
    "zone.free_area[1].nr_free":
      line: "zone.free_area[1].nr_free"
      sharing: per-node
      source: "mm/page_alloc.c:3167"
    folio._folio_dtor: {line: folio._folio_dtor, sharing: per-node, source: "mm/swap.c:1025"}
    "zone.free_area[2].nr_free":
      line: "zone.free_area[2].nr_free"
      sharing: per-node
      false_sharing: true
      source: "mm/page_alloc.c:3167"
    "zone.free_area[3].free_list[1]":
      line: "zone.free_area[2].nr_free"
      sharing: per-node
      false_sharing: true
      source: "mm/page_alloc.c:3167"
    folio.flags:
      line: folio.flags
      sharing: hashed
      instances: 650
      busiest: 0.00332
      false_sharing: true
      source: "mm/page-writeback.c:2560"
    folio.lru:
      line: folio.flags
      sharing: hashed
      instances: 650
      busiest: 0.00332
      false_sharing: true
      source: "mm/page_alloc.c:4372"
    folio.memcg_data:
      line: folio.flags
      sharing: hashed
      instances: 650
      busiest: 0.00332
      false_sharing: true
      source: "mm/memcontrol.c:6994"
    folio.mapping:
      line: folio.flags
      sharing: hashed
      instances: 650
      busiest: 0.00332
      false_sharing: true
      source: "mm/filemap.c:223"
    folio._refcount:
      line: folio.flags
      sharing: hashed
      instances: 650
      busiest: 0.00332
      false_sharing: true
      source: "mm/shmem.c:717"
    folio.index:
      line: folio.flags
      sharing: hashed
      instances: 650
      busiest: 0.00332
      false_sharing: true
      source: "mm/page_alloc.c:3561"
    folio.flags.lock:
      kind: ttas
      line: folio.flags
      sharing: hashed
      instances: 650
      busiest: 0.00332
      false_sharing: true
      source: "mm/shmem.c:945"
    folio._refcount.lock:
      kind: rwlock
      line: folio.flags
      sharing: hashed
      instances: 650
      busiest: 0.00332
      false_sharing: true
      source: "mm/shmem.c:945"
    "zone.free_area[2].free_list[1]":
      line: "zone.free_area[2].free_list[1]"
      sharing: per-node
      source: "mm/page_alloc.c:3167"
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
      busiest: 0.667
      source: "mm/vmstat.c:400"
    lruvec.lru_lock: {kind: qspinlock, line: lruvec.lru_lock, sharing: per-node, source: "mm/swap.c:1020"}
    lruvec.lru_lock.state: {line: lruvec.lru_lock, sharing: per-node, source: "kernel/locking/spinlock.c:194"}
    shmem_sb_info.max_blocks: {line: shmem_sb_info.max_blocks, sharing: global, source: "mm/shmem.c:2846"}
    shmem_sb_info.used_blocks.counters:
      line: shmem_sb_info.max_blocks
      sharing: global
      source: "lib/percpu_counter.c:87"
    shmem_sb_info.used_blocks.count:
      line: shmem_sb_info.max_blocks
      sharing: global
      source: "lib/percpu_counter.c:91"
    shmem_sb_info.used_blocks.lock:
      kind: qspinlock
      batch: 32
      line: shmem_sb_info.max_blocks
      sharing: global
      source: "lib/percpu_counter.c:90"
    "vm_zone_stat[]": {line: "vm_zone_stat[]", sharing: global, source: "mm/vmstat.c:364"}
    "zone.vm_stat[0]": {line: "zone.vm_stat[0]", sharing: per-node, source: "mm/vmstat.c:364"}
    "zone.vm_stat[1]": {line: "zone.vm_stat[0]", sharing: per-node, source: "mm/vmstat.c:364"}
    "pglist_data.vm_stat[]":
      line: "pglist_data.vm_stat[]"
      sharing: hashed
      instances: 6
      busiest: 0.189
      source: "mm/vmstat.c:400"
    "zone.free_area[3].nr_free":
      line: "zone.free_area[3].nr_free"
      sharing: per-node
      false_sharing: true
      source: "mm/page_alloc.c:3167"
    "zone.free_area[4].free_list[1]":
      line: "zone.free_area[3].nr_free"
      sharing: per-node
      false_sharing: true
      source: "mm/page_alloc.c:1195"
    zone.flags: {line: zone.flags, sharing: per-node, source: "mm/page_alloc.c:3496"}
    zone.lock: {kind: qspinlock, line: zone.flags, sharing: per-node, source: "mm/page_alloc.c:3165"}
    folio.private:
      line: folio.private
      sharing: hashed
      instances: 24
      busiest: 0.0658
      source: "mm/page_alloc.c:1559"
    folio.__head:
      line: folio.__head
      sharing: hashed
      instances: 29
      busiest: 0.0792
      source: "mm/page_alloc.c:1623"
    address_space.i_pages.xa_lock:
      kind: qspinlock
      line: address_space.i_pages.xa_lock
      sharing: per-cpu
      source: "mm/shmem.c:734"
    inode.i_lock: {kind: qspinlock, line: inode.i_lock, sharing: per-cpu, source: "mm/shmem.c:2856"}
    inode.i_rwsem: {kind: linux_rwsem, line: inode.i_lock, sharing: per-cpu, source: "mm/shmem.c:2797"}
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
  paths:
    - call: one_call
      share: 1
      do:
        - work: 457
        - lock: inode.i_rwsem
          in: shmem_fallocate
          do:
            - work: 42
            - read: shmem_sb_info.max_blocks
              in: shmem_fallocate
            - work: 400
            - read: shmem_sb_info.max_blocks
              in: shmem_alloc_and_acct_folio
            - work: 18
            - read: shmem_sb_info.used_blocks.count
              in: __percpu_counter_compare
            - work: 25
            - read: shmem_sb_info.used_blocks.counters
              in: percpu_counter_add_batch
            - repeat: 0.0307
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
            - work: 360
            - read: "zone.vm_stat[0]"
              in: get_page_from_freelist
            - repeat: 0.00674
              do:
                - work: 108
                - lock: zone.lock
                  in: rmqueue_bulk
                  do:
                    - repeat: 0.86
                      do:
                        - work: 48
                        - increment: folio.lru
                          in: rmqueue_bulk
                    - repeat: 0.0698
                      do:
                        - work: 48
                        - increment: folio._folio_dtor
                          in: rmqueue_bulk
                    - repeat: 19.5
                      do:
                        - {work: 15, in: __list_del_entry_valid}
                        - work: 6
                        - read: folio.lru
                          in: rmqueue_bulk
                    - repeat: 41.8
                      do:
                        - {work: 8, in: rmqueue_bulk}
                        - work: 1
                        - write: folio.lru
                          in: rmqueue_bulk
                    - repeat: 63
                      do:
                        - increment: "zone.free_area[0].nr_free"
                          in: rmqueue_bulk
                        - repeat: 0.0159
                          do:
                            - work: 101
                            - atomic: "zone.vm_stat[0]"
                              in: __mod_zone_page_state
                        - repeat: 0.0159
                          do:
                            - atomic: "vm_zone_stat[]"
                              in: __mod_zone_page_state
                    - repeat: 90.3
                      do:
                        - work: 63
                        - read: "zone.free_area[0].free_list[1]"
                          in: rmqueue_bulk
                        - repeat: 0.0793
                          do:
                            - work: 48
                            - increment: "zone.free_area[0].free_list[1]"
                              in: rmqueue_bulk
                        - repeat: 0.395
                          do:
                            - {work: 15, in: rmqueue_bulk}
                            - read: "zone.free_area[1].free_list[1]"
                              in: rmqueue_bulk
                        - repeat: 0.0327
                          do:
                            - work: 48
                            - increment: "zone.free_area[1].free_list[1]"
                              in: rmqueue_bulk
                        - repeat: 0.129
                          do:
                            - {work: 14, in: rmqueue_bulk}
                            - read: "zone.free_area[2].free_list[1]"
                              in: rmqueue_bulk
                        - repeat: 0.0131
                          do:
                            - work: 48
                            - increment: "zone.free_area[2].free_list[1]"
                              in: rmqueue_bulk
                        - repeat: 0.0325
                          do:
                            - {work: 13, in: rmqueue_bulk}
                            - work: 1
                            - read: "zone.free_area[3].free_list[1]"
                              in: rmqueue_bulk
                        - repeat: 0.00592
                          do:
                            - work: 48
                            - increment: "zone.free_area[3].free_list[1]"
                              in: rmqueue_bulk
                    - repeat: 79.3
                      do:
                        - work: 23
                        - write: "zone.free_area[0].free_list[1]"
                          in: rmqueue_bulk
                    - repeat: 26
                      do:
                        - increment: "zone.free_area[1].nr_free"
                          in: rmqueue_bulk
                    - repeat: 31.3
                      do:
                        - work: 22
                        - write: "zone.free_area[1].free_list[1]"
                          in: rmqueue_bulk
                    - repeat: 0.279
                      do:
                        - work: 48
                        - increment: "zone.free_area[4].free_list[1]"
                          in: rmqueue_bulk
                    - repeat: 8.81
                      do:
                        - increment: "zone.free_area[2].nr_free"
                          in: rmqueue_bulk
                    - repeat: 9.58
                      do:
                        - work: 18
                        - write: "zone.free_area[2].free_list[1]"
                          in: rmqueue_bulk
                    - repeat: 0.488
                      do:
                        - work: 12
                        - write: "zone.free_area[4].free_list[1]"
                          in: rmqueue_bulk
                    - repeat: 2.14
                      do:
                        - increment: "zone.free_area[3].nr_free"
                          in: rmqueue_bulk
                    - repeat: 2.12
                      do:
                        - work: 15
                        - write: "zone.free_area[3].free_list[1]"
                          in: rmqueue_bulk
                    - repeat: 2.19
                      do:
                        - work: 19
                        - read: folio._folio_dtor
                          in: rmqueue_bulk
                    - repeat: 2.86
                      do:
                        - work: 26
                        - write: folio._folio_dtor
                          in: rmqueue_bulk
                    - repeat: 0.558
                      do:
                        - write: folio.__head
                          in: rmqueue_bulk
                    - work: 29
            - repeat: 0.000627
              do:
                - work: 97
                - increment: folio._folio_dtor
                  in: get_page_from_freelist
            - repeat: 0.0436
              do:
                - {work: 68, in: get_page_from_freelist}
                - work: 29
                - increment: folio.lru
                  in: get_page_from_freelist
            - repeat: 0.507
              do:
                - {work: 52, in: get_page_from_freelist}
                - work: 16
                - read: folio.lru
                  in: get_page_from_freelist
            - repeat: 0.507
              do:
                - work: 30
                - write: folio.lru
                  in: get_page_from_freelist
            - {work: 56, in: get_page_from_freelist}
            - work: 22
            - read: zone.flags
              in: get_page_from_freelist
            - repeat: 0.568
              do:
                - work: 174
                - atomic: folio._refcount
                  in: shmem_add_to_page_cache
            - repeat: 2
              do:
                - work: 43
                - lock: inode.i_lock
                  in: shmem_fallocate
                  do: [{work: 10}]
            - repeat: 0.979
              do:
                - work: 440
                - lock: address_space.i_pages.xa_lock
                  in: shmem_add_to_page_cache
                  do: [{work: 554}]
                - repeat: 0.58
                  do:
                    - work: 61
                    - atomic: folio._refcount
                      in: folio_add_lru
                - repeat: 0.0338
                  do:
                    - work: 50
                    - read: folio.memcg_data
                      in: folio_lruvec_lock_irqsave
            - repeat: 0.00251
              do:
                - {work: 6, in: get_page_from_freelist}
                - write: folio._folio_dtor
                  in: get_page_from_freelist
            - repeat: 0.0437
              do:
                - work: 108
                - atomic: page_counter.usage
                  in: page_counter_try_charge
                - repeat: 0.333
                  do:
                    - work: 70
                    - read: page_counter.usage
                      in: try_charge_memcg
            - repeat: 0.0417
              do:
                - work: 485
                - atomic: "pglist_data.vm_stat[]"
                  in: __mod_node_page_state
                - atomic: "vm_node_stat[]"
                  in: __mod_node_page_state
            - repeat: 0.0635
              do:
                - work: 62
                - lock: lruvec.lru_lock
                  in: folio_batch_move_lru
                  do:
                    - repeat: 0.509
                      do:
                        - {work: 8, in: __list_add_valid}
                        - read: folio.lru
                          in: lru_add_fn
                    - repeat: 0.00741
                      do:
                        - work: 13
                        - write: folio._folio_dtor
                          in: lru_add_fn
                    - repeat: 0.509
                      do:
                        - work: 13
                        - write: folio.lru
                          in: lru_add_fn
                    - repeat: 0.299
                      do:
                        - work: 161
                        - atomic: "pglist_data.vm_stat[]"
                          in: __mod_node_page_state
                        - atomic: "vm_node_stat[]"
                          in: __mod_node_page_state
                        - work: 80
                        - atomic: "zone.vm_stat[1]"
                          in: __mod_zone_page_state
                        - atomic: "vm_zone_stat[]"
                          in: __mod_zone_page_state
                    - repeat: 3.03
                      do:
                        - work: 24
                        - increment: "lruvec.lists[0]"
                          in: lru_add_fn
                    - repeat: 15.5
                      do:
                        - {work: 10, in: lru_add_fn}
                        - read: "lruvec.lists[0]"
                          in: lru_add_fn
                        - repeat: 0.771
                          do:
                            - {work: 16, in: __list_add_valid}
                            - work: 7
                            - write: "lruvec.lists[0]"
                              in: lru_add_fn
                        - repeat: 0.555
                          do:
                            - work: 15
                            - atomic: folio.flags
                              in: folio_batch_move_lru
                    - repeat: 15
                      do:
                        - work: 254
                        - increment: "mem_cgroup_per_node.lru_zone_size[]"
                          in: mem_cgroup_update_lru_size
                    - repeat: 6.17
                      do:
                        - {work: 12, in: folio_batch_move_lru}
                        - work: 1
                        - read: folio.flags
                          in: folio_batch_move_lru
                    - repeat: 8.61
                      do:
                        - work: 32
                        - atomic: folio.flags
                          in: lru_add_fn
                    - work: 16
            - work: 52
            - lock: shmem_inode_info.lock
              in: shmem_get_folio_gfp
              do: [{work: 34}]
            - repeat: 0.568
              do:
                - work: 88
                - atomic: folio.flags
                  in: noop_dirty_folio
            - repeat: 0.568
              do:
                - work: 5
                - atomic: folio.flags
                  in: folio_unlock
            - repeat: 0.568
              do:
                - work: 3
                - atomic: folio._refcount
                  in: shmem_fallocate
            - repeat: 0.547
              do:
                - {work: 31, in: release_pages}
                - work: 5
                - atomic: folio._refcount
                  in: release_pages
            - work: 179
        - repeat: 0.00855
          do:
            - read_lock: address_space.i_mmap_rwsem
              in: shmem_setattr
              do: [{work: 36}]
        - repeat: 0.00109
          do:
            - increment: folio.lru
              in: __free_one_page
        - repeat: 0.000311
          do:
            - write: "zone.free_area[4].free_list[1]"
              in: __free_one_page
        - repeat: 0.0973
          do:
            - write: folio.flags
              in: free_pcp_prepare
        - repeat: 0.21
          do:
            - read: folio.lru
              in: free_unref_page_list
            - repeat: 0.552
              do:
                - write: folio.lru
                  in: free_unref_page_list
            - repeat: 0.0192
              do:
                - write: folio.private
                  in: free_pcp_prepare
        - repeat: 0.00311
          do:
            - write: folio.lru
              in: get_page_from_freelist
        - repeat: 0.0169
          do:
            - atomic: folio._refcount
              in: filemap_remove_folio
        - repeat: 0.129
          do:
            - read: folio.memcg_data
              in: uncharge_folio
            - increment: folio.memcg_data
              in: uncharge_folio
        - repeat: 0.00622
          do:
            - write: folio.lru
              in: free_unref_page_commit
        - repeat: 0.00963
          do:
            - increment: folio.lru
              in: free_unref_page_list
        - repeat: 0.00218
          do:
            - write: lruvec.lru_lock.state
              in: _raw_spin_unlock_irqrestore
        - repeat: 0.00233
          do:
            - write: folio.index
              in: free_unref_page_list
        - repeat: 0.000155
          do:
            - write: "mem_cgroup_per_node.lru_zone_size[]"
              in: mem_cgroup_update_lru_size
        - repeat: 0.00264
          do:
            - write: folio.mapping
              in: __filemap_remove_folio
        - repeat: 0.000777
          do:
            - increment: folio.flags
              in: release_pages
        - repeat: 0.000777
          do:
            - write: folio.__head
              in: __free_one_page
        - repeat: 0.000155
          do:
            - write: folio.mapping
              in: shmem_add_to_page_cache
        - repeat: 0.000155
          do:
            - lock: address_space.i_pages.xa_lock
              in: shmem_add_to_page_cache
              do: [{work: 453}]
        - repeat: 0.000155
          do:
            - lock: shmem_inode_info.lock
              in: shmem_get_folio_gfp
              do: [{work: 34}]
        - repeat: 0.0225
          do:
            - atomic: folio.flags
              in: folio_unlock
            - repeat: 0.248
              do:
                - atomic: folio._refcount
                  in: shmem_fallocate
        - repeat: 0.0311
          do:
            - read: folio.lru
              in: release_pages
            - repeat: 0.45
              do:
                - write: folio.lru
                  in: release_pages
        - repeat: 0.023
          do:
            - read: folio.lru
              in: __free_one_page
        - repeat: 0.0264
          do:
            - write: folio.lru
              in: __free_one_page
        - repeat: 0.0334
          do:
            - work: 692
            - increment: folio.lru
              in: free_unref_page_commit
        - repeat: 0.00559
          do:
            - atomic: folio.flags
              in: noop_dirty_folio
        - repeat: 0.00497
          do:
            - atomic: folio._refcount
              in: shmem_add_to_page_cache
            - atomic: folio._refcount
              in: folio_add_lru
        - repeat: 0.00373
          do:
            - increment: folio.lru
              in: free_pcppages_bulk
        - repeat: 0.0014
          do:
            - increment: folio.lru
              in: release_pages
        - repeat: 0.00653
          do:
            - lock: inode.i_lock
              in: filemap_remove_folio
              do:
                - repeat: 0.976
                  do:
                    - work: 11
                    - lock: address_space.i_pages.xa_lock
                      in: filemap_remove_folio
                      do:
                        - repeat: 0.0488
                          do:
                            - work: 1004
                            - atomic: folio._refcount
                              in: filemap_remove_folio
                        - repeat: 0.244
                          do:
                            - work: 815
                            - write: folio.mapping
                              in: __filemap_remove_folio
                        - repeat: 0.488
                          do:
                            - work: 147
                            - atomic: "pglist_data.vm_stat[]"
                              in: __mod_node_page_state
                            - atomic: "vm_node_stat[]"
                              in: __mod_node_page_state
                        - repeat: 0.0488
                          do:
                            - work: 13
                            - atomic: folio.flags
                              in: folio_unlock
                        - repeat: 0.756
                          do:
                            - work: 69
                            - atomic: folio._refcount
                              in: release_pages
                        - work: 310
                        - lock: lruvec.lru_lock
                          in: release_pages
                          do:
                            - repeat: 0.0732
                              do:
                                - work: 168
                                - increment: folio._folio_dtor
                                  in: release_pages
                            - repeat: 0.0244
                              do:
                                - work: 168
                                - increment: "lruvec.lists[0]"
                                  in: release_pages
                            - repeat: 4.37
                              do:
                                - work: 76
                                - read: folio.lru
                                  in: release_pages
                                - repeat: 0.978
                                  do:
                                    - {work: 19, in: release_pages}
                                    - work: 4
                                    - write: folio.lru
                                      in: release_pages
                            - repeat: 8
                              do:
                                - work: 180
                                - increment: "mem_cgroup_per_node.lru_zone_size[]"
                                  in: mem_cgroup_update_lru_size
                                - repeat: 0.622
                                  do:
                                    - {work: 43, in: release_pages}
                                    - work: 17
                                    - atomic: folio._refcount
                                      in: release_pages
                                - repeat: 0.0152
                                  do:
                                    - work: 7
                                    - increment: folio.flags
                                      in: release_pages
                            - repeat: 0.463
                              do:
                                - work: 57
                                - increment: folio.lru
                                  in: release_pages
                            - repeat: 0.707
                              do:
                                - {work: 24, in: release_pages}
                                - write: folio._folio_dtor
                                  in: release_pages
                            - repeat: 0.512
                              do:
                                - {work: 21, in: release_pages}
                                - work: 5
                                - write: "lruvec.lists[0]"
                                  in: release_pages
                            - repeat: 0.244
                              do:
                                - work: 62
                                - atomic: "pglist_data.vm_stat[]"
                                  in: __mod_node_page_state
                                - atomic: "vm_node_stat[]"
                                  in: __mod_node_page_state
                                - work: 80
                                - atomic: "zone.vm_stat[1]"
                                  in: __mod_zone_page_state
                                - atomic: "vm_zone_stat[]"
                                  in: __mod_zone_page_state
                            - work: 135
                        - repeat: 1.34
                          do:
                            - work: 200
                            - read: folio.memcg_data
                              in: uncharge_folio
                            - {work: 18, in: uncharge_folio}
                            - increment: folio.memcg_data
                              in: uncharge_folio
                        - repeat: 3
                          do:
                            - work: 128
                            - atomic: page_counter.usage
                              in: page_counter_uncharge
                        - repeat: 0.0732
                          do:
                            - work: 461
                            - write: folio.index
                              in: free_unref_page_list
                        - repeat: 0.0732
                          do:
                            - work: 64
                            - lock: zone.lock
                              in: free_unref_page_list
                              do:
                                - repeat: 7.33
                                  do:
                                    - work: 20
                                    - write: "zone.free_area[2].free_list[1]"
                                      in: __free_one_page
                                - repeat: 14
                                  do:
                                    - work: 111
                                    - increment: "zone.free_area[0].free_list[1]"
                                      in: __free_one_page
                                - repeat: 4.33
                                  do:
                                    - work: 34
                                    - increment: "zone.free_area[1].free_list[1]"
                                      in: __free_one_page
                                - repeat: 7.67
                                  do:
                                    - work: 17
                                    - write: folio.lru
                                      in: __free_one_page
                                - repeat: 12.3
                                  do:
                                    - work: 34
                                    - read: folio.lru
                                      in: free_pcppages_bulk
                                - repeat: 22.3
                                  do:
                                    - {work: 49, in: __free_one_page}
                                    - work: 3
                                    - read: "zone.free_area[1].free_list[1]"
                                      in: __free_one_page
                                    - repeat: 0.851
                                      do:
                                        - work: 25
                                        - write: "zone.free_area[1].free_list[1]"
                                          in: __free_one_page
                                - repeat: 12.7
                                  do:
                                    - work: 20
                                    - write: folio.lru
                                      in: free_pcppages_bulk
                                - repeat: 8
                                  do:
                                    - {work: 12, in: __free_one_page}
                                    - work: 1
                                    - increment: "zone.free_area[2].nr_free"
                                      in: __free_one_page
                                - repeat: 55.7
                                  do:
                                    - work: 157
                                    - read: "zone.free_area[0].free_list[1]"
                                      in: __free_one_page
                                    - repeat: 0.862
                                      do:
                                        - work: 26
                                        - write: "zone.free_area[0].free_list[1]"
                                          in: __free_one_page
                                - repeat: 26
                                  do:
                                    - {work: 11, in: __free_one_page}
                                    - work: 2
                                    - increment: "zone.free_area[1].nr_free"
                                      in: __free_one_page
                                - repeat: 63
                                  do:
                                    - {work: 6, in: __free_one_page}
                                    - work: 1
                                    - increment: "zone.free_area[0].nr_free"
                                      in: __free_one_page
                                - work: 105
                                - atomic: "zone.vm_stat[0]"
                                  in: __mod_zone_page_state
                                - atomic: "vm_zone_stat[]"
                                  in: __mod_zone_page_state
                                - repeat: 4.67
                                  do:
                                    - work: 57
                                    - increment: folio.lru
                                      in: free_pcppages_bulk
                                - {work: 8, in: __list_add_valid}
                                - write: "zone.free_area[3].free_list[1]"
                                  in: __free_one_page
                                - {work: 11, in: __free_one_page}
                                - increment: "zone.free_area[3].nr_free"
                                  in: __free_one_page
                                - repeat: 0.667
                                  do:
                                    - {work: 27, in: __free_one_page}
                                    - work: 3
                                    - increment: folio.lru
                                      in: __free_one_page
                                - {work: 795, in: __free_one_page}
                                - work: 289
                        - repeat: 1.44
                          do:
                            - {work: 51, in: free_pcp_prepare}
                            - work: 11
                            - write: folio.flags
                              in: free_pcp_prepare
                        - repeat: 2.39
                          do:
                            - work: 66
                            - read: folio.lru
                              in: free_unref_page_list
                            - repeat: 0.439
                              do:
                                - {work: 20, in: free_unref_page_list}
                                - work: 7
                                - write: folio.lru
                                  in: free_unref_page_list
                        - repeat: 0.805
                          do:
                            - work: 616
                            - increment: folio.lru
                              in: free_unref_page_commit
                        - repeat: 0.146
                          do:
                            - work: 195
                            - write: folio.lru
                              in: free_unref_page_commit
                        - repeat: 8
                          do:
                            - work: 173
                            - read: zone.flags
                              in: free_unref_page_commit
                            - repeat: 0.125
                              do:
                                - work: 553
                                - lock: shmem_inode_info.lock
                                  in: do_syscall_64
                                  do:
                                    - {work: 19, in: shmem_recalc_inode}
                                    - work: 6
                                    - read: shmem_sb_info.max_blocks
                                      in: shmem_recalc_inode
                                    - {work: 16, in: percpu_counter_add_batch}
                                    - work: 3
                                    - read: shmem_sb_info.used_blocks.counters
                                      in: percpu_counter_add_batch
                                    - {work: 13, in: _raw_spin_lock_irqsave}
                                    - work: 3
                                    - lock: shmem_sb_info.used_blocks.lock
                                      in: percpu_counter_add_batch
                                      do:
                                        - {work: 7, in: percpu_counter_add_batch}
                                        - work: 2
                                        - increment: shmem_sb_info.used_blocks.count
                                          in: percpu_counter_add_batch
                                        - read: shmem_sb_info.used_blocks.counters
                                          in: percpu_counter_add_batch
                                        - {work: 5, in: _raw_spin_unlock_irqrestore}
                                    - work: 1174
                                    - read: shmem_sb_info.max_blocks
                                      in: shmem_fallocate
                                    - work: 34
                        - repeat: 0.0732
                          do:
                            - {work: 58, in: free_pcp_prepare}
                            - write: folio.private
                              in: free_pcp_prepare
                        - work: 591
                - repeat: 0.0238
                  do:
                    - work: 970
                    - write: folio.mapping
                      in: __filemap_remove_folio
                - repeat: 0.0238
                  do:
                    - {work: 13, in: release_pages}
                    - atomic: folio._refcount
                      in: release_pages
                - repeat: 0.0238
                  do:
                    - work: 47
                    - lock: lruvec.lru_lock
                      in: release_pages
                      do:
                        - repeat: 7
                          do:
                            - {work: 24, in: release_pages}
                            - work: 3
                            - write: folio.lru
                              in: release_pages
                        - repeat: 7
                          do:
                            - work: 64
                            - atomic: folio._refcount
                              in: release_pages
                        - repeat: 8
                          do:
                            - work: 150
                            - increment: "mem_cgroup_per_node.lru_zone_size[]"
                              in: mem_cgroup_update_lru_size
                        - work: 579
                - repeat: 0.0714
                  do:
                    - work: 215
                    - atomic: page_counter.usage
                      in: page_counter_uncharge
                - repeat: 0.0952
                  do:
                    - {work: 41, in: free_pcp_prepare}
                    - work: 11
                    - write: folio.flags
                      in: free_pcp_prepare
                - repeat: 0.0238
                  do:
                    - work: 58
                    - write: folio.private
                      in: free_pcp_prepare
                - repeat: 0.0238
                  do:
                    - work: 101
                    - increment: folio.lru
                      in: free_unref_page_commit
                - repeat: 0.0476
                  do:
                    - work: 36
                    - write: folio.lru
                      in: free_unref_page_list
                - repeat: 0.0238
                  do:
                    - {work: 16, in: percpu_counter_add_batch}
                    - lock: shmem_sb_info.used_blocks.lock
                      in: percpu_counter_add_batch
                      do:
                        - {work: 9, in: percpu_counter_add_batch}
                        - increment: shmem_sb_info.used_blocks.count
                          in: percpu_counter_add_batch
                        - {work: 5, in: _raw_spin_unlock_irqrestore}
                - work: 92
            - read: shmem_sb_info.max_blocks
              in: shmem_alloc_and_acct_folio
            - read: shmem_sb_info.used_blocks.count
              in: __percpu_counter_compare
            - read: shmem_sb_info.used_blocks.counters
              in: percpu_counter_add_batch
            - read: "zone.vm_stat[0]"
              in: get_page_from_freelist
        - repeat: 0.00653
          do:
            - read: zone.flags
              in: get_page_from_freelist
        - repeat: 0.00777
          do:
            - lock: inode.i_lock
              in: shmem_fallocate
              do: [{work: 9}]
        - repeat: 0.00124
          do:
            - lock: shmem_inode_info.lock
              in: do_syscall_64
              do:
                - {work: 16, in: _raw_spin_lock_irqsave}
                - lock: shmem_sb_info.used_blocks.lock
                  in: percpu_counter_add_batch
                  do:
                    - {work: 8, in: percpu_counter_add_batch}
                    - work: 1
                    - increment: shmem_sb_info.used_blocks.count
                      in: percpu_counter_add_batch
                    - {work: 5, in: _raw_spin_unlock_irqrestore}
                - repeat: 0.375
                  do:
                    - {work: 21, in: __list_del_entry_valid}
                    - work: 6
                    - write: folio.lru
                      in: get_page_from_freelist
                - repeat: 0.5
                  do:
                    - work: 173
                    - atomic: folio._refcount
                      in: shmem_add_to_page_cache
                    - work: 871
                    - atomic: folio._refcount
                      in: folio_add_lru
                - work: 2815
        - repeat: 0.00513
          do:
            - lock: zone.lock
              in: free_unref_page_list
              do:
                - repeat: 1.18
                  do:
                    - work: 19
                    - read: folio.__head
                      in: free_pcppages_bulk
                - repeat: 1.15
                  do:
                    - work: 6
                    - write: folio.__head
                      in: free_pcppages_bulk
                - repeat: 2.76
                  do:
                    - work: 22
                    - read: folio._folio_dtor
                      in: free_pcppages_bulk
                - repeat: 1.45
                  do:
                    - write: folio._folio_dtor
                      in: free_pcppages_bulk
                - repeat: 3.58
                  do:
                    - work: 9
                    - write: folio._folio_dtor
                      in: __free_one_page
                - repeat: 3.3
                  do:
                    - work: 38
                    - read: folio._folio_dtor
                      in: __free_one_page
                - repeat: 3.79
                  do:
                    - {work: 28, in: __free_one_page}
                    - work: 12
                    - increment: "zone.free_area[1].free_list[1]"
                      in: __free_one_page
                - repeat: 2.79
                  do:
                    - work: 28
                    - read: folio.index
                      in: free_pcppages_bulk
                - repeat: 0.182
                  do:
                    - {work: 23, in: __free_one_page}
                    - work: 8
                    - increment: "zone.free_area[4].free_list[1]"
                      in: __free_one_page
                - repeat: 0.152
                  do:
                    - write: folio.__head
                      in: __free_one_page
                - repeat: 8.27
                  do:
                    - work: 72
                    - increment: "zone.free_area[0].free_list[1]"
                      in: __free_one_page
                - repeat: 0.667
                  do:
                    - {work: 27, in: __free_one_page}
                    - work: 6
                    - increment: "zone.free_area[3].free_list[1]"
                      in: __free_one_page
                - repeat: 1.39
                  do:
                    - {work: 27, in: __free_one_page}
                    - work: 10
                    - increment: "zone.free_area[2].free_list[1]"
                      in: __free_one_page
                - repeat: 2.33
                  do:
                    - work: 16
                    - write: "zone.free_area[3].free_list[1]"
                      in: __free_one_page
                - repeat: 2.39
                  do:
                    - {work: 5, in: __free_one_page}
                    - increment: "zone.free_area[3].nr_free"
                      in: __free_one_page
                - repeat: 0.152
                  do:
                    - {work: 20, in: __free_one_page}
                    - write: folio.private
                      in: __free_one_page
                - repeat: 0.758
                  do:
                    - work: 15
                    - write: "zone.free_area[4].free_list[1]"
                      in: __free_one_page
                - repeat: 2.79
                  do:
                    - {work: 40, in: __free_one_page}
                    - work: 4
                    - read: "zone.free_area[3].free_list[1]"
                      in: __free_one_page
                - repeat: 26.8
                  do:
                    - {work: 43, in: __free_one_page}
                    - work: 4
                    - read: "zone.free_area[1].free_list[1]"
                      in: __free_one_page
                    - repeat: 0.874
                      do:
                        - work: 21
                        - write: "zone.free_area[1].free_list[1]"
                          in: __free_one_page
                    - repeat: 0.967
                      do:
                        - {work: 6, in: __free_one_page}
                        - increment: "zone.free_area[1].nr_free"
                          in: __free_one_page
                - repeat: 9.42
                  do:
                    - {work: 40, in: __free_one_page}
                    - work: 4
                    - read: "zone.free_area[2].free_list[1]"
                      in: __free_one_page
                - repeat: 7.58
                  do:
                    - work: 16
                    - write: "zone.free_area[2].free_list[1]"
                      in: __free_one_page
                - repeat: 8.24
                  do:
                    - {work: 8, in: __free_one_page}
                    - increment: "zone.free_area[2].nr_free"
                      in: __free_one_page
                - repeat: 61.8
                  do:
                    - work: 130
                    - read: "zone.free_area[0].free_list[1]"
                      in: __free_one_page
                    - repeat: 0.94
                      do:
                        - work: 23
                        - write: "zone.free_area[0].free_list[1]"
                          in: __free_one_page
                    - {work: 6, in: __free_one_page}
                    - increment: "zone.free_area[0].nr_free"
                      in: __free_one_page
                - repeat: 14.1
                  do:
                    - work: 11
                    - write: folio.lru
                      in: __free_one_page
                - repeat: 39.7
                  do:
                    - work: 35
                    - read: folio.lru
                      in: free_pcppages_bulk
                    - {work: 15, in: free_pcppages_bulk}
                    - work: 6
                    - write: folio.lru
                      in: free_pcppages_bulk
                - repeat: 12.6
                  do:
                    - work: 14
                    - read: folio.lru
                      in: __free_one_page
                - work: 83
                - atomic: "zone.vm_stat[0]"
                  in: __mod_zone_page_state
                - atomic: "vm_zone_stat[]"
                  in: __mod_zone_page_state
                - repeat: 6.03
                  do:
                    - work: 84
                    - read: folio.flags
                      in: __free_one_page
                - repeat: 0.182
                  do:
                    - work: 79
                    - increment: folio.lru
                      in: __free_one_page
                - repeat: 2.03
                  do:
                    - work: 57
                    - increment: folio.lru
                      in: free_pcppages_bulk
                - work: 86
        - repeat: 0.00855
          do:
            - lock: lruvec.lru_lock
              in: folio_batch_move_lru
              do:
                - repeat: 0.564
                  do:
                    - work: 13
                    - write: folio.lru
                      in: lru_add_fn
                - repeat: 1.18
                  do:
                    - {work: 18, in: __list_add_valid}
                    - work: 6
                    - increment: "lruvec.lists[0]"
                      in: lru_add_fn
                - repeat: 8.56
                  do:
                    - {work: 9, in: lru_add_fn}
                    - read: "lruvec.lists[0]"
                      in: lru_add_fn
                    - repeat: 0.796
                      do:
                        - {work: 15, in: __list_add_valid}
                        - work: 7
                        - write: "lruvec.lists[0]"
                          in: lru_add_fn
                    - repeat: 0.601
                      do:
                        - work: 15
                        - atomic: folio.flags
                          in: folio_batch_move_lru
                - repeat: 8
                  do:
                    - work: 249
                    - increment: "mem_cgroup_per_node.lru_zone_size[]"
                      in: mem_cgroup_update_lru_size
                - repeat: 5.15
                  do:
                    - work: 30
                    - atomic: folio.flags
                      in: lru_add_fn
                - repeat: 0.218
                  do:
                    - work: 164
                    - atomic: "pglist_data.vm_stat[]"
                      in: __mod_node_page_state
                    - atomic: "vm_node_stat[]"
                      in: __mod_node_page_state
                    - work: 80
                    - atomic: "zone.vm_stat[1]"
                      in: __mod_zone_page_state
                    - atomic: "vm_zone_stat[]"
                      in: __mod_zone_page_state
                - repeat: 4.09
                  do:
                    - {work: 11, in: folio_batch_move_lru}
                    - read: folio.flags
                      in: folio_batch_move_lru
                - work: 19
        - repeat: 0.00513
          do:
            - read: folio.memcg_data
              in: folio_lruvec_lock_irqsave
        - repeat: 0.00311
          do:
            - write: folio.__head
              in: free_pcppages_bulk
        - repeat: 0.00668
          do:
            - read: folio._folio_dtor
              in: free_pcppages_bulk
        - repeat: 0.00357
          do:
            - write: folio._folio_dtor
              in: free_pcppages_bulk
        - repeat: 0.108
          do:
            - increment: "zone.free_area[0].nr_free"
              in: __free_one_page
            - repeat: 0.419
              do:
                - read: "zone.free_area[1].free_list[1]"
                  in: __free_one_page
            - repeat: 0.379
              do:
                - write: "zone.free_area[1].free_list[1]"
                  in: __free_one_page
        - repeat: 0.106
          do:
            - read: "zone.free_area[0].free_list[1]"
              in: __free_one_page
            - repeat: 0.943
              do:
                - write: "zone.free_area[0].free_list[1]"
                  in: __free_one_page
        - repeat: 0.0646
          do:
            - read: folio.lru
              in: free_pcppages_bulk
        - repeat: 0.104
          do:
            - atomic: folio._refcount
              in: release_pages
        - repeat: 0.00109
          do:
            - lock: folio.flags.lock
              in: shmem_undo_range
              do:
                - repeat: 0.571
                  do:
                    - work: 315
                    - cas: folio._refcount
                      in: find_lock_entries
                    - {work: 27, in: find_lock_entries}
                    - atomic: folio.flags
                      in: find_lock_entries
                - repeat: 1.71
                  do:
                    - work: 163
                    - atomic: "pglist_data.vm_stat[]"
                      in: __mod_node_page_state
                    - atomic: "vm_node_stat[]"
                      in: __mod_node_page_state
                - repeat: 1.71
                  do:
                    - work: 760
                    - atomic: folio.flags
                      in: __folio_cancel_dirty
                    - {work: 4, in: truncate_cleanup_folio}
                    - atomic: folio.flags
                      in: truncate_cleanup_folio
                    - repeat: 0.5
                      do:
                        - work: 32
                        - lock: address_space.i_pages.xa_lock
                          in: filemap_remove_folio
                          do:
                            - repeat: 0.167
                              do:
                                - work: 734
                                - write: folio.mapping
                                  in: __filemap_remove_folio
                            - work: 644
                - repeat: 1.71
                  do:
                    - work: 274
                    - atomic: folio._refcount
                      in: filemap_remove_folio
                    - repeat: 0.417
                      do:
                        - work: 13
                        - atomic: folio.flags
                          in: folio_unlock
                - work: 166
        - repeat: 0.0123
          do:
            - read: folio.flags
              in: __free_one_page
        - repeat: 0.49
          do:
            - work: 68
            - read: folio.mapping
              in: truncate_inode_folio
            - work: 99
            - atomic: folio.flags
              in: __folio_cancel_dirty
            - atomic: folio.flags
              in: truncate_cleanup_folio
        - repeat: 0.0673
          do:
            - write: folio.lru
              in: free_pcppages_bulk
        - repeat: 0.0458
          do:
            - increment: "zone.free_area[1].nr_free"
              in: __free_one_page
            - repeat: 0.376
              do:
                - read: "zone.free_area[2].free_list[1]"
                  in: __free_one_page
            - repeat: 0.0169
              do:
                - increment: "zone.free_area[2].free_list[1]"
                  in: __free_one_page
        - repeat: 0.00451
          do:
            - write: folio._folio_dtor
              in: free_unref_page_list
            - repeat: 0.517
              do:
                - write: folio._folio_dtor
                  in: free_unref_page_commit
        - repeat: 0.00233
          do:
            - increment: folio._folio_dtor
              in: free_unref_page_commit
        - repeat: 0.072
          do:
            - work: 386
            - read_lock: folio._refcount.lock
              in: shmem_undo_range
              do:
                - {work: 21, in: find_lock_entries}
                - lock: folio.flags.lock
                  in: shmem_undo_range
                  do:
                    - repeat: 0.166
                      do:
                        - work: 1298
                        - read: folio.mapping
                          in: truncate_inode_folio
                    - repeat: 0.827
                      do:
                        - work: 874
                        - atomic: folio.flags
                          in: __folio_cancel_dirty
                        - {work: 4, in: truncate_cleanup_folio}
                        - atomic: folio.flags
                          in: truncate_cleanup_folio
                    - repeat: 2.43
                      do:
                        - work: 358
                        - lock: address_space.i_pages.xa_lock
                          in: filemap_remove_folio
                          do:
                            - repeat: 0.0293
                              do:
                                - work: 645
                                - write: folio.mapping
                                  in: __filemap_remove_folio
                            - work: 747
                    - repeat: 0.108
                      do:
                        - work: 225
                        - atomic: "pglist_data.vm_stat[]"
                          in: __mod_node_page_state
                        - atomic: "vm_node_stat[]"
                          in: __mod_node_page_state
                    - repeat: 0.259
                      do:
                        - work: 202
                        - cas: folio._refcount
                          in: find_lock_entries
                        - {work: 27, in: find_lock_entries}
                        - atomic: folio.flags
                          in: find_lock_entries
                    - repeat: 0.00216
                      do:
                        - {work: 21, in: filemap_remove_folio}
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
                                - work: 722
                    - work: 117
        - repeat: 0.00886
          do:
            - read: folio._folio_dtor
              in: __free_one_page
        - repeat: 0.898
          do:
            - work: 128
            - lock: address_space.i_pages.xa_lock
              in: filemap_remove_folio
              do:
                - repeat: 0.0131
                  do:
                    - work: 275
                    - read: folio.flags
                      in: filemap_unaccount_folio
                - repeat: 0.046
                  do:
                    - work: 633
                    - write: folio.mapping
                      in: __filemap_remove_folio
                - {work: 150, in: xas_store}
                - work: 584
        - repeat: 0.212
          do:
            - work: 266
            - atomic: page_counter.usage
              in: page_counter_uncharge
        - repeat: 1.06
          do:
            - work: 214
            - read: zone.flags
              in: free_unref_page_commit
        - repeat: 0.00311
          do:
            - increment: "zone.free_area[1].free_list[1]"
              in: __free_one_page
        - repeat: 0.0685
          do:
            - lock: lruvec.lru_lock
              in: release_pages
              do:
                - repeat: 0.315
                  do:
                    - work: 117
                    - atomic: "pglist_data.vm_stat[]"
                      in: __mod_node_page_state
                    - atomic: "vm_node_stat[]"
                      in: __mod_node_page_state
                    - work: 80
                    - atomic: "zone.vm_stat[1]"
                      in: __mod_zone_page_state
                    - atomic: "vm_zone_stat[]"
                      in: __mod_zone_page_state
                - repeat: 14.9
                  do:
                    - work: 198
                    - increment: "mem_cgroup_per_node.lru_zone_size[]"
                      in: mem_cgroup_update_lru_size
                    - repeat: 0.546
                      do:
                        - work: 62
                        - atomic: folio._refcount
                          in: release_pages
                    - repeat: 0.26
                      do:
                        - work: 80
                        - read: folio.lru
                          in: release_pages
                    - repeat: 0.252
                      do:
                        - {work: 17, in: release_pages}
                        - work: 4
                        - write: folio.lru
                          in: release_pages
                    - repeat: 0.00805
                      do:
                        - work: 7
                        - increment: folio.flags
                          in: release_pages
                - repeat: 1.55
                  do:
                    - work: 134
                    - increment: folio._folio_dtor
                      in: release_pages
                - repeat: 0.34
                  do:
                    - work: 60
                    - increment: folio.lru
                      in: release_pages
                - repeat: 3.22
                  do:
                    - work: 77
                    - read: folio._folio_dtor
                      in: release_pages
                    - {work: 22, in: release_pages}
                    - work: 2
                    - write: folio._folio_dtor
                      in: release_pages
                - repeat: 0.00227
                  do:
                    - write: "lruvec.lists[0]"
                      in: release_pages
                - repeat: 0.00227
                  do:
                    - write: folio.__head
                      in: release_pages
                - work: 56
        - repeat: 0.00886
          do:
            - write: folio._folio_dtor
              in: __free_one_page
        - repeat: 0.00575
          do:
            - read: folio._folio_dtor
              in: release_pages
            - write: folio._folio_dtor
              in: release_pages
        - repeat: 0.0359
          do:
            - atomic: "pglist_data.vm_stat[]"
              in: __mod_node_page_state
            - atomic: "vm_node_stat[]"
              in: __mod_node_page_state
            - repeat: 0.0216
              do:
                - atomic: "zone.vm_stat[1]"
                  in: __mod_zone_page_state
        - repeat: 0.00155
          do:
            - atomic: "zone.vm_stat[0]"
              in: __mod_zone_page_state
        - repeat: 0.00653
          do:
            - increment: "zone.free_area[0].free_list[1]"
              in: __free_one_page
        - repeat: 0.0315
          do:
            - increment: "mem_cgroup_per_node.lru_zone_size[]"
              in: mem_cgroup_update_lru_size
        - repeat: 0.0143
          do:
            - increment: "zone.free_area[2].nr_free"
              in: __free_one_page
        - repeat: 0.0134
          do:
            - write: "zone.free_area[2].free_list[1]"
              in: __free_one_page
        - repeat: 0.000932
          do:
            - increment: folio._folio_dtor
              in: release_pages
        - repeat: 0.00233
          do:
            - atomic: "vm_zone_stat[]"
              in: __mod_zone_page_state
        - repeat: 0.00342
          do:
            - write: "zone.free_area[3].free_list[1]"
              in: __free_one_page
            - repeat: 0.909
              do:
                - increment: "zone.free_area[3].nr_free"
                  in: __free_one_page
        - repeat: 0.00637
          do:
            - cas: folio._refcount
              in: find_lock_entries
            - repeat: 0.951
              do:
                - atomic: folio.flags
                  in: find_lock_entries
        - repeat: 0.000155
          do:
            - increment: folio.__head
              in: free_pcppages_bulk
        - work: 363
    - role: other threads
      do:
        - {repeat: 0.00497, do: [{lock: worker_pool.lock, in: worker_thread, do: [{work: 236}]}]}
        - repeat: 0.000466
          do:
            - {lock: worker_pool.lock, in: process_one_work, do: [{work: 305}]}
        - work: 26
