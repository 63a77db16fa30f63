hotline: 1
machine: {levels: [{name: package, cores: 4, handoff: 50ns}]}
parameters: {work: {between: [100ns, 300ns]}}
data: {hits: &a {}, misses: {<<: *a, per: cpu}}
locks: {l: {kind: rwlock}}
requests:
  add: {do: [{compute: ($work + 2 cycles) * 2}, {lock: l, mode: read, do: [{atomic: hits}, {read: misses}]}]}
changes:
  a: [{split: [l, hits], per: cpu}, {batch: hits, every: 1us}]
  b: [{set: {load.clients: 2, data.+new: {}, work: 1us, requests.add.do.0: null, machine.keep: 0.1}}]
