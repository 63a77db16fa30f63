/* Putting a draft's variables and locks where pahole and the symbol table say that they lie. */
#ifndef IMPORT_ESTIMATE_LAYOUT_H
#define IMPORT_ESTIMATE_LAYOUT_H

#include "import/tables/givens.h"

void layout_put(const Givens *givens, Draft *draft);

#endif
