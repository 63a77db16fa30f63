#include <dirent.h>
#include <fcntl.h>
#include <stdio.h>
#include <string.h>
#include <sys/resource.h>
#include <sys/stat.h>
#include <unistd.h>

#include "base/file.h"
#include "base/memory.h"
#include "base/unicode.h"
#include "tests/support/check.h"
#include "tests/support/scratch.h"

static Error error;

static void assert_holds(const char *path, const char *expected)
{
    Text content = {0};
    require_ok(file_read(path, 100, &content, &error), error);
    assert_string_equal(text_string(&content), expected);
    text_free(&content);
}

static size_t files_here(void)
{
    DIR *folder = opendir(".");
    require(folder);
    size_t count = 0;
    while (readdir(folder))
        count++;
    closedir(folder);
    return count - 2;
}

static void a_write_keeps_the_link_and_the_mode(void **state)
{
    (void)state;
    scratch_write("results/real", "old");
    require(chmod("results/real", 0640) == 0 && symlink("real", "results/link") == 0);
    require_ok(file_write("results/link", "new", 3, &error), error);
    struct stat link, real;
    require(lstat("results/link", &link) == 0 && stat("results/real", &real) == 0);
    assert_true(S_ISLNK(link.st_mode));
    assert_int_equal(real.st_mode & 0777, 0640);
    assert_holds("results/real", "new");
}

static void a_failed_write_leaves_the_old_file_and_no_draft(void **state)
{
    (void)state;
    scratch_write("result", "old");
    struct rlimit before;
    require(getrlimit(RLIMIT_FSIZE, &before) == 0);
    require(setrlimit(RLIMIT_FSIZE, &(struct rlimit){4, before.rlim_max}) == 0);
    bool written = file_write("result", "far too long", 12, &error);
    require(setrlimit(RLIMIT_FSIZE, &before) == 0);
    assert_false(written);
    assert_int_equal(error.kind, ERROR_FAILED);
    assert_contains(error.message, "result: cannot be written");
    assert_holds("result", "old");
    assert_int_equal(files_here(), 1);
}

static void pipes_and_open_descriptors_are_written_in_place(void **state)
{
    (void)state;
    require(mkfifo("pipe", 0600) == 0);
    int reader = open("pipe", O_RDONLY | O_NONBLOCK);
    require_ok(file_write("pipe", "hi", 2, &error), error);
    char got[8] = "";
    assert_int_equal(read(reader, got, sizeof got), 2);
    assert_string_equal(got, "hi");
    close(reader);

    scratch_write("log", "first ");
    int log = open("log", O_WRONLY | O_APPEND);
    char path[32];
    snprintf(path, sizeof path, "/dev/fd/%d", log);
    require_ok(file_write(path, "second", 6, &error), error);
    close(log);
    assert_holds("log", "first second");
}

static void a_full_device_is_a_failure(void **state)
{
    (void)state;
    if (access("/dev/full", W_OK) != 0)
        skip();
    assert_false(file_write("/dev/full", "x", 1, &error));
    assert_contains(error.message, "No space left");
}

static void a_bad_destination_is_known_before_the_work(void **state)
{
    (void)state;
    require(symlink("loop", "loop") == 0);
    const char *const bad[] = {"missing/result", ".", "", "loop"};
    for (size_t i = 0; i < COUNT_OF(bad); i++)
        assert_false(file_check_writable(bad[i], &error));
    assert_true(file_check_writable("result", &error));
    assert_int_equal(files_here(), 1);
}

static void reading_stops_at_the_limit(void **state)
{
    (void)state;
    scratch_write("five", "12345");
    Text content = {0};
    assert_false(file_read("five", 4, &content, &error));
    assert_contains(error.message, "file size limit of 4 bytes");
    assert_false(file_read(".", 100, &content, &error));
    assert_contains(error.message, "directory");
    assert_holds("five", "12345");
}

#define BYTES(literal) literal, sizeof(literal) - 1

static void every_encoding_becomes_utf8_with_newlines(void **state)
{
    (void)state;
    static const struct {
        const char *bytes;
        size_t length;
        const char *expected;
    } cases[] = {
        {BYTES("\xEF\xBB\xBFx\r\ny\rz\r\r\n"), "x\ny\nz\n"},
        {BYTES("\xFF\xFE\xB5\0s\0\r\0\n\0"), "µs\n"},
        {BYTES("\xFE\xFF\xD8\x3D\xDE\x00"), "\U0001F600"},
        {BYTES("x\0y\0"), NULL},
        {BYTES("\x93\xB5s\x94"), "“µs”"},
        {BYTES("5\xB5s"), "5µs"},
        {BYTES("caf\xE9"), "café"},
        {BYTES(""), ""},
        {BYTES("\177ELF\2\1\1\0"), NULL},
    };
    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        Text content = {0};
        text_add_bytes(&content, cases[i].bytes, cases[i].length);
        assert_int_equal(unicode_decode(&content, "name", &error), cases[i].expected != NULL);
        if (cases[i].expected)
            assert_string_equal(text_string(&content), cases[i].expected);
        text_free(&content);
    }
    assert_contains(error.message, "name: this is binary data");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        scratch_test(a_write_keeps_the_link_and_the_mode),
        scratch_test(a_failed_write_leaves_the_old_file_and_no_draft),
        scratch_test(pipes_and_open_descriptors_are_written_in_place),
        cmocka_unit_test(a_full_device_is_a_failure),
        scratch_test(a_bad_destination_is_known_before_the_work),
        scratch_test(reading_stops_at_the_limit),
        cmocka_unit_test(every_encoding_becomes_utf8_with_newlines),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
