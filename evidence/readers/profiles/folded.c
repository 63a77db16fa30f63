/* Folded stacks, as flame graphs take them: "outer;inner;leaf COUNT". */
#include <string.h>

#include "evidence/readers/profiles/stack_table.h"
#include "evidence/readers/waits/wait_table.h"

enum { LINES_TO_SHOW_A_STACK = 16 };

/* Frames may hold blanks, so the count is what follows the last. */
static bool split_row(const char *line, Word *stack, double *count)
{
    const char *end = line + strlen(line);
    Word last = word_previous(line, &end);
    *stack = word_between(line, end);
    double share;
    return stack->length && *stack->text != '#' && !word_ends(*stack, ":") &&
           !word_percent(word_before(*stack, " "), &share) &&
           (word_count(last, count) || (word_decimal(last, count) && *count >= 0));
}

/* Prose puts a blank after a semicolon, and a spreadsheet puts numbers around one. */
static bool is_deep(Word stack)
{
    const char *mark = memchr(stack.text, ';', stack.length);
    double number;
    return mark && mark > stack.text && mark[1] != ' ' && mark[1] != '\t' &&
           !word_decimal(word_between(stack.text, mark), &number);
}

static bool starts(const Source *source, size_t at)
{
    for (size_t i = 0; i < LINES_TO_SHOW_A_STACK; i++) {
        Word stack;
        double count;
        const char *line = source_line(source, at + i);
        if (!split_row(line, &stack, &count) || line_command(line))
            return false;
        if (is_deep(stack))
            return true;
        if (memchr(stack.text, ' ', stack.length))
            return false;
    }
    return false;
}

static void add_stack(StackTable *stacks, Word stack, double count)
{
    const char *end = stack.text + stack.length;
    uint32_t node = NO_CALL;
    for (const char *at = stack.text; at && !function_table_is_full(&stacks->profile);) {
        const char *mark = memchr(at, ';', (size_t)(end - at));
        node = stack_table_enter(stacks, node, word_between(at, mark ? mark : end));
        at = mark ? mark + 1 : NULL;
    }
    stack_table_count(stacks, node, count, count);
}

static bool read_rows(StackTable *stacks, size_t *rows, Error *error)
{
    Scan *scan = stacks->profile.scan;
    for (; scan_more(scan) && !function_table_is_full(&stacks->profile); scan->at++) {
        const char *line = scan_line(scan);
        Word stack, before[1];
        double count, other;
        if (line_is_elision(line)) {
            stacks->profile.table->cut_short = true;
        } else if (split_row(line, &stack, &count) && !line_command(line)) {
            const char *end = stack.text + stack.length;
            *before = word_previous(stack.text, &end);
            if (!(*rows)++ && end > stack.text && word_count(*before, &other))
                return error_at(error, scan_place(scan),
                                "the stack has two counts, as in a difference of profiles; give one profile");
            add_stack(stacks, stack, count);
        } else if (is_deep(word_of(line)) && !line_command(line)) {
            return error_at(error, scan_place(scan),
                            "the stack has no count at its end; was the line cut or wrapped?");
        } else if (*line && *line != '#') {
            break;
        }
    }
    return true;
}

static bool read_folded(Scan *scan, Error *error)
{
    Evidence *table = scan_add_table(scan);
    StackTable stacks;
    stack_table_start(&stacks, scan, table);
    size_t rows = 0;
    bool read = read_rows(&stacks, &rows, error);
    if (!stack_table_finish(&stacks, error) || !read)
        return false;
    if (table->samples == 0)
        return error_at(error, table->place, "every stack has a count of 0; record for longer");
    scan_add_metric(scan, table, "stacks", (double)rows);
    wait_table_if_off_cpu(scan, table, 0);
    return true;
}

const Reader folded_reader = {"folded", "folded stacks", starts, read_folded};
