#!/bin/bash
# Short runs of every study, for the sanitizers to watch. With HOTLINE_VALGRIND=1, valgrind watches instead: it also
# sees reads of unset memory.
# shellcheck source=tests/support/shell.sh
. tests/support/shell.sh

need jq

runs_cleanly() {
    local watcher=() logs
    # Each process has a log of its own, since a worker's standard error is not passed on.
    [ "${HOTLINE_VALGRIND:-0}" != 1 ] || watcher=(valgrind --quiet --trace-children=yes --log-file=valgrind.%p
        --leak-check=full '--show-leak-kinds=definite,indirect')
    "${watcher[@]}" "$HOTLINE" "$@" --runs 2 --effort 0.01 --jobs 1 --format json >"$OUT" 2>"$ERR" ||
        fail "hotline $*: $(cat "$ERR")"
    [ ${#watcher[@]} = 0 ] || logs=$(cat valgrind.*)
    [ -z "${logs:-}" ] || fail "hotline $*: $logs"
}

test_each_study_and_its_changes_on_a_fixed_delay() {
    expect 0 list studies --format json
    holds '.studies | length > 0'
    for study in $(jq -r '.studies[].name' "$OUT"); do
        runs_cleanly compare "$study" --set network.delay=40us
        holds '.baseline.requests_simulated > 0 and (.changes | length) > 0'
    done
}

test_a_server_on_simgrid() {
    [ "${HOTLINE_SIMGRID:-1}" = 1 ] || skip "built without SimGrid"
    runs_cleanly run rpc --machine graviton2 --cpus 2 --set 'load={clients: 2}' --set 'network={bandwidth: 10Gbps}' \
        --duration 1ms
    holds '.method.simgrid'
}

run_tests
