/* Each surveyed lock: its declaration, its sections, and the change that relieves it. */
#include <string.h>

#include "infer/estimate/measured/composer.h"
#include "infer/estimate/priors.h"

enum { MOST_CALLERS = 4, MOST_PER_CALL = 1000 };

static const double least_caller_share = 0.15;
static const double counts_agree_within = 1.1;
/* Of the busy time, for a profile to show that a mutex's waiters spin. */
static const double telling_spinning = 0.02;

typedef struct {
    Composer *composer;
    const Operating *run;
    const SurveyedLock *lock;
    const char *stem;      /* of its parameters' names */
    const char *at;        /* the key that picks another CPU's or thread's instance; or NULL */
    const Term *instances; /* if its own unknown counts them; or NULL */
    bool counts_instances; /* its contention is what tells some count */
    double per_call, hold; /* at the middle of their ranges */
} LockWriting;

static const Term *name_figure(const LockWriting *writing, const char *suffix, Inference figure)
{
    Draft *draft = writing->composer->draft;
    return draft_figure(draft, draft_fresh_name(draft, writing->stem, suffix), figure);
}

static const char *declare_counted_key(LockWriting *writing, const char *key, const char *parameter,
                                       Inference count)
{
    Composer *composer = writing->composer;
    writing->counts_instances = !inference_is_exact(count);
    writing->instances = draft_unknown(composer->draft, parameter, count);
    if (!base_server_item(&composer->base, "parameters", parameter))
        draft_key(composer->draft, key, writing->instances);
    return key;
}

/* What the lock is declared `per`; NULL if there is one of it. */
static const char *declare_scope(LockWriting *writing)
{
    Draft *draft = writing->composer->draft;
    const SurveyedLock *lock = writing->lock;
    Inference count = lock_instances(writing->run, lock);
    if (lock_is_per(lock, "file"))
        return draft_find_parameter(draft, "files") ? "file"
                                                    : declare_counted_key(writing, "file", "files", count);
    /* Such a lock is contended only because others take it too. */
    if ((lock_is_per(lock, "cpu") || lock_is_per(lock, "thread")) && !lock->is_in_server && !lock->is_private)
        writing->at = draft_key(draft, ANY_CPU_KEY, term_number(draft->arena, writing->run->cpus))->name;
    writing->counts_instances =
        lock->is_major && (lock_is_per(lock, "connection") || lock_is_per(lock, "client"));
    if (lock->per)
        return lock_is_per(lock, "global") || (lock_is_per(lock, "pool") && !draft->load.clients) ? NULL
                                                                                                  : lock->per;
    if (lock->addresses)
        count = inference(range_of(lock->addresses), UNIT_NUMBER, source_at(draft->arena, lock->place), NULL);
    return count.range.high < 2
               ? NULL
               : declare_counted_key(writing, draft_fresh_name(draft, writing->stem, "instance"),
                                     draft_fresh_name(draft, writing->stem, "instances"), count);
}

static DraftObject *declare(LockWriting *writing)
{
    Composer *composer = writing->composer;
    const SurveyedLock *lock = writing->lock;
    const SketchObject *sketched = lock->sketched;
    DraftObject *object = draft_lock(composer->draft, lock->name);
    bool is_told_by_table =
        sketched && sketched->per == PER_UNKNOWN && lock_has_holds(lock) && !sketched->line;
    if (sketched && !is_told_by_table && (sketched->per_is_stated || !lock->is_in_server))
        compose_sketched_place(composer, sketched, object);
    else
        object->per = declare_scope(writing);
    object->kind = lock->kind;
    object->symbol = kind_traits(lock->kind)->sleeps ? writing->run->sleep.symbol : composer->spin_symbol;
    object->comment = arena_format(composer->arena, "%s%s%s", source_at(composer->arena, lock->place),
                                   lock->class ? "; it guards " : "", lock->class ? lock->class->guards : "");
    if (lock->kind_is_guessed)
        caveats_assume(composer->draft->caveats, "%s is a %s, going by its name; the table gives no types.",
                       lock->name, lock->kind);
    return object;
}

