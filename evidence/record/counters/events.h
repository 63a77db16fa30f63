/* The native events that count cache-to-cache transfers. PAPI's PAPI_CA_* presets do not. */
#ifndef EVIDENCE_RECORD_COUNTERS_EVENTS_H
#define EVIDENCE_RECORD_COUNTERS_EVENTS_H

#include <stdbool.h>
#include <stddef.h>

enum { EVENTS_IN_SUM = 3 };

typedef struct {
    const char *processors;
    const char *events[EVENTS_IN_SUM]; /* to be added up; the rest are NULL */
    bool is_proxy;
} TransferEvents;

/* The first row whose events can all be added to an event set is the host's. */
extern const TransferEvents transfer_events[];
extern const size_t transfer_events_count;

/* A PMU that libpfm4 4.13 knows, and that may stand in for this host's; or NULL. */
const char *stand_in_pmu(void);

#endif
