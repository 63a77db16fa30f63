#include "evidence/trace/host/kernel.h"

#include <fts.h>
#include <glib.h>
#include <glob.h>
#include <unistd.h>

#include "base/file.h"
#include "base/limits.h"
#include "evidence/trace/host/package.h"
#include "evidence/trace/host/tool.h"

static const char *first_match(Arena *arena, const char *folder, const char *pattern)
{
    glob_t found = {0};
    const char *path = glob(arena_format(arena, "%s/%s", folder, pattern), GLOB_BRACE, NULL, &found) == 0 &&
                               access(found.gl_pathv[0], F_OK) == 0
                           ? arena_text(arena, found.gl_pathv[0])
                           : NULL;
    globfree(&found);
    return path;
}

static const char *text_of(Arena *arena, const char *path)
{
    Text text = {0};
    const char *kept = path && file_read(path, LIMIT_TOOL_OUTPUT_BYTES, &text, &(Error){0})
                           ? arena_text(arena, text_string(&text))
                           : NULL;
    text_free(&text);
    return kept;
}

static bool from_package(Arena *arena, bool needs_symbols, const StudyOptions *options, Kernel *kernel,
                         Error *error)
{
    Package package;
    const char *files = NULL, *debug = NULL;
    if (!package_resolve(arena, kernel->name, options, &package, error) ||
        !(files = package_fetch(arena, &package, false, options, error)) ||
        (needs_symbols && !(debug = package_fetch(arena, &package, true, options, error))))
        return false;
    kernel->name = package.name;
    kernel->image = first_match(arena, files, "{boot/vmlinuz-*,usr/lib/modules/*/vmlinuz}");
    kernel->config = text_of(arena, first_match(arena, files, "{boot/config-*,usr/lib/modules/*/config}"));
    kernel->modules = first_match(arena, files, "{lib,usr/lib}/modules/*");
    kernel->vmlinux =
        debug ? first_match(arena, debug, "usr/lib/debug/{boot/vmlinux-*,lib/modules/*/vmlinux}") : NULL;
    kernel->debug_modules = debug ? first_match(arena, debug, "usr/lib/debug/{lib,usr/lib}/modules/*") : NULL;
    return true;
}

/* An installed image has its other parts under its version. */
static void from_image(Arena *arena, Kernel *kernel)
{
    const char *version = strstr(kernel->name, "vmlinuz-");
    kernel->image = kernel->name;
    if (!version)
        return;
    const char *folder = arena_slice(arena, kernel->name, (size_t)(version - kernel->name));
    version += strlen("vmlinuz-");
    kernel->config = text_of(arena, arena_format(arena, "%sconfig-%s", folder, version));
    kernel->modules = first_match(arena, "/lib/modules", version);
    kernel->vmlinux = first_match(arena, "/usr/lib/debug/boot", arena_format(arena, "vmlinux-%s", version));
    kernel->debug_modules = first_match(arena, "/usr/lib/debug/lib/modules", version);
}

bool kernel_find(Arena *arena, const char *name, bool needs_symbols, const StudyOptions *options,
                 Kernel *kernel, Error *error)
{
    *kernel = (Kernel){name                                     ? name
                       : OWN_ARCHITECTURE == ARCHITECTURE_ARM64 ? "linux-image-arm64"
                                                                : "linux-image-amd64",
                       .image = NULL};
    if (name && g_file_test(name, G_FILE_TEST_IS_DIR))
        *kernel = (Kernel){name,
                           .image = first_match(arena, name, "arch/{x86/boot/bzImage,arm64/boot/Image}"),
                           first_match(arena, name, "vmlinux"),
                           text_of(arena, first_match(arena, name, ".config")),
                           name,
                           name};
    else if (name && access(name, F_OK) == 0)
        from_image(arena, kernel);
    else if (name && !g_str_has_prefix(name, "linux-"))
        return error_input(
            error, "--kernel %s: there is no such file or folder, and a package would be linux-image-...",
            name);
    else if (!from_package(arena, needs_symbols, options, kernel, error))
        return false;
    if (!kernel->image)
        return error_input(error, "%s holds no kernel image for x86-64 or arm64; a tree must have been built",
                           kernel->name);
    kernel->architecture = !kernel->config                                ? OWN_ARCHITECTURE
                           : strstr(kernel->config, "\nCONFIG_ARM64=y\n") ? ARCHITECTURE_ARM64
                                                                          : ARCHITECTURE_X86_64;
    return kernel->vmlinux || !needs_symbols ||
           error_input(error,
                       "%s has no vmlinux to name what is shared; give its build tree, or its Debian package",
                       kernel->name);
}

const char *kernel_module_file(Arena *arena, const char *folder, const char *module)
{
    FTS *walk = folder ? fts_open((char *const[]){(char *)folder, NULL},
                                  FTS_PHYSICAL | FTS_COMFOLLOW | FTS_NOCHDIR | FTS_NOSTAT, NULL)
                       : NULL;
    const char *path = NULL, *pattern = g_strdelimit(arena_format(arena, "%s.ko", module), "-", '_');
    size_t length = strlen(pattern);
    for (const FTSENT *entry; walk && !path && (entry = fts_read(walk));) {
        char name[NAME_MAX + 1];
        g_strlcpy(name, entry->fts_name, sizeof name);
        if (strncmp(g_strdelimit(name, "-", '_'), pattern, length) == 0 &&
            (!name[length] || name[length] == '.'))
            path = arena_text(arena, entry->fts_path);
    }
    if (walk)
        fts_close(walk);
    return path;
}

static bool add_module(Arena *arena, const Kernel *kernel, const char *path, KernelModules *modules,
                       Error *error)
{
    for (size_t i = 0; i < modules->count; i++)
        if (strcmp(modules->paths[i], path) == 0)
            return true;
    const char *needs =
        tool_run(arena, (const char *[]){"/sbin/modinfo", "-F", "depends", path, NULL}, error);
    char *rest = needs ? arena_text(arena, needs) : NULL;
    for (const char *name; rest && (name = strtok_r(rest, ",\n", &rest));) {
        const char *needed = kernel_module_file(arena, kernel->modules, name);
        if (needed && !add_module(arena, kernel, needed, modules, error))
            return false;
    }
    *ARENA_PUSH(arena, modules->paths, modules->count) = path;
    return needs != NULL;
}

bool kernel_provide(Arena *arena, const Kernel *kernel, const char *option, const char *module,
                    KernelModules *modules, Error *error)
{
    if (!kernel->config || strstr(kernel->config, arena_format(arena, "\nCONFIG_%s=y\n", option)))
        return true;
    const char *path = module && strstr(kernel->config, arena_format(arena, "\nCONFIG_%s=m\n", option))
                           ? kernel_module_file(arena, kernel->modules, module)
                           : NULL;
    return path ? add_module(arena, kernel, path, modules, error)
                : error_input(error, "the guest needs CONFIG_%s, and %s lacks it%s", option, kernel->name,
                              module ? ", built in or as a module that was built" : "");
}
