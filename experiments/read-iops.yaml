# A 96-core NFS server answers no more small reads than a 24-core one. The thread blamed xpt_mutex.
# Made from the thread's lock table of the unpatched kernel, with the `machine` below saved as two-socket-96.yaml:
#   hotline import lock_stat.txt --machine two-socket-96.yaml --throughput 366000 --seconds 600 \
#       --threads 512 --clients 200 -o read-iops.yaml
# Only this comment, `name`, `description`, `source`, `published` and `study` were added by hand.
#
# Made by hotline import from lock_stat.txt. Each range is for `hotline fit` to narrow.
# Assumed:
# - The server was given all the calls that it could take; if it was not, give --busy.
# - 23 more locks, with 0.32% of the waiting, are left out: &lockref->lock, slock-AF_INET, &obj_hash[i].lock, &root->kernfs_rwsem, ...
# - Holds were measured beside busy SMT siblings, so they are written 1.5 times shorter.
hotline: 1
name: read-iops
description: Small random reads from knfsd on 96 cores, imported from a lock table
source: Daire Byrne, linux-nfs, "knfsd read iops limits?", January and February 2026

# From two-socket-96.yaml.
machine:
  name: two-socket-96
  source: "the thread: two sockets of 48 cores. The total wait implies SMT; the latencies are assumed."
  smt: 2
  levels:
    - name: package
      cores: 48
      handoff: {between: [40ns, 100ns], source: "assumed: a recent server CPU"}
    - name: system
      cores: 96
      handoff: {between: [100ns, 220ns], source: "assumed: a recent server CPU"}

cpus: 192  # two-socket-96.yaml

load:
  clients: 200  # --clients
  connections: $connections
  outstanding: 6  # assumed: enough to keep every thread busy

server:
  threads: 512  # --threads
  wake_preempts: false  # waits for &xprt->xpt_mutex are far longer than its holds

parameters:
  connections: {between: [1, 8], source: "assumed: for each client, as nconnect allows"}
  q_lock_handover: {between: [291ns, 1.4us], source: serial time that the measured hold leaves out}
  files: {between: [1, 9], source: from how often &ip->i_flags_lock is found taken}
  key_instances: {between: [1, 4], source: "from how often key#1 is found taken"}
  private_work: {between: [46.7us, 324us], source: of the 525us of CPU time that a call has}
  pieces: 1 + 1.25 + 1 + 3.01 + 1.11 + 0.892 + 1  # of other_work in a call

keys:
  file: {count: $files}
  key_instance: {count: $key_instances}

locks:
  # lock_stat.txt:6; it guards the queue of a pool of nfsd threads
  "&q->lock": {kind: qspinlock, per: pool, handover: $q_lock_handover}
  "&xprt->xpt_mutex": {kind: mutex, per: connection}  # lock_stat.txt:17; it guards sending on one transport
  "&ip->i_flags_lock": {kind: qspinlock, per: file}  # lock_stat.txt:8; it guards one XFS inode
  "&sb->s_type->i_lock_key#3": {kind: qspinlock, per: file}  # lock_stat.txt:10; it guards one inode
  "key#1": {kind: qspinlock, per: key_instance}  # lock_stat.txt:11

functions:
  __lwq_dequeue:
    - {repeat: 1.25, do: [{lock: "&q->lock", do: [{compute: 527ns}]}, {call: other_work}]}
  svc_tcp_sendto: [{lock: "&xprt->xpt_mutex", do: [{compute: 31.8us}]}, {call: other_work}]
  xfs_iget_cache_hit:
    - {repeat: 3.01, do: [{lock: "&ip->i_flags_lock", do: [{compute: 476ns}]}, {call: other_work}]}
  __d_obtain_alias:
    - repeat: 1.11
      do: [{lock: "&sb->s_type->i_lock_key#3", do: [{compute: 549ns}]}, {call: other_work}]
  igrab:
    - repeat: 0.892
      do: [{lock: "&sb->s_type->i_lock_key#3", do: [{compute: 549ns}]}, {call: other_work}]
  percpu_counter_add_batch: [{lock: "key#1", do: [{compute: 216ns}]}, {call: other_work}]
  other_work: [{compute: {exponential: $private_work / $pieces}}]  # all that is not listed by name

