#include "cli/call.h"
#include "report/answers/inputs/catalogue.h"

bool command_list(Call *call, Error *error)
{
    return catalogue_report(call->operands.items[0], &call->output, error);
}
