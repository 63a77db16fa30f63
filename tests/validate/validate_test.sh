#!/usr/bin/env bash
# `validate`, on small cases whose answers are known.
# shellcheck source=tests/support/shell.sh
source tests/support/shell.sh

# study TEXT: a study in which `halve` gains 100%, with the text at its end.
study() {
    cat >study.yaml <<EOF
hotline: 1
machine: {name: tiny, levels: [{name: system, cores: 2, handoff: 50ns}]}
parameters: {extra: 0us}
functions:
  slow: [{compute: 2us}]
  fast: [{compute: 1us}, {compute: \$extra}]
requests: {work: {do: [{call: slow}]}}
changes:
  halve: [{set: {requests.work.do: [{call: fast}]}}]
$1
EOF
}

# benchmark TEXT: private work alone, so throughput is in proportion to the CPUs.
benchmark() {
    cat >benchmark.yaml <<EOF
hotline: 1
machine: {name: tiny, levels: [{name: system, cores: 8, handoff: 50ns}]}
parameters: {work: {between: [0.2us, 3us]}}
requests: {work: {do: [{compute: \$work}]}}
study: {benchmark: private, $1}
EOF
}

validate() {
    expect 0 validate "$@" --effort 0.2 --format json
}

test_a_published_gain_is_a_hit_only_near_the_prediction() {
    study 'published: {halve: {gain: 101%}}
study: {margins: {gain: 2%}}'
    validate study.yaml
    holds '.studies[0] | .verdict == "hit" and .published == 1.01 and (.gain.mean - 1 | fabs) < 0.005'
    study 'published: {halve: {gain: 110%}}
study: {margins: {gain: 2%}}'
    validate study.yaml
    holds '.studies[0].verdict == "miss"'
}

test_one_figure_that_disagrees_makes_a_miss() {
    study 'published: {halve: {gain: {between: [90%, 110%]}, functions: {fast: {at_most: 50%}}}}'
    validate study.yaml
    holds '.studies[0] | .verdict == "miss" and [.figures[].agrees] == [true, false]'
}

test_what_could_not_have_failed_is_uninformative() {
    local published
    for published in 'gain: {between: [0%, 130%]}' 'functions: {slow: {at_most: 1%}}'; do
        study "published: {halve: {$published}}"
        validate study.yaml
        holds '.studies[0].verdict == "uninformative"'
    done
    study 'published: {halve: {gain: 20%}}'
    sed -i 's/extra: 0us/extra: {between: [1ns, 10us]}/' study.yaml
    validate study.yaml
    holds '.studies[0].verdict == "uninformative"'
}

test_an_illustration_is_never_a_hit() {
    study 'published: {halve: {gain: {between: [90%, 110%]}}}
study: {illustration: nothing is known}'
    validate study.yaml
    holds '.studies[0].verdict == "illustration"'
}

test_what_is_not_reproduced_is_shown_and_not_judged() {
    study 'published: {halve: [{gain: -11%, not_reproduced: the runs were short}, {gain: {at_least: 90%}}]}'
    expect 0 validate study.yaml --effort 0.2
    contains "$OUT" "halve: hit"
    contains "$OUT" "Not reproduced: the runs were short"
}

test_what_was_published_changes_no_prediction() {
    study 'published: {halve: {gain: 3%}}'
    validate study.yaml
    need jq
    local gain
    gain=$(jq -c '.studies[0].gain' "$OUT")
    study ''
    validate study.yaml
    holds ".studies[0] | .gain == $gain and .published == null and .verdict == \"unpublished\""
}

test_a_curve_finds_where_a_change_starts_to_lose() {
    study 'study: {curves: [{vary: extra, values: [0us, 0.9us, 1.1us, 3us], changes: [halve]}]}'
    validate study.yaml
    holds '.curves[0] | (.loses_at / 1.1e-6 - 1 | fabs) < 1e-9 and (.points[3].y.mean + 0.5 | fabs) < 0.01'
}

test_a_benchmark_is_fitted_on_its_fit_points_alone() {
    benchmark 'fit: {1: 1M}, predict: {2: 4M, 4: 8M, 8: 16M}'
    validate benchmark.yaml
    holds '[.benchmarks[].fitted] == [true, false, false, false]'
    holds 'all(.benchmarks[]; (.predicted / .cpus / 1e6 - 1 | fabs) < 0.02)'
    holds '.errors[-1].hotline | .points == 3 and (.median - 0.5 | fabs) < 0.01'
}

test_the_scalability_law_predicts_a_curve_that_obeys_it() {
    # N / (1 + 0.1 (N - 1) + 0.01 N (N - 1)), in millions
    benchmark 'fit: {1: 1M}, predict: {2: 1785714, 4: 2816901, 8: 3539823}'
    validate benchmark.yaml
    holds '[.benchmarks[:3][].usl] == [null, null, null] and (.benchmarks[3].usl / 3539823 - 1 | fabs) < 1e-4'
}

test_flags_choose_what_is_run() {
    study ''
    benchmark 'fit: {1: 1M}'
    validate study.yaml benchmark.yaml --only studies
    holds '(.studies | length) == 1 and .benchmarks == []'
    validate study.yaml benchmark.yaml --only benchmarks --machine tiny
    holds '(.benchmarks | length) == 1 and .studies == []'
    refuses 'did you mean "graviton2"' validate --machine gravitn2
}

test_mistakes_are_named() {
    study 'published: {halve: {gian: 3%}}'
    refuses 'did you mean "gain"' validate study.yaml
    study 'published: {halve: {functions: {slwo: 0%}}}'
    refuses 'slwo' validate study.yaml
    study 'published: {halev: {gain: 3%}}'
    refuses 'did you mean "halve"' validate study.yaml
    study 'study: {curve: []}'
    refuses 'did you mean "curves"' validate study.yaml
    study 'study: {curves: [{vary: extra}]}'
    refuses 'values' validate study.yaml
    benchmark 'fit: {1: 0}'
    refuses 'above 0' validate benchmark.yaml
    benchmark 'fit: {1.5: 1M}'
    refuses 'number of CPUs' validate benchmark.yaml
    refuses 'nothing to validate' validate rpc
}

test_a_fuller_sketch_is_scored_beside_the_given_one() {
    expect 0 check "$SOURCE"/experiments/patches/*/fuller-sketch.yaml
    [ ! -s "$ERR" ] || fail "warnings: $(cat "$ERR")"
    expect 0 validate --only fuller haproxy-prng-thread-local --effort 0.05 --format json
    holds '.given.answered == 1 and .fuller.answered == 1 and (.fuller.score - .patches[0].fuller.error | fabs) < 1e-6'
    holds '.patches[0] | .given.gain.mean != .fuller.gain.mean'
    refuses 'has no fuller sketch' validate --only fuller epoll-mutex
    refuses 'no bundled patch' validate --only patches haproxy-prng-thread-local/fuller
}

run_tests
