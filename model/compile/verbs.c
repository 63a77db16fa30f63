/* The words that start a step. */
#include "model/compile/steps.h"

const StepVerb step_verbs[] = {
    {"compute", step_compute},
    {"call", step_call},
    {"read", step_read},
    {"write", step_write},
    {"increment", step_increment},
    {"atomic", step_atomic},
    {"cas", step_cas},
    {"lock", step_lock},
    {"acquire", step_acquire},
    {"release", step_release},
    {"if_free", step_if_free},
    {"repeat", step_repeat},
    {"chance", step_chance},
    {"every", step_every},
    {"inside", step_inside},
    {"lookup", step_lookup},
    {"allocate", step_allocate},
    {"free", step_free},
    {"defer", step_defer},
    {"disk", step_disk},
    {"sleep", step_sleep},
    {"cached", step_cached},
    {"invalidate", step_invalidate},
    {0},
};
