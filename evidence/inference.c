#include "evidence/inference.h"

#include <string.h>

enum { DIGITS = 4, WHOLE_DIGITS = 9 };

const char *quantity_text(Arena *arena, double value, Unit unit, bool is_share)
{
    if (is_share)
        return arena_format(arena, "%.*g%%", DIGITS, 100 * value);
    if (unit == UNIT_NUMBER)
        return arena_format(arena, value >= 9999.5 && value < 1e15 ? "%.0f" : "%.4g", value);
    Text text = {0};
    quantity_write((Quantity){value, unit}, unit == UNIT_BYTES ? WHOLE_DIGITS : DIGITS, &text);
    return text_keep(&text, arena);
}

Node *inference_node(Arena *arena, Inference number)
{
    const char *why = arena_format(arena, "%s%s%s", number.source ? number.source : "assumed",
                                   number.reason ? ": " : "", number.reason ? number.reason : "");
    const double ends[] = {number.range.low, number.range.high};
    Node *list = node_list(arena);
    for (size_t i = 0; i < (number.choices ? number.choice_count : COUNT_OF(ends)); i++)
        node_append(arena, list,
                    node_scalar(arena, quantity_text(arena, (number.choices ? number.choices : ends)[i],
                                                     number.unit, number.is_share)));
    if (!number.choices && strcmp(list->items[0]->text, list->items[1]->text) == 0) {
        list->items[0]->comment = why;
        return list->items[0];
    }
    Node *unknown = node_map(arena);
    node_put(arena, unknown, number.choices ? "one_of" : "between", list);
    node_put(arena, unknown, "source", node_scalar(arena, why));
    return unknown;
}
