#include "study/runs/starvation.h"

#include <math.h>

#include "model/values/phrase.h"
#include "study/runs/timescales.h"

/* A wait is out of the ordinary if it is so many times the longest call that finished, or the longest pause.
 */
static const double FAR_LONGER = 3;

static double longest_call(const Histogram *latencies)
{
    return (double)latencies->most / PICOS_PER_SECOND;
}

static double longest_of_any_kind(const Tally *tally)
{
    double longest = 0;
    for (uint32_t r = 0; r < tally->request_count; r++)
        longest = fmax(longest, longest_call(&tally->latencies[r]));
    return longest;
}

/* The kind whose oldest call has waited for most of the run, far longer than is usual for it; or NONE. A kind
 * that was never answered may just be rare, and queueing as the others do. */
static uint32_t stopped_request(const Tally *tally, double pause)
{
    uint32_t found = NONE;
    double longest = longest_of_any_kind(tally);
    for (uint32_t r = 0; r < tally->request_count; r++) {
        double age = tally->longest_unanswered[r];
        double usual = tally->latencies[r].count ? fmax(longest_call(&tally->latencies[r]), pause) : longest;
        if (age > tally->duration / 2 && age > FAR_LONGER * usual &&
            (found == NONE || age > tally->longest_unanswered[found]))
            found = r;
    }
    return found;
}

static bool threads_have_stopped(const Tally *tally, double pause)
{
    double usual = fmax(pause, longest_of_any_kind(tally));
    return tally->standstill.lock != NONE && tally->duration / 2 > FAR_LONGER * usual;
}

char *starvation_words(const Run *run)
{
    const Program *program = run->program;
    const Tally *tally = run->tally;
    const Standstill *standstill = &tally->standstill;
    if (!tally->completed)
        return NULL;
    double pause =
        timescales_of(program, (double)tally->completed / tally->duration, run->warmup + tally->duration)
            .pause;
    uint32_t request = stopped_request(tally, pause);
    if (request == NONE && !threads_have_stopped(tally, pause))
        return NULL;
    Text words = {0};
    if (request != NONE)
        text_format(&words, "A call of %s was still unanswered after %s, when %s. ",
                    program_name(program, program->requests[request].name),
                    phrase_brief_time(tally->longest_unanswered[request]).text,
                    tally->latencies[request].count ? "the run ended"
                                                    : "the run ended without answering one");
    if (standstill->pools)
        text_format(&words, "%s answered nothing in the second half of the run. ",
                    phrase_count(standstill->pools, "pool").text);
    if (standstill->threads)
        text_format(
            &words, "%s got nowhere for half the run%s%s. ", phrase_count(standstill->threads, "thread").text,
            standstill->lock == NONE ? "" : ", waiting longest for ",
            standstill->lock == NONE ? "" : program_name(program, program->locks[standstill->lock].name));
    text_add(&words, "That work is starved, or takes longer than a run; these figures leave it out.");
    return words.bytes;
}
