#include "evidence/trace/host/package.h"

#include <errno.h>
#include <glib.h>
#include <stdio.h>
#include <unistd.h>

#include "base/file.h"
#include "evidence/trace/host/tool.h"

enum { OWN_FOLDER = 0755, LONGEST_NAME = 256 };

static const char *cache_path(Arena *arena, const char *folder, const char *name)
{
    const char *parent = arena_format(arena, "%s/hotline/%s", g_get_user_cache_dir(), folder);
    g_mkdir_with_parents(parent, OWN_FOLDER);
    return arena_format(arena, "%s/%s", parent, name);
}

/* With the system's sources, and lists of its own. The system's hooks would need root. */
static const char *run_apt(Arena *arena, const char *folder, const char *program, const char *command,
                           const char *name, Error *error)
{
    const char *state = cache_path(arena, "apt/lists/partial", "../..");
    const char *settings =
        arena_format(arena,
                     "#clear APT::Update::Post-Invoke;\n#clear APT::Update::Post-Invoke-Success;\n"
                     "Dir::State::Lists \"%s/lists\";\nDir::Cache \"%s\";\nAPT::Sandbox::User \"%s\";\n",
                     state, state, g_get_user_name());
    const char *path = cache_path(arena, "apt", "settings");
    return file_write(path, settings, strlen(settings), error)
               ? tool_run(arena,
                          (const char *[]){"env", "-C", folder, "LC_ALL=C", program, "-q", "-c", path,
                                           command, name, NULL},
                          error)
               : NULL;
}

static bool update_lists(Arena *arena, const StudyOptions *options, Error *error)
{
    options_report(options, "reading the list of packages", 0);
    /* One source that is out of reach need not be the one that has the kernel. */
    return run_apt(arena, "/", "apt-get", "update", NULL, error) ||
           run_apt(arena, "/", "apt-cache", "show", "linux-base", &(Error){0});
}

const char *package_resolve(Arena *arena, const char *name, const StudyOptions *options, Error *error)
{
    static const char field[] = "Depends: linux-image-";
    const char *note = cache_path(arena, "kernels", arena_format(arena, "%s.name", name));
    Text known = {0};
    if (file_read(note, LONGEST_NAME, &known, &(Error){0})) {
        name = arena_text(arena, text_string(&known));
        text_free(&known);
        return name;
    }
    if (!update_lists(arena, options, error))
        return NULL;
    const char *needs = run_apt(arena, "/", "apt-cache", "depends", name, error);
    if (!needs || !*needs) {
        error_set(error, ERROR_INPUT, NO_PLACE,
                  "\"%s\" is no file, folder or package that apt knows; `apt-cache search linux-image` lists "
                  "the kernels",
                  name);
        return NULL;
    }
    const char *image = strstr(needs, field);
    image = image ? image + strlen("Depends: ") : name;
    image = arena_slice(arena, image, strcspn(image, "\n"));
    return package_fetch(arena, image, options, error) && file_write(note, image, strlen(image), error)
               ? image
               : NULL;
}

static const char *only_file(Arena *arena, const char *path)
{
    GDir *folder = g_dir_open(path, 0, NULL);
    const char *name = folder ? g_dir_read_name(folder) : NULL;
    name = arena_format(arena, "%s/%s", path, name ? name : "");
    if (folder)
        g_dir_close(folder);
    return name;
}

/* It comes into the cache whole or not at all. */
const char *package_fetch(Arena *arena, const char *name, const StudyOptions *options, Error *error)
{
    const char *folder = cache_path(arena, "kernels", name);
    if (access(folder, F_OK) == 0)
        return folder;
    char *scratch = arena_format(arena, "%s.XXXXXX", folder);
    if (!g_mkdtemp(scratch)) {
        error_set(error, ERROR_FAILED, NO_PLACE, "cannot write %s: %s; XDG_CACHE_HOME names another place",
                  scratch, strerror(errno));
        return NULL;
    }
    const char *files = arena_format(arena, "%s/files", scratch);
    options_report(options, arena_format(arena, "fetching %s", name), 0);
    bool done =
        run_apt(arena, scratch, "apt-get", "download", name, error) ||
        (update_lists(arena, options, error) && run_apt(arena, scratch, "apt-get", "download", name, error));
    options_report(options, arena_format(arena, "unpacking %s", name), 0);
    done = done && options_proceed(options, error) &&
           tool_run(arena, (const char *[]){"dpkg-deb", "-x", only_file(arena, scratch), files, NULL}, error);
    if (done && rename(files, folder) != 0 && access(folder, F_OK) != 0)
        done = error_failed(error, "cannot write %s: %s", folder, strerror(errno));
    folder_remove(scratch);
    return done ? folder : NULL;
}
