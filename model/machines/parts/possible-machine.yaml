# What is physically possible: the priors with which a machine is fitted to throughput curves.
hotline: 1
hit: {between: [0.02ns, 0.6ns], origin: assumed, source: "several a cycle, to one"}
atomic: {between: [2ns, 14ns], origin: assumed, source: "from 8 to 30 cycles"}
keep: {between: [0.05, 0.7], origin: assumed, source: "a request cannot take a line before it has reached its owner, nor long after"}
reader_interval: {between: [0.15, 4], origin: assumed, source: "from a shared cache that serves a crowd, to a probe of every node for each"}
writer_interval: {between: [1, 2.2], origin: assumed, source: "at worst each crossing is refused once"}
near_interval: {between: [0.4, 2.2], origin: assumed, source: "at best only the data's half of a hand-off is left"}
near_first: {between: [0, 1], origin: assumed, source: "any"}
jitter: {between: [0.05, 0.3], origin: assumed, source: "pairs of cores in one package differ by about so much"}
parallel_stores: {between: [0.5, 1], origin: assumed, source: "an out-of-order core asks for the lines of its buffered stores early"}
retry: {between: [1ns, 12ns], origin: assumed, source: "a mispredicted branch, partly hidden"}
cas_transfers: {between: [1, 2], origin: assumed, source: "any"}
link_interval: {between: [1ns, 25ns], origin: assumed, source: "a line in 1 ns is 64 GB/s"}
memory: {between: [12ns, 120ns], origin: assumed, source: "from the last cache to memory"}
smt_slowdown: {between: [1.2, 1.8], origin: assumed, source: "siblings add a tenth to two thirds"}
system_call: {between: [0.1us, 1us], origin: assumed, source: "with and without the mitigations of speculation"}
context_switch: {between: [0.3us, 3us], origin: assumed, source: "as lmbench finds"}
wake: {between: [0.5us, 10us], origin: assumed, source: "from a polling CPU to one in a light sleep"}
