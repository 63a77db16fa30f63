#!/bin/bash
# Counting a program's pthread locks. The counts follow from tests/evidence/record/habits.c and planted.c.
# shellcheck source=tests/support/shell.sh
. tests/support/shell.sh
unset DEBUGINFOD_URLS
habits=$HOTLINE_BUILD/tests/habits
"$habits" results 2>/dev/null || skip "this host cannot start the test's programs"

# Leaves what `inspect` reads in the table of locks in locks.json, and the warnings in $ERR.
record() {
    expect 0 record -o out --no-perf "$@"
    "$HOTLINE" inspect out/locks.yaml --format json >locks.json
}

# lock NAME FILTER
lock() {
    holds "[.locks[] | select(.name == \"$1\")] | length == 1 and (.[0] | $2)" locks.json
}

test_a_planted_global_lock_is_told_from_a_busier_private_one() {
    record -- "$HOTLINE_BUILD/tests/planted" 2 10000
    holds '(.locks | length) == 2 and .threads == 2' locks.json
    lock journal_lock '.sharing == "global" and .acquisitions == 20000 and .takers[0].name == "append_journal"'
    lock planted_threads.own_lock '.sharing == "per-thread" and .acquisitions == 80000 and .instances == 2'
}

test_each_kind_of_lock_is_counted_and_named() {
    record -- "$habits" kinds
    holds '.locks | length == 5' locks.json
    lock bucket_locks '.sharing == "hashed" and .instances == 255 and .acquisitions == 3000 and .threads_per_instance == 3'
    lock 'workers->stats.mutex' '.sharing == "per-thread" and .instances == 3 and .threads == 4 and .acquisitions == 6003'
    lock inner_lock '.sharing == "global" and (.inside | map([.name, .acquisitions])) == [["bucket_locks", 3000]]'
    lock settings.lock '.type == "pthread_rwlock" and .acquisitions == 3000 and .read_acquisitions == 2700'
    lock spin_lock '.type == "pthread_spinlock" and .acquisitions == 3000 and .takers[0].name == "serve"'
}

test_a_stripped_program_has_addresses_for_names_and_a_warning() {
    need strip
    strip -o bare "$HOTLINE_BUILD/tests/planted"
    record -- ./bare 2 1000
    contains "$ERR" "bare has no symbols"
    holds '.locks | map([(.name | test("^bare\\+0x")), .sharing]) == [[true, "per-thread"], [true, "global"]]' locks.json
}

test_symbols_without_types_still_give_names() {
    need strip
    strip --strip-debug -o plain "$habits"
    record -- ./plain kinds
    lacks "$ERR" "no symbols"
    lock bucket_locks '.sharing == "hashed"'
    lock settings '.sharing == "global"'
}

test_a_global_lock_is_found_behind_wrappers_that_all_locks_share() {
    record -- "$habits" wrappers
    holds '.locks | map([.sharing, .instances, .acquisitions]) == [["per-thread", 3, 12000], ["global", 1, 3000]]' locks.json
}

test_a_thread_with_a_job_of_its_own_has_its_holds_in_the_row_under_its_role() {
    record -- "$habits" sweeper
    lock inner_lock '(.roles | map([.name, .acquisitions])) == [["work_alike", 150000], ["main", 1000]]'
    holds '.roles[] | select(.name == "main") | .grows | not' locks.json
}

test_threads_that_come_and_go_are_counted_and_not_taken_for_a_pool() {
    record -- "$habits" churn
    lock inner_lock '.sharing == "global" and .threads == 60 and .acquisitions == 60'
    holds '.threads <= 12' locks.json
}

test_counts_outlast_fork_exec_and_a_kill() {
    record -- sh -c "\"$habits\" forks; \"$habits\" forks"
    lock inner_lock '.sharing == "per-thread" and .instances == 4 and .acquisitions == 4002'
    lock outer_lock '.acquisitions == 2'
    lock 'lock made in forks' '.instances == 2 and .threads_per_instance == 2 and .acquisitions == 4000'
}

test_waits_are_no_part_of_a_hold_and_sleep_is() {
    record -- "$habits" waits
    lock outer_lock '.acquisitions == 3 and .hold_total < 0.04'
    lock inner_lock '.contended == 1 and .hold_total >= 0.19 and .wait_total > 0 and .wait_total == .wait_max'
}

test_the_program_gets_the_results_that_it_would_have_got() {
    record -- "$habits" results
    holds '.locks | map([.name, .acquisitions]) == [["again_lock", 1], ["checked_lock", 1], ["inner_lock", 1]]' locks.json
}

test_a_large_table_is_sampled_and_every_acquisition_still_counts() {
    record -- "$habits" crowd
    holds '.locks | map(.acquisitions) | add == 491520' locks.json
    lock bucket_locks '.sharing == "hashed" and (.effective_instances / 4096 - 1 | fabs) < 0.2'
    lock inner_lock '.sharing == "global" and (.acquisitions / 245760 - 1 | fabs) < 0.05'
}

test_a_sampled_lock_is_not_counted_more_often_for_being_waited_for() {
    record -- "$habits" jostle
    lock inner_lock '(.acquisitions / 122880 - 1 | fabs) < 0.05'
}

test_a_lock_that_was_waited_for_is_counted_exactly_among_a_sampled_table() {
    record -- "$habits" rebuff
    holds '.locks | map([.name, .acquisitions]) == [["inner_lock", 81921], ["bucket_locks", 81920]]' locks.json
}

test_a_library_that_the_user_preloads_stays() {
    # shellcheck disable=SC2016 # for the inner shell
    ASAN_OPTIONS=verify_asan_link_order=0 LD_PRELOAD=libm.so.6 expect 0 record -o out --no-perf -- sh -c 'echo "$LD_PRELOAD" >seen'
    grep -q '^libm.so.6:.*libhotline-locks.so$' seen
}

test_it_is_found_in_a_folder_whose_name_has_a_blank() {
    mkdir -p "my tools"/{bin,libexec/hotline}
    cp "$HOTLINE_BUILD/hotline" "my tools/bin"
    cp "$HOTLINE_BUILD/libhotline-locks.so" "my tools/libexec/hotline"
    HOTLINE="$PWD/my tools/bin/hotline" record -- "$habits" results
    lock again_lock '.acquisitions == 1'
}

run_tests
