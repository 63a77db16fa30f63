#include "evidence/record/preload/glibc.h"

GlibcFunctions glibc;

/* Unless asked for this version, glibc before 2.36 gives the condition variables of 2002. */
static void *find_next(const char *name)
{
#if defined(__x86_64__) && !__GLIBC_PREREQ(2, 36)
    void *versioned = dlvsym(RTLD_NEXT, name, "GLIBC_2.3.2");
    if (versioned)
        return versioned;
#endif
    return dlsym(RTLD_NEXT, name);
}

void glibc_find(void)
{
#define FIND(name) glibc.name = __extension__(__typeof__(&(name))) find_next(#name);
    EACH_WRAPPED(FIND)
    glibc.is_found = true;
}
