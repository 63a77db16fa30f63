#include "cli/delivery.h"

#include <inttypes.h>
#include <libgen.h>
#include <stdlib.h>
#include <string.h>
#include <strings.h>
#include <sys/stat.h>

#include "base/file.h"
#include "cli/arguments.h"
#include "cli/call_figure.h"
#include "cli/call_grid.h"
#include "cli/console.h"
#include "report/answers/runs/assumptions.h"
#include "report/render/csv.h"
#include "report/render/escape.h"
#include "report/render/html.h"
#include "report/render/markup.h"
#include "report/render/terminal.h"

enum { WIDEST_PROSE = 110 };

typedef enum { FORMAT_TABLE, FORMAT_JSON, FORMAT_CSV, FORMAT_MARKDOWN, FORMAT_LATEX } Format;

static const struct {
    const char *name, *ending;
} formats[] = {[FORMAT_TABLE] = {"table", ".txt"},
               [FORMAT_JSON] = {"json", ".json"},
               [FORMAT_CSV] = {"csv", ".csv"},
               [FORMAT_MARKDOWN] = {"markdown", ".md"},
               [FORMAT_LATEX] = {"latex", ".tex"}};

static bool is_standard_output(const char *path)
{
    return !path || strcmp(path, "-") == 0;
}

static bool format_of_path(const char *path, Format *format)
{
    const char *ending = strrchr(path, '.');
    for (size_t i = 0; ending && i < COUNT_OF(formats); i++)
        if (strcasecmp(ending, formats[i].ending) == 0) {
            *format = (Format)i;
            return true;
        }
    return false;
}

static Format chosen_format(const Call *call)
{
    const char *name = call_text(call, "format"), *path = call_text(call, "output");
    for (size_t i = 0; name && i < COUNT_OF(formats); i++)
        if (strcmp(name, formats[i].name) == 0)
            return (Format)i;
    Format format = FORMAT_TABLE;
    if (path && call->command->product == PRODUCT_ANSWER)
        format_of_path(path, &format);
    return call_has(call, "table") && format < FORMAT_CSV ? FORMAT_CSV : format;
}

/* One spelling of a path whose file need not exist yet. */
static const char *settled_path(Arena *arena, const char *path)
{
    char *folder = realpath(dirname(arena_text(arena, path)), NULL);
    const char *settled =
        arena_format(arena, "%s/%s", folder ? folder : "", basename(arena_text(arena, path)));
    free(folder);
    return settled;
}

static bool check_output(Call *call, size_t index, Error *error)
{
    const Argument *output = &call->arguments[index];
    for (size_t i = 0; i < index; i++) {
        const Argument *earlier = &call->arguments[i];
        if (earlier->option == output->option)
            return error_input(error, "--%s is given twice; it writes one file", output->option->name);
        if (earlier->option->kind == OPTION_OUTPUT && strcmp(output->text, "/dev/null") != 0 &&
            strcmp(settled_path(&call->arena, earlier->text), settled_path(&call->arena, output->text)) == 0)
            return error_input(error, "--%s and --%s both name %s; give each a file of its own",
                               earlier->option->name, output->option->name, output->text);
    }
    return is_standard_output(output->text) || file_check_writable(output->text, error);
}

static bool names_folder(const char *path)
{
    struct stat status;
    if (stat(path, &status) == 0 && !S_ISREG(status.st_mode))
        return S_ISDIR(status.st_mode);
    Format format;
    return !format_of_path(path, &format) && !is_standard_output(path) &&
           strncmp(path, "/dev/std", strlen("/dev/std")) != 0;
}

static void take_output_as_folder(Call *call)
{
    const Option *folder = option_find("folder", call->command->name);
    for (Argument *argument = call->arguments; argument < call->arguments + call->argument_count; argument++)
        if (argument->option->letter == 'o' && !call_has(call, "folder") && names_folder(argument->text))
            argument->option = folder;
}

static bool protect_input(const void *call, const char *path, Error *error)
{
    return call_protect(call, path, error);
}

bool delivery_prepare(Call *call, Error *error)
{
    if (call->command->keeps_folder)
        take_output_as_folder(call);
    if (!call_check_figure(call, error))
        return false;
    if (call_has(call, "table") && chosen_format(call) < FORMAT_CSV)
        return error_input(error, "--table chooses a table; use it with --format csv, markdown or latex");
    for (size_t i = 0; i < call->operands.count; i++)
        if (!call_protect(call, call->operands.items[i], error))
            return false;
    for (size_t i = 0; i < call->argument_count; i++) {
        const Option *option = call->arguments[i].option;
        bool is_input = option->kind == OPTION_INPUTS || strcmp(option->name, "machine") == 0;
        if (is_input && !call_protect(call, call->arguments[i].text, error))
            return false;
        if (option->kind == OPTION_OUTPUT && !check_output(call, i, error))
            return false;
    }
    file_guard_reads(protect_input, call);
    return true;
}

static bool write_to(const char *path, const Text *content, Error *error)
{
    if (is_standard_output(path))
        return console_print(content, error);
    return file_write(path, text_string(content), content->length, error);
}

/* Hours of work may be behind `content`, so if its file fails it is printed. */
static bool write_or_print(const char *path, const Text *content, Error *error)
{
    if (write_to(path, content, error))
        return true;
    Error ignored;
    if (!is_standard_output(path) && console_print(content, &ignored))
        error_append(error, "; the result went to standard output instead");
    return false;
}

