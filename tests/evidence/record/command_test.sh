#!/bin/bash
# `record`: its folder, its ends, and what it says of the tools that a host has or lacks.
# shellcheck source=tests/support/shell.sh
. tests/support/shell.sh
unset DEBUGINFOD_URLS
habits=$HOTLINE_BUILD/tests/habits
"$habits" results 2>/dev/null || skip "this host cannot start the test's programs"

await() {
    for _ in $(seq 1000); do
        if grep -qs "$1" "$2"; then return; fi
        sleep 0.02
    done
    fail "no $1 in $2"
}

test_wrong_calls_are_refused() {
    refuses "-o DIR" record -- true
    refuses "say what to count" record -o out
    refuses "there is no process" record -o out --pid 2147483647
    refuses "cannot run" record -o out --no-perf -- ./absent
    refuses "cannot make the folder" record -o absent/out -- true
    [ ! -e out ]
}

test_a_folder_that_holds_anything_is_left_alone() {
    mkdir out
    echo mine >out/locks.yaml
    refuses "out is not empty" record -o out -- touch ran
    [ "$(cat out/locks.yaml)" = mine ]
    [ ! -e ran ]
}

test_a_command_that_fails_leaves_nothing() {
    expect 1 record -o out --no-perf -- sh -c 'exit 3'
    contains "$ERR" "status 3"
    [ ! -e out ]
}

test_a_server_is_stopped_after_the_duration() {
    expect 0 record -o out --no-perf --duration 0.3s --format json -- sleep 60
    holds '.seconds >= 0.3 and .seconds < 50'
    holds '.files[] | select(.name == "locks.yaml") | .missing | test("not seen to take a pthread lock")'
    contains "$ERR" "almost no CPU time"
}

test_a_signal_ends_the_recording_and_keeps_it() {
    "$HOTLINE" record -o out --no-perf --format json -- "$habits" forever >"$OUT" 2>"$ERR" &
    await ready "$ERR"
    kill -TERM $!
    wait $!
    holds '.locks[0].acquisitions == 1000 and .seconds < 50'
}

test_a_running_process_is_left_running() {
    sleep 60 &
    expect 0 record -o out --no-perf --pid $! --duration 0.05s --rate 1k
    kill $!
    contains "$OUT" "record -- COMMAND"
    expect 0 inspect out/usage.yaml --format json
    holds '.kind == "measure" and .throughput == 1000'
}

test_without_perf_it_says_what_to_install() {
    mkdir bin
    ln -s "$(command -v env)" "$(command -v lscpu)" bin
    PATH=$PWD/bin expect 0 record -o out -- "$habits" results
    contains "$OUT" "linux-perf"
    [ "$(echo out/*)" = "out/locks.yaml out/lscpu.txt out/usage.yaml" ]
}

# No host that runs the tests can be counted on to sample loads.
test_what_perf_has_is_kept_and_what_it_refuses_is_told() {
    mkdir bin
    cat >bin/perf <<END
#!/bin/sh
case "\$1 \$2" in
"c2c record") exec cat ;;
"c2c report") cat "$SOURCE/tests/fuzz/cases/perf_c2c/report.txt" ;;
*) printf 'Error:\nAccess is limited.\nConsider this.\n' >&2 && exit 1 ;;
esac
END
    chmod +x bin/perf
    PATH=$PWD/bin:$PATH expect 0 record -o out -- "$habits" results
    contains "$OUT" 'a profile: perf record says "Access is limited."; it needs root'
    contains "$OUT" "--no-locks records them"
    cmp out/perf-c2c.txt "$SOURCE/tests/fuzz/cases/perf_c2c/report.txt"
}

test_cachelines_are_sampled_on_the_whole_host_where_one_process_cannot_be_followed() {
    mkdir bin
    cat >bin/perf <<END
#!/bin/sh
case "\$*" in
"c2c record"*" -a "*) exec cat ;;
"c2c report"*) cat "$SOURCE/tests/fuzz/cases/perf_c2c/report.txt" ;;
*) exit 1 ;;
esac
END
    chmod +x bin/perf
    PATH=$PWD/bin:$PATH expect 0 record -o out -- "$habits" results
    contains "$ERR" "those of the whole host"
    [ -s out/perf-c2c.txt ]
}

test_a_tree_under_hotlines_own_samples_goes_whole() {
    mkdir bin
    cat >report.txt <<END
# Overhead  Shared Object        Symbol
#
    60.00%  libhotline-locks.so  [.] pthread_mutex_lock
            |
            ---pthread_mutex_lock
               0xffffffffffffffff

    40.00%  server               [.] serve
END
    cat >bin/perf <<END
#!/bin/sh
case \$1 in
record) exec cat ;;
report) cat "$PWD/report.txt" ;;
*) exit 1 ;;
esac
END
    chmod +x bin/perf
    PATH=$PWD/bin:$PATH expect 0 record -o out -- "$habits" results
    expect 0 inspect out/profile.txt --format json
    holds '.functions | map(.name) == ["serve"]'
}

test_the_profile_has_call_graphs_and_none_of_hotlines_own_samples() {
    need perf
    perf record -o probe.data -N -B true >/dev/null 2>&1 || skip "perf may not record here"
    expect 0 record -o out -- "$HOTLINE_BUILD/tests/planted" 2 20000
    [ -z "$(find out -name '.*')" ]
    lacks out/profile.txt libhotline-locks
    contains out/profile.txt serve
    expect 0 inspect out/profile.txt --format json
    holds '.functions | any(.name == "parse_request")'
}

run_tests
