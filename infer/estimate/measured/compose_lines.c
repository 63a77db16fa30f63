/* The shared variables that perf c2c found, on their lines, and who reads and writes them. */
#include <inttypes.h>
#include <string.h>

#include "infer/estimate/measured/composer.h"
#include "infer/estimate/priors.h"

enum {
    MOST_LINES = 3,
    MOST_USES = 8,
    SAMPLED_LINE_BYTES = 64,
    TRUNCATED_NAME_LENGTH = 24,
    MOST_STRUCTS = 64,
    LARGEST_STRUCT = 4096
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
static const char *full_function_name(const CallProfile *profile, const char *name)
{
    for (size_t i = 0; profile && strlen(name) >= TRUNCATED_NAME_LENGTH && i < profile->function_count; i++)
        if (strncmp(profile->functions[i].name, name, strlen(name)) == 0)
            return profile->functions[i].name;
    return name;
}

/* A lock's own traffic is left to the lock. */
static size_t gather_uses(const Operating *run, const SeenLine *line, DraftedAccess *uses)
{
    size_t count = 0;
    for (size_t i = 0; i < line->access_count; i++) {
        const SeenAccess *access = &line->accesses[i];
        double loads = seen_access_share(line, access);
        if (fmax(loads, access->stores) < least_use_share ||
            (run->survey.count && known_role(run->givens->known, access->function)->role != ROLE_WORK))
            continue;
        const char *function = full_function_name(run->profile, access->function);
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
    for (size_t i = 0; i < tables->struct_count && i < MOST_STRUCTS; i++)
        for (uint64_t at = 0; (double)at < fmin(tables->structs[i]->struct_size, LARGEST_STRUCT);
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

static const char *line_name(Arena *arena, const SeenLine *line)
{
    return arena_format(arena, "line_%" PRIx64, line->address);
}

static const char *variable_name(const Composer *composer, const SeenLine *line, const DraftedAccess *uses,
                                 size_t count, size_t index)
{
    const Tables *tables = &composer->run->givens->tables;
    uint64_t start = 0, address = line->address + uses[index].offset;
    const SeenData *symbol = data_at(tables->symbols, address);
    const Evidence *layout = symbol ? NULL : fitting_struct(tables, uses, count, &start);
    const char *name = symbol   ? symbol->name
                       : layout ? data_at(layout, start + uses[index].offset)->name
                                : NULL;
    const DraftObject *declared = name ? draft_find_object(composer->draft, name, false) : NULL;
    bool is_taken =
        name &&
        (draft_find_object(composer->draft, name, true) || base_server_item(&composer->base, "locks", name) ||
         (declared && (!declared->line || strcmp(declared->line, line_name(composer->arena, line)) != 0)));
    return name && !is_taken ? name : arena_format(composer->arena, "data_%" PRIx64, address);
}

/* An atomic is sampled as a load, so on a line with no stores the loads must have been those. */
static DraftVerb operation(const DraftedAccess *use, bool line_has_stores)
{
    if (use->stores > 0)
        return use->loads > 0 ? DRAFT_INCREMENT : DRAFT_WRITE;
    return line_has_stores ? DRAFT_READ : DRAFT_ATOMIC;
}

/* No more than a call has time for. */
static Inference estimate_accesses(const Operating *run)
{
    Inference accesses = prior(run->arena, "shared_accesses");
    double most = fmax(operating_cpu_per_call(run) / run->setting.machine.levels[0].handoff, 1);
    accesses.range = range_times(accesses.range, fmin(1, most / accesses.range.high));
    return accesses;
}

static bool is_sketched(const Sketch *sketch, const char *function)
{
    for (size_t i = sketch->lock_count; i < sketch->object_count; i++)
        if (sketch_names_have(sketch->objects[i].writers, function) ||
            sketch_names_have(sketch->objects[i].readers, function))
            return true;
    return false;
}

static void put_line(Composer *composer, const SeenLine *line, double line_share)
{
    const Operating *run = composer->run;
    Arena *arena = composer->arena;
    DraftedAccess uses[MOST_USES];
    size_t count = gather_uses(run, line, uses);
    bool has_stores = false;
    for (size_t i = 0; i < count; i++)
        has_stores |= uses[i].stores > 0;
    for (size_t i = 0; i < count; i++) {
        const char *name = variable_name(composer, line, uses, count, i);
        if (base_server_item(&composer->base, "data", name) ||
            is_sketched(run->givens->sketch, uses[i].function))
            continue;
        DraftObject *variable = draft_variable(composer->draft, name);
        variable->line = line_name(arena, line);
        variable->comment = arena_format(arena, "%s, at offset 0x%x",
                                         source_at(arena, run->givens->tables.lines->place), uses[i].offset);
        const Term *accesses = draft_unknown(composer->draft, "shared_accesses", estimate_accesses(run));
        composer_repeat(composer, uses[i].function,
                        term_product(arena, accesses,
                                     term_share(arena, line_share * fmax(uses[i].loads, uses[i].stores))),
                        (DraftStep){operation(&uses[i], has_stores), .name = name});
        portions_add(arena, &composer->stalling, uses[i].function, 1);
    }
}

void compose_lines(Composer *composer)
{
    const Evidence *table = composer->run->givens->tables.lines;
    if (!table)
        return;
    double all = 0;
    for (size_t i = 0; i < table->line_count; i++)
        all += transfers(&table->lines[i]);
    for (size_t i = 0; all > 0 && i < table->line_count && i < MOST_LINES; i++)
        if (i == 0 || transfers(&table->lines[i]) >= least_line_share * all)
            put_line(composer, &table->lines[i], transfers(&table->lines[i]) / all);
}
