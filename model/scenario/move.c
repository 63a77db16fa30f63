#include "model/scenario/move.h"

#include <inttypes.h>
#include <stdio.h>
#include <string.h>

#include "model/scenario/machine.h"
#include "model/scenario/scenario_hash.h"

bool move_work_rate(const Node *root, const Node *machine, double *hertz, Error *error)
{
    Machine read;
    Evaluator *evaluator = evaluator_new(root, NULL);
    bool done = machine_read(machine, evaluator, &read, error);
    evaluator_free(evaluator);
    *hertz = read.clock * read.work_per_cycle;
    return done;
}

const char *move_machine_name(const Node *machine)
{
    const char *name = node_get_text(machine, "name");
    return name ? name : MACHINE_UNNAMED;
}

static void drop_own_scale(Scenario *scenario)
{
    if (scenario->scaled)
        node_delete(scenario->root, "work_scale");
    scenario->scaled = false;
}

static void scale_work(Scenario *scenario, double work_rate, Notes *notes)
{
    static const char rest[] =
        "the fit of the old machine's own figures is left out, and results are extrapolated";
    const char *from = machine_words(scenario->moved_from);
    const char *to = machine_words(move_machine_name(node_get(scenario->root, "machine")));
    drop_own_scale(scenario);
    if (node_get(scenario->root, "work_scale")) {
        notes_add(notes, NO_PLACE,
                  "moved from %s, where it was fitted, to %s: private work is scaled by the work_scale that "
                  "is set; %s",
                  from, to, rest);
        return;
    }
    Text scale = {0};
    quantity_write((Quantity){scenario->fitted_work_rate / work_rate, UNIT_NUMBER}, 4, &scale);
    node_put(&scenario->arena, scenario->root, "work_scale", node_scalar(&scenario->arena, scale.bytes));
    scenario->scaled = true;
    notes_add(scenario->is_generated ? NULL : notes, NO_PLACE,
              "moved from %s, where it was fitted, to %s: private work is scaled by %s (clock times "
              "work_per_cycle, old over new) unless you set work_scale; %s",
              from, to, scale.bytes, rest);
    text_free(&scale);
}

bool move_to_machine(Scenario *scenario, Node *machine, Notes *notes, Error *error)
{
    Node *root = scenario->root;
    const Node *old = node_get(root, "machine");
    bool moves = node_get(root, "fitted") && old;
    double work_rate = 1;
    if (moves && !move_work_rate(root, machine, &work_rate, error))
        return false;
    if (moves && !scenario->moved_from) {
        if (!move_work_rate(root, old, &scenario->fitted_work_rate, error))
            return false;
        scenario->fitted_machine_hash = machine_hash(old);
        scenario->moved_from = move_machine_name(old);
    }
    node_put(&scenario->arena, root, "machine", machine);
    if (moves && machine_hash(machine) != scenario->fitted_machine_hash) {
        scale_work(scenario, work_rate, notes);
    } else if (moves) {
        drop_own_scale(scenario);
        scenario->moved_from = NULL;
    }
    return true;
}

bool move_fit_is_fresh(const Scenario *scenario)
{
    const char *model = node_get_text(node_get(scenario->root, "fitted"), "model");
    char hash[24];
    snprintf(hash, sizeof hash, "%016" PRIx64, scenario->loaded_hash);
    return model && strcmp(model, hash) == 0;
}

bool move_check_fit(Scenario *scenario, Notes *notes, Error *error)
{
    const Node *fitted = node_get(scenario->root, "fitted"), *machine = node_get(scenario->root, "machine");
    const char *fitted_on = node_get_text(fitted, "machine");
    if (!fitted || move_fit_is_fresh(scenario))
        return true;
    notes_add(notes, fitted->key_place,
              "the model has changed since it was fitted, so the fit may be stale; run `hotline fit` again");

    const Node *rate = node_get(fitted, "work_rate");
    if (!machine || !fitted_on || !rate || strcmp(fitted_on, move_machine_name(machine)) == 0)
        return true;
    double work_rate;
    if (!quantity_parse_as(rate->text, rate->place, UNIT_FREQUENCY, &scenario->fitted_work_rate, error) ||
        !move_work_rate(scenario->root, machine, &work_rate, error))
        return false;
    if (scenario->fitted_work_rate == 0)
        return error_at(error, rate->place, "work_rate must be above 0; run `hotline fit` again");
    scenario->moved_from = fitted_on;
    scale_work(scenario, work_rate, notes);
    return true;
}
