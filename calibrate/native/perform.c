/* The interpreter's inner loop: private work, accesses and locks. */
#include "calibrate/native/stage.h"

/* Reading the clock costs as much as a short request, so it is read about this often. */
#define LOOK_EVERY 20e-6
enum { MOST_REQUESTS_BETWEEN_LOOKS = 256 };

/* Work is counted in fixed point, so that carrying a fraction on takes a cycle and not a dozen. */
#define TURN ((uint64_t)1 << 16)

/* What the inner loop keeps in registers. */
typedef struct {
    uintptr_t chain, zero; /* see processor_work() */
    uint64_t asked;        /* all the work so far */
    uint64_t steps;
    double per_second;
} Pace;

static inline void work(Actor *actor, const NativeStep *cue, Pace *pace)
{
    const Distribution *amount = &cue->op->amount;
    double seconds = amount->mean;
    if (distribution_is_plain_exponential(amount))
        seconds *= draw_exponential(&actor->stage->dice, actor_draw(actor));
    else if (amount->shape != SHAPE_FIXED)
        seconds = draw(&actor->stage->dice, amount, actor_draw(actor));
    uint64_t done = pace->asked / TURN;
    pace->asked += (uint64_t)(int64_t)(seconds * pace->per_second);
    pace->chain = processor_work(pace->chain, pace->zero, pace->asked / TURN - done);
}

static uint64_t offset_of(Actor *actor, const NativeStep *cue)
{
    uint64_t offset = 0;
    for (int axis = 0; axis < AXIS_COUNT; axis++)
        offset += actor_pick_among(actor, cue->op->pick[axis], cue->object->count[axis]) *
                  cue->object->stride[axis];
    return offset;
}

/* Adding the chain, which is 0, holds the access back until the work before it has ended. */
static inline char *address_of(Actor *actor, const NativeStep *cue, const Pace *pace)
{
    return cue->address + (cue->has_one_address ? 0 : offset_of(actor, cue)) + pace->chain;
}

/* A byte is aligned wherever it lies, and moves a line as a word does. */
static inline void touch(OpCode code, char *address)
{
    volatile atomic_uchar *byte = (volatile atomic_uchar *)address;
    if (code == OP_ATOMIC) {
        atomic_fetch_add(byte, 1);
    } else if (code == OP_WRITE) {
        atomic_store_explicit(byte, 1, memory_order_relaxed);
    } else {
        unsigned char seen = atomic_load_explicit(byte, memory_order_relaxed);
        if (code == OP_INCREMENT)
            atomic_store_explicit(byte, (unsigned char)(seen + 1), memory_order_relaxed);
        while (code == OP_CAS && !atomic_compare_exchange_weak(byte, &seen, (unsigned char)(seen + 1)))
            continue;
    }
}

static inline void access_data(Actor *actor, const NativeStep *cue, const Pace *pace, bool is_rehearsal)
{
    char *address = address_of(actor, cue, pace);
    PROCESSOR_HIDE(address);
    if (is_rehearsal)
        return;
    touch(cue->code, address);
    if (!cue->spans_lines)
        return;
    uintptr_t line = actor->stage->program->machine.line_bytes;
    for (char *next = address + (line - (uintptr_t)address % line); next < address + cue->object->bytes;
         next += line)
        touch(cue->code, next);
}

static inline void acquire(Actor *actor, const NativeStep *cue, const Pace *pace)
{
    NativeSection *held = &actor->held[actor->held_count++];
    int node = __builtin_ctz(~actor->nodes_used);
    actor->nodes_used |= 1U << node;
    held->acquire = cue;
    held->hold.word = address_of(actor, cue, pace);
    held->hold.lock = &actor->stage->program->locks[cue->op->target];
    held->hold.base = native_lock(held->hold.lock->base);
    held->hold.shared = cue->op->shared;
    held->hold.tries = actor->tries;
    held->hold.node = &actor->nodes[node];
    actor->tries = 0;
    cue->kind->acquire(&held->hold);
    processor_settle();
}

/* Gives the next step, which is the acquisition if the section must be run again. */
static inline const NativeStep *release(Actor *actor, const NativeStep *cue, const Pace *pace)
{
    NativeSection *last = &actor->held[--actor->held_count], *held = last;
    while (held->acquire->object != cue->object)
        held--;
    held->hold.word += pace->chain;
    actor->nodes_used &= ~(1U << (held->hold.node - actor->nodes));
    const NativeStep *next = cue + 1;
    if (!cue->kind->release(&held->hold)) {
        actor->tries = held->hold.tries + 1;
        next = held->acquire;
    }
    for (; held < last; held++)
        held[0] = held[1];
    return next;
}

static const NativeStep *if_free(Actor *actor, const NativeStep *cue, char *word)
{
    NativeHold look = {.word = word, .lock = &actor->stage->program->locks[cue->op->target]};
    look.base = native_lock(look.lock->base);
    return cue->kind->is_free(&look) ? cue + 1 : cue->jump;
}

static inline void perform_request(Actor *actor, const NativeStep *cue, Pace *pace, bool is_rehearsal)
{
    actor->request++;
    for (pace->steps++; cue->code != OP_END; pace->steps++) {
        if (cue->code == OP_COMPUTE)
            work(actor, cue++, pace);
        else if (cue->code <= OP_CAS)
            access_data(actor, cue++, pace, is_rehearsal);
        else if (cue->code == OP_ACQUIRE)
            acquire(actor, cue++, pace);
        else if (cue->code == OP_RELEASE)
            cue = release(actor, cue, pace);
        else if (cue->code == OP_IF_FREE)
            cue = if_free(actor, cue, address_of(actor, cue, pace));
        else
            cue = actor_branch(actor, cue);
    }
}

void actor_perform(Actor *actor)
{
    const NativeRun *stage = actor->stage;
    const Program *program = stage->program;
    bool is_rehearsal = stage->plan->is_rehearsal;
    Pace pace = {.per_second = actor->turns_per_second * TURN};
    PROCESSOR_HIDE(pace.zero);
    double start = wall_seconds(), now = start;
    for (uint32_t batch = 1;
         now - start < stage->plan->duration || actor->requests < stage->plan->least_requests;) {
        for (uint32_t i = 0; i < batch; i++) {
            uint32_t kinds = program->request_count;
            uint32_t kind = kinds > 1 ? draw_weighted(program->weights, kinds, actor_draw(actor)) : 0;
            perform_request(actor, &stage->cues[program->requests[kind].entry], &pace, is_rehearsal);
        }
        actor->requests += batch;
        double before = now;
        now = wall_seconds();
        batch = now - before > LOOK_EVERY             ? (batch + 1) / 2
                : batch < MOST_REQUESTS_BETWEEN_LOOKS ? 2 * batch
                                                      : batch;
    }
    actor->seconds = now - start;
    actor->steps = pace.steps;
    actor->turns_asked = (double)pace.asked / TURN;
}
