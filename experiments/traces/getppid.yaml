# Made by hotline trace. Counts are for one pass of what holds them, and work is in instructions.
hotline: 1

traced:
  command: example-calls getppid 2000
  kernel: linux-image-6.1.0-59-amd64
  cpus: 8
  calls: 16000
  code_bytes: 67392
  roles: {example-calls: {threads: 8, share: 0.998, grows: true}}
  objects: {}
  paths:
    - call: one_call
      share: 1
      do:
        - {work: 91, in: "[vmlinux-6.1.0-59-amd64]"}
        - {work: 25, in: x64_sys_call}
        - {work: 31, in: do_syscall_64}
        - {work: 31, in: exit_to_user_mode_prepare}
        - {work: 14, in: fpregs_assert_state_consistent}
        - {work: 22, in: "[user]"}
        - {work: 47, in: __task_pid_nr_ns}
        - {work: 16, in: syscall_enter_from_user_mode}
        - {work: 14, in: __rcu_read_unlock}
        - {work: 13, in: __do_sys_getppid}
        - {work: 12, in: syscall_exit_to_user_mode_prepare}
        - {work: 11, in: syscall_exit_to_user_mode}
        - {work: 12, in: __rcu_read_lock}
        - work: 6
    - {role: other threads, do: []}
