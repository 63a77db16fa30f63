#include "study/profile/bottleneck.h"

#include "model/values/phrase.h"

static const double FULL = 0.9, NEARLY_FULL = 0.8;
static const double DOMINANT_SHARE = 0.4; /* of CPU time: enough to be the limit without being full */
static const double NOTABLE_SHARE = 0.005;
static const double WAITERS =
    0.25; /* on average: a lock that is always held, by its only user, limits nobody */

/* Each of these says whether its resource is the limit, and if so fills in the last two arguments. */
typedef bool Test(const Result *result, Bottleneck *found, Text *words);

static bool network_is_full(const Result *result, Bottleneck *found, Text *words)
{
    if (result->link_utilisation < FULL)
        return false;
    *found = (Bottleneck){BOTTLENECK_NETWORK, "network", NULL, result->link_utilisation};
    text_format(words, "The network is the limit: its fullest link is %s used.",
                phrase_brief_share(found->utilisation).text);
    return true;
}

static const NamedValue *busiest_of(const NamedValue *resources, size_t count)
{
    const NamedValue *busiest = NULL;
    for (size_t i = 0; i < count; i++)
        if (!busiest || resources[i].value > busiest->value)
            busiest = &resources[i];
    return busiest;
}

static bool ceiling_is_full(const Result *result, Bottleneck *found, Text *words)
{
    const NamedValue *ceiling = busiest_of(result->ceilings, result->ceiling_count);
    if (!ceiling || ceiling->value < FULL)
        return false;
    *found = (Bottleneck){BOTTLENECK_CEILING, ceiling->name, NULL, ceiling->value};
    text_format(words, "The limit is %s.", ceiling->name);
    return true;
}

/* Without clients, only a ceiling can keep tasks idle. In an ensemble it does so in some members. */
static bool ceiling_is_reached(const Result *result, Bottleneck *found, Text *words)
{
    const NamedValue *ceiling = busiest_of(result->ceilings, result->ceiling_count);
    const double out_of_reach = 0.05; /* the tasks then sleep in their own steps */
    if (!ceiling || result->thread_utilisation > 0 || ceiling->value < out_of_reach)
        return false;
    *found = (Bottleneck){BOTTLENECK_CEILING, ceiling->name, NULL, ceiling->value};
    text_format(words, "The limit is most likely %s.", ceiling->name);
    return true;
}

/* Tasks without clients can fill no more CPUs than they number. */
static double busy_part(const Result *result)
{
    bool has_few_tasks =
        !(result->thread_utilisation > 0) && result->threads > 0 && result->threads < result->cpus;
    return result->cpu_busy.mean * (has_few_tasks ? (double)result->cpus / result->threads : 1);
}

static bool disk_is_full(const Result *result, Bottleneck *found, Text *words)
{
    const NamedValue *disk = busiest_of(result->disks, result->disk_count);
    if (!disk || disk->value < NEARLY_FULL)
        return false;
    *found = (Bottleneck){BOTTLENECK_DISK, disk->name, NULL, disk->value};
    text_format(words, "The disk %s is the limit: it is busy %s of the time.", disk->name,
                phrase_brief_share(disk->value).text);
    return true;
}

/* A lock whose holders wait for another looks as full as that one, and may gather more waiters. The one
 * with fewer instances, or else the inner one with the shorter hold, is the cause. */
static bool is_tighter(const LockResult *lock, const LockResult *other)
{
    const double indistinct = 0.03, few_waiters = 0.1;
    if (fabs(lock->utilisation - other->utilisation) > indistinct)
        return lock->utilisation > other->utilisation;
    if (lock->instances != other->instances)
        return lock->instances < other->instances;
    return lock->wait_total > few_waiters * other->wait_total && lock->hold_mean < other->hold_mean;
}

