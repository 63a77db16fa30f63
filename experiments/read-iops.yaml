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
  model: 60ada273e9037ccb
  machine: two-socket-96
  work_rate: 2.5GHz
  unknowns: [machine.levels.package.handoff, machine.levels.system.handoff, connections, q_lock_handover, files, key_instances, private_work]
  members:
    - [52.0025ns, 174.824ns, 1.14617, 1.00859us, 2.91973, 1.09586, 144.874us]
    - [55.3559ns, 201.681ns, 1.09043, 918.473ns, 1.68024, 1.36776, 97.5756us]
    - [66.9322ns, 188.615ns, 1.02052, 923.902ns, 5.79775, 1.24218, 130.048us]
    - [59.0836ns, 172.699ns, 1.02884, 1.06856us, 1.84573, 1.37415, 69.6356us]
    - [42.0514ns, 209.205ns, 2.00595, 898.819ns, 2.72187, 1.2174, 177.857us]
    - [42.0982ns, 152.05ns, 1.17247, 1.0878us, 4.42387, 1.22542, 142.087us]
    - [61.2289ns, 167.475ns, 1.30481, 1.03235us, 2.27167, 1.48443, 122.428us]
    - [69.1533ns, 104.689ns, 1.65597, 1.26795us, 4.14267, 1.23052, 160.49us]
    - [73.7633ns, 111.605ns, 1.51933, 1.07714us, 5.36281, 1.13318, 185.017us]
    - [54.3304ns, 161.642ns, 1.27261, 1.07586us, 1.94375, 1.02206, 166.889us]
    - [41.2691ns, 165.286ns, 1.22423, 1.08054us, 3.61977, 1.32159, 153.653us]
    - [40.3742ns, 128.09ns, 1.07585, 1.21762us, 2.10217, 1.30042, 82.7287us]
    - [40.8795ns, 215.608ns, 1.46784, 896.368ns, 3.00194, 1.14007, 183.98us]
    - [41.6455ns, 155.113ns, 1.20177, 1.1118us, 2.78192, 1.14619, 93.2921us]
    - [58.3188ns, 211.256ns, 1.1916, 885.402ns, 1.7371, 1.39577, 102.875us]
    - [56.7463ns, 108.941ns, 1.40744, 1.17153us, 1.94884, 1.16838, 112.953us]
    - [44.5678ns, 110.844ns, 1.26045, 1.24116us, 1.99536, 1.01205, 102.995us]
    - [86.6472ns, 100.83ns, 1.64498, 1.10667us, 3.14288, 1.14528, 167.747us]
    - [67.8381ns, 138.322ns, 1.30758, 1.08368us, 2.28131, 1.24515, 102.903us]
    - [45.8021ns, 174.903ns, 1.38557, 1.0171us, 2.27889, 2.2635, 129.052us]
    - [98.7423ns, 102.775ns, 1.21991, 1.17423us, 1.88067, 1.30843, 57.948us]
    - [53.0096ns, 101.802ns, 1.23168, 1.26597us, 2.73412, 1.19613, 68.9689us]
    - [40.8392ns, 128.432ns, 1.66698, 1.17475us, 2.36369, 1.37547, 107.723us]
    - [41.7451ns, 150.101ns, 1.40079, 1.13496us, 2.48379, 1.22878, 101.611us]
    - [77.3774ns, 196.381ns, 1.06212, 841.164ns, 5.57299, 1.46621, 167.005us]
    - [82.8638ns, 122.573ns, 1.1797, 1.17798us, 2.20662, 1.21835, 108.689us]
    - [62.2403ns, 143.95ns, 1.18433, 1.12222us, 1.74157, 1.42687, 66.7948us]
    - [73.7633ns, 111.605ns, 1.51933, 1.07714us, 5.36281, 1.13318, 185.017us]
    - [57.8591ns, 118.198ns, 1.30243, 1.11384us, 2.25678, 1.32788, 116.086us]
    - [69.2296ns, 203.334ns, 1.56357, 784.308ns, 5.6157, 2.29495, 162.893us]
    - [63.1116ns, 180.566ns, 1.01242, 885.624ns, 5.99419, 1.23023, 172.315us]
    - [70.4127ns, 105.013ns, 1.91113, 1.13791us, 4.70511, 1.39294, 171.729us]
    - [40.4139ns, 170.583ns, 1.23322, 1.07125us, 3.24798, 1.07785, 135.738us]
    - [72.3272ns, 107.084ns, 1.2198, 1.20076us, 2.24271, 1.4342, 95.6941us]
    - [57.3436ns, 134.715ns, 1.09134, 1.11919us, 3.44356, 1.30648, 97.6804us]
    - [43.1978ns, 108.753ns, 1.24296, 1.2379us, 1.9505, 1.35465, 113.913us]
    - [49.4172ns, 145.55ns, 1.09462, 1.13604us, 2.13105, 1.05523, 75.9753us]
    - [58.8726ns, 198.725ns, 1.16825, 904.843ns, 1.62978, 1.27917, 109.003us]
    - [47.3841ns, 203.159ns, 1.21589, 988.642ns, 1.98026, 1.13372, 97.9016us]
    - [63.4874ns, 164.366ns, 1.0902, 1.01924us, 1.54926, 1.37197, 76.0719us]
  covers:
    cpus: [192, 192]
    threads: [512, 512]
    calls_in_flight: [1200, 1200]
    throughput: [363108, 363108]
