#!/bin/bash
# What run, compare, advise, fit, check, list and show answer, in each format.
# shellcheck disable=SC2016 # the dollars in single quotes are jq's
# shellcheck source=tests/cli/scenarios.sh
. tests/cli/scenarios.sh

ESTIMATE='def estimate: keys == ["high", "low", "mean"] and .low <= .mean and .mean <= .high;'

test_run_gives_the_promised_fields() {
    write_small
    expect 0 run small.yaml "${QUICK[@]}" --format json
    holds '.hotline == 1 and .requests_simulated > 0 and .events_simulated > .requests_simulated'
    holds "$ESTIMATE"'[.throughput, .bytes, .cpu_busy, .cpu_per_request, (.latency | .mean, .p50, .p99, .p999),
        .requests[0].throughput, .requests[0].latency.p99] | all(estimate)'
    holds '([.functions[].share] | add) - 1 | fabs < 1e-6'
    holds '.locks[0] | .name == "&q->lock" and .contended < .acquisitions and .wait_mean < .wait_max and
        .hold_mean > 30e-9 and (.wait_total / .contended / .wait_mean - 1 | fabs < 1e-6)'
    holds '.lines[] | select(.name == "stats") | .false_sharing and .transfers > 0 and .stall_share > 0'
    holds '.bottleneck | (.kind | type) == "string" and (.name | type) == "string"'
}

test_the_answer_comes_first_and_agrees_with_json_and_csv() {
    write_small
    expect 0 run small.yaml "${QUICK[@]}" -o run.json
    [ ! -s "$OUT" ]
    expect 0 run small.yaml "${QUICK[@]}"
    holds ".throughput.mean | round == $(sed -nE '1s/^small.yaml: ([0-9,]+) calls a second \(95% .*/\1/p' "$OUT" | tr -d ,)" run.json
    expect 0 run small.yaml "${QUICK[@]}" --format csv
    [ "$(head -n 1 "$OUT" | cut -d, -f4-6)" = throughput,throughput_low,throughput_high ]
    holds ".throughput.low == $(sed -n 2p "$OUT" | cut -d, -f5)" run.json
    expect 0 run small.yaml "${QUICK[@]}" --table locks
    contains "$OUT" name,acquisitions,contended,wait_total
}

test_cautions_stand_beside_the_answer() {
    write_small
    expect 0 run small.yaml --runs 1 --duration 100us
    sed -n 2,3p "$OUT" | grep -q '^Caution: ' # the headline may take two lines
    expect 0 run small.yaml --runs 1 --duration 100us --format json
    holds '.cautions | length > 0'
}

test_the_command_in_a_document_repeats_it() {
    need jq
    write_small
    mv small.yaml "it's mine.yaml"
    expect 0 run "it's mine.yaml" "${QUICK[@]}" --seed 7 --set 'locks."&q->lock".kind=mcs' --jobs 2 -o first.json
    PATH=$(dirname "$HOTLINE"):$PATH bash -c "$(jq -r .repeat.command first.json) --format json" | cmp - first.json
    holds '.locks[0].kind == "mcs" and .repeat.seed == 7' first.json
}

test_flags_adjust_the_new_machine_whatever_their_order() {
    write_small
    expect 0 show small.yaml --set machine.atomic=9ns --without keep,retry --cpus 3 --machine graviton2 --resolved --format json
    holds '.cpus == 3 and (.machine | .name == "graviton2" and .atomic == 9e-9 and .keep == 0 and .retry == 0)'
}

test_compare_gives_each_change_its_edits_gain_and_run() {
    write_small
    expect 0 compare small.yaml "${QUICK[@]}" --format json
    holds '[.changes[].name] == ["per-cpu", "unlocked"] and .changes[0].edits == [{split: "hits", per: "cpu"}]'
    holds "$ESTIMATE"'.baseline.throughput.mean as $before | .changes[1] |
        (.gain | estimate) and (.run.throughput.mean / $before - 1 - .gain.mean | fabs < 1e-6)'
    expect 0 compare small.yaml "${QUICK[@]}" --baseline unlocked --verbose
    head -n 1 "$OUT" | grep -qE '^per-cpu, on top of unlocked: \+[0-9.]+% calls a second \(95% interval'
    contains "$OUT" 'Why: '
    contains "$OUT" 'small.yaml with unlocked'
}

test_advice_can_be_pasted() {
    need jq
    write_small
    sed -i '/^changes:/,$d' small.yaml
    expect 0 advise small.yaml --effort 0.05 --format json
    holds '[.changes[].gain.mean] | length > 0 and . == (sort | reverse)'
    name=$(jq -r '.changes[0].name' "$OUT")
    jq -r '.changes[0].yaml' "$OUT" >>small.yaml
    expect 0 compare small.yaml --effort 0.05 --change "$name" --format json
    holds '.changes[0].gain.low > 0'
}

test_fit_writes_a_scenario_only_if_it_explains() {
    write_unknown
    expect 0 fit unknown.yaml --runs 8 --effort 0.02 -o fitted.yaml --format json
    holds '.explained and (.unknowns[0] | .name == "work" and .median > 3.5e-6 and .median < 4.5e-6)'
    expect 0 fit fitted.yaml --check --effort 0.02
    cp fitted.yaml kept.yaml
    expect 1 fit unknown.yaml --runs 8 --effort 0.02 --set observed.throughput=50M -o fitted.yaml
    contains "$ERR" 'no scenario was written'
    cmp fitted.yaml kept.yaml
}

