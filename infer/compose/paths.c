/* The steps of a call in the order in which a trace saw them, with its instructions as time. */
#include "infer/compose/composer.h"

/* Work of more instructions than this varies from call to call, with what it misses and where it branches. */
static const double steady_work = 200;
/* A profile may make a function's instructions this much faster or slower than the others. */
static const double most_uneven = 4;

/* Of the functions that both the trace and the profile name. */
typedef struct {
    const Composer *composer;
    Amount instruction;    /* its time */
    Portions instructions; /* in a call */
    double all_instructions, all_shares;
    unsigned strangers; /* the accesses so far that have had an instance of their own */
} Pacing;

/* A function that uses something shared has waiting in its share, which is to be simulated. */
static void weigh(Pacing *pacing, SeenSteps steps, double per_call)
{
    for (size_t at = 0; at < steps.count; at++) {
        const SeenStep *step = &steps.items[at];
        if (step->function && call_profile_self(pacing->composer->graph->profile, step->function) > 0)
            portions_add(pacing->composer->arena, &pacing->instructions, step->function,
                         step->object ? NAN : per_call * step->work);
        weigh(pacing, step->steps, per_call * step->repeats);
    }
}

static void find_paces(Pacing *pacing)
{
    const Graph *graph = pacing->composer->graph;
    for (size_t i = 0; graph->profile && i < graph->trace->path_count; i++)
        weigh(pacing, graph->trace->paths[i].steps, graph->trace->paths[i].share);
    for (size_t i = 0; i < pacing->instructions.count; i++) {
        const Portion *function = &pacing->instructions.items[i];
        pacing->all_instructions += function->share > 0 ? function->share : 0;
        pacing->all_shares += function->share > 0 ? call_profile_self(graph->profile, function->name) : 0;
    }
}

static double pace_of(const Pacing *pacing, const char *function)
{
    double instructions = function ? portions_share(&pacing->instructions, function) : 0;
    if (!(instructions > 0))
        return 1;
    double pace = call_profile_self(pacing->composer->graph->profile, function) / pacing->all_shares /
                  (instructions / pacing->all_instructions);
    return fmin(fmax(pace, 1 / most_uneven), most_uneven);
}

/* `frame` is the function that `steps` are in. Only those callers are written that a change names. */
static Node *enter(const Composer *composer, Node *steps, const SeenStep *step, const char *frame)
{
    size_t count = 0;
    if (!step->function || (frame && strcmp(step->function, frame) == 0))
        return steps;
    while (count < step->callers.count && !(frame && strcmp(step->callers.items[count], frame) == 0))
        count++;
    while (count-- > 0)
        if (sketch_names_have(composer->graph->edited, step->callers.items[count]) &&
            strcmp(step->callers.items[count], step->function) != 0)
            steps = compose_block(composer, steps, "call", step->callers.items[count]);
    return compose_block(composer, steps, "call", step->function);
}

/* A counter whose batch was Linux's usual one takes its lock less often on more CPUs. */
static Amount repeats_of(const Composer *composer, const SeenStep *step)
{
    const Graph *graph = composer->graph;
    double usual = usual_counter_batch(graph->trace->cpus);
    if (!step->object || step->object->batch < usual || step->object->batch >= 2 * usual ||
        strcmp(step->function, "percpu_counter_add_batch") != 0)
        return amount_of(composer, step->repeats);
    Amount batch = amount_of(composer, usual_counter_batch(inference_middle(graph->cpus)));
    compose_put(composer, composer->parameters, BATCH_PARAMETER, batch.text);
    return amount_written(composer, usual / batch.middle, "%g / $" BATCH_PARAMETER, usual);
}

/* Of a line with many instances, a trace lists only a call's first access to each. Under a lock that all
 * take, every one of those misses counts, so they must not all find the call's own instance. */
