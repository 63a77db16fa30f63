/* mutrace: a row for each pthread mutex or rwlock, under the stacks that first used them. Its tot.Time is the
 * time held, in milliseconds; only versions with a cont.Time column time the waits. */
#include <math.h>
#include <string.h>

#include "evidence/readers/contention/lock_table.h"

enum { MOST_COLUMNS = 12, LINES_TO_SHOW_RUNTIME = 32 };

/* The first is the lock's number, so 0 marks a column that is absent. */
typedef struct {
    size_t figures, locked, changed, contended, waited, held;
} MutraceColumns;

static bool read_heading(const char *line, MutraceColumns *columns)
{
    const char *cursor = line_after(line, "Mutex # ");
    if (!cursor)
        return false;
    *columns = (MutraceColumns){.figures = 1};
    for (Word word; (word = word_next(&cursor)).length && columns->figures < MOST_COLUMNS;
         columns->figures++) {
        if (word_is(word, "Flags") || word_is(word, "Type"))
            break;
        size_t *column = word_is(word, "Locked")          ? &columns->locked
                         : word_is(word, "Changed")       ? &columns->changed
                         : word_is(word, "Cont.")         ? &columns->contended
                         : word_starts(word, "cont.Time") ? &columns->waited
                         : word_starts(word, "tot.Time")  ? &columns->held
                                                          : NULL;
        if (column)
            *column = columns->figures;
    }
    return columns->locked && columns->contended && columns->held;
}

static bool starts(const Source *source, size_t at)
{
    MutraceColumns columns;
    return read_heading(source_line(source, at), &columns);
}

static SeenLock *numbered_lock(LockTable *locks, Word number)
{
    return lock_table_find(locks,
                           word_of(arena_format(locks->scan->arena, "mutex_%.*s", WORD_SHOWN(number))));
}

static void find_means(SeenLock *lock)
{
    lock->hold_mean = lock->acquisitions > 0 ? lock->hold_total / lock->acquisitions : 0;
    lock->wait_mean = lock->contended > 0 ? lock->wait_total / lock->contended : lock->wait_total;
}

static bool read_row(LockTable *locks, const MutraceColumns *columns, Error *error)
{
    Word cells[MOST_COLUMNS + 1];
    size_t count = words_split(scan_line(locks->scan), cells, COUNT_OF(cells));
    double locked, contended, held, waited = NAN;
    if (count < columns->figures || !word_count(cells[columns->locked], &locked) ||
        !word_count(cells[columns->contended], &contended) || !word_decimal(cells[columns->held], &held) ||
        (columns->waited && !word_decimal(cells[columns->waited], &waited)) || held < 0 || waited < 0)
        return error_at(error, scan_place(locks->scan),
                        "the row is cut short or does not match the heading, which names %zu figures",
                        columns->figures);
    SeenLock *lock = numbered_lock(locks, cells[0]);
    bool is_rwlock = count > columns->figures && strchr("WR", *cells[columns->figures].text);
    lock->type = is_rwlock ? "pthread_rwlock" : "pthread_mutex";
    lock->acquisitions = locked;
    lock->contended = contended;
    lock->hold_total = held / 1e3;
    lock->wait_total = waited / 1e3;
    find_means(lock);
    return true;
}

/* Under an rwlock's row, that of its readers has no number and no count of changes of owner. */
static bool read_readers(LockTable *locks, const MutraceColumns *columns)
{
    Evidence *table = locks->table;
    SeenLock *lock = table->lock_count ? &table->locks[table->lock_count - 1] : NULL;
    Word cells[MOST_COLUMNS];
    size_t count = words_split(scan_line(locks->scan), cells, COUNT_OF(cells)), at = 0;
    if (!lock || strcmp(lock->type, "pthread_rwlock") != 0 ||
        lock->line + 1 != scan_place(locks->scan).line ||
        count != columns->figures - 1 - (columns->changed != 0))
        return false;
    double figures[MOST_COLUMNS] = {0};
    for (size_t i = 1; i < columns->figures; i++) {
        bool is_count = i == columns->locked || i == columns->contended;
        if (i != columns->changed &&
            (!(is_count ? word_count : word_decimal)(cells[at++], &figures[i]) || figures[i] < 0))
            return false;
    }
    lock->acquisitions += lock->read_acquisitions = figures[columns->locked];
    lock->hold_total += lock->read_hold_total = figures[columns->held] / 1e3;
    lock->contended += figures[columns->contended];
    lock->wait_total += figures[columns->waited] / 1e3;
    find_means(lock);
    return true;
}

