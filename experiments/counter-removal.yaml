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
  model: 111137935bcab03f
  machine: altix-4700
  work_rate: 640MHz
  unknowns: [call_work, recvfrom_work, process_work, dispatch_work, cache_lookup_work, export_put_work, last_reference, read_share, readdirplus_share, ofc_lookups, choose_ofc_work, ofcache_work, machine.levels.node.cores, machine.levels.node.handoff, machine.levels.system.handoff, machine.increment_transfers]
  members:
    - [46.2735us, 953.645ns, 2.96791us, 2.58734us, 1.78629us, 378.806ns, 0.231478, 0.305676, 0.0389743, 2.36305, 72.8568ns, 978.978ns, 4, 192.243ns, 519.572ns, 2]
    - [47.7899us, 1.37847us, 4.08309us, 2.74607us, 2.17245us, 523.273ns, 0.422138, 0.290358, 0.00387735, 2.16303, 87.4336ns, 1.04568us, 4, 146.918ns, 698.07ns, 1]
    - [42.8492us, 1.19952us, 3.72459us, 2.83401us, 1.7346us, 20ns, 0.194616, 0.474606, 0.018552, 2.12477, 23.9288ns, 984.117ns, 2, 140.403ns, 731.82ns, 1]
    - [47.1663us, 906.906ns, 2.77725us, 2.66072us, 1.2935us, 945.407ns, 0.622072, 0.385968, 0.00328796, 2.83068, 51.9702ns, 791.599ns, 2, 252.641ns, 509.515ns, 2]
    - [47.2009us, 1.52177us, 4.70152us, 2.67868us, 2.07528us, 245.876ns, 0.243235, 0.245504, 0.0332686, 2.56356, 92.9219ns, 772.583ns, 4, 240.199ns, 559.762ns, 1]
    - [49.0441us, 884.217ns, 2.98371us, 2.78254us, 1.68112us, 770.398ns, 0.173044, 0.448064, 0.0304109, 2.72141, 23.828ns, 824.929ns, 4, 176.601ns, 513.399ns, 2]
    - [45.3545us, 1.03479us, 3.17874us, 2.67287us, 1.77363us, 426.89ns, 0.737258, 0.321712, 0.0391244, 2.41802, 25.2616ns, 987.4ns, 2, 149.314ns, 462.899ns, 2]
    - [43.4686us, 721.373ns, 3.04819us, 2.93926us, 1.134us, 767.258ns, 0.652098, 0.388729, 0.016075, 2.53838, 38.2649ns, 736.656ns, 4, 192.702ns, 583.826ns, 2]
    - [46.3378us, 1.4393us, 4.03285us, 2.87068us, 2.03616us, 372.169ns, 0.468203, 0.315255, 0.0111706, 2.71553, 29.1558ns, 694.984ns, 4, 153.114ns, 716.995ns, 1]
    - [49.5865us, 1.15408us, 3.82542us, 2.65834us, 1.72038us, 700.216ns, 0.314058, 0.261232, 0.0320642, 2.74637, 24.104ns, 870.04ns, 2, 155.953ns, 435.886ns, 2]
    - [46.6604us, 644.1ns, 2.63921us, 2.73029us, 1.34018us, 606.994ns, 0.224746, 0.472827, 0.0210581, 1.71293, 88.2357ns, 1.33128us, 2, 159.324ns, 549.61ns, 2]
    - [49.5866us, 736.702ns, 2.71646us, 2.70337us, 1.6802us, 717ns, 0.138828, 0.270435, 0.0123157, 2.43259, 26.9896ns, 926.004ns, 2, 149.209ns, 513.664ns, 2]
    - [47.3303us, 649.187ns, 2.59316us, 2.80625us, 1.33853us, 1.02744us, 0.583756, 0.518676, 0.000664649, 2.0915, 69.5897ns, 1.06714us, 2, 151.452ns, 560.511ns, 2]
    - [46.2913us, 1.40781us, 3.84088us, 2.6656us, 1.99821us, 330.983ns, 0.183206, 0.386631, 0.0218186, 2.54293, 71.1964ns, 823.815ns, 4, 171.209ns, 679.495ns, 1]
    - [48.8257us, 955.843ns, 3.81268us, 2.68538us, 1.93367us, 571.828ns, 0.358586, 0.267072, 0.0372856, 2.87106, 39.3365ns, 797.867ns, 4, 147.996ns, 468.293ns, 2]
    - [46.9086us, 1.52447us, 4.09384us, 2.72247us, 1.97549us, 245.268ns, 0.212738, 0.446079, 0.0198929, 2.32285, 33.2742ns, 927.738ns, 4, 178.033ns, 704.41ns, 1]
    - [50.5152us, 1.60832us, 3.83814us, 2.7495us, 2.26347us, 872.171ns, 0.25176, 0.259021, 0.0131848, 2.92395, 41.9572ns, 665.597ns, 2, 150.277ns, 491.927ns, 1]
    - [47.8786us, 773.43ns, 2.92409us, 2.8576us, 1.46875us, 879.918ns, 0.633753, 0.290822, 0.00246864, 2.11786, 61.7092ns, 1.00551us, 2, 156.034ns, 521.742ns, 2]
    - [47.457us, 586.88ns, 2.96854us, 2.79884us, 1.14307us, 1.01504us, 0.0646365, 0.551867, 0.00266087, 2.02799, 47.6062ns, 1.14934us, 4, 173.438ns, 652.682ns, 2]
    - [47.7208us, 1.12784us, 3.44298us, 2.65263us, 2.02642us, 691.859ns, 0.670389, 0.407946, 0.0303933, 2.47038, 55.4584ns, 924.859ns, 2, 138.504ns, 456.947ns, 2]
    - [44.0489us, 619.4ns, 3.08564us, 2.79696us, 1.21571us, 227.122ns, 0.166013, 0.566299, 0.0466628, 2.08217, 64.1356ns, 1.06447us, 2, 205.404ns, 541.713ns, 2]
    - [49.5454us, 1.01816us, 3.47381us, 2.85479us, 1.5882us, 773.299ns, 0.00239941, 0.482057, 0.0313643, 2.7138, 43.1845ns, 793.865ns, 4, 132.764ns, 493.916ns, 2]
    - [43.8227us, 393.552ns, 2.2135us, 2.77937us, 1.19921us, 630.6ns, 0.32762, 0.414642, 0.00738613, 2.39775, 39.8618ns, 861.324ns, 4, 161.331ns, 669.235ns, 2]
    - [48.4239us, 1.03484us, 3.5077us, 2.90566us, 1.78928us, 696.036ns, 0.21577, 0.409072, 0.0412309, 2.95077, 21.6466ns, 745.269ns, 2, 175.593ns, 412.848ns, 2]
    - [46.6652us, 668.748ns, 2.47149us, 2.62154us, 1.5887us, 274.045ns, 0.105556, 0.204593, 0.0394688, 2.59575, 34.392ns, 862.438ns, 4, 153.732ns, 572.323ns, 2]
    - [44.6874us, 1.46355us, 4.23559us, 2.69637us, 2.16347us, 128.721ns, 0.4975, 0.595854, 0.0427159, 2.13239, 38.1721ns, 1.02655us, 2, 184.577ns, 545.103ns, 1]
    - [44.4051us, 966.014ns, 3.03904us, 2.9077us, 1.477us, 337.457ns, 0.237216, 0.208065, 0.0394696, 2.31734, 41.3023ns, 801.887ns, 4, 252.362ns, 531.778ns, 2]
    - [47.6133us, 1.65824us, 4.66636us, 2.56844us, 2.16136us, 527.819ns, 0.624696, 0.443468, 0.0378027, 2.95537, 30.4169ns, 727.25ns, 2, 183.443ns, 459.217ns, 1]
    - [40.579us, 196.592ns, 2.32838us, 2.80567us, 1.31982us, 549.569ns, 0.493689, 0.365949, 0.00477661, 1.69864, 96.2033ns, 1.21936us, 2, 250.203ns, 632.523ns, 2]
    - [42.5002us, 480.753ns, 2.06306us, 2.77664us, 1.27us, 186.764ns, 0.148124, 0.261141, 0.0136011, 1.61205, 31.0342ns, 1.41134us, 4, 191.376ns, 706.778ns, 2]
    - [43.574us, 450.862ns, 2.58664us, 2.8066us, 1.21977us, 606.062ns, 0.513047, 0.450179, 0.00488416, 2.14622, 44.5986ns, 926.212ns, 2, 179.032ns, 587.594ns, 2]
    - [43.568us, 363.734ns, 2.3152us, 2.8642us, 1.3672us, 810.57ns, 0.495672, 0.498771, 0.00327607, 2.62777, 33.3832ns, 827.182ns, 4, 184.706ns, 666.626ns, 2]
    - [45.8802us, 735.005ns, 2.58814us, 2.50119us, 1.37514us, 241.792ns, 0.12855, 0.268535, 0.029853, 2.14782, 52.9605ns, 956.033ns, 4, 172.912ns, 555.635ns, 2]
    - [42.5666us, 1.31976us, 3.68714us, 2.63058us, 1.85073us, 20ns, 0.276637, 0.497223, 0.0289434, 1.94572, 44.974ns, 1.06269us, 4, 176.6ns, 745.191ns, 1]
    - [44.462us, 777.217ns, 3.01535us, 2.74543us, 1.38422us, 550.544ns, 0.544358, 0.452952, 0.0224226, 2.3553, 87.429ns, 1.0327us, 2, 191.929ns, 533.83ns, 2]
    - [43.4589us, 645.35ns, 2.82251us, 2.83248us, 1.23226us, 677.577ns, 0.967113, 0.332815, 0.0142193, 2.24319, 38.9768ns, 929.657ns, 2, 185.94ns, 526.416ns, 2]
    - [48.0409us, 471.116ns, 2.52718us, 2.81558us, 1.09219us, 842.625ns, 0.104309, 0.342705, 1.18858e-06, 2.16148, 31.3427ns, 938.453ns, 2, 134.458ns, 613.608ns, 2]
    - [43.7322us, 293.635ns, 2.16939us, 2.66114us, 969.693ns, 721.068ns, 0.107199, 0.587597, 0.00752994, 1.97616, 76.9773ns, 1.18223us, 4, 142.637ns, 702.675ns, 2]
    - [44.8443us, 816.158ns, 3.27204us, 2.85152us, 1.6715us, 825.703ns, 0.841755, 0.531141, 0.0297037, 2.78989, 34.2528ns, 854.094ns, 4, 178.439ns, 501.985ns, 2]
    - [45.6602us, 1.42422us, 3.59432us, 2.8352us, 2.04442us, 216.011ns, 0.0594965, 0.463263, 0.0198005, 1.92672, 21.1211ns, 1.05545us, 2, 185.162ns, 675.327ns, 1]
  covers:
    cpus: [16, 16]
    threads: [128, 128]
    calls_in_flight: [640, 640]
    throughput: [185040, 185040]
