/* Hot lines that no sketch names, from suspects.tsv. */
#include <string.h>

#include "infer/estimate/sketched/hot_spots.h"
#include "model/data_table.h"

enum { CELL_VARIABLE, CELL_UPDATE, CELL_WRITERS, CELL_READERS, CELL_MEANING };

/* Of the samples: a suspect with less is doing its own work, and another function with more is worth a
 * question. */
static const double LEAST_SUSPECT = 0.02, WORTH_ASKING = 0.08;

static double gather(const Givens *givens, const char *patterns, SketchNames *names)
{
    double share = 0;
    for (size_t i = 0; patterns && i < givens->profile->function_count; i++) {
        const ProfiledFunction *function = &givens->profile->functions[i];
        if (function->self > 0 && patterns_match(patterns, function->name) &&
            !sketch_names_have(givens->sketch->functions, function->name)) {
            sketch_names_add(givens->arena, names, function->name);
            share += function->self;
        }
    }
    return share;
}

/* 0 if it is too small to count. */
static double read_suspect(const Givens *givens, const DataRow *row, SketchObject *said)
{
    *said =
        (SketchObject){.name = row->cells[CELL_VARIABLE],
                       .per = PER_UNKNOWN,
                       .update = strcmp(row->cells[CELL_UPDATE], "cas") == 0 ? UPDATE_CAS : UPDATE_ATOMIC};
    double share = gather(givens, row->cells[CELL_WRITERS], &said->writers);
    return share < LEAST_SUSPECT ? 0 : share + gather(givens, row->cells[CELL_READERS], &said->readers);
}

double suspects_share(const Givens *givens)
{
    double share = 0;
    DataRow row;
    SketchObject said;
    for (const char *cursor = data_table("suspects.tsv"); data_table_next(givens->arena, &cursor, &row);)
        share += read_suspect(givens, &row, &said);
    return share;
}

static bool is_used(const HotSpots *spots, const char *function)
{
    for (size_t i = 0; i < spots->count; i++) {
        const SketchObject *said = &spots->items[i]->said;
        if (sketch_names_have(said->writers, function) || sketch_names_have(said->readers, function) ||
            sketch_names_have(said->covers, function))
            return true;
    }
    return false;
}

static bool has_name(const HotSpots *spots, const char *name)
{
    for (size_t i = 0; i < spots->count; i++)
        if (strcmp(spots->items[i]->said.name, name) == 0)
            return true;
    return false;
}

void suspects_add(const ProfileFrame *frame, HotSpots *spots, Caveats *caveats)
{
    const Givens *givens = frame->givens;
    DataRow row;
    SketchObject said;
    for (const char *cursor = data_table("suspects.tsv"); data_table_next(givens->arena, &cursor, &row);) {
        /* The other functions of a line that the sketch has are not a second line. */
        bool is_sketched = false;
        for (size_t i = 0; i < givens->sketch->functions.count; i++)
            is_sketched |= patterns_match(row.cells[CELL_WRITERS], givens->sketch->functions.items[i]);
        if (is_sketched || read_suspect(givens, &row, &said) == 0 || said.writers.count == 0 ||
            has_name(spots, said.name))
            continue;
        hot_spots_add(givens->arena, spots, said)->is_inferred = true;
        caveats_assume(caveats, "The time of %s is mostly a wait for %s, which is modelled as %s.",
                       said.writers.items[0], row.cells[CELL_MEANING], said.name);
    }
    for (size_t i = 0; i < givens->profile->function_count; i++) {
        const ProfiledFunction *function = &givens->profile->functions[i];
        if (function->role->role == ROLE_WORK && function->self >= WORTH_ASKING &&
            !is_used(spots, function->name))
            caveats_ask(caveats,
                        "Does %s, at %.0f%%, do that much work? If it is a short function, it waits for a "
                        "hot line: name that under `data` in a sketch.",
                        function->name, 100 * function->self);
    }
}
