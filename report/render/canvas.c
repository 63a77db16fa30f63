#include "report/render/canvas.h"

#include <stdlib.h>
#include <string.h>
#include <strings.h>

#include "base/memory.h"

/* From a stamp to a poster, which as a PNG still fits in memory. */
#define LEAST_INCHES 1.0
#define MOST_INCHES 40.0

bool image_format_of(const char *path, ImageFormat *format, Error *error)
{
    static const char *const endings[] = {[IMAGE_SVG] = ".svg", [IMAGE_PDF] = ".pdf", [IMAGE_PNG] = ".png"};
    const char *ending = strrchr(path, '.');
    for (size_t i = 0; ending && i < COUNT_OF(endings); i++)
        if (strcasecmp(ending, endings[i]) == 0) {
            *format = (ImageFormat)i;
            return true;
        }
    return error_input(
        error, "cannot tell what kind of figure %s is to be; end its name in .svg, .pdf or .png", path);
}

typedef struct {
    double number;   /* 0 if there is none */
    double per_inch; /* of its unit; 0 if it has none */
} PaperLength;

static PaperLength scan_length(const char **text)
{
    static const struct {
        const char *name;
        double per_inch;
    } units[] = {{"mm", 25.4}, {"cm", 2.54}, {"in", 1}, {"pt", POINTS_PER_INCH}, {"px", PIXELS_PER_INCH}};
    char *end;
    PaperLength length = {strtod(*text, &end), 0};
    *text = end + strspn(end, " ");
    for (size_t i = 0; i < COUNT_OF(units) && length.per_inch == 0; i++)
        if (strncasecmp(*text, units[i].name, strlen(units[i].name)) == 0) {
            length.per_inch = units[i].per_inch;
            *text += strlen(units[i].name);
        }
    *text += strspn(*text, " ");
    return length;
}

static bool is_drawable(double inches)
{
    return inches >= LEAST_INCHES && inches <= MOST_INCHES;
}

bool canvas_read_size(Canvas *canvas, const char *text, Error *error)
{
    const char *rest = text;
    PaperLength width = scan_length(&rest), height = width;
    bool has_height = *rest == 'x' || *rest == 'X';
    if (has_height) {
        rest++;
        height = scan_length(&rest);
    }
    if (*rest || height.per_inch == 0)
        return error_input(
            error, "\"%s\" is not a size; write it as 85x60mm or 3.3in, in mm, cm, in, pt or px", text);
    canvas->width = width.number / (width.per_inch > 0 ? width.per_inch : height.per_inch);
    canvas->height = has_height ? height.number / height.per_inch : 0;
    canvas->is_in_pixels = height.per_inch == PIXELS_PER_INCH;
    if (!is_drawable(canvas->width) || (has_height && !is_drawable(canvas->height)))
        return error_input(error, "each side must be from %g to %g inches, which %s is not", LEAST_INCHES,
                           MOST_INCHES, text);
    return true;
}

static bool read_end(const char *text, RangeEnd *end, Error *error)
{
    end->is_set = *text != '\0';
    return !end->is_set || quantity_parse(text, NO_PLACE, &end->at, error);
}

bool axis_read_range(AxisChoices *axis, const char *text, Error *error)
{
    /* gnuplot's users will write a colon. */
    const char *mark = strstr(text, "..") ? ".." : ":", *middle = strstr(text, mark);
    if (!middle)
        return error_input(error, "\"%s\" is not a range; write it as 0..5M, or leave out one end: 1us..",
                           text);
    char *first = memory_copy_text(text);
    first[middle - text] = '\0';
    bool is_read =
        read_end(first, &axis->least, error) && read_end(middle + strlen(mark), &axis->most, error);
    free(first);
    if (is_read && axis->least.is_set && axis->most.is_set && axis->least.at.value >= axis->most.at.value)
        return error_input(error, "the range %s is empty; put the lesser end first", text);
    return is_read;
}
