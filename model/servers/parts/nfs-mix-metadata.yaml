# Add it to a server: `extends: [knfsd-6-v4, nfs-mix-metadata]`. NFSv3 has no OPEN, CLOSE or LOCK, and leaves those out.
hotline: 1
description: A mix of NFS calls that walks, creates and removes small files
origin: assumed
source: "assumed: scans of a tree and churn of empty files, as in backup and mail spools"

parameters:
  getattr_weight: 35
  lookup_weight: 22
  access_weight: 10
  read_weight: 1
  write_weight: 1
  commit_weight: 0
  readdir_weight: 6
  setattr_weight: 4
  create_weight: 4
  remove_weight: 4
  rename_weight: 2
  open_weight: 3
  close_weight: 7
  lock_weight: 1
  read_size: 4KiB
  write_size: 4KiB
