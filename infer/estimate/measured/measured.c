#include "infer/estimate/measured/measured.h"

#include "infer/emit/emit.h"
#include "infer/estimate/measured/composer.h"
#include "infer/estimate/mix.h"
#include "infer/estimate/next_measurement.h"
#include "infer/estimate/priors.h"

static const double assumed_rate_tolerance = 1;

/* A bundled server lumps what it does not name under one parameter. Measured work takes over from it. */
static void shrink_server_work(const Composer *composer)
{
    const Operating *run = composer->run;
    if (!base_server_item(&composer->base, "parameters", "call_work"))
        return;
    Inference lumped = prior_times(run->arena, "server_lumped_work", operating_cpu_per_call(run), UNIT_TIME);
    double unnamed = run->profile ? (1 - run->profile->listed) / (1 - run->profile->idle) : 1;
    lumped.range =
        range_of(fmin(fmax(unnamed * operating_cpu_per_call(run), lumped.range.low), lumped.range.high));
    draft_unknown(composer->draft, "call_work", lumped);
}

/* Under the draft's load and mix, so that it can be asked what a call does. */
static bool compile_server(Composer *composer, Error *error)
{
    BaseServer *base = &composer->base;
    if (!base->scenario)
        return true;
    Scenario *drafted = emit_scenario(composer->draft, NULL, NULL, error);
    base->program = drafted ? program_compile(drafted, NULL, NULL, error) : NULL;
    scenario_free(drafted);
    base->resolved = base->program ? resolved_new(base->program) : NULL;
    return base->program != NULL;
}

/* All spinlocks share one, so that one observation holds them; a server may have named it. */
static const char *spin_symbol(const Operating *run, const Scenario *server)
{
    const Node *locks = server ? node_get(server->root, "locks") : NULL;
    for (size_t i = 0; locks && i < locks->count; i++)
        if (node_get_text(locks->items[i], "symbol"))
            return node_get_text(locks->items[i], "symbol");
    return run->spin.symbol;
}

bool measured_draft(const Givens *givens, Draft *draft, Error *error)
{
    Operating run;
    if (!operating_estimate(givens, draft->server, &run, draft->caveats, error))
        return false;
    Composer composer = {&run,
                         draft,
                         draft->arena,
                         {.scenario = draft->server},
                         .spin_symbol = spin_symbol(&run, draft->server)};
    setting_put(&run.setting, draft);
    shrink_server_work(&composer);
    compose_load(&composer);
    mix_put(givens, draft);
    bool is_made = compile_server(&composer, error);
    if (is_made) {
        draft_observe_inference(draft, "throughput", run.throughput,
                                run.throughput.source ? 0 : assumed_rate_tolerance);
        compose_locks(&composer);
        compose_covers(&composer);
        compose_sketched_data(&composer);
        compose_lines(&composer);
        compose_work(&composer);
        draft->next = next_measurement(givens, run.throughput.source != NULL, run.survey.count > 0);
    }
    base_server_free(&composer.base);
    name_map_free(&composer.spent.index);
    name_map_free(&composer.stalling.index);
    return is_made;
}
