/* Any bytes as a sketch, imported with one profile in place of the files that it names. */
#include <stdlib.h>
#include <string.h>

#include "infer/import.h"
#include "tests/fuzz/target.h"

static const char profile[] =
    "send;_raw_spin_lock 45\nsend;copy_header 5\nsend 10\nadmit;mutex_spin_on_owner 10\n"
    "admit 10\nparse 20\n";

static void import_with_profile(const Sketch *sketch)
{
    EvidenceFile file;
    Imported imported;
    Notes notes = {0};
    Error error = {0};
    if (!evidence_parse("profile.txt", profile, strlen(profile), &file, &notes, &error))
        abort();
    if (import_files(&file, 1, &(ImportFlags){.sketch = sketch}, &imported, &notes, &error))
        imported_free(&imported);
    else if (error.kind != ERROR_INPUT || !error.message[0])
        abort();
    evidence_free(&file);
    notes_free(&notes);
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    if (size && memchr(data, '/', size)) /* a machine's path must not leave the fuzzer's own folder */
        return 0;
    Arena arena = {0};
    Error error;
    const Sketch *sketch = sketch_parse(&arena, "sketch.yaml", (const char *)data, size, &error);
    if (sketch)
        import_with_profile(sketch);
    arena_free(&arena);
    return 0;
}
