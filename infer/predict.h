/* From an imported scenario to an answer: fit it, then compare its changes, or with none ask for advice. */
#ifndef INFER_PREDICT_H
#define INFER_PREDICT_H

#include "infer/fit/fit.h"
#include "infer/growth.h"
#include "study/advise/advise.h"

typedef struct {
    const char *baseline;       /* a change to make first; or NULL */
    const char *const *changes; /* to compare; with none, all of the sketch's */
    size_t change_count;
    const Imported *after; /* a trace of the patched program, which is then the one change; or NULL */
    Growth growth;         /* zeroed, the question is about the server as it was measured */
    bool always_compares;  /* without a sketch's changes, compare those that import offers */
} ForecastRequest;

/* It has a comparison or advice; and a fit, unless there was no figure to fit. */
typedef struct {
    Fit *fit;
    Comparison *comparison;
    Advice *advice;
    bool misses_rate; /* its baseline is too far from the stated throughput to start from that */
} Forecast;

/* Leaves the fitted ensemble in the imported scenario. `options->runs` is for the last step alone. */
bool predict(Imported *imported, const ForecastRequest *request, const StudyOptions *options,
             Forecast *forecast, Notes *notes, Error *error);
/* The comparison, or the advice's suggestions as one, for the caller to free. It must have either. */
Comparison *forecast_take_comparison(Forecast *forecast);
void forecast_free(Forecast *forecast);

#endif
