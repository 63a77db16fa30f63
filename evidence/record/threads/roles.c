#include "evidence/record/threads/roles.h"

#include <ctype.h>
#include <stdlib.h>
#include <string.h>

#include "base/limits.h"
#include "evidence/record/threads/parts.h"

/* Effective threads. Below this, one has four fifths of the work. */
static const double least_pool = 1.5;
/* Shares of the server's CPU time. A role with less than the first could keep up with 200 CPUs. One with more
 * than the second is no housekeeping, though its waits have timeouts. */
static const double least_share = 0.005, most_timer_share = 0.25;
/* A second. A thread whose waits have a timeout, and that wakes more often, is woken by work. */
static const double most_timer_wakes = 200;
/* Of a lone thread's time off the CPU. It may spend the rest waiting for the pool's locks. */
static const double least_napping = 0.15;
/* Of a pool's acquisitions. A thread that hands it every call takes locks about as often as it does. */
static const double most_sweeping = 0.1;
/* Of a first thread that only starts others and waits for them. */
static const double few_switches = 200;
/* A first thread that is this near to a pool's threads in CPU time may work as one of them. */
static const double like_factor = 2;
/* Threads in all, over those alive at one time. */
static const double threads_come_and_go = 4;

typedef struct {
    const char *name, *routine; /* either may be NULL */
    bool is_first;              /* the server's first thread */
    double cpu_seconds, first_seen, last_seen;
    ThreadTimes times;
    uint32_t found_in[BLOCKED_COUNT];
    CountedThread *counted; /* or NULL */
    size_t role;
} RoleMember;

typedef struct {
    const RoleMember *example;
    Parts seconds;
    double switches, lifetimes, members, acquisitions;
    double found_in[BLOCKED_COUNT], found;
    size_t number; /* before they are sorted */
} RoleSum;

typedef struct {
    Arena *arena;
    const ThreadCensus *census;
    RoleMember *members;
    RoleSum *sums;
    size_t member_count, sum_count;
} RoleSorting;

/* "worker-3" and "worker-12" are both "worker". */
static const char *without_numbers(Arena *arena, const char *name)
{
    char *bare = arena_text(arena, name), *end = bare;
    for (; *name; name++)
        if (!isdigit((unsigned char)*name))
            *end++ = isprint((unsigned char)*name) ? *name : '?';
    while (end > bare && strchr("-_:/#. ", end[-1]))
        end--;
    *end = '\0';
    return *bare ? bare : NULL;
}

static void add_seen(RoleSorting *sorting, NameMap *member_of_id)
{
    const ThreadCensus *census = sorting->census;
    for (const CensusThread *each = census->threads; each < census->threads + census->thread_count; each++) {
        if (each->last_seen < census->began_at)
            continue;
        ThreadTimes times = census_thread_times(each);
        name_map_put(member_of_id, arena_format(sorting->arena, "%d", each->id), sorting->member_count);
        RoleMember *member = ARENA_PUSH(sorting->arena, sorting->members, sorting->member_count);
        *member = (RoleMember){.name = without_numbers(sorting->arena, each->status.name),
                               .is_first = each->id == census->root,
                               .cpu_seconds = times.running,
                               .times = times,
                               .first_seen = fmax(each->first_seen, census->began_at),
                               .last_seen = each->last_seen};
        memcpy(member->found_in, each->found_in, sizeof member->found_in);
    }
}

/* A thread that was never seen in procfs is taken to have the name of another with its routine. */
static void add_counted(RoleSorting *sorting, const NameMap *member_of_id, CountedThread *counted,
                        size_t count)
{
    NameMap named = {0};
    for (CountedThread *each = counted; each < counted + count; each++) {
        size_t at = name_map_get(member_of_id, arena_format(sorting->arena, "%d", each->id));
        bool is_seen = at < sorting->member_count;
        if (!is_seen && each->last_seen < sorting->census->began_at)
            continue;
        if (is_seen && each->routine)
            name_map_put(&named, each->routine, at);
        if (!is_seen || sorting->members[at].counted) { /* exec keeps the id */
            RoleMember twin = is_seen ? sorting->members[at] : (RoleMember){0};
            at = sorting->member_count;
            *ARENA_PUSH(sorting->arena, sorting->members, sorting->member_count) =
                (RoleMember){.name = twin.name, .is_first = twin.is_first};
        }
        RoleMember *member = &sorting->members[at];
        member->counted = each;
        each->times = member->times;
        member->routine = each->routine;
        member->cpu_seconds = fmax(member->cpu_seconds, each->cpu_seconds);
        member->cpu_seconds -= fmin(fmax(each->own_seconds, 0), MOST_OWN_SHARE * member->cpu_seconds);
        if (each->routine || !member->name) {
            member->first_seen = fmax(each->first_seen, sorting->census->began_at);
            member->last_seen = fmin(each->last_seen, sorting->census->looked_at);
        }
    }
    for (RoleMember *each = sorting->members; each < sorting->members + sorting->member_count; each++) {
        size_t like = !each->name && each->routine ? name_map_get(&named, each->routine) : NAME_MISSING;
        each->name = like == NAME_MISSING ? each->name : sorting->members[like].name;
    }
    name_map_free(&named);
}

