/* Each event's instruction and callers, and what their names say of locks. */
#include <fnmatch.h>
#include <string.h>

#include "base/hash.h"
#include "evidence/trace/analysis/analysis.h"
#include "evidence/trace/symbols/scopes.h"
#include "model/data_table.h"

enum { PATTERN, DOES, KIND };

typedef struct {
    DataRow *rows;
    size_t count;
    GHashTable *matches; /* by function: its row, or the end of the rows */
} LockFunctions;

static GuestAddress in_block(const Analysis *analysis, uint32_t number, uint64_t address)
{
    return (GuestAddress){analysis->log->tasks[analysis->log->blocks[number].task].tgid, address};
}

const char *function_of_block(const Analysis *analysis, uint32_t block)
{
    if (block && !analysis->block_functions[block])
        analysis->block_functions[block] =
            symbols_function(analysis->symbols, in_block(analysis, block, analysis->log->blocks[block].last));
    return analysis->block_functions[block];
}

bool name_is_lockish(const char *name)
{
    const int flags = FNM_EXTMATCH | FNM_CASEFOLD;
    return fnmatch("*@(lock|mutex|rwsem|latch)*", name, flags) == 0 &&
           fnmatch("*@(lockref|block|clock|unlock|lockless|_locked)*", name, flags) != 0;
}

/* The innermost function says nothing if it has no name, or only does an atomic for its caller. */
size_t context_first_telling(const Context *context)
{
    static const char mute[] = "@(*" NAMELESS_MARK "*|__atomic_*|sync/atomic.*|runtime/internal/atomic.*)";
    return context->depth > 1 && fnmatch(mute, context->functions[0], FNM_EXTMATCH) == 0;
}

static const DataRow *row_for(const LockFunctions *table, const char *function)
{
    const DataRow *row = g_hash_table_lookup(table->matches, function), *end = table->rows + table->count;
    if (!row) {
        for (row = table->rows; row < end && fnmatch(row->cells[PATTERN], function, FNM_EXTMATCH) != 0;)
            row++;
        g_hash_table_insert(table->matches, (gpointer)function, (gpointer)row);
    }
    return row < end ? row : NULL;
}

static void take_kind(Context *context, const DataRow *row)
{
    if (row && row->cells[KIND] && context->instruction.atomic) {
        context->named_kind = row->cells[KIND];
        context->is_named_shared = use_kind_named(row->cells[DOES], USE_HOLD) == USE_SHARED_HOLD;
    }
}

/* As an arm64 kernel has its spinlocks. */
static void read_inlined_names(const Analysis *analysis, const LockFunctions *table, Context *context)
{
    FileAddress code = symbols_locate(analysis->symbols, context->code[0]);
    Scopes scopes = code.file ? scopes_at(code.file, code.address) : (Scopes){0};
    for (size_t i = 1; i < scopes.count && !context->named_kind; i++)
        if (dwarf_diename(&scopes.dies[i]))
            take_kind(context, row_for(table, dwarf_diename(&scopes.dies[i])));
}

/* What a lock's function calls is its slow path. */
static void read_names(const LockFunctions *table, Context *context)
{
    for (size_t i = 0; i < context->depth; i++) {
        const DataRow *row = row_for(table, context->functions[i]);
        context->is_in_lock_function |= row != NULL;
        context->is_waiting |= row && (!row->cells[KIND] || i > 0);
        take_kind(context, i == 0 ? row : NULL);
    }
}

static Context *new_context(const Analysis *analysis, const LockFunctions *table, const LoggedEvent *event)
{
    const TraceLog *log = analysis->log;
    const LoggedSite *site = &log->sites[event->site];
    Context *context = ARENA_NEW(analysis->arena, Context, 1);
    context->instruction = decoder_read(analysis->decoder, site->bytes, sizeof site->bytes, site->address);
    context->code[0] = in_block(analysis, site->block, site->address);
    context->functions[context->depth++] = function_of_block(analysis, site->block);
    for (uint32_t stack = event->stack; stack && context->depth <= MOST_CALLERS;
         stack = log->stacks[stack].outer) {
        uint32_t block = log->stacks[stack].block;
        context->code[context->depth] = in_block(analysis, block, log->blocks[block].last);
        context->functions[context->depth++] = function_of_block(analysis, block);
    }
    /* On arm64 a program calls a helper for each atomic, which stands for an instruction of its caller's. */
    if (context->depth > 1 && g_str_has_prefix(context->functions[0], "__aarch64_")) {
        memmove(context->functions, context->functions + 1, --context->depth * sizeof *context->functions);
        memmove(context->code, context->code + 1, context->depth * sizeof *context->code);
    }
    read_names(table, context);
    if (analysis->facts->kernel && context->instruction.atomic && !context->is_in_lock_function)
        read_inlined_names(analysis, table, context);
    return context;
}

void find_contexts(Analysis *analysis)
{
    LockFunctions table = {.matches = g_hash_table_new(NULL, NULL)};
    DataRow row;
    for (const char *at = data_table("lock-functions.tsv"); data_table_next(analysis->arena, &at, &row);)
        *ARENA_PUSH(analysis->arena, table.rows, table.count) = row;
    GHashTable *contexts = g_hash_table_new(NULL, NULL);
    for (const TracedChunk *chunk = analysis->chunks; chunk < analysis->chunks + analysis->chunk_count;
         chunk++)
        for (uint32_t i = 0; i < chunk->count; i++) {
            const LoggedEvent *event = &chunk->events[i];
            if (event->flags & (EVENT_CALL | EVENT_WORK))
                continue;
            gpointer key = GSIZE_TO_POINTER(hash_mix(event->site, (uint64_t)event->stack << 32));
            Context *context = g_hash_table_lookup(contexts, key);
            if (!context)
                g_hash_table_insert(contexts, key, context = new_context(analysis, &table, event));
            context->count++;
            chunk->notes[i].context = context;
        }
    analysis->waiting_blocks = ARENA_NEW(analysis->arena, bool, analysis->log->header.block_count);
    for (uint32_t block = 1; block < analysis->log->header.block_count; block++) {
        const DataRow *its = row_for(&table, function_of_block(analysis, block));
        analysis->waiting_blocks[block] = its && !its->cells[KIND];
    }
    g_hash_table_destroy(contexts);
    g_hash_table_destroy(table.matches);
}
