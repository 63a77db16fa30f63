#include "report/answers/inputs/nfs_limits_report.h"

void nfs_limits_report(const NfsLimits *limits, Output *output)
{
    if (!limits->answer)
        return;
    json_t *json = json_put(output->json, "nfs_limit", json_object());
    json_put_text(json, "answer", limits->answer);
    json_t *rows = json_put(json, "suspects", json_array());
    PageTable *table = page_table(&output->page, NULL, "limit|is it?|why, or what would tell");
    for (size_t i = 0; i < SUSPECT_COUNT; i++) {
        const NfsFinding *finding = &limits->findings[i];
        json_t *row = json_push_object(rows);
        json_put_text(row, "name", nfs_suspect_names[i]);
        json_put_text(row, "verdict", nfs_likelihood_names[finding->likelihood]);
        json_put_text(row, "reason", finding->reason);
        json_put_text(row, "command", finding->command);
        table_cell(table, nfs_suspect_names[i]);
        table_cell(table, nfs_likelihood_names[finding->likelihood]);
        table_format(table, "%s%s%s", finding->reason ? finding->reason : "",
                     finding->reason && finding->command ? "; " : "",
                     finding->command ? finding->command : "");
    }
}
