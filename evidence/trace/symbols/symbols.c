#include "evidence/trace/symbols/symbols.h"

#include <fnmatch.h>
#include <inttypes.h>
#include <stdio.h>
#include <string.h>

/* The guest's addresses from `start` up to `end` are the file's plus `bias`. */
typedef struct Mapping {
    uint64_t start, end, bias;
    ElfFile *file;
    const char *module, *section; /* of a module whose file is yet to be opened */
    struct Mapping *earlier;
} Mapping;

struct Symbols {
    Arena *arena;
    GHashTable *files;     /* by path */
    GHashTable *processes; /* the latest mapping of each */
    GHashTable *names;     /* by symbol */
    Mapping *kernel;
    const char *modules;
};

Symbols *symbols_new(Arena *arena)
{
    Symbols *symbols = ARENA_NEW(arena, Symbols, 1);
    *symbols =
        (Symbols){arena, g_hash_table_new_full(g_str_hash, g_str_equal, NULL, (GDestroyNotify)elf_file_close),
                  g_hash_table_new(NULL, NULL), .names = g_hash_table_new(NULL, NULL)};
    return symbols;
}

void symbols_close(Symbols *symbols)
{
    g_hash_table_destroy(symbols->files);
    g_hash_table_destroy(symbols->processes);
    g_hash_table_destroy(symbols->names);
}

ElfFile *symbols_open_file(Symbols *symbols, const char *path)
{
    ElfFile *file = g_hash_table_lookup(symbols->files, path);
    if (!file)
        g_hash_table_insert(symbols->files, arena_text(symbols->arena, path),
                            file = elf_file_open(symbols->arena, path));
    return file;
}

static Mapping *add_mapping(Symbols *symbols, Mapping mapping)
{
    Mapping *kept = ARENA_NEW(symbols->arena, Mapping, 1);
    *kept = mapping;
    return kept;
}

/* The mapping of its code tells where all of a file lies, its variables too. */
static Mapping *map_file(Symbols *symbols, const char *path, uint64_t start, uint64_t offset,
                         Mapping *earlier)
{
    ElfFile *file = symbols_open_file(symbols, path);
    uint64_t own_start;
    Dwarf_Addr low, high;
    if (!elf_address_of_offset(file, offset, &own_start))
        return earlier;
    dwfl_module_info(file->module, NULL, &low, &high, NULL, NULL, NULL, NULL);
    return add_mapping(symbols, (Mapping){low + start - own_start, high + start - own_start,
                                          start - own_start, file, .earlier = earlier});
}

static int by_time(const void *left, const void *right)
{
    const char *a = strchr(*(char *const *)left, ' '), *b = strchr(*(char *const *)right, ' ');
    uint64_t first = a ? strtoull(a, NULL, 16) : 0, second = b ? strtoull(b, NULL, 16) : 0;
    return (first > second) - (first < second);
}

void symbols_add_mappings(Symbols *symbols, const char *mappings)
{
    char **lines = g_strsplit(mappings, "\n", 0);
    qsort(lines, g_strv_length(lines), sizeof *lines, by_time);
    for (char **line = lines; *line; line++) {
        uint32_t process, parent;
        uint64_t start, offset;
        int path = 0;
        if (sscanf(*line, "fork %*x %" SCNx32 " %" SCNx32, &process, &parent) == 2)
            g_hash_table_insert(symbols->processes, GUINT_TO_POINTER(process),
                                g_hash_table_lookup(symbols->processes, GUINT_TO_POINTER(parent)));
        else if (sscanf(*line, "map %*x %" SCNx32 " %" SCNx64 " %*x %" SCNx64 " %n", &process, &start,
                        &offset, &path) == 3 &&
                 path)
            g_hash_table_insert(symbols->processes, GUINT_TO_POINTER(process),
                                map_file(symbols, *line + path, start, offset,
                                         g_hash_table_lookup(symbols->processes, GUINT_TO_POINTER(process))));
    }
    g_strfreev(lines);
}

static int by_start(const void *left, const void *right)
{
    const Mapping *a = left, *b = right;
    return (a->start > b->start) - (a->start < b->start);
}

/* The memory of the others may have been freed, and be another module's by now. */
static const char lasting_sections[] = ".@(text|data|bss|rodata|noinstr|gnu.linkonce)*";

