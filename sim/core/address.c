#include "sim/core/address.h"

/* A larger alias table takes longer to build than a short run spends in drawing without one. */
enum { LARGEST_TABLED_KEY = 1 << 17 };

typedef struct KeyPlan {
    uint64_t salt;
    uint32_t count;
    double zipf;
    Alias *skew;
} KeyPlan;

void picks_init(Engine *engine)
{
    const Program *program = engine->program;
    engine->keys = ARENA_NEW(&engine->arena, KeyPlan, program->key_count);
    for (uint32_t i = 0; i < program->key_count; i++) {
        const Key *key = &program->keys[i];
        bool tabled = key->zipf > 0 && key->count <= LARGEST_TABLED_KEY && !engine->plan.general_routes;
        engine->keys[i] = (KeyPlan){hash_text(0, program_name(program, key->name)), key->count, key->zipf,
                                    tabled ? alias_new_zipf(&engine->arena, key->count, key->zipf) : NULL};
    }
}

uint32_t *picks_new(Engine *engine)
{
    const Program *program = engine->program;
    return ARENA_NEW(&engine->arena, uint32_t,
                     SLOT_KEYS + program->key_count + program->cpu_group_count / program->cpu_count);
}

void picks_follow_cpu(Task *task)
{
    const Cpu *cpu = task->cpu;
    const Program *program = cpu->engine->program;
    task->picks[SLOT_CPU] = cpu->id;
    task->picks[SLOT_POOL] = program->cpus[cpu->id].pool;
    uint32_t *group = task->picks + SLOT_KEYS + program->key_count;
    for (uint32_t cell = cpu->id; cell < program->cpu_group_count; cell += program->cpu_count)
        *group++ = program->cpu_groups[cell];
}

void picks_follow_job(const Engine *engine, Task *task, uint32_t client, uint32_t connection)
{
    task->picks[SLOT_CLIENT] = client;
    task->picks[SLOT_CONNECTION] = connection;
    for (uint32_t i = 0; i < engine->program->key_count; i++) {
        const KeyPlan *key = &engine->keys[i];
        uint64_t random = hash_scramble(task->seed ^ key->salt);
        task->picks[SLOT_KEYS + i] = key->skew       ? draw_alias(key->skew, key->count, random)
                                     : key->zipf > 0 ? draw_zipf(key->count, key->zipf, random)
                                                     : draw_below(key->count, random);
    }
}

Selector selector_for(const Program *program, Pick pick, uint32_t count)
{
    const uint32_t slots[] = {
        [PICK_KEY] = SLOT_KEYS + pick.which,
        [PICK_LOOP] = SLOT_LOOPS + pick.which,
        [PICK_CPU] = SLOT_CPU,
        [PICK_GROUP] = SLOT_KEYS + program->key_count + pick.which,
        [PICK_THREAD] = SLOT_THREAD,
        [PICK_POOL] = SLOT_POOL,
        [PICK_CONNECTION] = SLOT_CONNECTION,
        [PICK_CLIENT] = SLOT_CLIENT,
    };
    if (pick.kind == PICK_CONSTANT || count == 1)
        return (Selector){SLOT_ZERO, pick.which % count, count};
    return (Selector){slots[pick.kind], 0, count};
}