static bool lock_is_full(const Result *result, Bottleneck *found, Text *words)
{
    const LockResult *worst = NULL;
    for (size_t i = 0; i < result->lock_count; i++) {
        const LockResult *lock = &result->locks[i];
        bool limits = (lock->utilisation >= NEARLY_FULL && lock->wait_total >= WAITERS) ||
                      lock->spin_share >= DOMINANT_SHARE;
        if (limits && (!worst || is_tighter(lock, worst)))
            worst = lock;
    }
    if (!worst)
        return false;
    *found = (Bottleneck){BOTTLENECK_LOCK, worst->name, NULL, worst->utilisation};
    text_format(words, "The lock %s is the limit: %s is taken %s of the time", worst->name,
                worst->instances > 1 ? "its busiest instance" : "it",
                phrase_brief_share(worst->utilisation).text);
    double held = worst->acquisitions * worst->hold_mean;
    if (worst->instances == 1 && worst->utilisation - held >= NOTABLE_SHARE)
        text_format(words, " (held for %s, and passing between holders for the rest)",
                    phrase_brief_share(held).text);
    text_format(words, ", with %s waiting on average", phrase_brief(worst->wait_total, UNIT_NUMBER).text);
    if (worst->caller_count > 0)
        text_format(words, ", %s %s", worst->caller_count > 1 ? "most in" : "in", worst->callers[0].name);
    text_add(words, ".");
    if (worst->spin_share >= NOTABLE_SHARE)
        text_format(words, " Spinning on it takes %s of CPU time.",
                    phrase_brief_share(worst->spin_share).text);
    return true;
}

static bool interconnect_is_full(const Result *result, Bottleneck *found, Text *words)
{
    if (result->interconnect_utilisation < FULL)
        return false;
    *found = (Bottleneck){BOTTLENECK_INTERCONNECT, "interconnect", NULL, result->interconnect_utilisation};
    text_format(words,
                "The interconnect is the limit: its fullest port is %s used, and waiting for lines takes %s "
                "of CPU time.",
                phrase_brief_share(found->utilisation).text, phrase_brief_share(result->stall_share).text);
    return true;
}

static bool line_is_full(const Result *result, Bottleneck *found, Text *words)
{
    const double felt_share = 0.1;
    for (size_t i = 0; i < result->line_count; i++) {
        const LineResult *line = &result->lines[i];
        if (!(line->utilisation >= NEARLY_FULL && line->stall_share >= felt_share) &&
            !(line->stall_share >= DOMINANT_SHARE && busy_part(result) >= NEARLY_FULL))
            continue;
        *found = (Bottleneck){BOTTLENECK_LINE, line->name, NULL, line->utilisation};
        text_format(words,
                    "The cacheline %s is the limit: waiting for it takes %s of CPU time, and %s is in "
                    "transit %s of the time.",
                    line->name, phrase_brief_share(line->stall_share).text,
                    line->line_count > 1 ? "its busiest instance" : "it",
                    phrase_brief_share(line->utilisation).text);
        if (line->false_sharing)
            text_format(words, " False sharing causes %s of its transfers.",
                        phrase_brief_share(line->false_transfers / line->transfers).text);
        return true;
    }
    return false;
}

static const char *heaviest_function(const Result *result)
{
    return result->function_count ? result->functions[0].name : "cpu";
}

static void describe_contention(const Result *result, Text *words)
{
    double contention = result->stall_share + result->spin_share, most = 0;
    if (contention < NOTABLE_SHARE) {
        if (!result->profiled)
            text_add(words, " Contention takes next to none of it.");
        else
            text_format(
                words,
                " The model does not explain the profile: it takes %s, at %s, and the rest for private work, "
                "but a profile cannot tell that from waiting for a line. Declare what they share, or add the "
                "output of perf c2c.",
                heaviest_function(result), phrase_brief_share(result->functions[0].share).text);
        return;
    }
    const char *kind = "", *name = "";
    for (size_t i = 0; i < result->line_count; i++) {
        if (result->lines[i].stall_share > most) {
            most = result->lines[i].stall_share;
            kind = "line";
            name = result->lines[i].name;
        }
    }
    for (size_t i = 0; i < result->lock_count; i++) {
        if (result->locks[i].spin_share > most) {
            most = result->locks[i].spin_share;
            kind = "lock";
            name = result->locks[i].name;
        }
    }
    text_format(words, " Contention takes %s of it, the largest part on the %s %s (%s).",
                phrase_brief_share(contention).text, kind, name, phrase_brief_share(most).text);
}

static bool cpus_are_full(const Result *result, Bottleneck *found, Text *words)
{
    if (busy_part(result) < FULL)
        return false;
    *found = (Bottleneck){BOTTLENECK_CPU, heaviest_function(result), NULL, busy_part(result)};
    text_format(words, "CPU time is the limit: the %s are %s busy.",
                found->utilisation > result->cpu_busy.mean ? "tasks" : "CPUs",
                phrase_brief_share(found->utilisation).text);
    describe_contention(result, words);
    return true;
}

