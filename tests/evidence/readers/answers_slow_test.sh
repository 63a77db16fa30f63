#!/usr/bin/env bash
# What `predict` and `calibrate --from` answer to the files that people post.
# shellcheck source=tests/support/shell.sh
source tests/support/shell.sh
FIXTURES=$SOURCE/tests/fuzz/cases

# profile SHARE FUNCTION...: a flat table.
profile() {
    printf ' %.2f%%  shelfd  [.] %s\n' "$@" >profile.txt
}

predict() {
    expect 0 predict --cpus 32 --jobs 1 "$@"
}

test_a_large_row_is_a_question_with_its_stake_and_a_sketch_that_works() {
    profile 50 'Shelf::find(int, long)' 25 shelf_add 2 parse
    predict profile.txt --format json
    holds '(.conclusion | test("cannot tell")) and (.large_rows | map(.most_gain * 100 | round)) == [100, 33]'
    predict profile.txt
    contains "$OUT" "up to +300%"
    contains "$OUT" "hotline trace"
    lacks "$OUT" "CPUs are the limit"
    tail -n 3 "$OUT" | cut -c 3- >sketch.yaml
    predict sketch.yaml profile.txt --format json
    holds '.changes[0].gain.mean > 1'
}

test_no_row_gains_more_than_there_are_cpus() {
    profile 99.9 next_ticket
    predict profile.txt --format json
    holds '.large_rows[0].most_gain == 31'
}

test_the_atomics_of_arm_the_kernel_and_the_runtimes_are_waits_for_a_line() {
    local name
    for name in __aarch64_cas8_acq_rel __aarch64_ldadd4_relax __aarch64_swp8_rel _atomic_dec_and_lock \
        'runtime/internal/atomic.Xadd64' 'sync/atomic.(*Int64).Add' 'java.util.concurrent.atomic.AtomicLong.incrementAndGet' \
        'std::__atomic_base<long>::fetch_add' '<alloc::sync::Arc<T> as core::clone::Clone>::clone' pg_atomic_fetch_add_u32_impl; do
        profile 60 "$name" 9 parse
        expect 0 import profile.txt --cpus 32 -o made.yaml --format json
        holds '.spin_share > 0.59 and .spin_share < 0.61 and .imported_locks == []'
    done
    profile 60 __aarch64_cas8_acq_rel 9 parse
    predict profile.txt --format json
    holds '.changes[0].gain.low > 0 and .changes[0].gain.mean > 1 and (.basis | test("__aarch64_cas8_acq_rel"))'
}

test_readers_with_no_writer_wait_only_for_their_count() {
    profile 12 __pthread_rwlock_unlock 8 __pthread_rwlock_rdlock 9 parse
    predict profile.txt --format json
    holds '.imported_locks == [] and .changes[0].gain.mean > 0.1 and .changes[0].gain.mean < 0.25'
}

test_a_large_row_beside_spinning_may_run_under_the_lock() {
    profile 50 shelf_walk 15 native_queued_spin_lock_slowpath 10 shelf_visit
    predict profile.txt --format json
    holds '.caution | test("shelf_walk and shelf_visit .60%.*may run under.*up to .300%")'
}

test_time_where_interrupts_come_on_is_that_of_the_holds() {
    profile 20 queued_spin_lock_slowpath 16 _raw_spin_unlock_irqrestore 3 parse
    predict profile.txt --format json
    holds '(.basis | test("that of the holds.*idle time")) and .large_rows == []'
}

test_waits_reach_a_prediction_in_which_the_cpus_are_not_full() {
    local file
    for file in folded/off_the_cpus.txt pprof/delay.txt async_profiler/locks.txt; do
        predict "$FIXTURES/$file" --format json
        holds '.baseline.bottleneck.kind != "cpu" and .baseline.cpu_busy.mean < 0.8 and .changes[0].gain.mean > 0.1'
        [ "$file" = folded/off_the_cpus.txt ] || holds '[.changes[].edits[].kind] | all(. != "qspinlock")'
    done
    holds '.basis | test("80% of the waiting")'
}

