#!/usr/bin/env bash
# A long sweep survives being killed.
# shellcheck source=tests/study/scenarios.sh
source tests/study/scenarios.sh

sweep=(sweep queue.yaml --vary 'cpus=1..10' --vary 'load.clients=1..100' --effort 0.001 --runs 2 --format json)

has_stored() {
    [ "$(stored kept)" -ge "$1" ]
}

# kill_at POINTS. The answer goes to a pipe that nobody opens, so the sweep cannot end first.
kill_at() {
    "$HOTLINE" "${sweep[@]}" --folder kept -o unread 2>"$ERR" &
    local program=$!
    trap 'kill -9 "$program" 2>/dev/null || true' EXIT
    eventually has_stored "$1"
    kill -9 "$program"
    if wait "$program" 2>/dev/null; then fail "it ended by itself"; fi
    trap - EXIT
    echo "killed with $(stored kept) points stored"
}

test_a_thousand_points_killed_twice_equal_an_unbroken_sweep() {
    write_queue
    mkfifo unread
    expect 0 "${sweep[@]}" -o unbroken.json
    holds '.points | length == 1000' unbroken.json
    kill_at 200
    kill_at 600
    expect 0 "${sweep[@]}" -o kept
    contains "$ERR" "of 1000 points are in kept already"
    cmp "$OUT" unbroken.json
}

run_tests
