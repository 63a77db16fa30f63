/* Errors as values: nothing below cli/ prints or exits.
 *
 * A function that can fail returns false or NULL, fills in its last argument, and leaves nothing to free. */
#ifndef BASE_ERROR_H
#define BASE_ERROR_H

#include <stdarg.h>
#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

#define PRINTF_LIKE(position) __attribute__((format(printf, position, (position) + 1)))

/* The values are the program's exit statuses. */
typedef enum { ERROR_NONE = 0, ERROR_FAILED = 1, ERROR_INPUT = 2 } ErrorKind;

/* Lines and columns count from 1; 0 and NULL mean not known. */
typedef struct {
    const char *file;
    uint32_t line, column;
} Place;

#define NO_PLACE ((Place){0})

typedef struct {
    ErrorKind kind;
    char message[1024]; /* "file:line:column: cause; remedy" */
} Error;

Error error_compose(ErrorKind kind, Place place, const char *format, va_list arguments);
void error_set(Error *error, ErrorKind kind, Place place, const char *format, ...) PRINTF_LIKE(4);
void error_append(Error *error, const char *format, ...) PRINTF_LIKE(2);

static inline bool error_false(void)
{
    return false;
}

/* Each is false, for `return error_at(...)`. Macros, so that static analysis sees it too. */
#define error_at(error, place, ...) (error_set(error, ERROR_INPUT, place, __VA_ARGS__), error_false())
#define error_input(error, ...) (error_set(error, ERROR_INPUT, NO_PLACE, __VA_ARGS__), error_false())
#define error_failed(error, ...) (error_set(error, ERROR_FAILED, NO_PLACE, __VA_ARGS__), error_false())

#endif
