/* What was observed of each lock: its waits, and how often it was found taken. */
#include "infer/estimate/measured/composer.h"
#include "model/values/phrase.h"

static const double wait_tolerance = 0.5, minor_tolerance = 1.5;
/* A share near the whole is known more closely: its tolerance shrinks by this part at 100%. */
static const double tightening = 0.8;
/* With fewer waiters than this for each CPU, a lock costs too little for its waits to be held to a figure. */
static const double telling_waiters = 0.02, few_waiters_allowed = 3;
/* The part of the CPUs that may queue before the others are too few to be counted on. */
static const double plain_queue = 0.8;
/* A lock that is held for this part of the time is worth a word, however few wait for it. */
static const double notable_use = 0.1;

static DraftObservation *observe_figure(const Composer *composer, const SurveyedLock *lock,
                                        const char *figure, const Term *value, double tolerance)
{
    return draft_observe(composer->draft,
                         (DraftObservation){"locks", lock->name, figure, value, .tolerance = tolerance,
                                            .comment = source_at(composer->arena, lock->place)});
}

static void describe_quiet_lock(const Composer *composer, const SurveyedLock *lock, double use, double queue)
{
    Arena *arena = composer->arena;
    caveats_assume(composer->draft->caveats,
                   "%s is no limit on throughput yet: it is held for %.0f%% of the time, and %.2g CPUs wait "
                   "for it on average%s.%s",
                   lock->name, 100 * use, queue,
                   lock->holder ? arena_format(arena, ", mostly behind %s", lock->holder) : "",
                   lock->hold_max > 0
                       ? arena_format(arena, " Its longest hold was %s, where the model's are all alike.",
                                      phrase_brief_time(lock->hold_max).text)
                       : "");
}

static void observe_waits(const Composer *composer, const SurveyedLock *lock)
{
    const Operating *run = composer->run;
    Arena *arena = run->arena;
    Range queue = lock_waiters(run, lock);
    double few = telling_waiters * run->cpus, use = lock->hold_total / inference_middle(run->window);
    /* At a saturated spinlock, the waiters are simply the CPUs that have nothing else to do. */
    bool is_plain_queue = lock->is_major && !lock->sleeps && lock_contended_part(lock) > SATURATED_LOCK &&
                          lock_has_holds(lock) && queue.low < plain_queue * run->cpus;
    double tolerance = is_plain_queue   ? wait_tolerance / 2
                       : lock->is_major ? wait_tolerance
                                        : minor_tolerance;
    if (lock->wait_total / run->window.range.low < few && lock_has_holds(lock)) {
        observe_figure(composer, lock, "wait_total", NULL, 0)->at_most =
            term_number(arena, few_waiters_allowed * few);
        if (lock->is_major && use >= notable_use && operating_knows_window(run))
            describe_quiet_lock(composer, lock, use, queue.low);
    } else if (operating_knows_window(run) && queue.low < queue.high) {
        DraftObservation *seen = observe_figure(composer, lock, "wait_total", NULL, tolerance);
        seen->at_least = term_number(arena, queue.low);
        seen->at_most = term_number(arena, queue.high);
    } else if (operating_knows_window(run)) {
        observe_figure(composer, lock, "wait_total", term_number(arena, queue.low), tolerance);
    } else if (lock->contended > 0) {
        observe_figure(composer, lock, "wait_mean", term_time(arena, lock->wait_total / lock->contended),
                       lock->is_major ? wait_tolerance / 2 : minor_tolerance);
    }
}

void compose_lock_observations(const Composer *composer, const SurveyedLock *lock, bool counts_instances)
{
    const Operating *run = composer->run;
    bool spin_tells = run->survey.is_from_profile && (run->survey.count == 1 || lock->sleeps);
    if ((lock->is_major || !lock_has_holds(lock)) && !spin_tells && lock->wait_total > 0 &&
        !lock->waits_are_guessed)
        observe_waits(composer, lock);
    /* This needs no window, so it also tells the window where nothing else does. One more instance may halve
     * it. */
    bool tells_window = lock->is_major && !operating_knows_window(run) && !run->spin.symbol;
    double contended = lock_contended_part(lock);
    if ((counts_instances || tells_window || lock->waits_are_guessed) && lock->contended > 0 &&
        lock_has_holds(lock))
        observe_figure(composer, lock, "contended_share", term_share(run->arena, contended),
                       lock->is_major ? 1 - tightening * contended : minor_tolerance);
}
