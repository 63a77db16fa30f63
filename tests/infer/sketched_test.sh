#!/usr/bin/env bash
# The model that a profile and a sketch make, and what it predicts.
# shellcheck source=tests/support/shell.sh
source tests/support/shell.sh

spin='_raw_spin_lock;native_queued_spin_lock_slowpath'

sketch() {
    printf '%s\n' 'sketch:' '  files: [profile.txt]' '  machine: graviton2' '  cpus: 16' "$@" >sketch.yaml
}

# predicts LOW HIGH [FLAG]...: the gain from the contention alone, with the unseen limit out of reach.
predicts() {
    expect 0 predict sketch.yaml "${@:3}" --set unseen_limit=4096 --effort 0.05 --runs 12 --format json
    holds ".changes[0].simulated_gain.mean | . >= $1 and . <= $2"
}

test_a_sketch_alone_makes_a_hot_line() {
    printf '%s\n' 'main;count 500' 'main;parse 500' >profile.txt
    sketch '  data: {hits: {writers: [count]}}' 'changes: {patch: [{split: hits, per: cpu}]}'
    predicts 0.5 1.1 --set skid=0
    holds '.changes[0] | .width.model > 0 and (.width.command | startswith("perf "))'
}

test_a_usual_suspect_needs_no_sketch() {
    printf '%s\n' 'main;lockref_get_not_dead 300' 'main;lockref_put_return 300' 'main;parse 400' >profile.txt
    expect 0 import profile.txt --machine graviton2 --cpus 16 -o made.yaml
    contains made.yaml 'cas: lockref'
}

test_the_waiting_goes_to_the_next_lock() {
    printf '%s\n' "main;send;$spin 700" "main;log;$spin 50" 'main;parse 250' >profile.txt
    sketch '  locks: {a: {takers: [send]}, b: {takers: [log]}}' 'changes: {patch: [{remove: a}]}'
    predicts 0.05 1.5
    holds '.changes[0].run.locks[0].name == "b"'
}

test_the_rest_of_a_slow_path_is_no_second_lock() {
    printf '     %s  perf-profile.%s\n' 88.00 self.cycles-pp.osq_lock 88.50 children.cycles-pp.osq_lock \
        90.00 children.cycles-pp.__mutex_lock 90.00 calltrace.cycles-pp.__mutex_lock.send.main \
        88.50 calltrace.cycles-pp.osq_lock.__mutex_lock.send.main >profile.txt
    sketch '  locks: {a: {kind: linux_mutex, takers: [send]}}' 'changes: {patch: [{remove: a}]}'
    expect 0 import sketch.yaml -o made.yaml
    # shellcheck disable=SC2016 # the scenario's own parameter
    contains made.yaml 'locks: {a: {spin_share: {value: 90% / $busy_part,'
}

test_a_batch_fetches_what_its_lock_guards_once() {
    printf '%s\n' "main;send;$spin 700" 'main;parse 300' >profile.txt
    sketch '  locks: {a: {takers: [send]}}' 'changes: {patch: [{skip: a, share: 90%, body: merged}]}'
    predicts 0.6 3.2
}

test_a_little_idle_time_beside_a_full_lock_changes_little() {
    sketch '  locks: {a: {takers: [send]}}' 'changes: {patch: [{remove: a}]}'
    for idle in 0 87; do
        printf '%s\n' "main;send;$spin 700" 'main;parse 300' "swapper;do_idle;intel_idle $idle" >profile.txt
        predicts 2 3.2 --set a_unseen_limit=4096
    done
}

test_code_that_scales_to_two_cpus_doubles_once_its_lock_is_gone() {
    printf '%s\n' "main;send;$spin 900" 'main;parse 100' >profile.txt
    sketch '  locks: {a: {takers: [send]}}' 'changes: {patch: [{remove: a}]}'
    predicts 0.85 1.2 --set a_unseen_limit=2
}

test_a_hold_that_the_rows_show_leaves_no_more_work_than_they_do() {
    printf '%s\n' "main;send;$spin 930" 'main;send;walk 62' 'main;parse 8' >profile.txt
    sketch '  locks: {a: {takers: [send], covers: [walk]}}' 'changes: {patch: [{skip: a, share: 100%}]}'
    predicts 80 200
}

test_the_spinning_in_a_futex_call_is_that_of_the_bucket_lock_that_a_sketch_names() {
    printf '%s\n' "main;do_futex;futex_wake;$spin 900" 'main;do_futex;futex_wake 10' 'main;parse 90' >profile.txt
    sketch '  locks: {bucket: {kind: qspinlock, takers: [futex_wake]}}' 'changes: {patch: [{remove: bucket}]}'
    expect 0 import sketch.yaml -o made.yaml
    contains made.yaml 'bucket: {spin_share: {value: 9'
    lacks made.yaml unnamed_lock
}

test_a_counter_inside_many_locks_takes_half_of_their_spinning_with_it() {
    printf '%s\n' "main;send;$spin 200" 'main;send 550' 'main;parse 250' >profile.txt
    sketch '  locks: {q: {per: unknown, takers: [send]}}' '  data: {total: {writers: [send], inside: q}}' \
        'changes: {patch: [{split: total, per: cpu}]}'
    predicts 0.5 3 --set skid=0
    holds '.baseline.spin_share - 0.2 | fabs < 0.05'
    holds '.changes[0] | .run.spin_share / (1 + .gain.mean) < 0.1'
}

test_a_model_that_misses_the_largest_share_says_so_first_and_is_less_sure() {
    printf '%s\n' "main;send;$spin 700" "$spin 100" 'main;parse 200' >profile.txt
    sketch '  locks: {a: {per: 4096, takers: [send]}}'
    expect 0 predict sketch.yaml --effort 0.05 --save fitted.yaml
    head -n 2 "$OUT" >first.txt
    contains first.txt 'Caution: No model that hotline can make matches the evidence: spinning on a'
    contains fitted.yaml 'error_factor: 3'
}

run_tests
