/* The program: find the command, parse its arguments, run it, deliver what it made. */
#include <malloc.h>
#include <string.h>

#include "cli/arguments.h"
#include "cli/console.h"
#include "cli/delivery.h"
#include "cli/help.h"

typedef struct {
    int count;
    char **words; /* after the program's name */
    Call call;
} Invocation;

static bool print_and_free(Text *text, Error *error)
{
    bool is_printed = console_print(text, error);
    text_free(text);
    return is_printed;
}

/* `command` is NULL for the overview. */
static bool print_help(const Command *command, Error *error)
{
    Text help = {0};
    if (command)
        help_write_command(command, &help);
    else
        help_write_overview(&help);
    return print_and_free(&help, error);
}

static bool print_version(Error *error)
{
    Text version = {0};
    text_format(&version, "hotline %s\nfile format %d, %s SimGrid\n", HOTLINE_VERSION, FORMAT_VERSION,
                HOTLINE_SIMGRID ? "with" : "without");
    return print_and_free(&version, error);
}

static bool refuse_no_command(Error *error)
{
    Text help = {0};
    help_write_overview(&help);
    text_add(&help, "\n");
    console_write_aside(&help);
    text_free(&help);
    return error_input(error, "a command must come first");
}

static bool is_either(const char *word, const char *bare, const char *letter)
{
    return strcmp(word + (strncmp(word, "--", 2) == 0 ? 2 : 0), bare) == 0 || strcmp(word, letter) == 0;
}

static bool perform(Call *call, Error *error)
{
    if (call_has(call, "quiet"))
        console_hide_progress();
    if (!delivery_prepare(call, error) || !call->command->function(call, error))
        return false;
    call_warn(call);
    return delivery_make(call, error);
}

static bool dispatch(Invocation *invocation, Error *error)
{
    Call *call = &invocation->call;
    char **words = invocation->words;
    if (invocation->count < 1)
        return refuse_no_command(error);
    if (is_either(words[0], "version", "-V"))
        return print_version(error);
    bool wants_help = is_either(words[0], "help", "-h");
    if (wants_help && invocation->count == 1)
        return print_help(NULL, error);
    if (!wants_help && words[0][0] == '-')
        return error_input(error, "a command must come before %s; see `hotline --help`", words[0]);
    call->command = command_find(words[wants_help], error);
    if (!call->command || (!wants_help && !arguments_parse(call, invocation->count, words, error)))
        return false;
    return wants_help || call_has(call, "help") ? print_help(call->command, error) : perform(call, error);
}

static bool invoke(void *context, Error *error)
{
    Invocation *invocation = context;
    output_start(&invocation->call.output);
    bool is_done = dispatch(invocation, error);
    call_warn(&invocation->call);
    return is_done;
}

/* Each of thousands of runs frees what the next will need. Handed back to the kernel, it would be faulted in
 * again every time, under a lock that the threads share. */
static void keep_freed_memory(void)
{
#ifdef __GLIBC__
    mallopt(M_MMAP_THRESHOLD, 32 << 20);
    mallopt(M_TRIM_THRESHOLD, 64 << 20);
#endif
}

int main(int count, char **words)
{
    keep_freed_memory();
    console_start();
    Invocation invocation = {.count = count - 1, .words = words + 1};
    Error error = {0};
    bool is_done = memory_guard(invoke, &invocation, &error);
    call_free(&invocation.call);
    if (is_done)
        return 0;
    console_say("%s", error.message);
    return error.kind == ERROR_INPUT ? ERROR_INPUT : ERROR_FAILED;
}
