/* perf script: a line for each sample, with its call stack below it, leaf first, or its one frame after it.
 *
 *     ledger 10672 [003] 942.568377:    1001001 cycles:P:
 *             1194 ledger_work+0x1b (/opt/ledger) */
#include <ctype.h>
#include <stdlib.h>
#include <string.h>

#include "evidence/readers/profiles/stack_table.h"
#include "evidence/readers/scan/unread.h"

enum { MOST_WORDS_BEFORE_TIME = 8 };

typedef struct {
    Word event;
    double period;
    const char *rest;
} ScriptSample;

/* "ADDRESS SYMBOL[+0xOFFSET] [(OBJECT)]" */
static bool split_frame(const char *line, Word *symbol)
{
    uint64_t address;
    if (!word_hex(word_next(&line), &address) || !*line)
        return false;
    const char *end = line + strlen(line);
    for (const char *open = line; end[-1] == ')' && (open = strstr(open, " (")); open++)
        if (strchr("/[", open[2]) || line_after(open, "(inlined)") || line_after(open, "(unknown)"))
            end = open;
    *symbol = word_before(word_between(line, end), "+0x");
    return true;
}

static bool is_task(Word word)
{
    return word.length && strspn(word.text, "0123456789/-") == word.length;
}

static bool is_time(Word word)
{
    double seconds;
    return word_ends(word, ":") &&
           (memchr(word.text, '.', word.length) || memchr(word.text, ',', word.length)) &&
           word_decimal((Word){word.text, word.length - 1}, &seconds);
}

/* "COMMAND PID[/TID] [[CPU]] TIME: [PERIOD] EVENT: [FRAME]". A command may hold blanks. */
static bool split_timed(const char *cursor, ScriptSample *sample)
{
    Word word = word_next(&cursor);
    bool has_task = false;
    for (size_t i = 0; i < MOST_WORDS_BEFORE_TIME && word.length && !(has_task && is_time(word)); i++) {
        has_task = i > 0 && (is_task(word) || (has_task && *word.text == '['));
        word = word_next(&cursor);
    }
    if (!has_task || !is_time(word))
        return false;
    *sample = (ScriptSample){.event = word_of(""), .period = 1, .rest = cursor};
    word = word_next(&cursor);
    double period;
    if (word_count(word, &period)) {
        word = word_next(&cursor);
        sample->period = word_ends(word, ":") ? period : 1;
    }
    if (word_ends(word, ":")) {
        sample->event = (Word){word.text, word.length - 1};
        sample->rest = cursor;
    }
    return true;
}

/* With -F comm,tid,ip,sym only the stack below tells a sample. */
static bool split_sample(const Source *source, size_t at, ScriptSample *sample)
{
    const char *line = source_line(source, at), *below = source_line(source, at + 1);
    Word words[2], symbol;
    if (strchr(line, ':') && split_timed(line, sample))
        return true;
    *sample = (ScriptSample){.event = word_of(""), .period = 1, .rest = ""};
    return *below == '\t' && *line != '\t' && words_split(line, words, 2) == 2 && is_task(words[1]) &&
           split_frame(below, &symbol);
}

static bool starts(const Source *source, size_t at)
{
    ScriptSample sample;
    return split_sample(source, at, &sample);
}

/* "sched:sched_switch", where "cycles:ppp" has only modifiers after its colon. */
static bool is_tracepoint(Word event)
{
    const char *colon = memchr(event.text, ':', event.length);
    return colon && colon + 1 + strspn(colon + 1, "ukhpPGHSDIWeb") < event.text + event.length;
}

typedef struct {
    Word *frames;
    size_t count;
} Frames;

/* With -F +srcline a frame has a line of its own below it, such as "ledger.c:31". */
static bool is_source_position(const char *line)
{
    Word only[1];
    return *line == ' ' && words_split(line, only, 1) == 1 && strpbrk(line, ":[");
}

static void read_frames(Scan *scan, const ScriptSample *sample, Frames *stack)
{
    Word symbol;
    ScriptSample next;
    if (split_frame(sample->rest, &symbol))
        *ARRAY_PUSH(stack->frames, stack->count) = symbol;
    for (scan->at++; !split_sample(scan->source, scan->at, &next); scan->at++) {
        if (split_frame(scan_line(scan), &symbol))
            *ARRAY_PUSH(stack->frames, stack->count) = symbol;
        else if (!is_source_position(scan_line(scan)))
            break;
    }
}

static void add_sample(StackTable *stacks, const Frames *stack, double period)
{
    uint32_t node = stack->count ? NO_CALL : stack_table_enter(stacks, NO_CALL, word_of(""));
    for (size_t i = stack->count; i-- > 0;)
        node = stack_table_enter(stacks, node, stack->frames[i]);
    stack_table_count(stacks, node, 1, period);
}

/* False after the last. */
static bool next_sample(Scan *scan, ScriptSample *sample, bool *cut_short)
{
    size_t next = source_skip_empty(scan->source, scan->at);
    if (line_is_elision(source_line(scan->source, next))) {
        *cut_short = true;
        next = source_skip_empty(scan->source, next + 1);
    }
    if (!split_sample(scan->source, next, sample))
        return false;
    scan->at = next;
    return true;
}

static bool read_samples(Scan *scan, Word event, Error *error)
{
    Evidence *table = scan_add_table(scan);
    StackTable stacks;
    stack_table_start(&stacks, scan, table);
    table->event = event.length ? scan_keep(scan, event) : NULL;
    size_t others = 0;
    for (ScriptSample sample;
         !function_table_is_full(&stacks.profile) && next_sample(scan, &sample, &table->cut_short);) {
        Frames stack = {0};
        read_frames(scan, &sample, &stack);
        if (word_equals(sample.event, event))
            add_sample(&stacks, &stack, sample.period);
        else
            others++;
        free(stack.frames);
    }
    if (others)
        notes_add(scan->notes, table->place, "only the samples of %.*s are read; %zu of other events are not",
                  WORD_SHOWN(event), others);
    if (stacks.weight > table->samples)
        scan_add_metric(scan, table, "event_count", stacks.weight);
    return stack_table_finish(&stacks, error);
}

static bool read_perf_script(Scan *scan, Error *error)
{
    ScriptSample sample;
    split_sample(scan->source, scan->at, &sample);
    if (!is_tracepoint(sample.event))
        return read_samples(scan, sample.event, error);
    scan_pass_over(scan, "perf script's list of tracepoints", advice_for_profile);
    for (bool cut_short; next_sample(scan, &sample, &cut_short) && is_tracepoint(sample.event);) {
        Frames stack = {0};
        read_frames(scan, &sample, &stack);
        free(stack.frames);
    }
    return true;
}

const Reader perf_script_reader = {"perf_script", "perf script", starts, read_perf_script};
