/* perf c2c report: the table of shared lines, and the Pareto table of what touches each. */
#include <math.h>
#include <stdlib.h>
#include <string.h>

#include "base/names.h"
#include "evidence/readers/scan/patterns.h"
#include "evidence/readers/scan/reader.h"

enum { MOST_CELLS = 40, MOST_STORE_COLUMNS = 3 };

typedef enum { PART_SUMMARY, PART_LINES, PART_PARETO } Part;

static const struct {
    const char *title;
    Part part;
} titles[] = {{"Trace Event Information", PART_SUMMARY},
              {"Shared Data Cache Line Table", PART_LINES},
              {"Shared Cache Line Distribution Pareto", PART_PARETO}};

typedef struct {
    Scan *scan;
    Evidence *table;
    NameMap by_address;
    Part part;
    bool local_first; /* the two tables differ in this */
    size_t stores_after_hits;
    size_t line;                       /* that the Pareto's rows are about */
    double stores[MOST_STORE_COLUMNS]; /* that line's, by outcome */
} C2c;

static bool read_title(const char *line, Part *part)
{
    for (size_t i = 0; i < COUNT_OF(titles); i++)
        if (line_after(line, titles[i].title)) {
            *part = titles[i].part;
            return true;
        }
    return false;
}

/* "number remote local stores... address" */
static size_t split_pareto_line(const char *line, double *counts, uint64_t *address)
{
    Word cells[3 + MOST_STORE_COLUMNS + 1];
    size_t count = words_split(line, cells, COUNT_OF(cells));
    if (count < 6 || count > COUNT_OF(cells) || !word_starts(cells[count - 1], "0x") ||
        !word_hex(cells[count - 1], address))
        return 0;
    for (size_t i = 0; i + 1 < count; i++)
        if (!word_count(cells[i], &counts[i]))
            return 0;
    return count - 1;
}

static bool starts(const Source *source, size_t at)
{
    Part part;
    double counts[3 + MOST_STORE_COLUMNS];
    uint64_t address;
    const char *line = source_line(source, at);
    return read_title(line, &part) ||
           (line_is_rule(source_line(source, at + 1)) && split_pareto_line(line, counts, &address));
}

static void enter_part(C2c *c2c, Part part)
{
    c2c->part = part;
    c2c->local_first = part == PART_LINES;
}

static void read_headings(C2c *c2c, const char *line)
{
    if (strstr(line, "Peer"))
        c2c->table->event = "peer";
    if (!strstr(line, "Index") && !strstr(line, "Num"))
        return;
    const char *local = strstr(line, "Local"), *remote = strstr(line, "Remote");
    local = local ? local : strstr(line, "Lcl");
    remote = remote ? remote : strstr(line, "Rmt");
    if (local && remote)
        c2c->local_first = local < remote;
    c2c->stores_after_hits = strstr(line, "Stores") ? 2 : 0;
}

static SeenLine *find_line(C2c *c2c, uint64_t address)
{
    Evidence *table = c2c->table;
    const char *key = arena_format(c2c->scan->arena, "%llx", (unsigned long long)address);
    c2c->line = name_map_get(&c2c->by_address, key);
    if (c2c->line == NAME_MISSING) {
        name_map_put(&c2c->by_address, key, c2c->line = table->line_count);
        ARENA_PUSH(c2c->scan->arena, table->lines, table->line_count)->address = address;
    }
    return &table->lines[c2c->line];
}

/* Columns come and go, but the percentage is always followed by the total and its two parts. */
static bool read_table_row(C2c *c2c, const Word *cells, size_t count, uint64_t address, Error *error)
{
    size_t at = 2;
    while (at < count && !word_ends(cells[at], "%"))
        at++;
    double total, first, second;
    if (at + 3 >= count || !word_count(cells[at + 1], &total) || !word_count(cells[at + 2], &first) ||
        !word_count(cells[at + 3], &second) || total != first + second)
        return error_at(error, scan_place(c2c->scan),
                        "the row is cut short, or its local and remote hits do not add up to its total");
    SeenLine *line = find_line(c2c, address);
    line->local = c2c->local_first ? first : second;
    line->remote = c2c->local_first ? second : first;
    size_t stores = at + 4 + c2c->stores_after_hits;
    if (stores >= count || !word_count(cells[stores], &line->stores))
        line->stores = NAN;
    c2c->line = NAME_MISSING;
    return true;
}

static void read_pareto_line(C2c *c2c, const double *counts, size_t count, uint64_t address)
{
    SeenLine *line = find_line(c2c, address);
    line->local = counts[c2c->local_first ? 1 : 2];
    line->remote = counts[c2c->local_first ? 2 : 1];
    line->stores = 0;
    for (size_t i = 0; i < MOST_STORE_COLUMNS; i++) {
        c2c->stores[i] = 3 + i < count ? counts[3 + i] : 0;
        line->stores += c2c->stores[i];
    }
}

