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
