#include "validate/published.h"

#include "validate/score.h"

/* An interval that spans more than this factor, in a speed-up or a rate, is too wide to act on. */
static const double WIDEST_SPAN = 2.5;
/* With less of its own work left than this, a function is seldom called. */
static const double MOSTLY_SKIPPED = 0.2;

typedef struct {
    Study *study;
    StudiedChange *change;
    const Node *margins;
    const Node *measurement; /* one mapping of figures */
} Judging;

static bool read_number(const Node *node, Unit unit, double *value, Error *error)
{
    if (node->kind != NODE_SCALAR)
        return error_at(error, node->place, "a figure needs `value`, `between`, `at_least` or `at_most`");
    /* A gain may be a loss, and quantity_parse_as() refuses what is negative. */
    bool is_loss = unit == UNIT_NUMBER && node->text[0] == '-';
    if (!quantity_parse_as(node->text + is_loss, node->place, unit, value, error))
        return false;
    *value = is_loss ? -*value : *value;
    return true;
}

bool published_read_range(const Node *node, Unit unit, double *low, double *high, Error *error)
{
    const Node *between = node_get(node, "between"), *value = node_get(node, "value");
    const Node *least = node_get(node, "at_least"), *most = node_get(node, "at_most");
    if (between) {
        if (between->count != 2)
            return error_at(error, between->place, "`between` takes two values, as in [5MB/s, 8MB/s]");
        least = between->items[0];
        most = between->items[1];
    } else if (!least && !most) {
        least = most = value ? value : node;
    }
    *low = -INFINITY;
    *high = INFINITY;
    if ((least && !read_number(least, unit, low, error)) || (most && !read_number(most, unit, high, error)))
        return false;
    return *low <= *high ||
           error_at(error, node->place, "this range is upside down; put the lower end first");
}

static Estimate share_of(const Result *result, const char *function)
{
    const FunctionResult *found = result_function(result, function);
    return found ? found->share_interval : (Estimate){0};
}

static void predict(PublishedMetric *figure, const Result *baseline, const ChangeResult *change)
{
    figure->predicted = NO_ESTIMATE;
    switch (figure->kind) {
    case PUBLISHED_GAIN:
        figure->before = NAN;
        figure->predicted = change->gain;
        break;
    case PUBLISHED_SHARE:
        figure->before = share_of(baseline, figure->name).mean;
        figure->predicted = share_of(change->run, figure->name);
        break;
    case PUBLISHED_THROUGHPUT:
        figure->before = baseline->throughput.mean;
        figure->predicted = change->run->throughput;
        break;
    case PUBLISHED_BYTES:
        figure->before = baseline->bytes.mean;
        figure->predicted = change->run->bytes;
        break;
    }
}

static double work_a_call(const Result *result, const char *function)
{
    const FunctionResult *found = result_function(result, function);
    return found ? found->cpu_per_request - found->stall_per_request - found->spin_per_request : 0;
}

static bool is_skipped(const char *function, const Result *before, const Result *after)
{
    return work_a_call(after, function) < MOSTLY_SKIPPED * work_a_call(before, function);
}

static Grade grade_of(const PublishedMetric *figure, double low, double high)
{
    return (figure->kind == PUBLISHED_GAIN ? grade_gain : grade_interval)(figure->predicted, low, high);
}

/* Whether a prediction that the change does nothing, or one too wide to act on, would agree as well. */
static bool tells_nothing(const PublishedMetric *figure, const Result *baseline, const ChangeResult *change)
{
    double unchanged = figure->kind == PUBLISHED_GAIN ? 0 : figure->before;
    if (unchanged >= figure->low - figure->margin && unchanged <= figure->high + figure->margin)
        return true;
    if (figure->kind == PUBLISHED_SHARE) /* a function that the change skips cannot but vanish */
        return is_skipped(figure->name, baseline, change->run);
    Grade against_none = grade_of(figure, unchanged, unchanged);
    return against_none.span > WIDEST_SPAN || against_none.held;
}

