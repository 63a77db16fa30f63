# What sketch.yaml leaves unsaid: the lock's back-off, how often it is taken, and the trylock itself.
hotline: 1
sketch:
  files: [profile.txt]
  machine: {model: EPYC 74F3, sockets: 1, cores: 24, threads: 48}
  cpus: {one_of: [24, 48]}      # whether SMT was used is not stated
  throughput: 382000
  locks:
    lb_lock:
      kind: backoff_rwlock
      inlined: true
      takers: [fwlc_srv_reposition]
      readers: [fwlc_get_next_server]
      per_call: 2
      reads_per_call: 1
changes:
  patch: [{try: lb_lock, per: {between: [2, 100]}}]   # a tasklet for each server; their number is not given
