/* From a scenario to a program: the parts of the compiler, in the order in which each needs the last. */
#include <stdlib.h>

#include "model/compile/steps.h"

static bool read_settings(Compiler *compiler)
{
    static const char *const metrics[] = {[METRIC_THROUGHPUT] = "throughput",
                                          [METRIC_BYTES] = "bytes",
                                          [METRIC_CPU_PER_REQUEST] = "cpu_per_request",
                                          [METRIC_P99] = "p99"};
    const Node *root = compiler->root;
    size_t metric = METRIC_THROUGHPUT;
    if (!word_field(root, "machine"))
        return error_at(
            compiler->error, root->place,
            "the scenario names no `machine`; add one, or pass --machine (`hotline list` shows them)");
    if (!machine_read(node_get(root, "machine"), compiler->evaluator, &compiler->program->machine,
                      compiler->error) ||
        !word_choose(word_field(root, "metric"), "metric", metrics, COUNT_OF(metrics), &metric,
                     compiler->error))
        return false;
    compiler->program->metric = (Metric)metric;
    compiler->work_scale = 1;
    compiler->program->counts_as = 1;
    if (!field_number(compiler, root, "counts_as", UNIT_NUMBER, &compiler->program->counts_as))
        return false;
    if (compiler->program->counts_as == 0)
        return error_at(compiler->error, node_get(root, "counts_as")->place, "`counts_as` must be above 0");
    return field_number(compiler, root, "extra_misses", UNIT_NUMBER, &compiler->program->extra_misses) &&
           field_number(compiler, root, "home_queue", UNIT_NUMBER, &compiler->program->home_queue) &&
           field_number(compiler, root, "work_scale", UNIT_NUMBER, &compiler->work_scale);
}

static bool check_metric(Compiler *compiler)
{
    const Program *program = compiler->program;
    if (program->metric != METRIC_BYTES)
        return true;
    for (uint32_t i = 0; i < program->request_count; i++)
        if (program->requests[i].call_bytes.mean + program->requests[i].reply_bytes.mean > 0)
            return true;
    return error_at(compiler->error, node_get(compiler->root, "metric")->place,
                    "the metric is bytes, but no request has `call_bytes` or `reply_bytes`");
}

static void compiler_free(Compiler *compiler)
{
    symbols_free(compiler);
    name_map_free(&compiler->functions);
    name_map_free(&compiler->frames);
    name_map_free(&compiler->groups);
    name_map_free(&compiler->tickers);
    name_map_free(&compiler->loop_names);
    evaluator_free(compiler->evaluator);
    arena_free(&compiler->arena);
}

Program *program_compile(const Scenario *scenario, const Member *member, Notes *notes, Error *error)
{
    Program *program = NEW(Program, 1);
    Compiler compiler = {.verbs = step_verbs,
                         .scenario = scenario,
                         .root = scenario->root,
                         .program = program,
                         .evaluator = evaluator_new(scenario->root, member),
                         .notes = notes,
                         .error = error};
    symbols_gather(&compiler);
    bool ok = read_settings(&compiler) && placement_compile(&compiler) && scopes_compile_keys(&compiler) &&
              load_compile(&compiler) && check_metric(&compiler) && server_compile(&compiler) &&
              network_compile(&compiler) && layout_compile(&compiler) && declarations_compile(&compiler) &&
              entries_compile(&compiler) && ceilings_compile(&compiler);
    if (ok)
        symbols_warn_unused(&compiler);
    program->names = compiler.names.bytes;
    program->name_bytes = (uint32_t)compiler.names.length;
    program->outcomes = compiler.outcomes.items;
    program->outcome_count = compiler.outcomes.count;
    compiler_free(&compiler);
    if (ok)
        return program;
    program_free(program);
    return NULL;
}

void program_free(Program *program)
{
    if (!program)
        return;
#define FREE_ARRAY(Type, array, count) free(program->array);
    PROGRAM_ARRAYS(FREE_ARRAY)
#undef FREE_ARRAY
    free(program);
}
