#!/bin/bash
# Sketches, as `check`, `import` and `predict` take them.
# shellcheck source=tests/support/shell.sh
. tests/support/shell.sh

# sketch LINES...: writes case/sketch.yaml beside a profile. The lines go under `sketch`, or after it.
sketch() {
    mkdir -p case
    printf '%s\n' 'send;_raw_spin_lock 55' 'send;copy_header 5' 'send 10' 'admit 10' 'parse 20' >case/profile.txt
    printf '%s\n' 'hotline: 1' 'sketch:' '  files: [profile.txt]' "$@" >case/sketch.yaml
}

imported() {
    expect 0 import case/sketch.yaml -o made.yaml
    expect 0 show made.yaml --cpus 2 --format json
}

test_each_key_reaches_the_scenario() {
    sketch '  machine: {model: Xeon Gold 6252, sockets: 2, cores: 48, threads: 96}' '  throughput: 5.2M' \
        '  locks: {queue: {kind: ticket, per: node, takers: [send], covers: [copy_header]}}' \
        '  data:' '    totals: {writers: [send], update: cas, inside: queue, per: 4}' \
        '    limit: {readers: [admit], beside: totals}' 'changes: {patch: [{skip: copy_header, share: 50%}]}'
    imported
    holds '.locks.queue | .kind == "ticket" and .per == "node"'
    holds '.data | .totals.line != null and .totals.line == .limit.line and .totals.per == .limit.per'
    holds '[.. | objects | select(.cas == "totals" or .read == "limit")] | length >= 2'
    holds '.changes | keys == ["patch"]'
    expect 0 check case/sketch.yaml --format json
    holds '.files[0] | .cpus == 96 and .changes == 1'
}

test_flags_win_over_the_sketch_and_any_number_may_be_unknown() {
    sketch '  machine: graviton2' '  cpus: 8' '  throughput: {between: [1M, 2M]}' '  tasks: {one_of: [4, 8]}' \
        '  busy: {between: [5%, 12%]}' '  locks: {queue: {per: {between: [2, 8]}}}'
    expect 0 import case/sketch.yaml -o made.yaml --format json
    holds '.unknowns | any(.low == 2 and .high == 8)'
    expect 0 import case/sketch.yaml -o made.yaml --cpus 32
    contains made.yaml 'cpus: 32'
    contains made.yaml 'busy_cpus: {between: [3.2, 7.68]' # of all the machine's 64
}

test_slips_are_named_where_they_are() {
    local fault
    while IFS='|' read -r line fault; do
        sketch "$(printf '%b' "$line")"
        refuses "$fault" check case/sketch.yaml
        contains "$ERR" "case/sketch.yaml:"
    done <<'END'
  lock: {}|did you mean "locks"
  locks: {a: {taker: [send]}}|did you mean "takers"
  locks: {a: {kind: qspinlok}}|did you mean "qspinlock"
  locks: {a: {per: nodes}}|did you mean "node"
  locks: {a: {per: 2.5}}|whole number
  locks: {queue: {}, b: {inside: queu}}|did you mean "queue"
  locks: {a: {inside: b}, b: {inside: a}}|inside itself
  locks: {a: {per: node}, b: {per: cpu, beside: a}}|the same `per`
  data: {x: {}}|nothing uses "x"
  busy: 72|such as 72%
  throughput: 5us|case/sketch.yaml:4
  machine: {sockets: 2, cores: 8, threads: 4}|threads
  machine: gravito2|did you mean "graviton2"
  locks: {queue: {}}\nchanges: {patch: [{remove: queu}]}|did you mean "queue"
  locks: {queue: {}}\nchanges: {patch: [{shorten: queue, by: 130%}]}|case/sketch.yaml:5
  locks: [|case/sketch.yaml:
END
    sketch
    rm case/profile.txt
    refuses "there is no file case/profile.txt" check case/sketch.yaml
}

test_only_a_function_that_is_nearly_in_the_profile_gets_a_warning() {
    sketch '  locks: {queue: {takers: [send], covers: [copy_headre, too_small_to_list]}}'
    expect 0 check case/sketch.yaml
    contains "$ERR" 'did you mean "copy_header"'
    lacks "$ERR" too_small_to_list
}

test_a_folder_is_read_with_its_sketch_and_each_file_once() {
    sketch '  cpus: 4' 'changes: {patch: [{skip: parse, share: 50%}]}'
    echo 'Notes on the run.' >case/README
    expect 0 import case -o made.yaml
    contains "$ERR" "passed over: case/README"
    lacks "$ERR" profile.txt
    contains made.yaml "skip: parse"
}

# Half of a fifth of the work goes, and nothing is shared.
test_predict_fits_and_compares_and_keeps_the_fit() {
    sketch '  machine: graviton2' '  cpus: 1' '  throughput: 100k' 'changes: {patch: [{skip: parse, share: 50%}]}'
    printf '%s\n' 'main;serve 80' 'main;parse 20' >case/profile.txt
    expect 0 predict case/sketch.yaml --effort 0.05 --save fitted.yaml --format json
    holds '.changes[0] | .name == "patch" and .gain.mean > 0.08 and .gain.mean < 0.14'
    holds '.baseline.throughput.mean | . > 90000 and . < 110000'
    contains fitted.yaml "members:"
    expect 0 check fitted.yaml
    refuses 'did you mean "patch"' predict case/sketch.yaml --change pach
    refuses "case/profile.txt" predict case/sketch.yaml --save case/profile.txt
    refuses "more than the 64" predict case/sketch.yaml --at-cpus 128 --on graviton2
}

test_the_manual_names_every_key_of_a_sketch() {
    local key
    grep -oE '^ *\{"[a-z_]+"' "$SOURCE/evidence/sketch/sketch_schema.c" | tr -d ' {"' >keys
    contains keys takers
    while read -r key; do
        contains "$SOURCE/docs/predict.md" "\`$key\`"
    done <keys
}

test_the_table_of_priors_and_the_code_agree() {
    find "$SOURCE/infer" -name '*.c' -exec cat {} + | tr -d ' \n' >code
    grep -oP '(prior(_times)?\([^,"]*|compose_prior\([^,]*,[^,]*,[^,]*),"\K[a-z_]+' code | sort -u >used
    grep -v '^#' "$SOURCE/infer/graph/priors.tsv" >rows
    contains used hold_in_handoffs
    local name
    while read -r name; do
        grep -q "^$name"$'\t' rows || fail "priors.tsv lacks $name"
    done <used
    while read -r name _; do
        contains code "\"$name\""
    done <rows
    [ -z "$(awk -F'\t' 'NF != 5 || $2 + 0 > $3 + 0 || seen[$1]++' rows)" ]
}

run_tests
