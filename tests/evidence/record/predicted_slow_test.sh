#!/bin/bash
# A prediction from a recording is between half of the program's own limit and 1.2 times it. The recordings are
# written here, so that each limit follows from their figures.
# shellcheck source=tests/support/shell.sh
. tests/support/shell.sh

pool='{name: worker, kind: workers, threads: 2, effective_threads: 2, cpu_time: 2s, grows: true}'

# lone NAME KIND CPU_TIME
lone() {
    echo "{name: $1, kind: $2, threads: 1, effective_threads: 1, cpu_time: $3, grows: false}"
}

# lock KIND ACQUISITIONS HOLD_TOTAL [KEY=VALUE]...: a global one, named "big".
lock() {
    local -A keys=([name]=big [kind]=$1 [acquisitions]=$2 [hold_total]=$3 [sharing]=global [instances]=1
        [effective_instances]=1 [threads]=2 [effective_threads]=2 [threads_per_instance]=2 [contended]=0
        [wait_total]=0s [wait_max]=0s)
    local pair key row=
    for pair in "${@:4}"; do keys[${pair%%=*}]=${pair#*=}; done
    for key in "${!keys[@]}"; do row+="${row:+, }$key: ${keys[$key]}"; done
    echo "{$row}"
}

# recording CPU_TIME ROLES [LOCK]: one second of four CPUs.
recording() {
    cat >locks.yaml <<END
hotline: 1
recorded:
  duration: 1s
  cpu_time: $1
  cpus: 4
  threads: 3
  busy_threads: ${BUSY:-2}
  overlap: ${OVERLAP:-2}
  preempted_share: ${PREEMPTED:-0}
  roles: [$2]
  lock_count: $(($# - 2))
  locks: [${3:-}]
END
}

# predict CALLS [OPERAND]...
predict() {
    printf 'hotline: 1\nsketch: {%s}\nchanges: {none: [{set: {extra_misses: 0}}]}\n' "${SKETCH:-}" >sketch.yaml
    expect 0 predict sketch.yaml locks.yaml --throughput "$1" --machine "${MACHINE:-graviton2}" --at-cpus 64 --runs 8 --effort 0.5 "${@:2}"
}

# limit_is RATE NAME CALLS
limit_is() {
    predict "$3" --format json
    holds ".baseline | .throughput.mean > $1 / 2 and .throughput.mean < 1.2 * $1 and (.bottleneck.name | test(\"$2\"))"
    holds '.baseline.cautions | all(test("No model") | not)'
}

test_one_event_loop_gets_no_more_cpus() {
    BUSY=1 OVERLAP=1 recording 500ms "$(lone main event-loop 500ms)"
    limit_is 80e3 main 40k
    holds '.questions | any(test("no pool"))'
}

test_a_dispatcher_limits_its_pool() {
    recording 2.2s "$pool, $(lone accept dispatcher 200ms)" "$(lock pthread_mutex 40000 2ms)"
    limit_is 100e3 accept 20k
}

test_a_sketch_may_fix_the_size_of_a_pool() {
    recording 2s "$pool" "$(lock pthread_mutex 20000 1ms)"
    SKETCH='roles: {worker: {threads: 6}}' limit_is 60e3 worker 20k
}

test_rare_long_holds_set_the_limit() {
    recording 2s "$pool" "$(lock pthread_mutex 100000 401ms long_holds=4 long_hold_total=400ms)"
    limit_is 250e3 big 100k
}

test_the_busiest_instance_sets_the_limit() {
    recording 2s "$pool" "$(lock pthread_mutex 100000 1s sharing=hashed instances=1000 effective_instances=24 busiest_share=0.2)"
    limit_is 500e3 big 100k
}

test_a_lock_whose_holders_sleep_allows_a_call_for_each_hold() {
    OVERLAP=1.1 recording 100ms "${pool/2s/100ms}" "$(lock pthread_mutex 5000 950ms sleep_total=930ms)"
    limit_is 5263 big 5k
}

test_an_interpreter_lock_allows_one_thread_however_brief_a_call_is() {
    OVERLAP=1 recording 1s "${pool/2s/1s}" "$(lock condition_lock 200 980ms)"
    limit_is 10.2e3 big 10k
    limit_is 51e6 big 50M
}

# The pool would do 320k on 64 CPUs, and is stopped half of the time. If the sweeps came with the calls, the limit would be 10k.
test_a_background_thread_holds_its_lock_by_the_clock() {
    recording 1.5s "${pool/2s/1s}, $(lone sweep background 500ms)" "$(lock pthread_mutex 5050 501ms threads=3 \
        'roles=[{role: worker, acquisitions: 5000, hold_total: 1ms}, {role: sweep, acquisitions: 50, hold_total: 500ms}]')"
    limit_is 160e3 . 5k
    sed -i 's/hold_total: 500ms/&, apart_share: 1/' locks.yaml
    limit_is 320e3 . 5k
    holds '.baseline.bottleneck.name != "big"'
}

# The model shortens the sweeps. Threads finish their calls in each, which must not add up to much more work.
test_a_pool_does_no_work_while_the_background_has_its_lock() {
    recording 1.3s "${pool/2s/600ms}, $(lone sweep background 700ms)" "$(lock pthread_mutex 3007 700.1ms threads=3 \
        'roles=[{role: worker, acquisitions: 3000, hold_total: 0.1ms}, {role: sweep, acquisitions: 7, hold_total: 700ms}]')"
    limit_is 96e3 . 3k
    holds '.baseline.throughput | .low > 0.7 * 96e3 and .high < 1.3 * 96e3'
    MACHINE=xeon-6242 limit_is 96e3 . 3k # SMT slows the pool, but not a sweeper whose sibling sleeps
}

test_background_work_without_locks_goes_with_a_profile() {
    recording 2.1s "$pool, $(lone tick background 100ms)" "$(lock pthread_mutex 20000 400ms)"
    printf '# Samples: 4K of event cycles\n    90.00%%  server  [.] serve\n    10.00%%  server  [.] parse\n' >profile.txt
    predict 20k profile.txt --format json
    holds '.baseline.throughput.mean | . > 25e3 and . < 60e3'
}

# A call is 50 us of CPU time, in which the server was not saturated.
test_many_locks_in_a_call_do_not_hide_that_cpus_were_idle() {
    recording 500ms "${pool/2s/500ms}" "$(lock pthread_mutex 400000 4ms sharing=per-thread instances=2 effective_instances=2)"
    limit_is 1.28e6 . 10k
}

test_each_type_of_lock_has_its_kind() {
    local pair
    for pair in pthread_rwlock:pthread_rwlock pthread_rwlock_writers:rwsem condition_lock:pthread_mutex \
        pthread_adaptive_mutex:pthread_adaptive_mutex; do
        recording 2s "$pool" "$(lock "${pair%:*}" 100000 100ms)"
        expect 0 import locks.yaml -o model.yaml --format json
        holds ".imported_locks[0].kind == \"${pair#*:}\""
    done
}

# widens WORDS: the answer has them in a caution, and a wider interval than sound.json.
widens() {
    predict 20k
    contains "$OUT" "Caution: The intervals are widened"
    contains "$OUT" "$1"
    predict 20k --format json
    jq -s 'map(.baseline.throughput | .high / .low | log)' sound.json "$OUT" >widths.json
    holds '.[1] > 1.5 * .[0]' widths.json
}

test_a_doubtful_recording_is_a_caution_and_widens_the_interval() {
    recording 2s "$pool" "$(lock pthread_mutex 20000 400ms)"
    predict 20k --format json
    cp "$OUT" sound.json
    recording 2s "$pool" "$(lock pthread_mutex 20000 400ms contended=100 wait_total=1.5s)"
    widens "cannot explain"
    OVERLAP=1.05 PREEMPTED=0.6 recording 1s "${pool/2s/1s}" "$(lock pthread_mutex 20000 400ms)"
    widens "seldom ran together"
}

test_the_kernels_locks_are_told_by_type_and_caller() {
    printf 'hotline: 1\nobserved: {source: "hotline measure: CPU time for 4 s, on 2 CPUs", throughput: 500, cpu_busy: 0.3}\n' >usage.yaml
    printf 'net %d 0 0 1\nrpc %d 0 0 0 0\nproc3 22 0 %d 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0\n' 100 100 100 2100 2100 2100 >nfsd.txt
    cat >perf-lock.txt <<END
 contended   total wait     max wait     avg wait         type   caller

       600      2.40 s      20.00 ms      4.00 ms        mutex   svc_recv+0x10
       500    200.00 ms      1.00 ms    400.00 us     spinlock   svc_recv+0x20
END
    expect 0 import usage.yaml nfsd.txt perf-lock.txt -o model.yaml --format json
    holds '.imported_locks | map([.name, .kind]) == [["xpt_mutex", "linux_mutex"], ["lock_in_svc_recv", "qspinlock"]]'
    grep -q 'xpt_mutex: .*per: connection' model.yaml
    lacks "$ERR" "how far apart"
    lacks model.yaml "lock table covers"
    grep -q 'sleep: ' model.yaml
    sed -i -e '1i 1700000000.000' -e '4i 1700000004.050' nfsd.txt
    expect 0 import nfsd.txt usage.yaml perf-lock.txt -o dated.yaml
    [ ! -s "$ERR" ]
}

run_tests
