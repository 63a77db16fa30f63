#!/bin/bash
# A program behaves under `record` as it does alone.
# shellcheck source=tests/support/shell.sh
. tests/support/shell.sh
manners=$HOTLINE_BUILD/tests/manners
"$manners" stack 2>/dev/null || skip "this host cannot start the test's programs"

# Leaves what the program says on standard error in alone.err and recorded.err.
both_ways() {
    "$manners" "$@" >alone 2>alone.err
    expect 0 record -o out --no-perf -- sh -c 'exec "$@" >recorded 2>recorded.err' sh "$manners" "$@"
    [ -s out/locks.yaml ]
    diff alone recorded
}

added() {
    echo $(($(cut -d' ' -f2 recorded.err) - $(cut -d' ' -f2 alone.err)))
}

test_every_call_gives_the_same_result_and_errno() {
    both_ways calls
    for failure in 1 11 16 22 35 110 130 131; do contains alone "= $failure,"; done
}

test_every_wrapped_call_is_among_those_compared() {
    need nm
    nm -D --defined-only "$HOTLINE_BUILD/libhotline-locks.so" | awk '$2 == "T" && $3 !~ /^_/ { print $3 }' >wrapped
    [ "$(wc -l <wrapped)" -ge 24 ]
    while read -r name; do contains "$SOURCE/tests/evidence/record/manners.c" "SHOW($name("; done <wrapped
}

test_the_loader_is_neither_waited_for_nor_disturbed() {
    both_ways loader "$HOTLINE_BUILD/tests/libfirst_lock.so"
    contains recorded "dlerror() != NULL = 1"
}

test_the_counts_are_not_locked_in_memory() {
    both_ways memory
    [ "$(added)" -lt 256 ]
}

test_a_thread_loses_under_a_kibibyte_of_its_stack() {
    both_ways stack
    [ "$(added)" -lt 1024 ]
}

run_tests
