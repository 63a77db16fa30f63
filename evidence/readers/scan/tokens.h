/* The words of a line, and numbers as tools print them in any locale. */
#ifndef EVIDENCE_READERS_SCAN_TOKENS_H
#define EVIDENCE_READERS_SCAN_TOKENS_H

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

/* Part of a line; it does not end in a NUL. */
typedef struct {
    const char *text;
    size_t length;
} Word;

/* For "%.*s" in messages. */
#define WORD_SHOWN(word) (int)((word).length < 80 ? (word).length : 80), (word).text

const char *skip_blanks(const char *text);
Word word_of(const char *text);
Word word_between(const char *start, const char *end); /* without blanks at either end */

/* The next run of characters that are not blank, or an empty word at the end of the line. */
Word word_next(const char **cursor);
/* The last such run before *end, which moves to its start. */
Word word_previous(const char *start, const char **end);

/* These fill at most `room` words, and return how many there are or room + 1, whichever is less. */
size_t words_split(const char *line, Word *words, size_t room);
size_t words_split_at(const char *line, char separator, Word *words, size_t room); /* trimmed; may be empty */

/* Up to the first `mark`, or all of it. */
Word word_before(Word word, const char *mark);
/* Without an arrow and remark that a poster added: "name <--- here". */
Word word_without_remark(Word word);

bool word_equals(Word a, Word b);
bool word_is(Word word, const char *text);
bool word_starts(Word word, const char *prefix);
bool word_ends(Word word, const char *suffix);

/* What follows `phrase` at the start of `line`, or NULL. Case and the width of blanks do not matter. */
const char *line_after(const char *line, const char *phrase);

/* A whole number. Commas, points or apostrophes may part its thousands. */
bool word_count(Word word, double *value);
/* From a column that is printed with decimals, so a lone comma or point is the decimal mark. May be negative.
 */
bool word_decimal(Word word, double *value);
/* The same, perhaps followed by K, M, G or T for a power of a thousand. */
bool word_scaled(Word word, double *value);
/* "12.5%" gives 0.125. */
bool word_percent(Word word, double *fraction);
/* The seconds in "ns", "ms", "min" and the like; 0 for any other word. */
double word_unit_seconds(Word word);
/* With or without 0x. */
bool word_hex(Word word, uint64_t *value);

/* The end of the first "hh:mm:ss" in the text, which is so many seconds into the day; or NULL. */
const char *clock_time_find(Word text, double *seconds);

#endif
