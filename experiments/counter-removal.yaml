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
  on_reply: [{call: nfsd_dispatch}, {call: further_lookup}, {call: svc_send}, {call: further_lookup}]

extra_misses: {between: [0.02, 2], source: "assumed: undeclared neighbours, a loaded interconnect"}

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
  pc_func:
    extra_misses: {between: [0.1, 5], source: "assumed: the function reads four fields, and the version's table"}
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
  # It runs on either side of the procedure. By the second time, others have counted calls on the entry's line.
  nfsd_dispatch: [{compute: $dispatch_work / 2}, {read: pc_func}]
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
  model: 1e0e0c8c5938361c
  machine: altix-4700
  work_rate: 640MHz
  paced: true
  unknowns: [call_work, recvfrom_work, process_work, dispatch_work, cache_lookup_work, export_put_work, last_reference, read_share, readdirplus_share, ofc_lookups, choose_ofc_work, ofcache_work, data.pc_func.extra_misses, machine.levels.node.cores, machine.levels.node.handoff, machine.levels.system.handoff, machine.increment_transfers, machine.keep, machine.reader_interval, machine.writer_interval, machine.near_interval, machine.near_first, machine.jitter, machine.retry, machine.link_interval, extra_misses]
  members:
    - [47.5051us, 400.085ns, 2.14442us, 758.235ns, 1.31663us, 835.661ns, 0.257143, 0.234997, 0.000806484, 1.90392, 44.1649ns, 1.08123us, 3.2747, 2, 258.51ns, 504.342ns, 2, 0.518805, 0.607111, 1.19458, 0.606584, 0.488315, 0.167923, 3.43217ns, 8.6264ns, 0.272852]
    - [43.9978us, 673.374ns, 3.08297us, 2.39943us, 1.5962us, 601.356ns, 0.315976, 0.300484, 0.0246116, 2.30088, 64.1552ns, 966.454ns, 0.500415, 4, 229.646ns, 491.659ns, 2, 0.142819, 0.651943, 1.25101, 1.1899, 0.642692, 0.111008, 7.30666ns, 4.14608ns, 0.089322]
    - [46.4871us, 834.053ns, 2.70673us, 1.40246us, 1.18169us, 1.31692us, 0.486069, 0.578857, 0.00747616, 2.13124, 57.9914ns, 1.12645us, 2.24341, 2, 185.356ns, 501.606ns, 2, 0.257834, 1.16454, 1.13913, 1.08798, 0.786659, 0.0723334, 5.2521ns, 14.1198ns, 0.0521455]
    - [46.4871us, 834.053ns, 2.70673us, 1.40246us, 1.18169us, 1.31692us, 0.486069, 0.578857, 0.00747616, 2.13124, 57.9914ns, 1.12645us, 2.24341, 2, 185.356ns, 501.606ns, 2, 0.257834, 1.16454, 1.13913, 1.08798, 0.786659, 0.0723334, 5.2521ns, 14.1198ns, 0.0521455]
    - [47.2862us, 127.298ns, 2.01657us, 2.3238us, 995.068ns, 172.738ns, 0.351003, 0.259573, 0.00731616, 2.31718, 70.0503ns, 1.00728us, 0.668505, 2, 251.702ns, 403.644ns, 2, 0.229156, 0.357304, 1.90977, 0.84149, 0.425627, 0.178642, 6.54758ns, 10.3076ns, 0.607635]
    - [47.3125us, 203.388ns, 2.2485us, 2.39452us, 1.34359us, 1.18229us, 0.323787, 0.519755, 0.00861293, 2.18492, 32.2383ns, 1.24563us, 0.105364, 4, 194.177ns, 423.093ns, 2, 0.59479, 0.519533, 1.1166, 0.791269, 0.152344, 0.0786319, 7.04757ns, 2.22051ns, 0.998332]
    - [45.4894us, 637.033ns, 3.29609us, 968.17ns, 1.07389us, 1.29995us, 0.526943, 0.434957, 0.00688316, 2.52818, 32.7281ns, 1.04369us, 3.76, 4, 177.507ns, 535.57ns, 2, 0.24342, 0.556658, 1.58564, 0.62768, 0.752575, 0.0781376, 8.64957ns, 9.68656ns, 0.0262492]
    - [45.9235us, 1.40864us, 3.88846us, 1.44786us, 2.31072us, 353.307ns, 0.132183, 0.40027, 0.0100136, 1.97186, 43.5231ns, 1.17081us, 1.22027, 2, 207.324ns, 686.179ns, 1, 0.502952, 1.74774, 1.17305, 0.917407, 0.289944, 0.143558, 4.37138ns, 3.88255ns, 0.0297093]
    - [49.0963us, 428.849ns, 3.27336us, 2.07139us, 1.40592us, 744.242ns, 0.28373, 0.234546, 0.010903, 2.45171, 59.302ns, 939.53ns, 0.425857, 4, 143.618ns, 408.08ns, 2, 0.132896, 1.522, 1.31703, 1.47699, 0.692138, 0.197605, 8.02318ns, 7.80613ns, 0.369176]
    - [47.627us, 744.553ns, 2.84066us, 2.3971us, 1.65935us, 634.421ns, 0.315481, 0.397808, 0.0344001, 2.62508, 63.2731ns, 910.491ns, 0.121776, 4, 210.426ns, 454.378ns, 2, 0.517971, 1.10332, 1.04138, 0.595425, 0.74378, 0.0775733, 4.18094ns, 14.4521ns, 0.0937022]
    - [47.4648us, 195.8ns, 2.44406us, 1.95622us, 1.06767us, 1.09585us, 0.118137, 0.575863, 0.00188366, 2.03016, 37.8113ns, 1.20446us, 0.279763, 2, 183.926ns, 530.793ns, 2, 0.577483, 0.819043, 1.40917, 0.637295, 0.608115, 0.0774783, 3.28413ns, 10.6142ns, 0.0862153]
    - [47.2648us, 262.794ns, 2.57438us, 1.03759us, 1.27151us, 612.58ns, 0.142159, 0.458586, 0.0116423, 2.36973, 50.4229ns, 1.1565us, 4.80788, 4, 250.487ns, 540.715ns, 2, 0.346882, 0.55576, 1.51666, 1.49193, 0.906312, 0.0963385, 6.31608ns, 4.05604ns, 0.0953431]
    - [44.5919us, 205.203ns, 2.1271us, 2.14417us, 1.2299us, 51.0431ns, 0.42908, 0.298579, 0.0265927, 2.04552, 67.8995ns, 1.07869us, 0.930812, 4, 139.603ns, 449.094ns, 2, 0.21937, 0.611653, 1.11411, 0.556371, 0.713865, 0.101115, 3.35613ns, 4.42864ns, 0.674873]
    - [45.8911us, 172.859ns, 1.85445us, 2.2511us, 1.27148us, 543.901ns, 0.0780192, 0.257154, 0.000794774, 1.80369, 31.1565ns, 1.39706us, 0.14849, 2, 219.004ns, 477.275ns, 2, 0.403538, 0.601692, 1.34565, 0.905528, 0.895747, 0.10387, 5.72477ns, 2.05684ns, 0.701067]
    - [45.7784us, 688.335ns, 2.41736us, 2.13569us, 1.46502us, 815.037ns, 0.243563, 0.457366, 0.0167409, 1.82218, 28.9028ns, 1.33781us, 0.310946, 2, 202.352ns, 503.45ns, 2, 0.204782, 1.37655, 1.07971, 0.754485, 0.840608, 0.100345, 4.20387ns, 4.75592ns, 0.0422533]
    - [47.6021us, 1.40436us, 3.98549us, 77.0916ns, 1.81327us, 425.155ns, 0.226026, 0.520729, 0.0137232, 2.28673, 41.758ns, 918.809ns, 4.62754, 2, 255.98ns, 544.599ns, 1, 0.395208, 1.37917, 1.54835, 1.37051, 0.0690018, 0.175027, 8.14732ns, 5.25348ns, 0.0308854]
    - [48.3324us, 804.509ns, 3.65994us, 1.60396us, 1.96871us, 835.856ns, 0.207579, 0.370123, 0.0117851, 2.29321, 37.8406ns, 1.16638us, 1.94445, 4, 203.135ns, 429.225ns, 2, 0.208219, 1.1056, 1.84073, 0.719334, 0.717602, 0.119618, 6.31241ns, 4.77875ns, 0.0529901]
    - [43.6714us, 65.0949ns, 2.3876us, 688.571ns, 971.7ns, 1.5539us, 0.349848, 0.555016, 0.00199282, 1.97692, 30.0942ns, 1.2691us, 4.92644, 4, 250.302ns, 533.226ns, 2, 0.179216, 1.58715, 1.07077, 1.44541, 0.358761, 0.0836407, 6.21731ns, 5.23247ns, 0.192149]
    - [49.3825us, 931.183ns, 2.92605us, 2.50382us, 1.28079us, 685.72ns, 0.391435, 0.402439, 0.0060054, 2.40729, 60.6108ns, 957.422ns, 0.11038, 2, 150.604ns, 473.148ns, 2, 0.555355, 0.490013, 1.89622, 0.616487, 0.838082, 0.13044, 5.12502ns, 2.6243ns, 0.0217765]
    - [44.6545us, 1.08985us, 3.3787us, 1.76757us, 1.83154us, 32.769ns, 0.00338657, 0.235414, 0.00760084, 1.79569, 48.7472ns, 1.10316us, 0.682201, 4, 251.197ns, 651.36ns, 1, 0.391114, 1.20086, 1.01227, 1.10998, 0.308674, 0.144183, 4.25129ns, 2.9838ns, 0.382256]
    - [46.3762us, 789.683ns, 2.97295us, 2.42698us, 1.23736us, 993.928ns, 0.206595, 0.392477, 0.00783232, 1.79864, 30.262ns, 1.25809us, 0.127936, 2, 228.591ns, 512.799ns, 2, 0.429956, 1.57468, 1.0972, 0.931606, 0.823884, 0.151957, 3.65874ns, 10.3236ns, 0.0351941]
    - [48.2492us, 714.445ns, 2.97005us, 2.31229us, 1.48018us, 1.46296us, 0.205515, 0.326256, 0.00676772, 2.39674, 34.933ns, 809.491ns, 0.658726, 4, 136.843ns, 490.437ns, 2, 0.410354, 1.53385, 1.2798, 0.575155, 0.634826, 0.127354, 3.5217ns, 2.38144ns, 0.0898401]
    - [45.2133us, 213.81ns, 2.08172us, 2.03154us, 1.26283us, 710.937ns, 0.5787, 0.349402, 0.0015561, 1.97409, 44.7696ns, 1.31264us, 1.09517, 2, 164.68ns, 438.476ns, 2, 0.153427, 0.651747, 1.09898, 0.819755, 0.782964, 0.148507, 5.21472ns, 8.12824ns, 0.940935]
    - [48.4911us, 281.783ns, 2.77982us, 1.91423us, 1.28278us, 410.458ns, 0.16838, 0.356132, 0.00436695, 2.02233, 91.5901ns, 1.04829us, 0.764765, 2, 197.164ns, 486.349ns, 2, 0.402035, 0.440572, 1.77409, 0.975697, 0.483033, 0.133079, 6.85169ns, 5.01602ns, 0.175162]
    - [44.867us, 71.2345ns, 2.32133us, 1.96125us, 1.35503us, 428.324ns, 0.565199, 0.283766, 0.0066028, 2.09094, 27.1036ns, 972.46ns, 2.4401, 2, 256.924ns, 477.199ns, 2, 0.470408, 0.545334, 1.45156, 0.553034, 0.197505, 0.170052, 4.10596ns, 4.50394ns, 0.338292]
    - [38.2169us, 22.5012ns, 1.60627us, 1.57062us, 542.485ns, 363.246ns, 0.543345, 0.34912, 0.00525894, 1.81353, 64.6842ns, 1.42356us, 2.37595, 2, 244.408ns, 412.9ns, 2, 0.201078, 0.408464, 1.23137, 0.73996, 0.421276, 0.160676, 3.13276ns, 7.71023ns, 1.25151]
    - [43.1122us, 35.9749ns, 1.43578us, 2.12902us, 485.223ns, 717.592ns, 0.376445, 0.336112, 0.00173079, 1.99889, 90.2213ns, 1.06004us, 0.242208, 4, 139.316ns, 569.894ns, 2, 0.465918, 0.437662, 1.07015, 0.823884, 0.0414511, 0.0814569, 3.32745ns, 8.93027ns, 0.668307]
    - [43.5345us, 778.631ns, 3.06797us, 37.9839ns, 1.66902us, 288.57ns, 0.026904, 0.364144, 0.00286783, 1.76806, 63.9185ns, 1.17136us, 4.40146, 2, 225.203ns, 590.308ns, 1, 0.101405, 0.706684, 1.71031, 1.21418, 0.266421, 0.199218, 4.49602ns, 3.04618ns, 0.131732]
    - [46.1544us, 1.37712us, 4.0195us, 2.27599us, 2.10011us, 280.863ns, 0.316027, 0.217789, 0.0155118, 2.06236, 73.0789ns, 1.19171us, 0.188548, 2, 217.585ns, 453.169ns, 1, 0.295237, 0.440433, 1.70779, 1.3403, 0.62675, 0.115425, 4.17864ns, 9.12107ns, 0.527235]
    - [43.5345us, 778.631ns, 3.06797us, 37.9839ns, 1.66902us, 288.57ns, 0.026904, 0.364144, 0.00286783, 1.76806, 63.9185ns, 1.17136us, 4.40146, 2, 225.203ns, 590.308ns, 1, 0.101405, 0.706684, 1.71031, 1.21418, 0.266421, 0.199218, 4.49602ns, 3.04618ns, 0.131732]
    - [42.6226us, 306.806ns, 2.03752us, 2.22648us, 1.34091us, 427.16ns, 0.244612, 0.336024, 0.00268205, 2.03675, 24.5226ns, 1.02244us, 0.290362, 2, 246.6ns, 577.011ns, 2, 0.111016, 0.5563, 1.02553, 0.82552, 0.580705, 0.103136, 3.1141ns, 8.6735ns, 0.187937]
    - [45.1222us, 1.04858us, 3.12758us, 2.24686us, 1.68455us, 512.026ns, 0.697425, 0.404985, 0.0356136, 2.55119, 77.3608ns, 831.639ns, 0.169492, 2, 194.415ns, 412.099ns, 2, 0.604226, 0.53591, 1.17381, 0.690258, 0.196522, 0.0907658, 4.00253ns, 6.79425ns, 0.167118]
    - [44.2671us, 82.7988ns, 1.31365us, 2.38686us, 870.866ns, 641.038ns, 0.427206, 0.211089, 0.00466246, 2.35603, 21.5358ns, 1.22218us, 0.434204, 2, 142.596ns, 407.398ns, 2, 0.217705, 0.795968, 1.0893, 1.35442, 0.879761, 0.178175, 6.13584ns, 9.95735ns, 1.04518]
    - [42.7769us, 37.2015ns, 1.61899us, 2.26565us, 901.345ns, 852.395ns, 0.833105, 0.509294, 0.0101679, 2.1411, 33.2377ns, 1.2123us, 1.24901, 2, 244.537ns, 419.144ns, 2, 0.491495, 0.427142, 1.04129, 0.966923, 0.245835, 0.186441, 6.12515ns, 3.64159ns, 0.901037]
    - [42.6607us, 24.3112ns, 1.64144us, 1.6091us, 933.511ns, 952.55ns, 0.738774, 0.555831, 0.00593063, 1.92973, 48.7996ns, 1.16362us, 1.85012, 2, 226.778ns, 428.418ns, 2, 0.604901, 0.72046, 1.27264, 0.860154, 0.0620367, 0.164177, 4.97317ns, 4.01283ns, 0.942796]
    - [42.6531us, 702.672ns, 2.81093us, 2.49565us, 1.57969us, 38.56ns, 0.0166194, 0.599955, 0.00275036, 1.71447, 30.2138ns, 1.18444us, 0.186229, 4, 151.431ns, 645.668ns, 1, 0.149472, 1.91927, 1.08367, 0.979353, 0.0989329, 0.107402, 7.40909ns, 4.00945ns, 0.843248]
    - [39.1029us, 1.32532us, 3.3658us, 1.54255us, 1.73935us, 42.3429ns, 0.062509, 0.322296, 0.00382632, 1.66014, 20.1013ns, 1.26977us, 1.13619, 4, 236.429ns, 841.334ns, 1, 0.184098, 1.20242, 1.20623, 0.742408, 0.789071, 0.127229, 6.32815ns, 10.935ns, 0.124167]
    - [44.7115us, 1.03604us, 3.25591us, 2.23726us, 1.89804us, 52.897ns, 0.091437, 0.225059, 0.00347216, 1.88329, 52.9598ns, 1.10284us, 0.108228, 4, 148.882ns, 665.492ns, 1, 0.391833, 0.364467, 1.20916, 1.25697, 0.664267, 0.0823773, 5.01109ns, 5.57735ns, 0.56624]
    - [44.0295us, 300.994ns, 2.50432us, 903.963ns, 879.342ns, 309.702ns, 0.1077, 0.534577, 0.0121473, 1.8874, 22.5845ns, 1.15954us, 2.50388, 2, 202.728ns, 592.563ns, 2, 0.325236, 0.532338, 1.10034, 0.831742, 0.936136, 0.146012, 5.37699ns, 3.80225ns, 0.032781]
    - [46.6145us, 116.685ns, 1.84311us, 2.32161us, 724.317ns, 316.1ns, 0.54087, 0.229924, 0.00715499, 2.00803, 37.478ns, 1.00898us, 0.710163, 4, 208.661ns, 409.373ns, 2, 0.471562, 0.61174, 1.60617, 0.803969, 0.555713, 0.0709337, 7.36698ns, 5.13694ns, 1.01404]
  parameters:
    files: [16380, 16380]
    exports: [1, 1]
    read_size: [4KiB, 4KiB]
    write_size: [4KiB, 4KiB]
    directory_entries: [16, 16]
    more_data: [0.3, 0.3]
    getattr_weight: [35, 35]
    lookup_weight: [20, 20]
    access_weight: [15, 15]
    read_weight: [20, 20]
    write_weight: [7, 7]
    commit_weight: [1, 1]
    readdir_weight: [2, 2]
    hit_rate: [1, 1]
    disk_count: [1, 1]
    disk_latency: [80us, 80us]
    disk_depth: [256, 256]
    disk_read_iops: [1000000, 1000000]
    disk_write_iops: [200000, 200000]
    disk_read_bandwidth: [7GB/s, 7GB/s]
    disk_write_bandwidth: [4GB/s, 4GB/s]
    block_size: [4KiB, 4KiB]
  covers:
    cpus: [16, 16]
    threads: [128, 128]
    calls_in_flight: [640, 640]
    throughput: [183856, 183856]
  cautions: ["The fit explains functions that are 24% of the profile. Contention in the rest is not in the interval, unless the model declares it."]
  untouched: [recvfrom_work, export_put_work, read_share, choose_ofc_work, data.pc_func.extra_misses, machine.levels.node.cores, machine.levels.node.handoff, machine.increment_transfers, machine.keep, machine.reader_interval, machine.writer_interval, machine.near_interval, machine.near_first, machine.jitter, machine.retry, machine.link_interval, extra_misses]
