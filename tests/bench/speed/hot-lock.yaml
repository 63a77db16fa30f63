hotline: 1
description: One saturated lock
machine: {levels: [{name: package, cores: 256, handoff: 50ns}]}
locks: {lock: {kind: ticket}}
requests:
  take: {do: [{lock: lock, do: [{compute: 200ns}]}]}
