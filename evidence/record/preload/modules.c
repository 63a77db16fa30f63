#include "evidence/record/preload/modules.h"

#include <dlfcn.h>
#include <link.h>
#include <string.h>
#include <sys/uio.h>
#include <unistd.h>

enum {
    MOST_LOADED = 2048,
    /* Bounds on the search for pointers, which hold it to a fraction of a second in all. */
    MOST_SEARCHES = 256,
    MOST_SEARCHED_BYTES = 1 << 20,
    LARGEST_OBJECT = 1 << 20,
    SMALLEST_PAGE = 4096
};

typedef struct {
    uint64_t start, end, bias;
    uint64_t data_start; /* its dynamic section, which linkers put before the variables */
    const char *name;
} ModuleExtent;

typedef struct {
    uint64_t start;
    const char *name;
    _Atomic uint16_t number; /* in the ledger; written last, and 0 once it is gone */
} LoadedModule;

static Ledger *shared_ledger;
static uint32_t own_image;
static LoadedModule loaded[MOST_LOADED];
static _Atomic uint32_t loaded_count;
static _Atomic uint64_t searched[MOST_SEARCHES];

void modules_open(Ledger *shared, uint32_t image)
{
    shared_ledger = shared;
    own_image = image;
}

#if __GLIBC_PREREQ(2, 35)
/* It takes no lock, so it cannot wait for a thread that is in the loader and wants one of ours. */
static bool find_extent(uint64_t address, ModuleExtent *extent)
{
    struct dl_find_object found;
    if (_dl_find_object((void *)(uintptr_t)address, &found) != 0) // NOLINT(performance-no-int-to-ptr)
        return false;
    const struct link_map *map = found.dlfo_link_map;
    *extent = (ModuleExtent){(uintptr_t)found.dlfo_map_start, (uintptr_t)found.dlfo_map_end, map->l_addr,
                             (uintptr_t)map->l_ld, map->l_name};
    return true;
}
#else
static int offer_extent(struct dl_phdr_info *info, size_t size, void *context)
{
    (void)size;
    ModuleExtent *wanted = context, own = {UINT64_MAX, 0, info->dlpi_addr, 0, info->dlpi_name};
    for (const ElfW(Phdr) *part = info->dlpi_phdr; part < info->dlpi_phdr + info->dlpi_phnum; part++) {
        uint64_t from = info->dlpi_addr + part->p_vaddr;
        own.data_start = part->p_type == PT_DYNAMIC ? from : own.data_start;
        own.start = part->p_type == PT_LOAD && from < own.start ? from : own.start;
        own.end = part->p_type == PT_LOAD ? from + part->p_memsz : own.end;
    }
    if (wanted->start < own.start || wanted->start >= own.end)
        return 0;
    *wanted = own;
    return 1;
}

static bool find_extent(uint64_t address, ModuleExtent *extent)
{
    extent->start = address;
    return dl_iterate_phdr(offer_extent, extent);
}
#endif

static uint16_t add_module(const ModuleExtent *extent)
{
    if (loaded_count >= MOST_LOADED || shared_ledger->module_count >= LEDGER_MODULES)
        return 0;
    uint32_t at = loaded_count++, number = ++shared_ledger->module_count;
    if (at >= MOST_LOADED || number >= LEDGER_MODULES)
        return 0;
    LedgerModule *module = &shared_ledger->modules[number];
    module->bias = extent->bias;
    module->start = extent->start;
    module->end = extent->end;
    module->image = own_image;
    if (*extent->name)
        strncpy(module->path, extent->name, sizeof module->path - 1);
    else if (readlink("/proc/self/exe", module->path, sizeof module->path - 1) < 0)
        module->path[0] = '\0';
    loaded[at].start = extent->start;
    loaded[at].name = extent->name;
    loaded[at].number = (uint16_t)number;
    return (uint16_t)number;
}

