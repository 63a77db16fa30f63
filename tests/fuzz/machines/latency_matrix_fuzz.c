#include "tests/fuzz/one_reader.h"

FUZZ_READER(latency_matrix)
