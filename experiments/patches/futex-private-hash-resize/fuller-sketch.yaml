# What sketch.yaml leaves unsaid: each futex call gets and puts a new reference, outside the bucket's lock.
hotline: 1
sketch:
  files: [profile.txt]
  machine: {model: Xeon 6767P, sockets: 2, cores: 128, threads: 256}
  tasks: 256
  throughput: 9566224
  busy: 99.82%
  locks:
    bucket_lock: {kind: qspinlock, takers: [futex_wait_setup, futex_q_lock, futex_wake]}
  data:
    waiters: {writers: [futex_q_lock], readers: [futex_wake], beside: bucket_lock}
    mutex_word: {writers: [pthread_mutex_lock]}
changes:
  patch: [{add: [{atomic: hash_users}], times: 2, after: bucket_lock, data: {hash_users: {}}}]
