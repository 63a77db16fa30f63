#include "study/advise/joint.h"

#include "model/scenario/word.h"
#include "study/advise/screening.h"

enum { MOST_PARTS = 3 };

static const double FOOTHOLD = 0.05; /* a gain that a plan can start from */
static const double SYNERGY = 2;     /* how many times the gain of any fewer fixes */

Proposal proposal_join(Arena *arena, const Proposal *first, const Proposal *second)
{
    Proposal both = *first;
    both.name = arena_format(arena, "%s-and-%s", first->name, second->name);
    both.summary = arena_format(arena, "%s; %s", first->summary, second->summary);
    both.safety = arena_format(arena, "%s %s", first->safety, second->safety);
    both.condition = strstr(first->condition, second->condition)
                         ? first->condition
                         : arena_format(arena, "%s %s", first->condition, second->condition);
    both.edits = node_copy(arena, first->edits);
    for (size_t i = 0; i < second->edits->count; i++)
        node_append(arena, both.edits, node_copy(arena, second->edits->items[i]));
    return both;
}

/* It ends the sharing, where other fixes make it cheaper. */
static bool is_thorough(const Proposal *proposal)
{
    const Node *edit = proposal->edits->items[0];
    return node_get(edit, "split") || node_get(edit, "cache") ||
           lock_traits[lock_kind_named(node_get_text(edit, "kind"))].readers_unseen;
}

void joint_add(Arena *arena, Proposals *proposals)
{
    static const char several[] = "several";
    Proposals all = {0};
    for (size_t i = 0; i < proposals->count; i++)
        *ARENA_PUSH(arena, all.items, all.count) = proposals->items[i];
    Proposal joint = {0};
    const char *last_subject = NULL;
    for (size_t i = 0, parts = 0; i < proposals->count && parts < MOST_PARTS; i++) {
        const Proposal *part = &proposals->items[i];
        if (part->subject == last_subject || !is_thorough(part))
            continue;
        last_subject = part->subject;
        joint = parts > 0 ? proposal_join(arena, &joint, part) : *part;
        joint.parts = ++parts;
        joint.subject = several;
        if (parts > 1)
            *ARENA_PUSH(arena, all.items, all.count) = joint;
    }
    *proposals = all;
}

void joint_drop_needless(Proposals *proposals)
{
    double best = 0;
    size_t kept = 0;
    for (size_t i = 0; i < proposals->count; i++) {
        const Proposal *each = &proposals->items[i];
        bool needed = each->parts == 0 || (best < FOOTHOLD && gain_is_promising(each->gain) &&
                                           each->gain.mean > SYNERGY * (double)each->parts * best);
        /* Where two locks are both full, either alone gains only noise. */
        best = fmax(best, each->gain.mean - (each->parts == 0 ? each->gain.noise : 0));
        if (needed)
            proposals->items[kept++] = *each;
    }
    proposals->count = kept;
}