/* Those that procfs alone saw are among the threads that one row of the library stands for. */
static void drop_counted_twice(RoleSorting *sorting, const CountedThread *counted, size_t count)
{
    bool has_successions = false;
    for (size_t i = 0; i < count; i++)
        has_successions |= counted[i].is_many;
    size_t kept = 0;
    for (const RoleMember *each = sorting->members; each < sorting->members + sorting->member_count; each++)
        if (!has_successions || each->counted)
            sorting->members[kept++] = *each;
    sorting->member_count = kept;
}

static bool is_lone(const RoleMember *member)
{
    return member->counted && member->counted->is_lone;
}

static void add_to_sum(RoleSum *sum, const RoleMember *member)
{
    parts_add(&sum->seconds, member->cpu_seconds);
    sum->switches += member->times.switches;
    sum->lifetimes += member->last_seen - member->first_seen;
    sum->members++;
    sum->acquisitions += member->counted ? member->counted->acquisitions : 0;
    for (size_t i = 0; i < BLOCKED_COUNT; i++) {
        sum->found_in[i] += member->found_in[i];
        sum->found += member->found_in[i];
    }
}

static bool is_mostly(const RoleSum *sum, BlockedIn place)
{
    return sum->found_in[place] > sum->found / 2;
}

static const char *or_empty(const char *text)
{
    return text ? text : "";
}

static size_t pool_of_first(const RoleSorting *sorting, const RoleMember *first)
{
    RoleSum own = {0};
    add_to_sum(&own, first);
    for (size_t i = 0; i < sorting->sum_count && !is_lone(first); i++) {
        const RoleSum *pool = &sorting->sums[i];
        double ratio = first->cpu_seconds * parts_effective(&pool->seconds) / pool->seconds.sum;
        if (!is_lone(pool->example) && strcmp(or_empty(first->name), or_empty(pool->example->name)) == 0 &&
            first->cpu_seconds > like_factor * census_start_and_end_seconds(sorting->census) &&
            ratio < like_factor && ratio > 1 / like_factor &&
            is_mostly(&own, BLOCKED_POLLING) == is_mostly(pool, BLOCKED_POLLING))
            return i;
    }
    return NAME_MISSING;
}

static void join_role(RoleSorting *sorting, NameMap *role_of_key, RoleMember *member)
{
    const char *key = is_lone(member) && !member->is_first
                          ? arena_format(sorting->arena, "%td", member - sorting->members)
                          : arena_format(sorting->arena, "%d\n%s\n%s", member->is_first,
                                         or_empty(member->name), or_empty(member->routine));
    size_t at = name_map_get(role_of_key, key);
    at = at == NAME_MISSING && member->is_first ? pool_of_first(sorting, member) : at;
    if (at >= sorting->sum_count) {
        at = sorting->sum_count;
        *ARENA_PUSH(sorting->arena, sorting->sums, sorting->sum_count) = (RoleSum){member, .number = at};
    }
    name_map_put(role_of_key, key, at);
    member->role = at;
    add_to_sum(&sorting->sums[at], member);
}

static int by_time(const void *a, const void *b)
{
    double first = *(const double *)a, second = *(const double *)b;
    return (first > second) - (first < second);
}

static uint32_t most_alive(const RoleSorting *sorting, const RoleSum *sum)
{
    double *births = NEW(double, (size_t)sum->members), *deaths = NEW(double, (size_t)sum->members);
    size_t count = 0, most = 1;
    for (const RoleMember *each = sorting->members; each < sorting->members + sorting->member_count; each++)
        if (each->role == sum->number && each->last_seen > 0) {
            births[count] = each->first_seen;
            deaths[count++] = each->last_seen;
        }
    qsort(births, count, sizeof *births, by_time);
    qsort(deaths, count, sizeof *deaths, by_time);
    for (size_t born = 0, dead = 0; born < count; born++) {
        while (dead < born && deaths[dead] < births[born])
            dead++;
        most = born + 1 - dead > most ? born + 1 - dead : most;
    }
    free(births);
    free(deaths);
    /* A thread for each call is a pool, though one client has only one at a time. */
    return (uint32_t)fmin(most == 1 && sum->members >= threads_come_and_go ? 2 : (double)most, LIMIT_THREADS);
}

static bool naps(const RoleSum *sum)
{
    return sum->members == 1 ? sum->found_in[BLOCKED_NAPPING] > least_napping * sum->found
                             : is_mostly(sum, BLOCKED_NAPPING);
}

/* It may be the busiest role of all, if it keeps the pool from its lock for long enough. */
static bool sweeps_beside_pool(const RoleSorting *sorting, const RoleSum *sum)
{
    bool is_rare = false;
    for (const RoleSum *pool = sorting->sums; pool < sorting->sums + sorting->sum_count; pool++)
        is_rare |= parts_effective(&pool->seconds) >= least_pool && !naps(pool) &&
                   sum->acquisitions < most_sweeping * pool->acquisitions;
    return sum->members == 1 && naps(sum) && sum->acquisitions > 0 && is_rare;
}

