#include "infer/estimate/recorded/recorded.h"

#include <string.h>

#include "infer/estimate/priors.h"
#include "infer/estimate/recorded/counted_locks.h"
#include "infer/estimate/setting.h"

#define REST_OF_WORK "[other work]"

enum { MOST_TAKERS = 3, MOST_FUNCTIONS = 8, MOST_RELIEFS = 3, MOST_PER_CALL = 1000 };

static const double least_taker_share = 0.1, least_function_share = 0.02, telling_spin_share = 0.02;
/* Of the private work, the most that goes by function, so that some is left to lie between the sections. */
static const double most_named_work = 0.5;
static const double least_work = 0.02, cost_tolerance = 0.15, saturated = 0.9;

typedef struct {
    const Givens *givens;
    Draft *draft;
    const Evidence *table;
    CountedLocks chosen;
    double calls;                               /* in the recording */
    const Term *hold_scale[MOST_COUNTED_LOCKS]; /* of each lock */
} RecordedModel;

/* Without a rate, a call is what lies between two acquisitions of the lock that is taken most. */
static double estimate_calls(const Givens *givens, const CountedLocks *chosen, Caveats *caveats)
{
    const Evidence *table = givens->tables.locks;
    if (inference_is_given(givens->throughput))
        return inference_middle(givens->throughput) * table->seconds;
    const SeenLock *most = NULL;
    for (size_t i = 0; i < chosen->count; i++)
        most = !most || chosen->locks[i].row->acquisitions > most->acquisitions ? chosen->locks[i].row : most;
    double calls =
        most ? most->acquisitions : table->cpu_seconds / prior(givens->arena, "cpu_per_call").range.low;
    caveats_assume(
        caveats,
        "There are about %.3g calls a second%s%s. Gains mean something, but rates do not: give --throughput.",
        calls / table->seconds, most ? ", one for each acquisition of " : "", most ? most->name : "");
    return calls;
}

static const char *guarded_name(Arena *arena, const CountedLock *lock)
{
    return arena_format(arena, "data under %s", lock->row->name);
}

static bool has_guarded_data(const CountedLock *lock)
{
    return lock->sharing != SHARING_PER_THREAD && !lock->doubt;
}

static void declare(RecordedModel *model, size_t index)
{
    Draft *draft = model->draft;
    Arena *arena = draft->arena;
    const CountedLock *lock = &model->chosen.locks[index];
    const SeenLock *row = lock->row;
    DraftObject *object = draft_lock(draft, row->name);
    object->kind = strcmp(row->type, "pthread_mutex") == 0    ? row->type
                   : strcmp(row->type, "pthread_rwlock") == 0 ? "rwsem"
                                                              : "ttas";
    object->sharing = lock_sharing_names[lock->sharing];
    object->doubt = lock->doubt;
    object->comment = arena_format(
        arena, "%s; %s", source_at(arena, (Place){model->table->place.file, row->line, 0}), object->sharing);
    if (lock->sharing == SHARING_PER_THREAD)
        object->per = "thread";
    else if (lock->instances > 1)
        object->per = draft_key(draft, draft_fresh_name(draft, row->name, "instance"),
                                term_number(arena, lock->instances))
                          ->name;
    if (has_guarded_data(lock))
        draft_variable(draft, guarded_name(arena, lock))->per = object->per;
    model->hold_scale[index] = lock->sharing == SHARING_PER_THREAD
                                   ? term_number(arena, 1)
                                   : draft_unknown(draft, draft_fresh_name(draft, row->name, "hold_scale"),
                                                   prior(arena, "hold_over_recorded"));
    if (lock->sharing != SHARING_PER_THREAD && draft->relief_count < MOST_RELIEFS)
        draft_relieve(draft, row->name, draft_stem(arena, row->name));
}

static void fill_section(const RecordedModel *model, size_t index, double hold, DraftStep *section);

