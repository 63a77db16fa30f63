hotline: 1
description: Three shared counters, each on its own line
machine: graviton2            # native puts this host in its place
cpus: 2
data: {calls: {}, bytes: {}, replies: {}}
requests:
  add: {do: [{atomic: calls}, {compute: 20ns}, {atomic: bytes}, {compute: 20ns}, {atomic: replies}]}
