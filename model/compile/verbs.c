/* The words that start a step. */
#include "model/compile/steps.h"

const StepVerb step_verbs[] = {
    {"compute", step_compute, PARTING_DIVIDED},
    {"call", step_call, PARTING_DIVIDED},
    {"read", step_read, PARTING_WHOLE},
    {"write", step_write, PARTING_WHOLE},
    {"increment", step_increment, PARTING_WHOLE},
    {"atomic", step_atomic, PARTING_WHOLE},
    {"cas", step_cas, PARTING_WHOLE},
    {"lock", step_lock, PARTING_WHOLE},
    {"acquire", step_acquire, PARTING_FIRST},
    {"release", step_release, PARTING_FIRST},
    {"if_free", step_if_free, PARTING_WHOLE},
    {"repeat", step_repeat, PARTING_DIVIDED},
    {"chance", step_chance, PARTING_DIVIDED},
    {"every", step_every, PARTING_WHOLE},
    {"inside", step_inside, PARTING_DIVIDED},
    {"lookup", step_lookup, PARTING_WHOLE},
    {"allocate", step_allocate, PARTING_WHOLE},
    {"free", step_free, PARTING_WHOLE},
    {"defer", step_defer, PARTING_WHOLE},
    {"disk", step_disk, PARTING_WHOLE},
    {"sleep", step_sleep, PARTING_DIVIDED},
    {"cached", step_cached, PARTING_WHOLE},
    {"invalidate", step_invalidate, PARTING_WHOLE},
    {0},
};
