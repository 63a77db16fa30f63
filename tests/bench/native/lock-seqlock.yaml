hotline: 1
description: Readers under a seqlock, with many writers
machine: graviton2            # native puts this host in its place
cpus: 2
data: {entry: {}}
locks: {guard: {kind: seqlock}}
requests:
  look: {weight: 70, do: [{compute: 50ns}, {lock: guard, mode: read, do: [{read: entry}, {compute: 80ns}]}]}
  change: {weight: 30, do: [{compute: 50ns}, {lock: guard, do: [{write: entry}, {compute: 80ns}]}]}
