#!/usr/bin/env bash
# The answers of run, compare and advise fit one screen, and name only what a user can look up.
# shellcheck source=tests/support/shell.sh
source tests/support/shell.sh

quick=(--effort 0.02 --runs 6 --jobs 1)

write_server() {
    cat >server.yaml <<'END'
hotline: 1
machine: {levels: [{name: chip, cores: 16, handoff: 50ns}]}
model_error: 0.35
data:
  "[neighbours]": {line: "[line]"}
  hits: {line: "[line]", source: "net/stats.c:12"}
  alone: {}
  "[data under table_lock]": {}
locks: {table_lock: {kind: qspinlock, source: "net/table.c:40"}}
functions:
  "[other]": [{compute: {exponential: 2us}}, {increment: "[neighbours]"}]
  parse: [{compute: 1us}, {read: hits}, {read: alone}]
  insert: [{lock: table_lock, do: [{compute: 500ns}, {read: "[data under table_lock]"}]}]
requests: {r: {do: [{call: "[other]"}, {call: parse}, {call: insert}]}}
changes:
  same: [{pad: alone}]
  patch: [{split: table_lock, per: cpu}]
  slower: [{set: {functions.insert.0.do.0.compute: 1us}}]
END
}

fits_a_screen() {
    [ "$(wc -l <"$OUT")" -le 24 ] || fail "it is too long: $(cat "$OUT")"
    [ "$(wc -L <"$OUT")" -le 80 ] || fail "it is too wide: $(cat "$OUT")"
    ! grep -E '\[(other|neighbours|line|data under|scheduler)' "$OUT" || fail "it has a name of the model's own"
}

# says PATTERN: somewhere in the answer, wherever its lines break.
says() {
    tr -s ' \n' '  ' <"$OUT" | grep -qE -- "$1" || fail "no \"$1\" in: $(cat "$OUT")"
}

test_the_best_change_is_told_and_all_are_in_one_table() {
    write_server
    expect 0 compare server.yaml "${quick[@]}"
    fits_a_screen
    says '^patch: \+[0-9.]+% calls a second \(95% interval \+.*\), from [0-9,]+ to [0-9,]+ '
    says 'Why: [0-9]+% of CPU time spins on table_lock, and the patch ends that\. Then: .* Next: perf '
    says 'limit after it patch .* slower -.* lock table_lock same \? '
    lacks "$OUT" Method
    expect 0 compare server.yaml "${quick[@]}" --verbose
    contains "$OUT" Method
    expect 0 compare server.yaml "${quick[@]}" --format markdown
    contains "$OUT" Method
    lacks "$OUT" 'limit after it'
}

test_many_changes_with_long_names_still_fit() {
    write_server
    for i in $(seq 30); do
        echo "  $(printf 'long%.0s' $(seq 15))$i: [{shorten: table_lock, by: $i%}]" >>server.yaml
    done
    expect 0 compare server.yaml --effort 0.01 --runs 2 --jobs 1
    fits_a_screen
    says 'and [0-9]+ more, which --verbose gives'
}

test_a_change_that_could_not_act_is_a_question() {
    write_server
    expect 0 compare server.yaml "${quick[@]}" --change same
    says '^same: hotline cannot tell, for in its model alone is already alone on its line\.'
}

test_a_loss_is_called_a_loss() {
    write_server
    expect 0 compare server.yaml "${quick[@]}" --change slower
    says '^slower: -[0-9.]+% calls a second \(95% interval -[0-9.]+% to -[0-9.]+%\)'
    says 'Why: With the change, [0-9]+% of CPU time spins on table_lock'
}

test_what_the_fit_missed_comes_first() {
    write_server
    cat >>server.yaml <<'END'
parameters: {spare: {between: [1, 2]}}
fitted: {cautions: [The model misses the spinning. It has too little.], error_factor: 2, unknowns: [spare], members: [[1.5]]}
END
    expect 0 compare server.yaml "${quick[@]}" --change patch
    says '^Caution: The model misses the spinning\. Caution: .* 2 times the usual\. patch: '
}

test_advice_has_a_line_to_paste_and_edits_nothing_of_the_models_own() {
    write_server
    expect 0 advise server.yaml "${quick[@]}"
    fits_a_screen
    says '^Best fix: give each CPU its own table_lock \(net/table.c:40\): \+.* Safe: '
    grep -F '[{split' "$OUT" >>server.yaml
    expect 0 compare server.yaml "${quick[@]}" --change split-table_lock-per-cpu
    expect 0 advise server.yaml "${quick[@]}" --baseline patch --format json
    holds '.changes[0] | .edits == [{pad: "hits"}] and .source == "net/stats.c:12"'
    holds '.changes[0].why | test("waits for the cacheline of hits, which shares it with other data")'
    holds '[(.changes, .plan, .futile)[].edits | .. | strings | select(startswith("["))] == []'
}

test_a_run_fits_a_screen() {
    write_server
    expect 0 run server.yaml "${quick[@]}"
    fits_a_screen
    says 'Why: table_lock is the limit: [0-9]+% of CPU time spins on it\.'
    expect 0 run server.yaml "${quick[@]}" --top 20
    contains "$OUT" '[other]'
}

run_tests
