#include "report/answers/validation/fuller_report.h"

#include "report/answers/runs/result_json.h"

static void add_prediction(const PatchCase *patch, PageTable *table, json_t *object)
{
    Grade grade = patch->grades[PREDICTOR_HOTLINE];
    table_cell(table, patch->failure ? "none" : phrase_gain(patch->gain.mean).text);
    table_cell(table, grade.held ? "yes" : "no");
    json_put(object, "gain", estimate_json(patch->gain));
    json_put(object, "held", json_boolean(grade.held));
    json_put_number(object, "error", grade_factor(grade));
    json_put_text(object, "failure", patch->failure);
}

static void put_score(const PatchScores *scores, json_t *object)
{
    const Score *score = &scores->scores[PREDICTOR_HOTLINE];
    json_put_count(object, "answered", scores->answered);
    json_put_number(object, "score", score->factor);
    json_put_count(object, "held", score->held);
    json_put_number(object, "median_span", score->median_span);
}

void fuller_report(const FullerScores *scores, Output *output)
{
    Page *page = &output->page;
    const Score *given = &scores->given->scores[PREDICTOR_HOTLINE],
                *fuller = &scores->fuller->scores[PREDICTOR_HOTLINE];
    size_t count = scores->given->count;
    page_answer(page,
                "Over %zu real patch%s, the predicted speed-up is off by a factor of %.2f with the fuller "
                "sketches, and by %.2f with the given ones.",
                count, count == 1 ? "" : "es", fuller->factor, given->factor);
    page_line(page,
              "%zu and %zu intervals hold the outcome, and the median ones span factors of %.2f and %.2f.",
              fuller->held, given->held, fuller->median_span, given->median_span);
    PageTable *table = page_table(page, "Patches", "patch|>measured|>given|held|>fuller|held");
    json_t *rows = json_put(output->json, "patches", json_array());
    for (size_t i = 0; i < count; i++) {
        const PatchCase *patch = &scores->given->cases[i];
        json_t *row = json_push_object(rows);
        table_cell(table, patch->name);
        table_cell(table, phrase_gain(patch->measured).text);
        json_put_text(row, "name", patch->name);
        json_put_number(row, "measured", patch->measured);
        add_prediction(patch, table, json_put(row, "given", json_object()));
        add_prediction(&scores->fuller->cases[i], table, json_put(row, "fuller", json_object()));
    }
    for (const PatchCase *patch = scores->fuller->cases; patch < scores->fuller->cases + count; patch++)
        if (patch->failure)
            page_paragraph(page, "%s: %s", patch->name, patch->failure);
    output_rows(output, "patches", rows);
    put_score(scores->given, json_put(output->json, "given", json_object()));
    put_score(scores->fuller, json_put(output->json, "fuller", json_object()));
}
