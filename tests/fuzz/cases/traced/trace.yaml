hotline: 1
traced:
  command: ./shelfd
  cpus: 8
  calls: 2000
  roles:
    worker: {threads: 8, share: 1, grows: true}
  objects:
    shelf_lock: {kind: pthread_mutex, sharing: global, source: "shelf.c:12"}
    shelf.count: {sharing: global, unlisted: {write: 0.01, read: 0.1, writers: shelf_clear, readers: shelf_size}}
    stats.calls: {sharing: hashed, instances: 16, busiest: 0.25}
  paths:
    - call: serve
      share: 1
      do:
        - {work: 900, in: parse}
        - {atomic: stats.calls, in: count_call, repeat: 0.5, after: 40, under: serve}
        - {atomics: 2, misses: 0.5}
        - lock: shelf_lock
          in: shelf_add
          do:
            - repeat: 2
              do: [{work: 50, in: shelf_add}, {write: shelf.count, in: shelf_add}]
