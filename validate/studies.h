/* A real case: what hotline predicts for each change, beside what was published after it.
 *
 * The scenario's `published` holds the figures, and its `study` says what else to show. docs/validation.md
 * describes both. Neither has any bearing on a prediction. */
#ifndef VALIDATE_STUDIES_H
#define VALIDATE_STUDIES_H

#include "base/notes.h"
#include "model/result/result.h"
#include "study/runs/options.h"

typedef enum { PUBLISHED_GAIN, PUBLISHED_THROUGHPUT, PUBLISHED_BYTES, PUBLISHED_SHARE } PublishedKind;

typedef struct {
    PublishedKind kind;
    const char *name;           /* "gain", "bytes", "throughput" or a function's */
    const char *label;          /* which of several measurements; may be NULL */
    const char *not_reproduced; /* why the model does not attempt it; else NULL */
    double low, high;           /* equal for a value; one is infinite for a bound */
    double margin;              /* how far from them the predicted mean may be */
    double before;
    Estimate predicted;
    bool agrees;        /* the interval reaches it, or the mean is within the margin */
    bool tells_nothing; /* it would agree with "no change" too, or the prediction could hardly fail */
} PublishedMetric;

typedef enum {
    VERDICT_HIT,
    VERDICT_MISS,
    VERDICT_UNINFORMATIVE,
    VERDICT_ILLUSTRATION,
    VERDICT_UNPUBLISHED
} Verdict;

typedef struct {
    const ChangeResult *result; /* from the fit */
    Estimate prior_gain;        /* from the ranges alone */
    PublishedMetric *figures;
    size_t figure_count;
    Verdict verdict;
} StudiedChange;

typedef struct {
    Unknown prior;
    double median, low, high; /* 95% of the ensemble lies between the last two */
} FittedUnknown;

typedef struct {
    const char *change; /* NULL: the values are the metric itself, not a gain */
    Estimate *values;   /* at each x */
    size_t first_loss;  /* the index of the first x at which a gain has turned into a loss; 0 if none */
} StudySeries;

typedef struct {
    double x, low, high;
} PublishedPoint;

typedef struct {
    const char *name, *title, *label;
    Unit unit; /* of x */
    double *xs;
    StudySeries *series;
    PublishedPoint *published;
    size_t x_count, series_count, published_count;
} StudyCurve;

typedef struct {
    Arena arena;
    const char *name, *description, *source; /* these five, but for the first, may be NULL */
    const char *note, *illustration;
    bool itemise; /* show the CPU time saved and the waits of each lock's callers */
    Comparison *comparison;
    StudiedChange *changes;  /* as many as the comparison has */
    FittedUnknown *unknowns; /* none unless the scenario is fitted */
    StudyCurve *curves;
    size_t unknown_count, curve_count;
} Study;

/* `scenario` has passed study_schema_check(). The answer borrows text from it. */
Study *study_validate(const Scenario *scenario, const StudyOptions *options, Notes *notes, Error *error);
void study_free(Study *study); /* accepts NULL */

/* The first that was attempted, or NULL. */
const PublishedMetric *studied_change_published_gain(const StudiedChange *change);
const char *verdict_name(Verdict verdict);

#endif
