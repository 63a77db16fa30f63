#include "cli/call.h"

#include <dirent.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

#include "cli/console.h"

static const Argument *find_last(const Call *call, const char *option)
{
    for (size_t i = call->argument_count; i-- > 0;)
        if (strcmp(call->arguments[i].option->name, option) == 0)
            return &call->arguments[i];
    return NULL;
}

bool call_has(const Call *call, const char *option)
{
    return find_last(call, option) != NULL;
}

const char *call_text(const Call *call, const char *option)
{
    const Argument *argument = find_last(call, option);
    return argument ? argument->text : NULL;
}

double call_number(const Call *call, const char *option, double fallback)
{
    const Argument *argument = find_last(call, option);
    return argument ? argument->number : fallback;
}

WordList call_list(Call *call, const char *option)
{
    WordList words = {.items = ARENA_NEW(&call->arena, const char *, call->argument_count + 1)};
    for (size_t i = 0; i < call->argument_count; i++)
        if (strcmp(call->arguments[i].option->name, option) == 0)
            words.items[words.count++] = call->arguments[i].text;
    return words;
}

static void show_progress(void *context, const char *stage, double fraction)
{
    (void)context;
    console_progress(stage, fraction);
}

StudyOptions call_study_options(const Call *call)
{
    return (StudyOptions){
        .seed = (uint64_t)call_number(call, "seed", DEFAULT_SEED),
        .runs = (uint32_t)call_number(call, "runs", 0),
        .duration = call_number(call, "duration", 0),
        .jobs = (uint32_t)call_number(call, "jobs", 0),
        .effort = call_number(call, "effort", 0),
        .priors_only = call_has(call, "priors"),
        .progress = show_progress,
    };
}

/* An input named - is standard input, which may have been redirected from a file. */
static bool is_same_file(const char *path, const char *input)
{
    struct stat first, second;
    int missing = strcmp(input, "-") == 0 ? fstat(STDIN_FILENO, &second) : stat(input, &second);
    return !missing && stat(path, &first) == 0 && S_ISREG(first.st_mode) && first.st_dev == second.st_dev &&
           first.st_ino == second.st_ino;
}

static bool protect_file(const Call *call, const char *input, Error *error)
{
    bool may_update = call->command->may_update_operand && call->operands.count > 0 &&
                      is_same_file(input, call->operands.items[0]);
    for (size_t i = 0; i < call->argument_count; i++) {
        const Argument *argument = &call->arguments[i];
        if (argument->option->kind != OPTION_OUTPUT || (may_update && argument->option->letter == 'o'))
            continue;
        if (is_same_file(argument->text, input))
            return error_input(error, "--%s %s would replace the input %s; choose another name",
                               argument->option->name, argument->text, input);
    }
    return true;
}

bool call_protect(const Call *call, const char *input, Error *error)
{
    bool is_safe = protect_file(call, input, error);
    Arena arena = {0};
    /* A sweep's folder may hold its answers too, beside the points that it keeps. */
    if (call->command->keeps_folder)
        input = arena_format(&arena, "%s/points", input);
    DIR *folder = opendir(input);
    for (const struct dirent *entry; is_safe && folder && (entry = readdir(folder));)
        is_safe = protect_file(call, arena_format(&arena, "%s/%s", input, entry->d_name), error);
    arena_free(&arena);
    if (folder)
        closedir(folder);
    return is_safe;
}

void call_attach(Call *call, const char *option, Text *content)
{
    Attachment attachment = {call_text(call, option), *content};
    *ARENA_PUSH(&call->arena, call->attachments, call->attachment_count) = attachment;
    *content = (Text){0};
}

void call_warn(Call *call)
{
    while (call->notes_shown < call->notes.count)
        console_say("warning: %s", call->notes.lines[call->notes_shown++]);
}

void call_free(Call *call)
{
    for (size_t i = 0; i < call->attachment_count; i++)
        text_free(&call->attachments[i].content);
    if (call->scenario)
        scenario_free(call->scenario);
    output_free(&call->output);
    notes_free(&call->notes);
    arena_free(&call->arena);
}
