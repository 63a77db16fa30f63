#include "import/estimate/known.h"

#include <fnmatch.h>
#include <stdio.h>
#include <string.h>

#include "model/bundled.h"
#include "readers/scan/tokens.h"

enum { MOST_CELLS = 6, PATTERN_SIZE = 128 };

static const SymbolRole work = {"*", ROLE_WORK, NULL};

/* The cells of the next row; "-" is NULL. False at the end of the table. */
static bool next_row(Arena *arena, const char **cursor, const char *cells[MOST_CELLS])
{
    while (**cursor) {
        size_t length = strcspn(*cursor, "\n");
        const char *line = arena_slice(arena, *cursor, length);
        *cursor += length + ((*cursor)[length] == '\n');
        if (!*line || *line == '#')
            continue;
        Word words[MOST_CELLS];
        size_t count = words_split_at(line, '\t', words, MOST_CELLS);
        for (size_t i = 0; i < MOST_CELLS; i++)
            cells[i] = i >= count || word_is(words[i], "-")
                           ? NULL
                           : arena_slice(arena, words[i].text, words[i].length);
        return true;
    }
    return false;
}

static SymbolRole read_role(const char *patterns, const char *role)
{
    const char *kind = line_after(role, "spin");
    return (SymbolRole){patterns,
                        kind                         ? ROLE_SPIN
                        : strcmp(role, "entry") == 0 ? ROLE_ENTRY
                        : strcmp(role, "idle") == 0  ? ROLE_IDLE
                                                     : ROLE_WORK,
                        kind};
}

void known_open(Known *known, Arena *arena, const char *const *spinners, size_t spinner_count)
{
    *known = (Known){.arena = arena};
    const char *cells[MOST_CELLS];
    for (const char *at = bundled_find("lock-classes.tsv", BUNDLED_DATA)->bytes;
         next_row(arena, &at, cells);) {
        LockClass *class = ARENA_PUSH(arena, known->classes, known->class_count);
        *class = (LockClass){cells[0], cells[1] ? cells[1] : "", cells[2], cells[3], 0, cells[5]};
        if (cells[4])
            word_decimal(word_of(cells[4]), &class->per_call);
    }
    for (size_t i = 0; i < spinner_count; i++) {
        name_map_put(&known->role_of, spinners[i], known->role_count);
        *ARENA_PUSH(arena, known->roles, known->role_count) = read_role(spinners[i], "spin ttas");
    }
    for (const char *at = bundled_find("symbol-roles.tsv", BUNDLED_DATA)->bytes; next_row(arena, &at, cells);)
        *ARENA_PUSH(arena, known->roles, known->role_count) = read_role(cells[0], cells[1] ? cells[1] : "");
}

void known_close(Known *known)
{
    name_map_free(&known->role_of);
}

static bool matches_any(const char *patterns, const char *name)
{
    char pattern[PATTERN_SIZE];
    for (Word word; (word = word_next(&patterns)).length;) {
        snprintf(pattern, sizeof pattern, "%.*s", (int)word.length, word.text);
        if (fnmatch(pattern, name, 0) == 0)
            return true;
    }
    return false;
}

const SymbolRole *known_role(Known *known, const char *symbol)
{
    size_t row = name_map_get(&known->role_of, symbol);
    if (row == NAME_MISSING) {
        const char *plain = plain_symbol(known->arena, symbol);
        for (row = 0; row < known->role_count && !matches_any(known->roles[row].patterns, plain);)
            row++;
        name_map_put(&known->role_of, symbol, row);
    }
    return row < known->role_count ? &known->roles[row] : &work;
}

static bool is_named(const LockClass *class, const char *name, const char *member)
{
    return fnmatch(class->name, name, 0) == 0 || fnmatch(class->name, member, 0) == 0;
}

const LockClass *known_class(const Known *known, const char *name, const char *caller)
{
    const char *member = name ? lock_member(known->arena, name) : NULL;
    caller = caller ? plain_symbol(known->arena, caller) : NULL;
    for (size_t i = 0; i < known->class_count; i++) {
        const LockClass *class = &known->classes[i];
        bool is_caller = caller && matches_any(class->callers, caller);
        bool needs_caller = *class->name == '&' && *class->callers && caller;
        if (name ? is_named(class, name, member) && (is_caller || !needs_caller) : is_caller)
            return class;
    }
    return NULL;
}

const char *plain_symbol(Arena *arena, const char *symbol)
{
    static const char *const tails[] = {"_[",         " (inlined)", "+0x",   ".isra", ".part",
                                        ".constprop", ".cold",      ".llvm", "@"};
    Word plain = word_of(symbol);
    for (size_t i = 0; i < COUNT_OF(tails); i++)
        plain = word_before(plain, tails[i]);
    return plain.length && symbol[plain.length] ? arena_slice(arena, plain.text, plain.length) : symbol;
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
    return arena_slice(arena, rest.text, rest.length);
}
