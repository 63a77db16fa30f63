#!/usr/bin/env bash
# shellcheck source=tests/support/shell.sh
source tests/support/shell.sh
FIXTURES=$SOURCE/tests/fuzz/cases

test_inspect_reads_standard_input() {
    expect 0 inspect - --format json <"$FIXTURES/lock_stat/table.txt"
    holds '.kind == "lock_stat" and .locks[0].wait_total == 48'
}

test_inspect_shows_each_table_of_a_file() {
    expect 0 inspect "$FIXTURES/nfsstat/linux.txt"
    contains "$OUT" "holds 2 tables"
    contains "$OUT" "50,000"
}

test_a_kernel_address_is_exact_in_json_and_csv() {
    expect 0 inspect "$FIXTURES/symbols/map.txt" --format json
    contains "$OUT" '"offset": 18446744071610419464,'
    holds '.data | length == 5'
    expect 0 inspect "$FIXTURES/symbols/map.txt" --format csv
    contains "$OUT" 'calls_served,18446744071610419464,8'
}

test_seconds_give_two_readings_a_rate() {
    grep -v '^17' "$FIXTURES/nfsd_counters/two_readings.txt" >readings.txt
    expect 0 inspect readings.txt
    contains "$OUT" "give --seconds"
    expect 0 import readings.txt
    contains "$ERR" "give --seconds"
    expect 0 inspect readings.txt --seconds 4 --format json
    holds '.throughput == 250000'
}

test_import_writes_a_scenario_with_its_sources_and_ends_with_advice() {
    expect 0 import "$FIXTURES"/{lock_stat/table,perf_report/graph}.txt --throughput 305k --cpus 8 \
        --set load.clients=12 -o mine.yaml
    contains "$OUT" "explains 100% of the profile"
    tail -n 1 "$OUT" | grep -q 'perf c2c record'
    contains mine.yaml 'source: "table.txt:6"'
    contains mine.yaml "clients: 12"
    expect 0 check mine.yaml
    [ ! -s "$ERR" ]
}

test_a_server_given_by_path_is_found_from_the_output_folder() {
    expect 0 show rpc -o own.yaml
    mkdir models
    expect 0 import "$FIXTURES/folded/stacks.txt" --server own.yaml --throughput 1e5 -o models/mine.yaml
    expect 0 check models/mine.yaml
}

test_import_refuses_what_it_cannot_use_and_keeps_its_inputs() {
    cp "$FIXTURES/gprof/flat.txt" .
    refuses "knfsd-6" import flat.txt --server knfsd6 -o mine.yaml
    refuses "say nothing of what the server does" import "$FIXTURES/lscpu/two_sockets.txt" -o mine.yaml
    refuses "which has 16" import flat.txt "$FIXTURES/lscpu/two_sockets.txt" --cpus 32 -o mine.yaml
    refuses flat.txt import flat.txt -o flat.txt
    [ ! -e mine.yaml ]
}

test_every_real_sample_that_imports_is_well_formed() {
    [ -n "${HOTLINE_REFERENCE:-}" ] || skip "HOTLINE_REFERENCE is not set"
    local samples file
    samples=$(cd "$SOURCE" && realpath "$HOTLINE_REFERENCE/data/tool-output")
    for file in "$samples"/{lock_stat/v0.4*,perf_report/*,perf_c2c/*,perf_lock/csv*}; do
        expect 0 import "$file" --server knfsd-6 --throughput 100k -o mine.yaml
        expect 0 check mine.yaml
    done
    expect 0 import "$samples"/{lock_stat/*vanilla*,perf_report/*6.18*} --throughput 366k -o mine.yaml
    contains "$ERR" disagree
    expect 0 import "$samples"/{lock_stat/*vanilla*,perf_report/*lwq*} --throughput 366k -o mine.yaml
    lacks "$ERR" disagree
}

run_tests
