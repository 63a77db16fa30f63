/* What perf c2c knows: which variables share a line, and who reads and writes them. */
#include <inttypes.h>

#include "infer/graph/gather.h"

enum {
    MOST_LINES = 3,
    SAMPLED_LINE_BYTES = 64,
    TRUNCATED_NAME_LENGTH = 24,
    MOST_STRUCTS = 64,
    LARGEST_STRUCT = 4096
};

/* Of all transfers, and of a line's. */
static const double least_line_share = 0.05, least_use_share = 0.05;

static double transfers(const SeenLine *line)
{
    return line->local + line->remote;
}

static double weight_of(const SeenLine *line, const SeenAccess *access)
{
    return fmin(fmax(seen_access_share(line, access), access->stores), 1);
}

/* perf c2c cuts long names short. */
static const char *full_function_name(const CallProfile *profile, const char *name)
{
    for (size_t i = 0; profile && strlen(name) >= TRUNCATED_NAME_LENGTH && i < profile->function_count; i++)
        if (strncmp(profile->functions[i].name, name, strlen(name)) == 0)
            return profile->functions[i].name;
    return name;
}

static const SeenData *data_at(const Evidence *table, uint64_t offset)
{
    for (size_t i = 0; table && i < table->data_count; i++)
        if (table->data[i].offset == offset && table->data[i].size != 0)
            return &table->data[i];
    return NULL;
}

/* A struct names the line's variables if just one of its lines has a member at every offset in use. */
static const SeenData *member_at(const Tables *tables, const SeenLine *line, uint32_t offset)
{
    const SeenData *found = NULL;
    size_t fits = 0;
    for (size_t i = 0; i < tables->struct_count && i < MOST_STRUCTS; i++)
        for (uint64_t at = 0; (double)at < fmin(tables->structs[i]->struct_size, LARGEST_STRUCT);
             at += SAMPLED_LINE_BYTES) {
            size_t matched = 0;
            while (matched < line->access_count &&
                   (weight_of(line, &line->accesses[matched]) < least_use_share ||
                    data_at(tables->structs[i], at + line->accesses[matched].offset)))
                matched++;
            if (matched == line->access_count) {
                found = data_at(tables->structs[i], at + offset);
                fits++;
            }
        }
    return fits == 1 ? found : NULL;
}

/* The sketch's variable, if that is the only one which the function uses; else the one at that address. */
static GraphObject *variable_at(Graph *graph, const Tables *tables, const SeenLine *line,
                                const SeenAccess *access, const GraphSite *site, size_t sketched_count)
{
    const SeenData *symbol = data_at(tables->symbols, line->address + access->offset);
    symbol = symbol ? symbol : member_at(tables, line, access->offset);
    const char *name =
        symbol ? symbol->name : arena_format(graph->arena, "0x%" PRIx64, line->address + access->offset);
    GraphObject *object = graph_find_object(graph, name);
    for (GraphObject *each = graph->objects; !object && site && each && each->number < sketched_count;
         each = each->next)
        object = !each->is_lock && graph_takes(site, each) ? each : NULL;
    if (!object) {
        object = graph_add_object(graph, name, false);
        object->source = source_at(graph->arena, tables->lines->place);
    }
    return object->is_lock ? NULL : object;
}

/* An atomic is sampled as a load, so on a line with no stores the loads must have been those. */
static UseKind kind_of(const SeenLine *line, const SeenAccess *access)
{
    if (access->stores > 0)
        return seen_access_share(line, access) > 0 ? USE_INCREMENT : USE_WRITE;
    return line->stores > 0 ? USE_READ : USE_ATOMIC;
}

static void add_line(Graph *graph, const Sources *sources, const SeenLine *line, double share,
                     size_t sketched_count)
{
    GraphObject *first = NULL;
    for (const SeenAccess *access = line->accesses; access < line->accesses + line->access_count; access++) {
        /* A lock's own traffic is left to the lock. */
        if (weight_of(line, access) < least_use_share ||
            catalog_role(&sources->catalog, access->function)->role == ROLE_SPIN)
            continue;
        const char *function = full_function_name(graph->profile, access->function);
        for (size_t i = 0; i < sources->sketch->functions.count; i++)
            if (symbol_is_meant(graph->arena, sources->sketch->functions.items[i], function))
                function = sources->sketch->functions.items[i];
        const GraphSite *site = graph_find_site(graph, function);
        GraphObject *variable = variable_at(graph, &sources->tables, line, access, site, sketched_count);
        if (!variable)
            continue;
        if (!site || !graph_takes(site, variable))
            graph_use(graph, function, variable, kind_of(line, access), NULL)->weight =
                share * weight_of(line, access);
        first = first ? first : variable;
        graph_join_lines(graph, first, variable);
    }
}

void graph_add_lines(Graph *graph, const Sources *sources)
{
    const Evidence *table = sources->tables.lines;
    size_t sketched_count = graph->object_count;
    double all = 0;
    for (size_t i = 0; i < table->line_count; i++)
        all += transfers(&table->lines[i]);
    for (size_t i = 0; all > 0 && i < table->line_count && i < MOST_LINES; i++)
        if (i == 0 || transfers(&table->lines[i]) >= least_line_share * all)
            add_line(graph, sources, &table->lines[i], transfers(&table->lines[i]) / all, sketched_count);
}
