# A ticket lock that collapses, seen at four sizes.
hotline: 1
machine: westmere-ex-8x10
parameters:
  hold: {between: [100ns, 2us]}
  work: {between: [2us, 100us]}
locks: {lock: {kind: ticket}}
requests:
  call: {do: [{compute: {exponential: $work}}, {lock: lock, do: [{compute: $hold}]}]}
observed:
  - {at: {cpus: 1}, throughput: 49k}
  - {at: {cpus: 10}, throughput: 480k}
  - {at: {cpus: 40}, throughput: {value: 220k, tolerance: 30%}}
  - {at: {cpus: 80}, throughput: {value: 110k, tolerance: 30%}}
