/* Questions about the server that an imported scenario extends. Without one, each answers NULL, false or 0.
 */
#ifndef INFER_ESTIMATE_MEASURED_BASE_SERVER_H
#define INFER_ESTIMATE_MEASURED_BASE_SERVER_H

#include "model/program/resolved.h"

/* The server that is extended, under the imported mix of calls. All NULL without one. */
typedef struct {
    const Scenario *scenario; /* borrowed */
    Program *program;
    Resolved *resolved;
} BaseServer;

void base_server_free(BaseServer *base);

const Node *base_server_item(const BaseServer *base, const char *section, const char *name);
bool base_server_runs(const BaseServer *base, const char *function);
/* Seconds of private work in a call: in one function, or with NULL in all. */
double base_server_work(const BaseServer *base, const char *function);
/* How often a call touches an object, or a function touches any. The other is NULL. */
double base_server_accesses(const BaseServer *base, const char *function, const char *object);
/* Roughly how long a section of the lock takes, if each access to a line costs `miss`. */
double base_server_hold(const BaseServer *base, const char *lock, double miss);

#endif
