hotline: 1
description: A shared counter, by a plain increment
machine: graviton2            # native puts this host in its place
cpus: 2
data: {hits: {}}
requests:
  add: {do: [{compute: 15ns}, {increment: hits}]}
