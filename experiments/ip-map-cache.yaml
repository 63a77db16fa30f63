# Every call looks its client's address up in a hash table, and a bug in the hash made the table one chain.
hotline: 1
name: ip-map-cache
description: Remembering the client's ip_map entry on its TCP socket, on a 4-CPU Altix
source: Greg Banks, linux-nfs, 8 August 2006
extends: knfsd-2.6.18

machine: altix-350
cpus: 4
load: {clients: 64, source: "64 client threads, each with its own address"}
network: {links: 4, bandwidth: 1Gbps, latency: 50us, source: "four NICs; their speed is assumed"}

parameters:
  ip_map_chains: {value: 1, source: "the post: probably all on one chain, until commit 1f1e030bf757"}
  files: {value: 16384, source: "fewer than the tree's 161,480, and still too many for two calls to meet"}
  readdirplus_share: {between: [0%, 6%], source: "assumed: at most one listing for each 16 files"}
  call_work: {between: [10us, 67us], source: "assumed: at most all of the 67 us that a call took"}
  strcmp_work: {between: [5ns, 200ns], source: "assumed: five bytes, up to a call between modules and a miss"}
  chain_work: {between: [2ns, 200ns], source: "assumed: a few instructions, up to a miss"}

requests:                     # a recursive listing
  GETATTR: {weight: (1 - $readdirplus_share) / 3}
  LOOKUP: {weight: (1 - $readdirplus_share) / 3}
  ACCESS: {weight: (1 - $readdirplus_share) / 3}
  READDIRPLUS: {weight: $readdirplus_share}
  READ: {weight: 0}
  WRITE: {weight: 0}
  COMMIT: {weight: 0}

observed:
  throughput: {between: [60000, 70000], source: "over 60,000; the upper end is assumed"}
  functions: {strcmp: 4.8%, ip_map_lookup: 2.9%}

changes:
  cache-per-socket: [{cache: ip_map_lookup, per: connection, on_hit: [{atomic: ip_map_ref}]}]
  fix-hash: [{set: {ip_map_chains: 256}}]

published:
  cache-per-socket:
    source: "both fall into the profile's noise, which we take to be under 0.5%"
    functions: {strcmp: {at_most: 0.5%}, ip_map_lookup: {at_most: 0.5%}}

study:
  note: No call rate was published after the patch. The two shares alone would give +8.3%.
  changes: [cache-per-socket]
  curves:
    - name: clients
      title: The gain against the number of clients, with the hash mended
      baseline: fix-hash
      changes: [cache-per-socket]
      vary: load.clients
      label: clients
      values: [64, 512, 2000, 4000]

