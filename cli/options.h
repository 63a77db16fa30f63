/* The table of flags. It drives parsing, help, "did you mean", the man page and completion. */
#ifndef CLI_OPTIONS_H
#define CLI_OPTIONS_H

#include "model/values/quantity.h"

typedef enum {
    OPTION_FLAG,
    OPTION_TEXT,
    OPTION_CHOICE,   /* one of the words in `value`, which reads "a|b|c" */
    OPTION_COUNT,    /* a whole number from `least` to `most` */
    OPTION_QUANTITY, /* in `unit`, above 0 and up to `most` */
    OPTION_INPUTS,   /* files to read: its value, and the operands that follow it */
    OPTION_OUTPUT,   /* a file to write, checked before the command starts */
} OptionKind;

/* A flag that means different things to different commands has a row for each. */
typedef struct {
    const char *name;
    OptionKind kind;
    const char *value;    /* what help calls its value */
    const char *commands; /* those that take it, between spaces; NULL: all */
    const char *help;
    double least, most;
    Unit unit;
    char letter;
    bool is_incidental; /* has no bearing on the result, so it is not in the command that repeats it */
    bool is_common;     /* a command that has no use for it only warns, so that scripts can pass it to all */
} Option;

extern const Option options[];
extern const size_t option_count;

bool option_applies(const Option *option, const char *command);
/* The row of that name for the command, or NULL. */
const Option *option_find(const char *name, const char *command);

#endif
