#!/usr/bin/env bash
# A real trace of examples/server.c, whose counts are known, and what is predicted from it.
# shellcheck source=tests/support/shell.sh
source tests/support/shell.sh

need "qemu-system-$(uname -m)"
server=$(dirname "$HOTLINE")/example-server
before=$SCRATCH/before

trace_before() {
    [ -d "$before" ] || expect 0 trace -o "$before" --call handle_call -- "$server" 8 30
}

test_a_counter_false_sharing_and_a_hand_made_lock_are_named_and_counted() {
    trace_before
    expect 0 inspect "$before" --format json
    holds '.calls == 8 * 30 * 512'
    holds '.lines[] | select(.name == "calls_served") | .sharing == "global" and .writers == ["handle_call"]
        and .writes_per_call == 1 and .update == "atomic" and (.source | test("server.c:[0-9]+$")) and (.false_sharing | not)'
    holds '.lines[] | select(.name == "traffic[].bytes") | .sharing == "per-thread" and .false_sharing and .writes_per_call == 1'
    holds '.locks[] | select(.name == "Journal.busy") | .kind == "ttas" and .sharing == "global" and .takers == ["note"]
        and (.acquisitions_per_call * 16 - 1 | fabs) < 0.03'
    holds '.roles[0] | .threads >= 7 and .grows'
}

test_the_best_fix_has_its_line_of_source() {
    trace_before
    expect 0 predict "$before" --on graviton2 --effort 0.3
    contains "$OUT" calls_served
    contains "$OUT" server.c:
}

test_an_edit_and_the_real_patch_agree_and_the_reverse_fails_a_gate() {
    trace_before
    expect 0 trace -o after --call handle_call -- "$server-patched" 8 30
    echo '{changes: {patch: [{split: calls_served, per: cpu}]}}' >sketch.yaml
    expect 0 predict sketch.yaml "$before" --on graviton2 --format json
    local edit
    edit=$(jq '1 + .changes[0].gain.mean' "$OUT")
    expect 0 predict "$before" --after after --on graviton2 --require 10% --format json
    holds "$edit > 1.5 and ((1 + .changes[0].gain.mean) / $edit - 1 | fabs) < 0.15"
    expect 1 predict after --after "$before" --on graviton2 --at-cpus 32 --require -5%
    contains "$ERR" 'is required'
}

test_a_crash_keeps_what_was_gathered_and_the_host_is_not_written() {
    expect 0 trace -o crashed --cpus 2 -- sh -c 'echo written >left-behind; cat left-behind; kill -SEGV $$'
    contains "$ERR" written
    contains "$ERR" 'killed by a signal'
    [ -s crashed/trace.yaml ] && [ ! -e left-behind ]
}

test_forked_workers_share_memory_and_the_load_is_not_traced() {
    cc -g -O1 -o workers "$SOURCE/tests/evidence/trace/workers.c"
    expect 0 trace -o served --cpus 4 --call serve --load './workers ask' -- ./workers
    expect 0 inspect served --format json
    holds '.caution == null and .calls == 4000'
    holds '.locks | length == 1 and (.[0] | .name == "Table.latch" and .kind == "rwlock" and .sharing == "global"
        and (.shared_per_call - 0.75 | fabs) < 0.03 and (.acquisitions_per_call - 1 | fabs) < 0.03)'
    holds '[.lines[].members[]] | index("Table.users") and (index("Table.asked") | not)'
}

test_a_command_that_never_ends_is_stopped_and_an_interrupt_leaves_no_process() {
    expect 0 trace -o endless --cpus 2 --duration 4s -- sh -c 'while :; do :; done'
    contains "$ERR" 'had not ended after 4 s'
    set -m # or it would ignore the signal
    "$HOTLINE" trace -o stopped --cpus 2 -- sh -c 'echo begun; while :; do :; done' >said 2>&1 &
    local tracer=$! guest
    until grep -qs begun said; do kill -0 $tracer && sleep 0.1; done
    guest=$(pgrep -P $tracer)
    kill -INT $tracer
    wait $tracer || true
    if kill -0 "$guest" 2>/dev/null; then fail "QEMU was left behind"; fi
    contains stopped/trace.yaml interrupted
}

test_hand_made_queued_locks_are_found_and_their_spinning_is_no_work() {
    cc -g -O1 -pthread -o queued "$SOURCE/tests/evidence/trace/queued_locks.c"
    expect 0 trace -o queued-trace --cpus 4 --call serve -- ./queued
    expect 0 inspect queued-trace --format json
    holds '.locks | map([.name, .kind]) | sort == [["queue.tail", "mcs"], ["ticket.next", "ticket"]]'
    holds '.locks | all((.acquisitions_per_call - 1 | fabs) < 0.03 and .hold_instructions < 300)'
    holds '.instructions_per_call < 4000'
}

test_two_locks_of_one_name_that_are_held_together_both_count() {
    cc -g -O1 -pthread -o nested "$SOURCE/tests/evidence/trace/nested_locks.c"
    expect 0 trace -o nested-trace --cpus 4 --call transfer -- ./nested
    expect 0 inspect nested-trace --format json
    holds '.locks | map(.name) | sort == ["accounts[].lock", "accounts[].lock/1"]'
    holds '.locks | all(.sharing == "hashed" and .instances == 16 and (.acquisitions_per_call - 1 | fabs) < 0.03)'
}

test_the_library_traces_and_predicts() {
    local build
    build=$(dirname "$HOTLINE")
    cc -o user "$SOURCE/tests/evidence/trace/library_user.c" -I"$SOURCE/include" -L"$build" -lhotline -Wl,-rpath,"$build"
    trace_before
    ./user "$before" "$server-patched" >gain
    holds '. > 0.5' gain
}

test_bad_plans_are_refused_before_anything_runs() {
    refuses 'did you mean "handle_call"' trace -o none --call handle_cal -- "$server" 1 1
    refuses 'no such program' trace -o none -- ./missing
    refuses 'ext4, xfs or tmpfs' trace -o none --disk zfs -- true
    refuses 'v3 or v4.2' trace -o none --nfsd v2
    refuses 'clients of its own' trace -o none --nfsd v3 -- true
    refuses 'say what to trace' trace -o none
    [ ! -e none ]
    mkdir full && touch full/mine
    refuses 'replaces nothing' trace -o full -- true
}

run_tests
