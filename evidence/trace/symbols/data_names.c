#include "evidence/trace/symbols/data_names.h"

#include <dwarf.h>

#include "evidence/trace/symbols/definitions.h"
#include "evidence/trace/symbols/members.h"

/* A struct of no more than this is most likely a member of another. */
enum {
    SMALL_STRUCT = 64,
    MOST_MOVES = 8,
    PAGE_ENTRY_BYTES = 64,
    X86_FRAME_POINTER = 6,
    X86_FRAME_TO_CFA = 16
};

static DataName name_member(Arena *arena, const char *whole, uint64_t whole_size, const TypeMember *member)
{
    return (DataName){arena_format(arena, "%s%s", whole, member->path),
                      member->offset,
                      member->size,
                      member->stride ? member->stride : whole_size,
                      member->stride != 0,
                      .type_name = type_name((Dwarf_Die *)&member->type)};
}

static bool type_of_global(Symbols *symbols, ElfFile *file, const ElfSymbol *symbol, CodePath path,
                           Dwarf_Die *type)
{
    for (size_t i = 0; i < path.count; i++) {
        FileAddress code = symbols_locate(symbols, path.code[i]);
        if (code.file == file && scopes_type_of_global(file, code.address, symbol, type))
            return true;
    }
    return false;
}

DataName data_name_of_global(Arena *arena, Symbols *symbols, GuestAddress data, uint64_t size, CodePath path)
{
    FileAddress place = symbols_locate(symbols, data);
    if (!place.file)
        return (DataName){0};
    const ElfSymbol *symbol = elf_symbol_at(place.file, place.address);
    if (!symbol)
        return (DataName){arena_format(arena, "%s+%#" G_GINT64_MODIFIER "x", place.file->name, place.address),
                          0, size, size, .is_element = false};
    const char *name = elf_symbol_name(place.file, symbol);
    uint64_t offset = place.address - symbol->start;
    Dwarf_Die type;
    TypeMember member;
    if (type_of_global(symbols, place.file, symbol, path, &type) &&
        member_at(arena, &type, offset, size, &member))
        return name_member(arena, name, symbol->size, &member);
    return (DataName){offset ? arena_format(arena, "%s+%" G_GUINT64_FORMAT, name, offset) : name, offset,
                      size, symbol->size, .lacks_type = true};
}

/* A register holds the address of a `type`, plus `offset`. Without debug information, it may yet be known for
 * the `this` of a class. */
typedef struct {
    bool is_known, is_indexed;
    const char *class;
    Dwarf_Die type;
    int64_t offset;
} Pointer;

typedef struct {
    Arena *arena;
    Symbols *symbols;
    Decoder *decoder;
} Search;

static uint64_t size_of(Pointer pointer)
{
    return pointer.is_known ? type_size(&pointer.type) : 0;
}

static Pointer moved(Pointer pointer, Instruction by)
{
    pointer.offset += by.offset;
    pointer.is_indexed |= by.is_indexed;
    return pointer;
}

/* The larger struct, among those that hold `reach` bytes past the register. */
static Pointer better(Pointer one, Pointer other, int64_t reach)
{
    if (!one.is_known && other.class && other.offset + reach >= 0)
        return other;
    bool fits = other.is_known && type_name(&other.type) && other.offset + reach >= 0 &&
                ((uint64_t)(other.offset + reach) < size_of(other) || !one.is_known);
    return fits && (size_of(other) > size_of(one) || (uint64_t)(one.offset + reach) >= size_of(one)) ? other
                                                                                                     : one;
}

/* `slot` is where the frame holds it, for a `number` of NO_REGISTER. */
static Pointer variable_in(Dwarf_Die *variable, uint64_t address, int number, int64_t slot)
{
    Dwarf_Attribute location;
    Dwarf_Op *op;
    size_t count;
    Pointer pointer = {0};
    Dwarf_Die type;
    if (!dwarf_attr(variable, DW_AT_location, &location) ||
        dwarf_getlocation_addr(&location, address, &op, &count, 1) != 1 || count == 0)
        return pointer;
    bool is_there =
        count == 1 && (number == NO_REGISTER ? op->atom == DW_OP_fbreg && (int64_t)op->number == slot
                                             : op->atom == DW_OP_reg0 + number);
    bool is_near = count == 2 && number != NO_REGISTER && op->atom == DW_OP_breg0 + number &&
                   op[1].atom == DW_OP_stack_value;
    pointer.offset = is_near ? -(int64_t)op->number : 0;
    pointer.is_known =
        (is_there || is_near) && die_type(variable, &type) && type_pointee(&type, &pointer.type);
    return pointer;
}

static Pointer among_variables(FileAddress code, int number, int64_t slot, int64_t reach)
{
    Scopes scopes = scopes_at(code.file, code.address);
    Pointer best = {0};
    Dwarf_Die child;
    for (Dwarf_Die *scope = scopes.dies; scope < scopes.dies + scopes.count; scope++)
        for (int more = dwarf_child(scope, &child); more == 0; more = dwarf_siblingof(&child, &child))
            if (dwarf_tag(&child) == DW_TAG_variable || dwarf_tag(&child) == DW_TAG_formal_parameter)
                best = better(best, variable_in(&child, scopes.address, number, slot), reach);
    return best;
}

static Pointer loaded_from(const Search *search, Dwarf_Die *type, int64_t offset)
{
    TypeMember member;
    Pointer pointer = {0};
    pointer.is_known = offset >= 0 &&
                       member_at(search->arena, type, (uint64_t)offset, sizeof(uint64_t), &member) &&
                       type_pointee(&member.type, &pointer.type);
    return pointer;
}

