/* What a processor's name tells, by generations.tsv and processors.tsv. */
#ifndef MODEL_MACHINES_PROCESSOR_H
#define MODEL_MACHINES_PROCESSOR_H

#include "base/memory.h"
#include "base/names.h"

typedef struct {
    bool is_whole_name;        /* the rest of the name is only makers, brands, a clock and counts */
    const char *generation;    /* such as "Ice Lake"; NULL if the name is not known */
    const char *typical;       /* the bundled machine or part that stands for the generation */
    const char *measured;      /* the bundled machine of this very model; or NULL */
    uint32_t most_sockets;     /* in one machine */
    uint32_t most_cores;       /* in one socket */
    uint32_t socket_cores;     /* of this very model; 0 if not known */
    uint32_t most_cores_a_die; /* 0 if a socket is one level */
} ProcessorModel;

/* `name` is as people or lscpu write it, or NULL. One that is not known gets a machine of wide ranges. */
ProcessorModel processor_model(Arena *arena, const char *name);

/* Offers the name of each generation, as in "sapphire-rapids". */
void processor_offer_generations(Arena *arena, Nearest *nearest);

/* The words of `name` in lower case, joined by hyphens. */
const char *processor_hyphenated(Arena *arena, const char *name);

/* In lower case, with a blank for each run of punctuation and at either end, and without trade marks. */
const char *processor_words(Arena *arena, const char *name);

/* The number before `noun` in such words, as in "64 core" or "2 sockets"; 0 if there is none. */
uint32_t processor_words_count(Arena *arena, const char *words, const char *noun);

#endif
