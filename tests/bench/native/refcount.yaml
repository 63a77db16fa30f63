hotline: 1
description: A reference taken and dropped round some work
machine: graviton2            # native puts this host in its place
cpus: 2
data: {references: {}}
requests:
  use: {do: [{atomic: references}, {compute: 15ns}, {atomic: references}, {compute: {exponential: 30ns}}]}
