hotline: 1
description: A counter for each CPU, packed into one line
machine: graviton2            # native puts this host in its place
cpus: 2
structs: {slot: {per: cpu, size: 8B}}
data: {hits: {struct: slot, offset: 0B}}
requests:
  add: {do: [{compute: 10ns}, {atomic: hits}]}
