/* The locks of a table, or failing that of a profile's call graphs, with what is known of their classes. */
#include <stdlib.h>
#include <string.h>

#include "import/estimate/plan.h"
#include "readers/scan/tokens.h"

enum {
    MOST_ROWS = 4096,
    MOST_LOCKS = 8,
    MOST_MAJOR_LOCKS = 3,
    MOST_LOCKS_WITHOUT_HOLDS = 4,
    NAMED_IF_LEFT_OUT = 4
};

static const double least_spin_share = 0.005, least_waiting = 0.01, major_waiting = 0.1;
/* A lock that is often found taken would be the next limit, however short its waits are now. */
static const double often_contended = 0.1, often_per_call = 0.25;

typedef struct {
    Plan *plan;
    NameMap by_name;
} Gathering;

static PlannedLock *find_lock(Gathering *gathering, const char *name, const LockClass *class, Place place)
{
    Plan *plan = gathering->plan;
    size_t at = name_map_get(&gathering->by_name, name);
    if (at == NAME_MISSING) {
        name_map_put(&gathering->by_name, name, at = plan->lock_count);
        *ARENA_PUSH(plan->arena, plan->locks, plan->lock_count) =
            (PlannedLock){.name = name,
                          .class = class,
                          .place = place,
                          .per = class ? class->per : NULL,
                          .kind = class ? class->kind : NULL};
    }
    return &plan->locks[at];
}

/* Callers of one known class share a lock. Any other is taken to have its own. */
static PlannedLock *find_lock_by_caller(Gathering *gathering, const char *caller, Place place)
{
    Plan *plan = gathering->plan;
    const LockClass *class = known_class(&plan->known, NULL, caller);
    Word pattern = word_before(word_of(class ? class->name : ""), "*");
    const char *name = class ? arena_slice(plan->arena, pattern.text, pattern.length)
                             : arena_format(plan->arena, "%s_lock", plain_symbol(plan->arena, caller));
    return find_lock(gathering, name, class, place);
}

static const char *chief_caller(const SeenLock *row)
{
    const SeenSite *chief = row->sites;
    for (size_t i = 1; i < row->site_count; i++)
        chief = row->sites[i].contended > chief->contended ? &row->sites[i] : chief;
    return chief ? chief->function : NULL;
}

static bool is_mode_row(const SeenLock *row, const char *suffix)
{
    return word_ends(word_of(row->name), suffix) || (row->type && word_ends(word_of(row->type), suffix + 1));
}

/* lock_stat gives readers and writers a row each, and unrelated classes may share a name. */
static PlannedLock *find_lock_of_row(Gathering *gathering, const Evidence *table, const SeenLock *row)
{
    Plan *plan = gathering->plan;
    Place place = {table->place.file, row->line, 0};
    if (table->lock_rows == ROW_IS_CALLER)
        return find_lock_by_caller(gathering, row->sites[0].function, place);
    bool has_mode = !row->type && (is_mode_row(row, "-R") || is_mode_row(row, "-W"));
    const char *name =
        arena_slice(plan->arena, row->name, strlen(row->name) - (has_mode && row->name[2] ? 2 : 0));
    const LockClass *class = known_class(&plan->known, name, chief_caller(row));
    if (!has_mode && !row->address && name_map_get(&gathering->by_name, name) != NAME_MISSING)
        name = arena_format(plan->arena, "%s (line %u)", name, row->line);
    return find_lock(gathering, name, class, place);
}

static const char *kind_of_row(const SeenLock *row, const char *known_kind)
{
    const LockTraits *known = &lock_traits[lock_kind_named(known_kind)];
    const char *told = row->type ? row->type : row->name;
    bool has_mode = is_mode_row(row, "-R") || is_mode_row(row, "-W");
    if (!row->type && known_kind && !has_mode)
        return known_kind;
    if (strstr(told, "sem") || (has_mode && (strstr(told, "mutex") || strstr(told, "mmap_lock"))) ||
        (has_mode && known->sleeps && known->readers_share))
        return "rwsem";
    return strstr(told, "mutex") ? "mutex" : has_mode ? "rwlock" : NULL;
}

