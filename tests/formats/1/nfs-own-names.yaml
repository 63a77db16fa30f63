hotline: 1
extends: [knfsd-6-v4, nfs-mix-general]
cpus: 4
functions:
  filesystem: [{compute: 40us}]
changes:
  no-flags: [{remove: fi_lock}]
