#!/usr/bin/env bash
# sweep: its answer, its folder and its shards.
# shellcheck source=tests/study/scenarios.sh
source tests/study/scenarios.sh

quick=(--effort 0.01 --runs 2 --format json)
sweep=(sweep queue.yaml --vary 'cpus=1..5' "${quick[@]}")

test_a_point_is_what_run_gives() {
    write_queue
    expect 0 run queue.yaml --cpus 2 --set work=30us --change faster "${quick[@]}" -o run.json
    expect 0 sweep queue.yaml --vary cpus=1,2 --vary work=30us --vary change=none,faster "${quick[@]}"
    holds '[.points[].at][3] == {cpus: 2, work: 30e-6, change: "faster"}'
    holds ".points[3].run.throughput == $(jq .throughput run.json)"
    holds '.points[2].run.throughput.mean > 1.4 * .points[3].run.throughput.mean'
}

test_the_knee_is_where_the_load_runs_out() {
    write_queue
    expect 0 sweep queue.yaml --vary cpus=1..32:x2 "${quick[@]}"
    holds '.curves[0] | .knee.at.cpus == 8 and .usl.lambda > 8000 and .usl.lambda < 13000'
    holds '.curves[0].bottlenecks | map([.from.cpus, .kind]) == [[1, "cpu"], [16, "load"]]'
}

test_csv_has_a_row_for_each_point_failed_or_not() {
    write_queue
    expect 1 sweep queue.yaml --vary cpus=999,1,2 --effort 0.01 -o points.csv
    contains "$ERR" "1 of 3 points failed; at cpus=999"
    need python3
    python3 - <<'END'
import csv
rows = list(csv.DictReader(open("points.csv")))
assert [row["cpus"] for row in rows] == ["999", "1", "2"]
assert "999 CPUs" in rows[0]["error"] and rows[0]["throughput"] == ""
assert float(rows[2]["throughput_low"]) < float(rows[2]["throughput"]) and rows[2]["bottleneck_kind"] == "cpu"
END
}

test_mistakes_are_refused_before_any_work() {
    write_queue
    refuses '"cpus"' sweep queue.yaml --vary cpsu=1,2 -o kept
    refuses '"faster"' sweep queue.yaml --vary change=none,fastr -o kept
    refuses 'did you mean "spread"' sweep queue.yaml --vary placement=compact,sprad -o kept
    [ ! -e kept ]
    refuses "would undo" sweep queue.yaml --set machine.clock=1GHz --vary machine=graviton2,graviton3
    refuses "something to vary" sweep queue.yaml
    refuses "the machine has 64" sweep queue.yaml --vary cpus=100,200
    refuses "--shard takes I/N" "${sweep[@]}" --shard 3/2
    refuses "needs -o DIR" "${sweep[@]}" --slurm
    refuses "add --slurm" "${sweep[@]}" --detach
}

test_an_overloaded_point_has_no_latency() {
    write_queue
    expect 0 sweep queue.yaml --vary load.rate=10k,80k "${quick[@]}" --duration 200ms
    holds '[.points[].run | [.overloaded, .latency.p99.mean == null]] == [[false, false], [true, true]]'
}

test_shards_counted_from_0_or_1_make_the_same_bytes() {
    write_queue
    expect 0 "${sweep[@]}" --jobs 1 -o whole.json
    for first in 0 1; do
        for index in $first $((first + 1)); do expect 0 "${sweep[@]}" -o "from$first" --shard "$index/2"; done
        expect 0 "${sweep[@]}" -o "from$first"
        contains "$ERR" "5 of 5 points"
        cmp "$OUT" whole.json
    done
    expect 0 "${sweep[@]}" --shard 1/2
    holds '[.points[].at.cpus] == [1, 3, 5]'
}

test_another_scenario_or_seed_is_never_mixed_in() {
    write_queue
    expect 0 "${sweep[@]}" -o kept
    expect 0 "${sweep[@]}" -o kept --seed 2
    sed -i 's/100us/90us/' queue.yaml
    expect 0 "${sweep[@]}" -o fresh.json
    expect 0 "${sweep[@]}" -o kept
    cmp "$OUT" fresh.json
    [ "$(stored kept)" = 15 ]
    expect 0 sweep queue.yaml --vary cpus=4..6 "${quick[@]}" -o kept
    contains "$ERR" "2 of 3 points"
}

test_a_damaged_point_is_made_again() {
    write_queue
    expect 0 "${sweep[@]}" -o kept
    cp "$OUT" first.json
    local files=(kept/points/*.json)
    truncate -s 100 "${files[0]}"
    truncate -s 0 "${files[1]}"
    sed -i 's/"cpus":/"cpus":1/' "${files[2]}"
    cp "${files[4]}" "${files[3]}"
    expect 0 "${sweep[@]}" -o kept
    contains "$ERR" "1 of 5 points"
    cmp "$OUT" first.json
}

test_a_full_disk_stops_the_sweep_and_loses_nothing() {
    write_queue
    expect 0 "${sweep[@]}" -o whole.json
    expect 0 "${sweep[@]}" -o kept --shard 1/2
    (
        ulimit -f 1
        expect 1 "${sweep[@]}" -o kept
    )
    contains "$ERR" "the same command carries on"
    [ "$(find kept/points -type f | wc -l)" = 3 ]
    expect 0 "${sweep[@]}" -o kept
    cmp "$OUT" whole.json
}

test_files_that_are_not_the_sweeps_are_left_alone() {
    write_queue
    mkdir mine
    echo precious | tee mine/sweep.json >notes
    refuses "name another folder" "${sweep[@]}" -o mine
    expect 1 "${sweep[@]}" -o notes
    contains mine/sweep.json precious
    contains notes precious
}

test_a_folder_shows_what_is_done_so_far() {
    write_queue
    expect 0 "${sweep[@]}" -o kept --shard 1/2
    rm queue.yaml
    expect 0 sweep kept --format json
    holds '.pending == 2 and [.points[].at.cpus] == [1, 3, 5]'
    refuses "only shown" sweep kept --seed 2
}

test_a_folder_of_format_1_opens() {
    expect 1 sweep "$SOURCE/tests/formats/1/sweep" --format json
    holds '.version == "1.0.0" and .pending == 0 and [.points[].at.cpus] == [1, 2, 999]'
    holds '[.points[:2][].run.throughput.mean | round] == [10033, 20059]'
    holds '.points[2].error | contains("999 CPUs")'
}

test_a_folder_of_format_1_takes_new_points_and_keeps_the_old() {
    write_queue
    cp -r "$SOURCE/tests/formats/1/sweep" kept
    expect 0 "${sweep[@]}" -o fresh.json
    expect 0 "${sweep[@]}" -o kept
    cmp "$OUT" fresh.json
    [ "$(stored kept)" = 7 ]
}

run_tests
