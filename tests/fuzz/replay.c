/* Runs a fuzz target on each file under a folder, with no fuzzer. */
#include <ftw.h>
#include <stdio.h>
#include <stdlib.h>

#include "base/file.h"
#include "base/limits.h"
#include "base/memory.h"
#include "tests/fuzz/target.h"

enum { OPEN_FOLDERS = 8 };

static size_t replayed;

static int replay(const char *path, const struct stat *status, int kind, struct FTW *position)
{
    (void)status;
    (void)position;
    if (kind != FTW_F)
        return 0;
    fprintf(stderr, "%s\n", path);
    Text content = {0};
    Error error;
    if (!file_read(path, LIMIT_DOCUMENT_BYTES, &content, &error)) {
        fprintf(stderr, "%s\n", error.message);
        return 1;
    }
    /* With no NUL after it, so that the sanitizer sees a read past the end. */
    uint8_t *data = memory_copy(content.bytes, content.length, 1);
    LLVMFuzzerTestOneInput(data, content.length);
    free(data);
    text_free(&content);
    replayed++;
    return 0;
}

int main(int count, char **arguments)
{
    if (count == 2 && nftw(arguments[1], replay, OPEN_FOLDERS, 0) == 0 && replayed > 0)
        return EXIT_SUCCESS;
    fprintf(stderr, "usage: %s FOLDER, which must hold at least one case\n", arguments[0]);
    return EXIT_FAILURE;
}
