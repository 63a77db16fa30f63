#!/usr/bin/env bash
# The bundled machines, servers and studies say what their sources say.
# shellcheck source=tests/support/shell.sh
source tests/support/shell.sh

# touches REQUEST OPERATION NAME: a jq filter for how often one call does that, in `show --resolved`.
touches() {
    echo "([.requests[] | select(.name == \"$1\").accesses[]
            | select(.operation == \"$2\" and .data == \"$3\").count] | add // 0)"
}

test_every_file_is_well_formed_without_a_warning() {
    local files=("$SOURCE"/model/{machines,servers}/*.yaml "$SOURCE"/experiments/{.,validation}/*.yaml "$SOURCE"/examples/knfsd/v*.yaml)
    expect 0 check "${files[@]}"
    [ ! -s "$ERR" ] || fail "warnings: $(cat "$ERR")"
}

test_every_machine_figure_says_where_it_came_from() {
    local bare
    bare=$(grep -E '^([a-z_]+|    (handoff|interval)): [^ ]' "$SOURCE"/model/machines/*.yaml |
        grep -vE '\.yaml:(hotline|name|description|source|extends):|origin: (published|fitted|assumed), source: ' || true)
    [ -z "$bare" ] || fail "no origin and source: $bare"
}

test_every_server_runs_alone_and_answers_each_kind_of_call() {
    local server
    for server in knfsd-2.6.18 knfsd-2.6.30 knfsd-6 knfsd-6-v4 knfsd-7 knfsd-7-v4; do
        expect 0 run "$server" --cpus 4 --runs 1 --effort 0.2 --format json
        holds '[.requests[] | select(.throughput.mean > 0)] | length == 7'
    done
    expect 0 run rpc --runs 1 --effort 0.1 --format json
    holds '.throughput.mean > 0'
}

test_the_handle_counters_are_incremented_once_for_each_handle() {
    local server counter
    for server in knfsd-2.6.18 knfsd-2.6.30; do
        expect 0 show "$server" --resolved --format json
        for counter in nfsd_nr_verified nfsd_nr_put; do
            holds "[$(touches GETATTR increment $counter), $(touches READ increment $counter),
                    $(touches LOOKUP increment $counter), $(touches READDIRPLUS increment $counter)] == [1, 1, 2, 17]"
        done
    done
}

test_a_getattr_in_2_6_18_takes_sv_lock_six_to_ten_times() {
    expect 0 show knfsd-2.6.18 --resolved --format json
    holds "$(touches GETATTR lock sv_lock) | . >= 6 and . <= 10"
    holds "[$(touches GETATTR atomic svc_export_ref), $(touches LOOKUP atomic svc_export_ref)] == [4, 8]"
}

test_2_6_30_takes_two_fewer_references_on_the_export() {
    expect 0 show knfsd-2.6.30 --resolved --format json
    holds "[$(touches GETATTR atomic svc_export_ref), $(touches LOOKUP atomic svc_export_ref)] == [2, 6]"
}

test_a_compound_takes_client_lock_twice_and_rdma_takes_no_xpt_mutex() {
    expect 0 show knfsd-6-v4 --resolved --format json
    holds "[$(touches READ lock client_lock), $(touches READ lock xpt_mutex), $(touches READ lock sc_send_lock)] == [2, 1, 0]"
    expect 0 show knfsd-6-v4 --resolved --set rdma=1 --format json
    holds "[$(touches READ lock client_lock), $(touches READ lock xpt_mutex), $(touches READ lock sc_send_lock)] == [2, 0, 1]"
}

# beside_lockdep SERVER SETTING...: prints each count of lockdep.tsv that the server does not have.
beside_lockdep() {
    expect 0 show "$1" --resolved --format json --set more_data=0 --set stale_atime=1 "${@:2}"
    jq -r --rawfile table "$SOURCE/tests/validate/lockdep.tsv" --arg server "$1" '.requests as $requests
        | $table | split("\n")[] | split("\t") | select(.[0] == $server) | (.[1] | split(" ")) as $locks
        | .[2] | split(" ")[] | capture("(?<request>.*)=(?<count>[0-9.]+)(?<differs>[*]?)") | . as $counted
        | [$requests[] | select(.name == $counted.request).accesses[]
            | select((.data | IN($locks[])) and (.operation | IN("lock", "read_lock", "cas"))).count]
        | ((add // 0) / ($counted.count | tonumber)) as $ratio
        | select(if $counted.differs == "*" then $ratio > 1.5 else ($ratio - 1 | fabs) > 0.2 end)
        | "\($counted.request) takes \($locks[0]) \($ratio) times as often"' "$OUT"
}

test_traced_servers_take_the_locks_that_lockdep_counted() {
    { beside_lockdep knfsd-6 && beside_lockdep knfsd-6-v4 --set delegated=0; } >differences
    [ ! -s differences ] || fail "$(cat differences)"
    beside_lockdep knfsd-6 --set 'functions.svc_tcp_sendto=[]' >differences
    contains differences 'GETATTR takes xpt_mutex 0 times'
}

test_a_cached_read_takes_the_lock_of_the_file_cache_in_6_12_and_not_in_7_2() {
    expect 0 show knfsd-6 --resolved --format json
    holds "$(touches READ lock nlru_lock) | . > 1.6 and . < 2.4"
    expect 0 show knfsd-7 --resolved --format json
    holds "$(touches READ lock nlru_lock) == 0"
}

test_the_names_in_the_manual_are_those_of_the_traced_servers() {
    local server names='"&q->lock", prepare_creds, netcnt, nettcpcnt, rpccnt'
    for server in "knfsd-6:$names, sv_maxconn" "knfsd-7:$names" "knfsd-7-v4:$names, client_lock, close_wq" \
        "knfsd-6-v4:$names, sv_maxconn, client_lock, close_wq, grace_lock, deleg_lock, mark_mutex"; do
        echo "{extends: [${server%%:*}, nfs-mix-general], changes: {all: [{remove: [${server#*:}]}]}}" >named.yaml
        expect 0 check named.yaml
        [ ! -s "$ERR" ] || fail "warnings: $(cat "$ERR")"
    done
}

test_each_parameter_of_a_traced_server_acts() {
    local server setting
    for server in knfsd-6 knfsd-7 knfsd-6-v4 knfsd-7-v4; do
        expect 0 show $server --resolved --format json
        jq -c '[.requests[] | .work, .accesses]' "$OUT" >usual
        for setting in call_work=3us update_ratio=9 sunrpc_is_module=0 more_data=0 directory_entries=99 stale_atime=1 entry_work=9us \
            $([[ $server != *-v4 ]] || echo delegated=0 sequence_work=9us state_work=99us); do
            expect 0 show $server --resolved --format json --set "$setting"
            if jq -c '[.requests[] | .work, .accesses]' "$OUT" | cmp -s - usual; then fail "$setting does nothing in $server"; fi
        done
    done
}

test_a_server_works_faster_on_a_faster_core_and_a_given_duration_does_not() {
    local work='.requests[] | select(.name == "GETATTR").work' usual
    expect 0 show knfsd-6 --resolved --format json
    usual=$(jq "$work" "$OUT")
    expect 0 show knfsd-6 --resolved --format json --set machine.work_per_cycle=2
    holds "$work | . / ($usual / 2) | . > 0.999 and . < 1.001"
    expect 0 show knfsd-6 --resolved --format json --set machine.work_per_cycle=2 --set call_work=10us --set more_data=0
    holds "$work | . > 9e-6 and . < 11e-6"
}

test_a_server_can_be_as_slow_as_real_ones() {
    echo '{extends: knfsd-6, machine: grace, cpus: 8, network: {delay: 50us}, observed: {throughput: 300k}}' >filer.yaml
    expect 0 fit filer.yaml --effort 0.05 -o fitted.yaml
    contains "$OUT" "The fit explains the observed figure"
}

test_every_mix_runs_on_both_servers_and_misses_reach_the_disk() {
    local mix server
    for mix in general metadata build streaming vm; do
        for server in knfsd-6 knfsd-6-v4; do
            echo "{extends: [$server, nfs-mix-$mix], cpus: 4, parameters: {hit_rate: 90%}}" >mixed.yaml
            expect 0 check mixed.yaml
            [ ! -s "$ERR" ] || fail "warnings: $(cat "$ERR")"
        done
    done
    # A tenth of 20,000 READs a second take 5 ms each of a depth of 40.
    expect 0 run knfsd-6 --cpus 4 --runs 1 --duration 500ms --format json --set 'load={rate: 20k, mix: {READ: 1}}' \
        --set hit_rate=90% --set disk_latency=5ms --set disk_depth=40 --set 'read_size={uniform: [1KiB, 9KiB]}'
    holds '.disks[0].utilisation | . > 0.22 and . < 0.28'
}

test_a_request_of_ones_own_is_not_silenced_by_an_optional_one() {
    echo '{extends: knfsd-6, requests: {CREATE: {do: [{compute: 1us}]}}}' >own.yaml
    expect 0 show own.yaml --resolved --format json
    holds '.requests[] | select(.name == "CREATE").share | . > 0.0098 and . < 0.01'
}

run_tests
