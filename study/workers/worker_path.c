#include "study/workers/worker_path.h"

#include <dlfcn.h>
#include <libgen.h>
#include <link.h>
#include <stdlib.h>
#include <unistd.h>

#include "base/memory.h"

/* From a build folder, from bin or lib, and from a multiarch folder under lib. */
static const char *const relative_folders[] = {".", "../libexec/hotline", "../../libexec/hotline"};

static bool try_path(Text *path, const char *folder, const char *relative, const char *name)
{
    text_format(path, "%s/%s/%s", folder, relative, name);
    if (access(path->bytes, F_OK) == 0)
        return true;
    text_free(path);
    return false;
}

static bool find_near(const char *file, const char *name, Text *path)
{
    char *real = realpath(file, NULL);
    if (!real)
        return false;
    const char *folder = dirname(real);
    bool found = false;
    for (size_t i = 0; i < COUNT_OF(relative_folders) && !found; i++)
        found = try_path(path, folder, relative_folders[i], name);
    free(real);
    return found;
}

/* The shared library that holds this code, or else the program. */
static const char *own_file(void)
{
    Dl_info symbol;
    struct link_map *object = NULL;
    if (dladdr1(relative_folders, &symbol, (void **)&object, RTLD_DL_LINKMAP) && object->l_name[0])
        return object->l_name;
    return "/proc/self/exe";
}

bool companion_path_find(const char *name, Text *path)
{
    return find_near(own_file(), name, path) || try_path(path, HOTLINE_LIBEXEC, "hotline", name);
}

bool worker_path_find(Text *path, Error *error)
{
    const char *named = getenv("HOTLINE_WORKER");
    if (!HOTLINE_SIMGRID)
        return error_failed(error,
                            "links and platforms run on SimGrid, and this hotline was built without it; "
                            "use a fixed round trip, as in --set 'network={delay: 40us}', or build "
                            "with -DHOTLINE_SIMGRID=ON");
    if (named && *named) {
        text_add(path, named);
        return true;
    }
    return companion_path_find("hotline-worker", path) ||
           error_failed(error,
                        "cannot find hotline-worker, which runs networks on SimGrid; it belongs beside "
                        "hotline or in " HOTLINE_LIBEXEC "/hotline, or set HOTLINE_WORKER to its path");
}
