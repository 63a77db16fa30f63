# What sketch.yaml leaves unsaid: a compare-and-swap loop becomes one atomic add.
hotline: 1
sketch:
  files: [profile.txt]
  machine: {threads: 384}
  tasks: 192
  data:
    state: {per: unknown, writers: [LWLockAttemptLock], update: cas}
    state_at_release: {writers: [LWLockRelease], beside: state}   # the same word, by an atomic subtraction
changes:
  patch: [{update: state, kind: atomic, share: 84%}]
