/* Finding, reading and merging the files that make up a scenario or a machine. */
#ifndef MODEL_SCENARIO_DOCUMENT_H
#define MODEL_SCENARIO_DOCUMENT_H

#include "base/limits.h"
#include "model/schema/schema.h"

typedef struct {
    const char *name; /* for messages and places: a path, or a bundled name */
    bool bundled;
    Text content;
} Document;

/* `name` is a path from the folder of the file at `from`, a bundled name, or "-" if `from` is no place. Free
 * the content afterwards. `schema` says whether a scenario or a machine is wanted. */
bool document_open(Arena *arena, const char *name, Place from, const Schema *schema, Document *document,
                   Error *error);

/* One file's own tree: a mapping of a format version that this program reads. */
Node *document_parse(Arena *arena, const char *name, const char *bytes, size_t length, Error *error);

/* Bundled files that a user extends, and that have a variant under their name and `suffix`. */
typedef struct {
    const char *suffix;
    bool are_taken;    /* in place of those files */
    const char *first; /* of those files that is extended; or NULL */
} Variants;

/* A new tree: `own` over all that it extends. It is not yet checked. `variants` may be NULL. */
Node *document_merge(Arena *arena, const Node *own, const Schema *schema, Variants *variants, Error *error);

/* What a scenario's `machine` stands for, as a merged and checked tree. */
Node *document_machine(Arena *arena, const Node *reference, Error *error);

/* Whether a child's top-level key replaces its base's, where mappings would otherwise merge. */
bool document_replaces_whole(const char *key);

/* The folder of the file at `place`, with its slash; "" for the current one. */
const char *document_folder(Arena *arena, Place place);
/* The path of the file that `name` means at `from`; NULL if it means a bundled one. */
const char *document_path(Arena *arena, const char *name, Place from);
/* Whether `name` is no file at `from`, but a processor that makes a machine, such as "Xeon Gold 6252". */
bool document_names_processor(Arena *arena, const char *name, Place from);
/* `path` from the root, with links in its folder followed. */
const char *document_absolute(Arena *arena, const char *path);
/* Makes the path of a checked scenario's platform absolute, since it starts from the file that named it. */
void document_anchor_platform(Arena *arena, Node *root);

#endif
