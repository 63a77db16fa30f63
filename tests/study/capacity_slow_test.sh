#!/usr/bin/env bash
# capacity: its flags and its answers.
# shellcheck source=tests/study/scenarios.sh
source tests/study/scenarios.sh

capacity=(capacity queue.yaml --effort 0.02 --runs 3)

test_a_change_is_set_beside_the_baseline_at_any_jobs() {
    write_queue
    expect 0 "${capacity[@]}" --p50 200us --change faster --jobs 1 -o one.json
    expect 0 "${capacity[@]}" --p50 200us --change faster --jobs 3 --format json
    cmp "$OUT" one.json
    holds '.capacity.mean > 2 * .baseline.capacity.mean and .gain.low > 0.8 and .run.latency.p50.mean <= 200e-6'
}

# Two calls of 50us are simulated as one request of 100us, as in what `predict --save` writes.
test_loads_and_targets_are_in_calls_where_a_request_counts_as_several() {
    write_queue
    expect 0 "${capacity[@]}" --set counts_as=2 --max-cpu 50% --format json
    holds '[.capacity.mean, .run.offered, .run.throughput.mean] | all(. / 40e3 - 1 | fabs < 0.15)'
    expect 0 "${capacity[@]}" --set counts_as=2 --p50 60us --format json
    holds '.attainable and .run.latency.p50.mean <= 60e-6 and .run.latency.p50.mean > 45e-6'
    expect 0 run queue.yaml --effort 0.02 --runs 3 --set counts_as=2 --set load.rate=20k --format json
    holds '[.offered, .throughput.mean] | all(. / 20e3 - 1 | fabs < 0.1)'
}

test_a_target_that_cannot_be_met_gets_a_plain_answer() {
    write_queue
    expect 0 "${capacity[@]}" --p99 100us
    contains "$OUT" "the target cannot be met"
    expect 0 "${capacity[@]}" --p99 100us --format json
    holds '.capacity == {mean: 0, low: 0, high: 0} and .attainable == false and .run.latency.p99.mean > 400e-6'
}

test_the_smallest_configuration_is_found_on_each_curve() {
    write_queue
    expect 0 "${capacity[@]}" --max-cpu 50% --rate 22k --vary cpus=8,2,3,6,4 --vary change=none,faster --format json
    holds '.at == {cpus: 3, change: "faster"} and .carries'
    holds '[.points[] | select(.carries) | .at.cpus] | sort == [3, 6]'
    expect 0 "${capacity[@]}" --max-cpu 50% --rate 22k --vary cpus=1,2
    contains "$OUT" "none of these"
}

test_every_machine_gets_its_row_in_any_order() {
    write_queue
    local order
    for order in epyc-9654,graviton2,haswell haswell,graviton2,epyc-9654; do
        expect 0 "${capacity[@]}" --max-cpu 50% --rate 2k --vary "machine=$order" --format json
        holds '[.points[] | select(.carries and .capacity.mean > 2000)] | length == 3'
        holds '.capacity.mean == ([.points[].capacity.mean] | max)'
    done
    expect 0 "${capacity[@]}" --max-cpu 50% --rate 2k --vary "machine=$order"
    contains "$OUT" "has the most room of the 3 that carry"
    lacks "$OUT" smallest
}

test_assumptions_are_those_that_were_simulated() {
    write_queue
    expect 0 "${capacity[@]}" --max-cpu 50% --machine graviton3 --vary machine=graviton2,haswell --vary work=70us,90us --report page.html
    contains page.html "The machine, graviton2"
    contains page.html "The machine, haswell"
    lacks page.html "The machine, graviton3"
    contains page.html ">70us, 90us</td><td>given with --vary"
}

test_a_machine_with_no_name_is_told_in_plain_words() {
    write_queue
    expect 0 "${capacity[@]}" --max-cpu 50%
    contains "$OUT" "4 CPUs of an unnamed machine"
    expect 0 run queue.yaml --effort 0.02 --runs 2 --set machine.name=assumed
    contains "$OUT" "4 CPUs of an assumed machine"
}

test_a_cache_or_disks_that_nobody_gave_are_the_first_question() {
    local nfs=(capacity knfsd-6 --cpus 2 --max-cpu 50% --effort 0.01 --runs 2)
    expect 0 "${nfs[@]}"
    contains "$OUT" "if everything is cached"
    contains "$OUT" "First: What share of READs"
    expect 0 "${nfs[@]}" --set hit_rate=90% --format json
    holds '.question | test("your disks")'
    expect 0 "${nfs[@]}" --set hit_rate=90% --set disk_latency=500us --format json
    holds '.question == null'
    expect 0 "${nfs[@]}" --set hit_rate=100% --format json
    holds '.question == null'
}

test_the_answer_fits_a_screen_and_verbose_has_the_rest() {
    write_queue
    local buy=("${capacity[@]}" --max-cpu 50% --rate 100k --vary cpus=1..20 --price 11k --set server.threads=32 --set server.pools=global --effort 0.005 --runs 2)
    expect 0 "${buy[@]}"
    [ "$(wc -l <"$OUT")" -le 24 ] || fail "longer than a screen: $(cat "$OUT")"
    [ "$(wc -L <"$OUT")" -le 80 ] || fail "wider than a screen: $(cat "$OUT")"
    lacks "$OUT" "Method:"
    expect 0 "${capacity[@]}" --max-cpu 50% --vary cpus=1,2 --verbose
    contains "$OUT" "what fills first"
    contains "$OUT" "Method:"
}

test_bursts_leave_less_room() {
    write_queue
    expect 0 "${capacity[@]}" --p50 400us -o steady.json
    expect 0 "${capacity[@]}" --p50 400us --burst 16 --format json
    holds ".capacity.mean > 0 and .capacity.high < $(jq .capacity.low steady.json)"
}

test_a_target_may_be_for_one_kind_of_call() {
    write_queue
    sed -i 's/^requests: {/&slow: {do: [{compute: 1us}, {sleep: 1ms}], weight: 0.05}, /' queue.yaml
    expect 0 "${capacity[@]}" --p50 500us --request job --format json
    holds '.capacity.mean > 15000'
    expect 0 "${capacity[@]}" --p50 500us --request slow --format json
    holds '.capacity.mean == 0'
    refuses 'did you mean "slow"' "${capacity[@]}" --p50 500us --request slo
}

test_groups_keep_their_proportions() {
    write_queue
    sed -i 's/^requests: {/&other: {do: [{compute: 100us}]}, /' queue.yaml
    expect 0 "${capacity[@]}" --max-cpu 50% --format json \
        --set 'load=[{clients: 3, think: 1s, mix: {job: 1}}, {mix: {other: 1}}]'
    holds '.run.requests | .[1].throughput.mean / .[0].throughput.mean | . > 2.5 and . < 3.6'
    lacks "$ERR" think
}

test_a_scenario_without_a_load_gets_one() {
    write_queue
    sed -i '/^load/d' queue.yaml
    expect 0 "${capacity[@]}" --max-cpu 50% --format json
    holds '.capacity.mean > 18000 and .capacity.mean < 22000'
}

test_senseless_targets_are_refused() {
    write_queue
    refuses "needs a target" "${capacity[@]}"
    refuses "as in 70%" "${capacity[@]}" --max-cpu 70
    refuses "add --p99" "${capacity[@]}" --max-cpu 70% --request job
    expect 1 "${capacity[@]}" --p99 1ms --duration 1us
    contains "$ERR" "too few calls"
}

run_tests
