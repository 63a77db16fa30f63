#include "evidence/trace/host/tool.h"

#include <errno.h>
#include <ftw.h>
#include <glib.h>
#include <stdio.h>
#include <string.h>

#include "base/process.h"

const char *tool_run(Arena *arena, const char *const *arguments, Error *error)
{
    Process tool = {0};
    int failure = process_run(&tool, arguments);
    const char *output = !failure && tool.succeeded ? arena_text(arena, text_string(&tool.output)) : NULL;
    if (failure)
        error_set(error, ERROR_FAILED, NO_PLACE, "trace needs %s: %s; scripts/setup.sh installs it",
                  arguments[0], strerror(failure));
    else if (!output)
        error_set(error, ERROR_FAILED, NO_PLACE, "%s failed: %s", arguments[0],
                  process_last_complaint(&tool));
    process_free(&tool);
    return output;
}

const char *cache_path(Arena *arena, const char *folder, const char *name)
{
    const char *parent = arena_format(arena, "%s/hotline/%s", g_get_user_cache_dir(), folder);
    g_mkdir_with_parents(parent, S_IRWXU);
    return arena_format(arena, "%s/%s", parent, name);
}

char *cache_draft(Arena *arena, const char *path, Error *error)
{
    char *draft = arena_format(arena, "%s.XXXXXX", path);
    if (g_mkdtemp(draft))
        return draft;
    error_set(error, ERROR_FAILED, NO_PLACE, "cannot write %s: %s; XDG_CACHE_HOME names another place", draft,
              strerror(errno));
    return NULL;
}

void program_add_files(Arena *arena, const char *word, FilePaths *files)
{
    g_autofree char *path = g_find_program_in_path(word);
    if (!path)
        return;
    *ARENA_PUSH(arena, files->items, files->count) = arena_text(arena, path);
    const char *libraries = tool_run(arena, (const char *[]){"ldd", path, NULL}, &(Error){0});
    for (const char *at = libraries; at && (at = strchr(at, '/')) && strstr(at, " (0x");
         at = strstr(at, " (0x"))
        *ARENA_PUSH(arena, files->items, files->count) =
            arena_slice(arena, at, (size_t)(strstr(at, " (0x") - at));
}

static int remove_entry(const char *path, const struct stat *status, int kind, struct FTW *place)
{
    (void)status, (void)kind, (void)place;
    remove(path);
    return 0;
}

void folder_remove(const char *path)
{
    enum { OPEN_FOLDERS = 16 };
    nftw(path, remove_entry, OPEN_FOLDERS, FTW_DEPTH | FTW_PHYS);
}
