/* perf lock contention and perf lock report, as text or with a field separator. */
#include <ctype.h>
#include <math.h>
#include <string.h>

#include "evidence/readers/contention/lock_table.h"
#include "evidence/readers/scan/cells.h"

enum { MOST_COLUMNS = 12 };

typedef enum {
    COLUMN_NAME,
    COLUMN_ACQUIRED,
    COLUMN_CONTENDED,
    COLUMN_TOTAL,
    COLUMN_MAX,
    COLUMN_MEAN,
    COLUMN_MIN,
    COLUMN_TYPE,
    COLUMN_CALLER,
    COLUMN_ADDRESS,
    COLUMN_PID,
    COLUMN_LABEL,
    COLUMN_STACK,
    COLUMN_ADDED /* by the user, to what -x printed */
} LockColumn;

static const struct {
    const char *heading;
    LockColumn column;
} headings[] = {
    {"name", COLUMN_NAME},        {"acquired", COLUMN_ACQUIRED}, {"contended", COLUMN_CONTENDED},
    {"total wait", COLUMN_TOTAL}, {"max wait", COLUMN_MAX},      {"avg wait", COLUMN_MEAN},
    {"min wait", COLUMN_MIN},     {"type", COLUMN_TYPE},         {"caller", COLUMN_CALLER},
    {"address", COLUMN_ADDRESS},  {"pid", COLUMN_PID},           {"symbol", COLUMN_LABEL},
    {"comm", COLUMN_LABEL},       {"owner", COLUMN_LABEL},       {"cgroup", COLUMN_LABEL},
    {"stacktrace", COLUMN_STACK},
};

typedef struct {
    LockColumn columns[MOST_COLUMNS];
    size_t count;
    char separator; /* 0: blanks */
} PerfLockColumns;

static bool layout_has(const PerfLockColumns *layout, LockColumn column)
{
    for (size_t i = 0; i < layout->count; i++)
        if (layout->columns[i] == column)
            return true;
    return false;
}

static const char *read_one_heading(const char *cursor, PerfLockColumns *layout)
{
    for (size_t i = 0; i < COUNT_OF(headings) && layout->count < MOST_COLUMNS; i++) {
        const char *after = line_after(cursor, headings[i].heading);
        if (!after)
            continue;
        layout->columns[layout->count++] = headings[i].column;
        const char *after_unit = line_after(after, "(ns)");
        after = after_unit ? after_unit : after;
        if (ispunct((unsigned char)*after))
            layout->separator = *after++;
        return after;
    }
    return NULL;
}

/* With -x the first heading has a mark, which a spreadsheet moves with its column. */
static bool read_heading(const char *line, PerfLockColumns *layout)
{
    static const char mark[] = "# output:";
    *layout = (PerfLockColumns){0};
    bool is_marked = strstr(line, mark) != NULL;
    const char *cursor = line;
    if (is_marked && strchr(skip_blanks(line), '\t'))
        layout->separator = '\t';
    while (cursor && *cursor) {
        const char *after_mark = line_after(cursor, mark), *start = after_mark ? after_mark : cursor;
        char separator = (char)(layout->separator ? layout->separator : cells_separator(line));
        cursor = read_one_heading(start, layout);
        if (!cursor && is_marked && separator != ' ' && layout->count < MOST_COLUMNS) {
            layout->columns[layout->count++] = COLUMN_ADDED;
            layout->separator = separator;
            cursor = strchrnul(start, separator);
            cursor += *cursor != '\0';
        }
    }
    return cursor && layout->count > 1 &&
           (layout_has(layout, COLUMN_CONTENDED) || layout_has(layout, COLUMN_TOTAL));
}

static bool is_lock_type(Word word)
{
    static const char *const types[] = {"spinlock", "mutex",   "rwlock",   "rwsem",
                                        "rt-mutex", "rtmutex", "pcpu-sem", "semaphore"};
    for (size_t i = 0; i < COUNT_OF(types); i++)
        if (word_is(word_before(word, ":"), types[i]))
            return true;
    return false;
}

