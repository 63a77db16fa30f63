/* The body of each reader's target: that reader alone, at every line where it says that a table starts. */
#ifndef TESTS_FUZZ_ONE_READER_H
#define TESTS_FUZZ_ONE_READER_H

#include <stdlib.h>

#include "base/notes.h"
#include "evidence/readers/scan/reader.h"
#include "tests/fuzz/target.h"

static inline int fuzz_reader(const Reader *reader, const uint8_t *data, size_t size)
{
    Text bytes = {0};
    text_add_bytes(&bytes, data, size);
    Source source;
    EvidenceFile file = {.name = "input"};
    Notes notes = {0};
    Error error = {0};
    Scan scan = {.source = &source, .reader = reader, .file = &file, .arena = &file.arena, .notes = &notes};
    bool read = source_open(&source, file.name, &bytes, &error);
    while (read && scan_more(&scan)) {
        size_t start = scan.at;
        read = !*scan_line(&scan) || !reader->starts(&source, start) || reader->read(&scan, &error);
        scan.at = scan.at > start ? scan.at : start + 1;
    }
    if (!read && (error.kind != ERROR_INPUT || !*error.message))
        abort();
    source_free(&source);
    evidence_free(&file);
    notes_free(&notes);
    return 0;
}

#define FUZZ_READER(name)                                                                                    \
    extern const Reader name##_reader;                                                                       \
    int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)                                             \
    {                                                                                                        \
        return fuzz_reader(&name##_reader, data, size);                                                      \
    }

#endif
