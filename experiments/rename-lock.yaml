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
  sequence: {line: seqlock}   # every taker of the lock steps it twice
  d_name: {per: directory}
  renamed_dentry: {per: cpu}

locks:
  rename_lock: {kind: ticket, symbol: _raw_spin_lock, line: seqlock}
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
  d_path:
    - {lock: rename_lock, mode: read, do: [{write: sequence}, {call: prepend_path}, {write: sequence}]}
  sys_getcwd:
    - {lock: rename_lock, mode: read, do: [{write: sequence}, {call: prepend_path}, {write: sequence}]}
  d_move:
    - lock: rename_lock
      do: [{write: sequence}, {write: renamed_dentry}, {compute: $rename_work}, {write: sequence}]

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
  # A seqlock steps its own sequence count.
  elide-lock: [{remove: [d_lock, sequence]}, {lock: rename_lock, kind: seqlock, retries: 1000}]
  htm: [{remove: [d_lock, sequence], within: [d_path, sys_getcwd]}, {lock: rename_lock, kind: htm}]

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
      values: [1k, 30k, 100k, 150k, 200k, 300k, 1M]

# Written by scripts/refit.
fitted:
  version: 1.0.0
  model: 568f5f0d925c5870
  machine: dl980
  work_rate: 1.68GHz
  unknowns: [machine.levels.island.handoff, machine.levels.system.handoff, job_work, paths]
  members:
    - [150.228ns, 628.231ns, 613.575us, 5.64786]
    - [217.658ns, 669.087ns, 598.256us, 5.29263]
    - [140.304ns, 514.19ns, 609.952us, 5.3674]
    - [167.49ns, 488.815ns, 609.805us, 6.27094]
    - [140.378ns, 481.492ns, 612.244us, 6.18556]
    - [169.604ns, 326.811ns, 602.287us, 6.72947]
    - [179.973ns, 628.685ns, 605.458us, 5.38134]
    - [216.745ns, 287.788ns, 615.504us, 6.59713]
    - [190.578ns, 575.717ns, 597.934us, 7.57344]
    - [198.711ns, 389.938ns, 612.43us, 6.37771]
    - [205.109ns, 349.426ns, 599.211us, 7.11654]
    - [140.58ns, 607.098ns, 612.777us, 5.40351]
    - [172.573ns, 280.365ns, 607.79us, 7.85283]
    - [223.664ns, 393.841ns, 596.836us, 8.78361]
    - [148.143ns, 287.956ns, 611.004us, 7.7465]
    - [219.065ns, 306.714ns, 608.445us, 6.99028]
    - [172.484ns, 515.71ns, 598.047us, 6.66346]
    - [204.349ns, 366.364ns, 611.831us, 6.79471]
    - [159.689ns, 339.794ns, 616.989us, 6.8101]
    - [208.533ns, 429.393ns, 601.919us, 6.58983]
    - [237.595ns, 317.506ns, 611.206us, 6.19132]
    - [157.328ns, 340.174ns, 599.599us, 8.94211]
    - [179.636ns, 412.555ns, 597.46us, 6.57807]
    - [169.29ns, 294.497ns, 604.151us, 7.37128]
    - [252.486ns, 265.189ns, 597.313us, 11.0016]
    - [257.86ns, 519.883ns, 600.829us, 6.59818]
    - [250.475ns, 338.579ns, 603.292us, 6.48352]
    - [189.999ns, 363.63ns, 595.121us, 6.9524]
    - [137.141ns, 601.8ns, 600.686us, 5.47829]
    - [228.671ns, 625.463ns, 606.927us, 5.85029]
    - [164.556ns, 281.51ns, 610.682us, 6.91925]
    - [218.67ns, 601.422ns, 600.815us, 5.00603]
    - [182.323ns, 428.164ns, 611.77us, 6.07244]
    - [235.218ns, 373.485ns, 613.322us, 6.49911]
    - [190.047ns, 335.903ns, 628.732us, 7.18616]
    - [180.289ns, 343.906ns, 602.336us, 7.45771]
    - [248.025ns, 528.98ns, 604.489us, 5.70155]
    - [249.048ns, 668.305ns, 592.256us, 5.73334]
    - [176.904ns, 317.406ns, 620.363us, 9.41922]
    - [203.912ns, 428.227ns, 605.606us, 6.34729]
  covers:
    cpus: [80, 80]
    threads: [80, 80]
    calls_in_flight: [79.5, 79.5]
    throughput: [121368, 121368]