/* perf lock contention -q prints no heading, but its default columns can be told by their look. */
static bool guess_layout(const char *line, PerfLockColumns *layout)
{
    *layout = (PerfLockColumns){{COLUMN_CONTENDED, COLUMN_TOTAL, COLUMN_MAX, COLUMN_MEAN}, 4, '\0'};
    Word words[9], fifth;
    double number;
    uint64_t address;
    if (!isdigit((unsigned char)*skip_blanks(line)))
        return false;
    if (words_split(line, words, 9) >= 8 && word_unit_seconds(words[2]) > 0 &&
        word_unit_seconds(words[4]) > 0 && word_unit_seconds(words[6]) > 0) {
        fifth = words[7];
    } else if (words_split_at(line, ',', words, 9) >= 6 && is_lock_type(words[4])) {
        layout->separator = ',';
        fifth = words[4];
    } else {
        return false;
    }
    bool is_address = fifth.length == 16 && word_hex(fifth, &address);
    if (is_address || word_count(fifth, &number)) {
        layout->columns[layout->count++] = is_address ? COLUMN_ADDRESS : COLUMN_PID;
        layout->columns[layout->count++] = COLUMN_LABEL;
        return true;
    }
    if (is_lock_type(fifth))
        layout->columns[layout->count++] = COLUMN_TYPE;
    layout->columns[layout->count++] = COLUMN_CALLER;
    return true;
}

static bool starts(const Source *source, size_t at)
{
    PerfLockColumns layout;
    return read_heading(source_line(source, at), &layout) || guess_layout(source_line(source, at), &layout);
}

static Word next_cell(const PerfLockColumns *layout, const char **cursor, bool to_the_end)
{
    if (!layout->separator && !to_the_end)
        return word_next(cursor);
    const char *start = *cursor, *end = strchrnul(start, layout->separator);
    *cursor = end + (*end != '\0');
    return word_between(start, end);
}

/* A time with no unit is in whole nanoseconds. */
static bool read_time(const PerfLockColumns *layout, const char **cursor, double *seconds)
{
    Word number = next_cell(layout, cursor, false);
    const char *after_unit = *cursor;
    double unit = layout->separator ? 0 : word_unit_seconds(word_next(&after_unit));
    if (unit > 0)
        *cursor = after_unit;
    bool whole = unit <= 1e-9;
    if (!(whole ? cell_count(number, seconds) : word_decimal(number, seconds)) || *seconds < 0)
        return false;
    *seconds *= whole ? 1e-9 : unit;
    return true;
}

typedef struct {
    SeenLock lock;
    Word name, type;
    size_t cells; /* that were read */
} LockRow;

static bool read_cell(const PerfLockColumns *layout, size_t index, const char **cursor, LockRow *row)
{
    SeenLock *lock = &row->lock;
    bool last = index + 1 == layout->count;
    double number;
    switch (layout->columns[index]) {
    case COLUMN_ACQUIRED:
        return cell_count(next_cell(layout, cursor, false), &lock->acquisitions);
    case COLUMN_CONTENDED:
        return cell_count(next_cell(layout, cursor, false), &lock->contended);
    case COLUMN_TOTAL:
        return read_time(layout, cursor, &lock->wait_total);
    case COLUMN_MAX:
        return read_time(layout, cursor, &lock->wait_max);
    case COLUMN_MEAN:
        return read_time(layout, cursor, &lock->wait_mean);
    case COLUMN_MIN:
        return read_time(layout, cursor, &number);
    case COLUMN_ADDRESS: {
        Word address = next_cell(layout, cursor, false);
        row->name = row->name.length ? row->name : address;
        return word_hex(address, &lock->address);
    }
    case COLUMN_PID:
        if (!word_decimal(next_cell(layout, cursor, false), &number) || number > UINT32_MAX)
            return false;
        lock->address = (uint64_t)fmax(number, 0);
        return true;
    case COLUMN_TYPE:
        row->type = next_cell(layout, cursor, false);
        return true;
    case COLUMN_STACK:
    case COLUMN_ADDED:
        if (layout->separator)
            next_cell(layout, cursor, false);
        return true;
    default: {
        Word name = next_cell(layout, cursor, last);
        row->name = name.length ? name : row->name;
        return row->name.length > 0 || layout_has(layout, COLUMN_ADDRESS);
    }
    }
}

static bool read_cells_from(const PerfLockColumns *layout, size_t first, const char **cursor, LockRow *row)
{
    *row = (LockRow){.lock = seen_lock_unknown(), .name = word_of(""), .cells = first};
    for (; row->cells < layout->count; row->cells++)
        if (!read_cell(layout, row->cells, cursor, row))
            return false;
    return true;
}

/* perf lock report leaves the name blank for a lock that is no symbol. */
static bool read_cells(const PerfLockColumns *layout, const char *line, LockRow *row)
{
    const char *cursor = line;
    if (layout->columns[0] == COLUMN_NAME && read_cells_from(layout, 1, &cursor, row) && !*cursor)
        return true;
    return read_cells_from(layout, 0, &line, row) && row->name.length > 0;
}

