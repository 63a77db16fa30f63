#!/bin/bash
# Tables as people paste them: what `import` makes of those that could be taken for something else.
# shellcheck source=tests/support/shell.sh
. tests/support/shell.sh

import() {
    expect 0 import input.txt --cpus 16 -o made.yaml --format json "$@"
}

# lock_stat NAME...: a row for each, with equal figures.
lock_stat() {
    printf '%s: 1 600000 0.10 9.00 9000000.00 15.00 3 3000000 0.10 9.00 3000000.00 1.00\n' "$@" >input.txt
}

tree() {
    printf '%s\n' '-   50.00%     1.00%  [kernel]  [k] open_drawer' '   - 49.00% open_drawer' \
        '      - 41.00% _raw_spin_lock' '           40.00% native_queued_spin_lock_slowpath'
}

test_spinning_that_shows_only_in_a_tree_is_spinning() {
    tree >input.txt
    import
    holds '.spin_share > 0.39 and .spin_share < 0.42'
}

test_a_flat_table_is_preferred_to_a_tree_of_one_row_and_takes_its_callers() {
    printf '%s\n' '  40.00%  [kernel]  [k] native_queued_spin_lock_slowpath' '  30.00%  [kernel]  [k] sort_drawer' '' '' >input.txt
    tree >>input.txt
    import
    holds '.spin_share > 0.39 and .explained_share > 0.69'
    contains made.yaml open_drawer
}

test_a_profile_that_lists_next_to_nothing_is_a_failure() {
    printf '%s\n' '-   90.00%     1.00%  [kernel]  [k] open_drawer' '+   60.00%     2.00%  [kernel]  [k] sort_drawer' >input.txt
    expect 1 import input.txt -o made.yaml
    contains "$ERR" "only 3.0%"
    contains "$ERR" "--no-children"
    [ ! -e made.yaml ]
}

test_a_trace_of_spinning_makes_no_limit() {
    printf '%s\n' 'serve 9998' 'tick;_raw_spin_lock 2' >input.txt
    import
    holds '.imported_locks == []'
}

test_spinning_under_very_many_callers_is_not_lost() {
    for caller in $(seq 400); do echo "f$caller;_raw_spin_lock 1"; done >input.txt
    echo 'main;serve 400' >>input.txt
    import
    holds '.spin_share > 0.49 and .imported_locks != []'
}

test_spin_matches_a_name_without_its_arguments_or_says_that_it_matched_nothing() {
    printf '%s\n' ' 35.00%  a  [.] pool::await_turn(unsigned long) const' ' 65.00%  a  [.] serve(Call&)' >input.txt
    import --spin await_turn
    holds '.spin_share > 0.34 and .spin_share < 0.36'
    import --spin pool::awaitturn
    contains "$ERR" 'did you mean "pool::await_turn"'
}

test_a_kind_is_not_guessed_from_a_part_of_a_name() {
    lock_stat '&sem->wait_lock' '&q->reassembly_lock' '&mutex->guard' '&dev->io_mutex' '&map->sem'
    import --seconds 10
    holds '.imported_locks | map({(.name): .kind}) | add == {"&sem->wait_lock": "qspinlock",
        "&q->reassembly_lock": "qspinlock", "&mutex->guard": "qspinlock", "&dev->io_mutex": "linux_mutex",
        "&map->sem": "linux_rwsem"}'
    holds '.assumptions | map(select(test("going by its name"))) | length == 5'
}

test_classes_are_known_by_the_names_that_lockdep_gives() {
    lock_stat '&lru->node[i].lock' 'k-slock-AF_INET6' '&nn->xprts[i].xpt_lock' '&nn->drc_hashtbl[i].cache_lock'
    import --seconds 10 --server knfsd-6
    holds '.imported_locks | map({(.name): .sharing}) | add | .["&lru->node[i].lock"] == "per-node" and
        .["slock-AF_INET"] == "per-connection" and has("xpt_lock") and length == 4'
    # Only the server of release 1.0 has a cache_lock, and a name that ends so does not choose it.
    expect 0 check made.yaml
    lacks "$ERR" "release 1.0"
}

test_a_lock_that_few_wait_for_is_still_described() {
    printf '%s\n' '&a->lock: 1 1000 0.10 9.00 500000.00 500.00 3 300000 0.10 7100.00 2500000.00 8.33' \
        '-------' '&a->lock 1000 [<0000000011111111>] touch+0x4/0x9' \
        '-------' '&a->lock 1000 [<0000000022222222>] walk+0x4/0x9' >input.txt
    import --seconds 10
    holds '.assumptions | any(test("held for 25% of the time.*0.05 CPUs wait.*walk.*7.1 ?ms"))'
}

test_a_mutex_that_perf_lock_shows_is_the_kernels() {
    printf '%s\n' ' contended   total wait     max wait     avg wait         type   caller' '' \
        '     12000     20.00 ms      8.00 ms      1.67 us        mutex   pipe_write+0x15a' >input.txt
    import --seconds 1
    holds '.imported_locks[0].kind == "linux_mutex"'
}

test_read_plus_counts_as_read() {
    printf '%s\n' 'Server nfs v4 operations:' 'getattr          read             readplus' \
        '500      50%     100      10%     400      40%' >input.txt
    import --server knfsd-6-v4
    contains made.yaml "READ: {weight: 50}"
    expect 0 check made.yaml
    lacks "$ERR" "never used"
}

test_callers_that_each_spin_much_may_share_a_lock() {
    printf '%s\n' 'serve 40' {open,shut,sort}'_drawer;_raw_spin_lock 20' >input.txt
    import
    holds '(.imported_locks | length) == 1 and (.assumptions | any(test("3 chief callers")))'
    grep -A1 '_instances:' made.yaml | grep -qF 'between: [1, 3]'
}

test_a_table_with_no_times_or_no_counts_of_its_waits_is_used() {
    cp "$SOURCE/tests/fuzz/cases/mutrace/summary.txt" input.txt
    import
    holds '.imported_locks[0].kind == "pthread_mutex" and (.assumptions | any(test("how long the waits were")))'
    contains made.yaml "contended_share: {value: 45%"
    lacks made.yaml "wait_total"
    cp "$SOURCE/tests/fuzz/cases/klockstat/python.txt" input.txt
    import --seconds 1
    holds '.imported_locks[0].name == "lock_in_tile_open" and (.assumptions | any(test("how many takers waited")))'
    expect 0 check made.yaml
}

test_other_profilers_name_cycles_in_their_own_ways() {
    cp "$SOURCE/tests/fuzz/cases/opreport/symbols.txt" input.txt
    import
    holds '.spin_share > 0.59 and .spin_share < 0.61'
}

run_tests
