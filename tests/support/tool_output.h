/* A simulated run, written as tools would write it. */
#ifndef TESTS_SUPPORT_TOOL_OUTPUT_H
#define TESTS_SUPPORT_TOOL_OUTPUT_H

#include "base/text.h"
#include "model/result/result.h"

#define TOOL_WINDOW 7.3 /* the seconds that the lock table covers */

/* perf's flat profile, with all the spinning in one function. */
void write_profile(const Result *run, const char *spinner, Text *text);
/* /proc/lock_stat. */
void write_lock_table(const Result *run, Text *text);

#endif
