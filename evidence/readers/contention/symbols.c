/* System.map, /proc/kallsyms and nm, with or without -S. Aliases share an address, so a gap is not a size. */
#include <ctype.h>
#include <math.h>
#include <string.h>

#include "base/limits.h"
#include "evidence/readers/scan/reader.h"

typedef struct {
    uint64_t address;
    double size;
    Word type, name;
} KernelSymbol;

static bool read_address(Word word, uint64_t *address)
{
    return (word.length == 8 || word.length == 16) && word_hex(word, address);
}

static bool read_symbol(const char *line, KernelSymbol *symbol)
{
    uint64_t size;
    if (!read_address(word_next(&line), &symbol->address))
        return false;
    symbol->type = word_next(&line);
    symbol->size = NAN;
    if (read_address(symbol->type, &size)) {
        symbol->size = (double)size;
        symbol->type = word_next(&line);
    }
    symbol->name = word_before(word_before(word_without_remark(word_of(skip_blanks(line))), "\t"), " [");
    return symbol->type.length == 1 && strchr("AaBbCcDdGgIiNnPpRrSsTtuVvWw?", *symbol->type.text) &&
           symbol->name.length;
}

static bool is_undefined(const char *line)
{
    Word words[1];
    return words_split(line, words, 1) == 2 && words[0].length == 1 && strchr("Uwv", *words[0].text);
}

static bool starts(const Source *source, size_t at)
{
    KernelSymbol symbol;
    return read_symbol(source_line(source, at), &symbol);
}

static bool read_symbols(Scan *scan, Error *error)
{
    Evidence *table = scan_add_table(scan);
    bool hidden = true;
    for (; scan_more(scan); scan->at++) {
        const char *line = scan_line(scan);
        KernelSymbol symbol;
        if (table->data_count == LIMIT_TABLE_ROWS)
            return error_at(error, scan_place(scan),
                            "more than %d symbols, the limit for one table; keep those of "
                            "type b and d",
                            LIMIT_TABLE_ROWS);
        if (read_symbol(line, &symbol)) {
            *ARENA_PUSH(scan->arena, table->data, table->data_count) = (SeenData){
                scan_keep(scan, symbol.name), symbol.address, symbol.size, scan_keep(scan, symbol.type), 0};
            hidden &= symbol.address == 0;
        } else if (line_is_elision(line)) {
            table->cut_short = true;
        } else if (*line && !is_undefined(line) && !line_is_rule(line)) {
            if (read_address(word_next(&line), &symbol.address))
                return error_at(error, scan_place(scan),
                                "the symbol is cut short: it needs an address, a type letter and a name");
            break;
        }
    }
    if (hidden && table->data_count > 1)
        return error_at(
            error, table->place,
            "every address is 0, as the kernel shows them to other users; read /proc/kallsyms as root");
    return true;
}

const Reader symbols_reader = {"symbols", "System.map or nm", starts, read_symbols};
