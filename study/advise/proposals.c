/* Asking each kind of subject for its fixes, and keeping those of the hottest. */
#include <stdlib.h>

#include "study/advise/proposal.h"

static int hottest_first(const void *left, const void *right)
{
    const Proposal *a = left, *b = right;
    if (a->heat != b->heat)
        return a->heat > b->heat ? -1 : 1;
    return (a->order > b->order) - (a->order < b->order);
}

static void keep_hottest(Proposals *proposals, size_t most_subjects)
{
    if (proposals->count == 0)
        return;
    qsort(proposals->items, proposals->count, sizeof(Proposal), hottest_first);
    size_t kept = 1;
    for (size_t subjects = 1; kept < proposals->count; kept++) {
        subjects += proposals->items[kept].subject != proposals->items[kept - 1].subject;
        if (subjects > most_subjects)
            break;
    }
    proposals->count = kept;
}

bool proposals_make(const Scenario *scenario, const Result *result, size_t most_subjects, Arena *arena,
                    Proposals *proposals, Error *error)
{
    Program *program = program_compile(scenario, NULL, NULL, error);
    if (!program)
        return false;
    ProgramFacts survey;
    program_facts_find(scenario, program, &survey);
    *proposals = (Proposals){0};
    Proposer proposer = {.arena = arena, .survey = &survey, .result = result, .proposals = proposals};
    propose_for_lines(&proposer);
    propose_for_locks(&proposer);
    propose_for_lookups(&proposer);
    propose_for_settings(&proposer);
    keep_hottest(proposals, most_subjects);
    program_facts_free(&survey);
    program_free(program);
    return true;
}
