#include "model/scenario/machine_priors.h"

#include <string.h>

#include "model/bundled.h"
#include "model/scenario/machine.h"

Node *machine_part(Arena *arena, const char *name, Error *error)
{
    const Bundled *part = bundled_find(name, BUNDLED_PART);
    if (!part) {
        error_set(error, ERROR_INPUT, NO_PLACE, "no family of machines is named \"%s\"; leave `family` out",
                  name);
        return NULL;
    }
    return node_parse(arena, part->name, part->bytes, part->length, error);
}

bool machine_parameter_is_fitted(const Node *figure)
{
    const char *origin = node_get_text(figure, "origin");
    return origin && strcmp(origin, "fitted") == 0;
}

/* The fit was of other levels than these. */
static bool is_borrowed(const Node *machine)
{
    const Node *fitted = node_get(machine, "fitted"), *levels = node_get(machine, "levels");
    return fitted && levels && fitted->place.file &&
           (!levels->place.file || strcmp(fitted->place.file, levels->place.file) != 0);
}

/* A machine that says how lines pass has been measured or thought out without these, so they stay off. */
static bool refines_passing(const char *figure)
{
    static const char *const refinements[] = {"writer_interval", "near_interval", "near_first", "jitter",
                                              "parallel_stores"};
    for (size_t i = 0; i < COUNT_OF(refinements); i++)
        if (strcmp(figure, refinements[i]) == 0)
            return true;
    return false;
}

bool machine_add_priors(Arena *arena, Node *machine, Error *error)
{
    bool borrows = is_borrowed(machine),
         says_how = node_get(machine, "keep") || node_get(machine, "writer_interval");
    const char *family = borrows ? node_get_text(node_get(machine, "fitted"), "family") : NULL;
    const Node *any = machine_part(arena, MACHINE_ANY, error),
               *kin = any && family ? machine_part(arena, family, error) : any;
    if (!kin)
        return false;
    for (size_t i = 0; i < machine_parameter_count; i++) {
        const char *name = machine_parameters[i].name;
        const Node *own = node_get(machine, name);
        Node *range = node_get(kin, name) ? node_get(kin, name) : node_get(any, name);
        if (range &&
            (own ? borrows && machine_parameter_is_fitted(own) : !says_how || !refines_passing(name)))
            node_put(arena, machine, name, range);
    }
    if (borrows)
        node_delete(machine, "fitted");
    return true;
}
