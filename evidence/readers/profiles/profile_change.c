#include "evidence/readers/profiles/profile_change.h"

#include <ctype.h>
#include <gsl/gsl_statistics_double.h>
#include <math.h>
#include <stdlib.h>
#include <string.h>

#include "base/names.h"
#include "base/text.h"
#include "evidence/readers/scan/patterns.h"

/* A smaller share is mostly rounding and noise, and a smaller move is not worth a word. */
static const double least_telling_share = 0.003, least_move = 0.02;

static bool has_word(const char *text, const char *const *words, size_t count)
{
    for (size_t i = 0; text && i < count; i++)
        for (const char *at = text; (at = strcasestr(at, words[i])); at++)
            if ((at == text || !isalpha((unsigned char)at[-1])) &&
                !isalpha((unsigned char)at[strlen(words[i])]))
                return true;
    return false;
}

static bool says_after(const char *label)
{
    static const char *const after[] = {"after",           "patched",         "new",
                                        "fixed",           "with patch",      "with the patch",
                                        "with this patch", "with the fix",    "with this change",
                                        "with the series", "with this series"};
    static const char *const before[] = {"before", "without", "old"};
    return has_word(label, after, COUNT_OF(after)) && !has_word(label, before, COUNT_OF(before));
}

bool profile_is_from_after(const Evidence *table)
{
    return table->function_count && (table->after_change || says_after(table->title) ||
                                     (!table->title && says_after(basename(table->place.file))));
}

/* A compiler numbers its copies of a function anew in each build. */
static void add_shares(Arena *arena, ProfileChange *change, NameMap *rows, const Evidence *table)
{
    for (size_t i = 0; i < table->function_count; i++) {
        const SeenFunction *function = &table->functions[i];
        Word plain = symbol_without_suffix(word_of(function->name));
        const char *name = plain.length && function->name[plain.length]
                               ? arena_slice(arena, plain.text, plain.length)
                               : function->name;
        size_t row = name_map_get(rows, name);
        if (row >= change->count) {
            name_map_put(rows, name, row = change->count);
            ARENA_PUSH(arena, change->functions, change->count)->name = name;
        }
        *(table == change->before ? &change->functions[row].before : &change->functions[row].after) +=
            function->share;
    }
}

static int by_falling_loss(const void *a, const void *b)
{
    const ChangedFunction *first = a, *second = b;
    double difference = (second->before - second->after) - (first->before - first->after);
    return difference == 0 ? strcmp(first->name, second->name) : difference > 0 ? 1 : -1;
}

/* Most functions are left alone, so it is their median growth, if most of them agree with that. */
static double find_speedup(Arena *arena, const ProfileChange *change)
{
    enum { FEWEST_AGREEING = 3 };
    const double agree_within = 1.25;
    double *ratios = ARENA_NEW(arena, double, change->count);
    size_t count = 0, agreeing = 0;
    for (const ChangedFunction *function = change->functions; function < change->functions + change->count;
         function++)
        if (fmin(function->before, function->after) >= least_telling_share)
            ratios[count++] = function->after / function->before;
    double median = count ? gsl_stats_median(ratios, 1, count) : 0;
    for (size_t i = 0; i < count; i++)
        agreeing += ratios[i] < median * agree_within && ratios[i] > median / agree_within;
    return agreeing >= FEWEST_AGREEING && 2 * agreeing > count ? median : 0;
}

ProfileChange profile_change(Arena *arena, const Evidence *before, const Evidence *after)
{
    ProfileChange change = {.before = before, .after = after};
    NameMap rows = {0};
    add_shares(arena, &change, &rows, before);
    add_shares(arena, &change, &rows, after);
    name_map_free(&rows);
    if (change.count)
        qsort(change.functions, change.count, sizeof *change.functions, by_falling_loss);
    change.speedup = find_speedup(arena, &change);
    return change;
}

static const char *share_text(Arena *arena, double share)
{
    return share > 0 ? arena_format(arena, "%.3g%%", 100 * share) : "unlisted";
}

/* `sign` is 1 for those that grew beyond the rest, and -1 for those that shrank. */
static void list_moves(Arena *arena, Text *text, const ProfileChange *change, int sign, const char *opening)
{
    enum { MOST_NAMED = 2 };
    size_t named = 0;
    for (size_t i = 0; i < change->count && named < MOST_NAMED; i++) {
        const ChangedFunction *function = &change->functions[sign > 0 ? change->count - 1 - i : i];
        double expected = function->before * (sign > 0 ? fmax(change->speedup, 1) : 1);
        if (sign * (function->after - expected) >= least_move)
            text_format(text, "%s%.100s (%s to %s)", named++ ? " and " : opening, function->name,
                        share_text(arena, function->before), share_text(arena, function->after));
    }
    text_add(text, named ? ". " : "");
}

const char *profile_change_describe(Arena *arena, const ProfileChange *change)
{
    Text text = {0};
    list_moves(arena, &text, change, -1, "After the change, time left ");
    list_moves(arena, &text, change, 1, text.length ? "It went to " : "After the change, time went to ");
    if (!text.length)
        text_format(&text, "The change moved no function by %.0f%% of the samples. ", 100 * least_move);
    if (change->speedup > 0)
        text_format(&text,
                    "Going by the functions that it left alone, a CPU now makes %.2g times the calls. ",
                    change->speedup);
    const ChangedFunction *largest = change->functions;
    for (size_t i = 1; i < change->count; i++)
        largest = change->functions[i].after > largest->after ? &change->functions[i] : largest;
    text_format(&text, "The largest is now %.100s, with %s.", largest->name,
                share_text(arena, largest->after));
    return text_keep(&text, arena);
}
