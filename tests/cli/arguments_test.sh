#!/bin/bash
# Help, and what is said of a wrong command line.
# shellcheck source=tests/cli/scenarios.sh
. tests/cli/scenarios.sh

list_commands() {
    "$HOTLINE" --help | awk '/^Commands:/ { on = 1; next } !NF { on = 0 } on { print $1 }'
}

test_every_command_has_help_with_an_example() {
    [ "$(list_commands | wc -l)" -ge 16 ]
    for command in $(list_commands); do
        expect 0 "$command" --help
        contains "$OUT" "  hotline $command"
        "$HOTLINE" help "$command" | cmp - "$OUT"
    done
}

test_the_manual_names_every_flag() {
    for command in $(list_commands); do
        "$HOTLINE" "$command" --help
    done | grep -oE '^  (-., )?--[a-z0-9-]+' | grep -oE -- '--.*' | sort -u >flags
    [ "$(wc -l <flags)" -gt 20 ]
    cat "$SOURCE"/docs/*.md >manual
    while read -r flag; do
        grep -qE -- "$flag([^a-z0-9-]|\$)" manual || fail "docs/ does not mention $flag"
    done <flags
}

test_the_manual_names_every_reader_of_tool_output() {
    grep -rhoP --exclude-dir=machines --exclude-dir=scan 'Reader \w+_reader = \{"\K\w+' "$SOURCE/evidence/readers" >kinds
    [ "$(wc -l <kinds)" -gt 20 ]
    while read -r kind; do
        contains "$SOURCE/docs/import.md" "\`$kind"
    done <kinds
}

test_version_comes_first() {
    expect 0 --version
    grep -qE '^hotline [0-9]+\.[0-9]+\.[0-9]+$' "$OUT"
}

test_a_mistyped_word_gets_the_nearest() {
    refuses 'did you mean "compare"?' comapre
    refuses 'did you mean "--format"?' run x --fromat json
    refuses 'did you mean "json"?' run x --format jsno
    refuses 'did you mean "machines"?' list machine
    refuses 'did you mean "counter-removal"?' run counter-remval
    write_small
    refuses 'did you mean "per-cpu"?' run small.yaml --change percpu
    refuses 'did you mean "keep"?' run small.yaml --without kep
    refuses '--set wrok=1us: ' run small.yaml --set wrok=1us
    contains "$ERR" '"work"'
}

test_a_flag_must_be_spelled_out() {
    refuses 'did you mean "--duration"?' run x --dur 1ms
}

test_a_common_flag_that_cannot_matter_only_warns() {
    expect 0 list --seed 3 -j 2
    contains "$ERR" 'warning: --jobs has no effect on list'
    refuses 'has no option --cpus' list --cpus 2
}

test_missing_and_extra_words_are_named() {
    refuses 'a command must come first'
    refuses 'hotline run small.yaml' small.yaml
    refuses 'must come before --cpus' --cpus 2 run x
    refuses 'hotline run SCENARIO' run
    refuses '"b" is one word too many' run a b
    refuses '--seed needs a value' run x --seed
    refuses '--output needs a value' run x -o ''
    refuses '--explain takes no value' run x --explain=yes
    refuses 'has no option -z' run x -z
    refuses 'has no option --vary' run x --vary cpus=1
}

test_values_that_make_no_sense_are_refused() {
    for value in 0 -1 1.5 nan 1e99 two 2us; do
        refuses '--runs takes a whole number' run x --runs "$value"
        refuses '--jobs takes a whole number' run x --jobs "$value"
    done
    refuses 'unit' run x --duration 5
    refuses 'more than 0' run x --duration 0s
    refuses 'limit of 3600 s' run x --duration 1e9s
    refuses '.svg, .pdf or .png' run x --plot figure.jpg
    write_small
    refuses 'PATH=VALUE' run small.yaml --set work
    refuses 'only a scenario' show graviton2 --cpus 2
}

test_completion_offers_commands_flags_and_names() {
    [ -f "$HOTLINE_BUILD/hotline.bash" ] || skip "completion was not built"
    # shellcheck source=/dev/null
    . "$HOTLINE_BUILD/hotline.bash"
    trap - ERR # compgen fails when it has nothing to offer
    offers() {
        COMP_WORDS=(hotline "${@:2}") COMP_CWORD=$(($# - 1))
        _hotline || true
        [ "${COMPREPLY[*]}" = "$1" ] || fail "after ${*:2}: ${COMPREPLY[*]}"
    }
    offers compare comp
    offers --baseline compare --base
    offers counter-removal run counter-
    offers 'json' run x --format j
    offers 'dl980' run x --machine dl
    offers '' run x -o new
}

test_the_man_page_holds_each_command() {
    [ -f "$HOTLINE_BUILD/hotline.1" ] || skip "the man page was not built"
    for command in $(list_commands); do
        contains "$HOTLINE_BUILD/hotline.1" ".SS hotline $command "
    done
    need groff
    groff -man -Tutf8 -ww -z "$HOTLINE_BUILD/hotline.1" 2>"$ERR"
    [ ! -s "$ERR" ] || fail "$(cat "$ERR")"
}

run_tests
