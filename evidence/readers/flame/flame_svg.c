/* A flame graph as flamegraph.pl and inferno draw it, alone or in a page. Each frame is a title and a box:
 *
 *     <g><title>shelf_find (1,200 samples, 12.00%)</title><rect x="10.0" y="85" width="141.6" .../></g>
 */
#include <libxml/xmlreader.h>
#include <math.h>
#include <stdlib.h>
#include <string.h>

#include "evidence/readers/flame/flame_frames.h"
#include "evidence/readers/scan/unread.h"

typedef struct {
    Scan *scan;
    xmlTextReaderPtr xml;
    FlameFrames frames;
    FlameFrame titled; /* which waits for its box, if it has a name */
    bool is_difference, counts_bytes;
    int broken_line;
} FlameSvg;

static bool starts(const Source *source, size_t at)
{
    const char *line = skip_blanks(source_line(source, at)),
               *svg = *line == '<' ? strstr(line, "<svg") : NULL;
    return svg && (!svg[strlen("<svg")] || strchr(" \t>", svg[strlen("<svg")]));
}

/* From "<svg" to the tag that closes it, since mail or a page may stand around it. Gives whether it closes.
 */
static bool cut_out(Scan *scan, Text *svg)
{
    size_t depth = 0;
    for (const char *line = strstr(scan_line(scan), "<svg"); scan_more(scan); line = scan_line(scan)) {
        scan->at++;
        for (const char *tag = line; (tag = strchr(tag, '<')); tag++) {
            depth += strncmp(tag, "<svg", strlen("<svg")) == 0;
            if (strncmp(tag, "</svg>", strlen("</svg>")) == 0 && --depth == 0) {
                text_add_bytes(svg, line, (size_t)(tag - line) + strlen("</svg>"));
                return true;
            }
        }
        text_format(svg, "%s\n", line);
    }
    return false;
}

/* "NAME (COUNT UNIT, PERCENT%)", and in a difference "...%; CHANGE%)". */
static void read_title(FlameSvg *svg, const char *title)
{
    const char *open = strrchr(title, '('), *cursor = open ? open + 1 : "";
    FlameFrame frame = {0};
    Word count = word_next(&cursor), unit = word_before(word_next(&cursor), ",");
    svg->titled.name = NULL;
    if (!strchr(cursor, '%') || !(word_count(count, &frame.samples) || word_decimal(count, &frame.samples)) ||
        frame.samples < 0)
        return;
    frame.name = scan_keep(svg->scan, word_between(title, open));
    svg->titled = frame;
    svg->frames.unit = word_unit_seconds(unit);
    svg->is_difference |= strchr(cursor, ';') != NULL;
    svg->counts_bytes |= word_is(unit, "bytes") || word_is(unit, "pages");
}

/* In pixels or in percent; NAN if it is absent. */
static double read_length(const FlameSvg *svg, const char *name)
{
    xmlChar *text = xmlTextReaderGetAttribute(svg->xml, (const xmlChar *)name);
    double length = NAN;
    if (text)
        word_decimal(word_before(word_of((const char *)text), "%"), &length);
    xmlFree(text);
    return length;
}

static void read_box(FlameSvg *svg)
{
    FlameFrame frame = svg->titled;
    frame.level = read_length(svg, "y");
    frame.left = read_length(svg, "x");
    frame.width = read_length(svg, "width");
    if (!isnan(frame.level + frame.left + frame.width))
        flame_frames_add(&svg->frames, frame);
    svg->titled.name = NULL;
}

static void read_element(FlameSvg *svg)
{
    const char *name = (const char *)xmlTextReaderConstLocalName(svg->xml);
    bool is_title = strcmp(name, "title") == 0;
    if (strcmp(name, "rect") == 0 && svg->titled.name) {
        read_box(svg);
    } else if (is_title || (strcmp(name, "text") == 0 && !svg->frames.title && !svg->frames.count)) {
        xmlChar *content = xmlTextReaderReadString(svg->xml);
        const char *text = content ? skip_blanks((const char *)content) : "";
        if (is_title)
            read_title(svg, text);
        else if (*text && !strchr(text, '\n'))
            svg->frames.title = arena_text(svg->scan->arena, text);
        xmlFree(content);
    }
}

static void note_break(void *context, const char *message, xmlParserSeverities severity,
                       xmlTextReaderLocatorPtr place)
{
    (void)message;
    if (severity == XML_PARSER_SEVERITY_ERROR)
        ((FlameSvg *)context)->broken_line = xmlTextReaderLocatorLineNumber(place);
}

/* The text has no DOCTYPE, so no entity can be declared or fetched. */
static bool parse(FlameSvg *svg, const Text *text)
{
    svg->xml = xmlReaderForMemory(text->bytes, (int)text->length, NULL, "UTF-8", XML_PARSE_NONET);
    if (!svg->xml)
        memory_exhausted();
    xmlTextReaderSetErrorHandler(svg->xml, note_break, svg);
    int status;
    while ((status = xmlTextReaderRead(svg->xml)) == 1)
        if (xmlTextReaderNodeType(svg->xml) == XML_READER_TYPE_ELEMENT)
            read_element(svg);
    xmlFreeTextReader(svg->xml);
    return status == 0;
}

/* Flames grow up the page and icicles down it, from the end that has more samples. */
static void turn_upright(FlameFrames *frames)
{
    double top = INFINITY, bottom = -INFINITY, surplus_at_top = 0;
    for (size_t i = 0; i < frames->count; i++) {
        top = fmin(top, frames->items[i].level);
        bottom = fmax(bottom, frames->items[i].level);
    }
    for (const FlameFrame *frame = frames->items; frame < frames->items + frames->count; frame++)
        surplus_at_top += (frame->samples + (strcmp(frame->name, "all") == 0)) *
                          ((frame->level == top) - (frame->level == bottom));
    for (size_t i = 0; surplus_at_top <= 0 && i < frames->count; i++)
        frames->items[i].level *= -1;
}

static bool read_flame_svg(Scan *scan, Error *error)
{
    size_t start = scan->at;
    FlameSvg svg = {.scan = scan};
    Text text = {0};
    bool closes = cut_out(scan, &text), is_sound = parse(&svg, &text),
         has_frames = strstr(text_string(&text), "%)</title>");
    size_t end = scan->at;
    text_free(&text);
    scan->at = start;
    if (!is_sound || !svg.frames.count || svg.counts_bytes) {
        free(svg.frames.items);
        if (has_frames && !is_sound)
            return error_at(error, source_place(scan->source, start + (size_t)fmax(svg.broken_line - 1, 0)),
                            "the flame graph %s; attach the file itself, or give its folded stacks",
                            closes ? "is not well-formed XML here" : "is cut short");
        scan_pass_over(
            scan, svg.counts_bytes ? "a flame graph of memory" : "a drawing with no flame graph's frames",
            "give a flame graph of time, or the folded stacks that it was drawn from");
        scan->at = closes ? end : start + 1;
        return true;
    }
    Evidence *table = scan_add_table(scan);
    scan->at = end;
    turn_upright(&svg.frames);
    if (!flame_frames_finish(&svg.frames, scan, table, error))
        return false;
    if (svg.is_difference)
        scan_caution(
            scan, table,
            "the flame graph is a difference of two profiles; its widths, which are read, are the second's");
    return true;
}

const Reader flame_svg_reader = {"flame_graph", "flame graphs", starts, read_flame_svg};
