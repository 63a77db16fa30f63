# What sketch.yaml leaves unsaid: how often a request advances the generator.
hotline: 1
sketch:
  files: [profile.txt]
  machine: {threads: 20}        # x86-64, model not named
  tasks: 20
  throughput: 135000            # requests; 27 million updates a second
  data:
    rng_state: {writers: [ha_random64_internal], update: cas, per_call: 200}
changes:
  patch: [{split: rng_state, per: cpu}]
