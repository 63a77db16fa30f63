#include "tests/support/tool_output.h"

#include "evidence/readers/evidence.h"

void write_profile(const Result *run, const char *spinner, Text *text)
{
    text_format(text, "# Overhead  Command  Symbol\n");
    SeenFunction rows[64] = {{.name = spinner, .share = run->spin_share}};
    size_t count = 1;
    for (size_t i = 0; i < run->function_count && count < COUNT_OF(rows); i++)
        rows[count++] =
            (SeenFunction){.name = run->functions[i].name,
                           .share = fmax(run->functions[i].share - run->functions[i].spin_share, 0)};
    seen_functions_sort(rows, count);
    for (size_t i = 0; i < count; i++)
        text_format(text, "  %6.2f%%  server  [k] %s\n", 100 * rows[i].share, rows[i].name);
}

static double or_zero(double value)
{
    return isnan(value) ? 0 : value;
}

void write_lock_table(const Result *run, Text *text)
{
    text_add(text, "lock_stat version 0.4\n");
    for (const LockResult *lock = run->locks; lock < run->locks + run->lock_count; lock++) {
        double hold = or_zero(lock->hold_mean) * 1e6;
        text_format(text, "%s: 0 %.0f 0.00 %.2f %.2f %.2f 0 %.0f 0.00 0.00 %.2f %.2f\n-----\n", lock->name,
                    lock->contended * TOOL_WINDOW, or_zero(lock->wait_max) * 1e6,
                    lock->wait_total * TOOL_WINDOW * 1e6, or_zero(lock->wait_mean) * 1e6,
                    lock->acquisitions * TOOL_WINDOW, hold * lock->acquisitions * TOOL_WINDOW, hold);
        for (size_t i = 0; i < lock->caller_count; i++)
            text_format(text, "%s %.0f [<0>] %s+0x1/0x2\n", lock->name,
                        lock->callers[i].contended * TOOL_WINDOW, lock->callers[i].name);
    }
}
