# Made by hotline import from locks.yaml, lscpu.txt, profile.txt, usage.yaml. Each range is for `hotline fit` to narrow.
hotline: 1

# From lscpu.txt:1.
machine:
  name: amd-epyc-2cpu
  description: "AMD EPYC, from lscpu.txt"
  extends: any-machine
  source: lscpu.txt
  smt: 1
  node: 2
  package: 2
  levels:
    - name: package
      cores: 2
      handoff:
        value: 45ns
        origin: assumed
        source: typical of servers; give a latency matrix to replace it

cpus: 2  # locks.yaml:1: the CPUs that the server kept busy

parameters:
  journal_lock_hold_scale:
    between: [0.6, 1.5]
    source: "assumed: a recorded hold has the clock's error in it, and fewer misses than it would have on more CPUs"
  private_work:
    between: [630ns, 3.94us]
    source: "assumed: of the CPU time outside the holds, some of which went to taking locks and waiting for them"

data:
  data under journal_lock: {}

locks:
  journal_lock: {kind: pthread_mutex}  # locks.yaml:25; global
  planted_threads.own_lock: {kind: pthread_mutex, per: thread}  # locks.yaml:11; per-thread

functions:
  append_journal:
    - repeat: 1
      do:
        - lock: journal_lock
          do: [{increment: data under journal_lock}, {compute: 273ns * $journal_lock_hold_scale}]
        - call: "[other work]"
  count_request:
    - repeat: 4
      do: [{lock: planted_threads.own_lock, do: [{compute: 535ns}]}, {call: "[other work]"}]
  "[other work]": [{compute: {exponential: $private_work * 16.67%}}]  # a piece follows each section

requests:
  call: {do: [{call: append_journal}, {call: count_request}, {call: "[other work]"}]}

observed:
  cpu_per_request: {value: 5.56us, tolerance: 15%}  # locks.yaml:1

# Each takes a lock away, which no fix of that lock could do better than. `hotline advise` finds fixes.
changes:
  relieve-journal-lock: [{remove: [journal_lock]}]

# The model has 2 of the 2 locks that were counted, which are held for 43% of the CPU time.
# A recording with more busy threads would show how holds grow once their data moves between CPUs:
#   hotline record -o DIR -- COMMAND

extra_misses:
  between: [0.02, 2]
  source: "assumed by fit: undeclared neighbours, a loaded interconnect; 0 leaves them out"

