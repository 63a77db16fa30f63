# getcwd and d_path only read the tree of names, yet each takes rename_lock as a writer, and the d_lock of
# every component. There is no network. An AIM7 run starts all its users at once and waits for their jobs.
#
# That users build their path names as they start is our inference. Spread evenly over the jobs, the same
# calls leave the ticket lock either nearly idle or wholly collapsed, and never at the profile's 8.46%.
hotline: 1
name: rename-lock
description: Building path names without taking rename_lock, on an 80-core DL980
source: Waiman Long, LKML, 4 September 2013

machine: dl980

parameters:
  users: {value: 80, source: "one for each CPU; more would only lengthen both phases of a run alike"}
  jobs: {value: 100, source: "assumed: AIM7's jobs for each user"}
  job_work: {between: [580us, 666us], source: "derived: the 666 us that a job took, less at most the spinning and holds"}
  paths: {between: [1, 30], source: "assumed: the path names that one user builds"}
  # The profile tells only the product of `paths` and the time for one, so these two need no range.
  components: {value: 3, source: "assumed: the depth of a path, in directories that all users share"}
  component_work: {value: 30ns, source: "assumed: copying one name"}
  other_spinning: {value: 9.5us, source: "derived: the 16.82% of _raw_spin_lock that other callers had, for each job"}
  rename_rate: {value: 0, source: "assumed: the workload renames nothing"}
  rename_work: {value: 500ns, source: "assumed: d_move, under the lock"}

load:
  clients: 1
  outstanding: $users
  sequence: [{request: start, count: $users, wait: true}, {request: job, count: $users * $jobs}]

keys:
  directory: {count: $components}

data:
  d_name: {per: directory}
  renamed_dentry: {per: cpu}

locks:
  rename_lock: {kind: ticket, symbol: _raw_spin_lock}
  d_lock: {kind: ticket, symbol: _raw_spin_lock, per: directory}

functions:
  reaim: [{compute: $job_work}]
  _raw_spin_lock: [{compute: $other_spinning}]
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
  start:
    do:
      - repeat: $paths
        do: [{chance: 42.21 / (42.21 + 40.97), do: [{call: d_path}], else: [{call: sys_getcwd}]}]
  job: {do: [{call: reaim}, {call: _raw_spin_lock}]}

background:
  rename: {rate: $rename_rate, do: [{call: d_move}]}

observed:
  throughput: {value: 121387, source: "7,211,115 jobs a minute at 200-1000 users, and a start for each 100 jobs"}
  functions: {_raw_spin_lock: 8.46%}

changes:
  # As posted, a reader retries for as long as it must. The fall-back to the lock came in a later version.
  elide-lock: [{lock: rename_lock, kind: seqlock, retries: 1000}, {remove: [d_lock]}]
  htm: [{lock: rename_lock, kind: htm}, {remove: [d_lock]}]

published:
  elide-lock:
    - {label: 200-1000 users, gain: 6.2%, functions: {_raw_spin_lock: 1.2%}}
    - {label: 1100-2000 users, gain: 6.6%}
    - label: 10-100 users
      gain: -11.3%
      not_reproduced: Long later put it down to runs of 0.02-0.11 s. The model has no mechanism for it.

study:
  note: >-
    The post says that perf caused some of the spinning in its profile, which the model takes at face value.
    The DL980 has no transactional memory, so htm is a what-if at assumed costs. Once renames alone fill the
    lock, fewer are done than the curve asks for.
  margins: {gain: 2%, functions: 0.8%}
  curves:
    - name: renames
      title: The gain against the rate of renames
      changes: [elide-lock, htm]
      vary: rename_rate
      label: renames a second
      values: [1k, 30k, 100k, 150k, 200k, 300k]

# Written by scripts/refit.
fitted:
  version: 1.0.0
  model: 5d67ab33cea31b7b
  machine: dl980
  work_rate: 1.68GHz
  unknowns: [machine.levels.island.handoff, machine.levels.system.handoff, job_work, paths]
  members:
    - [144.227ns, 582.847ns, 599.744us, 8.54801]
    - [149.102ns, 506.564ns, 609.609us, 8.70568]
    - [154.019ns, 270.351ns, 600.759us, 12.6755]
    - [166.406ns, 513ns, 612.234us, 9.44498]
    - [139.81ns, 493.709ns, 613.191us, 10.0587]
    - [143.256ns, 388.016ns, 610.523us, 9.8372]
    - [176.536ns, 479.705ns, 607.369us, 10.3619]
    - [198.117ns, 288.348ns, 609.995us, 16.3031]
    - [166.933ns, 396.136ns, 610.199us, 14.06]
    - [163.092ns, 620.363ns, 610.338us, 7.78529]
    - [232.051ns, 586.33ns, 601.025us, 8.77951]
    - [141.543ns, 585.422ns, 613.028us, 8.91689]
    - [236.905ns, 405.269ns, 603.52us, 11.0379]
    - [169.035ns, 401.965ns, 603.566us, 9.91728]
    - [179.642ns, 614.223ns, 603.699us, 9.88631]
    - [138.72ns, 446.047ns, 613.241us, 10.7995]
    - [239.295ns, 613.67ns, 596.26us, 8.47583]
    - [214.235ns, 298.823ns, 609.594us, 14.538]
    - [141.41ns, 338.616ns, 615.47us, 11.3666]
    - [201.915ns, 487.037ns, 602.744us, 9.9259]
    - [153.704ns, 388.265ns, 605.996us, 14.8719]
    - [145.567ns, 325.597ns, 601.07us, 15.1217]
    - [166.933ns, 396.136ns, 610.199us, 14.06]
    - [203.991ns, 356.778ns, 608.26us, 10.4898]
    - [165.493ns, 396.242ns, 590.371us, 9.2611]
    - [183.719ns, 456.431ns, 605.043us, 9.65223]
    - [142.027ns, 314.425ns, 590.724us, 17.4414]
    - [229.134ns, 266.823ns, 611.372us, 17.1324]
    - [154.447ns, 622.101ns, 612.232us, 8.76228]
    - [154.021ns, 548.84ns, 606.18us, 8.58794]
    - [171.024ns, 276.382ns, 596.753us, 12.6039]
    - [166.933ns, 396.136ns, 610.199us, 14.06]
    - [259.14ns, 536.493ns, 597.908us, 8.6485]
    - [212.673ns, 470.025ns, 618.033us, 8.9677]
    - [171.528ns, 409.665ns, 610.57us, 11.1703]
    - [150.271ns, 315.968ns, 606.686us, 10.8295]
    - [183.502ns, 455.233ns, 596.349us, 11.0511]
    - [254.724ns, 582.395ns, 592.823us, 9.76563]
    - [158.552ns, 279.998ns, 604.478us, 11.3199]
    - [203.912ns, 323.625ns, 606.8us, 10.7707]
  covers:
    cpus: [80, 80]
    threads: [80, 80]
    calls_in_flight: [79.7, 79.7]
    throughput: [121321, 121321]
