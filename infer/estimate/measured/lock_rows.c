/* Summing the rows of a lock table, or a profile's spinning, into locks. */
#include <stdlib.h>
#include <string.h>

#include "evidence/readers/scan/tokens.h"
#include "infer/estimate/measured/lock_survey.h"
#include "infer/estimate/priors.h"

enum { MOST_ROWS = 4096, MOST_COUNTED_INSTANCES = 65536 };

/* Of the busy time. Less spinning than this is the taking of free locks as likely as it is waiting. */
static const double least_spin_share = 0.005;

typedef struct {
    const Givens *givens;
    Arena *arena;
    LockSurvey survey;
    NameMap by_name;
} Gathering;

static SurveyedLock *find_lock(Gathering *gathering, const char *name, const LockClass *class, Place place)
{
    LockSurvey *survey = &gathering->survey;
    size_t at = name_map_get(&gathering->by_name, name);
    if (at == NAME_MISSING) {
        name_map_put(&gathering->by_name, name, at = survey->count);
        *ARENA_PUSH(gathering->arena, survey->locks, survey->count) =
            (SurveyedLock){.name = name,
                           .class = class,
                           .place = place,
                           .per = class ? class->per : NULL,
                           .kind = class ? class->kind : NULL};
    }
    return &survey->locks[at];
}

