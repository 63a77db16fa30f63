#!/usr/bin/env bash
# The errors on the bundled benchmarks, held a little above those in docs/validation.md so that they cannot slip.
# shellcheck source=tests/support/shell.sh
source tests/support/shell.sh

within() {
    holds ".errors[] | select(.machine == \"$1\").hotline | .points == $2 and .median <= $3 and .p90 <= $4"
}

test_the_errors_reached_hold() {
    expect 0 validate --only benchmarks --format json
    within all 213 0.21 0.48
    within graviton2 23 0.23 0.32
    within opteron-8x6 10 0.21 0.37
    within westmere-ex-8x10 10 0.14 0.26
    within xeon-6138 10 0.28 0.53
    within xeon-8176 111 0.24 0.54
    within xeon-8468 26 0.14 0.32
    within xeon-e5-2680v4 23 0.19 0.35
    holds '.errors[] | select(.machine == "all") | .from_levels.median <= 0.20'
    holds '.errors[] | select(.machine == "all") | .hotline.median < .one_handoff.median / 2'
}

run_tests
