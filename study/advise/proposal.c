#include "study/advise/proposal.h"

#include <ctype.h>
#include <fnmatch.h>
#include <stdlib.h>
#include <string.h>

#include "model/result/naming.h"
#include "model/scenario/word.h"
#include "model/values/phrase.h"
#include "model/yaml/path.h"

static const double COLD = 2e-4;

void names_add(Names *names, const char *name)
{
    if (name_is_models_own(name))
        names->hidden++;
    else if (names->count < MOST_NAMES)
        names->items[names->count++] = name;
}

const char *names_words(Arena *arena, const Names *names)
{
    Text words = {0};
    for (size_t i = 0; i < names->count; i++)
        text_format(&words, "%s%s", phrase_separator(i, names->count), names->items[i]);
    return text_keep(&words, arena);
}

/* Nothing in a label needs quoting in a shell, and it holds no +, which would join two changes. */
static void add_to_label(Text *label, const char *part)
{
    bool gap = label->length > 0;
    for (; *part; part++) {
        if (!isalnum((unsigned char)*part) && *part != '_' && (unsigned char)*part < 0x80) {
            gap = label->length > 0;
            continue;
        }
        text_add(label, gap ? "-" : "");
        text_add_bytes(label, part, 1);
        gap = false;
    }
}

static bool is_taken(const Proposals *proposals, const char *name)
{
    for (size_t i = 0; i < proposals->count; i++)
        if (strcmp(proposals->items[i].name, name) == 0)
            return true;
    return false;
}

static const char *make_label(const Proposer *proposer, const char *word, const Names *names,
                              const char *variant)
{
    enum { NAMES_SHOWN = 2 };
    Text label = {0};
    add_to_label(&label, word);
    for (size_t i = 0; i < names->count && i < NAMES_SHOWN; i++)
        add_to_label(&label, names->items[i]);
    if (names->count > NAMES_SHOWN)
        add_to_label(&label, "etc");
    add_to_label(&label, variant ? variant : "");
    if (is_taken(proposer->proposals, text_string(&label)))
        text_format(&label, "-%zu", proposer->proposals->count);
    return text_keep(&label, proposer->arena);
}

bool proposer_turn_to(Proposer *proposer, const char *kind, const char *name, double heat)
{
    const Bottleneck *limit = &proposer->result->bottleneck;
    bool is_limit = strcmp(bottleneck_kind_name(limit->kind), kind) == 0 && strcmp(limit->name, name) == 0;
    proposer->subject = arena_format(proposer->arena, "%s %s", kind, name);
    proposer->heat = heat + is_limit;
    return proposer->heat >= COLD;
}

void proposer_put(Proposer *proposer, Node *edit, const char *key, const char *value)
{
    node_put(proposer->arena, edit, key, node_scalar(proposer->arena, value));
}

/* A `source` of the form file:line, on the declaration of a lock, variable or table. */
static const char *place_in_code(const Proposer *proposer, const char *name)
{
    static const char *const sections[] = {"locks", "data", "tables"};
    for (size_t i = 0; i < COUNT_OF(sections); i++) {
        const char *source =
            node_get_text(node_get(node_get(proposer->survey->scenario->root, sections[i]), name), "source");
        const char *colon = source && !strchr(source, ' ') ? strrchr(source, ':') : NULL;
        if (colon && colon > source && colon[1] && !colon[1 + strspn(colon + 1, "0123456789")])
            return arena_text(proposer->arena, source);
    }
    return NULL;
}

Node *propose(Proposer *proposer, const char *word, const Names *names, const char *variant,
              const char *summary, const char *safety)
{
    Arena *arena = proposer->arena;
    if (names->count == 0 || name_is_models_own(names->items[0]))
        return node_map(arena);
    Proposal proposal = {.name = make_label(proposer, word, names, variant),
                         .summary = summary,
                         .safety = safety,
                         .condition = plain_sentence(arena, safety),
                         .source = place_in_code(proposer, names->items[0]),
                         .edits = node_list(arena),
                         .subject = proposer->subject,
                         .heat = proposer->heat,
                         .order = proposer->proposals->count,
                         .gain = NO_ESTIMATE};
    *ARENA_PUSH(arena, proposer->proposals->items, proposer->proposals->count) = proposal;
    Node *edit = node_append(arena, proposal.edits, node_map(arena));
    if (names->count == 1) {
        proposer_put(proposer, edit, word, names->items[0]);
        return edit;
    }
    Node *list = node_put(arena, edit, word, node_list(arena));
    for (size_t i = 0; i < names->count; i++)
        node_append(arena, list, node_scalar(arena, names->items[i]));
    return edit;
}

Node *propose_setting(Proposer *proposer, const char *path, const char *value, const char *summary,
                      const char *safety)
{
    Node *edit = propose(proposer, "set", &(Names){.items = {path}, .count = 1}, value, summary, safety);
    Node *settings = node_put(proposer->arena, edit, "set", node_map(proposer->arena));
    proposer_put(proposer, settings, path, value);
    return settings;
}

bool key_is_made_up(const Node *per)
{
    return per && per->text && fnmatch("*" INSTANCE_KEY_SUFFIX, per->text, 0) == 0;
}

static const char *scope_in_words(const Proposer *proposer, const Node *per, const char *scope)
{
    const ProgramFacts *survey = proposer->survey;
    for (uint32_t i = 0; key_is_made_up(per) && i < survey->program->object_count; i++)
        if (word_same_scope(survey->objects[i].per, per))
            return arena_format(proposer->arena, "instance of %s", survey->objects[i].name);
    return strcmp(scope, "cpu") ? scope : "CPU";
}

void propose_split(Proposer *proposer, const Names *names, const Node *per, const char *safety)
{
    Arena *arena = proposer->arena;
    const char *scope = per->kind == NODE_SCALAR ? per->text : "group of CPUs";
    const char *summary = arena_format(arena, "give each %s its own %s", scope_in_words(proposer, per, scope),
                                       names_words(arena, names));
    Node *edit = propose(proposer, "split", names, arena_format(arena, "per %s", scope), summary, safety);
    node_put(arena, edit, "per", node_copy(arena, per));
}

static uint32_t groups_in_use(const Program *program, uint32_t cores)
{
    uint32_t groups = 1;
    for (uint32_t cpu = 1; cpu < program->cpu_count; cpu++)
        groups += program->cpus[cpu].core / cores != program->cpus[cpu - 1].core / cores;
    return groups;
}

const char *proposer_cpu_group(const Proposer *proposer)
{
    const Program *program = proposer->survey->program;
    uint32_t nodes = groups_in_use(program, program->machine.node_cores);
    uint32_t packages = groups_in_use(program, program->machine.package_cores);
    if (nodes > 1 && nodes < program->cpu_count)
        return "node";
    return packages > 1 && packages < program->cpu_count ? "package" : NULL;
}

double proposer_stall_on(const Proposer *proposer, uint32_t object)
{
    const Program *program = proposer->survey->program;
    const LineResult *line = result_line(
        proposer->result, program_name(program, program->regions[program->objects[object].region].name));
    double share = 0;
    for (size_t i = 0; line && i < line->user_count; i++)
        if (strcmp(line->users[i].object, proposer->survey->objects[object].name) == 0)
            share += line->users[i].stall_share;
    return share;
}

const char *proposer_path(const Proposer *proposer, const char *section, const char *name, const char *key)
{
    Text path = {0};
    path_add(&path, section);
    path_add(&path, name);
    path_add(&path, key);
    return text_keep(&path, proposer->arena);
}
