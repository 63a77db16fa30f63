#include "infer/fit/verdict.h"
#include "model/values/phrase.h"

enum { MOST_NAMED = 6 };

/* A figure is explained only if this part of the members at most miss it by twice its tolerance. */
static const double MOST_STRAYS = 0.1;
/* Observed functions that cover less of the profile than this leave most of it unexplained. */
static const double LITTLE_OF_PROFILE = 0.5;

static Phrase figure_words(const FittedMetric *figure, double value)
{
    return figure->is_share ? phrase_brief_share(value) : phrase_brief(value, figure->unit);
}

static void describe_miss(const FittedMetric *figure, double off, Text *words)
{
    text_format(words, "%s%s%s is ", figure->name, figure->at[0] ? " at " : "", figure->at);
    if (off <= 1) {
        text_format(words, "right in the mean, but far off in %s",
                    phrase_count(figure->members_off, "member").text);
        return;
    }
    double nearest = fmin(fmax(figure->simulated.mean, figure->low), figure->high);
    const char *bound = figure->low == figure->high ? "" : nearest == figure->low ? "at least " : "at most ";
    text_format(words, "%s where %s%s was observed",
                isnan(figure->simulated.mean) ? "without a value"
                                              : figure_words(figure, figure->simulated.mean).text,
                bound, figure_words(figure, nearest).text);
    if (figure->members_off > 0)
        text_format(words, " (%s far off)", phrase_count((double)figure->members_off, "member").text);
}

/* The worst first. */
static void describe_misses(Fit *fit, const double *offs, size_t missed, Text *words)
{
    bool *told = ARENA_NEW(&fit->arena, bool, fit->figure_count);
    for (size_t named = 0; named < missed && named < MOST_NAMED; named++) {
        size_t worst = 0;
        double most = -1;
        for (size_t i = 0; i < fit->figure_count; i++) {
            double off = fabs(offs[i]);
            if (!told[i] && !fit->figures[i].explained && off > most) {
                worst = i;
                most = off;
            }
        }
        told[worst] = true;
        text_add(words, named ? "; " : "");
        describe_miss(&fit->figures[worst], most, words);
    }
    if (missed > MOST_NAMED)
        text_format(words, "; and %zu more", missed - MOST_NAMED);
    text_add(words, ".");
}

static bool is_undetermined(const FitUnknown *unknown)
{
    return unknown->finding == FINDING_UNDETERMINED;
}

static bool is_at_edge(const FitUnknown *unknown)
{
    return unknown->at_edge;
}

/* Nothing if no unknown passes the test. */
static void name_unknowns(const Fit *fit, bool (*test)(const FitUnknown *), const char *opening, Text *words)
{
    size_t count = 0, named = 0;
    for (size_t u = 0; u < fit->unknown_count; u++)
        count += test(&fit->unknowns[u]);
    if (count == 0)
        return;
    text_add(words, opening);
    for (size_t u = 0; u < fit->unknown_count && named < MOST_NAMED; u++)
        if (test(&fit->unknowns[u]))
            text_format(words, "%s%s", phrase_separator(named++, count), fit->unknowns[u].prior.name);
    if (named < count)
        text_format(words, " and %zu more", count - named);
    text_add(words, ".");
}

static size_t count_missed(const Fit *fit)
{
    size_t missed = 0;
    for (size_t i = 0; i < fit->figure_count; i++)
        missed += !fit->figures[i].explained;
    return missed;
}

static void judge_figures(const Assessment *assessment, const Observed *observed)
{
    Fit *fit = assessment->fit;
    fit->explained = true;
    for (size_t i = 0; i < fit->figure_count; i++) {
        FittedMetric *figure = &fit->figures[i];
        double off = fabs(assessment->offs[i]), strays = (double)figure->members_off / fit->members;
        /* Every prediction is scaled by the one throughput of a single point, so it has no grace. */
        bool is_headline = observed->point_count == 1 &&
                           observation_is(&observed->observations[i], GROUP_WHOLE, "throughput");
        figure->explained = off <= 1 && strays <= MOST_STRAYS;
        fit->explained &= off <= (is_headline ? 1 : NEAR_MISS) && strays <= 0.5;
    }
    fit->explained &= 2 * count_missed(fit) <= fit->figure_count;
}

