#!/bin/bash
# Figures and tables as an author asks for them.
# shellcheck source=tests/cli/scenarios.sh
. tests/cli/scenarios.sh

# One CPU does a million calls a second, and nothing is shared, so N do N million.
write_linear() {
    cat >linear.yaml <<'END'
hotline: 1
machine: {name: box, levels: [{name: system, cores: 16, handoff: 50ns}]}
parameters: {work: 1us}
functions: {"a[b[0]]>1": [{compute: $work}]}
requests: {add: {do: [{call: "a[b[0]]>1"}]}}
changes: {faster: [{set: {work: 500ns}}]}
observed:
  - {at: {cpus: 3}, throughput: 2.9M}
  - {at: {cpus: 4, work: 2us}, throughput: 1.7M}
  - {throughput: 15M}
END
}

SCALING=(sweep linear.yaml --vary cpus=1..16:x2 --vary "change=none,faster" "${QUICK[@]}")

# words FILE.svg: its texts, one to a line, in $OUT. It must be well formed.
words() {
    python3 -c 'import sys, xml.etree.ElementTree as tree
for text in tree.parse(sys.argv[1]).iterfind(".//{*}text"): print("".join(text.itertext()).strip())' "$1" >"$OUT"
}

has_words() {
    for word in "$@"; do grep -qxF -- "$word" "$OUT" || fail "no text \"$word\" in: $(cat "$OUT")"; done
}

# series NAME: the first two columns of its data in figure.gp, on one line.
series() {
    sed -n "/^# '$1'/,/^END/p" figure.gp | awk '/^[0-9]/ { printf "%s:%s ", $1, $2 }'
}

test_a_scaling_figure_is_in_words_at_the_size_asked_for() {
    need gnuplot
    write_linear
    expect 0 "${SCALING[@]}" --plot figure.svg --size 3inx2in --title none
    contains figure.svg 'width="288" height="192"'
    contains figure.svg 'font-size="10.70"' # 8 points
    words figure.svg
    has_words CPUs "calls a second" unchanged faster ideal measured 16 10M
    lacks "$OUT" "="
    lacks "$OUT" Throughput
    expect 0 "${SCALING[@]}" --plot figure.png --size 640x480px
    [ "$(od -An -j16 -N8 -tu1 figure.png | xargs)" = "0 0 2 128 0 0 1 224" ]
}

test_doublings_have_both_axes_logarithmic_or_neither() {
    write_linear
    for flags in "2" "0 --xscale linear" "0 --yscale linear" "0 --yrange 0..40M" "1 --xscale log --yscale linear"; do
        read -ra flags <<<"$flags"
        expect 0 "${SCALING[@]}" --gnuplot figure.gp "${flags[@]:1}"
        [ "$(grep -c 'set logscale' figure.gp)" = "${flags[0]}" ] || fail "with ${flags[*]}"
    done
    [[ $(series ideal) == "1:2 "*" 16:32 " ]]
}

test_only_what_was_measured_on_a_curve_is_drawn() {
    write_linear
    expect 0 "${SCALING[@]}" --gnuplot figure.gp
    [ "$(series measured)" = "3:2.9 16:15 " ]
    expect 0 "${SCALING[@]}" --gnuplot figure.gp --set work=2us
    [ "$(series measured)" = "4:1.7 " ]
    expect 0 sweep linear.yaml --cpus 4 --vary work=1us,3us "${QUICK[@]}" --gnuplot figure.gp
    [ "$(series measured)" = "2:1.7 " ]
    expect 0 sweep linear.yaml --vary cpus=1,3,16 --change faster "${QUICK[@]}" --gnuplot figure.gp
    lacks figure.gp measured
}

