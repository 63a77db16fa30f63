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
    local files=("$SOURCE"/model/{machines,servers}/*.yaml "$SOURCE"/experiments/{.,validation}/*.yaml)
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
    for server in knfsd-2.6.18 knfsd-2.6.30 knfsd-6 knfsd-6-v4; do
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

run_tests
