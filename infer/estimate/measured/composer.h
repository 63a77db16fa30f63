/* Laying the estimates of a run into a draft, with an account of the time that its steps take. */
#ifndef INFER_ESTIMATE_MEASURED_COMPOSER_H
#define INFER_ESTIMATE_MEASURED_COMPOSER_H

#include "infer/estimate/measured/base_server.h"
#include "infer/estimate/measured/lock_figures.h"

/* The work that is not listed by name. A piece of it follows each use of something shared. */
#define OTHER_WORK "other_work"

typedef struct {
    const char *function, *lock;
    DraftSteps *body;
} ComposedSection;

typedef struct {
    const Operating *run;
    Draft *draft;
    Arena *arena;
    BaseServer base;
    const char *spin_symbol;
    Portions spent;           /* seconds a call that functions spend in the steps so far */
    Portions stalling;        /* functions whose waits for cachelines are not known */
    const Term *pieces;       /* of other work in a call, less one */
    double most_guessed_hold; /* seconds a call, in sections whose length no file gives */
    ComposedSection *sections;
    size_t section_count;
} Composer;

/* The name under which a function of the files goes in the scenario. */
const char *composer_function_name(const char *function);
/* A function to add steps to. One that nothing runs yet, and that no lock covers, is added to every call. */
DraftFunction *composer_function(Composer *composer, const char *function);
/* Adds `step` to a function, to be made `count` times a call with other work between. */
DraftStep *composer_repeat(Composer *composer, const char *function, const Term *count, DraftStep step);
/* The lock that covers a function, going by the sketch; or NULL. */
const SketchObject *sketch_cover(const Sketch *sketch, const char *function);

void compose_load(Composer *composer);
void compose_locks(Composer *composer);
/* `counts_instances` if its contention is what tells some count. */
void compose_lock_observations(const Composer *composer, const SurveyedLock *lock, bool counts_instances);
void compose_lines(Composer *composer);
void compose_work(Composer *composer);

/* compose_sketch.c */
/* Gives an object of the sketch its line and its scope. */
void compose_sketched_place(Composer *composer, const SketchObject *sketched, DraftObject *object);
/* As composer_repeat(), but with `lock` held, which may be NULL. */
DraftStep *compose_inside(Composer *composer, const SketchObject *lock, const char *function,
                          const Term *count, DraftStep step);
void compose_covers(Composer *composer);
void compose_sketched_data(Composer *composer);

#endif
