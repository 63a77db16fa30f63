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
  model: 8df3978850716cd6
  machine: two-socket-96
  work_rate: 2.5GHz
  reference_rate: 2.5GHz
  unknowns: [machine.levels.package.handoff, machine.levels.system.handoff, machine.atomic, machine.keep, machine.reader_interval, machine.writer_interval, machine.near_interval, machine.near_first, machine.jitter, machine.parallel_stores, machine.retry, machine.link_interval, machine.smt_slowdown, connections, q_lock_handover, files, key_instances, private_work]
  members:
    - [99.4152ns, 123.411ns, 4.79578ns, 0.487328, 1.17302, 1.22081, 0.912993, 0.158009, 0.161735, 0.667089, 3.26068ns, 12.2378ns, 1.43466, 1.08616, 1.25225us, 1.73113, 1.16222, 141.29us]
    - [56.3697ns, 125.277ns, 6.03072ns, 0.112022, 0.549465, 1.52028, 0.535539, 0.151858, 0.109085, 0.704771, 4.67455ns, 9.55188ns, 1.32294, 1.30073, 1.28769us, 1.62553, 1.48643, 147.93us]
    - [79.7543ns, 142.068ns, 6.97824ns, 0.244546, 1.92108, 1.43158, 1.05808, 0.284287, 0.174634, 0.669508, 4.05244ns, 2.26026ns, 1.49534, 1.20127, 1.24005us, 1.88179, 1.33323, 151.603us]
    - [41.3417ns, 157.309ns, 4.7318ns, 0.0999353, 0.500523, 1.66221, 0.757719, 0.759308, 0.102402, 0.726198, 3.30174ns, 4.9644ns, 1.35631, 1.21078, 1.32201us, 1.9283, 1.47877, 153.494us]
    - [54.2756ns, 148.324ns, 4.27376ns, 0.352617, 0.738987, 1.10174, 0.613573, 0.730302, 0.167496, 0.698777, 7.78747ns, 2.87251ns, 1.57211, 1.22276, 1.31718us, 1.8057, 1.00177, 141.995us]
    - [55.3709ns, 216.159ns, 4.98551ns, 0.479822, 1.42528, 1.4933, 0.763705, 0.564095, 0.104166, 0.822455, 6.72506ns, 2.07352ns, 1.50358, 1.04474, 1.11896us, 1.81301, 1.30225, 170.245us]
    - [79.7543ns, 142.068ns, 6.97824ns, 0.244546, 1.92108, 1.43158, 1.05808, 0.284287, 0.174634, 0.669508, 4.05244ns, 2.26026ns, 1.49534, 1.20127, 1.24005us, 1.88179, 1.33323, 151.603us]
    - [68.7338ns, 113.707ns, 4.23615ns, 0.492161, 2.05709, 1.52423, 0.938393, 0.585819, 0.0764304, 0.659292, 3.54425ns, 6.57303ns, 1.52959, 1.15868, 1.30048us, 1.6178, 1.21584, 89.2668us]
    - [41.813ns, 121.63ns, 5.66766ns, 0.13002, 0.574609, 1.60797, 0.889782, 0.561982, 0.0960614, 0.860556, 3.73366ns, 7.47588ns, 1.57906, 1.17844, 1.29849us, 1.57372, 1.24338, 122.183us]
    - [95.7945ns, 210.894ns, 6.90884ns, 0.317664, 0.388241, 1.34331, 1.01942, 0.763775, 0.168543, 0.914673, 4.33181ns, 6.24977ns, 1.64848, 1.06478, 1.09092us, 2.4871, 1.08954, 151.796us]
    - [51.8934ns, 188.973ns, 4.72222ns, 0.085609, 0.406558, 1.36708, 0.880223, 0.140013, 0.0876671, 0.735525, 3.18122ns, 2.06133ns, 1.43576, 1.09, 1.1774us, 1.83096, 1.12774, 154.349us]
    - [50.1677ns, 102.513ns, 6.24192ns, 0.252086, 0.660151, 1.82261, 0.854842, 0.613757, 0.198395, 0.82709, 4.7071ns, 3.48287ns, 1.54056, 1.23332, 1.31557us, 1.6481, 1.03887, 167.119us]
    - [68.7338ns, 113.707ns, 4.23615ns, 0.492161, 2.05709, 1.52423, 0.938393, 0.585819, 0.0764304, 0.659292, 3.54425ns, 6.57303ns, 1.52959, 1.15868, 1.30048us, 1.6178, 1.21584, 89.2668us]
    - [67.1128ns, 101.028ns, 4.788ns, 0.0823135, 1.65717, 1.47912, 0.538158, 0.8359, 0.140652, 0.732873, 6.2238ns, 4.40845ns, 1.44286, 1.01017, 1.39524us, 1.75602, 1.78119, 131.773us]
    - [54.7443ns, 101.533ns, 4.31432ns, 0.136659, 1.27924, 1.5043, 1.06088, 0.343879, 0.144397, 0.663278, 5.77278ns, 2.44067ns, 1.43462, 1.02741, 1.33804us, 2.43363, 1.32485, 147.223us]
    - [41.813ns, 121.63ns, 5.66766ns, 0.13002, 0.574609, 1.60797, 0.889782, 0.561982, 0.0960614, 0.860556, 3.73366ns, 7.47588ns, 1.57906, 1.17844, 1.29849us, 1.57372, 1.24338, 122.183us]
    - [51.8934ns, 188.973ns, 4.72222ns, 0.085609, 0.406558, 1.36708, 0.880223, 0.140013, 0.0876671, 0.735525, 3.18122ns, 2.06133ns, 1.43576, 1.09, 1.1774us, 1.83096, 1.12774, 154.349us]
    - [54.2756ns, 148.324ns, 4.27376ns, 0.352617, 0.738987, 1.10174, 0.613573, 0.730302, 0.167496, 0.698777, 7.78747ns, 2.87251ns, 1.57211, 1.22276, 1.31718us, 1.8057, 1.00177, 141.995us]
    - [91.6995ns, 119.659ns, 4.02968ns, 0.0983636, 0.768743, 1.13751, 0.55641, 0.751082, 0.192638, 0.684377, 4.61828ns, 3.82024ns, 1.31123, 1.0535, 1.3055us, 2.29686, 1.2533, 182.928us]
    - [77.6619ns, 150.027ns, 6.69438ns, 0.482541, 0.75317, 1.48824, 1.25776, 0.186175, 0.0822858, 0.848977, 6.47808ns, 9.10651ns, 1.59307, 1.02749, 1.18658us, 1.62038, 1.74583, 140.265us]
    - [66.5953ns, 114.19ns, 5.84106ns, 0.575372, 1.69718, 1.67666, 0.672998, 0.157964, 0.100268, 0.774765, 3.54275ns, 2.17702ns, 1.55842, 1.11904, 1.31259us, 1.87601, 1.41755, 129.844us]
    - [99.4152ns, 123.411ns, 4.79578ns, 0.487328, 1.17302, 1.22081, 0.912993, 0.158009, 0.161735, 0.667089, 3.26068ns, 12.2378ns, 1.43466, 1.08616, 1.25225us, 1.73113, 1.16222, 141.29us]
    - [58.9622ns, 112.938ns, 6.29184ns, 0.118145, 0.792476, 1.29401, 1.17431, 0.234615, 0.0841236, 0.790935, 3.39675ns, 7.55588ns, 1.46742, 1.4819, 1.2865us, 1.63217, 1.15676, 150.996us]
    - [57.2173ns, 162.446ns, 4.24428ns, 0.236303, 2.26629, 1.68932, 1.18657, 0.833109, 0.0870218, 0.947164, 5.23599ns, 2.0275ns, 1.37425, 1.00782, 1.27434us, 3.79341, 1.44448, 172.867us]
    - [95.7945ns, 210.894ns, 6.90884ns, 0.317664, 0.388241, 1.34331, 1.01942, 0.763775, 0.168543, 0.914673, 4.33181ns, 6.24977ns, 1.64848, 1.06478, 1.09092us, 2.4871, 1.08954, 151.796us]
    - [95.7945ns, 210.894ns, 6.90884ns, 0.317664, 0.388241, 1.34331, 1.01942, 0.763775, 0.168543, 0.914673, 4.33181ns, 6.24977ns, 1.64848, 1.06478, 1.09092us, 2.4871, 1.08954, 151.796us]
    - [41.3295ns, 101.538ns, 5.33508ns, 0.113235, 2.02598, 1.23949, 0.855935, 0.428381, 0.0808419, 0.742515, 5.9342ns, 4.55953ns, 1.59815, 1.08041, 1.24471us, 1.51778, 1.35052, 182.213us]
    - [41.3295ns, 101.538ns, 5.33508ns, 0.113235, 2.02598, 1.23949, 0.855935, 0.428381, 0.0808419, 0.742515, 5.9342ns, 4.55953ns, 1.59815, 1.08041, 1.24471us, 1.51778, 1.35052, 182.213us]
    - [56.883ns, 134.945ns, 5.6916ns, 0.1145, 2.22146, 1.28793, 0.682006, 0.0321946, 0.146991, 0.675827, 3.98016ns, 2.60963ns, 1.2629, 1.18644, 1.36225us, 1.89175, 1.08587, 125.316us]
    - [99.4152ns, 123.411ns, 4.79578ns, 0.487328, 1.17302, 1.22081, 0.912993, 0.158009, 0.161735, 0.667089, 3.26068ns, 12.2378ns, 1.43466, 1.08616, 1.25225us, 1.73113, 1.16222, 141.29us]
    - [41.3295ns, 101.538ns, 5.33508ns, 0.113235, 2.02598, 1.23949, 0.855935, 0.428381, 0.0808419, 0.742515, 5.9342ns, 4.55953ns, 1.59815, 1.08041, 1.24471us, 1.51778, 1.35052, 182.213us]
    - [60.1556ns, 156.003ns, 6.06246ns, 0.371953, 1.73277, 1.88855, 0.503957, 0.359802, 0.14357, 0.86153, 4.55408ns, 5.15467ns, 1.47852, 1.04867, 1.29527us, 1.67115, 1.09661, 146.614us]
    - [41.3295ns, 101.538ns, 5.33508ns, 0.113235, 2.02598, 1.23949, 0.855935, 0.428381, 0.0808419, 0.742515, 5.9342ns, 4.55953ns, 1.59815, 1.08041, 1.24471us, 1.51778, 1.35052, 182.213us]
    - [55.3709ns, 216.159ns, 4.98551ns, 0.479822, 1.42528, 1.4933, 0.763705, 0.564095, 0.104166, 0.822455, 6.72506ns, 2.07352ns, 1.50358, 1.04474, 1.11896us, 1.81301, 1.30225, 170.245us]
    - [51.8934ns, 188.973ns, 4.72222ns, 0.085609, 0.406558, 1.36708, 0.880223, 0.140013, 0.0876671, 0.735525, 3.18122ns, 2.06133ns, 1.43576, 1.09, 1.1774us, 1.83096, 1.12774, 154.349us]
    - [46.8645ns, 115.722ns, 5.81652ns, 0.118263, 0.667545, 1.20241, 1.06084, 0.651605, 0.071305, 0.881465, 7.11025ns, 4.02516ns, 1.28037, 1.23877, 1.35738us, 1.71235, 1.25425, 126.21us]
    - [99.4152ns, 123.411ns, 4.79578ns, 0.487328, 1.17302, 1.22081, 0.912993, 0.158009, 0.161735, 0.667089, 3.26068ns, 12.2378ns, 1.43466, 1.08616, 1.25225us, 1.73113, 1.16222, 141.29us]
    - [82.7628ns, 139.024ns, 6.81539ns, 0.242937, 2.15539, 1.08263, 1.06967, 0.948137, 0.0729127, 0.686902, 6.91319ns, 5.61771ns, 1.36152, 1.43503, 1.25701us, 1.8029, 1.12872, 167.622us]
    - [81.0652ns, 179.831ns, 4.47174ns, 0.63223, 0.573731, 1.70867, 0.918443, 0.844958, 0.0967914, 0.733113, 8.03227ns, 8.57281ns, 1.55907, 1.00973, 1.17537us, 2.13103, 1.20134, 160.503us]
    - [95.7945ns, 210.894ns, 6.90884ns, 0.317664, 0.388241, 1.34331, 1.01942, 0.763775, 0.168543, 0.914673, 4.33181ns, 6.24977ns, 1.64848, 1.06478, 1.09092us, 2.4871, 1.08954, 151.796us]
  covers:
    cpus: [192, 192]
    threads: [512, 512]
    calls_in_flight: [1200, 1200]
    throughput: [367434, 367434]
  cautions: ["The fit missed 1 of 6 observed figures: locks.&xprt->xpt_mutex.wait_total is 88.5 where 53.7 was observed.", "The model may lack something, for the fit pressed on an end of the range of connections.", "The fit saw no function's share of a profile, so contention that the model does not declare is taken for private work, and is not in the interval."]
  untouched: [machine.levels.package.handoff, machine.levels.system.handoff, machine.atomic, machine.keep, machine.reader_interval, machine.writer_interval, machine.near_interval, machine.near_first, machine.jitter, machine.parallel_stores, machine.retry, machine.link_interval, machine.smt_slowdown]
