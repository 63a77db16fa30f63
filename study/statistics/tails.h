/* The upper tail of a scenario's distribution: how rare its longest values are, and how much they carry. */
#ifndef STUDY_STATISTICS_TAILS_H
#define STUDY_STATISTICS_TAILS_H

#include "model/program/program.h"

typedef struct {
    double chance; /* of a draw falling in it */
    double part;   /* of the mean, that such draws carry */
    double edge;   /* the value at which it starts, over the mean */
} Tail;

/* The largest tail that is no likelier than `chance`; the whole, if that is 1 or more. */
Tail tail_by_chance(const Program *program, const Distribution *distribution, double chance);

/* The values above `edge`, which is over the mean. */
Tail tail_by_edge(const Program *program, const Distribution *distribution, double edge);

/* The smallest tail that carries `part` of the mean. The whole, for a shape that has no rare values of note.
 */
Tail tail_by_part(const Program *program, const Distribution *distribution, double part);

#endif
