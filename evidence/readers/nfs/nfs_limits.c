#include "evidence/readers/nfs/nfs_limits.h"

#include <math.h>
#include <string.h>

#include "base/text.h"
#include "evidence/readers/scan/patterns.h"
#include "model/values/phrase.h"

const char *const nfs_suspect_names[SUSPECT_COUNT] = {"clients", "network", "threads", "disks", "lock"};
const char *const nfs_likelihood_names[NFS_LIMIT_LIKELY + 1] = {"cannot tell", "unlikely", "likely"};

static const char *const subjects[SUSPECT_COUNT] = {"the clients", "the network", "the server's threads",
                                                    "the disks", "a lock in the server"};
static const char *const commands[SUSPECT_COUNT] = {
    "on a client, nfsiostat 10 2", "on the server, sar -n DEV 10 1",
    "on the server, cat /proc/fs/nfsd/pool_stats; sleep 10; cat /proc/fs/nfsd/pool_stats",
    "on the server, iostat -dx 10 2",
    "on the server, perf lock contention -ab -- sleep 10, given with --seconds 10"};

/* Rules of thumb. A queue grows steeply beyond the first use, and is short below the second. */
static const double high_use = 0.8, low_use = 0.5;
/* Of calls, those sent again; and those that find every thread busy. */
static const double many_resent = 0.01, often_queued = 0.2, seldom_queued = 0.05;
/* A call that is answered from memory takes well under this, on a local network. */
static const double slow_call = 2e-3;
/* Calls for data are slow for a cause of their own if they take this many times as long as those. */
static const double slower_by = 10;
/* At a gigabit a second, a call of this size spends a quarter of a millisecond on the wire. */
static const double small_call_bytes = 32768;
static const double many_waiters = 1, few_waiters = 0.1;

typedef struct {
    Arena *arena;
    const EvidenceFile *files;
    size_t count;
    NfsFinding *findings;
} NfsInquiry;

const Evidence *table_with_figure(const EvidenceFile *files, size_t count, const char *figure)
{
    const Evidence *found = NULL;
    for (const EvidenceFile *file = files; file < files + count; file++)
        for (size_t i = 0; i < file->count; i++)
            found = isnan(evidence_metric(file->tables[i], figure)) ? found : file->tables[i];
    return found;
}

BusiestLock busiest_lock_of(const EvidenceFile *file, double seconds)
{
    BusiestLock busiest = {NULL, NAN};
    for (size_t t = 0; t < file->count; t++) {
        const Evidence *table = file->tables[t];
        double window = table->seconds > 0 ? table->seconds : seconds;
        for (size_t i = 0; window > 0 && table->lock_rows != ROW_IS_THREAD && i < table->lock_count; i++) {
            double waiters = table->locks[i].wait_total / window;
            if (waiters > (busiest.name ? busiest.waiters : -1))
                busiest = (BusiestLock){table->locks[i].name, waiters};
        }
    }
    return busiest;
}

/* A sign of a limit outweighs the lack of another. */
static void find(const NfsInquiry *inquiry, NfsSuspect suspect, NfsLikelihood likelihood, const char *reason)
{
    NfsFinding *finding = &inquiry->findings[suspect];
    if (!finding->reason || likelihood > finding->likelihood)
        *finding = (NfsFinding){likelihood, reason, NULL};
}

static NfsLikelihood grade(double least, double most, double low, double high)
{
    return least >= high ? NFS_LIMIT_LIKELY : most < low ? NFS_LIMIT_UNLIKELY : NFS_LIMIT_UNKNOWN;
}

static const Evidence *first_pool_reading(const NfsInquiry *inquiry)
{
    for (const EvidenceFile *file = inquiry->files; file < inquiry->files + inquiry->count; file++)
        for (size_t i = 0; i < file->count; i++)
            if (!isnan(evidence_metric(file->tables[i], "packets_arrived")))
                return file->tables[i];
    return NULL;
}

static double counted(const Evidence *first, const Evidence *last, const char *counter)
{
    return fabs(evidence_metric(last, counter) - (first == last ? 0 : evidence_metric(first, counter)));
}

/* Early kernels count a connection as enqueued only if no thread is free for it. Later ones count it always,
 * and a thread as woken too if one was free. The counts rule out one or the other, or else leave a range. */
