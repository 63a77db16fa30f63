#include "study/compare/why.h"

#include <string.h>

#include "model/result/naming.h"
#include "model/values/phrase.h"

enum { MOST_NEIGHBOURS = 2 };

/* Of a call's CPU time: less explains nothing. */
static const double NOTICEABLE = 0.001;
/* A cost of which less than this is left has been ended. */
static const double ENDED = 0.05;
static const double MUCH_WAITING = 0.1;

/* What one lock, line or function costs a call, in the slower and in the faster of two results. */
typedef struct {
    const LockResult *lock;
    const LineResult *line;
    const char *function;
    double slower, faster;
} ObjectCost;

static void keep_larger(ObjectCost *largest, ObjectCost cost)
{
    if (cost.slower - cost.faster > largest->slower - largest->faster)
        *largest = cost;
}

static double waiters_of(const Result *result, const LockResult *lock)
{
    return lock ? fmax(lock->wait_total, lock->spin_share * result->cpu_busy.mean * result->cpus) : 0;
}

double stall_on(const Result *result, const char *function, const char *object)
{
    double share = 0;
    for (const LineResult *line = result->lines; line < result->lines + result->line_count; line++)
        for (const LineUser *user = line->users; user < line->users + line->user_count; user++)
            if (strcmp(user->object, object) == 0 && (!function || strcmp(user->function, function) == 0))
                share += user->stall_share;
    return share * result->cpu_per_request.mean;
}

bool same_limit(const Bottleneck *first, const Bottleneck *second)
{
    return first->kind == second->kind &&
           (first->kind == BOTTLENECK_CPU || strcmp(first->name, second->name) == 0);
}

static double private_work_of(const Result *result, const char *name)
{
    const FunctionResult *function = result_function(result, name);
    return function ? function->cpu_per_request - function->stall_per_request - function->spin_per_request
                    : 0;
}

static ObjectCost largest_difference(const Result *slower, const Result *faster, const ChangeResult *change)
{
    ObjectCost largest = {0};
    for (const LockResult *lock = slower->locks; lock < slower->locks + slower->lock_count; lock++)
        keep_larger(&largest, (ObjectCost){.lock = lock,
                                           .slower = waiters_of(slower, lock) / slower->throughput.mean,
                                           .faster = waiters_of(faster, result_lock(faster, lock->name)) /
                                                     faster->throughput.mean});
    for (const LineResult *line = slower->lines; line < slower->lines + slower->line_count; line++) {
        ObjectCost cost = {.line = line, .slower = line->stall_share * slower->cpu_per_request.mean};
        for (size_t i = 0; line->stall_share >= NOTICEABLE && i < line->object_count; i++)
            cost.faster += stall_on(faster, NULL, line->objects[i]);
        if (line->stall_share >= NOTICEABLE)
            keep_larger(&largest, cost);
    }
    for (const Saving *saving = change->savings; saving < change->savings + change->saving_count; saving++)
        keep_larger(&largest, (ObjectCost){.function = saving->function,
                                           .slower = private_work_of(slower, saving->function),
                                           .faster = private_work_of(faster, saving->function)});
    return largest;
}

static void add_line_name(const LineResult *line, Text *words)
{
    const char *name = line ? line_plain_name(line) : NULL;
    text_format(words, name ? "cacheline of %s" : "cacheline of %s data", name ? name : "other");
}

static void add_neighbours(const LineResult *line, Text *words)
{
    const char *first = line_plain_name(line), *names[MOST_NEIGHBOURS + 1];
    size_t count = 0;
    for (size_t i = 0; i < line->object_count && count <= MOST_NEIGHBOURS; i++)
        if (line->objects[i] != first && !name_is_models_own(line->objects[i])) {
            names[count] = count < MOST_NEIGHBOURS ? line->objects[i] : "others";
            count++;
        }
    if (count == 0)
        names[count++] = "other data";
    text_add(words, ", which shares it with ");
    for (size_t i = 0; i < count; i++)
        text_format(words, "%s%s", phrase_separator(i, count), names[i]);
}

/* `name` stands for the lock. */
static void add_lock_cost(const Result *result, const LockResult *lock, const char *name, Text *words)
{
    bool mostly_sleeps = 2 * lock->spin_share * result->cpu_busy.mean * result->cpus < lock->wait_total;
    if (mostly_sleeps)
        text_format(words, "%s of %s %s %s", phrase_brief(lock->wait_total, UNIT_NUMBER).text,
                    phrase_count(result->threads, "thread").text,
                    lock_traits[lock->kind].sleeps ? "sleep on" : "wait for", name);
    else
        text_format(words, "%s of CPU time spins on %s", phrase_brief_share(lock->spin_share).text, name);
}

static void add_cost(const Result *result, const ObjectCost *cost, Text *words)
{
    Phrase share = phrase_brief_share(cost->slower / result->cpu_per_request.mean);
    if (cost->lock) {
        add_lock_cost(result, cost->lock, name_or(cost->lock->name, "another lock"), words);
    } else if (cost->line) {
        text_format(words, "%s of CPU time waits for the ", share.text);
        add_line_name(cost->line, words);
        if (cost->line->false_sharing && cost->line->object_count > 1)
            add_neighbours(cost->line, words);
    } else if (cost->function && strcmp(cost->function, SCHEDULER_FUNCTION) == 0) {
        text_format(words, "%s of CPU time goes on waking and switching threads", share.text);
    } else if (cost->function) {
        text_format(words, "%s takes %s of CPU time",
                    name_or(cost->function, words->length ? "other code" : "Other code"), share.text);
    }
}

