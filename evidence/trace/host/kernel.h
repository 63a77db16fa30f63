/* The kernel that the guest boots: a Debian package, a build tree or an image. */
#ifndef EVIDENCE_TRACE_HOST_KERNEL_H
#define EVIDENCE_TRACE_HOST_KERNEL_H

#include "base/memory.h"
#include "evidence/trace/marker.h"
#include "study/runs/options.h"

typedef struct {
    const char *name; /* as it was asked for, or the package that that stands for */
    Architecture architecture;
    const char *image;
    const char *vmlinux; /* with symbols; or NULL */
    const char *config;  /* its text; or NULL */
    /* Folders under which its modules lie, to be loaded and with symbols; or NULL. */
    const char *modules, *debug_modules;
} Kernel;

/* A NULL `name` is the distribution's own. A package, which may be NAME/SUITE, is fetched into a cache, and
 * never installed. */
bool kernel_find(Arena *arena, const char *name, bool needs_symbols, const StudyOptions *options,
                 Kernel *kernel, Error *error);

typedef struct {
    const char **paths;
    size_t count;
} KernelModules;

/* Adds what provides an option such as "9P_FS", after what that depends on. A kernel that lacks it is an
 * error. */
bool kernel_provide(Arena *arena, const Kernel *kernel, const char *option, const char *module,
                    KernelModules *modules, Error *error);

/* The file of a module under `folder`; or NULL. */
const char *kernel_module_file(Arena *arena, const char *folder, const char *module);

#endif
