/* The time for a line to pass from one CPU to another. */
#include "calibrate/probes/probe.h"

#include <stdlib.h>

#include "base/instructions.h"
#include "calibrate/probes/pages.h"
#include "study/statistics/median.h"

/* The distance to a line's slice of the shared cache varies with its address, so several lines take turns. */
enum { LINES = 16, ROUND_TRIPS = 64, MOST_BATCHES = 1024, SPINS_PER_LOOK = 1 << 12 };

enum { SERVER_HAS_IT, RETURNER_HAS_IT, GAME_OVER };

typedef struct {
    char *lines;
    double duration;
    double batches[MOST_BATCHES]; /* the time of one hand-off in each */
    size_t batch_count;
} Game;

static atomic_uint *game_ball(const Game *game, size_t batch)
{
    return (atomic_uint *)(game->lines + batch % LINES * PROCESSOR_APART);
}

/* False once the game is over or the time is up. */
static inline bool ball_hit(atomic_uint *ball, unsigned from, unsigned to, double deadline)
{
    for (unsigned spins = 1;; spins++) {
        unsigned seen = from;
        if (atomic_compare_exchange_strong_explicit(ball, &seen, to, memory_order_relaxed,
                                                    memory_order_relaxed))
            return true;
        if (seen == GAME_OVER || (spins % SPINS_PER_LOOK == 0 && wall_seconds() > deadline))
            return false;
    }
}

static bool ball_rally(atomic_uint *ball, unsigned from, unsigned to, unsigned hits, double deadline)
{
    while (hits > 0 && ball_hit(ball, from, to, deadline))
        hits--;
    return hits == 0;
}

/* The first hit of a batch is not timed: it finds the line where the last batch on it left it. */
static void game_serve(Game *game, double deadline)
{
    double end = INFINITY;
    while (game->batch_count < MOST_BATCHES) {
        atomic_uint *ball = game_ball(game, game->batch_count);
        if (!ball_rally(ball, SERVER_HAS_IT, RETURNER_HAS_IT, 2, deadline))
            break;
        double start = wall_seconds();
        if (!ball_rally(ball, SERVER_HAS_IT, RETURNER_HAS_IT, ROUND_TRIPS, deadline))
            break;
        double now = wall_seconds();
        game->batches[game->batch_count++] = (now - start) / (2 * ROUND_TRIPS);
        end = fmin(end, start + game->duration);
        if (now > end && game->batch_count >= LINES)
            break;
    }
    for (size_t line = 0; line < LINES; line++)
        atomic_store(game_ball(game, line), GAME_OVER);
}

static void game_play(void *context, uint32_t member)
{
    Game *game = context;
    double deadline = wall_seconds() + game->duration + 0.05;
    if (member == 0) {
        game_serve(game, deadline);
        return;
    }
    size_t batch = 0;
    while (ball_rally(game_ball(game, batch), RETURNER_HAS_IT, SERVER_HAS_IT, ROUND_TRIPS + 2, deadline))
        batch++;
}

bool probe_handoff(const ProbePlan *plan, Reading *reading, Error *error)
{
    Pages pages;
    if (!pages_new(&pages, (size_t)LINES * PROCESSOR_APART, plan->cpus[0], error))
        return false;
    Game game = {.lines = pages.bytes, .duration = plan->duration};
    bool ran = probe_run(plan, 2, game_play, &game, reading, error);
    reading->operations = (double)game.batch_count * 2 * (ROUND_TRIPS + 2);
    reading->value = median_of(game.batches, game.batch_count);
    pages_free(&pages);
    return ran;
}