/* So many of the table's acquisitions, as a count for one call. */
static const Term *count_per_call(const LockWriting *writing, double per_call)
{
    Draft *draft = writing->composer->draft;
    per_call = fmin(per_call, MOST_PER_CALL);
    if (operating_knows_window(writing->run) || isnan(writing->lock->acquisitions))
        return term_number(draft->arena, fabs(per_call - 1) < 5e-4 ? 1 : per_call);
    Inference window = writing->run->window;
    window.reason = arena_format(draft->arena, "the time that the lock table covers; %s", window.reason);
    return term_quotient(draft->arena, term_time(draft->arena, per_call * inference_middle(window)),
                         draft_unknown(draft, "window", window));
}

static void add_section(const LockWriting *writing, const char *function, double per_call, const Term *hold,
                        bool shared)
{
    Composer *composer = writing->composer;
    const SurveyedLock *lock = writing->lock;
    DraftStep *step = compose_inside(
        composer, lock->sketched ? lock->sketched->inside : NULL, function, count_per_call(writing, per_call),
        (DraftStep){DRAFT_SECTION, .name = lock->name, .is_shared = shared, .at = writing->at});
    draft_compute(composer->draft, &step->body, hold, VARIES_NOT);
    *ARENA_PUSH(composer->arena, composer->sections, composer->section_count) =
        (ComposedSection){function, lock->name, &step->body};
    bool is_in_profile =
        (kind_traits(lock->kind)->sleeps ? writing->run->sleep : writing->run->spin).symbol != NULL;
    double unseen_wait = lock->sleeps || is_in_profile ? 0 : lock->wait_total / operating_calls(writing->run);
    portions_add(composer->arena, &composer->spent, function,
                 per_call * writing->hold + unseen_wait * per_call / writing->per_call);
}

/* Callers are taken to acquire the lock as often as they wait for it; those that a sketch names, equally
 * often. */
static void add_sections(const LockWriting *writing, double per_call, const Term *hold, bool shared)
{
    const SketchObject *sketched = writing->lock->sketched;
    SketchNames named = !sketched ? (SketchNames){0} : shared ? sketched->readers : sketched->writers;
    for (size_t i = 0; i < named.count; i++)
        add_section(writing, named.items[i], per_call / (double)named.count, hold, shared);
    if (named.count)
        return;
    const Portions *callers = &writing->lock->callers;
    double all = portions_sum(callers), kept = 0;
    size_t count = 0;
    for (; count < callers->count && count < MOST_CALLERS && all > 0 &&
           (!count || callers->items[count].share >= least_caller_share * all);
         count++)
        kept += callers->items[count].share;
    for (size_t i = 0; i < count; i++)
        add_section(writing, callers->items[i].name, per_call * callers->items[i].share / kept, hold, shared);
    if (!count)
        add_section(writing, arena_format(writing->composer->arena, "take_%s", writing->stem), per_call, hold,
                    shared);
}

static const Term *measured_hold(const LockWriting *writing, double hold, LockPassing passing)
{
    return name_figure(writing, "hold", lock_measured_hold(writing->run, writing->lock, hold, passing));
}

static bool has_section(const Node *node, const char *lock)
{
    for (size_t i = 0; i < node->count; i++)
        if (has_section(node->items[i], lock))
            return true;
    return node_get(node, "do") && node_get_text(node, "lock") &&
           strcmp(node_get_text(node, "lock"), lock) == 0;
}

static void lengthen_server_sections(Composer *composer, const char *lock, const Term *time)
{
    Draft *draft = composer->draft;
    const Node *functions = node_get(draft->server->root, "functions");
    for (size_t i = 0; functions && i < functions->count; i++)
        if (base_server_runs(&composer->base, functions->items[i]->key) &&
            has_section(functions->items[i], lock))
            composer_function(composer, functions->items[i]->key);
    *ARENA_PUSH(draft->arena, draft->lengthenings, draft->lengthening_count) = (DraftLengthening){lock, time};
}

/* The server's own sections are made as long as measured, and what they lack in number is added. */
static void use_server_sections(const LockWriting *writing, const Term *guessed_hold, LockPassing passing)
{
    Composer *composer = writing->composer;
    const char *name = writing->lock->name;
    double theirs = base_server_accesses(&composer->base, NULL, name);
    double lacking =
        writing->hold * fmin(1, writing->per_call / theirs) -
        base_server_hold(&composer->base, name, setting_far_handoff(&writing->run->setting) / 2) *
            sibling_slowdown(writing->run);
    if (guessed_hold || lacking > 0) {
        lengthen_server_sections(composer, name,
                                 guessed_hold ? guessed_hold : measured_hold(writing, lacking, passing));
        portions_add(composer->arena, &composer->spent, OTHER_WORK, theirs * fmax(lacking, 0));
    }
    if (!guessed_hold && writing->per_call > counts_agree_within * theirs)
        add_sections(writing, writing->per_call - theirs,
                     measured_hold(writing, writing->hold, (LockPassing){0}), false);
}

