#include "evidence/record/lock_stat_span.h"

#include <math.h>
#include <stdlib.h>
#include <string.h>

#include "base/names.h"

/* Classes may share a name. The nth of that name in one reading is taken for the nth in the other. */
static const char *numbered_name(Arena *arena, NameMap *seen, const char *name)
{
    size_t earlier = name_map_get(seen, name), number = earlier == NAME_MISSING ? 0 : earlier + 1;
    name_map_put(seen, name, number);
    return arena_format(arena, "%zu %s", number, name);
}

static double contended_in(const SeenLock *lock, const char *function)
{
    double sum = 0;
    for (size_t i = 0; i < lock->site_count; i++)
        sum += strcmp(lock->sites[i].function, function) == 0 ? lock->sites[i].contended : 0;
    return sum;
}

static void write_sites(const SeenLock *before, const SeenLock *after, Text *text)
{
    text_add(text, after->site_count ? "---------------\n" : "");
    for (size_t i = 0; i < after->site_count; i++) {
        const char *function = after->sites[i].function;
        SeenLock above = {.sites = after->sites, .site_count = i};
        double count = contended_in(after, function) - contended_in(before, function);
        if (count > 0 && contended_in(&above, function) == 0)
            text_format(text, "%40s %14.0f [<0>] %s\n", after->name, count, function);
    }
}

static void write_row(const SeenLock *before, const SeenLock *after, Text *text)
{
    double acquisitions = after->acquisitions - before->acquisitions;
    double contended = fmax(after->contended - before->contended, 0);
    double wait = fmax(after->wait_total - before->wait_total, 0) * 1e6;
    double hold = fmax(after->hold_total - before->hold_total, 0) * 1e6;
    if (acquisitions <= 0)
        return;
    text_format(text, "\n%40s: 0 %12.0f 0.00 %12.2f %14.2f %10.2f 0 %12.0f 0.00 0.00 %14.2f %10.2f\n",
                after->name, contended, after->wait_max * 1e6, wait, wait / fmax(contended, 1), acquisitions,
                hold, hold / acquisitions);
    write_sites(before, after, text);
}

void lock_stat_span_write(const Evidence *before, const Evidence *after, Text *text)
{
    static const SeenLock none = {0};
    Arena arena = {0};
    NameMap rows = {0}, seen_before = {0}, seen_after = {0};
    for (size_t i = 0; i < before->lock_count; i++)
        name_map_put(&rows, numbered_name(&arena, &seen_before, before->locks[i].name), i);
    text_add(
        text,
        "lock_stat version 0.4\nclass name con-bounces contentions waittime-min waittime-max waittime-total "
        "waittime-avg acq-bounces acquisitions holdtime-min holdtime-max holdtime-total holdtime-avg\n");
    for (size_t i = 0; i < after->lock_count; i++) {
        size_t row = name_map_get(&rows, numbered_name(&arena, &seen_after, after->locks[i].name));
        write_row(row == NAME_MISSING ? &none : &before->locks[row], &after->locks[i], text);
    }
    name_map_free(&rows);
    name_map_free(&seen_before);
    name_map_free(&seen_after);
    arena_free(&arena);
}
