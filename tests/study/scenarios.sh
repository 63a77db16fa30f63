# shellcheck shell=bash
# What the tests of sweep, capacity and the worker share. Source it in place of tests/support/shell.sh.
# shellcheck source=tests/support/shell.sh
source tests/support/shell.sh

# An M/M/4 queue, once its load is opened.
write_queue() {
    cat >queue.yaml <<'END'
hotline: 1
machine: {levels: [{name: chip, cores: 64, handoff: 0ns}], wake: 0ns, context_switch: 0ns}
cpus: 4
parameters: {work: 100us}
requests: {job: {do: [{compute: {exponential: $work}}]}}
load: {clients: 8}
changes: {faster: [{set: {work: 50us}}]}
END
}

# eventually COMMAND...: waits until it succeeds. The deadline is only there to end a test that has failed.
eventually() {
    local deadline=$((SECONDS + 120))
    until "$@"; do
        [ $SECONDS -lt $deadline ] || fail "never came true: $*"
        sleep 0.01
    done
}

# stored FOLDER: how many points it holds.
stored() {
    find "$1" -path '*/points/*.json' 2>/dev/null | wc -l
}
