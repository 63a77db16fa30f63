/* perf stat, as text or with -x. Each event is a figure, summed over CPUs, sockets and intervals. perf has
 * already scaled a multiplexed count. */
#include <ctype.h>
#include <math.h>
#include <string.h>

#include "base/names.h"
#include "readers/machines/machine_table.h"
#include "readers/scan/cells.h"

enum { FEWEST_FIELDS = 5, MOST_FIELDS = 12, MOST_PREFIXES = 3 };

typedef struct {
    Word event;
    double count; /* NaN if it was not supported or not counted; of a clock, seconds */
    double running;
} EventRow;

typedef struct {
    Scan *scan;
    Evidence *table;
    NameMap events;
    double cycles, cpu_seconds, user_and_system;
    bool is_system_wide; /* its clock runs while CPUs are idle, and their cycles do not */
} Stat;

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
    if (has_decimals && !(word_decimal(value, &row->count) && row->count >= 0))
        return false;
    if (is_clock(row->event))
        row->count *= has_decimals && !word_is(unit, "ns") ? 1e-3 : 1e-9;
    return true;
}

/* [PREFIX,]... VALUE,UNIT,EVENT,RUN TIME,PERCENT RUNNING[,METRIC,ITS UNIT] */
static bool split_at(const char *line, char separator, EventRow *row)
{
    Word fields[MOST_FIELDS];
    size_t count = words_split_at(line, separator, fields, MOST_FIELDS);
    for (size_t at = 0; at <= MOST_PREFIXES && at + FEWEST_FIELDS <= count; at++) {
        double run_time;
        size_t spread = word_ends(fields[at + 3], "%") && at + FEWEST_FIELDS < count; /* with --repeat */
        row->event = fields[at + 2];
        if (is_event(row->event) && word_count(fields[at + 3 + spread], &run_time) &&
            fields[at + 4 + spread].length > 3 && word_decimal(fields[at + 4 + spread], &row->running) &&
            row->running <= 100 && read_value(fields[at], fields[at + 1], row)) {
            row->running /= 100;
            return true;
        }
    }
    return false;
}

static bool split_separated(const char *line, EventRow *row)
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
static bool split_text(const char *line, EventRow *row)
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

static bool has_heading(const char *line)
{
    return line_after(line, "Performance counter stats for") != NULL;
}

static bool starts(const Source *source, size_t at)
{
    EventRow row;
    return has_heading(source_line(source, at)) || split_separated(source_line(source, at), &row);
}

/* On a hybrid CPU, the counts of the kind of core that hardly ran are scaled up from next to nothing. */
static bool counts_cycles(Word event)
{
    return names_event(event, "cycles") || names_event(event, "cpu-cycles") ||
           word_starts(event, "cpu_core/cycles") || word_starts(event, "cpu_core/cpu-cycles");
}

static void add_figure(Stat *stat, const char *name, double value, bool adds_up)
{
    size_t index = name_map_get(&stat->events, name);
    if (index == NAME_MISSING) {
        name_map_put(&stat->events, name, stat->table->figure_count);
        scan_add_figure(stat->scan, stat->table, name, value);
    } else if (adds_up) {
        stat->table->figures[index].value += value;
    }
}

static void add_row(Stat *stat, const EventRow *row)
{
    if (isnan(row->count))
        return;
    const char *name = scan_keep(stat->scan, row->event);
    add_figure(stat, name, row->count, true);
    if (row->running < 1)
        add_figure(stat, arena_format(stat->scan->arena, "%s running", name), row->running, false);
    if (row->running < 0.01)
        notes_add(stat->scan->notes, stat->table->place,
                  "%.60s was counted for under 1%% of the time, so its count means little", name);
    if (counts_cycles(row->event) && row->running >= 0.01)
        stat->cycles += row->count;
    if (is_clock(row->event))
        stat->cpu_seconds += row->count;
    stat->is_system_wide |= names_event(row->event, "cpu-clock");
}

