# Add it to a server: `extends: [knfsd-6-v4, nfs-mix-general]`. NFSv3 has no OPEN, CLOSE or LOCK, and leaves those out.
hotline: 1
description: A mix of NFS calls for home directories and shared projects
origin: assumed
source: "assumed: half attributes and names, a third data in mostly small pieces"

parameters:
  getattr_weight: 26
  lookup_weight: 14
  access_weight: 9
  read_weight: 18
  write_weight: 9
  commit_weight: 1
  readdir_weight: 2
  setattr_weight: 3
  create_weight: 1
  remove_weight: 1
  rename_weight: 1
  open_weight: 6
  close_weight: 7
  lock_weight: 2
  read_size: {empirical: [4KiB, 16KiB, 64KiB, 256KiB], weights: [50, 30, 17, 3]}
  write_size: {empirical: [4KiB, 16KiB, 64KiB, 256KiB], weights: [50, 30, 17, 3]}