uint16_t modules_number(uint64_t address)
{
    ModuleExtent extent;
    if (address < SMALLEST_PAGE || !find_extent(address, &extent))
        return 0;
    for (uint32_t i = 0; i < loaded_count && i < MOST_LOADED; i++) {
        uint16_t number = loaded[i].number;
        if (number && loaded[i].start == extent.start)
            return number;
    }
    return add_module(&extent);
}

bool modules_drop_unloaded(void)
{
    bool is_any_gone = false;
    for (uint32_t i = 0; i < loaded_count && i < MOST_LOADED; i++) {
        ModuleExtent extent;
        if (loaded[i].number && !(find_extent(loaded[i].start, &extent) && extent.name == loaded[i].name)) {
            loaded[i].number = 0;
            is_any_gone = true;
        }
    }
    return is_any_gone;
}

static bool is_first_search(uint64_t site)
{
    for (size_t i = 0; i < MOST_SEARCHES; i++) {
        uint64_t found = searched[i];
        if (!found && atomic_compare_exchange_strong(&searched[i], &found, site))
            return true;
        if (found == site)
            return false;
    }
    return false;
}

static void keep_if_near(LedgerPointer *nearest, LedgerPointer pointer)
{
    for (size_t i = 0; i < LEDGER_POINTERS && pointer.offset; i++)
        if (!nearest[i].offset || pointer.distance < nearest[i].distance) {
            LedgerPointer displaced = nearest[i];
            nearest[i] = pointer;
            pointer = displaced;
        }
}

/* The kernel does the reading, since a program may have guard pages among its data and above a stack. */
static bool read_safely(void *to, uint64_t from, size_t bytes)
{
    struct iovec local = {to, bytes};
    struct iovec remote = {(void *)(uintptr_t)from, bytes}; // NOLINT(performance-no-int-to-ptr)
    return process_vm_readv(getpid(), &local, 1, &remote, 1, 0) == (ssize_t)bytes;
}

static void find_pointers(LedgerEntry *entry, uint64_t *words, size_t bytes)
{
    ModuleExtent code, data;
    if (!find_extent(entry->site, &code) || !find_extent(code.data_start, &data))
        return;
    uint64_t start = code.data_start / bytes * bytes;
    for (uint64_t at = start; at < data.end && at - start < MOST_SEARCHED_BYTES; at += bytes) {
        if (!read_safely(words, at, bytes))
            continue;
        for (size_t i = 0; i < bytes / sizeof *words; i++)
            if (entry->lock - words[i] < LARGEST_OBJECT)
                keep_if_near(entry->pointers, (LedgerPointer){(uint32_t)(at + i * sizeof *words - code.bias),
                                                              (uint32_t)(entry->lock - words[i])});
    }
}

static void keep_stack(LedgerEntry *entry, const CallOrigin *origin)
{
    uintptr_t top = (uintptr_t)origin->stack;
    uintptr_t word = (origin->frame - top) / sizeof *entry->stack;
    entry->frame_word = (uint8_t)(word < LEDGER_STACK_WORDS ? word : LEDGER_STACK_WORDS);
    if (top % SMALLEST_PAGE && top % SMALLEST_PAGE + sizeof entry->stack <= SMALLEST_PAGE)
        memcpy(entry->stack, origin->stack, sizeof entry->stack);
    else
        read_safely(entry->stack, top, sizeof entry->stack);
    for (size_t i = 0; i < LEDGER_STACK_WORDS; i++)
        modules_number(entry->stack[i]); /* any may be the address that it returns to */
}

void modules_place(LedgerEntry *entry, const CallOrigin *origin, uint64_t *buffer, size_t buffer_bytes)
{
    entry->site_module = modules_number(entry->site);
    entry->lock_module = modules_number(entry->lock);
    entry->is_static = entry->lock_module != 0;
    if (!entry->site_module || !origin->stack)
        return;
    keep_stack(entry, origin);
    if (!entry->is_static && is_first_search(entry->site))
        find_pointers(entry, buffer, buffer_bytes);
}
