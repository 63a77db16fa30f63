/* Noting where addresses lie, so that hotline can name them when the program has gone. */
#ifndef RECORD_PRELOAD_MODULES_H
#define RECORD_PRELOAD_MODULES_H

#include "record/ledger.h"

/* Fills in a new entry's modules and pointers. */
void modules_place(Ledger *shared, LedgerEntry *entry);

#endif
