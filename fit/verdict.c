/* Whether a fit explains the data, and the words for it. */
#include "fit/assessment.h"
#include "model/values/phrase.h"

enum { MOST_NAMED = 6 };

/* In tolerances. Among many figures one will pass its tolerance by chance, but none should pass twice that.
 */
static const double NEAR_MISS = 2;

static double tolerances_off(const Observation *observation, const FitFigure *figure)
{
    return fabs(observation_miss(observation, figure->simulated.mean)) /
           (2 * observation_deviation(observation));
}

static Phrase figure_words(const FitFigure *figure, double value)
{
    return figure->is_share ? phrase_brief_share(value) : phrase_brief(value, figure->unit);
}

static void describe_miss(const FitFigure *figure, Text *words)
{
    double nearest = fmin(fmax(figure->simulated.mean, figure->low), figure->high);
    const char *bound = figure->low == figure->high ? "" : nearest == figure->low ? "at least " : "at most ";
    text_format(
        words, "%s%s%s is %s where %s%s was observed", figure->name, figure->at[0] ? " at " : "", figure->at,
        isnan(figure->simulated.mean) ? "without a value" : figure_words(figure, figure->simulated.mean).text,
        bound, figure_words(figure, nearest).text);
}

/* The worst first. */
static void describe_misses(Fit *fit, const Observed *observed, size_t missed, Text *words)
{
    bool *told = ARENA_NEW(&fit->arena, bool, fit->figure_count);
    for (size_t named = 0; named < missed && named < MOST_NAMED; named++) {
        size_t worst = 0;
        double most = -1;
        for (size_t i = 0; i < fit->figure_count; i++) {
            double off = tolerances_off(&observed->observations[i], &fit->figures[i]);
            if (!told[i] && !fit->figures[i].explained && off > most) {
                worst = i;
                most = off;
            }
        }
        told[worst] = true;
        text_add(words, named ? "; " : "");
        describe_miss(&fit->figures[worst], words);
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

void verdict_reach(Fit *fit, const Observed *observed)
{
    size_t missed = 0;
    fit->explained = true;
    for (size_t i = 0; i < fit->figure_count; i++) {
        const Observation *observation = &observed->observations[i];
        double off = tolerances_off(observation, &fit->figures[i]);
        /* Every prediction is scaled by the one throughput of a single point, so it has no such grace. */
        bool is_headline =
            observed->point_count == 1 && observation_is(observation, GROUP_WHOLE, "throughput");
        fit->figures[i].explained = off <= 1;
        missed += off > 1;
        fit->explained &= off <= (is_headline ? 1 : NEAR_MISS);
    }
    Text words = {0};
    if (!fit->explained)
        text_add(&words, "No values of the unknowns were found that explain what was observed. At best, ");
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
        describe_misses(fit, observed, missed, &words);
    name_unknowns(fit, is_at_edge, " At an end of its range, which may be too narrow: ", &words);
    if (fit->explained)
        name_unknowns(fit, is_undetermined, " The data cannot determine ", &words);
    else
        text_add(&words, " Widen a range, add the mechanism that the model lacks, or give a doubtful figure "
                         "a `tolerance`.");
    fit->verdict = arena_text(&fit->arena, text_string(&words));
    text_free(&words);
}
