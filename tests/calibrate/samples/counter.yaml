hotline: 1
machine: graviton2
data: {hits: {}}
requests:
  add: {do: [{atomic: hits}]}
