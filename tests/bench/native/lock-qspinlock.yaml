hotline: 1
description: A queued spinlock round an update
machine: graviton2            # native puts this host in its place
cpus: 2
data: {total: {}}
locks: {guard: {kind: qspinlock}}
requests:
  update:
    do:
      - compute: {exponential: 300ns}
      - {lock: guard, do: [{increment: total}, {compute: 200ns}]}
