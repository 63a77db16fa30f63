#include "evidence/readers/profiles/perf_entry.h"

#include <ctype.h>
#include <string.h>

#include "base/memory.h"
#include "evidence/readers/scan/patterns.h"

enum { MARK_LENGTH = 3, ROWS_TO_SHOW_A_SYMBOL = 4, LEAST_STEP_IN = 2 };

Word without_scroll_bar(const char *line)
{
    const char *end = line + strlen(line);
    while (end - line >= 3 && end[-3] == '\xE2' && (unsigned char)end[-2] >= 0x94 &&
           (unsigned char)end[-2] <= 0x97)
        for (end -= 3; end > line && strchr(" \t", end[-1]);)
            end--;
    return (Word){line, (size_t)(end - line)};
}

static const char *find_mark(Word text)
{
    for (size_t i = 0; i + MARK_LENGTH <= text.length; i++)
        if (text.text[i] == '[' && text.text[i + 2] == ']' && strchr("k.guH?", text.text[i + 1]) &&
            (i + MARK_LENGTH == text.length || strchr(" \t", text.text[i + MARK_LENGTH])))
            return text.text + i;
    return NULL;
}

/* A poster may point at an entry, with an arrow or a word and colon before it. */
static const char *skip_pointer(const char *line)
{
    const char *cursor = line;
    Word first = word_next(&cursor);
    bool is_arrow = first.length && strspn(first.text, "-=>*!") == first.length && !word_is(first, "-");
    return (is_arrow || word_ends(first, ":")) && find_mark(word_of(cursor)) ? cursor : line;
}

bool perf_entry_split(const char *text, PerfEntry *entry)
{
    const char *at = skip_blanks(skip_pointer(text));
    entry->expanded = *at == '-';
    at = skip_blanks(at + (*at == '+' || *at == '-'));
    entry->count = 0;
    entry->separator = '\0';
    for (size_t digits; entry->count < MOST_PERCENTS && (digits = strspn(at, "0123456789.,"));
         entry->count++) {
        if (!word_percent((Word){at, digits + (at[digits] == '%')}, &entry->percents[entry->count]))
            break;
        at = skip_blanks(at + digits + 1);
        if (*at && strchr(",;|", *at)) {
            entry->separator = *at;
            at = skip_blanks(at + 1);
        }
    }
    if (!entry->count)
        return false;
    Word rest = without_scroll_bar(at);
    const char *mark = find_mark(rest), *end = rest.text + rest.length;
    entry->marked = mark != NULL;
    entry->middle = word_between(at, mark ? mark : end);
    entry->symbol = word_between(mark ? mark + MARK_LENGTH : end, end);
    return true;
}

bool perf_entry_take_wrapped(PerfEntry *entry, const char *below)
{
    PerfEntry next;
    Word rest = without_scroll_bar(skip_blanks(below));
    const char *mark = find_mark(rest);
    if (!rest.length || perf_entry_split(below, &next) || (entry->marked ? *rest.text == '|' : !mark))
        return false;
    entry->symbol = word_between(entry->marked ? rest.text : mark + MARK_LENGTH, rest.text + rest.length);
    entry->marked = true;
    return entry->symbol.length > 0;
}

/* A mailer starts the rest of a line at the margin, where perf draws nothing but folded chains. */
static bool may_continue_symbol(const char *line)
{
    PerfEntry entry;
    return *line && !strchr(" \t|#+-", *line) && !isdigit((unsigned char)*line) && !line_is_elision(line) &&
           !line_command(line) && !word_ends(word_of(line), ":") && !perf_entry_split(line, &entry);
}

size_t perf_entry_join_symbol(PerfEntry *entry, const Source *source, size_t below, Text *joined)
{
    enum { MOST_LINES = 16, SHORTEST_WRAPPED = 60 };
    if (!entry->marked || !may_continue_symbol(source_line(source, below)))
        return 0;
    int open = symbol_open_brackets(entry->symbol);
    const char *rest = source_line(source, below);
    bool was_wrapped =
        open > 0 || strlen(source_line(source, below - 1)) + word_next(&rest).length >= SHORTEST_WRAPPED;
    size_t lines = 0, closing = 0;
    for (; lines < MOST_LINES && may_continue_symbol(source_line(source, below + lines)); lines++) {
        bool was_open = open > 0;
        open += symbol_open_brackets(word_of(source_line(source, below + lines)));
        closing = was_open && open == 0 ? lines + 1 : closing;
    }
    PerfEntry next;
    bool table_goes_on =
        perf_entry_split(source_line(source, below + lines), &next) && next.percents[0] <= entry->percents[0];
    lines = was_wrapped && table_goes_on ? lines : closing;
    joined->length = 0;
    text_add_bytes(joined, entry->symbol.text, entry->symbol.length);
    for (size_t i = 0; i < lines; i++)
        text_format(joined, " %s", source_line(source, below + i));
    entry->symbol = word_of(text_string(joined));
    return lines;
}

