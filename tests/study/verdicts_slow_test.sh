#!/usr/bin/env bash
# What sweep, capacity, advise and compare say in words: noise is not a finding, and the cause given is the real one.
# shellcheck source=tests/study/scenarios.sh
source tests/study/scenarios.sh

quick=(--effort 0.02 --runs 4)

# write_lock STEPS [LINE...]: eight CPUs that do the steps, with a lock `l` and a variable `x`.
write_lock() {
    printf '%s\n' 'hotline: 1' 'machine: {levels: [{name: chip, cores: 64, handoff: 50ns}], reader_interval: 1}' \
        'cpus: 8' 'data: {x: {}}' 'locks: {l: {kind: qspinlock}}' "requests: {r: {do: [$1]}}" "${@:2}" >lock.yaml
}

test_a_flat_curve_has_no_peak_knee_or_law() {
    write_queue
    expect 0 sweep queue.yaml --vary cpus=8..16 "${quick[@]}"
    contains "$OUT" "throughput is flat"
    lacks "$OUT" peak
    expect 0 sweep queue.yaml --vary cpus=8..16 "${quick[@]}" --format json
    holds '.curves[0] | .verdict == {on: "throughput", shape: "flat", best: null} and .knee == null and .usl == null'
}

test_three_points_give_no_law_and_a_rise_no_peak() {
    write_queue
    expect 0 sweep queue.yaml --vary cpus=1,2,4 "${quick[@]}"
    contains "$OUT" "still rising at cpus=4"
    lacks "$OUT" USL
}

test_the_lowest_p99_is_the_lowest_in_the_table() {
    write_queue
    local seed sweep
    for seed in 1 2 3; do
        sweep=(sweep queue.yaml --set 'load={rate: 5000}' --vary 'server.threads=1,8,9,10,11' --vary 'cpus=8,9' --seed "$seed" "${quick[@]}")
        expect 0 "${sweep[@]}" -o points.json
        expect 0 "${sweep[@]}"
        contains "$OUT" "$(jq -r '.points | min_by(.run.latency.p99.mean).at | ") at server.threads=\(."server.threads"), cpus=\(.cpus)"' points.json)"
    done
}

test_a_collapse_has_a_peak() {
    write_lock '{compute: {exponential: 1us}}, {lock: l, do: [{write: x}]}'
    expect 0 sweep lock.yaml --set locks.l.kind=ticket --vary cpus=1,4,32,64 "${quick[@]}"
    contains "$OUT" "the peak is"
    contains "$OUT" USL
}

test_at_a_fixed_load_the_verdict_is_on_latency() {
    write_queue
    expect 0 sweep queue.yaml --set 'load={rate: 25k}' --vary cpus=1,2,3,16,32 --effort 0.2 --runs 4
    contains "$OUT" "at 25,000 calls a second, p99 levels off from cpus=16"
    contains "$OUT" "overloaded at cpus=1, cpus=2"
    lacks "$OUT" Knee
}

test_an_overloaded_point_is_no_peak() {
    write_queue
    expect 0 sweep queue.yaml --set 'load={rate: 1}' --vary load.rate=10k,20k,30k,60k,90k "${quick[@]}" --format json
    holds '.curves[0] | .peak.at."load.rate" == 30000 and .knee == null'
}

test_capacities_that_cannot_be_told_apart_tie() {
    write_queue
    expect 0 capacity queue.yaml --max-cpu 50% --vary server.threads=1,8,16 "${quick[@]}" --format json
    holds '[.points[] | select(.ties)] | length >= 1'
    expect 0 capacity queue.yaml --max-cpu 50% --vary server.threads=8,16 "${quick[@]}"
    contains "$OUT" "It is a tie"
    expect 0 capacity queue.yaml --max-cpu 50% --vary cpus=2,4 "${quick[@]}"
    lacks "$OUT" "It is a tie"
}

test_the_limit_is_the_target_only_where_that_binds() {
    write_queue
    expect 0 capacity queue.yaml --p99 600us "${quick[@]}"
    contains "$OUT" "Limit: p99, which reaches 600us at that rate"
    expect 0 capacity queue.yaml --p99 10s "${quick[@]}"
    contains "$OUT" "Limit: above that rate the backlog grows without end"
}

test_a_closed_group_is_no_light_load() {
    write_queue
    expect 0 capacity queue.yaml --p99 2ms --set 'load=[{rate: 1000}, {clients: 40, outstanding: 8}]' --effort 0.02 --runs 2
    contains "$OUT" "closed groups, whose 320 outstanding calls are not scaled"
    lacks "$OUT" light
}

