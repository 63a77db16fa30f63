#include "base/memory.h"

#include <setjmp.h>
#include <stdarg.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/mman.h>

enum { SMALLEST_CHUNK = 4096, LARGEST_CHUNK = 1 << 20, HUGE_PAGE = 2 << 20, FIRST_CAPACITY = 4 };

struct ArenaChunk {
    struct ArenaChunk *next;
    size_t used, size;
    max_align_t space[];
};

static _Thread_local jmp_buf *innermost_guard;

bool memory_guard(bool (*work)(void *context, Error *error), void *context, Error *error)
{
    jmp_buf guard;
    jmp_buf *outer = innermost_guard;
    if (setjmp(guard)) {
        innermost_guard = outer;
        return error_failed(error, "out of memory");
    }
    innermost_guard = &guard;
    bool done = work(context, error);
    innermost_guard = outer;
    return done;
}

void memory_exhausted(void)
{
    if (!innermost_guard)
        abort();
    longjmp(*innermost_guard, 1);
}

static size_t bytes_for(size_t count, size_t size)
{
    size_t bytes;
    if (__builtin_mul_overflow(count, size, &bytes) || bytes > SIZE_MAX / 4)
        memory_exhausted();
    return bytes ? bytes : 1;
}

static void *or_exhausted(void *block)
{
    if (!block)
        memory_exhausted();
    return block;
}

void *memory_new(size_t count, size_t size)
{
    return or_exhausted(calloc(1, bytes_for(count, size)));
}

void *memory_resize(void *block, size_t count, size_t size)
{
    return or_exhausted(realloc(block, bytes_for(count, size)));
}

void *memory_copy(const void *block, size_t count, size_t size)
{
    void *copy = memory_resize(NULL, count, size);
    return count ? memcpy(copy, block, count * size) : copy;
}

char *memory_copy_text(const char *text)
{
    return memory_copy(text, strlen(text) + 1, 1);
}

/* A large table that is used at random costs more in page faults than in anything else. Only a hint. */
static void ask_for_huge_pages(void *block, size_t bytes)
{
#ifdef MADV_HUGEPAGE
    size_t skipped = -(uintptr_t)block % HUGE_PAGE;
    madvise((char *)block + skipped, bytes - skipped, MADV_HUGEPAGE);
#endif
}

void *arena_new(Arena *arena, size_t count, size_t size)
{
    const size_t alignment = _Alignof(max_align_t);
    size_t bytes = (bytes_for(count, size) + alignment - 1) / alignment * alignment;
    struct ArenaChunk *chunk = arena->chunks;
    if (!chunk || chunk->size - chunk->used < bytes) {
        size_t room = arena->bytes < LARGEST_CHUNK ? arena->bytes + SMALLEST_CHUNK : LARGEST_CHUNK;
        room = room < bytes ? bytes : room;
        chunk = memory_new(1, sizeof *chunk + room);
        if (room >= HUGE_PAGE)
            ask_for_huge_pages(chunk->space, room);
        chunk->next = arena->chunks;
        chunk->size = room;
        arena->chunks = chunk;
        arena->bytes += room;
    }
    void *block = (char *)chunk->space + chunk->used;
    chunk->used += bytes;
    return block;
}

char *arena_slice(Arena *arena, const char *text, size_t length)
{
    char *copy = arena_new(arena, length + 1, 1);
    return length ? memcpy(copy, text, length) : copy;
}

char *arena_text(Arena *arena, const char *text)
{
    return arena_slice(arena, text, strlen(text));
}

char *arena_vformat(Arena *arena, const char *format, va_list arguments)
{
    va_list again;
    va_copy(again, arguments);
    size_t size = (size_t)vsnprintf(NULL, 0, format, again) + 1;
    va_end(again);
    char *text = arena_new(arena, size, 1);
    vsnprintf(text, size, format, arguments);
    return text;
}

char *arena_format(Arena *arena, const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    char *text = arena_vformat(arena, format, arguments);
    va_end(arguments);
    return text;
}

void arena_free(Arena *arena)
{
    for (struct ArenaChunk *chunk = arena->chunks, *next; chunk; chunk = next) {
        next = chunk->next;
        free(chunk);
    }
    *arena = (Arena){0};
}

void *array_grow(Arena *arena, void *array, size_t count, size_t size)
{
    bool full = !array || (count >= FIRST_CAPACITY && (count & (count - 1)) == 0);
    if (full) {
        size_t capacity = count < FIRST_CAPACITY ? FIRST_CAPACITY : 2 * count;
        void *larger = arena ? arena_new(arena, capacity, size) : memory_resize(array, capacity, size);
        if (arena && array)
            memcpy(larger, array, count * size);
        array = larger;
    }
    memset((char *)array + count * size, 0, size);
    return array;
}
