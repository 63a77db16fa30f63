/* hotline's own measurements: the file of `measure`, and the table of locks that `record` writes. */
#include <math.h>
#include <string.h>

#include "base/limits.h"
#include "base/names.h"
#include "model/values/quantity.h"
#include "model/yaml/node.h"
#include "readers/scan/cells.h"
#include "readers/scan/reader.h"

enum { NEWEST_FORMAT = 1, LINES_TO_SHOW_A_KEY = 6 };

#define MEASURE_MARK "hotline measure: "

typedef struct {
    Scan *scan;
    uint32_t lines_above; /* the document, in its file */
    Error *error;
    bool failed; /* the first fault is kept, and reading goes on with zeros */
} Reading;

static bool starts(const Source *source, size_t at)
{
    if (!line_after(source_line(source, at), "hotline:"))
        return false;
    for (size_t i = 1; i < LINES_TO_SHOW_A_KEY; i++) {
        const char *line = source_line(source, at + i);
        if (line_after(line, "recorded:") || (line_after(line, "source:") && strstr(line, MEASURE_MARK)))
            return true;
    }
    return false;
}

static Place place_of(const Reading *reading, const Node *node)
{
    return source_place(reading->scan->source, reading->lines_above + node->place.line - !!node->place.line);
}

static void refuse(Reading *reading, const Node *node, const char *key, const char *fault)
{
    if (!reading->failed)
        error_set(reading->error, ERROR_INPUT, place_of(reading, node),
                  "\"%s\" %s; the file was cut or changed since hotline wrote it", key, fault);
    reading->failed = true;
}

/* `absent` is NAN if the key is required. */
static double number(Reading *reading, const Node *map, const char *key, Unit unit, double absent)
{
    const Node *node = node_get(map, key);
    double value = 0;
    Error unused = {0};
    if (!node && !isnan(absent))
        return absent;
    if (!node)
        refuse(reading, map, key, "is missing");
    else if (node->kind != NODE_SCALAR || !quantity_parse_as(node->text, NO_PLACE, unit, &value, &unused))
        refuse(reading, node, key, unit == UNIT_TIME ? "is not a time" : "is not a number");
    return reading->failed ? 0 : value;
}

static double between_one_and(Reading *reading, const Node *map, const char *key, double most)
{
    double value = number(reading, map, key, UNIT_NUMBER, NAN);
    if (value < 1 || value > most)
        refuse(reading, node_get(map, key) ? node_get(map, key) : map, key, "is out of range");
    return reading->failed ? 1 : value;
}

static const char *text(Reading *reading, const Node *map, const char *key)
{
    const char *found = node_get_text(map, key);
    if (!found || !*found)
        refuse(reading, map, key, "is missing");
    return found ? found : "";
}

static size_t choice(Reading *reading, const Node *map, const char *key, const char *const *names,
                     size_t count)
{
    const char *found = text(reading, map, key);
    for (size_t i = 0; i < count; i++)
        if (strcmp(found, names[i]) == 0)
            return i;
    refuse(reading, map, key, "has an unknown value");
    return 0;
}

static const Node *list(Reading *reading, const Node *map, const char *key)
{
    static const Node empty = {.kind = NODE_LIST};
    const Node *node = node_get(map, key);
    if (node && node->kind != NODE_LIST)
        refuse(reading, node, key, "is not a list");
    return node && !reading->failed ? node : &empty;
}

static SeenTaker *read_takers(Reading *reading, const Node *rows, const char *name_key)
{
    SeenTaker *takers = ARENA_NEW(reading->scan->arena, SeenTaker, rows->count);
    for (size_t i = 0; i < rows->count; i++) {
        takers[i].name = text(reading, rows->items[i], name_key);
        takers[i].acquisitions = number(reading, rows->items[i], "acquisitions", UNIT_NUMBER, NAN);
        takers[i].hold_total = number(reading, rows->items[i], "hold_total", UNIT_TIME, NAN);
    }
    return takers;
}

static const SeenLockUse *read_use(Reading *reading, const Node *row)
{
    SeenLockUse *use = ARENA_NEW(reading->scan->arena, SeenLockUse, 1);
    use->sharing = (LockSharing)choice(reading, row, "sharing", lock_sharing_names, SHARING_COUNT);
    use->instances = between_one_and(reading, row, "instances", INFINITY);
    use->effective_instances = between_one_and(reading, row, "effective_instances", INFINITY);
    use->threads = between_one_and(reading, row, "threads", INFINITY);
    use->effective_threads = between_one_and(reading, row, "effective_threads", INFINITY);
    use->threads_per_instance = between_one_and(reading, row, "threads_per_instance", INFINITY);
    use->read_acquisitions = number(reading, row, "read_acquisitions", UNIT_NUMBER, 0);
    use->read_hold_total = number(reading, row, "read_hold_total", UNIT_TIME, 0);
    const Node *takers = list(reading, row, "takers"), *inside = list(reading, row, "inside");
    use->takers = read_takers(reading, takers, "function");
    use->taker_count = takers->count;
    use->inside = read_takers(reading, inside, "lock");
    use->inside_count = inside->count;
    return use;
}