test_a_rare_long_call_takes_only_its_share_of_capacity() {
    write_queue
    # 40% busy at 30,010 calls a second.
    expect 0 capacity queue.yaml --max-cpu 70% --cpus 1 --effort 0.05 --runs 4 --format json \
        --set 'requests={fast: {do: [{compute: 10us}]}, slow: {do: [{compute: 10ms}]}}' \
        --set 'load=[{rate: 30k, mix: {fast: 1}}, {rate: 10, mix: {slow: 1}}]'
    holds '.capacity | .low < 52517 and 52517 < .high and .low > 35000'
}

test_capacity_is_a_rate_from_which_it_recovers() {
    write_lock '{compute: {exponential: 5us}}, {lock: l, do: [{compute: 50ns}]}'
    local ticket=(lock.yaml --cpus 48 --set locks.l.kind=ticket --effort 0.01 --runs 2 --format json)
    expect 0 run "${ticket[@]}" --set 'load={clients: 48, outstanding: 4}' -o crowded.json
    expect 0 capacity "${ticket[@]}" --p99 1ms
    holds ".limit.cause == \"collapse\" and (.capacity.mean / $(jq .throughput.mean crowded.json) | . > 0.8 and . < 1.15)"
}

test_of_fixes_that_gain_the_same_the_safest_comes_first() {
    write_lock '{compute: {exponential: 12us}}, {lock: l, mode: read, do: [{read: x}, {compute: 3us}]},
        {chance: 0.001, do: [{lock: l, do: [{write: x}]}]}'
    expect 0 advise lock.yaml --effort 0.1 --runs 4 --format json
    holds '[.changes[:2][].name] == ["lock-l-qrwlock", "lock-l-rcu"]'
}

test_a_drop_in_fix_is_offered_beside_better_ones() {
    write_lock '{compute: {exponential: 3us}}, {lock: l, do: [{compute: 200ns}]}'
    expect 0 advise lock.yaml --machine westmere-ex-8x10 --cpus 30 --set locks.l.kind=ticket "${quick[@]}" --format json
    holds '[.changes[].name] | .[0] == "split-l-per-cpu" and any(startswith("lock-l-"))'
}

test_a_lock_table_alone_says_what_it_cannot_show() {
    write_lock '{compute: {between: [1us, 30us]}}, {lock: l, do: [{compute: 200ns}]}' \
        'observed: {locks: {l: {acquisitions: 800k}}}'
    expect 0 fit lock.yaml --effort 0.02 -o fitted.yaml
    expect 0 advise fitted.yaml "${quick[@]}"
    contains "$OUT" "The fit saw no function's share"
}

test_a_lock_that_is_the_limit_never_has_no_fix() {
    write_lock '{lock: l, do: [{write: x}, {compute: 1us}]}, {chance: 1e-9, do: [{lock: l, mode: read, do: [{read: x}]}]}'
    expect 0 advise lock.yaml --set locks.l.kind=rcu "${quick[@]}" --verbose
    contains "$OUT" "The lock l is the limit"
    contains "$OUT" "Best fix: move half of the work under l outside it"
    expect 0 advise lock.yaml --set 'requests.r.do=[{lock: l, do: [{compute: 1us}]}]' --set 'load={clients: 8, rate: 700k}' "${quick[@]}"
    contains "$OUT" "The thing to fix is the lock l"
    contains "$OUT" "The load is fixed"
}

test_a_profile_that_the_model_does_not_explain_is_not_called_free_of_contention() {
    write_lock '{call: charge}, {compute: 1us}' 'functions: {charge: [{compute: 3us}]}' 'observed: {functions: {charge: 75%}}'
    expect 0 advise lock.yaml "${quick[@]}"
    contains "$OUT" "Next:  perf c2c record"
    expect 0 advise lock.yaml "${quick[@]}" --verbose
    contains "$OUT" "does not explain the profile: it takes charge"
    lacks "$OUT" "next to none"
}

test_why_names_the_edit_and_the_siblings() {
    write_lock '{compute: 1us}' 'changes: {" more ": [{set: {cpus: 128}}], "more": [{set: {cpus: 64}}]}'
    expect 0 compare lock.yaml --set machine.smt=2 --set machine.smt_slowdown=1.5 --change " more " "${quick[@]}" --verbose
    contains "$OUT" "It sets cpus to 128."
    contains "$OUT" "more to a busy sibling on its core (SMT)"
}

test_a_name_may_end_in_a_space() {
    write_queue
    sed -i 's/{faster:/{"faster ":/' queue.yaml
    expect 0 compare queue.yaml "${quick[@]}" --format json
    holds '.changes[0] | .name == "faster " and .gain.mean > 0.8'
}

run_tests
