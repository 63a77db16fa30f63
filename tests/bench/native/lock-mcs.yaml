hotline: 1
description: An MCS lock round an update
machine: graviton2            # native puts this host in its place
cpus: 2
data: {total: {}}
locks: {guard: {kind: mcs}}
requests:
  update:
    do:
      - compute: {exponential: 150ns}
      - {lock: guard, do: [{increment: total}, {compute: 60ns}]}
