/* What a scenario declares, by name, and whether anything uses it. */
#include <ctype.h>
#include <string.h>

#include "model/compile/compiler.h"
#include "model/schema/schema.h"

static const struct {
    const char *key, *noun, *verb;
} section_words[SYMBOLS_COUNT] = {
    [SYMBOLS_KEYS] = {"keys", "key", NULL},
    [SYMBOLS_STRUCTS] = {"structs", "struct", NULL},
    [SYMBOLS_DATA] = {"data", "variable", "read"},
    [SYMBOLS_LOCKS] = {"locks", "lock", "lock"},
    [SYMBOLS_FUNCTIONS] = {"functions", "function", "call"},
    [SYMBOLS_REQUESTS] = {"requests", "request", NULL},
    [SYMBOLS_TABLES] = {"tables", "table", "lookup"},
    [SYMBOLS_ALLOCATORS] = {"allocators", "allocator", "allocate"},
    [SYMBOLS_QUEUES] = {"queues", "queue", "defer"},
    [SYMBOLS_DISKS] = {"disks", "disk", "disk"},
    [SYMBOLS_CACHES] = {"caches", "cache", "cached"},
    [SYMBOLS_CEILINGS] = {"ceilings", "ceiling", "pass"},
};

const char *symbol_noun(SymbolKind kind)
{
    return section_words[kind].noun;
}

Name symbol_name(Compiler *compiler, const char *text)
{
    Name name = (Name)compiler->names.length;
    text_add_bytes(&compiler->names, text, strlen(text) + 1);
    return name;
}

uint32_t symbol_function(Compiler *compiler, const char *name)
{
    size_t known = name_map_get(&compiler->functions, name);
    if (known != NAME_MISSING)
        return (uint32_t)known;
    Program *program = compiler->program;
    name_map_put(&compiler->functions, name, program->function_count);
    ARRAY_PUSH(program->functions, program->function_count)->name = symbol_name(compiler, name);
    return program->function_count - 1;
}

void symbols_gather(Compiler *compiler)
{
    symbol_name(compiler, "");
    for (SymbolKind kind = 0; kind < SYMBOLS_COUNT; kind++) {
        SymbolTable *section = &compiler->sections[kind];
        const Node *map = node_get(compiler->root, section_words[kind].key);
        if (!map || map->kind != NODE_MAP)
            continue;
        section->map = map;
        section->count = (uint32_t)map->count;
        section->symbols = ARENA_NEW(&compiler->arena, Symbol, map->count);
        for (size_t i = 0; i < map->count; i++) {
            section->symbols[i].node = map->items[i];
            name_map_put(&section->indices, map->items[i]->key, i);
            if (kind == SYMBOLS_FUNCTIONS)
                symbol_function(compiler, map->items[i]->key);
        }
    }
}

void symbols_free(Compiler *compiler)
{
    for (SymbolKind kind = 0; kind < SYMBOLS_COUNT; kind++)
        name_map_free(&compiler->sections[kind].indices);
}

static void show_declaration(const char *section, Error *error)
{
    const Schema *declaration = schema_find_key(&schema_scenario, section)->type->item;
    error_append(error, " under `%s`; add one, as in %s: {NAME: %s}", section, section, declaration->example);
}

bool symbol_find(Compiler *compiler, SymbolKind kind, const Node *name, uint32_t *index)
{
    if (!word_expect(name, symbol_noun(kind), compiler->error))
        return false;
    SymbolTable *section = &compiler->sections[kind];
    size_t found = name_map_get(&section->indices, name->text);
    if (found != NAME_MISSING) {
        section->symbols[found].used = true;
        *index = (uint32_t)found;
        return true;
    }
    for (SymbolKind other = 0; other < SYMBOLS_COUNT; other++)
        if (section_words[other].verb && node_get(compiler->sections[other].map, name->text))
            return error_at(compiler->error, name->place,
                            "no %s is named \"%s\"; that name is under `%s`, for steps such as `%s`",
                            symbol_noun(kind), name->text, section_words[other].key,
                            section_words[other].verb);
    word_undeclared(name, symbol_noun(kind), section->map, compiler->error);
    if (section->count == 0)
        show_declaration(section_words[kind].key, compiler->error);
    return false;
}

static bool is_name_byte(char byte)
{
    return isalnum((unsigned char)byte) || byte == '_' || (unsigned char)byte >= 0x80;
}

/* Every scalar under `node`, and every $name within one. */
static void gather_mentions(Compiler *compiler, const Node *node, NameMap *mentions)
{
    if (node->kind == NODE_SCALAR) {
        name_map_put(mentions, node->text, 0);
        for (const char *sign = strchr(node->text, '$'); sign; sign = strchr(sign + 1, '$')) {
            size_t length = 0;
            while (is_name_byte(sign[1 + length]))
                length++;
            name_map_put(mentions, arena_slice(&compiler->arena, sign + 1, length), 0);
        }
    }
    for (size_t i = 0; i < node->count; i++)
        gather_mentions(compiler, node->items[i], mentions);
}

static void warn_unused(Compiler *compiler, const Node *declaration, const char *section, const char *noun,
                        const NameMap *mentions)
{
    bool inherited = !node_get(node_get(compiler->scenario->own, section), declaration->key);
    if (!inherited && name_map_get(mentions, declaration->key) == NAME_MISSING)
        notes_add(compiler->notes, declaration->key_place, "%s \"%s\" is declared and never used", noun,
                  declaration->key);
}

void symbols_warn_unused(Compiler *compiler)
{
    /* An edit leaves what it removes declared, so that its neighbours stay where they are. */
    if (!compiler->notes || compiler->scenario->edited)
        return;
    static const char *const uncompiled[] = {"changes", "observed", "published"};
    NameMap mentions = {0};
    for (size_t i = 0; i < COUNT_OF(uncompiled); i++)
        if (node_get(compiler->root, uncompiled[i]))
            gather_mentions(compiler, node_get(compiler->root, uncompiled[i]), &mentions);

    const Node *parameters = node_get(compiler->root, "parameters");
    for (size_t i = 0; parameters && parameters->kind == NODE_MAP && i < parameters->count; i++)
        if (!evaluator_used(compiler->evaluator, parameters->items[i]->key))
            warn_unused(compiler, parameters->items[i], "parameters", "parameter", &mentions);
    for (SymbolKind kind = 0; kind < SYMBOLS_COUNT; kind++)
        for (uint32_t i = 0; kind != SYMBOLS_REQUESTS && i < compiler->sections[kind].count; i++)
            if (!symbol_at(compiler, kind, i)->used)
                warn_unused(compiler, symbol_at(compiler, kind, i)->node, section_words[kind].key,
                            symbol_noun(kind), &mentions);
    name_map_free(&mentions);
}
