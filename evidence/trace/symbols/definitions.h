/* Where a register got the value that it has at an instruction. */
#ifndef EVIDENCE_TRACE_SYMBOLS_DEFINITIONS_H
#define EVIDENCE_TRACE_SYMBOLS_DEFINITIONS_H

#include "evidence/trace/symbols/symbols.h"

/* The last instruction that sets the register, on one way through the function to `code`, which is moved to
 * it. Its `move` is MOVE_NONE if the register is still as the caller left it. */
Instruction definition_before(Decoder *decoder, FileAddress *code, int number);

#endif
