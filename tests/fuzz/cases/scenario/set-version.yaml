extends: rpc
changes: {c: [{set: {hotline: 0, machine.extends: grace}}]}
