#include "infer/profile/catalog.h"

#include <string.h>

#include "evidence/readers/scan/tokens.h"
#include "model/data_table.h"
#include "model/lock_kinds.h"

static const SymbolRole work = {"*", ROLE_WORK, NULL, NULL}, users_spinner = {"*", ROLE_SPIN, "ttas", NULL};

static SymbolRole read_role(const DataRow *row)
{
    static const char *const names[] = {[ROLE_WORK] = "work",     [ROLE_SPIN] = "spin",
                                        [ROLE_ENTRY] = "entry",   [ROLE_SYSTEM_CALL] = "system_call",
                                        [ROLE_READER] = "reader", [ROLE_SIGNAL] = "signal",
                                        [ROLE_IDLE] = "idle"};
    SymbolRole role = {row->cells[0], ROLE_WORK, row->cells[2], row->cells[3]};
    for (size_t i = 0; i < COUNT_OF(names); i++)
        role.role = strcmp(row->cells[1], names[i]) == 0 ? (FunctionRole)i : role.role;
    return role;
}

SymbolCatalog catalog_read(Arena *arena, const char *const *spinners, size_t spinner_count)
{
    SymbolCatalog catalog = {arena, spinners, spinner_count, NULL, NULL, 0, 0};
    DataRow row;
    for (const char *at = data_table("lock-classes.tsv"); data_table_next(arena, &at, &row);) {
        const char *const *cells = row.cells;
        *ARENA_PUSH(arena, catalog.classes, catalog.class_count) =
            (LockClass){cells[0], cells[1] ? cells[1] : "", cells[2], cells[3], data_cell_number(cells[4])};
    }
    for (const char *at = data_table("symbol-roles.tsv"); data_table_next(arena, &at, &row);)
        *ARENA_PUSH(arena, catalog.roles, catalog.role_count) = read_role(&row);
    return catalog;
}

const SymbolRole *catalog_role(const SymbolCatalog *catalog, const char *symbol)
{
    for (size_t i = 0; i < catalog->spinner_count; i++)
        if (symbol_is_meant(catalog->arena, catalog->spinners[i], symbol))
            return &users_spinner;
    const char *bare = bare_symbol(catalog->arena, symbol);
    for (size_t row = 0; row < catalog->role_count; row++)
        if (patterns_match(catalog->roles[row].patterns, bare))
            return &catalog->roles[row];
    return &work;
}

/* A function may take locks of several types, and a tool that skips frames credits it with its callees' too.
 */
static bool is_like(const LockClass *class, const char *kind)
{
    const LockTraits *own = lock_traits_named(class->kind), *seen = lock_traits_named(kind);
    return !kind || (own->sleeps == seen->sleeps && own->readers_share == seen->readers_share);
}

const LockClass *catalog_class(const SymbolCatalog *catalog, const char *name, const char *caller,
                               const char *kind)
{
    const char *member = name ? lock_member(catalog->arena, name) : NULL;
    caller = caller ? plain_symbol(catalog->arena, caller) : NULL;
    for (size_t i = 0; i < catalog->class_count; i++) {
        const LockClass *class = &catalog->classes[i];
        bool is_caller = caller && patterns_match(class->callers, caller);
        bool needs_caller = *class->name == '&' && *class->callers && caller;
        bool is_named = name && (patterns_match(class->name, name) || patterns_match(class->name, member));
        if (name ? is_named && (is_caller || !needs_caller) : is_caller && is_like(class, kind))
            return class;
    }
    return NULL;
}

const char *plain_symbol(Arena *arena, const char *symbol)
{
    Word plain = symbol_without_suffix(word_of(symbol));
    return plain.length && symbol[plain.length] ? arena_slice(arena, plain.text, plain.length) : symbol;
}

const char *bare_symbol(Arena *arena, const char *symbol)
{
    symbol = plain_symbol(arena, symbol);
    Word bare = word_of(symbol);
    bare.length -= word_ends(bare, ") const") ? strlen(" const") : 0;
    if (!word_ends(bare, ")"))
        return symbol;
    size_t depth = 0;
    do {
        char last = bare.text[--bare.length];
        depth = last == ')' ? depth + 1 : last == '(' ? depth - 1 : depth;
    } while (depth && bare.length);
    return bare.length ? arena_slice(arena, bare.text, bare.length) : symbol;
}

bool symbol_is_meant(Arena *arena, const char *name, const char *symbol)
{
    if (!strstr(symbol, name))
        return false;
    Word bare = word_of(bare_symbol(arena, symbol));
    return strcmp(name, symbol) == 0 || strcmp(name, plain_symbol(arena, symbol)) == 0 ||
           word_is(bare, name) || word_ends(bare, arena_format(arena, "::%s", name));
}

/* Older kernels wrap a spinlock's name as "&(&zone->lock)->rlock". */
const char *lock_member(Arena *arena, const char *name)
{
    Word rest =
        word_before(word_before(word_before(word_before(word_of(name), ")->rlock"), ".rlock"), "#"), "/");
    for (const char *arrow; (arrow = memmem(rest.text, rest.length, "->", 2));)
        rest = word_between(arrow + 2, rest.text + rest.length);
    while (rest.length && strchr("&(", *rest.text))
        rest = (Word){rest.text + 1, rest.length - 1};
    for (const char *element; (element = memmem(rest.text, rest.length, "].", 2));)
        rest = word_between(element + 2, rest.text + rest.length);
    return arena_slice(arena, rest.text, rest.length);
}
