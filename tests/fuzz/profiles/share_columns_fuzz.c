#include "tests/fuzz/one_reader.h"

FUZZ_READER(share_columns)