static void write_document(const Call *call, Text *out)
{
    if (call->output.json_is_file) {
        json_write(call->output.json, out);
        return;
    }
    json_t *document = json_object();
    json_put_count(document, "hotline", FORMAT_VERSION);
    json_object_update(document, call->output.json);
    json_t *repeat = json_put(document, "repeat", json_object());
    Text command = {0};
    arguments_write(call, &command);
    json_put_text(repeat, "command", text_string(&command));
    json_put_text(repeat, "version", HOTLINE_VERSION);
    if (option_find("seed", call->command->name))
        json_put_count(repeat, "seed", call_study_options(call).seed);
    if (call->scenario)
        json_put(repeat, "model", json_sprintf("%016" PRIx64, scenario_hash(call->scenario)));
    json_write(document, out);
    text_free(&command);
    json_decref(document);
}

static void write_page(const Call *call, const char *path, Text *out)
{
    Terminal terminal = {0};
    if (is_standard_output(path))
        terminal = (Terminal){.columns = console_columns(), .has_styles = console_has_styles()};
    terminal.is_verbose = call_has(call, "verbose") || call_has(call, "top");
    if (terminal.columns > WIDEST_PROSE)
        terminal.columns = WIDEST_PROSE;
    terminal_write(&call->output.page, terminal, out);
}

/* A file that has no name to go to is printed, and what was to be said about it goes aside. */
static void write_text(const Call *call, const char *path, bool with_file, Text *out)
{
    write_page(call, path, out);
    if (!with_file || !call->output.file.length)
        return;
    console_write_aside(out);
    out->length = 0;
    escape_terminal_lines(out, call->output.file.bytes);
}

/* A file that has no name to go to ends the answer, so that it is not lost. */
static bool write_markdown(Call *call, bool with_file, Text *out, Error *error)
{
    if (with_file && call->output.file.length) {
        page_code(&call->output.page, call->output.file.bytes);
        text_free(&call->output.file);
    }
    return markdown_write(&call->output.page, call_text(call, "table"), out, error);
}

static bool deliver_answer(Call *call, Error *error)
{
    const char *path = call_text(call, "output");
    bool file_has_path = call->command->product == PRODUCT_FILE && !is_standard_output(path);
    if (file_has_path && call->output.file.length && !write_or_print(path, &call->output.file, error))
        return false;
    if (file_has_path)
        path = NULL;
    Text answer = {0};
    bool is_written = true;
    Format format = chosen_format(call);
    if (format == FORMAT_JSON)
        write_document(call, &answer);
    else if (format == FORMAT_TABLE)
        write_text(call, path, !file_has_path, &answer);
    else if (format == FORMAT_MARKDOWN)
        is_written = write_markdown(call, !file_has_path, &answer, error);
    else if (format == FORMAT_LATEX)
        is_written = latex_write(&call->output.page, call_text(call, "table"), &answer, error);
    else
        is_written = csv_write(&call->output, call_text(call, "table"), &answer, error);
    is_written = is_written && write_or_print(path, &answer, error);
    text_free(&answer);
    return is_written;
}

static void add_report_ending(Call *call)
{
    Page *page = &call->output.page;
    page->html_only = true;
    if (call->output.file.length && call->command->product == PRODUCT_ANSWER)
        page_code(page, call->output.file.bytes);
    if (call->notes.count)
        page_heading(page, "Warnings");
    for (size_t i = 0; i < call->notes.count; i++)
        page_paragraph(page, "%s", call->notes.lines[i]);
    Grid varied = {0};
    Error ignored; /* the command has read the same values */
    if (call->scenario && call_grid(call, &varied, &ignored))
        assumptions_report(call->scenario, &varied, page);
    grid_free(&varied);
    Text command = {0};
    arguments_write(call, &command);
    page_heading(page, "To repeat this");
    page_code(page, text_string(&command));
    page_paragraph(page, "Made by hotline %s.", HOTLINE_VERSION);
    if (call->scenario)
        page_line(page, "The model's hash is %016" PRIx64 ".", scenario_hash(call->scenario));
    text_free(&command);
}

static bool deliver_report(Call *call, Error *error)
{
    const char *path = call_text(call, "report");
    if (!path)
        return true;
    add_report_ending(call);
    const char *subject = call->operands.count ? call->operands.items[0] : "";
    Text html = {0};
    html_write(&call->output.page, arena_format(&call->arena, "hotline %s %s", call->command->name, subject),
               &html, &call->notes);
    bool is_written = write_to(path, &html, error);
    text_free(&html);
    return is_written;
}

/* The last failure is the call's own; those before it are told as they are displaced. */
static void keep_failure(Error *kept, const Error *failure)
{
    if (kept->kind)
        console_say("%s", kept->message);
    *kept = *failure;
}

bool delivery_make(Call *call, Error *error)
{
    static CommandFunction *const parts[] = {deliver_answer, deliver_report, call_attach_figure};
    Error failure = {0};
    *error = failure;
    for (size_t i = 0; i < COUNT_OF(parts); i++)
        if (!parts[i](call, &failure))
            keep_failure(error, &failure);
    for (size_t i = 0; i < call->attachment_count; i++)
        if (!write_to(call->attachments[i].path, &call->attachments[i].content, &failure))
            keep_failure(error, &failure);
    if (call->verdict.kind)
        keep_failure(error, &call->verdict);
    return !error->kind;
}
