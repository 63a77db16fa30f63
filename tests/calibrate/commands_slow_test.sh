#!/usr/bin/env bash
# calibrate, measure and native, as a user runs them. Nothing here depends on how fast or how busy the host is.
# shellcheck source=tests/support/shell.sh
source tests/support/shell.sh
SAMPLES=$SOURCE/tests/calibrate/samples
QUICK=(--runs 2 --duration 1ms --effort 0.1)

write_counter() {
    cat >counter.yaml <<'END'
hotline: 1
machine: graviton2
cpus: 1
data: {hits: {}}
locks: {guard: {}}
requests:
  add: {do: [{compute: 200ns}, {lock: guard, mode: read, do: [{read: hits}]}, {atomic: hits}]}
changes:
  per-cpu: [{split: hits, per: cpu}]
  elide: [{lock: guard, kind: htm}]
END
}

test_a_calibrated_machine_says_where_each_figure_came_from_and_native_knows_it() {
    expect 0 calibrate --effort 0.1 -o here.yaml --format json
    holds 'all(.figures[]; .origin | IN("counted", "timed", "fitted", "assumed"))'
    holds '.figures[] | select(.name == "atomic") | .value > 0 and .origin != "assumed"'
    if grep -q 'no hardware counters' "$ERR"; then
        [ "$(grep -c 'no hardware counters' "$ERR")" = 1 ] || fail "said more than once"
        contains "$ERR" perf_event_paranoid
        lacks here.yaml counted
    fi
    write_counter
    expect 0 native counter.yaml --machine here.yaml "${QUICK[@]}"
    contains "$OUT" "with the hand-off of each trial"
    lacks "$ERR" calibrated
}

test_native_calibrates_first_and_goes_on_past_a_change_that_it_cannot_run() {
    write_counter
    expect 0 native counter.yaml "${QUICK[@]}" --format json
    contains "$ERR" "this host is calibrated first"
    holds '.measured.mean > 0 and .predicted.mean > 0 and .machine != "graviton2"'
    holds '.changes[0].measured_gain.mean > -1 and (.changes[1].failure | contains("htm lock"))'
}

test_native_refuses_before_it_measures() {
    write_counter
    refuses 'htm lock "guard"' native counter.yaml --change elide
    refuses "asks for 4096 CPUs" native counter.yaml --cpus 4096
    refuses "with \`load\`" native rpc
    refuses "native's limit" native counter.yaml --machine graviton2 --set requests.add.do.0.compute=1s
}

test_calibrate_from_writes_a_machine_that_runs() {
    write_counter
    expect 0 calibrate --from "$SAMPLES/latency.csv" "$SAMPLES/lscpu.txt" -o there.yaml
    contains "$OUT" "16 CPUs"
    expect 0 run counter.yaml --machine there.yaml --cpus 16 --runs 1 --duration 20us
}

test_calibrate_from_loses_nothing() {
    cp "$SAMPLES"/{curves.csv,counter.yaml,latency.csv} .
    echo earlier >there.yaml
    echo 'main;serve 5' >stacks.txt
    refuses "says nothing of a machine" calibrate --from stacks.txt -o there.yaml
    contains there.yaml earlier
    expect 2 calibrate --from latency.csv -o latency.csv
    expect 2 calibrate --from latency.csv curves.csv --effort 0.1 -o counter.yaml
    cmp counter.yaml "$SAMPLES/counter.yaml"
    echo counter.yaml,64,5 >>curves.csv
    refuses "curves.csv:6: the point is at 64 CPUs" calibrate --from latency.csv curves.csv
}

test_measure_writes_a_scenario_and_keeps_the_commands_output_apart() {
    expect 0 measure --calls 1000 --scenario rpc -- sh -c 'echo chatter'
    lacks "$OUT" chatter
    contains "$OUT" throughput
    cp "$OUT" mine.yaml
    expect 0 check mine.yaml
}

test_measure_counts_the_process_that_it_is_given() {
    sleep 30 &
    local sleeper=$!
    expect 0 measure --pid "$sleeper" --duration 50ms --format json -o idle.yaml
    kill "$sleeper"
    holds '.cpu_seconds < 0.04 and .seconds >= 0.05 and .throughput == null'
    contains "$ERR" "give --calls or --rate"
}

test_measure_writes_nothing_of_a_command_that_failed() {
    expect 1 measure -o out.yaml -- false
    refuses 'cannot run "./missing"' measure -o out.yaml -- ./missing
    refuses "no process 2147483647" measure -o out.yaml --pid 2147483647
    refuses "say what to count" measure -o out.yaml
    [ ! -e out.yaml ] || fail "out.yaml was written"
}

run_tests