test_check_reads_changes_and_machines() {
    write_small
    printf 'hotline: 1\nextends: graviton2\n' >machine.yaml
    expect 0 check small.yaml machine.yaml dl980 --format json
    holds '[.files[].kind] == ["scenario", "machine", "machine"]'
    echo '  wrong: [{pad: [hist]}]' >>small.yaml
    refuses 'small.yaml:15:18: ' check small.yaml
    contains "$ERR" 'did you mean "hits"?'
    printf 'hotline: 1\nlevels: [{name: all, cores: 4, handoff: 50}]\n' >machine.yaml
    refuses 'machine.yaml:2:41: ' check machine.yaml
}

test_check_tries_both_ends_of_each_range() {
    write_small
    refuses 'near the top of their ranges' check small.yaml --set 'functions.count=[{chance: {between: [0.5, 1.5]}}]'
    refuses 'near the bottom of their ranges' check small.yaml --set 'cpus={one_of: [0, 2, 4]}'
    expect 0 check small.yaml --set 'load.rate={between: [0, 100]}'
}

test_a_scenario_may_come_through_a_pipe() {
    write_small
    expect 0 check - <small.yaml
    expect 0 check <(cat small.yaml)
}

test_all_that_is_listed_can_be_shown_and_checked() {
    expect 0 list --format csv
    mapfile -t names < <(awk -F, 'NR > 1 && $2 != "effect" { print $1 }' "$OUT")
    [ "${#names[@]}" -gt 20 ]
    for name in "${names[@]}"; do
        "$HOTLINE" show "$name" >"copy-of-$name.yaml"
    done
    expect 0 check copy-of-*.yaml
    cmp copy-of-graviton2.yaml "$SOURCE/model/machines/graviton2.yaml"
}

test_a_bundled_patch_shows_its_sketch() {
    expect 0 show conntrack-lock
    cmp "$OUT" "$SOURCE/experiments/patches/conntrack-lock/sketch.yaml"
    refuses "is a sketch" show conntrack-lock --resolved
}

test_a_shown_change_runs_as_the_change_does() {
    need jq
    write_small
    expect 0 show small.yaml --change per-cpu+unlocked -o changed.yaml
    expect 0 show changed.yaml --resolved --table accesses
    "$HOTLINE" show small.yaml --change per-cpu --change unlocked --resolved --table accesses | cmp - "$OUT"
    contains "$OUT" add,count,atomic,hits,1,false
    lacks "$OUT" lock
}

test_what_is_shown_as_json_can_be_read_back() {
    expect 0 show rpc -o rpc.json
    expect 0 show xeon-8176 -o xeon.json
    expect 0 show rpc.json --machine xeon.json --resolved
    "$HOTLINE" show rpc --machine xeon-8176 --resolved | tail -n +2 | cmp - <(tail -n +2 "$OUT")
    expect 0 show nfs-calls
    cmp "$OUT" "$SOURCE/model/servers/parts/nfs-calls.yaml"
}

test_schemas_are_json_in_any_format() {
    expect 0 schema
    holds '."$schema" and (has("repeat") | not)'
    expect 0 schema machine -o machine.json
    holds '."$schema" and (has("repeat") | not)' machine.json
    contains machine.json '"handoff"'
}

test_folded_stacks_add_up_to_the_busy_time() {
    write_small
    expect 0 run small.yaml "${QUICK[@]}" --folded stacks
    contains stacks 'add;foo.isra.0 '
    awk '{ sum += $NF } END { exit !(sum > 3.99e9 && sum < 4.01e9) }' stacks
}

test_a_trace_has_tracks_waits_and_arrows() {
    write_small
    expect 0 run small.yaml "${QUICK[@]}" --trace trace.json --events 1500
    holds '[.traceEvents[] | select(.name == "thread_name") | .args.name] == ["CPU 0", "CPU 1", "CPU 2", "CPU 3"]' trace.json
    holds '.traceEvents | any(.ph == "b" and .name == "wait for &q->lock")' trace.json
    holds '[.traceEvents[] | select(.ph == "s" or .ph == "f")] | group_by(.id) |
        length > 10 and all(length == 2 and .[0].ts <= .[1].ts and .[0].tid != .[1].tid)' trace.json
    # Viewers drop slices that overlap on one track.
    holds '[.traceEvents[] | select(.ph == "X" and .dur > 0)] | group_by(.tid) | map(sort_by(.ts)) |
        all(. as $s | all(range(1; length); $s[. - 1].ts + $s[. - 1].dur <= $s[.].ts + 1e-6))' trace.json
}

test_explain_tells_who_waited_for_whom() {
    write_small
    expect 0 run small.yaml "${QUICK[@]}" --explain --events 200
    grep -qE 'atomic on hits: miss, .* from CPU [0-3].* stats: owned by CPU' "$OUT"
    grep -qE 'takes &q->lock, after waiting .* for CPU [0-3]' "$OUT"
}

run_tests
