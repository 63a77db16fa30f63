#!/bin/bash
# `predict --at-cpus`: a lock that is cheap on two threads, and the limit on many.
# shellcheck source=tests/support/shell.sh
. tests/support/shell.sh
unset DEBUGINFOD_URLS

# recording THREADS: one lock, held for a tenth of each 10 us call.
recording() {
    cat >locks.yaml <<END
hotline: 1
recorded:
  duration: 1s
  cpu_time: $1s
  cpus: $1
  threads: $1
  busy_threads: $1
  lock_count: 1
  locks:
    - {name: journal, kind: pthread_spinlock, sharing: global, instances: 1, effective_instances: 1, threads: $1,
       effective_threads: $1, threads_per_instance: $1, acquisitions: ${1}00000, contended: 0, wait_total: 0s,
       wait_max: 0s, hold_total: ${1}00ms}
END
}

predict() {
    expect 0 predict "$@" --effort 0.03 --runs 12 --format json
}

# Holds of 0.6 to 1.5 us allow 1.7M calls a second at most, and 32 CPUs could do about 3.2M.
test_a_lock_that_the_recording_shows_is_the_limit_on_more_cpus() {
    recording 2
    predict locks.yaml --machine graviton2 --at-cpus 32 --change relieve-journal
    holds '.baseline | .cpus == 32 and .bottleneck.name == "journal" and .throughput.mean < 1.7e6'
    holds '.changes[0].gain.low > 0.3 and .questions == []'
}

test_a_lock_that_one_thread_took_may_be_no_limit() {
    recording 1
    predict locks.yaml --machine graviton2 --at-cpus 32 --change relieve-journal
    holds '.changes[0].gain | .low < 0.02 and .high > 0.8'
    holds '.questions | any(test("journal.*cannot tell.*hotline record"))'
}

test_a_planted_global_lock_is_the_limit_and_a_busier_private_one_is_not() {
    "$HOTLINE_BUILD/tests/habits" results 2>/dev/null || skip "this host cannot start the test's programs"
    expect 0 record -o taken --no-perf -- "$HOTLINE_BUILD/tests/planted" 2 20000
    predict taken --at-cpus 64 --on graviton2 --change relieve-journal-lock
    holds '.imported_locks | map({(.name): .sharing}) | add ==
        {journal_lock: "global", "planted_threads.own_lock": "per-thread"}'
    holds '.baseline | .cpus == 64 and .bottleneck.name == "journal_lock"'
    holds '.baseline.locks | any(.name == "planted_threads.own_lock" and .contended == 0)'
    # A busy host makes the recording doubtful, which must widen the interval.
    holds '.changes[0].gain[if any(.assumptions[]; test("are widened")) then "mean" else "low" end] > 0.3'
}

run_tests
