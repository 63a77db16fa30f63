# What sketch.yaml leaves unsaid: the rate in bytes, and the links' ceiling.
hotline: 1
sketch:
  files: [profile.txt]
  machine: {sockets: 1, cores: 128, threads: 128}   # one NUMA node
  tasks: 640
  throughput: 30.3GiB/s
  ceiling: 90GiB/s
  call_bytes: 64KiB
  busy: 76%
  locks:
    zone_lock: {kind: qspinlock, takers: [alloc_pages_noprof, folios_put_refs]}   # the first by way of rmqueue_buddy
changes:
  patch: [{skip: zone_lock, share: {between: [60%, 99.9%]}}]
