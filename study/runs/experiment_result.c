/* From a treatment's runs to its result: intervals, and the marks on figures that are not to be trusted. */
#include <stdlib.h>

#include "model/values/phrase.h"
#include "study/observed/extrapolation.h"
#include "study/profile/bottleneck.h"
#include "study/runs/experiment.h"
#include "study/runs/sensitivity.h"

enum { FEW_CALLS = 1000, FEW_MEMBERS = 10 };

/* Short runs at exactly full load fall about this far behind. */
static const double CLEARLY_MORE = 1.02;

static void caution(Result *result, Text *sentence)
{
    result_caution(result, text_string(sentence));
    text_free(sentence);
}

static void widen(Estimate *estimate, double part)
{
    estimate->low -= fabs(part * estimate->mean);
    estimate->high += fabs(part * estimate->mean);
}

/* One run has nothing to be compared with but its own parts. */
static Estimate estimate_from_one_run(const Course *course, size_t figure, double value)
{
    double noise = estimate_is_latency(figure) ? course->latency_noise : course->throughput_noise;
    return (Estimate){value, value * (1 - noise), value * (1 + noise), value * noise};
}

static uint64_t completed_in_all(const Treatment *treatment)
{
    uint64_t completed = 0;
    for (size_t i = 0; i < treatment->sample_count; i++)
        completed += treatment->samples[i].completed;
    return completed;
}

/* Every run may count the same few calls, and all be wrong by those in flight at its ends. */
static double counting_error(const Treatment *treatment, const Result *result)
{
    uint64_t completed = completed_in_all(treatment);
    if (completed >= FEW_CALLS || result->overloaded)
        return 0;
    return fmin(1, result->mean_in_flight * (double)treatment->sample_count / (double)completed);
}

static Estimate estimate_figure(const Treatment *treatment, size_t figure, double pooled)
{
    if (treatment->sample_count == 1)
        return estimate_from_one_run(&treatment->samples[0].course, figure, pooled);
    double *values = treatment_values(treatment, figure);
    Replicates replicates = {values, treatment->sample_count, treatment_members(treatment)};
    bool is_geometric =
        treatment_has_geometric_centre(treatment) || (replicates.members && estimate_is_latency(figure));
    Estimate estimate =
        is_geometric ? replicates_geometric(replicates) : replicates_estimate(replicates, pooled);
    free(values);
    if (!is_geometric && replicates.members)
        estimate =
            (Estimate){pooled, fmin(estimate.low, pooled), fmax(estimate.high, pooled), estimate.noise};
    return estimate;
}

static void centre_profile(const Treatment *treatment)
{
    double *parts = NEW(double, treatment->sample_count);
    for (size_t i = 0; i < treatment->sample_count; i++)
        parts[i] = treatment->samples[i].private_part;
    Replicates private_parts = {parts, treatment->sample_count, treatment_members(treatment)};
    profile_centre(treatment->profile,
                   (ProfileCentre){estimate_figure(treatment, estimate_named("throughput"), NAN).mean,
                                   estimate_figure(treatment, estimate_named("cpu_per_request"), NAN).mean,
                                   estimate_figure(treatment, estimate_named("cpu_busy"), NAN).mean,
                                   replicates_geometric(private_parts).mean});
    free(parts);
}

/* Geometric means do not add up, so each kind of request is given its mean part of the whole. */
static void share_out_throughput(const Treatment *treatment, Result *result)
{
    size_t whole = estimate_named("throughput");
    for (size_t i = 0; i < result->request_count; i++) {
        Estimate *estimate = &result->requests[i].throughput;
        double *parts = treatment_values(treatment, estimate_of_request_rate(i));
        for (size_t run = 0; run < treatment->sample_count; run++)
            parts[run] /= treatment->samples[run].figures[whole];
        estimate->mean = result->throughput.mean * moments_of(parts, treatment->sample_count).mean;
        estimate->low = fmin(estimate->low, estimate->mean);
        estimate->high = fmax(estimate->high, estimate->mean);
        free(parts);
    }
}

static void add_intervals(const Treatment *treatment, Result *result)
{
    double throughput_error = fabs(treatment_throughput_drift(treatment)) + counting_error(treatment, result);
    double latency_drift = treatment_latency_drift(treatment);
    for (size_t figure = 0; figure < estimate_count(result); figure++) {
        Estimate *estimate = estimate_in(result, figure);
        *estimate = estimate_figure(treatment, figure, estimate->mean);
        widen(estimate, estimate_is_latency(figure) ? latency_drift : throughput_error);
        if (estimate->low < 0)
            estimate->low = 0;
        if (result->overloaded && estimate_is_latency(figure))
            *estimate = NO_ESTIMATE;
    }
    if (treatment_has_geometric_centre(treatment))
        share_out_throughput(treatment, result);
    /* A backlog that has only begun to grow still runs dry now and then. In the end it never would. */
    if (result->overloaded)
        result->throughput.high =
            fmax(result->throughput.high,
                 fmin(result->offered, result->throughput.mean / treatment_fullness(treatment)));
    if (result->cpu_busy.high > 1)
        result->cpu_busy.high = 1;
}

