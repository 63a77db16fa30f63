# The coherence figures of Intel's servers from Sandy Bridge to Broadwell, whose cores are joined by rings.
hotline: 1
atomic: {between: [4ns, 8ns], origin: assumed, source: "18 to 20 cycles, with and without turbo"}
keep: {between: [0.15, 0.7], origin: assumed, source: "as the three fitted Xeons differ"}
reader_interval: {between: [0.33, 1], origin: assumed, source: "as the three fitted Xeons differ"}
writer_interval: {between: [1, 2], origin: assumed, source: "as the three fitted Xeons differ"}
near_interval: {between: [0.47, 1.25], origin: assumed, source: "as the three fitted Xeons differ"}
near_first: {between: [0, 0.95], origin: assumed, source: "as the three fitted Xeons differ"}
jitter: {between: [0.07, 0.2], origin: assumed, source: "as the three fitted Xeons differ"}
parallel_stores: {between: [0.6, 0.95], origin: assumed, source: "as the three fitted Xeons differ"}
retry: {between: [3ns, 9ns], origin: assumed, source: "as the three fitted Xeons differ"}
cas_transfers: {between: [1.2, 2], origin: assumed, source: "as the three fitted Xeons differ"}
link_interval: {between: [3ns, 15ns], origin: assumed, source: "up to that of the eight-socket xeon-8176"}
smt_slowdown: {between: [1.25, 1.65], origin: assumed, source: "siblings add a fifth to three fifths"}
