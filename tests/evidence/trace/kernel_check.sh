#!/usr/bin/env bash
# Traces of a stock kernel, whose symbols are too large a download for every run of the tests: `.ci/run kernel`.
# shellcheck source=tests/support/shell.sh
source tests/support/shell.sh

# It has no 9p, so the guest gets copies of the command's files.
kernel=linux-image-cloud-$(dpkg --print-architecture)
calls=$(dirname "$HOTLINE")/example-calls

trace_calls() {
    expect 0 trace -o "$1" --kernel "$kernel" --disk tmpfs --call one_call -- "$calls" "$1"
    expect 0 inspect "$1" --format json
}

test_threads_that_open_files_meet_at_the_lock_of_their_table() {
    trace_calls open1
    holds '.calls == 8 * 2000'
    holds '.locks[] | select(.name == "files_struct.file_lock") | .kind == "qspinlock" and .sharing == "global"
        and (.acquisitions_per_call - 2 | fabs) < 0.05 and (.source | startswith("fs/file.c:"))'
    expect 0 predict open1 --on graviton2 --effort 0.1 --format json
    holds '.baseline.bottleneck.name == "files_struct.file_lock"'
}

test_a_call_that_shares_nothing_shows_nothing_of_the_emulator() {
    trace_calls getppid
    holds '[.lines[], .locks[] | select(.sharing == "global" and (.writes_per_call // .acquisitions_per_call) > 0.002)] == []'
}

test_nfsd_is_counted_by_operation_with_the_users_mix() {
    printf '%s\n' 'nfs v4 servop        total:     3000' 'nfs v4 servop     sequence:     1000' 'nfs v4 servop        putfh:     1000' \
        'nfs v4 servop         read:      750' 'nfs v4 servop      getattr:      250' >nfsstat.txt
    expect 0 trace -o nfs --kernel "$kernel" --nfsd v4.2 --mix nfsstat.txt --calls 800 --disk tmpfs
    expect 0 inspect nfs --format json
    holds '.locks[] | select(.name == "nfsd_net.client_lock") | .sharing == "global" and .takers[0] == "nfsd4_sequence"
        and (.acquisitions_per_call - 2 | fabs) < 0.1'
    holds '.kinds | map(.name) == ["GETATTR", "READ"] and (.[1].share - 0.75 | fabs) < 0.03'
}

test_a_long_call_is_short_enough_to_read_and_keeps_its_counts() {
    expect 0 trace -o thread --kernel "$kernel" --call one_call -- "$calls" thread 100
    [ "$(wc -l <thread/trace.yaml)" -lt 1000 ] || fail "$(wc -l thread/trace.yaml)"
    expect 0 inspect thread --format json
    holds '.locks[] | select(.name == "tasklist_lock") | (.acquisitions_per_call - 3 | fabs) < 0.3'
    holds '.locks[] | select(.name == "sighand_struct.siglock") | .sharing == "per-cpu" and .acquisitions_per_call > 3'
}

test_growing_files_meet_at_the_lists_of_their_node() {
    trace_calls fallocate
    holds '[.locks[] | select(.sharing == "per-node").name] | index("lruvec.lru_lock") and index("zone.lock")'
    holds '[.lines[].members[]] | any(startswith("zone.free_area")) and all(test("^folio[.]_(flags_1|folio)") | not)'
    holds '.locks | all(.name | contains("_refcount") | not)'
}

test_a_kernel_that_lacks_an_option_is_told_which() {
    mkdir -p tree/arch/x86/boot
    touch tree/arch/x86/boot/bzImage tree/vmlinux
    printf '%s\n' '#' CONFIG_{BLK_DEV_INITRD,DEVTMPFS,TMPFS,INET}=y >tree/.config
    refuses CONFIG_NUMA trace -o none --kernel tree -- true
}

run_tests
