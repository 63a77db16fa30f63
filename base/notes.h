/* Warnings as values. */
#ifndef BASE_NOTES_H
#define BASE_NOTES_H

#include "base/error.h"

/* In order and without repeats. Starts zeroed; NULL discards them. */
typedef struct {
    char **lines;
    size_t count;
} Notes;

void notes_add(Notes *notes, Place place, const char *format, ...) PRINTF_LIKE(3);
void notes_vadd(Notes *notes, Place place, const char *format, va_list arguments);
void notes_free(Notes *notes);

#endif
