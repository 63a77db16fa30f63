/* One call of the program: its parsed arguments, and what a command may ask of the framework.
 *
 * A command is a function in cli/commands/ and a row in cli/commands.c; its flags are rows in cli/options.c.
 * It fills `call->output` and returns. Formats, files, warnings and the exit status are seen to for it. */
#ifndef CLI_CALL_H
#define CLI_CALL_H

#include "cli/commands.h"
#include "cli/options.h"
#include "model/scenario/machine.h"
#include "model/scenario/scenario.h"
#include "report/render/output.h"
#include "study/runs/options.h"

/* Words in the order typed. */
typedef struct {
    const char **items;
    size_t count;
} WordList;

typedef struct {
    const Option *option;
    const char *text;
    double number; /* of a count or a quantity, already checked */
} Argument;

typedef struct {
    const char *path;
    Text content;
} Attachment;

struct Call {
    const Command *command;
    WordList operands; /* as many as the command's row allows; items[count] is NULL */
    Argument *arguments;
    size_t argument_count;
    Arena arena; /* lasts as long as the call */
    Notes notes; /* warnings, for standard error */
    Output output;
    Error verdict; /* set it to print the output and then fail all the same */
    Scenario *scenario;
    Attachment *attachments;
    size_t attachment_count, notes_shown;
};

/* Options, by long name. The last one given counts. */
bool call_has(const Call *call, const char *option);
const char *call_text(const Call *call, const char *option);               /* or NULL */
double call_number(const Call *call, const char *option, double fallback); /* in base units */
WordList call_list(Call *call, const char *option);                        /* every one given */

/* The first operand with --machine, --cpus, --set and --without applied. The call owns it. */
Scenario *call_scenario(Call *call, Error *error);
/* The same with each --change applied on top. */
Scenario *call_changed_scenario(Call *call, Error *error);
/* The same for the changes that another flag names, and those names as "a+b" or NULL. */
Scenario *call_scenario_with(Call *call, const char *option, Error *error);
const char *call_change_names(Call *call, const char *option);
/* Applies those four flags to a scenario that the command came by itself. */
bool call_adjust(Call *call, Scenario *scenario, Error *error);
/* Only --set and --without, since an imported scenario was built around the other two. */
bool call_adjust_imported(Call *call, Scenario *scenario, Error *error);
bool call_adjusts(const Call *call); /* whether any was given */

/* A machine named where a scenario might be. It and its `tree`, which may be NULL, last as long as the call.
 */
Machine *call_machine(Call *call, const char *name, const Node **tree, Error *error);

/* --seed, --runs, --duration, --jobs and the like, with progress going to the console. */
StudyOptions call_study_options(const Call *call);

/* Refuses if an output would replace this input, or a file in it if it is a folder. Operands, OPTION_INPUTS
 * and all that file_read() reads are checked without asking. */
bool call_protect(const Call *call, const char *input, Error *error);

/* Has `content`, which is taken over, written to the file that an OPTION_OUTPUT names, with the rest. */
void call_attach(Call *call, const char *option, Text *content);

/* Prints the warnings gathered so far; worth doing before long work. */
void call_warn(Call *call);

void call_free(Call *call);

#endif
