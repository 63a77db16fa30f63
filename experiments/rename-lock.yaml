# getcwd and d_path only read the tree of names, yet each takes rename_lock as a writer, and the d_lock of
# every component. There is no network: each CPU runs AIM7 jobs back to back.
hotline: 1
name: rename-lock
description: Building path names without taking rename_lock, on an 80-core DL980
source: Waiman Long, LKML, 4 September 2013

machine: dl980

parameters:
  job_work: {between: [580us, 666us], source: "derived: the 666 us that a job took, less at most the profile's spinning and holds"}
  paths: {between: [1, 30], source: "assumed: the path names that one job builds"}
  # The profile tells only the product of `paths` and the time for one, so these two need no range.
  components: {value: 3, source: "assumed: the depth of a path, in directories that all jobs share"}
  component_work: {value: 30ns, source: "assumed: copying one name"}
  # The post says that perf builds path names too. The profile was taken with it, and the job rates without.
  profiling: 0
  perf_part: {between: [0%, 100%], source: "assumed: perf's part of the 16.82% of spinning whose callers are not shown"}
  unlisted_spinning: {value: 9.5us, source: "derived: that 16.82% of 8.46% of a job"}
  rename_rate: {value: 0, source: "assumed: the workload renames nothing"}
  rename_work: {value: 500ns, source: "assumed: d_move, under the lock"}

keys:
  directory: {count: $components}

data:
  d_name: {per: directory}
  renamed_dentry: {per: cpu}

locks:
  rename_lock: {kind: ticket, symbol: _raw_spin_lock}
  d_lock: {kind: ticket, symbol: _raw_spin_lock, per: directory}

functions:
  reaim: [{compute: {exponential: $job_work / $paths}}]
  _raw_spin_lock: [{compute: $unlisted_spinning * (1 - $perf_part)}]     # on other locks
  prepend_path:
    - repeat: $components
      as: depth
      do:
        - lock: d_lock
          at: depth
          mode: read
          do: [{read: d_name, at: depth}, {compute: $component_work}]
  d_path: [{lock: rename_lock, mode: read, do: [{call: prepend_path}]}]
  sys_getcwd: [{lock: rename_lock, mode: read, do: [{call: prepend_path}]}]
  d_move: [{lock: rename_lock, do: [{write: renamed_dentry}, {compute: $rename_work}]}]

requests:
  job:
    do:
      - call: _raw_spin_lock
      - repeat: $paths
        do:
          - call: reaim
          - {chance: 42.21 / (42.21 + 40.97), do: [{call: d_path}], else: [{call: sys_getcwd}]}
          - {chance: $profiling * $perf_part * 16.82 / (42.21 + 40.97), do: [{call: d_path}]}

background:
  rename: {rate: $rename_rate, do: [{call: d_move}]}

observed:
  at: {profiling: 1}
  functions: {_raw_spin_lock: 8.46%}
  throughput:
    between: [110000, 120185]
    source: "7,211,115 jobs a minute without perf, which cannot have cost more than all of the spinning"

changes:
  # As posted, a reader retries for as long as it must. The fall-back to the lock came in a later version.
  elide-lock: [{lock: rename_lock, kind: seqlock, retries: 1000}, {remove: [d_lock]}]
  htm: [{lock: rename_lock, kind: htm}, {remove: [d_lock]}]
  queued-lock: [{lock: rename_lock, kind: qspinlock}]     # as spinlocks have been since Linux 4.2

published:
  elide-lock:
    - {label: 200-1000 users, gain: 6.2%, functions: {_raw_spin_lock: 1.2%}}
    - {label: 1100-2000 users, gain: 6.6%}
    - label: 10-100 users
      gain: -11.3%
      not_reproduced: Long later put it down to runs of 0.02-0.11 s. The model has no mechanism for it.

study:
  changes: [elide-lock, htm]
  note: >-
    The DL980 has no transactional memory, so htm is a what-if at assumed costs. In the curves, renames
    alone fill the lock at a few hundred thousand a second, and fewer are then done than are asked for.
  margins: {gain: 2%, functions: 0.8%}
  curves:
    - name: renames
      title: The gain against the rate of renames
      changes: [elide-lock, htm]
      vary: rename_rate
      label: renames a second
      values: [10k, 100k, 300k, 1M]
    - name: renames-queued
      title: The same with a queued spinlock, whose quick hand-overs leave a reader no gap between writers
      baseline: queued-lock
      changes: [elide-lock]
      vary: rename_rate
      label: renames a second
      values: [10k, 300k, 500k, 700k, 1M]
