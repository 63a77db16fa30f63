hotline: 1
description: Eight buckets, each with a lock and a count on one line
machine: graviton2            # native puts this host in its place
cpus: 2
keys: {slot: {count: 8}}
data: {count: {per: slot, line: bucket}}
locks: {guard: {kind: qspinlock, per: slot, line: bucket}}
requests:
  insert: {do: [{compute: 50ns}, {lock: guard, do: [{increment: count}, {compute: 30ns}]}]}
