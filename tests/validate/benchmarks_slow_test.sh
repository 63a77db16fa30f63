#!/usr/bin/env bash
# The errors on the bundled benchmarks, held a little above those in docs/benchmarks.md so that they cannot slip.
# shellcheck source=tests/support/shell.sh
source tests/support/shell.sh

within() {
    holds ".errors[] | select(.machine == \"$1\").hotline | .points == $2 and .median <= $3 and .p90 <= $4"
}

test_the_errors_reached_hold() {
    expect 0 validate --only benchmarks --format json
    within all 46 0.135 0.50
    within graviton2 9 0.20 0.27
    within opteron-8x6 10 0.15 0.27
    within westmere-ex-8x10 10 0.15 2.2
    within xeon-8176 17 0.15 0.42
    holds '.errors[] | select(.machine == "all") | .hotline.median < .one_handoff.median / 2'
}

run_tests
