/* The JSON of PAPI's high-level interface, in which every number is a string. Counts are summed over the
 * regions that lie in no other. */
#include <jansson.h>
#include <math.h>
#include <string.h>

#include "base/names.h"
#include "evidence/readers/machines/machine_table.h"

enum { LINES_TO_SHOW_A_KEY = 4 };

typedef struct {
    Scan *scan;
    Evidence *table;
    NameMap events; /* to an index in the table's figures */
    double records;
    double cycles, nanoseconds; /* of the regions that have both */
} Sums;

static bool starts(const Source *source, size_t at)
{
    static const char *const keys[] = {"\"papi_version\"", "\"cpu in mhz\"", "\"cpu_info\"", "\"regions\""};
    if (!line_after(source_line(source, at), "{"))
        return false;
    for (size_t i = 0; i < LINES_TO_SHOW_A_KEY; i++) {
        for (size_t key = 0; key < COUNT_OF(keys); key++)
            if (strstr(source_line(source, at + i), keys[key]))
                return true;
    }
    return false;
}

/* NaN if it is none. */
static double number_of(const json_t *value)
{
    double number;
    if (json_is_number(value))
        return json_number_value(value);
    return json_is_string(value) && word_decimal(word_of(json_string_value(value)), &number) ? number : NAN;
}

static void add_event(Sums *sums, const char *name, double count)
{
    size_t index = name_map_get(&sums->events, name);
    if (index != NAME_MISSING) {
        sums->table->figures[index].value += count;
        return;
    }
    name = arena_text(sums->scan->arena, name);
    name_map_put(&sums->events, name, sums->table->figure_count);
    scan_add_metric(sums->scan, sums->table, name, count);
}

static void add_region(Sums *sums, json_t *region)
{
    sums->records++;
    if (number_of(json_object_get(region, "parent_region_id")) >= 0)
        return;
    const char *key;
    json_t *value;
    json_object_foreach (region, key, value) {
        if (strcmp(key, "name") != 0 && strcmp(key, "parent_region_id") != 0 && number_of(value) >= 0)
            add_event(sums, key, number_of(value));
    }
    /* Not "cycles", which is the time-stamp counter and does not follow the core's clock. */
    double cycles = number_of(json_object_get(region, "PAPI_TOT_CYC"));
    double nanoseconds = number_of(json_object_get(region, "perf::TASK-CLOCK"));
    nanoseconds = nanoseconds > 0 ? nanoseconds : number_of(json_object_get(region, "real_time_nsec"));
    if (cycles > 0 && nanoseconds > 0) {
        sums->cycles += cycles;
        sums->nanoseconds += nanoseconds;
    }
}

/* PAPI 7 keys by number what PAPI 6 lists. */
static void visit_members(Sums *sums, json_t *members, void (*visit)(Sums *, json_t *))
{
    for (size_t i = 0; i < json_array_size(members); i++)
        visit(sums, json_array_get(members, i));
    for (void *at = json_object_iter(members); at; at = json_object_iter_next(members, at))
        visit(sums, json_object_iter_value(at));
}

/* PAPI 6 wraps a region in an object whose one key is its name. */
static void add_wrapped_region(Sums *sums, json_t *region)
{
    json_t *inner = json_object_iter_value(json_object_iter(region));
    if (json_is_object(region))
        add_region(sums, json_object_size(region) == 1 && json_is_object(inner) ? inner : region);
}

static void add_thread(Sums *sums, json_t *thread)
{
    visit_members(sums, json_object_get(thread, "regions"), add_wrapped_region);
}

static bool read_document(Scan *scan, Evidence *table, json_t *document, Error *error)
{
    Sums sums = {.scan = scan, .table = table};
    visit_members(&sums, json_object_get(document, "threads"), add_thread);
    name_map_free(&sums.events);
    if (sums.records == 0)
        return error_at(error, table->place, "PAPI's output holds no region under \"threads\"");
    scan_add_metric(scan, table, "region_records", sums.records);
    const char *model = json_string_value(json_object_get(document, "cpu_info"));
    if (model)
        scan_add_topology(scan, table, &(Topology){.model = arena_text(scan->arena, model)});
    if (sums.nanoseconds > 0)
        scan_offer_clock(scan, table, sums.cycles / sums.nanoseconds * 1e9, ORIGIN_COUNTED,
                         "PAPI_TOT_CYC over time");
    scan_offer_clock(scan, table, number_of(json_object_get(document, "max_cpu_rate_mhz")) * 1e6,
                     ORIGIN_PUBLISHED, "the highest clock");
    scan_offer_clock(scan, table, number_of(json_object_get(document, "cpu in mhz")) * 1e6, ORIGIN_PUBLISHED,
                     "the stated clock");
    return true;
}

/* Feeds Jansson a line at a time, so that it is known where the document ended. */
typedef struct {
    Scan *scan;
    const char *rest; /* of the line in hand; NULL between lines */
} Feed;

static size_t feed_more(void *buffer, size_t room, void *context)
{
    Feed *feed = context;
    if (!feed->rest) {
        if (!scan_more(feed->scan))
            return 0;
        feed->rest = source_line(feed->scan->source, feed->scan->at++);
    }
    size_t length = strnlen(feed->rest, room);
    if (length == 0) {
        feed->rest = NULL;
        *(char *)buffer = '\n';
        return 1;
    }
    memcpy(buffer, feed->rest, length);
    feed->rest += length;
    return length;
}

static bool read_papi(Scan *scan, Error *error)
{
    Evidence *table = scan_add_table(scan);
    json_error_t fault;
    json_t *document = json_load_callback(feed_more, &(Feed){.scan = scan}, JSON_DISABLE_EOF_CHECK, &fault);
    if (!document)
        return error_at(error, source_place(scan->source, scan->at - 1), "PAPI's JSON is malformed: %s",
                        fault.text);
    bool read = read_document(scan, table, document, error);
    json_decref(document);
    return read;
}

const Reader papi_hl_reader = {"papi_hl", "PAPI's high-level JSON", starts, read_papi};
