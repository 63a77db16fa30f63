#include "tests/fuzz/one_reader.h"

FUZZ_READER(traced)
