/* Users' words on their way into a gnuplot script. */
#include "report/render/drawing.h"
#include "report/render/escape.h"

size_t drawing_columns(const Drawing *drawing)
{
    return (size_t)drawing->width * 10 / 64; /* a letter is about 6.4 dots wide */
}

static const char *quote(Drawing *drawing, const char *text, size_t columns, bool is_format)
{
    Text cut = {0}, doubled = {0}, quoted = {0};
    display_shorten(&cut, text, columns);
    for (const char *at = text_string(&cut); *at; at++)
        text_add_bytes(&doubled, *at == '%' ? "%%" : at, *at == '%' && is_format ? 2 : 1);
    escape_gnuplot(&quoted, text_string(&doubled));
    const char *kept = arena_text(&drawing->arena, quoted.bytes);
    text_free(&cut);
    text_free(&doubled);
    text_free(&quoted);
    return kept;
}

const char *drawing_quote(Drawing *drawing, const char *text, size_t columns)
{
    return quote(drawing, text, columns, false);
}

/* gnuplot would take a name that starts with | for a command. */
const char *drawing_file_name(Drawing *drawing, const char *path)
{
    return quote(drawing, arena_format(&drawing->arena, "%s%s", *path == '|' ? "./" : "", path), SIZE_MAX,
                 false);
}

/* gnuplot takes a tic's label for a printf format. */
void drawing_tic(Drawing *drawing, size_t index, const char *label, size_t columns, double position)
{
    text_format(drawing->script, "%s%s %.9g", index ? ", " : "", quote(drawing, label, columns, true),
                position);
}