requests:
  call:
    do:
      - call: __lwq_dequeue
      - call: svc_tcp_sendto
      - call: xfs_iget_cache_hit
      - call: __d_obtain_alias
      - call: igrab
      - call: percpu_counter_add_batch
      - call: other_work

observed:
  throughput: 366000  # --throughput
  locks:
    "&q->lock": {wait_total: {value: 106, tolerance: 25%}}  # lock_stat.txt:6
    # lock_stat.txt:17
    "&xprt->xpt_mutex":
      wait_total: {value: 53.7, tolerance: 50%}
      contended_share: {value: 2.328%, tolerance: 98.14%}
    "&ip->i_flags_lock": {contended_share: {value: 37.06%, tolerance: 150%}}  # lock_stat.txt:8
    "key#1": {contended_share: {value: 19.93%, tolerance: 150%}}  # lock_stat.txt:11

# Each takes a lock away, which no fix of that lock could do better than. `hotline advise` finds fixes.
changes:
  relieve-q-lock: [{remove: ["&q->lock"]}]
  relieve-xpt-mutex: [{remove: ["&xprt->xpt_mutex"]}]

# No profile was used, so it explains 0% of one: the work of a call is a single unknown.
# A profile would show how much of the CPUs' time is work, which decides what a fix can gain. Import this too:
#   perf record -a -g -- sleep 10 && perf report --stdio --no-children > profile.txt

published:
  relieve-xpt-mutex:
    gain: {between: [0%, 13%]}
    source: the reporter saw little difference; the lock counts rose 10-13%, with noisy clients

study:
  note: The patches cut the wait for xpt_mutex to a seventh, and the model removes it. &q->lock was the limit before and after.

