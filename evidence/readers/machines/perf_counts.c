#include "evidence/readers/machines/perf_counts.h"

#include <ctype.h>
#include <math.h>
#include <string.h>

#include "evidence/readers/machines/machine_table.h"
#include "evidence/readers/scan/cells.h"

enum { MOST_FIELDS = 12, MOST_PREFIXES = 3, INTERVAL_DECIMALS = 9 };

static bool is_event(Word word)
{
    return word.length > 1 && isalpha((unsigned char)*word.text) && !memchr(word.text, ' ', word.length);
}

static bool names_event(Word word, const char *name)
{
    size_t length = strlen(name);
    return word_starts(word, name) && (word.length == length || word.text[length] == ':');
}

static bool is_clock(Word event)
{
    return names_event(event, "task-clock") || names_event(event, "cpu-clock");
}

/* A clock is in milliseconds if it has a unit or decimals; newer versions print whole nanoseconds. */
static bool read_value(Word value, Word unit, EventRow *row)
{
    if (word_starts(value, "<not")) {
        row->count = NAN;
        return true;
    }
    bool has_decimals = unit.length || !word_count(value, &row->count);
    if (has_decimals && !cell_number(value, &row->count))
        return false;
    if (is_clock(row->event))
        row->count *= has_decimals && !word_is(unit, "ns") ? 1e-3 : 1e-9;
    return true;
}

/* [PREFIX,]... VALUE,UNIT,EVENT,RUN TIME,PERCENT RUNNING[,METRIC,ITS UNIT] */
static bool split_at(const char *line, char separator, EventRow *row)
{
    Word fields[MOST_FIELDS];
    size_t count = 0;
    for (const char *cursor = line; cursor && count < MOST_FIELDS;)
        fields[count++] = cell_next(&cursor, separator);
    for (size_t at = 0; at <= MOST_PREFIXES && at + FEWEST_EVENT_CELLS <= count; at++) {
        double run_time;
        size_t spread = word_ends(fields[at + 3], "%") && at + FEWEST_EVENT_CELLS < count; /* with --repeat */
        row->event = fields[at + 2];
        if (is_event(row->event) && cell_number(fields[at + 3 + spread], &run_time) &&
            fields[at + 4 + spread].length > 3 && word_decimal(fields[at + 4 + spread], &row->running) &&
            row->running <= 100 && read_value(fields[at], fields[at + 1], row)) {
            row->running /= 100;
            return true;
        }
    }
    return false;
}

bool event_row_from_cells(const char *line, EventRow *row)
{
    for (const char *separator = ",;\t|"; *separator; separator++)
        if (strchr(line, *separator) && split_at(line, *separator, row))
            return true;
    return false;
}

/* As "(59.94%)" ends a row. */
static double running_in_text(const char *line)
{
    const char *open = strrchr(line, '(');
    double running;
    return open && word_ends(word_of(open), "%)") &&
                   word_percent(word_between(open + 1, open + strlen(open) - 1), &running)
               ? running
               : 1;
}

/* [CPU0 | S0 CPUS] VALUE [UNIT] EVENT [# METRIC] [(RUNNING)] */
bool event_row_from_text(const char *line, EventRow *row)
{
    const char *cursor = line;
    Word value = word_next(&cursor), unit = {0};
    if (value.length > 1 && isdigit((unsigned char)value.text[1]) && strchr("SN", *value.text)) {
        word_next(&cursor);
        value = word_next(&cursor);
    } else if (word_starts(value, "CPU")) {
        value = word_next(&cursor);
    }
    if (word_is(value, "<not"))
        word_next(&cursor);
    row->event = word_next(&cursor);
    if (word_is(row->event, "msec") || word_is(row->event, "ns") || word_is(row->event, "Joules") ||
        word_is(row->event, "MiB")) {
        unit = row->event;
        row->event = word_next(&cursor);
    }
    row->running = running_in_text(line);
    return is_event(row->event) && read_value(value, unit, row);
}

bool line_holds_only_a_metric(const char *line)
{
    enum { EMPTY_CELLS = 3 };
    char separator = cells_separator(line);
    size_t empty = 0;
    for (const char *cursor = line; cursor && separator != ' ' && empty < EMPTY_CELLS;)
        empty = cell_next(&cursor, separator).length ? 0 : empty + 1;
    return empty == EMPTY_CELLS;
}

const char *line_after_interval(const char *line, double *seconds)
{
    const char *start = skip_blanks(line), *point = start + strspn(start, "0123456789");
    if (point == start || !*point || !strchr(".,", *point) ||
        strspn(point + 1, "0123456789") != INTERVAL_DECIMALS)
        return NULL;
    const char *end = point + 1 + INTERVAL_DECIMALS;
    if (!*end || !strchr(" \t,;|", *end) || line_after(end, "seconds") || line_after(end, "+-"))
        return NULL;
    return word_decimal(word_between(start, end), seconds) ? skip_blanks(end + 1) : NULL;
}

/* On a hybrid CPU, the counts of the kind of core that hardly ran are scaled up from next to nothing. */
static bool counts_cycles(Word event)
{
    return names_event(event, "cycles") || names_event(event, "cpu-cycles") ||
           word_starts(event, "cpu_core/cycles") || word_starts(event, "cpu_core/cpu-cycles");
}

static void add_figure(PerfCounts *counts, const char *name, double value, bool adds_up)
{
    size_t index = name_map_get(&counts->events, name);
    if (index == NAME_MISSING) {
        name_map_put(&counts->events, name, counts->table->figure_count);
        scan_add_metric(counts->scan, counts->table, name, value);
    } else if (adds_up) {
        counts->table->figures[index].value += value;
    }
}

void perf_counts_add(PerfCounts *counts, const EventRow *row)
{
    if (isnan(row->count))
        return;
    const char *name = scan_keep(counts->scan, row->event);
    add_figure(counts, name, row->count, true);
    if (row->running < 1)
        add_figure(counts, arena_format(counts->scan->arena, "%s running", name), row->running, false);
    if (row->running < 0.01)
        notes_add(counts->scan->notes, counts->table->place,
                  "%.60s was counted for under 1%% of the time, so its count means little", name);
    if (counts_cycles(row->event) && row->running >= 0.01)
        counts->cycles += row->count;
    if (is_clock(row->event))
        counts->cpu_seconds += row->count;
    counts->is_system_wide |= names_event(row->event, "cpu-clock");
}

static void offer_clock(const PerfCounts *counts)
{
    double busy = counts->cpu_seconds > 0 ? counts->cpu_seconds : counts->user_and_system;
    if (counts->is_system_wide)
        return;
    if (busy > 0)
        scan_offer_clock(counts->scan, counts->table, counts->cycles / busy, ORIGIN_COUNTED,
                         "cycles over CPU time");
    else if (counts->table->seconds > 0)
        scan_offer_clock(counts->scan, counts->table, counts->cycles / counts->table->seconds, ORIGIN_ASSUMED,
                         "cycles over elapsed time, as if one CPU was busy throughout");
}

bool perf_counts_finish(PerfCounts *counts, bool read, Error *error)
{
    name_map_free(&counts->events);
    if (!read)
        return false;
    if (!counts->table->figure_count)
        return error_at(error, counts->table->place,
                        "perf stat counted no event here; on a host without a PMU, ask it for task-clock");
    offer_clock(counts);
    return true;
}
