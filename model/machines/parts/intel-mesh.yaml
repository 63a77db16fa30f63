# The coherence figures of Intel's servers from Skylake-SP on, whose cores are joined by a mesh.
hotline: 1
atomic: {between: [4.3ns, 9ns], origin: assumed, source: "18 to 20 cycles, with and without turbo"}
keep: {between: [0.08, 0.65], origin: assumed, source: "as xeon-8176 and xeon-e5-2680v4 differ"}
reader_interval: {between: [0.33, 1], origin: assumed, source: "as xeon-8176 and xeon-e5-2680v4 differ"}
writer_interval: {between: [1, 1.9], origin: assumed, source: "as xeon-8176 and xeon-e5-2680v4 differ"}
near_interval: {between: [0.47, 1.15], origin: assumed, source: "as xeon-8176 and xeon-e5-2680v4 differ"}
near_first: {between: [0.17, 0.95], origin: assumed, source: "as xeon-8176 and xeon-e5-2680v4 differ"}
jitter: {between: [0.07, 0.2], origin: assumed, source: "as xeon-8176 and xeon-e5-2680v4 differ"}
parallel_stores: {between: [0.6, 0.95], origin: assumed, source: "as xeon-8176 and xeon-e5-2680v4 differ"}
retry: {between: [3ns, 9ns], origin: assumed, source: "as xeon-8176 and xeon-e5-2680v4 differ"}
cas_transfers: {between: [1.2, 2], origin: assumed, source: "as xeon-8176 and xeon-e5-2680v4 differ"}
link_interval: {between: [3ns, 15ns], origin: assumed, source: "up to that of the eight-socket xeon-8176"}
smt_slowdown: {between: [1.25, 1.65], origin: assumed, source: "siblings add a fifth to three fifths"}
