/* The tables that the kernel test robot mails: a metric on each row, and a column for each commit.
 *
 *     50.35 ± 12%     -41.0        9.32 ±  3%  perf-profile.self.cycles-pp._raw_read_lock
 *
 * Each column becomes a table. Rows of perf-profile are its functions and traces, and the rest its figures.
 */
#include <ctype.h>
#include <math.h>
#include <string.h>

#include "evidence/readers/machines/robot_machine.h"
#include "evidence/readers/profiles/function_table.h"
#include "evidence/readers/scan/cells.h"

enum { MOST_COMMITS = 8, LONGEST_PLUS_MINUS = 6 };

static const char profile_prefix[] = "perf-profile.";

typedef struct {
    double values[MOST_COMMITS];
    size_t count, changes;
    Word metric;
    size_t lines; /* 2 if a mailer moved the metric down */
} RobotRow;

static bool is_metric(Word word)
{
    return word.length && isalpha((unsigned char)*word.text) && memchr(word.text, '.', word.length - 1);
}

/* "±", "12%" or "±141%". Archives garble the sign in many ways, so any short word will do for it. */
static bool is_deviation(Word word)
{
    return word.length <= LONGEST_PLUS_MINUS + strlen("100%") && !is_metric(word) &&
           (word_ends(word, "%") || !isalnum((unsigned char)*word.text));
}

static bool is_change(Word word)
{
    return word.length > 1 && strchr("+-", *word.text) && isalnum((unsigned char)word.text[1]);
}

static bool split_row(const Source *source, size_t at, RobotRow *row)
{
    const char *cursor = skip_blanks(source_line(source, at));
    if (!isdigit((unsigned char)*cursor))
        return false;
    *row = (RobotRow){.lines = 1};
    Word word;
    while ((word = word_next(&cursor)).length && !is_metric(word)) {
        if (row->count < MOST_COMMITS && cell_number(word, &row->values[row->count]))
            row->count++;
        else if (is_change(word))
            row->changes++;
        else if (!is_deviation(word))
            return false;
    }
    if (!word.length) {
        cursor = source_line(source, at + row->lines++);
        word = word_next(&cursor);
    }
    row->metric = word_without_remark(word_of(word.text));
    return is_metric(word) && row->changes < row->count &&
           (word_starts(word, profile_prefix) || row->metric.length == word.length);
}

static bool starts(const Source *source, size_t at)
{
    RobotRow row;
    return split_row(source, at, &row) && (row.changes || word_starts(row.metric, profile_prefix));
}

/* Up to the next dot, which is passed over. */
static Word take_part(Word *rest)
{
    Word part = word_before(*rest, ".");
    size_t taken = part.length + (part.length < rest->length);
    *rest = (Word){rest->text + taken, rest->length - taken};
    return part;
}

/* What compilers put after a dot in the name of a function's copy or piece, as in "walk.isra.0". */
static bool continues_symbol(Word part)
{
    static const char *const suffixes[] = {"isra",     "constprop",  "part",        "cold", "llvm",
                                           "lto_priv", "localalias", "specialized", "cfi",  "cfi_jt"};
    for (size_t i = 0; i < COUNT_OF(suffixes); i++)
        if (word_is(part, suffixes[i]))
            return true;
    return part.length && isdigit((unsigned char)*part.text) && !word_starts(part, "0x");
}

static Word take_frame(Word *rest)
{
    Word frame = take_part(rest);
    while (continues_symbol(word_before(*rest, "."))) {
        Word part = take_part(rest);
        frame.length = (size_t)(part.text + part.length - frame.text);
    }
    return frame;
}

static void add_trace(FunctionTable *profile, Word frames, double share)
{
    Evidence *table = profile->table;
    const char *leaf = function_table_name(profile, take_frame(&frames));
    function_table_add_graph(profile, leaf);
    table->graphs[table->graph_count - 1].callee_first = true;
    table->graphs[table->graph_count - 1].is_trace = true;
    uint32_t call = function_table_add_call(profile, leaf, NO_CALL, share);
    while (frames.length && !function_table_is_full(profile))
        call =
            function_table_add_call(profile, function_table_name(profile, take_frame(&frames)), call, share);
}