/* A lock that stands free while its sleepers wake never looks full, yet more threads would only join them. */
static bool lock_detains_threads(const Result *result, Bottleneck *found, Text *words)
{
    const double most = 0.5;
    if (result->thread_utilisation < FULL)
        return false;
    for (size_t i = 0; i < result->lock_count; i++) {
        const LockResult *lock = &result->locks[i];
        if (lock->instances > 1 || lock->wait_total <= most * result->threads)
            continue;
        *found = (Bottleneck){BOTTLENECK_LOCK, lock->name, NULL, lock->utilisation};
        text_format(words,
                    "The lock %s is the limit: %s of the %u threads wait for it on average, though it is "
                    "taken only %s of the time.",
                    lock->name, phrase_brief(lock->wait_total, UNIT_NUMBER).text, result->threads,
                    phrase_brief_share(lock->utilisation).text);
        return true;
    }
    return false;
}

static bool threads_are_full(const Result *result, Bottleneck *found, Text *words)
{
    if (result->thread_utilisation < FULL)
        return false;
    *found = (Bottleneck){BOTTLENECK_THREADS, "threads", NULL, result->thread_utilisation};
    text_format(words,
                "The number of threads, %u, is the limit: they have a call in hand %s of the time, while the "
                "CPUs are %s busy.",
                result->threads, phrase_brief_share(found->utilisation).text,
                phrase_brief_share(result->cpu_busy.mean).text);
    return true;
}

static bool one_cpu_is_full(const Result *result, Bottleneck *found, Text *words)
{
    const double saturated = 0.97, much_of_latency = 0.25;
    /* The thread that ran last is woken first, so its CPU is always busy. It is a limit only if calls wait.
     */
    double in_hand = result->thread_utilisation * result->threads / result->throughput.mean;
    double latency = result->latency.mean.mean, waiting = latency - result->round_trip - in_hand;
    if (result->busiest_cpu < saturated || waiting < much_of_latency * latency)
        return false;
    *found = (Bottleneck){BOTTLENECK_CPU, heaviest_function(result), NULL, result->busiest_cpu};
    text_format(words,
                "One CPU is the limit: it is %s busy, and the average is %s. Interrupts or pools spread the "
                "work unevenly.",
                phrase_brief_share(found->utilisation).text, phrase_brief_share(result->cpu_busy.mean).text);
    return true;
}

static bool nothing_is_full(const Result *result, Bottleneck *found, Text *words)
{
    const NamedValue *disk = busiest_of(result->disks, result->disk_count);
    *found = (Bottleneck){BOTTLENECK_LOAD, "load", NULL, result->cpu_busy.mean};
    text_format(words, "%s: the CPUs are %s busy",
                result->overloaded ? "Work piles up, though nothing is full on average"
                                   : "The load is the limit, for nothing is full",
                phrase_brief_share(result->cpu_busy.mean).text);
    if (disk)
        text_format(words, ", the disk %s %s", disk->name, phrase_brief_share(disk->value).text);
    if (result->link_utilisation >= NOTABLE_SHARE)
        text_format(words, ", the fullest link %s", phrase_brief_share(result->link_utilisation).text);
    text_add(words, ".");
    return true;
}

void bottleneck_find(Result *result)
{
    /* A full resource fills those that wait for it, so causes come before their symptoms. */
    static Test *const tests[] = {network_is_full, disk_is_full,         ceiling_is_full,
                                  lock_is_full,    interconnect_is_full, line_is_full,
                                  cpus_are_full,   lock_detains_threads, threads_are_full,
                                  one_cpu_is_full, ceiling_is_reached,   nothing_is_full};
    Text words = {0};
    size_t test = 0;
    while (!tests[test](result, &result->bottleneck, &words))
        test++;
    result->bottleneck.words = text_keep(&words, &result->arena);
}

void bottleneck_subject(const Bottleneck *bottleneck, Text *words)
{
    static const struct {
        const char *words;
        bool named;
    } subjects[] = {[BOTTLENECK_CPU] = {"CPU time", false},
                    [BOTTLENECK_LOCK] = {"the lock ", true},
                    [BOTTLENECK_LINE] = {"the cacheline ", true},
                    [BOTTLENECK_INTERCONNECT] = {"the interconnect", false},
                    [BOTTLENECK_THREADS] = {"the number of threads", false},
                    [BOTTLENECK_NETWORK] = {"the network", false},
                    [BOTTLENECK_DISK] = {"the disk ", true},
                    [BOTTLENECK_LOAD] = {"the load", false},
                    [BOTTLENECK_CEILING] = {"", true}};
    text_add(words, subjects[bottleneck->kind].words);
    if (subjects[bottleneck->kind].named)
        text_add(words, bottleneck->name);
}
