# Add it to a server: `extends: [knfsd-6-v4, nfs-mix-build]`. NFSv3 has no OPEN, CLOSE or LOCK, and leaves those out.
hotline: 1
description: A mix of NFS calls for building software
origin: assumed
source: "assumed: searches of include paths, headers read whole, and objects written once"

parameters:
  getattr_weight: 38
  lookup_weight: 20
  access_weight: 9
  read_weight: 7
  write_weight: 3
  commit_weight: 1
  readdir_weight: 1
  setattr_weight: 2
  create_weight: 1
  remove_weight: 1
  rename_weight: 1
  open_weight: 7
  close_weight: 9
  lock_weight: 0
  read_size: {empirical: [4KiB, 16KiB, 64KiB], weights: [55, 35, 10]}
  write_size: {empirical: [4KiB, 32KiB, 128KiB], weights: [40, 45, 15]}
