# Add it to a server: `extends: [knfsd-6-v4, nfs-mix-streaming]`. NFSv3 has no OPEN, CLOSE or LOCK, and leaves those out.
hotline: 1
description: A mix of NFS calls that reads and writes large files in order
origin: assumed
source: "assumed: Linux clients at their largest rsize and wsize, reading four times what they write"

parameters:
  getattr_weight: 4
  lookup_weight: 1
  access_weight: 1
  read_weight: 73
  write_weight: 18
  commit_weight: 1
  readdir_weight: 0
  setattr_weight: 0
  create_weight: 0
  remove_weight: 0
  rename_weight: 0
  open_weight: 1
  close_weight: 1
  lock_weight: 0
  read_size: 1MiB
  write_size: 1MiB
