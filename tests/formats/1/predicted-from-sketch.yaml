# Made by hotline import from sketch.yaml, profile.txt. Each range is for `hotline fit` to narrow.
# Assumed:
# - The processor has the hand-offs and speed of a typical Cascade Lake (xeon-6242).
hotline: 1

# From sketch.yaml:2.
machine:
  name: cascade-lake-1x8
  description: 1 x 8 cores of Xeon Gold 6252
  extends: xeon-6242
  smt: 2
  levels:
    - name: package
      cores: 8
      handoff: {between: [41.4ns, 55.7ns], origin: assumed, source: about that of xeon-6242}

cpus: 8  # sketch.yaml:5: those that were busy

parameters:
  hits_instances: {between: [1, 16], source: "assumed: unknown; with more, none would be hot"}
  queue_lock_pass:
    between: [250ns, 5us]
    source: "assumed: from one holder to the next: at least two hand-offs, and a longer pass behaves the same"
  cycle_time: $queue_lock_pass * 8  # the CPU time of one cycle of a task's work
  queue_lock_use:
    between: [0, 1.2]
    source: "assumed: the part of a pass that is private work; the rest is misses"
  queue_lock_turns: {between: [1, 8], source: "assumed: a hold may work through a batch"}
  queue_lock_work: $cycle_time * 1 / 8 * $queue_lock_use / $queue_lock_turns
  send_own_work:
    between: [0.03, 0.8]
    source: "assumed: a function that is named for a hot line does little else"
  lookup_visit: {between: [19.2ns, 480ns], source: "assumed: of the wait that the line's share implies"}
  lookup_own_work:
    between: [0.03, 0.8]
    source: "assumed: a call of a kernel function, apart from its misses"
  count_hit_visit: {between: [9.6ns, 240ns], source: "assumed: of the wait that the line's share implies"}
  count_hit_own_work:
    between: [0.03, 0.8]
    source: "assumed: a call of a kernel function, apart from its misses"
  parse_visit: {between: [13.4ns, 335ns], source: "assumed: of the wait that the line's share implies"}
  parse_own_work:
    between: [0.03, 0.8]
    source: "assumed: a call of a kernel function, apart from its misses"
  other_work_share: {between: [0.0432, 0.0528], source: "assumed: what the rest leaves"}
  throughput: {between: [1900000, 2100000], source: "sketch.yaml:7"}

keys:
  table_lock_instance:
    count: 16  # sketch.yaml:11
  hits_instance: {count: $hits_instances}

data:
  totals: {}
  hits: {per: hits_instance, line: line_of_hits}
  limit: {per: hits_instance, line: line_of_hits}

locks:
  queue_lock: {kind: qspinlock, symbol: native_queued_spin_lock_slowpath}
  table_lock: {kind: qrwlock, per: table_lock_instance}

functions:
  holding_queue_lock: [{call: copy_header}]
  copy_header: [{compute: {exponential: $queue_lock_work}}]
  send:
    - lock: queue_lock
      do: [{repeat: $queue_lock_turns, do: [{increment: totals}, {call: holding_queue_lock}]}]
    - compute: {exponential: $cycle_time * 4% * $send_own_work}
  lookup:
    - {lock: table_lock, mode: read, do: [{compute: {exponential: $lookup_visit * $lookup_own_work}}]}
  count_hit: [{cas: hits}, {compute: {exponential: $count_hit_visit * $count_hit_own_work}}]
  parse: [{read: limit}, {compute: {exponential: $parse_visit * $parse_own_work}}]
  other_work:
    - compute:
        exponential: $cycle_time * $other_work_share / (1 + $cycle_time * 2% / $lookup_visit + $cycle_time * 6% / $count_hit_visit + $cycle_time * 30% / $parse_visit)

requests:
  call:
    do:
      - call: other_work
      - call: send
      - {repeat: $cycle_time * 2% / $lookup_visit, do: [{call: other_work}, {call: lookup}]}
      - {repeat: $cycle_time * 6% / $count_hit_visit, do: [{call: other_work}, {call: count_hit}]}
      - {repeat: $cycle_time * 30% / $parse_visit, do: [{call: other_work}, {call: parse}]}

observed:
  functions:
    send: {between: [4%, 19.6%], tolerance: 15%}
    lookup: {children_share: {value: 2%, tolerance: 15%}}
    count_hit: {children_share: {value: 6%, tolerance: 15%}}
    parse: {children_share: {value: 30%, tolerance: 15%}}
  locks: {queue_lock: {spin_share: {value: 52%, tolerance: 15%}}}

