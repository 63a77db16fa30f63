/* A result as JSON that gives it back exactly, for work that is stored and taken up later. */
#ifndef MODEL_RESULT_RESULT_STORE_H
#define MODEL_RESULT_RESULT_STORE_H

#include <jansson.h>

#include "model/result/result.h"

/* Exact if dumped with Jansson's default precision. */
json_t *result_encode(const Result *result);

/* Refuses what result_encode() could not have written. */
Result *result_decode(const json_t *stored, Error *error);

#endif
