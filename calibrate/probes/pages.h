/* Zeroed memory on a chosen NUMA node. */
#ifndef CALIBRATE_PROBES_PAGES_H
#define CALIBRATE_PROBES_PAGES_H

#include "base/error.h"

typedef struct {
    char *bytes;
    size_t length;
} Pages;

/* A thread on `cpu` touches them first, which puts them on its node. */
bool pages_new(Pages *pages, size_t length, uint32_t cpu, Error *error);
void pages_free(Pages *pages);

#endif
