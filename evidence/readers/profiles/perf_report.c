/* perf report and perf top: printed with --stdio, or pasted from the browser. */
#include <ctype.h>
#include <math.h>
#include <string.h>

#include "evidence/readers/profiles/perf_entry.h"
#include "evidence/readers/profiles/perf_graph.h"

enum { MOST_HEADINGS = 32, PREAMBLE_LINES = 8 };

typedef struct {
    size_t percent_columns; /* 0 if there is no heading */
    size_t self, children;  /* among those; `children` may be NAME_MISSING */
    size_t after_symbol;    /* columns */
    bool has_symbol, has_command, is_hierarchy;
} Heading;

typedef struct {
    FunctionTable profile;
    PerfGraph graph;
    Heading heading;
    double last_key, self_sum;
    size_t indent; /* where the first entry's first percentage ends */
    bool marked;
    const char *entry_name; /* of the latest */
    bool expanded;
    Text joined; /* a symbol that was wrapped */
} Report;

static bool read_heading(const char *line, Heading *heading)
{
    static const char *const others[] = {"Latency", "sys", "usr"};
    *heading = (Heading){.self = NAME_MISSING, .children = NAME_MISSING};
    const char *cursor = line + strspn(line, "# \t");
    if (!strchr("OCSL", *cursor))
        return false;
    size_t words = 0;
    for (; *cursor && words < MOST_HEADINGS; words++, cursor += strspn(cursor, " \t,;|")) {
        Word word = {cursor, strcspn(cursor, " \t,;|")};
        cursor += word.length;
        heading->after_symbol +=
            heading->has_symbol && !word_is(word, "Object") && isalpha((unsigned char)*word.text);
        heading->has_symbol |= word_is(word, "Symbol");
        heading->has_command |= word_is(word, "Command") && !heading->has_symbol;
        heading->is_hierarchy |= word_is(word, "/");
        if (word_is(word, "Overhead") || word_is(word, "Self"))
            heading->self = heading->percent_columns++;
        else if (word_is(word, "Children"))
            heading->children = heading->percent_columns++;
        for (size_t i = 0; i < COUNT_OF(others); i++)
            heading->percent_columns += word_is(word, others[i]);
    }
    return heading->self != NAME_MISSING &&
           (heading->has_symbol || heading->has_command || strstr(line, "Shared Object"));
}

static bool starts(const Source *source, size_t at)
{
    Heading heading;
    return perf_entry_starts(source, at) || read_heading(source_line(source, at), &heading);
}

/* "Samples: 23M of event 'cycles:P', Event count (approx.): 22833192866504", on one line or two. */
static void read_preamble(Scan *scan, Evidence *table)
{
    for (size_t back = 1; back <= PREAMBLE_LINES && back <= scan->at && !table->event; back++) {
        const char *line = source_line(scan->source, scan->at - back);
        const char *count = strstr(line, "(approx.):"), *samples = strstr(line, "Samples:"),
                   *quote = strchr(line, '\'');
        double value;
        if (count && (count = strchr(count, ':') + 1) && word_count(word_next(&count), &value))
            scan_add_metric(scan, table, "event_count", value);
        if (!samples || !quote)
            continue;
        samples += strlen("Samples:");
        if (word_scaled(word_next(&samples), &value))
            table->samples = value;
        table->event = scan_keep(scan, word_between(quote + 1, strchrnul(quote + 1, '\'')));
    }
}

/* Names hold single blanks; a wider gap ends the column. */
static Word first_column(Word text, char separator)
{
    text = word_before(word_before(text, "  "), "\t");
    const char *end = separator ? memchr(text.text, separator, text.length) : NULL;
    return end ? word_between(text.text, end) : text;
}

static Word symbol_name(const Heading *heading, const PerfEntry *entry)
{
    char separator = (char)(heading->after_symbol ? entry->separator : '\0');
    Word name = first_column(entry->symbol, separator);
    const char *end = name.text + name.length;
    if (name.length == entry->symbol.length) /* the gaps were squeezed */
        for (size_t i = 0; i < heading->after_symbol && memchr(name.text, ' ', (size_t)(end - name.text));
             i++) {
            word_previous(name.text, &end);
            end -= end > name.text;
        }
    return word_without_remark(word_between(name.text, end));
}

