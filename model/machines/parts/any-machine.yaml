# The coherence figures of a machine of which only the levels are known. Every machine takes what it leaves out from here.
hotline: 1
atomic: {between: [4ns, 7ns], origin: assumed, source: "as the fitted machines differ"}
keep: {between: [0.08, 0.65], origin: assumed, source: "as the fitted machines differ"}
reader_interval: {between: [0.33, 2.3], origin: assumed, source: "as the fitted machines differ"}
writer_interval: {between: [1, 2], origin: assumed, source: "as the fitted machines differ"}
near_interval: {between: [0.47, 1.5], origin: assumed, source: "as the fitted machines differ"}
near_first: {between: [0, 0.95], origin: assumed, source: "as the fitted machines differ"}
jitter: {between: [0.07, 0.2], origin: assumed, source: "as the fitted machines differ"}
parallel_stores: {between: [0.6, 0.95], origin: assumed, source: "as the fitted machines differ"}
retry: {between: [3ns, 9ns], origin: assumed, source: "as the fitted machines differ"}
cas_transfers: {between: [1.2, 2], origin: assumed, source: "as the fitted machines differ"}
link_interval: {between: [2ns, 15ns], origin: assumed, source: "up to that of the eight-socket xeon-8176"}
smt_slowdown: {between: [1.25, 1.65], origin: assumed, source: "siblings add a fifth to three fifths"}
