#!/usr/bin/env bash
# Models of real patches, from the folder that HOTLINE_REFERENCE names. Each must fit, and then hold its measured gain
# or say why it may not.
# shellcheck source=tests/support/shell.sh
source tests/support/shell.sh
[ -n "${HOTLINE_REFERENCE:-}" ] || skip "HOTLINE_REFERENCE is not set"
need jq
MODELS=$(realpath "$HOTLINE_REFERENCE/data/faults/models")

# warns MODEL WORDS: every change carries a caution with those words.
warns() {
    expect 0 fit "$MODELS/$1.yaml" --effort 0.3 -o fitted.yaml
    expect 0 compare fitted.yaml --effort 0.05 --format json
    holds "all(.changes[]; .run.cautions | any(test(\"$2\")))"
}

test_a_gain_far_past_the_fit_is_an_extrapolation() {
    local model
    for model in conntrack-lock store-if-clear workqueue-shards-grace workqueue-shards-xeon; do
        warns $model "A limit that the fitted data never reached"
    done
}

test_a_gain_that_a_saturated_line_takes_up_may_be_larger() {
    warns ext4-extent-counters "saturated line j_state_lock"
    warns lockref-false-sharing "saturated line d_lockref"
}

test_a_fit_to_throughput_alone_is_a_guess() {
    warns numa-statistics "the model's own guess"
}

run_tests
