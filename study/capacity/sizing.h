/* Capacities over a grid of configurations: each one's, the smallest that carries a given rate, or the
 * cheapest set of servers that does. */
#ifndef STUDY_CAPACITY_SIZING_H
#define STUDY_CAPACITY_SIZING_H

#include "base/notes.h"
#include "study/capacity/capacity.h"
#include "study/capacity/purchase.h"

/* A configuration carries a rate if this part of its runs meet the targets there: as if the whole 95%
 * interval of its capacity lay above the rate. */
#define CARRYING_CHANCE 0.975

/* What a file server's capacity rests on, where nobody gave it. */
typedef enum { QUESTION_NONE, QUESTION_CACHE, QUESTION_DISKS } OpenQuestion;

typedef struct {
    double chance;     /* of meeting the targets at the rate; NaN if that was not tried */
    Capacity capacity; /* its `run` is NULL if it was not searched for */
    Capacity baseline; /* without the changes, if there are any */
    const char *pools; /* when buying: the mode that suits it; its threads are in the capacity's run */
    Error *failure;
} Configuration;

/* Start it zeroed, and fill in the first part. */
typedef struct {
    Grid grid;
    Targets targets;
    const char *changes; /* may be NULL */
    double rate;         /* 0: find the capacity of every configuration */
    bool wants_curves;   /* see Capacity */
    bool buys;           /* tune every configuration, and count the servers that carry the rate */
    PurchaseTerms terms;

    Configuration *configurations; /* one for each point of the grid */
    size_t count;
    /* With a rate and values that are numbers, for each curve of the grid: the first along it that carries
     * the rate, or else the one that came nearest; SIZE_MAX if all failed. Only these have their capacities
     * found. Names have no order, so each is tried, and this is NULL. */
    size_t *choices;
    size_t best; /* the smallest that carries the rate; or else the one of the highest capacity */
    /* When buying, `best` is the cheapest by the first cost that was given, or else takes the fewest servers.
     */
    size_t cheapest[COST_COUNT];

    OpenQuestion question;
    bool is_fitted;
    const char **assumed; /* if not: the server's own unknowns. They live as long as the grid. */
    size_t assumed_count;
} Sizing;

/* Fails only if no configuration can be run. */
bool study_sizing(Sizing *sizing, const Scenario *scenario, const StudyOptions *options, Notes *notes,
                  Error *error);
void sizing_free(Sizing *sizing);

/* Of a configuration whose capacity was found. */
static inline Purchase sizing_purchase(const Sizing *sizing, size_t point)
{
    return purchase_for(&sizing->terms, point, sizing->configurations[point].capacity.rate, sizing->rate);
}

static inline bool configuration_was_tried(const Configuration *configuration)
{
    return configuration->failure || configuration->capacity.run || !isnan(configuration->chance);
}

static inline bool configuration_carries(const Configuration *configuration)
{
    return configuration->chance >= CARRYING_CHANCE;
}

#endif
