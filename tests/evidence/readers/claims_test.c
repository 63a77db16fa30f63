/* Each reader against every other's samples. A folder of fixtures is named for its reader. */
#include <glob.h>
#include <stdlib.h>
#include <string.h>

#include "evidence/readers/scan/reader.h"
#include "tests/support/check.h"
#include "tests/support/inspect.h"

typedef struct {
    char *path;
    Text text;
    EvidenceFile file; /* with no tables, if it is refused */
} Fixture;

static Fixture *fixtures;
static size_t fixture_count;

static bool is_in(const char *path, const char *folder)
{
    const char *found = strstr(path, folder);
    return found && found[-1] == '/' && found[strlen(folder)] == '/';
}

static void load(const char *pattern)
{
    glob_t found;
    assert_int_equal(glob(pattern, 0, NULL, &found), 0);
    for (size_t i = 0; i < found.gl_pathc; i++) {
        const char *path = found.gl_pathv[i];
        if (is_in(path, "scenario") || is_in(path, "sketch") || is_in(path, "import") || is_in(path, "mail"))
            continue;
        Fixture *fixture = ARRAY_PUSH(fixtures, fixture_count);
        *fixture =
            (Fixture){memory_copy_text(path), read_whole_file(*path == '/' ? "" : ".", path), {.count = 0}};
        Error error;
        bool read =
            evidence_parse(path, fixture->text.bytes, fixture->text.length, &fixture->file, NULL, &error);
        require_ok(read || is_in(path, "unread"), error);
    }
    globfree(&found);
}

static void unload(void)
{
    for (Fixture *fixture = fixtures; fixture < fixtures + fixture_count; fixture++) {
        free(fixture->path);
        text_free(&fixture->text);
        evidence_free(&fixture->file);
    }
    free(fixtures);
    fixtures = NULL;
    fixture_count = 0;
}

static bool has_kind(const EvidenceFile *file, const char *kind)
{
    for (size_t i = 0; i < file->count; i++)
        if (strncmp(file->tables[i]->kind, kind, strcspn(kind, "_")) == 0 &&
            (strcmp(file->tables[i]->kind, kind) == 0 || strstr(kind, "nfsstat")))
            return true;
    return false;
}

/* hotline's own files have several kinds and one reader. */
static bool is_own_reader(const Fixture *fixture, const Reader *reader)
{
    return has_kind(&fixture->file, reader->kind) ||
           (is_in(fixture->path, "recording") && strcmp(reader->kind, "record") == 0);
}

/* At any line, as a paste may begin anywhere. */
static void assert_no_other_claims(const Fixture *fixture)
{
    Text bytes = {0};
    text_add_bytes(&bytes, fixture->text.bytes, fixture->text.length);
    Source source;
    Error error;
    require_ok(source_open(&source, fixture->path, &bytes, &error), error);
    for (size_t i = 0; i < reader_count && fixture->file.count; i++)
        for (size_t at = 0; at < source.count && !is_own_reader(fixture, readers[i]); at++)
            if (*source_line(&source, at) && readers[i]->starts(&source, at))
                check_failed(__FILE__, __LINE__, "%s claims %s:%zu", readers[i]->kind, fixture->path, at + 1);
    source_free(&source);
}

static void no_reader_claims_a_line_of_anothers_fixture(void **state)
{
    (void)state;
    load(FIXTURES "*/*");
    for (size_t i = 0; i < fixture_count; i++)
        assert_no_other_claims(&fixtures[i]);
    unload();
}

static void no_reader_claims_a_line_of_anothers_real_output(void **state)
{
    (void)state;
    if (!getenv("HOTLINE_REFERENCE"))
        skip();
    Text pattern = {0};
    text_format(&pattern, "%s/data/tool-output/*/*", getenv("HOTLINE_REFERENCE"));
    load(text_string(&pattern));
    for (size_t i = 0; i < fixture_count; i++)
        assert_no_other_claims(&fixtures[i]);
    unload();
    text_free(&pattern);
}

static void describe(const EvidenceFile *file, Text *text)
{
    for (size_t i = 0; i < file->count; i++) {
        const Evidence *table = file->tables[i];
        text_format(text, "%s %zu %zu %zu %zu %zu %zu %u; ", table->kind, table->function_count,
                    table->lock_count, table->request_count, table->data_count, table->line_count,
                    table->series_count, table->cpus);
    }
}

static void assert_both_are_read(const Fixture *above, const Fixture *below)
{
    Text both = {0}, right = {0}, read = {0};
    text_format(&both, "%s\n%s", above->text.bytes, below->text.bytes);
    describe(&above->file, &right);
    describe(&below->file, &right);
    EvidenceFile file;
    Error error;
    if (evidence_parse("both", both.bytes, both.length, &file, NULL, &error))
        describe(&file, &read);
    if (strcmp(text_string(&read), text_string(&right)) != 0)
        check_failed(__FILE__, __LINE__, "%s over %s gives %s", above->path, below->path,
                     file.count ? text_string(&read) : error.message);
    evidence_free(&file);
    text_free(&both);
    text_free(&right);
    text_free(&read);
}

static void no_reader_runs_on_into_anothers_table(void **state)
{
    (void)state;
    load(FIXTURES "*/*");
    for (const Fixture *above = fixtures; above < fixtures + fixture_count; above++)
        for (const Fixture *below = fixtures; below < fixtures + fixture_count; below++)
            if (!below->file.count || !has_kind(&above->file, below->file.tables[0]->kind))
                assert_both_are_read(above, below);
    unload();
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(no_reader_claims_a_line_of_anothers_fixture),
        cmocka_unit_test(no_reader_claims_a_line_of_anothers_real_output),
        cmocka_unit_test(no_reader_runs_on_into_anothers_table),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
