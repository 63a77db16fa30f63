/* Variables and lock words, laid out in bytes and lines.
 *
 * A member of a struct or a line that is padded or split moves to a region of its own and leaves a hole, so
 * that its neighbours stay where they are. */
#include "model/compile/compiler.h"

enum { WORD_BYTES = 8 };

typedef struct Tenant Tenant;

/* A struct or a named line. */
typedef struct {
    const char *name;
    const Node *declaration; /* of the struct, or of the line's first member */
    bool is_struct;
    Scope per;
    uint32_t size; /* of a struct; 0: what its members need, in whole lines */
    Tenant *first, *last;
} Home;

struct Tenant {
    const Node *node;
    Home *home;
    Tenant *next;
    uint32_t object;
    uint32_t size, offset; /* as stated; else 0 and NONE */
    uint64_t position;
    bool apart;
};

typedef struct {
    Compiler *compiler;
    Home *structs, *lines;
    uint32_t line_count;
    NameMap line_indices;
} Layout;

static uint64_t round_up(uint64_t value, uint64_t unit)
{
    return (value + unit - 1) / unit * unit;
}

static uint32_t alignment_of(uint64_t bytes)
{
    uint32_t alignment = 1;
    while (alignment < WORD_BYTES && !(bytes & alignment))
        alignment *= 2;
    return alignment;
}

static bool add_object(Compiler *compiler, const Node *owner, ObjectExtent extent)
{
    Program *program = compiler->program;
    Object *object = ARRAY_PUSH(program->objects, program->object_count);
    *object = (Object){.name = symbol_name(compiler, owner->key),
                       .lock = NONE,
                       .bytes = WORD_BYTES,
                       .extra_misses = program->extra_misses};
    for (int axis = 0; axis < AXIS_COUNT; axis++)
        object->count[axis] = extent.axes[axis].count;
    *ARENA_PUSH(&compiler->arena, compiler->extents, compiler->extent_count) = extent;
    compiler->instance_count += (uint64_t)object->count[AXIS_INSTANCE] * object->count[AXIS_COPY];
    if (compiler->instance_count > LIMIT_INSTANCES)
        return error_at(compiler->error, owner->key_place,
                        "\"%s\" brings data and locks to %llu instances, over the limit of %d instances",
                        owner->key, (unsigned long long)compiler->instance_count, LIMIT_INSTANCES);
    return true;
}

/* The new region is the program's last. */
static bool add_region(Compiler *compiler, const char *name, Place place, uint64_t bytes, uint64_t *address)
{
    Program *program = compiler->program;
    uint32_t line_bytes = program->machine.line_bytes;
    uint64_t lines = round_up(bytes, line_bytes) / line_bytes;
    if (lines + program->line_count > LIMIT_INSTANCES)
        return error_at(compiler->error, place,
                        "\"%s\" takes %llu lines, which passes the limit of %d lines in all", name,
                        (unsigned long long)lines, LIMIT_INSTANCES);
    *address = (uint64_t)program->line_count * line_bytes;
    *ARRAY_PUSH(program->regions, program->region_count) =
        (Region){symbol_name(compiler, name), program->line_count, (uint32_t)lines};
    program->line_count += (uint32_t)lines;
    return true;
}

static bool place_alone(Compiler *compiler, const Node *owner, Object *object, uint32_t offset)
{
    uint64_t stride = round_up((uint64_t)offset + object->bytes, compiler->program->machine.line_bytes);
    object->stride[AXIS_COPY] = stride;
    object->stride[AXIS_INSTANCE] = stride * object->count[AXIS_COPY];
    object->region = compiler->program->region_count;
    if (!add_region(compiler, owner->key, owner->key_place,
                    object->stride[AXIS_INSTANCE] * object->count[AXIS_INSTANCE], &object->address))
        return false;
    object->address += offset;
    return true;
}

bool layout_add(Compiler *compiler, const Node *owner, ObjectExtent extent, uint32_t *object)
{
    *object = compiler->program->object_count;
    return add_object(compiler, owner, extent) &&
           place_alone(compiler, owner, &compiler->program->objects[*object], 0);
}

