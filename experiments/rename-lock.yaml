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
  model: ef47234ffb0c097b
  machine: dl980
  work_rate: 1.68GHz
  unknowns: [machine.levels.island.handoff, machine.levels.system.handoff, job_work, paths]
  members:
    - [144.227ns, 637.969ns, 603.781us, 7.96616]
    - [147.244ns, 362.777ns, 599.532us, 13.1355]
    - [136.959ns, 275.886ns, 604.679us, 11.6293]
    - [156.315ns, 464.049ns, 612.99us, 10.0637]
    - [186.98ns, 569.555ns, 601.357us, 9.42781]
    - [211.748ns, 347.537ns, 612.937us, 11.1218]
    - [176.536ns, 577.307ns, 605.64us, 9.04175]
    - [180.184ns, 278.436ns, 610.187us, 16.3073]
    - [166.933ns, 372.346ns, 612.995us, 14.1758]
    - [226.485ns, 526.889ns, 605.504us, 9.10611]
    - [176.795ns, 502.761ns, 610.664us, 10.1193]
    - [153.737ns, 588.437ns, 611.236us, 8.49127]
    - [217.881ns, 436.964ns, 608.114us, 9.60388]
    - [177.792ns, 517.75ns, 613.992us, 9.0885]
    - [179.642ns, 642.58ns, 608.487us, 9.38067]
    - [138.72ns, 416.255ns, 609.331us, 10.2245]
    - [239.295ns, 593.108ns, 597.389us, 8.66843]
    - [214.235ns, 301.313ns, 612.769us, 14.7797]
    - [216.12ns, 456.801ns, 596.801us, 10.4074]
    - [212.604ns, 380.759ns, 604.267us, 10.871]
    - [166.933ns, 372.346ns, 612.995us, 14.1758]
    - [196.227ns, 294.044ns, 607.389us, 12.8705]
    - [194.115ns, 592.307ns, 601.998us, 9.92871]
    - [226.782ns, 349.125ns, 607.031us, 10.6222]
    - [165.493ns, 594.298ns, 593.607us, 8.06536]
    - [258.678ns, 486.157ns, 605.129us, 9.80535]
    - [144.926ns, 594.995ns, 605.299us, 8.44323]
    - [229.134ns, 263.097ns, 612.483us, 17.0045]
    - [154.447ns, 631.47ns, 614.607us, 8.08812]
    - [222.79ns, 674.57ns, 608.89us, 7.63256]
    - [171.762ns, 408.651ns, 612.651us, 9.8229]
    - [158.41ns, 377.099ns, 600.666us, 10.4041]
    - [259.14ns, 409.988ns, 598.213us, 9.04473]
    - [224.333ns, 500.52ns, 608.903us, 9.39931]
    - [253.361ns, 294.296ns, 613.474us, 10.0343]
    - [150.271ns, 329.532ns, 602.756us, 11.7417]
    - [183.502ns, 371.499ns, 596.063us, 11.4452]
    - [202.753ns, 268.752ns, 604.63us, 11.8356]
    - [158.552ns, 274.18ns, 605.28us, 11.4693]
    - [203.912ns, 340.338ns, 608.407us, 10.6505]
  covers:
    cpus: [80, 80]
    threads: [80, 80]
    calls_in_flight: [79.7, 79.7]
    throughput: [121468, 121468]
