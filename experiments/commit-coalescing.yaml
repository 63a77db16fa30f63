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
    - [2.93276MiB, 35.9291MB/s, 8.91306ms, 99.6373us]
    - [7.38868MiB, 14.7848MB/s, 2.68318ms, 148.083us]
    - [4.51825MiB, 34.1712MB/s, 5.96368ms, 56.3702us]
    - [10.0613MiB, 35.6987MB/s, 8.84099ms, 113.514us]
    - [3.03517MiB, 10.4084MB/s, 2.66479ms, 115.709us]
    - [24.7782MiB, 13.4736MB/s, 3.85779ms, 48.8801us]
    - [3.04116MiB, 11.4438MB/s, 3.52076ms, 122.549us]
    - [9.74832MiB, 14.8929MB/s, 4.88147ms, 61.6706us]
    - [4.68214MiB, 30.5236MB/s, 4.74086ms, 178.188us]
    - [4.19182MiB, 20.8594MB/s, 3.82117ms, 122.244us]
    - [2.12756MiB, 33.0499MB/s, 7.45464ms, 189.462us]
    - [29.0684MiB, 12.9001MB/s, 2.51405ms, 154.648us]
    - [4.83245MiB, 10.9731MB/s, 3.2859ms, 117.909us]
    - [5.35338MiB, 12.6229MB/s, 3.78964ms, 107.868us]
    - [12.5388MiB, 14.4745MB/s, 3.72202ms, 114.237us]
    - [24.9988MiB, 16.8281MB/s, 4.80025ms, 54.8956us]
    - [17.3519MiB, 26.7023MB/s, 8.03179ms, 119.413us]
    - [7.4989MiB, 17.001MB/s, 8.12067ms, 94.8132us]
    - [17.8844MiB, 26.002MB/s, 7.51532ms, 66.223us]
    - [3.9753MiB, 13.3813MB/s, 4.48077ms, 103.184us]
    - [3.76692MiB, 12.2814MB/s, 6.9895ms, 44.7808us]
    - [7.33057MiB, 34.7007MB/s, 7.07452ms, 144.644us]
    - [5.30352MiB, 27.6305MB/s, 6.05451ms, 144.875us]
    - [16.1428MiB, 25.1844MB/s, 4.10488ms, 173.597us]
    - [12.1068MiB, 17.4558MB/s, 6.41922ms, 165.266us]
    - [1.95342MiB, 13.606MB/s, 2.62526ms, 71.1063us]
    - [3.6102MiB, 26.0037MB/s, 6.67167ms, 40.1064us]
    - [19.2098MiB, 11.4231MB/s, 2.00374ms, 109.707us]
    - [8.09265MiB, 13.4553MB/s, 4.05706ms, 148.61us]
    - [10.5045MiB, 30.3285MB/s, 9.19462ms, 197.067us]
    - [18.3255MiB, 34.7245MB/s, 6.61075ms, 54.8183us]
    - [4.5417MiB, 10.8122MB/s, 4.18927ms, 41.2328us]
    - [5.48113MiB, 30.3499MB/s, 7.06199ms, 118.249us]
    - [6.49091MiB, 16.4421MB/s, 3.30293ms, 129.536us]
    - [29.1233MiB, 23.4342MB/s, 8.68195ms, 88.4843us]
    - [28.3652MiB, 34.3453MB/s, 5.28935ms, 98.2654us]
    - [8.32428MiB, 10.3733MB/s, 2.95123ms, 46.9762us]
    - [23.9801MiB, 26.9883MB/s, 9.83922ms, 58.6597us]
    - [6.66095MiB, 14.3755MB/s, 6.93144ms, 51.8343us]
    - [1.91844MiB, 13.1998MB/s, 2.475ms, 142.747us]
  covers: {cpus: [1, 1], threads: [16, 16], calls_in_flight: [1.24, 1.24], throughput: [888, 888]}