/* "self.EVENT.NAME", "children.EVENT.NAME" or "calltrace.EVENT.LEAF.CALLER...". Until 2016 the first was
 * "func.EVENT.NAME" and the last had no word before its event. */
static void add_profile_row(FunctionTable *profile, Word rest, double share)
{
    Evidence *table = profile->table;
    Word sort = take_part(&rest);
    bool is_self = word_is(sort, "self") || word_is(sort, "func"), is_children = word_is(sort, "children");
    Word event = is_self || is_children || word_is(sort, "calltrace") ? take_part(&rest) : sort;
    if (!table->event)
        table->event = scan_keep(profile->scan, event);
    if (!rest.length || !word_is(event, table->event))
        return;
    if (!is_self && !is_children) {
        if (share > 0)
            add_trace(profile, rest, share);
        return;
    }
    size_t listed = table->function_count;
    SeenFunction *function = function_table_find(profile, rest);
    function->self_unlisted = !is_self && (table->function_count > listed || function->self_unlisted);
    *(is_self ? &function->share : &function->children) = share;
}

static void add_row(FunctionTable *profile, Word metric, double value)
{
    size_t prefix = strlen(profile_prefix);
    if (word_starts(metric, profile_prefix))
        add_profile_row(profile, (Word){metric.text + prefix, metric.length - prefix}, value / 100);
    else
        scan_add_metric(profile->scan, profile->table, scan_keep(profile->scan, metric), value);
}

/* The robot sums the threads' rounded shares, which can pass the whole by a little. */
static bool check_row(const Scan *scan, const RobotRow *row, size_t commits, Error *error)
{
    const double most_percent = 110;
    if (row->count != commits)
        return error_at(error, scan_place(scan),
                        "the row has %zu values and the rows above have %zu; was it cut or wrapped?",
                        row->count, commits);
    for (size_t i = 0; i < commits && word_starts(row->metric, profile_prefix); i++)
        if (row->values[i] > most_percent)
            return error_at(error, scan_place(scan), "a function cannot have %.6g%% of the samples",
                            row->values[i]);
    return true;
}

/* Among the metrics are counts of failed runs, such as "1:4  -25%  :4  dmesg.WARNING". */
static bool counts_failures(const char *line)
{
    Word first = word_next(&line);
    return memchr(first.text, ':', first.length) && strspn(first.text, "0123456789:") == first.length;
}

static bool read_rows(Scan *scan, FunctionTable *columns, size_t commits, Error *error)
{
    while (scan_more(scan) && !function_table_is_full(columns)) {
        RobotRow row;
        size_t next = source_skip_empty(scan->source, scan->at);
        const char *line = source_line(scan->source, next);
        if (split_row(scan->source, next, &row)) {
            scan->at = next;
            if (!check_row(scan, &row, commits, error))
                return false;
            for (size_t i = 0; i < commits; i++)
                add_row(&columns[i], row.metric, row.values[i]);
            scan->at += row.lines;
        } else if (line_is_elision(line) || counts_failures(line)) {
            scan->at = next + 1;
        } else {
            break;
        }
    }
    return true;
}

static bool read_robot(Scan *scan, Error *error)
{
    RobotRow first = {0};
    split_row(scan->source, scan->at, &first);
    FunctionTable columns[MOST_COMMITS];
    const char *machine = robot_machine_above(scan);
    for (size_t i = 0; i < first.count; i++) {
        Evidence *table = scan_add_table(scan);
        columns[i] = (FunctionTable){.scan = scan, .table = table};
        table->partial = true;
        table->after_change = i > 0;
        if (first.count > 1)
            table->title = i == 0             ? "before"
                           : first.count == 2 ? "after"
                                              : arena_format(scan->arena, "after, column %zu", i + 1);
        if (machine)
            robot_machine_read(scan, table, machine);
    }
    bool read = read_rows(scan, columns, first.count, error);
    for (size_t i = 0; i < first.count; i++) {
        read = function_table_finish(&columns[i], error) && read;
        seen_functions_sort(columns[i].table->functions, columns[i].table->function_count);
    }
    return read;
}

const Reader robot_reader = {"kernel_test_robot", "the kernel test robot's tables", starts, read_robot};
