/* lscpu -p and lscpu -e: a row for each CPU, with the numbers of its core, socket and node. */
#include <stdlib.h>
#include <string.h>

#include "base/names.h"
#include "evidence/readers/machines/machine_table.h"
#include "evidence/readers/scan/cells.h"

enum { CPU, CORE, SOCKET, NODE, LAST_CACHE, WANTED };
enum { LONGEST_HEADING = 200 };

typedef struct {
    char separator;
    size_t columns[WANTED];
} CpuColumns;

/* The caches share a column, as in "L1d:L1i:L2:L3", of which the last is wanted. */
static Word next_cell(const CpuColumns *heading, const char **cursor)
{
    Word cell = heading->separator != ' ' ? cell_next(cursor, heading->separator) : word_next(cursor);
    const char *colon = memrchr(cell.text, ':', cell.length);
    return colon ? word_between(colon + 1, cell.text + cell.length) : cell;
}

static bool read_heading(const char *line, CpuColumns *heading)
{
    static const char *const names[WANTED] = {"cpu", "core", "socket", "node", "l3"};
    const char *cursor = line + strspn(line, "# \t");
    if (strnlen(line, LONGEST_HEADING) == LONGEST_HEADING || !strcasestr(line, "socket"))
        return false;
    *heading = (CpuColumns){(char)(strpbrk(line, ",;") ? *strpbrk(line, ",;") : ' '),
                            {SIZE_MAX, SIZE_MAX, SIZE_MAX, SIZE_MAX, SIZE_MAX}};
    for (size_t column = 0; cursor && *cursor; column++) {
        Word cell = next_cell(heading, &cursor);
        if (word_starts(cell, "# ")) /* the first column, moved */
            cell = word_between(cell.text + 1, cell.text + cell.length);
        if (memchr(cell.text, ' ', cell.length)) /* prose */
            return false;
        for (size_t i = 0; i < WANTED; i++)
            if (cell.length == strlen(names[i]) && strncasecmp(cell.text, names[i], cell.length) == 0)
                heading->columns[i] = column;
    }
    return heading->columns[CPU] != SIZE_MAX && heading->columns[CORE] != SIZE_MAX &&
           heading->columns[SOCKET] != SIZE_MAX;
}

static bool starts(const Source *source, size_t at)
{
    CpuColumns heading;
    const char *line = source_line(source, at),
               *below = skip_blanks(source_line(source, source_skip_empty(source, at + 1)));
    return read_heading(line, &heading) && (heading.columns[CPU] == 0 || strpbrk(below, "0123456789"));
}

/* A number that is not given, as those of an offline CPU are not, is -1. */
static void split_row(const char *cursor, const CpuColumns *heading, double *numbers)
{
    for (size_t i = 0; i < WANTED; i++)
        numbers[i] = -1;
    for (size_t column = 0; cursor && *cursor; column++) {
        Word cell = next_cell(heading, &cursor);
        for (size_t i = 0; i < WANTED; i++)
            if (heading->columns[i] == column)
                cell_count(cell, &numbers[i]);
    }
}

/* The CPUs of each core, socket or node. */
typedef struct {
    NameMap by_number;
    uint32_t *sizes;
    size_t count;
} CpuGroups;

static void join_group(Scan *scan, CpuGroups *groups, double outer, double number)
{
    const char *key = arena_format(scan->arena, "%.0f %.0f", outer, number);
    size_t group = name_map_get(&groups->by_number, key);
    if (group >= groups->count) {
        name_map_put(&groups->by_number, key, group = groups->count);
        *ARRAY_PUSH(groups->sizes, groups->count) = 0;
    }
    groups->sizes[group]++;
}

/* 0 if they differ. Releases them. */
static uint32_t common_size(CpuGroups *groups, Topology *topology)
{
    NodeSizes sizes = {0};
    for (size_t i = 0; i < groups->count; i++)
        node_sizes_add(&sizes, groups->sizes[i]);
    name_map_free(&groups->by_number);
    free(groups->sizes);
    topology->is_irregular |= sizes.differ;
    return sizes.differ ? 0 : sizes.first;
}

/* People run lscpu both ways. The list's own table is the file's last. */
static bool repeats_summary(const EvidenceFile *file, const Topology *listed)
{
    const Evidence *above = file->count > 1 ? file->tables[file->count - 2] : NULL;
    return above && strcmp(above->kind, "lscpu") == 0 && above->topology && above->cpus == listed->cpus &&
           above->topology->package_cores == listed->package_cores;
}

static bool read_lscpu_table(Scan *scan, Error *error)
{
    Evidence *table = scan_add_table(scan);
    CpuColumns heading;
    read_heading(scan_line(scan), &heading);
    CpuGroups groups[WANTED] = {0};
    Topology topology = {0};
    for (scan->at++; scan_more(scan) && topology.cpus <= LIMIT_CPUS; scan->at++) {
        double numbers[WANTED];
        split_row(scan_line(scan), &heading, numbers);
        if (numbers[CPU] == 0 && topology.cpus) /* another list */
            break;
        if (numbers[CPU] < 0 && !scan_passes_gap(scan, table) && !cells_are_empty(scan_line(scan)))
            break;
        if (numbers[CPU] < 0 || numbers[CORE] < 0)
            continue;
        topology.cpus++;
        for (size_t i = CORE; i < WANTED; i++)
            if (numbers[i] >= 0)
                join_group(scan, &groups[i], i == CORE ? numbers[SOCKET] : 0, numbers[i]);
    }
    uint32_t siblings = common_size(&groups[CORE], &topology);
    topology.smt = siblings ? siblings : 1;
    topology.package_cores = common_size(&groups[SOCKET], &topology) / topology.smt;
    topology.node_cores = common_size(&groups[NODE], &topology) / topology.smt;
    topology.node_count = (uint32_t)groups[NODE].count;
    uint32_t cache_cores = common_size(&groups[LAST_CACHE], &(Topology){0}) / topology.smt;
    if (topology.cpus > LIMIT_CPUS)
        return error_at(error, table->place, "more than %d CPUs, which is the limit", LIMIT_CPUS);
    if (!topology.cpus || table->cut_short) {
        table->cut_short = table->secondary = true;
        scan_caution(scan, table, "lscpu's list of CPUs is cut short, so it does not tell the machine");
        return true;
    }
    if (repeats_summary(scan->file, &topology)) {
        scan->file->count--;
        return true;
    }
    topology_add_dies(&topology, cache_cores);
    topology_add_sockets(&topology);
    scan_add_topology(scan, table, &topology);
    return true;
}

const Reader lscpu_table_reader = {"lscpu", "lscpu -p or -e", starts, read_lscpu_table};
