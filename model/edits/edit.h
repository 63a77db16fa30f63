/* What the edits share. A new edit is one file here and one row in model/edits/change.c.
 *
 * An edit puts one step in the place of another and keeps the ids of those that remain, so paths still lead
 * where they did and a changed scenario makes the same random draws as its baseline. */
#ifndef MODEL_EDITS_EDIT_H
#define MODEL_EDITS_EDIT_H

#include "base/names.h"
#include "base/notes.h"
#include "model/scenario/word.h"

typedef struct {
    Scenario *scenario;
    Arena *arena;
    const Node *edit;
    const char *word;
    const Node *operand; /* the word's value, or one name of it */
    const Node *within;  /* or NULL */
    size_t made;         /* edits so far */
    Notes *notes;
    Error *error;
} Editor;

bool edit_remove(Editor *editor);
bool edit_split(Editor *editor);
bool edit_pad(Editor *editor);
bool edit_batch(Editor *editor);
bool edit_lock(Editor *editor);
bool edit_cache(Editor *editor);
bool edit_set(Editor *editor);
bool edit_inline(Editor *editor);
bool edit_shorten(Editor *editor);
bool edit_skip(Editor *editor);
bool edit_trim(Editor *editor);
bool edit_add(Editor *editor);
bool edit_downgrade(Editor *editor);
bool edit_update(Editor *editor);
bool edit_try(Editor *editor);

/* Once every edit of the change has been made, so that their order does not matter. */
bool edit_lock_check(Editor *editor);

/* declared.c */

Node *edit_section(const Editor *editor, const char *section);
/* In the first of `sections`, which end with NULL, that declares the name. */
Node *edit_find(const Editor *editor, const Node *name, const char *const *sections, const char *noun);
/* Finds every name of the operand so, and puts it in `names`, which the caller frees whatever the result. */
bool edit_find_operands(const Editor *editor, const char *const *sections, const char *noun, NameMap *names);
/* An empty declaration, whose key is `name` unless that was taken. */
Node *edit_declare(const Editor *editor, const char *section, const char *name);
/* These give `map` the key, with the edit's place. A NULL value is left out. */
Node *edit_put_text(const Editor *editor, Node *map, const char *key, const char *text);
void edit_put_copy(const Editor *editor, Node *map, const char *key, const Node *value);

/* Where a variable or a lock has the name of a function, that is what an edit means. */
bool edit_means_function(const Editor *editor, const char *name);
/* A name for what this edit adds, which no other edit of the scenario has had. */
const char *edit_label(const Editor *editor);
/* Declares the edit's number under `key` as a parameter, for arithmetic, and gives its name. */
const char *edit_parameter(const Editor *editor, const char *key);
/* The scope that an edit's `per` means. A number, known or not, stands for a key with so many values. */
const Node *edit_scope(const Editor *editor, const Node *per);

/* nest.c */

/* Makes a `lock` step of each `acquire` of these locks and its `release`. Fails if they are not in one list.
 */
bool edit_nest_sections(const Editor *editor, const NameMap *names);

/* rewrite.c */

typedef struct Rewrite Rewrite;
struct Rewrite {
    const char *const *verbs; /* a step matches if one of these, which end with NULL, names one of `names` */
    const NameMap *names;
    bool (*accepts)(const Rewrite *rewrite, const Node *step); /* a further test; may be NULL */
    /* What stands in for the step, which may be the step itself. NULL only counts. */
    Node *(*replace)(const Editor *editor, const Rewrite *rewrite, Node *step);
    const void *context;
    bool whole; /* leave the steps inside a match alone */
};

typedef enum {
    WHERE_WITHIN,  /* the functions that `within` names, and what they call; without it, everywhere */
    WHERE_OUTSIDE, /* the rest */
    WHERE_ANY,
} Where;

extern const char *const access_verbs[], *const update_verbs[], *const section_verbs[], *const lock_verbs[];

/* Gives the number of steps that matched. */
size_t edit_rewrite(const Editor *editor, const Rewrite *rewrite, Where where);
/* Refuses an edit whose `within` left it nothing to do. */
bool edit_expect_matches(const Editor *editor, size_t matches);

/* A step {WORD: text} that stands in for `old`. */
Node *edit_new_step(const Editor *editor, const Node *old, const char *word, const char *text);
/* Puts the list [step] under `key`. */
Node *edit_put_steps(const Editor *editor, Node *map, const char *key, Node *step);
/* A step that just runs the `do` of `step`; nothing, if it has none. Fit for Rewrite.replace. */
Node *edit_keep_body(const Editor *editor, const Rewrite *rewrite, Node *step);
/* A step that runs `changed` by this chance, and otherwise `old`. */
Node *edit_by_chance(const Editor *editor, const Node *chance, Node *changed, Node *old);
/* Of a section. Fit for Rewrite.accepts. */
bool edit_is_exclusive(const Rewrite *rewrite, const Node *step);

/* Every list of steps that is not inside a step, with the declaration that it belongs to. */
typedef void ListVisitor(void *context, const Node *owner, Node *steps, bool is_entry);
void edit_visit_lists(const Editor *editor, ListVisitor *visit, void *context);

#endif
