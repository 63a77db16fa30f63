#!/usr/bin/env bash
# What is predicted from the stored traces of the kernel.
# shellcheck source=tests/support/shell.sh
source tests/support/shell.sh

test_limits_rates_and_curves_are_those_of_the_real_machines() {
    expect 0 validate --only traces --format json
    holds '.trace_summary | .limits_known == 5 and .limits_named == 5 and .rates_far_off == 0 and .median <= 0.25'
}

run_tests
