#include "report/answers/runs/film.h"

#include <stdlib.h>

#include "base/names.h"
#include "sim/core/counts.h"

/* A film runs until it has told enough for each CPU to take part a few times, unless it, or the one beside
 * it, would then have more events than a page should carry. */
enum { TOLD_FOR_EACH_CPU = 16, LEAST_TOLD = 120, MOST_EVENTS = 8000 };

/* In the order of film.js. */
typedef enum { SHOWN_WORKING, SHOWN_STALLED, SHOWN_SPINNING, SHOWN_HOLDING } ShownState;

typedef struct {
    uint32_t from;
    Picos time;
} LineDeparture;

typedef struct {
    const Program *program;
    const TraceEvent *trace;
    LineDeparture *departures; /* for each transfer in it */
    FilmSubjects subjects;
    const TraceEvent **events; /* by their moments */
    size_t count, first;       /* the window starts at events[first] */
    Picos start, length;
    const TraceEvent **holds;
    size_t hold_count;
    NameMap word_numbers;
    json_t *words;
    Arena arena;
} Film;

/* A line may be promised on while it is still on its way to the giver. It is then shown to leave once it has
 * come; or, if it is passed on sooner than that, from where the giver is getting it. */
static void find_departures(Film *film)
{
    const TraceEvent **latest = ARENA_NEW(&film->arena, const TraceEvent *, film->program->cpu_count);
    film->departures = ARENA_NEW(&film->arena, LineDeparture, film->count);
    for (const TraceEvent *event = film->trace; event < film->trace + film->count; event++) {
        if (event->kind != TRACE_TRANSFER)
            continue;
        LineDeparture departure = {event->other, event->granted};
        const TraceEvent *giver = event->other == NONE ? NULL : latest[event->other];
        if (giver && giver->end > event->granted && giver->instance == event->instance &&
            film_line_of(&film->subjects, film->program, giver) ==
                film_line_of(&film->subjects, film->program, event)) {
            uint32_t source = film->departures[giver - film->trace].from;
            if (giver->end < event->end)
                departure.time = giver->end;
            else if (source != event->cpu)
                departure.from = source;
        }
        film->departures[event - film->trace] = departure;
        latest[event->cpu] = event;
    }
}

static Film open_film(const Footage *footage)
{
    const Tally *tally = footage->run.tally;
    Film film = {.program = footage->run.program,
                 .trace = tally->trace,
                 .subjects = film_subjects(&footage->run),
                 .events = trace_by_moment(tally),
                 .count = tally->trace_count,
                 .first = tally->trace_count / 4};
    film.start = film.count ? event_moment(film.events[film.first]) : 0;
    find_departures(&film);
    return film;
}

static bool is_told(const Film *film, const TraceEvent *event)
{
    return event_is_told(event) && film_line_of(&film->subjects, film->program, event) >= 0;
}

/* How long the film would like to be, and how long it may be. */
static void measure_film(const Film *film, Picos *wanted, Picos *most)
{
    size_t enough = LEAST_TOLD + TOLD_FOR_EACH_CPU * (size_t)film->program->cpu_count, told = 0;
    *wanted = *most = 0;
    for (size_t i = film->first; i < film->count * 3 / 4 && i < film->first + MOST_EVENTS; i++) {
        *most = event_moment(film->events[i]) - film->start;
        told += is_told(film, film->events[i]) || film->events[i]->kind == TRACE_CALL_DONE;
        *wanted = told <= enough ? *most : *wanted;
    }
}

/* In nanoseconds, and no further outside the window than shows that it is. */
static json_t *time_json(const Film *film, Picos time)
{
    const Picos outside = 1000, grain = 10;
    Picos since = time - film->start;
    since = since < 0 ? -outside : since > film->length ? film->length + outside : since / grain * grain;
    return json_number((double)since / 1e3);
}

static json_int_t word_number(Film *film, const char *words)
{
    if (name_map_get(&film->word_numbers, words) == NAME_MISSING) {
        name_map_put(&film->word_numbers, words, json_array_size(film->words));
        json_array_append_new(film->words, json_text(words));
    }
    return (json_int_t)name_map_get(&film->word_numbers, words);
}

static bool overlaps(const Film *film, const TraceEvent *event)
{
    return event->end > film->start && event->start < film->start + film->length;
}

static json_int_t number_or_less(uint32_t number)
{
    return number == NONE ? -1 : (json_int_t)number;
}

