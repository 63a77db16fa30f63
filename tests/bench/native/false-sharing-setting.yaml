hotline: 1
description: A setting that is only read, on the line of a counter
machine: graviton2            # native puts this host in its place
cpus: 2
data: {setting: {line: state}, hits: {line: state}}
requests:
  add: {do: [{read: setting}, {compute: {exponential: 30ns}}, {atomic: hits}]}
