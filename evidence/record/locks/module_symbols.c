#include "evidence/record/locks/module_symbols.h"

#include <dwarf.h>
#include <elfutils/libdwfl.h>
#include <stdlib.h>
#include <string.h>

#include "base/process.h"

enum { DEEPEST_TYPE = 64, LARGEST_WRAPPER_BYTES = 384 };

/* DWARF's numbers for them. */
#if defined(__aarch64__)
enum { FRAME_POINTER = 29, STACK_POINTER = 31 };
#else
enum { FRAME_POINTER = 6, STACK_POINTER = 7 };
#endif

typedef struct {
    uint64_t address;
    Dwarf_Die type;
} StaticVariable;

typedef struct {
    const char *name;
    uint64_t start, size;
} SymbolSpan;

struct ModuleSymbols {
    Arena *arena;
    Dwfl *session;
    Dwfl_Module *module;
    SymbolSpan latest; /* libdw searches the whole table each time, and the locks of an array come together */
    StaticVariable *variables;
    size_t variable_count;
    bool has_read_variables;
};

ModuleSymbols *module_symbols_open(Arena *arena, const char *path)
{
    static const Dwfl_Callbacks callbacks = {.find_debuginfo = dwfl_standard_find_debuginfo};
    ModuleSymbols *module = ARENA_NEW(arena, ModuleSymbols, 1);
    module->arena = arena;
    module->session = dwfl_begin(&callbacks);
    if (!module->session)
        memory_exhausted();
    module->module = dwfl_report_elf(module->session, path, path, -1, 0, true);
    dwfl_report_end(module->session, NULL, NULL);
    return module;
}

void module_symbols_close(ModuleSymbols *module)
{
    dwfl_end(module->session);
}

static const char *demangled(Arena *arena, const char *symbol)
{
    Process filter = {0};
    if (strncmp(symbol, "_Z", 2) == 0 &&
        process_run(&filter, (const char *[]){"c++filt", "-p", symbol, NULL}) == 0 && filter.succeeded &&
        filter.output.length > 1)
        symbol = filter.output.bytes;
    const char *name = arena_slice(arena, symbol, strcspn(symbol, "@\n"));
    process_free(&filter);
    return name;
}

static SymbolSpan symbol_at(ModuleSymbols *module, uint64_t address)
{
    if (address - module->latest.start < module->latest.size)
        return module->latest;
    GElf_Off offset = 0;
    GElf_Sym symbol;
    const char *name = module->module
                           ? dwfl_module_addrinfo(module->module, address, &offset, &symbol, NULL, NULL, NULL)
                           : NULL;
    if (!name || !*name || offset >= symbol.st_size)
        return (SymbolSpan){0};
    return module->latest = (SymbolSpan){demangled(module->arena, name), address - offset, symbol.st_size};
}

const char *module_function_at(ModuleSymbols *module, uint64_t address)
{
    return symbol_at(module, address).name;
}

static bool is_saved_at(Dwarf_Frame *frame, int number, int64_t *offset)
{
    Dwarf_Op room[3], *operations;
    size_t count;
    if (dwarf_frame_register(frame, number, room, &operations, &count) != 0 || count != 2 ||
        operations[1].atom != DW_OP_plus_uconst)
        return false;
    *offset = (int64_t)operations[1].number;
    return true;
}

WrapperFrame module_wrapper_frame(ModuleSymbols *module, uint64_t address)
{
    WrapperFrame rule = {0};
    Dwarf_Addr bias;
    Dwarf_CFI *table = module->module ? dwfl_module_eh_cfi(module->module, &bias) : NULL;
    Dwarf_Frame *frame;
    if (!table || symbol_at(module, address).size > LARGEST_WRAPPER_BYTES ||
        dwarf_cfi_addrframe(table, address - bias, &frame) != 0)
        return rule;
    Dwarf_Op *base;
    size_t count;
    if (dwarf_frame_cfa(frame, &base, &count) == 0 && count == 1 && base->atom == DW_OP_bregx) {
        rule.is_by_frame_pointer = base->number == FRAME_POINTER;
        rule.frame_size = (int64_t)base->number2;
        rule.is_known = (rule.is_by_frame_pointer || base->number == STACK_POINTER) &&
                        is_saved_at(frame, dwarf_frame_info(frame, NULL, NULL, NULL), &rule.return_at);
    }
    free(frame);
    return rule;
}

