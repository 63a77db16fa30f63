#include "sim/memory/transaction.h"

#include "sim/locks/lock.h"

void transaction_begin(Cpu *cpu, Section *section)
{
    cpu->transaction.section = section;
    cpu->transaction.hopeless = false;
}

static Footprint *find_footprint(const Transaction *transaction, const Line *line)
{
    for (uint32_t i = 0; line->transactions && i < transaction->line_count; i++)
        if (transaction->lines[i].line == line)
            return &transaction->lines[i];
    return NULL;
}

void transaction_touch(Cpu *cpu, Line *line, bool writes)
{
    Transaction *transaction = &cpu->transaction;
    Footprint *footprint = find_footprint(transaction, line);
    if (footprint) {
        footprint->written |= writes;
    } else if (transaction->line_count >= transaction->section->plan->lock->capacity) {
        transaction_doom(cpu, true);
    } else if (!transaction->doomed) {
        transaction->lines[transaction->line_count++] = (Footprint){line, writes};
        line->transactions++;
    }
}

static void forget_lines(Transaction *transaction)
{
    while (transaction->line_count)
        transaction->lines[--transaction->line_count].line->transactions--;
}

void transaction_doom(Cpu *cpu, bool hopeless)
{
    cpu->transaction.hopeless |= hopeless && !cpu->transaction.doomed;
    cpu->transaction.doomed = cpu->attention = true;
    forget_lines(&cpu->transaction);
}

void transaction_conflict(const Cpu *requester, const Line *line, bool writes)
{
    Engine *engine = requester->engine;
    /* Only the owner can have written it. */
    if (!writes && !line->owner)
        return;
    uint32_t first = line->owner ? line->owner - 1U : 0, end = line->owner ? line->owner : engine->cpu_count;
    for (Cpu *cpu = engine->cpus + first; cpu < engine->cpus + end; cpu++) {
        const Footprint *footprint = cpu == requester ? NULL : find_footprint(&cpu->transaction, line);
        if (footprint && (writes || footprint->written))
            transaction_doom(cpu, false);
    }
}

void transaction_end(Cpu *cpu)
{
    forget_lines(&cpu->transaction);
    cpu->transaction.section = NULL;
    cpu->transaction.doomed = false;
}
