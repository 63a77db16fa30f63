#include <string.h>

#include "base/hash.h"
#include "model/yaml/path.h"
#include "tests/support/check.h"

static Arena arena;
static Error error;

static Node *parse(const char *text)
{
    Node *node = node_parse(&arena, "t.yaml", text, strlen(text), &error);
    require_ok(node, error);
    return node;
}

static void one_tree_has_many_spellings(void **state)
{
    (void)state;
    static const char *const spellings[] = {
        "\uFEFFa: {x: 1, y: \U0001F600}\r\nb:\r\n  x: 2\r\n  y: \U0001F600\r\n",
        "---\na: &base {x: 1, y: \U0001F600}\n\t\n\t# a remark\nb: {x: 2, <<: *base}\n...\n",
        "a: {x: 1, y: &face \U0001F600}\nb: {<<: [{x: 2}, {x: 3, y: *face}]}\n---\n",
        "{\n\t\"a\":{\"x\":1,\"y\":\"\\ud83d\\ude00\"},\n\t\"b\":{\"x\":2,\"y\":\"\\ud83d\\ude00\"}\n}",
        "a:\n\u00A0\u00A0x:\u00A01\n\u00A0\u00A0y: \U0001F600\nb: {x: !!str 2, y: '\U0001F600'}",
    };
    const Node *clean = parse("a: {x: 1, y: \U0001F600}\nb: {x: 2, y: \U0001F600}");
    for (size_t i = 0; i < COUNT_OF(spellings); i++)
        assert_true(node_equal(parse(spellings[i]), clean));
    assert_false(node_equal(parse("a: {x: 1, y: \U0001F600}\nb: {x: 3, y: \U0001F600}"), clean));
}

static void mistakes_are_named_with_their_place(void **state)
{
    (void)state;
    static const char *const cases[][2] = {
        {"a:\n\tb: 1", "t.yaml:2:1: a tab in the indentation"},
        {"a:\n  b: 1\n  \tc: 2", "t.yaml:3:3: a tab in the indentation"},
        {"a:\n  - x\n\t- y", "t.yaml:3:1: a tab in the indentation"},
        {"a: {compute: 1,5us}", "1:14: \"1,5us\" has a comma in a number"},
        {"é: 1\nlocks:\n  &q->lock: {}",
         "3:3: a name that starts with & must be quoted in YAML; write \"&q->lock\""},
        {"a: [{lock: &q->lock, do: []}]", "write \"&q->lock\""},
        {"a: &(&x->lock)->rlock", "write \"&(&x->lock)->rlock\""},
        {"a:\n  - lock: &sem\n    do: []", "write \"&sem\""},
        {"a: *p", "must be quoted: \"*p\""},
        {"a: `id`", "write \"`id`\""},
        {"> a: 1\n> b: 2\n", "1:1: this line is quoted, as in mail"},
        {"```yaml\na: 1\n```", "1:1: this is a Markdown fence"},
        {"[unknown]: 1", "must be quoted"},
        {"a: !include b", "tag !include"},
        {"a: 1\nb: 2\na: 3", "3:1: duplicate key \"a\"; it was first given on line 1"},
        {"a: &x [*x]", "inside its own anchor"},
        {"a: {<<: 1}", "takes a mapping"},
        {"a: 1\n---\nb: 2", "3:1: a second YAML document"},
        {"a: [1, 2\nb: 3", "missing comma or closing bracket"},
        {"a: \"\\0\"", "NUL"},
        {"a: 1\nb: \033[2J", "2:4: a control character"},
    };
    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        assert_null(node_parse(&arena, "t.yaml", cases[i][0], strlen(cases[i][0]), &error));
        assert_contains(error.message, cases[i][1]);
    }
}

static const char *awkward_name(uint64_t seed)
{
    static const char *const pieces[] = {
        "a",   " ", ":", "#", "-", "&", "*",  "\"",     "'",      "\\",     "\n",       "\t",  "\r", "\033",
        ",",   "[", "}", "?", "!", "|", ">",  "<<",     "null",   "~",      "yes",      "1",   ".",  "...",
        "---", "%", "@", "`", "=", "$", "锁", "\u00A0", "\u2028", "\uFEFF", "\xC2\x85", "\x7F"};
    const char *name = "";
    for (uint64_t i = 0; i < hash_mix(seed, 0) % 5; i++)
        name = arena_format(&arena, "%s%s", name, pieces[hash_mix(seed, i + 1) % COUNT_OF(pieces)]);
    return seed % 100 ? name : arena_format(&arena, "%s%2000d", name, 1);
}

static void any_name_reads_back_the_same(void **state)
{
    (void)state;
    for (uint64_t seed = 0; seed < 3000; seed++) {
        const char *name = awkward_name(seed);
        Node *root = node_map(&arena), *inner = node_put(&arena, root, name, node_map(&arena));
        Node *list = node_put(&arena, inner, name, node_list(&arena));
        node_append(&arena, list, node_scalar(&arena, name))->comment = seed % 2 ? name : NULL;
        node_put(&arena, node_append(&arena, list, node_map(&arena)), name, node_scalar(&arena, name));
        Text yaml = {0}, dotted = {0};
        node_write(root, &yaml);
        assert_true(node_equal(parse(yaml.bytes), root));
        assert_null(strchr(yaml.bytes, '\033'));

        path_add(&dotted, name);
        path_add(&dotted, name);
        Path path;
        require_ok(path_parse(&arena, dotted.bytes, NO_PLACE, &path, &error), error);
        assert_ptr_equal(path_find(root, path), list);
        assert_int_equal(path_length(arena_format(&arena, "%s=a=b", dotted.bytes)), dotted.length);
        text_free(&yaml);
        text_free(&dotted);
    }
}

static void the_writer_lays_out_as_people_do(void **state)
{
    (void)state;
    Node *root = parse("{cpus: 4, load: {clients: 2}, data: {a: {}, \"&b\": {per: cpu}}, steps: [{read: a}, "
                       "{lock: l, do: []}]}");
    root->comment = "Made up";
    node_get(root, "cpus")->comment = "counted";
    Text yaml = {0};
    node_write(root, &yaml);
    assert_string_equal(
        yaml.bytes,
        "# Made up\ncpus: 4  # counted\nload: {clients: 2}\n\ndata:\n  a: {}\n  \"&b\": {per: cpu}\n\n"
        "steps:\n  - read: a\n  - {lock: l, do: []}\n");
    text_free(&yaml);
}

static void a_large_map_finds_its_keys_after_deletes_and_copies(void **state)
{
    (void)state;
    Node *map = node_map(&arena);
    for (int i = 0; i < 300; i++)
        node_put(&arena, map, arena_format(&arena, "%d", i),
                 node_scalar(&arena, arena_format(&arena, "%d", i)));
    for (int i = 0; i < 300; i += 3)
        node_delete(map, arena_format(&arena, "%d", i));
    const Node *both[] = {map, node_copy(&arena, map)};
    for (int i = 0; i < 600; i++) {
        const char *key = arena_format(&arena, "%d", i / 2), *found = node_get_text(both[i % 2], key);
        assert_string_equal(found ? found : "gone", i / 2 % 3 ? key : "gone");
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(one_tree_has_many_spellings),
        cmocka_unit_test(mistakes_are_named_with_their_place),
        cmocka_unit_test(any_name_reads_back_the_same),
        cmocka_unit_test(the_writer_lays_out_as_people_do),
        cmocka_unit_test(a_large_map_finds_its_keys_after_deletes_and_copies),
    };
    int failures = cmocka_run_group_tests(tests, NULL, NULL);
    arena_free(&arena);
    return failures;
}
