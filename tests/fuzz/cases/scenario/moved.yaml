extends: rpc
machine: {extends: graviton2, name: other}
parameters: {p: {one_of: [1, 2]}}
changes: {c: [{set: {machine: graviton3, p: null, server: {threads: 4}}}]}
fitted: {model: "0", machine: m, work_rate: 1GHz, unknowns: [p], members: [[1], [2]]}
