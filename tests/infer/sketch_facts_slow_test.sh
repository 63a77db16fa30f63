#!/usr/bin/env bash
# Each fact that a sketch can state, and each new edit, has the effect that follows from it.
# shellcheck source=tests/support/shell.sh
source tests/support/shell.sh

spin='_raw_spin_lock;native_queued_spin_lock_slowpath'

profile() {
    printf '%s\n' "$@" >profile.txt
}

sketch() {
    printf '%s\n' 'sketch:' '  files: [profile.txt]' '  machine: graviton2' '  cpus: 16' "$@" >sketch.yaml
}

# predicts LOW HIGH [EFFORT]: the first change's gain, with the unseen limit out of reach and no skid.
predicts() {
    expect 0 import sketch.yaml -o made.yaml
    local flags=(--set unseen_limit=4096)
    ! grep -q '^  skid:' made.yaml || flags+=(--set skid=0)
    expect 0 predict sketch.yaml "${flags[@]}" --effort "${3:-0.05}" --runs 32 --format json
    gains 0 "$1" "$2"
}

gains() {
    local gain
    gain=$(jq ".changes[$1].simulated_gain.mean" "$OUT")
    [ "$(jq -n "$gain >= $2 and $gain <= $3")" = true ] || fail "change $1 gains $gain, not $2 to $3"
}

test_an_inlined_lock_is_inferred_unless_the_sketch_denies_it() {
    profile 'main;move 500' 'main;parse 500'
    sketch '  locks: {a: {kind: backoff, takers: [move]}}' 'changes: {patch: [{skip: a, share: 100%}]}'
    predicts 0.7 1.1
    sketch '  locks: {a: {kind: backoff, takers: [move], inlined: false}}' 'changes: {patch: [{skip: a, share: 100%}]}'
    predicts -0.03 0.15
}

test_a_lock_that_is_said_to_be_inlined_leaves_other_spinning_alone() {
    profile 'main;move 400' "main;log;$spin 100" 'main;parse 500'
    sketch '  locks: {a: {kind: ttas, takers: [move], inlined: true}}' 'changes: {patch: [{skip: a, share: 100%}]}'
    expect 0 import sketch.yaml -o made.yaml
    expect 0 show made.yaml --format json
    holds '.observed | .functions.move != null and .locks.a == null and (.locks | length) == 1'
}

test_counts_are_kept_and_an_inlined_lock_still_explains_its_users_time() {
    profile 'main;move 500' 'main;pick 200' 'main;parse 300'
    sketch '  throughput: 500k' \
        '  locks: {a: {kind: backoff_rwlock, takers: [move], readers: [pick], per_call: 2, reads_per_call: 1}}' \
        'changes: {patch: [{skip: a, share: 100%}]}'
    predicts 1.7 2.9 # 70% of the time goes
    holds '.baseline.locks[0].callers | map({(.name): (.acquisitions / 5e5)}) | add |
        (.move - 2 | fabs) < 0.1 and (.pick - 1 | fabs) < 0.1'
}

test_a_ceiling_in_bytes_stops_the_gain() {
    profile "main;send;$spin 700" 'main;parse 300'
    sketch '  throughput: 2GB/s' '  ceiling: 3GB/s' '  call_bytes: 4kB' '  locks: {a: {takers: [send]}}' \
        'changes: {patch: [{skip: a, share: 100%}]}'
    predicts 0.48 0.52
    holds '.baseline.throughput.mean / 5e5 - 1 | fabs < 0.03'
    holds '.changes[0].gain.high < 0.52' # nor does the model's error pass it
}

test_the_headline_is_in_bytes_if_the_rate_was() {
    profile 'main;parse 500' 'main;render 300' 'main;log 200'
    sketch '  throughput: 2GB/s' 'changes: {patch: [{remove: [parse, render]}]}'
    expect 0 predict sketch.yaml --effort 0.05 --runs 4
    contains "$OUT" "bytes a second"
    contains "$OUT" "from 2 GB/s"
    contains "$OUT" "parse and render take 80% of CPU time"
}

test_a_ceiling_below_the_throughput_is_a_conflict() {
    profile 'main;parse 300'
    sketch '  throughput: 1M' '  ceiling: 900k'
    expect 0 import sketch.yaml -o made.yaml
    contains "$ERR" "(sketch.yaml:6) is only 90% of the throughput (sketch.yaml:5)"
}

test_a_time_added_to_each_call_needs_the_throughput() {
    profile 'main;parse 300'
    sketch 'changes: {patch: [{add: 200ns}]}'
    expect 2 import sketch.yaml -o made.yaml
    contains "$ERR" "give the sketch a \`throughput\`"
    expect 0 import sketch.yaml --throughput 1M -o made.yaml
}

test_the_next_measurement_is_not_one_that_was_given() {
    profile "main;send;$spin 500" 'main;parse 500'
    printf '%s\n' ' contended   total wait     max wait     avg wait         type   caller' '' \
        '   1000000      8.00 s     90.0 us      8.00 us     spinlock   send+0x1c' >locks.txt
    sketch '  throughput: 1M' '  locks: {a: {takers: [send]}}' 'changes: {patch: [{shorten: a, by: 10%}]}'
    expect 0 predict sketch.yaml locks.txt --seconds 1 --effort 0.05 --runs 4
    contains "$OUT" "Next:  hotline trace"
}