static bool read_rows(LockTable *locks, const MutraceColumns *columns, Error *error)
{
    Scan *scan = locks->scan;
    for (scan->at++; scan_more(scan) && locks->table->lock_count < LIMIT_TABLE_ROWS; scan->at++) {
        const char *cursor = scan_line(scan);
        Word first = word_next(&cursor);
        double number;
        if (read_readers(locks, columns))
            continue;
        if (word_count(first, &number) && word_count(word_next(&cursor), &number)) {
            if (!read_row(locks, columns, error))
                return false;
        } else if (word_is(first, "...")) {
            locks->table->cut_short = true;
        } else if (!scan_passes_gap(scan, locks->table)) {
            break;
        }
    }
    return true;
}

/* From "./server(shelf_init+0x2e) [0x400b2e]"; empty for a frame with no name, or one of mutrace's own. */
static Word frame_function(const char *line)
{
    const char *open = strchr(line, '(');
    return open && !strstr(line, "libmutrace") ? word_between(open + 1, open + 1 + strcspn(open + 1, "+)"))
                                               : word_of("");
}

/* "Mutex #3 (0x0x6010c0) first referenced by:", and a stack. */
static void read_first_users(LockTable *locks, size_t heading)
{
    const Source *source = locks->scan->source;
    MutraceColumns other;
    for (size_t at = heading; at-- > 0 && !read_heading(source_line(source, at), &other);) {
        const char *cursor = line_after(source_line(source, at), "Mutex #");
        if (!cursor || !strstr(cursor, "first referenced by"))
            continue;
        Word number = word_next(&cursor), address = word_before(word_next(&cursor), ")");
        size_t row =
            name_map_get(&locks->rows, arena_format(locks->scan->arena, "mutex_%.*s", WORD_SHOWN(number)));
        if (row == NAME_MISSING)
            continue;
        SeenLock *lock = &locks->table->locks[row];
        const char *digits = memrchr(address.text, 'x', address.length);
        if (digits)
            word_hex(word_between(digits + 1, address.text + address.length), &lock->address);
        for (size_t frame = at + 1; !lock->site_count && strstr(source_line(source, frame), "[0x"); frame++)
            if (frame_function(source_line(source, frame)).length)
                lock_add_site(locks->scan, lock, frame_function(source_line(source, frame)), lock->contended);
    }
}

static void read_runtime(const Scan *scan, Evidence *table)
{
    for (size_t at = scan->at; at < scan->at + LINES_TO_SHOW_RUNTIME && !starts(scan->source, at); at++) {
        const char *cursor = line_after(source_line(scan->source, at), "mutrace: Total runtime");
        const char *after_verb = cursor ? line_after(cursor, "is") : NULL;
        double milliseconds;
        cursor = after_verb ? after_verb : cursor;
        if (cursor && word_decimal(word_next(&cursor), &milliseconds) && milliseconds > 0) {
            table->seconds = milliseconds / 1e3;
            return;
        }
    }
}

static bool read_mutrace(Scan *scan, Error *error)
{
    LockTable locks = {.scan = scan, .table = scan_add_table(scan)};
    MutraceColumns columns = {0};
    locks.table->rows_are_instances = true;
    size_t heading = scan->at;
    read_heading(scan_line(scan), &columns);
    bool read = read_rows(&locks, &columns, error);
    read_first_users(&locks, heading);
    read_runtime(scan, locks.table);
    return lock_table_finish(&locks, read);
}

const Reader mutrace_reader = {"mutrace", "mutrace", starts, read_mutrace};
