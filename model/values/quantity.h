/* Numbers with units. Values are in seconds, bytes, bytes a second, hertz and fractions of one. */
#ifndef MODEL_VALUES_QUANTITY_H
#define MODEL_VALUES_QUANTITY_H

#include "base/text.h"

typedef enum {
    UNIT_NUMBER, /* counts, rates a second, and fractions, which may be typed with % */
    UNIT_TIME,
    UNIT_CYCLES, /* becomes time where a machine's clock is known */
    UNIT_BYTES,
    UNIT_BANDWIDTH,
    UNIT_FREQUENCY,
} Unit;

typedef struct {
    double value;
    Unit unit;
} Quantity;

/* One literal, such as "2 us" or "150k". */
bool quantity_parse(const char *text, Place place, Quantity *quantity, Error *error);
bool quantity_parse_as(const char *text, Place place, Unit unit, double *value, Error *error);

/* The literal at the start of `*text`, which moves past it. */
bool quantity_scan(const char **text, Place place, Quantity *quantity, Error *error);

/* Refuses another unit, and what is negative or not finite. A plain number serves as bytes, and 0 as
 * anything. `typed` is for the message. */
bool quantity_expect(Quantity quantity, Unit unit, const char *typed, Place place, Error *error);

/* With a convenient unit and so many significant digits, in a form that quantity_parse() reads. */
void quantity_write(Quantity quantity, int digits, Text *text);

#endif
