/* /proc/lock_stat: a row for each class of kernel lock, in microseconds, with its call sites below. */
#include <math.h>
#include <stdlib.h>
#include <string.h>

#include "evidence/readers/contention/lock_table.h"

enum { FEWEST_CELLS = 2, MOST_COLUMNS = 12, NAMESAKES_COMPARED = 16 };

/* A row printed twice differs by what was counted in between. */
static const double repeat_tolerance = 0.005;

typedef struct {
    size_t columns, contended, wait_max, wait_total, acquisitions, hold_total;
} LockStatColumns;

static const LockStatColumns layouts[] = {{12, 1, 3, 4, 7, 10}, {10, 1, 3, 4, 6, 9}, {8, 0, 2, 3, 4, 7}};

/* The rows of a table by name; classes may share one. */
typedef struct {
    NameMap latest;
    size_t *earlier; /* for each row, the one before it of that name */
    size_t count;
} Namesakes;

typedef struct {
    Scan *scan;
    Evidence *table;
    Namesakes namesakes;
    size_t columns;    /* by the heading or the first row; else 0 */
    size_t row;        /* that call sites belong to */
    size_t site_block; /* the first lists the waiters, the second the holders */
    bool disabled;
} LockStat;

/* The colon that ends a class's name, if numbers follow it: all the way, or enough to be a row. */
static const char *name_end(const char *line, size_t *numbers)
{
    const char *colon = strrchr(line, ':');
    if (!colon || colon == skip_blanks(line) || (colon[1] && colon[1] != ' ' && colon[1] != '\t'))
        return NULL;
    const char *cursor = colon + 1;
    double value;
    *numbers = 0;
    for (Word word; (word = word_next(&cursor)).length; ++*numbers)
        if (!word_decimal(word, &value))
            return *numbers >= FEWEST_CELLS ? colon : NULL;
    return colon;
}

static bool is_heading(const char *line)
{
    return line_after(line, "lock_stat version") || (line_after(line, "class name") && strstr(line, "con"));
}

static bool has_hundredths(Word word)
{
    return word.length > 3 && strchr(".,", word.text[word.length - 3]);
}

static bool starts(const Source *source, size_t at)
{
    const char *line = source_line(source, at);
    size_t numbers;
    const char *colon = name_end(line, &numbers);
    Word cells[3];
    return is_heading(line) ||
           (colon && (numbers == 10 || numbers == 12) && words_split(colon + 1, cells, 3) &&
            !has_hundredths(cells[1]) && has_hundredths(cells[2]));
}

static void read_heading(LockStat *stat)
{
    Scan *scan = stat->scan;
    for (; scan_more(scan); scan->at++) {
        const char *line = scan_line(scan);
        if (strstr(line, "lock debugging disabled"))
            stat->disabled = true;
        else if (strstr(line, "time-avg"))
            stat->columns = 12;
        else if (line_after(line, "lock_stat version 0.3") || line_after(line, "lock_stat version 0.2"))
            stat->columns = 10;
        else if (*line && !is_heading(line) && !line_is_rule(line) && !strstr(line, "time-m") &&
                 !strstr(line, "time-total") && !strstr(line, "-bounces"))
            return;
    }
}

/* A mailer may have wrapped the row, so its cells go on over lines that hold only numbers. */
static size_t gather_cells(LockStat *stat, const char *cursor, Word *cells)
{
    Scan *scan = stat->scan;
    Word row = word_without_remark(word_of(cursor));
    size_t count = 0;
    for (Word cell;
         count <= MOST_COLUMNS && (cell = word_next(&cursor)).length && cell.text < row.text + row.length;)
        cells[count++] = cell;
    for (double value; count < (stat->columns ? stat->columns : MOST_COLUMNS); scan->at++) {
        cursor = source_line(scan->source, scan->at + 1);
        size_t more = words_split(cursor, cells + count, MOST_COLUMNS - count);
        if (!more || !word_decimal(cells[count], &value))
            break;
        count += more;
    }
    return count;
}

/* No class's name opens with a digit. So one is the number of a line that was picked out, as by grep -n. */
static const char *past_line_number(const char *line, const char *colon)
{
    const char *digits = skip_blanks(line), *end = digits + strspn(digits, "0123456789");
    const char *name = end + strspn(end, " \t:.)|-");
    return end > digits && name > end && name < colon ? name : line;
}

