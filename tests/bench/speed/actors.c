/* The mesh written plainly for SimGrid: an actor for each CPU and a mutex for each line.
 * Prints requests a simulated second, and accesses a host second. */
#include <gsl/gsl_randist.h>
#include <simgrid/actor.h>
#include <simgrid/engine.h>
#include <simgrid/host.h>
#include <simgrid/mutex.h>
#include <stdio.h>
#include <stdlib.h>

#include "tests/bench/speed/mesh.h"

static const double DURATION = 0.08;

static struct {
    sg_mutex_t mutex;
    unsigned holders;
} lines[MESH_LINES];

static gsl_rng *generator;
static double accesses;
static unsigned started;

static void run_cpu(int argc, char **argv)
{
    (void)argc;
    (void)argv;
    unsigned self = 1U << started++;
    for (unsigned access = 0; simgrid_get_clock() < DURATION; access = (access + 1) % MESH_ACCESSES) {
        unsigned line = mesh_line(access);
        sg_actor_sleep_for(gsl_ran_exponential(generator, MESH_GAP_NANOS * 1e-9));
        accesses++;
        if (mesh_reads(access) ? lines[line].holders & self : lines[line].holders == self)
            continue;
        sg_mutex_lock(lines[line].mutex);
        lines[line].holders = (mesh_reads(access) ? lines[line].holders : 0) | self;
        sg_actor_sleep_for(MESH_HANDOFF_NANOS * 1e-9);
        sg_mutex_unlock(lines[line].mutex);
    }
}

int main(int argc, char **argv)
{
    simgrid_init(&argc, argv);
    if (argc != 2) {
        fprintf(stderr, "usage: %s PLATFORM.xml\n", argv[0]);
        return 2;
    }
    simgrid_load_platform(argv[1]);
    generator = gsl_rng_alloc(gsl_rng_taus2);
    for (unsigned line = 0; line < MESH_LINES; line++)
        lines[line].mutex = sg_mutex_init();
    for (unsigned cpu = 0; cpu < MESH_CPUS; cpu++)
        sg_actor_create("cpu", sg_host_by_name("server"), run_cpu, 0, NULL);
    double start = host_seconds();
    simgrid_run();
    printf("%.0f %.0f\n", accesses / MESH_ACCESSES / DURATION, accesses / (host_seconds() - start));
    gsl_rng_free(generator);
    return 0;
}
