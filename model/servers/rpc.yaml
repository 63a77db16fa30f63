# A plain thread-pool server, to copy or extend for anything that is not NFS. It models no real program:
# every figure is a placeholder for one of yours.
hotline: 1
name: rpc
description: A thread-pool RPC server with a work queue, a table of objects and shared statistics

machine: graviton2
load: {clients: 100, outstanding: 4}
network: {delay: 100us}

parameters:
  pace: {slower_than: 2.5GHz} # so that the work follows the speed of the machine
  receive_work: 2us * $pace
  call_work: 15us * $pace     # the mean, outside any lock
  send_work: 3us * $pace
  section_work: 50ns * $pace  # under a lock
  objects: 10000

keys:
  object: {count: $objects, zipf: 0.9}

data:
  queue_head: {per: pool, line: work_queue}
  table_index: {}
  object_state: {per: object, line: object}
  calls_served: {line: statistics}
  bytes_served: {line: statistics}

locks:
  queue_lock: {kind: qspinlock, per: pool, line: work_queue}
  table_lock: {kind: rwlock}
  object_lock: {kind: mutex, per: object, line: object}

functions:
  enqueue:
    - lock: queue_lock
      do: [{write: queue_head}]
  dequeue:
    - lock: queue_lock
      do: [{write: queue_head}]
  receive: [{compute: $receive_work}]
  find_object:
    - lock: table_lock
      mode: read
      do: [{read: table_index}, {compute: $section_work}]
  handle: [{compute: {exponential: $call_work}}]
  send: [{compute: $send_work}, {atomic: calls_served}, {atomic: bytes_served}]

requests:
  get:
    weight: 90
    call_bytes: 100B
    reply_bytes: 1KiB
    do:
      - call: find_object
      - {lock: object_lock, mode: read, do: [{read: object_state}, {compute: $section_work}]}
      - call: handle
  put:
    weight: 10
    call_bytes: 1KiB
    reply_bytes: 100B
    do:
      - call: find_object
      - {lock: object_lock, do: [{write: object_state}, {compute: $section_work}]}
      - call: handle

server:
  threads: 128
  pools: global
  on_arrival: [{call: enqueue}]
  on_dequeue: [{call: dequeue}, {call: receive}]
  on_reply: [{call: send}]
