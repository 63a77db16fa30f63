/* /proc/lock_stat counts from when it was last cleared. Clearing it would spoil it for others. */
#ifndef EVIDENCE_RECORD_LOCK_STAT_SPAN_H
#define EVIDENCE_RECORD_LOCK_STAT_SPAN_H

#include "base/text.h"
#include "evidence/readers/evidence.h"

/* What was counted between two readings, in the kernel's form. The longest wait is still that of all time. */
void lock_stat_span_write(const Evidence *before, const Evidence *after, Text *text);

#endif