const char *module_source_at(ModuleSymbols *module, uint64_t address)
{
    int line, column;
    Dwfl_Line *row = module->module ? dwfl_module_getsrc(module->module, address) : NULL;
    const char *file = row ? dwfl_lineinfo(row, NULL, &line, &column, NULL, NULL) : NULL;
    return file ? arena_format(module->arena, "%s:%d:%d", file, line, column) : NULL;
}

static bool type_of(Dwarf_Die *die, Dwarf_Die *type)
{
    Dwarf_Attribute attribute;
    return dwarf_formref_die(dwarf_attr_integrate(die, DW_AT_type, &attribute), type) != NULL;
}

static bool static_address(Dwarf_Die *variable, Dwarf_Addr *address)
{
    Dwarf_Attribute location, indexed;
    Dwarf_Op *operations;
    size_t count;
    if (dwarf_getlocation(dwarf_attr(variable, DW_AT_location, &location), &operations, &count) != 0 ||
        count != 1)
        return false;
    *address = operations->number;
    return operations->atom == DW_OP_addr ||
           (operations->atom == DW_OP_addrx && dwarf_getlocation_attr(&location, operations, &indexed) == 0 &&
            dwarf_formaddr(&indexed, address) == 0);
}

static void gather_variables(ModuleSymbols *module, Dwarf_Die *scope, Dwarf_Addr bias, int depth)
{
    Dwarf_Die child, type;
    for (int end = dwarf_child(scope, &child); !end; end = dwarf_siblingof(&child, &child)) {
        int tag = dwarf_tag(&child);
        Dwarf_Addr address;
        if (tag == DW_TAG_variable && static_address(&child, &address) && type_of(&child, &type))
            *ARENA_PUSH(module->arena, module->variables, module->variable_count) =
                (StaticVariable){address + bias, type};
        else if ((tag == DW_TAG_namespace || tag == DW_TAG_subprogram || tag == DW_TAG_lexical_block) &&
                 depth < DEEPEST_TYPE)
            gather_variables(module, &child, bias, depth + 1);
    }
}

static int by_address(const void *a, const void *b)
{
    const StaticVariable *first = a, *second = b;
    return (first->address > second->address) - (first->address < second->address);
}

static StaticVariable *variable_at(ModuleSymbols *module, uint64_t address)
{
    if (!module->has_read_variables) {
        module->has_read_variables = true;
        Dwarf_Addr bias;
        for (Dwarf_Die *unit = NULL; (unit = dwfl_module_nextcu(module->module, unit, &bias));)
            gather_variables(module, unit, bias, 0);
        if (module->variables)
            qsort(module->variables, module->variable_count, sizeof *module->variables, by_address);
    }
    return module->variables ? bsearch(&(StaticVariable){.address = address}, module->variables,
                                       module->variable_count, sizeof *module->variables, by_address)
                             : NULL;
}

static uint64_t size_of(Dwarf_Die *type)
{
    Dwarf_Word size;
    return dwarf_aggregate_size(type, &size) == 0 ? size : 0;
}

static bool is_lock_type(Dwarf_Die *type)
{
    static const char *const names[] = {"pthread_mutex_t", "pthread_rwlock_t", "pthread_spinlock_t"};
    const char *name = dwarf_diename(type);
    for (size_t i = 0; name && i < COUNT_OF(names); i++)
        if (strcmp(name, names[i]) == 0)
            return true;
    return false;
}

