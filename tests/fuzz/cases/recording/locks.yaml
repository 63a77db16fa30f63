hotline: 1

recorded:
  duration: 2s
  cpu_time: 3.8s
  cpus: 2
  threads: 3
  busy_threads: 2
  lock_count: 4
  locks:
    - name: own_lock
      kind: pthread_mutex
      sharing: per-thread
      instances: 2
      effective_instances: 2
      threads: 2
      effective_threads: 2
      threads_per_instance: 1
      acquisitions: 1600000
      contended: 0
      wait_total: 0s
      wait_max: 0s
      hold_total: 800ms
      takers:
        - {function: count_request, acquisitions: 1600000, contended: 0, hold_total: 800ms}
    - name: bucket_locks
      kind: pthread_spinlock
      sharing: hashed
      instances: 1024
      effective_instances: 1021
      threads: 2
      effective_threads: 2
      threads_per_instance: 1.99
      acquisitions: 400000
      contended: 24
      wait_total: 12us
      wait_max: 1us
      hold_total: 400ms
      takers:
        - {function: find_entry, acquisitions: 300000, contended: 18, hold_total: 200ms}
        - {function: store_entry, acquisitions: 100000, contended: 6, hold_total: 200ms}
    - name: journal_lock
      kind: pthread_mutex
      sharing: global
      instances: 1
      effective_instances: 1
      threads: 3
      effective_threads: 2
      threads_per_instance: 2
      acquisitions: 400000
      contended: 12000
      wait_total: 30ms
      wait_max: 90us
      hold_total: 120ms
      takers:
        - {function: append_journal, acquisitions: 400000, contended: 12000, hold_total: 120ms}
      inside:
        - {lock: bucket_locks, acquisitions: 100000, hold_total: 30ms}
    - name: settings.lock
      kind: pthread_rwlock
      sharing: global
      instances: 1
      effective_instances: 1
      threads: 3
      effective_threads: 2
      threads_per_instance: 2
      acquisitions: 4010
      contended: 0
      wait_total: 0s
      wait_max: 0s
      hold_total: 220us
      read_acquisitions: 4000
      read_hold_total: 200us
      takers:
        - {function: read_settings, acquisitions: 4000, contended: 0, hold_total: 200us}
        - {function: main, acquisitions: 10, contended: 0, hold_total: 20us}
  lone:
    cpu_time: 10ms
    threads: 1
    busy_threads: 1
    lock_count: 1
    locks:
      - name: sweep_lock
        kind: pthread_mutex
        sharing: per-thread
        instances: 1
        effective_instances: 1
        threads: 1
        effective_threads: 1
        threads_per_instance: 1
        acquisitions: 20
        contended: 0
        wait_total: 0s
        wait_max: 0s
        hold_total: 8ms
        takers: [{function: sweep, acquisitions: 20, contended: 0, hold_total: 8ms}]