test_extrapolated_points_are_marked_and_explained_once() {
    write_unknown
    sed -i 's/cores: 2/cores: 16/; $a cpus: 2' unknown.yaml
    expect 0 fit unknown.yaml --runs 8 --effort 0.02 -o fitted.yaml
    expect 0 sweep fitted.yaml --vary cpus=2..16:x2 "${QUICK[@]}" --gnuplot figure.gp
    [ "$(sed -n "/^# 'simulated'/,/^END/p" figure.gp | awk '/^[0-9]/ { printf "%s", $5 }')" = 0111 ]
    contains figure.gp "title 'extrapolated'"
    [ "$(grep -c 'Extrapolated' "$OUT")" = 1 ]
    contains "$OUT" "and 2 other points: Extrapolated"
}

test_an_authors_label_leaves_the_unit_on_the_tics() {
    need gnuplot
    write_linear
    expect 0 "${SCALING[@]}" --plot figure.svg --title "50% & <more>" --xlabel Cores --ylabel Ops --yrange 0..40M \
        --series "unchanged=a=b" --series ideal=none
    words figure.svg
    has_words "50% & <more>" Cores Ops "a=b" 0 40M
    lacks "$OUT" ideal
    lacks "$OUT" 45M
}

test_the_saved_script_draws_the_same_figure() {
    need gnuplot
    write_linear
    expect 0 "${SCALING[@]}" --plot "it's.png" --gnuplot figure.gp
    mv "it's.png" first.png
    gnuplot --default-settings figure.gp
    cmp first.png "it's.png"
}

test_a_name_that_ends_a_cdata_section_stays_text() {
    need gnuplot
    write_linear
    expect 0 run linear.yaml "${QUICK[@]}" --plot figure.svg
    words figure.svg
    has_words "a[b[0]]>1"
}

# cannot_draw TEXT ARGUMENTS...: the answer is printed all the same.
cannot_draw() {
    expect 2 "${@:2}" --gnuplot figure.gp
    contains "$ERR" "$1"
    [ -s "$OUT" ] && [ ! -e figure.gp ]
}

test_what_cannot_be_drawn_is_refused_with_its_cause() {
    write_linear
    refuses 'add --plot' run linear.yaml --title x
    refuses 'is not a size' run linear.yaml --plot a.svg --size 85x60
    refuses 'from 1 to 40 inches' run linear.yaml --plot a.svg --size 85x60in
    refuses 'is not a range' run linear.yaml --plot a.svg --xrange 5
    refuses 'is empty' run linear.yaml --plot a.svg --yrange 2M..1M
    refuses 'OLD=NEW' run linear.yaml --plot a.svg --series faster
    cannot_draw 'it has "unchanged", "faster"' "${SCALING[@]}" --series none=before
    cannot_draw 'leaves out every value' "${SCALING[@]}" --yrange 1..20
    cannot_draw 'as this axis has them' "${SCALING[@]}" --figure latency --yrange 1..20
    cannot_draw 'has no logarithm' "${SCALING[@]}" --yrange 0..20M --yscale log
    cannot_draw 'needs a height of' "${SCALING[@]}" --size 85x26mm
    cannot_draw 'only on a linear axis' run linear.yaml "${QUICK[@]}" --xscale log
    cannot_draw 'no scale along y' run linear.yaml "${QUICK[@]}" --yrange 0..1
}

test_tables_come_as_latex_and_markdown_with_names_as_text() {
    cat >names.yaml <<'END'
hotline: 1
machine: graviton2
cpus: 1
functions: {"[a_b|c]&\\x%--": [{compute: 3us}], __d: [{compute: 1us}]}
requests: {add: {do: [{call: "[a_b|c]&\\x%--"}, {call: __d}]}}
END
    expect 0 run names.yaml "${QUICK[@]}" --table functions -o table.tex
    contains table.tex '\begin{tabular}{lrrrr}'
    contains table.tex '{[}a\_b\textbar{}c]\&\textbackslash{}x\%-{}- & 75.0\% &  &  & 3.00\,\textmu s'
    expect 0 run names.yaml "${QUICK[@]}" --table functions --format markdown
    contains "$OUT" '| \[a_b\|c\]\&\\x%-- | 75.0% |'
    contains "$OUT" '| \_\_d | 25.0% |'
    lacks "$OUT" Method
    expect 0 run names.yaml "${QUICK[@]}" --top 1 -o answer.md
    contains answer.md '### Functions'
    contains answer.md 'and 2 more' # the request is a function too
    expect 0 sweep names.yaml --vary cpus=1,2 "${QUICK[@]}" -o points.tex
    contains points.tex '2 & 500,000 &'
    refuses 'this answer has 1 or summary, 2 or functions' run names.yaml "${QUICK[@]}" --format latex --table locks
}

# told KIND: the words of --explain for a contended lock of that kind.
told() {
    expect 0 run small.yaml "${QUICK[@]}" --set work=1ns --set "locks.\"&q->lock\".kind=$1" --explain --events 400
}

test_explain_tells_the_parts_of_a_lock_apart() {
    write_small
    told ticket
    for words in 'takes a ticket for &q->lock' 'checks &q->lock' 'calls the next ticket of &q->lock'; do
        contains "$OUT" "$words"
    done
    lacks "$OUT" 'tries to lock'
    told mcs
    for words in 'joins the queue for' 'links itself behind' 'checks its own queue node' 'signals the next waiter'; do
        contains "$OUT" "$words"
    done
    lacks "$OUT" 'checks &q->lock'
    told ttas
    contains "$OUT" 'tries to lock &q->lock'
    contains "$OUT" 'checks &q->lock'
}

run_tests
