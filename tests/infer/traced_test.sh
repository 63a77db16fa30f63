#!/usr/bin/env bash
# Predicting from traces that are written here, of shapes that only a large server gives.
# shellcheck source=tests/support/shell.sh
source tests/support/shell.sh

# write_trace FOLDER OBJECTS STEPS
write_trace() {
    mkdir "$1"
    cat >"$1/trace.yaml" <<END
hotline: 1
traced:
  command: server
  cpus: 8
  calls: 10000
  code_bytes: 4096
  roles: {worker: {threads: 8, share: 1, grows: true}}
  objects: {$2}
  paths: [{call: serve, share: 1, do: [{work: 2000, in: serve}, $3]}]
END
}

test_every_lock_of_a_full_trace_may_have_instances() {
    local i objects='' steps=''
    for i in $(seq 160); do
        objects+="t$i.lock: {kind: qspinlock, line: t$i.lock, sharing: hashed, instances: 3, busiest: 0.4}, "
        steps+="{lock: t$i.lock, in: serve, do: [{work: 10, in: serve}]}, "
    done
    write_trace many "$objects" "$steps"
    echo '{changes: {patch: [{remove: t1.lock}]}}' >sketch.yaml
    expect 0 predict sketch.yaml many --on graviton2 --at-cpus 4 --effort 0.1 --format json
    holds '.baseline.throughput.mean > 0'
}

test_one_lock_over_clients_and_their_sessions_is_split_by_them() {
    local each='sharing: hashed, instances: 16, busiest: 0.07'
    write_trace clients "table.lock: {kind: qspinlock, line: table.lock, sharing: global},
        client.time: {line: client.time, $each}, session.slot: {line: session.slot, $each}" \
        '{lock: table.lock, in: serve, do: [{write: client.time, in: serve}, {write: session.slot, in: serve}, {work: 200, in: serve}]}'
    expect 0 predict clients --on graviton2 --at-cpus 32 --effort 0.2 --format json
    holds '.changes[0] | (.name | startswith("split-table-lock")) and .gain.mean > 1'
    expect 0 predict clients --on graviton2 --at-cpus 32 --effort 0.2
    contains "$OUT" 'give each instance of client.time its own table.lock'
}

test_a_lock_is_not_split_by_a_statistic_that_is_also_counted_outside_it() {
    write_trace counted "list.lock: {kind: qspinlock, line: list.lock, sharing: global},
        stats.count: {line: stats.count, sharing: hashed, instances: 6, busiest: 0.2}" \
        '{atomic: stats.count, in: serve}, {lock: list.lock, in: serve, do: [{atomic: stats.count, in: serve, after: 200}]}'
    expect 0 predict counted --on graviton2 --at-cpus 32 --effort 0.1 --format json
    holds '.changes[0].name == "split-list-lock-per-cpu"'
}

test_a_step_on_one_line_is_its_long_form_and_unlisted_uses_are_counted() {
    local objects='lock: {kind: mutex, line: lock, sharing: global, unlisted: {lock: 0.5, held: 10, writers: rare}}'
    write_trace short "$objects" '{lock: lock, in: take, repeat: 1.5, after: 100, do: [{work: 60}]}'
    expect 0 inspect short --format json
    holds '.instructions_per_call == 2240 and (.locks[0] | .acquisitions_per_call == 2 and .hold_instructions == 50
        and .takers == ["take", "rare"])'
    write_trace long "$objects" '{repeat: 1.5, do: [{work: 100}, {lock: lock, in: take, do: [{work: 60}]}]}'
    expect 0 import short -o short.yaml
    expect 0 import long -o long.yaml
    cmp short.yaml long.yaml
}

test_misses_and_atomics_lengthen_a_hold() {
    write_trace stalled 'lock: {kind: mutex, line: lock, sharing: global}' '{lock: lock, in: take, do: [{atomics: 4, misses: 2}]}'
    expect 0 import stalled
    contains "$OUT" "instruction * $((4 * 25 + 2 * 300))}"
}

test_a_flag_that_was_edited_is_read_as_in_a_scenario() {
    write_trace edited 'hits: {line: hits, sharing: per-thread, stride: 8, false_sharing: True}' '{write: hits, in: serve}'
    expect 0 inspect edited --format json
    holds '.lines[0].false_sharing'
    sed -i 's/grows: true/grows: maybe/' edited/trace.yaml
    expect 2 inspect edited
    contains "$ERR" 'grows must be true or false'
}

run_tests
