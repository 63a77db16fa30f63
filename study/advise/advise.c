#include "study/advise/advise.h"

#include <stdlib.h>
#include <string.h>

#include "base/hash.h"
#include "model/edits/change.h"
#include "model/scenario/word.h"
#include "study/advise/joint.h"
#include "study/advise/ranking.h"
#include "study/advise/screening.h"
#include "study/compare/compare.h"
#include "study/runs/study_run.h"

enum {
    FIRST_SUBJECTS = 14,
    LATER_SUBJECTS = 5,
    MOST_FINALISTS = 8,
    MOST_FUTILE = 3,
    MOST_STEPS = 4,
    LOW_EFFORT_MEMBERS = 20,
    MOST_MEASURED = MOST_FINALISTS + MOST_FUTILE + MOST_STEPS,
};

static const double MOST_EFFORT = 0.5, TOTAL_EFFORT = 4; /* of the final runs: for one side, and for all */
static const double LOW_EFFORT = 0.2;
/* Many CPUs with long calls make even the shortest run cost so many events. Half as much is then tried. */
static const double COSTLY_RUN = 1e5;
static const double TEMPTING_HEAT = 0.005;

typedef struct {
    const Scenario *scenario;
    const StudyOptions *options;
    Advice *advice;
    Proposals first;               /* as screened on the unchanged scenario */
    Proposal steps[MOST_STEPS];    /* of the plan, each alone */
    Proposal together[MOST_STEPS]; /* with those before it */
    size_t step_count;
    Proposal measured[MOST_MEASURED];
    size_t measured_count;
    bool is_costly;
} Adviser;

static size_t afforded(const Adviser *adviser, size_t usual)
{
    return adviser->is_costly ? (usual + 1) / 2 : usual;
}

static StudyOptions screening_options(const Adviser *adviser, uint64_t round)
{
    StudyOptions options = *adviser->options;
    options.seed = hash_mix(hash_text(options.seed, "screening"), round);
    options.screening = true;
    options.runs = 0;
    return options;
}

/* Proposes for what is hot in `scenario`, and gives each proposal a rough gain. */
static bool screen(Adviser *adviser, const Scenario *scenario, size_t subjects, Proposals *proposals,
                   Error *error)
{
    Arena *arena = &adviser->advice->arena;
    StudyOptions options = screening_options(adviser, adviser->step_count);
    Result *profile = study_run(scenario, &options, NULL, error);
    adviser->is_costly |= profile && adviser->options->effort < 1 && adviser->options->effort > 0 &&
                          adviser->step_count == 0 &&
                          (double)profile->events_simulated > COSTLY_RUN * profile->method.runs;
    bool proposed =
        profile && proposals_make(scenario, profile, afforded(adviser, subjects), arena, proposals, error);
    result_free(profile);
    if (!proposed || proposals->count == 0)
        return proposed;
    joint_add(arena, proposals);
    Comparison *comparison = trial_run(scenario, proposals, &options, NULL, error);
    if (!comparison)
        return false;
    comparison_free(comparison);
    adviser->advice->screened += proposals->count;
    joint_drop_needless(proposals);
    trial_drop_last_resorts(proposals);
    return true;
}

static void add_step(Adviser *adviser, const Proposal *step)
{
    Arena *arena = &adviser->advice->arena;
    size_t index = adviser->step_count++;
    adviser->steps[index] = adviser->together[index] = *step;
    if (index > 0) {
        adviser->together[index] = proposal_join(arena, &adviser->together[index - 1], step);
        adviser->together[index].name = arena_format(arena, "plan-steps-1-to-%zu", index + 1);
    }
}

/* An earlier step passed over a riskier fix that gains about the same. It is no step of its own. */
static bool merely_redoes(const Adviser *adviser, const Proposal *next)
{
    const char *lock = node_get_text(next->edits->items[0], "lock");
    for (size_t i = 0; lock && next->gain.mean < SAME_GAIN && i < adviser->step_count; i++)
        if (word_reads(node_get(adviser->steps[i].edits->items[0], "lock"), lock))
            return true;
    return false;
}

/* Greedily: each step is the best fix for what the steps before it have left. */
static bool make_plan(Adviser *adviser, Error *error)
{
    Proposals proposals = adviser->first;
    for (const Proposal *best;
         (best = trial_best(&proposals, NULL, NULL)) && !merely_redoes(adviser, best);) {
        add_step(adviser, best);
        if (adviser->step_count == afforded(adviser, MOST_STEPS))
            break;
        Scenario *fixed = change_apply_edits(adviser->scenario,
                                             adviser->together[adviser->step_count - 1].edits, NULL, error);
        bool screened = fixed && screen(adviser, fixed, LATER_SUBJECTS, &proposals, error);
        scenario_free(fixed);
        if (!screened)
            return false;
    }
    return true;
}

