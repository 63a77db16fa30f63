/* /proc/net/rpc/nfsd: the kernel server's counters since it started. Two readings give the calls between. */
#include <math.h>
#include <string.h>

#include "evidence/readers/nfs/nfs_calls.h"

enum { LONGEST_LIST = 128, STAMP_REACH = 3, LINES_BETWEEN_READINGS = 8, SECONDS_A_DAY = 86400 };

typedef enum {
    KEY_V2,
    KEY_V3,
    KEY_V4,
    KEY_OPERATIONS,
    KEY_RPC,
    KEY_THREADS,
    KEY_IO,
    KEY_FIRST_UNUSED
} NfsdKey;

static const char *const keys[] = {"proc2", "proc3", "proc4", "proc4ops", "rpc", "th",
                                   "io",    "rc",    "fh",    "ra",       "net", "wdeleg_getattr"};
static const char *const list_titles[] = {"Server nfs v2", "Server nfs v3", "Server nfs v4",
                                          "Server nfs v4 operations"};

typedef struct {
    double *values;
    size_t count;
} NfsdCounters;

struct NfsdSnapshot {
    Place place;
    NfsdCounters lines[KEY_FIRST_UNUSED];
    double time;  /* printed above it, by date or from /proc/uptime; or NAN */
    double sleep; /* in a command above it; or NAN */
    bool time_of_day;
};

static size_t key_of(const char *line)
{
    Word word = word_next(&line);
    double value;
    for (size_t key = 0; key < COUNT_OF(keys); key++)
        if (word_is(word, keys[key]))
            return word_count(word_next(&line), &value) ? key : COUNT_OF(keys);
    return COUNT_OF(keys);
}

static bool starts(const Source *source, size_t at)
{
    const char *line = source_line(source, at);
    size_t key = key_of(line);
    Word words[4];
    return key < COUNT_OF(keys) && words_split(line, words, 4) >= 4 &&
           (key <= KEY_OPERATIONS ||
            key_of(source_line(source, source_skip_empty(source, at + 1))) < COUNT_OF(keys));
}

static void read_stamps(const Scan *scan, NfsdSnapshot *snapshot)
{
    snapshot->time = snapshot->sleep = NAN;
    for (size_t back = 1; back <= STAMP_REACH && back <= scan->at; back++) {
        const char *line = source_line(scan->source, scan->at - back), *sleep = strstr(line, "sleep ");
        Word words[2];
        double value;
        if (key_of(line) < COUNT_OF(keys))
            break;
        if (sleep && words_split(sleep, words, 2) > 1 && word_decimal(word_before(words[1], ";"), &value))
            snapshot->sleep = value;
        if (!isnan(snapshot->time))
            continue;
        size_t count = words_split(line, words, 2);
        snapshot->time_of_day = clock_time_find(word_of(line), &value) != NULL;
        if (snapshot->time_of_day || (count && count <= 2 && word_decimal(words[0], &value)))
            snapshot->time = value;
    }
}

static bool add_numbers(Scan *scan, const char *cursor, NfsdCounters *counters)
{
    for (Word word; (word = word_next(&cursor)).length;) {
        double value;
        if (counters->count > LONGEST_LIST || (!word_count(word, &value) && !word_decimal(word, &value)))
            return false;
        *ARENA_PUSH(scan->arena, counters->values, counters->count) = value;
    }
    return true;
}

/* A list of procedures starts with its length, and a mailer may have wrapped it. */
static bool read_counters(Scan *scan, size_t key, NfsdCounters *counters, Error *error)
{
    Place place = scan_place(scan);
    const char *cursor = scan_line(scan);
    word_next(&cursor);
    if (!add_numbers(scan, cursor, counters) || !counters->count)
        return error_at(error, place, "%s must be followed by at most %d numbers and nothing else", keys[key],
                        LONGEST_LIST);
    if (key > KEY_OPERATIONS)
        return true;
    double length = counters->values[0];
    for (NfsdCounters longer = *counters;
         (double)longer.count <= length && scan->at + 1 < scan->source->count &&
         add_numbers(scan, source_line(scan->source, scan->at + 1), &longer);
         scan->at++)
        *counters = longer;
    counters->values++;
    counters->count--;
    if ((double)counters->count != length)
        return error_at(error, place, "%s says that it has %.0f counters and has %zu; is it cut short?",
                        keys[key], length, counters->count);
    return true;
}

