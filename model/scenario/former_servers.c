#include "model/scenario/former_servers.h"

#include <ctype.h>
#include <string.h>

#include "model/bundled.h"
#include "model/scenario/document.h"
#include "model/scenario/move.h"

#define FORMER_SUFFIX "-1.0"

/* Alone, or within a path or an expression. */
static bool has_word(const char *text, const char *word)
{
    for (const char *at = text; at && (at = strstr(at, word)); at++) {
        unsigned char before = at > text ? (unsigned char)at[-1] : ' ',
                      after = (unsigned char)at[strlen(word)];
        if (!isalnum(before) && before != '_' && !isalnum(after) && after != '_')
            return true;
    }
    return false;
}

static bool is_prose(const Node *node)
{
    return node->key && has_word("source description name note illustration study", node->key);
}

static bool is_own(const Node *node)
{
    return !node->place.file || !bundled_find(node->place.file, BUNDLED_LISTED | BUNDLED_PART);
}

/* A user who declares `&nn->table[i].cache_lock` does not mean the server's `cache_lock` by that word. */
static bool is_part_of_own_name(const Node *root, const char *word)
{
    const Node *sections[] = {node_get(root, "locks"), node_get(root, "data")};
    for (size_t s = 0; s < COUNT_OF(sections); s++)
        for (size_t i = 0; sections[s] && i < sections[s]->count; i++) {
            const Node *declared = sections[s]->items[i];
            if (declared->key && is_own(declared) && strcmp(declared->key, word) != 0 &&
                has_word(declared->key, word))
                return true;
        }
    return false;
}

/* The keys and values that are not from a bundled file, a line each. */
static void gather_own_words(const Node *node, Text *words)
{
    if (is_prose(node) || (node->key && strcmp(node->key, "fitted") == 0))
        return;
    if (is_own(node))
        text_format(words, "%s\n%s\n", node->key ? node->key : "", node->text ? node->text : "");
    for (size_t i = 0; i < node->count; i++)
        gather_own_words(node->items[i], words);
}

/* With steps of its own, or without. */
static bool has_call(const Node *node, const char *function, bool is_inline)
{
    const char *called = node->kind == NODE_MAP ? node_get_text(node, "call") : NULL;
    bool has = called && strcmp(called, function) == 0 && is_inline == (node_get(node, "do") != NULL);
    for (size_t i = 0; !has && i < node->count; i++)
        has = has_call(node->items[i], function, is_inline);
    return has;
}

/* A function that the user defines, and that nothing calls, was meant to replace one. */
static bool is_lacking(const Node *root, const char *section, const char *name)
{
    const Node *defined = node_get(node_get(root, section), name);
    return strcmp(section, "functions") == 0 ? !has_call(root, name, defined == NULL) : !defined;
}

/* In the user's own part of `root`: a name that only the former `server` has; or NULL. */
static const char *former_name_in(Arena *arena, const Node *root, const char *server)
{
    static const char *const sections[] = {"data", "locks", "functions", "keys", "parameters"};
    Node *bare = node_map(arena);
    node_put(arena, bare, "extends", node_scalar(arena, arena_format(arena, "%s" FORMER_SUFFIX, server)));
    const Node *former = document_merge(arena, bare, &schema_scenario, NULL, &(Error){0});
    Text words = {0};
    gather_own_words(root, &words);
    const char *own = text_keep(&words, arena);
    for (size_t s = 0; s < COUNT_OF(sections); s++) {
        const Node *names = node_get(former, sections[s]);
        for (size_t i = 0; names && i < names->count; i++)
            if (has_word(own, names->items[i]->key) && is_lacking(root, sections[s], names->items[i]->key) &&
                !is_part_of_own_name(root, names->items[i]->key))
                return names->items[i]->key;
    }
    return NULL;
}

bool former_servers_assemble(Scenario *scenario, ScenarioCompleter *complete, Notes *notes, Error *error)
{
    Arena *arena = &scenario->arena;
    Variants variants = {FORMER_SUFFIX, .are_taken = false};
    Node *merged = document_merge(arena, scenario->own, &schema_scenario, &variants, error);
    const char *server = variants.first,
               *name = server && merged ? former_name_in(arena, merged, server) : NULL;
    bool is_whole = complete(scenario, merged, error);
    const Node *fitted = node_get(merged, "fitted");
    if (!server || (is_whole && (fitted ? move_fit_is_fresh(scenario) : !name)))
        return is_whole;

    Scenario today = *scenario;
    const char *version = node_get_text(fitted, "version");
    variants.are_taken = true;
    if (complete(scenario, document_merge(arena, scenario->own, &schema_scenario, &variants, &(Error){0}),
                 &(Error){0}) &&
        (!is_whole || name || move_fit_is_fresh(scenario) || (version && strcmp(version, "1.0.0") == 0))) {
        if (name)
            notes_add(notes, scenario->own->place,
                      "`%s` is only in the %s of release 1.0, so that is used, and not the one that was made "
                      "from a trace",
                      name, server);
        return true;
    }
    scenario->root = today.root;
    scenario->loaded_hash = today.loaded_hash;
    return is_whole;
}
