/* Questions about the server that an imported scenario extends. Without one, each answers NULL, false or 0.
 */
#ifndef CALIBRATE_IMPORT_BASE_SERVER_H
#define CALIBRATE_IMPORT_BASE_SERVER_H

#include "calibrate/import/draft.h"

/* Loads the server's own file, which answers base_server_item(). */
bool base_server_open(Draft *draft, Error *error);
/* Compiles what has been drafted so far, which answers the rest. */
bool base_server_compile(Draft *draft, Error *error);
void base_server_free(BaseServer *base);

const Node *base_server_item(const BaseServer *base, const char *section, const char *name);
bool base_server_runs(const BaseServer *base, const char *function);
/* Seconds of private work in a call: in one function, or with NULL in all. */
double base_server_work(const BaseServer *base, const char *function);
/* How often a call touches an object, or a function touches any. The other is NULL. */
double base_server_accesses(const BaseServer *base, const char *function, const char *object);
/* Roughly how long a section of the lock takes, if each access to a line costs `miss`. */
double base_server_hold(const BaseServer *base, const char *lock, double miss);

/* Gives each planned lock that the server has the server's name, scope and kind. */
void base_server_match_locks(Draft *draft);
/* Adds `compute: time` to each section of the lock in the server's functions. */
void base_server_lengthen_sections(Draft *draft, const char *lock, const char *time);

#endif