changes:
  patch: [{shorten: queue_lock, by: {between: [20%, 50%]}}]
  apart: [{pad: limit}]

counts_as: $cycle_time * $throughput / (8 * 1s)

# What a profile cannot show, as learnt from published patches. It is added to each gain.
allowances:
  unseen_limit: [1%, 90%]
  spillover: 1.2
  error: 0.17

# The model explains 95% of the profile: 0% as work in named functions and 95% as contention to be simulated. The rest is other_work.
# A lock table would give each lock's rate and hold time. On a kernel with CONFIG_LOCK_STAT, import this with --seconds 10:
#   echo 0 > /proc/lock_stat; echo 1 > /proc/sys/kernel/lock_stat; sleep 10; cat /proc/lock_stat > lock_stat.txt

extra_misses:
  between: [0.02, 2]
  source: "assumed by fit: undeclared neighbours, a loaded interconnect; 0 leaves them out"

fitted:
  version: 1.0.0
  model: 6cbb8c9c5be85f71
  machine: cascade-lake-1x8
  work_rate: 3.1605GHz
  paced: true
  unknowns: [machine.atomic, machine.keep, machine.reader_interval, machine.writer_interval, machine.near_interval, machine.jitter, machine.parallel_stores, machine.retry, machine.cas_transfers, machine.levels.package.handoff, hits_instances, queue_lock_pass, queue_lock_use, queue_lock_turns, send_own_work, lookup_visit, lookup_own_work, count_hit_visit, count_hit_own_work, parse_visit, parse_own_work, other_work_share, throughput, extra_misses]
  members:
    - [4.77707ns, 0.4317, 0.519199, 1.17192, 0.725251, 0.17774, 0.83947, 6.76266ns, 1.45145, 42.7696ns, 2.1909, 726.955ns, 0.504137, 1.34051, 0.16021, 35.4626ns, 0.109702, 93.9227ns, 0.177579, 33.7163ns, 0.37803, 0.0433357, 1915550, 0.442198]
    - [6.07587ns, 0.196919, 0.852865, 1.50511, 0.965476, 0.0960424, 0.923091, 8.89153ns, 1.94389, 46.9158ns, 3.76562, 391.978ns, 0.353998, 1.42896, 0.563153, 112.148ns, 0.422367, 102.027ns, 0.120574, 17.9754ns, 0.578173, 0.0474757, 2038890, 0.225006]
    - [7.10864ns, 0.571344, 0.429704, 1.01479, 0.657556, 0.112334, 0.716502, 3.29015ns, 1.43447, 55.007ns, 12.4602, 400.681ns, 0.43175, 3.1534, 0.346375, 193.016ns, 0.588842, 37.8834ns, 0.0588812, 14.9937ns, 0.786729, 0.0454912, 1956810, 0.451062]
    - [4.92539ns, 0.350031, 0.562461, 1.0165, 1.10787, 0.104471, 0.632692, 5.30715ns, 1.38148, 42.8986ns, 3.65618, 737.932ns, 0.405842, 7.83632, 0.339823, 24.0521ns, 0.0442024, 44.1789ns, 0.115876, 13.8231ns, 0.521134, 0.0510828, 1940880, 1.7139]
    - [6.07587ns, 0.196919, 0.852865, 1.50511, 0.965476, 0.0960424, 0.923091, 8.89153ns, 1.94389, 46.9158ns, 3.76562, 391.978ns, 0.353998, 1.42896, 0.563153, 112.148ns, 0.422367, 102.027ns, 0.120574, 17.9754ns, 0.578173, 0.0474757, 2038890, 0.225006]
    - [7.71338ns, 0.607166, 0.951234, 1.26334, 0.86193, 0.165138, 0.705464, 5.34493ns, 1.72842, 48.1816ns, 1.73367, 410.199ns, 0.187626, 1.21047, 0.0547681, 102.263ns, 0.0858216, 134.587ns, 0.102811, 271.574ns, 0.653261, 0.0448094, 1946650, 0.0387889]
    - [5.67927ns, 0.213537, 0.434801, 1.06088, 1.00753, 0.0704461, 0.928263, 3.81782ns, 1.27818, 42.3456ns, 5.65996, 325.946ns, 0.0627322, 1.94474, 0.175079, 71.1103ns, 0.225247, 162.703ns, 0.330838, 27.4228ns, 0.567037, 0.0498163, 1998640, 0.353399]
    - [6.56934ns, 0.385869, 0.409608, 1.05323, 0.875403, 0.0752042, 0.677181, 6.91407ns, 1.44912, 43.2864ns, 6.97325, 314.125ns, 0.248806, 2.08201, 0.48422, 90.9489ns, 0.20694, 43.5151ns, 0.334989, 103.074ns, 0.766931, 0.0465623, 2005120, 0.642672]
    - [8.84311ns, 0.08101, 0.464308, 1.52695, 0.605096, 0.153123, 0.807835, 8.92724ns, 1.33671, 44.4641ns, 1.39312, 343.719ns, 0.325593, 2.49296, 0.55745, 68.1386ns, 0.0600594, 188.867ns, 0.489428, 141.388ns, 0.668835, 0.0436257, 2066280, 1.50912]
    - [6.44305ns, 0.277082, 0.743911, 1.33305, 1.08357, 0.143823, 0.61612, 4.08272ns, 1.80119, 52.5095ns, 2.68461, 1.29407us, 0.465483, 1.89145, 0.128972, 38.7377ns, 0.0640094, 155.607ns, 0.317661, 97.7025ns, 0.52756, 0.0502775, 2050790, 1.00138]
    - [8.72141ns, 0.148644, 0.54587, 1.03605, 1.02328, 0.143413, 0.851657, 4.78996ns, 1.32805, 54.3653ns, 11.6424, 887.84ns, 0.326266, 2.1849, 0.578533, 196.241ns, 0.187104, 69.5442ns, 0.123931, 271.953ns, 0.500829, 0.0486042, 1974640, 0.026099]
    - [8.66887ns, 0.528038, 0.53622, 1.69068, 0.968192, 0.18051, 0.69309, 7.3555ns, 1.83612, 45.1242ns, 1.98233, 361.608ns, 0.141161, 4.0769, 0.0399575, 72.8007ns, 0.0665878, 122.087ns, 0.0818275, 70.094ns, 0.561581, 0.0440148, 1989870, 0.0234217]
    - [5.67719ns, 0.224479, 0.613297, 1.07504, 0.982392, 0.191957, 0.732484, 3.90184ns, 1.47076, 52.7742ns, 11.072, 764.658ns, 0.62899, 7.11294, 0.575507, 26.1361ns, 0.0977808, 34.9943ns, 0.47577, 55.0747ns, 0.729073, 0.0499018, 2001410, 0.92464]
    - [4.48681ns, 0.259736, 0.483344, 1.49551, 0.686733, 0.152372, 0.657971, 3.80917ns, 1.30387, 44.095ns, 14.1618, 485.553ns, 0.18132, 7.15338, 0.0674614, 109.203ns, 0.0319007, 222.091ns, 0.159491, 14.1256ns, 0.456817, 0.0494603, 1961830, 0.0559802]
    - [4.70078ns, 0.0961513, 0.394658, 1.33993, 0.829508, 0.14536, 0.693156, 4.44724ns, 1.506, 46.7731ns, 2.46313, 296.025ns, 0.283161, 3.1679, 0.676603, 78.1681ns, 0.36498, 91.7472ns, 0.177263, 27.6691ns, 0.558293, 0.0471178, 2035920, 0.0573803]
    - [6.30344ns, 0.333282, 0.99931, 1.29177, 0.955404, 0.0809229, 0.804013, 3.85185ns, 1.95416, 45.2407ns, 1.68897, 296.844ns, 0.0676493, 1.93487, 0.247539, 140.725ns, 0.438099, 188.854ns, 0.226244, 216.699ns, 0.644759, 0.0501127, 2077840, 0.0245982]
    - [8.57131ns, 0.33943, 0.80118, 1.02442, 1.01252, 0.199829, 0.905197, 4.08919ns, 1.22966, 55.6961ns, 1.10058, 422.989ns, 0.663491, 6.16512, 0.112231, 39.5205ns, 0.0748059, 79.1528ns, 0.0573033, 23.1252ns, 0.430038, 0.0506005, 1948000, 0.0250053]
    - [6.00124ns, 0.470504, 0.579688, 1.61724, 0.596647, 0.172942, 0.855501, 3.27393ns, 1.51275, 52.9889ns, 2.93073, 1.24839us, 0.789852, 1.16983, 0.686775, 97.6067ns, 0.462803, 46.3659ns, 0.301299, 27.1291ns, 0.732777, 0.0438883, 2039930, 0.0206091]
    - [7.99741ns, 0.61939, 0.332094, 1.16947, 0.695862, 0.137784, 0.613993, 5.43068ns, 1.92934, 53.5662ns, 4.0829, 490.12ns, 0.391853, 5.32661, 0.063573, 54.4012ns, 0.104796, 73.2477ns, 0.530002, 17.0763ns, 0.614681, 0.0462454, 2085560, 1.97575]
    - [5.50563ns, 0.155723, 0.383894, 1.4504, 1.01676, 0.112737, 0.65422, 8.81812ns, 1.62004, 48.1161ns, 8.60228, 758.806ns, 0.531454, 5.74925, 0.422396, 103.09ns, 0.470027, 105.429ns, 0.348118, 83.7711ns, 0.6119, 0.0484069, 2020750, 0.0660324]
    - [4.30002ns, 0.406252, 0.951102, 1.28031, 1.04952, 0.129427, 0.733509, 3.46741ns, 1.69069, 50.1589ns, 12.898, 701.401ns, 0.392018, 1.54331, 0.744594, 63.038ns, 0.118312, 167.948ns, 0.49507, 114.347ns, 0.644527, 0.0508521, 1971730, 0.538034]
    - [5.09091ns, 0.623889, 0.992935, 1.67667, 0.562068, 0.085444, 0.748803, 8.71508ns, 1.88841, 50.4104ns, 10.9625, 358.19ns, 0.149903, 2.26474, 0.148034, 83.5227ns, 0.0735719, 75.1715ns, 0.0531427, 19.8128ns, 0.556674, 0.0466711, 1962620, 0.617273]
    - [6.50062ns, 0.441887, 0.429417, 1.86178, 0.974554, 0.0848602, 0.780347, 7.63607ns, 1.9198, 46.2083ns, 3.59521, 436.188ns, 0.537649, 5.60688, 0.181816, 51.8738ns, 0.117305, 41.3024ns, 0.0685367, 14.6808ns, 0.792944, 0.0525538, 2014780, 0.767787]
    - [6.94925ns, 0.283162, 0.354141, 1.42265, 0.841913, 0.139145, 0.945684, 4.96099ns, 1.55375, 44.8757ns, 13.853, 339.134ns, 0.112517, 1.24503, 0.0353707, 227.674ns, 0.480657, 96.8772ns, 0.243571, 210.611ns, 0.63647, 0.0508535, 2010640, 0.798016]
    - [8.66887ns, 0.528038, 0.53622, 1.69068, 0.968192, 0.18051, 0.69309, 7.3555ns, 1.83612, 45.1242ns, 1.98233, 361.608ns, 0.141161, 4.0769, 0.0399575, 72.8007ns, 0.0665878, 122.087ns, 0.0818275, 70.094ns, 0.561581, 0.0440148, 1989870, 0.0234217]
    - [5.67494ns, 0.151941, 0.996438, 1.85508, 1.1375, 0.0804931, 0.823024, 3.32266ns, 1.62382, 42.4418ns, 7.6591, 374.956ns, 0.019762, 2.50244, 0.122152, 94.6907ns, 0.0399548, 109.168ns, 0.139248, 22.5275ns, 0.512309, 0.050307, 1910710, 0.0372588]
    - [4.60329ns, 0.176277, 0.521877, 1.56558, 0.868506, 0.0702725, 0.722356, 7.45214ns, 1.25334, 52.7601ns, 8.92542, 476.361ns, 0.429927, 3.10172, 0.0583065, 101.392ns, 0.185816, 52.018ns, 0.216599, 88.1268ns, 0.702853, 0.0507012, 2021490, 0.0798347]
    - [5.69597ns, 0.144293, 0.99643, 1.08159, 0.745657, 0.178657, 0.92123, 6.84368ns, 1.82673, 45.0519ns, 1.66142, 501.336ns, 0.47822, 7.75465, 0.133392, 66.9264ns, 0.25879, 81.8298ns, 0.151345, 177.788ns, 0.643248, 0.0437584, 2064600, 0.086321]
    - [8.03159ns, 0.483538, 0.711744, 1.12861, 1.0756, 0.0912703, 0.612932, 7.81675ns, 1.82024, 49.7916ns, 9.45386, 666.932ns, 0.496703, 1.16433, 0.0994106, 56.4844ns, 0.0618161, 31.9493ns, 0.0542104, 113.444ns, 0.69082, 0.0496663, 2099320, 0.49708]
    - [8.76935ns, 0.147766, 0.488322, 1.43303, 0.546889, 0.141992, 0.627783, 3.71769ns, 1.73788, 44.467ns, 5.92447, 477.178ns, 0.326161, 4.41527, 0.047721, 89.4456ns, 0.0308311, 45.287ns, 0.0775574, 91.3141ns, 0.619351, 0.0442568, 2095440, 1.45062]
    - [6.28349ns, 0.276083, 0.464234, 1.39267, 0.577508, 0.104995, 0.827904, 7.8704ns, 1.365, 42.1122ns, 2.05075, 330.125ns, 0.64789, 6.02766, 0.274899, 44.6427ns, 0.0773924, 46.7074ns, 0.121537, 67.7405ns, 0.643633, 0.0489912, 1999500, 0.0554266]
    - [6.87201ns, 0.114478, 0.611014, 1.84786, 0.661191, 0.0810432, 0.856565, 3.25969ns, 1.96663, 44.3048ns, 6.51299, 355.461ns, 0.31855, 3.4807, 0.177382, 88.3196ns, 0.0377144, 174.173ns, 0.095904, 292.768ns, 0.672548, 0.0475562, 1975760, 0.0207784]
    - [6.42789ns, 0.330737, 0.404848, 1.68387, 0.800625, 0.150047, 0.716232, 8.43121ns, 1.98799, 45.885ns, 11.7211, 324.715ns, 0.290639, 3.2288, 0.125352, 162.894ns, 0.478255, 85.7559ns, 0.33076, 23.6543ns, 0.66435, 0.0450382, 1946760, 0.0545257]
    - [7.19534ns, 0.52706, 0.491161, 1.18464, 0.718232, 0.108618, 0.625207, 6.77026ns, 1.89021, 45.4336ns, 2.42368, 497.115ns, 0.504222, 2.14166, 0.0387661, 94.6261ns, 0.074137, 58.5914ns, 0.167303, 156.592ns, 0.669505, 0.0452521, 2019230, 0.270287]
    - [6.97912ns, 0.157572, 0.686725, 1.65515, 0.891988, 0.07634, 0.707372, 6.79907ns, 1.39017, 55.3671ns, 5.01218, 583.657ns, 0.507598, 1.75234, 0.171042, 189.748ns, 0.477654, 47.6316ns, 0.040617, 13.827ns, 0.548265, 0.0485673, 1901430, 0.349344]
    - [4.7647ns, 0.419404, 0.35473, 1.27471, 0.496139, 0.14033, 0.936956, 3.38249ns, 1.50924, 54.3844ns, 5.07162, 348.506ns, 0.0707881, 3.83931, 0.0335507, 295.837ns, 0.351027, 155.233ns, 0.130117, 37.5719ns, 0.587614, 0.0489207, 1990130, 0.547228]
    - [7.92275ns, 0.4124, 0.546113, 1.29074, 0.811378, 0.125304, 0.748708, 7.41539ns, 1.7972, 44.6351ns, 11.0769, 371.054ns, 0.161767, 7.91336, 0.0726132, 100.805ns, 0.101548, 57.1765ns, 0.090856, 299.735ns, 0.531508, 0.0526454, 2030910, 0.325673]
    - [7.93308ns, 0.579198, 0.59711, 1.04763, 1.04647, 0.138981, 0.651701, 5.79066ns, 1.82252, 52.929ns, 4.80573, 375.132ns, 0.193001, 2.14148, 0.200379, 111.813ns, 0.156311, 235.508ns, 0.301903, 268.085ns, 0.775719, 0.0467958, 1944040, 0.0468677]
    - [5.16776ns, 0.475975, 0.377999, 1.13192, 0.996311, 0.0930361, 0.702191, 6.36652ns, 1.96531, 43.0806ns, 2.43551, 462.108ns, 0.371556, 3.18101, 0.2317, 58.7826ns, 0.165463, 162.181ns, 0.1878, 111.319ns, 0.694889, 0.0473643, 2001930, 0.331438]
    - [7.98086ns, 0.114142, 0.460352, 1.23418, 0.991376, 0.10183, 0.661459, 8.50597ns, 1.98914, 52.9206ns, 14.6958, 700.747ns, 0.550005, 2.35311, 0.0319164, 187.088ns, 0.642392, 74.6937ns, 0.278721, 31.4742ns, 0.754026, 0.0517381, 1947830, 0.644661]
  covers: {cpus: [8, 8], threads: [8, 8], calls_in_flight: [8, 8], throughput: [2585237, 2585237]}
  untouched: [machine.atomic, machine.keep, machine.reader_interval, machine.writer_interval, machine.near_interval, machine.jitter, machine.parallel_stores, machine.retry, machine.cas_transfers, machine.levels.package.handoff, hits_instances, queue_lock_turns, send_own_work, lookup_own_work, count_hit_own_work, parse_visit, other_work_share, throughput, extra_misses]
