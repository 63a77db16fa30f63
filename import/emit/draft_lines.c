/* The shared variables that perf c2c found, on their lines, and who reads and writes them. */
#include <inttypes.h>
#include <string.h>

#include "import/emit/draft.h"

enum {
    MOST_LINES = 3,
    MOST_USES = 8,
    SAMPLED_LINE_BYTES = 64,
    TRUNCATED_NAME_LENGTH = 24,
    MOST_ACCESSES = 64
};

static const double least_line_share = 0.05, least_use_share = 0.02;

/* All that one function does to one variable. */
typedef struct {
    const char *function;
    uint32_t offset;
    double loads, stores; /* shares of the line's */
} DraftedAccess;

static double transfers(const SeenLine *line)
{
    return line->local + line->remote;
}

/* perf c2c cuts long names short. */
static const char *full_function_name(const Plan *plan, const char *name)
{
    for (size_t i = 0; strlen(name) >= TRUNCATED_NAME_LENGTH && i < plan->parts.work.count; i++)
        if (strncmp(plan->parts.work.items[i].name, name, strlen(name)) == 0)
            return plan->parts.work.items[i].name;
    return name;
}

/* A lock's own traffic is left to the lock. */
static size_t gather_uses(Plan *plan, const SeenLine *line, DraftedAccess *uses)
{
    size_t count = 0;
    for (size_t i = 0; i < line->access_count; i++) {
        const SeenAccess *access = &line->accesses[i];
        double loads = seen_access_share(line, access);
        if (fmax(loads, access->stores) < least_use_share ||
            (plan->lock_count && known_role(&plan->known, access->function)->role != ROLE_WORK))
            continue;
        const char *function = full_function_name(plan, access->function);
        size_t at = 0;
        while (at < count && (uses[at].offset != access->offset || strcmp(uses[at].function, function) != 0))
            at++;
        if (at == MOST_USES)
            continue;
        if (at == count)
            uses[count++] = (DraftedAccess){function, access->offset, 0, 0};
        uses[at].loads += fmin(loads, 1);
        uses[at].stores += fmin(access->stores, 1);
    }
    return count;
}

static const SeenData *data_at(const Evidence *table, uint64_t offset)
{
    for (size_t i = 0; table && i < table->data_count; i++)
        if (table->data[i].offset == offset && table->data[i].size != 0)
            return &table->data[i];
    return NULL;
}

/* A struct names the line's variables if just one of its lines has a member at every offset in use. */
static const Evidence *fitting_struct(const Tables *tables, const DraftedAccess *uses, size_t count,
                                      uint64_t *start)
{
    const Evidence *found = NULL;
    size_t fits = 0;
    for (size_t i = 0; i < tables->struct_count && i < MOST_ACCESSES; i++)
        for (uint64_t at = 0; (double)at < fmin(tables->structs[i]->struct_size, 4096);
             at += SAMPLED_LINE_BYTES) {
            size_t matched = 0;
            while (matched < count && data_at(tables->structs[i], at + uses[matched].offset))
                matched++;
            if (matched == count) {
                found = tables->structs[i];
                *start = at;
                fits++;
            }
        }
    return fits == 1 ? found : NULL;
}

static const char *variable_name(Draft *draft, const SeenLine *line, const DraftedAccess *uses, size_t count,
                                 size_t index)
{
    const Tables *tables = &draft->plan->tables;
    uint64_t start = 0, address = line->address + uses[index].offset;
    const SeenData *symbol = data_at(tables->symbols, address);
    const Evidence *layout = symbol ? NULL : fitting_struct(tables, uses, count, &start);
    const char *name = symbol   ? symbol->name
                       : layout ? data_at(layout, start + uses[index].offset)->name
                                : NULL;
    const Node *declared = name ? node_get(draft_section(draft, "data"), name) : NULL;
    bool is_taken = name && (node_get(draft_section(draft, "locks"), name) ||
                             base_server_item(&draft->base, "locks", name) ||
                             (declared && !strstr(node_get_text(declared, "line"),
                                                  arena_format(draft->arena, "%" PRIx64, line->address))));
    return name && !is_taken ? draft_function_name(name)
                             : arena_format(draft->arena, "data_%" PRIx64, address);
}

/* An atomic is sampled as a load, so on a line with no stores the loads must have been those. */
static const char *operation(const DraftedAccess *use, bool line_has_stores)
{
    if (use->stores > 0)
        return use->loads > 0 ? "increment" : "write";
    return line_has_stores ? "read" : "atomic";
}

static void put_line(Draft *draft, const SeenLine *line, double line_share)
{
    Plan *plan = draft->plan;
    DraftedAccess uses[MOST_USES];
    size_t count = gather_uses(plan, line, uses);
    bool has_stores = false;
    for (size_t i = 0; i < count; i++)
        has_stores |= uses[i].stores > 0;
    for (size_t i = 0; i < count; i++) {
        const char *name = variable_name(draft, line, uses, count, i);
        if (base_server_item(&draft->base, "data", name))
            continue;
        if (!node_get(draft_section(draft, "parameters"), "shared_accesses")) {
            double most =
                fmax(fmin(plan_cpu_per_call(plan) / plan->machine.levels[0].handoff, MOST_ACCESSES), 1);
            draft_unknown(draft, "shared_accesses", (Range){most / 100, most}, UNIT_NUMBER,
                          "assumed: in a call; perf c2c gives only their proportions");
        }
        Node *variable = draft_map(draft, draft_section(draft, "data"), name);
        draft_put(draft, variable, "line", arena_format(draft->arena, "line_%" PRIx64, line->address));
        variable->comment = arena_format(draft->arena, "%s, at offset 0x%x",
                                         plan_source(plan, plan->tables.lines->place), uses[i].offset);
        const char *share = draft_percent(draft, line_share * fmax(uses[i].loads, uses[i].stores));
        draft_repeat(draft, uses[i].function, arena_format(draft->arena, "$shared_accesses * %s", share),
                     draft_step(draft, NULL, operation(&uses[i], has_stores), name));
        portions_add(draft->arena, &draft->stalling, uses[i].function, 1);
    }
}

void draft_lines(Draft *draft)
{
    const Evidence *table = draft->plan->tables.lines;
    if (!table)
        return;
    double all = 0;
    for (size_t i = 0; i < table->line_count; i++)
        all += transfers(&table->lines[i]);
    for (size_t i = 0; all > 0 && i < table->line_count && i < MOST_LINES; i++)
        if (i == 0 || transfers(&table->lines[i]) >= least_line_share * all)
            put_line(draft, &table->lines[i], transfers(&table->lines[i]) / all);
}