/* [time, CPU, words, line, instance, owned, from, left]; -1 where there is none. */
static json_t *event_json(Film *film, const TraceEvent *event, bool is_in_window)
{
    bool is_access = event_is_access(event), is_transfer = event->kind == TRACE_TRANSFER;
    LineDeparture departure =
        is_transfer ? film->departures[event - film->trace] : (LineDeparture){NONE, event->start};
    TraceEvent shown = *event;
    shown.other = is_transfer ? departure.from : event->other;
    const char *words = is_in_window ? event_words(film->program, &shown, &film->arena) : "";
    int line = is_access ? film_line_of(&film->subjects, film->program, event) : -1;
    if (is_in_window && departure.from != NONE && line >= 0)
        film->subjects.lines[line].moves_in_window = true;
    return json_pack("[o, I, I, i, I, i, I, o]", time_json(film, event_moment(event)), (json_int_t)event->cpu,
                     word_number(film, words), line, number_or_less(event->instance), event->exclusive,
                     number_or_less(departure.from), time_json(film, departure.time));
}

/* The earlier accesses that settle who holds each line when the window opens: the last by each CPU, back to
 * the last that left the line owned. */
static void add_lead_in(Film *film, json_t *events)
{
    NameMap settled = {0};
    for (size_t i = film->first; i-- > 0 && json_array_size(events) < MOST_EVENTS / 4;) {
        const TraceEvent *event = film->events[i];
        if (!event_is_access(event) || !is_told(film, event) || event->instance == NONE)
            continue;
        const char *line = arena_format(&film->arena, "%d %u",
                                        film_line_of(&film->subjects, film->program, event), event->instance);
        const char *copy = arena_format(&film->arena, "%s %u", line, event->cpu);
        if (name_map_get(&settled, line) != NAME_MISSING ||
            (!event->exclusive && name_map_get(&settled, copy) != NAME_MISSING))
            continue;
        name_map_put(&settled, event->exclusive ? line : copy, 0);
        json_t *lead = event_json(film, event, false);
        json_array_set_new(lead, 0, time_json(film, film->start - 1));
        json_array_insert_new(events, 0, lead);
    }
    name_map_free(&settled);
}

static json_t *events_json(Film *film)
{
    json_t *events = json_array();
    add_lead_in(film, events);
    for (size_t i = film->first;
         i < film->count && event_moment(film->events[i]) < film->start + film->length; i++)
        if (is_told(film, film->events[i]))
            json_array_append_new(events, event_json(film, film->events[i], true));
    return events;
}

/* Of the locks that the film follows. A server's threads hold others most of the time, and nobody minds. */
static void find_holds(Film *film)
{
    for (size_t i = 0; i < film->count; i++) {
        const TraceEvent *hold = film->events[i];
        if (hold->kind == TRACE_UNLOCK && overlaps(film, hold) &&
            (is_told(film, hold) || film_is_of_lock(&film->subjects, film->program, hold)))
            *ARENA_PUSH(&film->arena, film->holds, film->hold_count) = hold;
    }
}

static ShownState state_of(const Film *film, const TraceEvent *span)
{
    if (span->spent == TIME_SPIN || span->spent == TIME_HEAD_SPIN)
        return SHOWN_SPINNING;
    for (size_t i = 0; i < film->hold_count; i++)
        if (film->holds[i]->thread == span->thread && film->holds[i]->start <= span->start &&
            span->end <= film->holds[i]->end && event_holds_lock(film->program, film->holds[i]))
            return SHOWN_HOLDING;
    return span->spent == TIME_STALL ? SHOWN_STALLED : SHOWN_WORKING;
}

static const char *span_words(Film *film, const TraceEvent *span)
{
    const char *object = event_object(film->program, span);
    if (*object && span->spent != TIME_WORK)
        return arena_format(&film->arena, "to get %s", object);
    return arena_format(&film->arena, "in %s", event_function(film->program, span));
}

/* A taker may stay in the slow path, to tell the next waiter, once the lock is its own. Gives when that is,
 * or else the span's end. */
static Picos lock_won_at(const Film *film, const TraceEvent *span)
{
    for (size_t i = 0; span->spent >= TIME_SPIN && i < film->hold_count; i++) {
        const TraceEvent *hold = film->holds[i];
        if (hold->thread == span->thread && hold->start < span->end && span->end <= hold->end &&
            event_find_object(film->program, hold) == event_find_object(film->program, span))
            return hold->start > span->start ? hold->start : span->start;
    }
    return span->end;
}

static void add_span(Film *film, const TraceEvent *span, json_t *cpus)
{
    if (span->start < span->end)
        json_array_append_new(json_array_get(cpus, span->cpu),
                              json_pack("[o, o, i, I, I]", time_json(film, span->start),
                                        time_json(film, span->end), state_of(film, span),
                                        word_number(film, span_words(film, span)), (json_int_t)span->thread));
}

/* For each CPU, a list of [from, to, state, words, thread]. */
static json_t *spans_json(Film *film)
{
    json_t *cpus = json_array();
    for (uint32_t cpu = 0; cpu < film->program->cpu_count; cpu++)
        json_array_append_new(cpus, json_array());
    for (size_t i = 0; i < film->count; i++) {
        const TraceEvent *span = film->events[i];
        if ((span->kind != TRACE_STEP && span->kind != TRACE_SWITCH) || !overlaps(film, span))
            continue;
        TraceEvent before = *span, after = *span;
        before.end = after.start = lock_won_at(film, span);
        after.spent = TIME_WORK;
        add_span(film, &before, cpus);
        add_span(film, &after, cpus);
    }
    return cpus;
}

