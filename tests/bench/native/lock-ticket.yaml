hotline: 1
description: A ticket lock round an update
machine: graviton2            # native puts this host in its place
cpus: 2
data: {total: {}}
locks: {guard: {kind: ticket}}
requests:
  update:
    do:
      - compute: {exponential: 200ns}
      - {lock: guard, do: [{increment: total}, {compute: 100ns}]}
