/* Where the time went, summed over runs: the tables of a result.
 *
 * Rows are matched by name, because the members of an ensemble compile to different programs. */
#ifndef STUDY_PROFILE_PROFILE_H
#define STUDY_PROFILE_PROFILE_H

#include "model/result/result.h"
#include "sim/core/tally.h"

typedef struct Profile Profile;

Profile *profile_new(void);
void profile_free(Profile *profile); /* accepts NULL */
void profile_add_run(Profile *profile, const Program *program, const Tally *tally);

/* For the runs of an ensemble, which count alike whatever their pace. profile_centre() must follow, once. */
void profile_add_member(Profile *profile, const Program *program, const Tally *tally);

/* Geometric means over the members. */
typedef struct {
    double throughput, cpu_per_request, cpu_busy;
    double private_part; /* of CPU time: what neither stalls nor spins */
} ProfileCentre;

void profile_centre(Profile *profile, ProfileCentre centre);

/* The figures of all its runs taken as one: means without intervals, and no words. At least one request must
 * have finished. */
Result *profile_result(const Profile *profile);

#endif
