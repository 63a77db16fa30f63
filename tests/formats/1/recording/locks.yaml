hotline: 1

recorded:
  duration: 1.1696s
  cpu_time: 2.2253s
  cpus: 2
  threads: 2
  busy_threads: 2
  lock_count: 2
  locks:
    - name: planted_threads.own_lock
      kind: pthread_mutex
      sharing: per-thread
      instances: 2
      effective_instances: 2
      threads: 2
      effective_threads: 2
      threads_per_instance: 1
      acquisitions: 1600000
      contended: 0
      wait_total: 0ns
      wait_max: 0ns
      hold_total: 856.58ms
      takers: [{function: count_request, acquisitions: 1600000, contended: 0, hold_total: 856.58ms}]
    - name: journal_lock
      kind: pthread_mutex
      sharing: global
      instances: 1
      effective_instances: 1
      threads: 2
      effective_threads: 2
      threads_per_instance: 2
      acquisitions: 400000
      contended: 9200
      wait_total: 35.113ms
      wait_max: 3.3571ms
      hold_total: 109.1ms
      takers: [{function: append_journal, acquisitions: 400000, contended: 9200, hold_total: 109.1ms}]
