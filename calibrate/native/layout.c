#include "calibrate/native/layout.h"

#include <stdlib.h>
#include <string.h>

#include "calibrate/native/lock.h"

/* Prefetchers stay within a page. The extra step keeps the regions' first lines in different cache sets. */
enum { PAGE_BYTES = 4096, REGIONS_ON_OWN_PAGES = 4096, SHIFTS = 16 };

typedef struct {
    const Program *program;
    const Object *object;
    char *region_end;
} Placing;

typedef bool Visit(const Placing *placing, char *address, Error *error);

static size_t lock_bytes(const Lock *lock)
{
    return native_lock(lock->kind)->bytes +
           (lock_traits[lock->kind].has_base ? native_lock(lock->base)->bytes : 0);
}

static size_t region_bytes(const Program *program, uint32_t region)
{
    return (size_t)program->regions[region].line_count * program->machine.line_bytes;
}

/* The offset of each region, and after them the size of the whole. */
static size_t *place_regions(const Program *program, uint32_t shift)
{
    size_t *offsets = NEW(size_t, program->region_count + 1), step = program->machine.line_bytes;
    step = step > PROCESSOR_APART ? step : PROCESSOR_APART;
    size_t at = shift % SHIFTS * step;
    for (uint32_t i = 0; i < program->region_count; i++) {
        offsets[i] = at;
        at += (region_bytes(program, i) + step - 1) / step * step +
              (i < REGIONS_ON_OWN_PAGES ? PAGE_BYTES : step);
    }
    offsets[program->region_count] = at + step;
    return offsets;
}

/* Steps touch the first byte that a variable has on each of its lines. */
static bool claim_data(const Placing *placing, char *address, Error *error)
{
    (void)error;
    uintptr_t line = placing->program->machine.line_bytes;
    for (char *at = address; at < address + placing->object->bytes; at += line - (uintptr_t)at % line)
        *at = 1;
    return true;
}

static bool claim_lock(const Placing *placing, char *address, Error *error)
{
    const Program *program = placing->program;
    const Lock *lock = &program->locks[placing->object->lock];
    size_t bytes = lock_bytes(lock);
    size_t alignment = native_lock(lock_traits[lock->kind].has_base ? lock->base : lock->kind)->alignment;
    if ((uintptr_t)address % alignment != 0 || address + bytes > placing->region_end ||
        memchr(address, 1, bytes))
        return error_input(
            error,
            "native has no room for the lock \"%s\": a real %s takes %zu bytes, at a multiple of "
            "%zu; give it `size: %zuB`, or a line of its own",
            program_name(program, lock->name), lock_traits[lock->kind].name, bytes, alignment, bytes);
    memset(address, 1, bytes);
    return true;
}

static bool prepare_lock(const Placing *placing, char *address, Error *error)
{
    (void)error;
    const Lock *lock = &placing->program->locks[placing->object->lock];
    memset(address, 0, lock_bytes(lock));
    if (native_lock(lock->kind)->prepare)
        native_lock(lock->kind)->prepare(address);
    return true;
}

static bool visit_all(const Program *program, NativeMemory *layout, const size_t *offsets, bool locks,
                      Visit *visit, Error *error)
{
    for (uint32_t i = 0; i < program->object_count; i++) {
        const Object *object = &program->objects[i];
        Placing placing = {program, object,
                           layout->pages.bytes + offsets[object->region] +
                               region_bytes(program, object->region)};
        if ((object->lock != NONE) != locks)
            continue;
        for (uint64_t copy = 0; copy < object->count[AXIS_COPY]; copy++)
            for (uint64_t instance = 0; instance < object->count[AXIS_INSTANCE]; instance++)
                if (!visit(&placing,
                           layout->objects[i] + copy * object->stride[AXIS_COPY] +
                               instance * object->stride[AXIS_INSTANCE],
                           error))
                    return false;
    }
    return true;
}

bool layout_new(NativeMemory *layout, const Program *program, uint32_t home_cpu, uint32_t shift, Error *error)
{
    size_t *offsets = place_regions(program, shift);
    *layout = (NativeMemory){.objects = NEW(char *, program->object_count)};
    bool made = pages_new(&layout->pages, offsets[program->region_count], home_cpu, error);
    for (uint32_t i = 0; made && i < program->object_count; i++) {
        const Object *object = &program->objects[i];
        uint64_t region_start =
            (uint64_t)program->regions[object->region].first_line * program->machine.line_bytes;
        layout->objects[i] = layout->pages.bytes + offsets[object->region] + (object->address - region_start);
    }
    made = made && visit_all(program, layout, offsets, false, claim_data, error) &&
           visit_all(program, layout, offsets, true, claim_lock, error) &&
           visit_all(program, layout, offsets, true, prepare_lock, error);
    free(offsets);
    if (!made)
        layout_free(layout);
    return made;
}

void layout_free(NativeMemory *layout)
{
    pages_free(&layout->pages);
    free(layout->objects);
    *layout = (NativeMemory){0};
}