static bool read_snapshot(Scan *scan, NfsdSnapshot *snapshot, Error *error)
{
    snapshot->place = scan_place(scan);
    read_stamps(scan, snapshot);
    bool seen[COUNT_OF(keys)] = {false};
    for (size_t key; (key = key_of(scan_line(scan))) < COUNT_OF(keys) && !seen[key];) {
        seen[key] = true;
        if (key < KEY_FIRST_UNUSED && !read_counters(scan, key, &snapshot->lines[key], error))
            return false;
        scan->at = source_skip_empty(scan->source, scan->at + 1);
    }
    if (snapshot->lines[KEY_V4].count > 2)
        return error_at(
            error, snapshot->place,
            "these are a client's counters, from /proc/net/rpc/nfs; give the server's /proc/net/rpc/nfsd");
    return true;
}

static double counter(const NfsdSnapshot *snapshot, NfsdKey key, size_t index)
{
    return index < snapshot->lines[key].count ? snapshot->lines[key].values[index] : NAN;
}

static double procedure_calls(const NfsdSnapshot *snapshot)
{
    double sum = 0;
    for (NfsdKey key = KEY_V2; key <= KEY_V4; key++)
        for (size_t i = 0; i < snapshot->lines[key].count; i++)
            sum += counter(snapshot, key, i);
    return sum;
}

static double rpc_calls(const NfsdSnapshot *snapshot)
{
    return snapshot->lines[KEY_RPC].count ? counter(snapshot, KEY_RPC, 0) : procedure_calls(snapshot);
}

/* Every CPU adds to the rpc line with no lock, so it loses counts just when the server is contended.
 * Procedures are counted on each CPU apart, but leave out other programs, such as that for ACLs. */
static double all_calls(const NfsdSnapshot *snapshot)
{
    return fmax(rpc_calls(snapshot), procedure_calls(snapshot));
}

static const char *lost_counts(Arena *arena, const NfsdSnapshot *snapshot)
{
    const double least_loss = 0.01; /* a busy server counts on while the file is printed */
    if (rpc_calls(snapshot) >= (1 - least_loss) * procedure_calls(snapshot))
        return NULL;
    return arena_format(
        arena,
        "the rpc line counts %.0f calls and the proc lines %.0f; the two differ because the kernel "
        "adds to rpc with no lock and loses counts, so the proc lines are used",
        rpc_calls(snapshot), procedure_calls(snapshot));
}

static void add_list(Arena *arena, Evidence *table, const NfsdSnapshot *snapshot, NfsdKey key)
{
    for (size_t i = 0; i < snapshot->lines[key].count; i++) {
        const char *name = key == KEY_V4 ? (i ? "COMPOUND" : "NULL")
                                         : nfs_procedure_name(key == KEY_OPERATIONS ? 4 : key + 2, i);
        if (name || counter(snapshot, key, i) > 0)
            nfs_calls_add(arena, table, word_of(name ? name : arena_format(arena, "OP%zu", i)),
                          counter(snapshot, key, i));
    }
}

static void add_tables(EvidenceFile *file, const NfsdSnapshot *snapshot, double seconds, bool is_difference)
{
    size_t first = file->count;
    Arena *arena = &file->arena;
    for (NfsdKey key = KEY_V2; key <= KEY_OPERATIONS; key++) {
        if (!snapshot->lines[key].count && (key < KEY_OPERATIONS || file->count > first))
            continue;
        Evidence *table = evidence_add_table(file, "proc_net_rpc_nfsd", snapshot->place);
        table->title =
            arena_format(arena, "%s%s", list_titles[key], is_difference ? ", between the readings" : "");
        table->counts_operations = key == KEY_OPERATIONS;
        table->snapshot = is_difference ? NULL : snapshot;
        table->calls_between = is_difference ? all_calls(snapshot) : 0;
        table->threads = (uint32_t)fmin(fmax(counter(snapshot, KEY_THREADS, 0), 0), UINT32_MAX);
        table->seconds = seconds > 0 ? seconds : 0;
        table->throughput = seconds > 0 ? all_calls(snapshot) / seconds : 0;
        if (is_difference && !(seconds > 0))
            table->caution = "the file does not say how far apart the readings are; give --seconds, or print "
                             "date +%s before each";
        add_list(arena, table, snapshot, key);
        const SeenMetric figures[] = {{"calls", is_difference ? all_calls(snapshot) : rpc_calls(snapshot)},
                                      {"bytes_read", counter(snapshot, KEY_IO, 0)},
                                      {"bytes_written", counter(snapshot, KEY_IO, 1)}};
        for (size_t i = 0; i < COUNT_OF(figures); i++)
            if (!isnan(figures[i].value))
                *ARENA_PUSH(arena, table->figures, table->figure_count) = figures[i];
    }
    nfs_calls_choose_main(file, first);
}

