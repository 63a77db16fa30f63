#!/usr/bin/env bash
# The bundled study that import made.
# shellcheck source=tests/support/shell.sh
source tests/support/shell.sh
QUICK=(--runs 6 --effort 0.3 --format json)

test_it_has_the_measured_waits_and_the_queue_lock_is_the_limit_on_96_cpus_or_192() {
    expect 0 compare read-iops --change relieve-xpt-mutex "${QUICK[@]}"
    lacks "$ERR" stale
    holds '.baseline.locks[] | select(.name == "&q->lock") | .wait_total / 106.3 | . > 0.5 and . < 2'
    holds '.baseline.locks[] | select(.name == "&xprt->xpt_mutex") | .wait_total / 53.7 | . > 0.5 and . < 2'
    holds '.baseline.bottleneck.name == "&q->lock" and .changes[0].gain.mean < 0.15'
    local on_192
    on_192=$(jq .baseline.throughput.mean "$OUT")
    expect 0 run read-iops --cpus 96 "${QUICK[@]}"
    holds "$on_192 / .throughput.mean < 1.15"
}

run_tests
