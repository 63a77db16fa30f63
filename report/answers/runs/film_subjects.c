/* What a film follows, and the words that say what to watch for. */
#include <stdlib.h>
#include <string.h>

#include "report/answers/runs/film.h"

enum { MOST_OBJECTS_NAMED = 4 };

/* A lock that is waited for less than this part of all CPU time has nothing to teach. */
#define LEAST_WAITING 0.01

static int by_interest(const void *first, const void *second)
{
    const FilmLine *a = first, *b = second;
    if (a->moves != b->moves)
        return a->moves > b->moves ? -1 : 1;
    if (a->hits != b->hits)
        return a->hits > b->hits ? -1 : 1;
    return a->example < b->example ? -1 : a->example > b->example;
}

static bool is_move(const TraceEvent *event)
{
    return event->kind == TRACE_TRANSFER && event->other != NONE;
}

static void choose_lines(const TracedRun *run, FilmSubjects *subjects)
{
    size_t count = 2 * (size_t)run->program->region_count;
    FilmLine *lines = NEW(FilmLine, count + 1);
    for (const TraceEvent *event = run->tally->trace; event < run->tally->trace + run->tally->trace_count;
         event++) {
        const Object *object = event_is_access(event) ? event_find_object(run->program, event) : NULL;
        if (!object)
            continue;
        bool is_nodes = event->instance == NONE;
        FilmLine *line = &lines[2 * (size_t)object->region + is_nodes];
        *line = (FilmLine){object->region, is_nodes, event, line->moves + is_move(event),
                           .hits = line->hits + !is_move(event)};
    }
    qsort(lines, count, sizeof *lines, by_interest);
    for (size_t i = 0; i < count && i < FILM_MOST_LINES && lines[i].example; i++) {
        lines[i].letter = (char)('A' + i);
        subjects->lines[subjects->line_count++] = lines[i];
    }
    free(lines);
}

/* Of the lock with the most waiting, the instance of its longest wait. */
static const TraceEvent *choose_lock(const TracedRun *run)
{
    const Program *program = run->program;
    const TraceEvent *chosen = NULL, *end = run->tally->trace + run->tally->trace_count;
    Picos *waited = NEW(Picos, program->lock_count + 1), most_waited = 0;
    for (const TraceEvent *event = run->tally->trace; event < end; event++)
        if (event->kind == TRACE_LOCK && event->contended) {
            Picos *total = &waited[program->ops[event->op].target];
            *total += event->end - event->granted;
            most_waited = *total > most_waited ? *total : most_waited;
        }
    for (const TraceEvent *event = run->tally->trace; event < end; event++)
        if (event->kind == TRACE_LOCK && event->contended &&
            waited[program->ops[event->op].target] == most_waited &&
            (!chosen || event->end - event->granted > chosen->end - chosen->granted))
            chosen = event;
    free(waited);
    if (chosen && (double)most_waited <
                      LEAST_WAITING * program->cpu_count * (double)(end[-1].end - run->tally->trace[0].end))
        return NULL;
    return chosen;
}

FilmSubjects film_subjects(const TracedRun *run)
{
    FilmSubjects subjects = {.lock = choose_lock(run)};
    choose_lines(run, &subjects);
    return subjects;
}

/* As in the table of cachelines. */
static const char *line_name(const Program *program, const FilmLine *line)
{
    return program_name(program, program->regions[line->region].name);
}

void film_match_letters(FilmSubjects *subjects, const Program *program, const FilmSubjects *baseline,
                        const Program *baseline_program)
{
    char next = (char)('A' + baseline->line_count);
    for (FilmLine *line = subjects->lines; line < subjects->lines + subjects->line_count; line++) {
        line->letter = next;
        for (const FilmLine *old = baseline->lines; old < baseline->lines + baseline->line_count; old++)
            if (old->is_nodes == line->is_nodes &&
                strcmp(line_name(baseline_program, old), line_name(program, line)) == 0)
                line->letter = old->letter;
        if (line->letter == next)
            next++;
    }
}

int film_line_of(const FilmSubjects *subjects, const Program *program, const TraceEvent *event)
{
    const Object *object = event_find_object(program, event);
    for (size_t i = 0; object && i < subjects->line_count; i++)
        if (subjects->lines[i].region == object->region &&
            subjects->lines[i].is_nodes == (event->instance == NONE))
            return (int)i;
    return -1;
}

bool film_is_of_lock(const FilmSubjects *subjects, const Program *program, const TraceEvent *event)
{
    return subjects->lock && (event->kind == TRACE_LOCK || event->kind == TRACE_UNLOCK) &&
           event->instance == subjects->lock->instance &&
           event_find_object(program, event) == event_find_object(program, subjects->lock);
}

static const char *object_list(const Program *program, uint32_t region, Arena *arena)
{
    size_t count = 0, named = 0;
    for (uint32_t i = 0; i < program->object_count; i++)
        count += program->objects[i].region == region;
    const char *list = "";
    for (const Object *object = program->objects; named < count && named < MOST_OBJECTS_NAMED; object++)
        if (object->region == region)
            list = arena_format(arena, "%s%s%s%s", list, phrase_separator(named++, count),
                                object->lock == NONE ? "" : "the lock ", program_name(program, object->name));
    return named < count ? arena_format(arena, "%s and %zu more", list, count - named) : list;
}