static bool is_background(const RoleSorting *sorting, const RoleSum *sum, double all_seconds)
{
    if (sweeps_beside_pool(sorting, sum))
        return true;
    if (sum == sorting->sums &&
        !(sum->example->is_first && sorting->census->others_seconds > most_timer_share * all_seconds))
        return false;
    /* Threads too brief for the census leave no mark of when the first had company. */
    bool is_timed =
        sum->example->is_first && (sorting->census->others_seconds > 0 || sum->switches < few_switches);
    double alone = is_timed ? census_start_and_end_seconds(sorting->census) : 0;
    double share = (sum->seconds.sum - alone) / all_seconds;
    bool is_woken_by_timeouts = is_mostly(sum, BLOCKED_WITH_TIMEOUT) && share < most_timer_share &&
                                sum->switches < most_timer_wakes * sum->lifetimes;
    return !(share >= least_share) || (naps(sum) && sum != sorting->sums) || is_woken_by_timeouts;
}

/* A thread has its process's name unless it was given one. */
static const char *name_of(const RoleSorting *sorting, const RoleMember *example, NameMap *uses)
{
    const char *inherited = sorting->members->is_first ? or_empty(sorting->members->name) : "";
    bool is_named = example->name && strcmp(example->name, inherited) != 0;
    const char *name = example->is_first  ? "main"
                       : is_named         ? example->name
                       : example->routine ? example->routine
                       : example->name    ? example->name
                                          : "threads";
    const char *unique = name;
    for (size_t number = 2; name_map_get(uses, unique) != NAME_MISSING; number++)
        unique = arena_format(sorting->arena, "%s#%zu", name, number);
    name_map_put(uses, unique, 0);
    return unique;
}

static int by_falling_seconds(const void *a, const void *b)
{
    const RoleSum *first = a, *second = b;
    int order = by_time(&second->seconds.sum, &first->seconds.sum);
    return order ? order : (first->number > second->number) - (first->number < second->number);
}

static void describe_roles(const RoleSorting *sorting, SeenRole *roles)
{
    double all = 0;
    bool has_pool = false;
    NameMap uses = {0};
    for (size_t i = 0; i < sorting->sum_count; i++)
        all += sorting->sums[i].seconds.sum;
    for (size_t i = 0; i < sorting->sum_count; i++) {
        const RoleSum *sum = &sorting->sums[i];
        SeenRole *role = &roles[i];
        role->name = name_of(sorting, sum->example, &uses);
        role->threads = most_alive(sorting, sum);
        role->effective_threads = fmin(parts_effective(&sum->seconds), role->threads);
        role->cpu_seconds = all > 0 ? sum->seconds.sum / all : 0;
        role->kind = is_background(sorting, sum, all)  ? THREADS_BACKGROUND
                     : is_mostly(sum, BLOCKED_POLLING) ? THREADS_EVENT_LOOP
                                                       : THREADS_WORKERS;
        role->grows = role->kind != THREADS_BACKGROUND && role->effective_threads >= least_pool;
        /* nfsd is a pool, though under a light load the thread that slept last gets every call. */
        role->kind = sorting->census->root ? role->kind : THREADS_WORKERS;
        role->grows |= !sorting->census->root;
        has_pool |= role->grows;
    }
    for (SeenRole *role = roles; has_pool && role < roles + sorting->sum_count; role++)
        role->kind = role->kind != THREADS_BACKGROUND && role->threads == 1 ? THREADS_DISPATCHER : role->kind;
    name_map_free(&uses);
}

SeenThreads roles_find(Arena *arena, const ThreadCensus *census, CountedThread *counted, size_t count)
{
    RoleSorting sorting = {.arena = arena, .census = census};
    NameMap member_of_id = {0}, role_of_key = {0};
    add_seen(&sorting, &member_of_id);
    add_counted(&sorting, &member_of_id, counted, count);
    drop_counted_twice(&sorting, counted, count);
    for (int is_first = 0; is_first <= 1; is_first++)
        for (size_t i = 0; i < sorting.member_count; i++)
            if (sorting.members[i].is_first == is_first)
                join_role(&sorting, &role_of_key, &sorting.members[i]);
    name_map_free(&member_of_id);
    name_map_free(&role_of_key);
    if (sorting.sum_count)
        qsort(sorting.sums, sorting.sum_count, sizeof *sorting.sums, by_falling_seconds);

    ThreadTimes times = census_times(census);
    SeenThreads seen = {ARENA_NEW(arena, SeenRole, sorting.sum_count), sorting.sum_count,
                        fmax(census->running_sum / census->any_running_sum, 1),
                        fmax(times.queued / (times.queued + times.running), 0)};
    describe_roles(&sorting, seen.roles);
    const SeenRole **sorted = ARENA_NEW(arena, const SeenRole *, sorting.sum_count);
    for (size_t i = 0; i < sorting.sum_count; i++)
        sorted[sorting.sums[i].number] = &seen.roles[i];
    for (size_t i = 0; i < sorting.member_count; i++)
        if (sorting.members[i].counted)
            sorting.members[i].counted->role = sorted[sorting.members[i].role];
    return seen;
}
