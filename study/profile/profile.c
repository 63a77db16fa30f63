#include <stdlib.h>

#include "study/profile/profile_sums.h"

Profile *profile_new(void)
{
    return NEW(Profile, 1);
}

void profile_free(Profile *profile)
{
    if (!profile)
        return;
    for (size_t i = 0; i < ROWS_KINDS; i++) {
        free(profile->tables[i].rows);
        name_map_free(&profile->tables[i].index);
    }
    arena_free(&profile->arena);
    free(profile);
}

/* The adding of one run. */
typedef struct {
    Profile *profile;
    const Program *program;
    const Tally *tally;
    size_t *paths, *locks, *lines; /* the rows of the program's frames, locks and regions */
    Text key;
} ProfileEntry;

/* Finds or makes a row. `object` may be NULL. */
static size_t row_index(ProfileEntry *entry, ProfileTableKind kind, size_t parent, const char *name,
                        const char *object)
{
    Profile *profile = entry->profile;
    ProfileTable *table = &profile->tables[kind];
    entry->key.length = 0;
    text_format(&entry->key, "%zx\n%s\n%s", parent + 1, name, object ? object : "");
    size_t index = name_map_get(&table->index, entry->key.bytes);
    if (index != NAME_MISSING)
        return index;
    name_map_put(&table->index, arena_text(&profile->arena, entry->key.bytes), table->count);
    ProfileRow *row = ARRAY_PUSH(table->rows, table->count);
    row->name = arena_text(&profile->arena, name);
    row->object = object ? arena_text(&profile->arena, object) : NULL;
    row->parent = parent;
    return table->count - 1;
}

static ProfileRow *row_at(const ProfileEntry *entry, ProfileTableKind kind, size_t index)
{
    return &entry->profile->tables[kind].rows[index];
}

static ProfileRow *row_for(ProfileEntry *entry, ProfileTableKind kind, size_t parent, const char *name)
{
    return row_at(entry, kind, row_index(entry, kind, parent, name, NULL));
}

static void add_sums(OpTally *into, const OpTally *from)
{
    into->busy += from->busy;
    into->stall += from->stall;
    into->spin += from->spin;
    into->slowed += from->slowed;
    into->transfers += from->transfers;
    into->false_transfers += from->false_transfers;
    into->acquisitions += from->acquisitions;
    into->contended += from->contended;
    into->retries += from->retries;
    into->fallbacks += from->fallbacks;
    into->wait_total += from->wait_total;
    into->wait_max = fmax(into->wait_max, from->wait_max);
    into->hold_total += from->hold_total;
}

static const char *function_name(const Program *program, uint32_t function)
{
    return program_name(program, program->functions[function].name);
}

/* Callers get their rows first. */
static size_t path_of_frame(ProfileEntry *entry, uint32_t index)
{
    if (entry->paths[index] == NAME_MISSING) {
        const Frame *frame = &entry->program->frames[index];
        size_t caller = frame->caller == NONE ? NAME_MISSING : path_of_frame(entry, frame->caller);
        entry->paths[index] =
            row_index(entry, ROWS_PATHS, caller, function_name(entry->program, frame->function), NULL);
    }
    return entry->paths[index];
}

static void bill(ProfileEntry *entry, size_t path, const OpTally *sums)
{
    ProfileRow *row = row_at(entry, ROWS_PATHS, path);
    add_sums(&row->sums, sums);
    ProfileRow *function = row_for(entry, ROWS_FUNCTIONS, NAME_MISSING, row->name);
    add_sums(&function->sums, sums);
    add_sums(&entry->profile->all, sums);
}

static void add_line_use(ProfileEntry *entry, const char *function, const Object *object, bool writes,
                         const OpTally *sums)
{
    size_t line = entry->lines[object->region];
    add_sums(&row_at(entry, ROWS_LINES, line)->sums, sums);
    size_t user =
        row_index(entry, ROWS_LINE_USERS, line, function, program_name(entry->program, object->name));
    ProfileRow *row = row_at(entry, ROWS_LINE_USERS, user);
    add_sums(&row->sums, sums);
    row->writes |= writes;
}

