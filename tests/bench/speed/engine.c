/* One timed run of the engine, for scripts/bench. Prints requests a simulated second, host seconds,
 * requests, events and the peak memory in MB; the host seconds include a SimGrid worker's. */
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/resource.h>

#include "study/workers/worker_pool.h"
#include "tests/bench/speed/mesh.h"

typedef struct {
    int count;
    char **words; /* SCENARIO SECONDS [PATH VALUE]... */
} Arguments;

/* With the costs of actors.c: a miss takes the line for one hand-off, and nothing else takes any time. */
static Scenario *load_mesh(Error *error)
{
    Text yaml = {0};
    text_format(
        &yaml,
        "cpus: %d\nmachine: {levels: [{name: package, cores: 1024, handoff: %dns}], hit: 0ns, atomic: 0ns, "
        "keep: 0, reader_interval: 1, overlap: 0ns, residency: 0ns, writer_interval: 1}\ndata:\n",
        MESH_CPUS, MESH_HANDOFF_NANOS);
    for (unsigned line = 0; line < MESH_LINES; line++)
        text_format(&yaml, "  x%u: {}\n", line);
    text_add(&yaml, "requests:\n  r:\n    do:\n");
    for (unsigned access = 0; access < MESH_ACCESSES; access++)
        text_format(&yaml, "      - compute: {exponential: %dns}\n      - %s: x%u\n", MESH_GAP_NANOS,
                    mesh_reads(access) ? "read" : "write", mesh_line(access));
    Scenario *scenario = scenario_parse("mesh", yaml.bytes, yaml.length, NULL, error);
    text_free(&yaml);
    return scenario;
}

static Program *load(const Arguments *arguments, Error *error)
{
    const char *name = arguments->words[0];
    Scenario *scenario = strcmp(name, "mesh") == 0 ? load_mesh(error) : scenario_load(name, NULL, error);
    bool sound = scenario;
    for (int i = 2; sound && i + 1 < arguments->count; i += 2)
        sound = scenario_set(scenario, arguments->words[i], arguments->words[i + 1], NULL, error);
    Member *members = NULL;
    size_t count = 0;
    sound = sound && scenario_ensemble(scenario, &scenario->arena, &members, &count, error);
    Program *program = sound ? program_compile(scenario, count ? members : NULL, NULL, error) : NULL;
    if (scenario)
        scenario_free(scenario);
    return program;
}

static double seconds_of(struct timeval time)
{
    return (double)time.tv_sec + (double)time.tv_usec * 1e-6;
}

static bool time_run(void *context, Error *error)
{
    const Arguments *arguments = context;
    Program *program = load(arguments, error);
    if (!program)
        return false;
    RunPlan plan = {.seed = 1, .duration = strtod(arguments->words[1], NULL)};
    WorkerPool *pool = worker_pool_new();
    double start = host_seconds();
    Tally *tally = worker_pool_is_needed(program) ? worker_pool_run(pool, program, &plan, error)
                                                  : run_program(program, &plan, error);
    worker_pool_free(pool);
    struct rusage own, workers;
    getrusage(RUSAGE_SELF, &own);
    getrusage(RUSAGE_CHILDREN, &workers);
    double taken = host_seconds() - start + seconds_of(workers.ru_utime) + seconds_of(workers.ru_stime);
    bool done = tally;
    if (done)
        printf("%.0f %.4f %llu %llu %.1f\n", (double)tally->completed / tally->duration, taken,
               (unsigned long long)tally->completed, (unsigned long long)tally->events,
               (double)own.ru_maxrss / 1000);
    tally_free(tally);
    program_free(program);
    return done;
}

int main(int argc, char **argv)
{
    Error error = {ERROR_INPUT, "usage: bench-engine SCENARIO|mesh SECONDS [PATH VALUE]..."};
    if (argc >= 3 && memory_guard(time_run, &(Arguments){argc - 1, argv + 1}, &error))
        return 0;
    fprintf(stderr, "%s\n", error.message);
    return (int)error.kind;
}
