#include "evidence/record/preload/stopwatch.h"

/* What books_discount() has counted is left out. */
static uint64_t lap_clock(const ThreadBook *book)
{
    uint64_t now = ledger_ticks() - book->discounted;
    processor_settle();
    return now;
}

/* The laps to pass over. A fixed number could fall into step with the program. */
static int32_t draw_gap(ThreadBook *book)
{
    book->draws = books_next_draw(book);
    return (int32_t)((book->draws >> 32 & INT32_MAX) % (2 * LEDGER_LAP_EVERY - 1));
}

__attribute__((noinline)) Lap stopwatch_start_lap(void)
{
    ThreadBook *book = this_thread.book;
    this_thread.until_lap = LEDGER_LAP_EVERY - 1;
    if (!book || !ledger || this_thread.is_busy || !books_is_current(book) || books_is_paused(book))
        return 0;
    if (!this_thread
             .has_lapped) { /* it starts part of the way through a gap, or brief threads would count more */
        int32_t first = draw_gap(book), second = draw_gap(book);
        this_thread.has_lapped = true;
        this_thread.until_lap = (first < second ? first : second) - 1;
        if (this_thread.until_lap >= 0)
            return 0;
    }
    this_thread.until_lap = draw_gap(book);
    return (lap_clock(book) & ~(Lap)1) | book->draws >> 63;
}

/* A slow lap had another thread's turn on the CPU in it. */
__attribute__((noinline)) void stopwatch_end_lap(Lap lap)
{
    ThreadBook *book = this_thread.book;
    uint64_t ticks = lap_clock(book) - lap;
    if (book->row && ticks < ledger->slow_hold)
        book->row->own_ticks += (int64_t)ticks * LEDGER_LAP_EVERY * (lap & 1 ? -2 : 2);
}
