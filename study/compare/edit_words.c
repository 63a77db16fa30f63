#include "study/compare/edit_words.h"

#include <string.h>

#include "model/scenario/word.h"
#include "model/schema/schema.h"
#include "model/values/phrase.h"

enum { MOST_TOLD = 3, LONGEST_VALUE = 40 };

/* An edit with no row is told as "applies WORD to". */
static const struct {
    const char *word, *verb;
    const char *detail, *link; /* the key that says how, and what goes before its value */
} verbs[] = {
    {"remove", "removes", NULL, NULL},
    {"split", "splits", "per", "per"},
    {"pad", "pads", NULL, NULL},
    {"batch", "batches", "every", "every"},
    {"lock", "changes", "kind", "to"},
    {"cache", "caches", "per", "per"},
    {"inline", "inlines", NULL, NULL},
    {"shorten", "shortens the hold of", "by", "by"},
    {"skip", "skips uses of", "share", "with a share of"},
    {"trim", "trims the work under", "by", "by"},
    {"downgrade", "shares the exclusive holds of", "share", "with a share of"},
    {"update", "changes the updates of", "kind", "to"},
    {"try", "only tries for", NULL, NULL},
};

/* A long value, such as a list of steps, is left out with its link. */
static void add_value(const char *link, const Node *value, Text *words)
{
    Text line = {0};
    const Node *ends = node_get(value, "between");
    if (ends && ends->count == 2 && ends->items[0]->kind == NODE_SCALAR &&
        ends->items[1]->kind == NODE_SCALAR)
        text_format(&line, "between %s and %s", ends->items[0]->text, ends->items[1]->text);
    else
        node_write_line(value, &line);
    if (line.length <= LONGEST_VALUE)
        text_format(words, " %s %s", link, value->kind == NODE_SCALAR ? value->text : text_string(&line));
    text_free(&line);
}

/* Starts item `index` of `count`. False once the rest have been summed up. */
static bool start_item(size_t index, size_t count, Text *words)
{
    size_t told = count > MOST_TOLD + 1 ? MOST_TOLD : count;
    if (index == told && told < count)
        text_format(words, " and %zu more", count - told);
    else if (index < told)
        text_add(words, phrase_separator(index, count));
    return index < told;
}

static void add_names(const Node *names, Text *words)
{
    for (size_t i = 0; start_item(i, word_item_count(names), words); i++)
        text_add(words, word_item(names, i)->text);
}

static void describe_addition(const Node *edit, Text *words)
{
    const Node *added = node_get(edit, "add"), *to = word_field(edit, "to"),
               *after = word_field(edit, "after");
    size_t start = words->length;
    if (added->kind != NODE_LIST)
        add_value("adds", added, words);
    if (words->length == start)
        text_format(words, " adds %s",
                    added->kind == NODE_LIST ? phrase_count((double)added->count, "step").text : "work");
    text_add(words, to ? " to " : after ? " after each use of " : " to each call");
    add_names(to ? to : after, words);
}

static void describe_edit(const Node *edit, Text *words)
{
    const Node *operands = schema_edit_word(edit);
    if (node_get(edit, "add")) {
        describe_addition(edit, words);
        return;
    }
    text_add(words, " ");
    if (operands->kind == NODE_MAP) {
        text_add(words, "sets ");
        for (size_t i = 0; start_item(i, operands->count, words); i++) {
            text_add(words, operands->items[i]->key);
            add_value("to", operands->items[i], words);
        }
        return;
    }
    size_t row = 0;
    while (row < COUNT_OF(verbs) && strcmp(verbs[row].word, operands->key) != 0)
        row++;
    if (row < COUNT_OF(verbs))
        text_format(words, "%s ", verbs[row].verb);
    else
        text_format(words, "applies %s to ", operands->key);
    add_names(operands, words);
    if (row < COUNT_OF(verbs) && verbs[row].detail && node_get(edit, verbs[row].detail))
        add_value(verbs[row].link, node_get(edit, verbs[row].detail), words);
}

void edits_describe(const Node *edits, Text *words)
{
    if (!edits || edits->count == 0)
        return;
    text_add(words, "It");
    for (size_t i = 0; i < edits->count && i < MOST_TOLD; i++) {
        text_add(words, i ? ";" : "");
        describe_edit(edits->items[i], words);
    }
    if (edits->count > MOST_TOLD)
        text_format(words, "; and makes %s",
                    phrase_count((double)(edits->count - MOST_TOLD), "more edit").text);
    text_add(words, ". ");
}