static void add_row(Scan *scan, Evidence *table, LockRow *row)
{
    const char *bracket = memrchr(row->name.text, '(', row->name.length);
    if (bracket && word_ends(row->name, ")")) {
        Word type = word_between(bracket + 1, row->name.text + row->name.length - 1);
        if (is_lock_type(type) || !type.length) {
            row->type = type;
            row->name = word_between(row->name.text, bracket);
        }
    }
    SeenLock *lock = ARENA_PUSH(scan->arena, table->locks, table->lock_count);
    *lock = row->lock;
    lock->name = row->name.length ? scan_keep(scan, row->name)
                 : lock->address  ? arena_format(scan->arena, "%016llx", (unsigned long long)lock->address)
                                  : arena_format(scan->arena, "unnamed_%zu", table->lock_count);
    lock->type = row->type.length ? scan_keep(scan, row->type) : NULL;
    lock->line = scan_place(scan).line;
    if (isnan(lock->wait_total))
        lock->wait_total = lock->wait_mean * lock->contended;
    if (isnan(lock->wait_mean) && lock->contended > 0)
        lock->wait_mean = lock->wait_total / lock->contended;
    if (table->lock_rows == ROW_IS_CALLER)
        lock_add_site(scan, lock, row->name, lock->contended);
}

/* A mailer may have moved the end of the row to the next line. */
static bool read_wrapped(Scan *scan, Evidence *table, const PerfLockColumns *layout, Error *error)
{
    LockRow row;
    const char *below = source_line(scan->source, scan->at + 1);
    read_cells(layout, below, &row);
    Text joined = {0};
    text_format(&joined, "%s %s", scan_line(scan), row.cells < 2 ? below : "");
    bool read = read_cells(layout, text_string(&joined), &row);
    if (read)
        add_row(scan, table, &row);
    text_free(&joined);
    if (!read)
        return error_at(error, scan_place(scan),
                        "the row is cut short or does not match the heading, at column %zu of %zu; "
                        "paste the whole row",
                        row.cells + 1, layout->count);
    scan->at++;
    return true;
}

static bool has_every_cell(const PerfLockColumns *layout, const char *line)
{
    Word cells[MOST_COLUMNS];
    PerfLockColumns next;
    return layout->separator && strpbrk(line, "0123456789") && !read_heading(line, &next) &&
           words_split_at(line, layout->separator, cells, MOST_COLUMNS) == layout->count;
}

static bool read_rows(Scan *scan, Evidence *table, const PerfLockColumns *layout, Error *error)
{
    for (; scan_more(scan); scan->at++) {
        const char *line = scan_line(scan);
        LockRow row;
        if (scan_passes_gap(scan, table) || (layout->separator && !line[strspn(line, "-\t;|, ")]) ||
            line_after(line, "0x") || line_after(line, "(0x"))
            continue;
        if (read_cells(layout, line, &row))
            add_row(scan, table, &row);
        else if (has_every_cell(layout, line))
            return error_at(error, scan_place(scan),
                            "cell %zu of this row is not what perf lock prints under its heading",
                            row.cells + 1);
        else if (row.cells < 2 &&
                 (!row.cells || layout->columns[0] == COLUMN_NAME || scan->at + 1 < scan->source->count))
            break;
        else if (!read_wrapped(scan, table, layout, error))
            return false;
    }
    return true;
}

static bool read_perf_lock(Scan *scan, Error *error)
{
    Evidence *table = scan_add_table(scan);
    PerfLockColumns layout;
    if (read_heading(scan_line(scan), &layout))
        scan->at++;
    else
        guess_layout(scan_line(scan), &layout);
    bool by_lock = layout_has(&layout, COLUMN_ADDRESS) || layout_has(&layout, COLUMN_NAME);
    LockRowKind kind = by_lock                              ? ROW_IS_LOCK
                       : layout_has(&layout, COLUMN_CALLER) ? ROW_IS_CALLER
                                                            : ROW_IS_THREAD;
    for (LockRow row;; table = scan_take_label(scan, table)) {
        table->lock_rows = kind;
        if (!read_rows(scan, table, &layout, error))
            return false;
        if (scan_under_label(scan) == scan->at ||
            !read_cells(&layout, source_line(scan->source, scan_under_label(scan)), &row))
            return lock_table_finish(&(LockTable){.scan = scan, .table = table}, true);
    }
}

const Reader perf_lock_reader = {"perf_lock", "perf lock", starts, read_perf_lock};