static const char *path_to_lock(Arena *arena, Dwarf_Die *type, uint64_t offset, int depth);

static const char *path_through_members(Arena *arena, Dwarf_Die *type, uint64_t offset, int depth)
{
    Dwarf_Die member, inner;
    for (int end = dwarf_child(type, &member); !end; end = dwarf_siblingof(&member, &member)) {
        Dwarf_Attribute location;
        Dwarf_Word start = 0;
        dwarf_formudata(dwarf_attr(&member, DW_AT_data_member_location, &location), &start);
        if ((dwarf_tag(&member) != DW_TAG_member && dwarf_tag(&member) != DW_TAG_inheritance) ||
            dwarf_hasattr(&member, DW_AT_declaration) || !type_of(&member, &inner) ||
            offset - start >= size_of(&inner))
            continue;
        const char *rest = path_to_lock(arena, &inner, offset - start, depth + 1),
                   *name = dwarf_diename(&member);
        /* The insides of std::mutex and its like would only lengthen the name. */
        bool is_shown = name && strncmp(name, "_M_", 3) != 0 && strncmp(name, "__", 2) != 0;
        if (rest)
            return is_shown ? arena_format(arena, ".%s%s", name, rest) : rest;
    }
    return NULL;
}

/* ".member.member", or "" if the type is the lock. NULL if no lock starts at that offset. */
static const char *path_to_lock(Arena *arena, Dwarf_Die *type, uint64_t offset, int depth)
{
    Dwarf_Die inner;
    if (is_lock_type(type) || depth > DEEPEST_TYPE)
        return offset == 0 && depth <= DEEPEST_TYPE ? "" : NULL;
    switch (dwarf_tag(type)) {
    case DW_TAG_structure_type:
    case DW_TAG_class_type:
    case DW_TAG_union_type:
        return path_through_members(arena, type, offset, depth);
    case DW_TAG_array_type:
        return type_of(type, &inner) && size_of(&inner)
                   ? path_to_lock(arena, &inner, offset % size_of(&inner), depth + 1)
                   : NULL;
    case DW_TAG_typedef:
    case DW_TAG_const_type:
    case DW_TAG_volatile_type:
        return type_of(type, &inner) ? path_to_lock(arena, &inner, offset, depth + 1) : NULL;
    default:
        return NULL;
    }
}

/* A function's own static variable is "name.3" among the symbols. */
static int name_length(const char *symbol)
{
    return (int)strcspn(symbol, ".");
}

VariableName module_lock_at(ModuleSymbols *module, uint64_t address)
{
    SymbolSpan symbol = symbol_at(module, address);
    if (!symbol.name)
        return (VariableName){0};
    StaticVariable *variable = variable_at(module, symbol.start);
    const char *path =
        variable ? path_to_lock(module->arena, &variable->type, address - symbol.start, 0) : NULL;
    return (VariableName){
        arena_format(module->arena, "%.*s%s", name_length(symbol.name), symbol.name, path ? path : ""),
        path != NULL};
}

VariableName module_lock_behind(ModuleSymbols *module, uint64_t address, uint64_t distance)
{
    SymbolSpan symbol = symbol_at(module, address);
    if (!symbol.name || symbol.size != sizeof(void *))
        return (VariableName){0};
    StaticVariable *variable = variable_at(module, symbol.start);
    Dwarf_Die pointer, object;
    const char *path = NULL;
    if (!variable)
        path = distance == 0 ? "" : NULL;
    else if (dwarf_peel_type(&variable->type, &pointer) == 0 && dwarf_tag(&pointer) == DW_TAG_pointer_type &&
             type_of(&pointer, &object))
        path = path_to_lock(module->arena, &object, distance, 0);
    if (!path)
        return (VariableName){0};
    return (VariableName){arena_format(module->arena, "%.*s%s%s", name_length(symbol.name), symbol.name,
                                       *path ? "->" : "", *path ? path + 1 : ""),
                          variable != NULL};
}
