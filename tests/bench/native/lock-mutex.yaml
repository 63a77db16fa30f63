hotline: 1
description: A sleeping lock round an update
machine: graviton2            # native puts this host in its place
cpus: 2
data: {total: {}}
locks: {guard: {kind: mutex}}
requests:
  update:
    do:
      - compute: {exponential: 2us}
      - {lock: guard, do: [{increment: total}, {compute: 1us}]}