test_a_role_has_only_its_own_threads() {
    profile "main;send;$spin 640" 'main;send 60' 'main;parse 200' 'main;rest 100'
    sketch '  roles: {parser: {threads: 6, functions: [parse]}}' '  locks: {a: {takers: [send]}}' \
        'changes: {patch: [{skip: a, share: 100%}], more: [{skip: [a, rest], share: 100%}]}'
    predicts 0.75 1 # 3.2 CPUs parse now, and 6 can
    gains 1 0.75 1
}

test_workers_that_spin_in_the_background_only_take_cpus_from_the_calls() {
    profile "work;scan;$spin 250" 'main;parse 750'
    sketch '  throughput: 2M' '  roles: {timers: {threads: background, functions: [scan]}}' \
        '  locks: {a: {takers: [scan]}}' 'changes: {patch: [{skip: a, share: 100%}]}'
    predicts 0.25 0.45
    holds '.baseline.locks[0].spin_share - 0.25 | fabs < 0.04'
}

test_an_inner_lock_keeps_all_its_takers_and_leaves_the_spinning_to_the_outer() {
    profile "main;send;$spin 250" "main;log;$spin 250" 'main;send 30' 'main;log 30' 'main;parse 440'
    sketch '  locks: {o: {takers: [send, log]}, i: {takers: [send, log], inside: o}}' 'changes: {patch: [{remove: i}]}'
    predicts 0 1
    holds '.baseline.locks | map({(.name): .}) | add | (.i.callers | length) == 2 and (.o.spin_share - 0.5 | fabs) < 0.04'
}

test_only_the_named_takers_hold_the_outer_lock() {
    profile "main;send;$spin 250" "main;log;$spin 250" 'main;parse 500'
    sketch '  locks: {o: {takers: [send]}, i: {takers: [send, log], inside: o, inside_for: [send]}}'
    expect 0 import sketch.yaml -o made.yaml
    expect 0 show made.yaml --format json
    holds '[.. | objects | select(.lock == "i")] | length == 2'
    holds '[.. | objects | select(.lock == "o") | .. | objects | select(.lock == "i" or .call == "log")] | length == 1'
}

test_a_skipped_function_takes_its_callees_with_it_once() {
    profile 'main;outer;inner 300' 'main;outer 200' 'main;parse 500'
    sketch 'changes: {one: [{skip: outer, share: 50%}], both: [{skip: [outer, inner], share: 50%}]}'
    predicts 0.31 0.36
    gains 1 0.31 0.36
}

test_the_counting_of_readers_goes_with_their_lock() {
    profile 'main;fault;down_read_trylock 250' 'main;fault;up_read 250' 'main;fault 10' 'main;parse 490'
    sketch '  locks: {m: {kind: linux_rwsem, readers: [fault]}}' 'changes: {patch: [{remove: m}]}'
    predicts 0.7 1.1
    printf '     %s  perf-profile.self.cycles-pp.%s\n' 25.00 down_read_trylock 25.00 up_read 1.00 fault 49.00 parse >profile.txt
    predicts 0.7 1.1
}

test_a_choice_of_cpus_is_not_shown_as_their_mean() {
    profile "main;send;$spin 500" 'main;parse 500'
    sketch '  locks: {a: {takers: [send]}}' 'changes: {patch: [{remove: a}]}'
    sed -i 's/cpus: 16/cpus: {one_of: [6, 24]}/' sketch.yaml
    expect 0 check sketch.yaml --format json
    holds '.files[0].cpus | . == 6 or . == 24'
    predicts 0.3 1.4
    holds '.baseline | .fewest_cpus == 6 and .most_cpus == 24'
    expect 0 predict sketch.yaml --effort 0.05 --runs 8 --verbose
    contains "$OUT" 'on 6 to 24 CPUs'
}

# A call has 32 us of CPU time, and the lock is full.
test_the_new_edits_act_on_a_sketch() {
    profile "main;send;$spin 700" 'main;parse 300'
    sketch '  throughput: 500k' '  locks: {a: {takers: [send], per_call: 1}}' 'changes:' \
        '  held: [{add: 2us, to: a}]' '  unheld: [{add: 2us}]' '  trimmed: [{trim: a, by: 50%}]' \
        '  shared: [{downgrade: a}]' '  tried: [{try: a}]' \
        '  counted: [{add: [{atomic: refs}], after: a, data: {refs: {}}}]'
    predicts -0.55 -0.45 0.5
    gains 1 -0.03 0.03
    gains 2 0.6 1.05
    gains 3 0.3 2.4
    gains 4 1 2.9
    gains 5 -0.05 0.02
}

test_work_is_added_to_each_real_call() {
    profile 'main;count 100' 'main;parse 900'
    sketch '  throughput: 500k' '  data: {x: {writers: [count]}}' \
        'changes: {each: [{add: 32us}], share: [{add: 100%, to: parse}]}'
    predicts -0.52 -0.45
    gains 1 -0.50 -0.42
}

test_slips_in_these_keys_are_named() {
    local line fault
    profile 'main;send 500' 'main;parse 500'
    while IFS='|' read -r line fault; do
        sketch "$line"
        refuses "$fault" check sketch.yaml
    done <<'E'
  locks: {a: {takers: [send], reads_per_call: 1}}|needs the `readers`
  locks: {a: {readers: [send], per_call: 1, reads_per_call: 1}}|give one of the two
  locks: {a: {takers: [send], inside_for: [send]}}|needs `inside`
  locks: {o: {}, a: {takers: [send], inside: o, inside_for: [parse]}}|not among the takers
changes: {patch: [{add: 1us, to: parse}]}|how often a function is called
E
}

need jq
run_tests
