# What sketch.yaml leaves unsaid: the locks' back-off, and which taker holds one round the other.
hotline: 1
sketch:
  files: [profile.txt]
  machine: {threads: 16}
  tasks: 16
  throughput: 491000
  locks:
    proxy_lock:
      kind: backoff_rwlock
      inlined: true
      takers: [process_srv_queue, pendconn_add, pendconn_dequeue]
      inside: server_lock
      inside_for: [process_srv_queue]
    server_lock: {kind: backoff, inlined: true, per: 20, takers: [process_srv_queue]}
    lb_lock:
      kind: backoff_rwlock
      inlined: true
      takers: [fwlc_srv_reposition]
      readers: [fwlc_get_next_server]
changes:
  patch:
    - {lock: proxy_lock, kind: backoff}
    - {skip: [proxy_lock, server_lock], share: {between: [0%, 25%]}, body: unlocked}