# Written by scripts/refit.
fitted:
  version: 1.0.0
  model: 3ba9b26b31d93c89
  machine: altix-350
  work_rate: 520MHz
  unknowns: [call_work, chain_work, strcmp_work, readdirplus_share, machine.levels.node.handoff, machine.levels.system.handoff, machine.increment_transfers]
  members:
    - [37.1645us, 16.5522ns, 61.2752ns, 0.0126207, 174.333ns, 616.868ns, 1]
    - [30.5845us, 14.1044ns, 58.3041ns, 0.0186544, 275.123ns, 640.834ns, 2]
    - [38.1173us, 23.5006ns, 69.7295ns, 0.041138, 191.383ns, 515.244ns, 1]
    - [36.489us, 18.6199ns, 51.1046ns, 0.00513047, 202.074ns, 507.245ns, 1]
    - [27.4174us, 11.7664ns, 52.493ns, 0.0335615, 249.338ns, 590.832ns, 2]
    - [35.0415us, 18.0865ns, 66.5307ns, 0.00559011, 270.562ns, 563.681ns, 2]
    - [27.4658us, 13.1708ns, 53.5375ns, 0.0108202, 202.492ns, 628.996ns, 2]
    - [29.3987us, 10.6838ns, 65.9384ns, 0.044472, 146.073ns, 624.734ns, 2]
    - [40.0245us, 20.1472ns, 60.7458ns, 0.0484327, 194.147ns, 515.908ns, 1]
    - [29.2229us, 14.5578ns, 43.4628ns, 0.00515811, 157.044ns, 621.12ns, 2]
    - [33.6367us, 15.1105ns, 55.1027ns, 0.0317287, 205.552ns, 584.602ns, 1]
    - [29.9447us, 11.4603ns, 48.1501ns, 0.0233915, 263.958ns, 512.128ns, 1]
    - [31.7705us, 21.1607ns, 65.9776ns, 0.0498425, 201.084ns, 562.274ns, 2]
    - [25.0774us, 11.1234ns, 56.7488ns, 0.0589796, 188.189ns, 625.114ns, 2]
    - [39.4069us, 21.3332ns, 64.4336ns, 0.0205835, 154.97ns, 532.086ns, 1]
    - [35.6119us, 16.903ns, 62.7611ns, 0.0130811, 228.252ns, 520.123ns, 1]
    - [29.0448us, 19.0451ns, 53.5292ns, 0.0292179, 234.121ns, 586.989ns, 2]
    - [28.7164us, 17.164ns, 61.8345ns, 0.0524751, 154.729ns, 513.284ns, 2]
    - [32.1732us, 19.6126ns, 59.0111ns, 0.0549444, 216.739ns, 585.089ns, 2]
    - [31.2045us, 11.7367ns, 55.6587ns, 0.0346502, 161.249ns, 647.991ns, 1]
    - [36.6288us, 21.2918ns, 65.7478ns, 0.0347545, 163.433ns, 474.515ns, 1]
    - [38.391us, 26.2548ns, 82.5823ns, 0.0379506, 155.798ns, 501.798ns, 2]
    - [29.2798us, 8.81623ns, 54.3448ns, 0.0275497, 234.748ns, 583.345ns, 1]
    - [33.4908us, 14.814ns, 59.4915ns, 0.00366364, 177.499ns, 583.999ns, 1]
    - [32.6578us, 16.3648ns, 50.6742ns, 0.00130314, 226.023ns, 575.809ns, 1]
    - [34.1617us, 17.988ns, 67.8021ns, 0.010227, 273.563ns, 614.917ns, 2]
    - [34.0206us, 17.4361ns, 58.9934ns, 0.0273614, 191.831ns, 560.643ns, 2]
    - [41.2473us, 30.6899ns, 72.3704ns, 0.0599739, 163.736ns, 501.452ns, 1]
    - [22.1207us, 10.274ns, 52.3616ns, 0.0485851, 247.565ns, 633.164ns, 2]
    - [29.8188us, 10.6119ns, 52.9076ns, 0.00827425, 169.798ns, 639.19ns, 1]
    - [39.0282us, 27.5362ns, 64.6497ns, 0.0538409, 211.766ns, 461.043ns, 2]
    - [33.1134us, 18.3751ns, 51.193ns, 0.00586111, 243.134ns, 522.025ns, 2]
    - [27.4797us, 13.4103ns, 60.2844ns, 0.059369, 242.222ns, 632.568ns, 2]
    - [40.5947us, 21.5834ns, 70.1648ns, 0.0330334, 147.508ns, 580.409ns, 1]
    - [28.8725us, 7.58864ns, 47.2527ns, 0.0447661, 288.104ns, 607.553ns, 1]
    - [38.8053us, 27.147ns, 70.67ns, 0.0506618, 232.313ns, 451.649ns, 2]
    - [33.2208us, 17.9614ns, 65.4075ns, 0.00932346, 231.447ns, 501.301ns, 2]
    - [29.2515us, 18.1922ns, 44.883ns, 0.0171525, 233.254ns, 542.186ns, 2]
    - [36.8025us, 19.5288ns, 57.4935ns, 0.0180136, 263.201ns, 456.602ns, 1]
    - [37.3025us, 19.3131ns, 59.7569ns, 0.0250102, 270.287ns, 545.493ns, 1]
  solved: [chain_work]
  covers: {cpus: [4, 4], threads: [128, 128], calls_in_flight: [64, 64], throughput: [65183, 65183]}
