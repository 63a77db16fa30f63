#include "model/result/result_store.h"

#include <string.h>

typedef enum { AS_REAL, AS_WHOLE, AS_TEXT, AS_TEXT_OR_NULL, AS_RECORD, AS_LIST } StoredForm;

/* A record is an array of these that ends in one without a key. */
typedef struct Field Field;
struct Field {
    const char *key;
    StoredForm form;
    size_t offset, size; /* of a list: the size of one item */
    uint64_t most;       /* AS_WHOLE */
    const Field *parts;  /* of a record, or of a list's items; a list without them holds texts */
    size_t count_offset;
    bool optional; /* an earlier release stored none, which stands for 0 or an empty list */
};

#define SIZE_OF(Type, field) sizeof(((Type *)0)->field)
#define FIELD(Type, field, ...)                                                                              \
    {                                                                                                        \
        .key = #field, .offset = offsetof(Type, field), __VA_ARGS__                                          \
    }
#define REAL(Type, field) FIELD(Type, field, .form = AS_REAL)
#define TEXT(Type, field) FIELD(Type, field, .form = AS_TEXT)
#define UP_TO(Type, field, limit)                                                                            \
    FIELD(Type, field, .form = AS_WHOLE, .size = SIZE_OF(Type, field), .most = (limit))
#define LATER_MARK(Type, field)                                                                              \
    FIELD(Type, field, .form = AS_WHOLE, .size = sizeof(bool), .most = 1, .optional = true)
#define LATER_COUNT(Type, field)                                                                             \
    FIELD(Type, field, .form = AS_WHOLE, .size = sizeof(uint32_t), .most = UINT32_MAX, .optional = true)
#define FIGURE_Estimate(Type, field) RECORD(Type, field, ESTIMATE),
#define FIGURE_double(Type, field) REAL(Type, field),
#define RECORD(Type, field, fields) FIELD(Type, field, .form = AS_RECORD, .parts = (fields))
#define LIST(Type, field, Item, count, ...)                                                                  \
    FIELD(Type, field, .form = AS_LIST, .size = sizeof(Item), .count_offset = offsetof(Type, count),         \
          .parts = __VA_ARGS__)

