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
  model: 6f6862eaead77c5b
  machine: dl980
  work_rate: 1.68GHz
  paced: true
  unknowns: [machine.atomic, machine.keep, machine.reader_interval, machine.writer_interval, machine.near_interval, machine.near_first, machine.jitter, machine.parallel_stores, machine.retry, machine.link_interval, machine.levels.island.handoff, machine.levels.system.handoff, job_work, paths, extra_misses]
  members:
    - [6.19281ns, 0.181592, 0.93698, 1.9479, 0.785057, 0.857541, 0.118762, 0.74299, 5.13097ns, 3.50446ns, 222.66ns, 396.96ns, 598.025us, 3.76483, 1.28212]
    - [6.22533ns, 0.386076, 0.805868, 1.6625, 1.05036, 0.285766, 0.12005, 0.791016, 3.01979ns, 3.39523ns, 234.191ns, 454.974ns, 593.696us, 7.22513, 0.0367766]
    - [5.3898ns, 0.518151, 0.393973, 1.27178, 0.931255, 0.884828, 0.117873, 0.921706, 3.33884ns, 8.3459ns, 160.193ns, 289.938ns, 596.577us, 7.18126, 0.106679]
    - [4.89638ns, 0.408454, 0.669107, 1.07943, 0.664937, 0.430634, 0.13026, 0.727801, 4.59073ns, 4.56614ns, 142.004ns, 422.055ns, 606.816us, 6.78132, 0.0272073]
    - [4.21123ns, 0.44823, 0.515752, 1.3214, 0.600744, 0.561695, 0.123681, 0.64116, 7.56742ns, 6.21687ns, 246.909ns, 447.13ns, 597.14us, 8.21909, 0.0472021]
    - [4.72375ns, 0.302888, 0.489201, 1.47187, 0.81992, 0.129608, 0.165253, 0.718065, 3.83601ns, 4.25506ns, 202.622ns, 602.257ns, 608.76us, 4.53033, 0.0396013]
    - [5.51941ns, 0.28727, 0.446935, 1.18049, 0.703999, 0.12455, 0.123177, 0.867036, 8.25327ns, 7.38695ns, 185.232ns, 267.794ns, 617.946us, 8.20915, 1.26113]
    - [4.03296ns, 0.422845, 0.945046, 1.00718, 0.94263, 0.269633, 0.0879076, 0.671422, 7.52114ns, 4.82517ns, 143.711ns, 662.723ns, 604.233us, 3.50101, 0.0558835]
    - [5.4707ns, 0.206196, 0.796959, 1.43431, 0.926543, 0.0900169, 0.124638, 0.911254, 5.53803ns, 9.57418ns, 146.408ns, 273.554ns, 608.058us, 4.65013, 1.20607]
    - [6.50729ns, 0.603282, 0.66381, 1.72388, 0.658784, 0.0932763, 0.0968839, 0.659151, 8.78309ns, 11.6487ns, 137.147ns, 371.094ns, 610.351us, 6.69284, 0.0801152]
    - [5.3743ns, 0.325682, 0.733683, 1.53434, 0.618715, 0.798075, 0.108958, 0.87236, 6.3966ns, 11.9573ns, 142.552ns, 467.838ns, 591.252us, 6.08772, 0.0240924]
    - [6.88713ns, 0.462492, 0.370404, 1.36714, 1.11088, 0.501455, 0.0775099, 0.889209, 6.0306ns, 3.84166ns, 171.585ns, 272.392ns, 586.247us, 7.50423, 1.26268]
    - [4.26062ns, 0.380305, 0.63153, 1.04369, 0.782155, 0.283209, 0.080618, 0.905677, 3.39236ns, 13.5402ns, 222.441ns, 352.669ns, 593.58us, 8.31755, 0.175394]
    - [5.82192ns, 0.269311, 0.552737, 1.23998, 1.16204, 0.050763, 0.088828, 0.818012, 6.25745ns, 11.7605ns, 144.646ns, 438.816ns, 586.834us, 7.84847, 0.228639]
    - [5.04313ns, 0.153766, 0.787783, 1.79394, 0.723063, 0.529189, 0.0789438, 0.910159, 7.81327ns, 9.25374ns, 147.885ns, 300.456ns, 598.619us, 4.94865, 1.12426]
    - [6.26975ns, 0.222473, 0.631214, 1.55859, 0.827464, 0.886245, 0.17979, 0.814469, 4.35323ns, 5.01121ns, 186.877ns, 335.463ns, 598.614us, 6.4261, 1.11789]
    - [7.346ns, 0.527233, 0.800324, 1.51275, 0.785893, 0.302805, 0.070415, 0.640719, 4.5806ns, 6.83771ns, 164.228ns, 349.331ns, 589.924us, 6.93177, 0.528855]
    - [4.64476ns, 0.250708, 0.696454, 1.93002, 0.852884, 0.884223, 0.089846, 0.6797, 5.72513ns, 9.06434ns, 223.933ns, 307.735ns, 598.927us, 4.98617, 0.0740234]
    - [4.53137ns, 0.423907, 0.945427, 1.36652, 1.17516, 0.33735, 0.120652, 0.789947, 4.64706ns, 3.93281ns, 218.712ns, 608.149ns, 598.921us, 4.54709, 0.0637069]
    - [6.37513ns, 0.295324, 0.76592, 1.76048, 0.911693, 0.448067, 0.0750553, 0.843312, 8.85094ns, 8.64398ns, 208.466ns, 397.322ns, 595.747us, 7.0715, 1.22724]
    - [4.49799ns, 0.641352, 0.645493, 1.75058, 0.640634, 0.930854, 0.0793839, 0.886005, 3.92743ns, 7.94734ns, 144.528ns, 596.866ns, 604.601us, 5.68577, 0.281222]
    - [7.80423ns, 0.241333, 0.934746, 1.10966, 0.684347, 0.665092, 0.105913, 0.788893, 6.97237ns, 3.4693ns, 237.697ns, 429.256ns, 606.237us, 4.88659, 0.0344118]
    - [5.49036ns, 0.600949, 0.778386, 1.29575, 1.01499, 0.780174, 0.192824, 0.642187, 3.68015ns, 9.54765ns, 168.595ns, 461.635ns, 581.568us, 6.73137, 0.0555012]
    - [6.57292ns, 0.637215, 0.594649, 1.0127, 0.728448, 0.225856, 0.0875849, 0.667851, 3.856ns, 14.4797ns, 234.009ns, 595.829ns, 589.592us, 4.98341, 0.0568908]
    - [6.97699ns, 0.600765, 0.358482, 1.87906, 0.69999, 0.812976, 0.186375, 0.661366, 3.03955ns, 10.2173ns, 164.858ns, 463.533ns, 599.039us, 8.71619, 0.594637]
    - [7.0642ns, 0.171749, 0.721271, 1.28418, 0.886037, 0.196966, 0.142199, 0.601466, 5.88585ns, 4.47459ns, 256.702ns, 471.432ns, 604.361us, 5.05332, 0.293983]
    - [6.72882ns, 0.455161, 0.765065, 1.51284, 1.21865, 0.650711, 0.098273, 0.825792, 3.68538ns, 5.43369ns, 256.791ns, 677.592ns, 599.811us, 4.50113, 0.127312]
    - [7.37375ns, 0.545979, 0.571867, 1.14245, 0.687643, 0.346194, 0.0727482, 0.849711, 7.57611ns, 6.29994ns, 209.912ns, 452.154ns, 591.145us, 7.35739, 1.8632]
    - [5.62197ns, 0.521069, 0.76036, 1.29313, 1.02074, 0.347348, 0.194773, 0.746868, 6.39945ns, 3.80299ns, 196.599ns, 345.529ns, 595.781us, 5.73254, 1.24879]
    - [4.54861ns, 0.575398, 0.683453, 1.70552, 1.03293, 0.482027, 0.161234, 0.824129, 5.49671ns, 9.5617ns, 175.084ns, 486.616ns, 591.321us, 5.92689, 0.942446]
    - [6.97279ns, 0.580498, 0.972015, 1.26161, 0.668092, 0.77736, 0.0844827, 0.80626, 5.23805ns, 4.77242ns, 138.531ns, 424.422ns, 601.376us, 4.5787, 0.132809]
    - [4.75058ns, 0.186714, 0.57304, 1.77747, 0.946914, 0.939674, 0.0821152, 0.679933, 3.93636ns, 5.65811ns, 204.416ns, 674.055ns, 613.889us, 4.01898, 0.1987]
    - [6.87788ns, 0.600051, 0.490382, 1.89354, 0.633769, 0.908876, 0.177536, 0.88325, 3.62733ns, 5.8036ns, 224.34ns, 587.031ns, 600.062us, 5.90659, 0.0203217]
    - [6.02707ns, 0.682531, 0.423122, 1.89969, 1.19717, 0.00742481, 0.135855, 0.86982, 7.34202ns, 7.95827ns, 202.77ns, 348.629ns, 631.532us, 7.52445, 1.43105]
    - [4.2709ns, 0.293732, 0.492031, 1.55308, 0.909992, 0.785026, 0.136077, 0.781284, 7.31338ns, 3.246ns, 152.18ns, 686.26ns, 591.37us, 5.72098, 0.978464]
    - [7.53227ns, 0.157667, 0.362555, 1.09024, 0.620086, 0.084394, 0.15906, 0.880902, 7.27874ns, 6.44996ns, 180.14ns, 321.401ns, 592.357us, 12.2427, 0.0203524]
    - [7.60462ns, 0.154923, 0.368415, 1.04005, 0.710662, 0.466873, 0.072228, 0.602623, 4.48005ns, 4.81916ns, 192.647ns, 396.683ns, 607.101us, 7.37815, 0.0398641]
    - [6.9973ns, 0.476877, 0.623304, 1.5874, 0.689401, 0.723423, 0.184268, 0.822241, 3.40159ns, 8.24722ns, 212.166ns, 399.241ns, 603.578us, 7.01575, 0.446686]
    - [4.86223ns, 0.46104, 0.763131, 1.47967, 0.97734, 0.55421, 0.0832312, 0.869646, 3.51592ns, 6.68038ns, 136.179ns, 502.291ns, 593.674us, 5.1599, 0.0372358]
    - [6.78187ns, 0.279914, 0.478487, 1.83826, 0.636358, 0.743206, 0.0820512, 0.692004, 5.8939ns, 4.51648ns, 162.425ns, 322.624ns, 611.034us, 7.86548, 0.984351]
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
    throughput: [123510, 123510]
  cautions: ["The fit missed 1 of 2 observed figures: functions._raw_spin_lock is 8.3% where 8.5% was observed.", "The fit explains functions that are 8.5% of the profile. Contention in the rest is not in the interval, unless the model declares it."]
  untouched: [machine.atomic, machine.keep, machine.reader_interval, machine.writer_interval, machine.near_interval, machine.near_first, machine.jitter, machine.parallel_stores, machine.retry, machine.link_interval, machine.levels.island.handoff, machine.levels.system.handoff, extra_misses]
