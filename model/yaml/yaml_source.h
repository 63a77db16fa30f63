/* The text of a YAML file before libyaml reads it, and plain words for what libyaml finds wrong in it. */
#ifndef MODEL_YAML_YAML_SOURCE_H
#define MODEL_YAML_YAML_SOURCE_H

#include <yaml.h>

#include "base/text.h"

/* The bytes as text, with blanks that libyaml takes. */
bool yaml_source_prepare(const char *name, const char *bytes, size_t length, Text *source, Error *error);

Place yaml_source_place(const char *name, yaml_mark_t mark);

/* Turns the parser's failure into an error. Always false. */
bool yaml_source_explain(const yaml_parser_t *parser, const char *name, const Text *source, Error *error);

#endif