/* Two blanks end the column. Where the gaps were squeezed, only its brackets show where a name ends. */
static Word symbol_from(const char *start)
{
    Word column = word_before(word_before(word_of(start), "  "), "\t");
    if (start[column.length])
        return column;
    const char *cursor = start;
    Word first = word_next(&cursor);
    for (int open = symbol_open_brackets(first); open > 0 && *cursor;)
        open += symbol_open_brackets(word_next(&cursor));
    return *cursor ? word_between(start, cursor) : first;
}

static bool read_access(C2c *c2c, const Word *cells, size_t count, Error *error)
{
    double shares[2 + MOST_STORE_COLUMNS] = {0};
    size_t at = 0;
    while (at < count && at < COUNT_OF(shares) && word_percent(cells[at], &shares[at]))
        at++;
    uint64_t offset;
    if (at < 4 || at == count || !word_hex(cells[at], &offset) || offset > UINT16_MAX ||
        c2c->line == NAME_MISSING)
        return error_at(error, scan_place(c2c->scan), "the row is cut short, or stands under no cacheline");
    while (at < count && !(cells[at].length == 3 && word_starts(cells[at], "[") && word_ends(cells[at], "]")))
        at++;
    if (at + 1 >= count)
        return error_at(
            error, scan_place(c2c->scan),
            "the row is cut or wrapped before its symbol; save perf c2c report --stdio to a file");
    SeenLine *line = &c2c->table->lines[c2c->line];
    SeenAccess *access = ARENA_PUSH(c2c->scan->arena, line->accesses, line->access_count);
    *access = (SeenAccess){scan_keep(c2c->scan, symbol_from(cells[at + 1].text)), (uint32_t)offset,
                           shares[!c2c->local_first], shares[c2c->local_first], 0};
    for (size_t i = 0; i < MOST_STORE_COLUMNS && line->stores > 0; i++)
        access->stores += shares[2 + i] * c2c->stores[i] / line->stores;
    return true;
}

static bool is_filler(const C2c *c2c, const char *line)
{
    bool in_call_graph =
        c2c->part == PART_PARETO && strchr(" \t", *line) && !strpbrk(skip_blanks(line), " \t");
    return !*line || line_is_rule(line) || strchr("|-", *skip_blanks(line)) || in_call_graph ||
           (c2c->part == PART_SUMMARY &&
            (strchr(line, ':') || line_is_rule(source_line(c2c->scan->source, c2c->scan->at + 1))));
}

static bool read_parts(C2c *c2c, Error *error)
{
    Scan *scan = c2c->scan;
    for (size_t first = scan->at; scan_more(scan); scan->at++) {
        const char *line = scan_line(scan);
        Word cells[MOST_CELLS];
        size_t count = words_split(line, cells, MOST_CELLS), counted;
        count = count > MOST_CELLS ? MOST_CELLS : count;
        double counts[3 + MOST_STORE_COLUMNS];
        uint64_t address;
        Part part;
        if (read_title(line, &part)) {
            if (part <= c2c->part && scan->at > first)
                break;
            enter_part(c2c, part);
        } else if (*skip_blanks(line) == '#') {
            read_headings(c2c, line);
        } else if (line_is_elision(line)) {
            c2c->table->cut_short = true;
        } else if (c2c->part == PART_PARETO && (counted = split_pareto_line(line, counts, &address))) {
            read_pareto_line(c2c, counts, counted, address);
        } else if (c2c->part == PART_PARETO && count && word_percent(cells[0], counts)) {
            if (!read_access(c2c, cells, count, error))
                return false;
        } else if (c2c->part == PART_LINES && count > 1 && word_count(cells[0], counts) &&
                   word_hex(cells[1], &address)) {
            if (!read_table_row(c2c, cells, count, address, error))
                return false;
        } else if (!is_filler(c2c, line)) {
            break;
        }
    }
    return true;
}

static bool read_perf_c2c(Scan *scan, Error *error)
{
    C2c c2c = {.scan = scan, .table = scan_add_table(scan), .line = NAME_MISSING};
    c2c.table->event = "HITM";
    enter_part(&c2c, PART_PARETO);
    bool read = read_parts(&c2c, error);
    name_map_free(&c2c.by_address);
    if (read && !c2c.table->line_count)
        scan_caution(scan, c2c.table, "the report lists no shared cacheline");
    return read;
}

const Reader perf_c2c_reader = {"perf_c2c", "perf c2c", starts, read_perf_c2c};