static void add_row(Plan *plan, PlannedLock *lock, const SeenLock *row)
{
    lock->kind = kind_of_row(row, lock->kind);
    lock->acquisitions += row->acquisitions;
    lock->contended += row->contended;
    lock->wait_total += row->wait_total;
    lock->hold_total += row->hold_total;
    lock->addresses += row->address != 0;
    if (is_mode_row(row, "-R")) {
        lock->read_acquisitions += row->acquisitions;
        lock->read_hold_total += row->hold_total;
    }
    for (size_t i = 0; i < row->site_count; i++)
        portions_add(plan->arena, &lock->callers, row->sites[i].function,
                     isnan(row->sites[i].contended) ? 1 : row->sites[i].contended);
}

static void gather_from_table(Gathering *gathering)
{
    Plan *plan = gathering->plan;
    const Evidence *table = plan->tables.locks;
    double all_waits = 0;
    for (size_t i = 0; i < table->lock_count; i++)
        all_waits += table->locks[i].wait_total;
    for (size_t i = 0; i < table->lock_count; i++)
        if (i < MOST_ROWS || table->locks[i].wait_total > all_waits / MOST_ROWS)
            add_row(plan, find_lock_of_row(gathering, table, &table->locks[i]), &table->locks[i]);
}

static void gather_from_spinning(Gathering *gathering, const Spinning *spinning)
{
    Plan *plan = gathering->plan;
    if (spinning->share < least_spin_share)
        return;
    Place place = plan->tables.profile->place;
    bool sleeps = spinning == &plan->parts.sleep;
    size_t count = spinning->callers.count ? spinning->callers.count : 1;
    for (size_t i = 0; i < count && i < MOST_ROWS; i++) {
        const Portion *caller = spinning->callers.count ? &spinning->callers.items[i] : NULL;
        PlannedLock *lock =
            caller ? find_lock_by_caller(gathering, caller->name, place)
                   : find_lock(gathering, sleeps ? "unnamed_mutex" : "unnamed_lock", NULL, place);
        lock->kind = spinning->kind;
        lock->acquisitions = lock->contended = lock->hold_total = NAN;
        lock->wait_total += caller ? caller->share : spinning->share;
        if (caller)
            portions_add(plan->arena, &lock->callers, caller->name, caller->share);
    }
    if (!spinning->callers.count)
        plan_assume(plan, "The time in %s is all for one lock, since the profile has no call graph to tell.",
                    spinning->symbol);
    else if (spinning->callers.count > 1)
        plan_assume(plan, "Callers of %s that are not known to share a lock have one each.",
                    spinning->symbol);
}

static int by_falling_wait(const void *a, const void *b)
{
    const PlannedLock *first = a, *second = b;
    return first->wait_total == second->wait_total  ? strcmp(first->name, second->name)
           : first->wait_total < second->wait_total ? 1
                                                    : -1;
}

void plan_gather_locks(Plan *plan)
{
    Gathering gathering = {.plan = plan};
    plan->locks_from_profile = !plan->tables.locks;
    if (plan->tables.locks) {
        gather_from_table(&gathering);
    } else {
        gather_from_spinning(&gathering, &plan->parts.spin);
        gather_from_spinning(&gathering, &plan->parts.sleep);
    }
    name_map_free(&gathering.by_name);
    for (size_t i = 0; i < plan->lock_count; i++) {
        PlannedLock *lock = &plan->locks[i];
        portions_sort(&lock->callers);
        if (lock_kind_named(lock->kind) == LOCK_DEFAULT)
            lock->kind = plan->parts.spin.kind ? plan->parts.spin.kind : "qspinlock";
        lock->sleeps = lock_traits[lock_kind_named(lock->kind)].sleeps;
        *(lock->sleeps && !plan->locks_from_profile ? &plan->sleep_waits : &plan->spin_waits) +=
            lock->wait_total;
        plan->holds += isnan(lock->hold_total) || lock->sleeps ? 0 : lock->hold_total;
    }
    if (plan->lock_count)
        qsort(plan->locks, plan->lock_count, sizeof *plan->locks, by_falling_wait);
}

