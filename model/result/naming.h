/* What an answer calls things. A name in square brackets is the model's own: nobody can look it up. */
#ifndef MODEL_RESULT_NAMING_H
#define MODEL_RESULT_NAMING_H

#include "model/result/result.h"

/* Ends the name of a key that the model makes up, to choose among the instances of one object. */
#define INSTANCE_KEY_SUFFIX "_instance"

bool name_is_models_own(const char *name);

/* `name`, or `otherwise` if it is the model's own. */
const char *name_or(const char *name, const char *otherwise);

/* That of its first member with a real name; NULL if it has none. */
const char *line_plain_name(const LineResult *line);

/* The first sentence of `words`, with "other code" for each name that is the model's own. */
const char *plain_sentence(Arena *arena, const char *words);

#endif
