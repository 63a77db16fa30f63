/* The table of commands. */
#ifndef CLI_COMMANDS_H
#define CLI_COMMANDS_H

#include "base/error.h"

typedef struct Call Call;
typedef bool CommandFunction(Call *call, Error *error);

typedef enum {
    PRODUCT_ANSWER, /* -o takes the answer, in place of standard output */
    PRODUCT_FILE,   /* -o takes Output.file and the answer is printed; without -o, the file is */
} Product;

typedef struct {
    const char *name;
    CommandFunction *function;
    const char *usage; /* what follows its name */
    size_t least_operands, most_operands;
    const char *summary;     /* the question that it answers */
    const char *description; /* a paragraph, for --help and the man page */
    const char *examples;    /* a command a line */
    Product product;
    bool may_update_operand; /* -o may name the first operand */
    bool keeps_folder;       /* -o may name a folder, and then stands for --folder */
} Command;

extern const Command commands[];
extern const size_t command_count;

const Command *command_find(const char *name, Error *error);

CommandFunction command_run, command_compare, command_advise, command_sweep, command_capacity,
    command_calibrate, command_measure, command_trace, command_record, command_native, command_inspect,
    command_import, command_fit, command_predict, command_validate, command_check, command_list, command_show,
    command_schema;

#endif
