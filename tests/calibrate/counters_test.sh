#!/bin/bash
# Hardware counters, through the real PAPI and libpfm4, on the PMU of tests/calibrate/pmu/soft_pmu.c.
# shellcheck source=tests/support/shell.sh
. tests/support/shell.sh
subject=$HOTLINE_BUILD/tests/subject
"$subject" allowed 2>/dev/null || skip "software events may not count in the kernel here"
[ "$(uname -m)" = x86_64 ] || skip "libpfm4 has only the PMUs of its own architecture"
unset LIBPFM_FORCE_PMU
papi_leaks=$(realpath "$(dirname "$0")/pmu/leaks.supp")

on_pmu() {
    LSAN_OPTIONS=suppressions=$papi_leaks:print_suppressions=0 \
        ASAN_OPTIONS=${ASAN_OPTIONS:-}:verify_asan_link_order=0 LD_PRELOAD=$HOTLINE_BUILD/tests/libsoft-pmu.so \
        SOFT_PMU_LOG=$PWD/codes expect 0 "$@"
}

count_faults() {
    rm -f codes
    on_pmu measure --calls 1 --format json -- "$subject" faults 5000
}

count_server() {
    on_pmu measure --pid "$server" --duration 0.1s --calls 1 --format json
}

start_server() {
    "$subject" threads "$1" >leaver &
    server=$!
    trap 'kill $server' EXIT
    until [ -s leaver ]; do sleep 0.02; done
}

# cpu VENDOR FAMILY MODEL
cpu() {
    sed -e "s/^\(vendor_id\t*:\).*/\1 $1/; s/^\(cpu family\t*:\).*/\1 $2/; s/^\(model\t*:\).*/\1 $3/" /proc/cpuinfo >cpuinfo
    export SOFT_PMU_CPUINFO=$PWD/cpuinfo
}

was_counted() {
    holds '.origin == "counted" and .cycles_per_request > 0'
}

# The codes are a mask and an event, as Linux's tools/perf/pmu-events gives them.
used_codes() {
    for code in "$@"; do grep -qx "$code" codes || fail "no event $code among: $(sort -u codes | xargs)"; done
}

test_a_command_and_its_threads_are_counted_and_not_its_caller() {
    SOFT_PMU=skl count_faults
    was_counted
    holds '.transfers_per_request | . >= 5000 and . < 5500'
}

test_each_intel_pmu_has_its_events() {
    for row in "hsw 4d2" "bdw 4d2" "hsw_ep 4d2 10d3" "bdw_ep 4d2 10d3" "skx 4d2 4d3" "icx 4d2 4d3" "spr 4d2 4d3"; do
        read -r -a words <<<"$row"
        SOFT_PMU=${words[0]} count_faults
        holds ".transfers_per_request / 5000 | floor == ${#words[@]} - 1"
        used_codes "${words[@]:1}"
    done
}

test_zens_event_is_a_proxy_and_is_not_passed_off_as_transfers() {
    for pmu in amd64_fam17h_zen2 amd64_fam19h_zen3 amd64_fam19h_zen4; do
        SOFT_PMU=$pmu count_faults
        was_counted
        holds '.transfers_per_request == null'
        contains "$ERR" "which counts more than them"
    done
}

test_a_pmu_with_no_such_event_still_counts_cycles() {
    SOFT_PMU=core count_faults
    was_counted
    contains "$ERR" "no known cache-to-cache event"
}

test_a_cpu_that_libpfm4_does_not_know_borrows_a_pmu_with_the_same_codes() {
    cpu AuthenticAMD 26 2
    count_faults
    was_counted
    used_codes 76 1643
    cpu GenuineIntel 6 173
    count_faults
    used_codes 3c 4d2 4d3
    # shellcheck disable=SC2016 # for the inner shell
    on_pmu measure -- sh -c 'test -z "$LIBPFM_FORCE_PMU"'
}

test_a_pmu_that_libpfm4_knows_is_not_replaced() {
    cpu GenuineIntel 6 173
    SOFT_PMU=hsw_ep count_faults
    used_codes 10d3
}

test_a_cpu_with_no_stand_in_gets_papis_reason() {
    cpu GenuineIntel 6 175
    count_faults
    holds '.origin == "timed"'
    contains "$ERR" "no default PMU found"
    contains "$ERR" "libpfm4 does not know this CPU"
}

test_at_paranoid_3_root_is_told_that_it_is_refused_too() {
    SOFT_PMU=skx SOFT_PMU_PARANOID=3 count_faults
    holds '.origin == "timed"'
    contains "$ERR" "paranoid=3"
    contains "$ERR" "refuses root too"
}

test_counts_without_the_kernel_are_not_passed_off_as_whole() {
    SOFT_PMU=skx SOFT_PMU_PARANOID=2 SOFT_PMU_USER=1 count_faults
    holds '.origin == "timed"'
    contains "$ERR" "may not count in the kernel"
}

test_counts_that_cannot_be_the_threads_own_are_left_out() {
    SOFT_PMU=skx SOFT_PMU_IDLE=1 count_faults
    holds '.origin == "timed"'
    contains "$ERR" "do not agree"
}

test_threads_that_end_during_the_attach_cost_nothing() {
    start_server 3
    SOFT_PMU=skx SOFT_PMU_LEAVER=$(cat leaver) count_server
    [ ! -e "/proc/$(cat leaver)" ]
    was_counted
    [ ! -s "$ERR" ] || fail "$(cat "$ERR")"
}

test_a_thread_that_may_not_be_counted_leaves_only_cpu_time() {
    start_server 3
    SOFT_PMU=skx SOFT_PMU_DENIED=$(cat leaver) count_server
    holds '.origin == "timed"'
    contains "$ERR" "cannot attach to every thread (Permission denied)"
}

test_400_threads_are_counted_under_the_usual_soft_limit() {
    [ "$(ulimit -H -n)" -ge 2048 ] || skip "the hard limit is too low"
    start_server 400
    ulimit -S -n 1024
    SOFT_PMU=skx count_server
    was_counted
    ulimit -n 1024
    SOFT_PMU=skx count_server
    contains "$ERR" "ulimit -H -n"
}

test_the_probes_of_calibrate_run_under_the_counters() {
    SOFT_PMU=skx on_pmu calibrate --effort 0.02 -o here.yaml
    lacks "$ERR" "no hardware counters"
    # A hand-off makes no page fault, so the check on transfers must object.
    [ "$(nproc)" = 1 ] || contains "$ERR" "REMOTE_HITM shows"
}

run_tests
