hotline: 1
name: xeon-8176-hash-bkt
description: Lock, read and unlock one of 262,144 unpadded hash buckets
source: "Paul E. McKenney and contributors, Is Parallel Programming Hard, And, If So, What Can You Do About It?, 2019-2020"
machine: xeon-8176

parameters:
  loop_work: {between: [0.1ns, 40ns], source: "the benchmark's own time on one thread"}
keys:
  slot: {count: 262144}
structs:
  bucket: {per: slot, size: 56B}
data:
  bucket_head: {struct: bucket, offset: 40B}
locks:
  bucket_lock: {kind: mutex, struct: bucket, offset: 0B}
requests:
  lookup: {do: [{compute: $loop_work}, {lock: bucket_lock, do: [{read: bucket_head}]}]}

study:                        # measured medians, as CPUs: operations a second
  benchmark: hash_bkt
  fit: {1: 26.72M, 224: 172.6M}
  predict: {2: 49.08M, 4: 88.92M, 8: 151.6M, 16: 231.6M, 28: 336.1M, 32: 303.7M, 56: 233M, 112: 243.7M}
