# Two statistics that nothing reads are incremented on every call, and a third variable shares their line.
# The kernel was SGI's: modelled as 2.6.30 with an open-file cache and without the credential step.
hotline: 1
name: counter-removal
description: Removing two unused counters from knfsd on a 16-CPU Altix
source: Greg Banks, linux-nfs, 1 April 2009
extends: knfsd-2.6.30

machine: altix-4700
cpus: 16
load: {clients: 40, outstanding: 16, source: "640 client threads; the number of hosts is assumed"}
network: {links: 2, bandwidth: 10Gbps, latency: 20us}

server:
  pools: node                 # assumed: Banks wrote the per-node pools, for these machines, in 2006
  # The open-file cache is not public. Its lookups are spread over the call.
  on_dequeue: [{call: svc_recv}, {call: nfsd_ofcache_lookup}]
  on_reply: [{call: further_lookup}, {call: svc_send}, {call: further_lookup}]

parameters:
  read_share: {between: [20%, 60%], source: "assumed: the mix of calls is not published"}
  readdirplus_share: {between: [0%, 5%], source: "assumed: the mix of calls is not published"}
  ofc_lookups: {between: [1, 3], source: "assumed: how often a call runs nfsd_choose_ofc"}
  choose_ofc_work: {between: [20ns, 100ns], source: "assumed: it is a small hash function"}
  last_reference: {between: [0%, 100%], source: "assumed: the open-file cache pins some dentries"}
  call_work: {between: [10us, 86us], source: "assumed: at most all of the 86.5 us that a call took"}
  # A thread's own data moves between nodes with it, so even a short function may miss three times.
  process_work: {between: [20ns, 6us], source: "assumed: up to its whole share of the profile"}
  dispatch_work: {between: [20ns, 3us], source: "assumed: up to three misses on the thread's own data"}
  recvfrom_work: {between: [20ns, 3us], source: "assumed: as dispatch_work"}
  cache_lookup_work: {between: [20ns, 3us], source: "assumed: as dispatch_work"}
  export_put_work: {between: [20ns, 3us], source: "assumed: as dispatch_work"}
  ofcache_work: {between: [20ns, 3us], source: "assumed: as dispatch_work"}
  open_work: null

keys:
  ofc_bucket: {count: 64, source: assumed}

data:
  nfsd_ofc_mask: {line: nfsfh, source: "the post: a global that nfsd_choose_ofc reads; its name is ours"}
  user_struct_ref: null
  mnt_count: null
  s_files: null

locks:
  ofc_lock: {kind: ttas, symbol: ia64_spinlock_contention, per: ofc_bucket}
  files_lock: null

functions:
  nfsd_choose_ofc: [{read: nfsd_ofc_mask}, {compute: $choose_ofc_work}]
  nfsd_ofcache_lookup:
    - call: nfsd_choose_ofc
    - lock: ofc_lock
      do: [{compute: $section_work}]
    - compute: $ofcache_work
  further_lookup:
    - chance: ($ofc_lookups - 1) / 2
      do: [{call: nfsd_ofcache_lookup}]
  nfsd_open: []               # the cache keeps files open
  nfsd_close: []
  nfsd_setuser: []
  # The older cache interface looks at the count before it drops it.
  svc_export_put: [{compute: $export_put_work}, {read: svc_export_ref}, {atomic: svc_export_ref}]

requests:                     # directory walks with small random reads
  GETATTR: {weight: (1 - $read_share - $readdirplus_share) / 3}
  LOOKUP: {weight: (1 - $read_share - $readdirplus_share) / 3}
  ACCESS: {weight: (1 - $read_share - $readdirplus_share) / 3}
  READ: {weight: $read_share}
  READDIRPLUS: {weight: $readdirplus_share}
  WRITE: {weight: 0}
  COMMIT: {weight: 0}

