#include "infer/estimate/measured/operating.h"

#include "infer/estimate/priors.h"

static const double counts_agree_within = 0.2, spinning_agrees_within = 2.5;
/* A spinning function's time is also that of taking free locks: mostly below the first share, hardly above
 * the second. */
static const double telling_spin_share = 0.05, clear_spin_share = 0.15;
/* There are taken to be CPUs for those who spin, and half as many again. */
static const double cpus_per_spinner = 1.5;
static const double always_contended = 0.9, shortest_window = 1e-9, window_of_no_waits = 1e-3,
                    highest_rate = 1e9;
/* What passing a lock adds to its hold at most: twice the hold, and this. */
static const double passing_allowance = 1e-6;
/* No call takes a lock more often than this, where only its contentions were counted. */
static const double most_contentions_per_call = 4;

static WaitingShare waiting_share(const CallProfile *profile, bool may_sleep)
{
    WaitingShare waiting = {0};
    for (size_t i = 0; profile && i < profile->spinning_count; i++)
        if (kind_traits(profile->spinning[i].kind)->sleeps == may_sleep) {
            waiting.share += profile->spinning[i].share / (1 - profile->idle);
            waiting.symbol = waiting.symbol ? waiting.symbol : profile->spinning[i].symbol;
        }
    return waiting;
}

static Inference seconds(Range range, const char *source, const char *reason)
{
    return inference((Range){fmax(range.low, shortest_window), fmax(range.high, shortest_window)}, UNIT_TIME,
                     source, reason);
}

static Inference stated_window(const Givens *givens)
{
    const Evidence *table = givens->tables.locks;
    if (!table)
        return seconds(range_of(1), NULL, NULL);
    if (givens->stated->seconds > 0)
        return seconds(range_of(givens->stated->seconds), "--seconds", NULL);
    return table->seconds > 0
               ? seconds(range_of(table->seconds), source_at(givens->arena, table->place), NULL)
               : (Inference){0};
}

typedef struct {
    Inference throughput, window;
} RateAndWindow;

/* A lock that every call takes once counts the calls, so either of rate and window gives the other. */
static RateAndWindow complete_by_counting(const LockSurvey *survey, RateAndWindow known, Caveats *caveats)
{
    const SurveyedLock *lock = survey->locks, *end = lock + survey->count;
    while (lock < end && !(lock->class && lock->class->per_call > 0 && lock->acquisitions > 0))
        lock++;
    if (lock == end)
        return known;
    double calls = lock->acquisitions / lock->class->per_call, rate = inference_middle(known.throughput),
           window = known.window.range.low;
    const char *source = source_at(caveats->arena, lock->place),
               *reason = arena_format(caveats->arena, "each call takes %s", lock->name);
    if (window > 0 && rate == 0) {
        known.throughput = inference(range_of(calls / window), UNIT_NUMBER, source, reason);
    } else if (window == 0 && rate > 0) {
        known.window = seconds(range_of(calls / rate), source, reason);
        caveats_assume(caveats, "The lock table covers %.4g s, since %s; --seconds states it.", calls / rate,
                       reason);
    } else if (rate > 0 && fabs(calls / window / rate - 1) > counts_agree_within) {
        notes_add(caveats->warnings, lock->place,
                  "%s, which gives %.6g calls a second over --seconds; that disagrees with %.6g from %s, "
                  "which is used",
                  reason, calls / window, rate, known.throughput.source);
    }
    return known;
}

static double needed_cpus(Arena *arena, const LockSurvey *survey, Inference window)
{
    const SurveyedLock *worst = survey->locks;
    if (survey->is_from_profile)
        return 0;
    if (inference_is_given(window))
        return cpus_per_spinner * (survey->spin_waits + survey->holds) / window.range.low;
    if (!survey->count || worst->sleeps || !(worst->hold_total > 0))
        return 0;
    double passing = prior(arena, "handover").range.high / 2 * worst->contended;
    return cpus_per_spinner * worst->wait_total / (worst->hold_total + passing);
}