static const char *instance_for(Pacing *pacing, const SeenStep *step, const SeenObject *held)
{
    enum { KEYS = 16, VALUES = 16384 };
    const double calm = 0.2;
    const Composer *composer = pacing->composer;
    const SeenObject *line = step->object->line;
    if (!held || !patterns_match("global per-node", held->line->sharing) ||
        strcmp(line->sharing, "hashed") != 0 || line->busiest >= calm || line->kind ||
        step->kind >= USE_ATOMIC)
        return NULL;
    const char *key = format(composer, "other_instance_%u", pacing->strangers++ % KEYS);
    compose_put(composer, compose_entry(composer, "keys", key), "count", format(composer, "%d", VALUES));
    return key;
}

/* `held` is the innermost lock that they are under; or NULL. */
static void add_steps(Pacing *pacing, SeenSteps seen, const char *frame, const SeenObject *held, Node *steps)
{
    const Composer *composer = pacing->composer;
    for (size_t at = 0; at < seen.count; at++) {
        const SeenStep *step = &seen.items[at];
        Node *own = compose_repeat(composer, enter(composer, steps, step, frame), repeats_of(composer, step));
        Amount work = amount_written(composer, 0, "%s * %.0f", pacing->instruction.text,
                                     step->work * pace_of(pacing, step->function));
        if (step->work > steady_work && !frame)
            compose_work(composer, own, work);
        else if (step->work > 0)
            compose_step(composer, own, "compute", work.text);
        if (step->object && use_is_hold(step->kind)) {
            Node *section = compose_step(composer, own, "lock", step->object->name);
            compose_put(composer, section, "mode", step->kind == USE_SHARED_HOLD ? "read" : NULL);
            add_steps(pacing, step->steps, step->function, step->object,
                      compose_list(composer, section, "do"));
        } else if (step->object) {
            compose_put(composer, compose_step(composer, own, use_kind_name(step->kind), step->object->name),
                        "at", instance_for(pacing, step, held));
        } else {
            add_steps(pacing, step->steps, frame, held, own);
        }
    }
}

/* Code that outgrows the first cache and the branch predictor waits for them. Between the two sizes, it does
 * so in part. */
static Inference assume_cycles(const Graph *graph)
{
    const double fits = 32 << 10, outgrows = 256 << 10;
    if (graph->throughput.source)
        return prior(graph->arena, "solved_cycles_per_instruction");
    Inference small = prior(graph->arena, "cycles_in_small_code"),
              large = prior(graph->arena, "cycles_in_large_code");
    double bytes = graph->trace->code_bytes,
           part = fmin(fmax(log(bytes / fits) / log(outgrows / fits), 0), 1);
    Inference cycles = part < 0.5 ? small : large;
    cycles.range.low = small.range.low * pow(large.range.low / small.range.low, part);
    cycles.range.high =
        bytes > 0 ? small.range.high * pow(large.range.high / small.range.high, part) : large.range.high;
    return cycles;
}

Amount compose_paths(const Composer *composer)
{
    const Graph *graph = composer->graph;
    const SeenTrace *trace = graph->trace;
    Amount cycles = compose_unknown(composer, "", "cycles_per_instruction", assume_cycles(graph));
    Node *pace = compose_map(composer, composer->parameters, "pace");
    compose_put(composer, pace, "slower_than", "1GHz");
    pace->comment = "so that the work follows the speed of the machine";
    Amount instruction = amount_written(composer, 0, "%s * $pace * 1ns", cycles.text);
    Pacing pacing = {composer, .instruction = compose_define(composer, "", "instruction", instruction)};
    find_paces(&pacing);
    for (const SeenPath *path = trace->paths; path < trace->paths + trace->path_count; path++) {
        Node *steps = composer->beside_calls;
        if (path->is_call) {
            Node *request = compose_entry(composer, "requests", compose_name(path->name));
            compose_put(composer, request, "weight", amount_of(composer, path->share).text);
            steps = compose_list(composer, request, "do");
        }
        add_steps(&pacing, path->steps, NULL, NULL, steps);
    }
    name_map_free(&pacing.instructions.index);
    return cycles;
}
