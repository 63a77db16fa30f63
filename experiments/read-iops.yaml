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
  q_lock_handover: {between: [647ns, 1.4us], source: serial time that the measured hold leaves out}
  files: {between: [1, 11], source: from how often &ip->i_flags_lock is found taken}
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
  model: 853e379ed142249e
  machine: two-socket-96
  work_rate: 2.5GHz
  unknowns: [machine.levels.package.handoff, machine.levels.system.handoff, connections, q_lock_handover, files, key_instances, private_work]
  members:
    - [58.219ns, 184.928ns, 1.38484, 959.088ns, 2.23264, 1.0931, 117.127us]
    - [75.1611ns, 143.213ns, 1.15968, 1.0552us, 2.80705, 1.43187, 125.545us]
    - [62.6089ns, 194.894ns, 1.3225, 807.341ns, 2.45199, 1.01533, 128.863us]
    - [45.7268ns, 152.962ns, 1.26634, 1.09907us, 1.75609, 1.37093, 119.308us]
    - [84.2356ns, 207.722ns, 1.08399, 788.984ns, 1.85819, 1.29766, 137.935us]
    - [79.8531ns, 101.582ns, 1.26415, 1.07468us, 2.24745, 1.45633, 141.043us]
    - [56.294ns, 111.706ns, 1.38095, 1.05511us, 1.54156, 1.33564, 127.422us]
    - [51.6266ns, 113.084ns, 1.11779, 1.28904us, 2.09179, 1.28116, 112.74us]
    - [42.6269ns, 180.567ns, 1.27074, 1.02456us, 2.54694, 1.40107, 180.127us]
    - [92.1147ns, 105.039ns, 1.43844, 1.07946us, 2.04715, 1.07403, 151.982us]
    - [68.5262ns, 138.374ns, 1.04903, 1.12065us, 2.15792, 1.11911, 134.266us]
    - [56.294ns, 111.706ns, 1.38095, 1.05511us, 1.54156, 1.33564, 127.422us]
    - [88.4238ns, 179.213ns, 1.26019, 880.306ns, 2.49611, 1.19528, 130.151us]
    - [56.294ns, 135.312ns, 1.48458, 1.0699us, 1.6063, 1.24865, 118.732us]
    - [60.9473ns, 162.86ns, 1.13685, 996.402ns, 4.01954, 1.28281, 140.838us]
    - [81.049ns, 184.535ns, 1.2715, 879.341ns, 1.76595, 1.39729, 137.777us]
    - [40.9656ns, 177.246ns, 1.24773, 1.07437us, 2.87853, 1.42448, 87.7028us]
    - [95.9658ns, 114.737ns, 1.4541, 1.11808us, 1.52307, 1.3145, 90.6923us]
    - [56.294ns, 111.706ns, 1.38095, 1.05511us, 1.54156, 1.33564, 127.422us]
    - [84.3532ns, 202.912ns, 1.10503, 833.313ns, 1.98448, 1.4539, 152.208us]
    - [76.5485ns, 165.479ns, 1.12646, 962.611ns, 3.85426, 1.21132, 119.592us]
    - [94.804ns, 130.106ns, 1.15783, 1.12175us, 3.42052, 1.27938, 78.2734us]
    - [75.2856ns, 145.947ns, 1.13833, 975.85ns, 2.10853, 1.56941, 148.236us]
    - [48.9881ns, 102.783ns, 1.08309, 1.23312us, 2.47048, 1.3697, 106.557us]
    - [62.0532ns, 171.595ns, 1.0319, 867.64ns, 1.82985, 2.08108, 99.5588us]
    - [59.0244ns, 217.949ns, 1.15592, 832.651ns, 1.55549, 1.39232, 182.047us]
    - [74.2216ns, 145.63ns, 1.15412, 1.01115us, 3.89732, 1.24019, 168.145us]
    - [42.0282ns, 110.449ns, 1.20578, 1.24122us, 1.83223, 1.18275, 136.947us]
    - [81.1096ns, 132.372ns, 1.03685, 1.05191us, 3.28623, 1.42074, 156.68us]
    - [89.7878ns, 203.533ns, 1.1848, 751.877ns, 2.26512, 1.15524, 82.6485us]
    - [56.294ns, 111.706ns, 1.38095, 1.05511us, 1.54156, 1.33564, 127.422us]
    - [49.2177ns, 117.861ns, 1.12483, 1.21351us, 1.68399, 1.07923, 76.9792us]
    - [43.5806ns, 179.077ns, 1.33163, 1.01988us, 3.42686, 1.36725, 97.1599us]
    - [56.4176ns, 115.307ns, 1.36956, 1.07647us, 1.53896, 1.17795, 144.23us]
    - [85.7939ns, 101.778ns, 1.07075, 1.18994us, 2.74756, 1.25349, 135.236us]
    - [53.3747ns, 112.978ns, 1.11721, 1.16202us, 1.7037, 1.28137, 171.887us]
    - [82.6616ns, 184.38ns, 1.13855, 932.551ns, 1.5367, 1.2862, 119.703us]
    - [62.1623ns, 159.188ns, 1.1289, 982.598ns, 1.88282, 2.32901, 140.819us]
    - [63.0027ns, 111.146ns, 1.34424, 1.09187us, 1.51144, 1.43241, 97.3223us]
    - [61.1123ns, 129.516ns, 1.18004, 1.13617us, 2.12367, 1.29025, 129.64us]
  covers:
    cpus: [192, 192]
    threads: [512, 512]
    calls_in_flight: [1200, 1200]
    throughput: [368109, 368109]