static void add_lock_use(ProfileEntry *entry, const char *function, const Op *op, const OpTally *sums)
{
    const Lock *lock = &entry->program->locks[op->target];
    size_t row = entry->locks[op->target];
    add_sums(&row_at(entry, ROWS_LOCKS, row)->sums, sums);
    if (op->code == OP_ACQUIRE)
        add_sums(&row_for(entry, ROWS_LOCK_CALLERS, row, function)->sums, sums);
    bool only_reads = op->code == OP_IF_FREE ||
                      (lock_traits[lock->kind].has_base && (op->shared || op->code == OP_RELEASE));
    if (lock->object != NONE)
        add_line_use(entry, function, &entry->program->objects[lock->object], !only_reads, sums);
}

/* Moves that much of a step's spinning to the lock's own function, if it has one. */
static void bill_waiting(ProfileEntry *entry, size_t path, uint32_t symbol, double seconds, OpTally *step)
{
    if (symbol == NONE)
        return;
    bill(entry, row_index(entry, ROWS_PATHS, path, function_name(entry->program, symbol), NULL),
         &(OpTally){.busy = seconds, .spin = seconds});
    step->busy = fmax(step->busy - seconds, 0);
    step->spin = fmax(step->spin - seconds, 0);
}

static void add_step(ProfileEntry *entry, const Op *op, const OpTally *sums)
{
    const Program *program = entry->program;
    size_t path = path_of_frame(entry, op->frame);
    const char *function = function_name(program, program->frames[op->frame].function);
    OpTally own = *sums;
    if (op->code >= OP_READ && op->code <= OP_CAS) {
        add_line_use(entry, function, &program->objects[op->target], op->code != OP_READ, sums);
    } else if (op->code >= OP_ACQUIRE && op->code <= OP_IF_FREE) {
        add_lock_use(entry, function, op, sums);
        const Lock *lock = &program->locks[op->target];
        bill_waiting(entry, path, lock->symbol, own.spin - own.head_spin, &own);
        bill_waiting(entry, path, lock->head_symbols[op->shared], own.head_spin, &own);
    }
    bill(entry, path, &own);
}

static void add_steps(ProfileEntry *entry)
{
    const Tally *tally = entry->tally;
    for (uint32_t i = 0; i < entry->program->frame_count; i++)
        entry->paths[i] = NAME_MISSING;
    for (uint32_t i = 0; i < tally->op_count; i++) {
        const OpTally *sums = &tally->ops[i];
        if (sums->busy > 0 || sums->transfers || sums->acquisitions)
            add_step(entry, &entry->program->ops[i], sums);
    }
    if (tally->scheduler_busy > 0)
        bill(entry, row_index(entry, ROWS_PATHS, NAME_MISSING, SCHEDULER_FUNCTION, NULL),
             &(OpTally){.busy = tally->scheduler_busy});
}

/* Makes the row of something that the program declares, used or not. */
static size_t declare(ProfileEntry *entry, ProfileTableKind kind, Name name, double level)
{
    size_t index = row_index(entry, kind, NAME_MISSING, program_name(entry->program, name), NULL);
    row_at(entry, kind, index)->weighted += level * entry->tally->duration;
    return index;
}

static void declare_shared_objects(ProfileEntry *entry)
{
    const Program *program = entry->program;
    for (uint32_t i = 0; i < program->region_count; i++) {
        entry->lines[i] =
            declare(entry, ROWS_LINES, program->regions[i].name, entry->tally->line_utilisations[i]);
        row_at(entry, ROWS_LINES, entry->lines[i])->instances = program->regions[i].line_count;
    }
    for (uint32_t i = 0; i < program->object_count; i++) {
        const Object *object = &program->objects[i];
        row_for(entry, ROWS_LINE_OBJECTS, entry->lines[object->region], program_name(program, object->name));
    }
    for (uint32_t i = 0; i < program->lock_count; i++) {
        const Lock *lock = &program->locks[i];
        entry->locks[i] = declare(entry, ROWS_LOCKS, lock->name, entry->tally->lock_utilisations[i]);
        ProfileRow *row = row_at(entry, ROWS_LOCKS, entry->locks[i]);
        const uint32_t *counts = program->objects[lock->object].count;
        row->kind = lock->kind;
        row->instances = counts[AXIS_INSTANCE] * counts[AXIS_COPY];
    }
}

