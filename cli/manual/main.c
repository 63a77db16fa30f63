/* hotline-manual MAN_PAGE COMPLETION: writes those two files. */
#include <stdio.h>

#include "base/file.h"
#include "base/memory.h"
#include "cli/manual/manual.h"

static bool write_file(const char *path, void (*compose)(Text *out), Error *error)
{
    Text content = {0};
    compose(&content);
    bool is_written = file_write(path, content.bytes, content.length, error);
    text_free(&content);
    return is_written;
}

static bool write_files(void *context, Error *error)
{
    char **paths = context;
    return write_file(paths[0], man_page_write, error) && write_file(paths[1], completion_write, error);
}

int main(int count, char **words)
{
    Error error = {ERROR_INPUT, "usage: hotline-manual MAN_PAGE COMPLETION"};
    if (count == 3 && memory_guard(write_files, words + 1, &error))
        return 0;
    fprintf(stderr, "%s\n", error.message);
    return (int)error.kind;
}
