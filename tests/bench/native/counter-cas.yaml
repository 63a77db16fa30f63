hotline: 1
description: A shared counter, by compare-and-swap
machine: graviton2            # native puts this host in its place
cpus: 2
data: {hits: {}}
requests:
  add: {do: [{compute: {exponential: 40ns}}, {cas: hits}]}