static void add_share_intervals(const Treatment *treatment, Result *result)
{
    double *values = NEW(double, treatment->sample_count);
    for (FunctionResult *function = result->functions; function < result->functions + result->function_count;
         function++) {
        for (size_t i = 0; i < treatment->sample_count; i++) {
            size_t number = name_map_get(&treatment->samples[i].function_numbers, function->name);
            values[i] = number == NAME_MISSING ? 0 : treatment->samples[i].function_shares[number];
        }
        Estimate share = replicates_estimate(
            (Replicates){values, treatment->sample_count, treatment_members(treatment)}, function->share);
        function->share_interval =
            treatment->sample_count > 1
                ? (Estimate){function->share, fmin(fmax(share.low, 0), function->share),
                             fmax(fmin(share.high, 1), function->share), share.noise}
                : (Estimate){function->share, NAN, NAN, NAN};
    }
    free(values);
}

static void mark_overloaded(const Treatment *treatment, Result *result)
{
    size_t runs = treatment_overloaded_runs(treatment);
    result->overloaded = runs > 0;
    if (!result->overloaded)
        return;
    result->queue_wait_mean = result->mean_in_flight = NAN;
    Text sentence = {0};
    text_add(&sentence, "Overloaded");
    if (runs < treatment->sample_count)
        text_format(&sentence, " in %zu of %zu runs", runs, treatment->sample_count);
    if (result->offered > CLEARLY_MORE * result->throughput.mean)
        text_format(&sentence, ": %s%s calls a second arrive and %s are answered.",
                    runs < treatment->sample_count ? "over all, " : "",
                    phrase_brief(result->offered, UNIT_NUMBER).text,
                    phrase_brief(result->throughput.mean, UNIT_NUMBER).text);
    else
        text_add(&sentence, ": work is queued as fast as it can be done, or faster.");
    text_add(&sentence,
             " The backlog grows without end: there is no steady state, and no latency to report.");
    caution(result, &sentence);
}

static void caution_of_dropped_background(const Treatment *treatment, Result *result)
{
    bool dropped = false;
    for (size_t i = 0; i < treatment->sample_count; i++)
        dropped |= treatment->samples[i].background_dropped;
    if (dropped)
        result_caution(result, "Background work arrives faster than it can be done, and some was dropped. "
                               "These figures are for the rate that it reached, and not the one given.");
}

/* A cache that is far from full may fill too slowly for any drift to show. */
static bool is_still_moving(const Schedule *schedule)
{
    return schedule->still_moving || schedule->caching > 2 * (schedule->warmup + schedule->duration);
}

static void mark_unsettled(const Treatment *treatment, Result *result)
{
    double throughput = treatment_throughput_drift(treatment), latency = treatment_latency_drift(treatment);
    bool at_limit = treatment_is_at_its_limit(treatment);
    result->unsettled = !result->overloaded && (throughput != 0 || latency != 0 ||
                                                is_still_moving(&treatment->schedule) || at_limit);
    if (!result->unsettled)
        return;
    Text sentence = {0};
    double drift = throughput != 0 ? throughput : latency;
    text_add(&sentence, "The runs never settled");
    if (at_limit)
        text_add(&sentence,
                 ": the load is at the limit of what can be carried, or too near it for them to tell");
    else if (drift != 0)
        text_format(&sentence, ": %s still %s by %s from the first half of a run to the second",
                    throughput != 0 ? "throughput" : "latency", drift > 0 ? "rose" : "fell",
                    phrase_brief_share(fabs(drift)).text);
    text_add(&sentence, ". These figures describe no steady state; try a longer duration.");
    caution(result, &sentence);
}

static void mark_stalled(const Treatment *treatment, Result *result)
{
    size_t runs = 0;
    const char *words = NULL;
    for (size_t i = treatment->sample_count; i-- > 0;) {
        runs += treatment->samples[i].starvation != NULL;
        words = treatment->samples[i].starvation ? treatment->samples[i].starvation : words;
    }
    if (!words)
        return;
    result->stalled = true;
    result->unsettled |= !result->overloaded;
    result_caution(result, arena_format(&result->arena, "Some work stopped in %zu of %s. %s", runs,
                                        phrase_count((double)treatment->sample_count, "run").text, words));
}

static void mark_two_states(const Treatment *treatment, Result *result)
{
    const Collapse *collapse = &treatment->collapse;
    if (collapse->calm == 0)
        return;
    result->two_states = true;
    result->unsettled |= !result->overloaded;
    if (collapse->collapsed < result->throughput.low) {
        result->bytes.low *= collapse->collapsed / result->throughput.low;
        result->throughput.low = collapse->collapsed;
    }
    Text sentence = {0};
    text_format(&sentence,
                "There are two states, a calm one and a jam. While calm it answers %s calls a second; once a "
                "queue has formed%s%s, ",
                phrase_brief(collapse->calm, UNIT_NUMBER).text, collapse->lock ? " on " : "",
                collapse->lock ? collapse->lock : "");
    text_format(
        &sentence, "it collapses to %s %s", phrase_brief(collapse->collapsed, UNIT_NUMBER).text,
        collapse->passes
            ? "or less, as some of the runs did. These figures mix the two."
            : "and does not recover. A long run, or any hiccup, may end there. The interval of throughput "
              "holds both states, and the other figures are mostly of the calm one.");
    caution(result, &sentence);
}

