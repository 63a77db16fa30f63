# put-session.patch, as an edit to a trace of the NFSv4.2 server.
hotline: 1
changes:
  put-session-unlocked: [{skip: nfsd_net.client_lock, share: 100%, within: [nfs4svc_encode_compoundres]}]
