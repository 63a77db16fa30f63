#!/usr/bin/env bash
# Killing the worker, its child or the program.
# shellcheck source=tests/study/scenarios.sh
source tests/study/scenarios.sh
[ "${HOTLINE_SIMGRID:-1}" = 1 ] || skip "built without SimGrid"
need pgrep

find_worker() {
    worker=$(pgrep -P "$program") && child=$(pgrep -P "$worker") && is_past_the_pilot
}

# The pilot's runs are short, and may be gone before the signal comes.
is_past_the_pilot() {
    [ "$(awk '{print $14}' "/proc/$child/stat" 2>/dev/null || echo 0)" -gt 30 ]
}

has_ended() {
    [[ $(ps -o state= -p "$1") != [!Z]* ]]
}

start_long_run() {
    write_queue
    "$HOTLINE" run queue.yaml --set work=1us --set 'network={bandwidth: 10Gbps}' --duration 3000s --runs 1 --jobs 1 \
        >"$OUT" 2>"$ERR" &
    program=$!
    trap 'kill -9 "$program" 2>/dev/null || true' EXIT
    eventually find_worker
}

expect_failure() {
    local status=0
    wait "$program" || status=$?
    [ $status = 1 ] || fail "status $status: $(cat "$ERR")"
    contains "$ERR" "$1"
    eventually has_ended "$worker"
    eventually has_ended "$child"
}

test_a_killed_worker_is_an_ordinary_error() {
    start_long_run
    kill -9 "$worker"
    expect_failure "hotline-worker was killed by signal 9"
}

test_a_killed_simulation_is_an_ordinary_error() {
    start_long_run
    kill -9 "$child"
    expect_failure "was killed by signal 9"
}

test_no_worker_outlives_a_killed_program() {
    start_long_run
    kill -9 "$program"
    eventually has_ended "$worker"
    eventually has_ended "$child"
}

test_the_worker_is_found_beside_the_program_or_in_libexec() {
    write_queue
    local built=$HOTLINE quick=(run queue.yaml --set 'network={bandwidth: 10Gbps}' --effort 0.01 --runs 1)
    unset HOTLINE_WORKER
    expect 0 "${quick[@]}"
    mkdir -p bin libexec/hotline
    cp "$built" bin
    cp "$built-worker" libexec/hotline
    HOTLINE=bin/hotline expect 0 "${quick[@]}" --format json
    holds '.method.simgrid'
}

test_a_missing_platform_is_named() {
    write_queue
    refuses "nowhere.xml" run queue.yaml --set 'network={platform: nowhere.xml}'
}

run_tests