# The profile's spin_unlock_irqrestore, 4.44%, is time spent with interrupts off, and is part of call_work.
observed:
  throughput: 184982
  functions:
    svc_process: 6.05%
    svc_export_put: 3.72%
    nfsd_ofcache_lookup: 3.41%
    nfsd_dispatch: 3.25%
    nfsd_cache_lookup: 3.10%
    svc_tcp_recvfrom: 2.57%
    nfsd_choose_ofc: 2.21%
    # These are not among the profile's first seven, so each had less than the seventh.
    ia64_spinlock_contention: {at_most: 2.57%}
    fh_verify: {at_most: 2.57%}
    fh_compose: {at_most: 2.57%}
    fh_put: {at_most: 2.57%}

changes:
  remove-counters: [{remove: [nfsd_nr_verified, nfsd_nr_put]}]

published:
  remove-counters: {gain: 5.3%, functions: {nfsd_choose_ofc: 0.10%}}

study:
  margins: {functions: 0.3%}

# Written by scripts/refit.
fitted:
  version: 1.0.0
  model: f8412dd4381a4c36
  machine: altix-4700
  work_rate: 640MHz
  unknowns: [call_work, recvfrom_work, process_work, dispatch_work, cache_lookup_work, export_put_work, last_reference, read_share, readdirplus_share, ofc_lookups, choose_ofc_work, ofcache_work, machine.levels.node.cores, machine.levels.node.handoff, machine.levels.system.handoff, machine.increment_transfers]
  members:
    - [45.1267us, 1.46307us, 4.03191us, 2.54284us, 1.86716us, 236.066ns, 0.0356834, 0.586698, 0.0375174, 2.45474, 75.6906ns, 839.173ns, 4, 221.553ns, 626.967ns, 1]
    - [47.6656us, 871.581ns, 2.9937us, 2.89848us, 1.45793us, 402.701ns, 0.0377861, 0.239192, 0.0308163, 2.46128, 40.8179ns, 902.02ns, 2, 153.161ns, 521.999ns, 2]
    - [46.3586us, 1.43133us, 3.97803us, 2.91842us, 1.96473us, 264.403ns, 0.0704833, 0.566808, 0.0247851, 2.21502, 38.0852ns, 967.103ns, 2, 257.81ns, 628.917ns, 1]
    - [47.2263us, 943.95ns, 2.88053us, 2.67116us, 1.35274us, 1.0344us, 0.944562, 0.385968, 0.00217823, 2.74286, 35.1267ns, 815.85ns, 2, 245.856ns, 491.91ns, 2]
    - [46.1474us, 568.575ns, 3.41998us, 2.70715us, 1.6057us, 403.679ns, 0.113234, 0.207647, 0.0371983, 2.92218, 31.1749ns, 725.809ns, 4, 251.049ns, 527.227ns, 2]
    - [49.146us, 896.636ns, 2.83078us, 2.61899us, 1.5473us, 973.787ns, 0.432488, 0.392305, 0.0102327, 2.58173, 37.8999ns, 811.706ns, 4, 175.236ns, 544.934ns, 2]
    - [43.5741us, 338.804ns, 2.32631us, 2.81429us, 1.11636us, 1.08788us, 0.395139, 0.591088, 0.00525331, 2.37123, 37.8187ns, 981.706ns, 4, 185.646ns, 684.798ns, 2]
    - [44.0006us, 487.841ns, 2.35082us, 2.59124us, 1.30757us, 918.609ns, 0.718982, 0.550472, 0.00634213, 2.2085, 53.9492ns, 1.00922us, 2, 196.909ns, 564.595ns, 2]
    - [43.8215us, 681.544ns, 2.82993us, 2.99174us, 1.46985us, 467.455ns, 0.325011, 0.357187, 0.0226329, 2.0636, 61.1719ns, 949.749ns, 4, 255.438ns, 586.784ns, 2]
    - [46.8995us, 682.891ns, 2.77715us, 2.78461us, 1.4557us, 548.659ns, 0.0596071, 0.327435, 0.017053, 2.12379, 21.6885ns, 940.471ns, 4, 139.722ns, 643.205ns, 2]
    - [47.2248us, 708.198ns, 2.80968us, 2.57406us, 1.44132us, 479.877ns, 0.207852, 0.348221, 0.0228234, 1.8822, 71.021ns, 1.2218us, 2, 186.483ns, 529.199ns, 2]
    - [46.174us, 997.475ns, 3.38972us, 2.63452us, 1.43837us, 404.983ns, 0.241499, 0.280975, 0.0445379, 2.71914, 50.003ns, 743.703ns, 4, 175.249ns, 503.38ns, 2]
    - [47.4718us, 909.292ns, 3.07412us, 2.90075us, 1.54139us, 398.617ns, 0.0233265, 0.252163, 0.0379724, 2.34243, 97.7889ns, 947.685ns, 2, 220.994ns, 485.937ns, 2]
    - [47.7261us, 791.3ns, 2.99607us, 3us, 1.44332us, 774.921ns, 0.3593, 0.35674, 0.0182678, 2.57643, 56.0728ns, 699.412ns, 2, 185.308ns, 518.657ns, 2]
    - [44.9797us, 1.6736us, 4.00385us, 2.59422us, 2.05568us, 20ns, 0.357348, 0.331951, 0.0392702, 2.36287, 33.1729ns, 914.466ns, 2, 239.68ns, 577.41ns, 1]
    - [49.1851us, 931.381ns, 3.22833us, 2.89643us, 1.7386us, 369.638ns, 0.136528, 0.239838, 0.0469692, 2.66722, 22.0429ns, 821.702ns, 2, 204.566ns, 465.582ns, 2]
    - [44.5517us, 538.697ns, 2.32039us, 2.61781us, 1.07918us, 416.638ns, 0.110616, 0.565651, 0.0192221, 1.72407, 77.6857ns, 1.19851us, 2, 230.278ns, 608.261ns, 2]
    - [45.7009us, 1.29995us, 4.24434us, 2.7336us, 1.91584us, 328.832ns, 0.122452, 0.564361, 0.0160349, 2.52416, 34.6199ns, 765.671ns, 4, 175.638ns, 724.417ns, 1]
    - [48.0645us, 1.08764us, 3.59907us, 2.83674us, 1.84083us, 668.418ns, 0.536277, 0.343297, 0.0354544, 2.9732, 90.5389ns, 752.303ns, 4, 149.13ns, 465.643ns, 2]
    - [44.491us, 455.502ns, 2.23963us, 2.60926us, 1.01791us, 688.099ns, 0.114621, 0.584128, 0.0091696, 1.89422, 32.4216ns, 1.22998us, 2, 244.333ns, 616.064ns, 2]
    - [45.5532us, 1.1188us, 3.16594us, 2.65939us, 1.68239us, 326.035ns, 0.246515, 0.297958, 0.0447619, 2.48707, 84.6092ns, 1.01502us, 4, 170.178ns, 507.751ns, 2]
    - [45.693us, 884.716ns, 3.45934us, 2.73015us, 1.5357us, 191.25ns, 0.126444, 0.485653, 0.0493663, 2.17792, 78.4443ns, 1.03316us, 2, 185.012ns, 499.512ns, 2]
    - [48.0811us, 1.08009us, 3.375us, 2.78567us, 1.8434us, 716.977ns, 0.164453, 0.437859, 0.0240212, 2.92023, 62.5871ns, 798.028ns, 2, 162.656ns, 471.03ns, 2]
    - [48.6519us, 890.279ns, 3.1452us, 2.6349us, 1.53332us, 632.905ns, 0.0248024, 0.222785, 0.0252255, 2.53539, 40.6759ns, 798.133ns, 4, 190.656ns, 518.474ns, 2]
    - [50.6375us, 1.03623us, 2.99919us, 2.54387us, 1.68681us, 775.84ns, 0.0610437, 0.25145, 0.0185336, 2.42111, 33.1091ns, 909.452ns, 2, 204.784ns, 477.647ns, 2]
    - [46.3218us, 1.35727us, 3.6912us, 2.78388us, 1.96153us, 417.907ns, 0.107632, 0.316426, 0.00428251, 2.21301, 22.1022ns, 941.476ns, 4, 240.093ns, 729.442ns, 1]
    - [46.6251us, 667.855ns, 3.04325us, 2.88346us, 1.53173us, 996.989ns, 0.54276, 0.459231, 0.00798394, 2.57311, 71.835ns, 902.955ns, 4, 135.66ns, 595.011ns, 2]
    - [48.2519us, 1.47135us, 4.44509us, 2.62504us, 1.90329us, 522.68ns, 0.109617, 0.521107, 0.0295853, 2.92778, 58.8133ns, 737.259ns, 2, 183.443ns, 539.217ns, 1]
    - [48.2368us, 1.44755us, 4.04262us, 2.69894us, 2.25022us, 206.714ns, 0.540392, 0.349504, 0.0483212, 2.91297, 77.6329ns, 729.924ns, 2, 230.603ns, 474.237ns, 1]
    - [45.6521us, 1.42974us, 4.53498us, 2.80261us, 2.11866us, 30.8611ns, 0.438981, 0.343486, 0.0463156, 2.54045, 47.7748ns, 844.038ns, 2, 176.374ns, 532.55ns, 1]
    - [44.4917us, 339.003ns, 2.44838us, 2.58473us, 1.1622us, 748.655ns, 0.333435, 0.358217, 0.00394922, 2.06052, 42.4064ns, 1.04917us, 4, 207.623ns, 667.132ns, 2]
    - [46.4312us, 782.455ns, 3.06634us, 2.47953us, 1.7205us, 436.023ns, 0.163427, 0.368935, 0.0463454, 2.54423, 44.4514ns, 873.184ns, 4, 259.316ns, 474.949ns, 2]
    - [41.9389us, 276.554ns, 2.61923us, 2.86483us, 1.19797us, 20ns, 0.0143951, 0.30868, 0.0312432, 1.92703, 43.1211ns, 1.1254us, 4, 248.23ns, 650.114ns, 2]
    - [47.7689us, 925.534ns, 3.10791us, 2.77794us, 1.44543us, 539.056ns, 0.575618, 0.342983, 0.0216048, 2.35245, 95.2337ns, 962.755ns, 2, 188.336ns, 490.846ns, 2]
    - [48.3395us, 1.09343us, 2.99552us, 2.95027us, 1.85278us, 495.408ns, 0.130065, 0.400114, 0.0395661, 2.98747, 35.2234ns, 632.978ns, 4, 146.504ns, 489.032ns, 2]
    - [49.4268us, 1.15955us, 3.26501us, 2.78587us, 1.58032us, 1.22425us, 0.495359, 0.575405, 0.0186951, 2.71169, 54.5425ns, 854.648ns, 2, 231.211ns, 455.899ns, 2]
    - [47.5053us, 1.69607us, 4.33536us, 2.85062us, 2.36554us, 216.597ns, 0.703932, 0.453624, 0.0412901, 2.58253, 94.7608ns, 899.806ns, 2, 163.849ns, 486.046ns, 1]
    - [45.6035us, 1.29701us, 3.59857us, 2.64582us, 1.8817us, 596.644ns, 0.110031, 0.587597, 0.00300862, 2.10454, 73.0626ns, 1.05167us, 2, 140.06ns, 704.373ns, 1]
    - [45.0982us, 1.54447us, 4.31032us, 2.70063us, 2.21114us, 194.313ns, 0.685324, 0.258419, 0.0262832, 2.78686, 30.4198ns, 701.628ns, 2, 258.497ns, 540.371ns, 1]
    - [47.4762us, 1.59775us, 4.19462us, 2.7295us, 2.3888us, 224.916ns, 0.131403, 0.210187, 0.0288848, 2.67494, 44.3826ns, 761.821ns, 4, 247.271ns, 607.8ns, 1]
  solved: [process_work, export_put_work, ofcache_work, dispatch_work, cache_lookup_work, recvfrom_work, call_work]
  covers:
    cpus: [16, 16]
    threads: [128, 128]
    calls_in_flight: [640, 640]
    throughput: [185090, 185090]
