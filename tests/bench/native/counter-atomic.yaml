hotline: 1
description: A shared counter, by fetch-and-add
machine: graviton2            # native puts this host in its place
cpus: 2
data: {hits: {}}
requests:
  add: {do: [{compute: {exponential: 25ns}}, {atomic: hits}]}
