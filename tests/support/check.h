/* cmocka, with the headers that it needs and the assertions that it lacks. */
#ifndef TESTS_SUPPORT_CHECK_H
#define TESTS_SUPPORT_CHECK_H

#include <setjmp.h>
#include <stdarg.h>
#include <stddef.h>
#include <stdint.h>

#include <cmocka.h>

#include "base/error.h"

/* cmocka's failures do not return, but static analysis cannot tell. */
_Noreturn void check_failed(const char *file, int line, const char *format, ...) PRINTF_LIKE(3);
void check_between(const char *what, double value, double low, double high, const char *file, int line);
void check_near(const char *what, double value, double expected, double tolerance, const char *file,
                int line);
void check_contains(const char *text, const char *part, const char *file, int line);

#define require(condition) ((condition) ? (void)0 : check_failed(__FILE__, __LINE__, "%s", #condition))
#define require_ok(condition, error)                                                                         \
    ((condition) ? (void)0 : check_failed(__FILE__, __LINE__, "%s", (error).message))
#define assert_between(value, low, high) check_between(#value, value, low, high, __FILE__, __LINE__)
/* `tolerance` is relative. */
#define assert_near(value, expected, tolerance)                                                              \
    check_near(#value, value, expected, tolerance, __FILE__, __LINE__)
#define assert_contains(text, part) check_contains(text, part, __FILE__, __LINE__)

#endif
