/* hotline's own measurements: the file of `measure`, and the table of locks that `record` writes. */
#include <math.h>
#include <string.h>

#include "base/limits.h"
#include "base/names.h"
#include "evidence/readers/contention/recording_caution.h"
#include "evidence/readers/scan/cells.h"
#include "evidence/readers/scan/reader.h"
#include "model/values/quantity.h"
#include "model/yaml/node.h"

enum { NEWEST_FORMAT = 1, LINES_TO_SHOW_A_KEY = 6 };

/* Of figures that are written to five digits. */
static const double rounding = 1.001;

#define MEASURE_MARK "hotline measure: "

typedef struct {
    Scan *scan;
    uint32_t lines_above; /* the document, in its file */
    Error *error;
    bool failed; /* the first fault is kept, and reading goes on with zeros */
} RecordingParse;

static bool starts(const Source *source, size_t at)
{
    if (!line_after(source_line(source, at), "hotline:"))
        return false;
    for (size_t i = 1; i < LINES_TO_SHOW_A_KEY; i++) {
        const char *line = source_line(source, at + i);
        if (line_after(line, "recorded:") || (strstr(line, "source:") && strstr(line, MEASURE_MARK)))
            return true;
    }
    return false;
}

static Place place_of(const RecordingParse *parsing, const Node *node)
{
    return source_place(parsing->scan->source, parsing->lines_above + node->place.line - !!node->place.line);
}

static void refuse(RecordingParse *parsing, const Node *node, const char *key, const char *fault)
{
    if (!parsing->failed)
        error_set(parsing->error, ERROR_INPUT, place_of(parsing, node),
                  "\"%s\" %s; the file was cut or changed since hotline wrote it", key, fault);
    parsing->failed = true;
}

/* `absent` is NAN if the key is required. */
static double number(RecordingParse *parsing, const Node *map, const char *key, Unit unit, double absent)
{
    const Node *node = node_get(map, key);
    double value = 0;
    Error unused = {0};
    if (!node && !isnan(absent))
        return absent;
    if (!node)
        refuse(parsing, map, key, "is missing");
    else if (node->kind != NODE_SCALAR || !quantity_parse_as(node->text, NO_PLACE, unit, &value, &unused))
        refuse(parsing, node, key, unit == UNIT_TIME ? "is not a time" : "is not a number");
    return parsing->failed ? 0 : value;
}

static double between_one_and(RecordingParse *parsing, const Node *map, const char *key, double most)
{
    double value = number(parsing, map, key, UNIT_NUMBER, NAN);
    if (value < 1 || value > most)
        refuse(parsing, node_get(map, key) ? node_get(map, key) : map, key, "is out of range");
    return parsing->failed ? 1 : value;
}

static double share(RecordingParse *parsing, const Node *map, const char *key)
{
    double value = number(parsing, map, key, UNIT_NUMBER, 0);
    if (value > 1)
        refuse(parsing, node_get(map, key), key, "is out of range");
    return value;
}

static const char *text(RecordingParse *parsing, const Node *map, const char *key)
{
    const char *found = node_get_text(map, key);
    if (!found || !*found)
        refuse(parsing, map, key, "is missing");
    return found ? found : "";
}

static size_t choice(RecordingParse *parsing, const Node *map, const char *key, const char *const *names,
                     size_t count)
{
    const char *found = text(parsing, map, key);
    for (size_t i = 0; i < count; i++)
        if (strcmp(found, names[i]) == 0)
            return i;
    refuse(parsing, map, key, "has an unknown value");
    return 0;
}

static const Node *list(RecordingParse *parsing, const Node *map, const char *key)
{
    static const Node empty = {.kind = NODE_LIST};
    const Node *node = node_get(map, key);
    if (node && node->kind != NODE_LIST)
        refuse(parsing, node, key, "is not a list");
    return node && !parsing->failed ? node : &empty;
}