static bool read_row(LockStat *stat, const char *colon, SeenLock *lock, Error *error)
{
    Scan *scan = stat->scan;
    Place place = scan_place(scan);
    Word name = word_between(past_line_number(scan_line(scan), colon), colon), cells[MOST_COLUMNS + 1];
    size_t count = gather_cells(stat, colon + 1, cells);
    const LockStatColumns *layout = NULL;
    for (size_t i = 0; i < COUNT_OF(layouts); i++)
        if (count == layouts[i].columns && (!stat->columns || count == stat->columns))
            layout = &layouts[i];
    if (!layout || !has_hundredths(cells[count - 1]) || !has_hundredths(cells[layout->wait_max]))
        return error_at(error, place,
                        "the row of %.*s is cut short or run together: lock_stat prints %s numbers, "
                        "and times with two decimals; paste the whole row",
                        WORD_SHOWN(name),
                        stat->columns == 12   ? "12"
                        : stat->columns == 10 ? "10"
                                              : "10 or 12");
    stat->columns = count;
    *lock = (SeenLock){.name = scan_keep(scan, name), .line = place.line};
    if (!word_count(cells[layout->contended], &lock->contended) ||
        !word_count(cells[layout->acquisitions], &lock->acquisitions) ||
        !word_decimal(cells[layout->wait_max], &lock->wait_max) ||
        !word_decimal(cells[layout->wait_total], &lock->wait_total) ||
        !word_decimal(cells[layout->hold_total - 1], &lock->hold_max) ||
        !word_decimal(cells[layout->hold_total], &lock->hold_total) ||
        fmin(lock->wait_max, fmin(lock->wait_total, lock->hold_total)) < 0)
        return error_at(error, place, "the row of %.*s has a count that is not whole or a time below zero",
                        WORD_SHOWN(name));
    lock->wait_max /= 1e6;
    lock->wait_total /= 1e6;
    lock->hold_max /= 1e6;
    lock->hold_total /= 1e6;
    lock->wait_mean = lock->contended > 0 ? lock->wait_total / lock->contended : 0;
    lock->hold_mean = lock->acquisitions > 0 ? lock->hold_total / lock->acquisitions : 0;
    return true;
}

static bool nearly(double a, double b)
{
    return fabs(a - b) <= repeat_tolerance * fmax(a, b);
}

static size_t find_repeat(const Namesakes *namesakes, const Evidence *table, const SeenLock *lock)
{
    size_t row = name_map_get(&namesakes->latest, lock->name);
    for (size_t i = 0; row < namesakes->count && i < NAMESAKES_COMPARED; i++, row = namesakes->earlier[row]) {
        const SeenLock *seen = &table->locks[row];
        if (nearly(seen->acquisitions, lock->acquisitions) && nearly(seen->contended, lock->contended) &&
            nearly(seen->wait_total, lock->wait_total))
            return row;
    }
    return NAME_MISSING;
}

static void add_row(LockStat *stat, const SeenLock *lock)
{
    Namesakes *namesakes = &stat->namesakes;
    Evidence *table = stat->table;
    stat->site_block = 0;
    stat->row = find_repeat(namesakes, table, lock);
    if (stat->row != NAME_MISSING) {
        if (table->locks[stat->row].site_count)
            stat->row = NAME_MISSING;
        return;
    }
    size_t earlier = name_map_get(&namesakes->latest, lock->name);
    *ARRAY_PUSH(namesakes->earlier, namesakes->count) = earlier;
    stat->row = table->lock_count;
    name_map_put(&namesakes->latest, lock->name, stat->row);
    *ARENA_PUSH(stat->scan->arena, table->locks, table->lock_count) = *lock;
}

/* The kernel lists them as they first came. */
static void add_holder(Scan *scan, SeenLock *lock, Word function, double count)
{
    enum { MOST_HOLDERS = 16 };
    if (lock->holder_count == MOST_HOLDERS)
        return;
    size_t at = lock->holder_count;
    (void)ARENA_PUSH(scan->arena, lock->holders, lock->holder_count);
    for (; at && lock->holders[at - 1].contended < count; at--)
        lock->holders[at] = lock->holders[at - 1];
    lock->holders[at] = (SeenSite){scan_keep(scan, word_before(function, "+0x")), count};
}