/* "10.39 seconds time elapsed", "10.38 seconds user", or "1.2 +- 0.1 seconds time elapsed". */
static bool read_time(Stat *stat, const char *line)
{
    const char *cursor = line, *what = strstr(line, "seconds ");
    double seconds;
    if (!what || !word_decimal(word_next(&cursor), &seconds) || seconds < 0)
        return false;
    if (line_after(what, "seconds time elapsed"))
        stat->table->seconds = seconds;
    else
        stat->user_and_system += seconds;
    return true;
}

static void read_text(Stat *stat)
{
    Scan *scan = stat->scan;
    stat->is_system_wide = strstr(scan_line(scan), "'system wide'") || strstr(scan_line(scan), "'CPU(s)");
    for (scan->at++; scan_more(scan); scan->at++) {
        const char *line = skip_blanks(scan_line(scan));
        EventRow row;
        if (!*line || read_time(stat, line) || (strchr("#(", *line) && !line_command(line)))
            continue;
        if (stat->table->seconds > 0 || has_heading(line) || line_command(line))
            break;
        if (split_text(line, &row))
            add_row(stat, &row);
        else if (line_is_elision(line))
            stat->table->cut_short = true;
        else if (stat->table->figure_count && !isdigit((unsigned char)*line) && !strchr(line, '#'))
            break;
    }
}

/* It has an empty value, unit and event. */
static bool holds_only_a_metric(const char *line)
{
    return strstr(line, ",,,,") || strstr(line, ";;;;") || strstr(line, "\t\t\t\t");
}

/* To pass over one would leave a sum short. */
static bool is_broken_row(const char *line)
{
    Word fields[MOST_FIELDS];
    EventRow row;
    return *line != '#' && strpbrk(line, "0123456789") && !holds_only_a_metric(line) &&
           !split_separated(line, &row) &&
           words_split_at(line, cells_separator(line), fields, MOST_FIELDS) >= FEWEST_FIELDS &&
           cells_separator(line) != ' ';
}

static bool read_separated(Stat *stat, Error *error)
{
    Scan *scan = stat->scan;
    size_t above = scan->at - 1;
    for (; scan_more(scan); scan->at++) {
        const char *line = scan_line(scan);
        EventRow row;
        if (split_separated(line, &row))
            add_row(stat, &row);
        else if (*line && !holds_only_a_metric(line))
            break;
    }
    size_t suspect = is_broken_row(source_line(scan->source, above)) ? above : scan->at;
    return !is_broken_row(source_line(scan->source, suspect)) ||
           error_at(error, source_place(scan->source, suspect),
                    "expected perf stat's count, unit, event, run time and percentage");
}

static void offer_clock(const Stat *stat)
{
    double busy = stat->cpu_seconds > 0 ? stat->cpu_seconds : stat->user_and_system;
    if (stat->is_system_wide)
        return;
    if (busy > 0)
        scan_offer_clock(stat->scan, stat->table, stat->cycles / busy, ORIGIN_COUNTED,
                         "cycles over CPU time");
    else if (stat->table->seconds > 0)
        scan_offer_clock(stat->scan, stat->table, stat->cycles / stat->table->seconds, ORIGIN_ASSUMED,
                         "cycles over elapsed time, as if one CPU was busy throughout");
}

static bool read_perf_stat(Scan *scan, Error *error)
{
    Stat stat = {.scan = scan, .table = scan_add_table(scan)};
    bool read = true;
    if (has_heading(scan_line(scan)))
        read_text(&stat);
    else
        read = read_separated(&stat, error);
    name_map_free(&stat.events);
    if (!read)
        return false;
    if (!stat.table->figure_count)
        return error_at(error, stat.table->place,
                        "perf stat counted no event here; on a host without a PMU, ask it for task-clock");
    offer_clock(&stat);
    return true;
}

const Reader perf_stat_reader = {"perf_stat", "perf stat", starts, read_perf_stat};
