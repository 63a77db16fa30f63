#!/usr/bin/env bash
# What `predict` must say of some small profiles, whose right answers can be worked out by hand.
# shellcheck source=tests/support/shell.sh
source tests/support/shell.sh

spin='_raw_spin_lock;native_queued_spin_lock_slowpath'

sketch() {
    printf '%s\n' 'sketch:' '  files: [profile.txt]' '  machine: xeon-6242' "$@" >sketch.yaml
}

answers() {
    expect 0 predict sketch.yaml --effort 0.5 --format json "$@"
}

test_the_first_example_is_one_screen_that_starts_from_the_stated_rate() {
    expect 0 predict conntrack-lock
    [ "$(wc -l <"$OUT")" -le 12 ] && [ "$(wc -L <"$OUT")" -le 80 ]
    contains "$OUT" 'from 810,405 to'
    contains "$OUT" ct_count
    [ ! -s "$ERR" ]
}

test_a_stated_rate_is_kept_though_a_call_is_one_miss_and_so_is_the_saved_models() {
    printf '%s\n' 'main;draw 96' 'main;serve 4' >profile.txt
    sketch '  cpus: 32' '  throughput: 9M' '  data: {seed: {writers: [draw], update: cas}}' \
        'changes: {patch: [{split: seed, per: cpu}]}'
    answers --save fitted.yaml
    holds '.baseline.throughput.mean == 9e6 and .changes[0].gain.low > 2'
    expect 0 run fitted.yaml --effort 0.1 --format json
    holds '.throughput.mean / 9e6 - 1 | fabs < 0.03'
}

test_naming_the_takers_of_a_flat_profile_loses_no_spinning() {
    printf ' %s%% srv [k] %s\n' 55.00 native_queued_spin_lock_slowpath 35.00 parse 10.00 send >profile.txt
    local lock gains=()
    for lock in '{}' '{takers: [send]}'; do
        sketch '  cpus: 16' '  throughput: 1M' "  locks: {q: $lock}" 'changes: {patch: [{split: q, per: cpu}]}'
        answers
        holds '.baseline.spin_share - 0.55 | fabs < 0.04'
        gains+=("$(jq '1 + .changes[0].gain.mean' "$OUT")")
    done
    holds "${gains[0]} / ${gains[1]} - 1 | fabs < 0.15"
}

test_little_effort_keeps_the_stated_rate_and_the_spinning_of_many_cpus() {
    printf '%s\n' "main;send;$spin 40" 'main;parse 60' >profile.txt
    sketch '  cpus: 64' '  throughput: 400k' '  locks: {q: {takers: [send]}}' 'changes: {patch: [{remove: q}]}'
    expect 0 predict sketch.yaml --effort 0.1 --format json
    holds '.baseline.throughput.mean == 4e5 and (.baseline.spin_share - 0.4 | fabs < 0.04)'
}

test_an_edit_to_a_thousandth_of_the_time_is_within_one_per_cent() {
    printf '%s\n' "main;send;$spin 5500" 'main;send 900' 'main;parse 3590' "main;note;$spin 10" >profile.txt
    sketch '  cpus: 16' '  locks: {q: {takers: [send]}, t: {takers: [note]}}' \
        'changes: {split: [{split: t, per: cpu}], shorter: [{shorten: q, by: 0.1%}]}'
    expect 0 predict sketch.yaml --format json
    holds '.changes | all(.gain.low > -0.01 and .gain.high < 0.01)'
}

test_the_hot_takers_of_a_lock_that_nothing_spins_for_are_spinning() {
    printf ' %s%% srv [.] %s\n' 60.00 pick_server 28.00 drop_server 12.00 parse >profile.txt
    sketch '  cpus: 32' '  locks: {tree: {kind: ttas, takers: [pick_server, drop_server]}}' \
        'changes: {patch: [{remove: tree}]}'
    answers
    holds '.changes[0].gain.mean > 2 and (.baseline.functions | all(.share <= 1))'
    expect 0 predict sketch.yaml --effort 0.2
    contains "$OUT" 'hotline trace'
    lacks "$OUT" perf
}

test_a_queued_spinlock_loses_heavily_with_more_tasks_than_cpus() {
    printf '%s\n' 'main;send;pthread_mutex_lock;__lll_lock_wait 15' 'main;send 15' 'main;parse 70' >profile.txt
    sketch '  cpus: 4' '  throughput: 200k' '  locks: {m: {kind: pthread_mutex, takers: [send]}}' \
        'changes: {patch: [{lock: m, kind: ticket}]}'
    expect 0 predict sketch.yaml --threads 16 --format json
    holds '.changes[0] | .gain.high < -0.5 and (.why | contains("sleep") | not)'
}

run_tests
