/* Exact results for queues. */
#ifndef TESTS_SUPPORT_QUEUEING_H
#define TESTS_SUPPORT_QUEUEING_H

/* The chance of waiting in M/M/c. */
static inline double erlang_c(unsigned servers, double offered)
{
    double blocked = 1;
    for (unsigned n = 1; n <= servers; n++)
        blocked = offered * blocked / (n + offered * blocked);
    return blocked / (1 - offered / servers * (1 - blocked));
}

#endif
