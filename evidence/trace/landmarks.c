#include "evidence/trace/landmarks.h"

#include <inttypes.h>

#include "base/names.h"
#include "evidence/trace/host/tool.h"
#include "evidence/trace/log_format.h"

enum { SIGNATURE_BYTES = 24 };

/* The emulator's calls are slow and its clock is not, so ticks, timers and grace periods would count for far
 * too much. The softirqs that run as a tick ends, and RCU's callbacks, are the calls' doing. */
static const char clock_functions[] =
    "sysvec_apic_timer_interrupt arch_timer_handler_virt arch_timer_handler_phys hrtimer_interrupt "
    "run_timer_softirq run_rebalance_domains sched_balance_softirq rcu_core rcu_core_si "
    "process_srcu srcu_invoke_callbacks srcu_irq_work synchronize_srcu "
    /* Preemption. */
    "__cond_resched preempt_schedule preempt_schedule_notrace preempt_schedule_common preempt_schedule_irq "
    "rcu_note_context_switch rcu_read_unlock_special "
    /* Work that queues itself again after a time. */
    "vmstat_update vmstat_shepherd flush_memcg_stats_dwork psi_avgs_work idle_cull_fn crng_reseed "
    "toggle_allocation_gate wb_update_bandwidth_workfn do_cache_clean nfsd_file_gc_worker laundromat_main";
static const char caused_functions[] = "__do_softirq handle_softirqs";

static size_t add_addresses(Symbols *symbols, const char *key, const char *function, bool in_modules,
                            Text *arguments)
{
    KernelAddresses found = symbols_find_in_kernel(symbols, function, in_modules);
    for (size_t i = 0; i < found.count; i++)
        text_format(arguments, ",%s%" PRIx64, key, found.items[i]);
    return found.count;
}

/* `functions` are parted by spaces. */
static size_t add_entries(Arena *arena, Symbols *symbols, const GuestPlan *plan, EntryKind entry,
                          const char *functions, Text *arguments)
{
    size_t found = 0;
    char *rest = arena_text(arena, functions);
    for (const char *function; (function = strtok_r(rest, " ", &rest));)
        found += add_addresses(symbols, arena_format(arena, "entry=%d:", entry), function, plan->nfs != NULL,
                               arguments);
    return found;
}

/* Where a program's code will lie is not known yet, but its place in its page is. */
static size_t add_signatures(const ElfFile *file, const char *function, Text *arguments)
{
    size_t found = 0, length;
    for (const ElfSymbol *symbol = file->symbols; symbol < file->symbols + file->symbol_count; symbol++) {
        const uint8_t *bytes =
            elf_symbol_starts(file, symbol, function) ? elf_bytes_at(file, symbol->start, &length) : NULL;
        uint64_t offset = symbol->start % GUEST_PAGE_BYTES;
        if (!bytes)
            continue;
        found++;
        text_format(arguments, ",call=%" PRIx64 ":", offset);
        for (size_t i = 0; i < MIN(MIN(length, SIGNATURE_BYTES), GUEST_PAGE_BYTES - offset); i++)
            text_format(arguments, "%02x", bytes[i]);
    }
    return found;
}

static bool refuse(Symbols *symbols, FilePaths files, const GuestPlan *plan, const char *function,
                   Error *error)
{
    Nearest nearest = {.typed = function};
    const ElfFile *program = files.count ? symbols_open_file(symbols, files.items[0]) : NULL;
    for (size_t i = 0; program && i < program->symbol_count; i++)
        if (program->symbols[i].is_function)
            nearest_offer(&nearest, elf_symbol_name(program, &program->symbols[i]));
    error_set(error, ERROR_INPUT, NO_PLACE, "--call: %s and its libraries have no function \"%s\"",
              plan->command[0], function);
    if (nearest_is_close(&nearest))
        return nearest_suggest(&nearest, error);
    error_append(error, ". It may be inlined, or the program stripped: name its caller, install its debug "
                        "symbols, or give --calls N");
    return false;
}

static bool add_calls(Arena *arena, Symbols *symbols, const GuestPlan *plan, const char *const *functions,
                      size_t count, Text *arguments, Error *error)
{
    FilePaths files = {0};
    /* The server may be any word of the command, as after `env` or `taskset`. */
    for (const char *const *word = plan->command; count && *word; word++)
        program_add_files(arena, *word, &files);
    for (size_t kind = 0; kind < count; kind++) {
        size_t found = 0;
        text_format(arguments, ",kind=%zu", kind);
        for (size_t i = 0; i < files.count; i++)
            found += add_signatures(symbols_open_file(symbols, files.items[i]), functions[kind], arguments);
        if (!found && !add_addresses(symbols, "call=", functions[kind], true, arguments))
            return refuse(symbols, files, plan, functions[kind], error);
    }
    return true;
}

static bool add_nfs_calls(Arena *arena, Symbols *symbols, const GuestPlan *plan, Text *arguments,
                          Error *error)
{
    const char *missing =
        add_entries(arena, symbols, plan, ENTRY_TURN, "svc_recv", arguments) ? NULL : "svc_recv";
    for (NfsOperation each = 0; each < NFS_OPERATION_COUNT; each++) {
        const char *function = nfs_operation_function(plan->nfs->version, each);
        text_format(arguments, ",kind=%d", each);
        if (function && !add_addresses(symbols, "call=", function, true, arguments) &&
            plan->nfs->weights[each] > 0)
            missing = function;
    }
    return !missing || error_failed(error, "%s has no function %s, by which hotline tells nfsd's calls apart",
                                    plan->kernel->name, missing);
}

const char *landmarks_find(Arena *arena, Symbols *symbols, const GuestPlan *plan,
                           const char *const *functions, size_t count, Error *error)
{
    Text arguments = {0};
    add_entries(arena, symbols, plan, ENTRY_CLOCK, clock_functions, &arguments);
    add_entries(arena, symbols, plan, ENTRY_CAUSED, caused_functions, &arguments);
    /* The loop over RCU's callbacks may be inlined, but this is always called from it. */
    add_entries(arena, symbols, plan, ENTRY_CAUSED_CALLER, "rcu_cblist_dequeue", &arguments);
    if (plan->nfs || plan->load)
        add_entries(arena, symbols, plan, ENTRY_RECEIVE, "net_rx_action", &arguments);
    bool is_found = plan->nfs ? add_nfs_calls(arena, symbols, plan, &arguments, error)
                              : add_calls(arena, symbols, plan, functions, count, &arguments, error);
    const char *kept = is_found ? arena_text(arena, text_string(&arguments)) : NULL;
    text_free(&arguments);
    return kept;
}