static bool is_unsound(const Fit *fit)
{
    return fit->was_sampled && !fit->sampling.is_sound;
}

static void describe_low_effort(const Fit *fit, Text *words)
{
    text_format(
        words,
        "The effort was too low for the fit to be sure of its ensemble: its draws are worth %.0f independent "
        "ones, and its two searches differ by %.1f standard errors. Fit again with a higher --effort.",
        fit->sampling.effective_size, fit->sampling.disagreement);
}

void verdict_reach(const Assessment *assessment, const Observed *observed)
{
    Fit *fit = assessment->fit;
    judge_figures(assessment, observed);
    for (size_t u = 0; is_unsound(fit) && u < fit->unknown_count; u++) {
        fit->unknowns[u].at_edge = false;
        if (fit->unknowns[u].finding != FINDING_UNDETERMINED)
            fit->unknowns[u].finding = FINDING_UNSETTLED;
    }
    size_t missed = count_missed(fit);
    Text words = {0};
    if (is_unsound(fit)) {
        describe_low_effort(fit, &words);
        text_add(&words, " ");
    }
    if (!fit->explained)
        text_add(&words,
                 is_unsound(fit)
                     ? "So far, "
                     : "No values of the unknowns were found that explain what was observed. At best, ");
    else if (missed > 0)
        text_format(
            &words,
            "The fit explains %zu of %zu observed figures, and the rest within twice their tolerance: ",
            fit->figure_count - missed, fit->figure_count);
    else if (fit->figure_count == 2)
        text_add(&words, "The fit explains both observed figures.");
    else if (fit->figure_count > 2)
        text_format(&words, "The fit explains all %zu observed figures.", fit->figure_count);
    else
        text_add(&words, "The fit explains the observed figure.");
    if (missed > 0)
        describe_misses(fit, assessment->offs, missed, &words);
    name_unknowns(fit, is_at_edge, " At an end of its range, which may be too narrow: ", &words);
    if (fit->explained)
        name_unknowns(fit, is_undetermined, " The data cannot determine ", &words);
    else if (!is_unsound(fit))
        text_add(&words, " Widen a range, add the mechanism that the model lacks, or give a doubtful figure "
                         "a `tolerance`.");
    fit->verdict = text_keep(&words, &fit->arena);
}

/* At the point where it is largest. */
static double observed_part_of_profile(const Observed *observed)
{
    double most = 0;
    for (const ObservedPoint *point = observed->points; point < observed->points + observed->point_count;
         point++) {
        double functions = 0, locks = 0, with_callees = 0;
        for (const Observation *one = observed->observations + point->first;
             one < observed->observations + point->first + point->count; one++) {
            functions += observation_is(one, GROUP_FUNCTION, "share") ? one->low : 0;
            with_callees += observation_is(one, GROUP_FUNCTION, "children_share") ? one->low : 0;
            locks += observation_is(one, GROUP_LOCK, "spin_share") ? one->low : 0;
        }
        most = fmax(most, fmax(functions, locks + with_callees));
    }
    return most;
}

static bool observes_contention(const Observed *observed)
{
    for (size_t i = 0; i < observed->observation_count; i++) {
        MetricGroup group = observed->observations[i].figure->group;
        if (group == GROUP_FUNCTION || group == GROUP_LOCK || group == GROUP_LINE)
            return true;
    }
    return false;
}

