# What sketch.yaml leaves unsaid: only the periodic workers take the lock, and the drives top out.
hotline: 1
sketch:
  files: [profile.txt]
  machine: {}                   # an AMD server, not described
  tasks: 128
  throughput: 4000000
  ceiling: 6000000
  roles:
    timeout_work: {threads: background, functions: [blk_mq_find_and_get_req]}
  locks:
    tags_lock: {kind: qspinlock, takers: [blk_mq_find_and_get_req]}
changes:
  patch: [{skip: tags_lock, share: {between: [98.4%, 99.6%]}}]   # all but one of 64 to 256 walks
