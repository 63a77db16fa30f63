#include "study/advise/screening.h"

#include <stdlib.h>

#include "model/edits/change.h"
#include "study/compare/compare.h"

static const double LEAST_GAIN = 0.002, NEGLIGIBLE_GAIN = 0.01;
static const double ALIKE = 0.9, SLIGHT = 0.25; /* of the best gain */

static Scenario *try_edits(const Scenario *scenario, const Node *edits)
{
    Error refusal;
    Scenario *changed = change_apply_edits(scenario, edits, NULL, &refusal);
    Program *program = changed ? program_compile(changed, NULL, NULL, &refusal) : NULL;
    if (changed && !program) {
        scenario_free(changed);
        return NULL;
    }
    program_free(program);
    return changed;
}

Comparison *trial_run(const Scenario *scenario, Proposals *proposals, const StudyOptions *options,
                      Notes *notes, Error *error)
{
    Variant *variants = NEW(Variant, proposals->count);
    size_t count = 0;
    for (size_t i = 0; i < proposals->count; i++) {
        const Proposal *proposal = &proposals->items[i];
        const Scenario *changed = try_edits(scenario, proposal->edits);
        if (changed) {
            variants[count] = (Variant){proposal->name, changed, proposal->edits};
            proposals->items[count++] = *proposal;
        }
    }
    proposals->count = count;
    StudyOptions tolerant = *options;
    tolerant.keep_going = true;
    Comparison *comparison = study_compare(scenario, variants, count, &tolerant, notes, error);
    for (size_t i = 0; i < count; i++) {
        proposals->items[i].gain = comparison ? comparison->changes[i].gain : NO_ESTIMATE;
        scenario_free((Scenario *)variants[i].scenario);
    }
    free(variants);
    return comparison;
}

static bool is_clear(Estimate gain)
{
    return gain.mean > fmax(LEAST_GAIN, gain.noise);
}

bool gain_is_promising(Estimate gain)
{
    return gain.mean > fmax(LEAST_GAIN, gain.noise / 2);
}

bool gain_is_confirmed(Estimate fresh, Estimate screened)
{
    return is_clear(fresh) || (is_clear(screened) && fresh.mean > fmax(LEAST_GAIN, screened.mean / 2));
}

bool gain_is_negligible(Estimate fresh)
{
    return fresh.mean < NEGLIGIBLE_GAIN;
}

static bool gains_alike(Estimate gain, Estimate best)
{
    return gain.mean >= ALIKE * best.mean ||
           (gain_is_promising(gain) && gain.mean >= best.mean - best.noise / 2);
}

const Proposal *trial_best(const Proposals *proposals, const char *subject, const Proposal *except)
{
    if (proposals->count == 0)
        return NULL;
    const Proposal *best = NULL, *end = proposals->items + proposals->count;
    for (const Proposal *each = proposals->items; each < end; each++)
        if (each != except && (!subject || each->subject == subject) && gain_is_promising(each->gain) &&
            (!best || each->gain.mean > best->gain.mean))
            best = each;
    /* The split before a removal quiets the same line and loses no statistic, so only noise can part them. */
    if (best && best > proposals->items && node_get(best->edits->items[0], "remove") && best - 1 != except &&
        best[-1].subject == best->subject && gain_is_promising(best[-1].gain))
        best--;
    for (const Proposal *each = proposals->items; best && each < best; each++)
        if (each != except && each->subject == best->subject && gains_alike(each->gain, best->gain))
            return each;
    return best;
}

void trial_drop_last_resorts(Proposals *proposals)
{
    double best = 0, best_resort = 0;
    for (const Proposal *each = proposals->items; each < proposals->items + proposals->count; each++) {
        double *most = each->last_resort ? &best_resort : &best;
        *most = gain_is_promising(each->gain) ? fmax(*most, each->gain.mean) : *most;
    }
    size_t kept = 0;
    for (size_t i = 0; i < proposals->count; i++)
        if (!proposals->items[i].last_resort || best < SLIGHT * best_resort)
            proposals->items[kept++] = proposals->items[i];
    proposals->count = kept;
}
