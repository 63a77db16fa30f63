#!/bin/bash
# Output that cannot be written is a failure, and costs no input or earlier result.
# shellcheck source=tests/cli/scenarios.sh
. tests/cli/scenarios.sh

# Would run for hours.
ENDLESS=(run small.yaml --runs 10000 --duration 100s --jobs 1)

fails_on_a_full_disk() {
    local status=0
    "$HOTLINE" "$@" >/dev/full 2>"$ERR" || status=$?
    [ $status = 1 ] || fail "hotline $* gave status $status: $(cat "$ERR")"
    contains "$ERR" 'cannot write to standard output: No space left'
}

test_a_full_disk_fails_every_command() {
    for_each_command fails_on_a_full_disk
    for_each_measurement fails_on_a_full_disk
    fails_on_a_full_disk --help
    fails_on_a_full_disk --version
}

test_a_closed_output_fails_and_lends_its_number_to_no_file() {
    write_small
    status=0
    "$HOTLINE" run small.yaml "${QUICK[@]}" --folded stacks >&- 2>"$ERR" || status=$?
    [ $status = 1 ]
    contains "$ERR" 'cannot write to standard output'
    lacks stacks 'calls a second'
}

test_a_closed_pipe_fails() {
    mkfifo pipe
    exec 3<>pipe
    exec 4>pipe 3<&-
    status=0
    "$HOTLINE" list >&4 2>"$ERR" || status=$?
    [ $status = 1 ]
    contains "$ERR" 'Broken pipe'
}

refuses_a_missing_folder() {
    local status=0
    "$HOTLINE" "$@" -o missing/answer.txt >"$OUT" 2>"$ERR" || status=$?
    [[ $status != 0 && ! -s $OUT ]] || fail "hotline $* went ahead"
    contains "$ERR" missing/answer.txt
}

test_a_file_that_cannot_be_made_is_refused_before_the_work() {
    for_each_command refuses_a_missing_folder
    for_each_measurement refuses_a_missing_folder
    refuses_a_missing_folder calibrate
    refuses_a_missing_folder "${ENDLESS[@]}"
    for flag in --plot --report --trace --folded; do
        if "$HOTLINE" "${ENDLESS[@]}" "$flag" missing/a.svg 2>"$ERR"; then fail "$flag went ahead"; fi
        contains "$ERR" missing/a.svg
    done
}

test_no_output_replaces_an_input() {
    write_small
    cp small.yaml kept.yaml
    ln -s small.yaml link.txt
    printf 'hotline: 1\nextends: small.yaml\n' >child.yaml
    "$HOTLINE" show graviton2 >machine.yaml
    refuses 'would replace the input' run small.yaml -o ./small.yaml
    refuses 'would replace the input' run small.yaml --report link.txt
    refuses 'would replace the input' compare child.yaml -o small.yaml
    refuses 'would replace the input' fit child.yaml -o small.yaml
    refuses 'would replace the input' run small.yaml --machine machine.yaml --folded machine.yaml
    refuses 'would replace the input' import small.yaml -o small.yaml
    refuses 'would replace the input' validate child.yaml -o small.yaml
    refuses 'would replace the input' measure --pid $$ --scenario child.yaml -o small.yaml
    echo 'main;work 70' >stacks.folded
    refuses 'would replace the input' check child.yaml -o small.yaml
    refuses 'would replace the input' import stacks.folded --server child.yaml -o small.yaml
    refuses 'would replace the input' run - -o small.yaml <link.txt
    refuses 'both name' run small.yaml -o answer --report ./answer
    cmp small.yaml kept.yaml
}

test_no_output_replaces_a_file_in_a_folder_of_inputs() {
    cp -r "$SOURCE/tests/formats/1/recording" recording
    local flag
    for flag in --save -o --report --gnuplot; do
        refuses 'would replace the input' predict recording "$flag" recording/locks.yaml
    done
    ln recording/usage.yaml other-name.yaml
    refuses 'would replace the input' import recording/ -o other-name.yaml
    diff -r recording "$SOURCE/tests/formats/1/recording"
    cp -r "$SOURCE/tests/formats/1/sweep" sweep
    for flag in sweep/sweep.json sweep/points/33494cd8cff329c5.json; do
        refuses 'would replace the input' sweep sweep -o "$flag"
    done
    diff -r sweep "$SOURCE/tests/formats/1/sweep"
}

test_fit_may_update_its_own_scenario() {
    write_unknown
    expect 0 fit unknown.yaml --runs 8 --effort 0.02 -o unknown.yaml
    contains unknown.yaml 'fitted:'
}

test_a_failed_write_keeps_the_earlier_file_and_prints_the_result() {
    write_small
    echo earlier >answer.json
    printed=$(
        ulimit -f 1
        "$HOTLINE" run small.yaml "${QUICK[@]}" -o answer.json 2>"$ERR" || echo "status $?"
    )
    [[ $printed == *'"throughput"'*'status 1' ]]
    contains "$ERR" 'went to standard output instead'
    [ "$(cat answer.json)" = earlier ]
    [ "$(ls -A)" = $'answer.json\nsmall.yaml' ]
}

test_a_failed_run_keeps_the_earlier_file() {
    write_small
    echo earlier >answer.txt
    expect 1 run small.yaml --set work=1s --duration 1us -o answer.txt
    [ "$(cat answer.txt)" = earlier ]
}

test_an_interrupt_keeps_the_earlier_file() {
    write_small
    echo earlier >answer.txt
    mkfifo scenario
    set -m # or the job would ignore SIGINT
    "$HOTLINE" run scenario "${ENDLESS[@]:2}" -o answer.txt &
    cat small.yaml >scenario # returns once hotline is under way
    kill -INT $!
    status=0
    wait $! 2>"$ERR" || status=$?
    [ $status = 130 ]
    [ "$(cat answer.txt)" = earlier ]
    [ "$(ls -A)" = $'answer.txt\nscenario\nsmall.yaml' ]
}

test_a_measured_command_does_not_outlive_the_program() {
    mkfifo started
    "$HOTLINE" measure -o answer.yaml -- sh -c 'exec >started; echo; exec sleep 600' 2>"$ERR" &
    exec 3<started
    read -r <&3
    kill -KILL $!
    timeout 60 cat <&3 # ends when the command does
    [ ! -e answer.yaml ]
}

test_without_gnuplot_the_result_still_prints() {
    write_small
    status=0
    PATH=/nowhere "$HOTLINE" run small.yaml "${QUICK[@]}" --plot a.svg --report a.html >"$OUT" 2>"$ERR" || status=$?
    [[ $status = 1 && ! -e a.svg ]] || fail "status $status"
    contains "$OUT" 'calls a second'
    contains a.html 'calls a second'
    # Under an emulator, posix_spawn cannot tell that a program is missing.
    [ "$HOTLINE" != "${HOTLINE_BUILD:-}/hotline" ] || contains "$ERR" 'apt install gnuplot'
}

run_tests