/* "name  count  [<address>] function+0x45/0xe0 [module]" */
static void read_site(LockStat *stat, const char *line, const char *address)
{
    const char *cursor = address;
    word_next(&cursor);
    Word function = word_next(&cursor);
    if (!function.length) {
        cursor = source_line(stat->scan->source, stat->scan->at + 1);
        function = word_next(&cursor);
    }
    double count;
    if (stat->row == NAME_MISSING || !word_count(word_previous(line, &address), &count))
        return;
    SeenLock *lock = &stat->table->locks[stat->row];
    if (stat->site_block <= 1)
        lock_add_site(stat->scan, lock, function, count);
    else if (stat->site_block == 2)
        add_holder(stat->scan, lock, function, count);
}

/* People paste the summary and then the same table in full, under a second heading. */
static bool heading_repeats_table(LockStat *stat)
{
    Scan ahead = *stat->scan;
    LockStat next = {.scan = &ahead};
    read_heading(&next);
    size_t numbers;
    const char *colon = name_end(scan_line(&ahead), &numbers);
    SeenLock first;
    Error unused;
    size_t row_at = ahead.at;
    if (!colon || !read_row(&next, colon, &first, &unused) ||
        find_repeat(&stat->namesakes, stat->table, &first) == NAME_MISSING)
        return false;
    stat->scan->at = row_at - 1;
    return true;
}

static bool is_row(const LockStat *stat, const char *line, size_t numbers)
{
    const char *below = source_line(stat->scan->source, stat->scan->at + 1);
    Word cells[2];
    double count;
    return numbers || (words_split(below, cells, 2) >= 2 && word_count(cells[0], &count) &&
                       word_count(cells[1], &count) && !strpbrk(skip_blanks(line), " \t"));
}

/* "[sunrpc]", which a mailer moved from the end of a call site. */
static bool names_module(const char *line)
{
    return *skip_blanks(line) == '[' && word_ends(word_of(line), "]");
}

static bool read_rows(LockStat *stat, Error *error)
{
    Scan *scan = stat->scan;
    for (; scan_more(scan); scan->at++) {
        const char *line = scan_line(scan), *address = strstr(line, "[<");
        size_t numbers;
        const char *colon = name_end(line, &numbers);
        SeenLock lock;
        if (colon && is_row(stat, line, numbers)) {
            if (!read_row(stat, colon, &lock, error))
                return false;
            add_row(stat, &lock);
        } else if (address) {
            read_site(stat, line, address);
        } else if (line_is_elision(line)) {
            stat->table->cut_short = true;
        } else if (line_is_rule(line)) {
            stat->site_block++;
        } else if (is_heading(line) ? !heading_repeats_table(stat)
                                    : *line && !strstr(line, "+0x") && !names_module(line) &&
                                          !line_after(source_line(scan->source, scan->at + 1), "[<")) {
            break;
        }
    }
    return true;
}

static bool read_lock_stat(Scan *scan, Error *error)
{
    LockStat stat = {.scan = scan, .table = scan_add_table(scan), .row = NAME_MISSING};
    read_heading(&stat);
    size_t under = scan_under_label(scan), numbers;
    if (under > scan->at && name_end(source_line(scan->source, under), &numbers) && numbers)
        scan_take_label(scan, stat.table);
    bool read = read_rows(&stat, error);
    name_map_free(&stat.namesakes.latest);
    free(stat.namesakes.earlier);
    if (stat.disabled)
        scan_caution(
            scan, stat.table,
            "the kernel had disabled lock debugging, after a lockdep warning, and counted nothing from then "
            "on; reboot and measure again");
    else if (read && !stat.table->lock_count)
        scan_caution(scan, stat.table,
                     "the table has no rows, so nothing was counted; start the counting with "
                     "echo 1 >/proc/sys/kernel/lock_stat");
    return read;
}

const Reader lock_stat_reader = {"lock_stat", "/proc/lock_stat", starts, read_lock_stat};
