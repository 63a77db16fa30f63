/* Noting where addresses lie, so that hotline can name them when the program has gone. */
#ifndef EVIDENCE_RECORD_PRELOAD_MODULES_H
#define EVIDENCE_RECORD_PRELOAD_MODULES_H

#include "evidence/record/ledger.h"

/* Fills in a new entry's modules and pointers. */
void modules_place(Ledger *shared, LedgerEntry *entry);

#endif
