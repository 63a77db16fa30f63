/* Standard output and error: messages, the progress bar, and the signals that bear on them. */
#ifndef CLI_CONSOLE_H
#define CLI_CONSOLE_H

#include "base/text.h"

/* Call first. A closed pipe or a file-size limit then fails the write, instead of ending the program. */
void console_start(void);

bool console_print(const Text *text, Error *error);
void console_write_aside(const Text *text); /* to standard error, as it is */
/* A line on standard error, escaped. */
void console_say(const char *format, ...) PRINTF_LIKE(1);

/* The terminal's width, or 0 if standard output is not one. */
size_t console_columns(void);
bool console_has_styles(void);

/* A bar with the time left, if standard error is a terminal. `done` is from 0 to 1. Any thread may call it.
 */
void console_progress(const char *stage, double done);
void console_progress_end(void);
void console_hide_progress(void);

#endif