static const Term *guess_hold(LockWriting *writing)
{
    Inference hold = lock_guessed_hold(writing->run, writing->lock, writing->instances != NULL);
    writing->hold = inference_middle(hold);
    writing->composer->most_guessed_hold += writing->per_call * hold.range.high;
    return writing->instances ? term_product(writing->composer->arena, name_figure(writing, "serial", hold),
                                             writing->instances)
                              : name_figure(writing, "hold", hold);
}

/* Of its acquisitions. Without a table, a sketch's takers and readers take it equally often. */
static double part_read(const SurveyedLock *lock)
{
    if (lock_has_holds(lock))
        return lock->read_acquisitions / lock->acquisitions;
    const SketchObject *sketched = lock->sketched;
    return sketched && sketched->readers.count
               ? (double)sketched->readers.count / (double)(sketched->readers.count + sketched->writers.count)
               : 0;
}

static void use(LockWriting *writing, DraftObject *object)
{
    const Operating *run = writing->run;
    const SurveyedLock *lock = writing->lock;
    const Term *guessed = lock_has_holds(lock) ? NULL : guess_hold(writing);
    LockPassing passing = lock_passing(run, lock);
    if (inference_is_given(passing.handover))
        object->handover = name_figure(writing, "handover", passing.handover);
    if (lock_kind_named(lock->kind) == LOCK_MUTEX && run->sleep.share >= telling_spinning) {
        Inference spin = prior_times(run->arena, "spin_over_hold", writing->hold, UNIT_TIME);
        spin.range.high *= run->cpus;
        object->spin = name_figure(writing, "spin", spin);
    }
    if (lock->is_in_server && base_server_accesses(&writing->composer->base, NULL, lock->name) > 0) {
        use_server_sections(writing, guessed, passing);
        return;
    }
    double reads = part_read(lock), written = lock->hold_total - lock->read_hold_total;
    if (reads < 1)
        add_sections(writing, writing->per_call * (1 - reads),
                     guessed ? guessed
                             : measured_hold(writing, written / (lock->acquisitions * (1 - reads)), passing),
                     false);
    if (reads > 0)
        add_sections(writing, writing->per_call * reads,
                     guessed ? guessed
                             : measured_hold(writing, lock->read_hold_total / lock->read_acquisitions,
                                             (LockPassing){0}),
                     true);
}

static const char *stem_of(Arena *arena, const SurveyedLock *lock)
{
    const char *member = lock_member(arena, lock->name);
    const char *stem = draft_stem(arena, strcmp(member, "lock") == 0 ? lock->name : member);
    return *stem ? stem : "lock";
}

static size_t depth_of(const SurveyedLock *lock)
{
    size_t depth = 0;
    for (const SketchObject *outer = lock->sketched; outer && outer->inside; outer = outer->inside)
        depth++;
    return depth;
}

void compose_locks(Composer *composer)
{
    const Operating *run = composer->run;
    const LockSurvey *survey = &run->survey;
    /* Outer locks first, so that their sections are there to put the inner ones in. */
    for (size_t depth = 0; depth < survey->count; depth++)
        for (const SurveyedLock *lock = survey->locks; lock < survey->locks + survey->count; lock++) {
            if (depth_of(lock) != depth)
                continue;
            LockWriting writing = {composer,
                                   run,
                                   lock,
                                   stem_of(composer->arena, lock),
                                   .per_call = lock_takings_per_call(run, lock),
                                   .hold = lock->hold_total / lock->acquisitions};
            use(&writing, declare(&writing));
            compose_lock_observations(composer, lock, writing.counts_instances);
            if (lock->is_major)
                draft_relieve(composer->draft, lock->name, writing.stem);
        }
    if (survey->count && survey->is_from_profile)
        caveats_assume(composer->draft->caveats, "Each call takes each lock once.");
    if (survey->count && lock_has_holds(survey->locks) && sibling_slowdown(run) > 1)
        caveats_assume(
            composer->draft->caveats,
            "Holds were measured beside busy SMT siblings, so they are written %.3g times shorter.",
            sibling_slowdown(run));
}