static bool is_chosen(const Adviser *adviser, const Proposal *proposal)
{
    for (size_t i = 0; i < adviser->measured_count; i++)
        if (adviser->measured[i].edits == proposal->edits)
            return true;
    return false;
}

/* The best fix of each subject, or its second best, by gain. */
static void choose_finalists(Adviser *adviser, bool runners_up)
{
    const Proposals *first = &adviser->first;
    while (adviser->measured_count < afforded(adviser, MOST_FINALISTS)) {
        const Proposal *next = NULL;
        for (size_t i = 0; i < first->count; i++) {
            const Proposal *each = trial_best(first, first->items[i].subject, NULL);
            if (each && runners_up)
                each = trial_best(first, each->subject, each);
            if (each && !is_chosen(adviser, each) && (!next || each->gain.mean > next->gain.mean))
                next = each;
        }
        if (!next)
            return;
        adviser->measured[adviser->measured_count++] = *next;
    }
}

/* It may gain far less than a new design, and still be what to do first. */
static void choose_drop_in(Adviser *adviser)
{
    const Proposals *first = &adviser->first;
    const Proposal *best = NULL;
    for (size_t i = 0; i < first->count; i++) {
        const Proposal *each = &first->items[i];
        if (ranking_is_drop_in(each->edits) && gain_is_promising(each->gain) &&
            (!best || each->gain.mean > best->gain.mean))
            best = each;
    }
    if (best && !is_chosen(adviser, best) && adviser->measured_count < MOST_FINALISTS)
        adviser->measured[adviser->measured_count++] = *best;
}

/* A fix is tempting when its subject is high in the profile. */
static void choose_futile(Adviser *adviser)
{
    const double slight = 0.05; /* of what the subject's best fix gains */
    const char *last_subject = NULL;
    size_t chosen = 0;
    for (size_t i = 0; i < adviser->first.count && chosen < afforded(adviser, MOST_FUTILE); i++) {
        const Proposal *each = &adviser->first.items[i];
        const Proposal *best = trial_best(&adviser->first, each->subject, NULL);
        bool gains = gain_is_promising(each->gain) && each->gain.mean >= slight * best->gain.mean;
        if (each->heat < TEMPTING_HEAT || each->subject == last_subject || gains || isnan(each->gain.mean) ||
            is_chosen(adviser, each))
            continue;
        adviser->measured[adviser->measured_count++] = *each;
        last_subject = each->subject;
        chosen++;
    }
}

static const ChangeResult *measurement_of(const Advice *advice, const Proposal *proposal)
{
    for (size_t i = 0; i < advice->measured->change_count; i++)
        if (strcmp(advice->measured->changes[i].name, proposal->name) == 0)
            return advice->measured->changes[i].run ? &advice->measured->changes[i] : NULL;
    return NULL;
}

static void rank(Suggestion *suggestions, size_t count)
{
    for (; count > 1; suggestions++, count--) {
        const ChangeResult *changes[MOST_MEASURED];
        for (size_t i = 0; i < count; i++)
            changes[i] = suggestions[i].change;
        size_t first = ranking_first(changes, count);
        Suggestion chosen = suggestions[first];
        memmove(suggestions + 1, suggestions, first * sizeof *suggestions);
        suggestions[0] = chosen;
    }
}

static const char *explain_later_use(const Adviser *adviser, const Proposal *fix)
{
    for (size_t i = 1; i < adviser->advice->plan_count; i++)
        if (strcmp(adviser->steps[i].subject, fix->subject) == 0)
            return arena_format(&adviser->advice->arena,
                                " The %s does matter later, at step %zu of the plan.", fix->subject, i + 1);
    return "";
}

static Suggestion suggestion_of(const Proposal *fix, const ChangeResult *change)
{
    return (Suggestion){change, fix->summary, fix->safety, fix->condition, fix->source};
}

/* The fresh runs have the last word on which side a fix falls. */
static void sort_out(const Adviser *adviser, size_t fixes)
{
    Advice *advice = adviser->advice;
    for (const Proposal *fix = adviser->measured; fix < adviser->measured + fixes; fix++) {
        const ChangeResult *change = measurement_of(advice, fix);
        if (change && gain_is_confirmed(change->gain, fix->gain))
            *ARENA_PUSH(&advice->arena, advice->suggestions, advice->suggestion_count) =
                suggestion_of(fix, change);
        else if (change && gain_is_negligible(change->gain) && fix->heat >= TEMPTING_HEAT &&
                 advice->futile_count < MOST_FUTILE)
            *ARENA_PUSH(&advice->arena, advice->futile, advice->futile_count) =
                (FutileFix){fix->summary, change, explain_later_use(adviser, fix)};
    }
    rank(advice->suggestions, advice->suggestion_count);
}

