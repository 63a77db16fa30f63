#include "evidence/trace/landmarks.h"

#include <inttypes.h>

#include "base/names.h"
#include "evidence/trace/host/tool.h"
#include "evidence/trace/log_format.h"

enum { SIGNATURE_BYTES = 24 };

/* The emulator's calls are slow and its clock is not, so ticks, timers and grace periods would count for far
 * too much. The softirqs that run as a tick ends, and RCU's callbacks, are the calls' doing. */
static const char *const clock_functions[] = {"sysvec_apic_timer_interrupt",
                                              "arch_timer_handler_virt",
                                              "arch_timer_handler_phys",
                                              "hrtimer_interrupt",
                                              "run_timer_softirq",
                                              "run_rebalance_domains",
                                              "sched_balance_softirq",
                                              "vmstat_update",
                                              "vmstat_shepherd",
                                              "rcu_core",
                                              "rcu_core_si",
                                              "__cond_resched",
                                              "preempt_schedule_common",
                                              "preempt_schedule_irq"};
static const char *const caused_functions[] = {"__do_softirq", "handle_softirqs", "rcu_do_batch"};

static size_t add_addresses(Symbols *symbols, const char *key, const char *function, bool in_modules,
                            Text *arguments)
{
    KernelAddresses found = symbols_find_in_kernel(symbols, function, in_modules);
    for (size_t i = 0; i < found.count; i++)
        text_format(arguments, ",%s%" PRIx64, key, found.items[i]);
    return found.count;
}

static size_t add_entry(Arena *arena, Symbols *symbols, EntryKind entry, const char *function,
                        Text *arguments)
{
    return add_addresses(symbols, arena_format(arena, "entry=%d:", entry), function, entry == ENTRY_TURN,
                         arguments);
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
    const char *missing = add_entry(arena, symbols, ENTRY_TURN, "svc_recv", arguments) ? NULL : "svc_recv";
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
    for (size_t i = 0; i < COUNT_OF(clock_functions); i++)
        add_entry(arena, symbols, ENTRY_CLOCK, clock_functions[i], &arguments);
    for (size_t i = 0; i < COUNT_OF(caused_functions); i++)
        add_entry(arena, symbols, ENTRY_CAUSED, caused_functions[i], &arguments);
    if (plan->nfs || plan->load)
        add_entry(arena, symbols, ENTRY_RECEIVE, "net_rx_action", &arguments);
    bool is_found = plan->nfs ? add_nfs_calls(arena, symbols, plan, &arguments, error)
                              : add_calls(arena, symbols, plan, functions, count, &arguments, error);
    const char *kept = is_found ? arena_text(arena, text_string(&arguments)) : NULL;
    text_free(&arguments);
    return kept;
}
