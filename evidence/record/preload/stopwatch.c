#include "evidence/record/preload/stopwatch.h"

/* What books_discount() has counted is left out. */
static uint64_t lap_clock(const ThreadBook *book)
{
    uint64_t now = ledger_ticks() - book->discounted;
    processor_settle();
    return now;
}

__attribute__((noinline)) Lap stopwatch_start_lap(void)
{
    ThreadBook *book = this_thread.book;
    this_thread.until_lap = LEDGER_LAP_EVERY - 1;
    if (!book || !ledger || this_thread.is_busy || !books_is_current(book) || books_is_paused(book))
        return 0;
    book->draws = books_next_draw(book);
    this_thread.until_lap = (int32_t)((book->draws >> 32 & INT32_MAX) % (2 * LEDGER_LAP_EVERY - 1));
    return (lap_clock(book) & ~(Lap)1) | book->draws >> 63;
}

/* A slow lap had another thread's turn on the CPU in it. */
__attribute__((noinline)) void stopwatch_end_lap(Lap lap)
{
    ThreadBook *book = this_thread.book;
    uint64_t ticks = lap_clock(book) - lap;
    if (book->row && ticks < ledger->slow_hold)
        book->row->own_ticks += (lap & 1 ? -2 : 2) * LEDGER_LAP_EVERY * (int64_t)ticks;
}