fitted:
  version: 1.0.0
  model: 07bfdc7eae49d243
  machine: amd-epyc-2cpu
  work_rate: 2.5GHz
  paced: true
  unknowns: [machine.atomic, machine.keep, machine.reader_interval, machine.writer_interval, machine.near_interval, machine.jitter, machine.parallel_stores, machine.retry, journal_lock_hold_scale, private_work, extra_misses]
  members:
    - [5.65116ns, 0.321839, 0.896417, 1.17413, 0.555987, 0.107995, 0.755052, 4.85256ns, 0.849579, 3.42019us, 0.0815143]
    - [4.3499ns, 0.216918, 0.392975, 1.58891, 1.30018, 0.149326, 0.766887, 3.31483ns, 0.649671, 2.90838us, 0.413688]
    - [4.23529ns, 0.234867, 1.04303, 1.08417, 1.35146, 0.187279, 0.927546, 8.60841ns, 0.769528, 2.314us, 0.594709]
    - [4.71076ns, 0.621689, 1.6661, 1.22697, 1.35808, 0.13173, 0.949213, 6.57966ns, 0.871206, 3.02539us, 0.25468]
    - [4.68671ns, 0.13188, 1.9962, 1.01197, 1.27438, 0.106189, 0.764652, 6.48851ns, 0.631086, 2.56778us, 1.18884]
    - [6.36336ns, 0.125917, 0.488078, 1.74965, 0.872101, 0.157685, 0.675252, 3.9226ns, 0.77378, 2.86895us, 0.0334811]
    - [5.41944ns, 0.0876187, 1.99622, 1.80878, 1.33321, 0.160953, 0.71367, 3.27153ns, 0.982908, 2.44662us, 0.106197]
    - [4.25701ns, 0.543513, 0.42706, 1.42629, 0.953567, 0.106838, 0.693274, 4.74722ns, 1.10233, 2.56117us, 1.38019]
    - [4.41269ns, 0.625189, 1.04765, 1.99788, 0.819244, 0.0781503, 0.8975, 6.11079ns, 0.622443, 2.87079us, 0.0997924]
    - [5.86147ns, 0.221804, 1.8279, 1.15431, 0.768454, 0.0959819, 0.856034, 5.14088ns, 0.626655, 2.90017us, 0.0505077]
    - [6.09979ns, 0.306104, 1.56489, 1.29119, 0.787243, 0.197947, 0.647164, 5.36836ns, 0.648185, 2.33274us, 0.788681]
    - [5.2753ns, 0.312276, 0.831847, 1.27938, 0.947277, 0.0911324, 0.741239, 3.53183ns, 1.43352, 2.49832us, 0.0227566]
    - [4.56264ns, 0.0954456, 2.10041, 1.02042, 1.35722, 0.114941, 0.858021, 5.26627ns, 0.982624, 3.40549us, 0.232306]
    - [6.49801ns, 0.238562, 1.70124, 1.82444, 0.848082, 0.177148, 0.703697, 6.25009ns, 1.4063, 2.65571us, 0.0975443]
    - [5.43463ns, 0.641938, 0.406512, 1.09294, 0.776655, 0.0737689, 0.651412, 5.40816ns, 1.22133, 2.76221us, 0.0503646]
    - [4.71572ns, 0.259999, 2.17683, 1.01653, 1.34651, 0.178956, 0.653503, 8.0255ns, 1.12657, 3.2106us, 0.202194]
    - [6.04525ns, 0.611059, 0.637279, 1.94095, 1.20319, 0.0991491, 0.723196, 3.54642ns, 0.809139, 2.69658us, 0.0573721]
    - [4.72497ns, 0.599897, 0.930149, 1.34478, 1.1232, 0.0879379, 0.730925, 4.797ns, 1.29881, 2.83039us, 0.0859027]
    - [6.87591ns, 0.131004, 0.519673, 1.59508, 1.30309, 0.129699, 0.648764, 7.6846ns, 0.714255, 3.43621us, 0.0226234]
    - [6.01032ns, 0.404448, 2.25825, 1.14309, 0.852527, 0.103694, 0.604929, 5.56689ns, 1.06677, 2.75216us, 1.45443]
    - [4.10409ns, 0.559604, 0.893192, 1.02273, 0.666004, 0.0758708, 0.648578, 6.49277ns, 0.98699, 3.07051us, 0.175528]
    - [6.95951ns, 0.247372, 1.59927, 1.08831, 0.622075, 0.0765959, 0.612083, 7.10174ns, 0.629915, 3.3384us, 0.235713]
    - [5.83276ns, 0.346088, 0.382267, 1.55804, 0.939353, 0.180145, 0.827015, 5.98013ns, 1.13245, 3.25284us, 0.687956]
    - [5.1541ns, 0.332087, 1.69597, 1.23526, 0.483666, 0.167971, 0.704914, 3.24708ns, 0.75647, 2.98274us, 0.504673]
    - [4.37611ns, 0.598355, 2.06951, 1.01497, 0.760992, 0.0715358, 0.642876, 7.52301ns, 0.721831, 2.72115us, 0.12357]
    - [4.17347ns, 0.109409, 1.5469, 1.16197, 1.35757, 0.164562, 0.82216, 4.39466ns, 0.710346, 2.89181us, 0.319425]
    - [4.301ns, 0.126047, 2.01026, 1.05301, 0.784463, 0.172826, 0.753557, 4.36946ns, 0.728384, 2.45294us, 0.101658]
    - [6.42093ns, 0.514409, 1.90099, 1.21338, 0.648283, 0.0992598, 0.710825, 3.91122ns, 1.42468, 2.75196us, 0.0356578]
    - [6.04093ns, 0.323594, 1.05958, 1.34832, 0.503435, 0.134002, 0.912165, 4.4184ns, 0.987787, 3.06098us, 0.0234105]
    - [5.27112ns, 0.387022, 2.09772, 1.58713, 1.20923, 0.0825337, 0.765581, 3.14599ns, 0.706895, 2.83247us, 0.359177]
    - [4.19895ns, 0.626242, 0.627321, 1.96626, 1.29734, 0.085844, 0.806745, 8.41752ns, 0.999094, 3.15808us, 0.616967]
    - [5.98926ns, 0.171539, 0.628252, 1.64288, 0.610619, 0.139146, 0.813713, 3.8536ns, 1.18947, 2.57582us, 0.057606]
    - [4.07629ns, 0.311429, 2.17897, 1.6725, 0.700052, 0.133636, 0.708084, 4.96436ns, 0.868309, 2.54345us, 0.864077]
    - [4.23044ns, 0.345988, 0.996529, 1.11053, 0.820242, 0.137543, 0.920887, 4.01328ns, 1.20304, 3.24382us, 1.2794]
    - [4.66583ns, 0.592604, 0.786506, 1.80356, 1.05809, 0.111442, 0.843331, 8.44678ns, 0.694715, 2.76421us, 0.0553169]
    - [6.62558ns, 0.224434, 1.28526, 1.51142, 0.903552, 0.140553, 0.792231, 5.92464ns, 1.34305, 3.02853us, 0.411369]
    - [6.84519ns, 0.222259, 0.580039, 1.62304, 1.10349, 0.0788532, 0.686603, 3.4107ns, 0.654535, 3.28766us, 0.279845]
    - [4.42819ns, 0.264797, 1.01685, 1.31285, 1.46886, 0.0704452, 0.697658, 6.44796ns, 0.67556, 2.74764us, 0.650284]
    - [6.20484ns, 0.332006, 0.873641, 1.94021, 1.07541, 0.159993, 0.656158, 7.09902ns, 0.908054, 2.97367us, 0.0205239]
    - [6.27531ns, 0.295794, 0.428944, 1.08726, 0.583739, 0.184468, 0.780414, 7.03827ns, 1.07254, 2.69868us, 0.280651]
  covers: {cpus: [2, 2], threads: [2, 2], calls_in_flight: [2, 2], throughput: [360984, 360984]}
  cautions: ["The fit saw no profile or lock table, so which line or lock takes the time is the model's own guess."]
  untouched: [machine.atomic, machine.keep, machine.reader_interval, machine.writer_interval, machine.near_interval, machine.jitter, machine.parallel_stores, machine.retry, journal_lock_hold_scale, extra_misses]
