#include <string.h>

#include "infer/estimate/measured/lock_survey.h"

static bool names_takers(const SketchObject *sketched)
{
    return sketched->writers.count || sketched->readers.count;
}

static bool is_of_like_kind(const SketchObject *sketched, const SurveyedLock *lock)
{
    return !sketched->kind || kind_traits(sketched->kind)->sleeps == kind_traits(lock->kind)->sleeps;
}

static const char *taker_of(const Givens *givens, const SketchObject *sketched, const char *caller)
{
    const SketchNames lists[] = {sketched->writers, sketched->readers};
    for (size_t i = 0; i < COUNT_OF(lists); i++)
        for (size_t j = 0; j < lists[i].count; j++)
            if (symbol_is_meant(givens->arena, lists[i].items[j], caller))
                return lists[i].items[j];
    return NULL;
}

static bool is_named(const Givens *givens, const SketchObject *sketched, const SurveyedLock *lock)
{
    return strcmp(sketched->name, lock->name) == 0 ||
           strcmp(sketched->name, lock_member(givens->arena, lock->name)) == 0;
}

static bool is_taken_alike(const Givens *givens, const SketchObject *sketched, const SurveyedLock *lock)
{
    return is_of_like_kind(sketched, lock) && lock->callers.count &&
           taker_of(givens, sketched, lock->callers.items[0].name);
}

static bool takes_the_rest(const Givens *givens, const SketchObject *sketched, const SurveyedLock *lock)
{
    return !givens->tables.locks && is_of_like_kind(sketched, lock) && !names_takers(sketched);
}

static bool takes_the_untraced(const Givens *givens, const SketchObject *sketched, const SurveyedLock *lock)
{
    return !givens->tables.locks && is_of_like_kind(sketched, lock) && !lock->callers.count;
}

/* The sketch's lock that has the best claim to it, as an index; the count of them if none has any. */
static size_t claimant(const Givens *givens, const SurveyedLock *lock)
{
    bool (*const claims[])(const Givens *, const SketchObject *, const SurveyedLock *) = {
        is_named, is_taken_alike, takes_the_rest, takes_the_untraced};
    const Sketch *sketch = givens->sketch;
    for (size_t i = 0; i < COUNT_OF(claims); i++)
        for (size_t j = 0; j < sketch->lock_count; j++)
            if (claims[i](givens, &sketch->objects[j], lock))
                return j;
    return sketch->lock_count;
}

static void absorb(const Givens *givens, SurveyedLock *into, const SurveyedLock *lock)
{
    if (into->wait_total == 0 && !lock_has_holds(into)) {
        into->acquisitions = into->contended = into->hold_total = 0;
        into->class = lock->class;
        into->kind = into->kind ? into->kind : lock->kind;
    }
    into->acquisitions += lock->acquisitions;
    into->contended += lock->contended;
    into->wait_total += lock->wait_total;
    into->hold_total += lock->hold_total;
    into->read_acquisitions += lock->read_acquisitions;
    into->read_hold_total += lock->read_hold_total;
    for (size_t i = 0; i < lock->callers.count; i++) {
        const Portion *caller = &lock->callers.items[i];
        const char *taker = taker_of(givens, into->sketched, caller->name);
        portions_add(givens->arena, &into->callers, taker ? taker : caller->name, caller->share);
    }
}

LockSurvey lock_survey_with_sketch(const Givens *givens, LockSurvey survey)
{
    const Sketch *sketch = givens->sketch;
    SurveyedLock *locks = ARENA_NEW(givens->arena, SurveyedLock, survey.count + sketch->lock_count + 1);
    size_t count = 0;
    for (const SketchObject *sketched = sketch->objects; count < sketch->lock_count; sketched++)
        locks[count++] = (SurveyedLock){sketched->name,           sketched->kind,      .sketched = sketched,
                                        .place = sketched->place, .acquisitions = NAN, .contended = NAN,
                                        .hold_total = NAN};
    for (size_t i = 0; i < survey.count; i++) {
        size_t owner = claimant(givens, &survey.locks[i]);
        if (owner < sketch->lock_count)
            absorb(givens, &locks[owner], &survey.locks[i]);
        else
            locks[count++] = survey.locks[i];
    }
    for (size_t i = 0; i < sketch->lock_count; i++) {
        SketchPer per = sketch->objects[i].per;
        locks[i].per = per == PER_GLOBAL ? "global" : sketch_scope(per);
        portions_sort(&locks[i].callers);
    }
    survey.locks = locks;
    survey.count = count;
    return survey;
}
