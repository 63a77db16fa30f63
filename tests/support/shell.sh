# shellcheck shell=bash
# Sourced by shell tests. Each test is a function named test_WHAT_IT_HOLDS; end the file with `run_tests`.
# A test runs in a subshell, in an empty folder of its own, and stops at its first failed command.
set -u
: "${HOTLINE:?set HOTLINE to the program under test}"
# shellcheck disable=SC2034 # for the tests
SOURCE=$PWD
SCRATCH=$(mktemp -d)
trap 'chmod -R u+rwx "$SCRATCH"; rm -rf "$SCRATCH"' EXIT
OUT=$SCRATCH/stdout ERR=$SCRATCH/stderr

fail() {
    echo "FAILED: $*" >&2
    exit 1
}

# Ends the test, or the whole file if called outside one.
skip() {
    echo "skipped: $*"
    exit 77
}

need() {
    command -v "$1" >/dev/null || skip "$1 is not installed"
}

# expect STATUS ARGUMENTS...: runs hotline, leaving what it printed in $OUT and $ERR.
expect() {
    local wanted=$1 status=0
    shift
    "$HOTLINE" "$@" >"$OUT" 2>"$ERR" || status=$?
    [ "$status" = "$wanted" ] || fail "hotline $* gave status $status, not $wanted: $(head -c 2000 "$ERR")"
}

# contains FILE TEXT, lacks FILE TEXT: the text is literal.
# has_text FILE TEXT: wherever the lines of prose were broken.
has_text() {
    grep -qF -- "$2" "$1" || grep -qF -- "$2" <(sed -z 's/\n */ /g' "$1")
}

contains() {
    has_text "$1" "$2" || fail "no \"$2\" in: $(head -c 2000 "$1")"
}

lacks() {
    ! has_text "$1" "$2" || fail "\"$2\" is in: $(head -c 2000 "$1")"
}

# refuses TEXT ARGUMENTS...: status 2, the text on standard error and nothing on standard output.
refuses() {
    expect 2 "${@:2}"
    contains "$ERR" "$1"
    [ ! -s "$OUT" ] || fail "hotline ${*:2} printed: $(head -c 2000 "$OUT")"
}

# holds FILTER [FILE]: the jq filter is true of the JSON in the file, by default $OUT.
holds() {
    need jq
    [ "$(jq "$1" "${2:-$OUT}")" = true ] || fail "not true: $1, of: $(jq -c . "${2:-$OUT}" | head -c 2000)"
}

# Runs every test, or those that $ONLY matches.
run_tests() {
    local name status failures=0
    for name in $(compgen -A function test_ | grep -E "${ONLY:-.}"); do
        mkdir "$SCRATCH/$name"
        (
            set -eE
            trap 'echo "FAILED: line $LINENO: $BASH_COMMAND" >&2' ERR
            cd "$SCRATCH/$name"
            "$name"
        )
        status=$?
        case $status in
        0) echo "ok $name" ;;
        77) echo "skipped $name" ;;
        *) echo "not ok $name" && failures=$((failures + 1)) ;;
        esac
    done
    [ "$failures" = 0 ]
}
