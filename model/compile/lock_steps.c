/* Critical sections. */
#include <float.h>
#include <math.h>

#include "model/compile/steps.h"

static bool is_optimistic(const Lock *lock, bool shared)
{
    return lock_traits[lock->kind].transactional || (shared && lock_traits[lock->kind].has_base);
}

static bool may_sleep(const Lock *lock, bool shared)
{
    if (lock_traits[lock->kind].readers_unseen && (shared || lock->grace > 0))
        return !shared;
    return lock_traits[lock_traits[lock->kind].has_base ? lock->base : lock->kind].sleeps;
}

bool lock_acquire(Compiler *compiler, const Site *site, const Node *name, bool shared, uint32_t *index)
{
    if (!symbol_find(compiler, SYMBOLS_LOCKS, name, index))
        return false;
    Program *program = compiler->program;
    const Lock *lock = &program->locks[*index];
    if (may_sleep(lock, shared) &&
        !steps_may_block(compiler, site, arena_format(&compiler->arena, "lock \"%s\"", name->text)))
        return false;
    bool elide = true;
    if (!evaluate_flag(word_field(site->step, "elide"), &elide, compiler->error) ||
        !access_add_at(compiler, site, OP_ACQUIRE, lock->object))
        return false;
    shared = shared && elide;
    program->ops[program->op_count - 1].plain = !elide;
    program->ops[program->op_count - 1].shared = shared;
    return compiler->checking_only ||
           held_take(compiler, (Hold){*index, site->step, is_optimistic(lock, shared) ? site->list : 0});
}

bool lock_release(Compiler *compiler, const Site *site, uint32_t lock)
{
    steps_add(compiler, site, OP_RELEASE, lock);
    return compiler->checking_only || held_give_up(compiler, site, lock);
}

/* Each share under `key` is of what the ones before it left. The part is never quite 0, which would stand
 * for the first place. */
static bool read_part_left(Compiler *compiler, const Node *step, const char *key, double *part)
{
    const Node *shares = word_field(step, key);
    *part = 1;
    for (size_t i = 0; i < word_item_count(shares); i++) {
        double share = 0;
        if (!evaluate_chance(compiler->evaluator, word_item(shares, i), &share, compiler->error))
            return false;
        *part = fmax(*part * (1 - share), DBL_EPSILON);
    }
    return true;
}

bool step_lock(Compiler *compiler, const Site *site, const Node *operand)
{
    bool shared;
    uint32_t lock;
    const Node *body = node_get(site->step, "do");
    Site held = *site, after = *site;
    double kept, inside;
    if (!read_part_left(compiler, site->step, "dropped", &kept) ||
        !read_part_left(compiler, site->step, "outside", &inside))
        return false;
    /* What is dropped lies between the two places. */
    held.done_after = 1 - kept * inside;
    after.done_before = inside + (1 - kept) * (1 - inside);
    return field_mode(compiler, site->step, &shared) &&
           lock_acquire(compiler, site, operand, shared, &lock) && steps_write(compiler, &held, body) &&
           lock_release(compiler, site, lock) && (inside == 1 || steps_write(compiler, &after, body));
}

bool step_acquire(Compiler *compiler, const Site *site, const Node *operand)
{
    bool shared;
    uint32_t lock;
    return field_mode(compiler, site->step, &shared) && lock_acquire(compiler, site, operand, shared, &lock);
}

bool step_release(Compiler *compiler, const Site *site, const Node *operand)
{
    uint32_t lock;
    Pick unused;
    return symbol_find(compiler, SYMBOLS_LOCKS, operand, &lock) && access_read_at(compiler, site, &unused) &&
           lock_release(compiler, site, lock);
}

bool step_if_free(Compiler *compiler, const Site *site, const Node *operand)
{
    uint32_t lock, test = compiler->program->op_count;
    return symbol_find(compiler, SYMBOLS_LOCKS, operand, &lock) &&
           access_add_at(compiler, site, OP_IF_FREE, compiler->program->locks[lock].object) &&
           flow_branch(compiler, site, test);
}