static void describe_coverage(const Observed *observed, Text *words)
{
    double part = observed_part_of_profile(observed);
    if (!observes_contention(observed))
        text_add(words, "The fit saw no profile or lock table, so which line or lock takes the time is the "
                        "model's own guess.");
    else if (part == 0)
        text_add(words, "The fit saw no function's share of a profile, so contention that the model does not "
                        "declare is taken for private work, and is not in the interval.");
    else if (part < LITTLE_OF_PROFILE)
        text_format(words,
                    "The fit explains functions that are %s of the profile. Contention in the rest is not in "
                    "the interval, unless the model declares it.",
                    phrase_brief_share(part).text);
}

static void keep_caution(Scenario *scenario, Node *cautions, Text *words)
{
    if (words->length)
        node_append(&scenario->arena, cautions, node_scalar(&scenario->arena, words->bytes));
    text_free(words);
}

/* A metric of a model that was made from evidence, as its user would put it. */
static void name_plainly(const Observation *observation, Text *words)
{
    if (observation->figure->group == GROUP_LOCK)
        text_format(words, "%s %s", observation->figure->is_share ? "spinning on" : "the number waiting for",
                    observation->subject);
    else if (observation->subject)
        text_add(words, observation->subject);
    else
        text_add(words,
                 observation_is(observation, GROUP_WHOLE, "throughput") ? "the rate" : observation->name);
}

/* The worst miss is told first, and the model's error grows with it. */
static void record_worst_miss(const Assessment *assessment, const Observed *observed, Scenario *scenario,
                              Text *words)
{
    const double most_factor = 3;
    size_t worst = 0;
    for (size_t i = 0; i < observed->observation_count; i++)
        worst = fabs(assessment->offs[i]) > fabs(assessment->offs[worst]) ? i : worst;
    double off = fabs(assessment->offs[worst]);
    const FittedMetric *figure = &assessment->fit->figures[worst];
    if (!(off > 1))
        return;
    text_add(words, "No model that hotline can make matches the evidence: ");
    name_plainly(&observed->observations[worst], words);
    text_format(words, " comes to %s, where %s was measured.",
                figure_words(figure, figure->simulated.mean).text, figure_words(figure, figure->low).text);
    node_put(&scenario->arena, node_get(scenario->root, "fitted"), "error_factor",
             node_scalar(&scenario->arena,
                         arena_format(&scenario->arena, "%.2g", fmin(1 + off / 2, most_factor))));
}

static void record_weaknesses(const Assessment *assessment, const Observed *observed, Scenario *scenario,
                              Node *cautions)
{
    Fit *fit = assessment->fit;
    Text words = {0};
    if (is_unsound(fit))
        describe_low_effort(fit, &words);
    keep_caution(scenario, cautions, &words);
    if (count_missed(fit) > 0) {
        text_format(&words, "The fit missed %zu of %zu observed figures: ", count_missed(fit),
                    fit->figure_count);
        describe_misses(fit, assessment->offs, count_missed(fit), &words);
    }
    keep_caution(scenario, cautions, &words);
    name_unknowns(fit, is_at_edge,
                  "The model may lack something, for the fit pressed on an end of the range of ", &words);
    keep_caution(scenario, cautions, &words);
    describe_coverage(observed, &words);
    keep_caution(scenario, cautions, &words);
}

void verdict_record(const Assessment *assessment, const Observed *observed, Scenario *scenario)
{
    Fit *fit = assessment->fit;
    Arena *arena = &scenario->arena;
    Node *fitted = node_get(scenario->root, "fitted"), *cautions = node_list(arena),
         *untouched = node_list(arena);
    Text words = {0};
    if (node_get(scenario->root, "model_error"))
        record_worst_miss(assessment, observed, scenario, &words);
    else
        record_weaknesses(assessment, observed, scenario, cautions);
    keep_caution(scenario, cautions, &words);
    for (size_t u = 0; u < fit->unknown_count; u++)
        if (is_undetermined(&fit->unknowns[u]))
            node_append(arena, untouched, node_scalar(arena, fit->unknowns[u].prior.name));
    if (cautions->count)
        node_put(arena, fitted, "cautions", cautions);
    if (untouched->count)
        node_put(arena, fitted, "untouched", untouched);
}