const char *film_line_words(const Program *program, const FilmLine *line, Arena *arena)
{
    if (line->is_nodes)
        return arena_format(arena, "is any queue node of %s: a line of a waiter's own",
                            event_object(program, line->example));
    const char *objects = object_list(program, line->region, arena);
    uint32_t count = program->regions[line->region].line_count;
    if (count == 1)
        return arena_format(arena, "is %s: the line that holds %s", line_name(program, line), objects);
    return arena_format(arena, "is %s: any of the %s that hold %s", line_name(program, line),
                        phrase_count(count, "line").text, objects);
}

typedef struct {
    double holds, held, handovers, handing_over, acquisitions, moves;
} LockPace;

static LockPace measure_lock(const FilmSubjects *subjects, const TracedRun *run)
{
    const Object *lock = event_find_object(run->program, subjects->lock);
    LockPace pace = {0};
    Picos released = -1;
    for (const TraceEvent *event = run->tally->trace; event < run->tally->trace + run->tally->trace_count;
         event++) {
        if (event_find_object(run->program, event) != lock)
            continue;
        pace.moves += is_move(event);
        pace.acquisitions += event->kind == TRACE_LOCK;
        if (!film_is_of_lock(subjects, run->program, event))
            continue;
        if (!event_holds_lock(run->program, event))
            continue;
        if (event->kind == TRACE_UNLOCK) {
            pace.holds++;
            pace.held += (double)(event->end - event->start) / PICOS_PER_SECOND;
        } else if (event->contended && released >= 0 && released <= event->end) {
            pace.handovers++;
            pace.handing_over += (double)(event->end - released) / PICOS_PER_SECOND;
        }
        released = event->kind == TRACE_UNLOCK ? event->end : -1;
    }
    return pace;
}

static bool has_queue(const FilmSubjects *subjects, const Object *lock)
{
    for (size_t i = 0; i < subjects->line_count; i++)
        if (subjects->lines[i].is_nodes && subjects->lines[i].region == lock->region)
            return true;
    return false;
}

static const char *waiting_words(const Lock *lock, bool queues)
{
    const LockTraits *kind = &lock_traits[lock_traits[lock->kind].has_base ? lock->base : lock->kind];
    if (kind->spins_first)
        return " Waiters may spin while the holder runs, and otherwise sleep.";
    if (kind->backs_off && !kind->sleeps)
        return " Waiters spin, and look at it less and less often. So it may lie free while they "
               "wait, and a newcomer often takes it first.";
    if (lock->spin > 0 && (kind->sleeps || lock->nap > 0))
        return " Waiters spin for a moment, and then sleep.";
    if (kind->prefers_readers)
        return " Waiters sleep. New readers pass a waiting writer, which gets in only when there are none.";
    if (kind->sleeps)
        return " Waiters sleep, so one that is handed the lock must first be woken.";
    if (kind->waiters_herd)
        return " All its waiters spin on one line, so a release must send that line to them all. "
               "The more that wait, the longer a hand-over takes.";
    return queues ? " Waiters queue, each spinning on a line of its own, so a hand-over disturbs only the "
                    "next in turn."
                  : "";
}

static const char *lock_note(const FilmSubjects *subjects, const TracedRun *run, Arena *arena)
{
    LockPace pace = subjects->lock ? measure_lock(subjects, run) : (LockPace){0};
    if (pace.handovers == 0)
        return NULL;
    const Object *object = event_find_object(run->program, subjects->lock);
    const Lock *lock = &run->program->locks[object->lock];
    bool has_many = object->count[AXIS_INSTANCE] > 1 || object->count[AXIS_COPY] > 1;
    return arena_format(
        arena,
        "%s (%s%s) is held for %s, and then takes %s to reach the next waiter. Each turn at it moves "
        "a line %s times.%s",
        event_lock(run->program, subjects->lock, arena), lock_traits[lock->kind].name,
        has_many ? ", one of several such locks" : "", phrase_time(pace.held / pace.holds).text,
        phrase_time(pace.handing_over / pace.handovers).text,
        phrase_brief(pace.moves / pace.acquisitions, UNIT_NUMBER).text,
        waiting_words(lock, has_queue(subjects, object)));
}

static const char *sharing_note(const Footage *footage, const FilmLine *line, bool is_first, Arena *arena)
{
    const Program *program = footage->run.program;
    const LineResult *found = result_line(footage->result, line_name(program, line));
    if (!found || !line->moves_in_window || line->is_nodes)
        return NULL;
    if (found->false_sharing)
        return arena_format(
            arena,
            "False sharing: line %c holds %s%s. Caches keep whole lines, so a write to one of them "
            "takes the line away from CPUs that only want another.",
            line->letter, found->object_count == 1 ? "several instances of " : "",
            object_list(program, line->region, arena));
    if (!is_first || event_find_object(program, line->example)->lock != NONE)
        return NULL;
    return arena_format(
        arena,
        "True sharing: several CPUs use %s, on line %c. A CPU must own a line to write it, so each "
        "write takes it from the others, who must then wait to get it back.",
        object_list(program, line->region, arena), line->letter);
}

json_t *film_notes(const FilmSubjects *subjects, const Footage *footage, Arena *arena)
{
    json_t *notes = json_array();
    const char *note = lock_note(subjects, &footage->run, arena);
    if (note)
        json_array_append_new(notes, json_text(note));
    note = NULL;
    for (size_t i = 0; i < subjects->line_count && !note; i++)
        note = sharing_note(footage, &subjects->lines[i], i == 0, arena);
    bool any_moves = false;
    for (size_t i = 0; i < subjects->line_count; i++)
        any_moves |= subjects->lines[i].moves_in_window;
    if (!any_moves)
        note = "No line is seen to move between CPUs in this window.";
    if (note)
        json_array_append_new(notes, json_text(note));
    return notes;
}