/* `hold` is the mean, with the holds of those inside it. Readers and writers come as often as they did. */
static void add_section(const RecordedModel *model, size_t index, double hold, DraftSteps *steps)
{
    Draft *draft = model->draft;
    const SeenLock *row = model->chosen.locks[index].row;
    double reads = row->use->read_acquisitions / row->acquisitions;
    if (reads == 0 || reads == 1 || row->hold_total == 0) {
        fill_section(model, index, hold, draft_section(draft, steps, row->name, reads == 1));
        return;
    }
    double read_part = fmin(row->use->read_hold_total / row->hold_total, 1);
    DraftStep *branch = draft_chance(draft, steps, term_share(draft->arena, 1 - reads));
    fill_section(model, index, hold * (1 - read_part) / (1 - reads),
                 draft_section(draft, &branch->body, row->name, false));
    fill_section(model, index, hold * read_part / reads,
                 draft_section(draft, &branch->otherwise, row->name, true));
}

static void fill_section(const RecordedModel *model, size_t index, double hold, DraftStep *section)
{
    Draft *draft = model->draft;
    Arena *arena = draft->arena;
    const CountedLock *lock = &model->chosen.locks[index];
    if (has_guarded_data(lock))
        draft_access(draft, &section->body, section->is_shared ? DRAFT_READ : DRAFT_INCREMENT,
                     guarded_name(arena, lock));
    if (lock->own_hold > 0)
        draft_compute(draft, &section->body,
                      term_product(arena, term_time(arena, hold * lock->own_hold / lock->row->hold_total),
                                   model->hold_scale[index]),
                      VARIES_NOT);
    for (size_t i = 0; i < model->chosen.count; i++) {
        const CountedLock *inner = &model->chosen.locks[i];
        double each = fmin(inner->inside[index] / lock->row->acquisitions, MOST_PER_CALL);
        if (each > 0)
            add_section(model, i, inner->row->hold_mean,
                        draft_repeat(draft, &section->body, term_number(arena, each)));
    }
}

static DraftSteps *steps_of(Draft *draft, const char *function)
{
    if (!draft_find_function(draft, function))
        draft_call(draft, &draft->call, function);
    return &draft_function(draft, function)->steps;
}

/* Its chief takers stand for all of them. Returns the sections that a call gains. */
static double use(const RecordedModel *model, size_t index)
{
    Draft *draft = model->draft;
    const CountedLock *lock = &model->chosen.locks[index];
    const SeenLock *row = lock->row;
    SeenTaker unnamed = {arena_format(draft->arena, "take %s", row->name), row->acquisitions,
                         row->hold_total};
    const SeenTaker *takers =
        row->use->taker_count && row->use->takers->acquisitions > 0 ? row->use->takers : &unnamed;
    double per_call = fmin(lock->outermost / model->calls, MOST_PER_CALL), acquisitions = 0, holds = 0;
    size_t count = 0;
    do {
        acquisitions += takers[count].acquisitions;
        holds += takers[count].hold_total;
    } while (++count < MOST_TAKERS && takers != &unnamed && count < row->use->taker_count &&
             takers[count].acquisitions >= least_taker_share * row->acquisitions);
    for (size_t i = 0; per_call > 0 && i < count; i++) {
        double part = takers[i].acquisitions / acquisitions;
        DraftSteps *steps =
            draft_repeat(draft, steps_of(draft, takers[i].name), term_number(draft->arena, per_call * part));
        add_section(model, index, row->hold_mean * (holds > 0 ? takers[i].hold_total / holds / part : 1),
                    steps);
        draft_step(draft, steps, (DraftStep){DRAFT_CALL, .name = REST_OF_WORK});
    }
    return per_call;
}

/* The profile gives names to the work outside the locks. Returns the part of it that was named. */
static double name_work(const RecordedModel *model, const Term *work)
{
    const CallProfile *profile = model->givens->profile;
    Draft *draft = model->draft;
    double named = 0;
    for (size_t i = 0, count = 0; profile && i < profile->function_count && count < MOST_FUNCTIONS; i++) {
        const ProfiledFunction *function = &profile->functions[i];
        double share = function->self / (1 - profile->idle);
        if (function->role->role != ROLE_WORK || share < least_function_share ||
            named + share > most_named_work || draft_find_function(draft, function->name))
            continue;
        draft_compute(draft, steps_of(draft, function->name),
                      term_product(draft->arena, work, term_share(draft->arena, share)),
                      VARIES_EXPONENTIALLY);
        named += share;
        count++;
    }
    for (size_t i = 0; profile && i < profile->spinning_count; i++) {
        const Spinning *spinning = &profile->spinning[i];
        if (strcmp(spinning->kind, "pthread_mutex") != 0 && spinning->share >= telling_spin_share)
            caveats_assume(
                draft->caveats,
                "The %.0f%% of the profile in %s is for locks that were not counted, and is taken as work; "
                "import the profile alone to model those.",
                100 * spinning->share, spinning->symbol);
    }
    return named;
}