/* No more CPUs can spin than there are, and a lock that is often found taken is often in use. */
static Inference bounded_window(const Operating *run, Caveats *caveats)
{
    const SurveyedLock *worst = run->survey.locks;
    double capacity = run->cpus * run->busy;
    double low = (run->survey.spin_waits + run->survey.holds) / capacity, high = INFINITY;
    if (worst->hold_total > 0 && worst->contended > 0) {
        low = fmax(low, worst->hold_total / capacity);
        double serial =
            worst->hold_total + fmin(prior(run->arena, "handover").range.high * worst->acquisitions,
                                     2 * worst->hold_total + passing_allowance * worst->acquisitions);
        high = 2 * serial * worst->acquisitions / worst->contended;
        /* Those who wait for one instance wait while it is held. */
        if (!worst->sleeps && worst->contended > always_contended * worst->acquisitions)
            low = fmax(low, worst->hold_total - worst->read_hold_total);
    } else if (!lock_has_holds(worst) && inference_is_given(run->throughput) && worst->contended > 0) {
        low = fmax(low, worst->contended / operating_rate(run) / most_contentions_per_call);
    }
    low = low > 0 ? low : window_of_no_waits;
    Inference longest = prior_times(run->arena, "window_over_least", low, UNIT_TIME);
    Inference window =
        seconds((Range){low, fmax(fmin(high, longest.range.high), longest.range.low)}, NULL, longest.reason);
    caveats_assume(caveats, "The lock table covers %.3g to %.3g s; --seconds states it.", window.range.low,
                   window.range.high);
    return window;
}

static Inference inferred_window(const Operating *run, Caveats *caveats)
{
    if (run->spin.share < telling_spin_share || run->survey.spin_waits == 0)
        return bounded_window(run, caveats);
    double length = run->survey.spin_waits / (run->spin.share * run->cpus * run->busy);
    caveats_assume(
        caveats,
        "The lock table covers about %.3g s, since its waits are the profile's spinning; --seconds "
        "states it.",
        length);
    return run->spin.share >= clear_spin_share
               ? seconds(range_of(length), NULL, NULL)
               : prior_times(run->arena, "window_over_spinning", length, UNIT_TIME);
}

static void check_window(const Operating *run, Notes *notes)
{
    double spin = run->spin.share, capacity = run->cpus * run->busy;
    double spinners = operating_waiters(run, run->survey.spin_waits), by_table = spinners / capacity;
    if (spinners > capacity)
        notes_add(notes, run->givens->tables.locks->place,
                  "the waits keep %.0f CPUs spinning, which disagrees with %.0f being busy; "
                  "do --cpus and the machine count SMT threads, and is the window right?",
                  spinners, capacity);
    else if (spin > 0 && fmax(spin, by_table) > 2 * telling_spin_share &&
             fmax(spin, by_table) > spinning_agrees_within * fmin(spin, by_table))
        notes_add(notes, run->profile->table->place,
                  "this profile spins for %.0f%% of its time, which disagrees with the "
                  "%.0f%% that the lock table gives; are they of the same run?",
                  100 * spin, 100 * by_table);
}

static Inference assumed_throughput(const Operating *run, Caveats *caveats)
{
    const SurveyedLock *worst = run->survey.locks;
    bool counts = run->survey.count && worst->acquisitions > 0;
    double rate = counts ? worst->acquisitions / inference_middle(run->window)
                         : run->cpus * run->busy / prior(run->arena, "cpu_per_call").range.low;
    rate = fmin(fmax(rate, 1), highest_rate);
    caveats_assume(
        caveats,
        "There are about %.3g calls a second%s%s. Gains mean something, but rates do not: give --throughput.",
        rate, counts ? ", one for each acquisition of " : "", counts ? worst->name : "");
    return inference(range_of(rate), UNIT_NUMBER, NULL, "not measured");
}

bool operating_estimate(const Givens *givens, const Scenario *server, Operating *run, Caveats *caveats,
                        Error *error)
{
    LockSurvey survey = lock_survey(givens, caveats);
    const CallProfile *profile =
        lock_survey_contradicts_profile(givens, &survey, caveats->warnings) ? NULL : givens->profile;
    RateAndWindow known =
        complete_by_counting(&survey, (RateAndWindow){givens->throughput, stated_window(givens)}, caveats);
    *run = (Operating){givens,
                       givens->arena,
                       profile,
                       waiting_share(profile, false),
                       waiting_share(profile, true),
                       survey,
                       .throughput = known.throughput,
                       .window = known.window};
    if (!setting_estimate(givens, needed_cpus(run->arena, &survey, known.window), profile ? profile->idle : 0,
                          &run->setting, caveats, error))
        return false;
    run->cpus = inference_middle(run->setting.cpus);
    run->busy = inference_middle(run->setting.busy);
    if (survey.is_from_profile)
        run->survey = lock_survey_scaled(run->arena, survey, run->cpus * run->busy);
    else if (inference_is_given(run->window))
        check_window(run, caveats->warnings);
    else
        run->window = inferred_window(run, caveats);
    if (!inference_is_given(run->throughput))
        run->throughput = assumed_throughput(run, caveats);
    run->survey =
        lock_survey_on_server(givens, lock_survey_chosen(run->survey, operating_calls(run), caveats), server);
    return true;
}
