/* The machine: as named, as the files describe it, or else a plain one with room to grow. */
#include "calibrate/machines/machine_from.h"
#include "calibrate/machines/machine_tree.h"
#include "import/estimate/plan.h"
#include "model/bundled.h"

#include <string.h>

enum { LARGEST_PACKAGE = 64, ROOM_TO_GROW = 4 };

bool plan_read_machine(Plan *plan, Error *error)
{
    const StatedFacts *stated = plan->stated;
    const Tables *tables = &plan->tables;
    Node *tree = stated->machine ? machine_load(plan->arena, stated->machine, error) : NULL;
    if (stated->machine && !tree)
        return false;
    if (tables->machine_count &&
        !(tree = machine_from_evidence(plan->arena, tables->machine, tables->machine_count, tree, plan->notes,
                                       error)))
        return false;
    plan->cpus = stated->cpus;
    plan->cpus_source = stated->cpus ? "--cpus" : NULL;
    const char *source =
        tables->machine_count ? plan_source(plan, tables->machine[0]->place) : stated->machine;
    if (!source)
        return true;
    if (!machine_tree_read(tree, &plan->machine, error))
        return false;
    uint32_t all = machine_cpus(&plan->machine);
    if (stated->cpus > all)
        return error_input(error, "--cpus %u disagrees with %s, which has %u", stated->cpus, source, all);
    if (!stated->cpus) {
        plan->cpus = all;
        plan->cpus_source = source;
    }
    bool is_bundled = !tables->machine_count && bundled_find(stated->machine, BUNDLED_MACHINE);
    node_delete(tree, "hotline");
    plan->machine_tree = is_bundled ? node_scalar(plan->arena, stated->machine) : tree;
    plan->machine_tree->comment = is_bundled ? NULL : arena_format(plan->arena, "From %s.", basename(source));
    return true;
}

bool plan_complete_machine(Plan *plan, Error *error)
{
    if (plan->machine_tree)
        return true;
    uint32_t packages = (plan->cpus + LARGEST_PACKAGE - 1) / LARGEST_PACKAGE,
             cores = (plan->cpus + packages - 1) / packages;
    cores = cores < 2 ? 2 : cores;
    packages = ROOM_TO_GROW * packages * cores <= LIMIT_CPUS ? ROOM_TO_GROW * packages : LIMIT_CPUS / cores;
    /* CPUs that would fit in one package may yet lie in two. */
    bool is_small = plan->cpus <= LARGEST_PACKAGE;
    const char *yaml =
        arena_format(plan->arena,
                     "name: assumed\nlevels:\n"
                     "- {name: package, cores: %u, handoff: {between: [%s], source: assumed}}\n"
                     "- {name: system, cores: %u, handoff: {between: [%s], source: assumed}}\n",
                     cores, is_small ? "25ns, 200ns" : "25ns, 70ns", packages * cores,
                     is_small ? "200ns, 300ns" : "90ns, 200ns");
    plan->machine_tree = node_parse(plan->arena, "the assumed machine", yaml, strlen(yaml), error);
    if (!plan->machine_tree || !machine_tree_read(plan->machine_tree, &plan->machine, error))
        return false;
    plan->cpus = plan->cpus < packages * cores ? plan->cpus : packages * cores;
    plan->machine_tree->comment =
        "Assumed, with more CPUs than were in use so that --cpus can ask about them.";
    plan_assume(plan,
                "The machine has %u cores to a package and typical latencies; give --machine, or the output "
                "of lscpu.",
                cores);
    return true;
}
