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
    - [43.891us, 1.28567us, 3.75256us, 2.74641us, 1.80229us, 42.7292ns, 0.173293, 0.573304, 0.0270502, 1.72276, 26.5385ns, 1.1492us, 2, 162.268ns, 725.788ns, 1]
    - [43.3463us, 1.52423us, 3.62918us, 2.63975us, 2.25402us, 120.112ns, 0.467724, 0.230299, 0.0210886, 2.44092, 68.2625ns, 784.213ns, 4, 222.336ns, 689.437ns, 1]
    - [42.0381us, 712.912ns, 2.80951us, 2.53617us, 1.07768us, 488.275ns, 0.275049, 0.249272, 0.0175462, 1.96581, 25.2628ns, 1.12819us, 4, 220.888ns, 591.885ns, 2]
    - [47.882us, 1.16293us, 3.501us, 2.86554us, 2.21459us, 325.194ns, 0.340983, 0.230618, 0.00180546, 2.39813, 62.3626ns, 774.155ns, 4, 186.005ns, 749.34ns, 1]
    - [42.4519us, 838.42ns, 3.73203us, 2.52094us, 1.50164us, 248.593ns, 0.101992, 0.515785, 0.0485324, 2.51302, 26.3293ns, 922.035ns, 2, 130.621ns, 502.354ns, 2]
    - [44.6053us, 560.234ns, 2.90521us, 2.82675us, 1.42742us, 1.0055us, 0.544264, 0.598682, 0.0105818, 2.56508, 29.1756ns, 643.802ns, 4, 195.527ns, 625.935ns, 2]
    - [45.4004us, 1.34037us, 3.81447us, 2.53182us, 2.24893us, 223.808ns, 0.36118, 0.573082, 0.0105501, 2.062, 87.3539ns, 951.103ns, 2, 199.06ns, 681.481ns, 1]
    - [44.168us, 623.668ns, 3.16779us, 2.74507us, 1.62322us, 658.264ns, 0.73437, 0.361394, 0.0291548, 2.20761, 36.1954ns, 965.895ns, 2, 254.098ns, 521.166ns, 2]
    - [47.1175us, 876.081ns, 3.00854us, 2.76063us, 1.49137us, 465.858ns, 0.133542, 0.429951, 0.0444401, 2.378, 57.8085ns, 1.04053us, 4, 223.706ns, 536.831ns, 2]
    - [44.4894us, 728.184ns, 3.06659us, 2.78115us, 1.3526us, 882.465ns, 0.481627, 0.582611, 0.02069, 2.35686, 65.7471ns, 935.993ns, 2, 131.749ns, 561.357ns, 2]
    - [46.6692us, 1.55767us, 4.13363us, 2.82185us, 1.99771us, 79.5807ns, 0.222447, 0.370539, 0.0384944, 2.21939, 84.5604ns, 949.853ns, 2, 162.902ns, 608.128ns, 1]
    - [44.3966us, 843.076ns, 3.2194us, 2.76291us, 1.81131us, 1.02349us, 0.646173, 0.441279, 0.0102385, 2.3016, 55.162ns, 880.407ns, 2, 176.352ns, 533.23ns, 2]
    - [46.1218us, 898.45ns, 3.54689us, 2.33722us, 1.53232us, 422.935ns, 0.0762149, 0.267388, 0.0443365, 2.58956, 30.0347ns, 944.143ns, 2, 227.681ns, 471.115ns, 2]
    - [46.6203us, 1.35983us, 4.04075us, 2.47661us, 2.14561us, 41.9453ns, 0.484909, 0.341833, 0.0255652, 2.45575, 29.7377ns, 793.741ns, 2, 204.851ns, 625.744ns, 1]
    - [46.333us, 1.39126us, 4.23483us, 2.63077us, 2.12747us, 282.409ns, 0.677601, 0.394727, 0.0401589, 2.83156, 81.2735ns, 758.158ns, 4, 195.077ns, 520.293ns, 1]
    - [47.2791us, 991.189ns, 2.75004us, 2.66293us, 1.53671us, 69.4261ns, 0.278307, 0.462463, 0.0481323, 2.09009, 30.9184ns, 1.03607us, 2, 191.822ns, 496.903ns, 2]
    - [43.3463us, 1.5201us, 3.62918us, 2.63975us, 2.25402us, 120.112ns, 0.467724, 0.230299, 0.0210886, 2.44092, 68.2625ns, 781.971ns, 4, 222.336ns, 689.437ns, 1]
    - [44.8648us, 649.429ns, 3.11685us, 2.71467us, 1.31104us, 570.432ns, 0.339295, 0.419541, 0.0220039, 2.12893, 41.6558ns, 1.04972us, 4, 256.59ns, 576.844ns, 2]
    - [49.4336us, 1.44149us, 4.37285us, 2.86025us, 1.63854us, 30.5251ns, 0.127637, 0.350272, 0.0348783, 2.5125, 47.2358ns, 795.096ns, 2, 162.388ns, 595.029ns, 1]
    - [41.6271us, 599.006ns, 3.00286us, 2.66549us, 1.30837us, 264.286ns, 0.276605, 0.503316, 0.034054, 1.95801, 39.9762ns, 1.12669us, 2, 146.848ns, 564.156ns, 2]
    - [45.9406us, 648.72ns, 3.47065us, 2.7875us, 1.34339us, 809.419ns, 0.21171, 0.275672, 0.0121896, 2.33986, 40.4905ns, 888.571ns, 4, 156.636ns, 618.786ns, 2]
    - [45.3397us, 713.259ns, 2.51921us, 2.88843us, 1.56557us, 274.639ns, 0.24462, 0.460474, 0.0399586, 2.41715, 61.1913ns, 874.91ns, 2, 197.813ns, 523.95ns, 2]
    - [46.0294us, 820.571ns, 3.53029us, 2.36972us, 1.4274us, 314.027ns, 0.02479, 0.529648, 0.0357822, 2.18034, 91.0957ns, 1.01806us, 2, 153.48ns, 515.176ns, 2]
    - [44.1384us, 1.3148us, 3.89572us, 2.69262us, 1.61752us, 60.4694ns, 0.160452, 0.379961, 0.00273253, 1.86294, 24.3346ns, 1.12076us, 2, 206.95ns, 747.906ns, 1]
    - [44.2833us, 1.24078us, 3.34221us, 2.95438us, 2.04517us, 33.3072ns, 0.0199492, 0.353753, 0.0190027, 1.96905, 47.8048ns, 982.991ns, 4, 222.54ns, 774.977ns, 1]
    - [45.631us, 460.471ns, 2.91306us, 2.64254us, 1.51783us, 194.949ns, 0.300975, 0.231355, 0.0111257, 2.13751, 43.0576ns, 1.06862us, 2, 226.924ns, 580.413ns, 2]
    - [47.0781us, 1.06065us, 3.32337us, 2.5098us, 1.17271us, 55.7787ns, 0.0903762, 0.277186, 0.0491541, 2.45975, 25.5609ns, 839.208ns, 4, 132.955ns, 567.135ns, 2]
    - [47.2252us, 751.285ns, 3.30209us, 2.77318us, 1.11579us, 663.139ns, 0.013846, 0.594998, 0.0282603, 2.52688, 33.94ns, 873.739ns, 4, 229.727ns, 581.513ns, 2]
    - [44.8794us, 1.41761us, 3.52853us, 2.65539us, 2.17133us, 131.077ns, 0.323369, 0.212488, 0.0147349, 2.25163, 66.0735ns, 858.729ns, 4, 220.707ns, 715.529ns, 1]
    - [46.1347us, 888.098ns, 2.35448us, 2.52899us, 1.53468us, 621.822ns, 0.0320229, 0.581915, 0.0243092, 2.27431, 43.683ns, 892.744ns, 2, 198.061ns, 484.987ns, 2]
    - [49.4665us, 765.701ns, 3.00134us, 2.75735us, 1.74989us, 935.633ns, 0.795497, 0.469431, 0.00937641, 2.47769, 72.0048ns, 807.105ns, 2, 158.403ns, 548.322ns, 2]
    - [47.754us, 859.508ns, 2.79431us, 2.75179us, 1.72261us, 905.297ns, 0.0616729, 0.548288, 0.0400867, 2.81985, 57.566ns, 706.408ns, 4, 145.267ns, 520.489ns, 2]
    - [45.2212us, 864.683ns, 2.69362us, 2.741us, 1.47875us, 558.42ns, 0.367428, 0.489121, 0.0282283, 1.94885, 48.5612ns, 1.16084us, 2, 176.669ns, 530.617ns, 2]
    - [43.9403us, 1.27391us, 4.22487us, 2.58812us, 1.91284us, 70.8813ns, 0.339764, 0.545, 0.0220535, 2.01828, 21.9669ns, 965.232ns, 2, 184.643ns, 704.16ns, 1]
    - [47.1114us, 1.42464us, 3.2201us, 2.68306us, 1.67291us, 230.441ns, 0.356199, 0.522875, 0.0118291, 2.0485, 50.7524ns, 1.03416us, 2, 141.543ns, 647.692ns, 1]
    - [47.1141us, 1.56779us, 3.89578us, 2.67207us, 2.1244us, 196.291ns, 0.315083, 0.222926, 0.0141443, 2.54939, 71.4745ns, 756.059ns, 4, 222.279ns, 644.183ns, 1]
    - [46.1662us, 723.313ns, 2.86358us, 2.78461us, 1.44557us, 1.027us, 0.20283, 0.513729, 0.0151353, 2.46845, 22.6416ns, 784.845ns, 4, 143.151ns, 601.05ns, 2]
    - [43.9708us, 953.33ns, 3.07628us, 2.68073us, 1.90193us, 587.653ns, 0.828477, 0.465663, 0.0204176, 2.18526, 65.9418ns, 1.07312us, 2, 178.288ns, 512.001ns, 2]
    - [43.7518us, 1.305us, 3.94141us, 2.64105us, 1.9688us, 71.5896ns, 0.416717, 0.525837, 0.0244263, 2.01257, 23.6814ns, 971.493ns, 2, 187.678ns, 675.84ns, 1]
    - [45.7193us, 1.50459us, 3.70501us, 2.76081us, 2.42895us, 245.448ns, 0.146379, 0.259118, 0.0115392, 2.47479, 62.5649ns, 878.148ns, 4, 208.406ns, 718.107ns, 1]
  solved: [ofcache_work, recvfrom_work]
  covers:
    cpus: [16, 16]
    threads: [128, 128]
    calls_in_flight: [640, 640]
    throughput: [184286, 184286]
