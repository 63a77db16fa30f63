/* Scenarios and programs from text. Each function fails the test rather than return NULL. */
#ifndef TESTS_SUPPORT_COMPILE_H
#define TESTS_SUPPORT_COMPILE_H

#include "model/program/program.h"

/* What a machine leaves out is a range. With these, it has no unknowns. */
#define EXACT_FIGURES                                                                                        \
    "atomic: 12 cycles, keep: 0.3, reader_interval: 0.5, retry: 6ns, cas_transfers: 2, link_interval: 0ns, " \
    "smt_slowdown: 1.5"

/* What the text may start with: 64 cores in four packages, 50 ns apart within one and 150 ns across. */
#define TEST_MACHINE                                                                                         \
    "hotline: 1\n"                                                                                           \
    "machine: {levels: [{name: package, cores: 16, handoff: 50ns}, {name: system, cores: 64, handoff: "      \
    "150ns}], " EXACT_FIGURES "}\n"

/* Or with this: 4,096 cores on which nothing takes time but what the scenario says. */
#define FREE_MACHINE                                                                                         \
    "hotline: 1\nmachine: {levels: [{name: package, cores: 4096, handoff: 0ns}], wake: 0ns, "                \
    "context_switch: 0ns}\n"

/* The file is called test.yaml. */
Scenario *parse_text(const char *format, ...) PRINTF_LIKE(1);
Program *compile_text(const char *format, ...) PRINTF_LIKE(1);
/* `change` is as for change_apply(), or NULL for none. */
Program *compile_changed(const Scenario *scenario, const char *change);

/* The error from loading the text, applying `change` if it is not NULL, and compiling. */
Error compile_error(const char *text, const char *change);

/* Indices into the program's arrays. */
uint32_t find_object(const Program *program, const char *name);
uint32_t find_lock(const Program *program, const char *name);
uint32_t find_function(const Program *program, const char *name);

#endif
