#include "evidence/readers/machines/robot_machine.h"

#include <ctype.h>

#include "evidence/readers/machines/machine_table.h"

/* A mail of several results lists all their machines first, and that of its first table leads. */
const char *robot_machine_above(const Scan *scan)
{
    size_t from = 0;
    for (size_t i = scan->file->count; !from && i-- > 0;)
        if (scan->file->tables[i]->kind == scan->reader->kind)
            from = scan->file->tables[i]->place.line;
    for (size_t at = from; at < scan->at; at++) {
        const char *line = source_line(scan->source, at), *rest = line_after(line, "test machine");
        rest = rest ? rest : line_after(line, "on test machine");
        if (rest && (*rest == ':' || rest[-1] == '\t' || isdigit((unsigned char)*rest)))
            return skip_blanks(rest + (*rest == ':'));
    }
    return NULL;
}

/* Takes "2 sockets" or the like from the front. */
static bool take_count(const char **cursor, const char *noun, uint32_t *count)
{
    const char *after = *cursor;
    double value;
    if (!word_count(word_next(&after), &value) || value > LIMIT_CPUS || !word_starts(word_next(&after), noun))
        return false;
    *count = (uint32_t)value;
    *cursor = after;
    return true;
}

void robot_machine_read(Scan *scan, Evidence *table, const char *description)
{
    uint32_t threads = 0, sockets = 0, cores = 0;
    while (take_count(&description, "thread", &threads) || take_count(&description, "socket", &sockets) ||
           take_count(&description, "core", &cores))
        continue;
    Topology topology = {.cpus = threads, .smt = cores && threads % cores == 0 ? threads / cores : 0};
    Word model = word_before(word_of(description), " with ");
    model = word_between(model.text, model.text + model.length);
    if (model.length)
        topology.model = scan_keep(scan, model);
    if (threads && sockets && topology_cores(&topology) % sockets == 0)
        topology.package_cores = topology_cores(&topology) / sockets;
    if (threads)
        topology_add_sockets(&topology);
    scan_add_topology(scan, table, &topology);
    scan_offer_rated_clock(scan, table, topology.model);
}
