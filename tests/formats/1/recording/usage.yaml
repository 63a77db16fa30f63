hotline: 1

observed:
  source: "hotline measure: CPU time for 1.17 s, on 2 CPUs"
  throughput: 342000
  cpu_busy: 0.9513
  cpu_per_request: 5.563us
