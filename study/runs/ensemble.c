#include "study/runs/ensemble.h"

#include <string.h>

#include "base/hash.h"
#include "study/runs/relevance.h"
#include "study/statistics/statistics.h"

enum { MEMBERS_PER_REPEAT = 5 };

size_t ensemble_members_for(size_t runs)
{
    return runs - runs / (MEMBERS_PER_REPEAT + 1);
}

size_t ensemble_runs_for(size_t members)
{
    return members + (members + MEMBERS_PER_REPEAT - 1) / MEMBERS_PER_REPEAT;
}

bool ensemble_unknowns(const Scenario *scenario, Arena *arena, Unknown **unknowns, size_t *count,
                       Error *error)
{
    static const char prefix[] = "changes.";
    if (!scenario_unknowns(scenario, arena, unknowns, count, error))
        return false;
    Error ignored; /* whoever runs it will report that */
    Program *program = *count ? program_compile(scenario, NULL, NULL, &ignored) : NULL;
    size_t kept = 0;
    for (size_t i = 0; i < *count; i++) {
        const char *name = (*unknowns)[i].name;
        if ((scenario->edited || strncmp(name, prefix, sizeof prefix - 1) != 0) &&
            (!program || unknown_is_relevant(program, name)))
            (*unknowns)[kept++] = (*unknowns)[i];
    }
    *count = kept;
    if (program)
        program_free(program);
    return true;
}

typedef struct {
    Member *members;
    size_t count;
} FittedMembers;

/* False if the unknown was not fitted. */
static bool take_fitted(const Unknown *unknown, FittedMembers fit, size_t count, double *column)
{
    const Member *fitted = fit.members;
    if (fit.count == 0)
        return false;
    size_t place = 0;
    while (place < fitted->count && strcmp(fitted->names[place], unknown->name) != 0)
        place++;
    for (size_t i = 0; place < fitted->count && i < count; i++)
        column[i] = fitted[i % fit.count].values[place];
    return place < fitted->count;
}

/* One column of a Latin hypercube: a value from each of `count` equally likely parts of the prior. */
static void draw_from_prior(const Unknown *unknown, uint64_t seed, size_t count, Arena *arena, double *column)
{
    uint64_t key = hash_text(seed, unknown->name);
    size_t *parts = ARENA_NEW(arena, size_t, count);
    shuffle_indices(key, parts, count);
    for (size_t i = 0; i < count; i++)
        column[i] =
            unknown_value(unknown, ((double)parts[i] + hash_fraction(hash_mix(~key, i))) / (double)count);
}

/* A fitted member and not their average, which need not explain the data. */
static size_t nearest_to_middle(const Ensemble *ensemble, const bool *was_fitted, Arena *arena)
{
    double *distances = ARENA_NEW(arena, double, ensemble->member_count);
    double *quantiles = ARENA_NEW(arena, double, ensemble->member_count);
    for (size_t u = 0; u < ensemble->unknown_count; u++) {
        if (!was_fitted[u])
            continue;
        for (size_t i = 0; i < ensemble->member_count; i++)
            quantiles[i] = unknown_quantile(&ensemble->unknowns[u], ensemble->members[i].values[u]);
        double middle = moments_of(quantiles, ensemble->member_count).mean;
        for (size_t i = 0; i < ensemble->member_count; i++)
            distances[i] += pow(quantiles[i] - middle, 2);
    }
    size_t nearest = 0;
    for (size_t i = 1; i < ensemble->member_count; i++)
        nearest = distances[i] < distances[nearest] ? i : nearest;
    return nearest;
}

static void fill_members(Ensemble *ensemble, FittedMembers fitted, FittedMembers machine, uint64_t seed,
                         Arena *arena)
{
    size_t width = ensemble->unknown_count, count = ensemble->member_count;
    const char **names = ARENA_NEW(arena, const char *, width);
    double *values = ARENA_NEW(arena, double, width *count), *column = ARENA_NEW(arena, double, count);
    bool *was_fitted = ARENA_NEW(arena, bool, width);
    for (size_t u = 0; u < width; u++) {
        names[u] = ensemble->unknowns[u].name;
        was_fitted[u] = take_fitted(&ensemble->unknowns[u], fitted, count, column) ||
                        take_fitted(&ensemble->unknowns[u], machine, count, column);
        if (!was_fitted[u])
            draw_from_prior(&ensemble->unknowns[u], seed, count, arena, column);
        for (size_t i = 0; i < count; i++)
            values[i * width + u] = column[i];
    }
    ensemble->members = ARENA_NEW(arena, Member, count);
    for (size_t i = 0; i < count; i++)
        ensemble->members[i] = (Member){names, values + i * width, width};

    const Member *typical = &ensemble->members[nearest_to_middle(ensemble, was_fitted, arena)];
    double *central = ARENA_NEW(arena, double, width);
    for (size_t u = 0; u < width; u++)
        central[u] = was_fitted[u] ? typical->values[u] : unknown_value(&ensemble->unknowns[u], 0.5);
    ensemble->central = (Member){names, central, width};
}

static bool *marks_of(const Ensemble *ensemble, const Scenario *scenario, const char *key, Arena *arena)
{
    const Node *names = ensemble->fitted ? node_get(node_get(scenario->root, "fitted"), key) : NULL;
    bool *marks = ARENA_NEW(arena, bool, ensemble->unknown_count);
    for (size_t i = 0; names && i < names->count; i++)
        for (size_t u = 0; u < ensemble->unknown_count; u++)
            marks[u] |= strcmp(names->items[i]->text, ensemble->unknowns[u].name) == 0;
    return marks;
}

static void keep_only(Ensemble *ensemble, Member member, Arena *arena)
{
    ensemble->kind = ENSEMBLE_NONE;
    ensemble->members = ARENA_NEW(arena, Member, 1);
    ensemble->members[0] = ensemble->central = member;
    ensemble->member_count = 1;
}

bool ensemble_draw(const Scenario *scenario, const StudyOptions *options, size_t member_count, Arena *arena,
                   Ensemble *ensemble, Error *error)
{
    *ensemble = (Ensemble){0};
    if (options->member) {
        keep_only(ensemble, *options->member, arena);
        return true;
    }
    Member *fitted = NULL;
    size_t fitted_count = 0;
    FittedMembers machine;
    if (!scenario_machine_ensemble(scenario, arena, &machine.members, &machine.count, error) ||
        !ensemble_unknowns(scenario, arena, &ensemble->unknowns, &ensemble->unknown_count, error) ||
        (!options->priors_only && !scenario_ensemble(scenario, arena, &fitted, &fitted_count, error)))
        return false;
    bool one_only = options->screening || member_count == 1;
    ensemble->fitted = fitted_count > 0;
    ensemble->kind = ensemble->fitted ? ENSEMBLE_FITTED : ENSEMBLE_PRIORS;
    ensemble->member_count = ensemble->fitted ? fitted_count : USUAL_MEMBERS;
    if (member_count && !one_only && (!ensemble->fitted || member_count < fitted_count))
        ensemble->member_count = member_count;
    fill_members(ensemble, (FittedMembers){fitted, fitted_count}, machine, options->seed, arena);
    ensemble->untouched = marks_of(ensemble, scenario, "untouched", arena);
    if (one_only || ensemble->unknown_count == 0 || ensemble->member_count == 1)
        keep_only(ensemble, ensemble->central, arena);
    return true;
}
