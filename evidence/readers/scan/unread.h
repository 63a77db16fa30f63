/* Output that hotline knows by sight and does not read. */
#ifndef EVIDENCE_READERS_SCAN_UNREAD_H
#define EVIDENCE_READERS_SCAN_UNREAD_H

#include "evidence/readers/scan/reader.h"

extern const char *const advice_for_profile, *const advice_for_locks;

/* Remembers that the lines from the one in hand on are `what`. If the file has no table this is its error,
 * and otherwise a warning. `advice` says what to run. */
void scan_pass_over(Scan *scan, const char *what, const char *advice);

#endif
