#include "validate/fuller.h"

#include "evidence/input_files.h"
#include "evidence/sketch/sketch.h"

static bool predict_both(const SketchNames *names, const StudyOptions *options, FullerScores *scores,
                         Error *error)
{
    scores->given = patches_validate(names->items, names->count, options, error);
    scores->fuller = scores->given ? patches_load(names->items, names->count, error) : NULL;
    for (size_t i = 0; scores->fuller && i < scores->fuller->count; i++) {
        PatchCase *patch = &scores->fuller->cases[i];
        patch->name = input_fuller_patch(&scores->fuller->arena, patch->name);
    }
    if (!scores->fuller || !patches_predict(scores->fuller, options, error))
        return false;
    patch_scores_total(scores->fuller);
    return true;
}

bool fuller_validate(const char *const *names, size_t count, const StudyOptions *options,
                     FullerScores *scores, Error *error)
{
    *scores = (FullerScores){0};
    PatchScores *all = patches_load(names, count, error);
    SketchNames chosen = {0};
    bool ok = all != NULL;
    for (size_t i = 0; ok && i < all->count; i++) {
        const char *name = all->cases[i].name;
        if (input_fuller_patch(&all->arena, name))
            *ARENA_PUSH(&all->arena, chosen.items, chosen.count) = name;
        else if (count)
            ok = error_input(
                error, "the patch \"%s\" has no fuller sketch; name none to score all that have one", name);
    }
    ok = ok && predict_both(&chosen, options, scores, error);
    patch_scores_free(all);
    if (!ok)
        fuller_scores_free(scores);
    return ok;
}

void fuller_scores_free(FullerScores *scores)
{
    patch_scores_free(scores->given);
    patch_scores_free(scores->fuller);
    *scores = (FullerScores){0};
}