static bool pick_shares(const Report *report, const PerfEntry *entry, double *self, double *children,
                        Error *error)
{
    const Heading *heading = &report->heading;
    Place place = scan_place(report->profile.scan);
    if (heading->percent_columns) {
        size_t events = entry->count / heading->percent_columns; /* a group has a percentage for each */
        if (!events)
            return error_at(error, place, "the heading names %zu percentages and this entry has %zu",
                            heading->percent_columns, entry->count);
        *self = entry->percents[heading->self * events];
        *children = heading->children == NAME_MISSING ? NAN : entry->percents[heading->children * events];
    } else if (entry->count == 1 || (entry->count == 2 && entry->percents[0] >= entry->percents[1])) {
        *self = entry->percents[entry->count - 1];
        *children = entry->count == 2 ? entry->percents[0] : NAN;
    } else {
        return error_at(
            error, place,
            "these percentages cannot be Children and Self; keep perf's column headings above them");
    }
    return *self <= 1 || error_at(error, place, "a function cannot have %.6g%% of the samples", 100 * *self);
}

static void add_entry(Report *report, const PerfEntry *entry, double self, double children)
{
    SeenFunction *function = function_table_add(&report->profile, symbol_name(&report->heading, entry));
    function->share = self;
    function->children = children;
    const char *cursor = entry->middle.text;
    Word command = first_column(word_next(&cursor), entry->separator);
    double number;
    if (entry->middle.length && word_count(command, &number)) /* -n puts the samples first */
        command = word_next(&cursor);
    if (report->heading.has_command && entry->middle.length)
        function->command = function_table_name(&report->profile, command);
    report->entry_name = function->name;
    report->expanded = entry->expanded;
    report->self_sum += self;
    report->last_key = entry->percents[0];
    perf_graph_enter(&report->graph, function->name,
                     (GraphEntry){.self = self, .total = fmax(self, children)}, entry->expanded);
}

/* Entries fall, so one that rises after a gap, or passes the whole, opens a profile that has no heading. */
static bool opens_next_profile(const Report *report, const PerfEntry *entry, double self)
{
    const Scan *scan = report->profile.scan;
    return report->profile.table->function_count && !report->heading.is_hierarchy &&
           entry->percents[0] > report->last_key &&
           (!*source_line(scan->source, scan->at - 1) || report->self_sum + self > 1.01);
}

/* Unlike a branch of the browser's graph, an entry that has lost its symbol is aligned with the others. */
static bool stands_as_entry(const Report *report, const char *line, const PerfEntry *entry)
{
    if (report->heading.is_hierarchy)
        return false;
    if (!report->profile.table->function_count)
        return true;
    return !report->graph.takes_bare_names && strcspn(line, "%") <= report->indent + 1 &&
           !memchr(entry->middle.text, ';', entry->middle.length);
}

static bool find_symbol(Report *report, PerfEntry *entry, size_t *lines, Error *error)
{
    Scan *scan = report->profile.scan;
    if (entry->symbol.length)
        return true;
    if (perf_entry_take_wrapped(entry, source_line(scan->source, scan->at + 1))) {
        ++*lines;
        return true;
    }
    entry->symbol = perf_entry_bare_symbol(entry);
    if (report->marked || entry->marked || !entry->symbol.length || report->heading.after_symbol)
        return error_at(error, scan_place(scan),
                        "the entry is cut short before its symbol; paste whole lines, from a wide terminal");
    return true;
}

static bool takes_label(Scan *scan, Evidence *table)
{
    size_t under = scan_under_label(scan);
    if (under == scan->at || !perf_entry_starts(scan->source, under))
        return false;
    scan_take_label(scan, table);
    scan->at--;
    return true;
}

/* After a gap under a flat table, a tree is not the last entry's own. */
static bool opens_detached_tree(const Report *report)
{
    const Scan *scan = report->profile.scan;
    size_t root = scan->at + (strcmp(skip_blanks(scan_line(scan)), "|") == 0);
    return report->profile.table->function_count > 1 && !report->profile.table->graph_count &&
           !report->expanded && !*source_line(scan->source, scan->at - 1) &&
           perf_tree_starts(scan->source, root);
}