static void judge_threads(const NfsInquiry *inquiry)
{
    const double read_apart = 1.01; /* the counters are not read at one moment */
    const Evidence *first = first_pool_reading(inquiry),
                   *last = table_with_figure(inquiry->files, inquiry->count, "packets_arrived");
    if (!first)
        return;
    double arrived = counted(first, last, "packets_arrived"),
           queued = counted(first, last, "sockets_enqueued"), woken = counted(first, last, "threads_woken");
    if (!(queued + woken > 0))
        return;
    double if_early = queued / (queued + woken), if_later = fmax(1 - woken / queued, 0);
    double least = queued * read_apart < woken ? if_early : if_later,
           most = queued + woken > read_apart * arrived ? least : if_early;
    const char *range = most - least < 0.005 ? "" : arena_format(inquiry->arena, "%.0f to ", 100 * least);
    find(inquiry, SUSPECT_THREADS, grade(least, most, seldom_queued, often_queued),
         arena_format(inquiry->arena, "%s%.0f%% of the work found every thread busy, %s", range, 100 * most,
                      first == last ? "since the server started" : "between the readings"));
}

static void judge_device(const NfsInquiry *inquiry, NfsSuspect suspect, const char *figure)
{
    const Evidence *table = table_with_figure(inquiry->files, inquiry->count, figure);
    double use = table ? evidence_metric(table, figure) : 0;
    /* sar gives 0 for a link that does not tell its speed. */
    if (table && (use > 0 || suspect == SUSPECT_DISKS))
        find(inquiry, suspect, grade(use, use, low_use, high_use),
             arena_format(inquiry->arena, "the busiest, %.40s, is %.0f%% busy%s", table->title, 100 * use,
                          suspect == SUSPECT_DISKS && use >= high_use
                              ? " (though an SSD or an array may have room even so)"
                              : ""));
}

static void judge_resending(const NfsInquiry *inquiry, double part)
{
    if (part >= many_resent)
        find(inquiry, SUSPECT_NETWORK, NFS_LIMIT_LIKELY,
             arena_format(inquiry->arena, "%.1f%% of the calls were sent again", 100 * part));
}

/* The mean of the calls that match; all 0 if there are none. */
static SeenRequest mean_call(const Evidence *mount, const char *patterns)
{
    SeenRequest mean = {0};
    for (const SeenRequest *call = mount->requests; call < mount->requests + mount->request_count; call++)
        if (patterns_match(patterns, call->name)) {
            mean.count += call->count;
            mean.round_trip += (call->round_trip - mean.round_trip) * call->count / mean.count;
            mean.bytes += (call->bytes - mean.bytes) * call->count / mean.count;
        }
    return mean;
}

/* Every call waits alike for a thread and for the network, so those that need no disk time both. */
static void compare_calls(const NfsInquiry *inquiry, const Evidence *mount)
{
    SeenRequest light = mean_call(mount, "GETATTR ACCESS"),
                data = mean_call(mount, "READ READ_PLUS WRITE COMMIT");
    Arena *arena = inquiry->arena;
    if (light.count > 0) {
        bool is_quick = light.round_trip < slow_call;
        find(inquiry, SUSPECT_THREADS, is_quick ? NFS_LIMIT_UNLIKELY : NFS_LIMIT_UNKNOWN,
             arena_format(arena,
                          is_quick ? "calls for attributes are answered in %s"
                                   : "even calls for attributes take %s: the threads, a lock or a long way",
                          phrase_brief_time(light.round_trip).text));
    }
    if (data.count == 0)
        return;
    bool is_slow = data.round_trip >= slow_call,
         is_own = light.count > 0 && data.round_trip >= slower_by * light.round_trip,
         is_small = data.bytes < small_call_bytes;
    find(inquiry, SUSPECT_DISKS,
         !is_slow             ? NFS_LIMIT_UNLIKELY
         : is_own && is_small ? NFS_LIMIT_LIKELY
                              : NFS_LIMIT_UNKNOWN,
         arena_format(arena, "calls for data take %s%s%s", phrase_brief_time(data.round_trip).text,
                      is_slow && is_own ? ", far longer than those for attributes" : "",
                      is_slow && !is_small ? ", but are large enough for that to be the network" : ""));
}

static void judge_mount(const NfsInquiry *inquiry, const Evidence *mount)
{
    /* With fewer calls outstanding than this, the client waits for each before it makes the next. */
    const double one_at_a_time = 1.5;
    double queued = evidence_metric(mount, "queue_time"), sent = evidence_metric(mount, "round_trip"),
           outstanding = 0;
    for (size_t i = 0; i < mount->request_count; i++)
        outstanding +=
            mount->requests[i].count * (mount->requests[i].queue_time + mount->requests[i].round_trip);
    const char *times =
        arena_format(inquiry->arena, "a call waits %s in the client, and then %s for its reply",
                     phrase_brief_time(queued).text, phrase_brief_time(sent).text);
    if (queued > sent)
        find(inquiry, SUSPECT_CLIENTS, NFS_LIMIT_LIKELY,
             arena_format(inquiry->arena, "%s: it lacks slots, or its connection is full", times));
    else if (mount->counts_rates && outstanding < one_at_a_time && sent < slow_call)
        find(inquiry, SUSPECT_CLIENTS, NFS_LIMIT_LIKELY,
             arena_format(inquiry->arena,
                          "replies take only %s, and the client has %.2g calls outstanding: it asks for "
                          "little at a time",
                          phrase_brief_time(sent).text, outstanding));
    else
        find(inquiry, SUSPECT_CLIENTS, sent >= slow_call ? NFS_LIMIT_UNLIKELY : NFS_LIMIT_UNKNOWN, times);
    judge_resending(inquiry, evidence_metric(mount, "retransmitted"));
    compare_calls(inquiry, mount);
}

