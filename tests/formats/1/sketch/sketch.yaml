hotline: 1
sketch:
  files: [profile.txt]
  machine: {model: Xeon Gold 6252, sockets: 1, cores: 8, threads: {one_of: [8, 16]}}
  cpus: 8
  tasks: 8
  throughput: {between: [1.9M, 2.1M]}
  busy: 100%
  locks:
    queue_lock: {kind: qspinlock, per: global, takers: [send], covers: [copy_header]}
    table_lock: {kind: qrwlock, per: 16, readers: [lookup]}
  data:
    totals: {writers: [send], inside: queue_lock, update: increment}
    hits: {writers: [count_hit], update: cas, per: unknown}
    limit: {readers: [parse], beside: hits}
changes:
  patch: [{shorten: queue_lock, by: {between: [20%, 50%]}}]
  apart: [{pad: limit}]
