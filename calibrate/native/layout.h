/* A program's lines in real memory. */
#ifndef CALIBRATE_NATIVE_LAYOUT_H
#define CALIBRATE_NATIVE_LAYOUT_H

#include "calibrate/probes/pages.h"
#include "model/program/program.h"

/* Within a region every byte is where the program puts it. Regions lie apart, so that no prefetcher joins
 * variables that the scenario keeps on lines of their own. */
typedef struct {
    Pages pages;
    char **objects; /* the first instance of each */
} NativeMemory;

/* With every lock free. Refuses a lock that has no room where it lies. `shift` chooses other lines, which
 * lie in other slices of the shared cache. */
bool layout_new(NativeMemory *layout, const Program *program, uint32_t home_cpu, uint32_t shift,
                Error *error);
void layout_free(NativeMemory *layout);

#endif