static bool read_structs(Layout *layout)
{
    Compiler *compiler = layout->compiler;
    for (uint32_t i = 0; i < compiler->sections[SYMBOLS_STRUCTS].count; i++) {
        const Node *node = symbol_at(compiler, SYMBOLS_STRUCTS, i)->node;
        Home *home = &layout->structs[i];
        *home = (Home){.name = node->key, .declaration = node, .is_struct = true};
        if (!scope_read(compiler, word_field(node, "per"), &home->per) ||
            !field_bytes(compiler, node, "size", 1, &home->size))
            return false;
    }
    return true;
}

static bool find_home(Layout *layout, Tenant *tenant, Scope per)
{
    Compiler *compiler = layout->compiler;
    const Node *line = word_field(tenant->node, "line"), *in_struct = word_field(tenant->node, "struct");
    if (line && in_struct)
        return error_at(compiler->error, line->place,
                        "\"%s\" has both `line` and `struct`; in a struct, `offset` decides the line",
                        tenant->node->key);
    if (in_struct) {
        uint32_t index;
        if (!symbol_find(compiler, SYMBOLS_STRUCTS, in_struct, &index))
            return false;
        tenant->home = &layout->structs[index];
    } else if (line) {
        if (!word_expect(line, "line", compiler->error))
            return false;
        size_t index = name_map_get(&layout->line_indices, line->text);
        if (index == NAME_MISSING) {
            index = layout->line_count++;
            name_map_put(&layout->line_indices, line->text, index);
            layout->lines[index] = (Home){.name = line->text, .declaration = tenant->node, .per = per};
        }
        tenant->home = &layout->lines[index];
    }
    return true;
}

static bool join_home(Compiler *compiler, Tenant *tenant, Scope *per)
{
    Home *home = tenant->home;
    const Node *stated = word_field(tenant->node, "per");
    if (home->is_struct && stated && !scope_equal(*per, home->per))
        return error_at(compiler->error, stated->place,
                        "\"%s\" takes its `per` from struct \"%s\", which has another; leave this one out",
                        tenant->node->key, home->name);
    if (!home->is_struct && !scope_equal(*per, home->per))
        return error_at(compiler->error, tenant->node->key_place,
                        "\"%s\" and \"%s\" share line \"%s\", so they need the same `per`", tenant->node->key,
                        home->declaration->key, home->name);
    *per = home->per;
    *(home->last ? &home->last->next : &home->first) = tenant;
    home->last = tenant;
    return true;
}

static bool read_tenant(Layout *layout, const Node *node, Tenant *tenant)
{
    Compiler *compiler = layout->compiler;
    const Node *copies = word_field(node, "copies");
    ObjectExtent extent;
    *tenant = (Tenant){.node = node, .object = compiler->program->object_count, .offset = NONE};
    if (!scope_read(compiler, word_field(node, "per"), &extent.axes[AXIS_INSTANCE]) ||
        !scope_read(compiler, copies, &extent.axes[AXIS_COPY]) ||
        !field_bytes(compiler, node, "size", 1, &tenant->size) ||
        !field_bytes(compiler, node, "offset", 0, &tenant->offset) ||
        !evaluate_flag(word_field(node, "padded"), &tenant->apart, compiler->error) ||
        !find_home(layout, tenant, extent.axes[AXIS_INSTANCE]) ||
        (tenant->home && !join_home(compiler, tenant, &extent.axes[AXIS_INSTANCE])))
        return false;
    tenant->apart |= copies != NULL;
    if (scope_equal(extent.axes[AXIS_COPY], extent.axes[AXIS_INSTANCE]))
        extent.axes[AXIS_COPY] = SCOPE_GLOBAL; /* there is one for each already */
    double extra_misses = compiler->program->extra_misses;
    double skid = 0;
    if (!field_number(compiler, node, "extra_misses", UNIT_NUMBER, &extra_misses) ||
        !field_number(compiler, node, "skid", UNIT_NUMBER, &skid) || !add_object(compiler, node, extent))
        return false;
    compiler->program->objects[tenant->object].extra_misses = extra_misses;
    compiler->program->objects[tenant->object].skid = skid;
    if (tenant->size)
        compiler->program->objects[tenant->object].bytes = tenant->size;
    return true;
}

/* Members follow one another unless they have an offset. One with no stated size takes `word` bytes, or
 * fewer where its offset or the stride shows that it must be smaller. Gives the end of the last. */