static void put_work(const RecordedModel *model, double sections)
{
    Draft *draft = model->draft;
    Arena *arena = draft->arena;
    double all = model->table->cpu_seconds, held = 0;
    for (size_t i = 0; i < model->chosen.count; i++)
        held += model->chosen.locks[i].own_hold;
    Inference estimate = prior_times(arena, "work_outside_locks",
                                     fmax(all - held, least_work * all) / model->calls, UNIT_TIME);
    const Term *work = draft_unknown(draft, "private_work", estimate);
    double named = name_work(model, work);
    DraftFunction *rest = draft_function(draft, REST_OF_WORK);
    rest->comment = "a piece follows each section";
    draft_compute(draft, &rest->steps,
                  term_product(arena, work, term_share(arena, (1 - named) / (1 + sections))),
                  VARIES_EXPONENTIALLY);
    draft_call(draft, &draft->call, REST_OF_WORK);
    draft_observe_inference(
        draft, "cpu_per_request",
        inference(range_of(all / model->calls), UNIT_TIME, source_at(arena, model->table->place), NULL),
        cost_tolerance);
    draft->spin_share = fmin(held / all, 1);
    draft->named_share = named * (1 - draft->spin_share);
    draft->explained = arena_format(
        arena,
        "The model has %zu of the %zu locks that were counted, which are held for %.2g%% of the CPU time.",
        model->chosen.count, model->table->lock_count, 100 * draft->spin_share);
}

/* As many CPUs as the threads kept busy, each running calls back to back. */
static bool put_setting(const Givens *givens, Draft *draft, Error *error)
{
    const Evidence *table = givens->tables.locks;
    double busy_cpus = table->cpu_seconds / table->seconds, cpus = fmin(table->cpus, table->threads);
    Givens saturating = *givens;
    saturating.busy = inference(range_of(1), UNIT_NUMBER, NULL, NULL);
    saturating.cpus =
        inference(range_of(fmax(1, fmin(round(busy_cpus), fmin(cpus, givens->cpus.range.high)))), UNIT_NUMBER,
                  source_at(draft->arena, table->place), "the CPUs that the server kept busy");
    Setting setting;
    if (!setting_estimate(&saturating, 0, 0, &setting, draft->caveats, error))
        return false;
    setting_put(&setting, draft);
    if (busy_cpus < saturated * cpus)
        caveats_assume(draft->caveats,
                       "The server kept %.2g CPUs busy. Gains are for when it is saturated, with the same "
                       "work in a call.",
                       busy_cpus);
    return true;
}

bool recorded_draft(const Givens *givens, Draft *draft, Error *error)
{
    const Evidence *table = givens->tables.locks;
    if (!(table->cpu_seconds > 0))
        return error_at(error, table->place,
                        "the server used no CPU time while it was recorded; record it under load");
    if (!put_setting(givens, draft, error))
        return false;
    RecordedModel model = {givens, draft, table, .chosen = counted_locks_choose(table, draft->caveats)};
    model.calls = estimate_calls(givens, &model.chosen, draft->caveats);
    for (size_t i = 0; i < model.chosen.count; i++)
        declare(&model, i);
    double sections = 0;
    for (size_t i = 0; i < model.chosen.count; i++)
        sections += use(&model, i);
    put_work(&model, sections);
    draft->next = (NextMeasurement){
        "A recording with more busy threads would show how holds grow once their data moves between CPUs:",
        "hotline record -o DIR -- COMMAND"};
    return true;
}
