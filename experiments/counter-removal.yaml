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
  model: 3a0d1d5203a5ae8d
  machine: altix-4700
  work_rate: 640MHz
  reference_rate: 640MHz
  unknowns: [call_work, recvfrom_work, process_work, dispatch_work, cache_lookup_work, export_put_work, last_reference, read_share, readdirplus_share, ofc_lookups, choose_ofc_work, ofcache_work, data.pc_func.extra_misses, machine.levels.node.cores, machine.levels.node.handoff, machine.levels.system.handoff, machine.increment_transfers, machine.keep, machine.reader_interval, machine.writer_interval, machine.near_interval, machine.near_first, machine.jitter, machine.retry, machine.link_interval, extra_misses]
  members:
    - [37.3316us, 40.762ns, 1.47374us, 732.851ns, 682.91ns, 184.538ns, 0.467689, 0.428624, 0.0106296, 2.18054, 27.5342ns, 966.047ns, 2.3042, 4, 199.083ns, 730.733ns, 2, 0.395573, 0.377313, 1.09135, 0.585375, 0.591559, 0.0822991, 8.25201ns, 3.64332ns, 0.36562]
    - [42.0692us, 668.25ns, 2.39024us, 177.587ns, 1.1237us, 251.569ns, 0.739037, 0.418253, 0.0283181, 2.33983, 44.9116ns, 975.952ns, 4.53487, 2, 234.784ns, 510.957ns, 2, 0.458648, 0.541352, 1.19398, 0.52475, 0.00578856, 0.0883353, 8.23945ns, 7.08466ns, 0.200829]
    - [45.4808us, 161.417ns, 1.32471us, 1.88236us, 870.085ns, 588.291ns, 0.00849075, 0.495784, 0.0032691, 1.75843, 79.2369ns, 1.22742us, 0.177274, 2, 258.229ns, 561.61ns, 2, 0.118636, 0.790468, 1.1578, 0.674661, 0.505421, 0.0917139, 4.34516ns, 14.1302ns, 0.363022]
    - [41.8769us, 1.34311us, 4.00566us, 1.3681us, 1.83241us, 168.594ns, 0.271052, 0.448847, 0.0132017, 1.89636, 83.5794ns, 1.15621us, 1.85469, 4, 226.549ns, 715.88ns, 1, 0.248827, 0.381749, 1.03076, 0.751921, 0.332545, 0.199201, 4.62009ns, 7.74651ns, 0.204775]
    - [42.2022us, 154.233ns, 1.09297us, 2.33353us, 1.10835us, 21.3651ns, 0.297524, 0.203841, 0.00891806, 2.37911, 37.0918ns, 920.222ns, 0.222654, 4, 214.593ns, 642.12ns, 2, 0.12025, 0.337702, 1.12994, 0.620183, 0.476849, 0.147178, 5.26391ns, 3.42533ns, 0.405835]
    - [44.9674us, 431.387ns, 1.75683us, 501.072ns, 1.29948us, 74.2707ns, 0.259765, 0.235277, 0.008704, 2.08562, 95.4342ns, 1.27084us, 4.763, 2, 159.383ns, 482.398ns, 2, 0.278271, 0.348125, 1.60536, 0.645522, 0.487907, 0.0757822, 4.72026ns, 2.89694ns, 0.43342]
    - [43.7547us, 84.355ns, 1.09583us, 2.05822us, 956.626ns, 37.8013ns, 0.121763, 0.525077, 0.0132976, 1.90841, 55.3906ns, 1.29108us, 1.47487, 4, 199.419ns, 453.49ns, 2, 0.223846, 0.383911, 1.6699, 0.509963, 0.362032, 0.0995284, 3.62383ns, 2.64368ns, 1.19794]
    - [40.1545us, 972.996ns, 3.49065us, 142.325ns, 1.65177us, 40.7991ns, 0.377238, 0.590958, 0.00842175, 1.91985, 44.9588ns, 1.11077us, 4.17895, 2, 218.971ns, 616.38ns, 1, 0.287513, 0.415026, 1.1604, 1.18947, 0.0240824, 0.0830771, 7.08464ns, 5.76707ns, 0.413773]
    - [46.0086us, 444.105ns, 1.61624us, 497.859ns, 797.605ns, 64.1598ns, 0.458146, 0.290044, 0.0076901, 2.35768, 58.0107ns, 1.07131us, 4.69909, 2, 196.959ns, 456.183ns, 2, 0.431261, 0.910257, 1.203, 0.495417, 0.929236, 0.12304, 3.22764ns, 2.46601ns, 0.986068]
    - [46.7648us, 1.21313us, 3.35127us, 2.27337us, 1.67901us, 104.239ns, 0.257982, 0.314172, 0.0419638, 2.29362, 91.1126ns, 1.0704us, 0.231914, 2, 206.747ns, 443.284ns, 2, 0.326128, 0.593054, 1.3668, 0.649092, 0.446073, 0.0737548, 6.35366ns, 6.93171ns, 0.101529]
    - [44.3409us, 317.472ns, 2.5566us, 1.29247us, 938.413ns, 158.694ns, 0.356029, 0.231311, 0.002415, 2.1369, 28.5291ns, 1.01774us, 1.61708, 2, 171.921ns, 515.921ns, 2, 0.536035, 1.11642, 1.95372, 0.47042, 0.501957, 0.122999, 3.83827ns, 5.61684ns, 0.214544]
    - [41.6021us, 422.465ns, 1.76958us, 1.86833us, 965.623ns, 226.335ns, 0.752982, 0.512288, 0.0125543, 2.26866, 28.018ns, 865.052ns, 1.25152, 2, 154.14ns, 453.803ns, 2, 0.347141, 0.866686, 1.35104, 0.705815, 0.805995, 0.182048, 4.24902ns, 10.3275ns, 0.671115]
    - [39.8325us, 244.454ns, 1.89278us, 836.914ns, 807.053ns, 25.8592ns, 0.842788, 0.358476, 0.00465544, 1.97395, 64.5961ns, 1.04186us, 2.52216, 2, 178.281ns, 552.305ns, 2, 0.492335, 0.384831, 1.28162, 0.502709, 0.112654, 0.114637, 3.38236ns, 4.34061ns, 0.602919]
    - [41.5954us, 489.216ns, 2.35983us, 1.18255us, 1.69552us, 288.259ns, 0.873743, 0.239665, 0.0160014, 2.10811, 97.1825ns, 1.03414us, 2.62393, 2, 143.965ns, 579.38ns, 2, 0.553348, 0.339553, 1.10767, 0.619255, 0.0915487, 0.119686, 4.95021ns, 3.25287ns, 0.303191]
    - [41.9936us, 239.52ns, 1.52643us, 2.56269us, 1.04292us, 504.485ns, 0.522287, 0.455788, 0.00637873, 2.22017, 28.4581ns, 897.723ns, 0.206147, 2, 152.14ns, 460.552ns, 2, 0.392565, 0.437045, 1.4306, 0.675773, 0.18996, 0.139742, 6.22606ns, 3.02608ns, 0.817086]
    - [45.5907us, 24.8904ns, 1.75107us, 2.43136us, 1.01267us, 739.78ns, 0.307419, 0.581376, 0.0143959, 2.05217, 45.7367ns, 1.01459us, 0.237948, 4, 188.786ns, 476.435ns, 2, 0.555894, 1.62263, 1.87635, 0.544265, 0.696392, 0.144931, 3.34085ns, 2.40199ns, 0.410925]
    - [43.7326us, 62.1131ns, 2.49682us, 1.03753us, 688.04ns, 91.1787ns, 0.0220679, 0.292857, 0.000349392, 1.84486, 20.876ns, 1.21049us, 1.68765, 2, 149.553ns, 733.876ns, 2, 0.524963, 0.548991, 1.32177, 0.496223, 0.57279, 0.124625, 3.09645ns, 4.03789ns, 0.128194]
    - [40.7009us, 138.979ns, 2.37173us, 44.4738ns, 1.53917us, 39.3066ns, 0.478319, 0.353765, 0.0137648, 2.34247, 20.3005ns, 763.623ns, 4.59866, 4, 236.669ns, 678.137ns, 2, 0.284989, 0.370685, 1.03785, 0.804962, 0.0163794, 0.0745089, 4.00639ns, 2.37614ns, 0.0660446]
    - [46.8885us, 1.35167us, 4.22526us, 553.866ns, 1.99505us, 479.543ns, 0.135628, 0.311791, 0.0013451, 2.14453, 22.4424ns, 849.141ns, 3.11923, 2, 214.163ns, 651.65ns, 1, 0.496534, 1.03724, 1.08404, 1.10448, 0.697467, 0.154915, 6.27566ns, 5.30121ns, 0.047752]
    - [42.3429us, 49.5235ns, 1.57632us, 23.935ns, 807.712ns, 343.855ns, 0.532394, 0.311153, 0.0019323, 2.03217, 58.9854ns, 1.01541us, 4.44723, 4, 184.945ns, 741.385ns, 2, 0.544152, 0.575003, 1.03925, 0.646782, 0.649918, 0.0764801, 3.6639ns, 2.17301ns, 0.236828]
    - [43.9044us, 559.236ns, 2.54555us, 1.21942us, 1.17239us, 45.9656ns, 0.570025, 0.248655, 0.0101396, 2.54555, 63.9577ns, 753.457ns, 2.87382, 2, 136.488ns, 501.775ns, 2, 0.180942, 0.367044, 1.19661, 0.602413, 0.380107, 0.165487, 3.96756ns, 6.21236ns, 0.586877]
    - [46.3433us, 1.51778us, 3.80554us, 1.6159us, 2.15561us, 158.72ns, 0.0498136, 0.327219, 0.00835149, 2.20852, 75.1624ns, 1.07321us, 0.632013, 2, 168.535ns, 634.091ns, 1, 0.114107, 1.14892, 1.32248, 0.827905, 0.891707, 0.197764, 6.54557ns, 6.0586ns, 0.0421053]
    - [38.0282us, 31.0824ns, 2.07688us, 2.46827us, 702.275ns, 300.224ns, 0.360843, 0.354158, 0.00183356, 1.75322, 28.9351ns, 1.35978us, 0.226564, 2, 152.781ns, 625.232ns, 2, 0.254211, 0.626185, 1.24662, 0.748526, 0.288209, 0.113765, 3.95596ns, 2.82115ns, 0.298823]
    - [39.3762us, 584.659ns, 2.43994us, 2.34052us, 1.22508us, 189.906ns, 0.450411, 0.335417, 0.0233556, 2.15776, 23.775ns, 1.07059us, 0.505938, 4, 188.862ns, 610.626ns, 2, 0.19768, 0.761982, 1.15066, 0.58601, 0.0996382, 0.11529, 3.49771ns, 2.73886ns, 0.118594]
    - [46.2515us, 1.43697us, 3.66266us, 1.46397us, 2.0051us, 79.9262ns, 0.223654, 0.201979, 0.0092619, 2.19307, 41.1265ns, 984.853ns, 1.59511, 4, 228.824ns, 562.821ns, 1, 0.0978371, 0.583971, 1.42385, 0.970235, 0.778727, 0.15223, 8.86263ns, 9.18261ns, 0.440389]
    - [42.281us, 488.608ns, 2.7897us, 2.02698us, 1.44021us, 31.5008ns, 0.19046, 0.507861, 0.0318157, 2.11773, 23.9963ns, 953.693ns, 0.195759, 4, 167.004ns, 541.883ns, 2, 0.150885, 0.599266, 1.12509, 1.17004, 0.226689, 0.0793346, 4.61489ns, 3.24389ns, 0.136381]
    - [41.1864us, 730.771ns, 3.39766us, 2.06791us, 1.59184us, 72.5695ns, 0.545501, 0.433025, 0.0178037, 1.87818, 27.3544ns, 1.26212us, 0.730117, 4, 190.356ns, 519.265ns, 1, 0.502224, 0.381406, 1.30264, 0.799055, 0.594561, 0.189776, 6.68877ns, 5.40849ns, 1.15465]
    - [48.635us, 1.50523us, 3.98707us, 776.901ns, 1.96169us, 299.953ns, 0.309862, 0.495839, 0.00912255, 2.52352, 46.7371ns, 866.691ns, 4.75657, 2, 166.817ns, 492.001ns, 1, 0.357796, 1.15596, 1.38295, 0.631181, 0.25558, 0.0923844, 3.74609ns, 6.05611ns, 0.566902]
    - [44.6066us, 470.296ns, 1.94609us, 253.82ns, 1.38248us, 608.866ns, 0.370359, 0.212541, 0.00200743, 1.83884, 24.6578ns, 1.10154us, 4.2801, 2, 185.637ns, 561.42ns, 2, 0.159109, 1.07891, 1.22236, 0.84152, 0.411832, 0.101224, 3.0616ns, 8.62281ns, 0.188903]
    - [46.9718us, 245.996ns, 1.99021us, 2.56488us, 698.334ns, 131.697ns, 0.472483, 0.407914, 0.0086685, 2.1982, 35.6396ns, 1.26493us, 0.205348, 2, 147.194ns, 433.683ns, 2, 0.334953, 1.60947, 1.81529, 0.589897, 0.0069542, 0.12424, 3.50125ns, 9.68614ns, 0.588632]
    - [41.4001us, 1.13851us, 3.83962us, 2.05438us, 2.0005us, 44.0149ns, 0.309244, 0.55616, 0.0149986, 2.19714, 24.2354ns, 1.00778us, 0.846451, 4, 254.424ns, 464.911ns, 1, 0.222337, 0.419707, 1.99086, 1.4452, 0.482649, 0.176014, 4.07995ns, 2.16171ns, 0.426713]
    - [40.1756us, 179.884ns, 2.12837us, 2.24649us, 1.18724us, 391.436ns, 0.246188, 0.404778, 0.000528454, 1.89765, 56.416ns, 1.31987us, 0.291369, 2, 172.944ns, 647.404ns, 2, 0.174685, 0.473343, 1.34469, 0.727961, 0.819399, 0.121163, 5.85107ns, 9.29461ns, 0.0444015]
    - [47.2385us, 902.278ns, 2.69443us, 958.647ns, 1.13884us, 49.7472ns, 0.385491, 0.224873, 0.0242416, 2.31481, 74.7189ns, 1.03719us, 3.48508, 4, 180.605ns, 606.227ns, 2, 0.644518, 0.9528, 1.06355, 0.699466, 0.236084, 0.0947533, 5.8219ns, 10.948ns, 0.148021]
    - [39.5129us, 520.268ns, 2.76956us, 1.79794us, 1.28623us, 139.999ns, 0.355313, 0.454506, 0.0299256, 1.78155, 67.6371ns, 1.28701us, 0.794309, 2, 225.467ns, 535.362ns, 2, 0.250773, 0.487125, 1.1756, 0.817381, 0.611723, 0.104501, 4.5303ns, 3.60738ns, 0.0309845]
    - [44.6481us, 955.507ns, 3.49709us, 2.36147us, 1.84168us, 296.614ns, 0.49511, 0.213186, 0.0251731, 2.93048, 24.0913ns, 761.054ns, 0.564418, 4, 238.889ns, 449.654ns, 2, 0.294169, 0.562989, 1.73051, 0.884993, 0.0316743, 0.169115, 8.68403ns, 13.6408ns, 0.0246179]
    - [40.2763us, 36.5377ns, 643.463ns, 2.10823us, 431.141ns, 71.4657ns, 0.316935, 0.550916, 0.0114626, 2.07622, 28.154ns, 1.04188us, 0.300774, 4, 196.715ns, 710.709ns, 2, 0.438999, 0.621664, 1.03664, 0.520131, 0.808906, 0.123773, 4.117ns, 5.8072ns, 0.628608]
    - [40.3757us, 296.364ns, 1.74936us, 194.483ns, 683.19ns, 360.34ns, 0.345272, 0.441829, 0.0101328, 1.74568, 70.6989ns, 1.25697us, 4.43484, 4, 191.838ns, 738.516ns, 2, 0.425688, 0.367577, 1.22436, 0.63496, 0.866457, 0.113929, 3.13533ns, 5.6962ns, 0.0818456]
    - [46.3862us, 133.42ns, 1.52408us, 2.12372us, 1.28898us, 326.291ns, 0.246209, 0.340268, 0.0078077, 2.20657, 46.6888ns, 951.627ns, 0.2446, 4, 175.267ns, 509.168ns, 2, 0.0861979, 1.35737, 1.21134, 0.496905, 0.299031, 0.148271, 5.71208ns, 3.10908ns, 0.798078]
    - [43.6577us, 144.753ns, 1.84622us, 48.4625ns, 842.531ns, 292.245ns, 0.182206, 0.346003, 0.00281593, 2.11398, 72.6991ns, 858.436ns, 4.13874, 4, 133.306ns, 751.029ns, 2, 0.395992, 0.386137, 1.62521, 0.482348, 0.285999, 0.0940804, 8.01253ns, 2.2936ns, 0.0407359]
    - [43.7877us, 224.615ns, 1.47342us, 79.5943ns, 752.617ns, 58.6353ns, 0.163433, 0.400271, 0.0230613, 2.04767, 51.0231ns, 1.20298us, 4.98233, 4, 166.256ns, 718.177ns, 2, 0.53725, 0.446493, 1.01543, 0.637865, 0.29353, 0.110031, 3.66547ns, 7.35608ns, 0.247093]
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
    throughput: [185846, 185846]
  cautions: ["The fit explains functions that are 24% of the profile. Contention in the rest is not in the interval, unless the model declares it."]
  untouched: [recvfrom_work, export_put_work, read_share, choose_ofc_work, data.pc_func.extra_misses, machine.levels.node.cores, machine.levels.node.handoff, machine.keep, machine.writer_interval, machine.near_first, machine.jitter, machine.retry, machine.link_interval, extra_misses]
