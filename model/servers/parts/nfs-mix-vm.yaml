# Add it to a server: `extends: [knfsd-6-v4, nfs-mix-vm]`. NFSv3 has no OPEN, CLOSE or LOCK, and leaves those out.
hotline: 1
description: A mix of NFS calls for the disk images of virtual machines
origin: assumed
source: "assumed: small random reads and writes in files that stay open, with a flush for every few writes"

parameters:
  getattr_weight: 2
  lookup_weight: 0
  access_weight: 0
  read_weight: 40
  write_weight: 48
  commit_weight: 10
  readdir_weight: 0
  setattr_weight: 0
  create_weight: 0
  remove_weight: 0
  rename_weight: 0
  open_weight: 0
  close_weight: 0
  lock_weight: 0
  read_size: {empirical: [4KiB, 16KiB, 64KiB], weights: [60, 20, 20]}
  write_size: {empirical: [4KiB, 16KiB, 64KiB], weights: [70, 20, 10]}
