/* numactl --hardware: the CPUs of each node, and the firmware's distances between nodes. */
#include <string.h>

#include "evidence/readers/machines/machine_table.h"

enum { MOST_NODES = 1024 };

typedef struct {
    bool has_cpus[MOST_NODES]; /* by node number */
    NodeSizes sizes;
} Nodes;

/* The text after "node N FIELD", or NULL. */
static const char *node_field(const char *line, const char *field, double *number)
{
    const char *rest = line_after(line, "node ");
    return rest && word_count(word_next(&rest), number) ? line_after(rest, field) : NULL;
}

static bool starts(const Source *source, size_t at)
{
    double number;
    const char *line = source_line(source, at);
    if (line_after(line, "available:"))
        line = source_line(source, source_skip_empty(source, at + 1));
    return node_field(line, "cpus:", &number) != NULL;
}

/* How many numbers `text` holds; 0 if it holds anything else. */
static uint32_t count_numbers(const char *text)
{
    uint32_t count = 0;
    double number;
    for (Word word; count <= LIMIT_CPUS && (word = word_next(&text)).length; count++)
        if (!word_count(word, &number))
            return 0;
    return count;
}

static bool read_cpus(Scan *scan, const char *list, double node, Nodes *nodes, Error *error)
{
    uint32_t cpus = count_numbers(list);
    if (node >= MOST_NODES || (*list && !cpus))
        return error_at(error, scan_place(scan),
                        "expected a node number under %d and then the number of each of its CPUs",
                        MOST_NODES);
    for (uint32_t more; cpus <= LIMIT_CPUS && (more = count_numbers(source_line(scan->source, scan->at + 1)));
         scan->at++)
        cpus += more;
    nodes->has_cpus[(size_t)node] = cpus > 0;
    node_sizes_add(&nodes->sizes, cpus);
    if (nodes->sizes.cpus > LIMIT_CPUS)
        return error_at(error, scan_place(scan), "more than %d CPUs, which is the limit", LIMIT_CPUS);
    return true;
}

/* Rows may be wrapped, so this reads on into the next line. Empty at the end of the file. */
static Word next_word(Scan *scan, const char **cursor)
{
    Word word;
    while (!(word = word_next(cursor)).length && scan->at + 1 < scan->source->count)
        *cursor = source_line(scan->source, ++scan->at);
    return word;
}

static bool read_distances(Scan *scan, const Nodes *nodes, Topology *topology, Error *error)
{
    const char *cursor = "";
    bool kept[MOST_NODES];
    size_t columns = 0, kept_count = 0, cell = 0;
    double number;
    Word word = next_word(scan, &cursor);
    while (columns < MOST_NODES && word_count(word = next_word(scan, &cursor), &number))
        kept_count += kept[columns++] = number < MOST_NODES && nodes->has_cpus[(size_t)number];
    if (kept_count != nodes->sizes.count)
        return error_at(error, scan_place(scan),
                        "the distances are between other nodes than those listed above");
    double *distances = ARENA_NEW(scan->arena, double, kept_count *kept_count);
    for (size_t row = 0; row < columns; row++) {
        bool sound = word_ends(row ? next_word(scan, &cursor) : word, ":");
        for (size_t column = 0; sound && column < columns; column++)
            if ((sound = word_count(next_word(scan, &cursor), &number)) && kept[row] && kept[column])
                distances[cell++] = number;
        if (!sound)
            return error_at(error, scan_place(scan),
                            "expected %zu rows of %zu distances; was the table cut short?", columns, columns);
    }
    topology->distances = distances;
    return true;
}

static bool read_numactl(Scan *scan, Error *error)
{
    Evidence *table = scan_add_table(scan);
    Nodes nodes = {0};
    Topology topology = {0};
    const char *stated = line_after(scan_line(scan), "available:");
    double number, stated_nodes = 0, listed_nodes = 0;
    if (stated)
        word_count(word_next(&stated), &stated_nodes);
    for (scan->at += stated != NULL; scan_more(scan); scan->at++) {
        const char *line = scan_line(scan), *list = node_field(line, "cpus:", &number);
        if (list && !read_cpus(scan, list, number, &nodes, error))
            return false;
        listed_nodes += list != NULL;
        if (*line && !node_field(line, "", &number))
            break;
    }
    if (!nodes.sizes.count || listed_nodes < stated_nodes)
        return error_at(error, table->place,
                        "the CPUs of some nodes are not listed; was the output cut short?");
    if (line_after(scan_line(scan), "node distances")) {
        if (!read_distances(scan, &nodes, &topology, error))
            return false;
        scan->at++;
    }
    topology.cpus = nodes.sizes.cpus;
    topology.node_count = nodes.sizes.count;
    topology.is_irregular = nodes.sizes.differ;
    topology.node_cores = nodes.sizes.differ ? 0 : nodes.sizes.first;
    scan_add_topology(scan, table, &topology);
    return true;
}

const Reader numactl_reader = {"numactl", "numactl --hardware", starts, read_numactl};
