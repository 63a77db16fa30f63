#!/bin/bash
# Runs the examples of README.md and docs/, each page in a folder that holds only examples/. A ```yaml block whose
# first line is `# NAME.yaml` is saved under that name, and each ```sh block is run. ```console blocks are left alone.
# shellcheck source=tests/support/shell.sh
. tests/support/shell.sh

# The page as one script, so that a block sees the files and variables of those before it.
script_of() {
    awk '
        /^```/ && inside { if (saving) print "END_OF_EXAMPLE"; inside = saving = 0; next }
        /^```/ { inside = 1; language = substr($0, 4); first = NR + 1; next }
        inside && language == "yaml" && NR == first && /^# [^ ]+\.yaml$/ {
            print "cat >" $2 " <<\"END_OF_EXAMPLE\""; saving = 1
        }
        inside && (saving || language == "sh")
    ' "$1"
}

run_page() {
    mkdir -p "$SCRATCH/bin"
    ln -sf "$HOTLINE" "$SCRATCH/bin/hotline"
    ln -s "$SOURCE/examples" examples
    script_of "$1" >"$SCRATCH/page.sh"
    if grep -q '^hotline trace' "$SCRATCH/page.sh"; then need "qemu-system-$(uname -m)"; fi
    PATH=$SCRATCH/bin:$PATH bash -ex "$SCRATCH/page.sh" >"$OUT" 2>"$ERR" </dev/null || fail "$1: $(tail -n 8 "$ERR")"
}

test_a_page_fails_when_its_example_does() {
    # shellcheck disable=SC2016 # the backquotes are Markdown's
    printf '```yaml\n# bad.yaml\nhotline: 1\nmashine: $x\n```\n```console\nfalse\n```\n```sh\nhotline check bad.yaml\n```\n' >page.md
    if (run_page page.md 2>/dev/null); then fail "a wrong example passed"; fi
    contains "$ERR" mashine
    # shellcheck disable=SC2016 # to be kept as it is
    contains bad.yaml '$x'
}

test_the_readme_prints_the_answer_that_the_program_gives() {
    expect 0 predict conntrack-lock
    # Its figures move with the model, and `scripts/tables first-answer` renews them.
    sed -n '/^[$] hotline predict conntrack-lock/,/^```/p' "$SOURCE/README.md" | grep -oE '^[A-Za-z]+:' >labels
    grep -oE '^[A-Za-z]+:' "$OUT" | diff labels -
}

# The anchors that GitHub gives a page's headings.
anchors_of() {
    sed -nE 's/^#+ //p' "$1" | tr 'A-Z ' 'a-z-' | tr -cd 'a-z0-9_\n-'
}

test_links_between_pages_lead_somewhere() {
    for page in "$SOURCE"/*.md "$SOURCE"/{docs,notebooks}/*.md; do
        while IFS='#' read -r target anchor; do
            target=$(dirname "$page")/${target:-$(basename "$page")}
            [ -e "$target" ] || fail "$page links to $target, which is not there"
            [ -z "$anchor" ] || anchors_of "$target" | grep -qxF -- "$anchor" || fail "$page: $target has no #$anchor"
        done < <(grep -oP '\]\(\K[^):]+(?=\))' "$page" || true)
    done
}

for page in README.md docs/*.md; do
    [ -f "$page" ] || continue
    eval "test_examples_of_$(basename "$page" .md | tr -c 'a-zA-Z0-9\n' _)() { run_page \"\$SOURCE/$page\"; }"
done
run_tests