/* -g folded prints each chain at the margin, after its percentage or its count of samples. */
static bool read_folded_chain(Report *report, const char *line)
{
    const char *cursor = line;
    Word figure = word_next(&cursor), chain = word_of(skip_blanks(cursor));
    double value;
    bool is_count = word_count(figure, &value);
    if (!report->marked || !chain.length || !(is_count || word_percent(figure, &value)) ||
        strstr(chain.text, "  ") || strstr(line, "[k] ") || strstr(line, "[.] "))
        return false;
    bool is_one_frame =
        !strchr(chain.text, ' ') && *chain.text != '[' && strcspn(line, "%") + 1 < report->indent;
    bool is_one_counted = is_count && !strchr(chain.text, ' ') && word_is(chain, report->entry_name);
    if (!strchr(chain.text, ';') && !is_one_frame && !is_one_counted)
        return false;
    perf_graph_add_chain(&report->graph, chain, value, is_count);
    return true;
}

/* perf may print the tail of a chain below its entry's tree, after a gap and with no branch to it. */
static bool is_stray_frame(const Report *report, const char *line)
{
    return report->marked && report->profile.table->graph_count && strspn(line, " ") > report->indent;
}

/* False if the line ends the profile. */
static bool read_between_entries(Report *report, const char *line, bool has_percent)
{
    Heading next;
    if (read_heading(line, &next) || line_command(line))
        return false;
    if (!report->profile.table->function_count && takes_label(report->profile.scan, report->profile.table))
        return true;
    return *skip_blanks(line) == '#' || (has_percent && report->heading.is_hierarchy) ||
           (!*line && !report->profile.table->function_count) ||
           perf_graph_read_line(&report->graph, without_scroll_bar(line)) || line_is_rule(line) ||
           (!has_percent && is_stray_frame(report, line));
}

static bool read_entries(Report *report, Error *error)
{
    Scan *scan = report->profile.scan;
    Evidence *table = report->profile.table;
    for (size_t lines; scan_more(scan) && !function_table_is_full(&report->profile); scan->at += lines) {
        const char *line = scan_line(scan);
        PerfEntry entry;
        double self, children;
        lines = 1;
        if (opens_detached_tree(report))
            break;
        if (read_folded_chain(report, line))
            continue;
        bool has_percent = perf_entry_split(line, &entry);
        if (has_percent && (entry.marked || stands_as_entry(report, line, &entry))) {
            if (!find_symbol(report, &entry, &lines, error) ||
                !pick_shares(report, &entry, &self, &children, error))
                return false;
            if (opens_next_profile(report, &entry, self))
                break;
            lines += perf_entry_join_symbol(&entry, scan->source, scan->at + lines, &report->joined);
            if (!table->function_count)
                report->indent = strcspn(line, "%");
            report->marked |= entry.marked;
            add_entry(report, &entry, self, children);
        } else if (line_is_elision(line)) {
            table->cut_short = true;
        } else if (!read_between_entries(report, line, has_percent)) {
            break;
        }
    }
    return true;
}

static bool read_perf_report(Scan *scan, Error *error)
{
    Evidence *table = scan_add_table(scan);
    Report report = {.profile = {.scan = scan, .table = table}, .graph = {.profile = &report.profile}};
    read_preamble(scan, table);
    if (!read_heading(scan_line(scan), &report.heading))
        report.heading = (Heading){0};
    else if (!report.heading.has_symbol)
        return error_at(error, table->place,
                        "the profile has no Symbol column; use perf report --stdio --sort comm,dso,symbol");
    else
        scan->at++;
    bool read = read_entries(&report, error);
    text_free(&report.joined);
    perf_graph_finish(&report.graph);
    if (!function_table_finish(&report.profile, error) || !read)
        return false;
    table->secondary = !table->function_count;
    if (!table->function_count)
        scan_caution(scan, table, "the profile has no entries; were its line breaks lost?");
    else if (report.self_sum > 1.02 + 5e-5 * (double)table->function_count)
        scan_caution(
            scan, table,
            "the shares add up to more than 100%, so they are not self time; use perf report --no-children");
    return true;
}

const Reader perf_report_reader = {"perf_report", "perf report", starts, read_perf_report};
