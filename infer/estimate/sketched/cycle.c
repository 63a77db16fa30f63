#include "infer/estimate/sketched/cycle.h"

#include "infer/estimate/priors.h"

const Term *cycle_instances(const Cycle *cycle, const HotSpot *spot)
{
    size_t index = 0;
    while (cycle->spots->items[index] != spot->line)
        index++;
    return cycle->instances[index];
}

const Term *cycle_unknown(const Cycle *cycle, const char *subject, const char *suffix, const char *prior_name,
                          double scale, Unit unit)
{
    return draft_unknown(cycle->draft, draft_fresh_name(cycle->draft, subject, suffix),
                         prior_times(cycle->arena, prior_name, scale, unit));
}

const Term *cycle_time_of(const Cycle *cycle, const Term *share)
{
    return term_product(cycle->arena, cycle->time, share);
}

void cycle_visit(Cycle *cycle, const char *function, const Term *count)
{
    *ARENA_PUSH(cycle->arena, cycle->visits, cycle->visit_count) = (CycleVisit){function, count};
}

void cycle_observe(const Cycle *cycle, const char *table, const char *row, const char *figure, Range share)
{
    const double nearly_all = 0.9999;
    const Term *low = term_share(cycle->arena, fmin(share.low, nearly_all)),
               *high = term_share(cycle->arena, fmin(share.high, nearly_all));
    bool is_exact = share.low == share.high;
    draft_observe(cycle->draft,
                  (DraftObservation){table, row, figure, is_exact ? low : NULL,
                                     !is_exact && share.low > 0 ? low : NULL, is_exact ? NULL : high,
                                     prior(cycle->arena, "share_tolerance").range.low, NULL});
}

static size_t count_lines_of(const Cycle *cycle, const char *function)
{
    size_t lines = 0;
    for (size_t i = 0; i < cycle->spots->count; i++) {
        bool uses = false;
        for (size_t k = 0; k < cycle->spots->count; k++) {
            const HotSpot *spot = cycle->spots->items[k];
            uses |= spot->line == cycle->spots->items[i] &&
                    (sketch_names_have(spot->said.readers, function) ||
                     (!spot->said.is_lock && sketch_names_have(spot->said.writers, function)));
        }
        lines += uses;
    }
    return lines;
}

double cycle_line_share(const Cycle *cycle, const HotSpot *line)
{
    SketchNames counted = {0};
    double share = 0;
    for (size_t i = 0; i < cycle->spots->count; i++) {
        const SketchObject *said = &cycle->spots->items[i]->said;
        size_t writers = said->is_lock ? 0 : said->writers.count;
        for (size_t k = 0; cycle->spots->items[i]->line == line && k < writers + said->readers.count; k++) {
            const char *function = k < writers ? said->writers.items[k] : said->readers.items[k - writers];
            if (said->is_lock)
                share += frame_lock_time_under(cycle->frame, said->kind ? said->kind : "", function);
            if (!sketch_names_have(counted, function))
                share += range_middle(frame_self(cycle->frame, function)) /
                         (double)count_lines_of(cycle, function);
            sketch_names_add(cycle->arena, &counted, function);
        }
    }
    return fmin(share, 1);
}

double cycle_line_wait(const Cycle *cycle, const HotSpot *line)
{
    /* In a crowd, a line passes in about this part of a hand-off. */
    const double crowded_passing = 0.6;
    double waiters =
        cycle_line_share(cycle, line) * frame_busy_cpus(cycle->frame) / cycle_instances(cycle, line)->middle;
    return cycle->frame->handoff * fmax(1, crowded_passing * waiters);
}

bool cycle_uses_inside(const HotSpot *data, const char *function)
{
    const SketchObject *said = &data->said;
    if (!data->inside || said->is_lock)
        return false;
    const SketchObject *lock = &data->inside->said;
    return sketch_names_have(said->writers, function) ||
           (sketch_names_have(said->readers, function) &&
            (said->writers.count == 0 || sketch_names_have(lock->writers, function) ||
             sketch_names_have(lock->readers, function) || sketch_names_have(lock->covers, function)));
}

bool cycle_access(const Cycle *cycle, DraftSteps *steps, const HotSpot *data, const char *function)
{
    bool reads = sketch_names_have(data->said.readers, function),
         writes = sketch_names_have(data->said.writers, function);
    if (data->said.is_lock)
        return false;
    if (reads)
        draft_access(cycle->draft, steps, DRAFT_READ, data->said.name);
    if (writes)
        draft_access(cycle->draft, steps, DRAFT_READ + data->said.update, data->said.name);
    return reads || writes;
}
