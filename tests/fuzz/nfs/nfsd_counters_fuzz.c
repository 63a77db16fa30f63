#include "tests/fuzz/one_reader.h"

FUZZ_READER(nfsd_counters)
