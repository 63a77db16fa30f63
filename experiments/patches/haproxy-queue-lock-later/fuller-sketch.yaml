# What sketch.yaml leaves unsaid: the locks' back-off, and which taker holds one round the other.
hotline: 1
sketch:
  files: [profile.txt]
  machine: {threads: 16}
  tasks: 16
  throughput: 481000
  locks:
    proxy_queue_lock:
      kind: backoff
      inlined: true
      takers: [process_srv_queue, pendconn_add, pendconn_dequeue]
      inside: server_queue_lock
      inside_for: [process_srv_queue]
      per_call: 3
    server_queue_lock: {kind: backoff, inlined: true, per: 20, takers: [process_srv_queue]}
changes:
  patch:
    - {shorten: proxy_queue_lock, by: {between: [5%, 40%]}, within: [process_srv_queue]}
    - {shorten: server_queue_lock, by: {between: [0%, 15%]}}
