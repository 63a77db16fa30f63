/* lockstat of Solaris, illumos and FreeBSD. A report has a section for each kind of lock and event:
 *
 *     Adaptive mutex spin: 90000 events in 10.000 seconds (9000 events/sec)
 *     Count indv cuml rcnt     nsec Lock                   Caller
 *     60000  67%  67% 0.00    41000 shelf_mtx              shelf_find+0x3e
 *
 * The sections make one table with a row for each lock. That of lockstat -I is a profile. */
#include <ctype.h>
#include <math.h>
#include <string.h>

#include "evidence/readers/contention/lock_table.h"
#include "evidence/readers/profiles/function_table.h"

enum { MOST_SECTIONS = 32, FIGURE_COLUMNS = 5 };

typedef struct {
    Word title; /* empty if the paste begins at the column headings */
    double events, seconds;
    bool is_timed;     /* older versions count turns of the loop for a spin */
    bool lacks_amount; /* -b has no column for either */
    bool is_rate;      /* -R gives events a second */
    bool is_inclusive; /* -g counts an event for every function on its stack */
} LockstatSection;

typedef struct {
    double count, mean;
    Word lock, caller;
} LockstatRow;

static bool is_heading(const char *line)
{
    const char *rest = line_after(line, "Count ");
    rest = rest ? rest : line_after(line, "ops/s ");
    return rest && (line_after(rest, "indv cuml rcnt") || line_after(rest, "genr cuml rcnt"));
}

static void read_heading(const char *line, LockstatSection *section)
{
    Word cells[FIGURE_COLUMNS] = {0};
    words_split(line, cells, FIGURE_COLUMNS);
    Word amount = cells[FIGURE_COLUMNS - 1];
    section->is_rate = word_is(cells[0], "ops/s");
    section->is_inclusive = word_is(cells[1], "genr");
    section->is_timed = strstr(line, "nsec") != NULL;
    section->lacks_amount = amount.length && isupper((unsigned char)*amount.text);
}

static bool split_title(const char *line, LockstatSection *section)
{
    const char *cursor = strchr(line, ':');
    if (!cursor)
        return false;
    LockstatSection read = {.title = word_between(line, cursor++)};
    if (!word_count(word_next(&cursor), &read.events) || !(cursor = line_after(cursor, "events in")) ||
        !word_decimal(word_next(&cursor), &read.seconds) || !line_after(cursor, "seconds"))
        return false;
    *section = read;
    return true;
}

static bool starts(const Source *source, size_t at)
{
    LockstatSection section;
    return split_title(source_line(source, at), &section) || is_heading(source_line(source, at));
}

static bool title_holds(const LockstatSection *section, const char *text)
{
    return word_before(section->title, text).length < section->title.length;
}

/* With -E there are sections of errors too, such as "Recursive lock entry detected". */
static bool counts_lock_events(const LockstatSection *section)
{
    return !section->title.length || title_holds(section, " spin") || title_holds(section, " block") ||
           title_holds(section, " hold");
}

static bool opens_row(const char *line)
{
    double number;
    return word_count(word_next(&line), &number) && word_percent(word_next(&line), &number);
}

/* FreeBSD's locks have names such as "vm page queue", so the caller is told by being last. */
static bool split_row(const char *line, const LockstatSection *section, LockstatRow *row)
{
    Word cells[FIGURE_COLUMNS];
    size_t figures = FIGURE_COLUMNS - section->lacks_amount;
    row->mean = NAN;
    if (words_split(line, cells, figures) <= figures || !word_count(cells[0], &row->count) ||
        (!section->lacks_amount && !word_count(cells[figures - 1], &row->mean)))
        return false;
    row->count *= section->is_rate ? section->seconds : 1;
    Word names = word_without_remark(word_of(cells[figures - 1].text + cells[figures - 1].length));
    const char *end = names.text + names.length;
    row->caller = word_previous(names.text, &end);
    row->lock = word_between(names.text, end);
    return row->lock.length > 0;
}

static const char *lock_type(const LockstatSection *section)
{
    return title_holds(section, "Adaptive")                                 ? "mutex"
           : title_holds(section, "R/W") || title_holds(section, "SX")      ? "rwsem"
           : title_holds(section, "Spin") || title_holds(section, "Thread") ? "spinlock"
                                                                            : NULL;
}

