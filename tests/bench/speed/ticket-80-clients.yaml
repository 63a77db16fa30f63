# The same lock on all 80 CPUs, behind so many clients that their cycle is long.
hotline: 1
machine: westmere-ex-8x10
cpus: 80
parameters:
  hold: {between: [20ns, 2us]}
  work: {between: [100ns, 20us]}
  think: 0us
data: {count: {}}
locks: {lock: {kind: ticket}}
requests:
  call: {do: [{compute: {exponential: $work + $think}}, {lock: lock, do: [{write: count}, {compute: $hold}]}]}
server: {threads: 80}
load: {clients: 2000}
observed:
  - {at: {think: 1us}, throughput: {value: 170k, tolerance: 15%}}
  - {at: {think: 10us}, throughput: {value: 175k, tolerance: 15%}}
  - {at: {think: 50us}, throughput: {value: 200k, tolerance: 15%}}
  - {at: {think: 400us}, throughput: {value: 198k, tolerance: 15%}}
