#include "tests/support/scratch.h"

#include <ftw.h>
#include <limits.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

#include "tests/support/check.h"

enum { OPEN_FOLDERS = 8 };

static char started_in[PATH_MAX], folder[PATH_MAX];

int scratch_enter(void **state)
{
    (void)state;
    const char *temporary = getenv("TMPDIR");
    snprintf(folder, sizeof folder, "%s/hotline-test-XXXXXX", temporary ? temporary : "/tmp");
    return getcwd(started_in, sizeof started_in) && mkdtemp(folder) ? chdir(folder) : -1;
}

static int remove_entry(const char *path, const struct stat *status, int kind, struct FTW *position)
{
    (void)status;
    (void)kind;
    (void)position;
    return remove(path);
}

int scratch_leave(void **state)
{
    (void)state;
    return chdir(started_in) == 0 ? nftw(folder, remove_entry, OPEN_FOLDERS, FTW_DEPTH | FTW_PHYS) : -1;
}

void scratch_write(const char *path, const char *text)
{
    const char *slash = strchr(path, '/');
    if (slash) {
        char parent[PATH_MAX];
        snprintf(parent, sizeof parent, "%.*s", (int)(slash - path), path);
        mkdir(parent, 0777);
    }
    FILE *file = fopen(path, "w");
    require(file);
    fputs(text, file);
    require(fclose(file) == 0);
}