static SeenTaker *read_takers(RecordingParse *parsing, const Node *rows, const char *name_key)
{
    SeenTaker *takers = ARENA_NEW(parsing->scan->arena, SeenTaker, rows->count);
    for (size_t i = 0; i < rows->count; i++) {
        const Node *row = rows->items[i];
        SeenTaker *taker = &takers[i];
        taker->name = text(parsing, row, name_key);
        taker->acquisitions = number(parsing, row, "acquisitions", UNIT_NUMBER, NAN);
        taker->hold_total = number(parsing, row, "hold_total", UNIT_TIME, NAN);
        taker->in_background = number(parsing, row, "in_background", UNIT_NUMBER, 0);
        taker->apart_share = share(parsing, row, "apart_share");
        taker->read_acquisitions = number(parsing, row, "read_acquisitions", UNIT_NUMBER, 0);
        taker->read_hold_total = number(parsing, row, "read_hold_total", UNIT_TIME, 0);
        taker->sleep_total = number(parsing, row, "sleep_total", UNIT_TIME, 0);
        taker->long_holds = number(parsing, row, "long_holds", UNIT_NUMBER, 0);
        taker->long_hold_total = number(parsing, row, "long_hold_total", UNIT_TIME, 0);
        if (fmax(fmax(taker->in_background, taker->read_acquisitions), taker->long_holds) >
            taker->acquisitions)
            refuse(parsing, row, "acquisitions", "is less than a part of it");
    }
    return takers;
}

static const SeenLockUse *read_use(RecordingParse *parsing, const Node *row)
{
    SeenLockUse *use = ARENA_NEW(parsing->scan->arena, SeenLockUse, 1);
    use->sharing = (LockSharing)choice(parsing, row, "sharing", lock_sharing_names, SHARING_COUNT);
    use->instances = between_one_and(parsing, row, "instances", INFINITY);
    use->effective_instances = between_one_and(parsing, row, "effective_instances", INFINITY);
    use->threads = between_one_and(parsing, row, "threads", INFINITY);
    use->effective_threads = between_one_and(parsing, row, "effective_threads", INFINITY);
    use->threads_per_instance = between_one_and(parsing, row, "threads_per_instance", INFINITY);
    use->read_acquisitions = number(parsing, row, "read_acquisitions", UNIT_NUMBER, 0);
    use->read_hold_total = number(parsing, row, "read_hold_total", UNIT_TIME, 0);
    const Node *takers = list(parsing, row, "takers"), *inside = list(parsing, row, "inside");
    use->takers = read_takers(parsing, takers, "function");
    use->taker_count = takers->count;
    use->inside = read_takers(parsing, inside, "lock");
    use->inside_count = inside->count;
    use->busiest_share = share(parsing, row, "busiest_share");
    use->sleep_total = number(parsing, row, "sleep_total", UNIT_TIME, 0);
    use->long_holds = number(parsing, row, "long_holds", UNIT_NUMBER, 0);
    use->long_hold_total = number(parsing, row, "long_hold_total", UNIT_TIME, 0);
    const Node *roles = list(parsing, row, "roles");
    use->roles = roles->count ? read_takers(parsing, roles, "role") : NULL;
    use->role_count = roles->count;
    return use;
}

