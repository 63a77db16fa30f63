#include "evidence/trace/landmarks.h"

#include <inttypes.h>

#include "base/names.h"
#include "evidence/trace/host/tool.h"

enum { SIGNATURE_BYTES = 24 };

/* The emulator's calls are slow and its clock is not, so ticks and timers would count for far too much.
 * Softirqs that run as a tick ends, such as RCU's callbacks, are the calls' doing. */
static const char *const clock_functions[] = {"sysvec_apic_timer_interrupt",
                                              "arch_timer_handler_virt",
                                              "arch_timer_handler_phys",
                                              "hrtimer_interrupt",
                                              "run_timer_softirq",
                                              "run_rebalance_domains",
                                              "sched_balance_softirq",
                                              "vmstat_update",
                                              "vmstat_shepherd",
                                              "rcu_gp_fqs_loop"};
static const char *const softirq_functions[] = {"__do_softirq", "handle_softirqs"};

typedef struct {
    ElfFile **items;
    size_t count;
} ElfFiles;

static void add_with_libraries(Arena *arena, Symbols *symbols, const char *word, ElfFiles *files)
{
    char *path = g_find_program_in_path(word);
    ElfFile *program = path ? symbols_open_file(symbols, path) : NULL;
    const char *libraries =
        program && program->module ? tool_run(arena, (const char *[]){"ldd", path, NULL}, &(Error){0}) : NULL;
    if (program && program->module)
        *ARENA_PUSH(arena, files->items, files->count) = program;
    for (const char *at = libraries; at && (at = strstr(at, "=> /")) && strstr(at, " (0x"); at++) {
        at += strlen("=> ");
        *ARENA_PUSH(arena, files->items, files->count) =
            symbols_open_file(symbols, arena_slice(arena, at, (size_t)(strstr(at, " (0x") - at)));
    }
    g_free(path);
}

static size_t add_addresses(const ElfFile *kernel, const char *key, const char *function, Text *arguments)
{
    size_t found = 0;
    for (const ElfSymbol *symbol = kernel->symbols; symbol < kernel->symbols + kernel->symbol_count; symbol++)
        if (elf_symbol_starts(kernel, symbol, function) && ++found)
            text_format(arguments, ",%s=%" PRIx64, key, symbol->start);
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

static bool refuse(ElfFiles files, const TracePlan *plan, const char *function, Error *error)
{
    Nearest nearest = {.typed = function};
    for (size_t i = 0; files.count && i < files.items[0]->symbol_count; i++)
        if (files.items[0]->symbols[i].is_function)
            nearest_offer(&nearest, elf_symbol_name(files.items[0], &files.items[0]->symbols[i]));
    error_set(error, ERROR_INPUT, NO_PLACE, "--call: %s and its libraries have no function \"%s\"",
              plan->command[0], function);
    if (nearest_is_close(&nearest))
        return nearest_suggest(&nearest, error);
    error_append(error, ". It may be inlined, or the program stripped: name its caller, install its debug "
                        "symbols, or give --calls N");
    return false;
}

const char *landmarks_find(Arena *arena, Symbols *symbols, const TracePlan *plan, const char *vmlinux,
                           Error *error)
{
    Text arguments = {0};
    ElfFiles files = {0};
    const ElfFile *kernel = vmlinux ? symbols_open_file(symbols, vmlinux) : NULL;
    for (size_t i = 0; kernel && i < COUNT_OF(clock_functions); i++)
        add_addresses(kernel, "clock", clock_functions[i], &arguments);
    for (size_t i = 0; kernel && i < COUNT_OF(softirq_functions); i++)
        add_addresses(kernel, "softirq", softirq_functions[i], &arguments);
    /* The server may be any word of the command, as after `env` or `taskset`. */
    for (const char *const *word = plan->command; plan->function_count && *word; word++)
        add_with_libraries(arena, symbols, *word, &files);
    bool is_found = true;
    for (size_t kind = 0; is_found && kind < plan->function_count; kind++) {
        const char *function = plan->functions[kind];
        size_t found = 0;
        text_format(&arguments, ",kind=%zu", kind);
        for (size_t i = 0; i < files.count; i++)
            found += add_signatures(files.items[i], function, &arguments);
        is_found = found || (kernel && add_addresses(kernel, "call", function, &arguments)) ||
                   refuse(files, plan, function, error);
    }
    const char *kept = is_found ? arena_text(arena, text_string(&arguments)) : NULL;
    text_free(&arguments);
    return kept;
}
