#include "evidence/trace/host/tool.h"

#include <ftw.h>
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
