/* Numbers for the sentences that a study writes. Each is a value, so `words_time(t).text` can be an argument.
 */
#ifndef STUDY_WORDS_H
#define STUDY_WORDS_H

#include "model/quantity.h"

typedef struct {
    char text[48];
} Words;

Words words_quantity(double value, Unit unit);
Words words_time(double seconds);
Words words_percent(double fraction);

/* What goes before item `index` of a list of `count`: nothing, a comma or "and". */
const char *words_separator(size_t index, size_t count);

#endif
