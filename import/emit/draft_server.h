/* Drafting on top of a server. */
#ifndef IMPORT_EMIT_DRAFT_SERVER_H
#define IMPORT_EMIT_DRAFT_SERVER_H

#include "import/emit/draft.h"

/* Loads the server's own file, which answers base_server_item(). */
bool draft_server_open(Draft *draft, Error *error);
/* Compiles what has been drafted so far, which answers the rest. */
bool draft_server_compile(Draft *draft, Error *error);
/* Gives each planned lock that the server has the server's name, scope and kind. */
void draft_server_match_locks(Draft *draft);
/* Adds `compute: time` to each section of the lock in the server's functions. */
void draft_server_lengthen_sections(Draft *draft, const char *lock, const char *time);

#endif