static void declare_work(ProfileEntry *entry)
{
    const Program *program = entry->program;
    const Tally *tally = entry->tally;
    for (uint32_t i = 0; i < program->function_count; i++)
        declare(entry, ROWS_FUNCTIONS, program->functions[i].name, 0);
    for (uint32_t i = 0; i < program->disk_count; i++)
        declare(entry, ROWS_DISKS, program->disks[i].name, tally->disk_utilisations[i]);
    for (uint32_t i = 0; i < program->ceiling_count; i++)
        declare(entry, ROWS_CEILINGS, program->ceilings[i].description, tally->ceiling_utilisations[i]);
    for (uint32_t i = 0; i < program->background_count; i++)
        declare(entry, ROWS_BACKGROUNDS, program->backgrounds[i].name, tally->background_rates[i]);
    for (uint32_t i = 0; i < program->request_count; i++) {
        ProfileRow *row =
            row_at(entry, ROWS_REQUESTS, declare(entry, ROWS_REQUESTS, program->requests[i].name, 0));
        if (!row->latencies)
            row->latencies = ARENA_NEW(&entry->profile->arena, Histogram, 1);
        histogram_merge(row->latencies, &tally->latencies[i]);
    }
}

static double fixed_load_of(const Program *program)
{
    double rate = 0;
    for (uint32_t i = 0; i < program->group_count; i++) {
        if (program->groups[i].rate == 0)
            return 0;
        rate += program->groups[i].rate;
    }
    return rate * program->counts_as;
}

static void add_totals(Profile *profile, const Program *program, const Tally *tally)
{
    if (!profile->machine) {
        profile->machine = arena_text(&profile->arena, program->machine.name);
        profile->cpus = profile->fewest_cpus = program->cpu_count;
        profile->threads = program->server.threads;
        profile->metric = program->metric;
    }
    if (program->cpu_count < profile->fewest_cpus)
        profile->fewest_cpus = program->cpu_count;
    if (program->cpu_count > profile->most_cpus)
        profile->most_cpus = program->cpu_count;
    double duration = tally->duration, busiest = 0;
    for (uint32_t i = 0; i < tally->cpu_count; i++)
        busiest = fmax(busiest, tally->cpus[i].busy);
    profile->duration += duration;
    profile->calls += (double)tally->completed * program->counts_as;
    profile->requests += (double)tally->completed;
    profile->cpu_time += duration * program->cpu_count;
    profile->cycles += duration * program->machine.clock;
    profile->fixed_load += fixed_load_of(program);
    profile->offered += (double)tally->offered * program->counts_as;
    profile->bytes += tally->call_bytes + tally->reply_bytes;
    profile->queue_wait += tally->queue_wait_total;
    profile->busiest_cpu += busiest;
    profile->thread_utilisation += duration * tally->thread_utilisation;
    profile->link_utilisation += duration * tally->link_utilisation;
    profile->interconnect_utilisation += duration * tally->interconnect_utilisation;
    profile->in_flight += duration * tally->mean_in_flight;
    const Network *network = &program->network;
    profile->round_trip +=
        duration * (network->kind == NETWORK_DELAY ? network->delay : 2 * network->latency);
    profile->runs++;
    profile->events += tally->events;
    profile->requests_simulated += tally->requests_simulated;
}

void profile_add_run(Profile *profile, const Program *program, const Tally *tally)
{
    ProfileEntry entry = {.profile = profile,
                          .program = program,
                          .tally = tally,
                          .paths = NEW(size_t, program->frame_count),
                          .locks = NEW(size_t, program->lock_count),
                          .lines = NEW(size_t, program->region_count)};
    add_totals(profile, program, tally);
    declare_work(&entry);
    declare_shared_objects(&entry);
    add_steps(&entry);
    free(entry.paths);
    free(entry.locks);
    free(entry.lines);
    text_free(&entry.key);
}
