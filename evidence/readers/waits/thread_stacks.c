/* Where threads were blocked at one moment: /proc/PID/stack or the kernel's dump of blocked tasks, each
 * perhaps counted by uniq -c; and the lines of pt-pmp.
 *
 *      90 [<0>] rwsem_down_read_slowpath+0x18/0x30
 *      12 __lll_lock_wait,pthread_mutex_lock,shelf_find,start_thread,clone
 */
#include <ctype.h>
#include <math.h>
#include <string.h>

#include "evidence/readers/scan/patterns.h"
#include "evidence/readers/waits/wait_table.h"

enum { DEEPEST_STACK = 64, LONGEST_GAP = 8 };

typedef struct {
    double threads; /* NAN if the line has no count */
    Word name;
    bool is_stale; /* the kernel marks with ? what it only found on the stack */
} StackLine;

typedef struct {
    WaitStack stack;
    double threads;
} CountedStack;

typedef struct {
    CountedStack *items;
    size_t count;
} CountedStacks;

/* "[ 1234.567890] " of dmesg, or "... kernel: " of a log. */
static const char *after_log_prefix(const char *line)
{
    const char *logged = strstr(line, " kernel: "),
               *text = skip_blanks(logged ? logged + strlen(" kernel: ") : line);
    const char *close = *text == '[' && text[1] != '<' ? strchr(text, ']') : NULL;
    return close ? skip_blanks(close + 1) : text;
}

/* "[COUNT] [<ADDRESS>] [?] NAME+0x18/0x30 [MODULE]" */
static bool split_frame(const char *line, StackLine *frame)
{
    if (!strstr(line, "/0x"))
        return false;
    const char *cursor = after_log_prefix(line);
    Word word = word_next(&cursor);
    if (word_count(word, &frame->threads))
        word = word_next(&cursor);
    else
        frame->threads = NAN;
    if (word_starts(word, "[<"))
        word = word_next(&cursor);
    if ((frame->is_stale = word_is(word, "?")))
        word = word_next(&cursor);
    frame->name = word_before(word, "+0x");
    return frame->name.length && frame->name.length < word.length;
}

/* "COUNT inner,...,outer", which ends where threads start. */
static bool split_chain(const char *line, double *threads, Word *chain)
{
    if (!word_count(word_next(&line), threads))
        return false;
    *chain = word_of(skip_blanks(line));
    const char *last = strrchr(chain->text, ',');
    return last &&
           patterns_match("clone* __clone* start_thread* thread_start* main main(* __libc_start*", last + 1);
}

static bool is_scheduler(Word name)
{
    return word_is(name, "__schedule") || word_is(name, "schedule") || word_starts(name, "__switch_to");
}

/* An oops has such frames too, but those of a running task. lock_stat's have the lock's name before them. */
static bool starts(const Source *source, size_t at)
{
    const char *line = source_line(source, at), *above = source_line(source, at - 1);
    StackLine frame, other;
    Word chain;
    if (!split_frame(line, &frame))
        return split_chain(line, &frame.threads, &chain);
    if (split_frame(above, &other) && !other.is_stale)
        return false;
    return is_scheduler(frame.name) ||
           (strstr(line, "[<") && after_log_prefix(line) == skip_blanks(line) &&
            !strstr(above, "Call Trace") &&
            (!isnan(frame.threads) || split_frame(source_line(source, at + 1), &other)));
}

static WaitStack *open_stack(Scan *scan, CountedStacks *stacks, double threads)
{
    CountedStack *added = ARENA_PUSH(scan->arena, stacks->items, stacks->count);
    added->threads = threads;
    return &added->stack;
}

static void add_frame(Scan *scan, WaitStack *stack, Word name)
{
    if (stack->count < DEEPEST_STACK)
        *ARENA_PUSH(scan->arena, stack->frames, stack->count) = scan_keep(scan, name);
}

/* Commas part the frames, but for those inside a C++ name. */
static void add_chain(Scan *scan, WaitStack *stack, Word chain)
{
    const char *start = chain.text, *end = chain.text + chain.length;
    int open = 0;
    for (const char *at = start; at < end;) {
        const char *comma = strchrnul(at, ',');
        open += symbol_open_brackets(word_between(at, comma));
        at = comma + 1;
        if (open <= 0) {
            add_frame(scan, stack, word_before(word_between(start, comma), "("));
            start = at;
            open = 0;
        }
    }
}

