#!/usr/bin/env bash
# The pastes that release 1.0.0 got wrong, from the folder that HOTLINE_REFERENCE names. Each has a case here.
# shellcheck source=tests/support/shell.sh
source tests/support/shell.sh
[ -n "${HOTLINE_REFERENCE:-}" ] || skip "HOTLINE_REFERENCE is not set"
need jq
PASTES=$(realpath "$HOTLINE_REFERENCE/data/faults/pastes")

# reads FILE FILTER: the filter is true of what inspect gives.
reads() {
    expect 0 inspect "$PASTES/$1" --format json
    holds "def percent: . * 10000 | round / 100; def shares: map({(.name): (.share | percent)}) | add; $2"
}

# imports FILE FILTER [FLAG]...
imports() {
    expect 0 import "$PASTES/$1" -o s.yaml --format json "${@:3}"
    holds "def spin: .spin_share * 100 | round; def kinds: .imported_locks | map(.kind);
        def assumes(text): .assumptions | any(test(text)); $2"
}

test_every_paste_has_a_case() {
    local file
    while read -r file; do
        contains "$SOURCE/tests/evidence/readers/index_slow_test.sh" "$file"
    done < <(tail -n +2 "$PASTES/INDEX.tsv" | cut -f 1)
}

test_waiting_is_not_read_as_work() {
    imports spin-in-tree-1.txt 'kinds == ["qspinlock"] and spin == 62' --cpus 16 --throughput 500k
    contains s.yaml lock_in_ledger_commit
    imports worse-table-chosen-1.txt 'spin >= 31 and spin <= 32' --cpus 16 --throughput 500k
    contains s.yaml shelf_list_add
    imports detached-tree-1.txt 'spin == 74 and (.imported_locks | map(.name)) == ["&nlru->lock"]' --cpus 16
    contains s.yaml list_lru_del
    imports waiting-as-work-futex.txt 'kinds == ["pthread_mutex"] and spin == 73' --cpus 16
    imports waiting-as-work-innodb.txt 'spin == 41' --cpus 16
    imports waiting-as-work-go.txt 'spin == 54' --cpus 16
    imports spin-flag-ignored-1.txt 'spin == 35' --cpus 16 --spin pause_a_while
    imports spin-flag-ignored-2.txt 'spin == 0' --cpus 16 --spin pause_awhile
    contains "$ERR" 'did you mean "pause_a_while"'
    imports report-g-folded-1.txt 'spin == 48 and (kinds | length) == 1' --cpus 16
    [ ! -s "$ERR" ]
    imports cut-leaf-1.txt '.imported_locks[0].name == "lock_in_shelf_add"' --cpus 16
}

test_what_is_assumed_is_said() {
    imports idle-beside-saturated-lock-1.txt 'assumes("held back.*--busy 100%")' --cpus 16
    imports cycles-idle.txt 'assumes("halted CPU counts no cycles")' --cpus 16
    imports lock-table-only-1.txt 'assumes("25% of the time.*0.05 CPUs.*shelf_walk.*7.1")' --cpus 16 --seconds 240
}

test_one_table_is_not_taken_for_another() {
    expect 0 calibrate --from "$PASTES/lscpu-with-parsable-1.txt" -o m.yaml
    contains "$OUT" "4 CPUs"
    contains m.yaml "package: 1"
    lacks m.yaml timed
    reads perf-stat-o.txt '.kind == "perf_stat" and .throughput == null and .other_tables == []'
    refuses "this is perf diff" inspect "$PASTES/perf-diff-1.txt"
}

test_figures_agree_with_the_tools_source() {
    imports lock-stat-real-names.txt '.imported_locks | length == 5 and all(.sharing != "several" or .name == "cache_lock")' \
        --server knfsd-6
    reads nfsd-lost-counts.txt '.throughput == 1000000'
    contains "$ERR" differ
    imports nfsstat-read-plus.txt true "$PASTES/cycles-idle.txt" --server knfsd-6-v4
    contains s.yaml "READ: {weight: 66.67}"
    imports perf-lock-mutex.txt 'kinds == ["linux_mutex"]'
    reads perf-lock-report-unnamed.txt '(.locks | length) == 6 and .locks[0].contended == 21055'
    imports rwsem-profile.txt 'kinds[0] == "linux_rwsem"'
    imports spinlocks-named-like-sleepers.txt 'kinds == ["qspinlock", "qspinlock", "qspinlock"]'
}