/* Where a change ends the work of several functions, the largest alone does not account for the gain. */
static bool add_ended_functions(const Result *baseline, const ChangeResult *change, Text *words)
{
    const double least_share = 0.01;
    const char *names[MOST_NEIGHBOURS + 1];
    size_t count = 0;
    double share = 0;
    for (const Saving *saving = change->savings; saving < change->savings + change->saving_count; saving++) {
        double before = private_work_of(baseline, saving->function);
        if (name_is_models_own(saving->function) || before < least_share * baseline->cpu_per_request.mean ||
            private_work_of(change->run, saving->function) >= ENDED * before)
            continue;
        share += before / baseline->cpu_per_request.mean;
        if (count < COUNT_OF(names))
            names[count++] = saving->function;
        else
            names[count - 1] = "others";
    }
    if (count < 2)
        return false;
    for (size_t i = 0; i < count; i++)
        text_format(words, "%s%s", phrase_separator(i, count), names[i]);
    text_format(words, " take %s of CPU time", phrase_brief_share(share).text);
    return true;
}

const char *why_by_object(const Result *baseline, const ChangeResult *change, Arena *arena)
{
    bool loses = change->gain.mean < 0;
    const Result *slower = loses ? change->run : baseline, *faster = loses ? baseline : change->run;
    ObjectCost cost = largest_difference(slower, faster, change);
    if (!(cost.slower - cost.faster > NOTICEABLE * slower->cpu_per_request.mean))
        return NULL;
    const char *actor = strcmp(change->name, "patch") == 0 ? "the patch" : "the change";
    Text words = {0};
    if (loses)
        text_format(&words, "With %s, ", actor);
    bool is_all = cost.faster < ENDED * cost.slower;
    if (loses || !is_all || !cost.function || !add_ended_functions(baseline, change, &words))
        add_cost(slower, &cost, &words);
    if (loses && is_all)
        text_add(&words, ", which is new.");
    else if (loses)
        text_format(&words, ": %s more for each call.",
                    phrase_brief_share(cost.slower / cost.faster - 1).text);
    else if (is_all)
        text_format(&words, ", and %s ends that.", actor);
    else
        text_format(&words, ", and %s cuts that by %s a call.", actor,
                    phrase_brief_share(1 - cost.faster / cost.slower).text);
    return text_keep(&words, arena);
}

/* The worst contention if there is much, or else the heaviest function that has a real name. */
static ObjectCost largest_use_of_cpu(const Result *result)
{
    double whole = result->cpu_per_request.mean;
    ObjectCost largest = {.slower = MUCH_WAITING * whole};
    for (const LockResult *lock = result->locks; lock < result->locks + result->lock_count; lock++)
        keep_larger(&largest, (ObjectCost){.lock = lock, .slower = lock->spin_share * whole});
    if (result->line_count)
        keep_larger(&largest,
                    (ObjectCost){.line = result->lines, .slower = result->lines->stall_share * whole});
    for (size_t i = 0; i < result->function_count && !largest.lock && !largest.line && !largest.function; i++)
        if (!name_is_models_own(result->functions[i].name) && result->functions[i].share >= NOTICEABLE)
            largest = (ObjectCost){.function = result->functions[i].name,
                                   .slower = result->functions[i].cpu_per_request};
    return largest;
}

const char *limit_sentence(const Result *result, const Result *before, Arena *arena)
{
    const double nearly_all = 0.9;
    const Bottleneck *limit = &result->bottleneck;
    bool is_same = before && same_limit(&before->bottleneck, limit);
    const char *verb = is_same ? "is still the limit" : "is the limit";
    ObjectCost cost = largest_use_of_cpu(result);
    Text words = {0};
    if (limit->kind == BOTTLENECK_LOCK) {
        text_format(&words, "%s %s: ", name_or(limit->name, "Another lock"), verb);
        add_lock_cost(result, result_lock(result, limit->name), "it", &words);
    } else if (limit->kind == BOTTLENECK_LINE) {
        const LineResult *line = result_line(result, limit->name);
        text_add(&words, "The ");
        add_line_name(line, &words);
        text_format(&words, " %s: %s of CPU time waits for it", verb,
                    phrase_brief_share(line->stall_share).text);
    } else if (limit->kind == BOTTLENECK_CPU && result->cpu_busy.mean >= nearly_all) {
        text_format(&words, "The CPUs are %sthe limit", is_same ? "still " : "");
        if (cost.lock || cost.line || cost.function) {
            text_add(&words, ": ");
            add_cost(result, &cost, &words);
        }
    } else if (limit->kind == BOTTLENECK_CEILING && limit->utilisation < nearly_all &&
               (cost.lock || cost.line)) {
        add_cost(result, &cost, &words);
        text_format(&words, ", but %s may be the limit first", limit->name);
    } else {
        return plain_sentence(arena, limit->words);
    }
    text_add(&words, ".");
    return text_keep(&words, arena);
}

const char *limit_label(const Result *result, Arena *arena)
{
    const Bottleneck *limit = &result->bottleneck;
    const char *kind = bottleneck_kind_name(limit->kind), *name = NULL;
    if (limit->kind == BOTTLENECK_CEILING) /* it goes by its description */
        return name_or(limit->name, kind);
    if (limit->kind == BOTTLENECK_LINE)
        name = line_plain_name(result_line(result, limit->name));
    else if (limit->kind != BOTTLENECK_CPU && strcmp(limit->name, kind) != 0)
        name = name_or(limit->name, NULL);
    return name ? arena_format(arena, "%s %s", kind, name) : kind;
}
