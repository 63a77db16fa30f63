#include "model/scenario/scenario_hash.h"

#include <math.h>
#include <string.h>

#include "base/hash.h"
#include "model/scenario/scenario.h"
#include "model/schema/schema_rows.h"

enum { SIGNIFICANT_BITS = 40 };

static uint64_t hash_scalar(const char *text, const Schema *schema)
{
    Quantity quantity;
    Error ignored;
    bool numeric = schema->form == FORM_EITHER && schema != &schema_scope && schema != &schema_names;
    bool flag;
    if (schema->form == FORM_FLAG &&
        evaluate_flag(&(Node){.kind = NODE_SCALAR, .text = text}, &flag, &ignored))
        return hash_mix('f', flag);
    if (!numeric)
        return hash_text('t', text);
    if (quantity_parse(text, NO_PLACE, &quantity, &ignored)) {
        int exponent;
        long long digits = llround(ldexp(frexp(quantity.value, &exponent), SIGNIFICANT_BITS));
        Unit unit = quantity.unit == UNIT_BYTES || digits == 0 ? UNIT_NUMBER : quantity.unit;
        return hash_mix(hash_mix(hash_mix('n', unit), (uint64_t)digits), (uint64_t)exponent);
    }
    uint64_t hash = 'e';
    for (; *text; text++)
        hash = *text == ' ' ? hash : hash_mix(hash, (unsigned char)*text);
    return hash;
}

static bool decides_nothing(const Schema *section, const char *key)
{
    static const char *const of_a_file[] = {"hotline",  "name",      "description", "metric", "changes",
                                            "observed", "published", "study",       "fitted", "model_error"};
    for (size_t i = 0; (section == &schema_scenario || section == &schema_machine) && i < COUNT_OF(of_a_file);
         i++)
        if (strcmp(key, of_a_file[i]) == 0)
            return true;
    return section->form == FORM_SECTION && schema_find_key(&schema_annotations, key);
}

static uint64_t hash_tree(const Node *node, const Schema *schema)
{
    if (node->kind == NODE_SCALAR) /* a platform counts by its name, wherever its folder is */
        return node->key && strcmp(node->key, "platform") == 0 && schema == &schema_text &&
                       strrchr(node->text, '/')
                   ? hash_scalar(strrchr(node->text, '/') + 1, schema)
                   : hash_scalar(node->text, schema);
    if (schema_is_number_map(schema, node) && node_get(node, "value"))
        return hash_tree(node_get(node, "value"), schema);
    const Schema *own = schema_of(schema, node);
    uint64_t hash = node->kind;
    for (size_t i = 0; i < node->count; i++) {
        const Node *item = node->items[i];
        if (node->kind == NODE_LIST)
            hash = hash_mix(hash, hash_tree(item, schema_child(own, node, NULL)));
        else if (!decides_nothing(own, item->key)) /* a sum, since the order of keys means nothing */
            hash += hash_text(hash_tree(item, schema_child(own, node, item->key)), item->key);
    }
    return hash_scramble(hash);
}

uint64_t machine_hash(const Node *machine)
{
    return hash_tree(machine, &schema_machine);
}

uint64_t scenario_hash(const Scenario *scenario)
{
    return hash_tree(scenario->root, &schema_scenario);
}
