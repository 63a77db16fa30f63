#include "evidence/readers/scan/cells.h"

#include <math.h>
#include <string.h>

char cells_separator(const char *line)
{
    for (const char *separator = "\t;|,"; *separator; separator++)
        if (strchr(line, *separator))
            return *separator;
    return ' ';
}

Word cell_next(const char **cursor, char separator)
{
    const char *start = *cursor + strspn(*cursor, " ");
    const char *closing = *start == '"' ? strchr(start + 1, '"') : NULL;
    const char *end = strchrnul(closing ? closing : start, separator);
    *cursor = *end ? end + 1 : NULL;
    return closing ? word_between(start + 1, closing) : word_between(start, end);
}

bool cells_are_empty(const char *line)
{
    return !line[strspn(line, "\t;|,\" ")];
}

bool cell_number(Word cell, double *value)
{
    size_t mark = 0;
    while (mark < cell.length && cell.text[mark] != 'e' && cell.text[mark] != 'E')
        mark++;
    double exponent = 0;
    if (mark < cell.length) {
        size_t digits = mark + 1 + (mark + 1 < cell.length && cell.text[mark + 1] == '+');
        if (!word_decimal((Word){cell.text + digits, cell.length - digits}, &exponent) || fabs(exponent) > 30)
            return false;
    }
    if (!word_decimal((Word){cell.text, mark}, value) || signbit(*value))
        return false;
    *value *= pow(10, exponent);
    return true;
}

bool cell_count(Word cell, double *value)
{
    const double rounding = 1e-9;
    double number;
    if (word_count(cell, value))
        return true;
    if (!cell_number(cell, &number) || fabs(number - round(number)) > rounding * number)
        return false;
    *value = round(number);
    return true;
}
