/* nfsstat as FreeBSD, OpenBSD and macOS print it: rows of names over rows of plain counts. */
#include <ctype.h>
#include <string.h>

#include "evidence/readers/nfs/nfs_calls.h"

enum { MOST_NAMES = 16, HEADING_REACH = 3, LINES_TO_OTHER_SIDE = 40 };

static bool starts(const Source *source, size_t at)
{
    const char *line = skip_blanks(source_line(source, at));
    return isupper((unsigned char)*line) &&
           (line_after(line, "Getattr Setattr") || line_after(line, "Null Getattr"));
}

static bool is_of_client(const Scan *scan)
{
    for (size_t back = 1; back <= HEADING_REACH && back <= scan->at; back++)
        if (line_after(source_line(scan->source, scan->at - back), "Client"))
            return true;
    return false;
}

static bool is_row_of_names(const char *line)
{
    return isupper((unsigned char)*skip_blanks(line)) && !strpbrk(line, ":.,") &&
           !line_after(line, "Server") && !line_after(line, "Client");
}

static bool read_table(Scan *scan, Error *error)
{
    Evidence *table = scan_add_table(scan);
    table->of_client = is_of_client(scan);
    table->title = table->of_client ? "Client" : "Server";
    while (is_row_of_names(scan_line(scan))) {
        Word names[MOST_NAMES], cells[MOST_NAMES];
        size_t below = source_skip_empty(scan->source, scan->at + 1);
        size_t name_count = words_split(scan_line(scan), names, MOST_NAMES);
        size_t cell_count = words_split(source_line(scan->source, below), cells, MOST_NAMES);
        double count;
        if (!nfs_is_procedure(names[0]) && (!cell_count || !word_count(cells[0], &count)))
            break;
        for (size_t i = 0; i < name_count; i++) {
            if (name_count != cell_count || name_count > MOST_NAMES || !word_count(cells[i], &count))
                return error_at(error, scan_place(scan),
                                "these %zu names do not have a count each on the next line; the "
                                "table is cut short or wrapped",
                                name_count);
            nfs_calls_add(scan->arena, table, names[i], count);
        }
        scan->at = source_skip_empty(scan->source, below + 1);
    }
    return true;
}

static bool read_nfsstat_bsd(Scan *scan, Error *error)
{
    size_t first = scan->file->count;
    if (!read_table(scan, error))
        return false;
    /* With no flags, the server's table follows the client's. */
    Scan ahead = *scan;
    while (ahead.at < scan->at + LINES_TO_OTHER_SIDE && !starts(ahead.source, ahead.at))
        ahead.at++;
    if (scan->file->tables[first]->of_client && starts(ahead.source, ahead.at) && !is_of_client(&ahead)) {
        scan->at = ahead.at;
        if (!read_table(scan, error))
            return false;
    }
    nfs_calls_choose_main(scan->file, first);
    return true;
}

const Reader nfsstat_bsd_reader = {"nfsstat_bsd", "BSD's nfsstat", starts, read_nfsstat_bsd};
