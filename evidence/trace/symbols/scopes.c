#include "evidence/trace/symbols/scopes.h"

#include <dwarf.h>
#include <string.h>

enum { DEEPEST_NAMESPACE = 16 };

/* libdw would search the whole unit for each address. */
typedef struct {
    Dwarf_Die *functions, *variables;
    size_t function_count, variable_count;
} UnitScopes;

bool die_type(Dwarf_Die *die, Dwarf_Die *type)
{
    Dwarf_Attribute attribute;
    return dwarf_formref_die(dwarf_attr_integrate(die, DW_AT_type, &attribute), type) != NULL;
}

static bool has_fixed_address(Dwarf_Die *variable)
{
    Dwarf_Attribute location;
    Dwarf_Op *operations;
    size_t count;
    return dwarf_getlocation(dwarf_attr(variable, DW_AT_location, &location), &operations, &count) == 0 &&
           count == 1 && (operations->atom == DW_OP_addr || operations->atom == DW_OP_addrx);
}

static void gather(Arena *arena, Dwarf_Die *scope, int depth, UnitScopes *unit)
{
    Dwarf_Die child;
    bool is_local = dwarf_tag(scope) == DW_TAG_subprogram;
    for (int more = dwarf_child(scope, &child); more == 0; more = dwarf_siblingof(&child, &child)) {
        int tag = dwarf_tag(&child);
        bool has_code = tag == DW_TAG_subprogram &&
                        (dwarf_hasattr(&child, DW_AT_low_pc) || dwarf_hasattr(&child, DW_AT_ranges));
        if (has_code)
            *ARENA_PUSH(arena, unit->functions, unit->function_count) = child;
        if (tag == DW_TAG_variable && (!is_local || has_fixed_address(&child)))
            *ARENA_PUSH(arena, unit->variables, unit->variable_count) = child;
        if ((has_code || tag == DW_TAG_namespace) && depth < DEEPEST_NAMESPACE)
            gather(arena, &child, depth + 1, unit);
    }
}

/* Without .debug_aranges, which clang and Go do not write, libdw finds no unit. */
static Dwarf_Die *find_unit(ElfFile *file, uint64_t address, Dwarf_Addr *bias)
{
    Dwarf_Die *die = file->module ? dwfl_module_addrdie(file->module, address, bias) : NULL;
    Dwarf *dwarf = die || !file->module ? NULL : dwfl_module_getdwarf(file->module, bias);
    Dwarf_Aranges *ranges;
    size_t count = 0;
    if (!dwarf || (dwarf_getaranges(dwarf, &ranges, &count) == 0 && count > 0))
        return die;
    while ((die = dwfl_module_nextcu(file->module, die, bias)) && dwarf_haspc(die, address - *bias) != 1)
        continue;
    return die;
}

static const UnitScopes *read_unit(ElfFile *file, Dwarf_Die *die)
{
    UnitScopes *unit = g_hash_table_lookup(file->units, die->addr);
    if (!unit) {
        g_hash_table_insert(file->units, die->addr, unit = ARENA_NEW(file->arena, UnitScopes, 1));
        gather(file->arena, die, 0, unit);
    }
    return unit;
}

Scopes scopes_at(ElfFile *file, uint64_t address)
{
    Dwarf_Addr bias = 0;
    Dwarf_Die *die = find_unit(file, address, &bias);
    Scopes scopes = {.address = address - bias};
    const UnitScopes *unit = die ? read_unit(file, die) : NULL;
    for (size_t i = 0; unit && i < unit->function_count && !scopes.count; i++)
        if (dwarf_haspc(&unit->functions[i], scopes.address) == 1) {
            scopes.unit = *die;
            scopes.dies[scopes.count++] = unit->functions[i];
        }
    Dwarf_Die child;
    for (int more = scopes.count ? dwarf_child(scopes.dies, &child) : 1;
         more == 0 && scopes.count < MOST_SCOPES;) {
        int tag = dwarf_tag(&child);
        bool holds = (tag == DW_TAG_inlined_subroutine || tag == DW_TAG_lexical_block) &&
                     dwarf_haspc(&child, scopes.address) == 1;
        if (holds)
            scopes.dies[scopes.count++] = child;
        more = holds ? dwarf_child(&child, &child) : dwarf_siblingof(&child, &child);
    }
    return scopes;
}

bool scopes_have_name(ElfFile *file, uint64_t address, bool (*test)(const char *name))
{
    Scopes scopes = scopes_at(file, address);
    for (Dwarf_Die *scope = scopes.dies; scope < scopes.dies + scopes.count; scope++)
        if (dwarf_diename(scope) && test(dwarf_diename(scope)))
            return true;
    return false;
}

static const char *place(ElfFile *file, Dwarf_Die *unit, const char *path, uint64_t line)
{
    Dwarf_Attribute attribute;
    const char *folder = dwarf_formstring(dwarf_attr(unit, DW_AT_comp_dir, &attribute));
    if (!path)
        return NULL;
    if (folder && g_str_has_prefix(path, folder) && path[strlen(folder)] == '/')
        path += strlen(folder) + 1;
    const char *tree = *path == '/' ? strstr(path, "/linux-") : NULL; /* of a kernel's assembler */
    path = tree && strchr(tree + 1, '/') ? strchr(tree + 1, '/') + 1 : path;
    /* A tree that was built elsewhere is named from where the two part. */
    while (g_str_has_prefix(path, "../") || g_str_has_prefix(path, "./"))
        path = strchr(path, '/') + 1;
    return arena_format(file->arena, "%s:%" G_GUINT64_FORMAT, path, line);
}

const char *scopes_source(ElfFile *file, uint64_t address)
{
    Scopes scopes = scopes_at(file, address);
    for (Dwarf_Die *scope = scopes.dies; scope < scopes.dies + scopes.count; scope++) {
        Dwarf_Attribute attribute;
        Dwarf_Word number, line;
        Dwarf_Files *files;
        if (dwarf_formudata(dwarf_attr(scope, DW_AT_call_file, &attribute), &number) == 0 &&
            dwarf_formudata(dwarf_attr(scope, DW_AT_call_line, &attribute), &line) == 0 &&
            dwarf_getsrcfiles(&scopes.unit, &files, NULL) == 0)
            return place(file, &scopes.unit, dwarf_filesrc(files, number, NULL, NULL), line);
    }
    int line;
    Dwarf_Line *row = scopes.count ? dwarf_getsrc_die(&scopes.unit, scopes.address) : NULL;
    return row && dwarf_lineno(row, &line) == 0
               ? place(file, &scopes.unit, dwarf_linesrc(row, NULL, NULL), (uint64_t)line)
               : NULL;
}

bool scopes_type_of_global(ElfFile *file, uint64_t code, const ElfSymbol *symbol, Dwarf_Die *type)
{
    Dwarf_Addr bias;
    Dwarf_Die *die = find_unit(file, code, &bias);
    const UnitScopes *unit = die ? read_unit(file, die) : NULL;
    const char *plain = elf_symbol_name(file, symbol),
               *last = strrchr(plain, ':') ? strrchr(plain, ':') + 1 : plain;
    for (size_t i = unit ? unit->variable_count : 0; i-- > 0;)
        if (g_strcmp0(dwarf_diename(&unit->variables[i]), last) == 0)
            return die_type(&unit->variables[i], type);
    return false;
}
