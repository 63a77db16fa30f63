hotline: 1
extends: [knfsd-7-v4, common.yaml]

changes:
  elide-client_lock: [{lock: client_lock, kind: htm}]
  put-session-unlocked: [{skip: client_lock, share: 100%, within: [nfs4svc_encode_compoundres]}]
  client_lock-per-client: [{split: [client_lock, client_lru], per: client}]
  no-wake-of-close_wq: [{remove: [close_wq, close_wq.head]}]