static void read_lock(RecordingParse *parsing, const Node *row, SeenLock *lock)
{
    lock->name = text(parsing, row, "name");
    lock->type = pthread_kind_names[choice(parsing, row, "kind", pthread_kind_names, PTHREAD_KIND_COUNT)];
    lock->line = place_of(parsing, row).line;
    lock->acquisitions = between_one_and(parsing, row, "acquisitions", INFINITY);
    lock->contended = number(parsing, row, "contended", UNIT_NUMBER, NAN);
    lock->wait_total = number(parsing, row, "wait_total", UNIT_TIME, NAN);
    lock->wait_max = number(parsing, row, "wait_max", UNIT_TIME, NAN);
    lock->hold_total = number(parsing, row, "hold_total", UNIT_TIME, NAN);
    lock->wait_mean = lock->contended > 0 ? lock->wait_total / lock->contended : 0;
    lock->hold_mean = lock->hold_total / lock->acquisitions;
    lock->use = read_use(parsing, row);
    if (lock->contended > lock->acquisitions || lock->use->read_acquisitions > lock->acquisitions ||
        lock->use->long_holds > lock->acquisitions)
        refuse(parsing, row, "acquisitions", "is less than a part of it");
    if (fmax(lock->use->sleep_total, lock->use->long_hold_total) > rounding * lock->hold_total)
        refuse(parsing, row, "hold_total", "is less than a part of it");
    const Node *takers = list(parsing, row, "takers");
    for (size_t i = 0; i < takers->count; i++) {
        SeenSite *site = ARENA_PUSH(parsing->scan->arena, lock->sites, lock->site_count);
        site->function = lock->use->takers[i].name;
        site->contended = number(parsing, takers->items[i], "contended", UNIT_NUMBER, NAN);
    }
}

static void read_locks(RecordingParse *parsing, const Node *recorded, Evidence *table)
{
    table->cpu_seconds = number(parsing, recorded, "cpu_time", UNIT_TIME, NAN);
    table->threads = (uint32_t)between_one_and(parsing, recorded, "busy_threads", LIMIT_THREADS);
    scan_add_metric(parsing->scan, table, "all_threads",
                    number(parsing, recorded, "threads", UNIT_NUMBER, NAN));
    const Node *rows = list(parsing, recorded, "locks");
    if (number(parsing, recorded, "lock_count", UNIT_NUMBER, NAN) != (double)rows->count)
        refuse(parsing, recorded, "lock_count", "is not the number of locks below it");
    table->locks = ARENA_NEW(parsing->scan->arena, SeenLock, rows->count);
    NameMap names = {0};
    for (; table->lock_count < rows->count && !parsing->failed; table->lock_count++) {
        SeenLock *lock = &table->locks[table->lock_count];
        read_lock(parsing, rows->items[table->lock_count], lock);
        if (name_map_get(&names, lock->name) != NAME_MISSING)
            refuse(parsing, rows->items[table->lock_count], "name", "is that of another lock");
        name_map_put(&names, lock->name, 0);
    }
    name_map_free(&names);
}

static const SeenThreads *read_roles(RecordingParse *parsing, const Node *recorded)
{
    static const char *const answers[] = {"false", "true"};
    const Node *rows = list(parsing, recorded, "roles");
    SeenThreads *threads = ARENA_NEW(parsing->scan->arena, SeenThreads, 1);
    *threads = (SeenThreads){ARENA_NEW(parsing->scan->arena, SeenRole, rows->count), rows->count,
                             between_one_and(parsing, recorded, "overlap", LIMIT_CPUS),
                             share(parsing, recorded, "preempted_share")};
    for (size_t i = 0; i < rows->count; i++) {
        const Node *row = rows->items[i];
        SeenRole *role = &threads->roles[i];
        role->name = text(parsing, row, "name");
        role->kind = (RoleKind)choice(parsing, row, "kind", role_kind_names, COUNT_OF(role_kind_names));
        role->threads = (uint32_t)between_one_and(parsing, row, "threads", LIMIT_THREADS);
        role->effective_threads = between_one_and(parsing, row, "effective_threads", LIMIT_THREADS);
        role->cpu_seconds = number(parsing, row, "cpu_time", UNIT_TIME, NAN);
        role->grows = choice(parsing, row, "grows", answers, COUNT_OF(answers));
    }
    return threads;
}

