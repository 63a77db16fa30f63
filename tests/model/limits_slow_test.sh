#!/bin/bash
# Each limit on loading is refused by name, in 1 GB of address space and without long work.
# shellcheck source=tests/support/shell.sh
. tests/support/shell.sh

# The sanitizer cannot start in so little address space. The CPU limit only turns a hang into a failure.
[ "${HOTLINE_SANITIZE:-0}" = 1 ] || ulimit -v 1000000
ulimit -t 30

# lines COUNT FORMAT: the format, given each number from 1 and the one before it.
lines() {
    awk -v count="$1" -v format="$2" 'BEGIN { for (i = 1; i <= count; i++) printf format, i, i - 1 }'
}

repeated() {
    head -c "$1" /dev/zero | tr '\0' "$2"
}

scenario_computing() {
    printf 'machine: graviton2\nrequests: {r: {do: [{compute: "%s"}]}}\n' "$1"
}

test_a_file_may_not_be_huge_or_endless() {
    truncate -s 2G huge.yaml
    refuses "file size limit" check huge.yaml
    yes '# more' | refuses "file size limit" check -
    { printf 'study: [' && yes 0, | head -n 1100000; } >many.yaml
    refuses "size limit of 1000000 values" check many.yaml
}

test_nesting_is_limited() {
    repeated 200000 '[' >flow.yaml
    refuses "nesting limit" check flow.yaml
    { echo "a0: &a0 [x]" && lines 200 'a%d: [*a%d]\n' | sed -E 's/^(a[0-9]+): /\1: \&\1 /'; } >aliased.yaml
    refuses "nesting limit" check aliased.yaml
}

test_aliases_may_not_explode() {
    { echo "a0: &a0 [x, x]" && lines 60 'a%d: *a%d\n' | sed -E 's/^(a[0-9]+): (.*)/\1: \&\1 [\2, \2]/'; } >laughs.yaml
    refuses "alias expansion limit" check laughs.yaml
    { echo "a: &a $(repeated 1000000 x)" && lines 5000 'b%d: *a # %d\n'; } >long.yaml
    refuses "alias expansion limit" check long.yaml
}

test_extends_may_not_be_deep_wide_or_circular() {
    for i in {1..20}; do echo "extends: $((i - 1)).yaml" >"$i.yaml"; done
    scenario_computing 1us >0.yaml
    expect 0 check 16.yaml
    refuses "extends depth limit" check 17.yaml
    for i in {1..12}; do echo "extends: [$((i - 1)).yaml, $((i - 1)).yaml]" >"$i.yaml"; done
    refuses "limit of 64 files" check 12.yaml
    echo "extends: 1.yaml" >0.yaml
    refuses "cycle" check 1.yaml
}

test_expressions_may_not_be_deep_or_circular() {
    scenario_computing "$(repeated 100000 '(')1us" >brackets.yaml
    refuses "expression depth limit" check brackets.yaml
    { scenario_computing "\$p5000" && echo -e "parameters:\n  p0: 1us" && lines 5000 "  p%d: \$p%d\n"; } >chain.yaml
    refuses "expression depth limit" check chain.yaml
    refuses "cycle" check chain.yaml --set "p4990=\$p5000"
}

test_what_would_run_is_limited_before_it_is_built() {
    scenario_computing 1us >small.yaml
    local run=(run small.yaml --set)
    refuses "limit of 4096 CPUs" run small.yaml --cpus 1e12
    refuses "limit of 4096 CPUs" "${run[@]}" machine.levels.0.cores=100000
    refuses "limit of 100000 clients" "${run[@]}" load.clients=1e12
    refuses "limit of 65536 threads" "${run[@]}" server.threads=1e12 --set load.clients=1
    refuses "limit of 8388608 instances" "${run[@]}" 'keys={k: {count: 1e12}}'
    refuses "limit of 8388608 instances" "${run[@]}" 'keys={k: {count: 1M}}' --set 'data={x: {per: k, copies: cpu}}'
    refuses "nested repeats" "${run[@]}" 'requests.r.do=[{repeat: 1M, do: [{repeat: 1M, do: [{compute: 1ns}]}]}]'
    refuses "recursive" "${run[@]}" 'functions={f: [{call: f}]}' --set 'requests.r.do=[{call: f}]'
    refuses "limit of 3600" "${run[@]}" requests.r.do.0.compute=1e30s
    refuses "limit of 3600" run small.yaml --duration 1e30s
    refuses "sweep limit" sweep small.yaml --vary cpus=1..1000000000
}

test_a_parameter_is_worked_out_once() {
    { scenario_computing "\$p80" && echo -e "parameters:\n  p0: 1us" &&
        lines 80 "  p%d: \$p%d\n" | sed -E 's|: (.*)|: \1 / 2 + \1 / 2|'; } >doubling.yaml
    expect 0 check doubling.yaml
}

test_a_long_expression_is_worked_out_once_for_all_its_callers() {
    {
        echo -e "machine: graviton2\nrequests: {r: {do: [{call: f16}]}}\nfunctions:"
        echo "  f0: [{compute: $(lines 20000 '%dps + %dps + ') 0}, {compute: {one_of: [$(lines 2000 '%dns, %dns, ')]}}]"
        lines 16 '  f%d: {call: f%d}\n' | sed -E 's/: (\{.*)/: [\1, \1]/'
    } >called.yaml
    expect 0 check called.yaml
}

test_ten_thousand_functions_load() {
    {
        echo -e "machine: graviton2\nparameters:" && lines 10000 '  p%d: {between: [1ns, 9ns], source: "%d"}\n'
        echo "data:" && lines 10000 '  x%d: {line: l%d}\n'
        echo "functions:" && lines 10000 '  f%d: %d\n' | sed -E "s/f([0-9]+): .*/f\1: [{compute: \$p\1}, {read: x\1}]/"
        echo -e "requests:\n  r:\n    do:" && lines 10000 '    - call: f%d # %d\n'
    } >large.yaml
    expect 0 check large.yaml
}

run_tests
