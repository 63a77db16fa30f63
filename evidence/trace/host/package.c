#include "evidence/trace/host/package.h"

#include <errno.h>
#include <glib.h>
#include <stdio.h>
#include <unistd.h>

#include "base/file.h"
#include "evidence/trace/host/tool.h"

enum { LONGEST_NAME = 256 };

/* Most of a kernel is drivers for hardware that the guest lacks. */
static const char unpack[] =
    "cd \"$0\" && mkdir files && for package in *.deb; do dpkg-deb --fsys-tarfile \"$package\" | "
    "tar -x -C files --exclude='*/kernel/drivers/[!bv]*' --exclude='*/kernel/sound' || exit; done";

/* Of another suite, at the mirror that the host has for Debian. */
static const char *write_sources(Arena *arena, const char *state, const char *suite, Error *error)
{
    const char *path = arena_format(arena, "%s/sources.list", state),
               *listed = tool_run(arena,
                                  (const char *[]){"apt-get", "indextargets", "--no-release-info", "--format",
                                                   "$(REPO_URI)", "Component: main", NULL},
                                  error);
    const char *end = listed ? strstr(listed, "/debian/\n") : NULL, *start = end;
    while (start && start > listed && start[-1] != '\n')
        start--;
    if (!end) {
        error_set(error, ERROR_FAILED, NO_PLACE, "apt has no mirror of Debian from which to fetch %s", suite);
        return NULL;
    }
    const char *line = arena_format(arena, "deb %.*s/debian %s main\n", (int)(end - start), start, suite);
    return file_write(path, line, strlen(line), error) ? path : NULL;
}

/* With lists of its own. The system's hooks would need root. */
static const char *write_settings(Arena *arena, const Package *package, Error *error)
{
    const char *architecture = strstr(package->name, "arm64")   ? "arm64"
                               : strstr(package->name, "amd64") ? "amd64"
                                                                : NULL;
    const char *state = cache_path(arena,
                                   arena_format(arena, "apt/%s-%s/lists/partial",
                                                package->suite ? package->suite : "own",
                                                architecture ? architecture : "own"),
                                   "../.."),
               *path = arena_format(arena, "%s/settings", state), *sources = NULL;
    if (package->suite && !(sources = write_sources(arena, state, package->suite, error)))
        return NULL;
    Text text = {0};
    text_format(&text,
                "#clear APT::Update::Post-Invoke;\n#clear APT::Update::Post-Invoke-Success;\n"
                "Dir::State::Lists \"%s/lists\";\nDir::State::Status \"/dev/null\";\nDir::Cache \"%s\";\n"
                "APT::Sandbox::User \"%s\";\nAcquire::Languages \"none\";\n",
                state, state, g_get_user_name());
    if (architecture)
        text_format(&text,
                    "APT::Architecture \"%s\";\n#clear APT::Architectures;\nAPT::Architectures {\"%s\";};\n",
                    architecture, architecture);
    if (sources)
        text_format(&text, "Dir::Etc::SourceList \"%s\";\nDir::Etc::SourceParts \"/dev/null\";\n", sources);
    bool done = file_write(path, text.bytes, text.length, error);
    text_free(&text);
    return done ? path : NULL;
}

static const char *run_apt(Arena *arena, const Package *package, const char *folder, const char *program,
                           const char *command, const char *name, Error *error)
{
    const char *settings = write_settings(arena, package, error);
    return settings ? tool_run(arena,
                               (const char *[]){"env", "-C", folder, "LC_ALL=C", program, "-q", "-c",
                                                settings, command, name, NULL},
                               error)
                    : NULL;
}

static bool update_lists(Arena *arena, const Package *package, const StudyOptions *options, Error *error)
{
    options_report(options, "reading the list of packages", 0);
    /* One source that is out of reach need not be the one that has the kernel. */
    return run_apt(arena, package, "/", "apt-get", "update", NULL, error) ||
           run_apt(arena, package, "/", "apt-cache", "show", "linux-base", &(Error){0});
}

/* The package that `needs`, which apt-cache printed, lists under a name that starts so; or NULL. */
static const char *needed(Arena *arena, const char *needs, const char *start)
{
    const char *name = needs ? strstr(needs, arena_format(arena, "Depends: %s", start)) : NULL;
    name = name ? strchr(name, ' ') + 1 : NULL;
    return name ? arena_slice(arena, name, strcspn(name, "\n")) : NULL;
}

bool package_resolve(Arena *arena, const char *name, const StudyOptions *options, Package *package,
                     Error *error)
{
    const char *slash = strchr(name, '/'),
               *note =
                   cache_path(arena, "kernels", g_strdelimit(arena_format(arena, "%s.name", name), "/", '@'));
    *package = (Package){arena_slice(arena, name, strcspn(name, "/")), slash ? slash + 1 : NULL};
    if (!g_regex_match_simple("^[a-z0-9.+~-]+(/[a-z][a-z-]*)?$", name, G_REGEX_DOLLAR_ENDONLY, 0))
        return error_input(error, "--kernel %s: there is no such file or folder", name);
    Text known = {0};
    if (file_read(note, LONGEST_NAME, &known, &(Error){0})) {
        package->name = arena_text(arena, text_string(&known));
        text_free(&known);
        return true;
    }
    if (!update_lists(arena, package, options, error))
        return false;
    const char *needs = run_apt(arena, package, "/", "apt-cache", "depends", package->name, error),
               *image = needed(arena, needs, "linux-image-");
    if (!needs || !*needs)
        return error_input(error,
                           "\"%s\" is no file, folder or package that apt knows; `apt-cache search "
                           "linux-image` lists the kernels",
                           name);
    package->name = image ? image : package->name;
    return package_fetch(arena, package, false, options, error) &&
           file_write(note, package->name, strlen(package->name), error);
}

/* From Linux 7, the image's package only names its parts. */
static bool download(Arena *arena, const Package *package, const char *name, const char *folder, Error *error)
{
    static const char *const parts[] = {"linux-binary-", "linux-modules-", "linux-base-"};
    const char *needs =
        name == package->name ? run_apt(arena, package, "/", "apt-cache", "depends", name, error) : NULL;
    bool done = run_apt(arena, package, folder, "apt-get", "download", name, error);
    for (size_t i = 0; done && i < COUNT_OF(parts); i++) {
        const char *part = needed(arena, needs, parts[i]);
        done = !part || run_apt(arena, package, folder, "apt-get", "download", part, error);
    }
    return done;
}

/* It comes into the cache whole or not at all. */
const char *package_fetch(Arena *arena, const Package *package, bool symbols, const StudyOptions *options,
                          Error *error)
{
    const char *name = symbols ? arena_format(arena, "%s-dbg", package->name) : package->name,
               *folder = cache_path(arena, "kernels", name);
    if (access(folder, F_OK) == 0)
        return folder;
    char *draft = cache_draft(arena, folder, error);
    if (!draft)
        return NULL;
    options_report(options, arena_format(arena, "fetching %s", name), 0);
    bool done =
        download(arena, package, name, draft, error) ||
        (update_lists(arena, package, options, error) && download(arena, package, name, draft, error));
    options_report(options, arena_format(arena, "unpacking %s", name), 0);
    done = done && options_proceed(options, error) &&
           tool_run(arena, (const char *[]){"bash", "-o", "pipefail", "-c", unpack, draft, NULL}, error);
    if (done && rename(arena_format(arena, "%s/files", draft), folder) != 0 && access(folder, F_OK) != 0)
        done = error_failed(error, "cannot write %s: %s", folder, strerror(errno));
    folder_remove(draft);
    return done ? folder : NULL;
}
