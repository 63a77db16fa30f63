hotline: 1
description: The calls of NFSv3, for a server that defines their procedures
extends: knfsd-6-core

keys:
  drc_bucket: {count: 4096, source: "assumed: it grows with the server's memory"}

requests:
  GETATTR: {do: [{call: nfsd3_proc_getattr}]}
  LOOKUP: {do: [{call: read_directory}, {call: nfsd3_proc_lookup}]}
  ACCESS: {do: [{call: nfsd3_proc_access}]}
  READ: {do: [{call: svc_alloc_arg}, {call: nfsd3_proc_read}, {call: file_read}, {call: release_pages}]}
  WRITE: {do: [{call: skb_copy_datagram_iter}, {call: nfsd3_proc_write}]}
  COMMIT: {do: [{call: nfsd3_proc_commit}]}
  READDIRPLUS: {do: [{call: read_directory}, {call: nfsd3_proc_readdirplus}]}
  SETATTR: {optional: true, weight: $setattr_weight, call_bytes: 200B, reply_bytes: 200B, do: [{call: nfsd3_proc_setattr}]}
  CREATE: {optional: true, weight: $create_weight, call_bytes: 220B, reply_bytes: 330B, do: [{call: nfsd3_proc_create}]}
  REMOVE: {optional: true, weight: $remove_weight, call_bytes: 170B, reply_bytes: 200B, do: [{call: nfsd3_proc_remove}]}
  RENAME: {optional: true, weight: $rename_weight, call_bytes: 230B, reply_bytes: 320B, do: [{call: nfsd3_proc_rename}]}
