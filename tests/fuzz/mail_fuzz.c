/* What is done to a file before any reader sees it: mail, quoting, line numbers and markup. */
#include "evidence/readers/scan/source.h"
#include "tests/fuzz/target.h"

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    Text bytes = {0};
    text_add_bytes(&bytes, data, size);
    Source source;
    Error error;
    source_open(&source, "input", &bytes, &error);
    source_free(&source);
    return 0;
}
