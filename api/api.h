/* What the files of the public API share. */
#ifndef API_API_H
#define API_API_H

#include <hotline/hotline.h>

#include "model/scenario/scenario.h"

struct hl_scenario {
    Scenario *inner;
    Notes notes;
};

/* The way in for whatever allocates or reads numbers: `work` runs in the C locale, inside memory_guard(). */
bool api_call(bool (*work)(void *context, Error *error), void *context, hl_error **error);

void api_refuse_null(const char *function, hl_error **error);

/* False, with an error, if an argument that is needed is NULL. A macro, so that static analysis sees it too.
 */
#define API_REQUIRE(present, error) ((present) || (api_refuse_null(__func__, error), error_false()))

#endif
