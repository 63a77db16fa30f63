#!/usr/bin/env bash
# capacity --buy: tuning, counting servers and choosing the cheapest.
# shellcheck source=tests/study/scenarios.sh
source tests/study/scenarios.sh

capacity=(capacity queue.yaml --effort 0.02 --runs 3)
# Half of 2 and of 4 CPUs carry 10,000 and 20,000 calls a second.
two_sizes=("${capacity[@]}" --max-cpu 50% --rate 45k --vary 'cpus=2,4' --set server.pools=global)

test_servers_are_counted_with_a_spare_and_the_cheapest_is_chosen() {
    write_queue
    expect 0 "${two_sizes[@]}" --price 2=1k,cpus=4=3k --price 100 --watts 2=300,4=400 --format json
    holds '[.points[].purchase | [.servers, .price, .watts]] == [[6, 6600, 1800], [4, 12400, 1600]]'
    holds '.at.cpus == 2 and .purchase.servers == 6'
    expect 0 "${two_sizes[@]}" --price 2=1k,4=3k --watts 2=300,4=400
    contains "$OUT" "buy 6 servers with cpus=2"
    contains "$OUT" "4 servers with cpus=4 take 1,600 W"
}

test_without_costs_the_fewest_servers_win() {
    write_queue
    expect 0 "${two_sizes[@]}" --spares 0 --format json
    holds '.at.cpus == 4 and .purchase.servers == 3 and (.purchase | has("price") | not)'
}

# 4 CPUs do 40,000 calls a second, and by Little's law 44 threads are then in a call.
test_threads_are_added_for_the_waiting_unless_they_were_set() {
    write_queue
    sed -i 's/work}}/&, {sleep: 1ms}/' queue.yaml
    expect 0 "${capacity[@]}" --p50 3ms --rate 1k --buy --format json
    holds '.purchase | .threads == 64 and .pools == "global"'
    expect 0 "${capacity[@]}" --p50 3ms --rate 1k --buy --set server.threads=2 --format json
    holds '.purchase.threads == 2 and .capacity.high < 2000'
}

test_a_lock_for_each_pool_asks_for_a_pool_on_each_cpu() {
    write_queue
    sed -i 's/^requests.*/locks: {queue: {per: pool}}\nrequests: {job: {do: [{lock: queue, do: [{compute: 100us}]}]}}/' queue.yaml
    expect 0 "${capacity[@]}" --p50 1ms --rate 1k --buy --format json
    holds '.purchase.pools == "cpu" and .capacity.mean > 30000'
}

test_assumed_work_is_said_to_be_so_and_the_count_carries_its_doubt() {
    write_queue
    local doubtful=(capacity queue.yaml --effort 0.02 --runs 12 --max-cpu 50% --rate 100k --buy
        --set 'work={between: [50us, 200us]}' --set server.pools=global --set server.threads=4)
    expect 0 "${doubtful[@]}"
    contains "$OUT" "its work is assumed (work)"
    expect 0 "${doubtful[@]}" --format json
    holds '.assumed == ["work"] and .purchase.servers >= 10 and .purchase.fewest_servers <= 4'
}

test_a_target_that_no_server_meets_gets_no_count() {
    write_queue
    expect 0 "${capacity[@]}" --p99 100us --rate 1k --price 5k --format json
    holds '.attainable == false and .purchase.servers == null and .purchase.price == null'
}

test_doubtful_costs_are_refused() {
    write_queue
    refuses "add --rate" "${capacity[@]}" --p99 1ms --buy
    refuses "no amount for cpus=4" "${two_sizes[@]}" --price 2=1k
    refuses "an amount has none" "${two_sizes[@]}" --price 2=1,000,4=2,000
    refuses 'did you mean "cpus=4"' "${two_sizes[@]}" --price cpu=4=1k
    refuses "given twice" "${two_sizes[@]}" --watts 2=1,cpus=2=1
    refuses "without a unit" "${two_sizes[@]}" --watts 2=300W,4=400W
    refuses "is no amount" "${two_sizes[@]}" --price=-5
    refuses "more than one value" "${two_sizes[@]}" --vary load.clients=2,8 --price 2=1k
}

run_tests