Word perf_entry_bare_symbol(const PerfEntry *entry)
{
    Word text = word_without_remark(entry->middle);
    const char *end = text.text + text.length, *start = end;
    while (start > text.text && start[-1] != '\t' &&
           !(start[-1] == ' ' && start - 1 > text.text && start[-2] == ' '))
        start--;
    Word column = word_between(start, end);
    /* Where the gaps were squeezed, only a list of arguments shows that a blank is the symbol's own. */
    const char *arguments = memchr(column.text, '(', column.length),
               *name_end = arguments ? arguments + 1 : end;
    return word_between(word_previous(column.text, &name_end).text, end);
}

/* perf prints two decimals, and a name or two before the symbol at most. Prose has more words. */
static bool split_bare_row(const char *line, PerfEntry *entry)
{
    enum { MOST_NAMES = 2 };
    const char *sign = strchr(line, '%');
    if (!sign || sign - line < 4 || !strchr(".,", sign[-3]) || !perf_entry_split(line, entry) ||
        entry->marked || entry->count > 2)
        return false;
    if (*entry->middle.text == '[' && isdigit((unsigned char)entry->middle.text[1])) /* pmcstat's */
        return false;
    entry->symbol = perf_entry_bare_symbol(entry);
    size_t words = 0;
    for (const char *cursor = entry->middle.text;
         words <= MOST_NAMES && word_next(&cursor).text < entry->symbol.text;)
        words++;
    return entry->symbol.length && words <= MOST_NAMES &&
           (isalpha((unsigned char)*entry->symbol.text) || *entry->symbol.text == '_' ||
            word_starts(entry->symbol, "0x")) &&
           !word_ends(entry->symbol, ".") && !word_ends(entry->symbol, ",");
}

static bool looks_like_code(Word text)
{
    static const char *const signs[] = {"_", "::", "[kernel", ".so", ".(*"};
    for (size_t i = 0; i < COUNT_OF(signs); i++)
        if (word_before(text, signs[i]).length < text.length)
            return true;
    return false;
}

/* "|--44.00%--name" */
static bool is_drawn_branch(const char *line)
{
    const char *at = line + strspn(line, " \t|");
    size_t digits = strncmp(at, "--", 2) == 0 ? strspn(at + 2, "0123456789.,") : 0;
    return digits && strncmp(at + 2 + digits, "%--", 3) == 0;
}

static bool draws_graph(const char *line)
{
    return strcmp(skip_blanks(line), "|") == 0 || is_drawn_branch(line);
}

bool perf_tree_starts(const Source *source, size_t at)
{
    const char *line = source_line(source, at), *below = source_line(source, at + 1),
               *text = skip_blanks(line);
    if (is_drawn_branch(line))
        return true;
    if (strncmp(text, "---", 3) == 0)
        return looks_like_code(word_of(text)) && !line_is_rule(text) &&
               (*skip_blanks(below) == '|' ||
                (text[3] != ' ' && skip_blanks(below) - below == text + 3 - line));
    PerfEntry root, branch;
    Word words[2];
    if (!split_bare_row(below, &branch) || branch.count > 1 || branch.symbol.text != branch.middle.text)
        return false;
    if (split_bare_row(line, &root))
        return root.count == 1 && strcspn(below, "%") >= strcspn(line, "%") + LEAST_STEP_IN;
    return words_split(line, words, 2) == 2 && word_is(words[0], "-") &&
           skip_blanks(below) - below > text - line;
}

/* With no [k] or [.] to go by, a graph below it or a name that could only be code must tell. */
static bool starts_bare(const Source *source, size_t at)
{
    PerfEntry entry;
    double above = 1;
    for (size_t i = 0; i < ROWS_TO_SHOW_A_SYMBOL && split_bare_row(source_line(source, at + i), &entry) &&
                       entry.percents[0] <= above;
         i++) {
        if (looks_like_code(entry.middle) || draws_graph(source_line(source, at + i + 1)))
            return !perf_tree_starts(source, at);
        above = entry.percents[0];
    }
    return false;
}

bool perf_entry_starts(const Source *source, size_t at)
{
    PerfEntry entry;
    if (!perf_entry_split(source_line(source, at), &entry))
        return false;
    bool is_c2c_row = entry.count >= 4 && word_starts(entry.middle, "0x");
    return !is_c2c_row && (entry.marked || perf_entry_take_wrapped(&entry, source_line(source, at + 1)) ||
                           starts_bare(source, at));
}