static bool is_taken_by(Plan *plan, const PlannedLock *lock, const char *caller)
{
    const char *plain = plain_symbol(plan->arena, caller);
    for (size_t i = 0; i < lock->callers.count; i++)
        if (strcmp(plain_symbol(plan->arena, lock->callers.items[i].name), plain) == 0)
            return true;
    return lock->class && known_class(&plan->known, NULL, caller) == lock->class;
}

void plan_check_profile_against_locks(Plan *plan)
{
    const Spinning *spin = &plan->parts.spin;
    const PlannedLock *worst = NULL;
    if (plan->locks_from_profile || spin->share < major_waiting || !spin->callers.count)
        return;
    double overlap = 0;
    for (size_t i = 0; i < plan->lock_count && i < MOST_LOCKS; i++) {
        const PlannedLock *lock = &plan->locks[i];
        if (lock->sleeps || lock->wait_total <= 0)
            continue;
        worst = worst ? worst : lock;
        double spun = 0;
        for (size_t j = 0; j < spin->callers.count && j < MOST_LOCKS; j++)
            spun += is_taken_by(plan, lock, spin->callers.items[j].name) ? spin->callers.items[j].share : 0;
        overlap += fmin(spun / spin->share, lock->wait_total / plan->spin_waits);
    }
    if (!worst || (!worst->callers.count && !worst->class) || overlap >= 0.4)
        return;
    notes_add(
        plan->notes, plan->tables.profile->place,
        "this profile and the lock table in %s disagree: it spins under %s (%.0f%% of its spinning), but the "
        "table waits "
        "for %s (%.0f%%). Are they of the same run? The profile is set aside; to model it, import it alone",
        plan->tables.locks->place.file, spin->callers.items[0].name,
        100 * spin->callers.items[0].share / spin->share, worst->name,
        100 * worst->wait_total / plan->spin_waits);
    plan->tables.profile = NULL;
    plan->parts = (ProfileParts){0};
}

static bool is_worth_simulating(const Plan *plan, const PlannedLock *lock, size_t kept)
{
    double waiting = lock->wait_total / (plan->spin_waits + plan->sleep_waits);
    if (isnan(lock->hold_total))
        return kept < MOST_LOCKS_WITHOUT_HOLDS && waiting >= (kept ? major_waiting / 2 : 1e-9);
    bool is_often_taken = lock->acquisitions >= often_per_call * plan_calls(plan);
    return kept < MOST_LOCKS && lock->acquisitions > 0 &&
           (waiting >= least_waiting || !kept ||
            (is_often_taken && lock->contended >= often_contended * lock->acquisitions));
}

void plan_select_locks(Plan *plan)
{
    double all_waits = plan->spin_waits + plan->sleep_waits, left_waits = 0;
    size_t kept = 0, left = 0;
    Text names = {0};
    for (size_t i = 0; i < plan->lock_count; i++) {
        PlannedLock lock = plan->locks[i];
        if (is_worth_simulating(plan, &lock, kept)) {
            lock.is_major = kept < MOST_MAJOR_LOCKS && lock.wait_total > 0 &&
                            lock.wait_total >= major_waiting * all_waits;
            plan->locks[kept++] = lock;
            continue;
        }
        left_waits += lock.wait_total;
        if (left++ < NAMED_IF_LEFT_OUT)
            text_format(&names, "%s%.60s", left > 1 ? ", " : "", lock.name);
    }
    plan->lock_count = kept;
    if (left)
        plan_assume(plan, "%zu more lock%s, with %.2g%% of the waiting, %s left out: %s%s", left,
                    left > 1 ? "s" : "", all_waits > 0 ? 100 * left_waits / all_waits : 0,
                    left > 1 ? "are" : "is", text_string(&names), left > NAMED_IF_LEFT_OUT ? ", ..." : ".");
    text_free(&names);
}
