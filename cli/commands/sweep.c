/* hotline sweep */
#include <ctype.h>
#include <stdlib.h>
#include <string.h>

#include "cli/call_grid.h"
#include "cli/console.h"
#include "report/answers/planning/sweep_explorer.h"
#include "report/answers/planning/sweep_report.h"
#include "study/sweep/slurm.h"
#include "study/sweep/sweep_store.h"

enum { USUAL_TASKS = 100 };

static bool read_shard(const Call *call, Shard *shard, Error *error)
{
    const char *text = call_text(call, "shard");
    if (!text)
        return true;
    char *rest;
    unsigned long index = strtoul(text, &rest, 10);
    unsigned long count =
        rest[0] == '/' && isdigit((unsigned char)rest[1]) ? strtoul(rest + 1, &rest, 10) : 0;
    if (!isdigit((unsigned char)*text) || *rest || count == 0 || count > UINT32_MAX || index > count)
        return error_input(error, "--shard takes I/N, with I from 1 to N or from 0 to N-1, not \"%s\"", text);
    *shard = (Shard){(uint32_t)index, (uint32_t)count};
    return true;
}

static bool check_slurm_flags(const Call *call, Error *error)
{
    static const char *const dependents[] = {"sbatch", "detach", "tasks"};
    if (!call_has(call, "slurm")) {
        for (size_t i = 0; i < COUNT_OF(dependents); i++)
            if (call_has(call, dependents[i]))
                return error_input(error, "--%s is for a sweep on Slurm; add --slurm", dependents[i]);
        return true;
    }
    if (!call_has(call, "folder"))
        return error_input(error, "--slurm needs -o DIR: a folder that the cluster's nodes share");
    if (call_has(call, "shard"))
        return error_input(error, "--slurm makes the shards itself; leave out --shard");
    return strcmp(call->operands.items[0], "-") != 0 ||
           error_input(error, "--slurm cannot pass standard input to its tasks; save the scenario in a file");
}

static void add_word(Call *call, WordList *words, const char *word)
{
    *ARENA_PUSH(&call->arena, words->items, words->count) = word;
}

/* This call, less all that has no bearing on the points. */
static WordList task_command(Call *call)
{
    WordList words = {0};
    char *program = realpath("/proc/self/exe", NULL);
    add_word(call, &words, arena_text(&call->arena, program ? program : "hotline"));
    free(program);
    add_word(call, &words, call->command->name);
    for (const Argument *argument = call->arguments; argument < call->arguments + call->argument_count;
         argument++) {
        const Option *option = argument->option;
        if (strcmp(option->name, "folder") != 0 && (option->is_incidental || option->kind == OPTION_OUTPUT))
            continue;
        add_word(call, &words, arena_format(&call->arena, "--%s", option->name));
        if (option->kind != OPTION_FLAG)
            add_word(call, &words, argument->text);
    }
    add_word(call, &words, call->operands.items[0]);
    return words;
}

static bool run_on_slurm(Call *call, Sweep *sweep, const StudyOptions *study_options, Error *error)
{
    WordList command = task_command(call), passed = call_list(call, "sbatch");
    for (size_t i = 0; i < passed.count; i++)
        if (passed.items[i][0] != '-')
            return error_input(error,
                               "--sbatch takes one of sbatch's options with its value, as in "
                               "--sbatch=--partition=short, not \"%s\"",
                               passed.items[i]);
    SlurmRequest request = {command.items, command.count, passed.items, passed.count,
                            (uint32_t)call_number(call, "tasks", USUAL_TASKS)};
    SlurmJob job;
    if (!slurm_submit(sweep, &request, &job, error))
        return false;
    if (job.tasks > 0)
        console_say("submitted Slurm job %llu: %s in %s", job.id,
                    phrase_count((double)job.points, "point").text,
                    phrase_count((double)job.tasks, "task").text);
    else if (job.id > 0)
        console_say("Slurm job %llu is still at work on this sweep", job.id);
    if (job.id > 0 && call_has(call, "detach")) {
        console_say("the same command gathers the points, or submits those that are missing");
        return true;
    }
    return slurm_gather(sweep, &job, study_options, &call->notes, error);
}

static bool make_sweep(Call *call, Sweep *sweep, Shard shard, Error *error)
{
    if (!call_has(call, "vary"))
        return error_input(error, "sweep needs something to vary, as in --vary cpus=1,2,4");
    StudyOptions study_options = call_study_options(call);
    if (!call_grid(call, &sweep->grid, error) || !(sweep->scenario = call_scenario(call, error)) ||
        !sweep_plan(sweep, &study_options, &call->notes, error))
        return false;
    call_warn(call);
    size_t stored = 0;
    for (size_t i = 0; i < sweep->point_count; i++)
        stored += sweep->points[i].run != NULL;
    if (stored > 0 && !call_has(call, "quiet"))
        console_say("%zu of %zu points are in %s already", stored, sweep->point_count, sweep->folder);
    return call_has(call, "slurm") ? run_on_slurm(call, sweep, &study_options, error)
                                   : sweep_run(sweep, shard, &study_options, error);
}

static bool open_sweep(Call *call, Sweep *sweep, Error *error)
{
    for (size_t i = 0; i < call->argument_count; i++) {
        const Option *option = call->arguments[i].option;
        bool would_run = strcmp(option->name, "slurm") == 0 || strcmp(option->name, "folder") == 0;
        if (would_run || (!option->is_incidental && option->kind != OPTION_OUTPUT))
            return error_input(error, "%s is a stored sweep, which is only shown; --%s needs a scenario",
                               call->operands.items[0], option->name);
    }
    sweep->folder = call->operands.items[0];
    return sweep_open(sweep, &call->notes, error);
}

/* If every point has a fault in its input, the fault is the command's and there is nothing to show. */
static bool judge_points(Call *call, const Sweep *sweep, Shard shard, Error *error)
{
    size_t count = 0, failures = 0, wrong_inputs = 0, first = 0;
    for (size_t i = 0; i < sweep->point_count; i++) {
        const SweepPoint *point = &sweep->points[i];
        if (!shard_holds(shard, i))
            continue;
        count++;
        for (size_t n = 0; n < point->notes.count; n++)
            notes_add(&call->notes, NO_PLACE, "%s", point->notes.lines[n]);
        if (point->failure && failures++ == 0)
            first = i;
        wrong_inputs += point->failure && point->failure->kind == ERROR_INPUT;
    }
    if (failures == 0)
        return true;
    if (wrong_inputs == sweep->point_count)
        return error_input(error, "%s", sweep->points[first].failure->message);
    Text at = {0};
    grid_describe(&sweep->grid, first, SIZE_MAX, &at);
    error_set(&call->verdict, ERROR_FAILED, NO_PLACE, "%zu of %zu points failed; at %s: %s", failures, count,
              text_string(&at), sweep->points[first].failure->message);
    text_free(&at);
    return true;
}

bool command_sweep(Call *call, Error *error)
{
    Sweep sweep = {.folder = call_text(call, "folder"), .changes = call_change_names(call, "change")};
    Shard shard = WHOLE_SWEEP;
    bool is_done = read_shard(call, &shard, error) && check_slurm_flags(call, error) &&
                   (sweep_store_exists(call->operands.items[0]) ? open_sweep(call, &sweep, error)
                                                                : make_sweep(call, &sweep, shard, error)) &&
                   judge_points(call, &sweep, shard, error);
    if (is_done)
        sweep_report(&sweep, shard, &call->output);
    if (is_done && call_has(call, "report"))
        sweep_add_explorer(&sweep, &call->output);
    sweep_free(&sweep);
    return is_done;
}
