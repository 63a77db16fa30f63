/* Reading tool output in tests, as `inspect` gives it. */
#ifndef TESTS_SUPPORT_INSPECT_H
#define TESTS_SUPPORT_INSPECT_H

#include <jansson.h>

#include "base/notes.h"
#include "base/text.h"

/* Each reader's fixtures are also the first cases of its fuzz target. */
#define FIXTURES "tests/fuzz/cases/"

/* A path is keys, numbers of rows and names of rows, parted by |. Its last part may be # for the number of
 * rows, or +KEY for their sum. */
typedef struct {
    const char *file, *path;
    double value;
} RightValue;

/* The test fails if it cannot be read. `notes` may be NULL. */
json_t *inspect_bytes(const char *bytes, size_t length, Notes *notes);
Text read_whole_file(const char *folder, const char *file);
double inspected_value(const json_t *json, const char *path); /* NAN if there is none */
void assert_right_values(const char *folder, const RightValue *values, size_t count);
/* The same, where each `file` is the text itself. */
void assert_texts_give(const RightValue *values, size_t count);
/* Each case is a text, and part of its error or of its first warning. */
void assert_texts_refused(const char *const (*cases)[2], size_t count);
void assert_texts_warn(const char *const (*cases)[2], size_t count);

#endif