/* Until its file is opened, a module's section is taken to reach the next one. */
void symbols_add_kernel(Symbols *symbols, const Kernel *kernel, const char *sections)
{
    Arena *arena = symbols->arena;
    Mapping *all = NULL;
    size_t count = 0;
    char module[NAME_MAX + 1], section[NAME_MAX + 1];
    uint64_t start;
    for (int length; sscanf(sections, "%255s %255s %" SCNx64 "%n", module, section, &start, &length) == 3;
         sections += length)
        if (start >> 63 && fnmatch(lasting_sections, section, FNM_EXTMATCH) == 0)
            *ARENA_PUSH(arena, all, count) = (Mapping){start, UINT64_MAX, .module = arena_text(arena, module),
                                                       .section = arena_text(arena, section)};
    if (count)
        qsort(all, count, sizeof *all, by_start);
    for (size_t i = 0; i < count; i++) {
        all[i].end = i + 1 < count ? all[i + 1].start : all[i].end;
        all[i].earlier = i ? &all[i - 1] : NULL;
    }
    ElfFile *vmlinux = symbols_open_file(symbols, kernel->vmlinux);
    uint64_t low = UINT64_MAX, high = 0;
    for (const ElfSymbol *symbol = vmlinux->symbols; symbol < vmlinux->symbols + vmlinux->symbol_count;
         symbol++) {
        low = symbol->start >> 63 ? MIN(low, symbol->start) : low;
        high = MAX(high, symbol->start + symbol->size);
    }
    symbols->kernel =
        add_mapping(symbols, (Mapping){low, high, 0, vmlinux, .earlier = count ? &all[count - 1] : NULL});
    symbols->modules = kernel->debug_modules;
}

static void open_module(Symbols *symbols, Mapping *mapping)
{
    const char *path = kernel_module_file(symbols->arena, symbols->modules, mapping->module);
    ElfFile *file = path ? symbols_open_file(symbols, path) : NULL;
    GElf_Addr bias;
    Elf *elf = file && file->module ? dwfl_module_getelf(file->module, &bias) : NULL;
    size_t names;
    mapping->module = NULL;
    mapping->end = mapping->start;
    for (Elf_Scn *section = NULL;
         elf && elf_getshdrstrndx(elf, &names) == 0 && (section = elf_nextscn(elf, section));) {
        GElf_Shdr header;
        if (gelf_getshdr(section, &header) &&
            g_strcmp0(elf_strptr(elf, names, header.sh_name), mapping->section) == 0) {
            mapping->file = file;
            mapping->end = mapping->start + header.sh_size;
            mapping->bias = mapping->start - header.sh_addr - bias;
        }
    }
}

KernelAddresses symbols_find_in_kernel(Symbols *symbols, const char *function, bool in_modules)
{
    KernelAddresses found = {0};
    for (Mapping *mapping = symbols->kernel; mapping; mapping = in_modules ? mapping->earlier : NULL) {
        if (mapping->module && strcmp(mapping->section, ".text") == 0)
            open_module(symbols, mapping);
        const ElfFile *file = mapping->file;
        for (size_t i = 0; file && i < file->symbol_count; i++) {
            uint64_t address = file->symbols[i].start + mapping->bias;
            if (address >= mapping->start && address < mapping->end &&
                elf_symbol_starts(file, &file->symbols[i], function))
                *ARENA_PUSH(symbols->arena, found.items, found.count) = address;
        }
    }
    return found;
}

FileAddress symbols_locate(Symbols *symbols, GuestAddress address)
{
    Mapping *mapping = address.address >> 63
                           ? symbols->kernel
                           : g_hash_table_lookup(symbols->processes, GUINT_TO_POINTER(address.process));
    for (; mapping; mapping = mapping->earlier) {
        if (mapping->module && address.address >= mapping->start && address.address < mapping->end)
            open_module(symbols, mapping);
        if (address.address >= mapping->start && address.address < mapping->end)
            return (FileAddress){mapping->file, address.address - mapping->bias};
    }
    return (FileAddress){0};
}

const char *symbols_function(Symbols *symbols, GuestAddress code)
{
    FileAddress place = symbols_locate(symbols, code);
    if (!place.file)
        return code.address >> 63 ? "[kernel]" : "[user]";
    const ElfSymbol *symbol = elf_symbol_at(place.file, place.address);
    gpointer key = symbol ? (gpointer)symbol : place.file;
    const char *name = g_hash_table_lookup(symbols->names, key);
    if (!name) {
        name = symbol ? elf_symbol_name(place.file, symbol)
                      : arena_format(symbols->arena, "[%s]", place.file->name);
        g_hash_table_insert(symbols->names, key, (gpointer)name);
    }
    return name;
}
