/* All the readers together, and import on what they find. The length of the input chooses the stated facts.
 */
#include "infer/import.h"
#include "tests/fuzz/target.h"

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    ImportFlags stated = {.throughput = size & 1 ? 300000 : 0,
                          .seconds = size & 2 ? 10 : 0,
                          .cpus = size & 4 ? 16 : 0,
                          .server = size & 8 ? "knfsd-6" : NULL};
    EvidenceFile file;
    Imported imported;
    Notes notes = {0};
    Error error;
    if (evidence_parse("input", (const char *)data, size, &file, &notes, &error)) {
        if (import_files(&file, 1, &stated, &imported, &notes, &error))
            imported_free(&imported);
        evidence_free(&file);
    }
    notes_free(&notes);
    return 0;
}
