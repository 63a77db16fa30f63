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
