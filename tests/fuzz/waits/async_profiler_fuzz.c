#include "tests/fuzz/one_reader.h"

FUZZ_READER(async_profiler)
