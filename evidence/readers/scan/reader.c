#include "evidence/readers/scan/reader.h"

#include <ctype.h>
#include <string.h>

enum { CAPTION_LENGTH = 60, CAPTION_REACH = 12, LABEL_WORDS = 5 };

static bool is_caption(const char *line)
{
    const char *text = skip_blanks(line);
    return isalpha((unsigned char)*text) && strnlen(text, CAPTION_LENGTH) < CAPTION_LENGTH &&
           !line_command(text);
}

/* It must stand alone or end in a colon, to be no tail of a paragraph. */
const char *scan_caption(Scan *scan)
{
    for (size_t back = 1; back <= CAPTION_REACH && back <= scan->at; back++) {
        const char *line = source_line(scan->source, scan->at - back);
        if (!*line || *line == '#' || line_after(line, "Samples:") || line_is_rule(line) ||
            line_is_elision(line) || line_command(line))
            continue;
        Word caption = word_of(skip_blanks(line));
        bool announces = word_ends(caption, ":");
        if (!is_caption(line) || word_ends(caption, ".") || strstr(line, ": ") ||
            (!announces && *source_line(scan->source, scan->at - back - 1)))
            return NULL;
        caption.length -= announces;
        return scan_keep(scan, caption);
    }
    return NULL;
}

Evidence *evidence_add_table(EvidenceFile *file, const char *kind, Place place)
{
    Evidence *table = ARENA_NEW(&file->arena, Evidence, 1);
    table->kind = kind;
    table->place = place;
    *ARENA_PUSH(&file->arena, file->tables, file->count) = table;
    return table;
}

Evidence *scan_add_table(Scan *scan)
{
    Evidence *table = evidence_add_table(scan->file, scan->reader->kind, scan_place(scan));
    table->title = scan_caption(scan);
    return table;
}

bool scan_passes_gap(const Scan *scan, Evidence *table)
{
    const char *line = scan_line(scan);
    table->cut_short |= line_is_elision(line);
    return !*line || line_is_rule(line) || line_is_elision(line);
}

size_t scan_under_label(const Scan *scan)
{
    Word words[LABEL_WORDS];
    const char *line = scan_line(scan);
    bool is_label = strnlen(skip_blanks(line), CAPTION_LENGTH) < CAPTION_LENGTH && !line_command(line) &&
                    words_split(line, words, LABEL_WORDS) <= LABEL_WORDS && !strchr(line, '%') &&
                    (is_caption(line) || word_ends(word_of(line), ":"));
    return is_label ? source_skip_empty(scan->source, scan->at + 1) : scan->at;
}

Evidence *scan_take_label(Scan *scan, Evidence *table)
{
    Word label = word_of(skip_blanks(scan_line(scan)));
    label.length -= word_ends(label, ":");
    scan->at = scan_under_label(scan);
    if (table->function_count || table->lock_count)
        table = scan_add_table(scan);
    table->title = scan_keep(scan, label);
    return table;
}

void scan_caution(Scan *scan, Evidence *table, const char *caution)
{
    table->caution = caution;
    notes_add(scan->notes, table->place, "%s", caution);
}

void scan_add_metric(Scan *scan, Evidence *table, const char *name, double value)
{
    *ARENA_PUSH(scan->arena, table->figures, table->figure_count) = (SeenMetric){name, value};
}
