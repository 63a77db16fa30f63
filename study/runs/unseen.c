#include "study/runs/unseen.h"

#include "model/values/phrase.h"
#include "study/runs/workload.h"
#include "study/statistics/tails.h"

/* What is expected this often is missed altogether one time in twenty. */
static const double FEWEST_SIGHTINGS = 3;
static const double NOTABLE = 0.01;

/* Over how many CPUs or calls the time is spread. What others must wait for stops them all. */
static double breadth(const Expense *expense, const Result *result)
{
    double width =
        expense->kind == EXPENSE_CPU || expense->kind == EXPENSE_LOOP || isnan(result->mean_in_flight)
            ? result->cpu_busy.mean * result->cpus
            : result->mean_in_flight;
    return expense->locked || expense->kind == EXPENSE_SERIAL ? fmin(width, 1) : width;
}

static bool delays_no_call(const Program *program, const Expense *expense)
{
    bool in_background = false;
    for (uint32_t i = 0; i < program->background_count; i++)
        in_background |= program->backgrounds[i].entry == expense->entry;
    return in_background && expense->kind == EXPENSE_SLEEP && !expense->locked;
}

static Tail unseen_tail(const Program *program, const Expense *expense, double duration, const Method *method)
{
    /* A loop makes its draws in a row, so they are all missed if it is never reached, and take as long as
     * one. */
    double draws = expense->rate * duration, midway = method->warmup + method->duration / 2;
    bool is_seen =
        draws / expense->repeats > FEWEST_SIGHTINGS && expense->seconds * expense->repeats < midway;
    Tail rare = tail_by_chance(program, expense->amount, is_seen ? FEWEST_SIGHTINGS / draws : 1);
    Tail lengthy = tail_by_edge(program, expense->amount, midway / expense->seconds);
    return lengthy.part > rare.part ? lengthy : rare;
}

Unseen unseen_find(const Program *program, double duration, Result *result)
{
    Workload workload = workload_of(program, result->throughput.mean);
    Unseen unseen = {.slows_calls = result->overloaded || !program->group_count};
    for (uint32_t g = 0; g < program->group_count; g++)
        unseen.slows_calls |= program->groups[g].rate == 0;
    double most = 0;
    for (const Expense *each = workload.expenses; each < workload.expenses + workload.count; each++) {
        Tail tail = unseen_tail(program, each, duration, &result->method);
        double extra = each->rate * each->seconds * tail.part / breadth(each, result);
        if (!isfinite(extra) || delays_no_call(program, each) ||
            (each->kind == EXPENSE_LOOP && tail.chance == 1))
            continue;
        unseen.extra += extra;
        if (extra > most) {
            most = extra;
            unseen.name = each->name;
            unseen.period = 1 / (each->rate * tail.chance / (tail.chance < 1 ? 1 : each->repeats));
        }
    }
    workload_free(&workload);
    if (unseen.extra < NOTABLE)
        return (Unseen){0};
    unseen.name = arena_text(&result->arena, unseen.name);
    return unseen;
}

void unseen_mark(const Unseen *unseen, Result *result)
{
    if (unseen->extra == 0)
        return;
    double factor = 1 + unseen->extra, slowing = unseen->slows_calls ? factor : 1;
    result->throughput.low /= slowing;
    result->bytes.low /= slowing;
    result->cpu_busy.high = fmin(result->cpu_busy.high * factor, 1);
    result->cpu_per_request.high *= factor;
    result->cycles_per_request.high *= factor;
    result->latency.mean.high *= factor;
    for (size_t i = 0; i < result->request_count; i++)
        result->requests[i].throughput.low /= slowing;
    result_caution(result, arena_format(&result->arena,
                                        "The runs were too short to see the rare long work in %s, which "
                                        "comes about every %s. It may add %s to "
                                        "the time that calls take. The intervals of rates and means allow "
                                        "for that, and those of the tail of latency "
                                        "do not; try a longer duration.",
                                        unseen->name, phrase_brief_time(unseen->period).text,
                                        phrase_brief_share(unseen->extra).text));
}
