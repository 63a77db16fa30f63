#include "study/compare/cause.h"

#include <stdlib.h>
#include <string.h>

#include "base/names.h"
#include "model/result/naming.h"
#include "model/values/phrase.h"
#include "study/compare/edit_words.h"
#include "study/compare/why.h"
#include "study/profile/bottleneck.h"
#include "study/runs/precision.h"

enum { MOST_REASONS = 3, MOST_NEIGHBOURS = 3 };

static const double NEGLIGIBLE = 2e-4; /* of the CPU time of a request */
static const double MUCH_NOISE = 0.05, SLIGHT_GAIN = 0.005;
static const double MINOR = 0.15; /* of the largest saving */

typedef struct {
    const Result *before, *after;
    Text words;
} Account;

/* A share of CPU time, as seconds a request. */
static double per_request(const Result *result, double share)
{
    return share * result->cpu_per_request.mean;
}

static int order_savings(const void *left, const void *right)
{
    const Saving *a = left, *b = right;
    if (fabs(a->saved) != fabs(b->saved))
        return fabs(a->saved) > fabs(b->saved) ? -1 : 1;
    return strcmp(a->function, b->function);
}

static void add_functions(const Result *result, bool is_before, NameMap *rows, ChangeResult *change,
                          Arena *arena)
{
    double sign = is_before ? 1 : -1;
    for (size_t i = 0; i < result->function_count; i++) {
        const FunctionResult *function = &result->functions[i];
        size_t row = name_map_get(rows, function->name);
        if (row == NAME_MISSING) {
            name_map_put(rows, function->name, row = change->saving_count);
            ARENA_PUSH(arena, change->savings, change->saving_count)->function =
                arena_text(arena, function->name);
        }
        Saving *saving = &change->savings[row];
        *(is_before ? &saving->before : &saving->after) = function->cpu_per_request;
        saving->saved += sign * function->cpu_per_request;
        saving->stall_saved += sign * function->stall_per_request;
        saving->spin_saved += sign * function->spin_per_request;
        saving->slowed_saved += sign * function->slowed_per_request;
    }
}

static void itemise(const Result *baseline, ChangeResult *change, Arena *arena)
{
    NameMap rows = {0};
    add_functions(baseline, true, &rows, change, arena);
    add_functions(change->run, false, &rows, change, arena);
    name_map_free(&rows);
    if (change->saving_count > 1)
        qsort(change->savings, change->saving_count, sizeof(Saving), order_savings);
    while (change->saving_count > 0 &&
           fabs(change->savings[change->saving_count - 1].saved) <= NEGLIGIBLE * per_request(baseline, 1))
        change->saving_count--;
}

/* The access of `function` whose stall in `worse` most exceeds that in `better`. */
static const LineUser *most_relieved(const Result *worse, const Result *better, const char *function,
                                     const LineResult **line)
{
    const LineUser *found = NULL;
    double most = 0;
    for (size_t i = 0; i < worse->line_count; i++)
        for (size_t u = 0; u < worse->lines[i].user_count; u++) {
            const LineUser *user = &worse->lines[i].users[u];
            if (strcmp(user->function, function) != 0)
                continue;
            double relief = per_request(worse, user->stall_share) - stall_on(better, function, user->object);
            if (relief > most) {
                most = relief;
                found = user;
                *line = &worse->lines[i];
            }
        }
    return found;
}

static bool is_written(const LineResult *line, const char *object)
{
    for (size_t u = 0; u < line->user_count; u++)
        if (line->users[u].writes && strcmp(line->users[u].object, object) == 0)
            return true;
    return false;
}

static void describe_access(const LineResult *line, const LineUser *user, bool is_past, Text *words)
{
    const char *neighbours[MOST_NEIGHBOURS];
    size_t count = 0;
    for (size_t i = 0; i < line->object_count && count < MOST_NEIGHBOURS; i++)
        if (strcmp(line->objects[i], user->object) != 0 && is_written(line, line->objects[i]))
            neighbours[count++] = line->objects[i];
    if (count == 0 || user->false_transfers < user->transfers / 2) {
        text_format(words, " for the line of %s", user->object);
        return;
    }
    text_format(words, " for the line that %s %s with ", user->object, is_past ? "shared" : "shares");
    for (size_t i = 0; i < count; i++)
        text_format(words, "%s%s", phrase_separator(i, count), neighbours[i]);
}

static double wait_for(const Result *result, const LockResult *lock)
{
    return lock ? lock->wait_total / result->throughput.mean : 0;
}