/* Older kernels count in 32 bits. Negative if the counter cannot have wrapped. */
static double counted_between(double earlier, double later)
{
    bool wrapped = later < earlier && earlier < 0x1p32 && earlier - later > 0x1p31;
    return later - earlier + (wrapped ? 0x1p32 : 0);
}

static double seconds_between(const NfsdSnapshot *earlier, const NfsdSnapshot *later)
{
    double seconds = earlier->time_of_day == later->time_of_day ? later->time - earlier->time : NAN;
    if (seconds < 0 && later->time_of_day)
        seconds += SECONDS_A_DAY;
    return seconds > 0 ? seconds : isnan(later->sleep) ? earlier->sleep : later->sleep;
}

bool nfsd_snapshots_subtract(EvidenceFile *file, const NfsdSnapshot *one, const NfsdSnapshot *other,
                             Notes *notes, Error *error)
{
    bool in_order = counted_between(rpc_calls(one), rpc_calls(other)) >= 0;
    const NfsdSnapshot *earlier = in_order ? one : other, *later = in_order ? other : one;
    NfsdSnapshot difference = *later;
    for (NfsdKey key = KEY_V2; key < KEY_FIRST_UNUSED; key++) {
        NfsdCounters *counters = &difference.lines[key];
        if (key == KEY_THREADS)
            continue;
        counters->values = ARENA_NEW(&file->arena, double, counters->count);
        for (size_t i = 0; i < counters->count; i++) {
            counters->values[i] = counted_between(counter(earlier, key, i), counter(later, key, i));
            if (key == KEY_IO && counters->values[i] < 0)
                counters->values[i] = NAN;
            else if (!(counters->values[i] >= 0))
                return error_at(error, later->place,
                                "%s does not follow from the reading at %s:%u; the two are of different "
                                "servers, or it was restarted in between",
                                keys[key], earlier->place.file, earlier->place.line);
        }
    }
    const char *loss = lost_counts(&file->arena, &difference);
    if (loss)
        notes_add(notes, later->place, "%s", loss);
    add_tables(file, &difference, seconds_between(earlier, later), true);
    return true;
}

static bool skip_to_next_snapshot(Scan *scan)
{
    for (size_t at = scan->at; at < scan->at + LINES_BETWEEN_READINGS; at++)
        if (starts(scan->source, at)) {
            scan->at = at;
            return true;
        }
    return false;
}

static bool read_nfsd_counters(Scan *scan, Error *error)
{
    NfsdSnapshot *first = ARENA_NEW(scan->arena, NfsdSnapshot, 1), *last = first;
    if (!read_snapshot(scan, first, error))
        return false;
    size_t intervals = 0;
    for (; skip_to_next_snapshot(scan); intervals++) {
        last = ARENA_NEW(scan->arena, NfsdSnapshot, 1);
        if (!read_snapshot(scan, last, error))
            return false;
    }
    if (!intervals) {
        add_tables(scan->file, first, 0, false);
        return true;
    }
    first->sleep *= (double)intervals;
    last->sleep *= (double)intervals;
    return nfsd_snapshots_subtract(scan->file, first, last, scan->notes, error);
}

const Reader nfsd_counters_reader = {"proc_net_rpc_nfsd", "/proc/net/rpc/nfsd", starts, read_nfsd_counters};
