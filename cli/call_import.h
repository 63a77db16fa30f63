/* The scenario that a call's files and flags make. */
#ifndef CLI_CALL_IMPORT_H
#define CLI_CALL_IMPORT_H

#include "cli/call.h"
#include "infer/import.h"

/* Imports the operands, with --set and --without applied. Release it with imported_free(). */
bool call_import(Call *call, Imported *imported, Error *error);
/* The same with the trace that --after names in place of the operands'. */
bool call_import_after(Call *call, Imported *imported, Error *error);

#endif
