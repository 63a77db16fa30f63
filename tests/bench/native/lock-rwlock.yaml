hotline: 1
description: Readers under a reader-writer lock, with a few writers
machine: graviton2            # native puts this host in its place
cpus: 2
data: {entry: {}}
locks: {guard: {kind: rwlock}}
requests:
  look: {weight: 95, do: [{compute: 50ns}, {lock: guard, mode: read, do: [{read: entry}, {compute: 40ns}]}]}
  change: {weight: 5, do: [{compute: 50ns}, {lock: guard, do: [{write: entry}, {compute: 40ns}]}]}
