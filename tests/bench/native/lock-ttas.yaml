hotline: 1
description: A test-and-test-and-set lock round an update
machine: graviton2            # native puts this host in its place
cpus: 2
data: {total: {}}
locks: {guard: {kind: ttas}}
requests:
  update:
    do:
      - compute: {exponential: 150ns}
      - {lock: guard, do: [{increment: total}, {compute: 80ns}]}
