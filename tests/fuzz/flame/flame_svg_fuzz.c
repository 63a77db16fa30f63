#include "tests/fuzz/one_reader.h"

FUZZ_READER(flame_svg)
