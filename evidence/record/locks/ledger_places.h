/* Where a ledger's addresses lie, and what they are called. */
#ifndef EVIDENCE_RECORD_LOCKS_LEDGER_PLACES_H
#define EVIDENCE_RECORD_LOCKS_LEDGER_PLACES_H

#include "base/names.h"
#include "evidence/record/ledger.h"
#include "evidence/record/locks/module_symbols.h"

/* Start with the arena and the ledger. Processes that run one file give the same names. */
typedef struct {
    Arena *arena;
    const Ledger *ledger;
    struct PlacedFile *files;
    size_t file_count;
    NameMap file_of_path, site_of_key;
    struct CallSite *sites;
    size_t site_count;
} LedgerPlaces;

typedef struct CallSite {
    size_t number;        /* one for each place in a file */
    size_t source_number; /* the same for the copies that a compiler made of one call, if it says so */
    const char *function; /* or the file and an offset */
    const char *unnamed;  /* the file, if it has no symbol there; else NULL */
    WrapperFrame frame;
} CallSite;

size_t places_file(LedgerPlaces *places, uint32_t module); /* a number for each path */

CallSite places_site(LedgerPlaces *places, const LedgerEntry *entry);

/* Where the call was made, past any wrappers that the entry's part of the stack shows. Its numbers stand
 * for the whole chain of calls. */
CallSite places_past_wrappers(LedgerPlaces *places, const LedgerEntry *entry);

const char *places_routine(LedgerPlaces *places, const LedgerThread *thread); /* or NULL */

/* Of a lock in static data; or of one on the heap, by the entry's pointers. */
VariableName places_lock(LedgerPlaces *places, const LedgerEntry *entry);

/* The file and offset of a lock in static data. */
const char *places_address(LedgerPlaces *places, const LedgerEntry *entry);

void places_close(LedgerPlaces *places);

#endif
