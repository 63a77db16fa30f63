# One short critical section on eight sockets: a ticket lock collapses, and an MCS lock does not.
hotline: 1
machine: westmere-ex-8x10
cpus: 20
locks: {big: {kind: ticket}}
requests:
  work: {do: [{compute: {exponential: 5us}}, {lock: big, do: [{compute: 300ns}]}]}
changes:
  mcs: [{lock: big, kind: mcs}]