static json_t *calls_json(const Film *film)
{
    json_t *ends = json_array();
    for (size_t i = film->first; i < film->count; i++)
        if (film->events[i]->kind == TRACE_CALL_DONE && overlaps(film, film->events[i]))
            json_array_append_new(ends, time_json(film, film->events[i]->end));
    return ends;
}

/* Its holds are [thread, from, to, whether alone], and its waits [from, to]. */
static json_t *lock_json(Film *film)
{
    if (!film->subjects.lock)
        return json_null();
    json_t *holds = json_array();
    for (size_t i = 0; i < film->hold_count; i++) {
        const TraceEvent *hold = film->holds[i];
        if (film_is_of_lock(&film->subjects, film->program, hold))
            json_array_append_new(holds, json_pack("[I, o, o, b]", (json_int_t)hold->thread,
                                                   time_json(film, hold->start), time_json(film, hold->end),
                                                   hold->exclusive));
    }
    json_t *waits = json_array();
    for (const TraceEvent *wait = film->trace; wait < film->trace + film->count; wait++)
        if (wait->kind == TRACE_LOCK && wait->contended && overlaps(film, wait) &&
            film_is_of_lock(&film->subjects, film->program, wait))
            json_array_append_new(
                waits, json_pack("[o, o]", time_json(film, wait->granted), time_json(film, wait->end)));
    return json_pack("{s:s, s:o, s:o, s:o}", "sharer",
                     event_lock_traits(film->program, film->subjects.lock)->transactional ? "transaction"
                                                                                          : "reader",
                     "waits", waits, "name",
                     json_text(event_lock(film->program, film->subjects.lock, &film->arena)), "holds", holds);
}

static json_t *sockets_json(const Program *program)
{
    json_t *sockets = json_array(), *cpus = NULL;
    for (uint32_t cpu = 0, last = NONE; cpu < program->cpu_count; cpu++) {
        uint32_t socket = program->cpus[cpu].core / program->machine.package_cores;
        if (socket != last) {
            json_t *object = json_push_object(sockets);
            json_put(object, "name", json_sprintf("socket %u", socket));
            cpus = json_put(object, "cpus", json_array());
        }
        json_array_append_new(cpus, json_integer(cpu));
        last = socket;
    }
    return sockets;
}

static json_t *film_json(Film *film, const Footage *footage)
{
    json_t *object = json_object();
    json_put_text(object, "name", footage->name);
    film->words = json_put(object, "words", json_array());
    json_t *lines = json_put(object, "lines", json_array()),
           *single = json_put(object, "singleLines", json_array()),
           *letters = json_put(object, "letters", json_array());
    for (const FilmLine *line = film->subjects.lines; line < film->subjects.lines + film->subjects.line_count;
         line++) {
        json_array_append_new(lines, json_text(film_line_words(film->program, line, &film->arena)));
        json_array_append_new(letters, json_sprintf("%c", line->letter));
        json_array_append_new(single, json_boolean(film->program->regions[line->region].line_count == 1));
    }
    json_put(object, "sockets", sockets_json(film->program));
    json_put(object, "spans", spans_json(film));
    json_put(object, "events", events_json(film));
    json_put(object, "notes", film_notes(&film->subjects, footage, &film->arena)); /* of those events */
    json_put(object, "calls", calls_json(film));
    json_put(object, "lock", lock_json(film));
    return object;
}

void film_add_player(const Footage *footage, size_t count, Output *output)
{
    Film *films = NEW(Film, count);
    Picos longest_wanted = 0, length = INT64_MAX;
    for (size_t i = 0; i < count; i++) {
        Picos wanted, most;
        films[i] = open_film(&footage[i]);
        if (i > 0)
            film_match_letters(&films[i].subjects, films[i].program, &films[0].subjects, films[0].program);
        measure_film(&films[i], &wanted, &most);
        longest_wanted = wanted > longest_wanted ? wanted : longest_wanted;
        length = most < length ? most : length;
    }
    length = longest_wanted < length ? longest_wanted : length;
    json_t *list = json_array();
    for (size_t i = 0; i < count; i++) {
        films[i].length = length;
        find_holds(&films[i]);
        json_array_append_new(list, film_json(&films[i], &footage[i]));
        free((void *)films[i].events);
        name_map_free(&films[i].word_numbers);
        arena_free(&films[i].arena);
    }
    free(films);
    output_widget(output, length > 0 ? WIDGET_PLAYER : WIDGET_NONE,
                  count > 1 ? "Watch it run, before and after" : "Watch it run",
                  json_pack("{s:o, s:f}", "films", list, "end", (double)length / 1e3));
}
