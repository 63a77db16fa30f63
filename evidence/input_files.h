/* Loading what the user names: tool output, folders of it, and at most one sketch with its own files. */
#ifndef EVIDENCE_INPUT_FILES_H
#define EVIDENCE_INPUT_FILES_H

#include "evidence/readers/evidence.h"
#include "evidence/sketch/sketch.h"
#include "model/bundled.h"

typedef struct {
    bool names_patches; /* so that a file of the same name does not hide one */
    Notes *notes;
    Arena arena;
    const Sketch *sketch; /* or NULL */
    EvidenceFile *files;
    size_t count;
    NameMap loaded; /* by real path, so that none counts twice */
} InputFiles;

/* In a folder, a file that holds no table is passed over with a warning. Free them even if it fails. */
bool input_files_load(InputFiles *inputs, const char *const *paths, size_t count, Error *error);
void input_files_free(InputFiles *inputs);

bool input_is_bundled_patch(const char *name);
/* NULL if no patch has that name, or if the user has a file of that name. */
const Bundled *input_bundled_sketch(const char *name);
/* The name of its second sketch, which says more; NULL if it has none. */
const char *input_fuller_patch(Arena *arena, const char *name);
/* Whether a path, or a bundled patch's name, is meant as a sketch. */
bool input_is_sketch(const char *path);

#endif