/* The lock whose waits a request, spinning or else asleep, in `worse` most exceed those in `better`. */
static const LockResult *most_relieved_lock(const Result *worse, const Result *better, bool asleep,
                                            double *relief)
{
    const LockResult *found = NULL;
    *relief = 0;
    for (size_t i = 0; i < worse->lock_count; i++) {
        const LockResult *lock = &worse->locks[i], *other = result_lock(better, lock->name);
        double spin =
            per_request(worse, lock->spin_share) - (other ? per_request(better, other->spin_share) : 0);
        double change = asleep ? wait_for(worse, lock) - wait_for(better, other) - spin : spin;
        if (change > *relief && (!asleep || lock_traits[lock->kind].sleeps)) {
            *relief = change;
            found = lock;
        }
    }
    return found;
}

static void describe_saving(Account *account, const Saving *saving)
{
    bool gains = saving->saved > 0;
    const Result *worse = gains ? account->before : account->after,
                 *better = gains ? account->after : account->before;
    double sign = gains ? 1 : -1, stall = sign * saving->stall_saved, spin = sign * saving->spin_saved;
    double work = sign * saving->saved - stall - spin, relief;
    const char *direction = gains ? "less" : "more";
    const LineResult *line = NULL;
    const LineUser *user =
        stall > fmax(spin, work) ? most_relieved(worse, better, saving->function, &line) : NULL;
    const LockResult *lock =
        spin > fmax(stall, work) ? most_relieved_lock(worse, better, false, &relief) : NULL;
    if (user) {
        text_format(&account->words, "%s waits %s %s", saving->function, phrase_brief_time(stall).text,
                    direction);
        describe_access(line, user, gains, &account->words);
    } else if (lock) {
        text_format(&account->words, "%s spins %s %s, mostly on %s", saving->function,
                    phrase_brief_time(spin).text, direction, lock->name);
    } else if (sign * saving->slowed_saved > fabs(saving->saved) / 2) {
        text_format(&account->words, "%s loses %s %s to a busy sibling on its core (SMT)", saving->function,
                    phrase_brief_time(sign * saving->slowed_saved).text, direction);
    } else {
        text_format(&account->words, "%s does %s %s work", saving->function,
                    phrase_brief_time(fabs(saving->saved)).text, direction);
    }
}

static void describe_cpu_time(Account *account, const ChangeResult *change)
{
    const double noticeable = 0.002;
    double before = per_request(account->before, 1), saved = before - per_request(account->after, 1);
    if (change->saving_count == 0 || fabs(change->savings[0].saved) < noticeable * before)
        return;
    for (size_t i = 0; i < change->saving_count && i < MOST_REASONS; i++) {
        if (fabs(change->savings[i].saved) < MINOR * fabs(change->savings[0].saved))
            break;
        text_add(&account->words, i ? "; " : "");
        describe_saving(account, &change->savings[i]);
    }
    text_format(&account->words, ". In all, a call takes %s %s CPU time (%s of %s). ",
                phrase_brief_time(fabs(saved)).text, saved > 0 ? "less" : "more",
                phrase_brief_share(fabs(saved) / before).text, phrase_brief_time(before).text);
}

static void describe_sleep(Account *account)
{
    double relief;
    const LockResult *lock = most_relieved_lock(account->before, account->after, true, &relief);
    if (lock && relief > MINOR * per_request(account->before, 1))
        text_format(&account->words, "A call sleeps %s less for %s. ", phrase_brief_time(relief).text,
                    lock->name);
}

static void describe_disks(Account *account)
{
    const Result *before = account->before, *after = account->after;
    for (size_t i = 0; i < before->disk_count; i++) {
        double was = before->disks[i].value / before->throughput.mean, is = 0;
        for (size_t j = 0; j < after->disk_count; j++)
            if (strcmp(after->disks[j].name, before->disks[i].name) == 0)
                is = after->disks[j].value / after->throughput.mean;
        if (fabs(was - is) > MINOR * fmax(was, per_request(before, 1)))
            text_format(&account->words, "A call takes %s of the disk %s, where it took %s. ",
                        phrase_brief_time(is).text, before->disks[i].name, phrase_brief_time(was).text);
    }
}

static void describe_network(Account *account)
{
    const double slight = 0.02;
    const Result *before = account->before, *after = account->after;
    if (before->bottleneck.kind != BOTTLENECK_NETWORK)
        return;
    double was = before->bytes.mean / before->throughput.mean,
           is = after->bytes.mean / after->throughput.mean;
    if (fabs(is - was) > slight * was)
        text_format(&account->words, "A call moves %s over the network, where it moved %s. ",
                    phrase_brief(is, UNIT_BYTES).text, phrase_brief(was, UNIT_BYTES).text);
    else if (fabs(after->bytes.mean - before->bytes.mean) > slight * before->bytes.mean)
        text_format(&account->words, "The network carries %s, where it carried %s. ",
                    phrase_brief(after->bytes.mean, UNIT_BANDWIDTH).text,
                    phrase_brief(before->bytes.mean, UNIT_BANDWIDTH).text);
}