static const Field ESTIMATE[] = {
    REAL(Estimate, mean), REAL(Estimate, low), REAL(Estimate, high), REAL(Estimate, noise), {0},
};
#define OF_LATENCY(Type, name, ...) FIGURE_##Type(Latency, name)
static const Field LATENCY[] = {
    LATENCY_METRICS(OF_LATENCY){0},
};
#define OF_REQUEST(Type, name, ...) FIGURE_##Type(RequestResult, name)
static const Field REQUEST[] = {
    TEXT(RequestResult, name),
    RECORD(RequestResult, latency, LATENCY),
    REQUEST_METRICS(OF_REQUEST){0},
};
#define OF_FUNCTION(Type, name, ...) FIGURE_##Type(FunctionResult, name)
static const Field FUNCTION[] = {
    TEXT(FunctionResult, name),
    FUNCTION_METRICS(OF_FUNCTION){0},
};
#define OF_CALLER(Type, name, ...) FIGURE_##Type(LockCaller, name)
static const Field CALLER[] = {
    TEXT(LockCaller, name),
    CALLER_METRICS(OF_CALLER){0},
};
#define OF_LOCK(Type, name, ...) FIGURE_##Type(LockResult, name)
static const Field LOCK[] = {
    TEXT(LockResult, name),
    UP_TO(LockResult, kind, LOCK_KIND_COUNT - 1),
    UP_TO(LockResult, instances, UINT32_MAX),
    LIST(LockResult, callers, LockCaller, caller_count, CALLER),
    LOCK_METRICS(OF_LOCK){0},
};
#define OF_USER(Type, name, ...) FIGURE_##Type(LineUser, name)
static const Field USER[] = {
    TEXT(LineUser, function),
    TEXT(LineUser, object),
    UP_TO(LineUser, writes, 1),
    USER_METRICS(OF_USER){0},
};
#define OF_LINE(Type, name, ...) FIGURE_##Type(LineResult, name)
static const Field LINE[] = {
    TEXT(LineResult, name),
    UP_TO(LineResult, line_count, UINT32_MAX),
    UP_TO(LineResult, false_sharing, 1),
    LIST(LineResult, objects, const char *, object_count, NULL),
    LIST(LineResult, users, LineUser, user_count, USER),
    LINE_METRICS(OF_LINE){0},
};
static const Field PATH[] = {
    TEXT(PathResult, function),
    UP_TO(PathResult, caller, NONE),
    REAL(PathResult, share),
    {0},
};
static const Field NAMED[] = {TEXT(NamedValue, name), REAL(NamedValue, value), {0}};
static const Field BOTTLENECK[] = {
    UP_TO(Bottleneck, kind, BOTTLENECK_CEILING),
    TEXT(Bottleneck, name),
    TEXT(Bottleneck, words),
    REAL(Bottleneck, utilisation),
    {0},
};
static const Field DOUBT[] = {
    FIELD(Sensitivity, unknown, .form = AS_TEXT_OR_NULL),
    REAL(Sensitivity, explained),
    TEXT(Sensitivity, words),
    {0},
};
static const Field METHOD[] = {
    UP_TO(Method, seed, UINT64_MAX),
    UP_TO(Method, runs, UINT32_MAX),
    REAL(Method, warmup),
    REAL(Method, duration),
    UP_TO(Method, stop, STOP_ASKED),
    UP_TO(Method, ensemble, ENSEMBLE_FITTED),
    UP_TO(Method, members, UINT32_MAX),
    UP_TO(Method, unknowns, UINT32_MAX),
    UP_TO(Method, simgrid, 1),
    {0},
};
#define OF_WHOLE(Type, name, ...) FIGURE_##Type(Result, name)
static const Field RESULT[] = {
    TEXT(Result, scenario),
    TEXT(Result, machine),
    UP_TO(Result, cpus, UINT32_MAX),
    UP_TO(Result, threads, UINT32_MAX),
    REAL(Result, clock),
    UP_TO(Result, metric, METRIC_P99),
    RECORD(Result, latency, LATENCY),
    LIST(Result, requests, RequestResult, request_count, REQUEST),
    LIST(Result, functions, FunctionResult, function_count, FUNCTION),
    LIST(Result, locks, LockResult, lock_count, LOCK),
    LIST(Result, lines, LineResult, line_count, LINE),
    LIST(Result, paths, PathResult, path_count, PATH),
    LIST(Result, disks, NamedValue, disk_count, NAMED),
    LIST(Result, ceilings, NamedValue, ceiling_count, NAMED, .optional = true),
    LIST(Result, backgrounds, NamedValue, background_count, NAMED),
    RECORD(Result, bottleneck, BOTTLENECK),
    RECORD(Result, doubt, DOUBT),
    RECORD(Result, method, METHOD),
    UP_TO(Result, requests_simulated, UINT64_MAX),
    UP_TO(Result, events_simulated, UINT64_MAX),
    UP_TO(Result, overloaded, 1),
    UP_TO(Result, unsettled, 1),
    UP_TO(Result, extrapolated, 1),
    LATER_MARK(Result, stalled),
    LATER_MARK(Result, two_states),
    LATER_COUNT(Result, fewest_cpus),
    LATER_COUNT(Result, most_cpus),
    LIST(Result, cautions, const char *, caution_count, NULL),
    WHOLE_METRICS(OF_WHOLE){0},
};

static Field item_of(const Field *list)
{
    return (Field){.key = list->key, .form = list->parts ? AS_RECORD : AS_TEXT, .parts = list->parts};
}

static uint64_t load_whole(const void *place, size_t size)
{
    if (size == sizeof(bool))
        return *(const bool *)place;
    return size == sizeof(uint32_t) ? *(const uint32_t *)place : *(const uint64_t *)place;
}

static void store_whole(void *place, size_t size, uint64_t value)
{
    if (size == sizeof(bool))
        *(bool *)place = value;
    else if (size == sizeof(uint32_t))
        *(uint32_t *)place = (uint32_t)value;
    else
        *(uint64_t *)place = value;
}

static json_t *encode(const Field *field, const char *record);

