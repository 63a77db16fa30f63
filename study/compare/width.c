#include "study/compare/width.h"

#include <fnmatch.h>
#include <stdlib.h>

#include "model/values/phrase.h"
#include "study/compare/model_error.h"
#include "study/runs/sensitivity.h"

/* The part of the members' variance that goes with some unknowns, less what chance would give them. */
static double part_of(const Ensemble *ensemble, Replicates logs, const char *pattern)
{
    size_t count = logs.members;
    if (count < 2 || count != ensemble->member_count)
        return 0;
    double *means = NEW(double, count), *values = NEW(double, count), part = 0;
    replicates_member_means(logs, means);
    bool is_whole = moments_of(means, count).count == count;
    for (size_t u = 0; is_whole && u < ensemble->unknown_count; u++) {
        if (fnmatch(pattern, ensemble->unknowns[u].name, 0) != 0)
            continue;
        for (size_t i = 0; i < count; i++)
            values[i] = ensemble->members[i].values[u];
        double explained = pow(association_of(values, means, NULL, count).correlation, 2);
        part += fmax(explained - (1 - explained) / (double)(count - 1), 0);
    }
    free(means);
    free(values);
    return part;
}

static void recommend(GainWidth *width, const Result *baseline)
{
    double waiters = 0;
    for (size_t i = 0; i < baseline->lock_count; i++)
        waiters += baseline->locks[i].wait_total;
    if (width->edit > width->inputs && width->edit > width->unseen) {
        width->command = "perf annotate --stdio";
        width->purpose = "would show how much the patch takes away";
    } else if (width->unseen > width->inputs) {
        width->command = "hotline trace -o before -- COMMAND";
        width->purpose = "would show what else is shared";
    } else {
        bool is_of_locks = waiters > baseline->stall_share * baseline->cpu_busy.mean * baseline->cpus;
        width->command = is_of_locks ? LOCKS_COMMAND : LINES_COMMAND;
        width->purpose = "would narrow this most";
    }
}

void width_apportion(const Ensemble *shared, const Ensemble *own, Replicates logs, double model_error,
                     const Result *baseline, ChangeResult *change, Arena *arena)
{
    double members = pow(members_deviation(&change->members), 2);
    double model = pow(model_error_deviation(change->stake, model_error), 2);
    double of_members = members + model > 0 ? members / (members + model) : 1;
    change->doubt = sensitivity_find(shared, logs, of_members, arena);
    Sensitivity other = sensitivity_find(own, logs, of_members, arena);
    if (other.explained > change->doubt.explained || !change->doubt.words[0])
        change->doubt = other;
    if (!(members + model > 0))
        return;
    double edit = part_of(own, logs, "changes.*"), unseen = part_of(own, logs, "*" UNSEEN_LIMIT "*");
    double scale = of_members / fmax(edit + unseen, 1);
    GainWidth *width = &change->width;
    *width = (GainWidth){.inputs = fmax(of_members - (edit + unseen) * scale, 0),
                         .edit = edit * scale,
                         .unseen = unseen * scale,
                         .model = 1 - of_members};
    recommend(width, baseline);
    if (model_error > 0)
        width->words = arena_format(
            arena,
            "Of the variance, %s comes from the inputs, %s from the size of the edit, %s from a limit that "
            "nobody saw and %s from the model's own error.",
            phrase_brief_share(width->inputs).text, phrase_brief_share(width->edit).text,
            phrase_brief_share(width->unseen).text, phrase_brief_share(width->model).text);
}