static void judge_lock(const NfsInquiry *inquiry, BusiestLock lock)
{
    if (!isnan(lock.waiters))
        find(inquiry, SUSPECT_LOCK, grade(lock.waiters, lock.waiters, few_waiters, many_waiters),
             lock.name ? arena_format(inquiry->arena, "%.3g threads wait at %.100s on average", lock.waiters,
                                      lock.name)
                       : "no thread is seen to wait for one");
}

/* Gives how many it listed. */
static size_t list_suspects(Text *text, const NfsFinding *findings, NfsLikelihood likelihood,
                            const char *opening)
{
    size_t count = 0, listed = 0;
    for (size_t i = 0; i < SUSPECT_COUNT; i++)
        count += findings[i].likelihood == likelihood;
    for (size_t i = 0; i < SUSPECT_COUNT; i++) {
        if (findings[i].likelihood != likelihood)
            continue;
        const char *last = likelihood == NFS_LIMIT_LIKELY ? ", and " : " or ";
        text_format(text, "%s%s", !listed ? opening : listed + 1 == count ? last : ", ", subjects[i]);
        if (likelihood == NFS_LIMIT_LIKELY)
            text_format(text, " (%s)", findings[i].reason);
        listed++;
    }
    text_add(text, count ? ". " : "");
    return count;
}

static const char *write_answer(Arena *arena, const NfsFinding *findings)
{
    Text text = {0};
    list_suspects(&text, findings, NFS_LIMIT_LIKELY, "The limit is likely ");
    if (findings[SUSPECT_THREADS].likelihood == NFS_LIMIT_LIKELY &&
        (findings[SUSPECT_DISKS].likelihood != NFS_LIMIT_UNLIKELY ||
         findings[SUSPECT_LOCK].likelihood != NFS_LIMIT_UNLIKELY))
        text_add(&text, "More threads will not help if they are busy waiting for the disks or a lock. ");
    list_suspects(&text, findings, NFS_LIMIT_UNLIKELY, "The limit is probably not ");
    list_suspects(&text, findings, NFS_LIMIT_UNKNOWN, "These figures cannot tell whether the limit is ");
    const char *answer = arena_slice(arena, text.bytes, text.length - 1);
    text_free(&text);
    return answer;
}

/* The calls that a mount had outstanding, on average. */
static double mount_weight(const Evidence *table)
{
    double time = 0;
    for (size_t i = 0; !table->secondary && i < table->request_count; i++)
        time += table->requests[i].count * (table->requests[i].queue_time + table->requests[i].round_trip);
    return table->counts_rates || !(table->seconds > 0) ? time : time / table->seconds;
}

NfsLimits nfs_limits_find(Arena *arena, const EvidenceFile *files, size_t count, BusiestLock lock)
{
    NfsLimits limits = {0};
    NfsInquiry inquiry = {arena, files, count, limits.findings};
    const Evidence *mount = NULL, *rates = table_with_figure(files, count, "answered_again");
    for (const EvidenceFile *file = files; file < files + count; file++)
        for (size_t i = 0; i < file->count; i++)
            mount =
                mount_weight(file->tables[i]) > (mount ? mount_weight(mount) : 0) ? file->tables[i] : mount;
    if (!mount && !rates && !first_pool_reading(&inquiry))
        return limits;
    judge_threads(&inquiry);
    judge_device(&inquiry, SUSPECT_NETWORK, "network_use");
    judge_device(&inquiry, SUSPECT_DISKS, "disk_use");
    judge_lock(&inquiry, lock);
    if (rates)
        judge_resending(&inquiry, evidence_metric(rates, "answered_again"));
    if (mount)
        judge_mount(&inquiry, mount);
    for (size_t i = 0; i < SUSPECT_COUNT; i++)
        limits.findings[i].command = limits.findings[i].likelihood == NFS_LIMIT_UNKNOWN ? commands[i] : NULL;
    /* One client's nfsiostat does not show what the others ask for. */
    if (mount && limits.findings[SUSPECT_CLIENTS].command && mount->counts_rates)
        limits.findings[SUSPECT_CLIENTS].command =
            "add a client, and see whether sar -n NFSD 10 1 on the server rises";
    limits.answer = write_answer(arena, limits.findings);
    return limits;
}
