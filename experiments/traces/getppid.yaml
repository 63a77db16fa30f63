# Made by hotline trace. Counts are for one pass of what holds them, and work is in instructions.
hotline: 1

traced:
  command: example-calls getppid 2000
  kernel: linux-image-6.1.0-59-amd64
  cpus: 8
  calls: 16000
  code_bytes: 67520
  roles: {example-calls: {threads: 8, share: 0.993, grows: true}}
  objects: {}
  paths:
    - call: one_call
      share: 1
      do:
        - {work: 92, in: "[vmlinux-6.1.0-59-amd64]"}
        - {work: 47, in: __task_pid_nr_ns}
        - {work: 13, in: syscall_exit_to_user_mode_prepare}
        - {work: 15, in: syscall_enter_from_user_mode}
        - {work: 22, in: "[user]"}
        - {work: 31, in: exit_to_user_mode_prepare}
        - {work: 32, in: do_syscall_64}
        - {work: 24, in: x64_sys_call}
        - {work: 11, in: syscall_exit_to_user_mode}
        - {work: 15, in: fpregs_assert_state_consistent}
        - {work: 12, in: __rcu_read_lock}
        - {work: 13, in: __rcu_read_unlock}
        - {work: 13, in: __do_sys_getppid}
        - work: 6
    - {role: other threads, do: [{work: 2}]}
