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
  model: da6d7d7487a2db4d
  machine: x86-of-2000
  work_rate: 500MHz
  unknowns: [dirty_limit, disk_rate, disk_latency, write_work]
  members:
    - [2.93276MiB, 35.6888MB/s, 8.82659ms, 105.851us]
    - [7.38868MiB, 14.6293MB/s, 2.68148ms, 154.111us]
    - [4.51825MiB, 33.9553MB/s, 5.92266ms, 59.0738us]
    - [10.0613MiB, 35.4457MB/s, 8.75449ms, 120.114us]
    - [3.03517MiB, 10.4091MB/s, 2.69879ms, 115.051us]
    - [24.7782MiB, 13.3273MB/s, 3.84676ms, 50.5541us]
    - [3.04116MiB, 11.358MB/s, 3.51017ms, 129.213us]
    - [9.74832MiB, 14.6752MB/s, 4.85541ms, 65.009us]
    - [4.68214MiB, 30.2196MB/s, 4.7107ms, 181.75us]
    - [4.19182MiB, 20.5754MB/s, 3.80669ms, 128.908us]
    - [2.12756MiB, 32.6999MB/s, 7.3812ms, 191.488us]
    - [29.0684MiB, 12.7893MB/s, 2.51383ms, 160.309us]
    - [4.83245MiB, 10.9711MB/s, 3.32857ms, 117.247us]
    - [5.35338MiB, 12.6256MB/s, 3.83817ms, 107.228us]
    - [12.5388MiB, 14.2884MB/s, 3.70912ms, 120.847us]
    - [24.9988MiB, 16.5743MB/s, 4.77604ms, 57.4101us]
    - [17.3519MiB, 26.2369MB/s, 7.95583ms, 126.071us]
    - [7.4989MiB, 16.6331MB/s, 8.04511ms, 100.811us]
    - [17.8844MiB, 25.9968MB/s, 7.58651ms, 65.8575us]
    - [3.9753MiB, 13.2076MB/s, 4.45795ms, 109.529us]
    - [3.76692MiB, 12.128MB/s, 6.93637ms, 45.7953us]
    - [7.33057MiB, 34.4395MB/s, 7.01084ms, 150.83us]
    - [5.30352MiB, 27.2396MB/s, 6.00626ms, 151.052us]
    - [16.1428MiB, 24.8585MB/s, 4.08442ms, 177.674us]
    - [12.1068MiB, 17.3806MB/s, 6.49069ms, 164.757us]
    - [1.95342MiB, 13.4902MB/s, 2.62596ms, 75.42us]
    - [3.6102MiB, 25.6738MB/s, 6.62872ms, 40.1447us]
    - [19.2098MiB, 11.459MB/s, 2.02688ms, 109.061us]
    - [8.09265MiB, 13.4476MB/s, 4.1095ms, 147.995us]
    - [10.5045MiB, 29.8334MB/s, 9.09448ms, 197.744us]
    - [18.3255MiB, 34.8102MB/s, 6.67795ms, 54.5819us]
    - [4.5417MiB, 10.7606MB/s, 4.20602ms, 41.2985us]
    - [5.48113MiB, 29.973MB/s, 7.00006ms, 124.901us]
    - [6.49091MiB, 16.2782MB/s, 3.3466ms, 131.056us]
    - [29.1233MiB, 23.3455MB/s, 8.75626ms, 87.9355us]
    - [28.3652MiB, 34.2352MB/s, 5.24093ms, 100.581us]
    - [8.32428MiB, 10.3764MB/s, 2.98743ms, 46.8474us]
    - [23.9801MiB, 26.496MB/s, 9.74566ms, 61.646us]
    - [5.17122MiB, 22.8278MB/s, 6.15901ms, 78.5296us]
    - [1.91844MiB, 13.0859MB/s, 2.47538ms, 149.011us]
  covers: {cpus: [1, 1], threads: [16, 16], calls_in_flight: [1.25, 1.25], throughput: [888, 888]}
