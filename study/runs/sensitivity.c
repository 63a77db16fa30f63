#include "study/runs/sensitivity.h"

#include <stdlib.h>

#include "model/values/phrase.h"

static const double FALSE_ALARMS = 0.05;
static const double MOSTLY_NOISE = 0.7; /* of the members' standard deviation */

/* Fewer fall into perfect order too easily, which would read as all of the variance. */
enum { LEAST_MEMBERS = 8 };

typedef struct {
    size_t unknown;
    Association association;
} Suspect;

/* Free it. */
static double *column_of(const Ensemble *ensemble, size_t unknown)
{
    double *column = NEW(double, ensemble->member_count);
    for (size_t i = 0; i < ensemble->member_count; i++)
        column[i] = ensemble->members[i].values[unknown];
    return column;
}

/* The unknown that goes most closely with the figure; apart from `first`, unless that is NULL. */
static Suspect find_suspect(const Ensemble *ensemble, const double *means, const Suspect *first)
{
    double *given = first ? column_of(ensemble, first->unknown) : NULL;
    Suspect best = {0, {0, 1}};
    for (size_t u = 0; u < ensemble->unknown_count; u++) {
        if (first && u == first->unknown)
            continue;
        double *column = column_of(ensemble, u);
        Suspect suspect = {u, association_of(column, means, given, ensemble->member_count)};
        best = suspect.association.chance < best.association.chance ? suspect : best;
        free(column);
    }
    free(given);
    return best;
}

/* Bonferroni's rule: the strongest of many unknowns looks strong by chance alone. */
static bool stands_out(const Ensemble *ensemble, const Suspect *suspect)
{
    return ensemble->member_count >= LEAST_MEMBERS &&
           suspect->association.chance * (double)ensemble->unknown_count < FALSE_ALARMS;
}

static double explained_by(const Suspect *suspect)
{
    return pow(suspect->association.correlation, 2);
}

typedef struct {
    size_t unknown;
    double share; /* of the variance; 0 if there is no such unknown */
} Blame;

/* Where two pull against each other, the one found second may account for more. It is then put first. */
static void apportion(const Ensemble *ensemble, const Suspect *top, Blame *blames)
{
    Blame first = {top[0].unknown, explained_by(&top[0])};
    Blame second = {top[1].unknown,
                    stands_out(ensemble, &top[1]) ? explained_by(&top[1]) * (1 - first.share) : 0};
    blames[0] = second.share > first.share ? second : first;
    blames[1] = second.share > first.share ? first : second;
}

static void describe_blames(const Ensemble *ensemble, const Blame *blames, Text *words)
{
    const Unknown *unknown = &ensemble->unknowns[blames[0].unknown];
    double low = INFINITY, high = -INFINITY;
    for (size_t i = 0; i < ensemble->member_count; i++) {
        low = fmin(low, ensemble->members[i].values[blames[0].unknown]);
        high = fmax(high, ensemble->members[i].values[blames[0].unknown]);
    }
    text_format(words,
                "The unknown that matters most is %s (%s to %s): about %s of the variance comes from it, so "
                "measuring it would narrow the interval most.",
                unknown->name, phrase_brief(low, unknown->unit).text, phrase_brief(high, unknown->unit).text,
                phrase_brief_share(blames[0].share).text);
    if (ensemble->untouched && ensemble->untouched[blames[0].unknown])
        text_add(words, " The fitted data never touched it: its range is still the one that was assumed.");
    if (blames[1].share > 0)
        text_format(words, " Next is %s (a further %s).", ensemble->unknowns[blames[1].unknown].name,
                    phrase_brief_share(blames[1].share).text);
}

Sensitivity sensitivity_find(const Ensemble *ensemble, Replicates figure, double part, Arena *arena)
{
    Sensitivity doubt = {.words = ""};
    if (ensemble->kind == ENSEMBLE_NONE || figure.members != ensemble->member_count)
        return doubt;
    double *means = NEW(double, figure.members);
    replicates_member_means(figure, means);
    Moments spread = moments_of(means, figure.members);
    Suspect top[2] = {{0, {0, 1}}, {0, {0, 1}}};
    if (spread.count == figure.members)
        top[0] = find_suspect(ensemble, means, NULL);
    if (stands_out(ensemble, &top[0]))
        top[1] = find_suspect(ensemble, means, &top[0]);
    free(means);

    Text words = {0};
    if (stands_out(ensemble, &top[0])) {
        Blame blames[2];
        apportion(ensemble, top, blames);
        blames[0].share *= part;
        blames[1].share *= part;
        doubt.unknown = arena_text(arena, ensemble->unknowns[blames[0].unknown].name);
        doubt.explained = blames[0].share;
        describe_blames(ensemble, blames, &words);
    } else if (spread.deviation == 0 || replicates_member_noise(figure) > MOSTLY_NOISE * spread.deviation) {
        text_add(&words, "No unknown widens the interval by more than the noise does.");
    } else {
        text_format(&words, "An ensemble of %zu is too small to tell which of %zu unknowns matters most",
                    figure.members, ensemble->unknown_count);
        if (top[0].association.chance < FALSE_ALARMS)
            text_format(&words, "; the likeliest is %s", ensemble->unknowns[top[0].unknown].name);
        text_add(&words, ".");
    }
    doubt.words = text_keep(&words, arena);
    return doubt;
}
