/* A profile from before a change beside one from after it, as most commit messages have. */
#ifndef EVIDENCE_READERS_PROFILES_PROFILE_CHANGE_H
#define EVIDENCE_READERS_PROFILES_PROFILE_CHANGE_H

#include "evidence/readers/evidence.h"

typedef struct {
    const char *name;
    double before, after; /* self shares; 0 in a profile that lacks it */
} ChangedFunction;

typedef struct {
    const Evidence *before, *after;
    ChangedFunction *functions; /* largest fall first */
    size_t count;
    /* The calls in a second of CPU time, after over before; 0 if too few functions tell. Work that a change
     * leaves alone takes as long in each call, so its share grows by this. */
    double speedup;
} ProfileChange;

/* By its column, its caption or its file's name: "After", "patched", "with the fix". */
bool profile_is_from_after(const Evidence *table);

ProfileChange profile_change(Arena *arena, const Evidence *before, const Evidence *after);

/* Whole sentences: where the time went, and what is largest now. */
const char *profile_change_describe(Arena *arena, const ProfileChange *change);

#endif
