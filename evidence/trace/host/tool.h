/* The programs and the folders that tracing leans on. */
#ifndef EVIDENCE_TRACE_HOST_TOOL_H
#define EVIDENCE_TRACE_HOST_TOOL_H

#include "base/memory.h"

/* Its output, in the arena; or NULL, with its last complaint. `arguments` end in NULL. */
const char *tool_run(Arena *arena, const char *const *arguments, Error *error);

/* A place in one of the folders of hotline's cache, which is made. */
const char *cache_path(Arena *arena, const char *folder, const char *name);
/* A new folder beside that place, to be renamed to it once it is whole; or NULL. */
char *cache_draft(Arena *arena, const char *path, Error *error);

typedef struct {
    const char **items;
    size_t count;
} FilePaths;

/* Adds the program that a word of a command names, if it names one, and the libraries that it loads. */
void program_add_files(Arena *arena, const char *word, FilePaths *files);

/* With all that is in it. */
void folder_remove(const char *path);

#endif
