/* Reading files, and writing them whole or not at all. */
#ifndef BASE_FILE_H
#define BASE_FILE_H

#include "base/text.h"

/* Appends the file's bytes; "-" is standard input. More than `limit` bytes is an error. */
bool file_read(const char *path, size_t limit, Text *content, Error *error);

/* Has file_read() ask first, so that a program can refuse every input that one of its outputs would replace,
 * however it was reached. It holds for the whole process, and is set before any thread starts. */
typedef bool ReadGuard(const void *context, const char *path, Error *error);
void file_guard_reads(ReadGuard *guard, const void *context);

/* Durable once it returns true. On failure an earlier file of that name is as it was. */
bool file_write(const char *path, const void *bytes, size_t length, Error *error);

/* Whether file_write() could start, to be asked before long work. */
bool file_check_writable(const char *path, Error *error);

#endif
