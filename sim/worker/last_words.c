#include "sim/worker/last_words.h"

#include <ctype.h>
#include <string.h>
#include <unistd.h>

#include "base/memory.h"

enum { LOG_BYTES = 8192, MOST_WORDS_BYTES = 600 };

/* What comes before the cause, on its line. */
static const char *const preambles[] = {"what():", "Uncaught exception "};
/* Lines that hold no cause. */
static const char *const chatter[] = {"terminate called", "Backtrace", "Current backtrace",
                                      "(backtrace",       "->",        "Thrown by"};

static const char *cause_in(const char *line)
{
    line += strspn(line, " \t");
    for (size_t i = 0; i < COUNT_OF(chatter); i++)
        if (strncmp(line, chatter[i], strlen(chatter[i])) == 0)
            return "";
    for (size_t i = 0; i < COUNT_OF(preambles); i++)
        if (strncmp(line, preambles[i], strlen(preambles[i])) == 0)
            line += strlen(preambles[i]);
    return line + strspn(line, " \t");
}

void last_words_read(int log, Text *words)
{
    char bytes[LOG_BYTES];
    ssize_t length = pread(log, bytes, sizeof bytes - 1, 0);
    bytes[length > 0 ? length : 0] = '\0';
    for (char *byte = bytes; *byte; byte++)
        if (*byte != '\n' && iscntrl((unsigned char)*byte))
            *byte = ' ';
    char *rest = bytes;
    for (char *line; words->length < MOST_WORDS_BYTES && (line = strsep(&rest, "\n"));) {
        const char *cause = cause_in(line);
        if (*cause)
            text_format(words, "%s%s", words->length ? " " : "", cause);
    }
}