static void add_to_lock(LockTable *locks, const LockstatSection *section, const LockstatRow *row)
{
    SeenLock *lock = lock_table_find(locks, row->lock);
    double seconds = section->is_timed ? row->count * row->mean * 1e-9 : NAN;
    lock->type = lock->type ? lock->type : lock_type(section);
    if (word_ends(section->title, "hold")) {
        lock_total_add(&lock->acquisitions, row->count);
        lock_total_add(&lock->hold_total, seconds);
        lock->hold_mean = lock->hold_total / lock->acquisitions;
        return;
    }
    lock_total_add(&lock->contended, row->count);
    lock_add_site(locks->scan, lock, row->caller, row->count);
    if (section->is_timed)
        lock_total_add(&lock->wait_total, seconds);
    lock->wait_mean = lock->wait_total / lock->contended;
}

static void add_to_profile(FunctionTable *profile, const LockstatSection *section, const LockstatRow *row)
{
    SeenFunction *function = function_table_find(profile, word_before(row->caller, "+0x"));
    if (section->is_inclusive) {
        lock_total_add(&function->children, row->count / section->events);
        function->children = fmin(1, function->children);
        function->self_unlisted = profile->table->partial = true;
        return;
    }
    lock_total_add(&function->self, row->count);
    function->share = fmin(1, function->self / section->events);
}

/* With -s, each row has headings of its own, and a histogram with its stack beside it. */
static bool is_detail(const char *line, const char *above)
{
    Word only[1];
    return strchr(line, '|') || strstr(line, "Time Distribution") ||
           (*above && *line == ' ' && words_split(line, only, 1) == 1);
}

/* Rows go to `profile` if there is one. */
static bool read_section(LockTable *locks, FunctionTable *profile, LockstatSection *section, Error *error)
{
    Scan *scan = locks->scan;
    for (LockstatRow row; scan_more(scan) && locks->table->lock_count < LIMIT_TABLE_ROWS; scan->at++) {
        const char *line = scan_line(scan);
        if (is_heading(line)) {
            read_heading(line, section);
            if (section->is_rate && !(section->seconds > 0))
                return error_at(error, scan_place(scan),
                                "these are rates, so keep the line above, \"... events in ... seconds\"");
            if (section->is_inclusive && !profile)
                return error_at(error, scan_place(scan),
                                "with -g, lockstat counts a wait once for each function on its stack; run it "
                                "without -g");
        } else if (!opens_row(line)) {
            if (!scan_passes_gap(scan, locks->table) &&
                !is_detail(line, source_line(scan->source, scan->at - 1)))
                break;
        } else if (!split_row(line, section, &row)) {
            return error_at(error, scan_place(scan),
                            "the row is cut short: it needs its figures, a lock and a caller");
        } else if (profile) {
            add_to_profile(profile, section, &row);
        } else if (counts_lock_events(section)) {
            add_to_lock(locks, section, &row);
        } else {
            notes_add(scan->notes, locks->table->place, "\"%.*s\" counts errors, not waits, and is left out",
                      WORD_SHOWN(section->title));
        }
    }
    return true;
}

/* A section that comes again opens the next report. */
static bool read_sections(LockTable *locks, LockstatSection *section, Error *error)
{
    Scan *scan = locks->scan;
    Word seen[MOST_SECTIONS];
    for (size_t count = 0; count < MOST_SECTIONS; scan->at++) {
        seen[count++] = section->title;
        if (!read_section(locks, NULL, section, error))
            return false;
        bool goes_on = count < MOST_SECTIONS && split_title(scan_line(scan), section) &&
                       !title_holds(section, "Profiling");
        for (size_t i = 0; i < count; i++)
            goes_on = goes_on && !word_equals(seen[i], section->title);
        if (!goes_on)
            break;
    }
    return true;
}

static bool read_dtrace_lockstat(Scan *scan, Error *error)
{
    LockTable locks = {.scan = scan, .table = scan_add_table(scan)};
    LockstatSection section = {.title = word_of("")};
    if (split_title(scan_line(scan), &section))
        scan->at++;
    else if (strstr(scan_line(scan), "PIL"))
        return error_at(error, scan_place(scan),
                        "keep the line above this, \"Profiling interrupt: ... events\"");
    else
        scan_caution(scan, locks.table,
                     "the line that says what lockstat counted is missing, so these are taken to be waits");
    locks.table->seconds = fmax(section.seconds, 0);
    if (title_holds(&section, "Profiling")) {
        FunctionTable profile = {.scan = scan, .table = locks.table};
        locks.table->sample_unit = "samples";
        locks.table->samples = section.events;
        return function_table_finish_rows(&profile, read_section(&locks, &profile, &section, error), error);
    }
    return lock_table_finish(&locks, read_sections(&locks, &section, error));
}

const Reader dtrace_lockstat_reader = {"dtrace_lockstat", "DTrace's lockstat", starts, read_dtrace_lockstat};
