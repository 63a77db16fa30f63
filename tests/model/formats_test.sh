#!/bin/bash
# What is promised about files: those of format 1 open for ever, the JSON Schema fits them, and the limits are stated.
# shellcheck source=tests/support/shell.sh
. tests/support/shell.sh

FORMAT_1=$SOURCE/tests/formats/1

test_files_of_format_1_open_without_a_warning() {
    expect 0 check "$FORMAT_1"/{machine,scenario,fitted,predicted-from-sketch,predicted-from-recording}.yaml
    [ ! -s "$ERR" ] || fail "warned: $(cat "$ERR")"
}

test_a_fitted_file_of_format_1_runs() {
    expect 0 run "$FORMAT_1/fitted.yaml" --runs 2 --duration 2ms --jobs 1 --format json
    holds '.throughput.mean > 0'
}

test_saved_predictions_of_format_1_keep_their_gains() {
    expect 0 compare "$FORMAT_1/predicted-from-sketch.yaml" --change patch --effort 0.1 --runs 20 --format json
    lacks "$ERR" stale
    holds '.baseline.throughput.mean > 2.3e6 and .baseline.throughput.mean < 2.9e6' # 2.6M when it was saved
    holds '.changes[0].gain.mean > 0.03 and .changes[0].gain.mean < 0.3'
    expect 0 run "$FORMAT_1/predicted-from-recording.yaml" --effort 0.1 --runs 8 --format json
    lacks "$ERR" stale
    holds '.throughput.mean > 320e3 and .throughput.mean < 380e3'
}

test_files_of_format_1_keep_the_nfs_server_that_they_need() {
    expect 0 run "$FORMAT_1/nfs-fitted.yaml" --effort 0.05 --runs 8 --format json
    [ ! -s "$ERR" ] || fail "warned: $(cat "$ERR")"
    holds '.throughput.mean > 470e3 and .throughput.mean < 530e3' # it was fitted to 500k
    cp "$FORMAT_1/nfs-own-names.yaml" base.yaml
    echo '{extends: base.yaml, cpus: 2}' >derived.yaml
    local file
    for file in base.yaml derived.yaml; do
        expect 0 show $file --resolved --format json
        contains "$ERR" "only in the knfsd-6-v4 of release 1.0"
        holds '.requests[] | select(.name == "GETATTR").functions[] | select(.name == "filesystem").work == 40e-6'
    done
    # What a file both defines and calls is its own.
    echo '{extends: knfsd-6, functions: {filesystem: [{compute: 1us}]}, requests: {NULL_CALL: {do: [{call: filesystem}]}}}' >own.yaml
    expect 0 show own.yaml --resolved --format json
    [ ! -s "$ERR" ] || fail "warned: $(cat "$ERR")"
    contains "$OUT" nfsd3_proc_getattr
}

test_sketches_and_recordings_of_format_1_open_whole() {
    expect 0 import "$FORMAT_1/sketch/sketch.yaml" -o sketched.yaml
    local name
    for name in queue_lock table_lock totals hits limit patch apart; do contains sketched.yaml "$name"; done
    expect 0 import "$FORMAT_1/recording" --format json -o recorded.yaml
    holds '[.imported_locks[] | [.name, .sharing]] | sort ==
        [["journal_lock", "global"], ["planted_threads.own_lock", "per-thread"]]'
}

test_a_trace_of_format_1_opens_whole() {
    expect 0 inspect "$FORMAT_1/trace" --format json
    [ ! -s "$ERR" ] || fail "warned: $(cat "$ERR")"
    holds '[.lines[0, 1].name, .locks[].name] | sort == ["Journal.busy", "calls_served", "traffic[].bytes"]'
    expect 0 import "$FORMAT_1/trace" -o traced.yaml
    expect 0 check traced.yaml
    [ ! -s "$ERR" ] || fail "warned: $(cat "$ERR")"
}

test_a_long_trace_of_format_1_keeps_its_unlisted_uses() {
    expect 0 inspect "$FORMAT_1/kernel-trace" --format json
    holds '(.instructions_per_call | round) == 5674
        and (.locks[] | select(.name == "inode.i_rwsem") | .acquisitions_per_call == 0.999 and .takers == ["shmem_fallocate"])'
    expect 0 import "$FORMAT_1/kernel-trace" -o kernel.yaml
}

test_the_json_schema_takes_good_files_and_refuses_bad_ones() {
    local python
    for python in /usr/bin/python3 python3 ""; do
        [ -n "$python" ] || skip "Python's jsonschema and yaml are not installed"
        if "$python" -c 'import jsonschema, yaml' 2>/dev/null; then break; fi
    done
    expect 0 schema
    "$python" - "$OUT" "$FORMAT_1"/{scenario,fitted}.yaml "$SOURCE"/model/servers/rpc.yaml <<'END'
import json, sys, jsonschema, yaml
schema = json.load(open(sys.argv[1]))
validator = jsonschema.Draft7Validator(schema)
for path in sys.argv[2:]:
    validator.validate(yaml.safe_load(open(path, encoding="utf-8")))
for bad in ("reqeusts: {}", "locks: {l: {kind: spin}}", "functions: {f: [{read: a, write: b}]}", "load: 4"):
    assert not validator.is_valid(yaml.safe_load(bad)), bad
END
}

test_the_manual_states_every_limit() {
    local name value stated count=0
    while read -r name value; do
        stated=$(awk -F' *[|] *' -v name="\`$name\`" '$4 == name { gsub(",", "", $3); print $3 }' "$SOURCE/docs/scenario.md")
        [[ $value == *[e.]* ]] || value=$((value))
        [[ $stated != *MiB ]] || stated=$((${stated% MiB} << 20))
        [ "$stated" = "$value" ] || fail "docs/scenario.md gives $name as \"$stated\", not $value"
        count=$((count + 1))
    done < <(sed -nE 's/^ +(LIMIT_\w+) = ([^,]+),.*/\1 \2/p; s/^#define (LIMIT_\w+) +([^ ]+).*/\1 \2/p' "$SOURCE/base/limits.h")
    [ "$count" = "$(grep -c LIMIT_ "$SOURCE/base/limits.h")" ] || fail "only $count limits were read"
}

run_tests
