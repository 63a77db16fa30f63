hotline: 1

observed:
  source: "hotline measure: CPU time for 2 s, on 2 CPUs"
  throughput: 200000
  cpu_busy: 0.95
  cpu_per_request: 9.5us
