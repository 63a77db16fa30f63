/* Where a program's time is drawn, and how often: worked out from its chances and counts, with no run. */
#ifndef STUDY_RUNS_WORKLOAD_H
#define STUDY_RUNS_WORKLOAD_H

#include "model/program/program.h"

typedef enum {
    EXPENSE_CPU,
    EXPENSE_SLEEP,
    EXPENSE_SERIAL, /* on a disk or a link */
    EXPENSE_LOOP,   /* a count of turns, whose time the expenses inside it hold too */
} ExpenseKind;

/* One place where an amount is drawn. */
typedef struct {
    ExpenseKind kind;
    const Distribution *amount;
    const char *name; /* of the function, request or disk */
    double rate;      /* of draws, a second */
    double seconds;   /* that the mean amount takes */
    double repeats;   /* the draws that loops make of it in a row */
    uint32_t entry;   /* the first step of the request, hook or background work */
    bool locked;      /* others may have to wait for it */
    bool certain;     /* its rate is exact, and is not cut when the work cannot keep up */
} Expense;

typedef struct {
    Expense *expenses;
    size_t count;
    double *request_rates; /* for each kind of request */
    double *group_rates;
    double open_rate; /* of the open loops together */
    double seconds;   /* of all expenses, in one second */
} Workload;

/* Open loops send at their own rates, and closed ones share what is left of `call_rate`. */
Workload workload_of(const Program *program, double call_rate);
void workload_free(Workload *workload);

/* The least part of all CPU time that the open loops ask for. Above 1, they must overload the server. */
double workload_least_demand(const Program *program);

/* The longest that some rare piece of work may take in a run of `duration`; 0 if none is far longer than a
 * call. */
double workload_pause(const Program *program, const Workload *workload, double duration);

#endif