/* Up to the last step that is confirmed to add something. */
static void confirm_plan(const Adviser *adviser)
{
    Advice *advice = adviser->advice;
    PlanStep *plan = ARENA_NEW(&advice->arena, PlanStep, MOST_STEPS);
    double reached = 0;
    size_t confirmed = 0;
    for (size_t i = 0; i < adviser->step_count; i++) {
        const ChangeResult *change = measurement_of(advice, &adviser->together[i]);
        const Proposal *step = &adviser->steps[i];
        if (!change)
            break;
        plan[i] = (PlanStep){suggestion_of(step, change), step->name, step->edits};
        Estimate added = {.mean = change->gain.mean - reached, .noise = change->gain.noise};
        if (gain_is_confirmed(added, step->gain)) {
            confirmed = i + 1;
            reached = change->gain.mean;
        }
    }
    advice->plan = plan;
    advice->plan_count = confirmed > 1 ? confirmed : 0;
}

static const char *conclude(Advice *advice)
{
    const Result *baseline = advice->baseline;
    const char *hint = "";
    if (isnan(result_metric(baseline).mean))
        hint = " An overloaded server has no latency to improve: lower the rate, or ask about throughput.";
    else if (baseline->fixed_load > 0 && !baseline->overloaded &&
             (baseline->metric == METRIC_THROUGHPUT || baseline->metric == METRIC_BYTES))
        hint = " The load is fixed and all of it is answered, so no fix can raise throughput: --set "
               "metric=p99 or "
               "metric=cpu_per_request ranks them by what they would gain.";
    else if (baseline->bottleneck.kind == BOTTLENECK_LOCK)
        hint = " It must be held for less time or taken less often. Declare what it guards, and mark the "
               "sections "
               "that only read, so that a split or a lock for readers can be tried.";
    else if (baseline->metric != METRIC_CPU_PER_REQUEST && baseline->bottleneck.kind != BOTTLENECK_CPU &&
             baseline->stall_share + baseline->spin_share > 0.02)
        hint = " Contention does cost CPU time: --set metric=cpu_per_request ranks fixes by what they save.";
    advice->hint = *hint ? hint + 1 : hint;
    return arena_format(&advice->arena, "%s%s%s",
                        advice->screened ? "" : "No edit fits any line, lock or lookup that is hot. ",
                        baseline->bottleneck.words, hint);
}

static bool measure(Adviser *adviser, Notes *notes, Error *error)
{
    Advice *advice = adviser->advice;
    choose_finalists(adviser, false);
    choose_drop_in(adviser);
    choose_finalists(adviser, true);
    if (adviser->step_count > 0 && !is_chosen(adviser, &adviser->steps[0]))
        adviser->measured[adviser->measured_count++] = adviser->steps[0];
    choose_futile(adviser);
    size_t fixes = adviser->measured_count;
    for (size_t i = 1; i < adviser->step_count; i++)
        adviser->measured[adviser->measured_count++] = adviser->together[i];

    StudyOptions options = *adviser->options;
    options.fixed_delay = true;
    options.effort = fmin(MOST_EFFORT, TOTAL_EFFORT / (double)(adviser->measured_count + 1)) *
                     (options.effort > 0 ? options.effort : 1);
    /* Runs can be only so short, so a low effort also takes fewer members. */
    if (adviser->options->effort > 0 && adviser->options->effort < LOW_EFFORT)
        options.members = LOW_EFFORT_MEMBERS;
    Proposals all = {memory_copy(adviser->measured, adviser->measured_count, sizeof(Proposal)),
                     adviser->measured_count};
    advice->measured = trial_run(adviser->scenario, &all, &options, notes, error);
    free(all.items);
    if (!advice->measured)
        return false;
    advice->baseline = advice->measured->baseline;
    confirm_plan(adviser);
    sort_out(adviser, fixes);
    advice->hint = "";
    advice->conclusion = advice->suggestion_count ? "" : conclude(advice);
    return true;
}

Advice *study_advise(const Scenario *scenario, const StudyOptions *options, Notes *notes, Error *error)
{
    /* The unknowns inside its own changes would be taken for those of each fix. */
    Scenario *bare = scenario_copy_without_changes(scenario);
    Adviser adviser = {.scenario = bare, .options = options, .advice = NEW(Advice, 1)};
    bool done = screen(&adviser, bare, FIRST_SUBJECTS, &adviser.first, error) && make_plan(&adviser, error) &&
                measure(&adviser, notes, error);
    scenario_free(bare);
    if (done)
        return adviser.advice;
    advice_free(adviser.advice);
    return NULL;
}

void advice_free(Advice *advice)
{
    if (!advice)
        return;
    comparison_free(advice->measured);
    arena_free(&advice->arena);
    free(advice);
}