static bool add_figure(const Judging *judging, PublishedKind kind, const Node *node, Error *error)
{
    PublishedMetric figure = {.kind = kind,
                              .name = node->key,
                              .label = node_get_text(judging->measurement, "label"),
                              .not_reproduced = node_get_text(judging->measurement, "not_reproduced")};
    Unit unit = kind == PUBLISHED_BYTES ? UNIT_BANDWIDTH : UNIT_NUMBER;
    const Node *margin = node_get(judging->margins, kind == PUBLISHED_SHARE ? "functions" : node->key);
    if (!published_read_range(node, unit, &figure.low, &figure.high, error) ||
        (margin && !read_number(margin, unit, &figure.margin, error)))
        return false;
    StudiedChange *change = judging->change;
    predict(&figure, judging->study->comparison->baseline, change->result);
    Estimate ours = figure.predicted;
    figure.agrees = grade_of(&figure, figure.low, figure.high).held ||
                    (ours.mean >= figure.low - figure.margin && ours.mean <= figure.high + figure.margin);
    figure.tells_nothing = tells_nothing(&figure, judging->study->comparison->baseline, change->result);
    *ARENA_PUSH(&judging->study->arena, change->figures, change->figure_count) = figure;
    return true;
}

static bool add_shares(const Judging *judging, const Node *functions, Error *error)
{
    const Result *baseline = judging->study->comparison->baseline;
    for (size_t i = 0; functions && i < functions->count; i++) {
        const Node *share = functions->items[i];
        /* A mistyped name would have no share, and so seem to have fallen to nothing. */
        if (!result_function(baseline, share->key) &&
            !result_function(judging->change->result->run, share->key))
            return error_at(error, share->key_place, "no function named \"%s\" ran", share->key);
        if (!add_figure(judging, PUBLISHED_SHARE, share, error))
            return false;
    }
    return true;
}

static bool add_measurement(Judging *judging, const Node *measurement, Error *error)
{
    static const char *const keys[] = {
        [PUBLISHED_GAIN] = "gain", [PUBLISHED_THROUGHPUT] = "throughput", [PUBLISHED_BYTES] = "bytes"};
    judging->measurement = measurement;
    for (size_t kind = 0; kind < COUNT_OF(keys); kind++) {
        const Node *figure = node_get(measurement, keys[kind]);
        if (figure && !add_figure(judging, (PublishedKind)kind, figure, error))
            return false;
    }
    return add_shares(judging, node_get(measurement, "functions"), error);
}

static Verdict verdict_on(const Study *study, const StudiedChange *change)
{
    size_t attempted = 0, agreed = 0, telling = 0;
    for (size_t i = 0; i < change->figure_count; i++) {
        attempted += !change->figures[i].not_reproduced;
        telling += !change->figures[i].not_reproduced && !change->figures[i].tells_nothing;
        agreed += !change->figures[i].not_reproduced && change->figures[i].agrees;
    }
    if (attempted == 0)
        return VERDICT_UNPUBLISHED;
    if (study->illustration)
        return VERDICT_ILLUSTRATION;
    return agreed < attempted ? VERDICT_MISS : telling ? VERDICT_HIT : VERDICT_UNINFORMATIVE;
}

bool published_judge(const Scenario *scenario, Study *study, StudiedChange *change, Error *error)
{
    Judging judging = {
        .study = study, .change = change, .margins = node_get(node_get(scenario->root, "study"), "margins")};
    const Node *published = node_get(node_get(scenario->root, "published"), change->result->name);
    if (published && published->kind != NODE_LIST && !add_measurement(&judging, published, error))
        return false;
    for (size_t i = 0; published && published->kind == NODE_LIST && i < published->count; i++)
        if (!add_measurement(&judging, published->items[i], error))
            return false;
    change->verdict = verdict_on(study, change);
    return true;
}