static Pointer loaded_from_global(const Search *search, FileAddress code, uint64_t address)
{
    const ElfSymbol *symbol = elf_symbol_at(code.file, address);
    Dwarf_Die type;
    return symbol && scopes_type_of_global(code.file, code.address, symbol, &type)
               ? loaded_from(search, &type, (int64_t)(address - symbol->start))
               : (Pointer){0};
}

/* A class is told from a namespace by its capital. */
static const char *class_of(const Search *search, FileAddress code)
{
    const ElfSymbol *symbol = elf_symbol_at(code.file, code.address);
    const char *name = symbol ? elf_symbol_name(code.file, symbol) : "", *end = g_strrstr(name, "::"),
               *start = end;
    while (start && start > name && (g_ascii_isalnum(start[-1]) || start[-1] == '_'))
        start--;
    return start && g_ascii_isupper(*start) ? arena_slice(search->arena, start, (size_t)(end - start)) : NULL;
}

/* What the instructions lead to may be wrong, as where a pointer is cast. A struct must hold the small one
 * that the code is known to have. */
static bool holds(const Search *search, Pointer outer, Pointer inner)
{
    TypeMember member;
    return !outer.is_known || !inner.is_known || outer.offset < inner.offset ||
           (member_at(search->arena, &outer.type, (uint64_t)(outer.offset - inner.offset), 1, &member) &&
            (!type_is_opaque(&inner.type) || type_name(&member.type)));
}

/* What the register points to just before `code`. `callers` are those of its function. */
static Pointer follow(const Search *search, FileAddress code, CodePath callers, int number, int64_t reach,
                      int moves)
{
    if (!code.file || number < 0 || moves == MOST_MOVES)
        return (Pointer){0};
    Pointer named = among_variables(code, number, 0, reach), derived = {0};
    if (size_of(named) > SMALL_STRUCT)
        return named;
    Instruction setting = definition_before(search->decoder, &code, number);
    if (setting.move == MOVE_NONE && !named.is_known &&
        number == first_argument_register(decoder_architecture(search->decoder)))
        named.class = class_of(search, code);
    if (setting.move == MOVE_NONE && callers.count) {
        derived = follow(search, symbols_locate(search->symbols, *callers.code),
                         (CodePath){callers.code + 1, callers.count - 1}, number, reach, moves + 1);
    } else if (setting.move == MOVE_ADDRESS) {
        derived =
            moved(follow(search, code, callers, setting.base, reach + setting.offset, moves + 1), setting);
    } else if (setting.move == MOVE_LOAD && setting.base == ABSOLUTE) {
        derived = loaded_from_global(search, code, (uint64_t)setting.offset);
    } else if (setting.move == MOVE_LOAD) {
        Pointer holder =
            moved(follow(search, code, callers, setting.base, setting.offset, moves + 1), setting);
        derived = holder.is_known ? loaded_from(search, &holder.type, holder.offset)
                  : setting.base == X86_FRAME_POINTER
                      ? among_variables(code, NO_REGISTER, setting.offset - X86_FRAME_TO_CFA, reach)
                      : derived;
    }
    return holds(search, derived, named) ? better(named, derived, reach) : named;
}

/* Code reaches one member through a struct and through those that embed it, so the innermost names it. */
static DataName name_within(Arena *arena, Dwarf_Die whole, uint64_t offset, uint64_t size, bool is_exact)
{
    TypeMember member;
    uint64_t within = offset;
    Dwarf_Die base = type_innermost_at(whole, &within, (uint64_t)2 * SMALL_STRUCT);
    /* An access that is wider than the lock that it would be of shows that the type is wrong. */
    if (!member_at(arena, &base, within, size, &member) ||
        (type_is_opaque(&member.type) && size > type_size(&member.type) && size <= sizeof(uint64_t)))
        return (DataName){0};
    DataName name = name_member(arena, type_name(&base), type_size(&whole), &member);
    name.has_whole = is_exact;
    name.whole = whole;
    name.place_in_whole = offset;
    return name;
}

DataName data_name_by_type(Arena *arena, Symbols *symbols, Decoder *decoder, Instruction access,
                           uint64_t size, CodePath path)
{
    Search search = {arena, symbols, decoder};
    Pointer pointer = moved(follow(&search, symbols_locate(symbols, *path.code),
                                   (CodePath){path.code + 1, path.count - 1}, access.base, access.offset, 0),
                            access);
    if (pointer.is_known && pointer.offset >= 0)
        return name_within(arena, pointer.type, (uint64_t)pointer.offset, size, !pointer.is_indexed);
    if (!pointer.class || pointer.offset < 0)
        return (DataName){0};
    return (DataName){arena_format(arena, "%s+%" G_GINT64_FORMAT, pointer.class, pointer.offset),
                      .size = size};
}

DataName data_name_beside(Arena *arena, const DataName *neighbour, int64_t distance, uint64_t size)
{
    uint64_t offset = neighbour->place_in_whole + (uint64_t)distance;
    Dwarf_Die whole = neighbour->whole;
    /* Linux's folio is declared over several entries of the array of pages, and is most often one. */
    if (g_strcmp0(type_name(&whole), "folio") == 0)
        offset %= PAGE_ENTRY_BYTES;
    return offset < type_size(&whole) ? name_within(arena, whole, offset, size, false) : (DataName){0};
}
