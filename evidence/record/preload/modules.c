#include "evidence/record/preload/modules.h"

#include <link.h>
#include <string.h>
#include <sys/uio.h>
#include <unistd.h>

enum {
    MOST_LOADED = 2048,
    /* Bounds on the search for pointers, which hold it to a fraction of a second in all. */
    MOST_SEARCHES = 256,
    MOST_SEARCHED_BYTES = 1 << 20,
    WORDS_AT_ONCE = 256,
    LARGEST_OBJECT = 1 << 20
};

typedef struct {
    uint64_t start, data_start, end, bias;
    _Atomic uint32_t number; /* in the ledger; written last */
} LoadedModule;

static LoadedModule loaded[MOST_LOADED];
static _Atomic uint32_t loaded_count;

static const LoadedModule *module_at(uint64_t address)
{
    uint32_t count = loaded_count;
    for (uint32_t i = count < MOST_LOADED ? count : MOST_LOADED; i-- > 0;)
        if (loaded[i].number && address >= loaded[i].start && address < loaded[i].end)
            return &loaded[i];
    return NULL;
}

static int note_module(struct dl_phdr_info *info, size_t size, void *context)
{
    (void)size;
    Ledger *shared = context;
    uint64_t start = UINT64_MAX, data_start = UINT64_MAX, end = 0;
    for (const ElfW(Phdr) *part = info->dlpi_phdr; part < info->dlpi_phdr + info->dlpi_phnum; part++) {
        uint64_t from = info->dlpi_addr + part->p_vaddr;
        if (part->p_type != PT_LOAD)
            continue;
        start = from < start ? from : start;
        data_start = part->p_flags & PF_W && from < data_start ? from : data_start;
        end = from + part->p_memsz > end ? from + part->p_memsz : end;
    }
    if (!end || module_at(start) || loaded_count >= MOST_LOADED || shared->module_count >= LEDGER_MODULES)
        return 0;
    uint32_t at = loaded_count++, number = ++shared->module_count;
    if (at >= MOST_LOADED || number >= LEDGER_MODULES)
        return 0;
    LedgerModule *module = &shared->modules[number];
    module->bias = info->dlpi_addr;
    if (*info->dlpi_name)
        strncpy(module->path, info->dlpi_name, sizeof module->path - 1);
    else if (readlink("/proc/self/exe", module->path, sizeof module->path - 1) < 0)
        module->path[0] = '\0';
    loaded[at].start = start;
    loaded[at].data_start = data_start;
    loaded[at].end = end;
    loaded[at].bias = info->dlpi_addr;
    loaded[at].number = number;
    return 0;
}

static bool is_first_search(uint64_t site)
{
    static _Atomic uint64_t searched[MOST_SEARCHES];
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

/* The kernel does the reading, since a program may have guard pages among its data. */
static void find_pointers(const LoadedModule *module, LedgerEntry *entry)
{
    uint64_t words[WORDS_AT_ONCE], start = module->data_start / sizeof words * sizeof words;
    pid_t self = getpid();
    for (uint64_t at = start; at < module->end && at - start < MOST_SEARCHED_BYTES; at += sizeof words) {
        struct iovec to = {words, sizeof words};
        struct iovec from = {(void *)(uintptr_t)at, sizeof words}; // NOLINT(performance-no-int-to-ptr)
        if (process_vm_readv(self, &to, 1, &from, 1, 0) != (ssize_t)sizeof words)
            continue;
        for (size_t i = 0; i < WORDS_AT_ONCE; i++)
            if (entry->lock - words[i] < LARGEST_OBJECT)
                keep_if_near(entry->pointers,
                             (LedgerPointer){(uint32_t)(at + i * sizeof *words - module->bias),
                                             (uint32_t)(entry->lock - words[i])});
    }
}

/* The loader's list is behind a lock of its own, so it is read only when code turns up that is new. */
void modules_place(Ledger *shared, LedgerEntry *entry)
{
    if (!module_at(entry->site))
        dl_iterate_phdr(note_module, shared);
    const LoadedModule *code = module_at(entry->site), *data = module_at(entry->lock);
    entry->site_module = (uint16_t)(code ? code->number : 0);
    entry->lock_module = (uint16_t)(data ? data->number : 0);
    entry->is_static = data != NULL;
    if (code && !data && is_first_search(entry->site))
        find_pointers(code, entry);
}
