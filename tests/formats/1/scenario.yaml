# Format 1, frozen: every release must open this file. The server is made up, to use nearly every key.
hotline: 1
name: every-key
description: A small file server
machine: machine.yaml
cpus: 8
placement: spread
metric: throughput
work_scale: 1

parameters:
  hosts: 3
  decode: {between: [1us, 4us], source: assumed}
  pages: {one_of: [1, 2]}
  think: {exponential: 20us}
  block: {value: 4KiB, origin: published, source: the usual page}

keys:
  file: {count: 256, zipf: 1.1}
  parent: {count: 16}

structs:
  inode: {per: file, size: 56B}

data:
  calls: {line: statistics}
  bytes_read: {line: statistics, size: 4B}
  i_count: {struct: inode, offset: 8B}
  export: &plain {}
  mounts: *plain
  entry: {per: client}
  free_pages: {per: node, padded: true}
  errors: {copies: {cpus: 4}}

locks:
  "&q->lock": {kind: ticket, per: pool, symbol: queued_spin_lock_slowpath, handover: 10ns}
  i_mutex: {kind: mutex, struct: inode, offset: 16B, spin: 1us}
  export_lock: {kind: rwlock}
  mount_lock: {kind: seqlock, base: mcs, retries: 2}
  zone->lock: {kind: ttas}

tables:
  clients: {key: client, buckets: 2, entry: entry}
allocators:
  pages: {lock: zone->lock, batch: 8, high: 32, per_item: 10ns}
  buffers: {on_refill: [{atomic: free_pages}], on_drain: [{atomic: free_pages}]}
queues:
  completions: {bound: false, workers: 2, on_queue: [{compute: 50ns}], on_work: [{compute: 100ns}]}
disks:
  journal: {bandwidth: 2GB/s, read_bandwidth: 3GB/s, write_bandwidth: 1GB/s, per_operation: {uniform: [5us, 15us]}}
caches:
  attributes: {per: cpu, key: file, entries: 4, lifetime: 1ms}

functions:
  authenticate.isra.0:
    - {compute: $decode, name: decoding}
    - {lookup: clients, as: found, do: [{compute: 20 cycles}]}
    - lock: export_lock
      mode: read
      do: [{read: export}]
  enqueue:
    - acquire: "&q->lock"
    - compute: 30ns
    - release: "&q->lock"
  build_path:
    - {lock: mount_lock, mode: read, do: [{read: mounts}]}
    - {repeat: 2, as: level, do: [{read: i_count, at: level}]}
  account: [{increment: calls}]

requests:
  GETATTR:
    weight: 3
    call_bytes: 150
    reply_bytes: {empirical: [100B, 240B], weights: [1, 3]}
    do:
      - call: authenticate.isra.0
      - {cached: attributes, do: [{call: build_path}], on_hit: [{compute: 10ns}]}
      - {chance: 1%, do: [{increment: errors}], else: [{compute: {lognormal: 2us, sigma: 0.5}}]}
      - {every: 1000, do: [{read: errors, copies: all}]}
  WRITE:
    call_bytes: $block * $pages + 200
    do:
      - {allocate: pages, count: $pages}
      - allocate: buffers
      - {lock: i_mutex, do: [{cas: i_count}, {atomic: i_count, at: parent}, {invalidate: attributes}]}
      - {if_free: zone->lock, do: [{write: bytes_read}], else: [{compute: 5ns}]}
      - {defer: completions, do: [{free: pages, count: $pages}, {free: buffers}]}
  COMMIT:
    weight: 0
    do: [{disk: journal, bytes: 16KiB, mode: write}, {sleep: 5us}]

server:
  threads: 16
  pools: package
  max_waking: 4
  wake_preempts: false
  interrupt_cpus: 4
  on_arrival: [{call: enqueue}]
  on_dequeue: [{call: enqueue}]
  on_reply: [{call: account}]
  on_idle: [{compute: 100ns}]

load:
  - {name: readers, clients: $hosts * 2, connections: 2, outstanding: 4, think: $think, mix: {GETATTR: 9, WRITE: 1}}
  - {name: writers, clients: 2, outstanding: 2, sequence: [{request: WRITE, count: 8}, {request: COMMIT, wait: true}]}
  - {name: visitors, rate: 20k, burst: 4, arrivals: paced}

background:
  remount: {rate: 100, do: [{lock: mount_lock, do: [{write: mounts}]}, {lock: export_lock, do: [{write: export}]}]}

network: {delay: 40us}

observed:
  - {at: {cpus: 8}, throughput: {between: [300k, 900k]}, cpu_busy: {at_least: 10%}}
  - {at: {cpus: 4}, functions: {authenticate.isra.0: {value: 40%, tolerance: 30%}}}

changes:
  remove: [{remove: [calls, bytes_read]}]
  split: [{split: calls, per: cpu}]
  pad: [{pad: [calls, i_count]}]
  batch: [{batch: calls, every: 32, within: [account]}]
  elide: [{lock: export_lock, kind: htm, capacity: 64}]
  rcu: [{lock: export_lock, kind: rcu, writer_cost: 200ns, grace: 10us}]
  cache: [{cache: authenticate.isra.0, per: connection, key: client, entries: 2, on_hit: 20ns, invalidate: remount}]
  inline: [{inline: completions}]
  set: [{set: {server.threads: 32, hosts: 4, 'functions."authenticate.isra.0".decoding.compute': 1us}}]

published:
  remove: {gain: 1%}