static void describe_resources(Account *account)
{
    const Result *before = account->before, *after = account->after;
    if (before->most_cpus ? before->most_cpus != after->most_cpus : before->cpus != after->cpus)
        text_format(&account->words, "It has %u CPUs in place of %u. ", after->cpus, before->cpus);
    else if (before->threads != after->threads)
        text_format(&account->words, "It has %u threads in place of %u. ", after->threads, before->threads);
}

static void describe_limit(Account *account, Estimate gain)
{
    const Bottleneck *before = &account->before->bottleneck, *after = &account->after->bottleneck;
    Text *words = &account->words;
    if (!isfinite(gain.mean)) {
        text_add(words, account->before->overloaded || account->after->overloaded
                            ? "There is no gain to give, for an overloaded server has no latency. "
                            : "There is no gain to give, for the metric is 0 in the baseline. ");
    } else if (!same_limit(before, after)) {
        text_add(words, "The limit moves from ");
        bottleneck_subject(before, words);
        text_add(words, " to ");
        bottleneck_subject(after, words);
        text_add(words, ". ");
    } else if (fabs(gain.mean) <= gain.noise && gain.noise > MUCH_NOISE) {
        text_add(words, "The runs are too noisy to tell what it gains. ");
    } else if (fabs(gain.mean) <= fmax(gain.noise, SLIGHT_GAIN)) {
        text_add(words, "It makes little difference, for the limit is ");
        bottleneck_subject(before, words);
        text_add(words, " before and after. ");
    } else if (words->length == 0) {
        text_format(words,
                    "A call takes as much CPU time as before, and the CPUs are %s busy where they were %s. ",
                    phrase_brief_share(account->after->cpu_busy.mean).text,
                    phrase_brief_share(account->before->cpu_busy.mean).text);
    }
}

/* `of_resources` is what was said of the CPUs, threads, network and disks; it may be "". */
static const char *gist_of(const Result *baseline, const ChangeResult *change, const char *of_resources,
                           Arena *arena)
{
    Estimate gain = change->gain;
    if (isnan(gain.mean))
        return baseline->overloaded || change->run->overloaded
                   ? "An overloaded server has no latency to compare."
                   : "The metric is 0 in the baseline.";
    if (fabs(gain.mean) <= fmax(gain.noise, SLIGHT_GAIN) &&
        same_limit(&baseline->bottleneck, &change->run->bottleneck))
        return gain.noise > MUCH_NOISE ? "The runs are too noisy to tell what it gains."
                                       : "It makes little difference to what limits the rate.";
    const char *by_object = *of_resources ? NULL : why_by_object(baseline, change, arena);
    if (by_object || *of_resources)
        return by_object ? by_object : plain_sentence(arena, of_resources);
    return arena_format(
        arena, "No one lock, line or function accounts for it: the CPUs are %s busy where they were %s.",
        phrase_brief_share(change->run->cpu_busy.mean).text,
        phrase_brief_share(baseline->cpu_busy.mean).text);
}

void cause_explain(const Result *baseline, ChangeResult *change, Arena *arena)
{
    Account account = {.before = baseline, .after = change->run};
    itemise(baseline, change, arena);
    describe_resources(&account);
    describe_network(&account);
    describe_disks(&account);
    change->why = gist_of(baseline, change, text_string(&account.words), arena);
    describe_sleep(&account);
    describe_cpu_time(&account, change);
    describe_limit(&account, change->gain);
    Text whole = {0};
    edits_describe(change->edits, &whole);
    /* Each part ends in a space, and the last of them never leaves the words empty. */
    text_add_bytes(&whole, account.words.bytes, account.words.length - 1);
    change->cause = text_keep(&whole, arena);
    change->next_limit = arena_text(arena, change->run->bottleneck.words);
    text_free(&account.words);
}

/* A saturated line is a hard limit in the model, and a softer one in the published patches. */
void cause_warn_of_rigid_line(const Result *baseline, const ChangeResult *change, Arena *arena)
{
    const double least_saved = 0.05, least_taken_up = 0.33;
    const Bottleneck *limit = &change->run->bottleneck;
    if (limit->kind != BOTTLENECK_LINE || !metric_is_rate(baseline->metric))
        return;
    double saved = 0, taken_up = 0;
    for (const Saving *saving = change->savings; saving < change->savings + change->saving_count; saving++)
        *(saving->stall_saved > 0 ? &saved : &taken_up) +=
            fabs(saving->stall_saved) / baseline->cpu_per_request.mean;
    if (saved < least_saved || taken_up < least_taken_up * saved)
        return;
    result_caution(
        change->run,
        arena_format(arena,
                     "The gain may be well above its interval, for %s of the waiting that the change "
                     "removes comes back at the saturated line %s. Real hot lines also slow one "
                     "another, which the model leaves out, and such changes have gained all that they "
                     "remove and more.",
                     phrase_brief_share(fmin(taken_up / saved, 1)).text, limit->name));
}
