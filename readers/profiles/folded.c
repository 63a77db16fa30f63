/* Folded stacks, as flame graphs take them: "outer;inner;leaf COUNT". */
#include <math.h>
#include <stdlib.h>
#include <string.h>

#include "base/hash.h"
#include "readers/profiles/function_table.h"

enum { LINES_TO_SHOW_A_STACK = 16, FIRST_SLOTS = 64 };

/* Finds a node by its parent and name, so that stacks share their common frames. */
typedef struct {
    FunctionTable profile;
    uint32_t *slots; /* a node's index + 1 */
    size_t slot_count, stacks;
} Folded;

/* Frames may hold blanks, so the count is what follows the last. */
static bool split_row(const char *line, Word *stack, double *count)
{
    const char *end = line + strlen(line);
    Word last = word_previous(line, &end);
    *stack = word_between(line, end);
    return stack->length && *stack->text != '#' && !word_ends(*stack, ";") && !word_ends(*stack, ":") &&
           (word_count(last, count) || (word_decimal(last, count) && *count >= 0));
}

/* Prose puts a blank after a semicolon, and a spreadsheet puts numbers around one. */
static bool is_deep(Word stack)
{
    const char *mark = memchr(stack.text, ';', stack.length);
    double number;
    return mark && mark > stack.text && mark[1] != ' ' &&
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

static uint32_t *find_slot(const Folded *folded, const char *name, uint32_t parent)
{
    const SeenCall *calls = folded->profile.table->calls;
    for (size_t at = hash_mix((uintptr_t)name, parent);; at++) {
        uint32_t *slot = &folded->slots[at & (folded->slot_count - 1)];
        if (!*slot || (calls[*slot - 1].name == name && calls[*slot - 1].parent == parent))
            return slot;
    }
}

static uint32_t find_node(Folded *folded, const char *name, uint32_t parent)
{
    const Evidence *table = folded->profile.table;
    if (2 * table->call_count >= folded->slot_count) {
        free(folded->slots);
        folded->slot_count = folded->slot_count ? 2 * folded->slot_count : FIRST_SLOTS;
        folded->slots = NEW(uint32_t, folded->slot_count);
        for (uint32_t i = 0; i < table->call_count; i++)
            *find_slot(folded, table->calls[i].name, table->calls[i].parent) = i + 1;
    }
    uint32_t *slot = find_slot(folded, name, parent);
    if (!*slot)
        *slot = function_table_add_call(&folded->profile, name, parent, 0) + 1;
    return *slot - 1;
}

static void add_stack(Folded *folded, Word stack, double count)
{
    Evidence *table = folded->profile.table;
    const char *end = stack.text + stack.length;
    uint32_t node = NO_CALL;
    Word frame = stack;
    for (const char *at = stack.text; at < end && !function_table_is_full(&folded->profile);) {
        const char *mark = memchr(at, ';', (size_t)(end - at));
        frame = word_between(at, mark ? mark : end);
        node = find_node(folded, function_table_name(&folded->profile, frame), node);
        at = mark ? mark + 1 : end;
    }
    if (node != NO_CALL)
        table->calls[node].share += (float)fmin(count, 1e20);
    SeenFunction *leaf = function_table_find(&folded->profile, frame);
    leaf->self = (isnan(leaf->self) ? 0 : leaf->self) + count;
    table->samples += count;
    folded->stacks++;
}

static void turn_counts_to_shares(Evidence *table)
{
    for (size_t i = 0; i < table->function_count; i++)
        table->functions[i].share = table->functions[i].self / table->samples;
    seen_functions_sort(table->functions, table->function_count);
    for (size_t i = 0; i < table->call_count; i++)
        table->calls[i].share = (float)(table->calls[i].share / table->samples);
    for (size_t i = table->call_count; i-- > 0;)
        if (table->calls[i].parent != NO_CALL)
            table->calls[table->calls[i].parent].share += table->calls[i].share;
}

static bool read_rows(Folded *folded, Error *error)
{
    Scan *scan = folded->profile.scan;
    for (; scan_more(scan) && !function_table_is_full(&folded->profile); scan->at++) {
        const char *line = scan_line(scan);
        Word stack, before[1];
        double count, other;
        if (line_is_elision(line)) {
            folded->profile.table->cut_short = true;
        } else if (split_row(line, &stack, &count) && !line_command(line)) {
            const char *end = stack.text + stack.length;
            *before = word_previous(stack.text, &end);
            if (!folded->stacks && end > stack.text && word_count(*before, &other))
                return error_at(error, scan_place(scan),
                                "the stack has two counts, as in a difference of profiles; give one profile");
            add_stack(folded, stack, count);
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
    Folded folded = {.profile = {.scan = scan, .table = table}};
    function_table_add_graph(&folded.profile, NULL);
    bool read = read_rows(&folded, error);
    free(folded.slots);
    if (!function_table_finish(&folded.profile, error) || !read)
        return false;
    if (table->samples == 0)
        return error_at(error, table->place, "every stack has a count of 0; record for longer");
    table->sample_unit = "samples";
    scan_add_figure(scan, table, "stacks", (double)folded.stacks);
    turn_counts_to_shares(table);
    return true;
}

const Reader folded_reader = {"folded", "folded stacks", starts, read_folded};
