hotline: 1
sketch:
  files: [profile.txt]
  machine: {model: Xeon Gold 6252, sockets: 2, cores: 48, threads: 96}
  throughput: {between: [1M, 2M]}
  tasks: {one_of: [48, 96]}
  locks:
    queue: {kind: qspinlock, per: node, takers: [send], covers: [copy_header]}
    gate: {kind: linux_mutex, per: {between: [2, 8]}, takers: [admit], inside: queue}
changes:
  batch: [{skip: queue, share: {between: [85%, 97%]}, body: merged}]
  drop: [{remove: gate}]
