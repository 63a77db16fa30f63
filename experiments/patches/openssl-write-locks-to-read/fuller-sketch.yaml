# What sketch.yaml leaves unsaid: the locks are glibc's, and the exclusive holds become shared ones.
hotline: 1
sketch:
  files: [profile.txt]
  machine: {model: EPYC 74F3, sockets: 1, cores: 24, threads: 48}
  throughput: 48500
  locks:
    store_lock: {kind: pthread_rwlock, per: 3, readers: [__pthread_rwlock_rdlock, __pthread_rwlock_unlock], takers: [pthread_rwlock_wrlock]}
  data:
    md_refcount: {per: {between: [2, 5]}, writers: [EVP_MD_up_ref, EVP_MD_free]}
changes:
  patch: [{downgrade: store_lock}]