/* A recording without roles may have a second table, of the threads that have a job of their own. */
static void read_recorded(RecordingParse *parsing, const Node *recorded, Evidence *table)
{
    table->seconds = number(parsing, recorded, "duration", UNIT_TIME, NAN);
    table->cpus = (uint32_t)between_one_and(parsing, recorded, "cpus", LIMIT_CPUS);
    if (!(table->seconds > 0))
        refuse(parsing, recorded, "duration", "is out of range");
    read_locks(parsing, recorded, table);
    if (node_get(recorded, "roles"))
        table->thread_roles = read_roles(parsing, recorded);
    if (!parsing->failed)
        table->caution = recording_caution(parsing->scan->arena, table);
    const Node *lone = node_get(recorded, "lone");
    if (!lone)
        return;
    Evidence *other = evidence_add_table(parsing->scan->file, table->kind, place_of(parsing, lone));
    other->title = "threads with a job of their own";
    other->secondary = true;
    other->seconds = table->seconds;
    read_locks(parsing, lone, other);
}

/* 0 if there is none. */
static double number_after(const char *line, const char *mark)
{
    const char *at = strstr(line, mark);
    at = at ? at + strlen(mark) : "";
    double value;
    return cell_number(word_next(&at), &value) ? value : 0;
}

/* The duration and the CPUs stand only in its source: "hotline measure: CPU time for 5 s, on 8 CPUs". */
static void read_usage(RecordingParse *parsing, const Node *observed, Evidence *table)
{
    const char *source = text(parsing, observed, "source");
    double seconds = number_after(source, " for "), cpus = number_after(source, ", on ");
    if (!(seconds > 0 && cpus >= 1 && cpus <= LIMIT_CPUS)) {
        refuse(parsing, observed, "source", "does not say for how long, and on how many CPUs");
        return;
    }
    table->kind = "measure";
    table->seconds = seconds;
    table->cpus = (uint32_t)cpus;
    table->throughput = number(parsing, observed, "throughput", UNIT_NUMBER, 0);
    double busy = number(parsing, observed, "cpu_busy", UNIT_NUMBER, 0);
    if (busy > 1)
        refuse(parsing, observed, "cpu_busy", "is out of range");
    table->cpu_seconds = busy * seconds * cpus;
    static const struct {
        const char *name;
        Unit unit;
    } figures[] = {{"cpu_busy", UNIT_NUMBER},
                   {"cpu_per_request", UNIT_TIME},
                   {"cycles_per_request", UNIT_NUMBER},
                   {"transfers_per_request", UNIT_NUMBER}};
    for (size_t i = 0; i < COUNT_OF(figures); i++)
        if (node_get(observed, figures[i].name))
            scan_add_metric(parsing->scan, table, figures[i].name,
                            number(parsing, observed, figures[i].name, figures[i].unit, NAN));
}

static const Node *parse_lines(Scan *scan, size_t first, size_t blank_lines, Error *error)
{
    Text yaml = {0};
    for (size_t i = 0; i < blank_lines; i++)
        text_add(&yaml, "\n");
    source_join(scan->source, first, scan->at, &yaml);
    const Node *root = node_parse(scan->arena, scan->source->name, text_string(&yaml), yaml.length, error);
    text_free(&yaml);
    return root;
}

static bool read_recording(Scan *scan, Error *error)
{
    Evidence *table = scan_add_table(scan);
    size_t first = scan->at;
    scan->at = source_document_end(scan->source, first);
    const Node *root = parse_lines(scan, first, 0, error);
    if (!root) {
        parse_lines(scan, first, first, error); /* again, for a message with the file's own line numbers */
        return false;
    }
    RecordingParse parsing = {.scan = scan, .lines_above = (uint32_t)first, .error = error};
    if (number(&parsing, root, "hotline", UNIT_NUMBER, NAN) > NEWEST_FORMAT)
        return error_at(error, table->place, "a later hotline wrote this; read it with that one");
    const Node *recorded = node_get(root, "recorded"), *observed = node_get(root, "observed");
    if (recorded)
        read_recorded(&parsing, recorded, table);
    else
        read_usage(&parsing, observed ? observed : root, table);
    return !parsing.failed;
}

const Reader recording_reader = {"record", "hotline's record and measure", starts, read_recording};