test_two_full_locks_are_fixed_together() {
    printf '%s\n' 'shelf_find;down_write;rwsem_down_write_slowpath;schedule 9000000' \
        'shelf_log;mutex_lock;__mutex_lock;schedule 9000000' >waits.txt
    predict waits.txt --seconds 1 --effort 0.3 --format json
    holds '.changes[0] | (.edits | length) == 2 and .gain.mean > 0.3'
}

test_freebsds_locks_back_off_and_so_can_be_fitted() {
    predict "$FIXTURES/pmcstat/top.txt" --effort 0.3
    lacks "$OUT" 'No model'
    lacks "$OUT" 'queued spinlock'
}

test_waits_whose_caller_was_cut_off_join_the_lock_of_their_kind() {
    printf '%s\n' 'shelf_find;down_read;rwsem_down_read_slowpath;schedule 9000000' \
        'rwsem_down_write_slowpath;schedule 1000000' >waits.txt
    expect 0 import waits.txt --cpus 32 -o made.yaml --format json
    holds '(.imported_locks | map(.name)) == ["lock_in_shelf_find"]'
}

test_readers_that_wait_for_a_rare_writer_make_a_model_that_runs() {
    printf '%s\n' ' Mutex # Locked Changed Cont. cont.Time[ms] tot.Time[ms] avg.Time[ms] Flags' \
        ' 2 800 700 300 10.000 16.000 0.020 W-...r' '   2000000 30000 600.000 1000.000 0.001' '' \
        'mutrace: Total runtime is 4000.000 ms.' >locks.txt
    predict locks.txt --format json
    holds '.imported_locks[0].sharing == "global" and .baseline.locks[0].wait_total < 1'
}

test_files_that_do_not_measure_the_cpus_do_not_blame_them() {
    local file
    for file in dtrace_lockstat/report.txt nfsstat/linux.txt sysstat/nfsd.txt; do
        predict "$FIXTURES/$file"
        lacks "$OUT" "CPUs are the limit"
    done
}

test_an_operators_statistics_alone_get_their_answer() {
    predict "$FIXTURES/pool_stats/two_pools.txt"
    head -n 1 "$OUT" | grep -q "The limit is likely the server's threads"
    contains "$OUT" "iostat -dx"
    predict "$FIXTURES"/{pool_stats/two_pools,sysstat/links,sysstat/disks}.txt --format json
    holds '(.nfs_limit.suspects | map(.verdict)) == ["cannot tell", "likely", "likely", "unlikely", "cannot tell"]'
}

test_a_profile_from_after_says_where_the_time_went_and_narrows_the_model() {
    profile 15 lockref_get 40 native_queued_spin_lock_slowpath 12 parse 9 reply 6 copy
    mv profile.txt after.txt
    profile 60 lockref_get 4 parse 3 reply 2 copy
    expect 0 import profile.txt after.txt --cpus 32 -o made.yaml --format json
    holds '.after_change | test("left lockref_get.*went to native_queued.* 3 times the calls.*limits it now is a lock")'
    holds '.assumptions | any(test("8% of the time of lockref_get is work"))'
    holds '.unknowns | map(select(.name | endswith("unseen_limit"))) | .[0].low == 3'
}

# lscpu LINE...: a machine of one socket and 24 cores.
lscpu() {
    printf '%s\n' 'Architecture: any' 'CPU(s): 24' 'Thread(s) per core: 1' 'Core(s) per socket: 24' 'Socket(s): 1' "$@" >lscpu.txt
    expect 0 calibrate --from lscpu.txt -o machine.yaml
}

test_lscpu_gives_the_dies_and_the_cloud_processor() {
    lscpu 'Model name: AMD EPYC 7443P 24-Core Processor' 'L3 cache: 128 MiB (4 instances)'
    contains "$OUT" "a die of 6 cores"
    lscpu 'Model name: AMD EPYC 7F72 24-Core Processor' 'L3 cache: 192 MiB (12 instances)'
    contains "$OUT" "a die of 2 cores"
    lscpu 'Model name: Neoverse-N1' 'BIOS Model name: AWS Graviton2'
    contains machine.yaml "extends: graviton2"
    contains "$OUT" "2.50 GHz"
    lscpu 'Model name: Neoverse-V2' 'BIOS Model name: AWS Graviton4 AWS Graviton4 CPU @ 2.8GHz'
    contains machine.yaml "extends: graviton4"
    contains "$OUT" "2.80 GHz"
}

run_tests
