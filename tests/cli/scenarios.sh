# shellcheck shell=bash
# Small inputs, and a quick call of each command, for the tests of the command line.
# shellcheck source=tests/support/shell.sh
. tests/support/shell.sh

QUICK=(--runs 2 --duration 100us)

write_small() {
    cat >small.yaml <<'END'
hotline: 1
machine: {name: box, levels: [{name: package, cores: 2, handoff: 50ns}, {name: system, cores: 4, handoff: 150ns}]}
parameters: {work: 400ns}
data: {hits: {line: stats}, limit: {line: stats}, table: {}}
locks: {"&q->lock": {kind: ticket}}
functions:
  count: [{atomic: hits}]
  admit: [{read: limit}]
  foo.isra.0: [{lock: "&q->lock", do: [{write: table}, {compute: 30ns}]}]
requests:
  add: {do: [{call: admit}, {compute: {exponential: $work}}, {call: count}, {call: foo.isra.0}]}
changes:
  per-cpu: [{split: hits, per: cpu}]
  unlocked: [{remove: ["&q->lock", table]}]
END
}

write_unknown() {
    cat >unknown.yaml <<'END'
hotline: 1
machine: {name: box, levels: [{name: system, cores: 2, handoff: 50ns}]}
parameters: {work: {between: [1us, 10us], source: "a guess"}}
requests: {add: {do: [{compute: $work}]}}
observed: {throughput: 500k}
END
}

# for_each_command FUNCTION: calls it with the words of each command that answers on standard output.
for_each_command() {
    write_small
    write_unknown
    printf 'main;work 70\nmain;wait 30\n' >stacks.folded
    "$1" run small.yaml "${QUICK[@]}"
    "$1" compare small.yaml "${QUICK[@]}"
    "$1" advise small.yaml "${QUICK[@]}" --effort 0.05
    "$1" sweep small.yaml --vary cpus=1,2 "${QUICK[@]}"
    "$1" capacity small.yaml --p99 100us --runs 2 --effort 0.02
    "$1" fit unknown.yaml --runs 8 --effort 0.02
    "$1" inspect stacks.folded
    "$1" import stacks.folded
    "$1" calibrate --from "$SOURCE/tests/calibrate/samples/latency.csv"
    "$1" validate small.yaml "${QUICK[@]}"
    "$1" schema
    "$1" check small.yaml
    "$1" list
    "$1" show small.yaml --resolved
    "$1" show graviton2
}

# The same, for the commands whose answers are timed on this host.
for_each_measurement() {
    write_small
    "$1" measure --pid $$ --duration 10ms
    "$1" native small.yaml --machine graviton2 --cpus 1 --runs 2 --duration 1ms
}
