#include "evidence/record/locks/ledger_places.h"

#include <inttypes.h>
#include <stdio.h>
#include <string.h>

#include "base/hash.h"

typedef struct PlacedFile {
    const char *path;
    ModuleSymbols *symbols;
} PlacedFile;

/* Module 0 has an empty path and no bias, which suits code that was made at run time. */
static const LedgerModule *module_of(const LedgerPlaces *places, uint32_t number)
{
    return &places->ledger->modules[number < LEDGER_MODULES ? number : 0];
}

static size_t file_of(LedgerPlaces *places, const LedgerModule *module)
{
    char path[LEDGER_PATH_BYTES + 1];
    snprintf(path, sizeof path, "%.*s", LEDGER_PATH_BYTES, module->path);
    size_t at = name_map_get(&places->file_of_path, path);
    if (at == NAME_MISSING) {
        PlacedFile file = {arena_text(places->arena, path), module_symbols_open(places->arena, path)};
        name_map_put(&places->file_of_path, file.path, at = places->file_count);
        *ARENA_PUSH(places->arena, places->files, places->file_count) = file;
    }
    return at;
}

size_t places_file(LedgerPlaces *places, uint32_t module)
{
    return file_of(places, module_of(places, module));
}

static const char *offset_in(const LedgerPlaces *places, size_t file, uint64_t offset)
{
    const char *name = basename(places->files[file].path);
    return arena_format(places->arena, "%s%s0x%" PRIx64, name, *name ? "+" : "", offset);
}

static CallSite site_at(LedgerPlaces *places, uint32_t module_number, uint64_t address)
{
    const LedgerModule *module = module_of(places, module_number);
    size_t file = file_of(places, module);
    uint64_t call = address - module->bias;
    char key[48];
    snprintf(key, sizeof key, "%zx %" PRIx64, file, call);
    size_t at = name_map_get(&places->site_of_key, key);
    if (at == NAME_MISSING) {
        name_map_put(&places->site_of_key, arena_text(places->arena, key), at = places->site_count);
        const PlacedFile *placed = &places->files[file];
        const char *function = module_function_at(placed->symbols, call),
                   *source = module_source_at(placed->symbols, call);
        if (source && name_map_get(&places->site_of_key, source) == NAME_MISSING)
            name_map_put(&places->site_of_key, source, at);
        *ARENA_PUSH(places->arena, places->sites, places->site_count) =
            (CallSite){at, source ? name_map_get(&places->site_of_key, source) : at,
                       function ? function : offset_in(places, file, call), function ? NULL : placed->path,
                       module_wrapper_frame(placed->symbols, call)};
    }
    return places->sites[at];
}

CallSite places_site(LedgerPlaces *places, const LedgerEntry *entry)
{
    return site_at(places, entry->site_module, entry->site - 1);
}

/* Of those that have lain at the address, the latest that was noted before `beside`, or else the first. */
static uint32_t module_around(const LedgerPlaces *places, uint64_t address, uint32_t beside)
{
    uint32_t found = 0;
    for (uint32_t i = 1; i <= places->ledger->module_count && i < LEDGER_MODULES; i++) {
        const LedgerModule *module = module_of(places, i);
        if (module->image == module_of(places, beside)->image && address >= module->start &&
            address < module->end && (!found || i <= beside))
            found = i;
    }
    return found;
}

/* Frames are walked in words from the top of the entry's stack. Only the first frame pointer is known as
 * such a place, so a later function that needs its own ends the walk. */
CallSite places_past_wrappers(LedgerPlaces *places, const LedgerEntry *entry)
{
    const int64_t word = sizeof *entry->stack;
    CallSite site = places_site(places, entry);
    for (int64_t top = 0; site.frame.is_known && !(site.frame.is_by_frame_pointer && top);) {
        int64_t next =
            (site.frame.is_by_frame_pointer ? entry->frame_word : top) + site.frame.frame_size / word;
        int64_t at = next + site.frame.return_at / word;
        uint32_t module = next > top && at >= 0 && at < LEDGER_STACK_WORDS
                              ? module_around(places, entry->stack[at], entry->site_module)
                              : 0;
        if (!module)
            break;
        CallSite inner = site;
        site = site_at(places, module, entry->stack[at] - 1);
        site.number = hash_mix(inner.number, site.number);
        site.source_number = hash_mix(inner.source_number, site.source_number);
        top = next;
    }
    return site;
}

const char *places_routine(LedgerPlaces *places, const LedgerThread *thread)
{
    return thread->routine ? site_at(places, thread->routine_module, thread->routine).function : NULL;
}

VariableName places_lock(LedgerPlaces *places, const LedgerEntry *entry)
{
    VariableName name = {0};
    if (!entry->lock_module && !entry->pointers[0].offset)
        return name;
    const LedgerModule *module =
        module_of(places, entry->lock_module ? entry->lock_module : entry->site_module);
    size_t file = file_of(places, module);
    ModuleSymbols *symbols = places->files[file].symbols;
    if (entry->lock_module)
        return module_lock_at(symbols, entry->lock - module->bias);
    for (size_t i = 0; i < LEDGER_POINTERS && entry->pointers[i].offset && !name.text; i++)
        name = module_lock_behind(symbols, entry->pointers[i].offset, entry->pointers[i].distance);
    return name;
}

const char *places_address(LedgerPlaces *places, const LedgerEntry *entry)
{
    const LedgerModule *module = module_of(places, entry->lock_module);
    return offset_in(places, file_of(places, module), entry->lock - module->bias);
}

void places_close(LedgerPlaces *places)
{
    for (size_t i = 0; i < places->file_count; i++)
        module_symbols_close(places->files[i].symbols);
    name_map_free(&places->file_of_path);
    name_map_free(&places->site_of_key);
}
