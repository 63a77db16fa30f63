/* A short window of a run, for the page's player: report/render/web/film.js. */
#ifndef REPORT_ANSWERS_RUNS_FILM_H
#define REPORT_ANSWERS_RUNS_FILM_H

#include "report/answers/runs/trace_report.h"

/* A film is cut from the middle of so many events, where every wait and hold has both its ends on record. */
enum { FILM_RECORDED_EVENTS = 100000, FILM_MOST_LINES = 5 };

typedef struct {
    const char *name;
    TracedRun run;
    const Result *result; /* of the whole study, which knows what is false sharing */
} Footage;

/* With several, the first is the baseline, and is played beside each of the others. */
void film_add_player(const Footage *footage, size_t count, Output *output);

/* The lines of one name, or the queue nodes of a lock that lives there. */
typedef struct {
    uint32_t region;
    bool is_nodes;
    const TraceEvent *example;
    size_t moves, hits; /* in the whole trace */
    char letter;
    bool moves_in_window;
} FilmLine;

/* What a film follows: the lines that move most, and the lock that is waited for most. */
typedef struct {
    FilmLine lines[FILM_MOST_LINES];
    size_t line_count;
    const TraceEvent *lock; /* one of its events, or NULL */
} FilmSubjects;

/* film_subjects.c */
FilmSubjects film_subjects(const TracedRun *run);
/* A line keeps the letter that it has in the baseline, and a new one gets a letter that is free there. */
void film_match_letters(FilmSubjects *subjects, const Program *program, const FilmSubjects *baseline,
                        const Program *baseline_program);
/* Which of the lines an access is to, or a lock lives on; -1 for none. */
int film_line_of(const FilmSubjects *subjects, const Program *program, const TraceEvent *event);
bool film_is_of_lock(const FilmSubjects *subjects, const Program *program, const TraceEvent *event);
const char *film_line_words(const Program *program, const FilmLine *line, Arena *arena);
/* A list of sentences that say what to watch for. */
json_t *film_notes(const FilmSubjects *subjects, const Footage *footage, Arena *arena);

#endif
