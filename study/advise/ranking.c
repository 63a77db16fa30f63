#include "study/advise/ranking.h"

/* However noisy they are, a gain that is this far short of the best is not the same. */
static const double FAR_SHORT = 0.2;

/* By how much of the code must be reasoned about afresh. */
typedef enum {
    RISK_LAYOUT,  /* nothing that the code does changes */
    RISK_TUNING,  /* a setting, or another lock of the same meaning */
    RISK_SHARING, /* readers run together, and still exclude writers */
    RISK_RESTRUCTURE,
    RISK_LOCKLESS, /* readers run beside writers, or may see what is stale */
} Risk;

static Risk risk_of_edit(const Node *edit)
{
    const LockTraits *kind = &lock_traits[lock_kind_named(node_get_text(edit, "kind"))];
    if (node_get(edit, "pad"))
        return RISK_LAYOUT;
    if (kind->has_base || node_get(edit, "cache") || node_get(edit, "remove"))
        return RISK_LOCKLESS;
    if (kind->readers_share)
        return RISK_SHARING;
    return node_get(edit, "lock") || node_get(edit, "set") ? RISK_TUNING : RISK_RESTRUCTURE;
}

static Risk risk_of(const Node *edits)
{
    Risk most = RISK_LAYOUT;
    for (size_t i = 0; i < edits->count; i++)
        most = risk_of_edit(edits->items[i]) > most ? risk_of_edit(edits->items[i]) : most;
    return most;
}

bool ranking_is_drop_in(const Node *edits)
{
    return risk_of(edits) <= RISK_TUNING;
}

static bool gains_the_same(Estimate gain, Estimate best)
{
    double margin = fmax(hypot(gain.noise, best.noise), SAME_GAIN * best.mean);
    return best.mean - gain.mean <= fmin(margin, FAR_SHORT * best.mean);
}

size_t ranking_first(const ChangeResult *const *changes, size_t count)
{
    size_t best = 0;
    for (size_t i = 1; i < count; i++)
        best = changes[i]->gain.mean > changes[best]->gain.mean ? i : best;
    size_t first = best;
    for (size_t i = 0; i < count; i++) {
        Risk risk = risk_of(changes[i]->edits), least = risk_of(changes[first]->edits);
        if (gains_the_same(changes[i]->gain, changes[best]->gain) &&
            (risk < least || (risk == least && changes[i]->gain.mean > changes[first]->gain.mean)))
            first = i;
    }
    return first;
}