/* A thread's name, a count or a prompt may stand between two stacks. */
static bool another_follows(const Scan *scan)
{
    for (size_t at = scan->at; at < scan->at + LONGEST_GAP; at++) {
        if (starts(scan->source, at))
            return true;
        if (scan->reader_starting && scan->reader_starting(scan->source, at))
            return false;
    }
    return false;
}

static bool is_outermost(Word name)
{
    return word_starts(name, "ret_from_fork") || word_starts(name, "entry_SYSCALL") ||
           word_starts(name, "system_call_fastpath") || word_is(name, "el0t_64_sync");
}

/* Gives whether they are the kernel's, and lack the scheduler's frames. */
static bool read_stacks(Scan *scan, CountedStacks *stacks)
{
    WaitStack *stack = NULL;
    bool lacks_scheduler = true, has_ended = false;
    for (; scan_more(scan) && stacks->count < LIMIT_TABLE_ROWS; scan->at++) {
        StackLine frame;
        Word chain;
        if (split_frame(scan_line(scan), &frame)) {
            if (frame.is_stale)
                continue;
            if (isnan(frame.threads) && !stack) /* the count may have a line of its own */
                word_count(word_of(skip_blanks(source_line(scan->source, scan->at - 1))), &frame.threads);
            if (!stack || !isnan(frame.threads) || (has_ended && !is_outermost(frame.name)))
                stack = open_stack(scan, stacks, frame.threads);
            add_frame(scan, stack, frame.name);
            lacks_scheduler &= !is_scheduler(frame.name);
            has_ended = is_outermost(frame.name);
        } else if (split_chain(scan_line(scan), &frame.threads, &chain)) {
            add_chain(scan, open_stack(scan, stacks, frame.threads), chain);
            stack = NULL;
            lacks_scheduler = false;
        } else if (another_follows(scan)) {
            stack = NULL;
        } else if (!strstr(scan_line(scan), "0xffffffff")) {
            break;
        }
    }
    return lacks_scheduler;
}

/* People count the innermost frames, and then show one whole stack of each. */
static WaitStack example_of(const CountedStacks *stacks, WaitStack counted)
{
    enum { MOST_EXAMPLES = 256 };
    size_t first = stacks->count > MOST_EXAMPLES ? stacks->count - MOST_EXAMPLES : 0;
    for (size_t i = first; counted.count == 1 && i < stacks->count; i++)
        if (isnan(stacks->items[i].threads) &&
            strcmp(stacks->items[i].stack.frames[0], counted.frames[0]) == 0)
            return stacks->items[i].stack;
    return counted;
}

static bool read_thread_stacks(Scan *scan, Error *error)
{
    (void)error;
    Evidence *rows = scan_add_table(scan);
    CountedStacks stacks = {0};
    WaitTable table = wait_table_start(scan, rows);
    table.lacks_sleeping_frames = read_stacks(scan, &stacks);
    bool are_counted = false;
    for (size_t i = 0; i < stacks.count; i++)
        are_counted |= !isnan(stacks.items[i].threads);
    double threads = 0;
    for (size_t i = 0; i < stacks.count; i++) {
        const CountedStack *item = &stacks.items[i];
        if (are_counted && isnan(item->threads))
            continue;
        threads += are_counted ? item->threads : 1;
        wait_table_add(&table, example_of(&stacks, item->stack), are_counted ? item->threads : 1, NAN);
    }
    for (size_t i = 0; i < rows->lock_count; i++)
        rows->locks[i].line = rows->place.line;
    rows->is_instant = true;
    rows->seconds = 1;
    rows->secondary = threads < 2; /* one stack in a mail shows a path, and no load */
    scan_add_metric(scan, rows, "stacks", threads);
    wait_table_finish(&table);
    return true;
}

const Reader thread_stacks_reader = {"thread_stacks", "blocked threads' stacks", starts, read_thread_stacks};
