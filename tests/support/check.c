#include "tests/support/check.h"

#include <math.h>
#include <stdlib.h>
#include <string.h>

void check_failed(const char *file, int line, const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    vprint_error(format, arguments);
    va_end(arguments);
    print_error("\n");
    _fail(file, line);
    abort();
}

void check_between(const char *what, double value, double low, double high, const char *file, int line)
{
    if (!(value >= low && value <= high))
        check_failed(file, line, "%s is %.9g, not between %.9g and %.9g", what, value, low, high);
}

void check_near(const char *what, double value, double expected, double tolerance, const char *file, int line)
{
    double margin = fabs(expected) * tolerance;
    check_between(what, value, expected - margin, expected + margin, file, line);
}

void check_contains(const char *text, const char *part, const char *file, int line)
{
    if (!text || !strstr(text, part))
        check_failed(file, line, "\"%s\" is not in: %s", part, text ? text : "(null)");
}
