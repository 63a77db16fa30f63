# The coherence figures of AMD's EPYCs, whose cores share a cache in groups.
hotline: 1
atomic: {between: [2ns, 6ns], origin: assumed, source: "8 cycles from Zen 3 on, and 17 before"}
keep: {between: [0.08, 0.65], origin: assumed, source: "no Zen has been fitted: as the fitted machines since Westmere differ"}
reader_interval: {between: [0.33, 1], origin: assumed, source: "no Zen has been fitted: as the fitted machines since Westmere differ"}
writer_interval: {between: [1, 2], origin: assumed, source: "no Zen has been fitted: as the fitted machines since Westmere differ"}
near_interval: {between: [0.47, 1.25], origin: assumed, source: "no Zen has been fitted: as the fitted machines since Westmere differ"}
near_first: {between: [0, 0.95], origin: assumed, source: "no Zen has been fitted: as the fitted machines since Westmere differ"}
jitter: {between: [0.07, 0.2], origin: assumed, source: "no Zen has been fitted: as the fitted machines since Westmere differ"}
parallel_stores: {between: [0.6, 0.95], origin: assumed, source: "no Zen has been fitted: as the fitted machines since Westmere differ"}
retry: {between: [3ns, 9ns], origin: assumed, source: "no Zen has been fitted: as the fitted machines since Westmere differ"}
cas_transfers: {between: [1.2, 2], origin: assumed, source: "no Zen has been fitted: as the fitted machines since Westmere differ"}
link_interval: {between: [2ns, 15ns], origin: assumed, source: "up to that of the eight-socket xeon-8176"}
smt_slowdown: {between: [1.25, 1.65], origin: assumed, source: "siblings add a fifth to three fifths"}
home_detour: {value: 1, origin: published, source: "KCORES: two cores pay a full crossing when the line's home is the other socket"}
