#include "evidence/record/locks/ledger_places.h"

#include <inttypes.h>
#include <stdio.h>
#include <string.h>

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

static const char *offset_in(const LedgerPlaces *places, size_t file, uint64_t offset)
{
    const char *name = basename(places->files[file].path);
    return arena_format(places->arena, "%s%s0x%" PRIx64, name, *name ? "+" : "", offset);
}

CallSite places_site(LedgerPlaces *places, const LedgerEntry *entry)
{
    const LedgerModule *module = module_of(places, entry->site_module);
    size_t file = file_of(places, module);
    uint64_t call = entry->site - module->bias - 1;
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
                       function ? function : offset_in(places, file, call), function ? NULL : placed->path};
    }
    return places->sites[at];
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
