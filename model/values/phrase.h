/* Numbers as people read them. Each phrase is a value, so `phrase_time(t).text` can be an argument. */
#ifndef MODEL_VALUES_PHRASE_H
#define MODEL_VALUES_PHRASE_H

#include "model/values/quantity.h"

typedef enum {
    MEASURE_NUMBER,    /* 184,982 or 0.125 */
    MEASURE_TIME,      /* 12.3us  */
    MEASURE_SHARE,     /* 2.21% */
    MEASURE_GAIN,      /* +5.3% */
    MEASURE_BYTES,     /* 4.00 KiB */
    MEASURE_BANDWIDTH, /* 72.1 MB/s */
} Measure;

typedef struct {
    char text[128];
} Phrase;

/* What is not finite reads "n/a". */
Phrase phrase(Measure measure, double value);
Phrase phrase_range(Measure measure, double low, double high); /* "+4.1% to +6.0%" */

Phrase phrase_number(double value);
Phrase phrase_time(double seconds);
Phrase phrase_share(double fraction);
Phrase phrase_gain(double fraction);
Phrase phrase_count(double count, const char *noun); /* "1 run", "1,200 runs" */

/* For sentences: three digits at most, with no zeros to fill them. What is not finite reads "nothing". */
Phrase phrase_brief(double value, Unit unit);
Phrase phrase_brief_time(double seconds);
Phrase phrase_brief_share(double fraction);

/* What goes before item `index` of a list of `count`: nothing, a comma or "and". */
const char *phrase_separator(size_t index, size_t count);

Measure unit_measure(Unit unit); /* cycles and hertz are plain numbers */
/* A scenario's own quantity, or a range of it if the ends differ. */
Phrase phrase_quantities(Unit unit, double low, double high);

/* The unit in which values of about `size` read best. */
typedef struct {
    double factor; /* one of it, in base units */
    const char *name;
} Scale;

Scale measure_scale(Measure measure, double size);

#endif
