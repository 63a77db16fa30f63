#!/usr/bin/env bash
# Whatever is within the limits runs in 1 GB of address space, at any number of jobs.
# shellcheck source=tests/study/scenarios.sh
source tests/study/scenarios.sh

[ "${HOTLINE_SANITIZE:-0}" = 1 ] && skip "the sanitizer cannot start in so little address space"
ulimit -v 1000000

test_memory_is_linear_in_the_number_of_changes() {
    write_queue
    sed -i '/^changes/d' queue.yaml
    { echo "changes:" && seq 500 | awk '{ printf "  c%d: [{set: {work: %dus}}]\n", $1, 50 + $1 / 10 }'; } >>queue.yaml
    ulimit -v 200000
    expect 0 compare queue.yaml --effort 0.001 --runs 1 --jobs 1 --format csv
    [ "$(wc -l <"$OUT")" = 502 ] || fail "not every change was compared"
}

test_the_most_instances_fit() {
    cat >large.yaml <<'END'
hotline: 1
machine: {levels: [{name: chip, cores: 4, handoff: 50ns}]}
keys: {k: {count: 8388608, zipf: 3}}
locks: {l: {kind: rwsem, per: k}}
requests: {r: {do: [{compute: 1us}, {lock: l, do: [{compute: 10ns}]}]}}
END
    expect 0 run large.yaml --effort 0.001 --runs 2 --jobs 2
}

run_tests
