/* pahole: a struct's declaration, with each member's offset and size in a comment. */
#include <ctype.h>
#include <math.h>
#include <string.h>

#include "evidence/readers/scan/reader.h"

enum { DEEPEST = 32, LINES_TO_SHOW_A_MEMBER = 16, LONGEST_NAME = 200 };

typedef struct {
    Scan *scan;
    Evidence *table;
    size_t first_member[DEEPEST]; /* of each struct or union that is open within the outermost */
    uint32_t depth;
    size_t members; /* of the outermost */
} Pahole;

static bool read_number(Word word, double *value)
{
    uint64_t hex;
    if (!word_starts(word, "0x"))
        return word_count(word, value) && *value < 1e15;
    if (!word_hex(word, &hex))
        return false;
    *value = (double)hex;
    return *value < 1e15;
}

/* The line's last comment, if it holds an offset, perhaps with a bit's after a colon, and a size. */
static const char *find_placing(const char *line, double *offset, double *size)
{
    Word whole = word_of(line);
    const char *end = line + whole.length - 2, *open = end;
    if (!word_ends(whole, "*/"))
        return NULL;
    while (open > line && (open[-1] != '/' || *open != '*'))
        open--;
    if (open == line || open + 1 >= end)
        return NULL;
    const char *cursor = open + 1;
    Word first = word_next(&cursor), last = word_previous(cursor, &end);
    return read_number(word_before(first, ":"), offset) && read_number(last, size) ? open - 1 : NULL;
}

static bool opens_aggregate(const char *line)
{
    const char *after_typedef = line_after(line, "typedef ");
    line = after_typedef ? after_typedef : line;
    return (line_after(line, "struct ") || line_after(line, "union ") || line_after(line, "class ")) &&
           word_ends(word_of(line), "{");
}

static bool starts(const Source *source, size_t at)
{
    double offset, size;
    if (!opens_aggregate(source_line(source, at)))
        return false;
    for (size_t i = 1; i <= LINES_TO_SHOW_A_MEMBER && !line_after(source_line(source, at + i), "};"); i++)
        if (find_placing(source_line(source, at + i), &offset, &size))
            return true;
    return false;
}

static bool is_name_character(char c)
{
    return isalnum((unsigned char)c) || c == '_' || (unsigned char)c >= 0x80;
}

/* From "int a[3];", "unsigned b:1;", "void (*c)(int);" or "} __attribute__((__packed__)) d;". */
static Word declared_name(Word declaration)
{
    const char *at = declaration.text, *end = at + declaration.length;
    Word name = {at, 0};
    bool in_pointer = false;
    while (at < end && *at != ';' && *at != '[' && !(in_pointer && *at == ')')) {
        const char *start = at;
        while (at < end && is_name_character(*at))
            at++;
        Word word = {start, (size_t)(at - start)};
        if (word_is(word, "__attribute__")) {
            for (int open = 0; at < end && (open += (*at == '(') - (*at == ')')) > 0;)
                at++;
        } else if (word.length) {
            name = word;
        } else if (*at == ':' && at + 1 < end && isdigit((unsigned char)at[1])) {
            return at > declaration.text && is_name_character(at[-1]) ? name : (Word){at, 0};
        } else if (word_starts((Word){at, (size_t)(end - at)}, "/*")) {
            at += word_before((Word){at, (size_t)(end - at)}, "*/").length + 1;
        } else {
            in_pointer |= *at == '(' && at + 1 < end && at[1] == '*';
            at++;
        }
    }
    return name;
}

/* The members of a named struct or union go by its name and theirs: v.new.owner. */
static void qualify_members(Pahole *pahole, const char *name)
{
    Evidence *table = pahole->table;
    for (size_t i = pahole->first_member[pahole->depth]; i < table->data_count; i++)
        if (strlen(name) + strlen(table->data[i].name) < LONGEST_NAME)
            table->data[i].name = arena_format(pahole->scan->arena, "%s.%s", name, table->data[i].name);
}

static void add_member(Pahole *pahole, Word declaration, double offset, double size)
{
    Scan *scan = pahole->scan;
    Evidence *table = pahole->table;
    bool closes = word_starts(declaration, "}");
    Word name = declared_name(declaration);
    pahole->members += pahole->depth == 0;
    table->struct_size = fmax(table->struct_size, offset + size);
    if (!name.length)
        return;
    SeenData member = {scan_keep(scan, name), (uint64_t)offset, size, NULL, pahole->depth};
    if (closes)
        qualify_members(pahole, member.name);
    else if (!memchr(declaration.text, '(', (size_t)(name.text - declaration.text)))
        member.type = scan_keep(scan, word_between(declaration.text, name.text));
    *ARENA_PUSH(scan->arena, table->data, table->data_count) = member;
}

static bool read_members(Pahole *pahole, Error *error)
{
    Scan *scan = pahole->scan;
    for (scan->at++; scan_more(scan); scan->at++) {
        const char *line = skip_blanks(scan_line(scan)), *stated = line_after(line, "/* size:");
        double offset, size;
        const char *placing = find_placing(line, &offset, &size);
        if (*line == '}' && !pahole->depth)
            return true;
        pahole->depth -= *line == '}';
        if (placing && strchr("+-", *line))
            return error_at(error, scan_place(scan),
                            "this is a diff of two layouts; give pahole's output for one");
        if (placing) {
            add_member(pahole, word_between(line, placing), offset, size);
        } else if (word_ends(word_of(line), "{")) {
            if (pahole->depth == DEEPEST)
                return error_at(error, scan_place(scan),
                                "structs are nested more than %d deep, which is the limit", DEEPEST);
            pahole->first_member[pahole->depth++] = pahole->table->data_count;
        } else if (stated && !pahole->depth && read_number(word_before(word_next(&stated), ","), &size)) {
            pahole->table->struct_size = size;
        } else if (line_is_elision(line)) {
            pahole->table->cut_short = true;
        } else if (strstr(line, "/*") && !strstr(line, "*/") && strchr(line, ';')) {
            return error_at(error, scan_place(scan),
                            "the member's offset and size are cut or wrapped; paste whole lines");
        }
    }
    pahole->table->cut_short = true;
    scan_caution(scan, pahole->table,
                 "the struct is cut short before its closing brace, so it may be larger");
    return true;
}

static bool read_pahole(Scan *scan, Error *error)
{
    Pahole pahole = {.scan = scan, .table = scan_add_table(scan)};
    Word name = declared_name(word_before(word_of(scan_line(scan)), " : "));
    if (!read_members(&pahole, error))
        return false;
    if (word_is(name, "struct") || word_is(name, "union")) {
        Word alias = declared_name(word_of(scan_line(scan)));
        name = alias.length ? alias : name;
    }
    pahole.table->title = pahole.table->struct_name = scan_keep(scan, name);
    scan_add_metric(scan, pahole.table, "members", (double)pahole.members);
    scan->at += scan_more(scan);
    return true;
}

const Reader pahole_reader = {"pahole", "pahole", starts, read_pahole};