static uint64_t pack(Program *program, const Home *home, uint32_t word)
{
    uint64_t next = 0, end = 0;
    for (Tenant *tenant = home->first; tenant; tenant = tenant->next) {
        uint32_t offset = tenant->offset == NONE ? 0 : tenant->offset;
        uint32_t bytes = tenant->size ? tenant->size : alignment_of(word | offset | home->size);
        program->objects[tenant->object].bytes = bytes;
        tenant->position = tenant->offset == NONE ? round_up(next, alignment_of(bytes)) : offset;
        next = tenant->position + bytes;
        end = next > end ? next : end;
    }
    return end;
}

static bool refuse_overflow(Compiler *compiler, const Home *home, uint64_t room)
{
    const Tenant *tenant = home->first;
    while (tenant->position + compiler->program->objects[tenant->object].bytes <= room)
        tenant = tenant->next;
    return error_at(compiler->error, tenant->node->key_place,
                    "\"%s\" ends at byte %llu, but %s \"%s\" has %llu; %s", tenant->node->key,
                    (unsigned long long)(tenant->position + compiler->program->objects[tenant->object].bytes),
                    home->is_struct ? "struct" : "line", home->name, (unsigned long long)room,
                    home->is_struct ? "check its `offset` and both sizes"
                                    : "use a struct for what spans lines");
}

static bool place_home(Compiler *compiler, const Home *home)
{
    Program *program = compiler->program;
    bool grows = home->is_struct && home->size == 0;
    uint64_t stride = home->is_struct ? home->size : program->machine.line_bytes;
    uint64_t end = pack(program, home, WORD_BYTES);
    for (uint32_t word = WORD_BYTES / 2; !grows && end > stride && word > 0; word /= 2)
        end = pack(program, home, word);
    if (grows)
        stride = round_up(end, program->machine.line_bytes);
    if (end > stride)
        return refuse_overflow(compiler, home, stride);

    uint64_t address = 0;
    bool placed = false;
    for (const Tenant *tenant = home->first; tenant; tenant = tenant->next) {
        if (tenant->apart)
            continue;
        if (!placed && !add_region(compiler, home->name, home->declaration->key_place,
                                   stride * home->per.count, &address))
            return false;
        placed = true;
        Object *object = &program->objects[tenant->object];
        object->region = program->region_count - 1;
        object->address = address + tenant->position;
        object->stride[AXIS_INSTANCE] = stride;
    }
    return true;
}

static bool place_tenant(Compiler *compiler, const Tenant *tenant)
{
    if (tenant->home && tenant->home->first == tenant && !place_home(compiler, tenant->home))
        return false;
    if (tenant->home && !tenant->apart)
        return true;
    return place_alone(compiler, tenant->node, &compiler->program->objects[tenant->object],
                       tenant->apart || tenant->offset == NONE ? 0 : tenant->offset);
}

static bool lay_out(Layout *layout, uint32_t count)
{
    Compiler *compiler = layout->compiler;
    const SymbolTable *data = &compiler->sections[SYMBOLS_DATA], *locks = &compiler->sections[SYMBOLS_LOCKS];
    Tenant *tenants = ARENA_NEW(&compiler->arena, Tenant, count);
    for (uint32_t i = 0; i < count; i++) {
        const Node *node = i < data->count ? data->symbols[i].node : locks->symbols[i - data->count].node;
        if (i >= data->count && node_get(data->map, node->key))
            return error_at(compiler->error, node->key_place,
                            "\"%s\" is both a variable and a lock; rename one of them", node->key);
        if (!read_tenant(layout, node, &tenants[i]))
            return false;
    }
    for (uint32_t i = 0; i < count; i++)
        if (!place_tenant(compiler, &tenants[i]))
            return false;
    return true;
}

bool layout_compile(Compiler *compiler)
{
    uint32_t count = compiler->sections[SYMBOLS_DATA].count + compiler->sections[SYMBOLS_LOCKS].count;
    Layout layout = {.compiler = compiler,
                     .structs = ARENA_NEW(&compiler->arena, Home, compiler->sections[SYMBOLS_STRUCTS].count),
                     .lines = ARENA_NEW(&compiler->arena, Home, count)};
    bool ok = read_structs(&layout) && lay_out(&layout, count);
    name_map_free(&layout.line_indices);
    return ok;
}
