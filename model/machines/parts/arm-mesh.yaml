# The coherence figures of Arm's Neoverse servers.
hotline: 1
atomic: {between: [4ns, 7ns], origin: assumed, source: "about those of graviton2, as far as the fitted machines differ"}
keep: {between: [0.15, 0.65], origin: assumed, source: "about those of graviton2, as far as the fitted machines differ"}
reader_interval: {between: [0.3, 1], origin: assumed, source: "about those of graviton2, as far as the fitted machines differ"}
writer_interval: {between: [1, 2], origin: assumed, source: "about those of graviton2, as far as the fitted machines differ"}
near_interval: {between: [0.5, 1.25], origin: assumed, source: "about those of graviton2, as far as the fitted machines differ"}
near_first: {between: [0, 0.95], origin: assumed, source: "about those of graviton2, as far as the fitted machines differ"}
jitter: {between: [0.07, 0.2], origin: assumed, source: "about those of graviton2, as far as the fitted machines differ"}
parallel_stores: {between: [0.6, 0.95], origin: assumed, source: "about those of graviton2, as far as the fitted machines differ"}
retry: {between: [3ns, 9ns], origin: assumed, source: "about those of graviton2, as far as the fitted machines differ"}
cas_transfers: {between: [1.2, 2], origin: assumed, source: "about those of graviton2, as far as the fitted machines differ"}
link_interval: {between: [2ns, 15ns], origin: assumed, source: "up to that of the eight-socket xeon-8176"}
