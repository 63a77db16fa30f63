#!/bin/bash
# What limits a program on many CPUs is in its recording. The figures follow from tests/evidence/record/limits.c.
# shellcheck source=tests/support/shell.sh
. tests/support/shell.sh
unset DEBUGINFOD_URLS
limits=$HOTLINE_BUILD/tests/limits
"$limits" reload 2>/dev/null || skip "this host cannot start the test's programs"
load='touch go; until [ -e done ]; do sleep 0.05; done'

record() {
    expect 0 record -o out --no-perf "$@"
    "$HOTLINE" inspect out/[lt]*.yaml --format json >"$OUT"
}

test_no_rare_long_hold_is_lost_among_a_sampled_table() {
    record -- "$limits" flush
    holds '.locks[0] | .acquisitions == 60000 and .long_holds >= 6 and .long_hold_total > 0.11 and .hold_total < 0.2'
}

test_no_hold_is_lost_once_a_second_thread_has_taken_the_lock() {
    record -- "$limits" late
    holds '.locks[0].roles[] | select(.name == "main") | .acquisitions == 40000 and .hold_total > 0.0065'
}

test_the_busiest_instance_has_its_share() {
    record -- "$limits" hot
    holds '.locks[0] | .sharing == "hashed" and .busiest_share > 0.13 and .busiest_share < 0.5'
}

test_sleep_under_a_lock_is_kept() {
    record -- "$limits" sleep
    holds '.locks[0] | .sleep_total > 0.16 and .sleep_total <= .hold_total'
    grep -A4 'role: sleep_holding' out/locks.yaml | grep -q sleep_total
}

test_a_lock_built_from_a_mutex_and_a_condition_is_a_row() {
    record -- "$limits" built
    holds '.locks[] | select(.type == "condition_lock") | .name == "lock built on mutex" and .sharing == "global"
           and .acquisitions > 60 and .acquisitions <= 180 and .hold_mean > 0.001'
}

test_a_semaphore_of_two_is_no_lock() {
    record -- "$limits" semaphore
    holds '.locks | map(.type) == ["pthread_mutex"]'
}

test_a_bounded_queue_is_no_lock() {
    record -- "$limits" queue
    holds '.locks | map(.type) == ["pthread_mutex"]'
}

test_locks_are_told_apart_past_a_wrapper_and_by_their_policy() {
    record -- "$limits" wrapped
    holds '.locks | map([.name, .acquisitions, .type]) == [["lock made in open_log", 45000, "pthread_mutex"],
           ["lock made in open_cache", 15000, "pthread_mutex"], ["adaptive", 1, "pthread_adaptive_mutex"],
           ["fair", 1, "pthread_rwlock_writers"]]'
}

test_more_locks_than_there_is_room_for_are_one_hashed_table() {
    record -- "$limits" many
    holds '.locks | length == 1 and (.[0] | .sharing == "hashed" and .acquisitions == 1500000 and .effective_instances > 20000)'
    holds '.locks[0].busiest_share < 0.005'
}

test_a_library_does_not_get_the_locks_of_one_that_was_unloaded() {
    record -- "$limits" reload "$HOTLINE_BUILD"/tests/lib{first,second}_lock.so
    holds '.locks | map([.name, .acquisitions]) == [["second_lock", 40001], ["first_lock", 20001]]'
}

test_only_the_time_of_the_load_is_recorded_and_a_timer_does_not_grow() {
    record --load "env >seen; $load" -- "$limits" server
    lacks seen HOTLINE_LEDGER
    holds '.locks[] | select(.name == "buckets") | (.roles | map(.name) | sort) == ["answer", "tick"] and .busiest_share == 1'
    holds '.locks[] | select(.name == "buckets") | .roles[] | select(.name == "answer") | .acquisitions == 360'
    holds '.roles[0] | .name == "answer" and .grows and .threads == 3 and .cpu_seconds > 0.3 and .cpu_seconds < 0.6'
    holds '.roles[] | select(.name == "tick") | .kind == "background" and (.grows | not)'
    grep -q 'in_background' out/locks.yaml
    grep -q 'apart_share: 1' out/locks.yaml
}

test_a_sweeper_is_background_though_it_is_the_busiest_role() {
    record -- "$limits" swept
    holds '.roles[0] | .name == "sweep" and .kind == "background"'
    holds '.locks[0].roles[] | select(.name == "sweep") | .hold_total > 0.3'
}

test_roles_are_found_in_a_running_process() {
    "$limits" server &
    trap 'kill $!' EXIT
    until [ -e socket ]; do sleep 0.05; done
    record --pid $! --load "$load"
    holds '.roles[0] | .grows and .threads >= 3 and .cpu_seconds > 0.3 and .cpu_seconds < 0.7'
}

test_one_busy_thread_does_not_grow() {
    record -- "$HOTLINE_BUILD/tests/planted" 1 50000
    holds '.roles | all(.grows | not)'
    contains "$ERR" "no pool of threads"
}

test_threads_that_never_ran_together_are_a_caution() {
    need taskset
    record -- taskset -c "$(taskset -cp $$ | grep -o '[0-9]*$')" "$HOTLINE_BUILD/tests/planted" 3 40000
    holds '.overlap < 1.1 and .preempted_share > 0.25'
    contains "$ERR" "seldom ran together"
}

test_a_load_that_fails_leaves_nothing() {
    expect 1 record -o out --no-perf --load 'exit 4' -- sleep 60
    contains "$ERR" '"exit 4" failed with status 4'
    [ ! -e out ]
    expect 1 record -o out --no-perf --load true -- true
    contains "$ERR" "ended before its load began"
}

run_tests
