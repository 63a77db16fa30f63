/* All the evidence about one run: the flags, a sketch, and the tables of its files. */
#ifndef INFER_GRAPH_SOURCES_H
#define INFER_GRAPH_SOURCES_H

#include "evidence/sketch/sketch.h"
#include "evidence/tables.h"
#include "infer/profile/catalog.h"

/* 0 or NULL is not given. */
typedef struct {
    double throughput; /* calls a second */
    double seconds;    /* that a lock table covers, or between two readings of counters */
    double busy;       /* the part of the CPUs' time that is not idle */
    uint32_t cpus, threads, clients;
    const char *machine, *server;    /* bundled names or paths */
    const char *const *spin_symbols; /* functions in which the profile's program spins */
    size_t spin_symbol_count;
    const Sketch *sketch;
    bool names_patches; /* the paths are of bundled patches, whatever files the current folder has */
} ImportFlags;

typedef struct {
    const ImportFlags *flags;
    const Sketch *sketch; /* never NULL: without one, it is empty and has no name */
    EvidenceFile *files;
    size_t file_count;
    Tables tables;
    SymbolCatalog catalog;
} Sources;

#endif
