# A client writes a large file behind, and asks for each 64 KiB of it to be committed to the server's disk.
# Nothing here is contention: it is the link, the disk and the wait between them.
hotline: 1
name: commit-coalescing
description: One COMMIT for all of a file's dirty buffers, from a FreeBSD client to Solaris
source: Andrew Gallatin, freebsd-hackers, 4 April 2000
metric: bytes

machine:
  name: x86-of-2000
  source: "assumed: the post says only Solaris 2.7 on x86"
  clock: 500MHz
  line: 32B
  levels: [{name: system, cores: 1, handoff: 150ns}]

parameters:
  write_size: {value: 8KiB, source: "derived: 375 MB in 48,325 WRITEs"}
  commit_size: {value: 64KiB, source: "the post: 5,932 COMMITs"}
  dirty_limit: {between: [2MB, 32MB], source: "assumed: what the client may hold uncommitted"}
  disk_rate: {between: [10MB/s, 40MB/s], source: "assumed: a disk of the time, streaming"}
  disk_latency: {between: [1ms, 20ms], source: "assumed: from a part of a turn to two seeks"}
  write_work: {between: [40us, 200us], source: "assumed: receiving 8 KiB and copying it, at 500 MHz"}

load:
  clients: 1
  outstanding: {value: 4, source: "assumed: FreeBSD's four nfsiods"}
  sequence: [{request: WRITE, count: $commit_size / $write_size}, {request: COMMIT, wait: true}]
network: {links: 1, bandwidth: 1Gbps, latency: 50us}
server: {threads: 16}

disks:
  disk: {bandwidth: $disk_rate, per_operation: $disk_latency}

functions:
  rfs3_write: [{compute: $write_work}]
  rfs3_commit: [{compute: 50us}, {disk: disk, bytes: $commit_size}]

requests:
  WRITE: {call_bytes: $write_size, do: [{call: rfs3_write}]}     # headers are left out, as in the post's MB/s
  COMMIT: {do: [{call: rfs3_commit}]}

observed:
  bytes: {between: [5MB/s, 8MB/s]}

changes:
  one-commit: [{set: {commit_size: $dirty_limit}}]

published:
  one-commit: {bytes: {between: [17MB/s, 18MB/s]}}

study:
  illustration: The outcome rests on the disk's rate and the client's dirty limit, and neither is known.
  curves:
    - name: commit-size
      title: Bandwidth against the size of a COMMIT
      vary: commit_size
      label: bytes in a COMMIT
      values: [16KiB, 64KiB, 256KiB, 1MiB, 8MiB]
      published:              # the second is 375 MB in 48 COMMITs
        - {at: 64KiB, between: [5MB/s, 8MB/s]}
        - {at: 8MiB, between: [17MB/s, 18MB/s]}

# Written by scripts/refit.
fitted:
  version: 1.0.0
  model: e1b35a3045e3bdb4
  machine: x86-of-2000
  work_rate: 500MHz
  reference_rate: 500MHz
  unknowns: [dirty_limit, disk_rate, disk_latency, write_work]
  members:
    - [7.16432MiB, 32.5031MB/s, 7.1149ms, 90.8087us]
    - [4.6662MiB, 22.7343MB/s, 6.25249ms, 48.924us]
    - [2.68353MiB, 10.1163MB/s, 4.2732ms, 91.6077us]
    - [3.68804MiB, 12.5204MB/s, 2.75059ms, 60.1785us]
    - [11.9059MiB, 11.6116MB/s, 1.37181ms, 154.604us]
    - [12.9292MiB, 10.5598MB/s, 2.50887ms, 61.6239us]
    - [2.01526MiB, 16.1281MB/s, 7.6221ms, 126.878us]
    - [3.11604MiB, 10.5898MB/s, 2.04785ms, 198.376us]
    - [5.44325MiB, 17.5525MB/s, 4.16213ms, 156.381us]
    - [24.6694MiB, 30.0928MB/s, 7.34647ms, 43.0101us]
    - [26.2831MiB, 11.4393MB/s, 2.76993ms, 55.327us]
    - [3.9595MiB, 10.0554MB/s, 4.34581ms, 62.6207us]
    - [17.084MiB, 13.9641MB/s, 4.80452ms, 118.728us]
    - [9.67026MiB, 32.8498MB/s, 9.13121ms, 53.0249us]
    - [6.38425MiB, 13.9984MB/s, 6.37094ms, 86.0985us]
    - [5.86111MiB, 22.218MB/s, 7.54547ms, 133.184us]
    - [8.57734MiB, 32.0322MB/s, 7.77643ms, 101.425us]
    - [3.3853MiB, 36.3024MB/s, 6.3261ms, 40.0127us]
    - [2.61096MiB, 17.7331MB/s, 7.46323ms, 167.668us]
    - [11.9861MiB, 13.6677MB/s, 3.15585ms, 105.416us]
    - [7.54364MiB, 18.4663MB/s, 3.77391ms, 103.231us]
    - [14.9542MiB, 31.97MB/s, 8.41475ms, 58.3727us]
    - [2.31198MiB, 26.5014MB/s, 5.25711ms, 89.2255us]
    - [6.34795MiB, 10.8138MB/s, 4.94128ms, 75.3542us]
    - [5.8282MiB, 16.1765MB/s, 5.78416ms, 89.7192us]
    - [2.224MiB, 39.8502MB/s, 5.8977ms, 139.354us]
    - [5.56618MiB, 20.6278MB/s, 3.42787ms, 146.946us]
    - [12.0421MiB, 15.9598MB/s, 6.34491ms, 183.069us]
    - [12.0885MiB, 17.1967MB/s, 7.04745ms, 136.502us]
    - [11.2891MiB, 10.2576MB/s, 3.73569ms, 125.948us]
    - [2.22853MiB, 11.0451MB/s, 3.86825ms, 161.201us]
    - [18.2366MiB, 31.2203MB/s, 5.19894ms, 65.5038us]
    - [15.1982MiB, 34.1936MB/s, 4.99284ms, 120.578us]
    - [12.6946MiB, 14.9433MB/s, 7.61845ms, 40.3796us]
    - [21.8185MiB, 30.9179MB/s, 7.08422ms, 51.0271us]
    - [20.1249MiB, 29.1862MB/s, 9.23103ms, 70.1909us]
    - [3.09315MiB, 19.431MB/s, 8.88188ms, 74.2639us]
    - [3.00728MiB, 15.103MB/s, 2.72563ms, 92.0682us]
    - [4.17665MiB, 10.6537MB/s, 2.60495ms, 123.856us]
    - [3.78784MiB, 37.5504MB/s, 5.3974ms, 141.32us]
  parameters: {write_size: [8KiB, 8KiB], commit_size: [64KiB, 64KiB]}
  covers: {cpus: [1, 1], threads: [16, 16], calls_in_flight: [1.23, 1.23], throughput: [880, 880]}
  cautions: ["The fit saw no profile or lock table, so which line or lock takes the time is the model's own guess."]
  untouched: [dirty_limit, disk_rate, write_work]
