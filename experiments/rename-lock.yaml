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

extra_misses: {between: [0.02, 2], source: "assumed: undeclared neighbours, a loaded interconnect"}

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
  model: 0594fb46b92069c3
  machine: dl980
  work_rate: 1.68GHz
  reference_rate: 1.68GHz
  unknowns: [machine.atomic, machine.keep, machine.reader_interval, machine.writer_interval, machine.near_interval, machine.near_first, machine.jitter, machine.parallel_stores, machine.retry, machine.link_interval, machine.levels.island.handoff, machine.levels.system.handoff, extra_misses, job_work, paths]
  members:
    - [4.03971ns, 0.54365, 0.470499, 1.85967, 0.674516, 0.67044, 0.110202, 0.642437, 5.39045ns, 11.414ns, 237.188ns, 327.118ns, 0.321882, 591.491us, 10.4214]
    - [6.75424ns, 0.165852, 0.398173, 1.83107, 0.55715, 0.467533, 0.101901, 0.801579, 3.79702ns, 3.14085ns, 250.997ns, 576.281ns, 0.113777, 606.557us, 6.60992]
    - [6.75502ns, 0.4675, 0.863034, 1.26237, 0.99456, 0.86416, 0.133851, 0.855546, 3.53484ns, 4.39491ns, 158.827ns, 403.043ns, 0.0519175, 627.248us, 5.30028]
    - [5.28889ns, 0.160576, 0.862144, 1.11527, 0.592156, 0.129017, 0.0727094, 0.82862, 6.35708ns, 5.74093ns, 230.619ns, 319.54ns, 1.71607, 604.822us, 6.92096]
    - [4.67487ns, 0.205363, 0.859496, 1.72372, 0.677605, 0.212467, 0.111002, 0.948684, 3.20194ns, 3.52042ns, 151.264ns, 549.113ns, 0.158742, 613.759us, 4.21463]
    - [5.49086ns, 0.355839, 0.399709, 1.46883, 0.776245, 0.428319, 0.0955277, 0.764644, 8.37728ns, 3.5602ns, 157.999ns, 350.324ns, 0.0765901, 602.34us, 10.5735]
    - [4.87773ns, 0.180083, 0.733755, 1.34928, 1.22613, 0.877867, 0.10204, 0.65349, 5.85691ns, 12.0321ns, 152.005ns, 327.415ns, 0.277605, 622.504us, 6.49429]
    - [7.37109ns, 0.572705, 0.506145, 1.05532, 0.780147, 0.28131, 0.112234, 0.836385, 3.24021ns, 7.8915ns, 171.31ns, 638.089ns, 0.413397, 600.317us, 5.79978]
    - [5.78461ns, 0.366007, 0.546638, 1.00245, 0.612678, 0.0914401, 0.176532, 0.644763, 4.2107ns, 5.89535ns, 140.265ns, 398.818ns, 0.51338, 628.581us, 8.21285]
    - [4.72008ns, 0.531307, 0.732808, 1.09387, 0.876664, 0.086773, 0.13185, 0.836278, 5.50713ns, 12.3956ns, 148.362ns, 538.178ns, 0.0379411, 584.786us, 7.1847]
    - [6.25509ns, 0.472221, 0.580378, 1.35374, 0.675262, 0.501346, 0.114238, 0.633519, 3.20583ns, 13.6069ns, 250.993ns, 318.162ns, 0.0451375, 612.049us, 7.34066]
    - [6.13629ns, 0.208787, 0.49666, 1.91752, 0.759758, 0.81747, 0.169665, 0.726905, 3.54669ns, 12.4775ns, 156.503ns, 338.901ns, 0.0463329, 602.506us, 6.17363]
    - [7.11585ns, 0.609491, 0.852502, 1.56568, 0.752674, 0.0780842, 0.182655, 0.78736, 6.62293ns, 11.4904ns, 189.859ns, 270.599ns, 0.0740091, 616.488us, 5.60401]
    - [4.22102ns, 0.309403, 0.497224, 1.25252, 0.968304, 0.78074, 0.091653, 0.788392, 5.19249ns, 3.56492ns, 176.073ns, 384.094ns, 0.0255629, 625.441us, 10.2997]
    - [7.75747ns, 0.363596, 0.392132, 1.41187, 0.470674, 0.877508, 0.173898, 0.932369, 3.01645ns, 4.71162ns, 188.41ns, 386.091ns, 0.037957, 635.03us, 5.60318]
    - [7.2271ns, 0.395282, 0.902994, 1.39641, 0.796597, 0.212737, 0.14159, 0.604827, 4.87781ns, 9.7442ns, 243.843ns, 374.383ns, 0.773514, 584.235us, 8.05157]
    - [7.92356ns, 0.511852, 0.537704, 1.43686, 0.66517, 0.196609, 0.0930313, 0.685842, 6.017ns, 7.50671ns, 141.879ns, 299.071ns, 0.248917, 585.619us, 10.1236]
    - [6.545ns, 0.486282, 0.553461, 1.25766, 0.817181, 0.388781, 0.133988, 0.890175, 5.64382ns, 7.26968ns, 150.564ns, 650.221ns, 0.0477393, 622.35us, 8.0139]
    - [4.76567ns, 0.164751, 0.700928, 1.58612, 1.24649, 0.0495329, 0.120302, 0.751905, 5.67742ns, 13.3514ns, 253.256ns, 347.754ns, 0.326529, 600.053us, 5.97518]
    - [4.59927ns, 0.302808, 0.390241, 1.88287, 0.473599, 0.898173, 0.0946492, 0.80942, 4.7251ns, 10.0753ns, 148.349ns, 338.835ns, 0.151738, 607.832us, 9.00767]
    - [6.12039ns, 0.45781, 0.6748, 1.25464, 0.735126, 0.711822, 0.112488, 0.934649, 3.71088ns, 3.9964ns, 135.366ns, 549.997ns, 0.173628, 616.935us, 4.01294]
    - [7.56347ns, 0.302062, 0.377669, 1.3293, 0.77589, 0.485695, 0.143926, 0.719041, 3.47678ns, 11.7745ns, 253.393ns, 312.285ns, 0.0326918, 608.566us, 11.9258]
    - [5.98072ns, 0.158345, 0.753508, 1.45181, 0.747184, 0.361998, 0.169226, 0.936574, 4.55753ns, 10.6021ns, 147.074ns, 525.085ns, 0.129268, 598.105us, 4.51886]
    - [6.96822ns, 0.269916, 0.583617, 1.48919, 0.58283, 0.417143, 0.164696, 0.921037, 3.62225ns, 14.3616ns, 144.73ns, 318.895ns, 0.328743, 612.806us, 9.89788]
    - [5.40495ns, 0.257747, 0.422455, 1.77309, 1.03413, 0.199351, 0.0896173, 0.931132, 3.70805ns, 6.6374ns, 179.248ns, 506.743ns, 0.0463003, 591.907us, 10.4811]
    - [4.92572ns, 0.205858, 0.354525, 1.7104, 0.856319, 0.598654, 0.0736976, 0.743691, 7.2084ns, 9.18144ns, 152.489ns, 437.09ns, 1.07557, 602.013us, 11.5643]
    - [5.53194ns, 0.293768, 0.739056, 1.288, 0.562357, 0.144474, 0.196317, 0.762246, 5.60705ns, 11.1737ns, 173.194ns, 661.712ns, 1.23058, 600.046us, 4.89828]
    - [4.35236ns, 0.498732, 0.951247, 1.08495, 0.675445, 0.279241, 0.120397, 0.874286, 4.46117ns, 10.781ns, 163.771ns, 388.306ns, 0.0670262, 594.667us, 6.01339]
    - [5.00252ns, 0.404762, 0.59566, 1.44639, 0.67283, 0.225958, 0.146372, 0.695033, 4.44711ns, 4.33856ns, 235.696ns, 275.754ns, 0.0591242, 601.137us, 7.35301]
    - [4.75926ns, 0.637462, 0.951951, 1.00283, 0.659528, 0.252451, 0.145169, 0.867445, 4.46029ns, 10.6552ns, 157.215ns, 587.782ns, 0.161983, 620.984us, 4.80243]
    - [5.75854ns, 0.685609, 0.423478, 1.22431, 0.836957, 0.888713, 0.181876, 0.813428, 6.31124ns, 10.7841ns, 197.21ns, 281.451ns, 1.48392, 597.697us, 11.7615]
    - [4.97601ns, 0.460544, 0.458945, 1.53906, 0.540725, 0.737252, 0.114699, 0.634721, 6.96826ns, 4.80062ns, 159.149ns, 260.589ns, 0.374089, 615.533us, 5.99244]
    - [7.22795ns, 0.424614, 0.529261, 1.38182, 0.877486, 0.329159, 0.0980656, 0.746451, 6.91022ns, 7.8121ns, 225.373ns, 286.492ns, 0.275073, 598.926us, 7.44796]
    - [6.08275ns, 0.154411, 0.406177, 1.55694, 0.578767, 0.526511, 0.188727, 0.748879, 5.0656ns, 8.82295ns, 143.22ns, 693.891ns, 0.761013, 591.983us, 13.6766]
    - [6.0015ns, 0.253489, 0.685438, 1.96854, 1.20446, 0.20471, 0.0760403, 0.769869, 5.15809ns, 5.5705ns, 142.914ns, 487.01ns, 0.423261, 613.103us, 5.90767]
    - [4.6648ns, 0.399992, 0.527432, 1.67065, 0.828382, 0.502117, 0.135597, 0.846339, 4.17425ns, 8.50271ns, 249.693ns, 296.559ns, 0.431618, 594.729us, 8.60371]
    - [4.6723ns, 0.179681, 0.930691, 1.6339, 0.632398, 0.641761, 0.167896, 0.6444, 5.95013ns, 12.6905ns, 149.405ns, 519.324ns, 0.0812771, 619.489us, 4.87453]
    - [7.17621ns, 0.154217, 0.607003, 1.01566, 0.79327, 0.216822, 0.0929126, 0.890478, 3.45571ns, 4.90203ns, 180.558ns, 560.895ns, 0.235347, 600.843us, 6.08549]
    - [5.28889ns, 0.160576, 0.862144, 1.11527, 0.592156, 0.129017, 0.0727094, 0.82862, 6.35708ns, 5.74093ns, 230.619ns, 319.54ns, 1.71607, 604.822us, 6.92096]
    - [7.59008ns, 0.692087, 0.447648, 1.15205, 0.590529, 0.439397, 0.144214, 0.927974, 4.19084ns, 3.5852ns, 236.29ns, 675.741ns, 0.908057, 615.629us, 5.23062]
  parameters:
    users: [80, 80]
    jobs: [100, 100]
    components: [3, 3]
    component_work: [30ns, 30ns]
    other_spinning: [9.5us, 9.5us]
    rename_work: [500ns, 500ns]
  covers:
    cpus: [80, 80]
    threads: [80, 80]
    calls_in_flight: [79.6, 79.6]
    throughput: [119873, 119873]
  cautions: ["The fit missed 1 of 2 observed figures: functions._raw_spin_lock is right in the mean, but far off in 5 members.", "The fit explains functions that are 8.5% of the profile. Contention in the rest is not in the interval, unless the model declares it."]
  untouched: [machine.atomic, machine.keep, machine.reader_interval, machine.writer_interval, machine.near_interval, machine.near_first, machine.jitter, machine.parallel_stores, machine.retry, machine.link_interval, machine.levels.island.handoff, machine.levels.system.handoff, extra_misses]