static void read_lock(Reading *reading, const Node *row, SeenLock *lock)
{
    static const char *const kinds[] = {"pthread_mutex", "pthread_rwlock", "pthread_spinlock"};
    lock->name = text(reading, row, "name");
    lock->type = kinds[choice(reading, row, "kind", kinds, COUNT_OF(kinds))];
    lock->line = place_of(reading, row).line;
    lock->acquisitions = between_one_and(reading, row, "acquisitions", INFINITY);
    lock->contended = number(reading, row, "contended", UNIT_NUMBER, NAN);
    lock->wait_total = number(reading, row, "wait_total", UNIT_TIME, NAN);
    lock->wait_max = number(reading, row, "wait_max", UNIT_TIME, NAN);
    lock->hold_total = number(reading, row, "hold_total", UNIT_TIME, NAN);
    lock->wait_mean = lock->contended > 0 ? lock->wait_total / lock->contended : 0;
    lock->hold_mean = lock->hold_total / lock->acquisitions;
    lock->use = read_use(reading, row);
    if (lock->contended > lock->acquisitions || lock->use->read_acquisitions > lock->acquisitions)
        refuse(reading, row, "acquisitions", "is less than a part of it");
    const Node *takers = list(reading, row, "takers");
    for (size_t i = 0; i < takers->count; i++) {
        SeenSite *site = ARENA_PUSH(reading->scan->arena, lock->sites, lock->site_count);
        site->function = lock->use->takers[i].name;
        site->contended = number(reading, takers->items[i], "contended", UNIT_NUMBER, NAN);
    }
}

static void read_locks(Reading *reading, const Node *recorded, Evidence *table)
{
    table->seconds = number(reading, recorded, "duration", UNIT_TIME, NAN);
    table->cpu_seconds = number(reading, recorded, "cpu_time", UNIT_TIME, NAN);
    table->cpus = (uint32_t)between_one_and(reading, recorded, "cpus", LIMIT_CPUS);
    table->threads = (uint32_t)between_one_and(reading, recorded, "busy_threads", LIMIT_THREADS);
    scan_add_figure(reading->scan, table, "all_threads",
                    number(reading, recorded, "threads", UNIT_NUMBER, NAN));
    const Node *rows = list(reading, recorded, "locks");
    if (number(reading, recorded, "lock_count", UNIT_NUMBER, NAN) != (double)rows->count)
        refuse(reading, recorded, "lock_count", "is not the number of locks below it");
    if (!(table->seconds > 0))
        refuse(reading, recorded, "duration", "is out of range");
    table->locks = ARENA_NEW(reading->scan->arena, SeenLock, rows->count);
    NameMap names = {0};
    for (; table->lock_count < rows->count && !reading->failed; table->lock_count++) {
        SeenLock *lock = &table->locks[table->lock_count];
        read_lock(reading, rows->items[table->lock_count], lock);
        if (name_map_get(&names, lock->name) != NAME_MISSING)
            refuse(reading, rows->items[table->lock_count], "name", "is that of another lock");
        name_map_put(&names, lock->name, 0);
    }
    name_map_free(&names);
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
static void read_usage(Reading *reading, const Node *observed, Evidence *table)
{
    const char *source = text(reading, observed, "source");
    double seconds = number_after(source, " for "), cpus = number_after(source, ", on ");
    if (!(seconds > 0 && cpus >= 1 && cpus <= LIMIT_CPUS)) {
        refuse(reading, observed, "source", "does not say for how long, and on how many CPUs");
        return;
    }
    table->kind = "measure";
    table->seconds = seconds;
    table->cpus = (uint32_t)cpus;
    table->throughput = number(reading, observed, "throughput", UNIT_NUMBER, 0);
    double busy = number(reading, observed, "cpu_busy", UNIT_NUMBER, 0);
    if (busy > 1)
        refuse(reading, observed, "cpu_busy", "is out of range");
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
            scan_add_figure(reading->scan, table, figures[i].name,
                            number(reading, observed, figures[i].name, figures[i].unit, NAN));
}

/* It ends where the text comes back to its own margin with something else. */
static size_t document_end(const Source *source, size_t first)
{
    const char *head = source_line(source, first);
    size_t end = first + 1;
    for (size_t at = end; at < source->count; at++) {
        const char *line = source_line(source, at), *start = skip_blanks(line);
        if (!*start || *start == '#')
            continue;
        if (start - line <= skip_blanks(head) - head && !line_after(line, "recorded:") &&
            !line_after(line, "observed:") && !line_after(line, "extends:"))
            break;
        end = at + 1;
    }
    return end;
}

static const Node *parse(Scan *scan, size_t first, size_t blank_lines, Error *error)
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
    scan->at = document_end(scan->source, first);
    const Node *root = parse(scan, first, 0, error);
    if (!root) {
        parse(scan, first, first, error); /* again, for a message with the file's own line numbers */
        return false;
    }
    Reading reading = {.scan = scan, .lines_above = (uint32_t)first, .error = error};
    if (number(&reading, root, "hotline", UNIT_NUMBER, NAN) > NEWEST_FORMAT)
        return error_at(error, table->place, "a later hotline wrote this; read it with that one");
    const Node *recorded = node_get(root, "recorded"), *observed = node_get(root, "observed");
    if (recorded)
        read_locks(&reading, recorded, table);
    else
        read_usage(&reading, observed ? observed : root, table);
    return !reading.failed;
}

const Reader recording_reader = {"record", "hotline's record and measure", starts, read_recording};