# Written by scripts/refit.
fitted:
  version: 1.0.0
  model: b4a017a2d1f55c09
  machine: two-socket-96
  work_rate: 2.5GHz
  paced: true
  unknowns: [machine.levels.package.handoff, machine.levels.system.handoff, machine.atomic, machine.keep, machine.reader_interval, machine.writer_interval, machine.near_interval, machine.near_first, machine.jitter, machine.parallel_stores, machine.retry, machine.link_interval, machine.smt_slowdown, connections, q_lock_handover, files, key_instances, private_work]
  members:
    - [87.3612ns, 112.25ns, 4.33956ns, 0.116272, 0.958914, 1.94161, 0.558995, 0.518741, 0.180442, 0.901436, 6.88494ns, 8.48579ns, 1.41075, 1.11821, 1.32804us, 3.31557, 1.11239, 160.866us]
    - [87.3612ns, 112.25ns, 4.33956ns, 0.116272, 0.958914, 1.94161, 0.558995, 0.518741, 0.180442, 0.901436, 6.88494ns, 8.48579ns, 1.41075, 1.11821, 1.32804us, 3.31557, 1.11239, 160.866us]
    - [69.5331ns, 199.917ns, 4.55739ns, 0.143228, 1.0839, 1.20817, 1.00556, 0.690275, 0.0748574, 0.682648, 3.7874ns, 3.95239ns, 1.31823, 1.27394, 1.1451us, 2.98017, 1.02842, 153.677us]
    - [41.2652ns, 158.303ns, 4.26602ns, 0.534893, 0.413565, 1.89022, 1.03573, 0.833523, 0.082767, 0.608562, 3.62265ns, 11.5628ns, 1.6294, 1.36772, 1.20357us, 4.41021, 1.67643, 104.344us]
    - [69.5331ns, 199.917ns, 4.55739ns, 0.143228, 1.0839, 1.20817, 1.00556, 0.690275, 0.0748574, 0.682648, 3.7874ns, 3.95239ns, 1.31823, 1.27394, 1.1451us, 2.98017, 1.02842, 153.677us]
    - [46.1321ns, 147.729ns, 5.72007ns, 0.628642, 1.96685, 1.48155, 1.39907, 0.726594, 0.185107, 0.916905, 3.69791ns, 14.1475ns, 1.34718, 1.06159, 1.28293us, 4.68922, 1.09458, 142.574us]
    - [69.5331ns, 199.917ns, 4.55739ns, 0.143228, 1.0839, 1.20817, 1.00556, 0.690275, 0.0748574, 0.682648, 3.7874ns, 3.95239ns, 1.31823, 1.27394, 1.1451us, 2.98017, 1.02842, 153.677us]
    - [50.3817ns, 120.7ns, 4.77949ns, 0.112401, 0.885667, 1.52078, 1.41021, 0.696339, 0.0727572, 0.784544, 8.76908ns, 2.08775ns, 1.31108, 1.30385, 1.36275us, 2.26229, 1.59753, 127.998us]
    - [84.8256ns, 153.655ns, 5.99207ns, 0.367421, 0.938939, 1.46352, 1.27737, 0.81722, 0.164011, 0.914231, 4.02532ns, 6.55357ns, 1.39277, 1.2384, 1.22312us, 1.84802, 1.36224, 129.288us]
    - [66.6592ns, 170.172ns, 6.98115ns, 0.1211, 0.867057, 1.1583, 0.665708, 0.527777, 0.0994485, 0.865956, 3.26606ns, 9.92157ns, 1.41281, 1.48943, 1.31888us, 1.89872, 1.85258, 95.9722us]
    - [44.5912ns, 130.28ns, 6.1945ns, 0.352701, 0.581722, 1.7191, 1.25671, 0.105443, 0.141462, 0.658573, 7.59993ns, 7.88725ns, 1.45456, 1.12033, 1.29921us, 3.32243, 1.33906, 158.191us]
    - [69.8979ns, 134.304ns, 6.04856ns, 0.407666, 1.57231, 1.81353, 1.16919, 0.595561, 0.0866798, 0.640297, 4.81619ns, 9.07673ns, 1.28449, 1.2497, 1.29868us, 2.11596, 1.02073, 101.988us]
    - [43.5907ns, 157.883ns, 4.05826ns, 0.327783, 1.08549, 1.56445, 0.672104, 0.334481, 0.127838, 0.690941, 3.92379ns, 2.70584ns, 1.4048, 1.1731, 1.20356us, 2.14463, 2.24897, 182.344us]
    - [69.5331ns, 199.917ns, 4.55739ns, 0.143228, 1.0839, 1.20817, 1.00556, 0.690275, 0.0748574, 0.682648, 3.7874ns, 3.95239ns, 1.31823, 1.27394, 1.1451us, 2.98017, 1.02842, 153.677us]
    - [87.3612ns, 112.25ns, 4.33956ns, 0.116272, 0.958914, 1.94161, 0.558995, 0.518741, 0.180442, 0.901436, 6.88494ns, 8.48579ns, 1.41075, 1.11821, 1.32804us, 3.31557, 1.11239, 160.866us]
    - [69.8979ns, 134.304ns, 6.04856ns, 0.407666, 1.57231, 1.81353, 1.16919, 0.595561, 0.0866798, 0.640297, 4.81619ns, 9.07673ns, 1.28449, 1.2497, 1.29868us, 2.11596, 1.02073, 101.988us]
    - [69.5331ns, 199.917ns, 4.55739ns, 0.143228, 1.0839, 1.20817, 1.00556, 0.690275, 0.0748574, 0.682648, 3.7874ns, 3.95239ns, 1.31823, 1.27394, 1.1451us, 2.98017, 1.02842, 153.677us]
    - [61.0047ns, 198.179ns, 6.90142ns, 0.151158, 1.62862, 1.38682, 1.18592, 0.621309, 0.0741349, 0.92133, 3.62883ns, 5.54351ns, 1.44949, 1.43035, 1.1725us, 2.20844, 2.29007, 147.338us]
    - [49.9036ns, 177.935ns, 4.67349ns, 0.460473, 2.2057, 1.61215, 1.4133, 0.50864, 0.101701, 0.880544, 4.57994ns, 10.5371ns, 1.55933, 1.49363, 1.21576us, 1.57385, 1.46743, 154.343us]
    - [61.0047ns, 198.179ns, 6.90142ns, 0.151158, 1.62862, 1.38682, 1.18592, 0.621309, 0.0741349, 0.92133, 3.62883ns, 5.54351ns, 1.44949, 1.43035, 1.1725us, 2.20844, 2.29007, 147.338us]
    - [65.8396ns, 187.929ns, 5.47591ns, 0.0905637, 0.72156, 1.80702, 0.604167, 0.50963, 0.0865286, 0.871262, 8.96191ns, 14.0736ns, 1.26118, 1.47919, 1.2124us, 5.17621, 1.2176, 62.8518us]
    - [49.9036ns, 177.935ns, 4.67349ns, 0.460473, 2.2057, 1.61215, 1.4133, 0.50864, 0.101701, 0.880544, 4.57994ns, 10.5371ns, 1.55933, 1.49363, 1.21576us, 1.57385, 1.46743, 154.343us]
    - [45.7474ns, 164.428ns, 5.70136ns, 0.169117, 1.94885, 1.64824, 1.42431, 0.624875, 0.121946, 0.949652, 4.177ns, 8.98622ns, 1.33638, 1.02846, 1.34179us, 3.44102, 1.27177, 146.642us]
    - [87.3612ns, 112.25ns, 4.33956ns, 0.116272, 0.958914, 1.94161, 0.558995, 0.518741, 0.180442, 0.901436, 6.88494ns, 8.48579ns, 1.41075, 1.11821, 1.32804us, 3.31557, 1.11239, 160.866us]
    - [69.5331ns, 199.917ns, 4.55739ns, 0.143228, 1.0839, 1.20817, 1.00556, 0.690275, 0.0748574, 0.682648, 3.7874ns, 3.95239ns, 1.31823, 1.27394, 1.1451us, 2.98017, 1.02842, 153.677us]
    - [82.1006ns, 144.263ns, 5.5247ns, 0.213575, 1.24389, 1.48735, 0.802123, 0.873302, 0.104902, 0.881308, 4.99031ns, 3.50826ns, 1.2727, 1.11963, 1.35048us, 3.46781, 2.99548, 109.853us]
    - [84.8256ns, 153.655ns, 5.99207ns, 0.367421, 0.938939, 1.46352, 1.27737, 0.81722, 0.164011, 0.914231, 4.02532ns, 6.55357ns, 1.39277, 1.2384, 1.22312us, 1.84802, 1.36224, 129.288us]
    - [69.5331ns, 199.917ns, 4.55739ns, 0.143228, 1.0839, 1.20817, 1.00556, 0.690275, 0.0748574, 0.682648, 3.7874ns, 3.95239ns, 1.31823, 1.27394, 1.1451us, 2.98017, 1.02842, 153.677us]
    - [49.9036ns, 177.935ns, 4.67349ns, 0.460473, 2.2057, 1.61215, 1.4133, 0.50864, 0.101701, 0.880544, 4.57994ns, 10.5371ns, 1.55933, 1.49363, 1.21576us, 1.57385, 1.46743, 154.343us]
    - [50.3817ns, 120.7ns, 4.77949ns, 0.112401, 0.885667, 1.52078, 1.41021, 0.696339, 0.0727572, 0.784544, 8.76908ns, 2.08775ns, 1.31108, 1.30385, 1.36275us, 2.26229, 1.59753, 127.998us]
    - [74.4953ns, 172.197ns, 4.56833ns, 0.28366, 1.1421, 1.54294, 0.730541, 0.568133, 0.13879, 0.711431, 4.46022ns, 13.0612ns, 1.505, 1.48509, 1.12396us, 2.27078, 1.20176, 134.512us]
    - [61.481ns, 147.861ns, 6.23077ns, 0.160664, 0.7475, 1.10595, 0.924927, 0.734601, 0.0949234, 0.773277, 4.80139ns, 2.6831ns, 1.38714, 1.16543, 1.18346us, 2.14166, 1.11777, 157.158us]
    - [87.3612ns, 112.25ns, 4.33956ns, 0.116272, 0.958914, 1.94161, 0.558995, 0.518741, 0.180442, 0.901436, 6.88494ns, 8.48579ns, 1.41075, 1.11821, 1.32804us, 3.31557, 1.11239, 160.866us]
    - [49.9036ns, 177.935ns, 4.67349ns, 0.460473, 2.2057, 1.61215, 1.4133, 0.50864, 0.101701, 0.880544, 4.57994ns, 10.5371ns, 1.55933, 1.49363, 1.21576us, 1.57385, 1.46743, 154.343us]
    - [69.5331ns, 199.917ns, 4.55739ns, 0.143228, 1.0839, 1.20817, 1.00556, 0.690275, 0.0748574, 0.682648, 3.7874ns, 3.95239ns, 1.31823, 1.27394, 1.1451us, 2.98017, 1.02842, 153.677us]
    - [48.5777ns, 207.257ns, 4.45908ns, 0.405415, 1.97736, 1.62899, 0.814924, 0.750181, 0.116967, 0.775518, 7.41765ns, 2.74005ns, 1.61952, 1.24628, 1.18999us, 2.94282, 1.161, 84.6683us]
    - [43.5907ns, 157.883ns, 4.05826ns, 0.327783, 1.08549, 1.56445, 0.672104, 0.334481, 0.127838, 0.690941, 3.92379ns, 2.70584ns, 1.4048, 1.1731, 1.20356us, 2.14463, 2.24897, 182.344us]
    - [61.0047ns, 198.179ns, 6.90142ns, 0.151158, 1.62862, 1.38682, 1.18592, 0.621309, 0.0741349, 0.92133, 3.62883ns, 5.54351ns, 1.44949, 1.43035, 1.1725us, 2.20844, 2.29007, 147.338us]
    - [53.1483ns, 176.279ns, 4.05476ns, 0.217569, 2.0989, 1.93315, 1.09261, 0.191671, 0.186628, 0.83409, 4.7968ns, 11.426ns, 1.39839, 1.24687, 1.2431us, 1.72183, 1.06112, 157.552us]
    - [61.0047ns, 198.179ns, 6.90142ns, 0.151158, 1.62862, 1.38682, 1.18592, 0.621309, 0.0741349, 0.92133, 3.62883ns, 5.54351ns, 1.44949, 1.43035, 1.1725us, 2.20844, 2.29007, 147.338us]
  covers:
    cpus: [192, 192]
    threads: [512, 512]
    calls_in_flight: [1200, 1200]
    throughput: [365461, 365461]
  cautions: ["The effort was too low for the fit to be sure of its ensemble: its draws are worth 13 independent ones, and its two searches differ by 1.8 standard errors. Fit again with a higher --effort."]
  untouched: [machine.levels.package.handoff, machine.levels.system.handoff, machine.atomic, machine.keep, machine.reader_interval, machine.writer_interval, machine.near_interval, machine.jitter, machine.parallel_stores, machine.retry, machine.link_interval, machine.smt_slowdown]
