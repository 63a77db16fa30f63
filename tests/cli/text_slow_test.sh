#!/bin/bash
# Users' text stays text in every format, and the bytes depend on neither --jobs nor the locale.
# shellcheck source=tests/cli/scenarios.sh
. tests/cli/scenarios.sh

write_hostile() {
    cat >hostile.yaml <<'END'
hotline: 1
description: "</p><script>alert(1)</script>"
machine: {name: "<script>", levels: [{name: "=level", cores: 4, handoff: 50ns}]}
parameters: {work: {value: 100ns, source: "<script>\e[2J"}}
data: {"=1+1": {line: "@line"}, "a\"b,c": {line: "@line"}, "\e[31mred": {}}
locks: {"`touch marker`": {kind: ticket}}
functions:
  "<script>alert(1)</script>": [{atomic: "=1+1"}]
  "+two\nlines; 锁": [{read: "a\"b,c"}]
  "'.system('touch marker').'%n": [{lock: "`touch marker`", do: [{write: "\e[31mred"}]}]
requests:
  "-request\u009b":
    do: [{compute: $work}, {call: "<script>alert(1)</script>"}, {call: "+two\nlines; 锁"},
         {call: "'.system('touch marker').'%n"}]
changes:
  "=<script>\e]0;x\a`touch marker`": [{pad: ["=1+1"]}]
END
}

has_no_controls() {
    ! LC_ALL=C grep -aqP '[\x00-\x08\x0b-\x1f\x7f]|\xc2[\x80-\x9f]' "$@" || fail "a control character is in $*"
}

stays_text() {
    expect 0 "$@" --plot figure.svg --report page.html
    has_no_controls "$OUT" "$ERR" figure.svg page.html
    lacks figure.svg '<script'
    [ "$(grep -o '</\?script' page.html | wc -l)" = 2 ] || fail "the page has a script besides its own"
    contains page.html '&lt;script&gt;'
    python3 -c 'import sys, xml.dom.minidom; xml.dom.minidom.parse(sys.argv[1])' figure.svg
    [ ! -e marker ] || fail "a name was run as a command"
    expect 0 "$@" --format json
    has_no_controls "$OUT"
    holds '.hotline == 1'
    expect 0 "$@" --format csv
    has_no_formulas
}

has_no_formulas() {
    has_no_controls "$OUT"
    python3 - "$OUT" <<'END'
import csv, re, sys
rows = list(csv.reader(open(sys.argv[1], encoding="utf-8")))
assert len(rows) > 1 and all(len(row) == len(rows[0]) for row in rows), rows
formulas = [cell for row in rows for cell in row if re.match(r"[=+@]|-(?![\d.e+-]+$)", cell)]
assert not formulas, formulas
END
}

test_hostile_names_are_harmless_in_every_answer() {
    need gnuplot
    need python3
    write_hostile
    stays_text run hostile.yaml "${QUICK[@]}" --explain
    stays_text compare hostile.yaml "${QUICK[@]}"
    stays_text advise hostile.yaml "${QUICK[@]}" --effort 0.05
    stays_text sweep hostile.yaml --vary cpus=1,2 "${QUICK[@]}"
    stays_text capacity hostile.yaml --p99 100us --runs 2 --effort 0.02
    stays_text show hostile.yaml --resolved
    for table in requests functions locks lines; do
        expect 0 run hostile.yaml "${QUICK[@]}" --table "$table"
        has_no_formulas
    done
}

test_hostile_names_are_harmless_in_fits_and_validations() {
    need gnuplot
    need python3
    write_hostile
    cat >study.yaml <<'END'
extends: hostile.yaml
name: "=<script>\e[2J"
parameters: {work: {between: [50ns, 5us], source: "<script>"}}
observed: {throughput: {between: [1M, 4M]}, functions: {"<script>alert(1)</script>": {at_most: 90%}}}
published: {"=<script>\e]0;x\a`touch marker`": {gain: 5%, source: "<script>"}}
END
    stays_text fit study.yaml --runs 8 --effort 0.02 -o fitted.yaml
    has_no_controls fitted.yaml
    expect 0 check fitted.yaml
    stays_text validate study.yaml --runs 8 --effort 0.02
    expect 0 native hostile.yaml --machine graviton2 --cpus 1 --runs 2 --duration 1ms --format csv
    has_no_formulas
}

