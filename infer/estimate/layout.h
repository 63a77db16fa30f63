/* Putting a draft's variables and locks where pahole and the symbol table say that they lie. */
#ifndef INFER_ESTIMATE_LAYOUT_H
#define INFER_ESTIMATE_LAYOUT_H

#include "infer/tables/givens.h"

void layout_put(const Givens *givens, Draft *draft);

#endif
