hotline: 1
description: 10,000 clients, 1,024 CPUs and a million instances, each read and written
machine:
  levels: [{name: package, cores: 64, handoff: 50ns}, {name: system, cores: 1024, handoff: 200ns}]
keys: {file: {count: 1000000}, other: {count: 1000000}}
data: {inode: {per: file}}
server: {threads: 2048, pools: package}
load: {clients: 10000}
network: {delay: 100us}
requests:
  call: {do: [{compute: {exponential: 50us}}, {read: inode}, {atomic: inode, at: other}]}