/* Callers of one known class share a lock. Any other is taken to have its own. */
static SurveyedLock *find_lock_by_caller(Gathering *gathering, const char *caller, Place place)
{
    Arena *arena = gathering->arena;
    const LockClass *class = known_class(gathering->givens->known, NULL, caller);
    Word pattern = word_before(word_before(word_of(class ? class->name : ""), " "), "*");
    const char *name = class ? arena_slice(arena, pattern.text, pattern.length)
                             : arena_format(arena, "%s_lock", plain_symbol(arena, caller));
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

static bool has_mode(const SeenLock *row)
{
    return is_mode_row(row, "-R") || is_mode_row(row, "-W");
}

/* lock_stat gives readers and writers a row each, and unrelated classes may share a name. */
static SurveyedLock *find_lock_of_row(Gathering *gathering, const Evidence *table, const SeenLock *row)
{
    Place place = {table->place.file, row->line, 0};
    if (table->lock_rows == ROW_IS_CALLER)
        return find_lock_by_caller(gathering, row->sites[0].function, place);
    bool has_suffix = !row->type && has_mode(row);
    const char *name =
        arena_slice(gathering->arena, row->name, strlen(row->name) - (has_suffix && row->name[2] ? 2 : 0));
    const LockClass *class = known_class(gathering->givens->known, name, chief_caller(row));
    if (!has_suffix && !row->address && name_map_get(&gathering->by_name, name) != NAME_MISSING)
        name = arena_format(gathering->arena, "%s (line %u)", name, row->line);
    return find_lock(gathering, name, class, place);
}

/* As the tools name types. NULL for a spinlock, whose algorithm they do not tell. */
static const char *kind_of_type(const char *type)
{
    static const char *const kinds[][2] = {{"mutex mutex:* optspin", "linux_mutex"},
                                           {"rwsem* pcpu-sem*", "linux_rwsem"},
                                           {"rwlock*", "qrwlock"},
                                           {"semaphore rt-mutex rtmutex* Adaptive*", "mutex"},
                                           {"pthread_mutex", "pthread_mutex"},
                                           {"pthread_rwlock R/W*", "rwsem"},
                                           {"pthread_spinlock", "ttas"}};
    for (size_t i = 0; i < COUNT_OF(kinds); i++)
        if (patterns_match(kinds[i][0], type))
            return kinds[i][1];
    return NULL;
}

/* lock_stat gives no types. The last word of a member's name is a convention, and no more. */
static void guess_kind(Arena *arena, SurveyedLock *lock, const SeenLock *row)
{
    const char *member = lock_member(arena, lock->name);
    bool is_sem = patterns_match("sem *_sem rwsem *_rwsem *_rwsem_* mmap_lock", member);
    bool is_mutex = patterns_match("mutex *_mutex *_mutex_key mtx *_mtx", member);
    lock->kind_is_guessed = true;
    lock->kind = is_sem || (is_mutex && has_mode(row)) ? "linux_rwsem"
                 : is_mutex                            ? "linux_mutex"
                 : has_mode(row)                       ? "qrwlock"
                                                       : NULL;
}

static void add_row(Arena *arena, SurveyedLock *lock, const SeenLock *row)
{
    if (row->type)
        lock->kind = kind_of_type(row->type);
    else if (!lock->class || (has_mode(row) && !kind_traits(lock->kind)->readers_share))
        guess_kind(arena, lock, row);
    lock->acquisitions += row->acquisitions;
    lock->contended += row->contended;
    lock->wait_total += row->wait_total;
    lock->hold_total += row->hold_total;
    lock->hold_max = fmax(lock->hold_max, row->hold_max);
    lock->holder = lock->holder || !row->holder_count ? lock->holder : row->holders->function;
    lock->addresses += row->address != 0;
    if (row->use) {
        lock->is_private = row->use->sharing == SHARING_PER_THREAD;
        lock->per = lock->is_private ? "thread" : row->use->sharing == SHARING_GLOBAL ? "global" : NULL;
        lock->addresses = (uint32_t)fmin(round(row->use->effective_instances), MOST_COUNTED_INSTANCES);
        lock->read_acquisitions += row->use->read_acquisitions;
        lock->read_hold_total += row->use->read_hold_total;
    } else if (is_mode_row(row, "-R")) {
        lock->read_acquisitions += row->acquisitions;
        lock->read_hold_total += row->hold_total;
    }
    for (size_t i = 0; i < row->site_count; i++)
        portions_add(arena, &lock->callers, row->sites[i].function,
                     isnan(row->sites[i].contended) ? 1 : row->sites[i].contended);
}

/* mutrace counts waits and does not time them, and klockstat times them and does not count them. At a single
 * server each gives the other: a part p of the takers wait, for a hold over 1 - p. */
static SeenLock with_both_waits(SeenLock row)
{
    const double most_contended = 0.9;
    if (isnan(row.wait_total) && row.contended > 0 && row.hold_total > 0)
        row.wait_total =
            row.contended * row.hold_mean / (1 - fmin(row.contended / row.acquisitions, most_contended));
    else if (isnan(row.contended) && row.wait_total > 0 && row.hold_total > 0)
        row.contended = row.acquisitions * row.wait_total / (row.wait_total + row.hold_total);
    else if (isnan(row.wait_total))
        row.wait_total = row.contended = 0;
    return row;
}

static void gather_from_table(Gathering *gathering, const Evidence *table, Caveats *caveats)
{
    double all_waits = 0;
    for (size_t i = 0; i < table->lock_count; i++)
        all_waits += with_both_waits(table->locks[i]).wait_total;
    for (size_t i = 0; i < table->lock_count; i++) {
        SeenLock row = with_both_waits(table->locks[i]);
        if (i >= MOST_ROWS && row.wait_total <= all_waits / MOST_ROWS)
            continue;
        SurveyedLock *lock = find_lock_of_row(gathering, table, &row);
        add_row(gathering->arena, lock, &row);
        lock->waits_are_guessed |= row.wait_total > 0 && isnan(table->locks[i].wait_total);
    }
    const SeenLock *first = table->locks;
    if (first->hold_total > 0 && (isnan(first->wait_total) || isnan(first->contended)))
        caveats_assume(caveats,
                       "The lock table does not say %s, so that is worked out as for a simple queue.",
                       isnan(first->wait_total) ? "how long the waits were" : "how many takers waited");
}

static void add_spinning(SurveyedLock *lock, const Spinning *spinning, double share)
{
    lock->kind = lock->wait_total > 0 ? lock->kind : spinning->kind;
    lock->acquisitions = lock->contended = lock->hold_total = NAN;
    lock->wait_total += share;
}

/* Two locks are seldom saturated together, so callers that each spin much are likely to share one. */
static bool may_share_a_lock(const Gathering *gathering, const Spinning *spinning, const Portion *caller)
{
    const double heavy_spinning = 0.2, large_part = 0.15;
    const Givens *givens = gathering->givens;
    return !givens->sketch->lock_count && spinning->share >= heavy_spinning * (1 - givens->profile->idle) &&
           caller->share >= large_part * spinning->share && !known_class(givens->known, NULL, caller->name);
}

static void gather_from_spinning(Gathering *gathering, const Spinning *spinning, Caveats *caveats)
{
    const CallProfile *profile = gathering->givens->profile;
    Place place = profile->table->place;
    double busy = 1 - profile->idle, untraced = spinning->share;
    size_t before = gathering->survey.count;
    const char *chief = NULL;
    uint32_t sharers = 0;
    for (size_t i = 0; i < spinning->callers.count && i < MOST_ROWS; i++) {
        const Portion *caller = &spinning->callers.items[i];
        if (caller->share / busy < least_spin_share &&
            !known_class(gathering->givens->known, NULL, caller->name) &&
            !sketch_names_have(gathering->givens->sketch->functions, caller->name))
            continue;
        untraced -= caller->share;
        bool may_share = may_share_a_lock(gathering, spinning, caller);
        chief = chief || !may_share ? chief : caller->name;
        SurveyedLock *lock = find_lock_by_caller(gathering, may_share ? chief : caller->name, place);
        lock->may_be_locks = may_share ? ++sharers : 0;
        add_spinning(lock, spinning, caller->share / busy);
        portions_add(gathering->arena, &lock->callers, caller->name, caller->share);
    }
    if (sharers > 1)
        caveats_assume(
            caveats,
            "Whether the %u chief callers of %s share one lock is not known. They are modelled as one, "
            "with an unknown number of instances; a sketch can name each lock's takers.",
            sharers, spinning->symbol);
    bool has_sketch = gathering->givens->sketch->lock_count > 0;
    if (gathering->survey.count > before + 1 && !has_sketch)
        caveats_assume(caveats, "%s of %s that are not known to share a lock have one each.",
                       sharers > 1 ? "Other callers" : "Callers", spinning->symbol);
    if (untraced / busy < least_spin_share)
        return;
    const char *name = kind_traits(spinning->kind)->sleeps ? "unnamed_mutex" : "unnamed_lock";
    if (name_map_get(&gathering->by_name, name) != NAME_MISSING)
        name = arena_format(gathering->arena, "unnamed_%s", spinning->kind);
    add_spinning(find_lock(gathering, name, NULL, place), spinning, untraced / busy);
    caveats_assume(caveats, "The time in %s that no call graph ties to a large caller is all for one lock.",
                   spinning->symbol);
}

static int by_falling_wait(const void *a, const void *b)
{
    const SurveyedLock *first = a, *second = b;
    return first->wait_total == second->wait_total  ? strcmp(first->name, second->name)
           : first->wait_total < second->wait_total ? 1
                                                    : -1;
}

static const char *spinlock_kind(const CallProfile *profile)
{
    for (size_t i = 0; profile && i < profile->spinning_count; i++) {
        const LockTraits *traits = kind_traits(profile->spinning[i].kind);
        if (!traits->sleeps && !traits->readers_share)
            return traits->name;
    }
    return lock_traits[LOCK_DEFAULT].name;
}

/* perf lock, which has no holds, times a wait from before the spinning. */
static bool waits_asleep(Arena *arena, const SurveyedLock *lock)
{
    const LockTraits *traits = kind_traits(lock->kind);
    return traits->sleeps &&
           !(traits->spins_first && !lock_has_holds(lock) &&
             lock->wait_total / lock->contended < prior(arena, "longest_spinning_wait").range.low);
}

LockSurvey lock_survey(const Givens *givens, Caveats *caveats)
{
    const CallProfile *profile = givens->profile;
    Gathering gathering = {givens, givens->arena, .survey.is_from_profile = !givens->tables.locks};
    if (givens->tables.locks)
        gather_from_table(&gathering, givens->tables.locks, caveats);
    for (size_t i = 0; !givens->tables.locks && profile && i < profile->spinning_count; i++)
        if (profile->spinning[i].share >= least_spin_share * (1 - profile->idle))
            gather_from_spinning(&gathering, &profile->spinning[i], caveats);
    name_map_free(&gathering.by_name);
    for (size_t i = 0; i < gathering.survey.count; i++)
        portions_sort(&gathering.survey.locks[i].callers);
    LockSurvey survey = lock_survey_with_sketch(givens, gathering.survey);
    size_t kept = 0;
    for (size_t i = 0; i < survey.count; i++) {
        SurveyedLock lock = survey.locks[i];
        if (survey.is_from_profile && !lock.sketched && lock.wait_total < least_spin_share)
            continue;
        lock.kind = lock.kind ? lock.kind : spinlock_kind(profile);
        lock.sleeps = waits_asleep(givens->arena, &lock);
        *(lock.sleeps && !survey.is_from_profile ? &survey.sleep_waits : &survey.spin_waits) +=
            lock.wait_total;
        survey.holds += !lock_has_holds(&lock) || lock.sleeps ? 0 : lock.hold_total;
        survey.locks[kept++] = lock;
    }
    survey.count = kept;
    qsort(survey.locks, survey.count, sizeof *survey.locks, by_falling_wait);
    return survey;
}
