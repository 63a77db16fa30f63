#include "api/api.h"

#include <locale.h>
#include <stdlib.h>

struct hl_error {
    Error inner;
};

/* For when not even an error can be allocated. */
static hl_error out_of_memory = {{ERROR_FAILED, "out of memory"}};

const char *hl_version(void)
{
    return HOTLINE_VERSION;
}

const char *hl_error_message(const hl_error *error)
{
    return error ? error->inner.message : "";
}

bool hl_error_is_input(const hl_error *error)
{
    return error && error->inner.kind == ERROR_INPUT;
}

void hl_error_free(hl_error *error)
{
    if (error != &out_of_memory)
        free(error);
}

static void hand_over(const Error *failure, hl_error **error)
{
    if (!error)
        return;
    *error = malloc(sizeof **error);
    if (*error)
        (*error)->inner = *failure;
    else
        *error = &out_of_memory;
}

bool api_call(bool (*work)(void *context, Error *error), void *context, hl_error **error)
{
    locale_t plain = newlocale(LC_ALL_MASK, "C", (locale_t)0);
    if (!plain) {
        hand_over(&out_of_memory.inner, error);
        return false;
    }
    locale_t callers = uselocale(plain);
    Error failure = {0};
    bool done = memory_guard(work, context, &failure);
    uselocale(callers);
    freelocale(plain);
    if (!done)
        hand_over(&failure, error);
    return done;
}

void api_refuse_null(const char *function, hl_error **error)
{
    Error failure;
    error_set(&failure, ERROR_INPUT, NO_PLACE, "%s was given NULL for an argument that it needs", function);
    hand_over(&failure, error);
}
