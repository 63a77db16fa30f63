#include "infer/machines/described.h"

#include "infer/machines/machine_tree.h"
#include "model/machines/generation.h"
#include "model/scenario/document.h"

bool machine_described(Arena *arena, const MachineDescription *given, DescribedMachine *described,
                       Notes *assumptions, Error *error)
{
    described->tree = generation_machine(arena, given, assumptions, error);
    described->merged = described->tree ? document_machine(arena, described->tree, error) : NULL;
    return described->merged && machine_tree_read(described->merged, &described->machine, error);
}