static json_t *encode_list(const Field *field, const char *record)
{
    const char *items = *(const char *const *)(record + field->offset);
    Field item = item_of(field);
    json_t *list = json_array();
    for (size_t i = 0; i < *(const size_t *)(record + field->count_offset); i++)
        json_array_append_new(list, encode(&item, items + i * field->size));
    return list;
}

/* A path that a user typed need not be UTF-8, so such a text is kept as a list of its bytes. */
static json_t *encode_text(const char *text)
{
    json_t *encoded = text ? json_string(text) : json_null();
    if (encoded || !text)
        return encoded;
    encoded = json_array();
    for (; *text; text++)
        json_array_append_new(encoded, json_integer((unsigned char)*text));
    return encoded;
}

static json_t *encode(const Field *field, const char *record)
{
    const void *place = record + field->offset;
    switch (field->form) {
    case AS_REAL:
        return isfinite(*(const double *)place) ? json_real(*(const double *)place) : json_null();
    case AS_WHOLE:
        return json_integer((json_int_t)load_whole(place, field->size));
    case AS_TEXT:
    case AS_TEXT_OR_NULL:
        return encode_text(*(const char *const *)place);
    case AS_LIST:
        return encode_list(field, record);
    case AS_RECORD:
        break;
    }
    json_t *object = json_object();
    for (const Field *part = field->parts; part->key; part++)
        json_object_set_new(object, part->key, encode(part, place));
    return object;
}

json_t *result_encode(const Result *result)
{
    return encode(&(Field){.form = AS_RECORD, .parts = RESULT}, (const char *)result);
}

static const char *decode_text(const json_t *value, Arena *arena)
{
    if (!json_is_array(value))
        return json_is_string(value) ? arena_text(arena, json_string_value(value)) : NULL;
    char *text = ARENA_NEW(arena, char, json_array_size(value) + 1);
    for (size_t i = 0; i < json_array_size(value); i++)
        text[i] = (char)json_integer_value(json_array_get(value, i));
    return text;
}

static bool decode(const Field *field, const json_t *value, char *record, Arena *arena);

static bool decode_list(const Field *field, const json_t *value, char *record, Arena *arena)
{
    char **items = (char **)(record + field->offset);
    size_t *count = (size_t *)(record + field->count_offset);
    Field item = item_of(field);
    for (; *count < json_array_size(value); ++*count) {
        *items = array_grow(arena, *items, *count, field->size);
        if (!decode(&item, json_array_get(value, *count), *items + *count * field->size, arena))
            return false;
    }
    return value ? json_is_array(value) : field->optional;
}

static bool decode(const Field *field, const json_t *value, char *record, Arena *arena)
{
    void *place = record + field->offset;
    switch (field->form) {
    case AS_REAL:
        *(double *)place = json_is_number(value) ? json_number_value(value) : NAN;
        return !value || json_is_number(value) || json_is_null(value); /* a later release may add figures */
    case AS_WHOLE:
        store_whole(place, field->size, (uint64_t)json_integer_value(value));
        return value ? json_is_integer(value) && (uint64_t)json_integer_value(value) <= field->most
                     : field->optional;
    case AS_TEXT:
    case AS_TEXT_OR_NULL:
        *(const char **)place = decode_text(value, arena);
        return *(const char **)place || (field->form == AS_TEXT_OR_NULL && json_is_null(value));
    case AS_LIST:
        return decode_list(field, value, record, arena);
    case AS_RECORD:
        break;
    }
    for (const Field *part = field->parts; part->key; part++)
        if (!decode(part, json_object_get(value, part->key), place, arena))
            return false;
    return true;
}

static bool callers_come_first(const Result *result)
{
    for (size_t i = 0; i < result->path_count; i++)
        if (result->paths[i].caller != NONE && result->paths[i].caller >= i)
            return false;
    return true;
}

Result *result_decode(const json_t *stored, Error *error)
{
    Result *result = NEW(Result, 1);
    if (decode(&(Field){.form = AS_RECORD, .parts = RESULT}, stored, (char *)result, &result->arena) &&
        callers_come_first(result))
        return result;
    result_free(result);
    error_set(error, ERROR_INPUT, NO_PLACE, "the stored result is damaged");
    return NULL;
}
