hotline: 1
description: A test-and-set lock round an update
machine: graviton2            # native puts this host in its place
cpus: 2
data: {total: {}}
locks: {guard: {kind: tas}}
requests:
  update:
    do:
      - compute: {exponential: 100ns}
      - {lock: guard, do: [{increment: total}, {compute: 50ns}]}
