# Made by hotline trace. Counts are for one pass of what holds them, and work is in instructions.
hotline: 1

traced:
  command: ./example-server 8 30
  cpus: 8
  calls: 122880
  code_bytes: 7872
  roles:
    "example-server, other threads": {threads: 7, share: 0.0542, grows: true}
    example-server: {threads: 8, share: 0.946, grows: true}
  objects:
    "traffic[].bytes":
      line: "traffic[].bytes"
      sharing: per-thread
      stride: 8
      false_sharing: true
      source: "examples/server.c:65"
    calls_served: {line: calls_served, sharing: global, source: "examples/server.c:61"}
    Journal.length: {line: Journal.length, sharing: global, source: "examples/server.c:48"}
    Journal.busy: {kind: ttas, line: Journal.length, sharing: global, source: "examples/server.c:45"}
    "Journal.entries[0]": {line: Journal.length, sharing: global, source: "examples/server.c:48"}
  paths:
    - call: handle_call
      share: 1
      do:
        - {work: 8, in: handle_call}
        - {atomic: calls_served, in: handle_call, under: serve;start_thread;clone3}
        - repeat: 0.0624
          do:
            - {work: 423, in: digest}
            - work: 12
            - lock: Journal.busy
              in: note
              under: handle_call;serve;start_thread;clone3
              do:
                - {work: 11, in: note}
                - {increment: Journal.length, in: note, under: handle_call;serve;start_thread;clone3}
                - {write: "Journal.entries[0]", in: note, under: handle_call;serve;start_thread;clone3}
        - {work: 397, in: digest}
        - {work: 13, in: handle_call}
        - {increment: "traffic[].bytes", in: handle_call, under: serve;start_thread;clone3}
        - {work: 18, in: "[kernel]"}
        - work: 8
    - {role: "example-server, other threads", do: [{work: 26, in: "[kernel]"}]}
