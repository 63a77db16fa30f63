/* Where the server ran and how hard, with what was not given assumed. */
#ifndef INFER_ESTIMATE_SETTING_H
#define INFER_ESTIMATE_SETTING_H

#include "infer/tables/givens.h"

typedef struct {
    Node *machine_tree;
    Machine machine;
    Inference cpus; /* in use */
    Inference busy; /* of those; it has no source if the server is taken to be saturated */
} Setting;

/* `needed_cpus` are the fewest that the files allow, in case none are given; it may be 0. `idle` is the
 * profile's share of idle time. */
bool setting_estimate(const Givens *givens, double needed_cpus, double idle, Setting *setting,
                      Caveats *caveats, Error *error);
/* Between the farthest two of the CPUs in use. */
double setting_far_handoff(const Setting *setting);

/* Gives the draft its machine and CPUs. */
void setting_put(const Setting *setting, Draft *draft);

#endif
