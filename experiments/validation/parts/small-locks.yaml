# folly's SmallLocksBenchmark on two Broadwell sockets. Its threads are not pinned, and all 56 always run, dealt over
# several words; so those of one word are on both sockets. The think time is from the run with one thread to a word.
hotline: 1
machine: xeon-e5-2680v4
placement: spread
parameters:
  think: {value: 597ns, source: "the same loop on one thread"}
functions:
  think: [{compute: {uniform: [$think * 0.95, $think * 1.05]}}]