test_hostile_names_in_tool_output_survive_import() {
    need python3
    # shellcheck disable=SC2016 # the backquotes are part of a name
    printf 'main;%s 100\n' '=1+1' '<script>' 'a"b: #c' '`touch marker`' '*a &b' null foo.isra.0 $'\a\x7fbell' >stacks.folded
    expect 0 inspect stacks.folded --format csv
    has_no_formulas
    expect 0 import stacks.folded --cpus 2 -o imported.yaml
    has_no_controls "$OUT" "$ERR" imported.yaml
    expect 0 run imported.yaml --runs 2 --effort 0.02 --format json
    holds '["=1+1", "a\"b: #c", "*a &b", "null", "foo.isra.0"] - [.functions[].name] == []'
}

test_hostile_names_come_back_from_json_traces_and_yaml() {
    write_hostile
    expect 0 show hostile.yaml -o copy.yaml
    expect 0 run copy.yaml "${QUICK[@]}" --format json --trace trace.json --events 200 --folded stacks
    has_no_controls copy.yaml trace.json stacks
    holds '[.functions[].name] | any(. == "+two\nlines; 锁") and any(. == "-request\u009b")'
    holds '.traceEvents | any(.name == "get \u001b[31mred")' trace.json
    [ "$(grep -cE '^[^;]+(;[^;]+)? [0-9]+$' stacks)" = 4 ]
}

test_errors_and_warnings_are_harmless() {
    write_small
    refuses '\x1b[2J' $'\e[2J'
    refuses '\x1b[2J' run $'\e[2J.yaml'
    refuses '\xff' run small.yaml --change $'\xff'
    sed -i 's/table: {}/&, "\\e[2J": {}/' small.yaml
    expect 0 check small.yaml
    contains "$ERR" 'warning: small.yaml:4:'
    has_no_controls "$ERR"
}

is_the_same_everywhere() {
    local format
    for format in table json; do
        LC_ALL=C "$HOTLINE" "$@" --format $format --jobs 1 >first 2>"$ERR"
        LC_ALL=$OTHER_LOCALE TZ=Asia/Tokyo "$HOTLINE" "$@" --format $format --jobs 3 >second 2>"$ERR"
        cmp first second || fail "hotline $* --format $format differs"
    done
}

# One that writes 1,5 for 1.5, if this host has it or can make it.
choose_other_locale() {
    OTHER_LOCALE=de_DE.UTF-8
    locale -a | grep -qi '^de_DE.utf' && return
    mkdir locales
    export LOCPATH=$PWD/locales
    localedef -i de_DE -f UTF-8 "$LOCPATH/$OTHER_LOCALE" 2>/dev/null || OTHER_LOCALE=C.UTF-8
}

test_one_seed_gives_the_same_bytes_at_any_jobs_and_in_any_locale() {
    choose_other_locale
    for_each_command is_the_same_everywhere
    need gnuplot
    LC_ALL=C "$HOTLINE" compare small.yaml "${QUICK[@]}" --jobs 1 --report first.html >"$OUT"
    LC_ALL=$OTHER_LOCALE "$HOTLINE" compare small.yaml "${QUICK[@]}" --jobs 3 --report second.html >"$OUT"
    cmp first.html second.html
}

test_a_report_stands_alone_and_figures_are_what_their_names_say() {
    need gnuplot
    write_unknown
    expect 0 run unknown.yaml "${QUICK[@]}" --report page.html --plot figure.pdf
    for part in '<svg' '1us to 10us' 'a guess' 'hotline run unknown.yaml --runs 2 --duration 100us'; do
        contains page.html "$part"
    done
    if grep -E "(src|href)=['\"][^#]|@import" page.html; then fail "the page needs another file"; fi
    [ "$(head -c 4 figure.pdf)" = %PDF ]
    expect 0 show dl980 --plot map.png
    [ "$(head -c 4 map.png | tail -c 3)" = PNG ]
    expect 2 run unknown.yaml "${QUICK[@]}" --plot figure.svg --figure tmie
    contains "$ERR" 'this answer has time'
}

run_tests
