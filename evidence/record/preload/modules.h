/* Noting where addresses lie, so that hotline can name them when the program has gone. */
#ifndef EVIDENCE_RECORD_PRELOAD_MODULES_H
#define EVIDENCE_RECORD_PRELOAD_MODULES_H

#include "evidence/record/ledger.h"

/* Where a wrapper was called from. */
typedef struct {
    const void *site;
    const uint64_t *stack; /* the caller's stack pointer; or NULL */
    uintptr_t frame;       /* and its frame pointer, if it keeps one */
} CallOrigin;

void modules_open(Ledger *shared, uint32_t image);

/* In the ledger; 0 if the address is in no module. */
uint16_t modules_number(uint64_t address);

/* Fills in a new entry's modules, stack and pointers. The buffer keeps the search off the thread's stack. */
void modules_place(LedgerEntry *entry, const CallOrigin *origin, uint64_t *buffer, size_t buffer_bytes);

/* After dlclose(). Gives whether any that had been noted is gone. */
bool modules_drop_unloaded(void);

#endif
