/* Allocation that never returns NULL, arenas and growing arrays.
 *
 * When memory runs out, control leaves for the thread's innermost memory_guard(), which reports an
 * ordinary error. Every thread and every public entry point starts inside one. */
#ifndef BASE_MEMORY_H
#define BASE_MEMORY_H

#include "base/error.h"

#define COUNT_OF(array) (sizeof(array) / sizeof((array)[0]))

/* What `work` returns, or false if memory ran out; blocks that it held then are lost. */
bool memory_guard(bool (*work)(void *context, Error *error), void *context, Error *error);
_Noreturn void memory_exhausted(void);

/* Release these with free(). New blocks are zeroed; what memory_resize() adds is not. */
void *memory_new(size_t count, size_t size) __attribute__((returns_nonnull));
void *memory_resize(void *block, size_t count, size_t size) __attribute__((returns_nonnull));
void *memory_copy(const void *block, size_t count, size_t size) __attribute__((returns_nonnull));
char *memory_copy_text(const char *text) __attribute__((returns_nonnull));

#define NEW(Type, count) ((Type *)memory_new(count, sizeof(Type)))

/* Many blocks with one lifetime. Starts zeroed; not for two threads at once. */
typedef struct {
    struct ArenaChunk *chunks;
    size_t bytes;
} Arena;

void *arena_new(Arena *arena, size_t count, size_t size) __attribute__((returns_nonnull));
char *arena_text(Arena *arena, const char *text) __attribute__((returns_nonnull));
char *arena_slice(Arena *arena, const char *text, size_t length) __attribute__((returns_nonnull));
char *arena_format(Arena *arena, const char *format, ...) PRINTF_LIKE(2) __attribute__((returns_nonnull));
char *arena_vformat(Arena *arena, const char *format, va_list arguments) __attribute__((returns_nonnull));
void arena_free(Arena *arena);

#define ARENA_NEW(arena, Type, count) ((Type *)arena_new(arena, count, sizeof(Type)))

/* Append a zeroed element and give its address. The capacity is implied by the count, so the array must
 * have grown from NULL by these macros alone. They may move it. */
#define ARRAY_PUSH(array, count) ARENA_PUSH(NULL, array, count)
#define ARENA_PUSH(arena, array, count)                                                                      \
    ((array) = array_grow(arena, array, count, sizeof(__typeof__(*(array)))), &(array)[(count)++])

void *array_grow(Arena *arena, void *array, size_t count, size_t size) __attribute__((returns_nonnull));

#endif
