hotline: 1
sketch:
  files: [profile.txt]
  machine: graviton2
  cpus: 8
  busy: 90%
  locks:
    queue: {kind: ticket, takers: [send]}
  data:
    totals: {writers: [send], update: cas, inside: queue, beside: queue}
    limit: {readers: [admit], writers: [parse], beside: totals}
changes:
  patch: [{pad: limit}, {skip: copy_header, share: 50%}]
