#!/usr/bin/env bash
# sweep --slurm, on a real Slurm of one node that this file starts and stops. It listens on 127.0.0.1 alone,
# and every Slurm command here reads its private configuration, so no other cluster is ever asked.
# shellcheck source=tests/study/scenarios.sh
source tests/study/scenarios.sh
for program in slurmctld slurmd slurmstepd sbatch scancel scontrol sinfo squeue python3; do need $program; done
[ "$(id -u)" = 0 ] || skip "slurmd needs root"

cluster=$SCRATCH/cluster
daemons=()
unset "${!SLURM_@}" "${!SBATCH_@}" "${!SQUEUE_@}"
export SLURM_CONF=$cluster/slurm.conf

free_ports() {
    python3 -c '
import socket
held = [socket.create_server(("127.0.0.1", 0)) for _ in range(2)]
print(*(each.getsockname()[1] for each in held))'
}

is_up() {
    [ "$(sinfo --noheader --format=%T 2>/dev/null)" = idle ]
}

queue_is_empty() {
    [ -z "$(squeue --noheader 2>/dev/null)" ]
}

start_cluster() {
    local controller_port node_port
    read -r controller_port node_port < <(free_ports)
    mkdir -p "$cluster/state" "$cluster/spool"
    cat >"$SLURM_CONF" <<END
ClusterName=test
SlurmctldHost=$(hostname -s)(127.0.0.1)
SlurmctldPort=$controller_port
SlurmdPort=$node_port
CommunicationParameters=NoCtldInAddrAny,NoInAddrAny
AuthType=auth/none
CredType=cred/none
ProctrackType=proctrack/linuxproc
TaskPlugin=task/none
SelectType=select/cons_tres
SelectTypeParameters=CR_CPU
SchedulerParameters=batch_sched_delay=0,sched_interval=1
SlurmdParameters=config_overrides
MailProg=/bin/true
MaxArraySize=4
StateSaveLocation=$cluster/state
SlurmdSpoolDir=$cluster/spool
SlurmctldPidFile=$cluster/slurmctld.pid
SlurmdPidFile=$cluster/slurmd.pid
NodeName=node NodeHostname=$(hostname -s) NodeAddr=127.0.0.1 CPUs=4
PartitionName=all Nodes=node Default=YES State=UP
END
    slurmctld -D >"$cluster/slurmctld.log" 2>&1 &
    daemons+=($!)
    slurmd -D -N node -d "$(command -v slurmstepd)" >"$cluster/slurmd.log" 2>&1 &
    daemons+=($!)
    local deadline=$((SECONDS + 60))
    until is_up; do
        if [ $SECONDS -gt $deadline ] || [ "$(jobs -r | wc -l)" != 2 ]; then
            skip "Slurm cannot start here: $(tail -q -n 2 "$cluster"/*.log)"
        fi
        sleep 0.2
    done
}

stop_cluster() {
    if [ "$(jobs -r | wc -l)" = 2 ]; then scancel --partition all && (eventually queue_is_empty); fi
    kill "${daemons[@]}" 2>/dev/null
    wait
    rm -rf "$SCRATCH"
}

# With no authentication, the daemons must not be reachable from elsewhere. They bind to the host's own name.
[[ $(getent ahostsv4 "$(hostname)") == 127.0.0.1\ * ]] || skip "this host's name does not stand for 127.0.0.1"
trap stop_cluster EXIT
start_cluster

sweep=(sweep queue.yaml --vary 'cpus=1..9,999' --effort 0.01 --runs 2 --format json)

test_slurm_gives_the_local_bytes_and_redoes_only_what_is_missing() {
    write_queue
    # shellcheck disable=SC2016 # it must reach the tasks as text
    local folder='a b%j $(touch oops) `touch oops`;"'
    expect 1 "${sweep[@]}" -o local.json
    expect 1 "${sweep[@]}" -o "$folder" --slurm --sbatch=--time=5
    contains "$ERR" "10 points in 4 tasks"
    cmp "$OUT" local.json
    [ "$(find "$folder/slurm" -name '*.log' | wc -l)" = 4 ]
    [ ! -e oops ]

    # The point that failed gets another try, as does one of another shard.
    rm "$(grep -l '"cpus":3,' "$folder"/points/*.json)"
    expect 1 "${sweep[@]}" -o "$folder" --slurm
    contains "$ERR" "2 points in 2 tasks"
    cmp "$OUT" local.json
}

test_a_detached_sweep_is_not_submitted_twice() {
    write_queue
    expect 0 "${sweep[@]}" -o kept --slurm --detach --sbatch=--hold --tasks 2
    holds '.pending == 10'
    expect 0 "${sweep[@]}" -o kept --slurm --detach
    contains "$ERR" "still at work"
    [ "$(squeue --noheader --array --format=%T | xargs)" = "PENDING PENDING" ]
    scancel --partition all
}

test_points_of_a_cancelled_job_are_reported() {
    write_queue
    scancel --partition all
    : >"$ERR"
    (eventually grep -qs submitted "$ERR" && scancel --partition all) &
    expect 1 "${sweep[@]}" -o kept --slurm --sbatch=--hold
    wait $!
    contains "$ERR" "ended without it"
}

test_a_refusal_by_sbatch_is_passed_on() {
    write_queue
    expect 1 "${sweep[@]}" -o kept --slurm --sbatch=--partition=nowhere
    contains "$ERR" "nvalid partition"
}

run_tests
