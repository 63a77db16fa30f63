/* Linux's nfsstat -l: "nfs v3 server getattr: 22". Procedures that were never called are left out. */
#include <string.h>

#include "evidence/readers/nfs/nfs_calls.h"

typedef struct {
    Word version, side, name;
    double count;
} NfsstatRow;

static bool opens_row(const char *line)
{
    return line_after(line, "nfs v") && strchr(line, ':');
}

static bool read_row(const char *line, NfsstatRow *row)
{
    Word words[5];
    if (!opens_row(line) || words_split(line, words, 5) != 5 || !word_ends(words[3], ":"))
        return false;
    *row = (NfsstatRow){words[1], words[2], {words[3].text, words[3].length - 1}, 0};
    return word_count(words[4], &row->count);
}

static bool starts(const Source *source, size_t at)
{
    NfsstatRow row;
    return read_row(source_line(source, at), &row);
}

static const char *row_title(Scan *scan, const NfsstatRow *row)
{
    return arena_format(scan->arena, "%s nfs %.*s%s", word_is(row->side, "client") ? "Client" : "Server",
                        WORD_SHOWN(row->version), word_is(row->side, "servop") ? " operations" : "");
}

static bool read_table(Scan *scan, const NfsstatRow *first, Error *error)
{
    Evidence *table = scan_add_table(scan);
    table->title = row_title(scan, first);
    table->of_client = word_is(first->side, "client");
    table->counts_operations = word_is(first->side, "servop");
    bool states_total = word_is(first->name, "total");
    for (scan->at += states_total; scan_more(scan); scan->at++) {
        const char *line = scan_line(scan);
        NfsstatRow row;
        if (read_row(line, &row)) {
            if (word_is(row.name, "total") || !word_equals(row.version, first->version) ||
                !word_equals(row.side, first->side))
                break;
            nfs_calls_add(scan->arena, table, row.name, row.count);
        } else if (opens_row(line)) {
            return error_at(error, scan_place(scan), "the row is cut short before its count");
        } else if (*line && !line_is_rule(line) && !line_is_elision(line)) {
            break;
        }
    }
    if (states_total)
        nfs_calls_check_total(scan, table, first->count);
    return true;
}

static bool read_nfsstat_list(Scan *scan, Error *error)
{
    size_t first_table = scan->file->count;
    NfsstatRow first = {0}, row;
    read_row(scan_line(scan), &first);
    for (row = first; read_table(scan, &row, error);) {
        /* With -Z the report comes again for each interval. */
        if (!read_row(scan_line(scan), &row) ||
            (word_equals(row.version, first.version) && word_equals(row.side, first.side))) {
            nfs_calls_choose_main(scan->file, first_table);
            return true;
        }
    }
    return false;
}

const Reader nfsstat_list_reader = {"nfsstat_linux", "nfsstat -l", starts, read_nfsstat_list};