static void mark_unseen(Treatment *treatment, Result *result)
{
    double duration = 0;
    for (size_t i = 0; i < treatment->sample_count; i++)
        duration += treatment->samples[i].duration;
    Error unused; /* the pilot has compiled the same */
    Program *program = program_compile(treatment->scenario, &treatment->ensemble.central, NULL, &unused);
    if (!program)
        memory_exhausted();
    treatment->unseen = unseen_find(program, duration, result);
    program_free(program);
    unseen_mark(&treatment->unseen, result);
}

static void caution_of_thin_evidence(const Treatment *treatment, Result *result)
{
    Text sentence = {0};
    if (treatment->schedule.slow[0]) {
        text_format(&sentence, "A run of %s may be too short: %s. Try a longer duration.",
                    phrase_brief_time(treatment->schedule.duration).text, treatment->schedule.slow);
        caution(result, &sentence);
    }
    uint64_t completed = completed_in_all(treatment);
    if (completed < FEW_CALLS) {
        text_format(&sentence,
                    "The runs are short: they finished %u calls in all, too few for the tail of latency.",
                    (unsigned)completed);
        caution(result, &sentence);
    }
    if (treatment_members(treatment) > 0 && treatment_members(treatment) < FEW_MEMBERS) {
        text_format(&sentence, "An ensemble of %zu gives only rough intervals.",
                    treatment_members(treatment));
        caution(result, &sentence);
    }
    if (treatment->sample_count == 1)
        result_caution(result, treatment->ensemble.unknown_count
                                   ? "One run gives only rough intervals, without the doubt about unknowns."
                                   : "One run gives only rough intervals.");
}

static void caution_of_fit(const Treatment *treatment, Result *result)
{
    const Node *fitted = treatment->ensemble.fitted ? node_get(treatment->scenario->root, "fitted") : NULL;
    const Node *cautions = node_get(fitted, "cautions");
    for (size_t i = 0; cautions && i < cautions->count; i++)
        result_caution(result, cautions->items[i]->text);
    const char *factor = node_get_text(fitted, "error_factor");
    double times = 1;
    Error ignored; /* whoever uses it has reported that */
    if (factor && result->method.has_model_error &&
        quantity_parse_as(factor, NO_PLACE, UNIT_NUMBER, &times, &ignored) && times > 1)
        result_caution(result, arena_format(&result->arena,
                                            "The model misses what was measured, so its error is taken to be "
                                            "%s times the usual.",
                                            phrase_brief(times, UNIT_NUMBER).text));
    result->fit_caution_count = result->caution_count;
}

static bool has_profile(const Scenario *scenario)
{
    const Node *observed = node_get(scenario->root, "observed");
    bool found = node_get(observed, "functions");
    for (size_t i = 0; observed && observed->kind == NODE_LIST && i < observed->count; i++)
        found |= node_get(observed->items[i], "functions") != NULL;
    return found;
}

static Method method_of(const Experiment *experiment, const Treatment *treatment)
{
    Method method = {.seed = experiment->options->seed,
                     .runs = (uint32_t)treatment->sample_count,
                     .warmup = treatment->schedule.warmup + treatment->schedule.stagger / 2,
                     .duration = treatment->schedule.duration,
                     .stop = treatment->stop,
                     .has_model_error = experiment->model_error > 0,
                     .ensemble = treatment->ensemble.kind,
                     .members = (uint32_t)treatment->ensemble.member_count,
                     .unknowns = (uint32_t)treatment->ensemble.unknown_count};
    for (size_t i = 0; i < treatment->sample_count; i++)
        method.simgrid |= treatment->samples[i].simgrid;
    return method;
}

Result *experiment_result(const Experiment *experiment, Treatment *treatment)
{
    if (treatment_has_geometric_centre(treatment))
        centre_profile(treatment);
    Result *result = profile_result(treatment->profile);
    result->scenario = arena_text(&result->arena, treatment->scenario->name);
    result->method = method_of(experiment, treatment);
    caution_of_fit(treatment, result);
    mark_overloaded(treatment, result);
    mark_unsettled(treatment, result);
    caution_of_dropped_background(treatment, result);
    if (treatment->ensemble.fitted)
        extrapolation_mark(treatment->scenario, result);
    caution_of_thin_evidence(treatment, result);
    add_intervals(treatment, result);
    add_share_intervals(treatment, result);
    mark_stalled(treatment, result);
    mark_two_states(treatment, result);
    mark_unseen(treatment, result);
    result->profiled = !treatment->scenario->edited && has_profile(treatment->scenario);
    bottleneck_find(result);
    double *values = treatment_values(treatment, estimate_of_metric(result->metric));
    if (isfinite(result_metric(result).mean))
        result->doubt = sensitivity_find(
            &treatment->ensemble, (Replicates){values, treatment->sample_count, treatment_members(treatment)},
            1, &result->arena);
    free(values);
    return result;
}
