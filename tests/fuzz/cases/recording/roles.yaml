hotline: 1

recorded:
  duration: 471.34ms
  cpu_time: 197.17ms
  cpus: 2
  threads: 3
  busy_threads: 3
  overlap: 1
  preempted_share: 0.77922
  roles:
    - {name: take_tokens, kind: workers, threads: 3, effective_threads: 3, cpu_time: 193.94ms, grows: true}
    - {name: main, kind: background, threads: 1, effective_threads: 1, cpu_time: 3.2344ms, grows: false}
  lock_count: 2
  locks:
    - name: mutex
      kind: pthread_mutex
      sharing: global
      instances: 1
      effective_instances: 1
      threads: 3
      effective_threads: 3
      threads_per_instance: 3
      acquisitions: 539
      contended: 0
      wait_total: 0ns
      wait_max: 0ns
      hold_total: 121.99us
      busiest_share: 1
      takers: [{function: take_tokens, acquisitions: 539, contended: 0, hold_total: 121.99us}]
      roles: [{role: take_tokens, acquisitions: 539, hold_total: 121.99us}]
    - name: lock built on mutex
      kind: condition_lock
      sharing: global
      instances: 1
      effective_instances: 1
      threads: 3
      effective_threads: 2.9992
      threads_per_instance: 2.9992
      acquisitions: 178
      contended: 178
      wait_total: 441.63ms
      wait_max: 9.986ms
      hold_total: 447.19ms
      busiest_share: 1
      sleep_total: 263.89ms
      takers: [{function: take_tokens, acquisitions: 178, contended: 178, hold_total: 447.19ms}]
      roles: [{role: take_tokens, acquisitions: 178, hold_total: 447.19ms}]