test_mail_and_markup_make_no_difference() {
    reads mail-quoted-printable-1.eml \
        '[.locks[].name] == ["parcel_queue_push+0x4d", "parcel_queue_pop+0x1a0", "timer_rearm+0x5b"]'
    reads marked-row-bold.txt '[.functions[].share | percent] == [44.1, 6.2, 3.9]'
    imports marked-row-bold.txt '(kinds | length) == 1' --cpus 16
    reads marked-row-prefix.txt '.functions | length == 1 and (.[0] | (.share | percent) == 25.9 and (.callers | length) == 2)'
    reads no-marker-rows-1.txt '.functions | shares == {queued_spin_lock_slowpath: 23.5} and (.[0].callers | length) == 1'
    reads numbered-lines-1.txt '.lines[0] | .address == "0x7040c0" and .remote == 4000 and .local == 1000'
    reads label-under-heading-1.txt '[.title, .other_tables[].title] == ["OLD", "NEW"]'
    [ ! -s "$ERR" ]
    reads folded-empty-frame-1.txt '.samples == 100 and .figures[0].value == 3'
    reads gprof-cycles-1.txt '.functions | shares == {pack_frame: 60, crc_step: 40}'
    reads latency-trailing-comma-1.csv '.kind == "latency" and .cpus == 4'
    reads perf-stat-quoted-1.csv '.figures | from_entries | .cycles == 15003600000 and (.clock / 1e6 | round) == 3000'
    reads lscpu-translated-1.txt '.figures | from_entries | .sockets == 2 and .nodes == 2'
}

test_other_tools_are_read() {
    reads unread-pprof.txt '.functions | shares["runtime.procyield"] == 44'
    reads unread-opreport.txt '.functions | shares == {_spin_lock: 45, shelf_lookup: 12}'
    reads unread-pmcstat.txt '.functions | shares == {lock_delay: 71, bcmp: 12.5}'
    reads unread-dtrace-lockstat.txt '.locks[0] | .name == "shelf_mtx" and (.wait_total | percent) == 246'
    reads unread-klockstat.txt '.locks[0] | .acquisitions == 500000 and (.hold_total | percent) == 75'
    reads unread-mutrace.txt '.seconds == 2.5 and .locks[0].contended == 150000'
    reads unread-perf-script.txt '.samples == 3 and (.functions | shares.ledger_work) == 66.67'
    reads unread-perf-stat-interval.txt '.figures | from_entries | .cs == 39'
    reads unread-lkp.txt '[., .other_tables[] | .functions | shares.shelf_lookup] == [12, 5]'
    reads robot-comparison-1.txt '[.title, .other_tables[].title] == ["before", "after"] and
        (.traces[:1] | shares) == {jbd2_transaction_committed: 85.99}'
    reads robot-comparison-2.txt '[., .other_tables[] | [.cpus, (.figures | from_entries).sockets]] == [[104, 2], [104, 2]]'
}

test_a_light_lock_gets_advice() {
    imports advise-misses-split-1.txt 'spin >= 7' --cpus 16 --throughput 100k
    expect 0 fit s.yaml -o f.yaml --jobs 1 --effort 0.1
    expect 0 advise f.yaml --jobs 1 --effort 0.1
    contains "$OUT" "give each CPU its own unnamed_lock"
}

test_four_callers_may_share_one_lock() {
    imports one-lock-four-callers.txt 'spin == 73 and (kinds | length) == 1 and assumes("share one lock is not known")' \
        --throughput 810405 --cpus 24
    expect 0 fit s.yaml -o f.yaml --jobs 1 --effort 0.1
}

run_tests
