/* A scenario on real threads, beside its prediction. */
#ifndef CALIBRATE_NATIVE_NATIVE_H
#define CALIBRATE_NATIVE_NATIVE_H

#include "base/notes.h"
#include "evidence/readers/machines/topology.h"
#include "model/result/result.h"
#include "study/runs/options.h"

typedef struct {
    double measured, predicted; /* requests a second */
    double handoff;             /* NaN on one CPU */
    double overhead;            /* the interpreter's time in one request, which the prediction includes */
    bool was_disturbed, has_moved;
    bool is_used;
} NativeTrial;

/* The scenario, or one change of it. */
typedef struct {
    const char *name;    /* of the change; NULL for the scenario itself */
    const char *refusal; /* NULL unless it cannot be run; then nothing else is set */
    uint32_t cpus;
    Estimate measured, predicted;           /* requests a second, over the trials used */
    Estimate measured_gain, predicted_gain; /* of a change */
    double handoff, overhead;               /* medians */
    NativeTrial *trials;
    size_t trial_count, used_count;
    bool is_sound; /* enough trials were clean; if not, all are used */
} NativeSide;

typedef struct {
    Arena arena;
    const char *machine;
    bool machine_is_host; /* so each trial was predicted with its own latency */
    bool host_was_busy;
    double duration;   /* of one trial */
    NativeSide *sides; /* the scenario itself comes first */
    size_t side_count;
} NativeResult;

/* Whether the scenario's machine is one that `calibrate` made of this host. */
bool native_machine_is_host(const Scenario *scenario, const Topology *host);

/* Refuses at once what no choice of machine would let run. `change` may be NULL. */
bool native_precheck(const Scenario *scenario, const char *change, const Topology *host, Error *error);

/* options->runs is the number of trials, and options->duration the real time of each. Unknowns take the
 * middle of their ranges. A change that cannot be run has a refusal, and the others go on. */
NativeResult *native_compare(const Scenario *scenario, bool with_changes, const Topology *host,
                             const StudyOptions *options, Notes *notes, Error *error);
void native_result_free(NativeResult *result);

#endif
