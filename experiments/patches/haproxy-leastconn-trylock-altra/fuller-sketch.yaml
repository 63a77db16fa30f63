# What sketch.yaml leaves unsaid: the lock's back-off, how often it is taken, and the trylock itself.
hotline: 1
sketch:
  files: [profile.txt]
  machine: {model: Ampere Altra}
  cpus: 64
  tasks: 64
  throughput: 317000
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
