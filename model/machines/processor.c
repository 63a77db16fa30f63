#include "model/machines/processor.h"

#include <ctype.h>
#include <regex.h>
#include <stdlib.h>
#include <string.h>

#include "model/bundled.h"

enum {
    GENERATION_NAME,
    GENERATION_MACHINE,
    GENERATION_SOCKETS,
    GENERATION_CORES,
    GENERATION_DIE,
    GENERATION_CELLS
};
enum { MODEL_CORES, MODEL_DIE, MODEL_MACHINE, MODEL_CELLS };

/* The largest that anyone sells, so that no count of an unknown processor is doubted. */
enum { MOST_SOCKETS = 1024, MOST_CORES = 288 };

/* No processor's name is longer, and the patterns need not search a whole file. */
enum { LONGEST_NAME = 200 };

static bool is_trade_word(const char *word, size_t length)
{
    static const char *const words[] = {"r", "tm", "cpu", "processor"};
    for (size_t i = 0; i < COUNT_OF(words); i++)
        if (strlen(words[i]) == length && strncasecmp(word, words[i], length) == 0)
            return true;
    return false;
}

const char *processor_words(Arena *arena, const char *name)
{
    const char *at = arena_slice(arena, name, strnlen(name, LONGEST_NAME));
    char *words = ARENA_NEW(arena, char, strlen(at) + 3), *end = words;
    *end++ = ' ';
    while (*at) {
        size_t length = 0;
        while (isalnum((unsigned char)at[length]))
            length++;
        if (length && !is_trade_word(at, length)) {
            for (size_t i = 0; i < length; i++)
                *end++ = (char)tolower((unsigned char)at[i]);
            *end++ = ' ';
        }
        at += length ? length : 1;
    }
    return words;
}

const char *processor_hyphenated(Arena *arena, const char *name)
{
    char *joined = arena_text(arena, processor_words(arena, name) + 1);
    for (char *blank = joined; (blank = strchr(blank, ' '));)
        *blank = blank[1] ? '-' : '\0';
    return joined;
}

/* Where the pattern first matches whole words; NULL if it does not. */
static const char *find_words(Arena *arena, const char *words, const char *pattern)
{
    regex_t compiled;
    regmatch_t match;
    if (regcomp(&compiled, arena_format(arena, " (%s) ", pattern), REG_EXTENDED) != 0)
        memory_exhausted(); /* the patterns are our own */
    bool is_found = regexec(&compiled, words, 1, &match, 0) == 0;
    regfree(&compiled);
    return is_found ? words + match.rm_so : NULL;
}

/* 0 for "-". */
static uint32_t read_count(const char *text)
{
    unsigned long count = strtoul(text, NULL, 10);
    return count < UINT32_MAX ? (uint32_t)count : UINT32_MAX;
}

uint32_t processor_words_count(Arena *arena, const char *words, const char *noun)
{
    const char *found = find_words(arena, words, arena_format(arena, "[0-9]+ ?%s", noun));
    return found ? read_count(found) : 0;
}

static char *open_table(Arena *arena, const char *name)
{
    return arena_text(arena, bundled_find(name, BUNDLED_DATA)->bytes);
}

/* Gives the row's pattern, which follows its `count` cells; NULL after the last row. */
static const char *next_row(char **rest, const char **cells, size_t count)
{
    for (char *line; (line = strsep(rest, "\n"));) {
        if (!*line || *line == '#')
            continue;
        for (size_t i = 0; i < count; i++)
            cells[i] = strsep(&line, "\t");
        return line;
    }
    return NULL;
}

/* The same for the first row whose pattern matches. */
static const char *find_row(Arena *arena, const char *table, const char *words, const char **cells,
                            size_t count)
{
    char *rest = open_table(arena, table);
    const char *pattern = next_row(&rest, cells, count);
    while (pattern && !find_words(arena, words, pattern))
        pattern = next_row(&rest, cells, count);
    return pattern;
}

void processor_offer_generations(Arena *arena, Nearest *nearest)
{
    const char *row[GENERATION_CELLS];
    for (char *rest = open_table(arena, "generations.tsv"); next_row(&rest, row, GENERATION_CELLS);)
        nearest_offer(nearest, processor_hyphenated(arena, row[GENERATION_NAME]));
}

static bool says_no_more(Arena *arena, const char *words, const char *pattern)
{
    static const char filler[] =
        "intel|genuine|amd|aws|ampere|nvidia|huawei|hisilicon|arm|xeon|epyc|core|max|sp|ep|ex|ap|0|"
        "[0-9]+ [0-9]+ ?ghz|[0-9]+ ?(socket|core|thread)s?";
    /* The marks stand for the ends of the name, which lie outside the blanks that find_words() adds. */
    return find_words(arena, arena_format(arena, " <%s> ", words),
                      arena_format(arena, "<( (%s))* (%s)( (%s))* >", filler, pattern, filler));
}

ProcessorModel processor_model(Arena *arena, const char *name)
{
    const char *words = processor_words(arena, name ? name : ""), *row[GENERATION_CELLS];
    const char *pattern = name ? find_row(arena, "generations.tsv", words, row, GENERATION_CELLS) : NULL;
    /* Only as in "AMD EPYC 7742 64-Core Processor": "64 cores" is of the whole machine. */
    ProcessorModel model = {.typical = "unknown-processor",
                            .most_sockets = MOST_SOCKETS,
                            .most_cores = MOST_CORES,
                            .socket_cores = processor_words_count(arena, words, "core")};
    if (!pattern)
        return model;
    model.is_whole_name = says_no_more(arena, words, pattern);
    model.generation = row[GENERATION_NAME];
    model.typical = row[GENERATION_MACHINE];
    model.most_sockets = read_count(row[GENERATION_SOCKETS]);
    model.most_cores = read_count(row[GENERATION_CORES]);
    model.most_cores_a_die = read_count(row[GENERATION_DIE]);
    if (!find_row(arena, "processors.tsv", words, row, MODEL_CELLS))
        return model;
    model.socket_cores = read_count(row[MODEL_CORES]);
    if (read_count(row[MODEL_DIE]))
        model.most_cores_a_die = read_count(row[MODEL_DIE]);
    if (strcmp(row[MODEL_MACHINE], "-") != 0)
        model.measured = row[MODEL_MACHINE];
    return model;
}
